"""The mishaps of a lab, with a control and without: each shows a planted leak, or is no pass."""

import functools

import numpy as np
import pytest

from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon_tvla import analyse
from mascon_tvla.acquisition import Storage
from mascon_tvla.simulate.simulator import Simulator
from mascon_tvla.stimulus import MARKERS, Stimulus
from support.campaigns import scope_traces, with_wandering_clock

COUNT = 2000
PASSED = "no-leak-detected"


def simulator(**stimulus):
    return Simulator(BuildConfig(), Stimulus(seed=1, rounds=1, **stimulus), noise=1)


@functools.cache
def campaign():
    traces, inputs = next(simulator().batches(COUNT))
    return traces, inputs.groups, {name: inputs.fields[name] for name in MARKERS}


def probe_falls_off(traces, random):
    at = int(COUNT * random.uniform(0.01, 0.6))
    left = random.choice([0, random.uniform(0, 0.3)])
    traces[at:] = left * traces[at:] + random.normal(0, random.uniform(20, 40), traces[at:].shape)
    return traces


def clock_wanders(traces, random):
    return with_wandering_clock(traces, random, 10 ** random.uniform(-3.7, -2))


def triggers_are_missed(traces, random):
    """The scope goes on until it has enough traces, so the last ones have no label."""
    missed = random.choice(COUNT // 2, random.integers(2, 12), replace=False)
    extra = traces[: len(missed)] + random.normal(size=traces[: len(missed)].shape)
    return np.vstack([np.delete(traces, missed, axis=0), extra])


MISHAPS = [probe_falls_off, clock_wanders, triggers_are_missed]


def spoilt(mishap, seed, t=13):
    traces, groups, markers = campaign()
    random, traces = np.random.default_rng(seed), traces.copy()
    at = random.choice(np.flatnonzero(traces.std(axis=0) > 15)[5:-5])
    traces[groups == 0, at] += 2 * t / np.sqrt(COUNT) * traces[:, at].std()
    return mishap(traces, random), groups, markers


@pytest.mark.parametrize("seeds", [2, pytest.param(30, marks=pytest.mark.slow)])
@pytest.mark.parametrize("has_control", [True, False])
@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_mishap_is_never_a_pass(mishap, has_control, seeds):
    passes = []
    for seed in range(seeds):
        traces, groups, markers = spoilt(mishap, seed)
        options = {"labels": groups, "fields": markers if has_control else None, "threads": 1}
        verdicts = [analyse(traces, **options).verdict]
        if mishap is probe_falls_off:  # with what the findings about drift and outliers advise
            verdicts.append(analyse(traces, level_runs=True, run_length=100, **options).verdict)
            verdicts.append(analyse(traces, outliers=6, **options).verdict)
        if PASSED in verdicts:
            passes.append((seed, verdicts))
    assert not passes


@pytest.mark.parametrize("mishap", MISHAPS)
def test_the_markers_show_a_mishap_in_traces_without_any_leak(mishap):
    traces, groups, markers = spoilt(mishap, 4, t=0)
    result = analyse(traces, labels=groups, fields=markers)
    assert (result.verdict, result.controlled) == ("inconclusive", False)
    assert result.findings[-1].check == "control"


@pytest.mark.parametrize("storage", [Storage(), Storage(accumulate=True)])
def test_a_sound_campaign_is_controlled_also_through_its_saved_sums(storage, mascon, tmp_path):
    simulator().write(tmp_path / "set", 500, storage)
    analyse(tmp_path / "set").accumulator.save(tmp_path / "sums.npz")
    for path in (tmp_path / "set", tmp_path / "sums.npz"):
        found = mascon("tvla", path, "--json").json
        assert (found["verdict"], found["controlled"]) == (PASSED, True)
        assert [control["at"] for control in found["controls"]] == [[1], [found["samples"] - 2]]


def test_the_markers_count_outside_the_window():
    traces, groups, markers = campaign()
    assert analyse(traces, labels=groups, fields=markers, window=(50, 60)).controlled


def with_public_texts(shown):
    traces, groups = scope_traces(COUNT)
    texts = np.random.default_rng(3).integers(0, 256, (COUNT, 16), np.uint8)
    weights = np.unpackbits(texts[:shown, 5:6], axis=1).sum(axis=1, dtype=np.int16)
    traces[:shown, 20] += 5 * (weights - 4)
    return traces, groups, {"plaintext": texts}


@pytest.mark.parametrize(
    ("shown", "verdict", "reason"),
    [(COUNT, PASSED, "bounds"), (1200, "inconclusive", "fades"), (0, "inconclusive", "not show")],
)
def test_a_stored_field_as_the_control(shown, verdict, reason):
    traces, groups, fields = with_public_texts(shown)
    result = analyse(traces, labels=groups, fields=fields, control="plaintext")
    assert (result.verdict, result.controlled) == (verdict, verdict == PASSED)
    assert reason in result.reason
    assert not analyse(traces, labels=groups, fields=fields).controlled
    if shown:
        assert (result.controls[0].name, result.controls[0].sample) == ("byte 5 of plaintext", 20)


def test_a_control_that_is_not_there():
    traces, groups, fields = with_public_texts(0)
    with pytest.raises(MasconError, match=r"no file, and no field.*its fields: plaintext"):
        analyse(traces, labels=groups, fields=fields, control="nonce")


def test_a_control_campaign_must_leak_and_is_cited(tmp_path):
    for name, leak in (("leaky", 2), ("quiet", 0)):
        traces, groups = scope_traces(leak=leak, seed=2)
        np.savez(tmp_path / name, traces=traces, labels=groups)
    traces, groups = scope_traces()

    def run(traces, name, **options):
        return analyse(traces, labels=groups, control=tmp_path / f"{name}.npz", **options)

    result = run(traces, "leaky")
    assert (result.verdict, result.controlled) == (PASSED, True)
    assert "leaky.npz has |t|" in result._repr_html_()
    assert "shows no leak" in run(traces, "quiet").reason
    assert "shows no leak" in run(traces, "leaky", window=(60, 200)).reason
    bare_noise = np.random.default_rng(0).normal(size=traces.shape)
    assert "a waveform that the traces lack" in run(bare_noise, "leaky").reason


def test_a_control_campaign_does_not_vouch_for_traces_too_few_to_show_its_leak(tmp_path):
    random = np.random.default_rng(0)

    def faintly_leaking(count):
        groups = random.integers(0, 2, count)
        traces = random.normal(size=(count, 20))
        traces[:, 7] += 0.15 * groups
        return traces, groups

    traces, groups = faintly_leaking(20_000)
    np.savez(tmp_path / "control", traces=traces, labels=groups)
    traces, groups = faintly_leaking(400)
    result = analyse(traces, labels=groups, control=tmp_path / "control.npz")
    assert (result.verdict, result.controlled) == ("inconclusive", False)
    assert "too few" in result.reason


@pytest.mark.parametrize("count", [15, pytest.param(1000, marks=pytest.mark.slow)])
def test_sound_campaigns_with_markers_raise_no_finding(count):
    false, noise_free = [], Simulator(BuildConfig(), Stimulus(seed=2, rounds=1))
    traces, inputs = zip(*noise_free.batches(400 * count), strict=True)
    traces, groups = np.concatenate(traces), np.concatenate([each.groups for each in inputs])
    markers = {name: np.concatenate([each.fields[name] for each in inputs]) for name in MARKERS}
    for seed, rows in enumerate(np.split(np.arange(400 * count), count)):
        random = np.random.default_rng(seed)
        noise = random.normal(0, random.choice([0, 1, 5, 10]), traces[rows].shape)
        fields = {name: values[rows] for name, values in markers.items()}
        result = analyse(traces[rows] + noise, labels=groups[rows], fields=fields, threads=1)
        if result.findings or not result.controlled:
            false.append((seed, result.reason))
    assert len(false) <= count // 1000, false
