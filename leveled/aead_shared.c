/* The authenticated cipher on a plaintext that stays in shares. */
#include "shared_text.h"

#if MASCON_DATA_SHARES > 1

/* A core loads a whole word to get one byte of it. */
#define BUS_BYTES 4

/* One shared word, and room for the byte too many that a skip in load_share writes. */
#define TEXT_WORD (MASCON_DATA_SHARES + 1)

static int lie_apart(const uint8_t *one, const uint8_t *other, size_t length) {
    const size_t least = length < BUS_BYTES ? BUS_BYTES : length;
    return ((uintptr_t)one - (uintptr_t)other >= least) &
           ((uintptr_t)other - (uintptr_t)one >= least);
}

int shared_enter(mascon_aead_track *context, const uint8_t *ciphertext, const shared_text *text,
                 unsigned phase) {
    const int status = duplex_enter(context, phase, text->length != 0);
    if (status != MASCON_OK || text->length == 0)
        return status;
    if (!ciphertext || !text->shares)
        return duplex_fail(context, MASCON_ERROR_ARGUMENT);
    int is_sound = 1;
    for (unsigned i = 0; i < MASCON_DATA_SHARES; i++) {
        is_sound &= text->shares[i] != NULL;
        for (unsigned j = 0; j < i; j++)
            is_sound &= lie_apart(text->shares[i], text->shares[j], text->length);
    }
    return is_sound ? MASCON_OK : duplex_fail(context, MASCON_ERROR_ARGUMENT);
}

/* Fill `word` with the next bytes of the text, and say how many those are. */
static MASCON_OPAQUE unsigned load_text_word(uint64_t *word, const mascon_aead_track *context,
                                             const shared_text *text) {
    const unsigned first = context->position / 8 % 8, count = shared_count(context, text);
    wipe_shares(word, MASCON_DATA_SHARES);
    for (unsigned i = 0; i < MASCON_DATA_SHARES; i++)
        load_share(word + i, text->shares[i] + text->done, first, count, MASCON_BIG_ENDIAN);
    data_import(word);
    return count;
}

/* Load the text again, onto the `word` that was added. That leaves shares of zero, and no secret.
 */
static MASCON_OPAQUE void check_text_word(uint64_t *word, mascon_aead_track *context,
                                          const shared_text *text) {
    uint64_t again[TEXT_WORD];
    count_work(&context->tally, load_text_word(again, context, text));
    data_xor(word, again, 1);
    wipe_shares(again, MASCON_DATA_SHARES);
    check_scratch(context, again);
    count_difference(context, data_release(word));
}

int shared_encrypt_word(mascon_aead_track *context, uint8_t *bytes, shared_text *text) {
    uint64_t word[TEXT_WORD];
    const unsigned count = load_text_word(word, context, text), first = context->position / 8 % 8;
    /* The state's masks were drawn in this context, so they are independent of the caller's. */
    const uintptr_t receipt = data_xor(duplex_word(context), word, 1);
    const unsigned offset = context->position / 64 * 8 * MASCON_DATA_SHARES;
    const uintptr_t rate = state_address(context) + offset;
    count_work(&context->tally, receipt - LOOP_RECEIPT(MASCON_DATA_SHARES, rate, word, 1));
    if (CHECKS_TEXT)
        check_text_word(word, context, text);
    wipe_shares(word, MASCON_DATA_SHARES);
    const uint64_t result = duplex_reveal(context, duplex_word(context), byte_span(first, count));
    const uint8_t *const end = write_word(bytes, count, reorder(result, MASCON_BIG_ENDIAN), first);
    /* check_text_word has added the count. */
    count_work(&context->tally, (uintptr_t)bytes + (CHECKS_TEXT ? 0 : count) - (uintptr_t)end);
    text->done += count;
    duplex_advance(context, 8 * count);
    return duplex_status(context);
}

int shared_decrypt_word(mascon_aead_track *context, const uint8_t *bytes, shared_text *text) {
    uint64_t word[MASCON_DATA_SHARES];
    const unsigned first = context->position / 8 % 8, count = shared_count(context, text);
    const uint64_t data = reorder(read_word(bytes, first, count), MASCON_BIG_ENDIAN);
    const int status =
        data_decrypt(word, duplex_word(context), data, byte_span(first, count), context->random);
    for (unsigned i = 0; i < MASCON_DATA_SHARES && status == MASCON_OK; i++)
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): shared_enter refuses null. */
        store_share(text->shares[i] + text->done, word + i, first, count, MASCON_BIG_ENDIAN);
    wipe_shares(word, MASCON_DATA_SHARES);
    if (status != MASCON_OK)
        return duplex_fail(context, status);
    text->done += count;
    duplex_advance(context, 8 * count);
    return duplex_status(context);
}

int shared_decrypt(mascon_aead_track *context, uint8_t *const *plaintext, const uint8_t *ciphertext,
                   size_t length) {
    shared_text text = {plaintext, 0, length};
    int status = shared_enter(context, ciphertext, &text, AEAD_DECRYPTING);
    while (status == MASCON_OK && text.done < text.length)
        status = shared_decrypt_word(context, ciphertext + text.done, &text);
    return status;
}

void erase_shares(uint8_t *const *plaintext, size_t length) {
    if (!plaintext)
        return;
    /* Read first: a skip can make an erasure hit the caller's list of them. */
    uint8_t *volatile shares[MASCON_DATA_SHARES];
    for (unsigned i = 0; i < MASCON_DATA_SHARES; i++)
        shares[i] = plaintext[i];
    for (unsigned i = 0; i < MASCON_DATA_SHARES; i++)
        if (shares[i] && length)
            erase_share(shares[i], length);
}

#if !IS_REDUNDANT

/* `passed` is `plaintext` as it was passed. */
static int shared_encrypt(mascon_aead_track *context, uint8_t *ciphertext,
                          const uint8_t *const *plaintext, size_t length, uintptr_t passed) {
    shared_text text = {(uint8_t *const *)plaintext, 0, length};
    int status = shared_enter(context, ciphertext, &text, AEAD_ENCRYPTING);
    while (status == MASCON_OK && text.done < text.length)
        status = shared_encrypt_word(context, ciphertext + text.done, &text);
    if (status == MASCON_OK)
        count_work(&context->tally, (uintptr_t)text.shares - passed);
    return status;
}

int mascon_aead_encrypt_update_shared(mascon_aead_context *context, uint8_t *ciphertext,
                                      const uint8_t *const plaintext[MASCON_DATA_SHARES],
                                      size_t length) {
    STACK_MARGIN;
    const uintptr_t passed = (uintptr_t)as_passed(2, plaintext);
    const unsigned due = duplex_due(context, AEAD_ENCRYPTING, as_passed(3, length));
    const int status = shared_encrypt(context, ciphertext, plaintext, length, passed);
    return duplex_end_call(context, status, due, ciphertext, length);
}

int mascon_aead_decrypt_update_shared(mascon_aead_context *context,
                                      uint8_t *const plaintext[MASCON_DATA_SHARES],
                                      const uint8_t *ciphertext, size_t length) {
    STACK_MARGIN;
    const unsigned due = duplex_due(context, AEAD_DECRYPTING, as_passed(3, length));
    int status = shared_decrypt(context, plaintext, ciphertext, length);
    status = duplex_end_call(context, status, due, NULL, 0);
    return erase_after_fault(plaintext, length, status);
}

int mascon_aead_encrypt_shared(uint8_t *ciphertext, uint8_t *tag,
                               const uint8_t *const plaintext[MASCON_DATA_SHARES], size_t length,
                               const uint8_t *ad, size_t ad_length,
                               const uint8_t nonce[MASCON_NONCE_BYTES], const mascon_key *key,
                               const mascon_random *random) {
    GUARD_RETURN;
    const uintptr_t passed = (uintptr_t)as_passed(2, plaintext);
    const size_t passed_length = as_passed(3, length);
    /* In memory, since a callee that returns by the wrong frame puts lengths in registers. */
    const volatile unsigned due =
        message_dues(as_passed(7, key), as_passed(5, ad_length), passed_length);
    mascon_aead_context context;
    int status = mascon_aead_start(&context, nonce, key, random);
    if (status == MASCON_OK)
        status = mascon_aead_absorb(&context, ad, ad_length);
    if (status == MASCON_OK)
        status = shared_encrypt(&context, ciphertext, plaintext, length, passed);
    const uint64_t *words;
    status = aead_finalise_and_settle(&context, tag, status, due, &words);
    int result = held_status(status);
    if (status == MASCON_OK) {
        aead_give_tag(tag, words, context.tag_bits);
    } else {
        zero_bytes(ciphertext, length);
        zero_bytes(tag, tag_bytes(key));
        result = as_error(result);
    }
    mascon_aead_wipe(&context);
    return result;
}

/* Keep the caller's list of shares, which may be null, where no stray wipe is likely to hit it. */
static MASCON_OPAQUE void copy_list(uint8_t **copy, uint8_t *const *shares) {
    for (unsigned i = 0; i < MASCON_DATA_SHARES; i++)
        copy[i] = shares ? shares[i] : NULL;
}

int mascon_aead_decrypt_shared(uint8_t *const plaintext[MASCON_DATA_SHARES], const uint8_t *tag,
                               const uint8_t *ciphertext, size_t length, const uint8_t *ad,
                               size_t ad_length, const uint8_t nonce[MASCON_NONCE_BYTES],
                               const mascon_key *key, const mascon_random *random) {
    GUARD_RETURN;
    uint8_t *const *const passed_list = as_passed(0, plaintext);
    const volatile size_t passed_length = as_passed(3, length);
    const unsigned due = message_dues(as_passed(7, key), as_passed(5, ad_length), passed_length);
    uint8_t *passed_plaintext[MASCON_DATA_SHARES];
    copy_list(passed_plaintext, passed_list);
    mascon_aead_context context;
    tag_verdict verdict;
    verdict_start(&verdict);
    int status = mascon_aead_start(&context, nonce, key, random);
    if (status == MASCON_OK)
        status = mascon_aead_absorb(&context, ad, ad_length);
    if (status == MASCON_OK)
        status = shared_decrypt(&context, plaintext, ciphertext, length);
    aead_conclude(&verdict, &context, tag, status, due);
    /* Twice, so that no skip leaves plaintext behind. */
    if (verdict_refuses(&verdict))
        erase_shares(plaintext, length);
    if (verdict_refuses(&verdict))
        erase_shares(passed_plaintext, passed_length);
    return verdict_status(&verdict);
}

#endif
#endif
