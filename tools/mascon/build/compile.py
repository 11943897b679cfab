"""Objects, archives and programs, each cached by the content of its inputs."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from mascon.build.sources import backend_sources, config_defines, mode_sources, plain_sources
from mascon.cache import cached_folder, content_key
from mascon.config import DEFAULT_ROTATION, BuildConfig
from mascon.paths import source_root
from mascon.programs import program_version, run_program
from mascon.targets import get_target

Defines = Mapping[str, object]

_HERE = Path(__file__).parent
_SEARCH_VARIABLES = ("CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH", "GCC_EXEC_PREFIX")
_LONGEST_NAME = 100
_AVX512_FLAGS = ("-mavx512f", "-mavx512vl")


@cache
def host_has_avx512() -> bool:
    """Without it, that back end is built on SIMDe's portable stand-ins."""
    return "__AVX512VL__" in run_program(["gcc", "-march=native", "-dM", "-E", "-xc", os.devnull])


def _toolchain(*programs: str) -> list[str]:
    """What decides a tool's output, beside its command line and the files that it reads."""
    return [*map(program_version, programs), *(os.environ.get(v, "") for v in _SEARCH_VARIABLES)]


def _digest_of_inputs(folder: Path) -> str | None:
    """Of the files that the compiler said it read, as they are now. None if one is gone, or has a
    name that a make rule cannot spell, such as one with a line break."""
    rule = os.fsdecode((folder / "inputs.d").read_bytes()).partition(": ")[2]
    words = re.findall(r"(?:\\[ #]|\S)+", rule.replace("\\\n", " "))
    paths = [folder / re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words]
    return content_key(paths) if all(map(os.path.isfile, paths)) else None


def _short_calls(config: BuildConfig) -> list[str]:
    """Clang 14 drops -mrelax unless it goes through an assembly file. A call then stays two
    instructions, and a skip of the first jumps to anywhere nearby."""
    is_affected = config.compiler == "clang" and get_target(config.target).is_riscv
    return ["-via-file-asm"] if is_affected else []


def _compile(config: BuildConfig, source: Path, defines: Defines, flags: Sequence[str]) -> Path:
    root = source_root()
    command = [
        *get_target(config.target).compiler(config.compiler),
        f"-O{config.optimise}",
        "-gdwarf-4",
        "-g1",  # Reports need only the lines.
        "-pipe",
        "-ffunction-sections",
        "-fdata-sections",
        "-fPIC" if get_target(config.target).is_host else "-ffreestanding",
        *(_AVX512_FLAGS if config.plain == "avx512" and host_has_avx512() else []),
        *(["-std=c99", *_short_calls(config)] if source.suffix == ".c" else []),
        *(f"-I{root / folder}" for folder in ("include", "leveled", "plain")),
        *(f"-D{name}={value}" for name, value in defines.items()),
        *flags,
        "-c",
        str(source),
    ]
    name = re.sub(r"[^\w-]", "_", f"{source.parent.name}-{source.stem}", flags=re.ASCII)
    name = name[-_LONGEST_NAME:].lstrip("-") + ".o"
    compiled: list[Path] = []

    def fill(folder: Path) -> None:
        (folder / "inputs.d").touch()  # a .s file is not preprocessed, so none is written for it
        run_program([*command, "-MD", "-MF", "inputs.d", "-o", name], cwd=folder)
        (folder / "inputs.sha256").write_text(_digest_of_inputs(folder) or "")
        compiled.append(folder)

    # Only the compiler knows which headers it reads. If one has changed since, that joins the key.
    # If that cannot be told, no earlier object is trusted.
    inputs: list[str | Path] = [*_toolchain(command[0]), *command, source]
    while True:
        folder = cached_folder("objects", inputs, fill)
        digest = _digest_of_inputs(folder)
        if compiled or digest == (folder / "inputs.sha256").read_text():
            return folder / name
        inputs.append(digest or "unknown")


def build_library(
    config: BuildConfig, flags: Sequence[str] = (), without: Sequence[str] = ()
) -> Path:
    """libmascon.a for `config`. `flags` go to the compiler, after its own. The files of leveled/
    that match a pattern of `without` are left out."""
    # A layer is compiled with the defaults of the options that it ignores, so that configurations
    # share its objects. plain/ asks only whether there is masking at all.
    plain = replace(
        config,
        shares=min(config.shares, 2),
        data_shares=1,
        rotation=DEFAULT_ROTATION,
        refresh="none",
        redundancy=1,
    )
    shares = 2 if get_target(config.target).isa else plain.shares
    backend = replace(
        config,
        shares=shares,
        data_shares=shares,
        variant="aead128",
        interleaved_data=False,
        redundancy=1,
    )
    layers = (
        (mode_sources(without), config),
        (plain_sources(config), plain),
        (backend_sources(config), backend),
    )
    objects = [
        _compile(config, source, config_defines(options), flags)
        for sources, options in layers
        for source in sources
    ]
    command = [get_target(config.target).tool("ar"), "qcsD", "libmascon.a", *map(str, objects)]
    folder = cached_folder("libraries", command, lambda out: run_program(command, cwd=out))
    return folder / "libmascon.a"


def _link(
    config: BuildConfig,
    sources: Iterable[Path],
    defines: Defines | None,
    flags: Sequence[str],
    arguments: Sequence[str | Path],
    name: str,
) -> Path:
    target = get_target(config.target)
    macros = {**config_defines(config), **(defines or {})}
    objects = [_compile(config, Path(path).resolve(), macros, flags) for path in sources]
    if target.has_c_library:
        command = [*target.compiler(config.compiler), *flags]
    else:
        command = [*target.compiler("gcc"), *target.link_flags, "-nostdlib", "-static"]
    command += ["-Wl,--gc-sections", *map(str, objects)]
    folder = cached_folder(
        "programs",
        [*_toolchain(command[0], target.tool("ld")), *command, *arguments, *map(str, arguments)],
        lambda out: run_program([*command, *arguments, "-o", name], cwd=out),
    )
    return folder / name


def link_program(
    config: BuildConfig,
    sources: Iterable[Path],
    defines: Defines | None = None,
    *,
    entry: str = "main",
    keep: Iterable[str] = (),
    wrap: Iterable[str] = (),
    linker_script: Path | None = None,
    flags: Sequence[str] = (),
    library: bool = True,
    without: Sequence[str] = (),
    symbols: Mapping[str, int] | None = None,
) -> Path:
    """An ELF of `sources` (C or assembly) and the library, with debug lines and no unused code.

    What `entry` and the symbols in `keep` reach is kept. An ARM or RV32 program has no start-up
    code: by default its code is at 0x10000 and its data at 0x20000000, unless `symbols` gives
    `code_start` and `data_start`. `defines` reach only `sources`; `flags` reach the library too.
    `without` names files of the library that the program cannot reach: see `build_library`.
    """
    arguments: list[str | Path] = [f"-Wl,--undefined={symbol}" for symbol in keep]
    arguments += [f"-Wl,--wrap={symbol}" for symbol in wrap]
    arguments += [f"-Wl,--defsym={name}={value:#x}" for name, value in (symbols or {}).items()]
    if library:
        arguments.append(build_library(config, flags, without))
    if not get_target(config.target).has_c_library:
        sources = [*sources, _HERE / "runtime.c"]
        script = Path(linker_script or _HERE / "program.ld").resolve()
        arguments += [f"-Wl,--entry={entry}", "-T", script, "-lgcc"]
    return _link(config, sources, defines, flags, arguments, "program.elf")


def link_shared(
    config: BuildConfig,
    sources: Iterable[Path] = (),
    defines: Defines | None = None,
    *,
    flags: Sequence[str] = (),
) -> Path:
    """A host shared object of `sources` and the whole library, for ctypes."""
    archive = build_library(config, flags)
    whole: list[str | Path] = ["-Wl,--whole-archive", archive, "-Wl,--no-whole-archive"]
    arguments = ["-shared", "-Wl,-Bsymbolic", *whole]
    return _link(config, sources, defines, flags, arguments, "program.so")
