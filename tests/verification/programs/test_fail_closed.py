"""What a front end does not know is arbitrary, inconclusive or an error, and never harmless."""

import subprocess
import time
from dataclasses import replace

import psutil
import pytest

from mascon.binary.elf import Elf
from mascon.errors import MasconError
from mascon_verify import Generator, Labels, Release, Settings, Sharing, verify_program
from mascon_verify.jobs.deadline import within
from mascon_verify.programs.run import Run
from support.gadgets import TWO_SHARES, verify_gadget, write_gadget

WITH_GENERATOR = replace(TWO_SHARES, generators=[Generator("g", "a3", "a4")])


def linked(folder, compiler, *texts):
    files = [folder / f"{index}.S" for index in range(len(texts))]
    for path, text in zip(files, texts, strict=True):
        path.write_text(text + "\n")
    subprocess.run([*compiler.split(), "-nostdlib", *files, "-o", folder / "f.elf"], check=True)
    return Elf(folder / "f.elf")


def test_a_name_that_two_functions_have_is_refused_and_an_address_is_not(tmp_path):
    compiler = "riscv64-unknown-elf-gcc -march=rv32i -mabi=ilp32 -Wl,-e,0"
    elf = linked(tmp_path, compiler, "f: xor a0, a0, a1\nret", "f: mv t0, a0\nret")
    with pytest.raises(MasconError, match="2 symbols named f"):
        verify_program(elf, TWO_SHARES, Settings("rv32"))
    labels = (replace(TWO_SHARES, entry=hex(address)) for address in elf.addresses_of("f"))
    verdicts = [verify_program(elf, each, Settings("rv32")).verdict for each in labels]
    assert verdicts == ["leak", "secure"]


@pytest.mark.parametrize("short", ["ret", ".option arch, +c\nc.jr ra\n.option arch, -c"])
def test_a_short_generator_leaves_its_neighbour_alone(short, tmp_path):
    lines = ["j 1f", f"g: {short}", "1: xor a0, a0, a1"]
    result = verify_gadget(tmp_path, lines, WITH_GENERATOR, "rv32imc", core="rv32")
    assert result.leaks[0].probes[-1].site.instruction.endswith("a1")
    assert any("never reached: g" in note for note in result.notes)


@pytest.mark.parametrize("core", ["rv32", "ibex-hardened"])
def test_a_generator_gives_masks_and_returns_zero(core, tmp_path):
    call = ["mv s1, ra", "mv s2, a1", "li a1, 0", "addi a3, sp, -4", "li a4, 4", "nop", "mv s3, a0"]
    call += ["jal g", "bnez a0, 1f", "lw t0, -4(sp)", "nop", "xor t1, t0, s3", "jr s1"]
    lines = [*call, "1: xor t1, s2, s3", "jr s1", "g: li a0, 1"]
    result = verify_gadget(tmp_path, lines, WITH_GENERATOR, core=core, leakage="value")
    assert result.verdict == "secure"
    assert any("fresh masks" in text and text.endswith("g") for text in result.assumed)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"generators": [Generator("f", "a3", "a4")]}, "also a generator"),
        ({"generators": [Generator("d", "a3", "a4")]}, "data, not code"),
        ({"releases": [Release("f", Sharing(["a0", "a0"]))]}, "one place twice"),
        ({"secrets": [Sharing(["d+0:6", "d+6:6"], rotation=5)]}, "ambiguous"),
    ],
)
def test_labels_that_would_hide_something_are_refused(changes, cause, tmp_path):
    lines = ["nop", ".data", "d: .zero 12", ".text"]
    with pytest.raises(MasconError, match=cause):
        verify_gadget(tmp_path, lines, replace(TWO_SHARES, **changes), core="rv32")


@pytest.mark.parametrize(
    ("shares", "line"), [(["a0", "a1"], "xor t0, a4, a5"), (["d+0:4", "d+4:4"], "nop")]
)
def test_code_that_reads_no_share_is_not_secure(shares, line, tmp_path):
    labels = Labels([Sharing(shares)], entry="f")
    result = verify_gadget(tmp_path, [line, ".data", "d: .zero 8", ".text"], labels, core="rv32")
    assert result.verdict == "inconclusive"
    assert "reads no share" in result.reason


def test_a_variable_beside_a_function_in_ram_is_arbitrary(tmp_path):
    lines = ["la t0, on", "lw t0, 0(t0)", "and t1, a1, t0", "xor t2, t1, a0", "ret"]
    lines += ['.section .data.ram, "awx"', "on: .word 0", ".type h, @function", "h: ret"]
    result = verify_gadget(tmp_path, [*lines, ".size h, 4"], core="rv32", leakage="value")
    assert result.verdict == "leak"


def test_what_was_fixed_or_taken_for_public_is_in_the_report(mascon, tmp_path):
    path = write_gadget(tmp_path, "lw t0, 4(sp)", "and t0, a0, a3")
    flags = ("--entry", "f", "--secret", "a0,a1", "--set", "a3=0", "--core", "rv32")
    text = mascon("verify", path, *flags).stdout
    assert "only these values: a3=0" in text
    assert "taken to be public: stack" in text


def test_a_timeout_ends_a_job_and_the_programs_that_it_runs(tmp_path):
    script = f"echo $$ > {tmp_path}/pid; exec sleep 600"
    assert within(1, lambda: subprocess.run(["sh", "-c", script])) is None
    pid = int((tmp_path / "pid").read_text())
    while psutil.pid_exists(pid) and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
        time.sleep(0.01)


def test_a_timeout_while_building_is_inconclusive(mascon, monkeypatch):
    monkeypatch.setattr(
        "mascon_verify.shipped.library.link_program", lambda *_, **__: time.sleep(600)
    )
    outcome = mascon("verify", "--target", "cortex-m4", "--timeout", 0.1, "--json")
    assert (outcome.status, outcome.json["reason"]) == (3, "the timeout ran out")


def test_a_timeout_that_is_not_reached_changes_nothing(mascon, tmp_path):
    flags = ("--entry", "f", "--core", "rv32", "--timeout", 600)
    path = write_gadget(tmp_path, "xor t0, a0, a1")
    assert mascon("verify", path, *flags, "--secret", "a0,a1").status == 1
    assert "single share" in mascon("verify", path, *flags, "--secret", "a0").stderr


@pytest.mark.parametrize("timeout", [(), ("--timeout", 600)])
def test_running_out_of_memory_is_a_message(timeout, mascon, monkeypatch, tmp_path):
    monkeypatch.setattr(Run, "execute", lambda _: bytearray(1 << 60))
    path = write_gadget(tmp_path, "nop")
    outcome = mascon(
        "verify", path, "--entry", "f", "--secret", "a0,a1", "--core", "rv32", *timeout
    )
    assert outcome.status == 3
    assert "not enough memory" in outcome.stdout
