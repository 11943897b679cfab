import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from mascon.errors import MasconError
from mascon_tvla import Accumulator, _kernel
from support.tvla_reference import noise, reference_bivariate, reference_t

TYPES = ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "f2", "f4", "f8", ">i2", ">u4", ">f4", ">f8"]


def fed(traces, groups, **options):
    options = {"order": 4, "bivariate": True, "chi_squared": True} | options
    accumulator = Accumulator(traces.shape[1], **options)
    accumulator.update(traces, groups)
    return accumulator


def assert_matches(accumulator, traces, groups):
    for order in range(1, accumulator.plan.order + 1):
        expected = reference_t(traces, groups, order)
        np.testing.assert_allclose(accumulator.t(order), expected, rtol=1e-11, atol=1e-9)
    if accumulator.plan.bivariate:
        expected = reference_bivariate(traces, groups)
        np.testing.assert_allclose(accumulator.bivariate_t(), expected, rtol=1e-11, atol=1e-9)


@pytest.mark.parametrize("simd", _kernel.instruction_sets())
@pytest.mark.parametrize("dtype", TYPES)
def test_each_type_over_its_whole_range(simd, dtype, monkeypatch):
    monkeypatch.setenv("MASCON_SIMD", simd)
    generator = np.random.default_rng(1)
    limits = np.iinfo("i2" if "f" in dtype else dtype.replace("8", "4"))
    traces = generator.integers(limits.min, limits.max, (300, 37), endpoint=True).astype(dtype)
    groups = generator.integers(0, 2, 300)
    assert_matches(fed(traces, groups), traces, groups)


@pytest.mark.parametrize("simd", _kernel.instruction_sets())
@pytest.mark.parametrize("order", [1, 2, 3, 4])
def test_each_order_and_width(simd, order, monkeypatch):
    monkeypatch.setenv("MASCON_SIMD", simd)
    for width in (1, 2, 8, 9, 33, 8200):
        traces, groups = noise(70, width)
        assert_matches(fed(traces, groups, order=order, bivariate=1 < width < 99), traces, groups)


@pytest.mark.parametrize("simd", _kernel.instruction_sets())
@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2"])
def test_the_integer_loop_at_the_edges_of_its_range(simd, dtype, monkeypatch):
    """Ranges of 8,191 are summed in 32 bits, and wider ones in doubles."""
    generator, limits = np.random.default_rng(1), np.iinfo(dtype)
    spans = np.minimum(
        np.repeat([3, 8191, 8191, 8192, 65535, 8191], 16)[:-3], limits.max - limits.min
    )
    far = generator.random((4000, len(spans))) < np.repeat([0.5, 0.995, 0.005], 31)
    ends = (limits.max, limits.min + spans, (limits.min + limits.max + 1 + spans) // 2)
    traces = np.hstack([end - far * spans for end in ends]).astype(dtype)
    groups = generator.integers(0, 2, 4000)
    monkeypatch.setenv("MASCON_SIMD", "portable")
    expected = fed(traces, groups).evidence
    monkeypatch.setenv("MASCON_SIMD", simd)
    accumulator = fed(traces, groups, order=1, bivariate=False, chi_squared=False)
    assert_matches(accumulator, traces, groups)
    assert np.array_equal(accumulator.evidence.seen, expected.seen)
    assert np.array_equal(accumulator.evidence.extremes, [traces.min(axis=0), traces.max(axis=0)])


@settings(max_examples=30)
@given(
    offset=st.sampled_from([0, 2048, -1e6, 1e12]),
    cuts=st.lists(st.integers(0, 400), max_size=8),
    sort=st.booleans(),
    random=st.randoms(),
)
def test_batching_offset_and_merge_order_do_not_matter(offset, cuts, sort, random):
    traces, groups = noise(400, 7, offset=offset, sigma=3)
    traces[:, 2] += np.arange(400) // 50 * 40  # a drift, so the ranges and the means move
    rows = np.argsort(groups, kind="stable") if sort else np.arange(400)
    batches = np.split(rows, sorted(cuts))
    streamed = fed(traces[:0], groups[:0])
    for batch in batches:
        streamed.update(traces[batch], groups[batch])
    parts = [fed(traces[batch], groups[batch]) for batch in batches]
    while len(parts) > 1:
        random.shuffle(parts)
        parts[0].merge(parts.pop())
    whole = fed(traces, groups).scores("chi-squared").values
    for accumulator in (streamed, parts[0]):
        assert_matches(accumulator, traces, groups)
        np.testing.assert_array_equal(accumulator.scores("chi-squared").values, whole)


def test_one_trace_at_a_time_after_a_wild_first_trace():
    traces, groups = noise(300, 5)
    traces[0] += 1000
    accumulator = fed(traces[:0], groups[:0])
    for trace, group in zip(traces, groups, strict=True):
        accumulator.update(trace, group)
    assert_matches(accumulator, traces, groups)


@pytest.mark.parametrize(("offset", "sigma"), [(2048, 3), (3.3, 1e-3)])
def test_float32_with_an_offset_keeps_float64_accuracy(offset, sigma):
    traces, groups = noise(200_000, 3, offset=offset, sigma=sigma, dtype=np.float32)
    traces[groups == 1, 1] += sigma / 25
    assert_matches(fed(traces, groups), traces, groups)


def test_threads_give_the_same_bits():
    traces, groups = noise(6000, 300, sigma=100, dtype=np.int16)
    one, many = (fed(traces, groups, threads=threads) for threads in (1, 5))
    for test in one.tests:
        np.testing.assert_array_equal(one.scores(test).values, many.scores(test).values)


def test_views_and_windows():
    traces, groups = noise(200, 30)
    for view in (traces[::-1], traces[:, ::2], np.asfortranarray(traces), traces[:, ::-1]):
        assert_matches(fed(view, groups, window=(3, 12)), view[:, 3:12], groups)


def test_constant_samples():
    traces, groups = noise(501, 4)
    traces[:, 0] = 0.1
    traces[:, 1] = np.where(groups, 0.3, 0.1)
    traces[groups == 0, 2] = 0.7
    accumulator = fed(traces[:200], groups[:200])
    accumulator.merge(fed(traces[200:], groups[200:]))
    assert list(accumulator.t(1)[:2]) == [0, -np.inf]
    assert all(not np.isnan(accumulator.scores(test).values).any() for test in accumulator.tests)
    assert not accumulator.t(2)[:2].any() and not accumulator.bivariate_t()[:2].any()


def test_chi_squared_is_pearsons():
    generator = np.random.default_rng(2)
    groups = generator.integers(0, 2, 4000)
    traces = generator.integers(-3, 4, (4000, 3))
    traces[groups == 1, 1] = generator.choice([-3, -2, -1, 0, 0, 1, 2, 3], groups.sum())
    traces[:, 2] += 100 * groups
    scores = fed(traces, groups).scores("chi-squared").values
    for sample in (0, 1):
        table = stats.contingency.crosstab(groups, traces[:, sample]).count
        assert scores[sample] == pytest.approx(stats.norm.isf(stats.chi2_contingency(table)[1] / 2))
    assert 60 < scores[2] < 64  # p underflows; the statistic is 4,000


@pytest.mark.parametrize("value", [np.nan, np.inf, -9.9e37])
def test_a_bad_batch_is_refused_and_changes_nothing(value):
    traces, groups = noise(100, 5)
    accumulator = fed(traces, groups)
    spoiled = traces.copy()
    spoiled[7, 3] = value
    with pytest.raises(MasconError, match=r"trace 7 has .* at sample 3"):
        accumulator.update(spoiled, groups)
    with pytest.raises(MasconError, match="two groups"):
        accumulator.update(traces, groups * 2)
    with pytest.raises(MasconError, match="99 labels for 100 traces"):
        accumulator.update(traces, groups[1:])
    assert_matches(accumulator, traces, groups)


def test_a_saved_accumulator_goes_on(tmp_path):
    traces, groups = noise()
    fed(traces[:250], groups[:250]).save(tmp_path / "a.npz")
    loaded = Accumulator.load(tmp_path / "a.npz")
    loaded.update(traces[250:], groups[250:])
    assert_matches(loaded, traces, groups)
    assert loaded.peaks() == pytest.approx(fed(traces, groups).peaks())
    (tmp_path / "b.npz").write_bytes((tmp_path / "a.npz").read_bytes()[:-200])
    with pytest.raises(MasconError, match="not an intact"):
        Accumulator.load(tmp_path / "b.npz")


def test_unlike_accumulators_do_not_merge():
    with pytest.raises(MasconError, match="differ in window"):
        Accumulator(9, window=(0, 4)).merge(Accumulator(9, window=(1, 5)))
