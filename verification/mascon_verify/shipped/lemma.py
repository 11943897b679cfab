"""The masked permutation, proven once and then stepped over in each call. For order 1 alone.

The lemma: given uniform masks, and only public values in the core and on the stack, no probe on
the permutation sees a secret; it leaves uniform masks, and nothing else that is not public.

A call may use it where the state's masks are uniform given every other value that exists. The
new masks are a function of the state alone, so they too are independent of all those values, and
fresh ones can take their place. The new state is taken to be any secret, which covers the real
one. docs/firmware.md has the whole argument.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce

from mascon import model
from mascon.errors import MasconError
from mascon_verify import _engine
from mascon_verify.cores.models.model_machine import ModelMachine
from mascon_verify.cores.resolving import rehearsing
from mascon_verify.cores.rtl.machine import RtlMachine
from mascon_verify.judging.checking import Clock
from mascon_verify.labelling.inputs import Bits
from mascon_verify.labelling.places import Memory, Register
from mascon_verify.programs.image import STACK_BYTES
from mascon_verify.programs.run import Run
from mascon_verify.result import Result
from mascon_verify.settings import Resolved
from mascon_verify.shipped.lemma_proof import (
    Lemma,
    NetlistLemma,
    prove_on_model,
    prove_on_netlist,
)
from mascon_verify.shipped.library import MAX_CYCLES, Library, SharedWords
from mascon_verify.shipped.permutation import MAX_ROUNDS
from mascon_verify.shipped.shared_state import SharedState

# On a netlist a lemma may fail for one caller's pipeline and hold for the next one's.
_TRIES_ON_A_NETLIST = 2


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
        self._core = settings.core
        self._clock = Clock(library.name, replace(settings, max_cycles=MAX_CYCLES))
        self._applies = settings.order == 1
        # By the core, the share count and the rounds.
        self._known: dict[tuple[str, int, int], Lemma] = {}
        self._failures = Counter[tuple[str, int, int]]()
        self._free: frozenset[int] = frozenset()

    @property
    def results(self) -> list[Result]:
        return [lemma.result for key, lemma in self._known.items() if key[0] == self._core]

    def _prove(self, run: Run, count: int, rounds: int) -> Lemma | None:
        settings = self._clock.remaining()
        if isinstance(run.machine, RtlMachine):
            call = run.machine.snapshot()
            return prove_on_netlist(self.library, count, rounds, settings, call, self._free)
        if run.settings.core != self._core:  # The model only rehearses for a netlist.
            settings = rehearsing(settings, self.library.config.target)
        return prove_on_model(self.library, count, rounds, settings)

    def find(self, run: Run, count: int, rounds: int) -> Lemma | None:
        """One that covers this run, which stands at the permutation's entry."""
        key = run.settings.core, count, rounds
        if key in self._known and self._known[key].covers(run):
            return self._known[key]
        tries = _TRIES_ON_A_NETLIST if isinstance(run.machine, RtlMachine) else 1
        if not self._applies or not 1 <= rounds <= MAX_ROUNDS or self._failures[key] >= tries:
            return None
        try:
            lemma = self._prove(run, count, rounds)
        except MasconError:  # The call that runs it in full will say why.
            lemma = None
        if lemma is None or not lemma.covers(run):
            self._failures[key] += 1
            return None
        if isinstance(lemma, NetlistLemma):
            self._free = lemma.free
        self._known[key] = lemma
        return lemma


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

    def _survey(self) -> tuple[Mapping[int, bool], Bits]:
        """Whether each word in use holds a labelled bit, and the bits in the core."""
        machine = self._run.machine
        if isinstance(machine, RtlMachine):
            # The permutation's first cycle also shows the values of the cycle before.
            state = machine.snapshot()
            return machine.touched(), state.old + state.now
        assert isinstance(machine, ModelMachine)
        return machine.processor.touched(self._run.engine), machine.processor.residue()

    def _unmet(self, state: SharedState, frame: range) -> str:
        """Between permutations masks are only added. So each bit is a vector of masks plus
        something without any, and independence is a matter of rank.

        A bit without masks was probed when it was written: it is public, or the call leaks anyway.
        """
        run = self._run
        touched, in_core = self._survey()
        labelled = (at for at, is_labelled in touched.items() if is_labelled)
        words = {at: run.get(Memory(at, 4)) for at in labelled if at not in state.area}
        # What the permutation or an interrupt in it will overwrite, and so could meet the state.
        below = range(run.image.stack_pointer - STACK_BYTES, frame.stop)
        near = in_core + run.get(state.unused)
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
        address, rounds, top, _ = (run.value(Register(index)) for index in fixed)
        if isinstance(run.machine, RtlMachine) and not run.machine.is_quiet:
            return "an access to memory is still under way"
        lemma = self._lemmas.find(run, count, rounds)
        if not lemma:
            return "it was not shown to be secure and to leave nothing but a uniform sharing"
        frame = range(top - lemma.frame, top)
        words = SharedWords(run, count, self._lemmas.library.config.rotation)
        state = SharedState(run, words, address)
        is_patched = any(at in lemma.outcomes for at in self._patched)
        # The literals 0 and 1 are the constants.
        is_symbolic = any(max(run.get(Register(index))) > 1 for index in fixed)
        is_unaligned = address % 4 != 0 or top % 4 != 0
        lies_in_frame = address < top and frame.start < state.area.stop
        if is_patched or is_symbolic or is_unaligned or lies_in_frame:
            return "its code or its arguments are not those of the lemma"
        if not run.is_rehearsal and (unmet := self._unmet(state, frame)):
            return unmet
        state.renew(f"x@{run.machine.cycles}.", model.permute(state.values(), rounds))
        self._horizon = min(state.masks()) >> 1  # From a literal to its node.
        lemma.leave(run)
        self.exact_until = min(self.exact_until, run.machine.cycles)
        self.used[lemma.result.subject] = lemma
        return ""

    def enter(self, count: int) -> None:
        """At the permutation's entry: return from it if the lemma applies, or else do nothing."""
        if obstacle := self._step_over(count):
            where = f"at the permutation in cycle {self._run.machine.cycles}"
            self.obstacle = self.obstacle or f"{where}, {obstacle}"
