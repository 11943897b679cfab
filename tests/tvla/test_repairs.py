"""Each repair is advised where it helps, brings a planted leak back, and hides none itself."""

import numpy as np
import pytest

from mascon.errors import MasconError
from mascon_tvla import analyse
from support.campaigns import (
    clocked_waveform,
    scope_traces,
    with_random_delays,
    with_wandering_clock,
)

COUNT, SAMPLES, AT = 400, 320, 201


def clocked(leak=1.3):
    random = np.random.default_rng(1)
    groups = random.integers(0, 2, COUNT)
    traces = clocked_waveform(random, SAMPLES) + random.normal(size=(COUNT, SAMPLES))
    traces[groups == 0, AT] += leak
    return traces, groups, random


def delayed(traces, random, chance=0.3):
    def pause():
        cycles = random.integers(1, 5)
        return np.tile([10.0, -8, 2, -4], cycles) + random.normal(size=4 * cycles)

    return with_random_delays(traces, random, range(40, 200, 40), pause, chance)


def peak(result):
    return result.tests["order-1"].max_abs_t


@pytest.mark.parametrize(
    ("spoil", "check", "option"),
    [
        (lambda traces, random: with_wandering_clock(traces, random, 1e-3), "wander", "resample"),
        (lambda traces, random: with_wandering_clock(traces, random, 1e-2), "wander", "resample"),
        (delayed, "delays", "elastic"),
    ],
    ids=["a clock off by 0.1%", "a clock off by 1%", "random delays"],
)
def test_a_repair_regains_four_fifths_of_t(spoil, check, option):
    traces, groups, random = clocked()
    spoilt = spoil(traces, random)
    before = analyse(spoilt, labels=groups)
    assert before.verdict == "inconclusive"
    assert (before.findings[0].check, before.findings[0].option) == (check, f"--{option}")
    after = analyse(spoilt, labels=groups, **{option: True})
    assert peak(after) >= 0.8 * peak(analyse(traces, labels=groups))


@pytest.mark.parametrize("option", ["resample", "elastic"])
def test_timing_that_depends_on_the_group_is_a_leak(option):
    traces, groups, random = clocked(leak=0)
    for group, amount in enumerate((1, 3)):
        rows = groups == group
        if option == "resample":
            traces[rows] = with_wandering_clock(traces[rows], random, amount * 1e-3)
        else:
            traces[rows] = delayed(traces[rows], random, amount * 0.2)
    result = analyse(traces, labels=groups, **{option: True})
    assert (result.verdict, "the shifts" in result.reason) == ("leak", True)


def test_a_band_pass_takes_hum_away():
    traces, groups, random = clocked()
    hum = 20 * np.sin(np.arange(SAMPLES) / 40 + random.uniform(0, 7, (COUNT, 1)))
    clean = peak(analyse(traces, labels=groups))
    assert peak(analyse(traces + hum, labels=groups)) < 4.5
    in_hertz = analyse(traces + hum, labels=groups, band_pass=(3e6, 5e7), sample_rate=1e8)
    assert peak(in_hertz) > 0.9 * clean
    assert peak(analyse(traces + hum, labels=groups, band_pass=(0.03, 0.5))) == peak(in_hertz)
    with pytest.raises(MasconError, match="--sample-rate"):
        analyse(traces, labels=groups, band_pass=(3e6, 5e7))


def test_a_filter_does_not_hide_clipping():
    traces, groups = scope_traces()
    result = analyse(np.minimum(traces, 2047), labels=groups, band_pass=(0.01, 0.2))
    assert [finding.check for finding in result.findings] == ["clipped"]


def test_two_kinds_are_matched_and_their_kind_is_tested():
    def run(leak, kinds, **options):
        traces, groups = scope_traces(leak=leak)
        return analyse(
            (traces - 2048) * (1 + 0.3 * kinds(groups)[:, None]), labels=groups, **options
        )

    def by_chance(groups):
        return np.random.default_rng(5).random(len(groups)) < 0.45

    def by_group(groups):
        return np.random.default_rng(5).random(len(groups)) < 0.3 + 0.3 * groups

    assert run(0, by_chance).findings[0].option == "--match-kinds"
    assert run(0, by_chance, match_kinds=True).verdict == "no-leak-detected"
    assert run(0.6, by_chance, match_kinds=True).verdict == "leak"
    assert run(0, by_group, match_kinds=True).verdict == "leak"


def test_advice_never_names_an_option_that_was_given(mascon, tmp_path):
    """No repair mends traces in which two pieces changed places, so the advice must run out."""
    traces, _, random = clocked(leak=0)
    pieces = (
        np.split(trace, np.sort(random.integers(128, size=2))) for trace in traces[:220, :128]
    )
    shuffled = [np.concatenate([first, last, middle]) for first, middle, last in pieces]
    np.savez(tmp_path / "set.npz", traces=shuffled, labels=np.arange(220) % 2)
    given = []
    for _ in range(8):
        findings = mascon("tvla", tmp_path / "set.npz", "--json", *given).json["findings"]
        flags = [word for word in given if word.startswith("--")]
        assert not [flag for flag in flags for finding in findings if flag in finding["message"]]
        if not (option := next((each["option"] for each in findings if each["option"]), None)):
            break
        given += option.split()
    assert given
    assert not option
