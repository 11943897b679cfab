/* Picks the primitives for a share count. With one share a word is not masked, has the layout of
 * plain/, and its primitives are the ones below. */
#ifndef MASCON_WORDS_H
#define MASCON_WORDS_H

#include "plain.h"
#include "primitives.h"

#define WITH_SHARES(primitive, shares) MASCON_NAME(MASCON_JOIN(primitive, shares))
#define KEYED(primitive) WITH_SHARES(primitive##_, MASCON_SHARES)
#define DATA(primitive) WITH_SHARES(primitive##_, MASCON_DATA_SHARES)

#define KEYED_WORD(words, index) ((words) + (size_t)MASCON_SHARES * (index))
#define DATA_WORD(words, index) ((words) + (size_t)MASCON_DATA_SHARES * (index))

/* x0 to x4, then the guard. */
#define STATE_WORDS 6
#define GUARD 5
#define ALL_BITS UINT64_MAX

#define wipe_shares MASCON_NAME(wipe_shares)

static inline int is_interleaved(unsigned shares) {
    return shares == 1 ? MASCON_PLAIN_INTERLEAVED : MASCON_SHARED_INTERLEAVED;
}

/* A public natural word as the primitives for `shares` take it, and back. */
static inline uint64_t to_layout(uint64_t word, unsigned shares) {
    return is_interleaved(shares) ? MASCON_NAME(interleave)(word) : word;
}

static inline uint64_t from_layout(uint64_t word, unsigned shares) {
    return is_interleaved(shares) ? MASCON_NAME(deinterleave)(word) : word;
}

#if MASCON_DATA_SHARES == 1
static inline void MASCON_NAME(permute_1)(uint64_t *state, unsigned rounds) {
    MASCON_NAME(plain_permute)(state, rounds);
}

static inline void MASCON_NAME(xor_public_1)(uint64_t *word, uint64_t value) {
    *word ^= value;
}
#endif

#if MASCON_SHARES == 1
static inline void MASCON_NAME(xor_1)(uint64_t *words, const uint64_t *addends, size_t count) {
    while (count--)
        words[count] ^= addends[count];
}

static inline void MASCON_NAME(import_1)(uint64_t *word) {
    *word = plain_from_natural(*word);
}

static inline void MASCON_NAME(export_1)(uint64_t *word) {
    *word = plain_to_natural(*word);
}
#endif

#endif
