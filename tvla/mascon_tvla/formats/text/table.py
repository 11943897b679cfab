"""A table that is no scope's export. Its header may say whether rows or columns are the traces."""

import re
from collections import Counter
from difflib import SequenceMatcher

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.formats.source import (
    GROUP_FIELD,
    MOST_CHANNELS,
    TRACE_NUMBER,
    Reading,
    Source,
    doubt_about,
    is_metadata,
    some,
)
from mascon_tvla.formats.text.body import Body, Numbers, Texts, hex_length
from mascon_tvla.formats.text.columns import (
    Column,
    calibrate,
    choose_channel,
    columns_of,
    is_axis,
    rate_of,
)
from mascon_tvla.formats.text.sheet import Row, Sheet, filled, is_comment, is_number, to_number

_TIME = re.compile(r"time|t|x|x-axis|seconds?|samples?", re.IGNORECASE)
_CHANNEL = re.compile(r"(\b|_)(ch|chan|channel)[ _]?[0-9a-h]|^c[1-8]$|trig", re.IGNORECASE)
# These match a name whose numbers have been made 0.
_SAMPLES = re.compile(r"(s|smp|samp|samples?|p|pt|points?|time|x|f|feature)[ _#-]*0")
_TRACES = re.compile(
    r"(tr|traces?|wfm|wave|waveform|run|capture|acq\w*|meas\w*|shot|seg\w*|frame)[ _#-]*0"
)
# It begins as a number does, or ends in a decimal part, or is what stands for a lost value.
_DAMAGED_NUMBER = re.compile(
    r"[^\w\s]*\d.*|.*\d[.,]\d\S*|#\S+|n/?a|null|none|err(or)?|[\W_]+", re.IGNORECASE
)
# Traces are not taken this many seconds apart, so a time that steps by less counts samples.
_FINE_STEP = 1e-4


def open_table(sheet: Sheet, head: list[Row], how: Reading) -> Source:
    first = _first_data_row(sheet, head)
    rows = [row for row in head[first:] if not is_comment(row[1]) and any(map(is_number, row[1]))]
    names, units = _header([cells for _, cells in head[:first]], len(filled(rows[-1][1])))
    columns = columns_of(rows, names, units)
    _require_whole_first_row(sheet, head[:first], columns)
    body = Body(sheet, rows, names)
    family, numbered = _numbered(columns)
    if numbered:
        axis = next((c for c in columns[: numbered[0].index] if _TIME.fullmatch(c.name)), None)
        values = numbered
        _require_no_gap(sheet, columns, numbered)
    else:
        axis, values = _unnumbered(columns)
    stated = _stated_layout(columns, family, axis, values, body)
    layout = how.layout or ("columns" if how.dataset else stated)
    if not values:
        raise MasconError(f"{sheet.path} has no column of samples")
    if body.count == len(values) == 1:
        raise MasconError(f"{sheet.path} has only one number, so it is not a file of traces")
    numbers = [[*map(int, re.findall(r"\d{1,18}", c.name))] for c in numbered if family != "0"]
    if numbers != sorted(numbers):
        raise MasconError(f"{sheet.path}: the numbered columns are not in ascending order")
    if (layout or how.assume) == "rows":
        source = _by_rows(body, columns, values)
    else:
        source = _by_columns(body, axis, values, how)
    if not layout:
        source.doubt = doubt_about(str(sheet.path), (body.count, len(values)))
    return source


def _require_whole_first_row(sheet: Sheet, preamble: list[Row], columns: list[Column]) -> None:
    """Above a single column, a damaged number looks like the column's name."""
    if len(columns) == 1 and preamble:
        line, cells = preamble[-1]
        cell = " ".join(cells) if sheet.delimiter == " " else cells[0]
        if not is_comment(cells) and _DAMAGED_NUMBER.fullmatch(cell):
            raise MasconError(
                f"{sheet.path}, line {line}: {cell[:40]!r} is neither a number nor a name; "
                "mend it, or delete the line if it is no sample"
            )


def _require_no_gap(sheet: Sheet, columns: list[Column], numbered: list[Column]) -> None:
    """A column of samples whose name is damaged would be left out, and its leak with it."""
    taken = {column.index for column in numbered}
    first, last = numbered[0], numbered[-1]
    model = re.sub(r"\d+", "", first.name.lower())
    for column in columns[max(first.index - 1, 0) : last.index + 2]:
        is_named = _is_claimed(re.sub(r"\d+", "0", column.name.lower())) or is_axis(column.cells)
        if column.index in taken or not column.is_numeric or is_named:
            continue
        is_between = first.index < column.index < last.index
        # At either end it may be anything that was noted with the traces.
        stem = re.sub(r"\d+", "", column.name.lower())
        is_alike = SequenceMatcher(None, stem, model).ratio() >= 0.5 or _has_values_of(
            column, numbered
        )
        if is_between or is_alike:
            raise MasconError(
                f"{sheet.path}: column {column.index + 1}, {column.name[:40]!r}, lies with the "
                f"samples and is not named like {first.name[:40]!r}; rename it, or delete it"
            )


def _has_values_of(column: Column, samples: list[Column]) -> bool:
    """Whether its numbers vary as those of the samples do, and within their range."""
    own = np.array([to_number(cell) for cell in column.cells])
    theirs = np.array([[to_number(cell) for cell in each.cells] for each in samples[:64]])
    own, spreads = own[np.isfinite(own)], np.nan_to_num(theirs).std(axis=1)
    if len(np.unique(own)) < 3:
        return False
    reach = 2 * spreads.max()
    is_inside = np.nanmin(theirs) - reach <= own.mean() <= np.nanmax(theirs) + reach
    return bool(is_inside and spreads.min() / 3 <= own.std() <= 3 * spreads.max())


def _first_data_row(sheet: Sheet, head: list[Row]) -> int:
    data = [row for row in head if not is_comment(row[1]) and any(map(is_number, row[1]))]
    typical = columns_of(data[len(data) // 2 :][-8:], (), ())
    if not (numeric := [column.index for column in typical if column.is_numeric]):
        raise MasconError(f"{sheet.path} has no column of numbers, so it is not a file of traces")
    # A row that is mostly numbers is data, so that a damaged first trace is never skipped.
    for index, (_, cells) in enumerate(head):
        shown = [cells[column] for column in numeric if column < len(cells)]
        is_cut_title = len(shown) < len(numeric) and not is_number(cells[0])
        if (
            2 * sum(map(is_number, shown)) > len(shown)
            and not is_comment(cells)
            and not is_cut_title
        ):
            below = next((cells for line, cells in data if line > head[index][0]), [])
            below = [below[column] for column in numeric if column < len(below)]
            return index + 1 if _is_numbered_header(shown, below) else index
    raise MasconError(f"{sheet.path} has no row of numbers, so it is not a file of traces")


def _is_numbered_header(first: list[str], second: list[str]) -> bool:
    """Whether the row holds the samples' numbers or times, as pandas and MATLAB write them."""
    pairs = [pair for pair in zip(first, second, strict=False) if is_number(pair[0])]
    axis, below = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    counts = 1 < len(axis) < len(first) and axis == [str(n) for n in range(len(axis))]
    return (counts or is_axis(axis)) and not is_axis(below)


def _header(preamble: list[list[str]], width: int) -> tuple[list[str], list[str]]:
    """The row that names the columns, and the row of units that may follow it."""
    if preamble and preamble[-1][0] == "#" and len(filled(preamble[-1])) > width:
        return preamble[-1][1:], []
    wide = [cells for cells in preamble[-2:] if len(filled(cells)) >= width]
    if len(preamble) > 1 and wide[:1] == preamble[-2:-1] and _are_units(preamble[-1]):
        return wide[0], preamble[-1]
    return [re.sub(r"^#\s*(?=\S)", "", wide[-1][0]), *wide[-1][1:]] if wide else [], []


def _are_units(cells: list[str]) -> bool:
    unit = re.compile(r"[(\[].*[)\]]|.?[VAWs]|(?i:volts?|seconds?|amperes?)|-?")
    is_repetitive = len(cells) > 2 and len(set(cells[1:])) == 1
    return is_repetitive or all(map(unit.fullmatch, cells))


def _numbered(columns: list[Column]) -> tuple[str, list[Column]]:
    """The columns that are named in one way, such as s0, s1, s2, if most numbers are in them.

    They go by name alone, so that a column of damaged samples is an error, and is not left out.
    """
    patterns = ["0" if is_number(c.name) else re.sub(r"\d+", "0", c.name.lower()) for c in columns]
    counts = Counter({p: n for p, n in Counter(patterns).items() if not _is_claimed(p)})
    common, count = next(iter(counts.most_common(1)), ("", 0))
    if "0" not in common or count <= max(1, counts.total() / 2):
        return "", []
    numbered = [c for c, pattern in zip(columns, patterns, strict=True) if pattern == common]
    starts_with_axis = common == "0" and is_axis(numbered[0].cells)
    return common, numbered[1:] if starts_with_axis else numbered


def _is_claimed(name: str) -> bool:
    stem = re.sub(r"[ _]?\d+$", "", name)  # key0, key1
    return bool(is_metadata(stem) or TRACE_NUMBER.fullmatch(name) or _TIME.fullmatch(name))


def _unnumbered(columns: list[Column]) -> tuple[Column | None, list[Column]]:
    """The times or row numbers, and the numbers that no name marks as something else."""
    numeric = [column.index for column in columns if column.is_numeric]
    values = columns[numeric[0] : numeric[-1] + 1] if numeric else []
    values = [c for c in values if any(c.cells) and (c.is_numeric or not c.name)]
    if len(values) < 2:
        return None, values
    axis = next(
        (c for c in values if _TIME.fullmatch(c.name) and c.name.lower() != "samples"), None
    )
    axis = axis or (values[0] if is_axis(values[0].cells) else None)
    values = [column for column in values if column is not axis]
    if axis and _TIME.fullmatch(axis.name):  # where Input or Data may name a channel
        others = [
            c
            for c in values
            if GROUP_FIELD.fullmatch(c.name) or (is_axis(c.cells) and _is_claimed(c.name))
        ]
    else:
        others = [c for c in values if _is_claimed(c.name)]
    left_out = {column.index for column in others}
    return axis, [column for column in values if column.index not in left_out] or values


def _stated_layout(
    columns: list[Column], family: str, axis: Column | None, values: list[Column], body: Body
) -> str | None:
    """Only a name, a unit or a single row or column says which way a table lies."""
    taken = {column.index for column in values} | {axis.index if axis else -1}
    others = [column for column in columns if column.index not in taken and any(column.cells)]
    if _SAMPLES.fullmatch(family) or any(GROUP_FIELD.fullmatch(c.name) for c in others):
        return "rows"
    if len(values) == 1 or _TRACES.fullmatch(family) or _are_channels(values):
        return "columns"
    if family and axis and _counts_samples(axis):
        return "columns"
    if body.count == 1 or (family == "0" and not axis and _steps_finely([c.name for c in values])):
        return "rows"
    first = axis or columns[0]
    # Beside a few columns of numbers, text may as well be a scope's settings or its clock.
    is_wide = len(values) > MOST_CHANNELS
    is_described = any(is_metadata(c.name) or (is_wide and not c.is_numeric) for c in others)
    if first.name.lower().startswith("trace") or (is_described and not _TIME.fullmatch(first.name)):
        return "rows"
    return None


def _are_channels(values: list[Column]) -> bool:
    return len(values) <= 8 and any(_CHANNEL.search(column.name) for column in values)


def _counts_samples(axis: Column) -> bool:
    if not _TIME.fullmatch(axis.name):
        return False
    is_fast = (rate_of(axis) or 0) > 1 / _FINE_STEP
    return is_fast or axis.name.lower().startswith("sample") or _steps_finely(list(axis.cells))


def _steps_finely(times: list[str]) -> bool:
    first, last = to_number(times[0]), to_number(times[-1])
    return is_axis(times) and (first < 0 or last - first < _FINE_STEP * len(times))


def _by_rows(body: Body, columns: list[Column], samples: list[Column]) -> Source:
    path, taken = body.path, [column.index for column in samples]
    source = Source(str(path), "table", Numbers(body, taken), [path], reading=["a row is a trace"])
    calibrate(source, samples)
    for index in sorted({*range(len(columns))} - {*taken}):
        column = columns[index]
        if column.name or any(column.cells):
            lengths = {hex_length(cell) for cell in column.cells}
            field = Texts(body, index, lengths.pop() if len(lengths) == 1 else 0)
            source.fields[column.name or f"column{index + 1}"] = field
            if TRACE_NUMBER.fullmatch(column.name) and all(map(str.isdigit, column.cells)):
                source.numbers = Numbers(body, [index])
    if source.fields:
        source.reading.append(f"not samples: {some(list(source.fields))}")
    return source


def _by_columns(body: Body, axis: Column | None, values: list[Column], how: Reading) -> Source:
    path = body.path
    if how.dataset or _are_channels(values):
        values = [choose_channel(path, values, how)]
    table = Numbers(body, [column.index for column in values], flipped=True)
    choice = f"the column {values[0]}" if how.dataset else "a column is a trace"
    source = Source(str(path), "table", table, [path], reading=[choice])
    calibrate(source, values)
    if len(values) == 1 and _are_channels(values):
        source.channel = values[0].name
    if axis:
        source.reading.append(f"column {axis} is the time")
        source.sample_rate = rate_of(axis)
    return source
