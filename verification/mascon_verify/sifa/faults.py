"""Lists the single faults of a recorded call, each in terms of the errors that it sets."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from mascon_verify.labelling.inputs import Bits
from mascon_verify.labelling.places import Memory
from mascon_verify.sifa.injection import FaultyRecording, RecordedStep
from mascon_verify.sifa.steps import ExecutedStep, Word


@dataclass
class Fault:
    """A change of `word` just before `step` reads it or, without a word, a skip of the step.

    A fault that `steers` changes an address or a branch, and has no errors. Otherwise each of the
    `errors` is the same one of the `values`, where those are known, or else some function of the
    `causes` and of public values. A fault in a word that holds a share has its `old_share`.
    """

    step: ExecutedStep
    word: Word | None
    steers: bool = False
    errors: Bits = field(default_factory=list)
    values: Bits | None = None
    causes: Bits = field(default_factory=list)
    old_share: Bits | None = None


def _follow_public(fault: Fault, words: Iterable[Word], later: Sequence[RecordedStep]) -> None:
    """A wrong public word, such as an amount to rotate by, has no errors of its own. It acts
    where it first enters a share, so the fault gets the errors of those results."""
    wrong = set(words)
    for recorded in later:
        if not wrong:
            return
        if not wrong.isdisjoint(recorded.step.controls):
            fault.steers = True
            return
        now_wrong = set()
        for word in recorded.after:
            sources = recorded.step.sources[word]
            if wrong.isdisjoint(sources):
                continue
            for source in sorted(sources, key=repr):
                fault.causes += recorded.before[source]
            if word in recorded.write_errors:
                fault.errors += recorded.write_errors[word]
            else:
                now_wrong.add(word)
        wrong = wrong.difference(recorded.step.sources) | now_wrong


def _change(recording: FaultyRecording, index: int, word: Word) -> Fault:
    recorded = recording.steps[index]
    if word in recorded.read_errors:
        errors, share = recorded.read_errors[word], recorded.before[word]
        return Fault(recorded.step, word, errors=errors, causes=share, old_share=share)
    fault = Fault(recorded.step, word)
    _follow_public(fault, [word], recording.steps[index:])
    return fault


def _skip(recording: FaultyRecording, index: int) -> Fault:
    """Each word that the instruction would have written keeps its old value."""
    recorded = recording.steps[index]
    fault = Fault(recorded.step, None, steers=recorded.step.redirects)
    differences: Bits = []
    public_words = []
    for word, new in recorded.after.items():
        old = recorded.before[word]
        if word in recorded.write_errors:
            fault.errors += recorded.write_errors[word]
            differences += map(recording.run.engine.bit_xor, old, new)
        elif old != new:
            public_words.append(word)
            fault.causes += old
    _follow_public(fault, public_words, recording.steps[index + 1 :])
    if len(fault.errors) == len(differences):
        # No wrong public word has reached a share, so every error is known.
        fault.values = differences
    else:
        fault.causes += differences
    return fault


def _is_writable(recording: FaultyRecording, word: Word) -> bool:
    if not isinstance(word, Memory):
        return True
    regions = recording.run.image.launch.regions
    return any(area.writable and area.address <= word.address < area.end for area in regions)


def faults_of(recording: FaultyRecording) -> Iterator[Fault]:
    """A word that is changed at any other time acts as if changed just before its next read."""
    for index, recorded in enumerate(recording.steps):
        for word in recorded.step.reads:
            if word in recorded.read_errors or _is_writable(recording, word):
                yield _change(recording, index, word)
        is_return = index == len(recording.steps) - 1
        if not is_return:
            yield _skip(recording, index)


def skips_over_earlier_shares(recording: FaultyRecording) -> Iterator[Fault]:
    """The skips that leave a share in place which was written before the recorded steps."""
    is_labelled = recording.run.engine.is_labelled
    written: set[Word] = set()
    for index, recorded in enumerate(recording.steps[:-1]):
        earlier = [word for word in recorded.after if word not in written]
        if any(is_labelled(bit) for word in earlier for bit in recorded.before[word]):
            yield _skip(recording, index)
        written.update(recorded.step.sources)
