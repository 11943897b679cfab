/* Statuses, the random generator, and the rules that every function follows.
 *
 * - A function returns MASCON_OK or a negative status. After an error its context is wiped, and a
 *   one-shot function has zeroed its outputs. Nothing ever falls back to unmasked work.
 * - Byte buffers may have any alignment, and may be null when their length is zero.
 * - The members of keys and contexts are private. Never copy one: a copy made by C code can put two
 *   shares of a secret in one register.
 * - There is no heap and no global state, and no call waits for another task. Tasks may share a key
 *   (mascon/key.h) and a generator (mascon/generator.h), but not a context.
 */
#ifndef MASCON_COMMON_H
#define MASCON_COMMON_H

#include <stddef.h>
#include <stdint.h>

#include "mascon/config.h"

/* The version of the library. */
#define MASCON_VERSION_MAJOR 0
#define MASCON_VERSION_MINOR 2
#define MASCON_VERSION_PATCH 0
#define MASCON_VERSION_STRING "0.2.0"
/* The version as one number, for comparisons: 1.2.3 is 10203. */
#define MASCON_VERSION_NUMBER                                                                      \
    (MASCON_VERSION_MAJOR * 10000L + MASCON_VERSION_MINOR * 100L + MASCON_VERSION_PATCH)

/* The call succeeded. */
#define MASCON_OK 0
/* The tag is wrong: the message is not authentic. */
#define MASCON_ERROR_TAG (-1)
/* The random generator failed, or there is none. */
#define MASCON_ERROR_RANDOM (-2)
/* A pointer is null, a key is wiped, or a length is out of range. */
#define MASCON_ERROR_ARGUMENT (-3)
/* The call came out of order, or its context is already finished or wiped. */
#define MASCON_ERROR_STATE (-4)
/* Another task is using the key or the generator, which is unharmed. */
#define MASCON_ERROR_BUSY (-5)
/* A step of the call did not run as it should: a fault struck, or memory is damaged. */
#define MASCON_ERROR_FAULT (-6)

#ifdef __GNUC__
#define MASCON_CHECKED __attribute__((warn_unused_result))
#else
#define MASCON_CHECKED
#endif
#define MASCON_API MASCON_OPAQUE MASCON_CHECKED

/* The source of masks. `fill` writes `length` uniform and unpredictable bytes and returns 0, or
 * returns anything else to fail the call. `buffer` is aligned for uint64_t, and `length` is a
 * multiple of 8 up to 144. The masking is only as good as these bytes are secret.
 * With MASCON_SHARES 1 it may be null, except to seal a stream, whose nonces come from it. */
typedef struct {
    int (*fill)(void *context, uint8_t *buffer, size_t length);
    void *context;
} mascon_random;

/* Private: marks a key or a generator that one task is changing. */
typedef struct {
    const void *volatile owners[4];
} mascon_claim;

#endif
