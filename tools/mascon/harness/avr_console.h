/* Output from an ATmega1284P under simavr, which prints each line that the UART sends. */
#ifndef HARNESS_AVR_CONSOLE_H
#define HARNESS_AVR_CONSOLE_H

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stddef.h>
#include <stdint.h>

static uint8_t console_column;

/* The simulated UART takes characters at any rate, and polling it would put simavr to sleep. */
static void console_put(char character) {
    UCSR0B = 1 << TXEN0;
    UDR0 = (uint8_t)character;
}

/* In hexadecimal, on lines that start with `=`. */
static void console_write(const uint8_t *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (console_column == 0)
            console_put('=');
        console_put("0123456789abcdef"[bytes[i] >> 4]);
        console_put("0123456789abcdef"[bytes[i] & 15]);
        console_column = (uint8_t)((console_column + 1) % 64);
        if (console_column == 0)
            console_put('\n');
    }
}

/* simavr exits when the core sleeps with interrupts off. */
static void console_exit(void) {
    console_put('\n');
    cli();
    sleep_mode();
}

#endif
