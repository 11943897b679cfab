"""Describing operations on shared words in memory."""

from collections.abc import Sequence

from mascon_gen.builder import Builder
from mascon_gen.circuit import Circuit, Wire
from mascon_gen.ir import Routine, Value, register
from mascon_gen.isa import Isa
from mascon_gen.taint import ANYWHERE, RELATED, UNRELATED, left_over, taint_of

HALVES = (0, 1)


class Words(Builder):
    """A builder for shared words behind pointers."""

    def __init__(self, isa: Isa, shares: int, rotation: int, circuit: Circuit) -> None:
        super().__init__(isa, circuit)
        self.shares, self.rotation = shares, rotation
        # With more shares, moving the pointers is too small a part of a call to matter.
        self._advances = "advance" in isa.extras and shares == 2

    def in_turn(self, parts: Sequence[int]) -> Sequence[int]:
        """A word's shares or halves. Where an access can move its pointer on, the first is last."""
        return parts[::-1] if self._advances else parts

    def arguments(self, *names: str) -> list[Value]:
        return [self.input(register(number), name) for number, name in enumerate(names)]

    def public_word(self, after: int) -> list[Value]:
        """A 64-bit argument that follows `after` pointers. ARM starts it at an even register."""
        first = after + -after % self.isa.pair_alignment
        return [self.input(register(first + half)) for half in HALVES]

    def read(self, base: Value, index: int, half: int, wire: Wire, frame: int) -> Value:
        taint = taint_of(half, frame * self.rotation, wire)
        return self.load(base, 8 * index + 4 * half, f"{base.name}.{index}{'eo'[half]}", taint)

    def share(self, base: Value, wires: list[Wire], share: int, half: int) -> Value:
        return self.read(base, share, half, wires[share], share)

    def write(self, base: Value, share: int, half: int, value: Value) -> None:
        self.store(base, 8 * share + 4 * half, value)

    def erase_word(self, base: Value) -> None:
        """It may hold shares of anything, even of what is about to be written."""
        for share in range(self.shares):
            old = taint_of(RELATED + 2 * share, ANYWHERE, 0)
            for half in HALVES:
                self.erase(base, 8 * share + 4 * half, old=old)

    def gather(self, total: Value, addend: Value, frame: int) -> Value:
        """Add a value that is rotated like share `frame` to one that is not rotated."""
        return self.xor(total, addend, -frame * self.rotation)

    def once(self, name: str) -> Routine:
        return Routine(f"{name}_{self.shares}", self.circuit, self.block)

    def return_sum_of_pointers(self, routine: Routine) -> Routine:
        """The first two arguments, as the loop leaves them, show the caller that it ran whole."""
        code = Builder(self.isa, self.circuit)
        code.output(code.sum(*(code.input(register(number)) for number in (0, 1))), register(0))
        routine.after = code.block
        return routine

    def _moved_on(self, pointer: Value, distance: int) -> Value:
        last = [op for op in self.block.ops if pointer in op.arguments][-1]
        if not self._advances or last.immediate:
            return self.add(pointer, distance)
        last.advance = distance
        self.block.pinned += (pointer,)
        return pointer

    def for_each_word(self, name: str, strides: dict[Value, int], count: Value) -> Routine:
        for pointer, words in strides.items():
            self.output(self._moved_on(pointer, 8 * words), self.block.inputs[pointer])
        self.output(count, self.block.inputs[count])
        self.block.counter = count
        routine = Routine(f"{name}_{self.shares}", self.circuit, loop=self.block)
        routine.age = lambda taint: left_over(taint, UNRELATED)
        return routine
