"""The bits of each instruction that can address a read port, for the cores on which they do.

A port follows its field whether or not the field names a register in that instruction. So a shift
amount or an offset can read a share, and the scheduler has to know where those bits lie.
"""

from typing import NamedTuple

from mascon_gen.ir import WordOp

Fields = tuple[int | None, int | None, int | None]


class FieldBits(NamedTuple):
    """The instruction is `bits`, plus each of its registers and its slot times a factor.

    `fields` has the lowest bit of each read port's address, in this instruction's format.
    """

    bits: int = 0
    target: int = 0
    first: int = 0
    second: int = 0
    slot: int = 0
    fields: Fields = (None, None, None)


_RS1, _RS2 = 1 << 15, 1 << 20
_RV32 = FieldBits(fields=(15, 20, None))


def rv32(op: WordOp) -> FieldBits:
    """Only bits 24 to 15 matter. The registers of a clear are x0, and so is a branch's second."""
    low_bits = op.immediate % 32 * _RS2
    if op.kind == "const" and not -2048 <= op.immediate < 2048:
        return _RV32._replace(bits=op.immediate)  # lui
    if op.kind == "reload":
        return _RV32._replace(slot=4 * _RS2)
    if op.kind == "neg":
        return _RV32._replace(first=_RS2)
    if op.kind == "not":
        return _RV32._replace(bits=31 * _RS2, first=_RS1)
    if op.kind == "clear_shifter":
        return _RV32._replace(bits=_RS2)
    if op.kind in ("admit_interrupts", "branch", "far_branch"):
        return _RV32._replace(first=_RS1)
    if op.kind in ("store", "spill") or len(op.arguments) == 2:
        return _RV32._replace(first=_RS1, second=_RS2)
    return _RV32._replace(bits=low_bits, first=_RS1)


_LOW = FieldBits(fields=(0, 3, None))
_HIGH = FieldBits(target=1 << 8, fields=(8, None, None))
_ALU = {"and": 0, "xor": 1, "shl": 2, "shr": 3, "ror": 7, "or": 12, "andn": 14, "not": 15}
_SUM = FieldBits(target=1, first=1 << 3, second=1 << 6, fields=(0, 6, 3))
_STORE_TO_SLOT = FieldBits(second=1 << 8, slot=1, fields=(None, None, 8))
_THUMB1 = {
    "move": _LOW._replace(target=1, first=1 << 3),
    "not": _LOW._replace(bits=_ALU["not"] << 6, target=1, first=1 << 3),
    "add": _SUM,
    "sub": _SUM._replace(bits=1 << 9),
    "reload": _HIGH._replace(slot=1),
    "spill": _STORE_TO_SLOT,
    "table": FieldBits(),  # it runs before any share is loaded
    "branch": FieldBits(0x100),  # bne
    "far_branch": FieldBits(0x000),  # beq
    "admit_interrupts": FieldBits(0x38C),  # msr primask, r12
    "mask_interrupts": FieldBits(0x672),  # cpsid i
    # The only register that a clear reads is its second source.
    "clear": _SUM._replace(bits=1 << 9, first=0, second=1 << 6 | 1 << 3),
    "compare": _LOW._replace(bits=0x5F6),  # cmp lr, lr
    "zero": _HIGH,
    "clear_shifter": _LOW._replace(bits=1 << 6, target=1, second=1 << 3),
    "clear_load": _HIGH,
    "clear_store": _STORE_TO_SLOT,
}


def thumb1(op: WordOp) -> FieldBits:
    """Only bits 10 to 0 matter."""
    if op.kind in _THUMB1:
        return _THUMB1[op.kind]
    if op.kind in ("const", "addi", "count"):
        return _HIGH._replace(bits=abs(op.immediate))
    if op.kind == "load":
        return _LOW._replace(bits=op.immediate // op.size << 6, target=1, first=1 << 3)
    if op.kind == "store":
        return _LOW._replace(bits=op.immediate // op.size << 6, first=1 << 3, second=1)
    if len(op.arguments) == 2:
        return _LOW._replace(bits=_ALU[op.kind] << 6, target=1, second=1 << 3)
    return _LOW._replace(bits=op.immediate << 6, target=1, first=1 << 3)  # a shift
