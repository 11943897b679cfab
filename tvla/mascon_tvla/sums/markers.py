"""How clearly the traces show a known value, from the start of a campaign to its end.

Each 32 traces in a row give a correlation r between the value and a sample. Fisher's atanh(r) is
close to normal, with the variance 1 / (traces - 3), so these add up over any stretch of the
campaign, whatever the scope's offset and gain do meanwhile.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from mascon_tvla.arrays import Array, Floats
from mascon_tvla.sums.archive import Archive

_STEP, _SHORTEST_STEP = 32, 8
_STRETCHES = 64
_HIGHEST_CORRELATION = 0.995  # traces without noise would give an infinite atanh


class Marker(NamedTuple):
    """A public value that the device handles openly, and the `samples` at which to look for it.

    It was picked from `candidates` pairs of a value and a sample.
    """

    name: str
    samples: tuple[int, ...]
    candidates: int


class Track:
    """One marker through the campaign."""

    def __init__(self, width: int) -> None:
        self._done: Floats = np.zeros((0, 2 + width))
        self._waiting: Floats = np.zeros((0, 1 + width))

    @property
    def stretches(self) -> Floats:
        """A row for each, in order: its traces, its weight w, and w·atanh(r) at each sample.

        The weight is 0 where the value did not vary.
        """
        if not len(self._waiting):
            return self._done
        return np.concatenate([self._done, _correlated(self._waiting[None])])

    def add(self, values: Array, samples: Array) -> None:
        rows = np.concatenate([self._waiting, np.column_stack([values, samples])])
        whole = len(rows) // _STEP * _STEP
        self._waiting = rows[whole:]
        if whole:
            self._extend(_correlated(rows[:whole].reshape(-1, _STEP, rows.shape[1])))

    def merge(self, other: "Track") -> None:
        self._done, self._waiting = self.stretches, self._waiting[:0]
        self._extend(other.stretches)

    def _extend(self, more: Floats) -> None:
        self._done = np.concatenate([self._done, more])
        if len(self._done) > 2 * _STRETCHES:
            sizes = self._done[:, 0]
            parts = (sizes.cumsum() - sizes) * _STRETCHES // sizes.sum()
            self._done = np.add.reduceat(self._done, np.unique(parts, return_index=True)[1])


def _correlated(steps: Floats) -> Floats:
    """`steps` has, for each step and trace, the value and then the samples."""
    count = steps.shape[1]
    centred = steps - steps[:, :1]  # so that a constant becomes exactly zero
    centred -= centred.mean(axis=1, keepdims=True)
    norms = np.sqrt(np.einsum("sti,sti->si", centred, centred))
    products = np.einsum("st,sti->si", centred[:, :, 0], centred[:, :, 1:])
    scale = norms[:, :1] * norms[:, 1:]
    correlations = np.divide(products, scale, out=np.zeros_like(scale), where=scale > 0)
    weights = np.where((norms[:, :1] > 0) & (count >= _SHORTEST_STEP), count - 3.0, 0)
    strengths = np.arctanh(correlations.clip(-_HIGHEST_CORRELATION, _HIGHEST_CORRELATION))
    return np.hstack([np.full_like(weights, count), weights, weights * strengths])


class Markers:
    def __init__(self) -> None:
        self.tracks: dict[Marker, Track] = {}

    def add(self, traces: Array, values: Mapping[Marker, Array]) -> None:
        for marker, each_trace in values.items():
            self._track(marker).add(each_trace, traces[:, marker.samples])

    def merge(self, other: "Markers") -> None:
        for marker, track in other.tracks.items():
            self._track(marker).merge(track)

    def store(self, archive: Archive) -> None:
        archive.header["markers"] = list(self.tracks)
        for number, track in enumerate(self.tracks.values()):
            archive.arrays[f"marker{number}-done"] = track._done
            archive.arrays[f"marker{number}-waiting"] = track._waiting

    def restore(self, archive: Archive) -> None:
        for number, (name, samples, candidates) in enumerate(archive.header["markers"]):
            track = self._track(Marker(str(name), tuple(map(int, samples)), int(candidates)))
            track._done = archive.arrays[f"marker{number}-done"].reshape(-1, 2 + len(samples))
            track._waiting = archive.arrays[f"marker{number}-waiting"].reshape(-1, 1 + len(samples))

    def _track(self, marker: Marker) -> Track:
        return self.tracks.setdefault(marker, Track(len(marker.samples)))
