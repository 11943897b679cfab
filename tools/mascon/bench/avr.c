/* Counts the cycles of a few encryptions with a timer of the simulated ATmega1284P. */
#include "../harness/avr_console.h"
#include "adapters/ebacs.h"

static volatile uint16_t overflows;

ISR(TIMER1_OVF_vect) {
    overflows++;
}

int main(void) {
    static const uint8_t lengths[] = {16, 64, 128};
    static unsigned char input[128], output[128 + 16];
    TIMSK1 = 1 << TOIE1;
    sei();
    for (size_t i = 0; i < sizeof lengths; i++) {
        unsigned long long length;
        overflows = 0;
        TCNT1 = 0;
        TCCR1B = 1;
        const int status =
            crypto_aead_encrypt(output, &length, input, lengths[i], input, 0, NULL, input, input);
        const uint32_t cycles = status ? 0 : TCNT1 + ((uint32_t)overflows << 16);
        TCCR1B = 0;
        console_write((const uint8_t *)&cycles, sizeof cycles);
    }
    console_exit();
    return 0;
}
