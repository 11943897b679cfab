"""What the kernel notes about a batch while it sums it."""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mascon_tvla import resources
from mascon_tvla.arrays import Array, Integers

Prints = NDArray[np.uint64]

_COPIED_VALUES = 1 << 22
_NARROWEST_BLANK = 8  # fewer samples can be equal by chance


def _mixed(words: Prints) -> Prints:
    """The output function of SplitMix64: one to one, and every bit moves all others."""
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        words = (words ^ words >> np.uint64(shift)) * np.uint64(factor)
    return words


@functools.lru_cache(maxsize=4)
def _keys(words: int) -> Prints:
    """Saved accumulators hold fingerprints, so these must never change."""
    return _mixed(np.arange(1, words + 1, dtype=np.uint64))


class BatchSurvey(NamedTuple):
    """The kernel adds each trace's hash to `hashes`, and widens `extremes` (lowest, highest)."""

    keys: Prints
    hashes: Prints
    extremes: Array

    @classmethod
    def of(cls, traces: Array) -> "BatchSurvey":
        words = -(-traces[0].nbytes // 8)
        return cls(_keys(words), np.zeros(len(traces), np.uint64), traces[[0, 0]].copy())

    @classmethod
    def taken(cls, traces: Array) -> "BatchSurvey":
        """Of a batch that is not being summed."""
        survey, unused = cls.of(traces), np.zeros((3, traces.shape[1]))
        rows = np.arange(len(traces), dtype=np.int64)
        resources.runner(1).add_powers(traces, rows, unused[0], unused[1:], *survey)
        return survey

    @property
    def prints(self) -> Prints:
        """Evenly spread numbers that are equal for equal traces."""
        return _mixed(self.hashes)


def blank_rows(traces: Array) -> Integers:
    """The traces that have one value throughout."""
    width = traces.shape[1]
    rows = np.arange(len(traces) if width >= _NARROWEST_BLANK else 0)
    for column in (width // 2, width // 3, width - 2, 0):
        rows = rows[traces[rows, column] == traces[rows, column + 1 - width]]
    # A few at a time, since a batch may be far too large to copy.
    some = np.array_split(rows, 1 + len(rows) * width // _COPIED_VALUES)
    return np.concatenate([few[(traces[few] == traces[few, :1]).all(axis=1)] for few in some])
