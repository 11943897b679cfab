"""Cuts whose masks serve several words, at order 2: against brute force, and with leaking twins."""

import random
from collections import Counter
from functools import reduce
from itertools import product

import pytest

from mascon_verify import _engine
from support.brute_force import Circuit

MASKS = 11


class Rounds:
    """Products and linear steps on two or three words, between refreshes that have too few masks.
    Probes see masks, stale values, and sums of shares from which the masks may cancel."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.count, names = rng.choice([(3, "ab"), (3, "ab"), (3, "abc"), (2, "abc")])
        self.circuit = circuit = Circuit(1, len(names), MASKS)
        self.words = [circuit.secret(name, self.count) for name in names]
        self.public = circuit.public("p")
        self.history = [share for word in self.words for share in word]
        self.left = MASKS - len(names) * (self.count - 1)
        self.attention = rng.choice([0.02, 0.05, 0.1])
        # Most sums are of the same words, so that they meet again after a refresh.
        self.watched = rng.sample(self.words, 2)
        steps = [self.mix, self.toffoli, self.look, self.release]
        for _ in range(rng.randint(2, 3)):
            self.multiply()
            for step in rng.choices(steps, [2, 1, 6, 0.3], k=rng.randint(1, 3)):
                step()
            self.refresh()
        self.multiply()
        self.look()

    def probe(self, wire):
        stale = self.rng.choices(self.history, k=self.rng.random() < 0.25)
        if len(self.circuit.probes) < 9:
            self.circuit.probe(wire, *stale)

    def computed(self, wire):
        if self.rng.random() < self.attention:
            self.probe(wire)
        self.history.append(wire)
        return wire

    def add(self, word, addends):
        word[:] = [self.computed(self.circuit.xor(*two)) for two in zip(word, addends, strict=True)]

    def multiply(self):
        self.circuit.engine.boundary()
        shares = [self.rng.choice(word) for word in self.words]
        self.probe(self.computed(reduce(self.circuit.and_, shares)))

    def mix(self):
        self.add(*self.rng.sample(self.words, 2))

    def toffoli(self):
        target, *factors = self.rng.sample(self.words, len(self.words))
        rows = product(enumerate(factors[0]), factors[1] if factors[1:] else [self.public])
        for (row, left), right in rows:
            target[row] = self.computed(
                self.circuit.xor(target[row], self.circuit.and_(left, right))
            )

    def refresh(self):
        masks = []
        while self.left and len(masks) < self.count - (self.rng.random() < 0.8):
            self.left -= 1
            masks.append(self.computed(self.circuit.mask(f"m{self.left}")))
        if len(masks) < self.count - 1:
            return
        is_turned = self.rng.random() < 0.3
        for word in self.words:
            own = self.rng.sample(masks, self.count - 1) if is_turned else masks[: self.count - 1]
            self.add(word, [*own, self.computed(reduce(self.circuit.xor, own))])

    def release(self):
        word = self.rng.choice(self.words)
        self.circuit.release(word)
        self.computed(reduce(self.circuit.xor, word))

    def look(self):
        words = self.watched if self.rng.random() < 0.7 else [self.rng.choice(self.words)]
        indices = self.rng.sample(range(self.count), self.rng.randint(1, self.count - 1))
        shares = [word[index] for word in words for index in indices]
        self.history.append(reduce(self.circuit.xor, shares))
        self.probe(self.history[-1])


def compare(seeds):
    tally = Counter()
    for seed in seeds:
        circuit = Rounds(seed).circuit
        results = [circuit.engine.check(2, component_limit=n, composes=False) for n in (9, 1)]
        if any(found.verdict == "secure" for found in results):
            assert not circuit.leaks(2), seed
        for found in results:
            for finding in found.leaks:
                circuit.assert_real(finding)
            tally[found.verdict] += 1
            tally["sealed", found.verdict] += found.sealed
    return tally


def test_agrees_with_brute_force():
    cases = 600
    tally = compare(range(cases))
    assert tally["inconclusive"] <= 0.05 * 2 * cases, tally
    assert min(tally["sealed", "secure"], tally["sealed", "leak"]) > cases / 10, tally


@pytest.mark.slow
def test_agrees_on_many_more():
    assert compare(range(10_000, 16_000))["inconclusive"] <= 0.05 * 12_000


def chain(rounds, order=2, summed_in=()):
    """Two words that take the same sharing of zero after each round, with a probe on every wire.
    The rounds `summed_in` also show a sum from which those masks cancel."""
    engine = _engine.Engine()

    def seen(bit):
        engine.observe([bit], _engine.Site(bit))
        return bit

    a, b = (list(map(seen, engine.shared_bit(name, [False] * (order + 1)))) for name in "ab")
    for number in range(rounds):
        engine.boundary()
        other = engine.shared_bit(f"c{number}", [False] * (order + 1))
        for share in a + b:
            seen(engine.bit_and(share, other[0]))
        if number in summed_in:
            shares = [word[i] for word in (a, b) for i in summed_in[number]]
            seen(reduce(engine.bit_xor, shares))
        masks = [seen(engine.random_bit(f"r{number}.{i}", False)) for i in range(order)]
        zero = [*masks, seen(reduce(engine.bit_xor, masks))]
        a, b = ([seen(engine.bit_xor(*two)) for two in zip(w, zero, strict=True)] for w in (a, b))
    return engine.check(order, component_limit=3 * (order + 1), max_leaks=1)


def test_rounds_with_common_masks_take_linear_work():
    short, long = chain(10), chain(40)
    assert (long.verdict, long.sealed, long.cuts) == ("secure", True, 39)
    assert long.sets <= 4.5 * short.sets


def test_a_sum_from_which_the_masks_cancel_leaks_across_many_cuts():
    assert chain(8, summed_in={1: [0], 6: [1, 2]}).verdict == "leak"


def test_common_masks_prove_nothing_at_order_3():
    assert not chain(2, order=3).sealed
