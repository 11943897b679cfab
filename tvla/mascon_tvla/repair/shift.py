"""Shifting each trace as a whole, against a trigger that jitters."""

from dataclasses import dataclass

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.arrays import Array, Floats, Integers, Span, check_span
from mascon_tvla.repair.step import Mended
from mascon_tvla.statistics.alignment import Matcher, shifted
from mascon_tvla.sums.adjustments import SHIFT


@dataclass(frozen=True)
class Shifter:
    """Each trace moves, by up to `reach`, to where its samples `span` are most like `pattern`."""

    span: Span
    reach: int
    pattern: Floats

    @classmethod
    def fit(cls, pilot: Array, span: Span, reach: int) -> "Shifter":
        begin, end = check_span(span, pilot.shape[1], "the alignment pattern")
        if end - begin < 2 or not 1 <= reach < pilot.shape[1]:
            raise MasconError("aligning needs two samples or more, and a shift within a trace")
        shifts = cls(span, reach, pilot[0, begin:end].astype(float))._shifts(pilot)
        return cls(span, reach, shifted(pilot, shifts, span).mean(axis=0, dtype=float))

    def apply(self, traces: Array) -> Mended:
        shifts, width = self._shifts(traces), traces.shape[1]
        recorded = -int(shifts.min()), width - int(shifts.max())
        return Mended(shifted(traces, shifts, (0, width)), {SHIFT: shifts}, recorded)

    def _shifts(self, traces: Array) -> Integers:
        mismatch = Matcher(traces, self.span, self.reach).mismatch(self.pattern)
        return np.asarray(mismatch.argmin(axis=1) - self.reach)
