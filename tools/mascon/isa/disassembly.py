"""Machine code to instructions, for ARM, Thumb and RV32."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

import capstone

from mascon.isa.armv81m_text import describe_armv81m
from mascon.isa.rv32 import Rv32Instruction, decode_rv32, rv32_size
from mascon.isa.rv32_operations import ENCODINGS, Form

Isa = Literal["arm", "thumb", "rv32"]

ARM_REGISTERS = (*(f"r{number}" for number in range(13)), "sp", "lr", "pc")
RV32_REGISTERS = (
    *("zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1"),
    *(f"a{number}" for number in range(8)),
    *(f"s{number}" for number in range(2, 12)),
    *(f"t{number}" for number in range(3, 7)),
)
_KNOWN_TO_CAPSTONE = {"zca", "m", "zmmul"}
_FIRST_WIDE_THUMB = 0xE800


@dataclass(frozen=True)
class Instruction:
    """On ARM, `detail` is Capstone's decoding or an `Armv81Instruction`; arm_syntax.py reads it.
    On RV32 it is an `Rv32Instruction`, or None for one that can only be spelt."""

    address: int
    code: bytes
    mnemonic: str
    operands: str
    detail: Any = field(compare=False, repr=False)

    @property
    def size(self) -> int:
        return len(self.code)

    @property
    def text(self) -> str:
        return f"{self.mnemonic} {self.operands}".strip()


@cache
def _decoder(isa: Isa) -> Any:
    if isa == "rv32":
        decoder = capstone.Cs(
            capstone.CS_ARCH_RISCV, capstone.CS_MODE_RISCV32 | capstone.CS_MODE_RISCVC
        )
    else:
        thumb = capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS
        decoder = capstone.Cs(
            capstone.CS_ARCH_ARM, thumb if isa == "thumb" else capstone.CS_MODE_ARM
        )
        decoder.syntax = capstone.CS_OPT_SYNTAX_NOREGNAME
    decoder.detail = True
    return decoder


def size_of(isa: Isa, first_halfword: int) -> int:
    """Of the instruction that starts so, whether or not any decoder knows it."""
    if isa == "rv32":
        return rv32_size(first_halfword)
    return 2 if isa == "thumb" and first_halfword < _FIRST_WIDE_THUMB else 4


def _names(*numbers: int | None) -> str:
    return ", ".join(RV32_REGISTERS[number] for number in numbers if number is not None)


def _zcmp_operands(instruction: Rv32Instruction) -> str:
    operations = instruction.operations
    if instruction.mnemonic == "cm.mvsa01":
        return _names(*(move.rd for move in operations))
    if instruction.mnemonic == "cm.mva01s":
        return _names(*(move.rs1 for move in operations))
    accesses = sum(1 for operation in operations if operation.form in (Form.LOAD, Form.STORE))
    listed = {1: "ra", 2: "ra, s0"}.get(accesses, f"ra, s0-s{accesses - 2}")
    adjustment = [operation for operation in operations if operation.name == "addi"][-1]
    return f"{{{listed}}}, {adjustment.immediate}"


def _rv32_operands(instruction: Rv32Instruction) -> str:
    """As an assembler takes them, for the instructions that Capstone 5 cannot spell."""
    first = instruction.operations[0]
    if instruction.compression == "zcmp":
        return _zcmp_operands(instruction)
    if first.form is Form.ASCON:
        return f"{first.immediate:#x}"
    if first.form in (Form.LOAD, Form.STORE):
        data = first.rd if first.form is Form.LOAD else first.rs2
        return f"{_names(data)}, {first.immediate}({_names(first.rs1)})"
    if instruction.compression == "zcb":
        return _names(first.rd, first.rs2)
    if first.form in (Form.IMMEDIATE, Form.AMOUNT, Form.UPPER):
        return f"{_names(*first.registers)}, {first.immediate}"
    return _names(*first.registers)


def _capstone_can_spell(found: Rv32Instruction) -> bool:
    if found.compression:
        return found.compression in _KNOWN_TO_CAPSTONE
    return _KNOWN_TO_CAPSTONE.issuperset(ENCODINGS[found.mnemonic].extensions)


def _decode_rv32(code: bytes, address: int, features: frozenset[str]) -> Instruction | None:
    word = int.from_bytes(code[:4], "little")
    if len(code) < rv32_size(word):
        return None
    found = decode_rv32(word, features)
    if found is None or _capstone_can_spell(found):
        for spelt in _decoder("rv32").disasm(code[:4], address, 1):
            return Instruction(address, bytes(spelt.bytes), spelt.mnemonic, spelt.op_str, found)
    if found is None:
        return None
    return Instruction(address, code[: found.size], found.mnemonic, _rv32_operands(found), found)


def decode(
    isa: Isa, code: bytes, address: int, features: frozenset[str] = frozenset()
) -> Instruction | None:
    """The first instruction of `code`. In a Thumb IT block it appears without its condition."""
    if isa == "rv32":
        return _decode_rv32(code, address, features)
    if isa == "thumb" and (recent := describe_armv81m(code, address)):
        mnemonic, _, rest = recent.text.partition(" ")
        return Instruction(address, code[:4], mnemonic, rest, recent)
    for found in _decoder(isa).disasm(code[:4], address, 1):
        return Instruction(address, bytes(found.bytes), found.mnemonic, found.op_str, found)
    return None
