"""Armv8.1-M's conditional selects and loops, which neither Capstone 5 nor Unicorn 2 knows."""

from dataclasses import dataclass

from mascon.isa.arm_conditions import ALWAYS

ZERO_REGISTER = 15
SELECTS = ("csel", "csinc", "csinv", "csneg")
_LINK = 14


@dataclass(frozen=True)
class ScalarInstruction:
    """`distance` is that of a loop's branch from the next instruction. An `le` that does not
    count has no `rd`."""

    mnemonic: str
    rd: int | None
    rn: int = ZERO_REGISTER
    rm: int = ZERO_REGISTER
    condition: int = 0
    distance: int = 0


def decode_armv81m(code: bytes) -> ScalarInstruction | None:
    first, second = int.from_bytes(code[:2], "little"), int.from_bytes(code[2:4], "little")
    rn, rd, condition, rm = first & 15, second >> 8 & 15, second >> 4 & 15, second & 15
    if first >> 4 == 0xEA5 and second >> 14 == 2:
        is_defined = 13 not in (rd, rn, rm) and rd != 15 and condition < ALWAYS
        select = ScalarInstruction(SELECTS[second >> 12 & 3], rd, rn, rm, condition)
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
