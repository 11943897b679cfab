#include "board.h"

enum { TRANSMIT_PIN = 9, RECEIVE_PIN = 10, UART_FUNCTION = 7 };
enum { MODE_OUTPUT = 1, MODE_FUNCTION = 2, PULL_UP = 1, SPEED_HIGH = 3 };

/* Each field that the firmware sets is zero after reset. */
static void set_bits(uint32_t address, uint32_t bits) {
    REGISTER(address) |= bits;
    (void)REGISTER(address); /* a peripheral's clock takes two cycles to start */
}

/* On the scope's clock every trace has the same phase. No PLL, so flash needs no wait states. */
static void use_external_clock(void) {
    set_bits(CLOCK_CONTROL, EXTERNAL_CLOCK_BYPASS);
    set_bits(CLOCK_CONTROL, EXTERNAL_CLOCK_ON);
    while (!(REGISTER(CLOCK_CONTROL) & EXTERNAL_CLOCK_READY)) {
    }
    set_bits(CLOCK_CONFIG, SELECT_EXTERNAL_CLOCK);
    while ((REGISTER(CLOCK_CONFIG) & SELECTED_CLOCK_MASK) != SELECTED_EXTERNAL_CLOCK) {
    }
    REGISTER(CLOCK_CONTROL) &= ~INTERNAL_CLOCK_ON;
}

static void connect_uart_pin(unsigned pin) {
    set_bits(HIGH_PIN_FUNCTIONS, (uint32_t)UART_FUNCTION << 4 * (pin - 8));
    set_bits(PIN_PULLS, (uint32_t)PULL_UP << 2 * pin);
    set_bits(PIN_MODES, (uint32_t)MODE_FUNCTION << 2 * pin);
}

void board_start(void) {
    use_external_clock();
    set_bits(PORT_CLOCKS, PORT_A_CLOCK);
    set_bits(UART_CLOCKS, UART_CLOCK);

    board_lower_trigger();
    set_bits(PIN_SPEEDS, (uint32_t)SPEED_HIGH << 2 * TRIGGER_PIN);
    set_bits(PIN_MODES, (uint32_t)MODE_OUTPUT << 2 * TRIGGER_PIN);

    connect_uart_pin(TRANSMIT_PIN);
    connect_uart_pin(RECEIVE_PIN);
    REGISTER(UART_DIVIDER) = CLOCK_HZ / BAUD;
#ifdef UART_IGNORE_OVERRUN /* the F4 clears an overrun by itself, on the next read */
    REGISTER(UART_CONTROL_3) = UART_IGNORE_OVERRUN;
#endif
    REGISTER(UART_CONTROL) = UART_ENABLE;
    set_bits(UART_CONTROL, UART_RECEIVER_ON | UART_TRANSMITTER_ON);
}
