"""Finding and running the outside programs that mascon relies on."""

import shutil
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from mascon.errors import MasconError, MissingToolError

_DEBIAN_PACKAGE_BY_PREFIX = {
    "arm-none-eabi-": "gcc-arm-none-eabi",
    "riscv64-unknown-elf-": "gcc-riscv64-unknown-elf",
    "avr-": "gcc-avr avr-libc",
    "qemu-": "qemu-user",
    "ld.lld": "lld",
    "ninja": "ninja-build",
}
_ERROR_LINES = 20


def debian_package(program: str) -> str:
    for prefix, package in _DEBIAN_PACKAGE_BY_PREFIX.items():
        if program.startswith(prefix):
            return package
    return program


def find_program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise MissingToolError(
            f"{name} is not installed; on Debian or Ubuntu: apt install {debian_package(name)}"
        )
    return path


def run_program(command: Sequence[str | Path], cwd: Path | None = None) -> str:
    """Run a program without a shell and return its output. A failure quotes its last lines."""
    name, *arguments = map(str, command)
    result = subprocess.run(
        [find_program(name), *arguments],
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if result.returncode != 0:
        lines = (result.stderr or result.stdout).strip().splitlines()[-_ERROR_LINES:]
        raise MasconError("\n".join([f"{Path(name).name} failed:", *lines]))
    return result.stdout


@cache
def program_version(name: str) -> str:
    return run_program([name, "--version"]).splitlines()[0]
