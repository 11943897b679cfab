"""The firmware on an emulated chip, with its serial port."""

import contextlib
import queue
import struct
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self

from mascon.binary.elf import Elf
from mascon.emulator import EmulationError, Machine
from mascon_tvla.capture.boards import BOARDS, CORE
from mascon_tvla.capture.firmware import Firmware
from mascon_tvla.capture.peripherals import PAGE

_POLL_SECONDS = 0.02


@dataclass(frozen=True)
class Pulse:
    """A trigger pulse, with the firmware's variables that decide what ran during it."""

    plan: bytes
    secrets: bytes


class EmulatedChip:
    """Boots from the flash image with arbitrary RAM, as after a reset."""

    def __init__(
        self, elf: Elf, board: str, wait: Callable[[], None], on_pulse: Callable[[Pulse], None]
    ) -> None:
        self.machine = Machine(elf, CORE, heap_bytes=PAGE, stack_bytes=PAGE)
        self._flash = BOARDS[board].flash
        self.pins = BOARDS[board].peripherals(
            wait, lambda: on_pulse(Pulse(*map(self._variable, ("plan", "secrets"))))
        )
        for page in BOARDS[board].pages:
            self.machine.cpu.mmio_map(page, PAGE, self._read, page, self._write, page)
        for segment in elf.segments:
            self.machine.write(segment.address, b"\xa5" * len(segment.data))
            if segment.stored:
                self.machine.write(segment.load_address, segment.data[: segment.stored])

    def run(self) -> None:
        """Until `machine.stop` is called."""
        stack, reset = struct.unpack("<II", self.machine.read(self._flash, 8))
        self.machine.set_register("sp", stack)
        self.machine.run(reset, limit=0)

    def _variable(self, name: str) -> bytes:
        symbol = self.machine.elf.symbol(name)
        return self.machine.read(symbol.address, symbol.size)

    def _read(self, _cpu: Any, offset: int, _size: int, page: int) -> int:
        return self.pins.read(page + offset)

    def _write(self, _cpu: Any, offset: int, _size: int, value: int, page: int) -> None:
        self.pins.write(page + offset, value)


class SerialLine:
    """The board's serial port, with the methods that ChipWhisperer's client calls on its own."""

    def __init__(self) -> None:
        self.to_board: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._to_host = bytearray()
        self._arrival = threading.Condition()

    def deliver(self, data: bytes) -> None:
        with self._arrival:
            self._to_host += data
            self._arrival.notify()

    def write(self, data: Sequence[int], _timeout: int = 0) -> None:
        self.to_board.put(bytes(data))

    def read(self, count: int, timeout_ms: int) -> str:
        with self._arrival:
            self._arrival.wait_for(lambda: len(self._to_host) >= count, timeout_ms / 1000)
            data, self._to_host = self._to_host[:count], self._to_host[count:]
        return data.decode("latin-1")

    def inWaiting(self) -> int:
        return len(self._to_host)

    def flush(self) -> None:
        self.read(self.inWaiting(), 0)

    def con(self, _scope: None) -> None:
        """It is always connected."""

    def close(self) -> None:
        """It holds nothing open."""


class SimulatedBoard:
    """Runs in a thread for the length of a `with` block."""

    def __init__(self, firmware: Firmware) -> None:
        self.firmware = firmware
        self.elf = Elf(firmware.elf)
        self.line = SerialLine()
        self.pulses: queue.SimpleQueue[Pulse] = queue.SimpleQueue()
        self.fault: EmulationError | None = None
        self._closing = threading.Event()
        self._resetting = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._closing.set()
        self._thread.join()

    def reset(self) -> None:
        self._resetting.set()

    def transmit(self, data: bytes) -> None:
        self.line.deliver(data)

    def _run(self) -> None:
        try:
            while not self._closing.is_set():
                self._resetting.clear()
                self._chip = EmulatedChip(
                    self.elf, self.firmware.board, self._exchange, self.pulses.put
                )
                self._chip.run()
        except EmulationError as error:
            self.fault = error

    def _exchange(self) -> None:
        pins = self._chip.pins
        if pins.sent:
            self.transmit(bytes(pins.sent))
            pins.sent.clear()
        if self._closing.is_set() or self._resetting.is_set():
            self._chip.machine.stop()
            return
        with contextlib.suppress(queue.Empty):
            pins.received += self.line.to_board.get(timeout=_POLL_SECONDS)
