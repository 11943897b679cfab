"""A netlist and its trace, in the forms that CocoAlma reads."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from vcd import VCDWriter

from mascon_verify.netlist.circuit import Netlist


class CocoCircuit:
    """Gives each wire exactly one name, which the circuit, the trace and the labels all use.

    The inputs and the `registers` keep their names and widths. The clock, and `extra_reset` for a
    design whose reset is not known, are ports that no gate reads. Undefined values are a port too,
    which is 0 in the trace: CocoAlma follows one run of whatever is public.
    """

    def __init__(
        self,
        netlist: Netlist,
        registers: Mapping[str, Sequence[int]] | None = None,
        extra_reset: str | None = None,
    ) -> None:
        self._netlist = netlist
        self._clock, self._reset = netlist.wire_count, netlist.wire_count + 1
        self._ports = {**netlist.inputs, netlist.clock or "coco_clock": [self._clock]}
        if netlist.undefined:
            self._ports["coco_undefined"] = netlist.undefined
        if extra_reset:
            self._ports[extra_reset] = [self._reset]
        self._signals = {**self._ports, **(registers or {})}
        self.places = {
            wire: (name, bit)
            for name, wires in self._signals.items()
            for bit, wire in enumerate(wires)
        }
        for wire in range(netlist.first_flop, netlist.wire_count):
            if wire not in self.places:
                name = re.sub(r"[^\w.]+", "_", netlist.name_of(wire)).strip("_") + f"_w{wire}"
                self._signals[name], self.places[wire] = [wire], (name, 0)

    def write_circuit(self, path: Path) -> None:
        def cell(kind: str, output: str, **wires: int) -> dict[str, Any]:
            return {
                "type": f"$_{kind}_",
                "port_directions": {p: "output" if p == output else "input" for p in wires},
                "connections": {p: [wire if wire > 1 else str(wire)] for p, wire in wires.items()},
            }

        netlist = self._netlist
        cells = [cell("DFF_P", "Q", C=self._clock, D=f.input, Q=f.output) for f in netlist.flops]
        for gate in netlist.gates:
            inputs = dict(zip("ABS", gate.inputs, strict=False))
            cells.append(cell(gate.kind.upper(), "Y", Y=gate.output, **inputs))
        module = {
            "ports": {n: {"direction": "input", "bits": [*w]} for n, w in self._ports.items()},
            "cells": {f"cell{index}": each for index, each in enumerate(cells)},
            "netnames": {n: {"hide_name": 0, "bits": [*w]} for n, w in self._signals.items()},
        }
        path.write_text(json.dumps({"modules": {netlist.top: module}}))

    def write_trace(self, path: Path, cycles: Sequence[bytes]) -> None:
        """`cycles` has every wire's level in each cycle. The first cycle is the reset."""
        names, signals = list(self._signals), list(self._signals.values())
        owners = np.full(self._reset + 1, -1)
        for index, wires in enumerate(signals):
            owners[[*wires]] = index
        clock, before = int(owners[self._clock]), None
        with path.open("w") as file, VCDWriter(file, "1 ns", date="") as writer:
            spans = (f" [{len(wires) - 1}:0]" if len(wires) > 1 else "" for wires in signals)
            variables = [
                writer.register_var(self._netlist.top, name + span, "wire", len(wires))
                for name, span, wires in zip(names, spans, signals, strict=True)
            ]
            for cycle, levels in enumerate(cycles):
                levels += bytes([1, cycle == 0])
                now = np.frombuffer(levels, np.uint8)
                changed = owners if before is None else owners[now != before]
                for index in sorted({*changed.tolist(), clock} - {-1}):
                    value = "".join("01"[levels[wire]] for wire in reversed(signals[index]))
                    writer.change(variables[index], 2 * cycle, value)
                writer.change(variables[clock], 2 * cycle + 1, 0)
                before = now
