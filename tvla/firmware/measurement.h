/* One encryption of one block by the unchanged library, with the trigger around one phase. */
#ifndef FIRMWARE_MEASUREMENT_H
#define FIRMWARE_MEASUREMENT_H

#include <stdint.h>

#include "mascon/aead.h"

#define SEED_BYTES 16
#define MASK_WORDS (72 * (MASCON_SHARES - 1) + 8)

/* The first three are one permutation each. The last is mascon_aead_start: all of it, or in a
 * leveled build, up to the end of its permutation, after which the state loses shares. */
enum { PHASE_INITIALISATION, PHASE_DATA, PHASE_FINALISATION, PHASE_START, PHASES };

typedef struct {
    uint8_t phase;
    uint8_t rounds; /* of the permutation in that phase; the others keep theirs */
    uint8_t zero_masks;
} measurement_plan;

typedef struct {
    uint8_t key[MASCON_KEY_SHARES_BYTES];
    uint8_t nonce[MASCON_NONCE_BYTES];
    uint8_t data[MASCON_DATA_SHARES][MASCON_RATE];
} measurement_inputs;

/* All that varies between traces. `masks` feeds the library's generator, and is filled beforehand,
 * outside the trigger. `markers` are public: the first two words of the seed. */
typedef struct {
    uint64_t masks[MASK_WORDS];
    uint32_t markers[2];
    measurement_inputs inputs;
} measurement_secrets;

extern measurement_plan plan;
extern measurement_secrets secrets;
extern uint8_t ciphertext_and_tag[MASCON_RATE + MASCON_TAG_BYTES];

void expand_masks(const uint8_t seed[SEED_BYTES]);

/* Returns the library's status. */
int measure(void);

#endif
