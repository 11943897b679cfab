/* Hash functions and extendable-output functions (XOFs). They have no key and are NOT masked: to
 * derive from a secret, use the Prf of mascon/mac.h. The output may overlap the input. */
#ifndef MASCON_HASH_H
#define MASCON_HASH_H

#include "mascon/build.h"

#define mascon_hash MASCON_NAME(hash)
#define mascon_cxof MASCON_NAME(cxof)
#define mascon_hash_start MASCON_NAME(hash_start)
#define mascon_cxof_start MASCON_NAME(cxof_start)
#define mascon_hash_update MASCON_NAME(hash_update)
#define mascon_hash_squeeze MASCON_NAME(hash_squeeze)
#define mascon_hash_finish MASCON_NAME(hash_finish)
#define mascon_hash_wipe MASCON_NAME(hash_wipe)
#define mascon_cxof_start_bits MASCON_NAME(cxof_start_bits)
#define mascon_hash_update_bits MASCON_NAME(hash_update_bits)
#define mascon_hash_finish_bits MASCON_NAME(hash_finish_bits)

#ifdef __cplusplus
extern "C" {
#endif

/* The values of `algorithm` for Ascon-Hash256 and Ascon-XOF128 of NIST SP 800-232. */
#define MASCON_HASH256 1
#define MASCON_XOF128 2
/* The values of `algorithm` for the functions of Ascon v1.2. */
#define MASCON_V12_HASH 3
#define MASCON_V12_HASHA 4
#define MASCON_V12_XOF 5
#define MASCON_V12_XOFA 6

/* A hash function has this one output length, while a XOF gives any length. */
#define MASCON_HASH_BYTES 32
/* The longest customisation string of Ascon-CXOF128. */
#define MASCON_CUSTOMISATION_MAX_BYTES 256

/* ---- One-shot ---- */

/* Hash `length` bytes. `output_length` must be MASCON_HASH_BYTES, unless `algorithm` is a XOF. */
MASCON_API int mascon_hash(uint8_t *output, size_t output_length, const uint8_t *message,
                           size_t length, int algorithm);

/* Compute Ascon-CXOF128, which is a different XOF for each customisation string. */
MASCON_API int mascon_cxof(uint8_t *output, size_t output_length, const uint8_t *message,
                           size_t length, const uint8_t *customisation,
                           size_t customisation_length);

/* ---- Incremental ----
 * Start a message, pass it to any number of updates, and finish it. Before the finish, the output
 * of a XOF may be squeezed in any number of pieces. */

/* The state of one message. */
typedef struct {
    uint64_t state[5];
    uint8_t phase;
    uint8_t position;
    uint8_t algorithm;
} mascon_hash_context;

/* Begin a message, for `algorithm` or for Ascon-CXOF128 with a customisation string. */
MASCON_API int mascon_hash_start(mascon_hash_context *context, int algorithm);
MASCON_API int mascon_cxof_start(mascon_hash_context *context, const uint8_t *customisation,
                                 size_t length);

/* Append to the message. It is an error to call this once output has been taken. */
MASCON_API int mascon_hash_update(mascon_hash_context *context, const uint8_t *message,
                                  size_t length);

/* Write the next `length` bytes of a XOF's output. */
MASCON_API int mascon_hash_squeeze(mascon_hash_context *context, uint8_t *output, size_t length);

/* Write the digest, or the last `length` bytes of a XOF's output, and wipe the context. */
MASCON_API int mascon_hash_finish(mascon_hash_context *context, uint8_t *output, size_t length);

/* Abandon a message, and wipe its context. */
MASCON_OPAQUE void mascon_hash_wipe(mascon_hash_context *context);

/* ---- Lengths in bits ----
 * A partial last byte uses its low bits; its other bits are ignored in an input and zero in an
 * output. Such a byte ends the message: appending to it is an error. Only the functions of
 * SP 800-232 take partial bytes. */

/* These work like the functions without `_bits`, but take a length in bits. */
MASCON_API int mascon_cxof_start_bits(mascon_hash_context *context, const uint8_t *customisation,
                                      size_t bits);
MASCON_API int mascon_hash_update_bits(mascon_hash_context *context, const uint8_t *message,
                                       size_t bits);
MASCON_API int mascon_hash_finish_bits(mascon_hash_context *context, uint8_t *output, size_t bits);

#ifdef __cplusplus
}
#endif

#endif
