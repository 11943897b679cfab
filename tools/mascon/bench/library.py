"""The figures of one build of the library."""

from collections.abc import Iterable
from pathlib import Path

from mascon.bench.figures import DECRYPT, ENCRYPT, MESSAGE_LENGTHS, Figures, measure_elf
from mascon.build import adapter_source, link_program
from mascon.build.sources import ALL_BUT_THE_CIPHER
from mascon.config import BuildConfig
from mascon.programs import run_program
from mascon.targets import get_target


def benchmark_sources() -> list[Path]:
    return [adapter_source("ebacs"), Path(__file__).with_name("randombytes.c")]


def benchmark_program(config: BuildConfig) -> Path:
    """The library behind the eBACS entry points, with nothing that they do not reach."""
    return link_program(
        config, benchmark_sources(), entry=ENCRYPT, keep=[DECRYPT], without=ALL_BUT_THE_CIPHER
    )


def flash_of(config: BuildConfig, program: Path) -> int:
    """By binutils, for a program that `Elf` does not read."""
    sizes = run_program([get_target(config.target).tool("size"), program]).splitlines()[1]
    return sum(map(int, sizes.split()[:2]))


def measure(config: BuildConfig, lengths: Iterable[int] = MESSAGE_LENGTHS) -> Figures:
    return measure_elf(benchmark_program(config), config.target, lengths=lengths)
