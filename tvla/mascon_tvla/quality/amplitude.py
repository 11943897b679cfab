"""Values that the scope got wrong: clipped, too coarse, or far out."""

import math

import numpy as np

from mascon_tvla.arrays import Array, Integers, largest
from mascon_tvla.quality.finding import Advice, QualityFinding
from mascon_tvla.quality.inspection import Inspection, counted
from mascon_tvla.statistics.robust import Usual

_FEWEST_KEPT = 16
_CLIPPED_SHARE = 0.15  # of a sample's values; less costs a t-test under 3% of its t
_PILES = 16
_CHIPWHISPERER_ENDS = (-0.5, *(0.5 - 2**-bits for bits in (8, 10, 12)))  # of its floats
# In robust standard deviations. `--outliers 6` drops what lies past either.
_FAR, _VERY_FAR = 9, 15
_LESS_GAIN = "measure again with less gain"


def _is_scale_end(look: Inspection, value: float) -> bool:
    """A limit that an input states, or the last code of a converter of 8 bits or more."""
    limits = [origin.limits for origin in look.sums.provenance.origins if origin.limits]
    if np.isclose(value, limits, 1e-6, 0).any():
        return True
    if value in _CHIPWHISPERER_ENDS:
        return True
    size = value + 1 if value > 0 else -value
    return size >= 128 and math.log2(size).is_integer()


def _piles_up(column: Array, value: float) -> bool:
    """Noise thins out towards its extreme, unless it was cut off there."""
    others = np.unique(column[column != value], return_counts=True)[1]
    return len(others) >= 6 and len(column) - others.sum() > max(3 * others.max(), 10)


def _clean_window(look: Inspection, bad: Integers) -> str | None:
    edges = np.r_[-1, np.sort(bad), look.plan.width]
    widest = np.diff(edges).argmax()
    begin, end = look.sample_number(edges[widest] + 1), look.sample_number(edges[widest + 1])
    return f"--window {begin}:{end}" if begin < end else None


def clipped(look: Inspection) -> QualityFinding | None:
    kept, (low, high) = look.measured.kept, look.measured.extremes
    if len(kept) < _FEWEST_KEPT:
        return None
    shares, rails = np.zeros(len(low)), []
    for extremes, rail in ((low, low.min()), (high, high.max())):
        reaching = np.flatnonzero(extremes == rail)
        if len(reaching) > len(low) // 4:
            share = (kept == kept.dtype.type(rail)).sum(axis=0, dtype=np.uint8)[reaching] / len(
                kept
            )
        else:
            share = (kept[:, reaching] == rail).mean(axis=0)
        if not (share >= _CLIPPED_SHARE).any():
            continue
        halfway = reaching[np.argsort(np.abs(share - 0.5))[:_PILES]]
        if _is_scale_end(look, rail) or any(_piles_up(kept[:, at], rail) for at in halfway):
            shares[reaching] += share
            rails.append(rail)
    if not rails:
        return _stuck(look)
    bad, worst = np.flatnonzero(shares >= _CLIPPED_SHARE), shares.argmax()
    what = (
        f"clipped at {' and '.join(f'{rail:g}' for rail in rails)}: {counted(len(bad), 'sample')}, "
        f"such as sample {look.sample_number(worst)} in {shares[worst]:.0%} of the traces"
    )
    window = _clean_window(look, np.flatnonzero(shares))
    advice = f"{_LESS_GAIN}, or test only a part with {{}}" if window else _LESS_GAIN
    places = look.measured.kept_places[np.isin(kept[:, worst], rails)]
    return look.finding("clipped", what, Advice(advice, window, _LESS_GAIN), places)


def _stuck(look: Inspection) -> QualityFinding | None:
    """Constant samples beyond all others may be clipped. Zeros are taken for padding."""
    low, high = look.measured.extremes
    constant = np.flatnonzero(low == high)
    values = np.unique(low[constant])
    beyond = (values == high.max()) | ((values == low.min()) & (values < 0))
    if not 0 < len(constant) < len(low) / 2 or not (beyond & (values != 0)).all():
        return None
    what = f"sample {look.sample_number(constant[0])} is always {low[constant[0]]:g}, the extreme"
    remedy = Advice(f"if the scope clips there, {_LESS_GAIN}")
    return look.finding("stuck", what, remedy, hides=False)


def flat(look: Inspection) -> QualityFinding | None:
    """The signal is smaller than one step of the converter."""
    seen, (low, high) = look.measured.seen, look.measured.extremes
    if not len(seen) or not len(look.even_samples):
        return None
    if seen["counts"].sum(axis=1).max() < 0.9 * look.measured.count:
        widest = largest(lambda at: high[at] - low[at], len(low), 1)
        if len(np.unique(look.measured.kept[:, widest])) > 3:
            return None
        values = look.measured.kept.take(look.even_samples, axis=1).astype(float)
        step = Usual(values).step
        if (high - low).max() > 2.5 * step or values.var(axis=0).mean() >= 0.125 * step**2:
            return None
    return look.finding("flat", "the traces hardly vary", Advice("measure again with more gain"))


def outlying(look: Inspection) -> QualityFinding | None:
    """A few values far out raise a sample's variance, which lowers its t.

    Single ones are among the suspects, so their share of the sums is known. Frequent ones show as
    a variance far above that of the usual traces.
    """
    if len(look.tested.kept) < _FEWEST_KEPT or not len(look.samples):
        return None
    samples, values = look.samples, look.values
    usual = Usual(values)
    near = usual.is_near(values, _FAR) | (usual.distance_spread == 0)
    usual = usual if near.all() else Usual(values[near])
    spread = np.where(usual.spread > 0, usual.spread, np.inf)
    is_far = np.abs(look.tested.extremes[:, samples] - usual.centre) > _FAR * spread
    if not is_far.any():
        return None

    far = np.abs(values - usual.centre) > _FAR * spread
    rest = np.ma.masked_where(far | ~near[:, None], values).anom(axis=0)  # type: ignore[no-untyped-call,unused-ignore]
    variance = np.maximum((rest**2).mean(axis=0).filled(0), usual.step**2)
    kurtosis = np.maximum((rest**4).mean(axis=0).filled(0) / variance**2, 3)
    at_most = 1.25 * variance * np.exp(5 * np.sqrt((kurtosis - 1) / near.sum()))
    inflated = is_far.any(axis=0) & (look.spread[samples] ** 2 > at_most)

    suspects = look.tested.suspects[np.isin(look.tested.suspects["sample"], samples)]
    at = np.searchsorted(samples, suspects["sample"])
    deviations = np.abs(suspects["value"] - usual.centre[at]) / spread[at]
    squares = (suspects["value"] - look.mean[suspects["sample"]]) ** 2
    squares[deviations <= _VERY_FAR] = 0

    def share(order: int) -> Array:
        whole = look.sums.groups.central_sums(2 * order, samples)
        return np.minimum(np.bincount(at, squares**order, len(samples)) / whole, 0.999)

    best_t = (np.abs(look.t[samples]) + np.sqrt(share(1))) / np.sqrt(1 - share(1))
    inflated |= (share(1) > 1 / 3) | (best_t > look.limit) | (share(look.plan.order) > 0.5)
    if look.plan.bivariate:
        inflated |= share(1) > 0.1  # a trace that is far out at two samples weighs in squared
    if not inflated.any():
        return None
    ratios = np.where(inflated, look.spread[samples] ** 2 / variance, 0)
    places = np.r_[
        suspects["place"][inflated[at] & (deviations > _FAR)],
        look.kept_places[far[:, inflated].any(axis=1)],
    ]
    what = (
        f"outlying traces make the variance of sample "
        f"{look.sample_number(samples[ratios.argmax()])} about {ratios.max():,.1f} times as large"
    )
    otherwise = "find what disturbs them, and measure again"
    remedy = Advice("leave them out with {}", "--outliers 6", otherwise)
    return look.finding("outlying", what, remedy, places)
