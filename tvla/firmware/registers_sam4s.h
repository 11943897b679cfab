/* The few registers that the firmware uses. make check-registers compares them with Atmel's. */
#ifndef FIRMWARE_REGISTERS_SAM4S_H
#define FIRMWARE_REGISTERS_SAM4S_H

#define WATCHDOG_MODE 0x400E1454U
#define WATCHDOG_OFF (1U << 15)
#define FLASH_MODE 0x400E0A00U

#define CLOCKS 0x400E0400U
#define START_CLOCKS (CLOCKS + 0x10U)
#define PORT_A_CLOCK (1U << 11)
#define UART_CLOCK (1U << 8)
#define OSCILLATORS (CLOCKS + 0x20U)
#define OSCILLATORS_KEY (0x37U << 16)
#define EXTERNAL_CLOCK_BYPASS (1U << 1)
#define INTERNAL_CLOCK_ON (1U << 3)
#define SELECT_EXTERNAL_CLOCK (1U << 24)
#define CLOCK_STATUS (CLOCKS + 0x68U)
#define CLOCK_SELECTED (1U << 16)

#define PORT_A 0x400E0E00U
#define PINS_TO_PORT (PORT_A + 0x00U)
#define PINS_TO_PERIPHERAL (PORT_A + 0x04U)
#define PINS_TO_OUTPUT (PORT_A + 0x10U)
#define PINS_SET (PORT_A + 0x30U)
#define PINS_CLEAR (PORT_A + 0x34U)
#define TRIGGER_BIT (1U << 7)
#define UART_PINS (1U << 9 | 1U << 10)

#define UART 0x400E0600U
#define UART_CONTROL (UART + 0x00U)
#define UART_RECEIVER_ON (1U << 4)
#define UART_TRANSMITTER_ON (1U << 6)
#define UART_MODE (UART + 0x04U)
#define UART_NO_PARITY (4U << 9)
#define UART_STATUS (UART + 0x14U)
#define UART_HAS_INPUT (1U << 0)
#define UART_HAS_ROOM (1U << 1)
#define UART_INPUT (UART + 0x18U)
#define UART_OUTPUT (UART + 0x1CU)
#define UART_DIVIDER (UART + 0x20U)

#endif
