"""What the checks share: a close look at some of the samples, and the wording of a finding."""

import math
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import SupportsInt

import numpy as np

from mascon_tvla.arrays import Floats, Integers, largest
from mascon_tvla.quality.finding import Advice, QualityFinding
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.sums.plan import FIRST_ORDER

CHANCE = 1e-7
"""How unlikely a sound measurement must make something, before it is a finding."""
_NAMED = 5
_SCANNED = 1 << 17
_EVENLY, _BY_EACH_SIGN = 96, 32


def counted(count: float, noun: str = "trace") -> str:
    return f"1 {noun}" if round(count) == 1 else f"{round(count):,} {noun}s"


class Inspection:
    """An accumulator with two traces or more in each group. Past `limit`, a |t| is a leak."""

    def __init__(self, sums: Accumulator, limit: float) -> None:
        self.sums, self.plan, self.limit = sums, sums.plan, limit
        self.total = sum(sums.counts)
        self.t = sums.scores(FIRST_ORDER).values
        self.leaks = bool(max(self.t.max(), -self.t.min()) > limit)
        self.chronology, self.tallies = sums.chronology, sums.provenance.tallies
        self.raw = sums.evidence
        """The evidence of the traces that were summed, in their own units."""
        self.tested = sums.levelled or sums.evidence
        """The evidence in the units of the sums, which differ from `raw` once runs are levelled."""
        self.measured = sums.unrepaired or sums.evidence
        """The evidence before any repair changed the values."""
        self.mean, self.spread, self.within = sums.groups.overall

    @cached_property
    def given(self) -> set[str]:
        """The options that these sums were made with. Origins hold their settings by such names."""
        names = {name for origin in self.sums.provenance.origins for name in origin.settings}
        if self.sums.levelled:
            names.add("level runs")
        if not self.plan.is_whole:
            names.add("window")
        return {"--" + name.replace(" ", "-") for name in names}

    @cached_property
    def recorded(self) -> slice:
        """The part of the window that every trace has, or the whole window if there is none."""
        begin, end = (each - self.plan.window[0] for each in self.sums.adjustments.recorded)
        return slice(begin, end) if begin < end else slice(0, self.plan.width)

    @cached_property
    def even_samples(self) -> Integers:
        """Samples that vary, spread over the window."""
        step = math.ceil(self.plan.width / _SCANNED)
        varying = np.flatnonzero(self.spread[::step] > 0) * step
        return varying[:: max(1, math.ceil(len(varying) / _EVENLY))]

    @cached_property
    def samples(self) -> Integers:
        """Those that show no leak, and that are the likeliest to show a fault."""
        is_quiet = np.zeros(self.plan.width, bool)
        is_quiet[self.recorded] = True
        is_quiet &= (self.spread > 0) & (self.t <= self.limit) & (self.t >= -self.limit)
        if not self.tested.count or not is_quiet.any():  # sums of version 1 have no evidence
            return np.zeros(0, np.int64)
        spread, mean, (low, high) = self.spread, self.mean, self.tested.extremes

        def oddest(sign: Callable[[slice], Floats]) -> Integers:
            def measure(at: slice) -> Floats:
                with np.errstate(divide="ignore", invalid="ignore"):
                    return np.where(is_quiet[at], sign(at), -np.inf)

            return largest(measure, len(spread), _BY_EACH_SIGN)

        odd = [
            oddest(lambda at: spread[at]),
            oddest(lambda at: np.abs(high[at] + low[at] - 2 * mean[at]) / spread[at]),
            oddest(lambda at: (high[at] - low[at]) / spread[at]),
            oddest(lambda at: (low[at] - high[at]) / spread[at]),
        ]
        chosen = np.unique(np.concatenate([self.even_samples, *odd]))
        return np.asarray(chosen[is_quiet[chosen]])

    @cached_property
    def values(self) -> Floats:
        """The kept traces at `samples`."""
        return self.tested.kept.take(self.samples, axis=1).astype(float)

    @property
    def kept_places(self) -> Integers:
        return self.raw.kept_places

    def sample_number(self, index: SupportsInt) -> int:
        return self.plan.window[0] + int(index)

    def finding(
        self,
        check: str,
        what: str,
        remedy: Advice,
        places: Iterable[int] = (),
        *,
        hides: bool = True,
        inflation: float = 1.0,
    ) -> QualityFinding:
        traces = tuple(map(self._name_of, sorted(set(places))[:_NAMED]))
        if traces:
            what += f" (see {'; '.join(traces)})"
        option = remedy.option
        if option and option.split()[0] in self.given:
            return QualityFinding(
                check, f"{what}; {remedy.otherwise}", traces, None, hides, inflation
            )
        advice = remedy.text.format(option) if option else remedy.text
        return QualityFinding(check, f"{what}; {advice}", traces, option, hides, inflation)

    def _name_of(self, place: int) -> str:
        name, row = self.raw.input_and_row(place)
        if locate := self.sums.provenance.locators.get(name):
            return locate(row)
        return f"{name}, trace {row}" if name else f"trace {row}"
