"""Labelled values, as lists of the engine's bits, least significant first."""

from collections.abc import Sequence
from random import Random

from mascon_verify import _engine

Bits = list[int]


def constant_bits(value: int, width: int) -> Bits:
    return [value >> index & 1 for index in range(width)]


def rotate_words(bits: Sequence[int], amount: int, word_bits: int = 32) -> Bits:
    """Each word of `bits` rotated right."""
    words = (bits[at : at + word_bits] for at in range(0, len(bits), word_bits))
    return [word[(index + amount) % len(word)] for word in words for index in range(len(word))]


class Inputs:
    """Makes symbols. Their values in the concrete run are seeded, so that runs repeat."""

    def __init__(self, engine: _engine.Engine) -> None:
        self._engine = engine
        self._random = Random(0)

    def value(self, bits: Sequence[int]) -> int:
        return sum(self._engine.value(bit) << index for index, bit in enumerate(bits))

    def _values(self, width: int, value: int | None = None) -> list[bool]:
        value = self._random.getrandbits(width) if value is None else value
        return [bool(bit) for bit in constant_bits(value, width)]

    def public(self, name: str, width: int, value: int | None = None) -> Bits:
        values = self._values(width, value)
        return [self._engine.public_bit(f"{name}[{i}]", bit) for i, bit in enumerate(values)]

    def random(self, name: str, width: int) -> Bits:
        values = self._values(width)
        return [self._engine.random_bit(f"{name}[{i}]", bit) for i, bit in enumerate(values)]

    def secret(self, name: str, width: int, shares: int, value: int | None = None) -> list[Bits]:
        """The aligned shares of a uniform sharing."""
        columns = []
        for index, bit in enumerate(self._values(width, value)):
            masks = self._values(shares - 1)
            first = bit != (sum(masks) % 2 == 1)
            columns.append(self._engine.shared_bit(f"{name}[{index}]", [first, *masks]))
        return [list(share) for share in zip(*columns, strict=True)]
