"""Hardening changes neither what the core computes nor when."""

import random

import pytest
import unicorn
from unicorn import riscv_const

from support.ibex_programs import (
    DATA,
    DATA_BYTES,
    IbexConfig,
    assemble,
    boot,
    end_of,
    history,
    number,
    random_program,
)

EVERYTHING = {"multiplier": True, "bit_manipulation": True}
VARIANTS = [
    pytest.param({}, ["i", "system"], id="rv32ic"),
    pytest.param(EVERYTHING, ["i", "system", "m", "b", "draft"], id="rv32imcb"),
    pytest.param({"multiplier": True}, ["i", "system", "m"], id="rv32imc", marks=pytest.mark.slow),
    pytest.param(
        {"bit_manipulation": True},
        ["i", "system", "b", "draft"],
        id="rv32icb",
        marks=pytest.mark.slow,
    ),
]


def build(seed, groups):
    compressed = "c" * (seed % 2)
    return assemble(random_program(seed, groups), f"rv32im{compressed}_zicsr_zifencei_zba_zbb_zbs")


@pytest.mark.parametrize(("extensions", "groups"), VARIANTS)
def test_the_hardened_core_matches_the_stock_core_in_every_cycle(extensions, groups):
    for seed in range(8):
        image, data = build(seed, groups), random.Random(seed).randbytes(DATA_BYTES)
        stock = history(IbexConfig(hardened=False, **extensions), image, data)
        assert history(IbexConfig(**extensions), image, data) == stock, f"seed {seed}"


@pytest.mark.parametrize("seed", range(4))
def test_the_core_and_its_paged_memory_match_unicorn(seed):
    image, data = build(seed, ["i", "m"]), random.Random(seed).randbytes(DATA_BYTES)
    emulator = unicorn.Uc(unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32)
    for address, content in ((0, image), (DATA, data)):
        emulator.mem_map(address, 0x10000)
        emulator.mem_write(address, content)
    emulator.emu_start(0x80, end_of(image))

    machine = boot(IbexConfig(**EVERYTHING), image, data=data)
    assert machine.run({end_of(image)}, 10_000).reason == "stop"

    for index in range(32):
        assert number(machine.register(index)) == emulator.reg_read(
            riscv_const.UC_RISCV_REG_X0 + index
        )
    memory = number(machine.read(DATA, DATA_BYTES)).to_bytes(DATA_BYTES, "little")
    assert memory == emulator.mem_read(DATA, DATA_BYTES)


@pytest.mark.parametrize(
    ("source", "cycles"),
    [
        ("xor a0, a1, a2", 1),
        ("slli a0, a1, 3", 1),
        ("rori a0, a1, 3", 2),
        ("lw a0, 0(a3); xor a1, a0, a0", 3),
        ("sw a0, 0(a3)", 2),
        ("lw a0, 1(a3)", 3),
        ("bne x0, x0, 1f; 1:", 1),
        ("beq x0, x0, 1f; 1:", 3),
        ("j 1f; 1:", 2),
        ("mul a0, a1, a2", 3),
        ("mulh a0, a1, a2", 4),
        ("div a0, a1, a3", 37),
    ],
)
def test_the_documented_cycle_counts(source, cycles):
    image = assemble(f"li a3, {DATA}; {source}; j .", "rv32im_zbb")
    machine = boot(IbexConfig(**EVERYTHING), image)
    machine.run({end_of(image)}, 100)
    assert machine.cycles == 1 + cycles
