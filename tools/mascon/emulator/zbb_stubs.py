"""Zbb, Zba, Zbs and Zbkb on a Unicorn that lacks them.

Such an instruction traps. A rare one is computed here each time. A common one is replaced by a
jump to a stub of base instructions, which parks its temporary in a floating-point register so that
no memory access or register change shows.
"""

import struct
from collections.abc import Callable
from typing import Any

from unicorn import riscv_const

from mascon.isa.bitmanip import decode_bitmanip
from mascon.isa.zbb import ZbbInstruction, decode_zbb

EXTENSIONS = frozenset({"zba", "zbb", "zbs", "zbkb"})
STUB_BYTES = 256 << 10
_JUMP_RANGE = 1 << 20
_FLOATING_POINT_ON = 0x6000
_SUB, _SLL, _XOR, _SRL, _OR, _AND = (0x20, 0), (0, 1), (0, 4), (0, 5), (0, 6), (0, 7)
_ALSO_IN_ZBKB = ("andn", "orn", "xnor", "rol", "ror", "rori", "rev8", "zext.h")


def _permuted(value: int, source: Callable[[int], int]) -> int:
    return sum((value >> source(bit) & 1) << bit for bit in range(32))


_MEANING: dict[str, Callable[[int, int], int]] = {
    "sh1add": lambda a, b: (a << 1) + b,
    "sh2add": lambda a, b: (a << 2) + b,
    "sh3add": lambda a, b: (a << 3) + b,
    "bset": lambda a, b: a | 1 << b % 32,
    "bclr": lambda a, b: a & ~(1 << b % 32),
    "binv": lambda a, b: a ^ 1 << b % 32,
    "bext": lambda a, b: a >> b % 32 & 1,
    "pack": lambda a, b: a & 0xFFFF | b << 16,
    "packh": lambda a, b: a & 0xFF | (b & 0xFF) << 8,
    "brev8": lambda a, _: _permuted(a, lambda bit: bit ^ 7),
    "zip": lambda a, _: _permuted(a, lambda bit: bit // 2 + bit % 2 * 16),
    "unzip": lambda a, _: _permuted(a, lambda bit: bit % 16 * 2 + bit // 16),
}


def _register_op(operation: tuple[int, int], rd: int, rs1: int, rs2: int) -> int:
    return operation[0] << 25 | rs2 << 20 | rs1 << 15 | operation[1] << 12 | rd << 7 | 0x33


def _immediate_op(operation: tuple[int, int], rd: int, rs1: int, value: int) -> int:
    return (value & 0xFFF) << 20 | rs1 << 15 | operation[1] << 12 | rd << 7 | 0x13


def _jump(distance: int) -> int:
    return (
        (distance >> 20 & 1) << 31
        | (distance >> 1 & 0x3FF) << 21
        | (distance >> 11 & 1) << 20
        | distance & 0xFF000
        | 0x6F
    )


def _expand(zbb: ZbbInstruction) -> list[int] | None:
    rd, rs1, rs2 = zbb.rd, zbb.rs1, zbb.rs2 or 0
    spare = min({1, 2, 3, 4} - {rd, rs1, rs2})
    if zbb.mnemonic == "rori":
        body = [
            _immediate_op(_SRL, spare, rs1, zbb.amount),
            _immediate_op(_SLL, rd, rs1, -zbb.amount & 31),
            _register_op(_OR, rd, rd, spare),
        ]
    elif zbb.mnemonic in ("ror", "rol"):
        along, back = (_SRL, _SLL) if zbb.mnemonic == "ror" else (_SLL, _SRL)
        body = [
            _register_op(_SUB, spare, 0, rs2),
            _register_op(back, spare, rs1, spare),
            _register_op(along, rd, rs1, rs2),
            _register_op(_OR, rd, rd, spare),
        ]
    elif operation := {"andn": _AND, "orn": _OR, "xnor": _XOR}.get(zbb.mnemonic):
        body = [_immediate_op(_XOR, spare, rs2, -1), _register_op(operation, rd, rs1, spare)]
    else:
        return None
    park, restore = 0xF0000053 | spare << 15, 0xE0000053 | spare << 7  # fmv.w.x, fmv.x.w with f0
    return [park, *body, restore]


class ZbbStubs:
    def __init__(self, cpu: Any, address: int, extensions: frozenset[str]) -> None:
        self._cpu = cpu
        self._extensions = extensions
        self._next = address
        self.region = range(address, address + STUB_BYTES)
        cpu.reg_write(riscv_const.UC_RISCV_REG_MSTATUS, _FLOATING_POINT_ON)

    def execute(self, address: int) -> bool:
        """Carry out the instruction that trapped at `address`, if the core has it."""
        word = int.from_bytes(self._cpu.mem_read(address, 4), "little")
        if (zbb := decode_zbb(word)) and self._has(zbb):
            rd, result = zbb.rd, zbb.result(self._read)
            if words := _expand(zbb):
                self._install(address, words)
        elif (other := decode_bitmanip(word)) and other.extension in self._extensions:
            second = other.amount or 0 if other.rs2 is None else self._read(other.rs2)
            meaning = _MEANING[other.mnemonic.removesuffix("i")]
            rd, result = other.rd, meaning(self._read(other.rs1), second) & 0xFFFF_FFFF
        else:
            return False
        if rd:
            self._cpu.reg_write(riscv_const.UC_RISCV_REG_X0 + rd, result)
        self._cpu.reg_write(riscv_const.UC_RISCV_REG_PC, address + 4)
        return True

    def _has(self, zbb: ZbbInstruction) -> bool:
        is_shared = zbb.mnemonic in _ALSO_IN_ZBKB
        return "zbb" in self._extensions or (is_shared and "zbkb" in self._extensions)

    def _read(self, number: int) -> int:
        return int(self._cpu.reg_read(riscv_const.UC_RISCV_REG_X0 + number))

    def _install(self, address: int, words: list[int]) -> None:
        back = self._next + 4 * len(words)
        if back + 4 > self.region.stop or abs(back - address) + 64 >= _JUMP_RANGE:
            return
        code = struct.pack(f"<{len(words) + 1}I", *words, _jump(address + 4 - back))
        self._cpu.mem_write(self._next, code)
        self._cpu.mem_write(address, struct.pack("<I", _jump(self._next - address)))
        self._cpu.ctl_remove_cache(address, address + 4)
        self._next = back + 4
