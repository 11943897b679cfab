/* The keyed ends of the authenticated cipher, and its one-shot calls. */
#include "ends.h"
#include "request.h"

#if MASCON_VARIANT == MASCON_VARIANT_AEAD128
#define AEAD_IV UINT64_C(0x00001000808c0001)
#elif MASCON_VARIANT == MASCON_VARIANT_128
#define AEAD_IV UINT64_C(0x80400c0600000000)
#elif MASCON_VARIANT == MASCON_VARIANT_128A
#define AEAD_IV UINT64_C(0x80800c0800000000)
#else
#define AEAD_IV UINT64_C(0xa0400c0600000000)
#endif

MASCON_INLINE void load_nonce(uint64_t values[STATE_WORDS], const uint8_t *nonce) {
    values[3] = load_keyed(nonce);
    values[4] = load_keyed(nonce + 8);
    values[0] = CONSTANT_IN_LAYOUT(AEAD_IV, MASCON_SHARES);
    values[1] = values[2] = 0;
}

/* share_nonce is not inlined, so that `values` is off the stack while the state is permuted. */
#if MASCON_SHARES == 2

static KEYED_NOINLINE void share_nonce(uint64_t *state, const uint8_t *nonce) {
    uint64_t values[STATE_WORDS];
    load_nonce(values, nonce);
    share_in_place(state, values);
}

/* One draw gives all the masks. Sharing the nonce then overwrites those of the key. */
MASCON_INLINE int take_key_and_nonce(mascon_aead_track *context, const uint8_t *nonce,
                                     const mascon_key *key, uint32_t identity,
                                     const mascon_random *random) {
    uint64_t *const masks = waiting_masks(context->state) - MASCON_KEY_WORDS;
    if (!identity)
        return MASCON_ERROR_ARGUMENT;
    int status = draw_random(masks, MASCON_KEY_WORDS + STATE_WORDS, random);
    if (status == MASCON_OK)
        status = take_key_words(message_key(context), key->words, &key->control, MASCON_KEY_WORDS,
                                identity, masks, &context->tally);
    if (status == MASCON_OK)
        share_nonce(context->state, nonce);
    return status;
}

#else

static KEYED_NOINLINE int share_nonce(uint64_t *state, const uint8_t *nonce,
                                      const mascon_random *random) {
    uint64_t values[STATE_WORDS];
    load_nonce(values, nonce);
    values[GUARD] = 0;
    return share_state(state, values, random);
}

MASCON_INLINE int take_key_and_nonce(mascon_aead_track *context, const uint8_t *nonce,
                                     const mascon_key *key, uint32_t identity,
                                     const mascon_random *random) {
    const int status = draw_and_take_key(message_key(context), key->words, &key->control,
                                         MASCON_KEY_WORDS, identity, random, &context->tally);
    return status == MASCON_OK ? share_nonce(context->state, nonce, random) : status;
}

#endif

#if MASCON_VARIANT == MASCON_VARIANT_AEAD128
static MASCON_NOINLINE int add_nonce_key(uint64_t *state, const mascon_key *nonce_key,
                                         const mascon_random *random) {
    uint64_t copy[2 * MASCON_SHARES];
    work_tally unchecked = 0; /* A lost nonce key gives nothing away. */
    const int status = take_key(copy, nonce_key, 2, random, &unchecked);
    if (status == MASCON_OK)
        keyed_xor(KEYED_WORD(state, 3), copy, 2);
    wipe_shares(copy, (size_t)2 * MASCON_SHARES);
    return status;
}
#endif

/* Fill the state with the IV, the key and the nonce, and keep what the message needs of the key. */
MASCON_INLINE int load_state(mascon_aead_track *context, const uint8_t *nonce,
                             const mascon_key *key, const mascon_random *random) {
    const uint32_t identity = key->control.identity;
    memory_barrier();
#if MASCON_VARIANT == MASCON_VARIANT_AEAD128
    const mascon_key *const nonce_key = key->nonce_key;
#endif
    context->tag_bits = key->tag_bits;
#if IS_REDUNDANT
    if (key->tag_bits_again != context->tag_bits || key->nonce_key_again != key->nonce_key)
        return MASCON_ERROR_FAULT;
#endif
    /* The copy's receipt then leaves the key's address. */
    if (IS_HARDENED)
        context->tally =
            0 - (unsigned)LOOP_RECEIPT(MASCON_SHARES, state_address(context),
                                       8 * MASCON_SHARES * STATE_WORDS, MASCON_KEY_WORDS);
    const int status = take_key_and_nonce(context, nonce, key, identity, random);
    if (status != MASCON_OK)
        return status;
    /* A stale pointer is unlikely to lead to a length that a tag can have. */
    count_work(&context->tally, (context->tag_bits - MIN_TAG_BITS) / MAX_TAG_BITS);
    add_key(context, 3 - KEY_SPAN, 0, KEY_SPAN);
#if MASCON_VARIANT == MASCON_VARIANT_AEAD128
    if (nonce_key)
        return add_nonce_key(context->state, nonce_key, random);
#endif
    return MASCON_OK;
}

MASCON_INLINE int initialise(mascon_aead_track *context, const uint8_t *nonce,
                             const mascon_key *key, const mascon_random *random) {
    if (!nonce || !key)
        return MASCON_ERROR_ARGUMENT;
    context->key = key;
    context->random = random;
    context->position = 0;
    const int status = load_state(context, nonce, key, random);
    if (status != MASCON_OK)
        return status;
    if (keyed_permute(context, 12) != MASCON_OK)
        return MASCON_ERROR_RANDOM;
    return add_key_again(context, 5 - KEY_SPAN, 0, KEY_SPAN);
}

int aead_initialise(mascon_aead_track *context, const uint8_t *nonce, const mascon_key *key,
                    const mascon_random *random) {
    return initialise(context, nonce, key, random);
}

/* Not inlined, like share_nonce. */
static KEYED_NOINLINE int end_message(mascon_aead_track *context) {
    duplex_pad(context);
    return raise_and_add(context, MASCON_RATE / 8, FINAL_KEY, KEY_SPAN);
}

MASCON_NOINLINE int aead_finalise(mascon_aead_track *context) {
    const int status = end_message(context);
    return status == MASCON_OK ? aead_make_tag(context) : status;
}

static MASCON_OPAQUE int aead_compare(const void *context, const uint8_t *tag,
                                      const uint64_t *masks) {
    const mascon_aead_track *const own = context;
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
KEYED_NOINLINE void aead_check(tag_verdict *verdict, mascon_aead_track *context,
                               const uint8_t *tag) {
    compare_twice(verdict, aead_compare, context, KEYED_WORD(context->state, 3), tag,
                  context->random);
}

#if GIVES_TAG_BY_CALL
void aead_give_tag(uint8_t *tag, const uint64_t *words, unsigned bits) {
    END_WITH_TRAP;
    release_tag(tag, words, bits);
}
#endif

#if !IS_REDUNDANT

static MASCON_NOINLINE int begin_message(mascon_aead_track *context, const uint8_t *nonce,
                                         const mascon_key *key, const mascon_random *random) {
    const int status = initialise(context, nonce, key, random);
    return status == MASCON_OK ? lower_state(context) : status;
}

MASCON_NOINLINE void aead_conclude(tag_verdict *verdict, mascon_aead_track *context,
                                   const uint8_t *tag, int status, unsigned due) {
    if (status == MASCON_OK)
        status = tag ? aead_finalise(context) : MASCON_ERROR_ARGUMENT;
    status = aead_settled(context, status, due);
    if (status == MASCON_OK)
        aead_check(verdict, context, tag);
    else
        verdict_fail(verdict, status);
    mascon_aead_wipe(context);
}

int mascon_aead_start(mascon_aead_context *context, const uint8_t nonce[MASCON_NONCE_BYTES],
                      const mascon_key *key, const mascon_random *random) {
    STACK_MARGIN;
    const unsigned due = start_dues(as_passed(2, key));
    if (!context)
        return MASCON_ERROR_ARGUMENT;
    mascon_aead_wipe(context);
    int status = begin_message(context, nonce, key, random);
    context->phase = AEAD_STARTED;
    status = duplex_settled(context, status, due);
    return status == MASCON_OK ? status : duplex_fail(context, as_error(status));
}

int mascon_aead_encrypt_finish(mascon_aead_context *context, uint8_t *tag) {
    STACK_MARGIN;
    if (!context)
        return MASCON_ERROR_ARGUMENT;
    const unsigned due = duplex_due(context, AEAD_ENCRYPTING, 0);
    const uint64_t *words;
    int status = aead_enter_finish(context, AEAD_ENCRYPTING);
    status = aead_finalise_and_settle(context, tag, status, due, &words);
    int result = held_status(status);
    if (status == MASCON_OK)
        aead_give_tag(tag, words, context->tag_bits);
    else
        result = zero_after_fault(tag, bytes_in_tag(context->tag_bits), result);
    mascon_aead_wipe(context);
    return result;
}

int mascon_aead_decrypt_finish(mascon_aead_context *context, const uint8_t *tag) {
    STACK_MARGIN;
    tag_verdict verdict;
    verdict_start(&verdict);
    const unsigned due = duplex_due(context, AEAD_DECRYPTING, 0);
    aead_conclude(&verdict, context, tag, aead_enter_finish(context, AEAD_DECRYPTING), due);
    return verdict_status(&verdict);
}

/* A one-shot call up to its text, which is then to be taken unless it is empty. The order of the
 * steps is known, so none is checked. */
MASCON_INLINE int begin_text(mascon_aead_track *context, unsigned phase, uint8_t *out,
                             const uint8_t *in, size_t length, const uint8_t *ad, size_t ad_length,
                             const uint8_t *nonce, const mascon_key *key,
                             const mascon_random *random) {
    if ((length && (!out || !in)) || (ad_length && !ad))
        return MASCON_ERROR_ARGUMENT;
    const int status = begin_message(context, nonce, key, random);
    if (status != MASCON_OK)
        return status;
    if (ad_length) {
        context->phase = AEAD_ABSORBING;
        duplex_take(context, NULL, ad, ad_length);
        if (!duplex_is_lost(context))
            duplex_end_ad(context);
        if (duplex_is_lost(context))
            return MASCON_ERROR_RANDOM;
    }
    context->phase = phase;
    duplex_separate(context);
    if (!length)
        count_work(&context->tally, (uintptr_t)out + (uintptr_t)in);
    return MASCON_OK;
}

/* `due` is the message's dues plus the addresses of its two texts, from a second copy of them. */
MASCON_INLINE int encrypt_message(uint8_t *ciphertext, uint8_t *tag, const uint8_t *plaintext,
                                  size_t length, const uint8_t *ad, size_t ad_length,
                                  const uint8_t *nonce, const mascon_key *key,
                                  const mascon_random *random, unsigned due, int has_full_tag) {
    mascon_aead_context context;
    int status = begin_text(&context, AEAD_ENCRYPTING, ciphertext, plaintext, length, ad, ad_length,
                            nonce, key, random);
    if (status == MASCON_OK && length) {
        duplex_encrypt_text(&context, ciphertext, plaintext, length, 1);
        status = duplex_status(&context);
    }
    const uint64_t *words;
    /* A stream's tag lies after its text, and so is never null. No proof could reach that check. */
    const uint8_t *const checked_tag = has_full_tag ? (const uint8_t *)&context : tag;
    status = aead_finalise_and_settle(&context, checked_tag, status, due, &words);
    int result = held_status(status);
    if (status == MASCON_OK) {
        if (GIVES_TAG_BY_CALL && !has_full_tag)
            aead_give_tag(tag, words, context.tag_bits);
        else
            release_tag(tag, words, has_full_tag ? MAX_TAG_BITS : context.tag_bits);
    } else {
        zero_bytes(ciphertext, length);
        zero_bytes(tag, has_full_tag ? MASCON_TAG_BYTES : tag_bytes(key));
        result = as_error(result);
    }
#if IS_HARDENED
    /* By the pointer that was checked: a stale one could wipe the caller's next plaintext. */
    wipe_shares((uint64_t *)words - (size_t)3 * MASCON_SHARES, sizeof context.state / 8);
#else
    wipe_state_and_key(&context);
#endif
    return result;
}

int mascon_aead_encrypt(uint8_t *ciphertext, uint8_t *tag, const uint8_t *plaintext, size_t length,
                        const uint8_t *ad, size_t ad_length,
                        const uint8_t nonce[MASCON_NONCE_BYTES], const mascon_key *key,
                        const mascon_random *random) {
    GUARD_RETURN;
    unsigned due = (unsigned)sum_as_passed(0, ciphertext, 2, plaintext);
    due += text_dues(as_passed(3, length));
    due += ad_dues(as_passed(5, ad_length)) + start_dues(as_passed(7, key));
    return encrypt_message(ciphertext, tag, plaintext, length, ad, ad_length, nonce, key, random,
                           due, 0);
}

int pair_encrypt(aead_request pair[2]) {
    const aead_request *const own = pair, *const other = pair + 1;
    const unsigned due = message_dues(other->key, other->ad_length, other->length) +
                         (unsigned)((uintptr_t)other->out + (uintptr_t)other->in);
    return encrypt_message(own->out, own->tag, own->in, own->length, own->ad, own->ad_length,
                           own->nonce, own->key, own->random, due, 1);
}

int mascon_aead_decrypt(uint8_t *plaintext, const uint8_t *tag, const uint8_t *ciphertext,
                        size_t length, const uint8_t *ad, size_t ad_length,
                        const uint8_t nonce[MASCON_NONCE_BYTES], const mascon_key *key,
                        const mascon_random *random) {
    GUARD_RETURN;
    uint8_t *const volatile passed_plaintext = as_passed(0, plaintext);
    const volatile size_t passed_length = as_passed(3, length);
    unsigned due = (unsigned)((uintptr_t)as_passed(2, ciphertext) + (uintptr_t)passed_plaintext);
    due += message_dues(as_passed(7, key), as_passed(5, ad_length), passed_length);
    mascon_aead_context context;
    tag_verdict verdict;
    verdict_start(&verdict);
    int status = begin_text(&context, AEAD_DECRYPTING, plaintext, ciphertext, length, ad, ad_length,
                            nonce, key, random);
    if (status == MASCON_OK && length) {
        duplex_text(&context, AEAD_DECRYPTING, plaintext, ciphertext, length, 1);
        status = duplex_status(&context);
    }
    aead_conclude(&verdict, &context, tag, status, due);
    /* Twice, so that no skip leaves plaintext behind. */
    if (verdict_refuses(&verdict))
        zero_bytes(plaintext, length);
    if (IS_HARDENED && verdict_refuses(&verdict))
        zero_bytes(passed_plaintext, passed_length);
    return verdict_status(&verdict);
}

#endif
