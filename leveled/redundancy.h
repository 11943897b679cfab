/* Computing everything twice, so that no single fault releases a wrong value.
 *
 * A call first copies its arguments into two requests, and from there on the two tracks share no
 * value: each has its own arguments, state, position, masks and sharing of the key. One fault can
 * therefore spoil only one of them. Three checks notice it:
 *
 * - Before a release, the words in question are compared in shares. Only whether they differ is
 *   joined.
 * - The first track writes the output. The second computes it into a scratch buffer, and confirms
 *   that the same bytes lie where its own arguments say.
 * - A step that both tracks lose is missing from their tallies (tally.h).
 *
 * A changed return address can end any function early, with the MASCON_OK of the step before. So an
 * entry point does all its work in one call, and only then checks that none of it is missing.
 */
#ifndef MASCON_REDUNDANCY_H
#define MASCON_REDUNDANCY_H

#include "data.h"
#include "tally.h"

/* Declare the two requests of an entry point, and for a one-shot call their `context` too. */
#define INCREMENTAL_CALL(request_type, pair)                                                       \
    request_type pair[2];                                                                          \
    ENTRY_FRAME(sizeof(pair))
#define ONE_SHOT_CALL(request_type, pair, context_type, context)                                   \
    request_type pair[2];                                                                          \
    context_type context;                                                                          \
    ENTRY_FRAME(sizeof(pair) + sizeof(context))

/* Run `step` on both requests of a pair, for as long as `status` stays MASCON_OK. The second
 * goes first. Otherwise, a stale index could add a word that is meant for the first track to the
 * second, which lies after it and would then take it out again. */
#define on_both(status, step, pair)                                                                \
    do {                                                                                           \
        if ((status) == MASCON_OK)                                                                 \
            (status) = step((pair) + 1);                                                           \
        if ((status) == MASCON_OK)                                                                 \
            (status) = step(pair);                                                                 \
    } while (0)

/* The second request gets a small number by a detour, so that no one instruction gives it to both.
 * A compiler that makes 100 - number from the number does so by an addition. */
#define set_both(pair, member, number)                                                             \
    ((pair)[0].member = (number), (pair)[1].member = 100 - (unsigned)opaque_number(100 - (number)))
#define give_random(pair) ((pair)[0].random = (pair)[1].random = random)

/* Give each request its track: of the context that it has recorded, which may be null, or of the
 * call's own. The first forgets its context, so that no jump back can make the call run twice. */
#define track_of(request, index) ((request).context ? (request).context->tracks + (index) : NULL)
#define find_tracks(pair)                                                                          \
    ((pair)[0].track = track_of((pair)[0], 0), (pair)[1].track = track_of((pair)[1], 1),           \
     (pair)[0].context = NULL)
#define own_tracks(pair, context)                                                                  \
    ((pair)[0].track = (context).tracks, (pair)[1].track = (context).tracks + 1)

/* Between these two, an output may hold bytes that the second track has not confirmed. A call that
 * ends there cannot be settled. */
#define begin_output(pair) (*(volatile unsigned *)&(pair)[1].due += 1)
#define end_output(pair) (*(volatile unsigned *)&(pair)[1].due -= 1)

MASCON_INLINE int confirm_bytes(const uint8_t *written, const uint8_t *expected, size_t length) {
    uint64_t difference = 0;
    for (; length >= 8; length -= 8, written += 8, expected += 8)
        difference |= load_bytes(written, 0) ^ load_bytes(expected, 0);
    while (length--)
        difference |= (unsigned)(written[length] ^ expected[length]);
    return settle(MASCON_OK, any_bit_of(difference));
}

#endif
