"""Seeded campaigns with no leak and no fault, of the kinds that labs and simulators give."""

import numpy as np
from scipy import signal


def _noise(random, shape):
    kind = random.integers(6)
    if kind == 0:  # a filtered probe
        return signal.lfilter([1], [1, -random.uniform(0.3, 0.98)], random.normal(size=shape))
    if kind == 1:  # a level that changes from trace to trace
        return random.normal(size=shape) + random.normal(0, random.uniform(0.2, 3), (shape[0], 1))
    if kind == 2:
        return random.normal(size=shape) * np.exp(random.normal(0, 0.7, shape[1]))
    return random.laplace(size=shape) if kind == 3 else random.normal(size=shape)


def _measured(random, count, samples):
    time = np.arange(samples)
    clock = np.sin(time * 2 * np.pi / random.choice([4, 5.3, 8, 40]))
    wave = random.choice([0, 1, 20]) * clock + random.normal(0, random.choice([0, 0.5, 5]), samples)
    traces = wave * random.normal(1, random.choice([0, 0.01]), (count, 1))
    traces += _noise(random, (count, samples))
    dtype = random.choice(["f8", "f4", "i1", "u1", "i2", "u2", "volts"])
    if dtype[0] == "f":
        return (traces * random.choice([1, 1e-3]) + random.choice([0, 3.3])).astype(dtype)
    codes = np.rint(traces * min(random.choice([0.7, 2, 10]), 100 / np.abs(traces).max()))
    if dtype == "volts":
        return codes / 1024
    return (
        codes * random.choice([1, 256]) if dtype == "i2" else codes + 128 * ("u" in dtype)
    ).astype(dtype)


def _noise_free(random, count, samples):
    """Hamming weights of masked values, some used twice, between instructions that are constant."""
    weights = random.binomial(
        random.choice([1, 8, 32]), random.choice([0.25, 0.5]), (count, samples)
    )
    if random.integers(2):
        weights[:, 1::2] += weights[:, :-1:2]
    constant = random.random(samples) < random.choice([0, 0.3])
    constant[0] = False
    weights[:, constant] = random.integers(0, random.choice([1, 5]), constant.sum())
    return weights.astype(random.choice(["u1", "i2", "f4"]))


def sound_campaign(seed):
    """The traces, their groups, and how many runs they came in."""
    random = np.random.default_rng(seed)
    count, samples = random.choice([330, 600, 1500]), random.choice([1, 2, 5, 13, 40, 100, 300])
    traces = (_noise_free if seed % 4 == 0 else _measured)(random, count, samples)
    return traces, random.integers(0, 2, count), random.choice([1, 1, 2, 3])


def scope_traces(count=1000, samples=200, leak=0.0, seed=1):
    """Codes of a 12-bit scope with noise 10; group 0 is `leak` deviations higher at sample 50."""
    random = np.random.default_rng(seed)
    wave = 200 * np.sin(np.arange(samples) * np.pi / 4) + random.normal(2048, 50, samples)
    groups = random.integers(0, 2, count)
    traces = wave + random.normal(0, 10, (count, samples))
    traces[groups == 0, 50] += 10 * leak
    return np.rint(traces).astype(np.int16), groups


def clocked_waveform(random, samples):
    """Four samples a cycle, with another height in each cycle."""
    heights = np.repeat(random.uniform(0.4, 1.6, samples // 4), 4)
    return np.tile([30.0, -25, 5, -10], samples // 4) * heights


def with_wandering_clock(traces, random, error):
    """Each trace's clock is off by a share of its own, whose standard deviation is `error`."""
    at = np.arange(traces.shape[1])
    return np.array([np.interp(at * random.normal(1, error), at, trace) for trace in traces])


def with_random_delays(traces, random, places, pause, chance=0.25):
    """At each of the `places`, a `pause()` may come. The traces keep their length."""

    def delayed(trace):
        for at in sorted(places, reverse=True):
            if random.random() < chance:
                trace = np.insert(trace, at, pause())
        return trace[: traces.shape[1]]

    return np.array([delayed(trace) for trace in traces])
