/* The functions of sharing.h that exist per share count. Define SHARES, REMASK and REVEAL. */
#if SHARES > 1

int REMASK(uint64_t *words, size_t count, const mascon_random *random) {
    uint64_t masks[STATE_WORDS * (SHARES - 1)];
    const int status = draw_random(masks, count * (SHARES - 1), random);
    if (status == MASCON_OK)
        WITH_SHARES(refresh_, SHARES)(words, masks, count);
    wipe_shares(masks, count * (SHARES - 1));
    return status;
}

uint64_t REVEAL(const uint64_t *word, uint64_t mask) {
    uint64_t part[SHARES];
    uint64_t value;
    if (mask == ALL_BITS) {
        value = WITH_SHARES(release_, SHARES)(word);
    } else {
        WITH_SHARES(select_, SHARES)(part, word, to_layout(mask, SHARES));
        value = WITH_SHARES(release_, SHARES)(part);
        wipe_shares(part, SHARES);
    }
    return from_layout(value, SHARES);
}

#else

int REMASK(uint64_t *words, size_t count, const mascon_random *random) {
    (void)words;
    (void)count;
    (void)random;
    return MASCON_OK;
}

uint64_t REVEAL(const uint64_t *word, uint64_t mask) {
    return plain_to_natural(*word) & mask;
}

#endif

#undef SHARES
#undef REMASK
#undef REVEAL
