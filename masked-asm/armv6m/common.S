/* Operations on single shares for armv6m.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "this assembly is for little-endian builds"
#endif
#if __ARM_ARCH < 6 || __ARM_ARCH_PROFILE != 'M'
#error "this assembly needs ARMv6-M or a later Cortex-M"
#endif
#if defined(__unix__) || defined(__clang__)
    .section .note.GNU-stack, "", %progbits
#endif

    .cfi_sections .debug_frame
    .syntax unified
    .thumb

    .section .text.mascon_wipe_shares, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(wipe_shares)
    .type MASCON_NAME(wipe_shares), %function
MASCON_NAME(wipe_shares):
    .cfi_startproc
    movs r2, #0
    movs r3, #8
wipe_shares_next:
    str r2, [r0, #0]
    str r2, [r0, #4]
    adds r0, r0, r3
    subs r1, #1
    bne wipe_shares_next
    cmp lr, lr                      /* clear */
    bx lr
    .cfi_endproc
    .size MASCON_NAME(wipe_shares), . - MASCON_NAME(wipe_shares)

    .section .text.mascon_copy_share, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(copy_share)
    .type MASCON_NAME(copy_share), %function
MASCON_NAME(copy_share):
    .cfi_startproc
    push {r3, r4, r6, lr}
    .cfi_adjust_cfa_offset 16
    .cfi_rel_offset r4, 4
    .cfi_rel_offset r6, 8
    .cfi_rel_offset lr, 12
    mrs r12, primask
    cpsid i
copy_share_next:
    ldrb r4, [r1, #0]               /* share */
    movs r6, #0
    strb r6, [r0, #0]
    adds r1, #1
    strb r4, [r0, #0]               /* share */
    ldr r4, [sp, #0]                /* clear */
    adds r0, r0, r3
    subs r2, #1
    bne copy_share_next
    cmp lr, lr                      /* clear */
    str r6, [sp, #0]                /* clear */
    msr primask, r12
    pop {r3, r4, r6, pc}
    .cfi_endproc
    .size MASCON_NAME(copy_share), . - MASCON_NAME(copy_share)

    .section .text.mascon_rotate_share, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(rotate_share)
    .type MASCON_NAME(rotate_share), %function
MASCON_NAME(rotate_share):
    .cfi_startproc
    push {r3, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 20
    .cfi_rel_offset r5, 4
    .cfi_rel_offset r6, 8
    .cfi_rel_offset r7, 12
    .cfi_rel_offset lr, 16
    mrs r12, primask
    cpsid i
    ldr r2, [r0, #0]                /* share */
    movs r3, r2                     /* share */
    movs r6, #32
    subs r6, r6, r1
    ldr r5, [r0, #4]                /* share */
    lsls r2, r2, r6                 /* share */
    movs r7, r5                     /* share */
    lsrs r5, r5, r1                 /* share */
    lsrs r3, r3, r1                 /* share */
    eors r5, r5, r2                 /* share */
    lsls r7, r7, r6                 /* share */
    eors r3, r3, r7                 /* share */
    str r3, [r0, #0]                /* share */
    str r5, [r0, #4]                /* share */
    movs r3, #0                     /* clear */
    lsls r5, r6, #1                 /* clear */
    subs r7, r6, r6                 /* clear */
    subs r2, r7, r7                 /* clear */
    str r7, [sp, #0]                /* clear */
    msr primask, r12
    pop {r3, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(rotate_share), . - MASCON_NAME(rotate_share)
