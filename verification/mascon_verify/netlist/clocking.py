"""Finds a design's clock, and turns its clock gates into enables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mascon.errors import MasconError
from mascon_verify.netlist.wiring import Wiring

_ONE_CLOCK = (
    "all flip-flops must run on one clock, a one-bit input port with nothing after it but "
    "inverters and clock gates, each made of a latch and an AND"
)


class ClockPin(NamedTuple):
    """Without an edge, its flip-flop keeps the value on `output`, which a reset may force."""

    net: int
    rising: bool
    output: int


class Latch(NamedTuple):
    """It is open while `enable` is 1. `source` says where the design has it."""

    enable: int
    data: int
    source: str


@dataclass(frozen=True)
class Clocking:
    """`falling` has the flip-flops on the falling edge, if others are on the rising one."""

    port: str | None
    falling: frozenset[int] = frozenset()


def _refuse(latch: Latch) -> MasconError:
    return MasconError(
        f"the design has a latch{latch.source}; only those in clock gates are supported"
    )


class _Tree:
    """The gates and latches between a clock's port and the flip-flops."""

    def __init__(self, wiring: Wiring, latches: Mapping[int, Latch], clock: int) -> None:
        self._wiring, self._latches, self._clock = wiring, latches, clock
        self.nets = {clock, *latches}
        for net, (_, inputs) in wiring.gates.items():
            if not self.nets.isdisjoint(inputs):
                self.nets.add(net)
        self._levels: dict[tuple[int, int], int] = {}

    def at(self, net: int, level: int) -> int:
        """A net with the value that `net` has while the clock is at `level`."""
        if net == self._clock:
            return level
        if net not in self.nets:
            return net
        if (net, level) not in self._levels:
            self._levels[net, level] = self._compute(net, level)
        return self._levels[net, level]

    def _compute(self, net: int, level: int) -> int:
        if latch := self._latches.get(net):
            # Open in the first half of a pulse's period, it holds that value through the second.
            if (self.at(latch.enable, 0), self.at(latch.enable, 1)) != (1, 0):
                raise _refuse(latch)
            return self.at(latch.data, 0)
        kind, inputs = self._wiring.gates[net]
        return self._wiring.add(kind, *(self.at(other, level) for other in inputs))


def _roots(wiring: Wiring, latches: Mapping[int, Latch], nets: set[int]) -> set[int]:
    """The ports, flip-flops and undefined values on which these clock pins depend at once."""
    roots, seen, pending = set[int](), {0, 1}, list(nets)
    while pending:
        if (net := pending.pop()) in seen:
            continue
        seen.add(net)
        if net in latches:
            pending.append(latches[net].enable)
        elif net in wiring.gates:
            pending += wiring.gates[net][1]
        else:
            roots.add(net)
    return roots


def _edge_and_enable(tree: _Tree, pin: ClockPin) -> tuple[bool, int]:
    """Whether the pin acts on the clock's rising edge, and the net that says if it does at all."""
    low, high = tree.at(pin.net, 0), tree.at(pin.net, 1)
    if (low, high) == (1, 0):
        return not pin.rising, 1
    if low == 0 and (pin.rising or high == 1):
        return pin.rising, high
    raise MasconError(_ONE_CLOCK)


def resolve_clock(
    wiring: Wiring,
    pins: Mapping[int, ClockPin],
    latches: Mapping[int, Latch],
    inputs: Mapping[str, Sequence[int]],
) -> Clocking:
    """Take the clock's tree out of a settled wiring. `pins` are by flip-flop, and `latches` by
    their outputs. A flip-flop behind a clock gate gets a multiplexer that keeps its value."""
    origin = wiring.origin
    pins = {
        flop: ClockPin(origin(pin.net), pin.rising, origin(pin.output))
        for flop, pin in pins.items()
    }
    latches = {
        net: Latch(origin(latch.enable), origin(latch.data), latch.source)
        for net, latch in latches.items()
    }
    roots = _roots(wiring, latches, {pin.net for pin in pins.values()})
    port = next((name for name, nets in inputs.items() if list(nets) == list(roots)), None)
    if pins and (port is None or len(roots) > 1):
        raise MasconError(_ONE_CLOCK)
    if port is None:
        for latch in latches.values():
            raise _refuse(latch)
        return Clocking(None)

    tree = _Tree(wiring, latches, inputs[port][0])
    for net in latches:
        tree.at(net, 0)
    falling = set()
    for flop, pin in pins.items():
        rising, enable = _edge_and_enable(tree, pin)
        wiring.flop_inputs[flop] = wiring.add("mux", pin.output, wiring.flop_inputs[flop], enable)
        if not rising:
            falling.add(flop)
    for net in tree.nets:
        wiring.gates.pop(net, None)
    if not tree.nets.isdisjoint(wiring.read):
        raise MasconError(f"the clock {port} is also used as data")
    return Clocking(port, frozenset(falling if len(falling) < len(pins) else ()))
