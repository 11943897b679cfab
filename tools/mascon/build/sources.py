"""Which files and macros make up one configuration."""

from collections.abc import Sequence
from pathlib import Path

from mascon.config import DEFAULT_ROTATION, BuildConfig
from mascon.errors import MasconError
from mascon.generated import generated_assembly
from mascon.isa.ascon_instruction import EXTENSION
from mascon.paths import source_root
from mascon.targets import get_target

# Files of leveled/ that a program may do without. Compiling them takes most of a build's time.
STREAM_AND_SUITE = ("stream.c", "suite_*.c")
ALL_BUT_THE_CIPHER = (*STREAM_AND_SUITE, "hash.c", "*mac.c", "sponge.c", "derive.c", "unwrap.c")
ALL_MODES = ("*.c",)


def _has_round_instruction(config: BuildConfig) -> bool:
    return config.backend == "asm" and EXTENSION in get_target(config.target).extensions


def config_defines(config: BuildConfig) -> dict[str, str]:
    """The macros of mascon/config.h for `config`."""
    defines = {
        "MASCON_SHARES": str(config.shares),
        "MASCON_DATA_SHARES": str(config.data_shares),
        "MASCON_VARIANT": f"MASCON_VARIANT_{config.variant.upper()}",
        "MASCON_ROTATION": str(config.rotation),
        "MASCON_REFRESH": f"MASCON_REFRESH_{config.refresh.upper()}",
        "MASCON_ASM": str(int(config.backend == "asm")),
    }
    if _has_round_instruction(config):
        defines["MASCON_ASCON_INSTRUCTION"] = "1"
    if config.mask_interrupts:
        defines["MASCON_MASK_INTERRUPTS"] = "1"
    if config.redundancy > 1:
        defines["MASCON_REDUNDANCY"] = str(config.redundancy)
    if config.plain:
        defines["MASCON_PLAIN"] = f"MASCON_PLAIN_{config.plain.upper()}"
    if config.interleaved_data:
        defines["MASCON_INTERLEAVED_DATA"] = "1"
    return defines


def assembly_folder(config: BuildConfig) -> Path:
    """The masked assembly for `config`: as shipped, or generated for an unusual rotation."""
    isa = get_target(config.target).isa
    if isa is None:
        raise MasconError(f"{config.target} has no assembly back end")
    shipped = source_root() / "masked-asm"
    if config.rotation == DEFAULT_ROTATION:
        return shipped / isa
    if config.rotation == 0 and (unrotated := shipped / f"{isa}-unrotated").is_dir():
        return unrotated
    return generated_assembly(isa, config.rotation)


def mode_sources(without: Sequence[str] = ()) -> list[Path]:
    paths = sorted((source_root() / "leveled").glob("*.c"))
    return [path for path in paths if not any(map(path.match, without))]


def plain_sources(config: BuildConfig) -> list[Path]:
    """Each file of plain/ is empty unless the target and the back end call for it."""
    folder = source_root() / "plain"
    assembly = sorted(folder.glob("*.S")) if config.backend == "asm" else []
    return sorted(folder.glob("*.c")) + assembly


def backend_sources(config: BuildConfig) -> list[Path]:
    """A masked data phase is reached by dropping one share at a time."""
    if config.backend == "asm" and get_target(config.target).isa:
        folder, suffix = assembly_folder(config), ".S"
    else:
        folder, suffix = source_root() / "masked-c", ".c"
    fewest = max(2, config.data_shares if config.data_shares > 1 else config.shares)
    names = ["common", *(f"shares{count}" for count in range(fewest, config.shares + 1))]
    sources = [folder / (name + suffix) for name in names]
    if _has_round_instruction(config):
        # First, because an export joins these files, and this one starts with an attribute.
        sources.insert(0, source_root() / "masked-asm/rv32ascon/permute.S")
    return sources


def library_sources(config: BuildConfig) -> list[Path]:
    return mode_sources() + plain_sources(config) + backend_sources(config)


def adapter_source(name: str) -> Path:
    """`ebacs` or `gmu`. Their symbols take no prefix, so they are not part of the library."""
    return source_root() / "leveled/adapters" / f"{name}.c"
