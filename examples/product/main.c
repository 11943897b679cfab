/* A sensor that answers its server's commands. server.py is the other end.
 *
 * It stores one key, in shares. At each start it announces a random session, and derives from that
 * a key for each direction. So each direction can count its nonces from zero, and no message of an
 * earlier session is accepted. A frame is a length byte, the ciphertext and the tag.
 */
#include "board.h"
#include "mascon/mascon.h"

#define SESSION_BYTES 32

static const uint8_t stored_key[MASCON_MAC_KEY_SHARES_BYTES] = {
#include "key.inc"
};

static mascon_generator generator;
static const mascon_random masks = {mascon_generator_fill, &generator};

typedef struct {
    mascon_key key;
    uint8_t nonce[MASCON_NONCE_BYTES];
} direction;

static int open_direction(direction *way, uint8_t name, uint8_t label[1 + SESSION_BYTES],
                          const mascon_mac_key *device_key) {
    for (size_t i = 0; i < MASCON_NONCE_BYTES; i++)
        way->nonce[i] = 0;
    label[0] = name;
    return mascon_key_derive(&way->key, label, 1 + SESSION_BYTES, device_key, &masks);
}

static int start_session(direction *commands, direction *replies) {
    static const mascon_random hardware = {board_entropy, NULL};
    uint8_t label[1 + SESSION_BYTES];
    mascon_mac_key device_key;
    const int failed = mascon_generator_start(&generator, &hardware, BOARD_ENTROPY) ||
                       board_entropy(NULL, label + 1, SESSION_BYTES) ||
                       board_send(label + 1, SESSION_BYTES) ||
                       mascon_mac_key_import(&device_key, stored_key, &masks) ||
                       open_direction(commands, 'C', label, &device_key) ||
                       open_direction(replies, 'R', label, &device_key);
    mascon_mac_key_wipe(&device_key);
    return failed;
}

static void count(direction *way) {
    for (size_t i = 0; i < MASCON_NONCE_BYTES && ++way->nonce[i] == 0; i++) {
    }
}

static int reply(direction *way, const char *text) {
    uint8_t frame[1 + UINT8_MAX + MASCON_TAG_BYTES], length = 0;
    while (text[length])
        length++;
    frame[0] = length;
    const int failed = mascon_aead_encrypt(frame + 1, frame + 1 + length, (const uint8_t *)text,
                                           length, NULL, 0, way->nonce, &way->key, &masks);
    count(way);
    return failed || board_send(frame, 1U + length + MASCON_TAG_BYTES);
}

static int serve(direction *commands, direction *replies, uint8_t length) {
    uint8_t text[UINT8_MAX + MASCON_TAG_BYTES];
    if (board_receive(text, length + (size_t)MASCON_TAG_BYTES))
        return 1;
    const int status = mascon_aead_decrypt(text, text + length, text, length, NULL, 0,
                                           commands->nonce, &commands->key, &masks);
    if (status != MASCON_OK)
        return status != MASCON_ERROR_TAG || reply(replies, "refused");
    count(commands);
    return reply(replies, length == 1 && text[0] == 'T' ? "21.5 C" : "no such command");
}

int main(void) {
    direction commands, replies;
    int failed = start_session(&commands, &replies);
    for (uint8_t length; !failed && board_receive(&length, 1) == 0;)
        failed = serve(&commands, &replies, length);
    mascon_key_wipe(&commands.key);
    mascon_key_wipe(&replies.key);
    mascon_generator_wipe(&generator);
    return failed;
}
