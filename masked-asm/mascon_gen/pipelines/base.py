"""What an instruction puts on the latches and buses that every modelled core has."""

from dataclasses import dataclass, field
from typing import ClassVar

from mascon_gen.taint import PUBLIC, Taint

# Each of these keeps words between instructions. scheduler/pipeline.h knows the first four.
(
    STORED_REGISTER, LAST_OPERAND, LAST_LOAD, ZERO, LAST_MOVE, LATCH_A, LATCH_B,
    SHIFTER, WRITE_BACK, MEMORY_BUS, STORE_BUS, SIGN, CARRY,
) = range(13)  # fmt: skip

# The instructions that only keep shares apart, and whether each writes a register.
CLEARS = {
    "clear": True,  # an operation on two public registers
    "compare": False,  # the same without a result
    "zero": True,  # a move of a constant
    "pause": False,  # for when no register is public: it only stands between two neighbours
    "clear_shifter": True,
    "clear_load": True,
    "clear_store": False,
}
LOADS = ("load", "reload", "clear_load")
STORES = ("store", "spill", "clear_store")
SHIFTS = ("shl", "shr", "ror", "clear_shifter")
TWO_REGISTERS = ("xor", "and", "or", "andn", "add", "sub", "clear", "compare")


@dataclass(eq=False)
class Exposure:
    """What an instruction shows, whatever its registers."""

    kind: str
    operands: Taint
    result: Taint  # written to a register or to memory
    values: Taint  # all that its neighbours' values meet
    meets: list[tuple[int, Taint]] = field(default_factory=list)
    sets: list[tuple[int, Taint]] = field(default_factory=list)
    gains: list[tuple[int, Taint]] = field(default_factory=list)
    takes_old: int | None = None  # the latch that gains what the destination held

    @property
    def loads(self) -> bool:
        return self.kind in LOADS

    @property
    def stores(self) -> bool:
        return self.kind in STORES

    def meet(self, word: Taint, *latches: int) -> None:
        self.meets += [(latch, word) for latch in latches if word]

    def set(self, word: Taint, *latches: int) -> None:
        """Replace what the latches hold, without meeting it."""
        self.sets += [(latch, word) for latch in latches]

    def gain(self, word: Taint, *latches: int) -> None:
        self.gains += [(latch, word) for latch in latches if word]

    def drive(self, word: Taint, *latches: int) -> None:
        self.meet(word, *latches)
        self.set(word, *latches)


class CoreRules:
    """A kind of core. The flags turn on rules of scheduler/pipeline.h."""

    lingers = glitches = loads_stream = False
    # Those of `CLEARS` that it has, and whether each needs a register that holds a public value.
    clears: ClassVar[dict[str, bool]]
    cleared_by_return: tuple[int, ...] = ()
    last_saved: int | None = None  # the working register that a prologue stores last

    def step(
        self, kind: str, sources: tuple[Taint, ...], result: Taint, shift: int = 0
    ) -> Exposure:
        """`shift` is how far right the second source is moved on its way."""
        first, second = (*sources, PUBLIC, PUBLIC)[:2]
        operands = result if kind in LOADS else first | second
        step = Exposure(kind, operands, result, operands | result)
        if step.loads:
            step.drive(PUBLIC, LATCH_A)
            step.drive(result, MEMORY_BUS, LAST_LOAD)
        elif step.stores:
            step.drive(PUBLIC, LATCH_A)
            step.drive(result, LATCH_B, MEMORY_BUS, STORE_BUS)
        elif kind in TWO_REGISTERS:
            step.drive(first, LATCH_A)
            step.drive(second, LATCH_B)
        else:  # some chips load these latches and some do not, so they keep both words
            step.meet(first, LATCH_A, LATCH_B)
            step.gain(first, LATCH_A, LATCH_B)
        if kind in SHIFTS:
            step.drive(result, SHIFTER)
        if not step.stores and CLEARS.get(kind, True):
            step.drive(result, WRITE_BACK)
        return step
