"""Records a call with a symbolic error added wherever a fault can change a share."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from mascon_verify.labelling.inputs import Bits
from mascon_verify.programs.run import Run
from mascon_verify.sifa.call import SifaUndecidedError, SteppedCall
from mascon_verify.sifa.steps import ExecutedStep, Word, take_step, words_of

# The work grows with the square of this. A masked round has under 2,000.
MAX_STEPS = 10_000


@dataclass
class RecordedStep:
    """`before` holds each word that the step reads or writes, and `after` each that it writes and
    that matters later. The errors were added to those of them that hold a share or a mask."""

    step: ExecutedStep
    before: dict[Word, Bits] = field(default_factory=dict)
    after: dict[Word, Bits] = field(default_factory=dict)
    read_errors: dict[Word, Bits] = field(default_factory=dict)
    write_errors: dict[Word, Bits] = field(default_factory=dict)


@dataclass(frozen=True)
class FaultyRecording:
    """Every bit of the engine that is newer than `start` was computed in one of the `steps`."""

    run: Run
    steps: Sequence[RecordedStep]
    errors: Bits
    results: Bits
    start: int


def steps_of(call: SteppedCall) -> list[ExecutedStep]:
    """The instructions that the call executes, and then one step that stands for its return."""
    steps: list[ExecutedStep] = []
    while not call.returned:
        if len(steps) == MAX_STEPS:
            raise SifaUndecidedError(f"the call runs more than {MAX_STEPS:,} instructions")
        call.call_hook()
        steps.append(take_step(call))
    outputs = [word for place in call.outputs for word in words_of(call.run, place)]
    sources = {word: frozenset({word}) for word in outputs}
    return [*steps, ExecutedStep(steps[-1].address, call.machine.cycles, sources)]


def _live_writes(steps: Sequence[ExecutedStep]) -> list[list[Word]]:
    """For each step, the words that it writes and on which an output or a control depends."""
    needed = set(steps[-1].sources)
    live = []
    for step in reversed(steps):
        live.append([word for word in step.sources if word in needed])
        needed.difference_update(step.sources)
        needed.update(step.controls, *(step.sources[word] for word in live[-1]))
    return live[::-1]


class _Injector:
    def __init__(self, call: SteppedCall) -> None:
        self._call = call
        self._engine = call.run.engine
        self.errors: Bits = []

    def _is_labelled(self, bits: Bits) -> bool:
        return any(map(self._engine.is_labelled, bits))

    def _add_errors(self, word: Word, bits: Bits) -> Bits:
        """They are zero in the concrete run, which therefore stays the true one."""
        errors = [self._engine.public_bit("error", False) for _ in bits]
        self._call.put(word, list(map(self._engine.bit_xor, bits, errors)))
        self.errors += errors
        return errors

    def record(self, step: ExecutedStep, live: Sequence[Word], is_return: bool) -> RecordedStep:
        run = self._call.run
        self._call.call_hook()
        recorded = RecordedStep(step)
        for word in (*step.reads, *live):
            recorded.before[word] = self._call.get(word)
        if any(bit > 1 for word in step.controls for bit in recorded.before[word]):
            raise SifaUndecidedError(
                f"{run.where(step.address)} is steered by a value that is not fixed; if that is "
                "a public input, give it a value with --set or --constant"
            )
        for word in step.reads:
            if self._is_labelled(recorded.before[word]):
                recorded.read_errors[word] = self._add_errors(word, recorded.before[word])

        if not is_return:
            self._call.execute_instruction()

        for word in live:
            recorded.after[word] = self._call.get(word)
            if is_return or self._is_labelled(recorded.after[word]):
                recorded.write_errors[word] = self._add_errors(word, recorded.after[word])
        # The checker may cut the run after any instruction.
        self._engine.boundary()
        return recorded


def record_faults(call: SteppedCall, steps: Sequence[ExecutedStep], first: int) -> FaultyRecording:
    """`steps` are those of an equal call. The ones before number `first` run without errors."""
    for _ in range(first):
        call.call_hook()
        call.execute_instruction()
        call.run.engine.boundary()
    start = call.run.engine.public_bit("start", False)
    injector = _Injector(call)
    live = _live_writes(steps)
    recorded = [
        injector.record(steps[index], live[index], is_return=index == len(steps) - 1)
        for index in range(first, len(steps))
    ]
    return FaultyRecording(call.run, recorded, injector.errors, call.results(), start)
