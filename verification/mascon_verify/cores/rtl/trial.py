"""A short program that puts a description to the test, and finds each register's flip-flops."""

from collections.abc import Sequence
from dataclasses import dataclass

from mascon.errors import MasconError
from mascon_verify._engine import Engine
from mascon_verify.cores.interface import Region
from mascon_verify.cores.rtl import boot_code
from mascon_verify.cores.rtl.description import Bus, Description
from mascon_verify.cores.rtl.system import Access, Pins, System, signal_wires
from mascon_verify.labelling.inputs import constant_bits
from mascon_verify.netlist.circuit import Netlist

# A serial core takes this long for an instruction.
MAX_CYCLES_AN_INSTRUCTION = 1_000
_DRAINING_NOPS = 8
_WORD = 0x7654_3210
_POINTER, _STORED, _LOADED = 1, 2, 3

Flops = Sequence[int]


@dataclass(frozen=True)
class RegisterFile:
    """`flops` are those of x1 and up. In a CPU that `writes_late`, the result of an instruction is
    still at their inputs when the program counter shows the next."""

    flops: dict[int, Flops]
    writes_late: bool


def _marker(register: int) -> int:
    """A value that no other register gets, with both halves in use."""
    return _WORD if register == _POINTER else (0x9E37_79B9 * register | 1) & 0xFFFF_FFFF


def _named(bus: Bus, *roles: str) -> str:
    return ", ".join(f"{bus.ports[role]} ({bus.table}.{role})" for role in roles)


class _MarkerTrial:
    """Gives each register its marker, and then stores and loads a word."""

    def __init__(self, description: Description, netlist: Netlist, pins: Pins) -> None:
        self._description, self._netlist = description, netlist
        self._system = System(netlist, pins, [Region(_WORD, bytes(4), True)], Engine())
        self._registers = range(1, description.register_count)
        self._code = [
            word
            for index in self._registers
            for word in boot_code.load_constant(index, _marker(index))
        ]
        self._start: int | None = None
        self._next = 0
        self._accesses: list[Access] = []
        self._candidates = self._words_of_flops()

    def _words_of_flops(self) -> list[Flops]:
        netlist, words = self._netlist, []
        for name in self._description.registers:
            wires = signal_wires(self._description, netlist, "registers", name)
            for start in range(0, len(wires) - 31, 32):
                word = wires[start : start + 32]
                if all(netlist.first_flop <= wire < netlist.first_gate for wire in word):
                    words.append(word)
        return words

    def _code_at(self, address: int) -> int:
        if self._start is None:
            self._start = address
        index = (address - self._start) // 4
        return self._code[index] if 0 <= index < len(self._code) else boot_code.NOP

    def _lost(self, shown: int | None) -> MasconError:
        description = self._description
        fetching = description.instruction_bus
        if self._start is None:
            return description.fault(
                f"no instruction is ever requested on {_named(fetching, *fetching.kind.outputs)}; "
                f"look also at the level of the reset {description.reset.signal}, and at [inputs]"
            )
        names = ", ".join(
            [description.program_counter, *(each.signal for each in description.valid)]
        )
        found = "nothing more" if shown is None else f"{shown:#x}"
        return description.fault(
            f"program_counter ({names}) should show {self._start + 4 * self._next:#x} next, and "
            f"shows {found}; if it is right, look at {_named(fetching, fetching.kind.read_data)} "
            f"and at the level of the reset {description.reset.signal}"
        )

    def _run_to(self, instruction: int) -> None:
        """Until the program counter shows the instruction with this number."""
        system, waited = self._system, 0
        while True:
            address = system.executing()
            if address is not None and self._start is not None:
                if address == self._start + 4 * self._next:
                    self._next, waited = self._next + 1, 0
                elif self._next and address != self._start + 4 * (self._next - 1):
                    raise self._lost(address)
            if self._next > instruction:
                return
            if (waited := waited + 1) > MAX_CYCLES_AN_INSTRUCTION:
                raise self._lost(None)
            if access := system.access():
                self._accesses.append(access)
            system.clock(access, self._code_at, probed=False)

    def _holders(self, value: int, at_inputs: bool = False) -> list[Flops]:
        netlist, bits = self._netlist, constant_bits(value, 32)
        return [
            word
            for word in self._candidates
            if self._system.simulator.read(netlist.inputs_of(word) if at_inputs else word) == bits
        ]

    def _is_late(self, index: int) -> bool:
        """Run the two instructions that give a register its marker."""
        description, marker = self._description, _marker(index)
        self._run_to(2 * index - 1)
        was_early = bool(self._holders(marker))
        self._run_to(2 * index)
        is_late = not self._holders(marker)
        if was_early or (is_late and not self._holders(marker, at_inputs=True)):
            self._run_to(2 * index + _DRAINING_NOPS)
            self._flops_of(index)
            raise description.fault(
                f"program_counter.signal: {description.program_counter} is too far from the write "
                "to the registers; name the address in the stage that executes an instruction"
            )
        return is_late

    def _flops_of(self, index: int) -> Flops:
        holders = self._holders(_marker(index))
        if len(holders) != 1:
            names = ", ".join(self._description.registers)
            raise self._description.fault(
                f"registers: {len(holders)} words of flip-flops in {names} hold x{index}, not one"
            )
        return holders[0]

    def _try_data_bus(self, loaded: Flops) -> None:
        bus, marker = self._description.data_bus, constant_bits(_marker(_STORED), 32)
        kind = bus.kind
        self._run_to(len(self._code) + _DRAINING_NOPS)
        requests = [(access.word, access.is_write) for access in self._accesses]
        if requests != [(_WORD, True), (_WORD, False)]:
            suspects = _named(bus, kind.address, *kind.outputs, *kind.data_outputs)
            raise self._description.fault(f"a store and a load do not show on {suspects}")
        if self._system.memory.read(_WORD, 4) != marker:
            suspects = _named(bus, kind.write_data, *kind.data_outputs)
            raise self._description.fault(f"a stored word does not arrive through {suspects}")
        if self._system.simulator.read(loaded) != marker:
            suspects = _named(bus, kind.read_data)
            raise self._description.fault(f"a loaded word does not arrive through {suspects}")

    def register_file(self) -> RegisterFile:
        self._code += [boot_code.NOP] * (2 * _DRAINING_NOPS)
        settled = len(self._code) - _DRAINING_NOPS
        self._code += [
            boot_code.store_word(_STORED, _POINTER),
            boot_code.load_word(_LOADED, _POINTER),
        ]
        self._system.reset()
        lateness = [self._is_late(index) for index in self._registers]
        self._run_to(settled)
        flops = {index: self._flops_of(index) for index in self._registers}
        self._try_data_bus(flops[_LOADED])
        return RegisterFile(flops, any(lateness))


def try_out(description: Description, netlist: Netlist, pins: Pins) -> RegisterFile:
    """A description that does not fit its CPU is an error that names the signals in doubt."""
    return _MarkerTrial(description, netlist, pins).register_file()
