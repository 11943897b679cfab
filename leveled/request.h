/* Calls of the authenticated cipher whose arguments come in two copies, so that a fault in one
 * shows. A redundant build makes all its calls so, and gives each track one copy. */
#ifndef MASCON_REQUEST_H
#define MASCON_REQUEST_H

#include "mascon/aead.h"
#include "tag.h"

#define pair_encrypt MASCON_NAME(pair_encrypt)
#define pair_decrypt MASCON_NAME(pair_decrypt)

/* One copy of a call's arguments, as far as the call has them. */
typedef struct {
    mascon_aead_context *context;
    mascon_aead_track *track;
    const uint8_t *nonce, *ad, *in, *given_tag;
    uint8_t *out, *tag;
    uint8_t *const *shares;
    /* `bits` are those of a partial byte after `length` whole ones. */
    size_t ad_length, length;
    unsigned bits, phase, due;
    const mascon_key *key;
    const mascon_random *random;
} aead_request;

/* mascon_aead_encrypt, for a caller inside the library whose key has whole tags. In a redundant
 * build, the caller gives the requests their tracks, and passes the result to end_encryption. */
MASCON_OPAQUE int pair_encrypt(aead_request pair[2]);

#if IS_REDUNDANT
MASCON_OPAQUE void pair_decrypt(tag_verdict *verdict, aead_request pair[2]);
#endif

#endif
