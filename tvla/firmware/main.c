/* The capture firmware's commands; docs/capture.md lists them. Never ship it in a product. */
#include "board.h"
#include "measurement.h"
#include "simpleserial.h"

enum { PROTOCOL_VERSION = 1, SIMPLESERIAL_2_1 = 3 };

static const uint8_t *take(void *to, const uint8_t *from, size_t count) {
    for (size_t at = 0; at < count; ++at)
        ((volatile uint8_t *)to)[at] = from[at];
    return from + count;
}

/* A request carries everything, so a reset between two traces changes nothing. */
static uint8_t encrypt(const serial_request *request) {
    if (request->length != sizeof plan + sizeof secrets.inputs + SEED_BYTES)
        return SERIAL_BAD_LENGTH;
    const uint8_t *rest = take(&plan, request->data, sizeof plan);
    if (plan.phase >= PHASES || plan.rounds < 1 || plan.rounds > 12 ||
        (plan.phase == PHASE_DATA && MASCON_DATA_SHARES == 1))
        return SERIAL_BAD_ARGUMENT;
    expand_masks(take(&secrets.inputs, rest, sizeof secrets.inputs));
    if (measure() != MASCON_OK)
        return SERIAL_LIBRARY_ERROR;
    serial_reply('r', ciphertext_and_tag, sizeof ciphertext_and_tag);
    return SERIAL_OK;
}

static uint8_t execute(const serial_request *request) {
    static const uint8_t identity[] = {PROTOCOL_VERSION, FIRMWARE_BUILD_ID};
    static const uint8_t version[] = {SIMPLESERIAL_2_1};
    static const uint8_t commands[] = {'v', 'w', 'i', 'a'};
    switch (request->command) {
    case 'a':
        return encrypt(request);
    case 'i':
        serial_reply('r', identity, sizeof identity);
        return SERIAL_OK;
    case 'v':
        serial_reply('r', version, sizeof version);
        return SERIAL_OK;
    case 'w':
        serial_reply('r', commands, sizeof commands);
        return SERIAL_OK;
    default:
        return SERIAL_BAD_COMMAND;
    }
}

int main(void) {
    board_start();
    for (;;) {
        serial_request request;
        uint8_t status = serial_receive(&request);
        if (status == SERIAL_OK)
            status = execute(&request);
        serial_reply('e', &status, 1);
    }
}
