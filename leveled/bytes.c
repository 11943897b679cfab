/* No shift here is both 64 bits wide and variable: small cores would need a run-time library. */
#include "bytes.h"

#include "data.h"
#include "mascon/build.h"
#include "select.h"
#include "tally.h"

/* Here, because every part of the library links this file. */
#ifdef __GNUC__
__attribute__((used))
#endif
const uint8_t MASCON_BUILD = MASCON_PLAIN;

uint64_t read_word(const uint8_t *bytes, unsigned first, unsigned count) {
    uint64_t word = 0;
    if (!IS_FOR_SIZE && count == 8)
        return load_64(bytes);
    while (count--)
        word = word << 8 | bytes[count];
    while (first--)
        word <<= 8;
    return word;
}

uint8_t *write_word(uint8_t *bytes, unsigned count, uint64_t word, unsigned first) {
    END_WITH_TRAP;
    if (!IS_FOR_SIZE && count == 8) {
        store_64(bytes, word);
        return bytes + 8;
    }
    while (first--)
        word >>= 8;
    for (; count--; word >>= 8)
        *bytes++ = (uint8_t)word;
    return bytes;
}

void zero_bytes(uint8_t *bytes, size_t length) {
    volatile uint8_t *target = bytes;
    if (target)
        while (length--)
            *target++ = 0;
}

size_t bytes_in_tag(unsigned bits) {
    return bits < 128 ? (bits + 7) / 8 : 16;
}

uint64_t fold_words(const uint8_t *bytes, size_t count) {
    uint64_t sum = 0;
    do {
        sum ^= load_bytes(bytes, 0);
        bytes += 8;
    } while (--count);
    return sum;
}

uint64_t fold_bytes(const uint8_t *bytes, size_t length, unsigned first) {
    if (!IS_FOR_SIZE && length && (length | first) % 8 == 0)
        return fold_words(bytes, length / 8);
    const unsigned head = first ? bytes_that_fit(length, first) : 0;
    const unsigned tail = (unsigned)((length - head) % 8);
    const uint64_t ends = read_word(bytes, first, head) ^ read_word(bytes + length - tail, 0, tail);
    return length - head < 8 ? ends : ends ^ fold_words(bytes + head, (length - head) / 8);
}

uint64_t bit_span(unsigned first, unsigned end) {
#if defined(__AVR__) && MASCON_SHARES > 1
    /* On 8-bit registers this takes a third of the flash. */
    uint64_t span = 0;
    for (uint8_t at = (uint8_t)first; at < end; at++)
        ((uint8_t *)&span)[at / 8] |= (uint8_t)(1 << at % 8);
    return span;
#else
    if (first == end)
        return 0;
    return 2 * single_bit(end - 1) - single_bit(first);
#endif
}
