"""Programs on described CPUs: one for each kind of bus, and each check with its leaking twin."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from mascon.errors import MasconError
from mascon.paths import source_root
from mascon_verify import Labels, Release, Sharing
from mascon_verify.cores import remedies
from support.gadgets import CLEAR, TWO_SHARES, first_leak, verify_gadget, write_gadget

TINY = str(source_root() / "examples/cpu/tiny.toml")
BUSES = {
    "simple": TINY,
    "ahb-lite": str(Path(__file__).with_name("ahb_tiny.toml")),
    "obi": "cv32e40p",
    "valid-ready": "picorv32",
}
on_each_bus = pytest.mark.parametrize("core", BUSES.values(), ids=BUSES)
FLUSH = remedies.ANY_CPU[""].code
ROTATED = Labels([Sharing(["a0", "a1"], rotation=5)], entry="f")


def on_flip_flops(folder, lines, core, labels=TWO_SHARES, **settings):
    return verify_gadget(folder, lines, labels, core=core, wires="flip-flops", **settings)


@on_each_bus
def test_every_width_of_load_and_store_agrees_with_the_emulator(core, tmp_path):
    """More words than the netlist holds, back to back, and a loop. A difference would raise."""
    lines = ["li t0, 0x89abcdef; li t1, 6; mv t2, sp"]
    lines.append("1: sw t0, -4(t2); sb t1, -3(t2); sh t0, -6(t2); lw t3, -4(t2); lb t4, -1(t2)")
    lines.append("lhu t5, -6(t2); add t0, t3, t4; xor t0, t0, t5; addi t2, t2, -8")
    lines.append("addi t1, t1, -1; bnez t1, 1b; lw t6, -4(sp)")
    assert on_flip_flops(tmp_path, lines, core).verdict == "secure"


@on_each_bus
@pytest.mark.parametrize(
    ("first", "second", "place"),
    [
        ("xor t0, a0, zero", "xor t1, a1, zero", ""),
        (f"xor t0, a0, zero; {FLUSH}", "xor t0, a1, zero", "register t0"),
        (f"sw a0, -4(sp); sw zero, -8(sp); {FLUSH}", "sw a1, -4(sp)", "memory at stack-4"),
    ],
    ids=["operands", "register", "memory"],
)
def test_a_leak_is_named_and_its_remedy_works(core, first, second, place, tmp_path):
    result = on_flip_flops(tmp_path, [first, second, FLUSH], core)
    (probe,) = result.leaks[0].probes
    assert place in probe.location
    # A write lands while a later instruction executes.
    assert 1 in (probe.site.line - 1, probe.earlier.line - 1) or place
    code = result.leaks[0].remedy.split("`")[1].replace("rD", "t0").replace("PLACE", "-4(sp)")
    assert on_flip_flops(tmp_path, [first, code, second, FLUSH], core).verdict == "secure"


@pytest.mark.parametrize(("old", "verdict"), [("a0", "leak"), ("a2", "secure")])
def test_a_store_that_lands_after_the_return_is_probed(old, verdict, tmp_path):
    lines = [f"sw {old}, -4(sp)", "sw zero, -8(sp)", "sw a1, -4(sp)"]
    core = str(Path(__file__).with_name("quick.toml"))
    assert on_flip_flops(tmp_path, lines, core).verdict == verdict


@on_each_bus
@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("beqz {}, 1f; nop; 1:", "branch"),
        ("andi t0, {}, 4; sub t0, sp, t0; sw zero, -4(t0)", "address"),
    ],
)
def test_what_steers_the_core_must_be_public_and_fixed(core, line, kind, tmp_path):
    def run(register, **settings):
        return on_flip_flops(tmp_path, [line.format(register), FLUSH], core, **settings)

    if kind == "branch":
        assert first_leak(run("a0")) == (0, kind)
    else:
        assert run("a0").verdict != "secure"
    assert run("t2").verdict == "inconclusive"
    one_path = run("t2", this_path=True)
    assert (one_path.verdict, len(one_path.path_choices)) == ("secure", 1)


def test_the_last_instruction_of_a_pipeline_is_probed_too(tmp_path):
    lines = [f"sw a0, -4(sp); sw zero, -8(sp); {FLUSH}", "sw a1, -4(sp)"]
    assert on_flip_flops(tmp_path, lines, "cv32e40p").verdict == "leak"


def test_a_release_sees_a_result_that_is_still_in_the_pipeline(tmp_path):
    labels = replace(TWO_SHARES, releases=[Release("join", Sharing(["t0", "a1"], "result"))])
    lines = ["xor t0, a0, zero", "join: xor t1, zero, a1; xor t0, t0, t1"]
    assert on_flip_flops(tmp_path, lines, "cv32e40p", labels).verdict == "secure"
    assert on_flip_flops(tmp_path, lines, "cv32e40p").verdict == "leak"


def test_a_release_never_takes_a_stale_value(tmp_path):
    labels = replace(TWO_SHARES, releases=[Release("join", Sharing(["t0", "a1"], "result"))])
    with pytest.raises(MasconError, match="still in the pipeline"):
        on_flip_flops(tmp_path, ["sw a0, -4(sp); lw t0, -4(sp)", "join: nop"], "cv32e40p", labels)


def test_an_idle_unit_is_judged_by_its_whole_operands(tmp_path):
    """The rotated shares never meet in a flip-flop, but the comparator and the adder join them."""
    lines = [CLEAR, "xor t0, a0, a1", CLEAR]
    assert on_flip_flops(tmp_path, lines, TINY, ROTATED).verdict == "secure"
    result = verify_gadget(tmp_path, lines, ROTATED, core=TINY, leakage="value")
    assert result.verdict == "leak"
    assert any("whole operands" in leak.probes[0].location for leak in result.leaks)
    apart = [CLEAR, "xor t0, a0, zero", CLEAR, "xor t1, a1, zero", CLEAR]
    assert verify_gadget(tmp_path, apart, ROTATED, core=TINY, leakage="value").verdict == "secure"


@pytest.mark.parametrize(("between", "verdict"), [([], "leak"), ([CLEAR], "secure")])
def test_the_old_operands_of_an_idle_unit_count_with_transitions(between, verdict, tmp_path):
    lines = [CLEAR, "xor t0, a0, zero", *between, "xor t1, a1, zero", CLEAR]
    assert on_flip_flops(tmp_path, lines, TINY, ROTATED).verdict == "secure"
    assert (
        verify_gadget(tmp_path, lines, ROTATED, core=TINY, leakage="transition").verdict == verdict
    )


@pytest.mark.parametrize(("other", "verdict"), [("a1", "leak"), ("a2", "secure")])
def test_an_unused_sum_in_a_flip_flop_shows_its_operands(other, verdict, tmp_path):
    """This twin of the core keeps the sum of its operands, as a pipeline's result register may."""
    core = shutil.copytree(Path(TINY).parent, tmp_path / "core") / "tiny.toml"
    rtl = core.with_suffix(".sv")
    keeping = "(* keep *) logic [31:0] sum; always_ff @(posedge clk) "
    keeping += "sum <= opcode == Store ? operand_b + x[10] : '0; endmodule"
    rtl.write_text(rtl.read_text().replace("endmodule", keeping))
    labels = replace(ROTATED, randoms=["a2"])
    result = on_flip_flops(tmp_path, [CLEAR, f"sw {other}, -4(sp)", CLEAR], str(core), labels)
    assert result.verdict == verdict
    assert all("sum" in leak.probes[0].location for leak in result.leaks)


def test_the_report_says_which_wires_were_probed(mascon, tmp_path):
    gadget = write_gadget(tmp_path, "xor t0, a0, zero", CLEAR, "xor t1, a1, zero")
    arguments = ("verify", gadget, "--entry", "f", "--secret", "a0,a1", "--json", "--core")
    proof = mascon(*arguments, TINY, "--wires", "flip-flops").json
    assert (proof["verdict"], proof["wires"], proof["leakage"]) == (
        "secure",
        "flip-flops",
        "transition",
    )
    everything = mascon(*arguments, TINY).json
    assert (everything["verdict"], everything["wires"]) == ("leak", "all")
    assert mascon(*arguments, "rv32").json["wires"] is None
    assert mascon(*arguments, "rv32", "--wires", "flip-flops").status == 2
    assert mascon(*arguments, TINY, "--wires", "flip-flops", "--leakage", "glitch").status == 2


def test_an_instruction_that_the_core_lacks_is_an_error(tmp_path):
    with pytest.raises(MasconError, match="built with zbb, which picorv32 does not have"):
        verify_gadget(tmp_path, ["nop"], target="rv32zbb", core="picorv32")
