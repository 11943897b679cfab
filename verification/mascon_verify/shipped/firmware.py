"""The proof of all of the library that a program links, and of one family of its calls."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from mascon.binary.elf import Elf, Symbol
from mascon.errors import MasconError
from mascon_verify.cores.resolving import rehearsing, resolve
from mascon_verify.judging.checking import Clock, undecided
from mascon_verify.judging.parts import combined, run_parts
from mascon_verify.programs.listing import Listing
from mascon_verify.result import Function, Result, Verdict
from mascon_verify.settings import Resolved, Settings
from mascon_verify.shipped import interface, lengths
from mascon_verify.shipped.calls import ERROR_TAG, LISTED_LENGTHS, Call, Scenario, prove
from mascon_verify.shipped.claims import with_claimed_order
from mascon_verify.shipped.coverage import Step
from mascon_verify.shipped.interface import Family, scenarios_of, touches_no_share
from mascon_verify.shipped.lemma import Lemmas
from mascon_verify.shipped.library import Library, builds_in, libraries_in
from mascon_verify.shipped.planning import Plan

_BARE_KEY = "it takes the key unmasked, and so leaks it: the verdict starts where the key is shared"
_API_ONLY = (
    "the program's own code is not checked: it calls the library through its headers only, and "
    "never reads or copies a key or a context"
)
_FORCED = (
    "code that no call reaches behaves as it did in the {} calls that forced its branch, each of "
    "which ends before any release whose value the forcing has spoilt"
)
_ONE_WAY = (
    "a condition whose other way would only skip code goes as it did in the listed calls, whose "
    "generator fails by returning 1"
)
_NO_SHARES = (
    "hashes, the mask generator, the unmasked permutation, the helpers for public bytes and the "
    "compiler's run-time functions are given no share, and are checked only where a call ran them"
)
_SOME_CALLS = "these calls need not reach every instruction; `mascon verify FILE` alone checks that"


def _with_layout(library: Library, settings: Resolved) -> Library:
    """No header says how a state of one share is kept, so a rehearsal tells."""
    if library.config.data_shares == 1:
        incremental = scenarios_of(library, interface.INCREMENTAL)
        for scenarios in (it for name, it in incremental.items() if name != "aead_wipe"):
            call = Call(
                library, scenarios[0], rehearsing(settings, library.config.target), rehearses=True
            )
            call.execute()
            if not call.flaw:
                return library
        return replace(library, plain_interleaved=False)
    return library


def _linked(library: Library) -> list[Symbol]:
    """The program's functions that bear the library's prefix, and may touch a share."""
    assert library.elf
    others = [it for it in builds_in(library.elf) if len(it) > len(library.prefix)]
    return [
        symbol
        for symbol in library.elf.all_symbols
        if symbol.is_function
        and symbol.name.startswith(library.prefix)
        and not symbol.name.startswith(tuple(others))
        and not touches_no_share(library, symbol.name)
    ]


def _prove_all(
    library: Library,
    scenarios: Iterable[Scenario],
    settings: Resolved,
    lemmas: Lemmas | None = None,
) -> list[Result]:
    """Finding witnesses is slow, so a function's first leaking call is its last."""
    leaking: set[str] = set()

    def attempt(scenario: Scenario, settings: Resolved) -> Result:
        if scenario.function in leaking:
            return undecided(str(scenario), settings, "left out, since an earlier call leaks")
        result = prove(library, scenario, settings, lemmas)
        if result.verdict == Verdict.LEAK:
            leaking.add(scenario.function)
        return result

    return list(run_parts([partial(attempt, scenario) for scenario in scenarios], settings))


def _misjudged_forgeries(
    library: Library, scenarios: Mapping[str, Sequence[Scenario]], settings: Resolved
) -> list[Scenario]:
    """A comparison of part of a tag releases more than the verdict, and only a forgery in another
    part shows that. For each function, the first such call that goes wrong on constants."""
    quick = rehearsing(replace(settings, progress=None), library.config.target)

    def goes_wrong(scenario: Scenario) -> bool:
        (call := Call(library, scenario, quick, rehearses=True)).execute()
        return bool(call.flaw)

    found: list[Scenario] = []
    for each in scenarios.values():
        forgeries = (it for it in each if it.status == ERROR_TAG and not it.is_basic)
        found += islice(filter(goes_wrong, forgeries), any(it.is_basic for it in each))
    return found


def _verify_family(
    library: Library, name: str, built: Family, linked: Family, settings: Resolved
) -> Result:
    library = _with_layout(library, settings) if library.elf else library
    scenarios = scenarios_of(library, linked if library.elf else built)
    basic = [it for each in scenarios.values() for it in each if it.is_basic]
    if not basic:
        raise MasconError(f"{library.name} links none of the library's {name} calls")
    basic += _misjudged_forgeries(library, scenarios, settings)
    result = combined(f"{name} calls of {library.name}", _prove_all(library, basic, settings))
    if library.elf is None:
        return result
    verdicts: dict[str, list[Verdict]] = {}
    for scenario, part in zip(basic, result.parts, strict=True):
        verdicts.setdefault(library.symbol(scenario.function), []).append(part.verdict)
    functions = [
        Function(it, Verdict.worst(all_), calls=len(all_)) for it, all_ in verdicts.items()
    ]
    result = replace(result, functions=tuple(functions), assumed=(*result.assumed, _SOME_CALLS))
    return with_skipped(result, library)


def with_skipped(result: Result, library: Library) -> Result:
    """Name the functions of the library's interface that a program links and `result` left out."""
    if library.elf is None:
        return result
    names = {it.name for it in _linked(library) if not interface.is_private(library, it.name)}
    names |= set(map(library.symbol, scenarios_of(library, interface.ADAPTERS)))
    skipped = sorted(names - {function.name for function in result.functions})
    notes = [f"linked, but NOT verified here: {', '.join(skipped)}"] * bool(skipped)
    return replace(
        result, notes=(*result.notes, *notes), assumed=(*result.assumed, *library.assumed)
    )


def verify_aead(library: Library, settings: Settings | None = None) -> Result:
    """Verify typical encryptions, decryptions and key calls; in a program, incremental ones too.

    Args:
        library: The build, or the program that it is linked into.
        settings: The core, the leakage model and the limits; the order defaults to the claimed one.
    """
    settings = with_claimed_order(settings or Settings(), library.config, None)
    return _verify_family(library, "AEAD", interface.AEAD, interface.LINKED_AEAD, settings)


def verify_mac(library: Library, settings: Settings | None = None) -> Result:
    """Verify typical calls of Mac, Prf and PrfShort; in a program, incremental and key calls too.

    Args:
        library: The build, or the program that it is linked into.
        settings: The core, the leakage model, the order and the limits.
    """
    family = interface.MAC, interface.LINKED_MAC
    return _verify_family(
        library, "Mac and Prf", *family, resolve(settings or Settings(), library.config.target)
    )


class _Ledger:
    """Gives each function its verdict, from the plan and the proofs, which start with its calls."""

    def __init__(
        self, library: Library, plan: Plan, proofs: Sequence[tuple[Scenario, Result]]
    ) -> None:
        self._library, self._plan, self._code = library, plan, plan.code
        self._proofs, parts = proofs, [part for _, part in proofs]
        chosen = zip(plan.chosen, parts, strict=False)
        secure = (it for it, part in chosen if part.verdict == Verdict.SECURE)
        self._proven = self._code.executed({step for it in secure for step in it.steps})
        steps = frozenset(step for it in plan.chosen for step in it.steps)
        self._steps = self._by_function(steps)
        self._uncovered: dict[Symbol | None, list[int]] = {}
        for address in sorted(filter(plan.is_checked, self._code.uncovered(steps))):
            self._uncovered.setdefault(self._code.function_at(address), []).append(address)
        sites = (leak.probes[-1].site for part in parts for leak in part.leaks)
        self._leaking = {self._code.function_at(site.address) for site in sites if site}

    def _by_function(self, steps: Iterable[Step]) -> dict[Symbol | None, set[Step]]:
        found: dict[Symbol | None, set[Step]] = {}
        for step in steps:
            found.setdefault(self._code.function_at(step[0]), set()).add(step)
        return found

    def _judge(
        self, name: str, reached: Mapping[Symbol | None, set[Step]], own: Symbol | None
    ) -> Function:
        listing = Listing(self._code.elf, own.address if own else 0)
        uncovered = tuple(map(listing.site, self._uncovered.get(own, ())))
        gaps = [at for function in reached for at in self._uncovered.get(function, ())]
        unturned = [at for at in self._plan.unturned if self._code.function_at(at) in reached]
        reason = ""
        if gaps:
            reason = f"no proof executes the instruction at {self._code.elf.describe(min(gaps))}"
        elif unturned:
            where = self._code.elf.describe(min(unturned))
            reason = f"no proof takes the other way at {where}, and another length may"
        elif None in reached:
            reason = f"no sized symbol covers its code at {min(reached[None])[0]:#x}"
        elif not all(self._code.executed(steps) <= self._proven for steps in reached.values()):
            reason = "some of its code ran only in calls that are not secure"
        verdict = Verdict.INCONCLUSIVE if reason else Verdict.SECURE
        return Function(name, verdict, False, reason, uncovered=uncovered)

    def _called(self, function: str) -> Function:
        symbol = self._code.elf.symbol(self._library.symbol(function))
        reached = self._by_function({s for it in self._plan.rehearsals[function] for s in it.steps})
        found = self._judge(symbol.name, reached, self._code.function_at(symbol.address))
        parts = [part for it, part in self._proofs if it.function == function]
        verdict = Verdict.worst([found.verdict, *(part.verdict for part in parts)])
        reasons = [
            part.reason or part.subject for part in parts if part.verdict == verdict != "secure"
        ]
        reasons += [found.reason or _BARE_KEY * bool(interface.takes_bare_key([function]))]
        return replace(found, verdict=verdict, is_called=True, reason=reasons[0], calls=len(parts))

    def functions(self) -> Iterator[Function]:
        yield from map(self._called, self._plan.rehearsals)
        symbols = (self._code.elf.symbol(self._library.symbol(it)) for it in self._plan.rehearsals)
        called = {symbol.address for symbol in symbols}
        for symbol in sorted(
            filter(None, {*self._steps, *self._uncovered}), key=lambda it: it.address
        ):
            if symbol.address not in called:
                found = self._judge(symbol.name, {symbol: self._steps.get(symbol, set())}, symbol)
                yield replace(found, verdict=Verdict.LEAK) if symbol in self._leaking else found
        if None in self._uncovered:
            yield self._judge("code without a symbol", {None: set()}, None)
        for symbol in self.unreached():
            if not interface.is_private(self._library, symbol.name):
                reason = "it has the library's prefix but is unknown; if it is yours, rename it"
                yield Function(symbol.name, Verdict.INCONCLUSIVE, reason=reason)
        yield from self._intruders()

    def _intruders(self) -> Iterator[Function]:
        """Other code that calls the library's private functions, as an inlined copy of it would."""
        library, linked = self._library, _linked(self._library)
        private = {it.address: it.name for it in linked if interface.is_private(library, it.name)}
        # The hashes wipe with it too, and it only writes zeros.
        private = {at: it for at, it in private.items() if it != library.symbol("wipe_shares")}
        known = {it.address for it in (*linked, *self._steps) if it}
        pending = interface.unmasked_adapters(library)
        while pending:
            known.add((symbol := pending.pop()).address)
            callees = map(self._code.function_at, self._code.destinations(symbol))
            pending += (it for it in callees if it and it.address not in known)
        for symbol in self._code.elf.all_symbols:
            if symbol.is_function and symbol.address not in known:
                for address in sorted(private.keys() & self._code.destinations(symbol))[:1]:
                    reason = (
                        f"it calls {private[address]} past the library's interface; verify it with "
                        "--entry, or keep the compiler from inlining the library into it"
                    )
                    yield Function(symbol.name, Verdict.INCONCLUSIVE, reason=reason)

    def unreached(self) -> list[Symbol]:
        reached = {symbol.address for symbol in self._steps if symbol}
        return [symbol for symbol in _linked(self._library) if symbol.address not in reached]


def _verify_library(library: Library, every_length: bool, settings: Resolved) -> Result:
    clock = Clock(library.name, settings)
    library = _with_layout(library, settings)
    subject, scenarios = f"the library {library.name}", scenarios_of(library, interface.EVERYTHING)
    plan, lemmas = None, Lemmas(library, clock.remaining())
    with suppress(TimeoutError):
        plan = Plan(library, scenarios, clock.remaining(), lemmas, every_length)
    if plan is None:
        reason = "the timeout ran out"
        functions = tuple(Function(library.symbol(it), Verdict.INCONCLUSIVE) for it in scenarios)
        return replace(undecided(subject, settings, reason, clock.seconds), functions=functions)
    if not plan.chosen:
        raise MasconError(
            f"{library.name} links no masked function of the library's interface; --rounds "
            "verifies its permutation, and --entry a function of your own"
        )
    calls = [it.scenario for it in plan.chosen]
    if every_length:
        subject += ", at every length"
        calls += (it for it in lengths.scenarios(library) if it.function in plan.rehearsals)
    parts = _prove_all(library, calls, clock.remaining(), lemmas)
    result = combined(subject, [*parts, *lemmas.results])
    ledger = _Ledger(library, plan, list(zip(calls, parts, strict=True)))
    functions = tuple(ledger.functions())
    if result.verdict == Verdict.SECURE:
        for function in (it for it in reversed(functions) if it.verdict != Verdict.SECURE):
            reason = f"{function.name}: {function.reason}"
            result = replace(result, verdict=Verdict.INCONCLUSIVE, reason=reason)
    forced = sum(bool(it.scenario.inversions) for it in plan.chosen)
    unused = [it.name for it in ledger.unreached() if interface.is_private(library, it.name)]
    foreign = [name for name in scenarios if name not in plan.rehearsals]
    remarks = {
        "linked, but not called by any function of the interface, and not verified": unused,
        "makes or joins shares of unmasked data, and so is not verified": [
            it.name for it in interface.unmasked_adapters(library)
        ],
        "not an adapter of this library, and not verified": foreign,
    }
    notes = [f"{text}: {', '.join(names)}" for text, names in remarks.items() if names]
    return replace(
        result,
        seconds=clock.seconds,
        functions=functions,
        notes=(*result.notes, *notes),
        assumed=(
            *(
                lengths.ASSUMED if every_length and it == LISTED_LENGTHS else it
                for it in result.assumed
            ),
            _API_ONLY,
            _ONE_WAY,
            _NO_SHARES,
            *library.assumed,
            *[_FORCED.format(forced)] * bool(forced),
        ),
    )


def verify_firmware(
    program: Elf | Sequence[Library], settings: Settings | None = None, every_length: bool = False
) -> Result:
    """Verify every function of the library that a program links and that can touch a share.

    The verdict is secure only if the proven calls have executed each of their instructions.

    Args:
        program: A linked program, or libraries: those in one that does not state its build options,
            or a build, of which everything is linked.
        settings: The core, the leakage model and the limits; the order defaults to the claimed one.
        every_length: Also prove each step that a message of any length is made of, and that the
            steps compose. It takes order 1 and an instruction-level model.
    """
    libraries = libraries_in(program) if isinstance(program, Elf) else program
    settings = settings or Settings()
    if every_length:
        settings = lengths.settings_for(settings, libraries)
    libraries = [it if it.elf else interface.whole(it) for it in libraries]
    order = min(with_claimed_order(settings, it.config, None).order for it in libraries)
    settings = resolve(replace(settings, order=order), libraries[0].config.target)
    results = list(
        run_parts([partial(_verify_library, it, every_length) for it in libraries], settings)
    )
    result = (
        combined(" and ".join(it.subject for it in results), results) if results[1:] else results[0]
    )
    assert libraries[0].elf
    others = builds_in(libraries[0].elf).keys() - {it.prefix for it in libraries}
    notes = [
        f"the library with the prefix {it} is linked, but NOT verified" for it in sorted(others)
    ]
    return replace(
        result,
        parts=tuple(part for it in results for part in it.parts),
        functions=tuple(function for it in results for function in it.functions),
        notes=(*result.notes, *notes),
    )
