#include "plain.h"

#if !PLAIN_IS_ASSEMBLY
#include "round.h"

void MASCON_NAME(plain_permute)(uint64_t *state, unsigned rounds) {
#if defined(PLAIN_LANE_IS_WORD) && (MASCON_PLAIN == MASCON_PLAIN_C8 || MASCON_PLAIN_SMALL)
    plain_rounds(state, rounds);
#else
    plain_lane x[5];
    plain_load_lanes(x, state);
    plain_rounds(x, rounds);
    plain_store_lanes(state, x);
#endif
}
#endif
