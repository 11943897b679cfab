/* Steps on shared words that the modes have in common. A keyed_ function works on MASCON_SHARES
 * shares and a data_ function on MASCON_DATA_SHARES. */
#ifndef MASCON_SHARING_H
#define MASCON_SHARING_H

#include "mascon/key.h"
#include "words.h"

#define keyed_remask MASCON_NAME(keyed_remask)
#define keyed_reveal MASCON_NAME(keyed_reveal)
#define keyed_decrypt MASCON_NAME(keyed_decrypt)
#define keyed_compare MASCON_NAME(keyed_compare)
#define store_word_shares MASCON_NAME(store_word_shares)
#define load_share MASCON_NAME(load_share)
#define store_share MASCON_NAME(store_share)
#define erase_share MASCON_NAME(erase_share)

#if MASCON_DATA_SHARES == MASCON_SHARES
#define data_remask keyed_remask
#define data_reveal keyed_reveal
#define data_decrypt keyed_decrypt
#define data_compare keyed_compare
#else
#define data_remask MASCON_NAME(data_remask)
#define data_reveal MASCON_NAME(data_reveal)
#define data_decrypt MASCON_NAME(data_decrypt)
#define data_compare MASCON_NAME(data_compare)
#endif

#define MIN_TAG_BITS 32
#define MAX_TAG_BITS 128

/* Room for the stored form of either kind of key. */
#define STORED_WORDS ((MASCON_KEY_SHARES_BYTES + 7) / 8)

/* How many of a key's `size` bytes the word from byte `at` on holds: 8, but for Ascon-80pq. */
#define key_bytes_at(size, at) (MASCON_KEY_BYTES % 8 ? bytes_that_fit((size) - (at), 0) : 8)

/* The most that a mascon_random is asked for at once. */
#define MOST_MASKS 18

MASCON_INLINE int draw_random(uint64_t *words, size_t count, const mascon_random *random) {
    if (!random || !random->fill || random->fill(random->context, (uint8_t *)words, 8 * count))
        return MASCON_ERROR_RANDOM;
    return MASCON_OK;
}

/* Give up to STATE_WORDS words new masks, or leave them alone and fail. */
int keyed_remask(uint64_t *words, size_t count, const mascon_random *random);
int data_remask(uint64_t *words, size_t count, const mascon_random *random);

/* Where a context's state is due to be, worked out apart from the pointer that a primitive gets. */
#define state_address(context)                                                                     \
    (as_held(context) + (uintptr_t)((const char *)(context)->state - (const char *)(context)))

/* The last `rounds` rounds, as a status. The tally gains those that ran. Only a build that
 * refreshes can fail. The others get macros, so that they have no code for that at any
 * optimisation. */
#define DATA_REFRESH (MASCON_REFRESH && MASCON_DATA_SHARES > 1)
#define permute_alone(shares, context, rounds)                                                     \
    (count_work(&(context)->tally,                                                                 \
                WITH_SHARES(permute_, shares)((context)->state, rounds) - state_address(context)), \
     MASCON_OK)
#define draw_and_permute(shares) WITH_SHARES(draw_and_permute_, shares)
#define permute_with_masks(shares, context, rounds)                                                \
    (count_work(&(context)->tally, 0 - state_address(context)),                                    \
     draw_and_permute(shares)((context)->state, rounds, (context)->random, &(context)->tally))
#if MASCON_REFRESH
#define keyed_permute(context, rounds) permute_with_masks(MASCON_SHARES, context, rounds)
MASCON_API int draw_and_permute(MASCON_SHARES)(uint64_t *state, unsigned rounds,
                                               const mascon_random *random, work_tally *tally);
#else
#define keyed_permute(context, rounds) permute_alone(MASCON_SHARES, context, rounds)
#endif
#if DATA_REFRESH
#define data_permute(context, rounds) permute_with_masks(MASCON_DATA_SHARES, context, rounds)
MASCON_API int draw_and_permute(MASCON_DATA_SHARES)(uint64_t *state, unsigned rounds,
                                                    const mascon_random *random, work_tally *tally);
#else
#define data_permute(context, rounds) permute_alone(MASCON_DATA_SHARES, context, rounds)
#endif

/* MASCON_OK if two independent sharings of `count` words are equal, and else MASCON_ERROR_FAULT.
 * Only that bit is joined. More than two words are first summed in pairs. */
int keyed_compare(const uint64_t *one, const uint64_t *other, size_t count,
                  const mascon_random *random);
int data_compare(const uint64_t *one, const uint64_t *other, size_t count,
                 const mascon_random *random);

/* The bits of a word that `mask` selects, both natural. No other bit is joined. */
uint64_t keyed_reveal(const uint64_t *word, uint64_t mask);
uint64_t data_reveal(const uint64_t *word, uint64_t mask);

/* Replace the bits of `word` that `mask` selects by `ciphertext`, both natural, and give the
 * plaintext as natural shares. Nothing is joined. Wipe `plaintext` afterwards, whatever happens. */
int keyed_decrypt(uint64_t *plaintext, uint64_t *word, uint64_t ciphertext, uint64_t mask,
                  const mascon_random *random);
int data_decrypt(uint64_t *plaintext, uint64_t *word, uint64_t ciphertext, uint64_t mask,
                 const mascon_random *random);

/* Write the first `count` bytes of a word, under new masks, as shares that lie `stride` apart. */
int store_word_shares(uint8_t *shares, size_t stride, const uint64_t *word, unsigned count,
                      int big_endian, const mascon_random *random);

/* Copy `count` bytes of a string into one natural share, from its byte `first` on, and back. */
void load_share(uint64_t *share, const uint8_t *bytes, unsigned first, unsigned count,
                int big_endian);
void store_share(uint8_t *bytes, const uint64_t *share, unsigned first, unsigned count,
                 int big_endian);

/* Zero one share of a string of at least one byte, at any alignment. */
void erase_share(uint8_t *bytes, size_t length);

#endif
