#include "sharing.h"

#define SHARES MASCON_SHARES
#define REMASK keyed_remask
#define REVEAL keyed_reveal
#define DECRYPT keyed_decrypt
#define COMPARE keyed_compare
#include "sharing.inc"

#if MASCON_DATA_SHARES < MASCON_SHARES
#define SHARES MASCON_DATA_SHARES
#define REMASK data_remask
#define REVEAL data_reveal
#define DECRYPT data_decrypt
#define COMPARE data_compare
#include "sharing.inc"
#endif

#if MASCON_REFRESH && MASCON_SHARINGS_OF_THREE < 6 &&                                              \
    (MASCON_SHARES == 3 || MASCON_DATA_SHARES == 3)
/* The ARMv6-M assembly takes more masks than this code draws. It defines the same symbol, so that
 * the two cannot be linked together. */
extern const char MASCON_NAME(thumb2_code_needs_the_armv7m_assembly);
const char MASCON_NAME(thumb2_code_needs_the_armv7m_assembly) = 0;
#endif

int store_word_shares(uint8_t *shares, size_t stride, const uint64_t *word, unsigned count,
                      int big_endian, const mascon_random *random) {
    uint64_t copy[MASCON_SHARES];
    const uintptr_t due = LOOP_RECEIPT(MASCON_SHARES, as_held(copy + 1) - 8, word, 1);
    wipe_shares(copy, MASCON_SHARES);
    int status = keyed_remask(copy, 1, random);
    /* A stale pointer to the copy could be `word`. Added to itself, that would be zero for good. */
    if (status == MASCON_OK)
        status = settled(status, keyed_xor(copy, word, 1) - due);
    keyed_export(copy);
    for (size_t i = 0; i < MASCON_SHARES; i++)
        store_share(shares + i * stride, copy + i, 0, count, big_endian);
    wipe_shares(copy, MASCON_SHARES);
    return status;
}

/* All ones if a string's bytes lie in a natural word against the order of their addresses, else 0.
 * It is a mask and not a branch, one side of which a firmware might never take. */
static inline ptrdiff_t backwards(int big_endian) {
    const uint16_t one = 1;
    const int forwards = *(const uint8_t *)&one ^ big_endian;
    /* A stale `big_endian` can be any number, which would scatter the bytes over the stack. */
    return (ptrdiff_t)(as_held(forwards) & 1) - 1;
}

void load_share(uint64_t *share, const uint8_t *bytes, unsigned first, unsigned count,
                int big_endian) {
    const ptrdiff_t back = backwards(big_endian);
    uint8_t *const to = (uint8_t *)share + ((ptrdiff_t)first ^ (back & 7));
    MASCON_NAME(copy_share)(to, bytes, count, back | 1);
}

void store_share(uint8_t *bytes, const uint64_t *share, unsigned first, unsigned count,
                 int big_endian) {
    const ptrdiff_t back = backwards(big_endian);
    const ptrdiff_t start = back & (ptrdiff_t)(count - 1);
    const uint8_t *const from = (const uint8_t *)share + (((ptrdiff_t)first + start) ^ (back & 7));
    MASCON_NAME(copy_share)(bytes + start, from, count, back | 1);
}

void erase_share(uint8_t *bytes, size_t length) {
    static const uint8_t zeros[8] = {0};
    size_t done = 0;
    do {
        MASCON_NAME(copy_share)(bytes + done, zeros, bytes_that_fit(length - done, 0), 1);
        done += 8;
    } while (done < length);
}
