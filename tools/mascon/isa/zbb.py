"""RISC-V's Zbb instructions, which neither Capstone 5 nor Unicorn 2 knows."""

from collections.abc import Callable
from dataclasses import dataclass

_WORD = 0xFFFFFFFF
_OP, _OP_IMM = 0x33, 0x13

# Keyed by (funct7, funct3).
_BINARY = {
    (0x20, 7): "andn",
    (0x20, 6): "orn",
    (0x20, 4): "xnor",
    (0x05, 4): "min",
    (0x05, 5): "minu",
    (0x05, 6): "max",
    (0x05, 7): "maxu",
    (0x30, 1): "rol",
    (0x30, 5): "ror",
}
# Keyed by (opcode, bits 31 to 20, funct3).
_UNARY = {
    (_OP_IMM, 0x600, 1): "clz",
    (_OP_IMM, 0x601, 1): "ctz",
    (_OP_IMM, 0x602, 1): "cpop",
    (_OP_IMM, 0x604, 1): "sext.b",
    (_OP_IMM, 0x605, 1): "sext.h",
    (_OP_IMM, 0x287, 5): "orc.b",
    (_OP_IMM, 0x698, 5): "rev8",
    (_OP, 0x080, 4): "zext.h",
}


def _signed(value: int, bits: int = 32) -> int:
    sign = 1 << (bits - 1)
    return (value & (sign - 1)) - (value & sign)


def _rotate_right(value: int, amount: int) -> int:
    return (value << 32 | value) >> (amount & 31)


_MEANING: dict[str, Callable[[int, int], int]] = {
    "andn": lambda a, b: a & ~b,
    "orn": lambda a, b: a | ~b,
    "xnor": lambda a, b: ~(a ^ b),
    "min": lambda a, b: min(a, b, key=_signed),
    "minu": min,
    "max": lambda a, b: max(a, b, key=_signed),
    "maxu": max,
    "rol": lambda a, b: _rotate_right(a, -b),
    "ror": _rotate_right,
    "rori": _rotate_right,
    "clz": lambda a, _: 32 - a.bit_length(),
    "ctz": lambda a, _: (a & -a).bit_length() - 1 if a else 32,
    "cpop": lambda a, _: a.bit_count(),
    "sext.b": lambda a, _: _signed(a, 8),
    "sext.h": lambda a, _: _signed(a, 16),
    "zext.h": lambda a, _: a & 0xFFFF,
    "orc.b": lambda a, _: sum(0xFF << at for at in range(0, 32, 8) if a >> at & 0xFF),
    "rev8": lambda a, _: int.from_bytes(a.to_bytes(4, "little"), "big"),
}


@dataclass(frozen=True)
class ZbbInstruction:
    """`rs2` is None where there is no second register; `amount` is the rotation of `rori`."""

    mnemonic: str
    rd: int
    rs1: int
    rs2: int | None = None
    amount: int = 0

    def result(self, read_register: Callable[[int], int]) -> int:
        second = self.amount if self.rs2 is None else read_register(self.rs2)
        return _MEANING[self.mnemonic](read_register(self.rs1), second) & _WORD


def decode_zbb(word: int) -> ZbbInstruction | None:
    opcode, funct3, funct7 = word & 0x7F, word >> 12 & 7, word >> 25
    rd, rs1, rs2 = word >> 7 & 31, word >> 15 & 31, word >> 20 & 31
    if opcode == _OP and (name := _BINARY.get((funct7, funct3))):
        return ZbbInstruction(name, rd, rs1, rs2)
    if (opcode, funct7, funct3) == (_OP_IMM, 0x30, 5):
        return ZbbInstruction("rori", rd, rs1, amount=rs2)
    if name := _UNARY.get((opcode, word >> 20, funct3)):
        return ZbbInstruction(name, rd, rs1)
    return None
