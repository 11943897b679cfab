"""A few of the claims, and a leaking twin for each kind of release."""

import pytest

from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon_verify import (
    Library,
    Settings,
    verify_aead,
    verify_mac,
    verify_permutation,
    verify_primitives,
)
from mascon_verify.shipped.claims import CLAIMS, SIFA, with_claimed_order

LEVELED = BuildConfig("cortex-m4", 2, 1)
PORTABLE = BuildConfig("cortex-m4", backend="c")
COMPARISON = "uint64_t *words, uint64_t *given, const uint64_t *masks"


def is_quick(claim):
    """Whole calls, each order and each core of the default build. `make prove-ci` goes further."""
    config = claim.config
    if claim.leakage == SIFA:  # It has tests of its own.
        return False
    if config in (*map(BuildConfig, ("cortex-m4", "cortex-m0", "rv32i")), PORTABLE):
        return claim.rounds
    if config.target == "cortex-m4" and config.backend == "asm" and claim.rounds == 1:
        return True
    return (config, claim.calls, claim.rounds) == (LEVELED, "AEAD", None)


@pytest.mark.parametrize(
    "claim",
    [claim for claim in CLAIMS if is_quick(claim)],
    ids=lambda c: f"{Library(c.config).name}, {c.core}, order {c.order}, {c.rounds or 'aead'}",
)
def test_claim(claim):
    library, settings = (
        Library(claim.config),
        Settings(claim.core, claim.order, claim.leakage, wires=claim.wires),
    )
    if claim.rounds:
        result = verify_permutation(library, claim.rounds, settings)
        assert result.statistics["cuts"] >= claim.rounds - 1
    else:
        result = verify_aead(library, settings)
        released = {release.name for release in result.releases}
        assert released == {
            "the state after initialisation",
            "tag",
            "accept or reject",
            "whether two copies differ",
        }
    assert result.verdict == "secure"


@pytest.mark.parametrize("target", ["rv32i", "cortex-m4", "cortex-m0"])
def test_each_primitive(target):
    assert verify_primitives(Library(BuildConfig(target))).verdict == "secure"


def test_the_mac_is_proven_and_its_twin_is_caught(tmp_path):
    assert verify_mac(linked(tmp_path, "prf_short")).verdict == "secure"
    twin = linked(tmp_path, "prf_short", *TWINS["state before the key is added"])
    assert verify_mac(twin, Settings(max_leaks=1)).verdict == "leak"


def test_a_round_is_secure_on_the_hardened_core_alone(mascon):
    arguments = ("verify", "--target", "rv32i", "--shares", 2, "--rounds", 1, "--json")
    assert mascon(*arguments).json["verdict"] == "secure"
    assert mascon(*arguments, "--core", "ibex-stock", "--max-leaks", 1).json["verdict"] == "leak"


def test_two_shares_fall_to_two_probes():
    assert verify_permutation(Library(LEVELED), 1, Settings(order=2, max_leaks=1)).verdict == "leak"


@pytest.mark.parametrize(
    ("shares", "rounds", "leakage", "order"),
    [
        (2, 1, None, 1),
        (3, 1, None, 2),
        (3, 2, "transition", 2),
        (3, 2, None, 1),
        (3, 12, None, 1),
        (4, 1, "value", 3),
        (4, None, None, 1),
    ],
)
def test_the_default_order_is_the_claimed_one(shares, rounds, leakage, order):
    config = BuildConfig("cortex-m4", shares, refresh="none")
    assert with_claimed_order(Settings(leakage=leakage), config, rounds).order == order


def test_three_shares_are_checked_at_order_2_by_default():
    for rounds in (1, 12, None):
        assert with_claimed_order(Settings(), BuildConfig("cortex-m4", 3), rounds).order == 2


# Each computes the right ciphertext, and joins a secret on the way.
TWINS = {
    "state before the key is added": (
        "permute_2",
        "void",
        "uint64_t *state, unsigned rounds",
        "real(state, rounds); (void)mascon_release_2(state + 6);",
    ),
    "expected tag": (
        "compare_tag",
        "int",
        COMPARISON,
        "(void)mascon_release_2(words); return real(words, given, masks);",
    ),
    "key": (
        "xor_2",
        "void",
        "uint64_t *words, const uint64_t *key, size_t count",
        "(void)mascon_release_2(key); real(words, key, count);",
    ),
}


def linked(folder, entry, function=None, kind="", parameters="", body=""):
    """The library with one function wrapped, or with none."""
    (source := folder / "twin.c").write_text(
        f'#include "primitives.h"\n#define real __real_mascon_{function}\n'
        f"{kind} real({parameters});\n{kind} __wrap_mascon_{function}({parameters}) {{ {body} }}\n"
    )
    sources, wrap = ([source], [f"mascon_{function}"]) if function else ([], [])
    return Library(LEVELED, Elf(link_program(LEVELED, sources, entry=f"mascon_{entry}", wrap=wrap)))


@pytest.mark.parametrize("name", TWINS)
def test_a_library_that_joins_a_secret_leaks(name, tmp_path):
    result = verify_aead(linked(tmp_path, "aead_decrypt", *TWINS[name]), Settings(max_leaks=1))
    assert result.parts[0].verdict == "leak"
    assert result.leaks[0].probes[-1].site.function == "mascon_release_2"


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        # Correct, but they tell which parts of a tag are right: the second too rarely to sample.
        (
            "uint64_t bit[2]; mascon_select_2(bit, words, 2);"
            "mascon_xor_public_2(bit, given[0] & 2);"
            "const int part = mascon_release_2(bit) ? -1 : 0;"
            "return part | real(words, given, masks);",
            "leak",
        ),
        pytest.param(
            "const int whole = real(words, given, masks); given[3] = 0;"
            "return whole | real(words, given, masks);",
            "inconclusive",
            marks=pytest.mark.slow,
        ),
        (
            "const int status = real(words, given, masks);"
            "if (status && (uint8_t)given[0] == 0x42) (void)mascon_release_2(words);"
            "return status;",
            "inconclusive",
        ),
    ],
    ids=["a verdict on one bit", "a verdict on one word", "a path behind the verdict"],
)
def test_the_verdict_covers_one_bit_and_two_paths(body, verdict, tmp_path):
    twin = linked(tmp_path, "aead_decrypt", "compare_tag", "int", COMPARISON, body)
    assert verify_aead(twin, Settings(leakage="value", max_leaks=1)).verdict == verdict


def test_a_comparison_of_part_of_the_tag_is_not_secure(tmp_path):
    body = "given[3] &= 0xffffffff; return real(words, given, masks);"
    twin = linked(tmp_path, "aead_decrypt", "compare_tag", "int", COMPARISON, body)
    parts = verify_aead(twin, Settings(leakage="value", max_leaks=1)).parts
    (misjudged,) = (part for part in parts if part.verdict != "secure")
    assert misjudged.subject.endswith("rejected")
