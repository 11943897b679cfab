"""NumPy's `.npy` and `.npz`. Only headers go through NumPy, so nothing can be unpickled."""

import dataclasses
import glob
import re
from pathlib import Path
from typing import IO, Any

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.formats.named import from_matrix, from_named_arrays
from mascon_tvla.formats.source import (
    MOST_CHANNELS,
    Format,
    Reading,
    Source,
    is_metadata,
    require_equal_lengths,
)
from mascon_tvla.formats.tables import Chain, Place, Stored, Table, zip_members

MAGIC = b"\x93NUMPY"
PREFIXED_TRACES = re.compile(r"(.+[_\W\d])traces?", re.IGNORECASE)
"""The stem of NAME_traces.npy, whose fields are NAME_textin.npy and so on."""


class PickledError(MasconError):
    """The array holds Python objects."""


def _array_at(place: Place, file: IO[bytes], start: int) -> Stored:
    file.seek(start)
    if file.read(len(MAGIC)) != MAGIC:
        problem = f"has no array at byte {start:,}" if start else "is not a NumPy array file"
        raise MasconError(f"{place} {problem}")
    file.seek(start)
    old = np.lib.format.read_magic(file) == (1, 0)
    read: Any = getattr(np.lib.format, f"read_array_header_{1 if old else 2}_0")
    shape, by_columns, dtype = read(file)
    table = Stored(place, file.tell(), shape or (1,), dtype, by_columns and len(shape) > 1)
    if dtype.hasobject:
        raise PickledError(
            f"{place} holds pickled Python objects, which are never loaded; "
            "save it as a plain array of numbers"
        )
    if min(table.shape) < 0 or not dtype.itemsize or 0 in table.shape[1:]:
        raise MasconError(f"{place} holds no values: its shape is {shape}")
    return table


def open_array(place: Place, rows: int | None = None) -> Stored:
    """With `rows`, only the first that many count, and whatever follows them is ignored."""
    with place.open() as file:
        table = _array_at(place, file, 0)
    if rows is not None:
        if rows > len(table):
            raise MasconError(f"{place} is truncated: it has {len(table):,} rows of {rows:,}")
        if not table.by_columns:
            table.shape = (rows, *table.shape[1:])
    elif place.size > table.end:
        raise MasconError(
            f"{place} has {place.size - table.end:,} bytes after its array of {table.shape}"
        )
    place.require(table.end)
    return table


def is_array(path: Path) -> bool:
    with Place(path).open() as file:
        return file.read(len(MAGIC)) == MAGIC


def open_rows(place: Place, rows: int) -> Table:
    return open_array(place, rows).section(0, rows)


def open_npy(path: Path, how: Reading) -> Source:
    if zip_members(path) or (path.suffix.lower() != ".npy" and not is_array(path)):
        return _open_archive(path, how)
    if appended := _appended(Place(path)):
        if how.dataset or how.layout == "columns":
            raise MasconError(
                f"{path} was saved trace by trace, so it takes no --layout or --dataset"
            )
        return Source(str(path), "NumPy", appended, [path], reading=["arrays one after another"])
    table = _as_matrix(open_array(Place(path)))
    if how.dataset and len(table.shape) == 2 and 1 < min(table.shape) <= 2 * MOST_CHANNELS:
        return _channel(
            path, table if len(table) < table.shape[1] else table.transposed(), how.dataset
        )
    source = from_matrix(str(path), "NumPy", table, [path], how)
    if prefix := PREFIXED_TRACES.fullmatch(path.stem):
        for beside in sorted(path.parent.glob(f"{glob.escape(prefix[1])}*.npy")):
            add_field(source, beside.stem.removeprefix(prefix[1]), beside)
    return source


def add_field(source: Source, name: str, path: Path) -> None:
    """If `name` is that of a field, and the array at `path` has a row for each trace."""
    if not is_metadata(name):
        return
    try:
        table = open_array(Place(path))
    except PickledError as error:
        source.notes.append(str(error))
        return
    # One key for all traces is a vector, whose length may happen to be their number.
    is_one_value = len(table.shape) == 1 and name.lower().startswith("key")
    if len(table) == source.count and not is_one_value:
        source.fields[name] = table
        source.files.append(path)


def _as_matrix(table: Stored) -> Stored:
    return dataclasses.replace(table, shape=(1, len(table))) if len(table.shape) == 1 else table


def _appended(place: Place) -> Table | None:
    """The traces of a file that `np.save` wrote to again and again, as FOBOS does; else None."""
    with place.open() as file:
        first, size = _as_matrix(_array_at(place, file, 0)), place.size
        if first.end >= size:
            return None
        file.seek(0)
        header = file.read(first.offset)

        def has_same_header(start: int) -> bool:
            file.seek(start)
            return file.read(len(header)) == header

        is_regular = len(first) == 1 and size % first.end == 0
        if is_regular and all(map(has_same_header, range(0, size, first.end))):
            shape = (size // first.end, *first.shape[1:])
            return Stored(place, 0, shape, first.dtype, record=first.end, within=first.offset)
        tables = [first]
        while tables[-1].end < size:
            tables.append(_as_matrix(_array_at(place, file, tables[-1].end)))
    place.require(tables[-1].end)
    require_equal_lengths([(f"{place}, array {n}", t.shape[-1]) for n, t in enumerate(tables, 1)])
    return Chain(tables)


def _channel(path: Path, channels: Table, number: str) -> Source:
    if number not in map(str, range(1, len(channels) + 1)):
        raise MasconError(f"{path} has the channels 1 to {len(channels)}, and no {number!r}")
    trace = channels.section(int(number) - 1, int(number))
    return Source(str(path), "NumPy", trace, [path], reading=[f"channel {number}"])


def _open_archive(path: Path, how: Reading) -> Source:
    arrays: dict[str, Table] = {}
    refusals = []
    for member in zip_members(path):
        if member.endswith(".npy"):
            try:
                arrays[member.removesuffix(".npy")] = open_array(Place(path, member))
            except PickledError as error:
                refusals.append(error)
    if not arrays and not refusals:
        raise MasconError(f"{path} holds no ChipWhisperer project, zarr group or NumPy array")
    try:
        source = from_named_arrays(path, "NumPy archive", arrays, how)
    except MasconError as error:
        raise MasconError("; ".join(map(str, [error, *refusals]))) from None
    source.notes += map(str, refusals)
    return source


FORMAT = Format(
    (".zip", ".npz", ".npy"),
    open_npy,
    lambda _, head: head.startswith((MAGIC, b"PK\3\4")),
    flexible=True,
)
