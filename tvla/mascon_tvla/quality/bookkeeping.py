"""What the counts say: the order of the groups, and the traces that filters dropped."""

import math

from mascon_tvla.quality.finding import Advice, QualityFinding
from mascon_tvla.quality.inspection import Inspection, counted
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.sums.provenance import TraceTally

_UNLIKELY = 5  # standard deviations
_MOST_OUTLIERS = 0.4
_MOST_CLIPPED = 0.1


def _dropped(sums: Accumulator) -> list[int]:
    return [
        sums.provenance.tallies[name]
        for name in (TraceTally.DROPPED_FIXED, TraceTally.DROPPED_RANDOM)
    ]


def uneven_drops(look: Inspection) -> QualityFinding | None:
    dropped = _dropped(look.sums)
    read = [kept + lost for kept, lost in zip(look.sums.counts, dropped, strict=True)]
    rate = sum(dropped) / sum(read)
    error = math.sqrt(rate * (1 - rate) * sum(1 / count for count in read))
    if abs(dropped[0] / read[0] - dropped[1] / read[1]) > _UNLIKELY * error:
        what = "the filters dropped more of one group than of the other, which may be the leak"
    elif (share := look.tallies[TraceTally.OUTLIERS] / sum(read)) > _MOST_OUTLIERS:
        what = f"{share:.0%} of the traces were outliers, so the usual ones may be among them"
    else:
        return None
    return look.finding(
        "dropped", what, Advice("look at the traces that differ, and measure again")
    )


def discards(look: Inspection) -> QualityFinding | None:
    """`mascon capture` keeps no clipped trace, which cuts the top off a leak just the same."""
    count = sum(origin.settings.get("clipped", 0) for origin in look.sums.provenance.origins)
    if count <= _MOST_CLIPPED * look.total:
        return None
    what = f"the capture left out {counted(count)} that clipped, and kept {look.total:,}"
    return look.finding("clipped", what, Advice("measure again with less gain"))


def warnings_of(sums: Accumulator, is_stored_apart: bool) -> list[str]:
    found, total, tallies = [], sum(sums.counts), sums.provenance.tallies
    # The runs test of Wald and Wolfowitz.
    expected = 2 * sums.counts[0] * sums.counts[1] / total
    spread = math.sqrt(max(expected * (expected - 1), 1) / (total - 1))
    if is_stored_apart:
        found.append(
            "the groups are stored apart; unless they were measured interleaved, "
            "drift looks like a leak"
        )
    elif abs(tallies[TraceTally.GROUP_CHANGES] - expected) > _UNLIKELY * spread:
        found.append("the groups were not interleaved at random, so drift can look like a leak")
    if any(dropped := _dropped(sums)):
        found.append(f"the filters dropped {dropped[0]:,} fixed and {dropped[1]:,} random traces")
    if repeats := tallies[TraceTally.REPEATS]:
        found.append(f"the filters dropped {counted(repeats, 'repeated trace')}")
    if unseen := total - sums.evidence.count:
        found.append(
            f"an earlier release summed {counted(unseen)}, and kept too little of them to check "
            "the measurement, or to tell if they were simulated or filtered"
        )
    return found
