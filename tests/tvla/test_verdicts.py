"""Verdicts, and the inputs on which a t-test goes wrong without a word."""

import numpy as np
import pytest
from scipy import stats

from mascon.errors import MasconError
from mascon_tvla import analyse
from mascon_tvla.statistics.thresholds import threshold
from support.tvla_reference import noise, reference_bivariate, reference_t


@pytest.mark.parametrize(("tests", "expected"), [(5000, 6.00), (24_400, 6.25), (10**6, 6.81)])
def test_the_threshold_grows_with_the_tests(tests, expected):
    assert threshold(1e-5, tests) == pytest.approx(expected, abs=0.005)
    assert threshold(1e-5, tests, freedom=30) > expected + 1


def test_false_alarms_on_noise_match_alpha():
    runs = (noise(400, 20, seed) for seed in range(400))
    alarms = sum(analyse(t, labels=g, alpha=0.05, threads=1).verdict == "leak" for t, g in runs)
    low, high = stats.binom.interval(0.99, 400, 0.05)
    assert low <= alarms <= high


def test_each_test_finds_its_kind_of_leak_and_only_that():
    traces, groups = noise(20_000, 8)
    assert analyse(traces, labels=groups, order=4, bivariate=True).verdict == "no-leak-detected"
    fixed = groups == 0
    traces[fixed, 1] += 0.2
    traces[fixed, 3] *= 1.2
    traces[fixed, 7] = 0.3 * traces[fixed, 5] + np.sqrt(0.91) * traces[fixed, 7]
    result = analyse(
        traces, labels=groups, order=2, bivariate=True, chi_squared=True, window=(1, 8)
    )
    found = {name: (test.at, test.over_threshold) for name, test in result.tests.items()}
    assert result.verdict == "leak"
    assert found.pop("chi-squared")[1] == 2
    assert found == {"order-1": ((1,), 1), "order-2": ((3,), 1), "bivariate": ((5, 7), 1)}


def test_the_detectable_effect_is_detected_nine_times_in_ten():
    def run(seed, effect):
        traces, groups = noise(1000, 5, seed)
        traces[groups == 0, 2] += effect
        return analyse(traces, labels=groups, threads=1)

    effect = run(0, 0).tests["order-1"].detectable
    assert 160 <= sum(run(seed, effect).verdict == "leak" for seed in range(200)) <= 195


def test_a_pass_needs_the_traces_that_the_effect_asks_for():
    def run(each):
        traces, _ = noise(2 * each)
        groups = np.random.default_rng(0).permutation(2 * each) % 2
        return analyse(traces, labels=groups, effect=0.3)

    few = run(300)
    assert (few.verdict, f"{few.traces_needed:,} in each" in few.reason) == ("inconclusive", True)
    assert run(few.traces_needed).verdict == "no-leak-detected"
    assert run(few.traces_needed * 97 // 100).verdict == "inconclusive"


def test_a_constant_sample_leaks_only_if_it_differs():
    traces, groups = noise()
    traces[:, 4] = 7
    assert analyse(traces, labels=groups).verdict == "no-leak-detected"
    traces[:, 4] = groups
    result = analyse(traces, labels=groups)
    assert (result.verdict, result.tests["order-1"].max_abs_t) == ("leak", np.inf)


@pytest.mark.parametrize("fixed", [1, 2, 9, 99])
def test_too_few_traces_are_never_a_pass(fixed):
    traces, _ = noise()
    result = analyse(traces, labels=np.arange(600) >= fixed, order=2)
    assert result.verdict == "inconclusive"
    assert bool(result.tests) == (fixed > 1)


def test_data_that_cannot_show_a_leak_is_never_a_pass():
    traces, groups = noise()
    assert "constant" in analyse(0 * traces, labels=groups).reason
    assert analyse(traces, traces.copy()).verdict == "inconclusive"
    with pytest.raises(MasconError, match="random group is empty"):
        analyse(traces, labels=0 * groups)


def test_one_nan_is_named_or_dropped():
    traces, groups = noise()
    traces[groups == 0, 3] += 2
    traces[417, 3] = np.nan
    with pytest.raises(MasconError, match="trace 417 has NaN at sample 3"):
        analyse(traces, labels=groups)
    result = analyse(traces, labels=groups, drop_invalid=True)
    assert (result.verdict, sum(result.groups)) == ("leak", 599)


def test_groups_in_blocks_are_tested_rightly_and_warned_about():
    traces, groups = noise()
    assert not analyse(traces, labels=groups).warnings
    result = analyse(traces, labels=np.sort(groups), order=2)
    assert "not interleaved" in result.warnings[0]
    assert np.allclose(result.tests["order-2"].t, reference_t(traces, np.sort(groups), 2))


@pytest.mark.parametrize(
    ("leaking", "verdict"), [(0, "no-leak-detected"), (1000, "inconclusive"), (2000, "leak")]
)
def test_two_sets_must_agree(leaking, verdict):
    traces, groups = noise(2000)
    traces[:leaking, 2] += groups[:leaking]
    assert analyse(traces, labels=groups, two_set=True).verdict == verdict


def test_alignment_uncovers_a_leak_that_jitter_hides():
    traces, groups = noise(1000, 120)
    traces += 30 * np.random.default_rng(1).standard_normal(120)
    traces[:, 60] += groups
    shifts = np.random.default_rng(2).integers(-8, 9, 1000)
    shaken = np.array([np.roll(*pair) for pair in zip(traces, shifts, strict=True)])
    assert analyse(shaken, labels=groups).verdict == "inconclusive"
    result = analyse(shaken, labels=groups, align=(40, 80))
    assert (result.verdict, result.tests["order-1"].at) == ("leak", (60 + shifts[0],))


def test_the_outlier_filter_uncovers_a_leak_and_does_not_hide_one():
    traces, groups = noise(2000, 40)
    spiked = traces + 500 * (np.arange(2000) % 50 == 0)[:, None]
    spiked[:, 5] += groups
    assert analyse(spiked, labels=groups).verdict == "inconclusive"
    assert analyse(spiked, labels=groups, outliers=6).verdict == "leak"
    traces[np.flatnonzero(groups)[::8], 5] += 500
    assert analyse(traces, labels=groups, outliers=6).verdict == "inconclusive"


def test_a_cluster_gives_the_same_curves(tmp_path):
    from distributed import Client

    traces, groups = noise(900)
    files = [tmp_path / f"{part}.npy" for part in range(3)]
    for file, part in zip(files, np.split(traces, 3), strict=True):
        np.save(file, part)
    with Client(
        n_workers=2, threads_per_worker=1, dashboard_address=None, host="127.0.0.1"
    ) as client:
        result = analyse(*files, labels=groups, order=3, bivariate=True, cluster=client)
    assert np.allclose(result.tests["order-3"].t, reference_t(traces, groups, 3))
    assert np.allclose(result.accumulator.bivariate_t(), reference_bivariate(traces, groups))
