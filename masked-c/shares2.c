/* The portable back end on 2 shares. */
#include "round.h"

#define SHARES 2
#define EACH_SHARE(step) step(0) step(1)
#define ROW_2(c, a, b, i, p0, j0, p1, j1) (TERM(c, a, b, i, p0, j0), TERM(c, a, b, i, p1, j1))

/* The S-box's gates, which reach order 1. */
LANE_INLINE void toffoli_gates_2(stored_lane *x) {
    /* r ^= x4 & ~x3 */
    ROW_2(R, X4, X3, 0, OWN_ONLY, 0, AND, 1);
    ROW_2(R, X4, X3, 1, OWN_ONLY, 0, AND, 1);
    /* x4 ^= x1 & ~x0 */
    ROW_2(X4, X1, X0, 0, OWN_ONLY, 0, AND, 1);
    ROW_2(X4, X1, X0, 1, OWN_ONLY, 0, AND, 1);
    /* x1 ^= x3 & ~x2 */
    ROW_2(X1, X3, X2, 0, OWN_ONLY, 0, AND, 1);
    ROW_2(X1, X3, X2, 1, OWN_ONLY, 0, AND, 1);
    /* x3 ^= x0 & ~x4 */
    ROW_2(X3, X0, X4, 0, OWN_ONLY, 0, AND, 1);
    ROW_2(X3, X0, X4, 1, OWN_ONLY, 0, AND, 1);
    /* x0 ^= x2 & ~x1 */
    ROW_2(X0, X2, X1, 0, OWN_ONLY, 0, AND, 1);
    ROW_2(X0, X2, X1, 1, OWN_ONLY, 0, AND, 1);
}

#include "operations.inc"
#include "permutation.inc"

#undef EACH_SHARE
#undef SHARES
