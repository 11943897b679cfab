"""The words of a Verilog file, and where its brackets and statements end."""

import re
from collections.abc import Iterator
from typing import overload

NAME = re.compile(r"[A-Za-z_][\w$]*|\\\S+")
BLOCKS = ("begin", "fork")

_TOKEN = re.compile(
    r"""(?P<skipped> //[^\n]* | /\*.*?\*/ | `define\b(?:\\\r?\n|[^\n])* )
    | "(?:\\.|[^"\\\n])*" | \(\*(?!\s*\)).*?\*\) | \\\S+ | [\w$'`]+ | [<>=!]= | \S""",
    re.DOTALL | re.VERBOSE,
)
_CLOSING = {"(": ")", "[": "]"}
_CASES = ("case", "casez", "casex")
_ENDS = ("end", "join", "endcase")
_WITH_BRACKETS = ("for", "foreach", "while", "repeat")
_PREFIXES = ("unique", "unique0", "priority", "forever")


class Tokens:
    """Without comments and macro definitions. An attribute is one token, and past either end of
    the file lie empty ones."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._matches = [match for match in _TOKEN.finditer(text) if not match["skipped"]]
        self._words = [match[0] for match in self._matches]

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice) or 0 <= index < len(self._words):
            return self._words[index]
        return ""

    def start(self, index: int) -> int:
        """The position of a token in the text."""
        return self._matches[index].start() if self[index] else len(self.text)

    def end(self, index: int) -> int:
        return self._matches[index].end() if self[index] else len(self.text)

    def find(self, *words: str) -> list[int]:
        return [index for index, word in enumerate(self._words) if word in words]

    def _after_closing(self, index: int, opening: tuple[str, ...], closing: tuple[str, ...]) -> int:
        depth = 0
        while word := self[index]:
            index += 1
            if word in opening:
                depth += 1
            elif word in closing:
                depth -= 1
            if depth == 0:
                break
        return index

    def after_brackets(self, index: int, bracket: str = "(") -> int:
        """The token after the brackets that open at `index`, or `index` itself if none do."""
        while self[index] == bracket:
            index = self._after_closing(index, (bracket,), (_CLOSING[bracket],))
            if bracket == "(":
                break
        return index

    def after_statement(self, index: int) -> int:
        """The token after the statement that starts at `index`."""
        open_ifs = 0
        while word := self[index]:
            if word in _PREFIXES or word.startswith("(*"):
                index += 1
            elif word == "@" and self[index + 1] != "(":
                index += 2
            elif word in ("if", "@", *_WITH_BRACKETS):
                if word == "if":
                    open_ifs += 1
                index = self.after_brackets(index + 1)
            else:
                index = self._after_body(index)
                if not (open_ifs and self[index] == "else"):
                    break
                open_ifs -= 1
                index += 1
        return index

    def _after_body(self, index: int) -> int:
        """After a block, a case or a plain statement."""
        if self[index] in (*BLOCKS, *_CASES):
            index = self._after_closing(index, (*BLOCKS, *_CASES), _ENDS)
            return index + 2 if self[index] == ":" else index
        while self[index] not in (";", ""):
            index += 1
        return index + 1

    def always_blocks(self) -> Iterator[range]:
        for start in self.find("always", "always_ff", "always_comb", "always_latch"):
            yield range(start, self.after_statement(start + 1))
