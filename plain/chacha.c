#include "chacha.h"

#if !CHACHA_IS_ASSEMBLY

#define CHACHA_ROTATE(word, bits) ((word) << (bits) | (word) >> (32 - (bits)))

/* Inlined, so that one frame serves: the generator runs at the deepest point of a call's stack. */
#ifdef __GNUC__
#define CHACHA_INLINE static inline __attribute__((always_inline))
#else
#define CHACHA_INLINE static inline
#endif

/* Quarter rounds 0 to 3 take the columns, 4 to 7 the diagonals, and so on. */
CHACHA_INLINE void chacha_quarter(volatile uint32_t *x, unsigned number) {
    const unsigned slope = number / 4 % 2;
    volatile uint32_t *const first = x + number % 4, *const second = x + 4 + (number + slope) % 4;
    volatile uint32_t *const third = x + 8 + (number + 2 * slope) % 4;
    volatile uint32_t *const fourth = x + 12 + (number - slope) % 4;
    uint32_t b = *second, a = *first + b;
    uint32_t d = *fourth ^ a;
    d = CHACHA_ROTATE(d, 16);
    uint32_t c = *third + d;
    b = CHACHA_ROTATE(b ^ c, 12);
    a += b;
    *first = a;
    d = CHACHA_ROTATE(d ^ a, 8);
    *fourth = d;
    c += d;
    *third = c;
    *second = CHACHA_ROTATE(b ^ c, 7);
}

/* Add the block's input. The rest of it is zero. */
static void chacha_add_input(uint32_t *x, const volatile uint32_t *key, unsigned block) {
    static const uint32_t constants[] = {CHACHA_CONSTANT_0, CHACHA_CONSTANT_1, CHACHA_CONSTANT_2,
                                         CHACHA_CONSTANT_3};
    x[12] += block;
    for (unsigned i = 0; i < CHACHA_KEY_WORDS; i++) {
        x[i] += constants[i];
        x[4 + i] += key[i];
        x[8 + i] += key[i];
    }
}

void MASCON_NAME(plain_chacha)(uint32_t *words, unsigned blocks) {
    volatile uint32_t key[CHACHA_KEY_WORDS];
    for (unsigned i = 0; i < CHACHA_KEY_WORDS; i++)
        key[i] = words[i];
    while (blocks--) {
        uint32_t *const x = words + (size_t)CHACHA_BLOCK_WORDS * blocks;
        for (unsigned i = 0; i < CHACHA_BLOCK_WORDS; i++)
            ((volatile uint32_t *)x)[i] = 0;
        chacha_add_input(x, key, blocks);
        for (unsigned twice = 0; twice < 4; twice++) {
#if defined(__GNUC__) && __GNUC__ >= 8 && !defined(__OPTIMIZE_SIZE__)
#pragma GCC unroll 8
#endif
            for (unsigned number = 0; number < 8; number++)
                chacha_quarter(x, number);
        }
        chacha_add_input(x, key, blocks);
    }
    for (unsigned i = 0; i < CHACHA_KEY_WORDS; i++)
        key[i] = 0;
}

#endif
