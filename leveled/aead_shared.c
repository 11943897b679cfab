/* The authenticated cipher on a plaintext that stays in shares. */
#include "ends.h"

#if MASCON_DATA_SHARES > 1

/* A core loads a whole word to get one byte of it. */
#define BUS_BYTES 4

static int lie_apart(const uint8_t *one, const uint8_t *other, size_t length) {
    const size_t least = length < BUS_BYTES ? BUS_BYTES : length;
    return ((uintptr_t)one - (uintptr_t)other >= least) &
           ((uintptr_t)other - (uintptr_t)one >= least);
}

static int enter_shared(mascon_aead_context *context, const uint8_t *ciphertext,
                        const uint8_t *const *plaintext, size_t length, unsigned phase) {
    const int status = duplex_enter(context, phase, length != 0);
    if (status != MASCON_OK || length == 0)
        return status;
    if (!ciphertext || !plaintext)
        return duplex_fail(context, MASCON_ERROR_ARGUMENT);
    int is_sound = 1;
    for (unsigned i = 0; i < MASCON_DATA_SHARES; i++) {
        is_sound &= plaintext[i] != NULL;
        for (unsigned j = 0; j < i; j++)
            is_sound &= lie_apart(plaintext[i], plaintext[j], length);
    }
    return is_sound ? MASCON_OK : duplex_fail(context, MASCON_ERROR_ARGUMENT);
}

int mascon_aead_encrypt_update_shared(mascon_aead_context *context, uint8_t *ciphertext,
                                      const uint8_t *const plaintext[MASCON_DATA_SHARES],
                                      size_t length) {
    uint64_t text[MASCON_DATA_SHARES];
    const int status = enter_shared(context, ciphertext, plaintext, length, AEAD_ENCRYPTING);
    if (status != MASCON_OK)
        return status;
    wipe_shares(text, MASCON_DATA_SHARES);
    for (size_t done = 0; done < length && !duplex_is_lost(context);) {
        const unsigned first = context->position / 8 % 8;
        const unsigned count = bytes_that_fit(length - done, first);
        uint64_t *const word = duplex_word(context);
        for (unsigned i = 0; i < MASCON_DATA_SHARES; i++)
            load_share(text + i, plaintext[i] + done, first, count, MASCON_BIG_ENDIAN);
        data_import(text);
        /* The state's masks were drawn in this context, so they are independent of the caller's. */
        data_xor(word, text, 1);
        wipe_shares(text, MASCON_DATA_SHARES);
        const uint64_t result = data_reveal(word, byte_span(first, count));
        write_word(ciphertext + done, count, reorder(result, MASCON_BIG_ENDIAN), first);
        duplex_advance(context, 8 * count);
        done += count;
    }
    return duplex_status(context);
}

int mascon_aead_decrypt_update_shared(mascon_aead_context *context,
                                      uint8_t *const plaintext[MASCON_DATA_SHARES],
                                      const uint8_t *ciphertext, size_t length) {
    uint64_t text[MASCON_DATA_SHARES];
    const int status = enter_shared(context, ciphertext, (const uint8_t *const *)plaintext, length,
                                    AEAD_DECRYPTING);
    if (status != MASCON_OK)
        return status;
    for (size_t done = 0; done < length && !duplex_is_lost(context);) {
        const unsigned first = context->position / 8 % 8;
        const unsigned count = bytes_that_fit(length - done, first);
        const uint64_t data =
            reorder(read_word(ciphertext + done, first, count), MASCON_BIG_ENDIAN);
        if (data_decrypt(text, duplex_word(context), data, byte_span(first, count),
                         context->random) != MASCON_OK) {
            wipe_shares(text, MASCON_DATA_SHARES);
            return duplex_fail(context, MASCON_ERROR_RANDOM);
        }
        for (unsigned i = 0; i < MASCON_DATA_SHARES; i++)
            store_share(plaintext[i] + done, text + i, first, count, MASCON_BIG_ENDIAN);
        wipe_shares(text, MASCON_DATA_SHARES);
        duplex_advance(context, 8 * count);
        done += count;
    }
    return duplex_status(context);
}

int mascon_aead_encrypt_shared(uint8_t *ciphertext, uint8_t *tag,
                               const uint8_t *const plaintext[MASCON_DATA_SHARES], size_t length,
                               const uint8_t *ad, size_t ad_length,
                               const uint8_t nonce[MASCON_NONCE_BYTES], const mascon_key *key,
                               const mascon_random *random) {
    mascon_aead_context context;
    int status = mascon_aead_start(&context, nonce, key, random);
    if (status == MASCON_OK)
        status = mascon_aead_absorb(&context, ad, ad_length);
    if (status == MASCON_OK)
        status = mascon_aead_encrypt_update_shared(&context, ciphertext, plaintext, length);
    if (status == MASCON_OK)
        status = mascon_aead_encrypt_finish(&context, tag);
    if (status != MASCON_OK) {
        zero_bytes(ciphertext, length);
        zero_bytes(tag, tag_bytes(key));
    }
    return status;
}

int mascon_aead_decrypt_shared(uint8_t *const plaintext[MASCON_DATA_SHARES], const uint8_t *tag,
                               const uint8_t *ciphertext, size_t length, const uint8_t *ad,
                               size_t ad_length, const uint8_t nonce[MASCON_NONCE_BYTES],
                               const mascon_key *key, const mascon_random *random) {
    mascon_aead_context context;
    tag_verdict verdict;
    verdict_start(&verdict);
    int status = mascon_aead_start(&context, nonce, key, random);
    if (status == MASCON_OK)
        status = mascon_aead_absorb(&context, ad, ad_length);
    if (status == MASCON_OK)
        status = mascon_aead_decrypt_update_shared(&context, plaintext, ciphertext, length);
    aead_conclude(&verdict, &context, tag, status);
    if (verdict_status(&verdict) != MASCON_OK && plaintext)
        for (unsigned i = 0; i < MASCON_DATA_SHARES; i++)
            erase_share(plaintext[i], plaintext[i] ? length : 0);
    return verdict_status(&verdict);
}

#endif
