// Encrypt a message under a masked key, decrypt it, and see a forgery refused.
#include <mascon.h>

// REPLACE THIS with your board's hardware generator. It gives the same numbers after every reset,
// and masks that an attacker can predict protect nothing.
static int predictable_masks(void *, uint8_t *buffer, size_t length) {
    static uint16_t state;
    while (length--) {
        state = state * 25173u + 13849u;
        *buffer++ = state >> 8;
    }
    return 0;
}

static const mascon_random masks = {predictable_masks, NULL};
static mascon_key key;

static void print_hex(const uint8_t *bytes, size_t length) {
    static const char digits[] = "0123456789ABCDEF";
    for (size_t i = 0; i < length; i++) {
        Serial.print(digits[bytes[i] >> 4]);
        Serial.print(digits[bytes[i] & 15]);
    }
}

static int run() {
    // The key 00 01 02 ..., with its other shares zero. `mascon key split` makes a real one.
    uint8_t shares[MASCON_KEY_SHARES_BYTES] = {0};
    for (uint8_t i = 0; i < MASCON_KEY_BYTES; i++)
        shares[i] = i;
    int status = mascon_key_import(&key, shares, &masks);
    if (status != MASCON_OK)
        return status;

    // Never use a nonce twice with one key: count your messages, and keep the count over a reset.
    const uint8_t nonce[MASCON_NONCE_BYTES] = {1};
    uint8_t text[] = "attack at dawn", tag[MASCON_TAG_BYTES], opened[sizeof text];
    status = mascon_aead_encrypt(text, tag, text, sizeof text, NULL, 0, nonce, &key, &masks);
    if (status != MASCON_OK)
        return status;
    print_hex(text, sizeof text);
    print_hex(tag, sizeof tag);
    Serial.println();

    status = mascon_aead_decrypt(opened, tag, text, sizeof text, NULL, 0, nonce, &key, &masks);
    if (status != MASCON_OK)
        return status;
    Serial.println((const char *)opened);

    text[0] ^= 1;
    status = mascon_aead_decrypt(opened, tag, text, sizeof text, NULL, 0, nonce, &key, &masks);
    if (status != MASCON_ERROR_TAG)
        return MASCON_ERROR_STATE;
    Serial.println(F("a forgery is refused"));
    return MASCON_OK;
}

void setup() {
    Serial.begin(115200);
    Serial.println(F("This example's masks are predictable: see predictable_masks."));
#if !MASCON_ASM && MASCON_SHARES > 1
    Serial.println(F("On this board the masking is portable C, and has no proof."));
#endif
    const int status = run();
    mascon_key_wipe(&key);
    Serial.println(status == MASCON_OK ? F("done") : F("FAILED"));
}

void loop() {}
