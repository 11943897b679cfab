"""Label files: TOML, as docs/labels.md describes it."""

import difflib
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from mascon.errors import MasconError
from mascon.text import read_text
from mascon_verify.labelling.coco_labels import is_coco, parse_coco_labels
from mascon_verify.labelling.labels import Generator, Labels, Release, Sharing

VERSION = 1
MAX_BYTES = 16 << 20

_TYPE_NAMES = {str: "a string in quotes", int: "a whole number", list: "a list", dict: "a table"}
_T = TypeVar("_T")


class _LabelTable:
    """A TOML table that holds no key but `known`: a misspelt one would drop a label."""

    def __init__(self, content: Any, name: str, *known: str) -> None:
        self._name = name
        self._content: Mapping[str, Any] = _checked(content, dict, name)
        for key in self._content.keys() - known:
            near = difflib.get_close_matches(key, known, 1)
            hint = f"did you mean {near[0]}?" if near else f"it takes {', '.join(known)}"
            raise MasconError(f"{name} has an unknown key {key!r}; {hint}")

    def get(self, key: str, kind: type[_T], default: _T | None = None) -> _T:
        if key not in self._content and default is None:
            raise MasconError(f"{self._name} lacks the key {key}")
        return _checked(self._content.get(key, default), kind, f"{key} in {self._name}")

    def strings(self, key: str, default: list[str] | None = None) -> list[str]:
        return [_checked(item, str, f"each of {key}") for item in self.get(key, list, default)]

    def tables(self, key: str, *known: str) -> list["_LabelTable"]:
        if not isinstance(items := self._content.get(key, []), list):
            raise MasconError(f"start each {key} with a line [[{key}]]")
        return [_LabelTable(item, f"{key} {n}", *known) for n, item in enumerate(items, 1)]


def _checked(value: Any, kind: type[_T], name: str) -> _T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise MasconError(f"{name} must be {_TYPE_NAMES[kind]}, not {value!r:.40}")
    return value


_SHARING_KEYS = ("shares", "name", "rotation", "word_bits", "scheme")


def _sharing(table: _LabelTable) -> Sharing:
    return Sharing(
        table.strings("shares"),
        table.get("name", str, ""),
        table.get("rotation", int, 0),
        table.get("word_bits", int, 32),
        table.get("scheme", str, "xor"),
    )


def _sharings(top: _LabelTable, key: str) -> list[Sharing]:
    return [_sharing(table) for table in top.tables(key, *_SHARING_KEYS)]


def parse_labels(text: str) -> Labels:
    try:
        content = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise MasconError(f"not valid TOML: {error}") from error
    if "version" not in content:
        raise MasconError(f"its first line must be: version = {VERSION}")
    if _checked(content["version"], int, "version") != VERSION:
        raise MasconError(f"it has version {content['version']}, and mascon reads {VERSION}")
    keys = "entry secret random public constant set buffers mapped release generator version"
    top = _LabelTable(content, "the file", *keys.split(), "zero", "common_masks", "fresh", "output")
    return Labels(
        secrets=_sharings(top, "secret"),
        zeros=_sharings(top, "zero"),
        outputs=_sharings(top, "output"),
        common_masks=top.strings("common_masks", []),
        fresh=top.strings("fresh", []),
        randoms=top.strings("random", []),
        publics=top.strings("public", []),
        constants=top.strings("constant", []),
        values={
            place: value if isinstance(value, str) else _checked(value, int, f"{place} in set")
            for place, value in top.get("set", dict, {}).items()
        },
        buffers={
            name: _checked(size, int, f"the size of {name}")
            for name, size in top.get("buffers", dict, {}).items()
        },
        mapped=top.strings("mapped", []),
        releases=[
            Release(table.get("at", str), _sharing(table))
            for table in top.tables("release", "at", *_SHARING_KEYS)
        ],
        generators=[
            Generator(
                table.get("at", str),
                table.get("buffer", str, ""),
                table.get("size", str, ""),
                table.get("words", int, 1),
            )
            for table in top.tables("generator", "at", "buffer", "size", "words")
        ],
        entry=top.get("entry", str, "") or None,
    )


def read_labels(path: str | Path) -> Labels:
    """Read a label file, in mascon's format or in CocoAlma's."""
    text = read_text(Path(path), MAX_BYTES)
    try:
        return Labels(bits=parse_coco_labels(text)) if is_coco(text) else parse_labels(text)
    except MasconError as error:
        raise MasconError(f"the label file {path} is malformed: {error}") from error
