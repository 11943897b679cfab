/* The portable back end on 3 shares. */
#include "round.h"

#define SHARES 3
#define EACH_SHARE(step) step(0) step(1) step(2)
#define ROW_3(c, a, b, i, p0, j0, p1, j1, p2, j2)                                                  \
    (TERM(c, a, b, i, p0, j0), TERM(c, a, b, i, p1, j1), TERM(c, a, b, i, p2, j2))

/* The S-box's gates, which reach order 2. ORs blind each row with linear terms that cancel. */
LANE_INLINE void toffoli_gates_3(stored_lane *x) {
    /* r ^= x4 & ~x3 */
    ROW_3(R, X4, X3, 0, OR, 0, AND, 2, OTHER_ONLY, 1);
    ROW_3(R, X4, X3, 1, AND, 0, AND, 2, OR, 1);
    ROW_3(R, X4, X3, 2, AND, 1, AND, 2, OR, 0);
    /* x4 ^= x1 & ~x0 */
    ROW_3(X4, X0, X1, 0, AND, 2, AND, 1, OTHER_ONLY, 0);
    ROW_3(X4, X0, X1, 1, OR, 0, AND, 1, OR, 2);
    ROW_3(X4, X0, X1, 2, AND, 2, OR, 0, OR, 1);
    /* x1 ^= x3 & ~x2 */
    ROW_3(X1, X2, X3, 0, AND, 1, OR, 2, OR, 0);
    ROW_3(X1, X2, X3, 1, OR, 2, OWN_ONLY, 0, AND, 1);
    ROW_3(X1, X2, X3, 2, OR, 1, AND, 0, OR, 2);
    /* x3 ^= x0 & ~x4 */
    ROW_3(X3, X0, X4, 0, AND, 2, AND, 0, OR, 1);
    ROW_3(X3, X0, X4, 1, OR, 2, AND, 1, AND, 0);
    ROW_3(X3, X0, X4, 2, AND, 0, OR, 2, OTHER_ONLY, 1);
    /* x0 ^= x2 & ~x1 */
    ROW_3(X0, X1, X2, 0, OR, 0, AND, 2, OR, 1);
    ROW_3(X0, X1, X2, 1, AND, 0, OR, 2, OR, 1);
    ROW_3(X0, X1, X2, 2, AND, 0, OWN_ONLY, 2, OR, 1);
}

#include "operations.inc"
#include "permutation.inc"

#undef EACH_SHARE
#undef SHARES
