"""Composition over sealed cuts against brute force, on rounds with a refresh between them."""

import random
from collections import Counter
from functools import reduce

import pytest

from mascon_verify import _engine
from support.brute_force import Circuit, Wire

MASKS = 10


class Rounds:
    """Share-wise products, which keep a sharing uniform, among refreshes, additions of a key that
    stays as it is, and releases. Probes see masks, sums of shares and stale values."""

    def __init__(self, seed, order):
        self.rng = rng = random.Random(seed)
        self.count = rng.choice([2, order + 1, order + 1])
        self.circuit = circuit = Circuit(1, 2, MASKS)
        self.words = [circuit.secret(name, self.count) for name in "ab"]
        self.public = circuit.public("p")
        self.history = [share for word in self.words for share in word]
        self.left = MASKS - 2 * (self.count - 1)
        self.early = [self.draw() for _ in range(rng.choice([0, 0, 2, self.left]))]
        self.attention = rng.choice([0.1, 0.2, 0.4])
        steps = [self.multiply, self.refresh, self.add_key, self.release, self.look]
        for step in rng.choices(steps, [3, 3, 1, 1, 2], k=rng.randint(3, 8)):
            step(self.words[rng.random() < 0.25])
        self.multiply(self.words[0])
        circuit.probe(self.history[-1])

    def computed(self, wire):
        self.history.append(wire)
        if self.rng.random() < self.attention and len(self.circuit.probes) < 9:
            self.circuit.probe(wire, *self.rng.choices(self.history, k=self.rng.random() < 0.2))
        return wire

    def draw(self):
        self.left -= 1
        mask = self.circuit.mask(f"m{self.left}")
        if self.rng.random() < 0.2:
            self.circuit.probe(mask)
        return mask

    def multiply(self, word):
        self.circuit.engine.boundary()
        for share in self.rng.sample(word, self.rng.randint(1, len(word))):
            factor = self.rng.choice([self.public] * 6 + [word[0]])
            self.computed(self.circuit.and_(share, self.circuit.xor(factor, share)))
        self.circuit.probe(self.history[-1])

    def refresh(self, word):
        if len(self.early) + self.left < self.count - 1:
            return
        masks = [self.early.pop() if self.early else self.draw() for _ in word[1:]]
        if self.rng.random() < 0.15:
            masks[-1] = self.rng.choice(self.history)
        total = reduce(lambda a, b: self.computed(self.circuit.xor(a, b)), masks)
        for i, mask in enumerate([*masks, total]):
            word[i] = self.computed(self.circuit.xor(word[i], self.computed(mask)))

    def add_key(self, _):
        state, key = self.words
        state[:] = [self.computed(self.circuit.xor(*pair)) for pair in zip(state, key, strict=True)]

    def release(self, word):
        self.circuit.release(word)
        value = self.computed(reduce(self.circuit.xor, word))
        if self.rng.random() < 0.4:  # as a decryption replaces the word by the ciphertext
            word[0] = self.computed(self.circuit.xor(word[0], value))
            word[0] = self.circuit.xor(word[0], self.rng.choice([self.public, Wire(0, 0)]))

    def look(self, word):
        shares = self.rng.sample(word, self.rng.randint(1, len(word) - 1))
        self.circuit.probe(reduce(self.circuit.xor, shares))


def compare(seeds, order):
    tally = Counter()
    for seed in seeds:
        circuit = Rounds(seed, order).circuit
        results = [
            circuit.engine.check(order, component_limit=limit, composes=False)
            for limit in (24, 4, 1)
        ]
        if any(found.verdict == "secure" for found in results):
            assert not circuit.leaks(order), seed
        for found in results:
            for finding in found.leaks:
                circuit.assert_real(finding)
            tally[found.verdict] += 1
            tally["sealed", found.verdict] += found.sealed
            tally["released"] += (
                found.sealed and found.verdict == "secure" and any(circuit.releases)
            )
    return tally


@pytest.mark.parametrize("order", [2, 3])
def test_agrees_with_brute_force(order):
    cases = 1200
    tally = compare(range(cases), order)
    assert tally["inconclusive"] <= 0.05 * 3 * cases, tally
    assert min(tally["sealed", "secure"], tally["sealed", "leak"]) > cases / 8, tally
    assert tally["released"] > cases / 20, tally


@pytest.mark.slow
@pytest.mark.parametrize("order", [2, 3])
def test_agrees_on_many_more(order):
    assert compare(range(10_000, 30_000), order)["inconclusive"] <= 0.05 * 60_000


def chain(rounds, weak_round=None, weaken=None):
    """Rounds of a three-share product and a refresh, with a probe on every wire."""
    engine = _engine.Engine()

    def seen(bit):
        engine.observe([bit], _engine.Site(bit))
        return bit

    word = list(map(seen, engine.shared_bit("a", [False] * 3)))
    for number in range(rounds):
        engine.boundary()
        other = list(map(seen, engine.shared_bit(f"b{number}", [False] * 3)))
        for share in word:
            seen(engine.bit_and(share, other[0]))
        masks = [seen(engine.random_bit(f"r{number}.{i}", False)) for i in range(2)]
        masks = weaken(masks, word) if number == weak_round else masks
        zero = [*masks, seen(engine.bit_xor(*masks))]
        word = [seen(engine.bit_xor(*pair)) for pair in zip(word, zero, strict=True)]
    return engine.check(2, component_limit=6, max_leaks=1)


def test_sealed_rounds_take_linear_work():
    short, long = chain(100), chain(400)
    assert (long.verdict, long.sealed, long.cuts) == ("secure", True, 399)
    assert long.sets <= 4.1 * short.sets


@pytest.mark.parametrize(
    ("weaken", "verdict"),
    [
        (lambda masks, _: [masks[0], 0], "inconclusive"),
        (lambda masks, _: [masks[0], masks[0]], "inconclusive"),
        (lambda masks, word: [masks[0], word[0]], "leak"),
    ],
    ids=["a mask is missing", "a mask is used twice", "a share serves as a mask"],
)
def test_one_weak_refresh_breaks_the_seal(weaken, verdict):
    found = chain(800, 700, weaken)
    assert (found.verdict, found.sealed) == (verdict, False)


@pytest.mark.parametrize(("probed_first", "verdict"), [(True, "leak"), (False, "secure")])
def test_a_later_copy_of_a_released_sharing_excuses_no_earlier_probe(probed_first, verdict):
    circuit = Circuit(0, 1, 5)
    a = circuit.secret("a", 3)
    m, n, o = map(circuit.mask, "mno")
    circuit.probe(a[0])
    circuit.engine.boundary()
    circuit.probe(circuit.and_(m, n))
    steps = [lambda: circuit.probe(circuit.xor(a[1], a[2])), lambda: circuit.release(a)]
    for step in steps if probed_first else steps[::-1]:
        step()
    circuit.engine.boundary()
    circuit.probe(circuit.xor(circuit.xor(circuit.and_(a[0], o), a[1]), a[2]))
    found = circuit.engine.check(2, component_limit=1)
    assert (found.verdict, found.sealed, found.cuts) == (verdict, True, 2)
