"""The t-tests as the textbooks state them: two passes, in float64, through scipy."""

import numpy as np
from scipy import stats


def noise(count=600, samples=13, seed=0, offset=0.0, sigma=1.0, dtype=np.float64):
    generator = np.random.default_rng(seed)
    traces = offset + sigma * generator.standard_normal((count, samples))
    return traces.astype(dtype), generator.integers(0, 2, count).astype(np.uint8)


def _centred_groups(traces, groups):
    # Taking one trace away first is exact, and keeps an offset out of the reference's own rounding.
    parts = [traces[groups == group].astype(np.float64) - traces[0] for group in (0, 1)]
    return parts, [part - part.mean(axis=0) for part in parts]


def reference_t(traces, groups, order=1):
    parts, centred = _centred_groups(traces, groups)
    if order == 2:
        parts = [part**2 for part in centred]
    elif order > 2:
        parts = [(part / part.std(axis=0)) ** order for part in centred]
    return stats.ttest_ind(*parts, equal_var=False).statistic


def reference_bivariate(traces, groups):
    products = [part[:, :, None] * part[:, None, :] for part in _centred_groups(traces, groups)[1]]
    t = stats.ttest_ind(*products, equal_var=False).statistic
    np.fill_diagonal(t, 0)
    return t
