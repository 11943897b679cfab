"""Reads the TOML file that describes a CPU."""

import glob
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from mascon.errors import MasconError, import_extra
from mascon.text import read_text
from mascon_verify.cores.rtl.buses import BUS_KINDS
from mascon_verify.cores.rtl.description import Bus, Condition, Description, Option
from mascon_verify.netlist.sources import Sources

VERSION = 1
MAX_BYTES = 1 << 20
MAX_DELAY = 8

_SIGNAL = re.compile(r"[A-Za-z_][\w$.\[\]]*", re.ASCII)
_IN_PACKAGE = re.compile(r"(pythondata_\w+):(.*)")
_KINDS = {str: "text in quotes", int: "a number", list: "a list", dict: "a table"}
_T = TypeVar("_T")


class _DescriptionTable:
    """Hands out each key once, so that one which nobody asked for can be refused."""

    def __init__(self, entries: Mapping[str, Any], name: str = "") -> None:
        self._entries, self._prefix = dict(entries), f"{name}." if name else ""

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def _checked(self, key: str, value: object, kind: type[_T]) -> _T:
        if type(value) is not kind:
            raise MasconError(f"{self._prefix}{key} must be {_KINDS[kind]}, not {value!r:.60}")
        return value

    def take(self, key: str, kind: type[_T], default: _T | None = None) -> _T:
        if key not in self._entries and default is None:
            raise MasconError(f"{self._prefix}{key} is missing")
        return self._checked(key, self._entries.pop(key, default), kind)

    def table(self, key: str) -> "_DescriptionTable":
        return _DescriptionTable(self.take(key, dict), key)

    def texts(self, key: str, required: bool = False) -> list[str]:
        """One text, or a list of them."""
        value = self._entries.pop(key, [])
        values = value if isinstance(value, list) else [value]
        if required and not values:
            raise MasconError(f"{self._prefix}{key} is missing")
        return [self._checked(key, each, str) for each in values]

    def settings(self, key: str) -> dict[str, int | str]:
        """A table of numbers and texts."""
        entries = self.take(key, dict, {})
        for name, value in entries.items():
            if not isinstance(value, int | str):
                raise MasconError(f"{self._prefix}{key}.{name} must be a number or text in quotes")
        return entries

    def finish(self) -> None:
        for key in self._entries:
            raise MasconError(f"{self._prefix}{key} is not a key of a description")


def _signal(text: str) -> str:
    if not _SIGNAL.fullmatch(text):
        raise MasconError(f"{text!r:.60} is not the name of a signal")
    return text


def _condition(text: str) -> Condition:
    if text.startswith("!"):
        return Condition(_signal(text[1:]), 0)
    return Condition(_signal(text), 1)


def _paths(folder: Path, patterns: list[str]) -> list[Path]:
    """A path is from the description's folder or, as `PACKAGE:PATH`, in a package of RTL."""
    paths: list[Path] = []
    for pattern in patterns:
        root, rest = folder, pattern
        if match := _IN_PACKAGE.fullmatch(pattern):
            root, rest = Path(import_extra(match[1], "netlist").data_location), match[2]
        found = sorted(glob.glob(rest, root_dir=root)) if "*" in rest else [rest]
        if not found or not (root / found[0]).exists():
            raise MasconError(f"{pattern}: no such file or folder")
        paths += (root / name for name in found)
    return list(dict.fromkeys(paths))


def _bus(top: _DescriptionTable, name: str) -> Bus:
    table = top.table(name)
    kind_name = table.take("kind", str)
    if kind_name not in BUS_KINDS:
        raise MasconError(f"{name}.kind is {kind_name!r:.60}; choose from {', '.join(BUS_KINDS)}")
    kind = BUS_KINDS[kind_name]
    roles = kind.roles(carries_data=name != "instruction_bus")
    ports = {role: _signal(table.take(role, str)) for role in roles}
    fetch = _condition(table.take("fetch", str)) if name == "bus" else None
    table.finish()
    return Bus(name, kind, ports, fetch)


def _extensions(table: _DescriptionTable, required: bool = False) -> frozenset[str]:
    return frozenset(name.lower() for name in table.texts("extensions", required))


def _option(entries: object, folder: Path) -> Option:
    if not isinstance(entries, dict):
        raise MasconError("write each option as a table, under [[option]]")
    table = _DescriptionTable(entries, "option")
    scripts = tuple(_paths(folder, table.texts("scripts")))
    option = Option(_extensions(table, required=True), table.settings("parameters"), scripts)
    table.finish()
    return option


def _description(path: Path, top: _DescriptionTable) -> Description:
    if top.take("format", int, 0) != VERSION:
        raise MasconError(f"it must start with: format = {VERSION}")
    folder = path.parent
    sources = Sources(
        _paths(folder, top.texts("sources", required=True)),
        top.take("top", str),
        top.settings("parameters"),
        _paths(folder, top.texts("includes")),
        top.settings("defines"),
        _paths(folder, top.texts("liberty")),
    )
    if "bus" in top:
        instruction_bus = data_bus = _bus(top, "bus")
    else:
        instruction_bus, data_bus = _bus(top, "instruction_bus"), _bus(top, "data_bus")
    counter = top.table("program_counter")
    constants = top.take("inputs", dict, {})
    inputs = _DescriptionTable(constants, "inputs")
    description = Description(
        path,
        sources,
        clocks=tuple(map(_signal, top.texts("clock", required=True))),
        reset=_condition(top.take("reset", str)),
        registers=tuple(map(_signal, top.texts("registers", required=True))),
        program_counter=_signal(counter.take("signal", str)),
        valid=tuple(map(_condition, counter.texts("valid"))),
        delay=counter.take("delay", int, 0),
        instruction_bus=instruction_bus,
        data_bus=data_bus,
        inputs={name: inputs.take(name, int) for name in constants},
        extensions=_extensions(top),
        scripts=tuple(_paths(folder, top.texts("scripts"))),
        options=tuple(_option(entries, folder) for entries in top.take("option", list, [])),
    )
    counter.finish()
    top.finish()
    if not 0 <= description.delay <= MAX_DELAY:
        raise MasconError(f"program_counter.delay must be 0 to {MAX_DELAY}")
    return description


def read_description(path: Path) -> Description:
    text = read_text(path, MAX_BYTES)
    try:
        return _description(path, _DescriptionTable(tomllib.loads(text)))
    except (MasconError, tomllib.TOMLDecodeError) as error:
        raise MasconError(f"{path}: {error}") from error
