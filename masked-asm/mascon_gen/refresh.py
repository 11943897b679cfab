"""Fresh masks at the end of a round: a sharing of zero for each word, and a new guard.

A word takes one mask for each share from 1 on, and share 0 takes their sum. That sum is formed
first: adding the masks to share 0 in turn would let two probes tie the round before to the next.

Where a probe sees only a few bit slices, and two probes are all that the shares allow, one sharing
of zero serves all five words. Each takes it at a rotation of its own. That rules out ARMv6-M and
RV32, where the zero flag or a read port shows a whole word.
"""

from mascon_gen.builder import Builder
from mascon_gen.circuit import Wire
from mascon_gen.gates import GUARD
from mascon_gen.ir import Value
from mascon_gen.isa import ARM, Isa
from mascon_gen.taint import taint_of

_TURNS = (0, 7, 13, 19, 26)  # of the common sharing, for each word


def is_narrow(isa: Isa, shares: int, rotation: int) -> bool:
    """Whether the words have their masks in common. leveled/primitives.h must say the same."""
    return isa == ARM and shares == 3 and rotation % 16 != 0


class Refresh:
    """Masks are read from the highest share down, and overwritten at their last use."""

    def __init__(self, code: Builder, pointer: Value, rotation: int) -> None:
        self.code, self.pointer, self.rotation = code, pointer, rotation
        self.shares = code.circuit.shares
        self.is_narrow = is_narrow(code.isa, self.shares, rotation)
        self.sharings = 1 if self.is_narrow else GUARD
        self._zeros: dict[tuple[int, int, int], Value] = {}
        # A probe may see a share with its own mask, or masks with each other.
        masks = [code.circuit.random() for _ in range(1, self.shares)]
        sums = masks[:1]
        for mask in masks[1:]:
            sums.append(code.circuit.gate("xor", sums[-1], mask))
        code.circuit.group(masks + sums)
        self.wires: list[Wire] = [sums[-1], *masks]

    def _load(self, sharing: int, share: int, half: int, is_last_use: bool) -> Value:
        offset = 8 * (sharing * (self.shares - 1) + share - 1) + 4 * half
        taint = taint_of(half, share * self.rotation, self.wires[share])
        mask = self.code.load(self.pointer, offset, "mask", taint)
        if is_last_use:
            self.code.store(self.pointer, offset, self.pointer)
        return mask

    def _share_of_zero(self, sharing: int, share: int, half: int) -> Value:
        """Share 0 comes rotated like share 1."""
        if share:
            return self._load(sharing, share, half, is_last_use=False)
        total = self._load(sharing, 1, half, is_last_use=True)
        for other in range(2, self.shares):
            mask = self._load(sharing, other, half, is_last_use=True)
            total = self.code.xor(total, mask, (1 - other) * self.rotation)
        return total

    def remasked(self, value: Value, word: int, share: int, half: int) -> Value:
        sharing, turn = (0, _TURNS[word]) if self.is_narrow else (word, 0)
        if (key := (sharing, share, half)) not in self._zeros:
            self._zeros[key] = self._share_of_zero(*key)
        return self.code.xor(value, self._zeros[key], turn if share else turn - self.rotation)

    def guard(self, share: int, half: int) -> Value:
        return self._load(self.sharings, share, half, is_last_use=True)

    def next_pointer(self) -> Value:
        return self.code.add(self.pointer, 8 * (self.sharings + 1) * (self.shares - 1))
