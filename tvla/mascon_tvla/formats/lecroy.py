"""LeCroy's `.trc`: one waveform or a sequence, after a descriptor of the LECROY_2 template."""

import math
import struct
from pathlib import Path

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.formats.source import Format, Reading, Source, rate_from
from mascon_tvla.formats.tables import Place, Stored

_MAGIC = b"WAVEDESC"
_MAX_PREFIX = 64  # the reply to a remote query may precede the descriptor
_DESCRIPTOR_BYTES = 346
# Offsets in the descriptor. The blocks' lengths are in the order in which the blocks follow it.
_TEMPLATE, _COMM_TYPE, _COMM_ORDER, _BLOCK_LENGTHS = 16, 32, 34, 36
_WAVE_ARRAY_COUNT, _SUBARRAY_COUNT, _VERTICAL_GAIN = 116, 144, 156
_HORIZ_INTERVAL, _WAVE_SOURCE = 176, 344


def _open(path: Path, _how: Reading) -> Source:
    place = Place(path)
    with place.open() as file:
        head = file.read(_MAX_PREFIX + _DESCRIPTOR_BYTES)
    if (start := head.find(_MAGIC, 0, _MAX_PREFIX)) < 0:
        raise MasconError(f"{path} is not a LeCroy waveform: it has no WAVEDESC block")
    place.require(start + _DESCRIPTOR_BYTES)
    descriptor = head[start:]
    if not descriptor.startswith(b"LECROY_2_", _TEMPLATE):
        raise MasconError(f"{path} does not follow the LECROY_2 template")
    order = "<" if descriptor[_COMM_ORDER] else ">"
    (words,) = struct.unpack_from(f"{order}H", descriptor, _COMM_TYPE)
    *before, size = struct.unpack_from(f"{order}7I", descriptor, _BLOCK_LENGTHS)
    (points,) = struct.unpack_from(f"{order}I", descriptor, _WAVE_ARRAY_COUNT)
    (segments,) = struct.unpack_from(f"{order}I", descriptor, _SUBARRAY_COUNT)
    gain, offset = struct.unpack_from(f"{order}2f", descriptor, _VERTICAL_GAIN)
    segments = max(1, segments)
    consistent = words < 2 and points and size == points << words and points % segments == 0
    if not consistent or before[0] < _DESCRIPTOR_BYTES or not math.isfinite(gain + offset):
        raise MasconError(
            f"{path} is damaged: its descriptor has {points:,} points "
            f"in {segments:,} segment(s) and {size:,} bytes, with a gain of {gain:g}"
        )
    shape, dtype = (segments, points // segments), np.dtype(f"{order}i{1 << words}")
    table = Stored(place, start + sum(before), shape, dtype, calibration=(gain, -offset))
    place.require(table.end)
    (interval,) = struct.unpack_from(f"{order}f", descriptor, _HORIZ_INTERVAL)
    (channel,) = struct.unpack_from(f"{order}H", descriptor, _WAVE_SOURCE)
    name = f"C{channel + 1}" if channel < 8 else ""
    return Source(str(path), "LeCroy", table, [path], sample_rate=rate_from(interval), channel=name)


FORMAT = Format((".trc",), _open, lambda _, head: _MAGIC in head[:_MAX_PREFIX])
