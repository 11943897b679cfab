"""What the checks and the report need of the order in which the traces came."""

import math
from collections.abc import Sequence

import numpy as np

from mascon_tvla.arrays import Array, Floats, Groups
from mascon_tvla.statistics.slips import Slip
from mascon_tvla.statistics.welch import Peak
from mascon_tvla.sums.archive import Archive

FIRST_CHECKPOINT = 64
CHECKPOINT_GROWTH = 2
END_TRACES = 16
# In long traces, a checkpoint costs as much as summing a hundred of them.
_LONG, _FIRST_LONG_CHECKPOINT = 1 << 18, 1024
_OPENING = 128
_WATCHED, _OUTLINED = 32, 1024  # samples


class Chronology:
    def __init__(self, width: int) -> None:
        self.history: list[tuple[int, dict[str, float]]] = []
        """Trace counts, with each test's max |t| at that count."""
        self.best_start = (0, Peak(0.0, 0, 1.0))
        """After how many traces order 1 stood highest, and its peak then."""
        self.watched = np.arange(0, width, math.ceil(width / _WATCHED))
        self.openings: list[Floats] = [np.zeros((0, len(self.watched)))] * 2
        """The first traces of each group, at the `watched` samples."""
        # An odd step, so that it seldom meets each clock cycle at the same point.
        self.outline = slice(0, width, math.ceil(width / _OUTLINED) | 1)
        self.first: Floats = np.zeros((0, len(range(width)[self.outline])))
        self.last = self.first
        """The first and the last traces, at the samples of `outline`. They are never levelled."""
        self.slip = Slip()
        """The best sign that the labels belong to other traces."""
        self._first_checkpoint = _FIRST_LONG_CHECKPOINT if width > _LONG else FIRST_CHECKPOINT
        self._last_group: int | None = None

    @property
    def next_checkpoint(self) -> int:
        last = self.history[-1][0] if self.history else 0
        return max(self._first_checkpoint, last * CHECKPOINT_GROWTH)

    def add(self, traces: Array, labels: Groups) -> int:
        """Returns how often the group changed."""
        for group, opening in enumerate(self.openings):
            if len(opening) < _OPENING:
                rows = np.flatnonzero(labels == group)[: _OPENING - len(opening)]
                self.openings[group] = np.vstack([opening, traces[rows[:, None], self.watched]])
        self._extend_ends(traces[:END_TRACES, self.outline], traces[-END_TRACES:, self.outline])
        changes = int(np.count_nonzero(labels[1:] != labels[:-1]))
        if self._last_group not in (None, labels[0]):
            changes += 1
        self._last_group = int(labels[-1])
        return changes

    def note_start(self, count: int, peak: Peak) -> None:
        self.best_start = max(self.best_start, (count, peak), key=lambda start: start[1].size)

    def merge(self, other: "Chronology") -> None:
        self.history = self.history or list(other.history)
        self.openings = max(self.openings, list(other.openings), key=lambda o: min(map(len, o)))
        self._extend_ends(other.first, other.last)
        self.note_start(*other.best_start)
        self.slip = max(self.slip, other.slip)

    def rescale(self, gain: float) -> None:
        self.openings = [opening * gain for opening in self.openings]

    def store(self, archive: Archive) -> None:
        archive.header["history"] = self.history
        archive.header["chronology"] = {"best start": self.best_start, "slip": self.slip}
        archive.arrays |= {"chronology-first": self.first, "chronology-last": self.last}
        for group, opening in enumerate(self.openings):
            archive.arrays[f"chronology-opening{group}"] = opening

    def restore(self, archive: Archive, tests: Sequence[str]) -> None:
        def rows(name: str, like: Floats) -> Floats:
            return archive.arrays[f"chronology-{name}"].reshape(-1, like.shape[1])

        self.history = [
            (int(count), {test: float(peaks[test]) for test in tests})
            for count, peaks in archive.header["history"]
        ]
        if archive.version > 1:
            count, peak = archive.header["chronology"]["best start"]
            self.best_start = int(count), Peak(*peak)
            self.openings = [rows(f"opening{group}", self.openings[group]) for group in range(2)]
        if archive.version > 2:
            self.slip = Slip(*archive.header["chronology"]["slip"])
            self.first, self.last = rows("first", self.first), rows("last", self.last)

    def _extend_ends(self, first: Array, last: Array) -> None:
        if len(self.first) < END_TRACES:
            self.first = np.vstack([self.first, first])[:END_TRACES]
        self.last = np.vstack([self.last, last])[-END_TRACES:]
