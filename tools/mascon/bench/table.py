"""The builds of `mascon bench --all`, as rows of a Markdown table."""

from collections.abc import Iterator, Mapping

from mascon.bench.figures import MESSAGE_LENGTHS, Figures
from mascon.config import BuildConfig
from mascon.targets import get_target

COLUMNS = (
    *("Build", "Round instr.", "Round", "ALU"),
    *(f"{length} B" for length in MESSAGE_LENGTHS),
    *("Decrypt 16 B", "A byte", "Flash", "Stack", "Random", "Random to decrypt"),
    *("Complete round", "Complete 16 B", "Complete decrypt"),
)
_ASSEMBLY = ("cortex-m4", "cortex-m0", "armv6", "rv32i", "rv32zbb", "rv32e")
# These share their assembly with a target above.
_OTHERS = ("cortex-m23", "cortex-m7", "cortex-m33", "cortex-m55", "rv32imc")


def builds() -> Iterator[BuildConfig]:
    for target in _ASSEMBLY:
        yield BuildConfig(target, 1)
        for rotation in (5, 0) if get_target(target).is_riscv else (5,):
            for shares, data_shares in ((2, 1), (2, 2), (3, 3), (4, 4)):
                yield BuildConfig(target, shares, data_shares, rotation=rotation, refresh="none")
    for target in _OTHERS:
        yield BuildConfig(target, 2, 1)
    for shares, data_shares in ((1, 1), (2, 1), (2, 2)):
        yield BuildConfig("rv32ascon", shares, data_shares)
    yield BuildConfig("cortex-m4", 3, 1, refresh="none")
    for shares, data_shares in ((3, 1), (3, 3), (4, 4)):
        yield BuildConfig("cortex-m4", shares, data_shares, refresh="round")
    yield BuildConfig("cortex-m4", 1, optimise="s")
    yield BuildConfig("cortex-m4", 2, backend="c")
    for target in ("cortex-m4", "rv32i"):
        for plain in ("c32", "bi32"):
            for optimise in "2s":
                yield BuildConfig(target, 1, backend="c", plain=plain, optimise=optimise)
    yield BuildConfig("cortex-m4", 1, interleaved_data=True)
    yield BuildConfig("armv7a", 1)
    yield BuildConfig("armv7a", 1, plain="neon")


def label(config: BuildConfig) -> str:
    return config.name if config.optimise == "2" else f"{config.name} -O{config.optimise}"


def line(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def row(config: BuildConfig, found: Figures, costs: Mapping[str, float | None]) -> str:
    rounds = (found.round_instructions, found.round_cycles, found.round_alu_cycles)
    return line(
        label(config),
        *(f"{value or 0:,.0f}" for value in rounds),
        *(f"{found.encrypt_cycles[length]:,}" for length in MESSAGE_LENGTHS),
        f"{found.decrypt16_cycles:,}",
        f"{found.cycles_per_byte:,.1f}",
        *(f"{size:,}" for size in (found.flash_bytes, found.stack_bytes, found.random_bytes)),
        f"{found.decrypt_random_bytes:,}",
        *(f"{costs[f'{name}_total_cycles']:,}" for name in ("round", "encrypt16", "decrypt16")),
    )
