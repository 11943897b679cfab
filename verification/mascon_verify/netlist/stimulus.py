"""Stimulus files: a design's inputs, cycle by cycle, as docs/circuits.md describes them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mascon.errors import MasconError
from mascon.text import read_text
from mascon_verify.labelling.labels import MAX_SHARES

VERSION = 1
MAX_BYTES = 16 << 20
MAX_CYCLES = 1_000_000
MAX_LABELLED_BITS = 1 << 20
FRESH, ARBITRARY = "random", "public"

_NAME = r"[A-Za-z_][\w$]*"
_COUNT = r"[0-9]{1,9}"
_DECLARATIONS = {
    "secret": rf" shares (?P<shares>{_COUNT})(?P<arithmetic> arithmetic)?"
    rf"(?: masks of (?P<masks_of>{_NAME}))?",
    "zero": rf" shares (?P<shares>{_COUNT})",
    FRESH: "",
    ARBITRARY: "",
}
_CYCLES = re.compile(rf"({_COUNT}) ?:(.*)")
_PORT = re.compile(rf"({_NAME})(?:\[(-?{_COUNT})(?::(-?{_COUNT}))?\])?")
_SLICE = re.compile(rf"(.+)\[({_COUNT})(?::({_COUNT})(?::({_COUNT}))?)?\]")
_NUMBER = re.compile(r"0x[0-9a-f]{1,20000}|0b[01]{1,80000}|[0-9]{1,4000}")
_BASES = {"0x": 16, "0b": 2}


@dataclass(frozen=True)
class Declaration:
    """`kind` is secret, zero, random or public. An `arithmetic` secret is the sum of its shares.
    All shares but the first are those of the secret `masks_of`, if one is named."""

    kind: str
    name: str
    width: int
    shares: int = 1
    arithmetic: bool = False
    masks_of: str | None = None

    @property
    def values(self) -> list[str]:
        """The names by which its bits are driven."""
        if self.shares == 1:
            return [self.name]
        return [f"{self.name}.{share}" for share in range(self.shares)]


Span = tuple[int, int] | None
"""The left and the right index as they are written, or None for a whole port."""


@dataclass(frozen=True)
class Drive:
    """`part` has the bits of a named value that it takes, if not all."""

    port: str
    span: Span
    value: int | str
    part: range | None = None


@dataclass(frozen=True)
class Cycles:
    line: int
    count: int
    drives: tuple[Drive, ...]


@dataclass(frozen=True)
class ReleaseSignals:
    """The XOR of these signals, as they stand, is public from here on."""

    line: int
    signals: tuple[str, ...]


@dataclass(frozen=True)
class ApplyLabels:
    """A label file's registers get their values here."""

    line: int


@dataclass(frozen=True)
class StimulusOutput:
    """In the cycle that has just run, these signals held the shares of a result, in order."""

    line: int
    signals: tuple[str, ...]


Step = Cycles | ReleaseSignals | ApplyLabels | StimulusOutput


@dataclass(frozen=True)
class CircuitStimulus:
    """The first `settling` cycles only fill a pipeline, and are not probed. No file has any."""

    declarations: tuple[Declaration, ...]
    steps: tuple[Step, ...]
    settling: int = 0

    @property
    def drives(self) -> list[Drive]:
        return [drive for step in self.steps if isinstance(step, Cycles) for drive in step.drives]

    @property
    def cycles(self) -> int:
        return sum(step.count for step in self.steps if isinstance(step, Cycles))


def _declaration(text: str, above: Mapping[str, Declaration]) -> Declaration:
    kind = text.split()[0]
    match = re.fullmatch(rf"{kind} ({_NAME}) ({_COUNT}){_DECLARATIONS[kind]}", text)
    if match is None:
        raise MasconError(
            "write `secret NAME BITS shares N [arithmetic] [masks of NAME]`, "
            "`zero NAME BITS shares N`, `random NAME BITS` or `public NAME BITS`"
        )
    more = match.groupdict()
    shares, arithmetic = int(more.get("shares", 1)), bool(more.get("arithmetic"))
    declared = Declaration(kind, match[1], int(match[2]), shares, arithmetic, more.get("masks_of"))
    if more and not 2 <= shares <= MAX_SHARES:
        raise MasconError(f"a secret has 2 to {MAX_SHARES} shares; a single share is no masking")
    if declared.masks_of:
        other = above.get(declared.masks_of)
        if not other or (other.kind, other.width, other.shares) != (kind, declared.width, shares):
            raise MasconError(
                f"{declared.masks_of} is not a secret above, with as many bits and shares"
            )
    if declared.name in (FRESH, ARBITRARY):
        raise MasconError(f"the name {declared.name} is reserved")
    if declared.width == 0:
        raise MasconError(f"{declared.name} needs at least one bit")
    return declared


def port_and_span(text: str) -> tuple[str, Span]:
    """From `PORT`, `PORT[INDEX]` or `PORT[LEFT:RIGHT]`."""
    match = _PORT.fullmatch(text)
    if match is None:
        raise MasconError(f"{text!r:.60} is not PORT, PORT[INDEX] or PORT[LEFT:RIGHT]")
    port, left, right = match.groups()
    return port, None if left is None else (int(left), int(right or left))


def _part(match: re.Match[str], width: int) -> range:
    """From `VALUE[BIT]`, `VALUE[HIGH:LOW]` or `VALUE[HIGH:LOW:STEP]`."""
    high, low, step = int(match[2]), int(match[3] or match[2]), int(match[4] or 1)
    if not low <= high < width:
        raise MasconError(f"{match[1]} has the bits [{width - 1}:0], and no {match[0]}")
    if step == 0 or (high - low) % step:
        raise MasconError(f"in {match[0]}, steps of {step} do not lead from {low} to {high}")
    return range(low, high + 1, step)


def _drive(text: str, known: Mapping[str, int]) -> Drive:
    target, _, value = text.partition("=")
    if not value:
        raise MasconError(f"{text!r:.60} is not PORT=VALUE or PORT[LEFT:RIGHT]=VALUE")
    port, span = port_and_span(target)
    if value in (FRESH, ARBITRARY) or value in known:
        return Drive(port, span, value)
    if (match := _SLICE.fullmatch(value)) and match[1] in known:
        return Drive(port, span, match[1], _part(match, known[match[1]]))
    if not _NUMBER.fullmatch(digits := value.lower().replace("_", "")):
        hint = f"; name one share, as in {value}.0" if f"{value}.0" in known else ""
        raise MasconError(f"{value!r:.60} is neither a number nor declared above{hint}")
    return Drive(port, span, int(digits, _BASES.get(digits[:2], 10)))


def _step(number: int, text: str, known: Mapping[str, int]) -> Step:
    keyword, *signals = text.replace(",", " ").split() or [text]
    if text == "labels":
        return ApplyLabels(number)
    if keyword in ("release", "output"):
        if len(signals) < 2:
            raise MasconError(f"list every share, as in `{keyword} q0 q1`")
        return (StimulusOutput if keyword == "output" else ReleaseSignals)(number, tuple(signals))
    match = _CYCLES.fullmatch(text)
    if match is None or int(match[1]) == 0:
        raise MasconError("expected a declaration, or cycles and inputs, as in `2: enable=1`")
    assignments = re.sub(r" ?= ?", "=", match[2].replace(" [", "[")).replace(",", " ").split()
    return Cycles(number, int(match[1]), tuple(_drive(each, known) for each in assignments))


def _check_whole(stimulus: CircuitStimulus) -> None:
    if not 1 <= stimulus.cycles <= MAX_CYCLES:
        raise MasconError(f"it must run 1 to {MAX_CYCLES:,} cycles, not {stimulus.cycles:,}")
    if sum(each.width * each.shares for each in stimulus.declarations) > MAX_LABELLED_BITS:
        raise MasconError(f"it declares more than {MAX_LABELLED_BITS:,} bits")
    for before, step in zip((None, *stimulus.steps), stimulus.steps, strict=False):
        if isinstance(step, StimulusOutput) and not isinstance(before, Cycles | StimulusOutput):
            raise MasconError(f"line {step.line}: an output follows the cycles that compute it")
    whole = {drive.value for drive in stimulus.drives if drive.part is None}
    parts: dict[int | str, set[int]] = {}
    for drive in stimulus.drives:
        parts.setdefault(drive.value, set()).update(drive.part or ())
    for declared in stimulus.declarations:
        # With a share missing, or a bit of one, any circuit would be secure.
        for value in declared.values[:1] if declared.masks_of else declared.values:
            if value not in parts:
                raise MasconError(f"{value} is declared, but drives no input")
            if value not in whole and len(parts[value]) < declared.width:
                missing = min(set(range(declared.width)) - parts[value])
                raise MasconError(f"{value}[{missing}] is declared, but drives no input")


def parse_stimulus(text: str) -> CircuitStimulus:
    """The stimulus in `text`, or a `MasconError` that names the line at fault."""
    stripped = (" ".join(line.partition("#")[0].split()) for line in text.split("\n"))
    lines = [(number, line) for number, line in enumerate(stripped, 1) if line]
    if not lines or lines[0][1] != f"stimulus {VERSION}":
        raise MasconError(f"its first line must be: stimulus {VERSION}")
    declarations: dict[str, Declaration] = {}
    steps = []
    known: dict[str, int] = {}  # The width of each value.
    for number, line in lines[1:]:
        try:
            if line.split()[0] not in _DECLARATIONS:
                steps.append(_step(number, line, known))
                continue
            declared = _declaration(line, declarations)
            if declarations.setdefault(declared.name, declared) is not declared:
                raise MasconError(f"{declared.name} is declared twice")
            known.update(dict.fromkeys(declared.values, declared.width))
        except MasconError as error:
            raise MasconError(f"line {number}: {error}") from error
    stimulus = CircuitStimulus(tuple(declarations.values()), tuple(steps))
    _check_whole(stimulus)
    return stimulus


def read_stimulus(path: str | Path) -> CircuitStimulus:
    """Read a stimulus file, which gives a circuit's inputs cycle by cycle."""
    text = read_text(Path(path), MAX_BYTES)
    try:
        return parse_stimulus(text)
    except MasconError as error:
        raise MasconError(f"the stimulus {path} is malformed: {error}") from error
