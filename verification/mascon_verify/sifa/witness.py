"""Confirms a doubt with one concrete fault, on the recorded gates and without the polynomials."""

from collections.abc import Iterator
from dataclasses import dataclass

from mascon_verify import _engine
from mascon_verify.labelling.inputs import Bits
from mascon_verify.result import LeakWitness
from mascon_verify.sifa.faults import Fault
from mascon_verify.sifa.injection import FaultyRecording

_SECONDS_A_TRY = 2.0


@dataclass(frozen=True)
class ConcreteFault:
    """Each error of the fault is the same one of the `values`."""

    description: str
    values: Bits


def _concrete_faults(fault: Fault) -> Iterator[ConcreteFault]:
    if fault.values is not None:
        yield ConcreteFault("the instruction is skipped", fault.values)
    if fault.old_share is None:
        return
    width = len(fault.old_share)
    # Word-wide code treats its bits alike, but for a mask or a shift that drops some at one end.
    for hit in (0, width // 2, width - 1):
        flipped, cleared = [0] * width, [0] * width
        flipped[hit] = 1
        # A bit is cleared by adding it to itself.
        cleared[hit] = fault.old_share[hit]
        yield ConcreteFault(f"bit {hit} is flipped", flipped)
        yield ConcreteFault(f"bit {hit} is cleared", cleared)


def _witness_of(
    recording: FaultyRecording, fault: Fault, concrete: ConcreteFault
) -> LeakWitness | None:
    replay = _engine.Replay(recording.run.engine, recording.errors)
    detected = replay.detects(fault.errors, concrete.values, recording.results)
    replay.engine.observe([detected], _engine.Site())
    found = replay.engine.check(timeout=_SECONDS_A_TRY, max_leaks=1)
    if not found.leaks:
        return None
    witness = found.leaks[0].witness
    # A probe on a bit that is too complex sees its operands, and those are not the detection.
    if [[bit & ~1 for bit in probe] for probe in witness.bits] != [[detected & ~1]]:
        return None
    probabilities = (witness.probability_a, witness.probability_b)
    if witness.bits[0][0] != detected:
        probabilities = (1 - witness.probability_a, 1 - witness.probability_b)
    return LeakWitness(
        f"the result is wrong after {concrete.description}",
        (
            {name: int(bit) for name, bit in witness.secrets_a},
            {name: int(bit) for name, bit in witness.secrets_b},
        ),
        probabilities,
        {name: int(bit) for name, bit in witness.publics},
        witness.exact,
    )


def find_witness(recording: FaultyRecording, fault: Fault) -> LeakWitness | None:
    for concrete in _concrete_faults(fault):
        if witness := _witness_of(recording, fault, concrete):
            return witness
    return None
