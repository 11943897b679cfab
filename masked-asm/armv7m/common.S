/* Operations on single shares for armv7m.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"

    .syntax unified
    .thumb

    .section .text.mascon_wipe_shares, "ax", %progbits
    .balign 4
    .global MASCON_NAME(wipe_shares)
    .type MASCON_NAME(wipe_shares), %function
MASCON_NAME(wipe_shares):
    movs r2, #0
wipe_shares_next:
    str r2, [r0, #0]
    str r2, [r0, #4]
    adds r0, r0, #8
    subs r1, r1, #1
    bne wipe_shares_next
    bx lr
    .size MASCON_NAME(wipe_shares), . - MASCON_NAME(wipe_shares)

    .section .text.mascon_copy_share, "ax", %progbits
    .balign 4
    .global MASCON_NAME(copy_share)
    .type MASCON_NAME(copy_share), %function
MASCON_NAME(copy_share):
    push {r3, lr}
copy_share_next:
    movs r12, #0
    strb r12, [r0, #0]
    ldrb r12, [r1, #0]              /* share */
    strb r12, [r0, #0]              /* share */
    add r0, r0, r3
    adds r1, r1, #1
    subs r2, r2, #1
    bne copy_share_next
    add r12, sp, #0                 /* clear */
    str sp, [sp, #0]                /* clear */
    pop {r3, pc}
    .size MASCON_NAME(copy_share), . - MASCON_NAME(copy_share)

    .section .text.mascon_rotate_share, "ax", %progbits
    .balign 4
    .global MASCON_NAME(rotate_share)
    .type MASCON_NAME(rotate_share), %function
MASCON_NAME(rotate_share):
    push {r3, r4, lr}
    ldr r2, [r0, #0]                /* share */
    ldr r3, [r0, #4]                /* share */
    movs r12, #32
    sub r12, r12, r1
    lsr lr, r2, r1                  /* share */
    lsl r4, r3, r12                 /* share */
    eor lr, lr, r4                  /* share */
    str lr, [r0, #0]                /* share */
    lsr r3, r3, r1                  /* share */
    lsl r2, r2, r12                 /* share */
    eor r3, r3, r2                  /* share */
    str r3, [r0, #4]                /* share */
    add r2, sp, #0                  /* clear */
    add r3, sp, #0                  /* clear */
    add lr, sp, #0                  /* clear */
    str sp, [sp, #0]                /* clear */
    pop {r3, r4, pc}
    .size MASCON_NAME(rotate_share), . - MASCON_NAME(rotate_share)
