/* How tasks share a key that changes with every message.
 *
 * A key holds two independent sharings of its words, and its version says which is current. A
 * message copies the current one, and works on that copy to its end. It then makes the other one
 * current, and gives new masks to the one that it copied. So no two messages load the same shares.
 *
 * Only the task that has the key's claim changes a sharing, and never the current one. A task that
 * finds the claim taken gives the new masks to its own copy instead. If the version moves while a
 * task copies, the copy may be torn: it is made again, before anything has used it.
 */
#ifndef MASCON_KEY_COPIES_H
#define MASCON_KEY_COPIES_H

#include "claim.h"
#include "sharing.h"

#define draw_identity MASCON_NAME(draw_identity)
#define take_key_words MASCON_NAME(take_key_words)
#define draw_and_take_key MASCON_NAME(draw_and_take_key)

/* A number that tells a new key from the last one in its place, or 0 if `random` fails or repeats
 * itself. Its two draws serve no other purpose, so compiled code may look at them. */
MASCON_OPAQUE uint32_t draw_identity(const mascon_random *random);

/* Copy `count` shared words over others that hold no secret, or the same words of the same key.
 * It goes share by share. A skip that spoils one share leaves a random key, and never a word of
 * zeros, so the receipt of the last is enough. */
MASCON_INLINE uintptr_t copy_key(uint64_t *to, const uint64_t *from, size_t count) {
#if MASCON_SHARES == 1
    for (size_t word = 0; word < count; word++)
        ((volatile uint64_t *)to)[word] = from[word];
    return 0;
#else
    for (size_t share = 1; share < MASCON_SHARES; share++)
        keyed_copy_shares(to + share, from + share, count);
    return keyed_copy_shares(to, from, count);
#endif
}

/* Copy a key of `count` words for one message, and refresh the key with `masks`, which are fresh
 * and serve nothing else. It is an error unless the key has this `identity`, which is not 0,
 * throughout. Wipe `copy` and `masks` afterwards, whatever happens. The tally gains the receipt of
 * a copy from the start of `words`. */
MASCON_OPAQUE int take_key_words(uint64_t *copy, const uint64_t *words,
                                 const mascon_key_control *control, size_t count, uint32_t identity,
                                 const uint64_t *masks, work_tally *tally);

/* The same, with masks of its own, and for any `identity`. */
int draw_and_take_key(uint64_t *copy, const uint64_t *words, const mascon_key_control *control,
                      size_t count, uint32_t identity, const mascon_random *random,
                      work_tally *tally);

/* The same for either kind of key, if nothing but its words is needed. */
#define take_key(copy, key, count, random, tally)                                                  \
    draw_and_take_key(copy, (key)->words, &(key)->control, count, (key)->control.identity, random, \
                      tally)

#endif
