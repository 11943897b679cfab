/* A board of qemu. Through semihosting, the update comes from qemu's standard input, the staging
 * area is its standard output, and the host's /dev/urandom stands in for an entropy source. */
#include "board.h"

enum { OPEN = 0x01, WRITE = 0x05, READ = 0x06, EXIT = 0x18 };
enum { FOR_READING = 1, FOR_WRITING = 5, FINISHED = 0x20026, FAILED = 0x20023 };

enum { ENTROPY, INPUT, OUTPUT, FILES };
static uintptr_t handles[FILES];

static uintptr_t semihost(uintptr_t operation, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
    return r0;
}

static const struct {
    const char *name;
    uintptr_t mode, length;
} files[] = {{"/dev/urandom", FOR_READING, 12}, {":tt", FOR_READING, 3}, {":tt", FOR_WRITING, 3}};

/* Returns how many bytes were moved. */
static size_t transfer(uintptr_t bytes, size_t length, unsigned file) {
    size_t left = length;
    while (left) {
        const uintptr_t request[] = {handles[file], bytes + length - left, left};
        const size_t still_left = semihost(file == OUTPUT ? WRITE : READ, (uintptr_t)request);
        if (still_left >= left)
            break;
        left = still_left;
    }
    return length - left;
}

__attribute__((noinline)) static void fault(void) {
    semihost(EXIT, FAILED);
}

int board_entropy(void *context, uint8_t *buffer, size_t length) {
    (void)context;
    return transfer((uintptr_t)buffer, length, ENTROPY) != length;
}

size_t board_receive(uint8_t *bytes, size_t length) {
    return transfer((uintptr_t)bytes, length, INPUT);
}

void board_stage(const uint8_t *bytes, size_t length) {
    if (transfer((uintptr_t)bytes, length, OUTPUT) != length)
        fault();
}

extern uint32_t bss_start[], bss_end[];

void reset(void) {
    for (volatile uint32_t *word = bss_start; word != bss_end; word++)
        *word = 0;
    for (unsigned file = 0; file < FILES; file++)
        handles[file] = semihost(OPEN, (uintptr_t)&files[file]);
    semihost(EXIT, main() == 0 ? FINISHED : FAILED);
}

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset, fault,
                                                                                   fault};
