"""How the samples depend on the label of the trace before, on their own, and on the one after."""

from typing import NamedTuple

import numpy as np

from mascon_tvla.arrays import Floats, Groups, Integers, new_sums

BEFORE, OWN, AFTER = range(3)
_FEWEST_TO_SPLIT = 16
# The three labels of each kind of trace. The kernel takes kinds 0 to 3 to be the fixed group.
_KINDS = np.array([(b, own, a) for own in range(2) for b in range(2) for a in range(2)])


class Neighbourhoods(NamedTuple):
    """Traces sorted into eight kinds by three labels in a row, of which theirs is the middle one.

    Summed one kind after another, they give t for labels that are off by one at no cost.
    """

    rows: Integers
    edges: Integers
    """Kind k is rows[edges[k] : edges[k + 1]]."""
    centred: Floats
    """Each kind's three labels, less the mean label."""

    @classmethod
    def of(cls, labels: Groups, first_row: int) -> "Neighbourhoods":
        step = 1 if len(labels) >= _FEWEST_TO_SPLIT else 0
        kinds = 4 * labels + 2 * np.roll(labels, step) + np.roll(labels, -step)
        rows = np.argsort(kinds, kind="stable").astype(np.int64, copy=False)
        edges = np.searchsorted(kinds[rows], np.arange(len(_KINDS) + 1, dtype=kinds.dtype))
        share = np.count_nonzero(labels) / len(labels)
        return cls(rows + first_row, edges.astype(np.int64), _KINDS - share)

    def rows_by_group(self) -> tuple[Integers, Integers]:
        middle = self.edges[len(_KINDS) // 2]
        return self.rows[:middle], self.rows[middle:]


class Contrasts:
    def __init__(self, width: int) -> None:
        self.sums = new_sums(3, width)
        """Σ x·l over the traces x, where l is the centred label `BEFORE`, `OWN` or `AFTER`."""
        self.weights: Floats = np.zeros((3, 3))
        """Σ l·l' for each two of those three labels."""

    def merge(self, other: "Contrasts") -> None:
        self.sums += other.sums
        self.weights += other.weights
