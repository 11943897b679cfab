#include "key_copies.h"

#if !IS_REDUNDANT
#include "suite_sponge.h"

#define keyed_select WITH_SHARES(select_, MASCON_SHARES)
#define is_sound(sponge) ((sponge)->status == MASCON_OK)

unsigned suite_times(unsigned one, unsigned other) {
    unsigned product = 0;
    do {
        product += one & (0 - other % 2);
        one *= 2;
    } while (other /= 2);
    return product;
}

static void wipe_secrets(suite_sponge *sponge) {
    sponge_wipe(&sponge->track);
    wipe_shares(sponge->key, sizeof sponge->key / 8);
    wipe_shares(sponge->spare, sizeof sponge->spare / 8);
    wipe_shares(sponge->digest, sizeof sponge->digest / 8);
}

/* Copy the bytes of a key that lie within its length, into wiped words. */
static MASCON_OPAQUE void load_long_key(suite_sponge *sponge, uint64_t *words,
                                        const mascon_mac_key *key, size_t key_length) {
    uint64_t part[2 * MASCON_SHARES];
    work_tally unchecked = 0;
    for (size_t done = 0; done < key_length && is_sound(sponge); done += 8) {
        if (done % MASCON_MAC_KEY_BYTES == 0) {
            wipe_shares(part, sizeof part / 8);
            sponge->status = take_key(part, key + done / MASCON_MAC_KEY_BYTES, 2,
                                      sponge->track.random, &unchecked);
        }
        const uint64_t mask = swap_64(bit_span(0, 8 * bytes_that_fit(key_length - done, 0)));
        if (is_sound(sponge))
            keyed_select(KEYED_WORD(words, done / 8), KEYED_WORD(part, done / 8 % 2),
                         to_layout(mask, MASCON_SHARES));
    }
    wipe_shares(part, sizeof part / 8);
}

#if IS_HARDENED
/* A skip while a key is loaded can leave a part of it known, so it is loaded again and compared. */
static MASCON_OPAQUE void check_long_key(suite_sponge *sponge, const mascon_mac_key *key,
                                         size_t key_length) {
    load_long_key(sponge, sponge->spare, key, key_length);
    if (is_sound(sponge))
        sponge->status =
            keyed_compare(sponge->key, sponge->spare, SUITE_KEY_WORDS, sponge->track.random);
    wipe_shares(sponge->spare, sizeof sponge->spare / 8);
    count_work(&sponge->track.tally, key_dues(as_held(key), as_held(key_length)));
}
#endif

void suite_open(suite_sponge *sponge, const mascon_mac_key *key, size_t key_length,
                const mascon_random *random, unsigned rounds, int valid) {
    const mascon_mac_key *const volatile passed_key = as_passed(1, key);
    const volatile size_t passed_length = as_passed(2, key_length);
    wipe_secrets(sponge);
    sponge->track.random = random;
    sponge->rate = 8;
    sponge->rounds = rounds;
    valid = valid && key && key_length - 1 < MASCON_SUITE_MAX_KEY_BYTES;
    sponge->status = valid ? MASCON_OK : MASCON_ERROR_ARGUMENT;
    load_long_key(sponge, sponge->key, key, key_length);
#if IS_HARDENED
    check_long_key(sponge, passed_key, passed_length);
#else
    (void)passed_key, (void)passed_length;
#endif
}

int suite_close(suite_sponge *sponge, unsigned due) {
    const unsigned missing = sponge->track.tally - due;
    wipe_secrets(sponge);
    return settled(sponge->status, missing);
}

/* One at a time: a skip can send the wipe of the masks into the key, and so few leave a share. */
MASCON_INLINE void remask_word(suite_sponge *sponge, uint64_t *word) {
    sponge->status = keyed_remask(word, 1, sponge->track.random);
}

void suite_start(suite_sponge *sponge, uint64_t iv) {
    uint64_t *const state = sponge->track.state;
    wipe_state(state);
    sponge->track.position = 0;
    for (size_t word = 0; word < STATE_WORDS && is_sound(sponge); word++)
        remask_word(sponge, KEYED_WORD(state, word));
    drop_guard_share(KEYED_WORD(state, GUARD));
    suite_add_public(sponge, 0, iv);
}

void suite_permute(suite_sponge *sponge, unsigned rounds) {
    sponge->track.position = 0;
    if (is_sound(sponge))
        sponge->status = keyed_permute(&sponge->track, rounds);
}

void suite_add_public(suite_sponge *sponge, unsigned index, uint64_t word) {
    keyed_xor_public(suite_word(sponge, index), to_layout(word, MASCON_SHARES));
    count_work(&sponge->track.tally, 0); /* A skipped tail call would run into the next function. */
}

void suite_add_shared(suite_sponge *sponge, uint64_t *to, const uint64_t *from, size_t count) {
    for (; count && is_sound(sponge); count--, to += MASCON_SHARES, from += MASCON_SHARES) {
        remask_word(sponge, to);
        if (!is_sound(sponge))
            return;
        const uintptr_t receipt = keyed_xor(to, from, 1);
        count_work(&sponge->track.tally,
                   receipt - LOOP_RECEIPT(MASCON_SHARES, as_held(sponge), as_held(sponge), 1));
    }
}

static void suite_advance(suite_sponge *sponge, unsigned count) {
    sponge->track.position += count;
    if (sponge->track.position == sponge->rate)
        suite_permute(sponge, sponge->rounds);
}

void suite_absorb(suite_sponge *sponge, const uint8_t *bytes, size_t length) {
    for (size_t done = 0; done < length && is_sound(sponge);) {
        const unsigned at = sponge->track.position, count = bytes_that_fit(length - done, at);
        suite_add_public(sponge, at / 8, swap_64(read_word(bytes + done, at % 8, count)));
        suite_advance(sponge, count);
        done += count;
    }
}

void suite_absorb_shared(suite_sponge *sponge, const uint64_t *words, size_t length) {
    for (size_t done = 0; done < length && is_sound(sponge); done += 8) {
        suite_add_shared(sponge, suite_word(sponge, 0), KEYED_WORD(words, done / 8), 1);
        suite_advance(sponge, bytes_that_fit(length - done, 0));
    }
}

void suite_pad(suite_sponge *sponge) {
    const unsigned at = sponge->track.position;
    suite_add_public(sponge, at / 8, padding(at % 8 * 8, 1));
}

void suite_squeeze(suite_sponge *sponge, uint8_t *output, size_t length) {
    suite_pad(sponge);
    unsigned rounds = SPONGE_ROUNDS;
    for (size_t done = 0; done < length; done += 8, rounds = sponge->rounds) {
        suite_permute(sponge, rounds);
        if (!is_sound(sponge))
            return;
        sponge_give(&sponge->track, output + done, bytes_that_fit(length - done, 0));
        count_work(&sponge->track.tally, sponge->track.position);
    }
    count_work(&sponge->track.tally, as_held(output));
}

void suite_squeeze_shared(suite_sponge *sponge, uint64_t *words) {
    wipe_shares(words, (size_t)DIGEST_WORDS * MASCON_SHARES);
    suite_pad(sponge);
    unsigned rounds = SPONGE_ROUNDS;
    for (size_t word = 0; word < DIGEST_WORDS; word++, rounds = sponge->rounds) {
        suite_permute(sponge, rounds);
        suite_add_shared(sponge, KEYED_WORD(words, word), suite_word(sponge, 0), 1);
    }
}

void suite_check(tag_verdict *verdict, suite_sponge *sponge, unsigned index, const uint8_t *tag,
                 unsigned due) {
    const int status = settled(sponge->status, sponge->track.tally - due);
    sponge->track.phase = TAG_IS_READY;
    sponge->track.position = 8 * index;
    if (status == MASCON_OK)
        sponge_check(verdict, &sponge->track, tag);
    else
        verdict_fail(verdict, status);
}

void suite_check_digest(tag_verdict *verdict, suite_sponge *sponge, const uint8_t *tag,
                        unsigned due) {
    tag_verdict second_half;
    verdict_start(&second_half);
    suite_squeeze_shared(sponge, sponge->digest);
    wipe_state(sponge->track.state);
    suite_add_shared(sponge, sponge->track.state, sponge->digest, DIGEST_WORDS);
    due += digest_dues(digest, sponge->rounds) + word_dues(digest, 0, DIGEST_WORDS) +
           state_dues(0, DIGEST_WORDS);
    /* A comparison takes 128 bits, which are too many to guess by themselves. */
    suite_check(verdict, sponge, 0, tag, due);
    if (!verdict_refuses(verdict)) {
        suite_check(&second_half, sponge, 2, tag + 16, due);
        verdict_join(verdict, &second_half);
    }
    wipe_secrets(sponge);
}

#endif
