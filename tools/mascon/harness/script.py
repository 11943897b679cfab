"""A sequence of calls of the C API, on buffers that live as long as it runs.

Its encoding is a letter for each command, then numbers of seven bits a byte:

    I size misalign bytes...     a new buffer, with its content
    B size misalign filler       a new buffer, filled with one byte
    O kind misalign filler       the same, as large as one of OBJECTS
    C function count (buffer byte, number)...     call; replies with the status
    R buffer                     replies with its content
    F                            free every buffer
"""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from pathlib import Path

OBJECTS = (
    "random",
    "key",
    "mac_key",
    "aead_context",
    "mac_context",
    "hash_context",
    "pointers",
    "generator",
)
FILLER = 0xA5
_MAX_BUFFERS = 64
_NO_BUFFER = 0xFF
_LARGEST_OBJECT = 448
_NUMBER_BYTES = 5


class Status(IntEnum):
    """The statuses of mascon/common.h."""

    OK = 0
    TAG = -1
    RANDOM = -2
    ARGUMENT = -3
    STATE = -4
    BUSY = -5
    FAULT = -6


@dataclass(frozen=True)
class Pointer:
    """A pointer into one of a script's buffers."""

    index: int
    offset: int = 0

    def __add__(self, offset: int) -> "Pointer":
        return replace(self, offset=self.offset + offset)


class Replies(list[bytes]):
    """Indexed by what `Script.call` and `Script.read` return."""

    def status(self, index: int) -> int:
        return int.from_bytes(self[index], "little", signed=True)


@cache
def _functions() -> dict[str, int]:
    lines = (Path(__file__).parent / "calls.inc").read_text().splitlines()
    found = (re.match(r"(?:CALL|DO)\((?:mascon_)?(\w+)", line) for line in lines)
    return {name[1]: number for number, name in enumerate(found, 1) if name}


def _encode(number: int) -> bytes:
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _encode(number >> 7)


class Script:
    def __init__(self) -> None:
        self._code = bytearray()
        self._sizes: list[int] = []
        self.reply_count = 0
        self.reply_bytes = 0
        self.largest_argument = 0

    @property
    def code(self) -> bytes:
        return bytes(self._code) + b"F"

    @property
    def memory_bytes(self) -> int:
        """An upper bound, like `reply_bytes`."""
        return sum(self._sizes) + 16 * len(self._sizes)

    def input(self, content: bytes, misalign: int = 0) -> Pointer:
        """`misalign`, 0 to 7, is its distance from an aligned address."""
        self._command("I", len(content), misalign)
        self._code += content
        return self._new_buffer(len(content))

    def output(self, size: int, misalign: int = 0) -> Pointer:
        self._command("B", size, misalign, FILLER)
        return self._new_buffer(size)

    def object(self, kind: str, filler: int = FILLER) -> Pointer:
        self._command("O", OBJECTS.index(kind), 0, filler)
        return self._new_buffer(_LARGEST_OBJECT)

    def random(self, seed: int, fail_at: int = 0) -> Pointer:
        """A `mascon_random`, whose call number `fail_at` fails. `random_calls` counts its calls."""
        generator = self.object("random")
        self.call("random_start", generator, seed & 0xFFFF, fail_at)
        return generator

    def call(self, function: str, *arguments: Pointer | int | None) -> int:
        """Call a function of calls.inc, named without `mascon_`."""
        self._command("C", _functions()[function], len(arguments))
        for argument in arguments:
            if isinstance(argument, Pointer):
                self._code += bytes([argument.index]) + _encode(argument.offset)
            else:
                self._code += bytes([_NO_BUFFER]) + _encode(argument or 0)
                self.largest_argument = max(self.largest_argument, argument or 0)
        return self._new_reply(1)

    def read(self, buffer: Pointer) -> int:
        """The whole buffer, as it is at this point."""
        self._command("R", buffer.index)
        return self._new_reply(self._sizes[buffer.index])

    def _command(self, letter: str, *numbers: int) -> None:
        self._code += letter.encode() + b"".join(map(_encode, numbers))

    def _new_buffer(self, size: int) -> Pointer:
        if len(self._sizes) == _MAX_BUFFERS:
            raise ValueError(f"a script has at most {_MAX_BUFFERS} buffers")
        self._sizes.append(size)
        return Pointer(len(self._sizes) - 1)

    def _new_reply(self, size: int) -> int:
        self.reply_bytes += _NUMBER_BYTES + size
        self.reply_count += 1
        return self.reply_count - 1


def split_replies(stream: bytes) -> list[bytes]:
    """Each reply is its length, then its bytes. One that is cut short is left out."""
    replies = []
    at = size = shift = 0
    while at < len(stream):
        byte = stream[at]
        at, size, shift = at + 1, size | (byte & 0x7F) << shift, shift + 7
        if byte < 0x80:
            if at + size <= len(stream):
                replies.append(stream[at : at + size])
            at, size, shift = at + size, 0, 0
    return replies
