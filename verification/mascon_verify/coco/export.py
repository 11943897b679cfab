"""Writes a run as a folder that CocoAlma checks: circuit, trace, labels and arguments."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mascon.errors import MasconError
from mascon_verify._engine import Engine
from mascon_verify.coco.files import CocoCircuit
from mascon_verify.cores.rtl.cpu import Cpu, build_cpu
from mascon_verify.cores.rtl.machine import RtlMachine
from mascon_verify.cores.rtl.memory import FEWEST_WORDS
from mascon_verify.cores.rtl.system import RESET_CYCLES
from mascon_verify.labelling.coco_labels import format_coco_labels
from mascon_verify.labelling.inputs import Bits, Inputs
from mascon_verify.labelling.labels import BitLabel
from mascon_verify.netlist.playback import Playback
from mascon_verify.programs.run import Run

ARGUMENTS_FILE = "arguments.txt"
EXPORTED_FILES = ("circuit.json", "trace.vcd", "labels.txt", ARGUMENTS_FILE)
MAX_CYCLES = 20_000
MAX_MEMORY_WORDS = 1024

_MODES = {
    "value": ["--mode", "stable"],
    "transition": ["--mode", "stable", "--include-hamming"],
    "glitch": ["--mode", "transient"],
}
_EXTRA_RESET = "coco_reset"


@dataclass(frozen=True)
class _Trace:
    """The labels hold from cycle `start` of `levels`, whose cycle 0 is the reset."""

    levels: Sequence[bytes]
    start: int
    reset: str
    reset_level: int


def check_leakage(leakage: str | None) -> None:
    if leakage is not None and leakage not in _MODES:
        raise MasconError(f"CocoAlma has no {leakage} model; choose from {', '.join(_MODES)}")


def _check_length(cycles: int) -> None:
    if cycles > MAX_CYCLES:
        raise MasconError(f"at most {MAX_CYCLES:,} cycles can be exported")


def _labels(
    circuit: CocoCircuit, inputs: Inputs, held: Mapping[int, int], volatile: Collection[int] = ()
) -> list[BitLabel]:
    """`held` has the bit on each labelled source.

    CocoAlma cannot tie masks together, so a sharing of zero becomes that of one more secret.
    """
    wires: dict[int, list[int]] = {}
    for wire, bit in held.items():
        wires.setdefault(bit, []).append(wire)
    labels = []
    for number, shares in enumerate([*inputs.sharings, *inputs.zero_sharings]):
        if all(len(wires.get(bit, ())) >= shares.count(bit) for bit in shares):
            labels += [BitLabel(*circuit.places[wires[bit].pop()], number) for bit in shares]
    for wire in (wires[bit].pop() for bit in inputs.masks if wires.get(bit)):
        labels.append(BitLabel(*circuit.places[wire], volatile=wire in volatile))
    if left := [wire for holders in wires.values() for wire in holders]:
        name = circuit.places[left[0]][0]
        raise MasconError(
            f"CocoAlma cannot label {name}: it repeats another input, or lacks its partner"
        )
    return labels


def _write(
    folder: Path,
    top: str,
    circuit: CocoCircuit,
    labels: Sequence[BitLabel],
    trace: _Trace,
    order: int,
    leakage: str,
) -> None:
    check_leakage(leakage)
    folder.mkdir(parents=True, exist_ok=True)
    circuit.write_circuit(folder / "circuit.json")
    circuit.write_trace(folder / "trace.vcd", trace.levels)
    (folder / "labels.txt").write_text(format_coco_labels(labels))
    arguments = [
        *("--json", "circuit.json", "--label", "labels.txt", "--vcd", "trace.vcd"),
        *("--top-module", top, "--cycles", len(trace.levels) - trace.start, "--order", order),
        *(*_MODES[leakage], "--checking-mode", "per-location", "--dbg-output-dir", "."),
        *("--rst-name", trace.reset, "--rst-cycles", 1, "--rst-phase", trace.reset_level),
        *(("--init-delay", trace.start - 1) if trace.start > 1 else ()),
    ]
    (folder / ARGUMENTS_FILE).write_text("".join(f"{argument}\n" for argument in arguments))


def _replay(
    run: Run, labelled: RtlMachine, cpu: Cpu, resident: Collection[int] = ()
) -> tuple[RtlMachine, _Trace]:
    """The run on concrete values, with the `resident` words in the netlist from the entry on."""

    def concrete(bits: Bits) -> Bits:
        return [int(run.engine.value(bit)) for bit in bits]

    levels: list[bytes] = []
    launch = replace(run.image.launch, program=None)
    copy = RtlMachine(
        cpu, launch, Engine(), None, watch=lambda machine: levels.append(machine.simulator.levels())
    )
    parked = len(levels)
    for index in cpu.registers.flops:
        copy.set_register(index, concrete(labelled.register(index)))
    for word in labelled.memory.known_words:
        copy.memory.set_word(word, concrete(labelled.memory.word(word)))
    for word in resident:
        copy.memory.page_in(word)
    stop = copy.run({launch.exit}, MAX_CYCLES + 1)
    _check_length(copy.cycles)
    if stop.reason != "stop":
        raise MasconError(f"only a call that returns can be exported: {stop.detail}")
    # CocoAlma is shown one cycle of the reset.
    hidden = RESET_CYCLES - 1
    return copy, _Trace(levels[hidden:], parked - hidden, "rst_ni", 0)


def export_run(run: Run, folder: Path) -> None:
    """`run` is labelled and has not been executed.

    CocoAlma labels flip-flops once, so the memory grows until every word has a place of its own.
    """
    machine = run.machine
    if not isinstance(machine, RtlMachine):
        raise MasconError(f"CocoAlma needs a netlist, and {run.settings.core} is only a model")
    if run.hooks:
        raise MasconError("CocoAlma has no releases, and no masks that are drawn during a run")
    touched = _replay(run, machine, machine.cpu)[0].memory.known_words
    words = FEWEST_WORDS
    while words < len(touched):
        words *= 2
    if words > MAX_MEMORY_WORDS:
        raise MasconError(f"the data does not fit in a memory of {MAX_MEMORY_WORDS} words")
    cpu = build_cpu(machine.cpu.description, words)
    copy, trace = _replay(run, machine, cpu, touched)

    contents = [(flops, machine.register(index)) for index, flops in cpu.registers.flops.items()]
    contents += [(copy.memory.flops_of(word), machine.memory.word(word)) for word in touched]
    held = {
        wire: bit
        for flops, bits in contents
        for wire, bit in zip(flops, bits, strict=True)
        if run.engine.is_labelled(bit)
    }
    registers = {f"x[{index}].q": flops for index, flops in cpu.registers.flops.items()}
    registers |= {f"memory.word[{slot}].q": flops for slot, flops in enumerate(copy.memory.slots)}
    circuit = CocoCircuit(copy.netlist, registers)
    labels, settings = _labels(circuit, run.inputs, held), run.settings
    _write(folder, copy.netlist.top, circuit, labels, trace, settings.order, settings.leakage)


def export_playback(playback: Playback, order: int, folder: Path) -> None:
    """CocoAlma's labelled inputs never change, unless they are fresh masks in every cycle."""
    design = playback.design
    netlist, engine = design.netlist, design.engine
    if netlist.falling_flops:
        raise MasconError("CocoAlma knows one edge of the clock, and this design uses both")
    levels: list[bytes] = []
    start, held, volatile = 0, dict[int, int](), set[int]()
    shares = {bit for sharing in playback.inputs.sharings for bit in sharing}
    for cycle in playback.cycles():
        _check_length(cycle)
        levels += [design.simulator.levels()] * (1 if cycle else 2)
        flops = () if start else range(netlist.first_flop, netlist.first_gate)
        sources = [*range(2, netlist.first_undefined), *flops]
        bits = dict(zip(sources, design.simulator.read(sources), strict=True))
        labelled = {wire: bit for wire, bit in bits.items() if engine.is_labelled(bit)}
        if not start and playback.has_all_labels and not shares.isdisjoint(labelled.values()):
            start, held, volatile = cycle + 1, labelled, playback.fresh_wires
        elif start and any(
            (wire in volatile) != (wire in playback.fresh_wires)
            or (wire not in volatile and labelled.get(wire) != held.get(wire))
            for wire in sources
        ):
            raise MasconError(
                f"CocoAlma holds labelled inputs constant, and one changes in cycle {cycle}"
            )
    if playback.releases or not start:
        raise MasconError("CocoAlma has no releases, and needs its labels before the last cycle")
    circuit = CocoCircuit(netlist, extra_reset=_EXTRA_RESET)
    labels = _labels(circuit, playback.inputs, held, volatile)
    assert design.leakage
    trace = _Trace(levels, start, _EXTRA_RESET, 1)
    _write(folder, netlist.top, circuit, labels, trace, order, design.leakage)
