"""Tektronix's `.wfm`, with FastFrame, and `.isf`. RigolWFM parses the headers, and the samples are
read in bulk."""

import math
import re
from pathlib import Path
from typing import Any

import numpy as np

from mascon.errors import MasconError, import_extra
from mascon_tvla.formats.source import Format, Reading, Source, rate_from
from mascon_tvla.formats.tables import Place, Stored

_BYTE_ORDERS = {b"\x0f\x0f": ("<", "Le"), b"\xf0\xf0": (">", "Be")}
_WFM_TYPES = {0: "i2", 1: "i4", 2: "u4", 3: "u8", 4: "f4", 5: "f8", 7: "u1", 8: "i1"}
_VECTOR = 2  # the type of data that is a plain waveform
_ISF_KINDS = {"RI": "i", "RP": "u", "FP": "f"}
_ISF_START = re.compile(rb":?(WFMP|WFMO|BYT_N|NR_P)", re.IGNORECASE)
_CHANNEL = re.compile(r"(?<![a-z])ch([1-8])(?!\d)", re.IGNORECASE)


def _is_wfm(head: bytes) -> bool:
    return head[:2] in _BYTE_ORDERS and head[2:7] == b":WFM#"


def _open(path: Path, _how: Reading) -> Source:
    with Place(path).open() as file:
        head = file.read(16)
        file.seek(0)
        stream = import_extra("kaitaistruct", "formats").KaitaiStream(file)
        return _wfm(path, head, stream) if _is_wfm(head) else _isf(path, stream)


def _channel_in(text: str) -> str:
    found = _CHANNEL.findall(text)
    return f"CH{found[-1]}" if found else ""


def _wfm(path: Path, head: bytes, stream: Any) -> Source:
    order, ending = _BYTE_ORDERS[head[:2]]
    if head[7:10] not in (b"001", b"002", b"003"):
        raise MasconError(f"{path} is a Tektronix waveform of an unknown version")
    version = "001" if head[7:10] == b"001" else "002"
    module = import_extra(f"RigolWFM.tektronix_wfm_{version}_{ending.lower()}_wfm", "formats")
    parsed = getattr(module, f"TektronixWfm{version}{ending}Wfm")(stream)
    info, header = parsed.static_file_info, parsed.wfm_header
    values, curve = header.exp_dim1, header.curve
    if int(header.data_type) != _VECTOR or int(values.storage_type) or header.curve_ref_count != 1:
        raise MasconError(f"{path} is no plain analog waveform")
    dtype = np.dtype(order + _WFM_TYPES[int(values.format)])
    start, stop, record = (
        curve.data_start_offset,
        curve.postcharge_start_offset,
        curve.end_of_curve_buffer_offset,
    )
    if (
        dtype.itemsize != info.num_bytes_per_point
        or (stop - start) % dtype.itemsize
        or not start < stop <= record
    ):
        raise MasconError(f"{path} is damaged: its header does not describe a curve")
    shape = info.n_fast_frames_minus_1 + 1, (stop - start) // dtype.itemsize
    table = Stored(
        Place(path), info.byte_offset_to_curve_buffer, shape, dtype, record=record, within=start
    )
    Place(path).require(table.end)
    for frame in getattr(parsed, "frame_curve_objects", None) or ():
        if (frame.data_start_offset, frame.postcharge_start_offset) != (start, stop):
            raise MasconError(f"{path}: the frames differ in length")
    table.calibration = _calibration(path, values.dim_scale, values.dim_offset)
    source = Source(str(path), "Tektronix waveform", table, [path], channel=_channel_in(path.stem))
    if len(table) > 1 and int(getattr(header, "summary_frame_type", 0)):
        table.shape = (len(table) - 1, shape[1])
        source = Source(source.name, source.format, table, [path], channel=source.channel)
        source.reading.append("without its summary frame")
    source.sample_rate = rate_from(header.imp_dim1.dim_scale)
    return source


def _isf(path: Path, stream: Any) -> Source:
    module = import_extra("RigolWFM.tektronix_internal_isf", "formats")
    parsed = module.TektronixInternalIsf(stream)

    def setting(name: str, default: str | None = None) -> str:
        """`name` is the short form, which the long one begins with."""
        found = re.search(
            rf'(?:^|[;:]){name}\w* +("[^"]*"|[^;]*)', parsed.header_text, re.IGNORECASE
        )
        if not found and default is None:
            raise MasconError(f"{path} is damaged: its header has no {name}")
        return found[1].strip().upper() if found else str(default)

    if setting("PT_F", "Y") != "Y" or not setting("ENC", "BIN").startswith("BIN"):
        raise MasconError(f"{path} holds an envelope or text; save it in sample mode, as binary")
    order = {"MSB": ">", "LSB": "<"}[setting("BYT_O")]
    dtype = np.dtype(order + _ISF_KINDS[setting("BN_F")] + setting("BYT_N"))
    size, points = int(parsed.byte_count_str), int(setting("NR_P"))
    if size != points * dtype.itemsize:
        raise MasconError(f"{path} is damaged: it has {size:,} bytes for {points:,} points")
    if re.search(rb";:WFM", parsed.curve_data[size : size + 16]):
        raise MasconError(f"{path} holds several waveforms; save each to a file of its own")
    table = Stored(Place(path), stream.size() - len(parsed.curve_data), (1, points), dtype)
    Place(path).require(table.end)
    gain = float(setting("YMU"))
    offset = float(setting("YZE", "0")) - gain * float(setting("YOF", "0"))
    table.calibration = _calibration(path, gain, offset)
    source = Source(
        str(path), "Tektronix ISF", table, [path], channel=_channel_in(setting("WFI", ""))
    )
    source.sample_rate = rate_from(float(setting("XIN", "0")))
    return source


def _calibration(path: Path, gain: float, offset: float) -> tuple[float, float]:
    if not gain or not math.isfinite(gain + offset):
        raise MasconError(
            f"{path} is damaged: it has a gain of {gain:g} and an offset of {offset:g}"
        )
    return gain, offset


FORMAT = Format((".isf",), _open, lambda _, head: _is_wfm(head) or bool(_ISF_START.match(head)))
