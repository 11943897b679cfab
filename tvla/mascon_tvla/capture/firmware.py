"""Building the capture firmware around one configuration of the library."""

from dataclasses import dataclass
from pathlib import Path

from mascon.build import config_defines, library_sources, link_program
from mascon.cache import cached_folder, content_key
from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon.paths import source_root
from mascon.programs import program_version, run_program
from mascon.targets import get_target
from mascon_tvla.capture.boards import BOARDS, DEFAULT_BOARD, RUNNABLE

PROTOCOL_VERSION = 1
_SOURCES = ("startup.c", "simpleserial.c", "measurement.c", "main.c")


@dataclass(frozen=True)
class Firmware:
    """`build_id` stands for the sources, options and compiler. A running board reports it."""

    config: BuildConfig
    board: str
    elf: Path
    hex: Path
    build_id: bytes


def build_firmware(config: BuildConfig, board: str = DEFAULT_BOARD) -> Firmware:
    """Compile the capture firmware with the library's build `config`, for one of `BOARDS`."""
    if board not in BOARDS:
        raise MasconError(f"unknown board {board!r}; choose from {', '.join(BOARDS)}")
    if config.target not in RUNNABLE:
        raise MasconError(f"the boards run {' or '.join(RUNNABLE)} code, not {config.target}")
    if config.redundancy > 1:
        raise MasconError("the trigger surrounds one permutation, not two; drop --redundancy")
    folder, target = source_root() / "tvla/firmware", get_target(config.target)
    build_id = _build_id(config, board, folder)
    counts = {config.shares, config.data_shares} - {1}
    elf = link_program(
        config,
        _sources(folder, board),
        {f"BOARD_{board.upper()}": 1, "FIRMWARE_BUILD_ID": ",".join(map(str, build_id))},
        entry="reset",
        wrap=[f"mascon_permute_{count}" for count in sorted(counts)] or ["mascon_plain_permute"],
        linker_script=_linker_script(folder, board),
    )
    convert: list[str | Path] = [target.tool("objcopy"), "-O", "ihex", elf, "firmware.hex"]
    image = cached_folder("firmware", [elf], lambda out: run_program(convert, cwd=out))
    return Firmware(config, board, elf, image / "firmware.hex", build_id)


def _sources(folder: Path, board: str) -> list[Path]:
    return [folder / name for name in (*_SOURCES, BOARDS[board].source)]


def _linker_script(folder: Path, board: str) -> Path:
    """With as much flash and RAM as the smallest of the chips has."""
    script = (
        f"MEMORY {{ FLASH (rx) : ORIGIN = {BOARDS[board].flash:#x}, LENGTH = 128K\n"
        "RAM (rw) : ORIGIN = 0x20000000, LENGTH = 40K }\n"
    ) + (folder / "sections.ld").read_text("utf-8")
    made = cached_folder(
        "linker", [script], lambda out: (out / "chip.ld").write_text(script, "utf-8")
    )
    return made / "chip.ld"


def _build_id(config: BuildConfig, board: str, folder: Path) -> bytes:
    root = source_root()
    headers = [
        path
        for place in (folder, root / "include/mascon", root / "leveled", root / "plain")
        for path in sorted(place.iterdir())
        if path.suffix in (".h", ".inc", ".ld")
    ]
    compiler = program_version(get_target(config.target).compiler(config.compiler)[0])
    options = [board, repr(config), repr(config_defines(config)), compiler]
    files = [*_sources(folder, board), *library_sources(config), *headers]
    return bytes.fromhex(content_key([*options, *files])[:16])
