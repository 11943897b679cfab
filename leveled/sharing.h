/* Steps on shared words that the modes have in common. A keyed_ function works on MASCON_SHARES
 * shares and a data_ function on MASCON_DATA_SHARES. */
#ifndef MASCON_SHARING_H
#define MASCON_SHARING_H

#include "bytes.h"
#include "words.h"

#define draw_random MASCON_NAME(draw_random)
#define keyed_remask MASCON_NAME(keyed_remask)
#define keyed_reveal MASCON_NAME(keyed_reveal)
#define keyed_add MASCON_NAME(keyed_add)
#define load_share MASCON_NAME(load_share)
#define store_share MASCON_NAME(store_share)
#define erase_share MASCON_NAME(erase_share)

#if MASCON_DATA_SHARES == MASCON_SHARES
#define data_remask keyed_remask
#define data_reveal keyed_reveal
#else
#define data_remask MASCON_NAME(data_remask)
#define data_reveal MASCON_NAME(data_reveal)
#endif

static inline int draw_random(uint64_t *words, size_t count, const mascon_random *random) {
    if (!random || !random->fill || random->fill(random->context, (uint8_t *)words, 8 * count))
        return MASCON_ERROR_RANDOM;
    return MASCON_OK;
}

/* Give up to STATE_WORDS words new masks, or leave them alone and fail. This is also how a public
 * value is shared: as share 0, beside shares of zero. */
int keyed_remask(uint64_t *words, size_t count, const mascon_random *random);
int data_remask(uint64_t *words, size_t count, const mascon_random *random);

/* The bits of a word that `mask` selects, both natural. No other bit is joined. */
uint64_t keyed_reveal(const uint64_t *word, uint64_t mask);
uint64_t data_reveal(const uint64_t *word, uint64_t mask);

/* words ^= key, after a remasking that makes the two sharings independent. */
int keyed_add(uint64_t *words, const uint64_t *key, size_t count, const mascon_random *random);

/* Copy `count` bytes of a string into one natural share, from its byte `first` on, and back. */
void load_share(uint64_t *share, const uint8_t *bytes, unsigned first, unsigned count,
                int big_endian);
void store_share(uint8_t *bytes, const uint64_t *share, unsigned first, unsigned count,
                 int big_endian);

/* Zero one share of a string, at any alignment. Does nothing to a null pointer. */
void erase_share(uint8_t *bytes, size_t length);

#endif
