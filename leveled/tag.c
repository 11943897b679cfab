#include "tag.h"

#ifdef __riscv
void clear_stack(void) {
    END_WITH_TRAP;
    volatile uint64_t below[24];
    for (volatile uint64_t *word = below; word != below + 24; word += 4) {
        word[0] = 0;
        word[1] = 0;
        word[2] = 0;
        word[3] = 0;
    }
}
#endif

#define SIGN_BIT (8 * sizeof(uintptr_t) - 1)

/* This calls nothing: on RISC-V, a skip in a first call jumps to somewhere in the caller. */
void verdict_fail(tag_verdict *verdict, int status) {
    /* All ones if `status` is an error, -1 to -5. Any other becomes MASCON_ERROR_FAULT. */
    const uintptr_t above = opaque_number((uintptr_t)status - (uintptr_t)MASCON_ERROR_BUSY);
    const int is_error = (int)opaque_number(0 - ((~above & (uintptr_t)status) >> SIGN_BIT));
    /* Each step makes an error, so a skip of either leaves one. */
    const int error = (MASCON_ERROR_FAULT ^ ((status ^ MASCON_ERROR_FAULT) & is_error)) | ~7;
    verdict->first = error + FIRST_SEAL;
    verdict->second = error + SECOND_SEAL;
}

int compare_tag(const uint64_t *words, const uint64_t given[4], const uint64_t *masks) {
    uint64_t is_wrong[MASCON_SHARES];
    keyed_differs(is_wrong, words, given, masks);
    return MASCON_ERROR_TAG * (int)keyed_release(is_wrong);
}
