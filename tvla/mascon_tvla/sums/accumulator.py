"""The running state of a fixed-vs-random test: fed in batches, saved, and merged."""

import dataclasses
import math
import os
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import ArrayLike

from mascon.errors import MasconError
from mascon.output import replacing
from mascon_tvla import resources
from mascon_tvla.arrays import (
    Array,
    Floats,
    Groups,
    Integers,
    Span,
    as_batch,
    as_samples,
    check_finite,
)
from mascon_tvla.statistics import welch
from mascon_tvla.statistics.survey import BatchSurvey
from mascon_tvla.sums.adjustments import Adjusted, Adjustments
from mascon_tvla.sums.archive import Archive
from mascon_tvla.sums.chronology import Chronology
from mascon_tvla.sums.evidence import Evidence
from mascon_tvla.sums.groups import GroupSums
from mascon_tvla.sums.markers import Marker, Markers
from mascon_tvla.sums.plan import BIVARIATE, FEWEST_TO_PASS, FIRST_ORDER, SHIFTS, Plan
from mascon_tvla.sums.provenance import Provenance, TraceTally
from mascon_tvla.sums.runs import Pooling, RunSummary

_SIGNATURE = 8


class Accumulator:
    """Sums over traces of `samples` samples, for orders 1 to `order` and the other tests asked for.

    The t-values do not depend on how the traces are batched or merged, beyond float64 rounding.

    Args:
        samples: The length of a whole trace.
        order: Test the orders 1 to this, at most 4.
        bivariate: Also test every pair of different samples.
        chi_squared: Also compare each sample's histograms.
        window: Test only the samples from the first number to before the second.
        threads: By default, all cores.
    """

    def __init__(
        self,
        samples: int,
        order: int = 1,
        bivariate: bool = False,
        chi_squared: bool = False,
        window: Span | None = None,
        threads: int | None = None,
    ) -> None:
        self.plan = plan = Plan.checked(samples, order, bivariate, chi_squared, window)
        self.threads = threads
        self.groups = GroupSums(plan)
        self.adjustments = Adjustments(plan.window)
        self.markers = Markers()
        self.chronology = Chronology(plan.width)
        self.pooling = Pooling(plan.width)
        self.provenance = Provenance()
        self.evidence = Evidence(plan.width)
        self.levelled: Evidence | None = None
        """After `level`, the evidence in the new units."""
        self.unrepaired: Evidence | None = None
        """If a repair changed the values, the evidence as the scope gave them."""

    @classmethod
    def following(cls, plan: Plan, threads: int | None = None) -> "Accumulator":
        """An empty accumulator with the `plan` of another."""
        return cls(plan.samples, plan.order, plan.bivariate, plan.chi_squared, plan.window, threads)

    @property
    def counts(self) -> tuple[int, int]:
        """The numbers of traces in the fixed and in the random group."""
        return self.groups.counts

    @property
    def tests(self) -> list[str]:
        """Those of the plan, and `SHIFTS` if traces were moved."""
        return [*self.plan.tests, SHIFTS] if self.adjustments.names else self.plan.tests

    def update(
        self,
        traces: ArrayLike,
        groups: ArrayLike,
        *,
        name: str = "",
        numbers: Integers | None = None,
        adjusted: Adjusted | None = None,
        markers: Mapping[Marker, Array] | None = None,
        notes_growth: bool = False,
    ) -> None:
        """Add a batch of traces. One that is refused changes nothing.

        Args:
            traces: A row of `samples` values for each trace.
            groups: 0 (fixed) or 1 (random) for each.
            name: The input that they come from, for findings that name a trace.
            numbers: Their numbers in that input. By default they are counted from 0.
            adjusted: For `analyse`: how far it shifted or stretched them, which is tested too.
            markers: For `analyse`: the values that the control handles openly in each trace.
            notes_growth: Record the largest t now and then, for the report's plot of its growth.
        """
        if self.levelled:
            raise MasconError("levelled sums take no more traces; merge another levelled run")
        whole, labels = as_batch(traces, groups, self.plan.samples)
        if not len(labels):
            return
        tested = as_samples(whole[:, slice(*self.plan.window)])
        check_finite(tested, first_sample=self.plan.window[0])
        if numbers is None:
            numbers = np.arange(len(labels)) + sum(self.counts)
        places = self.evidence.places(name, numbers)
        survey, runner, done = BatchSurvey.of(tested), resources.runner(self.threads), 0
        while done < len(labels):
            stop = len(labels)
            if notes_growth:
                stop = min(stop, done + max(1, self.chronology.next_checkpoint - sum(self.counts)))
            self.groups.add(tested, labels, range(done, stop), survey, runner)
            if notes_growth:
                self.checkpoint()
            done = stop
        self.evidence.add(tested, labels, places, survey)
        self.evidence.suspect(tested, places, survey, self.groups.overall)
        self.provenance.tallies[TraceTally.GROUP_CHANGES] += self.chronology.add(tested, labels)
        self.markers.add(whole, markers or {})
        if adjusted:
            self.adjustments.add(adjusted, labels)

    def note_unrepaired(self, traces: Array, groups: Groups, name: str, numbers: Integers) -> None:
        """Keep evidence of a batch as it was measured, since a filter smooths clipping away."""
        if len(traces):
            tested = as_samples(traces[:, slice(*self.plan.window)])
            evidence = self.unrepaired = self.unrepaired or Evidence(self.plan.width)
            evidence.add(tested, groups, evidence.places(name, numbers), BatchSurvey.taken(tested))

    def merge(self, other: "Accumulator") -> None:
        """Add the traces that `other` has seen, as a run of their own.

        `judge` also tests each run alone, and checks that the runs are alike.
        """
        self._require_alike(other)
        pooling, theirs = self.pooling, other.pooling
        if theirs.runs:
            pooling.add_pools([*theirs.pools, other._summary()])
        if any(self.counts) and any(other.counts):
            if not pooling.runs:
                pooling.add_runs([self._summary()], self.groups.overall.within)
            if theirs.runs:
                pooling.add_runs(theirs.runs, theirs.within)
            else:
                pooling.add_runs([other._summary()], other.groups.overall.within)
        self.absorb(other)

    def absorb(self, other: "Accumulator") -> None:
        """Add the traces that `other` has seen, as more of the same run."""
        self._require_alike(other)
        self.provenance.merge(other.provenance)
        if not any(other.counts):
            return
        if not any(self.counts):
            self.provenance.adopt(other.provenance)
            self.pooling.add_runs(other.pooling.runs, other.pooling.within)
            self.levelled = other.levelled and Evidence(self.plan.width)
        elif self.provenance.instructions != other.provenance.instructions:
            self.provenance.instructions = None
        self.groups.merge(other.groups)
        self.adjustments.merge(other.adjustments)
        self.markers.merge(other.markers)
        self.chronology.merge(other.chronology)
        self._merge_evidence(other)

    def level(self) -> None:
        """Take this run's mean trace away and scale its noise to 1, which changes none of its t.

        Levelled runs can be merged although the scope's offset or gain changed between them.
        """
        if self.levelled or not any(self.counts):
            return
        if self.plan.chi_squared:
            raise MasconError("histograms cannot be levelled; drop --chi-squared or --level-runs")
        if self.pooling.runs:
            name = self.provenance.name
            raise MasconError(f"{name} is several runs, already pooled; level each of them")
        offset, gain = self.groups.overall.mean, 1 / (self.groups.noise or 1)
        self.groups.rescale(offset, gain)
        self.chronology.rescale(gain)
        self.levelled = self.evidence.rescaled(offset, gain)

    def means(self) -> Floats:
        """The mean trace of each group, over the window."""
        return self.groups.means()

    def variances(self) -> Floats:
        """Each group's variance at each sample of the window, with the divisor n - 1."""
        return self.groups.variances()

    def t(self, order: int = 1) -> Floats:
        """Welch's t at each sample of the window: (m₀ - m₁) / √(s₀²/n₀ + s₁²/n₁).

        In group g (0 is fixed), m and s² are the mean and the n - 1 variance of a quantity that
        `order` picks: x for 1, (x - μ)² for 2, and ((x - μ) / d) ** order from 3 on, where μ and
        d are the group's own mean and standard deviation at that sample.
        """
        return self.scores(f"order-{order}").values.copy()

    def bivariate_t(self) -> Floats:
        """A symmetric matrix of t for each pair of samples, from (xᵢ - μᵢ)(xⱼ - μⱼ)."""
        return welch.pair_matrix(self.scores(BIVARIATE).values, self.plan.width)

    def scores(self, test: str) -> welch.Scores:
        """The statistic of one of the `tests`, at each of its points."""
        if test == SHIFTS and self.adjustments.names:
            return self.adjustments.scores()
        return self.groups.scores(test)

    def peaks(self) -> dict[str, float]:
        """max |t| of each planned test; NaN while a group has fewer than two traces."""
        if min(self.counts) < 2:
            return dict.fromkeys(self.plan.tests, math.nan)
        return {test: self.scores(test).peak.size for test in self.plan.tests}

    def checkpoint(self) -> None:
        """Note the peaks for the growth plot, if enough traces came since the last note."""
        total = sum(self.counts)
        if total >= self.chronology.next_checkpoint:
            self.chronology.history.append((total, self.peaks()))
            if min(self.counts) >= FEWEST_TO_PASS:
                self.chronology.note_start(total, self.scores(FIRST_ORDER).peak)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write an `.npz` file at `path`, which `load` and `mascon tvla` read."""
        with replacing(Path(path)) as file:
            self.write(file)

    def write(self, file: BinaryIO) -> None:
        """Like `save`, to a `file` that is open."""
        archive = Archive()
        archive.header["plan"] = dataclasses.asdict(self.plan)
        for part in (self.groups, self.adjustments, self.markers, self.chronology):
            part.store(archive)
        self.pooling.store(archive)
        self.provenance.store(archive)
        kinds = {"evidence": self.evidence, "levelled": self.levelled, "raw": self.unrepaired}
        for kind, evidence in kinds.items():
            if evidence:
                evidence.store(archive, kind)
        archive.write(file)

    @classmethod
    def load(cls, path: str | os.PathLike[str], threads: int | None = None) -> "Accumulator":
        """Read what `save` wrote to `path`, in this release or an earlier one."""
        with open(path, "rb") as file:
            try:
                archive = Archive.read(file)
                loaded = cls(**archive.header["plan"], threads=threads)
                loaded._restore(archive)
            except MasconError:
                raise
            except Exception as error:  # zip and NumPy meet damage with errors of every kind
                raise MasconError(f"{path} is not an intact saved accumulator: {error}") from error
        loaded.provenance.name = str(path)
        return loaded

    def _restore(self, archive: Archive) -> None:
        self.groups.restore(archive)
        self.chronology.restore(archive, self.plan.tests)
        self.provenance.restore(archive)
        if archive.version > 1:
            self.adjustments.restore(archive)
            self.pooling.restore(archive)
            self.evidence = Evidence.restored(archive, "evidence", self.plan.width)
        if archive.version > 2:
            self.markers.restore(archive)
        if "levelled" in archive.header:
            self.levelled = Evidence.restored(archive, "levelled", self.plan.width)
        if "raw" in archive.header:
            self.unrepaired = Evidence.restored(archive, "raw", self.plan.width)

    def _require_alike(self, other: "Accumulator") -> None:
        theirs = vars(other.plan)
        for name, value in vars(self.plan).items():
            if theirs[name] != value:
                raise MasconError(
                    f"cannot merge accumulators that differ in {name}: {value} and {theirs[name]}"
                )
        if any(self.counts) and any(other.counts) and bool(self.levelled) != bool(other.levelled):
            raise MasconError("only some of these sums are levelled; add --level-runs")
        origins = self.provenance.origins + other.provenance.origins
        if len({str(origin.settings.get("specific")) for origin in origins}) > 1:
            raise MasconError("cannot merge accumulators whose traces were grouped differently")

    def _merge_evidence(self, other: "Accumulator") -> None:
        if other.unrepaired:
            self.unrepaired = self.unrepaired or Evidence(self.plan.width)
            self.unrepaired.merge(other.unrepaired)
        self.evidence.merge(other.evidence)
        if self.levelled and other.levelled:
            self.levelled.merge(other.levelled)
            self.evidence.suspects = self.evidence.suspects[:0]  # their units are not the sums'
        (self.levelled or self.evidence).trim_suspects(self.groups.overall)

    def _summary(self) -> RunSummary:
        peaks, signature = {}, []
        if min(self.counts) >= 2:
            peaks = {test: self.scores(test).peak for test in self.tests}
            t = self.scores(FIRST_ORDER).values
            spaced = t[:: math.ceil(len(t) / _SIGNATURE)]
            signature = [*spaced.tolist(), float(t.max()), float(t.min())]
        name, level = self.provenance.name, float(self.groups.overall.mean.mean())
        return RunSummary(name, self.counts, level, self.groups.noise, signature, peaks)
