/* Keys from Ascon-Prf, whose output goes from the state's shares to a key's stored form. */
#include "mascon/derive.h"

#include "key_making.h"
#include "sponge.h"

/* One copy of a derivation's arguments. */
typedef struct {
    const uint8_t *label;
    size_t length;
    const mascon_mac_key *parent;
    const mascon_random *random;
} derivation;

/* A constant, but in Ascon-80pq. */
#define stored_bytes(size) (MASCON_KEY_BYTES == MASCON_MAC_KEY_BYTES ? MASCON_KEY_BYTES : (size))

/* Write the block of output that starts at byte `at`, as shares that lie `size` apart. The tally
 * gains 1. */
static MASCON_OPAQUE int store_block(uint8_t *shares, mascon_mac_track *context, unsigned at,
                                     unsigned size) {
    int status = MASCON_OK;
    size = stored_bytes(size);
    at = MASCON_KEY_BYTES > MAC_RATE_OUT ? at : 0;
    for (unsigned done = at; done < size && done < at + MAC_RATE_OUT && status == MASCON_OK;
         done += 8)
        status = store_word_shares(shares + done, size, KEYED_WORD(context->state, (done - at) / 8),
                                   key_bytes_at(size, done), 1, context->random);
    count_work(&context->tally, 1);
    return status;
}

/* A build with one track writes both copies of the stored form from it. */
#define COPIES_PER_TRACK (IS_REDUNDANT ? 1 : MASCON_KEY_COPIES)

static int store_copies(uint8_t *shares, uint8_t *again, mascon_mac_track *context, unsigned at,
                        unsigned size) {
    const int status = store_block(shares, context, at, size);
    if (COPIES_PER_TRACK == 1 || status != MASCON_OK)
        return status;
    return store_block(again, context, at, size);
}

/* A changed return address must not make a track's MASCON_OK that of the whole call. */
#define TRACK_SEAL (IS_REDUNDANT ? FIRST_SEAL : 0)

/* Work from `arguments`, and take what is due from the other copy of them. Gives a status plus
 * TRACK_SEAL. */
static MASCON_OPAQUE int derive_track(uint8_t *shares, uint8_t *again, const derivation *arguments,
                                      const derivation *passed, unsigned size) {
    mascon_mac_track context;
    unsigned due = due_after_message(passed->parent, passed->length) + COPIES_PER_TRACK;
    int status = sponge_start(&context, PRF_ABSORBING, arguments->parent, arguments->random);
    if (status == MASCON_OK)
        status = sponge_absorb(&context, arguments->label, arguments->length);
    if (status == MASCON_OK)
        status = sponge_end_prf(&context);
    if (status == MASCON_OK)
        status = store_copies(shares, again, &context, 0, size);
#if MASCON_KEY_BYTES > MAC_RATE_OUT
    if (size > MAC_RATE_OUT)
        due += SPONGE_ROUNDS + COPIES_PER_TRACK;
    if (status == MASCON_OK && size > MAC_RATE_OUT) {
        status = keyed_permute(&context, SPONGE_ROUNDS);
        if (status == MASCON_OK)
            status = store_copies(shares, again, &context, MAC_RATE_OUT, size);
    }
#endif
    status = sponge_settled(&context, status, due);
    sponge_wipe(&context);
    return status + TRACK_SEAL;
}

MASCON_INLINE int derive_stored(stored_key *stored, const derivation arguments[2], unsigned size) {
    const int status =
        derive_track(first_copy(stored), second_copy(stored), arguments, arguments + 1, size) -
        TRACK_SEAL;
    if (!IS_REDUNDANT || status != MASCON_OK)
        return status;
    return derive_track(second_copy(stored), NULL, arguments + 1, arguments, size) - TRACK_SEAL;
}

#define RECORD_DERIVATION(arguments)                                                               \
    do {                                                                                           \
        record_twice(arguments, label, 1, label);                                                  \
        record_twice(arguments, length, 2, length);                                                \
        record_twice(arguments, parent, 3, parent);                                                \
        (arguments)[0].random = (arguments)[1].random = random;                                    \
    } while (0)

int mascon_key_derive(mascon_key *key, const uint8_t *label, size_t length,
                      const mascon_mac_key *parent, const mascon_random *random) {
    ENTRY_FRAME(2 * sizeof(derivation) + sizeof(stored_key));
    mascon_key *const passed = as_passed(0, key);
    derivation arguments[2];
    RECORD_DERIVATION(arguments);
    stored_key stored;
    int status = derive_stored(&stored, arguments, MASCON_KEY_BYTES);
    status =
        key_from_stored(key, passed, first_copy(&stored), second_copy(&stored), random, status);
    wipe_stored_key(&stored);
    return settled(status, 0);
}

int mascon_mac_key_derive(mascon_mac_key *key, const uint8_t *label, size_t length,
                          const mascon_mac_key *parent, const mascon_random *random) {
    ENTRY_FRAME(2 * sizeof(derivation) + sizeof(stored_key));
    mascon_mac_key *const passed = as_passed(0, key);
    derivation arguments[2];
    RECORD_DERIVATION(arguments);
    stored_key stored;
    int status = derive_stored(&stored, arguments, MASCON_MAC_KEY_BYTES);
    status =
        mac_key_from_stored(key, passed, first_copy(&stored), second_copy(&stored), random, status);
    wipe_stored_key(&stored);
    return settled(status, 0);
}
