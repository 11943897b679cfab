/* A tag is the first `bits` (1 to 128) bits of two words of MASCON_SHARES shares. */
#ifndef MASCON_TAG_H
#define MASCON_TAG_H

#include "sharing.h"

#define release_tag MASCON_NAME(release_tag)
#define compare_tag MASCON_NAME(compare_tag)

void release_tag(uint8_t *tag, const uint64_t *words, unsigned bits, int big_endian);

/* Whether `tag` is the one in `words`, as a status. Only that one bit is joined, and no branch in
 * here depends on it. Overwrites `words`, and three words at `scratch`. */
int compare_tag(const uint8_t *tag, uint64_t *words, unsigned bits, int big_endian,
                uint64_t *scratch, const mascon_random *random);

#endif
