#include "tally.h"

int settle(int status, unsigned missing) {
    if (((unsigned)status | missing) == 0)
        return MASCON_OK;
    return status < MASCON_OK && status > MASCON_ERROR_FAULT ? status : MASCON_ERROR_FAULT;
}

int zero_after_error(uint8_t *bytes, size_t length, int status) {
    if (status == MASCON_OK)
        return status;
    zero_bytes(bytes, length);
    return as_error(status);
}

/* No tail call: were that jump skipped, the next function would run with `bytes`. */
int zero_after_fault(uint8_t *bytes, size_t length, int status) {
    status = zero_after_error(bytes, status == MASCON_ERROR_FAULT ? length : 0, status);
    return (int)opaque_number((uintptr_t)status);
}
