/* The primitives of leveled/primitives.h on SHARES shares, but for the permutation. */

/* Add masks[0] to masks[SHARES - 2] to shares 1 and up, and all of them to share 0. */
static void HELPER(add_masks)(uint64_t *word, const uint64_t *masks) {
    EACH_LANE (half) {
        lane first = get_lane(word, 0, half);
        for (unsigned i = 1; i < SHARES; i++) {
            const lane mask = get_lane(masks, i - 1, half);
            first = opaque(first ^ align_lane(mask, i, 0));
            set_lane(word, i, half, get_lane(word, i, half) ^ mask);
        }
        set_lane(word, 0, half, first);
    }
}

/* A count is at least 1: a test for 0 would be code that no proof can execute. */
void PRIMITIVE(refresh)(uint64_t *words, const uint64_t *random, size_t count) {
    size_t word = 0;
    do {
        HELPER(add_masks)(words + SHARES * word, random + (SHARES - 1) * word);
    } while (++word < count);
}

void PRIMITIVE(share)(uint64_t *words, const uint64_t *values, const uint64_t *random,
                      size_t count) {
    size_t word = 0;
    do {
        EACH_LANE (half) {
            lane first = get_lane(values, word, half);
            for (unsigned i = 1; i < SHARES; i++) {
                const lane mask = get_lane(random, (SHARES - 1) * word + i - 1, half);
                first = opaque(first ^ align_lane(mask, i, 0));
                set_lane(words, SHARES * word + i, half, mask);
            }
            set_lane(words, SHARES * word, half, first);
        }
    } while (++word < count);
}

uintptr_t PRIMITIVE (xor)(uint64_t *words, const uint64_t *addends, size_t count) {
    size_t i = 0;
    do {
        EACH_LANE (half) {
            const lane addend = get_lane(addends, i, half);
            set_lane(words, i, half, get_lane(words, i, half) ^ addend);
        }
    } while (++i < SHARES * count);
    return (uintptr_t)(words + i) + (uintptr_t)(addends + i);
}

uintptr_t PRIMITIVE(copy_shares)(uint64_t *to, const uint64_t *from, size_t count) {
    size_t i = 0;
    do {
        EACH_LANE (half) {
            set_lane(to, i, half, 0);
            set_lane(to, i, half, get_lane(from, i, half));
        }
        i += SHARES;
    } while (i < SHARES * count);
    return (uintptr_t)(to + i) + (uintptr_t)(from + i);
}

void PRIMITIVE(xor_public)(uint64_t *word, uint64_t value) {
    EACH_LANE (half)
        set_lane(word, 0, half, get_lane(word, 0, half) ^ lane_of(value, half));
}

void PRIMITIVE(select)(uint64_t *out, const uint64_t *word, uint64_t mask) {
    MASCON_NAME(wipe_shares)(out, SHARES);
    for (unsigned i = 0; i < SHARES; i++)
        EACH_LANE (half)
            set_lane(out, i, half, get_lane(word, i, half) & align_lane(lane_of(mask, half), 0, i));
}

uint64_t PRIMITIVE(release)(const uint64_t *word) {
    uint64_t value = 0;
    EACH_LANE (half) {
        lane sum = get_lane(word, 0, half);
        for (unsigned i = 1; i < SHARES; i++)
            sum ^= align_lane(get_lane(word, i, half), i, 0);
        value |= half ? (uint64_t)sum << 32 : sum;
    }
    return value;
}

/* Rotate each share from its alignment with share 0 to its own, or back. */
static void HELPER(turn_shares)(uint64_t *word, int back) {
    for (unsigned i = 1; i < SHARES; i++)
        EACH_LANE (half)
            set_lane(word, i, half,
                     align_lane(get_lane(word, i, half), back ? i : 0, back ? 0 : i));
}

static void HELPER(convert_shares)(uint64_t *word, uint64_t (*convert)(uint64_t)) {
    for (unsigned i = 0; MASCON_SHARED_INTERLEAVED && i < SHARES; i++) {
        const uint64_t low = get_lane(word, i, 0);
        const uint64_t share = convert((uint64_t)get_lane(word, i, 1) << 32 | low);
        EACH_LANE (half)
            set_lane(word, i, half, lane_of(share, half));
    }
}

void PRIMITIVE(import)(uint64_t *word) {
    HELPER(convert_shares)(word, MASCON_NAME(interleave));
    HELPER(turn_shares)(word, 0);
}

void PRIMITIVE(export)(uint64_t *word) {
    HELPER(turn_shares)(word, 1);
    HELPER(convert_shares)(word, MASCON_NAME(deinterleave));
}

#if SHARES > 2
void PRIMITIVE(merge)(uint64_t *word) {
    EACH_LANE (half) {
        const lane last = align_lane(get_lane(word, SHARES - 1, half), SHARES - 1, 0);
        set_lane(word, 0, half, get_lane(word, 0, half) ^ last);
        set_lane(word, SHARES - 1, half, 0);
    }
}
#endif
