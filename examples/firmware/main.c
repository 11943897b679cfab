/* Bare-metal firmware that seals a reading under a masked key, and opens it again. */
#include "board.h"
#include "mascon/aead.h"

static const mascon_random generator = {board_random, NULL};

/* A product is provisioned with its own shares. These are of the key 00 01 ... 0f. */
static const uint8_t stored_key[MASCON_KEY_SHARES_BYTES] = {
    0x9e, 0x36, 0x7b, 0xba, 0x7b, 0x4f, 0x7a, 0x12, 0xfb, 0x95, 0xca, 0x6b, 0x50, 0xe0, 0xc6, 0x3b,
    0x9e, 0x37, 0x79, 0xb9, 0x7f, 0x4a, 0x7c, 0x15, 0xf3, 0x9c, 0xc0, 0x60, 0x5c, 0xed, 0xc8, 0x34};
/* A product never uses a nonce twice: it counts, in memory that survives a reset. */
static const uint8_t nonce[MASCON_NONCE_BYTES] = {1};
static const uint8_t reading[] = "21.5 C";

uint8_t packet[sizeof reading + MASCON_TAG_BYTES];
uint8_t opened[sizeof reading];

int main(void) {
    uint8_t *const tag = packet + sizeof reading;
    mascon_key key;
    int status = mascon_key_import(&key, stored_key, &generator);
    if (status == MASCON_OK)
        status = mascon_aead_encrypt(packet, tag, reading, sizeof reading, NULL, 0, nonce, &key,
                                     &generator);
    if (status == MASCON_OK)
        status = mascon_aead_decrypt(opened, tag, packet, sizeof reading, NULL, 0, nonce, &key,
                                     &generator);
    mascon_key_wipe(&key);
    return status;
}
