"""Label files: a `.npy` array, or text with one label for each trace."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.arrays import Groups, as_groups, group_of
from mascon_tvla.formats import npy
from mascon_tvla.formats.source import GROUP_FIELD, TRACE_NUMBER, some
from mascon_tvla.formats.tables import Place, Table
from mascon_tvla.formats.text.sheet import Row, Sheet, filled, is_comment, is_number, to_number

_FILE = re.compile(r"(trace[ _]?)?(file([ _]?(name|path))?|fname|path|name)s?", re.IGNORECASE)


class Role(Enum):
    """What a column's name says about the trace that a row is for."""

    FILE = auto()
    TRACE = auto()  # its number
    INDEX = auto()  # a number that may as well be the row's own
    UNKNOWN = auto()


@dataclass
class Key:
    """A column that may say which trace each row is for."""

    column: int
    role: Role
    cells: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return f"column {self.column + 1}"


@dataclass(frozen=True)
class LabelFile:
    """`groups` are in the order of the file."""

    path: Path
    groups: Groups
    keys: Sequence[Key] = ()

    @property
    def names_files(self) -> bool:
        return any(key.role is Role.FILE for key in self.keys)


def read_label_file(path: Path) -> LabelFile:
    if npy.is_array(path) or path.suffix.lower() == ".npy":
        return LabelFile(path, groups_in(npy.open_array(Place(path)), str(path)))
    sheet = Sheet.open(path, lambda cell: _group(cell) is not None or cell.isdigit())
    head = [row for row in _rows(sheet.head()) if not is_comment(row[1]) or row[1][0] == "#"]
    labelled = [row for row in head if any(_group(cell) is not None for cell in row[1])]
    if len(head) == 1 and re.fullmatch(r"[01]{2,}", bits := "".join(head[0][1])):
        return LabelFile(path, np.frombuffer(bits.encode(), np.uint8) - np.uint8(ord("0")))
    if not labelled:
        found = f"; its last line begins {head[-1][1][0][:40]!r}" if head else ""
        raise MasconError(f"{path} has no labels of two groups, 0 (fixed) and 1 (random){found}")
    header, column = _label_column(path, head, labelled)
    if column is None:
        return LabelFile(path, _all_cells(sheet, labelled[0][0]))
    values = [row for row in labelled if row[0] > header[0] and not is_comment(row[1])]
    if values and all(len(cells) == 1 for _, cells in values):
        sheet.require_no_empty_cell(lambda cell: _group(cell) is not None, values[0][0])
    return _one_column(sheet, header, column)


def groups_in(table: Table, name: str) -> Groups:
    if len(table) == 1 or table.shape[1:] not in ((), (1,)):
        if len(table) > 1:
            raise MasconError(f"{name}: expected one label a trace, not an array of {table.shape}")
        return as_groups(table.read(), name)
    groups, done = np.empty(len(table), np.uint8), 0
    for batch in table.batches():
        groups[done : done + len(batch)] = as_groups(batch, name, done)
        done += len(batch)
    return groups


def _group(cell: str) -> int | None:
    return group_of(cell.strip("[]\"' "))


def _label_column(path: Path, head: list[Row], labelled: list[Row]) -> tuple[Row, int | None]:
    """The header, and the labels' column; no column if every cell is a label."""
    for line, cells in head:
        named = [at for at, cell in enumerate(cells) if GROUP_FIELD.fullmatch(cell)]
        if len(named) == 1 and line < labelled[-1][0]:
            return (line, cells), named[0]
    typical = [cells for _, cells in labelled[len(labelled) // 2 :]]
    width = max(map(len, typical))
    columns = [
        column
        for column in range(width)
        if all(_group(cells[column]) is not None for cells in typical if column < len(cells))
    ]
    if width > 1 and (len(labelled) == 1 or len(columns) == width):
        return (0, []), None
    if width > 1 and len(columns) != 1:
        which = some([column + 1 for column in columns]) or "none"
        raise MasconError(
            f"{path}: one column must hold the two groups, 0 and 1, and these do: {which}; "
            "name the right one `label` in a header"
        )
    column = columns[0] if columns else 0

    def is_data(cells: list[str]) -> bool:
        if column >= len(cells) or (column and not any(cells[:column])):
            return False  # pandas begins a header with an empty cell
        return _group(cells[column]) is not None or is_number(cells[column])

    first = next((index for index, (_, cells) in enumerate(head) if is_data(cells)), 0)
    return head[first - 1] if first else (0, []), column


def _refusal(path: Path, line: int, cell: str) -> MasconError:
    return MasconError(
        f"{path}, line {line}: the label is {cell[:40]!r}, "
        "but there must be two groups: 0 (fixed) and 1 (random)"
    )


def _all_cells(sheet: Sheet, first_line: int) -> Groups:
    groups = bytearray()
    for line, cells in _rows(sheet.rows()):
        if line >= first_line and not is_comment(cells):
            is_titled = not groups and GROUP_FIELD.fullmatch(cells[0])
            for cell in cells[1:] if is_titled else cells:
                if (group := _group(cell)) is None:
                    raise _refusal(sheet.path, line, cell)
                groups.append(group)
    return np.frombuffer(groups, np.uint8)


def _one_column(sheet: Sheet, header: Row, column: int) -> LabelFile:
    keys, groups, footer = _keys(sheet, header, column), bytearray(), None
    for line, cells in _rows(sheet.rows()):
        if line <= header[0] or cells == header[1] or is_comment(cells):
            continue
        cell = cells[column] if column < len(cells) else ""
        if (group := _group(cell)) is None:
            if any(map(is_number, cells)):
                raise _refusal(sheet.path, line, cell)
            footer = footer or (line, cell or cells[0])
            continue
        if footer:
            raise _refusal(sheet.path, *footer)
        groups.append(group)
        for key in keys:
            key.cells.append(cells[key.column] if key.column < len(cells) else "")
    return LabelFile(sheet.path, np.frombuffer(groups, np.uint8), keys if groups else ())


def _keys(sheet: Sheet, header: Row, column: int) -> list[Key]:
    head = (cells for line, cells in _rows(sheet.head()) if line > header[0])
    rows = [cells for cells in head if column < len(cells) and _group(cells[column]) is not None]
    keys = []
    for index, cells in enumerate(itertools.zip_longest(*rows, fillvalue="")):
        name = header[1][index] if index < len(header[1]) else ""
        if index == column:
            continue
        if _FILE.fullmatch(name) or all(re.search(r"\.[A-Za-z]\w{1,3}$", cell) for cell in cells):
            keys.append(Key(index, Role.FILE))
        elif TRACE_NUMBER.fullmatch(name):
            keys.append(Key(index, Role.TRACE if name.lower().startswith("trace") else Role.INDEX))
        elif (
            not name and not keys and all(is_number(c) and to_number(c).is_integer() for c in cells)
        ):
            keys.append(Key(index, Role.INDEX))
        elif len(set(cells)) == len(cells):
            keys.append(Key(index, Role.UNKNOWN))
    return keys


def _rows(rows: Iterable[Row]) -> Iterator[Row]:
    return ((line, filled(cells)) for line, cells in rows)
