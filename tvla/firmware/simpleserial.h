/* SimpleSerial 2.1 frames. A request is [command, subcommand, length, data, CRC], and a reply has
 * no subcommand. On the wire a frame is COBS-stuffed and ends with a zero. */
#ifndef FIRMWARE_SIMPLESERIAL_H
#define FIRMWARE_SIMPLESERIAL_H

#include <stddef.h>
#include <stdint.h>

#define SERIAL_MAX_DATA 249

/* The status in an acknowledgement. The protocol leaves those from 16 to the application. */
enum {
    SERIAL_OK = 0,
    SERIAL_BAD_COMMAND = 1,
    SERIAL_BAD_CRC = 2,
    SERIAL_BAD_LENGTH = 4,
    SERIAL_BAD_FRAME = 5,
    SERIAL_BAD_ARGUMENT = 16,
    SERIAL_LIBRARY_ERROR = 17
};

typedef struct {
    uint8_t stuffing, command, subcommand, length;
    uint8_t data[SERIAL_MAX_DATA + 1]; /* then the CRC */
} serial_request;

/* Wait for the next frame that is not empty. `request` is valid if the result is SERIAL_OK. */
uint8_t serial_receive(serial_request *request);

void serial_reply(uint8_t command, const uint8_t *data, size_t length);

#endif
