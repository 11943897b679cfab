"""What a test found, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Any

from mascon_tvla.arrays import Floats
from mascon_tvla.campaign.specific import Snr
from mascon_tvla.quality.finding import QualityFinding
from mascon_tvla.sums.accumulator import Accumulator

CLASSIC_THRESHOLD = 4.5


class TraceVerdict(StrEnum):
    NO_LEAK_DETECTED = "no-leak-detected"
    LEAK = "leak"
    INCONCLUSIVE = "inconclusive"


@dataclass(frozen=True)
class Outcome:
    """One test. `t` covers the window, or its pairs in the order of `numpy.triu_indices`.

    `at` indexes the whole trace. `detectable` is the difference, in standard deviations of the
    tested quantity, that these traces would show nine times in ten. Of a two-set test, `sets` has
    t in each set, and `confirmed` counts the points past 4.5 with one sign in both.
    """

    t: Floats
    max_abs_t: float
    at: tuple[int, ...]
    threshold: float
    over_threshold: int
    over_classic: int
    detectable: float | None
    confirmed: int | None = None
    sets: tuple[Floats, ...] = ()


@dataclass(frozen=True)
class RunOutcome:
    """The test that came nearest its threshold in one run, taken alone."""

    name: str
    groups: tuple[int, int]
    test: str
    max_abs_t: float
    at: tuple[int, ...]
    threshold: float


@dataclass(frozen=True)
class Control:
    """A known leak: a marker in the same traces, or a `campaign` of its own with these `files`.

    `score` is a marker's, or the campaign's max |t|. A campaign that fails has a `finding`.
    """

    name: str
    score: float
    sample: int
    campaign: bool = False
    files: Sequence[Path] = ()
    finding: QualityFinding | None = None


@dataclass(frozen=True)
class Context:
    """What is known of a test beside its sums. It goes into the report."""

    settings: Mapping[str, Any] = field(default_factory=dict)
    files: Sequence[Path] = ()
    reading: Sequence[str] = ()
    """How each input was read, and where the groups came from."""
    warnings: Sequence[str] = ()
    is_stored_apart: bool = False
    controls: Sequence[Control] = ()
    snr: Snr | None = None
    device: str | None = None
    operator: str | None = None
    sample_rate: float | None = None
    command: str | None = None


@dataclass(frozen=True)
class Assessment:
    verdict: TraceVerdict
    reason: str
    alpha: float
    tests: dict[str, Outcome]
    accumulator: Accumulator
    findings: list[QualityFinding]
    warnings: list[str]
    runs: list[RunOutcome]
    shifts: Outcome | None
    """The test of what the repairs did. `t` has orders 1 and 2 of each amount in turn."""
    controls: list[Control]
    controlled: bool
    """Whether a control showed throughout."""
    effect: float | None
    traces_needed: int | None
    """In each group, to show a difference of `effect` standard deviations nine times in ten."""
    settings: dict[str, Any]
    context: Context
    date: datetime

    @property
    def groups(self) -> tuple[int, int]:
        return self.accumulator.counts

    @property
    def group_names(self) -> tuple[str, str]:
        return group_names(self.settings)

    @property
    def simulated(self) -> bool:
        return any(origin.simulated for origin in self.accumulator.provenance.origins)

    @property
    def sample_rate(self) -> float | None:
        rates = {origin.sample_rate for origin in self.accumulator.provenance.origins}
        return self.context.sample_rate or (rates.pop() if len(rates) == 1 else None)

    @property
    def instructions(self) -> list[str] | None:
        return self.accumulator.provenance.instructions

    def instructions_at(self, outcome: Outcome) -> list[str]:
        return [self.instructions[at] for at in outcome.at] if self.instructions else []


def group_names(settings: Mapping[str, Any]) -> tuple[str, str]:
    return ("bit-0", "bit-1") if "specific" in settings else ("fixed", "random")
