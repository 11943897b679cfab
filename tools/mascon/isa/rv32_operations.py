"""RISC-V's 32-bit encodings: one table, read in both directions."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from mascon.isa.ascon_instruction import EXTENSION as ASCON

# Where the parts of an immediate lie: (lowest bit in the word, width, lowest bit in the number).
Pieces = tuple[tuple[int, int, int], ...]


class Form(Enum):
    """Which operands an operation has."""

    REGISTERS = auto()  # rd, rs1, rs2
    IMMEDIATE = auto()  # rd, rs1, immediate
    AMOUNT = auto()  # rd, rs1, and a bit's number as the immediate
    UNARY = auto()  # rd, rs1
    UPPER = auto()  # rd, and an immediate whose low 12 bits are zero
    LOAD = auto()  # rd, immediate(rs1)
    STORE = auto()  # rs2, immediate(rs1)
    BRANCH = auto()  # rs1, rs2, and the distance to the target
    JUMP = auto()  # rd, and the distance to the target
    JUMP_REGISTER = auto()  # rd, immediate(rs1)
    FENCE = auto()  # what it orders, as the immediate
    CONTROL = auto()  # rd, rs1, and the control register's number as the immediate
    CONTROL_IMMEDIATE = auto()  # the same, with a `literal` in the place of rs1
    ASCON = auto()  # the round constant as the immediate


class _Operands(NamedTuple):
    registers: tuple[str, ...]
    immediate: Pieces = ()
    sign_bit: int | None = None


_FIELD_AT = {"rd": 7, "rs1": 15, "rs2": 20, "literal": 15}
_TOP_12: Pieces = ((20, 12, 0),)
_OPERANDS = {
    Form.REGISTERS: _Operands(("rd", "rs1", "rs2")),
    Form.IMMEDIATE: _Operands(("rd", "rs1"), _TOP_12, 11),
    Form.AMOUNT: _Operands(("rd", "rs1"), ((20, 5, 0),)),
    Form.UNARY: _Operands(("rd", "rs1")),
    Form.UPPER: _Operands(("rd",), ((12, 20, 12),)),
    Form.LOAD: _Operands(("rd", "rs1"), _TOP_12, 11),
    Form.STORE: _Operands(("rs1", "rs2"), ((25, 7, 5), (7, 5, 0)), 11),
    Form.BRANCH: _Operands(("rs1", "rs2"), ((31, 1, 12), (7, 1, 11), (25, 6, 5), (8, 4, 1)), 12),
    Form.JUMP: _Operands(("rd",), ((31, 1, 20), (12, 8, 12), (20, 1, 11), (21, 10, 1)), 20),
    Form.JUMP_REGISTER: _Operands(("rd", "rs1"), _TOP_12, 11),
    Form.FENCE: _Operands((), _TOP_12),
    Form.CONTROL: _Operands(("rd", "rs1"), _TOP_12),
    Form.CONTROL_IMMEDIATE: _Operands(("rd", "literal"), _TOP_12),
    Form.ASCON: _Operands((), ((20, 8, 0),)),
}


class Encoding(NamedTuple):
    """`fixed` is the word with every operand zero. A core has the operation if it has any one of
    `extensions`, or if none is named."""

    form: Form
    fixed: int
    extensions: tuple[str, ...]


def _group(form: Form, opcode: int, top: int, extensions: str, names: str) -> dict[str, Encoding]:
    """`top` is bits 31 to 20. `names` go by funct3, from 0 on, with `-` for a gap."""
    return {
        name: Encoding(form, top << 20 | funct3 << 12 | opcode, tuple(extensions.split()))
        for funct3, name in enumerate(names.split())
        if name != "-"
    }


ENCODINGS = {
    **_group(Form.UPPER, 0x37, 0, "", "lui"),
    **_group(Form.UPPER, 0x17, 0, "", "auipc"),
    **_group(Form.JUMP, 0x6F, 0, "", "jal"),
    **_group(Form.JUMP_REGISTER, 0x67, 0, "", "jalr"),
    **_group(Form.BRANCH, 0x63, 0, "", "beq bne - - blt bge bltu bgeu"),
    **_group(Form.LOAD, 0x03, 0, "", "lb lh lw - lbu lhu"),
    **_group(Form.STORE, 0x23, 0, "", "sb sh sw"),
    **_group(Form.IMMEDIATE, 0x13, 0, "", "addi - slti sltiu xori - ori andi"),
    **_group(Form.AMOUNT, 0x13, 0x000, "", "- slli - - - srli"),
    **_group(Form.AMOUNT, 0x13, 0x400, "", "- - - - - srai"),
    **_group(Form.REGISTERS, 0x33, 0x000, "", "add sll slt sltu xor srl or and"),
    **_group(Form.REGISTERS, 0x33, 0x400, "", "sub - - - - sra"),
    **_group(Form.FENCE, 0x0F, 0, "", "fence fence.i"),
    # Older toolchains count the control registers as part of the base, and so name no Zicsr.
    **_group(Form.CONTROL, 0x73, 0, "", "- csrrw csrrs csrrc"),
    **_group(Form.CONTROL_IMMEDIATE, 0x73, 0, "", "- - - - - csrrwi csrrsi csrrci"),
    **_group(Form.REGISTERS, 0x33, 0x020, "m zmmul", "mul mulh mulhsu mulhu"),
    **_group(Form.REGISTERS, 0x33, 0x020, "m", "- - - - div divu rem remu"),
    **_group(Form.REGISTERS, 0x33, 0x200, "zba", "- - sh1add - sh2add - sh3add"),
    **_group(Form.REGISTERS, 0x33, 0x400, "zbb zbkb", "- - - - xnor - orn andn"),
    **_group(Form.REGISTERS, 0x33, 0x600, "zbb zbkb", "- rol - - - ror"),
    **_group(Form.AMOUNT, 0x13, 0x600, "zbb zbkb", "- - - - - rori"),
    **_group(Form.UNARY, 0x13, 0x698, "zbb zbkb", "- - - - - rev8"),
    # It is `pack` with x0, and so must come before that.
    **_group(Form.UNARY, 0x33, 0x080, "zbb zbkb", "- - - - zext.h"),
    **_group(Form.REGISTERS, 0x33, 0x0A0, "zbb", "- - - - min minu max maxu"),
    **_group(Form.UNARY, 0x13, 0x600, "zbb", "- clz"),
    **_group(Form.UNARY, 0x13, 0x601, "zbb", "- ctz"),
    **_group(Form.UNARY, 0x13, 0x602, "zbb", "- cpop"),
    **_group(Form.UNARY, 0x13, 0x604, "zbb", "- sext.b"),
    **_group(Form.UNARY, 0x13, 0x605, "zbb", "- sext.h"),
    **_group(Form.UNARY, 0x13, 0x287, "zbb", "- - - - - orc.b"),
    **_group(Form.REGISTERS, 0x33, 0x280, "zbs", "- bset"),
    **_group(Form.REGISTERS, 0x33, 0x480, "zbs", "- bclr - - - bext"),
    **_group(Form.REGISTERS, 0x33, 0x680, "zbs", "- binv"),
    **_group(Form.AMOUNT, 0x13, 0x280, "zbs", "- bseti"),
    **_group(Form.AMOUNT, 0x13, 0x480, "zbs", "- bclri - - - bexti"),
    **_group(Form.AMOUNT, 0x13, 0x680, "zbs", "- binvi"),
    **_group(Form.REGISTERS, 0x33, 0x080, "zbkb", "- - - - pack - - packh"),
    **_group(Form.UNARY, 0x13, 0x687, "zbkb", "- - - - - brev8"),
    **_group(Form.UNARY, 0x13, 0x08F, "zbkb", "- zip - - - unzip"),
    **_group(Form.ASCON, 0x0B, 0, ASCON, "ascon.round ascon.round2"),
}
_ACCESS_BYTES = {"b": 1, "h": 2, "w": 4}


@dataclass(frozen=True)
class Rv32Operation:
    """What one 32-bit instruction says. A register that its form lacks is None."""

    name: str
    rd: int | None = None
    rs1: int | None = None
    rs2: int | None = None
    immediate: int = 0
    literal: int | None = None

    @property
    def form(self) -> Form:
        return ENCODINGS[self.name].form

    @property
    def function(self) -> str:
        """The name that it has with a register for its second operand: `add` for `addi`."""
        if self.name == "sltiu":
            return "sltu"
        if self.form in (Form.IMMEDIATE, Form.AMOUNT):
            return self.name.removesuffix("i")
        return self.name

    @property
    def registers(self) -> list[int]:
        return [number for number in (self.rd, self.rs1, self.rs2) if number is not None]

    @property
    def access_bytes(self) -> int:
        """Of a load or a store."""
        return _ACCESS_BYTES[self.name[1]]

    @property
    def extends_sign(self) -> bool:
        """Of a load."""
        return self.name in ("lb", "lh")

    @property
    def word(self) -> int:
        """Its 32-bit encoding."""
        operands = _OPERANDS[self.form]
        word = ENCODINGS[self.name].fixed
        for field in operands.registers:
            word |= getattr(self, field) << _FIELD_AT[field]
        scattered = tuple((to, width, low) for low, width, to in operands.immediate)
        return word | gather(self.immediate, scattered)


def gather(word: int, pieces: Pieces, sign_bit: int | None = None) -> int:
    """The number whose `pieces` lie in `word`. It is signed if it has a `sign_bit`."""
    number = sum((word >> low & (1 << width) - 1) << to for low, width, to in pieces)
    if sign_bit is not None and number >> sign_bit:
        return number - (2 << sign_bit)
    return number


def _operand_bits(operands: _Operands) -> int:
    registers = sum(31 << _FIELD_AT[field] for field in operands.registers)
    return registers | sum((1 << width) - 1 << low for low, width, _ in operands.immediate)


_OPERAND_BITS = {form: _operand_bits(operands) for form, operands in _OPERANDS.items()}


def decode_word(word: int) -> Rv32Operation | None:
    for name, encoding in ENCODINGS.items():
        if word & ~_OPERAND_BITS[encoding.form] == encoding.fixed:
            operands = _OPERANDS[encoding.form]
            fields = {field: word >> _FIELD_AT[field] & 31 for field in operands.registers}
            immediate = gather(word, operands.immediate, operands.sign_bit)
            return Rv32Operation(name, immediate=immediate, **fields)
    return None
