/* A bootloader that takes an update which `mascon seal` wrote, in one pass.
 *
 * It stores its key in shares. Each chunk goes to a staging area once it is checked, and the update
 * is installed only when the last has been. So a changed or shortened one is never started.
 */
#include "board.h"
#include "mascon/mascon.h"

#define CHUNK_BYTES 1024

static const uint8_t stored_key[MASCON_KEY_SHARES_BYTES] = {
#include "key.inc"
};

static const mascon_random hardware = {board_entropy, NULL};
static mascon_generator generator;
static const mascon_random masks = {mascon_generator_fill, &generator};
static mascon_key key;
static mascon_stream stream;
static uint8_t chunk[CHUNK_BYTES + MASCON_TAG_BYTES];

/* Whatever goes wrong here leaves the stream unfinished. */
static void stage_update(void) {
    size_t chunk_bytes = CHUNK_BYTES, length;
    if (mascon_generator_start(&generator, &hardware, BOARD_ENTROPY) != MASCON_OK ||
        mascon_key_import(&key, stored_key, &masks) != MASCON_OK ||
        board_receive(chunk, MASCON_STREAM_HEADER_BYTES) != MASCON_STREAM_HEADER_BYTES ||
        mascon_stream_open_start(&stream, &chunk_bytes, chunk, &key, &masks) != MASCON_OK)
        return;
    do {
        length = board_receive(chunk, chunk_bytes + MASCON_TAG_BYTES);
        if (mascon_stream_open(&stream, chunk, chunk, length) != MASCON_OK)
            return;
        board_stage(chunk, length - MASCON_TAG_BYTES);
    } while (length == chunk_bytes + MASCON_TAG_BYTES);
}

int main(void) {
    stage_update();
    mascon_key_wipe(&key);
    mascon_generator_wipe(&generator);
    return mascon_stream_finish(&stream);
}
