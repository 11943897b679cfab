"""What every reader returns: traces, and what is known about each."""

import bisect
import itertools
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from mascon.errors import MasconError
from mascon_tvla.arrays import check_sample_type
from mascon_tvla.formats.tables import Chain, Table

GROUP_FIELD = re.compile(r"(tvla[ _-]?)?(groups?|labels?|class(es)?|:set_index)", re.IGNORECASE)
INPUT_FIELD = re.compile(r"textins?|plain[ _]?texts?|keys?|keylist|nonces?|inputs?|data", re.I)
OUTPUT_FIELD = re.compile(r"textouts?|cipher[ _]?texts?|outputs?|tags?", re.IGNORECASE)
TRACE_ARRAY = re.compile(r"traces?|waves?|waveforms?|samples", re.IGNORECASE)
TRACE_NUMBER = re.compile(
    r"(trace|wave(form)?|capture)?[ _-]?(#|n|nr|no\.?|num|number|id|idx|index)"
    r"|trace|row|unnamed: 0",
    re.IGNORECASE,
)
LAYOUTS = ("rows", "columns")
MOST_CHANNELS = 5
"""The time and four channels."""
_RATE_TOLERANCE = 1.1  # a rate may come from rounded times


class UnequalLengthsError(MasconError):
    """Two traces differ in their number of samples."""


class OtherChannelError(MasconError):
    """The file does not hold the channel that was asked for."""


@dataclass(frozen=True)
class Reading:
    """`dataset` and `layout` are the user's options. `skip` are files that hold no traces.

    `assume` is the layout to try on a table that states none, and `among_many` says that the file
    may hold just one trace of a campaign.
    """

    dataset: str | None = None
    layout: str | None = None
    skip: tuple[Path, ...] = ()
    assume: str = "rows"
    among_many: bool = False

    def __post_init__(self) -> None:
        if self.layout not in (None, *LAYOUTS):
            raise MasconError(f"the layout is rows or columns, not {self.layout!r}")


class FileRows(NamedTuple):
    """The traces `start` to `stop - 1`, which were stored together under `name`."""

    name: str
    start: int
    stop: int


@dataclass
class Source:
    """`traces` has a row for each trace, and so has each of the `fields`."""

    name: str
    format: str
    traces: Table
    files: list[Path]
    fields: dict[str, Table] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    """Warnings of what was left out."""
    reading: list[str] = field(default_factory=list)
    """The choices that were made in reading it."""
    extents: list[FileRows] = field(default_factory=list)
    """The file that each trace came from."""
    sample_rate: float | None = None
    limits: tuple[float, float] | None = None
    """The lowest and the highest value that the scope can give."""
    channel: str = ""
    unit: str = ""
    """Of the samples, once `traces.calibration` is applied."""
    doubt: str = ""
    """Set if nothing says which way the table lies: the refusal, unless labels settle it."""
    numbers: Table | None = None
    """A column that numbers the traces."""
    label_file: Path | None = None
    fixed_count: int | None = None
    """Set if the groups were stored apart: this many fixed traces, then the random ones."""
    settings: dict[str, Any] = field(default_factory=dict)
    simulated: bool = False
    instructions: list[str] | None = None

    def __post_init__(self) -> None:
        check_sample_type(self.traces.dtype, self.name)
        if len(self.traces.shape) != 2 or not self.traces.shape[1]:
            raise MasconError(
                f"{self.name}: expected a row of samples for each trace, "
                f"not an array of {self.traces.shape}"
            )
        self.extents = self.extents or [FileRows(self.name, 0, self.count)]

    @property
    def count(self) -> int:
        return len(self.traces)

    @property
    def samples(self) -> int:
        return self.traces.shape[1]

    @property
    def description(self) -> str:
        """How it was read, in one line."""
        size = f"{self.name}: {self.count:,} trace(s) of {self.samples:,} samples"
        converted = isinstance(self.traces, Chain) and self.traces.converts
        scale = [f"converted to {self.unit or 'one scale'}"] if converted else []
        return "; ".join([size, self.format, *self.reading[:4], *scale])

    @property
    def runs(self) -> list[FileRows]:
        """Each file of several traces is a run, and so is a folder with a file for each trace."""

        def name(extent: FileRows) -> str:
            is_alone = extent.stop - extent.start > 1 or len(self.extents) == 1
            return extent.name if is_alone else str(Path(extent.name).parent)

        groups = ((key, list(group)) for key, group in itertools.groupby(self.extents, name))
        return [FileRows(key, group[0].start, group[-1].stop) for key, group in groups]

    def locate(self, row: int) -> str:
        """The name of trace `row` for a message: its file, and its place there."""
        name, start, stop = self.extents[bisect.bisect(self.extents, row, key=lambda o: o.stop)]
        return name if stop - start == 1 else f"{name}, trace {row - start}"


@dataclass(frozen=True)
class Format:
    """What a format's module says about it.

    `recognises` gets a path and the file's first bytes, which a folder lacks. A file that no format
    recognises goes by its suffix. Only a `flexible` format takes `--dataset` and `--layout`.
    """

    suffixes: tuple[str, ...]
    open: Callable[[Path, Reading], Source]
    recognises: Callable[[Path, bytes], bool] = lambda _path, _head: False
    flexible: bool = False


def rate_from(interval: float) -> float | None:
    """Samples a second. Files hold the interval with about six digits."""
    return float(f"{1 / interval:.6g}") if 1e-30 < interval < math.inf else None


def is_metadata(name: str) -> bool:
    return any(kind.fullmatch(name) for kind in (GROUP_FIELD, INPUT_FIELD, OUTPUT_FIELD))


def some(names: Sequence[object], most: int = 8) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(str, names[:most])) + more


def require_equal_lengths(lengths: Sequence[tuple[str, int]]) -> None:
    first, samples = lengths[0]
    for name, length in lengths:
        if length != samples:
            raise UnequalLengthsError(
                f"the traces differ in length: {first} has {samples:,} samples, "
                f"and {name} has {length:,}"
            )


def require_comparable(parts: Sequence[Source]) -> None:
    units = {part.unit: part.name for part in parts if part.unit}
    if len(units) > 1:
        listed = some([f"{name} in {unit}" for unit, name in units.items()])
        raise MasconError(f"the traces differ in their unit: {listed}")
    rates = sorted((part.sample_rate, part.name) for part in parts if part.sample_rate)
    if rates and rates[-1][0] > _RATE_TOLERANCE * rates[0][0]:
        listed = " and ".join(f"{name} at {rate:,.0f} Hz" for rate, name in (rates[0], rates[-1]))
        raise MasconError(f"the traces differ in their sample rate: {listed}")


def doubt_about(name: str, shape: tuple[int, ...]) -> str:
    remedy = "give --layout rows or --layout columns"
    if min(shape) <= 2 * MOST_CHANNELS:
        remedy = f"if it is one trace, choose its channel with --dataset NUMBER; else {remedy}"
    return (
        f"{name} has {shape[0]:,} rows and {shape[1]:,} columns of numbers, "
        f"and nothing says which are the traces; {remedy}"
    )


def joined(name: str, format: str, parts: Sequence[Source]) -> Source:
    """The parts one after another, with the fields that all of them have."""
    require_equal_lengths([(part.name, part.samples) for part in parts])
    require_comparable(parts)
    if len(channels := list(dict.fromkeys(part.channel for part in parts if part.channel))) > 1:
        raise MasconError(
            f"{name} has several channels; choose with --dataset from: {some(channels)}"
        )
    if len({part.unit for part in parts}) > 1 and any(p.traces.calibration[0] != 1 for p in parts):
        bare = next(part.name for part in parts if not part.unit)
        raise MasconError(f"{bare} gives no unit, and other files of {name} give one with a prefix")
    fields: dict[str, Table] = {}
    for key in parts[0].fields:
        tables = [part.fields[key] for part in parts if key in part.fields]
        kinds = {(table.shape[1:], table.dtype.kind in "SU") for table in tables}
        if len(tables) == len(parts) and len(kinds) == 1:
            fields[key] = Chain(tables)
    if any(part.fixed_count is not None for part in parts):
        if len(parts) == 1:
            return parts[0]
        raise MasconError(f"{name}: name each file that holds both groups on its own")
    starts = itertools.accumulate((part.count for part in parts), initial=0)
    return Source(
        name,
        format,
        Chain([part.traces for part in parts]),
        list(dict.fromkeys(path for part in parts for path in part.files)),
        fields,
        notes=list(dict.fromkeys(note for part in parts for note in part.notes)),
        reading=list(dict.fromkeys(choice for part in parts for choice in part.reading)),
        extents=[
            FileRows(extent.name, first + extent.start, first + extent.stop)
            for part, first in zip(parts, starts, strict=False)
            for extent in part.extents
        ],
        sample_rate=parts[0].sample_rate,
        channel=parts[0].channel,
        unit=parts[0].unit,
        doubt=parts[0].doubt if all(part.doubt for part in parts) else "",
    )
