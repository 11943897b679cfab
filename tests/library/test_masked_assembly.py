"""What a product needs of the masked assembly, beside its results and its proof."""

from random import Random

import pytest

from mascon.binary.elf import Elf
from mascon.build import build_library, link_program
from mascon.build.sources import ALL_MODES
from mascon.config import BuildConfig
from mascon.emulator import Machine
from mascon.programs import run_program
from support.unwinding import always_unwinding

# Each argument is a buffer (None) or a number.
PRIMITIVES = {
    "permute_{}": (None, 2),
    "share_{}": (None, None, None, 2),
    "differs_{}": (None, None, None, None),
    "refresh_{}": (None, None, 2),
    "xor_{}": (None, None, 2),
    "xor_public_{}": (None, 1, 2, 3),
    "select_{}": (None, None, 2, 3),
    **dict.fromkeys(("release_{}", "import_{}", "export_{}"), (None,)),
    "wipe_shares": (None, 4),
    "copy_share": (None, None, 3, 1),
    "rotate_share": (None, 8),
}


@pytest.mark.parametrize("shares", [2, 4])
@pytest.mark.parametrize("target", ["armv6", "cortex-m0", "cortex-m4", "rv32i", "rv32zbb", "rv32e"])
def test_the_caller_is_unwound_from_every_instruction(target, shares):
    calls = {f"mascon_{name.format(shares)}": given for name, given in PRIMITIVES.items()}
    program = link_program(
        BuildConfig(target, shares), [], entry="mascon_wipe_shares", keep=calls, without=ALL_MODES
    )
    machine, seeded = Machine(Elf(program)), Random(0)
    with always_unwinding(machine):
        for name, given in calls.items():
            machine.call(
                name, *(value or machine.allocate(seeded.randbytes(256)) for value in given)
            )


@pytest.mark.parametrize("target", ["cortex-m0", "cortex-m33"])
def test_no_code_holds_data_with_pure_code(target):
    library = build_library(BuildConfig(target, 3, 2), ["-mpure-code"])
    listing = run_program(["arm-none-eabi-objdump", "-d", library])
    assert "<mascon_permute_3>:" in listing
    assert not any(mark in listing for mark in ("[pc", ".word", ".short", ".byte"))
