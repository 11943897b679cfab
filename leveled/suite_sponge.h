/* The masked sponge of SIV, KMAC and HMAC. Its position counts bytes.
 *
 * The first error stays in `status`, and the steps after it neither permute nor release. The tally
 * gains each round that ran, the places of the shared words that were added, and the place and the
 * length of an output.
 */
#ifndef MASCON_SUITE_SPONGE_H
#define MASCON_SUITE_SPONGE_H

#include "mascon/suite.h"
#include "sponge.h"

#define suite_times MASCON_NAME(suite_times)
#define suite_open MASCON_NAME(suite_open)
#define suite_close MASCON_NAME(suite_close)
#define suite_start MASCON_NAME(suite_start)
#define suite_permute MASCON_NAME(suite_permute)
#define suite_add_public MASCON_NAME(suite_add_public)
#define suite_add_shared MASCON_NAME(suite_add_shared)
#define suite_absorb MASCON_NAME(suite_absorb)
#define suite_absorb_shared MASCON_NAME(suite_absorb_shared)
#define suite_pad MASCON_NAME(suite_pad)
#define suite_squeeze MASCON_NAME(suite_squeeze)
#define suite_squeeze_shared MASCON_NAME(suite_squeeze_shared)
#define suite_check MASCON_NAME(suite_check)
#define suite_check_digest MASCON_NAME(suite_check_digest)

#define SUITE_KEY_WORDS (MASCON_SUITE_MAX_KEY_BYTES / 8)
#define DIGEST_WORDS (MASCON_SUITE_MAC_BYTES / 8)

/* `key` is the call's own copy, followed by zeros. `rounds` are those between two blocks. */
typedef struct {
    mascon_mac_track track;
    uint64_t key[SUITE_KEY_WORDS * MASCON_SHARES];
    uint64_t spare[SUITE_KEY_WORDS * MASCON_SHARES];
    uint64_t digest[DIGEST_WORDS * MASCON_SHARES];
    unsigned rate, rounds;
    int status;
} suite_sponge;

#define suite_word(sponge, index) KEYED_WORD((sponge)->track.state, index)
#define lacks_bytes(bytes, length) ((length) && !(bytes))
#define is_output_length(length) ((length)-1 < MASCON_SUITE_MAX_OUTPUT_BYTES)

/* The IV of Ascon-Xof or Ascon-Xofa, to which the bits of a fixed output are added. */
#define xof_iv(sponge) ((uint64_t)(UINT32_C(0x00400c0c) - (sponge)->rounds) << 32)

/* Copy the key, unless the call's other arguments are not `valid`. The rate is 8. The tally is then
 * key_dues. */
MASCON_OPAQUE void suite_open(suite_sponge *sponge, const mascon_mac_key *key, size_t key_length,
                              const mascon_random *random, unsigned rounds, int valid);

/* Wipe the sponge, and give the status of a call whose tally should be `due`. */
MASCON_OPAQUE int suite_close(suite_sponge *sponge, unsigned due);

/* Make the state a fresh sharing of `iv` and four words of zeros. */
MASCON_OPAQUE void suite_start(suite_sponge *sponge, uint64_t iv);
MASCON_OPAQUE void suite_permute(suite_sponge *sponge, unsigned rounds);

/* Add a natural word to the state's word `index`. */
MASCON_OPAQUE void suite_add_public(suite_sponge *sponge, unsigned index, uint64_t word);

/* Give `count` words of the sponge new masks, and add others to them. */
MASCON_OPAQUE void suite_add_shared(suite_sponge *sponge, uint64_t *to, const uint64_t *from,
                                    size_t count);

MASCON_OPAQUE void suite_absorb(suite_sponge *sponge, const uint8_t *bytes, size_t length);

/* The same at the start of a block of 8 bytes, for shared words that are zero past `length`. */
MASCON_OPAQUE void suite_absorb_shared(suite_sponge *sponge, const uint64_t *words, size_t length);
MASCON_OPAQUE void suite_pad(suite_sponge *sponge);

/* Pad, and release output at a rate of 8, or put a digest into `words` in the place of theirs. */
MASCON_OPAQUE void suite_squeeze(suite_sponge *sponge, uint8_t *output, size_t length);
MASCON_OPAQUE void suite_squeeze_shared(suite_sponge *sponge, uint64_t *words);

/* Compare 16 bytes with the state from its word `index` on, if the tally is what is `due`. */
MASCON_OPAQUE void suite_check(tag_verdict *verdict, suite_sponge *sponge, unsigned index,
                               const uint8_t *tag, unsigned due);

/* Pad, compare a digest with `tag`, and wipe the sponge. `due` is the tally before this. */
MASCON_OPAQUE void suite_check_digest(tag_verdict *verdict, suite_sponge *sponge,
                                      const uint8_t *tag, unsigned due);

/* ---- What these steps add to the tally ---- */

/* A product. RV32I has no instruction for it, and the library links without libgcc. */
MASCON_OPAQUE unsigned suite_times(unsigned one, unsigned other);

#define words_in(length) ((unsigned)(((length) + 7) / 8))
#define key_dues(key, length) ((unsigned)((uintptr_t)(key) + (length)))
#define absorb_dues(length, rounds) suite_times((unsigned)((length) / 8), rounds)
#define squeeze_dues(length, rounds) (SPONGE_ROUNDS + suite_times(words_in(length) - 1, rounds))
#define output_place_dues(output, length) ((unsigned)((uintptr_t)(output) + (length)))

/* The sum of the offsets of `count` shared words, from that of the first. */
MASCON_INLINE unsigned offsets_of(size_t first, unsigned count) {
    return suite_times((unsigned)first + 4 * MASCON_SHARES * (count - 1), count);
}

/* An addition counts both its sides: words of the state, and words of another `member`. When it
 * absorbs or squeezes, the state's side is always x0, and so nothing. */
#define state_dues(first, count) offsets_of((size_t)8 * MASCON_SHARES * (first), count)
#define word_dues(member, first, count)                                                            \
    offsets_of(offsetof(suite_sponge, member) + (size_t)8 * MASCON_SHARES * (first), count)
#define digest_dues(member, rounds)                                                                \
    (squeeze_dues(MASCON_SUITE_MAC_BYTES, rounds) + word_dues(member, 0, DIGEST_WORDS))

#endif
