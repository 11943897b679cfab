"""Steps over a function on a CPU, by what one symbolic run of it did to every flip-flop.

A real call finds other things in the pipeline than that run did: counters, addresses, stale
instructions. So the run starts with an arbitrary public symbol in each flip-flop in which calls
differ. It then covers every call that agrees with it on all other flip-flops, and each bit that it
leaves is a known function of those symbols.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from mascon_verify._engine import Engine, transfer
from mascon_verify.cores.rtl.machine import CpuSnapshot, RtlMachine
from mascon_verify.labelling.inputs import Bits


def _is_constant(bit: int) -> bool:
    return bit <= 1


def generalise(
    machine: RtlMachine, engine: Engine, call: CpuSnapshot, free: Collection[int]
) -> frozenset[int]:
    """Bring a parked machine to its entry, in a state that covers that of a `call`.

    Each signal in which the two differ, and each of the `free` wires, gets new symbols. Returns
    all such wires. Registers stay as they were set, so the caller must make them general enough.

    The values of the cycle before need no symbols. Only a probe in the first cycle could see them,
    and no share is in the core yet.
    """
    machine.unpark()
    own, signal_of = machine.snapshot(), machine.netlist.innermost_signals
    registers = {flop for flops in machine.cpu.registers.flops.values() for flop in flops}
    differing = {
        signal_of.get(wire, wire)
        for wire, mine, theirs in zip(own.wires, own.now, call.now, strict=True)
        if mine != theirs or not _is_constant(mine)
    }
    freed = {wire for wire in own.wires if signal_of.get(wire, wire) in differing}
    freed = freed.union(free) - registers
    bits = [
        engine.public_bit(f"wire {wire} at entry", engine.value(bit)) if wire in freed else bit
        for wire, bit in zip(own.wires, own.now, strict=True)
    ]
    machine.restore(CpuSnapshot(own.wires, bits, bits), machine.address)
    machine.simulator.forbid_commits()
    return frozenset(freed)


@dataclass(frozen=True)
class Shortcut:
    """From a function's `entry` to the start of its `last` instruction, in the bits of `engine`.
    `frame` has the words that it left on the stack, by their distance from the stack pointer."""

    engine: Engine
    entry: CpuSnapshot
    exit: CpuSnapshot
    last: int
    frame: Mapping[int, Bits]

    def _inputs(self, call: CpuSnapshot) -> dict[int, int] | None:
        """The call's bit for each symbol, or None if the run did not cover this call."""
        inputs: dict[int, int] = {}
        for mine, theirs in zip(self.entry.now, call.now, strict=True):
            expected = mine if _is_constant(mine) else inputs.setdefault(mine, theirs)
            if theirs != expected:
                return None
        return inputs

    def covers(self, call: CpuSnapshot) -> bool:
        return self._inputs(call) is not None

    def take(self, machine: RtlMachine, engine: Engine, stack_pointer: int) -> None:
        """Leave a machine that stands at the entry where the function would have left it."""
        inputs = self._inputs(machine.snapshot())
        assert inputs is not None
        stacked = [bit for word in self.frame.values() for bit in word]
        bits = transfer(self.engine, [*self.exit.old, *self.exit.now, *stacked], inputs, engine)
        count = len(self.exit.wires)
        old, now, stacked = bits[:count], bits[count : 2 * count], bits[2 * count :]
        for index, distance in enumerate(self.frame):
            machine.write(stack_pointer + distance, stacked[32 * index : 32 * index + 32])
        machine.restore(CpuSnapshot(self.exit.wires, old, now), self.last)
        engine.boundary()


def returns_in(machine: RtlMachine, code: range) -> Sequence[int]:
    """The addresses of the indirect jumps in this code."""
    found, address = [], code.start
    while address < code.stop:
        instruction = machine.decode(address)
        if instruction.is_indirect_jump:
            found.append(address)
        address += instruction.size
    return found
