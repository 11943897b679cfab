"""RISC-V's 16-bit instructions (Zca, Zcb and Zcmp), as the 32-bit ones that they stand for."""

from typing import NamedTuple

from mascon.isa.bit_patterns import bits
from mascon.isa.rv32_operations import Rv32Operation, gather

_ZERO, _RA, _SP, _A0, _A1 = 0, 1, 2, 10, 11
_SAVED = (8, 9, *range(18, 28))  # s0 to s11
_STACK_ALIGNMENT = 16

_SMALL = ((12, 1, 5), (2, 5, 0))
_WORD_OFFSET = ((10, 3, 3), (6, 1, 2), (5, 1, 6))
_BYTE_OFFSET = ((6, 1, 0), (5, 1, 1))
_STACK_ADDRESS = ((11, 2, 4), (7, 4, 6), (6, 1, 2), (5, 1, 3))
_STACK_STEP = ((12, 1, 9), (6, 1, 4), (5, 1, 6), (3, 2, 7), (2, 1, 5))
_STACK_LOAD = ((12, 1, 5), (4, 3, 2), (2, 2, 6))
_STACK_STORE = ((9, 4, 2), (7, 2, 6))
_BRANCH = ((12, 1, 8), (10, 2, 3), (5, 2, 6), (3, 2, 1), (2, 1, 5))
_JUMP = (
    *((12, 1, 11), (11, 1, 4), (9, 2, 8), (8, 1, 10)),
    *((7, 1, 6), (6, 1, 7), (3, 3, 1), (2, 1, 5)),
)


class Expansion(NamedTuple):
    mnemonic: str
    extension: str
    operations: tuple[Rv32Operation, ...]


def _zca(mnemonic: str, operation: Rv32Operation) -> Expansion:
    return Expansion(f"c.{mnemonic}", "zca", (operation,))


def _zcb(mnemonic: str, operation: Rv32Operation) -> Expansion:
    return Expansion(f"c.{mnemonic}", "zcb", (operation,))


def _short_registers(half: int) -> tuple[int, int]:
    """The three-bit fields at bits 7 and 2, which name x8 to x15."""
    return 8 + bits(half, 9, 7), 8 + bits(half, 4, 2)


def _quadrant_0(half: int) -> Expansion | None:
    base, data = _short_registers(half)
    match bits(half, 15, 13):
        case 0 if offset := gather(half, _STACK_ADDRESS):
            return _zca("addi4spn", Rv32Operation("addi", data, _SP, immediate=offset))
        case 2:
            return _zca("lw", Rv32Operation("lw", data, base, immediate=gather(half, _WORD_OFFSET)))
        case 4:
            return _narrow_access(half, base, data)
        case 6:
            return _zca("sw", Rv32Operation("sw", None, base, data, gather(half, _WORD_OFFSET)))
    return None


def _narrow_access(half: int, base: int, data: int) -> Expansion | None:
    offset = gather(half, _BYTE_OFFSET)
    match bits(half, 12, 10):
        case 0:
            return _zcb("lbu", Rv32Operation("lbu", data, base, immediate=offset))
        case 1:
            # A halfword's offset is even, and its lowest bit asks for the sign instead.
            name = "lh" if offset & 1 else "lhu"
            return _zcb(name, Rv32Operation(name, data, base, immediate=offset & 2))
        case 2:
            return _zcb("sb", Rv32Operation("sb", None, base, data, offset))
        case 3 if not offset & 1:
            return _zcb("sh", Rv32Operation("sh", None, base, data, offset))
    return None


def _quadrant_1(half: int) -> Expansion | None:
    rd, small = bits(half, 11, 7), gather(half, _SMALL, 5)
    match bits(half, 15, 13):
        case 0:
            return _zca("addi", Rv32Operation("addi", rd, rd, immediate=small))
        case 1:
            return _zca("jal", Rv32Operation("jal", _RA, immediate=gather(half, _JUMP, 11)))
        case 2:
            return _zca("li", Rv32Operation("addi", rd, _ZERO, immediate=small))
        case 3 if small and rd == _SP:
            step = gather(half, _STACK_STEP, 9)
            return _zca("addi16sp", Rv32Operation("addi", _SP, _SP, immediate=step))
        case 3 if small:
            return _zca("lui", Rv32Operation("lui", rd, immediate=small << 12 & 0xFFFF_FFFF))
        case 4:
            return _arithmetic(half, small)
        case 5:
            return _zca("j", Rv32Operation("jal", _ZERO, immediate=gather(half, _JUMP, 11)))
        case 6 | 7 as funct3:
            name = "beq" if funct3 == 6 else "bne"
            tested, distance = _short_registers(half)[0], gather(half, _BRANCH, 8)
            return _zca(f"{name}z", Rv32Operation(name, None, tested, _ZERO, distance))
    return None


def _arithmetic(half: int, small: int) -> Expansion | None:
    rd, rs2 = _short_registers(half)
    match bits(half, 12, 10), bits(half, 6, 5):
        case 0b000, _:
            return _zca("srli", Rv32Operation("srli", rd, rd, immediate=small))
        case 0b001, _:
            return _zca("srai", Rv32Operation("srai", rd, rd, immediate=small))
        case 0b010 | 0b110, _:
            return _zca("andi", Rv32Operation("andi", rd, rd, immediate=small))
        case 0b011, which:
            name = ("sub", "xor", "or", "and")[which]
            return _zca(name, Rv32Operation(name, rd, rd, rs2))
        case 0b111, 2:
            return _zcb("mul", Rv32Operation("mul", rd, rd, rs2))
        case 0b111, 3:
            return _unary(bits(half, 4, 2), rd)
    return None


def _unary(which: int, rd: int) -> Expansion | None:
    match which:
        case 0:
            return _zcb("zext.b", Rv32Operation("andi", rd, rd, immediate=0xFF))
        case 1 | 2 | 3:
            name = ("sext.b", "zext.h", "sext.h")[which - 1]
            return _zcb(name, Rv32Operation(name, rd, rd))
        case 5:
            return _zcb("not", Rv32Operation("xori", rd, rd, immediate=-1))
    return None


def _quadrant_2(half: int) -> Expansion | None:
    rd, rs2 = bits(half, 11, 7), bits(half, 6, 2)
    match bits(half, 15, 13), bits(half, 12, 12):
        case 0, 0:
            return _zca("slli", Rv32Operation("slli", rd, rd, immediate=rs2))
        case 2, _ if rd:
            return _zca("lwsp", Rv32Operation("lw", rd, _SP, immediate=gather(half, _STACK_LOAD)))
        case 4, 0 if rs2:
            return _zca("mv", Rv32Operation("add", rd, _ZERO, rs2))
        case 4, 0 if rd:
            return _zca("jr", Rv32Operation("jalr", _ZERO, rd))
        case 4, 1 if rs2:
            return _zca("add", Rv32Operation("add", rd, rd, rs2))
        case 4, 1 if rd:
            return _zca("jalr", Rv32Operation("jalr", _RA, rd))
        case 5, 0 if bits(half, 11, 10) == 3:
            return _move_pair(half)
        case 5, 1:
            return _push_or_pop(half)
        case 6, _:
            return _zca("swsp", Rv32Operation("sw", None, _SP, rs2, gather(half, _STACK_STORE)))
    return None


def _move_pair(half: int) -> Expansion | None:
    first, second = _SAVED[bits(half, 9, 7)], _SAVED[bits(half, 4, 2)]
    match bits(half, 6, 5):
        case 1 if first != second:
            mnemonic, moves = "cm.mvsa01", ((first, _A0), (second, _A1))
        case 3:
            mnemonic, moves = "cm.mva01s", ((_A0, first), (_A1, second))
        case _:
            return None
    return Expansion(mnemonic, "zcmp", tuple(Rv32Operation("addi", *move) for move in moves))


def _push_or_pop(half: int) -> Expansion | None:
    """The specification leaves the order of the accesses to the core. This is the order of
    Hazard3, the RP2350's core: from the lowest address up."""
    names = {0b1000: "cm.push", 0b1010: "cm.pop", 0b1100: "cm.popretz", 0b1110: "cm.popret"}
    mnemonic, list_code = names.get(bits(half, 11, 8)), bits(half, 7, 4)
    if mnemonic is None or list_code < 4:
        return None
    # No list ends at s10, so the last code stands for two more registers than the one before.
    listed = (_RA, *_SAVED) if list_code == 15 else (_RA, *_SAVED[: list_code - 4])
    saved_bytes = 4 * len(listed)
    frame = saved_bytes + -saved_bytes % _STACK_ALIGNMENT + _STACK_ALIGNMENT * bits(half, 3, 2)
    slots = list(zip(listed, range(-saved_bytes, 0, 4), strict=True))
    if mnemonic == "cm.push":
        operations = [Rv32Operation("sw", None, _SP, register, at) for register, at in slots]
        operations.append(Rv32Operation("addi", _SP, _SP, immediate=-frame))
        return Expansion(mnemonic, "zcmp", tuple(operations))
    operations = [Rv32Operation("lw", register, _SP, None, frame + at) for register, at in slots]
    if mnemonic == "cm.popretz":
        operations.append(Rv32Operation("addi", _A0, _ZERO))
    operations.append(Rv32Operation("addi", _SP, _SP, immediate=frame))
    if mnemonic != "cm.pop":
        operations.append(Rv32Operation("jalr", _ZERO, _RA))
    return Expansion(mnemonic, "zcmp", tuple(operations))


def expand(half: int) -> Expansion | None:
    """None for a reserved encoding, for `c.ebreak`, and for a floating-point load or store."""
    return (_quadrant_0, _quadrant_1, _quadrant_2)[half & 3](half)
