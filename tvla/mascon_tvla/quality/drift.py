"""A level or gain that changes during the campaign counts as noise once the traces are pooled."""

import math

import numpy as np
from scipy import special

from mascon_tvla.arrays import Floats
from mascon_tvla.quality.finding import Advice, QualityFinding
from mascon_tvla.quality.inspection import CHANCE, Inspection
from mascon_tvla.sums.plan import FEWEST_TO_PASS

_COSTLY = 1.25  # times the variance, which lowers t by a tenth
_LEVEL = Advice("bring the runs to one level with {}", "--level-runs")
_SHORTEST_TO_FILTER = 64  # samples


def unlike_offsets(look: Inspection) -> QualityFinding | None:
    """An analysis of variance between the runs, at each sample."""
    pooling = look.sums.pooling
    within = sum(max(count - 1, 0) for run in pooling.runs for count in run.counts)
    between = look.total - 2 - within
    if len(pooling.runs) < 2 or not within or between < 1:
        return None
    pooled = look.within
    ratios = pooled / np.maximum(pooling.within, 1e-12 * pooled + np.finfo(float).tiny)
    worst = float(ratios.max())
    inflation = worst * within / (look.total - 2)
    chance = special.fdtrc(between, within, max(worst - 1, 0) * within / between)
    if inflation < _COSTLY or chance * look.plan.width > CHANCE:
        return None
    levels = sorted(pooling.runs, key=lambda run: run.level)
    what = (
        f"runs such as {levels[0].name} and {levels[-1].name} differ in offset or gain, which "
        f"makes the variance of sample {look.sample_number(ratios.argmax())} "
        f"{inflation:,.1f} times as large"
    )
    return look.finding("runs-differ", what, _LEVEL)


def unlike_gains(look: Inspection) -> QualityFinding | None:
    """The noisiest runs drown the others, by E[σ²]·E[1/σ²] in variance."""
    if look.sums.levelled:
        return _unlike_shares(look)
    runs = sorted(
        (run for run in look.sums.pooling.runs if min(run.counts) > 1), key=lambda run: run.noise
    )
    if len(runs) < 2 or not runs[-1].noise:
        return None
    counts = np.array([sum(run.counts) for run in runs])
    variances = np.maximum(np.array([run.noise for run in runs]) / runs[-1].noise, 1e-6) ** 2
    mean = np.average(variances, weights=counts)
    # Bartlett's test, as if each trace were one number with tails somewhat heavier than normal.
    chance = special.chdtrc(len(runs) - 1, max((counts - 2) @ np.log(mean / variances), 0) / 2)
    if mean * np.average(1 / variances, weights=counts) < _COSTLY or chance > CHANCE:
        return None
    what = (
        f"the runs differ in gain or noise: {runs[0].name} has a standard deviation of "
        f"{runs[0].noise:.3g}, and {runs[-1].name} of {runs[-1].noise:.3g}"
    )
    return look.finding("runs-differ", what, _LEVEL)


def _unlike_shares(look: Inspection) -> QualityFinding | None:
    """Levelling a run that is mostly one group takes its leak away with its offset."""
    weight = sum(math.prod(run.counts) / sum(run.counts) for run in look.sums.pooling.runs)
    if not look.sums.pooling.runs or weight * _COSTLY > math.prod(look.sums.counts) / look.total:
        return None
    what = "some runs hold mostly one group, so levelling them can remove a leak"
    return look.finding("runs-unbalanced", what, Advice("test them without levelling"))


def _neighbour_ratios(series: Floats) -> Floats:
    """Von Neumann's ratio for each column of `series` about its mean: half the mean square of its
    steps, over its variance. It is near 1 unless neighbours in time are closer than any two."""
    squares = series * series
    variance = squares.mean(axis=0)
    # Two rare values side by side would pass for a drift.
    steady = (squares * squares).mean(axis=0) < 6 * variance**2
    steps = (np.diff(series, axis=0) ** 2).mean(axis=0)
    return np.divide(steps, 2 * variance, out=np.ones(len(steps)), where=steady)


def drift(look: Inspection) -> QualityFinding | None:
    """Slow changes show in the kept traces, which are spread over the campaign."""
    order = np.argsort(look.kept_places)
    if len(order) < 64:
        return None
    values = look.values[order] - look.values.mean(axis=0)
    if (ratios := _neighbour_ratios(values)).min(initial=1) > 1 - 6 / math.sqrt(len(order)):
        return None
    worst = ratios.argmin()
    sample = look.sample_number(look.samples[worst])
    turn = np.abs(values[:, worst].cumsum()[:-1]).argmax()
    options = ("--level-runs", f"--run-length {max(FEWEST_TO_PASS, look.total // 20)}")
    missing = [option for option in options if option.split()[0] not in look.given]
    remedy = Advice("cut it into runs and bring them to one level with {}", " ".join(missing))
    if not missing:
        remedy = _filter_remedy(look, "let the set-up warm up, and measure again")
    what = f"the offset or gain changes during the campaign, as at sample {sample}"
    return look.finding("drift", what, remedy, look.kept_places[order[turn : turn + 2]])


def _filter_remedy(look: Inspection, otherwise: str) -> Advice:
    """A high-pass filter helps if it is each trace's offset that varies."""
    if not look.values.size:
        return Advice(otherwise)
    offsets = look.values.mean(axis=1)
    if (
        look.plan.samples < _SHORTEST_TO_FILTER
        or offsets.var() < look.values.var(axis=0).mean() / 4
    ):
        return Advice(otherwise)
    option = f"--band-pass {2 / look.plan.samples:.2g}:0.5"
    return Advice("take the offset that wanders away with {}", option, otherwise)


def streaks(look: Inspection) -> QualityFinding | None:
    """Fast ones show in the first traces of each group, if those vary as much as the rest."""
    openings, spread = look.chronology.openings, look.spread[look.chronology.watched]
    if min(map(len, openings)) < FEWEST_TO_PASS or not spread.any():
        return None
    if look.raw.successive > look.total / 10:
        return None  # exact copies have a finding of their own
    series = np.concatenate([each - each.mean(axis=0) for each in openings])
    ratios = np.where(series.std(axis=0) < 2 * spread, _neighbour_ratios(series), 1)
    if np.median(ratios[spread > 0]) > 1 - 6 / math.sqrt(len(series)):
        return None
    what = "each trace is much like the one before, so most of their variance is not fresh noise"
    remedy = _filter_remedy(look, "turn the scope's averaging off, and measure again")
    return look.finding("streaks", what, remedy)
