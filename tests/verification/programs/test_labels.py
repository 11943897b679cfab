"""Each kind of label, and an address that holds a share: a secure use, and a twin that leaks."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mascon.errors import MasconError
from mascon_verify import Generator, Labels, Sharing
from mascon_verify._engine import Engine
from mascon_verify.labelling.inputs import Inputs, constant_bits
from mascon_verify.labelling.label_file import parse_labels
from support.gadgets import CLEAR, TWO_SHARES, first_leak, verify_gadget, write_gadget

RNG = "0x40000000:4"
TABLE = [".section .rodata", "table: .byte 3,14,1,10,4,9,5,6,8,11,15,2,13,12,0,7", ".text"]
COMMON = "--secret a0,a2 --secret a1,a2 --common-mask a2"
DRAW = "mv s1, ra; mv s2, a0; jal g; mv s3, a0; jal g; mv ra, s1; j 1f; g: ret; 1:"
READ = "lui t0, 0x40000; lw t1, 0(t0); lw t2, 0(t0)"
TWINS = {
    "arithmetic": ("--arithmetic a0,a1", "neg t0, a0", "add t0, a0, a1"),
    "a sharing of zero": (
        "--secret a0,a1 --zero a2,a3",
        "xor a0, a0, a2; xor a1, a1, a3",
        "xor a0, a0, a2; xor a1, a1, a3; xor t0, a0, a1",
    ),
    "a common mask": (f"{COMMON} --random a3", "xor t0, a0, a3; xor t0, t0, a1", "xor t0, a0, a1"),
    "a generator of words": (
        "--secret a0,a1 --generator g",
        f"{DRAW} xor t0, s2, a0; xor t1, a1, s3; xor t0, t0, t1",
        f"{DRAW} xor t0, s2, a0; xor t1, a1, a0; xor t0, t0, t1",
    ),
    "a fresh register": (
        f"--secret a0,a1 --fresh {RNG}",
        f"{READ}; xor a0, a0, t1; xor a1, a1, t2; xor t0, a0, a1",
        f"{READ}; xor a0, a0, t1; xor a1, a1, t1; xor t0, a0, a1",
    ),
}


@pytest.mark.parametrize("name", TWINS)
def test_a_label(name, mascon, tmp_path):
    flags, *bodies = TWINS[name]
    options = ["--entry", "f", "--core", "rv32", "--leakage", "value", *flags.split()]
    statuses = [mascon("verify", write_gadget(tmp_path, body), *options).status for body in bodies]
    assert statuses == [0, 1]


@given(
    st.sampled_from(["xor", "sum", "difference"]),
    st.lists(st.integers(0, 0xFFFF), min_size=3, max_size=3),
    st.integers(0, 2),
)
def test_a_missing_share_makes_up_the_value(scheme, numbers, missing):
    inputs, sharing = Inputs(Engine()), Sharing(["a", "b", "c"], word_bits=8, scheme=scheme)
    others = {index: constant_bits(number, 16) for index, number in enumerate(numbers)}
    value = others.pop(missing)
    shares = others | {missing: inputs.missing_share(sharing, value, others)}
    for lane in (slice(0, 8), slice(8, 16)):
        a, b, c = (inputs.value(shares[index][lane]) for index in range(3))
        joined = {"xor": a ^ b ^ c, "sum": a + b + c, "difference": a - b - c}[scheme]
        assert joined % 256 == inputs.value(value[lane])


@pytest.mark.parametrize("core", ["rv32", "ibex-hardened"])
@pytest.mark.parametrize(("before", "verdict"), [("li a0, 0", "secure"), ("mv a0, s2", "leak")])
def test_a_returned_mask_meets_what_its_register_held(core, before, verdict, tmp_path):
    labels = Labels([Sharing(["s2", "s3", "s4"])], generators=[Generator("g")], entry="f")
    lines = ["mv s1, ra", CLEAR, before, CLEAR, "jal g", CLEAR, "xor t0, a0, s3", CLEAR]
    lines += ["xor t1, t0, s4", CLEAR, "jr s1", "g: nop"]
    result = verify_gadget(tmp_path, lines, labels, core=core, order=2, leakage="transition")
    late = [leak for leak in result.leaks if leak.probes[0].site.function == "g"]
    assert bool(late) == (verdict == "leak")


def lookup(index):
    return [index, "la t1, table; add t1, t1, t0", "lbu t2, 0(t1)"]


def test_a_table_may_be_indexed_by_one_share(tmp_path):
    lines = [*lookup("andi t0, a0, 15"), *TABLE]
    result = verify_gadget(tmp_path, lines, core="rv32")
    assert result.verdict == "secure"
    assert any("no cache" in text for text in result.assumed)
    assert "--core rv32" in verify_gadget(tmp_path, lines).reason


@pytest.mark.parametrize("core", ["rv32", "ibex-hardened"])
def test_an_address_is_seen_whole(core, tmp_path):
    both = "andi t0, a0, 1; andi t1, a1, 1; slli t1, t1, 1; or t0, t0, t1"
    lines = [both, "andi t1, sp, -16; or t1, t1, t0", "lbu t2, 0(t1)"]
    result = verify_gadget(tmp_path, lines, core=core, leakage="value")
    assert (2, "address") in [first_leak(replace(result, leaks=(leak,))) for leak in result.leaks]


def test_what_a_table_gives_depends_on_its_index(tmp_path):
    """Bit 0 of this table is that of the index."""
    lines = [*lookup("andi t0, a0, 3"), "xor t0, t2, a1", ".section .rodata"]
    for entries, verdict in (("4, 9, 2, 1", "leak"), ("4, 4, 8, 8", "secure")):
        table = [f"table: .byte {entries}", ".text"]
        result = verify_gadget(tmp_path, [*lines, *table], core="rv32", leakage="value")
        assert result.verdict == verdict


@pytest.mark.parametrize(("output_mask", "verdict"), [("a2", "secure"), ("zero", "leak")])
def test_a_table_that_is_masked_in_memory(output_mask, verdict, tmp_path):
    """masked[i ^ a1] = table[i] ^ a2 for each i, and then masked[a0]."""
    lines = ["andi a0, a0, 3; andi a1, a1, 3; la a4, masked; la a3, table; li t0, 4"]
    lines += [f"1: addi t0, t0, -1; add t1, a3, t0; lbu t1, 0(t1); xor t1, t1, {output_mask}"]
    lines += ["xor t2, t0, a1; add t2, a4, t2; sb t1, 0(t2); bnez t0, 1b"]
    lines += ["add t2, a4, a0; lbu a0, 0(t2)", ".data", "masked: .zero 4", *TABLE]
    labels = replace(TWO_SHARES, constants=["masked:4"])
    result = verify_gadget(tmp_path, lines, labels, core="rv32", leakage="value")
    assert result.verdict == verdict


def test_a_whole_share_as_an_address_is_inconclusive(tmp_path):
    assert "masked address" in verify_gadget(tmp_path, ["lb t0, 0(a0)"], core="rv32").reason


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"common_masks": ["a0", "a1"]}, "one must be its own"),
        ({"common_masks": ["a3"], "zeros": [Sharing(["a3", "a3", "a4"])]}, "labelled twice"),
        ({"zeros": [Sharing(["a1", "a3"])]}, "labelled twice"),
        ({"fresh": ["a3"]}, "lies in memory"),
        ({"fresh": [RNG]}, "--core rv32"),
    ],
)
def test_labels_that_make_no_sense_are_refused(changes, cause, tmp_path):
    with pytest.raises(MasconError, match=cause):
        verify_gadget(tmp_path, ["nop"], replace(TWO_SHARES, **changes))


def test_a_label_file_says_the_same():
    text = f"""version = 1
        common_masks = ["a1"]
        fresh = ["{RNG}"]
        secret = [{{ shares = ["a0", "a1"], scheme = "difference", word_bits = 8 }}]
        zero = [{{ shares = ["a2", "a3"] }}]
        generator = [{{ at = "g", words = 2 }}]"""
    labels = parse_labels(text)
    assert labels.secrets == [Sharing(["a0", "a1"], word_bits=8, scheme="difference")]
    assert (labels.zeros, labels.common_masks) == ([Sharing(["a2", "a3"])], ["a1"])
    assert (labels.fresh, labels.generators) == ([RNG], [Generator("g", words=2)])


@pytest.mark.parametrize("core", ["rv32", "ibex-hardened"])
@pytest.mark.parametrize(
    ("name", "mask", "status"),
    [("ni", "zero", 0), ("sni", "zero", 1), ("sni", "a2", 0), ("uniform", "a2", 0)],
)
def test_a_refresh_composes_only_with_its_mask(core, name, mask, status, mascon, tmp_path):
    path = write_gadget(tmp_path, f"xor a0, a0, {mask}", CLEAR, f"xor a1, a1, {mask}")
    flags = f"--entry f --secret a0,a1 --random a2 --output a0,a1 --core {core} --json".split()
    outcome = mascon("verify", path, *flags, "--property", name)
    assert (outcome.status, outcome.json["property"]) == (status, name)
    assert all(leak["location"].startswith("output a") for leak in outcome.json["leaks"])


def test_outputs_and_a_property_need_each_other(mascon, tmp_path):
    flags = ("verify", write_gadget(tmp_path, "nop"), "--entry", "f", "--secret", "a0,a1")
    assert "--output" in mascon(*flags, "--property", "ni").stderr
    assert "--property" in mascon(*flags, "--output", "a0,a1").stderr
