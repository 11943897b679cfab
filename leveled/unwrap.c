/* The authenticated cipher's decryption of a key. It stays on MASCON_SHARES shares throughout,
 * which is why it has a data phase of its own. */
#include "ends.h"
#include "mascon/derive.h"

#define rate_word(state, at) KEYED_WORD(state, (at) % MASCON_RATE / 8)

static void add_natural(uint64_t *word, uint64_t value) {
    keyed_xor_public(word, to_layout(value, MASCON_SHARES));
}

static void pad_at(uint64_t *state, size_t at) {
    add_natural(rate_word(state, at), padding((unsigned)(at % 8 * 8), MASCON_BIG_ENDIAN));
}

#define permute_fails(state, random) (keyed_permute(state, MASCON_DATA_ROUNDS, random) != MASCON_OK)

static int unwrap_ad(uint64_t *state, const uint8_t *ad, size_t length,
                     const mascon_random *random) {
    for (size_t done = 0; done < length;) {
        const unsigned count = bytes_that_fit(length - done, 0);
        const uint64_t word = reorder(read_word(ad + done, 0, count), MASCON_BIG_ENDIAN);
        add_natural(rate_word(state, done), word);
        done += count;
        if (done % MASCON_RATE == 0 && permute_fails(state, random))
            return MASCON_ERROR_RANDOM;
    }
    if (length) {
        pad_at(state, length);
        if (permute_fails(state, random))
            return MASCON_ERROR_RANDOM;
    }
    keyed_xor_public(KEYED_WORD(state, 4), SEPARATION);
    return MASCON_OK;
}

/* Decrypt `size` bytes into shares that lie `size` apart. */
static int unwrap_text(uint8_t *shares, unsigned size, uint64_t *state, const uint8_t *wrapped,
                       const mascon_random *random) {
    uint64_t text[MASCON_SHARES];
    int status = MASCON_OK;
    for (unsigned done = 0; done < size && status == MASCON_OK;) {
        const unsigned count = key_bytes_at(size, done);
        const uint64_t data = reorder(read_word(wrapped + done, 0, count), MASCON_BIG_ENDIAN);
        status = keyed_decrypt(text, rate_word(state, done), data, byte_span(0, count), random);
        for (size_t i = 0; i < MASCON_SHARES && status == MASCON_OK; i++)
            store_share(shares + i * size + done, text + i, 0, count, MASCON_BIG_ENDIAN);
        wipe_shares(text, MASCON_SHARES);
        done += count;
        if (status == MASCON_OK && done % MASCON_RATE == 0 && permute_fails(state, random))
            return MASCON_ERROR_RANDOM;
    }
    pad_at(state, size);
    return status;
}

static MASCON_NOINLINE void unwrap_shares(tag_verdict *verdict, uint8_t *shares, unsigned size,
                                          const uint8_t *tag, const uint8_t *wrapped,
                                          const uint8_t *ad, size_t ad_length, const uint8_t *nonce,
                                          const mascon_key *key, const mascon_random *random) {
    mascon_aead_context context;
    int status = MASCON_ERROR_ARGUMENT;
    if (tag && wrapped && (ad || !ad_length))
        status = aead_initialise(&context, nonce, key, random);
    if (status == MASCON_OK)
        status = unwrap_ad(context.state, ad, ad_length, random);
    if (status == MASCON_OK)
        status = unwrap_text(shares, size, context.state, wrapped, random);
    if (status == MASCON_OK)
        status = add_key_again(KEYED_WORD(context.state, MASCON_RATE / 8), FINAL_KEY(&context),
                               KEY_SPAN, random);
    if (status == MASCON_OK)
        status = aead_make_tag(&context);
    if (status == MASCON_OK)
        aead_check(verdict, &context, tag);
    else
        verdict_fail(verdict, status);
    wipe_state_and_key(&context);
}

int mascon_key_unwrap(mascon_key *key, const uint8_t *tag, const uint8_t wrapped[MASCON_KEY_BYTES],
                      const uint8_t *ad, size_t ad_length, const uint8_t nonce[MASCON_NONCE_BYTES],
                      const mascon_key *wrapping_key, const mascon_random *random) {
    uint64_t stored[STORED_WORDS];
    tag_verdict verdict;
    verdict_start(&verdict);
    unwrap_shares(&verdict, (uint8_t *)stored, MASCON_KEY_BYTES, tag, wrapped, ad, ad_length, nonce,
                  wrapping_key, random);
    if (verdict_status(&verdict) == MASCON_OK) {
        const int status = mascon_key_import(key, (uint8_t *)stored, random);
        if (status != MASCON_OK)
            verdict_fail(&verdict, status);
    }
    if (verdict_status(&verdict) != MASCON_OK)
        mascon_key_wipe(key);
    wipe_shares(stored, STORED_WORDS);
    return verdict_status(&verdict);
}

int mascon_mac_key_unwrap(mascon_mac_key *key, const uint8_t *tag,
                          const uint8_t wrapped[MASCON_MAC_KEY_BYTES], const uint8_t *ad,
                          size_t ad_length, const uint8_t nonce[MASCON_NONCE_BYTES],
                          const mascon_key *wrapping_key, const mascon_random *random) {
    uint64_t stored[STORED_WORDS];
    tag_verdict verdict;
    verdict_start(&verdict);
    unwrap_shares(&verdict, (uint8_t *)stored, MASCON_MAC_KEY_BYTES, tag, wrapped, ad, ad_length,
                  nonce, wrapping_key, random);
    if (verdict_status(&verdict) == MASCON_OK) {
        const int status = mascon_mac_key_import(key, (uint8_t *)stored, random);
        if (status != MASCON_OK)
            verdict_fail(&verdict, status);
    }
    if (verdict_status(&verdict) != MASCON_OK)
        mascon_mac_key_wipe(key);
    wipe_shares(stored, STORED_WORDS);
    return verdict_status(&verdict);
}
