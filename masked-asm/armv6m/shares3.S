/* Masked Ascon on 3 shares for armv6m.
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
    .global MASCON_NAME(thumb2_code_needs_the_armv7m_assembly)
    .set MASCON_NAME(thumb2_code_needs_the_armv7m_assembly), 0

    .cfi_sections .debug_frame
    .syntax unified
    .thumb

    .section .rodata.mascon_permute_3, "a", %progbits
    .balign 4
    .word -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .word -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_3_constants:
    .word -1, -1
    .section .text.mascon_permute_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(permute_3)
    .type MASCON_NAME(permute_3), %function
MASCON_NAME(permute_3):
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
#if defined(__PIC__) || (defined(__clang__) && __clang_major__ < 17)
    ldr r3, 2f
1:
    add r3, pc
    b 3f
    .balign 4
2:
    .word .Lpermute_3_constants - (1b + 4)
3:
#else
    movs r3, #:upper8_15:.Lpermute_3_constants
    lsls r3, #8
    adds r3, #:upper0_7:.Lpermute_3_constants
    lsls r3, #8
    adds r3, #:lower8_15:.Lpermute_3_constants
    lsls r3, #8
    adds r3, #:lower0_7:.Lpermute_3_constants
#endif
    ldr r2, [r0, #0]                /* x0.0e */
    lsls r5, r1, #3
    str r2, [sp, #28]               /* x0.0e */
    subs r2, r3, r5
    str r2, [sp, #8]
    movs r4, r2
    str r4, [sp, #12]
    ldr r4, [r0, #4]                /* x0.0o */
    str r4, [sp, #84]               /* x0.0o */
    ldr r4, [r0, #24]               /* x1.0e */
    str r4, [sp, #32]               /* x1.0e */
    ldr r4, [r0, #28]               /* x1.0o */
    str r4, [sp, #96]               /* x1.0o */
    movs r4, #0
    str r4, [r0, #0]
    str r4, [r0, #24]
    str r4, [r0, #4]
    ldr r3, [r0, #48]               /* x2.0e */
    ldr r1, [r2, #0]
    mvns r6, r1
    eors r3, r3, r6                 /* x2.0e */
    str r4, [r0, #28]
    str r3, [sp, #16]               /* x2.0e */
    ldr r3, [r2, #4]
    ldr r1, [r0, #52]               /* x2.0o */
    mvns r3, r3
    eors r1, r1, r3                 /* x2.0o */
    str r1, [sp, #108]              /* x2.0o */
    ldr r1, [r0, #72]               /* x3.0e */
    str r1, [sp, #20]               /* x3.0e */
    str r4, [r0, #48]
    ldr r1, [r0, #76]               /* x3.0o */
    str r4, [r0, #72]
    str r1, [sp, #120]              /* x3.0o */
    str r4, [r0, #76]
    str r4, [r0, #52]
    ldr r3, [r0, #100]              /* x4.0o */
    ldr r1, [r0, #96]               /* x4.0e */
    str r1, [sp, #24]               /* x4.0e */
    str r3, [sp, #132]              /* x4.0o */
    ldr r3, [r0, #8]                /* x0.1e */
    ldr r1, [r0, #12]               /* x0.1o */
    str r4, [r0, #96]
    str r3, [sp, #48]               /* x0.1e */
    str r1, [sp, #88]               /* x0.1o */
    str r4, [r0, #12]
    str r4, [r0, #100]
    ldr r3, [r0, #32]               /* x1.1e */
    str r4, [r0, #8]
    ldr r1, [r0, #36]               /* x1.1o */
    ldr r2, [r0, #56]               /* x2.1e */
    str r3, [sp, #52]               /* x1.1e */
    ldr r3, [r0, #60]               /* x2.1o */
    str r1, [sp, #100]              /* x1.1o */
    str r4, [r0, #32]
    str r2, [sp, #36]               /* x2.1e */
    str r4, [r0, #56]
    str r4, [r0, #36]
    ldr r1, [r0, #80]               /* x3.1e */
    str r3, [sp, #112]              /* x2.1o */
    str r4, [r0, #60]
    ldr r2, [r0, #84]               /* x3.1o */
    ldr r3, [r0, #104]              /* x4.1e */
    str r1, [sp, #40]               /* x3.1e */
    str r2, [sp, #124]              /* x3.1o */
    str r4, [r0, #80]
    ldr r2, [r0, #108]              /* x4.1o */
    str r3, [sp, #44]               /* x4.1e */
    str r4, [r0, #84]
    str r4, [r0, #104]
    movs r1, r0
    str r2, [sp, #136]              /* x4.1o */
    str r4, [r0, #108]
    adds r1, #128
    ldr r2, [r1, #0]                /* r.1e */
    ldr r3, [r1, #4]                /* r.1o */
    ldr r6, [r0, #16]               /* x0.2e */
    str r2, [sp, #76]               /* r.1e */
    str r3, [sp, #144]              /* r.1o */
    str r4, [r1, #0]
    ldr r2, [r0, #20]               /* x0.2o */
    str r6, [sp, #68]               /* x0.2e */
    str r4, [r0, #16]
    str r4, [r1, #4]
    ldr r6, [r0, #40]               /* x1.2e */
    str r2, [sp, #92]               /* x0.2o */
    str r4, [r0, #20]
    ldr r2, [r0, #44]               /* x1.2o */
    ldr r3, [r0, #64]               /* x2.2e */
    str r6, [sp, #72]               /* x1.2e */
    str r2, [sp, #104]              /* x1.2o */
    str r4, [r0, #40]
    ldr r6, [r0, #68]               /* x2.2o */
    str r3, [sp, #56]               /* x2.2e */
    str r6, [sp, #116]              /* x2.2o */
    str r4, [r0, #44]
    str r4, [r0, #68]
    str r4, [r0, #64]
    ldr r3, [r0, #88]               /* x3.2e */
    ldr r2, [r0, #92]               /* x3.2o */
    ldr r6, [r0, #112]              /* x4.2e */
    str r3, [sp, #60]               /* x3.2e */
    str r2, [sp, #128]              /* x3.2o */
    ldr r2, [r0, #116]              /* x4.2o */
    str r6, [sp, #64]               /* x4.2e */
    str r4, [r0, #88]
    str r2, [sp, #140]              /* x4.2o */
    str r4, [r0, #92]
    str r4, [r0, #112]
    ldr r2, [r1, #8]                /* r.2e */
    ldr r6, [r1, #12]               /* r.2o */
    str r4, [r0, #116]
    str r4, [r1, #8]
    str r2, [sp, #80]               /* r.2e */
    str r6, [sp, #148]              /* r.2o */
    str r4, [r1, #12]
    subs r2, r7, r7                 /* clear */
permute_3_round:
    ldr r1, [sp, #44]               /* x4.1e */
    ldr r3, [sp, #28]               /* x0.0e */
    ldr r4, [sp, #24]               /* x4.0e */
    eors r3, r3, r4                 /* x0.0e */
    str r3, [sp, #44]               /* x0.0e */
    ldr r0, [sp, #48]               /* x0.1e */
    eors r0, r0, r1                 /* x0.1e */
    str r0, [sp, #28]               /* x0.1e */
    ldr r0, [sp, #20]               /* x3.0e */
    eors r4, r4, r0                 /* x4.0e */
    ldr r5, [sp, #68]               /* x0.2e */
    ldr r6, [sp, #40]               /* x3.1e */
    eors r1, r1, r6                 /* x4.1e */
    ldr r3, [sp, #60]               /* x3.2e */
    ldr r7, [sp, #64]               /* x4.2e */
    eors r5, r5, r7                 /* x0.2e */
    str r5, [sp, #64]               /* x0.2e */
    movs r5, #22
    str r1, [sp, #68]               /* x4.1e */
    movs r2, #27
    eors r7, r7, r3                 /* x4.2e */
    str r7, [sp, #48]               /* x4.2e */
    ldr r3, [sp, #76]               /* r.1e */
    subs r7, r5, r5                 /* clear */
    rors r3, r3, r2                 /* r.1e */
    ldr r7, [sp, #80]               /* r.2e */
    rors r7, r7, r5                 /* r.2e */
    eors r3, r3, r7                 /* r.1e */
    movs r7, r1                     /* x4.1e */
    lsls r5, r2, #1                 /* clear */
    rors r7, r7, r2                 /* x4.1e */
    cmp lr, lr                      /* clear */
    orrs r7, r7, r0                 /* x3.0e | x4.1e */
    cmp lr, lr                      /* clear */
    eors r3, r3, r7                 /* r.0e */
    movs r7, #5
    subs r2, r7, r7                 /* clear */
    ldr r2, [sp, #76]               /* r.1e */
    movs r5, r4                     /* x4.0e */
    rors r5, r5, r7                 /* x4.0e */
    ands r5, r5, r6                 /* x3.1e & x4.0e */
    movs r7, r0                     /* x3.0e */
    orrs r7, r7, r4                 /* x3.0e | x4.0e */
    eors r2, r2, r5                 /* r.1e */
    eors r3, r3, r7                 /* r.0e */
    movs r5, r6                     /* x3.1e */
    ldr r7, [sp, #48]               /* x4.2e */
    orrs r5, r5, r1                 /* x3.1e | x4.1e */
    movs r1, #0                     /* clear */
    movs r1, #22
    rors r7, r7, r1                 /* x4.2e */
    ands r7, r7, r0                 /* x3.0e & x4.2e */
    eors r2, r2, r5                 /* r.1e */
    eors r3, r3, r7                 /* r.0e */
    movs r5, #27
    ldr r7, [sp, #48]               /* x4.2e */
    rors r7, r7, r5                 /* x4.2e */
    orrs r7, r7, r6                 /* x3.1e | x4.2e */
    ldr r6, [sp, #60]               /* x3.2e */
    movs r0, r4                     /* x4.0e */
    eors r2, r2, r7                 /* r.1e */
    movs r7, #10
    rors r0, r0, r7                 /* x4.0e */
    ands r0, r0, r6                 /* x3.2e & x4.0e */
    ldr r7, [sp, #68]               /* x4.1e */
    str r3, [sp, #152]              /* r.0e */
    ldr r3, [sp, #80]               /* r.2e */
    eors r3, r3, r0                 /* r.2e */
    lsls r0, r5, #1                 /* clear */
    movs r0, #5
    rors r7, r7, r0                 /* x4.1e */
    str r5, [sp, #0]                /* clear */
    orrs r7, r7, r6                 /* x3.2e | x4.1e */
    ldr r0, [sp, #32]               /* x1.0e */
    eors r3, r3, r7                 /* r.2e */
    ldr r7, [sp, #44]               /* x0.0e */
    bics r7, r7, r0                 /* x0.0e & ~x1.0e */
    movs r0, r6                     /* x3.2e */
    movs r6, #0                     /* clear */
    ldr r6, [sp, #48]               /* x4.2e */
    eors r4, r4, r7                 /* x4.0e */
    bics r0, r0, r6                 /* x3.2e & ~x4.2e */
    ldr r6, [sp, #52]               /* x1.1e */
    ldr r7, [sp, #28]               /* x0.1e */
    eors r3, r3, r0                 /* r.2e */
    str r3, [sp, #52]               /* r.2e */
    orrs r7, r7, r6                 /* x0.1e | x1.1e */
    subs r3, r5, r5                 /* clear */
    ldr r0, [sp, #44]               /* x0.0e */
    movs r3, #0                     /* clear */
    ldr r3, [sp, #72]               /* x1.2e */
    str r5, [sp, #76]               /* clear */
    rors r3, r3, r1                 /* x1.2e */
    str r2, [sp, #76]               /* r.1e */
    ldr r2, [sp, #72]               /* x1.2e */
    orrs r3, r3, r0                 /* x0.0e | x1.2e */
    ldr r1, [sp, #68]               /* x4.1e */
    eors r1, r1, r7                 /* x4.1e */
    eors r4, r4, r3                 /* x4.0e */
    rors r2, r2, r5                 /* x1.2e */
    str r5, [sp, #0]                /* clear */
    ldr r7, [sp, #0]                /* clear */
    ldr r3, [sp, #28]               /* x0.1e */
    orrs r2, r2, r3                 /* x0.1e | x1.2e */
    subs r7, r5, r5                 /* clear */
    movs r7, r6                     /* x1.1e */
    rors r7, r7, r5                 /* x1.1e */
    ands r7, r7, r0                 /* x0.0e & x1.1e */
    movs r0, #5
    eors r1, r1, r2                 /* x4.1e */
    subs r2, r5, r5                 /* clear */
    ldr r2, [sp, #32]               /* x1.0e */
    rors r2, r2, r0                 /* x1.0e */
    ands r2, r2, r3                 /* x0.1e & x1.0e */
    ldr r3, [sp, #72]               /* x1.2e */
    eors r4, r4, r7                 /* x4.0e */
    ldr r7, [sp, #64]               /* x0.2e */
    orrs r7, r7, r3                 /* x0.2e | x1.2e */
    eors r1, r1, r2                 /* x4.1e */
    movs r2, #10
    str r1, [sp, #24]               /* x4.1e */
    ldr r1, [sp, #32]               /* x1.0e */
    rors r1, r1, r2                 /* x1.0e */
    ldr r2, [sp, #64]               /* x0.2e */
    cmp lr, lr                      /* clear */
    str r4, [sp, #156]              /* x4.0e */
    orrs r1, r1, r2                 /* x0.2e | x1.0e */
    cmp lr, lr                      /* clear */
    ldr r4, [sp, #0]                /* clear */
    ldr r4, [sp, #48]               /* x4.2e */
    eors r4, r4, r7                 /* x4.2e */
    ldr r7, [sp, #0]                /* clear */
    movs r7, r6                     /* x1.1e */
    cmp lr, lr                      /* clear */
    eors r4, r4, r1                 /* x4.2e */
    lsls r1, r5, #1                 /* clear */
    ldr r1, [sp, #36]               /* x2.1e */
    rors r7, r7, r0                 /* x1.1e */
    str r5, [sp, #0]                /* clear */
    ands r7, r7, r2                 /* x0.2e & x1.1e */
    eors r1, r1, r6                 /* x2.1e */
    eors r4, r4, r7                 /* x4.2e */
    str r4, [sp, #36]               /* x4.2e */
    ldr r4, [sp, #32]               /* x1.0e */
    ldr r2, [sp, #16]               /* x2.0e */
    eors r2, r2, r4                 /* x2.0e */
    subs r7, r5, r5                 /* clear */
    str r2, [sp, #16]               /* x2.0e */
    ldr r7, [sp, #56]               /* x2.2e */
    eors r7, r7, r3                 /* x2.2e */
    ldr r3, [sp, #40]               /* x3.1e */
    rors r3, r3, r5                 /* x3.1e */
    orrs r3, r3, r2                 /* x2.0e | x3.1e */
    str r7, [sp, #56]               /* x2.2e */
    eors r4, r4, r3                 /* x1.0e */
    ldr r3, [sp, #60]               /* x3.2e */
    rors r3, r3, r5                 /* x3.2e */
    orrs r3, r3, r1                 /* x2.1e | x3.2e */
    str r1, [sp, #32]               /* x2.1e */
    ldr r7, [sp, #20]               /* x3.0e */
    orrs r7, r7, r2                 /* x2.0e | x3.0e */
    ldr r5, [sp, #40]               /* x3.1e */
    eors r4, r4, r7                 /* x1.0e */
    orrs r5, r5, r1                 /* x2.1e | x3.1e */
    ldr r7, [sp, #60]               /* x3.2e */
    eors r6, r6, r3                 /* x1.1e */
    movs r3, #22
    rors r7, r7, r3                 /* x3.2e */
    ands r7, r7, r2                 /* x2.0e & x3.2e */
    eors r6, r6, r5                 /* x1.1e */
    ldr r2, [sp, #20]               /* x3.0e */
    ldr r5, [sp, #40]               /* x3.1e */
    eors r4, r4, r7                 /* x1.0e */
    ldr r7, [sp, #56]               /* x2.2e */
    str r4, [sp, #160]              /* x1.0e */
    movs r4, #10
    rors r5, r5, r0                 /* x3.1e */
    orrs r5, r5, r7                 /* x2.2e | x3.1e */
    rors r2, r2, r0                 /* x3.0e */
    ands r2, r2, r1                 /* x2.1e & x3.0e */
    ldr r1, [sp, #72]               /* x1.2e */
    eors r1, r1, r5                 /* x1.2e */
    ldr r5, [sp, #20]               /* x3.0e */
    eors r6, r6, r2                 /* x1.1e */
    movs r2, r7                     /* x2.2e */
    str r6, [sp, #164]              /* x1.1e */
    rors r5, r5, r4                 /* x3.0e */
    ands r5, r5, r7                 /* x2.2e & x3.0e */
    subs r6, r3, r3                 /* clear */
    ldr r7, [sp, #60]               /* x3.2e */
    bics r2, r2, r7                 /* x2.2e & ~x3.2e */
    ldr r7, [sp, #156]              /* x4.0e */
    subs r4, r3, r3                 /* clear */
    eors r1, r1, r5                 /* x1.2e */
    ldr r5, [sp, #44]               /* x0.0e */
    ldr r4, [sp, #24]               /* x4.1e */
    rors r5, r5, r0                 /* x0.0e */
    ands r5, r5, r4                 /* x4.1e & x0.0e */
    eors r1, r1, r2                 /* x1.2e */
    ldr r2, [sp, #20]               /* x3.0e */
    str r1, [sp, #20]               /* x1.2e */
    ldr r6, [sp, #40]               /* x3.1e */
    eors r6, r6, r5                 /* x3.1e */
    movs r1, #27
    subs r5, r3, r3                 /* clear */
    ldr r5, [sp, #64]               /* x0.2e */
    rors r5, r5, r3                 /* x0.2e */
    ldr r3, [sp, #64]               /* x0.2e */
    rors r3, r3, r1                 /* x0.2e */
    orrs r3, r3, r4                 /* x4.1e | x0.2e */
    orrs r5, r5, r7                 /* x4.0e | x0.2e */
    eors r6, r6, r3                 /* x3.1e */
    eors r2, r2, r5                 /* x3.0e */
    movs r5, #0                     /* clear */
    ldr r5, [sp, #28]               /* x0.1e */
    rors r5, r5, r1                 /* x0.1e */
    ands r5, r5, r7                 /* x4.0e & x0.1e */
    ldr r1, [sp, #28]               /* x0.1e */
    eors r2, r2, r5                 /* x3.0e */
    orrs r1, r1, r4                 /* x4.1e | x0.1e */
    movs r5, r7                     /* x4.0e */
    ldr r4, [sp, #28]               /* x0.1e */
    ldr r7, [sp, #44]               /* x0.0e */
    ldr r3, [sp, #36]               /* x4.2e */
    bics r5, r5, r7                 /* x4.0e & ~x0.0e */
    eors r6, r6, r1                 /* x3.1e */
    eors r2, r2, r5                 /* x3.0e */
    rors r4, r4, r0                 /* x0.1e */
    ands r4, r4, r3                 /* x4.2e & x0.1e */
    movs r1, r7                     /* x0.0e */
    movs r5, #10
    str r6, [sp, #168]              /* x3.1e */
    ldr r6, [sp, #64]               /* x0.2e */
    str r2, [sp, #172]              /* x3.0e */
    lsls r2, r5, #1                 /* clear */
    orrs r6, r6, r3                 /* x4.2e | x0.2e */
    movs r2, #27
    rors r1, r1, r5                 /* x0.0e */
    ldr r5, [sp, #32]               /* x2.1e */
    orrs r1, r1, r3                 /* x4.2e | x0.0e */
    subs r3, r2, r2                 /* clear */
    rors r5, r5, r2                 /* x2.1e */
    ldr r3, [sp, #60]               /* x3.2e */
    eors r3, r3, r4                 /* x3.2e */
    subs r4, r2, r2                 /* clear */
    ldr r4, [sp, #160]              /* x1.0e */
    orrs r5, r5, r4                 /* x1.0e | x2.1e */
    eors r3, r3, r1                 /* x3.2e */
    ldr r1, [sp, #164]              /* x1.1e */
    eors r7, r7, r5                 /* x0.0e */
    eors r3, r3, r6                 /* x3.2e */
    str r3, [sp, #44]               /* x3.2e */
    movs r6, #22
    ldr r3, [sp, #16]               /* x2.0e */
    rors r3, r3, r0                 /* x2.0e */
    cmp lr, lr                      /* clear */
    ldr r5, [sp, #56]               /* x2.2e */
    ands r3, r3, r1                 /* x1.1e & x2.0e */
    rors r5, r5, r6                 /* x2.2e */
    cmp lr, lr                      /* clear */
    ldr r6, [sp, #28]               /* x0.1e */
    ands r5, r5, r4                 /* x1.0e & x2.2e */
    eors r6, r6, r3                 /* x0.1e */
    ldr r3, [sp, #56]               /* x2.2e */
    eors r7, r7, r5                 /* x0.0e */
    rors r3, r3, r2                 /* x2.2e */
    lsls r5, r2, #1                 /* clear */
    orrs r3, r3, r1                 /* x1.1e | x2.2e */
    ldr r5, [sp, #16]               /* x2.0e */
    eors r6, r6, r3                 /* x0.1e */
    orrs r5, r5, r4                 /* x1.0e | x2.0e */
    ldr r3, [sp, #56]               /* x2.2e */
    eors r7, r7, r5                 /* x0.0e */
    ldr r5, [sp, #32]               /* x2.1e */
    orrs r5, r5, r1                 /* x1.1e | x2.1e */
    ldr r4, [sp, #20]               /* x1.2e */
    str r7, [sp, #28]               /* x0.0e */
    bics r4, r4, r3                 /* x1.2e & ~x2.2e */
    ldr r3, [sp, #32]               /* x2.1e */
    movs r7, #10
    eors r6, r6, r5                 /* x0.1e */
    ldr r5, [sp, #20]               /* x1.2e */
    rors r3, r3, r0                 /* x2.1e */
    orrs r3, r3, r5                 /* x1.2e | x2.1e */
    subs r1, r7, r7                 /* clear */
    str r6, [sp, #48]               /* x0.1e */
    ldr r6, [sp, #12]
    ldr r1, [sp, #64]               /* x0.2e */
    eors r1, r1, r4                 /* x0.2e */
    lsls r4, r7, #1                 /* clear */
    ldr r4, [sp, #16]               /* x2.0e */
    rors r4, r4, r7                 /* x2.0e */
    ands r4, r4, r5                 /* x1.2e & x2.0e */
    subs r7, r6, r6                 /* clear */
    eors r1, r1, r3                 /* x0.2e */
    subs r7, r6, r6                 /* clear */
    eors r1, r1, r4                 /* x0.2e */
    str r1, [sp, #68]               /* x0.2e */
    lsls r4, r6, #1                 /* clear */
    subs r1, r6, r6                 /* clear */
    ldr r5, [sp, #0]                /* clear */
    lsls r3, r6, #1                 /* clear */
    msr primask, r12
    adds r6, #8
    str r6, [sp, #12]
    cpsid i
    ldr r4, [sp, #84]               /* x0.0o */
    ldr r1, [sp, #132]              /* x4.0o */
    eors r4, r4, r1                 /* x0.0o */
    str r4, [sp, #72]               /* x0.0o */
    ldr r4, [sp, #136]              /* x4.1o */
    ldr r6, [sp, #88]               /* x0.1o */
    ldr r3, [sp, #120]              /* x3.0o */
    eors r6, r6, r4                 /* x0.1o */
    str r6, [sp, #64]               /* x0.1o */
    ldr r6, [sp, #92]               /* x0.2o */
    eors r1, r1, r3                 /* x4.0o */
    ldr r5, [sp, #140]              /* x4.2o */
    ldr r7, [sp, #124]              /* x3.1o */
    eors r4, r4, r7                 /* x4.1o */
    eors r6, r6, r5                 /* x0.2o */
    str r6, [sp, #140]              /* x0.2o */
    ldr r6, [sp, #144]              /* r.1o */
    str r1, [sp, #92]               /* x4.0o */
    ldr r7, [sp, #128]              /* x3.2o */
    rors r6, r6, r2                 /* r.1o */
    eors r5, r5, r7                 /* x4.2o */
    str r5, [sp, #60]               /* x4.2o */
    ldr r5, [sp, #0]                /* clear */
    movs r7, #22
    ldr r5, [sp, #148]              /* r.2o */
    str r7, [sp, #0]                /* clear */
    rors r5, r5, r7                 /* r.2o */
    eors r6, r6, r5                 /* r.1o */
    lsls r5, r7, #1                 /* clear */
    movs r5, r4                     /* x4.1o */
    rors r5, r5, r2                 /* x4.1o */
    subs r2, r7, r7                 /* clear */
    movs r2, r1                     /* x4.0o */
    rors r2, r2, r0                 /* x4.0o */
    movs r0, #0                     /* clear */
    ldr r0, [sp, #124]              /* x3.1o */
    orrs r5, r5, r3                 /* x3.0o | x4.1o */
    ands r2, r2, r0                 /* x3.1o & x4.0o */
    eors r6, r6, r5                 /* r.0o */
    subs r5, r7, r7                 /* clear */
    subs r5, r7, r7                 /* clear */
    movs r5, r3                     /* x3.0o */
    orrs r5, r5, r1                 /* x3.0o | x4.0o */
    ldr r1, [sp, #144]              /* r.1o */
    cmp lr, lr                      /* clear */
    eors r6, r6, r5                 /* r.0o */
    subs r5, r7, r7                 /* clear */
    ldr r5, [sp, #60]               /* x4.2o */
    rors r5, r5, r7                 /* x4.2o */
    ands r5, r5, r3                 /* x3.0o & x4.2o */
    movs r3, #27
    cmp lr, lr                      /* clear */
    eors r6, r6, r5                 /* r.0o */
    str r6, [sp, #176]              /* r.0o */
    movs r5, r0                     /* x3.1o */
    ldr r6, [sp, #60]               /* x4.2o */
    rors r6, r6, r3                 /* x4.2o */
    orrs r6, r6, r0                 /* x3.1o | x4.2o */
    movs r0, #0                     /* clear */
    movs r0, #10
    str r7, [sp, #0]                /* clear */
    eors r1, r1, r2                 /* r.1o */
    subs r2, r7, r7                 /* clear */
    ldr r2, [sp, #92]               /* x4.0o */
    rors r2, r2, r0                 /* x4.0o */
    orrs r5, r5, r4                 /* x3.1o | x4.1o */
    ldr r0, [sp, #128]              /* x3.2o */
    eors r1, r1, r5                 /* r.1o */
    lsls r5, r7, #1                 /* clear */
    ands r2, r2, r0                 /* x3.2o & x4.0o */
    eors r1, r1, r6                 /* r.1o */
    movs r5, #5
    ldr r6, [sp, #148]              /* r.2o */
    eors r6, r6, r2                 /* r.2o */
    subs r2, r7, r7                 /* clear */
    movs r2, r4                     /* x4.1o */
    rors r2, r2, r5                 /* x4.1o */
    orrs r2, r2, r0                 /* x3.2o | x4.1o */
    ldr r5, [sp, #52]               /* r.2e */
    str r5, [sp, #148]              /* r.2e */
    movs r0, r0                     /* x3.2o */
    ldr r5, [sp, #60]               /* x4.2o */
    bics r0, r0, r5                 /* x3.2o & ~x4.2o */
    ldr r5, [sp, #96]               /* x1.0o */
    str r7, [sp, #144]              /* clear */
    cmp lr, lr                      /* clear */
    eors r6, r6, r2                 /* r.2o */
    str r1, [sp, #144]              /* r.1o */
    ldr r1, [sp, #72]               /* x0.0o */
    movs r2, #0                     /* clear */
    bics r1, r1, r5                 /* x0.0o & ~x1.0o */
    eors r6, r6, r0                 /* r.2o */
    str r6, [sp, #80]               /* r.2o */
    ldr r0, [sp, #64]               /* x0.1o */
    ldr r6, [sp, #100]              /* x1.1o */
    ldr r2, [sp, #92]               /* x4.0o */
    eors r2, r2, r1                 /* x4.0o */
    ldr r1, [sp, #104]              /* x1.2o */
    ldr r5, [sp, #72]               /* x0.0o */
    orrs r0, r0, r6                 /* x0.1o | x1.1o */
    rors r1, r1, r7                 /* x1.2o */
    orrs r1, r1, r5                 /* x0.0o | x1.2o */
    eors r4, r4, r0                 /* x4.1o */
    ldr r0, [sp, #104]              /* x1.2o */
    eors r2, r2, r1                 /* x4.0o */
    ldr r1, [sp, #64]               /* x0.1o */
    rors r0, r0, r3                 /* x1.2o */
    movs r7, #0                     /* clear */
    movs r7, r6                     /* x1.1o */
    rors r7, r7, r3                 /* x1.1o */
    ands r7, r7, r5                 /* x0.0o & x1.1o */
    movs r5, #5
    orrs r0, r0, r1                 /* x0.1o | x1.2o */
    eors r2, r2, r7                 /* x4.0o */
    str r2, [sp, #180]              /* x4.0o */
    ldr r7, [sp, #104]              /* x1.2o */
    eors r4, r4, r0                 /* x4.1o */
    lsls r2, r5, #1                 /* clear */
    ldr r0, [sp, #140]              /* x0.2o */
    ldr r2, [sp, #96]               /* x1.0o */
    rors r2, r2, r5                 /* x1.0o */
    ands r2, r2, r1                 /* x0.1o & x1.0o */
    orrs r0, r0, r7                 /* x0.2o | x1.2o */
    eors r4, r4, r2                 /* x4.1o */
    str r4, [sp, #40]               /* x4.1o */
    movs r4, #10
    ldr r1, [sp, #140]              /* x0.2o */
    ldr r2, [sp, #96]               /* x1.0o */
    rors r2, r2, r4                 /* x1.0o */
    orrs r2, r2, r1                 /* x0.2o | x1.0o */
    subs r4, r5, r5                 /* clear */
    ldr r4, [sp, #60]               /* x4.2o */
    eors r4, r4, r0                 /* x4.2o */
    ldr r0, [sp, #0]                /* clear */
    movs r0, r6                     /* x1.1o */
    cmp lr, lr                      /* clear */
    eors r4, r4, r2                 /* x4.2o */
    lsls r2, r5, #1                 /* clear */
    ldr r2, [sp, #112]              /* x2.1o */
    rors r0, r0, r5                 /* x1.1o */
    str r5, [sp, #0]                /* clear */
    ands r0, r0, r1                 /* x0.2o & x1.1o */
    eors r2, r2, r6                 /* x2.1o */
    eors r4, r4, r0                 /* x4.2o */
    str r4, [sp, #88]               /* x4.2o */
    ldr r4, [sp, #108]              /* x2.0o */
    ldr r1, [sp, #96]               /* x1.0o */
    eors r4, r4, r1                 /* x2.0o */
    subs r0, r5, r5                 /* clear */
    str r4, [sp, #108]              /* x2.0o */
    ldr r0, [sp, #116]              /* x2.2o */
    eors r0, r0, r7                 /* x2.2o */
    str r0, [sp, #116]              /* x2.2o */
    ldr r7, [sp, #124]              /* x3.1o */
    rors r7, r7, r3                 /* x3.1o */
    ldr r0, [sp, #128]              /* x3.2o */
    orrs r7, r7, r4                 /* x2.0o | x3.1o */
    rors r0, r0, r3                 /* x3.2o */
    orrs r0, r0, r2                 /* x2.1o | x3.2o */
    eors r1, r1, r7                 /* x1.0o */
    ldr r7, [sp, #128]              /* x3.2o */
    eors r6, r6, r0                 /* x1.1o */
    ldr r3, [sp, #120]              /* x3.0o */
    orrs r3, r3, r4                 /* x2.0o | x3.0o */
    subs r0, r5, r5                 /* clear */
    eors r1, r1, r3                 /* x1.0o */
    ldr r3, [sp, #124]              /* x3.1o */
    movs r0, #22
    rors r7, r7, r0                 /* x3.2o */
    ands r7, r7, r4                 /* x2.0o & x3.2o */
    orrs r3, r3, r2                 /* x2.1o | x3.1o */
    eors r1, r1, r7                 /* x1.0o */
    eors r6, r6, r3                 /* x1.1o */
    ldr r4, [sp, #120]              /* x3.0o */
    ldr r3, [sp, #124]              /* x3.1o */
    ldr r7, [sp, #116]              /* x2.2o */
    rors r3, r3, r5                 /* x3.1o */
    str r2, [sp, #96]               /* x2.1o */
    rors r4, r4, r5                 /* x3.0o */
    ands r4, r4, r2                 /* x2.1o & x3.0o */
    orrs r3, r3, r7                 /* x2.2o | x3.1o */
    eors r6, r6, r4                 /* x1.1o */
    ldr r4, [sp, #120]              /* x3.0o */
    movs r2, #10
    str r6, [sp, #84]               /* x1.1o */
    rors r4, r4, r2                 /* x3.0o */
    ands r4, r4, r7                 /* x2.2o & x3.0o */
    movs r6, r7                     /* x2.2o */
    ldr r7, [sp, #128]              /* x3.2o */
    str r1, [sp, #184]              /* x1.0o */
    bics r6, r6, r7                 /* x2.2o & ~x3.2o */
    subs r1, r5, r5                 /* clear */
    ldr r1, [sp, #104]              /* x1.2o */
    eors r1, r1, r3                 /* x1.2o */
    ldr r3, [sp, #40]               /* x4.1o */
    ldr r2, [sp, #72]               /* x0.0o */
    rors r2, r2, r5                 /* x0.0o */
    ands r2, r2, r3                 /* x4.1o & x0.0o */
    eors r1, r1, r4                 /* x1.2o */
    ldr r4, [sp, #180]              /* x4.0o */
    cmp lr, lr                      /* clear */
    eors r1, r1, r6                 /* x1.2o */
    str r1, [sp, #100]              /* x1.2o */
    ldr r6, [sp, #124]              /* x3.1o */
    movs r1, #27
    eors r6, r6, r2                 /* x3.1o */
    ldr r7, [sp, #120]              /* x3.0o */
    subs r2, r5, r5                 /* clear */
    ldr r2, [sp, #140]              /* x0.2o */
    rors r2, r2, r0                 /* x0.2o */
    orrs r2, r2, r4                 /* x4.0o | x0.2o */
    ldr r0, [sp, #64]               /* x0.1o */
    eors r7, r7, r2                 /* x3.0o */
    lsls r2, r5, #1                 /* clear */
    ldr r2, [sp, #140]              /* x0.2o */
    rors r0, r0, r1                 /* x0.1o */
    ands r0, r0, r4                 /* x4.0o & x0.1o */
    rors r2, r2, r1                 /* x0.2o */
    orrs r2, r2, r3                 /* x4.1o | x0.2o */
    eors r7, r7, r0                 /* x3.0o */
    eors r6, r6, r2                 /* x3.1o */
    movs r2, r4                     /* x4.0o */
    ldr r4, [sp, #72]               /* x0.0o */
    bics r2, r2, r4                 /* x4.0o & ~x0.0o */
    ldr r1, [sp, #64]               /* x0.1o */
    eors r7, r7, r2                 /* x3.0o */
    orrs r1, r1, r3                 /* x4.1o | x0.1o */
    ldr r0, [sp, #64]               /* x0.1o */
    ldr r3, [sp, #88]               /* x4.2o */
    rors r0, r0, r5                 /* x0.1o */
    ands r0, r0, r3                 /* x4.2o & x0.1o */
    movs r2, r4                     /* x0.0o */
    eors r6, r6, r1                 /* x3.1o */
    lsls r1, r5, #1                 /* clear */
    movs r1, #10
    rors r2, r2, r1                 /* x0.0o */
    str r6, [sp, #132]              /* x3.1o */
    orrs r2, r2, r3                 /* x4.2o | x0.0o */
    str r7, [sp, #188]              /* x3.0o */
    movs r7, #27
    ldr r6, [sp, #140]              /* x0.2o */
    orrs r6, r6, r3                 /* x4.2o | x0.2o */
    ldr r3, [sp, #184]              /* x1.0o */
    subs r1, r7, r7                 /* clear */
    ldr r1, [sp, #128]              /* x3.2o */
    eors r1, r1, r0                 /* x3.2o */
    subs r0, r7, r7                 /* clear */
    ldr r0, [sp, #96]               /* x2.1o */
    rors r0, r0, r7                 /* x2.1o */
    eors r1, r1, r2                 /* x3.2o */
    orrs r0, r0, r3                 /* x1.0o | x2.1o */
    eors r1, r1, r6                 /* x3.2o */
    ldr r6, [sp, #108]              /* x2.0o */
    str r1, [sp, #136]              /* x3.2o */
    subs r1, r7, r7                 /* clear */
    rors r6, r6, r5                 /* x2.0o */
    ldr r2, [sp, #84]               /* x1.1o */
    ands r6, r6, r2                 /* x1.1o & x2.0o */
    eors r4, r4, r0                 /* x0.0o */
    movs r0, #22
    ldr r1, [sp, #116]              /* x2.2o */
    rors r1, r1, r0                 /* x2.2o */
    ldr r0, [sp, #64]               /* x0.1o */
    ands r1, r1, r3                 /* x1.0o & x2.2o */
    eors r0, r0, r6                 /* x0.1o */
    ldr r6, [sp, #116]              /* x2.2o */
    eors r4, r4, r1                 /* x0.0o */
    ldr r1, [sp, #100]              /* x1.2o */
    rors r6, r6, r7                 /* x2.2o */
    orrs r6, r6, r2                 /* x1.1o | x2.2o */
    ldr r7, [sp, #108]              /* x2.0o */
    eors r0, r0, r6                 /* x0.1o */
    ldr r6, [sp, #116]              /* x2.2o */
    orrs r7, r7, r3                 /* x1.0o | x2.0o */
    ldr r3, [sp, #96]               /* x2.1o */
    orrs r3, r3, r2                 /* x1.1o | x2.1o */
    bics r1, r1, r6                 /* x1.2o & ~x2.2o */
    eors r0, r0, r3                 /* x0.1o */
    eors r4, r4, r7                 /* x0.0o */
    ldr r2, [sp, #96]               /* x2.1o */
    ldr r3, [sp, #100]              /* x1.2o */
    rors r2, r2, r5                 /* x2.1o */
    orrs r2, r2, r3                 /* x1.2o | x2.1o */
    ldr r7, [sp, #20]               /* x1.2e */
    str r4, [sp, #20]               /* x0.0o */
    str r0, [sp, #100]              /* x0.1o */
    subs r0, r5, r5                 /* clear */
    ldr r4, [sp, #140]              /* x0.2o */
    eors r4, r4, r1                 /* x0.2o */
    subs r1, r5, r5                 /* clear */
    ldr r0, [sp, #108]              /* x2.0o */
    eors r4, r4, r2                 /* x0.2o */
    lsls r2, r5, #1                 /* clear */
    movs r1, #10
    rors r0, r0, r1                 /* x2.0o */
    ldr r2, [sp, #68]               /* x0.2e */
    ands r0, r0, r3                 /* x1.2o & x2.0o */
    eors r7, r7, r2                 /* x1.2e */
    eors r4, r4, r0                 /* x0.2o */
    lsls r0, r5, #1                 /* clear */
    ldr r1, [sp, #36]               /* x4.2e */
    eors r3, r3, r4                 /* x1.2o */
    eors r2, r2, r1                 /* x0.2e */
    ldr r1, [sp, #88]               /* x4.2o */
    eors r4, r4, r1                 /* x0.2o */
    ldr r0, [sp, #52]               /* r.2e */
    ldr r1, [sp, #56]               /* x2.2e */
    eors r1, r1, r0                 /* x2.2e */
    ldr r0, [sp, #80]               /* r.2o */
    eors r0, r0, r6                 /* x2.2o */
    str r0, [sp, #56]               /* x2.2o */
    str r1, [sp, #116]              /* x2.2e */
    movs r6, r1
    subs r1, r5, r5                 /* clear */
    ldr r1, [sp, #44]               /* x3.2e */
    eors r1, r1, r6                 /* x3.2e */
    str r1, [sp, #128]              /* x3.2e */
    movs r6, #21
    ldr r1, [sp, #136]              /* x3.2o */
    eors r1, r1, r0                 /* x3.2o */
    movs r0, r7                     /* x1.2e */
    rors r0, r0, r6                 /* x1.2e */
    eors r0, r0, r7                 /* x1.2e */
    str r1, [sp, #52]               /* x3.2o */
    ldr r1, [sp, #0]                /* clear */
    movs r1, r3                     /* x1.2o */
    rors r1, r1, r6                 /* x1.2o */
    movs r6, #31
    eors r1, r1, r3                 /* x1.2o */
    rors r0, r0, r6                 /* x1.2e */
    eors r3, r3, r0                 /* x1.2o */
    movs r0, #30
    rors r1, r1, r0                 /* x1.2o */
    eors r7, r7, r1                 /* x1.2e */
    str r7, [sp, #72]               /* x1.2e */
    movs r0, r4                     /* x0.2o */
    movs r7, #4
    rors r0, r0, r7                 /* x0.2o */
    eors r0, r0, r2                 /* x0.2e */
    movs r1, r2                     /* x0.2e */
    str r7, [sp, #104]              /* clear */
    rors r1, r1, r5                 /* x0.2e */
    str r3, [sp, #104]              /* x1.2o */
    movs r3, #10
    rors r0, r0, r3                 /* x0.2e */
    eors r1, r1, r4                 /* x0.2o */
    eors r4, r4, r0                 /* x0.2o */
    str r4, [sp, #92]               /* x0.2o */
    movs r4, #9
    rors r1, r1, r4                 /* x0.2o */
    eors r2, r2, r1                 /* x0.2e */
    str r2, [sp, #68]               /* x0.2e */
    movs r2, #17
    ldr r1, [sp, #36]               /* x4.2e */
    ldr r0, [sp, #88]               /* x4.2o */
    rors r1, r1, r2                 /* x4.2e */
    ldr r4, [sp, #36]               /* x4.2e */
    eors r1, r1, r4                 /* x4.2e */
    rors r1, r1, r7                 /* x4.2e */
    rors r0, r0, r2                 /* x4.2o */
    ldr r3, [sp, #88]               /* x4.2o */
    eors r0, r0, r3                 /* x4.2o */
    eors r3, r3, r1                 /* x4.2o */
    str r3, [sp, #140]              /* x4.2o */
    movs r3, #3
    ldr r1, [sp, #52]               /* x3.2o */
    rors r1, r1, r3                 /* x3.2o */
    rors r0, r0, r3                 /* x4.2o */
    eors r4, r4, r0                 /* x4.2e */
    ldr r0, [sp, #128]              /* x3.2e */
    movs r2, r0                     /* x3.2e */
    str r4, [sp, #64]               /* x4.2e */
    eors r1, r1, r0                 /* x3.2e */
    ldr r4, [sp, #52]               /* x3.2o */
    rors r2, r2, r7                 /* x3.2e */
    eors r2, r2, r4                 /* x3.2o */
    rors r2, r2, r5                 /* x3.2o */
    rors r1, r1, r5                 /* x3.2e */
    eors r0, r0, r1                 /* x3.2e */
    eors r4, r4, r2                 /* x3.2o */
    str r4, [sp, #128]              /* x3.2o */
    movs r4, #2
    ldr r1, [sp, #56]               /* x2.2o */
    rors r1, r1, r4                 /* x2.2o */
    ldr r2, [sp, #116]              /* x2.2e */
    eors r1, r1, r2                 /* x2.2e */
    movs r5, r2                     /* x2.2e */
    str r0, [sp, #60]               /* x3.2e */
    movs r0, #1
    ldr r4, [sp, #56]               /* x2.2o */
    rors r5, r5, r3                 /* x2.2e */
    eors r5, r5, r4                 /* x2.2o */
    eors r2, r2, r5                 /* x2.2e */
    rors r1, r1, r0                 /* x2.2e */
    eors r4, r4, r1                 /* x2.2o */
    ldr r1, [sp, #48]               /* x0.1e */
    ldr r5, [sp, #164]              /* x1.1e */
    eors r5, r5, r1                 /* x1.1e */
    str r4, [sp, #116]              /* x2.2o */
    str r2, [sp, #56]               /* x2.2e */
    ldr r2, [sp, #84]               /* x1.1o */
    ldr r4, [sp, #100]              /* x0.1o */
    eors r2, r2, r4                 /* x1.1o */
    ldr r0, [sp, #24]               /* x4.1e */
    eors r1, r1, r0                 /* x0.1e */
    ldr r0, [sp, #40]               /* x4.1o */
    eors r4, r4, r0                 /* x0.1o */
    str r1, [sp, #88]               /* x0.1e */
    ldr r1, [sp, #76]               /* r.1e */
    ldr r0, [sp, #144]              /* r.1o */
    ldr r3, [sp, #32]               /* x2.1e */
    eors r3, r3, r1                 /* x2.1e */
    ldr r1, [sp, #96]               /* x2.1o */
    eors r1, r1, r0                 /* x2.1o */
    str r3, [sp, #36]               /* x2.1e */
    ldr r0, [sp, #168]              /* x3.1e */
    eors r0, r0, r3                 /* x3.1e */
    str r0, [sp, #96]               /* x3.1e */
    str r1, [sp, #168]              /* x2.1o */
    ldr r0, [sp, #132]              /* x3.1o */
    eors r0, r0, r1                 /* x3.1o */
    str r0, [sp, #132]              /* x3.1o */
    movs r0, #21
    movs r1, r5                     /* x1.1e */
    rors r1, r1, r0                 /* x1.1e */
    eors r1, r1, r5                 /* x1.1e */
    rors r1, r1, r6                 /* x1.1e */
    ldr r3, [sp, #88]               /* x0.1e */
    movs r6, r2                     /* x1.1o */
    rors r6, r6, r0                 /* x1.1o */
    eors r6, r6, r2                 /* x1.1o */
    eors r2, r2, r1                 /* x1.1o */
    str r2, [sp, #100]              /* x1.1o */
    movs r1, r4                     /* x0.1o */
    movs r2, #30
    rors r6, r6, r2                 /* x1.1o */
    eors r5, r5, r6                 /* x1.1e */
    movs r6, #5
    rors r1, r1, r7                 /* x0.1o */
    eors r1, r1, r3                 /* x0.1e */
    str r5, [sp, #52]               /* x1.1e */
    movs r5, #10
    movs r2, r3                     /* x0.1e */
    rors r1, r1, r5                 /* x0.1e */
    rors r2, r2, r6                 /* x0.1e */
    eors r2, r2, r4                 /* x0.1o */
    eors r4, r4, r1                 /* x0.1o */
    str r4, [sp, #88]               /* x0.1o */
    movs r4, #9
    rors r2, r2, r4                 /* x0.1o */
    eors r3, r3, r2                 /* x0.1e */
    ldr r1, [sp, #24]               /* x4.1e */
    movs r2, #17
    ldr r5, [sp, #24]               /* x4.1e */
    rors r1, r1, r2                 /* x4.1e */
    str r3, [sp, #48]               /* x0.1e */
    eors r1, r1, r5                 /* x4.1e */
    ldr r3, [sp, #40]               /* x4.1o */
    ldr r4, [sp, #40]               /* x4.1o */
    rors r3, r3, r2                 /* x4.1o */
    eors r3, r3, r4                 /* x4.1o */
    rors r1, r1, r7                 /* x4.1e */
    eors r4, r4, r1                 /* x4.1o */
    str r4, [sp, #136]              /* x4.1o */
    movs r4, #3
    rors r3, r3, r4                 /* x4.1o */
    eors r5, r5, r3                 /* x4.1e */
    ldr r1, [sp, #132]              /* x3.1o */
    rors r1, r1, r4                 /* x3.1o */
    ldr r3, [sp, #96]               /* x3.1e */
    str r5, [sp, #44]               /* x4.1e */
    movs r5, r3                     /* x3.1e */
    eors r1, r1, r3                 /* x3.1e */
    rors r5, r5, r7                 /* x3.1e */
    rors r1, r1, r6                 /* x3.1e */
    eors r3, r3, r1                 /* x3.1e */
    ldr r1, [sp, #132]              /* x3.1o */
    eors r5, r5, r1                 /* x3.1o */
    rors r5, r5, r6                 /* x3.1o */
    eors r1, r1, r5                 /* x3.1o */
    str r3, [sp, #40]               /* x3.1e */
    movs r3, #2
    ldr r6, [sp, #168]              /* x2.1o */
    ldr r5, [sp, #36]               /* x2.1e */
    rors r6, r6, r3                 /* x2.1o */
    movs r2, r5                     /* x2.1e */
    rors r2, r2, r4                 /* x2.1e */
    ldr r4, [sp, #168]              /* x2.1o */
    eors r2, r2, r4                 /* x2.1o */
    eors r6, r6, r5                 /* x2.1e */
    str r7, [sp, #124]              /* clear */
    movs r3, #1
    str r1, [sp, #124]              /* x3.1o */
    eors r5, r5, r2                 /* x2.1e */
    ldr r2, [sp, #160]              /* x1.0e */
    rors r6, r6, r3                 /* x2.1e */
    eors r4, r4, r6                 /* x2.1o */
    str r5, [sp, #36]               /* x2.1e */
    ldr r5, [sp, #28]               /* x0.0e */
    ldr r1, [sp, #184]              /* x1.0o */
    eors r2, r2, r5                 /* x1.0e */
    ldr r6, [sp, #20]               /* x0.0o */
    ldr r3, [sp, #156]              /* x4.0e */
    eors r1, r1, r6                 /* x1.0o */
    str r7, [sp, #112]              /* clear */
    eors r5, r5, r3                 /* x0.0e */
    str r4, [sp, #112]              /* x2.1o */
    str r5, [sp, #28]               /* x0.0e */
    ldr r5, [sp, #180]              /* x4.0o */
    eors r6, r6, r5                 /* x0.0o */
    ldr r4, [sp, #152]              /* r.0e */
    ldr r5, [sp, #16]               /* x2.0e */
    eors r5, r5, r4                 /* x2.0e */
    ldr r4, [sp, #176]              /* r.0o */
    ldr r3, [sp, #108]              /* x2.0o */
    eors r3, r3, r4                 /* x2.0o */
    str r5, [sp, #108]              /* x2.0e */
    ldr r4, [sp, #172]              /* x3.0e */
    str r3, [sp, #164]              /* x2.0o */
    eors r4, r4, r5                 /* x3.0e */
    str r4, [sp, #172]              /* x3.0e */
    ldr r5, [sp, #188]              /* x3.0o */
    movs r4, r2                     /* x1.0e */
    rors r4, r4, r0                 /* x1.0e */
    eors r5, r5, r3                 /* x3.0o */
    eors r4, r4, r2                 /* x1.0e */
    ldr r3, [sp, #0]                /* clear */
    movs r3, r1                     /* x1.0o */
    rors r3, r3, r0                 /* x1.0o */
    eors r3, r3, r1                 /* x1.0o */
    movs r0, #31
    rors r4, r4, r0                 /* x1.0e */
    eors r1, r1, r4                 /* x1.0o */
    str r1, [sp, #96]               /* x1.0o */
    movs r4, #30
    rors r3, r3, r4                 /* x1.0o */
    eors r2, r2, r3                 /* x1.0e */
    movs r3, r6                     /* x0.0o */
    str r2, [sp, #32]               /* x1.0e */
    movs r2, #5
    ldr r4, [sp, #28]               /* x0.0e */
    rors r3, r3, r7                 /* x0.0o */
    eors r3, r3, r4                 /* x0.0e */
    movs r1, r4                     /* x0.0e */
    movs r0, #10
    rors r1, r1, r2                 /* x0.0e */
    rors r3, r3, r0                 /* x0.0e */
    eors r1, r1, r6                 /* x0.0o */
    eors r6, r6, r3                 /* x0.0o */
    movs r3, #9
    str r6, [sp, #84]               /* x0.0o */
    rors r1, r1, r3                 /* x0.0o */
    movs r6, #17
    eors r4, r4, r1                 /* x0.0e */
    ldr r1, [sp, #156]              /* x4.0e */
    rors r1, r1, r6                 /* x4.0e */
    ldr r3, [sp, #156]              /* x4.0e */
    eors r1, r1, r3                 /* x4.0e */
    ldr r0, [sp, #180]              /* x4.0o */
    str r4, [sp, #28]               /* x0.0e */
    rors r0, r0, r6                 /* x4.0o */
    ldr r4, [sp, #180]              /* x4.0o */
    eors r0, r0, r4                 /* x4.0o */
    rors r1, r1, r7                 /* x4.0e */
    eors r4, r4, r1                 /* x4.0o */
    str r4, [sp, #132]              /* x4.0o */
    movs r4, #3
    rors r0, r0, r4                 /* x4.0o */
    eors r3, r3, r0                 /* x4.0e */
    movs r0, r5                     /* x3.0o */
    rors r0, r0, r4                 /* x3.0o */
    ldr r1, [sp, #172]              /* x3.0e */
    str r3, [sp, #24]               /* x4.0e */
    eors r0, r0, r1                 /* x3.0e */
    movs r3, #2
    movs r6, r1                     /* x3.0e */
    rors r6, r6, r7                 /* x3.0e */
    eors r6, r6, r5                 /* x3.0o */
    rors r6, r6, r2                 /* x3.0o */
    rors r0, r0, r2                 /* x3.0e */
    eors r1, r1, r0                 /* x3.0e */
    eors r5, r5, r6                 /* x3.0o */
    ldr r0, [sp, #164]              /* x2.0o */
    rors r0, r0, r3                 /* x2.0o */
    ldr r6, [sp, #108]              /* x2.0e */
    str r1, [sp, #20]               /* x3.0e */
    movs r1, #1
    eors r0, r0, r6                 /* x2.0e */
    movs r2, r6                     /* x2.0e */
    rors r2, r2, r4                 /* x2.0e */
    ldr r4, [sp, #164]              /* x2.0o */
    eors r2, r2, r4                 /* x2.0o */
    rors r0, r0, r1                 /* x2.0e */
    eors r4, r4, r0                 /* x2.0o */
    ldr r0, [sp, #12]
    ldr r1, [r0, #0]
    eors r6, r6, r2                 /* x2.0e */
    ldr r2, [r0, #4]
    eors r6, r6, r1                 /* x2.0e */
    eors r4, r4, r2                 /* x2.0o */
    str r4, [sp, #108]              /* x2.0o */
    str r6, [sp, #16]               /* x2.0e */
    lsls r6, r2, #1                 /* clear */
    movs r4, #0                     /* clear */
    cmp lr, lr                      /* clear */
    str r2, [sp, #120]              /* clear */
    lsls r0, r2, #1                 /* clear */
    str r5, [sp, #120]              /* x3.0o */
    lsls r5, r2, #1                 /* clear */
    str r2, [sp, #152]              /* clear */
    str r2, [sp, #168]              /* clear */
    str r2, [sp, #176]              /* clear */
    str r2, [sp, #156]              /* clear */
    str r2, [sp, #164]              /* clear */
    str r2, [sp, #188]              /* clear */
    str r2, [sp, #160]              /* clear */
    str r2, [sp, #180]              /* clear */
    str r2, [sp, #172]              /* clear */
    str r2, [sp, #184]              /* clear */
    adds r2, #1
    beq 1f
    b permute_3_round
1:
    cmp lr, lr                      /* clear */
    ldr r2, [sp, #28]               /* x0.0e */
    ldr r1, [sp, #4]
    ldr r1, [sp, #4]                /* again, against a skip */
    str r2, [r1, #0]                /* x0.0e */
    ldr r2, [sp, #84]               /* x0.0o */
    str r2, [r1, #4]                /* x0.0o */
    ldr r2, [sp, #32]               /* x1.0e */
    str r2, [r1, #24]               /* x1.0e */
    ldr r2, [sp, #96]               /* x1.0o */
    str r2, [r1, #28]               /* x1.0o */
    ldr r2, [sp, #16]               /* x2.0e */
    str r2, [r1, #48]               /* x2.0e */
    ldr r2, [sp, #108]              /* x2.0o */
    str r2, [r1, #52]               /* x2.0o */
    ldr r2, [sp, #20]               /* x3.0e */
    str r2, [r1, #72]               /* x3.0e */
    ldr r2, [sp, #120]              /* x3.0o */
    str r2, [r1, #76]               /* x3.0o */
    ldr r2, [sp, #24]               /* x4.0e */
    str r2, [r1, #96]               /* x4.0e */
    ldr r2, [sp, #132]              /* x4.0o */
    str r2, [r1, #100]              /* x4.0o */
    ldr r2, [sp, #48]               /* x0.1e */
    str r2, [r1, #8]                /* x0.1e */
    ldr r2, [sp, #88]               /* x0.1o */
    str r2, [r1, #12]               /* x0.1o */
    ldr r2, [sp, #52]               /* x1.1e */
    str r2, [r1, #32]               /* x1.1e */
    ldr r2, [sp, #100]              /* x1.1o */
    str r2, [r1, #36]               /* x1.1o */
    ldr r2, [sp, #36]               /* x2.1e */
    str r2, [r1, #56]               /* x2.1e */
    ldr r2, [sp, #112]              /* x2.1o */
    str r2, [r1, #60]               /* x2.1o */
    ldr r2, [sp, #40]               /* x3.1e */
    str r2, [r1, #80]               /* x3.1e */
    ldr r2, [sp, #124]              /* x3.1o */
    str r2, [r1, #84]               /* x3.1o */
    ldr r2, [sp, #44]               /* x4.1e */
    str r2, [r1, #104]              /* x4.1e */
    ldr r2, [sp, #136]              /* x4.1o */
    movs r0, r1
    str r2, [r1, #108]              /* x4.1o */
    adds r0, #128
    ldr r2, [sp, #76]               /* r.1e */
    str r2, [r0, #0]                /* r.1e */
    ldr r2, [sp, #144]              /* r.1o */
    str r2, [r0, #4]                /* r.1o */
    ldr r2, [sp, #68]               /* x0.2e */
    str r2, [r1, #16]               /* x0.2e */
    ldr r2, [sp, #92]               /* x0.2o */
    str r2, [r1, #20]               /* x0.2o */
    ldr r2, [sp, #72]               /* x1.2e */
    str r2, [r1, #40]               /* x1.2e */
    ldr r2, [sp, #104]              /* x1.2o */
    str r2, [r1, #44]               /* x1.2o */
    ldr r2, [sp, #56]               /* x2.2e */
    str r2, [r1, #64]               /* x2.2e */
    ldr r2, [sp, #116]              /* x2.2o */
    str r2, [r1, #68]               /* x2.2o */
    ldr r2, [sp, #60]               /* x3.2e */
    str r2, [r1, #88]               /* x3.2e */
    ldr r2, [sp, #128]              /* x3.2o */
    str r2, [r1, #92]               /* x3.2o */
    ldr r2, [sp, #64]               /* x4.2e */
    str r2, [r1, #112]              /* x4.2e */
    ldr r2, [sp, #140]              /* x4.2o */
    str r2, [r1, #116]              /* x4.2o */
    ldr r2, [sp, #80]               /* r.2e */
    ldr r1, [sp, #148]              /* r.2o */
    ldr r4, [sp, #12]
    str r1, [r0, #12]               /* r.2o */
    str r2, [r0, #8]                /* r.2e */
    ldr r1, [sp, #8]
    subs r2, r4, r1
    lsrs r2, r2, #3
    movs r1, #128
    subs r5, r2, r1
    adds r0, r0, r5
    str r0, [sp, #32]               /* clear */
    str r0, [sp, #40]               /* clear */
    str r0, [sp, #28]               /* clear */
    str r0, [sp, #24]               /* clear */
    str r0, [sp, #48]               /* clear */
    str r0, [sp, #36]               /* clear */
    str r0, [sp, #16]               /* clear */
    str r0, [sp, #20]               /* clear */
    str r0, [sp, #52]               /* clear */
    str r0, [sp, #64]               /* clear */
    str r0, [sp, #44]               /* clear */
    str r0, [sp, #80]               /* clear */
    str r0, [sp, #76]               /* clear */
    str r0, [sp, #68]               /* clear */
    str r0, [sp, #88]               /* clear */
    str r0, [sp, #92]               /* clear */
    str r0, [sp, #56]               /* clear */
    str r0, [sp, #104]              /* clear */
    str r0, [sp, #96]               /* clear */
    str r0, [sp, #72]               /* clear */
    str r0, [sp, #108]              /* clear */
    str r0, [sp, #84]               /* clear */
    str r0, [sp, #60]               /* clear */
    str r0, [sp, #116]              /* clear */
    str r0, [sp, #124]              /* clear */
    str r0, [sp, #132]              /* clear */
    str r0, [sp, #100]              /* clear */
    str r0, [sp, #120]              /* clear */
    str r0, [sp, #144]              /* clear */
    str r0, [sp, #112]              /* clear */
    str r0, [sp, #128]              /* clear */
    str r0, [sp, #148]              /* clear */
    str r0, [sp, #136]              /* clear */
    str r0, [sp, #140]              /* clear */
    subs r1, r0, r0                 /* clear */
    msr primask, r12
    add sp, #192
    .cfi_adjust_cfa_offset -192
    pop {r4, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(permute_3), . - MASCON_NAME(permute_3)

    .section .text.mascon_share_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(share_3)
    .type MASCON_NAME(share_3), %function
MASCON_NAME(share_3):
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
share_3_next:
    movs r5, #0
    str r5, [r0, #4]
    str r5, [r0, #0]
    ldr r4, [r1, #0]
    str r5, [r0, #8]
    str r5, [r0, #12]
    str r3, [sp, #4]
    str r5, [r0, #16]
    str r5, [r0, #20]
    movs r5, #27
    ldr r7, [r2, #0]                /* random.0e */
    movs r6, r7                     /* random.0e */
    rors r6, r6, r5                 /* random.0e */
    ldr r3, [r2, #8]                /* random.1e */
    eors r4, r4, r6
    movs r6, #22
    str r7, [r0, #8]                /* random.0e */
    movs r7, r3                     /* random.1e */
    rors r7, r7, r6                 /* random.1e */
    eors r4, r4, r7
    ldr r7, [r1, #4]
    str r3, [r0, #16]               /* random.1e */
    str r4, [r0, #0]
    ldr r4, [r2, #4]                /* random.0o */
    movs r3, r4                     /* random.0o */
    rors r3, r3, r5                 /* random.0o */
    eors r7, r7, r3
    str r4, [r0, #12]               /* random.0o */
    ldr r4, [r2, #12]               /* random.1o */
    movs r3, r4                     /* random.1o */
    rors r3, r3, r6                 /* random.1o */
    eors r7, r7, r3
    ldr r3, [sp, #4]
    str r7, [r0, #4]
    str r4, [r0, #20]               /* random.1o */
    movs r4, #0                     /* clear */
    adds r0, #24
    adds r1, #8
    adds r2, #16
    str r3, [sp, #0]                /* clear */
    subs r3, #1
    bne share_3_next
    cmp lr, lr                      /* clear */
    lsls r7, r6, #1                 /* clear */
    cmp lr, lr                      /* clear */
    msr primask, r12
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(share_3), . - MASCON_NAME(share_3)

    .section .text.mascon_refresh_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(refresh_3)
    .type MASCON_NAME(refresh_3), %function
MASCON_NAME(refresh_3):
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
refresh_3_next:
    ldr r4, [r0, #0]                /* words.0e */
    ldr r5, [r0, #4]                /* words.0o */
    ldr r3, [r1, #0]                /* random.0e */
    movs r6, #27
    movs r7, r3                     /* random.0e */
    rors r7, r7, r6                 /* random.0e */
    eors r4, r4, r7                 /* words.0e */
    str r2, [sp, #4]
    ldr r2, [r1, #4]                /* random.0o */
    movs r7, r2                     /* random.0o */
    rors r7, r7, r6                 /* random.0o */
    eors r5, r5, r7                 /* words.0o */
    ldr r7, [r0, #8]                /* words.1e */
    eors r7, r7, r3                 /* words.1e */
    str r7, [r0, #8]                /* words.1e */
    ldr r3, [r0, #12]               /* words.1o */
    eors r3, r3, r2                 /* words.1o */
    movs r7, #22
    ldr r2, [r1, #12]               /* random.1o */
    ldr r6, [r1, #8]                /* random.1e */
    str r3, [r0, #12]               /* words.1o */
    movs r3, r6                     /* random.1e */
    rors r3, r3, r7                 /* random.1e */
    eors r4, r4, r3                 /* words.0e */
    movs r3, r2                     /* random.1o */
    rors r3, r3, r7                 /* random.1o */
    eors r5, r5, r3                 /* words.0o */
    ldr r3, [r0, #16]               /* words.2e */
    eors r3, r3, r6                 /* words.2e */
    ldr r6, [r0, #20]               /* words.2o */
    str r3, [r0, #16]               /* words.2e */
    eors r6, r6, r2                 /* words.2o */
    ldr r2, [sp, #4]
    str r6, [r0, #20]               /* words.2o */
    adds r1, #16
    str r2, [r0, #4]                /* clear */
    cmp lr, lr                      /* clear */
    str r5, [r0, #4]                /* words.0o */
    str r2, [r0, #0]                /* clear */
    cmp lr, lr                      /* clear */
    str r4, [r0, #0]                /* words.0e */
    adds r0, #24
    subs r2, #1
    bne refresh_3_next
    cmp lr, lr                      /* clear */
    lsls r5, r7, #1                 /* clear */
    subs r4, r7, r7                 /* clear */
    movs r6, #0                     /* clear */
    subs r3, r7, r7                 /* clear */
    str r7, [sp, #0]                /* clear */
    msr primask, r12
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(refresh_3), . - MASCON_NAME(refresh_3)

    .section .text.mascon_xor_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(xor_3)
    .type MASCON_NAME(xor_3), %function
MASCON_NAME(xor_3):
    .cfi_startproc
    push {r3, r4, lr}
    .cfi_adjust_cfa_offset 12
    .cfi_rel_offset r4, 4
    .cfi_rel_offset lr, 8
    mrs r12, primask
    cpsid i
xor_3_next:
    ldr r3, [r1, #0]                /* addends.0e */
    ldr r4, [r0, #0]                /* words.0e */
    eors r4, r4, r3                 /* words.0e */
    ldr r3, [r0, #4]                /* words.0o */
    str r4, [r0, #0]                /* words.0e */
    ldr r4, [r1, #4]                /* addends.0o */
    eors r3, r3, r4                 /* words.0o */
    str r3, [r0, #4]                /* words.0o */
    ldr r3, [r1, #8]                /* addends.1e */
    ldr r4, [r0, #8]                /* words.1e */
    eors r4, r4, r3                 /* words.1e */
    str r4, [r0, #8]                /* words.1e */
    ldr r3, [r1, #12]               /* addends.1o */
    ldr r4, [r0, #12]               /* words.1o */
    eors r4, r4, r3                 /* words.1o */
    str r4, [r0, #12]               /* words.1o */
    ldr r4, [r1, #16]               /* addends.2e */
    ldr r3, [r0, #16]               /* words.2e */
    eors r3, r3, r4                 /* words.2e */
    str r3, [r0, #16]               /* words.2e */
    ldr r3, [r0, #20]               /* words.2o */
    ldr r4, [r1, #20]               /* addends.2o */
    eors r3, r3, r4                 /* words.2o */
    str r3, [r0, #20]               /* words.2o */
    adds r0, #24
    adds r1, #24
    subs r2, #1
    bne xor_3_next
    cmp lr, lr                      /* clear */
    adds r0, r0, r1
    lsls r3, r0, #1                 /* clear */
    movs r4, #0                     /* clear */
    str r0, [sp, #0]                /* clear */
    msr primask, r12
    pop {r3, r4, pc}
    .cfi_endproc
    .size MASCON_NAME(xor_3), . - MASCON_NAME(xor_3)

    .section .text.mascon_copy_shares_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(copy_shares_3)
    .type MASCON_NAME(copy_shares_3), %function
MASCON_NAME(copy_shares_3):
    .cfi_startproc
    push {r3, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset lr, 4
    mrs r12, primask
    cpsid i
copy_shares_3_next:
    movs r3, #0
    str r3, [r0, #4]
    str r3, [r0, #0]
    ldr r3, [r1, #0]                /* from.0e */
    str r3, [r0, #0]                /* from.0e */
    ldr r3, [r1, #4]                /* from.0o */
    adds r1, #24
    str r3, [r0, #4]                /* from.0o */
    adds r0, #24
    subs r2, #1
    bne copy_shares_3_next
    cmp lr, lr                      /* clear */
    adds r0, r0, r1
    lsls r3, r0, #1                 /* clear */
    str r0, [sp, #0]                /* clear */
    msr primask, r12
    pop {r3, pc}
    .cfi_endproc
    .size MASCON_NAME(copy_shares_3), . - MASCON_NAME(copy_shares_3)

    .section .text.mascon_xor_public_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(xor_public_3)
    .type MASCON_NAME(xor_public_3), %function
MASCON_NAME(xor_public_3):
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
    .size MASCON_NAME(xor_public_3), . - MASCON_NAME(xor_public_3)

    .section .text.mascon_select_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(select_3)
    .type MASCON_NAME(select_3), %function
MASCON_NAME(select_3):
    .cfi_startproc
    push {r3, r4, r5, r6, lr}
    .cfi_adjust_cfa_offset 20
    .cfi_rel_offset r4, 4
    .cfi_rel_offset r5, 8
    .cfi_rel_offset r6, 12
    .cfi_rel_offset lr, 16
    mrs r12, primask
    cpsid i
    movs r6, #0
    str r6, [r0, #4]
    str r6, [r0, #0]
    cmp lr, lr                      /* clear */
    str r6, [r0, #8]
    str r6, [r0, #12]
    subs r4, r6, r6                 /* clear */
    str r6, [r0, #20]
    str r6, [r0, #16]
    movs r4, #5
    ldr r5, [r1, #0]                /* word.0e */
    ldr r6, [r1, #4]                /* word.0o */
    ands r5, r5, r2                 /* word.0e */
    ands r6, r6, r3                 /* word.0o */
    str r5, [r0, #0]                /* word.0e */
    ldr r5, [r1, #8]                /* word.1e */
    str r6, [r0, #4]                /* word.0o */
    movs r6, r2
    rors r6, r6, r4
    ands r5, r5, r6                 /* word.1e */
    str r5, [r0, #8]                /* word.1e */
    movs r5, r3
    rors r5, r5, r4
    ldr r4, [r1, #12]               /* word.1o */
    ands r4, r4, r5                 /* word.1o */
    str r4, [r0, #12]               /* word.1o */
    movs r4, #10
    rors r2, r2, r4
    ldr r5, [r1, #16]               /* word.2e */
    ands r5, r5, r2                 /* word.2e */
    str r5, [r0, #16]               /* word.2e */
    ldr r5, [r1, #20]               /* word.2o */
    rors r3, r3, r4
    ands r5, r5, r3                 /* word.2o */
    str r5, [r0, #20]               /* word.2o */
    subs r5, r6, r6                 /* clear */
    str r6, [sp, #0]                /* clear */
    msr primask, r12
    pop {r3, r4, r5, r6, pc}
    .cfi_endproc
    .size MASCON_NAME(select_3), . - MASCON_NAME(select_3)

    .section .text.mascon_release_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(release_3)
    .type MASCON_NAME(release_3), %function
MASCON_NAME(release_3):
    .cfi_startproc
    push {r4, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset r4, 0
    .cfi_rel_offset lr, 4
    mrs r12, primask
    cpsid i
    ldr r4, [r0, #8]                /* word.1e */
    ldr r1, [r0, #4]                /* word.0o */
    ldr r2, [r0, #0]                /* word.0e */
    movs r3, #27
    rors r4, r4, r3                 /* word.1e */
    eors r2, r2, r4                 /* word.0e */
    ldr r4, [r0, #12]               /* word.1o */
    rors r4, r4, r3                 /* word.1o */
    movs r3, #22
    eors r1, r1, r4                 /* word.0o */
    ldr r4, [r0, #16]               /* word.2e */
    rors r4, r4, r3                 /* word.2e */
    ldr r0, [r0, #20]               /* word.2o */
    rors r0, r0, r3                 /* word.2o */
    eors r2, r2, r4                 /* word.0e */
    eors r1, r1, r0                 /* word.0o */
    movs r0, r2
    lsls r2, r3, #1                 /* clear */
    subs r4, r3, r3                 /* clear */
    movs r2, #0                     /* clear */
    msr primask, r12
    pop {r4, pc}
    .cfi_endproc
    .size MASCON_NAME(release_3), . - MASCON_NAME(release_3)

    .section .text.mascon_merge_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(merge_3)
    .type MASCON_NAME(merge_3), %function
MASCON_NAME(merge_3):
    .cfi_startproc
    push {r4, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset r4, 0
    .cfi_rel_offset lr, 4
    mrs r12, primask
    cpsid i
    ldr r3, [r0, #0]                /* word.0e */
    ldr r4, [r0, #16]               /* word.2e */
    movs r2, #22
    rors r4, r4, r2                 /* word.2e */
    ldr r1, [r0, #20]               /* word.2o */
    eors r3, r3, r4                 /* word.0e */
    movs r4, #0
    str r4, [r0, #16]
    str r3, [r0, #0]                /* word.0e */
    ldr r3, [r0, #4]                /* word.0o */
    rors r1, r1, r2                 /* word.2o */
    eors r3, r3, r1                 /* word.0o */
    str r3, [r0, #4]                /* word.0o */
    str r4, [r0, #20]
    lsls r3, r4, #1                 /* clear */
    subs r1, r4, r4                 /* clear */
    cmp lr, lr                      /* clear */
    msr primask, r12
    pop {r4, pc}
    .cfi_endproc
    .size MASCON_NAME(merge_3), . - MASCON_NAME(merge_3)

    .section .text.mascon_differs_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(differs_3)
    .type MASCON_NAME(differs_3), %function
MASCON_NAME(differs_3):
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
    push {r0, r1, r2, r3, r4, lr}
    .cfi_adjust_cfa_offset 24
    mrs r12, primask
    cpsid i
    movs r4, #0
    str r4, [r0, #8]
    str r3, [sp, #40]
    str r4, [r0, #0]
    str r0, [sp, #52]
    ldr r5, [r1, #0]                /* t0.0e */
    ldr r6, [r1, #8]                /* t0.1e */
    ldr r7, [r1, #16]               /* t0.2e */
    ldr r3, [r2, #0]
    str r2, [sp, #16]
    str r4, [r0, #16]
    ldr r4, [r2, #16]
    eors r5, r5, r3                 /* t0.0e */
    ands r5, r5, r4                 /* t0.0e */
    str r5, [sp, #8]                /* t0.0e */
    movs r5, r4
    movs r0, #5
    rors r5, r5, r0
    ands r6, r6, r5                 /* t0.1e */
    str r6, [sp, #12]               /* t0.1e */
    movs r6, #10
    rors r4, r4, r6
    ldr r5, [r1, #4]                /* t0.0o */
    ands r7, r7, r4                 /* t0.2e */
    str r7, [sp, #20]               /* t0.2e */
    str r1, [sp, #24]
    ldr r7, [r1, #20]               /* t0.2o */
    ldr r3, [r1, #12]               /* t0.1o */
    ldr r1, [sp, #16]
    ldr r4, [r1, #4]
    str r7, [sp, #4]                /* t0.2o */
    ldr r7, [r1, #20]
    eors r5, r5, r4                 /* t0.0o */
    movs r4, r7
    ands r5, r5, r7                 /* t0.0o */
    rors r4, r4, r0
    ands r3, r3, r4                 /* t0.1o */
    ldr r4, [sp, #40]
    rors r7, r7, r6
    ldr r0, [sp, #4]                /* t0.2o */
    ands r0, r0, r7                 /* t0.2o */
    ldr r6, [r4, #16]               /* mask */
    str r6, [sp, #44]               /* mask */
    ldr r1, [r4, #32]               /* mask */
    movs r6, #27
    str r1, [sp, #48]               /* mask */
    ldr r1, [sp, #8]                /* t0.0e */
    str r5, [sp, #28]               /* t0.0o */
    orrs r1, r1, r5                 /* t0.0e | t0.0o */
    movs r5, #0                     /* clear */
    movs r7, r3                     /* t0.1o */
    rors r7, r7, r6                 /* t0.1o */
    ldr r2, [sp, #8]                /* t0.0e */
    ands r7, r7, r2                 /* t0.0e & t0.1o */
    subs r5, r4, r4                 /* clear */
    ldr r5, [sp, #0]                /* clear */
    ldr r4, [r4, #0]                /* mask */
    eors r7, r7, r4                 /* t0.0e & t0.1o */
    cmp lr, lr                      /* clear */
    eors r1, r1, r7                 /* t0.0e | t0.0o */
    str r3, [sp, #32]               /* t0.1o */
    str r4, [sp, #36]               /* mask */
    movs r4, #22
    movs r6, r0                     /* t0.2o */
    lsls r7, r4, #1                 /* clear */
    ldr r5, [sp, #12]               /* t0.1e */
    rors r6, r6, r4                 /* t0.2o */
    cmp lr, lr                      /* clear */
    ands r2, r2, r6                 /* t0.0e & t0.2o */
    subs r4, r7, r7                 /* clear */
    ldr r4, [sp, #44]               /* mask */
    eors r2, r2, r4                 /* t0.0e & t0.2o */
    movs r4, #5
    ldr r7, [sp, #12]               /* t0.1e */
    eors r1, r1, r2                 /* x.0 */
    lsls r2, r4, #1                 /* clear */
    orrs r5, r5, r3                 /* t0.1e | t0.1o */
    ldr r3, [sp, #28]               /* t0.0o */
    cmp lr, lr                      /* clear */
    rors r3, r3, r4                 /* t0.0o */
    lsls r2, r4, #1                 /* clear */
    ands r3, r3, r7                 /* t0.1e & t0.0o */
    ldr r2, [sp, #0]                /* clear */
    ldr r2, [sp, #36]               /* mask */
    cmp lr, lr                      /* clear */
    rors r2, r2, r4                 /* mask */
    eors r3, r3, r2                 /* t0.1e & t0.0o */
    subs r2, r4, r4                 /* clear */
    movs r6, #27
    eors r5, r5, r3                 /* t0.1e | t0.1o */
    lsls r3, r6, #1                 /* clear */
    movs r3, r0                     /* t0.2o */
    rors r3, r3, r6                 /* t0.2o */
    subs r6, r4, r4                 /* clear */
    ands r7, r7, r3                 /* t0.1e & t0.2o */
    cmp lr, lr                      /* clear */
    ldr r6, [sp, #48]               /* mask */
    eors r7, r7, r6                 /* t0.1e & t0.2o */
    ldr r2, [sp, #28]               /* t0.0o */
    eors r5, r5, r7                 /* x.1 */
    str r5, [sp, #8]                /* x.1 */
    ldr r5, [sp, #20]               /* t0.2e */
    str r1, [sp, #4]                /* x.0 */
    movs r3, #10
    orrs r0, r0, r5                 /* t0.2e | t0.2o */
    ldr r1, [sp, #0]                /* clear */
    subs r7, r4, r4                 /* clear */
    rors r2, r2, r3                 /* t0.0o */
    ands r2, r2, r5                 /* t0.2e & t0.0o */
    lsls r7, r4, #1                 /* clear */
    ldr r6, [sp, #44]               /* mask */
    rors r6, r6, r3                 /* mask */
    subs r7, r4, r4                 /* clear */
    eors r2, r2, r6                 /* t0.2e & t0.0o */
    cmp lr, lr                      /* clear */
    eors r0, r0, r2                 /* t0.2e | t0.2o */
    ldr r2, [sp, #32]               /* t0.1o */
    subs r6, r4, r4                 /* clear */
    lsls r6, r4, #1                 /* clear */
    rors r2, r2, r4                 /* t0.1o */
    ands r5, r5, r2                 /* t0.2e & t0.1o */
    lsls r2, r4, #1                 /* clear */
    ldr r7, [sp, #24]
    ldr r2, [sp, #48]               /* mask */
    rors r2, r2, r4                 /* mask */
    subs r6, r7, r7                 /* clear */
    eors r5, r5, r2                 /* t0.2e & t0.1o */
    ldr r2, [r7, #24]               /* t1.0e */
    ldr r1, [r7, #32]               /* t1.1e */
    eors r0, r0, r5                 /* x.2 */
    str r0, [sp, #12]               /* x.2 */
    ldr r0, [sp, #16]
    subs r6, r7, r7                 /* clear */
    ldr r7, [r7, #40]               /* t1.2e */
    ldr r6, [r0, #8]
    eors r2, r2, r6                 /* t1.0e */
    ldr r5, [r0, #24]
    ands r2, r2, r5                 /* t1.0e */
    str r2, [sp, #48]               /* t1.0e */
    movs r6, r5
    rors r6, r6, r4
    str r7, [sp, #16]               /* t1.2e */
    ands r1, r1, r6                 /* t1.1e */
    str r1, [sp, #44]               /* t1.1e */
    ldr r1, [sp, #24]
    rors r5, r5, r3
    ldr r2, [sp, #16]               /* t1.2e */
    ands r2, r2, r5                 /* t1.2e */
    ldr r5, [r1, #36]               /* t1.1o */
    ldr r6, [r1, #28]               /* t1.0o */
    ldr r7, [r1, #44]               /* t1.2o */
    str r7, [sp, #16]               /* t1.2o */
    str r2, [sp, #28]               /* t1.2e */
    ldr r2, [r0, #12]
    ldr r0, [r0, #28]
    eors r6, r6, r2                 /* t1.0o */
    ands r6, r6, r0                 /* t1.0o */
    movs r2, r0
    rors r2, r2, r4
    ands r5, r5, r2                 /* t1.1o */
    ldr r7, [sp, #40]
    rors r0, r0, r3
    ldr r4, [r7, #4]                /* mask */
    ldr r3, [sp, #16]               /* t1.2o */
    ldr r2, [r7, #20]               /* mask */
    str r2, [sp, #24]               /* mask */
    ldr r2, [r7, #36]               /* mask */
    ands r3, r3, r0                 /* t1.2o */
    str r2, [sp, #36]               /* mask */
    movs r2, #27
    ldr r1, [sp, #48]               /* t1.0e */
    str r6, [sp, #32]               /* t1.0o */
    orrs r1, r1, r6                 /* t1.0e | t1.0o */
    lsls r6, r2, #1                 /* clear */
    movs r6, r5                     /* t1.1o */
    rors r6, r6, r2                 /* t1.1o */
    ldr r2, [sp, #48]               /* t1.0e */
    str r5, [sp, #48]               /* t1.1o */
    ldr r0, [sp, #0]                /* clear */
    ands r6, r6, r2                 /* t1.0e & t1.1o */
    cmp lr, lr                      /* clear */
    eors r6, r6, r4                 /* t1.0e & t1.1o */
    str r4, [sp, #20]               /* mask */
    movs r7, #22
    eors r1, r1, r6                 /* t1.0e | t1.0o */
    lsls r6, r7, #1                 /* clear */
    subs r4, r7, r7                 /* clear */
    movs r6, r3                     /* t1.2o */
    rors r6, r6, r7                 /* t1.2o */
    ands r2, r2, r6                 /* t1.0e & t1.2o */
    subs r6, r7, r7                 /* clear */
    ldr r0, [sp, #44]               /* t1.1e */
    ldr r4, [sp, #24]               /* mask */
    eors r2, r2, r4                 /* t1.0e & t1.2o */
    movs r4, #5
    ldr r6, [sp, #44]               /* t1.1e */
    eors r1, r1, r2                 /* x.0 */
    movs r2, #0                     /* clear */
    orrs r0, r0, r5                 /* t1.1e | t1.1o */
    ldr r2, [sp, #32]               /* t1.0o */
    subs r7, r4, r4                 /* clear */
    rors r2, r2, r4                 /* t1.0o */
    ands r2, r2, r6                 /* t1.1e & t1.0o */
    lsls r7, r4, #1                 /* clear */
    ldr r5, [sp, #0]                /* clear */
    ldr r5, [sp, #20]               /* mask */
    cmp lr, lr                      /* clear */
    rors r5, r5, r4                 /* mask */
    eors r2, r2, r5                 /* t1.1e & t1.0o */
    subs r5, r4, r4                 /* clear */
    movs r7, #27
    eors r0, r0, r2                 /* t1.1e | t1.1o */
    subs r2, r7, r7                 /* clear */
    lsls r5, r7, #1                 /* clear */
    movs r5, r3                     /* t1.2o */
    rors r5, r5, r7                 /* t1.2o */
    ands r6, r6, r5                 /* t1.1e & t1.2o */
    subs r5, r4, r4                 /* clear */
    ldr r7, [sp, #28]               /* t1.2e */
    ldr r5, [sp, #36]               /* mask */
    str r4, [sp, #0]                /* clear */
    str r1, [sp, #16]               /* x.0 */
    eors r6, r6, r5                 /* t1.1e & t1.2o */
    subs r1, r4, r4                 /* clear */
    orrs r3, r3, r7                 /* t1.2e | t1.2o */
    movs r2, #10
    eors r0, r0, r6                 /* x.1 */
    ldr r1, [sp, #0]                /* clear */
    str r0, [sp, #20]               /* x.1 */
    movs r0, #0                     /* clear */
    ldr r1, [sp, #32]               /* t1.0o */
    rors r1, r1, r2                 /* t1.0o */
    ands r1, r1, r7                 /* t1.2e & t1.0o */
    ldr r6, [sp, #0]                /* clear */
    ldr r5, [sp, #24]               /* mask */
    lsls r0, r4, #1                 /* clear */
    cmp lr, lr                      /* clear */
    rors r5, r5, r2                 /* mask */
    eors r1, r1, r5                 /* t1.2e & t1.0o */
    ldr r5, [sp, #48]               /* t1.1o */
    ldr r0, [sp, #40]
    eors r3, r3, r1                 /* t1.2e | t1.2o */
    movs r1, #0
    mvns r6, r1
    str r6, [sp, #56]
    lsrs r6, r6, #1
    rors r5, r5, r4                 /* t1.1o */
    cmp lr, lr                      /* clear */
    ands r7, r7, r5                 /* t1.2e & t1.1o */
    ldr r5, [sp, #36]               /* mask */
    lsls r2, r6, #1                 /* clear */
    rors r5, r5, r4                 /* mask */
    ldr r1, [r0, #12]               /* mask */
    ands r1, r1, r6                 /* mask */
    eors r7, r7, r5                 /* t1.2e & t1.1o */
    ldr r5, [r0, #44]               /* mask */
    str r1, [sp, #40]               /* mask */
    eors r3, r3, r7                 /* x.2 */
    str r3, [sp, #24]               /* x.2 */
    ldr r7, [r0, #28]               /* mask */
    ands r7, r7, r6                 /* mask */
    rors r6, r6, r4
    ands r5, r5, r6                 /* mask */
    str r7, [sp, #44]               /* mask */
    str r5, [sp, #48]               /* mask */
    ldr r3, [r0, #24]               /* mask */
    ldr r5, [r0, #40]               /* mask */
    ldr r1, [r0, #8]                /* mask */
    ldr r2, [sp, #56]
    str r1, [sp, #28]               /* mask */
    movs r1, #32
    str r5, [sp, #36]               /* mask */
    str r3, [sp, #32]               /* mask */
    subs r7, r2, r2                 /* clear */
    subs r3, r2, r2                 /* clear */
    lsls r5, r2, #1                 /* clear */
    str r2, [sp, #0]                /* clear */
differs_3_fold:
    ldr r4, [sp, #4]                /* a.0 */
    ldr r3, [sp, #16]               /* b.0 */
    ldr r5, [sp, #52]
    str r5, [sp, #52]
    str r1, [sp, #16]
    orrs r4, r4, r3                 /* a.0 | b.0 */
    movs r6, #27
    ldr r7, [sp, #4]                /* a.0 */
    ldr r0, [sp, #20]               /* b.1 */
    rors r0, r0, r6                 /* b.1 */
    str r2, [sp, #4]
    ands r0, r0, r7                 /* a.0 & b.1 */
    subs r5, r6, r6                 /* clear */
    ldr r1, [sp, #28]               /* masks */
    eors r0, r0, r1                 /* a.0 & b.1 */
    ldr r6, [sp, #24]               /* b.2 */
    eors r4, r4, r0                 /* a.0 | b.0 */
    movs r0, #22
    ldr r5, [sp, #20]               /* b.1 */
    lsls r2, r0, #1                 /* clear */
    rors r6, r6, r0                 /* b.2 */
    cmp lr, lr                      /* clear */
    ands r7, r7, r6                 /* a.0 & b.2 */
    subs r6, r2, r2                 /* clear */
    cmp lr, lr                      /* clear */
    ldr r6, [sp, #32]               /* masks */
    eors r7, r7, r6                 /* a.0 & b.2 */
    ldr r6, [sp, #8]                /* a.1 */
    ldr r0, [sp, #8]                /* a.1 */
    eors r4, r4, r7                 /* x.0 */
    str r4, [sp, #8]                /* x.0 */
    lsls r4, r2, #1                 /* clear */
    orrs r6, r6, r5                 /* a.1 | b.1 */
    movs r4, #5
    movs r5, r3                     /* b.0 */
    subs r2, r4, r4                 /* clear */
    rors r5, r5, r4                 /* b.0 */
    ands r5, r5, r0                 /* a.1 & b.0 */
    movs r2, r0
    lsls r0, r4, #1                 /* clear */
    subs r7, r4, r4                 /* clear */
    movs r0, #0                     /* clear */
    rors r1, r1, r4                 /* masks */
    ldr r7, [sp, #24]               /* b.2 */
    eors r5, r5, r1                 /* a.1 & b.0 */
    subs r1, r4, r4                 /* clear */
    movs r0, #27
    eors r6, r6, r5                 /* a.1 | b.1 */
    movs r1, #10
    rors r3, r3, r1                 /* b.0 */
    movs r5, r1
    movs r1, r7
    rors r1, r1, r0                 /* b.2 */
    subs r7, r5, r5                 /* clear */
    ands r2, r2, r1                 /* a.1 & b.2 */
    subs r1, r5, r5                 /* clear */
    ldr r0, [sp, #0]                /* clear */
    ldr r1, [sp, #36]               /* masks */
    eors r2, r2, r1                 /* a.1 & b.2 */
    ldr r1, [sp, #12]               /* a.2 */
    ldr r7, [sp, #24]               /* b.2 */
    eors r6, r6, r2                 /* x.1 */
    lsls r2, r5, #1                 /* clear */
    orrs r7, r7, r1                 /* a.2 | b.2 */
    str r6, [sp, #28]               /* x.1 */
    movs r6, #0                     /* clear */
    ands r3, r3, r1                 /* a.2 & b.0 */
    ldr r2, [sp, #32]               /* masks */
    rors r2, r2, r5                 /* masks */
    cmp lr, lr                      /* clear */
    eors r3, r3, r2                 /* a.2 & b.0 */
    cmp lr, lr                      /* clear */
    eors r7, r7, r3                 /* a.2 | b.2 */
    ldr r3, [sp, #20]               /* b.1 */
    lsls r2, r5, #1                 /* clear */
    ldr r0, [sp, #16]
    rors r3, r3, r4                 /* b.1 */
    subs r6, r5, r5                 /* clear */
    ands r1, r1, r3                 /* a.2 & b.1 */
    lsls r3, r5, #1                 /* clear */
    ldr r3, [sp, #36]               /* masks */
    rors r3, r3, r4                 /* masks */
    subs r6, r5, r5                 /* clear */
    eors r1, r1, r3                 /* a.2 & b.1 */
    ldr r2, [sp, #4]
    eors r7, r7, r1                 /* x.2 */
    lsrs r1, r0, #1
    lsrs r2, r2, r1
    ldr r0, [sp, #8]                /* x.0 */
    str r7, [sp, #36]               /* x.2 */
    ands r0, r0, r2                 /* x.0 */
    ldr r3, [sp, #8]                /* x.0 */
    str r0, [sp, #4]                /* x.0 */
    eors r3, r3, r0                 /* x.0 */
    rors r3, r3, r1                 /* x.0 */
    movs r0, r2
    ldr r7, [sp, #28]               /* x.1 */
    rors r0, r0, r4
    ands r0, r0, r7                 /* x.1 */
    eors r7, r7, r0                 /* x.1 */
    str r0, [sp, #8]                /* x.1 */
    movs r0, r2
    rors r7, r7, r1                 /* x.1 */
    rors r0, r0, r5
    ldr r5, [sp, #36]               /* x.2 */
    ldr r6, [sp, #0]                /* clear */
    subs r6, r4, r4                 /* clear */
    str r4, [sp, #0]                /* clear */
    str r3, [sp, #16]               /* x.0 */
    subs r3, r4, r4                 /* clear */
    str r4, [sp, #0]                /* clear */
    ands r0, r0, r5                 /* x.2 */
    ldr r3, [sp, #40]               /* masks */
    eors r5, r5, r0                 /* x.2 */
    rors r5, r5, r1                 /* x.2 */
    subs r6, r4, r4                 /* clear */
    ands r3, r3, r2                 /* masks */
    ldr r6, [sp, #0]                /* clear */
    str r3, [sp, #28]               /* masks */
    str r4, [sp, #12]               /* clear */
    movs r6, #0                     /* clear */
    str r0, [sp, #12]               /* x.2 */
    lsls r0, r4, #1                 /* clear */
    str r4, [sp, #20]               /* clear */
    movs r0, #0                     /* clear */
    str r7, [sp, #20]               /* x.1 */
    str r4, [sp, #0]                /* clear */
    ldr r0, [sp, #40]               /* masks */
    eors r0, r0, r3                 /* masks */
    rors r0, r0, r1                 /* masks */
    str r0, [sp, #40]               /* masks */
    subs r0, r4, r4                 /* clear */
    subs r3, r4, r4                 /* clear */
    ldr r0, [sp, #0]                /* clear */
    ldr r0, [sp, #44]               /* masks */
    ldr r3, [sp, #44]               /* masks */
    ands r0, r0, r2                 /* masks */
    str r4, [sp, #0]                /* clear */
    str r0, [sp, #32]               /* masks */
    str r4, [sp, #0]                /* clear */
    lsls r7, r4, #1                 /* clear */
    cmp lr, lr                      /* clear */
    str r4, [sp, #24]               /* clear */
    ldr r6, [sp, #0]                /* clear */
    str r5, [sp, #24]               /* x.2 */
    str r4, [sp, #0]                /* clear */
    eors r3, r3, r0                 /* masks */
    movs r0, r2
    rors r3, r3, r1                 /* masks */
    str r3, [sp, #44]               /* masks */
    subs r3, r4, r4                 /* clear */
    rors r0, r0, r4
    lsls r5, r2, #1                 /* clear */
    str r2, [sp, #0]                /* clear */
    ldr r4, [sp, #48]               /* masks */
    ands r0, r0, r4                 /* masks */
    eors r4, r4, r0                 /* masks */
    rors r4, r4, r1                 /* masks */
    str r4, [sp, #48]               /* masks */
    subs r3, r2, r2                 /* clear */
    str r0, [sp, #36]               /* masks */
    lsls r0, r2, #1                 /* clear */
    subs r1, #0
    beq 1f
    b differs_3_fold
1:
    cmp lr, lr                      /* clear */
    ldr r2, [sp, #52]
    ldr r3, [sp, #4]                /* a.0 */
    movs r4, #0
    str r3, [r2, #0]                /* a.0 */
    str r4, [r2, #4]
    ldr r3, [sp, #8]                /* a.1 */
    str r3, [r2, #8]                /* a.1 */
    str r4, [r2, #12]
    ldr r3, [sp, #12]               /* a.2 */
    str r3, [r2, #16]               /* a.2 */
    str r4, [r2, #20]
    subs r3, r7, r7                 /* clear */
    str r7, [sp, #16]               /* clear */
    str r7, [sp, #8]                /* clear */
    str r7, [sp, #4]                /* clear */
    str r7, [sp, #24]               /* clear */
    str r7, [sp, #28]               /* clear */
    str r7, [sp, #36]               /* clear */
    str r7, [sp, #48]               /* clear */
    str r7, [sp, #44]               /* clear */
    str r7, [sp, #32]               /* clear */
    str r7, [sp, #20]               /* clear */
    str r7, [sp, #40]               /* clear */
    str r7, [sp, #12]               /* clear */
    subs r0, r7, r7                 /* clear */
    msr primask, r12
    add sp, #60
    .cfi_adjust_cfa_offset -60
    pop {r4, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(differs_3), . - MASCON_NAME(differs_3)

    .section .text.mascon_import_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(import_3)
    .type MASCON_NAME(import_3), %function
MASCON_NAME(import_3):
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
    movs r2, #3
    movs r1, #0
import_3_next:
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
    bne import_3_next
    cmp lr, lr                      /* clear */
    msr primask, r12
    pop {r3, r4, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(import_3), . - MASCON_NAME(import_3)

    .section .text.mascon_export_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(export_3)
    .type MASCON_NAME(export_3), %function
MASCON_NAME(export_3):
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
    movs r2, #3
    movs r1, #0
export_3_next:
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
    bne export_3_next
    cmp lr, lr                      /* clear */
    msr primask, r12
    pop {r3, r4, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(export_3), . - MASCON_NAME(export_3)

#if MASCON_REFRESH
    .section .rodata.mascon_permute_refreshed_3, "a", %progbits
    .balign 4
    .word -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .word -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_refreshed_3_constants:
    .word -1, -1
    .section .text.mascon_permute_refreshed_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(permute_refreshed_3)
    .type MASCON_NAME(permute_refreshed_3), %function
MASCON_NAME(permute_refreshed_3):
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
    push {r0, r1, r2, r3, r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 36
    push {r0, r1, r2, r3, r4, r5, r6, r7, lr}
    .cfi_adjust_cfa_offset 36
    push {r0, r1, r2, r3, r4, r5, r6, lr}
    .cfi_adjust_cfa_offset 32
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
    .word .Lpermute_refreshed_3_constants - (1b + 4)
3:
#else
    movs r2, #:upper8_15:.Lpermute_refreshed_3_constants
    lsls r2, #8
    adds r2, #:upper0_7:.Lpermute_refreshed_3_constants
    lsls r2, #8
    adds r2, #:lower8_15:.Lpermute_refreshed_3_constants
    lsls r2, #8
    adds r2, #:lower0_7:.Lpermute_refreshed_3_constants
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
    str r1, [sp, #92]               /* x0.0o */
    ldr r1, [r0, #24]               /* x1.0e */
    str r1, [sp, #40]               /* x1.0e */
    ldr r1, [r0, #28]               /* x1.0o */
    str r1, [sp, #104]              /* x1.0o */
    movs r1, #0
    str r1, [r0, #4]
    str r1, [r0, #0]
    str r1, [r0, #24]
    ldr r5, [r0, #48]               /* x2.0e */
    ldr r6, [r2, #0]
    str r1, [r0, #28]
    mvns r4, r6
    eors r5, r5, r4                 /* x2.0e */
    str r5, [sp, #24]               /* x2.0e */
    ldr r5, [r2, #4]
    mvns r5, r5
    ldr r2, [r0, #52]               /* x2.0o */
    eors r2, r2, r5                 /* x2.0o */
    str r2, [sp, #116]              /* x2.0o */
    ldr r2, [r0, #72]               /* x3.0e */
    str r2, [sp, #28]               /* x3.0e */
    ldr r2, [r0, #76]               /* x3.0o */
    str r2, [sp, #128]              /* x3.0o */
    str r1, [r0, #72]
    ldr r2, [r0, #96]               /* x4.0e */
    str r1, [r0, #52]
    str r1, [r0, #76]
    str r1, [r0, #48]
    ldr r5, [r0, #100]              /* x4.0o */
    str r2, [sp, #32]               /* x4.0e */
    ldr r2, [r0, #8]                /* x0.1e */
    str r5, [sp, #140]              /* x4.0o */
    str r1, [r0, #96]
    ldr r5, [r0, #12]               /* x0.1o */
    str r2, [sp, #56]               /* x0.1e */
    str r5, [sp, #96]               /* x0.1o */
    str r1, [r0, #12]
    str r1, [r0, #100]
    str r1, [r0, #8]
    ldr r3, [r0, #32]               /* x1.1e */
    ldr r2, [r0, #36]               /* x1.1o */
    ldr r5, [r0, #56]               /* x2.1e */
    str r3, [sp, #60]               /* x1.1e */
    str r2, [sp, #108]              /* x1.1o */
    str r1, [r0, #32]
    ldr r3, [r0, #60]               /* x2.1o */
    str r5, [sp, #44]               /* x2.1e */
    str r1, [r0, #56]
    str r1, [r0, #36]
    ldr r2, [r0, #80]               /* x3.1e */
    str r3, [sp, #120]              /* x2.1o */
    str r1, [r0, #60]
    ldr r5, [r0, #84]               /* x3.1o */
    ldr r3, [r0, #104]              /* x4.1e */
    str r2, [sp, #48]               /* x3.1e */
    str r5, [sp, #132]              /* x3.1o */
    str r1, [r0, #80]
    ldr r5, [r0, #108]              /* x4.1o */
    str r3, [sp, #52]               /* x4.1e */
    str r1, [r0, #104]
    str r1, [r0, #84]
    movs r3, r0
    str r5, [sp, #144]              /* x4.1o */
    str r1, [r0, #108]
    adds r3, #128
    ldr r5, [r3, #0]                /* r.1e */
    ldr r2, [r3, #4]                /* r.1o */
    ldr r4, [r0, #16]               /* x0.2e */
    str r5, [sp, #84]               /* r.1e */
    str r2, [sp, #152]              /* r.1o */
    str r1, [r3, #0]
    ldr r5, [r0, #20]               /* x0.2o */
    str r4, [sp, #76]               /* x0.2e */
    str r1, [r3, #4]
    str r1, [r0, #16]
    ldr r2, [r0, #40]               /* x1.2e */
    str r5, [sp, #100]              /* x0.2o */
    str r1, [r0, #20]
    ldr r4, [r0, #44]               /* x1.2o */
    ldr r5, [r0, #64]               /* x2.2e */
    str r2, [sp, #80]               /* x1.2e */
    str r4, [sp, #112]              /* x1.2o */
    str r1, [r0, #40]
    ldr r4, [r0, #68]               /* x2.2o */
    str r5, [sp, #64]               /* x2.2e */
    str r1, [r0, #44]
    str r1, [r0, #64]
    ldr r5, [r0, #88]               /* x3.2e */
    str r4, [sp, #124]              /* x2.2o */
    str r1, [r0, #68]
    ldr r4, [r0, #92]               /* x3.2o */
    ldr r2, [r0, #112]              /* x4.2e */
    str r5, [sp, #68]               /* x3.2e */
    str r4, [sp, #136]              /* x3.2o */
    str r1, [r0, #88]
    ldr r5, [r0, #116]              /* x4.2o */
    str r2, [sp, #72]               /* x4.2e */
    str r1, [r0, #92]
    str r1, [r0, #112]
    ldr r4, [r3, #8]                /* r.2e */
    str r5, [sp, #148]              /* x4.2o */
    str r1, [r0, #116]
    ldr r5, [r3, #12]               /* r.2o */
    str r1, [r3, #8]
    str r4, [sp, #88]               /* r.2e */
    str r5, [sp, #156]              /* r.2o */
    str r1, [r3, #12]
permute_refreshed_3_round:
    ldr r0, [sp, #32]               /* x4.0e */
    ldr r1, [sp, #36]               /* x0.0e */
    ldr r4, [sp, #56]               /* x0.1e */
    eors r1, r1, r0                 /* x0.0e */
    str r1, [sp, #56]               /* x0.0e */
    ldr r1, [sp, #52]               /* x4.1e */
    eors r4, r4, r1                 /* x0.1e */
    str r4, [sp, #36]               /* x0.1e */
    ldr r4, [sp, #28]               /* x3.0e */
    eors r0, r0, r4                 /* x4.0e */
    ldr r3, [sp, #76]               /* x0.2e */
    ldr r5, [sp, #48]               /* x3.1e */
    ldr r7, [sp, #72]               /* x4.2e */
    eors r3, r3, r7                 /* x0.2e */
    str r3, [sp, #52]               /* x0.2e */
    eors r1, r1, r5                 /* x4.1e */
    movs r3, #27
    ldr r6, [sp, #84]               /* r.1e */
    ldr r5, [sp, #68]               /* x3.2e */
    eors r7, r7, r5                 /* x4.2e */
    rors r6, r6, r3                 /* r.1e */
    ldr r2, [sp, #88]               /* r.2e */
    movs r5, #22
    rors r2, r2, r5                 /* r.2e */
    eors r6, r6, r2                 /* r.1e */
    movs r5, r1                     /* x4.1e */
    subs r2, r3, r3                 /* clear */
    lsls r2, r3, #1                 /* clear */
    rors r5, r5, r3                 /* x4.1e */
    orrs r5, r5, r4                 /* x3.0e | x4.1e */
    movs r3, #5
    str r0, [sp, #76]               /* x4.0e */
    movs r2, r0                     /* x4.0e */
    rors r2, r2, r3                 /* x4.0e */
    ldr r3, [sp, #48]               /* x3.1e */
    str r7, [sp, #32]               /* x4.2e */
    movs r7, #0                     /* clear */
    cmp lr, lr                      /* clear */
    eors r6, r6, r5                 /* r.0e */
    ands r2, r2, r3                 /* x3.1e & x4.0e */
    movs r5, r4                     /* x3.0e */
    subs r7, r7, r7                 /* clear */
    orrs r5, r5, r0                 /* x3.0e | x4.0e */
    str r1, [sp, #72]               /* x4.1e */
    eors r6, r6, r5                 /* r.0e */
    movs r5, r3                     /* x3.1e */
    orrs r5, r5, r1                 /* x3.1e | x4.1e */
    subs r1, r7, r7                 /* clear */
    ldr r0, [sp, #32]               /* x4.2e */
    ldr r7, [sp, #84]               /* r.1e */
    movs r1, #22
    eors r7, r7, r2                 /* r.1e */
    rors r0, r0, r1                 /* x4.2e */
    ldr r2, [sp, #32]               /* x4.2e */
    ands r0, r0, r4                 /* x3.0e & x4.2e */
    eors r7, r7, r5                 /* r.1e */
    eors r6, r6, r0                 /* r.0e */
    movs r0, #27
    rors r2, r2, r0                 /* x4.2e */
    orrs r2, r2, r3                 /* x3.1e | x4.2e */
    movs r4, #10
    ldr r5, [sp, #76]               /* x4.0e */
    rors r5, r5, r4                 /* x4.0e */
    ldr r4, [sp, #68]               /* x3.2e */
    ands r5, r5, r4                 /* x3.2e & x4.0e */
    eors r7, r7, r2                 /* r.1e */
    ldr r2, [sp, #88]               /* r.2e */
    movs r3, #5
    eors r2, r2, r5                 /* r.2e */
    str r6, [sp, #160]              /* r.0e */
    ldr r5, [sp, #72]               /* x4.1e */
    lsls r6, r3, #1                 /* clear */
    rors r5, r5, r3                 /* x4.1e */
    ldr r3, [sp, #40]               /* x1.0e */
    orrs r5, r5, r4                 /* x3.2e | x4.1e */
    str r7, [sp, #164]              /* r.1e */
    movs r6, r4                     /* x3.2e */
    ldr r7, [sp, #32]               /* x4.2e */
    ldr r4, [sp, #56]               /* x0.0e */
    bics r6, r6, r7                 /* x3.2e & ~x4.2e */
    movs r7, #0                     /* clear */
    bics r4, r4, r3                 /* x0.0e & ~x1.0e */
    ldr r3, [sp, #60]               /* x1.1e */
    eors r2, r2, r5                 /* r.2e */
    ldr r5, [sp, #36]               /* x0.1e */
    orrs r5, r5, r3                 /* x0.1e | x1.1e */
    ldr r7, [sp, #76]               /* x4.0e */
    eors r2, r2, r6                 /* r.2e */
    eors r7, r7, r4                 /* x4.0e */
    str r2, [sp, #76]               /* r.2e */
    ldr r4, [sp, #72]               /* x4.1e */
    eors r4, r4, r5                 /* x4.1e */
    ldr r2, [sp, #56]               /* x0.0e */
    str r4, [sp, #72]               /* x4.1e */
    ldr r4, [sp, #80]               /* x1.2e */
    rors r4, r4, r1                 /* x1.2e */
    orrs r4, r4, r2                 /* x0.0e | x1.2e */
    ldr r1, [sp, #80]               /* x1.2e */
    rors r1, r1, r0                 /* x1.2e */
    eors r7, r7, r4                 /* x4.0e */
    ldr r4, [sp, #36]               /* x0.1e */
    movs r5, r3                     /* x1.1e */
    rors r5, r5, r0                 /* x1.1e */
    movs r0, #5
    ands r5, r5, r2                 /* x0.0e & x1.1e */
    orrs r1, r1, r4                 /* x0.1e | x1.2e */
    eors r7, r7, r5                 /* x4.0e */
    ldr r5, [sp, #80]               /* x1.2e */
    str r7, [sp, #168]              /* x4.0e */
    ldr r6, [sp, #72]               /* x4.1e */
    movs r7, #0                     /* clear */
    eors r6, r6, r1                 /* x4.1e */
    ldr r1, [sp, #40]               /* x1.0e */
    ldr r2, [sp, #52]               /* x0.2e */
    orrs r2, r2, r5                 /* x0.2e | x1.2e */
    rors r1, r1, r0                 /* x1.0e */
    ands r1, r1, r4                 /* x0.1e & x1.0e */
    ldr r4, [sp, #52]               /* x0.2e */
    movs r7, #10
    eors r6, r6, r1                 /* x4.1e */
    ldr r1, [sp, #40]               /* x1.0e */
    rors r1, r1, r7                 /* x1.0e */
    orrs r1, r1, r4                 /* x0.2e | x1.0e */
    subs r7, r0, r0                 /* clear */
    ldr r7, [sp, #32]               /* x4.2e */
    str r6, [sp, #32]               /* x4.1e */
    lsls r6, r0, #1                 /* clear */
    eors r7, r7, r2                 /* x4.2e */
    movs r2, r3                     /* x1.1e */
    ldr r6, [sp, #40]               /* x1.0e */
    rors r2, r2, r0                 /* x1.1e */
    ands r2, r2, r4                 /* x0.2e & x1.1e */
    ldr r0, [sp, #44]               /* x2.1e */
    eors r7, r7, r1                 /* x4.2e */
    ldr r1, [sp, #24]               /* x2.0e */
    eors r0, r0, r3                 /* x2.1e */
    eors r7, r7, r2                 /* x4.2e */
    str r7, [sp, #72]               /* x4.2e */
    movs r7, #0                     /* clear */
    eors r1, r1, r6                 /* x2.0e */
    movs r4, #27
    str r1, [sp, #172]              /* x2.0e */
    ldr r7, [sp, #64]               /* x2.2e */
    eors r7, r7, r5                 /* x2.2e */
    ldr r5, [sp, #48]               /* x3.1e */
    rors r5, r5, r4                 /* x3.1e */
    orrs r5, r5, r1                 /* x2.0e | x3.1e */
    str r7, [sp, #60]               /* x2.2e */
    ldr r7, [sp, #68]               /* x3.2e */
    rors r7, r7, r4                 /* x3.2e */
    eors r6, r6, r5                 /* x1.0e */
    orrs r7, r7, r0                 /* x2.1e | x3.2e */
    ldr r2, [sp, #28]               /* x3.0e */
    orrs r2, r2, r1                 /* x2.0e | x3.0e */
    eors r3, r3, r7                 /* x1.1e */
    eors r6, r6, r2                 /* x1.0e */
    movs r7, #22
    ldr r2, [sp, #68]               /* x3.2e */
    ldr r4, [sp, #48]               /* x3.1e */
    rors r2, r2, r7                 /* x3.2e */
    orrs r4, r4, r0                 /* x2.1e | x3.1e */
    ands r2, r2, r1                 /* x2.0e & x3.2e */
    eors r3, r3, r4                 /* x1.1e */
    movs r5, #5
    str r0, [sp, #40]               /* x2.1e */
    ldr r1, [sp, #28]               /* x3.0e */
    rors r1, r1, r5                 /* x3.0e */
    ands r1, r1, r0                 /* x2.1e & x3.0e */
    ldr r0, [sp, #60]               /* x2.2e */
    ldr r4, [sp, #48]               /* x3.1e */
    eors r6, r6, r2                 /* x1.0e */
    rors r4, r4, r5                 /* x3.1e */
    orrs r4, r4, r0                 /* x2.2e | x3.1e */
    str r6, [sp, #176]              /* x1.0e */
    movs r6, #10
    ldr r2, [sp, #80]               /* x1.2e */
    eors r2, r2, r4                 /* x1.2e */
    eors r3, r3, r1                 /* x1.1e */
    ldr r4, [sp, #28]               /* x3.0e */
    str r3, [sp, #24]               /* x1.1e */
    ldr r1, [sp, #68]               /* x3.2e */
    lsls r3, r7, #1                 /* clear */
    rors r4, r4, r6                 /* x3.0e */
    ands r4, r4, r0                 /* x2.2e & x3.0e */
    movs r0, r0                     /* x2.2e */
    bics r0, r0, r1                 /* x2.2e & ~x3.2e */
    ldr r6, [sp, #56]               /* x0.0e */
    ldr r1, [sp, #168]              /* x4.0e */
    cmp lr, lr                      /* clear */
    eors r2, r2, r4                 /* x1.2e */
    subs r4, r7, r7                 /* clear */
    rors r6, r6, r5                 /* x0.0e */
    eors r2, r2, r0                 /* x1.2e */
    str r2, [sp, #44]               /* x1.2e */
    movs r2, #27
    ldr r0, [sp, #32]               /* x4.1e */
    ands r6, r6, r0                 /* x4.1e & x0.0e */
    ldr r3, [sp, #28]               /* x3.0e */
    ldr r4, [sp, #52]               /* x0.2e */
    rors r4, r4, r7                 /* x0.2e */
    orrs r4, r4, r1                 /* x4.0e | x0.2e */
    ldr r5, [sp, #48]               /* x3.1e */
    eors r3, r3, r4                 /* x3.0e */
    eors r5, r5, r6                 /* x3.1e */
    ldr r6, [sp, #52]               /* x0.2e */
    subs r4, r2, r2                 /* clear */
    rors r6, r6, r2                 /* x0.2e */
    movs r4, r1
    ldr r1, [sp, #36]               /* x0.1e */
    rors r1, r1, r2                 /* x0.1e */
    ands r1, r1, r4                 /* x4.0e & x0.1e */
    movs r4, r4                     /* x4.0e */
    ldr r7, [sp, #56]               /* x0.0e */
    orrs r6, r6, r0                 /* x4.1e | x0.2e */
    bics r4, r4, r7                 /* x4.0e & ~x0.0e */
    eors r5, r5, r6                 /* x3.1e */
    ldr r6, [sp, #72]               /* x4.2e */
    eors r3, r3, r1                 /* x3.0e */
    ldr r1, [sp, #36]               /* x0.1e */
    orrs r1, r1, r0                 /* x4.1e | x0.1e */
    ldr r0, [sp, #36]               /* x0.1e */
    movs r2, #5
    rors r0, r0, r2                 /* x0.1e */
    eors r3, r3, r4                 /* x3.0e */
    eors r5, r5, r1                 /* x3.1e */
    movs r4, r7                     /* x0.0e */
    ands r0, r0, r6                 /* x4.2e & x0.1e */
    movs r1, #10
    str r3, [sp, #180]              /* x3.0e */
    ldr r3, [sp, #52]               /* x0.2e */
    orrs r3, r3, r6                 /* x4.2e | x0.2e */
    str r5, [sp, #184]              /* x3.1e */
    lsls r5, r2, #1                 /* clear */
    rors r4, r4, r1                 /* x0.0e */
    orrs r4, r4, r6                 /* x4.2e | x0.0e */
    subs r6, r2, r2                 /* clear */
    ldr r1, [sp, #176]              /* x1.0e */
    ldr r6, [sp, #68]               /* x3.2e */
    eors r6, r6, r0                 /* x3.2e */
    ldr r0, [sp, #40]               /* x2.1e */
    movs r5, #27
    rors r0, r0, r5                 /* x2.1e */
    orrs r0, r0, r1                 /* x1.0e | x2.1e */
    eors r6, r6, r4                 /* x3.2e */
    eors r7, r7, r0                 /* x0.0e */
    eors r6, r6, r3                 /* x3.2e */
    ldr r3, [sp, #172]              /* x2.0e */
    str r6, [sp, #84]               /* x3.2e */
    subs r6, r5, r5                 /* clear */
    rors r3, r3, r2                 /* x2.0e */
    ldr r4, [sp, #24]               /* x1.1e */
    ands r3, r3, r4                 /* x1.1e & x2.0e */
    movs r0, #22
    ldr r2, [sp, #60]               /* x2.2e */
    rors r2, r2, r0                 /* x2.2e */
    ands r2, r2, r1                 /* x1.0e & x2.2e */
    ldr r6, [sp, #36]               /* x0.1e */
    eors r7, r7, r2                 /* x0.0e */
    eors r6, r6, r3                 /* x0.1e */
    ldr r3, [sp, #60]               /* x2.2e */
    ldr r0, [sp, #172]              /* x2.0e */
    orrs r0, r0, r1                 /* x1.0e | x2.0e */
    ldr r1, [sp, #44]               /* x1.2e */
    rors r3, r3, r5                 /* x2.2e */
    eors r7, r7, r0                 /* x0.0e */
    str r7, [sp, #188]              /* x0.0e */
    orrs r3, r3, r4                 /* x1.1e | x2.2e */
    ldr r0, [sp, #60]               /* x2.2e */
    eors r6, r6, r3                 /* x0.1e */
    movs r3, #5
    bics r1, r1, r0                 /* x1.2e & ~x2.2e */
    ldr r0, [sp, #40]               /* x2.1e */
    orrs r0, r0, r4                 /* x1.1e | x2.1e */
    ldr r4, [sp, #40]               /* x2.1e */
    movs r7, #10
    rors r4, r4, r3                 /* x2.1e */
    ldr r2, [sp, #44]               /* x1.2e */
    orrs r4, r4, r2                 /* x1.2e | x2.1e */
    eors r6, r6, r0                 /* x0.1e */
    ldr r3, [sp, #172]              /* x2.0e */
    ldr r0, [sp, #52]               /* x0.2e */
    eors r0, r0, r1                 /* x0.2e */
    lsls r1, r7, #1                 /* clear */
    str r6, [sp, #192]              /* x0.1e */
    ldr r6, [sp, #20]
    rors r3, r3, r7                 /* x2.0e */
    ands r3, r3, r2                 /* x1.2e & x2.0e */
    cmp lr, lr                      /* clear */
    eors r0, r0, r4                 /* x0.2e */
    subs r4, r6, r6                 /* clear */
    subs r1, r6, r6                 /* clear */
    eors r0, r0, r3                 /* x0.2e */
    movs r3, #0                     /* clear */
    str r0, [sp, #56]               /* x0.2e */
    ldr r0, [sp, #0]                /* clear */
    subs r2, r6, r6                 /* clear */
    msr primask, r12
    adds r6, #8
    str r6, [sp, #20]
    cpsid i
    ldr r0, [sp, #92]               /* x0.0o */
    ldr r3, [sp, #140]              /* x4.0o */
    eors r0, r0, r3                 /* x0.0o */
    str r0, [sp, #80]               /* x0.0o */
    ldr r0, [sp, #96]               /* x0.1o */
    ldr r2, [sp, #144]              /* x4.1o */
    ldr r1, [sp, #128]              /* x3.0o */
    eors r0, r0, r2                 /* x0.1o */
    str r0, [sp, #68]               /* x0.1o */
    ldr r0, [sp, #100]              /* x0.2o */
    eors r3, r3, r1                 /* x4.0o */
    ldr r4, [sp, #132]              /* x3.1o */
    eors r2, r2, r4                 /* x4.1o */
    ldr r4, [sp, #136]              /* x3.2o */
    ldr r7, [sp, #148]              /* x4.2o */
    eors r0, r0, r7                 /* x0.2o */
    str r0, [sp, #88]               /* x0.2o */
    subs r0, r5, r5                 /* clear */
    ldr r6, [sp, #152]              /* r.1o */
    eors r7, r7, r4                 /* x4.2o */
    rors r6, r6, r5                 /* r.1o */
    ldr r4, [sp, #156]              /* r.2o */
    movs r0, #22
    rors r4, r4, r0                 /* r.2o */
    eors r6, r6, r4                 /* r.1o */
    movs r4, r2                     /* x4.1o */
    subs r0, r5, r5                 /* clear */
    lsls r0, r5, #1                 /* clear */
    rors r4, r4, r5                 /* x4.1o */
    orrs r4, r4, r1                 /* x3.0o | x4.1o */
    str r2, [sp, #100]              /* x4.1o */
    eors r6, r6, r4                 /* r.0o */
    movs r4, #5
    ldr r5, [sp, #132]              /* x3.1o */
    str r7, [sp, #96]               /* x4.2o */
    subs r7, r4, r4                 /* clear */
    movs r0, r3                     /* x4.0o */
    rors r0, r0, r4                 /* x4.0o */
    ands r0, r0, r5                 /* x3.1o & x4.0o */
    movs r4, r1                     /* x3.0o */
    str r3, [sp, #148]              /* x4.0o */
    ldr r7, [sp, #152]              /* r.1o */
    orrs r4, r4, r3                 /* x3.0o | x4.0o */
    eors r7, r7, r0                 /* r.1o */
    eors r6, r6, r4                 /* r.0o */
    movs r0, r5                     /* x3.1o */
    ldr r4, [sp, #96]               /* x4.2o */
    movs r3, #22
    orrs r0, r0, r2                 /* x3.1o | x4.1o */
    rors r4, r4, r3                 /* x4.2o */
    movs r2, #27
    ands r4, r4, r1                 /* x3.0o & x4.2o */
    eors r7, r7, r0                 /* r.1o */
    ldr r0, [sp, #96]               /* x4.2o */
    eors r6, r6, r4                 /* r.0o */
    rors r0, r0, r2                 /* x4.2o */
    movs r4, #10
    orrs r0, r0, r5                 /* x3.1o | x4.2o */
    ldr r1, [sp, #148]              /* x4.0o */
    rors r1, r1, r4                 /* x4.0o */
    eors r7, r7, r0                 /* r.1o */
    ldr r0, [sp, #136]              /* x3.2o */
    ands r1, r1, r0                 /* x3.2o & x4.0o */
    movs r4, #5
    str r7, [sp, #52]               /* r.1o */
    str r6, [sp, #36]               /* r.0o */
    ldr r5, [sp, #156]              /* r.2o */
    eors r5, r5, r1                 /* r.2o */
    ldr r1, [sp, #100]              /* x4.1o */
    lsls r6, r4, #1                 /* clear */
    rors r1, r1, r4                 /* x4.1o */
    ldr r4, [sp, #104]              /* x1.0o */
    orrs r1, r1, r0                 /* x3.2o | x4.1o */
    movs r7, r0                     /* x3.2o */
    ldr r6, [sp, #96]               /* x4.2o */
    bics r7, r7, r6                 /* x3.2o & ~x4.2o */
    ldr r0, [sp, #80]               /* x0.0o */
    movs r6, #0                     /* clear */
    bics r0, r0, r4                 /* x0.0o & ~x1.0o */
    ldr r4, [sp, #108]              /* x1.1o */
    eors r5, r5, r1                 /* r.2o */
    ldr r1, [sp, #68]               /* x0.1o */
    ldr r6, [sp, #148]              /* x4.0o */
    eors r6, r6, r0                 /* x4.0o */
    orrs r1, r1, r4                 /* x0.1o | x1.1o */
    eors r5, r5, r7                 /* r.2o */
    str r5, [sp, #148]              /* r.2o */
    ldr r0, [sp, #100]              /* x4.1o */
    eors r0, r0, r1                 /* x4.1o */
    str r0, [sp, #100]              /* x4.1o */
    ldr r1, [sp, #112]              /* x1.2o */
    ldr r0, [sp, #80]               /* x0.0o */
    rors r1, r1, r3                 /* x1.2o */
    orrs r1, r1, r0                 /* x0.0o | x1.2o */
    ldr r3, [sp, #112]              /* x1.2o */
    rors r3, r3, r2                 /* x1.2o */
    eors r6, r6, r1                 /* x4.0o */
    ldr r1, [sp, #68]               /* x0.1o */
    movs r5, r4                     /* x1.1o */
    rors r5, r5, r2                 /* x1.1o */
    ands r5, r5, r0                 /* x0.0o & x1.1o */
    movs r0, #5
    orrs r3, r3, r1                 /* x0.1o | x1.2o */
    eors r6, r6, r5                 /* x4.0o */
    ldr r5, [sp, #112]              /* x1.2o */
    str r6, [sp, #28]               /* x4.0o */
    ldr r7, [sp, #100]              /* x4.1o */
    eors r7, r7, r3                 /* x4.1o */
    subs r6, r0, r0                 /* clear */
    ldr r3, [sp, #88]               /* x0.2o */
    ldr r2, [sp, #104]              /* x1.0o */
    rors r2, r2, r0                 /* x1.0o */
    ands r2, r2, r1                 /* x0.1o & x1.0o */
    orrs r3, r3, r5                 /* x0.2o | x1.2o */
    eors r7, r7, r2                 /* x4.1o */
    str r7, [sp, #92]               /* x4.1o */
    movs r7, #10
    ldr r1, [sp, #96]               /* x4.2o */
    ldr r6, [sp, #104]              /* x1.0o */
    ldr r2, [sp, #88]               /* x0.2o */
    rors r6, r6, r7                 /* x1.0o */
    orrs r6, r6, r2                 /* x0.2o | x1.0o */
    subs r7, r0, r0                 /* clear */
    eors r1, r1, r3                 /* x4.2o */
    lsls r3, r0, #1                 /* clear */
    movs r3, r4                     /* x1.1o */
    rors r3, r3, r0                 /* x1.1o */
    ldr r7, [sp, #120]              /* x2.1o */
    ands r3, r3, r2                 /* x0.2o & x1.1o */
    ldr r2, [sp, #104]              /* x1.0o */
    ldr r0, [sp, #116]              /* x2.0o */
    eors r1, r1, r6                 /* x4.2o */
    eors r0, r0, r2                 /* x2.0o */
    eors r1, r1, r3                 /* x4.2o */
    str r1, [sp, #64]               /* x4.2o */
    movs r1, #27
    eors r7, r7, r4                 /* x2.1o */
    lsls r6, r1, #1                 /* clear */
    str r0, [sp, #196]              /* x2.0o */
    ldr r6, [sp, #124]              /* x2.2o */
    eors r6, r6, r5                 /* x2.2o */
    ldr r5, [sp, #132]              /* x3.1o */
    str r6, [sp, #108]              /* x2.2o */
    ldr r6, [sp, #136]              /* x3.2o */
    rors r5, r5, r1                 /* x3.1o */
    orrs r5, r5, r0                 /* x2.0o | x3.1o */
    ldr r3, [sp, #132]              /* x3.1o */
    eors r2, r2, r5                 /* x1.0o */
    rors r6, r6, r1                 /* x3.2o */
    orrs r6, r6, r7                 /* x2.1o | x3.2o */
    ldr r1, [sp, #128]              /* x3.0o */
    orrs r1, r1, r0                 /* x2.0o | x3.0o */
    orrs r3, r3, r7                 /* x2.1o | x3.1o */
    eors r2, r2, r1                 /* x1.0o */
    eors r4, r4, r6                 /* x1.1o */
    ldr r6, [sp, #136]              /* x3.2o */
    movs r5, #22
    str r7, [sp, #48]               /* x2.1o */
    rors r6, r6, r5                 /* x3.2o */
    ands r6, r6, r0                 /* x2.0o & x3.2o */
    eors r4, r4, r3                 /* x1.1o */
    movs r3, #5
    ldr r0, [sp, #128]              /* x3.0o */
    rors r0, r0, r3                 /* x3.0o */
    ldr r1, [sp, #112]              /* x1.2o */
    ands r0, r0, r7                 /* x2.1o & x3.0o */
    eors r2, r2, r6                 /* x1.0o */
    ldr r7, [sp, #132]              /* x3.1o */
    rors r7, r7, r3                 /* x3.1o */
    ldr r6, [sp, #108]              /* x2.2o */
    orrs r7, r7, r6                 /* x2.2o | x3.1o */
    eors r4, r4, r0                 /* x1.1o */
    movs r0, #10
    str r2, [sp, #200]              /* x1.0o */
    eors r1, r1, r7                 /* x1.2o */
    str r4, [sp, #104]              /* x1.1o */
    ldr r7, [sp, #128]              /* x3.0o */
    lsls r4, r5, #1                 /* clear */
    rors r7, r7, r0                 /* x3.0o */
    ldr r0, [sp, #128]              /* x3.0o */
    ands r7, r7, r6                 /* x2.2o & x3.0o */
    movs r2, r6                     /* x2.2o */
    ldr r4, [sp, #136]              /* x3.2o */
    ldr r6, [sp, #80]               /* x0.0o */
    bics r2, r2, r4                 /* x2.2o & ~x3.2o */
    rors r6, r6, r3                 /* x0.0o */
    ldr r3, [sp, #92]               /* x4.1o */
    ldr r4, [sp, #28]               /* x4.0o */
    ands r6, r6, r3                 /* x4.1o & x0.0o */
    eors r1, r1, r7                 /* x1.2o */
    ldr r7, [sp, #132]              /* x3.1o */
    eors r7, r7, r6                 /* x3.1o */
    movs r6, #0                     /* clear */
    eors r1, r1, r2                 /* x1.2o */
    str r1, [sp, #144]              /* x1.2o */
    movs r1, #27
    ldr r2, [sp, #0]                /* clear */
    cmp lr, lr                      /* clear */
    ldr r6, [sp, #88]               /* x0.2o */
    rors r6, r6, r5                 /* x0.2o */
    orrs r6, r6, r4                 /* x4.0o | x0.2o */
    ldr r5, [sp, #68]               /* x0.1o */
    eors r0, r0, r6                 /* x3.0o */
    lsls r6, r1, #1                 /* clear */
    ldr r2, [sp, #88]               /* x0.2o */
    rors r5, r5, r1                 /* x0.1o */
    ands r5, r5, r4                 /* x4.0o & x0.1o */
    rors r2, r2, r1                 /* x0.2o */
    orrs r2, r2, r3                 /* x4.1o | x0.2o */
    eors r0, r0, r5                 /* x3.0o */
    movs r5, #5
    eors r7, r7, r2                 /* x3.1o */
    movs r2, r4                     /* x4.0o */
    ldr r6, [sp, #80]               /* x0.0o */
    bics r2, r2, r6                 /* x4.0o & ~x0.0o */
    ldr r4, [sp, #68]               /* x0.1o */
    orrs r4, r4, r3                 /* x4.1o | x0.1o */
    ldr r3, [sp, #68]               /* x0.1o */
    eors r0, r0, r2                 /* x3.0o */
    rors r3, r3, r5                 /* x0.1o */
    ldr r2, [sp, #64]               /* x4.2o */
    eors r7, r7, r4                 /* x3.1o */
    movs r4, r6                     /* x0.0o */
    ands r3, r3, r2                 /* x4.2o & x0.1o */
    str r7, [sp, #140]              /* x3.1o */
    movs r7, #10
    str r0, [sp, #204]              /* x3.0o */
    ldr r1, [sp, #88]               /* x0.2o */
    lsls r0, r7, #1                 /* clear */
    orrs r1, r1, r2                 /* x4.2o | x0.2o */
    ldr r0, [sp, #196]              /* x2.0o */
    rors r0, r0, r5                 /* x2.0o */
    ldr r5, [sp, #104]              /* x1.1o */
    ands r0, r0, r5                 /* x1.1o & x2.0o */
    rors r4, r4, r7                 /* x0.0o */
    orrs r4, r4, r2                 /* x4.2o | x0.0o */
    subs r7, r7, r7                 /* clear */
    ldr r7, [sp, #136]              /* x3.2o */
    eors r7, r7, r3                 /* x3.2o */
    movs r3, #27
    ldr r2, [sp, #200]              /* x1.0o */
    cmp lr, lr                      /* clear */
    eors r7, r7, r4                 /* x3.2o */
    subs r4, r3, r3                 /* clear */
    cmp lr, lr                      /* clear */
    eors r7, r7, r1                 /* x3.2o */
    str r7, [sp, #80]               /* x3.2o */
    ldr r4, [sp, #48]               /* x2.1o */
    rors r4, r4, r3                 /* x2.1o */
    movs r7, #22
    orrs r4, r4, r2                 /* x1.0o | x2.1o */
    subs r1, r7, r7                 /* clear */
    eors r6, r6, r4                 /* x0.0o */
    ldr r4, [sp, #108]              /* x2.2o */
    ldr r1, [sp, #68]               /* x0.1o */
    eors r1, r1, r0                 /* x0.1o */
    lsls r0, r7, #1                 /* clear */
    rors r4, r4, r7                 /* x2.2o */
    ands r4, r4, r2                 /* x1.0o & x2.2o */
    ldr r7, [sp, #108]              /* x2.2o */
    rors r7, r7, r3                 /* x2.2o */
    eors r6, r6, r4                 /* x0.0o */
    orrs r7, r7, r5                 /* x1.1o | x2.2o */
    ldr r4, [sp, #108]              /* x2.2o */
    eors r1, r1, r7                 /* x0.1o */
    ldr r0, [sp, #196]              /* x2.0o */
    movs r7, #5
    orrs r0, r0, r2                 /* x1.0o | x2.0o */
    ldr r3, [sp, #48]               /* x2.1o */
    eors r6, r6, r0                 /* x0.0o */
    orrs r3, r3, r5                 /* x1.1o | x2.1o */
    ldr r0, [sp, #144]              /* x1.2o */
    ldr r2, [sp, #48]               /* x2.1o */
    bics r0, r0, r4                 /* x1.2o & ~x2.2o */
    eors r1, r1, r3                 /* x0.1o */
    ldr r3, [sp, #144]              /* x1.2o */
    str r1, [sp, #116]              /* x0.1o */
    movs r5, #10
    str r6, [sp, #208]              /* x0.0o */
    rors r2, r2, r7                 /* x2.1o */
    lsls r6, r5, #1                 /* clear */
    orrs r2, r2, r3                 /* x1.2o | x2.1o */
    ldr r1, [sp, #44]               /* x1.2e */
    cmp lr, lr                      /* clear */
    ldr r7, [sp, #88]               /* x0.2o */
    eors r7, r7, r0                 /* x0.2o */
    ldr r0, [sp, #196]              /* x2.0o */
    cmp lr, lr                      /* clear */
    eors r7, r7, r2                 /* x0.2o */
    ldr r2, [sp, #56]               /* x0.2e */
    eors r1, r1, r2                 /* x1.2e */
    rors r0, r0, r5                 /* x2.0o */
    ands r0, r0, r3                 /* x1.2o & x2.0o */
    ldr r5, [sp, #72]               /* x4.2e */
    eors r7, r7, r0                 /* x0.2o */
    movs r0, #0                     /* clear */
    eors r2, r2, r5                 /* x0.2e */
    eors r3, r3, r7                 /* x1.2o */
    ldr r5, [sp, #76]               /* r.2e */
    ldr r6, [sp, #64]               /* x4.2o */
    eors r7, r7, r6                 /* x0.2o */
    ldr r6, [sp, #60]               /* x2.2e */
    eors r6, r6, r5                 /* x2.2e */
    ldr r5, [sp, #148]              /* r.2o */
    str r6, [sp, #60]               /* x2.2e */
    eors r5, r5, r4                 /* x2.2o */
    str r5, [sp, #152]              /* x2.2o */
    ldr r4, [sp, #84]               /* x3.2e */
    eors r4, r4, r6                 /* x3.2e */
    str r4, [sp, #144]              /* x3.2e */
    movs r4, #21
    ldr r0, [sp, #80]               /* x3.2o */
    eors r0, r0, r5                 /* x3.2o */
    movs r6, r1                     /* x1.2e */
    rors r6, r6, r4                 /* x1.2e */
    str r0, [sp, #68]               /* x3.2o */
    ldr r0, [sp, #0]                /* clear */
    movs r5, r3                     /* x1.2o */
    rors r5, r5, r4                 /* x1.2o */
    movs r0, #31
    eors r5, r5, r3                 /* x1.2o */
    eors r6, r6, r1                 /* x1.2e */
    rors r6, r6, r0                 /* x1.2e */
    movs r0, #30
    rors r5, r5, r0                 /* x1.2o */
    eors r3, r3, r6                 /* x1.2o */
    ldr r6, [sp, #12]
    eors r1, r1, r5                 /* x1.2e */
    ldr r5, [r6, #24]               /* mask */
    eors r1, r1, r5                 /* x1.2e */
    ldr r5, [r6, #28]               /* mask */
    eors r3, r3, r5                 /* x1.2o */
    movs r5, r7                     /* x0.2o */
    movs r4, #4
    rors r5, r5, r4                 /* x0.2o */
    eors r5, r5, r2                 /* x0.2e */
    movs r0, r2                     /* x0.2e */
    str r1, [sp, #80]               /* x1.2e */
    movs r1, #5
    rors r0, r0, r1                 /* x0.2e */
    movs r1, #10
    rors r5, r5, r1                 /* x0.2e */
    eors r0, r0, r7                 /* x0.2o */
    eors r7, r7, r5                 /* x0.2o */
    movs r5, #9
    rors r0, r0, r5                 /* x0.2o */
    eors r2, r2, r0                 /* x0.2e */
    ldr r0, [r6, #8]                /* mask */
    eors r2, r2, r0                 /* x0.2e */
    ldr r0, [r6, #12]               /* mask */
    str r2, [sp, #76]               /* x0.2e */
    eors r7, r7, r0                 /* x0.2o */
    movs r0, #17
    str r7, [sp, #100]              /* x0.2o */
    ldr r2, [sp, #72]               /* x4.2e */
    rors r2, r2, r0                 /* x4.2e */
    str r6, [sp, #112]              /* clear */
    lsls r1, r6, #1                 /* clear */
    str r3, [sp, #112]              /* x1.2o */
    ldr r5, [sp, #64]               /* x4.2o */
    ldr r1, [sp, #72]               /* x4.2e */
    eors r2, r2, r1                 /* x4.2e */
    movs r3, #3
    rors r5, r5, r0                 /* x4.2o */
    ldr r0, [sp, #64]               /* x4.2o */
    eors r5, r5, r0                 /* x4.2o */
    rors r5, r5, r3                 /* x4.2o */
    rors r2, r2, r4                 /* x4.2e */
    eors r1, r1, r5                 /* x4.2e */
    ldr r5, [r6, #72]               /* mask */
    eors r0, r0, r2                 /* x4.2o */
    ldr r2, [r6, #76]               /* mask */
    eors r0, r0, r2                 /* x4.2o */
    eors r1, r1, r5                 /* x4.2e */
    ldr r2, [sp, #68]               /* x3.2o */
    str r1, [sp, #72]               /* x4.2e */
    str r0, [sp, #148]              /* x4.2o */
    ldr r1, [sp, #144]              /* x3.2e */
    rors r2, r2, r3                 /* x3.2o */
    movs r5, r1                     /* x3.2e */
    eors r2, r2, r1                 /* x3.2e */
    movs r0, #5
    rors r5, r5, r4                 /* x3.2e */
    rors r2, r2, r0                 /* x3.2e */
    ldr r7, [sp, #68]               /* x3.2o */
    eors r5, r5, r7                 /* x3.2o */
    rors r5, r5, r0                 /* x3.2o */
    eors r1, r1, r2                 /* x3.2e */
    eors r7, r7, r5                 /* x3.2o */
    ldr r2, [r6, #56]               /* mask */
    eors r1, r1, r2                 /* x3.2e */
    ldr r2, [r6, #60]               /* mask */
    eors r7, r7, r2                 /* x3.2o */
    movs r2, #2
    str r1, [sp, #68]               /* x3.2e */
    ldr r1, [sp, #152]              /* x2.2o */
    ldr r5, [sp, #60]               /* x2.2e */
    rors r1, r1, r2                 /* x2.2o */
    movs r0, r5                     /* x2.2e */
    eors r1, r1, r5                 /* x2.2e */
    str r6, [sp, #136]              /* clear */
    rors r0, r0, r3                 /* x2.2e */
    ldr r4, [sp, #152]              /* x2.2o */
    str r7, [sp, #136]              /* x3.2o */
    eors r0, r0, r4                 /* x2.2o */
    movs r7, #1
    rors r1, r1, r7                 /* x2.2e */
    eors r4, r4, r1                 /* x2.2o */
    ldr r1, [r6, #40]               /* mask */
    eors r5, r5, r0                 /* x2.2e */
    ldr r0, [r6, #88]               /* mask */
    eors r5, r5, r1                 /* x2.2e */
    str r5, [sp, #64]               /* x2.2e */
    str r6, [r6, #88]
    ldr r1, [r6, #44]               /* mask */
    eors r4, r4, r1                 /* x2.2o */
    ldr r1, [r6, #92]               /* mask */
    ldr r3, [sp, #24]               /* x1.1e */
    str r0, [sp, #88]               /* mask */
    ldr r7, [sp, #192]              /* x0.1e */
    str r6, [r6, #92]
    ldr r5, [sp, #104]              /* x1.1o */
    eors r3, r3, r7                 /* x1.1e */
    ldr r2, [sp, #116]              /* x0.1o */
    ldr r0, [sp, #32]               /* x4.1e */
    eors r5, r5, r2                 /* x1.1o */
    eors r7, r7, r0                 /* x0.1e */
    ldr r0, [sp, #92]               /* x4.1o */
    str r7, [sp, #56]               /* x0.1e */
    ldr r7, [sp, #164]              /* r.1e */
    eors r2, r2, r0                 /* x0.1o */
    ldr r0, [sp, #40]               /* x2.1e */
    str r6, [sp, #124]              /* clear */
    eors r0, r0, r7                 /* x2.1e */
    str r4, [sp, #124]              /* x2.2o */
    ldr r7, [sp, #48]               /* x2.1o */
    ldr r4, [sp, #52]               /* r.1o */
    eors r7, r7, r4                 /* x2.1o */
    str r0, [sp, #44]               /* x2.1e */
    str r6, [sp, #156]              /* clear */
    ldr r4, [sp, #184]              /* x3.1e */
    eors r4, r4, r0                 /* x3.1e */
    str r1, [sp, #156]              /* mask */
    ldr r0, [sp, #140]              /* x3.1o */
    str r4, [sp, #84]               /* x3.1e */
    eors r0, r0, r7                 /* x3.1o */
    str r0, [sp, #152]              /* x3.1o */
    movs r0, #21
    movs r4, r3                     /* x1.1e */
    rors r4, r4, r0                 /* x1.1e */
    str r7, [sp, #140]              /* x2.1o */
    ldr r7, [sp, #0]                /* clear */
    movs r1, r5                     /* x1.1o */
    rors r1, r1, r0                 /* x1.1o */
    movs r7, #31
    eors r4, r4, r3                 /* x1.1e */
    rors r4, r4, r7                 /* x1.1e */
    eors r1, r1, r5                 /* x1.1o */
    eors r5, r5, r4                 /* x1.1o */
    movs r4, #30
    rors r1, r1, r4                 /* x1.1o */
    eors r3, r3, r1                 /* x1.1e */
    ldr r1, [r6, #16]               /* mask */
    eors r3, r3, r1                 /* x1.1e */
    ldr r1, [r6, #20]               /* mask */
    str r3, [sp, #60]               /* x1.1e */
    movs r3, #4
    eors r5, r5, r1                 /* x1.1o */
    movs r0, r2                     /* x0.1o */
    str r5, [sp, #108]              /* x1.1o */
    movs r5, #5
    ldr r7, [sp, #56]               /* x0.1e */
    rors r0, r0, r3                 /* x0.1o */
    eors r0, r0, r7                 /* x0.1e */
    movs r1, r7                     /* x0.1e */
    rors r1, r1, r5                 /* x0.1e */
    movs r4, #10
    eors r1, r1, r2                 /* x0.1o */
    rors r0, r0, r4                 /* x0.1e */
    eors r2, r2, r0                 /* x0.1o */
    movs r0, #9
    rors r1, r1, r0                 /* x0.1o */
    eors r7, r7, r1                 /* x0.1e */
    ldr r1, [r6, #0]                /* mask */
    eors r7, r7, r1                 /* x0.1e */
    ldr r1, [r6, #4]                /* mask */
    eors r2, r2, r1                 /* x0.1o */
    ldr r1, [sp, #32]               /* x4.1e */
    str r7, [sp, #56]               /* x0.1e */
    str r2, [sp, #96]               /* x0.1o */
    movs r2, #17
    ldr r5, [sp, #32]               /* x4.1e */
    ldr r0, [sp, #92]               /* x4.1o */
    rors r1, r1, r2                 /* x4.1e */
    eors r1, r1, r5                 /* x4.1e */
    ldr r7, [sp, #92]               /* x4.1o */
    rors r0, r0, r2                 /* x4.1o */
    eors r0, r0, r7                 /* x4.1o */
    rors r1, r1, r3                 /* x4.1e */
    eors r7, r7, r1                 /* x4.1o */
    movs r1, #3
    rors r0, r0, r1                 /* x4.1o */
    eors r5, r5, r0                 /* x4.1e */
    ldr r0, [r6, #64]               /* mask */
    eors r5, r5, r0                 /* x4.1e */
    ldr r0, [r6, #68]               /* mask */
    eors r7, r7, r0                 /* x4.1o */
    str r5, [sp, #52]               /* x4.1e */
    str r7, [sp, #144]              /* x4.1o */
    ldr r0, [sp, #152]              /* x3.1o */
    rors r0, r0, r1                 /* x3.1o */
    ldr r5, [sp, #84]               /* x3.1e */
    movs r2, r5                     /* x3.1e */
    movs r7, #5
    rors r2, r2, r3                 /* x3.1e */
    ldr r3, [sp, #152]              /* x3.1o */
    eors r0, r0, r5                 /* x3.1e */
    rors r0, r0, r7                 /* x3.1e */
    eors r2, r2, r3                 /* x3.1o */
    rors r2, r2, r7                 /* x3.1o */
    eors r5, r5, r0                 /* x3.1e */
    eors r3, r3, r2                 /* x3.1o */
    ldr r2, [r6, #48]               /* mask */
    eors r5, r5, r2                 /* x3.1e */
    ldr r0, [r6, #52]               /* mask */
    eors r3, r3, r0                 /* x3.1o */
    ldr r2, [sp, #140]              /* x2.1o */
    str r5, [sp, #48]               /* x3.1e */
    movs r5, #2
    rors r2, r2, r5                 /* x2.1o */
    ldr r4, [sp, #44]               /* x2.1e */
    movs r7, r4                     /* x2.1e */
    eors r2, r2, r4                 /* x2.1e */
    rors r7, r7, r1                 /* x2.1e */
    ldr r0, [sp, #140]              /* x2.1o */
    eors r7, r7, r0                 /* x2.1o */
    eors r4, r4, r7                 /* x2.1e */
    movs r7, #1
    rors r2, r2, r7                 /* x2.1e */
    eors r0, r0, r2                 /* x2.1o */
    ldr r2, [r6, #32]               /* mask */
    eors r4, r4, r2                 /* x2.1e */
    ldr r2, [r6, #80]               /* mask */
    str r4, [sp, #44]               /* x2.1e */
    ldr r4, [r6, #36]               /* mask */
    str r2, [sp, #84]               /* mask */
    str r6, [r6, #80]
    eors r0, r0, r4                 /* x2.1o */
    ldr r4, [r6, #84]               /* mask */
    ldr r2, [sp, #0]                /* clear */
    str r6, [sp, #132]              /* clear */
    lsls r1, r6, #1                 /* clear */
    str r3, [sp, #132]              /* x3.1o */
    str r4, [sp, #152]              /* mask */
    str r6, [r6, #84]
    ldr r3, [sp, #176]              /* x1.0e */
    ldr r1, [sp, #188]              /* x0.0e */
    ldr r4, [sp, #200]              /* x1.0o */
    eors r3, r3, r1                 /* x1.0e */
    ldr r7, [sp, #208]              /* x0.0o */
    eors r4, r4, r7                 /* x1.0o */
    str r6, [sp, #120]              /* clear */
    ldr r5, [sp, #168]              /* x4.0e */
    str r0, [sp, #120]              /* x2.1o */
    eors r1, r1, r5                 /* x0.0e */
    ldr r5, [sp, #28]               /* x4.0o */
    str r1, [sp, #92]               /* x0.0e */
    ldr r1, [sp, #160]              /* r.0e */
    eors r7, r7, r5                 /* x0.0o */
    ldr r5, [sp, #172]              /* x2.0e */
    eors r5, r5, r1                 /* x2.0e */
    ldr r0, [sp, #36]               /* r.0o */
    ldr r1, [sp, #196]              /* x2.0o */
    eors r1, r1, r0                 /* x2.0o */
    str r5, [sp, #12]               /* x2.0e */
    ldr r0, [sp, #180]              /* x3.0e */
    eors r0, r0, r5                 /* x3.0e */
    str r0, [sp, #24]               /* x3.0e */
    movs r5, #21
    ldr r0, [sp, #204]              /* x3.0o */
    eors r0, r0, r1                 /* x3.0o */
    str r0, [sp, #116]              /* x3.0o */
    str r1, [sp, #160]              /* x2.0o */
    ldr r1, [sp, #0]                /* clear */
    movs r2, r3                     /* x1.0e */
    rors r2, r2, r5                 /* x1.0e */
    movs r0, r4                     /* x1.0o */
    rors r0, r0, r5                 /* x1.0o */
    eors r2, r2, r3                 /* x1.0e */
    eors r0, r0, r4                 /* x1.0o */
    movs r5, #31
    movs r1, #30
    rors r0, r0, r1                 /* x1.0o */
    rors r2, r2, r5                 /* x1.0e */
    eors r3, r3, r0                 /* x1.0e */
    eors r4, r4, r2                 /* x1.0o */
    ldr r2, [r6, #16]               /* mask */
    ldr r0, [r6, #24]               /* mask */
    str r6, [r6, #16]
    movs r5, #27
    rors r0, r0, r5                 /* mask */
    eors r2, r2, r0                 /* mask */
    rors r2, r2, r5                 /* mask */
    eors r3, r3, r2                 /* x1.0e */
    str r6, [r6, #24]
    ldr r2, [r6, #20]               /* mask */
    str r3, [sp, #40]               /* x1.0e */
    str r6, [r6, #20]
    ldr r3, [r6, #28]               /* mask */
    rors r3, r3, r5                 /* mask */
    str r6, [r6, #28]
    eors r2, r2, r3                 /* mask */
    rors r2, r2, r5                 /* mask */
    eors r4, r4, r2                 /* x1.0o */
    movs r2, #4
    movs r0, r7                     /* x0.0o */
    rors r0, r0, r2                 /* x0.0o */
    str r4, [sp, #104]              /* x1.0o */
    movs r4, #5
    ldr r2, [sp, #92]               /* x0.0e */
    movs r1, r2                     /* x0.0e */
    eors r0, r0, r2                 /* x0.0e */
    rors r1, r1, r4                 /* x0.0e */
    movs r3, #10
    eors r1, r1, r7                 /* x0.0o */
    rors r0, r0, r3                 /* x0.0e */
    eors r7, r7, r0                 /* x0.0o */
    movs r0, #9
    rors r1, r1, r0                 /* x0.0o */
    eors r2, r2, r1                 /* x0.0e */
    ldr r3, [r6, #8]                /* mask */
    ldr r1, [r6, #0]                /* mask */
    str r6, [r6, #8]
    str r6, [r6, #0]
    rors r3, r3, r5                 /* mask */
    eors r1, r1, r3                 /* mask */
    rors r1, r1, r5                 /* mask */
    eors r2, r2, r1                 /* x0.0e */
    ldr r1, [r6, #12]               /* mask */
    ldr r3, [r6, #4]                /* mask */
    str r2, [sp, #36]               /* x0.0e */
    str r6, [r6, #12]
    rors r1, r1, r5                 /* mask */
    str r6, [r6, #4]
    eors r3, r3, r1                 /* mask */
    ldr r1, [sp, #168]              /* x4.0e */
    rors r3, r3, r5                 /* mask */
    eors r7, r7, r3                 /* x0.0o */
    movs r2, #17
    rors r1, r1, r2                 /* x4.0e */
    str r7, [sp, #92]               /* x0.0o */
    ldr r3, [sp, #168]              /* x4.0e */
    movs r7, #4
    ldr r0, [sp, #28]               /* x4.0o */
    rors r0, r0, r2                 /* x4.0o */
    ldr r2, [sp, #28]               /* x4.0o */
    eors r0, r0, r2                 /* x4.0o */
    eors r1, r1, r3                 /* x4.0e */
    rors r1, r1, r7                 /* x4.0e */
    eors r2, r2, r1                 /* x4.0o */
    movs r1, #3
    rors r0, r0, r1                 /* x4.0o */
    eors r3, r3, r0                 /* x4.0e */
    ldr r0, [r6, #72]               /* mask */
    ldr r4, [r6, #64]               /* mask */
    str r6, [r6, #64]
    rors r0, r0, r5                 /* mask */
    eors r4, r4, r0                 /* mask */
    ldr r0, [r6, #68]               /* mask */
    rors r4, r4, r5                 /* mask */
    str r6, [r6, #72]
    str r6, [r6, #68]
    eors r3, r3, r4                 /* x4.0e */
    str r3, [sp, #32]               /* x4.0e */
    ldr r3, [r6, #76]               /* mask */
    str r6, [r6, #76]
    rors r3, r3, r5                 /* mask */
    eors r0, r0, r3                 /* mask */
    rors r0, r0, r5                 /* mask */
    ldr r3, [sp, #116]              /* x3.0o */
    eors r2, r2, r0                 /* x4.0o */
    ldr r4, [sp, #24]               /* x3.0e */
    rors r3, r3, r1                 /* x3.0o */
    movs r0, #4
    eors r3, r3, r4                 /* x3.0e */
    str r2, [sp, #140]              /* x4.0o */
    movs r2, #5
    movs r7, r4                     /* x3.0e */
    ldr r1, [sp, #116]              /* x3.0o */
    rors r7, r7, r0                 /* x3.0e */
    rors r3, r3, r2                 /* x3.0e */
    eors r4, r4, r3                 /* x3.0e */
    eors r7, r7, r1                 /* x3.0o */
    rors r7, r7, r2                 /* x3.0o */
    eors r1, r1, r7                 /* x3.0o */
    ldr r0, [r6, #48]               /* mask */
    str r6, [r6, #48]
    ldr r7, [r6, #56]               /* mask */
    rors r7, r7, r5                 /* mask */
    eors r0, r0, r7                 /* mask */
    rors r0, r0, r5                 /* mask */
    ldr r7, [r6, #52]               /* mask */
    str r6, [r6, #56]
    ldr r3, [r6, #60]               /* mask */
    eors r4, r4, r0                 /* x3.0e */
    str r6, [r6, #52]
    str r6, [r6, #60]
    str r4, [sp, #28]               /* x3.0e */
    movs r4, #2
    rors r3, r3, r5                 /* mask */
    eors r7, r7, r3                 /* mask */
    rors r7, r7, r5                 /* mask */
    ldr r0, [sp, #160]              /* x2.0o */
    eors r1, r1, r7                 /* x3.0o */
    rors r0, r0, r4                 /* x2.0o */
    ldr r3, [sp, #12]               /* x2.0e */
    eors r0, r0, r3                 /* x2.0e */
    movs r7, r3                     /* x2.0e */
    movs r2, #3
    rors r7, r7, r2                 /* x2.0e */
    ldr r2, [sp, #160]              /* x2.0o */
    movs r4, #1
    rors r0, r0, r4                 /* x2.0e */
    eors r7, r7, r2                 /* x2.0o */
    eors r2, r2, r0                 /* x2.0o */
    eors r3, r3, r7                 /* x2.0e */
    ldr r0, [r6, #32]               /* mask */
    ldr r7, [r6, #40]               /* mask */
    str r6, [r6, #32]
    rors r7, r7, r5                 /* mask */
    eors r0, r0, r7                 /* mask */
    rors r0, r0, r5                 /* mask */
    ldr r7, [r6, #36]               /* mask */
    eors r3, r3, r0                 /* x2.0e */
    str r6, [r6, #40]
    ldr r0, [sp, #0]                /* clear */
    str r6, [sp, #128]              /* clear */
    cmp lr, lr                      /* clear */
    str r1, [sp, #128]              /* x3.0o */
    ldr r1, [r6, #44]               /* mask */
    str r6, [r6, #44]
    str r6, [r6, #36]
    rors r1, r1, r5                 /* mask */
    eors r7, r7, r1                 /* mask */
    ldr r1, [sp, #20]
    rors r7, r7, r5                 /* mask */
    ldr r5, [r1, #0]
    eors r2, r2, r7                 /* x2.0o */
    adds r6, #96
    ldr r7, [r1, #4]
    str r6, [sp, #12]
    eors r3, r3, r5                 /* x2.0e */
    str r3, [sp, #24]               /* x2.0e */
    eors r2, r2, r7                 /* x2.0o */
    str r2, [sp, #116]              /* x2.0o */
    ldr r3, [sp, #16]
    subs r2, r1, r3
    str r2, [sp, #164]              /* clear */
    str r2, [sp, #160]              /* clear */
    str r2, [sp, #188]              /* clear */
    str r2, [sp, #176]              /* clear */
    str r2, [sp, #172]              /* clear */
    str r2, [sp, #184]              /* clear */
    str r2, [sp, #196]              /* clear */
    str r2, [sp, #200]              /* clear */
    str r2, [sp, #192]              /* clear */
    str r2, [sp, #204]              /* clear */
    str r2, [sp, #168]              /* clear */
    str r2, [sp, #208]              /* clear */
    str r2, [sp, #180]              /* clear */
    lsls r0, r2, #1                 /* clear */
    subs r2, #0
    beq 1f
    bl permute_refreshed_3_round
1:
    cmp lr, lr                      /* clear */
    ldr r1, [sp, #92]               /* x0.0o */
    ldr r2, [sp, #4]
    ldr r2, [sp, #4]                /* again, against a skip */
    str r1, [r2, #4]                /* x0.0o */
    ldr r1, [sp, #36]               /* x0.0e */
    str r1, [r2, #0]                /* x0.0e */
    ldr r1, [sp, #104]              /* x1.0o */
    ldr r3, [sp, #40]               /* x1.0e */
    ldr r5, [sp, #20]
    str r3, [r2, #24]               /* x1.0e */
    str r1, [r2, #28]               /* x1.0o */
    ldr r1, [r5, #0]
    ldr r4, [sp, #24]               /* x2.0e */
    ldr r6, [r5, #4]
    mvns r1, r1
    eors r4, r4, r1                 /* x2.0e */
    mvns r1, r6
    str r4, [r2, #48]               /* x2.0e */
    ldr r4, [sp, #116]              /* x2.0o */
    eors r4, r4, r1                 /* x2.0o */
    str r4, [r2, #52]               /* x2.0o */
    ldr r4, [sp, #28]               /* x3.0e */
    str r4, [r2, #72]               /* x3.0e */
    ldr r4, [sp, #128]              /* x3.0o */
    str r4, [r2, #76]               /* x3.0o */
    ldr r4, [sp, #32]               /* x4.0e */
    str r4, [r2, #96]               /* x4.0e */
    ldr r3, [sp, #140]              /* x4.0o */
    str r3, [r2, #100]              /* x4.0o */
    ldr r4, [sp, #56]               /* x0.1e */
    str r4, [r2, #8]                /* x0.1e */
    ldr r4, [sp, #96]               /* x0.1o */
    str r4, [r2, #12]               /* x0.1o */
    ldr r4, [sp, #60]               /* x1.1e */
    str r4, [r2, #32]               /* x1.1e */
    ldr r4, [sp, #108]              /* x1.1o */
    str r4, [r2, #36]               /* x1.1o */
    ldr r4, [sp, #44]               /* x2.1e */
    str r4, [r2, #56]               /* x2.1e */
    ldr r4, [sp, #120]              /* x2.1o */
    str r4, [r2, #60]               /* x2.1o */
    ldr r4, [sp, #48]               /* x3.1e */
    str r4, [r2, #80]               /* x3.1e */
    ldr r4, [sp, #132]              /* x3.1o */
    str r4, [r2, #84]               /* x3.1o */
    ldr r4, [sp, #52]               /* x4.1e */
    ldr r3, [sp, #144]              /* x4.1o */
    str r4, [r2, #104]              /* x4.1e */
    str r3, [r2, #108]              /* x4.1o */
    movs r3, r2
    ldr r4, [sp, #84]               /* r.1e */
    adds r3, #128
    str r4, [r3, #0]                /* r.1e */
    ldr r4, [sp, #152]              /* r.1o */
    str r4, [r3, #4]                /* r.1o */
    ldr r4, [sp, #76]               /* x0.2e */
    str r4, [r2, #16]               /* x0.2e */
    ldr r4, [sp, #100]              /* x0.2o */
    str r4, [r2, #20]               /* x0.2o */
    ldr r4, [sp, #80]               /* x1.2e */
    str r4, [r2, #40]               /* x1.2e */
    ldr r4, [sp, #112]              /* x1.2o */
    str r4, [r2, #44]               /* x1.2o */
    ldr r4, [sp, #64]               /* x2.2e */
    str r4, [r2, #64]               /* x2.2e */
    ldr r4, [sp, #124]              /* x2.2o */
    str r4, [r2, #68]               /* x2.2o */
    ldr r4, [sp, #68]               /* x3.2e */
    str r4, [r2, #88]               /* x3.2e */
    ldr r4, [sp, #136]              /* x3.2o */
    str r4, [r2, #92]               /* x3.2o */
    ldr r4, [sp, #72]               /* x4.2e */
    str r4, [r2, #112]              /* x4.2e */
    ldr r1, [sp, #148]              /* x4.2o */
    ldr r4, [sp, #88]               /* r.2e */
    str r1, [r2, #116]              /* x4.2o */
    ldr r6, [sp, #8]
    str r4, [r3, #8]                /* r.2e */
    subs r4, r5, r6
    ldr r1, [sp, #156]              /* r.2o */
    lsrs r6, r4, #3
    str r1, [r3, #12]               /* r.2o */
    movs r1, #128
    subs r1, r6, r1
    adds r0, r3, r1
    str r0, [sp, #28]               /* clear */
    str r0, [sp, #44]               /* clear */
    str r0, [sp, #52]               /* clear */
    str r0, [sp, #40]               /* clear */
    str r0, [sp, #36]               /* clear */
    str r0, [sp, #48]               /* clear */
    str r0, [sp, #60]               /* clear */
    str r0, [sp, #64]               /* clear */
    str r0, [sp, #56]               /* clear */
    str r0, [sp, #68]               /* clear */
    str r0, [sp, #76]               /* clear */
    str r0, [sp, #32]               /* clear */
    str r0, [sp, #84]               /* clear */
    str r0, [sp, #88]               /* clear */
    str r0, [sp, #96]               /* clear */
    str r0, [sp, #100]              /* clear */
    str r0, [sp, #104]              /* clear */
    str r0, [sp, #72]               /* clear */
    str r0, [sp, #112]              /* clear */
    str r0, [sp, #92]               /* clear */
    str r0, [sp, #108]              /* clear */
    str r0, [sp, #116]              /* clear */
    str r0, [sp, #128]              /* clear */
    str r0, [sp, #132]              /* clear */
    str r0, [sp, #124]              /* clear */
    str r0, [sp, #80]               /* clear */
    str r0, [sp, #136]              /* clear */
    str r0, [sp, #24]               /* clear */
    str r0, [sp, #152]              /* clear */
    str r0, [sp, #140]              /* clear */
    str r0, [sp, #148]              /* clear */
    str r0, [sp, #156]              /* clear */
    str r0, [sp, #120]              /* clear */
    str r0, [sp, #144]              /* clear */
    subs r1, r0, r0                 /* clear */
    msr primask, r12
    add sp, #212
    .cfi_adjust_cfa_offset -212
    pop {r4, r5, r6, r7, pc}
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_3), . - MASCON_NAME(permute_refreshed_3)
#endif
