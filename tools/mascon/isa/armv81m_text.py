"""The text of those Armv8.1-M instructions that compilers use for integer code.

Capstone 5 takes them for others, such as `orrs`, whose encodings were unpredictable before.
"""

from collections.abc import Callable
from dataclasses import dataclass

from mascon.isa.arm_conditions import CONDITIONS
from mascon.isa.armv81m import ScalarInstruction, decode_armv81m
from mascon.isa.bit_patterns import bits, pattern, thumb_word

_REGISTERS = (*(f"r{number}" for number in range(13)), "sp", "lr", "zr")


@dataclass(frozen=True)
class Armv81Instruction:
    """`needs` is `v8.1` or `mve`."""

    needs: str
    text: str


def _register(word: int, low: int) -> str:
    return _REGISTERS[word >> low & 15]


def _scalar(found: ScalarInstruction, address: int) -> str:
    registers = [_REGISTERS[n] for n in (found.rd, found.rn, found.rm) if n is not None]
    target = f"#{address + 4 + found.distance:#x}"
    operands = {
        "dls": registers[:2],
        "wls": [*registers[:2], target],
        "le": [*registers[:-2], target],
    }
    selection = [*registers, CONDITIONS[found.condition]]
    return f"{found.mnemonic} {', '.join(operands.get(found.mnemonic, selection))}"


def _long_shift(word: int) -> str | None:
    low, high, by = _register(word, 16), _register(word, 8), _register(word, 12)
    if word & 2:
        by = f"#{bits(word, 14, 12) << 2 | bits(word, 7, 6) or 32}"
    name = ("lsll", "lsrl", "asrl", None)[bits(word, 5, 4)]
    high_is_odd = bits(word, 8, 8) == 1
    if name is None or not high_is_odd or by in (low, high):
        return None
    return f"{name} {low}, {high}, {by}"


def _vector_transfer(word: int) -> str | None:
    size, before, writes_back = bits(word, 8, 7), word >> 24 & 1, word >> 21 & 1
    if size == 3 or not (before or writes_back):
        return None
    base, offset = _register(word, 16), (word & 0x7F) << size
    if writes_back and base == "sp":
        return None
    step = f"#{offset if word >> 23 & 1 else -offset}"
    if not before:
        place = f"[{base}], {step}"
    elif writes_back:
        place = f"[{base}, {step}]!"
    else:
        place = f"[{base}, {step}]"
    name = f"{'vldr' if word >> 20 & 1 else 'vstr'}{'bhw'[size]}.{8 << size}"
    return f"{name} q{bits(word, 15, 13)}, {place}"


def _vector_logic(word: int) -> str:
    name = "veor" if word >> 28 & 1 else ("vand", "vbic", "vorr", "vorn")[bits(word, 21, 20)]
    return f"{name} q{bits(word, 15, 13)}, q{bits(word, 19, 17)}, q{bits(word, 3, 1)}"


def _vector_constant(word: int) -> str:
    byte = bits(word, 28, 28) << 7 | bits(word, 18, 16) << 4 | word & 15
    value = byte * 0x01010101 if word >> 11 & 1 else byte << 8 * bits(word, 10, 9)
    return f"vmov.i32 q{bits(word, 15, 13)}, #{value:#x}"


MVE: dict[str, Callable[[int], str | None]] = {
    "11101010 0101 xxx0 0xxx rrrr xxxx 1111": _long_shift,
    "11101010 0101 xxx0 rrrr rrrr 00x0 1101": _long_shift,
    "1110110x x0xx ssss xxx1 111x xxxx xxxx": _vector_transfer,
    "11101111 00xx xxx0 xxx0 0001 0101 xxx0": _vector_logic,
    "11111111 0000 xxx0 xxx0 0001 0101 xxx0": _vector_logic,
    "111x1111 1000 0xxx xxx0 0xx0 0101 xxxx": _vector_constant,
    "111x1111 1000 0xxx xxx0 1110 0101 xxxx": _vector_constant,
    "11101110 1010 xxx0 rrrr 1011 0001 0000": (
        lambda word: f"vdup.32 q{bits(word, 19, 17)}, {_register(word, 12)}"
    ),
}


def describe_armv81m(code: bytes, address: int) -> Armv81Instruction | None:
    """None unless `code` starts with one of these instructions."""
    if scalar := decode_armv81m(code):
        return Armv81Instruction("v8.1", _scalar(scalar, address))
    word = thumb_word(code[:4])
    texts = (describe(word) for text, describe in MVE.items() if pattern(text).matches(word))
    return next((Armv81Instruction("mve", text) for text in texts if text), None)
