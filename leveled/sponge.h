/* The steps of the keyed sponges, on one track. Its position counts bytes. A step that fails leaves
 * it to its caller to wipe the track. */
#ifndef MASCON_SPONGE_H
#define MASCON_SPONGE_H

#include "mascon/mac.h"
#include "tag.h"

#define sponge_start MASCON_NAME(sponge_start)
#define sponge_absorb MASCON_NAME(sponge_absorb)
#define sponge_end_mac MASCON_NAME(sponge_end_mac)
#define sponge_end_prf MASCON_NAME(sponge_end_prf)
#define sponge_refill MASCON_NAME(sponge_refill)
#define sponge_give MASCON_NAME(sponge_give)
#define sponge_run_short MASCON_NAME(sponge_run_short)
#define sponge_check MASCON_NAME(sponge_check)

#if IS_REDUNDANT
#define sponge_wipe MASCON_NAME(sponge_wipe)
MASCON_OPAQUE void sponge_wipe(mascon_mac_track *context);
#else
#define sponge_wipe mascon_mac_wipe
#endif

#define MAC_RATE_IN 32
#define MAC_RATE_OUT 16
#define SPONGE_ROUNDS 12u
/* PrfShort's output is x3 and x4. */
#define SHORT_POSITION (3 * 8)

enum { MAC_CLOSED, MAC_ABSORBING, PRF_ABSORBING, PRF_SQUEEZING };

/* `phase` says whether it is for a Mac or a Prf. */
int sponge_start(mascon_mac_track *context, unsigned phase, const mascon_mac_key *key,
                 const mascon_random *random);
int sponge_absorb(mascon_mac_track *context, const uint8_t *message, size_t length);

/* Leave a Mac's tag at the position. */
int sponge_end_mac(mascon_mac_track *context);

/* End a Prf's message, unless that has been done. */
int sponge_end_prf(mascon_mac_track *context);

/* Permute if a Prf's block of output is used up. */
int sponge_refill(mascon_mac_track *context);

/* Release `length` bytes from the position on. They lie in one block. Gives `output` as it
 * was passed. */
uintptr_t sponge_give(mascon_mac_track *context, uint8_t *output, size_t length);

/* All of PrfShort, which leaves its output at the position. */
int sponge_run_short(mascon_mac_track *context, const uint8_t *message, size_t length,
                     const mascon_mac_key *key, const mascon_random *random);

/* Compare with the two words at the position. */
void sponge_check(tag_verdict *verdict, mascon_mac_track *context, const uint8_t *tag);

/* How many of `length` bytes of output a block still holds, once `given` are taken from it. */
MASCON_INLINE size_t sponge_room(unsigned given, size_t length) {
    const size_t room = MAC_RATE_OUT - given;
    return length < room ? length : room;
}

/* ---- A track's balance is its tally plus its position. These say what it is due to be. ---- */

#define sponge_balance(context) ((context)->tally + (context)->position)

/* The track is not looked at after an error, since it may be null. */
MASCON_INLINE int sponge_settled(const mascon_mac_track *context, int status, unsigned due) {
    return settled(status, status == MASCON_OK ? sponge_balance(context) - due : 1);
}

/* Once the track has started, and so counted the address of its key. */
#define due_at_start(key) ((unsigned)(uintptr_t)(key) + SPONGE_ROUNDS)
#define due_after_short(key) (due_at_start(key) + SHORT_POSITION)

/* Once a whole message has been absorbed and ended. */
#define due_after_message(key, length)                                                             \
    (due_at_start(key) + SPONGE_ROUNDS * (unsigned)((length) / MAC_RATE_IN + 1))

/* What `length` bytes of output add. A block is only refilled when more is asked for. */
MASCON_INLINE unsigned output_dues(size_t length) {
    const size_t refills = (length - (length != 0)) / MAC_RATE_OUT;
    return (unsigned)(SPONGE_ROUNDS * refills + length - MAC_RATE_OUT * refills);
}

/* These take a track that may be null. */
MASCON_INLINE unsigned due_after_absorbing(const mascon_mac_track *context, size_t length) {
    if (!IS_HARDENED || !context)
        return 0;
    length += context->position;
    return context->tally + (unsigned)(length / MAC_RATE_IN * SPONGE_ROUNDS + length % MAC_RATE_IN);
}

MASCON_INLINE unsigned due_after_ending(const mascon_mac_track *context) {
    return IS_HARDENED && context ? context->tally + SPONGE_ROUNDS : 0;
}

MASCON_INLINE unsigned due_after_squeezing(const mascon_mac_track *context, size_t length) {
    if (IS_HARDENED && context && context->phase == PRF_SQUEEZING)
        return context->tally + output_dues(context->position + length);
    return due_after_ending(context) + output_dues(length);
}

#endif
