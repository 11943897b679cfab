/* ChaCha with 8 rounds and a 128-bit key (Bernstein, 2008), from which the mask generator takes its
 * bytes. */
#ifndef MASCON_CHACHA_H
#define MASCON_CHACHA_H

#include "select.h"

#define CHACHA_IS_ASSEMBLY (MASCON_PLAIN == MASCON_PLAIN_CORTEX_M4)

/* "expand 16-byte k" */
#define CHACHA_CONSTANT_0 0x61707865
#define CHACHA_CONSTANT_1 0x3120646e
#define CHACHA_CONSTANT_2 0x79622d36
#define CHACHA_CONSTANT_3 0x6b206574

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

#define CHACHA_KEY_WORDS 4
#define CHACHA_BLOCK_WORDS 16

/* Overwrite `words`, which start with a key, with the first `blocks` (at least 1) blocks of that
 * key's stream under a nonce of zeros. Nothing of the old key is left in memory. */
void MASCON_NAME(plain_chacha)(uint32_t *words, unsigned blocks);
#endif

#endif
