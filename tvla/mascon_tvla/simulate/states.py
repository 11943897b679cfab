"""From a campaign's inputs to the memory image of the state that the permutation starts from."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from mascon.model import AEADS, Layout, permute
from mascon_tvla.stimulus import Bytes, Inputs, split_into_shares

Words64 = NDArray[np.uint64]


def _as_words(rows: Bytes, variant: str) -> Words64:
    order = "<u8" if AEADS[variant].order == "little" else ">u8"
    padded = np.pad(rows, ((0, 0), (0, 40 - rows.shape[1])))
    return padded.view(order).astype(np.uint64)


def starting_states(inputs: Inputs, vary: str, variant: str) -> Words64:
    """x0 to x4 of each trace: at initialisation, or for `data`, after the first block is added."""
    key, nonce = inputs.fields["key"], inputs.fields["nonce"]
    iv = np.tile(np.frombuffer(AEADS[variant].iv, np.uint8), (len(key), 1))
    initial = _as_words(np.hstack([iv, key, nonce]), variant)
    if vary != "data":
        return initial
    state = np.array(permute([int(word) for word in initial[0]], 12), np.uint64)
    state ^= _as_words(np.pad(key[:1], ((0, 0), (40 - key.shape[1], 0))), variant)[0]
    state[4] ^= np.uint64(1 << 63 if AEADS[variant].order == "little" else 1)
    return state ^ _as_words(inputs.fields["data"], variant)


@cache
def _byte_tables(layout: Layout, index: int) -> Words64:
    """Storing a share only moves its bits, so it can be looked up a byte at a time."""
    rows = [[layout.store(byte << at, index) for byte in range(256)] for at in range(0, 64, 8)]
    return np.array(rows, np.uint64)


def shared_images(
    states: Words64, layout: Layout, live: list[int], random: np.random.Generator
) -> NDArray[np.uint32]:
    """Fresh sharings, as 32-bit words in memory order. Masked states end with the guard."""
    words = np.pad(states, ((0, 0), (0, int(layout.shares > 1))))
    shares = split_into_shares(words, layout.shares, random, live).astype("<u8")
    octets = shares.view(np.uint8).reshape(*shares.shape, 8)
    stored = np.zeros_like(shares)
    for index in live:
        for at, table in enumerate(_byte_tables(layout, index)):
            stored[..., index] |= table[octets[..., index, at]]
    return stored.view("<u4").reshape(len(states), -1)
