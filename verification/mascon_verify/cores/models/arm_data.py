"""ARM's data-processing instructions."""

import re
from collections.abc import Sequence

from mascon.isa.arm_syntax import COMPARISONS, REGISTERS
from mascon_verify.cores.models.arm_state import SHIFTS, ArmCode
from mascon_verify.cores.models.arm_statements import number
from mascon_verify.cores.models.micro import (
    ALU,
    BUS_A,
    BUS_B,
    FLAG_C,
    FLAG_V,
    ONE,
    SHIFTER,
    ZERO,
    Micro,
    Row,
    UnmodelledError,
    constant,
)

# The operation, and whether it inverts the second operand.
_LOGIC = {
    "and": (Micro.AND, False),
    "tst": (Micro.AND, False),
    "bic": (Micro.AND, True),
    "eor": (Micro.XOR, False),
    "teq": (Micro.XOR, False),
    "orr": (Micro.OR, False),
    "orn": (Micro.OR, True),
}
# Whether it inverts the first operand and the second, and the carry in.
_SUMS = {
    "add": (False, False, ZERO),
    "addw": (False, False, ZERO),
    "cmn": (False, False, ZERO),
    "adc": (False, False, FLAG_C),
    "sub": (False, True, ONE),
    "subw": (False, True, ONE),
    "cmp": (False, True, ONE),
    "sbc": (False, True, FLAG_C),
    "rsb": (True, False, ONE),
    "rsc": (True, False, FLAG_C),
}
_SWAPS = {"rev": (8, 16), "rev16": (8,), "revsh": (8,), "rbit": (1, 2, 4, 8, 16)}
_EXTENSION = re.compile(r"([su])xt(a?)([bh])")


def _is_rotated_immediate(code: ArmCode) -> bool:
    encoding = int.from_bytes(code.instruction.code, "little")
    if not code.instruction.thumb:
        return encoding & 0xF00 != 0
    return len(code.instruction.code) == 4 and encoding & 0x40000400 != 0


def _second_operand(code: ArmCode, operands: Sequence[str], sets_carry: bool) -> int:
    text, *shift = operands
    if shift and shift[0].startswith("#"):
        value, rotation = number(text), number(shift.pop())
        text = f"#{(value << 32 | value) >> rotation & 0xFFFFFFFF}"
    value = code.put(BUS_B, code.read(text))
    if shift:
        return code.put(SHIFTER, code.shifted(value, shift[0], sets_carry))
    if sets_carry and text.startswith("#") and _is_rotated_immediate(code):
        code.put(FLAG_C, code.right(value, 31))
    return code.pass_shifter(value)


def _binary(code: ArmCode, name: str, operands: Sequence[str]) -> None:
    compares = name in COMPARISONS
    sets_flags = code.instruction.sets_flags
    first, *second = operands if compares or len(operands) == 2 else operands[1:]
    a = code.put(BUS_A, code.read(first, aligned=second[0].startswith("#")))
    b = _second_operand(code, second, sets_flags and name in _LOGIC)
    code.row = Row.IMMEDIATE if second[0].startswith("#") else Row.BINARY
    if name in _LOGIC:
        micro, inverts = _LOGIC[name]
        result = code.do(micro, a, code.invert(b) if inverts else b)
    else:
        inverts_a, inverts_b, carry = _SUMS[name]
        a, b = code.invert(a) if inverts_a else a, code.invert(b) if inverts_b else b
        result = code.do(Micro.ADD, a, b, carry)
        if sets_flags:
            code.put(FLAG_C, code.do(Micro.CARRY, a, b, carry))
            signs = code.do(Micro.XOR, a, result), code.do(Micro.XOR, b, result)
            code.put(FLAG_V, code.do(Micro.AND, *signs))
    if compares:
        code.set_sign_and_zero(code.put(ALU, result))
    else:
        code.finish(operands[0], result)


def _move(code: ArmCode, name: str, target: str, operands: Sequence[str]) -> None:
    if len(operands) == 2 and (amount := operands[1].partition(" ")[2]) in REGISTERS:
        code.put(BUS_A, code.read(amount))
        code.row = Row.IMMEDIATE
    elif operands[0].startswith("#"):
        code.row = Row.IMMEDIATE if name == "mvn" else Row.MOVE
    elif len(operands) == 1 and name == "mov":
        code.row = Row.MOVE if code.instruction.sets_flags else Row.COPY
    else:
        code.row = Row.UNARY
    value = _second_operand(code, operands, code.instruction.sets_flags)
    code.finish(target, code.invert(value) if name == "mvn" else value)


def _rearranged(code: ArmCode, name: str, operands: Sequence[str]) -> int | None:
    """The result of an instruction that only moves bits about."""
    if name in _SWAPS:
        value = code.swap(code.put(BUS_B, code.read(operands[1])), *_SWAPS[name])
        return code.pass_shifter(code.field(value, 0, 16, True) if name == "revsh" else value)
    if name in ("ubfx", "sbfx"):
        value = code.put(BUS_B, code.read(operands[1]))
        low, width = map(number, operands[2:])
        if low + width > 32:
            raise UnmodelledError
        return code.pass_shifter(code.field(value, low, width, name == "sbfx"))
    if name in ("bfi", "bfc", "movt"):
        low, width = (16, 16) if name == "movt" else map(number, operands[-2:])
        code.put(BUS_A, code.read(operands[0]))
        code.put(BUS_B, ZERO if name == "bfc" else code.read(operands[1]))
        inserted = code.pass_shifter(code.left(BUS_B, low))
        return code.merge(BUS_A, inserted, ((1 << width) - 1) << low)
    if name in ("pkhbt", "pkhtb"):
        code.put(BUS_A, code.read(operands[1]))
        value = _second_operand(code, operands[2:], False)
        return code.merge(BUS_A, value, 0xFFFF0000 if name == "pkhbt" else 0xFFFF)
    if name == "uxtb16":
        text, *rotation = operands[1:]
        value = code.put(BUS_B, code.read(text))
        value = code.shifted(value, rotation[0]) if rotation else value
        return code.pass_shifter(code.mask(value, 0x00FF00FF))
    if match := _EXTENSION.fullmatch(name):
        sign, adds, size = match.groups()
        text, *rotation = operands[2 if adds else 1 :]
        value = code.put(BUS_B, code.read(text))
        value = code.shifted(value, rotation[0]) if rotation else value
        value = code.pass_shifter(code.field(value, 0, 8 if size == "b" else 16, sign == "s"))
        return code.add(code.put(BUS_A, code.read(operands[1])), value) if adds else value
    return None


def lift(code: ArmCode) -> bool:
    """False if the instruction is of another kind."""
    name, operands = code.instruction.name, code.instruction.operands
    if name in _LOGIC or name in _SUMS:
        _binary(code, name, operands)
    elif name in ("mov", "movw", "mvn"):
        _move(code, name, operands[0], operands[1:])
    elif name == "rrx":
        _move(code, name, operands[0], (operands[1], name))
    elif name in SHIFTS:
        _move(code, name, operands[0], (operands[-2], f"{name} {operands[-1]}"))
    elif name == "adr":
        offset = _second_operand(code, operands[1:], False)
        code.finish(operands[0], code.add(constant(code.counter & ~3), offset))
        code.row = Row.IMMEDIATE
    elif (result := _rearranged(code, name, operands)) is not None:
        code.finish(operands[0], result)
        code.row = Row.UNARY
    else:
        return False
    return True
