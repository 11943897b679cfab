"""Giving each label to the trace that its row names, by file or by number."""

import re
from collections.abc import Sequence
from pathlib import PurePath

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.arrays import Groups, Integers, group_of
from mascon_tvla.formats.labels import Key, LabelFile, Role
from mascon_tvla.formats.source import FileRows, Source
from mascon_tvla.formats.text.sheet import to_number


def join(labels: LabelFile, sources: Sequence[Source]) -> Groups:
    """The groups in the order of the traces. Only rows that name no trace go by position."""
    extents = [extent for source in sources for extent in source.extents]
    sizes = np.array([extent.stop - extent.start for extent in extents])
    keys, files = labels.keys, None
    if len(extents) > 1:
        by_name = _files_by_name(extents)
        files = next((f for key in keys if (f := _files(labels, key, by_name)) is not None), None)
    if files is not None:
        return _by_file(labels, files, extents, sizes)
    if len(labels.groups) != sizes.sum():
        return labels.groups  # the caller says so
    named = [key for key in keys if key.role in (Role.FILE, Role.TRACE)]
    numbers, orders = _trace_numbers(sources, extents), []
    for key in [key for key in named if key.role is Role.TRACE] or named or keys:
        if (order := _by_number(labels, key, numbers)) is not None:
            orders.append((key, order))
    moving = [(key, order) for key, order in orders if (np.diff(order) < 0).any()]
    for key, order in moving:
        if key.role is Role.UNKNOWN or not np.array_equal(order, moving[0][1]):
            raise MasconError(
                f"{labels.path}: {key} may number the traces; name it `trace` if so, or delete it"
            )
    groups = labels.groups[moving[0][1]] if moving else labels.groups
    if len(extents) > 1 and (sizes == 1).all():
        _require_fitting_names(labels, groups, extents, None if orders else numbers)
    return groups


def _require_fitting_names(
    labels: LabelFile, groups: Groups, extents: Sequence[FileRows], numbers: Integers | None
) -> None:
    """Files that are named for their group do not sort in the order in which they were measured."""
    said = [_group_in(extent.name) for extent in extents]
    remedy = "give each label its file's name, in a column `file`"
    if set(said) == {0, 1}:
        if 0 < (unlike := np.count_nonzero(groups != said)) < len(said):
            raise MasconError(
                f"{labels.path} contradicts the words fixed and random in the names of "
                f"{unlike:,} trace file(s); {remedy}"
            )
        return
    if numbers is None or np.ptp(numbers) >= 2 * len(numbers):  # some code, and no count
        return
    if (back := np.diff(numbers) < 0).any():
        at = int(back.argmax())
        raise MasconError(
            f"{extents[at].name} sorts before {extents[at + 1].name}, so {labels.path} could "
            f"follow the files' names or their numbers; {remedy}"
        )


def _group_in(path: str) -> int | None:
    """The group that the file's name says, or else its folder's."""
    for name in reversed(_name(path, 2).split("/")):
        if len(found := {*map(group_of, re.findall("[a-z]+", name))} - {None}) == 1:
            return found.pop()
    return None


def _name(text: str, parts: int) -> str:
    """The last parts of a path, without the suffix: labels may name the scope's own files."""
    path = re.sub(r"\.[a-z]\w{0,3}$", "", text.lower())
    return "/".join(re.split(r"[/\\]", path)[-parts:])


def _files_by_name(extents: Sequence[FileRows]) -> dict[str, int]:
    """-1 for a name that several files share."""
    found: dict[str, int] = {}
    for index, extent in enumerate(extents):
        for name in {_name(extent.name, 1), _name(extent.name, 2)}:
            found[name] = -1 if name in found else index
    return found


def _files(labels: LabelFile, key: Key, by_name: dict[str, int]) -> Integers | None:
    """The file of each row, if this column names files."""
    if key.role is not Role.FILE and key.cells[0].isdigit():
        return None
    files = np.array([by_name.get(_name(c, 2), by_name.get(_name(c, 1), -1)) for c in key.cells])
    if files.min() >= 0:
        return files
    if key.role is Role.FILE and all(map(str.isdigit, key.cells)):
        return None
    if key.role is Role.FILE or files.max() >= 0:
        name = key.cells[int(files.argmin())]
        raise MasconError(f"{labels.path}: {name[:80]!r} does not name one of the trace files")
    return None


def _by_file(
    labels: LabelFile, files: Integers, extents: Sequence[FileRows], sizes: Integers
) -> Groups:
    """A file has a row for each of its traces, or one for them all."""
    rows = np.bincount(files, minlength=len(extents))
    if (wrong := (rows != sizes) & (rows != 1)).any():
        at = int(wrong.argmax())
        raise MasconError(
            f"{labels.path} has {rows[at]} label(s) for {extents[at].name}, "
            f"which has {sizes[at]} trace(s)"
        )
    indexes = (key for key in labels.keys if key.role in (Role.TRACE, Role.INDEX))
    within = [found for key in indexes if (found := _numbers(key.cells)) is not None]
    order = np.lexsort([*within[:1], files])
    return np.repeat(labels.groups[order], np.where(rows == sizes, 1, sizes)[files[order]])


def _numbers(names: Sequence[str]) -> Integers | None:
    """Whole numbers as they are; of other names, the last run of digits that tells all apart."""
    values = np.array([to_number(name) for name in names])
    if (np.abs(values) < 2**53).all():
        return values.astype(np.int64) if (values == values.round()).all() else None
    runs = [re.findall(r"\d{1,18}", _name(name, 1)) for name in names]
    if len({len(each) for each in runs}) == 1:
        for column in reversed(list(zip(*runs, strict=True))):
            if len(set(numbers := [*map(int, column)])) == len(names):
                return np.array(numbers)
    return None


def _trace_numbers(sources: Sequence[Source], extents: Sequence[FileRows]) -> Integers | None:
    """The numbers that the traces themselves carry, in a column or in their files' names."""
    if len(extents) > 1 and all(extent.stop - extent.start == 1 for extent in extents):
        return _numbers([PurePath(extent.name).name for extent in extents])
    if len(extents) == 1 and sources[0].numbers is not None:
        return np.nan_to_num(sources[0].numbers.read()[:, 0], nan=-1).astype(np.int64)
    return None


def _by_number(labels: LabelFile, key: Key, own: Integers | None) -> Integers | None:
    """The row of each trace's label. None if a column of unknown meaning is no numbering."""
    listed, problem = _numbers(key.cells), None
    if listed is None:
        problem = "does not name or number the traces"
    else:
        order = np.argsort(listed, kind="stable")
        steps = np.diff(listed[order])
        if not steps.all():
            problem = f"lists trace {listed[order][steps.argmin()]} twice"
        elif own is not None and np.array_equal(np.sort(own), listed[order]):
            return np.asarray(order[np.argsort(np.argsort(own))])
        elif (steps > 1).any():
            problem = f"has no trace {listed[order][(steps > 1).argmax()] + 1}"
        elif key.role is Role.UNKNOWN or own is None:
            return order
        elif (np.diff(own) != 1).any() and np.isin(own, listed).any():
            problem = f"has no trace {own[np.isin(own, listed).argmin()]}"
        else:
            return order
    if key.role is Role.UNKNOWN:
        return None
    raise MasconError(f"{labels.path}: {key} {problem}; to go by position, delete that column")
