"""A proof that takes several calls."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from mascon_verify.judging.checking import Clock, undecided
from mascon_verify.result import Cover, InstructionSite, Leak, Result, Verdict
from mascon_verify.settings import Resolved


def run_parts(
    calls: Iterable[Callable[[Resolved], Result]], settings: Resolved
) -> Iterator[Result]:
    """A result for each call. They share the timeout."""
    clock = Clock("", settings)
    for call in calls:
        if clock.expired:
            yield undecided("a further call", settings, "the timeout ran out")
        else:
            yield call(clock.remaining())


def _distinct_leaks(parts: Sequence[Result]) -> tuple[Leak, ...]:
    """The calls run the same code, so one leak tends to show in several. The first is kept."""
    leaks: dict[object, Leak] = {}
    for part in parts:
        for leak in part.leaks:
            site = leak.probes[-1].site
            instruction = (site.function, site.address) if site else None
            leaks.setdefault((instruction, leak.kind), leak)
    return tuple(leaks.values())


def _listing(parts: Sequence[Result]) -> tuple[InstructionSite, ...]:
    """The code around all leaks, or without any, the code of the first call."""
    shown = [part for part in parts if part.leaks] or parts[:1]
    sites = {(site.function, site.address): site for part in shown for site in part.listing}
    return tuple(sites[key] for key in sorted(sites))


def combined(subject: str, parts: Sequence[Result]) -> Result:
    """Secure only if every part is. The reason is that of the first part with the worst verdict."""
    verdict = Verdict.worst(part.verdict for part in parts)
    worst = next(part for part in parts if part.verdict == verdict)
    choices = {choice.site: choice for part in parts for choice in part.path_choices}
    return replace(
        worst,
        subject=subject,
        cycles=sum(part.cycles for part in parts),
        seconds=sum(part.seconds for part in parts),
        leaks=_distinct_leaks(parts),
        reason=f"{worst.subject}: {worst.reason}" if worst.reason else "",
        releases=tuple(release for part in parts for release in part.releases),
        path_choices=tuple(choices.values()),
        statistics={
            name: sum(part.statistics.get(name, 0) for part in parts)
            for name in parts[0].statistics
        },
        listing=_listing(parts),
        evidence=worst.evidence or parts[0].evidence,
        parts=tuple(parts),
        interrupts=Cover.least([part.interrupts for part in parts if part.cycles] or [Cover.NONE]),
        assumed=tuple(dict.fromkeys(text for part in parts for text in part.assumed)),
        notes=tuple(dict.fromkeys(note for part in parts for note in part.notes)),
    )
