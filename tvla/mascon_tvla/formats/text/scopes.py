"""The text that oscilloscopes export. A dialect is one record in `DIALECTS`."""

import re
from dataclasses import dataclass, field

from mascon.errors import MasconError
from mascon_tvla.formats.source import Reading, Source, rate_from
from mascon_tvla.formats.text.body import Body, Segments
from mascon_tvla.formats.text.columns import calibrate, choose_channel, columns_of, rate_of
from mascon_tvla.formats.text.sheet import Row, Sheet, filled, to_number


@dataclass(frozen=True)
class Dialect:
    """The patterns see the file's first rows with commas between the cells, whatever it uses.

    The data follows the match of `header`, whose groups `names` and `units` are those rows. Each
    other pattern has one group: the seconds between samples, the number of traces that share a
    column, the samples of each, or a channel's name (`in_name` looks for that in the file's name).
    """

    maker: str
    header: str
    time: int | None = 0
    channels: slice = field(default_factory=lambda: slice(1, None))
    interval: str = r"^Sample Interval,(?:\w+:)?([^,\n]+)"
    segments: str = r"^FastFrame Count,(\d{1,9})"
    length: str = r"^Record Length,(\d{1,12})"
    source: str = r"\bSource,([^,\n]+)"
    in_name: str = r"$^"


_ANY_ROWS = r"(?:.*\n)*?"
DIALECTS = (
    Dialect("PicoScope", r"^(?P<names>[^,\n]+,\w+ [A-H]\b.*)\n(?P<units>\(.?s\),\(.*\))\n"),
    Dialect(
        "Rigol",
        r"^(?P<names>X,.+),Start,Increment\n(?P<units>Sequence,.+)\n",
        time=None,
        interval=r"^Sequence,.*,(.+)",
    ),
    Dialect("Rigol", r"^(?P<names>X?,CH ?\d.*)\n(?P<units>Second,.*)\n"),
    Dialect("Rigol", r"^(?P<names>(?:X|Time\(s\))(?:,CH ?\d ?(?:\(\w+\)|V))+)\n"),
    Dialect("Rigol", rf"^Channel Data,CH.*\n{_ANY_ROWS}(?P<names>Time \(s\),.*)\n"),
    Dialect("Keysight", r"^(?P<names>x-axis,.+)\n(?P<units>second,.+)\n"),
    Dialect("Tektronix", rf"^Record Length,.*\n{_ANY_ROWS}(?P<names>TIME,.+)\n"),
    # The settings stand beside the samples, in six columns for each channel.
    Dialect("Tektronix", r"\A(?=Record Length,[^,\n]+,\w*,[^,\n]+,.)", 3, slice(4, None, 6)),
    Dialect(
        "LeCroy",
        rf"^Segments,\d+,SegmentSize,.*\n{_ANY_ROWS}(?P<names>Time,.+)\n",
        segments=r"^Segments,(\d{1,9})",
        length=r"SegmentSize,(\d{1,12})",
        in_name=r"^C[1-8](?!\d*\.)",
    ),
    Dialect("Siglent", r"^(?P<names>Source,.+)\n(?P<units>Second,.+)\n"),
    Dialect("Siglent", rf"^Record Length,Analog.*\n{_ANY_ROWS}(?P<names>Second,.+)\n"),
    Dialect("Rohde & Schwarz", r"^(?P<names>in s(?:,[^,\n]+ in \w+)+)\n"),
)


def open_export(sheet: Sheet, head: list[Row], how: Reading) -> Source | None:
    """The one trace, or the segments, of a scope's export. None for any other file."""
    rows = (",".join(cell.replace(",", ".") for cell in filled(cells[:64])) for _, cells in head)
    text = "".join(row + "\n" for row in rows)
    for dialect in DIALECTS:
        if header := re.search(dialect.header, text, re.MULTILINE):
            return _open(sheet, head[text.count("\n", 0, header.end()) :], dialect, header, how)
    return None


def _open(
    sheet: Sheet, rows: list[Row], dialect: Dialect, header: re.Match[str], how: Reading
) -> Source:
    def settings(pattern: str) -> list[str]:
        return re.findall(pattern, header.string, re.MULTILINE)

    path, format = sheet.path, f"{dialect.maker} export"
    if how.layout == "rows":
        raise MasconError(f"{path} is a {format}, whose rows are samples; drop --layout")
    names, units = (header.groupdict().get(row, "").split(",") for row in ("names", "units"))
    columns = columns_of(rows, filled(names), units)
    channels = [column for column in columns[dialect.channels] if column.name or column.is_numeric]
    if not rows or not channels:
        raise MasconError(f"{path} is a {format} without samples")
    own_names = settings(dialect.source) or re.findall(dialect.in_name, path.name)
    if len(own_names) == len(channels):
        for column, name in zip(channels, own_names, strict=True):
            column.name, column.alias = name, column.name
    channel = choose_channel(path, channels, how)
    body = Body(sheet, rows)
    segments, length = (int(next(iter(settings(p)), 0)) for p in (dialect.segments, dialect.length))
    if segments and segments * length != body.count:
        raise MasconError(
            f"{path} is truncated or damaged: it has {body.count:,} samples, "
            f"and its header {segments:,} segment(s) of {length:,}"
        )
    source = Source(str(path), format, Segments(body, channel.index, segments or 1), [path])
    source.channel, source.reading = channel.name, [f"the column {channel}"]
    calibrate(source, [channel])
    source.sample_rate = rate_from(to_number(next(iter(settings(dialect.interval)), "")))
    if not source.sample_rate and dialect.time is not None:
        source.sample_rate = rate_of(columns[dialect.time], "s")
    return source
