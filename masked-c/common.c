/* The primitives that work on single shares. */
#include "lanes.h"

void MASCON_NAME(wipe_shares)(uint64_t *shares, size_t count) {
    for (size_t share = 0; share < count; share++)
        EACH_LANE (half)
            set_lane(shares, share, half, 0);
}

void MASCON_NAME(copy_share)(uint8_t *to, const uint8_t *from, size_t count, ptrdiff_t step) {
    const volatile uint8_t *source = from;
    for (size_t i = 0; i < count; i++) {
        volatile uint8_t *target = to + (ptrdiff_t)i * step;
        *target = 0;
        *target = source[i];
    }
}

void MASCON_NAME(rotate_share)(uint64_t *share, unsigned bits) {
#if LANES == 1
    set_lane(share, 0, 0, rotate_lane(get_lane(share, 0, 0), bits));
#else
    const lane low = get_lane(share, 0, 0);
    const lane high = get_lane(share, 0, 1);
    set_lane(share, 0, 0, low >> bits | high << (32 - bits));
    set_lane(share, 0, 1, high >> bits | low << (32 - bits));
#endif
}
