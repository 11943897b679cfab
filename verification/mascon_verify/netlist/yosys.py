"""Runs Yosys. It ends the process on an error, so it gets one of its own."""

import importlib.metadata
import re
import subprocess
import sys
from pathlib import Path

from mascon.errors import MasconError, import_extra

_RUN_SCRIPT = "from pyosys import libyosys as y; y.run_pass('script synthesis.ys', y.Design())"
_ERROR_LINES = 12


def version() -> str:
    try:
        return importlib.metadata.version("pyosys")
    except importlib.metadata.PackageNotFoundError:
        import_extra("pyosys", "netlist")
        raise


def attempt(folder: Path, script: str) -> subprocess.CompletedProcess[str]:
    version()
    (folder / "synthesis.ys").write_text(script)
    return subprocess.run(
        [sys.executable, "-P", "-c", _RUN_SCRIPT],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )


def run(folder: Path, script: str, top: str) -> None:
    """The same, and a failure is an error that quotes its causes."""
    if (result := attempt(folder, script)).returncode != 0:
        lines = result.stdout.splitlines()
        causes = [line for line in lines if re.search(r"error:|ERROR|Warning: (?!Ign)", line)]
        quoted = [*dict.fromkeys(causes)][-_ERROR_LINES:] or lines[-_ERROR_LINES:]
        # It gives a file's path from the folder in which it ran, which means nothing to a user.
        quoted = [re.sub(r"^\.\./[^:]*/", "", line) for line in quoted]
        raise MasconError("\n".join([f"Yosys cannot synthesise {top}:", *quoted]))
