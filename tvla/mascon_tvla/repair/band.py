"""A band-pass filter, against hum, an offset that wanders, and noise above the signal."""

from dataclasses import dataclass

from mascon.errors import MasconError
from mascon_tvla.arrays import Array, Floats
from mascon_tvla.repair.step import Mended

Band = tuple[float, float]

_NYQUIST = 0.5
_ORDER = 2  # forwards and backwards, which makes it 4 and delays nothing


@dataclass(frozen=True)
class BandPass:
    sections: Floats

    @classmethod
    def of(cls, band: Band, sample_rate: float | None) -> "BandPass":
        """`band` is in hertz or, if it ends at 0.5 or below, in cycles a sample."""
        from scipy import signal  # It takes half a second to load.

        low, high = band
        if high > _NYQUIST:
            if not sample_rate:
                raise MasconError("a band in hertz needs --sample-rate, which the files lack")
            low, high = low / sample_rate, high / sample_rate
        if not 0 <= low < high <= _NYQUIST or (low, high) == (0, _NYQUIST):
            raise MasconError("the band must be a part of that from 0 to half the sample rate")
        if low == 0:
            return cls(signal.butter(_ORDER, high, "lowpass", fs=1, output="sos"))
        if high == _NYQUIST:
            return cls(signal.butter(_ORDER, low, "highpass", fs=1, output="sos"))
        return cls(signal.butter(_ORDER, (low, high), "bandpass", fs=1, output="sos"))

    def apply(self, traces: Array) -> Mended:
        from scipy import signal

        width = traces.shape[1]
        # Mirrored whole, so that the filter has settled where the trace begins.
        filtered = signal.sosfiltfilt(
            self.sections, traces.astype(float), padtype="even", padlen=width - 1
        )
        return Mended(filtered, {}, (0, width))
