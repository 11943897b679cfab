/* Masked Ascon on 2 shares for armv6m.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"
#if MASCON_ROTATION != 5
#error "this file was generated for MASCON_ROTATION 5"
#endif

    .syntax unified
    .thumb

    .section .text.mascon_permute_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(permute_2)
    .type MASCON_NAME(permute_2), %function
MASCON_NAME(permute_2):
    push {r4, r5, r6, r7, lr}
    sub sp, #116
    str r0, [sp, #4]
    lsls r1, r1, #3
    adr r2, .Lpermute_2_constants
    b 1f
    .balign 4
    .word -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .word -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_2_constants:
    .word -1, -1
    .balign 4
1:
    subs r2, r2, r1
    str r2, [sp, #8]
    ldr r1, [r0, #0]                /* x0.0e */
    str r1, [sp, #24]               /* x0.0e */
    ldr r1, [r0, #4]                /* x0.0o */
    str r1, [sp, #52]               /* x0.0o */
    ldr r1, [r0, #16]               /* x1.0e */
    str r1, [sp, #28]               /* x1.0e */
    ldr r1, [r0, #20]               /* x1.0o */
    str r1, [sp, #60]               /* x1.0o */
    movs r1, #0
    str r1, [r0, #0]
    str r1, [r0, #4]
    str r1, [r0, #16]
    str r1, [r0, #20]
    ldr r3, [r0, #32]               /* x2.0e */
    ldr r4, [r2, #0]
    mvns r4, r4
    eors r3, r3, r4                 /* x2.0e */
    str r3, [sp, #12]               /* x2.0e */
    ldr r3, [r0, #36]               /* x2.0o */
    ldr r2, [r2, #4]
    mvns r2, r2
    eors r3, r3, r2                 /* x2.0o */
    str r3, [sp, #68]               /* x2.0o */
    ldr r3, [r0, #48]               /* x3.0e */
    str r3, [sp, #16]               /* x3.0e */
    ldr r3, [r0, #52]               /* x3.0o */
    str r3, [sp, #76]               /* x3.0o */
    str r1, [r0, #32]
    str r1, [r0, #36]
    str r1, [r0, #48]
    str r1, [r0, #52]
    ldr r3, [r0, #64]               /* x4.0e */
    str r3, [sp, #20]               /* x4.0e */
    ldr r3, [r0, #68]               /* x4.0o */
    str r3, [sp, #84]               /* x4.0o */
    ldr r3, [r0, #8]                /* x0.1e */
    str r3, [sp, #44]               /* x0.1e */
    ldr r3, [r0, #12]               /* x0.1o */
    str r3, [sp, #56]               /* x0.1o */
    str r1, [r0, #64]
    str r1, [r0, #68]
    str r1, [r0, #8]
    str r1, [r0, #12]
    ldr r3, [r0, #24]               /* x1.1e */
    str r3, [sp, #48]               /* x1.1e */
    ldr r3, [r0, #28]               /* x1.1o */
    str r3, [sp, #64]               /* x1.1o */
    ldr r3, [r0, #40]               /* x2.1e */
    str r3, [sp, #32]               /* x2.1e */
    ldr r3, [r0, #44]               /* x2.1o */
    str r3, [sp, #72]               /* x2.1o */
    str r1, [r0, #24]
    str r1, [r0, #28]
    str r1, [r0, #40]
    str r1, [r0, #44]
    ldr r3, [r0, #56]               /* x3.1e */
    str r3, [sp, #36]               /* x3.1e */
    ldr r3, [r0, #60]               /* x3.1o */
    str r3, [sp, #80]               /* x3.1o */
    ldr r3, [r0, #72]               /* x4.1e */
    str r3, [sp, #40]               /* x4.1e */
    ldr r3, [r0, #76]               /* x4.1o */
    str r3, [sp, #88]               /* x4.1o */
    str r1, [r0, #56]
    str r1, [r0, #60]
    str r1, [r0, #72]
    str r1, [r0, #76]
    ldr r3, [r0, #88]               /* r.1e */
    str r3, [sp, #92]               /* r.1e */
    ldr r3, [r0, #92]               /* r.1o */
    str r3, [sp, #96]               /* r.1o */
    str r1, [r0, #88]
    str r1, [r0, #92]
permute_2_round:
    ldr r0, [sp, #24]               /* x0.0e */
    ldr r1, [sp, #20]               /* x4.0e */
    eors r0, r0, r1                 /* x0.0e */
    str r0, [sp, #24]               /* x0.0e */
    ldr r0, [sp, #16]               /* x3.0e */
    eors r1, r1, r0                 /* x4.0e */
    ldr r2, [sp, #44]               /* x0.1e */
    ldr r3, [sp, #40]               /* x4.1e */
    eors r2, r2, r3                 /* x0.1e */
    ldr r4, [sp, #36]               /* x3.1e */
    eors r3, r3, r4                 /* x4.1e */
    movs r5, #27
    ldr r6, [sp, #92]               /* r.1e */
    rors r6, r6, r5                 /* r.1e */
    str r1, [sp, #40]               /* x4.0e */
    str r2, [sp, #44]               /* x0.1e */
    movs r1, r1                     /* x4.0e */
    orrs r1, r1, r0                 /* x4.0e | x3.0e */
    movs r2, #5
    movs r0, r0                     /* x3.0e */
    rors r0, r0, r2                 /* x3.0e */
    orrs r0, r0, r3                 /* x4.1e | x3.0e */
    ldr r7, [sp, #92]               /* r.1e */
    eors r7, r7, r0                 /* r.1e */
    movs r0, r3                     /* x4.1e */
    ands r0, r0, r4                 /* x4.1e & x3.1e */
    eors r7, r7, r0                 /* r.1e */
    movs r0, r4                     /* x3.1e */
    add sp, #0                      /* clear */
    eors r6, r6, r1                 /* r.0e */
    ldr r1, [sp, #40]               /* x4.0e */
    str r7, [sp, #92]               /* r.1e */
    str r7, [sp, #40]               /* r.1e */
    add r7, sp, #0                  /* clear */
    lsls r7, r7, #1                 /* clear */
    rors r0, r0, r5                 /* x3.1e */
    ands r0, r0, r1                 /* x4.0e & x3.1e */
    eors r6, r6, r0                 /* r.0e */
    ldr r0, [sp, #24]               /* x0.0e */
    ldr r5, [sp, #28]               /* x1.0e */
    orrs r5, r5, r0                 /* x1.0e | x0.0e */
    movs r0, r0                     /* x0.0e */
    rors r0, r0, r2                 /* x0.0e */
    str r7, [sp, #20]               /* clear */
    str r6, [sp, #20]               /* r.0e */
    ldr r6, [sp, #44]               /* x0.1e */
    ldr r7, [sp, #48]               /* x1.1e */
    eors r1, r1, r5                 /* x4.0e */
    movs r5, #27
    orrs r0, r0, r7                 /* x1.1e | x0.0e */
    eors r3, r3, r0                 /* x4.1e */
    add r0, sp, #0                  /* clear */
    lsls r0, r0, #1                 /* clear */
    rors r6, r6, r5                 /* x0.1e */
    ldr r0, [sp, #44]               /* x0.1e */
    ldr r5, [sp, #28]               /* x1.0e */
    ands r6, r6, r5                 /* x1.0e & x0.1e */
    eors r1, r1, r6                 /* x4.0e */
    ldr r6, [sp, #12]               /* x2.0e */
    ands r0, r0, r7                 /* x1.1e & x0.1e */
    str r1, [sp, #12]               /* x4.0e */
    eors r3, r3, r0                 /* x4.1e */
    ldr r0, [sp, #16]               /* x3.0e */
    eors r6, r6, r5                 /* x2.0e */
    ldr r1, [sp, #32]               /* x2.1e */
    eors r1, r1, r7                 /* x2.1e */
    str r6, [sp, #28]               /* x2.0e */
    str r3, [sp, #36]               /* x4.1e */
    orrs r0, r0, r6                 /* x3.0e | x2.0e */
    movs r6, r6                     /* x2.0e */
    rors r6, r6, r2                 /* x2.0e */
    eors r5, r5, r0                 /* x1.0e */
    movs r0, #27
    orrs r6, r6, r4                 /* x3.1e | x2.0e */
    eors r7, r7, r6                 /* x1.1e */
    movs r6, r4                     /* x3.1e */
    movs r3, r1                     /* x2.1e */
    ands r6, r6, r1                 /* x3.1e & x2.1e */
    str r1, [sp, #48]               /* x2.1e */
    ldr r1, [sp, #16]               /* x3.0e */
    eors r7, r7, r6                 /* x1.1e */
    str r7, [sp, #16]               /* x1.1e */
    ldr r6, [sp, #12]               /* x4.0e */
    add r7, sp, #0                  /* clear */
    lsls r7, r7, #1                 /* clear */
    rors r3, r3, r0                 /* x2.1e */
    ands r3, r3, r1                 /* x3.0e & x2.1e */
    eors r5, r5, r3                 /* x1.0e */
    ldr r3, [sp, #24]               /* x0.0e */
    orrs r3, r3, r6                 /* x0.0e | x4.0e */
    movs r6, r6                     /* x4.0e */
    rors r6, r6, r2                 /* x4.0e */
    eors r1, r1, r3                 /* x3.0e */
    movs r3, #27
    ldr r0, [sp, #36]               /* x4.1e */
    ldr r7, [sp, #44]               /* x0.1e */
    orrs r6, r6, r7                 /* x0.1e | x4.0e */
    eors r4, r4, r6                 /* x3.1e */
    add r6, sp, #0                  /* clear */
    lsls r6, r6, #1                 /* clear */
    rors r0, r0, r3                 /* x4.1e */
    ldr r3, [sp, #36]               /* x4.1e */
    ldr r6, [sp, #24]               /* x0.0e */
    ands r0, r0, r6                 /* x0.0e & x4.1e */
    eors r1, r1, r0                 /* x3.0e */
    str r1, [sp, #24]               /* x3.0e */
    ands r3, r3, r7                 /* x0.1e & x4.1e */
    eors r4, r4, r3                 /* x3.1e */
    ldr r0, [sp, #28]               /* x2.0e */
    orrs r0, r0, r5                 /* x2.0e | x1.0e */
    movs r1, r5                     /* x1.0e */
    rors r1, r1, r2                 /* x1.0e */
    eors r6, r6, r0                 /* x0.0e */
    movs r0, #27
    str r5, [sp, #100]              /* x1.0e */
    str r4, [sp, #44]               /* x3.1e */
    ldr r3, [sp, #16]               /* x1.1e */
    ldr r4, [sp, #48]               /* x2.1e */
    orrs r1, r1, r4                 /* x2.1e | x1.0e */
    eors r7, r7, r1                 /* x0.1e */
    ldr r1, [sp, #52]               /* x0.0o */
    add r5, sp, #0                  /* clear */
    lsls r5, r5, #1                 /* clear */
    rors r3, r3, r0                 /* x1.1e */
    ldr r5, [sp, #28]               /* x2.0e */
    ands r3, r3, r5                 /* x2.0e & x1.1e */
    ldr r5, [sp, #16]               /* x1.1e */
    eors r6, r6, r3                 /* x0.0e */
    str r6, [sp, #52]               /* x0.0e */
    ands r5, r5, r4                 /* x2.1e & x1.1e */
    eors r7, r7, r5                 /* x0.1e */
    ldr r3, [sp, #84]               /* x4.0o */
    eors r1, r1, r3                 /* x0.0o */
    str r1, [sp, #32]               /* x0.0o */
    str r7, [sp, #84]               /* x0.1e */
    ldr r1, [sp, #76]               /* x3.0o */
    eors r3, r3, r1                 /* x4.0o */
    ldr r4, [sp, #56]               /* x0.1o */
    ldr r5, [sp, #88]               /* x4.1o */
    eors r4, r4, r5                 /* x0.1o */
    str r4, [sp, #56]               /* x0.1o */
    ldr r4, [sp, #80]               /* x3.1o */
    eors r5, r5, r4                 /* x4.1o */
    ldr r6, [sp, #96]               /* r.1o */
    rors r6, r6, r0                 /* r.1o */
    movs r7, r3                     /* x4.0o */
    str r3, [sp, #88]               /* x4.0o */
    orrs r7, r7, r1                 /* x4.0o | x3.0o */
    movs r1, r1                     /* x3.0o */
    rors r1, r1, r2                 /* x3.0o */
    orrs r1, r1, r5                 /* x4.1o | x3.0o */
    ldr r3, [sp, #96]               /* r.1o */
    eors r3, r3, r1                 /* r.1o */
    movs r1, r5                     /* x4.1o */
    ands r1, r1, r4                 /* x4.1o & x3.1o */
    eors r3, r3, r1                 /* r.1o */
    movs r1, r4                     /* x3.1o */
    add sp, #0                      /* clear */
    eors r6, r6, r7                 /* r.0o */
    ldr r7, [sp, #88]               /* x4.0o */
    str r3, [sp, #96]               /* r.1o */
    str r3, [sp, #88]               /* r.1o */
    add r3, sp, #0                  /* clear */
    lsls r3, r3, #1                 /* clear */
    rors r1, r1, r0                 /* x3.1o */
    ands r1, r1, r7                 /* x4.0o & x3.1o */
    eors r6, r6, r1                 /* r.0o */
    ldr r1, [sp, #32]               /* x0.0o */
    ldr r0, [sp, #60]               /* x1.0o */
    orrs r0, r0, r1                 /* x1.0o | x0.0o */
    movs r1, r1                     /* x0.0o */
    rors r1, r1, r2                 /* x0.0o */
    str r3, [sp, #104]              /* clear */
    str r6, [sp, #104]              /* r.0o */
    ldr r6, [sp, #56]               /* x0.1o */
    ldr r3, [sp, #64]               /* x1.1o */
    eors r7, r7, r0                 /* x4.0o */
    movs r0, #27
    orrs r1, r1, r3                 /* x1.1o | x0.0o */
    eors r5, r5, r1                 /* x4.1o */
    add r1, sp, #0                  /* clear */
    lsls r1, r1, #1                 /* clear */
    rors r6, r6, r0                 /* x0.1o */
    ldr r0, [sp, #56]               /* x0.1o */
    ldr r1, [sp, #60]               /* x1.0o */
    ands r6, r6, r1                 /* x1.0o & x0.1o */
    eors r7, r7, r6                 /* x4.0o */
    ldr r6, [sp, #68]               /* x2.0o */
    ands r0, r0, r3                 /* x1.1o & x0.1o */
    str r7, [sp, #68]               /* x4.0o */
    eors r5, r5, r0                 /* x4.1o */
    ldr r0, [sp, #76]               /* x3.0o */
    eors r6, r6, r1                 /* x2.0o */
    ldr r7, [sp, #72]               /* x2.1o */
    eors r7, r7, r3                 /* x2.1o */
    str r6, [sp, #60]               /* x2.0o */
    str r5, [sp, #80]               /* x4.1o */
    orrs r0, r0, r6                 /* x3.0o | x2.0o */
    movs r6, r6                     /* x2.0o */
    rors r6, r6, r2                 /* x2.0o */
    eors r1, r1, r0                 /* x1.0o */
    movs r0, #27
    orrs r6, r6, r4                 /* x3.1o | x2.0o */
    eors r3, r3, r6                 /* x1.1o */
    movs r6, r4                     /* x3.1o */
    movs r5, r7                     /* x2.1o */
    ands r6, r6, r7                 /* x3.1o & x2.1o */
    str r7, [sp, #64]               /* x2.1o */
    ldr r7, [sp, #76]               /* x3.0o */
    eors r3, r3, r6                 /* x1.1o */
    str r3, [sp, #76]               /* x1.1o */
    ldr r3, [sp, #68]               /* x4.0o */
    add r6, sp, #0                  /* clear */
    lsls r6, r6, #1                 /* clear */
    rors r5, r5, r0                 /* x2.1o */
    ands r5, r5, r7                 /* x3.0o & x2.1o */
    eors r1, r1, r5                 /* x1.0o */
    ldr r5, [sp, #32]               /* x0.0o */
    orrs r5, r5, r3                 /* x0.0o | x4.0o */
    movs r3, r3                     /* x4.0o */
    rors r3, r3, r2                 /* x4.0o */
    eors r7, r7, r5                 /* x3.0o */
    movs r5, #27
    ldr r0, [sp, #80]               /* x4.1o */
    ldr r6, [sp, #56]               /* x0.1o */
    orrs r3, r3, r6                 /* x0.1o | x4.0o */
    eors r4, r4, r3                 /* x3.1o */
    add r3, sp, #0                  /* clear */
    lsls r3, r3, #1                 /* clear */
    rors r0, r0, r5                 /* x4.1o */
    ldr r3, [sp, #80]               /* x4.1o */
    ldr r5, [sp, #32]               /* x0.0o */
    ands r0, r0, r5                 /* x0.0o & x4.1o */
    eors r7, r7, r0                 /* x3.0o */
    movs r0, r1                     /* x1.0o */
    ands r3, r3, r6                 /* x0.1o & x4.1o */
    eors r4, r4, r3                 /* x3.1o */
    ldr r3, [sp, #60]               /* x2.0o */
    orrs r3, r3, r1                 /* x2.0o | x1.0o */
    rors r0, r0, r2                 /* x1.0o */
    str r7, [sp, #108]              /* x3.0o */
    ldr r7, [sp, #76]               /* x1.1o */
    ldr r2, [sp, #64]               /* x2.1o */
    orrs r0, r0, r2                 /* x2.1o | x1.0o */
    str r1, [sp, #112]              /* x1.0o */
    eors r5, r5, r3                 /* x0.0o */
    movs r1, #27
    ldr r3, [sp, #16]               /* x1.1e */
    eors r6, r6, r0                 /* x0.1o */
    add r0, sp, #0                  /* clear */
    lsls r0, r0, #1                 /* clear */
    rors r7, r7, r1                 /* x1.1o */
    ldr r0, [sp, #60]               /* x2.0o */
    ands r7, r7, r0                 /* x2.0o & x1.1o */
    eors r5, r5, r7                 /* x0.0o */
    ldr r0, [sp, #76]               /* x1.1o */
    ands r0, r0, r2                 /* x2.1o & x1.1o */
    str r5, [sp, #16]               /* x0.0o */
    eors r6, r6, r0                 /* x0.1o */
    ldr r0, [sp, #84]               /* x0.1e */
    eors r3, r3, r0                 /* x1.1e */
    ldr r5, [sp, #76]               /* x1.1o */
    eors r5, r5, r6                 /* x1.1o */
    ldr r7, [sp, #36]               /* x4.1e */
    eors r0, r0, r7                 /* x0.1e */
    ldr r7, [sp, #80]               /* x4.1o */
    eors r6, r6, r7                 /* x0.1o */
    ldr r7, [sp, #48]               /* x2.1e */
    ldr r1, [sp, #40]               /* r.1e */
    eors r7, r7, r1                 /* x2.1e */
    ldr r1, [sp, #88]               /* r.1o */
    eors r1, r1, r2                 /* x2.1o */
    ldr r2, [sp, #44]               /* x3.1e */
    eors r2, r2, r7                 /* x3.1e */
    str r2, [sp, #72]               /* x3.1e */
    str r7, [sp, #32]               /* x2.1e */
    eors r4, r4, r1                 /* x3.1o */
    str r1, [sp, #84]               /* x2.1o */
    movs r1, #21
    movs r2, r3                     /* x1.1e */
    rors r2, r2, r1                 /* x1.1e */
    eors r2, r2, r3                 /* x1.1e */
    movs r7, r5                     /* x1.1o */
    rors r7, r7, r1                 /* x1.1o */
    eors r7, r7, r5                 /* x1.1o */
    movs r1, #31
    rors r2, r2, r1                 /* x1.1e */
    eors r5, r5, r2                 /* x1.1o */
    str r5, [sp, #64]               /* x1.1o */
    movs r2, #30
    rors r7, r7, r2                 /* x1.1o */
    eors r3, r3, r7                 /* x1.1e */
    str r3, [sp, #48]               /* x1.1e */
    movs r3, #4
    movs r5, r6                     /* x0.1o */
    rors r5, r5, r3                 /* x0.1o */
    eors r5, r5, r0                 /* x0.1e */
    movs r7, #5
    movs r1, r0                     /* x0.1e */
    rors r1, r1, r7                 /* x0.1e */
    eors r1, r1, r6                 /* x0.1o */
    movs r2, #10
    rors r5, r5, r2                 /* x0.1e */
    eors r6, r6, r5                 /* x0.1o */
    str r6, [sp, #56]               /* x0.1o */
    movs r5, #9
    rors r1, r1, r5                 /* x0.1o */
    eors r0, r0, r1                 /* x0.1e */
    str r0, [sp, #44]               /* x0.1e */
    movs r0, #17
    ldr r1, [sp, #36]               /* x4.1e */
    rors r1, r1, r0                 /* x4.1e */
    ldr r6, [sp, #36]               /* x4.1e */
    eors r1, r1, r6                 /* x4.1e */
    ldr r2, [sp, #80]               /* x4.1o */
    rors r2, r2, r0                 /* x4.1o */
    ldr r0, [sp, #80]               /* x4.1o */
    eors r2, r2, r0                 /* x4.1o */
    rors r1, r1, r3                 /* x4.1e */
    eors r0, r0, r1                 /* x4.1o */
    str r0, [sp, #88]               /* x4.1o */
    movs r0, #3
    rors r2, r2, r0                 /* x4.1o */
    eors r6, r6, r2                 /* x4.1e */
    str r6, [sp, #40]               /* x4.1e */
    movs r1, r4                     /* x3.1o */
    rors r1, r1, r0                 /* x3.1o */
    ldr r2, [sp, #72]               /* x3.1e */
    eors r1, r1, r2                 /* x3.1e */
    movs r6, r2                     /* x3.1e */
    rors r6, r6, r3                 /* x3.1e */
    eors r6, r6, r4                 /* x3.1o */
    rors r6, r6, r7                 /* x3.1o */
    eors r4, r4, r6                 /* x3.1o */
    str r4, [sp, #80]               /* x3.1o */
    rors r1, r1, r7                 /* x3.1e */
    eors r2, r2, r1                 /* x3.1e */
    str r2, [sp, #36]               /* x3.1e */
    movs r1, #2
    ldr r2, [sp, #84]               /* x2.1o */
    rors r2, r2, r1                 /* x2.1o */
    ldr r4, [sp, #32]               /* x2.1e */
    eors r2, r2, r4                 /* x2.1e */
    movs r6, r4                     /* x2.1e */
    rors r6, r6, r0                 /* x2.1e */
    ldr r0, [sp, #84]               /* x2.1o */
    eors r6, r6, r0                 /* x2.1o */
    movs r1, #1
    rors r2, r2, r1                 /* x2.1e */
    eors r0, r0, r2                 /* x2.1o */
    str r0, [sp, #72]               /* x2.1o */
    eors r4, r4, r6                 /* x2.1e */
    str r4, [sp, #32]               /* x2.1e */
    ldr r0, [sp, #100]              /* x1.0e */
    ldr r2, [sp, #52]               /* x0.0e */
    eors r0, r0, r2                 /* x1.0e */
    ldr r4, [sp, #112]              /* x1.0o */
    ldr r6, [sp, #16]               /* x0.0o */
    eors r4, r4, r6                 /* x1.0o */
    ldr r1, [sp, #12]               /* x4.0e */
    eors r2, r2, r1                 /* x0.0e */
    ldr r1, [sp, #68]               /* x4.0o */
    eors r6, r6, r1                 /* x0.0o */
    ldr r1, [sp, #28]               /* x2.0e */
    ldr r5, [sp, #20]               /* r.0e */
    eors r1, r1, r5                 /* x2.0e */
    ldr r5, [sp, #60]               /* x2.0o */
    ldr r7, [sp, #104]              /* r.0o */
    eors r5, r5, r7                 /* x2.0o */
    ldr r7, [sp, #24]               /* x3.0e */
    eors r7, r7, r1                 /* x3.0e */
    str r7, [sp, #76]               /* x3.0e */
    str r1, [sp, #100]              /* x2.0e */
    ldr r1, [sp, #108]              /* x3.0o */
    eors r1, r1, r5                 /* x3.0o */
    str r1, [sp, #16]               /* x3.0o */
    str r5, [sp, #104]              /* x2.0o */
    movs r1, #21
    movs r5, r0                     /* x1.0e */
    rors r5, r5, r1                 /* x1.0e */
    eors r5, r5, r0                 /* x1.0e */
    movs r7, r4                     /* x1.0o */
    rors r7, r7, r1                 /* x1.0o */
    eors r7, r7, r4                 /* x1.0o */
    movs r1, #31
    rors r5, r5, r1                 /* x1.0e */
    eors r4, r4, r5                 /* x1.0o */
    str r4, [sp, #60]               /* x1.0o */
    movs r4, #30
    rors r7, r7, r4                 /* x1.0o */
    eors r0, r0, r7                 /* x1.0e */
    str r0, [sp, #28]               /* x1.0e */
    movs r0, r6                     /* x0.0o */
    rors r0, r0, r3                 /* x0.0o */
    eors r0, r0, r2                 /* x0.0e */
    movs r5, #5
    movs r7, r2                     /* x0.0e */
    rors r7, r7, r5                 /* x0.0e */
    eors r7, r7, r6                 /* x0.0o */
    movs r1, #10
    rors r0, r0, r1                 /* x0.0e */
    eors r6, r6, r0                 /* x0.0o */
    str r6, [sp, #52]               /* x0.0o */
    movs r0, #9
    rors r7, r7, r0                 /* x0.0o */
    eors r2, r2, r7                 /* x0.0e */
    str r2, [sp, #24]               /* x0.0e */
    movs r2, #17
    ldr r6, [sp, #12]               /* x4.0e */
    rors r6, r6, r2                 /* x4.0e */
    ldr r7, [sp, #12]               /* x4.0e */
    eors r6, r6, r7                 /* x4.0e */
    ldr r0, [sp, #68]               /* x4.0o */
    rors r0, r0, r2                 /* x4.0o */
    ldr r1, [sp, #68]               /* x4.0o */
    eors r0, r0, r1                 /* x4.0o */
    rors r6, r6, r3                 /* x4.0e */
    eors r1, r1, r6                 /* x4.0o */
    str r1, [sp, #84]               /* x4.0o */
    movs r1, #3
    rors r0, r0, r1                 /* x4.0o */
    eors r7, r7, r0                 /* x4.0e */
    str r7, [sp, #20]               /* x4.0e */
    ldr r0, [sp, #16]               /* x3.0o */
    rors r0, r0, r1                 /* x3.0o */
    ldr r6, [sp, #76]               /* x3.0e */
    eors r0, r0, r6                 /* x3.0e */
    movs r7, r6                     /* x3.0e */
    rors r7, r7, r3                 /* x3.0e */
    ldr r2, [sp, #16]               /* x3.0o */
    eors r7, r7, r2                 /* x3.0o */
    rors r7, r7, r5                 /* x3.0o */
    eors r2, r2, r7                 /* x3.0o */
    str r2, [sp, #76]               /* x3.0o */
    rors r0, r0, r5                 /* x3.0e */
    eors r6, r6, r0                 /* x3.0e */
    str r6, [sp, #16]               /* x3.0e */
    movs r0, #2
    ldr r2, [sp, #104]              /* x2.0o */
    rors r2, r2, r0                 /* x2.0o */
    ldr r6, [sp, #100]              /* x2.0e */
    eors r2, r2, r6                 /* x2.0e */
    movs r7, r6                     /* x2.0e */
    rors r7, r7, r1                 /* x2.0e */
    ldr r0, [sp, #104]              /* x2.0o */
    eors r7, r7, r0                 /* x2.0o */
    movs r1, #1
    rors r2, r2, r1                 /* x2.0e */
    eors r0, r0, r2                 /* x2.0o */
    eors r6, r6, r7                 /* x2.0e */
    ldr r2, [sp, #8]
    ldr r7, [r2, #8]
    ldr r1, [r2, #12]
    eors r6, r6, r7                 /* x2.0e */
    str r6, [sp, #12]               /* x2.0e */
    eors r0, r0, r1                 /* x2.0o */
    str r0, [sp, #68]               /* x2.0o */
    adds r2, r2, #8
    str r2, [sp, #8]
    add r0, sp, #0                  /* clear */
    str r0, [sp, #100]              /* clear */
    str r0, [sp, #108]              /* clear */
    str r0, [sp, #112]              /* clear */
    adds r1, r1, #1
    beq 1f
    b permute_2_round
1:
    ldr r6, [sp, #4]
    ldr r0, [sp, #24]               /* x0.0e */
    str r0, [r6, #0]                /* x0.0e */
    ldr r0, [sp, #52]               /* x0.0o */
    str r0, [r6, #4]                /* x0.0o */
    ldr r0, [sp, #28]               /* x1.0e */
    str r0, [r6, #16]               /* x1.0e */
    ldr r0, [sp, #60]               /* x1.0o */
    str r0, [r6, #20]               /* x1.0o */
    ldr r0, [sp, #12]               /* x2.0e */
    str r0, [r6, #32]               /* x2.0e */
    ldr r0, [sp, #68]               /* x2.0o */
    str r0, [r6, #36]               /* x2.0o */
    ldr r0, [sp, #16]               /* x3.0e */
    str r0, [r6, #48]               /* x3.0e */
    ldr r0, [sp, #76]               /* x3.0o */
    str r0, [r6, #52]               /* x3.0o */
    ldr r0, [sp, #20]               /* x4.0e */
    str r0, [r6, #64]               /* x4.0e */
    ldr r0, [sp, #84]               /* x4.0o */
    str r0, [r6, #68]               /* x4.0o */
    ldr r0, [sp, #44]               /* x0.1e */
    str r0, [r6, #8]                /* x0.1e */
    ldr r0, [sp, #56]               /* x0.1o */
    str r0, [r6, #12]               /* x0.1o */
    ldr r0, [sp, #48]               /* x1.1e */
    str r0, [r6, #24]               /* x1.1e */
    ldr r0, [sp, #64]               /* x1.1o */
    str r0, [r6, #28]               /* x1.1o */
    ldr r0, [sp, #32]               /* x2.1e */
    str r0, [r6, #40]               /* x2.1e */
    ldr r0, [sp, #72]               /* x2.1o */
    str r0, [r6, #44]               /* x2.1o */
    ldr r0, [sp, #36]               /* x3.1e */
    str r0, [r6, #56]               /* x3.1e */
    ldr r0, [sp, #80]               /* x3.1o */
    str r0, [r6, #60]               /* x3.1o */
    ldr r0, [sp, #40]               /* x4.1e */
    str r0, [r6, #72]               /* x4.1e */
    ldr r0, [sp, #88]               /* x4.1o */
    str r0, [r6, #76]               /* x4.1o */
    ldr r0, [sp, #92]               /* r.1e */
    str r0, [r6, #88]               /* r.1e */
    ldr r0, [sp, #96]               /* r.1o */
    str r0, [r6, #92]               /* r.1o */
    add r0, sp, #0                  /* clear */
    str r0, [sp, #12]               /* clear */
    str r0, [sp, #16]               /* clear */
    str r0, [sp, #20]               /* clear */
    str r0, [sp, #24]               /* clear */
    str r0, [sp, #28]               /* clear */
    str r0, [sp, #32]               /* clear */
    str r0, [sp, #36]               /* clear */
    str r0, [sp, #40]               /* clear */
    str r0, [sp, #44]               /* clear */
    str r0, [sp, #48]               /* clear */
    str r0, [sp, #52]               /* clear */
    str r0, [sp, #56]               /* clear */
    str r0, [sp, #60]               /* clear */
    str r0, [sp, #64]               /* clear */
    str r0, [sp, #68]               /* clear */
    str r0, [sp, #72]               /* clear */
    str r0, [sp, #76]               /* clear */
    str r0, [sp, #80]               /* clear */
    str r0, [sp, #84]               /* clear */
    str r0, [sp, #88]               /* clear */
    str r0, [sp, #92]               /* clear */
    str r0, [sp, #96]               /* clear */
    str r0, [sp, #104]              /* clear */
    lsls r0, r0, #1                 /* clear */
    add sp, #116
    cmp r3, r3 /* clear the flags */
    pop {r4, r5, r6, r7, pc}
    .size MASCON_NAME(permute_2), . - MASCON_NAME(permute_2)

    .section .text.mascon_refresh_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(refresh_2)
    .type MASCON_NAME(refresh_2), %function
MASCON_NAME(refresh_2):
    push {r4, r5, r6, r7, lr}
    sub sp, #8
refresh_2_next:
    ldr r3, [r0, #0]                /* words.0e */
    ldr r4, [r0, #4]                /* words.0o */
    ldr r5, [r1, #0]                /* random.0e */
    ldr r6, [r1, #4]                /* random.0o */
    movs r7, #27
    str r2, [sp, #4]
    movs r2, r5                     /* random.0e */
    rors r2, r2, r7                 /* random.0e */
    eors r3, r3, r2                 /* words.0e */
    movs r2, r6                     /* random.0o */
    rors r2, r2, r7                 /* random.0o */
    eors r4, r4, r2                 /* words.0o */
    ldr r2, [r0, #8]                /* words.1e */
    eors r2, r2, r5                 /* words.1e */
    str r2, [r0, #8]                /* words.1e */
    ldr r2, [r0, #12]               /* words.1o */
    eors r2, r2, r6                 /* words.1o */
    str r2, [r0, #12]               /* words.1o */
    str r3, [r0, #0]                /* words.0e */
    str r4, [r0, #4]                /* words.0o */
    adds r0, r0, #16
    adds r1, r1, #8
    ldr r2, [sp, #4]
    subs r2, r2, #1
    bne refresh_2_next
    add r3, sp, #0                  /* clear */
    str r0, [sp, #0]                /* clear */
    lsls r0, r0, #1                 /* clear */
    add sp, #8
    cmp r3, r3 /* clear the flags */
    pop {r4, r5, r6, r7, pc}
    .size MASCON_NAME(refresh_2), . - MASCON_NAME(refresh_2)

    .section .text.mascon_xor_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_2)
    .type MASCON_NAME(xor_2), %function
MASCON_NAME(xor_2):
    push {r3, r4, lr}
xor_2_next:
    ldr r3, [r0, #0]                /* words.0e */
    ldr r4, [r1, #0]                /* addends.0e */
    eors r3, r3, r4                 /* words.0e */
    str r3, [r0, #0]                /* words.0e */
    ldr r3, [r0, #4]                /* words.0o */
    ldr r4, [r1, #4]                /* addends.0o */
    eors r3, r3, r4                 /* words.0o */
    str r3, [r0, #4]                /* words.0o */
    ldr r3, [r0, #8]                /* words.1e */
    ldr r4, [r1, #8]                /* addends.1e */
    eors r3, r3, r4                 /* words.1e */
    str r3, [r0, #8]                /* words.1e */
    ldr r3, [r0, #12]               /* words.1o */
    ldr r4, [r1, #12]               /* addends.1o */
    eors r3, r3, r4                 /* words.1o */
    str r3, [r0, #12]               /* words.1o */
    adds r0, r0, #16
    adds r1, r1, #16
    subs r2, r2, #1
    bne xor_2_next
    add r3, sp, #0                  /* clear */
    str r0, [sp, #0]                /* clear */
    cmp r3, r3 /* clear the flags */
    pop {r3, r4, pc}
    .size MASCON_NAME(xor_2), . - MASCON_NAME(xor_2)

    .section .text.mascon_xor_public_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_public_2)
    .type MASCON_NAME(xor_public_2), %function
MASCON_NAME(xor_public_2):
    push {r3, lr}
    ldr r1, [r0, #0]                /* word.0e */
    eors r1, r1, r2                 /* word.0e */
    str r1, [r0, #0]                /* word.0e */
    ldr r1, [r0, #4]                /* word.0o */
    eors r1, r1, r3                 /* word.0o */
    str r1, [r0, #4]                /* word.0o */
    add r1, sp, #0                  /* clear */
    str r0, [sp, #0]                /* clear */
    cmp r3, r3 /* clear the flags */
    pop {r3, pc}
    .size MASCON_NAME(xor_public_2), . - MASCON_NAME(xor_public_2)

    .section .text.mascon_select_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(select_2)
    .type MASCON_NAME(select_2), %function
MASCON_NAME(select_2):
    push {r3, r4, r5, lr}
    movs r4, #0
    str r4, [r0, #0]
    str r4, [r0, #4]
    str r4, [r0, #8]
    str r4, [r0, #12]
    ldr r4, [r1, #0]                /* word.0e */
    ands r4, r4, r2                 /* word.0e */
    str r4, [r0, #0]                /* word.0e */
    ldr r4, [r1, #4]                /* word.0o */
    ands r4, r4, r3                 /* word.0o */
    str r4, [r0, #4]                /* word.0o */
    ldr r4, [r1, #8]                /* word.1e */
    movs r5, #5
    rors r2, r2, r5
    ands r4, r4, r2                 /* word.1e */
    str r4, [r0, #8]                /* word.1e */
    ldr r1, [r1, #12]               /* word.1o */
    rors r3, r3, r5
    ands r1, r1, r3                 /* word.1o */
    str r1, [r0, #12]               /* word.1o */
    add r1, sp, #0                  /* clear */
    str r0, [sp, #0]                /* clear */
    cmp r3, r3 /* clear the flags */
    pop {r3, r4, r5, pc}
    .size MASCON_NAME(select_2), . - MASCON_NAME(select_2)

    .section .text.mascon_release_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(release_2)
    .type MASCON_NAME(release_2), %function
MASCON_NAME(release_2):
    push {r4, lr}
    ldr r2, [r0, #0]                /* word.0e */
    ldr r1, [r0, #4]                /* word.0o */
    ldr r3, [r0, #8]                /* word.1e */
    movs r4, #27
    rors r3, r3, r4                 /* word.1e */
    eors r2, r2, r3                 /* word.0e */
    ldr r3, [r0, #12]               /* word.1o */
    rors r3, r3, r4                 /* word.1o */
    eors r1, r1, r3                 /* word.0o */
    movs r0, r2                     /* word.0e */
    add r2, sp, #0                  /* clear */
    add r3, sp, #0                  /* clear */
    lsls r2, r2, #1                 /* clear */
    cmp r3, r3 /* clear the flags */
    pop {r4, pc}
    .size MASCON_NAME(release_2), . - MASCON_NAME(release_2)

    .section .text.mascon_or_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(or_2)
    .type MASCON_NAME(or_2), %function
MASCON_NAME(or_2):
    push {r3, r4, r5, r6, r7, lr}
    movs r4, #0
    str r4, [r0, #0]
    str r4, [r0, #4]
    str r4, [r0, #8]
    str r4, [r0, #12]
    ldr r4, [r1, #0]                /* a.0e */
    ldr r5, [r2, #0]                /* b.0e */
    orrs r5, r5, r4                 /* a.0e | b.0e */
    movs r6, #27
    ldr r7, [sp, #0]                /* clear */
    ldr r7, [r2, #8]                /* b.1e */
    rors r7, r7, r6                 /* b.1e */
    ands r4, r4, r7                 /* a.0e & b.1e */
    ldr r7, [r3, #0]                /* random.0e */
    eors r4, r4, r7                 /* a.0e & b.1e */
    eors r5, r5, r4                 /* a.0e | b.0e */
    str r5, [r0, #0]                /* a.0e | b.0e */
    ldr r4, [r1, #4]                /* a.0o */
    ldr r5, [r2, #4]                /* b.0o */
    orrs r5, r5, r4                 /* a.0o | b.0o */
    ldr r7, [sp, #0]                /* clear */
    ldr r7, [r2, #12]               /* b.1o */
    rors r7, r7, r6                 /* b.1o */
    ands r4, r4, r7                 /* a.0o & b.1o */
    ldr r7, [r3, #4]                /* random.0o */
    eors r4, r4, r7                 /* a.0o & b.1o */
    eors r5, r5, r4                 /* a.0o | b.0o */
    str r5, [r0, #4]                /* a.0o | b.0o */
    ldr r4, [r1, #8]                /* a.1e */
    ldr r5, [r2, #8]                /* b.1e */
    orrs r5, r5, r4                 /* a.1e | b.1e */
    movs r7, #5
    ldr r1, [r1, #12]               /* a.1o */
    ldr r6, [r2, #0]                /* b.0e */
    rors r6, r6, r7                 /* b.0e */
    ands r4, r4, r6                 /* a.1e & b.0e */
    ldr r6, [r3, #0]                /* random.0e */
    rors r6, r6, r7                 /* random.0e */
    eors r4, r4, r6                 /* a.1e & b.0e */
    eors r5, r5, r4                 /* a.1e | b.1e */
    str r5, [r0, #8]                /* a.1e | b.1e */
    ldr r4, [r2, #12]               /* b.1o */
    orrs r4, r4, r1                 /* a.1o | b.1o */
    ldr r3, [r3, #4]                /* random.0o */
    ldr r2, [r2, #4]                /* b.0o */
    rors r2, r2, r7                 /* b.0o */
    ands r1, r1, r2                 /* a.1o & b.0o */
    rors r3, r3, r7                 /* random.0o */
    eors r1, r1, r3                 /* a.1o & b.0o */
    eors r4, r4, r1                 /* a.1o | b.1o */
    str r4, [r0, #12]               /* a.1o | b.1o */
    add r1, sp, #0                  /* clear */
    add r2, sp, #0                  /* clear */
    add r3, sp, #0                  /* clear */
    str r0, [sp, #0]                /* clear */
    lsls r0, r0, #1                 /* clear */
    cmp r3, r3 /* clear the flags */
    pop {r3, r4, r5, r6, r7, pc}
    .size MASCON_NAME(or_2), . - MASCON_NAME(or_2)

    .section .text.mascon_spin_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(spin_2)
    .type MASCON_NAME(spin_2), %function
MASCON_NAME(spin_2):
    push {r3, lr}
    movs r3, #0
    str r3, [r0, #0]
    str r3, [r0, #4]
    str r3, [r0, #8]
    str r3, [r0, #12]
    ldr r3, [r1, #0]                /* word.0e */
    rors r3, r3, r2                 /* word.0e */
    str r3, [r0, #4]                /* word.0e */
    ldr r3, [r1, #4]                /* word.0o */
    rors r3, r3, r2                 /* word.0o */
    str r3, [r0, #0]                /* word.0o */
    ldr r3, [r1, #8]                /* word.1e */
    rors r3, r3, r2                 /* word.1e */
    str r3, [r0, #12]               /* word.1e */
    ldr r1, [r1, #12]               /* word.1o */
    rors r1, r1, r2                 /* word.1o */
    str r1, [r0, #8]                /* word.1o */
    add r1, sp, #0                  /* clear */
    add r3, sp, #0                  /* clear */
    str r0, [sp, #0]                /* clear */
    lsls r0, r0, #1                 /* clear */
    cmp r3, r3 /* clear the flags */
    pop {r3, pc}
    .size MASCON_NAME(spin_2), . - MASCON_NAME(spin_2)

    .section .text.mascon_import_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(import_2)
    .type MASCON_NAME(import_2), %function
MASCON_NAME(import_2):
    push {r3, r4, r5, r6, lr}
    movs r1, #0
    movs r2, #2
import_2_next:
    ldr r3, [r0, #0]                /* share */
    ldr r4, [r0, #4]                /* share */
    lsrs r5, r3, #1                 /* share */
    eors r5, r5, r3                 /* share */
    ldr r6, =0x22222222
    ands r5, r5, r6                 /* share */
    eors r3, r3, r5                 /* share */
    lsls r5, r5, #1                 /* share */
    eors r3, r3, r5                 /* share */
    lsrs r5, r4, #1                 /* share */
    eors r5, r5, r4                 /* share */
    ands r5, r5, r6                 /* share */
    eors r4, r4, r5                 /* share */
    lsls r5, r5, #1                 /* share */
    eors r4, r4, r5                 /* share */
    lsrs r5, r3, #2                 /* share */
    eors r5, r5, r3                 /* share */
    ldr r6, =0x0c0c0c0c
    ands r5, r5, r6                 /* share */
    eors r3, r3, r5                 /* share */
    lsls r5, r5, #2                 /* share */
    eors r3, r3, r5                 /* share */
    lsrs r5, r4, #2                 /* share */
    eors r5, r5, r4                 /* share */
    ands r5, r5, r6                 /* share */
    eors r4, r4, r5                 /* share */
    lsls r5, r5, #2                 /* share */
    eors r4, r4, r5                 /* share */
    lsrs r5, r3, #4                 /* share */
    eors r5, r5, r3                 /* share */
    ldr r6, =0x00f000f0
    ands r5, r5, r6                 /* share */
    eors r3, r3, r5                 /* share */
    lsls r5, r5, #4                 /* share */
    eors r3, r3, r5                 /* share */
    lsrs r5, r4, #4                 /* share */
    eors r5, r5, r4                 /* share */
    ands r5, r5, r6                 /* share */
    eors r4, r4, r5                 /* share */
    lsls r5, r5, #4                 /* share */
    eors r4, r4, r5                 /* share */
    lsrs r5, r3, #8                 /* share */
    eors r5, r5, r3                 /* share */
    ldr r6, =0x0000ff00
    ands r5, r5, r6                 /* share */
    eors r3, r3, r5                 /* share */
    lsls r5, r5, #8                 /* share */
    eors r3, r3, r5                 /* share */
    lsrs r5, r4, #8                 /* share */
    eors r5, r5, r4                 /* share */
    ands r5, r5, r6                 /* share */
    eors r4, r4, r5                 /* share */
    lsls r5, r5, #8                 /* share */
    eors r4, r4, r5                 /* share */
    lsrs r5, r3, #16                /* share */
    eors r5, r5, r4                 /* share */
    lsls r5, r5, #16                /* share */
    eors r3, r3, r5                 /* share */
    lsrs r5, r5, #16                /* share */
    eors r4, r4, r5                 /* share */
    rors r3, r3, r1                 /* share */
    rors r4, r4, r1                 /* share */
    str r3, [r0, #0]                /* share */
    str r4, [r0, #4]                /* share */
    adds r1, r1, #5
    adds r0, r0, #8
    add r3, sp, #0                  /* clear */
    add r4, sp, #0                  /* clear */
    add r5, sp, #0                  /* clear */
    str r3, [sp, #0]                /* clear */
    lsls r3, r3, #1                 /* clear */
    subs r2, r2, #1
    bne import_2_next
    cmp r3, r3 /* clear the flags */
    pop {r3, r4, r5, r6, pc}
    .ltorg
    .size MASCON_NAME(import_2), . - MASCON_NAME(import_2)

    .section .text.mascon_export_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(export_2)
    .type MASCON_NAME(export_2), %function
MASCON_NAME(export_2):
    push {r3, r4, r5, r6, lr}
    movs r1, #0
    movs r2, #2
export_2_next:
    ldr r3, [r0, #0]                /* share */
    ldr r4, [r0, #4]                /* share */
    rors r3, r3, r1                 /* share */
    rors r4, r4, r1                 /* share */
    lsrs r5, r3, #16                /* share */
    eors r5, r5, r4                 /* share */
    lsls r5, r5, #16                /* share */
    eors r3, r3, r5                 /* share */
    lsrs r5, r5, #16                /* share */
    eors r4, r4, r5                 /* share */
    lsrs r5, r3, #8                 /* share */
    eors r5, r5, r3                 /* share */
    ldr r6, =0x0000ff00
    ands r5, r5, r6                 /* share */
    eors r3, r3, r5                 /* share */
    lsls r5, r5, #8                 /* share */
    eors r3, r3, r5                 /* share */
    lsrs r5, r4, #8                 /* share */
    eors r5, r5, r4                 /* share */
    ands r5, r5, r6                 /* share */
    eors r4, r4, r5                 /* share */
    lsls r5, r5, #8                 /* share */
    eors r4, r4, r5                 /* share */
    lsrs r5, r3, #4                 /* share */
    eors r5, r5, r3                 /* share */
    ldr r6, =0x00f000f0
    ands r5, r5, r6                 /* share */
    eors r3, r3, r5                 /* share */
    lsls r5, r5, #4                 /* share */
    eors r3, r3, r5                 /* share */
    lsrs r5, r4, #4                 /* share */
    eors r5, r5, r4                 /* share */
    ands r5, r5, r6                 /* share */
    eors r4, r4, r5                 /* share */
    lsls r5, r5, #4                 /* share */
    eors r4, r4, r5                 /* share */
    lsrs r5, r3, #2                 /* share */
    eors r5, r5, r3                 /* share */
    ldr r6, =0x0c0c0c0c
    ands r5, r5, r6                 /* share */
    eors r3, r3, r5                 /* share */
    lsls r5, r5, #2                 /* share */
    eors r3, r3, r5                 /* share */
    lsrs r5, r4, #2                 /* share */
    eors r5, r5, r4                 /* share */
    ands r5, r5, r6                 /* share */
    eors r4, r4, r5                 /* share */
    lsls r5, r5, #2                 /* share */
    eors r4, r4, r5                 /* share */
    lsrs r5, r3, #1                 /* share */
    eors r5, r5, r3                 /* share */
    ldr r6, =0x22222222
    ands r5, r5, r6                 /* share */
    eors r3, r3, r5                 /* share */
    lsls r5, r5, #1                 /* share */
    eors r3, r3, r5                 /* share */
    lsrs r5, r4, #1                 /* share */
    eors r5, r5, r4                 /* share */
    ands r5, r5, r6                 /* share */
    eors r4, r4, r5                 /* share */
    lsls r5, r5, #1                 /* share */
    eors r4, r4, r5                 /* share */
    str r3, [r0, #0]                /* share */
    str r4, [r0, #4]                /* share */
    adds r1, r1, #27
    adds r0, r0, #8
    add r3, sp, #0                  /* clear */
    add r4, sp, #0                  /* clear */
    add r5, sp, #0                  /* clear */
    str r3, [sp, #0]                /* clear */
    lsls r3, r3, #1                 /* clear */
    subs r2, r2, #1
    bne export_2_next
    cmp r3, r3 /* clear the flags */
    pop {r3, r4, r5, r6, pc}
    .ltorg
    .size MASCON_NAME(export_2), . - MASCON_NAME(export_2)
