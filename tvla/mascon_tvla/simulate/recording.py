"""One call of a constant-time function, recorded in the emulator and replayed natively.

The emulator gives the instruction sequence and everything that is the same for every input. The
rest becomes expressions in the input words. Before any trace is made, the replay must match the
emulator on other inputs, in every register and flag after every instruction.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from mascon.emulator import Machine
from mascon.errors import MasconError
from mascon.targets import get_target
from mascon_tvla._tracer import Replay
from mascon_tvla.simulate.arm import ArmLifter
from mascon_tvla.simulate.datapath import PLACES, Change, Datapath, NotReplayableError, Step
from mascon_tvla.simulate.graph import Node
from mascon_tvla.simulate.pipeline import EFFECTS, Pipeline
from mascon_tvla.simulate.rv32 import Rv32Lifter

MAX_INSTRUCTIONS = 250_000
LOCATIONS = (*PLACES, *EFFECTS)
MEASURES = ("weight", "distance")
_CHECKED_RUNS = 2
_LINK_REGISTER = 14
_LEAD_IN = 1000  # steps before a window, which fill the latches

Words = NDArray[np.uint32]


@dataclass(frozen=True)
class ReadyCall:
    """A call that is ready to run. `inputs` is the word-aligned memory that varies by trace."""

    machine: Machine
    function: str
    arguments: tuple[int, ...]
    inputs: range
    steady_results: tuple[str, ...] = ()
    """ARM functions whose result is computed from the inputs, but is the same for all of them."""
    steady_arguments: tuple[str, ...] = ()
    """Those whose first two arguments are."""


@dataclass(frozen=True)
class LeakageModel:
    """Each change of a location adds its new Hamming weight and its Hamming distance to the
    step's sample, and each pair of words that meet in the pipeline adds their distance. With
    `split`, each of these is a sample of its own."""

    locations: Collection[str] = LOCATIONS
    measures: Collection[str] = MEASURES
    split: bool = False

    def __post_init__(self) -> None:
        for kind, chosen, known in (
            ("location", self.locations, LOCATIONS),
            ("measure", self.measures, MEASURES),
        ):
            if not chosen or set(chosen) - set(known):
                raise MasconError(f"choose each {kind} from {', '.join(known)}")


@dataclass(frozen=True)
class Tracer:
    """Turns rows of input words into noise-free traces. `instructions` names each sample."""

    _replay: Replay
    instructions: list[str]

    def traces(self, inputs: Words) -> NDArray[np.int16]:
        out = np.empty((len(inputs), len(self.instructions)), np.int16)
        self._replay.traces(np.ascontiguousarray(inputs), out)
        return out


@dataclass(frozen=True)
class _EmulatedRun:
    """`registers` has a row before each instruction, and one after the last."""

    addresses: list[int]
    registers: list[Sequence[int]]
    memory: Words


def _steady_registers(call: ReadyCall, run: _EmulatedRun) -> dict[int, tuple[int, ...]]:
    """By the number of an instruction in the run: those that are steady before it."""
    results, arguments = (
        {call.machine.elf.symbol(name).address & ~1 for name in names}
        for names in (call.steady_results, call.steady_arguments)
    )
    steady: dict[int, tuple[int, ...]] = {}
    for index, address in enumerate(run.addresses):
        if address in arguments:
            steady[index] = (0, 1)
        elif address in results:
            returns_to = run.registers[index][_LINK_REGISTER] & ~1
            steady[run.addresses.index(returns_to, index)] = (0,)
    return steady


class Recording:
    """`prepare` must give an equal, fresh call each time."""

    def __init__(self, prepare: Callable[[], ReadyCall]) -> None:
        self._prepare = prepare
        call = prepare()
        self._elf = call.machine.elf
        self._target = get_target(call.machine.target)
        self._isa = Rv32Lifter if self._target.is_riscv else ArmLifter
        self._width = len(call.inputs) // 4
        rows = self.random_inputs(1 + _CHECKED_RUNS)
        self._lift(call, self._run(rows[0]))
        self._operations = np.array(self._path.graph.operations, np.uint32)
        self._evaluator = Replay(self._operations, np.empty((0, 3), np.uint32), self._width, 0)
        for row in rows[1:]:
            self._check_against_emulator(row)

    @property
    def steps(self) -> list[Step]:
        return self._path.steps

    def random_inputs(self, count: int) -> Words:
        """The same rows each time."""
        random = np.random.default_rng(0)
        return random.integers(1 << 32, size=(count, self._width), dtype=np.uint32)

    def output(self, inputs: Words) -> Words:
        """What the input words hold after the call."""
        return np.asarray(self._values(inputs)[self._outputs])

    def tracer(self, model: LeakageModel, window: slice = slice(None)) -> Tracer:
        """For the steps in `window`."""
        terms: list[tuple[int, Node, Node]] = []
        names: list[str] = []
        graph, name = self._path.graph, cache(self.name_at)
        pipeline, first = Pipeline(graph, on_arm=self._isa is ArmLifter), window.start or 0
        for step in self.steps[max(0, first - _LEAD_IN) : first]:
            pipeline.advance(step)
        for step in self.steps[window]:
            for cause, new, other in self._terms(step.changes + pipeline.advance(step), model):
                if not model.split:
                    terms.append((len(names), new, other))
                elif graph.varies(new, other):
                    terms.append((len(names), new, other))
                    names.append(f"{name(step.address)} [{cause}]")
            if not model.split:
                names.append(name(step.address))
        if not names:
            raise MasconError("nothing in the chosen locations depends on the input")
        table = np.array(terms, np.uint32).reshape(-1, 3)
        return Tracer(
            Replay(np.array(graph.operations, np.uint32), table, self._width, len(names)), names
        )

    def _terms(
        self, changes: list[Change], model: LeakageModel
    ) -> Iterator[tuple[str, Node, Node]]:
        """The pairs of words whose distance a step's sample holds, each with its cause."""
        graph, seen = self._path.graph, set()
        for change in changes:
            is_effect = change.location in EFFECTS
            others = {"distance": change.old}
            if not is_effect:
                others = {"weight": graph.zero} | others
            for measure, other in others.items():
                if change.location in model.locations and measure in model.measures:
                    difference = graph.difference(change.new, other)
                    # A second copy would only add noise, and an inverted one cancel the first.
                    if not (is_effect and difference in seen):
                        seen.add(difference)
                        yield f"{change.location} {measure}", change.new, other

    def name_at(self, address: int) -> str:
        return f"{self._elf.describe(address)}: {self._elf.instruction_at(address).text}"

    def _run(self, inputs: Words) -> _EmulatedRun:
        call = self._prepare()
        machine = call.machine
        snapshot = machine.register_reader(self._isa.observed)
        addresses: list[int] = []
        registers: list[Sequence[int]] = []

        def observe(address: int, _size: int) -> None:
            addresses.append(address)
            registers.append(snapshot())

        machine.write(call.inputs.start, inputs.astype("<u4").tobytes())
        machine.on_instruction(observe)
        machine.call(call.function, *call.arguments, limit=MAX_INSTRUCTIONS)
        registers.append(snapshot())
        memory = np.frombuffer(machine.read(call.inputs.start, len(call.inputs)), "<u4")
        return _EmulatedRun(addresses, registers, memory)

    def _lift(self, call: ReadyCall, run: _EmulatedRun) -> None:
        def read_word(address: int) -> int:
            return int.from_bytes(call.machine.read(address, 4), "little")

        general = run.registers[0] if self._isa is Rv32Lifter else run.registers[0][:-1]
        path = self._path = Datapath(general, read_word, call.inputs[::4])
        inline_shifter = not self._target.is_baseline
        core = (
            Rv32Lifter(path)
            if self._isa is Rv32Lifter
            else ArmLifter(path, self._elf, inline_shifter)
        )
        steady = _steady_registers(call, run)
        states = []
        for index, address in enumerate(run.addresses):
            # The check against the emulator shows it if one of these does vary.
            for register in steady.get(index, ()):
                path.registers[register] = path.graph.constant(run.registers[index][register])
            path.begin_step(address)
            try:
                core.lift(self._elf.instruction_at(address), *run.registers[index : index + 2])
            except NotReplayableError as error:
                raise MasconError(f"cannot simulate {self.name_at(address)}: {error}") from None
            states.append(core.state())
        self._addresses = run.addresses
        self._states = np.array(states)
        self._outputs = np.array([path.word_at(address) for address in call.inputs[::4]])

    def _values(self, inputs: Words) -> Words:
        values = np.empty(len(self._operations), np.uint32)
        self._evaluator.values(np.ascontiguousarray(inputs), values)
        return values

    def _check_against_emulator(self, inputs: Words) -> None:
        run, values = self._run(inputs), self._values(inputs)
        if run.addresses != self._addresses:
            raise MasconError("cannot simulate: the instruction sequence depends on the input")
        expected = np.array([self._isa.emulated_state(row) for row in run.registers[1:]], np.uint32)
        wrong = np.flatnonzero((values[self._states] != expected).any(axis=1))
        if wrong.size or (values[self._outputs] != run.memory).any():
            place = self.name_at(self._addresses[wrong[0] if wrong.size else -1])
            raise MasconError(f"cannot simulate {place}: the replay differs from the emulator")
