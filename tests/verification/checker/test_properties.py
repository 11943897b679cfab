"""NI, SNI, PINI and uniformity: published gadgets, and random ones against the definitions."""

import itertools
import random
from collections import Counter
from functools import reduce
from types import SimpleNamespace

import numpy as np
import pytest

from mascon.errors import MasconError
from mascon_verify import Settings, _engine
from mascon_verify.judging.checking import Clock, OutputShare
from support.brute_force import Circuit, needed_shares

PROPERTIES = ("ni", "sni", "pini", "uniform")


class Gadget(Circuit):
    """Probes every wire."""

    def _wire(self, bit, table):
        wire = super()._wire(bit, table)
        self.probe(wire)
        return wire


def verdict(circuit, outputs, name, order):
    shares = [[OutputShare(wire.bit, _engine.Site()) for wire in output] for output in outputs]
    return Clock("", Settings(order=order, property=name)).check(circuit.engine, shares).verdict


def isw(g, a, b):
    c = list(map(g.and_, a, b))
    for i, j in itertools.combinations(range(len(a)), 2):
        r = g.mask(f"r{i}{j}")
        c[i] = g.xor(c[i], r)
        c[j] = g.xor(c[j], g.xor(g.xor(r, g.and_(a[i], b[j])), g.and_(a[j], b[i])))
    return c


def hpc2(g, a, b):
    c = list(map(g.and_, a, b))
    for pair in itertools.combinations(range(len(a)), 2):
        r = g.mask(f"r{pair}")
        for i, j in (pair, pair[::-1]):
            c[i] = g.xor(c[i], g.xor(g.and_(g.not_(a[i]), r), g.and_(a[i], g.xor(b[j], r))))
    return c


def sharewise_sum(g, a, b):
    return list(map(g.xor, a, b))


def chained_refresh(g, a, _):
    c = list(a)
    for i in range(1, len(a)):
        r = g.mask(f"r{i}")
        c[0], c[i] = g.xor(c[0], r), g.xor(c[i], r)
    return c


def threshold_and(g, a, b):
    def share(i, j):
        return reduce(g.xor, [g.and_(a[i], b[i]), g.and_(a[i], b[j]), g.and_(a[j], b[i])])

    return [share(1, 2), share(2, 0), share(0, 1)]


@pytest.mark.parametrize(
    ("build", "shares", "holds"),
    [
        (isw, 2, "ni sni uniform"),
        (isw, 3, "ni sni uniform"),
        (hpc2, 3, "ni sni pini uniform"),
        (sharewise_sum, 3, "ni pini uniform"),
        (chained_refresh, 3, "ni pini uniform"),
        (threshold_and, 3, ""),
    ],
)
def test_published_gadgets(build, shares, holds):
    gadget = Gadget(0, 2, 2 * (shares - 1) + 3)
    output = build(gadget, gadget.secret("a", shares), gadget.secret("b", shares))
    found = {name: verdict(gadget, [output], name, shares - 1) for name in PROPERTIES}
    assert found == {name: "secure" if name in holds.split() else "leak" for name in PROPERTIES}


def random_gadget(rng, count):
    circuit = Circuit(1, 2, 2 * (count - 1) + 3)
    inputs = [circuit.secret(name, count) for name in "ab"]
    extras = [circuit.public("p"), *(circuit.mask(f"r{i}") for i in range(3))]
    outputs = [list(shares) for shares in inputs]
    for _ in range(rng.randint(1, 7)):
        output, index = rng.choice(outputs), rng.randrange(count)
        near = [each[index if rng.random() < 0.85 else index - 1] for each in outputs]
        addend = rng.choice(near + extras)
        if rng.random() < 0.3:
            addend = circuit.and_(circuit.not_(addend), rng.choice(near + extras))
        for i in range(index, index - rng.choice([1, 2, 2]), -1):
            output[i] = circuit.xor(output[i], addend)
            if rng.random() < 0.4:
                circuit.probe(output[i], *rng.sample([addend, *near], rng.choice([0, 0, 1])))
    if rng.random() < 0.4:
        for i in range(count):
            outputs[0][i] = reduce(
                circuit.xor, [outputs[0][i], extras[1 + i], extras[1 + (i + 1) % count]]
            )
    return circuit, inputs, outputs[: rng.randint(1, 2)]


def is_uniform(outputs):
    for omitted in range(len(outputs[0])):
        kept = [wire for output in outputs for i, wire in enumerate(output) if i != omitted]
        joint = np.sort(sum(wire.table.astype(int) << i for i, wire in enumerate(kept)), axis=2)
        if (joint != np.arange(joint.shape[2]) * (1 << len(kept)) // joint.shape[2]).any():
            return False
    return True


def by_definition(circuit, inputs, outputs, name, order):
    if name == "uniform":
        return is_uniform(outputs)
    shares = {(n, i): wire.table for n, each in enumerate(inputs) for i, wire in enumerate(each)}
    if name == "pini":
        ends = list(enumerate(zip(*outputs, strict=True)))
    else:
        ends = [(i, [wire]) for output in outputs for i, wire in enumerate(output)]
    taps = [(None, probe) for probe in circuit.probes] + ends
    for size in range(1, order + 1):
        for chosen in itertools.combinations(taps, size):
            needed = needed_shares([wire.table for _, wires in chosen for wire in wires], shares)
            indices = [index for index, _ in chosen]
            if name == "pini":
                used = len({i for _, i in needed} - set(indices))
            else:
                used = max(Counter(n for n, _ in needed).values(), default=0)
            if used > (size if name == "ni" else indices.count(None)):
                return False
    return True


@pytest.mark.parametrize("name", PROPERTIES)
@pytest.mark.parametrize("order", [1, 2])
def test_agrees_with_the_definition(name, order):
    tally = Counter()
    for seed in range(200):
        circuit, inputs, outputs = random_gadget(random.Random(seed), order + 1)
        truth = "secure" if by_definition(circuit, inputs, outputs, name, order) else "leak"
        assert verdict(circuit, outputs, name, order) == truth, seed
        tally[truth] += 1
    assert min(tally["secure"], tally["leak"]) >= 5, tally


def test_glitches_into_an_output_count():
    gadget = Gadget(0, 1, 2)
    shares, r = gadget.secret("a", 2), gadget.mask("r")
    for glitches, expected in ((False, "secure"), (True, "leak")):
        output = [
            OutputShare(gadget.xor(share, r).bit, _engine.Site(), [share.bit] * glitches)
            for share in shares
        ]
        assert gadget.engine.check_property("sni", [output]).verdict == expected


@pytest.mark.parametrize("wide_probes", [False, True])
@pytest.mark.parametrize(("last", "expected"), [(hpc2, "secure"), (isw, "leak")])
@pytest.mark.parametrize("shares", [2, 3])
def test_a_word_wide_gadget_is_pini_slice_by_slice(shares, last, expected, wide_probes):
    engine, wires = _engine.Engine(), []

    def noted(gate):
        return lambda *bits: wires[-1].append(gate(*bits)) or wires[-1][-1]

    gates = SimpleNamespace(
        xor=noted(engine.bit_xor),
        and_=noted(engine.bit_and),
        not_=lambda bit: bit ^ 1,
        mask=lambda name: engine.random_bit(name, False),
    )
    outputs = []
    for build in [hpc2] * 31 + [last]:
        wires.append([])
        c = build(gates, *(engine.shared_bit(name, [False] * shares) for name in "ab"))
        outputs.append([OutputShare(bit, _engine.Site()) for bit in c])
    words = zip(*wires[:31], strict=True) if wide_probes else []
    for probe in [*words, *([bit] for each in wires[31 if wide_probes else 0 :] for bit in each)]:
        engine.observe(probe, _engine.Site())
    assert engine.check_property("pini", outputs, shares - 1).verdict == expected


def test_wide_outputs_are_uniform_slice_by_slice():
    engine, outputs = _engine.Engine(), []
    for i in range(128):
        a, b = (engine.shared_bit(f"{name}{i}", [False] * 2) for name in "ab")
        c = [engine.bit_xor(share, engine.bit_and(*b)) for share in a]
        outputs += [[OutputShare(bit, _engine.Site()) for bit in each] for each in (b, c)]
    assert engine.check_property("uniform", outputs).verdict == "secure"
    assert engine.check_property("uniform", [*outputs, outputs[7]]).verdict == "leak"


@pytest.mark.parametrize(("is_bijection", "expected"), [(True, "secure"), (False, "leak")])
def test_long_polynomials_in_few_variables(is_bijection, expected):
    rng, circuit = random.Random(1), Circuit(0, 1, 11)
    masks = [circuit.mask(f"r{i}") for i in range(11)]
    secret = circuit.secret("a", 1)[0]
    for step in range(120):
        target, a, b = rng.sample(range(11), 3)
        product = circuit.and_(circuit.xor(masks[a], secret), masks[b])
        is_lost = step == 110 and not is_bijection
        masks[target] = product if is_lost else circuit.xor(masks[target], product)
    outputs = [[mask, circuit.xor(mask, secret)] for mask in masks]
    assert is_uniform(outputs) == is_bijection
    assert verdict(circuit, outputs, "uniform", 1) == expected


def test_what_has_no_such_property_is_refused():
    gadget = Gadget(0, 1, 1)
    shares = gadget.secret("a", 2)
    with pytest.raises(MasconError, match="none is labelled"):
        verdict(gadget, [], "ni", 1)
    with pytest.raises(MasconError, match="a has 2"):
        verdict(gadget, [shares], "ni", 2)
    with pytest.raises(MasconError, match="same number of shares"):
        verdict(gadget, [shares, shares * 2], "uniform", 1)
    gadget.engine.decide(shares[0].bit, _engine.Site())
    assert verdict(gadget, [shares], "ni", 1) == "inconclusive"
