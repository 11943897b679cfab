"""What a verification found, whatever kind of core it ran on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from mascon.errors import Exit


class Verdict(StrEnum):
    """The verdict of a proof, which equals "secure", "leak" or "inconclusive"."""

    SECURE = "secure"
    LEAK = "leak"
    INCONCLUSIVE = "inconclusive"

    @classmethod
    def worst(cls, verdicts: Iterable["Verdict"]) -> "Verdict":
        """Secure only if all are, and there is at least one."""
        return min(
            verdicts, key=[cls.LEAK, cls.INCONCLUSIVE, cls.SECURE].index, default=cls.INCONCLUSIVE
        )

    @property
    def exit(self) -> Exit:
        return {"secure": Exit.PASSED, "leak": Exit.FAILED}.get(self, Exit.INCONCLUSIVE)


class Cover(StrEnum):
    """Which interrupts a verdict covers, from the fewest to the most."""

    NONE = "none"
    SEPARATE = "separate"
    """Those whose frames do not overwrite each other."""
    MASKED = "masked"
    """Any number, if the code is allowed to mask them."""
    ANY = "any"
    """Both of those."""

    @classmethod
    def least(cls, covers: Iterable["Cover"]) -> "Cover":
        """What all of them cover."""
        short = set(covers) - {cls.ANY}
        return short.pop() if len(short) == 1 else cls.NONE if short else cls.ANY


class LeakKind(StrEnum):
    VALUE = "value"
    TRANSITION = "transition"
    GLITCH = "glitch"
    BRANCH = "branch"
    ADDRESS = "address"
    CONTROL = "control"
    RELEASE = "release"
    PROPERTY = "property"
    FAULT = "fault"


@dataclass(frozen=True)
class InstructionSite:
    """An instruction. `offset` counts bytes from the entry."""

    address: int
    offset: int
    instruction: str
    function: str = ""
    file: str | None = None
    line: int | None = None


@dataclass(frozen=True)
class Probe:
    """One wire in one cycle. `site` is None in a design that runs no program.

    `earlier` is the instruction that left the old value of a transition, where that is known.
    `sources` are the flip-flops of a netlist whose values meet on the wire. One that
    `is_address` sees the address of a load or a store.
    """

    location: str
    cycle: int
    site: InstructionSite | None = None
    earlier: InstructionSite | None = None
    bit: int | None = None
    sources: tuple[str, ...] = ()
    is_address: bool = False


@dataclass(frozen=True)
class LeakWitness:
    """Two values of the secret bits under which one event has different probabilities.

    Inputs that are not listed are 0. Probabilities that are not `exact` were sampled.
    """

    event: str
    secrets: tuple[Mapping[str, int], Mapping[str, int]]
    probabilities: tuple[float, float]
    publics: Mapping[str, int] = field(default_factory=dict)
    exact: bool = True


@dataclass(frozen=True)
class Leak:
    """`probes` are in the order of time; the leak belongs to the last. `remedy` is the core's."""

    kind: LeakKind
    probes: tuple[Probe, ...]
    shares: tuple[str, ...] = ()
    witness: LeakWitness | None = None
    detail: str = ""
    remedy: str = ""


@dataclass(frozen=True)
class Released:
    """A point at which a value became public on purpose."""

    name: str
    cycle: int
    bits: int
    site: InstructionSite | None = None


@dataclass(frozen=True)
class FunctionVerdict:
    """A function of the library in a firmware. One that `is_called` was verified by calls of its
    own, and any other as part of theirs. No proof executed its `uncovered` instructions."""

    name: str
    verdict: Verdict
    is_called: bool = True
    reason: str = ""
    calls: int = 0
    uncovered: tuple[InstructionSite, ...] = ()


@dataclass(frozen=True)
class SecondOpinion:
    """CocoAlma's verdict on the same run."""

    verdict: Verdict
    seconds: float
    detail: str = ""


@dataclass(frozen=True)
class Result:
    """The outcome of a proof. `as_text`, `as_json` and `as_html` give its whole report.

    Attributes:
        verdict: Secure, leak or inconclusive. If a `property` was asked for, secure means that the
            gadget has it, and leak that it does not.
        reason: What stopped a proof that is inconclusive.
        leaks: The leaks that were found, each with its probes and the shares that they see.
        scope: The part of a program that the verdict is about.
        warnings: Places outside that part that seem to handle shares.
        assumed: What the verdict takes for granted, in words.
        interrupts: The interrupts that the verdict covers.
        wires: The wires of a netlist that were probed.
        releases: The points at which a value became public on purpose.
        path_choices: The branches and addresses that depend on public values, and of which only one
            outcome is covered.
        notes: Labels that may be wrong, code that was left out, and whether the list of leaks was
            cut short.
        parts: If several calls were proven, the result of each.
        evidence: The hashes and versions of what was proven, and of the tools.
    """

    verdict: Verdict
    subject: str
    core: str
    order: int
    leakage: str
    probe: str
    cycles: int
    seconds: float
    leaks: tuple[Leak, ...] = ()
    reason: str = ""
    releases: tuple[Released, ...] = ()
    path_choices: tuple[Probe, ...] = ()
    statistics: Mapping[str, int] = field(default_factory=dict)
    evidence: Mapping[str, str] = field(default_factory=dict)
    listing: tuple[InstructionSite, ...] = ()
    parts: tuple["Result", ...] = ()
    notes: tuple[str, ...] = ()
    coco: SecondOpinion | None = None
    assumed: tuple[str, ...] = ()
    functions: tuple[FunctionVerdict, ...] = ()
    wires: str | None = None
    property: str | None = None
    scope: str = ""
    warnings: tuple[str, ...] = ()
    interrupts: Cover = Cover.NONE
