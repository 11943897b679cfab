/* The pieces of a masked round. `x` points at a state's first lane of one parity, so that with two
 * lanes to a share the S-box runs once on the even bits and once on the odd. */
#ifndef MASCON_ROUND_H
#define MASCON_ROUND_H

#include "lanes.h"

/* The guard is the sixth word. */
enum { X0, X1, X2, X3, X4, R };

#define LANE(word, share) x[(size_t)LANES * (SHARES * (word) + (share))]
#define PLACE(word, share) (LANES * (SHARES * (word) + (share)))
#define ADD(word, share, value) LANE(word, share) = opaque(LANE(word, share) ^ (value))
#ifdef __AVR__
LANE_STEP void add_lane(stored_lane *x, uint8_t to, uint8_t from) {
    x[to] ^= x[from];
}
#define ADD_WORD(to, from, share) add_lane(x, PLACE(to, share), PLACE(from, share))
#else
#define ADD_WORD(to, from, share) ADD(to, share, LANE(from, share))
#endif

/* One term of the Toffoli gate c ^= a & ~b or c ^= b & ~a: share i of a meets share j of b.
 * Which product each term takes, and their order, is what makes the gates secure: see
 * mascon_gen/gates.py. */
#define AND(own, other) ((own) & (other))
#define OR(own, other) ((own) | (other))
#define ANDN(own, other) ((own) & ~(other))
#ifdef __AVR__
/* The same in less flash: one function for each product, given the places of its lanes in `x`. */
#define DEFINE_TERM(product)                                                                       \
    LANE_STEP void term_##product(stored_lane *x, uint8_t c, uint8_t a, uint8_t b, uint8_t bits) { \
        const lane other = rotate_lane(x[b], bits);                                                \
        x[c] ^= product(x[a], other);                                                              \
    }
DEFINE_TERM(AND)
DEFINE_TERM(OR)
DEFINE_TERM(ANDN)
#define TERM(c, a, i, product, b, j)                                                               \
    term_##product(x, PLACE(c, i), PLACE(a, i), PLACE(b, j), ((i) - (j)) * LANE_ROTATION & 31)
#else
#define TERM(c, a, i, product, b, j) ADD(c, i, product(LANE(a, i), align_lane(LANE(b, j), j, i)))
#endif

#if LANES == 1
LANE_INLINE void diffuse(stored_lane *share, unsigned a, unsigned b) {
    const lane value = *share;
    *share = opaque(value ^ rotate_lane(value ^ rotate_lane(value, b - a), a));
}
#else
/* An odd rotation of a word swaps its even and odd bits. */
LANE_INLINE void rotate_lanes(lane *out, const lane *in, unsigned bits) {
    out[0] = rotate_lane(in[bits % 2], bits / 2);
    out[1] = rotate_lane(in[1 - bits % 2], (bits + 1) / 2);
}

LANE_STEP void diffuse(stored_lane *share, unsigned a, unsigned b) {
    lane value[2], inner[2], outer[2];
    value[0] = share[lane_place(0, 0)];
    value[1] = share[lane_place(0, 1)];
    rotate_lanes(inner, value, b - a);
    inner[0] ^= value[0];
    inner[1] ^= value[1];
    rotate_lanes(outer, inner, a);
    share[lane_place(0, 0)] = opaque(value[0] ^ outer[0]);
    share[lane_place(0, 1)] = opaque(value[1] ^ outer[1]);
}
#endif

/* The round constants, 0xf0 - 15 * round, are whole on a 64-bit machine. */
LANE_INLINE lane round_constant(unsigned round, unsigned half) {
#if LANES == 1
    (void)half;
    return 0xf0 - 15 * round;
#else
    static const uint8_t interleaved[12][2] = {
        {0xc, 0xc}, {0x9, 0xc}, {0xc, 0x9}, {0x9, 0x9}, {0x6, 0xc}, {0x3, 0xc},
        {0x6, 0x9}, {0x3, 0x9}, {0xc, 0x6}, {0x9, 0x6}, {0xc, 0x3}, {0x9, 0x3},
    };
    return interleaved[round][half];
#endif
}

#endif
