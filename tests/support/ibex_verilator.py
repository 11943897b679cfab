"""The Ibex netlist under Verilator, which shares no code with the engine's simulator."""

import json
import sys
from pathlib import Path

import numpy as np

from mascon.cache import cached_folder
from mascon.programs import program_version, run_program
from mascon_verify.netlist.circuit import NO_WIRE

_BENCH = Path(__file__).with_suffix(".cpp")
# Folding the constants halves the time that the C++ compiler takes.
_TO_VERILOG = "read_json state.json; opt_expr -keepdc; opt_clean -purge; splitnets; "
_TO_VERILOG += "write_verilog -noattr state.v"
_YOSYS = f"from pyosys import libyosys as y; y.run_pass({_TO_VERILOG!r}, y.Design())"


def _build(netlist, folder):
    """Yosys's own netlist, with one port for all inputs and one that shows every flip-flop."""
    design = json.loads(netlist.json_path.read_text())
    module = design["modules"][netlist.top]
    flops = (cell for cell in module["cells"].values() if "DFF" in cell["type"])
    nets = [net for cell in flops if netlist.nets[net := cell["connections"]["Q"][0]] != NO_WIRE]
    given = [net for name in netlist.inputs for net in module["ports"][name]["bits"]]
    module["ports"] = {
        "clk_i": module["ports"]["clk_i"],
        "given": {"direction": "input", "bits": given},
        "state": {"direction": "output", "bits": nets},
    }
    module["netnames"] = {}
    (folder / "state.json").write_text(json.dumps(design))
    (folder / "nets.json").write_text(json.dumps(nets))
    run_program([sys.executable, "-c", _YOSYS], cwd=folder)
    options = ["--cc", "--exe", "--build", "-Wno-lint", "-Wno-UNOPTFLAT", "--x-initial", "0"]
    options += [
        "-Wno-MULTIDRIVEN",  # The port `state` joins flip-flops with and without a reset.
        "--output-split",
        "0",
        "--output-split-cfuncs",
        "1000",
        "--prefix",
        "Vmascon_ibex",
        "-o",
        "bench",
    ]
    options += ["-MAKEFLAGS", "OPT_FAST=-O0 OPT_GLOBAL=-O0"]
    run_program(["verilator", *options, "state.v", _BENCH], cwd=folder)


def run_verilator(netlist, levels, folder):
    """Our wire for each flip-flop, and Verilator's value of each in each cycle. It takes only the
    inputs from `levels`, which has a row for each cycle."""
    inputs = [netlist.json_path, _BENCH, Path(__file__), program_version("verilator")]
    built = cached_folder("ibex-verilator", inputs, lambda into: _build(netlist, into))
    given = levels[:, [wire for wires in netlist.inputs.values() for wire in wires]]
    padded = np.pad(given, ((0, 0), (0, -given.shape[1] % 32)))
    np.packbits(padded, axis=1, bitorder="little").tofile(folder / "inputs")
    run_program([built / "obj_dir" / "bench", folder / "inputs", folder / "trace"])
    wires = [netlist.nets[net] for net in json.loads((built / "nets.json").read_text())]
    rows = np.fromfile(folder / "trace", np.uint8).reshape(len(levels), -1)
    return wires, np.unpackbits(rows, axis=1, bitorder="little")[:, : len(wires)]
