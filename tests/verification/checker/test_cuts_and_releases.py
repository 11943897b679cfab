import pytest

from mascon_verify import _engine
from support.brute_force import Circuit


def across_a_cut(second_share):
    """a.0 is probed before a valid cut, and a sum of a.1 and another share after it."""
    circuit = Circuit(0, 2, 4)
    a, b = circuit.secret("a", 3), circuit.secret("b", 3)
    circuit.probe(a[0])
    mixed = circuit.xor(a[1], (a + b)[second_share])
    circuit.engine.boundary()
    circuit.probe(circuit.and_(mixed, b[0]))
    return circuit


def test_two_probes_on_either_side_of_a_cut_are_combined():
    leaky, sound = across_a_cut(2), across_a_cut(4)
    assert leaky.engine.check(1, component_limit=1).verdict == "secure"
    found = leaky.engine.check(2, component_limit=1)
    assert (found.verdict, found.cuts) == ("leak", 1)
    leaky.assert_real(found.leaks[0])
    found = sound.engine.check(2, component_limit=1)
    assert (found.verdict, found.cuts) == ("secure", 1)


def test_a_stale_share_meets_its_partner_many_cuts_later():
    circuit = Circuit(0, 1, 7)
    stale, partner = circuit.secret("a", 2)
    running = circuit.mask("m")
    for i in range(5):
        circuit.engine.boundary()
        running = circuit.xor(circuit.mask(f"m{i}"), circuit.and_(running, partner))
    circuit.probe(running)
    circuit.probe(stale, circuit.and_(partner, running))
    found = circuit.engine.check(1, component_limit=1)
    assert found.verdict == "leak"
    assert found.cuts >= 4


def released(steps):
    circuit = Circuit(0, 2, 2)
    key, state = circuit.secret("key", 2), circuit.secret("state", 2)
    tag = [circuit.xor(*pair) for pair in zip(key, state, strict=True)]
    for step in steps.split():
        if step == "release":
            circuit.engine.release([share.bit for share in tag], _engine.Site())
        elif step == "branch":
            circuit.engine.decide(circuit.xor(*tag).bit, _engine.Site())
        else:
            circuit.probe(circuit.xor(*{"tag": tag, "key": key, "state": state}[step]))
    return circuit.engine.check(1)


@pytest.mark.parametrize(
    ("steps", "verdict"),
    [
        ("release tag", "secure"),
        ("tag release", "leak"),
        ("release tag key", "leak"),
        ("release tag state", "leak"),
        ("release branch", "secure"),
        ("branch release", "leak"),
    ],
)
def test_a_release_frees_one_value_from_one_point_on(steps, verdict):
    found = released(steps)
    assert found.verdict == verdict
    assert len(found.assumptions) == (steps == "release branch")


@pytest.mark.parametrize(("joined", "verdict"), [(0, "secure"), (1, "leak")])
def test_a_release_holds_for_bits_from_before_the_cuts(joined, verdict):
    """The sum of an input's shares is a node of the first frame, whenever it is computed."""
    circuit = Circuit(0, 2, 6)
    words = [circuit.secret(name, 2) for name in "ab"]
    running = circuit.mask("m")
    for i in range(3):
        circuit.engine.boundary()
        running = circuit.xor(circuit.mask(f"m{i}"), circuit.and_(running, words[1][0]))
    circuit.probe(running)
    circuit.release(words[0])
    circuit.probe(circuit.xor(*words[joined]))
    found = circuit.engine.check(1, component_limit=1)
    assert (found.verdict, found.cuts >= 2) == (verdict, True)


def test_releasing_what_is_no_sharing_is_inconclusive():
    engine = _engine.Engine()
    share, _ = engine.shared_bit("a", [False, False])
    engine.release([share, engine.random_bit("m", False)], _engine.Site())
    assert engine.check().verdict == "inconclusive"


def test_a_leak_too_rare_for_a_witness_is_inconclusive():
    engine = _engine.Engine()
    product = engine.bit_xor(*engine.shared_bit("a", [False, False]))
    for i in range(70):
        product = engine.bit_and(product, engine.random_bit(f"m{i}", False))
    engine.observe([product], _engine.Site())
    assert engine.check().verdict == "inconclusive"
