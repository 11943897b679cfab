"""The places where scripts run: the host, Unicorn, qemu and simavr."""

import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.build.sources import STREAM_AND_SUITE
from mascon.config import BuildConfig
from mascon.emulator import Machine
from mascon.emulator.simavr import run_avr
from mascon.errors import MasconError
from mascon.harness.script import Replies, Script, split_replies
from mascon.programs import pipe_program
from mascon.targets import Board, get_target

EMULATORS = ("unicorn", "qemu")

_HERE = Path(__file__).parent
_AVR_MARK = b"the script goes here"
_TIME_LIMIT = 600
# Small batches keep an emulator quick to interrupt.
_BATCH_BYTES = 256 << 10


@dataclass(frozen=True)
class _Room:
    script_bytes: int
    arena_bytes: int
    size_bits: int = 32


_LARGE, _AVR = _Room(4 << 20, 4 << 20), _Room(32_000, 15_000, size_bits=16)


@dataclass(frozen=True)
class ScriptRunner:
    place: str
    _execute: Callable[[bytes], bytes]
    _room: _Room = _LARGE

    def obstacle(self, script: Script) -> str | None:
        """Why the script cannot run here."""
        room, longest = self._room, max(len(script.code), script.reply_bytes)
        if longest >= room.script_bytes or script.memory_bytes >= room.arena_bytes:
            return "too long for the memory"
        if script.largest_argument >> room.size_bits:
            return f"a number is too large for the {room.size_bits}-bit size_t"
        return None

    def fits(self, script: Script) -> bool:
        return self.obstacle(script) is None

    def run(self, scripts: Iterable[Script]) -> Iterator[Replies]:
        """The replies to each script, in order."""
        for batch in self._batches(scripts):
            replies = split_replies(self._execute(b"".join(s.code for s in batch) + b"\0"))
            if len(replies) != sum(script.reply_count for script in batch):
                raise MasconError(f"the library stopped early on {self.place}")
            remaining = iter(replies)
            yield from (Replies(islice(remaining, script.reply_count)) for script in batch)

    def _batches(self, scripts: Iterable[Script]) -> Iterator[list[Script]]:
        batch: list[Script] = []
        used = 0
        for script in scripts:
            if obstacle := self.obstacle(script):
                raise MasconError(f"these inputs do not fit: {obstacle} of {self.place}")
            size = max(len(script.code), script.reply_bytes)
            if batch and used + size >= min(self._room.script_bytes, _BATCH_BYTES):
                yield batch
                batch, used = [], 0
            batch.append(script)
            used += size
        if batch:
            yield batch


def harness_program(config: BuildConfig, sources: Iterable[Path] = (), **options: Any) -> Path:
    """The interpreter and the library. `sources` and `options` go to `link_program`."""
    target = get_target(config.target)
    room = _AVR if target.is_avr else _LARGE
    defines: dict[str, object] = {
        "SCRIPT_BYTES": room.script_bytes,
        "ARENA_BYTES": room.arena_bytes,
    }
    if target.board:
        platform = ["bare.c", "board.c"]
        options["symbols"] = {"code_start": target.board.flash, "data_start": target.board.ram}
    elif target.linux:
        platform = ["bare.c"]
    else:
        platform = ["avr.c" if target.is_avr else "hosted.c"]
    sources = [*(_HERE / name for name in ("interpreter.c", *platform)), *sources]
    link = linux_program if target.linux else partial(link_program, entry="harness_start")
    return link(config, sources, defines | options.pop("defines", {}), **options)


def linux_program(
    config: BuildConfig, sources: Iterable[Path], defines: Mapping[str, object], **options: Any
) -> Path:
    """A program for qemu-user, of `sources` that define what bare.h declares."""
    linux = get_target(config.target).linux
    if linux is None:
        raise MasconError(f"qemu-user does not run {config.target}")
    macros = {"LINUX_CALL": f'"{linux.call}"', "LINUX_EXIT": linux.exit, **defines}
    macros |= {"LINUX_READ": linux.read, "LINUX_WRITE": linux.write}
    sources = [*sources, _HERE / "linux.c"]
    return link_program(config, sources, macros, entry="harness_start", **options)


def process_runner(place: str, command: Sequence[str | Path]) -> ScriptRunner:
    """A command that takes scripts on its standard input."""
    return ScriptRunner(place, lambda code: pipe_program(command, code, _TIME_LIMIT).stdout)


def _unicorn_runner(program: Path, target: str, strict_alignment: bool) -> ScriptRunner:
    elf = Elf(program, target)
    machine = Machine(elf, target, strict_alignment=strict_alignment)

    def execute(code: bytes) -> bytes:
        machine.write(elf.symbol("harness_script").address, code)
        length = machine.call("harness_run", limit=0)
        return machine.read(elf.symbol("harness_replies").address, length)

    record = get_target(target)
    is_stand_in = record.is_cortex_m and record.unicorn != target
    return ScriptRunner(f"Unicorn's {record.unicorn}" if is_stand_in else "Unicorn", execute)


def _board_runner(program: Path, board: Board) -> ScriptRunner:
    command = ["qemu-system-arm", "-machine", board.name, *board.options, "-kernel", str(program)]
    command += ["-display", "none", "-monitor", "none", "-serial", "none", "-nic", "none"]
    command += ["-semihosting-config", "enable=on,target=native"]

    def execute(code: bytes) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "script").write_bytes(code)
            pipe_program(command, b"", _TIME_LIMIT, Path(folder))
            return Path(folder, "replies").read_bytes()

    return ScriptRunner(f"qemu-system-arm's {board.name}, a {board.cpu}", execute)


def _simavr_runner(program: Path) -> ScriptRunner:
    image = program.read_bytes()
    at = image.index(_AVR_MARK)
    return ScriptRunner(
        "simavr", lambda code: run_avr(image[:at] + code + image[at + len(code) :]), _AVR
    )


def make_runner(
    config: BuildConfig,
    emulator: str | None = None,
    *,
    flags: Sequence[str] = (),
    strict_alignment: bool = False,
    suite: bool = False,
) -> ScriptRunner:
    """Build the library. `emulator` is by default the one that the target's record names. With
    `suite`, scripts can also call the functions of mascon/suite.h."""
    if suite and config.redundancy > 1:
        raise MasconError("a build with --redundancy 2 lacks the modes of mascon/suite.h")
    target = get_target(config.target)
    if emulator and target.has_c_library:
        raise MasconError(f"{config.target} has no choice of emulator")
    if emulator == "qemu" and not (target.qemu or target.board):
        raise MasconError(f"qemu does not have the instructions of {config.target}")
    if suite:
        program = harness_program(config, flags=flags, defines={"HARNESS_SUITE": 1})
    else:
        program = harness_program(config, flags=flags, without=STREAM_AND_SUITE)
    if target.is_host:
        return process_runner("this machine", [program])
    if target.is_avr:
        return _simavr_runner(program)
    if strict_alignment or (emulator or target.emulator) == "unicorn":
        if not target.unicorn:
            raise MasconError(f"Unicorn does not run {config.target}; use qemu")
        return _unicorn_runner(program, config.target, strict_alignment)
    if target.board:
        return _board_runner(program, target.board)
    return process_runner(target.qemu[0], [*target.qemu, program])
