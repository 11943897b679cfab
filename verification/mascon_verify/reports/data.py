"""The report as JSON."""

from dataclasses import asdict
from typing import Any

from mascon_verify.reports.wording import remedy_for
from mascon_verify.result import Cover, InstructionSite, Leak, Probe, Result

FORMAT_VERSION = 1


def _site(site: InstructionSite | None) -> dict[str, Any]:
    return asdict(site) if site else dict.fromkeys(InstructionSite.__dataclass_fields__)


def _probe(probe: Probe) -> dict[str, Any]:
    return {
        **_site(probe.site),
        "location": probe.location,
        "bit": probe.bit,
        "sources": list(probe.sources),
        "cycle": probe.cycle,
        "earlier": probe.earlier and _site(probe.earlier),
    }


def _leak(leak: Leak) -> dict[str, Any]:
    return {
        "kind": str(leak.kind),
        **_probe(leak.probes[-1]),
        "probes": [_probe(probe) for probe in leak.probes],
        "shares": list(leak.shares),
        "witness": leak.witness and asdict(leak.witness),
        "detail": leak.detail,
        "remedy": remedy_for(leak),
    }


def as_json(result: Result) -> dict[str, Any]:
    """Return the report as the dictionary that `mascon verify --json` prints."""
    return {
        "format": FORMAT_VERSION,
        "verdict": str(result.verdict),
        "reason": result.reason,
        "subject": result.subject,
        "scope": result.scope,
        "warnings": list(result.warnings),
        "core": result.core,
        "property": result.property,
        "order": result.order,
        "leakage": result.leakage,
        "probe": result.probe,
        "wires": result.wires,
        "interrupts": result.interrupts != Cover.NONE,
        "interrupt_cover": str(result.interrupts),
        "cycles": result.cycles,
        "seconds": result.seconds,
        "leaks": [_leak(leak) for leak in result.leaks],
        "releases": [
            {"name": each.name, "bits": each.bits, "cycle": each.cycle, **_site(each.site)}
            for each in result.releases
        ],
        "assumptions": [_probe(probe) for probe in result.path_choices],
        "calls": [
            {"subject": part.subject, "verdict": str(part.verdict), "cycles": part.cycles}
            for part in result.parts
        ],
        "functions": [
            {
                "name": function.name,
                "verdict": str(function.verdict),
                "helper": not function.is_called,
                "calls": function.calls,
                "reason": function.reason,
                "uncovered": [_site(site) for site in function.uncovered],
            }
            for function in result.functions
        ],
        "assumed": list(result.assumed),
        "notes": list(result.notes),
        "coco": result.coco and asdict(result.coco),
        "statistics": dict(result.statistics),
        "evidence": dict(result.evidence),
    }
