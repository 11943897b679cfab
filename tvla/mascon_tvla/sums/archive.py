"""The file of a saved accumulator: an `.npz` with one entry of JSON, and arrays.

Version 1 has the sums and their history. Version 2 adds the evidence, the runs and the origins.
Version 3 adds the markers, and what the repairs did.
"""

import json
from dataclasses import dataclass, field
from typing import Any, BinaryIO

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.arrays import Array
from mascon_tvla.statistics.moments import Moments

HEADER_ENTRY = "mascon-accumulator"
_VERSION = 3


@dataclass
class Archive:
    """Each part of an accumulator stores itself in one, and restores itself from it."""

    header: dict[str, Any] = field(default_factory=lambda: {"version": _VERSION})
    arrays: dict[str, Array] = field(default_factory=dict)

    @property
    def version(self) -> int:
        return int(self.header["version"])

    @classmethod
    def read(cls, file: BinaryIO) -> "Archive":
        with np.load(file, allow_pickle=False) as entries:
            header = json.loads(entries[HEADER_ENTRY].tobytes())
            if header["version"] not in range(1, _VERSION + 1):
                raise MasconError(f"{file.name} has version {header['version']}; update mascon")
            return cls(header, dict(entries))

    def write(self, file: BinaryIO) -> None:
        text = np.frombuffer(json.dumps(self.header, default=str).encode(), np.uint8)
        entries: dict[str, Any] = {HEADER_ENTRY: text, **self.arrays}
        np.savez(file, **entries)

    def fill(self, name: str, array: Array, *, is_finite: bool = True) -> None:
        """Copy an entry into `array`, whose shape it must have."""
        stored = self.arrays[name]
        if stored.shape != array.shape or (is_finite and not np.isfinite(stored).all()):
            raise ValueError(f"its {name} entry is damaged")
        array[...] = stored

    def store_moments(self, suffix: str, moments: Moments) -> None:
        self.arrays |= _arrays_of(moments, suffix)

    def restore_moments(self, suffix: str, moments: Moments, count: object) -> None:
        if not isinstance(count, int) or count < 0:
            raise ValueError(f"a group has {count!r} traces")
        moments.count = count
        for name, array in _arrays_of(moments, suffix).items():
            self.fill(name, array)


def _arrays_of(moments: Moments, suffix: str) -> dict[str, Array]:
    arrays = {f"pivot{suffix}": moments.pivot, f"powers{suffix}": moments.powers}
    if moments.pairs is not None:
        arrays[f"pairs{suffix}"] = moments.pairs
    return arrays
