"""Time on this machine, beside other shared objects that have the eBACS entry point."""

import ctypes
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mascon.bench.figures import ENCRYPT
from mascon.bench.library import benchmark_sources
from mascon.build import link_shared
from mascon.config import BuildConfig
from mascon.errors import MasconError

_MESSAGE_BYTES = 1 << 16
_TURNS = 300


def host_library(config: BuildConfig) -> Path:
    # Tuned for some processors, GCC spills shares to vector registers, which is slow.
    return link_shared(config, benchmark_sources(), flags=["-march=native", "-mtune=generic"])


def _entry(path: Path) -> Any:
    try:
        return ctypes.CDLL(str(path.resolve()))[ENCRYPT]
    except (OSError, AttributeError) as error:
        raise MasconError(f"{path} is no shared object with {ENCRYPT}: {error}") from error


def nanoseconds_a_byte(libraries: Mapping[str, Path]) -> dict[str, float]:
    """The best of many turns, which the libraries take one after the other."""
    entries = {name: _entry(path) for name, path in libraries.items()}
    output = ctypes.create_string_buffer(_MESSAGE_BYTES + 64)
    message, length = bytes(_MESSAGE_BYTES), ctypes.c_ulonglong
    arguments = (output, ctypes.byref(length()), message, length(len(message)), message, length(0))
    best = dict.fromkeys(entries, float("inf"))
    for _ in range(_TURNS):
        for name, encrypt in entries.items():
            started = time.perf_counter_ns()
            if encrypt(*arguments, None, message, message):
                raise MasconError(f"{name} failed to encrypt")
            best[name] = min(best[name], (time.perf_counter_ns() - started) / len(message))
    return best
