"""Calling the C API from Python, on any target: a script of calls, run by a small interpreter."""

from mascon.harness.runners import (
    EMULATORS,
    ScriptRunner,
    harness_program,
    make_runner,
    process_runner,
)
from mascon.harness.script import Pointer, Replies, Script, Status

__all__ = [
    "EMULATORS",
    "Pointer",
    "Replies",
    "Script",
    "ScriptRunner",
    "Status",
    "harness_program",
    "make_runner",
    "process_runner",
]
