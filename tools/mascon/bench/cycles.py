"""What each instruction costs on each core, with no wait states."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from mascon.isa import arm_syntax, ascon_instruction
from mascon.isa.disassembly import Instruction
from mascon.isa.rv32_operations import Form, Rv32Operation
from mascon.targets import get_target


class CostKind(Enum):
    ALU = auto()
    LOAD = auto()
    STORE = auto()
    PAIR = auto()
    MULTIPLE = auto()
    BRANCH = auto()


# By how the name starts. The first that fits counts.
_ARM_TRANSFERS = (
    (("ldrd", "strd"), CostKind.PAIR),
    (("ldm", "stm", "push", "pop", "vldm", "vstm", "vpush", "vpop"), CostKind.MULTIPLE),
    (("ldr", "vldr"), CostKind.LOAD),
    (("str", "vstr"), CostKind.STORE),
)
_ARM_BRANCHES = ("b", "bl", "bx", "blx", "cbz", "cbnz", "tbb", "tbh", "le", "wls")
_RV32_KINDS = {
    Form.LOAD: CostKind.LOAD,
    Form.STORE: CostKind.STORE,
    Form.BRANCH: CostKind.BRANCH,
    Form.JUMP: CostKind.BRANCH,
    Form.JUMP_REGISTER: CostKind.BRANCH,
}
_IBEX_SLOW = {"mul": 3, "ror": 2, "rol": 2, "rori": 2, **ascon_instruction.CYCLES}
_IBEX_SLOW |= dict.fromkeys(("mulh", "mulhu", "mulhsu"), 4)
_IBEX_SLOW |= dict.fromkeys(("div", "divu", "rem", "remu"), 37)


def _rv32_operations(instruction: Instruction) -> tuple[Rv32Operation, ...]:
    return instruction.detail.operations if instruction.detail else ()


def kind_of(instruction: Instruction, target: str) -> CostKind:
    if get_target(target).is_riscv:
        operations = _rv32_operations(instruction)
        return _RV32_KINDS.get(operations[0].form, CostKind.ALU) if operations else CostKind.ALU
    name = arm_syntax.parse(instruction).name
    for starts, kind in _ARM_TRANSFERS:
        if name.startswith(starts):
            return kind
    return CostKind.BRANCH if name in _ARM_BRANCHES else CostKind.ALU


def _listed_registers(instruction: Instruction) -> int:
    return instruction.operands.partition("{")[2].count(",") + 1


def _cortex_m4(instruction: Instruction, kind: CostKind, after_load: bool, taken: bool) -> int:
    if kind is CostKind.MULTIPLE:
        return 1 + _listed_registers(instruction)
    if kind is CostKind.PAIR:
        return 3
    if kind is CostKind.LOAD:
        return 1 if after_load else 2
    return 3 if taken else 1


def _cortex_m0(instruction: Instruction, kind: CostKind, _after_load: bool, taken: bool) -> int:
    if kind is CostKind.MULTIPLE:
        return (3 if taken else 1) + _listed_registers(instruction)
    if kind in (CostKind.LOAD, CostKind.STORE):
        return 2
    if instruction.mnemonic == "bl":
        return 4
    return 3 if taken else 1


def _ibex_operation(operation: Rv32Operation, taken: bool) -> int:
    if operation.form is Form.BRANCH:
        return 3 if taken else 1
    if operation.form in _RV32_KINDS:
        return 2
    return _IBEX_SLOW.get(operation.name, 1)


def _ibex(instruction: Instruction, _kind: CostKind, _after_load: bool, taken: bool) -> int:
    """Ibex has no Zcmp. Such an instruction costs what the operations that it stands for do."""
    return max(1, sum(_ibex_operation(each, taken) for each in _rv32_operations(instruction)))


@dataclass(frozen=True)
class CycleModel:
    name: str
    cost: Callable[[Instruction, CostKind, bool, bool], int]
    """From the instruction, its kind, whether it follows a load, and whether it branched."""


CYCLE_MODELS = {
    "cortex-m4": CycleModel("Cortex-M4 model", _cortex_m4),
    "cortex-m0": CycleModel("Cortex-M0 model", _cortex_m0),
    "instructions": CycleModel("one an instruction", lambda *_: 1),
    "ibex": CycleModel("Ibex model", _ibex),
}
