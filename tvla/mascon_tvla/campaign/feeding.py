"""Reads one run into an accumulator, batch by batch."""

from collections.abc import Callable

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.arrays import Array, Integers, InvalidSampleError
from mascon_tvla.campaign.parts import LEFT_OUT, Part, TraceRun
from mascon_tvla.repair.repairer import Repairer
from mascon_tvla.statistics.slips import FEWEST_TRACES, find_slip
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.sums.chronology import CHECKPOINT_GROWTH, FIRST_CHECKPOINT
from mascon_tvla.sums.plan import FIRST_ORDER, Plan
from mascon_tvla.sums.provenance import TraceTally

OnRead = Callable[[int], None]

_PLAIN_LEAK = 10  # a |t| that needs no search
# A campaign of up to so many values is searched whole for labels that slipped. Any part of a larger
# one would show only a strong leak, and for that the beginning is enough.
_SEARCHED_WHOLE, _SEARCHED_BEGINNING = 25_000_000, 1_500_000


def feed(
    run: TraceRun,
    plan: Plan,
    repairer: Repairer,
    threads: int | None,
    notes_growth: bool,
    on_read: OnRead | None = None,
) -> Accumulator:
    sums = Accumulator.following(plan, threads)
    longest = max(part.size for part in run.parts)
    # Groups that are stored apart take turns, and both must have come before a checkpoint.
    by_turns = notes_growth and run.is_stored_apart
    steps = _edges(longest, min(_batch_rows(part, repairer) for part in run.parts), by_turns)
    edges = [[step * part.size // (longest or 1) for step in steps] for part in run.parts]
    readers = [part.traces.batches(cuts) for part, cuts in zip(run.parts, edges, strict=True)]
    for number in range(len(steps) - 1):
        for part, cuts, reader in zip(run.parts, edges, readers, strict=True):
            _add(sums, repairer, part, cuts[number], next(reader), notes_growth and not by_turns)
            if on_read:
                on_read(cuts[number + 1] - cuts[number])
        if by_turns:
            sums.checkpoint()
    return sums


def _batch_rows(part: Part, repairer: Repairer) -> int:
    """Each batch has a cost for each sample, so traces that are never copied come in large ones."""
    if repairer.repairs.is_idle and part.groups.max(initial=0) != LEFT_OUT:
        return part.traces.view_rows
    return part.traces.batch_rows


def _edges(rows: int, batch_rows: int, at_checkpoints: bool) -> list[int]:
    edges = [0]
    while (done := edges[-1]) < rows:
        checkpoint = max(FIRST_CHECKPOINT, done * CHECKPOINT_GROWTH) if at_checkpoints else rows
        edges.append(min(rows, checkpoint, done + batch_rows))
    return edges


def _add(
    sums: Accumulator, repairer: Repairer, part: Part, start: int, traces: Array, notes_growth: bool
) -> None:
    rows = start + np.flatnonzero(part.groups[start : start + len(traces)] != LEFT_OUT)
    if len(rows) < len(traces):
        traces = traces[rows - start]
    adjusted = None
    try:
        if not repairer.repairs.is_idle:
            repaired = repairer.apply(traces)
            tallies, dropped = sums.provenance.tallies, part.groups[rows[~repaired.kept]]
            tallies[TraceTally.DROPPED_FIXED] += int(np.count_nonzero(dropped == 0))
            tallies[TraceTally.DROPPED_RANDOM] += int(np.count_nonzero(dropped == 1))
            tallies[TraceTally.OUTLIERS] += repaired.outliers
            tallies[TraceTally.LIVELY_OUTLIERS] += repaired.lively_outliers
            rows = rows[repaired.kept]
            if repairer.repairs.changes_values:
                measured = traces[repaired.kept]
                sums.note_unrepaired(measured, part.groups[rows], part.name, part.start + rows)
            traces, adjusted = repaired.traces, repaired.adjusted
        sums.update(
            traces,
            part.groups[rows],
            name=part.name,
            numbers=part.start + rows,
            adjusted=adjusted,
            notes_growth=notes_growth,
            markers={marker: values[rows] for marker, values in part.markers.items()},
        )
    except InvalidSampleError as error:
        raise _placed(error, part, rows) from None


def _placed(error: InvalidSampleError, part: Part, rows: Integers) -> MasconError:
    """With the trace's number in its input, and not in the batch."""
    row = int(rows[error.trace])
    placed = InvalidSampleError(part.start + row, error.sample, error.value)
    file = f" ({part.locate(row)})" if len(part.source.extents) > 1 else ""
    return MasconError(f"{part.name}{file}: {placed}")


def search_for_slips(sums: Accumulator, whole: TraceRun, repairer: Repairer, inputs: int) -> None:
    """Try the traces of one of several `inputs` against the labels of their neighbours."""
    part, plan = whole.parts[0], sums.plan
    count = part.size
    if count * plan.samples * inputs > _SEARCHED_WHOLE:
        count = min(count, _SEARCHED_BEGINNING // plan.samples)
    if whole.is_stored_apart or count < FEWEST_TRACES or (part.groups == LEFT_OUT).any():
        return
    if min(sums.counts) < 2 or sums.scores(FIRST_ORDER).peak.size > _PLAIN_LEAK:
        return
    first = part.traces.section(0, count)
    if repairer.repairs.is_idle:
        traces = first.read()[:, slice(*plan.window)]
    else:
        traces = np.concatenate([_in_place(batch, repairer) for batch in first.batches()])
    sums.chronology.slip = max(sums.chronology.slip, find_slip(traces, part.groups))


def _in_place(batch: Array, repairer: Repairer) -> Array:
    """The window of each repaired trace. One that is left out keeps its row, and says nothing."""
    repaired = repairer.apply(batch)
    tested = repaired.traces[:, slice(*repairer.window)]
    rows = np.zeros((len(batch), tested.shape[1]))
    if len(tested):
        rows[:] = tested.mean(axis=0, dtype=float)
        rows[repaired.kept] = tested
    return rows
