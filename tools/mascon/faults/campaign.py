"""Runs the faults of each keyed function that a program links."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from random import Random

from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon.faults.fault import Corruption, Fault, Skip
from mascon.faults.judge import Judge
from mascon.faults.lengths import LENGTH_SCENARIOS
from mascon.faults.library import LinkedLibrary, library_in
from mascon.faults.memory import OBJECTS, STACKED_ARGUMENTS
from mascon.faults.result import CallResult, CampaignResult, FaultFinding, FaultOutcome
from mascon.faults.rig import Rig
from mascon.faults.scenarios import SCENARIOS, FaultScenario
from mascon.faults.stage import NotLinkedError
from mascon.faults.streams import STREAM_SCENARIOS
from mascon.faults.suite import SUITE_FUNCTIONS, SUITE_SCENARIOS, UNTRIED_FUNCTIONS
from mascon.faults.trial import NotUnderstoodError
from mascon.targets import get_target

Progress = Callable[[str, float | None], None]

KEYED_FUNCTIONS = tuple(dict.fromkeys(each.function for each in (*SCENARIOS, *STREAM_SCENARIOS)))
REDUNDANT_CORRUPTIONS = 100_000
_FAULTS_BETWEEN_NEWS = 256


@dataclass(frozen=True)
class CampaignSettings:
    """
    Args:
        functions: Names without the prefix, or none for all that are linked.
        corruptions: How many to sample in all. None is REDUNDANT_CORRUPTIONS for a redundant
            build, and 0 for another, which does not claim to resist them.
        quick: Skip each instruction only the first and the last time that a call runs it.
        seed: Of the secrets, the masks and the corruptions.
        jobs: How many processes share the scenarios. The result does not depend on it.
    """

    functions: Sequence[str] = ()
    corruptions: int | None = None
    quick: bool = False
    seed: int = 0
    jobs: int = 1


def built_library(
    config: BuildConfig, sources: Sequence[Path] = (), named: Sequence[str] = ()
) -> LinkedLibrary:
    """All the keyed functions of a build, but of mascon/suite.h only the `named` ones. Those in
    `sources` replace the library's own."""
    if get_target(config.target).unicorn is None:
        raise MasconError(f"faults are simulated on an emulator, and {config.target} has none")
    keep = [f"mascon_{function}" for function in KEYED_FUNCTIONS]
    if config.redundancy == 1:
        keep += [
            f"mascon_{name}" for name in SUITE_FUNCTIONS if {name, f"mascon_{name}"} & {*named}
        ]
    path = link_program(config, sources, entry=keep[0], keep=keep)
    return library_in(Elf(path, config.target))


def _skips(library: LinkedLibrary, judge: Judge, quick: bool, in_rounds: bool) -> list[Skip]:
    """The masks come from the campaign's own code, which is left alone."""
    visits: dict[int, list[int]] = {}
    for index, step in enumerate(judge.steps):
        visits.setdefault(step.address, []).append(index)
    chosen: set[int] = set()
    for address, indices in visits.items():
        if library.holds(address) and (in_rounds or not library.is_permuting(address)):
            chosen.update((indices[0], indices[-1]) if quick else indices)
    return [Skip(index) for index in sorted(chosen)]


def _corruptions(rig: Rig, judge: Judge, count: int, random: Random) -> Iterator[Corruption]:
    """Half flip one bit, and half change a whole word. Half of each hit a register. The others hit
    the stack that is in use, or the caller's keys and contexts."""
    holds = cache(rig.library.holds)
    steps = [i for i, step in enumerate(judge.steps) if step.resume == i and holds(step.address)]
    for step in sorted(random.choices(steps, k=count)):
        flipped = 1 << random.randrange(32) if random.random() < 0.5 else random.getrandbits(32)
        place: str | int = random.choice(rig.device.general_registers)
        if random.random() < 0.5:
            snapshot = judge.first.before(step)
            objects = snapshot.objects[: len(OBJECTS) // 2]
            frames = range(snapshot.sp, STACKED_ARGUMENTS.stop, 4)
            in_use = range(OBJECTS.start, OBJECTS.start + len(objects.rstrip(b"\0")), 4)
            place = random.choice([*frames, *in_use])
        yield Corruption(step, place, flipped)


def _finding(
    elf: Elf, address: int, fault: Fault, outcome: FaultOutcome, effect: str
) -> FaultFinding:
    symbol, line = elf.symbol_at(address), elf.line_at(address)
    return FaultFinding(
        outcome,
        effect,
        str(fault),
        fault.step,
        address,
        f"{symbol.name}+{address - symbol.address:#x}" if symbol else f"{address:#x}",
        elf.instruction_at(address).text,
        line.file if line else None,
        line.line if line else None,
    )


def _run_scenario(
    rig: Rig,
    scenario: FaultScenario,
    settings: CampaignSettings,
    corruptions: int,
    progress: Progress,
) -> CallResult:
    started = time.process_time()
    outcomes: Counter[FaultOutcome] = Counter()
    findings: list[FaultFinding] = []
    tried: Counter[type] = Counter()
    instructions, reason = 0, None
    try:
        judge = Judge(rig, scenario, settings.seed)
        instructions = len(judge.steps)
        random = Random(f"{settings.seed} {scenario.function} {scenario.case}")
        faults: Iterator[Fault] = chain(
            _skips(rig.library, judge, settings.quick, scenario.skips_rounds),
            _corruptions(rig, judge, corruptions, random),
        )
        for fault in faults:
            if tried.total() % _FAULTS_BETWEEN_NEWS == 0:
                progress(f"{type(fault).__name__.lower()}s", fault.step / instructions)
            outcome, effect = judge.outcome_of(fault)
            outcomes[outcome] += 1
            tried[type(fault)] += 1
            if effect:
                address = judge.steps[fault.step].address
                findings.append(_finding(rig.library.elf, address, fault, outcome, effect))
    except NotLinkedError as missing:
        reason = f"it cannot be tried without {rig.library.prefix}{missing}, which is not linked"
    except NotUnderstoodError as error:
        reason = str(error)
    return CallResult(
        rig.library.prefix + scenario.function,
        scenario.case,
        instructions,
        tried[Skip],
        tried[Corruption],
        outcomes,
        tuple(findings),
        reason,
        time.process_time() - started,
    )


def _run_in_turn(
    library: LinkedLibrary,
    scenarios: list[FaultScenario],
    settings: CampaignSettings,
    corruptions: int,
    progress: Progress,
) -> list[CallResult]:
    rig, calls = Rig(library), []
    for number, scenario in enumerate(scenarios, 1):
        title = f"{number} of {len(scenarios)}, {scenario.function}"

        def show(stage: str, fraction: float | None, title: str = title) -> None:
            progress(f"{title}: {stage}", fraction)

        calls.append(_run_scenario(rig, scenario, settings, corruptions, show))
    return calls


@cache
def _workers_rig(path: Path, config: BuildConfig, prefix: str) -> Rig:
    return Rig(LinkedLibrary(Elf(path, config.target), config, prefix))


def _run_in_worker(
    program: tuple[Path, BuildConfig, str],
    scenario: FaultScenario,
    settings: CampaignSettings,
    corruptions: int,
) -> CallResult:
    return _run_scenario(_workers_rig(*program), scenario, settings, corruptions, _no_progress)


def _run_side_by_side(
    library: LinkedLibrary,
    scenarios: list[FaultScenario],
    settings: CampaignSettings,
    corruptions: int,
    progress: Progress,
) -> list[CallResult]:
    program = library.elf.path, library.config, library.prefix
    pool = ProcessPoolExecutor(min(settings.jobs, len(scenarios)))
    try:
        runs = {
            pool.submit(_run_in_worker, program, scenario, settings, corruptions): scenario
            for scenario in scenarios
        }
        for number, run in enumerate(as_completed(runs), 1):
            progress(f"{number} of {len(runs)}, {runs[run].function}", number / len(runs))
        return [run.result() for run in runs]
    finally:
        pool.shutdown(cancel_futures=True)


def _no_progress(_stage: str, _fraction: float | None) -> None:
    pass


def _chosen(library: LinkedLibrary, functions: Sequence[str]) -> set[str]:
    known = (*KEYED_FUNCTIONS, *SUITE_FUNCTIONS)
    named = [name if library.has(name) else name.removeprefix(library.prefix) for name in functions]
    for name in named:
        if name not in known or not library.has(name):
            linked = ", ".join(filter(library.has, known))
            raise MasconError(f"{name} is not one of the keyed functions that are linked: {linked}")
    chosen = set(filter(library.has, named or known))
    if not chosen:
        raise MasconError(f"{library.elf.path.name} links no keyed function of the library")
    return chosen


def _untried(library: LinkedLibrary, chosen: set[str]) -> Iterator[CallResult]:
    reason = "it is not hardened against faults, and was not tried; --call chooses other functions"
    for function in filter(chosen.__contains__, UNTRIED_FUNCTIONS):
        yield CallResult(library.prefix + function, "", 0, 0, 0, Counter(), reason=reason)


def _notes(library: LinkedLibrary, settings: CampaignSettings) -> Iterator[str]:
    if settings.quick:
        yield "each instruction was skipped only the first and the last time that a call ran it"
    if settings.functions:
        yield "only the functions that were asked for were tried"
    if library.config.shares == 1:
        yield "this build is not masked, so only its tag check is hardened"


def run_campaign(
    library: LinkedLibrary,
    settings: CampaignSettings | None = None,
    subject: str | None = None,
    progress: Progress = _no_progress,
) -> CampaignResult:
    """Skip each instruction of each keyed call in turn, and corrupt a sample of values."""
    settings = settings or CampaignSettings()
    chosen = _chosen(library, settings.functions)
    known = (*SCENARIOS, *LENGTH_SCENARIOS, *STREAM_SCENARIOS, *SUITE_SCENARIOS)
    possible = [each for each in known if not each.only_with or library.has(each.only_with)]
    scenarios = [each for each in possible if each.function in chosen]
    if not scenarios and chosen.isdisjoint(UNTRIED_FUNCTIONS):
        raise MasconError(f"no fault of {library.prefix}{min(chosen)} can matter in this program")
    corruptions = settings.corruptions
    if corruptions is None:
        corruptions = REDUNDANT_CORRUPTIONS if library.config.redundancy > 1 else 0
    run = _run_side_by_side if min(settings.jobs, len(scenarios)) > 1 else _run_in_turn
    calls = run(library, scenarios, settings, -(-corruptions // max(len(scenarios), 1)), progress)
    return CampaignResult(
        subject or library.name,
        library.elf.target,
        library.elf.sha256,
        settings.seed,
        sum(call.seconds for call in calls),
        (*calls, *_untried(library, chosen)),
        tuple(_notes(library, settings)),
    )
