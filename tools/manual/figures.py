"""Measure the manual's tables again, and the limits that the tests hold the library to.

Usage: python -m manual.figures [NAME...]. A table that no page marks is printed.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from manual import circuits, costs, latency, marks
from mascon.errors import Exit, MasconError
from mascon.paths import source_root
from mascon_verify.shipped import claims

LIMITS = "limits"
_TIMED = "tvla-speed"


def _tvla_speed() -> str:
    peer = os.environ.get("SCALIB_PYTHON")
    if not peer:
        raise MasconError(f"{_TIMED} needs SCALIB_PYTHON, a Python that has SCALib")
    command = [sys.executable, str(source_root() / "tvla/benchmark.py"), peer]
    printed = subprocess.check_output(command, text=True)
    print(printed)
    return "".join(line for line in printed.splitlines(keepends=True) if line.startswith("|"))


TABLES: dict[str, Callable[[], str]] = {
    "claims": claims.as_markdown,
    "complete-cost": costs.beside_the_peer,
    "cores": costs.on_each_core,
    "rounds": costs.rounds_beside_peers,
    "interrupt-latency": lambda: latency.as_markdown(latency.write_limits()),
    "hardware": circuits.coprocessors,
    "ibex": circuits.ibex_with_rounds,
    _TIMED: _tvla_speed,
}


def pages() -> list[Path]:
    return [source_root() / "README.md", *sorted(source_root().glob("docs/*.md"))]


def rewrite(paths: Sequence[Path], only: Sequence[str]) -> None:
    marked = {path: marks.names_in(path.read_text()) for path in paths}
    used = [name for names in marked.values() for name in names]
    if unknown := (set(used) - set(TABLES)) | (set(only) - {*TABLES, LIMITS}):
        raise MasconError(f"unknown table {min(unknown)}; choose from {', '.join(TABLES)}")
    for name in only or dict.fromkeys([*used, "interrupt-latency", LIMITS]):
        print(f"{name}:", flush=True)
        if name == LIMITS:
            costs.write_limits()
        elif name == _TIMED and not only:
            print("  left as it is: it is timed, so ask for it by name on an idle machine")
        elif name not in used:
            print(TABLES[name]())
        else:
            table = TABLES[name]()
            for path in (path for path, names in marked.items() if name in names):
                path.write_text(marks.filled(path.read_text(), {name: table}))
                print(f"  written to {path.name}")


if __name__ == "__main__":
    try:
        rewrite(pages(), sys.argv[1:])
    except MasconError as error:
        print(f"figures: {error}", file=sys.stderr)
        sys.exit(Exit.BAD_INPUT)
