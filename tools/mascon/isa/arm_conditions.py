"""ARM's condition codes, and the IT instruction that gives them to Thumb code.

A condition is its number in the manuals. They come in pairs: an odd one is the opposite of the
even one before it.
"""

CONDITIONS = ("eq", "ne", "hs", "lo", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le")
ALWAYS = 14
FLAG_BITS = {"n": 31, "z": 30, "c": 29, "v": 28}
"""Where each flag is in the status register."""

_FLAGS_BY_PAIR = ("z", "c", "n", "v", "zc", "nv", "nzv", "")


def flags_read(condition: int) -> str:
    """The letters of the flags that decide it."""
    return _FLAGS_BY_PAIR[condition // 2]


def condition_holds(condition: int, status: int) -> bool:
    """Whether the flags in the `status` register meet it."""
    n, z, c, v = (bool(status >> bit & 1) for bit in FLAG_BITS.values())
    even_holds = (z, c, n, v, c and not z, n == v, n == v and not z, True)[condition // 2]
    return not even_holds if condition % 2 else even_holds


def it_conditions(halfword: int) -> list[int]:
    """The condition of each instruction in the block that this Thumb instruction opens. The list
    is empty unless it is an IT instruction."""
    first, mask = halfword >> 4 & 15, halfword & 15
    if halfword >> 8 != 0xBF or mask == 0:
        return []
    # From its top, the mask has the low bit of each further condition, and then a closing 1.
    low_bits = f"{mask:04b}".rstrip("0")[:-1]
    return [first, *(first & ~1 | int(bit) for bit in low_bits)]
