"""Delimited text: its encoding, its delimiter, and its rows as text."""

import csv
import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from mascon.errors import MasconError
from mascon.text import encoding_of
from mascon_tvla.formats.tables import Place, reading

COMMENT = r" *(?:#(?![A-Z/0]+[!?A](?![\w ]))|%|//)"  # but not #N/A or #REF!
MAX_LINE = 1 << 26
_ENCODING_BYTES = 1 << 13
_HEAD_ROWS, _HEAD_CELLS, _STEADY_ROWS, _FEWEST_STEADY_ROWS = 400, 20_000, 64, 8
_PROBED_CELLS = 64
_SCORED_LINES, _SCORED_CHARACTERS = 24, 400
_DELIMITERS = (",", ";", "\t", "|", " ")
_NO_CONTENT = "".join(_DELIMITERS) + "\n\"'="
_PLAIN = str.maketrans(
    {"\u2212": "-", "\u2013": "-", "\xa0": " ", "\u202f": " ", "\u221e": "inf"}
    | dict.fromkeys("\ufeff\u200b")
)
# Wider than what is read, so that a number in a strange form is refused, and not taken for a name.
# Sixteen bare digits are a key or a text in hexadecimal.
_NUMBER = re.compile(
    r"(?!\d{16,}$)[-+]?(?:[.,]?\d+(?:[.,']\d+| \d{3})*\.?(?:e[-+]?\d+)?|nan|inf|infinity)", re.I
)

Row = tuple[int, list[str]]
"""A line's number and its cells."""


def plain(text: str) -> str:
    """Without typographic signs."""
    return text if text.isascii() else text.translate(_PLAIN)


def tidy(cell: str) -> str:
    return cell.strip(" \t\n\"'=\x1a")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def to_number(cell: str) -> float:
    """NaN for anything else."""
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return float("nan")


def is_comment(cells: list[str]) -> bool:
    return bool(re.match(COMMENT, cells[0]))


def filled(cells: list[str]) -> list[str]:
    """Without the empty cells at the end."""
    end = len(cells)
    while end and not cells[end - 1]:
        end -= 1
    return cells[:end]


@dataclass(frozen=True)
class Sheet:
    path: Path
    encoding: str
    delimiter: str = ","

    @classmethod
    def open(cls, path: Path, is_value: Callable[[str], bool]) -> "Sheet":
        """The delimiter is the one that puts most of the text into cells that hold a value."""
        with Place(path).open() as file:
            head = file.read(_ENCODING_BYTES + 1)
        # The sample ends before a whole character.
        ends = (end for end in range(_ENCODING_BYTES, 0, -4) if head[end : end + 1].isascii())
        sheet = cls(path, encoding_of(head[: next(ends, None)], path))
        starts = (line[:_SCORED_CHARACTERS] for line in sheet._lines())
        lines = (line for line in starts if line.strip() and not is_comment([line]))
        scored = list(itertools.islice(lines, 4 * _SCORED_LINES))[-_SCORED_LINES:]

        def score(candidate: Sheet) -> tuple[int, int]:
            cells = (cell for line in scored for cell in candidate.split(line))
            sizes = [len(cell) + 1 for cell in cells if is_value(cell)]
            return sum(sizes), len(sizes)

        used = [each for each in _DELIMITERS if each == "," or any(each in s for s in scored)]
        return max((cls(path, sheet.encoding, each) for each in used), key=score)

    def split(self, line: str) -> list[str]:
        if self.delimiter == " ":
            return [tidy(cell) for cell in line.split()]
        cells = next(csv.reader([line], delimiter=self.delimiter, skipinitialspace=True), [])
        return [tidy(cell) for cell in cells]

    def rows(self) -> Iterator[Row]:
        """The rows that hold something."""
        with reading(self.path):
            for number, line in enumerate(self._lines(), 1):
                if any(cells := self.split(line)):
                    yield number, cells

    def head(self) -> list[Row]:
        """Enough rows to get past any preamble. Of comments in a row, only the last is kept."""
        rows: list[Row] = []
        steady = size = 0
        for line, cells in self.rows():
            if rows and is_comment(cells) and is_comment(rows[-1][1]):
                rows.pop()
                steady = 0
            numbers = sum(map(is_number, cells[:_PROBED_CELLS]))
            is_like = rows and len(rows[-1][1]) == len(cells) and numbers >= min(2, len(cells))
            steady, size = steady + 1 if is_like else 0, size + len(cells)
            rows.append((line, cells))
            wanted = _STEADY_ROWS if size < _HEAD_CELLS else _FEWEST_STEADY_ROWS
            if steady >= wanted or len(rows) == _HEAD_ROWS or size > 100 * _HEAD_CELLS:
                break
        return rows

    def require_no_empty_cell(
        self, is_value: Callable[[str], bool], first_line: int, last_line: int | None = None
    ) -> None:
        """For a single column, whose first value is on `first_line`. There an empty cell is a blank
        line, and dropping it would move all later values. Blank lines are harmless at the ends of
        the table, or if as many follow every line, as when line ends were doubled."""
        spacings, blanks, last_blank, suspect, has_begun = set(), 0, 0, 0, False
        for number, line in enumerate(itertools.islice(self._lines(), last_line), 1):
            if not line.strip(_NO_CONTENT):
                blanks, last_blank = blanks + 1, number
                continue
            if has_begun and number >= first_line:
                spacings.add(blanks)
            blanks, has_begun = 0, number >= first_line or not is_comment([line])
            if len(spacings) > 1:
                suspect = suspect or last_blank
                if any(map(is_value, self.split(line))):
                    raise MasconError(
                        f"{self.path}, line {suspect}: a blank line in a single column may be an "
                        "empty cell; fill in the value, or delete the line if none is missing"
                    )

    def _lines(self) -> Iterator[str]:
        with reading(self.path), self.path.open(encoding=self.encoding, errors="replace") as file:
            while line := file.readline(MAX_LINE):
                if len(line) == MAX_LINE:
                    raise MasconError(f"{self.path} has a line of over {MAX_LINE:,} characters")
                if "\0" in line:
                    raise MasconError(f"{self.path} is not a text file")
                yield plain(line)
