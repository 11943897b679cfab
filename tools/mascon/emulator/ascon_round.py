"""What the two round instructions of netlists/ibex compute."""

from collections.abc import Callable, Sequence

from mascon.isa.rv32_operations import Rv32Operation

# The first of the two registers of each word, for each share. Word 5 is the guard.
_FIRST = ((12, 14, 16, 28, 30, 10), (18, 20, 22, 24, 26, 6))
_DIFFUSION = ((19, 28), (61, 39), (1, 6), (10, 17), (7, 41))
_TOFFOLI = ((5, 4, 3), (4, 1, 0), (1, 3, 2), (3, 0, 4), (0, 2, 1))
_SHARE_ROTATION = 10
_ONES = (1 << 64) - 1


def _rotated(word: int, bits: int) -> int:
    return (word >> bits % 64 | word << -bits % 64) & _ONES


def _natural(even: int, odd: int) -> int:
    # Binary digits, read in base 4, are spread out over every other bit.
    return int(f"{even:b}", 4) | int(f"{odd:b}", 4) << 1


def _even_and_odd(word: int) -> tuple[int, int]:
    digits = f"{word:064b}"
    return int(digits[1::2], 2), int(digits[::2], 2)


def _round(shares: Sequence[list[int]], constant: int) -> None:
    """In place, on one share or two. The guard's shares must sum to zero."""
    shares[0][2] ^= constant
    for x in shares:
        x[0], x[2], x[4] = x[0] ^ x[4], x[2] ^ x[1], x[4] ^ x[3]
    for c, a, b in _TOFFOLI:
        factor = _ONES
        for x in shares:
            factor ^= x[b]
        for x in shares:
            x[c] ^= x[a] & factor
    for x in shares:
        x[2] ^= x[5]
        x[0], x[1], x[3] = x[0] ^ x[4], x[1] ^ x[0], x[3] ^ x[2]
        for word, (first, second) in enumerate(_DIFFUSION):
            x[word] ^= _rotated(x[word], first) ^ _rotated(x[word], second)
    shares[0][2] ^= _ONES
    shares[0][5] = 0


def round_results(operation: Rv32Operation, read: Callable[[int], int]) -> dict[int, int]:
    """The new value of each register that it writes. `read` gives a register by its number."""
    halves: dict[int, tuple[int, int]] = {}
    if operation.name == "ascon.round2":
        shares = [
            [_rotated(_natural(read(at), read(at + 1)), -_SHARE_ROTATION * s) for at in firsts]
            for s, firsts in enumerate(_FIRST)
        ]
        shares[0][5] ^= shares[1][5]
        _round(shares, operation.immediate)
        for s, firsts in enumerate(_FIRST):
            for at, word in zip(firsts, shares[s], strict=True):
                halves[at] = _even_and_odd(_rotated(word, _SHARE_ROTATION * s))
    else:
        state = [*(read(at) | read(at + 1) << 32 for at in _FIRST[0][:5]), 0]
        _round([state], operation.immediate)
        for at, word in zip(_FIRST[0][:5], state, strict=False):
            halves[at] = word & 0xFFFFFFFF, word >> 32
    return {at + half: pair[half] for at, pair in halves.items() for half in (0, 1)}
