#include "suite_plain.h"

#if !IS_REDUNDANT

void plain_sponge_start(plain_sponge *sponge, uint64_t x0, uint64_t x1, uint64_t x2) {
    wipe_plain_state(sponge->state);
    sponge->state[0] = plain_from_natural(x0);
    sponge->state[1] = plain_from_natural(x1);
    sponge->state[2] = plain_from_natural(x2);
    sponge->position = 0;
    plain_sponge_permute(sponge, 12);
}

void plain_sponge_absorb(plain_sponge *sponge, const uint8_t *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        const unsigned first = sponge->position, count = bytes_that_fit(length - done, first);
        sponge->state[0] ^= plain_from_natural(swap_64(read_word(bytes + done, first, count)));
        sponge->position = (first + count) % 8;
        if (sponge->position == 0)
            plain_sponge_permute(sponge, 12);
        done += count;
    }
}

void plain_sponge_end(plain_sponge *sponge) {
    sponge->state[0] ^= plain_from_natural(padding(8 * sponge->position, 1));
    sponge->position = 0;
    plain_sponge_permute(sponge, 12);
}

#endif
