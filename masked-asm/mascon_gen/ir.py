"""Routines as single-assignment operations, each of which becomes one instruction."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from mascon_gen.circuit import Circuit
from mascon_gen.taint import PUBLIC, Taint

COMMUTATIVE = ("xor", "and", "or")
# Nothing moves past these.
FENCES = ("table", "admit_interrupts", "mask_interrupts")
SCRATCH_SLOT = 0  # only ever holds public values, for clearing the load and store buses


class StoragePlace(NamedTuple):
    """A register of the ISA's list, or a stack slot."""

    on_stack: bool
    number: int


def register(number: int) -> StoragePlace:
    return StoragePlace(False, number)


def slot(number: int) -> StoragePlace:
    return StoragePlace(True, number)


@dataclass(eq=False)
class Value:
    name: str = ""
    taint: Taint = PUBLIC
    on_stack: bool = False


@dataclass(eq=False, frozen=True)
class Product:
    """One product of two shares in a round that has to resist SIFA: see copies.py."""

    operands: Taint


@dataclass(eq=False)
class WordOp:
    """`kind` is one of:

    xor, and, or, andn, add, sub   of two arguments; ARM shifts the second by `shift`, `immediate`
    shl, shr, ror                  by `immediate`, or by a second argument
    not, neg, move, addi, const, table (its address)
    load, store                    of `size` bytes at the first argument plus `immediate`
    spill, reload                  to and from a stack slot
    admit_interrupts               restore the caller's mask, its first argument if it was stored
    mask_interrupts                end that window
    idle                           an instruction that does nothing
    count, branch, far_branch      end a loop
    """

    kind: str
    result: Value | None
    arguments: tuple[Value, ...] = ()
    immediate: int = 0
    shift: str = ""
    size: int = 4
    cell: str = ""  # accesses to one cell keep their order
    advance: int = 0  # an access at offset 0, the last through its pointer, adds this to it
    in_place: bool = False  # the result takes the first argument's register
    product: Product | None = None  # that it computes, or prepares an operand for
    continues: Taint | None = None  # of the argument whose place in the state the result takes


@dataclass
class CodeBlock:
    """Straight-line code. A loop's block runs again while `counter + step` is not zero."""

    ops: list[WordOp] = field(default_factory=list)
    inputs: dict[Value, StoragePlace] = field(default_factory=dict)
    outputs: dict[Value, StoragePlace] = field(default_factory=dict)
    cells: dict[str, Taint] = field(default_factory=dict)  # what memory holds beforehand
    pinned: tuple[Value, ...] = ()  # never spilled
    counter: Value | None = None
    step: int = -1


@dataclass
class Routine:
    """`age` says what a value left by one pass of the loop is to the next."""

    name: str
    circuit: Circuit
    before: CodeBlock = field(default_factory=CodeBlock)
    loop: CodeBlock | None = None
    after: CodeBlock = field(default_factory=CodeBlock)
    interlude: CodeBlock | None = None  # admits interrupts before each pass, if the build asks
    age: Callable[[Taint], Taint] = lambda taint: taint
    loop_name: str = "next"
    table: tuple[int, ...] = ()
    condition: str = ""  # of the preprocessor, under which it is assembled
    vital_slot: int | None = None  # each access is written twice, so that it survives one skip
    apart_in_read_trees: bool = False  # see `CoreRules.read_trees`
    has_narrow_words: bool = False  # so few of their bits are in use that any may be all zero
    mask_slot: int | None = None  # where its windows expect the caller's mask of interrupts

    @property
    def blocks(self) -> list[CodeBlock]:
        return list(filter(None, (self.before, self.interlude, self.loop, self.after)))

    @property
    def homes(self) -> set[StoragePlace]:
        """Where its blocks take and leave their values."""
        return {place for b in self.blocks for place in (*b.inputs.values(), *b.outputs.values())}
