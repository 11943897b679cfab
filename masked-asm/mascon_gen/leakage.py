"""Which values meet in the pipeline: the generator's own, cautious view of the cores.

Every core has buses that hold their last value. RISC-V code must also suit the hardened Ibex,
where glitches show the operands of two consecutive instructions and an overwritten register.
"""

from typing import NamedTuple

from mascon_gen.isa import Isa
from mascon_gen.taint import PUBLIC, Oracle, Taint, rotated

OPERAND_A, OPERAND_B, SHIFTER, ALU, LOAD_BUS, STORE_BUS = range(6)
LOADS = ("load", "reload", "literal", "clear_load")
STORES = ("store", "spill", "clear_store")
SHIFTS = ("shl", "shr", "ror")
_BITWISE = ("xor", "and", "or", "andn", "not", "move", "clear", "forget")


class Exposure(NamedTuple):
    """What an instruction shows, whatever its registers."""

    buses: tuple[tuple[int, Taint], ...]
    operands: Taint
    result: Taint  # written to a register or to memory
    bitwise: bool
    loads: bool
    stores: bool


class Pipeline(NamedTuple):
    buses: tuple[Taint, ...] = (PUBLIC,) * 6
    operands: Taint = PUBLIC
    overwritten: Taint = PUBLIC
    written: int | None = None
    bitwise: bool = True
    loaded: bool = False


def exposure(
    isa: Isa,
    kind: str,
    sources: tuple[Taint, ...] = (),
    result: Taint = PUBLIC,
    shift_right: int = 0,
) -> Exposure:
    """`shift_right` is how far ARM's barrel shifter moves the second source."""
    first, second = (*sources, PUBLIC, PUBLIC)[:2]
    operands = first | second
    buses = {OPERAND_A: first, OPERAND_B: second, ALU: result}
    if kind in LOADS:
        buses = {OPERAND_A: PUBLIC, OPERAND_B: PUBLIC, ALU: PUBLIC, LOAD_BUS: result}
        operands = result
    elif kind in STORES:
        buses = {OPERAND_A: PUBLIC, OPERAND_B: result, ALU: PUBLIC, STORE_BUS: result}
    elif isa.riscv:
        if kind in (*SHIFTS, "clear_shifter"):
            buses[SHIFTER] = result
        elif kind == "const":  # may assemble to lui alone
            del buses[OPERAND_A]
    elif kind in (*SHIFTS, "move", "not", "const", "table", "clear_shifter"):
        buses = {OPERAND_B: first, ALU: result}
        if len(sources) == 2:
            buses[OPERAND_A] = second
        if kind in (*SHIFTS, "clear_shifter") or isa.barrel_shifter:
            buses[SHIFTER] = result
    elif isa.barrel_shifter:
        buses[SHIFTER] = rotated(second, shift_right)
    return Exposure(
        tuple(buses.items()), operands, result, kind in _BITWISE, kind in LOADS, kind in STORES
    )


class Probes:
    def __init__(self, isa: Isa, oracle: Oracle) -> None:
        self._allows = oracle.allows
        self._ibex = isa.riscv

    def buses_allow(self, before: Pipeline, shown: Exposure) -> bool:
        held, allows = before.buses, self._allows
        for bus, taint in shown.buses:
            if taint and held[bus] and not allows(held[bus], taint):
                return False
        return True

    def overwrite_allowed(
        self, before: Pipeline, shown: Exposure, old: Taint, sources: tuple[int, ...]
    ) -> bool:
        """`old` is what the destination, a register or a memory cell, holds."""
        allows = self._allows
        if old and shown.result and not allows(old, shown.result, shown.loads and self._ibex):
            return False
        if not self._ibex:
            return True
        if shown.loads:
            return allows(before.operands, before.overwritten, True)
        wide = not (before.bitwise and shown.bitwise)
        seen = before.operands | shown.operands
        if shown.stores:
            old = PUBLIC
        if before.written in sources:
            return allows(seen | before.overwritten, old, wide)
        return allows(seen, before.overwritten, wide) and allows(seen, old, wide)


def advance(before: Pipeline, shown: Exposure, old: Taint, written: int | None) -> Pipeline:
    buses = list(before.buses)
    for bus, taint in shown.buses:
        buses[bus] = taint
    overwritten = PUBLIC if shown.stores else old
    return Pipeline(tuple(buses), shown.operands, overwritten, written, shown.bitwise, shown.loads)
