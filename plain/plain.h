/* The unmasked permutation, and the loops over whole blocks that the modes build on it.
 *
 * A state is five 64-bit words in the back end's own layout (MASCON_PLAIN_INTERLEAVED).
 */
#ifndef MASCON_PLAIN_H
#define MASCON_PLAIN_H

#include <stddef.h>
#include <stdint.h>

#include "select.h"

/* The last `rounds` (1 to 12) rounds. The receipt is as in leveled/primitives.h, where the back
 * end has one, and otherwise only says what was asked for. */
#if PLAIN_HAS_RECEIPT
uintptr_t MASCON_NAME(plain_permute)(uint64_t *state, unsigned rounds);
#define plain_permute_with_receipt MASCON_NAME(plain_permute)
#else
void MASCON_NAME(plain_permute)(uint64_t *state, unsigned rounds);
#define plain_permute_with_receipt(state, rounds)                                                  \
    (MASCON_NAME(plain_permute)(state, rounds), (uintptr_t)(state) + (rounds))
#endif

/* For each of `blocks` (at least 1) blocks of the variant: add it to the state, write the
 * result if there is one, and run the data rounds. Any alignment; `out` may be `in`.
 *
 * In a masked build, the state has a sixth word. plain_encrypt adds each word of the key stream to
 * it, and the others may. The receipt is then `state` plus the end of the blocks that were taken.
 */
uintptr_t MASCON_NAME(plain_absorb)(uint64_t *state, const uint8_t *in, size_t blocks);
uintptr_t MASCON_NAME(plain_encrypt)(uint64_t *state, const uint8_t *in, size_t blocks,
                                     uint8_t *out);
uintptr_t MASCON_NAME(plain_decrypt)(uint64_t *state, const uint8_t *in, size_t blocks,
                                     uint8_t *out);

/* Move the even bits to the low half and the odd bits to the high half, and back. */
uint64_t MASCON_NAME(interleave)(uint64_t word);
uint64_t MASCON_NAME(deinterleave)(uint64_t word);

static inline uint64_t plain_from_natural(uint64_t word) {
    return MASCON_PLAIN_INTERLEAVED ? MASCON_NAME(interleave)(word) : word;
}

static inline uint64_t plain_to_natural(uint64_t word) {
    return MASCON_PLAIN_INTERLEAVED ? MASCON_NAME(deinterleave)(word) : word;
}

#endif
