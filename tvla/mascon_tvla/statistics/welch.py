"""Welch's t from two groups' moments (Schneider and Moradi, CHES 2015)."""

from typing import NamedTuple

import numpy as np

from mascon_tvla import _kernel
from mascon_tvla.arrays import Floats
from mascon_tvla.statistics.moments import Moments


class Peak(NamedTuple):
    """A test's largest |t|, its index among the test's points, and the degrees of freedom."""

    size: float
    point: int
    freedom: float


class Scores(NamedTuple):
    """A test's statistic at each sample or pair, and the fewest degrees of freedom among them."""

    values: Floats
    freedom: float

    @property
    def peak(self) -> Peak:
        ends = sorted((int(self.values.argmin()), int(self.values.argmax())))
        point = max(ends, key=lambda end: abs(self.values[end]))
        return Peak(abs(float(self.values[point])), point, self.freedom)


def univariate(fixed: Moments, random: Moments, order: int) -> Scores:
    t = np.empty(len(fixed.pivot))
    if order == 1:
        first, second = ((each.count, each.pivot, each.powers) for each in (fixed, random))
        return Scores(t, _kernel.first_order_t(*first, *second, t))
    freedom = _kernel.welch_t(
        fixed.count, _estimate(fixed, order), random.count, _estimate(random, order), t
    )
    return Scores(t, freedom)


def bivariate(fixed: Moments, random: Moments) -> Scores:
    """t of the centred products, in the order of `numpy.triu_indices(width, 1)`."""
    assert fixed.pairs is not None and random.pairs is not None
    t = np.empty(fixed.pairs.shape[1])
    freedom = _kernel.pair_t(
        fixed.count, fixed.powers, fixed.pairs, random.count, random.powers, random.pairs, t
    )
    return Scores(t, freedom)


def pair_matrix(packed: Floats, width: int) -> Floats:
    """A symmetric matrix with zeros on its diagonal."""
    matrix = np.zeros((width, width))
    start = 0
    for row in range(width - 1):
        stop = start + width - row - 1
        matrix[row, row + 1 :] = matrix[row + 1 :, row] = packed[start:stop]
        start = stop
    return matrix


def _estimate(group: Moments, order: int) -> Floats:
    """The mean and the mean square of the quantity that this order compares."""
    central = group.central()
    estimate = central[[order - 1, 2 * order - 1]]
    if order > 2:
        scale = np.sqrt(np.maximum(central[1], 0)) ** np.array([[order], [2 * order]])
        estimate = np.divide(estimate, scale, out=np.zeros_like(estimate), where=scale > 0)
    return np.ascontiguousarray(estimate)
