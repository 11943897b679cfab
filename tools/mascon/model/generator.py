"""The mask generator of mascon/generator.h: ChaCha8 with a 128-bit key, and fast key erasure."""

import struct
from collections.abc import Callable

START_BYTES = 1024
RESEED_BITS = 256
KEY_BYTES = 16
BATCH_BYTES = 240
RESEED_BATCHES = 144 * 1024 // BATCH_BYTES
_WORD = 0xFFFFFFFF
_COLUMNS = [(i, 4 + i, 8 + i, 12 + i) for i in range(4)]
_DIAGONALS = [(i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4) for i in range(4)]


def _block(key: bytes, counter: int) -> bytes:
    start = [*struct.unpack("<12I", b"expand 16-byte k" + key + key), counter, 0, 0, 0]
    x = list(start)
    for a, b, c, d in (_COLUMNS + _DIAGONALS) * 4:
        for total, addend, mixed, bits in (
            (a, b, d, 16),
            (c, d, b, 12),
            (a, b, d, 8),
            (c, d, b, 7),
        ):
            x[total] = (x[total] + x[addend]) & _WORD
            word = x[mixed] ^ x[total]
            x[mixed] = (word << bits | word >> (32 - bits)) & _WORD
    return struct.pack("<16I", *((x[i] + start[i]) & _WORD for i in range(16)))


def chacha8(key: bytes, length: int) -> bytes:
    """The start of a key's stream, under a nonce of zeros."""
    blocks = (_block(key, at // 64) for at in range(0, length, 64))
    return b"".join(blocks)[:length]


class MaskGenerator:
    """The bytes that the library's generator gives, for a source that passes its health tests.

    `source(n)` gives the next `n` bytes of the hardware source, each with `entropy` bits of
    min-entropy.
    """

    def __init__(self, source: Callable[[int], bytes], entropy: int) -> None:
        self._source, self._entropy = source, entropy
        self._key = bytes(KEY_BYTES)
        self.reseed(START_BYTES * entropy)

    def reseed(self, bits: int = RESEED_BITS) -> None:
        """Absorb at least `bits` bits of entropy, and drop the output that was ready."""
        for _ in range(0, bits, KEY_BYTES * self._entropy):
            samples = b"".join(self._source(8) for _ in range(KEY_BYTES // 8))
            mixed = bytes(a ^ b for a, b in zip(self._key, samples, strict=True))
            self._key = chacha8(mixed, KEY_BYTES)
        self._unread, self._batches = b"", 0

    def fill(self, length: int) -> bytes:
        """The next `length` bytes. What is left of their last word of 8 is dropped."""
        return b"".join(self._next_word() for _ in range(0, length, 8))[:length]

    def _next_word(self) -> bytes:
        if not self._unread:
            if self._batches == RESEED_BATCHES:
                self.reseed()
            stream = chacha8(self._key, KEY_BYTES + BATCH_BYTES)
            self._key, self._unread = stream[:KEY_BYTES], stream[KEY_BYTES:]
            self._batches += 1
        word, self._unread = self._unread[:8], self._unread[8:]
        return word
