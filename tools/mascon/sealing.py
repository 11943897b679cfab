"""Sealing and opening files in constant memory, with the C library's stream built for this host."""

import ctypes
import secrets
from dataclasses import dataclass
from functools import cache
from typing import BinaryIO

from mascon.build import link_shared
from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon.model.aead import AEADS
from mascon.model.stream import HEADER, MAGIC, MAX_CHUNK_BYTES, TAG_BYTES, VARIANT_NUMBERS
from mascon.targets import HOST

_ERROR_TAG = -1
# More than a key or a stream of the unmasked library takes.
_OBJECT_WORDS = 64
_Fill = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t)


class NotAuthenticError(Exception):
    """A sealed file was changed or cut off, or is under another key."""


@dataclass(frozen=True)
class StreamSummary:
    variant: str
    chunk_bytes: int
    chunks: int
    plaintext_bytes: int


class _Random(ctypes.Structure):
    _fields_ = (("fill", _Fill), ("context", ctypes.c_void_p))


def _fill(_context: int, buffer: int, length: int) -> int:
    ctypes.memmove(buffer, secrets.token_bytes(length), length)
    return 0


@cache
def _library(variant: str) -> ctypes.CDLL:
    return ctypes.CDLL(str(link_shared(BuildConfig(HOST, 1, variant=variant))))


class _Stream:
    """A `mascon_stream`, with the key and the source of nonces that it points to."""

    def __init__(self, key: bytes, variant: str) -> None:
        if len(key) != (size := AEADS[variant].key_bytes):
            raise MasconError(f"a key of {variant} has {size} bytes, and this one has {len(key)}")
        self._library = _library(variant)
        self._stream, self._key = ((ctypes.c_uint64 * _OBJECT_WORDS)() for _ in range(2))
        self._random = _Random(_Fill(_fill), None)
        self._check(self._library.mascon_key_from_bytes(self._key, key, None))

    def start(self, function: str, *arguments: object) -> None:
        self.call(function, *arguments, self._key, ctypes.byref(self._random))

    def call(self, function: str, *arguments: object) -> None:
        self._check(self._library[f"mascon_stream_{function}"](self._stream, *arguments))

    @staticmethod
    def _check(status: int) -> None:
        if status == _ERROR_TAG:
            raise NotAuthenticError
        if status:
            raise MasconError(f"the stream stopped with the status {status} of mascon/common.h")


def seal_file(
    source: BinaryIO, target: BinaryIO, key: bytes, chunk_bytes: int, variant: str
) -> StreamSummary:
    """`source` must give all the bytes that it is asked for until it ends, as buffered files do."""
    if not 1 <= chunk_bytes <= MAX_CHUNK_BYTES:
        raise MasconError(f"a chunk holds 1 to {MAX_CHUNK_BYTES:,} bytes, not {chunk_bytes:,}")
    stream, header = _Stream(key, variant), ctypes.create_string_buffer(HEADER.size)
    stream.start("seal_start", header, ctypes.c_size_t(chunk_bytes))
    target.write(header.raw)
    sealed, chunks = ctypes.create_string_buffer(chunk_bytes + TAG_BYTES), 0
    while True:
        text = source.read(chunk_bytes)
        stream.call("seal", sealed, text, ctypes.c_size_t(len(text)))
        target.write(sealed.raw[: len(text) + TAG_BYTES])
        if len(text) < chunk_bytes:
            stream.call("finish")
            return StreamSummary(variant, chunk_bytes, chunks + 1, chunks * chunk_bytes + len(text))
        chunks += 1


def _read_header(header: bytes, name: str) -> tuple[str, int]:
    """The cipher and the size of a chunk."""
    if len(header) < HEADER.size or not header.startswith(MAGIC[:-1]):
        raise MasconError(f"{name} is no sealed file: it lacks the header of `mascon seal`")
    magic, cipher, chunk_bytes, _ = HEADER.unpack(header)
    if magic != MAGIC:
        raise MasconError(f"{name} has version {magic[-1]} of the format; this mascon reads only 1")
    variants = {number: variant for variant, number in VARIANT_NUMBERS.items()}
    if cipher not in variants or not 1 <= chunk_bytes <= MAX_CHUNK_BYTES:
        raise MasconError(f"the header of {name} is damaged: no such cipher, or size of a chunk")
    return variants[cipher], chunk_bytes


def open_file(source: BinaryIO, target: BinaryIO, key: bytes, name: str) -> StreamSummary:
    """`target` gets each chunk once it is checked. It is whole only if this returns."""
    header = source.read(HEADER.size)
    variant, chunk_bytes = _read_header(header, name)
    stream = _Stream(key, variant)
    stream.start("open_start", ctypes.byref(ctypes.c_size_t(chunk_bytes)), header)
    text, chunks = ctypes.create_string_buffer(chunk_bytes), 0
    while True:
        sealed = source.read(chunk_bytes + TAG_BYTES)
        try:
            stream.call("open", text, sealed, ctypes.c_size_t(len(sealed)))
        except NotAuthenticError:
            cause = "it was changed or cut off" + ("" if chunks else ", or is under another key")
            raise NotAuthenticError(f"{name} fails at chunk {chunks + 1}: {cause}") from None
        length = len(sealed) - TAG_BYTES
        target.write(text.raw[:length])
        if length < chunk_bytes:
            stream.call("finish")
            return StreamSummary(variant, chunk_bytes, chunks + 1, chunks * chunk_bytes + length)
        chunks += 1
