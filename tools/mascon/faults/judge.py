"""Sorts the faults of one scenario by their outcome."""

from collections import Counter
from functools import cache, partial
from operator import eq

from mascon import model
from mascon.faults.device import Snapshot
from mascon.faults.exposure import (
    Sample,
    UndecidedError,
    exposure_of,
    far_secrets,
    first_secrets,
    near_secrets,
)
from mascon.faults.fault import Corruption, Fault
from mascon.faults.memory import BUFFERS, STACKED_ARGUMENTS
from mascon.faults.nonces import (
    FEWEST_FRESH_RUNS,
    MOST_BY_CHANCE,
    fresh_secrets,
    is_predictable,
    only_chunk,
    shares_key_stream,
)
from mascon.faults.result import FaultOutcome
from mascon.faults.rig import Rig
from mascon.faults.scenarios import FaultScenario, earlier_encryption
from mascon.faults.stage import UNWRITTEN, BufferRole, Secrets, Stage, xor_bytes
from mascon.faults.trial import Observation, Trial, run_as_planned
from mascon.harness import Status
from mascon.model.state import ByteOrder
from mascon.model.stream import PREFIX_BYTES

# A change to the state that this many more rounds follow is spread over all of it.
_ROUNDS_TO_SPREAD = 3
_WRONGLY_COMPUTED = "a wrongly computed output"


class Judge:
    def __init__(self, rig: Rig, scenario: FaultScenario, seed: int) -> None:
        self._rig, self._scenario = rig, scenario
        self._stale = rig.device.blank if scenario.blank else self._after_earlier_calls(seed)
        self._secrets = secrets = first_secrets(seed)
        self._near = near_secrets(secrets)
        self._far = far_secrets(secrets, scenario.secret_text)
        self._other_text = secrets._replace(text=first_secrets(secrets.masks).text)
        self.first = Trial(rig.device, rig.library, scenario, secrets, self._stale)
        self.first.steps = self.steps = rig.trace(self.first)
        self._trials: dict[Secrets, Trial] = {}
        self.rounds_after = self._count_rounds_after()

    def _after_earlier_calls(self, seed: int) -> Snapshot:
        device, library = self._rig.device, self._rig.library
        device.restore(device.blank)
        for number, name in enumerate(device.saved_registers):
            device.set_register(name, BUFFERS.stop - 0x200 + 16 * number)
        stage = Stage(device, library, first_secrets(seed + 1), earlier=True)
        self._scenario.lay_out(stage)
        earlier_encryption(stage)
        run_as_planned(device, library, stage.calls)
        return device.save()

    def _count_rounds_after(self) -> list[int]:
        """For each step, how often its instruction runs again before its permutation returns."""
        is_permuting = cache(self._rig.library.is_permuting)
        visits: Counter[int] = Counter()
        counts = []
        for step in reversed(self.steps):
            if not is_permuting(step.address):
                visits.clear()
            counts.append(visits[step.address])
            visits[step.address] += 1
        return counts[::-1]

    def _trial(self, secrets: Secrets) -> Trial:
        if secrets not in self._trials:
            rig = self._rig
            trial = Trial(rig.device, rig.library, self._scenario, secrets, self._stale)
            trial.steps = self.steps
            self._trials[secrets] = trial
        return self._trials[secrets]

    def outcome_of(self, fault: Fault) -> tuple[FaultOutcome, str]:
        """With the effect in words, if it is harmful or undecided."""
        right = self.first.right
        self._rig.forget_comparison()
        seen = self.first.run(fault)
        if seen is None:
            return FaultOutcome.CRASH, ""
        if seen == right and not self.first.is_forged:
            return FaultOutcome.NO_EFFECT, ""
        try:
            harm = self._harm(fault, seen)
        except UndecidedError:
            return FaultOutcome.UNDECIDED, "a wrong output that other secrets do not repeat"
        if harm and not self._is_outside_the_call(fault, seen, harm):
            return FaultOutcome.HARMFUL, harm
        if seen.status != right.status:
            return FaultOutcome.DETECTED, ""
        if seen.outputs == right.outputs:
            return FaultOutcome.NO_EFFECT, ""
        is_redundant = self._rig.library.config.redundancy > 1
        return (FaultOutcome.DETECTED if is_redundant and not harm else FaultOutcome.WRONG), ""

    def _harm(self, fault: Fault, seen: Observation) -> str | None:
        first = self.first
        if first.is_forged and seen.status == Status.OK:
            return "an accepted forgery"
        # The last instructions of a call can turn any status into another, so the plaintext of an
        # authentic message counts only if the library has noticed the fault.
        is_refused = first.is_forged or seen.status == Status.FAULT
        if is_refused and _leaves_plaintext(first, seen) and not self._is_by_chance(fault):
            return "plaintext left after a refusal"
        is_spread = self.rounds_after[fault.step] >= _ROUNDS_TO_SPREAD and not seen.ended_early
        if first.is_forged and seen.status == Status.TAG and self._can_forge(fault, is_spread):
            return "a forgery, by a tag that does not depend on the key"
        pairs = enumerate(zip(seen.outputs, first.right.outputs, strict=False))
        wrong = [index for index, (faulty, right) in pairs if faulty != right]
        if wrong and shares_key_stream(first.chunks_of(seen)):
            return "a nonce that is used twice"
        if wrong and first.outputs[0].role is BufferRole.HEADER:
            is_sealed = seen.status == Status.OK
            is_sound = is_sealed and self._follows_its_header(fault, seen)
            if is_sealed and self._has_predictable_nonces(fault, is_sound):
                return "nonces that can repeat in another stream"
            is_well_formed = (
                seen.outputs[0][:-PREFIX_BYTES] == first.right.outputs[0][:-PREFIX_BYTES]
            )
            if is_well_formed and is_sound:
                return None  # The right stream, for other random bytes.
            if is_well_formed and not is_sealed and self._rig.library.config.redundancy > 1:
                return None  # The same, but it refuses its first chunk.
        if self._rig.library.config.redundancy > 1:
            is_usable = (first.outputs[index].is_usable(seen.outputs[index]) for index in wrong)
            return _WRONGLY_COMPUTED if any(is_usable) else None
        if not wrong or is_spread:
            return None
        repeats: dict[Trial, Observation | None] = {}

        def sample(index: int, others: list[Secrets], number: int) -> Sample | None:
            trial = self._trial(others[number])
            if trial not in repeats:
                repeats[trial] = trial.run(fault)
            return _sample(repeats[trial], trial, index)

        for index in wrong:
            own = _sample(seen, first, index)
            assert own is not None
            near, far = (partial(sample, index, others) for others in (self._near, self._far))
            bits = 8 * len(seen.outputs[index])
            role = first.outputs[index].role
            if role is BufferRole.PLAINTEXT and not near(0) and not far(0):
                continue  # Accepted only by a coincidence of these data, and the caller's anyway.
            is_in_a_round = self.rounds_after[fault.step] > 0
            if role is BufferRole.KEY and is_in_a_round and not near(0) and not far(0):
                # By coincidence the next round changed only the key stream, so the tag was right.
                # If every unwrapped key gets that same change, it stays as secret as it was.
                another = sample(index, [self._other_text], 0)
                if another and another.difference == own.difference:
                    continue
            if harm := exposure_of(role, bits, own, near, far):
                return harm
        is_written = any(set(seen.outputs[index]) != {UNWRITTEN} for index in wrong)
        if is_written and seen.ended_early and self._rig.loses_rounds(first, fault):
            return "an output from a permutation that was cut short"
        return None

    def _is_by_chance(self, fault: Fault) -> bool:
        """A changed value that is written over the plaintext can equal one of its bytes. It then
        equals none of another text."""
        if not isinstance(fault, Corruption):
            return False
        trial = self._trial(self._other_text)
        seen = trial.run(fault)
        return seen is not None and bool(seen.left) and not _leaves_plaintext(trial, seen)

    def _follows_its_header(self, fault: Fault, seen: Observation) -> bool:
        """Whether the chunk is right for the header, and for the text as the fault left it."""
        first, library = self.first, self._rig.library
        first.run_alone(fault)
        key, text = self._secrets.key[: library.key_bytes], first.outputs[1].read(first.device)
        header, *sealed = seen.outputs
        return b"".join(sealed) == only_chunk(key, header, text, library.config.variant)

    def _has_predictable_nonces(self, fault: Fault, shows_in_header: bool) -> bool:
        """The fault is repeated at the start of streams that should all differ. The ciphertext
        shows a constant prefix. A header that the chunk was sealed under shows any loss."""
        runs = (self._trial(secrets).run(fault) for secrets in fresh_secrets(self._secrets))
        streams = [run.outputs for run in runs if run and run.status == Status.OK]
        if len(streams) <= MOST_BY_CHANCE:
            # The start was accepted by a coincidence. Under almost any other seed it is refused.
            return shares_key_stream([outputs[1] for outputs in streams])
        if len(streams) < FEWEST_FRESH_RUNS:
            raise UndecidedError
        return is_predictable([outputs[0 if shows_in_header else 1] for outputs in streams])

    def _can_forge(self, fault: Fault, is_spread: bool) -> bool:
        """The forger rehearses the fault on a device of its own, and offers the tag that this
        expects. The victim's key may differ everywhere, or in just the half that it ignores."""
        rig, first = self._rig, self.first
        if is_spread or first.call.tag is None:
            return False
        expected = rig.expected_tag(self._tag_order)
        if expected is None or expected[:-1] == rig.device.read(first.call.tag, 15):
            return False
        for secrets in self._near[:2]:
            trial = self._trial(secrets)
            rig.forget_comparison()
            trial.run(fault)
            if rig.expected_tag(self._tag_order) == expected:
                offered = first.run(fault, tag=expected)
                return offered is not None and offered.status == Status.OK
        return False

    @property
    def _tag_order(self) -> ByteOrder:
        function = self._scenario.function
        if function == "siv_decrypt" or (function.endswith("verify") and "aead" not in function):
            return "big"  # These are of Ascon v1.2 in every build.
        return model.AEADS[self._rig.library.config.variant].order

    def _is_outside_the_call(self, fault: Fault, seen: Observation, harm: str) -> bool:
        """Whether the fault only changes an input before it is read, or an output after its
        release. No redundancy can notice either."""
        if self._only_changes_an_argument(fault, seen):
            return True
        if harm != _WRONGLY_COMPUTED:
            return False
        return self._follows_the_release(fault, seen) or self._only_changes_an_input(fault, seen)

    def _follows_the_release(self, fault: Fault, seen: Observation) -> bool:
        """Whether each wrong byte was right when the fault struck."""
        first = self.first
        first.device.restore(first.before(self.steps[fault.step].resume))
        earlier = b"".join(output.read(first.device) for output in first.outputs)
        triples = zip(earlier, b"".join(seen.outputs), b"".join(first.right.outputs), strict=False)
        return all(right in (before, after) for before, after, right in triples)

    def _only_changes_an_input(self, fault: Fault, seen: Observation) -> bool:
        """Whether the result is the right one for the inputs as the fault has left them."""
        first = self.first
        first.run_alone(fault)
        stray = xor_bytes(first.device.read(BUFFERS.start, len(BUFFERS)), first.right_buffers)
        buffers = bytearray(xor_bytes(first.entry.buffers, stray))
        for place in first.written_buffers():
            at = slice(place.start - BUFFERS.start, place.stop - BUFFERS.start)
            buffers[at] = first.entry.buffers[at]
        again = first.run_from(first.entry.with_buffers(bytes(buffers)))
        return again is not None and (again.status, again.outputs) == (seen.status, seen.outputs)

    def _only_changes_an_argument(self, fault: Fault, seen: Observation) -> bool:
        """Whether the caller could have had the same, by passing another value."""
        if not isinstance(fault, Corruption):
            return False
        if isinstance(fault.place, str):
            is_argument = fault.place in self._rig.device.argument_registers
        else:
            is_argument = fault.place in STACKED_ARGUMENTS
        passed = self.first.run(Corruption(0, fault.place, fault.flipped)) if is_argument else None
        return passed is not None and passed._replace(ended_early=seen.ended_early) == seen


def _leaves_plaintext(trial: Trial, seen: Observation) -> bool:
    return any(map(eq, seen.left, trial.call.erases))


def _sample(seen: Observation | None, trial: Trial, index: int) -> Sample | None:
    if seen is None or index >= len(seen.outputs):
        return None
    faulty = int.from_bytes(seen.outputs[index], "little")
    return Sample(faulty, faulty ^ int.from_bytes(trial.right.outputs[index], "little"))
