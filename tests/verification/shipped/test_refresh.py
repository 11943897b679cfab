"""With a refresh between rounds, order 2 holds for many rounds, and only with all of its masks."""

import shutil
from pathlib import Path

import pytest

from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.paths import source_root
from mascon_verify import Library, Settings, verify_aead, verify_permutation
from mascon_verify.shipped.permutation import label_permutation

REFRESHED = Library(BuildConfig("cortex-m4", 3, refresh="round"))
WORD, ROUND = 64, 4 * 64


def test_the_work_at_order_2_is_linear_in_the_rounds():
    short, long = (verify_permutation(REFRESHED, n, Settings(order=2)) for n in (3, 12))
    assert (short.verdict, long.verdict, long.leakage) == ("secure", "secure", "pipeline")
    assert long.statistics["sets"] <= 4 * short.statistics["sets"]


def without(masks, first, end):
    return [*masks[:first], *[0] * (end - first), *masks[end:]]


# Each round takes two words for the state, and then two for the guard.
WEAKENED = {
    "whole": lambda masks: masks,
    "the state's are missing": lambda masks: without(masks, 0, 2 * WORD),
    "a share's are missing": lambda masks: without(masks, WORD, 2 * WORD),
    "the guard's are missing": lambda masks: without(masks, 2 * WORD, ROUND),
    "two rounds share theirs": lambda masks: masks[:ROUND] + masks[:-ROUND],
}


@pytest.mark.parametrize("name", WEAKENED)
def test_a_weakened_refresh_is_never_secure(name):
    run = label_permutation(REFRESHED, 3, Settings(order=2, leakage="value", max_leaks=1))
    buffer = run.image.buffers["masks"]
    run.put(buffer, WEAKENED[name](list(run.get(buffer))))
    run.execute()
    assert (run.conclude(name).verdict == "secure") == (name == "whole")


@pytest.mark.slow
def test_order_3_needs_four_shares_remasked_before_each_permutation(tmp_path):
    """That the library itself is secure at this order is one of the claims."""
    twin = Path(shutil.copytree(source_root() / "leveled", tmp_path / "twin"))
    text = (twin / "sharing.inc").read_text()
    assert text.count("SHARES > 3 ?") == 1
    (twin / "sharing.inc").write_text(text.replace("SHARES > 3 ?", "0 ?"))
    sources = [path for path in twin.glob("*.c") if "sharing.inc" in path.read_text()]
    config = BuildConfig("cortex-m4", 4, refresh="round")
    program = link_program(config, sources, entry="mascon_aead_encrypt")
    settings = Settings(order=3, leakage="value", max_leaks=1)
    assert verify_aead(Library(config, Elf(program)), settings).verdict == "leak"
