/* The two kinds of key. Each holds its bytes as the shared words that enter the state. */
#include "mascon/key.h"

#include "key_copies.h"
#include "key_making.h"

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

/* Fill one wiped sharing of a key. The two calls for a key have no argument in common. */
static MASCON_OPAQUE void load_key_shares(uint64_t *words, const uint8_t *shares) {
    if (MASCON_VARIANT == MASCON_VARIANT_80PQ)
        spread_shares(words, shares, MASCON_KEY_BYTES, 4, MASCON_BIG_ENDIAN);
    spread_shares(ALIGNED_WORDS(words), shares, MASCON_KEY_BYTES, 0, MASCON_BIG_ENDIAN);
}

static MASCON_OPAQUE void load_key_bytes(uint64_t *words, const uint8_t *bytes) {
    if (MASCON_VARIANT == MASCON_VARIANT_80PQ)
        spread_bytes(words, bytes, MASCON_KEY_BYTES, 4, MASCON_BIG_ENDIAN);
    spread_bytes(ALIGNED_WORDS(words), bytes, MASCON_KEY_BYTES, 0, MASCON_BIG_ENDIAN);
}

static MASCON_OPAQUE void load_mac_key_shares(uint64_t *words, const uint8_t *shares) {
    spread_shares(words, shares, MASCON_MAC_KEY_BYTES, 0, 1);
}

static MASCON_OPAQUE void load_mac_key_bytes(uint64_t *words, const uint8_t *bytes) {
    spread_bytes(words, bytes, MASCON_MAC_KEY_BYTES, 0, 1);
}

typedef void key_loader(uint64_t *words, const uint8_t *source);

/* Write the stored form of `words`, if the steps so far gave a `status` of MASCON_OK. */
static int gather_shares(uint8_t *shares, const uint64_t *words, unsigned size, int big_endian,
                         const mascon_random *random, int status) {
    for (unsigned done = 0; done < size && status == MASCON_OK; done += 8)
        status = store_word_shares(shares + done, size, KEYED_WORD(words, done / 8),
                                   key_bytes_at(size, done), big_endian, random);
    return status;
}

/* End an export: read it back, and compare it with a second copy of the key. */
MASCON_INLINE int check_export(const uint8_t *shares, key_loader *load, const uint64_t *words,
                               const mascon_key_control *control, size_t count,
                               const mascon_random *random, int status) {
#if IS_HARDENED
    if (status != MASCON_OK)
        return as_error(status);
    uint64_t both[2 * MASCON_KEY_WORDS * MASCON_SHARES];
    uint64_t *const copy = KEYED_WORD(both, count);
    work_tally unchecked = 0;
    wipe_shares(both, count * MASCON_SHARES);
    load(both, shares);
    status = draw_and_take_key(copy, words, control, count, control->identity, random, &unchecked);
    status = status == MASCON_OK ? keyed_compare(both, copy, count, random) : as_error(status);
    wipe_shares(both, 2 * count * MASCON_SHARES);
#else
    (void)shares, (void)load, (void)words, (void)control, (void)count, (void)random;
#endif
    return status;
}

static int erase_after_error(uint8_t *shares, unsigned size, int status) {
    if (status == MASCON_OK)
        return status;
    for (size_t i = 0; i < MASCON_SHARES && shares; i++)
        erase_share(shares + i * size, size);
    return as_error(status);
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

/* A new key's second sharing. It is loaded before the key is wiped, since a skip in a wipe can hit
 * the source instead, and both sharings would then be zero. Its address also names the task. */
typedef struct {
    uint64_t words[MASCON_KEY_WORDS * MASCON_SHARES];
    uint32_t identity;
    /* The key as it was passed, which starts with its words. */
    uint64_t *volatile home;
} key_draft;

MASCON_INLINE int drop_draft(key_draft *draft, int status) {
    if (IS_HARDENED)
        wipe_shares(draft->words, sizeof draft->words / 8);
    return status;
}

MASCON_INLINE int begin_draft(key_draft *draft, key_loader *load, const uint8_t *source,
                              const mascon_random *random, int status) {
    wipe_shares(draft->words, sizeof draft->words / 8);
    if (status != MASCON_OK)
        return status;
    if (!source)
        return MASCON_ERROR_ARGUMENT;
    draft->identity = draw_identity(random);
    if (!draft->identity)
        return MASCON_ERROR_RANDOM;
    if (IS_HARDENED)
        load(draft->words, source);
    return MASCON_OK;
}

MASCON_INLINE void place_draft(key_draft *draft, size_t count) {
    if (IS_HARDENED)
        copy_key(KEYED_WORD(draft->home, count), draft->words, count);
    /* Before the comparison, which then notices if this wipe goes astray. */
    drop_draft(draft, MASCON_OK);
}

/* A key is made under its claim, so that two tasks cannot each write a part of it. */
static int claim_words(uint64_t *words, mascon_key_control *control, size_t count,
                       const void *name) {
    if (!claim_try(&control->claim, name))
        return MASCON_ERROR_STATE;
    control->identity = 0;
    memory_barrier();
    wipe_shares(words, MASCON_KEY_COPIES * count * MASCON_SHARES);
    return MASCON_OK;
}

/* Make a key of the `count` words that are in each of its sharings. Wipe it after an error. */
static int activate(uint64_t *words, mascon_key_control *control, size_t count, key_draft *draft,
                    const mascon_random *random) {
#if IS_REDUNDANT
    /* The sharings get their masks while they lie far apart. Side by side, one flipped bit of a
     * pointer could add half of a mask to each, and leave them equal. */
    if (keyed_remask(words, count, random) != MASCON_OK ||
        keyed_remask(draft->words, count, random) != MASCON_OK)
        return drop_draft(draft, MASCON_ERROR_RANDOM);
    place_draft(draft, count);
#else
    if (keyed_remask(words, count, random) != MASCON_OK)
        return MASCON_ERROR_RANDOM;
#if MASCON_KEY_COPIES > 1
    if (keyed_remask(KEYED_WORD(words, count), count, random) != MASCON_OK)
        return MASCON_ERROR_RANDOM;
#endif
#endif
#if MASCON_KEY_COPIES > 1
    int status = keyed_compare(words, KEYED_WORD(words, count), count, random);
    status = settled(status, as_held(words) - (uintptr_t)draft->home);
    if (status != MASCON_OK)
        return as_error(status);
#endif
    memory_barrier();
    control->identity = draft->identity;
    return claim_release(&control->claim, draft) ? MASCON_OK : MASCON_ERROR_STATE;
}

/* A read-only key holds its own claim for good. */
#define is_read_only(control) ((control)->claim.owners[0] == (control))

static int make_read_only(mascon_key_control *control) {
    if (!control->identity)
        return MASCON_ERROR_ARGUMENT;
    return is_read_only(control) || claim_try(&control->claim, control) ? MASCON_OK
                                                                        : MASCON_ERROR_BUSY;
}

#if IS_HARDENED
/* A skip in a refresh can send a wipe or the masks into the key itself. A key whose sharings then
 * differ is put out of use. Only the task that has the claim can compare them. */
static MASCON_OPAQUE int check_sharings(uint64_t *words, mascon_key_control *control, size_t count,
                                        const mascon_random *random) {
    char task = 0;
    if (!claim_try(&control->claim, &task))
        return MASCON_OK;
    const int status = keyed_compare(words, KEYED_WORD(words, count), count, random);
    if (status == MASCON_ERROR_FAULT)
        control->identity = 0;
    return claim_release(&control->claim, &task) ? status : MASCON_ERROR_ARGUMENT;
}
#endif

MASCON_INLINE int refresh_key(uint64_t *words, mascon_key_control *control, size_t count,
                              const mascon_random *random) {
    if (is_read_only(control))
        return MASCON_ERROR_STATE;
    uint64_t copy[MASCON_KEY_WORDS * MASCON_SHARES];
    work_tally unchecked = 0;
    int status =
        draw_and_take_key(copy, words, control, count, control->identity, random, &unchecked);
    wipe_shares(copy, count * MASCON_SHARES);
#if IS_HARDENED
    if (status == MASCON_OK)
        status = check_sharings(words, control, count, random);
#endif
    return settled(status, 0);
}

/* A redundant build holds a key's settings twice. `again` is the key as it was passed. */
#if IS_REDUNDANT
#define set_again(again, setting, value) ((again)->setting##_again = (value))
#else
#define set_again(again, setting, value) ((void)(again), (void)(value))
#endif

void mascon_key_wipe(mascon_key *key) {
    if (!key)
        return;
    clear_control(&key->control);
    key->nonce_key = NULL;
    key->tag_bits = 0;
#if IS_REDUNDANT
    zero_bytes((uint8_t *)&key->tag_bits, sizeof *key - offsetof(mascon_key, tag_bits));
#endif
    wipe_shares(key->words, sizeof key->words / 8);
    clear_control(&key->control);
}

/* `passed` is `key` as it was passed, and the rest is as in key_making.h. */
MASCON_INLINE int make_key(mascon_key *key, mascon_key *passed, key_loader *load,
                           const uint8_t *source, const uint8_t *again, const mascon_random *random,
                           int status) {
    key_draft draft;
    draft.home = (uint64_t *)(void *)passed;
    status = begin_draft(&draft, load, again, random, key ? status : MASCON_ERROR_ARGUMENT);
    mascon_key_wipe(key);
    if (status == MASCON_OK)
        status = claim_words(key->words, &key->control, MASCON_KEY_WORDS, &draft);
    if (status != MASCON_OK)
        return drop_draft(&draft, as_error(status));
    load(key->words, source);
#if !IS_REDUNDANT
    place_draft(&draft, MASCON_KEY_WORDS);
#endif
    key->nonce_key = NULL;
    key->tag_bits = MAX_TAG_BITS;
    set_again(passed, nonce_key, NULL);
    set_again(passed, tag_bits, MAX_TAG_BITS);
    status = activate(key->words, &key->control, MASCON_KEY_WORDS, &draft, random);
    if (status != MASCON_OK) {
        mascon_key_wipe(key);
        status = as_error(status);
    }
    return status;
}

int key_from_stored(mascon_key *key, mascon_key *passed, const uint8_t *shares,
                    const uint8_t *again, const mascon_random *random, int status) {
    return make_key(key, passed, load_key_shares, shares, again, random, status);
}

int mascon_key_import(mascon_key *key, const uint8_t shares[MASCON_KEY_SHARES_BYTES],
                      const mascon_random *random) {
    STACK_MARGIN;
    mascon_key *const passed = as_passed(0, key);
    return make_key(key, passed, load_key_shares, shares, as_passed(1, shares), random, MASCON_OK);
}

int mascon_key_from_bytes(mascon_key *key, const uint8_t bytes[MASCON_KEY_BYTES],
                          const mascon_random *random) {
    STACK_MARGIN;
    mascon_key *const passed = as_passed(0, key);
    return make_key(key, passed, load_key_bytes, bytes, as_passed(1, bytes), random, MASCON_OK);
}

int mascon_key_set_tag_bits(mascon_key *key, unsigned bits) {
    mascon_key *const passed = as_passed(0, key);
    const unsigned passed_bits = as_passed(1, bits);
    if (!key || !key->control.identity || bits < MIN_TAG_BITS || bits > MAX_TAG_BITS ||
        (MASCON_BIG_ENDIAN && bits % 8)) {
        mascon_key_wipe(key);
        return MASCON_ERROR_ARGUMENT;
    }
    key->tag_bits = bits;
    set_again(passed, tag_bits, passed_bits);
    return MASCON_OK;
}

#if MASCON_VARIANT == MASCON_VARIANT_AEAD128
int mascon_key_mask_nonces(mascon_key *key, const mascon_key *nonce_key) {
    mascon_key *const passed = as_passed(0, key);
    const mascon_key *const passed_nonce_key = as_passed(1, nonce_key);
    if (!key || !key->control.identity || !nonce_key || !nonce_key->control.identity ||
        nonce_key == key) {
        mascon_key_wipe(key);
        return MASCON_ERROR_ARGUMENT;
    }
    key->nonce_key = nonce_key;
    set_again(passed, nonce_key, passed_nonce_key);
    return MASCON_OK;
}
#endif

int mascon_key_make_read_only(mascon_key *key) {
    return key ? make_read_only(&key->control) : MASCON_ERROR_ARGUMENT;
}

int mascon_key_refresh(mascon_key *key, const mascon_random *random) {
    STACK_MARGIN;
    if (!key)
        return MASCON_ERROR_ARGUMENT;
    return refresh_key(key->words, &key->control, MASCON_KEY_WORDS, random);
}

static MASCON_OPAQUE int check_key_export(const uint8_t *shares, const mascon_key *key,
                                          const mascon_random *random, int status) {
    return check_export(shares, load_key_shares, key->words, &key->control, MASCON_KEY_WORDS,
                        random, status);
}

int mascon_key_export(uint8_t shares[MASCON_KEY_SHARES_BYTES], const mascon_key *key,
                      const mascon_random *random) {
    STACK_MARGIN;
    const uint8_t *const passed_shares = as_passed(0, shares);
    const mascon_key *const passed_key = as_passed(1, key);
    if (!shares || !key)
        return erase_after_error(shares, MASCON_KEY_BYTES, MASCON_ERROR_ARGUMENT);
    uint64_t copy[MASCON_KEY_WORDS * MASCON_SHARES];
    work_tally unchecked = 0;
    int status = take_key(copy, key, MASCON_KEY_WORDS, random, &unchecked);
    status = gather_shares(shares, ALIGNED_WORDS(copy), MASCON_KEY_BYTES, MASCON_BIG_ENDIAN, random,
                           status);
    wipe_shares(copy, (size_t)MASCON_KEY_WORDS * MASCON_SHARES);
    status = settled(check_key_export(passed_shares, passed_key, random, status), 0);
    return erase_after_error(shares, MASCON_KEY_BYTES, status);
}

void mascon_mac_key_wipe(mascon_mac_key *key) {
    if (!key)
        return;
    clear_control(&key->control);
    wipe_shares(key->words, sizeof key->words / 8);
    clear_control(&key->control);
}

MASCON_INLINE int make_mac_key(mascon_mac_key *key, mascon_mac_key *passed, key_loader *load,
                               const uint8_t *source, const uint8_t *again,
                               const mascon_random *random, int status) {
    key_draft draft;
    draft.home = (uint64_t *)(void *)passed;
    status = begin_draft(&draft, load, again, random, key ? status : MASCON_ERROR_ARGUMENT);
    mascon_mac_key_wipe(key);
    if (status == MASCON_OK)
        status = claim_words(key->words, &key->control, 2, &draft);
    if (status != MASCON_OK)
        return drop_draft(&draft, as_error(status));
    load(key->words, source);
#if !IS_REDUNDANT
    place_draft(&draft, 2);
#endif
    status = activate(key->words, &key->control, 2, &draft, random);
    if (status != MASCON_OK) {
        mascon_mac_key_wipe(key);
        status = as_error(status);
    }
    return status;
}

int mac_key_from_stored(mascon_mac_key *key, mascon_mac_key *passed, const uint8_t *shares,
                        const uint8_t *again, const mascon_random *random, int status) {
    return make_mac_key(key, passed, load_mac_key_shares, shares, again, random, status);
}

int mascon_mac_key_import(mascon_mac_key *key, const uint8_t shares[MASCON_MAC_KEY_SHARES_BYTES],
                          const mascon_random *random) {
    STACK_MARGIN;
    mascon_mac_key *const passed = as_passed(0, key);
    return make_mac_key(key, passed, load_mac_key_shares, shares, as_passed(1, shares), random,
                        MASCON_OK);
}

int mascon_mac_key_from_bytes(mascon_mac_key *key, const uint8_t bytes[MASCON_MAC_KEY_BYTES],
                              const mascon_random *random) {
    STACK_MARGIN;
    mascon_mac_key *const passed = as_passed(0, key);
    return make_mac_key(key, passed, load_mac_key_bytes, bytes, as_passed(1, bytes), random,
                        MASCON_OK);
}

int mascon_mac_key_make_read_only(mascon_mac_key *key) {
    return key ? make_read_only(&key->control) : MASCON_ERROR_ARGUMENT;
}

int mascon_mac_key_refresh(mascon_mac_key *key, const mascon_random *random) {
    STACK_MARGIN;
    return key ? refresh_key(key->words, &key->control, 2, random) : MASCON_ERROR_ARGUMENT;
}

static MASCON_OPAQUE int check_mac_key_export(const uint8_t *shares, const mascon_mac_key *key,
                                              const mascon_random *random, int status) {
    return check_export(shares, load_mac_key_shares, key->words, &key->control, 2, random, status);
}

int mascon_mac_key_export(uint8_t shares[MASCON_MAC_KEY_SHARES_BYTES], const mascon_mac_key *key,
                          const mascon_random *random) {
    STACK_MARGIN;
    const uint8_t *const passed_shares = as_passed(0, shares);
    const mascon_mac_key *const passed_key = as_passed(1, key);
    if (!shares || !key)
        return erase_after_error(shares, MASCON_MAC_KEY_BYTES, MASCON_ERROR_ARGUMENT);
    uint64_t copy[2 * MASCON_SHARES];
    work_tally unchecked = 0;
    int status = take_key(copy, key, 2, random, &unchecked);
    status = gather_shares(shares, copy, MASCON_MAC_KEY_BYTES, 1, random, status);
    wipe_shares(copy, (size_t)2 * MASCON_SHARES);
    status = settled(check_mac_key_export(passed_shares, passed_key, random, status), 0);
    return erase_after_error(shares, MASCON_MAC_KEY_BYTES, status);
}
