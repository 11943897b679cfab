/* What a masked back end provides. The modes pass pointers to these and never load a share.
 *
 * A shared word is N consecutive 64-bit shares. Share i is stored rotated right by
 * 2 * i * MASCON_ROTATION bits. With MASCON_SHARED_INTERLEAVED a word keeps its even bits in the
 * low half and its odd bits in the high half, so that each half is rotated by i * MASCON_ROTATION.
 * Public values and masks are passed unrotated, in that same interleaved or natural layout.
 *
 * Buffers are 4-byte aligned and do not overlap, counts are at least 1, and `random` is fresh and
 * uniform. A primitive clears what it overwrites first, and the assembly leaves no share in a
 * register, on the stack or on a bus, so primitives can be called in any order. It masks interrupts
 * while a register holds a share.
 *
 * A uintptr_t result is a receipt, for tally.h. A permutation's is the address where it stored the
 * state, plus the rounds that ran. Any other is the sum of the two pointers as its loop left them.
 */
#ifndef MASCON_PRIMITIVES_H
#define MASCON_PRIMITIVES_H

#include <stddef.h>
#include <stdint.h>

#include "mascon/config.h"

/* On three shares that do not line up, the Thumb-2 and ARM-mode assembly remasks x0 to x4 with one
 * sharing of zero. Any other code takes five, and the guard takes one more. */
#if MASCON_ASM && MASCON_CORE_HAS_ASM && MASCON_ROTATION % 16 != 0 &&                              \
    (defined(__ARM_ARCH_ISA_ARM) || (defined(__ARM_ARCH_ISA_THUMB) && __ARM_ARCH_ISA_THUMB == 2))
#define MASCON_SHARINGS_OF_THREE 2
#else
#define MASCON_SHARINGS_OF_THREE 6
#endif
#define MASCON_REFRESH_WORDS(N) ((size_t)((N) == 3 ? MASCON_SHARINGS_OF_THREE : 6) * ((N)-1))

#define MASCON_DECLARE_PRIMITIVES(N)                                                               \
    /* The last `rounds` (1 to 12) rounds on six words: x0 to x4 and the guard. The guard starts   \
     * as a fresh sharing of zero; only its shares 1 to N-1 are read and carried on. */            \
    MASCON_OPAQUE uintptr_t MASCON_NAME(permute_##N)(uint64_t * state, unsigned rounds);           \
    /* The same, but after each round MASCON_REFRESH_WORDS(N) of `masks`, upwards, remask x0 to x4 \
     * and make a new guard. They are overwritten with public values. The rounds end `later`       \
     * before the last, so that a permutation can be run in parts. */                              \
    MASCON_OPAQUE uintptr_t MASCON_NAME(permute_refreshed_##N)(uint64_t * state, unsigned rounds,  \
                                                               uint64_t *masks, unsigned later);   \
    /* words = fresh sharings of public `values`, with N-1 random words each. What it overwrites   \
     * holds no secret, and with two shares no stale stack, where an interrupt may have left one.  \
     * It works upwards, and a word's masks may lie in a later word. */                            \
    MASCON_OPAQUE void MASCON_NAME(share_##N)(uint64_t * words, const uint64_t *values,            \
                                              const uint64_t *random, size_t count);               \
    /* out = 1 if (words[0] ^ v0) & m0 or (words[1] ^ v1) & m1 is not zero, else 0, where `given`  \
     * holds v0, v1, m0 and m1. It takes N(N-1) random words. Beforehand `out` holds no secret;    \
     * afterwards only its shares of that one bit are not zero. */                                 \
    MASCON_OPAQUE void MASCON_NAME(differs_##N)(uint64_t * out, const uint64_t *words,             \
                                                const uint64_t *given, const uint64_t *random);    \
    /* Remask `count` words, with N-1 random words each. */                                        \
    MASCON_OPAQUE void MASCON_NAME(refresh_##N)(uint64_t * words, const uint64_t *random,          \
                                                size_t count);                                     \
    /* words ^= addends. The two sharings must be independent: refresh one of them first. */       \
    MASCON_OPAQUE uintptr_t MASCON_NAME(xor_##N)(uint64_t * words, const uint64_t *addends,        \
                                                 size_t count);                                    \
    /* to[N * i] = from[N * i] for each i < count: one share of each word. `to` holds no secret.   \
     */                                                                                            \
    MASCON_OPAQUE uintptr_t MASCON_NAME(copy_shares_##N)(uint64_t * to, const uint64_t *from,      \
                                                         size_t count);                            \
    /* word ^= value. */                                                                           \
    MASCON_OPAQUE void MASCON_NAME(xor_public_##N)(uint64_t * word, uint64_t value);               \
    /* out = word & mask. */                                                                       \
    MASCON_OPAQUE void MASCON_NAME(select_##N)(uint64_t * out, const uint64_t *word,               \
                                               uint64_t mask);                                     \
    /* Join a word's shares: the only place where a secret becomes public. */                      \
    MASCON_OPAQUE uint64_t MASCON_NAME(release_##N)(const uint64_t *word);                         \
    /* Convert natural, unrotated shares to the stored layout, in place, and back. */              \
    MASCON_OPAQUE void MASCON_NAME(import_##N)(uint64_t * word);                                   \
    MASCON_OPAQUE void MASCON_NAME(export_##N)(uint64_t * word);

MASCON_DECLARE_PRIMITIVES(2)
MASCON_DECLARE_PRIMITIVES(3)
MASCON_DECLARE_PRIMITIVES(4)

/* Add the last share to share 0 and zero it, which leaves a word of one share fewer. */
MASCON_OPAQUE void MASCON_NAME(merge_3)(uint64_t *word);
MASCON_OPAQUE void MASCON_NAME(merge_4)(uint64_t *word);

/* Zero `count` 64-bit shares. */
MASCON_OPAQUE void MASCON_NAME(wipe_shares)(uint64_t *shares, size_t count);

/* Copy `count` bytes of one share, at any alignment: to[i * step] = from[i], step 1 or -1. */
MASCON_OPAQUE void MASCON_NAME(copy_share)(uint8_t *to, const uint8_t *from, size_t count,
                                           ptrdiff_t step);

/* Rotate one share in the natural layout right by 1 to 31 bits, in place. */
MASCON_OPAQUE void MASCON_NAME(rotate_share)(uint64_t *share, unsigned bits);

#endif
