/* Moving the state between the key's share count and the data's.
 *
 * Leveling is sound only between two key additions: lower the state after the one that ends
 * initialisation, and raise it before the one that begins finalisation.
 */
#ifndef MASCON_LEVELS_H
#define MASCON_LEVELS_H

#include "duplex.h"

#if MASCON_SHARES == 1
#define KEYED_NOINLINE inline
#else
#define KEYED_NOINLINE MASCON_NOINLINE
#endif

#if MASCON_SHARES == 2
/* With two shares the masks wait in the state's upper half, where the guard's is in place. */
#define waiting_masks(state) ((state) + STATE_WORDS)

/* The count for keyed_share, set twice in the register that passes it. That primitive gives no
 * receipt, and with a stale count it would run on over the message's key. */
MASCON_INLINE size_t five_words(void) {
#if defined(__GNUC__) && defined(__arm__)
    register size_t count __asm__("r3");
    __asm__ volatile("movs %0, #5\n\tmovs %0, #5" : "=r"(count) : : "cc");
    return count;
#elif defined(__GNUC__) && defined(__riscv)
    register size_t count __asm__("a3");
    __asm__ volatile("li %0, 5\n\tli %0, 5" : "=r"(count));
    return count;
#else
    return 5;
#endif
}

/* The same for its first argument, where the end of the words just written may be left. */
MASCON_INLINE uint64_t *passed_twice(uint64_t *state) {
#if defined(__GNUC__) && defined(__arm__)
    register uint64_t *words __asm__("r0");
    __asm__ volatile("movs %0, %1\n\tmovs %0, %1" : "=&l"(words) : "l"(state) : "cc");
    return words;
#elif defined(__GNUC__) && defined(__riscv)
    register uint64_t *words __asm__("a0");
    __asm__ volatile("mv %0, %1\n\tmv %0, %1" : "=&r"(words) : "r"(state));
    return words;
#else
    return state;
#endif
}

/* Make such a state, which holds no secret, a sharing of x0 to x4 and of a guard. */
MASCON_INLINE void share_in_place(uint64_t *state, const uint64_t *values) {
    /* No share goes where this call has not written: an interrupt may have left one there. */
#if IS_FOR_SIZE
    wipe_shares(state, STATE_WORDS);
#else
    wipe_plain_state(state);
    ((volatile uint64_t *)state)[GUARD] = 0;
#endif
    const uint64_t *const masks = waiting_masks(state);
    keyed_share(passed_twice(state), values, masks, five_words());
    /* As drop_guard_share. What lies there is the mask of a public value. */
    *(volatile uint64_t *)KEYED_WORD(state, GUARD) = 0;
}
#else
/* Make a state, whose memory holds no secret, a fresh sharing of STATE_WORDS public values. */
MASCON_INLINE int share_state(uint64_t *state, const uint64_t *values,
                              const mascon_random *random) {
#if MASCON_SHARES == 1
    (void)random;
    state[0] = values[0];
    state[1] = values[1];
    state[2] = values[2];
    state[3] = values[3];
    state[4] = values[4];
    return MASCON_OK;
#else
    uint64_t masks[STATE_WORDS * (MASCON_SHARES - 1)];
    const size_t count = (size_t)STATE_WORDS * (MASCON_SHARES - 1);
    const int status = draw_random(masks, count, random);
    if (status == MASCON_OK)
        keyed_share(state, values, masks, STATE_WORDS);
    drop_guard_share(KEYED_WORD(state, GUARD));
    wipe_shares(masks, count);
    return status;
#endif
}
#endif

/* Add `count` words of the message's key, from its word `from` on, to the state from its word `to`
 * on. The tally gains 1, unless another track checks this one. */
MASCON_INLINE void add_key(mascon_aead_track *context, unsigned to, unsigned from, size_t count) {
    const uintptr_t receipt =
        keyed_xor(KEYED_WORD(context->state, to), KEYED_WORD(message_key(context), from), count);
    const uintptr_t offsets = (uintptr_t)8 * MASCON_SHARES * (to + STATE_WORDS + from);
    const uintptr_t state = state_address(context);
    if (!IS_REDUNDANT)
        count_work(&context->tally,
                   1 + receipt - offsets - LOOP_RECEIPT(MASCON_SHARES, state, state, count));
}

/* Add the key to a state that was remasked before the key first entered it. The permutation is a
 * bijection on shares, so those masks are still independent of the key's. That suffices at order 1,
 * where `mascon verify --aead` proves it; with more shares the words get new masks as well. */
MASCON_INLINE int add_key_again(mascon_aead_track *context, unsigned to, unsigned from,
                                size_t count) {
#if MASCON_SHARES > 2
    if (keyed_remask(KEYED_WORD(context->state, to), count, context->random) != MASCON_OK)
        return MASCON_ERROR_RANDOM;
#endif
    add_key(context, to, from, count);
    return MASCON_OK;
}

#if MASCON_DATA_SHARES == MASCON_SHARES

static inline int lower_state(mascon_aead_track *context) {
    (void)context;
    return MASCON_OK;
}

#elif MASCON_DATA_SHARES == 1

#define change_layout(word, from, to)                                                              \
    (IS_INTERLEAVED(from) == IS_INTERLEAVED(to) ? (word) : to_layout(from_layout(word, from), to))

#define from_keyed(word) change_layout(word, MASCON_SHARES, 1)
#define lower_word(state, i) ((state)[i] = from_keyed(keyed_release(KEYED_WORD(state, i))))

/* The rate may be key stream at once, and a skip can leave a known value in its place. So the sum
 * of its words is released first, from a pointer of its own, to check them by. */
MASCON_INLINE uint64_t release_rate_sum(const uint64_t *state) {
    const uint64_t first = keyed_release(state);
    return from_keyed(MASCON_RATE == 16 ? first ^ keyed_release(KEYED_WORD(state, 1)) : first);
}

/* With two shares, the released words' masks serve again when the state is raised. They are still
 * uniform and independent of the key's, just as in a state that is never lowered. */
#define KEEPS_MASKS (MASCON_SHARES == 2)

/* Each word replaces a share that has been released with it or before it. The other shares stay
 * until the state is raised or wiped: they tell no more than the released words. Masks that are
 * kept move to the state's upper half, where those of x3, x4 and the guard are already. */
MASCON_INLINE int lower_state(mascon_aead_track *context) {
    uint64_t *const state = context->state;
    uint64_t sum = CHECKS_TEXT ? release_rate_sum(opaque_words(state)) : 0;
#if KEEPS_MASKS
    keyed_copy_shares(KEYED_WORD(state, GUARD), state + 1, 1);
#endif
    sum ^= lower_word(state, 0);
    lower_word(state, 1);
    count_difference(context, MASCON_RATE == 16 ? sum ^ state[1] : sum);
    lower_word(state, 2);
    const uint64_t x3 = from_keyed(keyed_release(KEYED_WORD(state, 3)));
    lower_word(state, 4);
#if KEEPS_MASKS
    keyed_copy_shares(KEYED_WORD(state, 3), state + 3, 2);
#endif
    state[3] = x3;
    state[GUARD] = 0;
    return MASCON_OK;
}

static inline int raise_state(uint64_t *state, const mascon_random *random) {
    uint64_t values[STATE_WORDS];
    values[0] = change_layout(state[0], 1, MASCON_SHARES);
    values[1] = change_layout(state[1], 1, MASCON_SHARES);
    values[2] = change_layout(state[2], 1, MASCON_SHARES);
    values[3] = change_layout(state[3], 1, MASCON_SHARES);
    values[4] = change_layout(state[4], 1, MASCON_SHARES);
#if KEEPS_MASKS
    (void)random;
    share_in_place(state, values);
    const int status = MASCON_OK;
#else
    values[GUARD] = 0;
    const int status = share_state(state, values, random);
#endif
    wipe_plain_state(values);
    return status;
}

#else

static inline void move_share(uint64_t *to, uint64_t *from) {
    MASCON_NAME(copy_share)((uint8_t *)to, (const uint8_t *)from, 8, 1);
    wipe_shares(from, 1);
}

static inline int lower_state(mascon_aead_track *context) {
    uint64_t *const state = context->state;
    wipe_shares(KEYED_WORD(state, GUARD), MASCON_SHARES);
    for (unsigned i = 0; i < GUARD; i++) {
#if MASCON_SHARES == 4
        MASCON_NAME(merge_4)(KEYED_WORD(state, i));
#endif
#if MASCON_DATA_SHARES == 2
        MASCON_NAME(merge_3)(KEYED_WORD(state, i));
#endif
        for (unsigned share = 0; i > 0 && share < MASCON_DATA_SHARES; share++)
            move_share(DATA_WORD(state, i) + share, KEYED_WORD(state, i) + share);
    }
    const int status = data_remask(DATA_WORD(state, GUARD), 1, context->random);
    drop_guard_share(DATA_WORD(state, GUARD));
    return status;
}

static inline int raise_state(uint64_t *state, const mascon_random *random) {
    wipe_shares(DATA_WORD(state, GUARD), MASCON_DATA_SHARES);
    for (unsigned i = GUARD - 1; i > 0; i--)
        for (unsigned share = MASCON_DATA_SHARES; share--;)
            move_share(KEYED_WORD(state, i) + share, DATA_WORD(state, i) + share);
    const int status = keyed_remask(state, STATE_WORDS, random);
    drop_guard_share(KEYED_WORD(state, GUARD));
    return status;
}

#endif

/* Return to the key's share count, and then do as add_key. */
MASCON_INLINE int raise_and_add(mascon_aead_track *context, unsigned to, unsigned from,
                                size_t count) {
#if MASCON_DATA_SHARES == MASCON_SHARES
    return add_key_again(context, to, from, count);
#else
    if (raise_state(context->state, context->random) != MASCON_OK)
        return MASCON_ERROR_RANDOM;
    add_key(context, to, from, count);
    return MASCON_OK;
#endif
}

#endif
