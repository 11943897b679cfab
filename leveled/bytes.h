/* Public bytes to 64-bit words and back.
 *
 * A "string word" holds eight bytes of a string with the first in its low bits, so that bit i of
 * the word is bit i of the string. It is the specification's "natural" word in SP 800-232, and that
 * word with its bytes swapped in Ascon v1.2.
 */
#ifndef MASCON_BYTES_H
#define MASCON_BYTES_H

#include "mascon/common.h"

#define read_word MASCON_NAME(read_word)
#define write_word MASCON_NAME(write_word)
#define zero_bytes MASCON_NAME(zero_bytes)
#define bytes_in_tag MASCON_NAME(bytes_in_tag)
#define fold_words MASCON_NAME(fold_words)
#define fold_bytes MASCON_NAME(fold_bytes)
#define bit_span MASCON_NAME(bit_span)

/* The first keeps a helper's frame off the deepest path of the stack, and its code in one copy. */
#ifdef __GNUC__
#define MASCON_NOINLINE __attribute__((noinline))
#ifdef __AVR__ /* Its flash is too small for the copies. */
#define MASCON_INLINE static __attribute__((unused))
#else
#define MASCON_INLINE static inline __attribute__((always_inline))
#endif
#define SELDOM(condition) __builtin_expect(!!(condition), 0)
#else
#define MASCON_NOINLINE
#define MASCON_INLINE static inline
#define SELDOM(condition) (condition)
#endif

#ifdef __OPTIMIZE_SIZE__
#define IS_FOR_SIZE 1
#else
#define IS_FOR_SIZE 0
#endif

/* `count` bytes as bytes `first` onwards of a string word, and back. Writing gives the end of
 * what was written, as a receipt. */
MASCON_OPAQUE uint64_t read_word(const uint8_t *bytes, unsigned first, unsigned count);
MASCON_OPAQUE uint8_t *write_word(uint8_t *bytes, unsigned count, uint64_t word, unsigned first);

/* Not for shares. Does nothing to a null pointer. */
MASCON_OPAQUE void zero_bytes(uint8_t *bytes, size_t length);

/* At most 16, since after a fault `bits` may be any number. */
MASCON_OPAQUE size_t bytes_in_tag(unsigned bits);

/* The XOR of `count` string words, at least one. */
MASCON_OPAQUE uint64_t fold_words(const uint8_t *bytes, size_t count);

/* The XOR of the string words that `length` bytes fill, from byte `first` of the first word on. */
MASCON_OPAQUE uint64_t fold_bytes(const uint8_t *bytes, size_t length, unsigned first);

/* Ones in bits `first` to `end` - 1, where first <= end <= 64. */
MASCON_OPAQUE uint64_t bit_span(unsigned first, unsigned end);

static inline uint32_t load_32(const uint8_t *bytes) {
    return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
           (uint32_t)bytes[3] << 24;
}

/* Never a call: that would leave a pointer to the output where the next call's argument goes. */
MASCON_INLINE void store_32(uint8_t *bytes, uint32_t word) {
#if defined(__GNUC__) && defined(__ARM_FEATURE_UNALIGNED) && defined(__ARMEL__)
    typedef uint32_t __attribute__((may_alias, aligned(1))) unaligned_word;
    *(unaligned_word *)(void *)bytes = word;
#else
    bytes[0] = (uint8_t)word;
    bytes[1] = (uint8_t)(word >> 8);
    bytes[2] = (uint8_t)(word >> 16);
    bytes[3] = (uint8_t)(word >> 24);
#endif
}

#if defined(__AVR__) && MASCON_SHARES > 1
/* An AVR is little-endian and has no alignment. Its compiler would call a routine for each shift.
 */
typedef uint64_t __attribute__((may_alias)) stored_word;
#define load_64(bytes) (*(const stored_word *)(const void *)(bytes))
#define store_64(bytes, word) ((void)(*(stored_word *)(void *)(bytes) = (word)))
#else
static inline uint64_t load_64(const uint8_t *bytes) {
    return (uint64_t)load_32(bytes + 4) << 32 | load_32(bytes);
}

MASCON_INLINE void store_64(uint8_t *bytes, uint64_t word) {
    store_32(bytes, (uint32_t)word);
    store_32(bytes + 4, (uint32_t)(word >> 32));
}
#endif

static inline uint32_t swap_32(uint32_t word) {
    return word << 24 | (word & 0xff00) << 8 | (word >> 8 & 0xff00) | word >> 24;
}

static inline uint64_t swap_64(uint64_t word) {
    return (uint64_t)swap_32((uint32_t)word) << 32 | swap_32((uint32_t)(word >> 32));
}

/* A string word as a natural word, or the reverse. */
#define reorder(word, big_endian) ((big_endian) ? swap_64(word) : (word))

static inline uint64_t single_bit(unsigned at) {
    const uint32_t half = (uint32_t)1 << at % 32, if_high = 0 - (uint32_t)(at / 32);
    return (uint64_t)(half & if_high) << 32 | (half & ~if_high);
}

/* The natural word that pads after `bits` (0 to 63) bits; v1.2 has whole bytes only. */
#define padding_bit(bits, big_endian) ((big_endian) ? 63 - (bits) : (bits))
#define padding(bits, big_endian) single_bit(padding_bit(bits, big_endian))

/* How many of `length` bytes fit in the word that has taken `position` % 8 bytes. */
static inline unsigned bytes_that_fit(size_t length, unsigned position) {
    const unsigned room = 8 - position % 8;
    return length < room ? (unsigned)length : room;
}

#endif
