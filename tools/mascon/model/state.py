"""The state as a string of 320 bits, which is how the specifications describe the modes."""

from collections.abc import Iterator
from typing import Literal

from mascon.model.permutation import permute

ByteOrder = Literal["little", "big"]


def bit_order(order: ByteOrder) -> int:
    return -1 if order == "little" else 1


def to_bits(data: bytes, order: ByteOrder, length: int | None = None) -> str:
    """SP 800-232 (`little`) starts at a byte's lowest bit, Ascon v1.2 (`big`) at its highest."""
    return "".join(f"{byte:08b}"[:: bit_order(order)] for byte in data)[:length]


def to_bytes(bits: str, order: ByteOrder) -> bytes:
    groups = (bits[at : at + 8].ljust(8, "0") for at in range(0, len(bits), 8))
    return bytes(int(group[:: bit_order(order)], 2) for group in groups)


def blocks(bits: str, rate: int) -> Iterator[str]:
    """Whole blocks, then a last one that is shorter and may be empty."""
    return (bits[at : at + rate] for at in range(0, len(bits) + 1, rate))


class State:
    def __init__(self, bits: str, order: ByteOrder) -> None:
        self.bits = bits.ljust(320, "0")
        self._step = bit_order(order)

    def add(self, bits: str, at: int = 0) -> None:
        """XOR `bits` in; a negative position counts from the end."""
        placed = ("0" * (at % 320) + bits).ljust(320, "0")
        self.bits = f"{int(self.bits, 2) ^ int(placed, 2):0320b}"

    def permute(self, rounds: int) -> None:
        words = [int(self.bits[at : at + 64][:: self._step], 2) for at in range(0, 320, 64)]
        self.bits = "".join(f"{word:064b}"[:: self._step] for word in permute(words, rounds))

    def absorb(self, bits: str, rate: int, rounds: int) -> None:
        """Add the padded `bits`, with a permutation between blocks but none after the last."""
        for block in blocks(bits, rate):
            if len(block) == rate:
                self.add(block)
                self.permute(rounds)
            else:
                self.add(block + "1")

    def squeeze(self, length: int, rate: int, rounds: int) -> str:
        output = self.bits[:rate]
        while len(output) < length:
            self.permute(rounds)
            output += self.bits[:rate]
        return output[:length]
