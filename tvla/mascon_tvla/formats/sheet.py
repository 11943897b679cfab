"""Delimited text as scopes and spreadsheets save it: its rows, and its ways to write a number."""

import csv
import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from mascon.errors import MasconError
from mascon.text import encoding_of
from mascon_tvla.formats.tables import reading

MAX_LINE = 1 << 26
_HEAD_ROWS, _HEAD_CELLS, _FEWEST_HEAD_ROWS = 400, 200_000, 24
_SCORED_LINES, _SCORED_CHARACTERS = 24, 2000
_DELIMITERS = (",", ";", "\t", "|", " ")
_TIDY = str.maketrans(
    {"\u2212": "-", "\u2013": "-", "\xa0": " ", "\u202f": " ", "\u2019": "'"}
    | dict.fromkeys("\ufeff\u200b\x1a")
)
_SPECIAL = r"(?i:nan|inf|infinity)"


def _number_pattern(mark: str, groups: str) -> re.Pattern[str]:
    whole = rf"(?:[1-9][0-9]{{0,2}}(?:[{groups}][0-9]{{3}})+|[0-9]+)"
    fraction = r"\.[0-9]*" if mark == "." else ",[0-9]+"  # a comma at the end separates
    digits = rf"(?:{whole}(?:{fraction})?|[{mark}][0-9]+)(?:[eE][+-]?[0-9]+)?"
    return re.compile(rf"[+-]?(?:{digits}|{_SPECIAL})")


_NUMBERS = {".": _number_pattern(".", ", '"), ",": _number_pattern(",", ". '")}

Row = tuple[int, list[str]]
"""A line's number and its cells."""


def tidy(cell: str) -> str:
    """Without padding, and without the marks that make a spreadsheet keep a number as text."""
    cell = cell.strip()
    if cell.startswith('="'):
        cell = cell[1:]
    return cell.strip("\"'").strip()


def is_number(cell: str) -> bool:
    cell = tidy(cell)
    return any(pattern.fullmatch(cell) for pattern in _NUMBERS.values())


def to_number(cell: str, mark: str) -> float | None:
    cell = tidy(cell)
    if not _NUMBERS[mark].fullmatch(cell):
        return None
    return float(re.sub(f"[{'.,'.replace(mark, '')} ']", "", cell).replace(",", "."))


@dataclass(frozen=True)
class Sheet:
    path: Path
    delimiter: str

    @classmethod
    def open(cls, path: Path, is_value: Callable[[str], bool]) -> "Sheet":
        """The delimiter is the one that puts most of the text into cells that hold a value."""
        starts = (line[:_SCORED_CHARACTERS] for line in _lines(path) if line.strip())
        lines = list(itertools.islice(starts, 4 * _SCORED_LINES))[-_SCORED_LINES:]

        def score(delimiter: str) -> tuple[int, int]:
            cells = (cell for line in lines for cell in next(_split([line], delimiter)))
            sizes = [len(cell.strip()) + 1 for cell in cells if is_value(cell)]
            return sum(sizes), len(sizes)

        with reading(path):
            return cls(path, max(_DELIMITERS, key=score))

    def rows(self) -> Iterator[Row]:
        """The rows that hold something, without their empty cells at the end."""
        number = 0

        def counted() -> Iterator[str]:
            nonlocal number
            for line in _lines(self.path):
                number += 1
                yield line

        with reading(self.path):
            for cells in _split(counted(), self.delimiter):
                while cells and not cells[-1].strip():
                    cells.pop()
                if cells:
                    yield number, cells

    def head(self) -> list[Row]:
        """Enough rows to get past any preamble."""
        rows: list[Row] = []
        cells = 0
        for row in itertools.islice(self.rows(), _HEAD_ROWS):
            rows.append(row)
            cells += len(row[1])
            if cells > _HEAD_CELLS * (1 if len(rows) >= _FEWEST_HEAD_ROWS else 10):
                break
        return rows

    def decimal_mark(self, cells: Iterable[tuple[int, str]]) -> str:
        """The mark that these numbers, each with its line, agree on."""
        certain: dict[str, tuple[int, str]] = {}
        doubtful, has_whole = None, False
        for line, cell in cells:
            cell = tidy(cell)
            marks = [mark for mark, pattern in _NUMBERS.items() if pattern.fullmatch(cell)]
            if len(marks) == 1:
                certain.setdefault(marks[0], (line, cell))
            elif marks and re.search(r"[.,]", cell):
                doubtful = doubtful or (line, cell)
            elif marks:
                has_whole = True
        if len(certain) > 1:
            (one, first), (other, second) = certain.values()
            raise MasconError(
                f"{self.path} mixes decimal points and commas: "
                f"{first} on line {one}, and {second} on line {other}"
            )
        if certain or not doubtful:
            return next(iter(certain), ".")
        line, cell = doubtful
        mark = "," if "," in cell else "."
        # If every number has the mark, the two readings differ only in scale, which t ignores.
        if has_whole and (mark == "," or self.delimiter == ";"):
            raise MasconError(
                f"{self.path}, line {line}: {cell} may have a decimal mark or a thousands "
                "separator; save the file without thousands separators, or with fixed decimals"
            )
        return mark


def is_comment(cells: list[str]) -> bool:
    return bool(re.match(r"\s*(#(?![A-Z/0]+[!?A]\s*$)|%|//)", cells[0]))  # but not #N/A or #REF!


def _lines(path: Path) -> Iterator[str]:
    with reading(path):
        with path.open("rb") as raw:
            encoding = encoding_of(raw.read(4))
        with path.open(encoding=encoding, errors="replace") as file:
            while line := file.readline(MAX_LINE):
                if len(line) == MAX_LINE:
                    raise MasconError(f"{path} has a line of over {MAX_LINE:,} characters")
                if "\0" in line:
                    raise MasconError(f"{path} is not a text file")
                yield line if line.isascii() and "\x1a" not in line else line.translate(_TIDY)


def _split(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    if delimiter == " ":
        return (line.split() for line in lines)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
