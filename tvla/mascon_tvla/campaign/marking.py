"""Finding the sample at which the traces show a stored public value, so that it can be tracked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.arrays import Array, Floats, hamming_weights
from mascon_tvla.campaign.parts import LEFT_OUT, Part, TraceRun
from mascon_tvla.formats.source import some
from mascon_tvla.repair.repairer import Repairer
from mascon_tvla.stimulus import MARKERS, Bytes
from mascon_tvla.sums.markers import Marker

_FEWEST_TRACES = 1000
_CLEAR = 12  # a score that settles the search
_MOST_BYTES = 64


def with_markers(
    inputs: Sequence[TraceRun], fields: Sequence[str], repairer: Repairer
) -> list[TraceRun]:
    """Track these `fields`, and the markers of mascon's own campaigns wherever they are stored."""
    parts = [part for whole in inputs for part in whole.parts]
    own = [name for name in MARKERS if any(name in part.source.fields for part in parts)]
    for name in fields:
        for source in (part.source for part in parts if name not in part.source.fields):
            raise MasconError(
                f"--control {name} is no file, and no field of {source.name}; "
                f"its fields: {some(list(source.fields)) or 'none'}"
            )
    marked = {id(part): dict(part.markers) for part in parts}
    for name in dict.fromkeys([*own, *fields]):
        holders = [part for part in parts if name in part.source.fields and part.size]
        values = [_bytes_of(part, name) for part in holders]
        if len({each.shape[1] for each in values}) > 1:
            raise MasconError(f"the inputs differ in the length of their field {name}")
        if holders:
            marker, chosen = _search(name, holders, values, repairer)
            for part, each in zip(holders, values, strict=True):
                marked[id(part)][marker] = hamming_weights(each[:, chosen])
    return [
        replace(whole, parts=[replace(part, markers=marked[id(part)]) for part in whole.parts])
        for whole in inputs
    ]


def _bytes_of(part: Part, name: str) -> Bytes:
    table = part.source.fields[name]
    if len(table) == part.source.count and table.dtype.kind in "biuf":
        values = part.field(name).read().reshape(part.size, -1)
        if ((values >= 0) & (values < 256) & (values == np.round(values))).all():
            return values.astype(np.uint8)[:, :_MOST_BYTES]
        if table.dtype.kind != "f":
            words = np.ascontiguousarray(values, table.dtype.newbyteorder("<"))
            return words.view(np.uint8)[:, :_MOST_BYTES]
    raise MasconError(f"{part.name}: the field {name} does not hold bytes for each trace")


def _candidates(name: str, size: int) -> dict[str, slice]:
    """The parts of a field whose Hamming weight a device may show: each byte, and each word."""
    if name in MARKERS or size == 1:
        return {name: slice(size)}
    found = {f"byte {at} of {name}": slice(at, at + 1) for at in range(size)}
    words = range(0, size - 3, 4)
    return found | {f"bytes {at} to {at + 3} of {name}": slice(at, at + 4) for at in words}


def _search(
    name: str, parts: Sequence[Part], values: Sequence[Bytes], repairer: Repairer
) -> tuple[Marker, slice]:
    """The candidate and the sample that correlate best, in as many traces as it takes to tell."""
    candidates, samples = _candidates(name, values[0].shape[1]), parts[0].source.samples
    products, count = np.zeros((len(candidates), samples)), 0
    value_squares, sample_squares = np.zeros(len(candidates)), np.zeros(samples)
    scores = products
    for traces, octets in _batches(parts, values, repairer):
        weights = np.array(
            [hamming_weights(octets[:, each]) for each in candidates.values()], float
        )
        weights -= weights.mean(axis=1, keepdims=True)
        centred = _centred(traces)
        products += weights @ centred
        value_squares += np.einsum("ij,ij->i", weights, weights)
        sample_squares += np.einsum("ij,ij->j", centred, centred)
        count += len(traces)
        scale = np.sqrt(np.outer(value_squares, sample_squares) / count)
        scores = np.divide(np.abs(products), scale, out=np.zeros_like(scale), where=scale > 0)
        if count >= _FEWEST_TRACES and scores.max() > _CLEAR:
            break
    best, sample = np.unravel_index(scores.argmax(), scores.shape)
    title, chosen = list(candidates.items())[best]
    return Marker(title, (int(sample),), scores.size), chosen


def _centred(traces: Array) -> Floats:
    """A sample outside the window may be invalid. It then counts as constant."""
    with np.errstate(invalid="ignore", over="ignore"):
        centred = traces - traces[0].astype(float)
        centred -= centred.mean(axis=0)
    centred[:, ~np.isfinite(centred).all(axis=0)] = 0
    return np.asarray(centred)


def _batches(
    parts: Sequence[Part], values: Sequence[Bytes], repairer: Repairer
) -> Iterator[tuple[Array, Bytes]]:
    for part, octets in zip(parts, values, strict=True):
        step = min(part.traces.batch_rows, _FEWEST_TRACES)
        edges = [*range(0, part.size, step), part.size]
        for start, batch in zip(edges, part.traces.batches(edges), strict=False):
            rows = np.flatnonzero(part.groups[start : start + len(batch)] != LEFT_OUT)
            repaired = repairer.apply(batch[rows])
            if len(repaired.traces):
                yield repaired.traces, octets[start + rows[repaired.kept]]
