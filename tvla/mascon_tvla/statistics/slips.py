"""The search for a leak that shows only under the labels of other traces.

Each trigger that a scope misses moves all later traces one more label ahead. So the traces are cut
into blocks, each block is scored against the labels at every lag, and Viterbi's algorithm finds the
best path through the lags.

A path's evidence is the log-likelihood ratio for a leak along it, plus the log of the path's prior
probability. If the labels tell nothing, any evidence passes E with a chance under exp(-E).
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from mascon_tvla.arrays import Array, Floats, Groups

LONGEST_LAG = 16
FEWEST_TRACES = 200
_BLOCKS, _SHORTEST_BLOCK = 24, 16
_SUPPOSED_T = 11  # of the leak, had the labels been right
_CANDIDATES = 32  # samples whose paths are followed
_STAY, _MISS_ONE, _JUMP = 0.75, 0.15, 0.1  # the chances for the lag, from block to block


class Slip(NamedTuple):
    """The `evidence` that `sample` leaks if, by some trace, the labels are `lag` ahead."""

    evidence: float = 0.0
    sample: int = 0
    lag: int = 0


def find_slip(traces: Array, labels: Groups) -> Slip:
    """`labels` may go on past the last of the `traces`."""
    highest, lowest = np.zeros((2, traces.shape[1]), np.float32)
    for scores in _block_scores(traces, labels):
        highest += scores.max(axis=0)
        lowest += scores.min(axis=0)
    rising, falling = np.argsort(-highest)[:_CANDIDATES], np.argsort(lowest)[:_CANDIDATES]
    samples = np.concatenate([rising, falling])
    # Scoring these few again is faster than keeping the scores of all.
    followed = np.stack([*_block_scores(traces[:, samples], labels)])
    followed[:, :, len(rising) :] *= -1
    evidence = _best_paths(followed) - math.log(2 * traces.shape[1])
    lag, candidate = np.unravel_index(evidence.argmax(), evidence.shape)
    return Slip(float(evidence.max()), int(samples[candidate]), int(lag) - LONGEST_LAG)


def _block_scores(traces: Array, labels: Groups) -> Iterator[Array]:
    """For each block, by lag and sample: r·√n, a unit normal if the labels tell nothing."""
    blocks = min(_BLOCKS, len(traces) // _SHORTEST_BLOCK)
    size = len(traces) // blocks
    padded = np.pad(labels[: len(traces) + LONGEST_LAG].astype(np.float32), LONGEST_LAG, "mean")
    lagged = sliding_window_view(padded, 2 * LONGEST_LAG + 1)[: blocks * size]
    lagged = lagged.reshape(blocks, size, -1)
    lagged = lagged - lagged.mean(axis=1, keepdims=True)
    lagged /= np.maximum(np.linalg.norm(lagged, axis=1, keepdims=True), 1e-3)
    precision = np.result_type(traces.dtype, np.float32)
    for block in range(blocks):
        values = traces[block * size : (block + 1) * size].astype(precision)
        values -= values[0].copy()  # so that a constant becomes exactly zero
        values -= values.mean(axis=0)
        spread = np.sqrt(np.einsum("ij,ij->j", values, values) / (size - 1))
        values /= np.where(spread > 0, spread, np.inf)
        yield lagged[block].T @ values


def _best_paths(scores: Array) -> Floats:
    """By last lag and by sample, the evidence of the best path. It may end in any block."""
    blocks, lags, _ = scores.shape
    step = _SUPPOSED_T / math.sqrt(blocks)
    paths = np.full(scores.shape[1:], -math.log(lags))
    best = np.full_like(paths, -np.inf)
    for block in scores:
        paths += step * block - step**2 / 2
        np.maximum(best, paths, out=best)
        following = np.maximum(paths + math.log(_STAY), paths.max(axis=0) + math.log(_JUMP / lags))
        following[1:] = np.maximum(following[1:], paths[:-1] + math.log(_MISS_ONE))
        paths = following
    return np.asarray(best - math.log(blocks))
