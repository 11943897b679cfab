"""The build options that a program states for each library in it: see mascon/build.h."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from mascon.binary.elf import Elf
from mascon.config import REFRESHES, VARIANTS
from mascon.errors import MasconError

_BUILD_SYMBOL = re.compile(r"(\w*?)built_with_(shares_\d\w*)")
_OPTION = re.compile(r"([a-z][a-z_]*?)_(\d+)(?:_|$)")


def _stated(elf: Elf) -> Iterator[tuple[str, str, dict[str, int]]]:
    """The name, the prefix and the numbers of each build symbol."""
    for symbol in elf.all_symbols:
        if match := _BUILD_SYMBOL.fullmatch(symbol.name.partition(".")[0]):
            numbers = {name: int(number) for name, number in _OPTION.findall(match[2])}
            yield symbol.name, match[1], numbers


def _options(elf: Elf, symbol: str, numbers: dict[str, int]) -> dict[str, Any]:
    """As `BuildConfig` names them."""
    choices: dict[str, tuple[str, Sequence[Any]]] = {
        "variant": ("variant", (None, *VARIANTS)),
        "asm": ("backend", ("c", "asm")),
        "interleaved_data": ("interleaved_data", (False, True)),
        "refresh": ("refresh", REFRESHES),
    }
    choices |= {
        name: (name, range(32)) for name in ("shares", "data_shares", "rotation", "redundancy")
    }
    numbers.pop("layout", None)
    numbers.setdefault("refresh", REFRESHES.index("none"))
    if numbers.pop("shared_interleaved", 1) != 1:
        raise MasconError(
            f"{elf.path.name} does not interleave its shares, and only that layout is verified"
        )
    try:
        return {choices[name][0]: choices[name][1][number] for name, number in numbers.items()}
    except LookupError:
        raise MasconError(f"{symbol} names a build option that this mascon does not know") from None


def builds_in(elf: Elf) -> dict[str, dict[str, Any]]:
    """By its prefix, the options of each library that the program holds."""
    found: dict[str, dict[str, Any]] = {}
    for symbol, prefix, numbers in _stated(elf):
        options = _options(elf, symbol, numbers)
        if found.setdefault(prefix, options) != options:
            raise MasconError(f"{elf.path.name} holds two builds with the prefix {prefix}")
    return found


def layout_in(elf: Elf, prefix: str) -> int:
    """Which form of keys and contexts the library with this prefix has. The first is not stated."""
    layouts = (numbers.get("layout", 1) for _, own, numbers in _stated(elf) if own == prefix)
    return next(layouts, 1)
