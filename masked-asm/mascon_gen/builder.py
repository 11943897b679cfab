"""Word operations, lowered to what an instruction set has."""

from mascon_gen.circuit import Circuit
from mascon_gen.ir import CodeBlock, Product, StoragePlace, Value, WordOp
from mascon_gen.isa import Isa
from mascon_gen.taint import ANYWHERE, PUBLIC, Taint, rotated, scattered, taint_of

_SYMBOLS = {"xor": "^", "and": "&", "or": "|", "andn": "& ~"}


def _shifted(taint: Taint, shift: str, amount: int) -> Taint:
    return rotated(taint, -amount if shift == "shl" else amount)


class Builder:
    def __init__(self, isa: Isa, circuit: Circuit) -> None:
        self.isa = isa
        self.circuit = circuit
        self.block = CodeBlock()
        self._constants: dict[int, Value] = {}
        self._far_bases: dict[Value, Value] = {}
        # On RV32 an amount in the instruction reads that register whole, beside the operand. With
        # more than two shares, too few registers may be seen so.
        self._shifts_by_register = isa.constants == "upper" and circuit.shares > 2

    def input(self, place: StoragePlace, name: str = "", taint: Taint = PUBLIC) -> Value:
        value = Value(name, taint)
        self.block.inputs[value] = place
        return value

    def output(self, value: Value, place: StoragePlace) -> None:
        self.block.outputs[value] = place

    def _emit(
        self, kind: str, result: Value, *arguments: Value, immediate: int = 0, shift: str = ""
    ) -> Value:
        in_place = len(arguments) == 2 and kind in self.isa.in_place
        self.block.ops.append(WordOp(kind, result, arguments, immediate, shift, in_place=in_place))
        return result

    def constant(self, number: int) -> Value:
        if number not in self._constants:
            self._constants[number] = self._new_constant(number)
        return self._constants[number]

    def _new_constant(self, number: int) -> Value:
        """Where the bits of an instruction can address a register, each is an operation."""
        if self.isa.constants == "bytes" and number > 0xFF:
            upper = self.shift("shl", self._new_constant(number >> 8), 8)
            return self.add(upper, number & 0xFF) if number & 0xFF else upper
        lower = (number + 0x800) % 0x1000 - 0x800
        if self.isa.constants == "upper" and lower not in (0, number):
            return self.add(self._new_constant(number - lower), lower)
        return self._emit("const", Value(), immediate=number)

    def forget_constants(self) -> None:
        """Later operations get constants of their own, which no earlier fault can have changed."""
        self._constants = {}

    def admit_interrupts(self, *needed: Value) -> None:
        """Open a window. No register holds a share during it, and the `needed` values are there."""
        self.block.ops.append(WordOp("admit_interrupts", None, needed))

    def idle(self) -> None:
        self.block.ops.append(WordOp("idle", None))

    def mask_interrupts(self) -> None:
        self.block.ops.append(WordOp("mask_interrupts", None))

    def table(self) -> Value:
        return self._emit("table", Value())

    def add(self, left: Value, right: Value | int) -> Value:
        """Public arithmetic, in place."""
        if isinstance(right, int):
            self._emit("addi", result := Value(left.name), left, immediate=right)
        else:
            self._emit("add", result := Value(left.name), left, right)
        self.block.ops[-1].in_place = True
        return result

    def sum(self, left: Value, right: Value) -> Value:
        """Public arithmetic, into any register."""
        return self._emit("add", Value(), left, right)

    def copy(self, value: Value) -> Value:
        return self._emit("move", Value(value.name, value.taint), value)

    def subtract(self, left: Value, right: Value) -> Value:
        return self._emit("sub", Value(left.name), left, right)

    def invert(self, value: Value) -> Value:
        return self._emit("not", Value(value.name, value.taint), value)

    def shift(self, shift: str, value: Value, amount: int) -> Value:
        result = Value(value.name, _shifted(value.taint, shift, amount))
        if amount % 32 == 0:
            return value
        if shift != "ror" or "ror" in self.isa.extras:
            if value.taint and self._shifts_by_register:
                return self._emit(shift, result, value, self.constant(amount % 32))
            return self._emit(shift, result, value, immediate=amount % 32)
        if "ror_by" in self.isa.extras:
            return self._emit("ror", result, value, self.constant(amount % 32))
        return self._emit("or", result, *self._pieces(value, amount))

    def _pieces(self, value: Value, amount: int) -> tuple[Value, Value]:
        return self.shift("shr", value, amount % 32), self.shift("shl", value, -amount % 32)

    def shift_by(self, shift: str, value: Value, amount: Value) -> Value:
        result = Value(value.name, scattered(value.taint))
        if shift != "ror" or "ror_by" in self.isa.extras:
            return self._emit(shift, result, value, amount)
        low = self.shift_by("shr", value, amount)
        return self._emit("or", result, low, self.shift_by("shl", value, self.negate(amount)))

    def negate(self, value: Value) -> Value:
        return self._emit("neg", Value(), value)

    def logic(
        self, kind: str, left: Value, right: Value, amount: int = 0, shift: str = "ror"
    ) -> Value:
        """`left` combined with `right`, which is first shifted or rotated by `amount`."""
        amount %= 32
        taint = self._combined(kind, left.taint, _shifted(right.taint, shift, amount))
        name = left.name if kind == "xor" else f"{left.name} {_SYMBOLS[kind]} {right.name}"
        result = Value(name.replace("~ ", "~") if right.name else left.name, taint)
        if amount and "shifted" in self.isa.extras:
            return self._emit(kind, result, left, right, immediate=amount, shift=shift)
        if amount and (kind, shift) == ("xor", "ror") and "ror_by" not in self.isa.extras:
            low = self.shift("shr", right, amount)
            left = self._emit("xor", Value(left.name, left.taint | low.taint), left, low)
            return self._emit("xor", result, left, self.shift("shl", right, 32 - amount))
        right = self.shift(shift, right, amount)
        if kind == "andn" and "andn" not in self.isa.extras:
            kind, right = "and", self.invert(right)
        return self._emit(kind, result, left, right)

    def xor(self, left: Value, right: Value, amount: int = 0, shift: str = "ror") -> Value:
        """The result takes the place of `left`."""
        first = len(self.block.ops)
        result = self.logic("xor", left, right, amount, shift)
        for op in self.block.ops[first:]:
            if op.kind == "xor":
                op.continues = op.arguments[0].taint
        return result

    def guarded_product(self, kind: str, left: Value, right: Value, amount: int) -> Value:
        """As `logic`, but under the rules of copies.py."""
        self.forget_constants()
        first, product = len(self.block.ops), Product(left.taint | right.taint)
        result = self.logic(kind, left, right, amount)
        for op in self.block.ops[first:]:
            op.product = product
        self.forget_constants()
        return result

    def _combined(self, kind: str, left: Taint, right: Taint) -> Taint:
        if len(left) == len(right) == 1:
            (a,), (b,) = left, right
            if (a.lane, a.offset) == (b.lane, b.offset) and a.offset != ANYWHERE:
                return taint_of(a.lane, a.offset, self.circuit.gate(kind, a.wire, b.wire))
        return left | right

    def _reach(self, base: Value, offset: int) -> tuple[Value, int]:
        if offset <= self.isa.max_offset:
            return base, offset
        span = self.isa.max_offset + 4
        if base not in self._far_bases:
            self._far_bases[base] = self.add(base, span)
        return self._far_bases[base], offset - span

    def last_base(self, base: Value) -> tuple[Value, int]:
        """The last pointer that accesses have made of `base`, and how far beyond it that is."""
        if base in self._far_bases:
            return self._far_bases[base], self.isa.max_offset + 4
        return base, 0

    def load(
        self, base: Value, offset: int, name: str = "", taint: Taint = PUBLIC, size: int = 4
    ) -> Value:
        """A `size` of -1 is a signed byte."""
        cell, result = f"{base.name}+{offset}", Value(name, taint)
        self.block.cells.setdefault(cell, taint)
        base, offset = self._reach(base, offset)
        self.block.ops.append(WordOp("load", result, (base,), offset, size=size, cell=cell))
        return result

    def store(self, base: Value, offset: int, value: Value, size: int = 4) -> None:
        """Store over a cell that this block has loaded or erased."""
        cell = f"{base.name}+{offset}"
        base, offset = self._reach(base, offset)
        self.block.ops.append(WordOp("store", None, (base, value), offset, size=size, cell=cell))

    def erase(self, base: Value, offset: int, size: int = 4, old: Taint = PUBLIC) -> None:
        """`old` is what the cell may hold, if this block has not loaded it."""
        self.block.cells.setdefault(f"{base.name}+{offset}", old)
        self.store(base, offset, self.constant(0), size)
