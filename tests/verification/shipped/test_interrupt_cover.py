"""The library covers the interrupts that the manual says, and a twin without a defence does not."""

import pytest

from mascon.binary.elf import Elf
from mascon.build import assembly_folder
from mascon.config import BuildConfig
from mascon_verify import Library, Settings, load, verify_aead, verify_permutation
from mascon_verify.result import Cover

M4 = BuildConfig("cortex-m4")


def edited(folder, config, old, new, occurrence):
    """The permutation's file, with one of the places that say `old` changed."""
    pieces = (assembly_folder(config) / "shares2.S").read_text().split(old)
    path = folder / "shares2.S"
    path.write_text(old.join(pieces[: occurrence + 1]) + new + old.join(pieces[occurrence + 1 :]))
    return Library(config, load(path, config))


@pytest.mark.parametrize(
    ("config", "core", "cover"),
    [
        (M4, "cortex-m4", Cover.ANY),
        (BuildConfig("rv32imc"), "rv32", Cover.SEPARATE),
        (BuildConfig("rv32imc", mask_interrupts=True), "rv32", Cover.ANY),
    ],
)
def test_the_cover_of_a_build(config, core, cover):
    result = verify_permutation(Library(config), 1, Settings(core))
    assert (result.verdict, result.interrupts) == ("secure", cover)
    demanded = verify_permutation(Library(config), 1, Settings(core, interrupts="any"))
    assert demanded.verdict == ("secure" if cover == Cover.ANY else "inconclusive")


@pytest.mark.parametrize("occurrence", [0, 1], ids=["at the entry", "after the window"])
def test_a_share_that_interrupts_can_reach_is_not_secure(occurrence, tmp_path):
    library = edited(tmp_path, M4, "cpsid i", "cpsie i", occurrence)
    result = verify_permutation(library, 1)
    assert (result.verdict, "are not masked" in result.reason) == ("inconclusive", True)
    assert verify_permutation(library, 1, Settings(interrupts="separate")).verdict == "secure"


def test_a_spill_over_a_frame_of_an_earlier_call_is_not_secure(tmp_path):
    filling = "push {r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}"
    result = verify_permutation(edited(tmp_path, M4, filling, "sub sp, #52", 0), 1)
    assert (result.verdict, "may have saved another" in result.reason) == ("inconclusive", True)


@pytest.mark.slow
def test_the_lemma_does_not_hide_an_unmasked_round(tmp_path):
    config = BuildConfig("cortex-m4", 2, 1)
    elf = Library(config).linked(["aead_encrypt"])
    symbol, data = elf.symbol("mascon_permute_2"), elf.path.read_bytes()
    code = elf.read(symbol.address, symbol.size)
    cpsid, cpsie = b"\x72\xb6", b"\x62\xb6"
    path = tmp_path / "firmware.elf"
    path.write_bytes(data.replace(code, cpsie.join(code.rsplit(cpsid, 1))))
    result = verify_aead(Library(config, Elf(path, config.target)))
    assert (result.verdict, "are not masked" in result.reason) == ("inconclusive", True)
