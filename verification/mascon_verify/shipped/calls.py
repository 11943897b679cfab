"""One call of the library's C interface: its arguments, its generator and what it may release."""

import ctypes
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import compress
from random import Random

from mascon.errors import MasconError
from mascon.model import interleave
from mascon_verify import _engine
from mascon_verify.cores.resolving import rehearsing
from mascon_verify.judging.sites import SiteKind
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
    FillFunction,
    Length,
    Number,
    Piece,
    is_sharing,
    reachable,
)
from mascon_verify.shipped.leftovers import compiled_load, demand_clean_end
from mascon_verify.shipped.lemma import Lemmas, LemmaSteps
from mascon_verify.shipped.lemma_proof import Lemma
from mascon_verify.shipped.library import MAX_CYCLES, Library, SharedWords, wrong_result
from mascon_verify.shipped.other_task import Meanwhile, OtherTask
from mascon_verify.shipped.permits import DuePermits
from mascon_verify.shipped.scenario import OK, Join, Scenario

# The adapters take their masks from this function of the program's.
RANDOMBYTES = "randombytes"
# A function that makes a key first tries the generator with this many draws, which mask nothing.
_TRIAL_DRAWS = 2
_ASSUMED = (
    "each call starts with uniform sharings in its keys and its context, and with no share in a "
    "register, on a bus, on the stack or in other memory",
    "the generator's body is not checked: it gives fresh, uniform masks, and moves no share",
    "no fault strikes, so the library's checks against faults pass as they did in the listed calls",
    "what a call releases is told by its value, which is the Python model's in the listed calls; "
    "that it is Ascon's for all other data too is tested, not proven",
)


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
        self._buffers = [
            piece for piece in reachable(scenario.arguments) if isinstance(piece, Buffer)
        ]
        # Arguments that overlap are buffers with one name. An empty one needs an address too.
        sizes: dict[str, int] = {}
        for buffer in self._buffers:
            sizes[buffer.name] = max(sizes.get(buffer.name, 1), buffer.extent)
        patches = [inverted(elf, address) for address in scenario.inversions]
        source = elf.symbols.get(RANDOMBYTES) if library.is_adapter(scenario.function) else None
        if source:
            patches.append(returning(elf, source.address))
        self.run = run = Run(elf, library.symbol(scenario.function), settings, sizes, (), patches)
        self._source = source
        self._make_length = run.inputs.public
        if rehearses:
            run.inputs = Constants(run.engine)
        self.status: int | None = None
        self.draws = 0
        self._trial_draws = 0
        self.other_task = OtherTask(run, library, scenario.meanwhile)
        self.joins: list[Join] = []
        self.steps = LemmaSteps(lemmas, run, scenario.inversions) if lemmas else None
        self._flaw = ""
        self._permits = DuePermits(scenario.permits, is_forced=bool(scenario.inversions))
        self._verdict: Bits = []
        self._settled: list[int] = []
        self._read_early: list[int] = []
        self._sharings: dict[str, list[Bits]] = {}
        self._registers = [Register(index) for index in run.convention.arguments]
        self._add_hooks()
        run.follow_unknown_code()

    def _add_hooks(self) -> None:
        """Stand in for the generator, and watch the releases and the permutations."""
        library, scenario, run, source = self._library, self._scenario, self.run, self._source
        config, elf = library.config, run.elf
        run.hooks[run.image.stub & ~1] = self._fill
        if library.is_adapter(scenario.function) and not source:
            self._flaw = f"the program has no function {RANDOMBYTES} to stand in for"
        if source:
            length = self._registers[run.convention.slots([4, 8])[1]]
            run.hooks[source.address] = partial(self._give_masks, self._registers[0], length)
        if symbol := elf.symbols.get(library.symbol("draw_trial")):
            run.hooks[symbol.address] = self._begin_trial
        for count in {config.shares, config.data_shares} - {1}:
            if symbol := elf.symbols.get(library.symbol(f"release_{count}")):
                words = SharedWords(run, count, config.rotation)
                run.hooks[symbol.address] = partial(self._release, words)
            if self.steps and (symbol := elf.symbols.get(library.symbol(f"permute_{count}"))):
                run.hooks[symbol.address] = partial(self.steps.enter, count)
        if symbol := elf.symbols.get(library.symbol("settle")):
            run.hooks[symbol.address] = partial(self._settle, symbol.address)
        from_bytes = elf.symbols.get(library.symbol("key_from_bytes"))
        if scenario.bare_key_words and from_bytes:
            run.hooks[from_bytes.address] = self._await_key

    def _settle(self, address: int) -> None:
        """The checks against faults compare public data with itself, and the checker need not see
        that this gives zero for all data. What follows if they fail is proven by other calls.

        The checker must still see that the data is public, so each bit counts as a branch. It gets
        a gate of its own for that, which excuses no other branch on the same bit.
        """
        run, engine, missing = self.run, self.run.engine, self._registers[1]
        site = _engine.Site(run.machine.cycles, address, 0, SiteKind.BRANCH)
        bits = run.get(missing)
        for bit in filter(engine.is_labelled, bits):
            self._settled.append(engine.bit_xor(bit, engine.public_bit("settled", False)))
            engine.decide(self._settled[-1], site)
        if run.core.kind == "netlist":
            self._read_early += bits
        run.fix(missing, run.value(missing))

    def _note_flaw(self, flaw: str) -> None:
        """The first is kept, since later ones tend to follow from it."""
        if not self._flaw:
            self._flaw = flaw

    def _begin_trial(self) -> None:
        self._trial_draws = _TRIAL_DRAWS

    def _give_masks(self, buffer: Register, size: Register) -> None:
        """The draws that try the generator are public and differ, as a sound generator's do."""
        if not self._trial_draws:
            self.run.fill_random(buffer, size)
            return
        self._trial_draws -= 1
        place = Memory(self.run.value(buffer), self.run.value(size))
        self.run.fix(place, Random(self._trial_draws).getrandbits(8 * place.size))

    def _fill(self) -> None:
        self.draws += 1
        status, buffer, size = self._registers[:3]
        if self.draws == self._scenario.failing_draw:
            self.run.fix(status, 1)
        else:
            self._give_masks(buffer, size)
            self.run.fix(status, 0)

    def _release(self, words: SharedWords) -> None:
        run = self.run
        places = Register(run.convention.link), Register(run.convention.stack), self._registers[0]
        self.joins.append(tuple(map(run.value, places)))
        word = self.joins[-1][-1]
        permit = self._permits.take(words.value(word))
        if permit is None:
            # A forced branch spoils the data, so that a due release has another value than the
            # model's. Such a call ends here, and the release is not made.
            if tuple(self.joins) in self._scenario.joins:
                run.end()
            else:
                self._note_flaw("it joins shares that the mode does not release")
            return
        chosen = constant_bits(interleave(permit.bits), WORD_BITS)
        shares = [list(compress(share, chosen)) for share in words.read(word)]
        self.run.release(permit.name, shares)
        if permit.is_verdict:
            self._verdict += [bit for share in shares for bit in share]
        elif permit.bits.bit_count() < 8:
            self._release_joined(shares)

    def _release_joined(self, shares: Sequence[Bits]) -> None:
        """A partial byte comes after the check of the whole bytes, where the checker may cut the
        run. Past a cut it no longer knows that a secret input is the sum of its own shares. That
        sum is the value that has just been released, so it is released under that name too."""
        engine = self.run.engine
        for column in zip(*shares, strict=True):
            engine.release([reduce(engine.bit_xor, column)], _engine.Site(self.run.machine.cycles))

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
        elif isinstance(piece, FillFunction):
            value = self.run.image.stub
        else:
            value = piece.value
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
                self._note_flaw(run.unfinished())
        except MasconError as error:
            self._note_flaw(str(error))
        run.hooks.clear()  # They refer back to the run, and would keep its memory.
        if run.returned and self._scenario.status is None:
            self.status = OK
        elif run.returned:
            self.status = ctypes.c_int32(run.value(self._registers[0])).value

    def _has_outputs(self) -> bool:
        """Whether each buffer holds what the model says. Each stored share is added to the expected
        value of its sharing, which leaves zero if the shares are right."""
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
        if scenario.meanwhile == Meanwhile.WIPES:
            return self.status < 0
        generator_failed = 0 < scenario.failing_draw <= self.draws
        if scenario.is_misuse or generator_failed:
            return self.status < 0
        # A null argument may be refused, and a function without a status may then do nothing.
        if scenario.zeroed and (self.status < 0 or scenario.status is None):
            return True
        return self.status == (scenario.status or OK) and self._has_outputs()

    @property
    def flaw(self) -> str:
        """Why the call cannot be called secure, whatever the checker finds."""
        if self._flaw or self.is_right:
            return self._flaw
        return "its result is not the model's"

    @property
    def used_lemmas(self) -> list[Lemma]:
        return list(self.steps.used.values()) if self.steps else []

    def outcomes(self) -> dict[int, int]:
        """Those of the machine and the lemmas, without the stand-in for the program's generator."""
        outcomes = dict(self.run.machine.outcomes())
        for lemma in self.used_lemmas:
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
            keeps_sharing = failed and any(map(is_sharing, buffer.before))
            if buffer.after and not keeps_sharing:
                yield from self._placed(buffer, buffer.after)
            else:
                yield from self._placed(buffer, buffer.before)

    def _outputs(self) -> Iterator[Memory]:
        """The public results of a call that has succeeded. They are the model's, so no shares."""
        if self.status != OK:
            return
        for buffer in self._buffers:
            for place, piece in self._placed(buffer, buffer.after):
                if isinstance(piece, Data) and piece.count == 1:
                    yield place

    def _must_end_clean(self) -> bool:
        """A forced call that only shows unreachable code is followed by no other call. Above
        order 1 the demand would be too strong, and the call is proven at order 1 as well."""
        if self.status is None or self.run.settings.order > 1:
            return False
        return self._scenario.is_inductive or not self._scenario.inversions

    def _steered_by_data(self) -> list[_engine.Site]:
        """The data may steer a call only by a tag's verdict, since both verdicts are proven.

        A pipeline may read the argument of a check against faults before that is replaced. Those
        bits may then steer the check's own code, but nothing else.
        """
        engine, allowed = self.run.engine, [*self._verdict, *self._settled]
        sites = engine.decisions_beyond(allowed)
        if not sites or not self._read_early:
            return sites
        check = self.run.elf.symbols[self._library.symbol("settle")]
        elsewhere = [site for site in sites if not 0 <= site.address - check.address < check.size]
        return elsewhere or engine.decisions_beyond([*allowed, *self._read_early])

    def _doubt(self) -> str:
        if self.flaw:
            return self.flaw
        if sites := self._steered_by_data():
            where = self.run.where(sites[0].address)
            return f"data steers {where}, so its other paths are unproven"
        return ""

    def conclude(self, answers: _engine.Answers | None = None) -> Result:
        self.check_options()
        scenario, doubt = self._scenario, self._doubt()
        if not doubt and self._must_end_clean():
            failed = self.status != OK or bool(scenario.zeroed)
            demand_clean_end(self.run, self._left(failed), self._outputs(), failed)
        result = self.run.conclude(str(scenario), doubt, answers)
        result = replace(result, assumed=(*_ASSUMED, *result.assumed))
        if result.verdict == Verdict.SECURE and (reason := compiled_load(self.run, self._library)):
            return replace(result, verdict=Verdict.INCONCLUSIVE, reason=reason)
        if scenario.inversions and result.verdict == Verdict.LEAK:
            # Nothing shows that a real call can take the forced path, so this is no certain leak.
            site = result.leaks[0].probes[-1].site
            where = self.run.where(site.address if site else 0)
            reason = f"if that path can be taken, {where} leaks"
            return replace(result, verdict=Verdict.INCONCLUSIVE, leaks=(), reason=reason)
        return result


def rehearse(
    library: Library, scenario: Scenario, settings: Resolved, lemmas: Lemmas | None = None
) -> Call:
    """Run a call on constants, and on the cheapest core that runs its code."""
    quick = rehearsing(replace(settings, progress=None), library.config.target)
    call = Call(library, scenario, quick, rehearses=True, lemmas=lemmas)
    call.execute()
    return call
