/* The keyed ends of the authenticated cipher, and its one-shot calls. */
#include "ends.h"

#if MASCON_VARIANT == MASCON_VARIANT_AEAD128
#define AEAD_IV UINT64_C(0x00001000808c0001)
#elif MASCON_VARIANT == MASCON_VARIANT_128
#define AEAD_IV UINT64_C(0x80400c0600000000)
#elif MASCON_VARIANT == MASCON_VARIANT_128A
#define AEAD_IV UINT64_C(0x80800c0800000000)
#else
#define AEAD_IV UINT64_C(0xa0400c0600000000)
#endif

#define load_keyed(bytes) to_layout(reorder(load_64(bytes), MASCON_BIG_ENDIAN), MASCON_SHARES)
#define store_keyed(bytes, word)                                                                   \
    store_64(bytes, reorder(from_layout(word, MASCON_SHARES), MASCON_BIG_ENDIAN))

/* Not inlined, so that `values` is off the stack while the state is permuted. */
static KEYED_NOINLINE int share_nonce(uint64_t *state, const uint8_t *nonce,
                                      const mascon_random *random) {
    uint64_t values[STATE_WORDS];
    values[3] = load_keyed(nonce);
    values[4] = load_keyed(nonce + 8);
    values[0] = CONSTANT_IN_LAYOUT(AEAD_IV, MASCON_SHARES);
    values[1] = values[2] = values[GUARD] = 0;
    return share_state(state, values, random);
}

#if MASCON_VARIANT == MASCON_VARIANT_AEAD128
static MASCON_NOINLINE int add_nonce_key(uint64_t *state, const mascon_key *nonce_key,
                                         const mascon_random *random) {
    uint64_t copy[2 * MASCON_SHARES];
    const int status = take_key(copy, nonce_key, 2, random);
    if (status == MASCON_OK)
        keyed_xor(KEYED_WORD(state, 3), copy, 2);
    wipe_shares(copy, (size_t)2 * MASCON_SHARES);
    return status;
}
#endif

/* Fill the state with the IV, the key and the nonce, and keep what the message needs of the key. */
MASCON_INLINE int load_state(mascon_aead_context *context, const uint8_t *nonce,
                             const mascon_key *key, const mascon_random *random) {
    const uint32_t identity = key->control.identity;
    memory_barrier();
#if MASCON_VARIANT == MASCON_VARIANT_AEAD128
    const mascon_key *const nonce_key = key->nonce_key;
#endif
    context->tag_bits = key->tag_bits;
    int status = take_key_words(message_key(context), key->words, &key->control, MASCON_KEY_WORDS,
                                identity, random);
    if (status == MASCON_OK)
        status = share_nonce(context->state, nonce, random);
    if (status != MASCON_OK)
        return status;
    keyed_xor(KEYED_WORD(context->state, 3 - KEY_SPAN), message_key(context), KEY_SPAN);
#if MASCON_VARIANT == MASCON_VARIANT_AEAD128
    if (nonce_key)
        return add_nonce_key(context->state, nonce_key, random);
#endif
    return MASCON_OK;
}

MASCON_INLINE int initialise(mascon_aead_context *context, const uint8_t *nonce,
                             const mascon_key *key, const mascon_random *random) {
    if (!nonce || !key)
        return MASCON_ERROR_ARGUMENT;
    uint64_t *const state = context->state;
    context->key = key;
    context->random = random;
    context->position = 0;
    const int status = load_state(context, nonce, key, random);
    if (status != MASCON_OK)
        return status;
    if (keyed_permute(state, 12, random) != MASCON_OK)
        return MASCON_ERROR_RANDOM;
    return add_key_again(KEYED_WORD(state, 5 - KEY_SPAN), message_key(context), KEY_SPAN, random);
}

int aead_initialise(mascon_aead_context *context, const uint8_t *nonce, const mascon_key *key,
                    const mascon_random *random) {
    return initialise(context, nonce, key, random);
}

static MASCON_NOINLINE int begin_message(mascon_aead_context *context, const uint8_t *nonce,
                                         const mascon_key *key, const mascon_random *random) {
    const int status = initialise(context, nonce, key, random);
    return status == MASCON_OK ? lower_state(context->state, random) : status;
}

/* Not inlined, like share_nonce. */
static KEYED_NOINLINE int end_message(mascon_aead_context *context) {
    duplex_pad(context);
    return raise_and_add(context->state, MASCON_RATE / 8, FINAL_KEY(context), KEY_SPAN,
                         context->random);
}

/* Leave the tag in x3 and x4. */
static MASCON_NOINLINE int finalise(mascon_aead_context *context) {
    const int status = end_message(context);
    return status == MASCON_OK ? aead_make_tag(context) : status;
}

MASCON_INLINE void release_tag(uint8_t *tag, const mascon_aead_context *context) {
    const uint64_t *word = KEYED_WORD(context->state, 3);
    unsigned bits = context->tag_bits;
    if (bits >= 64) {
        store_keyed(tag, keyed_release(word));
        if (bits == 128) {
            store_keyed(tag + 8, keyed_release(word + MASCON_SHARES));
            return;
        }
        bits -= 64;
        tag += 8;
        word += MASCON_SHARES;
    }
    if (bits) {
        const uint64_t value = keyed_reveal(word, reorder(bit_span(0, bits), MASCON_BIG_ENDIAN));
        write_word(tag, (bits + 7) / 8, reorder(value, MASCON_BIG_ENDIAN), 0);
    }
}

static MASCON_OPAQUE int aead_compare(const void *context, const uint8_t *tag,
                                      const uint64_t *masks) {
    const mascon_aead_context *const own = context;
    const unsigned bits = own->tag_bits;
    uint64_t given[4];
    if (bits >= 8 * MASCON_TAG_BYTES) {
        given[0] = load_keyed(tag);
        given[1] = load_keyed(tag + 8);
        given[2] = given[3] = ALL_BITS;
    } else {
        const unsigned low = bits < 64 ? bits : 64, high = bits - low;
        given[0] = read_word(tag, 0, (low + 7) / 8);
        given[1] = read_word(tag + low / 8, 0, (high + 7) / 8);
        given[2] = bit_span(0, low);
        given[3] = bit_span(0, high);
        for (unsigned i = 0; i < 4; i++)
            given[i] = to_layout(reorder(given[i], MASCON_BIG_ENDIAN), MASCON_SHARES);
    }
    /* A skip can also leave the context's pointer at zeros, where the tag would have no bits. */
    const int refusal = refuse_unless_ready(own) | MASCON_ERROR_TAG * (bits < MIN_TAG_BITS);
    return compare_tag(KEYED_WORD(own->state, 3), given, masks) | refusal;
}

/* Not inlined, so that the masks are off the stack while the state is permuted. */
KEYED_NOINLINE void aead_check(tag_verdict *verdict, mascon_aead_context *context,
                               const uint8_t *tag) {
    compare_twice(verdict, aead_compare, context, KEYED_WORD(context->state, 3), tag,
                  context->random);
}

MASCON_NOINLINE void aead_conclude(tag_verdict *verdict, mascon_aead_context *context,
                                   const uint8_t *tag, int status) {
    if (status == MASCON_OK)
        status = tag ? finalise(context) : MASCON_ERROR_ARGUMENT;
    if (status == MASCON_OK)
        aead_check(verdict, context, tag);
    else
        verdict_fail(verdict, status);
    mascon_aead_wipe(context);
}

int mascon_aead_start(mascon_aead_context *context, const uint8_t nonce[MASCON_NONCE_BYTES],
                      const mascon_key *key, const mascon_random *random) {
    if (!context)
        return MASCON_ERROR_ARGUMENT;
    mascon_aead_wipe(context);
    const int status = begin_message(context, nonce, key, random);
    if (status != MASCON_OK)
        return duplex_fail(context, status);
    context->phase = AEAD_STARTED;
    return MASCON_OK;
}

static int enter_finish(mascon_aead_context *context, unsigned phase) {
    const int status = duplex_enter(context, phase, 0);
    return status == MASCON_OK && !context->key->control.identity ? MASCON_ERROR_ARGUMENT : status;
}

int mascon_aead_encrypt_finish(mascon_aead_context *context, uint8_t *tag) {
    int status = enter_finish(context, AEAD_ENCRYPTING);
    if (status == MASCON_OK)
        status = tag ? finalise(context) : MASCON_ERROR_ARGUMENT;
    if (status == MASCON_OK)
        release_tag(tag, context);
    mascon_aead_wipe(context);
    return status;
}

int mascon_aead_decrypt_finish(mascon_aead_context *context, const uint8_t *tag) {
    tag_verdict verdict;
    verdict_start(&verdict);
    aead_conclude(&verdict, context, tag, enter_finish(context, AEAD_DECRYPTING));
    return verdict_status(&verdict);
}

/* All but the end of a one-shot call. The order of its steps is known, so none is checked. */
MASCON_INLINE int take_message(mascon_aead_context *context, unsigned phase, uint8_t *out,
                               const uint8_t *in, size_t length, const uint8_t *ad,
                               size_t ad_length, const uint8_t *nonce, const mascon_key *key,
                               const mascon_random *random) {
    if ((length && (!out || !in)) || (ad_length && !ad))
        return MASCON_ERROR_ARGUMENT;
    const int status = begin_message(context, nonce, key, random);
    if (status != MASCON_OK)
        return status;
    context->phase = phase;
    if (ad_length) {
        duplex_take(context, NULL, ad, ad_length);
        if (!duplex_is_lost(context))
            duplex_end_ad(context);
        if (duplex_is_lost(context))
            return MASCON_ERROR_RANDOM;
    }
    duplex_separate(context);
#if MASCON_DATA_SHARES == 1
    if (length && length % MASCON_RATE == 0 && !starts_inside(out, in, length)) {
        duplex_blocks(context->state, phase, out, in, length / MASCON_RATE);
        return MASCON_OK;
    }
#endif
    if (length)
        duplex_take(context, out, in, length);
    return duplex_status(context);
}

int mascon_aead_encrypt(uint8_t *ciphertext, uint8_t *tag, const uint8_t *plaintext, size_t length,
                        const uint8_t *ad, size_t ad_length,
                        const uint8_t nonce[MASCON_NONCE_BYTES], const mascon_key *key,
                        const mascon_random *random) {
    mascon_aead_context context;
    int status = take_message(&context, AEAD_ENCRYPTING, ciphertext, plaintext, length, ad,
                              ad_length, nonce, key, random);
    if (status == MASCON_OK)
        status = tag ? finalise(&context) : MASCON_ERROR_ARGUMENT;
    if (status == MASCON_OK) {
        release_tag(tag, &context);
    } else {
        zero_bytes(ciphertext, length);
        zero_bytes(tag, tag_bytes(key));
    }
    wipe_state_and_key(&context);
    return status;
}

int mascon_aead_decrypt(uint8_t *plaintext, const uint8_t *tag, const uint8_t *ciphertext,
                        size_t length, const uint8_t *ad, size_t ad_length,
                        const uint8_t nonce[MASCON_NONCE_BYTES], const mascon_key *key,
                        const mascon_random *random) {
    mascon_aead_context context;
    tag_verdict verdict;
    verdict_start(&verdict);
    const int status = take_message(&context, AEAD_DECRYPTING, plaintext, ciphertext, length, ad,
                                    ad_length, nonce, key, random);
    aead_conclude(&verdict, &context, tag, status);
    if (verdict_status(&verdict) != MASCON_OK)
        zero_bytes(plaintext, length);
    return verdict_status(&verdict);
}
