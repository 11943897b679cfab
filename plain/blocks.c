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

PLAIN_INLINE uintptr_t run(uint64_t *state, const uint8_t *in, size_t blocks, uint8_t *out,
                           enum action action) {
    plain_lane x[5];
    plain_load_lanes(x, state);
    for (size_t offset = 0; offset < blocks * MASCON_RATE; offset += MASCON_RATE) {
        if (MASCON_SHARES > 1 && action == ENCRYPT)
            state[5] ^= word_of(x[0]) ^ (MASCON_RATE == 16 ? word_of(x[1]) : 0);
        x[0] = lane_of(duplex(word_of(x[0]), in, out, offset, action));
        if (MASCON_RATE == 16)
            x[1] = lane_of(duplex(word_of(x[1]), in, out, offset + 8, action));
        plain_rounds(x, MASCON_DATA_ROUNDS);
    }
    plain_store_lanes(state, x);
    return MASCON_SHARES > 1 ? (uintptr_t)state + (uintptr_t)(in + blocks * MASCON_RATE) : 0;
}
#else
static uintptr_t run(uint64_t *state, const uint8_t *in, size_t blocks, uint8_t *out,
                     enum action action) {
    uintptr_t receipt = (uintptr_t)state + (uintptr_t)in;
    size_t offset = 0;
    do {
        /* Loads of its own, for any action, so that no skip spoils both the sum and the output. */
        const volatile uint64_t *const rate = state;
        if (MASCON_SHARES > 1)
            state[5] ^= rate[0] ^ (MASCON_RATE == 16 ? rate[1] : 0);
#if MASCON_SHARES > 1 && defined(__GNUC__)
        __asm__ volatile("" ::: "memory");
#endif
        for (uint64_t *word = state; word != state + MASCON_RATE / 8; word++) {
            *word = duplex(*word, in, out, offset, action);
            offset += 8;
#if MASCON_SHARES > 1 && defined(__GNUC__)
            __asm__("" : "+r"(offset)); /* The receipt is to count the words that were taken. */
#endif
        }
        receipt += plain_permute_with_receipt(state, MASCON_DATA_ROUNDS) - (uintptr_t)state;
        receipt -= MASCON_DATA_ROUNDS;
    } while (--blocks);
    return MASCON_SHARES > 1 ? receipt + offset : 0;
}
#endif

uintptr_t MASCON_NAME(plain_absorb)(uint64_t *state, const uint8_t *in, size_t blocks) {
    return run(state, in, blocks, NULL, ABSORB);
}

uintptr_t MASCON_NAME(plain_encrypt)(uint64_t *state, const uint8_t *in, size_t blocks,
                                     uint8_t *out) {
    return run(state, in, blocks, out, ENCRYPT);
}

uintptr_t MASCON_NAME(plain_decrypt)(uint64_t *state, const uint8_t *in, size_t blocks,
                                     uint8_t *out) {
    return run(state, in, blocks, out, DECRYPT);
}
#endif
