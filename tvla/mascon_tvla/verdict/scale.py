"""The thresholds of one plan of tests, and how a peak stands against them."""

import math
from enum import IntEnum

import numpy as np

from mascon_tvla.statistics.moments import pair_count
from mascon_tvla.statistics.thresholds import threshold
from mascon_tvla.statistics.welch import Peak
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.sums.plan import BIVARIATE, FEWEST_FOR_A_LEAK, FEWEST_TO_PASS, FIRST_ORDER, SHIFTS


class Grade(IntEnum):
    QUIET = 0
    ALONE = 1  # past the threshold that the test would have without the others
    OVER = 2  # past the threshold, but on too few traces or on copies
    LEAK = 3


def fewest_for_a_leak(test: str, peak: Peak) -> int:
    """Traces in the smaller group. The even points of `SHIFTS` are of order 1."""
    is_first_order = test == FIRST_ORDER or (test == SHIFTS and peak.point % 2 == 0)
    return FEWEST_FOR_A_LEAK if is_first_order else FEWEST_TO_PASS


class Scale:
    def __init__(self, sums: Accumulator, alpha: float) -> None:
        self._plan, self._alpha = sums.plan, alpha
        self._points = dict.fromkeys(sums.plan.tests, sums.plan.width)
        if sums.plan.bivariate:
            self._points[BIVARIATE] = pair_count(sums.plan.width)
        self.all_points = sum(self._points.values())
        # The shifts count apart, so that a repair leaves the other thresholds as they are.
        self._points[SHIFTS] = 2 * max(1, len(sums.adjustments.names))

    def limit(self, test: str, freedom: float) -> float:
        points = self._points[SHIFTS] if test == SHIFTS else self.all_points
        return threshold(self._alpha, points, freedom)

    def grade(self, test: str, peak: Peak, fewest: int, inflation: float) -> Grade:
        """With `fewest` traces in the smaller group, and a t² that copies raise by `inflation`."""
        limit = self.limit(test, peak.freedom)
        if peak.size > limit:
            is_enough = fewest >= fewest_for_a_leak(test, peak)
            is_leak = is_enough and peak.size > limit * math.sqrt(inflation)
            return Grade.LEAK if is_leak else Grade.OVER
        alone = threshold(self._alpha, self._points[test], peak.freedom)
        return Grade.ALONE if peak.size > alone else Grade.QUIET

    def position(self, test: str, point: int) -> tuple[int, ...]:
        """The sample, or the two samples, of one of a test's points."""
        first, width = self._plan.window[0], self._plan.width
        if test == SHIFTS:
            return ()
        if test != BIVARIATE:
            return (first + point,)
        ends = np.cumsum(np.arange(width - 1, 0, -1))
        row = int(np.searchsorted(ends, point, "right"))
        return first + row, first + width - (int(ends[row]) - point)
