"""What an instruction set can say. What a core shows while it runs that is in pipelines/."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Isa:
    """`registers` lists the argument registers first, then the cheapest to use."""

    name: str
    registers: tuple[str, ...]
    numbers: tuple[int, ...]  # of each of them, in an instruction
    scratch: int  # how many of them a function may leave changed
    # Of `andn`, `ror` by a constant, `ror_by` a register, a `shifted` second operand, and an access
    # that can `advance` its pointer.
    extras: frozenset[str] = frozenset()
    in_place: tuple[str, ...] = ()  # operations on two registers that overwrite the first
    table_entry_bytes: int = 1
    max_offset: int = 2044
    pair_alignment: int = 1  # of the registers of a 64-bit argument
    constants: str = "any"  # or how a long one is put together: from "bytes", or "upper" and lower
    # Where masking interrupts needs a privilege, a build has to ask for it with this macro.
    masks_interrupts_if: str = ""
    mask_register: str = ""  # outside `registers`: it keeps the caller's mask of interrupts


def _numbered(prefix: str, first: int, last: int) -> tuple[str, ...]:
    return tuple(f"{prefix}{number}" for number in range(first, last + 1))


# ARM mode and Thumb-2.
ARM = Isa(
    "arm",
    (*_numbered("r", 0, 3), "r12", "lr", *_numbered("r", 4, 11)),
    (0, 1, 2, 3, 12, 14, *range(4, 12)),
    scratch=6,  # lr too: a function returns by popping pc
    extras=frozenset({"andn", "ror", "ror_by", "shifted", "advance"}),
    pair_alignment=2,
)
THUMB1 = Isa(
    "thumb1",
    _numbered("r", 0, 7),
    tuple(range(8)),
    scratch=4,
    extras=frozenset({"andn", "ror_by"}),
    in_place=("xor", "and", "or", "andn", "shl", "shr", "ror"),
    table_entry_bytes=4,  # it has no signed byte load with an immediate offset
    max_offset=124,
    constants="bytes",
    mask_register="r12",
    pair_alignment=2,
)
RV32I = Isa(
    "rv32i",
    (*_numbered("a", 0, 7), *_numbered("t", 0, 6), *_numbered("s", 0, 11), "ra"),
    (*range(10, 18), 5, 6, 7, *range(28, 32), 8, 9, *range(18, 28), 1),
    scratch=15,
    constants="upper",
    masks_interrupts_if="MASCON_MASK_INTERRUPTS",
)
RV32ZBB = replace(RV32I, name="rv32zbb", extras=frozenset({"andn", "ror", "ror_by"}))
RV32E = replace(
    RV32I,
    name="rv32e",
    registers=(*_numbered("a", 0, 5), *_numbered("t", 0, 2), "s0", "s1", "ra"),
    numbers=(*range(10, 16), 5, 6, 7, 8, 9, 1),
    scratch=9,
)
