/* The keyed sponges are always on MASCON_SHARES shares. */
#include "sponge.h"

#include "key_copies.h"

#define MAC_IV UINT64_C(0x80808c0000000080)
#define PRF_IV UINT64_C(0x80808c0000000000)
#define PRF_SHORT_IV UINT64_C(0x80004c8000000000)
#define KEY_SHARES ((size_t)2 * MASCON_SHARES)

#define mac_word(context) KEYED_WORD((context)->state, (context)->position / 8)

void sponge_wipe(mascon_mac_track *context) {
    if (!context)
        return;
    context->random = NULL;
    context->phase = MAC_CLOSED;
    context->position = 0;
    context->tally = 0;
    wipe_state(context->state);
}

static void mac_add(mascon_mac_track *context, unsigned index, uint64_t word) {
    keyed_xor_public(KEYED_WORD(context->state, index), to_layout(word, MASCON_SHARES));
}

/* Add as much of the message as fits in the current word, and return how much that was. */
static unsigned mac_take(mascon_mac_track *context, const uint8_t *message, size_t length) {
    const unsigned position = context->position;
    const unsigned count = bytes_that_fit(length, position);
    mac_add(context, position / 8, swap_64(read_word(message, position % 8, count)));
    context->position += count;
    return count;
}

/* Release as much output as the current word holds, and return how much that was. */
static unsigned mac_give(mascon_mac_track *context, uint8_t *output, size_t length) {
    const unsigned first = context->position % 8;
    const unsigned count = bytes_that_fit(length, first);
    const uint64_t mask = swap_64(bit_span(8 * first, 8 * (first + count)));
    const uint64_t word = keyed_reveal(mac_word(context), mask);
    write_word(output, count, swap_64(word), first);
    context->position += count;
    /* This adds nothing, unless a skip has made the piece run past its word. */
    count_work(&context->tally, (as_held(first) + count - 1) / 8);
    return count;
}

/* Without masks this closes the context, which the next two tell. */
static void mac_permute(mascon_mac_track *context) {
    context->position = 0;
    if (keyed_permute(context, SPONGE_ROUNDS) != MASCON_OK)
        sponge_wipe(context);
}

#define mac_is_lost(context) (MASCON_REFRESH && (context)->phase == MAC_CLOSED)
#define mac_status(context) (mac_is_lost(context) ? MASCON_ERROR_RANDOM : MASCON_OK)

/* Put the IV and the key into a wiped state. The tally is then the key's address. */
static int mac_load(mascon_mac_track *context, uint64_t iv, const mascon_mac_key *key,
                    const mascon_random *random) {
    sponge_wipe(context);
    if (!context || !key)
        return MASCON_ERROR_ARGUMENT;
    context->random = random;
    context->state[0] = to_layout(iv, MASCON_SHARES);
    const int status = take_key(KEYED_WORD(context->state, 1), key, 2, random, &context->tally);
    const uintptr_t first_word = state_address(context) + (uintptr_t)8 * MASCON_SHARES;
    count_work(&context->tally, 0 - LOOP_RECEIPT(MASCON_SHARES, first_word, 0, 2));
    return status;
}

static int mac_share(mascon_mac_track *context) {
    const int status = keyed_remask(context->state, STATE_WORDS, context->random);
#if MASCON_SHARES > 1
    drop_guard_share(KEYED_WORD(context->state, GUARD));
#endif
    return status;
}

int sponge_start(mascon_mac_track *context, unsigned phase, const mascon_mac_key *key,
                 const mascon_random *random) {
    int status = mac_load(context, phase == MAC_ABSORBING ? MAC_IV : PRF_IV, key, random);
    if (status == MASCON_OK)
        status = mac_share(context);
    if (status != MASCON_OK)
        return status;
    context->phase = phase;
    mac_permute(context);
    return mac_status(context);
}

int sponge_absorb(mascon_mac_track *context, const uint8_t *message, size_t length) {
    if (!context || (length && !message))
        return MASCON_ERROR_ARGUMENT;
    if (context->phase != MAC_ABSORBING && context->phase != PRF_ABSORBING)
        return MASCON_ERROR_STATE;
    for (size_t done = 0; done < length && !mac_is_lost(context);) {
        done += mac_take(context, message + done, length - done);
        if (context->position == MAC_RATE_IN)
            mac_permute(context);
    }
    return mac_status(context);
}

static int mac_end_message(mascon_mac_track *context, unsigned next_phase) {
    context->phase = next_phase;
    mac_add(context, context->position / 8, padding(context->position % 8 * 8, 1));
    mac_add(context, 4, 1);
    mac_permute(context);
    return mac_status(context);
}

int sponge_end_mac(mascon_mac_track *context) {
    if (!context)
        return MASCON_ERROR_ARGUMENT;
    if (context->phase != MAC_ABSORBING)
        return MASCON_ERROR_STATE;
    return mac_end_message(context, TAG_IS_READY);
}

int sponge_end_prf(mascon_mac_track *context) {
    if (!context)
        return MASCON_ERROR_ARGUMENT;
    if (context->phase == PRF_ABSORBING)
        return mac_end_message(context, PRF_SQUEEZING);
    return context->phase == PRF_SQUEEZING ? MASCON_OK : MASCON_ERROR_STATE;
}

int sponge_refill(mascon_mac_track *context) {
    if (context->position == MAC_RATE_OUT)
        mac_permute(context);
    return mac_status(context);
}

uintptr_t sponge_give(mascon_mac_track *context, uint8_t *output, size_t length) {
    const uintptr_t passed = (uintptr_t)as_passed(1, output);
    END_WITH_TRAP;
    for (size_t done = 0; done < length;)
        done += mac_give(context, output + done, length - done);
    count_work(&context->tally, as_held(output) - passed);
    return passed;
}

/* `key_words` keeps the key from the first addition to the second: wipe it, whatever happens. */
static int short_permute(mascon_mac_track *context, uint64_t *key_words, const uint8_t *message,
                         size_t length) {
    const uintptr_t copied = copy_key(key_words, KEYED_WORD(context->state, 1), 2);
    if (mac_share(context) != MASCON_OK)
        return MASCON_ERROR_RANDOM;
    context->position = SHORT_POSITION;
    for (size_t done = 0; done < length;)
        done += mac_take(context, message + done, length - done);
    uint64_t *const output = KEYED_WORD(context->state, 3);
    if (keyed_permute(context, SPONGE_ROUNDS) != MASCON_OK ||
        keyed_remask(output, 2, context->random) != MASCON_OK)
        return MASCON_ERROR_RANDOM;
    context->position = SHORT_POSITION;
    context->phase = TAG_IS_READY;
    /* The two receipts differ by the two words from x1 to x3. */
    const uintptr_t added = keyed_xor(output, key_words, 2);
    count_work(&context->tally, added - copied - (uintptr_t)2 * 8 * MASCON_SHARES);
    return MASCON_OK;
}

int sponge_run_short(mascon_mac_track *context, const uint8_t *message, size_t length,
                     const mascon_mac_key *key, const mascon_random *random) {
    if (length > MASCON_PRF_SHORT_MAX_BYTES || (length && !message))
        return MASCON_ERROR_ARGUMENT;
    uint64_t key_words[KEY_SHARES];
    int status = mac_load(context, PRF_SHORT_IV | (uint64_t)(8 * length) << 48, key, random);
    if (status == MASCON_OK)
        status = short_permute(context, key_words, message, length);
    wipe_shares(key_words, KEY_SHARES);
    return status;
}

static MASCON_OPAQUE int mac_compare(const void *context, const uint8_t *tag,
                                     const uint64_t *masks) {
    const mascon_mac_track *const own = context;
    uint64_t given[4];
    given[0] = to_layout(swap_64(load_64(tag)), MASCON_SHARES);
    given[1] = to_layout(swap_64(load_64(tag + 8)), MASCON_SHARES);
    given[2] = given[3] = ALL_BITS;
    return compare_tag(mac_word(own), given, masks) | refuse_unless_ready(own);
}

MASCON_NOINLINE void sponge_check(tag_verdict *verdict, mascon_mac_track *context,
                                  const uint8_t *tag) {
    compare_twice(verdict, mac_compare, context, mac_word(context), tag, context->random);
}
