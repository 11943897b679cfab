"""`--property sifa` on small gadgets and on the shipped rounds, each beside a twin that fails."""

import pytest

from mascon.paths import source_root
from support.gadgets import write_gadget

SECRETS = ("--secret", "a0,a1", "--secret", "a2,a3", "--secret", "a4,a5")
OUTPUTS = ("--output", "a0,a1", "--output", "a2,a3", "--output", "a4,a5")
ROTATED_LABELS = "version = 1\nentry = 'f'\n" + "".join(
    f"[[{kind}]]\nshares = {list(shares)}\nrotation = 5\n"
    for kind in ("secret", "output")
    for shares in (("a0", "a1"), ("a2", "a3"), ("a4", "a5"))
)


def add_product(target, left, right):
    return [f"and t0, {left}, {right}", f"xor {target}, {target}, t0", "li t0, 0"]


TOFFOLI = [
    *add_product("a4", "a0", "a2"),
    *add_product("a4", "a0", "a3"),
    *add_product("a5", "a1", "a2"),
    *add_product("a5", "a1", "a3"),
]


def rotated_toffoli(reuses_copy):
    """Share 1 of each value is rotated right by 5."""
    first_row = [*add_product("a4", "a0", "a2"), "rori t1, a3, 27", *add_product("a4", "a0", "t1")]
    if reuses_copy:
        second_row = ["rori t2, a1, 27", *add_product("a4", "t2", "a2")]
        second_row += ["rori t3, a3, 27", *add_product("a4", "t2", "t3")]
    else:
        second_row = [*add_product("a5", "a1", "a3"), "rori t2, a2, 5"]
        second_row += add_product("a5", "a1", "t2")
    return first_row + second_row


@pytest.fixture
def sifa(mascon, tmp_path):
    def run(lines, *options):
        path = write_gadget(tmp_path, *lines)
        return mascon("verify", path, "--property", "sifa", "--json", *options)

    return run


def test_toffoli_gate_holds(sifa):
    outcome = sifa(TOFFOLI, "--entry", "f", *SECRETS, *OUTPUTS)
    assert (outcome.status, outcome.json["verdict"]) == (0, "secure")


def test_ordinary_masked_and_fails_with_an_exact_witness(mascon):
    path = source_root() / "examples/gadget/masked_and.S"
    outcome = mascon(
        *("verify", path, "--entry", "masked_and", *SECRETS[:4], "--random", "a4"),
        *("--output", "a5,a6", "--property", "sifa", "--json"),
    )
    assert outcome.status == 1
    leak = outcome.json["leaks"][0]
    assert leak["probes"][0]["location"] == "register a0"
    assert leak["witness"]["event"] == "the result is wrong after bit 0 is flipped"
    # The flip reaches the product exactly if the other factor is 1.
    for secrets, probability in zip(
        leak["witness"]["secrets"], leak["witness"]["probabilities"], strict=True
    ):
        assert probability == secrets["(a2^a3)[0]"]


@pytest.mark.parametrize("reuses_copy", [False, True])
def test_rotated_copy_may_feed_one_product(sifa, tmp_path, reuses_copy):
    labels = tmp_path / "labels.toml"
    labels.write_text(ROTATED_LABELS)
    report = sifa(rotated_toffoli(reuses_copy), "--target", "rv32zbb", "--labels", labels).json
    assert report["verdict"] == ("leak" if reuses_copy else "secure")
    if reuses_copy:
        places = {leak["probes"][0]["location"] for leak in report["leaks"] if leak["witness"]}
        assert "register t2" in places


def test_skip_that_leaves_the_other_product_fails(sifa):
    """Without the second AND, t0 keeps a0 & b0, which is right exactly if a0 & b is 0."""
    lines = TOFFOLI[:2] + TOFFOLI[3:]
    report = sifa(lines, "--entry", "f", *SECRETS, *OUTPUTS).json
    assert report["verdict"] == "leak"
    assert report["leaks"][0]["witness"]["event"].endswith("the instruction is skipped")


def test_fault_in_memory_is_covered(sifa):
    """Each product loads its own copy, so only the spilled word itself feeds both."""
    spilled = ["addi sp, sp, -16", "sw a0, 0(sp)"]
    spilled += ["lw t1, 0(sp)", *add_product("a4", "t1", "a2")]
    spilled += ["lw t2, 0(sp)", *add_product("a4", "t2", "a3"), *TOFFOLI[6:]]
    options = ("--entry", "f", *SECRETS, *OUTPUTS)
    report = sifa([*spilled, "addi sp, sp, 16"], *options).json
    assert "memory at stack-16" in {leak["probes"][0]["location"] for leak in report["leaks"]}
    carried_on = [*spilled, "li a0, 0", "lw a0, 0(sp)", "addi sp, sp, 16"]
    assert sifa(carried_on, *options).json["verdict"] == "secure"


@pytest.mark.parametrize(("second", "verdict"), [("a2", "secure"), ("a1", "inconclusive")])
def test_public_word_is_followed_into_the_shares(sifa, second, verdict):
    """A wrong mask of ones that serves both shares is missed exactly where the secret is 0."""
    lines = ["li t0, -1", "and a0, a0, t0", f"and {second}, {second}, t0"]
    assert sifa(lines, "--entry", "f", *SECRETS, *OUTPUTS).json["verdict"] == verdict


def test_skip_that_ends_a_loop_early_fails(sifa):
    """Two gates undo each other, so one is as good exactly where the product is 0."""
    lines = ["li a6, 2", "1:", *TOFFOLI, "addi a6, a6, -1", "bnez a6, 1b"]
    options = ("--entry", "f", *SECRETS, *OUTPUTS)
    report = sifa(lines, *options).json
    assert report["verdict"] == "leak"
    skipped = {leak["probes"][0]["instruction"].split()[0] for leak in report["leaks"]}
    assert "bnez" in skipped
    # An output that counts the turns shows each such skip, whatever the secrets are.
    counted = ["li a7, 0", *lines[:2], "addi a7, a7, 1", *lines[2:], "li t1, 0"]
    assert sifa(counted, *options, "--output", "a7,t1").json["verdict"] == "secure"


@pytest.mark.parametrize(
    ("jumped_over", "verdict"), [("li t2, 1", "secure"), ("xor a4, a4, a0; xor a5, a5, a1", "leak")]
)
def test_skipped_jump_runs_other_code(sifa, jumped_over, verdict):
    report = sifa(["j 1f", jumped_over, "1:", *TOFFOLI], "--entry", "f", *SECRETS, *OUTPUTS).json
    assert report["verdict"] == verdict
    # The return's skip, and a change of its address.
    assert report["statistics"]["that steer"] == 2


def test_skip_that_leads_to_a_branch_on_an_open_input_is_inconclusive(sifa):
    lines = ["j 1f", "beqz t5, 1f", "xor a4, a4, a0; xor a5, a5, a1", "1:", *TOFFOLI]
    options = ("--entry", "f", *SECRETS, *OUTPUTS)
    assert sifa(lines, *options).json["verdict"] == "inconclusive"
    assert sifa(lines, *options, "--set", "t5=1").json["verdict"] == "leak"


def test_branch_on_an_open_input_is_inconclusive(sifa):
    report = sifa(["beqz a7, 1f", "1:", *TOFFOLI], "--entry", "f", *SECRETS, *OUTPUTS).json
    assert report["verdict"] == "inconclusive"
    assert "--set" in report["reason"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ((), "needs the gadget's outputs"),
        ((*OUTPUTS, "--order", "2"), "drop --order"),
        ((*OUTPUTS, "--core", "ibex-hardened"), "is a netlist"),
    ],
)
def test_refusals(sifa, options, message):
    outcome = sifa(TOFFOLI, "--entry", "f", *SECRETS, *options)
    assert outcome.status == 2
    assert message in outcome.stderr
