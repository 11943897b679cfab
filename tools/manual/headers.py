"""A public header as a page of Markdown.

A comment at the left margin describes the declarations under it, up to the next blank line or
comment. What has no comment is left out, and so is what has one that starts with "Private".
"""

import re
from collections.abc import Iterator

_COMMENTED = re.compile(r"^/\* (.*?)\s*\*/\n((?:(?!/\*)[^\n]+\n)*)", re.MULTILINE | re.DOTALL)
_SECTION = re.compile(r"---- (.*) ----\n?")
_DIRECTIVE = re.compile(r"^#(if|ifdef|ifndef|endif)\b ?(.*)$", re.MULTILINE)
_MACRO = r"^#define (\w+)"
# Functions, structures, build options and macros. The first kind that is found gives the title.
_DECLARED = r"^MASCON_(?:API|OPAQUE) \w+ (\w+)\(", r"^} (\w+);", r"^#ifndef (\w+)", _MACRO
_NAME = re.compile(r"`[^`]*`|\b((?:MASCON|mascon)_\w+|(?:docs|mascon)/[\w-]+\.(?:md|h))\b")
# The members of every other structure are private.
_FILLED_BY_CALLERS = "mascon_random", "mascon_locked_generator"


def _prose(comment: str) -> str:
    def marked(found: re.Match[str]) -> str:
        name = found[1]
        if not name:
            return found[0]
        if name.startswith("docs/"):
            return f"[{name}](../../{name})"
        return f"[{name}](../{name})" if "/" in name else f"`{name}`"

    lines = (re.sub(r"^ \* ?", "", line) for line in comment.splitlines())
    return "\n".join(line if line.startswith("    ") else _NAME.sub(marked, line) for line in lines)


def _conditions(text: str) -> list[str]:
    """Those of each `#if` that is still open at the end of `text`."""
    opened: list[str] = []
    for directive, condition in _DIRECTIVE.findall(text):
        if directive == "endif":
            opened.pop()
        else:
            opened.append(condition if directive == "if" else "")
    return [condition for condition in opened if condition]


def _declarations(code: str) -> str:
    def hidden(found: re.Match[str]) -> str:
        if found[1] in _FILLED_BY_CALLERS:
            return found[0]
        return f"typedef struct {{ /* private */ }} {found[1]};"

    code = re.sub(
        r"^typedef struct[^;]*{.*?^} (\w+);", hidden, code, flags=re.MULTILINE | re.DOTALL
    )
    if "\n#if" not in f"\n{code}":
        code = code.removesuffix("#endif\n")
    return code


def _title(code: str) -> str:
    for pattern in _DECLARED:
        if names := list(dict.fromkeys(re.findall(pattern, code, re.MULTILINE))):
            if pattern == _MACRO and len(names) > 2:
                return f"{names[0]} and others"
            return ", ".join(names)
    return ""


def _parts(name: str, header: str) -> Iterator[str]:
    first, *others = _COMMENTED.finditer(header)
    yield f"# {name}"
    yield _prose(first[1])
    level = "##"
    for found in others:
        comment, code = found.groups()
        if section := _SECTION.match(comment):
            yield f"## {section[1]}"
            yield _prose(comment[section.end() :])
            level = "###"
        elif (title := _title(code)) and not comment.startswith("Private"):
            yield f"{level} {title}"
            yield f"```c\n{_declarations(code)}```"
            if conditions := _conditions(header[: found.start()]):
                yield f"Only builds with `{' && '.join(conditions)}` have this."
            yield _prose(comment)


def as_page(name: str, header: str) -> str:
    return "\n\n".join(_parts(name, header)) + "\n"
