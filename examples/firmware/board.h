/* What the example needs from a chip. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>
#include <stdint.h>

int board_random(void *context, uint8_t *buffer, size_t length);
/* Where a debugger reads the status. */
void board_finish(int status);
int main(void);

#endif
