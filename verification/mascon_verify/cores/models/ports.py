"""Which registers an instruction's bits put on the read ports, whatever the instruction means."""

from collections.abc import Iterable
from typing import NamedTuple

from mascon.isa.bit_patterns import bits
from mascon.isa.rv32 import decode_rv32, rv32_size
from mascon.isa.rv32_operations import Form
from mascon_verify.cores.models.micro import FPU, MicroOp

_SP = 2
_ARM_PC = 15


class PortSelection(NamedTuple):
    """As in engine/machine/ports.h. A set of registers has a bit for each."""

    reads: tuple[int, ...]
    glitches: tuple[int, ...]
    operands: int
    is_load: bool
    size: int


def _set_of(registers: Iterable[int | None]) -> int:
    return sum({1 << register for register in registers if register is not None})


def _predecoded(half: int) -> tuple[int, int]:
    """Hazard3 addresses its ports before it has expanded a 16-bit instruction."""
    quadrant, wide, narrow = half & 3, bits(half, 11, 7), 8 + bits(half, 9, 7)
    if quadrant == 0:
        first = narrow if bits(half, 15, 14) else _SP
    elif quadrant == 1:
        first = narrow if bits(half, 15, 15) else wide
    else:
        first = _SP if bits(half, 14, 13) else wide
    return first, bits(half, 6, 2) if quadrant == 2 else 8 + bits(half, 4, 2)


def rv32_selection(features: frozenset[str], fetched: int) -> PortSelection:
    """Ibex and cv32e40p go by the fields of the 32-bit instruction that a 16-bit one stands for."""
    size, instruction = rv32_size(fetched), decode_rv32(fetched, features)
    operations = instruction.operations if instruction else ()
    if instruction and instruction.compression == "zcmp":
        # Hazard3 steps through the list, and reads each register even where it only loads it.
        fields = [
            (step.rs1, step.rd if step.form is Form.LOAD else step.rs2) for step in operations
        ]
    else:
        words = [fetched] if size == 4 else [step.word for step in operations]
        fields = [(bits(word, 19, 15), bits(word, 24, 20)) for word in words]
        if size == 2:
            fields.append(_predecoded(fetched))
    first, second = (_set_of(port) for port in zip(*fields, strict=True))
    operands = _set_of(register for step in operations for register in (step.rs1, step.rs2))
    is_load = any(step.form is Form.LOAD for step in operations)
    return PortSelection((first, second, 0), (0, 0, 0), operands, is_load, size)


# The bits of a 16-bit Thumb instruction that give a port's register, from the top one down.
_LOW, _MIDDLE, _THIRD, _TOP = (2, 1, 0), (5, 4, 3), (8, 7, 6), (10, 9, 8)
_ANY_FIRST, _ANY_SECOND = (7, 2, 1, 0), (6, 5, 4, 3)
# By the bits that a format starts with. The first that fits counts, and the others read nothing.
_THUMB_FIELDS: dict[tuple[str, ...], tuple[tuple[int, ...], ...]] = {
    ("000110",): (_LOW, _THIRD, _MIDDLE),  # adds and subs on three registers
    ("0101",): (_LOW, _MIDDLE, _THIRD),  # an access with a register as its offset
    ("000", "010000", "011", "1000", "10110010", "10111010"): (_LOW, _MIDDLE, ()),
    ("01000111",): (_ANY_SECOND, (), ()),  # bx, blx
    ("010001",): (_ANY_FIRST, _ANY_SECOND, ()),
    ("001", "01001", "10011", "1010", "101100000"): (_TOP, (), ()),
    ("10010", "1100"): ((), (), _TOP),  # str through sp, ldm, stm
}


def _named_by(field: tuple[int, ...], half: int) -> int:
    register = sum((half >> bit & 1) << place for place, bit in enumerate(reversed(field)))
    return 1 << register if field and register != _ARM_PC else 0


def arm_selection(size: int, fetched: int, operations: Iterable[MicroOp]) -> PortSelection:
    """After a 16-bit instruction, the decoder first reads the next halfword in the same format."""
    if size != 2:
        slots = (slot for _, target, sources, _ in operations for slot in (target, *sources))
        named = _set_of(slot for slot in slots if 0 <= slot < FPU)
        return PortSelection((named, named, named), (0, 0, 0), named, False, size)
    half, following = fetched & 0xFFFF, fetched >> 16
    formats = (
        found for starts, found in _THUMB_FIELDS.items() if f"{half:016b}".startswith(starts)
    )
    fields = next(formats, ((), (), ()))
    reads = tuple(_named_by(field, half) for field in fields)
    return PortSelection(
        reads, tuple(_named_by(field, following) for field in fields), 0, False, size
    )
