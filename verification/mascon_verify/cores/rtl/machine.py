"""Runs a program on the netlist of a CPU."""

from array import array
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Literal, NamedTuple

from mascon.emulator.machine import EmulationError
from mascon.errors import MasconError
from mascon.isa.disassembly import RV32_REGISTERS
from mascon.isa.rv32 import decode_rv32, rv32_size
from mascon_verify._engine import Engine, NetlistReach, Site
from mascon_verify.cores.interface import Launch, Location, Stop
from mascon_verify.cores.rtl import boot_code, places
from mascon_verify.cores.rtl.cpu import Cpu
from mascon_verify.cores.rtl.reference import Reference
from mascon_verify.cores.rtl.system import System
from mascon_verify.cores.rtl.trial import MAX_CYCLES_AN_INSTRUCTION
from mascon_verify.judging.sites import SiteKind
from mascon_verify.netlist.assumptions import FLIP_FLOPS_ONLY
from mascon_verify.netlist.design import site_kind

_LOAD, _STORE, _BRANCH, _JALR, _JAL, _SYSTEM = 0x03, 0x23, 0x63, 0x67, 0x6F, 0x73
_DECISION_KINDS = {
    **dict.fromkeys((_LOAD, _STORE), SiteKind.ADDRESS),
    **dict.fromkeys((_BRANCH, _JALR, _JAL), SiteKind.BRANCH),
}
_STEERED: dict[int, str] = {SiteKind.BRANCH: "program counter", SiteKind.ADDRESS: "address bus"}
_RAN, _NOT_TAKEN = 1, 2
# So long a pipeline may still work on earlier instructions.
_DRAINING_CYCLES = 4
# The CPU waits this far from the entry, with so many bytes of nops after it for the prefetch.
_PARKING_DISTANCE, _PARKING_BYTES = 0x1000, 0x100

_ASSUMED = (
    "the core is this netlist, gate for gate, and each undefined value in it is some constant",
    "memory answers in one cycle and its buses are zero when idle, and no interrupt or debugger "
    "stops the core",
)
_ASSUMED_OF_CSRS = (
    "the code reads control and status registers, which held their values from reset; so its "
    "results were not compared with the emulator's"
)
_ASSUMED_OF_OPERANDS = (
    "a wire that depends on more than 16 bits of shares, as in an adder, a multiplier or a "
    "comparator, shows all of them"
)
_ASSUMED_OF_SUMS = "a sum that a load, a store or a branch leaves unused shows its operands"


class CpuSnapshot(NamedTuple):
    """The values of the `wires` in the last cycle, and in this one."""

    wires: list[int]
    old: list[int]
    now: list[int]


class CodeWord(NamedTuple):
    """`opcode` is that of its last 32-bit operation, and `jumps` is set if any may jump."""

    address: int
    size: int = 0
    opcode: int = 0
    jumps: bool = False

    @property
    def is_indirect_jump(self) -> bool:
        return self.opcode == _JALR


class RtlMachine:
    """A `Machine`. Without a leakage model it only executes.

    After its reset the CPU is parked in a loop, until the first `run` lets it jump to the entry.
    `watch` is called in every cycle from reset on. With `follow_traps`, a trap is no fault.
    """

    def __init__(
        self,
        cpu: Cpu,
        launch: Launch,
        engine: Engine,
        leakage: str | None,
        wires: str = "all",
        watch: Callable[["RtlMachine"], None] | None = None,
        follow_traps: bool = False,
    ) -> None:
        self.cpu, self.netlist = cpu, cpu.netlist
        self._launch, self._engine = launch, engine
        self._leakage, self._wires = leakage, wires
        self._follow_traps = follow_traps
        self._probe_kind = site_kind(leakage)
        reach = NetlistReach.SOURCES if wires == "flip-flops" else NetlistReach.WHOLE_OPERANDS
        self.system = System(cpu.netlist, cpu.pins, launch.regions, engine, leakage, reach)
        self.simulator, self.memory = self.system.simulator, self.system.memory
        self._reference = Reference(launch.program, launch) if launch.program else None

        self.cycles = 0
        self.boot_cycles = 0
        self._current = CodeWord(launch.entry)
        self._decoded: dict[int, CodeWord] = {}
        self._outcomes: dict[int, int] = {}
        self._blamed = array("I")
        self._recent = [self._current] * (cpu.description.delay + 1)
        self._unchecked_instructions = 0
        self._waited = 0
        self._uses_csrs = False
        self._is_parked = True
        self._is_begun = self._is_starting = self._has_stopped_here = False
        self._steered: Literal["public", "labelled"] | None = None
        if watch:
            self.system.watch = lambda: watch(self)
        self._parking = (launch.entry & ~3) ^ _PARKING_DISTANCE
        self._park()

    @property
    def address(self) -> int:
        """Of the last instruction that the program counter showed."""
        return self._current.address

    @property
    def evidence(self) -> Mapping[str, str]:
        return {**self.netlist.evidence, "netlist_isa": self.cpu.description.isa}

    @property
    def assumed(self) -> Sequence[str]:
        assumed = list(_ASSUMED)
        if self._wires == "flip-flops":
            assumed.append(FLIP_FLOPS_ONLY)
        elif self._probe_kind != SiteKind.GLITCH:
            assumed.append(_ASSUMED_OF_OPERANDS)
        if self._probe_kind != SiteKind.GLITCH:
            assumed.append(_ASSUMED_OF_SUMS)
        if self._uses_csrs:
            assumed.append(_ASSUMED_OF_CSRS)
        return assumed

    def outcomes(self) -> Mapping[int, int]:
        return self._outcomes

    def _value(self, bits: Sequence[int]) -> int:
        return sum(self._engine.value(bit) << position for position, bit in enumerate(bits))

    def _disagreement(self, subject: str) -> MasconError:
        description = self.cpu.description
        text = f"{description.name} and the emulator disagree on {subject} at {self.address:#x}"
        if self.address == self._launch.exit:
            return MasconError(f"{text}; the RTL or {description.path.name} is at fault")
        return MasconError(
            f"{text}; if an instruction just before this label is still in the pipeline, put "
            "`xor zero, zero, zero` twice between them"
        )

    def _register_bits(self, index: int) -> list[int]:
        registers = self.cpu.registers
        wires = registers.flops[index]
        if registers.writes_late and not self._is_parked:
            wires = self.netlist.inputs_of(wires)
        return self.simulator.read(wires)

    def register(self, index: int) -> list[int]:
        if index not in self.cpu.registers.flops:
            return [0] * 32
        bits = self._register_bits(index)
        reference = self._reference_here()
        if reference and reference.register(index) != self._value(bits):
            raise self._disagreement(RV32_REGISTERS[index])
        return bits

    def set_register(self, index: int, bits: Sequence[int]) -> None:
        if index in self.cpu.registers.flops:
            self.simulator.place(self.cpu.registers.flops[index], bits)
            self.simulator.probe_idle_wires()
            if self._reference:
                self._reference.set_register(index, self._value(bits))

    def read(self, address: int, size: int) -> list[int]:
        bits = self.memory.read(address, size)
        reference = self._reference_here()
        if reference and reference.read(address, size) != self._value(bits):
            raise self._disagreement(f"the memory at {address:#x}")
        return bits

    def write(self, address: int, bits: Sequence[int]) -> None:
        self.memory.write(address, bits)
        self._observe(SiteKind.VALUE, bits)
        if self._reference:
            self._reference.write(address, len(bits) // 8, self._value(bits))

    @cached_property
    def _state_wires(self) -> list[int]:
        """The inputs, and all flip-flops but the words of memory."""
        netlist = self.netlist
        words = {flop for slot in self.memory.slots for flop in slot}
        flops = set(range(netlist.first_flop, netlist.first_gate)) - words
        return [*range(2, netlist.first_undefined), *sorted(flops)]

    def residue(self) -> list[int]:
        return self.simulator.read(self._state_wires)

    @property
    def is_quiet(self) -> bool:
        """Whether no access to data is under way, so that a snapshot holds the whole state."""
        return self.system.idle_cycles >= 2

    def snapshot(self) -> CpuSnapshot:
        wires = self._state_wires
        return CpuSnapshot(wires, self.simulator.read_old(wires), self.simulator.read(wires))

    def restore(self, state: CpuSnapshot, address: int) -> None:
        """Go on from this state, in which the instruction at `address` starts."""
        self.simulator.place(state.wires, state.old)
        self.simulator.drive(state.wires, state.now)
        self.simulator.probe_idle_wires()
        self._current = self.decode(address)
        self._recent = [self._current] * len(self._recent)
        self._set_site()
        self._is_begun = self._is_starting = self._has_stopped_here = True
        if self._reference:
            self._reference.address = address
            for index in self.cpu.registers.flops:
                self._reference.set_register(index, self._value(self._register_bits(index)))

    def touched(self) -> dict[int, bool]:
        """For each word that was labelled, read or written, whether it holds a labelled bit."""
        memory, is_labelled = self.memory, self._engine.is_labelled
        return {word: any(map(is_labelled, memory.word(word))) for word in memory.known_words}

    def labelled_words(self) -> list[int]:
        return [word for word, is_labelled in self.touched().items() if is_labelled]

    def overwrite(self, address: int, bits: Sequence[int]) -> None:
        # With glitches alone too: a store has the old and the new bit at one multiplexer.
        old = self.read(address, len(bits) // 8)
        self.write(address, bits)
        if self._leakage != "value":
            self._observe(SiteKind.TRANSITION, old, bits)

    def overwrite_register(self, index: int, bits: Sequence[int]) -> None:
        place = self.cpu.registers.flops[index][0]
        if self._leakage != "value":
            site = Site(self.cycles, self.address, place, SiteKind.TRANSITION)
            for seen in zip(self.register(index), bits, strict=True):
                self._engine.observe(seen, site)
        self.set_register(index, bits)

    def _observe(self, kind: SiteKind, *contents: Sequence[int]) -> None:
        site = Site(self.cycles, self.address, self.memory.slots[0][0], kind)
        for seen in zip(*contents, strict=True):
            self._engine.observe(seen, site)

    def locate(self, site: Site, bits: Sequence[int]) -> Location:
        if not site.place:
            return Location(_STEERED.get(site.kind, "the core's control state"))
        step, has_glitches = self.boot_cycles + site.cycle, self._probe_kind == SiteKind.GLITCH
        found = None
        if bits and site.cycle < self.cycles:
            found = places.first_meeting(self.cpu, self.system, step, bits, has_glitches)
        if found is None:
            is_memory = any(site.place in slot for slot in self.memory.slots)
            return Location("memory" if is_memory else self.netlist.describe_place(site.place))
        earlier = reversed(self._blamed[: site.cycle])
        return replace(found, earlier=next((at for at in earlier if at != site.address), None))

    def _run_unprobed(self, code_at: Callable[[int], int], address: int) -> None:
        """Until the program counter shows this address."""
        for _ in range(MAX_CYCLES_AN_INSTRUCTION):
            shown = self.system.executing()
            if self.simulator.take_decisions():
                raise self.cpu.description.fault(
                    "after the reset, the buses or the program counter depend on an undefined "
                    "value, or on a flip-flop with neither a reset nor an initial value"
                )
            if shown == address:
                return
            self.system.clock(self.system.access(), code_at, probed=False)
        raise self.cpu.description.fault(f"the program counter never reaches {address:#x}")

    def _park(self) -> None:
        code: dict[int, int] = {}

        def code_at(address: int) -> int:
            if not code:
                if abs(address - self._parking) < _PARKING_BYTES:
                    self._parking ^= 3 * _PARKING_DISTANCE
                code.update(
                    zip((address, address + 4), boot_code.jump_to(self._parking), strict=True)
                )
                code[self._parking] = boot_code.jump(0)
            return code.get(address, boot_code.NOP)

        self.system.reset()
        for _ in range(MAX_CYCLES_AN_INSTRUCTION):
            if code:
                break
            self.system.clock(None, code_at, probed=False)
        self._run_unprobed(code_at, self._parking)
        for _ in range(_DRAINING_CYCLES):
            self.system.clock(None, code_at, probed=False)
        if self._reference:
            for index, flops in self.cpu.registers.flops.items():
                self._reference.set_register(index, self._value(self.simulator.read(flops)))

    def unpark(self) -> None:
        """Jump to the entry. Nothing is probed until its instruction executes."""
        entry, parking = self._launch.entry, self._parking

        def code_at(address: int) -> int:
            if address == parking:
                return boot_code.jump(entry - parking)
            return (
                boot_code.NOP
                if 0 < address - parking < _PARKING_BYTES
                else self.memory.fetch(address)
            )

        self._run_unprobed(code_at, entry)
        self.boot_cycles, self._is_parked = self.system.steps, False

    def _reference_here(self) -> Reference | None:
        """The emulator, if it stands at the same instruction as the netlist."""
        return None if self._unchecked_instructions else self._reference

    def _catch_up(self) -> None:
        """At a stop, bring the emulator there too."""
        if self._reference is None:
            return
        try:
            has_arrived = self._reference.reaches(self.address, self._unchecked_instructions)
        except EmulationError as error:
            raise self._disagreement(f"whether the code runs ({error})") from error
        if not has_arrived:
            raise self._disagreement("the way that the code takes")
        self._unchecked_instructions = 0

    def _check_results(self) -> None:
        """Reading a register or a word compares it with the emulator's."""
        for index in self.cpu.registers.flops:
            self.register(index)
        for word in self.memory.stored_words if self._reference else ():
            if self.memory.is_mapped(word, 4):
                self.read(word, 4)

    def _has_work_left(self) -> bool:
        """Whether earlier instructions have a result to write, or more to show a probe."""
        if self.cpu.registers.writes_late:
            return True
        if self._leakage is None:
            return False
        if not self.is_quiet:
            return True
        state = self.snapshot()
        changes = (pair for pair in zip(state.old, state.now, strict=True) if pair[0] != pair[1])
        return any(self._engine.is_labelled(bit) for pair in changes for bit in pair)

    def _stop_here(self) -> Stop:
        self._has_stopped_here = True
        stop = Stop("stop", self.address)
        if self.address == self._launch.exit and self._has_work_left():
            for _ in range(_DRAINING_CYCLES):
                self._set_site()
                self._finish_cycle()
            self._has_stopped_here = True
        self._catch_up()
        if self.address == self._launch.exit:
            self._check_results()
        return stop

    def run(self, stops: Collection[int], max_cycles: int) -> Stop:
        if self._is_parked:
            if self.address in stops and not self._has_stopped_here:
                return self._stop_here()
            self.unpark()
        while True:
            if not self._is_begun and (stop := self._begin_cycle()):
                return stop
            if self._is_starting and not self._has_stopped_here and self.address in stops:
                return self._stop_here()
            if self.cycles >= max_cycles:
                return Stop("limit", self.address)
            if stop := self._finish_cycle():
                return stop

    def decode(self, address: int) -> CodeWord:
        code = self.memory.fetch(address & ~3) | self.memory.fetch((address & ~3) + 4) << 32
        word = code >> 8 * (address % 4) & 0xFFFF_FFFF
        decoded = decode_rv32(word)
        opcodes = [each.word & 0x7F for each in decoded.operations] if decoded else [word & 0x7F]
        jumps = any(opcode in (_BRANCH, _JALR, _JAL) for opcode in opcodes)
        return CodeWord(address, rv32_size(word), opcodes[-1], jumps)

    def _set_site(self) -> None:
        blamed = self._recent[0]
        site = Site(self.cycles, blamed.address, 0, self._probe_kind)
        self.simulator.set_site(site, _DECISION_KINDS.get(blamed.opcode, SiteKind.CONTROL))
        self.simulator.set_idle(blamed.opcode in _DECISION_KINDS)

    def _begin_cycle(self) -> Stop | None:
        """See whether the program counter shows a new instruction."""
        self._recent = [*self._recent[1:], self._current]
        self._set_site()
        address, last = self.system.executing(), self._current
        self._is_starting = address is not None and (address != last.address or not last.size)
        if address is not None and self._is_starting:
            if stop := self._start(address):
                return stop
        elif self._waited > MAX_CYCLES_AN_INSTRUCTION and not last.jumps:
            return self._trap()
        self._is_begun = True
        return None

    def _trap(self) -> Stop:
        description = self.cpu.description
        return self._fault(f"it traps: {description.name} ({description.isa}) does not run it")

    def _start(self, address: int) -> Stop | None:
        last = self._current
        if last.size:
            is_next = address == last.address + last.size
            if not (is_next or last.jumps or self._follow_traps):
                return self._trap()
            outcome = _NOT_TAKEN if is_next and last.opcode == _BRANCH else _RAN
            self._outcomes[last.address] = self._outcomes.get(last.address, 0) | outcome
            self._unchecked_instructions += 1
        if address not in self._decoded:
            instruction = self.decode(address)
            if not self.memory.holds_code(address, instruction.size):
                return self._fault(f"it jumps to {address:#x}, where there is no code")
            self._decoded[address] = instruction
        instruction = self._decoded[address]
        if self.memory.is_overwritten(address, instruction.size):
            return Stop("unsupported", address, "the program runs code that it has written")
        if last.opcode in (_JAL, _JALR) or address <= last.address:
            self._engine.boundary()
        if instruction.opcode == _SYSTEM:
            self._uses_csrs, self._reference = True, None
        self._current = self._recent[-1] = instruction
        self._waited = 0
        self._set_site()
        return None

    def _finish_cycle(self) -> Stop | None:
        access = self.system.access()
        if access and (refusal := self.memory.refusal(*access)):
            return self._fault(refusal)
        self.system.clock(access, self.memory.fetch, probed=True)
        self._note_decisions()
        self._blamed.append(self._recent[0].address)
        self.cycles += 1
        self._waited += 1
        self._is_begun = self._has_stopped_here = False
        return None

    def _note_decisions(self) -> None:
        for bit in self.simulator.take_decisions():
            if self._steered != "labelled":
                self._steered = "labelled" if self._engine.is_labelled(bit) else "public"

    def _fault(self, detail: str) -> Stop:
        self._note_decisions()
        if self._steered == "labelled":
            return Stop("steered", self.address, detail)
        if self._steered == "public":
            detail += ", after a branch or an address that an unlabelled value decided"
        return Stop("fault", self.address, detail)
