/* The steps of the authenticated cipher on two tracks: see redundancy.h. One that takes the
 * `status` of the steps so far computes nothing after an error. */
#ifndef MASCON_REDUNDANT_AEAD_H
#define MASCON_REDUNDANT_AEAD_H

#include "redundancy.h"
#include "request.h"
#include "shared_text.h"

#define pair_open MASCON_NAME(pair_open)
#define pair_begin MASCON_NAME(pair_begin)
#define pair_compare_rate MASCON_NAME(pair_compare_rate)
#define pair_take_text MASCON_NAME(pair_take_text)
#define pair_end_call MASCON_NAME(pair_end_call)
#define pair_give_tag MASCON_NAME(pair_give_tag)
#define pair_end_sealing MASCON_NAME(pair_end_sealing)
#define pair_check_tag MASCON_NAME(pair_check_tag)

/* Record the arguments that all one-shot calls end with, from the place of `ad` on. */
#define record_message(pair, ad_place, length_place, nonce_place, key_place)                       \
    (record_twice(pair, ad, ad_place, ad), record_twice(pair, ad_length, length_place, ad_length), \
     record_twice(pair, nonce, nonce_place, nonce), record_twice(pair, key, key_place, key),       \
     give_random(pair))

/* Begin an incremental call, whose requests have their context, phase and length. Until then, their
 * `bits` say what the length counts. */
enum { IN_BYTES, IN_BITS };
int pair_open(aead_request pair[2]);

/* Begin a one-shot call whose requests have their tracks: initialise, and take the associated data.
 */
int pair_begin(aead_request pair[2]);

/* Compare the two rates, before key stream is taken from them. */
int pair_compare_rate(aead_request pair[2]);

/* Encrypt or decrypt the requests' text, as their phase says. */
int pair_take_text(aead_request pair[2], int status);

/* Settle both tracks, and wipe them after an error. */
int pair_end_call(aead_request pair[2], int status);

/* End the message with its tag. */
int pair_give_tag(aead_request pair[2], int status);

/* Check that the tag was given, and wipe both tracks. */
int pair_end_sealing(aead_request pair[2], int status);

/* End the message with the check of its tag, and wipe both tracks. */
void pair_check_tag(tag_verdict *verdict, aead_request pair[2], int status);

/* The end of a one-shot encryption. */
MASCON_INLINE int end_encryption(aead_request pair[2], int status) {
    status = pair_end_sealing(pair, status);
    if (status == MASCON_OK)
        return status;
    zero_bytes(pair->out, pair->length);
    zero_bytes(pair->tag, tag_bytes(pair->key));
    return as_error(status);
}

#endif
