"""A fault of the measurement, and what to do about it."""

from dataclasses import dataclass
from typing import NamedTuple

MEASURE_AGAIN = "measure again"


@dataclass(frozen=True)
class QualityFinding:
    """It names some of the `traces` that have the fault, and the `option` that helps.

    If it `hides`, a leak could have gone unseen. Copies of traces also make t² too large, by the
    factor `inflation`.
    """

    check: str
    message: str
    traces: tuple[str, ...] = ()
    option: str | None = None
    hides: bool = True
    inflation: float = 1.0


class Advice(NamedTuple):
    """`text` has {} where the `option` goes. With that already given, `otherwise` is left."""

    text: str
    option: str | None = None
    otherwise: str = MEASURE_AGAIN
