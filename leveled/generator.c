/* The mask generator: ChaCha8 with fast key erasure (Bernstein, 2017). It touches no share.
 *
 * The pool starts with the key. A batch overwrites the whole pool with that key's stream, so that
 * its first 16 bytes are the next key. Each of the others is erased as it is given out.
 */
#include "mascon/generator.h"

#include "bytes.h"
#include "chacha.h"
#include "claim.h"

#define POOL_BLOCKS 4
#define POOL_WORDS ((size_t)POOL_BLOCKS * CHACHA_BLOCK_WORDS)
#define OUTPUT_BYTES (4 * (POOL_WORDS - CHACHA_KEY_WORDS))
#define RESEED_BATCHES (MASCON_GENERATOR_RESEED_BYTES / OUTPUT_BYTES)
#define RESEED_BITS 256
#define WINDOW 512

/* The cutoffs of SP 800-90B, section 4.4, by entropy, for false alarms at a rate of 2^-40. */
static const uint8_t most_repeats[] = {0, 41, 21, 15, 11, 9, 8, 7, 6};
static const uint16_t most_matches[] = {0, 336, 201, 123, 78, 51, 35, 26, 19};

static void erase_pool(mascon_generator *generator, size_t first) {
    for (volatile uint32_t *word = generator->pool + first; word != generator->pool + POOL_WORDS;)
        *word++ = 0;
}

/* In this order, so that a task which goes on to read erased bytes finds that it lost its claim,
 * and a later one that the generator has stopped. */
void mascon_generator_wipe(mascon_generator *generator) {
    if (!generator)
        return;
    generator->entropy = 0;
    memory_barrier();
    zero_bytes((uint8_t *)&generator->claim, sizeof generator->claim);
    memory_barrier();
    zero_bytes((uint8_t *)generator, offsetof(mascon_generator, pool));
    erase_pool(generator, 0);
    generator->entropy = 0; /* in case another task has started it in between */
}

static int generator_fail(mascon_generator *generator, int status) {
    mascon_generator_wipe(generator);
    return status;
}

/* End a call that has the claim, and whose steps gave `status`. */
static int generator_leave(mascon_generator *generator, const void *name, int status) {
    if (status != MASCON_OK)
        return generator_fail(generator, status);
    return claim_release(&generator->claim, name) ? MASCON_OK
                                                  : generator_fail(generator, MASCON_ERROR_STATE);
}

/* The length of a run after one more byte, which ends it unless it equals `earlier`. */
static uint8_t lengthen_run(uint8_t run, uint8_t sample, uint8_t earlier) {
    return (uint8_t)((run & ((unsigned)(sample ^ earlier) - 1) >> 8) + 1);
}

/* Count byte `at` of a draw of 8. No branch depends on it, since it is secret. */
static unsigned is_unhealthy(mascon_generator *generator, uint8_t sample, unsigned at,
                             unsigned entropy) {
    if (generator->window_seen++ % WINDOW == 0) {
        generator->window_first = sample;
        generator->window_matches = 0;
    }
    const unsigned is_first = ((unsigned)(sample ^ generator->window_first) - 1) >> 8 & 1;
    generator->window_matches = (uint16_t)(generator->window_matches + is_first);
    generator->repeats = lengthen_run(generator->repeats, sample, generator->last[(at + 7) % 8]);
    /* A stalled register of 2, 4 or 8 bytes repeats the byte that came 8 before. */
    generator->echoes = lengthen_run(generator->echoes, sample, generator->last[at]);
    generator->last[at] = sample;
    return (unsigned)(generator->repeats >= most_repeats[entropy]) |
           (unsigned)(generator->echoes >= most_repeats[entropy]) |
           (unsigned)(generator->window_matches >= most_matches[entropy]);
}

/* Test 8 bytes of the source, and add them to two words of the key. */
static int add_samples(mascon_generator *generator, const mascon_random *source, uint32_t *key,
                       unsigned entropy) {
    volatile uint64_t drawn = 0;
    uint8_t *const samples = (uint8_t *)&drawn;
    unsigned is_faulty = source->fill(source->context, samples, 8) != 0;
    for (unsigned at = 0; at < 8; at++)
        is_faulty |= is_unhealthy(generator, samples[at], at, entropy);
    key[0] ^= load_32(samples);
    key[1] ^= load_32(samples + 4);
    drawn = 0;
    return is_faulty ? MASCON_ERROR_RANDOM : MASCON_OK;
}

/* Mix at least `bits` bits of entropy into the key, 16 bytes at a time, and drop the output. */
static int absorb_source(mascon_generator *generator, unsigned bits) {
    mascon_random source;
    source.fill = generator->source.fill;
    source.context = generator->source.context;
    /* Read last: while it is set, no wipe has begun to erase the source. */
    memory_barrier();
    const unsigned entropy = generator->entropy;
    if (!entropy)
        return MASCON_ERROR_STATE;
    for (unsigned taken = 0; taken < bits; taken += 16 * entropy) {
        for (unsigned word = 0; word < CHACHA_KEY_WORDS; word += 2)
            if (add_samples(generator, &source, generator->pool + word, entropy) != MASCON_OK)
                return MASCON_ERROR_RANDOM;
        MASCON_NAME(plain_chacha)(generator->pool, 1);
    }
    erase_pool(generator, CHACHA_KEY_WORDS);
    generator->unread = 0;
    generator->batches_left = RESEED_BATCHES;
    return MASCON_OK;
}

int mascon_generator_start(mascon_generator *generator, const mascon_random *source,
                           unsigned entropy) {
    mascon_generator_wipe(generator);
    if (!generator || entropy < 1 || entropy > 8)
        return MASCON_ERROR_ARGUMENT;
    if (!source || !source->fill)
        return MASCON_ERROR_RANDOM;
    char task = 0;
    if (!claim_try(&generator->claim, &task))
        return MASCON_ERROR_BUSY;
    generator->source.fill = source->fill;
    generator->source.context = source->context;
    generator->entropy = (uint8_t)entropy;
    const int status = absorb_source(generator, MASCON_GENERATOR_START_BYTES * entropy);
    return generator_leave(generator, &task, status);
}

int mascon_generator_reseed(mascon_generator *generator) {
    char task = 0;
    if (!generator)
        return MASCON_ERROR_ARGUMENT;
    if (!claim_try(&generator->claim, &task))
        return MASCON_ERROR_BUSY;
    return generator_leave(generator, &task, absorb_source(generator, RESEED_BITS));
}

MASCON_INLINE void move_word(uint8_t *buffer, volatile uint32_t *words) {
    const uint32_t low = words[0], high = words[1];
    store_32(buffer, low);
    words[0] = 0;
    store_32(buffer + 4, high);
    words[1] = 0;
}

/* Give out `count` of the `unread` bytes. Both are multiples of 8, and not 0. */
MASCON_INLINE void move_out(mascon_generator *generator, uint8_t *buffer, size_t count,
                            size_t unread) {
    uint8_t *const end = (uint8_t *)(generator->pool + POOL_WORDS);
    uint32_t *words = (uint32_t *)(void *)(end - unread);
    generator->unread = (uint8_t)(unread - count);
    if (SELDOM(count & 8)) {
        move_word(buffer, words);
        if (count == 8)
            return;
        buffer += 8;
        words += 2;
        count -= 8;
    }
    do {
        move_word(buffer, words);
        move_word(buffer + 8, words + 2);
        buffer += 16;
        words += 4;
    } while (count -= 16);
}

/* Give `length` bytes, a multiple of 8. The buffer's address names the task. */
MASCON_INLINE int give_words(mascon_generator *generator, uint8_t *const buffer, size_t length) {
    if (!claim_try_inline(&generator->claim, buffer))
        return MASCON_ERROR_BUSY;
    for (uint8_t *next = buffer; length;) {
        size_t unread = generator->unread;
        if (SELDOM(!generator->entropy))
            return generator_fail(generator, MASCON_ERROR_STATE);
        if (SELDOM(!unread)) {
            if (!generator->batches_left && absorb_source(generator, RESEED_BITS) != MASCON_OK)
                return generator_fail(generator, MASCON_ERROR_RANDOM);
            generator->batches_left--;
            MASCON_NAME(plain_chacha)(generator->pool, POOL_BLOCKS);
            unread = OUTPUT_BYTES;
        }
        const size_t count = SELDOM(length > unread) ? unread : length;
        move_out(generator, next, count, unread);
        next += count;
        length -= count;
    }
    if (SELDOM(!claim_release_inline(&generator->claim, buffer)))
        return generator_fail(generator, MASCON_ERROR_STATE);
    return MASCON_OK;
}

/* What the library never asks for: a part of a word, whose rest is dropped, or a null pointer. */
static MASCON_NOINLINE int give_unusual(mascon_generator *generator, uint8_t *buffer,
                                        size_t length) {
    uint8_t last[8];
    if (!generator || (!buffer && length))
        return generator_fail(generator, MASCON_ERROR_ARGUMENT);
    const size_t whole = length - length % 8;
    int status = mascon_generator_fill(generator, whole ? buffer : last, whole);
    if (status == MASCON_OK && whole < length)
        status = mascon_generator_fill(generator, last, 8);
    if (status == MASCON_OK && whole < length)
        write_word(buffer + whole, length % 8, load_64(last), 0);
    zero_bytes(last, 8);
    return status;
}

int mascon_generator_fill(void *generator, uint8_t *buffer, size_t length) {
    const int status = SELDOM(!generator || !buffer || length % 8)
                           ? give_unusual(generator, buffer, length)
                           : give_words(generator, buffer, length);
    if (SELDOM(status != MASCON_OK))
        zero_bytes(buffer, length);
    return status;
}

int mascon_generator_fill_locked(void *context, uint8_t *buffer, size_t length) {
    const mascon_locked_generator *const shared = context;
    int status = MASCON_ERROR_ARGUMENT;
    if (shared && shared->lock && shared->unlock)
        status = shared->lock(shared->mutex) ? MASCON_ERROR_BUSY : MASCON_OK;
    if (status != MASCON_OK) {
        zero_bytes(buffer, length);
        return status;
    }
    status = mascon_generator_fill(shared->generator, buffer, length);
    shared->unlock(shared->mutex);
    return status;
}
