"""A probe that measures the device for only a part of the campaign."""

import math
from typing import NamedTuple

import numpy as np

from mascon_tvla.arrays import Array
from mascon_tvla.quality.finding import Advice, QualityFinding
from mascon_tvla.quality.inspection import Inspection, counted
from mascon_tvla.sums.chronology import END_TRACES
from mascon_tvla.sums.provenance import TraceTally

_FEWEST_SAMPLES = 16
_WEAKER = 0.8  # of the best waveform's size
_COSTLY = 0.85  # of the t that the best traces would give
_REMEDY = Advice("check the probe, and measure again")


class _Waveform(NamedTuple):
    """Of a few traces: bounds on the size of what they share, and the size of the rest."""

    least: float
    most: float
    noise: float


def _waveform(traces: Array) -> _Waveform:
    """Noise is new in each trace, so the mean product of two traces is the waveform's power."""
    centred = traces - traces.mean(axis=1, keepdims=True, dtype=float)
    products = centred @ centred.T / traces.shape[1]
    pairs = products[np.triu_indices(len(traces), 1)]
    # The scatter of single pairs is about three standard errors of their mean, or more.
    power, scatter = pairs.mean(), pairs.std()
    least, most = math.sqrt(max(power - scatter, 0)), math.sqrt(max(power + scatter, 0))
    return _Waveform(least, most, math.sqrt(max(products.diagonal().mean() - power, 0)))


def lost_signal(look: Inspection) -> QualityFinding | None:
    """Some traces show the device's waveform, and others show far less of it beside their noise.

    A change of gain leaves that ratio as it was, and levelling mends it. Nothing mends this.
    """
    chronology, order = look.chronology, np.argsort(look.kept_places)
    if len(order) < 4 * END_TRACES or chronology.first.shape[1] < _FEWEST_SAMPLES:
        return None
    periods = np.array_split(order, len(order) // END_TRACES)
    usual = [_waveform(look.raw.kept[rows, chronology.outline]) for rows in periods]
    ends = [_waveform(end) for end in (chronology.first, chronology.last) if len(end) == END_TRACES]
    best = max(usual + ends, key=lambda each: each.least / (each.noise or math.inf))
    if not (best.least and best.noise):
        return None

    def efficiency(each: _Waveform) -> float:
        if each.most >= _WEAKER * best.least or not each.noise:
            return 1
        return min(1, (each.most / each.noise) / (best.least / best.noise))

    efficiencies = np.array([efficiency(each) for each in usual])
    if efficiencies.mean() > _COSTLY:
        return None
    share = np.count_nonzero(efficiencies < 1) / len(usual)
    what = f"the device's waveform is faint or gone in about {share:.0%} of the traces"
    return look.finding(
        "no-signal", what, _REMEDY, look.kept_places[periods[efficiencies.argmin()]]
    )


def dropped_signal(look: Inspection) -> QualityFinding | None:
    if count := look.tallies[TraceTally.LIVELY_OUTLIERS]:
        what = f"the outliers include {counted(count)} with a waveform that the rest lack"
        return look.finding("no-signal", what, _REMEDY)
    return None
