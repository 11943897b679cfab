"""Cycles on an ATmega1284P, as simavr counts them."""

import struct
from pathlib import Path

from mascon.bench.library import benchmark_sources, flash_of
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.emulator.simavr import run_avr
from mascon.errors import MasconError


def measure_avr(config: BuildConfig) -> dict[str, float]:
    """Sharing the key is included, and so is the timing program in the flash."""
    program = link_program(config, [*benchmark_sources(), Path(__file__).with_suffix(".c")])
    long, short, sixteen, decryption = struct.unpack("<4I", run_avr(program.read_bytes()))
    if 0 in (long, short, sixteen, decryption):
        raise MasconError("the library failed under simavr")
    return {
        "cycles_per_byte": (long - short) / 64,
        "encrypt16_cycles": sixteen,
        "decrypt16_cycles": decryption,
        "flash_bytes": flash_of(config, program),
    }
