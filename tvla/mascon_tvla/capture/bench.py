"""A scope and a target that runs the firmware: real ones, or simulated."""

import logging
import math
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mascon.errors import MasconError, import_extra
from mascon_tvla.capture.boards import BOARDS
from mascon_tvla.capture.firmware import PROTOCOL_VERSION, Firmware
from mascon_tvla.capture.link import Discard, DiscardError, Link
from mascon_tvla.capture.requests import Request
from mascon_tvla.capture.simulated_board import SimulatedBoard
from mascon_tvla.capture.simulated_scope import SimulatedScope
from mascon_tvla.capture.timeline import names_by_cycle, names_by_sample

_RESET_SECONDS = 0.05
_IDENTIFY_ATTEMPTS = 3
_MIN_SAMPLES = 8


@dataclass(frozen=True)
class ScopeSettings:
    """A trace runs from `offset` to the end of the trigger, or for `samples` if that is less."""

    samples: int | None = None
    offset: int = 0
    gain_db: float = 25.0

    def __post_init__(self) -> None:
        if self.offset < 0 or not math.isfinite(self.gain_db):
            raise MasconError("the offset must not be negative, and the gain must be a number")
        if self.samples is not None and self.samples < _MIN_SAMPLES:
            raise MasconError(f"a trace needs {_MIN_SAMPLES} samples or more, not {self.samples}")


class Bench:
    def __init__(self, firmware: Firmware, scope: Any, target: Any) -> None:
        self.firmware = firmware
        self.scope = scope
        self.simulated = isinstance(scope, SimulatedScope)
        self.sample_rate = None if self.simulated else round(scope.clock.adc_freq)
        self._link = Link(target)
        self._identify()

    def configure(self, settings: ScopeSettings, trial: Request) -> tuple[int, int]:
        """Set the scope up. Returns the samples in a trace, and those that the trigger lasts."""
        adc = self.scope.adc
        try:
            self.scope.gain.db, adc.offset = settings.gain_db, settings.offset
        except ValueError as error:
            raise MasconError(f"the scope refuses these settings: {error}") from error
        self._encrypt(trial)
        duration, capacity = int(adc.trig_count), int(adc.oa.hwMaxSamples)
        if (left := duration - settings.offset) < _MIN_SAMPLES:
            raise MasconError(f"the offset is past the trigger, which lasts {duration:,} samples")
        # The scope would go on after the trigger's fall, where the firmware unmasks its results.
        samples = min(settings.samples or left, left)
        if samples > capacity:
            raise MasconError(
                f"a trace would have {samples:,} samples and the scope holds {capacity:,}; "
                "lower --rounds, or choose a part with --offset and --samples"
            )
        adc.samples = samples
        return samples, duration

    def instructions(self, trial: Request, duration: int) -> list[str] | None:
        """The instruction behind each sample, if the scope's clock lets that be known."""
        if self.simulated:
            return list(self.scope.instructions)
        adc, clock = self.scope.adc, self.scope.clock
        cycles = names_by_cycle(self.firmware, trial.payload[:2])
        samples = range(adc.offset, adc.offset + adc.samples)
        return names_by_sample(cycles, clock.adc_freq / clock.clkgen_freq, duration, samples)

    def measure(self, request: Request) -> NDArray[np.int16]:
        """One trace of ADC codes. Raises `DiscardError` for one that must not be kept."""
        self._encrypt(request)
        trace = np.array(self.scope.get_last_trace(as_int=True), np.int16)
        if trace.shape != (self.scope.adc.samples,):
            raise DiscardError(Discard.TIMEOUT)
        if trace.min() <= 0 or trace.max() >= (1 << self.scope.adc.bits_per_sample) - 1:
            raise DiscardError(Discard.CLIPPED)
        return trace

    def reset_target(self) -> None:
        for level in ("low", "high_z"):
            self.scope.io.nrst = level
            time.sleep(_RESET_SECONDS)
        self._link.resynchronise()

    def _encrypt(self, request: Request) -> None:
        self.scope.arm()
        self._link.send("a", request.payload)
        scope_failed = self.scope.capture()
        try:
            reply = self._link.receive()
        except DiscardError:
            self._link.resynchronise()
            raise
        if scope_failed:
            raise DiscardError(Discard.TIMEOUT)
        if reply != request.expected:
            raise DiscardError(Discard.WRONG_REPLY)

    def _identify(self) -> None:
        for _ in range(_IDENTIFY_ATTEMPTS):
            self.reset_target()
            self._link.send("i")
            try:
                identity = self._link.receive()
            except DiscardError:
                continue
            if identity != bytes([PROTOCOL_VERSION]) + self.firmware.build_id:
                raise MasconError("the target runs another build; drop --no-program")
            return
        raise MasconError(
            "the target does not answer; check --board, the 20-pin cable and the clock's jumper"
        )


def _chipwhisperer() -> Any:
    package = import_extra("chipwhisperer", "capture")
    # Each fault is counted instead; a night of them would bury the progress display.
    for logger in (package.target_logger, package.scope_logger):
        logger.setLevel(logging.CRITICAL)
    return package


@contextmanager
def open_chipwhisperer(
    firmware: Firmware, *, program: bool = True, serial_number: str | None = None
) -> Iterator[Bench]:
    """The ChipWhisperer Lite, Pro or Husky on USB, and the target on its 20-pin cable."""
    package = _chipwhisperer()
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(sys.stderr))  # The package prints as it works.
        with _explained("cannot open a ChipWhisperer (--simulated needs none)"):
            scope = package.scope(sn=serial_number)
            stack.callback(scope.dis)
            scope.default_setup()
        if not hasattr(scope.adc, "trig_count"):
            raise MasconError("this scope cannot time the trigger; use a Lite, Pro or Husky")
        if program:
            with _explained(f"cannot program the {firmware.board}"):
                programmer = getattr(package.programmers, BOARDS[firmware.board].programmer)
                package.program_target(scope, programmer, str(firmware.hex))
        with _explained("cannot open the target's serial port"):
            target = package.target(scope, package.targets.SimpleSerial2, flush_on_err=False)
        stack.callback(target.dis)
        yield Bench(firmware, scope, target)


@contextmanager
def open_simulated(firmware: Firmware, board: SimulatedBoard | None = None) -> Iterator[Bench]:
    """The firmware in the emulator, with a simulated scope and serial line."""
    package = _chipwhisperer()
    with board or SimulatedBoard(firmware) as running:
        target = package.targets.SimpleSerial2()
        target.ser = running.line
        target.con(flush_on_err=False)
        try:
            yield Bench(firmware, SimulatedScope(running), target)
        finally:
            target.dis()


@contextmanager
def _explained(action: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # The package raises many kinds, even Warning.
        raise MasconError(f"{action}: {error}") from error
