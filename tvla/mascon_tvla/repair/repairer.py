"""The repairs that the user chose, in their order: drop, filter, line up, match, drop outliers."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mascon.errors import MasconError
from mascon_tvla.arrays import Array, Span, check_finite, overlap, valid_samples
from mascon_tvla.repair.band import Band, BandPass
from mascon_tvla.repair.clock import Resampler
from mascon_tvla.repair.elastic import Warper
from mascon_tvla.repair.kinds import KindMatcher
from mascon_tvla.repair.shift import Shifter
from mascon_tvla.repair.step import Mender
from mascon_tvla.statistics.robust import Usual
from mascon_tvla.statistics.survey import blank_rows
from mascon_tvla.sums.adjustments import Adjusted

DEFAULT_MAX_SHIFT = 20
_SMALLEST_GLITCH = 7  # deviations; among millions of samples, noise alone reaches 6
_FEWEST_LIVELY, _LIVELIER = 4, 3


@dataclass(frozen=True)
class Repairs:
    """The options of `analyse` with these names."""

    drop_invalid: bool = False
    drop_blank: bool = False
    band_pass: Band | None = None
    align: Span | None = None
    max_shift: int = DEFAULT_MAX_SHIFT
    resample: bool = False
    elastic: bool = False
    match_kinds: bool = False
    outliers: float | None = None

    def __post_init__(self) -> None:
        if self.outliers is not None and not 0 < self.outliers < math.inf:
            raise MasconError(f"outliers must be a positive number, not {self.outliers}")
        if not 0 <= self.max_shift <= 1_000_000:
            raise MasconError(f"the largest shift must be 0 to 1,000,000, not {self.max_shift}")

    @property
    def changes_values(self) -> bool:
        return bool(self.band_pass or self.resample or self.elastic or self.match_kinds)

    @property
    def mends(self) -> bool:
        """Whether a tested sample can come from anywhere in the trace."""
        return self.changes_values or bool(self.align)

    @property
    def is_idle(self) -> bool:
        return not (self.mends or self.drop_invalid or self.drop_blank or self.outliers)

    @property
    def settings(self) -> dict[str, object]:
        """Those in use, for the report. Each key is the name of its option."""
        settings = {
            "drop invalid": self.drop_invalid,
            "drop blank": self.drop_blank,
            "band pass": self.band_pass and "{:g}:{:g}".format(*self.band_pass),
            "align": self.align and "{}:{} by up to {}".format(*self.align, self.max_shift),
            "resample": self.resample,
            "elastic": self.elastic,
            "match kinds": self.match_kinds,
            "outliers": self.outliers,
        }
        return {name: value for name, value in settings.items() if value}


class Repaired(NamedTuple):
    """The `traces` that pass, and which of the batch they are."""

    traces: Array
    kept: NDArray[np.bool_]
    adjusted: Adjusted
    outliers: int = 0
    lively_outliers: int = 0
    """Outliers that share a waveform which the usual traces lack."""


@dataclass(frozen=True)
class Repairer:
    repairs: Repairs
    window: Span
    menders: tuple[Mender, ...] = ()
    usual: Usual | None = None

    def with_menders(self, pilot: Array, sample_rate: float | None) -> "Repairer":
        """They are fitted once, to the first traces of all, so that the runs line up."""
        repairs, traces = self.repairs, self._sound(pilot)
        menders: list[Mender] = []

        def add(mender: Mender) -> Array:
            menders.append(mender)
            return mender.apply(traces).traces

        if repairs.band_pass:
            traces = add(BandPass.of(repairs.band_pass, sample_rate))
        if repairs.align:
            traces = add(Shifter.fit(traces, repairs.align, repairs.max_shift))
        if repairs.resample:
            reach = 1 if repairs.align else min(repairs.max_shift, traces.shape[1] // 8)
            traces = add(Resampler.fit(traces, reach))
        if repairs.elastic:
            traces = add(Warper.fit(traces))
        if repairs.match_kinds:
            menders.append(KindMatcher.fit(traces))
        return replace(self, menders=tuple(menders))

    def with_usual(self, pilot: Array) -> "Repairer":
        """Outliers are then measured against these traces."""
        usual = Usual(self._mended(self._sound(pilot))[0][:, slice(*self.window)])
        if not usual.distance_spread:
            raise MasconError("the first traces have no noise to measure outliers against")
        return replace(self, usual=usual)

    def apply(self, traces: Array) -> Repaired:
        kept = self._valid(traces)
        if self.repairs.drop_blank:
            kept[blank_rows(traces[:, slice(*self.window)])] = False
        traces, adjusted = self._mended(traces if kept.all() else traces[kept])
        if not (self.repairs.outliers and self.usual):
            return Repaired(traces, kept, adjusted)
        window = traces[:, slice(*self.window)]
        reach = max(self.repairs.outliers, _SMALLEST_GLITCH) * self.usual.spread
        near = (np.abs(window - self.usual.centre) <= reach).all(axis=1)
        near &= self.usual.is_near(window, self.repairs.outliers)
        kept[kept] = near
        amounts = {name: values[near] for name, values in adjusted.amounts.items()}
        far = window[~near]
        lively = len(far) if _are_livelier(far, self.usual) else 0
        return Repaired(traces[near], kept, Adjusted(amounts, adjusted.recorded), len(far), lively)

    def _valid(self, traces: Array) -> NDArray[np.bool_]:
        begin, end = (0, traces.shape[1]) if self.repairs.mends else self.window
        if self.repairs.drop_invalid and traces.dtype.kind == "f":
            return np.asarray(valid_samples(traces[:, begin:end]).all(axis=1))
        check_finite(traces[:, begin:end], first_sample=begin)
        return np.ones(len(traces), bool)

    def _sound(self, pilot: Array) -> Array:
        pilot = pilot[self._valid(pilot)]
        if len(blank := blank_rows(pilot[:, slice(*self.window)])) < len(pilot):
            pilot = np.delete(pilot, blank, axis=0)
        if not len(pilot):
            raise MasconError("none of the first traces is valid")
        return pilot

    def _mended(self, traces: Array) -> tuple[Array, Adjusted]:
        amounts: dict[str, Array] = {}
        recorded = self.window
        for mender in self.menders if len(traces) else ():
            mended = mender.apply(traces)
            traces, recorded = mended.traces, overlap(recorded, mended.recorded)
            amounts |= mended.amounts
        return traces, Adjusted(amounts, recorded)


def _are_livelier(outliers: Array, usual: Usual) -> bool:
    """If a probe had contact for only a few traces, then those are the outliers."""
    if len(outliers) < _FEWEST_LIVELY:
        return False

    def swing(waveform: Array) -> float:
        return float(np.median(np.abs(waveform - np.median(waveform))))

    quiet = max(swing(usual.centre), float(np.median(usual.spread)) / _LIVELIER)
    theirs = np.median(outliers, axis=0)
    is_shared = swing(theirs) > 2 * float(np.median([swing(each - theirs) for each in outliers]))
    return is_shared and swing(theirs) > _LIVELIER * quiet
