"""The few RV32 instructions that mascon itself feeds a CPU."""

NOP = 0x13


def jump(distance: int) -> int:
    """`jal zero`."""
    high = (distance >> 20 & 1) << 31 | (distance >> 1 & 0x3FF) << 21
    return high | (distance >> 11 & 1) << 20 | distance & 0xFF000 | 0x6F


def _upper(register: int, value: int) -> int:
    """`lui`, of what is left once the low 12 bits, as a signed number, are taken off."""
    return (value + 0x800) & 0xFFFFF000 | register << 7 | 0x37


def load_constant(register: int, value: int) -> list[int]:
    return [_upper(register, value), (value & 0xFFF) << 20 | register << 15 | register << 7 | 0x13]


def jump_to(address: int) -> list[int]:
    """`lui ra` and `jr`."""
    return [_upper(1, address), (address & 0xFFF) << 20 | 1 << 15 | 0x67]


def store_word(source: int, base: int) -> int:
    return source << 20 | base << 15 | 2 << 12 | 0x23


def load_word(destination: int, base: int) -> int:
    return base << 15 | 2 << 12 | destination << 7 | 0x03
