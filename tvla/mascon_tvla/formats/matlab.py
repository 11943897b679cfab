"""MATLAB files: versions 4 to 7 through SciPy, and 7.3, which is HDF5."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.arrays import Array
from mascon_tvla.formats import hdf5
from mascon_tvla.formats.matlab_tags import real_matrices
from mascon_tvla.formats.named import from_named_arrays
from mascon_tvla.formats.source import TRACE_ARRAY, Format, Reading, Source
from mascon_tvla.formats.tables import Place, Table, reading
from mascon_tvla.resources import require_memory

_TYPES = {"double": "f8", "single": "f4", "logical": "u1"}
_TYPES |= {f"{sign}int{bits}": f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)}


@dataclass(eq=False)
class _Variable(Table):
    """These versions can only be read a whole variable at a time."""

    path: Path
    name: str
    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    flipped: bool = False

    def pieces(self, edges: Sequence[int]) -> Iterator[Array]:
        from scipy.io import loadmat

        size = 2 * math.prod(self.shape) * self.dtype.itemsize
        require_memory(size, f"{self.path}:{self.name}", "save it with -v7.3, which streams")
        with reading(self.path):
            values = loadmat(self.path, variable_names=[self.name])[self.name]
        if np.iscomplexobj(values):
            raise MasconError(f"{self.path}:{self.name} holds complex numbers")
        if values.shape != (self.shape[::-1] if self.flipped else self.shape):
            raise MasconError(f"{self.path}:{self.name} is damaged")
        rows = values.T if self.flipped else values
        return (rows[a:b].astype(self.dtype) for a, b in itertools.pairwise(edges))

    def transposed(self) -> Table:
        return replace(self, shape=self.shape[::-1], flipped=not self.flipped)


def _variables(path: Path) -> dict[str, Table]:
    from scipy.io import whosmat

    with Place(path).open() as file:
        if not file.read(128).endswith((b"\0\2IM", b"\2\0MI")):
            file.seek(0)
            real = real_matrices(file)
            listed = [(name, shape, kind) for name, shape, kind in whosmat(path) if kind in _TYPES]
            for name, shape, _ in listed:
                if min(shape, default=0) < 0:
                    raise ValueError(f"{name} has the shape {shape}")
                if real is not None and name not in real and TRACE_ARRAY.fullmatch(name):
                    raise MasconError(f"{path}:{name} holds complex numbers, or is damaged")
            return {
                name: _Variable(path, name, shape, np.dtype(_TYPES[kind]))
                for name, shape, kind in listed
                if real is None or name in real
            }
    # MATLAB writes a matrix column by column, which HDF5 shows as its transpose.
    arrays = hdf5.arrays_in(path, lambda item: item.attrs.get("MATLAB_class") != b"char")
    return {name: table.transposed() for name, table in arrays.items() if name[0] != "#"}


def _open(path: Path, how: Reading) -> Source:
    matrices = {name: t for name, t in _variables(path).items() if len(t.shape) == 2}
    arrays = {name: _RowOrColumn(t) if 1 in t.shape else t for name, t in matrices.items()}
    return from_named_arrays(path, "MATLAB", arrays, how, either_way=True)


class _RowOrColumn(Table):
    """A single row or column, since MATLAB has no array of one dimension."""

    def __init__(self, matrix: Table) -> None:
        self._column = matrix if matrix.shape[1] == 1 else matrix.transposed()
        self.shape, self.dtype = self._column.shape[:1], matrix.dtype

    def pieces(self, edges: Sequence[int]) -> Iterator[Array]:
        return (piece[:, 0] for piece in self._column.pieces(edges))


# A file of version 7.3 that was renamed to .h5 is read as HDF5.
FORMAT = Format((".mat",), _open, lambda path, _: path.suffix.lower() == ".mat", flexible=True)
