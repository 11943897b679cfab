"""Turns the gate-level JSON of Yosys into the fields of a `Netlist`, or refuses it."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from mascon.errors import MasconError
from mascon_verify.netlist.circuit import GATE_KINDS, NO_WIRE
from mascon_verify.netlist.clocking import ClockPin, Latch, resolve_clock
from mascon_verify.netlist.wiring import CombinationalLoopError, Wiring

MAX_CELLS = 2_000_000

_GATE_PORTS = {"$_AND_": "AB", "$_OR_": "AB", "$_XOR_": "AB", "$_NOT_": "A", "$_MUX_": "ABS"}
# The letters after the kind give the level at which each of these pins acts; C is the clock.
_FLOP_PINS = {"DFF": "CR", "DFFE": "CE", "DFFSR": "CSR", "ALDFF": "CL"}
_FLOP = re.compile(rf"\$_({'|'.join(_FLOP_PINS)})_([NP]+)([01]?)_")
_WITHOUT_GATES = ("$print", "$check")
_Json = Mapping[str, Any]


def _source(cell: _Json) -> str:
    place = cell["attributes"].get("src", "").split("|")[0].rpartition("/")[2]
    return f" at {place}" if place else ""


class _Reader:
    def __init__(self, module: _Json) -> None:
        self.wiring = Wiring()
        signals = module["netnames"].items()
        self.named = {name: signal for name, signal in signals if not signal["hide_name"]}
        self.flop_of_net: dict[int, int] = {}
        self.clock_pins: dict[int, ClockPin] = {}
        self.latches: dict[int, Latch] = {}
        self.inputs = self._ports(module, "input")
        self.outputs = self._ports(module, "output")
        if inouts := self._ports(module, "inout"):
            raise MasconError(f"inout ports are not supported: {', '.join(inouts)}")
        self.driven = {0, 1}
        for net in (net for nets in self.inputs.values() for net in nets):
            self._claim(net)
        for cell in module["cells"].values():
            self._add_cell(cell)

    def _ports(self, module: _Json, direction: str) -> dict[str, list[int]]:
        return {
            name: [*map(self.net, port["bits"])]
            for name, port in module["ports"].items()
            if port["direction"] == direction
        }

    def net(self, bit: int | str) -> int:
        """Yosys writes constants as text. Each `x` becomes a net of its own, with no driver."""
        return self.wiring.new_net() if bit in ("x", "z") else int(bit)

    def name_among(self, nets: Collection[int]) -> str:
        for name, signal in self.named.items():
            if any(net in nets for net in signal["bits"]):
                return str(name)
        return "a net without a name"

    def _claim(self, net: int) -> int:
        if net in self.driven:
            raise MasconError(f"{self.name_among([net])} has more than one driver")
        self.driven.add(net)
        return net

    def _gate(self, kind: str, *inputs: int, output: int | None = None) -> int:
        output = self._claim(self.wiring.new_net() if output is None else output)
        self.wiring.gates[output] = kind, inputs
        return output

    def _add_cell(self, cell: _Json) -> None:
        kind, pins = cell["type"], cell["connections"]
        if kind == "$buf":
            for source, net in zip(pins["A"], pins["Y"], strict=True):
                self._gate("wire", self.net(source), output=self.net(net))
            return
        nets = {pin: self.net(bits[0]) for pin, bits in pins.items() if bits}
        if kind == "$_MUX_" and ["z"] in pins.values():
            raise MasconError(f"{self.name_among(pins['Y'])} has a tristate driver")
        if kind in _GATE_PORTS:
            inputs = (nets[pin] for pin in _GATE_PORTS[kind])
            self._gate(kind.strip("$_").lower(), *inputs, output=nets["Y"])
        elif kind == "$_XNOR_":
            self._gate("not", self._gate("xor", nets["A"], nets["B"]), output=nets["Y"])
        elif flop := _FLOP.fullmatch(kind):
            self._add_flop(nets, dict(zip(_FLOP_PINS[flop[1]], flop[2], strict=False)), flop[3])
        elif kind in ("$_DLATCH_P_", "$_DLATCH_N_"):
            enable = nets["E"] if kind == "$_DLATCH_P_" else self._gate("not", nets["E"])
            self.latches[self._claim(nets["Q"])] = Latch(enable, nets["D"], _source(cell))
        elif not kind.startswith("$"):
            raise MasconError(
                f"the module {kind} has no body, or is marked as a black box or `celldefine; "
                "give its source, or a Liberty file with its function"
            )
        elif kind not in _WITHOUT_GATES:
            raise MasconError(
                f"the design has a {kind} cell{_source(cell)}; only logic and flip-flops are "
                "supported, not latches or tristate drivers"
            )

    def _add_flop(self, nets: Mapping[str, int], levels: Mapping[str, str], reset_to: str) -> None:
        def when(pin: str, active: int, idle: int) -> int:
            choices = (idle, active) if levels[pin] == "P" else (active, idle)
            return self._gate("mux", *choices, nets[pin])

        stored = shown = self.flop_of_net[nets["Q"]] = self._claim(self.wiring.new_net())
        self.clock_pins[stored] = ClockPin(nets["C"], levels["C"] == "P", nets["Q"])
        incoming = when("E", nets["D"], stored) if "E" in levels else nets["D"]
        # An asynchronous pin acts on the output at once, and on what is stored at the edge.
        for pin, value in (("L", nets.get("AD", 0)), ("S", 1), ("R", int(reset_to or 0))):
            if pin in levels:
                incoming, shown = when(pin, value, incoming), when(pin, value, shown)
        self.wiring.flop_inputs[stored] = incoming
        self._gate("wire", shown, output=nets["Q"])

    def check_bodies(self) -> None:
        """An instance that declares its nets and does nothing with them has no body either."""
        read = {*self.wiring.read, *(net for nets in self.outputs.values() for net in nets)}
        used: dict[str, list[int]] = {}
        for signal in self.named.values():
            scope = signal["attributes"].get("hdlname", "").split()[:-1]
            for depth in range(len(scope)):
                nets = used.setdefault(".".join(scope[: depth + 1]), [])
                nets += [net for net in signal["bits"] if net in read]
        for scope, nets in used.items():
            if nets and all(map(self._is_undefined, nets)):
                raise MasconError(f"{scope} has no body, or no input: nothing drives its outputs")

    def _is_undefined(self, net: int) -> bool:
        kind, inputs = self.wiring.gates.get(net, ("", ()))
        return net not in self.driven or (kind == "wire" and inputs[0] not in self.driven)

    def stored(self, net: int) -> int:
        """The net that holds a signal: for a register, the flip-flop and not a gate after it."""
        return self.flop_of_net.get(net) or self.wiring.origin(net)


def _initialised(module: _Json, value: str) -> Iterator[int]:
    for signal in module["netnames"].values():
        digits = reversed(signal["attributes"].get("init", ""))
        yield from (
            net for net, digit in zip(signal["bits"], digits, strict=False) if digit == value
        )


def _range(signal: _Json) -> tuple[int, int]:
    low = signal.get("offset", 0)
    high = low + len(signal["bits"]) - 1
    return (low, high) if signal.get("upto") else (high, low)


def lift_names(module: dict[str, Any], instance: str, prefix: str) -> None:
    """Name the signals of `instance` as if it were the top, and put `prefix` before the others."""
    inside = f"{instance}."
    module["netnames"] = {
        name.removeprefix(inside) if name.startswith(inside) else prefix + name: signal
        for name, signal in module["netnames"].items()
    }


def netlist_fields(top: str, module: _Json, pruned: bool) -> dict[str, Any]:
    """With `pruned`, logic that reaches no output and no `keep` signal is left out."""
    if len(module["cells"]) > MAX_CELLS:
        raise MasconError(f"the design has more than {MAX_CELLS:,} cells")
    if not module["cells"]:
        raise MasconError(f"the module {top} has no body")
    reader = _Reader(module)
    reader.check_bodies()
    wiring = reader.wiring
    try:
        wiring.settle()
    except CombinationalLoopError as error:
        raise MasconError(f"{error}, or a latch, near {reader.name_among(error.nets)}") from error
    outputs = {name: [*map(wiring.origin, nets)] for name, nets in reader.outputs.items()}
    shown = [net for nets in outputs.values() for net in nets]
    clocking = resolve_clock(wiring, reader.clock_pins, reader.latches, reader.inputs)
    if pruned:
        kept = [signal for signal in reader.named.values() if "keep" in signal["attributes"]]
        held = [reader.net(bit) for signal in kept for bit in signal["bits"]]
        wiring.prune([*shown, *map(reader.stored, held), *map(wiring.origin, held)])

    ports = [0, 1, *(net for nets in reader.inputs.values() for net in nets)]
    known = {*ports, *wiring.flop_inputs, *wiring.gates}
    undefined = [*dict.fromkeys(net for net in [*wiring.read, *shown] if net not in known)]
    order = [*ports, *undefined, *wiring.flop_inputs, *wiring.gates]
    wires = {net: wire for wire, net in enumerate(order)}
    # A register's other names, behind an asynchronous reset, also stand for its flip-flop.
    flop_of = {wiring.origin(net): flop for net, flop in reader.flop_of_net.items()}
    flop_of = {net: flop for net, flop in flop_of.items() if net in wiring.gates}

    def wire_of(bit: int | str) -> int:
        net = reader.stored(reader.net(bit))
        return wires.get(flop_of.get(net, net), NO_WIRE)

    table: list[int] = []
    for kind, nets in wiring.gates.values():
        table += [GATE_KINDS.index(kind), *(wires[net] for net in nets), *[0] * (3 - len(nets))]
    signals = {name: [*map(wire_of, signal["bits"])] for name, signal in reader.named.items()}
    inputs = {name: nets for name, nets in reader.inputs.items() if name != clocking.port}
    flops = [wires[net] for net in wiring.flop_inputs]
    zeros, ones = ({*map(wire_of, _initialised(module, value))} for value in "01")
    return {
        "clock": clocking.port,
        "inputs": {name: [wires[net] for net in nets] for name, nets in inputs.items()},
        "outputs": {name: [wires[net] for net in nets] for name, nets in outputs.items()},
        "signals": {name: bits for name, bits in signals.items() if set(bits) != {NO_WIRE}},
        "ranges": {
            name: _range(signal)
            for name, signal in reader.named.items()
            if signal.keys() & {"offset", "upto"}
        },
        "annotations": {
            name: signal["attributes"]["SILVER"]
            for name, signal in reader.named.items()
            if name in module["ports"] and "SILVER" in signal["attributes"]
        },
        "nets": [wires.get(wiring.origin(net), NO_WIRE) for net in range(max(reader.driven) + 1)],
        "first_undefined": len(ports),
        "first_flop": len(ports) + len(undefined),
        "flop_inputs": [wires[net] for net in wiring.flop_inputs.values()],
        "falling_flops": [wires[net] for net in wiring.flop_inputs if net in clocking.falling],
        "initially_one": [flop for flop in flops if flop in ones],
        "uninitialised": [flop for flop in flops if flop not in zeros and flop not in ones],
        "gate_table": table,
    }
