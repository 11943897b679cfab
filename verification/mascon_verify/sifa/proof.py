"""Decides a list of faults, and puts the outcome into a result."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from importlib.metadata import version

from mascon_verify import _engine
from mascon_verify.judging.checking import Clock
from mascon_verify.labelling.places import Memory
from mascon_verify.programs.listing import Listing
from mascon_verify.programs.run import Run
from mascon_verify.result import Leak, LeakKind, Probe, Result, Verdict
from mascon_verify.settings import Resolved
from mascon_verify.sifa.faults import Fault
from mascon_verify.sifa.injection import FaultyRecording
from mascon_verify.sifa.witness import find_witness

_ASSUMED = (
    "the code runs twice, and a fault counts as detected exactly if it changes an unshared result; "
    "the comparison itself is not part of this proof",
    "the faults that steer are counted, but not decided: each change of a pointer, a loop counter "
    "or a condition, and the skips of such code that were not followed to a verdict; "
    "`mascon faults` tests such skips in the library, but not in other code",
    "a skip tells nothing where it is proven to be missed with probability at most 2^-24, for "
    "every value of the secrets",
)
_CHANGE_REMEDY = (
    "This copy of a share is multiplied with all the shares of another secret, and its error "
    "reaches the result in no other way. Let it feed one product only, or let the result depend "
    "on this very copy linearly afterwards, as a Toffoli gate does with its inputs."
)
_SKIP_REMEDY = (
    "Without this instruction its destination keeps an older value, and whether that matters "
    "depends on a secret. Choose a destination that holds no related share, and let a copy feed "
    "one product only. If it steers a loop, unroll the loop, or give an output that counts its "
    "turns."
)


def _listing(run: Run) -> Listing:
    return Listing(run.elf, run.image.launch.entry & ~1)


def _place_of(run: Run, fault: Fault) -> str:
    if fault.word is None:
        return "the instruction itself"
    if isinstance(fault.word, Memory):
        return f"memory at {run.name_memory(fault.word.address)}"
    if fault.word.index < len(run.convention.names):
        return f"register {run.convention.names[fault.word.index]}"
    return "a flag, or a register of the FPU"


@dataclass
class FaultTally:
    """What has been found so far, over one recording or several."""

    settings: Resolved
    clock: Clock[Resolved]
    decided: int = 0
    steering: int = 0
    leaks: list[Leak] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    @property
    def is_over(self) -> bool:
        return len(self.leaks) + len(self.doubts) >= self.settings.max_leaks or self.clock.expired

    def has_room(self) -> bool:
        """Whether the search goes on. If not, the faults that are left out are a doubt."""
        if self.is_over:
            self.doubts.append("the search stopped early (--max-leaks or --timeout)")
        return not self.is_over

    def decide(self, recording: FaultyRecording, faults: Sequence[Fault]) -> None:
        """Each fault becomes one probe on the true run, and one check judges them all."""
        if not self.has_room():
            return
        run = recording.run
        detection = _engine.Detection(
            run.engine, recording.errors, recording.results, recording.start
        )
        suspects = []
        for number, fault in enumerate(faults):
            if self.clock.expired:
                self.doubts.append("the timeout ran out")
                return
            if fault.steers:
                self.steering += 1
                continue
            self.decided += 1
            site = _engine.Site(fault.step.cycle, fault.step.address, number)
            if fault.values is None:
                is_added = detection.add_unknown(fault.errors, fault.causes, site)
            else:
                is_added = detection.add_known(fault.errors, fault.values, site)
            if not is_added:
                suspects.append(number)
        timeout = self.clock.remaining().timeout or 0.0
        found = detection.engine.check(timeout=timeout, max_leaks=self.settings.max_leaks)
        findings = [*found.leaks, *found.undecided]
        if found.verdict != "secure" and not findings:
            self.doubts.append(found.reason)
        suspects += [finding.probes[-1].place for finding in findings]
        for number in sorted(suspects):
            self._confirm(recording, faults[number])
            if self.is_over:
                return

    def _confirm(self, recording: FaultyRecording, fault: Fault) -> None:
        """A probe may see more than the detection shows, so its leak is only a doubt."""
        run, step = recording.run, fault.step
        place = _place_of(run, fault)
        witness = find_witness(recording, fault)
        if witness is None:
            self.doubts.append(
                f"a fault on {place} at {run.where(step.address)} was not shown to be harmless, "
                "and no witness of a leak was found"
            )
            return
        probe = Probe(place, step.cycle, _listing(run).site(step.address))
        remedy = _SKIP_REMEDY if fault.word is None else _CHANGE_REMEDY
        self.leaks.append(Leak(LeakKind.FAULT, (probe,), witness=witness, remedy=remedy))

    def result(self, subject: str, run: Run) -> Result:
        sites = [probe.site for leak in self.leaks for probe in leak.probes if probe.site]
        result = Result(
            Verdict.SECURE,
            subject,
            self.settings.core,
            order=1,
            leakage="",
            probe="bit",
            cycles=run.machine.cycles,
            seconds=self.clock.seconds,
            statistics={"faults": self.decided, "that steer": self.steering},
            evidence={"binary_sha256": run.elf.sha256, "mascon": version("mascon")},
            listing=_listing(run).around(site.address for site in sites),
            assumed=_ASSUMED,
            property="sifa",
        )
        if self.leaks:
            notes = tuple(dict.fromkeys(self.doubts))
            return replace(result, verdict=Verdict.LEAK, leaks=tuple(self.leaks), notes=notes)
        if self.doubts:
            return replace(result, verdict=Verdict.INCONCLUSIVE, reason=self.doubts[0])
        return result
