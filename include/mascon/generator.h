/* A fast source of masks, seeded from your slow hardware source. It is not for keys.
 *
 *     static mascon_generator generator;
 *     static const mascon_random masks = {mascon_generator_fill, &generator};
 *     status = mascon_generator_start(&generator, &hardware, 4);
 *
 * It is ChaCha8 with fast key erasure, and is NOT masked, so the masks are secret only if an
 * attacker cannot read them from one trace. docs/keys.md gives the construction and that
 * assumption. Never copy a generator: it would repeat its masks.
 *
 * If another task is already using the generator, a draw gives MASCON_ERROR_BUSY, and so the keyed
 * call that wanted the masks fails. To wait instead, use mascon_generator_fill_locked. Start a
 * generator, also after a failure, only while no other task can draw from it: before you share it,
 * or under that lock.
 */
#ifndef MASCON_GENERATOR_H
#define MASCON_GENERATOR_H

#include "mascon/build.h"

#define mascon_generator_start MASCON_NAME(generator_start)
#define mascon_generator_reseed MASCON_NAME(generator_reseed)
#define mascon_generator_fill MASCON_NAME(generator_fill)
#define mascon_generator_fill_locked MASCON_NAME(generator_fill_locked)
#define mascon_generator_wipe MASCON_NAME(generator_wipe)

#ifdef __cplusplus
extern "C" {
#endif

/* The number of bytes that the hardware source is asked for at the start. */
#define MASCON_GENERATOR_START_BYTES 1024
/* The generator reseeds by itself after at most this many bytes of output. */
#define MASCON_GENERATOR_RESEED_BYTES (144 * 1024L)

/* The state of a generator. */
typedef struct {
    mascon_claim claim;
    mascon_random source;
    volatile uint8_t entropy;
    uint8_t unread, window_first, repeats, echoes;
    uint8_t last[8];
    uint16_t batches_left, window_seen, window_matches;
    uint32_t pool[64];
} mascon_generator;

/* A generator behind a lock of yours, such as a mutex. `lock` waits for it and returns 0, or
 * returns anything else to give up. Both functions are given `mutex`. */
typedef struct {
    mascon_generator *generator;
    int (*lock)(void *mutex);
    void (*unlock)(void *mutex);
    void *mutex;
} mascon_locked_generator;

/* Seed the generator from `source`, your hardware source. That structure is copied. `entropy` is
 * the min-entropy of one of its bytes, 1 to 8 bits: take it from the part's documents, and round
 * down.
 *
 * Every byte of the source, now and later, passes the repetition count test and the adaptive
 * proportion test of NIST SP 800-90B, and a test for a repeated word of up to 8 bytes. If one
 * fails, or the source does, the status is MASCON_ERROR_RANDOM and the generator is wiped: it gives
 * nothing until it is started again. */
MASCON_API int mascon_generator_start(mascon_generator *generator, const mascon_random *source,
                                      unsigned entropy);

/* Absorb 256 more bits of entropy now, and drop the output that was ready. */
MASCON_API int mascon_generator_reseed(mascon_generator *generator);

/* The `fill` of a mascon_random whose context is a generator. It takes any length and alignment.
 * Someone who reads the generator afterwards cannot compute these bytes from it. After an error
 * they are zero, and unless it is MASCON_ERROR_BUSY the generator is wiped. */
MASCON_API int mascon_generator_fill(void *generator, uint8_t *buffer, size_t length);

/* The `fill` of a mascon_random whose context is a mascon_locked_generator. It holds the lock for
 * one draw, and not for a whole message. */
MASCON_API int mascon_generator_fill_locked(void *locked, uint8_t *buffer, size_t length);

/* Zero the generator. It gives nothing until it is started again. */
MASCON_OPAQUE void mascon_generator_wipe(mascon_generator *generator);

#ifdef __cplusplus
}
#endif

#endif
