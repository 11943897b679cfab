"""Choosing the calls whose proofs, between them, execute every instruction of a linked library.

A proof costs many times as much as a rehearsal on constants. So hundreds of calls are
rehearsed, and only those that do something new are proven.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from mascon_verify.cores.resolving import rehearsing
from mascon_verify.judging.checking import Clock
from mascon_verify.labelling.inputs import Bits
from mascon_verify.labelling.places import Register
from mascon_verify.settings import Resolved
from mascon_verify.shipped.arguments import Buffer, Length, Number, reachable
from mascon_verify.shipped.calls import Call, rehearse
from mascon_verify.shipped.coverage import RAN, SKIPPED, LinkedCode, Step
from mascon_verify.shipped.interface import touches_no_share
from mascon_verify.shipped.lemma import Lemmas
from mascon_verify.shipped.library import Library
from mascon_verify.shipped.other_task import Meanwhile
from mascon_verify.shipped.scenario import ERROR_TAG, OK, Join, Scenario

# How many calls through a branch are tried before forcing it is given up.
_FORCED_TRIES = 4
# A comparison that misses by no more than this is taken to be about a word, a block or a tag.
_NEAR = 128


@dataclass(frozen=True)
class Rehearsal:
    """`steps` leave out the functions that touch no share. A call that `is_cheap` runs no masked
    permutation in full. `joins` are its calls of the releasing primitive."""

    scenario: Scenario
    steps: frozenset[Step]
    cycles: int
    is_cheap: bool
    status: int | None
    draws: int
    joins: tuple[Join, ...]
    flaw: str
    takes_key: bool

    @property
    def rejects_tag(self) -> bool:
        return self.status == ERROR_TAG and self.scenario.status == ERROR_TAG


def steps_of(rehearsals: Iterable[Rehearsal]) -> frozenset[Step]:
    return frozenset(step for rehearsal in rehearsals for step in rehearsal.steps)


def _cycles(rehearsal: Rehearsal) -> int:
    return rehearsal.cycles


def _spoilt(typical: Rehearsal) -> Iterator[Scenario]:
    """The call with each of its pointers null, each of its draws failing, and its key shared."""
    scenario = typical.scenario
    names = (
        piece.name
        for piece in reachable(scenario.arguments)
        if isinstance(piece, Number) or (isinstance(piece, Buffer) and not piece.is_trusted)
    )
    for name in dict.fromkeys(names):
        if name:
            yield replace(scenario, zeroed=name)
    for draw in range(1, typical.draws + 1):
        yield replace(scenario, failing_draw=draw)
    if typical.takes_key:
        yield from (replace(scenario, meanwhile=action) for action in Meanwhile)


def _emptied(scenario: Scenario) -> Iterator[Scenario]:
    """The call with null in the place of an empty buffer, which the library allows."""
    for piece in scenario.arguments:
        if isinstance(piece, Buffer) and not piece.extent:
            yield replace(scenario, zeroed=piece.name)


class CallPlan:
    """`rehearsals` has all calls by their function, and `chosen` those to prove. `unturned` are
    the conditions that `every_length` needs to go both ways, and that no call made do so."""

    def __init__(
        self,
        library: Library,
        scenarios: Mapping[str, Sequence[Scenario]],
        settings: Resolved,
        lemmas: Lemmas,
        every_length: bool = False,
    ) -> None:
        assert library.elf
        self._library, self._lemmas = library, lemmas
        self._settings = rehearsing(replace(settings, progress=None), library.config.target)
        self._clock = Clock(library.name, settings)
        self.code = LinkedCode(library.elf)
        self._steps_at = cache(self._find_steps)
        self._permutations = {
            symbol.address
            for symbol in library.elf.all_symbols
            if library.unprefixed(symbol.name) in ("permute", "permute_refreshed")
        }
        self.rehearsals: dict[str, list[Rehearsal]] = {}
        for function, calls in scenarios.items():
            rehearsals = self._explore(calls)
            if self._is_ours(function, rehearsals):
                self.rehearsals[function] = rehearsals
        self.chosen: list[Rehearsal] = []
        self.unturned: set[int] = set()
        for rehearsals in self.rehearsals.values():
            self._choose_for_function(rehearsals)
        self._choose_for_code()
        self._force()
        if every_length:
            self._turn_conditions()

    def is_checked(self, address: int) -> bool:
        """Whether this is code of the program that may touch a share."""
        elf = self.code.elf
        if symbol := elf.symbol_at(address):
            return not touches_no_share(self._library, symbol.name)
        return any(segment.address <= address < segment.end for segment in elf.segments)

    def _find_steps(self, address: int, ways: int) -> tuple[Step, ...]:
        if not self.is_checked(address):
            return ()
        return tuple((address, way) for way in (RAN, SKIPPED) if ways & way)

    def _rehearse(self, scenario: Scenario, max_cycles: int | None = None) -> Rehearsal:
        if self._clock.expired:
            raise TimeoutError
        self._clock.report(f"rehearsing {scenario.function}")
        settings = replace(self._settings, max_cycles=max_cycles or self._settings.max_cycles)
        call = rehearse(self._library, scenario, settings, self._lemmas)
        call.check_options()
        outcomes = call.outcomes()
        return Rehearsal(
            scenario,
            frozenset(step for item in outcomes.items() for step in self._steps_at(*item)),
            call.run.machine.cycles,
            self._permutations.isdisjoint(outcomes) or bool(call.used_lemmas),
            call.status,
            call.draws,
            tuple(call.joins),
            call.flaw,
            call.other_task.has_seen_key,
        )

    def _all_rehearsals(self) -> list[Rehearsal]:
        return [rehearsal for rehearsals in self.rehearsals.values() for rehearsal in rehearsals]

    def _explore(self, scenarios: Sequence[Scenario]) -> list[Rehearsal]:
        """Rehearse one function's calls, and then their variants with null pointers or failures."""
        listed = list(map(self._rehearse, scenarios))
        variants: list[Scenario] = []
        for rehearsal in listed:
            if rehearsal is listed[0] or rehearsal.scenario.is_varied:
                variants += _spoilt(rehearsal)
        for rehearsal in listed:
            variants += _emptied(rehearsal.scenario)
        distinct = {str(call): call for call in variants}
        return listed + list(map(self._rehearse, distinct.values()))

    def _is_ours(self, function: str, rehearsals: Sequence[Rehearsal]) -> bool:
        """Any implementation may define an adapter's name. Ours enters the library's code."""
        if not self._library.is_adapter(function):
            return True
        entered = {self.code.function_at(address) for address, _ in steps_of(rehearsals)}
        return any(symbol.name.startswith(self._library.prefix) for symbol in entered if symbol)

    def _choose_for_function(self, rehearsals: Sequence[Rehearsal]) -> None:
        """Each function has secrets of its own, so it is proven on paths that others share too.

        Its typical call is always proven, and each with packed shares. So is a call that went
        wrong, which keeps the verdict from being secure. One rejection of a tag, and each cheap
        call, is proven if it takes a step that this function's calls have not taken yet.
        """
        typical = rehearsals[0]
        chosen = [typical]
        flawed = [rehearsal for rehearsal in rehearsals if rehearsal.flaw]
        if flawed and not typical.flaw:
            chosen.append(min(flawed, key=_cycles))
        chosen += [rehearsal for rehearsal in rehearsals if rehearsal.scenario.is_packed]
        seen = steps_of(chosen)

        candidates = []
        if rejections := [rehearsal for rehearsal in rehearsals if rehearsal.rejects_tag]:
            candidates.append(min(rejections, key=lambda rehearsal: len(rehearsal.steps - seen)))
        cheap = [rehearsal for rehearsal in rehearsals if rehearsal.is_cheap]
        candidates += sorted(cheap, key=lambda rehearsal: len(rehearsal.steps), reverse=True)
        for rehearsal in candidates:
            if not rehearsal.steps <= seen:
                chosen.append(rehearsal)
                seen |= rehearsal.steps
        self.chosen += chosen

    def _choose_for_code(self) -> None:
        """While some call executes instructions that no chosen call does, choose the one that adds
        the most of them for its cycles."""
        covered = self.code.executed(steps_of(self.chosen))
        offers = [(call, self.code.executed(call.steps)) for call in self._all_rehearsals()]
        while True:
            offers = [(call, adds - covered) for call, adds in offers if not adds <= covered]
            if not offers:
                return
            best, adds = max(offers, key=lambda offer: len(offer[1]) / (offer[0].cycles + 1))
            self.chosen.append(best)
            covered |= adds

    def _awaits_more(self, scenario: Scenario, address: int) -> bool:
        """Whether a condition compares a length with something far from any that was tried."""
        call = Call(self._library, scenario, self._settings, rehearses=True, lemmas=self._lemmas)
        run, distances = call.run, [1 << 32]
        comparison, operands = self.code.comparison(address)

        def value(operand: str) -> int:
            index = run.convention.find(operand)
            return int(operand, 0) if index is None else run.value(Register(index))

        def measure() -> None:
            # An instruction with fewer than two operands compares with zero.
            first, second = map(value, ("0", "0", *operands)[-2:])
            distances.append(min((first - second) % (1 << 32), (second - first) % (1 << 32)))

        run.hooks.setdefault(comparison, measure)
        call.execute(free_lengths=True)
        on_lengths = {site.address for site in run.engine.check().assumptions}
        return address in on_lengths and min(distances) > _NEAR

    def _calls_through(self, address: int) -> list[Rehearsal]:
        """Sound calls that reach this instruction, one for each path: successes first, and among
        them the shortest."""
        reaching = {(address, RAN), (address, SKIPPED)}
        by_path = {
            rehearsal.steps: rehearsal
            for rehearsal in self._all_rehearsals()
            if not rehearsal.flaw and rehearsal.steps & reaching
        }
        return sorted(by_path.values(), key=lambda call: (call.status != OK, call.cycles))

    def _due_joins(self, function: str) -> frozenset[tuple[Join, ...]]:
        """Each sequence of releases that a sound call of this function begins with."""
        return frozenset(
            rehearsal.joins[:length]
            for rehearsal in self.rehearsals[function]
            if not rehearsal.flaw
            for length in range(1, len(rehearsal.joins) + 1)
        )

    def _forced(
        self, address: int, is_wanted: Callable[[frozenset[Step]], bool]
    ) -> Rehearsal | None:
        """A call with the condition at `address` negated, if one takes the wanted steps cleanly."""
        for base in self._calls_through(address)[:_FORCED_TRIES]:
            if self._awaits_more(base.scenario, address):
                return None
            scenario = replace(
                base.scenario,
                inversions=(*base.scenario.inversions, self.code.governor(address)),
                joins=self._due_joins(base.scenario.function),
            )
            # A negated condition may make a loop endless.
            forced = self._rehearse(scenario, max_cycles=4 * base.cycles + 100_000)
            if not forced.flaw and is_wanted(forced.steps):
                return forced
        return None

    def _executes(self, address: int, steps: frozenset[Step]) -> bool:
        return address in self.code.executed(steps)

    def _force(self) -> None:
        """Compilers keep code that no call reaches, such as a second check of a pointer. Its
        branch is forced, and that call is proven too. One that awaits a longer message is never
        forced, since a short one would not show what happens there."""
        tried: set[int] = set()
        known = steps_of(self._all_rehearsals())
        while True:
            untried = (branch for branch in self.code.untaken(known) if branch.address not in tried)
            branch = next(untried, None)
            if branch is None:
                return
            tried.add(branch.address)
            if not self.is_checked(branch.leads_to):
                continue
            if forced := self._forced(branch.address, partial(self._executes, branch.leads_to)):
                self.chosen.append(forced)
                self.rehearsals[forced.scenario.function].append(forced)
                known |= forced.steps

    def _only_sees_refusals(self, address: int) -> bool:
        """Whether this condition asks `settle` if an error was no error. Compilers make such copies
        of a test for the paths that have failed. The answer is no at any length, and a call that
        was forced on would work on a context that it never set."""
        settle = self.code.elf.symbols.get(self._library.symbol("settle"))
        if settle is None or not self.code.tests_result_of(address, settle.address):
            return False
        calls = self._calls_through(address)
        return bool(calls) and all(
            call.status != OK and self._fails_at_any_length(call.scenario, settle.address, address)
            for call in calls
        )

    def _fails_at_any_length(self, scenario: Scenario, settle: int, condition: int) -> bool:
        """With free lengths, what is made of constants is the same for each length. The condition
        must test such an error, which `settle` has either handed back or made from constants."""
        call = Call(self._library, scenario, self._settings, rehearses=True, lemmas=self._lemmas)
        run = call.run
        registers = [Register(index) for index in run.convention.arguments[:2]]
        given: list[Bits] = []
        answers: list[bool] = []

        def enter() -> None:
            given[:] = map(run.get, registers)

        def compare() -> None:
            tested = run.get(registers[0])
            is_fixed = bool(given) and (given[0] == tested or max(map(max, given)) <= 1)
            answers.append(is_fixed and max(tested) == 1)
            given.clear()

        run.hooks[settle] = enter
        run.hooks[self.code.comparison(condition)[0]] = compare
        call.execute(free_lengths=True)
        return bool(answers) and all(answers) and not call.flaw

    def _turn_conditions(self) -> None:
        """A long message can also make a call skip code, which no count of instructions shows. So
        in the calls that take a length, each condition must go both ways, if need be by force."""
        with_length = [
            rehearsal
            for rehearsal in self.chosen
            if any(isinstance(argument, Length) for argument in rehearsal.scenario.arguments)
        ]
        reached = {address for address, _ in steps_of(with_length)}
        for missing in self.code.one_way(steps_of(self.chosen)):
            address, _ = missing
            # A call that was forced for another condition may have turned this one too.
            if address not in reached or missing in steps_of(self.chosen):
                continue
            if self._only_sees_refusals(address):
                continue
            if forced := self._forced(address, frozenset([missing]).issubset):
                scenario = replace(forced.scenario, is_inductive=True)
                self.chosen.append(replace(forced, scenario=scenario))
            else:
                self.unturned.add(address)
