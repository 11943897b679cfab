"""Probing-security proofs of machine code and netlists.

>>> from mascon_verify import Labels, Sharing, load, verify_program
>>> labels = Labels([Sharing(["a0", "a1"])], randoms=["a2"], entry="refresh")
>>> verify_program(load("refresh.S"), labels).verdict  # doctest: +SKIP
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mascon_verify.hardware import load_design, verify_design
    from mascon_verify.label_file import read_labels
    from mascon_verify.labels import Generator, Labels, Release, Sharing
    from mascon_verify.loading import load
    from mascon_verify.netlist.stimulus import read_stimulus
    from mascon_verify.program import verify_program
    from mascon_verify.reports import as_html, as_json, as_text
    from mascon_verify.result import Result, Verdict
    from mascon_verify.settings import Settings
    from mascon_verify.shipped.aead import verify_aead
    from mascon_verify.shipped.library import Library
    from mascon_verify.shipped.mac import verify_mac
    from mascon_verify.shipped.permutation import verify_permutation
    from mascon_verify.shipped.primitives import verify_primitives

__all__ = [
    "Generator",
    "Labels",
    "Library",
    "Release",
    "Result",
    "Settings",
    "Sharing",
    "Verdict",
    "as_html",
    "as_json",
    "as_text",
    "load",
    "load_design",
    "read_labels",
    "read_stimulus",
    "verify_aead",
    "verify_design",
    "verify_mac",
    "verify_permutation",
    "verify_primitives",
    "verify_program",
]

_MODULES = (
    *("labels", "result", "settings", "label_file", "reports", "loading", "program"),
    *("netlist.stimulus", "hardware"),
    *("shipped.library", "shipped.permutation", "shipped.primitives", "shipped.aead"),
    "shipped.mac",
)


def __getattr__(name: str) -> Any:
    """Names load on use, so that `mascon --help` does not wait for the engine."""
    for module in _MODULES if name in __all__ else ():
        if found := getattr(import_module(f"{__name__}.{module}"), name, None):
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
