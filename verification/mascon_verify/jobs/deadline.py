"""A job in a process of its own, so that a timeout holds while it builds or synthesises too."""

import multiprocessing
import os
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import TypeVar, cast

import psutil

from mascon.errors import MasconError
from mascon.processes import kill_descendants, kill_tree

_T = TypeVar("_T")
# The system counts a wait in 31 bits of milliseconds.
_LONGEST_WAIT = 2_000_000


def _end_with(parent: BaseProcess) -> None:
    """A parent that is killed outright cannot end this process."""
    parent.join()
    kill_descendants(psutil.Process())
    os._exit(1)


def _serve(job: Callable[[], object], pipe: Connection, scratch: str) -> None:
    Thread(target=_end_with, args=(multiprocessing.parent_process(),), daemon=True).start()
    tempfile.tempdir = os.environ["TMPDIR"] = scratch
    try:
        pipe.send(job())
    except (MasconError, OSError, MemoryError) as error:
        pipe.send(error)
    except KeyboardInterrupt:
        pass
    except Exception:
        pipe.send(RuntimeError(traceback.format_exc()))


def within(seconds: float, job: Callable[[], _T]) -> _T | None:
    """What `job` gives or raises, or None if it and the programs that it runs had to be ended."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    child = multiprocessing.Process(target=_serve, args=(job, sender, scratch.name))
    child.start()
    sender.close()
    try:
        outcome = receiver.recv() if receiver.poll(min(seconds, _LONGEST_WAIT)) else None
    except EOFError:
        raise MemoryError("the system ended the job, as it does when memory runs out") from None
    finally:
        with suppress(psutil.NoSuchProcess):
            kill_tree(psutil.Process(child.pid))
        child.join()
        scratch.cleanup()
    if isinstance(outcome, Exception):
        raise outcome
    return cast("_T | None", outcome)
