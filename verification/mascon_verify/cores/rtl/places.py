"""Where on a CPU a probe saw something, in a programmer's words."""

from collections.abc import Sequence

from mascon.isa.disassembly import RV32_REGISTERS
from mascon_verify.cores.interface import Location
from mascon_verify.cores.rtl.cpu import Cpu
from mascon_verify.cores.rtl.system import System
from mascon_verify.netlist.design import describe_source


def _holder(cpu: Cpu, system: System, flop: int, step: int) -> str | None:
    """The register or the word of memory that a flip-flop is part of."""
    for index, flops in cpu.registers.flops.items():
        if flop in flops:
            return f"register {RV32_REGISTERS[index]}"
    for slot, flops in enumerate(system.memory.slots):
        if flop in flops:
            word = system.memory.resident(slot, step)
            return "memory" if word is None else f"memory at {word:#x}"
    return None


def describe_flop(cpu: Cpu, system: System, flop: int, step: int) -> str:
    return _holder(cpu, system, flop, step) or cpu.netlist.describe_place(flop)


def first_meeting(
    cpu: Cpu, system: System, step: int, bits: Sequence[int], has_glitches: bool
) -> Location | None:
    """The first wire on which these bits met in that step of the simulator."""
    seen = system.simulator.first_to_see(step, bits)
    if seen is None:
        return None
    wire, flops = seen
    name, named = cpu.netlist.name_of(wire), cpu.netlist.nearest_named(wire)
    if holder := _holder(cpu, system, named, step):
        name = holder if named == wire else f"logic before {holder}"
    if flops and not has_glitches:
        name = f"the whole operands of {name}"
    sources = (describe_source(describe_flop(cpu, system, flop, step), old) for flop, old in flops)
    return Location(name, sources=tuple(dict.fromkeys(sources)))
