"""Circuits whose polynomials are too large, and which masks removed on the graph decide."""

import re
from functools import reduce

import pytest

from mascon_verify import Labels, Sharing, _engine
from support.gadgets import verify_gadget


def product(engine, a, b):
    """In GF(256)."""
    terms = []
    for factor in b:
        terms.append([engine.bit_and(bit, factor) for bit in a])
        a = [engine.bit_xor(low, a[7] * (0x1B >> i & 1)) for i, low in enumerate([0, *a[:7]])]
    return [reduce(engine.bit_xor, column) for column in zip(*terms, strict=True)]


def chained_products(length, unmasked=None):
    """Domain-oriented multipliers, with a probe on the inputs of each glitching stage."""
    engine = _engine.Engine()

    def byte(name):
        bits = [engine.shared_bit(f"{name}[{i}]", [False] * 2) for i in range(8)]
        return list(zip(*bits, strict=True))

    registers = [[share] for share in byte("x")]
    for stage in range(length):
        a = [
            [reduce(engine.bit_xor, bits) for bits in zip(*each, strict=True)] for each in registers
        ]
        b = byte(f"y{stage}")
        mask = [engine.random_bit(f"r{stage}[{i}]", False) * (stage != unmasked) for i in range(8)]
        for i, j in ((0, 0), (0, 1), (1, 0), (1, 1)):
            seen = [*(bit for word in registers[i] for bit in word), *b[j], *mask]
            engine.observe(seen, _engine.Site(stage))
        registers = [
            [
                product(engine, a[i], b[i]),
                [*map(engine.bit_xor, product(engine, a[i], b[1 - i]), mask)],
            ]
            for i in (0, 1)
        ]
    return engine.check(timeout=60, max_leaks=1)


@pytest.mark.parametrize("length", [3, 150])
def test_a_chain_of_wide_products_is_decided(length):
    assert chained_products(length).verdict == "secure"


def test_one_missing_mask_in_the_chain_is_not_secure():
    found = chained_products(5, unmasked=3)
    assert found.verdict != "secure"
    assert (found.leaks or found.undecided)[0].probes[0].cycle == 4


GOUBIN = [
    "xor t0, a0, a2",
    "sub t0, t0, a2",
    "xor t0, t0, a0",
    "xor a2, a2, a1",
    "xor t1, a0, a2",
    "sub t1, t1, a2",
    "xor a0, t1, t0",
]


@pytest.mark.parametrize("probe", ["bit", "word"])
def test_masks_are_removed_through_carries(probe, tmp_path):
    def verdict(lines):
        labels = Labels([Sharing(["a0", "a1"])], randoms=["a2"], entry="f")
        settings = {"core": "rv32", "leakage": "value", "probe": probe, "max_leaks": 1}
        return verify_gadget(tmp_path, lines, labels, **settings).verdict

    assert verdict(GOUBIN) == "secure"
    assert verdict(["li a2, 0", *GOUBIN]) == "leak"
    assert verdict([*GOUBIN, "sub t2, a0, a1"]) == "leak"


def rare_leak(factors):
    engine = _engine.Engine()
    bit = engine.bit_xor(*engine.shared_bit("a", [False, False]))
    masks = [engine.random_bit(f"m{i}", False) for i in range(70)]
    # This hardly ever changes the product, but makes its polynomial too large.
    almost_one = reduce(engine.bit_or, masks[factors:])
    engine.observe([reduce(engine.bit_and, [bit, *masks[:factors], almost_one])], _engine.Site())
    return engine.check()


def test_an_undecided_set_is_sampled_for_a_witness_or_a_bound():
    unseen = rare_leak(12)
    assert unseen.verdict == "inconclusive"
    bound = float(re.search(r"probability by ([\d.]+) or more", unseen.reason)[1])
    assert 2**-12 < bound < 2**-5
    seen = rare_leak(5).leaks[0].witness
    assert not seen.exact
    assert seen.probability_b == pytest.approx(2**-5, rel=0.1)


@pytest.mark.parametrize(("joins", "verdict"), [(False, "inconclusive"), (True, "leak")])
def test_undecided_probes_do_not_hide_a_later_leak(joins, verdict):
    engine = _engine.Engine()
    for cycle in range(100):
        (bit,) = engine.shared_bit(f"s{cycle}", [False])
        masks = [engine.random_bit(f"r{cycle}.{index}", False) for index in range(20)]
        engine.observe([reduce(engine.bit_and, [bit, *masks])], _engine.Site(cycle))
    shares = engine.shared_bit("key", [False, False])
    engine.observe(shares if joins else shares[:1], _engine.Site(100))
    found = engine.check()
    assert (found.verdict, len(found.undecided)) == (verdict, 24)


def test_a_constant_that_shares_reach_steers_nothing():
    engine = _engine.Engine()
    a, b = engine.shared_bit("a", [False, False])
    engine.decide(engine.bit_and(engine.bit_and(a, b), a ^ 1), _engine.Site())
    assert (engine.check().verdict, engine.check().assumptions) == ("secure", [])
    engine.decide(engine.bit_and(a, b), _engine.Site())
    assert engine.check().verdict == "leak"
