"""The files of a design, and how they are to be read."""

import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from mascon.errors import MasconError

_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_$]*")
_PARAMETER_VALUE = re.compile(r"-?[\w':]+", re.ASCII)
# The reader takes these for a pattern, and could then read other files than the one named.
_NOT_IN_A_PATH = re.compile(r"[*?\n]|\.\.\.")


@dataclass(frozen=True)
class Sources:
    """Verilog or SystemVerilog `files`, with `top` as the top module.

    `includes` are folders to search for included files, `defines` are macros with their text, and
    `liberty` are the files that define the cells of a gate netlist.
    """

    files: Sequence[Path]
    top: str
    parameters: Mapping[str, int | str] = field(default_factory=dict)
    includes: Sequence[Path] = ()
    defines: Mapping[str, int | str] = field(default_factory=dict)
    liberty: Sequence[Path] = ()

    def __post_init__(self) -> None:
        for file in (*self.files, *self.liberty):
            if not file.is_file():
                raise MasconError(f"{file}: no such file")
        for folder in self.includes:
            if not folder.is_dir():
                raise MasconError(f"{folder}: no such folder of included files")
        for path in (*self.files, *self.includes):
            if _NOT_IN_A_PATH.search(str(path.resolve())):
                raise MasconError(f"{path}: Yosys cannot read a path with *, ?, ... or a newline")
        if not _IDENTIFIER.fullmatch(self.top):
            raise MasconError(f"{self.top!r} is not the name of a module")
        for name, value in self.parameters.items():
            if not (_IDENTIFIER.fullmatch(name) and _PARAMETER_VALUE.fullmatch(_text(value))):
                raise MasconError(f"{name}={value} is not a parameter with a number or a name")
        for name, value in self.defines.items():
            if not _IDENTIFIER.fullmatch(name) or "\n" in _text(value):
                raise MasconError(f"{name}={value} is not a macro's name and one line of text")

    @property
    def parameter_texts(self) -> dict[str, str]:
        return {name: _text(value) for name, value in self.parameters.items()}

    @property
    def command_file(self) -> str:
        """The same, as a file of options for `read_slang`."""
        options = [
            ("--top", self.top),
            *(("-G", f"{name}={value}") for name, value in self.parameter_texts.items()),
            *(("-D", f"{name}={_text(value)}") for name, value in self.defines.items()),
            *(("-I", str(folder.resolve())) for folder in self.includes),
            *((str(file.resolve()),) for file in self.files),
        ]
        return "".join(shlex.join(option) + "\n" for option in options)


def parse_defines(texts: Iterable[str]) -> dict[str, str]:
    """From `NAME=TEXT`, or from `NAME` alone, which gives it the text 1."""
    defines: dict[str, str] = {}
    for name, equals, text in (each.partition("=") for each in texts):
        if name in defines:
            raise MasconError(f"--define gives {name} two values")
        defines[name] = text if equals else "1"
    return defines


def _text(value: int | str) -> str:
    if isinstance(value, str):
        return value
    # A number without a size is cut to 32 bits.
    if -(2**31) <= value < 2**31:
        return str(int(value))
    sign = "-" if value < 0 else ""
    return f"{sign}{value.bit_length() + 1}'sh{abs(value):x}"
