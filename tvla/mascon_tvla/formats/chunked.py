"""HDF5 (with `.ets`) and zarr (with ChipWhisperer 7): named arrays that are stored in chunks."""

import contextlib
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from mascon.errors import MasconError, import_extra
from mascon_tvla.arrays import Array
from mascon_tvla.formats.source import Reading, Source, from_named_arrays
from mascon_tvla.formats.tables import BLOCK_BYTES, Table, reading

ZARR_MARKERS = ("zarr.json", ".zgroup", ".zarray")
_TEXT = np.dtype("S256")


@dataclass(eq=False)
class _Chunked(Table):
    """`member` picks one part of a compound type, and `flipped` makes each column a row."""

    opener: Callable[[Path], contextlib.AbstractContextManager[Any]]
    path: Path
    name: str
    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    chunks: tuple[int, ...]
    member: str | None = None
    flipped: bool = False

    def pieces(self, edges: Sequence[int]) -> Iterator[Array]:
        # Whole chunks where they fit, so that each is unpacked once.
        row_bytes = max(1, math.prod(self.shape[1:]) * self.dtype.itemsize)
        step = max(1, self.batch_rows // self.chunks[0]) * self.chunks[0]
        step = min(step, max(1, BLOCK_BYTES // row_bytes))
        cuts = [edges[0], *range((edges[0] // step + 1) * step, edges[-1], step), edges[-1]]
        with self.opener(self.path) as root:
            array = root[self.name] if self.name else root
            array = array.fields(self.member) if self.member else array
            for start, stop in itertools.pairwise(cuts):
                piece = array[:, start:stop].T if self.flipped else array[start:stop]
                yield np.asarray(piece, self.dtype)

    def transposed(self) -> Table:
        return replace(self, shape=self.shape[::-1], chunks=self.chunks[::-1], flipped=True)


@contextlib.contextmanager
def _hdf5(path: Path) -> Iterator[Any]:
    h5py = import_extra("h5py", "formats")
    with reading(path), h5py.File(path, "r") as file:
        yield file


def open_hdf5(path: Path, how: Reading) -> Source:
    arrays: dict[str, Table] = {}

    def visit(name: str, item: Any) -> None:
        if not getattr(item, "shape", None):
            return
        chunks = item.chunks or (1,) * len(item.shape)
        for member in item.dtype.names or (None,):
            kind = item.dtype[member] if member else item.dtype
            dtype = _TEXT if kind.hasobject else kind.base
            table = _Chunked(_hdf5, path, name, item.shape + kind.shape, dtype, chunks, member)
            arrays[f"{name}/{member}" if member else name] = table

    with _hdf5(path) as file:
        file.visititems(visit)
    return from_named_arrays(path, "HDF5", arrays, how)


@contextlib.contextmanager
def _zarr(path: Path) -> Iterator[Any]:
    zarr = import_extra("zarr", "formats")
    stores = zarr.storage
    with reading(path):
        local = path.is_dir()
        with stores.LocalStore(path, read_only=True) if local else stores.ZipStore(path) as store:
            yield zarr.open(store, mode="r")


def open_zarr(path: Path, how: Reading) -> Source:
    arrays: dict[str, Table] = {}
    with _zarr(path) as root:
        count = root.attrs.get("len")  # ChipWhisperer's arrays grow ahead of their content
        members = root.members(max_depth=None) if hasattr(root, "members") else [("", root)]
        for name, item in sorted(members, key=lambda member: member[0]):
            if not getattr(item, "shape", None) or np.dtype(item.dtype).kind not in "biufSU":
                continue
            if "pickle" in repr(item.metadata.to_dict() | {"attributes": None}).lower():
                raise MasconError(f"{path}:{name} is pickled, and pickles are never loaded")
            shape = tuple(item.shape)
            if isinstance(count, int):
                if count < 0 or (count > shape[0] and name == "traces"):
                    raise MasconError(f"{path} is truncated: {shape[0]:,} traces of {count:,}")
                shape = (min(count, shape[0]), *shape[1:])
            arrays[name] = _Chunked(_zarr, path, name, shape, np.dtype(item.dtype), item.chunks)
    source = from_named_arrays(path, "zarr", arrays, how)
    if path.is_dir():
        source.files = sorted(file for file in path.rglob("*") if file.is_file())
    return source
