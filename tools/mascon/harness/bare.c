/* ARM and RV32 with no C library. An emulator fills harness_script and calls harness_run; under
 * qemu-user, harness_start does the same through Linux's system calls. */
#include "arena.h"

uint8_t harness_script[SCRIPT_BYTES];
uint8_t harness_replies[SCRIPT_BYTES];
static const uint8_t *next_command;
static uint8_t *next_reply;

void platform_read(uint8_t *bytes, size_t length) {
    const uint8_t *from = next_command;
    next_command += length;
    while (length--)
        *bytes++ = *from++;
}

void platform_write(const uint8_t *bytes, size_t length) {
    uint8_t *to = next_reply;
    next_reply += length;
    while (length--)
        *to++ = *bytes++;
}

/* Returns the length of the replies. */
size_t harness_run(void) {
    next_command = harness_script;
    next_reply = harness_replies;
    interpret();
    return (size_t)(next_reply - harness_replies);
}

#ifdef __riscv
enum { LINUX_READ = 63, LINUX_WRITE = 64, LINUX_EXIT = 93 };
#define SYSTEM_CALL "mv a7, a3\n ecall\n ret"
#else
enum { LINUX_READ = 3, LINUX_WRITE = 4, LINUX_EXIT = 1 };
#define SYSTEM_CALL "push {r7, lr}\n mov r7, r3\n svc 0\n pop {r7, pc}"
#endif

#define IN_REGISTER __attribute__((unused))
__attribute__((naked, noinline)) long system_call(IN_REGISTER int first, IN_REGISTER uint8_t *bytes,
                                                  IN_REGISTER size_t length,
                                                  IN_REGISTER int number) {
    __asm__ volatile(SYSTEM_CALL);
}

static void transfer(int number, int descriptor, uint8_t *bytes, size_t length) {
    for (long done; length && (done = system_call(descriptor, bytes, length, number)) > 0;) {
        bytes += done;
        length -= (size_t)done;
    }
}

void harness_start(void) {
    transfer(LINUX_READ, 0, harness_script, sizeof harness_script);
    transfer(LINUX_WRITE, 1, harness_replies, harness_run());
    system_call(0, NULL, 0, LINUX_EXIT);
}
