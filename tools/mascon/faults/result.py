"""What a campaign found."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from mascon.errors import Exit


class FaultOutcome(StrEnum):
    NO_EFFECT = "no effect"
    CRASH = "crash"
    DETECTED = "detected"
    WRONG = "wrong"  # an output that is wrong, and gives nothing away by itself
    HARMFUL = "harmful"
    UNDECIDED = "undecided"


class CampaignVerdict(StrEnum):
    PASSED = "passed"
    HARMFUL = "harmful"
    INCONCLUSIVE = "inconclusive"


@dataclass(frozen=True)
class FaultFinding:
    """A harmful or undecided fault. `step` counts the instructions of the call before it."""

    outcome: FaultOutcome
    effect: str
    fault: str
    step: int
    address: int
    function: str
    instruction: str
    file: str | None
    line: int | None

    @property
    def source(self) -> str:
        return f"{self.file.rpartition('/')[2]}:{self.line}" if self.file else "no source line"


@dataclass(frozen=True)
class CallResult:
    """The faults in one scenario. `reason` says why there are none, or not all."""

    function: str
    case: str
    instructions: int
    skips: int
    corruptions: int
    outcomes: Counter[FaultOutcome]
    findings: tuple[FaultFinding, ...] = ()
    reason: str | None = None
    seconds: float = field(default=0, compare=False)

    @property
    def name(self) -> str:
        return f"{self.function}, {self.case}" if self.case else self.function


@dataclass(frozen=True)
class CampaignResult:
    subject: str
    target: str
    sha256: str
    seed: int
    seconds: float
    calls: tuple[CallResult, ...]
    notes: tuple[str, ...]

    @property
    def outcomes(self) -> Counter[FaultOutcome]:
        return sum((call.outcomes for call in self.calls), Counter())

    @property
    def faults(self) -> int:
        return self.outcomes.total()

    @property
    def harmful(self) -> int:
        return self.outcomes[FaultOutcome.HARMFUL]

    @property
    def reason(self) -> str | None:
        """Why the campaign is incomplete, if it is."""
        for call in self.calls:
            if call.reason:
                return f"{call.name}: {call.reason}"
            if call.outcomes[FaultOutcome.UNDECIDED]:
                return f"{call.name}: a fault could not be judged"
        return None

    @property
    def verdict(self) -> CampaignVerdict:
        if self.harmful:
            return CampaignVerdict.HARMFUL
        return CampaignVerdict.INCONCLUSIVE if self.reason else CampaignVerdict.PASSED

    @property
    def exit(self) -> Exit:
        exits = {CampaignVerdict.PASSED: Exit.PASSED, CampaignVerdict.HARMFUL: Exit.FAILED}
        return exits.get(self.verdict, Exit.INCONCLUSIVE)
