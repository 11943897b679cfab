/* The permutation on SHARES shares, around the five Toffoli gates of HELPER(toffoli_gates).
 * EACH_SHARE(step) expands to step(0), step(1) and so on. */

/* A share of the old guard depends on a product of this slice, so with more than two shares each is
 * taken from a different slice before they are summed. */
#define REBUILD_GUARD(i)                                                                           \
    if ((i) == 0) {                                                                                \
        LANE(R, 0) = 0;                                                                            \
    } else {                                                                                       \
        LANE(R, i) = rotate_lane(LANE(R, i), SHARES > 2 ? (i) : 0);                                \
        ADD(R, 0, align_lane(LANE(R, i), i, 0));                                                   \
    }

#define MIX_INPUTS(i)                                                                              \
    ADD_WORD(X2, X1, i);                                                                           \
    ADD_WORD(X0, X4, i);                                                                           \
    ADD_WORD(X4, X3, i);

#define MIX_OUTPUTS(i)                                                                             \
    ADD_WORD(X2, R, i);                                                                            \
    ADD_WORD(X1, X0, i);                                                                           \
    ADD_WORD(X0, X4, i);                                                                           \
    ADD_WORD(X3, X2, i);

#define DIFFUSE(i)                                                                                 \
    diffuse(&LANE(X0, i), 19, 28);                                                                 \
    diffuse(&LANE(X1, i), 39, 61);                                                                 \
    diffuse(&LANE(X2, i), 1, 6);                                                                   \
    diffuse(&LANE(X3, i), 10, 17);                                                                 \
    diffuse(&LANE(X4, i), 7, 41);

LANE_INLINE void HELPER(substitute)(stored_lane *x, lane constant) {
    LANE(X2, 0) ^= constant;
    EACH_SHARE(MIX_INPUTS)
    EACH_SHARE(REBUILD_GUARD)
    HELPER(toffoli_gates)(x);
    EACH_SHARE(MIX_OUTPUTS)
    LANE(X2, 0) = ~LANE(X2, 0);
}

#if LANES == 1

#define COPY_WORD(to, from, word, i)                                                               \
    (to)[SHARES * (word) + (i)] = opaque((from)[SHARES * (word) + (i)]);
#define COPY_SHARE(to, from, i)                                                                    \
    COPY_WORD(to, from, X0, i)                                                                     \
    COPY_WORD(to, from, X1, i)                                                                     \
    COPY_WORD(to, from, X2, i)                                                                     \
    COPY_WORD(to, from, X3, i)                                                                     \
    COPY_WORD(to, from, X4, i)                                                                     \
    COPY_WORD(to, from, R, i)
#define LOAD_SHARE(i) COPY_SHARE(x, state, i)
#define STORE_SHARE(i) COPY_SHARE(state, x, i)

LANE_INLINE unsigned HELPER(rounds)(uint64_t *state, unsigned first, unsigned end) {
    lane x[6 * SHARES];
    EACH_SHARE(LOAD_SHARE)
    volatile unsigned ran = 0;
    for (unsigned round = first; round < end; round++, ran++) {
        HELPER(substitute)(x, round_constant(round, 0));
        EACH_SHARE(DIFFUSE)
    }
    EACH_SHARE(STORE_SHARE)
    return ran;
}

#else

/* In place: the state does not fit in the registers, and a copy would stay on the stack. */
LANE_INLINE unsigned HELPER(rounds)(uint64_t *state, unsigned first, unsigned end) {
    stored_lane *const x = (stored_lane *)state;
    volatile unsigned ran = 0;
    for (unsigned round = first; round < end; round++, ran++) {
        EACH_LANE (half)
            HELPER(substitute)(x + lane_place(0, half), round_constant(round, half));
        EACH_SHARE(DIFFUSE)
    }
    return ran;
}

#endif

/* The rounds use share 0 of the guard as scratch, and a context keeps it zero. */
LANE_INLINE void HELPER(drop_scratch)(uint64_t *state) {
    EACH_LANE (half)
        set_lane(state, (size_t)SHARES * R, half, 0);
}

uintptr_t PRIMITIVE(permute)(uint64_t *state, unsigned rounds) {
    const unsigned ran = HELPER(rounds)(state, 12 - rounds, 12);
    HELPER(drop_scratch)(state);
    return (uintptr_t)state + ran;
}

#if MASCON_REFRESH
/* Share 0 takes the sum of the masks: added in turn, they would tie this round to the next. */
static void HELPER(add_zero)(uint64_t *word, uint64_t *masks) {
    EACH_LANE (half) {
        lane sum = 0;
        for (unsigned i = 1; i < SHARES; i++) {
            const lane mask = get_lane(masks, i - 1, half);
            set_lane(masks, i - 1, half, 0);
            sum = opaque(sum ^ align_lane(mask, i, 0));
            set_lane(word, i, half, get_lane(word, i, half) ^ mask);
        }
        set_lane(word, 0, half, get_lane(word, 0, half) ^ sum);
    }
}

uintptr_t PRIMITIVE(permute_refreshed)(uint64_t *state, unsigned rounds, uint64_t *masks,
                                  unsigned later) {
    unsigned ran = 0;
    for (unsigned round = 12 - later - rounds; round < 12 - later; round++) {
        ran += HELPER(rounds)(state, round, round + 1);
        for (unsigned word = X0; word < R; word++, masks += SHARES - 1)
            HELPER(add_zero)(state + (size_t)SHARES * word, masks);
        for (unsigned i = 1; i < SHARES; i++, masks++)
            EACH_LANE (half) {
                set_lane(state, SHARES * R + i, half, get_lane(masks, 0, half));
                set_lane(masks, 0, half, 0);
            }
    }
    HELPER(drop_scratch)(state);
    return (uintptr_t)state + ran;
}
#endif
