"""Ending the processes that mascon has started."""

import signal
from contextlib import suppress
from types import FrameType

import psutil

_SIGNAL_STATUS = 128  # A shell reports this plus the signal's number.


def kill_descendants(process: psutil.Process) -> None:
    """Each is stopped before its children are listed, so that it cannot start another."""
    with suppress(psutil.NoSuchProcess):
        for child in process.children():
            kill_tree(child)


def kill_tree(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
        process.suspend()
        kill_descendants(process)
        process.kill()


def _end(number: int, _frame: FrameType | None) -> None:
    kill_descendants(psutil.Process())
    if number == signal.SIGINT:
        raise KeyboardInterrupt
    raise SystemExit(_SIGNAL_STATUS + number)


def end_children_on_signals() -> None:
    """A signal that ends this process then ends all that it started, and unwinds the stack so
    that drafts and scratch folders are removed. One that is ignored, as under nohup, stays so."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"):
        number = getattr(signal, name, None)  # Windows lacks the last two.
        if number is not None and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _end)
