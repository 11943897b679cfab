"""What the repairs did to each trace. It is tested too, since timing can be the leak."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from mascon_tvla import resources
from mascon_tvla.arrays import Array, Groups, Span, overlap
from mascon_tvla.statistics import welch
from mascon_tvla.statistics.moments import Moments
from mascon_tvla.statistics.survey import BatchSurvey
from mascon_tvla.sums.archive import Archive

SHIFT = "shift"


class Adjusted(NamedTuple):
    """Of a batch: by name, a number for each trace; and the samples that all of them have."""

    amounts: Mapping[str, Array]
    recorded: Span


class Adjustments:
    def __init__(self, window: Span) -> None:
        self.recorded = window
        """The samples that every trace has. Beyond them, a repair made some up."""
        self._groups: dict[str, list[Moments]] = {}

    @property
    def names(self) -> list[str]:
        """Those that can be tested."""
        return [name for name, pair in self._groups.items() if min(g.count for g in pair) >= 2]

    def add(self, adjusted: Adjusted, labels: Groups) -> None:
        self.recorded = overlap(self.recorded, adjusted.recorded)
        for name, amounts in adjusted.amounts.items():
            column = np.array(amounts, float).reshape(-1, 1)
            for group, moments in enumerate(self._pair(name)):
                rows = np.flatnonzero(labels == group)
                moments.add(column, rows, resources.runner(1), BatchSurvey.of(column))

    def merge(self, other: "Adjustments") -> None:
        self.recorded = overlap(self.recorded, other.recorded)
        for name, pair in other._groups.items():
            for mine, theirs in zip(self._pair(name), pair, strict=True):
                mine.merge(theirs)

    def scores(self) -> welch.Scores:
        """t at orders 1 and 2, for each of the `names` in turn."""
        pairs = (self._groups[name] for name in self.names)
        found = [welch.univariate(pair[0], pair[1], order) for pair in pairs for order in (1, 2)]
        values = np.concatenate([scores.values for scores in found])
        return welch.Scores(values, min(scores.freedom for scores in found))

    def store(self, archive: Archive) -> None:
        counts = {name: [group.count for group in pair] for name, pair in self._groups.items()}
        archive.header |= {"recorded": self.recorded, "adjustments": counts}
        for name, pair in self._groups.items():
            for group, moments in enumerate(pair):
                archive.store_moments(f"-{name}s{group}", moments)

    def restore(self, archive: Archive) -> None:
        header = archive.header
        self.recorded = overlap(self.recorded, header["recorded"])
        counts = header["adjustments"] if archive.version > 2 else {SHIFT: header["shift counts"]}
        for name, pair in counts.items():
            for group, count in zip(range(2), pair, strict=True):
                archive.restore_moments(f"-{name}s{group}", self._pair(name)[group], count)

    def _pair(self, name: str) -> list[Moments]:
        return self._groups.setdefault(name, [Moments(1, 2, False) for _ in range(2)])
