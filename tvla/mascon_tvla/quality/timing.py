"""Traces that do not line up in time."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from scipy import special

from mascon_tvla.arrays import Array, Floats, Integers, Span
from mascon_tvla.quality.finding import Advice, QualityFinding
from mascon_tvla.quality.inspection import CHANCE, Inspection
from mascon_tvla.repair.clock import SHORTEST_TRACE, Resampler
from mascon_tvla.repair.elastic import Warper
from mascon_tvla.repair.repairer import DEFAULT_MAX_SHIFT
from mascon_tvla.repair.shift import Shifter
from mascon_tvla.repair.step import Mender
from mascon_tvla.statistics.alignment import Matcher, shifted

_FEWEST_KEPT, _NARROWEST = 48, 12
_HALF, _SHORT_HALF, _REACH = 128, 24, 48  # samples
_PATTERN_TRACES = 24
_LEAST_GAIN = 0.03  # of the mismatch
_SLOPES = 256  # samples of each quarter of a trace, at which its delay is measured
_COSTLY_WANDER = 0.03  # of the variance of a quarter
_AGREEMENT = 6  # standard errors of a correlation
_LESS_DELAY = 0.7
_TRIAL_SAMPLES, _TRIAL_TRACES = 2048, 24
_AS_GOOD = 1.3  # times the variance that the best repair leaves

_OTHERWISE = "clock the device from the scope, or trigger nearer to the leak, and measure again"
_RESAMPLE = Advice("resample them to the device's clock with {}", "--resample", _OTHERWISE)
_WARP = Advice("line them up with {}", "--elastic", _OTHERWISE)


class _Shifts(NamedTuple):
    """Of the samples `span`: by how much they are shifted at most, and in which kept traces."""

    span: Span
    farthest: int
    rows: Integers


class _Diagnosis(NamedTuple):
    check: str
    what: str
    remedy: Advice
    fit: Callable[[Array], Mender]


def stretch_remedy(look: Inspection) -> Advice:
    """For traces that line up at their start, and not at their end."""
    return _WARP if _RESAMPLE.option in look.given else _RESAMPLE


def misaligned(look: Inspection) -> QualityFinding | None:
    """Shifts and stretches are sought first. The repairs are then tried, to tell which it is."""
    kept = look.raw.kept[:, look.recorded]
    if len(kept) < _FEWEST_KEPT or kept.shape[1] < _NARROWEST:
        return None
    shifts = next(filter(None, (_shifts(kept, *each) for each in _stretches(kept))), None)
    # Where the clocks are far apart, only the beginning has delays of less than a sample.
    lengths = (kept.shape[1] >> shift for shift in range(0, 8, 2))
    if not shifts and not any(_wanders(kept[:, :length]) for length in lengths):
        return None
    first = max(0, shifts.span[1] - _TRIAL_SAMPLES) if shifts else 0
    diagnoses = list(_diagnoses(look, kept.shape[1], shifts, first))
    untried = [each for each in diagnoses if str(each.remedy.option).split()[0] not in look.given]
    best = _most_helpful(untried or diagnoses[-1:], kept[:, first : first + _TRIAL_SAMPLES])
    places = look.kept_places[shifts.rows] if shifts else ()
    return look.finding(best.check, best.what, best.remedy, places)


def _diagnoses(
    look: Inspection, width: int, shifts: _Shifts | None, first: int
) -> Iterator[_Diagnosis]:
    """The simplest first. Their repairs will be tried on the samples from `first` on."""
    if shifts:
        # The alignment starts from the first trace, which may itself be the farthest.
        most = min(2 * shifts.farthest + 2, width - 1)
        margin = min(most, (shifts.span[1] - shifts.span[0]) // 3)
        begin, end = max(shifts.span[0], margin), min(shifts.span[1], width - margin)
        start = look.sample_number(look.recorded.start)
        option = f"--align {start + begin}:{start + end} --max-shift {most}"
        yield _Diagnosis(
            "jitter",
            f"the traces are shifted against each other by up to {shifts.farthest} samples",
            Advice("line them up with {}", option, _OTHERWISE),
            lambda pilot: Shifter.fit(pilot, (begin - first, end - first), most),
        )
    if width >= SHORTEST_TRACE:
        reach = min(DEFAULT_MAX_SHIFT, width // 8)
        what = "the traces are stretched against each other, as by a clock that wanders"
        yield _Diagnosis("wander", what, _RESAMPLE, lambda pilot: Resampler.fit(pilot, reach))
        what = "parts of the traces are shifted against each other, as by random delays"
        yield _Diagnosis("delays", what, _WARP, Warper.fit)


def _most_helpful(diagnoses: list[_Diagnosis], traces: Array) -> _Diagnosis:
    """Each repair is fitted to most of the traces, and judged on the others."""
    if len(diagnoses) == 1:
        return diagnoses[0]
    judged, pilot = traces[:_TRIAL_TRACES], traces[_TRIAL_TRACES:]
    mended = [each.fit(pilot).apply(judged) for each in diagnoses]
    end = max(min(each.recorded[1] for each in mended), traces.shape[1] // 2)
    begin = min(max(0, *(each.recorded[0] for each in mended)), end // 2)
    # The upper quartile, since a repair may line up only the beginning, and none gets every sample.
    left = [np.quantile(each.traces[:, begin:end].var(axis=0), 0.75) for each in mended]
    return next(each for each, v in zip(diagnoses, left, strict=True) if v <= _AS_GOOD * min(left))


class _Delays(NamedTuple):
    """Of a stretch: each trace's delay, its standard error, and the variance that they explain."""

    values: Floats
    error: float
    share: float


def _wanders(kept: Array) -> bool:
    """A delay of less than a sample adds the waveform's slope, times that delay, to a trace.

    With a wandering clock, two late quarters of a trace agree on its delay, although they share no
    noise, and an early quarter has less of it. Jitter gives every quarter the same delay.
    """
    if kept.shape[1] < SHORTEST_TRACE:
        return False
    size = min(_SLOPES, kept.shape[1] // 4)
    starts = np.linspace(0, kept.shape[1] - size, 4).astype(int)
    quarters = [_delays(kept[:, at : at + size]) for at in starts]
    for number in (2, 3):
        before, late = quarters[number - 1 : number + 1]
        if min(before.share, late.share) < _COSTLY_WANDER:
            continue
        # By rank, so that a few wild traces cannot decide it.
        ranks = [each.values.argsort().argsort() for each in (before, late)]
        if np.corrcoef(ranks)[0, 1] * math.sqrt(len(kept)) < _AGREEMENT:
            continue
        early = next((q for q in quarters[: number - 1] if q.error < late.values.std()), before)
        if early.values @ late.values < _LESS_DELAY * (late.values @ late.values):
            return True
    return False


def _delays(traces: Array) -> _Delays:
    mean = traces.mean(axis=0, dtype=float)
    rests, slope = traces - mean, np.gradient(mean)
    rests -= rests.mean(axis=1, keepdims=True)
    slope -= slope.mean()
    power, squares = slope @ slope, np.einsum("ij,ij->", rests, rests)
    if not (power and squares):
        return _Delays(np.zeros(len(traces)), math.inf, 0)
    delays = rests @ slope / power
    share = delays @ delays * power / squares - 1 / len(slope)
    return _Delays(delays, math.sqrt(squares / rests.size / power), share)


def _stretches(kept: Array) -> Iterator[tuple[Span, int]]:
    """Where to look for shifts, each with its middle. First where the traces are busiest; then
    early and late, in stretches so short that a random delay seldom falls inside."""
    yield _busiest(kept[:, : 1 << 16])
    if (width := kept.shape[1]) >= 8 * _SHORT_HALF:
        for middle in (width // 4, width - 2 * _SHORT_HALF):
            yield (middle - _SHORT_HALF, middle + _SHORT_HALF), middle


def _busiest(traces: Array) -> tuple[Span, int]:
    """Where the traces are busiest, and the middle of what happens there."""
    steps = np.diff(traces[:_PATTERN_TRACES].astype(np.float32))
    activity = np.einsum("ij,ij->j", steps, steps, dtype=float)
    done = np.r_[0, np.maximum(activity - np.median(activity), 0).cumsum()]
    length = min(2 * _HALF, len(activity))
    begin = int((done[length:] - done[:-length]).argmax())
    middle = int(np.searchsorted(done, (done[begin] + done[begin + length]) / 2))
    middle = min(max(middle, _NARROWEST // 2), len(done) - _NARROWEST // 2)
    return (max(middle - _HALF, 0), min(middle + _HALF, len(done))), middle


def _shifts(kept: Array, span: Span, middle: int) -> _Shifts | None:
    """Some shift always fits noise a little better. So each trace's shift is chosen on one half of
    a stretch and tried on the other half, where only a true shift fits better than none."""
    begin, end = span
    reach = min(_REACH, kept.shape[1] // 5)
    # Samples that a shift would take from beyond the trace are left out, where there are enough.
    begin = max(begin, min(reach // 2, middle - _NARROWEST // 2))
    end = min(end, max(kept.shape[1] - reach // 2, middle + _NARROWEST // 2))
    first, traces = kept[:_PATTERN_TRACES], kept[_PATTERN_TRACES:]
    matcher, pattern = Matcher(first, (begin, end), reach), first[0, begin:end].astype(float)
    for _ in range(2):
        shifts = matcher.mismatch(pattern).argmin(axis=1) - reach
        pattern = shifted(first, shifts, (begin, end)).mean(axis=0, dtype=float)
    halves = [
        Matcher(traces, (a, b), reach).mismatch(pattern[a - begin : b - begin])
        for a, b in ((begin, middle), (middle, end))
    ]
    rows = np.arange(len(traces))
    for choosing, trying in (halves, halves[::-1]):
        unmoved = trying[:, trying.mean(axis=0).argmin()]
        gains = unmoved - trying[rows, choosing.argmin(axis=1)]
        better, worse = np.count_nonzero(gains > 0), np.count_nonzero(gains < 0)
        is_sure = better and special.bdtr(worse, better + worse, 0.5) < 10 * CHANCE
        if is_sure and gains.sum() > _LEAST_GAIN * unmoved.sum():
            break
    else:
        return None
    shifts = (halves[0] + halves[1]).argmin(axis=1)
    shifts -= int(np.median(shifts))
    farthest = int(np.abs(shifts[gains > 0]).max())
    moved = _PATTERN_TRACES + np.flatnonzero((gains > 0) & (shifts != 0))
    return _Shifts((begin, end), farthest, moved)
