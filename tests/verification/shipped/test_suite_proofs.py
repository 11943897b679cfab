"""The proof of the masked modes of mascon/suite.h, and their leaking twins."""

import pytest

from mascon.binary.elf import Elf
from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon_verify import Library, Settings, verify_firmware
from mascon_verify.shipped.firmware import verify_suite
from mascon_verify.shipped.suite import FUNCTIONS
from support.firmware import joining, link

QUICK = Settings(leakage="transition", max_leaks=1)
SLOW = pytest.mark.slow


def test_a_mode_is_proven_and_an_unmasked_one_is_named(tmp_path):
    result = verify_firmware(Elf(link(tmp_path, ["mascon_kmac", "mascon_isap_decrypt"])))
    assert (result.verdict, result.reason) == ("secure", "")
    assert {release.name for release in result.releases} == {"output", "whether two copies differ"}
    assert "not masked, and so not verified: mascon_isap_decrypt" in result.notes


@SLOW
def test_all_modes_are_proven_on_a_second_core():
    result = verify_suite(Library(BuildConfig("cortex-m0", 2, 1)))
    assert (result.verdict, result.reason) == ("secure", "")


@pytest.mark.parametrize(
    ("function", "changed", "twin"),
    [
        ("kmac", "suite_pad", joining("sponge->track.state")),
        pytest.param(
            "hmac",
            "suite_squeeze",
            "if (!sponge->status) (void)mascon_release_2(sponge->digest);",
            marks=SLOW,
        ),
        *(pytest.param(name, f"mascon_{name}", joining("key"), marks=SLOW) for name in FUNCTIONS),
    ],
    ids=["the state", "the inner digest", *FUNCTIONS],
)
def test_a_twin_leaks(function, changed, twin, tmp_path):
    elf = Elf(link(tmp_path, [f"mascon_{function}"], {changed: twin}))
    assert verify_firmware(elf, QUICK).verdict == "leak"


@pytest.mark.parametrize("function", ["mascon_kmac", "mascon_stream_open"])
def test_every_length_is_not_claimed(function, tmp_path):
    with pytest.raises(MasconError, match="only at listed lengths"):
        verify_firmware(Elf(link(tmp_path, [function])), every_length=True)
