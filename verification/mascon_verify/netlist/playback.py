"""Plays a stimulus on a netlist, with labelled inputs."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from mascon.errors import MasconError
from mascon_verify._engine import Engine, Site
from mascon_verify.labelling.inputs import Bits, Inputs, constant_bits
from mascon_verify.labelling.labels import BitLabel
from mascon_verify.netlist.circuit import Netlist
from mascon_verify.netlist.design import Design
from mascon_verify.netlist.outputs import Outputs
from mascon_verify.netlist.passage import Passage
from mascon_verify.netlist.stimulus import (
    ARBITRARY,
    FRESH,
    ApplyLabels,
    CircuitStimulus,
    Cycles,
    Declaration,
    Drive,
    ReleaseSignals,
    Step,
    StimulusOutput,
    port_and_span,
)
from mascon_verify.result import Released


@contextmanager
def _at_line(step: Step) -> Iterator[None]:
    try:
        yield
    except MasconError as error:
        raise MasconError(f"line {step.line} of the stimulus: {error}") from error


class Playback:
    """Every input needs a value: an assumed zero could shut a gate that is really open."""

    def __init__(
        self,
        netlist: Netlist,
        stimulus: CircuitStimulus,
        leakage: str,
        labels: Sequence[BitLabel] = (),
        wires: str = "all",
    ) -> None:
        self.design = Design(netlist, Engine(), leakage, wires)
        self.inputs = Inputs(self.design.engine)
        self.releases: list[Released] = []
        self._netlist = netlist
        self._stimulus = stimulus
        self._values: dict[str, Bits] = {}
        self._fresh: dict[int, str] = {}
        self._undriven = {wire for wires in netlist.inputs.values() for wire in wires}
        self._labelled: dict[int, int] = {}
        self.has_all_labels = True
        self.passage = Passage(self.design)
        self.outputs = Outputs(self.design, self._plan_outputs())
        self._by_bit = {drive.port for drive in stimulus.drives if self._exceeds_its_range(drive)}
        self._declare()
        self._read_labels(labels)
        kinds = {declared.kind for declared in stimulus.declarations}
        if not (self.inputs.sharings or "secret" in kinds):
            raise MasconError("nothing is secret; declare one, as in `secret key 8 shares 2`")

    @property
    def fresh_wires(self) -> set[int]:
        """The inputs that get a new mask in every cycle."""
        return set(self._fresh)

    def _declare(self) -> None:
        for declared in self._stimulus.declarations:
            name, width = declared.name, declared.width
            if declared.kind == "secret":
                made = self._secret(declared)
                self.passage.expect(name, declared.values[: 1 if declared.masks_of else None])
            elif declared.kind == "zero":
                made = self.inputs.zero(name, width, declared.shares)
            else:
                make = self.inputs.random if declared.kind == FRESH else self.inputs.public
                made = [make(name, width)]
            self._values.update(zip(declared.values, made, strict=True))

    def _secret(self, declared: Declaration) -> list[Bits]:
        name, width, others = declared.name, declared.width, range(1, declared.shares)
        if declared.masks_of:
            masks = [self._values[f"{declared.masks_of}.{index}"] for index in others]
        elif declared.arithmetic:
            masks = [self.inputs.random(f"{name}.{index}", width) for index in others]
        else:
            return self.inputs.secret(name, width, declared.shares)
        first = self.inputs.unshared(name, width)
        for mask in masks:
            if declared.arithmetic:
                first = self.inputs.add(first, mask, subtracts=True, word_bits=width)
            else:
                first = [*map(self.design.engine.bit_xor, first, mask)]
        return [first, *masks]

    def _labelled_wire(self, label: BitLabel, as_declared: bool) -> int:
        wires = self._netlist.inputs.get(label.signal) or self._netlist.signals.get(label.signal)
        if wires is None:
            raise MasconError(f"{self._netlist.top} has no input or register {label.signal}")
        indices = self._netlist.indices(label.signal)
        wire = wires[indices.index(label.bit or 0) if as_declared else label.position(len(wires))]
        if not 2 <= wire < self._netlist.first_gate or wire in self._netlist.undefined:
            raise MasconError(f"{label} is neither an input nor a register")
        return wire

    def _counts_as_declared(self, signal: str, bits: Collection[int | None]) -> bool:
        """CocoAlma counts from the least significant bit, whatever a signal's range is."""
        width = len(self._netlist.signals.get(signal, ()))
        indices = self._netlist.indices(signal) if width else range(0)
        if len(indices) != width or indices == range(width) or any(b not in indices for b in bits):
            return False
        if all(bit in range(width) for bit in bits):
            raise MasconError(
                f"{signal} is declared [{indices[-1]}:{indices[0]}], so its labels could count as "
                "declared or from its last bit; label all of it, or declare it down to 0"
            )
        return True

    def _read_labels(self, labels: Sequence[BitLabel]) -> None:
        bits: dict[str, list[int | None]] = {}
        for label in labels:
            bits.setdefault(label.signal, []).append(label.bit)
        declared = {signal for signal in bits if self._counts_as_declared(signal, bits[signal])}
        wires = [self._labelled_wire(label, label.signal in declared) for label in labels]
        if len(set(wires)) < len(wires):
            raise MasconError("the label file labels one wire twice, under two names")
        self._labelled = dict(zip(wires, self.inputs.labelled(labels), strict=True))
        pairs = list(zip(wires, labels, strict=True))
        self._share_wires = {
            wire: label.signal for wire, label in pairs if label.secret is not None
        }
        if self._share_wires:
            self.passage.expect("the label file's secrets", [*self._share_wires.values()])
        self._admit(range(self._netlist.first_flop))
        for wire, label in pairs:
            if wire < self._netlist.first_flop:
                self._undriven.remove(wire)
                self.design.simulator.drive([wire], [self._labelled[wire]])
                if label.volatile:
                    self._fresh[wire] = str(label)
            elif label.volatile:
                raise MasconError(f"{label} is a register, and only an input can be volatile")
            elif not any(isinstance(step, ApplyLabels) for step in self._stimulus.steps):
                raise MasconError(
                    f"{label} is a register; add a line `labels` to the stimulus, after the reset, "
                    "to say when it holds its value"
                )
            else:
                self.has_all_labels = False

    def _admit(self, sources: range) -> None:
        """The label file's shares on these wires take their values now."""
        for wire, signal in self._share_wires.items():
            if wire in sources:
                self.passage.put([wire], signal)

    def _exceeds_its_range(self, drive: Drive) -> bool:
        if drive.span is None or drive.port not in self._netlist.inputs:
            return False
        return any(index not in self._netlist.indices(drive.port) for index in drive.span)

    def _wires(self, drive: Drive) -> Sequence[int]:
        """Indices are as declared. Those of an array may run over all its bits instead, if the
        stimulus shows that by going past its last element."""
        port = self.design.input_wires(drive.port)
        if drive.span is None:
            return port
        return self._netlist.select(drive.port, drive.span, drive.port in self._by_bit)

    def _drive(self, drive: Drive) -> None:
        wires = self._wires(drive)
        if not self._labelled.keys().isdisjoint(wires):
            raise MasconError(f"{drive.port} has its value from the label file")
        self._undriven.difference_update(wires)
        self.passage.put(wires, drive.value)
        for wire in wires:
            self._fresh.pop(wire, None)
            if drive.value == FRESH:
                self._fresh[wire] = self._netlist.name_of(wire)
        if drive.value != FRESH:
            self.design.simulator.drive(wires, self._bits_for(drive, len(wires)))

    def _bits_for(self, drive: Drive, width: int) -> Bits:
        if isinstance(drive.value, int):
            if drive.value >> width:
                raise MasconError(f"the number does not fit the {width} bits of {drive.port}")
            return constant_bits(drive.value, width)
        if drive.value == ARBITRARY:
            return self.inputs.public(f"{drive.port}@{self.design.cycles}", width)
        bits = self._values[drive.value]
        if drive.part is not None:
            bits = [bits[index] for index in drive.part]
        if len(bits) != width:
            named = drive.value if drive.part is None else f"the slice of {drive.value}"
            raise MasconError(f"{named} has {len(bits)} bits, and {drive.port} takes {width}")
        return bits

    def _signal(self, text: str) -> Sequence[int]:
        """Any signal as a whole, or a part of one in the top module."""
        if text.partition("[")[0] in self._netlist.signals and text not in self._netlist.signals:
            port, span = port_and_span(text)
            if span:
                return self._netlist.select(port, span)
        return self._netlist.wires_of(text)

    def _columns(self, signals: Sequence[str]) -> list[tuple[int, ...]]:
        """For each bit of a shared value, the wires of its shares."""
        shares = [self._signal(signal) for signal in signals]
        if len(set(map(len, shares))) > 1:
            raise MasconError(f"the shares {', '.join(signals)} need equal widths")
        return list(zip(*shares, strict=True))

    def _release(self, signals: Sequence[str]) -> None:
        design, columns = self.design, self._columns(signals)
        for wires in columns:
            design.engine.release(design.simulator.read(wires), Site(design.cycles))
        self.releases.append(Released("^".join(signals), design.cycles, len(columns)))

    def _plan_outputs(self) -> Iterator[tuple[int, list[tuple[int, ...]]]]:
        """The cycle of each output line, and its wires."""
        cycles = 0
        for step in self._stimulus.steps:
            if isinstance(step, Cycles):
                cycles += step.count
            elif isinstance(step, StimulusOutput):
                with _at_line(step):
                    yield cycles - 1, self._columns(step.signals)

    def _prepare(self, step: Step) -> int:
        """Returns the number of cycles that the step lasts."""
        if isinstance(step, StimulusOutput):
            return 0
        if isinstance(step, ReleaseSignals):
            self._release(step.signals)
            return 0
        if isinstance(step, ApplyLabels):
            flops = [wire for wire in self._labelled if wire >= self._netlist.first_flop]
            self.design.simulator.place(flops, [self._labelled[wire] for wire in flops])
            self.design.simulator.probe_idle_wires()
            self._admit(range(self._netlist.first_flop, self._netlist.first_gate))
            self.has_all_labels = True
            return 0
        driven = Counter(wire for drive in step.drives for wire in self._wires(drive))
        if twice := [wire for wire, count in driven.items() if count > 1]:
            raise MasconError(f"{self._netlist.name_of(twice[0])} gets two values at once")
        for drive in step.drives:
            self._drive(drive)
        for port, wires in self._netlist.inputs.items() if self._undriven else ():
            if not self._undriven.isdisjoint(wires):
                raise MasconError(f"the input {port} has no value; give it a number, or `public`")
        return step.count

    def cycles(self) -> Iterator[int]:
        """Yields each cycle's number once its inputs stand, and then clocks it."""
        design, total = self.design, self._stimulus.cycles
        for step in self._stimulus.steps:
            with _at_line(step):
                count = self._prepare(step)
            for _ in range(count):
                names = (f"{name}@{design.cycles}" for name in self._fresh.values())
                design.simulator.drive([*self._fresh], [*map(self.inputs.random_bit, names)])
                self.outputs.read()
                yield design.cycles
                probed = design.cycles >= self._stimulus.settling
                self.passage.step(probed, is_last=design.cycles == total - 1)
