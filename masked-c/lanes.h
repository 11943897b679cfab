/* What the portable back end computes on, and how it keeps the compiler from joining shares. */
#ifndef MASCON_LANES_H
#define MASCON_LANES_H

#include "plain.h"
#include "primitives.h"

#if MASCON_ASM && MASCON_CORE_HAS_ASM && MASCON_SHARES > 1
#error                                                                                             \
    "compile masked-asm/ for this core, not masked-c/; for the weaker portable C, set MASCON_ASM=0"
#endif

#if defined(__AVR__) && !MASCON_SHARED_INTERLEAVED
#error "on an AVR, shares are interleaved"
#endif

/* A share is one 64-bit lane, or two 32-bit lanes that hold its even and its odd bits. */
#if MASCON_SHARED_INTERLEAVED
typedef uint32_t lane;
#define LANES 2
#define LANE_BITS 32
#define LANE_ROTATION MASCON_ROTATION
#else
typedef uint64_t lane;
#define LANES 1
#define LANE_BITS 64
#define LANE_ROTATION (2 * MASCON_ROTATION)
#endif

#ifdef __GNUC__
#define LANE_INLINE static inline __attribute__((always_inline))
#else
#define LANE_INLINE static inline
#endif

/* A step of a round. On an AVR, whose flash is small, all of its uses share one copy. */
#ifdef __AVR__
#define LANE_STEP static __attribute__((noinline, unused))
#else
#define LANE_STEP LANE_INLINE
#endif

/* `value`, of which the compiler may then assume nothing. Left to itself it would turn
 * (a & b0) ^ (a & b1) into a & (b0 ^ b1), or put two shares in one vector register. */
LANE_INLINE lane opaque(lane value) {
#ifdef __GNUC__
    __asm__("" : "+r"(value));
    return value;
#else
    volatile lane hidden = value;
    return hidden;
#endif
}

#ifdef __AVR__
/* An AVR shifts one bit at a time, so the compiler makes two loops of each rotation. One shared
 * function that moves whole bytes first is smaller and faster. `bits` is public. */
static __attribute__((noinline, unused)) uint32_t rotate_stepwise(uint32_t value, uint8_t bits) {
    for (; bits >= 8; bits -= 8)
        value = value >> 8 | value << 24;
    for (; bits > 0; bits--)
        value = value >> 1 | value << 31;
    return value;
}

LANE_INLINE uint32_t rotate_piece(uint32_t value, unsigned bits) {
    return __builtin_constant_p(bits) && bits % 32 == 0 ? value : rotate_stepwise(value, bits % 32);
}
#else
LANE_INLINE uint32_t rotate_piece(uint32_t value, unsigned bits) {
    return value >> bits % 32 | value << (0u - bits) % 32;
}
#endif

LANE_INLINE lane rotate_lane(lane value, unsigned bits) {
#if LANES == 2
    return rotate_piece(value, bits);
#else
    return value >> bits % LANE_BITS | value << (0u - bits) % LANE_BITS;
#endif
}

/* A lane of share `from`, rotated to line up with share `to`. */
LANE_INLINE lane align_lane(lane value, unsigned from, unsigned to) {
    return rotate_lane(value, (to - from) * LANE_ROTATION);
}

LANE_INLINE lane lane_of(uint64_t share, unsigned index) {
    return (lane)(index ? share >> 32 : share);
}

/* Shares in memory are only 4-byte aligned on a 32-bit machine, and are declared as uint64_t. */
#ifdef __GNUC__
typedef lane __attribute__((may_alias)) stored_lane;
#else
typedef lane stored_lane;
#endif

/* Where lane `index` of share `share` is, counted in lanes. */
LANE_INLINE size_t lane_place(size_t share, unsigned index) {
    const uint16_t one = 1;
    const unsigned big_endian = LANES == 2 && *(const uint8_t *)&one == 0;
    return LANES * share + (index ^ big_endian);
}

/* Volatile, so that each access is made alone and as written. */
LANE_INLINE lane get_lane(const uint64_t *shares, size_t share, unsigned index) {
    return ((const volatile stored_lane *)shares)[lane_place(share, index)];
}

LANE_INLINE void set_lane(uint64_t *shares, size_t share, unsigned index, lane value) {
    ((volatile stored_lane *)shares)[lane_place(share, index)] = value;
}

LANE_INLINE uint32_t align_piece(uint32_t value, unsigned from, unsigned to) {
    return rotate_piece(value, (to - from) * MASCON_ROTATION);
}

/* Half of a share's bits, rotated as they would be in a 32-bit lane. */
LANE_INLINE uint32_t get_piece(const uint64_t *shares, unsigned share, unsigned index) {
    const uint64_t aligned = align_lane(get_lane(shares, share, index % LANES), share, 0);
    return align_piece((uint32_t)(aligned >> 32 * (index / LANES)), 0, share);
}

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares `index` */
#define EACH_LANE(index) for (unsigned index = 0; (index) < LANES; (index)++)

/* The name of a primitive, or of a helper, for the share count SHARES. */
#define PRIMITIVE(name) MASCON_NAME(MASCON_JOIN(name##_, SHARES))
#define HELPER(name) MASCON_JOIN(name##_, SHARES)

#endif
