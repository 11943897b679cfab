/* KMAC: a XOF whose first state names the function and the output's length. It takes the
 * customisation, and then the key and the message as one string. */
#include "tally.h"

#if !IS_REDUNDANT
#include "suite_sponge.h"

#define KMAC_NAME UINT64_C(0x4b4d414300000000)
#define kmac_rounds(algorithm) ((algorithm) == MASCON_KMACA ? 8u : 12u)
#define is_kmac(algorithm) ((algorithm) == MASCON_KMAC || (algorithm) == MASCON_KMACA)

/* All up to the message. */
static MASCON_OPAQUE void kmac_begin(suite_sponge *sponge, size_t output_length,
                                     const uint8_t *customisation, size_t customisation_length,
                                     size_t key_length) {
    suite_start(sponge, xof_iv(sponge) | (uint32_t)(8 * output_length));
    suite_add_public(sponge, 1, KMAC_NAME);
    suite_permute(sponge, SPONGE_ROUNDS);
    if (customisation_length) {
        suite_absorb(sponge, customisation, customisation_length);
        suite_pad(sponge);
        suite_permute(sponge, sponge->rounds);
        suite_add_public(sponge, 4, 1);
    }
    suite_absorb_shared(sponge, sponge->key, key_length);
}

/* The tally once the message has been taken. */
MASCON_INLINE unsigned kmac_dues(const mascon_mac_key *key, size_t key_length, size_t length,
                                 size_t customisation_length, unsigned rounds) {
    const size_t blocks = customisation_length / 8 + (customisation_length != 0);
    return key_dues(key, key_length) + SPONGE_ROUNDS + suite_times((unsigned)blocks, rounds) +
           word_dues(key, 0, words_in(key_length)) + absorb_dues(key_length + length, rounds);
}

int mascon_kmac(uint8_t *output, size_t output_length, const uint8_t *message, size_t length,
                const uint8_t *customisation, size_t customisation_length,
                const mascon_mac_key *key, size_t key_length, const mascon_random *random,
                int algorithm) {
    GUARD_RETURN;
    const uint8_t *const place = as_passed(0, output);
    const size_t passed_output = as_passed(1, output_length), passed_length = as_passed(3, length);
    const unsigned rounds = kmac_rounds(algorithm);
    const unsigned due = kmac_dues(as_passed(6, key), as_passed(7, key_length), passed_length,
                                   as_passed(5, customisation_length), rounds) +
                         squeeze_dues(passed_output, rounds) +
                         output_place_dues(place, passed_output);
    const int valid = is_kmac(algorithm) && output && is_output_length(output_length) &&
                      !lacks_bytes(message, length) &&
                      !lacks_bytes(customisation, customisation_length);
    suite_sponge sponge;
    suite_open(&sponge, key, key_length, random, rounds, valid);
    kmac_begin(&sponge, output_length, customisation, customisation_length, key_length);
    suite_absorb(&sponge, message, length);
    suite_squeeze(&sponge, output, output_length);
    return zero_after_error(output, output_length, suite_close(&sponge, due));
}

int mascon_kmac_verify(const uint8_t tag[MASCON_SUITE_MAC_BYTES], const uint8_t *message,
                       size_t length, const uint8_t *customisation, size_t customisation_length,
                       const mascon_mac_key *key, size_t key_length, const mascon_random *random,
                       int algorithm) {
    GUARD_RETURN;
    const size_t passed_length = as_passed(2, length);
    const unsigned rounds = kmac_rounds(algorithm);
    const unsigned due = kmac_dues(as_passed(5, key), as_passed(6, key_length), passed_length,
                                   as_passed(4, customisation_length), rounds);
    const int valid = is_kmac(algorithm) && tag && !lacks_bytes(message, length) &&
                      !lacks_bytes(customisation, customisation_length);
    suite_sponge sponge;
    tag_verdict verdict;
    verdict_start(&verdict);
    suite_open(&sponge, key, key_length, random, rounds, valid);
    kmac_begin(&sponge, MASCON_SUITE_MAC_BYTES, customisation, customisation_length, key_length);
    suite_absorb(&sponge, message, length);
    suite_check_digest(&verdict, &sponge, tag, due);
    return verdict_status(&verdict);
}

#endif
