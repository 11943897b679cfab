"""Whether a fault lets a stream use a nonce twice."""

from collections.abc import Sequence

from mascon import model
from mascon.faults.stage import Secrets
from mascon.model.stream import PREFIX_BYTES, chunk_ad, chunk_nonce

# A prefix of nonces may lose one of its bytes. So many runs tell that from the loss of more, except
# with a probability of about 2^-20.
_FRESH_BITS = 8 * (PREFIX_BYTES - 1)
FEWEST_FRESH_RUNS = _FRESH_BITS + 24
_FRESH_RUNS = FEWEST_FRESH_RUNS + 16
# A fault that is noticed unless one random byte has one value passes in at most so many of them.
MOST_BY_CHANCE = 5
_KEY_STREAM_BYTES = 8


def fresh_secrets(first: Secrets) -> list[Secrets]:
    """The same key and text, with other random bytes."""
    return [first._replace(masks=first.masks + number) for number in range(1, _FRESH_RUNS + 1)]


def shares_key_stream(chunks: Sequence[bytes]) -> bool:
    """Whether two of these ciphertexts of one text begin alike."""
    return len({chunk[:_KEY_STREAM_BYTES] for chunk in chunks}) < len(chunks)


def is_predictable(values: Sequence[bytes]) -> bool:
    """Whether the values under the fresh secrets differ in too few independent bits. Bits that are
    constant, or are copies of others, add nothing to the rank of the differences."""
    first, *others = (int.from_bytes(value, "little") for value in values)
    basis: list[int] = []
    for other in others:
        difference = first ^ other
        for row in basis:
            difference = min(difference, difference ^ row)
        if difference:
            basis.append(difference)
    return len(basis) < _FRESH_BITS


def only_chunk(key: bytes, header: bytes, text: bytes, variant: str) -> bytes:
    """With its tag, in a stream that has this header."""
    nonce = chunk_nonce(header, 0, is_last=True)
    return b"".join(model.encrypt(key, nonce, chunk_ad(header, nonce), text, variant))
