"""ARM and Thumb instructions, taken apart from their text, which Capstone gives more reliably
than their operand records."""

import re
from dataclasses import dataclass
from functools import lru_cache

from mascon.disassembly import ARM_REGISTERS, Instruction

SP, LR, PC = 13, 14, 15
CONDITIONS = ("eq", "ne", "hs", "lo", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le")
SHIFTS = ("lsl", "lsr", "asr", "ror", "rrx")
COMPARISONS = ("cmp", "cmn", "tst", "teq")
_MAY_SET_FLAGS = (
    *("and", "eor", "orr", "orn", "bic", "add", "adc", "sub", "sbc", "rsb", "mov", "mvn", "mul"),
    *SHIFTS,
)
_NUMBERS = {name: number for number, name in enumerate(ARM_REGISTERS)}
_NUMBERS |= {"r13": SP, "r14": LR, "r15": PC}


@dataclass(frozen=True)
class Operand:
    """A register, or else the immediate `value`; a register may be negated or shifted."""

    register: int | None = None
    value: int = 0
    negated: bool = False
    shift: str | None = None
    amount: "Operand | None" = None


@dataclass(frozen=True)
class Statement:
    """`address_at` is the index of the operand that opens a bracket or a register list."""

    name: str
    condition: int | None
    sets_flags: bool
    operands: tuple[Operand, ...]
    address_at: int
    post_indexed: bool
    writes_back: bool


def _operand(text: str) -> Operand:
    if text.lstrip("-") in _NUMBERS:
        return Operand(_NUMBERS[text.lstrip("-")], negated=text.startswith("-"))
    return Operand(value=int(text[1:], 0) if text.startswith("#") else 0)


@lru_cache(maxsize=1 << 16)
def parse(instruction: Instruction) -> Statement:
    name = instruction.mnemonic.removesuffix(".w")
    condition = None
    if 1 <= instruction.detail.cc <= len(CONDITIONS) and not name.startswith("it"):
        condition, name = instruction.detail.cc - 1, name[:-2]
    sets_flags = name in COMPARISONS
    if name.endswith("s") and name[:-1] in _MAY_SET_FLAGS:
        name, sets_flags = name[:-1], True
    operands: list[Operand] = []
    address_at = 0
    for part in instruction.operands.split(", "):
        if part.startswith(("[", "{")):
            address_at = len(operands)
        text = re.sub(r"[][{}!]", "", part)
        if text[:3] in SHIFTS:
            last = operands.pop()
            operands.append(Operand(last.register, 0, last.negated, text[:3], _operand(text[4:])))
        elif text:
            operands.append(_operand(text))
    post_indexed = "], " in instruction.operands
    writes_back = post_indexed or "!" in instruction.operands
    return Statement(
        name, condition, sets_flags, tuple(operands), address_at, post_indexed, writes_back
    )


def condition_holds(condition: int, status: int) -> bool:
    n, z, c, v = (bool(status >> bit & 1) for bit in (31, 30, 29, 28))
    holds = (z, c, n, v, c and not z, n == v, n == v and not z)[condition >> 1]
    return holds != bool(condition & 1)


def it_conditions(code: bytes) -> list[int]:
    """The condition of each instruction in the block that this IT instruction opens."""
    first, mask = code[0] >> 4, code[0] & 15
    length = 5 - (mask & -mask).bit_length()
    return [first, *(first & ~1 | mask >> (3 - index) & 1 for index in range(length - 1))]
