/* The buffers of a platform without a heap. Define ARENA_BYTES first. */
#include "platform.h"

static uint64_t arena[ARENA_BYTES / 8];
static size_t arena_used;

uint8_t *platform_allocate(size_t length) {
    uint64_t *const block = arena + arena_used;
    arena_used += length / 8 + 1;
    return (uint8_t *)block;
}

void platform_free_all(void) {
    arena_used = 0;
}

void platform_mark_secret(uint8_t *bytes, size_t length) {
    (void)bytes;
    (void)length;
}
