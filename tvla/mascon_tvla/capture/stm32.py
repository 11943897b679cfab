"""The clock, port A and USART1 of an STM32, as far as the firmware needs them."""

from collections.abc import Callable
from dataclasses import dataclass

from mascon_tvla.capture.peripherals import PAGE, Peripherals, has_the_baud_rate

_HSE_ON, _HSE_READY, _HSE_BYPASS = 1 << 16, 1 << 17, 1 << 18
_RECEIVER, _TRANSMITTER = 1 << 2, 1 << 3
_RXNE, _TXE = 1 << 5, 1 << 7
_MODER, _BSRR, _AFRH = 0x00, 0x18, 0x24
_TX_PIN, _RX_PIN, _TRIGGER_PIN = 9, 10, 12


@dataclass(frozen=True)
class Chip:
    """Addresses, with the names of ST's reference manuals. A pair is an address and a bit."""

    rcc: int
    cfgr: int
    gpioa_clock: tuple[int, int]
    usart_clock: tuple[int, int]
    gpioa: int
    usart_enable: tuple[int, int]
    brr: int
    status: int
    rdr: int
    tdr: int

    @property
    def trigger_register(self) -> int:
        return self.gpioa + _BSRR

    @property
    def pages(self) -> list[int]:
        return [address & -PAGE for address in (self.rcc, self.gpioa, self.status)]


F303 = Chip(
    rcc=0x40021000,
    cfgr=0x40021004,
    gpioa_clock=(0x40021014, 17),
    usart_clock=(0x40021018, 14),
    gpioa=0x48000000,
    usart_enable=(0x40013800, 0),
    brr=0x4001380C,
    status=0x4001381C,
    rdr=0x40013824,
    tdr=0x40013828,
)
F4 = Chip(
    rcc=0x40023800,
    cfgr=0x40023808,
    gpioa_clock=(0x40023830, 0),
    usart_clock=(0x40023844, 4),
    gpioa=0x40020000,
    usart_enable=(0x4001100C, 13),
    brr=0x40011008,
    status=0x40011000,
    rdr=0x40011004,
    tdr=0x40011004,
)


class Stm32(Peripherals):
    def __init__(self, chip: Chip, wait: Callable[[], None], on_pulse: Callable[[], None]) -> None:
        super().__init__(wait, on_pulse)
        self._chip = chip

    def read(self, address: int) -> int:
        chip, value = self._chip, self._registers.get(address, 0)
        if address == chip.status:
            return _TXE | (_RXNE if self._poll() else 0)
        if address == chip.rdr:
            return self._take_byte()
        if address == chip.rcc:
            return value | _HSE_READY if self._external_clock_runs() else value
        if address == chip.cfgr:
            return value & ~0xC | (4 if self._on_external_clock() else 0)
        return value

    def write(self, address: int, value: int) -> None:
        chip = self._chip
        gates = {chip.gpioa & -PAGE: chip.gpioa_clock, chip.status & -PAGE: chip.usart_clock}
        if (gate := gates.get(address & -PAGE)) and not self._is_set(gate):
            return
        if address == chip.tdr:
            self._send_byte(value)
        elif address == chip.trigger_register:
            self._set_and_reset_pins(value)
        else:
            self._registers[address] = value
            self._receives = self._uart_works(_RECEIVER, _RX_PIN)
            self._transmits = self._uart_works(_TRANSMITTER, _TX_PIN)

    def _is_set(self, flag: tuple[int, int]) -> bool:
        return bool(self._field(*flag, 1))

    def _external_clock_runs(self) -> bool:
        needed = _HSE_ON | _HSE_BYPASS  # The scope drives a clock; there is no crystal.
        return self._registers.get(self._chip.rcc, 0) & needed == needed

    def _on_external_clock(self) -> bool:
        return self._external_clock_runs() and self._field(self._chip.cfgr, 0, 2) == 1

    def _uart_works(self, direction: int, pin: int) -> bool:
        chip = self._chip
        return (
            self._on_external_clock()
            and self._is_set(chip.usart_enable)
            and bool(self._registers[chip.usart_enable[0]] & direction)
            and has_the_baud_rate(self._field(chip.brr, 0, 16))
            and self._field(chip.gpioa + _MODER, 2 * pin, 2) == 2
            and self._field(chip.gpioa + _AFRH, 4 * (pin - 8), 4) == 7
        )

    def _set_and_reset_pins(self, value: int) -> None:
        if self._field(self._chip.gpioa + _MODER, 2 * _TRIGGER_PIN, 2) != 1:
            return
        if value >> _TRIGGER_PIN & 1:
            self._drive_trigger(True)
        elif value >> (_TRIGGER_PIN + 16) & 1:
            self._drive_trigger(False)
