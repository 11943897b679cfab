"""The shipped rounds, and twins of the checks that concern the rounds after the first."""

import pytest

from mascon.binary.elf import Elf
from mascon.build import assembly_folder, link_program
from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon_verify import Labels, Library, Settings, Sharing, load
from mascon_verify.cores.resolving import resolve
from mascon_verify.judging.checking import Clock
from mascon_verify.sifa.call import SifaUndecidedError
from mascon_verify.sifa.detours import decide_branches_by_receipt
from mascon_verify.sifa.proof import FaultTally
from mascon_verify.sifa.subjects import (
    decide_later_round,
    labelled_call,
    stepped_permutation,
    verify_rounds,
)
from support.gadgets import write_gadget

SHARES = [Sharing(["a0", "a1"])]
COPY_BOTH = ["mv t0, a0", "mv a0, t0", "li t0, 0", "mv t0, a1", "mv a1, t0"]
LOOP_END = "bnez t6, permute_2_round"
# a3 and s4 are the shares of a word. A skip of the first move is missed exactly if that word is 0.
OVER_OTHER_SHARE = "slli t0, s4, 5; srli a7, s4, 27; or t0, t0, a7; mv t0, a3; mv a3, t0"


def later_round(folder, before, body):
    lines = [*before, "li t3, 2", "1:", *body, "addi t3, t3, -1", "bnez t3, 1b"]
    elf = load(write_gadget(folder, *lines), BuildConfig("rv32i"))
    settings = resolve(Settings("rv32", leakage="value"), elf.target)
    labels = Labels(SHARES, outputs=SHARES, entry="f")
    tally = FaultTally(settings, Clock("f", settings))
    decide_later_round(tally, lambda: labelled_call(elf, labels, settings), words=2)
    return tally


def test_share_that_the_last_round_left_is_found(tmp_path):
    """Without the first move, t0 keeps share 1, which equals share 0 exactly if the secret is 0."""
    assert later_round(tmp_path, [], COPY_BOTH).leaks
    cleared = later_round(tmp_path, [], [*COPY_BOTH, "li t0, 0"])
    assert (cleared.leaks, cleared.doubts) == ([], [])


def test_spare_copy_between_rounds_is_undecided(tmp_path):
    with pytest.raises(SifaUndecidedError, match="hands on 3 words"):
        later_round(tmp_path, ["mv t1, a0"], ["and a0, a0, t1", "mv t1, a0"])


def with_loop_end(folder, replacement):
    """The shipped permutation. Where its loop ends, t6 is zero after the last round alone."""
    config = BuildConfig("rv32i", 2)
    text = (assembly_folder(config) / "shares2.S").read_text()
    assert LOOP_END in text
    path = folder / "shares2.S"
    path.write_text(text.replace(LOOP_END, replacement))
    return Library(config, Elf(link_program(config, [path], entry="mascon_permute_2")))


@pytest.mark.parametrize(
    "loop_end",
    [
        f"beqz t6, 1f; {OVER_OTHER_SHARE}; j permute_2_round; 1:",
        f"addi t0, t6, 12; bnez t0, 1f; {OVER_OTHER_SHARE}; 1: {LOOP_END}",
    ],
    ids=["between rounds", "in early rounds"],
)
def test_code_that_the_last_round_does_not_run_is_undecided(tmp_path, loop_end):
    result = verify_rounds(with_loop_end(tmp_path, loop_end), Settings("rv32"))
    assert result.verdict == "inconclusive"
    assert "not every round" in result.reason


def test_rounds_that_are_not_ascons_are_refused(tmp_path):
    """They need not be a bijection, and so might hide a fault in an earlier round."""
    with pytest.raises(MasconError, match="the Ascon permutation"):
        verify_rounds(with_loop_end(tmp_path, f"li a3, 0; {LOOP_END}"), Settings("rv32"))


@pytest.mark.parametrize(
    ("ending", "counts"), [("", (11, 0)), ("; sw s11, 8(sp)", (0, 11))], ids=["receipt", "none"]
)
def test_rounds_that_end_early_are_decided_by_the_receipt(tmp_path, ending, counts):
    """The twin overwrites the place where it started counting, and so always reports no rounds."""
    library = with_loop_end(tmp_path, LOOP_END + ending)
    settings = resolve(Settings("rv32", leakage="value"), "rv32i")
    tally = FaultTally(settings, Clock("f", settings))
    decide_branches_by_receipt(tally, lambda: stepped_permutation(library, 12, settings))
    assert (tally.decided, tally.steering) == counts


@pytest.mark.parametrize("target", ["cortex-m4", "rv32zbb"])
def test_shipped_rounds_hold(mascon, target):
    outcome = mascon("verify", "--target", target, "--shares", 2, "--property", "sifa", "--json")
    assert (outcome.status, outcome.json["property"]) == (0, "sifa")
