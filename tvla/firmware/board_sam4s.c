#include "board.h"

enum { UART_OVERSAMPLING = 16 };

/* On the scope's clock every trace has the same phase. The core runs from the main clock after a
 * reset, so it is enough to change where that comes from. */
static void use_external_clock(void) {
    const uint32_t external = OSCILLATORS_KEY | EXTERNAL_CLOCK_BYPASS | SELECT_EXTERNAL_CLOCK;
    REGISTER(OSCILLATORS) = external | INTERNAL_CLOCK_ON;
    while (!(REGISTER(CLOCK_STATUS) & CLOCK_SELECTED)) {
    }
    REGISTER(OSCILLATORS) = external;
}

void board_start(void) {
    REGISTER(WATCHDOG_MODE) = WATCHDOG_OFF;
    /* No wait states. And no cache of loops, which makes the timing differ between traces. */
    REGISTER(FLASH_MODE) = 0;
    use_external_clock();
    REGISTER(START_CLOCKS) = PORT_A_CLOCK | UART_CLOCK;

    board_lower_trigger();
    REGISTER(PINS_TO_OUTPUT) = TRIGGER_BIT;
    REGISTER(PINS_TO_PORT) = TRIGGER_BIT;

    /* After a reset each pin's peripheral is the first of its four, which for these is UART0. */
    REGISTER(PINS_TO_PERIPHERAL) = UART_PINS;
    REGISTER(UART_DIVIDER) = CLOCK_HZ / (UART_OVERSAMPLING * BAUD);
    REGISTER(UART_MODE) = UART_NO_PARITY;
    REGISTER(UART_CONTROL) = UART_RECEIVER_ON | UART_TRANSMITTER_ON;
}
