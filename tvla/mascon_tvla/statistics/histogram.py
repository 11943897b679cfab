"""Histograms of each sample, and Pearson's chi-squared test on them (Moradi et al., TCHES 2018).

A sample's bins are [k * 2^e, (k + 1) * 2^e), with the smallest e that fits its range into BINS of
them; bin k is stored at k mod BINS. A wider range only ever joins whole bins, so the histogram
does not depend on the batching or on the order of merges.
"""

import copy
import math

import numpy as np

from mascon_tvla import _kernel
from mascon_tvla.arrays import Array, Floats, Integers
from mascon_tvla.statistics.welch import Scores

BINS = _kernel.HISTOGRAM_BINS
# Neighbouring bins are pooled until the smaller group expects this many traces in each.
_MIN_EXPECTED = 10
_MANTISSA_BITS = 52
_SMALLEST_SCALE = 2.0**-900


class Histograms:
    def __init__(self, width: int) -> None:
        self.low: Floats = np.full(width, np.inf)
        self.high: Floats = np.full(width, -np.inf)
        self.bins: Integers = np.zeros((2, width, BINS), np.int64)

    def add(self, traces: Array, rows: list[Integers], runner: _kernel.Runner) -> None:
        self._cover(traces.min(axis=0), traces.max(axis=0))
        scale = np.ldexp(1.0, -_exponent(self.low, self.high))
        for bins, members in zip(self.bins, rows, strict=True):
            runner.add_histogram(traces, members, scale, bins)

    def merge(self, other: "Histograms") -> None:
        if other._is_empty():
            return
        other = copy.deepcopy(other)
        self._cover(other.low, other.high)
        other._cover(self.low, self.high)
        self.bins += other.bins

    def scores(self) -> Scores:
        """Each sample's p-value, as the |z| of a normal variable that is equally unlikely."""
        from scipy import special

        statistic, freedom = self.chi_squared()
        half = np.maximum(freedom, 1) / 2
        p = np.where(freedom > 0, special.gammaincc(half, statistic / 2), 1.0)
        # Where p underflows, the leading term of its asymptotic series is as good.
        large = np.maximum(statistic / 2, 1)
        tail = (half - 1) * np.log(large) - large - special.gammaln(half)
        log_p = np.where(p > 1e-300, np.log(np.maximum(p, 1e-300)), tail)
        return Scores(np.abs(special.ndtri_exp(log_p - math.log(2))), math.inf)

    def chi_squared(self) -> tuple[Floats, Integers]:
        """The statistic and its degrees of freedom at each sample."""
        width = len(self.low)
        first = _bin_of(self.low, _exponent(self.low, self.high))
        counts = self.bins[:, 0].sum(axis=1)
        total = counts.sum()
        enough = _MIN_EXPECTED * total / counts.min()
        statistic, cells = np.zeros(width), np.zeros(width, np.int64)
        pool, left = np.zeros((2, width)), np.full(width, total)
        for step in range(BINS):
            column = self.bins[:, np.arange(width), (first + step) % BINS]
            pool += column
            left -= column.sum(axis=0)
            size = pool.sum(axis=0)
            full = (size > 0) & ((left == 0) | ((size >= enough) & (left >= enough)))
            excess = pool[0, full] * counts[1] - pool[1, full] * counts[0]
            statistic[full] += excess**2 / (size[full] * counts[0] * counts[1])
            cells += full
            pool[:, full] = 0
        return statistic, cells - 1

    def _is_empty(self) -> bool:
        return bool(self.low[0] > self.high[0])

    def _cover(self, low: Array, high: Array) -> None:
        """Widen the ranges to include these, joining bins where that takes wider ones."""
        low, high = np.minimum(self.low, low), np.maximum(self.high, high)
        if not self._is_empty():
            old, new = _exponent(self.low, self.high), _exponent(low, high)
            changed = np.flatnonzero(new != old)
            numbers = _bin_of(self.low, old)[changed, None] + np.arange(BINS)
            joined = numbers >> np.minimum(new - old, 63)[changed, None]
            for bins in self.bins:
                counts = bins[changed[:, None], numbers % BINS]
                bins[changed] = 0
                np.add.at(bins, (changed[:, None], joined % BINS), counts)
        self.low, self.high = low, high


def _bin_of(values: Floats, exponent: Array) -> Integers:
    return np.asarray(np.floor(np.ldexp(values, -exponent)), np.int64)


def _exponent(low: Floats, high: Floats) -> Array:
    """The smallest e whose bins cover the range, and whose bin numbers stay exact."""
    magnitude = np.maximum(np.maximum(np.abs(low), np.abs(high)), _SMALLEST_SCALE)
    spread = np.maximum((high - low) / BINS, np.ldexp(magnitude, -_MANTISSA_BITS))
    exponent = np.frexp(spread)[1] - 1
    while (narrow := _bin_of(high, exponent) - _bin_of(low, exponent) >= BINS).any():
        exponent = exponent + narrow
    return np.asarray(exponent, np.int32)
