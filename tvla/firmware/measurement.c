/* The linker sends the library's calls of its permutations through here (--wrap). That is how the
 * trigger and the reduced rounds exist in this firmware, and nowhere in the library. */
#include "measurement.h"

#include "board.h"
#include "plain.h"

enum { FULL_ROUNDS = 12, EXPANSION_ROUNDS = 8, SETTLING_LOOPS = 100, CLEARED_STACK_WORDS = 160 };
enum { START_LOWERS_THE_STATE = MASCON_DATA_SHARES < MASCON_SHARES };

measurement_plan plan;
measurement_secrets secrets;
uint8_t ciphertext_and_tag[MASCON_RATE + MASCON_TAG_BYTES];

/* The key's import first tries the generator, with words that mask nothing and only have to differ.
 */
enum { TRIAL_WORDS = 4 };

static size_t masks_used;
static int initialised;

void expand_masks(const uint8_t seed[SEED_BYTES]) {
    uint64_t state[5] = {0};
    for (size_t at = 0; at < SEED_BYTES; ++at)
        ((uint8_t *)state)[at] = seed[at];
    secrets.markers[0] = (uint32_t)state[0];
    secrets.markers[1] = (uint32_t)(state[0] >> 32);
    for (size_t word = 0; MASCON_SHARES > 1 && word < MASK_WORDS; ++word) {
        if (word % 4 == 0)
            MASCON_NAME(plain_permute)(state, EXPANSION_ROUNDS);
        secrets.masks[word] = plan.zero_masks ? 0 : state[word % 4];
    }
}

static int take_masks(void *context, uint8_t *buffer, size_t length) {
    (void)context;
    if (length / 8 > MASK_WORDS - masks_used)
        return -1;
    for (size_t word = 0; word < length / 8; ++word, ++masks_used)
        ((uint64_t *)(void *)buffer)[word] =
            masks_used < TRIAL_WORDS ? masks_used : secrets.masks[masks_used];
    return 0;
}

static void settle(void) {
    for (unsigned loop = 0; loop < SETTLING_LOOPS; ++loop)
        __asm__ volatile("nop");
}

static __attribute__((noinline)) void clear_unused_stack(void) {
    volatile uint32_t words[CLEARED_STACK_WORDS];
    for (size_t at = 0; at < CLEARED_STACK_WORDS; ++at)
        words[at] = 0;
    (void)words[0];
}

/* A leak on purpose, by which the host checks that the measurement sees the chip. The marker goes
 * through a register, both buses and memory. Zeros go the same way before and after it, so that it
 * meets no share, and shows as its Hamming weight. */
static __attribute__((noinline)) void show_marker(const uint32_t *marker) {
    static uint32_t zero, scratch;
    __asm__ volatile(".macro pass from\n"
                     "ldr r3, [\\from]\n"
                     "str r3, [%[scratch]]\n"
                     "movs r3, r3\n"
                     "eors r3, r3\n"
                     ".rept 4\n nop\n .endr\n"
                     ".endm\n"
                     ".syntax unified\n"
                     "pass %[zero]\n"
                     "pass %[zero]\n"
                     "pass %[marker]\n"
                     "pass %[zero]\n"
                     ".purgem pass" ::[zero] "l"(&zero),
                     [scratch] "l"(&scratch), [marker] "l"(marker)
                     : "r3", "cc", "memory");
}

/* Earlier phases leave values that are unmasked on purpose, such as the ciphertext. Overwriting
 * them inside the trigger would look like a leak, and so would the supply's recovery from them. */
static inline __attribute__((always_inline)) void begin_measuring(void) {
    clear_unused_stack();
    __asm__ volatile("movs r0, #0\n"
                     ".irp register, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12\n"
                     "mov \\register, r0\n"
                     ".endr" ::
                         : "r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7", "r8", "r9", "r10", "r11",
                           "r12", "cc", "memory");
    settle();
    board_raise_trigger();
    show_marker(&secrets.markers[0]);
}

/* What follows may unmask, so it must stay clear of the last samples. */
static inline __attribute__((always_inline)) void end_measuring(void) {
    show_marker(&secrets.markers[1]);
    board_lower_trigger();
    settle();
}

/* The library checks from a permutation's receipt that all its rounds ran. So the rounds that are
 * left out here on purpose are added to it. */
static uintptr_t run_permutation(uintptr_t (*permute)(uint64_t *, unsigned), uint64_t *state,
                                 unsigned rounds) {
    const int outer_phase = initialised ? PHASE_FINALISATION : PHASE_INITIALISATION;
    const int phase = rounds == FULL_ROUNDS ? outer_phase : PHASE_DATA;
    initialised = 1;
    uintptr_t receipt = 0;
    if (phase == plan.phase) {
        begin_measuring();
        receipt = permute(state, plan.rounds);
        end_measuring();
    } else if (phase == PHASE_INITIALISATION && plan.phase == PHASE_START) {
        receipt = permute(state, plan.rounds);
        if (START_LOWERS_THE_STATE)
            end_measuring();
    } else {
        return permute(state, rounds);
    }
    return receipt + rounds - plan.rounds;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
#define WRAP(name)                                                                                 \
    uintptr_t MASCON_JOIN(__real_, name)(uint64_t * state, unsigned rounds);                       \
    uintptr_t MASCON_JOIN(__wrap_, name)(uint64_t * state, unsigned rounds) {                      \
        return run_permutation(MASCON_JOIN(__real_, name), state, rounds);                         \
    }

#if MASCON_SHARES == 1
WRAP(mascon_plain_permute)
#else
WRAP(MASCON_JOIN(mascon_permute_, MASCON_SHARES))
#endif
#if MASCON_DATA_SHARES > 1 && MASCON_DATA_SHARES < MASCON_SHARES
WRAP(MASCON_JOIN(mascon_permute_, MASCON_DATA_SHARES))
#endif
/* NOLINTEND(bugprone-reserved-identifier) */

static int encrypt_block(mascon_aead_context *context) {
#if MASCON_DATA_SHARES > 1
    const uint8_t *shares[MASCON_DATA_SHARES];
    for (size_t share = 0; share < MASCON_DATA_SHARES; ++share)
        shares[share] = secrets.inputs.data[share];
    return mascon_aead_encrypt_update_shared(context, ciphertext_and_tag, shares, MASCON_RATE);
#else
    return mascon_aead_encrypt_update(context, ciphertext_and_tag, secrets.inputs.data[0],
                                      MASCON_RATE);
#endif
}

int measure(void) {
    static const mascon_random random = {take_masks, NULL};
    mascon_key key;
    mascon_aead_context context;
    masks_used = 0;
    initialised = 0;

    int status = mascon_key_import(&key, secrets.inputs.key, &random);
    if (status != MASCON_OK)
        return status;
    if (plan.phase == PHASE_START)
        begin_measuring();
    status = mascon_aead_start(&context, secrets.inputs.nonce, &key, &random);
    if (plan.phase == PHASE_START && !START_LOWERS_THE_STATE)
        end_measuring();
    if (status == MASCON_OK)
        status = encrypt_block(&context);
    if (status == MASCON_OK)
        status = mascon_aead_encrypt_finish(&context, ciphertext_and_tag + MASCON_RATE);
    mascon_key_wipe(&key);
    return status;
}
