"""A user's ELF, assembly or C file, as a linked program."""

import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from mascon.binary.elf import Elf
from mascon.build import config_defines
from mascon.config import BuildConfig
from mascon.errors import MasconError, MissingToolError
from mascon.paths import source_root
from mascon.programs import run_program
from mascon.targets import Target, get_target
from mascon_verify.cores.catalogue import get_core
from mascon_verify.cores.resolving import default_core

# Its first target is the one that is built for when nothing names another.
DEFAULT_CORE = "rv32"
_SOURCE_SUFFIXES = (".S", ".s", ".sx", ".asm", ".c")


def _architectures(target: Target) -> Iterator[list[str]]:
    """RISC-V code gets the fewest extensions that it needs, and so the smallest core."""
    yield []
    if target.is_riscv:
        for more, letters in product(("", "_zbb", "_zba_zbb_zbs_zbkb"), ("", "m", "mc")):
            if target.extensions <= {*letters, *more.split("_")}:
                yield [f"-march={target.bases[0]}{letters}_zicsr{more}"]


def _compile(path: Path, config: BuildConfig, output: Path) -> None:
    target = get_target(config.target)
    is_c = path.suffix == ".c"
    command = [
        *target.compiler(config.compiler if is_c else "gcc"),
        *("-gdwarf-4", f"-O{config.optimise}", "-ffreestanding"),
        *(["-mno-relax"] if target.is_riscv else []),
        *(f"-I{source_root() / folder}" for folder in ("include", "leveled")),
        *(f"-D{name}={value}" for name, value in config_defines(config).items()),
        *("-x", "c" if is_c else "assembler-with-cpp", "-c", str(path.resolve())),
    ]
    errors = []
    for flags in _architectures(target):
        try:
            run_program([*command, *flags, "-o", output])
            return
        except MissingToolError:
            raise
        except MasconError as error:
            errors.append(error)
    lines = str(errors[-1]).splitlines()[1:]
    raise MasconError(
        "\n".join(
            [
                f"{path.name} does not build for {config.target}; if it is written for another "
                "instruction set, name that with --target",
                *lines[:6],
            ]
        )
    )


def is_source(path: Path) -> bool:
    return path.suffix in _SOURCE_SUFFIXES


def load(path: str | Path, config: BuildConfig | None = None, target: str | None = None) -> Elf:
    """Read a program.

    Args:
        path: A linked ELF file, or an assembly or C file, which is built.
        config: How a source file is built; by default for RV32I.
        target: The core that an ELF file is for, where the file leaves that open.
    """
    path = Path(path)
    if not is_source(path) or not path.is_file():
        return Elf(path, target)
    config = config or BuildConfig(get_core(DEFAULT_CORE).targets[0])
    default_core(config.target)  # Refuses a target that nothing models.
    built_for = get_target(config.target)
    # Not cached: the file may include any other.
    with tempfile.TemporaryDirectory() as folder:
        linked = Path(folder) / "program.elf"
        _compile(path, config, Path(folder) / "program.o")
        link = [*built_for.compiler("gcc"), *built_for.link_flags, "-nostdlib", "-static"]
        layout = "-Wl,--entry=0x10000,-Ttext=0x10000,-Tdata=0x20000000"
        run_program([*link, layout, "program.o", "-lgcc", "-o", linked], cwd=Path(folder))
        try:
            elf = Elf(linked, config.target)
        except MasconError:  # The source chose its own instructions.
            elf = Elf(linked)
    elf.path = path
    if path.suffix == ".c":
        how = f"{config.compiler} -O{config.optimise} for {config.target}"
        elf.assumptions += (
            f"{path.name} is compiled as here, by {how}; verify the ELF that you ship",
        )
    return elf
