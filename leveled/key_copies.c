#include "key_copies.h"

#include "trial.h"

uint32_t draw_identity(const mascon_random *random) {
#if MASCON_SHARES == 1
    (void)random;
    return 1;
#else
    uint64_t words[TRIAL_WORDS];
    const uint32_t is_fresh = (uint32_t)draw_trial(words, random);
    return ((uint32_t)words[0] | 1) & (0 - is_fresh);
#endif
}

#if MASCON_SHARES > 1

MASCON_INLINE void copy_and_refresh(uint64_t *copy, uint64_t *words, mascon_key_control *control,
                                    size_t count, const uint64_t *masks, work_tally *tally) {
    const int has_claim = claim_try(&control->claim, masks);
    uint32_t version;
    uint64_t *current;
    uintptr_t receipt;
    do {
        version = control->version;
        current = KEYED_WORD(words, count & (0 - (size_t)(version % 2)));
        memory_barrier();
        receipt = copy_key(copy, current, count);
        memory_barrier();
    } while (control->version != version);
    count_work(tally,
               receipt - (uintptr_t)8 * MASCON_SHARES * (count & (0 - (size_t)(version % 2))));
    if (!has_claim) {
        keyed_refresh(copy, masks, count);
        return;
    }
    control->version = version + 1;
    memory_barrier();
    keyed_refresh(current, masks, count);
    /* If the key was wiped or replaced meanwhile, this task has written over what is there now.
     * The claim goes too, or a task that is making a key here would make one of these zeros. */
    if (!claim_release(&control->claim, masks)) {
        control->identity = 0;
        memory_barrier();
        wipe_shares(words, MASCON_KEY_COPIES * count * MASCON_SHARES);
        memory_barrier();
        zero_bytes((uint8_t *)control, sizeof *control);
    }
}

#endif

int take_key_words(uint64_t *copy, const uint64_t *words, const mascon_key_control *control,
                   size_t count, uint32_t identity, const uint64_t *masks, work_tally *tally) {
#if MASCON_SHARES == 1
    (void)masks;
    (void)tally;
    memory_barrier();
    copy_key(copy, words, count);
#else
    /* The key's value is constant, but no key is a constant object: a function wrote it. */
    copy_and_refresh(copy, (uint64_t *)words, (mascon_key_control *)control, count, masks, tally);
#endif
    memory_barrier();
    return control->identity == identity ? MASCON_OK : MASCON_ERROR_ARGUMENT;
}

int draw_and_take_key(uint64_t *copy, const uint64_t *words, const mascon_key_control *control,
                      size_t count, uint32_t identity, const mascon_random *random,
                      work_tally *tally) {
    if (!identity)
        return MASCON_ERROR_ARGUMENT;
#if MASCON_SHARES == 1
    (void)random;
    return take_key_words(copy, words, control, count, identity, NULL, tally);
#else
    uint64_t masks[MASCON_KEY_WORDS * (MASCON_SHARES - 1)];
    /* A stale pointer to the masks could be that of the copy, and their wipe would then hit it. */
    const uintptr_t second_mask = as_held(masks + 1);
    int status = draw_random(masks, count * (MASCON_SHARES - 1), random);
    if (status == MASCON_OK)
        status = take_key_words(copy, words, control, count, identity, masks, tally);
    wipe_shares(masks, count * (MASCON_SHARES - 1));
    count_work(tally, as_held(masks) + 8 - second_mask);
    return status;
#endif
}
