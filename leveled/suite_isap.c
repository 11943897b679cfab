/* ISAP v2.0 on Ascon's permutation: encrypt, then MAC, each under a key for that one message. */
#include "suite_plain.h"
#include "tag.h"

#if !IS_REDUNDANT
#include "mascon/suite.h"

enum { ISAP_HASH = 1, ISAP_MAC_KEY = 2, ISAP_TEXT_KEY = 3 };

#define isap_bit_rounds(algorithm) ((algorithm) == MASCON_ISAP_A_128A ? 1u : 12u)
#define isap_text_rounds(algorithm) ((algorithm) == MASCON_ISAP_A_128A ? 6u : 12u)
#define isap_load(bytes, index) swap_64(load_64((bytes) + (size_t)8 * (index)))

static void isap_start(plain_sponge *sponge, const uint8_t *bytes, unsigned purpose,
                       int algorithm) {
    const uint32_t sizes = (uint32_t)purpose << 24 | UINT32_C(0x804001);
    const uint32_t rounds = UINT32_C(0x0c00000c) | (uint32_t)isap_bit_rounds(algorithm) << 16 |
                            isap_text_rounds(algorithm) << 8;
    plain_sponge_start(sponge, isap_load(bytes, 0), isap_load(bytes, 1),
                       (uint64_t)sizes << 32 | rounds);
}

/* It takes 16 bytes one bit at a time, so that an attacker sees each secret state meet only two
 * inputs. That is the mode's defence against differential power analysis. */
static void isap_rekey(plain_sponge *sponge, const uint8_t *key, const uint8_t *bytes,
                       unsigned purpose, int algorithm) {
    const uint64_t first_bit = plain_from_natural(UINT64_C(1) << 63);
    isap_start(sponge, key, purpose, algorithm);
    for (unsigned bit = 0; bit < 128; bit++) {
        sponge->state[0] ^= first_bit & (0 - (uint64_t)(bytes[bit / 8] >> (7 - bit % 8) & 1));
        plain_sponge_permute(sponge, bit < 127 ? isap_bit_rounds(algorithm) : 12);
    }
}

static void isap_store(uint8_t *bytes, const plain_sponge *sponge) {
    store_64(bytes, swap_64(plain_sponge_word(sponge, 0)));
    store_64(bytes + 8, swap_64(plain_sponge_word(sponge, 1)));
}

static void isap_add_key_stream(uint8_t *out, const uint8_t *in, size_t length,
                                const uint8_t *nonce, const uint8_t *key, int algorithm) {
    if (!length)
        return;
    plain_sponge sponge;
    isap_rekey(&sponge, key, nonce, ISAP_TEXT_KEY, algorithm);
    sponge.state[3] = plain_from_natural(isap_load(nonce, 0));
    sponge.state[4] = plain_from_natural(isap_load(nonce, 1));
    for (size_t done = 0; done < length; done += 8) {
        const unsigned count = bytes_that_fit(length - done, 0);
        plain_sponge_permute(&sponge, isap_text_rounds(algorithm));
        const uint64_t stream = swap_64(plain_sponge_word(&sponge, 0));
        write_word(out + done, count, read_word(in + done, 0, count) ^ stream, 0);
    }
    wipe_plain_state(sponge.state);
}

static void isap_make_tag(uint8_t *tag, const uint8_t *ciphertext, size_t length, const uint8_t *ad,
                          size_t ad_length, const uint8_t *nonce, const uint8_t *key,
                          int algorithm) {
    plain_sponge hash, session;
    uint8_t digest[16];
    isap_start(&hash, nonce, ISAP_HASH, algorithm);
    plain_sponge_absorb(&hash, ad, ad_length);
    plain_sponge_end(&hash);
    plain_sponge_separate(&hash);
    plain_sponge_absorb(&hash, ciphertext, length);
    plain_sponge_end(&hash);
    isap_store(digest, &hash);
    isap_rekey(&session, key, digest, ISAP_MAC_KEY, algorithm);
    hash.state[0] = session.state[0];
    hash.state[1] = session.state[1];
    plain_sponge_permute(&hash, 12);
    isap_store(tag, &hash);
    wipe_plain_state(session.state);
    wipe_plain_state(hash.state);
}

/* A direct comparison would let the right tag meet many guesses, and so be measured. This compares
 * 128 bits of each tag's permutation instead, which do not give the tag away. */
static MASCON_OPAQUE int isap_compare(const uint8_t *right, const uint8_t *tag) {
    plain_sponge one, other;
    plain_sponge_start(&one, isap_load(right, 0), isap_load(right, 1), 0);
    plain_sponge_start(&other, isap_load(tag, 0), isap_load(tag, 1), 0);
    const uint64_t difference = (one.state[0] ^ other.state[0]) | (one.state[1] ^ other.state[1]);
    wipe_plain_state(one.state);
    return MASCON_ERROR_TAG * (int)((difference | (0 - difference)) >> 63);
}

#define is_isap_call(out, in)                                                                      \
    ((algorithm == MASCON_ISAP_A_128A || algorithm == MASCON_ISAP_A_128) && tag && nonce && key && \
     (!length || ((out) && (in))) && (!ad_length || ad))

int mascon_isap_encrypt(uint8_t *ciphertext, uint8_t tag[16], const uint8_t *plaintext,
                        size_t length, const uint8_t *ad, size_t ad_length, const uint8_t nonce[16],
                        const uint8_t key[16], int algorithm) {
    if (!is_isap_call(ciphertext, plaintext)) {
        zero_bytes(ciphertext, length);
        return zero_after_error(tag, 16, MASCON_ERROR_ARGUMENT);
    }
    isap_add_key_stream(ciphertext, plaintext, length, nonce, key, algorithm);
    isap_make_tag(tag, ciphertext, length, ad, ad_length, nonce, key, algorithm);
    return MASCON_OK;
}

int mascon_isap_decrypt(uint8_t *plaintext, const uint8_t tag[16], const uint8_t *ciphertext,
                        size_t length, const uint8_t *ad, size_t ad_length, const uint8_t nonce[16],
                        const uint8_t key[16], int algorithm) {
    if (!is_isap_call(plaintext, ciphertext))
        return zero_after_error(plaintext, length, MASCON_ERROR_ARGUMENT);
    tag_verdict verdict;
    verdict_start(&verdict);
    uint8_t right[16];
    isap_make_tag(right, ciphertext, length, ad, ad_length, nonce, key, algorithm);
    verdict.first = isap_compare(right, tag) + FIRST_SEAL;
    verdict.second = isap_compare(right, tag) + SECOND_SEAL;
    zero_bytes(right, sizeof right);
    if (!verdict_refuses(&verdict))
        isap_add_key_stream(plaintext, ciphertext, length, nonce, key, algorithm);
    if (verdict_refuses(&verdict))
        zero_bytes(plaintext, length);
    return verdict_status(&verdict);
}

#endif
