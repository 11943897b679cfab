#include "plain.h"

static uint64_t load(const uint8_t *in) {
    uint64_t word = 0;
    for (unsigned i = 0; i < 8; i++)
        word |= (uint64_t)in[i] << (MASCON_BIG_ENDIAN ? 56 - 8 * i : 8 * i);
    return word;
}

static void store(uint8_t *out, uint64_t word) {
    for (unsigned i = 0; i < 8; i++)
        out[i] = (uint8_t)(word >> (MASCON_BIG_ENDIAN ? 56 - 8 * i : 8 * i));
}

static void run(uint64_t *state, const uint8_t *in, size_t blocks, uint8_t *out, int decrypt) {
    do {
        for (unsigned i = 0; i < MASCON_RATE / 8; i++, in += 8) {
            uint64_t word = plain_from_natural(load(in)), sum = state[i] ^ word;
            state[i] = decrypt ? word : sum;
            if (out) {
                store(out, plain_to_natural(sum));
                out += 8;
            }
        }
        MASCON_NAME(plain_permute)(state, MASCON_DATA_ROUNDS);
    } while (--blocks);
}

void MASCON_NAME(plain_absorb)(uint64_t *state, const uint8_t *in, size_t blocks) {
    run(state, in, blocks, NULL, 0);
}

void MASCON_NAME(plain_encrypt)(uint64_t *state, const uint8_t *in, size_t blocks, uint8_t *out) {
    run(state, in, blocks, out, 0);
}

void MASCON_NAME(plain_decrypt)(uint64_t *state, const uint8_t *in, size_t blocks, uint8_t *out) {
    run(state, in, blocks, out, 1);
}
