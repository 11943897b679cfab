#include "tag.h"

#ifdef __riscv
void clear_stack(void) {
    volatile uint64_t below[24];
    for (volatile uint64_t *word = below; word != below + 24; word += 4) {
        word[0] = 0;
        word[1] = 0;
        word[2] = 0;
        word[3] = 0;
    }
}
#endif

void verdict_fail(tag_verdict *verdict, int status) {
    /* The errors are -1 to -6. Each step makes one, so a skip of either leaves an error. */
    const int error = settle(status, 1) | ~7;
    verdict->first = error + FIRST_SEAL;
    verdict->second = error + SECOND_SEAL;
}

int compare_tag(const uint64_t *words, const uint64_t given[4], const uint64_t *masks) {
    uint64_t is_wrong[MASCON_SHARES];
    keyed_differs(is_wrong, words, given, masks);
    return MASCON_ERROR_TAG * (int)keyed_release(is_wrong);
}
