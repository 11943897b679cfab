#include "plain.h"

static inline uint64_t rotate(uint64_t word, unsigned bits) {
    return word >> bits | word << (64 - bits);
}

void MASCON_NAME(plain_permute)(uint64_t *x, unsigned rounds) {
    for (unsigned constant = 0x3c + 15 * rounds; constant != 0x3c; constant -= 15) {
        uint64_t x2 = x[2] ^ constant, x04 = x[0] ^ x[4], x12 = x[1] ^ x2, x34 = x[3] ^ x[4];
        uint64_t y0 = x34 ^ (x[1] | (x04 ^ x2)), y1 = x04 ^ (x12 | (x2 ^ x[3]));
        uint64_t y2 = x12 ^ (x[3] | ~x[4]), y3 = x12 ^ (x[0] | x34), y4 = x34 ^ (x[1] & ~x04);
        x[0] = y0 ^ rotate(y0, 19) ^ rotate(y0, 28);
        x[1] = y1 ^ rotate(y1, 61) ^ rotate(y1, 39);
        x[2] = y2 ^ rotate(y2, 1) ^ rotate(y2, 6);
        x[3] = y3 ^ rotate(y3, 10) ^ rotate(y3, 17);
        x[4] = y4 ^ rotate(y4, 7) ^ rotate(y4, 41);
    }
}
