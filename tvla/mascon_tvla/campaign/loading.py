"""From the inputs of one test to their sums."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mascon.errors import MasconError
from mascon_tvla.arrays import Span
from mascon_tvla.campaign.cutting import halves, without_repeats
from mascon_tvla.campaign.grouping import Grouping, Labels, group_traces
from mascon_tvla.campaign.marking import with_markers
from mascon_tvla.campaign.specific import Selector, Snr, by_bit, random_traces, snr_of
from mascon_tvla.campaign.summing import Summing, pooled
from mascon_tvla.formats.fields import with_fields
from mascon_tvla.formats.inputs import Opened, open_inputs
from mascon_tvla.formats.own import SavedSums
from mascon_tvla.formats.source import Source
from mascon_tvla.repair.repairer import Repairer, Repairs
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.sums.plan import Plan
from mascon_tvla.sums.provenance import TraceOrigin, TraceTally


@dataclass(frozen=True)
class Selection:
    """Which traces there are, and their groups: the options of `analyse` with these names."""

    labels: Sequence[Labels] = ()
    group_by: str | None = None
    fields: Mapping[str, Any] = field(default_factory=dict)
    markers: Sequence[str] = ()
    specific: Selector | None = None
    dataset: str | None = None
    layout: str | None = None
    drop_repeats: bool = False
    sample_rate: float | None = None


@dataclass(frozen=True)
class Tests:
    """What is asked of the traces: the options of `analyse` with these names."""

    order: int = 1
    bivariate: bool = False
    chi_squared: bool = False
    window: Span | None = None
    two_set: bool = False
    snr: Selector | None = None


@dataclass(frozen=True)
class Campaign:
    """`sets` are the two of a two-set test. There is no `grouping` if all inputs were sums."""

    sums: Accumulator
    sets: Sequence[Accumulator]
    opened: Opened
    grouping: Grouping | None
    snr: Snr | None

    @property
    def files(self) -> list[Path]:
        inputs = [path for each in self.opened for path in each.files]
        return list(dict.fromkeys([*inputs, *(self.grouping.files if self.grouping else ())]))


def load(
    inputs: Sequence[Any], selection: Selection, tests: Tests, repairs: Repairs, summing: Summing
) -> Campaign:
    opened = open_inputs(
        inputs, selection.labels, dataset=selection.dataset, layout=selection.layout
    )
    saved = [each for each in opened if isinstance(each, SavedSums)]
    sources = with_fields([each for each in opened if isinstance(each, Source)], selection.fields)
    settings = _settings(selection, repairs, summing)
    if saved:
        needs_traces = bool(settings or tests.snr or selection.markers or selection.fields)
        if needs_traces or (not sources and (selection.labels or selection.group_by)):
            name = saved[0].name
            raise MasconError(f"{name} holds only sums, which cannot be filtered or labelled")
        if tests.two_set and (sources or len(saved) != 2):
            raise MasconError("the two-set test takes traces, or exactly two saved accumulators")
    plan = _plan(saved, opened[0].samples, tests)
    sets = [_resumed(each, summing) for each in saved]
    grouping, snr = None, None
    if sources:
        grouping, summed, snr = _summed(sources, plan, selection, tests, repairs, summing)
        if selection.layout:
            settings["layout"] = selection.layout
        provenance = summed[-1].provenance
        provenance.origins = [_origin(each, settings, selection.sample_rate) for each in sources]
        provenance.locators = {source.name: source.locate for source in sources}
        sets += summed
    named = [_instructions(each) for each in opened]
    sums = pooled(sets)
    sums.provenance.instructions = named[0] if all(each == named[0] for each in named) else None
    return Campaign(sums, sets if tests.two_set else (), [*saved, *sources], grouping, snr)


def _summed(
    sources: Sequence[Source],
    plan: Plan,
    selection: Selection,
    tests: Tests,
    repairs: Repairs,
    summing: Summing,
) -> tuple[Grouping, list[Accumulator], Snr | None]:
    if bit := selection.specific:
        labelled = random_traces(sources, selection.labels, selection.group_by)
        grouping = by_bit(labelled, bit)
    else:
        grouping = labelled = group_traces(sources, selection.labels, selection.group_by)
    inputs, repeats = grouping.inputs, 0
    if selection.drop_repeats:
        inputs, repeats = without_repeats(inputs, plan.window)
    repairer = Repairer(repairs, plan.window)
    if repairs.mends:
        pilot = max(inputs, key=lambda whole: min(whole.size, 100)).pilot()
        repairer = repairer.with_menders(pilot, selection.sample_rate or sources[0].sample_rate)
    inputs = with_markers(inputs, selection.markers, repairer)
    sets = summing.sums_of(halves(inputs) if tests.two_set else [inputs], plan, repairer)
    sets[-1].provenance.tallies[TraceTally.REPEATS] += repeats
    if not tests.snr:
        return grouping, sets, None
    inputs = labelled.inputs
    if selection.drop_repeats:
        inputs = without_repeats(inputs, plan.window)[0]
    if repairs.outliers:
        repairer = repairer.with_usual(inputs[0].pilot())
    return grouping, sets, snr_of(inputs, tests.snr, repairer, summing.threads)


def _settings(selection: Selection, repairs: Repairs, summing: Summing) -> dict[str, object]:
    """The options in use that take traces, and not sums. Each key is the name of its option."""
    bit = selection.specific
    settings = {
        "specific": bit and f"{bit.value}:{bit.index}",
        "drop repeats": selection.drop_repeats,
        "run length": summing.run_length,
    }
    return repairs.settings | {name: value for name, value in settings.items() if value}


def _plan(saved: Sequence[SavedSums], samples: int, tests: Tests) -> Plan:
    """Saved sums fix the tests; asking them for more is an error."""
    if not saved:
        return Plan.checked(samples, tests.order, tests.bivariate, tests.chi_squared, tests.window)
    plan = saved[0].accumulator.plan
    beyond = {
        "order": tests.order > plan.order,
        "bivariate": tests.bivariate and not plan.bivariate,
        "chi_squared": tests.chi_squared and not plan.chi_squared,
        "window": tests.window is not None and tuple(tests.window) != plan.window,
    }
    for name in (name for name, is_beyond in beyond.items() if is_beyond):
        raise MasconError(
            f"{saved[0].name} holds no traces, only sums with {name} {getattr(plan, name)}, "
            f"so it cannot give {name} {getattr(tests, name)}"
        )
    return plan


def _origin(source: Source, settings: dict[str, object], sample_rate: float | None) -> TraceOrigin:
    rate = sample_rate or source.sample_rate
    return TraceOrigin(
        source.name, source.simulated, source.settings | settings, rate, source.limits
    )


def _instructions(opened: Source | SavedSums) -> list[str] | None:
    if isinstance(opened, Source):
        return opened.instructions
    return opened.instructions or opened.accumulator.provenance.instructions


def _resumed(saved: SavedSums, summing: Summing) -> Accumulator:
    """A trace set's manifest knows more than the accumulator in it."""
    sums, origins = saved.accumulator, saved.accumulator.provenance.origins
    sums.threads = summing.threads
    if saved.settings or not origins:
        limits = origins[0].limits if origins else None
        origins = [
            TraceOrigin(saved.name, saved.simulated, saved.settings, saved.sample_rate, limits)
        ]
    sums.provenance = replace(sums.provenance, name=saved.name, origins=origins)
    if summing.level_runs:
        sums.level()
    return sums
