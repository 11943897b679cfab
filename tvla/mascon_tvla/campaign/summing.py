"""From labelled traces to pooled sums: each run by itself, then each input, then all."""

import contextlib
import dataclasses
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from mascon.errors import MasconError
from mascon_tvla.campaign.cluster import connected, feed_on_cluster
from mascon_tvla.campaign.cutting import runs_of
from mascon_tvla.campaign.feeding import OnRead, feed, search_for_slips
from mascon_tvla.campaign.parts import TraceRun
from mascon_tvla.formats.tables import Cursor
from mascon_tvla.repair.repairer import Repairer
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.sums.plan import FEWEST_TO_PASS, Plan

SHORTEST_RUN = FEWEST_TO_PASS


def pooled(parts: Iterable[Accumulator], name: str = "") -> Accumulator:
    """The only one of `parts`, or else a new accumulator with all of them."""
    remaining = iter(parts)
    total = next(remaining)
    for number, part in enumerate(remaining):
        if number == 0:
            first, total = total, Accumulator.following(total.plan, total.threads)
            total.merge(first)
            del first  # it may be gigabytes
        total.merge(part)
        total.provenance.name = name
        total.checkpoint()
    return total


@dataclass(frozen=True)
class Summing:
    """How the traces are summed: the options of `analyse` with these names."""

    level_runs: bool = False
    run_length: int | None = None
    threads: int | None = None
    cluster: Any = None
    progress: Callable[[int, int], None] | None = None

    def __post_init__(self) -> None:
        if self.run_length is not None and self.run_length < SHORTEST_RUN:
            raise MasconError(f"a run has {SHORTEST_RUN} traces or more, not {self.run_length}")

    def sums_of(
        self, sets: list[list[TraceRun]], plan: Plan, repairer: Repairer
    ) -> list[Accumulator]:
        """An accumulator for each set of inputs."""
        cut = [[self._runs_of(whole) for whole in inputs] for inputs in sets]
        runs = [run for inputs in cut for input_runs in inputs for run in input_runs]
        # While runs are pooled, a run, its input and all inputs each have sums of their own.
        plan.require_memory(3 if len(runs) > 1 else 1)

        def of_input(whole: TraceRun, input_runs: list[TraceRun]) -> Accumulator:
            sums = pooled((self._finished(next(fed), run) for run in input_runs), whole.name)
            search_for_slips(sums, whole, repairer, sum(map(len, sets)))
            return sums

        with contextlib.closing(self._fed(runs, plan, repairer)) as fed:
            return [pooled(map(of_input, *each)) for each in zip(sets, cut, strict=True)]

    def _runs_of(self, whole: TraceRun) -> list[TraceRun]:
        if self.run_length and not self.cluster:
            # The runs are read one after another, so a compressed file is unpacked only once.
            parts = [dataclasses.replace(p, traces=Cursor.over(p.traces)) for p in whole.parts]
            whole = dataclasses.replace(whole, parts=parts)
        return runs_of(whole, self.run_length)

    def _finished(self, sums: Accumulator, run: TraceRun) -> Accumulator:
        sums.provenance.name = run.name
        if self.level_runs:
            sums.level()
        return sums

    def _fed(
        self, runs: list[TraceRun], plan: Plan, repairer: Repairer
    ) -> Generator[Accumulator, None, None]:
        on_read = self._counter(sum(run.size for run in runs))
        paired = _with_repairers(runs, repairer)
        if self.cluster:
            with connected(self.cluster) as client:
                yield from feed_on_cluster(client, list(paired), plan, self.threads, on_read)
        else:
            for run, its_repairer in paired:
                yield feed(run, plan, its_repairer, self.threads, run is runs[0], on_read)

    def _counter(self, total: int) -> OnRead:
        done = 0

        def on_read(rows: int) -> None:
            nonlocal done
            done += rows
            if self.progress:
                self.progress(done, total)

        return on_read


def _with_repairers(
    runs: Sequence[TraceRun], repairer: Repairer
) -> Iterator[tuple[TraceRun, Repairer]]:
    """Outliers are judged within their own run, where it has enough traces."""
    for run in runs:
        is_due = run.size >= (SHORTEST_RUN if repairer.usual else 1)
        if repairer.repairs.outliers and is_due:
            repairer = repairer.with_usual(run.pilot())
        yield run, repairer
