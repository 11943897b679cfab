"""Bringing two kinds of trace together, such as those of two ranges or of two boards."""

from dataclasses import dataclass

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.arrays import Array, Floats
from mascon_tvla.repair.step import Mended
from mascon_tvla.statistics.heaps import smaller_heap


@dataclass(frozen=True)
class KindMatcher:
    """A trace is of the rarer kind if `weights`·trace passes `border`. It then loses `gap`, the
    difference of the two kinds' mean traces."""

    gap: Floats
    weights: Floats
    border: float

    @classmethod
    def fit(cls, pilot: Array) -> "KindMatcher":
        spread = pilot.std(axis=0, dtype=float)
        spread[spread == 0] = np.inf
        rarer = smaller_heap((pilot - pilot.mean(axis=0, dtype=float)) / spread)
        if not len(rarer):
            raise MasconError("the first traces are not of two kinds; drop --match-kinds")
        usual = np.delete(pilot, rarer, axis=0).mean(axis=0, dtype=float)
        gap = pilot[rarer].mean(axis=0, dtype=float) - usual
        weights = gap / spread**2
        return cls(gap, weights, float(weights @ (usual + gap / 2)))

    def apply(self, traces: Array) -> Mended:
        is_rarer = traces @ self.weights > self.border
        matched = traces.astype(float)
        matched[is_rarer] -= self.gap
        return Mended(matched, {"kind": is_rarer}, (0, traces.shape[1]))
