"""Where an instruction that names its target leads, on ARM or RV32."""

from typing import NamedTuple

from mascon.isa import arm_syntax
from mascon.isa.disassembly import Instruction, Isa
from mascon.isa.rv32_operations import Form


class DirectBranch(NamedTuple):
    """The condition that an IT block gives does not show in `is_conditional`."""

    target: int
    is_conditional: bool
    is_call: bool


def _on_rv32(instruction: Instruction) -> DirectBranch | None:
    if instruction.detail is None:
        return None
    operation = instruction.detail.operations[0]
    if operation.form not in (Form.BRANCH, Form.JUMP):
        return None
    target = instruction.address + operation.immediate
    return DirectBranch(target, operation.form is Form.BRANCH, operation.rd not in (None, 0))


def _on_arm(instruction: Instruction) -> DirectBranch | None:
    statement = arm_syntax.parse(instruction)
    if statement.name not in ("b", "bl", "blx", "cbz", "cbnz"):
        return None
    target = statement.operands[-1]
    if target.register is not None:
        return None
    is_conditional = statement.condition is not None or statement.name in ("cbz", "cbnz")
    return DirectBranch(target.value, is_conditional, statement.name in ("bl", "blx"))


def direct_branch(isa: Isa, instruction: Instruction) -> DirectBranch | None:
    return _on_rv32(instruction) if isa == "rv32" else _on_arm(instruction)
