"""A stand-in for a ChipWhisperer scope, which watches a simulated board.

It gives one sample for each step from the trigger's rise on, in the model of `mascon simulate`.
Like a real scope, it takes all its samples whenever the trigger falls.
"""

import queue
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mascon_tvla.capture.simulated_board import SimulatedBoard
from mascon_tvla.capture.timeline import timeline
from mascon_tvla.simulate.recording import LeakageModel, Tracer

_LITE_CAPACITY = 24_400
_NOMINAL_GAIN_DB = 25
_NOISE, _LEAST_PEAK = 2.0, 256  # in bits
_RANGING_TRACES = 32


@dataclass
class _Adc:
    samples: int = 500
    offset: int = 0
    timeout: float = 2.0
    trig_count: int = 0
    bits_per_sample: int = 12
    oa: SimpleNamespace = field(
        default_factory=lambda: SimpleNamespace(hwMaxSamples=_LITE_CAPACITY)
    )


class _View(NamedTuple):
    """Of one window. The trigger lasts `duration` steps, and `peak` is about the highest sample."""

    tracer: Tracer
    duration: int
    peak: int


class _ScopePins:
    def __init__(self, board: SimulatedBoard) -> None:
        self._board = board
        self._nrst = "high_z"

    @property
    def nrst(self) -> str:
        return self._nrst

    @nrst.setter
    def nrst(self, level: str) -> None:
        self._nrst = level
        if level == "low":
            self._board.reset()


class SimulatedScope:
    def __init__(self, board: SimulatedBoard) -> None:
        self.adc = _Adc()
        self.gain = SimpleNamespace(db=_NOMINAL_GAIN_DB)
        self.io = _ScopePins(board)
        self._board = board
        self._views: dict[tuple[bytes, int, int], _View] = {}
        self._plan = b""
        self._noise = np.random.default_rng(0)
        self._trace = np.empty(0, np.int16)

    @property
    def instructions(self) -> list[str]:
        """The instruction behind each sample, in the phase of the last trace."""
        names = self._view(self._plan).tracer.instructions
        return (names + ["after the encryption"] * self.adc.samples)[: self.adc.samples]

    def arm(self) -> None:
        while not self._board.pulses.empty():
            self._board.pulses.get()

    def capture(self) -> bool:
        """True on failure, as with the real scope."""
        try:
            pulse = self._board.pulses.get(timeout=self.adc.timeout)
        except queue.Empty:
            if self._board.fault:
                raise self._board.fault from None
            return True
        tracer, self.adc.trig_count, peak = self._view(pulse.plan)
        self._plan = pulse.plan
        active = tracer.traces(np.frombuffer(pulse.secrets, "<u4")[None])[0]
        # At the nominal gain, the converter spans -peak / 4 to 7 peak / 4.
        signal = self._noise.normal(-0.75 * peak, _NOISE, self.adc.samples)
        signal[: len(active)] += active
        top = (1 << self.adc.bits_per_sample) - 1
        codes = top / 2 * (1 + signal / peak * 10 ** ((self.gain.db - _NOMINAL_GAIN_DB) / 20))
        self._trace = np.clip(np.rint(codes), 0, top).astype(np.int16)
        return False

    def get_last_trace(self, as_int: bool = False) -> NDArray[np.int16 | np.float64]:
        return self._trace if as_int else self._trace / (1 << self.adc.bits_per_sample) - 0.5

    def _view(self, plan: bytes) -> _View:
        recording, triggered = timeline(self._board.firmware, plan[:2])
        key = (plan, self.adc.offset, self.adc.samples)
        if key not in self._views:
            first = min(triggered.start + self.adc.offset, len(recording.steps) - 1)
            window = slice(first, first + self.adc.samples)
            tracer = recording.tracer(LeakageModel(), window)
            peak = int(tracer.traces(recording.random_inputs(_RANGING_TRACES)).max())
            self._views[key] = _View(tracer, len(triggered), max(peak, _LEAST_PEAK))
        return self._views[key]
