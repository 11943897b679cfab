/* The two ends of the authenticated cipher, where the key enters. They are on MASCON_SHARES shares,
 * and leave it to their caller to wipe the context. */
#ifndef MASCON_ENDS_H
#define MASCON_ENDS_H

#include "duplex.h"
#include "key_copies.h"
#include "levels.h"
#include "tag.h"

#define aead_initialise MASCON_NAME(aead_initialise)
#define aead_finalise MASCON_NAME(aead_finalise)
#define aead_check MASCON_NAME(aead_check)
#define aead_conclude MASCON_NAME(aead_conclude)

/* The words that a key covers. A key object has them first as they end on a word's edge, and last
 * as they start on one, which differs only for Ascon-80pq. */
#define KEY_SPAN ((MASCON_KEY_BYTES + 7) / 8)
#define FINAL_KEY (MASCON_KEY_WORDS - KEY_SPAN)

/* What each end adds to the tally: 12 rounds and the key additions, and at the start the address of
 * the key. */
#define END_DUES (IS_REDUNDANT ? 12u : 14u)
#define start_dues(key) (END_DUES + (unsigned)(uintptr_t)(key))

/* The balance of a message that has taken all its data. */
#define message_dues(key, ad_length, length)                                                       \
    (start_dues(key) + ad_dues(ad_length) + text_dues(length))

#define load_keyed(bytes) to_layout(reorder(load_64(bytes), MASCON_BIG_ENDIAN), MASCON_SHARES)
#define store_keyed(bytes, word)                                                                   \
    store_64(bytes, reorder(from_layout(word, MASCON_SHARES), MASCON_BIG_ENDIAN))

/* Initialise, up to and with the second key addition. The context must hold no secret before. */
int aead_initialise(mascon_aead_track *context, const uint8_t *nonce, const mascon_key *key,
                    const mascon_random *random);

/* From a state that has FINAL_KEY added after its rate, leave the tag in x3 and x4. */
MASCON_INLINE int aead_make_tag(mascon_aead_track *context) {
    if (keyed_permute(context, 12) != MASCON_OK)
        return MASCON_ERROR_RANDOM;
    context->phase = TAG_IS_READY;
    return add_key_again(context, 3, KEY_SPAN - 2, 2);
}

/* The first step of an incremental finish. The key must not have been wiped since the start. */
MASCON_INLINE int aead_enter_finish(mascon_aead_track *context, unsigned phase) {
    const int status = duplex_enter(context, phase, 0);
    return status == MASCON_OK && !context->key->control.identity ? MASCON_ERROR_ARGUMENT : status;
}

/* End the text, and leave the tag in x3 and x4. */
int aead_finalise(mascon_aead_track *context);

/* Settle a finalised message, whose balance was to be `due` before its end. */
#define aead_settled(context, status, due)                                                         \
    settled(status, (status) == MASCON_OK ? duplex_balance(context) - (due)-END_DUES : 1)

/* Finalise, if the steps so far gave a `status` of MASCON_OK. Then settle the whole message, whose
 * balance was to be `due` before this, ahead of any release of the tag.
 *
 * A stale pointer to the tag could be one to the key. So the caller gets the tag's `words` from
 * here: taken after the last call that saves registers, and the balance is read by them. */
MASCON_INLINE int aead_finalise_and_settle(mascon_aead_track *context, const uint8_t *tag,
                                           int status, unsigned due, const uint64_t **words) {
    /* No `else`, which a caller with a known `tag` could not reach when it is not optimised. */
    if (status == MASCON_OK) {
        status = MASCON_ERROR_ARGUMENT;
        if (tag)
            status = aead_finalise(context);
    }
    *words = opaque_words(KEYED_WORD(context->state, 3));
    const size_t offset = offsetof(mascon_aead_track, state) + (size_t)3 * 8 * MASCON_SHARES;
    const mascon_aead_track *const holder = (const void *)((const char *)*words - offset);
    return aead_settled(holder, status, due);
}

/* The status to return after a release. The compiler must not know that it is MASCON_OK, or a
 * skipped jump that falls into the release would end with that constant. */
#define held_status(status) ((int)as_held(status))

MASCON_INLINE void release_tag(uint8_t *tag, const uint64_t *word, unsigned bits) {
    if (bits >= 64) {
        store_keyed(tag, keyed_release(word));
        if (bits == 128) {
            store_keyed(tag + 8, keyed_release(word + MASCON_SHARES));
            return;
        }
        bits %= 64;
        tag += 8;
        word += MASCON_SHARES;
    }
    if (bits) {
        const uint64_t value = keyed_reveal(word, reorder(bit_span(0, bits), MASCON_BIG_ENDIAN));
        write_word(tag, (bits + 7) / 8, reorder(value, MASCON_BIG_ENDIAN), 0);
    }
}

/* On RISC-V, Clang puts the branch for short tags right after the jump to the finalisation, where
 * the register of the status holds a stale zero. So there the release is a function of its own. */
#if CHECKS_TEXT && defined(__riscv) && defined(__clang__)
#define GIVES_TAG_BY_CALL 1
#define aead_give_tag MASCON_NAME(aead_give_tag)
MASCON_OPAQUE void aead_give_tag(uint8_t *tag, const uint64_t *words, unsigned bits);
#else
#define GIVES_TAG_BY_CALL 0
#define aead_give_tag release_tag
#endif

/* Compare with the tag that aead_make_tag left. */
void aead_check(tag_verdict *verdict, mascon_aead_track *context, const uint8_t *tag);

/* End a decryption whose steps so far gave `status`, and whose balance should now be `due`: check
 * the tag, and wipe the context. */
void aead_conclude(tag_verdict *verdict, mascon_aead_track *context, const uint8_t *tag, int status,
                   unsigned due);

#endif
