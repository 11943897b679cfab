"""The words that a run computes, as expressions in its inputs."""

from collections.abc import Callable
from enum import IntEnum

WORD = 0xFFFFFFFF
Node = int


class Op(IntEnum):
    """In the order of the native tracer's operations."""

    INPUT = 0
    CONSTANT = 1
    XOR = 2
    AND = 3
    OR = 4
    ADD = 5
    SUB = 6
    MUL = 7
    SHL = 8
    SHR = 9
    SAR = 10
    ROR = 11


_FOLD: dict[Op, Callable[[int, int], int]] = {
    Op.XOR: lambda a, b: a ^ b,
    Op.AND: lambda a, b: a & b,
    Op.OR: lambda a, b: a | b,
    Op.ADD: lambda a, b: a + b,
    Op.SUB: lambda a, b: a - b,
    Op.MUL: lambda a, b: a * b,
    Op.SHL: lambda a, b: a << (b & 31),
    Op.SHR: lambda a, b: a >> (b & 31),
    Op.SAR: lambda a, b: ((a ^ 1 << 31) - (1 << 31)) >> (b & 31),
    Op.ROR: lambda a, b: (a << 32 | a) >> (b & 31),
}


class Graph:
    """Equal expressions are one node, and whatever depends on no input is a constant."""

    def __init__(self) -> None:
        self.operations: list[tuple[Op, int, int]] = []
        self._nodes: dict[tuple[Op, int, int], Node] = {}
        self.zero = self.constant(0)

    def input(self, column: int) -> Node:
        return self._node(Op.INPUT, column, 0)

    def constant(self, value: int) -> Node:
        return self._node(Op.CONSTANT, value & WORD, 0)

    def value(self, node: Node) -> int | None:
        op, value, _ = self.operations[node]
        return value if op is Op.CONSTANT else None

    def varies(self, *nodes: Node) -> bool:
        return any(self.value(node) is None for node in nodes)

    def apply(self, op: Op, left: Node, right: Node) -> Node:
        a, b = self.value(left), self.value(right)
        if a is not None and b is not None:
            return self.constant(_FOLD[op](a, b))
        if b == 0:
            return self.zero if op in (Op.AND, Op.MUL) else left
        if left == right and op in (Op.XOR, Op.SUB):
            return self.zero
        return self._node(op, left, right)

    def by(self, op: Op, left: Node, value: int) -> Node:
        return self.apply(op, left, self.constant(value))

    def invert(self, node: Node) -> Node:
        return self.by(Op.XOR, node, WORD)

    def field(self, node: Node, first: int, width: int, signed: bool = False) -> Node:
        top = self.by(Op.SHL, node, 32 - first - width)
        return self.by(Op.SAR if signed else Op.SHR, top, 32 - width)

    def select(self, mask: int, inside: Node, outside: Node) -> Node:
        if mask == WORD:
            return inside
        return self.apply(Op.OR, self.by(Op.AND, inside, mask), self.by(Op.AND, outside, ~mask))

    def swap_bytes_in_halves(self, node: Node) -> Node:
        return self.select(0x00FF00FF, self.by(Op.SHR, node, 8), self.by(Op.SHL, node, 8))

    def reverse_bytes(self, node: Node) -> Node:
        return self.by(Op.ROR, self.swap_bytes_in_halves(node), 16)

    def carry(self, left: Node, right: Node, total: Node) -> Node:
        """The carry out of an addition of `left` and `right` that gave `total`."""
        both, either = self.apply(Op.AND, left, right), self.apply(Op.OR, left, right)
        carried = self.apply(Op.OR, both, self.apply(Op.AND, either, self.invert(total)))
        return self.by(Op.SHR, carried, 31)

    def _node(self, op: Op, left: int, right: int) -> Node:
        key = (op, left, right)
        if key not in self._nodes:
            self._nodes[key] = len(self.operations)
            self.operations.append(key)
        return self._nodes[key]
