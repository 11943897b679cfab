/* Operations on single shares for armv6.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "this assembly is for little-endian builds"
#endif
#if __ARM_ARCH < 6 || !__ARM_ARCH_ISA_ARM
#error "this assembly needs ARMv6 or later with ARM mode"
#endif
#if defined(__unix__) || defined(__clang__)
    .section .note.GNU-stack, "", %progbits
#endif

    .cfi_sections .debug_frame
    .syntax unified
    .arm

    .section .text.mascon_wipe_shares, "ax", %progbits
    .balign 4
    .global MASCON_NAME(wipe_shares)
    .type MASCON_NAME(wipe_shares), %function
MASCON_NAME(wipe_shares):
    .cfi_startproc
    movs r2, #0
    movs r3, #8
wipe_shares_next:
    str r2, [r0, #4]
    str r2, [r0, #0]
    add r0, r0, r3
    subs r1, #1
    bne wipe_shares_next
    cmp sp, #0                      /* clear */
    bx lr
    .cfi_endproc
    .size MASCON_NAME(wipe_shares), . - MASCON_NAME(wipe_shares)

    .section .text.mascon_copy_share, "ax", %progbits
    .balign 4
    .global MASCON_NAME(copy_share)
    .type MASCON_NAME(copy_share), %function
MASCON_NAME(copy_share):
    .cfi_startproc
    push {lr}
    .cfi_adjust_cfa_offset 4
    .cfi_rel_offset lr, 0
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, cpsr
    cpsid i
    str lr, [sp, #4]
copy_share_next:
    movs lr, #0
    strb lr, [r0, #0]
    cmp r3, r3                      /* clear */
    ldrb r12, [r1, #0]              /* share */
    ldr lr, [sp, #0]                /* clear */
    strb r12, [r0, #0]              /* share */
    add r0, r0, r3
    sub r12, r3, r3                 /* clear */
    adds r1, #1
    subs r2, #1
    bne copy_share_next
    cmp sp, #0                      /* clear */
    str sp, [sp, #0]                /* clear */
    ldr lr, [sp, #4]
    msr cpsr_c, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {pc}
    .cfi_endproc
    .size MASCON_NAME(copy_share), . - MASCON_NAME(copy_share)

    .section .text.mascon_rotate_share, "ax", %progbits
    .balign 4
    .global MASCON_NAME(rotate_share)
    .type MASCON_NAME(rotate_share), %function
MASCON_NAME(rotate_share):
    .cfi_startproc
    push {r3, r4, lr}
    .cfi_adjust_cfa_offset 12
    .cfi_rel_offset r4, 4
    .cfi_rel_offset lr, 8
    mrs r3, cpsr
    cpsid i
    movs r12, #32
    sub lr, r12, r1
    ldr r12, [r0, #0]               /* share */
    ldr r2, [r0, #4]                /* share */
    lsl r4, r2, lr                  /* share */
    lsr r2, r2, r1                  /* share */
    lsr r1, r12, r1                 /* share */
    eor r1, r4, r1                  /* share */
    lsl r4, r12, lr                 /* share */
    str r1, [r0, #0]                /* share */
    eor r1, r2, r4                  /* share */
    str r1, [r0, #4]                /* share */
    movs r1, #0                     /* clear */
    umull r2, r12, lr, lr           /* clear */
    sub r4, lr, lr                  /* clear */
    str sp, [sp, #0]                /* clear */
    msr cpsr_c, r3
    pop {r3, r4, pc}
    .cfi_endproc
    .size MASCON_NAME(rotate_share), . - MASCON_NAME(rotate_share)
