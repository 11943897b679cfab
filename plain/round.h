/* One round, for the C back ends. Each round_*.h provides:
 *
 *     plain_lane                        what holds one word
 *     lane_of(word), word_of(lane)      conversions from and to a word of the state
 *     plain_round(x, round)             round 0 to 11, on five lanes
 *
 * This header adds plain_rounds(x, rounds).
 */
#ifndef MASCON_PLAIN_ROUND_H
#define MASCON_PLAIN_ROUND_H

#include "plain.h"
#include "tuning.h"

/* The S-box in 15 operations, where there are and-not and or-not. */
#define PLAIN_SUBSTITUTE(type, x0, x1, x2, x3, x4)                                                 \
    do {                                                                                           \
        type in0 = (x0), in1 = (x1), in2 = (x2), in3 = (x3), in4 = (x4);                           \
        type sum04 = (type)(in0 ^ in4), sum12 = (type)(in1 ^ in2), sum34 = (type)(in3 ^ in4);      \
        (x0) = (type)(sum34 ^ (in1 | (sum04 ^ in2)));                                              \
        (x1) = (type)(sum04 ^ (sum12 | (in2 ^ in3)));                                              \
        (x2) = (type)(sum12 ^ (in3 | ~in4));                                                       \
        (x3) = (type)(sum12 ^ (in0 | sum34));                                                      \
        (x4) = (type)(sum34 ^ (in1 & ~sum04));                                                     \
    } while (0)

/* Run a statement for `name` from 0 to `count` - 1, where count is 2, 5 or 8. */
#if MASCON_PLAIN_SMALL
#define PLAIN_EACH(name, count, ...)                                                               \
    for (uint_fast8_t name = 0; (name) < (count); (name)++)                                        \
    __VA_ARGS__
#else
#define PLAIN_EACH(name, count, ...) PLAIN_TIMES_##count(name, __VA_ARGS__)
#define PLAIN_WITH(name, value, ...)                                                               \
    do {                                                                                           \
        enum { name = (value) };                                                                   \
        __VA_ARGS__;                                                                               \
    } while (0)
#define PLAIN_TIMES_2(name, ...)                                                                   \
    PLAIN_WITH(name, 0, __VA_ARGS__);                                                              \
    PLAIN_WITH(name, 1, __VA_ARGS__)
#define PLAIN_TIMES_5(name, ...)                                                                   \
    PLAIN_TIMES_2(name, __VA_ARGS__);                                                              \
    PLAIN_WITH(name, 2, __VA_ARGS__);                                                              \
    PLAIN_WITH(name, 3, __VA_ARGS__);                                                              \
    PLAIN_WITH(name, 4, __VA_ARGS__)
#define PLAIN_TIMES_8(name, ...)                                                                   \
    PLAIN_TIMES_5(name, __VA_ARGS__);                                                              \
    PLAIN_WITH(name, 5, __VA_ARGS__);                                                              \
    PLAIN_WITH(name, 6, __VA_ARGS__);                                                              \
    PLAIN_WITH(name, 7, __VA_ARGS__)
#endif

#define PLAIN_CONSTANT(round) (0xf0u - 15u * (round))

/* Apply `diffuse(&word, first, second)`, which adds those two rotations to a word, to each word. */
#define PLAIN_DIFFUSE_UNROLLED(diffuse, x)                                                         \
    do {                                                                                           \
        diffuse(&(x)[0], 19, 28);                                                                  \
        diffuse(&(x)[1], 39, 61);                                                                  \
        diffuse(&(x)[2], 1, 6);                                                                    \
        diffuse(&(x)[3], 10, 17);                                                                  \
        diffuse(&(x)[4], 7, 41);                                                                   \
    } while (0)

#if MASCON_PLAIN_SMALL
#define PLAIN_DIFFUSE(diffuse, x)                                                                  \
    do {                                                                                           \
        static const uint8_t rotations[5][2] = {{19, 28}, {39, 61}, {1, 6}, {10, 17}, {7, 41}};    \
        for (unsigned word = 0; word < 5; word++)                                                  \
            diffuse(&(x)[word], rotations[word][0], rotations[word][1]);                           \
    } while (0)
#else
#define PLAIN_DIFFUSE PLAIN_DIFFUSE_UNROLLED
#endif

#if MASCON_PLAIN == MASCON_PLAIN_NEON
#include "round_neon.h"
#elif MASCON_PLAIN == MASCON_PLAIN_AVX512
#include "round_avx512.h"
#elif MASCON_PLAIN == MASCON_PLAIN_C32 || MASCON_PLAIN == MASCON_PLAIN_BI32
#include "round_c32.h"
#else
#define PLAIN_LANE_IS_WORD
typedef uint64_t plain_lane;
#define lane_of(word) (word)
#define word_of(lane) (lane)
#if MASCON_PLAIN == MASCON_PLAIN_C64
#include "round_c64.h"
#else
#include "round_c8.h"
#endif
#endif

PLAIN_INLINE void plain_rounds(plain_lane x[5], unsigned rounds) {
#if PLAIN_UNROLLED
    if (rounds >= 12)
        plain_round(x, 0);
    if (rounds >= 11)
        plain_round(x, 1);
    if (rounds >= 10)
        plain_round(x, 2);
    if (rounds >= 9)
        plain_round(x, 3);
    if (rounds >= 8)
        plain_round(x, 4);
    if (rounds >= 7)
        plain_round(x, 5);
    if (rounds >= 6)
        plain_round(x, 6);
    if (rounds >= 5)
        plain_round(x, 7);
    if (rounds >= 4)
        plain_round(x, 8);
    if (rounds >= 3)
        plain_round(x, 9);
    if (rounds >= 2)
        plain_round(x, 10);
    plain_round(x, 11);
#else
    for (unsigned round = 12 - rounds; round < 12; round++)
        plain_round(x, round);
#endif
}

PLAIN_INLINE void plain_load_lanes(plain_lane x[5], const uint64_t *state) {
    PLAIN_EACH(i, 5, x[i] = lane_of(state[i]));
}

PLAIN_INLINE void plain_store_lanes(uint64_t *state, const plain_lane x[5]) {
    PLAIN_EACH(i, 5, state[i] = word_of(x[i]));
}

#endif
