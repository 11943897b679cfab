"""Whether a wrong output gives a secret away, found by repeating its fault under other secrets.

A sound output looks random as soon as one bit of the key changes. So does one that a fault has
tied to the masks. A bit that stays the same under all such *near* keys and fresh masks does not
go through the cipher. If it also changes under *far* secrets, which differ everywhere, it is a
simple function of them: a bit of the key or the plaintext in any order, plus anything public.
That is tested for the output, and for its difference from the right one.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import islice, product
from random import Random
from typing import NamedTuple

from mascon.faults.stage import UNWRITTEN, BufferRole, Secrets, xor_bytes

_NEAR_RUNS = 32
_FAR_RUNS = 32
_FIRST_FAR_RUNS = 3
# By chance, a bit stays the same through all the near runs with a probability of 2^-32.
_EXPOSED_BITS = 4
_KNOWN_KEY_BITS = 8
_SECRET_BYTES = 40
# The near keys differ only in these bits, which spread over both halves of a key.
_FLIPPED_BITS = (5, 106, 46, 75, 18, 123)
_NEAR_IN_ONE_HALF = ((1, 4, 16, 21), (2, 8, 10, 32))
# The halves of a word, natural and interleaved. A half that changes in more bits is random.
_HALVES = (0xFFFF_FFFF, 0xFFFF_FFFF << 32, 0x5555_5555_5555_5555, 0xAAAA_AAAA_AAAA_AAAA)
_FEW_BITS = 8
_WORD = (1 << 64) - 1


def _text(random: Random) -> bytes:
    return bytes(random.choices([b for b in range(1, 256) if b != UNWRITTEN], k=_SECRET_BYTES))


def first_secrets(seed: int) -> Secrets:
    random = Random(seed)
    return Secrets(random.randbytes(_SECRET_BYTES), _text(random), random.getrandbits(64))


def near_secrets(first: Secrets) -> list[Secrets]:
    """The first flips one bit of the key's first word, and the second one of its second."""
    found = []
    for number in range(1, _NEAR_RUNS + 1):
        flips = sum(1 << bit for i, bit in enumerate(_FLIPPED_BITS) if number >> i & 1)
        key = xor_bytes(first.key, flips.to_bytes(_SECRET_BYTES, "little"))
        found.append(Secrets(key, first.text, first.masks + number))
    return found


def far_secrets(first: Secrets, secret_text: bool) -> list[Secrets]:
    """The first has every bit flipped."""
    ones = b"\xff" * _SECRET_BYTES
    found = [Secrets(xor_bytes(first.key, ones), xor_bytes(first.text, ones), first.masks - 1)]
    found += [first_secrets(first.masks - number) for number in range(2, _FAR_RUNS + 1)]
    if secret_text:
        return found
    return [Secrets(secrets.key, first.text, secrets.masks) for secrets in found]


class Sample(NamedTuple):
    """An output after a fault, and its difference from the right one."""

    faulty: int
    difference: int


# The same fault under the nth near or far secrets. None if the call then gives no output.
Repeat = Callable[[int], Sample | None]


class UndecidedError(Exception):
    """The fault gives an output under too few of the other secrets."""


@cache
def _halves(bits: int) -> list[int]:
    return [half << shift & (1 << bits) - 1 for shift in range(0, bits, 64) for half in _HALVES]


def _suspects(first: Sample, others: Sequence[Sample], bits: int) -> int:
    """The wrong halves of words that one of the near runs hardly changes."""
    wrong = [half for half in _halves(bits) if first.difference & half]
    found = 0
    for other in others:
        for change in (first.faulty ^ other.faulty, first.difference ^ other.difference):
            for half in wrong:
                if (change & half).bit_count() <= _FEW_BITS:
                    found |= half
    return found


def _ignores_half_of_the_key(first: Sample, near: Repeat, varying: int, bits: int) -> bool:
    """Whether a wrong word that depends on the secrets is the same under all of a few keys that
    differ in one half."""
    words = [_WORD << shift for shift in range(0, bits - 63, 64)]
    words = [w for w in words if first.difference & w and (varying & w).bit_count() > _FEW_BITS]
    for word, numbers in product(words, _NEAR_IN_ONE_HALF):
        others = (near(number - 1) for number in numbers)
        if all(other and not (first.faulty ^ other.faulty) & word for other in others):
            return True
    return False


def _often_set(changes: Sequence[int], bits: int) -> int:
    """A bit of a secret changes under every other far one. A bit of a sparse difference, which can
    stay zero through the near runs by chance, changes under few."""
    counts = (sum(change >> bit & 1 for change in changes) for bit in range(bits))
    return sum(1 << bit for bit, count in enumerate(counts) if 4 * count > len(changes))


def exposure_of(
    role: BufferRole, bits: int, first: Sample, near: Repeat, far: Repeat
) -> str | None:
    """What a wrong output of this many bits gives away, if anything."""
    # Nothing but a key's difference from the right one says whether it is weak: it may be given.
    shows_itself = role is not BufferRole.KEY
    screens = [sample for sample in (near(0), near(1)) if sample]
    suspects = _suspects(first, screens, bits) if screens else (1 << bits) - 1
    if not suspects:
        return None
    distant = [sample for sample in map(far, range(_FIRST_FAR_RUNS)) if sample]
    # Some faults are noticed under most texts, so it can take many runs to get a few outputs.
    distant = distant or list(islice(filter(None, map(far, range(_FAR_RUNS))), _FIRST_FAR_RUNS))
    if not distant:
        raise UndecidedError
    varying = varying_difference = 0
    for sample in distant:
        varying |= first.faulty ^ sample.faulty
        varying_difference |= first.difference ^ sample.difference
    plain = suspects & varying if shows_itself else 0
    in_difference = suspects & varying_difference
    # A derived key must have no known bits, and a Prf must not lose its key altogether.
    known = suspects & ~varying if role is BufferRole.DERIVED_KEY else 0
    if role is BufferRole.PRF and not varying:
        return "an output that does not depend on the key"
    silent = 0
    for other in map(near, range(_NEAR_RUNS)):
        if other is None:
            silent += 1
            continue
        plain &= ~(first.faulty ^ other.faulty)
        known &= ~(first.faulty ^ other.faulty)
        in_difference &= ~(first.difference ^ other.difference)
        if max(mask.bit_count() for mask in (plain, in_difference, known)) < _EXPOSED_BITS:
            break
    else:
        if silent > _NEAR_RUNS // 2:
            raise UndecidedError
    if max(plain.bit_count(), in_difference.bit_count()) >= _EXPOSED_BITS:
        distant = [sample for sample in map(far, range(_FAR_RUNS)) if sample]
        plain &= _often_set([first.faulty ^ sample.faulty for sample in distant], bits)
        in_difference &= _often_set([first.difference ^ run.difference for run in distant], bits)
    if role in (BufferRole.KEY, BufferRole.DERIVED_KEY):
        exposed = max(plain.bit_count(), in_difference.bit_count()) >= _EXPOSED_BITS
        return "a weak or known key" if exposed or known.bit_count() >= _KNOWN_KEY_BITS else None
    if plain.bit_count() >= _EXPOSED_BITS:
        return "key or plaintext in the output"
    if in_difference.bit_count() >= _EXPOSED_BITS:
        return "key or plaintext in the difference from the right output"
    if _ignores_half_of_the_key(first, near, varying, bits):
        return "an output that ignores half of the key"
    return None
