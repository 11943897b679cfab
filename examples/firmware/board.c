/* Start-up, and a generator with a status and a data register. Put your chip's driver here. */
#include "board.h"

typedef struct {
    uint32_t control, status, data;
} generator_registers;

/* NOLINTNEXTLINE(performance-no-int-to-ptr) */
#define GENERATOR ((volatile generator_registers *)0x50060800U)
#define ENABLED 4U
#define READY 1U
#define FAULTS 6U
#define PATIENCE 10000

int board_random(void *context, uint8_t *buffer, size_t length) {
    (void)context;
    GENERATOR->control = ENABLED;
    /* mascon's buffers are aligned, and their lengths are multiples of 8. */
    for (size_t done = 0; done < length; done += 4) {
        uint32_t status = 0;
        for (int tries = 0; tries < PATIENCE && !(status & (READY | FAULTS)); tries++)
            status = GENERATOR->status;
        if ((status & (READY | FAULTS)) != READY)
            return 1;
        *(volatile uint32_t *)(void *)(buffer + done) = GENERATOR->data;
    }
    return 0;
}

__attribute__((noinline)) void board_finish(int status) {
    for (;;)
        __asm__ volatile("" : : "r"(status));
}

#ifdef __riscv
__asm__(".section .start, \"ax\"\n.global reset\n"
        "reset: la sp, stack_top\ncall main\ntail board_finish\n.previous");
#else
void reset(void) {
    board_finish(main());
}

extern char stack_top[];
__attribute__((section(".start"), used)) static const struct {
    void *stack;
    void (*reset)(void);
} vectors = {stack_top, reset};
#endif
