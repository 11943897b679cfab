"""Which wires of which bit slices a 32-bit value shows, and which values may meet."""

from collections import defaultdict
from typing import NamedTuple

from mascon_gen.circuit import Circuit, Wire

ANYWHERE = -1
# Lanes 0 and 1 are the even and odd halves. Leftovers of a loop's last pass move up by one of:
UNRELATED = 2  # they belong to other sharings
RELATED = 4  # the present values were computed from them, so the two must never meet


class Source(NamedTuple):
    """Bit j of the value depends on `wire` in slice j + offset of the lane."""

    lane: int
    offset: int
    wire: Wire


Taint = frozenset[Source]
PUBLIC: Taint = frozenset()


def taint_of(lane: int, offset: int, wire: Wire) -> Taint:
    return frozenset({Source(lane, offset if offset == ANYWHERE else offset % 32, wire)})


def rotated(taint: Taint, right: int) -> Taint:
    return frozenset(
        s if s.offset == ANYWHERE else s._replace(offset=(s.offset + right) % 32) for s in taint
    )


def scattered(taint: Taint) -> Taint:
    return frozenset(source._replace(offset=ANYWHERE) for source in taint)


def left_over(taint: Taint, lanes: int) -> Taint:
    return frozenset(source._replace(lane=source.lane % 2 + lanes) for source in taint)


class Oracle:
    """Says whether one probe may see some values together.

    Two shares are kept apart in whole words, so that their rotation is only a second defence.
    More shares are kept apart bit by bit, unless the probe is `wide`.
    """

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit
        self._known: dict[tuple[Taint, Taint, bool], bool] = {}

    def allows(self, first: Taint, second: Taint, wide: bool = False) -> bool:
        key = (first, second, wide)
        known = self._known.get(key)
        if known is None:
            known = self._known[key] = self._decide(first | second, wide)
        return known

    def _decide(self, seen: Taint, wide: bool) -> bool:
        lanes = {source.lane for source in seen}
        if lanes and min(lanes) < RELATED <= max(lanes):
            return False
        wide = wide or self._circuit.shares == 2
        slices: dict[tuple[int, int], set[Wire]] = defaultdict(set)
        for lane, offset, wire in seen:
            slices[lane, ANYWHERE if wide else offset].add(wire)
        return all(
            self._circuit.allows(frozenset(wires.union(slices.get((lane, ANYWHERE), ()))))
            for (lane, _), wires in slices.items()
        )
