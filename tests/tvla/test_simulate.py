"""Simulated campaigns on the library, each beside a control that must leak."""

import numpy as np
import pytest

from mascon.config import BuildConfig
from mascon.targets import TARGETS
from mascon_tvla import Accumulator
from mascon_tvla.simulate.simulator import SIMULATED, Simulator
from mascon_tvla.stimulus import Stimulus


@pytest.fixture
def campaign(mascon, tmp_path):
    def run(*options, tests=()):
        arguments = ("--seed", 1, "--out", tmp_path, "--replace", "--accumulate", *tests)
        assert mascon("simulate", *options, *arguments).status == 0
        return mascon("tvla", tmp_path, "--json").json

    return run


def leaking(result):
    return [name for name, test in result["tests"].items() if test["over_threshold"]]


def test_two_shares_hide_the_key_without_noise_and_zero_masks_do_not(campaign):
    assert campaign("--traces", 100_000, "--rounds", 2)["verdict"] == "no-leak-detected"
    control = campaign("--traces", 1000, "--rounds", 2, "--zero-masks")
    assert (control["verdict"], control["simulated"]) == ("leak", True)
    assert "mascon_permute_2" in control["tests"]["order-1"]["instructions"][0]


@pytest.mark.parametrize("rounds", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_the_bivariate_test_separates_two_shares_from_three(rounds, campaign):
    def run(*options):
        return campaign("--noise", 1, "--rounds", rounds, *options, tests=["--bivariate"])

    assert leaking(run("--shares", 2, "--traces", 5000)) == ["bivariate"]
    assert run("--shares", 3, "--traces", 50_000)["verdict"] == "no-leak-detected"
    assert leaking(run("--shares", 3, "--traces", 50_000, "--zero-share", 2)) == ["bivariate"]


MASKED = [name for name in SIMULATED if TARGETS[name].isa and TARGETS[name].core]
ONE_FOR_EACH_ISA = {TARGETS[name].isa: name for name in reversed(MASKED)}.values()


@pytest.mark.parametrize(
    ("target", "shares"),
    [(t, n) for t in MASKED for n in ((1, 2, 3, 4) if t in ONE_FOR_EACH_ISA else (2,))],
)
def test_every_target_and_share_count(target, shares, campaign):
    result = campaign("--target", target, "--shares", shares, "--traces", 3000, "--rounds", 1)
    assert result["verdict"] == ("leak" if shares == 1 else "no-leak-detected")


def test_the_sums_alone_say_that_they_are_simulated(campaign, tmp_path):
    campaign("--traces", 10, "--rounds", 1)
    (origin,) = Accumulator.load(tmp_path / "accumulator-10.npz").provenance.origins
    assert (origin.simulated, origin.settings["shares"]) == (True, 2)


def test_a_seed_repeats_a_campaign():
    def traces(seed):
        return next(Simulator(BuildConfig(), Stimulus(seed=seed), noise=1).batches(5))[0]

    assert np.array_equal(traces(1), traces(1))
    assert not np.array_equal(traces(1), traces(2))
