"""The binary files of Keysight, Rigol, Siglent and Rohde & Schwarz scopes, through RigolWFM."""

import contextlib
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from mascon.errors import MasconError, import_extra
from mascon_tvla.arrays import Array
from mascon_tvla.formats.source import (
    Format,
    OtherChannelError,
    Reading,
    Source,
    rate_from,
    require_equal_lengths,
    some,
)
from mascon_tvla.formats.tables import Place, Table, reading
from mascon_tvla.resources import require_memory

_KEYSIGHT = re.compile(rb"AG(01|03|10)")
_ANALOG, _DIGITAL = 1, (4, 5, 6)  # Keysight's types of buffer
_SAMPLES_SUFFIX = ".wfm.bin"  # Rohde & Schwarz puts the settings of NAME.Wfm.bin into NAME.bin
_SIGLENT_HEADER_BYTES, _SIGLENT_CODES_A_DIVISION = 2048, 25
_BYTES_A_STORED_BYTE = 32  # the library keeps volts and times as float64


class _Channel(NamedTuple):
    traces: Array
    interval: float


def _channels(path: Path) -> tuple[str, dict[str, _Channel]]:
    """The scope's model, and each analog channel by its name."""
    remedy = "save shorter records"
    require_memory(_BYTES_A_STORED_BYTE * Place(path).size, str(path), remedy)
    with Place(path).open() as file:
        if _KEYSIGHT.match(file.read(4)):
            file.seek(0)
            return "Keysight", _keysight(path, file)
    library = import_extra("RigolWFM.wfm", "formats")
    with reading(path), contextlib.redirect_stderr(io.StringIO()), np.errstate(all="ignore"):
        try:
            library.detect_model(str(path))
        except library.Parse_WFM_Error:
            return "Siglent", _early_siglent(path)
        parsed = library.Wfm.from_file(str(path))
        found = {
            f"CH{each.channel_number}": _Channel(np.array([each.volts]), each.seconds_per_point)
            for each in parsed.channels
            if each.volts is not None and len(each.volts)
        }
    return str(parsed.header_name), found


def _keysight(path: Path, file: Any) -> dict[str, _Channel]:
    """The library's plain reader refuses segments, so this asks its parser for each."""
    parser = import_extra("RigolWFM.agilent_agxx_bin", "formats")
    segments: dict[str, list[Array]] = {}
    intervals = {}
    for waveform in parser.AgilentAgxxBin.from_io(file).waveforms:
        header, kinds = waveform.wfm_header, [b.data_header.buffer_type for b in waveform.buffers]
        if kinds and all(kind in _DIGITAL for kind in kinds):
            continue
        if kinds != [_ANALOG]:
            raise MasconError(f"{path} is no plain waveform; turn peak detection off")
        samples = np.frombuffer(waveform.buffers[0].data_raw, "<f4")
        if len(samples) != header.n_pts:
            raise MasconError(f"{path} is damaged: {len(samples):,} of {header.n_pts:,} points")
        label = header.waveform_label.strip()
        name = f"CH{label}" if label.isdigit() else label
        segments.setdefault(name, []).append(samples)
        intervals[name] = header.x_increment
    for rows in segments.values():
        require_equal_lengths([(f"{path}, segment {n}", len(row)) for n, row in enumerate(rows, 1)])
    return {name: _Channel(np.array(rows), intervals[name]) for name, rows in segments.items()}


def _early_siglent(path: Path) -> dict[str, _Channel]:
    """The library does not know a real SDS1000X-E's file, which has stray bytes in place of the
    sample rate's unit. Its parser reads the rest, and the file's size confirms the format."""
    parser = import_extra("RigolWFM.siglent_v1_bin", "formats")
    unknown = MasconError(f"{path} is not the waveform of a scope that is known")
    if (size := Place(path).size - _SIGLENT_HEADER_BYTES) <= 0:
        raise unknown
    with Place(path).open() as file:
        parsed = parser.SiglentV1Bin.from_io(file)
        flags = parsed.ch_on.entries
        if not set(flags) <= {0, 1} or size != sum(flags) * parsed.wave_length:
            raise unknown
        codes = iter(np.frombuffer(parsed.wave_data, np.uint8).reshape(sum(flags), 1, -1))
        interval, found = 1 / _in_si_units(parsed.sample_rate), {}
        for index in np.flatnonzero(flags):
            step = _in_si_units(parsed.ch_volt_div.entries[index]) / _SIGLENT_CODES_A_DIVISION
            offset = _in_si_units(parsed.ch_vert_offset.entries[index])
            found[f"CH{index + 1}"] = _Channel((next(codes) - 128.0) * step + offset, interval)
    return found


def _in_si_units(scaled: Any) -> float:
    """Siglent counts the prefixes from yocto, so 8 is none."""
    return float(scaled.value * 1000.0 ** (int(scaled.magnitude) - 8))


@dataclass(eq=False)
class _Parsed(Table):
    """The library reads a whole file at a time."""

    path: Path
    channel: str
    shape: tuple[int, ...]
    dtype: np.dtype[Any]

    def pieces(self, edges: Sequence[int]) -> Iterator[Array]:
        yield _channels(self.path)[1][self.channel].traces[edges[0] : edges[-1]]


def _open(given: Path, how: Reading) -> Source:
    path, files = given, [given]
    if given.name.lower().endswith(_SAMPLES_SUFFIX):
        path = given.with_name(given.name[: -len(_SAMPLES_SUFFIX)] + given.suffix)
        files.append(path)
    elif (samples := given.with_suffix(".Wfm.bin")).is_file():
        files.append(samples)
    model, channels = _channels(path)
    if how.layout == "columns":
        raise MasconError(f"{path}: this format says where its traces are, so it takes no --layout")
    name = _chosen(path, list(channels), how.dataset)
    traces, interval = channels[name]
    table = _Parsed(path, name, traces.shape, traces.dtype)
    source = Source(str(given), f"{model} waveform", table, files, reading=[name], channel=name)
    source.sample_rate = rate_from(interval)
    return source


def _chosen(path: Path, names: list[str], dataset: str | None) -> str:
    if not names:
        raise MasconError(f"{path} has no analog channel")
    if dataset is None:
        if len(names) > 1:
            raise MasconError(
                f"{path} has several channels; choose with --dataset from: {some(names)}"
            )
        return names[0]
    for name in names:
        if name.lower() in (dataset.lower(), f"ch{dataset}"):
            return name
    raise OtherChannelError(f"{path} has no channel {dataset!r}, only: {some(names)}")


FORMAT = Format((".wfm", ".bin"), _open, lambda _, head: bool(_KEYSIGHT.match(head)), flexible=True)
