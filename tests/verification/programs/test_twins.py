"""Each way in which shares meet is caught at its instruction, and its mended twin is proven."""

from dataclasses import replace

import pytest

from mascon_verify import Labels, Release, Sharing
from support.gadgets import CLEAR, TWO_SHARES, first_leak, verify_gadget
from support.ibex_programs import IbexConfig

# The program, the instruction that leaks, and the mended program.
TWINS = {
    "combined": (
        ["xor t0, a0, a2", CLEAR, "xor t1, a0, a1"],
        2,
        ["xor t0, a0, a2", CLEAR, "xor t1, t0, a1"],
    ),
    "register overwritten": (
        ["xor t0, a0, zero", CLEAR, "xor t0, a1, zero"],
        2,
        ["xor t0, a0, zero", "xor t0, zero, zero", CLEAR, "xor t0, a1, zero"],
    ),
    "memory overwritten": (
        ["sw a0, -4(sp)", "sw zero, -8(sp)", CLEAR, "sw a1, -4(sp)"],
        3,
        ["sw a0, -4(sp)", "sw zero, -4(sp)", CLEAR, "sw a1, -4(sp)"],
    ),
    "consecutive": (
        [CLEAR, "xor t0, a0, t2", "xor t1, a1, t2"],
        2,
        ["xor t0, a0, t2", CLEAR, "xor t1, a1, t2"],
    ),
    "branch": ([CLEAR, "beqz a0, 1f", "nop; 1:"], 1, [CLEAR, "beqz zero, 1f", "nop; 1:"]),
}


@pytest.mark.parametrize("core", ["ibex-hardened", "rv32"])
@pytest.mark.parametrize("name", TWINS)
def test_rv32(name, core, tmp_path):
    leaky, where, mended = TWINS[name]
    result = verify_gadget(tmp_path, leaky, core=core)
    assert result.verdict == "leak"
    assert first_leak(result)[0] == where
    assert verify_gadget(tmp_path, mended, core=core).verdict == "secure"


@pytest.mark.parametrize("target", ["cortex-m4", "cortex-m0", "armv6"])
@pytest.mark.parametrize(
    ("leaky", "mended"),
    [
        ("eors r0, r1", "eors r0, r2"),
        ("movs r3, r0; movs r2, #0; movs r3, r1", "movs r3, r0; movs r3, #0; movs r3, r1"),
        ("push {r0, r1}; add sp, #8", "push {r0}; push {r2}; push {r1}; add sp, #12"),
        ("cmp r0, #0; beq 1f; nop; 1:", "cmp r0, #0; b 1f; nop; 1:"),
    ],
)
def test_arm(target, leaky, mended, tmp_path):
    labels = Labels([Sharing(["r0", "r1"])], randoms=["r2"], entry="f")
    mode = ".arm" if target == "armv6" else ".thumb"
    for body, verdict in ((leaky, "leak"), (mended, "secure")):
        lines = [f".syntax unified; {mode}; .type f, %function; {body}; bx lr; .macro ret; .endm"]
        result = verify_gadget(tmp_path, lines, labels, target, leakage="transition")
        assert result.verdict == verdict


def test_the_stock_core_leaks_whatever_the_program(tmp_path):
    assert verify_gadget(tmp_path, TWINS["consecutive"][2], core="ibex-stock").verdict == "leak"


@pytest.mark.parametrize(
    ("measure", "lines", "rotation"),
    [
        ("GateRegisterFile", TWINS["consecutive"][2], 0),
        # The bitwise unit keeps rotated shares apart; an adder's carry chain does not.
        ("GateAdder", [CLEAR, "xor t0, a0, a1", CLEAR], 5),
    ],
)
def test_each_measure_of_the_hardened_core_is_needed(
    measure, lines, rotation, tmp_path, monkeypatch
):
    labels = Labels([Sharing(["a0", "a1"], rotation=rotation)], entry="f")
    assert verify_gadget(tmp_path, lines, labels).verdict == "secure"
    IbexConfig(weakened=((measure, 0),)).stand_in(monkeypatch)
    assert verify_gadget(tmp_path, lines, labels).verdict == "leak"


def test_each_leakage_model_sees_more_than_the_last(tmp_path):
    verdicts = [
        verify_gadget(tmp_path, TWINS["consecutive"][0], leakage=leakage).verdict
        for leakage in ("value", "transition", "glitch")
    ]
    assert verdicts == ["secure", "leak", "leak"]


def test_a_word_probe_defeats_rotation(tmp_path):
    labels = Labels([Sharing(["a0", "a1"], rotation=5)], entry="f")
    lines = TWINS["consecutive"][0]
    assert verify_gadget(tmp_path, lines, labels, core="rv32").verdict == "secure"
    assert verify_gadget(tmp_path, lines, labels, core="rv32", probe="word").verdict == "leak"


def test_probes_in_different_cycles_combine_at_order_2(tmp_path):
    labels = Labels([Sharing(["a0", "a1", "a2"])], entry="f")
    for lines, verdict in ((["xor t0, a0, a1"], "leak"), (["xor t0, a0, t1"], "secure")):
        assert verify_gadget(tmp_path, lines, labels).verdict == "secure"
        assert verify_gadget(tmp_path, lines, labels, order=2).verdict == verdict


def test_an_unlabelled_register_is_not_taken_for_zero(tmp_path):
    lines = ["and t0, a0, t2", CLEAR, "xor t1, t0, a1"]
    assert verify_gadget(tmp_path, lines, leakage="value").verdict == "leak"
    zero = replace(TWO_SHARES, values={"t2": 0})
    assert verify_gadget(tmp_path, lines, zero, leakage="value").verdict == "secure"


def test_a_declared_release_is_listed(tmp_path):
    labels = replace(TWO_SHARES, releases=[Release("join", Sharing(["a0", "a1"], "result"))])
    result = verify_gadget(tmp_path, [CLEAR, "join: xor a0, a0, a1"], labels)
    assert (result.verdict, [release.name for release in result.releases]) == ("secure", ["result"])
    assert verify_gadget(tmp_path, ["xor t0, a0, a1", "join: nop"], labels).verdict == "leak"


def test_what_the_run_does_not_cover_is_inconclusive(tmp_path):
    assert verify_gadget(tmp_path, ["mul t0, a0, a2"], core="rv32").verdict == "inconclusive"
    public_branch = ["beqz t2, 1f", "nop; 1:"]
    assert verify_gadget(tmp_path, public_branch).verdict == "inconclusive"
    assert verify_gadget(tmp_path, public_branch, this_path=True).verdict == "secure"
