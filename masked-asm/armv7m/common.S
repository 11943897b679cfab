/* Operations on single shares for armv7m.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "this assembly is for little-endian builds"
#endif
#if __ARM_ARCH_ISA_THUMB < 2
#error "this assembly needs Thumb-2"
#endif
#if defined(__unix__) || defined(__clang__)
    .section .note.GNU-stack, "", %progbits
#endif
#if __ARM_ARCH_PROFILE == 'M'
#define MASCON_MASK_READ primask
#define MASCON_MASK_WRITTEN primask
#else
#define MASCON_MASK_READ cpsr
#define MASCON_MASK_WRITTEN cpsr_c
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
    movs.w r2, #0
    movs.w r3, #8
wipe_shares_next:
    str.w r2, [r0, #4]
    str.w r2, [r0, #0]
    add.w r0, r0, r3
    subs.w r1, r1, #1
    bne wipe_shares_next
    cmp sp, #0                      /* clear */
    bx lr
    .cfi_endproc
    .size MASCON_NAME(wipe_shares), . - MASCON_NAME(wipe_shares)

    .section .text.mascon_copy_share, "0x20000006", %progbits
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
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #4]
copy_share_next:
    movs.w lr, #0
    strb.w lr, [r0, #0]
    cmp.w r3, r3                    /* clear */
    ldrb.w r12, [r1, #0]            /* share */
    ldr.w lr, [sp, #0]              /* clear */
    strb.w r12, [r0, #0]            /* share */
    add.w r0, r0, r3
    sub r12, r3, r3                 /* clear */
    adds.w r1, r1, #1
    subs.w r2, r2, #1
    bne copy_share_next
    cmp sp, #0                      /* clear */
    str.w sp, [sp, #0]              /* clear */
    ldr lr, [sp, #4]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {pc}
    .cfi_endproc
    .size MASCON_NAME(copy_share), . - MASCON_NAME(copy_share)

    .section .text.mascon_rotate_share, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(rotate_share)
    .type MASCON_NAME(rotate_share), %function
MASCON_NAME(rotate_share):
    .cfi_startproc
    push {r3, r4, lr}
    .cfi_adjust_cfa_offset 12
    .cfi_rel_offset r4, 4
    .cfi_rel_offset lr, 8
    mrs r3, MASCON_MASK_READ
    cpsid i
    movs.w r12, #32
    sub lr, r12, r1
    ldr.w r12, [r0, #0]             /* share */
    ldr.w r2, [r0, #4]              /* share */
    lsl r4, r2, lr                  /* share */
    lsr r2, r2, r1                  /* share */
    lsr r1, r12, r1                 /* share */
    eor r1, r4, r1                  /* share */
    lsl r4, r12, lr                 /* share */
    str.w r1, [r0, #0]              /* share */
    eor r1, r2, r4                  /* share */
    str.w r1, [r0, #4]              /* share */
    movs.w r1, #0                   /* clear */
    umull r2, r12, lr, lr           /* clear */
    sub r4, lr, lr                  /* clear */
    str.w sp, [sp, #0]              /* clear */
    msr MASCON_MASK_WRITTEN, r3
    pop {r3, r4, pc}
    .cfi_endproc
    .size MASCON_NAME(rotate_share), . - MASCON_NAME(rotate_share)
