/* The unmasked sponge of ISAP and PBKDF2: Ascon v1.2, with blocks of 8 bytes and 12 rounds. */
#ifndef MASCON_SUITE_PLAIN_H
#define MASCON_SUITE_PLAIN_H

#include "words.h"

#define plain_sponge_start MASCON_NAME(plain_sponge_start)
#define plain_sponge_absorb MASCON_NAME(plain_sponge_absorb)
#define plain_sponge_end MASCON_NAME(plain_sponge_end)

/* The position counts bytes. */
typedef struct {
    uint64_t state[5];
    unsigned position;
} plain_sponge;

#define plain_sponge_word(sponge, index) plain_to_natural((sponge)->state[index])
#define plain_sponge_permute(sponge, rounds) MASCON_NAME(plain_permute)((sponge)->state, rounds)
#define plain_sponge_separate(sponge) ((sponge)->state[4] ^= plain_from_natural(1))

/* Permute these three natural words and two of zeros. */
MASCON_OPAQUE void plain_sponge_start(plain_sponge *sponge, uint64_t x0, uint64_t x1, uint64_t x2);
MASCON_OPAQUE void plain_sponge_absorb(plain_sponge *sponge, const uint8_t *bytes, size_t length);

/* Pad and permute. */
MASCON_OPAQUE void plain_sponge_end(plain_sponge *sponge);

#endif
