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
// Never use a nonce twice with one key: count your messages, and keep the count over a reset.
static const uint8_t nonce[MASCON_NONCE_BYTES] = {1};
static uint8_t text[] = "attack at dawn", tag[MASCON_TAG_BYTES], opened[sizeof text];

static int seal_text() {
    return mascon_aead_encrypt(text, tag, text, sizeof text, NULL, 0, nonce, &key, &masks);
}

static int open_text() {
    return mascon_aead_decrypt(opened, tag, text, sizeof text, NULL, 0, nonce, &key, &masks);
}

static void print_hex(const uint8_t *bytes, size_t length) {
    static const char digits[] = "0123456789ABCDEF";
    for (size_t i = 0; i < length; i++) {
        Serial.print(digits[bytes[i] >> 4]);
        Serial.print(digits[bytes[i] & 15]);
    }
}

static bool run() {
    // The key 00 01 02 ..., with its other shares zero. `mascon key split` makes a real one.
    static uint8_t shares[MASCON_KEY_SHARES_BYTES];
    for (uint8_t i = 0; i < MASCON_KEY_BYTES; i++)
        shares[i] = i;
    if (mascon_key_import(&key, shares, &masks) != MASCON_OK)
        return false;

    if (seal_text() != MASCON_OK)
        return false;
    print_hex(text, sizeof text);
    print_hex(tag, sizeof tag);
    Serial.println();

    if (open_text() != MASCON_OK)
        return false;
    Serial.println((const char *)opened);

    text[0] ^= 1;
    if (open_text() != MASCON_ERROR_TAG)
        return false;
    Serial.println(F("a forgery is refused"));
    return true;
}

void setup() {
    Serial.begin(115200);
    Serial.println(F("This example's masks are predictable: see predictable_masks."));
#if !MASCON_ASM && MASCON_SHARES > 1
    Serial.println(F("On this board the masking is portable C, and has no proof."));
#endif
    const bool passed = run();
    mascon_key_wipe(&key);
    Serial.println(passed ? F("done") : F("FAILED"));
}

void loop() {}
