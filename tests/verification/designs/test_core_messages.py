"""Whole messages on the threshold cores, and twins of the cores that must not pass."""

import shutil

import pytest

from mascon.errors import MasconError
from mascon_verify import Settings, load_design
from mascon_verify.coprocessors.catalogue import TOP, find_core, rtl_files
from mascon_verify.coprocessors.message import messages_of
from mascon_verify.coprocessors.proof import verify_core, verify_message

CORE = find_core("fast-ti-1")
ENCRYPTION, DECRYPTION = messages_of("aead128")
ONE_LEAK = Settings(max_leaks=1)


def twin(folder, module, right, wrong):
    files = [shutil.copy(file, folder) for file in rtl_files()]
    path = folder / f"ascon_{module}.sv"
    assert right in path.read_text()
    path.write_text(path.read_text().replace(right, wrong))
    return load_design(files, TOP, CORE.parameters)


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        "fast-ti-1",
        "serial-ti",
        "fast-ti-clearing",
        "fast-ti-1 --variant 128",
        "serial-ti --variant 128",
    ],
)
def test_whole_messages_are_secure(mascon, options):
    report = mascon("verify", "--core", *options.split(), "--json").json
    assert (report["verdict"], report["order"]) == ("secure", 1)
    assert report["leakage"].startswith("glitch")
    assert [call["subject"][:10] for call in report["calls"]] == ["encryption", "decryption"]


def test_a_sharing_of_the_sbox_that_is_not_uniform_leaks_a_round_later(tmp_path):
    """Each slice guards itself. The result is still right, and no gate reads three shares."""
    guards = "{guard0, guard1, guard0 ^ guard1}", "{a[0][i], a[1][i], a[0][i] ^ a[1][i]}"
    netlist = twin(tmp_path, "sbox", *guards)
    assert verify_core(CORE, 1, ONE_LEAK, netlist).verdict == "secure"
    assert verify_message(CORE, ENCRYPTION, ONE_LEAK, netlist).verdict == "leak"


def test_a_comparison_that_joins_the_shares_of_the_expected_tag_leaks(tmp_path):
    netlist = twin(tmp_path, "mode", "reveal_q || Shares == 1", "reveal_q || step_q == Tag")
    result = verify_message(CORE, DECRYPTION, ONE_LEAK, netlist)
    assert result.verdict == "leak"
    assert result.leaks[0].probes[0].location.startswith("u_mode.revealed")


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("Shares == 1 ? {Check,", "Shares != 1 ? {Check,", "unmasks a word"),
        ("mismatch_q || result_o != image", "1'b0", "not the model's"),
        (
            "index_q == 9 ? {Wipe, 4'd0} : {Check,",
            "index_q == 9 || mismatch_q ? {Wipe, 4'd0} : {Check,",
            "timing depends",
        ),
    ],
    ids=["the tags' difference is released", "any tag passes", "an early exit"],
)
def test_a_wrong_comparison_is_refused(right, wrong, cause, tmp_path):
    with pytest.raises(MasconError, match=cause):
        verify_message(CORE, DECRYPTION, ONE_LEAK, twin(tmp_path, "mode", right, wrong))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("fast-1", "a single share"),
        ("fast-ti-1 --variant 80pq", "not 80pq"),
        ("fast-ti-1 --rounds 2 --variant 128", "does not go with --rounds"),
    ],
)
def test_refusals(mascon, options, cause):
    outcome = mascon("verify", "--core", *options.split())
    assert outcome.status == 2
    assert cause in outcome.stderr
