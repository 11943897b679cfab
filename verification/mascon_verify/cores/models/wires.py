"""The names of the places that a model probes. engine/machine/probes.h numbers them."""

from collections.abc import Sequence

from mascon_verify.cores.models.micro import BUS_A, FPU

# In the order of engine/machine/slots.h, from BUS_A on.
_BUSES = (
    *("operand bus A", "operand bus B", "shifter output", "ALU output", "load bus", "store bus"),
    *("flag N", "flag Z", "flag C", "flag V"),
)
# In the order of engine/machine/held.h.
_PARTS = (
    *("neighbouring instructions", "old destination", "operand latch A", "operand latch B"),
    *("ALU output", "memory data bus", "write-back bus", "read port"),
    *("last load", "last move", "last ALU operand", "last store"),
    *("shadow of a branch", "decoder glitch", "adjacent {} and {}"),
    *("first read port", "second read port", "both read ports", "sum of the read ports"),
    "interrupt: {} saved next to {}",
    *("interrupt: first word saved", "interrupt: last word restored"),
    *("interrupt: frame on the stack", "interrupt: frame over an earlier one"),
)


def wire_name(wire: int, registers: Sequence[str]) -> str:
    def register(index: int) -> str:
        return registers[index] if index < FPU else f"s{index - FPU}"

    index, kind = divmod(wire, 4)
    if kind == 1:
        return f"memory at {4 * index:#x}"
    if kind == 2:
        part, first, second = index.to_bytes(3, "little")
        return _PARTS[part].format(register(first), register(second))
    return _BUSES[index - BUS_A] if index >= BUS_A else f"register {register(index)}"
