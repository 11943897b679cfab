/* Making a key from two copies of its stored form.
 *
 * A skip while a key is loaded could leave a part of it known. So each of a masked key's two
 * sharings is loaded from a copy of its own, and the key is only activated if they are equal. An
 * unmasked build does not read `again`.
 */
#ifndef MASCON_KEY_MAKING_H
#define MASCON_KEY_MAKING_H

#include "mascon/mac.h"
#include "sharing.h"

#define key_from_stored MASCON_NAME(key_from_stored)
#define mac_key_from_stored MASCON_NAME(mac_key_from_stored)

/* Room for both copies. */
typedef struct {
    uint64_t words[MASCON_KEY_COPIES * STORED_WORDS];
} stored_key;

#define first_copy(stored) ((uint8_t *)(stored)->words)
#define second_copy(stored) ((uint8_t *)((stored)->words + (MASCON_KEY_COPIES - 1) * STORED_WORDS))
#define wipe_stored_key(stored) wipe_shares((stored)->words, MASCON_KEY_COPIES *STORED_WORDS)

/* `passed` is `key` as it was passed. If the steps so far gave a `status` other than MASCON_OK,
 * these only wipe the key. */
MASCON_OPAQUE int key_from_stored(mascon_key *key, mascon_key *passed, const uint8_t *shares,
                                  const uint8_t *again, const mascon_random *random, int status);
MASCON_OPAQUE int mac_key_from_stored(mascon_mac_key *key, mascon_mac_key *passed,
                                      const uint8_t *shares, const uint8_t *again,
                                      const mascon_random *random, int status);

#endif
