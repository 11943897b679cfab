"""What the emulated chips have in common: a serial port and a trigger pin.

Like a real chip, each is silent unless it is set up properly: clocks, pin functions and baud rate.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable

PAGE = 0x1000
_SCOPE_CLOCK_HZ, _BAUD = 7_384_615, 230_400


def has_the_baud_rate(divider: int) -> bool:
    return divider > 0 and abs(_SCOPE_CLOCK_HZ / divider / _BAUD - 1) < 0.02


class Peripherals(ABC):
    """`wait` is called when the firmware polls an idle receiver, and may add to `received`.
    `on_pulse` is called when the trigger falls."""

    def __init__(self, wait: Callable[[], None], on_pulse: Callable[[], None]) -> None:
        self.received = bytearray()
        self.sent = bytearray()
        self._wait, self._on_pulse = wait, on_pulse
        self._registers: dict[int, int] = {}
        self._trigger_is_high = False
        self._idle_polls = 0
        self._receives = self._transmits = False

    @abstractmethod
    def read(self, address: int) -> int: ...

    @abstractmethod
    def write(self, address: int, value: int) -> None: ...

    def _poll(self) -> bool:
        """Whether a byte has come."""
        self._idle_polls += 1
        if self._idle_polls > 1 and not self.received:  # A sender polls only once.
            self._wait()
        return bool(self.received) and self._receives

    def _take_byte(self) -> int:
        self._idle_polls = 0
        return self.received.pop(0) if self.received else 0

    def _send_byte(self, value: int) -> None:
        self._idle_polls = 0
        if self._transmits:
            self.sent.append(value & 0xFF)

    def _drive_trigger(self, is_high: bool) -> None:
        if self._trigger_is_high and not is_high:
            self._on_pulse()
        self._trigger_is_high = is_high

    def _field(self, address: int, first: int, width: int = 1) -> int:
        return self._registers.get(address, 0) >> first & ((1 << width) - 1)
