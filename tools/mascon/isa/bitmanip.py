"""RISC-V's Zba, Zbs and Zbkb instructions, which Capstone 5 does not know. zbb.py has Zbb's."""

from dataclasses import dataclass

_OP, _OP_IMM = 0x33, 0x13
# By funct7 and funct3. Zbs's also take a bit's number in the place of the second register.
_BINARY = {
    (0x10, 2): ("zba", "sh1add"),
    (0x10, 4): ("zba", "sh2add"),
    (0x10, 6): ("zba", "sh3add"),
    (0x14, 1): ("zbs", "bset"),
    (0x24, 1): ("zbs", "bclr"),
    (0x24, 5): ("zbs", "bext"),
    (0x34, 1): ("zbs", "binv"),
    (0x04, 4): ("zbkb", "pack"),
    (0x04, 7): ("zbkb", "packh"),
}
# By bits 31 to 20 and funct3.
_UNARY = {(0x687, 5): "brev8", (0x08F, 1): "zip", (0x08F, 5): "unzip"}


@dataclass(frozen=True)
class BitInstruction:
    """`rs2` and `amount` are None where the instruction has none."""

    extension: str
    mnemonic: str
    rd: int
    rs1: int
    rs2: int | None = None
    amount: int | None = None


def decode_bitmanip(word: int) -> BitInstruction | None:
    opcode, funct3 = word & 0x7F, word >> 12 & 7
    rd, rs1, second = word >> 7 & 31, word >> 15 & 31, word >> 20 & 31
    extension, name = _BINARY.get((word >> 25, funct3), ("", ""))
    if name and opcode == _OP:
        return BitInstruction(extension, name, rd, rs1, second)
    if extension == "zbs" and opcode == _OP_IMM:
        return BitInstruction(extension, f"{name}i", rd, rs1, amount=second)
    if opcode == _OP_IMM and (unary := _UNARY.get((word >> 20, funct3))):
        return BitInstruction("zbkb", unary, rd, rs1)
    return None
