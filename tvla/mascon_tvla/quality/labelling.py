"""Labels that fit other traces than their own, and groups that are not two measurements."""

import math
from functools import partial

import numpy as np

from mascon_tvla.arrays import Floats, Integers, largest
from mascon_tvla.quality.finding import Advice, QualityFinding
from mascon_tvla.quality.inspection import CHANCE, Inspection, counted
from mascon_tvla.statistics.contrasts import AFTER, BEFORE, OWN
from mascon_tvla.statistics.thresholds import threshold
from mascon_tvla.sums.plan import FEWEST_TO_PASS

_MEND = "look for lost or extra traces, and mend the labels or measure again"
_FEWEST_PAIRS = 64
_UNLIKELY = 6.5  # times the root of the steps, whose signs are somewhat correlated


def slipped(look: Inspection) -> QualityFinding | None:
    """One lost or extra trace moves every later label to a neighbour.

    The leak is then shared between a trace's own label and its neighbour's, so their sum is tested
    as well. Each score is Σ x·l / (s √Σ l²), which is a unit normal if the labels l tell nothing.
    """
    contrasts, weights = look.sums.groups.contrasts.sums, look.sums.groups.contrasts.weights
    if look.leaks or (weight := weights[OWN, OWN]) < FEWEST_TO_PASS / 4:
        return None
    limit = max(threshold(CHANCE, 4 * look.plan.width, weight), look.limit)

    def sizes(side: int, at: slice | Integers) -> Floats:
        theirs, own, spread = contrasts[side, at], contrasts[OWN, at], look.spread[at]
        alone = np.abs(theirs) / math.sqrt(weight)
        both = np.abs(theirs + own) / math.sqrt(2 * (weight + max(weights[side, OWN], 0)))
        return np.asarray(np.maximum(alone, both) / np.where(spread > 0, spread, np.inf))

    for side, name in ((BEFORE, "before"), (AFTER, "after")):
        sample = largest(partial(sizes, side), look.plan.width, 1)
        if (size := sizes(side, sample)[0]) > limit:
            what = (
                f"sample {look.sample_number(sample[0])} depends on the label of the trace "
                f"{name} (|t| {size:.1f}), so the labels may be off by one"
            )
            return look.finding("slipped", what, Advice(_MEND))
    return None


def slipped_further(look: Inspection) -> QualityFinding | None:
    """Several missed triggers. `statistics.slips` has searched for those."""
    slip = look.chronology.slip
    if look.leaks or slip.evidence < -math.log(10 * CHANCE):
        return None
    what = f"sample {look.sample_number(slip.sample)} shows a leak in a part of the traces"
    if slip.lag:
        what += f", under labels that come to be off by {abs(slip.lag)}"
    return look.finding("slipped", what, Advice(_MEND))


def faded(look: Inspection) -> QualityFinding | None:
    """A leak grows with the traces, unless the labels or the measurement go wrong on the way."""
    count, peak = look.chronology.best_start
    limit = max(threshold(CHANCE, look.plan.width, peak.freedom), look.limit)
    if look.leaks or peak.size <= limit:
        return None
    what = (
        f"sample {look.sample_number(peak.point)} had |t| {peak.size:.1f} after {counted(count)}, "
        "and later traces took that away"
    )
    option = f"--run-length {min(count, look.total // 2)}"
    remedy = Advice("check their labels, or test each part with {}", option, _MEND)
    return look.finding("faded", what, remedy)


def paired(look: Inspection) -> QualityFinding | None:
    """If trace n of one group follows trace n of the other, what they share counts as noise twice
    and cancels in the means. Two tables that lie the wrong way do that."""
    count = min(map(len, look.chronology.openings))
    if count < _FEWEST_PAIRS:
        return None
    # By sign, so that one wild value in both cannot decide it.
    first, second = (np.sign(np.diff(o[:count].mean(axis=1))) for o in look.chronology.openings)
    if first @ second < _UNLIKELY * np.sqrt(count):
        return None
    what = "the two groups rise and fall together, trace by trace, so t is too small"
    otherwise = "check which way the tables lie, or measure again"
    remedy = Advice("if the columns are the traces, give {}", "--layout columns", otherwise)
    return look.finding("paired", what, remedy)
