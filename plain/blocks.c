/* The loops over whole blocks, for every back end that has none of its own. */
#include "plain.h"

#if !PLAIN_IS_ARM
#include "data.h"

enum action { ABSORB, ENCRYPT, DECRYPT };

/* The new value of one word of the rate. */
PLAIN_INLINE uint64_t duplex(uint64_t rate, const uint8_t *in, uint8_t *out, size_t offset,
                             enum action action) {
    uint64_t word = load_word(in + offset);
    if (action != ABSORB)
        store_word(out + offset, rate ^ word);
    return action == DECRYPT ? word : rate ^ word;
}

#if PLAIN_UNROLLED
#include "round.h"

PLAIN_INLINE void run(uint64_t *state, const uint8_t *in, size_t blocks, uint8_t *out,
                      enum action action) {
    plain_lane x[5];
    plain_load_lanes(x, state);
    for (size_t offset = 0; offset < blocks * MASCON_RATE; offset += MASCON_RATE) {
        x[0] = lane_of(duplex(word_of(x[0]), in, out, offset, action));
        if (MASCON_RATE == 16)
            x[1] = lane_of(duplex(word_of(x[1]), in, out, offset + 8, action));
        plain_rounds(x, MASCON_DATA_ROUNDS);
    }
    plain_store_lanes(state, x);
}
#else
static void run(uint64_t *state, const uint8_t *in, size_t blocks, uint8_t *out,
                enum action action) {
    size_t offset = 0;
    do {
        for (uint64_t *word = state; word != state + MASCON_RATE / 8; word++, offset += 8)
            *word = duplex(*word, in, out, offset, action);
        MASCON_NAME(plain_permute)(state, MASCON_DATA_ROUNDS);
    } while (--blocks);
}
#endif

void MASCON_NAME(plain_absorb)(uint64_t *state, const uint8_t *in, size_t blocks) {
    run(state, in, blocks, NULL, ABSORB);
}

void MASCON_NAME(plain_encrypt)(uint64_t *state, const uint8_t *in, size_t blocks, uint8_t *out) {
    run(state, in, blocks, out, ENCRYPT);
}

void MASCON_NAME(plain_decrypt)(uint64_t *state, const uint8_t *in, size_t blocks, uint8_t *out) {
    run(state, in, blocks, out, DECRYPT);
}
#endif
