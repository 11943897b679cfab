"""The masked permutation, proven once and then stepped over in each call. For order 1 alone.

The lemma: given uniform masks, and only public values in the core and on the stack, no probe on
the permutation sees a secret; it leaves uniform masks, and nothing else that is not public.

A call may use it where the state's masks are uniform given every other value that exists. The
new masks are a function of the state alone, so they too are independent of all those values, and
fresh ones can take their place. The new state is taken to be any secret, which covers the real
one. docs/lengths.md has the whole argument.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from mascon import model
from mascon.errors import MasconError
from mascon_verify import _engine
from mascon_verify.cores.models.micro import INTERRUPT_MASK
from mascon_verify.cores.models.model_machine import ModelMachine
from mascon_verify.judging.checking import Clock
from mascon_verify.labelling.inputs import Bits
from mascon_verify.labelling.places import Memory, Register
from mascon_verify.programs.image import STACK_BYTES
from mascon_verify.programs.run import Run
from mascon_verify.result import Result, Verdict
from mascon_verify.settings import Resolved
from mascon_verify.shipped.arguments import WORD_BYTES
from mascon_verify.shipped.library import MAX_CYCLES, Library, SharedWords
from mascon_verify.shipped.permutation import MAX_ROUNDS

_WORDS = 5
_SLOTS = range(INTERRUPT_MASK + 1)


@dataclass(frozen=True)
class Lemma:
    """The permutation changes these `slots` of the core, and `frame` bytes of the stack."""

    result: Result
    outcomes: Mapping[int, int]
    slots: Sequence[int]
    frame: int
    gives_receipt: bool  # it returns its two arguments' sum, which release 0.1.0 did not


class _SharedState:
    """x0 to x4 and the guard, whose share 0 is not in use, in a run's memory."""

    def __init__(self, run: Run, words: SharedWords, address: int) -> None:
        self._run, self._words = run, words
        *self._addresses, guard = (address + index * words.size for index in range(_WORDS + 1))
        self.area = range(address, guard + words.size)
        self.unused = Memory(guard, WORD_BYTES)
        self._guard = Memory(guard + WORD_BYTES, words.size - WORD_BYTES)

    def values(self) -> list[int]:
        return list(map(self._words.value, self._addresses))

    def sharings(self) -> list[tuple[int, ...]]:
        """The shares of each bit."""
        words = map(self._words.read, self._addresses)
        return [shares for word in words for shares in zip(*word, strict=True)]

    def masks(self) -> Bits:
        return [bit for shares in self.sharings() for bit in shares[1:]] + self._run.get(
            self._guard
        )

    def renew(self, name: str, values: Iterable[int | None]) -> None:
        for index, (address, value) in enumerate(zip(self._addresses, values, strict=True)):
            self._words.secret(address, f"{name}{index}", value)
        self._run.put(self._guard, self._run.inputs.random(f"{name}.guard", 8 * self._guard.size))


def _prove(library: Library, count: int, rounds: int, settings: Resolved) -> Lemma | None:
    assert library.elf
    name = library.symbol(f"permute_{count}")
    settings = replace(settings, this_path=True)
    run = Run(library.elf, name, settings, {"state": (_WORDS + 1) * WORD_BYTES * count})
    if not isinstance(run.machine, ModelMachine):
        return None
    core, top = run.machine.processor, run.image.stack_pointer
    words = SharedWords(run, count, library.config.rotation)
    state = _SharedState(run, words, run.image.buffers["state"].address)
    state.renew("x", [None] * _WORDS)
    # Each call has other addresses, so they may choose the words to access, and nothing else.
    pointers = {run.argument(0): state.area.start, Register(run.convention.stack): top}
    for place, address in pointers.items():
        run.put(place, [0, 0, *run.inputs.public("address", 30, address >> 2)])
    run.fix(run.argument(1), rounds)
    run.follow_unknown_code()
    before, unused = list(map(core.slot, _SLOTS)), run.get(state.unused)
    expected = model.permute(state.values(), rounds)
    run.execute()

    if not run.returned or run.value(Register(run.convention.stack)) != top:
        return None
    if state.values() != expected or run.get(state.unused) != unused:
        return None
    # For each word that it accessed outside the state, whether a labelled bit is left there.
    touched = {
        at: is_labelled
        for at, is_labelled in core.touched(run.engine).items()
        if at not in state.area
    }
    if core.residue() or any(touched.values()):
        return None
    # A variable could hold something else in a real call, so only the stack may be used.
    stack = range(top - STACK_BYTES, top)
    writable = [region for region in run.image.launch.regions if region.writable]
    outside = [at for at in touched if at not in stack]
    if any(region.address <= at < region.end for at in outside for region in writable):
        return None
    run.demand_uniform(state.masks(), [], state.sharings())
    result = run.conclude(f"permute_{count}: {rounds} rounds, as a lemma")
    if result.verdict != Verdict.SECURE:
        return None
    if not all(choice.is_address for choice in result.path_choices):
        return None
    # The arguments and the return address count as changed, since a real call has other ones.
    changed = {slot for slot in _SLOTS if core.slot(slot) != before[slot]}
    changed |= {*run.convention.arguments[:2], run.convention.link}
    changed.discard(run.convention.stack)
    frame = top - min((at for at in touched if at in stack), default=top)
    gives_receipt = run.value(run.argument(0)) == state.area.start + rounds
    result = replace(result, path_choices=())
    return Lemma(result, run.machine.outcomes(), sorted(changed), frame, gives_receipt)


def _extends(basis: dict[int, int], vector: int) -> bool:
    """Add a vector over GF(2) to a basis, which is by leading bit, unless it lies in the span."""
    while vector.bit_length() in basis:
        vector ^= basis[vector.bit_length()]
    if vector:
        basis[vector.bit_length()] = vector
    return vector != 0


def _vectors(masks: Mapping[int, Sequence[int]]) -> dict[int, int]:
    numbers: dict[int, int] = {}
    return {
        bit: sum(1 << numbers.setdefault(node, len(numbers)) for node in nodes)
        for bit, nodes in masks.items()
    }


class Lemmas:
    """Those of one linked library, each proven when a call first needs it."""

    def __init__(self, library: Library, settings: Resolved) -> None:
        self.library = library
        self._clock = Clock(library.name, replace(settings, max_cycles=MAX_CYCLES))
        self._applies = settings.order == 1
        self._known: dict[tuple[int, int], Lemma | None] = {}

    @property
    def results(self) -> list[Result]:
        return [lemma.result for lemma in self._known.values() if lemma]

    def find(self, count: int, rounds: int) -> Lemma | None:
        if self._applies and 1 <= rounds <= MAX_ROUNDS and (count, rounds) not in self._known:
            try:
                found = _prove(self.library, count, rounds, self._clock.remaining())
            except MasconError:  # The call that runs it in full will say why.
                found = None
            self._known[count, rounds] = found
        return self._known.get((count, rounds))


class LemmaSteps:
    """The masked permutations of one call, whose code is changed at the `patched` addresses.

    `used` has the lemmas that stood in for them. `obstacle` says why the first that ran in full
    had to. The run is the real one up to the cycle `exact_until`.
    """

    def __init__(self, lemmas: Lemmas, run: Run, patched: Sequence[int]) -> None:
        self._lemmas, self._run, self._patched = lemmas, run, patched
        self.used: dict[str, Lemma] = {}
        self.obstacle = ""
        self.exact_until = math.inf
        # At the last permutation: the other labelled words, and the first node of the new state.
        self._held: dict[int, Bits] = {}
        self._horizon = 0

    def _unmet(self, core: _engine.Processor, state: _SharedState, frame: range) -> str:
        """Between permutations masks are only added. So each bit is a vector of masks plus
        something without any, and independence is a matter of rank.

        A bit without masks was probed when it was written: it is public, or the call leaks anyway.
        """
        run = self._run
        labelled = (at for at, is_labelled in core.touched(run.engine).items() if is_labelled)
        words = {at: run.get(Memory(at, 4)) for at in labelled if at not in state.area}
        # What the permutation or an interrupt in it will overwrite, and so could meet the state.
        below = range(run.image.stack_pointer - STACK_BYTES, frame.stop)
        near = core.residue() + run.get(state.unused)
        near += [bit for at, word in words.items() if at in below for bit in word]
        others = [bit for word in words.values() for bit in word]
        pairs = (zip(word, self._held.get(at, [0] * 32), strict=True) for at, word in words.items())
        changed = [bit for each in pairs for bit, old in each if bit != old]
        self._held = words
        sharings, masks = state.sharings(), state.masks()
        bits = list({*near, *others, *masks, *(shares[0] for shares in sharings)})
        found = zip(bits, _engine.masks_of(run.engine, bits), strict=True)
        nodes = {bit: added for bit, added in found if added is not None}
        if len(nodes) < len(bits):
            return "a mask has gone through a product"
        if any(nodes[bit] for bit in near):
            return "a share is left in the core, below the stack pointer or in share 0 of the guard"
        if any(nodes[bit] and nodes[bit][0] < self._horizon for bit in changed):
            return "memory was written with a share that is older than the last permutation"
        vectors = _vectors(nodes)
        if any(reduce(int.__xor__, map(vectors.__getitem__, shares)) for shares in sharings):
            return "the value of the state depends on masks"
        basis: dict[int, int] = {}
        for bit in others:
            _extends(basis, vectors[bit])
        if not all(_extends(basis, vectors[bit]) for bit in masks):
            return "the state's masks are not uniform, or not independent of the rest of memory"
        return ""

    def _step_over(self, count: int) -> str:
        run = self._run
        fixed = (*run.convention.arguments[:2], run.convention.stack, run.convention.link)
        address, rounds, top, back = (run.value(Register(index)) for index in fixed)
        lemma = self._lemmas.find(count, rounds)
        if not lemma or not isinstance(run.machine, ModelMachine):
            return "it was not shown to be secure and to leave nothing but a uniform sharing"
        core, frame = run.machine.processor, range(top - lemma.frame, top)
        words = SharedWords(run, count, self._lemmas.library.config.rotation)
        state = _SharedState(run, words, address)
        is_patched = any(at in lemma.outcomes for at in self._patched)
        # The literals 0 and 1 are the constants.
        is_symbolic = any(max(run.get(Register(index))) > 1 for index in fixed)
        is_unaligned = address % 4 != 0 or top % 4 != 0
        lies_in_frame = address < top and frame.start < state.area.stop
        if is_patched or is_symbolic or is_unaligned or lies_in_frame:
            return "its code or its arguments are not those of the lemma"
        if not run.is_rehearsal and (unmet := self._unmet(core, state, frame)):
            return unmet
        state.renew(f"x@{run.machine.cycles}.", model.permute(state.values(), rounds))
        self._horizon = min(state.masks()) >> 1  # From a literal to its node.
        core.forget(lemma.slots, frame.start, frame.stop)
        if lemma.gives_receipt:
            run.fix(run.argument(0), address + rounds)
        core.jump(back)
        self.exact_until = min(self.exact_until, run.machine.cycles)
        self.used[lemma.result.subject] = lemma
        return ""

    def enter(self, count: int) -> None:
        """At the permutation's entry: return from it if the lemma applies, or else do nothing."""
        if obstacle := self._step_over(count):
            where = f"at the permutation in cycle {self._run.machine.cycles}"
            self.obstacle = self.obstacle or f"{where}, {obstacle}"
