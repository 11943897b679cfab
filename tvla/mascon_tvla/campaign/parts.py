"""Labelled traces. A `Source` is an opened input, a `Part` is some of its rows with their groups,
and a `TraceRun` is what is summed in one go."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from mascon_tvla.arrays import Array, Groups
from mascon_tvla.formats.source import Source
from mascon_tvla.formats.tables import Table
from mascon_tvla.sums.markers import Marker

LEFT_OUT = 2
"""In place of a group."""
_PILOT_ROWS, _FEWEST_PILOT_ROWS = 512, 32


@dataclass(frozen=True)
class Part:
    """The rows of `source` from `start` on, with the group and the markers' values of each."""

    source: Source
    traces: Table
    groups: Groups
    start: int = 0
    markers: Mapping[Marker, Array] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def size(self) -> int:
        return len(self.groups)

    def section(self, start: int, stop: int) -> "Part":
        rows, traces = slice(start, stop), self.traces.section(start, stop)
        markers = {marker: values[rows] for marker, values in self.markers.items()}
        return Part(self.source, traces, self.groups[rows], self.start + start, markers)

    def field(self, name: str) -> Table:
        return self.source.fields[name].section(self.start, self.start + self.size)

    def locate(self, row: int) -> str:
        return self.source.locate(self.start + row)


@dataclass(frozen=True)
class TraceRun:
    """One labelled part, or a fixed and a random part that are read side by side."""

    name: str
    parts: Sequence[Part]

    @classmethod
    def of(cls, *parts: Part) -> "TraceRun":
        return cls(" with ".join(dict.fromkeys(part.name for part in parts)), parts)

    @classmethod
    def of_rows(cls, *parts: Part) -> "TraceRun":
        """Named after the rows that it has."""
        names = (f"{part.name}[{part.start}:{part.start + part.size}]" for part in parts)
        return cls(" with ".join(names), parts)

    @property
    def size(self) -> int:
        return sum(part.size for part in self.parts)

    @property
    def is_stored_apart(self) -> bool:
        return len(self.parts) > 1

    def portion(self, index: int, count: int) -> "TraceRun":
        """One of `count` consecutive portions of each part."""
        parts = [
            part.section(part.size * index // count, part.size * (index + 1) // count)
            for part in self.parts
        ]
        return replace(self, parts=parts)

    def pilot(self) -> Array:
        """The first traces, without those that are left out unless all are."""
        rows, groups = [], []
        for part in self.parts:
            count = min(_PILOT_ROWS, max(part.traces.batch_rows, _FEWEST_PILOT_ROWS))
            rows.append(part.traces.read(0, count))
            groups.append(part.groups[:count])
        is_tested = np.concatenate(groups) != LEFT_OUT
        return np.concatenate(rows)[is_tested] if is_tested.any() else np.concatenate(rows)
