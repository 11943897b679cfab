"""The Ascon permutation on five 64-bit words."""

from collections.abc import Sequence

WORD = (1 << 64) - 1
_ROTATIONS = ((19, 28), (61, 39), (1, 6), (10, 17), (7, 41))


def rotate_right(word: int, bits: int) -> int:
    bits %= 64
    return (word >> bits | word << (64 - bits)) & WORD


def substitute(state: Sequence[int], index: int) -> list[int]:
    """The constant of round `index` (0 to 11), then the S-box layer."""
    x0, x1, x2, x3, x4 = state
    x2 = x2 ^ (0xF0 - 15 * index)
    x0, x2, x4 = x0 ^ x4, x2 ^ x1, x4 ^ x3
    x0, x1, x2, x3, x4 = (
        x0 ^ (~x1 & x2),
        x1 ^ (~x2 & x3),
        x2 ^ (~x3 & x4),
        x3 ^ (~x4 & x0),
        x4 ^ (~x0 & x1),
    )
    return [x0 ^ x4, x1 ^ x0, x2 ^ WORD, x3 ^ x2, x4]


def diffuse(state: Sequence[int]) -> list[int]:
    """The linear layer."""
    return [
        (x ^ x >> a ^ x << (64 - a) ^ x >> b ^ x << (64 - b)) & WORD
        for x, (a, b) in zip(state, _ROTATIONS, strict=True)
    ]


def permute(state: Sequence[int], rounds: int = 12) -> list[int]:
    """Apply the last `rounds` of Ascon's twelve rounds to a state of five 64-bit words."""
    for index in range(12 - rounds, 12):
        state = diffuse(substitute(state, index))
    return list(state)
