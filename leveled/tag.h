/* Checking a tag so that no single skipped instruction accepts a wrong one.
 *
 * The whole comparison runs twice, from reading the tag on. Its two results stay apart, in a
 * verdict, until the entry point merges them in the register that it returns. A skip spoils one of
 * them at most. A verdict starts as a refusal, and only a comparison can turn half of it to OK, so
 * no early return accepts either. Both comparisons get the same pointer to the context, which a
 * skip can leave pointing anywhere, such as at zeros. So each also refuses a context that is not
 * marked as holding a tag.
 */
#ifndef MASCON_TAG_H
#define MASCON_TAG_H

#include "sharing.h"

#define compare_tag MASCON_NAME(compare_tag)
#define clear_stack MASCON_NAME(clear_stack)
#define verdict_fail MASCON_NAME(verdict_fail)

/* Two statuses, each plus its own seal, so that neither zeros nor a stale register read as OK. */
typedef struct {
    volatile int first, second;
} tag_verdict;

#define FIRST_SEAL 0x5a
#define SECOND_SEAL 0xa5

#if defined(__GNUC__) && defined(__arm__)
#define IN_RETURN_REGISTER __asm__("r0")
#elif defined(__GNUC__) && defined(__riscv)
#define IN_RETURN_REGISTER __asm__("a0")
#endif

/* RISC-V saves a return address with an instruction of its own. Skip that, and the function returns
 * to what an earlier call left in the slot, such as the end of an encryption, which gives OK. */
MASCON_OPAQUE void clear_stack(void);

MASCON_INLINE void verdict_start(tag_verdict *verdict) {
#ifdef __riscv
    clear_stack();
#endif
    verdict->first = MASCON_ERROR_TAG + FIRST_SEAL;
    verdict->second = MASCON_ERROR_TAG + SECOND_SEAL;
}

/* Record an error. Even a `status` of MASCON_OK, as a skipped branch would pass, records one. */
MASCON_OPAQUE void verdict_fail(tag_verdict *verdict, int status);

/* Return this from the entry point itself: an int that is passed on can be lost to one skip. */
MASCON_INLINE int verdict_status(const tag_verdict *verdict) {
#ifdef IN_RETURN_REGISTER
    register int status IN_RETURN_REGISTER = verdict->first - FIRST_SEAL;
    __asm__ volatile("" : "+r"(status));
    status |= verdict->second - SECOND_SEAL;
    __asm__ volatile("" : "+r"(status));
    return status;
#else
    const int status = verdict->first - FIRST_SEAL;
    return status | (verdict->second - SECOND_SEAL);
#endif
}

/* Ask this before erasing an output. Should a skip make it true, the verdict becomes an error. */
MASCON_INLINE int verdict_refuses(tag_verdict *verdict) {
    const int status = verdict_status(verdict);
    if (status == MASCON_OK)
        return 0;
    if (IS_HARDENED)
        verdict_fail(verdict, status);
    return 1;
}

/* With two tracks, a verdict accepts only if the other track's does too. */
MASCON_INLINE void verdict_join(tag_verdict *verdict, const tag_verdict *other) {
    const int status = verdict_status(other);
    if (status != MASCON_OK)
        verdict_fail(verdict, status);
}

/* The masks of one comparison. */
#define TAG_MASKS ((size_t)MASCON_SHARES * (MASCON_SHARES - 1))

/* Whether two shared words equal given[0] and given[1] in the bits of given[2] and given[3], as a
 * status. Only that one bit is joined, and no branch in here depends on it. */
MASCON_OPAQUE int compare_tag(const uint64_t *words, const uint64_t given[4],
                              const uint64_t *masks);

/* The phase of a context that holds the right tag, and a status that is OK only in that phase. */
#define TAG_IS_READY 0x6c00
#define refuse_unless_ready(context) (MASCON_ERROR_TAG * ((context)->phase != TAG_IS_READY))

/* A mode's comparison, which finds the right tag and its length in `context` by itself. */
typedef int tag_comparison(const void *context, const uint8_t *tag, const uint64_t *masks);

/* `words` are the right tag's two. Above order 1, two comparisons compose only if those get new
 * masks in between. */
MASCON_INLINE void compare_twice(tag_verdict *verdict, tag_comparison *compare, const void *context,
                                 uint64_t *words, const uint8_t *tag, const mascon_random *random) {
    (void)words;
#if MASCON_SHARES == 1
    (void)random;
    verdict->first = compare(context, tag, NULL) + FIRST_SEAL;
    verdict->second = compare(context, tag, NULL) + SECOND_SEAL;
#else
    uint64_t masks[2 * TAG_MASKS];
    const size_t at_once = 2 * TAG_MASKS <= MOST_MASKS ? 2 * TAG_MASKS : TAG_MASKS;
    int status = draw_random(masks, at_once, random);
    if (2 * TAG_MASKS > MOST_MASKS && status == MASCON_OK)
        status = draw_random(masks + TAG_MASKS, TAG_MASKS, random);
    if (status == MASCON_OK) {
        verdict->first = compare(context, tag, masks) + FIRST_SEAL;
        if (MASCON_REFRESH && MASCON_SHARES > 2)
            status = keyed_remask(words, 2, random);
    }
    if (status == MASCON_OK)
        verdict->second = compare(context, tag, masks + TAG_MASKS) + SECOND_SEAL;
    else
        verdict_fail(verdict, status);
    wipe_shares(masks, 2 * TAG_MASKS);
#endif
}

#endif
