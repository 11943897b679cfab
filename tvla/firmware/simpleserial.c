#include "simpleserial.h"

#include "board.h"

enum { CRC_POLYNOMIAL = 0x4D, REQUEST_OVERHEAD = 5, REPLY_OVERHEAD = 4 };

static uint8_t crc8(const uint8_t *bytes, size_t count) {
    uint8_t crc = 0;
    while (count--) {
        crc ^= *bytes++;
        for (int bit = 0; bit < 8; ++bit)
            crc = (uint8_t)(crc << 1 ^ (-(crc >> 7) & CRC_POLYNOMIAL));
    }
    return crc;
}

/* Every frame is read to its end, so one bad frame never spoils the next. A result above
 * `capacity` means that the frame did not fit. */
static size_t read_frame(uint8_t *frame, size_t capacity) {
    size_t size = 0;
    for (;;) {
        const uint8_t byte = board_receive();
        if (byte == 0 && size > 0)
            return size;
        if (byte == 0 || size > capacity)
            continue;
        if (size < capacity)
            frame[size] = byte;
        ++size;
    }
}

/* The first byte, and each that stands for a zero, holds the distance to the next such byte. */
static int unstuff(uint8_t *frame, size_t size) {
    size_t at = 0;
    while (at < size) {
        const uint8_t distance = frame[at];
        frame[at] = 0;
        at += distance;
    }
    return at == size;
}

uint8_t serial_receive(serial_request *request) {
    uint8_t *frame = (uint8_t *)request;
    const size_t size = read_frame(frame, sizeof *request);
    if (size > sizeof *request)
        return SERIAL_BAD_LENGTH;
    if (size < REQUEST_OVERHEAD || !unstuff(frame, size))
        return SERIAL_BAD_FRAME;
    if (request->length != size - REQUEST_OVERHEAD)
        return SERIAL_BAD_LENGTH;
    return crc8(frame + 1, size - 2) == frame[size - 1] ? SERIAL_OK : SERIAL_BAD_CRC;
}

void serial_reply(uint8_t command, const uint8_t *data, size_t length) {
    uint8_t frame[SERIAL_MAX_DATA + REPLY_OVERHEAD];
    const size_t size = length + REPLY_OVERHEAD;
    frame[0] = 0;
    frame[1] = command;
    frame[2] = (uint8_t)length;
    for (size_t at = 0; at < length; ++at)
        frame[3 + at] = data[at];
    frame[size - 1] = crc8(frame + 1, size - 2);

    for (size_t at = size, next_zero = size; at-- > 0;) {
        if (frame[at] == 0) {
            frame[at] = (uint8_t)(next_zero - at);
            next_zero = at;
        }
    }
    for (size_t at = 0; at < size; ++at)
        board_send(frame[at]);
    board_send(0);
}
