"""Resampling each trace to the device's clock, which may run fast or slow against the scope's.

The mean waveform is known on a grid finer than the samples, since the traces meet it at different
phases. A trace's `delays` say where in that waveform each of its samples lies. Only what is left
after the waveform is taken away gets interpolated: a steep clock edge between two samples would
otherwise turn into noise.
"""

import itertools
import math
from dataclasses import dataclass

import numpy as np

from mascon.errors import MasconError
from mascon_tvla.arrays import Array, Floats
from mascon_tvla.repair.step import Mended

SHORTEST_TRACE = 64
_FINE = 8  # points of the waveform a sample
_STRIDE = 64  # samples between two knots of a trace's delays
_FIRST_STOPS, _LAG_STEP = (16, 32, 56, 88), 0.25
_LAGS = np.linspace(-1.5, 1.5, 7)  # tried about the delay that is expected
_FINE_LAGS = np.linspace(-0.6, 0.6, 17)  # and then about the best of those
_BEND = (1, -2, 1)
_FITS = 3
_SLOPE_REACHES = (0.25, 0.125, 0.125, 0.06)  # samples; each step of the refinement looks closer
_STIFFNESS = 300  # of the delays, beside the weight of the samples about one knot
_SMOOTHNESS = 0.1  # of the waveform, beside the weight of one sample


@dataclass(frozen=True)
class Resampler:
    waveform: Floats
    """At every 1 / `_FINE` of a sample."""
    reach: int
    """How far a trace may be shifted at its start."""

    @classmethod
    def fit(cls, pilot: Array, reach: int) -> "Resampler":
        width = pilot.shape[1]
        if width < SHORTEST_TRACE:
            raise MasconError(f"resampling needs traces of {SHORTEST_TRACE} samples or more")
        traces = pilot.astype(float)
        # A trace whose samples meet the peaks says most about the waveform. The very sharpest ones
        # may have a glitch.
        sharpness = np.square(np.diff(traces)).sum(axis=1)
        sharp = traces[sharpness.argsort()[len(traces) * 97 // 100]]
        grid = np.arange((width - 1) * _FINE + 1) / _FINE
        fitted = cls(np.interp(grid, np.arange(width), sharp), reach)
        for _ in range(_FITS):
            delays = fitted._delays(traces)
            delays -= np.median(delays, axis=0)  # so that the samples are a usual trace's
            # No further than the trigger jitters, since another cycle may fit a start by chance.
            reach = min(reach, math.ceil(2 * np.quantile(np.abs(delays[:, 0]), 0.95) + 1))
            fitted = cls(_fit_waveform(traces, np.arange(width) + delays), reach)
        return fitted

    def apply(self, traces: Array) -> Mended:
        from scipy import ndimage  # The commands that repair nothing need not load it.

        values, samples = traces.astype(float), np.arange(traces.shape[1])
        delays = self._delays(values)
        rests = values - self._at(samples + delays)
        for rest, delay in zip(rests, delays, strict=True):
            where = np.interp(samples, samples + delay, samples)
            rest[:] = ndimage.map_coordinates(rest, [where], mode="nearest")
        first, last = delays[:, 0], delays[:, -1]
        recorded = math.ceil(first.max()), len(samples) + math.floor(last.min())
        amounts = {"phase": first, "stretch": last - first}
        return Mended(rests + self.waveform[::_FINE], amounts, recorded)

    def _at(self, positions: Floats) -> Floats:
        below, fraction = _on_grid(positions * _FINE, len(self.waveform))
        return np.asarray(self.waveform[below] + np.diff(self.waveform)[below] * fraction)

    def _delays(self, traces: Floats) -> Floats:
        width = traces.shape[1]
        knots = np.linspace(0, width - 1, max(2, width // _STRIDE + 1))
        at_knots = self._follow(traces, knots)
        for reach in _SLOPE_REACHES:
            at_knots += self._correction(traces, at_knots, reach)
        return _between_knots(at_knots, width)

    def _follow(self, traces: Floats, knots: Floats) -> Floats:
        """Rough delays at the knots. Each is sought near the last, so no clock cycle is skipped.
        The first steps are short, since the clock's rate is not yet known."""
        count, width = traces.shape
        stops = [at for at in (*_FIRST_STOPS, *range(2 * _STRIDE, width, _STRIDE)) if at < width]
        found, rate = np.zeros((count, len(stops))), np.zeros((count, 1))
        for index, stop in enumerate(stops):
            half = min(stop, _STRIDE // 2)
            near = np.arange(stop - half, min(stop + half, width))
            expected = np.zeros((count, 1))
            lags = np.arange(-self.reach, self.reach + 0.1, _LAG_STEP)
            if index:
                expected, lags = found[:, [index - 1]] + rate * (stop - stops[index - 1]), _LAGS
            for tried in (lags, _FINE_LAGS):
                positions = near + expected + rate * (near - stop)
                expected = expected + self._best_lags(traces[:, near], positions, tried)[:, None]
            found[:, index] = expected[:, 0]
            rate = (found[:, [index]] - found[:, [0]]) / stop
        beyond = knots - knots.clip(stops[0], stops[-1])
        return np.asarray([np.interp(knots, stops, each) for each in found] + rate * beyond)

    def _best_lags(self, values: Floats, positions: Floats, lags: Floats) -> Floats:
        errors = np.array([(values - self._at(positions + lag)).var(axis=1) for lag in lags]).T
        # Where there is nothing but noise to go by, the smallest lag wins.
        doubt = 1 + 0.1 * np.sqrt(np.abs(lags))
        return np.asarray(lags[(errors * doubt).argmin(axis=1)])

    def _correction(self, traces: Floats, at_knots: Floats, reach: float) -> Floats:
        """A Gauss-Newton step for the delays at the knots, with a penalty on their bends."""
        from scipy import linalg

        count, width = traces.shape
        positions = np.arange(width) + _between_knots(at_knots, width)
        slopes = (self._at(positions + reach) - self._at(positions - reach)) / (2 * reach)
        slopes[(positions < 0) | (positions > width - 1)] = 0
        rests = traces - self._at(positions)
        rests -= rests.mean(axis=1, keepdims=True)
        size = at_knots.shape[1]
        below, fraction = _on_grid(np.linspace(0, size - 1, width), size)
        places = (below + size * np.arange(count)[:, None]).ravel()
        fractions = np.tile(fraction, count)
        bands, right = _normal_equations(
            places, fractions, slopes.ravel(), rests.ravel(), count * size
        )

        weight = bands[0].mean() or 1.0
        stiffness, curvature = _STIFFNESS * weight, np.diff(at_knots, 2, axis=1)
        _resist_bends(bands, size, stiffness)
        by_trace = right.reshape(count, size)
        for first, factor in enumerate(_BEND):
            by_trace[:, first : size - 2 + first] -= stiffness * factor * curvature
        bands[0] += 1e-3 * weight  # a trace without slopes stays where it is
        steps = linalg.solveh_banded(bands, right, lower=True)
        return np.asarray(steps.reshape(count, size).clip(-0.5, 0.5))


def _on_grid(positions: Floats, size: int) -> tuple[Array, Floats]:
    """The point of the grid below each position, and the fraction of the way to the next."""
    inside = positions.clip(0, size - 1)
    below = np.minimum(inside.astype(np.intp), size - 2)
    return below, inside - below


def _between_knots(at_knots: Floats, width: int) -> Floats:
    size = at_knots.shape[1]
    below, fraction = _on_grid(np.linspace(0, size - 1, width), size)
    return np.asarray(at_knots[:, below] * (1 - fraction) + at_knots[:, below + 1] * fraction)


def _normal_equations(
    below: Array, fraction: Floats, slopes: Floats, values: Floats, size: int
) -> tuple[Floats, Floats]:
    """For the grid y at which slopes · (y between two points) comes nearest to `values`.

    The matrix is given by its diagonal and the two bands under it.
    """
    low, high = slopes * (1 - fraction), slopes * fraction
    bands = np.zeros((3, size))
    bands[0] = np.bincount(below, low * low, size) + np.bincount(below + 1, high * high, size)
    bands[1] = np.bincount(below, low * high, size)
    right = np.bincount(below, low * values, size) + np.bincount(below + 1, high * values, size)
    return bands, right.astype(float)


def _fit_waveform(traces: Floats, positions: Floats) -> Floats:
    """Least squares. Where no trace meets the waveform, it runs straight."""
    from scipy import linalg

    width = traces.shape[1]
    size, is_inside = (width - 1) * _FINE + 1, (positions >= 0) & (positions <= width - 1)
    below, fraction = _on_grid(positions[is_inside] * _FINE, size)
    bands, right = _normal_equations(below, fraction, np.ones(len(below)), traces[is_inside], size)
    _resist_bends(bands, size, _SMOOTHNESS)
    bands[0] += 1e-9
    return np.asarray(linalg.solveh_banded(bands, right, lower=True))


def _resist_bends(bands: Floats, size: int, weight: float) -> None:
    """Add `weight` times the squared second differences of each grid of `size` points."""
    grids = bands.reshape(3, -1, size)
    for (first, a), (second, b) in itertools.combinations_with_replacement(enumerate(_BEND), 2):
        grids[second - first, :, first : size - 2 + first] += weight * a * b
