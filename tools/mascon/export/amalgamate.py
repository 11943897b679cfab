"""Joins source files, with the text of each header that they include in quotes."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from mascon.paths import source_root

_INCLUDE = re.compile(r'\s*#\s*include\s+"([^"]+)"')
_GUARD = re.compile(r"^#ifndef (\w+_H)\n#define \1$", re.MULTILINE)
_SEARCHED = ("include", "leveled", "plain")


class _Joiner:
    def __init__(self, replaced: Mapping[Path, str]) -> None:
        self.lines: list[str] = []
        self._replaced = replaced
        self._included: set[object] = set()

    def add(self, path: Path, is_conditional: bool = False) -> None:
        text = path.read_text("utf-8")
        stand_in = self._replaced.get(path)
        is_guarded = bool(_GUARD.search(text))
        if (stand_in or path) in self._included:
            return
        # A header behind an #if may be needed again where that does not hold.
        if is_guarded and not is_conditional:
            self._included.add(stand_in or path)
        if stand_in:
            self.lines.append(f'#include "{stand_in}"')
            return
        self.lines.append(f"/* ---- {path.parent.name}/{path.name} ---- */")
        depth = -is_guarded
        for line in text.splitlines():
            depth += bool(re.match(r"\s*#\s*if", line)) - bool(re.match(r"\s*#\s*endif", line))
            if match := _INCLUDE.match(line):
                folders = (path.parent, *(source_root() / name for name in _SEARCHED))
                header = next(f / match[1] for f in folders if (f / match[1]).is_file())
                self.add(header, is_conditional or depth > 0)
            else:
                self.lines.append(line)


def amalgamate(sources: Iterable[Path], replaced: Mapping[Path, str]) -> str:
    """A header in `replaced` stays an #include, of the name given there."""
    joiner = _Joiner(replaced)
    for source in sources:
        joiner.add(source)
    return "\n".join(joiner.lines) + "\n"
