"""From sums to a verdict. Too little data, or data that cannot show a leak, is never a pass."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.arrays import Floats
from mascon_tvla.quality import markers
from mascon_tvla.quality.bookkeeping import warnings_of
from mascon_tvla.quality.checks import findings
from mascon_tvla.quality.copies import COUNTED_TWICE
from mascon_tvla.quality.finding import QualityFinding
from mascon_tvla.statistics.thresholds import DEFAULT_ALPHA, detectable, traces_needed
from mascon_tvla.statistics.welch import Peak
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.sums.plan import CHI_SQUARED, FEWEST_TO_PASS, FIRST_ORDER, SHIFTS
from mascon_tvla.sums.provenance import common_settings, mismatches
from mascon_tvla.sums.runs import RunSummary
from mascon_tvla.verdict.outcome import (
    CLASSIC_THRESHOLD,
    Assessment,
    Context,
    Control,
    Outcome,
    RunOutcome,
    TraceVerdict,
    group_names,
)
from mascon_tvla.verdict.scale import Grade, Scale, fewest_for_a_leak

_HARMLESS_INFLATION = 1.1


@dataclass(frozen=True)
class Criteria:
    """The arguments of `judge` with these names."""

    alpha: float = DEFAULT_ALPHA
    effect: float | None = None

    def __post_init__(self) -> None:
        if not 1e-100 <= self.alpha < 1:
            raise MasconError(f"alpha must lie between 1e-100 and 1, not {self.alpha}")
        if self.effect is not None and not 1e-6 <= self.effect < math.inf:
            raise MasconError(
                f"the effect must be 1e-6 standard deviations or more, not {self.effect}"
            )


class _Graded(NamedTuple):
    """One test, of all the traces or of one run. `where` names it in the verdict's reason."""

    where: str
    grade: Grade
    is_leak: bool


def assess(
    sums: Accumulator, criteria: Criteria, sets: Sequence[Accumulator], context: Context
) -> Assessment:
    settings = {**context.settings, **common_settings(sums.provenance.origins)}
    for name, count in zip(group_names(settings), sums.counts, strict=True):
        if not count:
            raise MasconError(f"the {name} group is empty: there must be traces of both groups")
    scale = Scale(sums, criteria.alpha)
    names = sums.tests if min(sums.counts) >= 2 else []
    tested = {test: _outcome(sums, test, scale, sets) for test in names}
    tests = {test: outcome for test, (outcome, _) in tested.items() if test != SHIFTS}
    found = findings(sums, tests[FIRST_ORDER].threshold) if tests else []
    found += [control.finding for control in context.controls if control.finding]

    inflation = max((finding.inflation for finding in found), default=1.0)
    graded = [_graded(test, *tested[test], scale, sets or [sums], inflation) for test in names]
    # A run that is counted twice inflates the pooled t, but not its own.
    is_twice = any(finding.check == COUNTED_TWICE for finding in found)
    runs = []
    for run in sums.pooling.runs + sums.pooling.pools:
        if run.peaks and run.counts != sums.counts:
            grade, outcome = _run_outcome(run, scale, 1 if is_twice else inflation)
            runs.append(outcome)
            # One run can show a leak, except in the two-set test. Only the first is named.
            is_first_leak = grade == Grade.LEAK and not any(each.is_leak for each in graded)
            graded.append(
                _Graded(f"{outcome.test} of {run.name}", grade, is_first_leak and not sets)
            )

    needed = None
    if criteria.effect:
        needed = traces_needed(criteria.effect, criteria.alpha, scale.all_points)
        needed = max(needed, FEWEST_TO_PASS)
    if leaks := [each.where for each in graded if each.is_leak]:
        verdict, reason = TraceVerdict.LEAK, f"the groups differ in {', '.join(leaks)}"
    elif reason := next(_doubts(sums, tests, found, graded, bool(sets)), ""):
        verdict = TraceVerdict.INCONCLUSIVE
    elif criteria.effect and max(t.detectable or 0 for t in tests.values()) > criteria.effect:
        verdict = TraceVerdict.INCONCLUSIVE
        reason = (
            f"too few traces: a difference of {criteria.effect:g} standard deviations needs "
            f"{needed:,} in each group"
        )
    else:
        verdict, reason = (
            TraceVerdict.NO_LEAK_DETECTED,
            "this bounds a leak, and does not rule one out",
        )

    warnings = warnings_of(sums, context.is_stored_apart) + mismatches(sums.provenance.origins)
    warnings += [finding.message for finding in found if finding.message != reason]
    seen = [Control(each.marker.name, each.score, each.sample) for each in markers.sightings(sums)]
    has_control = bool(context.controls) or markers.covers_the_campaign(sums)
    has_faded = any(finding.check == markers.CONTROL for finding in found)
    return Assessment(
        verdict=verdict,
        reason=reason,
        alpha=criteria.alpha,
        tests=tests,
        accumulator=sums,
        findings=found,
        warnings=[*warnings, *context.warnings],
        runs=runs,
        shifts=tested[SHIFTS][0] if SHIFTS in tested else None,
        controls=[*seen, *context.controls],
        controlled=bool(tests) and has_control and not has_faded,
        effect=criteria.effect,
        traces_needed=needed,
        settings=settings,
        context=context,
        date=datetime.now().astimezone(),
    )


def _outcome(
    sums: Accumulator, test: str, scale: Scale, sets: Sequence[Accumulator]
) -> tuple[Outcome, Peak]:
    scores = sums.scores(test)
    peak, limit = scores.peak, scale.limit(test, scores.freedom)

    def count_over(level: float) -> int:
        return int(
            np.count_nonzero(scores.values > level) + np.count_nonzero(scores.values < -level)
        )

    in_each_set: tuple[Floats, ...] = ()
    confirmed = None
    if sets and min(min(part.counts) for part in sets) >= 2:
        first, second = in_each_set = tuple(part.scores(test).values for part in sets)
        both = np.minimum(np.abs(first), np.abs(second)) > CLASSIC_THRESHOLD
        confirmed = int(np.count_nonzero(both & (np.sign(first) == np.sign(second))))
    outcome = Outcome(
        t=scores.values,
        max_abs_t=peak.size,
        at=scale.position(test, peak.point),
        threshold=limit,
        over_threshold=count_over(limit),
        over_classic=count_over(CLASSIC_THRESHOLD),
        detectable=None if test in (CHI_SQUARED, SHIFTS) else detectable(limit, sums.counts),
        confirmed=confirmed,
        sets=in_each_set,
    )
    return outcome, peak


def _graded(
    test: str,
    outcome: Outcome,
    peak: Peak,
    scale: Scale,
    sets: Sequence[Accumulator],
    inflation: float,
) -> _Graded:
    """`sets` are the two of a two-set test, or else all the traces as one."""
    where = "the shifts that aligned them" if test == SHIFTS else test
    fewest = min(min(part.counts) for part in sets)
    grade = scale.grade(test, peak, fewest, inflation)
    if len(sets) == 1:
        return _Graded(where, grade, grade == Grade.LEAK)
    # Passing 4.5 in both sets is enough, unless the traces are too few or are copies.
    is_sound = fewest >= fewest_for_a_leak(test, peak) and inflation < _HARMLESS_INFLATION
    return _Graded(where, grade, bool(outcome.confirmed) and (is_sound or grade == Grade.LEAK))


def _run_outcome(run: RunSummary, scale: Scale, inflation: float) -> tuple[Grade, RunOutcome]:
    def rank(test: str) -> tuple[Grade, float]:
        peak = run.peaks[test]
        grade = scale.grade(test, peak, min(run.counts), inflation)
        if min(run.counts) < fewest_for_a_leak(test, peak):
            grade = Grade.QUIET  # What a run is too small to show, the pooled test judges.
        return grade, peak.size / scale.limit(test, peak.freedom)

    test = max(run.peaks, key=rank)
    size, point, freedom = run.peaks[test]
    at, limit = scale.position(test, point), scale.limit(test, freedom)
    return rank(test)[0], RunOutcome(run.name, run.counts, test, size, at, limit)


def _doubts(
    sums: Accumulator,
    tests: dict[str, Outcome],
    found: Sequence[QualityFinding],
    graded: Sequence[_Graded],
    is_two_set: bool,
) -> Iterator[str]:
    """Why the result is no pass, the weightiest reason first."""
    if min(sums.counts) < FEWEST_TO_PASS:
        yield f"too few traces: a pass needs {FEWEST_TO_PASS} in each group"
    if any(math.isnan(test.max_abs_t) or math.isnan(test.threshold) for test in tests.values()):
        yield "a statistic is undefined, because the samples are too large or too small"
    if not sums.groups.overall.within.any():
        yield "every sample is constant, so nothing was measured"
    yield from (finding.message for finding in found if finding.hides)
    if tests[FIRST_ORDER].max_abs_t < 1e-9 and sums.plan.width > 1:
        yield "the groups have the very same means; are they the same traces?"
    for where, grade, _ in graded:
        if grade == Grade.ALONE:
            yield f"{where} passes the threshold that it has as the only test; measure more traces"
        elif grade > Grade.ALONE:
            cause = "the two sets do not confirm" if is_two_set else "too few different traces show"
            yield f"{where} passes the threshold, but {cause} that"
