/* Operations on single shares for armv6m.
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
    push {r3, r4, lr}
copy_share_next:
    movs r4, #0
    strb r4, [r0, #0]
    ldrb r4, [r1, #0]               /* share */
    strb r4, [r0, #0]               /* share */
    adds r0, r0, r3
    adds r1, r1, #1
    subs r2, r2, #1
    bne copy_share_next
    str r0, [sp, #0]                /* clear */
    cmp r3, r3 /* clear the flags */
    pop {r3, r4, pc}
    .size MASCON_NAME(copy_share), . - MASCON_NAME(copy_share)

    .section .text.mascon_rotate_share, "ax", %progbits
    .balign 4
    .global MASCON_NAME(rotate_share)
    .type MASCON_NAME(rotate_share), %function
MASCON_NAME(rotate_share):
    push {r3, r4, r5, r6, lr}
    movs r2, #32
    subs r2, r2, r1
    ldr r3, [r0, #0]                /* share */
    ldr r4, [r0, #4]                /* share */
    movs r5, r3                     /* share */
    lsrs r5, r5, r1                 /* share */
    movs r6, r4                     /* share */
    lsls r6, r6, r2                 /* share */
    eors r5, r5, r6                 /* share */
    str r5, [r0, #0]                /* share */
    lsrs r4, r4, r1                 /* share */
    lsls r3, r3, r2                 /* share */
    eors r4, r4, r3                 /* share */
    str r4, [r0, #4]                /* share */
    add r3, sp, #0                  /* clear */
    str r0, [sp, #0]                /* clear */
    lsls r0, r0, #1                 /* clear */
    cmp r3, r3 /* clear the flags */
    pop {r3, r4, r5, r6, pc}
    .size MASCON_NAME(rotate_share), . - MASCON_NAME(rotate_share)
