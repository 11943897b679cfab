/* The few registers that the firmware uses. make check-registers compares them with ST's. */
#ifndef FIRMWARE_REGISTERS_STM32_H
#define FIRMWARE_REGISTERS_STM32_H

#if defined(BOARD_STM32F303)
#define CLOCKS 0x40021000U
#define CLOCK_CONFIG (CLOCKS + 0x04U)
#define PORT_CLOCKS (CLOCKS + 0x14U)
#define PORT_A_CLOCK (1U << 17)
#define UART_CLOCKS (CLOCKS + 0x18U)
#define UART_CLOCK (1U << 14)
#define PORT_A 0x48000000U
#define UART 0x40013800U
#define UART_CONTROL (UART + 0x00U)
#define UART_ENABLE (1U << 0)
#define UART_CONTROL_3 (UART + 0x08U)
#define UART_IGNORE_OVERRUN (1U << 12)
#define UART_DIVIDER (UART + 0x0CU)
#define UART_STATUS (UART + 0x1CU)
#define UART_INPUT (UART + 0x24U)
#define UART_OUTPUT (UART + 0x28U)
#elif defined(BOARD_STM32F4)
#define CLOCKS 0x40023800U
#define CLOCK_CONFIG (CLOCKS + 0x08U)
#define PORT_CLOCKS (CLOCKS + 0x30U)
#define PORT_A_CLOCK (1U << 0)
#define UART_CLOCKS (CLOCKS + 0x44U)
#define UART_CLOCK (1U << 4)
#define PORT_A 0x40020000U
#define UART 0x40011000U
#define UART_CONTROL (UART + 0x0CU)
#define UART_ENABLE (1U << 13)
#define UART_DIVIDER (UART + 0x08U)
#define UART_STATUS (UART + 0x00U)
#define UART_INPUT (UART + 0x04U)
#define UART_OUTPUT (UART + 0x04U)
#else
#error "define BOARD_STM32F303 or BOARD_STM32F4"
#endif

#define CLOCK_CONTROL (CLOCKS + 0x00U)
#define INTERNAL_CLOCK_ON (1U << 0)
#define EXTERNAL_CLOCK_ON (1U << 16)
#define EXTERNAL_CLOCK_READY (1U << 17)
#define EXTERNAL_CLOCK_BYPASS (1U << 18)
#define SELECT_EXTERNAL_CLOCK 0x1U
#define SELECTED_CLOCK_MASK 0xCU
#define SELECTED_EXTERNAL_CLOCK 0x4U

#define PIN_MODES (PORT_A + 0x00U)
#define PIN_SPEEDS (PORT_A + 0x08U)
#define PIN_PULLS (PORT_A + 0x0CU)
#define PIN_SET_RESET (PORT_A + 0x18U)
#define HIGH_PIN_FUNCTIONS (PORT_A + 0x24U)

#define UART_RECEIVER_ON (1U << 2)
#define UART_TRANSMITTER_ON (1U << 3)
#define UART_HAS_INPUT (1U << 5)
#define UART_HAS_ROOM (1U << 7)

#endif
