/* What compilers make of everyday C: every width, 64-bit arithmetic, jump tables, calls. */
#include <stdint.h>

typedef struct {
    uint32_t words[8];
    uint16_t halves[8];
    int8_t bytes[16];
} block;

static uint32_t rotate(uint32_t x, unsigned n) {
    return x >> (n & 31) | x << (-n & 31);
}

__attribute__((noinline)) static uint32_t choose(uint32_t a, uint32_t b) {
    switch (a % 13) {
    case 0:
        return a / (b | 1);
    case 1:
        return (uint32_t)((int32_t)a / (int32_t)(b >> 8 | 1));
    case 2:
        return (uint32_t)((uint64_t)a * b >> 32);
    case 3:
        return (uint32_t)((int64_t)(int32_t)a * (int32_t)b >> 29);
    case 4:
        return rotate(a, b) ^ rotate(b, 7);
    case 5:
        return (uint32_t)__builtin_clz(a | 1) + (uint32_t)__builtin_ctz(b | 256);
    case 6:
        return __builtin_bswap32(a) + (uint32_t)__builtin_popcount(b);
    case 7:
        return (int32_t)a < (int32_t)b ? a : b;
    case 8:
        return a > b ? a & ~b : a | ~b;
    case 9:
        return (uint32_t)(int16_t)a + (uint32_t)(int8_t)b + (uint16_t)b;
    case 10:
        return (a & ~0x1ff00U) | (b >> 3 & 0x1ff) << 8;
    case 11:
        return (uint32_t)((int32_t)a >> (b & 31)) + ~(a ^ b);
    default:
        return a * b + 0x12345678;
    }
}

__attribute__((noinline)) static uint64_t wide(uint64_t a, uint64_t b, unsigned n, uint64_t c) {
    const uint64_t mixed = (a << (n & 63)) + (b >> (n >> 6 & 63)) - (uint64_t)((int64_t)c >> 37);
    return (a < b ? mixed * c : mixed / (c >> 20 | 1)) ^ (a >> 19 | a << 45);
}

uint32_t exercise(block *state) {
    uint32_t (*volatile chosen)(uint32_t, uint32_t) = choose;
    uint32_t local[8];
    uint64_t sum = 0;
    for (unsigned round = 0; round < 6; round++) {
        for (unsigned i = 0; i < 8; i++)
            local[i] = chosen(state->words[i] + round, state->words[(i + 3) % 8]);
        for (unsigned i = 0; i < 8; i++) {
            state->words[i] += local[7 - i] + state->halves[i] + (uint32_t)state->bytes[2 * i];
            state->halves[i] = (uint16_t)(local[i] >> 5);
            state->bytes[local[i] & 15] = (int8_t)(local[i] >> 11);
        }
        const uint64_t low = (uint64_t)local[0] << 32 | local[1];
        sum += wide(low, ~sum ^ local[2], local[3], (uint64_t)state->words[4] << 32 | local[5]);
    }
    return (uint32_t)(sum ^ sum >> 32);
}
