"""Cutting labelled inputs into what is summed apart: two sets, and the runs in each."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mascon_tvla.arrays import Groups, Span, as_samples
from mascon_tvla.campaign.parts import LEFT_OUT, Part, TraceRun
from mascon_tvla.statistics.survey import BatchSurvey
from mascon_tvla.sums.plan import FEWEST_FOR_A_LEAK


def halves(inputs: Sequence[TraceRun]) -> list[list[TraceRun]]:
    """Two inputs are the two sets; otherwise each input is split in the middle."""
    if len(inputs) == 2:
        return [[whole] for whole in inputs]
    return [[whole.portion(half, 2) for whole in inputs] for half in range(2)]


def _has_both(groups: Groups) -> bool:
    return bool(np.bincount(groups, minlength=2)[:2].min() >= FEWEST_FOR_A_LEAK)


def _files_of(part: Part) -> list[TraceRun]:
    """A file that is too small to show a leak is joined to the next."""
    runs, start, size = [], 0, part.size
    files = reversed(part.source.runs)
    stops = {min(max(file.stop - part.start, 0), size): file for file in files}
    in_group = [np.flatnonzero(part.groups == group) for group in range(2)]
    last_cut = min(
        rows[-FEWEST_FOR_A_LEAK] if len(rows) >= FEWEST_FOR_A_LEAK else 0 for rows in in_group
    )
    for stop, file in sorted(stops.items()):
        if stop == size or (stop <= last_cut and _has_both(part.groups[start:stop])):
            rows = part.section(start, stop)
            is_whole = (file.start, file.stop) == (rows.start, rows.start + rows.size)
            runs.append(TraceRun(file.name, [rows]) if is_whole else TraceRun.of_rows(rows))
            start = stop
    return runs


def runs_of(whole: TraceRun, length: int | None) -> list[TraceRun]:
    """Each of its files; and with a `length`, equal portions of them that are at least so long."""
    runs = []
    for file in [whole] if whole.is_stored_apart else _files_of(whole.parts[0]):
        if length and (count := file.size // length) > 1:
            runs += [TraceRun.of_rows(*file.portion(index, count).parts) for index in range(count)]
        else:
            runs.append(file)
    return runs


def without_repeats(inputs: Sequence[TraceRun], window: Span) -> tuple[list[TraceRun], int]:
    """With each trace that equals an earlier one left out, and how many those are."""
    parts = [part for whole in inputs for part in whole.parts]
    batches = (batch for part in parts for batch in part.traces.batches() if len(batch))
    prints = [BatchSurvey.taken(as_samples(batch[:, slice(*window)])).prints for batch in batches]
    groups = np.concatenate([part.groups for part in parts])
    wanted = np.flatnonzero(groups != LEFT_OUT)
    if not len(wanted):
        return list(inputs), 0
    firsts = wanted[np.unique(np.concatenate(prints)[wanted], return_index=True)[1]]
    kept = np.full(len(groups), LEFT_OUT, np.uint8)
    kept[firsts] = groups[firsts]
    by_part = iter(np.split(kept, list(itertools.accumulate(part.size for part in parts))))
    found = [
        replace(whole, parts=[replace(part, groups=next(by_part)) for part in whole.parts])
        for whole in inputs
    ]
    return found, len(wanted) - len(firsts)
