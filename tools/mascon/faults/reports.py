"""A campaign's result as text, as JSON and as a page."""

from collections import Counter
from dataclasses import asdict
from importlib.resources import files
from typing import Any

from mascon.faults.result import CallResult, CampaignResult, CampaignVerdict, FaultOutcome

FORMAT_VERSION = 1
_FINDINGS_IN_TEXT = 8
_COLUMNS = tuple(outcome for outcome in FaultOutcome if outcome is not FaultOutcome.UNDECIDED)


def headline_of(result: CampaignResult) -> str:
    if result.verdict is CampaignVerdict.HARMFUL:
        return f"HARMFUL, {result.harmful:,} of {result.faults:,} simulated faults"
    if result.verdict is CampaignVerdict.INCONCLUSIVE:
        return "INCONCLUSIVE"
    return f"NOTHING HARMFUL in {result.faults:,} simulated faults"


def _extent(result: CampaignResult) -> str:
    skips = sum(call.skips for call in result.calls)
    return (
        f"{skips:,} skipped instructions and {result.faults - skips:,} corrupted values, "
        f"on an emulated {result.target}, in {result.seconds:.1f} CPU-seconds"
    )


def _findings_as_text(call: CallResult) -> list[str]:
    lines = [f"{call.name}: {call.reason}"] if call.reason else []
    if call.findings:
        lines.append(f"{call.name}:")
    for finding in call.findings[:_FINDINGS_IN_TEXT]:
        lines.append(f"  {finding.source}, {finding.function}: {finding.instruction}")
        lines.append(f"      {finding.fault} at step {finding.step:,} gives {finding.effect}")
    if (more := len(call.findings) - _FINDINGS_IN_TEXT) > 0:
        lines.append(f"  and {more:,} more, which the JSON and the page list")
    return lines


def as_text(result: CampaignResult) -> str:
    width = max(len(call.name) for call in result.calls)
    lines = [f"{headline_of(result)}: {result.subject}", _extent(result)]
    lines += [f"Note: {note}" for note in result.notes]
    lines += ["", " " * width + "".join(f"{outcome:>11}" for outcome in _COLUMNS)]
    for call in result.calls:
        counts = "".join(f"{call.outcomes[outcome]:>11,}" for outcome in _COLUMNS)
        lines.append(f"{call.name:{width}}{counts}")
    for call in result.calls:
        if found := _findings_as_text(call):
            lines += ["", *found]
    return "\n".join(lines)


def _counts(outcomes: Counter[FaultOutcome]) -> dict[str, int]:
    return {outcome.name.lower(): outcomes[outcome] for outcome in FaultOutcome}


def as_json(result: CampaignResult) -> dict[str, Any]:
    """`result` as plain data, with the keys that docs/faults.md lists."""
    return {
        "format": FORMAT_VERSION,
        "verdict": str(result.verdict),
        "reason": result.reason,
        "subject": result.subject,
        "core": result.target,
        "seed": result.seed,
        "seconds": result.seconds,
        "faults": result.faults,
        **_counts(result.outcomes),
        "calls": [
            {
                "function": call.function,
                "case": call.case,
                "reason": call.reason,
                "instructions": call.instructions,
                "skips": call.skips,
                "corruptions": call.corruptions,
                **_counts(call.outcomes),
                "findings": [asdict(finding) for finding in call.findings],
            }
            for call in result.calls
        ],
        "notes": list(result.notes),
        "evidence": {"sha256": result.sha256},
    }


def as_html(result: CampaignResult) -> str:
    """One page, with no script and nothing to fetch."""
    import jinja2

    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string((files(__package__) / "page.html").read_text("utf-8"))
    return template.render(
        result=result, headline=headline_of(result), extent=_extent(result), columns=_COLUMNS
    )
