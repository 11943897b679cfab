"""What all repairs have in common."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from mascon_tvla.arrays import Array, Span


class Mended(NamedTuple):
    """`amounts` has, by name, how much each trace was changed. All have the samples `recorded`."""

    traces: Array
    amounts: Mapping[str, Array]
    recorded: Span


class Mender(Protocol):
    """It is fitted to the first traces, and never sees a label, so it treats both groups alike."""

    def apply(self, traces: Array) -> Mended: ...
