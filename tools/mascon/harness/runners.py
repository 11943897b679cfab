"""The places where scripts run: the host, Unicorn, qemu-user and simavr."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.elf import Elf
from mascon.emulator import Machine
from mascon.errors import MasconError
from mascon.harness.script import Replies, Script, split_replies
from mascon.programs import pipe_program
from mascon.simavr import run_avr
from mascon.targets import get_target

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


_LARGE, _AVR = _Room(4 << 20, 4 << 20), _Room(32_000, 15_000)


@dataclass(frozen=True)
class Runner:
    place: str
    _execute: Callable[[bytes], bytes]
    _room: _Room = _LARGE

    def fits(self, script: Script) -> bool:
        longest = max(len(script.code), script.reply_bytes)
        return longest < self._room.script_bytes and script.memory_bytes < self._room.arena_bytes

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
            if not self.fits(script):
                raise MasconError(f"these inputs do not fit in the memory of {self.place}")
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
    platform = {"host": "hosted.c", "avr": "avr.c"}.get(config.target, "bare.c")
    room = _AVR if config.target == "avr" else _LARGE
    defines = {"SCRIPT_BYTES": room.script_bytes, "ARENA_BYTES": room.arena_bytes}
    defines |= options.pop("defines", {})
    sources = [_HERE / "interpreter.c", _HERE / platform, *sources]
    keep = ["harness_run"] if platform == "bare.c" else []
    return link_program(config, sources, defines, entry="harness_start", keep=keep, **options)


def process_runner(place: str, command: Sequence[str | Path]) -> Runner:
    """A command that takes scripts on its standard input."""
    return Runner(place, lambda code: pipe_program(command, code, _TIME_LIMIT).stdout)


def _unicorn_runner(program: Path, target: str, strict_alignment: bool) -> Runner:
    elf = Elf(program)
    machine = Machine(elf, target, strict_alignment=strict_alignment)

    def execute(code: bytes) -> bytes:
        machine.write(elf.symbol("harness_script").address, code)
        length = machine.call("harness_run", limit=0)
        return machine.read(elf.symbol("harness_replies").address, length)

    return Runner("Unicorn", execute)


def _simavr_runner(program: Path) -> Runner:
    image = program.read_bytes()
    at = image.index(_AVR_MARK)
    return Runner("simavr", lambda code: run_avr(image[:at] + code + image[at + len(code) :]), _AVR)


def make_runner(
    config: BuildConfig,
    emulator: str | None = None,
    *,
    flags: Sequence[str] = (),
    strict_alignment: bool = False,
) -> Runner:
    """Build the library. ARM and RV32 run under `emulator`, by default Unicorn."""
    qemu = get_target(config.target).qemu
    if emulator and not qemu:
        raise MasconError(
            f"only ARM and RV32 targets have a choice of emulator, not {config.target}"
        )
    program = harness_program(config, flags=flags)
    if config.target == "host":
        return process_runner("this machine", [program])
    if config.target == "avr":
        return _simavr_runner(program)
    if emulator == "qemu":
        return process_runner(qemu[0], [*qemu, program])
    return _unicorn_runner(program, config.target, strict_alignment)
