"""The sentences that every form of the report shares."""

import posixpath
from collections.abc import Mapping, Sequence

from mascon_verify.result import (
    Cover,
    FunctionVerdict,
    InstructionSite,
    Leak,
    LeakKind,
    LeakWitness,
    Probe,
    Result,
    SecondOpinion,
    Verdict,
)

_LEAKAGES = {
    "value": "values only",
    "transition": "values and transitions",
    "pipeline": "values, transitions and the pipeline's latches",
    "glitch-only": "glitches without transitions",
    "glitch": "glitches and transitions",
}
_COVERS = {
    Cover.NONE: "not covered",
    Cover.SEPARATE: "at any instruction, but only if their frames do not overwrite each other",
    Cover.MASKED: "any number, if the code has the privilege to disable them",
    Cover.ANY: (
        "any number; if the code may not disable them, those whose frames do not overwrite each "
        "other"
    ),
}
_TITLES = {
    LeakKind.VALUE: "a value depends on a secret",
    LeakKind.TRANSITION: "an old and a new value together depend on a secret",
    LeakKind.GLITCH: "values that reach one wire together depend on a secret",
    LeakKind.BRANCH: "a branch depends on a share",
    LeakKind.ADDRESS: "an address depends on a share, or shows a secret",
    LeakKind.CONTROL: "a control signal depends on a share",
    LeakKind.RELEASE: "a value is unshared that is not meant to be public",
    LeakKind.PROPERTY: "these wires break the property",
    LeakKind.FAULT: "whether this fault is detected depends on a secret",
}
_REMEDIES = {
    LeakKind.VALUE: (
        "This result combines every share of a secret, or its mask has cancelled. Add a fresh "
        "mask before the terms are summed (for an AND: to a cross product, first), or change "
        "the order of the sum."
    ),
    LeakKind.BRANCH: "Compute both ways and select with a mask; branch on public values only.",
    LeakKind.ADDRESS: "Index memory by public values only; compute a table's function bitwise.",
    LeakKind.CONTROL: "Keep shares out of whatever decides an enable, a select or a duration.",
    LeakKind.RELEASE: (
        "Unshare only the ciphertext, the tag and accept or reject, and in a leveled build the "
        "state once the key has been added. If this build is leveled, say --profile leveled."
    ),
    LeakKind.PROPERTY: (
        "The gadget may be secure alone, but it does not compose in this way. Add fresh masks to "
        "what is seen here; against glitches, put a register after them."
    ),
}
_HARDWARE = (
    "Put a register between the shares before they reach common logic, and refresh a product "
    "before it is summed with others."
)
_HIGHER_ORDER = (
    "Each probe is harmless alone. Refresh the sharing between the two points, use another "
    "share, or stop one of them from seeing two values."
)
_WIRES = {"all": " on all wires", "flip-flops": " on flip-flops only"}
_LISTED_INPUTS = 8


def model_of(result: Result) -> str:
    if result.property == "uniform":
        return "the joint distribution of the outputs, for each value of the secrets"
    if result.property == "sifa":
        return "one skipped instruction or one changed word, except those counted as steering"
    leakage = _LEAKAGES[result.leakage] if result.leakage else "the core's default leakage"
    probed = _WIRES[result.wires] if result.wires else ""
    return f"order {result.order}, {leakage}, {result.probe}-wide probes{probed}"


def interrupts_of(result: Result) -> str:
    """Empty for a circuit, which runs no code."""
    runs_code = "binary_sha256" in result.evidence
    return f"interrupts: {_COVERS[result.interrupts]}" if runs_code else ""


def verdict_of(function: FunctionVerdict) -> str:
    text = str(function.verdict)
    if function.calls:
        text += ", 1 call" if function.calls == 1 else f", {function.calls} calls"
    return f"{text}: {function.reason}" if function.reason else text


def headline_of(result: Result) -> str:
    """The verdict, as in `SECURE` or `NOT 2-SNI`."""
    if result.property is None or result.verdict == Verdict.INCONCLUSIVE:
        return result.verdict.upper()
    if result.property == "sifa":
        name = "SECURE AGAINST SIFA"
    elif result.property == "uniform":
        name = "UNIFORM"
    else:
        name = f"{result.order}-{result.property.upper()}"
    return name if result.verdict == Verdict.SECURE else f"NOT {name}"


def _is_higher_order(leak: Leak) -> bool:
    return len(leak.probes) > 1 and leak.kind not in (LeakKind.RELEASE, LeakKind.PROPERTY)


def title_of(leak: Leak) -> str:
    if _is_higher_order(leak):
        return f"{len(leak.probes)} probes together depend on a secret"
    return _TITLES[leak.kind]


def remedy_for(leak: Leak) -> str:
    if _is_higher_order(leak):
        return _HIGHER_ORDER
    return leak.remedy or _REMEDIES.get(leak.kind, _HARDWARE)


def source_of(site: InstructionSite) -> str:
    """For example `gadget.S:12`, or the address of code without line numbers."""
    if site.file is None:
        return f"{site.address:#x}"
    return f"{posixpath.basename(site.file)}:{site.line}"


def wire_of(probe: Probe) -> str:
    return probe.location if probe.bit is None else f"{probe.location}, bit {probe.bit}"


def _shortened(items: Sequence[str]) -> str:
    rest = len(items) - _LISTED_INPUTS
    return ", ".join(items[:_LISTED_INPUTS]) + (f" and {rest} more" if rest > 0 else "")


def sources_of(probe: Probe) -> str:
    return _shortened(probe.sources)


def opinion_of(coco: SecondOpinion) -> str:
    return f"{coco.verdict}, in {coco.seconds:.1f} s" + (f": {coco.detail}" if coco.detail else "")


def _assignment(values: Mapping[str, int]) -> str:
    return _shortened([f"{name} = {value}" for name, value in values.items()])


def witness_lines(witness: LeakWitness) -> list[str]:
    about = "" if witness.exact else "about "
    lines = [f"the event  {witness.event}"]
    for secrets, probability in zip(witness.secrets, witness.probabilities, strict=True):
        case = _assignment(secrets) or "every secret bit is 0"
        lines.append(f"has probability {about}{probability:.4g} when {case}")
    if witness.publics:
        lines.append(f"given the public {_assignment(witness.publics)}")
    return lines


def release_counts(result: Result) -> dict[str, int]:
    """The number of bits released under each name."""
    counts: dict[str, int] = {}
    for release in result.releases:
        counts[release.name] = counts.get(release.name, 0) + release.bits
    return counts
