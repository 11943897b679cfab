/* The masked key of the authenticated cipher.
 *
 * Every call that uses a key also gives it new masks, so that an attacker cannot average over many
 * messages to learn one share at a time. Such a call takes a `const` pointer, since the key's value
 * stays the same, but it writes to the key's memory.
 *
 * Tasks and interrupt handlers may share a key without a lock, on one core or on several whose
 * memory is coherent and whose stacks lie at different addresses. Make and set up a key before you
 * share it. Do not replace it, or make it read-only, while another task is in a call with it. If
 * you wipe one that is in use, let the calls under way end before you make another in its place.
 */
#ifndef MASCON_KEY_H
#define MASCON_KEY_H

#include "mascon/build.h"

#define mascon_key_import MASCON_NAME(key_import)
#define mascon_key_from_bytes MASCON_NAME(key_from_bytes)
#define mascon_key_set_tag_bits MASCON_NAME(key_set_tag_bits)
#define mascon_key_mask_nonces MASCON_NAME(key_mask_nonces)
#define mascon_key_make_read_only MASCON_NAME(key_make_read_only)
#define mascon_key_refresh MASCON_NAME(key_refresh)
#define mascon_key_export MASCON_NAME(key_export)
#define mascon_key_wipe MASCON_NAME(key_wipe)

#ifdef __cplusplus
extern "C" {
#endif

/* The length of a key in bytes. */
#if MASCON_VARIANT == MASCON_VARIANT_80PQ
#define MASCON_KEY_BYTES 20
#define MASCON_KEY_WORDS 6 /* the key enters the state at two alignments */
#else
#define MASCON_KEY_BYTES 16
#define MASCON_KEY_WORDS 2
#endif

/* The length of a key's stored form, which is MASCON_SHARES strings of MASCON_KEY_BYTES, one after
 * the other, whose XOR is the key. `mascon key split` writes it. It does not depend on the target,
 * the back end or the rotation. */
#define MASCON_KEY_SHARES_BYTES ((size_t)MASCON_SHARES * MASCON_KEY_BYTES)

/* Private: leveled/key_copies.h explains these. A wiped key's identity is 0. */
#define MASCON_KEY_COPIES (MASCON_SHARES > 1 ? 2 : 1)
typedef struct {
    mascon_claim claim;
    volatile uint32_t version, identity;
} mascon_key_control;

/* A key in shares. Make one with mascon_key_import. */
typedef struct mascon_key {
    uint64_t words[MASCON_KEY_COPIES * MASCON_KEY_WORDS * MASCON_SHARES];
    mascon_key_control control;
    const struct mascon_key *nonce_key;
    unsigned tag_bits;
#if MASCON_REDUNDANCY > 1
    const struct mascon_key *nonce_key_again;
    unsigned tag_bits_again;
#endif
} mascon_key;

/* Make a key from its stored form, without ever joining the shares, and refresh it. Its tags have
 * 128 bits. After an error the key is wiped. Like every function that makes a key, it first tries
 * `random`, and gives MASCON_ERROR_RANDOM if that writes nothing, or the same bytes twice. */
MASCON_API int mascon_key_import(mascon_key *key, const uint8_t shares[MASCON_KEY_SHARES_BYTES],
                                 const mascon_random *random);

/* Make a key from unmasked bytes. This call handles the key itself and so leaks it: use it once,
 * where no attacker measures, then keep the key in shares. */
MASCON_API int mascon_key_from_bytes(mascon_key *key, const uint8_t bytes[MASCON_KEY_BYTES],
                                     const mascon_random *random);

/* Truncate this key's tags to their first 32 to 128 bits (whole bytes for Ascon v1.2). A tag then
 * takes (bits + 7) / 8 bytes, and a partial byte uses its low bits. SP 800-232 allows one length
 * for the life of a key, and asks for a risk analysis below 64 bits. After an error the key is
 * wiped, so that it cannot be used with a length that was not meant. */
MASCON_API int mascon_key_set_tag_bits(mascon_key *key, unsigned bits);

#if MASCON_VARIANT == MASCON_VARIANT_AEAD128
/* Turn on the nonce masking of SP 800-232. From now on `key` works with the XOR of the nonce and
 * `nonce_key`, and that value stays in shares. `nonce_key` is a second, independent key. It is not
 * copied, so keep it for as long as `key`, and wipe it too. After an error `key` is wiped. */
MASCON_API int mascon_key_mask_nonces(mascon_key *key, const mascon_key *nonce_key);
#endif

/* Stop all calls from writing to the key, until it is wiped or replaced, so that you can protect
 * its memory. Each message still remasks its own copy, but all of them load the same shares first,
 * and an attacker can average over those loads. The status is MASCON_ERROR_BUSY if another task is
 * refreshing the key. */
MASCON_API int mascon_key_make_read_only(mascon_key *key);

/* Give the key new masks. Every message does that too, so there is no need to call this before one.
 * If the generator fails, the key is left as it was. The status is MASCON_ERROR_STATE for a key
 * that is read-only. */
MASCON_API int mascon_key_refresh(mascon_key *key, const mascon_random *random);

/* Write the stored form, under new masks. The tag length and the nonce key are not part of it. */
MASCON_API int mascon_key_export(uint8_t shares[MASCON_KEY_SHARES_BYTES], const mascon_key *key,
                                 const mascon_random *random);

/* Zero the key. Using it afterwards is an error. */
MASCON_OPAQUE void mascon_key_wipe(mascon_key *key);

#ifdef __cplusplus
}
#endif

#endif
