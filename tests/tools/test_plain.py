"""The unmasked assembly: its results, its calling convention, and the builds that it refuses."""

import struct
from random import Random

import pytest

from mascon import model
from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.emulator import Machine
from mascon.errors import MasconError
from mascon.export.files import export_files
from mascon.model.shares import interleave
from mascon.paths import source_root
from mascon.programs import run_program
from mascon.targets import get_target
from support.unwinding import always_unwinding

PERMUTE, ENCRYPT = "mascon_plain_permute", "mascon_plain_encrypt"
CORES = ["armv6", "cortex-m0", "cortex-m4", "rv32i", "rv32zbb", "rv32e"]
PLAIN = source_root() / "plain"


def machine_for(target, optimise, compiler="gcc"):
    config = BuildConfig(target, 1, optimise=optimise, compiler=compiler)
    sources = [*PLAIN.glob("*.S"), *PLAIN.glob("*.c")]
    keep = [ENCRYPT]
    return Machine(Elf(link_program(config, sources, entry=PERMUTE, keep=keep, library=False)))


@pytest.mark.parametrize("optimise", "2s")
@pytest.mark.parametrize(
    ("target", "compiler"),
    [(t, c) for t in CORES for c in ("gcc", "clang") if c == "gcc" or get_target(t).clang_triple],
)
def test_every_number_of_rounds(target, compiler, optimise):
    machine, seeded = machine_for(target, optimise, compiler), Random(0)
    layout = interleave if target in ("armv6", "cortex-m4", "rv32zbb") else int
    for rounds in range(1, 13):
        words = [seeded.getrandbits(64) for _ in range(5)]
        state = machine.allocate(struct.pack("<5Q", *map(layout, words)))
        machine.call(PERMUTE, state, rounds)
        wanted = model.permute(words, rounds)
        assert machine.read(state, 40) == struct.pack("<5Q", *map(layout, wanted))


@pytest.mark.parametrize("optimise", "2s")
@pytest.mark.parametrize("target", CORES)
def test_the_caller_is_unwound_from_every_instruction(target, optimise):
    machine = machine_for(target, optimise)
    buffer = machine.allocate(Random(0).randbytes(40))
    with always_unwinding(machine):
        machine.call(PERMUTE, buffer, 3)
        if target in ("armv6", "cortex-m4"):
            machine.call(ENCRYPT, buffer, machine.allocate(32), 2, machine.allocate(32))


def assemble(folder, *command):
    for name, text in export_files(BuildConfig("cortex-m4", 1)).items():
        (folder / name).write_text(text)
    run_program([*command, "-c", "mascon_plain_asm.S", "-o", "plain.o"], cwd=folder)
    return folder / "plain.o"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("arm-none-eabi-gcc -mcpu=cortex-m4 -mbig-endian", "little-endian"),
        ("arm-none-eabi-gcc -mcpu=cortex-m0 -mbig-endian", "little-endian"),
        ("arm-none-eabi-gcc -mcpu=arm7tdmi", "ARMv6 or later"),
        ("arm-none-eabi-gcc -mcpu=cortex-m0 -DMASCON_PLAIN=MASCON_PLAIN_CORTEX_M4", "Thumb-2"),
        ("riscv64-unknown-elf-gcc -march=rv64imac -mabi=lp64", "32-bit RISC-V"),
        ("riscv64-unknown-elf-gcc -march=rv32i -mabi=ilp32 -mbig-endian", "little-endian"),
    ],
)
def test_a_build_that_cannot_be_right_stops(command, cause, tmp_path):
    with pytest.raises(MasconError, match=f"#error.*{cause}"):
        assemble(tmp_path, *command.split())


@pytest.mark.parametrize("optimise", ["-O2", "-Os"])
@pytest.mark.parametrize("cpu", ["cortex-m0", "cortex-m3", "cortex-m33"])
def test_thumb_code_holds_no_data(cpu, optimise, tmp_path):
    path = assemble(tmp_path, "arm-none-eabi-gcc", f"-mcpu={cpu}", "-mpure-code", optimise)
    listing = run_program(["arm-none-eabi-objdump", "-dh", path])
    assert "PURECODE" in listing
    assert not any(mark in listing for mark in ("[pc", ".word", ".short"))


@pytest.mark.parametrize("triple", ["armv6-linux-gnueabihf", "riscv32-linux", "x86_64-linux"])
def test_the_stack_need_not_be_executable(triple, tmp_path):
    path = assemble(tmp_path, "clang", f"--target={triple}")
    assert ".note.GNU-stack" in run_program(["readelf", "-SW", path])
