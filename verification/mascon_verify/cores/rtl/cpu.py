"""From a description to a netlist that is ready to run programs."""

from dataclasses import dataclass
from pathlib import Path

from mascon_verify.cores.rtl.description import Description
from mascon_verify.cores.rtl.enclosure import enclosure_of
from mascon_verify.cores.rtl.memory import FEWEST_WORDS
from mascon_verify.cores.rtl.system import Pins, find_pins
from mascon_verify.cores.rtl.trial import RegisterFile, try_out
from mascon_verify.netlist.circuit import Netlist
from mascon_verify.netlist.includes import SourceTree
from mascon_verify.netlist.synthesis import ports_of, synthesise_pruned


@dataclass(frozen=True)
class Cpu:
    description: Description
    netlist: Netlist
    pins: Pins
    registers: RegisterFile


# A proof makes hundreds of runs. Each entry holds while its files keep their times of change.
_built: dict[str, tuple[Cpu, dict[Path, int]]] = {}


def _rewiring(description: Description) -> str:
    """Its scripts, and one that keeps its outputs and named signals from being pruned."""
    conditions = [*description.valid, *filter(None, [description.data_bus.fetch])]
    names = [description.program_counter, *description.registers]
    for signal, _ in conditions:
        names += [signal, signal.rpartition("[")[0] or signal]
    selection = " ".join(f"w:{name}" for name in dict.fromkeys(names))
    scripts = [script.read_text("utf-8") for script in description.scripts]
    return "\n".join([*scripts, f"setattr -set keep 1 o:* {selection}"])


def _build(description: Description, words: int) -> Cpu:
    enclosure = enclosure_of(description, ports_of(description.sources), words)
    netlist = synthesise_pruned(description.sources, _rewiring(description), enclosure)
    if netlist.falling_flops:
        flop = netlist.describe_place(netlist.falling_flops[0])
        raise description.fault(f"a CPU must use one edge of its clock, and {flop} uses the other")
    pins = find_pins(description, netlist)
    return Cpu(description, netlist, pins, try_out(description, netlist, pins))


def build_cpu(description: Description, words: int = FEWEST_WORDS) -> Cpu:
    """With so many `words` of data memory in its netlist."""
    key = repr((description, words))
    if key in _built:
        cpu, times = _built[key]
        if all(file.exists() and file.stat().st_mtime_ns == time for file, time in times.items()):
            return cpu
    sources = description.sources
    files = [*SourceTree(sources.files, sources.includes).files, *description.scripts]
    times = {file: file.stat().st_mtime_ns for file in (*files, *sources.liberty)}
    cpu = _build(description, words)
    _built[key] = cpu, times
    return cpu
