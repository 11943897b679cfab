"""What `mascon simulate` and `mascon capture` have in common: storage, markers and progress."""

import dataclasses
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon_tvla.arrays import hamming_weights
from mascon_tvla.stimulus import END_MARKER, START_MARKER, Bytes
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.sums.markers import Marker

OnProgress = Callable[[int, str], None]


@dataclass(frozen=True)
class Storage:
    """With `accumulate`, a set keeps only the sums that the named tests need, and no traces."""

    accumulate: bool = False
    order: int = 1
    bivariate: bool = False
    window: tuple[int, int] | None = None

    def __post_init__(self) -> None:
        if self.bivariate and not self.accumulate:
            raise MasconError("--bivariate needs --accumulate; or store the traces, and test them")

    def accumulator(self, samples: int) -> Accumulator:
        return Accumulator(samples, self.order, self.bivariate, window=self.window)


def check_trace_count(traces: int) -> None:
    if traces < 1:
        raise MasconError(f"the number of traces must be at least 1, not {traces}")


def build_settings(config: BuildConfig) -> dict[str, Any]:
    settings = dataclasses.asdict(config)
    if settings.pop("refresh") != "none":
        raise MasconError("traces are of the permutation without fresh masks; drop --refresh")
    return settings


def marker_values(
    fields: Mapping[str, Bytes], samples: int, reach: int
) -> dict[Marker, NDArray[np.uint16]]:
    """For sums that are kept in place of traces. Each marker among the `fields` is looked for
    within `reach` samples of its end of the trace."""
    reach = min(reach, samples)
    near = {START_MARKER: range(reach), END_MARKER: range(samples - reach, samples)}
    return {
        Marker(name, tuple(span), reach): hamming_weights(fields[name])
        for name, span in near.items()
        if name in fields
    }
