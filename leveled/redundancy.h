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
 */
#ifndef MASCON_REDUNDANCY_H
#define MASCON_REDUNDANCY_H

#include "data.h"
#include "tally.h"

/* Run `step` on both requests of a pair, for as long as `status` stays MASCON_OK. */
#define on_both(status, step, pair)                                                                \
    do {                                                                                           \
        if ((status) == MASCON_OK)                                                                 \
            (status) = step(pair);                                                                 \
        if ((status) == MASCON_OK)                                                                 \
            (status) = step((pair) + 1);                                                           \
    } while (0)

#define set_both(pair, member, value) ((pair)[0].member = (value), (pair)[1].member = (value))

/* Give each request its track: of the context that it has recorded, which may be null, or of the
 * call's own. */
#define track_of(request, index) ((request).context ? (request).context->tracks + (index) : NULL)
#define find_tracks(pair)                                                                          \
    ((pair)[0].track = track_of((pair)[0], 0), (pair)[1].track = track_of((pair)[1], 1))
#define own_tracks(pair, context)                                                                  \
    ((pair)[0].track = (context).tracks, (pair)[1].track = (context).tracks + 1)

MASCON_INLINE int confirm_bytes(const uint8_t *written, const uint8_t *expected, size_t length) {
    uint64_t difference = 0;
    for (; length >= 8; length -= 8, written += 8, expected += 8)
        difference |= load_bytes(written, 0) ^ load_bytes(expected, 0);
    while (length--)
        difference |= (unsigned)(written[length] ^ expected[length]);
    return settle(MASCON_OK, any_bit_of(difference));
}

#endif
