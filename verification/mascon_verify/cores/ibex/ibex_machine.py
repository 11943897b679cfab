"""Runs a program on an Ibex netlist, one clock cycle at a time."""

from array import array
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import chain
from typing import Literal

from mascon.isa.disassembly import RV32_REGISTERS
from mascon_verify._engine import Engine, Site
from mascon_verify.cores.ibex.cores import IbexConfig
from mascon_verify.cores.interface import Launch, Location, Stop
from mascon_verify.cores.memory import PagedMemory
from mascon_verify.judging.sites import SiteKind
from mascon_verify.netlist.circuit import NO_WIRE
from mascon_verify.netlist.design import Design, describe_source, site_kind

RESET_ADDRESS = 0x80

_LOAD, _STORE, _BRANCH, _JALR, _JAL = 0x03, 0x23, 0x63, 0x67, 0x6F
_DECISION_KINDS = {
    **dict.fromkeys((_LOAD, _STORE), SiteKind.ADDRESS),
    **dict.fromkeys((_BRANCH, _JALR, _JAL), SiteKind.BRANCH),
}
_SYSTEM = 0x73
_RAN, _NOT_TAKEN = 1, 2
_ASSUMED = (
    "the core is this netlist, gate for gate, with memory that answers in one cycle, and no "
    "interrupt or debugger stops it"
)
_ASSUMED_OF_CSRS = "the code reads control and status registers, which held their values from reset"
_STEERED: dict[int, str] = {SiteKind.BRANCH: "program counter", SiteKind.ADDRESS: "address bus"}
# The flip-flops, besides registers and memory, that hold data. Every other one steers the core.
_DATA_SIGNALS = (
    "memory.wdata_q",
    "core.load_store_unit_i.rdata_q",
    "core.ex_block_i.imd_val_q_i",
    "core.ex_block_i.gen_multdiv_fast.multdiv_i.op_numerator_q",
    "core.ex_block_i.gen_multdiv_fast.multdiv_i.op_quotient_q",
    "core.cs_registers_i.u_mscratch_csr.rdata_q",
)


def _jump_to(entry: int) -> list[int]:
    """`lui ra` and `jr`, as the first two instructions after reset."""
    upper, lower = (entry + 0x800) & 0xFFFFF000, entry & 0xFFF
    return [upper | 1 << 7 | 0x37, lower << 20 | 1 << 15 | _JALR]


class IbexMachine:
    """A `Machine`. Without a leakage model it only executes.

    `watch` is called in every cycle from reset on, once the wires have settled.
    """

    def __init__(
        self,
        config: IbexConfig,
        launch: Launch,
        engine: Engine,
        leakage: str | None,
        watch: Callable[["IbexMachine"], None] | None = None,
        follow_traps: bool = False,
    ) -> None:
        self.config = config
        self.netlist = netlist = config.netlist()
        self._design = Design(netlist, engine, leakage)
        self._port, self.simulator = self._design.decide, self._design.simulator
        self._engine = engine
        self._watch = watch
        self._follow_traps = follow_traps
        self._probe_kind = site_kind(leakage)

        self.register_flops = {index: netlist.signals[f"x[{index}].q"] for index in range(1, 32)}
        self.memory_flops = [
            netlist.signals[f"memory.word[{index}].q"] for index in range(config.memory_words)
        ]
        self.memory = PagedMemory(
            launch.regions, self.memory_flops, self.simulator, engine, leakage is not None
        )

        self.cycles = 0
        self.address = RESET_ADDRESS
        self._opcode = self._size = 0
        self._outcomes: dict[int, int] = {}
        self._uses_csrs = False
        self._addresses = array("I")
        self._begun = False
        self._stopped_here = False
        self._steered: Literal["public", "labelled"] | None = None
        self._boot(launch.entry)
        self._mark_control_flops()

    @property
    def evidence(self) -> Mapping[str, str]:
        return {**self.netlist.evidence, "netlist_isa": self.config.isa}

    @property
    def assumed(self) -> Sequence[str]:
        return (_ASSUMED, _ASSUMED_OF_CSRS) if self._uses_csrs else (_ASSUMED,)

    def outcomes(self) -> Mapping[int, int]:
        return self._outcomes

    def register(self, index: int) -> list[int]:
        return self.simulator.read(self.register_flops[index]) if index else [0] * 32

    def set_register(self, index: int, bits: Sequence[int]) -> None:
        if index:
            self.simulator.place(self.register_flops[index], bits)
            self.simulator.probe_idle_wires()

    def read(self, address: int, size: int) -> list[int]:
        return self.memory.read(address, size)

    def write(self, address: int, bits: Sequence[int]) -> None:
        self.memory.write(address, bits)
        self._observe(address, SiteKind.VALUE, bits)

    def residue(self) -> list[int]:
        data = (self.netlist.signals.get(name, ()) for name in _DATA_SIGNALS)
        wires = chain(*self.register_flops.values(), *data)
        return self.simulator.read([wire for wire in wires if wire != NO_WIRE])

    def labelled_words(self) -> list[int]:
        memory, is_labelled = self.memory, self._engine.is_labelled
        return [at for at in memory.known_words if any(map(is_labelled, memory.word(at)))]

    def overwrite(self, address: int, bits: Sequence[int]) -> None:
        # With glitches alone too: a store has the old and the new bit at one multiplexer.
        old = self.read(address, len(bits) // 8)
        self.write(address, bits)
        if self._design.leakage != "value":
            self._observe(address, SiteKind.TRANSITION, old, bits)

    def overwrite_register(self, index: int, bits: Sequence[int]) -> None:
        site = Site(self.cycles, self.address, self.register_flops[index][0], SiteKind.TRANSITION)
        if self._design.leakage != "value":
            for seen in zip(self.register(index), bits, strict=True):
                self._engine.observe(seen, site)
        self.set_register(index, bits)

    def _observe(self, address: int, kind: SiteKind, *contents: Sequence[int]) -> None:
        for position, seen in enumerate(zip(*contents, strict=True)):
            place = self.memory_flops[self.memory.slot_of(address + position // 8)][0]
            self._engine.observe(seen, Site(self.cycles, self.address, place, kind))

    def _describe_flop(self, flop: int, cycle: int) -> str:
        for index, flops in self.register_flops.items():
            if flop in flops:
                return f"register {RV32_REGISTERS[index]}"
        for slot, flops in enumerate(self.memory_flops):
            if flop in flops and (word := self.memory.resident(slot, cycle)) is not None:
                return f"memory at {word:#x}"
        return self.netlist.describe_place(flop)

    def locate(self, site: Site, bits: Sequence[int]) -> Location:
        """The first wire on which these bits met in the site's cycle."""
        if not site.place:
            return Location(_STEERED.get(site.kind, "the core's control state"))
        seen = None
        if bits and site.cycle < self.cycles:
            seen = self.simulator.first_to_see(self.boot_cycles + site.cycle, bits)
        if seen is None:
            return Location(self.netlist.describe_place(site.place))
        wire, flops = seen
        sources = [(self._describe_flop(flop, site.cycle), old) for flop, old in flops]
        before = self._addresses[max(site.cycle - 1, 0)]
        return Location(
            self.netlist.name_of(wire),
            None if before == site.address else before,
            tuple(dict.fromkeys(describe_source(*source) for source in sources)),
        )

    def run(self, stops: Collection[int], max_cycles: int) -> Stop:
        while True:
            if not self._begun and (stop := self._begin_cycle()):
                return stop
            if self._starting and not self._stopped_here and self.address in stops:
                self._stopped_here = True
                return Stop("stop", self.address)
            if self.cycles >= max_cycles:
                return Stop("limit", self.address)
            if stop := self._finish_cycle(probed=True):
                return stop
            self._addresses.append(self.address)
            self.cycles += 1

    def _mark_control_flops(self) -> None:
        signals = self.netlist.signals
        words = [*self.register_flops.values(), *self.memory_flops]
        words += [signals.get(name, ()) for name in _DATA_SIGNALS]
        flops = range(self.netlist.first_flop, self.netlist.first_gate)
        self.simulator.set_control_flops(sorted(set(flops).difference(*words)))

    def _boot(self, entry: int) -> None:
        self._boot_code = [] if entry == RESET_ADDRESS else _jump_to(entry)
        instructions = len(self._boot_code) + 1
        self.boot_cycles = 0
        self._starting = False
        while instructions:
            self._finish_cycle(probed=False)
            self.boot_cycles += 1
            self._design.set("rst_ni", 1)
            self._starting = bool(self._port("starting_o"))
            instructions -= self._starting

    def _begin_cycle(self) -> Stop | None:
        """Find the instruction to blame for this cycle: the last one to enter execution."""
        self._starting = bool(self._port("starting_o"))
        if self._starting:
            address, size = self._port("pc_o"), 2 if self._port("compressed_o") else 4
            if self._size:
                self._note_outcome(address)
            if not self.memory.holds_code(address, size):
                return self._fault(f"it jumps to {address:#x}, where there is no code")
            if self.memory.is_overwritten(address, size):
                return Stop("unsupported", address, "the program runs code that it has written")
            if self._opcode in (_JAL, _JALR) or address <= self.address:
                self._engine.boundary()
            self.address, self._size, self._opcode = address, size, self._port("opcode_o")
            self._uses_csrs |= self._opcode == _SYSTEM
        self._begun = True
        return None

    def _note_outcome(self, following: int) -> None:
        fell_through = self._opcode == _BRANCH and following == self.address + self._size
        outcome = _NOT_TAKEN if fell_through else _RAN
        self._outcomes[self.address] = self._outcomes.get(self.address, 0) | outcome

    def _finish_cycle(self, probed: bool) -> Stop | None:
        simulator = self.simulator
        site = Site(self.cycles, self.address, 0, self._probe_kind)
        simulator.set_site(site, _DECISION_KINDS.get(self._opcode, SiteKind.CONTROL))
        if self._port("trap_o") and not self._follow_traps:
            return self._fault(f"it traps: Ibex ({self.config.isa}) does not run it")
        access = None
        if self._port("data_req_o"):
            word, writing = self._port("data_addr_o"), bool(self._port("data_we_o"))
            if refusal := self.memory.refusal(word, self._port("data_be_o"), writing):
                return self._fault(refusal)
            access = word, writing
        fetched = self._port("instr_addr_o") if self._port("instr_req_o") else None
        if self._watch:
            self._watch(self)

        simulator.step(probed)

        self._note_decisions()
        if access:
            self.memory.page_in(*access, self.cycles + 1)
        if fetched is not None:
            code = self._boot_code.pop(0) if self._boot_code else self.memory.fetch(fetched)
            self._design.set("instr_rdata_i", code)
        self._begun = self._stopped_here = False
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
