"""Which traces are fixed and which are random."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike

from mascon.errors import MasconError
from mascon_tvla.arrays import Array, Groups, as_groups
from mascon_tvla.campaign.parts import Part, TraceRun
from mascon_tvla.formats.joining import join
from mascon_tvla.formats.labels import LabelFile, groups_in, read_label_file
from mascon_tvla.formats.source import GROUP_FIELD, INPUT_FIELD, Source, some
from mascon_tvla.formats.tables import Table, reading

Labels = str | os.PathLike[str] | ArrayLike

# A fixed input is in at least this share of the traces, and no other comes close to it.
_LEAST_SHARE = 0.05
_LEAD = 4
_LEAST_OF_A_GROUP = 0.2  # a rarer flag is no label


class ContradictionError(MasconError):
    """The labels disagree with what is stored with the traces."""


@dataclass(frozen=True)
class Grouping:
    """Each of the `inputs` with its groups, and the `origin` of those."""

    inputs: list[TraceRun]
    origin: str
    files: Sequence[Path] = ()
    warnings: Sequence[str] = ()


def _fingerprints(table: Table) -> Array:
    """Equal rows get equal numbers."""
    found = []
    for batch in table.batches():
        rows = np.ascontiguousarray(batch).view(np.uint8).reshape(len(batch), -1)
        weights = np.random.default_rng(0).integers(0, 2**64, rows.shape[1], np.uint64)
        found.append(rows @ weights)
    return np.concatenate(found)


def _by_repetition(table: Table) -> Groups | None:
    """0 for the one value that repeats, if there is one and it is not the only value."""
    prints = _fingerprints(table)
    values, counts = np.unique(prints, return_counts=True)
    ranked = np.sort(counts)
    if len(ranked) < 2 or ranked[-1] < max(_LEAD * ranked[-2], _LEAST_SHARE * len(prints)):
        return None
    return np.asarray(prints != values[counts.argmax()], np.uint8)


def _by_field(source: Source, name: str) -> tuple[Groups, str]:
    if name not in source.fields:
        held = some(list(source.fields)) or "none"
        raise MasconError(f"{source.name} has no field {name!r}; its fields: {held}")
    table = source.fields[name]
    try:
        return groups_in(table, f"{source.name}: {name}"), f"the field {name}"
    except MasconError:
        if table.shape[1:] in ((), (1,)) and table.dtype.kind not in "SUV":
            raise
    if (groups := _by_repetition(table)) is None:
        raise MasconError(f"{source.name}: no one value of {name} repeats among other values")
    return groups, f"the repeated {name}"


def _own_groups(source: Source) -> tuple[Groups, str] | None:
    if source.label_file:
        return join(read_label_file(source.label_file), [source]), source.label_file.name
    if labels := _label_field(source):
        return labels
    repeated = _repeated_inputs(source)
    if len({groups.tobytes() for groups in repeated.values()}) > 1:
        raise MasconError(
            f"{source.name}: {' and '.join(repeated)} each repeat, in different traces; "
            "choose one with --group-by"
        )
    return next(((groups, f"the repeated {name}") for name, groups in repeated.items()), None)


def _label_field(source: Source) -> tuple[Groups, str] | None:
    for name, table in source.fields.items():
        if GROUP_FIELD.fullmatch(name):
            return groups_in(table, f"{source.name}: {name}"), f"the field {name}"
    return None


def _repeated_inputs(source: Source) -> dict[str, Groups]:
    inputs = (name for name in source.fields if INPUT_FIELD.fullmatch(name) and source.count)
    splits = {name: _by_repetition(source.fields[name]) for name in inputs}
    return {name: groups for name, groups in splits.items() if groups is not None}


def _labelled(source: Source, groups: Groups, origin: str) -> TraceRun:
    if len(groups) != source.count:
        message = (
            f"{origin} has {len(groups):,} labels, but {source.name} has {source.count:,} traces"
        )
        if len(groups) == source.samples:
            message += "; if its columns are the traces, give --layout columns"
        raise MasconError(message)
    return TraceRun.of(Part(source, source.traces, groups))


def _require_agreement(source: Source, groups: Groups, origin: str) -> None:
    """The labels of another campaign turn any leak into noise, and noise passes."""

    def disagreeing(stored: Groups) -> int:
        """Which group is called 0 changes only the sign of t."""
        unlike = int(np.count_nonzero(stored != groups))
        return min(unlike, len(groups) - unlike)

    def refuse(what: str, count: int) -> NoReturn:
        raise ContradictionError(
            f"the labels ({origin}) contradict {what} of {source.name} in {count:,} trace(s); "
            "give this campaign's own labels, or name the field to trust with --group-by"
        )

    counts = {}
    for name, stored in _repeated_inputs(source).items():
        row_bytes = math.prod(source.fields[name].shape[1:]) * source.fields[name].dtype.itemsize
        # A random input of a byte or two is now and then the fixed one.
        by_chance = 4 + 4 * len(groups) / 256**row_bytes if row_bytes <= 2 else 0
        if len(stored) != len(groups) or disagreeing(stored) <= by_chance:
            return
        counts[name] = disagreeing(stored)
    for name, count in counts.items():
        refuse(f"the repeated {name}", count)
    try:
        labels = _label_field(source)
    except MasconError:  # a field of that name which holds something else
        return
    if labels and len(labels[0]) == len(groups) and (count := disagreeing(labels[0])):
        refuse(labels[1], count)


def _one_group(source: Source, group: int) -> Part:
    return Part(source, source.traces, np.broadcast_to(np.uint8(group), source.count))


def _from_labels(sources: Sequence[Source], labels: Sequence[Labels]) -> Grouping:
    files = [Path(given) for given in labels if isinstance(given, str | os.PathLike)]
    origins = [str(file) for file in files] or ["the label array"] * len(labels)

    def read(given: Labels, owners: Sequence[Source]) -> Groups:
        if isinstance(given, str | os.PathLike):
            with reading(given):
                return join(read_label_file(Path(given)), owners)
        return join(LabelFile(Path(origins[0]), as_groups(given)), owners)

    if len(labels) == len(sources):
        groups = [read(given, [source]) for given, source in zip(labels, sources, strict=True)]
    elif len(labels) == 1:
        whole, ends = read(labels[0], sources), np.cumsum([source.count for source in sources])
        if len(whole) != ends[-1]:
            raise MasconError(f"{origins[0]} has {len(whole):,} labels for {ends[-1]:,} traces")
        groups, origins = np.split(whole, ends[:-1]), origins * len(sources)
    else:
        raise MasconError(f"give one label file, or one for each of the {len(sources)} inputs")
    inputs = list(map(_labelled, sources, groups, origins))
    for source, each, origin in zip(sources, groups, origins, strict=True):
        _require_agreement(source, each, origin)
    return Grouping(inputs, some(list(dict.fromkeys(origins))), files)


def _two_files(sources: Sequence[Source]) -> Grouping:
    """Two runs that each hold both groups would look alike, and pass."""
    for source in sources:
        for name, table in source.fields.items():
            try:
                share = groups_in(table, name).mean() if len(table) > 1 else 0
            except MasconError:
                continue
            if _LEAST_OF_A_GROUP < share < 1 - _LEAST_OF_A_GROUP:
                raise MasconError(
                    f"{source.name}: the field {name} may hold labels; give --group-by {name}, "
                    "or --labels if the first file is the fixed group"
                )

    def varying(source: Source) -> set[str]:
        inputs = filter(INPUT_FIELD.fullmatch, source.fields if source.count else ())
        return {name for name in inputs if np.ptp(_fingerprints(source.fields[name]))}

    first, second = map(varying, sources)
    doubts = [f"{some(sorted(first))} varies in both files, so is the first one fixed?"]
    both = TraceRun.of(*(_one_group(source, group) for group, source in enumerate(sources)))
    origin = "two files: the first fixed, the second random"
    return Grouping([both], origin, (), doubts if first and first == second else ())


def group_traces(
    sources: Sequence[Source], labels: Sequence[Labels] = (), field: str | None = None
) -> Grouping:
    if labels and field:
        raise MasconError("choose either --labels or --group-by")
    if labels:
        return _from_labels(sources, labels)
    inputs, origins, unlabelled = [], [], []
    for source in sources:
        if source.fixed_count is not None and not field:
            edges = (0, source.fixed_count, source.count)
            parts = (_one_group(source, g).section(edges[g], edges[g + 1]) for g in range(2))
            inputs.append(TraceRun.of(*parts))
            origins.append("the names fixed and random")
        elif found := (_by_field(source, field) if field else _own_groups(source)):
            inputs.append(_labelled(source, *found))
            if not field:
                _require_agreement(source, *found)
            origins.append(found[1])
        else:
            unlabelled.append(source)
    if len(sources) == len(unlabelled) == 2:
        return _two_files(sources)
    if unlabelled:
        raise MasconError(
            f"{unlabelled[0].name} does not say which traces are fixed; give --labels FILE, "
            "--group-by FIELD, or two files: the fixed traces, then the random ones"
        )
    files = [source.label_file for source in sources if source.label_file and not field]
    return Grouping(inputs, some(list(dict.fromkeys(origins))), files)
