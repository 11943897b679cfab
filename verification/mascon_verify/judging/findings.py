"""The checker's findings, in the terms of the program or design that was checked."""

from collections.abc import Callable, Iterable, Sequence

from mascon_verify import _engine
from mascon_verify.judging.sites import SiteKind, site_kind
from mascon_verify.result import Leak, LeakKind, LeakWitness, Probe

# How something leaks: the instruction, the kind of leak, and the wire.
_Way = tuple[int, LeakKind, int | None]


def _kind(finding: _engine.Finding) -> LeakKind:
    """If a probe that sees several bits leaks through one of them alone, that value leaks."""
    kind = LeakKind[site_kind(finding.probes[-1]).name]
    bits = finding.witness.bits
    if kind in (LeakKind.TRANSITION, LeakKind.GLITCH) and bits and len(bits[-1]) == 1:
        return LeakKind.VALUE
    return kind


def _witness(found: _engine.Witness, rename: Callable[[str], str]) -> LeakWitness | None:
    if not found.secrets_a and not found.secrets_b:
        return None
    return LeakWitness(
        event=f"{rename(found.expression)} = 1",
        secrets=(
            {name: int(bit) for name, bit in found.secrets_a},
            {name: int(bit) for name, bit in found.secrets_b},
        ),
        probabilities=(found.probability_a, found.probability_b),
        publics={name: int(bit) for name, bit in found.publics},
        exact=found.exact,
    )


def _way(finding: _engine.Finding) -> _Way:
    """On a CPU's netlist, many wires see one instruction's glitch, so the wire does not count.
    A design without a program has no instruction (its address is 0), so there the wire does."""
    last = finding.probes[-1]
    is_cpu_glitch = site_kind(last) == SiteKind.GLITCH and last.address != 0
    return last.address, _kind(finding), None if is_cpu_glitch else last.place


def leaks_of(
    findings: Iterable[_engine.Finding],
    probe_at: Callable[[_engine.Site, Sequence[int]], Probe],
    rename: Callable[[str], str] = str,
    property_name: str | None = None,
) -> tuple[Leak, ...]:
    """`probe_at` gets a site and the bits that leak there; `rename` rewrites names of shares.

    The same bits leak once, where they first meet, and an instruction once in each way. With a
    `property_name`, the findings are against that property.
    """
    leaks = []
    seen_bits: set[frozenset[int]] = set()
    seen_ways: set[_Way] = set()
    for finding in findings:
        # The lowest bit of a literal only negates it, which changes no leak.
        bits = frozenset(bit & ~1 for probe in finding.witness.bits for bit in probe)
        probed = finding.witness.bits or [[] for _ in finding.probes]
        way = _way(finding)
        # Bits that steer the core are reported at each branch or address that they reach.
        has_old_bits = bool(bits) and bits in seen_bits and not finding.steers
        is_repeat = has_old_bits or way in seen_ways
        seen_bits.add(bits)
        seen_ways.add(way)
        if is_repeat:
            continue
        leaks.append(
            Leak(
                LeakKind.PROPERTY if property_name else _kind(finding),
                tuple(map(probe_at, finding.probes, probed)),
                tuple(map(rename, finding.shares)),
                _witness(finding.witness, rename),
                finding.reason,
            )
        )
    return tuple(leaks)
