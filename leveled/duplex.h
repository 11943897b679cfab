/* The data phase of the authenticated cipher, on MASCON_DATA_SHARES shares.
 *
 * A context's position counts the bits taken into the current block. Whatever fails here wipes the
 * context.
 */
#ifndef MASCON_DUPLEX_H
#define MASCON_DUPLEX_H

#include "mascon/aead.h"
#include "sharing.h"

#define duplex_fail MASCON_NAME(duplex_fail)
#define duplex_enter MASCON_NAME(duplex_enter)
#define duplex_end_ad MASCON_NAME(duplex_end_ad)
#define duplex_advance MASCON_NAME(duplex_advance)
#define duplex_take MASCON_NAME(duplex_take)

/* This bit of x4 is in the same place in both layouts. */
#define SEPARATION (MASCON_BIG_ENDIAN ? UINT64_C(1) : UINT64_C(1) << 63)

/* The natural word with ones in `count` bytes of data, from byte `first` on. */
#define byte_span(first, count)                                                                    \
    reorder(bit_span(8 * (first), 8 * ((first) + (count))), MASCON_BIG_ENDIAN)

/* The message's own copy of the key lies after the state. */
#define message_key(context) KEYED_WORD((context)->state, STATE_WORDS)

/* A wiped context is closed. Empty associated data leaves a context in AEAD_STARTED. */
enum { AEAD_CLOSED, AEAD_STARTED, AEAD_ABSORBING, AEAD_ENCRYPTING, AEAD_DECRYPTING };

/* Whether a step that permutes, and gives no status, has closed the context for want of masks. */
#define duplex_is_lost(context) (DATA_REFRESH && (context)->phase == AEAD_CLOSED)
#define duplex_status(context) (duplex_is_lost(context) ? MASCON_ERROR_RANDOM : MASCON_OK)

/* Wipe the context and return `status`. */
int duplex_fail(mascon_aead_context *context, int status);

/* Move on to `phase`, if the order of calls allows it and the data that follows, if `appending`. */
MASCON_OPAQUE int duplex_enter(mascon_aead_context *context, unsigned phase, int appending);

/* Pad and permute, after associated data that is not empty. */
void duplex_end_ad(mascon_aead_context *context);

/* Count `bits` as taken, and permute if they fill the block. */
void duplex_advance(mascon_aead_context *context, unsigned bits);

/* Take `length` bytes, at least one, in the context's phase. `out` is null for associated data. */
void duplex_take(mascon_aead_context *context, uint8_t *out, const uint8_t *in, size_t length);

MASCON_INLINE void wipe_state_and_key(mascon_aead_context *context) {
#if MASCON_SHARES == 1
    wipe_state(context->state);
    wipe_words(message_key(context), MASCON_KEY_WORDS);
#else
    wipe_shares(context->state, (size_t)(STATE_WORDS + MASCON_KEY_WORDS) * MASCON_SHARES);
#endif
}

static inline uint64_t *duplex_word(mascon_aead_context *context) {
    return DATA_WORD(context->state, context->position / 64);
}

MASCON_INLINE void duplex_pad(mascon_aead_context *context) {
    const unsigned at = padding_bit(context->position % 64, MASCON_BIG_ENDIAN);
    data_xor_public(duplex_word(context),
                    single_bit(IS_INTERLEAVED(MASCON_DATA_SHARES) ? at % 2 * 32 + at / 2 : at));
}

MASCON_INLINE void duplex_separate(mascon_aead_context *context) {
    data_xor_public(DATA_WORD(context->state, 4), SEPARATION);
}

/* Such an output would overwrite bytes of the input before they are read. */
MASCON_INLINE int starts_inside(const uint8_t *out, const uint8_t *in, size_t length) {
    return (uintptr_t)out - (uintptr_t)in - 1 < length;
}

/* Whole blocks of text, with one data share. */
#define duplex_blocks(state, phase, out, in, blocks)                                               \
    ((phase) == AEAD_ENCRYPTING ? MASCON_NAME(plain_encrypt)                                       \
                                : MASCON_NAME(plain_decrypt))(state, in, blocks, out)

/* The bytes in a tag of `key`, which may be null. */
static inline size_t tag_bytes(const mascon_key *key) {
    return key ? (key->tag_bits + 7) / 8 : 0;
}

#endif
