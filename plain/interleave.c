#include "data.h"

#if defined(__AVR__) && MASCON_SHARES > 1
/* Beside the masked code an AVR has little flash left, so it moves one bit at a time. Interleaving
 * rotates the six bits of each bit's position by one place. */
static __attribute__((noinline)) uint64_t rotate_positions(uint64_t word, uint8_t places) {
    union {
        uint64_t word;
        uint8_t bytes[8];
    } in = {word}, out = {0};
    for (uint8_t from = 0; from < 64; from++) {
        const uint8_t to = (uint8_t)(from >> places | from << (6 - places)) % 64;
        out.bytes[to / 8] |= (uint8_t)((in.bytes[from / 8] >> from % 8 & 1) << to % 8);
    }
    return out.word;
}

uint64_t MASCON_NAME(interleave)(uint64_t word) {
    return rotate_positions(word, 1);
}

uint64_t MASCON_NAME(deinterleave)(uint64_t word) {
    return rotate_positions(word, 5);
}
#else
/* Exchange the bits of `high` under `mask` with those of `low` that are `shift` places further up.
 * Five such steps rotate the six bits of every bit's position. */
#define EXCHANGE(shift, mask)                                                                      \
    do {                                                                                           \
        uint32_t difference = ((low >> (shift)) ^ high) & UINT32_C(mask);                          \
        high ^= difference;                                                                        \
        low ^= difference << (shift);                                                              \
    } while (0)

uint64_t MASCON_NAME(interleave)(uint64_t word) {
    uint32_t low = (uint32_t)word, high = (uint32_t)(word >> 32);
    EXCHANGE(16, 0x0000ffff);
    EXCHANGE(8, 0x00ff00ff);
    EXCHANGE(4, 0x0f0f0f0f);
    EXCHANGE(2, 0x33333333);
    EXCHANGE(1, 0x55555555);
    return (uint64_t)high << 32 | low;
}

uint64_t MASCON_NAME(deinterleave)(uint64_t word) {
    uint32_t low = (uint32_t)word, high = (uint32_t)(word >> 32);
    EXCHANGE(1, 0x55555555);
    EXCHANGE(2, 0x33333333);
    EXCHANGE(4, 0x0f0f0f0f);
    EXCHANGE(8, 0x00ff00ff);
    EXCHANGE(16, 0x0000ffff);
    return (uint64_t)high << 32 | low;
}
#endif

#if MASCON_INTERLEAVED_DATA
#include "mascon/interleaved.h"

void mascon_interleave_data(uint8_t *data, size_t length) {
    for (size_t words = length / MASCON_RATE * (MASCON_RATE / 8); words--; data += 8)
        store_bytes(data, MASCON_NAME(interleave)(load_bytes(data, MASCON_BIG_ENDIAN)), 0);
}

void mascon_deinterleave_data(uint8_t *data, size_t length) {
    for (size_t words = length / MASCON_RATE * (MASCON_RATE / 8); words--; data += 8)
        store_bytes(data, MASCON_NAME(deinterleave)(load_bytes(data, 0)), MASCON_BIG_ENDIAN);
}
#endif
