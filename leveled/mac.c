/* The keyed sponges, always on MASCON_SHARES shares. A context's position counts bytes. */
#include "mascon/mac.h"

#include "key_copies.h"
#include "tag.h"

#define MAC_IV UINT64_C(0x80808c0000000080)
#define PRF_IV UINT64_C(0x80808c0000000000)
#define PRF_SHORT_IV UINT64_C(0x80004c8000000000)
#define MAC_RATE_IN 32
#define MAC_RATE_OUT 16
#define KEY_SHARES ((size_t)2 * MASCON_SHARES)

#define mac_word(context) KEYED_WORD((context)->state, (context)->position / 8)

enum { MAC_CLOSED, MAC_ABSORBING, PRF_ABSORBING, PRF_SQUEEZING };

void mascon_mac_wipe(mascon_mac_context *context) {
    if (!context)
        return;
    context->random = NULL;
    context->phase = MAC_CLOSED;
    context->position = 0;
    wipe_state(context->state);
}

/* Wipe the context and return `status`. */
static int mac_close(mascon_mac_context *context, int status) {
    mascon_mac_wipe(context);
    return status;
}

static void mac_add(mascon_mac_context *context, unsigned index, uint64_t word) {
    keyed_xor_public(KEYED_WORD(context->state, index), to_layout(word, MASCON_SHARES));
}

/* Add as much of the message as fits in the current word, and return how much that was. */
static unsigned mac_take(mascon_mac_context *context, const uint8_t *message, size_t length) {
    const unsigned position = context->position;
    const unsigned count = bytes_that_fit(length, position);
    mac_add(context, position / 8, swap_64(read_word(message, position % 8, count)));
    context->position += count;
    return count;
}

/* Release as much output as the current word holds, and return how much that was. */
static unsigned mac_give(mascon_mac_context *context, uint8_t *output, size_t length) {
    const unsigned first = context->position % 8;
    const unsigned count = bytes_that_fit(length, first);
    const uint64_t mask = swap_64(bit_span(8 * first, 8 * (first + count)));
    const uint64_t word = keyed_reveal(mac_word(context), mask);
    write_word(output, count, swap_64(word), first);
    context->position += count;
    return count;
}

static void mac_give_all(mascon_mac_context *context, uint8_t *output, size_t length) {
    for (size_t done = 0; done < length;)
        done += mac_give(context, output + done, length - done);
}

/* Compare with the two words at the context's position. */
static MASCON_OPAQUE int mac_compare(const void *context, const uint8_t *tag,
                                     const uint64_t *masks) {
    const mascon_mac_context *const own = context;
    uint64_t given[4];
    given[0] = to_layout(swap_64(load_64(tag)), MASCON_SHARES);
    given[1] = to_layout(swap_64(load_64(tag + 8)), MASCON_SHARES);
    given[2] = given[3] = ALL_BITS;
    return compare_tag(mac_word(own), given, masks) | refuse_unless_ready(own);
}

/* End a check whose steps so far gave `status`, and wipe the context. */
static MASCON_NOINLINE void mac_conclude(tag_verdict *verdict, mascon_mac_context *context,
                                         const uint8_t *tag, int status) {
    if (status == MASCON_OK)
        compare_twice(verdict, mac_compare, context, mac_word(context), tag, context->random);
    else
        verdict_fail(verdict, status);
    mascon_mac_wipe(context);
}

/* Without masks this closes the context, which the next two tell. */
static void mac_permute(mascon_mac_context *context) {
    context->position = 0;
    if (keyed_permute(context->state, 12, context->random) != MASCON_OK)
        mascon_mac_wipe(context);
}

#define mac_is_lost(context) (MASCON_REFRESH && (context)->phase == MAC_CLOSED)
#define mac_status(context) (mac_is_lost(context) ? MASCON_ERROR_RANDOM : MASCON_OK)

/* Share the IV and the key. `copy` keeps the key's words: wipe it, whatever happens. */
static int mac_load(mascon_mac_context *context, uint64_t *copy, uint64_t iv,
                    const mascon_mac_key *key, const mascon_random *random) {
    mascon_mac_wipe(context);
    if (!context || !key)
        return MASCON_ERROR_ARGUMENT;
    const int status = take_key(copy, key, 2, random);
    if (status != MASCON_OK)
        return status;
    context->state[0] = to_layout(iv, MASCON_SHARES);
    copy_key(KEYED_WORD(context->state, 1), copy, 2);
    if (keyed_remask(context->state, STATE_WORDS, random) != MASCON_OK)
        return mac_close(context, MASCON_ERROR_RANDOM);
#if MASCON_SHARES > 1
    drop_guard_share(KEYED_WORD(context->state, GUARD));
#endif
    context->random = random;
    return MASCON_OK;
}

static int mac_begin(mascon_mac_context *context, unsigned phase, const mascon_mac_key *key,
                     const mascon_random *random) {
    uint64_t copy[KEY_SHARES];
    const int status =
        mac_load(context, copy, phase == MAC_ABSORBING ? MAC_IV : PRF_IV, key, random);
    wipe_shares(copy, KEY_SHARES);
    if (status != MASCON_OK)
        return status;
    context->phase = phase;
    mac_permute(context);
    return mac_status(context);
}

int mascon_mac_start(mascon_mac_context *context, const mascon_mac_key *key,
                     const mascon_random *random) {
    return mac_begin(context, MAC_ABSORBING, key, random);
}

int mascon_prf_start(mascon_mac_context *context, const mascon_mac_key *key,
                     const mascon_random *random) {
    return mac_begin(context, PRF_ABSORBING, key, random);
}

int mascon_mac_update(mascon_mac_context *context, const uint8_t *message, size_t length) {
    if (!context || (length && !message))
        return mac_close(context, MASCON_ERROR_ARGUMENT);
    if (context->phase != MAC_ABSORBING && context->phase != PRF_ABSORBING)
        return mac_close(context, MASCON_ERROR_STATE);
    for (size_t done = 0; done < length && !mac_is_lost(context);) {
        done += mac_take(context, message + done, length - done);
        if (context->position == MAC_RATE_IN)
            mac_permute(context);
    }
    return mac_status(context);
}

static void mac_end_message(mascon_mac_context *context) {
    mac_add(context, context->position / 8, padding(context->position % 8 * 8, 1));
    mac_add(context, 4, 1);
    mac_permute(context);
}

/* Leave a Mac's tag in x0 and x1. */
static int mac_finalise(mascon_mac_context *context, const uint8_t *tag) {
    if (!context || !tag)
        return MASCON_ERROR_ARGUMENT;
    if (context->phase != MAC_ABSORBING)
        return MASCON_ERROR_STATE;
    context->phase = TAG_IS_READY;
    mac_end_message(context);
    return mac_status(context);
}

int mascon_mac_finish(mascon_mac_context *context, uint8_t tag[MASCON_MAC_BYTES]) {
    const int status = mac_finalise(context, tag);
    if (status == MASCON_OK)
        mac_give_all(context, tag, MASCON_MAC_BYTES);
    return mac_close(context, status);
}

int mascon_mac_finish_verify(mascon_mac_context *context, const uint8_t tag[MASCON_MAC_BYTES]) {
    tag_verdict verdict;
    verdict_start(&verdict);
    mac_conclude(&verdict, context, tag, mac_finalise(context, tag));
    return verdict_status(&verdict);
}

int mascon_prf_squeeze(mascon_mac_context *context, uint8_t *output, size_t length) {
    if (!context || (length && !output))
        return mac_close(context, MASCON_ERROR_ARGUMENT);
    if (context->phase == PRF_ABSORBING)
        mac_end_message(context);
    else if (context->phase != PRF_SQUEEZING)
        return mac_close(context, MASCON_ERROR_STATE);
    if (mac_is_lost(context))
        return MASCON_ERROR_RANDOM;
    context->phase = PRF_SQUEEZING;
    for (size_t done = 0; done < length;) {
        if (context->position == MAC_RATE_OUT)
            mac_permute(context);
        if (mac_is_lost(context))
            return MASCON_ERROR_RANDOM;
        done += mac_give(context, output + done, length - done);
    }
    return MASCON_OK;
}

int mascon_mac(uint8_t tag[MASCON_MAC_BYTES], const uint8_t *message, size_t length,
               const mascon_mac_key *key, const mascon_random *random) {
    mascon_mac_context context;
    int status = mascon_mac_start(&context, key, random);
    if (status == MASCON_OK)
        status = mascon_mac_update(&context, message, length);
    if (status == MASCON_OK)
        status = mascon_mac_finish(&context, tag);
    if (status != MASCON_OK)
        zero_bytes(tag, MASCON_MAC_BYTES);
    return status;
}

int mascon_mac_verify(const uint8_t tag[MASCON_MAC_BYTES], const uint8_t *message, size_t length,
                      const mascon_mac_key *key, const mascon_random *random) {
    mascon_mac_context context;
    tag_verdict verdict;
    verdict_start(&verdict);
    int status = mascon_mac_start(&context, key, random);
    if (status == MASCON_OK)
        status = mascon_mac_update(&context, message, length);
    if (status == MASCON_OK)
        status = mac_finalise(&context, tag);
    mac_conclude(&verdict, &context, tag, status);
    return verdict_status(&verdict);
}

int mascon_prf(uint8_t *output, size_t output_length, const uint8_t *message, size_t length,
               const mascon_mac_key *key, const mascon_random *random) {
    mascon_mac_context context;
    int status = mascon_prf_start(&context, key, random);
    if (status == MASCON_OK)
        status = mascon_mac_update(&context, message, length);
    if (status == MASCON_OK)
        status = mascon_prf_squeeze(&context, output, output_length);
    if (status != MASCON_OK)
        zero_bytes(output, output_length);
    return mac_close(&context, status);
}

static int prf_short_permute(mascon_mac_context *context, const uint8_t *message, size_t length,
                             const uint64_t *key_words) {
    context->position = 3 * 8;
    for (size_t done = 0; done < length;)
        done += mac_take(context, message + done, length - done);
    if (keyed_permute(context->state, 12, context->random) != MASCON_OK)
        return MASCON_ERROR_RANDOM;
    context->position = 3 * 8;
    context->phase = TAG_IS_READY;
    return keyed_add(KEYED_WORD(context->state, 3), key_words, 2, context->random);
}

/* Leave PrfShort's output in x3 and x4, and the position there. */
static int prf_short_run(mascon_mac_context *context, const uint8_t *message, size_t length,
                         const mascon_mac_key *key, const mascon_random *random) {
    if (length > MASCON_PRF_SHORT_MAX_BYTES || (length && !message))
        return MASCON_ERROR_ARGUMENT;
    uint64_t copy[KEY_SHARES];
    int status = mac_load(context, copy, PRF_SHORT_IV | (uint64_t)(8 * length) << 48, key, random);
    if (status == MASCON_OK)
        status = prf_short_permute(context, message, length, copy);
    wipe_shares(copy, KEY_SHARES);
    return status;
}

int mascon_prf_short(uint8_t *output, size_t output_length, const uint8_t *message, size_t length,
                     const mascon_mac_key *key, const mascon_random *random) {
    mascon_mac_context context;
    int status = MASCON_ERROR_ARGUMENT;
    if (output_length <= MASCON_PRF_SHORT_MAX_BYTES && (output || !output_length))
        status = prf_short_run(&context, message, length, key, random);
    if (status != MASCON_OK)
        zero_bytes(output, output_length);
    else
        mac_give_all(&context, output, output_length);
    return mac_close(&context, status);
}

int mascon_prf_short_verify(const uint8_t tag[MASCON_MAC_BYTES], const uint8_t *message,
                            size_t length, const mascon_mac_key *key, const mascon_random *random) {
    mascon_mac_context context;
    tag_verdict verdict;
    verdict_start(&verdict);
    int status = MASCON_ERROR_ARGUMENT;
    if (tag)
        status = prf_short_run(&context, message, length, key, random);
    mac_conclude(&verdict, &context, tag, status);
    return verdict_status(&verdict);
}
