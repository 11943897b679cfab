"""What is remembered of each run once it is pooled with others."""

from typing import Any, NamedTuple

import numpy as np

from mascon_tvla.arrays import Floats
from mascon_tvla.statistics.welch import Peak
from mascon_tvla.sums.archive import Archive


class RunSummary(NamedTuple):
    """Of traces that were measured in one go, such as a file.

    `level` is their mean and `noise` their standard deviation. `signature` holds t at a few
    samples, by which the same traces are known again. Without two traces in each group there are
    no `peaks`.
    """

    name: str
    counts: tuple[int, int]
    level: float
    noise: float
    signature: list[float]
    peaks: dict[str, Peak]

    @classmethod
    def restored(cls, stored: list[Any]) -> "RunSummary":
        name, (fixed, random), level, noise, signature, peaks = stored
        peaks = {test: Peak(*peak) for test, peak in dict(peaks).items()}
        return cls(str(name), (int(fixed), int(random)), level, noise, signature, peaks)


class Pooling:
    """The runs that make up some sums. There are none while the sums are one run themselves."""

    def __init__(self, width: int) -> None:
        self.runs: list[RunSummary] = []
        self.pools: list[RunSummary] = []
        """Inputs that were several of the `runs` already."""
        self.within: Floats = np.zeros(width)
        """Each sample's sum of squares about the means of each group in each run."""

    def add_runs(self, runs: list[RunSummary], within: Floats) -> None:
        for run in runs:
            self.runs.append(run._replace(name=run.name or f"run {len(self.runs) + 1}"))
        self.within = self.within + within

    def add_pools(self, pools: list[RunSummary]) -> None:
        self.pools += [pool._replace(name=pool.name or "some runs together") for pool in pools]

    def store(self, archive: Archive) -> None:
        archive.header |= {"runs": self.runs, "pools": self.pools}
        archive.arrays["within-runs"] = self.within

    def restore(self, archive: Archive) -> None:
        self.runs = [RunSummary.restored(run) for run in archive.header["runs"]]
        self.pools = [RunSummary.restored(pool) for pool in archive.header["pools"]]
        archive.fill("within-runs", self.within)
