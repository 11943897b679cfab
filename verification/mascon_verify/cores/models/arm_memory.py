"""ARM's loads and stores. A transfer of several registers is that many single ones."""

import re
from collections.abc import Sequence

from mascon.isa.arm_syntax import split
from mascon_verify.cores.models.arm_state import ArmCode
from mascon_verify.cores.models.arm_statements import register
from mascon_verify.cores.models.micro import (
    BUS_A,
    BUS_B,
    ZERO,
    Micro,
    Row,
    UnmodelledError,
    constant,
)

_SINGLE = re.compile(r"(ldr|str)(s?)([bhd]?)")
_MULTIPLE = re.compile(r"(ldm|stm)(|ia|ib|da|db)")
_SIZES = {"b": 1, "h": 2, "": 4, "d": 4}


def _offset(code: ArmCode, operands: Sequence[str], drives_bus: bool) -> int:
    text, *shift = operands or ("#0",)
    value = code.read(text.removeprefix("-"))
    if drives_bus:
        code.put(BUS_B, value)
    if shift:
        value = code.shifted(value, shift[0])
    return code.subtract(ZERO, value) if text.startswith("-") else value


def _transfer(
    code: ArmCode,
    loads: bool,
    registers: Sequence[str],
    start: int,
    size: int,
    alignment: int,
    is_signed: bool = False,
) -> None:
    """Move consecutive words."""
    for index, text in enumerate(registers):
        if index:
            code.do(Micro.NEXT_WORD)
        address = code.add(start, constant(4 * index))
        if loads:
            code.write(text, code.load(address, size, alignment, is_signed), interworks=True)
        else:
            code.store(address, size, alignment, code.read(text))


def _single(code: ArmCode, loads: bool, is_signed: bool, width: str) -> None:
    operands = code.instruction.operands
    count = 2 if width == "d" else 1
    registers, place, after = operands[:count], operands[count], operands[count + 1 :]
    if not place.startswith("["):
        raise UnmodelledError
    base, *inside = split(place.strip("[]!"))
    if base == "pc" and width == "d" and code.counter % 4:
        raise UnmodelledError
    code.put(BUS_A, code.read(base, aligned=True))
    moved = code.add(BUS_A, _offset(code, after or inside, loads))
    size = _SIZES[width]
    alignment = size if code.needs_alignment or width == "d" or "pc" in registers else 1
    code.row = Row.BURST if width == "d" else Row.ACCESS
    _transfer(code, loads, registers, BUS_A if after else moved, size, alignment, is_signed)
    if after or place.endswith("!"):
        code.write(base, moved)


def _multiple(code: ArmCode, loads: bool, mode: str, base: str, listed: str) -> None:
    if not listed.endswith("}"):
        raise UnmodelledError
    registers = sorted(split(listed.strip("{}")), key=register)
    span = 4 * len(registers)
    code.put(BUS_A, code.read(base.rstrip("!")))
    first = constant({"": 0, "ia": 0, "ib": 4, "da": 4 - span, "db": -span}[mode])
    if loads:
        code.put(BUS_B, first)
    code.row = Row.STACK if base == "sp!" else Row.BURST
    _transfer(code, loads, registers, code.add(BUS_A, first), 4, 4)
    if base.endswith("!"):
        code.write(base[:-1], code.add(BUS_A, constant(-span if "d" in mode else span)))


def _table_branch(code: ArmCode, size: int) -> None:
    base, *index = split(code.instruction.operands[0].strip("[]"))
    address = code.add(code.put(BUS_A, code.read(base)), _offset(code, index, True))
    code.row = Row.BURST
    distance = code.left(code.load(address, size, 1), 1)
    code.do(Micro.JUMP, code.add(constant(code.counter | 1), distance))


def lift(code: ArmCode) -> bool:
    """False if the instruction is of another kind."""
    name, operands = code.instruction.name, code.instruction.operands
    if match := _SINGLE.fullmatch(name):
        _single(code, match[1] == "ldr", bool(match[2]), match[3])
    elif match := _MULTIPLE.fullmatch(name):
        _multiple(code, match[1] == "ldm", match[2], *operands)
    elif name in ("push", "pop"):
        _multiple(code, name == "pop", "ia" if name == "pop" else "db", "sp!", operands[0])
    elif name in ("tbb", "tbh"):
        _table_branch(code, _SIZES[name[2]])
    else:
        return False
    return True
