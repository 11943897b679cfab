"""Progress on standard error: one changing line on a terminal, and a line now and then in a log."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 2.0
_TERMINAL_SECONDS = 0.2
_LOG_SECONDS = 15.0
_ERASE_LINE = "\r\x1b[K"


@contextmanager
def shown_progress() -> Iterator[Callable[[str, float | None], None]]:
    terminal = sys.stderr.isatty()
    started = time.monotonic()
    due = started + _QUIET_SECONDS

    def show(stage: str, fraction: float | None) -> None:
        nonlocal due
        if (now := time.monotonic()) < due:
            return
        due = now + (_TERMINAL_SECONDS if terminal else _LOG_SECONDS)
        line = f"[{now - started:.0f} s] {stage}" + ("" if fraction is None else f" {fraction:.0%}")
        width = shutil.get_terminal_size().columns - 1
        sys.stderr.write(_ERASE_LINE + line[:width] if terminal else line + "\n")
        sys.stderr.flush()

    try:
        yield show
    finally:
        if terminal:
            sys.stderr.write(_ERASE_LINE)
