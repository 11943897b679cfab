"""The memory image of the state that the permutation starts from."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from mascon.model import Layout
from mascon_tvla.stimulus import Words64, split_into_shares


@cache
def _byte_tables(layout: Layout, index: int) -> Words64:
    """Storing a share only moves its bits, so it can be looked up a byte at a time."""
    rows = [[layout.store(byte << at, index) for byte in range(256)] for at in range(0, 64, 8)]
    return np.array(rows, np.uint64)


def shared_images(
    states: Words64, layout: Layout, live: list[int], random: np.random.Generator
) -> NDArray[np.uint32]:
    """Fresh sharings, as 32-bit words in memory order. Masked states end with the guard."""
    guard_words = 1 if layout.shares > 1 else 0
    words = np.pad(states, ((0, 0), (0, guard_words)))
    shares = split_into_shares(words, layout.shares, random, live).astype("<u8")
    octets = shares.view(np.uint8).reshape(*shares.shape, 8)
    stored = np.zeros_like(shares)
    for index in live:
        for at, table in enumerate(_byte_tables(layout, index)):
            stored[..., index] |= table[octets[..., index, at]]
    return stored.view("<u4").reshape(len(states), -1)
