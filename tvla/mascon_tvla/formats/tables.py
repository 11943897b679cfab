"""Arrays that are read a batch of rows at a time.

A table holds no open file, so there may be any number of them, and they can go to other processes.
"""

import bisect
import contextlib
import itertools
import math
import mmap
import zipfile
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.arrays import Array, is_kernel_type

BLOCK_BYTES = 96 << 20
"""The most that a table reads ahead, where its layout makes small reads slow."""
_BATCH_VALUES = 1 << 22
# A batch has a cost for each of its columns, so long traces come in larger batches.
_LONG_BATCH_ROWS, _LONG_BATCH_VALUES = 32, 1 << 25
_VIEW_BYTES, _VIEW_ROWS = 256 << 20, 512
_SMALLEST_MAP = 4 << 20
_UNCALIBRATED = (1.0, 0.0)


@contextlib.contextmanager
def reading(name: object) -> Iterator[None]:
    """Libraries meet a damaged file with errors of every kind. This makes them one."""
    try:
        yield
    except MasconError:
        raise
    except Exception as error:
        if isinstance(error, OSError) and error.filename:
            raise MasconError(f"cannot read {error.filename}: {error.strerror}") from error
        cause = str(error) or type(error).__name__
        raise MasconError(f"{name} is truncated or damaged: {cause}") from error


@dataclass(frozen=True)
class Place:
    """A file, or a member of the zip archive at `path`."""

    path: Path
    member: str | None = None

    def __str__(self) -> str:
        return f"{self.path}:{self.member}" if self.member else str(self.path)

    @property
    def size(self) -> int:
        with reading(self):
            if self.member is None:
                return self.path.stat().st_size
            with zipfile.ZipFile(self.path) as archive:
                return archive.getinfo(self.member).file_size

    @contextlib.contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        with reading(self):
            if self.member is None:
                with self.path.open("rb") as file:
                    yield file
            else:
                with zipfile.ZipFile(self.path) as archive, archive.open(self.member) as member:
                    yield member

    def require(self, size: int) -> None:
        if self.size < size:
            raise MasconError(
                f"{self} is truncated: it has {self.size:,} bytes, and its header needs {size:,}"
            )


def zip_members(path: Path) -> list[str]:
    """The files of an archive, without the shadows that macOS adds. Any other file has none."""
    with Place(path).open() as file:
        if file.read(4) != b"PK\3\4":
            return []
        names = [m.filename for m in zipfile.ZipFile(file).infolist() if not m.is_dir()]
    return [name for name in names if not name.rpartition("/")[2].startswith("._")]


class Table(ABC):
    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    calibration = _UNCALIBRATED
    """The gain and the offset that turn stored codes into the scope's units."""

    def __len__(self) -> int:
        return self.shape[0]

    @property
    def batch_rows(self) -> int:
        width = max(4, math.prod(self.shape[1:]))
        return max(1, _BATCH_VALUES // width, min(_LONG_BATCH_ROWS, _LONG_BATCH_VALUES // width))

    @property
    def gives_views(self) -> bool:
        """Whether rows come without a copy, in a form that the kernel takes as it is."""
        return False

    @property
    def view_rows(self) -> int:
        """`batch_rows` for a reader that copies nothing itself."""
        if not self.gives_views:
            return self.batch_rows
        return max(_VIEW_ROWS, _VIEW_BYTES // (math.prod(self.shape[1:]) * self.dtype.itemsize))

    @abstractmethod
    def pieces(self, edges: Sequence[int]) -> Iterator[Array]:
        """Rows edges[0] to edges[-1], cut at the edges if that is as easy as anywhere else."""

    def batches(self, edges: Sequence[int] | None = None) -> Iterator[Array]:
        """The rows between each two edges; by default, all rows in batches of a good size."""
        if edges is None:
            edges = [*range(0, len(self), self.batch_rows), len(self)]
        pieces = self.pieces(edges)
        nothing = rest = np.empty((0, *self.shape[1:]), self.dtype)
        for start, stop in itertools.pairwise(edges):
            parts, missing = [], stop - start
            while missing:
                if not len(rest) and (rest := next(pieces, nothing)) is nothing:
                    raise MasconError("a file became shorter while it was being read")
                parts.append(rest[:missing])
                rest, missing = rest[missing:], missing - len(parts[-1])
            yield parts[0] if len(parts) == 1 else np.concatenate([nothing, *parts])

    def read(self, start: int = 0, stop: int | None = None) -> Array:
        start, stop, _ = slice(start, stop).indices(len(self))
        return next(self.batches([start, max(start, stop)]))

    def section(self, start: int, stop: int) -> "Table":
        return _Section(self, start, stop)

    def transposed(self) -> "Table":
        raise MasconError("this format fixes what a trace is, so --layout does not apply")


class _Section(Table):
    def __init__(self, whole: Table, start: int, stop: int) -> None:
        self._whole, self._start = whole, start
        self.shape, self.dtype = (stop - start, *whole.shape[1:]), whole.dtype
        self.calibration = whole.calibration

    @property
    def gives_views(self) -> bool:
        return self._whole.gives_views

    def pieces(self, edges: Sequence[int]) -> Iterator[Array]:
        return self._whole.pieces([self._start + edge for edge in edges])


class Cursor(Table):
    """Goes on where the last read ended, or a little before, and does not begin the file again."""

    def __init__(self, whole: Table) -> None:
        self._whole, self.shape, self.dtype = whole, whole.shape, whole.dtype
        self.calibration = whole.calibration
        self._batches: Iterator[Array] | None = None
        self._held: list[tuple[int, Array]] = []  # the last two batches, each with its first row
        self._end = 0

    @staticmethod
    def over(table: Table) -> Table:
        return table if table.gives_views else Cursor(table)

    def pieces(self, edges: Sequence[int]) -> Iterator[Array]:
        row, stop = edges[0], edges[-1]
        while row < stop:
            first, batch = self._batch_with(row)
            piece = batch[row - first : stop - first]
            row += len(piece)
            yield piece

    def _batch_with(self, row: int) -> tuple[int, Array]:
        if self._batches is None or row < self._held[0][0]:
            self._batches = self._whole.batches(
                [*range(row, len(self), self.batch_rows), len(self)]
            )
            self._held, self._end = [], row
        while row >= self._end:
            batch = next(self._batches)
            self._held = [*self._held[-1:], (self._end, batch)]
            self._end += len(batch)
        return next(held for held in reversed(self._held) if held[0] <= row)


class InMemory(Table):
    def __init__(self, array: Array) -> None:
        self._array, self.shape, self.dtype = array, array.shape, array.dtype

    @property
    def gives_views(self) -> bool:
        return is_kernel_type(self.dtype) and self._array.flags.c_contiguous

    @property
    def view_rows(self) -> int:
        """An array is in memory already, so a larger batch takes no more of it."""
        return 8 * super().view_rows if self.gives_views else self.batch_rows

    def pieces(self, edges: Sequence[int]) -> Iterator[Array]:
        return (self._array[start:stop] for start, stop in itertools.pairwise(edges))

    def section(self, start: int, stop: int) -> Table:
        return InMemory(self._array[start:stop])

    def transposed(self) -> Table:
        return InMemory(self._array.T)


@dataclass(eq=False)
class Stored(Table):
    """An array at `offset` in a file. With `record`, each row lies `within` a record that long."""

    place: Place
    offset: int
    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    by_columns: bool = False
    record: int | None = None
    within: int = 0
    calibration: tuple[float, float] = _UNCALIBRATED

    @property
    def end(self) -> int:
        return self.offset + len(self) * (self.record or self._row_bytes)

    @property
    def batch_rows(self) -> int:
        return max(1, min(super().batch_rows, 8 * _BATCH_VALUES // (self.record or 1)))

    @property
    def gives_views(self) -> bool:
        is_plain = self.place.member is None and not self.by_columns
        starts = (self.offset + self.within, self.record or 0)
        is_aligned = not any(start % self.dtype.itemsize for start in starts)
        return is_plain and is_aligned and is_kernel_type(self.dtype)

    @property
    def _row_bytes(self) -> int:
        return math.prod(self.shape[1:]) * self.dtype.itemsize

    def pieces(self, edges: Sequence[int]) -> Iterator[Array]:
        with self.place.open() as file:
            if self.by_columns:
                step = max(1, BLOCK_BYTES // 2 // self._row_bytes)
                for start in range(edges[0], edges[-1], step):
                    yield self._columns(file, start, min(step, edges[-1] - start))
                return
            record = self.record or self._row_bytes
            for start, stop in itertools.pairwise(edges):
                if stop > start:
                    records = self._bytes(
                        file, self.offset + start * record, (stop - start) * record
                    )
                    records = records.reshape(-1, record)
                    rows = records[:, self.within : self.within + self._row_bytes]
                    yield rows.view(self.dtype).reshape(-1, *self.shape[1:])

    def transposed(self) -> Table:
        if self.record:
            return super().transposed()
        return Stored(self.place, self.offset, self.shape[::-1], self.dtype, not self.by_columns)

    def _bytes(self, file: IO[bytes], start: int, size: int) -> Array:
        """Many are mapped, since copying them would take as long as summing them."""
        if self.place.member is None and size >= _SMALLEST_MAP:
            self.place.require(start + size)
            skipped = start % mmap.ALLOCATIONGRANULARITY
            mapped = mmap.mmap(
                file.fileno(), skipped + size, access=mmap.ACCESS_READ, offset=start - skipped
            )
            # On Linux, this reads the file in large pages, which cost next to nothing to map.
            with contextlib.suppress(AttributeError, OSError):
                mapped.madvise(mmap.MADV_HUGEPAGE)
            return np.frombuffer(mapped, np.uint8, size, skipped)
        buffer = np.empty(size, np.uint8)
        file.seek(start)
        self._fill(file, buffer)
        return buffer

    def _columns(self, file: IO[bytes], start: int, count: int) -> Array:
        size = self.dtype.itemsize
        columns = np.empty((self._row_bytes // size, count * size), np.uint8)
        for index, column in enumerate(columns):
            file.seek(self.offset + (index * len(self) + start) * size)
            self._fill(file, column)
        return columns.view(self.dtype).reshape(*self.shape[:0:-1], count).T

    def _fill(self, file: Any, buffer: Array) -> None:
        if file.readinto(buffer.reshape(-1).data) != buffer.size:
            raise MasconError(f"{self.place} is truncated")


@dataclass(eq=False)
class Chunked(Table):
    """An array of HDF5 or zarr. `member` picks one part of a compound type; `flipped` makes
    each column a row."""

    opener: Callable[[Path], contextlib.AbstractContextManager[Any]]
    path: Path
    name: str
    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    chunks: tuple[int, ...]
    member: str | None = None
    flipped: bool = False
    calibration: tuple[float, float] = _UNCALIBRATED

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
        return replace(
            self, shape=self.shape[::-1], chunks=self.chunks[::-1], flipped=not self.flipped
        )


class Chain(Table):
    """Tables with rows of one shape, one after another.

    Codes that were taken with different gains are not comparable, so those are converted.
    """

    def __init__(self, parts: Sequence[Table], convert: bool = False) -> None:
        self._parts = parts
        self._starts = [0, *itertools.accumulate(map(len, parts))]
        self.converts = convert or len({part.calibration for part in parts}) > 1
        self.shape = (self._starts[-1], *parts[0].shape[1:])
        self.converts |= any(isinstance(part, Chain) and part.converts for part in parts)
        if self.converts:
            self.dtype = np.dtype(np.float64)
        else:
            self.dtype = np.result_type(*{part.dtype for part in parts})
            self.calibration = parts[0].calibration

    def pieces(self, edges: Sequence[int]) -> Iterator[Array]:
        for part, first, start, stop in self._overlaps(edges[0], edges[-1]):
            inner = edges[bisect.bisect_right(edges, start) : bisect.bisect_left(edges, stop)]
            gain, offset = part.calibration
            for piece in part.pieces([edge - first for edge in (start, *inner, stop)]):
                yield piece.astype(np.float64) * gain + offset if self.converts else piece

    def section(self, start: int, stop: int) -> Table:
        parts = [
            part.section(begin - first, end - first)
            for part, first, begin, end in self._overlaps(start, stop)
        ]
        return Chain(parts, self.converts) if parts else self._parts[0].section(0, 0)

    def _overlaps(self, start: int, stop: int) -> Iterator[tuple[Table, int, int, int]]:
        """Each part that has some of these rows, with its first row and the range that it has."""
        for index in range(bisect.bisect_right(self._starts, start) - 1, len(self._parts)):
            first, end = self._starts[index : index + 2]
            if first >= stop:
                return
            if min(stop, end) > max(start, first):
                yield self._parts[index], first, max(start, first), min(stop, end)
