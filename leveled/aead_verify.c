/* Checking a tag and giving no plaintext: a decryption into a scratch buffer, which is wiped. */
#include "shared_text.h"

/* Whole blocks, as interleaved data needs. */
#define SCRATCH_BYTES (MASCON_DATA_SHARES == 1 ? 64 : 16)

int duplex_verify(mascon_aead_track *context, const uint8_t *ciphertext, size_t length) {
    uint64_t scratch[MASCON_DATA_SHARES * SCRATCH_BYTES / 8];
    uint8_t *shares[MASCON_DATA_SHARES];
    int status;
    for (size_t i = 0; i < MASCON_DATA_SHARES; i++)
        shares[i] = (uint8_t *)scratch + i * SCRATCH_BYTES;
    for (;; ciphertext += SCRATCH_BYTES, length -= SCRATCH_BYTES) {
        const size_t count = length < SCRATCH_BYTES ? length : SCRATCH_BYTES;
#if MASCON_DATA_SHARES == 1
        status = duplex_bytes(context, shares[0], ciphertext, count, AEAD_DECRYPTING,
                              (uintptr_t)shares[0] + (uintptr_t)ciphertext);
#else
        status = shared_decrypt(context, shares, ciphertext, count);
#endif
        if (status != MASCON_OK || count == length)
            break;
#if MASCON_REFRESH && MASCON_DATA_SHARES == 3
        /* A probe that saw two blocks would tie distant rounds together, and order 2 is proven
         * for neighbouring ones. */
        wipe_shares(scratch, sizeof scratch / 8);
#endif
    }
    wipe_shares(scratch, sizeof scratch / 8);
    return status;
}

#if !IS_REDUNDANT

int mascon_aead_verify_update(mascon_aead_context *context, const uint8_t *ciphertext,
                              size_t length) {
    STACK_MARGIN;
    const unsigned due = duplex_due(context, AEAD_DECRYPTING, as_passed(2, length));
    return duplex_end_call(context, duplex_verify(context, ciphertext, length), due, NULL, 0);
}

int mascon_aead_verify(const uint8_t *tag, const uint8_t *ciphertext, size_t length,
                       const uint8_t *ad, size_t ad_length, const uint8_t nonce[MASCON_NONCE_BYTES],
                       const mascon_key *key, const mascon_random *random) {
    GUARD_RETURN;
    const size_t passed_length = as_passed(2, length);
    const unsigned due = message_dues(as_passed(6, key), as_passed(4, ad_length), passed_length);
    mascon_aead_context context;
    tag_verdict verdict;
    verdict_start(&verdict);
    int status = mascon_aead_start(&context, nonce, key, random);
    if (status == MASCON_OK)
        status = mascon_aead_absorb(&context, ad, ad_length);
    if (status == MASCON_OK)
        status = duplex_verify(&context, ciphertext, length);
    aead_conclude(&verdict, &context, tag, status, due);
    return verdict_status(&verdict);
}

#endif
