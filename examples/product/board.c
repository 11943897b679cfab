/* A board of qemu. Through semihosting, the update comes from qemu's standard input, the staging
 * area is its standard output, and the host's /dev/urandom stands in for an entropy source. */
#include "board.h"

enum { OPEN = 0x01, WRITE = 0x05, READ = 0x06, EXIT = 0x18 };
enum { FOR_READING = 1, FOR_WRITING = 5, FINISHED = 0x20026, FAILED = 0x20023 };

static uintptr_t entropy, input, output;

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
static size_t transfer(uintptr_t operation, uintptr_t file, uintptr_t bytes, size_t length) {
    size_t left = length;
    while (left) {
        const uintptr_t request[] = {file, bytes + length - left, left};
        const size_t still_left = semihost(operation, (uintptr_t)request);
        if (still_left >= left)
            break;
        left = still_left;
    }
    return length - left;
}

int board_entropy(void *context, uint8_t *buffer, size_t length) {
    (void)context;
    return transfer(READ, entropy, (uintptr_t)buffer, length) != length;
}

size_t board_receive(uint8_t *bytes, size_t length) {
    return transfer(READ, input, (uintptr_t)bytes, length);
}

void board_stage(const uint8_t *bytes, size_t length) {
    if (transfer(WRITE, output, (uintptr_t)bytes, length) != length)
        semihost(EXIT, FAILED);
}

extern uint32_t bss_start[], bss_end[];

void reset(void) {
    for (volatile uint32_t *word = bss_start; word != bss_end; word++)
        *word = 0;
    entropy = semihost(OPEN, (uintptr_t)&files[0]);
    input = semihost(OPEN, (uintptr_t)&files[1]);
    output = semihost(OPEN, (uintptr_t)&files[2]);
    semihost(EXIT, main() == 0 ? FINISHED : FAILED);
}

static void fault(void) {
    semihost(EXIT, FAILED);
}

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset, fault,
                                                                                   fault};
