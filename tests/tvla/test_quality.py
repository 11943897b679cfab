"""Faults of a measurement. Each is found, its option mends it, and its sound twin passes."""

import numpy as np
import pytest

from mascon.errors import MasconError
from mascon_tvla import Accumulator, analyse, judge
from mascon_tvla.formats.traceset import TraceSetWriter
from support.campaigns import scope_traces, sound_campaign
from support.tvla_reference import noise, reference_bivariate, reference_t

RANDOM = np.random.default_rng


def setting(rows, columns, value):
    def spoil(traces):
        traces[rows, columns] = value
        return traces

    return spoil


def shaken(reach, share=1.0):
    def spoil(traces):
        moved = RANDOM(2).random(len(traces)) < share
        shifts = RANDOM(3).integers(-reach, reach + 1, len(traces)) * moved
        shifts[0] = 0
        return np.array([np.roll(*pair) for pair in zip(traces, shifts, strict=True)])

    return spoil


def missed_triggers(traces):
    traces[3::4] = RANDOM(2).normal(2048, 10, traces[3::4].shape)
    return traces


ALL, LATE = slice(None), (np.arange(1000) >= 430)[:, None]
FAULTS = {
    "one blank trace": (setting(617, ALL, 0), "blank", "trace 617"),
    "a blank start": (setting(slice(300), ALL, 4095), "blank", "trace 0"),
    "a trace that ends early": (setting(617, slice(40, None), 0), "outlying", "trace 617"),
    "one glitch": (setting(7, 50, 4000), "outlying", "trace 7"),
    "a glitch in every 20th": (setting(slice(9, None, 20), 50, 2900), "outlying", "9"),
    "missed triggers": (missed_triggers, "outlying", "trace "),
    "a stale buffer": (lambda t: t[np.arange(1000) // 3 * 3], "repeated", "trace 2"),
    "a trace that comes back": (
        lambda t: np.where(RANDOM(2).random((1000, 1)) < 0.5, t, t[0]),
        "repeated",
        "trace ",
    ),
    "jitter of 1": (shaken(1), "jitter", "trace "),
    "jitter of 10": (shaken(10), "jitter", "trace "),
    "jitter of 30": (shaken(30), "jitter", "trace "),
    "jitter in a third": (shaken(5, 0.35), "jitter", "trace "),
    "an offset that jumps": (lambda t: t + 150 * LATE, "drift", "trace 4"),
    "a gain that jumps": (lambda t: (t - 2048) * (1 + LATE), "drift", "trace 4"),
    "a slow drift": (lambda t: t + np.arange(1000)[:, None] // 8, "drift", "trace "),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_and_its_option_mends_it(fault, mascon, tmp_path):
    spoil, check, named = FAULTS[fault]

    def run(leak, *options):
        traces, groups = scope_traces(leak=leak)
        np.savez(tmp_path / "set.npz", traces=spoil(traces), labels=groups)
        return mascon("tvla", tmp_path / "set.npz", "--json", *options)

    spoilt = run(0)
    (finding,) = spoilt.json["findings"]
    assert (spoilt.status, finding["check"]) == (3, check)
    assert named in finding["traces"][0]
    assert finding["traces"][0] in spoilt.json["reason"]
    assert finding["option"] in spoilt.json["reason"]
    assert run(1.5).status != 0
    assert run(1.5, *finding["option"].split()).status == 1
    assert run(0, *finding["option"].split()).status == 0


def averaged(traces):
    return sum(np.roll(traces, back, axis=0) for back in range(8)) / 8


OTHER_FAULTS = {
    "two ranges at random": (lambda t: t + 100 * RANDOM(2).integers(0, 2, (1000, 1)), "two-kinds"),
    "two boards by turns": (
        lambda t: t + np.tile(noise(2, 200)[0] * 30 + [[0], [40]], (500, 1)),
        "two-kinds",
    ),
    "the scope averages": (averaged, "streaks"),
    "an offset for each ten": (lambda t: t + noise(100, 1)[0].repeat(10, 0) * 40, "streaks"),
}


@pytest.mark.parametrize("fault", OTHER_FAULTS)
def test_a_fault_that_hides_a_leak_is_no_pass(fault):
    spoil, check = OTHER_FAULTS[fault]
    traces, groups = scope_traces(leak=0.5)
    assert analyse(traces, labels=groups).verdict == "leak"
    result = analyse(spoil(traces), labels=groups)
    assert (result.verdict, result.findings[0].check) == ("inconclusive", check)


@pytest.mark.parametrize("at", [0, 300])
@pytest.mark.parametrize("lost", ["trace", "label"])
def test_labels_that_are_off_by_one(lost, at, tmp_path):
    def verdict(leak):
        traces, groups = scope_traces(leak=leak)
        kept = np.delete(np.arange(1000), at), np.arange(999)
        rows, labelled = kept if lost == "trace" else kept[::-1]
        analyse(traces[rows], labels=groups[labelled]).accumulator.save(tmp_path / "a.npz")
        result = analyse(tmp_path / "a.npz")
        return result.verdict, [finding.check for finding in result.findings]

    assert verdict(0.8) == ("inconclusive", ["slipped"])
    assert verdict(0) == ("no-leak-detected", [])


def test_a_leak_that_later_traces_cancel():
    """With groups by turns, one lost trace swaps every later label."""
    traces, groups = noise(2000)[0], np.arange(2000) % 2
    traces[:, 3] += 0.7 * np.r_[groups[:1000], 1 - groups[1000:]]
    result = analyse(traces, labels=groups)
    assert (result.verdict, result.findings[0].check) == ("inconclusive", "faded")
    length = int(result.findings[0].option.removeprefix("--run-length "))
    assert analyse(traces, labels=groups, run_length=length).verdict == "leak"


def test_two_arrays_that_lie_the_wrong_way():
    fixed, random = (noise(300, 200, seed)[0] + 5 * noise(1, 200)[0] for seed in (1, 2))
    fixed[:, 7] += 1
    result = analyse(fixed.T, random.T)
    assert (result.verdict, result.findings[0].option) == ("inconclusive", "--layout columns")
    assert analyse(fixed.T, random.T, layout="columns").verdict == "leak"


@pytest.mark.parametrize(("clipped", "verdict"), [(3, "no-leak-detected"), (300, "inconclusive")])
def test_a_capture_that_left_out_many_clipped_traces(clipped, verdict, tmp_path):
    with TraceSetWriter(tmp_path, samples=200, dtype=np.int16, settings={}) as writer:
        writer.append(*scope_traces(), progress={"clipped": clipped})
    assert analyse(tmp_path).verdict == verdict


def test_the_twin_without_a_fault():
    for leak, verdict in ((0, "no-leak-detected"), (1.5, "leak")):
        traces, groups = scope_traces(leak=leak)
        result = analyse(traces, labels=groups, order=2)
        assert (result.verdict, result.warnings) == (verdict, [])


@pytest.mark.parametrize("count", [120, pytest.param(1000, marks=pytest.mark.slow)])
def test_sound_campaigns_raise_no_finding(count):
    false = []
    for seed in range(count):
        traces, groups, runs = sound_campaign(seed)
        result = analyse(
            *np.array_split(traces, runs), labels=groups, order=1 + seed % 2, threads=1
        )
        if result.findings or result.verdict != "no-leak-detected":
            false.append((seed, result.reason, result.warnings))
    assert len(false) <= count // 1000, false


def test_unmasked_code_without_noise_is_a_leak_and_no_fault():
    groups = noise()[1]
    weights = RANDOM(0).binomial(32, 0.5, (600, 50))
    weights[groups == 0] = weights[0]
    result = analyse(weights, labels=groups)
    assert (result.verdict, result.findings) == ("leak", [])


@pytest.mark.parametrize(
    "clip",
    [
        lambda t: np.clip((t - 2048) // 2, -128, 127).astype(np.int8),
        lambda t: np.minimum(t, 2300) / 1000,
        lambda t: np.maximum(t - 1800, 0).astype(np.uint16),
        setting(ALL, 50, 4095),
        lambda t: setting(ALL, 50, 4095)(t) / 4096 - 0.5,
    ],
    ids=["8 bits", "volts", "at zero", "one sample", "ChipWhisperer's floats"],
)
def test_clipping(clip):
    traces, groups = scope_traces()
    (finding,) = analyse(clip(traces), labels=groups).findings
    assert (finding.check, finding.hides, bool(finding.traces)) == ("clipped", True, True)
    window = tuple(map(int, finding.option.removeprefix("--window ").split(":")))
    assert analyse(clip(traces), labels=groups, window=window).verdict == "no-leak-detected"


def test_a_signal_under_one_step_of_the_converter():
    traces, groups = scope_traces()
    assert "hardly vary" in analyse(traces // 150, labels=groups).reason
    assert analyse(traces // 15, labels=groups).verdict == "no-leak-detected"


def test_groups_that_are_the_same_traces():
    traces, others = (noise(300, 200, seed)[0] for seed in (1, 2))
    assert analyse(traces, others).verdict == "no-leak-detected"
    for copy, check in (
        (traces[:-1], "same-traces"),
        (traces.round(3), "low-spread"),
        (np.vstack([traces[:240], others[:60]]).astype(np.float32), "low-spread"),
    ):
        result = analyse(traces, copy)
        assert (result.verdict, result.findings[0].check) == ("inconclusive", check)


def summed(traces, groups, **plan):
    sums = Accumulator(traces.shape[1], **plan)
    sums.update(traces, groups)
    return sums


def test_traces_that_are_counted_again_do_not_turn_noise_into_a_leak():
    traces, groups = noise(1000, 500)
    result = analyse(*[traces] * 5, labels=np.tile(groups, 5))
    assert result.tests["order-1"].over_threshold
    assert (result.verdict, result.findings[0].check) == ("inconclusive", "counted-twice")
    for copies in (
        analyse(np.tile(traces, (5, 1)), labels=np.tile(groups, 5)),
        analyse(traces, traces.astype(np.float32), labels=np.tile(groups, 2)),
        analyse(traces, traces[:400], labels=np.r_[groups, groups[:400]]),
    ):
        assert copies.verdict == "inconclusive"
    traces[:, 3] += groups
    assert analyse(traces, traces.copy(), labels=np.tile(groups, 2)).verdict == "leak"


def test_faults_in_a_campaign_that_is_larger_than_the_evidence():
    traces, groups = scope_traces(30_000, 60)

    def checks(traces):
        sums = summed(traces[:9000], groups[:9000])
        sums.merge(summed(traces[9000:], groups[9000:]))
        assert len(sums.evidence.seen) < 5000
        return {finding.check: finding.traces for finding in judge(sums).findings}

    assert checks(traces) == {}
    assert checks(setting(20_001, ALL, 0)(traces.copy())) == {"blank": ("trace 20001",)}
    assert checks(setting(20_001, 9, 9000)(traces.copy())) == {"outlying": ("trace 20001",)}
    assert "repeated" in checks(np.vstack([traces[:29_000], traces[:1000]]))
    assert "repeated" in checks(setting(slice(20_000, None, 9), ALL, traces[5])(traces.copy()))


def test_the_evidence_does_not_depend_on_batches_threads_or_instructions(monkeypatch):
    traces, groups = scope_traces(5000, 1003)
    whole = summed(traces, groups, threads=3).evidence
    monkeypatch.setenv("MASCON_SIMD", "portable")
    sums = Accumulator(1003, threads=1)
    for rows in np.split(np.arange(5000), [1, 2, 70, 4500]):
        sums.update(traces[rows], groups[rows])
    assert np.array_equal(whole.kept, sums.evidence.kept)
    assert np.array_equal(whole.kept, traces[whole.seen["first"][:128]])
    assert np.array_equal(whole.seen[:4000], sums.evidence.seen[:4000])
    for evidence in (whole, sums.evidence):
        assert np.array_equal(evidence.extremes, [traces.min(axis=0), traces.max(axis=0)])


@pytest.mark.parametrize("change", [lambda t: t + 150, lambda t: t * 1.2], ids=["offset", "gain"])
def test_runs_that_differ(change):
    def run(leak, **options):
        traces, groups = scope_traces(leak=leak)
        return analyse(traces[:500], change(traces[500:]), labels=groups, **options)

    assert run(0).findings[0].option == "--level-runs"
    assert run(0, level_runs=True).verdict == "no-leak-detected"
    assert (run(0.42).verdict, run(0.42, level_runs=True).verdict) == ("inconclusive", "leak")
    strong = run(1)
    assert (strong.verdict, strong.tests["order-1"].over_threshold) == ("leak", 0)
    assert "array 1" in strong.reason


def test_runs_that_differ_in_noise_alone():
    traces, groups = noise(1000, 30)
    assert "gain or noise" in analyse(traces[:500], 3 * traces[500:], labels=groups).reason


def test_levelling_is_taking_each_runs_mean_and_noise_away():
    traces, groups = noise(900, 6)
    runs = [traces[:400] * 3 + 7, traces[400:]]
    sums = analyse(*runs, labels=groups, order=3, bivariate=True, level_runs=True).accumulator
    levelled = []
    for run, labels in zip(runs, np.split(groups, [400]), strict=True):
        squares = sum(run[labels == g].var(axis=0).mean() * (labels == g).sum() for g in (0, 1))
        levelled.append((run - run.mean(axis=0)) / np.sqrt(squares / (len(run) - 2)))
    assert np.allclose(sums.t(3), reference_t(np.vstack(levelled), groups, 3))
    assert np.allclose(sums.bivariate_t(), reference_bivariate(np.vstack(levelled), groups))
    with pytest.raises(MasconError, match="only some"):
        sums.merge(summed(traces, groups, order=3, bivariate=True))


def test_levelling_does_not_pass_a_leak_that_it_removes():
    traces, _ = noise(2000)
    groups = RANDOM(1).random(2000) < np.repeat([0.03, 0.97], 1000)
    traces[:, 2] += 0.5 * groups
    runs = np.split(traces, 2)
    assert analyse(*runs, labels=groups).verdict == "leak"
    assert analyse(*runs, labels=groups, level_runs=True).verdict == "inconclusive"


def test_a_leak_that_one_run_shows_is_a_leak(tmp_path):
    """The two runs' leaks cancel."""
    traces, groups = noise(1000)
    traces[:, 2] += groups * np.repeat([1, -1], 500)
    for name, rows in (("a", slice(500)), ("b", slice(500, None))):
        np.save(tmp_path / f"{name}.npy", traces[rows])
    sums = summed(traces[:500], groups[:500])
    sums.merge(summed(traces[500:], groups[500:]))
    for result in (judge(sums), analyse(tmp_path, labels=groups)):
        assert (result.verdict, result.tests["order-1"].over_threshold) == ("leak", 0)
    assert "a.npy" in result.reason


def test_a_leak_that_one_input_of_several_runs_shows_is_a_leak():
    traces, groups = noise(8000, seed=1)
    traces[:2000, 2] += 0.33 * groups[:2000]
    options = {"labels": groups, "run_length": 200}
    result = analyse(traces[:2000], traces[2000:], **options)
    assert result.reason == "the groups differ in order-1 of array 1"


def test_adding_a_test_never_turns_a_leak_into_a_pass():
    verdicts = set()
    for leak in np.linspace(0.25, 0.55, 13):
        traces, groups = noise(1000, 60)
        traces[:, 5] += leak * groups
        alone, more = (analyse(traces, labels=groups, bivariate=b).verdict for b in (False, True))
        verdicts.add((alone, more))
    passed = "no-leak-detected"
    assert verdicts == {(passed, passed), ("leak", "inconclusive"), ("leak", "leak")}


@pytest.mark.parametrize(
    ("fixed", "verdict"),
    [((-3, 4), "no-leak-detected"), ((-1, 6), "leak"), ((0, 1), "leak")],
    ids=["alike", "later", "steadier"],
)
def test_aligning_tests_the_shifts(fixed, verdict):
    traces, groups = scope_traces()
    shifts = np.where(groups, RANDOM(1).integers(-3, 4, 1000), RANDOM(2).integers(*fixed, 1000))
    moved = np.array([np.roll(*pair) for pair in zip(traces, shifts, strict=True)])
    result = analyse(moved, labels=groups, align=(60, 140), window=(10, 190))
    assert (result.verdict, result.tests["order-1"].over_threshold) == (verdict, 0)


def test_a_cluster_finds_the_same(tmp_path):
    from distributed import Client

    traces, groups = scope_traces(leak=0)
    traces[500:] += 150
    traces[:, 70] = 4095
    files = [tmp_path / "a.npy", tmp_path / "b.npy"]
    for file, part in zip(files, np.split(traces, 2), strict=True):
        np.save(file, part)
    here = analyse(*files, labels=groups)
    with Client(processes=False, threads_per_worker=4, dashboard_address=None) as client:
        there = analyse(*files, labels=groups, cluster=client)
    assert [finding.check for finding in here.findings] == ["runs-differ", "clipped"]
    assert there.findings == here.findings
    assert [run.name for run in there.runs] == list(map(str, files))
