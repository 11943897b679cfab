"""The RV32 extensions that Unicorn 2 lacks: Zba, Zbb, Zbs, Zbkb, Zcb, Zcmp and the Ascon rounds.

Unicorn traps on such an instruction if it has 32 bits, and steps over it if it has 16. A rare one
is computed here each time. A common one is replaced by a jump to a stub of base instructions, which
parks its temporary in a floating-point register so that no memory access or register change shows.
"""

import struct
from collections.abc import Callable
from typing import Any, Protocol

from unicorn import riscv_const

from mascon.emulator.ascon_round import round_results
from mascon.isa.rv32 import decode_rv32, rv32_size, undecoded_extension
from mascon.isa.rv32_operations import Form, Rv32Operation

STUB_BYTES = 256 << 10
_WORD = 0xFFFF_FFFF
_JUMP_RANGE = 1 << 20
_FLOATING_POINT_ON = 0x6000
_C_EBREAK = 0x9002
_FMV_TO_F0, _FMV_FROM_F0 = 0xF000_0053, 0xE000_0053
_WITHOUT_INVERSION = {"andn": "and", "orn": "or", "xnor": "xor"}


class DataPort(Protocol):
    """Accesses that are checked and reported like the core's own."""

    def load(self, address: int, size: int) -> int: ...
    def store(self, address: int, size: int, value: int) -> None: ...


def _signed(value: int, bits: int = 32) -> int:
    sign = 1 << (bits - 1)
    return (value & (sign - 1)) - (value & sign)


def _rotate_right(value: int, amount: int) -> int:
    return (value << 32 | value) >> (amount & 31)


def _permuted(value: int, source: Callable[[int], int]) -> int:
    return sum((value >> source(bit) & 1) << bit for bit in range(32))


_MEANING: dict[str, Callable[[int, int], int]] = {
    # Zcb and Zcmp stand for these four of the base.
    "add": lambda a, b: a + b,
    "and": lambda a, b: a & b,
    "xor": lambda a, b: a ^ b,
    "mul": lambda a, b: a * b,
    "andn": lambda a, b: a & ~b,
    "orn": lambda a, b: a | ~b,
    "xnor": lambda a, b: ~(a ^ b),
    "min": lambda a, b: min(a, b, key=_signed),
    "minu": min,
    "max": lambda a, b: max(a, b, key=_signed),
    "maxu": max,
    "rol": lambda a, b: _rotate_right(a, -b),
    "ror": _rotate_right,
    "clz": lambda a, _: 32 - a.bit_length(),
    "ctz": lambda a, _: (a & -a).bit_length() - 1 if a else 32,
    "cpop": lambda a, _: a.bit_count(),
    "sext.b": lambda a, _: _signed(a, 8),
    "sext.h": lambda a, _: _signed(a, 16),
    "zext.h": lambda a, _: a & 0xFFFF,
    "orc.b": lambda a, _: sum(0xFF << at for at in range(0, 32, 8) if a >> at & 0xFF),
    "rev8": lambda a, _: int.from_bytes(a.to_bytes(4, "little"), "big"),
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


def _in_base_instructions(operation: Rv32Operation) -> list[int] | None:
    """The words of its stub, if it is common enough to have one."""
    name, rd, rs1, rs2 = operation.name, operation.rd, operation.rs1, operation.rs2
    spare = min({1, 2, 3, 4}.difference(operation.registers))
    if name == "rori":
        body = [
            Rv32Operation("srli", spare, rs1, immediate=operation.immediate),
            Rv32Operation("slli", rd, rs1, immediate=-operation.immediate & 31),
            Rv32Operation("or", rd, rd, spare),
        ]
    elif name in ("ror", "rol"):
        along, back = ("srl", "sll") if name == "ror" else ("sll", "srl")
        body = [
            Rv32Operation("sub", spare, 0, rs2),
            Rv32Operation(back, spare, rs1, spare),
            Rv32Operation(along, rd, rs1, rs2),
            Rv32Operation("or", rd, rd, spare),
        ]
    elif name in _WITHOUT_INVERSION:
        body = [
            Rv32Operation("xori", spare, rs2, immediate=-1),
            Rv32Operation(_WITHOUT_INVERSION[name], rd, rs1, spare),
        ]
    else:
        return None
    return [_FMV_TO_F0 | spare << 15, *(each.word for each in body), _FMV_FROM_F0 | spare << 7]


def _jump(distance: int) -> int:
    return Rv32Operation("jal", 0, immediate=distance).word


def can_use_stubs(features: frozenset[str]) -> bool:
    """Stubs need the floating-point unit on. Zcmp needs it off: Unicorn takes Zcmp's instructions
    for floating-point stores, and steps over them only then."""
    return not features.isdisjoint({"zbb", "zbkb"}) and "zcmp" not in features


def is_stepped_over(word: int, features: frozenset[str]) -> bool:
    """Whether Unicorn would take this for a 16-bit instruction that does nothing."""
    if rv32_size(word) == 4:
        return False
    if instruction := decode_rv32(word, features):
        return instruction.compression != "zca"
    return word != _C_EBREAK and undecoded_extension(word) is None


class Rv32Extensions:
    """`stubs` is executable memory near the code, or empty."""

    def __init__(self, cpu: Any, bus: DataPort, features: frozenset[str], stubs: range) -> None:
        self._cpu = cpu
        self._bus = bus
        self._features = features
        self._free = stubs
        if stubs:
            cpu.reg_write(riscv_const.UC_RISCV_REG_MSTATUS, _FLOATING_POINT_ON)

    def execute(self, address: int, word: int) -> bool:
        """Carry out the instruction at `address`. False if the core lacks it too."""
        instruction = decode_rv32(word, self._features)
        if instruction is None or instruction.lacking(self._features):
            return False
        # After a trap, Unicorn must be told where to go on.
        following = address + 4 if instruction.size == 4 else None
        for operation in instruction.operations:
            if operation.form is Form.JUMP_REGISTER:
                following = self._read(operation.rs1) & ~1
            elif not self._carry_out(operation):
                return False
        if words := _in_base_instructions(instruction.operations[0]):
            self._install(address, words)
        if following is not None:
            self._cpu.reg_write(riscv_const.UC_RISCV_REG_PC, following)
        return True

    def _carry_out(self, operation: Rv32Operation) -> bool:
        first = self._read(operation.rs1)
        if operation.form is Form.ASCON:
            for number, value in round_results(operation, self._read).items():
                self._write(number, value)
        elif operation.form is Form.LOAD:
            size = operation.access_bytes
            value = self._bus.load(first + operation.immediate & _WORD, size)
            self._write(operation.rd, _signed(value, 8 * size) if operation.extends_sign else value)
        elif operation.form is Form.STORE:
            address = first + operation.immediate & _WORD
            self._bus.store(address, operation.access_bytes, self._read(operation.rs2))
        elif operation.function in _MEANING:
            second = operation.immediate if operation.rs2 is None else self._read(operation.rs2)
            self._write(operation.rd, _MEANING[operation.function](first, second))
        else:
            return False
        return True

    def _read(self, number: int | None) -> int:
        return int(self._cpu.reg_read(riscv_const.UC_RISCV_REG_X0 + number)) if number else 0

    def _write(self, number: int | None, value: int) -> None:
        if number:
            self._cpu.reg_write(riscv_const.UC_RISCV_REG_X0 + number, value & _WORD)

    def _install(self, address: int, words: list[int]) -> None:
        start = self._free.start
        last = start + 4 * len(words)
        if last + 4 > self._free.stop or abs(last - address) + 64 >= _JUMP_RANGE:
            return
        code = struct.pack(f"<{len(words) + 1}I", *words, _jump(address + 4 - last))
        self._cpu.mem_write(start, code)
        self._cpu.mem_write(address, struct.pack("<I", _jump(start - address)))
        self._cpu.ctl_remove_cache(address, address + 4)
        self._free = range(last + 4, self._free.stop)
