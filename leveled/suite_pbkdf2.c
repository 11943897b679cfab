/* PBKDF2, unmasked. The password is absorbed once, and each iteration starts from those states. */
#include "suite_plain.h"

#if !IS_REDUNDANT
#include "mascon/suite.h"

#define PBKDF2_IV UINT64_C(0x00400c0000000100)
#define PBKDF2_NAME UINT64_C(0x50424b4446320000)
#define PBKDF2_BYTES MASCON_SUITE_MAC_BYTES

/* Only HMAC has an outer hash. */
typedef struct {
    plain_sponge inner, outer, work;
    int has_outer;
} pbkdf2_function;

static void pbkdf2_squeeze(plain_sponge *sponge, uint8_t *digest) {
    plain_sponge_end(sponge);
    for (unsigned done = 0; done < PBKDF2_BYTES; done += 8) {
        if (done)
            plain_sponge_permute(sponge, 12);
        store_64(digest + done, swap_64(plain_sponge_word(sponge, 0)));
    }
}

static void pbkdf2_start_hmac(plain_sponge *sponge, const uint8_t *key, size_t length,
                              uint8_t pad) {
    plain_sponge_start(sponge, PBKDF2_IV, 0, 0);
    for (size_t i = 0; i < MASCON_SUITE_MAX_KEY_BYTES; i++) {
        const uint8_t byte = (uint8_t)(i < length ? key[i] ^ pad : pad);
        plain_sponge_absorb(sponge, &byte, 1);
    }
}

static void pbkdf2_key_hmac(pbkdf2_function *function, const uint8_t *password, size_t length) {
    uint8_t digest[PBKDF2_BYTES];
    if (length > MASCON_SUITE_MAX_KEY_BYTES) {
        plain_sponge_start(&function->work, PBKDF2_IV, 0, 0);
        plain_sponge_absorb(&function->work, password, length);
        pbkdf2_squeeze(&function->work, digest);
        password = digest;
        length = sizeof digest;
    }
    pbkdf2_start_hmac(&function->inner, password, length, 0x36);
    pbkdf2_start_hmac(&function->outer, password, length, 0x5c);
    zero_bytes(digest, sizeof digest);
}

/* The password is the XOF's customisation. */
static void pbkdf2_key_xof(pbkdf2_function *function, const uint8_t *password, size_t length) {
    plain_sponge_start(&function->inner, PBKDF2_IV, PBKDF2_NAME, 0);
    if (length) {
        plain_sponge_absorb(&function->inner, password, length);
        plain_sponge_end(&function->inner);
        plain_sponge_separate(&function->inner);
    }
}

/* Go on from a keyed state. Volatile, so that no compiler calls memcpy. */
static void pbkdf2_resume(plain_sponge *work, const plain_sponge *keyed, const uint8_t *bytes,
                          size_t length) {
    for (size_t word = 0; word < 5; word++)
        ((volatile uint64_t *)work->state)[word] = keyed->state[word];
    work->position = 0;
    plain_sponge_absorb(work, bytes, length);
}

static void pbkdf2_finish(pbkdf2_function *function, uint8_t *link) {
    pbkdf2_squeeze(&function->work, link);
    if (function->has_outer) {
        pbkdf2_resume(&function->work, &function->outer, link, PBKDF2_BYTES);
        pbkdf2_squeeze(&function->work, link);
    }
}

int mascon_pbkdf2(uint8_t *output, size_t output_length, const uint8_t *password,
                  size_t password_length, const uint8_t *salt, size_t salt_length,
                  uint32_t iterations, int algorithm) {
    zero_bytes(output, output_length);
    if (!output || output_length - 1 >= MASCON_SUITE_MAX_OUTPUT_BYTES || !iterations ||
        (password_length && !password) || (salt_length && !salt) ||
        (algorithm != MASCON_PBKDF2_XOF && algorithm != MASCON_HMAC))
        return MASCON_ERROR_ARGUMENT;
    pbkdf2_function function;
    uint8_t link[PBKDF2_BYTES];
    function.has_outer = algorithm == MASCON_HMAC;
    if (function.has_outer)
        pbkdf2_key_hmac(&function, password, password_length);
    else
        pbkdf2_key_xof(&function, password, password_length);
    for (size_t done = 0; done < output_length; done += PBKDF2_BYTES) {
        store_32(link, swap_32((uint32_t)(done / PBKDF2_BYTES + 1)));
        pbkdf2_resume(&function.work, &function.inner, salt, salt_length);
        plain_sponge_absorb(&function.work, link, 4);
        for (uint32_t left = iterations; left; left--) {
            pbkdf2_finish(&function, link);
            for (size_t i = 0; i < PBKDF2_BYTES && done + i < output_length; i++)
                output[done + i] ^= link[i];
            if (left > 1)
                pbkdf2_resume(&function.work, &function.inner, link, PBKDF2_BYTES);
        }
    }
    zero_bytes(link, sizeof link);
    zero_bytes((uint8_t *)&function, sizeof function);
    return MASCON_OK;
}

#endif
