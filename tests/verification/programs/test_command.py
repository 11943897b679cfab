"""`mascon verify` on a user's files: reports, and the messages for bad input."""

import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mascon.errors import MasconError
from mascon_verify.labelling.coco_labels import parse_coco_labels
from mascon_verify.labelling.label_file import parse_labels
from mascon_verify.netlist.stimulus import parse_stimulus
from support.gadgets import CLEAR, write_gadget

FLAGS = ("--entry", "f", "--secret", "a0,a1")
LABELS = """version = 1
entry = "f"
random = ["a2"]
buffers = { key = 8 }
set = { a0 = "key" }
[[secret]]
shares = ["key+0:4", "key+4:4"]
"""
COCO_LABELS = "a [7:0] = secret 7:0\nb [7:0] = secret 7:0\nc = static_random\n"
STIMULUS = "stimulus 1\nsecret k 8 shares 2\n2: a=k.0 b[7:0]=k.1 c=random\nrelease p q\n"


def test_a_leak_is_reported_with_all_that_leads_to_a_fix(mascon, tmp_path):
    path = write_gadget(tmp_path, CLEAR, "mv t0, a0", "mv t1, a1", name="<b>.S")
    outcome = mascon("verify", path, *FLAGS, "--json", "--out", tmp_path / "out")
    leak = outcome.json["leaks"][0]
    assert (outcome.status, outcome.json["verdict"]) == (1, "leak")
    assert (leak["offset"], leak["line"], leak["instruction"]) == (8, 3, "mv t1, a1")
    assert "rf_rdata_a" in leak["location"]
    assert [share[:2] for share in leak["shares"]] == ["a0", "a1"]
    assert json.loads((tmp_path / "out/report.json").read_text()) == outcome.json
    page = (tmp_path / "out/report.html").read_text()
    assert 'class="marked"' in page
    assert "<b>.S" not in page
    assert "remedy" in (tmp_path / "out/report.txt").read_text()


@pytest.mark.parametrize(("limit", "lines", "cut_short"), [(1, {1}, True), (16, {1, 2}, False)])
def test_a_list_of_leaks_says_when_it_was_cut_short(limit, lines, cut_short, mascon, tmp_path):
    path = write_gadget(tmp_path, "xor t0, a0, a1", "xor t1, a2, a3")
    flags = (*FLAGS, "--secret", "a2,a3", "--core", "rv32", "--max-leaks", limit)
    found = mascon("verify", path, *flags, "--json").json
    assert {leak["line"] for leak in found["leaks"]} == lines
    assert any("more leaks" in note for note in found["notes"]) == cut_short


def test_a_proof_records_what_it_covers(mascon, tmp_path):
    outcome = mascon("verify", write_gadget(tmp_path, "mv t0, a0"), *FLAGS, "--json")
    found = outcome.json
    assert outcome.status == 0
    assert [found[key] for key in ("order", "leakage", "probe", "leaks")] == [
        1,
        "glitch",
        "bit",
        [],
    ]
    assert {"binary_sha256", "netlist_sha256", "yosys", "mascon"} <= found["evidence"].keys()


@pytest.mark.parametrize(("between", "status"), [("nop", 1), ("lw t2, -4(sp)", 0)])
def test_shares_in_memory_by_a_label_file(between, status, mascon, tmp_path):
    (labels := tmp_path / "labels.toml").write_text(LABELS)
    path = write_gadget(tmp_path, "lw t0, 0(a0)", between, "lw t1, 4(a0)")
    options = ("--labels", labels, "--core", "rv32", "--interrupts", "none")
    assert mascon("verify", path, *options).status == status


@pytest.mark.parametrize(
    ("line", "arguments", "cause"),
    [
        ("nop", ["--entry", "g", "--secret", "a0,a1"], "no symbol"),
        ("nop", ["--entry", "f", "--secret", "a0"], "single share"),
        ("nop", ["--entry", "f", "--secret", "a0,a0"], "labelled twice"),
        ("nop", ["--entry", "f"], "nothing is secret"),
        ("eors r0, r1", FLAGS, "another instruction set"),
        ("1: j 1b", [*FLAGS, "--max-cycles", "500"], "did not return"),
        ("lw t0, 0(a3)", FLAGS, "--set"),
        ("nop", [*FLAGS, "--core", "rv32", "--leakage", "glitch"], "need a netlist"),
    ],
)
def test_bad_input_names_its_cause(line, arguments, cause, mascon, tmp_path):
    outcome = mascon("verify", write_gadget(tmp_path, line), *arguments)
    assert (outcome.status, outcome.stdout) == (2, "")
    assert cause in outcome.stderr


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("random", "randoms", "did you mean random"),
        ("= 1", "= 2", "version 2"),
        ("]]", "]", "TOML"),
    ],
)
def test_a_malformed_label_file(old, new, cause, mascon, tmp_path):
    (labels := tmp_path / "labels.toml").write_text(LABELS.replace(old, new))
    outcome = mascon("verify", write_gadget(tmp_path, "nop"), "--labels", labels)
    assert outcome.status == 2
    assert cause in outcome.stderr


@pytest.mark.parametrize(
    ("parse", "sample"),
    [(parse_labels, LABELS), (parse_coco_labels, COCO_LABELS), (parse_stimulus, STIMULUS)],
)
@given(data=st.data())
def test_damaged_text_is_read_or_refused(parse, sample, data):
    assert parse(sample)
    start = data.draw(st.integers(0, len(sample)))
    junk = data.draw(st.text('[]=:"\n -.09az{},#\0é', max_size=6))
    with contextlib.suppress(MasconError):
        parse(sample[:start] + junk + sample[start + data.draw(st.integers(0, 8)) :])


def test_the_export_holds_what_cocoalma_reads(mascon, tmp_path):
    folder = tmp_path / "coco"
    mascon("verify", write_gadget(tmp_path, "mv t0, a0"), *FLAGS, "--export-coco", folder)
    (circuit,) = json.loads((folder / "circuit.json").read_text())["modules"].values()
    kinds = {cell["type"].strip("$_").split("_")[0].lower() for cell in circuit["cells"].values()}
    assert kinds <= {"and", "or", "xor", "xnor", "not", "mux", "dff"}
    labels = parse_coco_labels((folder / "labels.txt").read_text())
    assert sorted(label.secret for label in labels) == sorted([*range(32)] * 2)
    assert "$enddefinitions" in (folder / "trace.vcd").read_text()
