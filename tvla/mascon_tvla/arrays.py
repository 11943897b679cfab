"""Array types, and the checks that every batch of traces and labels passes."""

import functools
import re
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mascon.errors import MasconError

Array = NDArray[Any]
Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Groups = NDArray[np.uint8]
Span = tuple[int, int]

# Its eighth power still fits a float64, and the 9.9e37 that scopes write for overload is above it.
LARGEST_SAMPLE = 1e30
_BLOCK = 1 << 15
_GROUP_WORDS = {
    **dict.fromkeys(("fixed", "fix", "false"), 0),
    **dict.fromkeys(("random", "rand", "rnd", "true"), 1),
}


class InvalidSampleError(MasconError):
    """A sample is NaN, infinite or absurdly large."""

    def __init__(self, trace: int, sample: int, value: float) -> None:
        super().__init__(trace, sample, value)
        self.trace, self.sample, self.value = trace, sample, value

    def __str__(self) -> str:
        value = "NaN" if np.isnan(self.value) else f"{self.value:g}"
        return (
            f"trace {self.trace} has {value} at sample {self.sample}; "
            "leave such traces out with --drop-invalid, or the sample with --window"
        )


def check_span(span: Span | None, size: int, what: str, unit: str = "samples") -> Span:
    begin, end = (0, size) if span is None else span
    if not 0 <= begin < end <= size:
        raise MasconError(f"{what} {begin}:{end} is not inside the {size} {unit} (0:{size})")
    return int(begin), int(end)


def hamming_weights(octets: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """The bits that are set in each row."""
    return np.asarray(np.unpackbits(octets, axis=1).sum(axis=1, dtype=np.uint16))


def overlap(first: Span, second: Span) -> Span:
    return max(first[0], second[0]), min(first[1], second[1])


def check_sample_type(dtype: np.dtype[Any], name: str) -> None:
    if dtype.kind not in "biuf":
        raise MasconError(f"{name}: samples must be integers or real numbers, not {dtype}")


def is_kernel_type(dtype: np.dtype[Any]) -> bool:
    return dtype.isnative and dtype.name in _KERNEL_TYPES


def as_samples(traces: Array) -> Array:
    """`traces` in a type and layout that the kernel reads, copied only where it must be."""
    check_sample_type(traces.dtype, "traces")
    native = traces.dtype.newbyteorder("=")
    if native.name not in _KERNEL_TYPES:
        native = np.dtype(np.float64)
    size = native.itemsize
    usable = traces.flags.aligned and traces.strides[1] == size and traces.strides[0] % size == 0
    return traces if usable and traces.dtype == native else np.array(traces, native, order="C")


_KERNEL_TYPES = {"int8", "uint8", "int16", "uint16", "int32", "uint32", "float32", "float64"}


def valid_samples(traces: Array) -> NDArray[np.bool_]:
    return np.asarray(np.abs(traces) <= min(LARGEST_SAMPLE, float(np.finfo(traces.dtype).max)))


def check_finite(traces: Array, first_trace: int = 0, first_sample: int = 0) -> None:
    if traces.dtype.kind != "f" or not traces.size:
        return
    if not (float(traces.min()) >= -LARGEST_SAMPLE and float(traces.max()) <= LARGEST_SAMPLE):
        trace, sample = np.unravel_index(valid_samples(traces).argmin(), traces.shape)
        value = float(traces[trace, sample])
        raise InvalidSampleError(first_trace + int(trace), first_sample + int(sample), value)


@functools.lru_cache(maxsize=256)
def group_of(label: str) -> int | None:
    """0 or 1 for any spelling of a group, else None."""
    word = label.strip().lower()
    if number := re.fullmatch(r"\+?0*([01])(\.0*|,0+)?(e[+-]?0+)?", word):
        return int(number[1])
    return _GROUP_WORDS.get(word)


def as_groups(labels: ArrayLike, name: str = "labels", first: int = 0) -> Groups:
    values = np.atleast_1d(np.asarray(labels))
    if values.size != max(values.shape) and values.size:
        raise MasconError(f"{name}: expected one label a trace, not an array of {values.shape}")
    values = values.reshape(-1)
    if values.dtype.kind in "SU":
        words, places = np.unique(values, return_inverse=True)
        texts = (word.decode("latin-1") if isinstance(word, bytes) else word for word in words)
        found = np.array([group_of(text) for text in texts], float)[places]
        fixed, random = found == 0, found == 1
    elif values.dtype.kind in "biuf":
        fixed, random = values == 0, values == 1
    else:
        raise MasconError(f"{name}: labels must be numbers, not {values.dtype}")
    if not (known := fixed | random).all():
        index = int(known.argmin())
        label = values[index]
        label = label.decode(errors="replace") if isinstance(label, bytes) else label
        raise MasconError(
            f"{name}: label {first + index} is {label}, "
            "but there must be two groups: 0 (fixed) and 1 (random)"
        )
    return np.asarray(random, np.uint8)


def as_batch(traces: ArrayLike, groups: ArrayLike, samples: int) -> tuple[Array, Groups]:
    """A matrix of traces and their groups; one trace may come as a vector."""
    matrix, labels = np.atleast_2d(np.asarray(traces)), as_groups(groups)
    if matrix.ndim != 2 or matrix.shape[1] != samples:
        raise MasconError(f"expected traces of {samples} samples, not an array of {matrix.shape}")
    if len(labels) != len(matrix):
        raise MasconError(f"there are {len(labels)} labels for {len(matrix)} traces")
    return matrix, labels


def blocks(width: int) -> Iterator[slice]:
    """In a very long trace, fresh memory for intermediate values costs more than computing them.
    So such work goes a block of samples at a time."""
    return (slice(start, min(start + _BLOCK, width)) for start in range(0, width, _BLOCK))


def largest(measure: Callable[[slice], Array], width: int, count: int) -> Integers:
    """The `count` samples, in no order, at which `measure` of their block is largest."""
    samples, values = np.zeros(0, np.int64), np.zeros(0)
    for block in blocks(width):
        measured = measure(block)
        better = (
            np.flatnonzero(measured > values.min()) if len(values) else np.arange(len(measured))
        )
        samples = np.concatenate([samples, block.start + better])
        values = np.concatenate([values, measured[better]])
        if len(values) > count:
            best = np.argpartition(values, -count)[-count:]
            samples, values = samples[best], values[best]
    return samples


def new_sums(*shape: int) -> Floats:
    """Zeros that will be added to. Those of `np.zeros` would come in small pages, each of which
    faults twice: when it is read, and when it is written."""
    return np.full(shape, 0.0)
