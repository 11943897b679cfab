#include "plain.h"

/* Exchange the bits of *high under `mask` with those of *low that are `shift` places further up. */
static inline void exchange(uint32_t *low, uint32_t *high, unsigned shift, uint32_t mask) {
    uint32_t difference = ((*low >> shift) ^ *high) & mask;
    *high ^= difference;
    *low ^= difference << shift;
}

uint64_t MASCON_NAME(interleave)(uint64_t word) {
    uint32_t low = (uint32_t)word, high = (uint32_t)(word >> 32);
    exchange(&low, &high, 16, 0x0000ffff);
    exchange(&low, &high, 8, 0x00ff00ff);
    exchange(&low, &high, 4, 0x0f0f0f0f);
    exchange(&low, &high, 2, 0x33333333);
    exchange(&low, &high, 1, 0x55555555);
    return (uint64_t)high << 32 | low;
}

uint64_t MASCON_NAME(deinterleave)(uint64_t word) {
    uint32_t low = (uint32_t)word, high = (uint32_t)(word >> 32);
    exchange(&low, &high, 1, 0x55555555);
    exchange(&low, &high, 2, 0x33333333);
    exchange(&low, &high, 4, 0x0f0f0f0f);
    exchange(&low, &high, 8, 0x00ff00ff);
    exchange(&low, &high, 16, 0x0000ffff);
    return (uint64_t)high << 32 | low;
}
