"""Instructions that Unicorn's nearest CPU would run, but that the target traps on."""

from collections.abc import Callable
from functools import partial

from mascon.isa.arm_conditions import it_conditions
from mascon.isa.disassembly import size_of
from mascon.isa.rv32 import decode_rv32, undecoded_extension
from mascon.targets import Target

Refusal = Callable[[int, int], str | None]
"""From an instruction's address and the 4 bytes there, as a little-endian word."""

# Armv8-M Baseline's 32-bit encodings, as (mask, value) with the first halfword on top.
_BASELINE_WIDE = (
    (0xF800_9000, 0xF000_9000),  # b.w, bl
    (0xFB70_8000, 0xF240_0000),  # movw, movt
    (0xFFD0_F0F0, 0xFB90_F0F0),  # sdiv, udiv
    (0xFFF0_D000, 0xF380_8000),  # msr
    (0xFFFF_D000, 0xF3EF_8000),  # mrs
    (0xFFFF_FF80, 0xF3BF_8F00),  # barriers, clrex
    (0xFFE0_0000, 0xE840_0000),  # ldrex, strex, tt
    (0xFFE0_0040, 0xE8C0_0040),  # their narrow forms
    (0xFFE0_0080, 0xE8C0_0080),  # lda, stl
    (0xFFFF_FFFF, 0xE97F_E97F),  # sg
)


def _thumb(target: Target, _address: int, word: int) -> str | None:
    first = word & 0xFFFF
    wide = first << 16 | word >> 16
    if wide & 0xFFF0_800D == 0xEA50_000D:  # Unicorn would take it for an orrs.
        return "MVE's long shifts are not emulated"
    if not target.is_baseline:
        return None
    if size_of("thumb", first) == 4:
        lacking = not any(wide & mask == value for mask, value in _BASELINE_WIDE)
    else:
        is_cbz = first & 0xF500 == 0xB100
        lacking = bool(it_conditions(first)) or (is_cbz and target.bases[0] == "armv6-m")
    return f"invalid instruction for {target.bases[0]}" if lacking else None


def _rv32(features: frozenset[str], address: int, word: int) -> str | None:
    if address % 4 and "zca" not in features:
        return "misaligned jump"
    if instruction := decode_rv32(word, features):
        if lacking := instruction.lacking(features):
            return f"invalid instruction: it needs {lacking}"
        if instruction.compression == "zcmp" and "f" in features:
            return "Zcmp is not emulated on a core with floating point"
    elif (extension := undecoded_extension(word)) and extension not in features:
        return f"invalid instruction: it needs the {extension.upper()} extension"
    return None


def refusal_for(target: Target, features: frozenset[str]) -> Refusal | None:
    """None where Unicorn has the very core. `features` are those of `rv32_features`."""
    if target.is_riscv:
        return partial(_rv32, features)
    return partial(_thumb, target) if target.is_cortex_m else None
