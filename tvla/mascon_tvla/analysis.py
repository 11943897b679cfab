"""The whole job: open the inputs, group them, accumulate and judge."""

import math
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mascon.errors import MasconError
from mascon_tvla.arrays import Span
from mascon_tvla.campaign.grouping import Labels
from mascon_tvla.campaign.loading import Campaign, Selection, Tests, load
from mascon_tvla.campaign.specific import Selector
from mascon_tvla.campaign.summing import Summing
from mascon_tvla.formats.source import Source
from mascon_tvla.repair.band import Band
from mascon_tvla.repair.repairer import DEFAULT_MAX_SHIFT, Repairs
from mascon_tvla.statistics.thresholds import DEFAULT_ALPHA
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.verdict.controlling import as_control
from mascon_tvla.verdict.judging import Criteria, assess
from mascon_tvla.verdict.outcome import Assessment, Context, Control

PathLike = str | os.PathLike[str]


class Result(Assessment):
    """The outcome of the t-tests. In a notebook, it shows as its report.

    Attributes:
        verdict: It equals "no-leak-detected", "leak" or "inconclusive".
        reason: Why that is the verdict.
        tests: Each test by its name, such as "order-1" or "bivariate". A test has `t`, its
            t-values; `max_abs_t`, the largest of them; `at`, the sample or the pair where that
            lies; and `threshold`, above which it is a leak.
        groups: The numbers of traces in the fixed and in the random group.
        findings: The faults that were found in the measurement.
        controlled: Whether a control showed that the measurement can find a leak.
        accumulator: The sums of the traces.
    """

    def save(self, folder: str | Path, *, with_sums: bool = False) -> Path:
        """Write the report into `folder`, and return the path of its page.

        Args:
            folder: Files in it that mascon did not write are never replaced.
            with_sums: Also write `accumulator.npz`, unless one of other traces is there.
        """
        from mascon_tvla.report.files import write_report  # Matplotlib loads slowly.

        return write_report(self, Path(folder), with_sums)

    def _repr_html_(self) -> str:
        from mascon_tvla.report.page import as_html

        return as_html(self, fragment=True)


def judge(
    sums: Accumulator,
    alpha: float = DEFAULT_ALPHA,
    sets: Sequence[Accumulator] = (),
    effect: float | None = None,
) -> Result:
    """Test the sums, and each run in them, and check the measurement behind them.

    Args:
        sums: With traces of both groups.
        alpha: The chance that noise passes the threshold somewhere, in all tests together. Each
            run, and the test of an alignment's shifts, has that chance again.
        sets: Two accumulators that make up `sums`. A leak is then a point that passes 4.5 in both,
            with the same sign.
        effect: A pass must be able to show a difference of this many standard deviations.
    """
    return Result(**vars(assess(sums, Criteria(alpha, effect), sets, Context())))


def analyse(
    *inputs: Any,
    labels: Labels | Sequence[Labels] | None = None,
    group_by: str | None = None,
    fields: Mapping[str, Any] | None = None,
    control: PathLike | Sequence[PathLike] | None = None,
    specific: str | None = None,
    variant: str | None = None,
    order: int = 1,
    bivariate: bool = False,
    chi_squared: bool = False,
    snr: str | None = None,
    window: Span | None = None,
    alpha: float = DEFAULT_ALPHA,
    effect: float | None = None,
    two_set: bool = False,
    drop_invalid: bool = False,
    drop_blank: bool = False,
    drop_repeats: bool = False,
    band_pass: Band | None = None,
    align: Span | None = None,
    max_shift: int = DEFAULT_MAX_SHIFT,
    resample: bool = False,
    elastic: bool = False,
    match_kinds: bool = False,
    outliers: float | None = None,
    level_runs: bool = False,
    run_length: int | None = None,
    dataset: str | None = None,
    layout: str | None = None,
    device: str | None = None,
    operator: str | None = None,
    command: str | None = None,
    sample_rate: float | None = None,
    threads: int | None = None,
    cluster: Any = None,
    progress: Callable[[int, int], None] | None = None,
) -> Result:
    """Test traces as `mascon tvla` does. The statistics are those of `Accumulator` and `judge`.

    Args:
        inputs: Paths of traces or of saved accumulators, arrays, or opened sources.
        labels: Each trace's group (0 fixed, 1 random): a file, an array, or a list of files.
        group_by: The stored field that is a label, or whose fixed value repeats.
        fields: More fields by name, each a file or an array with a row for each trace.
        control: A stored field that the device handles openly, or the path of a campaign that
            must leak; or a list of those. A pass needs each to show.
        specific: Group the random traces by a bit, such as "key:3" or "sbox1.x0:5".
        variant: The cipher, for intermediate values of traces that do not name theirs.
        order: Test the orders 1 to this, at most 4.
        bivariate: Also test every pair of different samples.
        chi_squared: Also compare each sample's histograms.
        snr: Also find the signal-to-noise ratio of a byte, such as "key:0".
        window: Test only the samples from the first number to before the second.
        alpha: The chance of a false alarm, in all tests together.
        effect: A pass must be able to show a difference of this many standard deviations.
        two_set: A leak must pass 4.5 in two inputs, or in both halves of the traces.
        drop_invalid: Leave out traces with NaN or infinity.
        drop_blank: Leave out traces that have one value throughout the window.
        drop_repeats: Leave out traces that equal an earlier one.
        band_pass: Keep only these frequencies: in hertz or, up to 0.5, in cycles a sample.
        align: Shift each trace to match the pattern at these samples, and test the shifts.
        max_shift: In samples, for `align` and `resample`.
        resample: Resample each trace to the device's clock, and test the stretches.
        elastic: Take random delays out of each trace, and test the delays.
        match_kinds: Give two kinds of trace one mean, and test which kind each trace is.
        outliers: Leave out traces that lie this many robust deviations out.
        level_runs: Bring the runs to one offset and gain before they are pooled.
        run_length: Cut each file into runs of about this many traces.
        dataset: The array or column that holds the traces.
        layout: Whether a table's "rows" or its "columns" are the traces.
        device: What was measured, for the report.
        operator: Who measured it, for the report.
        command: What was run, for the report.
        sample_rate: In hertz, in place of what the files say.
        threads: By default, all cores.
        cluster: A Dask client, a scheduler's address, or "local".
        progress: Called with the number of traces read, and of all traces.
    """
    if sample_rate is not None and not 0 < sample_rate < math.inf:
        raise MasconError(f"the sample rate must be a positive number, not {sample_rate}")
    criteria = Criteria(alpha, effect)
    controls = [os.fspath(each) for each in _as_list(control)]
    campaigns = [each for each in controls if os.path.exists(each) and each not in (fields or {})]
    selection = Selection(
        labels=_as_list(labels),
        group_by=group_by,
        fields=fields or {},
        markers=[each for each in controls if each not in campaigns],
        specific=Selector.parse(specific, 1, variant) if specific else None,
        dataset=dataset,
        layout=layout,
        drop_repeats=drop_repeats,
        sample_rate=sample_rate,
    )
    byte = Selector.parse(snr, 8, variant) if snr else None
    tests = Tests(order, bivariate, chi_squared, window, two_set, byte)
    repairs = Repairs(
        drop_invalid=drop_invalid,
        drop_blank=drop_blank,
        band_pass=band_pass,
        align=align,
        max_shift=max_shift,
        resample=resample,
        elastic=elastic,
        match_kinds=match_kinds,
        outliers=outliers,
    )
    summing = Summing(level_runs, run_length, threads, cluster, progress)

    campaign = load(inputs, selection, tests, repairs, summing)
    context = replace(
        _context(campaign, criteria),
        controls=[_control(path, campaign.sums, selection, repairs, threads) for path in campaigns],
        device=device,
        operator=operator,
        sample_rate=sample_rate,
        command=command,
    )
    return Result(**vars(assess(campaign.sums, criteria, campaign.sets, context)))


def _as_list(given: Any) -> list[Any]:
    """A list of paths or names is several things, and anything else is one."""
    is_list = isinstance(given, list | tuple)
    if is_list and all(isinstance(each, str | os.PathLike) for each in given):
        return list(given)
    return [] if given is None else [given]


def _control(
    path: str, sums: Accumulator, selection: Selection, repairs: Repairs, threads: int | None
) -> Control:
    """The campaign is read, repaired and cut to the window as the traces were. It has to say
    itself which of its traces are fixed."""
    alike = Selection(
        dataset=selection.dataset, layout=selection.layout, sample_rate=selection.sample_rate
    )
    tests = Tests(window=None if sums.plan.is_whole else sums.plan.window)
    try:
        campaign = load([path], alike, tests, repairs, Summing(threads=threads))
        control = assess(campaign.sums, Criteria(), (), _context(campaign, Criteria()))
    except MasconError as error:
        raise MasconError(f"the control campaign: {error}") from error
    if (samples := campaign.sums.plan.samples) != sums.plan.samples:
        raise MasconError(
            f"the control campaign {path} has traces of {samples:,} samples, "
            f"and the traces have {sums.plan.samples:,}"
        )
    return as_control(path, control, sums)


def _context(campaign: Campaign, criteria: Criteria) -> Context:
    opened, grouping = campaign.opened, campaign.grouping
    settings = {
        "alpha": criteria.alpha,
        "window": "{}:{}".format(*campaign.sums.plan.window),
        "two sets": bool(campaign.sets),
        "level runs": bool(campaign.sums.levelled),
        "formats": ", ".join(dict.fromkeys(each.format for each in opened)),
        "groups from": grouping and grouping.origin,
    }
    reading = [each.description for each in opened]
    notes = [note for each in opened if isinstance(each, Source) for note in each.notes]
    return Context(
        settings={name: value for name, value in settings.items() if value},
        files=campaign.files,
        reading=[*reading, f"groups from {grouping.origin}"] if grouping else reading,
        warnings=[*grouping.warnings, *notes] if grouping else notes,
        is_stored_apart=any(whole.is_stored_apart for whole in grouping.inputs)
        if grouping
        else False,
        snr=campaign.snr,
    )
