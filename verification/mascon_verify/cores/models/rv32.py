"""RV32I and RV32E with M, C, Zba, Zbb, Zbs and Zbkb, as micro-operations."""

from collections.abc import Callable

from mascon.isa.attributes import Attributes
from mascon.isa.bitmanip import BitInstruction, decode_bitmanip
from mascon.isa.zbb import ZbbInstruction, decode_zbb
from mascon_verify.cores.models import rv32_compressed
from mascon_verify.cores.models.micro import (
    ALU,
    BUS_A,
    BUS_B,
    DISCARDED,
    ONE,
    SHIFTER,
    SYSTEM,
    WORD,
    ZERO,
    Code,
    Micro,
    Row,
    UnmodelledError,
    constant,
    signed,
)
from mascon_verify.cores.models.rv32_compressed import Fields, Opcode, gather


def _divide(a: int, b: int) -> int:
    return -1 if b == 0 else abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)


def _remainder(a: int, b: int) -> int:
    return a - b * _divide(a, b)


_MULTIPLY: tuple[Callable[[int, int], int], ...] = (
    lambda a, b: a * b,
    lambda a, b: signed(a) * signed(b) >> 32,
    lambda a, b: signed(a) * b >> 32,
    lambda a, b: a * b >> 32,
    lambda a, b: _divide(signed(a), signed(b)),
    _divide,
    lambda a, b: _remainder(signed(a), signed(b)),
    _remainder,
)
_BITWISE = {4: Micro.XOR, 6: Micro.OR, 7: Micro.AND}
_SHIFTS = {(0, 1): Micro.SHIFT_LEFT, (0, 5): Micro.SHIFT_RIGHT, (0x20, 5): Micro.SHIFT_SIGNED}

_OUTSIDE = "its encoding is outside the ELF's architecture"
_IN_ZBKB_TOO = ("andn", "orn", "xnor", "rol", "ror", "rori", "rev8", "zext.h")
# Extensions that include others.
_INCLUDED = {"m": {"zmmul"}, "c": {"zca"}, "b": {"zba", "zbb", "zbs"}}
# The control registers that do not change what instructions do: mstatus, mie, mscratch and mip,
# and, to be read only, mhartid and the counters.
_CONTROLS = (0x300, 0x304, 0x340, 0x344)
_COUNTERS = (0xF14, 0xB00, 0xB02, 0xB80, 0xB82, 0xC00, 0xC01, 0xC02, 0xC80, 0xC81, 0xC82)
_ROWS: dict[int, Row] = {
    Opcode.OP: Row.BINARY,
    **dict.fromkeys((Opcode.OP_IMM, Opcode.LUI, Opcode.AUIPC), Row.IMMEDIATE),
    **dict.fromkeys((Opcode.LOAD, Opcode.STORE), Row.ACCESS),
}


def _fields(word: int) -> Fields:
    opcode = word & 0x7F
    match opcode:
        case Opcode.STORE:
            immediate = signed(gather(word, (25, 7, 5), (7, 5, 0)), 12)
        case Opcode.BRANCH:
            immediate = signed(gather(word, (31, 1, 12), (7, 1, 11), (25, 6, 5), (8, 4, 1)), 13)
        case Opcode.JAL:
            pieces = (31, 1, 20), (12, 8, 12), (20, 1, 11), (21, 10, 1)
            immediate = signed(gather(word, *pieces), 21)
        case Opcode.LUI | Opcode.AUIPC:
            immediate = word & 0xFFFFF000
        case _:
            immediate = signed(word >> 20, 12)
    rd, rs1, rs2 = word >> 7 & 31, word >> 15 & 31, word >> 20 & 31
    return Fields(opcode, word >> 12 & 7, rd, rs1, rs2, immediate, word >> 25)


class _Instruction(Code):
    def __init__(self, size: int, features: frozenset[str]) -> None:
        super().__init__(size)
        self._features = features

    def need(self, *any_of: str) -> None:
        if self._features.isdisjoint(any_of):
            raise UnmodelledError(_OUTSIDE)

    def read(self, register: int) -> int:
        if register >= 16:
            self.need("rv32i")
        return register or ZERO

    def drive(self, bus: int, register: int) -> int:
        return self.put(bus, self.read(register))

    def write(self, register: int, value: int) -> None:
        self.read(register)
        self.put(register or DISCARDED, value)

    def less(self, is_signed: bool) -> int:
        bias = constant(is_signed << 31)
        a, b = self.do(Micro.XOR, BUS_A, bias), self.do(Micro.XOR, BUS_B, bias)
        return self.negate_flag(self.do(Micro.CARRY, a, self.invert(b), ONE))

    def shift(self, micro: Micro, amount: int = BUS_B) -> int:
        return self.put(SHIFTER, self.do(micro, BUS_A, self.mask(amount, 31)))

    def arithmetic(self, funct3: int, funct7: int) -> int:
        if (funct7, funct3) in _SHIFTS:
            return self.shift(_SHIFTS[funct7, funct3])
        if (funct7, funct3) == (0x20, 0):
            return self.subtract(BUS_A, BUS_B)
        if funct7 == 1:
            self.need("zmmul" if funct3 < 4 else "m")
            function = _MULTIPLY[funct3]
            return self.do(Micro.OPAQUE, BUS_A, BUS_B, function=lambda v: function(*v) & WORD)
        if funct7 != 0:
            raise UnmodelledError
        if funct3 in _BITWISE:
            return self.do(_BITWISE[funct3], BUS_A, BUS_B)
        return self.less(funct3 == 2) if funct3 else self.add(BUS_A, BUS_B)

    def zip(self, order: tuple[int, ...]) -> int:
        """Interleaves the halves, or undoes that, by exchanging the middle quarters of groups."""
        value = BUS_A
        for width in order:
            low = WORD // ((1 << 4 * width) - 1) * (((1 << width) - 1) << width)
            moved = self.merge(self.left(value, width), self.right(value, width), low)
            value = self.merge(value, moved, low | low << width)
        return value

    def bitmanip(self, found: BitInstruction) -> int:
        self.need(found.extension)
        name = found.mnemonic if found.amount is None else found.mnemonic[:-1]
        match name:
            case "sh1add" | "sh2add" | "sh3add":
                return self.add(self.put(SHIFTER, self.left(BUS_A, int(name[2]))), BUS_B)
            case "bext":
                return self.mask(self.shift(Micro.SHIFT_RIGHT), 1)
            case "pack":
                return self.merge(BUS_A, self.left(BUS_B, 16), 0xFFFF0000)
            case "packh":
                return self.mask(self.merge(BUS_A, self.left(BUS_B, 8), 0xFF00), 0xFFFF)
            case "brev8":
                return self.swap(BUS_A, 1, 2, 4)
            case "zip" | "unzip":
                return self.zip((8, 4, 2, 1) if name == "zip" else (1, 2, 4, 8))
        bit = self.do(Micro.SHIFT_LEFT, ONE, self.mask(BUS_B, 31))
        if name == "bclr":
            return self.do(Micro.AND, BUS_A, self.invert(bit))
        return self.do(Micro.OR if name == "bset" else Micro.XOR, BUS_A, bit)

    def zbb(self, zbb: ZbbInstruction) -> int:
        self.need("zbb", "zbkb" if zbb.mnemonic in _IN_ZBKB_TOO else "zbb")
        match zbb.mnemonic:
            case "andn" | "orn" | "xnor":
                micro = {"andn": Micro.AND, "orn": Micro.OR, "xnor": Micro.XOR}[zbb.mnemonic]
                return self.do(micro, BUS_A, self.invert(BUS_B))
            case "ror" | "rori":
                return self.shift(Micro.ROTATE)
            case "rol":
                return self.shift(Micro.ROTATE, self.subtract(ZERO, BUS_B))
            case "sext.b" | "sext.h" | "zext.h":
                width = 8 if zbb.mnemonic == "sext.b" else 16
                return self.field(BUS_A, 0, width, zbb.mnemonic != "zext.h")
            case "rev8":
                return self.swap(BUS_A, 8, 16)

        def function(values: list[int]) -> int:
            return zbb.result(lambda register: values[register != zbb.rs1])

        return self.do(Micro.OPAQUE, BUS_A, BUS_B, function=function)

    def branch(self, funct3: int, target: int) -> None:
        if funct3 in (2, 3):
            raise UnmodelledError
        if funct3 < 2:
            holds = self.negate_flag(self.do(Micro.NONZERO, self.do(Micro.XOR, BUS_A, BUS_B)))
        else:
            holds = self.less(funct3 < 6)
        self.do(Micro.REQUIRE, self.negate_flag(holds) if funct3 & 1 else holds)
        self.do(Micro.JUMP, constant(target))

    def control(self, f: Fields) -> None:
        only_reads = f.funct3 & 2 and not f.rs1
        if f.immediate & 0xFFF not in (_CONTROLS + _COUNTERS if only_reads else _CONTROLS):
            raise UnmodelledError("the model does not know what this control register does")
        sources = (SYSTEM,) if f.funct3 & 4 else (SYSTEM, self.read(f.rs1))
        self.write(f.rd, self.do(Micro.OPAQUE, *sources, function=lambda _: 0))

    def lift(self, f: Fields, address: int) -> None:
        immediate, link = constant(f.immediate), constant(address + self.size)
        if f.opcode not in (Opcode.LUI, Opcode.AUIPC, Opcode.JAL, Opcode.FENCE, Opcode.SYSTEM):
            self.drive(BUS_A, f.rs1)
        self.row = _ROWS.get(f.opcode, Row.PASSIVE)
        match f.opcode:
            case Opcode.OP if f.funct7 in (0, 1, 0x20):
                self.drive(BUS_B, f.rs2)
                if (f.funct7, f.funct3) in _SHIFTS:
                    self.row = Row.IMMEDIATE
                self.write(f.rd, self.put(ALU, self.arithmetic(f.funct3, f.funct7)))
            case Opcode.OP_IMM if f.funct3 not in (1, 5) or f.funct7 in (0, 0x20):
                self.put(BUS_B, immediate)
                funct7 = f.funct7 if f.funct3 in (1, 5) else 0
                self.write(f.rd, self.put(ALU, self.arithmetic(f.funct3, funct7)))
            case Opcode.LUI | Opcode.AUIPC:
                self.put(BUS_B, immediate)
                base = address if f.opcode == Opcode.AUIPC else 0
                self.write(f.rd, self.put(ALU, constant(base + f.immediate)))
            case Opcode.LOAD if f.funct3 in (0, 1, 2, 4, 5):
                at = self.add(BUS_A, self.put(BUS_B, immediate))
                self.write(f.rd, self.load(at, 1 << (f.funct3 & 3), 1, f.funct3 < 2))
            case Opcode.STORE if f.funct3 < 3:
                self.store(self.add(BUS_A, immediate), 1 << f.funct3, 1, self.read(f.rs2))
            case Opcode.BRANCH:
                self.drive(BUS_B, f.rs2)
                self.branch(f.funct3, address + f.immediate)
            case Opcode.JAL:
                self.write(f.rd, link)
                self.do(Micro.JUMP, constant(address + f.immediate))
            case Opcode.JALR if f.funct3 == 0:
                self.write(f.rd, link)
                self.do(Micro.JUMP, self.mask(self.add(BUS_A, immediate), ~1))
            case Opcode.FENCE if f.funct3 < 2:
                pass
            case Opcode.SYSTEM if f.funct3 & 3:
                self.control(f)
            case _:
                raise UnmodelledError


def features_of(attributes: Attributes) -> frozenset[str]:
    included = (_INCLUDED.get(name, ()) for name in attributes.extensions)
    return attributes.extensions.union([attributes.base], *included)


def decode(features: frozenset[str], address: int, word: int) -> Code:
    """The instruction that `word` starts with."""
    code = _Instruction(4 if word & 3 == 3 else 2, features)
    if address % 4 and "zca" not in features:
        raise UnmodelledError("a core without compressed instructions traps on this address")
    if code.size == 2:
        code.need("zca")
        code.lift(rv32_compressed.expand(word & 0xFFFF), address)
    elif found := decode_zbb(word) or decode_bitmanip(word):
        is_binary = found.rs2 is not None and found.mnemonic not in ("rol", "ror", "bext")
        code.row = Row.BINARY if is_binary else Row.IMMEDIATE
        code.drive(BUS_A, found.rs1)
        code.put(BUS_B, constant(found.amount or 0) if found.rs2 is None else code.read(found.rs2))
        result = code.zbb(found) if isinstance(found, ZbbInstruction) else code.bitmanip(found)
        code.write(found.rd, code.put(ALU, result))
    else:
        code.lift(_fields(word), address)
    return code
