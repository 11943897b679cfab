"""Markdown tables, and the marks between which a page holds one."""

import re
from collections.abc import Iterable, Mapping, Sequence

from mascon.errors import MasconError

_START = re.compile(r"^<!-- table: (.*) -->$", re.MULTILINE)
# Nothing but a table may stand between the marks, so a forgotten end cannot cost any prose.
_MARKED = re.compile(rf"{_START.pattern}\n(?:(?:\|.*)?\n)*<!-- end -->", re.MULTILINE)


def table(head: Sequence[str], rows: Iterable[Sequence[str | float]]) -> str:
    """Numbers are rounded to whole ones. A column of figures is aligned right."""
    cells = [[cell if isinstance(cell, str) else f"{cell:,.0f}" for cell in row] for row in rows]
    rules = [
        "--:" if all(re.fullmatch(r"[\d,./]*", cell) for cell in column) else "---"
        for column in zip(*cells, strict=True)
    ]
    lines = [f"| {' | '.join(row)} |\n" for row in (head, *cells)]
    return "".join([lines[0], f"|{'|'.join(rules)}|\n", *lines[1:]])


def names_in(text: str) -> list[str]:
    whole = _MARKED.findall(text)
    for name in _START.findall(text):
        if name not in whole:
            raise MasconError(f"the mark of {name} must be followed by a table and <!-- end -->")
    return whole


def filled(text: str, tables: Mapping[str, str]) -> str:
    """Tables that are not among `tables` stay as they are."""

    def marked(found: re.Match[str]) -> str:
        if found[1] not in tables:
            return found[0]
        return f"<!-- table: {found[1]} -->\n\n{tables[found[1]]}\n<!-- end -->"

    return _MARKED.sub(marked, text)
