"""Networks of PINI gadgets: small ones against brute force, and large ones for their verdict."""

import itertools
import random
from collections import Counter
from functools import reduce

import pytest

from mascon_verify import _engine
from support.brute_force import Circuit


class Recorded:
    """A `Circuit` without the tables, for networks of any size."""

    def __init__(self):
        self.engine = _engine.Engine()
        self.xor, self.and_ = self.engine.bit_xor, self.engine.bit_and

    def secret(self, name, count):
        return self.engine.shared_bit(name, [False] * count)

    def mask(self, name):
        return self.engine.random_bit(name, False)

    def not_(self, bit):
        return bit ^ 1

    def probe(self, *bits):
        self.engine.observe(bits, _engine.Site())


class Network:
    """A share is the list of the registers whose sum it is, and a glitch shows them all."""

    def __init__(self, circuit, sees=lambda: True, errs=lambda: False):
        self.circuit, self.sees, self.errs = circuit, sees, errs
        self.masks = []

    def probe(self, *wires):
        if self.sees():
            self.circuit.probe(*wires)

    def mask(self):
        if not (self.masks and self.errs()):
            self.masks.append(self.circuit.mask(f"r{len(self.masks)}"))
        self.probe(self.masks[-1])
        return self.masks[-1]

    def value(self, share):
        self.probe(*share)
        return reduce(self.circuit.xor, share)

    def blinded(self, share, mask):
        self.probe(*share, mask)
        return self.circuit.xor(self.value(share), mask)

    def product(self, share, wire, negated=False):
        self.probe(*share, wire)
        value = self.value(share)
        return self.circuit.and_(self.circuit.not_(value) if negated else value, wire)

    def _own_products(self, a, b):
        return [[self.product(x, self.value(y))] for x, y in zip(a, b, strict=True)]

    def hpc2(self, a, b):
        c = self._own_products(a, b)
        for pair in itertools.combinations(range(len(a)), 2):
            r = self.mask()
            for i, j in (pair, pair[::-1]):
                c[i].append(self.product(a[i], r, negated=not self.errs()))
                c[i].append(self.product(a[i], self.blinded(b[j], r)))
        return c

    def hpc3(self, a, b):
        c = self._own_products(a, b)
        for pair in itertools.combinations(range(len(a)), 2):
            r, s = self.mask(), self.mask()
            for i, j in (pair, pair[::-1]):
                c[i].append(self.blinded([self.product(a[i], r)], s))
                c[i].append(self.product(a[i], self.blinded(b[j], r)))
        return c

    def dom(self, a, b):
        c = self._own_products(a, b)
        for pair in itertools.combinations(range(len(a)), 2):
            r = self.mask()
            for i, j in (pair, pair[::-1]):
                c[i].append(self.blinded([self.product(a[i], self.value(b[j]))], r))
        return c

    def hpc1(self, a, b):
        zero = [self.mask() for _ in b[1:]]
        zero.append(self.value(zero))
        return self.dom(a, [[self.blinded(*pair)] for pair in zip(b, zero, strict=True)])

    def sum(self, a, b):
        if self.errs():
            b = [*b[1:], b[0]]
        return [x + y for x, y in zip(a, b, strict=True)]


def small_network(seed, shares):
    rng = random.Random(seed)
    gadgets = rng.choices(["hpc2", "hpc3", "hpc1", "dom"], [6, 1, 1, 1], k=5 - shares)
    pairs = shares * (shares - 1) // 2
    cost = {"hpc2": pairs, "dom": pairs, "hpc3": 2 * pairs, "hpc1": pairs + shares - 1}
    if sum(map(cost.get, gadgets)) > 6:
        gadgets.pop()
    secrets = 4 - shares
    circuit = Circuit(0, secrets, secrets * (shares - 1) + sum(map(cost.get, gadgets)))
    attention = rng.choice([0.3, 1.0])
    network = Network(circuit, lambda: rng.random() < attention, lambda: rng.random() < 0.05)
    words = [[[share] for share in circuit.secret(f"s{i}", shares)] for i in range(secrets)]
    for gadget in gadgets:
        words.append(getattr(network, gadget)(words[-1], rng.choice(words)))
        if rng.random() < 0.4:
            words.append(network.sum(words[-1], rng.choice(words[:-1])))
        if rng.random() < 0.1:  # As a transition joins two parts of the circuit.
            circuit.probe(*(rng.choice(rng.choice(rng.choice(words))) for _ in range(2)))
    for share in words[-1]:
        circuit.probe(*share)
    return circuit


@pytest.mark.parametrize(("shares", "cases"), [(2, 400), (3, 150)])
def test_agrees_with_brute_force(shares, cases):
    tally = Counter()
    for seed in range(cases):
        circuit = small_network(seed, shares)
        truth = "leak" if circuit.leaks(shares - 1) else "secure"
        found = circuit.engine.check(shares - 1, graph_first=True, max_leaks=1)
        assert found.verdict in (truth, "inconclusive"), seed
        tally[found.verdict] += 1
        tally["composed"] += found.composed
    assert min(tally["secure"], tally["leak"]) > cases / 5, tally
    assert tally["inconclusive"] <= cases / 20, tally
    assert shares == 2 or tally["composed"] > cases / 5, tally


def layers(gadget, shares, depth, timeout=60):
    rng, network = random.Random(1), Network(Recorded())
    words = [[[share] for share in network.circuit.secret(f"s{i}", shares)] for i in range(8)]

    def registered(word):
        return [[network.value(share)] for share in word]

    for _ in range(depth):
        inputs = [[reduce(network.sum, rng.sample(words, 3)) for _ in "ab"] for _ in words]
        products = [getattr(network, gadget)(a, b) for a, b in inputs]
        words = list(map(network.sum, products, map(registered, words)))
    for word in words:
        registered(word)
    return network.circuit.engine.check(shares - 1, timeout, max_leaks=1)


@pytest.mark.parametrize(
    ("gadget", "shares"), [("hpc2", 2), ("hpc2", 3), ("hpc2", 4), ("hpc3", 3), ("hpc1", 3)]
)
def test_a_deep_network_is_decided(gadget, shares):
    found = layers(gadget, shares, 12 if shares < 4 else 3)
    assert (found.verdict, found.composed) == ("secure", shares > 2)


@pytest.mark.parametrize("shares", [2, 3])
def test_a_deep_network_of_gadgets_that_are_not_pini_is_not_secure(shares):
    assert layers("dom", shares, 12, timeout=1).verdict != "secure"
