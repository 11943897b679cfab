/* A round on 32-bit halves: the low and high bits of each word, or its even and odd bits.
 * Included by round.h. */

typedef struct {
    uint32_t low, high;
} halves;

PLAIN_INLINE halves split(uint64_t word) {
    halves both = {(uint32_t)word, (uint32_t)(word >> 32)};
    return both;
}

PLAIN_INLINE uint64_t join(uint32_t low, uint32_t high) {
    return (uint64_t)high << 32 | low;
}

#if MASCON_PLAIN_INTERLEAVED
PLAIN_INLINE uint32_t rotate_half(uint32_t half, unsigned bits) {
    return half >> (bits & 31) | half << (-bits & 31);
}

PLAIN_INLINE halves rotate(halves word, unsigned bits) {
    halves rotated = {rotate_half(bits & 1 ? word.high : word.low, bits / 2),
                      rotate_half(bits & 1 ? word.low : word.high, (bits + 1) / 2)};
    return rotated;
}

PLAIN_INLINE uint64_t round_constant(unsigned round) {
    static const uint8_t even_and_odd[12][2] = {{12, 12}, {9, 12}, {12, 9}, {9, 9}, {6, 12}, {3, 12},
                                                {6, 9},   {3, 9},  {12, 6}, {9, 6}, {12, 3}, {9, 3}};
    return join(even_and_odd[round][0], even_and_odd[round][1]);
}
#else
/* `bits` is no multiple of 32. */
PLAIN_INLINE halves rotate(halves word, unsigned bits) {
    uint32_t low = bits & 32 ? word.high : word.low, high = bits & 32 ? word.low : word.high;
    halves rotated = {low >> (bits & 31) ^ high << (-bits & 31),
                      high >> (bits & 31) ^ low << (-bits & 31)};
    return rotated;
}

PLAIN_INLINE uint64_t round_constant(unsigned round) {
    return PLAIN_CONSTANT(round);
}
#endif

PLAIN_INLINE void diffuse(uint64_t *word, unsigned first, unsigned second) {
    halves y = split(*word), sum = rotate(y, second - first);
    sum.low ^= y.low;
    sum.high ^= y.high;
    sum = rotate(sum, first);
    *word = join(y.low ^ sum.low, y.high ^ sum.high);
}

/* Substitute the low halves and exchange them with the high: half the work, in half the registers. */
PLAIN_INLINE void substitute_and_exchange(uint64_t x[5]) {
    halves x0 = split(x[0]), x1 = split(x[1]), x2 = split(x[2]), x3 = split(x[3]), x4 = split(x[4]);
    PLAIN_SUBSTITUTE(uint32_t, x0.low, x1.low, x2.low, x3.low, x4.low);
    x[0] = join(x0.high, x0.low);
    x[1] = join(x1.high, x1.low);
    x[2] = join(x2.high, x2.low);
    x[3] = join(x3.high, x3.low);
    x[4] = join(x4.high, x4.low);
}

PLAIN_INLINE void plain_round(uint64_t x[5], unsigned round) {
    x[2] ^= round_constant(round);
#if MASCON_PLAIN_SMALL
    for (unsigned half = 0; half < 2; half++)
        substitute_and_exchange(x);
#else
    substitute_and_exchange(x);
    substitute_and_exchange(x);
#endif
    PLAIN_DIFFUSE(diffuse, x);
}
