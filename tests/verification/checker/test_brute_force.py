"""The checker against brute force, on seeded random circuits."""

import random
from collections import Counter

import pytest

from support.brute_force import Circuit

MASKS = 7
# Forced cuts, and the graph with only its latest gates open.
WAYS = (
    {},
    {"component_limit": 5, "composes": False},
    {"component_limit": 1, "cone_limit": 1, "composes": False},
    {"graph_first": True, "cone_limit": 2},
)


def _inputs(rng, order):
    shares = rng.choice([order + 1, order + 1, min(order + 2, 4)])
    secrets = rng.randint(1, min(3, (MASKS - 1) // (shares - 1)))
    masks = rng.randint(0, min(3, MASKS - secrets * (shares - 1)))
    publics = rng.randint(0, 1)
    circuit = Circuit(publics, secrets, secrets * (shares - 1) + masks)
    wires = [w for i in range(secrets) for w in circuit.secret(f"s{i}", shares)]
    return circuit, wires, masks, [circuit.public(f"p{i}") for i in range(publics)]


def random_circuit(seed, order):
    """Mostly updates in place, so that cuts are valid and many circuits are secure."""
    rng = random.Random(seed)
    circuit, live, masks, publics = _inputs(rng, order)
    history = list(live)
    attention = rng.choice([0.15, 0.4, 0.9])

    def operand():
        pool = rng.choices([live, publics or live, history], [12, 1, 1])[0]
        wire = rng.choice(pool)
        return circuit.not_(wire) if rng.random() < 0.2 else wire

    def computed(wire):
        history.append(wire)
        if rng.random() < attention and len(circuit.probes) < 14:
            width = rng.choices([0, 1, 2], [6, 3, 1])[0]
            circuit.probe(wire, *rng.choices(history, k=width))
        return wire

    for _ in range(rng.randint(2, 12)):
        if masks and rng.random() < 0.4:
            masks -= 1
            live.append(circuit.mask(f"m{masks}"))
        target = rng.randrange(len(live))
        addend = operand()
        if rng.random() < 0.6:
            addend = computed(circuit.and_(addend, operand()))
        live[target] = addend if rng.random() < 0.1 else computed(circuit.xor(live[target], addend))
        if rng.random() < 0.3:
            circuit.engine.boundary()
    circuit.probe(rng.choice(live))
    return circuit


def compare(seeds, order):
    tally = Counter()
    for seed in seeds:
        circuit = random_circuit(seed, order)
        truth = "leak" if circuit.leaks(order) else "secure"
        for way in WAYS:
            found = circuit.engine.check(order, **way)
            assert found.verdict in (truth, "inconclusive"), (seed, way)
            for finding in found.leaks:
                circuit.assert_real(finding)
            tally[found.verdict] += 1
            tally["secure across a cut"] += found.verdict == "secure" and found.cuts > 0
    return tally


@pytest.mark.parametrize("order", [1, 2, 3])
def test_agrees_with_brute_force(order):
    cases = 1500
    tally = compare(range(cases), order)
    assert tally["inconclusive"] <= 0.01 * len(WAYS) * cases, tally
    assert min(tally["secure"], tally["leak"], tally["secure across a cut"]) > cases / 5, tally


@pytest.mark.slow
@pytest.mark.parametrize("order", [1, 2, 3])
def test_agrees_on_many_more(order):
    assert compare(range(10_000, 70_000), order)["inconclusive"] <= 0.01 * len(WAYS) * 60_000
