"""The speed of the library's mask generator, and what a cipher costs with its masks."""

import math
import struct
from functools import cache
from random import Random

from mascon.bench.figures import Figures
from mascon.bench.meter import Meter
from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon.model.generator import BATCH_BYTES, RESEED_BATCHES

_START, _RESEED, _FILL = (f"mascon_generator_{name}" for name in ("start", "reseed", "fill"))
_REQUEST, _ROOM = 48, 512
_ENTROPY = 4


@cache
def measure_generator(config: BuildConfig) -> dict[str, float]:
    """In requests of 48 bytes, the mean of a 2-share decryption, and with their share of the
    reseeding. The hardware source has 4 bits of entropy a byte, and costs nothing."""
    meter = Meter(Elf(link_program(config, [], entry=_START, keep=[_RESEED, _FILL])), config.target)
    machine, noise = meter.machine, Random(0)

    def source(_context: int, buffer: int, length: int) -> int:
        machine.write(buffer, noise.randbytes(length))
        return 0

    def cycles(function: str, *arguments: int) -> int:
        status, count = meter.call(function, generator, *arguments)
        if status:
            raise MasconError(f"{function} failed")
        return count.cycles

    generator, masks = machine.allocate(_ROOM), machine.allocate(_REQUEST)
    hardware = machine.allocate(struct.pack("<II", machine.host_function(source, 3), 0))
    start = cycles(_START, hardware, _ENTROPY)
    period = math.lcm(_REQUEST, BATCH_BYTES)
    filling = sum(cycles(_FILL, masks, _REQUEST) for _ in range(period // _REQUEST))
    return {
        "generator_start_cycles": start,
        "generator_cycles_per_byte": filling / period
        + cycles(_RESEED) / (RESEED_BATCHES * BATCH_BYTES),
    }


def complete_costs(figures: Figures, config: BuildConfig) -> dict[str, float | None]:
    """The cycles with each random byte paid for, at the average cost of the generator of `config`.
    A peer's program is charged the same. The key's refresh is part of every call already."""
    price = measure_generator(config)["generator_cycles_per_byte"]

    def total(cycles: float | None, random_bytes: float | None) -> int | None:
        return None if cycles is None else round(cycles + price * (random_bytes or 0))

    return {
        "generator_cycles_per_byte": price,
        "round_total_cycles": total(figures.round_cycles, figures.round_random_bytes),
        "encrypt16_total_cycles": total(figures.encrypt16_cycles, figures.random_bytes),
        "decrypt16_total_cycles": total(figures.decrypt16_cycles, figures.decrypt_random_bytes),
    }
