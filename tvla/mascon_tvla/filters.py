"""Optional steps before the test: dropping invalid traces, aligning, and dropping outliers."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from mascon.errors import MasconError
from mascon_tvla.arrays import Array, Floats, Span, check_finite, check_span, valid_samples

_MAD_TO_SIGMA = 1.4826


@dataclass(frozen=True)
class Filters:
    """Both groups are treated alike, by references that `fitted` takes from the first traces."""

    window: Span
    drop_invalid: bool = False
    align: Span | None = None
    max_shift: int = 20
    outliers: float | None = None
    pattern: Floats | None = None
    centre: Floats | None = None
    farthest: float = np.inf

    @property
    def is_idle(self) -> bool:
        return not (self.drop_invalid or self.align or self.outliers)

    def fitted(self, pilot: Array) -> "Filters":
        pilot = pilot[self._valid(pilot)]
        if not len(pilot):
            raise MasconError("none of the first traces is valid")
        fitted = self
        if self.align:
            begin, end = check_span(self.align, pilot.shape[1], "the alignment pattern")
            if end - begin < 2 or not 1 <= self.max_shift < pilot.shape[1]:
                raise MasconError("aligning needs two samples or more, and a shift within a trace")
            rough = replace(self, pattern=pilot[0, begin:end].astype(float))._aligned(pilot)
            fitted = replace(self, pattern=rough[:, begin:end].mean(axis=0, dtype=float))
            pilot = fitted._aligned(pilot)
        if self.outliers:
            fitted = replace(fitted, centre=np.median(pilot[:, slice(*self.window)], axis=0))
            distances = fitted._distances(pilot)
            typical = np.median(distances)
            spread = _MAD_TO_SIGMA * np.median(np.abs(distances - typical))
            if not spread:
                raise MasconError("the first traces have no noise to measure outliers against")
            fitted = replace(fitted, farthest=float(typical + self.outliers * spread))
        return fitted

    def apply(self, traces: Array) -> tuple[Array, NDArray[np.bool_]]:
        """The traces that are kept, and which they are."""
        kept = self._valid(traces)
        traces = traces if kept.all() else traces[kept]
        if self.align and len(traces):
            traces = self._aligned(traces)
        if self.outliers and len(traces):
            near = self._distances(traces) <= self.farthest
            kept[kept] = near
            traces = traces[near]
        return traces, kept

    def _valid(self, traces: Array) -> NDArray[np.bool_]:
        begin, end = (0, traces.shape[1]) if self.align else self.window
        if self.drop_invalid and traces.dtype.kind == "f":
            return np.asarray(valid_samples(traces[:, begin:end]).all(axis=1))
        check_finite(traces[:, begin:end], first_sample=begin)
        return np.ones(len(traces), bool)

    def _aligned(self, traces: Array) -> Array:
        """Each trace moves to where it differs least from the pattern; its ends repeat."""
        from scipy.signal import fftconvolve

        assert self.align and self.pattern is not None
        last, width = traces.shape[1] - 1, len(self.pattern)
        reach = np.arange(self.align[0] - self.max_shift, self.align[1] + self.max_shift)
        region = traces[:, reach.clip(0, last)].astype(float)
        region -= region.mean(axis=1, keepdims=True)

        def slide(values: Floats, weights: Floats) -> Floats:
            return np.asarray(fftconvolve(values, weights[None, ::-1], "valid", axes=1))

        ones = np.ones(width)
        energy = slide(region**2, ones) - slide(region, ones) ** 2 / width
        mismatch = energy - 2 * slide(region, self.pattern - self.pattern.mean())
        shifts = mismatch.argmin(axis=1) - self.max_shift
        return np.take_along_axis(traces, (np.arange(last + 1) + shifts[:, None]).clip(0, last), 1)

    def _distances(self, traces: Array) -> Floats:
        assert self.centre is not None
        rest = traces[:, slice(*self.window)].astype(float) - self.centre
        return np.asarray(np.sqrt((rest**2).mean(axis=1)))
