"""Zbb on a Unicorn that lacks it.

A Zbb instruction traps. A rare one is computed here each time. A common one is replaced by a jump
to a stub of base instructions, which parks its temporary in a floating-point register so that no
memory access or register change shows.
"""

import struct
from typing import Any

from unicorn import riscv_const

from mascon.zbb import ZbbInstruction, decode_zbb

STUB_BYTES = 256 << 10
_JUMP_RANGE = 1 << 20
_FLOATING_POINT_ON = 0x6000
_SUB, _SLL, _XOR, _SRL, _OR, _AND = (0x20, 0), (0, 1), (0, 4), (0, 5), (0, 6), (0, 7)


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
    def __init__(self, cpu: Any, address: int) -> None:
        self._cpu = cpu
        self._next = address
        self.region = range(address, address + STUB_BYTES)
        cpu.reg_write(riscv_const.UC_RISCV_REG_MSTATUS, _FLOATING_POINT_ON)

    def execute(self, address: int) -> bool:
        """Carry out the instruction that trapped at `address`, if it belongs to Zbb."""
        zbb = decode_zbb(int.from_bytes(self._cpu.mem_read(address, 4), "little"))
        if zbb is None:
            return False
        if zbb.rd:
            first = riscv_const.UC_RISCV_REG_X0
            self._cpu.reg_write(
                first + zbb.rd, zbb.result(lambda number: self._cpu.reg_read(first + number))
            )
        if words := _expand(zbb):
            self._install(address, words)
        self._cpu.reg_write(riscv_const.UC_RISCV_REG_PC, address + 4)
        return True

    def _install(self, address: int, words: list[int]) -> None:
        back = self._next + 4 * len(words)
        if back + 4 > self.region.stop or abs(back - address) + 64 >= _JUMP_RANGE:
            return
        code = struct.pack(f"<{len(words) + 1}I", *words, _jump(address + 4 - back))
        self._cpu.mem_write(self._next, code)
        self._cpu.mem_write(address, struct.pack("<I", _jump(self._next - address)))
        self._cpu.ctl_remove_cache(address, address + 4)
        self._next = back + 4
