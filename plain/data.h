/* Eight bytes of data, at any alignment, as a word of the state. */
#ifndef MASCON_PLAIN_DATA_H
#define MASCON_PLAIN_DATA_H

#include "plain.h"
#include "tuning.h"

#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define HAS_WORD_ACCESS 1
#if defined(__x86_64__) || defined(__i386__) || defined(__ARM_FEATURE_UNALIGNED) || defined(__AVR__)
typedef uint64_t __attribute__((may_alias, aligned(1))) data_word;
#define IS_ACCESSIBLE(bytes, big_endian) 1
#else
typedef uint64_t __attribute__((may_alias, aligned(4))) data_word;
#define IS_ACCESSIBLE(bytes, big_endian) (!(big_endian) && (uintptr_t)(bytes) % 4 == 0)
#endif
#else
#define HAS_WORD_ACCESS 0
#endif

/* Bytes are moved one by one, as volatile so that the loops do not become calls to memcpy. */
typedef union {
    uint64_t word;
    uint8_t bytes[8];
} word_bytes;

PLAIN_INLINE unsigned byte_position(unsigned index, int big_endian) {
    const word_bytes one = {1};
    return one.bytes[0] == big_endian ? 7 - index : index;
}

PLAIN_INLINE uint64_t load_bytes(const uint8_t *in, int big_endian) {
#if HAS_WORD_ACCESS
    if (IS_ACCESSIBLE(in, big_endian)) {
        uint64_t word = *(const data_word *)(const void *)in;
        return big_endian ? __builtin_bswap64(word) : word;
    }
#endif
    word_bytes loaded;
    for (unsigned i = 0; i < 8; i++)
        loaded.bytes[byte_position(i, big_endian)] = ((const volatile uint8_t *)in)[i];
    return loaded.word;
}

PLAIN_INLINE void store_bytes(uint8_t *out, uint64_t word, int big_endian) {
#if HAS_WORD_ACCESS
    if (IS_ACCESSIBLE(out, big_endian)) {
        *(data_word *)(void *)out = big_endian ? __builtin_bswap64(word) : word;
        return;
    }
#endif
    const word_bytes stored = {word};
    for (unsigned i = 0; i < 8; i++)
        ((volatile uint8_t *)out)[i] = stored.bytes[byte_position(i, big_endian)];
}

PLAIN_INLINE uint64_t load_word(const uint8_t *in) {
#if MASCON_INTERLEAVED_DATA
    const uint64_t word = load_bytes(in, 0);
    return MASCON_PLAIN_INTERLEAVED ? word : MASCON_NAME(deinterleave)(word);
#else
    return plain_from_natural(load_bytes(in, MASCON_BIG_ENDIAN));
#endif
}

PLAIN_INLINE void store_word(uint8_t *out, uint64_t word) {
#if MASCON_INTERLEAVED_DATA
    store_bytes(out, MASCON_PLAIN_INTERLEAVED ? word : MASCON_NAME(interleave)(word), 0);
#else
    store_bytes(out, plain_to_natural(word), MASCON_BIG_ENDIAN);
#endif
}

#endif
