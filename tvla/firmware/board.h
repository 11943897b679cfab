/* A ChipWhisperer target, clocked by the scope, with its serial port on PA9 and PA10. The trigger
 * is on PA12 of an STM32, and on PA7 of a SAM4S. */
#ifndef FIRMWARE_BOARD_H
#define FIRMWARE_BOARD_H

#include <stdint.h>

#define CLOCK_HZ 7372800U
#define BAUD 230400U

/* NOLINTNEXTLINE(performance-no-int-to-ptr) */
#define REGISTER(address) (*(volatile uint32_t *)(address))

#ifdef BOARD_SAM4S
#include "registers_sam4s.h"

static inline void board_raise_trigger(void) {
    REGISTER(PINS_SET) = TRIGGER_BIT;
}

static inline void board_lower_trigger(void) {
    REGISTER(PINS_CLEAR) = TRIGGER_BIT;
}
#else
#include "registers_stm32.h"

#define TRIGGER_PIN 12U

static inline void board_raise_trigger(void) {
    REGISTER(PIN_SET_RESET) = 1U << TRIGGER_PIN;
}

static inline void board_lower_trigger(void) {
    REGISTER(PIN_SET_RESET) = 1U << (TRIGGER_PIN + 16U);
}
#endif

void board_start(void);

static inline uint8_t board_receive(void) {
    while (!(REGISTER(UART_STATUS) & UART_HAS_INPUT)) {
    }
    return (uint8_t)REGISTER(UART_INPUT);
}

static inline void board_send(uint8_t byte) {
    while (!(REGISTER(UART_STATUS) & UART_HAS_ROOM)) {
    }
    REGISTER(UART_OUTPUT) = byte;
}

#endif
