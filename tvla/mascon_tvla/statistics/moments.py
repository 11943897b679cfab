"""One group's moments, kept as sums of powers about a pivot near the mean.

Sums about a fixed point cost one multiply-add a power and simply add up. They lose accuracy only
when that point is many standard deviations from the mean, so the pivot moves to the mean each time
the group grows eightfold. Whatever arrives in between, it stays within sqrt(7) deviations. The
first pivot is a trace of the group, which lies within 16 deviations of the first 256.
"""

import copy

import numpy as np

from mascon_tvla import _kernel
from mascon_tvla.arrays import Array, Floats, Integers, blocks, new_sums
from mascon_tvla.statistics.survey import BatchSurvey

_GROWTH = 8
_FIRST_ROOM = 256
_PAIR_DEGREES = (2, 3, 3, 4)  # of ab, a²b, ab² and a²b²


def pair_count(width: int) -> int:
    return width * (width - 1) // 2


class Moments:
    def __init__(self, width: int, order: int, bivariate: bool) -> None:
        self.count = 0
        self.pivot = new_sums(width)
        self.powers = new_sums(2 * order, width)
        self.pairs: Floats | None = (
            np.zeros((len(_PAIR_DEGREES), pair_count(width))) if bivariate else None
        )
        self._centred_at = _FIRST_ROOM // _GROWTH

    def make_room(self, next_trace: Array) -> int:
        """Move the pivot if that is due. Returns how many traces may come before it is again."""
        if not self.count:
            # A real sample as the pivot keeps the sums of a constant sample exactly zero.
            self.pivot[...] = next_trace
        elif self.count >= _GROWTH * self._centred_at:
            self._move_to(self.mean())
            self._centred_at = self.count
        return _GROWTH * self._centred_at - self.count

    def add(
        self, traces: Array, rows: Integers, runner: _kernel.Runner, survey: BatchSurvey
    ) -> None:
        """For moments without pairs."""
        while len(rows):
            room = self.make_room(traces[rows[0]])
            piece, rows = rows[:room], rows[room:]
            runner.add_powers(traces, piece, self.pivot, self.powers, *survey)
            self.count += len(piece)

    def at(self, samples: Integers | slice) -> "Moments":
        """Those of these samples alone, without pairs."""
        part = Moments(0, 0, False)
        part.count, part.pivot = self.count, self.pivot[samples]
        part.powers = self.powers[:, samples]
        return part

    def merge(self, other: "Moments") -> None:
        if not other.count:
            return
        other = copy.deepcopy(other)
        total = self.count + other.count
        mean = other.mean()
        if self.count:
            mean += (self.mean() - mean) * (self.count / total)
        self._move_to(mean)
        other._move_to(mean)
        self.powers += other.powers
        if self.pairs is not None and other.pairs is not None:
            self.pairs += other.pairs
        self.count = self._centred_at = total

    def rescale(self, offset: Floats, gain: float) -> None:
        """As if each value had been (value - offset) * gain."""
        self.pivot = (self.pivot - offset) * gain
        self.powers *= gain ** np.arange(1.0, len(self.powers) + 1)[:, None]
        if self.pairs is not None:
            self.pairs *= gain ** np.array(_PAIR_DEGREES)[:, None]

    def mean(self) -> Floats:
        mean: Floats = self.powers[0] / self.count
        mean += self.pivot
        return mean

    def central(self) -> Floats:
        """Row p is the central moment of order p + 1."""
        return self._powers_after(self.powers[0] / self.count) / self.count

    def sums_about(self, centre: Floats, power: int) -> Floats:
        """The sum of (value - centre) ** power at each sample."""
        return np.asarray(self._powers_after(centre - self.pivot)[power - 1])

    def _powers_after(self, step: Floats) -> Floats:
        """The sums about pivot + step: the binomial theorem, one factor at a time."""
        sums = np.concatenate([np.full((1, len(step)), float(self.count)), self.powers])
        for lowest in range(1, len(sums)):
            sums[lowest:] -= step * sums[lowest - 1 : -1]
        return np.asarray(sums[1:])

    def _move_to(self, pivot: Floats) -> None:
        if self.pairs is not None:
            _kernel.move_pairs(self.count, self.powers, self.pairs, pivot - self.pivot)
        for block in blocks(len(pivot)):
            step = pivot[block] - self.pivot[block]
            self.powers[:, block] = self.at(block)._powers_after(step)
        self.pivot[...] = pivot
