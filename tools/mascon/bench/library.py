"""The figures of one build of the library."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from mascon.bench.figures import DECRYPT, ENCRYPT, MESSAGE_LENGTHS, Figures, measure_elf
from mascon.build import adapter_source, link_program
from mascon.config import BuildConfig

_HERE = Path(__file__).parent


def benchmark_program(config: BuildConfig, flags: Sequence[str] = ()) -> Path:
    """The library behind the eBACS entry points, with nothing that they do not reach."""
    sources = [adapter_source("ebacs"), _HERE / "randombytes.c"]
    return link_program(config, sources, entry=ENCRYPT, keep=[DECRYPT], flags=flags)


def measure(
    config: BuildConfig, flags: Sequence[str] = (), lengths: Iterable[int] = MESSAGE_LENGTHS
) -> Figures:
    return measure_elf(benchmark_program(config, flags), config.target, lengths=lengths)
