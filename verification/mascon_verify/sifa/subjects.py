"""What the property is proven of: a user's function, or the library's rounds."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce

from mascon.binary.elf import Elf
from mascon.errors import MasconError
from mascon_verify.cores.catalogue import get_core
from mascon_verify.cores.resolving import rehearsing, resolve
from mascon_verify.judging.checking import Clock
from mascon_verify.labelling.inputs import Bits
from mascon_verify.labelling.labels import Labels
from mascon_verify.labelling.places import Memory
from mascon_verify.programs.labeller import Labeller
from mascon_verify.programs.run import Run
from mascon_verify.result import Result
from mascon_verify.settings import Resolved, Settings
from mascon_verify.shipped.library import Library, SharedWords
from mascon_verify.shipped.permutation import MAX_ROUNDS, execute_permutation, label_permutation
from mascon_verify.sifa.call import SifaUndecidedError, SteppedCall
from mascon_verify.sifa.detours import decide_branches_by_receipt, decide_by_results
from mascon_verify.sifa.faults import faults_of, skips_over_earlier_shares
from mascon_verify.sifa.injection import FaultyRecording, record_faults, steps_of
from mascon_verify.sifa.proof import FaultTally
from mascon_verify.sifa.steps import ExecutedStep, Word, words_of

_STATE_WORDS = 5
_UNLIKE_ROUNDS = "not every round runs the same instructions as the last, which was proven"


def _on_a_model(settings: Settings, target: str) -> Resolved:
    if settings.order not in (None, 1) or settings.leakage or settings.probe != "bit":
        raise MasconError(
            "--property sifa is about a fault and no probe, so drop --order, --leakage and --probe"
        )
    if settings.core and get_core(settings.core).kind != "model":
        raise MasconError(
            f"--property sifa faults instructions, registers and memory, so it needs an "
            f"instruction-level model, and {settings.core} is a netlist"
        )
    return rehearsing(resolve(settings, target), target)


def _joined(run: Run, sharings: Sequence[Sequence[Bits]]) -> Bits:
    columns = [column for shares in sharings for column in zip(*shares, strict=True)]
    return [reduce(run.engine.bit_xor, column) for column in columns]


def _require_return(run: Run) -> None:
    if not run.returned:
        raise SifaUndecidedError(run.unfinished())


def _decide_whole(
    tally: FaultTally, prepare: Callable[[], SteppedCall]
) -> tuple[list[ExecutedStep], list[ExecutedStep]]:
    """Gives the call's steps, and those of them whose skip steers and is left to the caller."""
    steps = steps_of(prepare())
    recording = record_faults(prepare(), steps, first=0)
    faults, steering = [], []
    for fault in faults_of(recording):
        if fault.steers and fault.word is None:
            steering.append(fault.step)
        else:
            faults.append(fault)
    tally.decide(recording, faults)
    return steps, steering


def labelled_call(elf: Elf, labels: Labels, settings: Resolved) -> SteppedCall:
    labeller = Labeller(elf, labels, settings)
    run = labeller.run
    return SteppedCall(run, labeller.output_places, lambda: _joined(run, labeller.output_shares()))


def verify_function(elf: Elf, labels: Labels, settings: Settings) -> Result:
    if not labels.outputs:
        raise MasconError("--property needs the gadget's outputs, as in --output a0,a1")
    resolved = _on_a_model(settings, elf.target)
    subject = f"{labels.entry} in {elf.path.name}"
    tally = FaultTally(resolved, Clock(subject, resolved))

    plain = Labeller(elf, labels, resolved)
    plain.execute()
    try:
        _require_return(plain.run)
        prepare = partial(labelled_call, elf, labels, resolved)
        steps, steering = _decide_whole(tally, prepare)
        for step in steering:
            if tally.has_room():
                decide_by_results(tally, prepare, steps, steps.index(step))
    except SifaUndecidedError as error:
        tally.doubts.append(str(error))
    return plain.qualify(tally.result(subject, plain.run))


def stepped_permutation(library: Library, rounds: int, settings: Resolved) -> SteppedCall:
    run = label_permutation(library, rounds, settings)
    words = SharedWords(run, library.config.shares, library.config.rotation)
    state = Memory(run.image.buffers["state"].address, _STATE_WORDS * words.size)
    addresses = range(state.address, state.address + state.size, words.size)
    return SteppedCall(run, [state], lambda: _joined(run, [words.read(at) for at in addresses]))


def _second_round(steps: Sequence[ExecutedStep]) -> int:
    """The number of the first step that runs an instruction again."""
    seen = set()
    for number, step in enumerate(steps[:-1]):
        if step.address in seen:
            return number
        seen.add(step.address)
    raise SifaUndecidedError("the rounds of this permutation are not one loop")


def _shares_carried_in(recording: FaultyRecording) -> set[Word]:
    """The words with a share or a mask that the recorded steps read before they write them."""
    carried: set[Word] = set()
    written: set[Word] = set()
    for recorded in recording.steps:
        carried.update(word for word in recorded.read_errors if word not in written)
        written.update(recorded.step.sources)
    if masks := recording.run.image.buffers.get("masks"):
        carried.difference_update(words_of(recording.run, masks))
    return carried


def decide_later_round(
    tally: FaultTally, two_rounds: Callable[[], SteppedCall], words: int
) -> list[ExecutedStep]:
    """A later round runs the same instructions on a sharing that is uniform again. Only a skip can
    act otherwise there, since the place that it leaves unwritten holds a share of the round before.

    A round may hand on no more than the `words` that are free to take any value. With a spare
    copy of one, a fault could leave the state right and yet spoil the next round.
    """
    steps = steps_of(two_rounds())
    recording = record_faults(two_rounds(), steps, first=_second_round(steps))
    if (carried := len(_shares_carried_in(recording))) > words:
        raise SifaUndecidedError(
            f"a round hands on {carried} words of shares, and its state has {words}"
        )
    # Each is checked alone, so that the checker can cut between the rounds where it suits that one.
    for fault in skips_over_earlier_shares(recording):
        tally.decide(recording, [fault])
    return steps


def _writing(steps: Sequence[ExecutedStep]) -> list[int]:
    """The addresses of the instructions that write a word. A fault in any other only steers."""
    return [step.address for step in steps[:-1] if step.sources]


def _require_repeated_round(one: Sequence[ExecutedStep], two: Sequence[ExecutedStep]) -> None:
    """Faults were decided in `one` round, so a run of `two` may only repeat a part of that."""
    once, twice = _writing(one), _writing(two)
    end = next((at for at, address in enumerate(twice) if address in twice[:at]), None)
    start = 0 if end is None else twice.index(twice[end])
    if twice != once[:end] + once[start:]:
        raise SifaUndecidedError(_UNLIKE_ROUNDS)


def _executed(library: Library, rounds: int, settings: Resolved) -> Run:
    run = label_permutation(library, rounds, settings)
    execute_permutation(run, library, rounds)
    return run


def _require_no_new_path(library: Library, settings: Resolved) -> None:
    """In all rounds together, each condition goes only the ways that it goes in two."""
    two, full = (_executed(library, rounds, settings) for rounds in (2, MAX_ROUNDS))
    _require_return(full)
    if full.machine.outcomes() != two.machine.outcomes():
        raise SifaUndecidedError(_UNLIKE_ROUNDS)


def verify_rounds(library: Library, settings: Settings) -> Result:
    """The rounds after a faulty one are a bijection of the unshared state, so they neither hide a
    wrong state nor make one. It is therefore enough to compare at the end of the faulty round."""
    if library.config.backend != "asm":
        raise MasconError("--property sifa proves the rounds in assembly, and this is portable C")
    resolved = _on_a_model(settings, library.config.target)
    subject = f"each round of {library.name}"
    tally = FaultTally(resolved, Clock(subject, resolved))
    # Each share is two words. The guard's shares sum to zero, so one of them is not stored.
    shares = library.config.shares
    carried_words = 2 * (_STATE_WORDS * shares + shares - 1)
    plain = _executed(library, 1, resolved)
    try:
        _require_return(plain)
        _require_no_new_path(library, resolved)
        one, steering = _decide_whole(tally, lambda: stepped_permutation(library, 1, resolved))
        two = decide_later_round(
            tally, lambda: stepped_permutation(library, 2, resolved), carried_words
        )
        _require_repeated_round(one, two)
        whole = partial(stepped_permutation, library, MAX_ROUNDS, resolved)
        branches = decide_branches_by_receipt(tally, whole)
        # The others leave a stale pointer, or add a round, which a fixed point would not show.
        tally.steering += sum(step.address not in branches for step in steering)
    except SifaUndecidedError as error:
        tally.doubts.append(str(error))
    result = tally.result(subject, plain)
    uniform = "each round starts from a uniform sharing, as the proof against probes shows"
    receipt = "a wrong count of the rounds that ran counts as detected, since the library checks it"
    result = replace(result, assumed=(*result.assumed, uniform, receipt))
    if library.config.data_shares < shares:
        scope = (
            f"the rounds on {shares} shares only; those on the data's fewer shares are not checked"
        )
        return replace(result, scope=scope)
    return result
