/* Deriving and unwrapping keys. Each function makes the new key directly in shares, so that it is
 * never unmasked. It works on all MASCON_SHARES from start to end, in a leveled build too.
 *
 * The new key has tags of 128 bits and no nonce key. It may be the very object that it is made
 * from. After an error it is wiped, even then.
 */
#ifndef MASCON_DERIVE_H
#define MASCON_DERIVE_H

#include "mascon/aead.h"
#include "mascon/mac.h"

#define mascon_key_derive MASCON_NAME(key_derive)
#define mascon_mac_key_derive MASCON_NAME(mac_key_derive)
#define mascon_key_unwrap MASCON_NAME(key_unwrap)
#define mascon_mac_key_unwrap MASCON_NAME(mac_key_unwrap)

#ifdef __cplusplus
extern "C" {
#endif

/* Derive a key from `parent` and a label of `length` bytes. The key is the start of
 * Ascon-Prf(parent, label), the Ascon team's function of mascon/mac.h, since SP 800-232 defines no
 * key derivation. Give every key a label of its own, whatever its kind. Use `parent` for nothing
 * else, since mascon_prf would give the same bytes unmasked. */
MASCON_API int mascon_key_derive(mascon_key *key, const uint8_t *label, size_t length,
                                 const mascon_mac_key *parent, const mascon_random *random);
MASCON_API int mascon_mac_key_derive(mascon_mac_key *key, const uint8_t *label, size_t length,
                                     const mascon_mac_key *parent, const mascon_random *random);

/* Decrypt a wrapped key, such as one from `mascon key wrap`. `wrapped` and `tag` are an ordinary
 * encryption of the key's bytes under `wrapping_key`, so any implementation of the build's cipher
 * can make them. MASCON_INTERLEAVED_DATA does not apply. A wrong tag gives MASCON_ERROR_TAG. Use
 * `wrapping_key` for nothing else: given the same nonce, a call of mascon/aead.h would compute the
 * same key stream, and might unmask it. */
MASCON_API int mascon_key_unwrap(mascon_key *key, const uint8_t *tag,
                                 const uint8_t wrapped[MASCON_KEY_BYTES], const uint8_t *ad,
                                 size_t ad_length, const uint8_t nonce[MASCON_NONCE_BYTES],
                                 const mascon_key *wrapping_key, const mascon_random *random);
MASCON_API int mascon_mac_key_unwrap(mascon_mac_key *key, const uint8_t *tag,
                                     const uint8_t wrapped[MASCON_MAC_KEY_BYTES], const uint8_t *ad,
                                     size_t ad_length, const uint8_t nonce[MASCON_NONCE_BYTES],
                                     const mascon_key *wrapping_key, const mascon_random *random);

#ifdef __cplusplus
}
#endif

#endif
