from typing import Any

import numpy as np
from numpy.typing import NDArray

_Floats = NDArray[np.float64]
_Integers = NDArray[np.int64]

HISTOGRAM_BINS: int

def instruction_sets() -> list[str]: ...

class Runner:
    def __init__(self, instruction_set: str, threads: int, /) -> None: ...
    def add_powers(
        self,
        traces: NDArray[Any],
        rows: _Integers,
        pivot: _Floats,
        sums: _Floats,
        keys: NDArray[np.uint64],
        prints: NDArray[np.uint64],
        extremes: NDArray[Any],
    ) -> None: ...
    def add_kinds(
        self,
        traces: NDArray[Any],
        rows: _Integers,
        edges: _Integers,
        weights: _Floats,
        pivot0: _Floats,
        sums0: _Floats,
        pivot1: _Floats,
        sums1: _Floats,
        contrasts: _Floats,
        keys: NDArray[np.uint64],
        prints: NDArray[np.uint64],
        extremes: NDArray[Any],
    ) -> None: ...
    def add_pairs(
        self, traces: NDArray[Any], rows: _Integers, pivot: _Floats, pairs: _Floats
    ) -> None: ...
    def add_histogram(
        self, traces: NDArray[Any], rows: _Integers, scale: _Floats, bins: _Integers
    ) -> None: ...

def pool_groups(
    count0: float,
    pivot0: _Floats,
    sums0: _Floats,
    count1: float,
    pivot1: _Floats,
    sums1: _Floats,
    mean: _Floats,
    spread: _Floats,
    within: _Floats,
) -> None: ...
def move_pairs(count: float, powers: _Floats, pairs: _Floats, step: _Floats) -> None: ...
def pair_t(
    count0: float,
    powers0: _Floats,
    pairs0: _Floats,
    count1: float,
    powers1: _Floats,
    pairs1: _Floats,
    t: _Floats,
) -> float: ...
def first_order_t(
    count0: float,
    pivot0: _Floats,
    sums0: _Floats,
    count1: float,
    pivot1: _Floats,
    sums1: _Floats,
    t: _Floats,
) -> float: ...
def welch_t(
    count0: float, moments0: _Floats, count1: float, moments1: _Floats, t: _Floats
) -> float: ...
