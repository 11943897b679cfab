/* The portable back end on 4 shares. */
#include "round.h"

#define SHARES 4
#define EACH_SHARE(step) step(0) step(1) step(2) step(3)
#define ROW_4(c, a, b, i, p0, j0, p1, j1, p2, j2, p3, j3)                                          \
    (TERM(c, a, b, i, p0, j0), TERM(c, a, b, i, p1, j1), TERM(c, a, b, i, p2, j2),                 \
     TERM(c, a, b, i, p3, j3))

/* The S-box's gates, which reach order 3. ORs blind each row with linear terms that cancel. */
LANE_INLINE void toffoli_gates_4(stored_lane *x) {
    /* r ^= x4 & ~x3 */
    ROW_4(R, X3, X4, 0, OR, 2, OR, 1, AND, 0, AND, 3);
    ROW_4(R, X3, X4, 1, OR, 1, AND, 2, AND, 0, OR, 3);
    ROW_4(R, X3, X4, 2, OR, 2, AND, 0, AND, 3, OR, 1);
    ROW_4(R, X3, X4, 3, OR, 0, AND, 1, AND, 3, OR, 2);
    /* x4 ^= x1 & ~x0 */
    ROW_4(X4, X0, X1, 0, AND, 3, OR, 0, AND, 1, OR, 2);
    ROW_4(X4, X0, X1, 1, OR, 1, OR, 3, AND, 2, AND, 0);
    ROW_4(X4, X0, X1, 2, OR, 3, OR, 2, AND, 0, AND, 1);
    ROW_4(X4, X0, X1, 3, OR, 2, OR, 3, AND, 0, AND, 1);
    /* x1 ^= x3 & ~x2 */
    ROW_4(X1, X2, X3, 0, OR, 0, AND, 3, AND, 2, OR, 1);
    ROW_4(X1, X2, X3, 1, AND, 2, OR, 1, OR, 3, AND, 0);
    ROW_4(X1, X2, X3, 2, OR, 0, AND, 2, OR, 1, AND, 3);
    ROW_4(X1, X2, X3, 3, AND, 1, OR, 0, OR, 2, AND, 3);
    /* x3 ^= x0 & ~x4 */
    ROW_4(X3, X4, X0, 0, AND, 0, OR, 1, AND, 3, OR, 2);
    ROW_4(X3, X4, X0, 1, AND, 2, OR, 0, AND, 1, OR, 3);
    ROW_4(X3, X4, X0, 2, OR, 1, AND, 2, OR, 0, AND, 3);
    ROW_4(X3, X4, X0, 3, AND, 2, OR, 1, OR, 0, AND, 3);
    /* x0 ^= x2 & ~x1 */
    ROW_4(X0, X1, X2, 0, OR, 0, AND, 1, OR, 3, AND, 2);
    ROW_4(X0, X1, X2, 1, AND, 1, AND, 2, OR, 0, OR, 3);
    ROW_4(X0, X1, X2, 2, AND, 3, OR, 2, OR, 1, AND, 0);
    ROW_4(X0, X1, X2, 3, OR, 3, AND, 1, OR, 0, AND, 2);
}

#include "operations.inc"
#include "permutation.inc"

#undef EACH_SHARE
#undef SHARES
