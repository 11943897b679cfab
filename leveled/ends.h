/* The two ends of the authenticated cipher, where the key enters. They are on MASCON_SHARES shares,
 * and leave it to their caller to wipe the context. */
#ifndef MASCON_ENDS_H
#define MASCON_ENDS_H

#include "duplex.h"
#include "key_copies.h"
#include "levels.h"
#include "tag.h"

#define aead_initialise MASCON_NAME(aead_initialise)
#define aead_check MASCON_NAME(aead_check)
#define aead_conclude MASCON_NAME(aead_conclude)

/* The words that a key covers. A key object has them first as they end on a word's edge, and last
 * as they start on one, which differs only for Ascon-80pq. */
#define KEY_SPAN ((MASCON_KEY_BYTES + 7) / 8)
#define FINAL_KEY(context) KEYED_WORD(message_key(context), MASCON_KEY_WORDS - KEY_SPAN)

/* Initialise, up to and with the second key addition. The context must hold no secret before. */
int aead_initialise(mascon_aead_context *context, const uint8_t *nonce, const mascon_key *key,
                    const mascon_random *random);

/* From a state that has FINAL_KEY added after its rate, leave the tag in x3 and x4. */
MASCON_INLINE int aead_make_tag(mascon_aead_context *context) {
    if (keyed_permute(context->state, 12, context->random) != MASCON_OK)
        return MASCON_ERROR_RANDOM;
    context->phase = TAG_IS_READY;
    return add_key_again(KEYED_WORD(context->state, 3),
                         KEYED_WORD(message_key(context), KEY_SPAN - 2), 2, context->random);
}

/* Compare with the tag that aead_make_tag left. */
void aead_check(tag_verdict *verdict, mascon_aead_context *context, const uint8_t *tag);

/* End a decryption whose steps so far gave `status`: check the tag, and wipe the context. */
void aead_conclude(tag_verdict *verdict, mascon_aead_context *context, const uint8_t *tag,
                   int status);

#endif
