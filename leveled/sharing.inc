/* The functions of sharing.h that exist per share count. Define SHARES and the four names. */

int REMASK(uint64_t *words, size_t count, const mascon_random *random) {
#if SHARES > 1
    uint64_t masks[STATE_WORDS * (SHARES - 1)];
    const int status = draw_random(masks, count * (SHARES - 1), random);
    if (status == MASCON_OK)
        WITH_SHARES(refresh_, SHARES)(words, masks, count);
    wipe_shares(masks, count * (SHARES - 1));
    return status;
#else
    (void)words;
    (void)count;
    (void)random;
    return MASCON_OK;
#endif
}

#if MASCON_REFRESH && SHARES > 1
int draw_and_permute(SHARES)(uint64_t *state, unsigned rounds, const mascon_random *random,
                             work_tally *tally) {
    /* To bound the stack, the masks of only a few rounds are drawn at a time. */
    enum { ROUNDS_AT_ONCE = MASCON_REFRESH_WORDS(SHARES) <= 6 ? 6 : 2 };
    uint64_t masks[ROUNDS_AT_ONCE * MASCON_REFRESH_WORDS(SHARES)];
    /* Sharing or releasing four shares passes through the sum of two. One probe on that sum must
     * say nothing about the shares that enter the S-box. */
    int status = SHARES > 3 ? REMASK(state, GUARD, random) : MASCON_OK;
    for (unsigned later = rounds; later > 0 && status == MASCON_OK;) {
        const unsigned now = later < ROUNDS_AT_ONCE ? later : ROUNDS_AT_ONCE;
        const size_t count = now * MASCON_REFRESH_WORDS(SHARES);
        later -= now;
        for (size_t done = 0; done < count && status == MASCON_OK; done += MOST_MASKS)
            status = draw_random(masks + done,
                                 count - done < MOST_MASKS ? count - done : MOST_MASKS, random);
        if (status == MASCON_OK)
            count_work(tally, WITH_SHARES(permute_refreshed_, SHARES)(state, now, masks, later) -
                                  (uintptr_t)state);
        else
            wipe_shares(masks, count);
    }
    count_work(tally, as_held(state));
    return status;
}
#endif

uint64_t REVEAL(const uint64_t *word, uint64_t mask) {
#if SHARES > 1
    uint64_t part[SHARES];
    WITH_SHARES(select_, SHARES)(part, word, to_layout(mask, SHARES));
    const uint64_t value = WITH_SHARES(release_, SHARES)(part);
    wipe_shares(part, SHARES);
    return from_layout(value, SHARES);
#else
    return plain_to_natural(*word) & mask;
#endif
}

#if SHARES > 1 || MASCON_SHARES == 1
int DECRYPT(uint64_t *plaintext, uint64_t *word, uint64_t ciphertext, uint64_t mask,
            const mascon_random *random) {
    WITH_SHARES(select_, SHARES)(plaintext, word, to_layout(mask, SHARES));
    WITH_SHARES(xor_public_, SHARES)(plaintext, to_layout(ciphertext, SHARES));
    /* Without new masks, adding the plaintext would cancel those of the state. */
    const int status = REMASK(plaintext, 1, random);
    if (status == MASCON_OK) {
        WITH_SHARES(xor_, SHARES)(word, plaintext, 1);
        WITH_SHARES(export_, SHARES)(plaintext);
    }
    return status;
}
#endif

#if SHARES > 1
#define ADD_PAIRS MASCON_JOIN(add_pairs_, SHARES)
/* Gives `sum` as it held it. A redundant build compares in every call, and saves the cycles. */
#if IS_REDUNDANT && defined(__OPTIMIZE__)
MASCON_INLINE
#else
static MASCON_NOINLINE
#endif
uintptr_t ADD_PAIRS(uint64_t *sum, const uint64_t *words, size_t count) {
#ifdef __OPTIMIZE__
    for (; count > 2; count -= 2, words += (size_t)2 * SHARES)
        WITH_SHARES(xor_, SHARES)(sum, words, 2);
#else
    /* Many builds never enter the loop, so a proof of unoptimised code must force its way in. For
     * that the entry has a test of its own, and the proof leaves with no words to add. */
    if (count > 2) {
        do {
            WITH_SHARES(xor_, SHARES)(sum, words, 2);
            count -= 2;
            words += (size_t)2 * SHARES;
        } while (count > 2);
    }
    if (count == 0)
        return as_held(sum);
#endif
    WITH_SHARES(xor_, SHARES)(sum, words, count);
    return as_held(sum);
}

int COMPARE(const uint64_t *one, const uint64_t *other, size_t count, const mascon_random *random) {
    /* All bits of both words are to be zero. */
    static const uint64_t given[4] = {0, 0, ALL_BITS, ALL_BITS};
    uint64_t work[SHARES * (2 + 1 + SHARES - 1)];
    uint64_t *const sum = work, *const masks = sum + (size_t)3 * SHARES;
    /* A stale pointer could be one to a key, which would then be compared with itself, or be
     * overwritten with the result. */
    const uintptr_t second_share = as_held(work + 1);
    int status = draw_random(masks, (size_t)SHARES * (SHARES - 1), random);
    if (status == MASCON_OK) {
        wipe_shares(sum, (size_t)2 * SHARES);
        uintptr_t held = ADD_PAIRS(sum, one, count);
        held += ADD_PAIRS(sum, other, count);
        uint64_t *const differs = (uint64_t *)opaque_words(sum + (size_t)2 * SHARES);
        WITH_SHARES(differs_, SHARES)(differs, sum, given, masks);
        uintptr_t is_wrong = (uintptr_t)WITH_SHARES(release_, SHARES)(differs);
        is_wrong |= held != 2 * (second_share - 8);
        is_wrong |= as_held(differs) != second_share + (2 * 8 * SHARES - 8);
        status = MASCON_ERROR_FAULT & -(int)opaque_number(is_wrong);
    }
    wipe_shares(work, sizeof work / 8);
    return status;
}
#endif

#undef SHARES
#undef REMASK
#undef REVEAL
#undef DECRYPT
#undef COMPARE
#undef ADD_PAIRS
