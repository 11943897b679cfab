"""The firmware on an emulated STM32, with its serial port on a pseudo-terminal."""

import os
import queue
import select
import struct
import threading
import tty
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from mascon.elf import Elf
from mascon.emulator import EmulationError, Machine
from mascon_tvla.capture.firmware import Firmware
from mascon_tvla.capture.stm32 import CHIPS, PAGE, Peripherals

_FLASH = 0x08000000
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
        self.machine = Machine(elf, "cortex-m4", heap_bytes=PAGE, stack_bytes=PAGE)
        self.pins = Peripherals(
            CHIPS[board], wait, lambda: on_pulse(Pulse(*map(self._variable, ("plan", "secrets"))))
        )
        for page in CHIPS[board].pages:
            self.machine.cpu.mmio_map(page, PAGE, self._read, page, self._write, page)
        for segment in elf.segments:
            self.machine.write(segment.address, b"\xa5" * len(segment.data))
            if segment.stored:
                self.machine.write(segment.load_address, segment.data[: segment.stored])

    def run(self) -> None:
        """Until `machine.stop` is called."""
        stack, reset = struct.unpack("<II", self.machine.read(_FLASH, 8))
        self.machine.set_register("sp", stack)
        self.machine.run(reset, limit=0)

    def _variable(self, name: str) -> bytes:
        symbol = self.machine.elf.symbol(name)
        return self.machine.read(symbol.address, symbol.size)

    def _read(self, _cpu: Any, offset: int, _size: int, page: int) -> int:
        return self.pins.read(page + offset)

    def _write(self, _cpu: Any, offset: int, _size: int, value: int, page: int) -> None:
        self.pins.write(page + offset, value)


class SimulatedBoard:
    """Runs in a thread for the length of a `with` block. `port` is the terminal to open."""

    def __init__(self, firmware: Firmware) -> None:
        self.firmware = firmware
        self.elf = Elf(firmware.elf)
        self.pulses: queue.SimpleQueue[Pulse] = queue.SimpleQueue()
        self.fault: EmulationError | None = None
        self._closing = threading.Event()
        self._resetting = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self) -> Self:
        self._wire, self._terminal = os.openpty()
        tty.setraw(self._terminal)
        self.port = os.ttyname(self._terminal)
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._closing.set()
        self._thread.join()
        os.close(self._wire)
        os.close(self._terminal)

    def reset(self) -> None:
        self._resetting.set()

    def transmit(self, data: bytes) -> None:
        os.write(self._wire, data)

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
        readable = select.select([self._wire], [], [], _POLL_SECONDS)[0]
        if self._closing.is_set() or self._resetting.is_set():
            self._chip.machine.stop()
        elif readable:
            pins.received += os.read(self._wire, 4096)
