"""Lays out the buffers and the calls of one scenario, for one choice of secrets."""

import struct
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache, reduce
from random import Random
from typing import NamedTuple

from mascon import model
from mascon.faults.device import Device
from mascon.faults.library import LinkedLibrary
from mascon.faults.memory import BUFFERS, MASKS, OBJECTS
from mascon.harness import Status
from mascon.model.state import ByteOrder

# What an output holds before the call. No plaintext holds this byte, or a zero.
UNWRITTEN = 0xEE
_GAP = 8


class Secrets(NamedTuple):
    """`key` and `text` are longer than any use of them. `masks` seeds all the masks."""

    key: bytes
    text: bytes
    masks: int


class BufferRole(Enum):
    """What an output is, which decides when a wrong one is harmful."""

    SEALED = auto()  # a ciphertext or a tag, which the attacker sees
    PRF = auto()  # the same, but it may also serve as a key
    CHUNK = auto()  # a stream's ciphertext, of the same text as its other chunks
    HEADER = auto()  # a stream's header, which ends with the random prefix of its nonces
    PLAINTEXT = auto()
    KEY = auto()  # made from secrets that were given
    DERIVED_KEY = auto()


@dataclass(frozen=True)
class Output:
    """The XOR of `size` bytes at each of `places`, or, with a `layout`, shared words there."""

    role: BufferRole
    places: tuple[int, ...]
    size: int
    layout: model.Layout | None = None

    def is_usable(self, value: bytes) -> bool:
        """A redundant build refuses a key whose two sharings differ, when it is next used."""
        half = len(value) // 2
        return self.layout is None or value[:half] == value[half:]

    def read(self, device: Device) -> bytes:
        parts = [device.read(place, self.size) for place in self.places]
        if self.layout is None:
            return reduce(xor_bytes, parts)
        return unshared(self.layout, b"".join(parts), "little")


@dataclass(frozen=True)
class PlannedCall:
    """`erases` is the plaintext that must not be left in the first output after an error."""

    function: str
    arguments: tuple[int, ...]
    outputs: tuple[Output, ...] = ()
    status: Status = Status.OK
    erases: bytes = b""
    tag: int | None = None


class NotLinkedError(Exception):
    """The scenario needs a function that the program lacks. The argument names it."""


@lru_cache(maxsize=256)
def unshared(layout: model.Layout, image: bytes, order: ByteOrder) -> bytes:
    """Most faults leave the same shares, which are slow to join."""
    return b"".join(word.to_bytes(8, order) for word in layout.unpack(image))


def xor_bytes(first: bytes, second: bytes) -> bytes:
    value = int.from_bytes(first, "little") ^ int.from_bytes(second, "little")
    return value.to_bytes(len(first), "little")


class Stage:
    """An `earlier` stage only leaves stale values behind. It takes the other half of each area,
    and its tags are all right."""

    def __init__(
        self, device: Device, library: LinkedLibrary, secrets: Secrets, earlier: bool = False
    ) -> None:
        self.library, self.secrets, self.config = library, secrets, library.config
        self.calls: list[PlannedCall] = []
        self.faulted: int | None = None
        self._device, self._earlier = device, earlier
        self._free_buffer = BUFFERS.start + (len(BUFFERS) // 2 if earlier else 0) + _GAP
        self._free_object = OBJECTS.start + (len(OBJECTS) // 2 if earlier else 0) + _GAP
        self._masks = Random(secrets.masks)
        cursor = MASKS.start + 8 * self._masks.randrange(len(MASKS) // 16)
        self.random = self.pointers(device.fill_function, self.pointers(cursor))

    def buffer(self, content: bytes) -> int:
        address = self._free_buffer
        self._free_buffer += -(-len(content) // 8) * 8 + _GAP
        self._device.write(address, content)
        return address

    def read(self, address: int, size: int) -> bytes:
        return self._device.read(address, size)

    def empty(self, size: int) -> int:
        return self.buffer(bytes([UNWRITTEN]) * size)

    def pointers(self, *addresses: int) -> int:
        return self.buffer(struct.pack(f"<{len(addresses)}I", *addresses))

    def split(self, secret: bytes, count: int) -> list[bytes]:
        masks = [self._masks.randbytes(len(secret)) for _ in range(count - 1)]
        return [reduce(xor_bytes, masks, secret), *masks]

    def _object(self, words: int) -> int:
        address = self._free_object
        self._free_object += 8 * words * self.config.shares + 64
        return address

    def key_object(self) -> int:
        return self._object(2 * self.key_words)

    def context(self) -> int:
        return self._object(self.config.redundancy * (8 + self.key_words))

    @property
    def key_words(self) -> int:
        """In each sharing of the cipher's key. Ascon-80pq holds its key at two alignments."""
        return 6 if self.config.variant == "80pq" else 2

    def key_output(self, key: int, role: BufferRole, for_mac: bool) -> Output:
        """The whole words of the key, in each of its sharings."""
        word_bytes = 8 * self.config.shares
        words = 2 if for_mac else self.key_words
        first = words // 2 if words > 2 else 0
        copies = range(self.library.key_copies)
        places = tuple(key + (copy * words + first) * word_bytes for copy in copies)
        return Output(role, places, 2 * word_bytes, model.Layout.of(self.config))

    def has(self, *functions: str) -> bool:
        return all(map(self.library.has, functions))

    def call(self, function: str, *arguments: int, outputs: tuple[Output, ...] = ()) -> None:
        self.add(PlannedCall(function, arguments, outputs))

    def fault_next_call(self) -> None:
        self.faulted = len(self.calls)

    def add(self, call: PlannedCall) -> None:
        if not self.has(call.function):
            raise NotLinkedError(call.function)
        self.calls.append(call)

    def offer(self, tag: bytes, forged: bool, after: bytes = b"") -> tuple[int, Status]:
        """Where a tag lies, `after` those bytes, and the status that checking it must give. A
        forgery is wrong in one bit, so that it passes a comparison which has lost any part."""
        status = Status.TAG if forged and not self._earlier else Status.OK
        if status == Status.TAG:
            tag = tag[:-1] + bytes([tag[-1] ^ 0x80])
        return self.buffer(after + tag) + len(after), status
