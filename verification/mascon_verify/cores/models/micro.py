"""Micro-operations on 32-bit slots, which the native processor executes.

A decoder says what an instruction computes, which buses carry it, and which `Row` of the pipeline's
table it is in. What then leaks is the processor's business. The numbers match engine/machine/.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum

WORD = 0xFFFFFFFF

FPU = 32
BUS_A, BUS_B, SHIFTER, ALU, LOAD_BUS, STORE_BUS = range(64, 70)
# ARM's flags are kept as the words they come from, so that unused flags cost nothing: N and V
# are bit 31 of theirs, Z is whether its word is zero, C is bit 0, and GE is in its APSR place.
FLAG_N, FLAG_Z, FLAG_C, FLAG_V, FLAG_GE = range(70, 75)
# Stands for every other control register: they take no secret, and hold arbitrary public values.
SYSTEM = 75
# The control register with the bit that masks interrupts, kept so that 1 means masked.
INTERRUPT_MASK = 76
DISCARDED = 79
_FIRST_TEMPORARY = 80

Function = Callable[[list[int]], int]
MicroOp = tuple[int, int, Sequence[int], Function | None]


class Micro(IntEnum):
    MOVE = 0
    XOR = 1
    AND = 2
    OR = 3
    ADD = 4
    CARRY = 5
    SHIFT_LEFT = 6
    SHIFT_RIGHT = 7
    SHIFT_SIGNED = 8
    ROTATE = 9
    NONZERO = 10
    OPAQUE = 11
    LOAD = 12
    STORE = 13
    REQUIRE = 14
    JUMP = 15
    NEXT_WORD = 16
    REFUSE = 17


class Row(IntEnum):
    """What an instruction does to the latches: see engine/machine/pipeline.h."""

    PASSIVE = 0
    BINARY = 1
    IMMEDIATE = 2
    UNARY = 3
    COPY = 4
    MOVE = 5
    ACCESS = 6
    BURST = 7
    STACK = 8


class UnmodelledError(Exception):
    """The model has no such instruction."""

    def __init__(self, reason: str = "the model lacks this instruction") -> None:
        super().__init__(reason)


def constant(value: int) -> int:
    """An operand is a slot's number, or the complement of a constant."""
    return ~(value & WORD)


ZERO, ONE, ONES = constant(0), constant(1), constant(-1)


def signed(value: int, bits: int = 32) -> int:
    sign = 1 << (bits - 1)
    return (value & (sign - 1)) - (value & sign)


class Code:
    """The micro-operations of one instruction. Methods take and return operands.

    The next instruction is decoded in the `state` that this one leaves, unless it jumps.
    """

    def __init__(self, size: int, state: int = 0) -> None:
        self.size, self.state = size, state
        self.operations: list[MicroOp] = []
        self.row = Row.PASSIVE
        self._next = _FIRST_TEMPORARY

    def do(self, micro: Micro, *sources: int, function: Function | None = None) -> int:
        self.operations.append((int(micro), self._next, sources, function))
        self._next += 1
        return self._next - 1

    def put(self, slot: int, source: int) -> int:
        self.operations.append((int(Micro.MOVE), slot, (source,), None))
        return slot

    def invert(self, a: int) -> int:
        return self.do(Micro.XOR, a, ONES)

    def negate_flag(self, flag: int) -> int:
        return self.do(Micro.XOR, flag, ONE)

    def add(self, a: int, b: int) -> int:
        return self.do(Micro.ADD, a, b, ZERO)

    def subtract(self, a: int, b: int) -> int:
        return self.do(Micro.ADD, a, self.invert(b), ONE)

    def mask(self, a: int, mask: int) -> int:
        return self.do(Micro.AND, a, constant(mask))

    def left(self, a: int, amount: int) -> int:
        return self.do(Micro.SHIFT_LEFT, a, constant(amount))

    def right(self, a: int, amount: int) -> int:
        return self.do(Micro.SHIFT_RIGHT, a, constant(amount))

    def field(self, a: int, low: int, width: int, is_signed: bool = False) -> int:
        micro = Micro.SHIFT_SIGNED if is_signed else Micro.SHIFT_RIGHT
        return self.do(micro, self.left(a, 32 - low - width), constant(32 - width))

    def merge(self, a: int, b: int, from_b: int) -> int:
        """The bits of `b` under the mask `from_b`, and those of `a` elsewhere."""
        return self.do(Micro.OR, self.mask(a, ~from_b), self.mask(b, from_b))

    def swap(self, a: int, *widths: int) -> int:
        """Exchange neighbouring groups of bits, for each width in turn."""
        for width in widths:
            low = WORD // ((1 << width) + 1)
            a = self.merge(self.left(a, width), self.right(a, width), low)
        return a

    def load(self, address: int, size: int, alignment: int, is_signed: bool = False) -> int:
        value = self.do(Micro.LOAD, self.put(ALU, address), constant(size), constant(alignment))
        return self.field(value, 0, 8 * size, True) if is_signed else value

    def store(self, address: int, size: int, alignment: int, data: int) -> None:
        self.put(BUS_B, data)
        self.do(Micro.STORE, self.put(ALU, address), constant(size), constant(alignment), BUS_B)
