"""The proof of all of the library that a program links."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from mascon.binary.builds import builds_in
from mascon.binary.elf import Elf
from mascon.errors import MasconError
from mascon_verify.cores.resolving import resolve
from mascon_verify.judging.checking import Clock, undecided
from mascon_verify.judging.parts import combined, run_parts
from mascon_verify.result import FunctionVerdict, Result, Verdict
from mascon_verify.settings import Resolved, Settings
from mascon_verify.shipped import interface, lengths, suite
from mascon_verify.shipped.claims import with_claimed_order
from mascon_verify.shipped.ledger import Ledger
from mascon_verify.shipped.lemma import Lemmas
from mascon_verify.shipped.library import Library, libraries_in
from mascon_verify.shipped.planning import CallPlan
from mascon_verify.shipped.proving import LISTED_LENGTHS, prove_all, scope_of, with_layout

_API_ONLY = (
    "the program's own code is not checked: it calls the library through its headers only, and "
    "never reads or copies a key, a context or the stored shares of a key"
)
_FORCED = (
    "code that no call reaches behaves as it did in the {} calls that forced its branch, each of "
    "which ends before any release whose value the forcing has spoilt"
)
_DEAD = (
    "{} instructions, the first at {}, serve only functions that are not linked: the constants "
    "that the linked ones pass rule them out, if compiled code keeps to the calling convention"
)
_ONE_WAY = (
    "a condition whose other way would only skip code goes as it did in the listed calls, whose "
    "generator fails by returning 1"
)
_NO_SHARES = (
    "hashes, the mask generator, the unmasked permutation, the helpers for public bytes and the "
    "compiler's run-time functions are given no share, and are checked only where a call ran them"
)


def _assumed(library: Library, plan: CallPlan, ledger: Ledger, every_length: bool) -> list[str]:
    on_lengths = lengths.ASSUMED if every_length else LISTED_LENGTHS
    assumed = [on_lengths, _API_ONLY, _ONE_WAY, _NO_SHARES, *library.assumed]
    if forced := [rehearsal for rehearsal in plan.chosen if rehearsal.scenario.inversions]:
        assumed.append(_FORCED.format(len(forced)))
    if ledger.dead:
        assumed.append(_DEAD.format(len(ledger.dead), plan.code.elf.describe(min(ledger.dead))))
    return assumed


def _warnings(elf: Elf, ledger: Ledger) -> tuple[str, ...]:
    return tuple(
        f"the program's own code {touch.deed}, at {elf.describe(touch.instruction)}; two shares "
        "that pass through one register can leak, so check that code with --entry"
        for touch in ledger.touches
    )


def _left_out(library: Library, ledger: Ledger, foreign: Collection[str]) -> list[str]:
    """Notes that name the linked code about which the verdict says nothing."""
    unreached = [symbol.name for symbol in ledger.unreached()]
    names_by_remark = {
        "linked, but not called by any function of the interface, and not verified": [
            name for name in unreached if interface.is_private(library, name)
        ],
        "makes or joins shares of unmasked data, and so is not verified": [
            symbol.name for symbol in interface.unmasked_adapters(library)
        ],
        "not masked, and so not verified": [
            library.symbol(name) for name in interface.UNMASKED_MODES if library.has(name)
        ],
        "not an adapter of this library, and not verified": foreign,
    }
    return [f"{remark}: {', '.join(names)}" for remark, names in names_by_remark.items() if names]


def _with_functions(result: Result, functions: tuple[FunctionVerdict, ...]) -> Result:
    """Secure calls make a secure library only if they cover each of its functions."""
    result = replace(result, functions=functions)
    unproven = [function for function in functions if function.verdict != Verdict.SECURE]
    if result.verdict == Verdict.SECURE and unproven:
        reason = f"{unproven[0].name}: {unproven[0].reason}"
        return replace(result, verdict=Verdict.INCONCLUSIVE, reason=reason)
    return result


def _verify_library(library: Library, every_length: bool, settings: Resolved) -> Result:
    if every_length and (
        modes := list(interface.scenarios_of(library, interface.AT_LISTED_LENGTHS))
    ):
        raise MasconError(
            f"{library.name} links {library.symbol(modes[0])}, and streams and the modes of "
            "mascon/suite.h are proven only at listed lengths; leave --every-length out"
        )
    clock = Clock(library.name, settings)
    library = with_layout(library, settings)
    subject = f"the library {library.name}"
    scenarios = interface.scenarios_of(library, interface.EVERYTHING)
    lemmas = Lemmas(library, clock.remaining())
    try:
        plan = CallPlan(library, scenarios, clock.remaining(), lemmas, every_length)
    except TimeoutError:
        result = undecided(subject, settings, "the timeout ran out", clock.seconds)
        names = map(library.symbol, scenarios)
        functions = tuple(FunctionVerdict(name, Verdict.INCONCLUSIVE) for name in names)
        return replace(result, functions=functions)
    if not plan.chosen:
        raise MasconError(
            f"{library.name} links no masked function of the library's interface; --rounds "
            "verifies its permutation, and --entry a function of your own"
        )
    calls = [rehearsal.scenario for rehearsal in plan.chosen]
    if every_length:
        subject += ", at every length"
        calls += (call for call in lengths.scenarios(library) if call.function in plan.rehearsals)
    parts = prove_all(library, calls, clock.remaining(), lemmas)
    ledger = Ledger(library, plan, list(zip(calls, parts, strict=True)))
    result = _with_functions(combined(subject, [*parts, *lemmas.results]), ledger.functions())
    foreign = [function for function in scenarios if function not in plan.rehearsals]
    return replace(
        result,
        seconds=clock.seconds,
        notes=(*result.notes, *_left_out(library, ledger, foreign)),
        assumed=(*result.assumed, *_assumed(library, plan, ledger, every_length)),
        warnings=_warnings(plan.code.elf, ledger),
    )


def _joined(results: Sequence[Result]) -> Result:
    """One result for all libraries of a program."""
    if len(results) == 1:
        return results[0]
    return replace(
        combined(" and ".join(result.subject for result in results), results),
        parts=tuple(part for result in results for part in result.parts),
        functions=tuple(function for result in results for function in result.functions),
        warnings=tuple(warning for result in results for warning in result.warnings),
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
    left_out: interface.Family = ()
    if every_length:
        settings = lengths.settings_for(settings, libraries)
        left_out = interface.AT_LISTED_LENGTHS
    libraries = [each if each.elf else interface.whole(each, left_out) for each in libraries]
    order = min(with_claimed_order(settings, library.config, None).order for library in libraries)
    settings = resolve(replace(settings, order=order), libraries[0].config.target)
    proofs = [partial(_verify_library, library, every_length) for library in libraries]
    result = _joined(list(run_parts(proofs, settings)))
    assert libraries[0].elf
    others = builds_in(libraries[0].elf).keys() - {library.prefix for library in libraries}
    notes = [
        f"the library with the prefix {prefix} is linked, but NOT verified"
        for prefix in sorted(others)
    ]
    return replace(result, notes=(*result.notes, *notes), scope=scope_of(settings.order))


def verify_suite(library: Library, settings: Settings | None = None) -> Result:
    """The same, for a build in a program that links just the masked modes of mascon/suite.h."""
    return verify_firmware([replace(library, elf=library.linked(suite.FUNCTIONS))], settings)
