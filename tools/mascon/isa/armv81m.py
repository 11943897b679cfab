"""Armv8.1-M's conditional selects and loops, which neither Capstone 5 nor Unicorn 2 knows."""

from collections.abc import Callable
from dataclasses import dataclass

_ZERO, _LINK = 15, 14
_SELECTS = ("csel", "csinc", "csinv", "csneg")
_ALWAYS = 14


def _holds(condition: int, flags: int) -> bool:
    n, z, c, v = (bool(flags >> bit & 1) for bit in (31, 30, 29, 28))
    return (z, c, n, v, c and not z, n == v, n == v and not z)[condition >> 1] != condition & 1


@dataclass(frozen=True)
class ScalarInstruction:
    """`distance` is that of a loop's branch from the next instruction. An `le` that does not
    count has no `rd`."""

    mnemonic: str
    rd: int | None
    rn: int = _ZERO
    rm: int = _ZERO
    condition: int = 0
    distance: int = 0

    def effect(self, read_register: Callable[[int], int], flags: int) -> tuple[int | None, int]:
        """The new value of `rd` if it gets one, and the distance to branch."""
        first, second = (0 if n == _ZERO else read_register(n) for n in (self.rn, self.rm))
        if self.mnemonic in _SELECTS:
            otherwise = (second, second + 1, ~second, -second)[_SELECTS.index(self.mnemonic)]
            return first if _holds(self.condition, flags) else otherwise, 0
        if self.mnemonic != "le":
            return (None, self.distance) if self.mnemonic == "wls" and not first else (first, 0)
        if self.rd is None:
            return None, self.distance
        return (first - 1, self.distance) if first > 1 else (None, 0)


def decode_armv81m(code: bytes) -> ScalarInstruction | None:
    first, second = int.from_bytes(code[:2], "little"), int.from_bytes(code[2:4], "little")
    rn, rd, condition, rm = first & 15, second >> 8 & 15, second >> 4 & 15, second & 15
    if first >> 4 == 0xEA5 and second >> 14 == 2:
        is_defined = 13 not in (rd, rn, rm) and rd != 15 and condition < _ALWAYS
        select = ScalarInstruction(_SELECTS[second >> 12 & 3], rd, rn, rm, condition)
        return select if is_defined else None
    starts_loop = first >> 4 == 0xF04 and rn not in (13, 15)
    if starts_loop and second == 0xE001:
        return ScalarInstruction("dls", _LINK, rn)
    if second & 0xF001 != 0xC001:
        return None
    distance = (second & 0x7FE) << 1 | second >> 10 & 2
    if starts_loop:
        return ScalarInstruction("wls", _LINK, rn, distance=distance)
    if first in (0xF00F, 0xF02F):
        return ScalarInstruction(
            "le", _LINK if first == 0xF00F else None, _LINK, distance=-distance
        )
    return None
