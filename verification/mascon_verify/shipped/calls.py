"""One call of the library's C interface: its arguments, its generator and what it may release."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress

from mascon.errors import MasconError
from mascon.model import interleave
from mascon_verify.cores.models.model_machine import ModelMachine
from mascon_verify.judging.checking import Clock
from mascon_verify.labelling.inputs import Bits, Constants, constant_bits
from mascon_verify.labelling.places import Memory, Register
from mascon_verify.programs.patches import inverted, returning
from mascon_verify.programs.run import Run
from mascon_verify.result import Result, Verdict
from mascon_verify.settings import Resolved
from mascon_verify.shipped.arguments import (
    POINTER_BYTES,
    WORD_BITS,
    Argument,
    Buffer,
    Data,
    Generator,
    Length,
    Number,
    Piece,
    reachable,
)
from mascon_verify.shipped.leftovers import compiled_load, demand_clean_end
from mascon_verify.shipped.lemma import Lemmas, Steps
from mascon_verify.shipped.library import MAX_CYCLES, Library, SharedWords, wrong_result
from mascon_verify.shipped.sponges import VERDICT, Permit

OK, ERROR_TAG = 0, -1
# The adapters take their masks from this function of the program's.
RANDOMBYTES = "randombytes"
# A call of the releasing primitive: its return address, stack pointer and argument.
Join = tuple[int, ...]
_ASSUMED = (
    "each call starts with uniform sharings in its keys and its context, and with no share in a "
    "register, on a bus, on the stack or in other memory",
    "the generator's body is not checked: it gives fresh, uniform masks, and moves no share",
    "what a call releases is told by its value, which is the Python model's in the listed calls; "
    "that it is Ascon's for all other data too is tested, not proven",
)
LISTED_LENGTHS = "lengths and addresses are those of the listed calls; the data is any"


@dataclass(frozen=True)
class Scenario:
    """A call, and what the model says of it. `status` is None for a function without one.

    `is_basic` marks the few calls that `--aead` and `--mac` prove. A misuse must fail. An adapter
    that takes its key unmasked makes a key object of `bare_key_words`. One that `is_inductive`
    stands for other lengths too, and so must meet the lemma's conditions at each permutation.

    A function's first call, and each that `is_varied`, is also tried with the generator failing at
    its call number `failing_draw`, and with the pointer or number named `zeroed` set to zero.
    In a forced call the conditions at `inversions` are negated, and `joins` has the sequences of
    releases that unforced calls of the function begin with.
    """

    function: str
    details: str
    arguments: Sequence[Argument]
    permits: Sequence[Permit] = ()
    status: int | None = OK
    is_basic: bool = False
    is_varied: bool = False
    is_misuse: bool = False
    is_inductive: bool = False
    bare_key_words: int = 0
    failing_draw: int = 0
    zeroed: str = ""
    inversions: tuple[int, ...] = ()
    joins: frozenset[tuple[Join, ...]] = frozenset()

    def __str__(self) -> str:
        details = [self.details] * bool(self.details)
        details += [f"{self.zeroed} is zero"] * bool(self.zeroed)
        details += [f"draw {self.failing_draw} fails"] * bool(self.failing_draw)
        details += [f"forced at {address:#x}" for address in self.inversions]
        return f"{self.function}: {', '.join(details)}".removesuffix(": ")


class Call:
    """A release counts only if it is the next permitted one, by its value in the concrete run.
    So code that joins anything else leaks, even if it does that with the releasing primitive.

    A rehearsal computes on constants, and so only shows where the call goes.
    """

    def __init__(
        self,
        library: Library,
        scenario: Scenario,
        settings: Resolved,
        rehearses: bool = False,
        lemmas: Lemmas | None = None,
    ) -> None:
        self._library, self._scenario = library, scenario
        elf = library.linked([scenario.function])
        settings = replace(settings, max_cycles=settings.max_cycles or MAX_CYCLES, this_path=True)
        self._buffers = [it for it in reachable(scenario.arguments) if isinstance(it, Buffer)]
        sizes = {it.name: 1 for it in self._buffers}
        for buffer in self._buffers:
            sizes[buffer.name] = max(sizes[buffer.name], buffer.extent)
        patches = [inverted(elf, address) for address in scenario.inversions]
        source = elf.symbols.get(RANDOMBYTES) if library.is_adapter(scenario.function) else None
        patches += [returning(elf, source.address)] if source else []
        self.run = run = Run(elf, library.symbol(scenario.function), settings, sizes, (), patches)
        self._source = source
        self._make_length = run.inputs.public
        if rehearses:
            run.inputs = Constants(run.engine)
        self.status: int | None = None
        self.draws = 0
        self.joins: list[Join] = []
        self.steps = lemmas and Steps(lemmas, run, scenario.inversions)
        self._flaw = ""
        self._permits = list(scenario.permits)
        self._verdict: Bits = []
        self._sharings: dict[str, list[Bits]] = {}
        self._registers = [Register(index) for index in run.convention.arguments]

        config = library.config
        run.hooks[run.image.stub & ~1] = self._fill
        if library.is_adapter(scenario.function) and not source:
            self._flaw = f"the program has no function {RANDOMBYTES} to stand in for"
        if source:
            length = self._registers[run.convention.slots([4, 8])[1]]
            run.hooks[source.address] = partial(run.fill_random, self._registers[0], length)
        for count in {config.shares, config.data_shares} - {1}:
            if symbol := elf.symbols.get(library.symbol(f"release_{count}")):
                words = SharedWords(run, count, config.rotation)
                run.hooks[symbol.address] = partial(self._release, words)
            if self.steps and (symbol := elf.symbols.get(library.symbol(f"permute_{count}"))):
                run.hooks[symbol.address] = partial(self.steps.enter, count)
        if isinstance(run.machine, ModelMachine):
            run.machine.processor.forget([], 0, 0)
        if scenario.bare_key_words and (
            symbol := elf.symbols.get(library.symbol("key_from_bytes"))
        ):
            run.hooks[symbol.address] = self._await_key

    def _fill(self) -> None:
        self.draws += 1
        fails = self.draws == self._scenario.failing_draw
        if not fails:
            self.run.fill_random(*self._registers[1:3])
        self.run.fix(self._registers[0], fails)

    def _release(self, words: SharedWords) -> None:
        run = self.run
        places = Register(run.convention.link), Register(run.convention.stack), self._registers[0]
        self.joins.append(tuple(map(run.value, places)))
        word = self.joins[-1][-1]
        if not self._permits or words.value(word) != self._permits[0].value:
            # Forcing spoils the data. The call ends before its next due release, which is not made.
            if tuple(self.joins) in self._scenario.joins:
                run.end()
            else:
                self._flaw = self._flaw or "it joins shares that the mode does not release"
            return
        permit = self._permits.pop(0)
        chosen = constant_bits(interleave(permit.bits), WORD_BITS)
        shares = [list(compress(share, chosen)) for share in words.read(word)]
        self.run.release(permit.name, shares)
        if permit.name == VERDICT:
            self._verdict += [bit for share in shares for bit in share]

    def _await_key(self) -> None:
        """An adapter that is given a bare key has a secret from the moment that it is shared."""
        run, library = self.run, self._library
        key = run.value(self._registers[0])
        back = run.value(Register(run.convention.link)) & ~1
        words = SharedWords(run, library.config.shares, library.config.rotation)

        def conceal() -> None:
            del run.hooks[back]
            for index in range(self._scenario.bare_key_words):
                at = key + index * words.size
                words.secret(at, f"key{index}", words.value(at))

        run.hooks[back] = conceal

    def _address(self, buffer: Buffer) -> int:
        return self.run.image.buffers[buffer.name].address

    def _bits(self, piece: Argument | Data) -> Bits:
        inputs = self.run.inputs
        if isinstance(piece, Data):
            if piece.name not in self._sharings:
                name, width, count = piece.name, piece.width, piece.count
                if piece.is_guard:
                    self._sharings[name] = inputs.zero(name, width, count)
                elif count > 1:
                    self._sharings[name] = inputs.secret(name, width, count, piece.value)
                else:
                    self._sharings[name] = [inputs.public(name, width, piece.value)]
            shares = self._sharings[piece.name]
            return [shares[share][bit] for share, bit in piece.order]
        if piece.name and piece.name == self._scenario.zeroed:
            value = 0
        elif isinstance(piece, Buffer):
            value = self._address(piece) + piece.offset
        else:
            value = self.run.image.stub if isinstance(piece, Generator) else piece.value
        return constant_bits(value, 8 * piece.size)

    def _placed(self, buffer: Buffer, pieces: Iterable[Piece]) -> Iterable[tuple[Memory, Piece]]:
        at = self._address(buffer)
        for piece in pieces:
            if piece.size:
                yield Memory(at, piece.size), piece
            at += piece.size

    def execute(self, free_lengths: bool = False) -> None:
        """With `free_lengths`, the engine notes each branch that a length reaches."""
        run, arguments = self.run, self._scenario.arguments
        for buffer in self._buffers:
            for place, piece in self._placed(buffer, buffer.before):
                if isinstance(piece, Argument | Data):
                    run.put(place, self._bits(piece))
        slots = run.convention.slots([argument.size for argument in arguments])
        for slot, argument in zip(slots, arguments, strict=True):
            bits = self._bits(argument)
            if free_lengths and isinstance(argument, Length):
                bits = self._make_length("length", len(bits), argument.value)
            for word in range(argument.size // POINTER_BYTES):
                run.put(run.argument(slot + word), bits[32 * word : 32 * word + 32])
        try:
            run.execute()
            if not run.is_over:
                self._flaw = self._flaw or run.unfinished()
        except MasconError as error:
            self._flaw = self._flaw or str(error)
        run.hooks.clear()  # They refer back to the run, and would keep its memory.
        if run.returned:
            status = run.value(self._registers[0])
            self.status = OK if self._scenario.status is None else status - (status >> 31 << 32)

    def _has_outputs(self) -> bool:
        differences: dict[str, int] = {}
        for buffer in self._buffers:
            for place, piece in self._placed(buffer, buffer.after):
                if isinstance(piece, Number) and self.run.value(place) != piece.value:
                    return False
                if isinstance(piece, Data) and not piece.is_guard:
                    stored, left = self.run.value(place), differences.get(piece.name, piece.value)
                    for index, (_, bit) in enumerate(piece.order):
                        left ^= (stored >> index & 1) << bit
                    differences[piece.name] = left
        return not any(differences.values())

    @property
    def is_right(self) -> bool:
        """Whether the call did what the model does. A forced one need not."""
        scenario = self._scenario
        if self.status is None or scenario.inversions:
            return True
        if scenario.is_misuse or 0 < scenario.failing_draw <= self.draws:
            return self.status < 0
        if scenario.zeroed and (self.status < 0 or scenario.status is None):
            return True
        return self.status == (scenario.status or OK) and self._has_outputs()

    @property
    def flaw(self) -> str:
        """Why the call cannot be called secure, whatever the checker finds."""
        return self._flaw or ("" if self.is_right else "its result is not the model's")

    def outcomes(self) -> dict[int, int]:
        """Those of the machine and the lemmas, without the stand-in for the program's generator."""
        outcomes = dict(self.run.machine.outcomes())
        for lemma in self.steps.used.values() if self.steps else ():
            outcomes |= {at: ways | outcomes.get(at, 0) for at, ways in lemma.outcomes.items()}
        if self._source:
            outcomes.pop(self._source.address, None)
        return outcomes

    def check_options(self) -> None:
        """A wrong result most likely means wrong build options, unless the program states them."""
        if not self.is_right and not self._library.is_declared:
            raise wrong_result(self.run, self._library, "Ascon")

    def _left(self, failed: bool) -> Iterator[tuple[Memory, Piece]]:
        """A call that fails leaves each sharing as good as it was, or without a secret."""
        for buffer in self._buffers:
            kept = failed and any(isinstance(it, Data) and it.count > 1 for it in buffer.before)
            yield from self._placed(
                buffer, buffer.before if kept else buffer.after or buffer.before
            )

    def _outputs(self) -> Iterator[Memory]:
        """The public results of a call that has succeeded. They are the model's, so no shares."""
        for buffer in self._buffers if self.status == OK else ():
            for place, piece in self._placed(buffer, buffer.after):
                if isinstance(piece, Data) and piece.count == 1:
                    yield place

    def conclude(self) -> Result:
        """Only the verdict may steer the call, since the proofs cover both of its values."""
        self.check_options()
        doubt = self.flaw
        if site := self.run.engine.decision_beyond(self._verdict):
            where = self.run.where(site.address)
            doubt = doubt or f"data steers {where}, so its other paths are unproven"
        scenario, is_first_order = self._scenario, (self.run.settings.order or 1) == 1
        is_exempt = scenario.inversions and not scenario.is_inductive
        if is_first_order and self.status is not None and not (doubt or is_exempt):
            failed = self.status != OK or bool(scenario.zeroed)
            demand_clean_end(self.run, self._left(failed), self._outputs(), failed)
        result = self.run.conclude(str(scenario), doubt)
        result = replace(result, assumed=(*_ASSUMED, LISTED_LENGTHS, *result.assumed))
        if result.verdict == Verdict.SECURE and (reason := compiled_load(self.run, self._library)):
            return replace(result, verdict=Verdict.INCONCLUSIVE, reason=reason)
        if self._scenario.inversions and result.verdict == Verdict.LEAK:
            last = result.leaks[0].probes[-1].site
            reason = (
                f"if that path can be taken, {self.run.where(last.address if last else 0)} leaks"
            )
            return replace(result, verdict=Verdict.INCONCLUSIVE, leaks=(), reason=reason)
        return result


def prove(
    library: Library, scenario: Scenario, settings: Resolved, lemmas: Lemmas | None = None
) -> Result:
    """A lemma forgets how the states are related, so a failure after one is checked in full."""
    clock = Clock(scenario.function, settings)
    call = Call(library, scenario, settings, lemmas=lemmas)
    call.execute()
    result = call.conclude()
    last = max((leak.probes[-1].cycle for leak in result.leaks), default=math.inf)
    if not call.steps or last < call.steps.exact_until:
        return result
    doubt = call.steps.obstacle or "it was not shown secure step by step"
    if result.verdict != Verdict.SECURE and call.steps.used:
        result = prove(library, scenario, clock.remaining())
    elif not call.steps.obstacle:
        return result
    if scenario.is_inductive and result.verdict == Verdict.SECURE:
        reason = f"this length is secure, but others need not be: {doubt}"
        return replace(result, verdict=Verdict.INCONCLUSIVE, reason=reason)
    return result
