"""What each instruction costs on each core, with no wait states."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from mascon.isa import ascon_instruction
from mascon.isa.disassembly import Instruction
from mascon.targets import get_target


class Kind(Enum):
    ALU = auto()
    LOAD = auto()
    STORE = auto()
    PAIR = auto()
    MULTIPLE = auto()
    BRANCH = auto()


_CONDITION = "(eq|ne|cs|hs|cc|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le)?"
_ARM_KINDS = (
    (re.compile("(ldr|str)d"), Kind.PAIR),
    (re.compile("v?(ldm|stm|push|pop)"), Kind.MULTIPLE),
    (re.compile("v?ldr"), Kind.LOAD),
    (re.compile("v?str"), Kind.STORE),
    (re.compile(rf"(b|bl|bx|blx|cbn?z|tb[bh]|le|wls){_CONDITION}(\.[wn])?$"), Kind.BRANCH),
)
_RV32_KINDS = (
    (re.compile(r"(c\.)?l[bhw](u|sp)?$"), Kind.LOAD),
    (re.compile(r"(c\.)?s[bhw](sp)?$"), Kind.STORE),
    (re.compile(r"(c\.)?(b(eq|ne|lt|ge|gt|le)|j)|ret$"), Kind.BRANCH),
)
_IBEX_SLOW = {"mul": 3, "ror": 2, "rol": 2, "rori": 2, **ascon_instruction.CYCLES}
_IBEX_SLOW |= dict.fromkeys(("mulh", "mulhu", "mulhsu"), 4)
_IBEX_SLOW |= dict.fromkeys(("div", "divu", "rem", "remu"), 37)


def kind_of(instruction: Instruction, target: str) -> Kind:
    kinds = _RV32_KINDS if get_target(target).is_riscv else _ARM_KINDS
    return next((kind for name, kind in kinds if name.match(instruction.mnemonic)), Kind.ALU)


def _listed_registers(instruction: Instruction) -> int:
    return instruction.operands.partition("{")[2].count(",") + 1


def _cortex_m4(instruction: Instruction, kind: Kind, after_load: bool, taken: bool) -> int:
    if kind is Kind.MULTIPLE:
        return 1 + _listed_registers(instruction)
    if kind is Kind.PAIR:
        return 3
    if kind is Kind.LOAD:
        return 1 if after_load else 2
    return 3 if taken else 1


def _cortex_m0(instruction: Instruction, kind: Kind, _after_load: bool, taken: bool) -> int:
    if kind is Kind.MULTIPLE:
        return 1 + _listed_registers(instruction) + 2 * taken
    if kind in (Kind.LOAD, Kind.STORE):
        return 2
    return 4 if instruction.mnemonic == "bl" else 3 if taken else 1


def _ibex(instruction: Instruction, kind: Kind, _after_load: bool, taken: bool) -> int:
    if kind in (Kind.LOAD, Kind.STORE):
        return 2
    if kind is Kind.BRANCH:
        is_conditional = instruction.mnemonic.removeprefix("c.").startswith("b")
        return 2 if not is_conditional else 3 if taken else 1
    return _IBEX_SLOW.get(instruction.mnemonic, 1)


@dataclass(frozen=True)
class CycleModel:
    name: str
    cost: Callable[[Instruction, Kind, bool, bool], int]
    """From the instruction, its kind, whether it follows a load, and whether it branched."""


CYCLE_MODELS = {
    "cortex-m4": CycleModel("Cortex-M4 model", _cortex_m4),
    "cortex-m0": CycleModel("Cortex-M0 model", _cortex_m0),
    "instructions": CycleModel("one an instruction", lambda *_: 1),
    "ibex": CycleModel("Ibex model", _ibex),
}
