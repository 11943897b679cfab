"""Choosing the calls whose proofs, between them, execute every instruction of a linked library.

A proof costs many times as much as a rehearsal on constants. So hundreds of calls are
rehearsed, and only those that do something new are proven.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from mascon_verify.cores.resolving import rehearsing
from mascon_verify.judging.checking import Clock
from mascon_verify.labelling.places import Register
from mascon_verify.settings import Resolved
from mascon_verify.shipped.arguments import Buffer, Length, Number, reachable
from mascon_verify.shipped.calls import ERROR_TAG, OK, Call, Join, Scenario
from mascon_verify.shipped.coverage import RAN, SKIPPED, Code, Step
from mascon_verify.shipped.interface import touches_no_share
from mascon_verify.shipped.lemma import Lemmas
from mascon_verify.shipped.library import Library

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


def _spoilt(typical: Rehearsal) -> Iterator[Scenario]:
    """The call with each of its pointers null, and with each of its draws failing."""
    scenario = typical.scenario
    names = (
        piece.name
        for piece in reachable(scenario.arguments)
        if isinstance(piece, Number) or (isinstance(piece, Buffer) and not piece.is_trusted)
    )
    yield from (replace(scenario, zeroed=name) for name in dict.fromkeys(names) if name)
    yield from (replace(scenario, failing_draw=draw + 1) for draw in range(typical.draws))


def _emptied(scenario: Scenario) -> Iterator[Scenario]:
    """The call with null in the place of an empty buffer, which the library allows."""
    for piece in scenario.arguments:
        if isinstance(piece, Buffer) and not piece.extent:
            yield replace(scenario, zeroed=piece.name)


class Plan:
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
        self.code = Code(library.elf)
        self._steps_at = cache(self._find_steps)
        self._permutations = {
            symbol.address
            for symbol in library.elf.all_symbols
            if library.unprefixed(symbol.name) in ("permute", "permute_refreshed")
        }
        self.rehearsals = {name: self._explore(calls) for name, calls in scenarios.items()}
        self.rehearsals = {name: it for name, it in self.rehearsals.items() if self._is_ours(it)}
        self.chosen: list[Rehearsal] = []
        self.unturned: set[int] = set()
        for rehearsals in self.rehearsals.values():
            self._choose_for_function(rehearsals)
        self._choose_for_code(it for each in self.rehearsals.values() for it in each)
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
        checked = self.is_checked(address)
        return tuple((address, way) for way in (RAN, SKIPPED) if ways & way and checked)

    def _rehearse(self, scenario: Scenario, max_cycles: int | None = None) -> Rehearsal:
        if self._clock.expired:
            raise TimeoutError
        self._clock.report(f"rehearsing {scenario.function}")
        settings = replace(self._settings, max_cycles=max_cycles or self._settings.max_cycles)
        call = Call(self._library, scenario, settings, True, self._lemmas)
        call.execute()
        call.check_options()
        outcomes = call.outcomes()
        return Rehearsal(
            scenario,
            frozenset(step for item in outcomes.items() for step in self._steps_at(*item)),
            call.run.machine.cycles,
            self._permutations.isdisjoint(outcomes) or bool(call.steps and call.steps.used),
            call.status,
            call.draws,
            tuple(call.joins),
            call.flaw,
        )

    def _explore(self, scenarios: Sequence[Scenario]) -> list[Rehearsal]:
        found = list(map(self._rehearse, scenarios))
        spoilt = [
            it
            for each in found
            if each is found[0] or each.scenario.is_varied
            for it in _spoilt(each)
        ]
        spoilt += [it for each in found for it in _emptied(each.scenario)]
        return found + list(map(self._rehearse, {str(it): it for it in spoilt}.values()))

    def _is_ours(self, rehearsals: Sequence[Rehearsal]) -> bool:
        """Any implementation may define an adapter's name."""
        functions = {self.code.function_at(at) for it in rehearsals for at, _ in it.steps}
        is_adapter = self._library.is_adapter(rehearsals[0].scenario.function)
        return not is_adapter or any(
            f and f.name.startswith(self._library.prefix) for f in functions
        )

    def _choose_for_function(self, rehearsals: Sequence[Rehearsal]) -> None:
        """A function's typical call, and one that went wrong. Also its rejection of a tag and each
        cheap call, if they take a path that is new to this function and the secrets that it has."""
        typical = rehearsals[0]
        flawed = sorted((it for it in rehearsals if it.flaw), key=lambda it: it.cycles)
        chosen = [typical, *flawed[: not typical.flaw]]
        seen = {step for it in chosen for step in it.steps}
        rejected = (it for it in rehearsals if it.status == it.scenario.status == ERROR_TAG)
        nearest = min(rejected, key=lambda it: len(it.steps - seen), default=typical)
        cheap = sorted((it for it in rehearsals if it.is_cheap), key=lambda it: -len(it.steps))
        for rehearsal in (nearest, *cheap):
            if not rehearsal.steps <= seen:
                chosen.append(rehearsal)
                seen |= rehearsal.steps
        self.chosen += chosen

    def _covered(self) -> frozenset[Step]:
        return frozenset(step for it in self.chosen for step in it.steps)

    def _choose_for_code(self, rehearsals: Iterable[Rehearsal]) -> None:
        """Then whichever calls add the most instructions for their cycles."""
        seen = self.code.executed(self._covered())
        left = [(it, self.code.executed(it.steps) - seen) for it in rehearsals]
        while left := [(it, new - seen) for it, new in left if not new <= seen]:
            best, new = max(left, key=lambda each: len(each[1]) / (each[0].cycles + 1))
            self.chosen.append(best)
            seen |= new

    def _awaits_more(self, scenario: Scenario, address: int) -> bool:
        """Whether a condition compares a length with something far from any that was tried."""
        call = Call(self._library, scenario, self._settings, True, self._lemmas)
        run, distances = call.run, [1 << 32]
        comparison, operands = self.code.comparison(address)

        def value(operand: str) -> int:
            index = run.convention.find(operand)
            return int(operand, 0) if index is None else run.value(Register(index))

        def measure() -> None:
            first, second = map(value, ("0", "0", *operands)[-2:])
            distances.append(min((first - second) % (1 << 32), (second - first) % (1 << 32)))

        run.hooks.setdefault(comparison, measure)
        call.execute(free_lengths=True)
        on_lengths = {site.address for site in run.engine.check().assumptions}
        return address in on_lengths and min(distances) > _NEAR

    def _forced(
        self, address: int, is_wanted: Callable[[frozenset[Step]], bool]
    ) -> Rehearsal | None:
        """A call with the condition at `address` negated, if one takes the wanted steps cleanly."""
        known = (it for each in self.rehearsals.values() for it in each)
        steps = {(address, RAN), (address, SKIPPED)}
        through = {it.steps: it for it in known if not it.flaw and not steps.isdisjoint(it.steps)}
        tries = sorted(through.values(), key=lambda it: (it.status != OK, it.cycles))
        for base in tries[:_FORCED_TRIES]:
            if self._awaits_more(base.scenario, address):
                return None
            inversions = (*base.scenario.inversions, self.code.governor(address))
            sound = (it for it in self.rehearsals[base.scenario.function] if not it.flaw)
            joins = frozenset(it.joins[: n + 1] for it in sound for n in range(len(it.joins)))
            scenario = replace(base.scenario, inversions=inversions, joins=joins)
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
        known = frozenset(s for each in self.rehearsals.values() for it in each for s in it.steps)
        while branch := next((it for it in self.code.untaken(known) if it[0] not in tried), None):
            tried.add(branch[0])
            runs = partial(self._executes, branch[1])
            if self.is_checked(branch[1]) and (forced := self._forced(branch[0], runs)):
                self.chosen.append(forced)
                known |= forced.steps
                self.rehearsals[forced.scenario.function].append(forced)

    def _turn_conditions(self) -> None:
        """A long message can also make a call skip code, which no count of instructions shows. So
        in the calls that take a length, each condition must go both ways, if need be by force."""
        with_length = {
            step[0]
            for it in self.chosen
            if any(isinstance(argument, Length) for argument in it.scenario.arguments)
            for step in it.steps
        }
        for step in self.code.one_way(self._covered()):
            if step[0] not in with_length or step in self._covered():
                continue
            if forced := self._forced(step[0], frozenset([step]).issubset):
                scenario = replace(forced.scenario, is_inductive=True)
                self.chosen.append(replace(forced, scenario=scenario))
            else:
                self.unturned.add(step[0])
