"""The sums of the two groups, and the statistics that follow from them."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mascon.errors import MasconError
from mascon_tvla import _kernel
from mascon_tvla.arrays import Array, Floats, Groups, Integers
from mascon_tvla.statistics import welch
from mascon_tvla.statistics.contrasts import Contrasts, Neighbourhoods
from mascon_tvla.statistics.histogram import Histograms
from mascon_tvla.statistics.moments import Moments
from mascon_tvla.statistics.survey import BatchSurvey
from mascon_tvla.sums.archive import Archive
from mascon_tvla.sums.plan import BIVARIATE, CHI_SQUARED, FIRST_ORDER, Plan


class Overall(NamedTuple):
    """Of each sample, over both groups together."""

    mean: Floats
    spread: Floats
    within: Floats
    """The sum of squares about each group's own mean."""


class GroupSums:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._groups = [Moments(plan.width, plan.order, plan.bivariate) for _ in range(2)]
        self._histograms = Histograms(plan.width) if plan.chi_squared else None
        self.contrasts = Contrasts(plan.width)
        # Many callers want these two, and in long traces each costs as much as a batch.
        self._overall: Overall | None = None
        self._first_order: welch.Scores | None = None

    @property
    def counts(self) -> tuple[int, int]:
        return self._groups[0].count, self._groups[1].count

    def add(
        self,
        traces: Array,
        labels: Groups,
        rows: range,
        survey: BatchSurvey,
        runner: _kernel.Runner,
    ) -> None:
        """Each of these `rows` is read once, for the sums, the contrasts and the survey."""
        self._forget()
        some = labels[rows.start : rows.stop]
        members = [np.flatnonzero(some == group).astype(np.int64) for group in range(2)]
        for start, stop in self._pieces(traces[rows.start : rows.stop], members):
            kinds = Neighbourhoods.of(some[start:stop], rows.start + start)
            self._add_piece(traces, kinds, runner, survey)
        if self._histograms:
            self._histograms.add(traces[rows.start : rows.stop], members, runner)

    def _pieces(self, traces: Array, rows: list[Integers]) -> Iterator[tuple[int, int]]:
        """Consecutive rows, so few that neither group's pivot has to move among them."""
        start = 0
        while start < len(traces):
            stop = len(traces)
            for moments, members in zip(self._groups, rows, strict=True):
                left = members[members.searchsorted(start) :]
                if len(left) and len(left) > (room := moments.make_room(traces[left[0]])):
                    stop = min(stop, int(left[room]))
            yield start, stop
            start = stop

    def _add_piece(
        self, traces: Array, kinds: Neighbourhoods, runner: _kernel.Runner, survey: BatchSurvey
    ) -> None:
        fixed, random = self._groups
        runner.add_kinds(
            traces,
            kinds.rows,
            kinds.edges,
            kinds.centred,
            fixed.pivot,
            fixed.powers,
            random.pivot,
            random.powers,
            self.contrasts.sums,
            *survey,
        )
        self.contrasts.weights += kinds.centred.T * np.diff(kinds.edges) @ kinds.centred
        for moments, members in zip(self._groups, kinds.rows_by_group(), strict=True):
            if moments.pairs is not None:
                runner.add_pairs(traces, members, moments.pivot, moments.pairs)
            moments.count += len(members)

    def merge(self, other: "GroupSums") -> None:
        self._forget()
        for mine, theirs in zip(self._groups, other._groups, strict=True):
            mine.merge(theirs)
        self.contrasts.merge(other.contrasts)
        if self._histograms and other._histograms:
            self._histograms.merge(other._histograms)

    def rescale(self, offset: Floats, gain: float) -> None:
        """As if each value had been (value - offset) * gain."""
        self._forget()
        for group in self._groups:
            group.rescale(offset, gain)
        self.contrasts.sums *= gain

    @property
    def overall(self) -> Overall:
        """There must be a trace."""
        if self._overall is None:
            self._overall = Overall(*np.empty((3, self._plan.width)))
            fixed, random = self._groups
            first = fixed.count, fixed.pivot, fixed.powers
            second = random.count, random.pivot, random.powers
            _kernel.pool_groups(*first, *second, *self._overall)
        return self._overall

    @property
    def noise(self) -> float:
        """The standard deviation within the groups, over all samples."""
        return math.sqrt(self.overall.within.mean() / max(sum(self.counts) - 2, 1))

    def central_sums(self, power: int, samples: Integers) -> Floats:
        """The sum of (value - mean) ** power at these samples, over both groups together."""
        mean = self.overall.mean[samples]
        groups = (group.at(samples) for group in self._groups if group.count)
        return np.asarray(sum(group.sums_about(mean, power) for group in groups))

    def means(self) -> Floats:
        self._require_traces(1)
        return np.stack([group.mean() for group in self._groups])

    def variances(self) -> Floats:
        self._require_traces(2)
        return np.stack([g.central()[1] * (g.count / (g.count - 1)) for g in self._groups])

    def scores(self, test: str) -> welch.Scores:
        tests = self._plan.tests
        if test not in tests:
            raise MasconError(f"no {test} test was accumulated, only {', '.join(tests)}")
        self._require_traces(2)
        fixed, random = self._groups
        if test == BIVARIATE:
            return welch.bivariate(fixed, random)
        if self._histograms and test == CHI_SQUARED:
            return self._histograms.scores()
        if test != FIRST_ORDER:
            return welch.univariate(fixed, random, tests.index(test) + 1)
        if self._first_order is None:
            self._first_order = welch.univariate(fixed, random, 1)
        return self._first_order

    def store(self, archive: Archive) -> None:
        archive.header["counts"] = self.counts
        for group, moments in enumerate(self._groups):
            archive.store_moments(str(group), moments)
        archive.arrays |= self._contrast_arrays() | self._histogram_arrays()

    def restore(self, archive: Archive) -> None:
        for group, count in zip(range(2), archive.header["counts"], strict=True):
            archive.restore_moments(str(group), self._groups[group], count)
        for name, array in self._histogram_arrays().items():
            archive.fill(name, array, is_finite=any(self.counts))  # an empty range is infinite
        if archive.version > 1:
            for name, array in self._contrast_arrays().items():
                archive.fill(name, array)

    def _contrast_arrays(self) -> dict[str, Array]:
        contrasts = self.contrasts
        return {"chronology-contrasts": contrasts.sums, "chronology-weights": contrasts.weights}

    def _histogram_arrays(self) -> dict[str, Array]:
        if histograms := self._histograms:
            return {"low": histograms.low, "high": histograms.high, "bins": histograms.bins}
        return {}

    def _forget(self) -> None:
        self._overall = self._first_order = None

    def _require_traces(self, least: int) -> None:
        if min(self.counts) < least:
            raise MasconError(
                f"each group needs {least} or more traces; "
                f"there are {self.counts[0]} fixed and {self.counts[1]} random"
            )
