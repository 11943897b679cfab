/* HMAC and HKDF. The inner digest and the extracted key stay in shares. */
#include "tally.h"

#if !IS_REDUNDANT
#include "suite_sponge.h"

#define INNER_PAD UINT64_C(0x3636363636363636)
#define OUTER_PAD UINT64_C(0x5c5c5c5c5c5c5c5c)
#define hmac_rounds(algorithm) ((algorithm) == MASCON_HMACA ? 8u : 12u)
#define is_hmac(algorithm) ((algorithm) == MASCON_HMAC || (algorithm) == MASCON_HMACA)

static MASCON_OPAQUE void hmac_start_hash(suite_sponge *sponge) {
    suite_start(sponge, xof_iv(sponge) | (uint64_t)8 * MASCON_SUITE_MAC_BYTES);
    suite_permute(sponge, SPONGE_ROUNDS);
}

/* Start a hash with the key's block of SUITE_KEY_WORDS. */
static MASCON_OPAQUE void hmac_begin(suite_sponge *sponge, const uint64_t *block, uint64_t pad) {
    hmac_start_hash(sponge);
    for (size_t word = 0; word < SUITE_KEY_WORDS; word++) {
        suite_add_public(sponge, 0, pad);
        suite_absorb_shared(sponge, KEYED_WORD(block, word), 8);
    }
}

/* End the inner hash, and take its digest into the outer one. */
static MASCON_OPAQUE void hmac_turn(suite_sponge *sponge, const uint64_t *block) {
    suite_squeeze_shared(sponge, sponge->digest);
    hmac_begin(sponge, block, OUTER_PAD);
    suite_absorb_shared(sponge, sponge->digest, MASCON_SUITE_MAC_BYTES);
}

/* What both steps add to the tally, with `length` bytes between them and the block in `member`. */
#define hmac_dues(member, length, rounds)                                                          \
    (2 * word_dues(member, 0, SUITE_KEY_WORDS) + hmac_other_dues(length, rounds))
MASCON_INLINE unsigned hmac_other_dues(size_t length, unsigned rounds) {
    return 2 * SPONGE_ROUNDS + suite_times(2 * SUITE_KEY_WORDS + DIGEST_WORDS, rounds) +
           word_dues(digest, 0, DIGEST_WORDS) + absorb_dues(length, rounds) +
           digest_dues(digest, rounds);
}

static MASCON_OPAQUE void hmac_take_message(suite_sponge *sponge, const uint8_t *message,
                                            size_t length) {
    hmac_begin(sponge, sponge->key, INNER_PAD);
    suite_absorb(sponge, message, length);
    hmac_turn(sponge, sponge->key);
}

int mascon_hmac(uint8_t tag[MASCON_SUITE_MAC_BYTES], const uint8_t *message, size_t length,
                const mascon_mac_key *key, size_t key_length, const mascon_random *random,
                int algorithm) {
    GUARD_RETURN;
    const unsigned place = output_place_dues(as_passed(0, tag), MASCON_SUITE_MAC_BYTES);
    const unsigned opened = key_dues(as_passed(3, key), as_passed(4, key_length));
    const size_t passed_length = as_passed(2, length);
    const unsigned rounds = hmac_rounds(algorithm);
    const unsigned due = place + opened + hmac_dues(key, passed_length, rounds) +
                         squeeze_dues(MASCON_SUITE_MAC_BYTES, rounds);
    const int valid = is_hmac(algorithm) && tag && !lacks_bytes(message, length);
    suite_sponge sponge;
    suite_open(&sponge, key, key_length, random, rounds, valid);
    hmac_take_message(&sponge, message, length);
    suite_squeeze(&sponge, tag, MASCON_SUITE_MAC_BYTES);
    return zero_after_error(tag, MASCON_SUITE_MAC_BYTES, suite_close(&sponge, due));
}

int mascon_hmac_verify(const uint8_t tag[MASCON_SUITE_MAC_BYTES], const uint8_t *message,
                       size_t length, const mascon_mac_key *key, size_t key_length,
                       const mascon_random *random, int algorithm) {
    GUARD_RETURN;
    const unsigned opened = key_dues(as_passed(3, key), as_passed(4, key_length));
    const size_t passed_length = as_passed(2, length);
    const unsigned rounds = hmac_rounds(algorithm);
    const unsigned due = opened + hmac_dues(key, passed_length, rounds);
    const int valid = is_hmac(algorithm) && tag && !lacks_bytes(message, length);
    suite_sponge sponge;
    tag_verdict verdict;
    verdict_start(&verdict);
    suite_open(&sponge, key, key_length, random, rounds, valid);
    hmac_take_message(&sponge, message, length);
    suite_check_digest(&verdict, &sponge, tag, due);
    return verdict_status(&verdict);
}

/* Make a wiped block the HMAC key that `salt` is. */
static MASCON_OPAQUE void hkdf_load_salt(suite_sponge *sponge, uint64_t *block, const uint8_t *salt,
                                         size_t length) {
    if (length > MASCON_SUITE_MAX_KEY_BYTES) {
        hmac_start_hash(sponge);
        suite_absorb(sponge, salt, length);
        suite_squeeze_shared(sponge, block);
        return;
    }
    for (size_t done = 0; done < length && sponge->status == MASCON_OK; done += 8) {
        const uint64_t word = swap_64(read_word(salt + done, 0, bytes_that_fit(length - done, 0)));
        keyed_xor_public(KEYED_WORD(block, done / 8), to_layout(word, MASCON_SHARES));
    }
}

/* Replace the sponge's key by the extracted one. */
static MASCON_OPAQUE void hkdf_extract(suite_sponge *sponge, const uint8_t *salt,
                                       size_t salt_length, size_t key_length) {
    uint64_t *const block = sponge->spare;
    hkdf_load_salt(sponge, block, salt, salt_length);
    hmac_begin(sponge, block, INNER_PAD);
    suite_absorb_shared(sponge, sponge->key, key_length);
    hmac_turn(sponge, block);
    wipe_shares(sponge->key, sizeof sponge->key / 8);
    suite_squeeze_shared(sponge, sponge->key);
}

/* The tally once the key has been extracted. */
static MASCON_OPAQUE unsigned hkdf_dues(const mascon_mac_key *key, size_t key_length,
                                        size_t salt_length, unsigned rounds) {
    unsigned dues = key_dues(key, key_length) + hmac_dues(spare, key_length, rounds) +
                    word_dues(key, 0, words_in(key_length)) + digest_dues(key, rounds);
    if (salt_length > MASCON_SUITE_MAX_KEY_BYTES)
        dues += SPONGE_ROUNDS + absorb_dues(salt_length, rounds) + digest_dues(spare, rounds);
    return dues;
}

int mascon_hkdf(uint8_t *output, size_t output_length, const uint8_t *salt, size_t salt_length,
                const uint8_t *info, size_t info_length, const mascon_mac_key *key,
                size_t key_length, const mascon_random *random, int algorithm) {
    GUARD_RETURN;
    const uintptr_t place = (uintptr_t)as_passed(0, output);
    const size_t passed_length = as_passed(1, output_length),
                 passed_info = as_passed(5, info_length);
    const size_t passed_salt = as_passed(3, salt_length);
    const unsigned rounds = hmac_rounds(algorithm);
    unsigned due = hkdf_dues(as_passed(6, key), as_passed(7, key_length), passed_salt, rounds) +
                   (unsigned)passed_length;
    const int valid = is_hmac(algorithm) && output && is_output_length(output_length) &&
                      !lacks_bytes(salt, salt_length) && !lacks_bytes(info, info_length);
    suite_sponge sponge;
    suite_open(&sponge, key, key_length, random, rounds, valid);
    hkdf_extract(&sponge, salt, salt_length, key_length);
    /* Each block of output is hashed into the next. */
    for (size_t done = 0, last = 0; done < output_length && sponge.status == MASCON_OK;) {
        const uint8_t number = (uint8_t)(done / MASCON_SUITE_MAC_BYTES + 1);
        const size_t left = output_length - done;
        const size_t count = left < MASCON_SUITE_MAC_BYTES ? left : MASCON_SUITE_MAC_BYTES;
        hmac_begin(&sponge, sponge.key, INNER_PAD);
        suite_absorb(&sponge, output + done - last, last);
        suite_absorb(&sponge, info, info_length);
        suite_absorb(&sponge, &number, 1);
        hmac_turn(&sponge, sponge.key);
        suite_squeeze(&sponge, output + done, count);
        due += hmac_dues(key, last + passed_info + 1, rounds) + squeeze_dues(count, rounds) +
               (unsigned)(place + done);
        done += count;
        last = count;
    }
    return zero_after_error(output, output_length, suite_close(&sponge, due));
}

#endif
