"""What a design or a stimulus leaves open never makes a circuit secure. Each has its sound twin."""

import pytest

from mascon.errors import MasconError
from mascon.paths import source_root
from mascon_verify import Settings, load_design, verify_design
from mascon_verify.labelling.coco_labels import parse_coco_labels
from mascon_verify.netlist.stimulus import parse_stimulus
from support.gadgets import CLEAR, write_gadget

EXAMPLE = source_root() / "examples/design"
SHARES = "3: a0=x.0 a1=x.1 s=2"
SETTLED = f"1: a0=0 a1=0 s=2\n{SHARES}"  # so that no glitch of s meets the shares


@pytest.fixture
def load(tmp_path):
    def load(body, ports="input clk, a0, a1, input [1:0] s", others="", **options):
        (tmp_path / "t.sv").write_text(
            f"{others}\nmodule t({ports}, output logic y);\n{body}\nendmodule"
        )
        return load_design([tmp_path / "t.sv"], "t", **options)

    return load


def check(netlist, lines=SHARES, width=1, leakage=None):
    if "clk" in netlist.inputs:  # as it is in a design without flip-flops
        lines = lines.replace(":", ": clk=0", 1)
    stimulus = parse_stimulus(f"stimulus 1\nsecret x {width} shares 2\n{lines}")
    return verify_design(netlist, stimulus, Settings(leakage=leakage))


@pytest.mark.parametrize(
    ("gate", "verdict"),
    [
        ("wire open = 0;", "secure"),
        ("wire open;", "leak"),
        ("wire open = 'x;", "leak"),
        ("logic open; always_comb case (s) 2: open = 0; default: open = 'x; endcase", "secure"),
        ("logic open; always_comb case (s) 1: open = 0; default: open = 'x; endcase", "leak"),
        ("logic open; always_comb unique case (s) 0: open = 0; 1: open = 0; endcase", "leak"),
        ("wire [2:0] v = 0; wire open = v[s];", "secure"),
        ("wire [1:0] v = 0; wire open = v[s];", "leak"),
        ("wire [3:0] v = 0; wire open = |v[s +: 2];", "secure"),
        ("wire [2:0] v = 0; wire open = |v[s +: 2];", "leak"),
        ("logic open; always @(posedge clk) open <= 0;", "leak"),
        ("bit open; always @(posedge clk) open <= 0;", "leak"),
        ("bit open; reg q; initial q = 0; always @(posedge clk) {open, q} <= 0;", "leak"),
        ("bit open = 0; always @(posedge clk) open <= 0;", "secure"),
        ("reg open; initial open = 0; always @(posedge clk) open <= 0;", "secure"),
        (
            "logic open; always @(posedge clk, negedge s[0]) if (!s[0]) open <= 0; else open <= 1;",
            "secure",
        ),
    ],
)
def test_an_undefined_value_does_not_shut_a_gate(gate, verdict, load):
    lines = SHARES if "clk" in gate else SETTLED
    assert check(load(f"{gate}\nassign y = a0 ^ (a1 & open);"), lines).verdict == verdict


def test_an_undefined_value_can_change_and_the_report_names_it(load):
    netlist = load("wire floating; assign y = floating ? a0 : a1;")
    assert check(netlist, leakage="transition").verdict == "leak"
    result = check(netlist, leakage="value")
    assert result.verdict == "secure"
    assert any("floating" in sentence for sentence in result.assumed)


@pytest.mark.parametrize(
    "body",
    [
        "assign y = s[0] ? a0 ^ a1 : a0 ^ s[1];",
        "assign y = a0 ^ a1 ^ a1;",
        "assign y = (a0 ^ a1) & 1'b0 | a0;",
        "wire unused = a0 ^ a1; assign y = a0;",
        "logic unused; always @(posedge clk) unused <= a0 ^ a1; assign y = a0;",
        "always_comb if (s[0]) y = a0 + a1; else y = a0 + s[1];",
    ],
)
def test_no_gate_is_optimised_away(body, load):
    assert check(load(body), leakage="value").verdict == "leak"


@pytest.mark.parametrize(
    ("others", "body", "cause"),
    [
        ("module e(input a, output y); endmodule", "e u(a0, y);", "no body"),
        ("module e(a, y); input a; output y; wire y; endmodule", "e u(a0, y);", "no body"),
        ("module e(a, y); input a; output y; reg y; endmodule", "e u(a0, y);", "no body"),
        (
            "(* blackbox *) module e(input a, output y); assign y = a; endmodule",
            "e u(a0, y);",
            "no body",
        ),
        ("", "e u(a0, y);", "unknown module"),
        ("", "wire w = a0; assign w = 0; assign y = w;", "w has more than one driver"),
        ("", "assign y = s[0] ? a0 : 'z;", "tristate"),
        ("", "always_latch if (s[0]) y = a0;", "latch"),
        ("", "wire w = a0 ^ y; assign y = w & a1;", "loop"),
        ("", "wire g = clk & s[0]; always @(posedge g) y <= a0;", "one clock"),
        ("", "logic q; always @(posedge s[0]) q <= a0; always @(posedge clk) y <= q;", "one clock"),
        ("", "always @(posedge clk) y <= a0 & ~clk;", "used as data"),
    ],
)
def test_what_is_not_understood_is_refused(others, body, cause, load):
    with pytest.raises(MasconError, match=cause):
        load(body, others=others)


def test_a_parameter_is_set_as_given_or_refused(load):
    body = "parameter bit Safe = 1; parameter [63:0] Wide = 0;\n"
    body += "assign y = a0 ^ (a1 & (Wide[40] | ~Safe));"
    assert check(load(body, parameters={"Safe": 1, "Wide": 2**39})).verdict == "secure"
    assert check(load(body, parameters={"Wide": 2**40})).verdict == "leak"
    for name, value in (("Sofe", 0), ("Safe", 3)):
        with pytest.raises(MasconError, match=f"no parameter {name}"):
            load(body, parameters={"Wide": 0, name: value})


def test_includes_defines_and_memory_images_are_read_anew_each_time(load, tmp_path):
    (folder := tmp_path / "my gadgets").mkdir()
    body = 'logic rom[2]; initial $readmemh({"rom", ".hex"}, rom);\n`include `GADGET'

    def verdict(gadget, rom):
        (folder / "gadget.svh").write_text(f"assign y = a0 ^ (a1 & {gadget});")
        (tmp_path / "rom.hex").write_text(rom)
        netlist = load(body, includes=[folder], defines={"GADGET": '"gadget.svh"'})
        return check(netlist, SETTLED).verdict

    assert verdict("rom[s[0]]", "0 0") == "secure"
    assert verdict("rom[s[0]]", "1 0") == "leak"
    assert verdict("rom[s[1]]", "1 0") == "secure"


@pytest.mark.parametrize(
    ("declaration", "indices"),
    [("[3:0] d", "3210"), ("[0:3] d", "0123"), ("[4:1] d", "4321"), ("d [4]", "0123")],
)
def test_port_indices_are_as_declared(declaration, indices, load):
    first, second, _, last = indices
    netlist = load(f"assign y = d[{first}] ^ d[{second}];", f"input {declaration}")
    assert check(netlist, f"1: d=0\n1: d[{first}]=x.0 d[{second}]=x.1").verdict == "leak"
    assert check(netlist, f"1: d=0\n1: d[{first}]=x.0 d[{last}]=x.1").verdict == "secure"
    for wrong in ("5", f"{last}:{first}"):
        with pytest.raises(MasconError, match="is declared"):
            check(netlist, f"1: d[{wrong}]=0\n1: d[{first}]=x.0 d[{second}]=x.1")


def test_an_array_is_indexed_by_element_or_else_by_bit(load):
    netlist = load("assign y = d[0][0] ^ (d[1][0] & d[2][0]);", "input [2:0][1:0] d")
    assert check(netlist, "1: d[0]=x.0 d[1]=x.1 d[2]=1", 2).verdict == "leak"
    assert check(netlist, "1: d[0]=x.0 d[1]=x.1 d[2]=0", 2).verdict == "secure"
    assert check(netlist, "1: d[1:0]=x.0 d[3:2]=x.1 d[5:4]=1", 2).verdict == "leak"


def test_a_label_file_whose_indices_could_mean_two_things_is_refused(load):
    netlist = load("assign y = d[3] ^ d[4];", "input [4:1] d")

    def verdict(first, second, others):
        labels = parse_coco_labels(f"d [{first}] = secret 0\nd [{second}] = secret 0")
        stimulus = parse_stimulus(f"stimulus 1\n1: d[{others}]=0")
        return verify_design(netlist, stimulus, labels=labels).verdict

    assert verdict(3, 4, "2:1") == "leak"
    with pytest.raises(MasconError, match="could count"):
        verdict(2, 3, "2:1")


PIPELINE = """logic [1:0] p = 0, q = 0;
always @(posedge clk) begin if (s[0]) p <= {a0, a1}; if (s[1]) q <= p; end"""


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("2: a0=x.0 a1=x.1 s=3", "1 more cycle"),
        ("5: a0=x.0 a1=0 s=3\n1: a1=x.1", "before x.1 can reach q"),
        ("5: a0=x.0 a1=x.1 s=0", "reaches an output"),
        ("5: a0=x.0 a1=x.1 s=1", "reaches an output"),
    ],
)
def test_shares_must_reach_the_end_of_a_pipeline(lines, cause, load):
    netlist = load(f"{PIPELINE} assign y = ^q;")
    result = check(netlist, lines)
    assert result.verdict == "inconclusive"
    assert cause in result.reason
    assert check(netlist, "3: a0=x.0 a1=x.1 s=3").verdict == "leak"


def test_shares_must_enter(load):
    netlist = load(f"{PIPELINE} assign y = q[0];")
    assert check(netlist, "3: a0=x.0 a1=x.1 s=3").verdict == "secure"
    with pytest.raises(MasconError, match="two values"):
        check(netlist, "3: a0=x.0 a0=x.1 a1=0 s=3")
    labels = parse_coco_labels("p [0] = secret 0\np [1] = secret 0")
    for end, verdict in (("", "inconclusive"), ("2:", "secure")):
        stimulus = parse_stimulus(f"stimulus 1\n2: a0=0 a1=0 s=2\nlabels\n{end}")
        assert verify_design(netlist, stimulus, labels=labels).verdict == verdict
    assert "nothing reads" in check(load("assign y = ^s;")).reason


@pytest.mark.parametrize(
    ("right", "wrong", "status"),
    [
        ("", "", 0),
        (".B(cross_q[0])", ".B(cross_d[0])", 1),
        (
            "DFF cross_q0 (",
            "DFFRS cross_q0 (.RN(1'b1), .SN(1'b1), .Q(cross_q[0]), .CK(clk), .D(cross_d[0])); //",
            0,
        ),
        (
            "DFF cross_q0 (",
            "DFFRS cross_q0 (.RN(b[0]), .SN(b[1]), .Q(cross_q[0]), .CK(clk), .D(cross_d[0])); //",
            1,
        ),
        ("NAND2 own0", "NOR2 own0", 2),
    ],
)
def test_a_gate_netlist_with_its_liberty_file(right, wrong, status, mascon, tmp_path):
    gates = tmp_path / "gates.v"
    gates.write_text((EXAMPLE / "dom_and_cells.v").read_text().replace(right, wrong))
    design = (gates, "--top", "dom_and", "--liberty", EXAMPLE / "cells.lib")
    assert mascon("verify", *design, "--stimulus", EXAMPLE / "dom_and.stimulus").status == status


@pytest.mark.parametrize(("between", "verdict"), [([CLEAR], "secure"), ([], "leak")])
@pytest.mark.parametrize(
    "labels",
    [
        "u_core.rf_reg[10] [31:0] = secret 31:0\nu_core.rf_reg[11] [31:0] = secret 31:0",
        "rf_reg_reg[327] = secret 0\nrf_reg_reg[359] = secret 0\nclk_i = unimportant",
    ],
)
def test_cocoalma_s_labels_name_the_registers_of_a_program(
    labels, between, verdict, mascon, tmp_path
):
    (file := tmp_path / "labels.txt").write_text(labels)
    gadget = write_gadget(tmp_path, CLEAR, "xor t0, a0, zero", *between, "xor t1, a1, zero", CLEAR)
    arguments = "verify", gadget, "--entry", "f", "--labels", file
    assert mascon(*arguments, "--json").json["verdict"] == verdict
    file.write_text(labels.replace("rf_reg", "hidden_reg"))
    assert mascon(*arguments).status == 2
