"""The proof of a few typical calls of one family: the authenticated cipher, or the Macs."""

from collections.abc import Sequence
from dataclasses import replace

from mascon.errors import MasconError
from mascon_verify.cores.resolving import resolve
from mascon_verify.judging.parts import combined
from mascon_verify.result import FunctionVerdict, Result, Verdict
from mascon_verify.settings import Resolved, Settings
from mascon_verify.shipped import interface
from mascon_verify.shipped.calls import rehearse
from mascon_verify.shipped.claims import with_claimed_order
from mascon_verify.shipped.interface import Family, scenarios_of
from mascon_verify.shipped.lemma import Lemmas
from mascon_verify.shipped.library import Library
from mascon_verify.shipped.proving import LISTED_LENGTHS, prove_all, scope_of, with_layout
from mascon_verify.shipped.scenario import ERROR_TAG, Scenario

_SOME_CALLS = "these calls need not reach every instruction; `mascon verify FILE` alone checks that"


def _misjudged_forgery(
    library: Library, scenarios: Sequence[Scenario], settings: Resolved
) -> Scenario | None:
    """A function that compares only part of a tag releases more than the verdict, and only a
    forgery in another part shows that. This is the first such call that goes wrong on constants."""
    for scenario in scenarios:
        is_further_forgery = scenario.status == ERROR_TAG and not scenario.is_basic
        if is_further_forgery and rehearse(library, scenario, settings).flaw:
            return scenario
    return None


def _calls_to_prove(library: Library, family: Family, settings: Resolved) -> list[Scenario]:
    basic: list[Scenario] = []
    forgeries: list[Scenario] = []
    for scenarios in scenarios_of(library, family).values():
        own = [scenario for scenario in scenarios if scenario.is_basic]
        basic += own
        if own and (forgery := _misjudged_forgery(library, scenarios, settings)):
            forgeries.append(forgery)
    return basic + forgeries


def _verify_family(library: Library, name: str, family: Family, settings: Resolved) -> Result:
    if library.elf:
        library = with_layout(library, settings)
    calls = _calls_to_prove(library, family, settings)
    if not calls:
        raise MasconError(f"{library.name} links none of the library's {name} calls")
    # The calls share their lemmas, and so must run in one program.
    functions_called = dict.fromkeys(call.function for call in calls)
    linked = replace(library, elf=library.linked(functions_called))
    lemmas = Lemmas(linked, settings)
    parts = prove_all(linked, calls, settings, lemmas)
    result = combined(f"{name} calls of {library.name}", [*parts, *lemmas.results])
    result = replace(result, assumed=(*result.assumed, LISTED_LENGTHS))
    if library.elf is None:
        return result
    verdicts_of: dict[str, list[Verdict]] = {}
    for scenario, part in zip(calls, parts, strict=True):
        verdicts_of.setdefault(library.symbol(scenario.function), []).append(part.verdict)
    functions = tuple(
        FunctionVerdict(symbol, Verdict.worst(verdicts), calls=len(verdicts))
        for symbol, verdicts in verdicts_of.items()
    )
    result = replace(result, functions=functions, assumed=(*result.assumed, _SOME_CALLS))
    return with_skipped(result, library)


def with_skipped(result: Result, library: Library) -> Result:
    """Name the functions of the library's interface that a program links and `result` left out."""
    if library.elf is None:
        return result
    linked = (symbol.name for symbol in interface.masked_functions(library))
    public = {name for name in linked if not interface.is_private(library, name)}
    public |= set(map(library.symbol, scenarios_of(library, interface.ADAPTERS)))
    notes = result.notes
    if skipped := sorted(public - {function.name for function in result.functions}):
        notes += (f"linked, but NOT verified here: {', '.join(skipped)}",)
    assumed = (*result.assumed, *library.assumed)
    return replace(result, notes=notes, assumed=assumed, scope=scope_of(result.order))


def verify_aead(library: Library, settings: Settings | None = None) -> Result:
    """Verify typical encryptions, decryptions and key calls; in a program, incremental ones too.

    Args:
        library: The build, or the program that it is linked into.
        settings: The core, the leakage model and the limits; the order defaults to the claimed one.
    """
    settings = with_claimed_order(settings or Settings(), library.config, None)
    family = interface.LINKED_AEAD if library.elf else interface.AEAD
    return _verify_family(library, "AEAD", family, settings)


def verify_mac(library: Library, settings: Settings | None = None) -> Result:
    """Verify typical calls of Mac, Prf and PrfShort; in a program, incremental and key calls too.

    Args:
        library: The build, or the program that it is linked into.
        settings: The core, the leakage model, the order and the limits.
    """
    settings = resolve(settings or Settings(), library.config.target)
    family = interface.LINKED_MAC if library.elf else interface.MAC
    return _verify_family(library, "Mac and Prf", family, settings)
