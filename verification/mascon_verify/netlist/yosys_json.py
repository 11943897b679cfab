"""Turns the gate-level JSON of Yosys into the fields of a `Netlist`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from mascon.errors import MasconError
from mascon_verify.netlist.circuit import GATE_KINDS

MAX_CELLS = 2_000_000
MAX_LOGIC_DEPTH = 10_000

_GATE_PORTS = {"$_AND_": "AB", "$_OR_": "AB", "$_XOR_": "AB", "$_NOT_": "A", "$_MUX_": "ABS"}
_FLOP = re.compile(r"\$_DFF_P(?:(?P<polarity>[NP])(?P<value>[01]))?_")
_IGNORED = ("$scopeinfo", "$print", "$check")


def net_number(bit: int | str) -> int:
    """Yosys numbers nets from 2, and writes constants as text."""
    return bit if isinstance(bit, int) else int(bit == "1")


class _Builder:
    """Collects cells by net number. New nets get negative numbers."""

    def __init__(self) -> None:
        self.gates: dict[int, tuple[str, tuple[int, ...]]] = {}
        self.flop_inputs: dict[int, int] = {}
        self.flop_of_net: dict[int, int] = {}
        self.clocks: set[int] = set()
        self._last_net = 0

    def _new_net(self) -> int:
        self._last_net -= 1
        return self._last_net

    def add_cell(self, cell: Mapping[str, Any]) -> None:
        kind = cell["type"]
        nets = {port: net_number(bits[0]) for port, bits in cell["connections"].items() if bits}
        if kind in _GATE_PORTS:
            inputs = tuple(nets[port] for port in _GATE_PORTS[kind])
            self.gates[nets["Y"]] = kind.strip("$_").lower(), inputs
        elif kind == "$_XNOR_":
            self.gates[xor := self._new_net()] = "xor", (nets["A"], nets["B"])
            self.gates[nets["Y"]] = "not", (xor,)
        elif flop := _FLOP.fullmatch(kind):
            self._add_flop(nets, flop["polarity"], flop["value"])
        elif kind not in _IGNORED:
            source = cell["attributes"].get("src", "").split("|")[0]
            raise MasconError(
                f"the design has a {kind} cell{f' at {source}' if source else ''}; only logic and "
                "flip-flops on a rising clock edge are supported, not latches or tristate drivers"
            )

    def _add_flop(self, nets: Mapping[str, int], polarity: str | None, value: str | None) -> None:
        self.clocks.add(nets["C"])
        if value is None:
            self.flop_inputs[nets["Q"]] = nets["D"]
            return
        stored, incoming = self._new_net(), self._new_net()
        for output, data in ((incoming, nets["D"]), (nets["Q"], stored)):
            choices = (data, int(value)) if polarity == "P" else (int(value), data)
            self.gates[output] = "mux", (*choices, nets["R"])
        self.flop_inputs[stored] = incoming
        self.flop_of_net[nets["Q"]] = stored

    def ordered_gates(self) -> list[int]:
        """Sorted by depth, which keeps a gate far from those it waits for."""
        depths: dict[int, int] = {}
        entered: set[int] = set()
        stack = list(self.gates)
        while stack:
            net = stack[-1]
            inputs = [other for other in self.gates[net][1] if other in self.gates]
            waiting = [other for other in inputs if other not in depths]
            if not waiting:
                depths[stack.pop()] = 1 + max((depths[other] for other in inputs), default=0)
            elif net in entered:
                raise MasconError("the design has a combinational loop")
            else:
                entered.add(net)
                stack += waiting
        if max(depths.values(), default=0) > MAX_LOGIC_DEPTH:
            raise MasconError(f"the design's logic is more than {MAX_LOGIC_DEPTH} gates deep")
        return sorted(self.gates, key=depths.__getitem__)


def _ports(module: Mapping[str, Any], direction: str) -> dict[str, list[int]]:
    return {
        name: [net_number(bit) for bit in port["bits"]]
        for name, port in module["ports"].items()
        if port["direction"] == direction
    }


def _clock_port(builder: _Builder, inputs: Mapping[str, list[int]]) -> str | None:
    if not builder.clocks:
        return None
    clock = next((name for name, nets in inputs.items() if nets == [*builder.clocks]), None)
    if clock is None or len(builder.clocks) > 1:
        raise MasconError(
            "all flip-flops must run on one clock, a one-bit input port with no gate after it"
        )
    read = {net for _, nets in builder.gates.values() for net in nets}
    if builder.clocks & (read | set(builder.flop_inputs.values())):
        raise MasconError(f"the clock {clock} is also used as data")
    return clock


def _initialised(module: Mapping[str, Any], value: str) -> Iterator[int]:
    for signal in module["netnames"].values():
        initial = str(signal["attributes"].get("init", ""))
        for bit, digit in zip(signal["bits"], reversed(initial), strict=False):
            if digit == value:
                yield net_number(bit)


def netlist_fields(module: Mapping[str, Any]) -> dict[str, Any]:
    if len(module["cells"]) > MAX_CELLS:
        raise MasconError(f"the design has more than {MAX_CELLS:,} cells")
    if inouts := _ports(module, "inout"):
        raise MasconError(f"inout ports are not supported: {', '.join(inouts)}")
    builder = _Builder()
    for cell in module["cells"].values():
        builder.add_cell(cell)
    inputs = _ports(module, "input")
    clock = _clock_port(builder, inputs)
    gates = builder.ordered_gates()

    sources = [0, 1, *(net for nets in inputs.values() for net in nets)]
    wires = {net: wire for wire, net in enumerate([*sources, *builder.flop_inputs, *gates])}

    def stored(net: int) -> int:
        # A name that optimisation left without a driver reads as 0.
        return wires.get(builder.flop_of_net.get(net, net), 0)

    table: list[int] = []
    for net in gates:
        kind, nets = builder.gates[net]
        table += [GATE_KINDS.index(kind), *(wires[net] for net in nets), *[0] * (3 - len(nets))]
    named = {name: signal for name, signal in module["netnames"].items() if not signal["hide_name"]}
    flops = range(len(sources), len(sources) + len(builder.flop_inputs))
    zeros, ones = ({stored(net) for net in _initialised(module, value)} for value in "01")
    return {
        "clock": clock,
        "inputs": {
            name: [wires[net] for net in nets] for name, nets in inputs.items() if name != clock
        },
        "outputs": {
            name: [wires[net] for net in nets] for name, nets in _ports(module, "output").items()
        },
        "signals": {
            name: [stored(net_number(bit)) for bit in signal["bits"]]
            for name, signal in named.items()
        },
        "lowest_indices": {name: it["offset"] for name, it in named.items() if "offset" in it},
        "nets": [wires.get(net, 0) for net in range(max(wires) + 1)],
        "first_flop": len(sources),
        "flop_inputs": [wires[net] for net in builder.flop_inputs.values()],
        "initially_one": [flop for flop in flops if flop in ones],
        "uninitialised": [flop for flop in flops if flop not in zeros and flop not in ones],
        "gate_table": table,
    }
