/* An AVR under simavr, which has no input: the script is patched into the image, over its mark. */
#include <avr/pgmspace.h>

#include "arena.h"
#include "avr_console.h"

const uint8_t harness_script[SCRIPT_BYTES] PROGMEM = "the script goes here";
static const uint8_t *next_command = harness_script;

void platform_read(uint8_t *bytes, size_t length) {
    memcpy_P(bytes, next_command, length);
    next_command += length;
}

void platform_write(const uint8_t *bytes, size_t length) {
    console_write(bytes, length);
}

int main(void) {
    interpret();
    console_exit();
}
