"""A wrong description is an error that names the key or the signal at fault."""

import shutil

import pytest

from mascon.errors import MasconError
from mascon.paths import source_root
from mascon_verify.cores.rtl.description_file import read_description
from support.gadgets import verify_gadget

EXAMPLE = source_root() / "examples/cpu"


@pytest.fixture
def core(tmp_path):
    return shutil.copytree(EXAMPLE, tmp_path / "my core") / "tiny.toml"


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def verdict(core, lines=("xor t0, a0, zero",)):
    return verify_gadget(core.parent, lines, core=str(core), wires="flip-flops").verdict


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("format = 1", "format = 2", "format = 1"),
        ('top = "tiny"', "", "top is missing"),
        ('top = "tiny"', "top = 3", "top must be text"),
        ('top = "tiny"', 'top = "tiny', "line 2"),
        ('top = "tiny"', 'top = "tiny"\ncolour = 1', "colour is not a key"),
        ('"tiny.sv"', '"absent/*.sv"', "absent/.*no such file"),
        ('"simple"', '"wishbone"', "choose from simple, obi, ahb-lite, valid-ready"),
        ('wstrb = "mem_strobes"', "", "bus.wstrb is missing"),
        ('"pc"', '"pc; shell"', "not the name of a signal"),
        ('"clk"', '"clock"', "clock: tiny has no input clock"),
        ('"mem_in"', '"mem_out"', "bus.rdata: tiny has no input mem_out"),
        ('"mem_strobes"', '"mem_out"', "mem_out has 32 bits, not 4"),
        ('"mem_out"', '"mem_address"', "mem_address is bus.addr already"),
        ("start = 0", "", r"under \[inputs\]: start"),
        ("start = 0", "start = 0x100000000", "inputs.start: .* does not fit 32 bits"),
        ('"pc"', '"ip"', "program_counter.signal: tiny has no driven signal ip"),
        ('"pc"', '"next_pc"', r"program_counter \(next_pc\) should show"),
        ('"x"', '"operand_a"', "flip-flops in operand_a hold x1"),
        ('"reset"', '"!reset"', "reset"),
        ('"fetching"', '"storing"', "no instruction is ever requested"),
    ],
)
def test_a_wrong_description(right, wrong, cause, core):
    edit(core, right, wrong)
    with pytest.raises(MasconError, match=cause):
        verdict(core)


def test_the_cache_follows_the_rtl_and_the_emulator_catches_a_wrong_result(core):
    lines = ["or t0, a0, a2"]
    assert verdict(core, lines) == "secure"
    edit(core.with_suffix(".sv"), "operand_a | second", "operand_a & second")
    with pytest.raises(MasconError, match="tiny and the emulator disagree on t0"):
        verdict(core, lines)


def test_a_core_that_starts_from_an_unknown_state_is_refused(core):
    edit(core.with_suffix(".sv"), "      x[0] <= '0;\n", "")
    edit(core.with_suffix(".sv"), "      pc <= start;\n", "      x[0] <= start;\n")
    with pytest.raises(MasconError, match="neither a reset nor an initial value"):
        verdict(core)


def test_a_file_from_another_editor_means_the_same(core):
    clean = read_description(core)
    core.write_bytes(core.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert read_description(core) == clean


def test_options_are_built_only_for_code_that_needs_them():
    ibex = read_description(source_root() / "netlists/cpus/ibex-hardened.toml")
    assert ibex.fitted(frozenset({"c", "zicsr"})).isa == "rv32ic"
    assert ibex.fitted(frozenset({"zmmul", "zbb"})).isa == "rv32imc_zba_zbb_zbs"
    assert ibex.lacking(frozenset({"m", "zcmp"})) == ["zcmp"]
