"""What is read from an ELF file is exact, or an error."""

import pytest

from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon.programs import run_program
from mascon.targets import TARGETS

M4 = "arm -mcpu=cortex-m4"


@pytest.mark.parametrize(
    ("target", "compiler"),
    [
        (name, compiler)
        for name, target in TARGETS.items()
        for compiler in ("gcc", "clang")
        # Only the library's own assembly marks a program as one for rv32ascon.
        if target.bases and name != "rv32ascon" and (compiler == "gcc" or target.clang_triple)
    ],
)
def test_each_target_is_known_by_its_own_program(target, compiler, tmp_path):
    (source := tmp_path / "main.c").write_text("int main(void) { return 0; }")
    config = BuildConfig(target, compiler=compiler)
    assert Elf(link_program(config, [source], library=False)).target == target


@pytest.mark.parametrize(
    ("options", "target", "attributes"),
    [
        ("arm -mcpu=cortex-m0plus", "cortex-m0", "armv6-m"),
        ("arm -mcpu=cortex-m3", "cortex-m4", "armv7-m"),
        (f"{M4} -mfloat-abi=hard", "cortex-m4", "armv7e-m+dsp+fp+fpv4"),
        ("arm -march=armv7e-m+fp.dp -mfloat-abi=hard", "cortex-m7", "armv7e-m+dsp+fp+fpv4+fpv5"),
        ("arm -march=armv8-m.main", "cortex-m33", "armv8-m.main"),
        ("arm -march=armv8.1-m.main+mve", "cortex-m55", "armv8.1-m.main+dsp+mve"),
        ("arm -march=armv5te -marm", "armv6", "armv5te"),
        ("riscv -march=rv32imac_zicsr", "rv32imc", "rv32i+a+c+m+zicsr"),
        ("riscv -march=rv32imc_zba_zbb_zbkb", "rv32zbb", "rv32i+c+m+zba+zbb+zbkb"),
        ("riscv -march=rv32ec -mabi=ilp32e", "rv32e", "rv32e+c"),
    ],
)
def test_attributes(options, target, attributes, link):
    elf = Elf(link(options, "nop"))
    assert (elf.target, str(elf.attributes).replace("+zmmul", "")) == (target, attributes)


@pytest.mark.parametrize(
    ("options", "text", "cause"),
    [
        ("arm -mcpu=cortex-r5", "nop", "armv7-r, which is no target"),
        ("arm -march=armv8-a", "nop", "armv8-a, which is no target"),
        (f"{M4} -mbig-endian", "nop", "big-endian"),
        (M4, ".eabi_attribute Tag_CPU_arch, 22; nop", "number 22, is not known"),
        (M4, ".eabi_attribute Tag_MVE_arch, 3; nop", "TAG_MVE_ARCH is not known"),
        ("riscv -march=rv64i -mabi=lp64", "nop", "64-bit"),
    ],
)
def test_what_is_not_understood_is_refused(options, text, cause, link):
    with pytest.raises(MasconError, match=cause):
        Elf(link(options, text))


def test_a_given_target_must_agree(link):
    assert Elf(link(M4, "nop"), "cortex-m7").target == "cortex-m7"
    with pytest.raises(MasconError, match="built for cortex-m55, not for cortex-m4"):
        Elf(link("arm -mcpu=cortex-m55", "nop"), "cortex-m4")


def test_missing_attributes_need_a_target(link):
    path = link(M4, "nop")
    run_program(["arm-none-eabi-objcopy", "-R", ".ARM.attributes", path])
    with pytest.raises(MasconError, match="give --target"):
        Elf(path)
    with pytest.raises(MasconError, match="not built for rv32i"):
        Elf(path, "rv32i")
    assert "the file does not say" in Elf(path, "cortex-m4").assumptions[0]


def test_only_the_functions_of_a_writable_section_are_constant(link):
    text = """nop
        .section .ram, "awx"
        before: .word 0
        .type f, %function
        f: bx lr; nop
        inside: .word 0
        .size inside, 4
        .size f, 8
        after: .word 0"""
    elf = Elf(link(M4, text))
    varies = {
        name: any(elf.symbol(name).address in area for area in elf.variables)
        for name in ("before", "f", "inside", "after")
    }
    assert varies == {"before": True, "f": False, "inside": True, "after": True}
    assert elf.assumptions == ("the functions in the writable section .ram are not rewritten",)


@pytest.mark.parametrize("second", ["f: nop", ".global f; f: nop"])
def test_a_name_that_is_not_unique_is_an_error_when_asked_for(second, link):
    elf = Elf(link(M4, "g: nop; f: nop", second))
    assert (elf.symbol("g").address, "f" in elf.symbols) == (0x10000, True)
    for ask in (elf.symbol, elf.symbols.get):
        with pytest.raises(MasconError, match="2 symbols named f, at 0x10002, 0x10004"):
            ask("f")


def test_a_literal_pool_is_data(link):
    elf = Elf(link(M4, "nop; nop; .word 1; nop"))
    assert [elf.is_data(0x10000 + offset) for offset in (2, 4, 6, 8)] == [False, True, True, False]
