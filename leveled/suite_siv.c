/* SIV: one pass makes the tag as the cipher of Ascon v1.2 would, and another makes key stream with
 * that tag as its nonce. Each has an IV of its own. */
#include "tally.h"

#if !IS_REDUNDANT
#include "suite_sponge.h"

enum { SIV_TAG_PASS = 1, SIV_TEXT_PASS = 2, SIV_TAG_BYTES = 16, SIV_TAG_WORD = 3 };

/* `ending` is the word of the sponge's key from which on it is held as it ends on a word's edge. */
typedef struct {
    uint8_t key_bytes, rate, rounds, ending;
} siv_cipher;

static const siv_cipher siv_ciphers[] = {{16, 8, 6, 0}, {16, 16, 8, 0}, {20, 8, 6, 3}};

/* Null if there is no such algorithm. */
static const siv_cipher *siv_cipher_of(int algorithm) {
    const unsigned index = (unsigned)algorithm - MASCON_SIV_128;
    return index <= MASCON_SIV_80PQ - MASCON_SIV_128 ? &siv_ciphers[index] : NULL;
}

/* Hold a key of 20 bytes a second time, after four bytes of zeros. */
static MASCON_OPAQUE void siv_shift_key(suite_sponge *sponge, uint64_t *shifted) {
    enum { STRIDE = 32 };
    uint64_t room[STRIDE / 8 * MASCON_SHARES];
    uint8_t *const shares = (uint8_t *)room;
    wipe_shares(room, sizeof room / 8);
    for (size_t word = 0; word < 3 && sponge->status == MASCON_OK; word++)
        sponge->status =
            store_word_shares(shares + 4 + 8 * word, STRIDE, KEYED_WORD(sponge->key, word), 8, 1,
                              sponge->track.random);
    for (size_t word = 0; word < 3 && sponge->status == MASCON_OK; word++) {
        for (size_t i = 0; i < MASCON_SHARES; i++)
            load_share(KEYED_WORD(shifted, word) + i, shares + STRIDE * i + 8 * word, 0, 8, 1);
        keyed_import(KEYED_WORD(shifted, word));
    }
    wipe_shares(room, sizeof room / 8);
}

static MASCON_OPAQUE void siv_open(suite_sponge *sponge, const siv_cipher *cipher,
                                   const mascon_mac_key *key, const mascon_random *random) {
    suite_open(sponge, key, cipher->key_bytes, random, cipher->rounds, 1);
    sponge->rate = cipher->rate;
    if (cipher->ending)
        siv_shift_key(sponge, KEYED_WORD(sponge->key, cipher->ending));
}

static MASCON_OPAQUE void siv_begin(suite_sponge *sponge, const siv_cipher *cipher, unsigned pass,
                                    const uint8_t *nonce) {
    const uint64_t *const key = KEYED_WORD(sponge->key, cipher->ending);
    const unsigned span = words_in(cipher->key_bytes);
    const uint32_t iv = (uint32_t)(8u * cipher->key_bytes + pass) << 24 |
                        (uint32_t)(8u * cipher->rate) << 16 | SPONGE_ROUNDS << 8 | cipher->rounds;
    suite_start(sponge, (uint64_t)iv << 32);
    suite_add_public(sponge, 3, swap_64(load_64(nonce)));
    suite_add_public(sponge, 4, swap_64(load_64(nonce + 8)));
    suite_add_shared(sponge, suite_word(sponge, 3 - span), key, span);
    suite_permute(sponge, SPONGE_ROUNDS);
    suite_add_shared(sponge, suite_word(sponge, 5 - span), key, span);
}

/* After siv_begin, leave the tag in x3 and x4. */
static MASCON_OPAQUE void siv_make_tag(suite_sponge *sponge, const siv_cipher *cipher,
                                       const uint8_t *plaintext, size_t length, const uint8_t *ad,
                                       size_t ad_length) {
    const unsigned span = words_in(cipher->key_bytes);
    if (ad_length) {
        suite_absorb(sponge, ad, ad_length);
        suite_pad(sponge);
        suite_permute(sponge, cipher->rounds);
    }
    suite_add_public(sponge, 4, 1);
    suite_absorb(sponge, plaintext, length);
    suite_pad(sponge);
    suite_add_shared(sponge, suite_word(sponge, cipher->rate / 8), sponge->key, span);
    suite_permute(sponge, SPONGE_ROUNDS);
    suite_add_shared(sponge, suite_word(sponge, SIV_TAG_WORD),
                     KEYED_WORD(sponge->key, cipher->ending + span - 2), 2);
}

/* The next `count` bytes of key stream, as a string word. */
static MASCON_OPAQUE uint64_t siv_read_key_stream(const suite_sponge *sponge, size_t done,
                                                  unsigned count) {
    const uint64_t *const word = suite_word(sponge, (done & (sponge->rate - 1)) / 8);
    return swap_64(keyed_reveal(word, swap_64(bit_span(0, 8 * count))));
}

/* Input and key stream are read twice, to check that the output is their sum. The tally gains the
 * addresses of both buffers, and 1 for each byte. */
static MASCON_OPAQUE void siv_add_key_stream(suite_sponge *sponge, uint8_t *out, const uint8_t *in,
                                             size_t length) {
    work_tally *const tally = &sponge->track.tally;
    for (size_t done = 0; done < length; done += 8) {
        if ((done & (sponge->rate - 1)) == 0)
            suite_permute(sponge, sponge->rounds);
        if (sponge->status != MASCON_OK)
            return;
        const unsigned count = bytes_that_fit(length - done, 0);
        const uint64_t sum =
            read_word(in + done, 0, count) ^ siv_read_key_stream(sponge, done, count);
        const size_t at = as_held(done);
        const unsigned again = bytes_that_fit(length - at, 0);
        uint64_t check = 0;
        if (IS_HARDENED)
            check = read_word(in + at, 0, again) ^ siv_read_key_stream(sponge, at, again);
        write_word(out + done, count, sum, 0);
        if (IS_HARDENED)
            count_work(tally, again + any_bit_of(check ^ read_word(out + at, 0, again)));
    }
    count_work(tally, as_held(out) + as_held(in));
}

/* The tally after both passes, but for the addresses of the texts. */
static MASCON_OPAQUE unsigned siv_dues(const siv_cipher *cipher, const mascon_mac_key *key,
                                       size_t length, size_t ad_length) {
    const unsigned span = words_in(cipher->key_bytes);
    const unsigned additions = 4 * word_dues(key, cipher->ending, span) +
                               2 * state_dues(3 - span, span) + 2 * state_dues(5 - span, span) +
                               word_dues(key, 0, span) + state_dues(cipher->rate / 8u, span) +
                               word_dues(key, cipher->ending + span - 2, 2) +
                               state_dues(SIV_TAG_WORD, 2);
    const unsigned shift = 2 + cipher->rate / 8u;
    const size_t blocks = (ad_length >> shift) + (ad_length != 0) + (length >> shift) +
                          ((length + cipher->rate - 1) >> shift);
    return key_dues(key, cipher->key_bytes) + 3 * SPONGE_ROUNDS + additions +
           suite_times((unsigned)blocks, cipher->rounds) + (unsigned)length;
}

int mascon_siv_encrypt(uint8_t *ciphertext, uint8_t tag[16], const uint8_t *plaintext,
                       size_t length, const uint8_t *ad, size_t ad_length, const uint8_t nonce[16],
                       const mascon_mac_key *key, const mascon_random *random, int algorithm) {
    GUARD_RETURN;
    const unsigned buffers = (unsigned)sum_as_passed(0, ciphertext, 2, plaintext);
    const size_t passed_length = as_passed(3, length), passed_ad = as_passed(5, ad_length);
    const mascon_mac_key *const passed_key = as_passed(7, key);
    const siv_cipher *const cipher = siv_cipher_of(algorithm);
    int status = MASCON_ERROR_ARGUMENT;
    if (cipher && tag && nonce && !lacks_bytes(ciphertext && plaintext, length) &&
        !lacks_bytes(ad, ad_length)) {
        suite_sponge sponge;
        siv_open(&sponge, cipher, key, random);
        siv_begin(&sponge, cipher, SIV_TAG_PASS, nonce);
        siv_make_tag(&sponge, cipher, plaintext, length, ad, ad_length);
        if (sponge.status == MASCON_OK) {
            sponge.track.position = 8 * SIV_TAG_WORD;
            sponge_give(&sponge.track, tag, SIV_TAG_BYTES);
            count_work(&sponge.track.tally,
                       sponge.track.position - 8 * SIV_TAG_WORD - SIV_TAG_BYTES);
            siv_begin(&sponge, cipher, SIV_TEXT_PASS, tag);
            siv_add_key_stream(&sponge, ciphertext, plaintext, length);
        }
        status =
            suite_close(&sponge, buffers + siv_dues(cipher, passed_key, passed_length, passed_ad));
    }
    return zero_after_error(tag, SIV_TAG_BYTES, zero_after_error(ciphertext, length, status));
}

int mascon_siv_decrypt(uint8_t *plaintext, const uint8_t tag[16], const uint8_t *ciphertext,
                       size_t length, const uint8_t *ad, size_t ad_length, const uint8_t nonce[16],
                       const mascon_mac_key *key, const mascon_random *random, int algorithm) {
    GUARD_RETURN;
    uint8_t *const volatile passed_plaintext = as_passed(0, plaintext);
    const uintptr_t buffers = (uintptr_t)as_passed(2, ciphertext) + (uintptr_t)passed_plaintext;
    const volatile size_t passed_length = as_passed(3, length), passed_ad = as_passed(5, ad_length);
    const mascon_mac_key *const passed_key = as_passed(7, key);
    const siv_cipher *const cipher = siv_cipher_of(algorithm);
    tag_verdict verdict;
    verdict_start(&verdict);
    if (cipher && tag && nonce && !lacks_bytes(plaintext && ciphertext, length) &&
        !lacks_bytes(ad, ad_length)) {
        const unsigned due =
            (unsigned)buffers + siv_dues(cipher, passed_key, passed_length, passed_ad);
        suite_sponge sponge;
        siv_open(&sponge, cipher, key, random);
        siv_begin(&sponge, cipher, SIV_TEXT_PASS, tag);
        siv_add_key_stream(&sponge, plaintext, ciphertext, length);
        siv_begin(&sponge, cipher, SIV_TAG_PASS, nonce);
        siv_make_tag(&sponge, cipher, plaintext, length, ad, ad_length);
        suite_check(&verdict, &sponge, SIV_TAG_WORD, tag, due);
        (void)suite_close(&sponge, due);
    } else {
        verdict_fail(&verdict, MASCON_ERROR_ARGUMENT);
    }
    /* Twice, so that no skip leaves plaintext behind. */
    if (verdict_refuses(&verdict))
        zero_bytes(plaintext, length);
    if (IS_HARDENED && verdict_refuses(&verdict))
        zero_bytes(passed_plaintext, passed_length);
    return verdict_status(&verdict);
}

#endif
