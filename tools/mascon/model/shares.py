"""How the library stores a shared word: rotated shares, bit-interleaved on 32-bit machines."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import xor
from random import Random

from mascon.config import DEFAULT_ROTATION, BuildConfig
from mascon.model.permutation import rotate_right


def interleave(word: int) -> int:
    """The even bits in the low half and the odd bits in the high half."""
    bits = f"{word:064b}"
    return int(bits[0::2] + bits[1::2], 2)


def deinterleave(word: int) -> int:
    bits = f"{word:064b}"
    # Binary digits that are read in base 4 land on every other bit.
    return int(bits[:32], 4) << 1 | int(bits[32:], 4)


@dataclass(frozen=True)
class Layout:
    shares: int = 2
    rotation: int = DEFAULT_ROTATION
    interleaved: bool = True

    @classmethod
    def of(cls, config: BuildConfig) -> "Layout":
        """The layout of a build's key; the host is taken to be a 64-bit machine."""
        return cls(config.shares, config.rotation, config.target != "host")

    def store(self, share: int, index: int = 0) -> int:
        """Share `index` as it lies in memory. Public operands are stored like share 0."""
        rotated = rotate_right(share, 2 * index * self.rotation)
        return interleave(rotated) if self.interleaved else rotated

    def load(self, stored: int, index: int = 0) -> int:
        rotated = deinterleave(stored) if self.interleaved else stored
        return rotate_right(rotated, -2 * index * self.rotation)

    def share(self, word: int, random: Random) -> list[int]:
        """The stored shares of a fresh sharing of `word`."""
        masks = [random.getrandbits(64) for _ in range(self.shares - 1)]
        shares = [reduce(xor, masks, word), *masks]
        return [self.store(share, index) for index, share in enumerate(shares)]

    def join(self, stored: Sequence[int]) -> int:
        return reduce(xor, (self.load(share, index) for index, share in enumerate(stored)))

    def pack(self, words: Sequence[int], random: Random) -> bytes:
        """The memory image of fresh sharings of `words`. A state is x0 to x4, then 0."""
        shares = (share for word in words for share in self.share(word, random))
        return b"".join(share.to_bytes(8, "little") for share in shares)

    def unpack(self, image: bytes) -> list[int]:
        """The words that a memory image shares."""
        shares = [int.from_bytes(image[at : at + 8], "little") for at in range(0, len(image), 8)]
        count = self.shares
        return [self.join(shares[at : at + count]) for at in range(0, len(shares), count)]
