"""Inspector's `.trs`. Its makers' package reads the header; the records are read in bulk."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from mascon.errors import MasconError, import_extra
from mascon_tvla.arrays import Array
from mascon_tvla.formats.source import Format, Reading, Source, rate_from
from mascon_tvla.formats.tables import Place, Stored, Table, reading

_SET_INDEX = "TVLA:SET_INDEX"
_PARAMETER_TYPES = {"SHORT": "<i2", "INT": "<i4", "LONG": "<i8", "FLOAT": "<f4", "DOUBLE": "<f8"}


def _open(path: Path, _how: Reading) -> Source:
    trsfile = import_extra("trsfile", "formats")
    options = {"engine": "TrsEngine", "ignore_unknown_tags": True}
    with reading(path), trsfile.open(str(path), "r", **options) as traces:
        offset = traces.engine.traceblock_offset
        header = {getattr(tag, "name", tag): value for tag, value in traces.get_headers().items()}
    count, samples = header["NUMBER_TRACES"], header["NUMBER_SAMPLES"]
    title, data = header.get("TITLE_SPACE", 0), header.get("LENGTH_DATA", 0)
    if min(count, samples - 1, title, data) < 0:
        raise MasconError(f"{path} is damaged: its header has {count} traces of {samples} samples")
    dtype = np.dtype(header["SAMPLE_CODING"].format).newbyteorder("<")
    record = title + data + samples * dtype.itemsize

    def column(within: int, length: int, kind: np.dtype[np.generic]) -> Stored:
        return Stored(Place(path), offset, (count, length), kind, record=record, within=within)

    table = column(title + data, samples, dtype)
    table.calibration = (float(header.get("SCALE_Y", 1.0)), 0.0)
    source = Source(str(path), "Inspector", table, [path])
    for name, parameter in header.get("TRACE_PARAMETER_DEFINITIONS", {}).items():
        kind = np.dtype(_PARAMETER_TYPES.get(parameter.param_type.name, "u1"))
        if parameter.length and parameter.offset + parameter.length * kind.itemsize <= data:
            source.fields[name] = column(title + parameter.offset, parameter.length, kind)
    if data and not source.fields:
        source.fields["data"] = column(title, data, np.dtype("u1"))
    if _SET_INDEX in source.fields:
        _name_the_sets(source, header.get("TRACE_SET_PARAMETERS", {}))
    if 0 < (interval := float(header.get("SCALE_X", 1))) < 1:
        source.sample_rate = rate_from(interval)
    return source


def _name_the_sets(source: Source, parameters: Mapping[str, Any]) -> None:
    """Inspector numbers its TVLA sets in any order, and names them in the header."""
    names = [str(getattr(parameters.get(f"TVLA:SET{n}"), "value", "unnamed")) for n in range(2)]
    source.reading.append("TVLA set 0 is {} and set 1 {}".format(*names))
    if _randomness(names[0]) > _randomness(names[1]):
        source.fields[_SET_INDEX] = _Swapped(source.fields[_SET_INDEX])


def _randomness(name: str) -> int:
    """1 for a name that says random, -1 for one that says fixed, and 0 for both or neither."""
    says_random, says_fixed = "rand" in name.lower(), "fix" in name.lower()
    if says_random == says_fixed:
        return 0
    return 1 if says_random else -1


class _Swapped(Table):
    """0 for 1 and 1 for 0."""

    def __init__(self, sets: Table) -> None:
        self._sets, self.shape, self.dtype = sets, sets.shape, sets.dtype

    def pieces(self, edges: Sequence[int]) -> Iterator[Array]:
        return (np.where(piece >> 1, piece, piece ^ 1) for piece in self._sets.pieces(edges))


FORMAT = Format((".trs",), _open)
