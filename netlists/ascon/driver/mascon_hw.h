/* A driver for the ascon_apb coprocessor. C99, freestanding, with no state of its own.
 *
 * `base` is the address of the core's registers. Calls block, and one core serves one caller at
 * a time. Buffers may have any alignment, the output may be the input, and a pointer may be null
 * where its length is zero. */
#ifndef MASCON_HW_H
#define MASCON_HW_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MASCON_HW_KEY_BYTES 16
#define MASCON_HW_NONCE_BYTES 16
#define MASCON_HW_TAG_BYTES 16

typedef enum { MASCON_HW_AEAD128, MASCON_HW_ASCON128 } mascon_hw_variant;

typedef enum {
    MASCON_HW_OK,
    MASCON_HW_WRONG_TAG,
    MASCON_HW_NO_KEY,
    MASCON_HW_BAD_ARGUMENT,
    MASCON_HW_FAULT /* No core at `base`, or it hangs, or it was reset during the call. */
} mascon_hw_status;

/* How many shares of the key the core takes: 1 or 3, or 0 if there is no core at `base`. */
unsigned mascon_hw_shares(uintptr_t base);

/* Load `count` shares of 16 bytes, one after another, whose XOR is the key. `count` must be
 * mascon_hw_shares(base). The key stays until it is replaced or forgotten, or until a reset. */
mascon_hw_status mascon_hw_set_key(uintptr_t base, const uint8_t *shares, unsigned count);

/* Erase the key and the state. */
mascon_hw_status mascon_hw_forget_key(uintptr_t base);

/* On any error, `ciphertext` and `tag` are zeroed. Never use a nonce twice with one key. */
mascon_hw_status mascon_hw_encrypt(uintptr_t base, mascon_hw_variant variant, const uint8_t *nonce,
                                   const uint8_t *ad, size_t ad_length, const uint8_t *plaintext,
                                   size_t length, uint8_t *ciphertext, uint8_t *tag);

/* On any error, a wrong tag included, `plaintext` is zeroed. */
mascon_hw_status mascon_hw_decrypt(uintptr_t base, mascon_hw_variant variant, const uint8_t *nonce,
                                   const uint8_t *ad, size_t ad_length, const uint8_t *ciphertext,
                                   size_t length, const uint8_t *tag, uint8_t *plaintext);

#ifdef MASCON_HW_EXTERNAL_BUS
/* Define this macro and these two functions if the registers are not mapped into memory. */
uint32_t mascon_hw_read(uintptr_t address);
void mascon_hw_write(uintptr_t address, uint32_t value);
#endif

#ifdef __cplusplus
}
#endif

#endif
