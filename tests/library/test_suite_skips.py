"""No skip in a masked mode of mascon/suite.h is harmful, unless a defence is gone."""

import pytest

from mascon.config import BuildConfig
from mascon.faults.campaign import CampaignSettings, built_library, run_campaign
from mascon.faults.suite import SUITE_SCENARIOS
from mascon.paths import source_root

pytestmark = pytest.mark.slow
LEVELED = BuildConfig("cortex-m4", 2, 1)


def campaign(functions, sources=()):
    library = built_library(LEVELED, sources, named=functions)
    return run_campaign(library, CampaignSettings(functions, quick=True))


def test_no_skip_is_harmful():
    result = campaign([scenario.function for scenario in SUITE_SCENARIOS])
    assert (result.verdict, len(result.calls)) == ("passed", len(SUITE_SCENARIOS))


def test_a_twin_that_does_not_compare_its_key_is_harmed(tmp_path):
    text = (source_root() / "leveled/suite_sponge.c").read_text()
    assert text.count("keyed_compare(") == 1
    (twin := tmp_path / "twin.c").write_text(text.replace("keyed_compare(", "0 && keyed_compare("))
    assert campaign(["kmac"], [twin]).verdict == "harmful"
