"""RV32I and RV32E with M, C, Zba, Zbb, Zbs, Zbkb, Zcb and Zcmp, as micro-operations."""

from collections.abc import Callable

from mascon.isa.rv32 import decode_rv32
from mascon.isa.rv32_operations import Form, Rv32Operation
from mascon_verify.cores.models.handlers import MSTATUS_MIE_BIT
from mascon_verify.cores.models.micro import (
    ALU,
    BUS_A,
    BUS_B,
    DISCARDED,
    INTERRUPT_MASK,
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


def _divide(a: int, b: int) -> int:
    if b == 0:
        return -1
    quotient = abs(a) // abs(b)
    return quotient if (a < 0) == (b < 0) else -quotient


def _remainder(a: int, b: int) -> int:
    return a - b * _divide(a, b)


def _or_combine_bytes(a: int) -> int:
    return int.from_bytes(bytes(0xFF if byte else 0 for byte in a.to_bytes(4)))


# What the model computes as a black box, and not bit by bit.
_OPAQUE: dict[str, Callable[[int, int], int]] = {
    "mul": lambda a, b: a * b,
    "mulh": lambda a, b: signed(a) * signed(b) >> 32,
    "mulhsu": lambda a, b: signed(a) * b >> 32,
    "mulhu": lambda a, b: a * b >> 32,
    "div": lambda a, b: _divide(signed(a), signed(b)),
    "divu": _divide,
    "rem": lambda a, b: _remainder(signed(a), signed(b)),
    "remu": _remainder,
    "clz": lambda a, _: 32 - len(f"{a:032b}".lstrip("0")),
    "ctz": lambda a, _: 32 - len(f"{a:032b}".rstrip("0")),
    "cpop": lambda a, _: a.bit_count(),
    "orc.b": lambda a, _: _or_combine_bytes(a),
}
_BITWISE = {"xor": Micro.XOR, "or": Micro.OR, "and": Micro.AND}
_INVERTING = {"xnor": Micro.XOR, "orn": Micro.OR, "andn": Micro.AND}
_SHIFTS = {
    "sll": Micro.SHIFT_LEFT,
    "srl": Micro.SHIFT_RIGHT,
    "sra": Micro.SHIFT_SIGNED,
    "ror": Micro.ROTATE,
}
_EXTENDING = {"sext.b": (8, True), "sext.h": (16, True), "zext.h": (16, False)}
_SCALES = {"sh1add": 1, "sh2add": 2, "sh3add": 3}

# The control registers that do not change what instructions do: mstatus, mie, mscratch and mip,
# and, to be read only, mhartid and the counters.
_MSTATUS, _MIE = 0x300, 1 << MSTATUS_MIE_BIT
_CONTROLS = (_MSTATUS, 0x304, 0x340, 0x344)
_COUNTERS = (0xF14, 0xB00, 0xB02, 0xB80, 0xB82, 0xC00, 0xC01, 0xC02, 0xC80, 0xC81, 0xC82)


def _row(operation: Rv32Operation) -> Row:
    match operation.form:
        case Form.REGISTERS if operation.name not in (*_SHIFTS, "rol", "bext"):
            return Row.BINARY
        case Form.REGISTERS | Form.IMMEDIATE | Form.AMOUNT | Form.UNARY | Form.UPPER:
            return Row.IMMEDIATE
        case Form.LOAD | Form.STORE:
            return Row.ACCESS
    return Row.PASSIVE


class _Rv32Code(Code):
    def read(self, register: int | None) -> int:
        return register or ZERO

    def write(self, register: int | None, value: int) -> None:
        self.put(register or DISCARDED, value)

    def less(self, is_signed: bool) -> int:
        bias = constant(1 << 31) if is_signed else ZERO
        a, b = self.do(Micro.XOR, BUS_A, bias), self.do(Micro.XOR, BUS_B, bias)
        return self.negate_flag(self.do(Micro.CARRY, a, self.invert(b), ONE))

    def shift(self, micro: Micro, amount: int = BUS_B) -> int:
        return self.put(SHIFTER, self.do(micro, BUS_A, self.mask(amount, 31)))

    def choose(self, flag: int, if_set: int, if_clear: int) -> int:
        chosen = self.field(flag, 0, 1, is_signed=True)
        kept = self.do(Micro.AND, if_clear, self.invert(chosen))
        return self.do(Micro.OR, self.do(Micro.AND, if_set, chosen), kept)

    def single_bit(self) -> int:
        return self.do(Micro.SHIFT_LEFT, ONE, self.mask(BUS_B, 31))

    def zip(self, order: tuple[int, ...]) -> int:
        """Interleaves the halves, or undoes that, by exchanging the middle quarters of groups."""
        value = BUS_A
        for width in order:
            low = WORD // ((1 << 4 * width) - 1) * (((1 << width) - 1) << width)
            moved = self.merge(self.left(value, width), self.right(value, width), low)
            value = self.merge(value, moved, low | low << width)
        return value

    def arithmetic(self, name: str) -> int:
        """The result of the function `name` on the two operand buses."""
        if name in _BITWISE:
            return self.do(_BITWISE[name], BUS_A, BUS_B)
        if name in _INVERTING:
            return self.do(_INVERTING[name], BUS_A, self.invert(BUS_B))
        if name in _SHIFTS:
            return self.shift(_SHIFTS[name])
        if name in _EXTENDING:
            return self.field(BUS_A, 0, *_EXTENDING[name])
        if name in _SCALES:
            return self.add(self.put(SHIFTER, self.left(BUS_A, _SCALES[name])), BUS_B)
        if name in _OPAQUE:
            return self.do(Micro.OPAQUE, BUS_A, BUS_B, function=lambda v: _OPAQUE[name](*v) & WORD)
        match name:
            case "add":
                return self.add(BUS_A, BUS_B)
            case "sub":
                return self.subtract(BUS_A, BUS_B)
            case "slt" | "sltu":
                return self.less(is_signed=name == "slt")
            case "min" | "minu":
                return self.choose(self.less(is_signed=name == "min"), BUS_A, BUS_B)
            case "max" | "maxu":
                return self.choose(self.less(is_signed=name == "max"), BUS_B, BUS_A)
            case "rol":
                return self.shift(Micro.ROTATE, self.subtract(ZERO, BUS_B))
            case "bext":
                return self.mask(self.shift(Micro.SHIFT_RIGHT), 1)
            case "bset":
                return self.do(Micro.OR, BUS_A, self.single_bit())
            case "bclr":
                return self.do(Micro.AND, BUS_A, self.invert(self.single_bit()))
            case "binv":
                return self.do(Micro.XOR, BUS_A, self.single_bit())
            case "pack":
                return self.merge(BUS_A, self.left(BUS_B, 16), 0xFFFF0000)
            case "packh":
                return self.mask(self.merge(BUS_A, self.left(BUS_B, 8), 0xFF00), 0xFFFF)
            case "rev8":
                return self.swap(BUS_A, 8, 16)
            case "brev8":
                return self.swap(BUS_A, 1, 2, 4)
            case "zip":
                return self.zip((8, 4, 2, 1))
            case "unzip":
                return self.zip((1, 2, 4, 8))
        raise UnmodelledError

    def branch(self, name: str, target: int) -> None:
        if name in ("beq", "bne"):
            holds = self.negate_flag(self.do(Micro.NONZERO, self.do(Micro.XOR, BUS_A, BUS_B)))
        else:
            holds = self.less(is_signed=name in ("blt", "bge"))
        if name in ("bne", "bge", "bgeu"):
            holds = self.negate_flag(holds)
        self.do(Micro.REQUIRE, holds)
        self.do(Micro.JUMP, constant(target))

    def control(self, operation: Rv32Operation) -> None:
        is_write = operation.name in ("csrrw", "csrrwi") or operation.rs1 or operation.literal
        if operation.immediate not in (_CONTROLS if is_write else _CONTROLS + _COUNTERS):
            raise UnmodelledError("the model does not know what this control register does")
        source = (
            self.read(operation.rs1) if operation.literal is None else constant(operation.literal)
        )
        old = self.do(Micro.OPAQUE, SYSTEM, source, function=lambda _: 0)
        if operation.immediate == _MSTATUS:
            old = self.merge(old, self.invert(INTERRUPT_MASK), _MIE)
            match operation.name.removesuffix("i"):
                case "csrrs":
                    source = self.do(Micro.OR, old, source)
                case "csrrc":
                    source = self.do(Micro.AND, old, self.invert(source))
            self.put(INTERRUPT_MASK, self.merge(INTERRUPT_MASK, self.invert(source), _MIE))
        self.write(operation.rd, old)

    def lift(self, operation: Rv32Operation, address: int) -> None:
        rd, rs1, rs2 = operation.rd, operation.rs1, operation.rs2
        immediate, link = constant(operation.immediate), constant(address + self.size)
        self.row = _row(operation)
        if rs1 is not None and operation.form is not Form.CONTROL:
            self.put(BUS_A, self.read(rs1))
        match operation.form:
            case Form.REGISTERS | Form.IMMEDIATE | Form.AMOUNT | Form.UNARY:
                self.put(BUS_B, immediate if rs2 is None else self.read(rs2))
                self.write(rd, self.put(ALU, self.arithmetic(operation.function)))
            case Form.UPPER:
                self.put(BUS_B, immediate)
                base = address if operation.name == "auipc" else 0
                self.write(rd, self.put(ALU, constant(base + operation.immediate)))
            case Form.LOAD:
                at = self.add(BUS_A, self.put(BUS_B, immediate))
                self.write(rd, self.load(at, operation.access_bytes, 1, operation.extends_sign))
            case Form.STORE:
                self.store(self.add(BUS_A, immediate), operation.access_bytes, 1, self.read(rs2))
            case Form.BRANCH:
                self.put(BUS_B, self.read(rs2))
                self.branch(operation.name, address + operation.immediate)
            case Form.JUMP:
                self.write(rd, link)
                self.do(Micro.JUMP, constant(address + operation.immediate))
            case Form.JUMP_REGISTER:
                self.write(rd, link)
                self.do(Micro.JUMP, self.mask(self.add(BUS_A, immediate), ~1))
            case Form.FENCE:
                pass
            case Form.CONTROL | Form.CONTROL_IMMEDIATE:
                self.control(operation)
            case _:
                raise UnmodelledError


def decode(features: frozenset[str], address: int, word: int) -> Code:
    """The instruction that `word` starts with. Each operation of a Zcmp instruction is a step."""
    if address % 4 and "zca" not in features:
        raise UnmodelledError("a core without compressed instructions traps on this address")
    instruction = decode_rv32(word, features)
    if instruction is None:
        raise UnmodelledError
    if lacking := instruction.lacking(features):
        raise UnmodelledError(f"its encoding is outside the ELF's architecture: it needs {lacking}")
    code = _Rv32Code(instruction.size)
    for index, operation in enumerate(instruction.operations):
        if index:
            code.do(Micro.NEXT_WORD, constant(code.row))
        code.lift(operation, address)
    return code
