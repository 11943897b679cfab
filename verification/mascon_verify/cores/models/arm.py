"""Armv6 and the M profile, as micro-operations."""

from mascon.isa.arm_syntax import LR
from mascon_verify.cores.models import (
    arm_data,
    arm_fpu,
    arm_memory,
    arm_opaque,
    arm_system,
    arm_v81m,
)
from mascon_verify.cores.models.arm_state import ArmCode
from mascon_verify.cores.models.arm_statements import number, parse
from mascon_verify.cores.models.micro import BUS_A, Code, Micro, UnmodelledError, constant


def _branch(code: ArmCode) -> bool:
    instruction = code.instruction
    name, operands, thumb = instruction.name, instruction.operands, instruction.thumb
    if name in ("cbz", "cbnz"):
        nonzero = code.do(Micro.NONZERO, code.put(BUS_A, code.read(operands[0])))
        code.do(Micro.REQUIRE, nonzero if name == "cbnz" else code.negate_flag(nonzero))
    elif name not in ("b", "bl", "bx", "blx"):
        return False
    if operands[-1].startswith("#"):
        # `blx` changes the instruction set, and the target's low bit says whether it is Thumb.
        to_thumb = not thumb if name == "blx" else thumb
        target = constant(number(operands[-1]) | (1 if to_thumb else 0))
    else:
        target = code.put(BUS_A, code.read(operands[0]))
    if name in ("bl", "blx"):
        code.put(LR, constant(instruction.address + len(instruction.code) | thumb))
    code.do(Micro.JUMP, target)
    return True


_KINDS = (
    *(arm_data.lift, arm_memory.lift, _branch, arm_opaque.lift),
    *(arm_v81m.lift, arm_fpu.lift, arm_system.lift),
)


def decode(
    features: frozenset[str], shifts_operands: bool, counter: int, fetched: int, block: int
) -> Code:
    """The instruction that `fetched` starts with, in the IT state `block`."""
    code = ArmCode(parse(counter, fetched, block, features), features, shifts_operands)
    if not any(lift(code) for lift in _KINDS):
        raise UnmodelledError
    if code.state and any(operation[0] == Micro.JUMP for operation in code.operations):
        raise UnmodelledError("a branch is unpredictable in an IT block, unless it is the last")
    return code
