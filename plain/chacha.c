#include "chacha.h"

#if !CHACHA_IS_ASSEMBLY

#define CHACHA_ROTATE(word, bits) ((word) << (bits) | (word) >> (32 - (bits)))

static void chacha_quarter(uint32_t *first, uint32_t *second, uint32_t *third, uint32_t *fourth) {
    uint32_t a = *first, b = *second, c = *third, d = *fourth;
    a += b;
    d = CHACHA_ROTATE(d ^ a, 16);
    c += d;
    b = CHACHA_ROTATE(b ^ c, 12);
    a += b;
    d = CHACHA_ROTATE(d ^ a, 8);
    c += d;
    *first = a;
    *second = CHACHA_ROTATE(b ^ c, 7);
    *third = c;
    *fourth = d;
}

static void chacha_rounds(uint32_t *x) {
    for (unsigned twice = 0; twice < 4; twice++) {
        for (unsigned column = 0; column < 4; column++)
            chacha_quarter(x + column, x + 4 + column, x + 8 + column, x + 12 + column);
        chacha_quarter(x, x + 5, x + 10, x + 15);
        chacha_quarter(x + 1, x + 6, x + 11, x + 12);
        chacha_quarter(x + 2, x + 7, x + 8, x + 13);
        chacha_quarter(x + 3, x + 4, x + 9, x + 14);
    }
}

/* Add the block's input. The rest of it is zero. */
static void chacha_add_input(uint32_t *x, const volatile uint32_t *key, unsigned block) {
    x[0] += CHACHA_CONSTANT_0;
    x[1] += CHACHA_CONSTANT_1;
    x[2] += CHACHA_CONSTANT_2;
    x[3] += CHACHA_CONSTANT_3;
    for (unsigned i = 0; i < 2 * CHACHA_KEY_WORDS; i++)
        x[4 + i] += key[i % CHACHA_KEY_WORDS];
    x[12] += block;
}

void MASCON_NAME(plain_chacha)(uint32_t *words, unsigned blocks) {
    volatile uint32_t key[CHACHA_KEY_WORDS];
    for (unsigned i = 0; i < CHACHA_KEY_WORDS; i++)
        key[i] = words[i];
    for (unsigned block = 0; block < blocks; block++, words += CHACHA_BLOCK_WORDS) {
        for (unsigned i = 0; i < CHACHA_BLOCK_WORDS; i++)
            ((volatile uint32_t *)words)[i] = 0;
        chacha_add_input(words, key, block);
        chacha_rounds(words);
        chacha_add_input(words, key, block);
    }
    for (unsigned i = 0; i < CHACHA_KEY_WORDS; i++)
        key[i] = 0;
}

#endif
