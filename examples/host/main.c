/* Encrypt a message under a masked key, decrypt it, and see a forgery refused. */
#include <stdio.h>

#include "mascon/mascon.h"

static int read_device(void *device, uint8_t *buffer, size_t length) {
    return fread(buffer, 1, length, device) != length;
}

static int run(const mascon_random *random) {
    static const uint8_t message[] = "attack at dawn";
    uint8_t shares[MASCON_KEY_SHARES_BYTES], nonce[MASCON_NONCE_BYTES], tag[MASCON_TAG_BYTES];
    uint8_t ciphertext[sizeof message], plaintext[sizeof message];
    mascon_key key;

    /* Random shares are a random key that never exists in one piece. */
    if (random->fill(random->context, shares, sizeof shares) != 0 ||
        random->fill(random->context, nonce, sizeof nonce) != 0)
        return MASCON_ERROR_RANDOM;
    int status = mascon_key_import(&key, shares, random);
    if (status == MASCON_OK)
        status = mascon_aead_encrypt(ciphertext, tag, message, sizeof message, NULL, 0, nonce, &key,
                                     random);
    if (status == MASCON_OK)
        status = mascon_aead_decrypt(plaintext, tag, ciphertext, sizeof message, NULL, 0, nonce,
                                     &key, random);
    if (status == MASCON_OK) {
        printf("decrypted with %d shares: %s\n", MASCON_SHARES, (const char *)plaintext);
        ciphertext[0] ^= 1;
        const int forged = mascon_aead_decrypt(plaintext, tag, ciphertext, sizeof message, NULL, 0,
                                               nonce, &key, random);
        puts(forged == MASCON_ERROR_TAG ? "a forgery is refused" : "A FORGERY IS ACCEPTED");
    }
    mascon_key_wipe(&key);
    return status;
}

int main(void) {
    FILE *const device = fopen("/dev/urandom", "rb");
    if (!device)
        return 1;
    const mascon_random random = {read_device, device};
    const int status = run(&random);
    return fclose(device) != 0 || status != MASCON_OK;
}
