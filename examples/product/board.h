/* What the bootloader needs from its board. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>
#include <stdint.h>

/* The min-entropy of a byte of board_entropy, in bits. */
#define BOARD_ENTROPY 4

/* Returns 0 if it succeeds. */
int board_entropy(void *context, uint8_t *buffer, size_t length);

/* Returns how many bytes came, which is fewer than `length` only at the end of the update. */
size_t board_receive(uint8_t *bytes, size_t length);

/* Append to the staging area. If that fails, it does not return. */
void board_stage(const uint8_t *bytes, size_t length);

/* The board installs what is staged only if this returns 0. */
int main(void);

#endif
