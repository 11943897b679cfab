/* Masked Ascon on 2 shares for armv6m.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "this assembly is for little-endian builds"
#endif
#if __ARM_ARCH < 6 || __ARM_ARCH_PROFILE != 'M'
#error "this assembly needs ARMv6-M or a later Cortex-M"
#endif
#if MASCON_ROTATION != 5
#error "this assembly is for MASCON_ROTATION 5"
#endif
#if defined(__unix__) || defined(__clang__)
    .section .note.GNU-stack, "", %progbits
#endif

    .cfi_sections .debug_frame
    .syntax unified
    .thumb

    .section .rodata.mascon_permute_2, "a", %progbits
    .balign 4
    .word -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .word -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_2_constants:
    .word -1, -1
    .section .text.mascon_permute_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(permute_2)
    .type MASCON_NAME(permute_2), %function
MASCON_NAME(permute_2):
    .cfi_startproc
    push {r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 20
    .cfi_rel_offset r4, 0
    .cfi_rel_offset r5, 4
    .cfi_rel_offset r6, 8
    .cfi_rel_offset r7, 12
    .cfi_rel_offset lr, 16
    push {r0, r1, r2, r3, r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 36
    push {r0, r1, r2, r3, r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 36
    push {r0, r1, r2, r3, r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 36
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs r12, primask
    cpsid i
    str r0, [sp, #4]
    str r0, [sp, #4]                /* again, against a skip */
#if defined(__PIC__) || (defined(__clang__) && __clang_major__ < 17)
    ldr r3, 2f
1:
    add r3, pc
    b 3f
    .balign 4
2:
    .word .Lpermute_2_constants - (1b + 4)
3:
#else
    movs r3, #:upper8_15:.Lpermute_2_constants
    lsls r3, #8
    adds r3, #:upper0_7:.Lpermute_2_constants
    lsls r3, #8
    adds r3, #:lower8_15:.Lpermute_2_constants
    lsls r3, #8
    adds r3, #:lower0_7:.Lpermute_2_constants
#endif
    lsls r4, r1, #3
    subs r2, r3, r4
    movs r1, r2
    str r2, [sp, #8]
    str r1, [sp, #12]
    ldr r4, [r0, #0]                /* x0.0e */
    str r4, [sp, #28]               /* x0.0e */
    ldr r4, [r0, #4]                /* x0.0o */
    str r4, [sp, #60]               /* x0.0o */
    ldr r4, [r0, #16]               /* x1.0e */
    str r4, [sp, #32]               /* x1.0e */
    ldr r4, [r0, #20]               /* x1.0o */
    str r4, [sp, #68]               /* x1.0o */
    movs r4, #0
    ldr r1, [r2, #0]
    str r4, [r0, #0]
    str r4, [r0, #20]
    str r4, [r0, #16]
    str r4, [r0, #4]
    ldr r3, [r0, #32]               /* x2.0e */
    ldr r2, [r2, #4]
    mvns r6, r1
    eors r3, r3, r6                 /* x2.0e */
    str r3, [sp, #16]               /* x2.0e */
    ldr r1, [r0, #36]               /* x2.0o */
    mvns r3, r2
    eors r1, r1, r3                 /* x2.0o */
    str r1, [sp, #76]               /* x2.0o */
    ldr r1, [r0, #48]               /* x3.0e */
    str r1, [sp, #20]               /* x3.0e */
    ldr r1, [r0, #52]               /* x3.0o */
    str r1, [sp, #84]               /* x3.0o */
    str r4, [r0, #32]
    ldr r1, [r0, #68]               /* x4.0o */
    str r4, [r0, #48]
    str r4, [r0, #36]
    str r4, [r0, #52]
    ldr r5, [r0, #64]               /* x4.0e */
    str r5, [sp, #24]               /* x4.0e */
    str r1, [sp, #92]               /* x4.0o */
    ldr r1, [r0, #8]                /* x0.1e */
    ldr r5, [r0, #12]               /* x0.1o */
    str r4, [r0, #64]
    str r1, [sp, #48]               /* x0.1e */
    str r5, [sp, #64]               /* x0.1o */
    str r4, [r0, #8]
    ldr r1, [r0, #24]               /* x1.1e */
    str r4, [r0, #68]
    str r4, [r0, #12]
    ldr r5, [r0, #28]               /* x1.1o */
    ldr r2, [r0, #40]               /* x2.1e */
    str r1, [sp, #52]               /* x1.1e */
    str r5, [sp, #72]               /* x1.1o */
    str r4, [r0, #24]
    ldr r1, [r0, #44]               /* x2.1o */
    str r2, [sp, #36]               /* x2.1e */
    str r4, [r0, #40]
    str r4, [r0, #28]
    ldr r2, [r0, #56]               /* x3.1e */
    str r1, [sp, #80]               /* x2.1o */
    str r4, [r0, #44]
    ldr r1, [r0, #60]               /* x3.1o */
    ldr r5, [r0, #72]               /* x4.1e */
    str r2, [sp, #40]               /* x3.1e */
    str r1, [sp, #88]               /* x3.1o */
    ldr r1, [r0, #76]               /* x4.1o */
    str r5, [sp, #44]               /* x4.1e */
    str r4, [r0, #60]
    str r4, [r0, #56]
    str r4, [r0, #72]
    str r1, [sp, #96]               /* x4.1o */
    str r4, [r0, #76]
    ldr r1, [r0, #92]               /* r.1o */
    ldr r5, [r0, #88]               /* r.1e */
    str r4, [r0, #88]
    str r5, [sp, #56]               /* r.1e */
    str r1, [sp, #100]              /* r.1o */
    str r4, [r0, #92]
    lsls r2, r7, #1                 /* clear */
    ldr r0, [sp, #0]                /* clear */
permute_2_round:
    ldr r2, [sp, #20]               /* x3.0e */
    ldr r1, [sp, #28]               /* x0.0e */
    ldr r3, [sp, #24]               /* x4.0e */
    eors r1, r1, r3                 /* x0.0e */
    str r1, [sp, #28]               /* x0.0e */
    eors r3, r3, r2                 /* x4.0e */
    ldr r4, [sp, #48]               /* x0.1e */
    ldr r5, [sp, #44]               /* x4.1e */
    eors r4, r4, r5                 /* x0.1e */
    ldr r7, [sp, #40]               /* x3.1e */
    eors r5, r5, r7                 /* x4.1e */
    movs r1, #27
    ldr r6, [sp, #56]               /* r.1e */
    rors r6, r6, r1                 /* r.1e */
    movs r1, r3                     /* x4.0e */
    movs r0, #5
    cmp lr, lr                      /* clear */
    orrs r1, r1, r2                 /* x4.0e | x3.0e */
    str r0, [sp, #0]                /* clear */
    str r4, [sp, #48]               /* x0.1e */
    movs r4, r2                     /* x3.0e */
    eors r6, r6, r1                 /* r.0e */
    subs r1, r0, r0                 /* clear */
    rors r4, r4, r0                 /* x3.0e */
    orrs r4, r4, r5                 /* x4.1e | x3.0e */
    lsls r0, r1, #1                 /* clear */
    movs r1, #27
    str r1, [sp, #0]                /* clear */
    movs r0, r7                     /* x3.1e */
    cmp lr, lr                      /* clear */
    rors r0, r0, r1                 /* x3.1e */
    ands r0, r0, r3                 /* x4.0e & x3.1e */
    eors r6, r6, r0                 /* r.0e */
    ldr r0, [sp, #28]               /* x0.0e */
    str r6, [sp, #28]               /* r.0e */
    ldr r6, [sp, #32]               /* x1.0e */
    ldr r1, [sp, #56]               /* r.1e */
    orrs r6, r6, r0                 /* x1.0e | x0.0e */
    str r0, [sp, #44]               /* x0.0e */
    eors r3, r3, r6                 /* x4.0e */
    movs r0, r0                     /* x0.0e */
    eors r1, r1, r4                 /* r.1e */
    movs r4, #5
    movs r6, r5                     /* x4.1e */
    rors r0, r0, r4                 /* x0.0e */
    ldr r4, [sp, #52]               /* x1.1e */
    orrs r0, r0, r4                 /* x1.1e | x0.0e */
    eors r5, r5, r0                 /* x4.1e */
    ands r6, r6, r7                 /* x4.1e & x3.1e */
    eors r1, r1, r6                 /* r.1e */
    str r1, [sp, #56]               /* r.1e */
    movs r0, #0                     /* clear */
    movs r1, #27
    ldr r6, [sp, #48]               /* x0.1e */
    lsls r0, r1, #1                 /* clear */
    rors r6, r6, r1                 /* x0.1e */
    ldr r1, [sp, #32]               /* x1.0e */
    ands r6, r6, r1                 /* x1.0e & x0.1e */
    eors r3, r3, r6                 /* x4.0e */
    str r3, [sp, #40]               /* x4.0e */
    ldr r6, [sp, #16]               /* x2.0e */
    ldr r3, [sp, #48]               /* x0.1e */
    eors r6, r6, r1                 /* x2.0e */
    subs r0, r0, r0                 /* clear */
    str r4, [sp, #24]               /* x1.1e */
    ands r3, r3, r4                 /* x1.1e & x0.1e */
    eors r5, r5, r3                 /* x4.1e */
    str r5, [sp, #20]               /* x4.1e */
    ldr r3, [sp, #36]               /* x2.1e */
    eors r3, r3, r4                 /* x2.1e */
    movs r4, r2                     /* x3.0e */
    movs r5, #5
    orrs r4, r4, r6                 /* x3.0e | x2.0e */
    eors r1, r1, r4                 /* x1.0e */
    subs r4, r5, r5                 /* clear */
    movs r4, r6                     /* x2.0e */
    rors r4, r4, r5                 /* x2.0e */
    orrs r4, r4, r7                 /* x3.1e | x2.0e */
    subs r0, r5, r5                 /* clear */
    movs r5, #27
    lsls r0, r5, #1                 /* clear */
    movs r0, r3                     /* x2.1e */
    rors r0, r0, r5                 /* x2.1e */
    ands r0, r0, r2                 /* x3.0e & x2.1e */
    eors r1, r1, r0                 /* x1.0e */
    movs r0, #0                     /* clear */
    ldr r5, [sp, #24]               /* x1.1e */
    cmp lr, lr                      /* clear */
    eors r5, r5, r4                 /* x1.1e */
    movs r4, #5
    cmp lr, lr                      /* clear */
    movs r0, r7                     /* x3.1e */
    ands r0, r0, r3                 /* x3.1e & x2.1e */
    eors r5, r5, r0                 /* x1.1e */
    str r3, [sp, #52]               /* x2.1e */
    ldr r3, [sp, #44]               /* x0.0e */
    str r5, [sp, #32]               /* x1.1e */
    ldr r5, [sp, #40]               /* x4.0e */
    orrs r3, r3, r5                 /* x0.0e | x4.0e */
    str r5, [sp, #24]               /* x4.0e */
    movs r5, r5                     /* x4.0e */
    rors r5, r5, r4                 /* x4.0e */
    movs r0, #27
    ldr r4, [sp, #48]               /* x0.1e */
    orrs r5, r5, r4                 /* x0.1e | x4.0e */
    eors r7, r7, r5                 /* x3.1e */
    lsls r5, r0, #1                 /* clear */
    cmp lr, lr                      /* clear */
    ldr r5, [sp, #20]               /* x4.1e */
    ands r5, r5, r4                 /* x0.1e & x4.1e */
    eors r7, r7, r5                 /* x3.1e */
    str r7, [sp, #48]               /* x3.1e */
    ldr r7, [sp, #20]               /* x4.1e */
    movs r5, r6                     /* x2.0e */
    rors r7, r7, r0                 /* x4.1e */
    orrs r5, r5, r1                 /* x2.0e | x1.0e */
    ldr r0, [sp, #44]               /* x0.0e */
    ands r7, r7, r0                 /* x0.0e & x4.1e */
    str r1, [sp, #104]              /* x1.0e */
    eors r2, r2, r3                 /* x3.0e */
    movs r3, r1                     /* x1.0e */
    eors r2, r2, r7                 /* x3.0e */
    str r2, [sp, #16]               /* x3.0e */
    movs r2, #5
    ldr r1, [sp, #52]               /* x2.1e */
    rors r3, r3, r2                 /* x1.0e */
    orrs r3, r3, r1                 /* x2.1e | x1.0e */
    movs r2, #27
    lsls r7, r2, #1                 /* clear */
    ldr r7, [sp, #32]               /* x1.1e */
    rors r7, r7, r2                 /* x1.1e */
    cmp lr, lr                      /* clear */
    ldr r2, [sp, #12]
    str r6, [sp, #108]              /* x2.0e */
    ands r7, r7, r6                 /* x2.0e & x1.1e */
    movs r6, #0                     /* clear */
    eors r0, r0, r5                 /* x0.0e */
    eors r0, r0, r7                 /* x0.0e */
    subs r7, r2, r2                 /* clear */
    ldr r7, [sp, #32]               /* x1.1e */
    str r0, [sp, #112]              /* x0.0e */
    ands r7, r7, r1                 /* x2.1e & x1.1e */
    ldr r0, [sp, #0]                /* clear */
    str r1, [sp, #52]               /* x2.1e */
    eors r4, r4, r3                 /* x0.1e */
    eors r4, r4, r7                 /* x0.1e */
    str r4, [sp, #40]               /* x0.1e */
    movs r5, #0                     /* clear */
    lsls r4, r2, #1                 /* clear */
    subs r3, r2, r2                 /* clear */
    ldr r7, [sp, #0]                /* clear */
    lsls r1, r2, #1                 /* clear */
    msr primask, r12
    adds r2, #8
    str r2, [sp, #12]
    cpsid i
    ldr r1, [sp, #60]               /* x0.0o */
    ldr r3, [sp, #84]               /* x3.0o */
    ldr r2, [sp, #92]               /* x4.0o */
    eors r1, r1, r2                 /* x0.0o */
    eors r2, r2, r3                 /* x4.0o */
    str r1, [sp, #44]               /* x0.0o */
    ldr r4, [sp, #64]               /* x0.1o */
    movs r1, #27
    ldr r5, [sp, #96]               /* x4.1o */
    eors r4, r4, r5                 /* x0.1o */
    ldr r7, [sp, #88]               /* x3.1o */
    ldr r6, [sp, #100]              /* r.1o */
    eors r5, r5, r7                 /* x4.1o */
    movs r0, #5
    rors r6, r6, r1                 /* r.1o */
    movs r1, r2                     /* x4.0o */
    str r0, [sp, #0]                /* clear */
    str r4, [sp, #64]               /* x0.1o */
    subs r4, r0, r0                 /* clear */
    movs r4, r3                     /* x3.0o */
    orrs r1, r1, r3                 /* x4.0o | x3.0o */
    eors r6, r6, r1                 /* r.0o */
    subs r1, r0, r0                 /* clear */
    rors r4, r4, r0                 /* x3.0o */
    orrs r4, r4, r5                 /* x4.1o | x3.0o */
    lsls r0, r1, #1                 /* clear */
    movs r0, #27
    str r0, [sp, #0]                /* clear */
    movs r1, r7                     /* x3.1o */
    rors r1, r1, r0                 /* x3.1o */
    cmp lr, lr                      /* clear */
    ands r1, r1, r2                 /* x4.0o & x3.1o */
    eors r6, r6, r1                 /* r.0o */
    str r6, [sp, #60]               /* r.0o */
    ldr r6, [sp, #68]               /* x1.0o */
    ldr r1, [sp, #100]              /* r.1o */
    ldr r0, [sp, #44]               /* x0.0o */
    orrs r6, r6, r0                 /* x1.0o | x0.0o */
    eors r2, r2, r6                 /* x4.0o */
    str r0, [sp, #96]               /* x0.0o */
    movs r0, r0                     /* x0.0o */
    eors r1, r1, r4                 /* r.1o */
    movs r4, #5
    movs r6, r5                     /* x4.1o */
    rors r0, r0, r4                 /* x0.0o */
    ldr r4, [sp, #72]               /* x1.1o */
    orrs r0, r0, r4                 /* x1.1o | x0.0o */
    eors r5, r5, r0                 /* x4.1o */
    ands r6, r6, r7                 /* x4.1o & x3.1o */
    eors r1, r1, r6                 /* r.1o */
    movs r0, #0                     /* clear */
    movs r0, #27
    str r1, [sp, #100]              /* r.1o */
    ldr r1, [sp, #64]               /* x0.1o */
    lsls r6, r0, #1                 /* clear */
    ldr r6, [sp, #68]               /* x1.0o */
    rors r1, r1, r0                 /* x0.1o */
    ands r1, r1, r6                 /* x1.0o & x0.1o */
    eors r2, r2, r1                 /* x4.0o */
    str r2, [sp, #88]               /* x4.0o */
    ldr r2, [sp, #76]               /* x2.0o */
    eors r2, r2, r6                 /* x2.0o */
    movs r1, r3                     /* x3.0o */
    orrs r1, r1, r2                 /* x3.0o | x2.0o */
    eors r6, r6, r1                 /* x1.0o */
    movs r0, #5
    ldr r1, [sp, #64]               /* x0.1o */
    ands r1, r1, r4                 /* x1.1o & x0.1o */
    eors r5, r5, r1                 /* x4.1o */
    str r4, [sp, #72]               /* x1.1o */
    str r5, [sp, #44]               /* x4.1o */
    movs r5, r2                     /* x2.0o */
    rors r5, r5, r0                 /* x2.0o */
    orrs r5, r5, r7                 /* x3.1o | x2.0o */
    ldr r0, [sp, #80]               /* x2.1o */
    movs r1, #27
    eors r0, r0, r4                 /* x2.1o */
    movs r4, r7
    lsls r7, r1, #1                 /* clear */
    str r1, [sp, #0]                /* clear */
    movs r7, r0                     /* x2.1o */
    rors r7, r7, r1                 /* x2.1o */
    cmp lr, lr                      /* clear */
    ands r7, r7, r3                 /* x3.0o & x2.1o */
    eors r6, r6, r7                 /* x1.0o */
    subs r7, r1, r1                 /* clear */
    str r0, [sp, #36]               /* x2.1o */
    movs r7, r4                     /* x3.1o */
    ands r7, r7, r0                 /* x3.1o & x2.1o */
    subs r0, r1, r1                 /* clear */
    ldr r1, [sp, #88]               /* x4.0o */
    ldr r0, [sp, #72]               /* x1.1o */
    eors r0, r0, r5                 /* x1.1o */
    eors r0, r0, r7                 /* x1.1o */
    movs r7, r1                     /* x4.0o */
    ldr r5, [sp, #96]               /* x0.0o */
    str r0, [sp, #72]               /* x1.1o */
    str r1, [sp, #92]               /* x4.0o */
    orrs r5, r5, r1                 /* x0.0o | x4.0o */
    movs r1, #5
    eors r3, r3, r5                 /* x3.0o */
    movs r0, #27
    rors r7, r7, r1                 /* x4.0o */
    subs r5, r0, r0                 /* clear */
    ldr r1, [sp, #0]                /* clear */
    ldr r5, [sp, #64]               /* x0.1o */
    orrs r7, r7, r5                 /* x0.1o | x4.0o */
    eors r4, r4, r7                 /* x3.1o */
    lsls r7, r0, #1                 /* clear */
    subs r1, r0, r0                 /* clear */
    ldr r7, [sp, #44]               /* x4.1o */
    ldr r1, [sp, #96]               /* x0.0o */
    rors r7, r7, r0                 /* x4.1o */
    ands r7, r7, r1                 /* x0.0o & x4.1o */
    eors r3, r3, r7                 /* x3.0o */
    movs r7, r2                     /* x2.0o */
    orrs r7, r7, r6                 /* x2.0o | x1.0o */
    eors r1, r1, r7                 /* x0.0o */
    ldr r7, [sp, #44]               /* x4.1o */
    str r3, [sp, #84]               /* x3.0o */
    movs r3, #5
    ands r7, r7, r5                 /* x0.1o & x4.1o */
    eors r4, r4, r7                 /* x3.1o */
    str r6, [sp, #68]               /* x1.0o */
    ldr r7, [sp, #36]               /* x2.1o */
    movs r6, r6                     /* x1.0o */
    rors r6, r6, r3                 /* x1.0o */
    orrs r6, r6, r7                 /* x2.1o | x1.0o */
    movs r0, #27
    eors r5, r5, r6                 /* x0.1o */
    subs r6, r0, r0                 /* clear */
    subs r3, r0, r0                 /* clear */
    ldr r3, [sp, #72]               /* x1.1o */
    lsls r6, r0, #1                 /* clear */
    rors r3, r3, r0                 /* x1.1o */
    ands r3, r3, r2                 /* x2.0o & x1.1o */
    eors r1, r1, r3                 /* x0.0o */
    ldr r3, [sp, #32]               /* x1.1e */
    str r2, [sp, #32]               /* x2.0o */
    str r1, [sp, #76]               /* x0.0o */
    ldr r2, [sp, #40]               /* x0.1e */
    ldr r1, [sp, #72]               /* x1.1o */
    eors r3, r3, r2                 /* x1.1e */
    ldr r0, [sp, #72]               /* x1.1o */
    ands r1, r1, r7                 /* x2.1o & x1.1o */
    eors r5, r5, r1                 /* x0.1o */
    eors r0, r0, r5                 /* x1.1o */
    ldr r1, [sp, #20]               /* x4.1e */
    ldr r6, [sp, #44]               /* x4.1o */
    eors r2, r2, r1                 /* x0.1e */
    ldr r1, [sp, #52]               /* x2.1e */
    eors r5, r5, r6                 /* x0.1o */
    ldr r6, [sp, #56]               /* r.1e */
    eors r1, r1, r6                 /* x2.1e */
    ldr r6, [sp, #100]              /* r.1o */
    eors r6, r6, r7                 /* x2.1o */
    ldr r7, [sp, #48]               /* x3.1e */
    eors r7, r7, r1                 /* x3.1e */
    str r1, [sp, #80]               /* x2.1e */
    str r7, [sp, #88]               /* x3.1e */
    movs r7, #21
    movs r1, r3                     /* x1.1e */
    eors r4, r4, r6                 /* x3.1o */
    str r6, [sp, #36]               /* x2.1o */
    movs r6, r0                     /* x1.1o */
    rors r1, r1, r7                 /* x1.1e */
    rors r6, r6, r7                 /* x1.1o */
    eors r1, r1, r3                 /* x1.1e */
    eors r6, r6, r0                 /* x1.1o */
    movs r7, #31
    rors r1, r1, r7                 /* x1.1e */
    eors r0, r0, r1                 /* x1.1o */
    str r0, [sp, #72]               /* x1.1o */
    movs r0, #30
    rors r6, r6, r0                 /* x1.1o */
    movs r1, r5                     /* x0.1o */
    eors r3, r3, r6                 /* x1.1e */
    movs r6, #4
    str r3, [sp, #52]               /* x1.1e */
    movs r3, #5
    movs r0, r2                     /* x0.1e */
    rors r1, r1, r6                 /* x0.1o */
    eors r1, r1, r2                 /* x0.1e */
    rors r0, r0, r3                 /* x0.1e */
    eors r0, r0, r5                 /* x0.1o */
    movs r7, #10
    rors r1, r1, r7                 /* x0.1e */
    eors r5, r5, r1                 /* x0.1o */
    movs r1, #9
    str r5, [sp, #64]               /* x0.1o */
    movs r5, #17
    rors r0, r0, r1                 /* x0.1o */
    eors r2, r2, r0                 /* x0.1e */
    ldr r0, [sp, #20]               /* x4.1e */
    rors r0, r0, r5                 /* x4.1e */
    str r2, [sp, #48]               /* x0.1e */
    ldr r2, [sp, #20]               /* x4.1e */
    eors r0, r0, r2                 /* x4.1e */
    ldr r1, [sp, #44]               /* x4.1o */
    rors r1, r1, r5                 /* x4.1o */
    ldr r5, [sp, #44]               /* x4.1o */
    rors r0, r0, r6                 /* x4.1e */
    eors r1, r1, r5                 /* x4.1o */
    eors r5, r5, r0                 /* x4.1o */
    str r5, [sp, #96]               /* x4.1o */
    movs r5, #3
    rors r1, r1, r5                 /* x4.1o */
    eors r2, r2, r1                 /* x4.1e */
    movs r0, r4                     /* x3.1o */
    rors r0, r0, r5                 /* x3.1o */
    ldr r1, [sp, #88]               /* x3.1e */
    str r2, [sp, #44]               /* x4.1e */
    movs r2, r1                     /* x3.1e */
    rors r2, r2, r6                 /* x3.1e */
    eors r2, r2, r4                 /* x3.1o */
    eors r0, r0, r1                 /* x3.1e */
    rors r2, r2, r3                 /* x3.1o */
    eors r4, r4, r2                 /* x3.1o */
    str r4, [sp, #88]               /* x3.1o */
    movs r4, #2
    ldr r2, [sp, #36]               /* x2.1o */
    rors r0, r0, r3                 /* x3.1e */
    eors r1, r1, r0                 /* x3.1e */
    rors r2, r2, r4                 /* x2.1o */
    ldr r0, [sp, #80]               /* x2.1e */
    str r1, [sp, #40]               /* x3.1e */
    eors r2, r2, r0                 /* x2.1e */
    movs r3, r0                     /* x2.1e */
    movs r1, #1
    rors r3, r3, r5                 /* x2.1e */
    ldr r4, [sp, #36]               /* x2.1o */
    rors r2, r2, r1                 /* x2.1e */
    eors r3, r3, r4                 /* x2.1o */
    eors r4, r4, r2                 /* x2.1o */
    ldr r2, [sp, #112]              /* x0.0e */
    eors r0, r0, r3                 /* x2.1e */
    ldr r3, [sp, #104]              /* x1.0e */
    str r4, [sp, #80]               /* x2.1o */
    ldr r4, [sp, #68]               /* x1.0o */
    str r0, [sp, #36]               /* x2.1e */
    eors r3, r3, r2                 /* x1.0e */
    ldr r1, [sp, #76]               /* x0.0o */
    ldr r0, [sp, #24]               /* x4.0e */
    eors r4, r4, r1                 /* x1.0o */
    eors r2, r2, r0                 /* x0.0e */
    ldr r5, [sp, #92]               /* x4.0o */
    eors r1, r1, r5                 /* x0.0o */
    ldr r5, [sp, #108]              /* x2.0e */
    ldr r7, [sp, #28]               /* r.0e */
    eors r5, r5, r7                 /* x2.0e */
    ldr r7, [sp, #60]               /* r.0o */
    ldr r6, [sp, #32]               /* x2.0o */
    eors r6, r6, r7                 /* x2.0o */
    ldr r7, [sp, #16]               /* x3.0e */
    eors r7, r7, r5                 /* x3.0e */
    str r7, [sp, #20]               /* x3.0e */
    str r5, [sp, #16]               /* x2.0e */
    movs r5, #21
    ldr r7, [sp, #84]               /* x3.0o */
    eors r7, r7, r6                 /* x3.0o */
    str r7, [sp, #84]               /* x3.0o */
    str r6, [sp, #76]               /* x2.0o */
    movs r6, r3                     /* x1.0e */
    rors r6, r6, r5                 /* x1.0e */
    movs r7, r4                     /* x1.0o */
    eors r6, r6, r3                 /* x1.0e */
    rors r7, r7, r5                 /* x1.0o */
    eors r7, r7, r4                 /* x1.0o */
    movs r5, #31
    rors r6, r6, r5                 /* x1.0e */
    eors r4, r4, r6                 /* x1.0o */
    movs r6, #30
    rors r7, r7, r6                 /* x1.0o */
    eors r3, r3, r7                 /* x1.0e */
    movs r7, #4
    str r4, [sp, #68]               /* x1.0o */
    str r3, [sp, #32]               /* x1.0e */
    movs r3, #5
    movs r4, r1                     /* x0.0o */
    rors r4, r4, r7                 /* x0.0o */
    eors r4, r4, r2                 /* x0.0e */
    movs r5, #10
    movs r6, r2                     /* x0.0e */
    rors r6, r6, r3                 /* x0.0e */
    rors r4, r4, r5                 /* x0.0e */
    eors r6, r6, r1                 /* x0.0o */
    eors r1, r1, r4                 /* x0.0o */
    movs r4, #9
    rors r6, r6, r4                 /* x0.0o */
    str r1, [sp, #60]               /* x0.0o */
    eors r2, r2, r6                 /* x0.0e */
    movs r1, #17
    movs r6, r0                     /* x4.0e */
    rors r6, r6, r1                 /* x4.0e */
    str r2, [sp, #28]               /* x0.0e */
    ldr r2, [sp, #92]               /* x4.0o */
    eors r6, r6, r0                 /* x4.0e */
    ldr r5, [sp, #92]               /* x4.0o */
    rors r2, r2, r1                 /* x4.0o */
    eors r2, r2, r5                 /* x4.0o */
    rors r6, r6, r7                 /* x4.0e */
    eors r5, r5, r6                 /* x4.0o */
    str r5, [sp, #92]               /* x4.0o */
    movs r5, #3
    rors r2, r2, r5                 /* x4.0o */
    eors r0, r0, r2                 /* x4.0e */
    ldr r2, [sp, #84]               /* x3.0o */
    ldr r6, [sp, #20]               /* x3.0e */
    rors r2, r2, r5                 /* x3.0o */
    eors r2, r2, r6                 /* x3.0e */
    movs r1, r6                     /* x3.0e */
    str r0, [sp, #24]               /* x4.0e */
    ldr r0, [sp, #84]               /* x3.0o */
    rors r1, r1, r7                 /* x3.0e */
    eors r1, r1, r0                 /* x3.0o */
    rors r1, r1, r3                 /* x3.0o */
    eors r0, r0, r1                 /* x3.0o */
    str r0, [sp, #84]               /* x3.0o */
    movs r0, #2
    rors r2, r2, r3                 /* x3.0e */
    eors r6, r6, r2                 /* x3.0e */
    ldr r2, [sp, #76]               /* x2.0o */
    rors r2, r2, r0                 /* x2.0o */
    ldr r1, [sp, #16]               /* x2.0e */
    eors r2, r2, r1                 /* x2.0e */
    movs r4, r1                     /* x2.0e */
    str r6, [sp, #20]               /* x3.0e */
    movs r6, #1
    rors r4, r4, r5                 /* x2.0e */
    ldr r5, [sp, #76]               /* x2.0o */
    eors r4, r4, r5                 /* x2.0o */
    rors r2, r2, r6                 /* x2.0e */
    ldr r3, [sp, #12]
    eors r1, r1, r4                 /* x2.0e */
    eors r5, r5, r2                 /* x2.0o */
    ldr r4, [r3, #0]
    ldr r2, [r3, #4]
    eors r1, r1, r4                 /* x2.0e */
    eors r5, r5, r2                 /* x2.0o */
    str r5, [sp, #76]               /* x2.0o */
    str r1, [sp, #16]               /* x2.0e */
    str r2, [sp, #112]              /* clear */
    str r2, [sp, #108]              /* clear */
    str r2, [sp, #104]              /* clear */
    adds r2, #1
    beq 1f
    b permute_2_round
1:
    cmp lr, lr                      /* clear */
    ldr r1, [sp, #60]               /* x0.0o */
    ldr r0, [sp, #4]
    ldr r0, [sp, #4]                /* again, against a skip */
    ldr r3, [sp, #28]               /* x0.0e */
    str r3, [r0, #0]                /* x0.0e */
    str r1, [r0, #4]                /* x0.0o */
    ldr r1, [sp, #32]               /* x1.0e */
    str r1, [r0, #16]               /* x1.0e */
    ldr r1, [sp, #68]               /* x1.0o */
    str r1, [r0, #20]               /* x1.0o */
    ldr r1, [sp, #16]               /* x2.0e */
    str r1, [r0, #32]               /* x2.0e */
    ldr r3, [sp, #76]               /* x2.0o */
    str r3, [r0, #36]               /* x2.0o */
    ldr r3, [sp, #20]               /* x3.0e */
    str r3, [r0, #48]               /* x3.0e */
    ldr r3, [sp, #84]               /* x3.0o */
    str r3, [r0, #52]               /* x3.0o */
    ldr r3, [sp, #24]               /* x4.0e */
    str r3, [r0, #64]               /* x4.0e */
    ldr r3, [sp, #92]               /* x4.0o */
    ldr r1, [sp, #48]               /* x0.1e */
    str r3, [r0, #68]               /* x4.0o */
    ldr r3, [sp, #64]               /* x0.1o */
    ldr r5, [sp, #52]               /* x1.1e */
    str r3, [r0, #12]               /* x0.1o */
    str r1, [r0, #8]                /* x0.1e */
    ldr r3, [sp, #72]               /* x1.1o */
    str r5, [r0, #24]               /* x1.1e */
    str r3, [r0, #28]               /* x1.1o */
    ldr r1, [sp, #36]               /* x2.1e */
    str r1, [r0, #40]               /* x2.1e */
    ldr r1, [sp, #80]               /* x2.1o */
    str r1, [r0, #44]               /* x2.1o */
    ldr r3, [sp, #40]               /* x3.1e */
    ldr r1, [sp, #88]               /* x3.1o */
    str r3, [r0, #56]               /* x3.1e */
    ldr r3, [sp, #44]               /* x4.1e */
    str r1, [r0, #60]               /* x3.1o */
    ldr r1, [sp, #96]               /* x4.1o */
    str r3, [r0, #72]               /* x4.1e */
    ldr r3, [sp, #56]               /* r.1e */
    ldr r5, [sp, #12]
    str r1, [r0, #76]               /* x4.1o */
    str r3, [r0, #88]               /* r.1e */
    ldr r3, [sp, #8]
    subs r4, r5, r3
    ldr r1, [sp, #100]              /* r.1o */
    str r1, [r0, #92]               /* r.1o */
    lsrs r1, r4, #3
    adds r0, r0, r1
    str r0, [sp, #36]               /* clear */
    str r0, [sp, #32]               /* clear */
    str r0, [sp, #40]               /* clear */
    str r0, [sp, #28]               /* clear */
    str r0, [sp, #16]               /* clear */
    str r0, [sp, #56]               /* clear */
    str r0, [sp, #48]               /* clear */
    str r0, [sp, #24]               /* clear */
    str r0, [sp, #60]               /* clear */
    str r0, [sp, #72]               /* clear */
    str r0, [sp, #44]               /* clear */
    str r0, [sp, #64]               /* clear */
    str r0, [sp, #80]               /* clear */
    str r0, [sp, #84]               /* clear */
    str r0, [sp, #52]               /* clear */
    str r0, [sp, #76]               /* clear */
    str r0, [sp, #92]               /* clear */
    str r0, [sp, #100]              /* clear */
    str r0, [sp, #88]               /* clear */
    str r0, [sp, #96]               /* clear */
    str r0, [sp, #20]               /* clear */
    str r0, [sp, #68]               /* clear */
    cmp lr, lr                      /* clear */
    msr primask, r12
    add sp, #116
    .cfi_adjust_cfa_offset -116
    pop {r4, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(permute_2), . - MASCON_NAME(permute_2)

    .section .text.mascon_share_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(share_2)
    .type MASCON_NAME(share_2), %function
MASCON_NAME(share_2):
    .cfi_startproc
    push {r3, r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 24
    .cfi_rel_offset r4, 4
    .cfi_rel_offset r5, 8
    .cfi_rel_offset r6, 12
    .cfi_rel_offset r7, 16
    .cfi_rel_offset lr, 20
    mrs r12, primask
    cpsid i
share_2_next:
    movs r4, #27
    ldr r7, [r2, #0]                /* random.0e */
    str r7, [r0, #8]                /* random.0e */
    ldr r5, [r1, #0]
    movs r7, r7                     /* random.0e */
    rors r7, r7, r4                 /* random.0e */
    eors r5, r5, r7
    ldr r7, [r1, #4]
    str r5, [r0, #0]
    ldr r6, [r2, #4]                /* random.0o */
    movs r5, r6                     /* random.0o */
    rors r5, r5, r4                 /* random.0o */
    eors r7, r7, r5
    str r6, [r0, #12]               /* random.0o */
    adds r1, #8
    str r7, [r0, #4]
    adds r0, #16
    adds r2, #8
    subs r3, #1
    bne share_2_next
    cmp lr, lr                      /* clear */
    movs r7, #0                     /* clear */
    lsls r5, r7, #1                 /* clear */
    movs r6, #0                     /* clear */
    str r7, [sp, #0]                /* clear */
    msr primask, r12
    pop {r3, r4, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(share_2), . - MASCON_NAME(share_2)

    .section .text.mascon_refresh_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(refresh_2)
    .type MASCON_NAME(refresh_2), %function
MASCON_NAME(refresh_2):
    .cfi_startproc
    push {r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 20
    .cfi_rel_offset r4, 0
    .cfi_rel_offset r5, 4
    .cfi_rel_offset r6, 8
    .cfi_rel_offset r7, 12
    .cfi_rel_offset lr, 16
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs r12, primask
    cpsid i
refresh_2_next:
    ldr r4, [r0, #0]                /* words.0e */
    movs r3, #27
    ldr r7, [r1, #0]                /* random.0e */
    ldr r5, [r0, #4]                /* words.0o */
    movs r6, r7                     /* random.0e */
    rors r6, r6, r3                 /* random.0e */
    str r2, [sp, #4]
    ldr r2, [r1, #4]                /* random.0o */
    eors r4, r4, r6                 /* words.0e */
    movs r6, r2                     /* random.0o */
    rors r6, r6, r3                 /* random.0o */
    eors r5, r5, r6                 /* words.0o */
    ldr r6, [r0, #8]                /* words.1e */
    eors r6, r6, r7                 /* words.1e */
    ldr r7, [r0, #12]               /* words.1o */
    eors r7, r7, r2                 /* words.1o */
    str r6, [r0, #8]                /* words.1e */
    str r7, [r0, #12]               /* words.1o */
    ldr r2, [sp, #4]
    str r4, [r0, #0]                /* words.0e */
    str r5, [r0, #4]                /* words.0o */
    subs r5, r2, r2                 /* clear */
    adds r0, #16
    adds r1, #8
    subs r2, #1
    bne refresh_2_next
    cmp lr, lr                      /* clear */
    subs r4, r5, r5                 /* clear */
    lsls r7, r5, #1                 /* clear */
    movs r6, #0                     /* clear */
    str r7, [sp, #0]                /* clear */
    msr primask, r12
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(refresh_2), . - MASCON_NAME(refresh_2)

    .section .text.mascon_xor_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(xor_2)
    .type MASCON_NAME(xor_2), %function
MASCON_NAME(xor_2):
    .cfi_startproc
    push {r3, r4, lr}
    .cfi_adjust_cfa_offset 12
    .cfi_rel_offset r4, 4
    .cfi_rel_offset lr, 8
    mrs r12, primask
    cpsid i
xor_2_next:
    ldr r3, [r1, #0]                /* addends.0e */
    ldr r4, [r0, #0]                /* words.0e */
    eors r4, r4, r3                 /* words.0e */
    ldr r3, [r0, #4]                /* words.0o */
    str r4, [r0, #0]                /* words.0e */
    ldr r4, [r1, #4]                /* addends.0o */
    eors r3, r3, r4                 /* words.0o */
    str r3, [r0, #4]                /* words.0o */
    ldr r4, [r0, #8]                /* words.1e */
    ldr r3, [r1, #8]                /* addends.1e */
    eors r4, r4, r3                 /* words.1e */
    str r4, [r0, #8]                /* words.1e */
    ldr r4, [r1, #12]               /* addends.1o */
    ldr r3, [r0, #12]               /* words.1o */
    adds r1, #16
    eors r3, r3, r4                 /* words.1o */
    str r3, [r0, #12]               /* words.1o */
    adds r0, #16
    subs r2, #1
    bne xor_2_next
    cmp lr, lr                      /* clear */
    adds r0, r0, r1
    lsls r3, r0, #1                 /* clear */
    movs r4, #0                     /* clear */
    str r0, [sp, #0]                /* clear */
    msr primask, r12
    pop {r3, r4, pc}
    .cfi_endproc
    .size MASCON_NAME(xor_2), . - MASCON_NAME(xor_2)

    .section .text.mascon_copy_shares_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(copy_shares_2)
    .type MASCON_NAME(copy_shares_2), %function
MASCON_NAME(copy_shares_2):
    .cfi_startproc
    push {r3, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset lr, 4
    mrs r12, primask
    cpsid i
copy_shares_2_next:
    movs r3, #0
    str r3, [r0, #4]
    str r3, [r0, #0]
    ldr r3, [r1, #0]                /* from.0e */
    str r3, [r0, #0]                /* from.0e */
    ldr r3, [r1, #4]                /* from.0o */
    adds r1, #16
    str r3, [r0, #4]                /* from.0o */
    adds r0, #16
    subs r2, #1
    bne copy_shares_2_next
    cmp lr, lr                      /* clear */
    adds r0, r0, r1
    lsls r3, r0, #1                 /* clear */
    str r0, [sp, #0]                /* clear */
    msr primask, r12
    pop {r3, pc}
    .cfi_endproc
    .size MASCON_NAME(copy_shares_2), . - MASCON_NAME(copy_shares_2)

    .section .text.mascon_xor_public_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(xor_public_2)
    .type MASCON_NAME(xor_public_2), %function
MASCON_NAME(xor_public_2):
    .cfi_startproc
    push {r3, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset lr, 4
    mrs r12, primask
    cpsid i
    ldr r1, [r0, #4]                /* word.0o */
    eors r1, r1, r3                 /* word.0o */
    str r1, [r0, #4]                /* word.0o */
    ldr r1, [r0, #0]                /* word.0e */
    eors r1, r1, r2                 /* word.0e */
    str r1, [r0, #0]                /* word.0e */
    subs r1, r5, r5                 /* clear */
    str r5, [sp, #0]                /* clear */
    msr primask, r12
    pop {r3, pc}
    .cfi_endproc
    .size MASCON_NAME(xor_public_2), . - MASCON_NAME(xor_public_2)

    .section .text.mascon_select_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(select_2)
    .type MASCON_NAME(select_2), %function
MASCON_NAME(select_2):
    .cfi_startproc
    push {r3, r4, r5, lr}
    .cfi_adjust_cfa_offset 16
    .cfi_rel_offset r4, 4
    .cfi_rel_offset r5, 8
    .cfi_rel_offset lr, 12
    mrs r12, primask
    cpsid i
    movs r5, #0
    str r5, [r0, #4]
    str r5, [r0, #0]
    subs r4, r5, r5                 /* clear */
    str r5, [r0, #8]
    str r5, [r0, #12]
    movs r5, #5
    ldr r4, [r1, #0]                /* word.0e */
    ands r4, r4, r2                 /* word.0e */
    str r4, [r0, #0]                /* word.0e */
    ldr r4, [r1, #4]                /* word.0o */
    rors r2, r2, r5
    ands r4, r4, r3                 /* word.0o */
    str r4, [r0, #4]                /* word.0o */
    ldr r4, [r1, #8]                /* word.1e */
    rors r3, r3, r5
    ands r4, r4, r2                 /* word.1e */
    str r4, [r0, #8]                /* word.1e */
    ldr r4, [r1, #12]               /* word.1o */
    ands r4, r4, r3                 /* word.1o */
    str r4, [r0, #12]               /* word.1o */
    subs r4, r5, r5                 /* clear */
    str r5, [sp, #0]                /* clear */
    msr primask, r12
    pop {r3, r4, r5, pc}
    .cfi_endproc
    .size MASCON_NAME(select_2), . - MASCON_NAME(select_2)

    .section .text.mascon_release_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(release_2)
    .type MASCON_NAME(release_2), %function
MASCON_NAME(release_2):
    .cfi_startproc
    push {r4, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset r4, 0
    .cfi_rel_offset lr, 4
    mrs r12, primask
    cpsid i
    ldr r1, [r0, #4]                /* word.0o */
    ldr r4, [r0, #8]                /* word.1e */
    ldr r3, [r0, #0]                /* word.0e */
    movs r2, #27
    rors r4, r4, r2                 /* word.1e */
    eors r3, r3, r4                 /* word.0e */
    ldr r4, [r0, #12]               /* word.1o */
    rors r4, r4, r2                 /* word.1o */
    eors r1, r1, r4                 /* word.0o */
    movs r0, r3
    lsls r4, r2, #1                 /* clear */
    subs r3, r4, r4                 /* clear */
    movs r2, #0                     /* clear */
    msr primask, r12
    pop {r4, pc}
    .cfi_endproc
    .size MASCON_NAME(release_2), . - MASCON_NAME(release_2)

    .section .text.mascon_differs_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(differs_2)
    .type MASCON_NAME(differs_2), %function
MASCON_NAME(differs_2):
    .cfi_startproc
    push {r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 20
    .cfi_rel_offset r4, 0
    .cfi_rel_offset r5, 4
    .cfi_rel_offset r6, 8
    .cfi_rel_offset r7, 12
    .cfi_rel_offset lr, 16
    push {r0, r1, r2, r3, r4, r5, r6, lr}
    .cfi_adjust_cfa_offset 32
    mrs r12, primask
    cpsid i
    movs r5, #0
    str r5, [r0, #8]
    ldr r4, [r1, #0]                /* t0.0e */
    str r0, [sp, #28]
    str r5, [r0, #0]
    ldr r0, [r2, #0]
    eors r4, r4, r0                 /* t0.0e */
    ldr r6, [r2, #16]
    ands r4, r4, r6                 /* t0.0e */
    movs r0, #5
    ldr r7, [r1, #8]                /* t0.1e */
    str r1, [sp, #12]
    rors r6, r6, r0
    ands r7, r7, r6                 /* t0.1e */
    ldr r5, [r2, #4]
    ldr r6, [r1, #4]                /* t0.0o */
    str r2, [sp, #16]
    eors r6, r6, r5                 /* t0.0o */
    ldr r5, [r2, #20]
    ands r6, r6, r5                 /* t0.0o */
    rors r5, r5, r0
    ldr r1, [r1, #12]               /* t0.1o */
    str r3, [sp, #24]
    ands r1, r1, r5                 /* t0.1o */
    movs r5, r4                     /* t0.0e */
    ldr r2, [r3, #0]                /* mask */
    movs r3, #27
    movs r0, r1                     /* t0.1o */
    rors r0, r0, r3                 /* t0.1o */
    ands r4, r4, r0                 /* t0.0e & t0.1o */
    movs r0, #5
    eors r4, r4, r2                 /* t0.0e & t0.1o */
    rors r2, r2, r0                 /* mask */
    orrs r5, r5, r6                 /* t0.0e | t0.0o */
    rors r6, r6, r0                 /* t0.0o */
    eors r5, r5, r4                 /* x.0 */
    ldr r4, [sp, #16]
    orrs r1, r1, r7                 /* t0.1e | t0.1o */
    str r5, [sp, #4]                /* x.0 */
    ldr r5, [sp, #12]
    ands r7, r7, r6                 /* t0.1e & t0.0o */
    eors r7, r7, r2                 /* t0.1e & t0.0o */
    ldr r2, [r5, #16]               /* t1.0e */
    eors r1, r1, r7                 /* x.1 */
    ldr r7, [r4, #24]
    ldr r6, [r4, #8]
    eors r2, r2, r6                 /* t1.0e */
    ands r2, r2, r7                 /* t1.0e */
    rors r7, r7, r0
    ldr r6, [r5, #24]               /* t1.1e */
    str r7, [sp, #0]                /* clear */
    str r1, [sp, #8]                /* x.1 */
    ands r6, r6, r7                 /* t1.1e */
    ldr r1, [r4, #12]
    ldr r7, [r5, #20]               /* t1.0o */
    eors r7, r7, r1                 /* t1.0o */
    ldr r4, [r4, #28]
    ands r7, r7, r4                 /* t1.0o */
    rors r4, r4, r0
    ldr r5, [r5, #28]               /* t1.1o */
    ands r5, r5, r4                 /* t1.1o */
    ldr r1, [sp, #24]
    movs r0, r5                     /* t1.1o */
    rors r0, r0, r3                 /* t1.1o */
    movs r3, r2                     /* t1.0e */
    ands r2, r2, r0                 /* t1.0e & t1.1o */
    ldr r0, [r1, #4]                /* mask */
    eors r2, r2, r0                 /* t1.0e & t1.1o */
    movs r1, #5
    orrs r5, r5, r6                 /* t1.1e | t1.1o */
    rors r0, r0, r1                 /* mask */
    orrs r3, r3, r7                 /* t1.0e | t1.0o */
    eors r3, r3, r2                 /* x.0 */
    rors r7, r7, r1                 /* t1.0o */
    str r3, [sp, #12]               /* x.0 */
    ands r6, r6, r7                 /* t1.1e & t1.0o */
    movs r3, #0
    mvns r2, r3
    ldr r7, [sp, #24]
    eors r6, r6, r0                 /* t1.1e & t1.0o */
    eors r5, r5, r6                 /* x.1 */
    lsrs r0, r2, #1
    ldr r6, [r7, #12]               /* mask */
    ldr r1, [r7, #8]                /* mask */
    ands r6, r6, r0                 /* mask */
    str r6, [sp, #24]               /* mask */
    str r5, [sp, #16]               /* x.1 */
    str r1, [sp, #20]               /* mask */
    movs r1, #32
    subs r5, r2, r2                 /* clear */
    ldr r6, [sp, #0]                /* clear */
    lsls r0, r2, #1                 /* clear */
differs_2_fold:
    ldr r3, [sp, #12]               /* b.0 */
    ldr r5, [sp, #28]
    str r5, [sp, #28]
    ldr r4, [sp, #4]                /* a.0 */
    orrs r4, r4, r3                 /* a.0 | b.0 */
    cmp lr, lr                      /* clear */
    movs r6, #27
    ldr r7, [sp, #16]               /* b.1 */
    rors r7, r7, r6                 /* b.1 */
    ldr r0, [sp, #4]                /* a.0 */
    ands r0, r0, r7                 /* a.0 & b.1 */
    ldr r6, [sp, #20]               /* masks */
    ldr r7, [sp, #16]               /* b.1 */
    eors r0, r0, r6                 /* a.0 & b.1 */
    eors r4, r4, r0                 /* x.0 */
    movs r5, #5
    ldr r0, [sp, #8]                /* a.1 */
    lsrs r1, r1, #1
    orrs r7, r7, r0                 /* a.1 | b.1 */
    cmp lr, lr                      /* clear */
    rors r6, r6, r5                 /* masks */
    rors r3, r3, r5                 /* b.0 */
    ands r0, r0, r3                 /* a.1 & b.0 */
    movs r3, r4                     /* x.0 */
    lsrs r2, r2, r1
    eors r0, r0, r6                 /* a.1 & b.0 */
    movs r6, r2
    eors r7, r7, r0                 /* x.1 */
    subs r0, r6, r6                 /* clear */
    rors r6, r6, r5
    ands r3, r3, r2                 /* x.0 */
    eors r4, r4, r3                 /* x.0 */
    rors r4, r4, r1                 /* x.0 */
    str r3, [sp, #4]                /* x.0 */
    str r4, [sp, #12]               /* x.0 */
    ldr r3, [sp, #24]               /* masks */
    ands r3, r3, r2                 /* masks */
    ldr r4, [sp, #24]               /* masks */
    str r3, [sp, #20]               /* masks */
    ands r6, r6, r7                 /* x.1 */
    str r6, [sp, #8]                /* x.1 */
    eors r7, r7, r6                 /* x.1 */
    eors r4, r4, r3                 /* masks */
    rors r4, r4, r1                 /* masks */
    rors r7, r7, r1                 /* x.1 */
    str r4, [sp, #24]               /* masks */
    str r7, [sp, #16]               /* x.1 */
    subs r7, r2, r2                 /* clear */
    subs r6, r2, r2                 /* clear */
    ldr r4, [sp, #0]                /* clear */
    subs r1, #0
    bne differs_2_fold
    cmp lr, lr                      /* clear */
    ldr r0, [sp, #4]                /* a.0 */
    ldr r3, [sp, #28]
    str r0, [r3, #0]                /* a.0 */
    movs r0, #0
    str r0, [r3, #4]
    str r0, [r3, #12]
    ldr r0, [sp, #8]                /* a.1 */
    str r0, [r3, #8]                /* a.1 */
    lsls r0, r7, #1                 /* clear */
    str r7, [sp, #16]               /* clear */
    str r7, [sp, #4]                /* clear */
    str r7, [sp, #24]               /* clear */
    str r7, [sp, #12]               /* clear */
    str r7, [sp, #20]               /* clear */
    str r7, [sp, #8]                /* clear */
    subs r0, r7, r7                 /* clear */
    msr primask, r12
    add sp, #32
    .cfi_adjust_cfa_offset -32
    pop {r4, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(differs_2), . - MASCON_NAME(differs_2)

    .section .text.mascon_import_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(import_2)
    .type MASCON_NAME(import_2), %function
MASCON_NAME(import_2):
    .cfi_startproc
    push {r3, r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 24
    .cfi_rel_offset r4, 4
    .cfi_rel_offset r5, 8
    .cfi_rel_offset r6, 12
    .cfi_rel_offset r7, 16
    .cfi_rel_offset lr, 20
    mrs r12, primask
    cpsid i
    movs r2, #2
    movs r1, #0
import_2_next:
    ldr r5, [r0, #0]                /* share */
    lsrs r6, r5, #1                 /* share */
    movs r4, #34
    lsls r3, r4, #8
    adds r3, #34
    eors r6, r6, r5                 /* share */
    lsls r3, r3, #8
    adds r3, #34
    lsls r7, r3, #8
    adds r7, #34
    ands r6, r6, r7                 /* share */
    eors r5, r5, r6                 /* share */
    ldr r3, [r0, #4]                /* share */
    lsls r6, r6, #1                 /* share */
    eors r5, r5, r6                 /* share */
    lsrs r4, r3, #1                 /* share */
    eors r4, r4, r3                 /* share */
    ands r4, r4, r7                 /* share */
    lsls r6, r4, #1                 /* share */
    eors r3, r3, r4                 /* share */
    lsrs r4, r5, #2                 /* share */
    eors r4, r4, r5                 /* share */
    movs r7, #12
    eors r3, r3, r6                 /* share */
    lsls r7, r7, #8
    adds r7, #12
    lsls r7, r7, #8
    adds r7, #12
    lsls r6, r7, #8
    adds r6, #12
    ands r4, r4, r6                 /* share */
    eors r5, r5, r4                 /* share */
    lsls r4, r4, #2                 /* share */
    eors r5, r5, r4                 /* share */
    lsrs r4, r3, #2                 /* share */
    eors r4, r4, r3                 /* share */
    ands r4, r4, r6                 /* share */
    eors r3, r3, r4                 /* share */
    lsls r4, r4, #2                 /* share */
    eors r3, r3, r4                 /* share */
    lsrs r4, r5, #4                 /* share */
    eors r4, r4, r5                 /* share */
    movs r7, #240
    lsls r7, r7, #8
    lsls r7, r7, #8
    adds r7, #240
    ands r4, r4, r7                 /* share */
    eors r5, r5, r4                 /* share */
    lsls r4, r4, #4                 /* share */
    eors r5, r5, r4                 /* share */
    lsrs r4, r3, #4                 /* share */
    eors r4, r4, r3                 /* share */
    ands r4, r4, r7                 /* share */
    eors r3, r3, r4                 /* share */
    lsls r4, r4, #4                 /* share */
    eors r3, r3, r4                 /* share */
    lsrs r6, r5, #8                 /* share */
    movs r7, #255
    eors r6, r6, r5                 /* share */
    lsls r4, r7, #8
    ands r6, r6, r4                 /* share */
    eors r5, r5, r6                 /* share */
    lsls r6, r6, #8                 /* share */
    eors r5, r5, r6                 /* share */
    lsrs r6, r3, #8                 /* share */
    eors r6, r6, r3                 /* share */
    ands r6, r6, r4                 /* share */
    eors r3, r3, r6                 /* share */
    lsls r6, r6, #8                 /* share */
    eors r3, r3, r6                 /* share */
    lsrs r6, r5, #16                /* share */
    eors r6, r6, r3                 /* share */
    lsls r6, r6, #16                /* share */
    eors r5, r5, r6                 /* share */
    lsrs r6, r6, #16                /* share */
    eors r3, r3, r6                 /* share */
    rors r3, r3, r1                 /* share */
    str r3, [r0, #4]                /* share */
    rors r5, r5, r1                 /* share */
    str r5, [r0, #0]                /* share */
    adds r0, #8
    adds r1, #5
    subs r3, r2, r2                 /* clear */
    lsls r5, r2, #1                 /* clear */
    ldr r6, [sp, #0]                /* clear */
    str r2, [sp, #0]                /* clear */
    subs r2, #1
    bne import_2_next
    cmp lr, lr                      /* clear */
    msr primask, r12
    pop {r3, r4, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(import_2), . - MASCON_NAME(import_2)

    .section .text.mascon_export_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(export_2)
    .type MASCON_NAME(export_2), %function
MASCON_NAME(export_2):
    .cfi_startproc
    push {r3, r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 24
    .cfi_rel_offset r4, 4
    .cfi_rel_offset r5, 8
    .cfi_rel_offset r6, 12
    .cfi_rel_offset r7, 16
    .cfi_rel_offset lr, 20
    mrs r12, primask
    cpsid i
    movs r2, #2
    movs r1, #0
export_2_next:
    ldr r5, [r0, #0]                /* share */
    rors r5, r5, r1                 /* share */
    ldr r4, [r0, #4]                /* share */
    lsrs r6, r5, #16                /* share */
    rors r4, r4, r1                 /* share */
    eors r6, r6, r4                 /* share */
    lsls r3, r6, #16                /* share */
    eors r5, r5, r3                 /* share */
    lsrs r6, r3, #16                /* share */
    lsrs r3, r5, #8                 /* share */
    movs r7, #255
    eors r3, r3, r5                 /* share */
    eors r4, r4, r6                 /* share */
    lsls r7, r7, #8
    lsrs r6, r4, #8                 /* share */
    eors r6, r6, r4                 /* share */
    ands r3, r3, r7                 /* share */
    eors r5, r5, r3                 /* share */
    ands r6, r6, r7                 /* share */
    lsls r3, r3, #8                 /* share */
    eors r5, r5, r3                 /* share */
    lsls r3, r6, #8                 /* share */
    eors r4, r4, r6                 /* share */
    eors r4, r4, r3                 /* share */
    lsrs r3, r5, #4                 /* share */
    movs r7, #240
    lsls r6, r7, #8
    lsls r6, r6, #8
    adds r6, #240
    eors r3, r3, r5                 /* share */
    ands r3, r3, r6                 /* share */
    eors r5, r5, r3                 /* share */
    lsls r3, r3, #4                 /* share */
    eors r5, r5, r3                 /* share */
    lsrs r3, r4, #4                 /* share */
    eors r3, r3, r4                 /* share */
    ands r3, r3, r6                 /* share */
    eors r4, r4, r3                 /* share */
    lsrs r7, r5, #2                 /* share */
    lsls r6, r3, #4                 /* share */
    movs r3, #12
    eors r7, r7, r5                 /* share */
    eors r4, r4, r6                 /* share */
    lsls r3, r3, #8
    adds r3, #12
    lsls r3, r3, #8
    adds r3, #12
    lsls r6, r3, #8
    adds r6, #12
    ands r7, r7, r6                 /* share */
    eors r5, r5, r7                 /* share */
    lsls r7, r7, #2                 /* share */
    lsrs r3, r4, #2                 /* share */
    eors r3, r3, r4                 /* share */
    ands r3, r3, r6                 /* share */
    eors r5, r5, r7                 /* share */
    lsls r7, r3, #2                 /* share */
    eors r4, r4, r3                 /* share */
    eors r4, r4, r7                 /* share */
    lsrs r6, r5, #1                 /* share */
    eors r6, r6, r5                 /* share */
    movs r7, #34
    lsls r7, r7, #8
    adds r7, #34
    lsls r7, r7, #8
    adds r7, #34
    lsls r3, r7, #8
    adds r3, #34
    ands r6, r6, r3                 /* share */
    eors r5, r5, r6                 /* share */
    lsls r6, r6, #1                 /* share */
    eors r5, r5, r6                 /* share */
    lsrs r6, r4, #1                 /* share */
    eors r6, r6, r4                 /* share */
    ands r6, r6, r3                 /* share */
    eors r4, r4, r6                 /* share */
    lsls r6, r6, #1                 /* share */
    eors r4, r4, r6                 /* share */
    str r5, [r0, #0]                /* share */
    str r4, [r0, #4]                /* share */
    lsls r4, r2, #1                 /* clear */
    adds r1, #27
    adds r0, #8
    subs r6, r2, r2                 /* clear */
    ldr r5, [sp, #0]                /* clear */
    str r2, [sp, #0]                /* clear */
    subs r2, #1
    bne export_2_next
    cmp lr, lr                      /* clear */
    msr primask, r12
    pop {r3, r4, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(export_2), . - MASCON_NAME(export_2)

#if MASCON_REFRESH
    .section .rodata.mascon_permute_refreshed_2, "a", %progbits
    .balign 4
    .word -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .word -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_refreshed_2_constants:
    .word -1, -1
    .section .text.mascon_permute_refreshed_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(permute_refreshed_2)
    .type MASCON_NAME(permute_refreshed_2), %function
MASCON_NAME(permute_refreshed_2):
    .cfi_startproc
    push {r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 20
    .cfi_rel_offset r4, 0
    .cfi_rel_offset r5, 4
    .cfi_rel_offset r6, 8
    .cfi_rel_offset r7, 12
    .cfi_rel_offset lr, 16
    push {r0, r1, r2, r3, r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 36
    push {r0, r1, r2, r3, r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 36
    push {r0, r1, r2, r3, r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 36
    push {r0, r1, lr}
    .cfi_adjust_cfa_offset 12
    mrs r12, primask
    cpsid i
    str r0, [sp, #4]
    str r0, [sp, #4]                /* again, against a skip */
    str r2, [sp, #12]
#if defined(__PIC__) || (defined(__clang__) && __clang_major__ < 17)
    ldr r2, 2f
1:
    add r2, pc
    b 3f
    .balign 4
2:
    .word .Lpermute_refreshed_2_constants - (1b + 4)
3:
#else
    movs r2, #:upper8_15:.Lpermute_refreshed_2_constants
    lsls r2, #8
    adds r2, #:upper0_7:.Lpermute_refreshed_2_constants
    lsls r2, #8
    adds r2, #:lower8_15:.Lpermute_refreshed_2_constants
    lsls r2, #8
    adds r2, #:lower0_7:.Lpermute_refreshed_2_constants
#endif
    lsls r3, r3, #3
    subs r3, r2, r3
    str r3, [sp, #16]
    lsls r2, r1, #3
    subs r2, r3, r2
    ldr r1, [r0, #0]                /* x0.0e */
    movs r3, r2
    str r3, [sp, #20]
    str r2, [sp, #8]
    str r1, [sp, #36]               /* x0.0e */
    ldr r1, [r0, #4]                /* x0.0o */
    str r1, [sp, #68]               /* x0.0o */
    ldr r1, [r0, #16]               /* x1.0e */
    str r1, [sp, #40]               /* x1.0e */
    ldr r1, [r0, #20]               /* x1.0o */
    str r1, [sp, #76]               /* x1.0o */
    movs r1, #0
    str r1, [r0, #4]
    str r1, [r0, #16]
    str r1, [r0, #0]
    ldr r3, [r0, #32]               /* x2.0e */
    ldr r4, [r2, #0]
    str r1, [r0, #20]
    ldr r5, [r0, #36]               /* x2.0o */
    ldr r6, [r2, #4]
    mvns r2, r4
    mvns r6, r6
    eors r5, r5, r6                 /* x2.0o */
    eors r3, r3, r2                 /* x2.0e */
    str r3, [sp, #24]               /* x2.0e */
    str r5, [sp, #84]               /* x2.0o */
    str r1, [r0, #32]
    ldr r3, [r0, #48]               /* x3.0e */
    ldr r5, [r0, #52]               /* x3.0o */
    str r3, [sp, #28]               /* x3.0e */
    str r1, [r0, #36]
    ldr r3, [r0, #64]               /* x4.0e */
    str r1, [r0, #48]
    str r5, [sp, #92]               /* x3.0o */
    str r1, [r0, #52]
    ldr r5, [r0, #68]               /* x4.0o */
    str r3, [sp, #32]               /* x4.0e */
    ldr r3, [r0, #8]                /* x0.1e */
    str r5, [sp, #100]              /* x4.0o */
    ldr r5, [r0, #12]               /* x0.1o */
    str r3, [sp, #56]               /* x0.1e */
    str r5, [sp, #72]               /* x0.1o */
    str r1, [r0, #68]
    str r1, [r0, #8]
    str r1, [r0, #64]
    ldr r2, [r0, #24]               /* x1.1e */
    str r1, [r0, #12]
    ldr r3, [r0, #28]               /* x1.1o */
    ldr r5, [r0, #40]               /* x2.1e */
    str r2, [sp, #60]               /* x1.1e */
    ldr r2, [r0, #44]               /* x2.1o */
    str r3, [sp, #80]               /* x1.1o */
    str r1, [r0, #24]
    str r5, [sp, #44]               /* x2.1e */
    str r1, [r0, #28]
    str r1, [r0, #40]
    ldr r5, [r0, #56]               /* x3.1e */
    str r2, [sp, #88]               /* x2.1o */
    str r1, [r0, #44]
    ldr r3, [r0, #60]               /* x3.1o */
    ldr r2, [r0, #72]               /* x4.1e */
    str r5, [sp, #48]               /* x3.1e */
    ldr r5, [r0, #76]               /* x4.1o */
    str r3, [sp, #96]               /* x3.1o */
    str r2, [sp, #52]               /* x4.1e */
    str r1, [r0, #56]
    ldr r2, [r0, #88]               /* r.1e */
    str r1, [r0, #60]
    str r1, [r0, #72]
    str r5, [sp, #104]              /* x4.1o */
    str r1, [r0, #76]
    ldr r3, [r0, #92]               /* r.1o */
    str r1, [r0, #88]
    str r2, [sp, #64]               /* r.1e */
    str r3, [sp, #108]              /* r.1o */
    str r1, [r0, #92]
    subs r5, r7, r7                 /* clear */
permute_refreshed_2_round:
    ldr r2, [sp, #36]               /* x0.0e */
    ldr r3, [sp, #32]               /* x4.0e */
    eors r2, r2, r3                 /* x0.0e */
    ldr r1, [sp, #28]               /* x3.0e */
    str r2, [sp, #36]               /* x0.0e */
    eors r3, r3, r1                 /* x4.0e */
    ldr r4, [sp, #56]               /* x0.1e */
    ldr r5, [sp, #52]               /* x4.1e */
    eors r4, r4, r5                 /* x0.1e */
    movs r6, #27
    ldr r7, [sp, #48]               /* x3.1e */
    eors r5, r5, r7                 /* x4.1e */
    ldr r2, [sp, #64]               /* r.1e */
    str r3, [sp, #52]               /* x4.0e */
    str r4, [sp, #56]               /* x0.1e */
    rors r2, r2, r6                 /* r.1e */
    movs r3, r3                     /* x4.0e */
    subs r4, r6, r6                 /* clear */
    orrs r3, r3, r1                 /* x4.0e | x3.0e */
    movs r4, r1                     /* x3.0e */
    str r1, [sp, #32]               /* x3.0e */
    movs r1, #5
    rors r4, r4, r1                 /* x3.0e */
    orrs r4, r4, r5                 /* x4.1e | x3.0e */
    ldr r6, [sp, #64]               /* r.1e */
    movs r0, #27
    eors r6, r6, r4                 /* r.1e */
    lsls r4, r0, #1                 /* clear */
    movs r4, r5                     /* x4.1e */
    subs r1, r0, r0                 /* clear */
    movs r1, r7                     /* x3.1e */
    ands r4, r4, r7                 /* x4.1e & x3.1e */
    rors r1, r1, r0                 /* x3.1e */
    eors r6, r6, r4                 /* r.1e */
    ldr r4, [sp, #40]               /* x1.0e */
    str r6, [sp, #48]               /* r.1e */
    ldr r6, [sp, #36]               /* x0.0e */
    orrs r4, r4, r6                 /* x1.0e | x0.0e */
    movs r0, #0                     /* clear */
    eors r2, r2, r3                 /* r.0e */
    str r6, [sp, #64]               /* x0.0e */
    ldr r3, [sp, #52]               /* x4.0e */
    movs r6, r6                     /* x0.0e */
    ands r1, r1, r3                 /* x4.0e & x3.1e */
    eors r3, r3, r4                 /* x4.0e */
    eors r2, r2, r1                 /* r.0e */
    str r2, [sp, #36]               /* r.0e */
    movs r2, #5
    rors r6, r6, r2                 /* x0.0e */
    ldr r1, [sp, #60]               /* x1.1e */
    orrs r6, r6, r1                 /* x1.1e | x0.0e */
    movs r0, #27
    eors r5, r5, r6                 /* x4.1e */
    lsls r6, r0, #1                 /* clear */
    subs r2, r0, r0                 /* clear */
    ldr r6, [sp, #56]               /* x0.1e */
    ldr r2, [sp, #56]               /* x0.1e */
    ands r2, r2, r1                 /* x1.1e & x0.1e */
    eors r5, r5, r2                 /* x4.1e */
    subs r2, r0, r0                 /* clear */
    rors r6, r6, r0                 /* x0.1e */
    str r5, [sp, #52]               /* x4.1e */
    ldr r5, [sp, #40]               /* x1.0e */
    ands r6, r6, r5                 /* x1.0e & x0.1e */
    ldr r2, [sp, #24]               /* x2.0e */
    ldr r4, [sp, #32]               /* x3.0e */
    eors r3, r3, r6                 /* x4.0e */
    eors r2, r2, r5                 /* x2.0e */
    orrs r4, r4, r2                 /* x3.0e | x2.0e */
    movs r0, #5
    ldr r6, [sp, #44]               /* x2.1e */
    str r2, [sp, #40]               /* x2.0e */
    str r3, [sp, #44]               /* x4.0e */
    str r1, [sp, #60]               /* x1.1e */
    eors r6, r6, r1                 /* x2.1e */
    movs r1, #27
    movs r2, r2                     /* x2.0e */
    rors r2, r2, r0                 /* x2.0e */
    ldr r3, [sp, #60]               /* x1.1e */
    orrs r2, r2, r7                 /* x3.1e | x2.0e */
    eors r3, r3, r2                 /* x1.1e */
    subs r2, r1, r1                 /* clear */
    movs r0, r7                     /* x3.1e */
    ands r0, r0, r6                 /* x3.1e & x2.1e */
    eors r3, r3, r0                 /* x1.1e */
    str r6, [sp, #60]               /* x2.1e */
    str r3, [sp, #28]               /* x1.1e */
    movs r2, r6                     /* x2.1e */
    movs r3, #5
    ldr r0, [sp, #44]               /* x4.0e */
    movs r6, r0                     /* x4.0e */
    rors r6, r6, r3                 /* x4.0e */
    rors r2, r2, r1                 /* x2.1e */
    ldr r1, [sp, #64]               /* x0.0e */
    orrs r1, r1, r0                 /* x0.0e | x4.0e */
    ldr r3, [sp, #32]               /* x3.0e */
    ands r2, r2, r3                 /* x3.0e & x2.1e */
    eors r3, r3, r1                 /* x3.0e */
    eors r5, r5, r4                 /* x1.0e */
    ldr r4, [sp, #56]               /* x0.1e */
    eors r5, r5, r2                 /* x1.0e */
    movs r2, #27
    orrs r6, r6, r4                 /* x0.1e | x4.0e */
    eors r7, r7, r6                 /* x3.1e */
    str r0, [sp, #24]               /* x4.0e */
    movs r6, #0                     /* clear */
    ldr r0, [sp, #0]                /* clear */
    subs r1, r2, r2                 /* clear */
    ldr r6, [sp, #64]               /* x0.0e */
    ldr r1, [sp, #52]               /* x4.1e */
    rors r1, r1, r2                 /* x4.1e */
    ands r1, r1, r6                 /* x0.0e & x4.1e */
    eors r3, r3, r1                 /* x3.0e */
    ldr r1, [sp, #40]               /* x2.0e */
    orrs r1, r1, r5                 /* x2.0e | x1.0e */
    ldr r2, [sp, #52]               /* x4.1e */
    ands r2, r2, r4                 /* x0.1e & x4.1e */
    eors r7, r7, r2                 /* x3.1e */
    str r7, [sp, #56]               /* x3.1e */
    movs r2, #5
    str r5, [sp, #32]               /* x1.0e */
    movs r5, r5                     /* x1.0e */
    rors r5, r5, r2                 /* x1.0e */
    str r3, [sp, #112]              /* x3.0e */
    ldr r3, [sp, #60]               /* x2.1e */
    orrs r5, r5, r3                 /* x2.1e | x1.0e */
    movs r0, #27
    ldr r7, [sp, #28]               /* x1.1e */
    ldr r2, [sp, #20]
    eors r4, r4, r5                 /* x0.1e */
    subs r5, r2, r2                 /* clear */
    str r3, [sp, #64]               /* x2.1e */
    ldr r5, [sp, #28]               /* x1.1e */
    ands r5, r5, r3                 /* x2.1e & x1.1e */
    eors r4, r4, r5                 /* x0.1e */
    subs r5, r2, r2                 /* clear */
    lsls r3, r2, #1                 /* clear */
    rors r7, r7, r0                 /* x1.1e */
    ldr r3, [sp, #40]               /* x2.0e */
    ands r7, r7, r3                 /* x2.0e & x1.1e */
    movs r3, #0                     /* clear */
    eors r6, r6, r1                 /* x0.0e */
    eors r6, r6, r7                 /* x0.0e */
    ldr r1, [sp, #0]                /* clear */
    str r4, [sp, #44]               /* x0.1e */
    subs r4, r2, r2                 /* clear */
    str r2, [sp, #0]                /* clear */
    str r6, [sp, #116]              /* x0.0e */
    subs r7, r2, r2                 /* clear */
    movs r6, #0                     /* clear */
    msr primask, r12
    adds r2, #8
    str r2, [sp, #20]
    cpsid i
    ldr r1, [sp, #100]              /* x4.0o */
    ldr r0, [sp, #68]               /* x0.0o */
    eors r0, r0, r1                 /* x0.0o */
    ldr r4, [sp, #92]               /* x3.0o */
    ldr r5, [sp, #72]               /* x0.1o */
    str r0, [sp, #72]               /* x0.0o */
    eors r1, r1, r4                 /* x4.0o */
    movs r0, #27
    ldr r6, [sp, #104]              /* x4.1o */
    eors r5, r5, r6                 /* x0.1o */
    ldr r3, [sp, #96]               /* x3.1o */
    eors r6, r6, r3                 /* x4.1o */
    ldr r7, [sp, #108]              /* r.1o */
    str r1, [sp, #60]               /* x4.0o */
    str r5, [sp, #104]              /* x0.1o */
    rors r7, r7, r0                 /* r.1o */
    subs r5, r2, r2                 /* clear */
    movs r1, r1                     /* x4.0o */
    movs r2, #5
    movs r5, r4                     /* x3.0o */
    orrs r1, r1, r4                 /* x4.0o | x3.0o */
    rors r5, r5, r2                 /* x3.0o */
    orrs r5, r5, r6                 /* x4.1o | x3.0o */
    str r4, [sp, #68]               /* x3.0o */
    movs r0, #27
    subs r4, r0, r0                 /* clear */
    eors r7, r7, r1                 /* r.0o */
    ldr r1, [sp, #60]               /* x4.0o */
    lsls r2, r0, #1                 /* clear */
    cmp lr, lr                      /* clear */
    movs r2, r3                     /* x3.1o */
    rors r2, r2, r0                 /* x3.1o */
    ands r2, r2, r1                 /* x4.0o & x3.1o */
    eors r7, r7, r2                 /* r.0o */
    ldr r4, [sp, #76]               /* x1.0o */
    str r7, [sp, #100]              /* r.0o */
    ldr r7, [sp, #108]              /* r.1o */
    ldr r2, [sp, #72]               /* x0.0o */
    orrs r4, r4, r2                 /* x1.0o | x0.0o */
    eors r1, r1, r4                 /* x4.0o */
    str r2, [sp, #72]               /* x0.0o */
    movs r2, r2                     /* x0.0o */
    eors r7, r7, r5                 /* r.1o */
    movs r5, #5
    movs r4, r6                     /* x4.1o */
    rors r2, r2, r5                 /* x0.0o */
    ldr r5, [sp, #80]               /* x1.1o */
    orrs r2, r2, r5                 /* x1.1o | x0.0o */
    eors r6, r6, r2                 /* x4.1o */
    ands r4, r4, r3                 /* x4.1o & x3.1o */
    eors r7, r7, r4                 /* r.1o */
    str r7, [sp, #80]               /* r.1o */
    ldr r7, [sp, #104]              /* x0.1o */
    ldr r4, [sp, #104]              /* x0.1o */
    ands r4, r4, r5                 /* x1.1o & x0.1o */
    eors r6, r6, r4                 /* x4.1o */
    str r6, [sp, #96]               /* x4.1o */
    movs r6, #27
    lsls r2, r6, #1                 /* clear */
    ldr r4, [sp, #84]               /* x2.0o */
    rors r7, r7, r6                 /* x0.1o */
    cmp lr, lr                      /* clear */
    ldr r2, [sp, #76]               /* x1.0o */
    ands r7, r7, r2                 /* x1.0o & x0.1o */
    eors r1, r1, r7                 /* x4.0o */
    ldr r7, [sp, #68]               /* x3.0o */
    eors r4, r4, r2                 /* x2.0o */
    orrs r7, r7, r4                 /* x3.0o | x2.0o */
    str r4, [sp, #92]               /* x2.0o */
    str r5, [sp, #60]               /* x1.1o */
    str r1, [sp, #108]              /* x4.0o */
    movs r1, r4                     /* x2.0o */
    ldr r4, [sp, #88]               /* x2.1o */
    movs r6, #5
    eors r4, r4, r5                 /* x2.1o */
    movs r0, #27
    rors r1, r1, r6                 /* x2.0o */
    orrs r1, r1, r3                 /* x3.1o | x2.0o */
    ldr r6, [sp, #60]               /* x1.1o */
    eors r6, r6, r1                 /* x1.1o */
    subs r1, r0, r0                 /* clear */
    movs r5, r3                     /* x3.1o */
    ands r5, r5, r4                 /* x3.1o & x2.1o */
    movs r1, r4                     /* x2.1o */
    str r4, [sp, #60]               /* x2.1o */
    eors r6, r6, r5                 /* x1.1o */
    lsls r4, r0, #1                 /* clear */
    rors r1, r1, r0                 /* x2.1o */
    ldr r5, [sp, #72]               /* x0.0o */
    ldr r0, [sp, #108]              /* x4.0o */
    str r6, [sp, #108]              /* x1.1o */
    movs r6, #5
    orrs r5, r5, r0                 /* x0.0o | x4.0o */
    ldr r4, [sp, #68]               /* x3.0o */
    ands r1, r1, r4                 /* x3.0o & x2.1o */
    eors r4, r4, r5                 /* x3.0o */
    eors r2, r2, r7                 /* x1.0o */
    eors r2, r2, r1                 /* x1.0o */
    movs r1, r0                     /* x4.0o */
    ldr r7, [sp, #104]              /* x0.1o */
    rors r1, r1, r6                 /* x4.0o */
    orrs r1, r1, r7                 /* x0.1o | x4.0o */
    str r0, [sp, #84]               /* x4.0o */
    movs r6, #27
    lsls r5, r6, #1                 /* clear */
    movs r0, #0                     /* clear */
    eors r3, r3, r1                 /* x3.1o */
    ldr r1, [sp, #0]                /* clear */
    cmp lr, lr                      /* clear */
    ldr r5, [sp, #96]               /* x4.1o */
    rors r5, r5, r6                 /* x4.1o */
    ldr r1, [sp, #72]               /* x0.0o */
    ands r5, r5, r1                 /* x0.0o & x4.1o */
    eors r4, r4, r5                 /* x3.0o */
    str r4, [sp, #68]               /* x3.0o */
    ldr r4, [sp, #92]               /* x2.0o */
    ldr r6, [sp, #96]               /* x4.1o */
    movs r5, #5
    orrs r4, r4, r2                 /* x2.0o | x1.0o */
    ands r6, r6, r7                 /* x0.1o & x4.1o */
    eors r3, r3, r6                 /* x3.1o */
    movs r6, r2                     /* x1.0o */
    str r2, [sp, #76]               /* x1.0o */
    ldr r2, [sp, #60]               /* x2.1o */
    rors r6, r6, r5                 /* x1.0o */
    orrs r6, r6, r2                 /* x2.1o | x1.0o */
    eors r7, r7, r6                 /* x0.1o */
    subs r6, r5, r5                 /* clear */
    movs r0, #27
    ldr r6, [sp, #108]              /* x1.1o */
    ands r6, r6, r2                 /* x2.1o & x1.1o */
    eors r7, r7, r6                 /* x0.1o */
    ldr r5, [sp, #28]               /* x1.1e */
    lsls r6, r0, #1                 /* clear */
    ldr r6, [sp, #108]              /* x1.1o */
    rors r6, r6, r0                 /* x1.1o */
    cmp lr, lr                      /* clear */
    str r0, [sp, #0]                /* clear */
    ldr r0, [sp, #92]               /* x2.0o */
    ands r6, r6, r0                 /* x2.0o & x1.1o */
    ldr r0, [sp, #44]               /* x0.1e */
    eors r1, r1, r4                 /* x0.0o */
    eors r1, r1, r6                 /* x0.0o */
    ldr r6, [sp, #52]               /* x4.1e */
    str r1, [sp, #28]               /* x0.0o */
    ldr r1, [sp, #108]              /* x1.1o */
    eors r5, r5, r0                 /* x1.1e */
    eors r1, r1, r7                 /* x1.1o */
    eors r0, r0, r6                 /* x0.1e */
    ldr r4, [sp, #96]               /* x4.1o */
    str r0, [sp, #72]               /* x0.1e */
    ldr r0, [sp, #64]               /* x2.1e */
    eors r7, r7, r4                 /* x0.1o */
    ldr r6, [sp, #48]               /* r.1e */
    ldr r4, [sp, #80]               /* r.1o */
    eors r0, r0, r6                 /* x2.1e */
    ldr r6, [sp, #56]               /* x3.1e */
    eors r4, r4, r2                 /* x2.1o */
    eors r6, r6, r0                 /* x3.1e */
    str r0, [sp, #44]               /* x2.1e */
    str r6, [sp, #48]               /* x3.1e */
    movs r6, #21
    eors r3, r3, r4                 /* x3.1o */
    movs r0, r5                     /* x1.1e */
    str r3, [sp, #64]               /* x3.1o */
    str r4, [sp, #88]               /* x2.1o */
    movs r4, #31
    movs r2, r1                     /* x1.1o */
    rors r0, r0, r6                 /* x1.1e */
    rors r2, r2, r6                 /* x1.1o */
    eors r0, r0, r5                 /* x1.1e */
    eors r2, r2, r1                 /* x1.1o */
    rors r0, r0, r4                 /* x1.1e */
    ldr r3, [sp, #12]
    eors r1, r1, r0                 /* x1.1o */
    movs r0, #30
    rors r2, r2, r0                 /* x1.1o */
    eors r5, r5, r2                 /* x1.1e */
    ldr r2, [r3, #8]                /* mask */
    eors r5, r5, r2                 /* x1.1e */
    ldr r2, [r3, #12]               /* mask */
    str r5, [sp, #60]               /* x1.1e */
    movs r5, #4
    movs r6, r7                     /* x0.1o */
    eors r1, r1, r2                 /* x1.1o */
    ldr r2, [sp, #72]               /* x0.1e */
    rors r6, r6, r5                 /* x0.1o */
    str r1, [sp, #80]               /* x1.1o */
    movs r1, #5
    movs r0, r2                     /* x0.1e */
    eors r6, r6, r2                 /* x0.1e */
    rors r0, r0, r1                 /* x0.1e */
    eors r0, r0, r7                 /* x0.1o */
    movs r4, #10
    rors r6, r6, r4                 /* x0.1e */
    eors r7, r7, r6                 /* x0.1o */
    movs r6, #9
    rors r0, r0, r6                 /* x0.1o */
    eors r2, r2, r0                 /* x0.1e */
    ldr r0, [r3, #0]                /* mask */
    eors r2, r2, r0                 /* x0.1e */
    ldr r0, [r3, #4]                /* mask */
    eors r7, r7, r0                 /* x0.1o */
    movs r0, #17
    str r2, [sp, #56]               /* x0.1e */
    ldr r2, [sp, #52]               /* x4.1e */
    str r7, [sp, #72]               /* x0.1o */
    rors r2, r2, r0                 /* x4.1e */
    ldr r1, [sp, #52]               /* x4.1e */
    eors r2, r2, r1                 /* x4.1e */
    ldr r4, [sp, #96]               /* x4.1o */
    movs r7, #3
    rors r4, r4, r0                 /* x4.1o */
    ldr r6, [sp, #96]               /* x4.1o */
    eors r4, r4, r6                 /* x4.1o */
    rors r4, r4, r7                 /* x4.1o */
    rors r2, r2, r5                 /* x4.1e */
    eors r6, r6, r2                 /* x4.1o */
    ldr r2, [r3, #32]               /* mask */
    eors r1, r1, r4                 /* x4.1e */
    eors r1, r1, r2                 /* x4.1e */
    ldr r2, [r3, #36]               /* mask */
    eors r6, r6, r2                 /* x4.1o */
    ldr r2, [sp, #64]               /* x3.1o */
    str r1, [sp, #52]               /* x4.1e */
    str r6, [sp, #104]              /* x4.1o */
    ldr r1, [sp, #48]               /* x3.1e */
    rors r2, r2, r7                 /* x3.1o */
    movs r6, #5
    movs r4, r1                     /* x3.1e */
    rors r4, r4, r5                 /* x3.1e */
    eors r2, r2, r1                 /* x3.1e */
    ldr r5, [sp, #64]               /* x3.1o */
    eors r4, r4, r5                 /* x3.1o */
    rors r4, r4, r6                 /* x3.1o */
    eors r5, r5, r4                 /* x3.1o */
    rors r2, r2, r6                 /* x3.1e */
    ldr r4, [r3, #24]               /* mask */
    eors r1, r1, r2                 /* x3.1e */
    eors r1, r1, r4                 /* x3.1e */
    ldr r2, [r3, #28]               /* mask */
    movs r4, #2
    eors r5, r5, r2                 /* x3.1o */
    ldr r2, [sp, #88]               /* x2.1o */
    str r1, [sp, #48]               /* x3.1e */
    str r5, [sp, #96]               /* x3.1o */
    ldr r1, [sp, #44]               /* x2.1e */
    movs r5, #1
    rors r2, r2, r4                 /* x2.1o */
    movs r4, r1                     /* x2.1e */
    eors r2, r2, r1                 /* x2.1e */
    ldr r6, [sp, #88]               /* x2.1o */
    rors r4, r4, r7                 /* x2.1e */
    rors r2, r2, r5                 /* x2.1e */
    eors r4, r4, r6                 /* x2.1o */
    eors r1, r1, r4                 /* x2.1e */
    ldr r4, [r3, #16]               /* mask */
    eors r6, r6, r2                 /* x2.1o */
    eors r1, r1, r4                 /* x2.1e */
    ldr r4, [r3, #40]               /* mask */
    ldr r2, [r3, #20]               /* mask */
    str r1, [sp, #44]               /* x2.1e */
    str r4, [sp, #64]               /* mask */
    str r3, [r3, #40]
    ldr r1, [r3, #44]               /* mask */
    ldr r4, [sp, #32]               /* x1.0e */
    eors r6, r6, r2                 /* x2.1o */
    str r3, [r3, #44]
    str r6, [sp, #88]               /* x2.1o */
    str r1, [sp, #108]              /* mask */
    ldr r2, [sp, #116]              /* x0.0e */
    ldr r1, [sp, #76]               /* x1.0o */
    eors r4, r4, r2                 /* x1.0e */
    ldr r6, [sp, #28]               /* x0.0o */
    eors r1, r1, r6                 /* x1.0o */
    ldr r5, [sp, #24]               /* x4.0e */
    eors r2, r2, r5                 /* x0.0e */
    ldr r5, [sp, #84]               /* x4.0o */
    eors r6, r6, r5                 /* x0.0o */
    str r2, [sp, #32]               /* x0.0e */
    ldr r5, [sp, #40]               /* x2.0e */
    movs r2, #0                     /* clear */
    ldr r0, [sp, #36]               /* r.0e */
    eors r5, r5, r0                 /* x2.0e */
    ldr r0, [sp, #92]               /* x2.0o */
    ldr r7, [sp, #100]              /* r.0o */
    eors r0, r0, r7                 /* x2.0o */
    ldr r7, [sp, #112]              /* x3.0e */
    eors r7, r7, r5                 /* x3.0e */
    str r7, [sp, #28]               /* x3.0e */
    ldr r7, [sp, #68]               /* x3.0o */
    str r5, [sp, #12]               /* x2.0e */
    eors r7, r7, r0                 /* x3.0o */
    str r7, [sp, #92]               /* x3.0o */
    movs r7, #21
    movs r5, r4                     /* x1.0e */
    rors r5, r5, r7                 /* x1.0e */
    eors r5, r5, r4                 /* x1.0e */
    movs r2, r1                     /* x1.0o */
    str r0, [sp, #112]              /* x2.0o */
    movs r0, #31
    rors r2, r2, r7                 /* x1.0o */
    eors r2, r2, r1                 /* x1.0o */
    rors r5, r5, r0                 /* x1.0e */
    eors r1, r1, r5                 /* x1.0o */
    movs r5, #30
    rors r2, r2, r5                 /* x1.0o */
    eors r4, r4, r2                 /* x1.0e */
    ldr r5, [r3, #8]                /* mask */
    movs r2, #27
    rors r5, r5, r2                 /* mask */
    eors r4, r4, r5                 /* x1.0e */
    str r3, [r3, #8]
    ldr r5, [r3, #12]               /* mask */
    str r4, [sp, #40]               /* x1.0e */
    str r3, [r3, #12]
    rors r5, r5, r2                 /* mask */
    eors r1, r1, r5                 /* x1.0o */
    movs r5, #4
    movs r4, r6                     /* x0.0o */
    rors r4, r4, r5                 /* x0.0o */
    ldr r5, [sp, #32]               /* x0.0e */
    str r1, [sp, #76]               /* x1.0o */
    movs r1, #5
    eors r4, r4, r5                 /* x0.0e */
    movs r0, r5                     /* x0.0e */
    rors r0, r0, r1                 /* x0.0e */
    movs r1, #10
    eors r0, r0, r6                 /* x0.0o */
    rors r4, r4, r1                 /* x0.0e */
    eors r6, r6, r4                 /* x0.0o */
    movs r4, #9
    rors r0, r0, r4                 /* x0.0o */
    eors r5, r5, r0                 /* x0.0e */
    ldr r0, [r3, #0]                /* mask */
    rors r0, r0, r2                 /* mask */
    eors r5, r5, r0                 /* x0.0e */
    str r3, [r3, #0]
    ldr r0, [r3, #4]                /* mask */
    str r3, [r3, #4]
    str r5, [sp, #36]               /* x0.0e */
    movs r5, #17
    rors r0, r0, r2                 /* mask */
    eors r6, r6, r0                 /* x0.0o */
    ldr r0, [sp, #24]               /* x4.0e */
    rors r0, r0, r5                 /* x4.0e */
    ldr r1, [sp, #24]               /* x4.0e */
    eors r0, r0, r1                 /* x4.0e */
    str r6, [sp, #68]               /* x0.0o */
    movs r6, #4
    ldr r4, [sp, #84]               /* x4.0o */
    rors r4, r4, r5                 /* x4.0o */
    ldr r7, [sp, #84]               /* x4.0o */
    eors r4, r4, r7                 /* x4.0o */
    rors r0, r0, r6                 /* x4.0e */
    eors r7, r7, r0                 /* x4.0o */
    movs r0, #3
    rors r4, r4, r0                 /* x4.0o */
    eors r1, r1, r4                 /* x4.0e */
    ldr r4, [r3, #32]               /* mask */
    rors r4, r4, r2                 /* mask */
    str r3, [r3, #32]
    eors r1, r1, r4                 /* x4.0e */
    ldr r4, [r3, #36]               /* mask */
    str r1, [sp, #32]               /* x4.0e */
    str r3, [r3, #36]
    rors r4, r4, r2                 /* mask */
    eors r7, r7, r4                 /* x4.0o */
    ldr r4, [sp, #92]               /* x3.0o */
    ldr r1, [sp, #28]               /* x3.0e */
    rors r4, r4, r0                 /* x3.0o */
    eors r4, r4, r1                 /* x3.0e */
    str r7, [sp, #100]              /* x4.0o */
    movs r7, #5
    movs r0, r1                     /* x3.0e */
    rors r0, r0, r6                 /* x3.0e */
    ldr r5, [sp, #92]               /* x3.0o */
    eors r0, r0, r5                 /* x3.0o */
    rors r4, r4, r7                 /* x3.0e */
    rors r0, r0, r7                 /* x3.0o */
    eors r5, r5, r0                 /* x3.0o */
    ldr r0, [r3, #24]               /* mask */
    str r3, [r3, #24]
    eors r1, r1, r4                 /* x3.0e */
    rors r0, r0, r2                 /* mask */
    eors r1, r1, r0                 /* x3.0e */
    ldr r0, [r3, #28]               /* mask */
    str r3, [r3, #28]
    rors r0, r0, r2                 /* mask */
    str r1, [sp, #28]               /* x3.0e */
    movs r1, #2
    ldr r4, [sp, #112]              /* x2.0o */
    eors r5, r5, r0                 /* x3.0o */
    ldr r0, [sp, #12]               /* x2.0e */
    rors r4, r4, r1                 /* x2.0o */
    str r5, [sp, #92]               /* x3.0o */
    movs r5, #3
    movs r7, r0                     /* x2.0e */
    eors r4, r4, r0                 /* x2.0e */
    ldr r1, [sp, #112]              /* x2.0o */
    rors r7, r7, r5                 /* x2.0e */
    eors r7, r7, r1                 /* x2.0o */
    movs r5, #1
    rors r4, r4, r5                 /* x2.0e */
    eors r0, r0, r7                 /* x2.0e */
    ldr r7, [r3, #16]               /* mask */
    eors r1, r1, r4                 /* x2.0o */
    str r3, [r3, #16]
    rors r7, r7, r2                 /* mask */
    ldr r4, [r3, #20]               /* mask */
    eors r0, r0, r7                 /* x2.0e */
    ldr r7, [sp, #20]
    str r3, [r3, #20]
    rors r4, r4, r2                 /* mask */
    adds r3, #48
    str r3, [sp, #12]
    eors r1, r1, r4                 /* x2.0o */
    ldr r4, [r7, #0]
    ldr r3, [r7, #4]
    eors r0, r0, r4                 /* x2.0e */
    ldr r5, [sp, #16]
    eors r1, r1, r3                 /* x2.0o */
    str r0, [sp, #24]               /* x2.0e */
    str r1, [sp, #84]               /* x2.0o */
    lsls r1, r7, #1                 /* clear */
    subs r0, r7, r5
    str r0, [sp, #116]              /* clear */
    str r0, [sp, #112]              /* clear */
    subs r0, #0
    beq 1f
    b permute_refreshed_2_round
1:
    cmp lr, lr                      /* clear */
    ldr r3, [sp, #36]               /* x0.0e */
    ldr r2, [sp, #68]               /* x0.0o */
    ldr r1, [sp, #40]               /* x1.0e */
    ldr r0, [sp, #4]
    ldr r0, [sp, #4]                /* again, against a skip */
    str r2, [r0, #4]                /* x0.0o */
    str r1, [r0, #16]               /* x1.0e */
    str r3, [r0, #0]                /* x0.0e */
    ldr r3, [sp, #20]
    ldr r4, [sp, #76]               /* x1.0o */
    ldr r1, [r3, #0]
    mvns r2, r1
    ldr r1, [sp, #24]               /* x2.0e */
    eors r1, r1, r2                 /* x2.0e */
    ldr r2, [r3, #4]
    str r4, [r0, #20]               /* x1.0o */
    str r1, [r0, #32]               /* x2.0e */
    mvns r1, r2
    ldr r4, [sp, #84]               /* x2.0o */
    eors r4, r4, r1                 /* x2.0o */
    str r4, [r0, #36]               /* x2.0o */
    ldr r4, [sp, #28]               /* x3.0e */
    str r4, [r0, #48]               /* x3.0e */
    ldr r4, [sp, #92]               /* x3.0o */
    str r4, [r0, #52]               /* x3.0o */
    ldr r4, [sp, #32]               /* x4.0e */
    str r4, [r0, #64]               /* x4.0e */
    ldr r4, [sp, #100]              /* x4.0o */
    str r4, [r0, #68]               /* x4.0o */
    ldr r4, [sp, #56]               /* x0.1e */
    str r4, [r0, #8]                /* x0.1e */
    ldr r4, [sp, #72]               /* x0.1o */
    str r4, [r0, #12]               /* x0.1o */
    ldr r4, [sp, #60]               /* x1.1e */
    str r4, [r0, #24]               /* x1.1e */
    ldr r4, [sp, #80]               /* x1.1o */
    str r4, [r0, #28]               /* x1.1o */
    ldr r4, [sp, #44]               /* x2.1e */
    str r4, [r0, #40]               /* x2.1e */
    ldr r4, [sp, #88]               /* x2.1o */
    str r4, [r0, #44]               /* x2.1o */
    ldr r4, [sp, #48]               /* x3.1e */
    str r4, [r0, #56]               /* x3.1e */
    ldr r4, [sp, #96]               /* x3.1o */
    ldr r1, [sp, #52]               /* x4.1e */
    str r4, [r0, #60]               /* x3.1o */
    ldr r4, [sp, #104]              /* x4.1o */
    str r1, [r0, #72]               /* x4.1e */
    ldr r1, [sp, #64]               /* r.1e */
    str r4, [r0, #76]               /* x4.1o */
    ldr r4, [sp, #8]
    str r1, [r0, #88]               /* r.1e */
    ldr r1, [sp, #108]              /* r.1o */
    str r1, [r0, #92]               /* r.1o */
    subs r1, r3, r4
    lsrs r1, r1, #3
    adds r0, r0, r1
    str r0, [sp, #32]               /* clear */
    str r0, [sp, #36]               /* clear */
    str r0, [sp, #48]               /* clear */
    str r0, [sp, #56]               /* clear */
    str r0, [sp, #28]               /* clear */
    str r0, [sp, #52]               /* clear */
    str r0, [sp, #40]               /* clear */
    str r0, [sp, #68]               /* clear */
    str r0, [sp, #60]               /* clear */
    str r0, [sp, #64]               /* clear */
    str r0, [sp, #84]               /* clear */
    str r0, [sp, #24]               /* clear */
    str r0, [sp, #76]               /* clear */
    str r0, [sp, #96]               /* clear */
    str r0, [sp, #44]               /* clear */
    str r0, [sp, #80]               /* clear */
    str r0, [sp, #100]              /* clear */
    str r0, [sp, #72]               /* clear */
    str r0, [sp, #88]               /* clear */
    str r0, [sp, #104]              /* clear */
    str r0, [sp, #92]               /* clear */
    str r0, [sp, #108]              /* clear */
    cmp lr, lr                      /* clear */
    msr primask, r12
    add sp, #120
    .cfi_adjust_cfa_offset -120
    pop {r4, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_2), . - MASCON_NAME(permute_refreshed_2)
#endif
