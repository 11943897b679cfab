"""ARM encodings, written as the architecture manuals draw them."""

from dataclasses import dataclass
from functools import cache

# Four-bit fields that may not take every value: registers without sp and pc, without pc, without
# sp, and a condition.
_FORBIDDEN = {"rrrr": (13, 15), "ssss": (15,), "oooo": (13,), "cccc": (15,)}


@dataclass(frozen=True)
class Pattern:
    width: int
    mask: int
    value: int
    restricted: tuple[tuple[int, tuple[int, ...]], ...]

    def matches(self, word: int) -> bool:
        return word & self.mask == self.value and all(
            word >> low & 15 not in forbidden for low, forbidden in self.restricted
        )


@cache
def pattern(text: str) -> Pattern:
    """From groups of `0`, `1` and `x` (any bit), and the four-bit fields above."""
    groups = text.split()
    width = low = len("".join(groups))
    if width not in (16, 32):
        raise ValueError(f"the pattern {text!r} has {width} bits")
    restricted = []
    for group in groups:
        low -= len(group)
        if group.strip("01x"):
            restricted.append((low, _FORBIDDEN[group]))
    digits = list(enumerate(reversed("".join(groups))))
    mask = sum(1 << at for at, digit in digits if digit in "01")
    value = sum(1 << at for at, digit in digits if digit == "1")
    return Pattern(width, mask, value, tuple(restricted))


def bits(word: int, high: int, low: int) -> int:
    return word >> low & ((2 << high - low) - 1)


def thumb_word(code: bytes) -> int:
    """A Thumb instruction as the manuals write it: with its first halfword on top."""
    word = 0
    for at in range(0, len(code), 2):
        word = word << 16 | int.from_bytes(code[at : at + 2], "little")
    return word
