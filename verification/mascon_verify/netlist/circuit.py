"""A flat netlist of two-input gates, multiplexers and flip-flops on one clock."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from mascon.errors import MasconError
from mascon_verify._engine import Engine, NetlistLeakage, NetlistReach, NetlistSimulator

GATE_KINDS = ("and", "or", "xor", "not", "mux")
NO_WIRE = -1
_INPUT_COUNTS = (2, 2, 2, 1, 3)
_LEAKAGES = {
    None: NetlistLeakage.NONE,
    "value": NetlistLeakage.VALUE,
    "transition": NetlistLeakage.TRANSITION,
    "glitch-only": NetlistLeakage.GLITCH_ONLY,
    "glitch": NetlistLeakage.GLITCH,
}


class Gate(NamedTuple):
    """A multiplexer's inputs are the one for select 0, the one for select 1, and the select."""

    kind: str
    output: int
    inputs: tuple[int, ...]


class Flop(NamedTuple):
    output: int
    input: int


@dataclass(frozen=True, eq=False)
class Netlist:
    """Wires 0 and 1 are the constants; then come inputs, undefined values, flip-flops and gates.

    Lists of wires have the least significant bit first. `signals` has the RTL's names, and `nets`
    the wire of each net in the Yosys JSON; both have `NO_WIRE` for a bit that was not built.
    `ranges` has the left and the right index of signals, where they may not be those of
    `[width-1:0]`. An asynchronous reset appears as a gate on either side of its flip-flop.
    A design is `mapped` if it came as cells of a library. `annotations` are the `SILVER`
    attributes of its ports. If the flip-flops run on both edges of the clock, `falling_flops` are
    those on the falling one.
    """

    folder: Path
    top: str
    sha256: str
    yosys: str
    mapped: bool
    clock: str | None
    inputs: Mapping[str, Sequence[int]]
    outputs: Mapping[str, Sequence[int]]
    signals: Mapping[str, Sequence[int]]
    ranges: Mapping[str, Sequence[int]]
    annotations: Mapping[str, str]
    nets: Sequence[int]
    first_undefined: int
    first_flop: int
    flop_inputs: Sequence[int]
    falling_flops: Sequence[int]
    initially_one: Sequence[int]
    uninitialised: Sequence[int]
    gate_table: Sequence[int]

    @property
    def json_path(self) -> Path:
        return self.folder / "netlist.json"

    @property
    def verilog_path(self) -> Path:
        return self.folder / "netlist.v"

    @property
    def evidence(self) -> dict[str, str]:
        return {"netlist_sha256": self.sha256, "yosys": self.yosys}

    @property
    def undefined(self) -> range:
        """A wire for each `x` that is read, and for each net that is read but has no driver."""
        return range(self.first_undefined, self.first_flop)

    @property
    def steps_a_cycle(self) -> int:
        """The simulator takes a step for each edge of the clock that is in use."""
        return 2 if self.falling_flops else 1

    @property
    def first_gate(self) -> int:
        return self.first_flop + len(self.flop_inputs)

    @property
    def wire_count(self) -> int:
        return self.first_gate + len(self.gate_table) // 4

    @cached_property
    def flops(self) -> list[Flop]:
        return [Flop(*pair) for pair in enumerate(self.flop_inputs, self.first_flop)]

    @cached_property
    def gates(self) -> list[Gate]:
        rows = zip(*[iter(self.gate_table)] * 4, strict=True)
        return [
            Gate(GATE_KINDS[kind], output, tuple(inputs[: _INPUT_COUNTS[kind]]))
            for output, (kind, *inputs) in enumerate(rows, self.first_gate)
        ]

    @cached_property
    def _own_names(self) -> dict[int, tuple[str, int]]:
        """Of a wire's aliases, the one highest in the hierarchy, and its bit position."""

        def rank(name: str) -> tuple[bool, int, int, str]:
            return "unused" in name, name.count("."), len(name), name

        names: dict[int, tuple[str, int]] = {}
        for name in sorted(self.signals, key=rank):
            for position, wire in enumerate(self.signals[name]):
                if wire > 1:
                    names.setdefault(wire, (name, position))
        return names

    @cached_property
    def _named_wires(self) -> list[int]:
        named, far = self._own_names, self.wire_count
        nearest = list(range(self.wire_count))
        distance = [0 if wire in named else far for wire in nearest]

        def feeds(wire: int, reader: int) -> None:
            if distance[reader] + 1 < distance[wire]:
                distance[wire], nearest[wire] = distance[reader] + 1, nearest[reader]

        for flop in self.flops:
            feeds(flop.input, flop.output)
        table = self.gate_table
        for index in reversed(range(len(table))):
            if index % 4:
                feeds(table[index], self.first_gate + index // 4)
        return nearest

    def indices(self, signal: str) -> range:
        """The indices of a signal as it is declared, from its least significant element on."""
        left, right = self.ranges.get(signal) or (len(self.signals[signal]) - 1, 0)
        return range(right, left + 1) if left >= right else range(right, left - 1, -1)

    def select(self, port: str, span: tuple[int, int], by_bit: bool = False) -> Sequence[int]:
        """The wires of `port[left:right]`. With `by_bit`, an array is one vector down to 0."""
        wires, indices = self.inputs.get(port) or self.wires_of(port), self.indices(port)
        if by_bit and len(indices) < len(wires):
            indices = range(len(wires))
        left, right = span
        if not (left in indices and right in indices) or indices.index(left) < indices.index(right):
            written = f"{left}" if left == right else f"{left}:{right}"
            raise MasconError(
                f"{port} is declared [{indices[-1]}:{indices[0]}], and has no [{written}]"
            )
        size = len(wires) // len(indices)
        return wires[indices.index(right) * size : (indices.index(left) + 1) * size]

    def wires_of(self, name: str) -> Sequence[int]:
        """Those of an output, or of a signal of the RTL."""
        wires = self.outputs.get(name) or self.signals.get(name)
        if wires is None or NO_WIRE in wires:
            raise MasconError(f"{self.top} has no output or driven signal {name}")
        return wires

    def inputs_of(self, flops: Sequence[int]) -> list[int]:
        """The wires whose values these flip-flops take at the next edge."""
        return [self.flop_inputs[flop - self.first_flop] for flop in flops]

    def nearest_named(self, wire: int) -> int:
        """The wire itself if it has a name, or else the nearest named wire that it feeds."""
        return self._named_wires[wire]

    @cached_property
    def innermost_signals(self) -> dict[int, str]:
        """For each named wire, the narrowest of its signals among those lowest in the hierarchy."""

        def rank(name: str) -> tuple[int, int]:
            return name.count("."), -len(self.signals[name])

        return {
            wire: name for name in sorted(self.signals, key=rank) for wire in self.signals[name]
        }

    def name_of(self, wire: int) -> str:
        """For example `rf_wdata[3]`, or `logic before rf_wdata[3]` for a wire with no RTL name."""
        named = self._named_wires[wire]
        if named not in self._own_names:
            return f"wire {wire}"
        name, position = self._own_names[named]
        if (width := len(self.signals[name])) > 1:
            indices = self.indices(name)
            name += f"[{indices[position] if len(indices) == width else position}]"
        return name if named == wire else f"logic before {name}"

    def describe_place(self, place: int) -> str:
        """The signal that a site's `place` stands for."""
        return re.sub(r"\[\d+\]$", "", self.name_of(place))

    @cached_property
    def _places(self) -> list[int]:
        """One wire for each signal, so that a leak is reported once and not for every bit."""
        first_wires: dict[str, int] = {}
        places = {
            wire: first_wires.setdefault(name, wire) for wire, (name, _) in self._own_names.items()
        }
        return [places.get(named, named) for named in self._named_wires]

    @cached_property
    def _power_up_names(self) -> list[str]:
        return [f"{self.name_of(flop)} at power-up" for flop in self.uninitialised]

    def simulator(
        self,
        engine: Engine,
        leakage: str | None,
        reach: NetlistReach = NetlistReach.ALL_WIRES,
        holds_undefined: bool = False,
    ) -> NetlistSimulator:
        """A simulator at power-up. What the design leaves open is arbitrary and public: anew in
        each cycle or, if it `holds_undefined` values, the same in all.

        Without a leakage model it only computes: it probes nothing, and what is open is 0.
        """
        if leakage not in _LEAKAGES:
            known = ", ".join(filter(None, _LEAKAGES))
            raise MasconError(f"a netlist has no leakage model {leakage}; choose from {known}")
        # Without a leakage model the undefined values become inputs, which start at 0.
        simulator = NetlistSimulator(
            self.first_undefined if leakage else self.first_flop,
            self.first_flop,
            self.flop_inputs,
            self.gate_table,
            self.falling_flops,
            holds_undefined,
            self._places if leakage else [0] * self.wire_count,
            engine,
            _LEAKAGES[leakage],
            reach,
        )
        if leakage:
            bits = [engine.public_bit(name, False) for name in self._power_up_names]
            simulator.place(self.uninitialised, bits)
        simulator.place(self.initially_one, [1] * len(self.initially_one))
        return simulator
