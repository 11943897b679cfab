#include "mascon_hw.h"

#include <stdbool.h>

enum {
    INFO = 0x00,
    STATUS = 0x04,
    RESULT = 0x08,
    COMMAND = 0x0c,
    KEY = 0x10,
    NONCE = 0x14,
    AD = 0x18,
    TEXT = 0x1c,
    AD_LAST = 0x20,
    TEXT_LAST = 0x30,
    TAG = 0x40
};
enum { ABORT = 0, ENCRYPT = 1, DECRYPT = 2, FORGET = 3, ASCON_128 = 4 };
enum { BUSY = 1, HAS_KEY = 2, ACCEPTED = 4, REFUSED = 8, EXPECTS_SHIFT = 4 };
enum { EXPECTS_KEY, EXPECTS_NONCE, EXPECTS_AD, EXPECTS_TEXT, EXPECTS_TAG };

#define SIGNATURE UINT32_C(0xa5c001)
/* A poll takes at least two cycles of the core, which is never busy for 8,192. */
#define POLLS 4096

#ifndef MASCON_HW_EXTERNAL_BUS
static uint32_t mascon_hw_read(uintptr_t address) {
    return *(volatile uint32_t *)address; /* NOLINT(performance-no-int-to-ptr) */
}

static void mascon_hw_write(uintptr_t address, uint32_t value) {
    *(volatile uint32_t *)address = value; /* NOLINT(performance-no-int-to-ptr) */
}
#endif

/* A write to a busy core would hold the bus, and with it interrupts, so poll first. */
static uint32_t settled_status(uintptr_t base) {
    uint32_t status = BUSY;
    for (unsigned poll = 0; poll < POLLS && (status & BUSY); poll++)
        status = mascon_hw_read(base + STATUS);
    return status;
}

static bool expects(uintptr_t base, uint32_t kind) {
    const uint32_t status = settled_status(base);
    return !(status & BUSY) && status >> EXPECTS_SHIFT == kind;
}

static bool command(uintptr_t base, uint32_t value) {
    if (settled_status(base) & BUSY)
        return false;
    mascon_hw_write(base + COMMAND, value);
    return true;
}

/* One write of `count` bytes from in[at], and its result to out[at]. No `in` writes zero. */
static bool exchange(uintptr_t base, uint32_t kind, size_t address, const uint8_t *in, uint8_t *out,
                     size_t at, size_t count) {
    uint32_t word = 0;
    for (size_t i = 0; in && i < count; i++)
        word |= (uint32_t)in[at + i] << (8 * i);
    if (!expects(base, kind))
        return false;
    mascon_hw_write(base + address, word);
    if (out) {
        if (settled_status(base) & BUSY)
            return false;
        word = mascon_hw_read(base + RESULT);
        for (size_t i = 0; i < count; i++)
            out[at + i] = (uint8_t)(word >> (8 * i));
    }
    return true;
}

static bool whole_words(uintptr_t base, uint32_t kind, size_t address, const uint8_t *in,
                        uint8_t *out, size_t length) {
    for (size_t at = 0; length - at >= 4; at += 4)
        if (!exchange(base, kind, address, in, out, at, 4))
            return false;
    return true;
}

/* The associated data and the text each end with a write of 0 to 3 bytes. */
static bool phase(uintptr_t base, uint32_t kind, size_t whole, size_t last, const uint8_t *in,
                  uint8_t *out, size_t length) {
    const size_t rest = length % 4;
    return whole_words(base, kind, whole, in, out, length) &&
           exchange(base, kind, last + 4 * rest, in, out, length - rest, rest);
}

/* Drop whatever an earlier caller left unfinished. */
static bool make_idle(uintptr_t base) {
    return expects(base, EXPECTS_KEY) || (command(base, ABORT) && expects(base, EXPECTS_KEY));
}

static mascon_hw_status up_to_tag(uintptr_t base, uint32_t direction, mascon_hw_variant variant,
                                  const uint8_t *nonce, const uint8_t *ad, size_t ad_length,
                                  const uint8_t *in, uint8_t *out, size_t length) {
    if ((variant != MASCON_HW_AEAD128 && variant != MASCON_HW_ASCON128) || !nonce ||
        (ad_length && !ad) || (length && !(in && out)))
        return MASCON_HW_BAD_ARGUMENT;
    if (!mascon_hw_shares(base) || !make_idle(base))
        return MASCON_HW_FAULT;
    if (!(mascon_hw_read(base + STATUS) & HAS_KEY))
        return MASCON_HW_NO_KEY;
    const bool done = command(base, direction | (variant == MASCON_HW_ASCON128 ? ASCON_128 : 0)) &&
                      whole_words(base, EXPECTS_NONCE, NONCE, nonce, NULL, MASCON_HW_NONCE_BYTES) &&
                      phase(base, EXPECTS_AD, AD, AD_LAST, ad, NULL, ad_length) &&
                      phase(base, EXPECTS_TEXT, TEXT, TEXT_LAST, in, out, length);
    return done ? MASCON_HW_OK : MASCON_HW_FAULT;
}

/* A reset takes the key with it, which is how one in the last few transfers shows. */
static bool ends_with(uintptr_t base, uint32_t flags) {
    return settled_status(base) == (HAS_KEY | flags);
}

static void wipe(volatile uint8_t *bytes, size_t length) {
    for (size_t i = 0; bytes && i < length; i++)
        bytes[i] = 0;
}

unsigned mascon_hw_shares(uintptr_t base) {
    const uint32_t info = mascon_hw_read(base + INFO);
    return info >> 8 == SIGNATURE ? (unsigned)(info & 0xff) : 0;
}

mascon_hw_status mascon_hw_set_key(uintptr_t base, const uint8_t *shares, unsigned count) {
    const unsigned wanted = mascon_hw_shares(base);
    if (!wanted)
        return MASCON_HW_FAULT;
    if (!shares || count != wanted)
        return MASCON_HW_BAD_ARGUMENT;
    const bool done =
        command(base, FORGET) &&
        whole_words(base, EXPECTS_KEY, KEY, shares, NULL, (size_t)count * MASCON_HW_KEY_BYTES) &&
        ends_with(base, 0);
    return done ? MASCON_HW_OK : MASCON_HW_FAULT;
}

mascon_hw_status mascon_hw_forget_key(uintptr_t base) {
    const bool done = mascon_hw_shares(base) && command(base, FORGET) && !settled_status(base);
    return done ? MASCON_HW_OK : MASCON_HW_FAULT;
}

mascon_hw_status mascon_hw_encrypt(uintptr_t base, mascon_hw_variant variant, const uint8_t *nonce,
                                   const uint8_t *ad, size_t ad_length, const uint8_t *plaintext,
                                   size_t length, uint8_t *ciphertext, uint8_t *tag) {
    mascon_hw_status status = MASCON_HW_BAD_ARGUMENT;
    if (tag)
        status =
            up_to_tag(base, ENCRYPT, variant, nonce, ad, ad_length, plaintext, ciphertext, length);
    if (status == MASCON_HW_OK &&
        !(whole_words(base, EXPECTS_TAG, TAG, NULL, tag, MASCON_HW_TAG_BYTES) &&
          ends_with(base, 0)))
        status = MASCON_HW_FAULT;
    if (status != MASCON_HW_OK) {
        wipe(ciphertext, length);
        wipe(tag, MASCON_HW_TAG_BYTES);
    }
    return status;
}

mascon_hw_status mascon_hw_decrypt(uintptr_t base, mascon_hw_variant variant, const uint8_t *nonce,
                                   const uint8_t *ad, size_t ad_length, const uint8_t *ciphertext,
                                   size_t length, const uint8_t *tag, uint8_t *plaintext) {
    mascon_hw_status status = MASCON_HW_BAD_ARGUMENT;
    if (tag)
        status =
            up_to_tag(base, DECRYPT, variant, nonce, ad, ad_length, ciphertext, plaintext, length);
    if (status == MASCON_HW_OK) {
        if (!whole_words(base, EXPECTS_TAG, TAG, tag, NULL, MASCON_HW_TAG_BYTES))
            status = MASCON_HW_FAULT;
        else if (!ends_with(base, ACCEPTED))
            status = ends_with(base, REFUSED) ? MASCON_HW_WRONG_TAG : MASCON_HW_FAULT;
    }
    if (status != MASCON_HW_OK)
        wipe(plaintext, length);
    return status;
}
