"""Cycles on an ATmega1284P, as simavr counts them."""

import struct
from pathlib import Path

from mascon.bench.library import benchmark_sources
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.programs import run_program
from mascon.simavr import run_avr


def measure_avr(config: BuildConfig) -> dict[str, float]:
    """Sharing the key is included, and so is the timing program in the flash."""
    program = link_program(config, [*benchmark_sources(), Path(__file__).with_suffix(".c")])
    sixteen, short, long = struct.unpack("<3I", run_avr(program.read_bytes()))
    text, data = run_program(["avr-size", program]).splitlines()[1].split()[:2]
    return {
        "cycles_per_byte": (long - short) / 64,
        "encrypt16_cycles": sixteen,
        "flash_bytes": int(text) + int(data),
    }
