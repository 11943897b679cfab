/* Names the primitives of primitives.h for the build's share counts: keyed_ for MASCON_SHARES, and
 * data_ for MASCON_DATA_SHARES. With one share a word is not masked, has the layout of plain/, and
 * its primitives are the ones below. */
#ifndef MASCON_WORDS_H
#define MASCON_WORDS_H

#include "bytes.h"
#include "plain.h"
#include "primitives.h"
#include "tally.h"

#define WITH_SHARES(primitive, shares) MASCON_NAME(MASCON_JOIN(primitive, shares))

#define keyed_share WITH_SHARES(share_, MASCON_SHARES)
#define keyed_refresh WITH_SHARES(refresh_, MASCON_SHARES)
#define keyed_copy_shares WITH_SHARES(copy_shares_, MASCON_SHARES)
#define keyed_xor WITH_SHARES(xor_, MASCON_SHARES)
#define keyed_xor_public WITH_SHARES(xor_public_, MASCON_SHARES)
#define keyed_release WITH_SHARES(release_, MASCON_SHARES)
#define keyed_import WITH_SHARES(import_, MASCON_SHARES)
#define keyed_export WITH_SHARES(export_, MASCON_SHARES)
#define keyed_differs WITH_SHARES(differs_, MASCON_SHARES)

#define data_xor WITH_SHARES(xor_, MASCON_DATA_SHARES)
#define data_xor_public WITH_SHARES(xor_public_, MASCON_DATA_SHARES)
#define data_select WITH_SHARES(select_, MASCON_DATA_SHARES)
#define data_release WITH_SHARES(release_, MASCON_DATA_SHARES)
#define data_import WITH_SHARES(import_, MASCON_DATA_SHARES)

#define KEYED_WORD(words, index) ((words) + (size_t)MASCON_SHARES * (index))
#define DATA_WORD(words, index) ((words) + (size_t)MASCON_DATA_SHARES * (index))

/* The receipt of a loop over `count` words of each of two buffers. */
#define LOOP_RECEIPT(shares, to, from, count)                                                      \
    ((uintptr_t)(to) + (uintptr_t)(from) + (uintptr_t)2 * 8 * (shares) * (count))

/* x0 to x4, then the guard. */
#define STATE_WORDS 6
#define GUARD 5
#define ALL_BITS UINT64_MAX

#define wipe_shares MASCON_NAME(wipe_shares)

/* No round reads or renews share 0 of the guard. Left in place, it would be a function of all the
 * later masks, and the state would never again be independent of the rest of memory. */
#define drop_guard_share(guard) wipe_shares(guard, 1)

/* A public natural word as the primitives for `shares` take it, and back. These are macros so that
 * even an unoptimised build has only the code that it can reach, all of which must be proven. */
#define IS_INTERLEAVED(shares)                                                                     \
    (((shares) == 1 && MASCON_PLAIN_INTERLEAVED) || ((shares) > 1 && MASCON_SHARED_INTERLEAVED))
#define to_layout(word, shares) (IS_INTERLEAVED(shares) ? MASCON_NAME(interleave)(word) : (word))
#define from_layout(word, shares)                                                                  \
    (IS_INTERLEAVED(shares) ? MASCON_NAME(deinterleave)(word) : (word))

/* to_layout of a constant, done by the compiler. */
#define GATHER(word, shift, mask) (((word) | (word) >> (shift)) & UINT64_C(mask))
#define EVEN_BITS(word)                                                                            \
    GATHER(                                                                                        \
        GATHER(GATHER(GATHER(GATHER((word)&UINT64_C(0x5555555555555555), 1, 0x3333333333333333),   \
                             2, 0x0f0f0f0f0f0f0f0f),                                               \
                      4, 0x00ff00ff00ff00ff),                                                      \
               8, 0x0000ffff0000ffff),                                                             \
        16, 0x00000000ffffffff)
#define CONSTANT_IN_LAYOUT(word, shares)                                                           \
    (IS_INTERLEAVED(shares) ? EVEN_BITS((word) >> 1) << 32 | EVEN_BITS(word) : (word))

/* Zero words that are not masked. */
static inline void wipe_words(volatile uint64_t *words, size_t count) {
    while (count--)
        words[count] = 0;
}

/* The same for x0 to x4. Compilers do not unroll the loop. */
MASCON_INLINE void wipe_plain_state(volatile uint64_t *state) {
    state[0] = 0;
    state[1] = 0;
    state[2] = 0;
    state[3] = 0;
    state[4] = 0;
}

MASCON_INLINE void wipe_state(uint64_t *state) {
#if MASCON_SHARES == 1
    wipe_plain_state(state);
    state[GUARD] = 0;
#else
    wipe_shares(state, (size_t)STATE_WORDS * MASCON_SHARES);
#endif
}

#if MASCON_DATA_SHARES == 1
static inline uintptr_t MASCON_NAME(permute_1)(uint64_t *state, unsigned rounds) {
#if IS_HARDENED && PLAIN_IS_ARM
    /* There only the loop over blocks has a receipt. It runs the data rounds, as are asked for. */
    static const uint8_t zeros[MASCON_RATE] = {0};
    return MASCON_NAME(plain_absorb)(state, zeros, 1) - (uintptr_t)(zeros + MASCON_RATE) + rounds;
#else
    return plain_permute_with_receipt(state, rounds);
#endif
}

static inline void MASCON_NAME(xor_public_1)(uint64_t *word, uint64_t value) {
    *word ^= value;
}
#endif

#if MASCON_SHARES == 1
static inline uintptr_t MASCON_NAME(xor_1)(uint64_t *words, const uint64_t *addends, size_t count) {
    while (count--)
        words[count] ^= addends[count];
    return 0;
}

static inline void MASCON_NAME(select_1)(uint64_t *out, const uint64_t *word, uint64_t mask) {
    *out = *word & mask;
}

static inline uint64_t MASCON_NAME(release_1)(const uint64_t *word) {
    return *word;
}

static inline void MASCON_NAME(import_1)(uint64_t *word) {
    *word = plain_from_natural(*word);
}

static inline void MASCON_NAME(export_1)(uint64_t *word) {
    *word = plain_to_natural(*word);
}

static inline void MASCON_NAME(differs_1)(uint64_t *out, const uint64_t *words,
                                          const uint64_t *given, const uint64_t *random) {
    const uint64_t difference =
        ((words[0] ^ given[0]) & given[2]) | ((words[1] ^ given[1]) & given[3]);
    (void)random;
    *out = (difference | (0 - difference)) >> 63;
}
#endif

#endif
