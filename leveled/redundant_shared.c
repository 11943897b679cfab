/* The calls on a plaintext that stays in shares, in a build with two tracks. */
#include "mascon/common.h"

#if MASCON_REDUNDANCY > 1 && MASCON_DATA_SHARES > 1
#include "redundant_aead.h"

typedef struct {
    aead_request *request;
    shared_text text;
} shared_cursor;

static MASCON_OPAQUE int enter_shared(shared_cursor *cursor) {
    const aead_request *const request = cursor->request;
    cursor->text.shares = request->shares;
    cursor->text.done = 0;
    cursor->text.length = request->length;
    const uint8_t *const ciphertext =
        request->phase == AEAD_ENCRYPTING ? request->out : request->in;
    return shared_enter(request->track, ciphertext, &cursor->text, request->phase);
}

static MASCON_OPAQUE int encrypt_shared_text(aead_request pair[2], int status) {
    shared_cursor cursor[2];
    uint8_t expected[8];
    cursor[0].request = pair;
    cursor[1].request = pair + 1;
    on_both(status, enter_shared, cursor);
    begin_output(pair);
    while (status == MASCON_OK && cursor[1].text.done < cursor[1].text.length) {
        const size_t done = cursor[1].text.done;
        status = pair_compare_rate(pair);
        if (status == MASCON_OK)
            status = shared_encrypt_word(pair[1].track, expected, &cursor[1].text);
        if (status == MASCON_OK)
            status = shared_encrypt_word(pair[0].track, pair[0].out + cursor[0].text.done,
                                         &cursor[0].text);
        if (status == MASCON_OK)
            status = confirm_bytes(pair[1].out + done, expected, cursor[1].text.done - done);
    }
    end_output(pair);
    return status;
}

/* Decrypt the second track's next word into scratch shares, and compare what the first has written
 * with them. Nothing is joined. */
static MASCON_OPAQUE int confirm_plaintext(shared_cursor *cursor) {
    const aead_request *const request = cursor->request;
    uint64_t work[3 * MASCON_DATA_SHARES];
    uint64_t *const written = DATA_WORD(work, 1), *const expected = DATA_WORD(work, 2);
    uint8_t *scratch[MASCON_DATA_SHARES];
    const size_t done = cursor->text.done;
    const unsigned count = shared_count(request->track, &cursor->text);
    shared_text word = {scratch, 0, count};
    for (unsigned i = 0; i < MASCON_DATA_SHARES; i++)
        scratch[i] = (uint8_t *)(work + i);
    wipe_shares(work, sizeof work / 8);
    int status = shared_decrypt_word(request->track, request->in + done, &word);
    if (status == MASCON_OK) {
        for (unsigned i = 0; i < MASCON_DATA_SHARES; i++) {
            load_share(written + i, cursor->text.shares[i] + done, 0, count, 0);
            load_share(expected + i, scratch[i], 0, count, 0);
        }
        data_import(written);
        data_import(expected);
        status = data_compare(written, expected, 1, request->track->random);
    }
    wipe_shares(work, sizeof work / 8);
    cursor->text.done += count;
    return status;
}

static MASCON_OPAQUE int decrypt_shared_text(aead_request pair[2], int status) {
    shared_cursor cursor[2];
    cursor[0].request = pair;
    cursor[1].request = pair + 1;
    on_both(status, enter_shared, cursor);
    begin_output(pair);
    while (status == MASCON_OK && cursor[1].text.done < cursor[1].text.length) {
        status =
            shared_decrypt_word(pair[0].track, pair[0].in + cursor[0].text.done, &cursor[0].text);
        if (status == MASCON_OK)
            status = confirm_plaintext(cursor + 1);
    }
    end_output(pair);
    return status;
}

static MASCON_OPAQUE int encrypt_shared_piece(aead_request pair[2]) {
    return encrypt_shared_text(pair, pair_open(pair));
}

static MASCON_OPAQUE int decrypt_shared_piece(aead_request pair[2]) {
    return decrypt_shared_text(pair, pair_open(pair));
}

static MASCON_OPAQUE int encrypt_shared_message(aead_request pair[2]) {
    return pair_give_tag(pair, encrypt_shared_text(pair, pair_begin(pair)));
}

static MASCON_OPAQUE void decrypt_shared_message(tag_verdict *verdict, aead_request pair[2]) {
    pair_check_tag(verdict, pair, decrypt_shared_text(pair, pair_begin(pair)));
    if (verdict_refuses(verdict))
        erase_shares(pair[1].shares, pair[1].length);
}

#define record_shares(pair, place, plaintext)                                                      \
    ((pair)[0].shares = (uint8_t *const *)(plaintext),                                             \
     (pair)[1].shares = (uint8_t *const *)as_passed(place, plaintext))

int mascon_aead_encrypt_update_shared(mascon_aead_context *context, uint8_t *ciphertext,
                                      const uint8_t *const plaintext[MASCON_DATA_SHARES],
                                      size_t length) {
    INCREMENTAL_CALL(aead_request, pair);
    record_twice(pair, context, 0, context);
    record_twice(pair, out, 1, ciphertext);
    record_shares(pair, 2, plaintext);
    record_twice(pair, length, 3, length);
    set_both(pair, bits, IN_BYTES);
    set_both(pair, phase, AEAD_ENCRYPTING);
    const int status = pair_end_call(pair, encrypt_shared_piece(pair));
    return zero_after_fault(pair->out, pair->length, status);
}

int mascon_aead_decrypt_update_shared(mascon_aead_context *context,
                                      uint8_t *const plaintext[MASCON_DATA_SHARES],
                                      const uint8_t *ciphertext, size_t length) {
    INCREMENTAL_CALL(aead_request, pair);
    record_twice(pair, context, 0, context);
    record_shares(pair, 1, plaintext);
    record_twice(pair, in, 2, ciphertext);
    record_twice(pair, length, 3, length);
    set_both(pair, bits, IN_BYTES);
    set_both(pair, phase, AEAD_DECRYPTING);
    const int status = pair_end_call(pair, decrypt_shared_piece(pair));
    return erase_after_fault(pair->shares, pair->length, status);
}

int mascon_aead_encrypt_shared(uint8_t *ciphertext, uint8_t *tag,
                               const uint8_t *const plaintext[MASCON_DATA_SHARES], size_t length,
                               const uint8_t *ad, size_t ad_length,
                               const uint8_t nonce[MASCON_NONCE_BYTES], const mascon_key *key,
                               const mascon_random *random) {
    ONE_SHOT_CALL(aead_request, pair, mascon_aead_context, context);
    record_twice(pair, out, 0, ciphertext);
    record_twice(pair, tag, 1, tag);
    record_shares(pair, 2, plaintext);
    record_twice(pair, length, 3, length);
    record_message(pair, 4, 5, 6, 7);
    set_both(pair, phase, AEAD_ENCRYPTING);
    own_tracks(pair, context);
    return end_encryption(pair, encrypt_shared_message(pair));
}

int mascon_aead_decrypt_shared(uint8_t *const plaintext[MASCON_DATA_SHARES], const uint8_t *tag,
                               const uint8_t *ciphertext, size_t length, const uint8_t *ad,
                               size_t ad_length, const uint8_t nonce[MASCON_NONCE_BYTES],
                               const mascon_key *key, const mascon_random *random) {
    ONE_SHOT_CALL(aead_request, pair, mascon_aead_context, context);
    record_shares(pair, 0, plaintext);
    record_twice(pair, given_tag, 1, tag);
    record_twice(pair, in, 2, ciphertext);
    record_twice(pair, length, 3, length);
    record_message(pair, 4, 5, 6, 7);
    set_both(pair, phase, AEAD_DECRYPTING);
    own_tracks(pair, context);
    tag_verdict verdict;
    verdict_start(&verdict);
    decrypt_shared_message(&verdict, pair);
    if (verdict_refuses(&verdict))
        erase_shares(pair[0].shares, pair[0].length);
    if (verdict_refuses(&verdict))
        erase_shares(plaintext, length);
    return verdict_status(&verdict);
}

#endif
