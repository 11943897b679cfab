"""The clock, port A and UART0 of a SAM4S, as far as the firmware needs them.

The names are those of Atmel's data sheet.
"""

from mascon_tvla.capture.peripherals import Peripherals, has_the_baud_rate

PAGES = (0x400E0000, 0x400E1000)
_PCER0, _MOR, _PMC_SR = 0x400E0410, 0x400E0420, 0x400E0468
_UART_CR, _UART_MR, _UART_SR = 0x400E0600, 0x400E0604, 0x400E0614
_RHR, _THR, _BRGR = 0x400E0618, 0x400E061C, 0x400E0620
_PDR, _OER = 0x400E0E04, 0x400E0E10
SODR, CODR = 0x400E0E30, 0x400E0E34
_WDT_MR = 0x400E1454
# Writing a one to a bit of these turns something on, and writing a zero does nothing.
_ENABLING = (_PCER0, _UART_CR, _PDR, _OER)
_KEY = 0x37
# Numbers of bits.
_MOSCXTBY, _MOSCSEL, _MOSCSELS, _WDDIS, _ID_UART0 = 1, 24, 16, 15, 8
_RXEN, _TXEN, _RXRDY, _TXRDY = 4, 6, 0, 1
_RX_PIN, _TX_PIN, _TRIGGER_PIN = 9, 10, 7
_NO_PARITY, _OVERSAMPLING = 4, 16


class Sam4s(Peripherals):
    def read(self, address: int) -> int:
        if address == _UART_SR:
            return 1 << _TXRDY | (1 << _RXRDY if self._poll() else 0)
        if address == _RHR:
            return self._take_byte()
        if address == _PMC_SR:
            return 1 << _MOSCSELS if self._on_external_clock() else 0
        return self._registers.get(address, 0)

    def write(self, address: int, value: int) -> None:
        if address == _THR:
            self._send_byte(value)
        elif address in (SODR, CODR):
            if value >> _TRIGGER_PIN & 1 and self._field(_OER, _TRIGGER_PIN):
                self._drive_trigger(address == SODR)
        elif address != _MOR or value >> 16 & 0xFF == _KEY:
            before = self._registers.get(address, 0) if address in _ENABLING else 0
            self._registers[address] = before | value
            self._receives = self._uart_works(_RXEN, _RX_PIN)
            self._transmits = self._uart_works(_TXEN, _TX_PIN)

    def _on_external_clock(self) -> bool:
        """The scope drives a clock; there is no crystal."""
        return bool(self._field(_MOR, _MOSCXTBY) and self._field(_MOR, _MOSCSEL))

    def _uart_works(self, direction: int, pin: int) -> bool:
        """A watchdog that is left running would reset the chip every 16 seconds."""
        bits = ((_WDT_MR, _WDDIS), (_PCER0, _ID_UART0), (_UART_CR, direction), (_PDR, pin))
        return (
            self._on_external_clock()
            and all(self._field(address, bit) for address, bit in bits)
            and self._field(_UART_MR, 9, 3) == _NO_PARITY
            and has_the_baud_rate(_OVERSAMPLING * self._field(_BRGR, 0, 16))
        )
