"""The files that a design reads, and copies of those that need respelling."""

import re
from collections.abc import Sequence
from pathlib import Path

from mascon_verify.netlist.dialect import respelt

# One that is not followed by a name in quotes takes the name from a macro.
_INCLUDE = re.compile(
    r'//[^\n]*|/\*.*?\*/|(?P<directive>`include\b\s*(?:"(?P<name>[^"\n]*)")?)', re.S
)
_MEMORY_IMAGE = re.compile(r'(\$readmem[bh]\s*\(\s*)"([^"\n]*)"')
# Every byte is a character in it, so a copy keeps whatever encoding the comments have.
_BYTES = "latin-1"


class SourceTree:
    """`files`, and all that they include by name from their own folder or from `folders`."""

    def __init__(self, files: Sequence[Path], folders: Sequence[Path]) -> None:
        self._files = [file.resolve() for file in files]
        self._folders = folders
        self._texts: dict[Path, str] = {}
        pending = list(self._files)
        while pending:
            if (file := pending.pop()) not in self._texts:
                self._texts[file] = text = file.read_bytes().decode(_BYTES)
                found = (self._included(file, match) for match in _INCLUDE.finditer(text))
                pending += filter(None, found)

    def _included(self, file: Path, match: re.Match[str]) -> Path | None:
        if not match["name"]:
            return None
        paths = (folder / match["name"] for folder in (file.parent, *self._folders))
        return next((path.resolve() for path in paths if path.is_file()), None)

    def _includes_by_macro(self, file: Path) -> bool:
        matches = _INCLUDE.finditer(self._texts[file])
        return any(match["directive"] and not match["name"] for match in matches)

    @property
    def files(self) -> list[Path]:
        return list(self._texts)

    @property
    def is_closed(self) -> bool:
        """Whether the design can read no file but these."""
        return not any(
            "$readmem" in text or self._includes_by_macro(file)
            for file, text in self._texts.items()
        )

    def readable(self, folder: Path) -> list[Path]:
        """For each of the files, itself or a respelt copy in `folder`."""
        # A copy could not find a neighbour whose name only a macro knows.
        texts = {
            file: respelt(text)
            for file, text in self._texts.items()
            if not self._includes_by_macro(file)
        }
        copied = {file for file, text in texts.items() if text != self._texts[file]}
        includes = {
            file: {self._included(file, match) for match in _INCLUDE.finditer(text)}
            for file, text in texts.items()
        }
        while more := {file for file in texts.keys() - copied if includes[file] & copied}:
            copied |= more
        paths = {file: file for file in self._texts}
        for number, file in enumerate(sorted(copied)):
            paths[file] = folder / f"copy{number}_{file.name}"
        for file in copied:
            # The directive makes messages name the original.
            head = b'`line 1 "' + bytes(file) + b'" 0\n'
            body = self._redirected(file, texts[file], paths).encode(_BYTES)
            paths[file].write_bytes(head + body.removeprefix(b"\xef\xbb\xbf"))
        return [paths[file] for file in self._files]

    def _redirected(self, file: Path, text: str, paths: dict[Path, Path]) -> str:
        """The text, with the whole path of each file that it names."""

        def directive(match: re.Match[str]) -> str:
            included = self._included(file, match)
            return f'`include "{bytes(paths[included]).decode(_BYTES)}"' if included else match[0]

        def image(match: re.Match[str]) -> str:
            return f'{match[1]}"{bytes(file.parent / match[2]).decode(_BYTES)}"'

        return _MEMORY_IMAGE.sub(image, _INCLUDE.sub(directive, text))
