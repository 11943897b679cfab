"""The syntax of ARM and Thumb instructions. What they do is for each user of this to say.

This reads Capstone's text, which is dependable where its operand records are not (flag setting,
write-back, negative offsets).
"""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from mascon.isa.arm_conditions import CONDITIONS
from mascon.isa.disassembly import ARM_REGISTERS, Instruction

SP, LR, PC = 13, 14, 15
REGISTERS = {name: number for number, name in enumerate(ARM_REGISTERS)}
SHIFTS = ("lsl", "lsr", "asr", "ror", "rrx")
COMPARISONS = ("cmp", "cmn", "tst", "teq")

_SETS_FLAGS = re.compile(
    r"(and|eor|orr|orn|bic|mov|mvn|add|adc|sub|sbc|rsb|rsc|lsl|lsr|asr|ror|rrx"
    r"|mul|mla|[su]mull|[su]mlal)s"
)
_OPERAND = re.compile(r"\[[^]]*]!?|{[^}]*}\s*\^?|[^,\s][^,]*")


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
    """`texts` are the operands as written, where an address or a register list is one.

    `condition` is an index of CONDITIONS. An IT block's conditions do not show here.
    """

    name: str
    condition: int | None
    sets_flags: bool
    texts: tuple[str, ...]

    @cached_property
    def operands(self) -> tuple[Operand, ...]:
        """With addresses and lists opened, and each shift folded into its register."""
        found: list[Operand] = []
        for text in (part for whole in self.texts for part in split(whole.strip("[]{}!^ "))):
            if text[:3] in SHIFTS:
                last = found.pop()
                found.append(Operand(last.register, 0, last.negated, text[:3], _operand(text[4:])))
            else:
                found.append(_operand(text))
        return tuple(found)

    @property
    def address_at(self) -> int:
        """The index of the operand that opens an address or a register list, or else 0."""
        return next((index for index, text in enumerate(self.texts) if text[0] in "[{"), 0)

    @property
    def post_indexed(self) -> bool:
        return any(text.startswith("[") for text in self.texts[:-1])

    @property
    def writes_back(self) -> bool:
        return self.post_indexed or any(text.endswith("!") for text in self.texts)


def split(text: str) -> list[str]:
    """The operands in `text`."""
    return _OPERAND.findall(text)


def _operand(text: str) -> Operand:
    if text.lstrip("-") in REGISTERS:
        return Operand(REGISTERS[text.lstrip("-")], negated=text.startswith("-"))
    return Operand(value=int(text[1:], 0) if re.fullmatch(r"#-?\w+", text) else 0)


@lru_cache(maxsize=1 << 16)
def parse(instruction: Instruction) -> Statement:
    """Take an ARM or Thumb instruction apart."""
    name, condition = instruction.mnemonic.removesuffix(".w"), None
    if 1 <= getattr(instruction.detail, "cc", 0) <= len(CONDITIONS) and not name.startswith("it"):
        stem, dot, size = name.partition(".")
        condition, name = instruction.detail.cc - 1, stem[:-2] + dot + size
    sets_flags = _SETS_FLAGS.fullmatch(name) is not None
    name = name[:-1] if sets_flags else name
    texts = tuple(split(instruction.operands))
    return Statement(name, condition, sets_flags or name in COMPARISONS, texts)
