"""The verdict of each function of a linked library, from the calls that were proven."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from mascon.binary.elf import Symbol
from mascon_verify.programs.listing import Listing
from mascon_verify.result import FunctionVerdict, Result, Verdict
from mascon_verify.shipped import interface
from mascon_verify.shipped.calls import RANDOMBYTES
from mascon_verify.shipped.coverage import Step
from mascon_verify.shipped.dead_code import dead_code
from mascon_verify.shipped.library import Library
from mascon_verify.shipped.own_code import Touch, touches_in
from mascon_verify.shipped.planning import CallPlan, steps_of
from mascon_verify.shipped.scenario import Scenario

_BARE_KEY = "it takes the key unmasked, and so leaks it: the verdict starts where the key is shared"
# None stands for code that no sized symbol covers.
StepsByFunction = Mapping[Symbol | None, set[Step]]


class Ledger:
    """A function is secure if its own calls are, and secure calls executed all that it can reach.

    `proofs` starts with the plan's chosen calls, in their order.
    """

    def __init__(
        self, library: Library, plan: CallPlan, proofs: Sequence[tuple[Scenario, Result]]
    ) -> None:
        self._library, self._plan, self._code, self._proofs = library, plan, plan.code, proofs
        results = [result for _, result in proofs]
        secure = [
            rehearsal
            for rehearsal, result in zip(plan.chosen, results, strict=False)
            if result.verdict == Verdict.SECURE
        ]
        self._proven = self._code.executed(steps_of(secure))
        steps = steps_of(plan.chosen)
        self._steps = self._by_function(steps)
        self._uncovered: dict[Symbol | None, list[int]] = {}
        missed = set(filter(plan.is_checked, self._code.uncovered(steps)))
        self.dead = self._dead_among(missed) if missed else set()
        for address in sorted(missed - self.dead):
            self._uncovered.setdefault(self._code.function_at(address), []).append(address)
        sites = (leak.probes[-1].site for result in results for leak in result.leaks)
        self._leaking = {self._code.function_at(site.address) for site in sites if site}

    def _dead_among(self, missed: set[int]) -> set[int]:
        unforced = [
            rehearsal
            for rehearsals in self._plan.rehearsals.values()
            for rehearsal in rehearsals
            if not rehearsal.scenario.inversions
        ]
        executed = {address for address, _ in steps_of(unforced)}
        entries = map(self._symbol, self._plan.rehearsals)
        return dead_code(self._library, self._code, entries, executed, missed)

    def _by_function(self, steps: Iterable[Step]) -> StepsByFunction:
        found: dict[Symbol | None, set[Step]] = {}
        for address, way in steps:
            found.setdefault(self._code.function_at(address), set()).add((address, way))
        return found

    def _gap(self, reached: StepsByFunction) -> str:
        """Why the proofs do not cover all of these functions, or nothing if they do."""
        describe = self._code.elf.describe
        missed = [at for function in reached for at in self._uncovered.get(function, ())]
        if missed:
            return f"no proof executes the instruction at {describe(min(missed))}"
        unturned = [at for at in self._plan.unturned if self._code.function_at(at) in reached]
        if unturned:
            where = describe(min(unturned))
            return f"no proof takes the other way at {where}, and another length may"
        if None in reached:
            address, _ = min(reached[None])
            return f"no sized symbol covers its code at {address:#x}"
        if not all(self._code.executed(steps) <= self._proven for steps in reached.values()):
            return "some of its code ran only in calls that are not secure"
        return ""

    def _by_coverage(
        self, name: str, own: Symbol | None, reached: StepsByFunction
    ) -> FunctionVerdict:
        listing = Listing(self._code.elf, own.address if own else 0)
        uncovered = tuple(map(listing.site, self._uncovered.get(own, ())))
        gap = self._gap(reached)
        verdict = Verdict.INCONCLUSIVE if gap else Verdict.SECURE
        return FunctionVerdict(name, verdict, is_called=False, reason=gap, uncovered=uncovered)

    def _symbol(self, function: str) -> Symbol:
        return self._code.elf.symbol(self._library.symbol(function))

    def _called(self, function: str) -> FunctionVerdict:
        """A function of the interface, which has calls of its own."""
        symbol = self._symbol(function)
        reached = self._by_function(steps_of(self._plan.rehearsals[function]))
        found = self._by_coverage(symbol.name, self._code.function_at(symbol.address), reached)
        results = [result for call, result in self._proofs if call.function == function]
        verdict = Verdict.worst([found.verdict, *(result.verdict for result in results)])
        worst = next((result for result in results if result.verdict == verdict), None)
        reason = found.reason
        if worst and verdict != Verdict.SECURE:
            reason = worst.reason or worst.subject
        elif not reason and interface.takes_bare_key(function):
            reason = _BARE_KEY
        return replace(found, verdict=verdict, is_called=True, reason=reason, calls=len(results))

    def _helpers(self) -> Iterator[FunctionVerdict]:
        """The code that ran only as a part of those calls."""
        called = {self._symbol(function).address for function in self._plan.rehearsals}
        symbols = [symbol for symbol in {*self._steps, *self._uncovered} if symbol]
        for symbol in sorted(symbols, key=lambda symbol: symbol.address):
            if symbol.address in called:
                continue
            found = self._by_coverage(symbol.name, symbol, {symbol: self._steps.get(symbol, set())})
            yield replace(found, verdict=Verdict.LEAK) if symbol in self._leaking else found
        if None in self._uncovered:
            yield self._by_coverage("code without a symbol", None, {None: set()})

    def _unknown(self) -> Iterator[FunctionVerdict]:
        for symbol in self.unreached():
            if not interface.is_private(self._library, symbol.name):
                reason = "it has the library's prefix but is unknown; if it is yours, rename it"
                yield FunctionVerdict(symbol.name, Verdict.INCONCLUSIVE, reason=reason)

    def own_functions(self) -> list[Symbol]:
        """The program's own code: neither the library's, nor anything that the library calls."""
        pending = [symbol for symbol in self._steps if symbol]
        pending += interface.masked_functions(self._library)
        pending += interface.unmasked_adapters(self._library)
        known: set[int] = set()
        while pending:
            caller = pending.pop()
            known.add(caller.address)
            callees = map(self._code.function_at, self._code.destinations(caller))
            for callee in callees:
                if callee and callee.address not in known and callee.name != RANDOMBYTES:
                    pending.append(callee)
        symbols = self._code.elf.all_symbols
        return [symbol for symbol in symbols if symbol.is_function and symbol.address not in known]

    def _intruders(self) -> Iterator[FunctionVerdict]:
        """Other code that calls the library's private functions, as an inlined copy of it would."""
        library = self._library
        # The hashes wipe with this one too, and it only writes zeros.
        harmless = library.symbol("wipe_shares")
        private = {
            symbol.address: symbol.name
            for symbol in interface.masked_functions(library)
            if interface.is_private(library, symbol.name) and symbol.name != harmless
        }
        for symbol in self.own_functions():
            if callees := private.keys() & self._code.destinations(symbol):
                reason = (
                    f"it calls {private[min(callees)]} past the library's interface; verify it "
                    "with --entry, or keep the compiler from inlining the library into it"
                )
                yield FunctionVerdict(symbol.name, Verdict.INCONCLUSIVE, reason=reason)

    @cached_property
    def touches(self) -> list[Touch]:
        typical = {
            self._symbol(function): rehearsals[0].scenario
            for function, rehearsals in self._plan.rehearsals.items()
            if not self._library.is_adapter(function)
        }
        return touches_in(self._code, self.own_functions(), typical)

    def _trespassers(self) -> Iterator[FunctionVerdict]:
        for touch in self.touches:
            if touch.is_forbidden:
                reason = (
                    f"it {touch.deed} at {self._code.elf.describe(touch.instruction)}, which only "
                    "the library may do; pass a pointer to it instead"
                )
                yield FunctionVerdict(touch.function.name, Verdict.INCONCLUSIVE, reason=reason)

    def functions(self) -> tuple[FunctionVerdict, ...]:
        called = map(self._called, self._plan.rehearsals)
        return (
            *called,
            *self._helpers(),
            *self._unknown(),
            *self._intruders(),
            *self._trespassers(),
        )

    def unreached(self) -> list[Symbol]:
        """The library's masked functions that no proven call has entered."""
        reached = {symbol.address for symbol in self._steps if symbol}
        linked = interface.masked_functions(self._library)
        return [symbol for symbol in linked if symbol.address not in reached]
