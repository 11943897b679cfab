"""SciPy trusts the type tags in a MATLAB file of version 5 to 7, and crashes on a damaged one."""

import struct
import zlib
from typing import IO

_FILE_HEADER_BYTES, _START_BYTES = 128, 1 << 16
_MATRIX, _COMPRESSED = 14, 15
_NUMBER_TYPES = (1, 2, 3, 4, 5, 6, 7, 9, 12, 13)
_NUMBER_CLASSES = range(6, 16)
_COMPLEX = 1 << 11


def real_matrices(file: IO[bytes]) -> set[str] | None:
    """The names of those whose tags are sound, or None for version 4, which has no tags."""
    header = file.read(_FILE_HEADER_BYTES)
    if 0 in header[:4]:
        return None
    order = "<" if header.endswith(b"IM") else ">"
    names: set[str] = set()
    others: set[str] = set()
    while tag := file.read(8):
        kind, size = struct.unpack(f"{order}2I", tag)
        end = file.tell() + size
        start = file.read(min(size, _START_BYTES))
        if kind == _COMPRESSED:
            start = zlib.decompressobj().decompress(start, _START_BYTES)[8:]
        elif kind != _MATRIX:
            raise ValueError(f"it has a variable of type {kind}")
        name, is_real = _matrix(start, order)
        (names if is_real else others).add(name)
        file.seek(end)
    return names - others


def _matrix(content: bytes, order: str) -> tuple[str, bool]:
    """Its elements are the flags, the dimensions, the name, and then the values."""
    (flags,) = struct.unpack_from(f"{order}I", content, 8)
    _, _, after_dimensions = _element(content, 16, order)
    _, name, after_name = _element(content, after_dimensions, order)
    is_real = flags & 0xFF in _NUMBER_CLASSES and not flags & _COMPLEX
    if is_real and (kind := _element(content, after_name, order)[0]) not in _NUMBER_TYPES:
        raise ValueError(f"it has numbers of type {kind}")
    return name.decode("latin-1"), is_real


def _element(content: bytes, at: int, order: str) -> tuple[int, bytes, int]:
    """Its type, its data, and where the next begins. Up to four bytes lie in the tag itself."""
    kind, size = struct.unpack_from(f"{order}2I", content, at)
    if kind >> 16:
        return kind & 0xFFFF, content[at + 4 : at + 4 + (kind >> 16)], at + 8
    return kind, content[at + 8 : at + 8 + size], at + 8 + (size + 7) // 8 * 8
