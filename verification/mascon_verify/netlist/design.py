"""Runs any netlist cycle by cycle, on numbers or on the engine's symbolic bits."""

from collections.abc import Callable, Sequence

from mascon.errors import MasconError
from mascon_verify._engine import Engine, NetlistReach, Site
from mascon_verify.judging.sites import SiteKind
from mascon_verify.netlist.circuit import Netlist
from mascon_verify.result import Probe


def site_kind(leakage: str | None) -> SiteKind:
    kinds = {"value": SiteKind.VALUE, "transition": SiteKind.TRANSITION}
    return kinds.get(leakage or "value", SiteKind.GLITCH)


def describe_source(name: str, old: bool) -> str:
    return f"the old value of {name}" if old else name


class Design:
    """The clock is implicit. An input starts at 0, and holds its value until it is set again."""

    def __init__(
        self,
        netlist: Netlist,
        engine: Engine | None = None,
        leakage: str | None = None,
        wires: str = "all",
    ) -> None:
        self.netlist = netlist
        self.engine = engine or Engine()
        self.leakage = leakage
        reach = NetlistReach.SOURCES if wires == "flip-flops" else NetlistReach.ALL_WIRES
        self.simulator = netlist.simulator(self.engine, leakage, reach)
        self.cycles = 0

    def input_wires(self, port: str) -> Sequence[int]:
        if port == self.netlist.clock:
            raise MasconError(f"{port} is the clock, which runs by itself")
        if port not in self.netlist.inputs:
            known = ", ".join(self.netlist.inputs)
            raise MasconError(f"{self.netlist.top} has no input {port}; it has {known}")
        return self.netlist.inputs[port]

    def set(self, port: str, value: int | Sequence[int]) -> None:
        """Drive an input with a number, or with the engine's bits, least significant first."""
        wires = self.input_wires(port)
        if isinstance(value, int):
            if not 0 <= value < 1 << len(wires):
                raise MasconError(f"{value:#x} does not fit the {len(wires)} bits of {port}")
            value = [value >> position & 1 for position in range(len(wires))]
        if len(value) != len(wires):
            raise MasconError(f"{port} has {len(wires)} bits, not {len(value)}")
        self.simulator.drive(wires, value)

    def bits(self, name: str) -> list[int]:
        """The engine's bits on an output, or on a signal of the RTL."""
        return self.simulator.read(self.netlist.wires_of(name))

    def get(self, name: str) -> int:
        """The value in this cycle; in a symbolic run, the value in the engine's concrete run."""
        return sum(self.engine.value(bit) << i for i, bit in enumerate(self.bits(name)))

    def step(self, probed: bool = True, before_edge: Callable[[int], None] | None = None) -> None:
        """Finish this cycle. `before_edge` gets the number of each clock edge that is in use."""
        self.simulator.set_site(Site(self.cycles, 0, 0, site_kind(self.leakage)), SiteKind.CONTROL)
        for edge in range(self.netlist.steps_a_cycle):
            if before_edge:
                before_edge(edge)
            self.simulator.step(probed)
        if self.leakage and probed:
            self.engine.boundary()
        self.cycles += 1

    def probe_at(self, site: Site, bits: Sequence[int] = ()) -> Probe:
        """The first wire on which these bits met in the site's cycle."""
        count = self.netlist.steps_a_cycle
        steps = range(site.cycle * count, (site.cycle + 1) * count) if bits else ()
        seen = next(filter(None, (self.simulator.first_to_see(step, bits) for step in steps)), None)
        if seen is None:
            return Probe(self.netlist.describe_place(site.place), site.cycle)
        wire, sources = seen
        names = (describe_source(self.netlist.name_of(flop), old) for flop, old in sources)
        return Probe(self.netlist.name_of(wire), site.cycle, sources=tuple(dict.fromkeys(names)))
