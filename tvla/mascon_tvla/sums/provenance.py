"""Where summed traces came from, and what became of those that were left out."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, fields
from enum import StrEnum
from typing import Any

from mascon.config import BuildConfig
from mascon_tvla.sums.archive import Archive

_CAMPAIGN = ("vary", "rounds", "phase", "zero_masks", "fixed_key", "fixed_nonce", "fixed_data")
_ALIKE = (*(option.name for option in fields(BuildConfig)), *_CAMPAIGN)


@dataclass(frozen=True)
class TraceOrigin:
    """One input of an accumulator.

    `settings` holds the build, the campaign and the filters. `sample_rate` is in hertz, and
    `limits` are the lowest and the highest value that the scope can give.
    """

    name: str
    simulated: bool
    settings: dict[str, Any] = field(default_factory=dict)
    sample_rate: float | None = None
    limits: tuple[float, float] | None = None


class TraceTally(StrEnum):
    """Counts that add up in a merge. Saved accumulators hold these names."""

    GROUP_CHANGES = "group changes"
    DROPPED_FIXED = "dropped fixed"
    DROPPED_RANDOM = "dropped random"
    OUTLIERS = "dropped as outliers"
    LIVELY_OUTLIERS = "dropped with a waveform"
    REPEATS = "dropped as repeats"


@dataclass
class Provenance:
    name: str = ""
    """What to call these traces once they are one run among others."""
    origins: list[TraceOrigin] = field(default_factory=list)
    instructions: list[str] | None = None
    """The instruction behind each sample, where that is known."""
    tallies: Counter[str] = field(default_factory=Counter)
    locators: dict[str, Callable[[int], str]] = field(default_factory=dict)
    """For each input that is open, what it calls its traces. They are not saved."""

    def merge(self, other: "Provenance") -> None:
        self.tallies.update(other.tallies)
        self.origins += [origin for origin in other.origins if origin not in self.origins]
        self.locators |= other.locators

    def adopt(self, other: "Provenance") -> None:
        """For sums whose first traces are those of `other`."""
        self.name = self.name or other.name
        self.instructions = self.instructions or other.instructions

    def store(self, archive: Archive) -> None:
        archive.header["tallies"] = {name: int(count) for name, count in self.tallies.items()}
        archive.header["origins"] = [asdict(origin) for origin in self.origins]
        archive.header["instructions"] = self.instructions

    def restore(self, archive: Archive) -> None:
        header = archive.header
        self.tallies = Counter({name: int(count) for name, count in header["tallies"].items()})
        if archive.version > 1:
            self.origins = [TraceOrigin(**origin) for origin in header["origins"]]
            self.instructions = header["instructions"]


def common_settings(origins: Sequence[TraceOrigin]) -> dict[str, Any]:
    """Those that all of them have."""
    first = origins[0].settings if origins else {}
    return {
        name: value
        for name, value in first.items()
        if all(origin.settings.get(name) == value for origin in origins)
    }


def mismatches(origins: Sequence[TraceOrigin]) -> list[str]:
    """Warnings about inputs that should not be pooled."""
    found = []
    if len({origin.simulated for origin in origins}) > 1:
        found.append("some of the inputs are simulated, and some are not")
    unlike = [
        name
        for name in _ALIKE
        if len({str(each.settings[name]) for each in origins if name in each.settings}) > 1
    ]
    if len({f"{origin.sample_rate:.3g}" for origin in origins if origin.sample_rate}) > 1:
        unlike.append("sample rate")
    if unlike:
        found.append(f"the inputs differ in {', '.join(unlike)}")
    seeds = [str(each.settings["seed"]) for each in origins if "seed" in each.settings]
    if len(set(seeds)) < len(seeds):
        found.append("two inputs have one seed, so their traces are not independent")
    return found
