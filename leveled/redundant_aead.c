/* The calls of the authenticated cipher, in a build with two tracks. */
#include "mascon/common.h"

#if MASCON_REDUNDANCY > 1
#include "redundant_aead.h"

void mascon_aead_wipe(mascon_aead_context *context) {
    if (!context)
        return;
    duplex_wipe(context->tracks);
    duplex_wipe(context->tracks + 1);
}

MASCON_INLINE void wipe_pair(aead_request pair[2]) {
    duplex_wipe(pair[0].track);
    duplex_wipe(pair[1].track);
}

static MASCON_OPAQUE int expect_call(aead_request *request) {
    if (request->bits == IN_BITS) {
        request->bits = (unsigned)(request->length % 8);
        request->length /= 8;
    }
    request->due = duplex_due(request->track, request->phase, request->length) + request->bits;
    return request->track ? MASCON_OK : MASCON_ERROR_ARGUMENT;
}

MASCON_OPAQUE int pair_open(aead_request pair[2]) {
    int status = MASCON_OK;
    find_tracks(pair);
    on_both(status, expect_call, pair);
    return status;
}

MASCON_INLINE unsigned missing_from(const aead_request *request, unsigned more) {
    return duplex_balance(request->track) - request->due - more;
}

/* Both tracks should have gained `more` than their requests say. */
MASCON_INLINE int settle_pair(const aead_request pair[2], int status, unsigned more) {
    if (status != MASCON_OK)
        return as_error(status);
    return settle(status, missing_from(pair, more) | missing_from(pair + 1, more));
}

MASCON_OPAQUE int pair_end_call(aead_request pair[2], int status) {
    status = settle_pair(pair, status, 0);
    if (status != MASCON_OK)
        wipe_pair(pair);
    return status;
}

/* ---- The start, and input that gives no output ---- */

MASCON_INLINE int initialise_track(aead_request *request) {
    return aead_initialise(request->track, request->nonce, request->key, request->random);
}

MASCON_INLINE int lower_track(aead_request *request) {
    request->track->phase = AEAD_STARTED;
    return lower_state(request->track);
}

MASCON_INLINE uint32_t fold_nonce(const uint8_t *nonce) {
    return load_32(nonce) ^ load_32(nonce + 4) ^ load_32(nonce + 8) ^ load_32(nonce + 12);
}

/* With one data share, the whole state is released next. A stray store into the nonce would reach
 * both tracks, so that is summed before and after. */
MASCON_INLINE int start_pair(aead_request pair[2], int status) {
    if (!pair->nonce)
        return MASCON_ERROR_ARGUMENT;
    const uint32_t sum = fold_nonce(pair->nonce);
    on_both(status, initialise_track, pair);
    if (sum != fold_nonce(pair->nonce))
        return MASCON_ERROR_FAULT;
    if (MASCON_DATA_SHARES == 1 && status == MASCON_OK)
        status =
            keyed_compare(pair[0].track->state, pair[1].track->state, GUARD, pair->track->random);
    on_both(status, lower_track, pair);
    return status;
}

static MASCON_OPAQUE int absorb_track(aead_request *request) {
    const uint8_t *const ad = request->ad;
    return duplex_bytes(request->track, NULL, ad, request->ad_length, AEAD_ABSORBING,
                        (uintptr_t)ad);
}

static MASCON_OPAQUE int verify_track(aead_request *request) {
    return duplex_verify(request->track, request->in, request->length);
}

MASCON_INLINE int expect_message(aead_request *request) {
    request->due = message_dues(request->key, request->ad_length, request->length);
    request->bits = 0;
    return MASCON_OK;
}

MASCON_OPAQUE int pair_begin(aead_request pair[2]) {
    int status = MASCON_OK;
    on_both(status, expect_message, pair);
    status = start_pair(pair, status);
    if (pair[0].ad_length)
        on_both(status, absorb_track, pair);
    return status;
}

/* ---- The end ---- */

MASCON_INLINE int enter_finish(aead_request *request) {
    return aead_enter_finish(request->track, request->phase);
}

MASCON_INLINE int finalise_track(aead_request *request) {
    return aead_finalise(request->track);
}

MASCON_INLINE int finalise_pair(aead_request pair[2], const uint8_t *tag, int status) {
    if (status == MASCON_OK && !tag)
        status = MASCON_ERROR_ARGUMENT;
    on_both(status, finalise_track, pair);
    if (status == MASCON_OK)
        status = keyed_compare(KEYED_WORD(pair[0].track->state, 3),
                               KEYED_WORD(pair[1].track->state, 3), 2, pair->track->random);
    return settle_pair(pair, status, END_DUES);
}

static MASCON_OPAQUE void write_tag(uint8_t *tag, const mascon_aead_track *track) {
    release_tag(tag, KEYED_WORD(track->state, 3), track->tag_bits);
}

/* The phase of a second track that has been compared with the tag in the output. */
#define TAG_IS_CONFIRMED 0x3900

MASCON_INLINE int confirm_tag(const aead_request *request) {
    uint8_t expected[MASCON_TAG_BYTES];
    write_tag(expected, request->track);
    request->track->phase = TAG_IS_CONFIRMED;
    if (!IS_FOR_SIZE && request->track->tag_bits == MAX_TAG_BITS)
        return confirm_bytes(request->tag, expected, MASCON_TAG_BYTES);
    return confirm_bytes(request->tag, expected, (request->track->tag_bits + 7) / 8);
}

MASCON_OPAQUE int pair_give_tag(aead_request pair[2], int status) {
    status = finalise_pair(pair, pair[0].tag, status);
    if (status != MASCON_OK)
        return status;
    write_tag(pair[0].tag, pair[0].track);
    return confirm_tag(pair + 1);
}

MASCON_OPAQUE int pair_end_sealing(aead_request pair[2], int status) {
    status = settle(status, status == MASCON_OK ? pair[1].track->phase ^ TAG_IS_CONFIRMED : 1);
    wipe_pair(pair);
    return status;
}

MASCON_OPAQUE void pair_check_tag(tag_verdict *verdict, aead_request pair[2], int status) {
    tag_verdict second;
    verdict_start(&second);
    status = finalise_pair(pair, pair[0].given_tag, status);
    if (status == MASCON_OK) {
        aead_check(verdict, pair[0].track, pair[0].given_tag);
        aead_check(&second, pair[1].track, pair[1].given_tag);
        verdict_join(verdict, &second);
    } else {
        verdict_fail(verdict, status);
    }
    wipe_pair(pair);
}

/* ---- Incremental calls ---- */

static MASCON_OPAQUE int start_message(aead_request pair[2]) {
    wipe_pair(pair);
    return start_pair(pair, pair->track ? MASCON_OK : MASCON_ERROR_ARGUMENT);
}

int mascon_aead_start(mascon_aead_context *context, const uint8_t nonce[MASCON_NONCE_BYTES],
                      const mascon_key *key, const mascon_random *random) {
    INCREMENTAL_CALL(aead_request, pair);
    record_twice(pair, context, 0, context);
    record_twice(pair, nonce, 1, nonce);
    record_twice(pair, key, 2, key);
    give_random(pair);
    pair[0].due = start_dues(pair[1].key);
    pair[1].due = start_dues(pair[0].key);
    find_tracks(pair);
    return pair_end_call(pair, start_message(pair));
}

static MASCON_OPAQUE int absorb_pair(aead_request pair[2]) {
    int status = pair_open(pair);
    on_both(status, absorb_track, pair);
    return status;
}

int mascon_aead_absorb(mascon_aead_context *context, const uint8_t *ad, size_t length) {
    INCREMENTAL_CALL(aead_request, pair);
    record_twice(pair, context, 0, context);
    record_twice(pair, ad, 1, ad);
    record_twice(pair, ad_length, 2, length);
    pair[0].length = pair[1].ad_length;
    pair[1].length = pair[0].ad_length;
    set_both(pair, phase, AEAD_ABSORBING);
    set_both(pair, bits, IN_BYTES);
    return pair_end_call(pair, absorb_pair(pair));
}

static MASCON_OPAQUE int update_pair(aead_request pair[2]) {
    return pair_take_text(pair, pair_open(pair));
}

static MASCON_OPAQUE int end_update(aead_request pair[2], int status) {
    status = pair_end_call(pair, status);
    return zero_after_fault(pair->out, pair->length + (pair->bits != 0), status);
}

#define UPDATE(output, input, size, direction, unit)                                               \
    INCREMENTAL_CALL(aead_request, pair);                                                          \
    record_twice(pair, context, 0, context);                                                       \
    record_twice(pair, out, 1, output);                                                            \
    record_twice(pair, in, 2, input);                                                              \
    record_twice(pair, length, 3, size);                                                           \
    set_both(pair, phase, direction);                                                              \
    set_both(pair, bits, unit);                                                                    \
    return end_update(pair, update_pair(pair))

int mascon_aead_encrypt_update(mascon_aead_context *context, uint8_t *ciphertext,
                               const uint8_t *plaintext, size_t length) {
    UPDATE(ciphertext, plaintext, length, AEAD_ENCRYPTING, IN_BYTES);
}

int mascon_aead_decrypt_update(mascon_aead_context *context, uint8_t *plaintext,
                               const uint8_t *ciphertext, size_t length) {
    UPDATE(plaintext, ciphertext, length, AEAD_DECRYPTING, IN_BYTES);
}

#if MASCON_VARIANT == MASCON_VARIANT_AEAD128

static MASCON_OPAQUE int absorb_track_bits(aead_request *request) {
    const uint8_t *const ad = request->ad;
    return duplex_bits(request->track, NULL, ad, request->ad_length, AEAD_ABSORBING, (uintptr_t)ad);
}

static MASCON_OPAQUE int absorb_pair_bits(aead_request pair[2]) {
    int status = pair_open(pair);
    on_both(status, absorb_track_bits, pair);
    return status;
}

int mascon_aead_absorb_bits(mascon_aead_context *context, const uint8_t *ad, size_t bits) {
    INCREMENTAL_CALL(aead_request, pair);
    record_twice(pair, context, 0, context);
    record_twice(pair, ad, 1, ad);
    record_twice(pair, ad_length, 2, bits);
    pair[0].length = pair[1].ad_length;
    pair[1].length = pair[0].ad_length;
    set_both(pair, phase, AEAD_ABSORBING);
    set_both(pair, bits, IN_BITS);
    return pair_end_call(pair, absorb_pair_bits(pair));
}

int mascon_aead_encrypt_update_bits(mascon_aead_context *context, uint8_t *ciphertext,
                                    const uint8_t *plaintext, size_t bits) {
    UPDATE(ciphertext, plaintext, bits, AEAD_ENCRYPTING, IN_BITS);
}

int mascon_aead_decrypt_update_bits(mascon_aead_context *context, uint8_t *plaintext,
                                    const uint8_t *ciphertext, size_t bits) {
    UPDATE(plaintext, ciphertext, bits, AEAD_DECRYPTING, IN_BITS);
}

#endif

static MASCON_OPAQUE int verify_pair(aead_request pair[2]) {
    int status = pair_open(pair);
    on_both(status, verify_track, pair);
    return status;
}

int mascon_aead_verify_update(mascon_aead_context *context, const uint8_t *ciphertext,
                              size_t length) {
    INCREMENTAL_CALL(aead_request, pair);
    record_twice(pair, context, 0, context);
    record_twice(pair, in, 1, ciphertext);
    record_twice(pair, length, 2, length);
    set_both(pair, phase, AEAD_DECRYPTING);
    set_both(pair, bits, IN_BYTES);
    return pair_end_call(pair, verify_pair(pair));
}

MASCON_INLINE int open_finish(aead_request pair[2], unsigned phase) {
    set_both(pair, length, 0);
    set_both(pair, phase, phase);
    set_both(pair, bits, IN_BYTES);
    int status = pair_open(pair);
    on_both(status, enter_finish, pair);
    return status;
}

static MASCON_OPAQUE int finish_encrypting(aead_request pair[2]) {
    return pair_give_tag(pair, open_finish(pair, AEAD_ENCRYPTING));
}

static MASCON_OPAQUE void finish_decrypting(tag_verdict *verdict, aead_request pair[2]) {
    pair_check_tag(verdict, pair, open_finish(pair, AEAD_DECRYPTING));
}

int mascon_aead_encrypt_finish(mascon_aead_context *context, uint8_t *tag) {
    INCREMENTAL_CALL(aead_request, pair);
    record_twice(pair, context, 0, context);
    record_twice(pair, tag, 1, tag);
    const size_t length = context ? bytes_in_tag(context->tracks->tag_bits) : 0;
    const int status = pair_end_sealing(pair, finish_encrypting(pair));
    return zero_after_fault(pair->tag, length, status);
}

int mascon_aead_decrypt_finish(mascon_aead_context *context, const uint8_t *tag) {
    INCREMENTAL_CALL(aead_request, pair);
    record_twice(pair, context, 0, context);
    record_twice(pair, given_tag, 1, tag);
    tag_verdict verdict;
    verdict_start(&verdict);
    finish_decrypting(&verdict, pair);
    return verdict_status(&verdict);
}

/* ---- One-shot calls ---- */

MASCON_OPAQUE int pair_encrypt(aead_request pair[2]) {
    set_both(pair, phase, AEAD_ENCRYPTING);
    return pair_give_tag(pair, pair_take_text(pair, pair_begin(pair)));
}

/* The caller zeroes a refused plaintext again: by its first request, in case its registers have
 * been lost, and by its own arguments, in case a stray pointer has overwritten both requests. */
MASCON_OPAQUE void pair_decrypt(tag_verdict *verdict, aead_request pair[2]) {
    set_both(pair, phase, AEAD_DECRYPTING);
    pair_check_tag(verdict, pair, pair_take_text(pair, pair_begin(pair)));
    if (verdict_refuses(verdict))
        zero_bytes(pair[1].out, pair[1].length);
}

static MASCON_OPAQUE void verify_message(tag_verdict *verdict, aead_request pair[2]) {
    int status = pair_begin(pair);
    on_both(status, verify_track, pair);
    pair_check_tag(verdict, pair, status);
}

int mascon_aead_encrypt(uint8_t *ciphertext, uint8_t *tag, const uint8_t *plaintext, size_t length,
                        const uint8_t *ad, size_t ad_length,
                        const uint8_t nonce[MASCON_NONCE_BYTES], const mascon_key *key,
                        const mascon_random *random) {
    ONE_SHOT_CALL(aead_request, pair, mascon_aead_context, context);
    record_twice(pair, out, 0, ciphertext);
    record_twice(pair, tag, 1, tag);
    record_twice(pair, in, 2, plaintext);
    record_twice(pair, length, 3, length);
    record_message(pair, 4, 5, 6, 7);
    own_tracks(pair, context);
    return end_encryption(pair, pair_encrypt(pair));
}

int mascon_aead_decrypt(uint8_t *plaintext, const uint8_t *tag, const uint8_t *ciphertext,
                        size_t length, const uint8_t *ad, size_t ad_length,
                        const uint8_t nonce[MASCON_NONCE_BYTES], const mascon_key *key,
                        const mascon_random *random) {
    ONE_SHOT_CALL(aead_request, pair, mascon_aead_context, context);
    record_twice(pair, out, 0, plaintext);
    record_twice(pair, given_tag, 1, tag);
    record_twice(pair, in, 2, ciphertext);
    record_twice(pair, length, 3, length);
    record_message(pair, 4, 5, 6, 7);
    own_tracks(pair, context);
    tag_verdict verdict;
    verdict_start(&verdict);
    pair_decrypt(&verdict, pair);
    if (verdict_refuses(&verdict))
        zero_bytes(pair[0].out, pair[0].length);
    if (verdict_refuses(&verdict))
        zero_bytes(plaintext, length);
    return verdict_status(&verdict);
}

int mascon_aead_verify(const uint8_t *tag, const uint8_t *ciphertext, size_t length,
                       const uint8_t *ad, size_t ad_length, const uint8_t nonce[MASCON_NONCE_BYTES],
                       const mascon_key *key, const mascon_random *random) {
    ONE_SHOT_CALL(aead_request, pair, mascon_aead_context, context);
    record_twice(pair, given_tag, 0, tag);
    record_twice(pair, in, 1, ciphertext);
    record_twice(pair, length, 2, length);
    record_message(pair, 3, 4, 5, 6);
    own_tracks(pair, context);
    tag_verdict verdict;
    verdict_start(&verdict);
    verify_message(&verdict, pair);
    return verdict_status(&verdict);
}

#endif
