"""Elastic alignment, against random delays: dynamic time warping, by dtaidistance.

A delay leaves the rest of a trace as it was, only later. So the warping path serves to find the
stretches of steady lag, and those are then copied whole. No sample is picked for being near the
template, which would take a leak away with the noise.
"""

import itertools
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from mascon.errors import MasconError
from mascon_tvla.arrays import Array, Floats, Integers
from mascon_tvla.repair.step import Mended

SHORTEST_TRACE = 64
_CHUNK, _SHORTEST_CHUNK = 192, 16  # samples of the template that are warped at a time
_LONGEST_DELAY = 256  # within one chunk
_STEADY = 6  # samples with one lag that make a stretch
_MEDIAN_TO_SIGMA = 1.48
_SCOUTS, _PILOT = 24, 48  # traces
_SKIPPED, _PAST_THE_END = -1, -2  # in place of the sample of a trace


@dataclass(frozen=True)
class Warper:
    template: Floats
    noise: float
    rare: NDArray[np.bool_] | None = None
    """Samples of the template that belong to a delay, since most traces lack them."""

    @classmethod
    def fit(cls, pilot: Array) -> "Warper":
        if pilot.shape[1] < SHORTEST_TRACE:
            raise MasconError(f"elastic alignment needs traces of {SHORTEST_TRACE} samples or more")
        traces = pilot[:_PILOT].astype(float)
        fitted = cls(traces[0], traces[0].std() / 8)
        # The trace with the fewest delays holds the most of the computation.
        fitted = replace(fitted, noise=fitted._measured(traces[:_SCOUTS]).noise)
        lags = [_mean_lag(fitted._places(trace)) for trace in traces]
        fitted = replace(fitted, template=traces[int(np.argmin(lags))])
        return fitted._measured(traces)._measured(traces)

    def apply(self, traces: Array) -> Mended:
        values = traces.astype(float)
        places = np.array([self._places(trace) for trace in values])
        if self.rare is not None:
            places[:, self.rare] = _SKIPPED
        # A sample that a trace lacks takes the template's value, which differs in neither group.
        warped = np.where(places >= 0, np.take_along_axis(values, places.clip(0), 1), self.template)
        end = int(np.count_nonzero(places != _PAST_THE_END, axis=1).min())
        begin = int((places >= 0).argmax(axis=1).max())
        delays = np.array([_mean_lag(row) for row in places])
        return Mended(warped, {"delay": delays}, (begin, end))

    def _measured(self, traces: Floats) -> "Warper":
        """With the template and the noise that these traces have, once they are aligned."""
        places = np.array([self._places(trace) for trace in traces])
        aligned = np.where(places >= 0, np.take_along_axis(traces, places.clip(0), 1), np.nan)
        template, is_met = self.template.copy(), (places >= 0).any(axis=0)
        template[is_met] = np.nanmedian(aligned[:, is_met], axis=0)
        noise = _MEDIAN_TO_SIGMA * float(np.nanmedian(np.abs(aligned - template)))
        is_rare = (places == _SKIPPED).sum(axis=0) > (places >= 0).sum(axis=0)
        return Warper(template, noise, is_rare)

    def _places(self, trace: Floats) -> Integers:
        """For each sample of the template, the sample of the trace that it is."""
        lags = self._warping_lags(trace)
        edges = np.flatnonzero(np.diff(lags, prepend=lags[0] - 1, append=lags[-1] + 1))
        steady = [(a, b) for a, b in itertools.pairwise(edges) if b - a >= _STEADY] or [(0, 1)]
        width = len(trace)
        places = np.full(width, _SKIPPED)
        begin, lag = 0, int(lags[steady[0][0]])
        for start, stop in steady[1:]:
            if (following := int(lags[start])) != lag:
                turn, resume = self._turn(trace, begin, int(stop), lag, following)
                places[begin:turn] = np.arange(begin, turn) + lag
                begin, lag = resume, following
        places[begin:] = np.arange(begin, width) + lag
        return np.where(places >= width, _PAST_THE_END, places.clip(_SKIPPED))

    def _turn(self, trace: Floats, begin: int, end: int, old: int, new: int) -> tuple[int, int]:
        """Where the `old` lag ends and the `new` one begins. A lag that falls skips samples."""
        samples = np.arange(begin, max(begin, end))
        skipped = min(max(old - new, 0), len(samples))

        def costs(lag: int) -> Floats:
            errors = trace.take(samples + lag, mode="clip") - self.template[samples]
            return np.concatenate([[0], np.abs(errors).cumsum()])

        turns = len(samples) - skipped + 1
        turn = begin + int((costs(old)[:turns] - costs(new)[skipped:]).argmin())
        return turn, turn + skipped

    def _warping_lags(self, trace: Floats) -> Integers:
        """Chunk by chunk, so that the time grows only with the length of the trace."""
        from dtaidistance import dtw  # The commands that repair nothing need not load it.

        width = len(trace)
        lags = np.zeros(width, np.int64)
        done = position = 0
        while (size := min(_CHUNK, width - done, (width - position) // 2)) >= _SHORTEST_CHUNK:
            part, ahead = (
                self.template[done : done + size],
                trace[position:][: size + _LONGEST_DELAY],
            )
            # The path may end anywhere in the trace, and at first it may also begin anywhere.
            free = (0, 0, 0 if done else len(ahead) - size, len(ahead) - 1)
            path = dtw.warping_path_fast(part, ahead, penalty=2 * self.noise, psi=free)
            ours, theirs = np.array(path).T
            lags[done + ours] = position + theirs - done - ours
            done += size * 2 // 3  # the end of a path is the least certain part
            position = min(max(done + int(lags[done]), position), width)
        lags[done:] = lags[max(done - 1, 0)]
        return lags


def _mean_lag(places: Integers) -> float:
    present = np.flatnonzero(places >= 0)
    return float((places[present] - present).mean()) if len(present) else 0.0
