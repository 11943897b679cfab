"""The shipped rounds, and twins of the checks that concern the rounds after the first."""

import pytest

from mascon.config import BuildConfig
from mascon_verify import Labels, Settings, Sharing, load
from mascon_verify.cores.resolving import resolve
from mascon_verify.judging.checking import Clock
from mascon_verify.sifa.call import SifaUndecidedError
from mascon_verify.sifa.proof import FaultTally
from mascon_verify.sifa.subjects import decide_later_round, labelled_call
from support.gadgets import write_gadget

SHARES = [Sharing(["a0", "a1"])]
COPY_BOTH = ["mv t0, a0", "mv a0, t0", "li t0, 0", "mv t0, a1", "mv a1, t0"]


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


@pytest.mark.parametrize("target", ["cortex-m4", "rv32zbb"])
def test_shipped_rounds_hold(mascon, target):
    outcome = mascon("verify", "--target", target, "--shares", 2, "--property", "sifa", "--json")
    assert (outcome.status, outcome.json["property"]) == (0, "sifa")
