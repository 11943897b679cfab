"""The report for a terminal."""

import textwrap
from collections.abc import Iterator

from mascon_verify.reports import wording
from mascon_verify.result import InstructionSite, Leak, Result, Verdict

_WIDTH = 100
_LISTED_SHARES = 12
_LISTED_CALLS = 24
_LISTED_INSTRUCTIONS = 8


def _field(label: str, text: str) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=f"  {label:<9}", subsequent_indent=" " * 11)


def _instruction(site: InstructionSite) -> str:
    inside = f" in {site.function}" if site.function else ""
    return f"{wording.source_of(site)}{inside}:  {site.instruction}"


def _leak(number: int, leak: Leak) -> Iterator[str]:
    yield f"\nLeak {number} ({leak.kind}): {wording.title_of(leak)}"
    for probe in leak.probes:
        if probe.site:
            yield _field("at", _instruction(probe.site))
        if probe.earlier:
            yield _field("after", _instruction(probe.earlier))
        yield _field("on", f"{wording.wire_of(probe)}, cycle {probe.cycle}")
        if probe.sources:
            yield _field("from", wording.sources_of(probe))
    if leak.shares:
        more = len(leak.shares) - _LISTED_SHARES
        shares = ", ".join(leak.shares[:_LISTED_SHARES])
        yield _field("shares", shares + (f" and {more} more" if more > 0 else ""))
    if leak.witness:
        for index, line in enumerate(wording.witness_lines(leak.witness)):
            yield _field("" if index else "witness", textwrap.shorten(line, 4 * _WIDTH))
    if leak.detail:
        yield _field("note", leak.detail)
    yield _field("remedy", wording.remedy_for(leak))


def _functions(result: Result) -> Iterator[str]:
    helpers = [
        function
        for function in result.functions
        if not function.is_called and function.verdict == Verdict.SECURE
    ]
    for function in result.functions:
        if function not in helpers:
            yield _field("function", f"{function.name}: {wording.verdict_of(function)}")
        for site in function.uncovered[:_LISTED_INSTRUCTIONS]:
            yield _field("", f"not covered: {_instruction(site)}")
        if (more := len(function.uncovered) - _LISTED_INSTRUCTIONS) > 0:
            yield _field("", f"and {more} more, which --json and --out list")
    if helpers:
        names = ", ".join(helper.name for helper in helpers)
        yield _field("helpers", f"secure in those calls: {names}")


def _lines(result: Result) -> Iterator[str]:
    yield f"{wording.headline_of(result)}: {result.subject}"
    if result.scope:
        yield _field("scope", result.scope)
    for warning in result.warnings:
        yield _field("warning", warning)
    yield _field("core", result.core or "the default")
    yield _field("model", wording.model_of(result))
    if interrupts := wording.interrupts_of(result):
        yield _field("", interrupts)
    counts = "".join(f", {count:,} {name}" for name, count in result.statistics.items())
    yield _field("checked", f"{result.cycles:,} cycles in {result.seconds:.2f} s{counts}")
    if result.functions and len(result.parts) > _LISTED_CALLS:
        yield _field("calls", f"{len(result.parts)}, which --json and --out list")
    else:
        for part in result.parts:
            yield _field("call", f"{part.subject}: {part.verdict}, {part.cycles:,} cycles")
    yield from _functions(result)
    if released := wording.release_counts(result):
        counts = ", ".join(f"{name} ({n} bits)" for name, n in released.items())
        yield _field("released", f"{counts}, in all calls together" if result.parts else counts)
    for probe in result.path_choices:
        where = _instruction(probe.site) if probe.site else f"cycle {probe.cycle}"
        yield _field("one path", where)
    for text in result.assumed:
        yield _field("assumes", text)
    for note in result.notes:
        yield _field("note", note)
    if result.coco:
        yield _field("CocoAlma", wording.opinion_of(result.coco))
    if result.reason:
        yield _field("reason", result.reason)
    if not result.leaks:
        for name, value in result.evidence.items():
            yield f"  {name}: {value}"
    for number, leak in enumerate(result.leaks, 1):
        yield from _leak(number, leak)


def as_text(result: Result) -> str:
    """Return the report for a terminal. Control characters in names are shown as spaces."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in "\n".join(_lines(result)))
