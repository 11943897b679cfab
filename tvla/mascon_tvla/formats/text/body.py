"""The rows of data in a sheet, which Arrow converts a block at a time."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyarrow
import pyarrow.csv

from mascon.errors import MasconError
from mascon_tvla.arrays import Array
from mascon_tvla.formats.tables import BLOCK_BYTES, Table
from mascon_tvla.formats.text.blocks import Block, Blocks
from mascon_tvla.formats.text.sheet import Row, Sheet, filled, is_number, tidy

MAX_COLUMNS = 250_000
# Arrow has a cost for each column of each block, so a wide table takes larger blocks.
_BLOCK_ROWS, _FEWEST_CELLS, _MOST_CELLS, _MOST_BYTES = 256, 1 << 16, 1 << 20, 1 << 23
_MOST_THREADS = 4
_TEXT = np.dtype("S256")


class Body:
    """The data of a sheet, of which `rows` are the first. `header` may come again among them."""

    def __init__(self, sheet: Sheet, rows: list[Row], header: Sequence[str] = ()) -> None:
        typical = rows[len(rows) // 2][1]
        self.path, self._width, self._mark = sheet.path, len(typical), _decimal_mark(sheet, rows)
        if self._width > MAX_COLUMNS:
            raise MasconError(f"{sheet.path} has over {MAX_COLUMNS:,} columns; save it as .npy")
        cells = min(_MOST_CELLS, max(_FEWEST_CELLS, _BLOCK_ROWS * self._width))
        size = min(_MOST_BYTES, cells * (len(",".join(typical)) + 1) // self._width)
        self._blocks = Blocks(sheet, rows[0][0], size, tuple(header))
        self.count = self._blocks.rows
        if len(filled(typical)) == 1:
            # Unless lines are skipped further down, the first rows settle it.
            last_line = None if self._blocks.skips_lines else rows[-1][0]
            sheet.require_no_empty_cell(_is_value, rows[0][0], last_line)

    def read(
        self, columns: Sequence[int], kind: Any, convert: Callable[[Any], Array], rows: range
    ) -> Iterator[Array]:
        """These columns in Arrow's type `kind`; `convert` makes an array of each batch of them."""
        names = [str(column) for column in range(self._width)]
        chosen = [names[column] for column in columns]
        converting = pyarrow.csv.ConvertOptions(
            column_types=dict.fromkeys(chosen, kind),
            include_columns=chosen,
            null_values=[""],
            decimal_point=self._mark,
        )
        whole = pyarrow.csv.ReadOptions(use_threads=False, block_size=1 << 30, column_names=names)

        def parse(block: Block) -> Array:
            parsing = pyarrow.csv.ParseOptions(
                delimiter=self._blocks.sheet.delimiter,
                quote_char='"' if b'"' in block.data else False,
            )
            try:
                table = pyarrow.csv.read_csv(
                    pyarrow.py_buffer(block.data), whole, parsing, converting
                )
            except pyarrow.ArrowInvalid as error:
                raise self._refusal(block, str(error)) from None
            if len(table) != block.rows:
                raise MasconError(f"{self.path} has a line break inside a row")
            (batch,) = table.to_batches()
            return convert(batch)[max(0, rows.start - block.row) : rows.stop - block.row]

        threads = min(_MOST_THREADS, pyarrow.cpu_count())
        with ThreadPoolExecutor(threads) as pool:
            jobs = (pool.submit(parse, b) for b in self._blocks.covering(rows.start, rows.stop))
            running = list(itertools.islice(jobs, threads))
            while running:
                running += itertools.islice(jobs, 1)
                yield running.pop(0).result()

    def _refusal(self, block: Block, problem: str) -> MasconError:
        """Arrow counts the columns from 0, and the rows that are not empty from 1."""
        place = str(self.path)
        if row := re.search(r"Row #(\d+): ", problem):
            lines = [at for at, each in enumerate(block.data.splitlines(), block.line) if each]
            place += f", line {lines[min(len(lines), int(row[1])) - 1]}"
        if cell := re.search(r"column #(\d+).*invalid value ('.{0,40})", problem):
            return MasconError(f"{place}: {cell[2]} in column {int(cell[1]) + 1} is not a number")
        return MasconError(f"{place}: {problem[row.end() if row else 0 :][:80]}")


def _is_value(cell: str) -> bool:
    return is_number(cell) or hex_length(cell) > 0


def _decimal_mark(sheet: Sheet, rows: list[Row]) -> str:
    shown = [(line, cell) for line, cells in rows for cell in cells[:64] if is_number(cell)]
    marked = [(line, cell) for line, cell in shown if "," in cell or "." in cell]
    mark = "," if any(re.search(r",[^.]*$", cell) for _, cell in marked) else "."
    # If every number has the mark, the two readings differ only in scale, which t ignores.
    is_doubtful = 0 < len(marked) < len(shown) and (mark == "," or sheet.delimiter == ";")
    if is_doubtful and all(re.fullmatch(r"[-+]?[1-9]\d{0,2}[.,]\d{3}", c) for _, c in marked):
        raise MasconError(
            f"{sheet.path}, line {marked[0][0]}: {marked[0][1]} may have a decimal mark or a "
            "thousands separator; save the file without those, or with fixed decimals"
        )
    return mark


def _as_matrix(batch: Any) -> Array:
    return np.asarray(batch.to_tensor(null_to_nan=True).to_numpy())


@dataclass(eq=False)
class Numbers(Table):
    """Some columns of a body. An empty cell is NaN. `flipped` makes each column a row."""

    body: Body
    columns: Sequence[int]
    flipped: bool = False

    def __post_init__(self) -> None:
        self.shape = (self.body.count, len(self.columns))[:: -1 if self.flipped else 1]
        self.dtype = np.dtype(np.float64)

    def pieces(self, edges: Sequence[int]) -> Iterator[Array]:
        if not self.flipped:
            rows = range(edges[0], edges[-1])
            yield from self.body.read(self.columns, pyarrow.float64(), _as_matrix, rows)
            return
        step = max(1, BLOCK_BYTES // (8 * self.shape[1]))
        for start in range(edges[0], edges[-1], step):
            yield Numbers(self.body, self.columns[start : min(start + step, edges[-1])]).read().T

    def transposed(self) -> Table:
        return replace(self, flipped=not self.flipped)


class Segments(Table):
    """One column that holds traces of equal length, one after another."""

    def __init__(self, body: Body, column: int, count: int) -> None:
        self._values = Numbers(body, [column])
        self.shape, self.dtype = (count, body.count // count), self._values.dtype

    def pieces(self, edges: Sequence[int]) -> Iterator[Array]:
        batches = self._values.batches([edge * self.shape[1] for edge in edges])
        return (batch.reshape(-1, self.shape[1]) for batch in batches if len(batch))


class Texts(Table):
    """One column as text or, with `hex_bytes`, as byte strings of that length."""

    def __init__(self, body: Body, column: int, hex_bytes: int = 0) -> None:
        self._body, self._column = body, column
        self.shape = (body.count, hex_bytes) if hex_bytes else (body.count,)
        self.dtype = np.dtype(np.uint8) if hex_bytes else _TEXT

    @property
    def batch_rows(self) -> int:
        return 1 << 16

    def pieces(self, edges: Sequence[int]) -> Iterator[Array]:
        rows = range(edges[0], edges[-1])
        return self._body.read([self._column], pyarrow.binary(), self._convert, rows)

    def _convert(self, batch: Any) -> Array:
        cells = [tidy(cell.decode(errors="replace")) for cell in batch[0].to_pylist()]
        if self.dtype == _TEXT:
            return np.array([cell.encode() for cell in cells], _TEXT)
        if wrong := [cell for cell in cells if hex_length(cell) != self.shape[1]]:
            size = f"{self.shape[1]} hexadecimal bytes"
            raise MasconError(f"{self._body.path}: {wrong[0][:40]!r} is not {size}")
        joined = "".join(cell.removeprefix("0x") for cell in cells)
        return np.frombuffer(bytes.fromhex(joined), np.uint8).reshape(-1, self.shape[1])


def hex_length(cell: str) -> int:
    """In bytes, if the cell is eight or more of them in hexadecimal; else 0."""
    digits = re.fullmatch(r"(?:0x)?((?:[0-9a-fA-F]{2}){8,})", cell)
    return len(digits[1]) // 2 if digits else 0
