/* The vector table, and what runs before main. No interrupt is ever enabled. */
#include <stdint.h>

extern uint32_t data_start[], data_end[], data_image[], bss_start[], bss_end[], stack_top[];

int main(void);
void reset(void);

/* The host notices the silence, and resets the board. */
static void halt(void) {
    for (;;) {
    }
}

void reset(void) {
    const uint32_t *from = data_image;
    for (volatile uint32_t *to = data_start; to != data_end; ++to)
        *to = *from++;
    for (volatile uint32_t *to = bss_start; to != bss_end; ++to)
        *to = 0;
    main();
    halt();
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void);
    void (*faults[5])(void);
} vectors = {stack_top, reset, {halt, halt, halt, halt, halt}};
