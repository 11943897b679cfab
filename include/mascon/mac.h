/* Ascon-Mac, Ascon-Prf and Ascon-PrfShort of Ascon v1.2. They are not part of SP 800-232.
 *
 * They use MASCON_SHARES throughout, whatever MASCON_DATA_SHARES is. The key can be computed from
 * their state, so no part of them can be leveled. The output may overlap the message.
 */
#ifndef MASCON_MAC_H
#define MASCON_MAC_H

#include "mascon/key.h"

#define mascon_mac_key_import MASCON_NAME(mac_key_import)
#define mascon_mac_key_from_bytes MASCON_NAME(mac_key_from_bytes)
#define mascon_mac_key_make_read_only MASCON_NAME(mac_key_make_read_only)
#define mascon_mac_key_refresh MASCON_NAME(mac_key_refresh)
#define mascon_mac_key_export MASCON_NAME(mac_key_export)
#define mascon_mac_key_wipe MASCON_NAME(mac_key_wipe)
#define mascon_mac MASCON_NAME(mac)
#define mascon_mac_verify MASCON_NAME(mac_verify)
#define mascon_prf MASCON_NAME(prf)
#define mascon_prf_short MASCON_NAME(prf_short)
#define mascon_prf_short_verify MASCON_NAME(prf_short_verify)
#define mascon_mac_start MASCON_NAME(mac_start)
#define mascon_prf_start MASCON_NAME(prf_start)
#define mascon_mac_update MASCON_NAME(mac_update)
#define mascon_mac_finish MASCON_NAME(mac_finish)
#define mascon_mac_finish_verify MASCON_NAME(mac_finish_verify)
#define mascon_prf_squeeze MASCON_NAME(prf_squeeze)
#define mascon_mac_wipe MASCON_NAME(mac_wipe)

#ifdef __cplusplus
extern "C" {
#endif

/* The lengths of a key, of its stored form and of a tag, and the longest input and output of
 * PrfShort. */
#define MASCON_MAC_KEY_BYTES 16
#define MASCON_MAC_KEY_SHARES_BYTES ((size_t)MASCON_SHARES * MASCON_MAC_KEY_BYTES)
#define MASCON_MAC_BYTES 16
#define MASCON_PRF_SHORT_MAX_BYTES 16

/* ---- The key ---- */

/* A key in shares. It is refreshed, and can be used by several tasks, like the key of
 * mascon/key.h. */
typedef struct {
    uint64_t words[MASCON_KEY_COPIES * 2 * MASCON_SHARES];
    mascon_key_control control;
} mascon_mac_key;

/* Each of these works like the function of mascon/key.h that has its name without `mac_`. */
MASCON_API int mascon_mac_key_import(mascon_mac_key *key,
                                     const uint8_t shares[MASCON_MAC_KEY_SHARES_BYTES],
                                     const mascon_random *random);
MASCON_API int mascon_mac_key_from_bytes(mascon_mac_key *key,
                                         const uint8_t bytes[MASCON_MAC_KEY_BYTES],
                                         const mascon_random *random);
MASCON_API int mascon_mac_key_make_read_only(mascon_mac_key *key);
MASCON_API int mascon_mac_key_refresh(mascon_mac_key *key, const mascon_random *random);
MASCON_API int mascon_mac_key_export(uint8_t shares[MASCON_MAC_KEY_SHARES_BYTES],
                                     const mascon_mac_key *key, const mascon_random *random);
MASCON_OPAQUE void mascon_mac_key_wipe(mascon_mac_key *key);

/* ---- One-shot ---- */

/* Write the tag of a message of `length` bytes. */
MASCON_API int mascon_mac(uint8_t tag[MASCON_MAC_BYTES], const uint8_t *message, size_t length,
                          const mascon_mac_key *key, const mascon_random *random);

/* Check a tag, and return MASCON_OK or MASCON_ERROR_TAG. Use this, and not a comparison of your
 * own, because it never unmasks the right tag. */
MASCON_API int mascon_mac_verify(const uint8_t tag[MASCON_MAC_BYTES], const uint8_t *message,
                                 size_t length, const mascon_mac_key *key,
                                 const mascon_random *random);

/* Compute Ascon-Prf, with any length of output. The output is not masked. */
MASCON_API int mascon_prf(uint8_t *output, size_t output_length, const uint8_t *message,
                          size_t length, const mascon_mac_key *key, const mascon_random *random);

/* Compute Ascon-PrfShort, which takes only one permutation. The message and the output have at most
 * MASCON_PRF_SHORT_MAX_BYTES each. A shorter output is the start of the full one. */
MASCON_API int mascon_prf_short(uint8_t *output, size_t output_length, const uint8_t *message,
                                size_t length, const mascon_mac_key *key,
                                const mascon_random *random);

/* Check a full output of mascon_prf_short that serves as a tag. */
MASCON_API int mascon_prf_short_verify(const uint8_t tag[MASCON_MAC_BYTES], const uint8_t *message,
                                       size_t length, const mascon_mac_key *key,
                                       const mascon_random *random);

/* ---- Incremental ----
 * Start a message, and pass it to any number of updates. Then finish a Mac, or squeeze the output
 * of a Prf in any number of pieces and wipe the context. */

typedef struct {
    uint64_t state[6 * MASCON_SHARES];
    const mascon_random *random;
    unsigned phase;
    unsigned position;
    volatile unsigned tally;
#if MASCON_REDUNDANCY > 1 && MASCON_SHARES == 2
    /* With this, no wrong index leads from a word of one track to a word of the other. */
    uint64_t gap;
#endif
} mascon_mac_track;

/* The state of one message. It has a private track for each time that the build computes it. */
#if MASCON_REDUNDANCY == 1
typedef mascon_mac_track mascon_mac_context;
#else
typedef struct {
    mascon_mac_track tracks[MASCON_REDUNDANCY];
} mascon_mac_context;
#endif

/* Begin a message. `random` must stay valid until it is finished or wiped. */
MASCON_API int mascon_mac_start(mascon_mac_context *context, const mascon_mac_key *key,
                                const mascon_random *random);
MASCON_API int mascon_prf_start(mascon_mac_context *context, const mascon_mac_key *key,
                                const mascon_random *random);

/* Append to the message of a Mac or a Prf. It is an error to call this once output has been
 * taken. */
MASCON_API int mascon_mac_update(mascon_mac_context *context, const uint8_t *message,
                                 size_t length);

/* Write a Mac's tag, or check it. Both wipe the context. */
MASCON_API int mascon_mac_finish(mascon_mac_context *context, uint8_t tag[MASCON_MAC_BYTES]);
MASCON_API int mascon_mac_finish_verify(mascon_mac_context *context,
                                        const uint8_t tag[MASCON_MAC_BYTES]);

/* Write the next `length` bytes of a Prf's output. Wipe the context after the last. */
MASCON_API int mascon_prf_squeeze(mascon_mac_context *context, uint8_t *output, size_t length);

/* End a Prf or abandon a Mac, and wipe its context. */
MASCON_OPAQUE void mascon_mac_wipe(mascon_mac_context *context);

#ifdef __cplusplus
}
#endif

#endif
