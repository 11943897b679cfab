/* A CW308 STM32 target: clocked by the scope, with USART1 on PA9 and PA10 and the trigger on PA12.
 */
#ifndef FIRMWARE_BOARD_H
#define FIRMWARE_BOARD_H

#include <stdint.h>

#include "registers.h"

#define TRIGGER_PIN 12U
/* NOLINTNEXTLINE(performance-no-int-to-ptr) */
#define REGISTER(address) (*(volatile uint32_t *)(address))

void board_start(void);
uint8_t board_receive(void);
void board_send(uint8_t byte);

static inline void board_raise_trigger(void) {
    REGISTER(PIN_SET_RESET) = 1U << TRIGGER_PIN;
}

static inline void board_lower_trigger(void) {
    REGISTER(PIN_SET_RESET) = 1U << (TRIGGER_PIN + 16U);
}

#endif
