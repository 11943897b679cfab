"""The control: a measurement that cannot see a known leak cannot rule out an unknown one."""

import itertools
import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mascon_tvla.arrays import Floats
from mascon_tvla.quality.finding import Advice, QualityFinding
from mascon_tvla.quality.inspection import Inspection
from mascon_tvla.quality.timing import stretch_remedy
from mascon_tvla.statistics.thresholds import DEFAULT_ALPHA, threshold
from mascon_tvla.stimulus import END_MARKER, START_MARKER
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.sums.markers import Marker

CONTROL = "control"
_QUARTERS, _SHOWS_IN_A_QUARTER = 4, 3  # the second is a score
_UNLIKELY = 6  # standard errors
_GONE = 0.5  # of the correlation
_WEAKER, _LONG = 0.7, 0.15  # of the amplitude, and of the campaign
_WEAKER_AT_THE_END = 0.5  # of the amplitude; on a real board the two markers are only alike
_CLEAREST = math.atanh(0.95)  # beyond this, harmless noise decides which is the clearer
_COVERED = 0.9  # of the traces
_CHECK_THE_SET_UP = "check the probe, the trigger and the order of the labels, and measure again"


@dataclass(frozen=True)
class Sighting:
    """A marker at the `sample` where it shows best. The arrays have an entry for each stretch of
    the campaign: its traces, its weight, and that weight times its atanh(r)."""

    marker: Marker
    sample: int
    traces: Floats
    weights: Floats
    sums: Floats

    @classmethod
    def of(cls, marker: Marker, stretches: Floats) -> "Sighting":
        totals = stretches[:, 2:].sum(axis=0)
        best = int(np.abs(totals).argmax())
        sums = stretches[:, 2 + best] * np.sign(totals[best])
        return cls(marker, marker.samples[best], stretches[:, 0], stretches[:, 1], sums)

    @cached_property
    def weight(self) -> float:
        return float(self.weights.sum())

    @property
    def strength(self) -> float:
        """atanh(r). Its sinh is the marker's amplitude over that of the noise."""
        return float(self.sums.sum()) / (self.weight or 1)

    @property
    def score(self) -> float:
        """A unit normal, if the traces do not depend on the marker."""
        return self.strength * math.sqrt(self.weight)

    @property
    def shows(self) -> bool:
        return self.score > threshold(DEFAULT_ALPHA, self.marker.candidates)

    @property
    def covered(self) -> float:
        """The traces among which the marker varied."""
        return float(self.traces[self.weights > 0].sum())

    def dip(self) -> tuple[int, int] | None:
        """The traces between which the marker is weaker than elsewhere, or does not show."""
        traces, weights, sums = (
            np.concatenate([[0], each.cumsum()]) for each in (self.traces, self.weights, self.sums)
        )
        first, last = np.triu_indices(len(weights), 1)
        inside = weights[last] - weights[first]
        is_part = (inside > 0) & (inside < self.weight)
        first, last, inside = first[is_part], last[is_part], inside[is_part]
        within = (sums[last] - sums[first]) / inside
        beyond = (sums[-1] - within * inside) / (self.weight - inside)
        surprise = (beyond - within) / np.sqrt(1 / inside + 1 / (self.weight - inside))
        is_gone = np.tanh(within) < _GONE * np.tanh(beyond)
        is_weaker = np.sinh(within) < _WEAKER * np.sinh(np.minimum(beyond, _CLEAREST))
        is_long = inside > _LONG * self.weight
        is_dip = (surprise > _UNLIKELY) & (is_gone | (is_weaker & is_long))
        if is_dip.any():
            worst = np.where(is_dip, surprise, 0).argmax()
            return int(traces[first[worst]]), int(traces[last[worst]])
        edges = np.searchsorted(weights, np.linspace(0, self.weight, _QUARTERS + 1))
        for begin, end in itertools.pairwise(edges):
            weight = weights[end] - weights[begin]
            if sums[end] - sums[begin] < _SHOWS_IN_A_QUARTER * math.sqrt(weight):
                return int(traces[begin]), int(traces[end])
        return None


def sightings(sums: Accumulator) -> list[Sighting]:
    return [Sighting.of(marker, track.stretches) for marker, track in sums.markers.tracks.items()]


def covers_the_campaign(sums: Accumulator) -> bool:
    """Whether some marker varied throughout. It does not in a file of one fixed input."""
    covered: dict[str, float] = {}
    for each in sightings(sums):
        covered[each.marker.name] = covered.get(each.marker.name, 0) + each.covered
    return max(covered.values(), default=0) >= _COVERED * sum(sums.counts)


def unseen(look: Inspection) -> QualityFinding | None:
    found = sightings(look.sums)
    if not (missing := [each for each in found if not each.shows]):
        return None
    what = f"the control, {missing[0].marker.name}, does not show beyond noise"
    remedy = Advice(f"measure more traces; or {_CHECK_THE_SET_UP}")
    if len(missing) < len(found) and missing[0].marker.name == END_MARKER:
        remedy = stretch_remedy(look)
    return look.finding(CONTROL, what, remedy)


def faded(look: Inspection) -> QualityFinding | None:
    for each in sightings(look.sums):
        if dip := each.dip():
            what = (
                f"the control, {each.marker.name} at sample {each.sample}, "
                f"fades between traces {dip[0]:,} and {dip[1]:,}"
            )
            return look.finding(CONTROL, what, Advice(_CHECK_THE_SET_UP))
    return None


def weaker_at_the_end(look: Inspection) -> QualityFinding | None:
    """The same instructions handle both markers, so only timing makes the second much weaker."""
    by_name = {each.marker.name: each for each in sightings(look.sums)}
    if not (START_MARKER in by_name and END_MARKER in by_name):
        return None
    start, end = by_name[START_MARKER], by_name[END_MARKER]
    ratio = math.sinh(end.strength) / math.sinh(min(start.strength, _CLEAREST))
    error = math.sqrt(1 / start.weight + 1 / end.weight)
    if ratio >= _WEAKER_AT_THE_END or start.strength - end.strength < _UNLIKELY * error:
        return None
    what = f"the control at the end of the traces has {ratio:.0%} of its strength at the start"
    return look.finding(CONTROL, what, stretch_remedy(look))
