"""Which wires of which bit slices a 32-bit value shows."""

from typing import NamedTuple

from mascon_gen.circuit import Wire

ANYWHERE = -1
# Lanes 0 and 1 are the even and odd halves. Leftovers of a loop's last pass move up by one of:
UNRELATED = 2  # they belong to other sharings
RELATED = 4  # the present values were computed from them, so the two must never meet.
# A pair of lanes from RELATED on meets no other pair.


class WireBit(NamedTuple):
    """Bit j of the value depends on `wire` in slice j + offset of the lane."""

    lane: int
    offset: int
    wire: Wire


Taint = frozenset[WireBit]
PUBLIC: Taint = frozenset()


def taint_of(lane: int, offset: int, wire: Wire) -> Taint:
    return frozenset({WireBit(lane, offset if offset == ANYWHERE else offset % 32, wire)})


# Nothing but public values may meet it.
FORBIDDING = taint_of(1000, ANYWHERE, 0)


def rotated(taint: Taint, right: int) -> Taint:
    return frozenset(
        s if s.offset == ANYWHERE else s._replace(offset=(s.offset + right) % 32) for s in taint
    )


def scattered(taint: Taint) -> Taint:
    return frozenset(source._replace(offset=ANYWHERE) for source in taint)


def left_over(taint: Taint, lanes: int) -> Taint:
    """`lanes` is one of the two above. Related leftovers of different passes stay apart too."""
    return frozenset(
        source._replace(lane=lanes + (source.lane if lanes >= RELATED else source.lane % 2))
        for source in taint
    )
