/* Authenticated encryption: Ascon-AEAD128 of NIST SP 800-232, or the MASCON_VARIANT chosen.
 *
 * Never encrypt twice with one key and nonce. A tag has MASCON_TAG_BYTES unless the key truncates
 * it. The output text may overlap the input text in any way; the tag must not overlap the output.
 */
#ifndef MASCON_AEAD_H
#define MASCON_AEAD_H

#include "mascon/key.h"

#define mascon_aead_encrypt MASCON_NAME(aead_encrypt)
#define mascon_aead_decrypt MASCON_NAME(aead_decrypt)
#define mascon_aead_verify MASCON_NAME(aead_verify)
#define mascon_aead_start MASCON_NAME(aead_start)
#define mascon_aead_absorb MASCON_NAME(aead_absorb)
#define mascon_aead_encrypt_update MASCON_NAME(aead_encrypt_update)
#define mascon_aead_decrypt_update MASCON_NAME(aead_decrypt_update)
#define mascon_aead_verify_update MASCON_NAME(aead_verify_update)
#define mascon_aead_encrypt_finish MASCON_NAME(aead_encrypt_finish)
#define mascon_aead_decrypt_finish MASCON_NAME(aead_decrypt_finish)
#define mascon_aead_wipe MASCON_NAME(aead_wipe)
#define mascon_aead_absorb_bits MASCON_NAME(aead_absorb_bits)
#define mascon_aead_encrypt_update_bits MASCON_NAME(aead_encrypt_update_bits)
#define mascon_aead_decrypt_update_bits MASCON_NAME(aead_decrypt_update_bits)
#define mascon_aead_encrypt_shared MASCON_NAME(aead_encrypt_shared)
#define mascon_aead_decrypt_shared MASCON_NAME(aead_decrypt_shared)
#define mascon_aead_encrypt_update_shared MASCON_NAME(aead_encrypt_update_shared)
#define mascon_aead_decrypt_update_shared MASCON_NAME(aead_decrypt_update_shared)

#ifdef __cplusplus
extern "C" {
#endif

/* The lengths of a nonce and of a full tag. */
#define MASCON_NONCE_BYTES 16
#define MASCON_TAG_BYTES 16

/* The limits of one key in SP 800-232, section 4.3, as powers of two. The library counts neither,
 * so replace the key when it reaches one. The first is the number of bytes that all encryptions and
 * decryptions take in, nonces included. The second is the number of decryptions that may fail. A
 * tag of under 64 bits should be allowed one failure; only a risk analysis may raise that, to at
 * most 2^(tag_bits - 32). */
#define MASCON_MAX_BYTES_LOG2 54
#define MASCON_MAX_FAILURES_LOG2(tag_bits) ((tag_bits) >= 64 ? (tag_bits)-32 : 0)

/* ---- One-shot ---- */

/* Encrypt `length` bytes, and authenticate them together with the associated data `ad`. */
MASCON_API int mascon_aead_encrypt(uint8_t *ciphertext, uint8_t *tag, const uint8_t *plaintext,
                                   size_t length, const uint8_t *ad, size_t ad_length,
                                   const uint8_t nonce[MASCON_NONCE_BYTES], const mascon_key *key,
                                   const mascon_random *random);

/* Decrypt `length` bytes, and check the tag. A wrong tag gives MASCON_ERROR_TAG and a plaintext of
 * zeros. The right tag is compared in shares, and is never unmasked. */
MASCON_API int mascon_aead_decrypt(uint8_t *plaintext, const uint8_t *tag,
                                   const uint8_t *ciphertext, size_t length, const uint8_t *ad,
                                   size_t ad_length, const uint8_t nonce[MASCON_NONCE_BYTES],
                                   const mascon_key *key, const mascon_random *random);

/* Check the tag as mascon_aead_decrypt does, but give no plaintext. Use this as the first of two
 * passes over a message that is too large to keep until its tag is checked. The ciphertext must not
 * change between the passes, so check the second pass's status too. With more than one data share,
 * not even the key stream is unmasked, which takes 8 * (MASCON_DATA_SHARES - 1) random bytes for
 * each 8 bytes of ciphertext. */
MASCON_API int mascon_aead_verify(const uint8_t *tag, const uint8_t *ciphertext, size_t length,
                                  const uint8_t *ad, size_t ad_length,
                                  const uint8_t nonce[MASCON_NONCE_BYTES], const mascon_key *key,
                                  const mascon_random *random);

/* ---- Incremental ----
 * Start a message, absorb its associated data in any number of pieces, pass its text to any number
 * of updates, and finish it. One message is either encrypted or decrypted. */

typedef struct {
    const mascon_key *key;
    const mascon_random *random;
    unsigned phase;
    unsigned position;
    unsigned tag_bits;
    volatile unsigned tally;
    /* Last, so that Thumb-1 needs no offset in a register to reach the members above. If that were
     * skipped, the store would hit the state. The message's copy of the key follows the state. */
    uint64_t state[(6 + MASCON_KEY_WORDS) * MASCON_SHARES];
} mascon_aead_track;

/* The state of one message. It has a private track for each time that the build computes it. */
#if MASCON_REDUNDANCY == 1
typedef mascon_aead_track mascon_aead_context;
#else
typedef struct {
    mascon_aead_track tracks[MASCON_REDUNDANCY];
} mascon_aead_context;
#endif

/* Begin a message. `key` and `random` must stay valid until it is finished or wiped. */
MASCON_API int mascon_aead_start(mascon_aead_context *context,
                                 const uint8_t nonce[MASCON_NONCE_BYTES], const mascon_key *key,
                                 const mascon_random *random);

/* Append to the associated data. The pieces count as one string. It is an error to call this after
 * any update. */
MASCON_API int mascon_aead_absorb(mascon_aead_context *context, const uint8_t *ad, size_t length);

/* Encrypt the next `length` bytes. Nothing is held back: exactly as many are written. */
MASCON_API int mascon_aead_encrypt_update(mascon_aead_context *context, uint8_t *ciphertext,
                                          const uint8_t *plaintext, size_t length);

/* Decrypt the next `length` bytes. THIS PLAINTEXT IS UNVERIFIED: an attacker may have chosen it.
 * Do not act on it or pass it on until mascon_aead_decrypt_finish returns MASCON_OK, and erase it
 * yourself otherwise. */
MASCON_API int mascon_aead_decrypt_update(mascon_aead_context *context, uint8_t *plaintext,
                                          const uint8_t *ciphertext, size_t length);

/* Take in the next `length` bytes of ciphertext, and give no plaintext, like mascon_aead_verify.
 * End with mascon_aead_decrypt_finish. */
MASCON_API int mascon_aead_verify_update(mascon_aead_context *context, const uint8_t *ciphertext,
                                         size_t length);

/* Write the tag, and wipe the context. */
MASCON_API int mascon_aead_encrypt_finish(mascon_aead_context *context, uint8_t *tag);

/* Check the tag, and wipe the context. A wrong tag gives MASCON_ERROR_TAG. */
MASCON_API int mascon_aead_decrypt_finish(mascon_aead_context *context, const uint8_t *tag);

/* Abandon a message, and wipe its context. */
MASCON_OPAQUE void mascon_aead_wipe(mascon_aead_context *context);

#if MASCON_VARIANT == MASCON_VARIANT_AEAD128
/* ---- Lengths in bits ----
 * A partial last byte uses its low bits; its other bits are ignored in an input and zero in an
 * output. Such a byte ends the associated data or the text: appending to it is an error. */

/* These work like the functions without `_bits`, but take a length in bits. */
MASCON_API int mascon_aead_absorb_bits(mascon_aead_context *context, const uint8_t *ad,
                                       size_t bits);
MASCON_API int mascon_aead_encrypt_update_bits(mascon_aead_context *context, uint8_t *ciphertext,
                                               const uint8_t *plaintext, size_t bits);
MASCON_API int mascon_aead_decrypt_update_bits(mascon_aead_context *context, uint8_t *plaintext,
                                               const uint8_t *ciphertext, size_t bits);
#endif

#if MASCON_DATA_SHARES > 1
/* ---- Plaintext in shares, such as a wrapped key ----
 * The plaintext is the XOR of MASCON_DATA_SHARES buffers of `length` bytes, and is never unmasked.
 * They must not overlap the ciphertext. It is an error if they overlap each other, or start less
 * than 4 bytes apart, since one load would then fetch two shares of a byte. Shared and ordinary
 * updates can be mixed. */

/* These work like the functions without `_shared`, but take or give the plaintext in shares. */
MASCON_API int mascon_aead_encrypt_shared(uint8_t *ciphertext, uint8_t *tag,
                                          const uint8_t *const plaintext[MASCON_DATA_SHARES],
                                          size_t length, const uint8_t *ad, size_t ad_length,
                                          const uint8_t nonce[MASCON_NONCE_BYTES],
                                          const mascon_key *key, const mascon_random *random);
MASCON_API int mascon_aead_decrypt_shared(uint8_t *const plaintext[MASCON_DATA_SHARES],
                                          const uint8_t *tag, const uint8_t *ciphertext,
                                          size_t length, const uint8_t *ad, size_t ad_length,
                                          const uint8_t nonce[MASCON_NONCE_BYTES],
                                          const mascon_key *key, const mascon_random *random);
MASCON_API int mascon_aead_encrypt_update_shared(mascon_aead_context *context, uint8_t *ciphertext,
                                                 const uint8_t *const plaintext[MASCON_DATA_SHARES],
                                                 size_t length);

/* Decrypt the next `length` bytes into shares. THIS PLAINTEXT IS UNVERIFIED until the message is
 * finished, as with mascon_aead_decrypt_update. */
MASCON_API int mascon_aead_decrypt_update_shared(mascon_aead_context *context,
                                                 uint8_t *const plaintext[MASCON_DATA_SHARES],
                                                 const uint8_t *ciphertext, size_t length);
#endif

#ifdef __cplusplus
}
#endif

#endif
