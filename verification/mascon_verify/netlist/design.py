"""Runs any netlist cycle by cycle, on numbers or on the engine's symbolic bits."""

from collections.abc import Sequence

from mascon.errors import MasconError
from mascon_verify._engine import Engine, Site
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
        self, netlist: Netlist, engine: Engine | None = None, leakage: str | None = None
    ) -> None:
        self.netlist = netlist
        self.engine = engine or Engine()
        self.leakage = leakage
        self.simulator = netlist.simulator(self.engine, leakage)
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

    def decide(self, port: str) -> int:
        """An output that steers the run, such as an address. Its symbolic bits become decisions."""
        return self.simulator.decide(self.netlist.outputs[port])

    def step(self, probed: bool = True) -> None:
        """Finish this cycle with a clock edge."""
        self.simulator.set_site(Site(self.cycles, 0, 0, site_kind(self.leakage)), SiteKind.CONTROL)
        self.simulator.step(probed)
        if self.leakage and probed:
            self.engine.boundary()
        self.cycles += 1

    def probe_at(self, site: Site, bits: Sequence[int] = ()) -> Probe:
        """The first wire on which these bits met in the site's cycle."""
        seen = self.simulator.first_to_see(site.cycle, bits) if bits else None
        if seen is None:
            return Probe(self.netlist.describe_place(site.place), site.cycle)
        wire, sources = seen
        names = (describe_source(self.netlist.name_of(flop), old) for flop, old in sources)
        return Probe(self.netlist.name_of(wire), site.cycle, sources=tuple(dict.fromkeys(names)))
