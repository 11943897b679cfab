"""Running a job, with its progress shown and its timeout enforced."""

import math
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from typing import Protocol

from mascon_verify.jobs.deadline import within
from mascon_verify.judging.checking import undecided
from mascon_verify.result import Result
from mascon_verify.settings import Progress, Settings

# After the timeout, so much is left for the job to end by itself and say how far it got.
_GRACE_SECONDS = 1.0
_SHORTEST_TIMEOUT = 1e-3

# It is opened in the process that does the work.
Display = Callable[[], AbstractContextManager[Progress]]


class ProofJob(Protocol):
    @property
    def subject(self) -> str:
        """What to call it if it ends without a result."""

    def verify(self, settings: Settings) -> Result: ...


def _with_progress(job: ProofJob, settings: Settings, display: Display) -> Result:
    with display() as progress:
        return job.verify(replace(settings, progress=progress))


def run_job(job: ProofJob, settings: Settings, started: float, display: Display) -> Result:
    """The timeout counts from `started`, a time of `time.monotonic`."""
    try:
        if settings.timeout is None or math.isinf(settings.timeout):
            return _with_progress(job, settings, display)
        left = max(started + settings.timeout - time.monotonic(), _SHORTEST_TIMEOUT)
        work = partial(_with_progress, job, replace(settings, timeout=left), display)
        if result := within(left + _GRACE_SECONDS, work):
            return result
        reason = "the timeout ran out"
    except MemoryError as error:
        reason = f"there is not enough memory: {str(error) or 'an allocation failed'}"
    return undecided(job.subject, settings, reason, time.monotonic() - started)
