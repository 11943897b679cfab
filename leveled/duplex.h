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
#define duplex_pad MASCON_NAME(duplex_pad)
#define duplex_advance MASCON_NAME(duplex_advance)
#define duplex_bytes MASCON_NAME(duplex_bytes)

/* A wiped context is closed. Empty associated data leaves a context in AEAD_STARTED. */
enum { AEAD_CLOSED, AEAD_STARTED, AEAD_ABSORBING, AEAD_ENCRYPTING, AEAD_DECRYPTING };

/* Wipe the context and return `status`. */
int duplex_fail(mascon_aead_context *context, int status);

/* Move on to `phase`, if the order of calls allows it and the data that follows, if `appending`. */
int duplex_enter(mascon_aead_context *context, unsigned phase, int appending);

void duplex_pad(mascon_aead_context *context);

/* Count `bits` as taken, and permute if they fill the block. */
void duplex_advance(mascon_aead_context *context, unsigned bits);

/* Enter `phase` and take `length` bytes. `out` is null for associated data. */
int duplex_bytes(mascon_aead_context *context, uint8_t *out, const uint8_t *in, size_t length,
                 unsigned phase);

static inline uint64_t *duplex_word(mascon_aead_context *context) {
    return DATA_WORD(context->state, context->position / 64);
}

/* The bytes in a tag of `key`, which may be null. */
static inline size_t tag_bytes(const mascon_key *key) {
    return key ? (key->tag_bits + 7) / 8 : 0;
}

#endif
