"""What GCC and Clang emit for C runs on the models as it does on Unicorn."""

from pathlib import Path
from random import Random

import pytest

from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.emulator import Machine
from mascon.targets import get_target
from mascon_verify.cores.resolving import resolve
from mascon_verify.programs.run import Run
from mascon_verify.settings import Settings

BLOCK_BYTES = 64
CONTENT = Random(0).randbytes(BLOCK_BYTES)
HARD_FLOAT = ("-mfloat-abi=softfp",)  # the FPU's instructions, with the target's usual libgcc
BUILDS = [
    *((name, ()) for name in ("armv6", "cortex-m0", "cortex-m23", "cortex-m4")),
    *((name, HARD_FLOAT) for name in ("cortex-m4", "cortex-m7", "cortex-m33", "cortex-m55")),
    *((name, ()) for name in ("rv32i", "rv32e", "rv32imc")),
    ("rv32zbb", ("-march=rv32imc_zba_zbb_zbs_zbkb",)),
]


def build(target, flags=(), **options):
    source = Path(__file__).with_name("compiled.c")
    config = BuildConfig(target, **options)
    return Elf(link_program(config, [source], entry="exercise", flags=flags, library=False))


@pytest.fixture(scope="module")
def expected():
    emulator = Machine(build("cortex-m4"))
    address = emulator.allocate(CONTENT)
    return emulator.call("exercise", address), emulator.read(address, BLOCK_BYTES)


@pytest.mark.parametrize(
    "optimise", ["2", *(pytest.param(level, marks=pytest.mark.slow) for level in "013s")]
)
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize(
    ("target", "flags"),
    BUILDS,
    ids=lambda value: value if isinstance(value, str) else "".join(value),
)
def test_compiled_c(target, flags, compiler, optimise, expected):
    if compiler == "clang" and not get_target(target).clang_triple:
        pytest.skip(f"Clang does not build for {target}")
    elf = build(target, flags, compiler=compiler, optimise=optimise)
    settings = resolve(Settings("rv32" if get_target(target).is_riscv else None), target)
    run = Run(elf, "exercise", settings, {"block": BLOCK_BYTES})
    block = run.image.buffers["block"]
    run.fix(block, int.from_bytes(CONTENT, "little"))
    run.fix(run.argument(0), block.address)
    run.execute()

    assert run.returned, run.conclude("").reason
    memory = run.value(block).to_bytes(BLOCK_BYTES, "little")
    assert (run.value(run.argument(0)), memory) == expected
