"""The result for a terminal, and as data for JSON."""

import dataclasses
from datetime import datetime
from typing import Any

from mascon.model import AEADS
from mascon_tvla.stimulus import MAX_ROUNDS
from mascon_tvla.verdict.outcome import CLASSIC_THRESHOLD, Assessment, Control, Outcome, RunOutcome

FORMAT_VERSION = 1
_LINES = 8  # of a list, on a terminal


def headline(result: Assessment) -> str:
    (fixed, random), names = result.groups, result.group_names
    kind = "simulated traces" if result.simulated else "traces"
    groups = f"{fixed:,} {names[0]} and {random:,} {names[1]}"
    plan = result.accumulator.plan
    tested = "all tested"
    if not plan.is_whole:
        tested = f"only the {plan.width:,} of the window {plan.window[0]}:{plan.window[1]} tested"
    return f"{groups} {kind} of {plan.samples:,} samples, {tested}; {_control_state(result)}"


def _control_state(result: Assessment) -> str:
    if not result.controls:
        return "no control"
    if not result.controlled:
        return "the control did not show throughout"
    if all(control.campaign for control in result.controls):
        return "the control, a separate campaign, showed a leak"
    return "the control showed throughout"


def capture_dates(result: Assessment) -> tuple[str, str] | None:
    """When the first and the last batch were measured, if every input says so."""
    settings = [origin.settings for origin in result.accumulator.provenance.origins]
    if not settings or not all("captured" in each for each in settings):
        return None
    ends = (each.get("captured_until", each["captured"]) for each in settings)
    return min(str(each["captured"]) for each in settings), max(map(str, ends))


def capture_date(result: Assessment) -> str:
    if dates := capture_dates(result):
        return " to ".join(dict.fromkeys(date.replace("T", " ") for date in dates))
    times = [path.stat().st_mtime for path in result.context.files if path.exists()]
    if not times:
        return "not recorded"
    return f"not recorded; the files were last changed on {datetime.fromtimestamp(max(times)):%F}"


def reduced_rounds(result: Assessment) -> str | None:
    """A sentence, if the traces are of fewer rounds than the cipher has."""
    for origin in result.accumulator.provenance.origins:
        settings, full = origin.settings, MAX_ROUNDS
        is_data = settings.get("phase", settings.get("vary")) == "data"
        if is_data and settings.get("variant") in AEADS:
            full = AEADS[settings["variant"]].rounds
        if isinstance(rounds := settings.get("rounds"), int) and rounds < full:
            return f"the permutation was reduced to {rounds} of its {full} rounds for these traces"
    return None


def _control_remark(control: Control) -> str:
    if control.campaign:
        return (
            f"the campaign in {control.name} has |t| {control.score:.1f} at sample {control.sample}"
        )
    return f"{control.name} shows at sample {control.sample} by {control.score:.1f} standard errors"


def place_of(outcome: Outcome | RunOutcome) -> str:
    if not outcome.at:
        return "the shifts"
    if len(outcome.at) == 1:
        return f"sample {outcome.at[0]}"
    return "samples {} and {}".format(*outcome.at)


def remarks(result: Assessment) -> dict[str, str]:
    """What was tested or worked out beside the t-curves."""
    found = {}
    if result.controls:
        found["control"] = "; ".join(map(_control_remark, result.controls))
    if rounds := reduced_rounds(result):
        found["rounds"] = rounds
    adjustments = result.accumulator.adjustments
    if shifts := result.shifts:
        amounts = zip(adjustments.names, abs(shifts.t).reshape(-1, 2), strict=True)
        tested = (
            f"|t| {t[0]:.2f} for the mean {name}, {t[1]:.2f} for its variance"
            for name, t in amounts
        )
        found["shifts"] = f"{'; '.join(tested)}; threshold {shifts.threshold:.2f}"
    if adjustments.recorded != result.accumulator.plan.window:
        begin, end = adjustments.recorded
        found["aligned"] = f"only samples {begin}:{end} were recorded in every trace"
    if band := result.settings.get("band pass"):
        found["filtered"] = f"only the band {band} was tested"
    if result.effect:
        found["effect"] = (
            f"a difference of {result.effect:g} standard deviations needs "
            f"{result.traces_needed:,} traces in each group"
        )
    if snr := result.context.snr:
        sample = result.accumulator.plan.window[0] + snr.curve.argmax()
        found["SNR"] = (
            f"{snr.curve.max():.3g} at sample {sample} "
            f"for {snr.value}; noise alone gives about {snr.floor:.2g}"
        )
    return found


def as_text(result: Assessment) -> str:
    reading = list(result.context.reading)
    if (more := len(reading) - _LINES) > 1:
        reading = [*reading[: _LINES - 1], f"and {more:,} more inputs", reading[-1]]
    lines = [
        *reading,
        f"{result.verdict.upper().replace('-', ' ')}: {headline(result)}",
        f"  {result.reason}",
    ]
    for name, test in result.tests.items():
        lines.append(
            f"  {name:<11} max |t| {test.max_abs_t:.2f} at {place_of(test)}; threshold "
            f"{test.threshold:.2f}: {test.over_threshold:,} over ({CLASSIC_THRESHOLD}: "
            f"{test.over_classic:,} over)"
        )
        details = result.instructions_at(test) if test.over_threshold else []
        if test.confirmed is not None:
            details.append(f"{test.confirmed:,} over {CLASSIC_THRESHOLD} in both sets")
        if test.detectable and not test.over_threshold:
            details.append(f"would show a difference of {test.detectable:.3g} standard deviations")
        lines += [" " * 14 + detail for detail in details]
    lines += [f"  {name:<11} {remark}" for name, remark in remarks(result).items()]
    runs = sorted(result.runs, key=lambda run: -run.max_abs_t / run.threshold)
    for run in runs[:1] + [run for run in runs[1:_LINES] if run.max_abs_t > run.threshold]:
        lines.append(
            f"  {'one run':<11} max |t| {run.max_abs_t:.2f} at {place_of(run)}; threshold "
            f"{run.threshold:.2f}: {run.test} of {run.name}"
        )
    return "\n".join(lines + [f"  warning: {warning}" for warning in result.warnings])


def as_data(result: Assessment) -> dict[str, Any]:
    shifts, snr = result.shifts, result.context.snr
    return {
        "version": FORMAT_VERSION,
        "verdict": result.verdict.value,
        "reason": result.reason,
        "groups": list(result.groups),
        "samples": result.accumulator.plan.samples,
        "window": list(result.accumulator.plan.window),
        "simulated": result.simulated,
        "controlled": result.controlled,
        "controls": [
            {"name": c.name, "campaign": c.campaign, "score": c.score, "at": [c.sample]}
            for c in result.controls
        ],
        "reduced_rounds": reduced_rounds(result) is not None,
        "captured": capture_dates(result),
        "tests": {
            name: {
                "max_abs_t": test.max_abs_t,
                "at": list(test.at),
                "threshold": test.threshold,
                "over_threshold": test.over_threshold,
                "over_4_5": test.over_classic,
                "detectable_effect": test.detectable,
                "confirmed": test.confirmed,
                "instructions": result.instructions_at(test),
            }
            for name, test in result.tests.items()
        },
        "warnings": result.warnings,
        "settings": result.settings,
        "findings": [dataclasses.asdict(finding) for finding in result.findings],
        "runs": [dataclasses.asdict(run) for run in result.runs],
        "shifts": shifts and {"t": shifts.t.tolist(), "threshold": shifts.threshold},
        "effect": result.effect,
        "traces_needed": result.traces_needed,
        "snr": snr
        and {
            "value": snr.value,
            "max": float(snr.curve.max()),
            "at": [result.accumulator.plan.window[0] + int(snr.curve.argmax())],
            "floor": snr.floor,
        },
        "reading": result.context.reading,
        "origins": [dataclasses.asdict(origin) for origin in result.accumulator.provenance.origins],
        "date": result.date.isoformat(timespec="seconds"),
        "device": result.context.device,
        "operator": result.context.operator,
        "sample_rate": result.sample_rate,
        "command": result.context.command,
    }
