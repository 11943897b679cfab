"""Which reads of a share multiply it, and which carry it on: the rules against SIFA.

A fault in a share that goes on into the state always changes the result. A fault in a copy that is
only multiplied shows or not according to the other operand. That is harmless for one product, whose
other operand is one share. Two products can have both shares of a word as their other operands.
"""

from collections import defaultdict

from mascon_gen.ir import CodeBlock, Product, Value, WordOp
from mascon_gen.taint import PUBLIC, Taint

_COPYING = ("move", "spill", "reload")


class CopyFlow:
    """For a block whose spills are planned. Operations are given by their numbers."""

    def __init__(self, block: CodeBlock) -> None:
        self._outputs = block.outputs
        self.carriers: dict[Value, list[int]] = defaultdict(list)
        self.products: dict[Value, list[tuple[int, Product]]] = defaultdict(list)
        for number, op in reversed(list(enumerate(block.ops))):
            for value in op.arguments:
                self._note_read(number, op, value)
        for value, reads in self.products.items():
            assert self._lives_on(value) or len({product for _, product in reads}) <= 1, value.name

    def _lives_on(self, value: Value) -> bool:
        return value in self._outputs or bool(self.carriers[value])

    def _note_read(self, number: int, op: WordOp, value: Value) -> None:
        if op.product:
            self.products[value].append((number, op.product))
        elif op.result and op.kind in _COPYING:
            if self._lives_on(op.result):
                self.carriers[value].append(number)
            else:
                self.products[value] += [(number, each) for _, each in self.products[op.result]]
        elif value.taint == op.continues:
            self.carriers[value].append(number)

    def if_skipped(self, op: WordOp) -> Taint:
        """If `op` is skipped, the old value of its destination is multiplied with these."""
        if not op.result or self._lives_on(op.result):
            return PUBLIC
        return PUBLIC.union(*(product.operands for _, product in self.products[op.result]))
