"""A folder of trace files, read in the order of their numbers."""

import dataclasses
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from natsort import natsorted, ns

from mascon.errors import MasconError
from mascon_tvla.formats.npy import PREFIXED_TRACES, add_field
from mascon_tvla.formats.source import (
    GROUP_FIELD,
    TRACE_ARRAY,
    OtherChannelError,
    Reading,
    Source,
    is_metadata,
    joined,
    some,
)

_LABEL_SUFFIXES = (".npy", ".csv", ".tsv", ".txt")
_KEY_FILE = re.compile(r"[_\W\d](known)?key$", re.IGNORECASE)  # one for all traces
_NOT_TRACES = re.compile(
    r"[.~].*|readme.*|licen[cs]e.*|notes?|source"
    r"|t-(order-\d|bivariate|chi-squared|curves)|growth|accumulator",  # an earlier report
    re.IGNORECASE,
)


def in_number_order(paths: Iterable[Path]) -> list[Path]:
    """trace2 comes before trace10, and trace.csv before both."""
    return natsorted(
        sorted(paths), key=lambda path: re.sub(r"\.[A-Za-z]\w*$", "", str(path)), alg=ns.IGNORECASE
    )


def open_folder(
    folder: Path, how: Reading, open_one: Callable[[Path, Reading], Source], suffixes: Sequence[str]
) -> Source:
    """The most common of `suffixes` is the traces'; among equally common ones, the first."""
    entries = in_number_order(folder.iterdir())
    groups = {path.name.lower(): path for path in entries if path.is_dir()}
    if {"fixed", "random"} <= groups.keys():
        fixed, random = (open_one(groups[name], how) for name in ("fixed", "random"))
        source = joined(str(folder), f"folders of {fixed.format}", [fixed, random])
        source.fixed_count = fixed.count
        return source
    files = [path for path in entries if path.is_file() and not _NOT_TRACES.fullmatch(path.stem)]
    chosen, others = _trace_files(folder, files, suffixes, how.skip)
    how = dataclasses.replace(how, among_many=how.among_many or len(chosen) > 1)
    parts, misses = [], {}
    for path in chosen:
        try:
            parts.append(open_one(path, how))
        except OtherChannelError as error:
            misses[path] = error
    # Scopes that save each channel apart do so for every trace; anything else is a stray file.
    if misses and (not parts or len(misses) % len(parts)):
        raise next(iter(misses.values()))
    others += misses
    source = parts[0] if len(parts) == 1 else joined(str(folder), f"{parts[0].format} files", parts)
    for path in files:
        if GROUP_FIELD.fullmatch(path.stem) and path.suffix.lower() in _LABEL_SUFFIXES:
            source.label_file = source.label_file or path
        elif path.suffix.lower() == ".npy":
            add_field(source, path.stem, path)
    used = set(source.files)
    others = [path for path in others if path not in used and not _KEY_FILE.search(path.stem)]
    if others:
        source.notes.append(f"not read as traces: {some([path.name for path in others])}")
    return source


def _trace_files(
    folder: Path, files: list[Path], suffixes: Sequence[str], skip: Sequence[Path]
) -> tuple[list[Path], list[Path]]:
    """The files that hold the traces, and those that only might."""
    by_suffix: dict[str, list[Path]] = {suffix: [] for suffix in suffixes}
    for path in files:
        is_skipped = any(path.name == each.name and path.samefile(each) for each in skip)
        if path.suffix.lower() in by_suffix and not is_metadata(path.stem) and not is_skipped:
            by_suffix[path.suffix.lower()].append(path)
    chosen = by_suffix[".cwp"] or max(by_suffix.values(), key=len)
    if not chosen:
        raise MasconError(f"{folder} holds no trace file ({', '.join(suffixes)})")
    named = [path for path in chosen if TRACE_ARRAY.fullmatch(path.stem)]
    if len(named) == 1 and not any(re.search(r"[0-9]", path.stem) for path in chosen):
        chosen = named
    prefixes = tuple(found[1] for path in chosen if (found := PREFIXED_TRACES.fullmatch(path.stem)))
    if prefixes and chosen[0].suffix.lower() == ".npy":
        # NAME_textin.npy and the like are not traces, whether or not they can serve as fields.
        chosen = [
            p
            for p in chosen
            if PREFIXED_TRACES.fullmatch(p.stem) or not p.stem.startswith(prefixes)
        ]
    # Rohde & Schwarz puts the settings of NAME.Wfm.csv into NAME.csv, and likewise for .bin.
    chosen = [path for path in chosen if path.stem.lower().endswith(".wfm")] or chosen
    taken = set(chosen)
    return chosen, [path for paths in by_suffix.values() for path in paths if path not in taken]
