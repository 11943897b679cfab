"""What programs and designs share on the way to the checker: the timeout and the progress."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from mascon.errors import MasconError
from mascon_verify import _engine
from mascon_verify.result import Result, Verdict
from mascon_verify.settings import Settings

_SHORTEST_TIMEOUT = 1e-3
_S = TypeVar("_S", bound=Settings)


class OutputShare(NamedTuple):
    """`seen` are the further bits that a probe on it sees, such as those that glitch into it."""

    bit: int
    site: _engine.Site
    seen: Sequence[int] = ()


class Clock(Generic[_S]):
    """Starts when it is made."""

    def __init__(self, name: str, settings: _S) -> None:
        self._name = name
        self._settings = settings
        self._started = time.monotonic()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._started

    @property
    def expired(self) -> bool:
        timeout = self._settings.timeout
        return timeout is not None and self.seconds >= timeout

    def remaining(self) -> _S:
        """The settings, with what is left of their timeout."""
        if self._settings.timeout is None:
            return self._settings
        left = max(self._settings.timeout - self.seconds, _SHORTEST_TIMEOUT)
        return replace(self._settings, timeout=left)

    def report(self, stage: str, fraction: float | None = None) -> None:
        if self._settings.progress:
            self._settings.progress(f"{self._name}: {stage}", fraction)

    def check(
        self,
        engine: _engine.Engine,
        outputs: Sequence[Sequence[OutputShare]] = (),
        answers: _engine.Answers | None = None,
    ) -> _engine.Result:
        """Decide probing security, or the property that the settings name.

        Args:
            engine: The recorded run.
            outputs: For a property, the shares of each output bit, in the order of their indices.
            answers: What the checks of similar runs have worked out, to save this one the work.
        """
        settings = self.remaining()
        order, timeout = settings.order or 1, settings.timeout or 0.0
        progress = partial(self.report, "checking")
        if settings.property is None:
            return engine.check(order, timeout, settings.max_leaks, progress, answers=answers)
        try:
            return engine.check_property(settings.property, outputs, order, timeout, progress)
        except ValueError as error:
            raise MasconError(str(error)) from error


def undecided(subject: str, settings: Settings, reason: str, seconds: float = 0) -> Result:
    """The result of a job that did not get as far as a verdict."""
    core, leakage = settings.core or "", settings.leakage or ""
    order, verdict = settings.order or 1, Verdict.INCONCLUSIVE
    result = Result(verdict, subject, core, order, leakage, settings.probe, 0, seconds)
    return replace(result, reason=reason, property=settings.property)


def statistics_of(found: _engine.Result) -> dict[str, int]:
    return {"probes": found.probes, "sets": found.sets, "cuts": found.cuts}


def notes_of(found: _engine.Result, ran_to_the_end: bool) -> tuple[str, ...]:
    """A list of leaks that was cut short must not read as the whole list."""
    if found.leaks and (found.stopped_early or not ran_to_the_end):
        return (
            "the search stopped early (--max-leaks, --timeout, an unfinished run or too many "
            "undecided probes), so there may be more leaks than these",
        )
    return ()


def undecided_reason(found: _engine.Result, places: Sequence[str]) -> str:
    """`places` are where the probes of the first undecided set lie."""
    first = f"; the first undecided set probes {' and '.join(places)}" if places else ""
    return (found.reason or "the checker could not decide") + first
