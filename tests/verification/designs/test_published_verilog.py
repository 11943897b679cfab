"""What real cores and other tools write is read with its meaning. Each has a leaking twin."""

import pytest

from mascon.errors import MasconError
from mascon_verify import Settings, load_design, verify_design
from mascon_verify.netlist.design import Design
from mascon_verify.netlist.dialect import respelt
from mascon_verify.netlist.stimulus import parse_stimulus

PORTS = "input clk, a0, a1, input [1:0] s, output logic y"
SHARES = "1: a0=0 a1=0 s=2\n3: a0=x.0 a1=x.1"
CLOCK_GATE = "logic held; always_latch if (!clk) held = s[0]; wire gated = clk & held;"


@pytest.fixture
def load(tmp_path):
    def load(body, before="", ports=PORTS):
        (tmp_path / "t.sv").write_text(f"{before}\nmodule t({ports});\n{body}\nendmodule")
        return load_design([tmp_path / "t.sv"], "t")

    return load


def check(netlist, lines=SHARES, width=1, **settings):
    if "clk" in netlist.inputs:  # as it is in a design without flip-flops
        lines = lines.replace(":", ": clk=0", 1)
    stimulus = parse_stimulus(f"stimulus 1\nsecret x {width} shares 2\n{lines}")
    return verify_design(netlist, stimulus, Settings(**settings))


def levels(netlist, *inputs):
    """Of y in each cycle, for values of s and a0."""
    design, seen = Design(netlist), []
    for s, a0 in inputs:
        design.set("s", s)
        design.set("a0", a0)
        seen.append(design.get("y"))
        design.step()
    return seen


@pytest.mark.parametrize(
    "gate",
    [
        "reg open; initial open <= {}; always @(posedge clk) open <= 0;",
        'wire open = {}; always @* if (s == 3) $fatal(1, "(no;", s); else $finish;',
        "reg open; always @* (* full_case *) case (s) 0: open = 1; 2: open = {}; endcase",
        "reg open; always @* case (s) // synopsys full_case\n0: open = 1; 2: open = {}; endcase",
        "parameter N = 0; parameter P = N > 0 ? {{N{{1'b1}}}} : 1'b{}; wire open = P;",
        "function f; input v; f = v; endfunction wire open = f({}); reg p, q;"
        "always @(posedge clk) p <= f(a0); always @(posedge clk) q <= f(a1);",
        "wire back, open = {}; wire ahead = back & 1'b0 | s[0]; assign back = ahead;",
    ],
    ids=["initial", "fatal", "full_case", "pragma", "replication", "function", "false loop"],
)
def test_a_spelling_keeps_its_meaning(gate, load):
    lines = "3: a0=x.0 a1=x.1 s=2" if "initial" in gate else SHARES
    for level, verdict in enumerate(("secure", "leak")):
        body = f"assign y = a0 ^ (a1 & open);\n{gate.format(level)}"
        assert check(load(body), lines).verdict == verdict


def test_a_module_attribute_may_name_a_parameter(load):
    inner = '(* shares = d, sizes = 2 * (d - 1), kind = "a, b" *) module inner #(parameter d = 2)'
    inner += "(input [d-1:0] a, output y); assign y = ^a; endmodule"
    assert check(load("inner #(1) u(a0, y);", inner), "2: a0=x.0 a1=x.1 s=0").verdict == "secure"
    assert check(load("inner #(2) u({a0, a1}, y);", inner)).verdict == "leak"


def test_a_flip_flop_with_set_and_clear(load):
    body = """always @(posedge s[0], posedge clk or negedge s[1]) begin
        if (!s[1]) y <= 0; else if (s[0]) begin y <= 1; end else y <= a0; end"""
    # Set, hold, clear over set, hold, load.
    assert levels(load(body), (3, 0), (2, 1), (1, 1), (2, 1), (2, 0)) == [1, 1, 0, 0, 1]


def test_a_clock_gate_is_an_enable_that_a_reset_overrides(load):
    body = f"{CLOCK_GATE} always @(posedge gated, posedge s[1]) if (s[1]) y <= 1; else y <= a0;"
    assert levels(load(body), (2, 0), (0, 0), (1, 0), (0, 1), (0, 1)) == [1, 1, 1, 0, 0]
    gated = load(f"{CLOCK_GATE} reg q; always @(posedge gated) q <= a0; assign y = q ^ a1;")
    for enable, verdict in enumerate(("secure", "leak")):
        assert check(gated, f"3: a0=x.0 a1=x.1 s={enable}", leakage="value").verdict == verdict


def test_a_register_on_the_falling_edge_stops_glitches_half_a_cycle_early(load):
    stage = "reg half; always @(negedge clk) half <= a0; always @(posedge clk) y <= half;"
    assert levels(load(stage), (0, 1), (0, 0), (0, 0)) == [0, 1, 0]
    lines = "1: a0=x.0 a1=0 s=0\n1: a0=0\n3: a1=x.1"
    assert check(load(f"{stage} reg z; always @(negedge clk) z <= a1;"), lines).verdict == "secure"
    # For half a cycle the old share is still there, and the new one has come.
    meeting = load(f"{stage} wire both = half ^ a1;")
    result = check(meeting, "1: a0=x.0 a1=0 s=0\n3: a0=0 a1=x.1", leakage="value")
    assert (result.verdict, result.leaks[0].probes[0].cycle) == ("leak", 1)
    assert check(meeting, lines, leakage="value").verdict == "secure"


def test_an_included_file_is_respelt_and_errors_keep_their_place(load, tmp_path):
    (tmp_path / "inner.vh").write_text("reg q;\ninitial q <= 1;\nalways @(posedge clk) q <= 0;\n")
    (tmp_path / "rom.hex").write_text("1 1")
    body = '`include "inner.vh"\nlogic rom[2]; initial $readmemh("rom.hex", rom);\n'
    assert levels(load(body + "assign y = q & rom[s[0]];"), (0, 0), (0, 0)) == [1, 0]
    with pytest.raises(MasconError, match=r"\bt\.sv:5.*absent"):
        load(body + "assign y = absent;")


@pytest.mark.parametrize(
    "text",
    [
        'if (N < 2) $error("a check of a parameter");',
        "initial begin a <= 1; b <= a; end",
        "initial if (a <= 1) b = c <= 2;",
        "assign y = M > 0 ? {N{a}} : b;",
        "assign y = !N ? {N{a}} : b;",
        '// initial q <= 0;\nwire [8:0] s = "function f";',
        "always @(*) begin",
    ],
)
def test_what_would_change_its_meaning_stays_as_it_is(text):
    assert respelt(text) == text


def test_flip_flops_alone(load):
    body = "reg p, q; wire both = p ^ q; always @(posedge clk) {{p, q, y}} <= {{a0, a1, {}}};"
    lines = "4: a0=x.0 a1=x.1 s=0"
    in_a_gate = load(body.format("p"))
    assert check(in_a_gate, lines).verdict == "leak"
    result = check(in_a_gate, lines, wires="flip-flops")
    assert (result.verdict, result.wires, result.leakage) == ("secure", "flip-flops", "transition")
    assert check(load(body.format("both")), lines, wires="flip-flops").verdict == "leak"


def test_a_stimulus_slices_its_values(load):
    netlist = load("assign y = d[0] ^ d[1];", ports="input [7:0] d, output y")
    halves = "1: d[3:0]=x.0 d[7:4]=x.1"
    interleaved = "1: d[0]=x.0[0] d[1]=x.1[0] d[4:2]=x.0[3:1] d[7:5]=x.1[3:1]"
    strided = "1: d[0]=x.0[1] d[2:1]=x.1[3:1:2] d[3]=x.0[3] d[5:4]=x.0[2:0:2] d[7:6]=x.1[2:0:2]"
    verdicts = [check(netlist, lines, 4).verdict for lines in (halves, interleaved, strided)]
    assert verdicts == ["secure", "leak", "leak"]
    for wrong, cause in (
        ("1: d[3:0]=x.0 d[6:4]=x.1[2:0] d[7]=0", r"x\.1\[3\] is declared, but drives no input"),
        ("1: d[3:0]=x.0 d[7:4]=x.1[4:1]", r"has the bits \[3:0\]"),
        ("1: d[3:0]=x.0 d[7:4]=x.1[3:0:2]", "steps of 2"),
        ("1: d[4:0]=x.0[3:0] d[7:5]=x.1", "the slice of x.0 has 4 bits"),
    ):
        with pytest.raises(MasconError, match=cause):
            check(netlist, wrong, 4)
