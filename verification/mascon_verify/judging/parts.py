"""A proof that takes several calls."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from mascon_verify.judging.checking import Clock, undecided
from mascon_verify.result import Leak, Result, Verdict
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


def verify_parts(
    subject: str, calls: Iterable[Callable[[Resolved], Result]], settings: Resolved
) -> Result:
    return combined(subject, list(run_parts(calls, settings)))


def combined(subject: str, parts: Sequence[Result]) -> Result:
    """Secure only if every part is."""
    verdict = Verdict.worst(part.verdict for part in parts)
    worst = next(part for part in parts if part.verdict == verdict)
    # Calls run the same code, and so tend to show the same leaks.
    leaks: dict[object, Leak] = {}
    for leak in (leak for part in parts for leak in part.leaks):
        last = leak.probes[-1]
        leaks.setdefault((last.site and (last.site.function, last.site.address), leak.kind), leak)
    shown = [part for part in parts if part.leaks] or parts[:1]
    listing = {(site.function, site.address): site for part in shown for site in part.listing}
    return replace(
        worst,
        subject=subject,
        cycles=sum(part.cycles for part in parts),
        seconds=sum(part.seconds for part in parts),
        leaks=tuple(leaks.values()),
        reason=worst.reason and f"{worst.subject}: {worst.reason}",
        releases=tuple(release for part in parts for release in part.releases),
        path_choices=tuple({it.site: it for part in parts for it in part.path_choices}.values()),
        statistics={
            name: sum(part.statistics.get(name, 0) for part in parts)
            for name in parts[0].statistics
        },
        listing=tuple(listing[key] for key in sorted(listing)),
        evidence=worst.evidence or parts[0].evidence,
        parts=tuple(parts),
        assumed=tuple(dict.fromkeys(text for part in parts for text in part.assumed)),
        notes=tuple(dict.fromkeys(note for part in parts for note in part.notes)),
    )
