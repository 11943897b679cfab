"""Fixed-vs-random leakage tests: simulate, capture and analyse power traces."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mascon_tvla.accumulator import Accumulator
    from mascon_tvla.analysis import analyse
    from mascon_tvla.formats import open_traces
    from mascon_tvla.result import Result
    from mascon_tvla.verdict import judge

__all__ = ["Accumulator", "Result", "analyse", "judge", "open_traces"]

# Loaded on use, so that `mascon --help` does not wait for numpy.
_MODULES = {
    "Accumulator": "accumulator",
    "Result": "result",
    "analyse": "analysis",
    "judge": "verdict",
    "open_traces": "formats",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)
