"""Machine code to instructions, for ARM, Thumb and RV32."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

import capstone

from mascon.isa.armv81m_text import describe_armv81m
from mascon.isa.ascon_instruction import decode_ascon
from mascon.isa.bitmanip import decode_bitmanip
from mascon.isa.zbb import decode_zbb

Isa = Literal["arm", "thumb", "rv32"]

ARM_REGISTERS = (*(f"r{number}" for number in range(13)), "sp", "lr", "pc")
RV32_REGISTERS = (
    *("zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1"),
    *(f"a{number}" for number in range(8)),
    *(f"s{number}" for number in range(2, 12)),
    *(f"t{number}" for number in range(3, 7)),
)


@dataclass(frozen=True)
class Instruction:
    """`detail` is Capstone's decoding, or the record of one of our own decoders."""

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


def decode(isa: Isa, code: bytes, address: int) -> Instruction | None:
    """The first instruction of `code`. In a Thumb IT block it appears without its condition."""
    word = int.from_bytes(code[:4], "little")
    if isa == "rv32" and len(code) >= 4 and (bit := decode_zbb(word) or decode_bitmanip(word)):
        operands = [RV32_REGISTERS[n] for n in (bit.rd, bit.rs1, bit.rs2) if n is not None]
        if bit.mnemonic.endswith("i"):
            operands.append(str(bit.amount))
        return Instruction(address, code[:4], bit.mnemonic, ", ".join(operands), bit)
    if isa == "rv32" and len(code) >= 4 and (ascon := decode_ascon(word)):
        return Instruction(address, code[:4], ascon.mnemonic, f"{ascon.constant:#x}", ascon)
    if isa == "thumb" and (recent := describe_armv81m(code, address)):
        mnemonic, _, rest = recent.text.partition(" ")
        return Instruction(address, code[:4], mnemonic, rest, recent)
    for found in _decoder(isa).disasm(code[:4], address, 1):
        return Instruction(address, bytes(found.bytes), found.mnemonic, found.op_str, found)
    return None
