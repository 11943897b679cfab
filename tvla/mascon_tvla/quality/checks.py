"""All checks on a measurement. To add one, write a function of an `Inspection`, and list it."""

from mascon_tvla.quality import (
    amplitude,
    bookkeeping,
    contact,
    copies,
    drift,
    labelling,
    markers,
    mixture,
    timing,
)
from mascon_tvla.quality.finding import QualityFinding
from mascon_tvla.quality.inspection import Inspection
from mascon_tvla.sums.accumulator import Accumulator

# One fault can trip several checks of a row. The first that finds a serious one speaks for all.
_CHECKS = (
    (copies.counted_twice, copies.repeated, amplitude.flat, copies.low_spread, labelling.paired),
    (
        copies.blank,
        timing.misaligned,
        contact.lost_signal,
        drift.unlike_offsets,
        drift.unlike_gains,
        drift.drift,
        mixture.two_kinds,
        amplitude.outlying,
        drift.streaks,
        labelling.slipped,
        labelling.faded,
        labelling.slipped_further,
    ),
    (amplitude.clipped,),
    (contact.dropped_signal, bookkeeping.uneven_drops, bookkeeping.discards),
    (markers.unseen, markers.faded, markers.weaker_at_the_end),
)


def findings(sums: Accumulator, limit: float = 6.0) -> list[QualityFinding]:
    """What is wrong with the measurement behind `sums`, in which a |t| past `limit` is a leak."""
    if min(sums.counts) < 2:
        return []
    look, found = Inspection(sums, limit), []
    for row in _CHECKS:
        for check in row:
            if finding := check(look):
                found.append(finding)
                if finding.hides:
                    break
    return found
