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

#if IS_FOR_SIZE
#define SPEED_NOINLINE
#else
#define SPEED_NOINLINE MASCON_NOINLINE
#endif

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

/* 1 if two bytes are equal, else 0. No branch depends on them, since they are secret. */
static unsigned are_equal(uint8_t one, uint8_t other) {
    return ((unsigned)(one ^ other) - 1) >> 8 & 1;
}

/* Count one more byte in a run, which it ends unless it equals `earlier`. Gives the run's length.
 */
static MASCON_NOINLINE unsigned lengthen_run(uint8_t *run, uint8_t sample, uint8_t earlier) {
    return *run = (uint8_t)((*run & (0 - are_equal(sample, earlier))) + 1);
}

/* Count the next byte of the source. The result is negative if a count has reached its cutoff. */
static int count_sample(mascon_generator *generator, uint8_t sample, unsigned entropy) {
    const unsigned seen = generator->window_seen++;
    if (seen % WINDOW == 0) {
        generator->window_first = sample;
        generator->window_matches = 0;
    }
    generator->window_matches =
        (uint16_t)(generator->window_matches + are_equal(sample, generator->window_first));
    const int most = most_repeats[entropy] - 1;
    int margin = most_matches[entropy] - 1 - generator->window_matches;
    margin |=
        most - (int)lengthen_run(&generator->repeats, sample, generator->last[(seen - 1) % 8]);
    /* A stalled register of 2, 4 or 8 bytes repeats the byte that came 8 before. */
    margin |= most - (int)lengthen_run(&generator->echoes, sample, generator->last[seen % 8]);
    generator->last[seen % 8] = sample;
    return margin;
}

/* Test 8 bytes of the source, and add them to two words of the `key`. Not inlined, so
 * that this frame is off the stack while the key is mixed. */
static MASCON_NOINLINE int add_samples(mascon_generator *generator, uint32_t *key) {
    int (*const fill)(void *, uint8_t *, size_t) = generator->source.fill;
    void *const context = generator->source.context;
    /* Read last: while it is set, no wipe has begun to erase the source. */
    memory_barrier();
    const unsigned entropy = generator->entropy;
    volatile uint64_t drawn = 0;
    uint8_t *const samples = (uint8_t *)&drawn;
    int margin = entropy && fill && fill(context, samples, 8) == 0 ? 0 : -1;
    for (unsigned at = 0; at < 8; at++) {
        margin |= count_sample(generator, samples[at], entropy);
        key[at / 4] ^= (uint32_t)samples[at] << 8 * (at % 4);
    }
    drawn = 0;
    return margin < 0 ? MASCON_ERROR_RANDOM : MASCON_OK;
}

/* Mix at least `bits` bits of entropy into the key, 16 bytes at a time, and drop the output. */
static int absorb_source(mascon_generator *generator, int bits) {
    if (!generator->entropy)
        return MASCON_ERROR_STATE;
    for (; bits > 0; bits -= 16 * generator->entropy) {
        if (add_samples(generator, generator->pool) != MASCON_OK ||
            add_samples(generator, generator->pool + 2) != MASCON_OK)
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
    const int status = absorb_source(generator, MASCON_GENERATOR_START_BYTES * (int)entropy);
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

/* `volatile` keeps the compiler from pairing the accesses, which is slower. */
MASCON_INLINE void move_word(uint8_t *buffer, volatile uint32_t *words) {
    const uint32_t low = words[0], high = words[1];
    store_32(buffer, low);
    words[0] = 0;
    store_32(buffer + 4, high);
    words[1] = 0;
}

MASCON_INLINE uint32_t *unread_words(mascon_generator *generator, size_t unread) {
    return (uint32_t *)(void *)((uint8_t *)(generator->pool + POOL_WORDS) - unread);
}

MASCON_INLINE void next_batch(mascon_generator *generator) {
    generator->batches_left--;
    MASCON_NAME(plain_chacha)(generator->pool, POOL_BLOCKS);
}

/* Give pairs of words that the pool has ready, which is what most draws are. */
MASCON_INLINE void give_pairs(mascon_generator *generator, uint8_t *buffer, size_t length,
                              size_t unread) {
    uint32_t *words = unread_words(generator, unread);
    generator->unread = (uint8_t)(unread - length);
    for (const uint8_t *const end = buffer + length; buffer != end; buffer += 16, words += 4) {
        move_word(buffer, words);
        move_word(buffer + 8, words + 2);
    }
}

/* Give as many bytes as the pool has ready, and return how many. The rest of their last word is
 * dropped. Not inlined, like add_samples. */
static MASCON_NOINLINE size_t give_ready(mascon_generator *generator, uint8_t *buffer,
                                         size_t length) {
    const size_t unread = generator->unread, count = length < unread ? length : unread;
    const size_t taken = (count + 7) & ~(size_t)7;
    size_t done = IS_FOR_SIZE ? 0 : count - count % 16;
    if (!IS_FOR_SIZE)
        give_pairs(generator, buffer, done, unread);
    generator->unread = (uint8_t)(unread - taken);
    for (volatile uint32_t *word = unread_words(generator, unread - done); done < taken;
         *word++ = 0)
        for (uint32_t rest = *word, i = 0; i < 4; i++, done++, rest >>= 8)
            if (done < count)
                buffer[done] = (uint8_t)rest;
    return count;
}

MASCON_INLINE int give_bytes(mascon_generator *generator, uint8_t *buffer, size_t length) {
    for (size_t done = 0; (done += give_ready(generator, buffer + done, length - done)) < length;) {
        if (!generator->batches_left && absorb_source(generator, RESEED_BITS) != MASCON_OK)
            return MASCON_ERROR_RANDOM;
        next_batch(generator);
        generator->unread = OUTPUT_BYTES;
    }
    return MASCON_OK;
}

static MASCON_NOINLINE int refuse_draw(mascon_generator *generator, uint8_t *buffer, size_t length,
                                       int status) {
    if (status != MASCON_ERROR_BUSY)
        mascon_generator_wipe(generator);
    zero_bytes(buffer, length);
    return status;
}

/* The rest of any draw that has the claim. */
static SPEED_NOINLINE int finish_draw(mascon_generator *generator, uint8_t *buffer, size_t length) {
    int status = generator->entropy ? give_bytes(generator, buffer, length) : MASCON_ERROR_STATE;
    if (status == MASCON_OK && !claim_release(&generator->claim, buffer))
        status = MASCON_ERROR_STATE;
    return status == MASCON_OK ? status : refuse_draw(generator, buffer, length, status);
}

/* The buffer's address names the task. */
int mascon_generator_fill(void *context, uint8_t *buffer, size_t length) {
    mascon_generator *const generator = context;
    if (SELDOM(!generator || (!buffer && length)))
        return refuse_draw(generator, buffer, length, MASCON_ERROR_ARGUMENT);
    if (SELDOM(!length))
        return MASCON_OK;
#if IS_FOR_SIZE
    if (!claim_try(&generator->claim, buffer))
        return refuse_draw(generator, buffer, length, MASCON_ERROR_BUSY);
    return finish_draw(generator, buffer, length);
#else
    if (SELDOM(!claim_try_inline(&generator->claim, buffer)))
        return refuse_draw(generator, buffer, length, MASCON_ERROR_BUSY);
    size_t unread = generator->unread;
    if (SELDOM(!generator->entropy || length % 16))
        return finish_draw(generator, buffer, length);
    if (SELDOM(length > unread)) {
        if (unread || length > OUTPUT_BYTES || !generator->batches_left)
            return finish_draw(generator, buffer, length);
        next_batch(generator);
        unread = OUTPUT_BYTES;
    }
    give_pairs(generator, buffer, length, unread);
    if (SELDOM(!claim_release_inline(&generator->claim, buffer)))
        return refuse_draw(generator, buffer, length, MASCON_ERROR_STATE);
    return MASCON_OK;
#endif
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
