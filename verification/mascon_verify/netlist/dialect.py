"""Verilog that synthesis tools take and our reader does not, respelt with the same meaning.

Each rule yields edits that keep every line in its place. A file that no rule fits is read as it is.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from mascon_verify.netlist.tokens import BLOCKS, NAME, Tokens

_REPORTS = {"$fatal", "$error", "$warning", "$info", "$finish", "$stop"}
_ATTRIBUTE_VALUE = re.compile(r'=((?:"(?:\\.|[^"\\])*"|\([^()]*\)|[^,"()])+)')
_LITERAL = re.compile(r'\s*(".*"|[0-9\'][\w\']*)\s*', re.DOTALL)
_FULL_CASE_ATTRIBUTE = re.compile(r"\(\*.*\bfull_case\b(?!\s*=\s*0)", re.DOTALL)
_FULL_CASE_COMMENT = re.compile(r"(//|/\*)\s*(synopsys|synthesis|pragma)\b.*\bfull_case\b")
_EDGES = ("posedge ", "negedge ")
_PROTOTYPES = ("context", "pure", "extern", "import", "export", "virtual")
_IS_NOT_ZERO: tuple[list[str], ...] = ([], [">", "0"], ["!=", "0"], [">=", "1"])


class Edit(NamedTuple):
    """`text` takes the place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


def _insert(position: int, text: str) -> Edit:
    return Edit(position, position, text)


def _replace(tokens: Tokens, first: int, stop: int, text: str) -> Edit:
    return Edit(tokens.start(first), tokens.end(stop - 1), text)


def _reports(tokens: Tokens) -> Iterator[Edit]:
    """`$fatal` and its kin build nothing in an `always` block. Elsewhere they check parameters."""
    for block in tokens.always_blocks():
        for index in block:
            if tokens[index] in _REPORTS:
                yield _replace(tokens, index, tokens.after_brackets(index + 1), "")


def _initial_values(tokens: Tokens) -> Iterator[Edit]:
    """`initial q <= 0` is `initial q = 0`, unless the block goes on to read q."""
    for start in tokens.find("initial"):
        edits: list[Edit] = []
        targets, read = set[str](), set[str]()
        index, stop = start + 1, tokens.after_statement(start + 1)
        while index < stop:
            operator = tokens.after_brackets(index + 1, "[")
            if NAME.fullmatch(tokens[index]) and tokens[operator] in ("=", "<="):
                end = tokens.after_statement(index)
                read.update(tokens[index + 1 : end])
                if tokens[operator] == "<=":
                    targets.add(tokens[index])
                    edits.append(_replace(tokens, operator, operator + 1, " ="))
                index = end
            else:
                end = max(tokens.after_brackets(index), index + 1)
                read.update(tokens[index:end])
                index = end
        if targets.isdisjoint(read):
            yield from edits


def _module_attributes(tokens: Tokens) -> Iterator[Edit]:
    """An attribute before `module` cannot see the module's parameters. No gate depends on it."""
    for module in tokens.find("module"):
        index = module - 1
        while tokens[index].startswith("(*"):
            for value in _ATTRIBUTE_VALUE.finditer(tokens[index][:-2]):
                if not _LITERAL.fullmatch(value[1]):
                    offset = tokens.start(index)
                    yield Edit(offset + value.start(1), offset + value.end(1), " 1 ")
            index -= 1


def _full_cases(tokens: Tokens) -> Iterator[Edit]:
    """Under `full_case`, as under `priority`, a value that no item matches gives x, not a latch."""
    for index in tokens.find("case", "casez", "casex"):
        items = tokens.after_brackets(index + 1)
        comments = tokens.text[tokens.end(items - 1) : tokens.start(items)]
        is_full = _FULL_CASE_ATTRIBUTE.match(tokens[index - 1]) or _FULL_CASE_COMMENT.search(
            comments
        )
        if is_full and tokens[index - 1] not in ("unique", "unique0", "priority"):
            yield _insert(tokens.start(index), "priority ")


def _guarded_replications(tokens: Tokens) -> Iterator[Edit]:
    """In `N > 0 ? {N{x}} : y`, the replication is not used where N is 0, so 1 may stand in."""
    for mark in tokens.find("?"):
        first, count, second = tokens[mark + 1], tokens[mark + 2], tokens[mark + 3]
        if (first, second) != ("{", "{") or not NAME.fullmatch(count):
            continue
        for test in _IS_NOT_ZERO:
            for guard in ([count, *test], ["(", count, *test, ")"]):
                start = mark - len(guard)
                if tokens[start:mark] == guard and tokens[start - 1] in ("=", "(", ",", ":"):
                    yield _replace(tokens, mark + 2, mark + 3, f"({count} == 0 ? 1 : {count})")


def _automatic_functions(tokens: Tokens) -> Iterator[Edit]:
    """In hardware each call has its own arguments. The reader would share them, in flip-flops."""
    for index in tokens.find("function"):
        is_prototype = tokens[index - 1].startswith('"') or tokens[index - 1] in _PROTOTYPES
        if not is_prototype and tokens[index + 1] not in ("automatic", "static"):
            yield _insert(tokens.end(index), " automatic")


def _set_and_clear(tokens: Tokens) -> Iterator[Edit]:
    """Two asynchronous pins are one, which is active when either is, and loads what it says."""
    for start in tokens.find("always", "always_ff"):
        if tokens[start + 1 : start + 3] != ["@", "("]:
            continue
        body = tokens.after_brackets(start + 2)
        events = re.split(r" (?:or|,) ", " ".join(tokens[start + 3 : body - 1]))
        if len(events) != 3 or not all(event.startswith(_EDGES) for event in events):
            continue
        first = body + 1 if tokens[body] in BLOCKS else body
        if tokens[first] != "if":
            continue
        first_arm = tokens.after_brackets(first + 1)
        second = tokens.after_statement(first_arm) + 1
        if tokens[second - 1 : second + 1] != ["else", "if"]:
            continue
        second_arm = tokens.after_brackets(second + 1)
        rest = tokens.after_statement(second_arm)
        tests = (tokens[first + 1 : first_arm], tokens[second + 1 : second_arm])
        condition = " || ".join(" ".join(test) for test in tests)
        clocks = [event for event in events if f" {event.partition(' ')[2]} " not in condition]
        if tokens[rest] != "else" or len(clocks) != 1:
            continue
        either = f"mascon_set_or_clear_{start}"
        yield _insert(tokens.start(start), f"wire {either} = {condition}; ")
        yield _replace(tokens, start + 2, body, f"({clocks[0]} or posedge {either})")
        yield _insert(tokens.start(first), f"if ({either}) begin ")
        yield _replace(tokens, second, second_arm, "")
        yield _insert(tokens.start(rest), " end ")


_RULES: tuple[Callable[[Tokens], Iterator[Edit]], ...] = (
    _reports,
    _initial_values,
    _module_attributes,
    _full_cases,
    _guarded_replications,
    _automatic_functions,
    _set_and_clear,
)


def respelt(text: str) -> str:
    """The same Verilog as our reader takes it."""
    tokens = Tokens(text)
    pieces, position = [], 0
    for edit in sorted({edit for rule in _RULES for edit in rule(tokens)}):
        lines = "\n" * text.count("\n", edit.start, edit.end)
        pieces += [text[position : edit.start], edit.text, lines]
        position = edit.end
    return "".join([*pieces, text[position:]])
