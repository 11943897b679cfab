/* The script on standard input and the replies on standard output. Each buffer has a block of its
 * own, so that a sanitizer sees any access past its end. */
#include <stdio.h>
#include <stdlib.h>

#include "platform.h"

#ifdef HARNESS_VALGRIND
#include <valgrind/memcheck.h>
#else
#define VALGRIND_MAKE_MEM_UNDEFINED(bytes, length) ((void)(bytes), (void)(length))
#define VALGRIND_MAKE_MEM_DEFINED(bytes, length) ((void)(bytes), (void)(length))
#endif

static void *blocks[MAX_BUFFERS];
static size_t block_count;

void platform_read(uint8_t *bytes, size_t length) {
    if (fread(bytes, 1, length, stdin) != length)
        abort();
}

void platform_write(const uint8_t *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        uint8_t byte = bytes[i];
        VALGRIND_MAKE_MEM_DEFINED(&byte, 1);
        putchar(byte);
    }
}

uint8_t *platform_allocate(size_t length) {
    void *const block = malloc(length ? length : 1);
    if (!block || block_count == MAX_BUFFERS)
        abort();
    blocks[block_count++] = block;
    return block;
}

void platform_free_all(void) {
    while (block_count)
        free(blocks[--block_count]);
}

void platform_mark_secret(uint8_t *bytes, size_t length) {
    VALGRIND_MAKE_MEM_UNDEFINED(bytes, length);
}

int main(void) {
    interpret();
    return fflush(stdout) != 0;
}
