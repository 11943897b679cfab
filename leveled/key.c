/* The two kinds of key. Each holds its bytes as the shared words that enter the state. */
#include "mascon/key.h"

#include "key_copies.h"
#include "mascon/mac.h"

/* A key of Ascon-80pq is held twice: after four bytes of IV, then from the start of a word. */
#if MASCON_VARIANT == MASCON_VARIANT_80PQ
#define ALIGNED_WORDS(words) KEYED_WORD(words, 3)
#else
#define ALIGNED_WORDS(words) (words)
#endif

/* Fill wiped words with `size` bytes, from byte `first` of the first word on. */
static inline void spread_bytes(uint64_t *words, const uint8_t *bytes, unsigned size,
                                unsigned first, int big_endian) {
    for (unsigned done = 0, count; done < size; done += count, words += MASCON_SHARES) {
        count = bytes_that_fit(size - done, first + done);
        const uint64_t word = read_word(bytes + done, (first + done) % 8, count);
        words[0] = to_layout(reorder(word, big_endian), MASCON_SHARES);
    }
}

static void spread_shares(uint64_t *words, const uint8_t *shares, unsigned size, unsigned first,
                          int big_endian) {
    for (unsigned done = 0, count; done < size; done += count, words += MASCON_SHARES) {
        count = MASCON_KEY_BYTES % 8 ? bytes_that_fit(size - done, first + done) : 8;
        for (size_t i = 0; i < MASCON_SHARES; i++)
            load_share(words + i, shares + i * size + done, (first + done) % 8, count, big_endian);
        keyed_import(words);
    }
}

/* Write the stored form of `words`, if the steps so far gave a `status` of MASCON_OK. */
static int gather_shares(uint8_t *shares, const uint64_t *words, unsigned size, int big_endian,
                         const mascon_random *random, int status) {
    for (unsigned done = 0; done < size && status == MASCON_OK; done += 8)
        status = store_word_shares(shares + done, size, KEYED_WORD(words, done / 8),
                                   key_bytes_at(size, done), big_endian, random);
    for (size_t i = 0; i < MASCON_SHARES && shares && status != MASCON_OK; i++)
        erase_share(shares + i * size, size);
    return status;
}

/* The identity goes first, so that no other task takes what is left for a key. A wipe both begins
 * and ends with this, in case another task has made a key here in between. */
static void clear_control(mascon_key_control *control) {
    memory_barrier();
    control->identity = 0;
    memory_barrier();
    zero_bytes((uint8_t *)control, sizeof *control);
    memory_barrier();
}

/* A key is made under its claim, so that two tasks cannot each write a part of it. */
static int claim_words(uint64_t *words, mascon_key_control *control, size_t count,
                       const void *name) {
    if (!claim_try(&control->claim, name))
        return MASCON_ERROR_STATE;
    control->identity = 0;
    memory_barrier();
    wipe_shares(words, count * MASCON_SHARES);
    return MASCON_OK;
}

/* Make a key of the `count` words that are in its first copy. Wipe it after an error. */
static int activate(uint64_t *words, mascon_key_control *control, size_t count, const void *name,
                    const mascon_random *random) {
    const uint32_t identity = draw_identity(random);
    if (!identity || keyed_remask(words, count, random) != MASCON_OK)
        return MASCON_ERROR_RANDOM;
#if MASCON_KEY_COPIES > 1
    copy_key(KEYED_WORD(words, count), words, count);
    if (keyed_remask(KEYED_WORD(words, count), count, random) != MASCON_OK)
        return MASCON_ERROR_RANDOM;
#endif
    memory_barrier();
    control->identity = identity;
    return claim_release(&control->claim, name) ? MASCON_OK : MASCON_ERROR_STATE;
}

/* A read-only key holds its own claim for good. */
#define is_read_only(control) ((control)->claim.owners[0] == (control))

static int make_read_only(mascon_key_control *control) {
    if (!control->identity)
        return MASCON_ERROR_ARGUMENT;
    return is_read_only(control) || claim_try(&control->claim, control) ? MASCON_OK
                                                                        : MASCON_ERROR_BUSY;
}

static int refresh_key(uint64_t *words, mascon_key_control *control, size_t count,
                       const mascon_random *random) {
    if (is_read_only(control))
        return MASCON_ERROR_STATE;
    uint64_t copy[MASCON_KEY_WORDS * MASCON_SHARES];
    const int status = take_key_words(copy, words, control, count, control->identity, random);
    wipe_shares(copy, count * MASCON_SHARES);
    return status;
}

void mascon_key_wipe(mascon_key *key) {
    if (!key)
        return;
    clear_control(&key->control);
    key->nonce_key = NULL;
    key->tag_bits = 0;
    wipe_shares(key->words, sizeof key->words / 8);
    clear_control(&key->control);
}

static int begin_key(mascon_key *key, const uint8_t *source, const void *name) {
    mascon_key_wipe(key);
    if (!key || !source)
        return MASCON_ERROR_ARGUMENT;
    return claim_words(key->words, &key->control, MASCON_KEY_WORDS, name);
}

static int finish_key(mascon_key *key, const void *name, const mascon_random *random) {
    key->nonce_key = NULL;
    key->tag_bits = MAX_TAG_BITS;
    const int status = activate(key->words, &key->control, MASCON_KEY_WORDS, name, random);
    if (status != MASCON_OK)
        mascon_key_wipe(key);
    return status;
}

int mascon_key_import(mascon_key *key, const uint8_t shares[MASCON_KEY_SHARES_BYTES],
                      const mascon_random *random) {
    char task = 0;
    const int status = begin_key(key, shares, &task);
    if (status != MASCON_OK)
        return status;
    if (MASCON_VARIANT == MASCON_VARIANT_80PQ)
        spread_shares(key->words, shares, MASCON_KEY_BYTES, 4, MASCON_BIG_ENDIAN);
    spread_shares(ALIGNED_WORDS(key->words), shares, MASCON_KEY_BYTES, 0, MASCON_BIG_ENDIAN);
    return finish_key(key, &task, random);
}

int mascon_key_from_bytes(mascon_key *key, const uint8_t bytes[MASCON_KEY_BYTES],
                          const mascon_random *random) {
    char task = 0;
    const int status = begin_key(key, bytes, &task);
    if (status != MASCON_OK)
        return status;
    if (MASCON_VARIANT == MASCON_VARIANT_80PQ)
        spread_bytes(key->words, bytes, MASCON_KEY_BYTES, 4, MASCON_BIG_ENDIAN);
    spread_bytes(ALIGNED_WORDS(key->words), bytes, MASCON_KEY_BYTES, 0, MASCON_BIG_ENDIAN);
    return finish_key(key, &task, random);
}

int mascon_key_set_tag_bits(mascon_key *key, unsigned bits) {
    if (!key || !key->control.identity || bits < MIN_TAG_BITS || bits > MAX_TAG_BITS ||
        (MASCON_BIG_ENDIAN && bits % 8)) {
        mascon_key_wipe(key);
        return MASCON_ERROR_ARGUMENT;
    }
    key->tag_bits = bits;
    return MASCON_OK;
}

#if MASCON_VARIANT == MASCON_VARIANT_AEAD128
int mascon_key_mask_nonces(mascon_key *key, const mascon_key *nonce_key) {
    if (!key || !key->control.identity || !nonce_key || !nonce_key->control.identity ||
        nonce_key == key) {
        mascon_key_wipe(key);
        return MASCON_ERROR_ARGUMENT;
    }
    key->nonce_key = nonce_key;
    return MASCON_OK;
}
#endif

int mascon_key_make_read_only(mascon_key *key) {
    return key ? make_read_only(&key->control) : MASCON_ERROR_ARGUMENT;
}

int mascon_key_refresh(mascon_key *key, const mascon_random *random) {
    if (!key)
        return MASCON_ERROR_ARGUMENT;
    return refresh_key(key->words, &key->control, MASCON_KEY_WORDS, random);
}

int mascon_key_export(uint8_t shares[MASCON_KEY_SHARES_BYTES], const mascon_key *key,
                      const mascon_random *random) {
    uint64_t copy[MASCON_KEY_WORDS * MASCON_SHARES];
    int status = MASCON_ERROR_ARGUMENT;
    if (shares && key)
        status = take_key(copy, key, MASCON_KEY_WORDS, random);
    status = gather_shares(shares, ALIGNED_WORDS(copy), MASCON_KEY_BYTES, MASCON_BIG_ENDIAN, random,
                           status);
    wipe_shares(copy, (size_t)MASCON_KEY_WORDS * MASCON_SHARES);
    return status;
}

void mascon_mac_key_wipe(mascon_mac_key *key) {
    if (!key)
        return;
    clear_control(&key->control);
    wipe_shares(key->words, sizeof key->words / 8);
    clear_control(&key->control);
}

static int begin_mac_key(mascon_mac_key *key, const uint8_t *source, const void *name) {
    mascon_mac_key_wipe(key);
    return key && source ? claim_words(key->words, &key->control, 2, name) : MASCON_ERROR_ARGUMENT;
}

static int finish_mac_key(mascon_mac_key *key, const void *name, const mascon_random *random) {
    const int status = activate(key->words, &key->control, 2, name, random);
    if (status != MASCON_OK)
        mascon_mac_key_wipe(key);
    return status;
}

int mascon_mac_key_import(mascon_mac_key *key, const uint8_t shares[MASCON_MAC_KEY_SHARES_BYTES],
                          const mascon_random *random) {
    char task = 0;
    const int status = begin_mac_key(key, shares, &task);
    if (status != MASCON_OK)
        return status;
    spread_shares(key->words, shares, MASCON_MAC_KEY_BYTES, 0, 1);
    return finish_mac_key(key, &task, random);
}

int mascon_mac_key_from_bytes(mascon_mac_key *key, const uint8_t bytes[MASCON_MAC_KEY_BYTES],
                              const mascon_random *random) {
    char task = 0;
    const int status = begin_mac_key(key, bytes, &task);
    if (status != MASCON_OK)
        return status;
    spread_bytes(key->words, bytes, MASCON_MAC_KEY_BYTES, 0, 1);
    return finish_mac_key(key, &task, random);
}

int mascon_mac_key_make_read_only(mascon_mac_key *key) {
    return key ? make_read_only(&key->control) : MASCON_ERROR_ARGUMENT;
}

int mascon_mac_key_refresh(mascon_mac_key *key, const mascon_random *random) {
    return key ? refresh_key(key->words, &key->control, 2, random) : MASCON_ERROR_ARGUMENT;
}

int mascon_mac_key_export(uint8_t shares[MASCON_MAC_KEY_SHARES_BYTES], const mascon_mac_key *key,
                          const mascon_random *random) {
    uint64_t copy[2 * MASCON_SHARES];
    int status = MASCON_ERROR_ARGUMENT;
    if (shares && key)
        status = take_key(copy, key, 2, random);
    status = gather_shares(shares, copy, MASCON_MAC_KEY_BYTES, 1, random, status);
    wipe_shares(copy, (size_t)2 * MASCON_SHARES);
    return status;
}
