/* The functions of sharing.h that exist per share count. Define SHARES and the three names. */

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
int draw_and_permute(SHARES)(uint64_t *state, unsigned rounds, const mascon_random *random) {
    /* To bound the stack, the masks of 6, 3 or 2 rounds are drawn at a time. */
    enum { ROUNDS_AT_ONCE = 6 / (SHARES - 1) };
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
            WITH_SHARES(permute_refreshed_, SHARES)(state, now, masks, later);
        else
            wipe_shares(masks, count);
    }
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

#undef SHARES
#undef REMASK
#undef REVEAL
#undef DECRYPT
