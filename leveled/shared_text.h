/* The steps of the authenticated cipher on a plaintext that stays in shares, or is not wanted. */
#ifndef MASCON_SHARED_TEXT_H
#define MASCON_SHARED_TEXT_H

#include "ends.h"

#define shared_enter MASCON_NAME(shared_enter)
#define shared_encrypt_word MASCON_NAME(shared_encrypt_word)
#define shared_decrypt_word MASCON_NAME(shared_decrypt_word)
#define shared_decrypt MASCON_NAME(shared_decrypt)
#define erase_shares MASCON_NAME(erase_shares)
#define duplex_verify MASCON_NAME(duplex_verify)

/* MASCON_DATA_SHARES buffers of `length` bytes, of which `done` have been taken. */
typedef struct {
    uint8_t *const *shares;
    size_t done, length;
} shared_text;

/* How many bytes of `text` fit in the current word. */
#define shared_count(context, text)                                                                \
    bytes_that_fit((text)->length - (text)->done, (context)->position / 8)

/* As duplex_enter, and check the buffers. */
int shared_enter(mascon_aead_track *context, const uint8_t *ciphertext, const shared_text *text,
                 unsigned phase);

/* Take the next shared_count bytes of `text`, and of the ciphertext at `bytes`. */
int shared_encrypt_word(mascon_aead_track *context, uint8_t *bytes, shared_text *text);
int shared_decrypt_word(mascon_aead_track *context, const uint8_t *bytes, shared_text *text);

/* Enter the phase, and decrypt a whole text. */
int shared_decrypt(mascon_aead_track *context, uint8_t *const *plaintext, const uint8_t *ciphertext,
                   size_t length);

/* Zero each share of a plaintext. Any of the pointers may be null. */
MASCON_OPAQUE void erase_shares(uint8_t *const *plaintext, size_t length);

/* As zero_after_fault. */
MASCON_INLINE int erase_after_fault(uint8_t *const *plaintext, size_t length, int status) {
    if (status != MASCON_ERROR_FAULT)
        return status;
    erase_shares(plaintext, length);
    return as_error(status);
}

/* Enter the phase, and decrypt into a scratch buffer, which is wiped. */
int duplex_verify(mascon_aead_track *context, const uint8_t *ciphertext, size_t length);

#endif
