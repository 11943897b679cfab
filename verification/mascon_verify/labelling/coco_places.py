"""The registers and the memory of Ibex, as CocoAlma's label files name them."""

import re
from dataclasses import replace

from mascon.errors import MasconError
from mascon_verify.labelling.labels import BitLabel

# The register file flattened to single bits, the register file by words, and the RAM.
_REGISTER_BIT = re.compile(r".*\brf_reg_reg\[([0-9]{1,4})\]")
_REGISTER = re.compile(r"(?:.*\brf_reg\w*|x)\[([0-9]{1,2})\](?:\.q)?")
_RAM_WORD = re.compile(r".*\bu_ram\.mem\[([0-9]{1,8})\]")


def ram_address(label: BitLabel) -> int | None:
    """That RAM starts at address 0."""
    match = _RAM_WORD.fullmatch(label.signal)
    return 4 * int(match[1]) if match else None


def in_program(label: BitLabel) -> BitLabel:
    """The label with a place for its signal. Any other name is taken to be a place already."""
    if label.volatile:
        raise MasconError(f"{label} is volatile, but a program's masks stay; use static_random")
    if (address := ram_address(label)) is not None:
        return replace(label, signal=f"{address:#x}:4")
    if (match := _REGISTER_BIT.fullmatch(label.signal)) and not label.bit:
        index, bit = divmod(int(match[1]), 32)
        return replace(label, signal=f"%x{index}", bit=bit)
    if match := _REGISTER.fullmatch(label.signal):
        return replace(label, signal=f"%x{match[1]}")
    return label
