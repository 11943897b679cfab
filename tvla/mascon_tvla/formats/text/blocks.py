"""The lines of a sheet's data, in blocks of UTF-8 that hold nothing else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow

from mascon.errors import MasconError
from mascon_tvla.formats.tables import reading
from mascon_tvla.formats.text.sheet import COMMENT, MAX_LINE, Sheet, is_number, plain

_SUMMARY = re.compile(r"(grand |sub)?(total|sum|mean|average)\b", re.IGNORECASE)
_BEGINS_A_NUMBER = np.isin(np.arange(256), list(b"0123456789+-."))
_GAP = r"[ \t,;|\"]"


class _BlockSize(NamedTuple):
    lines: int
    rows: int
    is_clean: bool


class Block(NamedTuple):
    """`line` is the number of its first line, and `row` of its first row of data."""

    line: int
    row: int
    rows: int
    data: bytes


@dataclass(frozen=True)
class Blocks:
    """From `first_line` on, about `size` bytes at a time. Comments, a footer and repeats of the
    `header` become empty lines."""

    sheet: Sheet
    first_line: int
    size: int
    header: tuple[str, ...]

    @property
    def rows(self) -> int:
        return sum(extent.rows for extent in self._extents)

    @property
    def skips_lines(self) -> bool:
        return any(extent.rows < extent.lines for extent in self._extents)

    def covering(self, start: int, stop: int) -> Iterator[Block]:
        """Those that hold rows `start` to `stop - 1`."""
        line, row = self.first_line, 0
        for (lines, rows, is_clean), (data, is_last) in zip(
            self._extents, self._raw(), strict=False
        ):
            if rows and row + rows > start:
                yield Block(line, row, rows, data if is_clean else self._cleaned(data, is_last)[0])
            line, row = line + lines, row + rows
            if row >= stop:
                return

    @cached_property
    def _extents(self) -> list[_BlockSize]:
        return [self._extent(data, is_last) for data, is_last in self._raw()]

    def _raw(self) -> Iterator[tuple[bytes, bool]]:
        """Whole lines, and whether they are the last."""
        path, skipped = self.sheet.path, self.first_line - 1
        with reading(path), pyarrow.OSFile(str(path)) as file:
            stream = pyarrow.transcoding_input_stream(file, self.sheet.encoding, "utf-8")
            data, more = b"", stream.read(self.size)
            while more:
                data, more = data + more, stream.read(self.size)
                end = (data.rfind(b"\n") + 1 or data.rfind(b"\r", 0, -1) + 1) if more else len(data)
                if len(data) - end > MAX_LINE:
                    raise MasconError(f"{path} has a line of over {MAX_LINE:,} characters")
                lines, data = data[:end], data[end:]
                if skipped:
                    *preamble, lines = re.split(rb"\r\n?|\n", lines, maxsplit=skipped)
                    skipped -= len(preamble)
                if lines and not skipped:
                    yield lines, not more

    def _extent(self, data: bytes, is_last: bool) -> _BlockSize:
        """Most blocks need no cleaning, which a look at the start of each line shows."""
        octets = np.frombuffer(data, np.uint8)
        starts = np.flatnonzero(octets[:-1] == ord("\n")) + 1
        is_padded = self.sheet.delimiter == " " and any(
            each in data for each in (b"  ", b" \n", b" \r", b"\t")
        )
        is_clean = data.endswith(b"\n") and data.isascii() and not (is_last or is_padded)
        if is_clean and _BEGINS_A_NUMBER[octets[np.append(starts, 0)]].all():
            return _BlockSize(len(starts) + 1, len(starts) + 1, True)
        cleaned, emptied = self._cleaned(data, is_last)
        lines = cleaned.count(b"\n")
        return _BlockSize(lines, lines - emptied, False)

    def _cleaned(self, data: bytes, is_last: bool) -> tuple[bytes, int]:
        """With the number of empty lines."""
        text = plain(data.decode(errors="replace")).replace("\r\n", "\n").replace("\r", "\n")
        if self.sheet.delimiter == " ":
            text = "\n".join(" ".join(line.split()) for line in text.split("\n"))
        names = f"{_GAP}+".join(map(re.escape, self.header[:4]))
        again = "" if all(map(is_number, self.header[:4])) else f"|{_GAP}*{names}(?:{_GAP}.*)?"
        text = "\n" + (self._without_footer(text) if is_last else text)
        text, emptied = re.subn(rf"\n(?![-+.\d])(?:{_GAP}*|{COMMENT}.*{again})(?=\n)", "\n", text)
        return text[1:].encode(), emptied

    def _without_footer(self, text: str) -> str:
        end = len(text)
        while end > 0:
            start = text.rfind("\n", 0, end) + 1
            cells = self.sheet.split(text[start:end])
            if any(map(is_number, cells)):
                if _SUMMARY.match(next(filter(None, cells))):
                    raise MasconError(f"{self.sheet.path} ends with a row of totals; delete it")
                return text[:end] + "\n"
            end = start - 1
        return ""
