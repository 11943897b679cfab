"""What an instruction puts on the latches and buses that every modelled core has."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar

from mascon_gen.encodings import FieldBits
from mascon_gen.ir import WordOp
from mascon_gen.isa import Isa
from mascon_gen.taint import PUBLIC, Taint

# Each of these keeps words between instructions. scheduler/pipeline.h knows the first eight.
(
    STORED_REGISTER, LAST_OPERAND, LAST_LOAD, ZERO, MEMORY_BUS, STORE_BUS, RESTORED_ON_BUS,
    RESTORED_BY_LOAD, LAST_MOVE, LATCH_A, LATCH_B, SHIFTER, WRITE_BACK, SIGN, CARRY,
) = range(15)  # fmt: skip

# The instructions that only keep shares apart, and how many registers each writes.
CLEARS = {
    "clear": 1,  # an operation on two public registers
    "compare": 0,  # the same without a result
    "zero": 1,  # a move of a constant
    "pause": 0,  # for when no register is public: it only stands between two neighbours
    "clear_shifter": 1,
    "clear_load": 1,
    "clear_store": 0,
    "clear_two": 2,  # a long product of public registers
}
LOADS = ("load", "reload", "clear_load")
STORES = ("store", "spill", "clear_store")
SHIFTS = ("shl", "shr", "ror", "clear_shifter")
# These clear nothing.
PASSIVE = ("branch", "far_branch", "idle", "admit_interrupts", "mask_interrupts")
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


class CoreRules(ABC):
    """A kind of core, running code on `shares` shares. The flags are those of scheduler/pipeline.h.

    The tables give registers by their numbers in an instruction, and the methods by their places
    in the ISA's list. An interrupt's frame lets two values meet, and the schedule covers that at
    order 1. So it only matters with two shares.
    """

    lingers = glitches = loads_stream = reads_fields = decodes_late = False
    # Those of `CLEARS` that it has, and whether each needs a register that holds a public value.
    clears: ClassVar[dict[str, bool]]
    cleared_by_return: tuple[int, ...] = ()
    last_saved: int | None = None  # the working register that a prologue stores last
    after_branch: tuple[str, ...]  # clears that fill the shadow of a loop's branch
    near_branch = 1 << 20  # instructions that a conditional branch surely spans
    side_by_side: tuple[tuple[int, int], ...] = ()  # registers that meet in the register file
    saved_in_turn: tuple[tuple[int, int], ...]  # and those that meet in an interrupt's frame
    frames_rely_on_rotation = False  # in a frame, only the same bits of two words are kept apart
    # A read port's multiplexers let any two registers of one of these meet, bit by bit.
    read_trees: tuple[range, ...] = ()

    def __init__(self, isa: Isa, shares: int) -> None:
        self.isa, self.shares = isa, shares

    def places(self, numbers: Iterable[int]) -> list[int]:
        return [self.isa.numbers.index(n) for n in numbers if n in self.isa.numbers]

    def partners(self, pairs: Iterable[tuple[int, int]]) -> list[list[int]]:
        """For each register, those that `pairs` join it with."""
        both_ways = {pair for a, b in pairs for pair in ((a, b), (b, a))}
        return [self.places(b for a, b in both_ways if a == n) for n in self.isa.numbers]

    def neighbours(self) -> list[list[int]]:
        """For each register, those that it meets at all times."""
        in_frames = self.saved_in_turn if self.shares == 2 else ()
        return self.partners(self.side_by_side + in_frames)

    @abstractmethod
    def frame_ends(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The numbers of the registers that an interrupt may save first, and restore last."""

    def fit_for_homes(self) -> list[int]:
        """The registers that can keep a share for long, the dearest first."""
        first, last = self.frame_ends()
        unfit = self.places(first + last)
        return [n for n in reversed(range(len(self.isa.registers))) if n not in unfit]

    def show_narrow_result(self, step: Exposure) -> None:  # noqa: B027
        """Add what else `step` shows if its result may well be zero."""

    def encoding(self, op: WordOp) -> FieldBits:
        return FieldBits()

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
            step.meet(result, RESTORED_ON_BUS, RESTORED_BY_LOAD)
            step.set(PUBLIC, RESTORED_ON_BUS, RESTORED_BY_LOAD)
        elif step.stores:
            step.drive(PUBLIC, LATCH_A)
            step.drive(result, LATCH_B, MEMORY_BUS, STORE_BUS)
            step.meet(result, RESTORED_ON_BUS)
            step.set(PUBLIC, RESTORED_ON_BUS)
        elif kind in TWO_REGISTERS:
            step.drive(first, LATCH_A)
            step.drive(second, LATCH_B)
        else:  # some chips load these latches and some do not, so they keep both words
            step.meet(first, LATCH_A, LATCH_B)
            step.gain(first, LATCH_A, LATCH_B)
        if kind in SHIFTS:
            step.drive(result, SHIFTER)
        if not step.stores and CLEARS.get(kind) != 0:
            step.drive(result, WRITE_BACK)
        return step
