"""Opening all the inputs of one test, so that they agree with each other and with their labels."""

import dataclasses
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.arrays import as_groups
from mascon_tvla.formats.catalogue import open_path
from mascon_tvla.formats.folder import in_number_order
from mascon_tvla.formats.labels import read_label_file
from mascon_tvla.formats.named import from_matrix
from mascon_tvla.formats.own import SavedSums, open_sums
from mascon_tvla.formats.source import (
    LAYOUTS,
    MOST_CHANNELS,
    Reading,
    Source,
    UnequalLengthsError,
    joined,
    require_comparable,
    require_equal_lengths,
)
from mascon_tvla.formats.tables import Chain, InMemory

Opened = list[Source | SavedSums]


def open_traces(
    path: str | os.PathLike[str],
    *,
    dataset: str | None = None,
    layout: str | None = None,
) -> Source:
    """Open a trace file or folder without loading it.

    Args:
        path: The file or folder.
        dataset: The array, column or channel that holds the traces.
        layout: Whether a table's `rows` or its `columns` are the traces. A table that does not say
            is opened by rows, with a `doubt` that `analyse` accepts only if the labels settle it.

    Returns:
        A source: `traces.read(0, 10)` gives the first ten traces, and `fields` their metadata.
    """
    return open_path(Path(path), Reading(dataset, layout))


def open_inputs(
    inputs: Sequence[Any],
    labels: Sequence[Any] = (),
    *,
    dataset: str | None = None,
    layout: str | None = None,
) -> Opened:
    """Open paths, arrays and sources. A table that does not say which way it lies is tried both
    ways, and read only if just one fits the labels or the other inputs."""
    paths = [Path(given) for given in inputs if _is_path(given)]
    if not inputs or len({path.resolve() for path in paths}) < len(paths):
        raise MasconError("name each input once" if inputs else "name the traces to test")
    skip = tuple(Path(given) for given in labels if _is_path(given) and os.path.exists(given))
    how = Reading(dataset, layout, skip, among_many=len(paths) > 2)
    if len(labels) == 1:
        _require_one_order(paths, labels[0])
    readings, errors = [], []
    for assume in LAYOUTS:
        try:
            opened = _open_all(inputs, dataclasses.replace(how, assume=assume), len(labels) == 1)
        except UnequalLengthsError as error:
            errors.append(error)
            continue
        if not _doubts(opened):
            return opened
        readings.append(opened)
        if not paths:  # sources that are open already lie one way only
            break
    if not readings:
        raise errors[0]
    return _settle(readings, labels, is_forced=bool(errors))


def _is_path(value: object) -> bool:
    return isinstance(value, str | os.PathLike)


def _require_one_order(paths: list[Path], labels: Any) -> None:
    """A shell puts part10 before part2, and one list of labels could follow either order."""
    names = [str(path) for path in paths]
    is_series = len({re.sub(r"\d+", "0", name) for name in names}) == 1
    by_locale = sorted(names, key=lambda name: re.sub(r"[\W_]", "", name))
    if not is_series or names not in (sorted(names), by_locale):
        return
    pairs = [(a, b) for a, b in zip(paths, in_number_order(paths), strict=True) if a != b]
    if pairs and not (_is_path(labels) and read_label_file(Path(labels)).names_files):
        raise MasconError(
            "{} is named before {}, so the labels could be in either order; "
            "give their folder to go by number, or a label file for each".format(*pairs[0])
        )


def _open_one(given: Any, number: int, how: Reading) -> Source | SavedSums:
    if _is_path(given):
        return open_sums(Path(given)) or open_path(Path(given), how)
    if isinstance(given, Source):
        return given
    try:
        table = InMemory(np.atleast_2d(np.asarray(given)))
    except ValueError:
        raise MasconError(f"array {number}: the traces differ in length") from None
    return from_matrix(f"array {number}", "array", table, [], Reading(layout=how.layout))


def _open_all(inputs: Sequence[Any], how: Reading, share_labels: bool) -> Opened:
    opened = [_open_one(given, number, how) for number, given in enumerate(inputs, 1)]
    require_equal_lengths([(each.name, each.samples) for each in opened])
    sources = [each for each in opened if isinstance(each, Source)]
    if len(sources) < max(2, len(opened)):
        return opened
    if share_labels and all(source.count == 1 for source in sources):
        return [
            joined(f"{sources[0].name} and {len(sources) - 1:,} more", sources[0].format, sources)
        ]
    require_comparable(sources)
    is_one_kind = len({source.format for source in sources}) == 1 or all(s.unit for s in sources)
    if is_one_kind and len({source.traces.calibration for source in sources}) > 1:
        return [dataclasses.replace(s, traces=Chain([s.traces], convert=True)) for s in sources]
    return opened


def _doubts(opened: Opened) -> list[str]:
    return [each.doubt for each in opened if isinstance(each, Source) and each.doubt]


def _label_count(labels: Any) -> int:
    return len(read_label_file(Path(labels)).groups if _is_path(labels) else as_groups(labels))


def _settle(readings: list[Opened], labels: Sequence[Any], is_forced: bool) -> Opened:
    def counts(opened: Opened) -> list[int]:
        found = [s.count for s in opened if isinstance(s, Source) and (labels or s.label_file)]
        return [sum(found)] if len(labels) == 1 else found

    def is_ample(source: Source) -> bool:
        sizes = (extent.stop - extent.start for extent in source.extents)
        return min(source.samples, max(sizes)) > MOST_CHANNELS

    own = [s.label_file for s in readings[0] if isinstance(s, Source) and s.label_file]
    if wanted := [_label_count(each) for each in labels or own]:
        fitting = [opened for opened in readings if counts(opened) == wanted]
        reason = "as the number of labels says"
    else:
        fitting = readings if is_forced else []
        reason = "since only so are the traces of one length"
        if not all(is_ample(s) for s in readings[0] if isinstance(s, Source)):
            fitting = []
    if len(fitting) != 1:
        misfit = f" ({sum(wanted):,} labels fit neither way)" if wanted and not fitting else ""
        raise MasconError(_doubts(readings[0])[0] + misfit)
    for source in fitting[0]:
        if isinstance(source, Source) and source.doubt:
            source.reading.append(f"that way round, {reason}")
            source.doubt = ""
    return fitting[0]
