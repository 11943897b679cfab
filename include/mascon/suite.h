/* The further modes of Rhys Weatherley's ascon-suite, for talking to programs that use it. They are
 * built on Ascon v1.2 whatever MASCON_VARIANT is, and none is part of SP 800-232. mascon/mascon.h
 * does not include this header. docs/suite.md says when each is the right choice.
 *
 * SIV, KMAC, HMAC and HKDF keep their state on all MASCON_SHARES, in a leveled build too. Their key
 * is an array of mascon_mac_key: one for each 16 bytes, in order. Bytes past its length are
 * ignored. Use a key for one algorithm only. An output may not overlap an input, unless that is
 * said below.
 *
 * The masked modes have the default defences against a skipped instruction, and `mascon faults`
 * tries them. ISAP and PBKDF2 have NONE, except that ISAP compares its tag twice.
 */
#ifndef MASCON_SUITE_H
#define MASCON_SUITE_H

#include "mascon/mac.h"

#if MASCON_REDUNDANCY > 1
#error "the modes of mascon/suite.h compute nothing twice, so MASCON_REDUNDANCY 2 lacks them"
#endif

#define mascon_siv_encrypt MASCON_NAME(siv_encrypt)
#define mascon_siv_decrypt MASCON_NAME(siv_decrypt)
#define mascon_kmac MASCON_NAME(kmac)
#define mascon_kmac_verify MASCON_NAME(kmac_verify)
#define mascon_hmac MASCON_NAME(hmac)
#define mascon_hmac_verify MASCON_NAME(hmac_verify)
#define mascon_hkdf MASCON_NAME(hkdf)
#define mascon_isap_encrypt MASCON_NAME(isap_encrypt)
#define mascon_isap_decrypt MASCON_NAME(isap_decrypt)
#define mascon_pbkdf2 MASCON_NAME(pbkdf2)

#ifdef __cplusplus
extern "C" {
#endif

/* The values of `algorithm`. */
#define MASCON_SIV_128 16
#define MASCON_SIV_128A 17
#define MASCON_SIV_80PQ 18
#define MASCON_ISAP_A_128A 19
#define MASCON_ISAP_A_128 20
#define MASCON_KMAC 21
#define MASCON_KMACA 22
#define MASCON_HMAC 23
#define MASCON_HMACA 24
#define MASCON_PBKDF2_XOF 25

/* The length of a tag of KMAC and HMAC, and the longest key and output. Both need at least 1
 * byte. */
#define MASCON_SUITE_MAC_BYTES 32
#define MASCON_SUITE_MAX_KEY_BYTES 64
#define MASCON_SUITE_MAX_OUTPUT_BYTES 8160

/* ---- SIV ----
 * If a nonce is repeated, an attacker learns only whether the whole message is repeated too. */

/* Encrypt or decrypt with MASCON_SIV_128, MASCON_SIV_128A or MASCON_SIV_80PQ. The key has 16 bytes,
 * or 20 for the last. The output may be the same buffer as the input. A decryption uses `plaintext`
 * as working memory before it checks the tag, so let nothing else read it meanwhile. */
MASCON_API int mascon_siv_encrypt(uint8_t *ciphertext, uint8_t tag[16], const uint8_t *plaintext,
                                  size_t length, const uint8_t *ad, size_t ad_length,
                                  const uint8_t nonce[16], const mascon_mac_key *key,
                                  const mascon_random *random, int algorithm);
MASCON_API int mascon_siv_decrypt(uint8_t *plaintext, const uint8_t tag[16],
                                  const uint8_t *ciphertext, size_t length, const uint8_t *ad,
                                  size_t ad_length, const uint8_t nonce[16],
                                  const mascon_mac_key *key, const mascon_random *random,
                                  int algorithm);

/* ---- KMAC ----
 * `algorithm` is MASCON_KMAC or MASCON_KMACA. The key's length is not encoded, so give all keys of
 * a protocol the same length. */

/* Compute KMAC. A shorter output is not the start of a longer one. */
MASCON_API int mascon_kmac(uint8_t *output, size_t output_length, const uint8_t *message,
                           size_t length, const uint8_t *customisation, size_t customisation_length,
                           const mascon_mac_key *key, size_t key_length,
                           const mascon_random *random, int algorithm);

/* Check a tag, and return MASCON_OK or MASCON_ERROR_TAG. The right tag is never unmasked. */
MASCON_API int mascon_kmac_verify(const uint8_t tag[MASCON_SUITE_MAC_BYTES], const uint8_t *message,
                                  size_t length, const uint8_t *customisation,
                                  size_t customisation_length, const mascon_mac_key *key,
                                  size_t key_length, const mascon_random *random, int algorithm);

/* ---- HMAC and HKDF ----
 * `algorithm` is MASCON_HMAC or MASCON_HMACA. If an HMAC key has more than 64 bytes, use its hash
 * in its place, by MASCON_V12_HASH or MASCON_V12_HASHA. */

/* Write or check a tag of HMAC, as in RFC 2104 with blocks of 64 bytes. */
MASCON_API int mascon_hmac(uint8_t tag[MASCON_SUITE_MAC_BYTES], const uint8_t *message,
                           size_t length, const mascon_mac_key *key, size_t key_length,
                           const mascon_random *random, int algorithm);
MASCON_API int mascon_hmac_verify(const uint8_t tag[MASCON_SUITE_MAC_BYTES], const uint8_t *message,
                                  size_t length, const mascon_mac_key *key, size_t key_length,
                                  const mascon_random *random, int algorithm);

/* Compute HKDF of RFC 5869. The extracted key stays in shares, but the output is NOT masked. To
 * derive a masked key, use mascon/derive.h. */
MASCON_API int mascon_hkdf(uint8_t *output, size_t output_length, const uint8_t *salt,
                           size_t salt_length, const uint8_t *info, size_t info_length,
                           const mascon_mac_key *key, size_t key_length,
                           const mascon_random *random, int algorithm);

/* ---- ISAP ----
 * ISAP is NOT masked. The mode itself limits what differential power analysis sees. The key is
 * handled whole, so simple power analysis and templates are not resisted. */

/* Encrypt or decrypt with MASCON_ISAP_A_128A or MASCON_ISAP_A_128, of ISAP v2.0. The output may be
 * the same buffer as the input. A decryption checks the tag before it computes any key stream. */
MASCON_API int mascon_isap_encrypt(uint8_t *ciphertext, uint8_t tag[16], const uint8_t *plaintext,
                                   size_t length, const uint8_t *ad, size_t ad_length,
                                   const uint8_t nonce[16], const uint8_t key[16], int algorithm);
MASCON_API int mascon_isap_decrypt(uint8_t *plaintext, const uint8_t tag[16],
                                   const uint8_t *ciphertext, size_t length, const uint8_t *ad,
                                   size_t ad_length, const uint8_t nonce[16], const uint8_t key[16],
                                   int algorithm);

/* ---- PBKDF2 ---- */

/* Compute PBKDF2 of RFC 8018, which is NOT masked. MASCON_PBKDF2_XOF gives ascon-suite's
 * ascon_pbkdf2, and MASCON_HMAC its ascon_pbkdf2_hmac. Zero iterations are an error. */
MASCON_API int mascon_pbkdf2(uint8_t *output, size_t output_length, const uint8_t *password,
                             size_t password_length, const uint8_t *salt, size_t salt_length,
                             uint32_t iterations, int algorithm);

#ifdef __cplusplus
}
#endif

#endif
