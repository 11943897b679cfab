"""What the library's C functions take, described without a run: numbers, data and buffers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeGuard

POINTER_BYTES = 4
WORD_BYTES = 8
WORD_BITS = 64
STALE = "stale"

# For each bit in memory: the share that it belongs to, and the bit of the value.
Order = Sequence[tuple[int, int]]


@dataclass(frozen=True)
class Number:
    """A fixed integer. One with a `name` is also tried as zero, which the call should refuse."""

    value: int
    name: str = ""
    size: int = POINTER_BYTES


class Length(Number):
    """A number that the caller may choose as large as it likes."""


class TallyField(Number):
    """A context's count of the work done on it. What a call leaves there is not checked."""


class FillFunction(Number):
    """The address of the function that gives masks."""


@dataclass(frozen=True)
class Gap:
    """Bytes that are not set, and may be left with anything but a secret."""

    size: int


@dataclass(frozen=True)
class Data:
    """A secret in `count` uniform shares, or with one share any public value. `value` is that of
    the concrete run. Pieces with one name hold parts of the same sharing. Of one that
    `is_guard` only the masks count, and its value is never checked."""

    name: str
    value: int
    width: int
    count: int
    order: Order
    is_guard: bool = False

    @property
    def size(self) -> int:
        return len(self.order) // 8


@dataclass(frozen=True)
class Buffer:
    """Memory that holds `before`, and `after` once the call has succeeded. As an argument or a
    member it stands for its address plus `offset`. Unless `is_trusted`, null is tried too."""

    name: str
    before: Sequence["Piece"] = ()
    after: Sequence["Piece"] = ()
    offset: int = 0
    is_trusted: bool = False
    size = POINTER_BYTES

    @property
    def extent(self) -> int:
        return max(sum(piece.size for piece in side) for side in (self.before, self.after))


Argument = Number | Buffer
Piece = Argument | Gap | Data

RANDOM = Buffer("random", [FillFunction(0, "random.fill"), Number(0)])


def reachable(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """These pieces, and those behind their pointers."""
    for piece in pieces:
        yield piece
        if isinstance(piece, Buffer):
            yield from reachable(piece.before)


def left_in(members: Iterable[Piece]) -> list[Piece]:
    """What to check of a context: not its pointers, which may be null, nor its stale bytes."""
    checked: list[Piece] = []
    for member in members:
        is_stale = isinstance(member, Data) and member.name == STALE
        is_unchecked = is_stale or isinstance(member, Buffer | TallyField)
        checked.append(Gap(member.size) if is_unchecked else member)
    return checked


def pointer_to(argument: Argument) -> Argument:
    """A second pointer to a buffer that is described elsewhere."""
    if isinstance(argument, Buffer):
        return replace(argument, before=(), after=(), is_trusted=True)
    return argument


def on_tracks(members: Sequence[Piece], tracks: int) -> list[Piece]:
    """A context. Its second track has the same values, in sharings of its own."""
    found = list(members)
    for member in members if tracks > 1 else ():
        if is_sharing(member):
            found.append(replace(member, name=f"{member.name}'"))
        else:
            found.append(pointer_to(member) if isinstance(member, Buffer) else member)
    return found


def is_sharing(piece: Piece) -> TypeGuard[Data]:
    """Whether it holds shares, and not a public value."""
    return isinstance(piece, Data) and piece.count > 1


def share_of(name: str, data: bytes, count: int = 1, index: int = 0) -> Data:
    """One plain XOR share of a string; by default the public string itself."""
    order = [(index, bit) for bit in range(8 * len(data))]
    return Data(name, int.from_bytes(data, "little"), len(order), count, order)


def shares_of(name: str, data: bytes, count: int) -> list[Data]:
    return [share_of(name, data, count, index) for index in range(count)]


def given(name: str, data: bytes) -> Buffer:
    """A public input."""
    return Buffer(name, [share_of(name, data)])


def written(name: str, data: bytes) -> Buffer:
    """A public output."""
    return Buffer(name, after=[share_of(name, data)])


@cache
def word_order(count: int, rotation: int, is_interleaved: bool = True) -> Order:
    """Of a 64-bit word as leveled/primitives.h lays it out."""
    bits = [*range(0, 64, 2), *range(1, 64, 2)] if is_interleaved else range(64)
    return [
        (share, (bit + 2 * share * rotation) % WORD_BITS) for share in range(count) for bit in bits
    ]


def words_of(data: bytes, order: str) -> list[int]:
    """The last word is filled with zeros."""
    chunks = (data[at : at + WORD_BYTES] for at in range(0, len(data), WORD_BYTES))
    return [
        int.from_bytes(chunk.ljust(WORD_BYTES, b"\0"), "big" if order == "big" else "little")
        for chunk in chunks
    ]
