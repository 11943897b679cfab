#include "gmu.h"

#include "mascon/aead.h"
#include "randombytes.h"
#include "sharing.h"

#if MASCON_INTERLEAVED_DATA
#error "the GMU interface has standard data: build it without MASCON_INTERLEAVED_DATA"
#endif

#define SHARE_ROTATION 10

/* Where the low half of a word lies in memory. */
static unsigned low_half(void) {
    const uint64_t one = 1;
    return *(const uint8_t *)&one ? 0 : 4;
}

static void copy_half(uint8_t *to, const uint8_t *from) {
    MASCON_NAME(copy_share)(to, from, 4, 1);
}

static size_t whole_words(size_t bytes) {
    return (bytes + 7) / 8 * 8;
}

/* Where share `d` of a string lies. Even the shares of a short one have a word each. */
static size_t share_at(size_t d, size_t length) {
    return d * (length < 8 ? 8 : length);
}

/* Turn `length` bytes of GMU words, from byte `first` on, into `count` plain shares.
 * Like the modes, this never loads a share itself. */
static void unpack(uint8_t *shares, const void *words, size_t first, size_t length,
                   unsigned count) {
    uint64_t share;
    for (size_t done = 0; done < length; done += 8) {
        const uint8_t *const word = (const uint8_t *)words + (first + done) * count;
        for (size_t d = 0; d < count; d++) {
            wipe_shares(&share, 1);
            for (size_t half = 0; half < 2; half++)
                copy_half((uint8_t *)&share + (low_half() ^ 4 * half),
                          word + 4 * (half * count + d));
            if (d)
                MASCON_NAME(rotate_share)(&share, (unsigned)(SHARE_ROTATION * d));
            store_share(shares + share_at(d, length) + done, &share, 0,
                        bytes_that_fit(length - done, 0), MASCON_BIG_ENDIAN);
        }
    }
    wipe_shares(&share, 1);
}

static void pack(void *words, size_t first, const uint8_t *shares, size_t length, unsigned count) {
    uint64_t share;
    for (size_t done = 0; done < length; done += 8) {
        uint8_t *const word = (uint8_t *)words + (first + done) * count;
        for (size_t d = 0; d < count; d++) {
            wipe_shares(&share, 1);
            load_share(&share, shares + share_at(d, length) + done, 0,
                       bytes_that_fit(length - done, 0), MASCON_BIG_ENDIAN);
            /* With the halves changing places below, this rotates left. */
            if (d)
                MASCON_NAME(rotate_share)(&share, (unsigned)(32 - SHARE_ROTATION * d));
            for (size_t half = 0; half < 2; half++)
                copy_half(word + 4 * (half * count + d),
                          (uint8_t *)&share + (low_half() ^ 4 * (half ^ (d != 0))));
        }
    }
    wipe_shares(&share, 1);
}

static int begin(mascon_aead_context *context, mascon_key *key, const mask_ad_uint32_t *ads,
                 size_t ad_length, const mask_npub_uint32_t *npubs, const mask_key_uint32_t *ks) {
    uint8_t stored[MASCON_KEY_SHARES_BYTES], bytes[MASCON_NONCE_BYTES];
    unpack(stored, ks, 0, MASCON_KEY_BYTES, NUM_SHARES_KEY);
    int status = mascon_key_import(key, stored, &from_randombytes);
    for (size_t d = 0; d < NUM_SHARES_KEY; d++)
        erase_share(stored + d * MASCON_KEY_BYTES, MASCON_KEY_BYTES);
    unpack(bytes, npubs, 0, MASCON_NONCE_BYTES, 1);
    if (status == MASCON_OK)
        status = mascon_aead_start(context, bytes, key, &from_randombytes);
    for (size_t done = 0; done < ad_length && status == MASCON_OK; done += 8) {
        const unsigned count = bytes_that_fit(ad_length - done, 0);
        unpack(bytes, ads, done, count, 1);
        status = mascon_aead_absorb(context, bytes, count);
    }
    return status;
}

/* One word of text. */
static int update(mascon_aead_context *context, uint8_t *ciphertext, uint8_t *plaintext,
                  size_t count, int decrypting) {
#if NUM_SHARES_M > 1
    uint8_t *shares[NUM_SHARES_M];
    for (size_t d = 0; d < NUM_SHARES_M; d++)
        shares[d] = plaintext + share_at(d, count);
    if (decrypting)
        return mascon_aead_decrypt_update_shared(context, shares, ciphertext, count);
    return mascon_aead_encrypt_update_shared(context, ciphertext, (const uint8_t *const *)shares,
                                             count);
#else
    return decrypting ? mascon_aead_decrypt_update(context, plaintext, ciphertext, count)
                      : mascon_aead_encrypt_update(context, ciphertext, plaintext, count);
#endif
}

MASCON_OPAQUE int crypto_aead_encrypt_shared(mask_c_uint32_t *cs, unsigned long long *clen,
                                             const mask_m_uint32_t *ms, unsigned long long mlen,
                                             const mask_ad_uint32_t *ads, unsigned long long adlen,
                                             const mask_npub_uint32_t *npubs,
                                             const mask_key_uint32_t *ks) {
    mascon_aead_context context;
    mascon_key key;
    uint64_t text[NUM_SHARES_M];
    uint8_t bytes[MASCON_TAG_BYTES];
    *clen = 0;
    if (is_too_long(mlen | adlen))
        return -1;
    const size_t length = (size_t)mlen;
    int status = begin(&context, &key, ads, (size_t)adlen, npubs, ks);
    for (size_t done = 0; done < length && status == MASCON_OK; done += 8) {
        const unsigned count = bytes_that_fit(length - done, 0);
        unpack((uint8_t *)text, ms, done, count, NUM_SHARES_M);
        status = update(&context, bytes, (uint8_t *)text, count, 0);
        wipe_shares(text, NUM_SHARES_M);
        pack(cs, done, bytes, count, 1);
    }
    if (status == MASCON_OK)
        status = mascon_aead_encrypt_finish(&context, bytes);
    mascon_key_wipe(&key);
    if (status != MASCON_OK)
        return -1;
    pack(cs, whole_words(length), bytes, MASCON_TAG_BYTES, 1);
    *clen = mlen + MASCON_TAG_BYTES;
    return 0;
}

MASCON_OPAQUE int crypto_aead_decrypt_shared(mask_m_uint32_t *ms, unsigned long long *mlen,
                                             const mask_c_uint32_t *cs, unsigned long long clen,
                                             const mask_ad_uint32_t *ads, unsigned long long adlen,
                                             const mask_npub_uint32_t *npubs,
                                             const mask_key_uint32_t *ks) {
    mascon_aead_context context;
    mascon_key key;
    uint64_t text[NUM_SHARES_M];
    uint8_t bytes[MASCON_TAG_BYTES];
    *mlen = 0;
    if (is_too_long(clen | adlen) || clen < MASCON_TAG_BYTES)
        return -1;
    const size_t length = (size_t)clen - MASCON_TAG_BYTES;
    int status = begin(&context, &key, ads, (size_t)adlen, npubs, ks);
    for (size_t done = 0; done < length && status == MASCON_OK; done += 8) {
        const unsigned count = bytes_that_fit(length - done, 0);
        unpack(bytes, cs, done, count, 1);
        status = update(&context, bytes, (uint8_t *)text, count, 1);
        pack(ms, done, (uint8_t *)text, count, NUM_SHARES_M);
        wipe_shares(text, NUM_SHARES_M);
    }
    unpack(bytes, cs, whole_words(length), MASCON_TAG_BYTES, 1);
    if (status == MASCON_OK)
        status = mascon_aead_decrypt_finish(&context, bytes);
    mascon_key_wipe(&key);
    if (status != MASCON_OK) {
        for (size_t i = 0; i < whole_words(length) / 4 * NUM_SHARES_M; i++)
            erase_share((uint8_t *)ms + 4 * i, 4);
        return -1;
    }
    *mlen = length;
    return 0;
}

static void generate(void *words, size_t first, const uint8_t *bytes, size_t length,
                     unsigned count) {
    uint64_t room[MASCON_SHARES];
    uint8_t *const shares = (uint8_t *)room;
    for (size_t done = 0; done < length; done += 8) {
        const unsigned size = bytes_that_fit(length - done, 0);
        if (count > 1)
            randombytes(shares + share_at(1, size), share_at(count - 1, size));
        for (unsigned i = 0; i < size; i++) {
            shares[i] = bytes[done + i];
            for (unsigned d = 1; d < count; d++)
                shares[i] ^= shares[share_at(d, size) + i];
        }
        pack(words, first + done, shares, size, count);
    }
    wipe_shares(room, MASCON_SHARES);
}

static void combine(uint8_t *bytes, const void *words, size_t first, size_t length,
                    unsigned count) {
    uint64_t room[MASCON_SHARES];
    uint8_t *const shares = (uint8_t *)room;
    for (size_t done = 0; done < length; done += 8) {
        const unsigned size = bytes_that_fit(length - done, 0);
        unpack(shares, words, first + done, size, count);
        for (unsigned i = 0; i < size; i++) {
            bytes[done + i] = shares[i];
            for (unsigned d = 1; d < count; d++)
                bytes[done + i] ^= shares[share_at(d, size) + i];
        }
    }
    wipe_shares(room, MASCON_SHARES);
}

MASCON_OPAQUE void generate_shares_encrypt(const unsigned char *m, mask_m_uint32_t *ms,
                                           unsigned long long mlen, const unsigned char *ad,
                                           mask_ad_uint32_t *ads, unsigned long long adlen,
                                           const unsigned char *npub, mask_npub_uint32_t *npubs,
                                           const unsigned char *k, mask_key_uint32_t *ks) {
    generate(ms, 0, m, (size_t)mlen, NUM_SHARES_M);
    generate(ads, 0, ad, (size_t)adlen, 1);
    generate(npubs, 0, npub, MASCON_NONCE_BYTES, 1);
    generate(ks, 0, k, MASCON_KEY_BYTES, NUM_SHARES_KEY);
}

MASCON_OPAQUE void generate_shares_decrypt(const unsigned char *c, mask_c_uint32_t *cs,
                                           unsigned long long clen, const unsigned char *ad,
                                           mask_ad_uint32_t *ads, unsigned long long adlen,
                                           const unsigned char *npub, mask_npub_uint32_t *npubs,
                                           const unsigned char *k, mask_key_uint32_t *ks) {
    generate_shares_encrypt(NULL, NULL, 0, ad, ads, adlen, npub, npubs, k, ks);
    if (clen < MASCON_TAG_BYTES)
        return;
    const size_t length = (size_t)clen - MASCON_TAG_BYTES;
    generate(cs, 0, c, length, 1);
    generate(cs, whole_words(length), c + length, MASCON_TAG_BYTES, 1);
}

MASCON_OPAQUE void combine_shares_encrypt(const mask_c_uint32_t *cs, unsigned char *c,
                                          unsigned long long clen) {
    if (clen < MASCON_TAG_BYTES)
        return;
    const size_t length = (size_t)clen - MASCON_TAG_BYTES;
    combine(c, cs, 0, length, 1);
    combine(c + length, cs, whole_words(length), MASCON_TAG_BYTES, 1);
}

MASCON_OPAQUE void combine_shares_decrypt(const mask_m_uint32_t *ms, unsigned char *m,
                                          unsigned long long mlen) {
    combine(m, ms, 0, (size_t)mlen, NUM_SHARES_M);
}
