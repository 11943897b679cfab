"""Fields that are kept in a file of their own, such as the nonces beside a scope's files."""

import itertools
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.arrays import Array
from mascon_tvla.formats import npy
from mascon_tvla.formats.source import TRACE_NUMBER, Source, is_metadata, some
from mascon_tvla.formats.tables import InMemory, Place, Table
from mascon_tvla.formats.text.sheet import Row, Sheet, filled, is_comment

_HEX = re.compile(r"(?:0x)?((?:[0-9a-f]{2})+)", re.IGNORECASE)
_DECIMAL_BYTE = re.compile(r"(?:0|[1-9][0-9]{0,2})")


def with_fields(sources: Sequence[Source], fields: Mapping[str, Any]) -> list[Source]:
    """Each of `fields` is a file or an array, with a row for each trace of all the `sources`."""
    found = list(sources)
    edges = [0, *itertools.accumulate(source.count for source in sources)]
    for name, given in fields.items() if sources else ():
        files = [Path(given)] if isinstance(given, str | os.PathLike) else []
        table = _open(files[0], name) if files else InMemory(np.atleast_1d(given))
        if len(table) != edges[-1]:
            place = files[0] if files else f"the field {name}"
            raise MasconError(f"{place} has {len(table):,} rows for {edges[-1]:,} traces")
        found = [
            replace(
                source,
                fields=source.fields | {name: table.section(start, stop)},
                files=source.files + files,
            )
            for source, (start, stop) in zip(found, itertools.pairwise(edges), strict=True)
        ]
    return found


def _open(path: Path, name: str) -> Table:
    if npy.is_array(path):
        return npy.open_array(Place(path))
    return InMemory(_read_text(path, name))


def _is_value(cell: str) -> bool:
    return bool(_HEX.fullmatch(cell) or _DECIMAL_BYTE.fullmatch(cell))


def _read_text(path: Path, name: str) -> Array:
    """A row for each trace: one string of hexadecimal digits, or a cell for each byte.

    If a header has the field's `name` among others, only that column is read.
    """
    sheet = Sheet.open(path, _is_value)
    rows = [(line, filled(cells)) for line, cells in sheet.rows() if not is_comment(cells)]
    is_one_column = all(len(cells) == 1 for _, cells in rows if any(map(_is_value, cells)))
    for index, (_, cells) in enumerate(rows):
        titles = [cell.lower() for cell in cells]
        if name.lower() in titles and not all(map(_is_value, cells)):
            rows = rows[index + 1 :]
            if len(titles) > 1:
                column = titles.index(name.lower())
                rows = [(line, cells[column : column + 1] or [""]) for line, cells in rows]
            break
    # Titles and a closing line may be passed over, since the number of rows is checked.
    valid = [index for index, (_, cells) in enumerate(rows) if all(map(_is_value, cells))]
    if not valid:
        raise MasconError(f"{path} has no rows of bytes, and no column named {name}")
    above = rows[valid[0] - 1][1] if valid[0] else []
    others = (title for title in above if title.lower() != f"{name.lower()}s")
    if any(TRACE_NUMBER.fullmatch(title) or is_metadata(title) for title in others):
        raise MasconError(f"{path} has no column named {name}, only: {some(above)}")
    if is_one_column:
        sheet.require_no_empty_cell(_is_value, rows[valid[0]][0])
    return _as_bytes(path, rows[valid[0] : valid[-1] + 1])


def _as_bytes(path: Path, rows: Sequence[Row]) -> Array:
    is_decimal = all(_DECIMAL_BYTE.fullmatch(cell) for _, cells in rows for cell in cells)
    is_hex = all(_HEX.fullmatch(cell) for _, cells in rows for cell in cells)
    if is_decimal and is_hex:
        raise MasconError(
            f"{path} could be decimal or hexadecimal; put 0x before hexadecimal bytes"
        )
    values: list[bytes] = []
    for line, cells in rows:
        try:
            if is_decimal:
                values.append(bytes(map(int, cells)))
            else:
                values.append(b"".join(_hex_bytes(cell) for cell in cells))
        except ValueError:
            raise MasconError(
                f"{path}, line {line}: {' '.join(cells)[:60]!r} is not bytes"
            ) from None
        if len(values[-1]) != len(values[0]):
            raise MasconError(
                f"{path}, line {line} has {len(values[-1])} bytes, and others {len(values[0])}"
            )
    return np.frombuffer(b"".join(values), np.uint8).reshape(len(rows), -1)


def _hex_bytes(cell: str) -> bytes:
    if not (digits := _HEX.fullmatch(cell)):
        raise ValueError(cell)
    return bytes.fromhex(digits[1])
