"""Proving calls of the library, one by one."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from mascon_verify import _engine
from mascon_verify.judging.checking import Clock, undecided
from mascon_verify.judging.parts import run_parts
from mascon_verify.result import Result, Verdict
from mascon_verify.settings import Resolved
from mascon_verify.shipped import interface
from mascon_verify.shipped.calls import Call, rehearse
from mascon_verify.shipped.lemma import Lemmas
from mascon_verify.shipped.library import Library
from mascon_verify.shipped.scenario import Scenario

LISTED_LENGTHS = "lengths and addresses are those of the listed calls; the data is any"


def scope_of(order: int) -> str:
    """Of a verdict on the library in a user's program."""
    return f"the library only, at order {order}; the program's own code is not checked"


def with_layout(library: Library, settings: Resolved) -> Library:
    """No header says whether a state of one share is kept interleaved. It is taken to be if some
    incremental call then gives the right result. A wipe does so for any layout, and shows nothing.
    """
    if library.config.data_shares > 1:
        return library
    for function, scenarios in interface.scenarios_of(library, interface.INCREMENTAL).items():
        if function != "aead_wipe" and not rehearse(library, scenarios[0], settings).flaw:
            return library
    return replace(library, plain_interleaved=False)


def prove(
    library: Library, scenario: Scenario, settings: Resolved, lemmas: Lemmas | None = None
) -> Result:
    """Prove a call at order 1, with the lemmas in place of its permutations where they apply.

    A lemma forgets how the state after a permutation relates to the one before. So a failure that
    comes after a lemma may be false, and the call is then proven again without any.
    """
    clock = Clock(scenario.function, settings)
    call = Call(library, scenario, settings, lemmas=lemmas)
    call.execute()
    result = call.conclude()
    last_leak = max((leak.probes[-1].cycle for leak in result.leaks), default=math.inf)
    if call.steps is None or last_leak < call.steps.exact_until:
        return result
    needs_full_run = result.verdict != Verdict.SECURE and bool(call.steps.used)
    if needs_full_run:
        result = prove(library, scenario, clock.remaining())
    # The induction over lengths needs a lemma at every permutation.
    is_stepwise = not needs_full_run and not call.steps.obstacle
    if scenario.is_inductive and result.verdict == Verdict.SECURE and not is_stepwise:
        doubt = call.steps.obstacle or "it was not shown secure step by step"
        reason = f"this length is secure, but others need not be: {doubt}"
        return replace(result, verdict=Verdict.INCONCLUSIVE, reason=reason)
    return result


def _prove_at_higher_order(
    library: Library, scenario: Scenario, settings: Resolved, answers: _engine.Answers
) -> Result:
    """Some demands are made only at order 1, such as that a call leaves uniform sharings. A verdict
    must not become easier as the order rises, so the call has to pass at order 1 too."""
    clock = Clock(scenario.function, settings)
    first = prove(library, scenario, replace(settings, order=1))
    if first.verdict == Verdict.LEAK:
        return replace(first, order=settings.order)
    call = Call(library, scenario, clock.remaining())
    call.execute()
    result = replace(call.conclude(answers), seconds=clock.seconds)
    if result.verdict == Verdict.SECURE:
        return replace(result, verdict=first.verdict, reason=first.reason)
    return result


def prove_all(
    library: Library,
    scenarios: Iterable[Scenario],
    settings: Resolved,
    lemmas: Lemmas | None = None,
) -> list[Result]:
    """Finding witnesses is slow, so a function's first leaking call is its last."""
    leaking: set[str] = set()
    answers = _engine.Answers()

    def attempt(scenario: Scenario, settings: Resolved) -> Result:
        if scenario.function in leaking:
            return undecided(str(scenario), settings, "left out, since an earlier call leaks")
        if settings.order > 1:
            result = _prove_at_higher_order(library, scenario, settings, answers)
        else:
            result = prove(library, scenario, settings, lemmas)
        if result.verdict == Verdict.LEAK:
            leaking.add(scenario.function)
        return result

    return list(run_parts([partial(attempt, scenario) for scenario in scenarios], settings))
