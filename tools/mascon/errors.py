"""The errors that a user can act on, and the exit statuses of the command line."""

import importlib
from enum import IntEnum
from types import ModuleType


class Exit(IntEnum):
    PASSED = 0
    FAILED = 1
    BAD_INPUT = 2
    INCONCLUSIVE = 3


class MasconError(Exception):
    """Bad input or a missing tool. The message names the cause."""


class MissingToolError(MasconError):
    """A program or Python package is not installed. The message says how to install it."""


def import_extra(module: str, extra: str) -> ModuleType:
    """Import an optional dependency, or say which extra provides it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingToolError(
            f"this needs the Python package {module} ({error}); "
            f"install it with: pip install 'mascon[{extra}]'"
        ) from error
