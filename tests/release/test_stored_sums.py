"""Files that earlier versions wrote, from the traces below. accumulator.npz has version 1."""

from pathlib import Path

import numpy as np
import pytest

from mascon_tvla import Accumulator, analyse
from support.tvla_reference import reference_bivariate, reference_t

SAVED = Path(__file__).with_name("accumulator.npz")


@pytest.mark.filterwarnings("error")
def test_an_accumulator_of_the_first_release_opens_and_goes_on(tmp_path):
    random = np.random.RandomState(1)
    traces, groups = random.normal(size=(400, 4)), random.randint(0, 2, 400)
    result = analyse(SAVED)
    assert np.allclose(result.tests["order-2"].t, reference_t(traces, groups, 2))
    assert result.verdict == "no-leak-detected"
    assert "an earlier release" in result.warnings[0]

    more = random.normal(size=(400, 4))
    sums = Accumulator.load(SAVED)
    sums.update(more, groups)
    sums.save(tmp_path / "both.npz")
    both = analyse(tmp_path / "both.npz").accumulator
    expected = reference_bivariate(np.r_[traces, more], np.tile(groups, 2))
    assert np.allclose(both.bivariate_t(), expected)


def version_2_traces():
    random = np.random.RandomState(2)
    traces = (random.normal(0, 4, (400, 8)) + 40 * np.sin(np.arange(8))).astype("i1")
    return traces, random.randint(0, 2, 400)


def test_an_accumulator_of_version_2_opens_whole(tmp_path):
    traces, groups = version_2_traces()
    options = {"order": 2, "align": (2, 6), "max_shift": 1, "level_runs": True}
    fresh = analyse(traces[:200], traces[200:], labels=groups, **options)
    Accumulator.load(SAVED.with_name("accumulator-2.npz")).save(tmp_path / "again.npz")
    for path in (SAVED.with_name("accumulator-2.npz"), tmp_path / "again.npz"):
        stored = analyse(path)
        assert (stored.verdict, stored.warnings) == (fresh.verdict, fresh.warnings)
        assert np.allclose(stored.tests["order-2"].t, fresh.tests["order-2"].t)
        assert np.allclose(stored.shifts.t, fresh.shifts.t)
        assert [run.groups for run in stored.runs] == [run.groups for run in fresh.runs]
        assert np.array_equal(stored.accumulator.evidence.kept, fresh.accumulator.evidence.kept)


def test_a_trace_set_without_markers_opens():
    result = analyse(SAVED.with_name("trace-set"))
    assert np.allclose(result.tests["order-1"].t, reference_t(*version_2_traces()))
    assert (result.verdict, result.controlled) == ("no-leak-detected", False)
