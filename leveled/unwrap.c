/* The authenticated cipher's decryption of a key. It stays on MASCON_SHARES shares throughout,
 * which is why it has a data phase of its own. */
#include "ends.h"
#include "key_making.h"
#include "mascon/derive.h"

#define rate_word(state, at) KEYED_WORD(state, (at) % MASCON_RATE / 8)

static void add_natural(uint64_t *word, uint64_t value) {
    keyed_xor_public(word, to_layout(value, MASCON_SHARES));
}

static void pad_at(uint64_t *state, size_t at) {
    add_natural(rate_word(state, at), padding((unsigned)(at % 8 * 8), MASCON_BIG_ENDIAN));
}

#define permute_fails(context) (keyed_permute(context, MASCON_DATA_ROUNDS) != MASCON_OK)

static int unwrap_ad(mascon_aead_track *context, const uint8_t *ad, size_t length) {
    uint64_t *const state = context->state;
    for (size_t done = 0; done < length;) {
        const unsigned count = bytes_that_fit(length - done, 0);
        const uint64_t word = reorder(read_word(ad + done, 0, count), MASCON_BIG_ENDIAN);
        add_natural(rate_word(state, done), word);
        done += count;
        if (done % MASCON_RATE == 0 && permute_fails(context))
            return MASCON_ERROR_RANDOM;
    }
    if (length) {
        pad_at(state, length);
        if (permute_fails(context))
            return MASCON_ERROR_RANDOM;
    }
    keyed_xor_public(KEYED_WORD(state, 4), SEPARATION);
    return MASCON_OK;
}

/* Write the second copy of a word's plaintext, by another way than the first, and leave the state
 * as it was. */
static MASCON_NOINLINE int peek_word(uint8_t *shares, unsigned size, mascon_aead_track *context,
                                     const uint8_t *wrapped, unsigned at) {
    const unsigned count = key_bytes_at(size, at);
    const uint64_t data = reorder(read_word(wrapped + at, 0, count), MASCON_BIG_ENDIAN);
    uint64_t *const word = rate_word(context->state, at);
    add_natural(word, data);
    const int status =
        store_word_shares(shares + at, size, word, count, MASCON_BIG_ENDIAN, context->random);
    add_natural(word, data);
    return status;
}

/* Decrypt `size` bytes into shares that lie `size` apart. A build with one track fills `again` too.
 */
static int unwrap_text(uint8_t *shares, uint8_t *again, unsigned size, mascon_aead_track *context,
                       const uint8_t *wrapped) {
    uint64_t text[MASCON_SHARES];
    uint64_t *const state = context->state;
    int status = MASCON_OK;
    for (unsigned done = 0; done < size && status == MASCON_OK;) {
        const unsigned count = key_bytes_at(size, done);
        if (IS_HARDENED && !IS_REDUNDANT &&
            peek_word(again, size, context, wrapped, done) != MASCON_OK)
            return MASCON_ERROR_RANDOM;
        const uint64_t data = reorder(read_word(wrapped + done, 0, count), MASCON_BIG_ENDIAN);
        status =
            keyed_decrypt(text, rate_word(state, done), data, byte_span(0, count), context->random);
        for (size_t i = 0; i < MASCON_SHARES && status == MASCON_OK; i++)
            store_share(shares + i * size + done, text + i, 0, count, MASCON_BIG_ENDIAN);
        wipe_shares(text, MASCON_SHARES);
        /* A word that is decrypted twice becomes zero, and leaves the tag right. */
        count_work(&context->tally, 1);
        done += count;
        if (status == MASCON_OK && done % MASCON_RATE == 0 && permute_fails(context))
            return MASCON_ERROR_RANDOM;
    }
    pad_at(state, size);
    return status;
}

/* One copy of an unwrapping's arguments. */
typedef struct {
    const uint8_t *tag, *wrapped, *ad, *nonce;
    size_t ad_length;
    const mascon_key *key;
    const mascon_random *random;
    unsigned size;
} unwrapping;

/* Work from `own`, and take what is due from the other copy of the arguments. */
static MASCON_NOINLINE void unwrap_track(tag_verdict *verdict, uint8_t *shares, uint8_t *again,
                                         const unwrapping *own, const unwrapping *other) {
    mascon_aead_track context;
    int status = MASCON_ERROR_ARGUMENT;
    if (own->tag && own->wrapped && (own->ad || !own->ad_length))
        status = aead_initialise(&context, own->nonce, own->key, own->random);
    if (status == MASCON_OK)
        status = unwrap_ad(&context, own->ad, own->ad_length);
    if (status == MASCON_OK)
        status = unwrap_text(shares, again, own->size, &context, own->wrapped);
    if (status == MASCON_OK)
        status = add_key_again(&context, MASCON_RATE / 8, FINAL_KEY, KEY_SPAN);
    if (status == MASCON_OK)
        status = aead_make_tag(&context);
    const size_t whole_blocks = other->size - other->size % MASCON_RATE;
    const unsigned due =
        message_dues(other->key, other->ad_length, whole_blocks) + END_DUES + (other->size + 7) / 8;
    status = settled(status, status == MASCON_OK ? context.tally - due : 1);
    if (status == MASCON_OK)
        aead_check(verdict, &context, own->tag);
    else
        verdict_fail(verdict, status);
    wipe_state_and_key(&context);
}

/* With two tracks, each gives one copy of the stored form, and both must accept. The verdict is
 * then held back, so that no changed return address ends the call before the key is made. */
MASCON_INLINE int unwrap_stored(tag_verdict *verdict, stored_key *stored, unwrapping pair[2],
                                unsigned size, const mascon_random *random) {
    pair[0].size = pair[1].size = size;
    pair[0].random = pair[1].random = random;
    verdict_start(verdict);
    unwrap_track(verdict, first_copy(stored), second_copy(stored), pair, pair + 1);
#if IS_REDUNDANT
    if (verdict_status(verdict) == MASCON_OK) {
        tag_verdict second;
        verdict_start(&second);
        verdict->first++;
        unwrap_track(&second, second_copy(stored), NULL, pair + 1, pair);
        verdict_join(verdict, &second);
        return verdict_status(&second);
    }
#endif
    return verdict_status(verdict);
}

MASCON_INLINE void release_verdict(tag_verdict *verdict, int status) {
#if IS_REDUNDANT
    verdict->first -= status == MASCON_OK;
#else
    (void)verdict, (void)status;
#endif
}

/* A changed return address can lead into the wipe of a key that was accepted. */
MASCON_INLINE void refuse_again(tag_verdict *verdict) {
#if IS_REDUNDANT
    verdict_fail(verdict, verdict_status(verdict));
#else
    (void)verdict;
#endif
}

#define RECORD_UNWRAPPING(pair)                                                                    \
    do {                                                                                           \
        record_twice(pair, tag, 1, tag);                                                           \
        record_twice(pair, wrapped, 2, wrapped);                                                   \
        record_twice(pair, ad, 3, ad);                                                             \
        record_twice(pair, ad_length, 4, ad_length);                                               \
        record_twice(pair, nonce, 5, nonce);                                                       \
        record_twice(pair, key, 6, wrapping_key);                                                  \
    } while (0)

int mascon_key_unwrap(mascon_key *key, const uint8_t *tag, const uint8_t wrapped[MASCON_KEY_BYTES],
                      const uint8_t *ad, size_t ad_length, const uint8_t nonce[MASCON_NONCE_BYTES],
                      const mascon_key *wrapping_key, const mascon_random *random) {
    ENTRY_FRAME(2 * sizeof(unwrapping) + sizeof(stored_key));
    mascon_key *const passed = as_passed(0, key);
    unwrapping pair[2];
    RECORD_UNWRAPPING(pair);
    stored_key stored;
    tag_verdict verdict;
    int status = unwrap_stored(&verdict, &stored, pair, MASCON_KEY_BYTES, random);
    status =
        key_from_stored(key, passed, first_copy(&stored), second_copy(&stored), random, status);
    status = settled(status, 0);
    release_verdict(&verdict, status);
    if (status != MASCON_OK)
        verdict_fail(&verdict, status);
    if (verdict_refuses(&verdict)) {
        mascon_key_wipe(key);
        refuse_again(&verdict);
    }
    wipe_stored_key(&stored);
    return verdict_status(&verdict);
}

int mascon_mac_key_unwrap(mascon_mac_key *key, const uint8_t *tag,
                          const uint8_t wrapped[MASCON_MAC_KEY_BYTES], const uint8_t *ad,
                          size_t ad_length, const uint8_t nonce[MASCON_NONCE_BYTES],
                          const mascon_key *wrapping_key, const mascon_random *random) {
    ENTRY_FRAME(2 * sizeof(unwrapping) + sizeof(stored_key));
    mascon_mac_key *const passed = as_passed(0, key);
    unwrapping pair[2];
    RECORD_UNWRAPPING(pair);
    stored_key stored;
    tag_verdict verdict;
    int status = unwrap_stored(&verdict, &stored, pair, MASCON_MAC_KEY_BYTES, random);
    status =
        mac_key_from_stored(key, passed, first_copy(&stored), second_copy(&stored), random, status);
    status = settled(status, 0);
    release_verdict(&verdict, status);
    if (status != MASCON_OK)
        verdict_fail(&verdict, status);
    if (verdict_refuses(&verdict)) {
        mascon_mac_key_wipe(key);
        refuse_again(&verdict);
    }
    wipe_stored_key(&stored);
    return verdict_status(&verdict);
}
