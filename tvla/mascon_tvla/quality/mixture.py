"""Traces of two kinds, each too common to be outliers."""

import numpy as np

from mascon_tvla.quality.finding import Advice, QualityFinding
from mascon_tvla.quality.inspection import Inspection
from mascon_tvla.statistics.heaps import smaller_heap

_FEWEST_KEPT, _FEWEST_SAMPLES = 64, 16
_COSTLY = 0.25  # of the variance of all the samples that are looked at
_COMMON = 1 / 3  # rarer traces are outliers


def two_kinds(look: Inspection) -> QualityFinding | None:
    """Along the direction in which the traces differ most, they fall into two separate heaps."""
    count, width = look.values.shape
    if count < _FEWEST_KEPT or width < _FEWEST_SAMPLES:
        return None
    values = (look.values - look.values.mean(axis=0)) / look.spread[look.samples]
    rarer = smaller_heap(values)
    if (share := len(rarer) / count) < _COMMON:
        return None
    step = values[rarer].mean(axis=0)
    if step @ step * share / (1 - share) < _COSTLY * np.einsum("ij,ij->", values, values) / count:
        return None
    remedy = Advice(
        "unless the triggers of one kind were missed, bring the kinds together with {}",
        "--match-kinds",
        "look for missed triggers, or a second channel or range, and measure again",
    )
    what = f"the traces are of two kinds, and about {share:.0%} are unlike the rest"
    return look.finding("two-kinds", what, remedy, look.kept_places[rarer])
