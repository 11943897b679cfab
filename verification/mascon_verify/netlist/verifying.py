"""Verifying a masked circuit under a stimulus."""

from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

from mascon.errors import MasconError
from mascon_verify.judging.checking import (
    Clock,
    notes_of,
    statistics_of,
    undecided,
    undecided_reason,
)
from mascon_verify.judging.findings import leaks_of
from mascon_verify.labelling.labels import BitLabel
from mascon_verify.netlist import annotations
from mascon_verify.netlist.assumptions import FLIP_FLOPS_ONLY, assumptions_of, listed
from mascon_verify.netlist.circuit import Netlist
from mascon_verify.netlist.playback import Playback
from mascon_verify.netlist.sources import Sources
from mascon_verify.netlist.stimulus import CircuitStimulus
from mascon_verify.netlist.synthesis import synthesise
from mascon_verify.result import Result, Verdict
from mascon_verify.settings import Settings

DEFAULT_LEAKAGE = "glitch"


def load_design(
    files: Sequence[str | Path],
    top: str,
    parameters: Mapping[str, int | str] | None = None,
    includes: Sequence[str | Path] = (),
    defines: Mapping[str, int | str] | None = None,
    liberty: Sequence[str | Path] = (),
) -> Netlist:
    """Turn a design into gates, as it is written.

    Args:
        files: Verilog or SystemVerilog, as RTL or as a netlist of library cells.
        top: The name of the top module.
        parameters: Values for the top module's parameters.
        includes: Folders to search for included files.
        defines: Macros, and the text of each.
        liberty: Liberty files, which give the function of each library cell.
    """
    sources, folders, libraries = ([*map(Path, paths)] for paths in (files, includes, liberty))
    return synthesise(Sources(sources, top, parameters or {}, folders, defines or {}, libraries))


def verify_design(
    netlist: Netlist,
    stimulus: CircuitStimulus | None = None,
    settings: Settings | None = None,
    labels: Sequence[BitLabel] = (),
) -> Result:
    """Verify a circuit in every cycle of a stimulus.

    Args:
        netlist: From `load_design`.
        stimulus: From `read_stimulus`; or None, if the ports have SILVER attributes.
        settings: The order (1 by default), the leakage model (`glitch`), the wires, the timeout,
            and a property to decide of the stimulus's outputs, in place of probing security.
        labels: Shares and masks on inputs and registers, from a CocoAlma label file.
    """
    settings = settings or Settings()
    if settings.core or settings.probe != "bit":
        raise MasconError("a design is its own core, and a probe on it is one wire")
    leakage, assumed = settings.leakage_or(DEFAULT_LEAKAGE), assumptions_of(netlist)
    if settings.wires == "flip-flops":
        assumed += (FLIP_FLOPS_ONLY,)
    if stimulus is None:
        stimulus = annotations.annotated_stimulus(netlist)
        leakage = settings.leakage_or(annotations.LEAKAGES[-1])
        assumed += (annotations.ASSUMED,)
        if labels or leakage not in annotations.LEAKAGES:
            raise MasconError("transitions and label files need a --stimulus")
    clock = Clock(netlist.top, settings)
    playback = Playback(netlist, stimulus, leakage, labels, settings.wires)
    design, total = playback.design, stimulus.cycles
    for cycle in playback.cycles():
        clock.report("simulating", cycle / total)
        if clock.expired:
            break
    if settings.property and design.cycles < total:
        return undecided(netlist.top, settings, "the timeout ran out", clock.seconds)
    if settings.property and not playback.outputs.sharings:
        raise MasconError("a property needs the results in the stimulus, as in `output c0 c1`")
    found = clock.check(design.engine, playback.outputs.sharings)
    verdict, reason = Verdict(found.verdict), ""
    leaks = leaks_of(found.leaks, design.probe_at, playback.inputs.rename, settings.property)
    if verdict != Verdict.LEAK and design.cycles < total:
        verdict, reason = (
            Verdict.INCONCLUSIVE,
            f"the timeout ran out after {design.cycles:,} cycles",
        )
    elif verdict == Verdict.INCONCLUSIVE:
        probes = [design.probe_at(site) for each in found.undecided[:1] for site in each.probes]
        reason = undecided_reason(found, [f"{p.location} in cycle {p.cycle}" for p in probes])
    elif verdict == Verdict.SECURE and (reason := playback.passage.doubt()):
        verdict = Verdict.INCONCLUSIVE
    if settings.property and playback.outputs.doubt:
        verdict, reason, leaks = Verdict.INCONCLUSIVE, playback.outputs.doubt, ()
    notes = () if settings.property else notes_of(found, design.cycles >= total)
    if verdict == Verdict.SECURE and (absent := playback.passage.absent):
        notes += (f"within these cycles, no output is reached by {listed(absent)}",)
    return Result(
        verdict,
        f"{netlist.top}, {total:,} {'cycle' if total == 1 else 'cycles'}",
        "its own netlist",
        settings.order or 1,
        leakage,
        settings.probe,
        design.cycles,
        clock.seconds,
        leaks,
        reason,
        tuple(playback.releases),
        statistics=statistics_of(found),
        evidence={**netlist.evidence, "mascon": version("mascon")},
        notes=notes,
        assumed=assumed,
        property=settings.property,
        wires=settings.wires,
    )
