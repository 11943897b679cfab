"""Surveys of cores as JSON and as text."""

from collections.abc import Sequence
from dataclasses import asdict
from fractions import Fraction
from typing import Any

from mascon_verify.coprocessors.catalogue import LEAKAGES, PUBLICATION
from mascon_verify.coprocessors.cost import CELL_WEIGHTS
from mascon_verify.coprocessors.survey import CoreSurvey
from mascon_verify.result import Result

FORMAT_VERSION = 1


def _proof_json(result: Result) -> dict[str, Any]:
    return {
        "verdict": str(result.verdict),
        "cycles": result.cycles,
        "seconds": result.seconds,
        "reason": result.reason,
        "leaks": [leak.probes[-1].location for leak in result.leaks],
    }


def _core_json(survey: CoreSurvey, rounds: int) -> dict[str, Any]:
    core = survey.core
    entry = {
        "name": core.name,
        "shares": core.shares,
        "parameters": core.parameters,
        "cycles_per_round": survey.cycles_per_round,
        **asdict(survey.whole),
        "datapath": asdict(survey.datapath),
        "published": asdict(core.published) if core.published else None,
        "netlist_sha256": survey.netlist_sha256,
    }
    if core.masked:
        entry.update(
            verdict=str(survey.results[core.leakage].verdict),
            order=1,
            leakage=core.leakage,
            rounds=rounds,
            proofs={leakage: _proof_json(result) for leakage, result in survey.results.items()},
        )
    return entry


def as_json(surveys: Sequence[CoreSurvey], rounds: int) -> dict[str, Any]:
    return {
        "format": FORMAT_VERSION,
        "cell_weights": CELL_WEIGHTS,
        "publication": PUBLICATION,
        "cores": [_core_json(survey, rounds) for survey in surveys],
    }


def _cycles(count: float) -> str:
    return str(Fraction(count).limit_denominator(12))


def _row(survey: CoreSurvey) -> list[str]:
    published = survey.core.published
    return [
        survey.core.name,
        _cycles(survey.cycles_per_round),
        _cycles(published.cycles_per_round) if published else "-",
        f"{survey.whole.gate_equivalents:,}",
        f"{survey.datapath.gate_equivalents:,}",
        f"{published.gate_equivalents:,}" if published else "-",
        str(survey.whole.logic_depth),
        str(survey.datapath.logic_depth),
        *(str(survey.results[leakage].verdict) if survey.results else "-" for leakage in LEAKAGES),
    ]


def as_text(surveys: Sequence[CoreSurvey], rounds: int) -> str:
    rows = [
        ["", "cycles", "", "GE", "", "", "depth", "", "verdict", ""],
        ["core", "a round", "publ.", "whole", "datapath", "publ.", "whole", "datapath", *LEAKAGES],
        *map(_row, surveys),
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in rows
    ]
    weights = ", ".join(f"{kind} {weight:g}" for kind, weight in CELL_WEIGHTS.items())
    lines += [
        "",
        f"GE: generic gates without ABC or clock gating, weighted {weights}.",
        f"publ.: {PUBLICATION}. Another flow (UMC 90 nm),",
        "  without key register and interface: compare the datapath's ranking, not the figures.",
        f"verdict: order 1 on the netlist, from reset through round {rounds} of an encryption.",
        "  glitch is glitches and transitions together.",
    ]
    lines += [
        f"{survey.core.name}, {leakage}: {result.reason}"
        for survey in surveys
        for leakage, result in survey.results.items()
        if result.reason
    ]
    return "\n".join(lines)
