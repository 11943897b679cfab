/* Masked Ascon on 3 shares for armv6m.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"
#if MASCON_ROTATION != 5
#error "this file was generated for MASCON_ROTATION 5"
#endif

    .syntax unified
    .thumb

    .section .text.mascon_permute_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(permute_3)
    .type MASCON_NAME(permute_3), %function
MASCON_NAME(permute_3):
    push {r4, r5, r6, r7, lr}
    sub sp, #200
    str r0, [sp, #4]
    lsls r1, r1, #3
    adr r2, .Lpermute_3_constants
    b 1f
    .balign 4
    .word -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .word -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_3_constants:
    .word -1, -1
    .balign 4
1:
    subs r2, r2, r1
    str r2, [sp, #8]
    ldr r1, [r0, #0]                /* x0.0e */
    str r1, [sp, #24]               /* x0.0e */
    ldr r1, [r0, #4]                /* x0.0o */
    str r1, [sp, #72]               /* x0.0o */
    ldr r1, [r0, #24]               /* x1.0e */
    str r1, [sp, #28]               /* x1.0e */
    ldr r1, [r0, #28]               /* x1.0o */
    str r1, [sp, #84]               /* x1.0o */
    movs r1, #0
    str r1, [r0, #0]
    str r1, [r0, #4]
    str r1, [r0, #24]
    str r1, [r0, #28]
    ldr r3, [r0, #48]               /* x2.0e */
    ldr r4, [r2, #0]
    mvns r4, r4
    eors r3, r3, r4                 /* x2.0e */
    str r3, [sp, #12]               /* x2.0e */
    ldr r3, [r0, #52]               /* x2.0o */
    ldr r2, [r2, #4]
    mvns r2, r2
    eors r3, r3, r2                 /* x2.0o */
    str r3, [sp, #96]               /* x2.0o */
    ldr r3, [r0, #72]               /* x3.0e */
    str r3, [sp, #16]               /* x3.0e */
    ldr r3, [r0, #76]               /* x3.0o */
    str r3, [sp, #108]              /* x3.0o */
    str r1, [r0, #48]
    str r1, [r0, #52]
    str r1, [r0, #72]
    str r1, [r0, #76]
    ldr r3, [r0, #96]               /* x4.0e */
    str r3, [sp, #20]               /* x4.0e */
    ldr r3, [r0, #100]              /* x4.0o */
    str r3, [sp, #120]              /* x4.0o */
    ldr r3, [r0, #8]                /* x0.1e */
    str r3, [sp, #44]               /* x0.1e */
    ldr r3, [r0, #12]               /* x0.1o */
    str r3, [sp, #76]               /* x0.1o */
    str r1, [r0, #96]
    str r1, [r0, #100]
    str r1, [r0, #8]
    str r1, [r0, #12]
    ldr r3, [r0, #32]               /* x1.1e */
    str r3, [sp, #48]               /* x1.1e */
    ldr r3, [r0, #36]               /* x1.1o */
    str r3, [sp, #88]               /* x1.1o */
    ldr r3, [r0, #56]               /* x2.1e */
    str r3, [sp, #32]               /* x2.1e */
    ldr r3, [r0, #60]               /* x2.1o */
    str r3, [sp, #100]              /* x2.1o */
    str r1, [r0, #32]
    str r1, [r0, #36]
    str r1, [r0, #56]
    str r1, [r0, #60]
    ldr r3, [r0, #80]               /* x3.1e */
    str r3, [sp, #36]               /* x3.1e */
    ldr r3, [r0, #84]               /* x3.1o */
    str r3, [sp, #112]              /* x3.1o */
    ldr r3, [r0, #104]              /* x4.1e */
    str r3, [sp, #40]               /* x4.1e */
    ldr r3, [r0, #108]              /* x4.1o */
    str r3, [sp, #124]              /* x4.1o */
    str r1, [r0, #80]
    str r1, [r0, #84]
    str r1, [r0, #104]
    str r1, [r0, #108]
    movs r3, r0
    adds r3, r3, #128
    ldr r2, [r3, #0]                /* r.1e */
    str r2, [sp, #132]              /* r.1e */
    ldr r2, [r3, #4]                /* r.1o */
    str r2, [sp, #136]              /* r.1o */
    ldr r2, [r0, #16]               /* x0.2e */
    str r2, [sp, #64]               /* x0.2e */
    ldr r2, [r0, #20]               /* x0.2o */
    str r2, [sp, #80]               /* x0.2o */
    str r1, [r3, #0]
    str r1, [r3, #4]
    str r1, [r0, #16]
    str r1, [r0, #20]
    ldr r2, [r0, #40]               /* x1.2e */
    str r2, [sp, #68]               /* x1.2e */
    ldr r2, [r0, #44]               /* x1.2o */
    str r2, [sp, #92]               /* x1.2o */
    ldr r2, [r0, #64]               /* x2.2e */
    str r2, [sp, #52]               /* x2.2e */
    ldr r2, [r0, #68]               /* x2.2o */
    str r2, [sp, #104]              /* x2.2o */
    str r1, [r0, #40]
    str r1, [r0, #44]
    str r1, [r0, #64]
    str r1, [r0, #68]
    ldr r2, [r0, #88]               /* x3.2e */
    str r2, [sp, #56]               /* x3.2e */
    ldr r2, [r0, #92]               /* x3.2o */
    str r2, [sp, #116]              /* x3.2o */
    ldr r2, [r0, #112]              /* x4.2e */
    str r2, [sp, #60]               /* x4.2e */
    ldr r2, [r0, #116]              /* x4.2o */
    str r2, [sp, #128]              /* x4.2o */
    str r1, [r0, #88]
    str r1, [r0, #92]
    str r1, [r0, #112]
    str r1, [r0, #116]
    ldr r2, [r3, #8]                /* r.2e */
    str r2, [sp, #140]              /* r.2e */
    ldr r2, [r3, #12]               /* r.2o */
    str r2, [sp, #144]              /* r.2o */
    str r1, [r3, #8]
    str r1, [r3, #12]
permute_3_round:
    ldr r0, [sp, #24]               /* x0.0e */
    ldr r1, [sp, #20]               /* x4.0e */
    eors r0, r0, r1                 /* x0.0e */
    str r0, [sp, #20]               /* x0.0e */
    ldr r2, [sp, #16]               /* x3.0e */
    eors r1, r1, r2                 /* x4.0e */
    ldr r0, [sp, #44]               /* x0.1e */
    ldr r2, [sp, #40]               /* x4.1e */
    eors r0, r0, r2                 /* x0.1e */
    str r0, [sp, #40]               /* x0.1e */
    str r1, [sp, #44]               /* x4.0e */
    ldr r1, [sp, #36]               /* x3.1e */
    eors r2, r2, r1                 /* x4.1e */
    ldr r0, [sp, #64]               /* x0.2e */
    ldr r1, [sp, #60]               /* x4.2e */
    eors r0, r0, r1                 /* x0.2e */
    str r0, [sp, #60]               /* x0.2e */
    ldr r3, [sp, #56]               /* x3.2e */
    eors r1, r1, r3                 /* x4.2e */
    movs r0, #27
    ldr r3, [sp, #132]              /* r.1e */
    rors r3, r3, r0                 /* r.1e */
    movs r4, #22
    ldr r5, [sp, #140]              /* r.2e */
    movs r6, r2                     /* x4.1e */
    rors r5, r5, r4                 /* r.2e */
    eors r3, r3, r5                 /* r.1e */
    str r2, [sp, #64]               /* x4.1e */
    str r1, [sp, #24]               /* x4.2e */
    ldr r1, [sp, #16]               /* x3.0e */
    movs r2, #5
    ldr r4, [sp, #44]               /* x4.0e */
    rors r4, r4, r2                 /* x4.0e */
    rors r6, r6, r0                 /* x4.1e */
    orrs r6, r6, r1                 /* x3.0e | x4.1e */
    ldr r5, [sp, #36]               /* x3.1e */
    ands r4, r4, r5                 /* x3.1e & x4.0e */
    eors r3, r3, r6                 /* r.0e */
    ldr r0, [sp, #44]               /* x4.0e */
    orrs r0, r0, r1                 /* x3.0e | x4.0e */
    ldr r1, [sp, #132]              /* r.1e */
    eors r1, r1, r4                 /* r.1e */
    eors r3, r3, r0                 /* r.0e */
    str r3, [sp, #132]              /* r.0e */
    ldr r0, [sp, #24]               /* x4.2e */
    ldr r3, [sp, #64]               /* x4.1e */
    orrs r3, r3, r5                 /* x3.1e | x4.1e */
    movs r4, #22
    ldr r6, [sp, #16]               /* x3.0e */
    eors r1, r1, r3                 /* r.1e */
    movs r3, #27
    ldr r2, [sp, #24]               /* x4.2e */
    rors r2, r2, r3                 /* x4.2e */
    rors r0, r0, r4                 /* x4.2e */
    ands r0, r0, r6                 /* x3.0e & x4.2e */
    orrs r2, r2, r5                 /* x3.1e | x4.2e */
    ldr r5, [sp, #132]              /* r.0e */
    eors r5, r5, r0                 /* r.0e */
    movs r0, #10
    ldr r6, [sp, #56]               /* x3.2e */
    ldr r3, [sp, #44]               /* x4.0e */
    rors r3, r3, r0                 /* x4.0e */
    ands r3, r3, r6                 /* x3.2e & x4.0e */
    eors r1, r1, r2                 /* r.1e */
    str r1, [sp, #132]              /* r.1e */
    str r5, [sp, #148]              /* r.0e */
    movs r2, #5
    ldr r5, [sp, #64]               /* x4.1e */
    ldr r0, [sp, #140]              /* r.2e */
    eors r0, r0, r3                 /* r.2e */
    str r1, [sp, #152]              /* r.1e */
    ldr r1, [sp, #28]               /* x1.0e */
    ldr r4, [sp, #24]               /* x4.2e */
    movs r3, r6                     /* x3.2e */
    bics r3, r3, r4                 /* x3.2e & ~x4.2e */
    add r4, sp, #0                  /* clear */
    lsls r4, r4, #1                 /* clear */
    rors r5, r5, r2                 /* x4.1e */
    orrs r5, r5, r6                 /* x3.2e | x4.1e */
    ldr r6, [sp, #20]               /* x0.0e */
    eors r0, r0, r5                 /* r.2e */
    bics r6, r6, r1                 /* x0.0e & ~x1.0e */
    eors r0, r0, r3                 /* r.2e */
    ldr r1, [sp, #48]               /* x1.1e */
    ldr r3, [sp, #40]               /* x0.1e */
    ldr r5, [sp, #44]               /* x4.0e */
    str r0, [sp, #44]               /* r.2e */
    orrs r3, r3, r1                 /* x0.1e | x1.1e */
    eors r5, r5, r6                 /* x4.0e */
    movs r0, #22
    ldr r1, [sp, #68]               /* x1.2e */
    rors r1, r1, r0                 /* x1.2e */
    ldr r6, [sp, #20]               /* x0.0e */
    orrs r1, r1, r6                 /* x0.0e | x1.2e */
    ldr r6, [sp, #64]               /* x4.1e */
    eors r6, r6, r3                 /* x4.1e */
    str r6, [sp, #140]              /* x4.1e */
    movs r3, #27
    ldr r6, [sp, #68]               /* x1.2e */
    rors r6, r6, r3                 /* x1.2e */
    ldr r0, [sp, #40]               /* x0.1e */
    orrs r6, r6, r0                 /* x0.1e | x1.2e */
    eors r5, r5, r1                 /* x4.0e */
    ldr r1, [sp, #48]               /* x1.1e */
    rors r1, r1, r3                 /* x1.1e */
    ldr r2, [sp, #20]               /* x0.0e */
    ands r1, r1, r2                 /* x0.0e & x1.1e */
    ldr r2, [sp, #140]              /* x4.1e */
    eors r2, r2, r6                 /* x4.1e */
    str r2, [sp, #140]              /* x4.1e */
    movs r2, #5
    ldr r6, [sp, #28]               /* x1.0e */
    rors r6, r6, r2                 /* x1.0e */
    ands r6, r6, r0                 /* x0.1e & x1.0e */
    eors r5, r5, r1                 /* x4.0e */
    ldr r0, [sp, #68]               /* x1.2e */
    ldr r1, [sp, #60]               /* x0.2e */
    orrs r1, r1, r0                 /* x0.2e | x1.2e */
    ldr r0, [sp, #140]              /* x4.1e */
    eors r0, r0, r6                 /* x4.1e */
    movs r6, #10
    str r5, [sp, #156]              /* x4.0e */
    ldr r3, [sp, #28]               /* x1.0e */
    rors r3, r3, r6                 /* x1.0e */
    ldr r5, [sp, #60]               /* x0.2e */
    orrs r3, r3, r5                 /* x0.2e | x1.0e */
    ldr r4, [sp, #48]               /* x1.1e */
    ldr r6, [sp, #24]               /* x4.2e */
    str r0, [sp, #24]               /* x4.1e */
    eors r6, r6, r1                 /* x4.2e */
    ldr r0, [sp, #12]               /* x2.0e */
    eors r6, r6, r3                 /* x4.2e */
    ldr r1, [sp, #28]               /* x1.0e */
    eors r0, r0, r1                 /* x2.0e */
    ldr r3, [sp, #32]               /* x2.1e */
    ldr r7, [sp, #48]               /* x1.1e */
    eors r3, r3, r7                 /* x2.1e */
    add r7, sp, #0                  /* clear */
    lsls r7, r7, #1                 /* clear */
    rors r4, r4, r2                 /* x1.1e */
    ands r4, r4, r5                 /* x0.2e & x1.1e */
    ldr r2, [sp, #52]               /* x2.2e */
    eors r6, r6, r4                 /* x4.2e */
    str r6, [sp, #32]               /* x4.2e */
    ldr r5, [sp, #68]               /* x1.2e */
    eors r2, r2, r5                 /* x2.2e */
    movs r4, #27
    ldr r5, [sp, #36]               /* x3.1e */
    str r0, [sp, #12]               /* x2.0e */
    str r2, [sp, #52]               /* x2.2e */
    rors r5, r5, r4                 /* x3.1e */
    orrs r5, r5, r0                 /* x2.0e | x3.1e */
    ldr r0, [sp, #56]               /* x3.2e */
    rors r0, r0, r4                 /* x3.2e */
    orrs r0, r0, r3                 /* x2.1e | x3.2e */
    eors r1, r1, r5                 /* x1.0e */
    ldr r2, [sp, #16]               /* x3.0e */
    ldr r5, [sp, #12]               /* x2.0e */
    orrs r5, r5, r2                 /* x2.0e | x3.0e */
    ldr r2, [sp, #48]               /* x1.1e */
    eors r2, r2, r0                 /* x1.1e */
    ldr r6, [sp, #36]               /* x3.1e */
    orrs r6, r6, r3                 /* x2.1e | x3.1e */
    eors r1, r1, r5                 /* x1.0e */
    str r1, [sp, #140]              /* x1.0e */
    movs r0, #22
    ldr r1, [sp, #56]               /* x3.2e */
    rors r1, r1, r0                 /* x3.2e */
    ldr r5, [sp, #12]               /* x2.0e */
    ands r1, r1, r5                 /* x2.0e & x3.2e */
    eors r2, r2, r6                 /* x1.1e */
    movs r5, #5
    ldr r6, [sp, #16]               /* x3.0e */
    rors r6, r6, r5                 /* x3.0e */
    ands r6, r6, r3                 /* x2.1e & x3.0e */
    str r3, [sp, #28]               /* x2.1e */
    ldr r3, [sp, #36]               /* x3.1e */
    ldr r0, [sp, #140]              /* x1.0e */
    eors r0, r0, r1                 /* x1.0e */
    rors r3, r3, r5                 /* x3.1e */
    ldr r1, [sp, #52]               /* x2.2e */
    orrs r3, r3, r1                 /* x2.2e | x3.1e */
    eors r2, r2, r6                 /* x1.1e */
    movs r6, #10
    ldr r4, [sp, #16]               /* x3.0e */
    str r0, [sp, #160]              /* x1.0e */
    ldr r0, [sp, #68]               /* x1.2e */
    eors r0, r0, r3                 /* x1.2e */
    ldr r5, [sp, #56]               /* x3.2e */
    str r2, [sp, #164]              /* x1.1e */
    movs r2, r1                     /* x2.2e */
    bics r2, r2, r5                 /* x2.2e & ~x3.2e */
    movs r3, #22
    add r5, sp, #0                  /* clear */
    lsls r5, r5, #1                 /* clear */
    rors r4, r4, r6                 /* x3.0e */
    ands r4, r4, r1                 /* x2.2e & x3.0e */
    ldr r1, [sp, #156]              /* x4.0e */
    eors r0, r0, r4                 /* x1.2e */
    ldr r5, [sp, #60]               /* x0.2e */
    eors r0, r0, r2                 /* x1.2e */
    str r0, [sp, #48]               /* x1.2e */
    movs r0, #5
    rors r5, r5, r3                 /* x0.2e */
    orrs r5, r5, r1                 /* x4.0e | x0.2e */
    ldr r2, [sp, #20]               /* x0.0e */
    rors r2, r2, r0                 /* x0.0e */
    ldr r4, [sp, #24]               /* x4.1e */
    ands r2, r2, r4                 /* x4.1e & x0.0e */
    ldr r0, [sp, #16]               /* x3.0e */
    eors r0, r0, r5                 /* x3.0e */
    str r0, [sp, #68]               /* x3.0e */
    movs r0, #27
    ldr r5, [sp, #40]               /* x0.1e */
    rors r5, r5, r0                 /* x0.1e */
    ands r5, r5, r1                 /* x4.0e & x0.1e */
    ldr r1, [sp, #60]               /* x0.2e */
    ldr r3, [sp, #36]               /* x3.1e */
    eors r3, r3, r2                 /* x3.1e */
    ldr r2, [sp, #68]               /* x3.0e */
    rors r1, r1, r0                 /* x0.2e */
    orrs r1, r1, r4                 /* x4.1e | x0.2e */
    eors r2, r2, r5                 /* x3.0e */
    str r2, [sp, #68]               /* x3.0e */
    ldr r2, [sp, #40]               /* x0.1e */
    ldr r0, [sp, #20]               /* x0.0e */
    ldr r5, [sp, #156]              /* x4.0e */
    eors r3, r3, r1                 /* x3.1e */
    bics r5, r5, r0                 /* x4.0e & ~x0.0e */
    orrs r2, r2, r4                 /* x4.1e | x0.1e */
    ldr r4, [sp, #40]               /* x0.1e */
    ldr r1, [sp, #68]               /* x3.0e */
    eors r1, r1, r5                 /* x3.0e */
    movs r5, #5
    rors r4, r4, r5                 /* x0.1e */
    ldr r5, [sp, #32]               /* x4.2e */
    ands r4, r4, r5                 /* x4.2e & x0.1e */
    eors r3, r3, r2                 /* x3.1e */
    str r3, [sp, #20]               /* x3.1e */
    movs r2, r0                     /* x0.0e */
    movs r3, #10
    str r1, [sp, #168]              /* x3.0e */
    ldr r1, [sp, #60]               /* x0.2e */
    orrs r1, r1, r5                 /* x4.2e | x0.2e */
    movs r6, #27
    ldr r7, [sp, #28]               /* x2.1e */
    rors r7, r7, r6                 /* x2.1e */
    rors r2, r2, r3                 /* x0.0e */
    orrs r2, r2, r5                 /* x4.2e | x0.0e */
    ldr r3, [sp, #56]               /* x3.2e */
    eors r3, r3, r4                 /* x3.2e */
    ldr r4, [sp, #160]              /* x1.0e */
    eors r3, r3, r2                 /* x3.2e */
    orrs r7, r7, r4                 /* x1.0e | x2.1e */
    eors r3, r3, r1                 /* x3.2e */
    str r3, [sp, #16]               /* x3.2e */
    movs r1, #5
    ldr r2, [sp, #12]               /* x2.0e */
    rors r2, r2, r1                 /* x2.0e */
    ldr r3, [sp, #164]              /* x1.1e */
    ands r2, r2, r3                 /* x1.1e & x2.0e */
    eors r0, r0, r7                 /* x0.0e */
    str r0, [sp, #64]               /* x0.0e */
    movs r0, #22
    ldr r7, [sp, #52]               /* x2.2e */
    rors r7, r7, r0                 /* x2.2e */
    ands r7, r7, r4                 /* x1.0e & x2.2e */
    ldr r5, [sp, #40]               /* x0.1e */
    eors r5, r5, r2                 /* x0.1e */
    str r5, [sp, #140]              /* x0.1e */
    movs r2, #27
    ldr r5, [sp, #52]               /* x2.2e */
    rors r5, r5, r2                 /* x2.2e */
    orrs r5, r5, r3                 /* x1.1e | x2.2e */
    ldr r0, [sp, #64]               /* x0.0e */
    eors r0, r0, r7                 /* x0.0e */
    ldr r7, [sp, #140]              /* x0.1e */
    ldr r1, [sp, #12]               /* x2.0e */
    orrs r1, r1, r4                 /* x1.0e | x2.0e */
    eors r7, r7, r5                 /* x0.1e */
    ldr r4, [sp, #28]               /* x2.1e */
    orrs r4, r4, r3                 /* x1.1e | x2.1e */
    eors r0, r0, r1                 /* x0.0e */
    ldr r1, [sp, #52]               /* x2.2e */
    ldr r3, [sp, #48]               /* x1.2e */
    bics r3, r3, r1                 /* x1.2e & ~x2.2e */
    eors r7, r7, r4                 /* x0.1e */
    movs r1, #5
    ldr r4, [sp, #28]               /* x2.1e */
    rors r4, r4, r1                 /* x2.1e */
    ldr r5, [sp, #48]               /* x1.2e */
    str r0, [sp, #172]              /* x0.0e */
    orrs r4, r4, r5                 /* x1.2e | x2.1e */
    ldr r1, [sp, #12]               /* x2.0e */
    ldr r0, [sp, #60]               /* x0.2e */
    eors r0, r0, r3                 /* x0.2e */
    movs r3, #10
    str r7, [sp, #176]              /* x0.1e */
    eors r0, r0, r4                 /* x0.2e */
    ldr r4, [sp, #72]               /* x0.0o */
    ldr r7, [sp, #120]              /* x4.0o */
    eors r4, r4, r7                 /* x0.0o */
    str r4, [sp, #68]               /* x0.0o */
    ldr r2, [sp, #108]              /* x3.0o */
    add r4, sp, #0                  /* clear */
    lsls r4, r4, #1                 /* clear */
    rors r1, r1, r3                 /* x2.0e */
    ands r1, r1, r5                 /* x1.2e & x2.0e */
    eors r7, r7, r2                 /* x4.0o */
    eors r0, r0, r1                 /* x0.2e */
    str r0, [sp, #64]               /* x0.2e */
    str r7, [sp, #60]               /* x4.0o */
    ldr r0, [sp, #76]               /* x0.1o */
    ldr r1, [sp, #124]              /* x4.1o */
    eors r0, r0, r1                 /* x0.1o */
    str r0, [sp, #56]               /* x0.1o */
    ldr r2, [sp, #112]              /* x3.1o */
    eors r1, r1, r2                 /* x4.1o */
    ldr r0, [sp, #80]               /* x0.2o */
    ldr r2, [sp, #128]              /* x4.2o */
    eors r0, r0, r2                 /* x0.2o */
    str r0, [sp, #128]              /* x0.2o */
    ldr r5, [sp, #116]              /* x3.2o */
    eors r2, r2, r5                 /* x4.2o */
    movs r0, #27
    ldr r5, [sp, #136]              /* r.1o */
    rors r5, r5, r0                 /* r.1o */
    movs r7, #22
    ldr r3, [sp, #144]              /* r.2o */
    rors r3, r3, r7                 /* r.2o */
    eors r5, r5, r3                 /* r.1o */
    movs r3, r1                     /* x4.1o */
    str r1, [sp, #80]               /* x4.1o */
    str r2, [sp, #76]               /* x4.2o */
    ldr r1, [sp, #108]              /* x3.0o */
    movs r2, #5
    ldr r4, [sp, #60]               /* x4.0o */
    rors r4, r4, r2                 /* x4.0o */
    rors r3, r3, r0                 /* x4.1o */
    orrs r3, r3, r1                 /* x3.0o | x4.1o */
    ldr r0, [sp, #112]              /* x3.1o */
    ands r4, r4, r0                 /* x3.1o & x4.0o */
    eors r5, r5, r3                 /* r.0o */
    ldr r2, [sp, #60]               /* x4.0o */
    orrs r2, r2, r1                 /* x3.0o | x4.0o */
    ldr r1, [sp, #136]              /* r.1o */
    eors r1, r1, r4                 /* r.1o */
    eors r5, r5, r2                 /* r.0o */
    str r5, [sp, #136]              /* r.0o */
    ldr r2, [sp, #76]               /* x4.2o */
    ldr r3, [sp, #80]               /* x4.1o */
    orrs r3, r3, r0                 /* x3.1o | x4.1o */
    movs r4, #22
    ldr r6, [sp, #108]              /* x3.0o */
    eors r1, r1, r3                 /* r.1o */
    movs r3, #27
    ldr r5, [sp, #76]               /* x4.2o */
    rors r5, r5, r3                 /* x4.2o */
    rors r2, r2, r4                 /* x4.2o */
    ands r2, r2, r6                 /* x3.0o & x4.2o */
    orrs r5, r5, r0                 /* x3.1o | x4.2o */
    ldr r0, [sp, #136]              /* r.0o */
    eors r0, r0, r2                 /* r.0o */
    movs r2, #10
    ldr r6, [sp, #116]              /* x3.2o */
    ldr r3, [sp, #60]               /* x4.0o */
    rors r3, r3, r2                 /* x4.0o */
    ands r3, r3, r6                 /* x3.2o & x4.0o */
    eors r1, r1, r5                 /* r.1o */
    str r1, [sp, #136]              /* r.1o */
    str r1, [sp, #40]               /* r.1o */
    str r0, [sp, #180]              /* r.0o */
    movs r0, #5
    ldr r2, [sp, #80]               /* x4.1o */
    ldr r1, [sp, #144]              /* r.2o */
    eors r1, r1, r3                 /* r.2o */
    ldr r3, [sp, #44]               /* r.2e */
    str r3, [sp, #144]              /* r.2e */
    ldr r3, [sp, #76]               /* x4.2o */
    add r5, sp, #0                  /* clear */
    lsls r5, r5, #1                 /* clear */
    rors r2, r2, r0                 /* x4.1o */
    orrs r2, r2, r6                 /* x3.2o | x4.1o */
    movs r6, r6                     /* x3.2o */
    bics r6, r6, r3                 /* x3.2o & ~x4.2o */
    ldr r3, [sp, #68]               /* x0.0o */
    eors r1, r1, r2                 /* r.2o */
    ldr r2, [sp, #84]               /* x1.0o */
    eors r1, r1, r6                 /* r.2o */
    str r1, [sp, #140]              /* r.2o */
    str r1, [sp, #124]              /* r.2o */
    bics r3, r3, r2                 /* x0.0o & ~x1.0o */
    ldr r1, [sp, #88]               /* x1.1o */
    ldr r2, [sp, #56]               /* x0.1o */
    orrs r2, r2, r1                 /* x0.1o | x1.1o */
    ldr r1, [sp, #60]               /* x4.0o */
    eors r1, r1, r3                 /* x4.0o */
    movs r3, #22
    ldr r0, [sp, #92]               /* x1.2o */
    rors r0, r0, r3                 /* x1.2o */
    ldr r6, [sp, #68]               /* x0.0o */
    orrs r0, r0, r6                 /* x0.0o | x1.2o */
    ldr r6, [sp, #80]               /* x4.1o */
    eors r6, r6, r2                 /* x4.1o */
    str r6, [sp, #80]               /* x4.1o */
    movs r2, #27
    ldr r6, [sp, #92]               /* x1.2o */
    rors r6, r6, r2                 /* x1.2o */
    ldr r3, [sp, #56]               /* x0.1o */
    orrs r6, r6, r3                 /* x0.1o | x1.2o */
    eors r1, r1, r0                 /* x4.0o */
    ldr r0, [sp, #88]               /* x1.1o */
    rors r0, r0, r2                 /* x1.1o */
    ldr r2, [sp, #68]               /* x0.0o */
    ands r0, r0, r2                 /* x0.0o & x1.1o */
    ldr r2, [sp, #80]               /* x4.1o */
    eors r2, r2, r6                 /* x4.1o */
    str r2, [sp, #80]               /* x4.1o */
    movs r2, #5
    ldr r6, [sp, #84]               /* x1.0o */
    rors r6, r6, r2                 /* x1.0o */
    ands r6, r6, r3                 /* x0.1o & x1.0o */
    eors r1, r1, r0                 /* x4.0o */
    ldr r0, [sp, #92]               /* x1.2o */
    ldr r3, [sp, #128]              /* x0.2o */
    orrs r3, r3, r0                 /* x0.2o | x1.2o */
    ldr r0, [sp, #80]               /* x4.1o */
    eors r0, r0, r6                 /* x4.1o */
    str r0, [sp, #36]               /* x4.1o */
    movs r0, #10
    ldr r6, [sp, #84]               /* x1.0o */
    rors r6, r6, r0                 /* x1.0o */
    ldr r0, [sp, #128]              /* x0.2o */
    str r1, [sp, #184]              /* x4.0o */
    orrs r6, r6, r0                 /* x0.2o | x1.0o */
    ldr r1, [sp, #88]               /* x1.1o */
    ldr r4, [sp, #76]               /* x4.2o */
    eors r4, r4, r3                 /* x4.2o */
    ldr r3, [sp, #96]               /* x2.0o */
    eors r4, r4, r6                 /* x4.2o */
    ldr r6, [sp, #84]               /* x1.0o */
    eors r3, r3, r6                 /* x2.0o */
    ldr r5, [sp, #100]              /* x2.1o */
    ldr r7, [sp, #88]               /* x1.1o */
    eors r5, r5, r7                 /* x2.1o */
    add r7, sp, #0                  /* clear */
    lsls r7, r7, #1                 /* clear */
    rors r1, r1, r2                 /* x1.1o */
    ands r1, r1, r0                 /* x0.2o & x1.1o */
    ldr r2, [sp, #104]              /* x2.2o */
    eors r4, r4, r1                 /* x4.2o */
    str r4, [sp, #60]               /* x4.2o */
    ldr r0, [sp, #92]               /* x1.2o */
    eors r2, r2, r0                 /* x2.2o */
    movs r0, #27
    ldr r1, [sp, #112]              /* x3.1o */
    str r3, [sp, #96]               /* x2.0o */
    str r2, [sp, #104]              /* x2.2o */
    rors r1, r1, r0                 /* x3.1o */
    orrs r1, r1, r3                 /* x2.0o | x3.1o */
    ldr r2, [sp, #116]              /* x3.2o */
    rors r2, r2, r0                 /* x3.2o */
    orrs r2, r2, r5                 /* x2.1o | x3.2o */
    eors r6, r6, r1                 /* x1.0o */
    ldr r3, [sp, #108]              /* x3.0o */
    ldr r1, [sp, #96]               /* x2.0o */
    orrs r1, r1, r3                 /* x2.0o | x3.0o */
    ldr r3, [sp, #88]               /* x1.1o */
    eors r3, r3, r2                 /* x1.1o */
    ldr r4, [sp, #112]              /* x3.1o */
    orrs r4, r4, r5                 /* x2.1o | x3.1o */
    eors r6, r6, r1                 /* x1.0o */
    str r6, [sp, #80]               /* x1.0o */
    movs r1, #22
    ldr r2, [sp, #116]              /* x3.2o */
    rors r2, r2, r1                 /* x3.2o */
    ldr r0, [sp, #96]               /* x2.0o */
    ands r2, r2, r0                 /* x2.0o & x3.2o */
    eors r3, r3, r4                 /* x1.1o */
    movs r0, #5
    ldr r4, [sp, #108]              /* x3.0o */
    rors r4, r4, r0                 /* x3.0o */
    ands r4, r4, r5                 /* x2.1o & x3.0o */
    str r5, [sp, #100]              /* x2.1o */
    ldr r5, [sp, #112]              /* x3.1o */
    ldr r6, [sp, #80]               /* x1.0o */
    eors r6, r6, r2                 /* x1.0o */
    rors r5, r5, r0                 /* x3.1o */
    ldr r2, [sp, #104]              /* x2.2o */
    orrs r5, r5, r2                 /* x2.2o | x3.1o */
    eors r3, r3, r4                 /* x1.1o */
    str r3, [sp, #84]               /* x1.1o */
    movs r3, #10
    ldr r4, [sp, #108]              /* x3.0o */
    str r6, [sp, #188]              /* x1.0o */
    ldr r6, [sp, #92]               /* x1.2o */
    eors r6, r6, r5                 /* x1.2o */
    ldr r0, [sp, #116]              /* x3.2o */
    movs r5, r2                     /* x2.2o */
    bics r5, r5, r0                 /* x2.2o & ~x3.2o */
    movs r0, #22
    lsls r1, r1, #1                 /* clear */
    rors r4, r4, r3                 /* x3.0o */
    ands r4, r4, r2                 /* x2.2o & x3.0o */
    ldr r2, [sp, #184]              /* x4.0o */
    eors r6, r6, r4                 /* x1.2o */
    ldr r1, [sp, #128]              /* x0.2o */
    eors r6, r6, r5                 /* x1.2o */
    str r6, [sp, #88]               /* x1.2o */
    movs r4, #5
    rors r1, r1, r0                 /* x0.2o */
    orrs r1, r1, r2                 /* x4.0o | x0.2o */
    ldr r5, [sp, #68]               /* x0.0o */
    rors r5, r5, r4                 /* x0.0o */
    ldr r6, [sp, #36]               /* x4.1o */
    ands r5, r5, r6                 /* x4.1o & x0.0o */
    ldr r0, [sp, #108]              /* x3.0o */
    eors r0, r0, r1                 /* x3.0o */
    str r0, [sp, #92]               /* x3.0o */
    movs r0, #27
    ldr r1, [sp, #56]               /* x0.1o */
    rors r1, r1, r0                 /* x0.1o */
    ands r1, r1, r2                 /* x4.0o & x0.1o */
    ldr r2, [sp, #128]              /* x0.2o */
    ldr r3, [sp, #112]              /* x3.1o */
    eors r3, r3, r5                 /* x3.1o */
    ldr r5, [sp, #92]               /* x3.0o */
    rors r2, r2, r0                 /* x0.2o */
    orrs r2, r2, r6                 /* x4.1o | x0.2o */
    eors r5, r5, r1                 /* x3.0o */
    str r5, [sp, #92]               /* x3.0o */
    ldr r1, [sp, #56]               /* x0.1o */
    ldr r0, [sp, #68]               /* x0.0o */
    ldr r4, [sp, #184]              /* x4.0o */
    eors r3, r3, r2                 /* x3.1o */
    bics r4, r4, r0                 /* x4.0o & ~x0.0o */
    orrs r1, r1, r6                 /* x4.1o | x0.1o */
    ldr r5, [sp, #56]               /* x0.1o */
    ldr r2, [sp, #92]               /* x3.0o */
    eors r2, r2, r4                 /* x3.0o */
    movs r4, #5
    rors r5, r5, r4                 /* x0.1o */
    ldr r6, [sp, #60]               /* x4.2o */
    ands r5, r5, r6                 /* x4.2o & x0.1o */
    eors r3, r3, r1                 /* x3.1o */
    str r3, [sp, #72]               /* x3.1o */
    movs r1, r0                     /* x0.0o */
    movs r3, #10
    str r2, [sp, #192]              /* x3.0o */
    ldr r2, [sp, #128]              /* x0.2o */
    orrs r2, r2, r6                 /* x4.2o | x0.2o */
    movs r4, #27
    ldr r7, [sp, #100]              /* x2.1o */
    rors r7, r7, r4                 /* x2.1o */
    rors r1, r1, r3                 /* x0.0o */
    orrs r1, r1, r6                 /* x4.2o | x0.0o */
    ldr r3, [sp, #116]              /* x3.2o */
    eors r3, r3, r5                 /* x3.2o */
    ldr r5, [sp, #188]              /* x1.0o */
    eors r3, r3, r1                 /* x3.2o */
    orrs r7, r7, r5                 /* x1.0o | x2.1o */
    eors r3, r3, r2                 /* x3.2o */
    str r3, [sp, #68]               /* x3.2o */
    movs r1, #5
    ldr r2, [sp, #96]               /* x2.0o */
    rors r2, r2, r1                 /* x2.0o */
    ldr r3, [sp, #84]               /* x1.1o */
    ands r2, r2, r3                 /* x1.1o & x2.0o */
    eors r0, r0, r7                 /* x0.0o */
    str r0, [sp, #116]              /* x0.0o */
    movs r0, #22
    ldr r7, [sp, #104]              /* x2.2o */
    rors r7, r7, r0                 /* x2.2o */
    ands r7, r7, r5                 /* x1.0o & x2.2o */
    ldr r6, [sp, #56]               /* x0.1o */
    eors r6, r6, r2                 /* x0.1o */
    str r6, [sp, #92]               /* x0.1o */
    movs r2, #27
    ldr r6, [sp, #104]              /* x2.2o */
    rors r6, r6, r2                 /* x2.2o */
    orrs r6, r6, r3                 /* x1.1o | x2.2o */
    ldr r0, [sp, #116]              /* x0.0o */
    eors r0, r0, r7                 /* x0.0o */
    ldr r7, [sp, #92]               /* x0.1o */
    ldr r1, [sp, #96]               /* x2.0o */
    orrs r1, r1, r5                 /* x1.0o | x2.0o */
    eors r7, r7, r6                 /* x0.1o */
    ldr r5, [sp, #100]              /* x2.1o */
    orrs r5, r5, r3                 /* x1.1o | x2.1o */
    eors r0, r0, r1                 /* x0.0o */
    ldr r1, [sp, #104]              /* x2.2o */
    ldr r3, [sp, #88]               /* x1.2o */
    bics r3, r3, r1                 /* x1.2o & ~x2.2o */
    eors r7, r7, r5                 /* x0.1o */
    movs r1, #5
    ldr r5, [sp, #100]              /* x2.1o */
    rors r5, r5, r1                 /* x2.1o */
    ldr r6, [sp, #88]               /* x1.2o */
    str r0, [sp, #196]              /* x0.0o */
    str r7, [sp, #88]               /* x0.1o */
    orrs r5, r5, r6                 /* x1.2o | x2.1o */
    ldr r7, [sp, #96]               /* x2.0o */
    ldr r0, [sp, #128]              /* x0.2o */
    eors r0, r0, r3                 /* x0.2o */
    movs r3, #10
    eors r0, r0, r5                 /* x0.2o */
    ldr r5, [sp, #48]               /* x1.2e */
    ldr r1, [sp, #64]               /* x0.2e */
    eors r5, r5, r1                 /* x1.2e */
    ldr r2, [sp, #32]               /* x4.2e */
    eors r1, r1, r2                 /* x0.2e */
    str r1, [sp, #80]               /* x0.2e */
    add r1, sp, #0                  /* clear */
    lsls r1, r1, #1                 /* clear */
    rors r7, r7, r3                 /* x2.0o */
    ands r7, r7, r6                 /* x1.2o & x2.0o */
    ldr r2, [sp, #60]               /* x4.2o */
    eors r0, r0, r7                 /* x0.2o */
    ldr r7, [sp, #52]               /* x2.2e */
    eors r6, r6, r0                 /* x1.2o */
    eors r0, r0, r2                 /* x0.2o */
    str r0, [sp, #64]               /* x0.2o */
    ldr r0, [sp, #44]               /* r.2e */
    eors r7, r7, r0                 /* x2.2e */
    ldr r0, [sp, #104]              /* x2.2o */
    ldr r2, [sp, #124]              /* r.2o */
    eors r0, r0, r2                 /* x2.2o */
    ldr r2, [sp, #16]               /* x3.2e */
    eors r2, r2, r7                 /* x3.2e */
    str r2, [sp, #116]              /* x3.2e */
    str r7, [sp, #104]              /* x2.2e */
    ldr r2, [sp, #68]               /* x3.2o */
    eors r2, r2, r0                 /* x3.2o */
    str r2, [sp, #56]               /* x3.2o */
    str r0, [sp, #52]               /* x2.2o */
    movs r0, #21
    movs r2, r5                     /* x1.2e */
    rors r2, r2, r0                 /* x1.2e */
    eors r2, r2, r5                 /* x1.2e */
    movs r7, r6                     /* x1.2o */
    rors r7, r7, r0                 /* x1.2o */
    eors r7, r7, r6                 /* x1.2o */
    movs r0, #31
    rors r2, r2, r0                 /* x1.2e */
    eors r6, r6, r2                 /* x1.2o */
    str r6, [sp, #92]               /* x1.2o */
    movs r2, #30
    rors r7, r7, r2                 /* x1.2o */
    eors r5, r5, r7                 /* x1.2e */
    str r5, [sp, #68]               /* x1.2e */
    movs r5, #4
    ldr r6, [sp, #80]               /* x0.2e */
    ldr r7, [sp, #64]               /* x0.2o */
    rors r7, r7, r5                 /* x0.2o */
    eors r7, r7, r6                 /* x0.2e */
    movs r0, #5
    movs r1, r6                     /* x0.2e */
    rors r1, r1, r0                 /* x0.2e */
    ldr r0, [sp, #64]               /* x0.2o */
    eors r1, r1, r0                 /* x0.2o */
    movs r2, #10
    rors r7, r7, r2                 /* x0.2e */
    eors r0, r0, r7                 /* x0.2o */
    str r0, [sp, #80]               /* x0.2o */
    movs r0, #9
    rors r1, r1, r0                 /* x0.2o */
    eors r6, r6, r1                 /* x0.2e */
    str r6, [sp, #64]               /* x0.2e */
    movs r1, #17
    ldr r6, [sp, #32]               /* x4.2e */
    rors r6, r6, r1                 /* x4.2e */
    ldr r7, [sp, #32]               /* x4.2e */
    eors r6, r6, r7                 /* x4.2e */
    ldr r0, [sp, #60]               /* x4.2o */
    rors r0, r0, r1                 /* x4.2o */
    ldr r1, [sp, #60]               /* x4.2o */
    eors r0, r0, r1                 /* x4.2o */
    movs r2, #4
    rors r6, r6, r2                 /* x4.2e */
    eors r1, r1, r6                 /* x4.2o */
    str r1, [sp, #128]              /* x4.2o */
    movs r1, #3
    rors r0, r0, r1                 /* x4.2o */
    eors r7, r7, r0                 /* x4.2e */
    str r7, [sp, #60]               /* x4.2e */
    ldr r0, [sp, #56]               /* x3.2o */
    rors r0, r0, r1                 /* x3.2o */
    ldr r6, [sp, #116]              /* x3.2e */
    eors r0, r0, r6                 /* x3.2e */
    movs r7, r6                     /* x3.2e */
    rors r7, r7, r2                 /* x3.2e */
    ldr r1, [sp, #56]               /* x3.2o */
    eors r7, r7, r1                 /* x3.2o */
    movs r2, #5
    rors r7, r7, r2                 /* x3.2o */
    eors r1, r1, r7                 /* x3.2o */
    str r1, [sp, #116]              /* x3.2o */
    rors r0, r0, r2                 /* x3.2e */
    eors r6, r6, r0                 /* x3.2e */
    str r6, [sp, #56]               /* x3.2e */
    movs r0, #2
    ldr r1, [sp, #52]               /* x2.2o */
    rors r1, r1, r0                 /* x2.2o */
    ldr r6, [sp, #104]              /* x2.2e */
    eors r1, r1, r6                 /* x2.2e */
    movs r7, #3
    movs r0, r6                     /* x2.2e */
    rors r0, r0, r7                 /* x2.2e */
    ldr r2, [sp, #52]               /* x2.2o */
    eors r0, r0, r2                 /* x2.2o */
    movs r3, #1
    rors r1, r1, r3                 /* x2.2e */
    eors r2, r2, r1                 /* x2.2o */
    str r2, [sp, #104]              /* x2.2o */
    eors r6, r6, r0                 /* x2.2e */
    str r6, [sp, #52]               /* x2.2e */
    ldr r0, [sp, #164]              /* x1.1e */
    ldr r1, [sp, #176]              /* x0.1e */
    eors r0, r0, r1                 /* x1.1e */
    ldr r2, [sp, #84]               /* x1.1o */
    ldr r6, [sp, #88]               /* x0.1o */
    eors r2, r2, r6                 /* x1.1o */
    ldr r3, [sp, #24]               /* x4.1e */
    eors r1, r1, r3                 /* x0.1e */
    str r1, [sp, #76]               /* x0.1e */
    ldr r1, [sp, #36]               /* x4.1o */
    eors r6, r6, r1                 /* x0.1o */
    str r6, [sp, #44]               /* x0.1o */
    ldr r1, [sp, #28]               /* x2.1e */
    ldr r3, [sp, #152]              /* r.1e */
    eors r1, r1, r3                 /* x2.1e */
    ldr r3, [sp, #100]              /* x2.1o */
    ldr r6, [sp, #40]               /* r.1o */
    eors r3, r3, r6                 /* x2.1o */
    ldr r6, [sp, #20]               /* x3.1e */
    eors r6, r6, r1                 /* x3.1e */
    str r6, [sp, #112]              /* x3.1e */
    str r1, [sp, #100]              /* x2.1e */
    ldr r1, [sp, #72]               /* x3.1o */
    eors r1, r1, r3                 /* x3.1o */
    str r1, [sp, #32]               /* x3.1o */
    str r3, [sp, #28]               /* x2.1o */
    movs r1, #21
    movs r3, r0                     /* x1.1e */
    rors r3, r3, r1                 /* x1.1e */
    eors r3, r3, r0                 /* x1.1e */
    movs r6, r2                     /* x1.1o */
    rors r6, r6, r1                 /* x1.1o */
    eors r6, r6, r2                 /* x1.1o */
    movs r1, #31
    rors r3, r3, r1                 /* x1.1e */
    eors r2, r2, r3                 /* x1.1o */
    str r2, [sp, #88]               /* x1.1o */
    movs r2, #30
    rors r6, r6, r2                 /* x1.1o */
    eors r0, r0, r6                 /* x1.1e */
    str r0, [sp, #48]               /* x1.1e */
    movs r0, #4
    ldr r3, [sp, #76]               /* x0.1e */
    ldr r6, [sp, #44]               /* x0.1o */
    rors r6, r6, r0                 /* x0.1o */
    eors r6, r6, r3                 /* x0.1e */
    movs r0, #5
    movs r1, r3                     /* x0.1e */
    rors r1, r1, r0                 /* x0.1e */
    ldr r0, [sp, #44]               /* x0.1o */
    eors r1, r1, r0                 /* x0.1o */
    movs r2, #10
    rors r6, r6, r2                 /* x0.1e */
    eors r0, r0, r6                 /* x0.1o */
    str r0, [sp, #76]               /* x0.1o */
    movs r0, #9
    rors r1, r1, r0                 /* x0.1o */
    eors r3, r3, r1                 /* x0.1e */
    str r3, [sp, #44]               /* x0.1e */
    movs r1, #17
    ldr r3, [sp, #24]               /* x4.1e */
    rors r3, r3, r1                 /* x4.1e */
    ldr r6, [sp, #24]               /* x4.1e */
    eors r3, r3, r6                 /* x4.1e */
    ldr r0, [sp, #36]               /* x4.1o */
    rors r0, r0, r1                 /* x4.1o */
    ldr r1, [sp, #36]               /* x4.1o */
    eors r0, r0, r1                 /* x4.1o */
    movs r2, #4
    rors r3, r3, r2                 /* x4.1e */
    eors r1, r1, r3                 /* x4.1o */
    str r1, [sp, #124]              /* x4.1o */
    movs r1, #3
    rors r0, r0, r1                 /* x4.1o */
    eors r6, r6, r0                 /* x4.1e */
    str r6, [sp, #40]               /* x4.1e */
    ldr r0, [sp, #32]               /* x3.1o */
    rors r0, r0, r1                 /* x3.1o */
    ldr r3, [sp, #112]              /* x3.1e */
    eors r0, r0, r3                 /* x3.1e */
    movs r6, r3                     /* x3.1e */
    rors r6, r6, r2                 /* x3.1e */
    ldr r1, [sp, #32]               /* x3.1o */
    eors r6, r6, r1                 /* x3.1o */
    movs r2, #5
    rors r6, r6, r2                 /* x3.1o */
    eors r1, r1, r6                 /* x3.1o */
    str r1, [sp, #112]              /* x3.1o */
    rors r0, r0, r2                 /* x3.1e */
    eors r3, r3, r0                 /* x3.1e */
    str r3, [sp, #36]               /* x3.1e */
    movs r0, #2
    ldr r1, [sp, #28]               /* x2.1o */
    rors r1, r1, r0                 /* x2.1o */
    ldr r3, [sp, #100]              /* x2.1e */
    eors r1, r1, r3                 /* x2.1e */
    movs r6, #3
    movs r0, r3                     /* x2.1e */
    rors r0, r0, r6                 /* x2.1e */
    ldr r2, [sp, #28]               /* x2.1o */
    eors r0, r0, r2                 /* x2.1o */
    movs r4, #1
    rors r1, r1, r4                 /* x2.1e */
    eors r2, r2, r1                 /* x2.1o */
    str r2, [sp, #100]              /* x2.1o */
    eors r3, r3, r0                 /* x2.1e */
    str r3, [sp, #32]               /* x2.1e */
    ldr r0, [sp, #160]              /* x1.0e */
    ldr r1, [sp, #172]              /* x0.0e */
    eors r0, r0, r1                 /* x1.0e */
    ldr r2, [sp, #188]              /* x1.0o */
    ldr r3, [sp, #196]              /* x0.0o */
    eors r2, r2, r3                 /* x1.0o */
    ldr r4, [sp, #156]              /* x4.0e */
    eors r1, r1, r4                 /* x0.0e */
    str r1, [sp, #72]               /* x0.0e */
    ldr r1, [sp, #184]              /* x4.0o */
    eors r3, r3, r1                 /* x0.0o */
    str r3, [sp, #24]               /* x0.0o */
    ldr r1, [sp, #12]               /* x2.0e */
    ldr r3, [sp, #148]              /* r.0e */
    eors r1, r1, r3                 /* x2.0e */
    ldr r3, [sp, #96]               /* x2.0o */
    ldr r4, [sp, #180]              /* r.0o */
    eors r3, r3, r4                 /* x2.0o */
    ldr r4, [sp, #168]              /* x3.0e */
    eors r4, r4, r1                 /* x3.0e */
    str r4, [sp, #108]              /* x3.0e */
    str r1, [sp, #12]               /* x2.0e */
    ldr r1, [sp, #192]              /* x3.0o */
    eors r1, r1, r3                 /* x3.0o */
    str r1, [sp, #16]               /* x3.0o */
    str r3, [sp, #96]               /* x2.0o */
    movs r1, #21
    movs r3, r0                     /* x1.0e */
    rors r3, r3, r1                 /* x1.0e */
    eors r3, r3, r0                 /* x1.0e */
    movs r4, r2                     /* x1.0o */
    rors r4, r4, r1                 /* x1.0o */
    eors r4, r4, r2                 /* x1.0o */
    movs r1, #31
    rors r3, r3, r1                 /* x1.0e */
    eors r2, r2, r3                 /* x1.0o */
    str r2, [sp, #84]               /* x1.0o */
    movs r2, #30
    rors r4, r4, r2                 /* x1.0o */
    eors r0, r0, r4                 /* x1.0e */
    str r0, [sp, #28]               /* x1.0e */
    movs r0, #4
    ldr r3, [sp, #72]               /* x0.0e */
    ldr r4, [sp, #24]               /* x0.0o */
    rors r4, r4, r0                 /* x0.0o */
    eors r4, r4, r3                 /* x0.0e */
    movs r0, #5
    movs r1, r3                     /* x0.0e */
    rors r1, r1, r0                 /* x0.0e */
    ldr r0, [sp, #24]               /* x0.0o */
    eors r1, r1, r0                 /* x0.0o */
    movs r2, #10
    rors r4, r4, r2                 /* x0.0e */
    eors r0, r0, r4                 /* x0.0o */
    str r0, [sp, #72]               /* x0.0o */
    movs r0, #9
    rors r1, r1, r0                 /* x0.0o */
    eors r3, r3, r1                 /* x0.0e */
    str r3, [sp, #24]               /* x0.0e */
    movs r1, #17
    ldr r3, [sp, #156]              /* x4.0e */
    rors r3, r3, r1                 /* x4.0e */
    ldr r4, [sp, #156]              /* x4.0e */
    eors r3, r3, r4                 /* x4.0e */
    ldr r0, [sp, #184]              /* x4.0o */
    rors r0, r0, r1                 /* x4.0o */
    ldr r1, [sp, #184]              /* x4.0o */
    eors r0, r0, r1                 /* x4.0o */
    movs r2, #4
    rors r3, r3, r2                 /* x4.0e */
    eors r1, r1, r3                 /* x4.0o */
    movs r3, #3
    rors r0, r0, r3                 /* x4.0o */
    eors r4, r4, r0                 /* x4.0e */
    str r4, [sp, #20]               /* x4.0e */
    ldr r0, [sp, #16]               /* x3.0o */
    rors r0, r0, r3                 /* x3.0o */
    ldr r4, [sp, #108]              /* x3.0e */
    eors r0, r0, r4                 /* x3.0e */
    movs r3, r4                     /* x3.0e */
    rors r3, r3, r2                 /* x3.0e */
    ldr r2, [sp, #16]               /* x3.0o */
    str r5, [sp, #120]              /* clear */
    str r1, [sp, #120]              /* x4.0o */
    eors r3, r3, r2                 /* x3.0o */
    movs r1, #5
    rors r3, r3, r1                 /* x3.0o */
    eors r2, r2, r3                 /* x3.0o */
    str r2, [sp, #108]              /* x3.0o */
    rors r0, r0, r1                 /* x3.0e */
    eors r4, r4, r0                 /* x3.0e */
    str r4, [sp, #16]               /* x3.0e */
    movs r0, #2
    ldr r2, [sp, #96]               /* x2.0o */
    rors r2, r2, r0                 /* x2.0o */
    ldr r3, [sp, #12]               /* x2.0e */
    eors r2, r2, r3                 /* x2.0e */
    movs r4, #3
    movs r0, r3                     /* x2.0e */
    rors r0, r0, r4                 /* x2.0e */
    ldr r1, [sp, #96]               /* x2.0o */
    eors r0, r0, r1                 /* x2.0o */
    movs r4, #1
    rors r2, r2, r4                 /* x2.0e */
    eors r1, r1, r2                 /* x2.0o */
    eors r3, r3, r0                 /* x2.0e */
    ldr r0, [sp, #8]
    ldr r2, [r0, #8]
    ldr r4, [r0, #12]
    eors r3, r3, r2                 /* x2.0e */
    str r3, [sp, #12]               /* x2.0e */
    eors r1, r1, r4                 /* x2.0o */
    str r1, [sp, #96]               /* x2.0o */
    adds r0, r0, #8
    str r0, [sp, #8]
    add r3, sp, #0                  /* clear */
    str r0, [sp, #148]              /* clear */
    str r0, [sp, #152]              /* clear */
    str r0, [sp, #156]              /* clear */
    str r0, [sp, #160]              /* clear */
    str r0, [sp, #164]              /* clear */
    str r0, [sp, #168]              /* clear */
    str r0, [sp, #172]              /* clear */
    str r0, [sp, #176]              /* clear */
    str r0, [sp, #180]              /* clear */
    str r0, [sp, #184]              /* clear */
    str r0, [sp, #188]              /* clear */
    str r0, [sp, #192]              /* clear */
    str r0, [sp, #196]              /* clear */
    lsls r0, r0, #1                 /* clear */
    adds r4, r4, #1
    beq 1f
    b permute_3_round
1:
    ldr r1, [sp, #4]
    ldr r0, [sp, #24]               /* x0.0e */
    str r0, [r1, #0]                /* x0.0e */
    ldr r0, [sp, #72]               /* x0.0o */
    str r0, [r1, #4]                /* x0.0o */
    ldr r0, [sp, #28]               /* x1.0e */
    str r0, [r1, #24]               /* x1.0e */
    ldr r0, [sp, #84]               /* x1.0o */
    str r0, [r1, #28]               /* x1.0o */
    ldr r0, [sp, #12]               /* x2.0e */
    str r0, [r1, #48]               /* x2.0e */
    ldr r0, [sp, #96]               /* x2.0o */
    str r0, [r1, #52]               /* x2.0o */
    ldr r0, [sp, #16]               /* x3.0e */
    str r0, [r1, #72]               /* x3.0e */
    ldr r0, [sp, #108]              /* x3.0o */
    str r0, [r1, #76]               /* x3.0o */
    ldr r0, [sp, #20]               /* x4.0e */
    str r0, [r1, #96]               /* x4.0e */
    ldr r0, [sp, #120]              /* x4.0o */
    str r0, [r1, #100]              /* x4.0o */
    ldr r0, [sp, #44]               /* x0.1e */
    str r0, [r1, #8]                /* x0.1e */
    ldr r0, [sp, #76]               /* x0.1o */
    str r0, [r1, #12]               /* x0.1o */
    ldr r0, [sp, #48]               /* x1.1e */
    str r0, [r1, #32]               /* x1.1e */
    ldr r0, [sp, #88]               /* x1.1o */
    str r0, [r1, #36]               /* x1.1o */
    ldr r0, [sp, #32]               /* x2.1e */
    str r0, [r1, #56]               /* x2.1e */
    ldr r0, [sp, #100]              /* x2.1o */
    str r0, [r1, #60]               /* x2.1o */
    ldr r0, [sp, #36]               /* x3.1e */
    str r0, [r1, #80]               /* x3.1e */
    ldr r0, [sp, #112]              /* x3.1o */
    str r0, [r1, #84]               /* x3.1o */
    ldr r0, [sp, #40]               /* x4.1e */
    str r0, [r1, #104]              /* x4.1e */
    ldr r0, [sp, #124]              /* x4.1o */
    str r0, [r1, #108]              /* x4.1o */
    movs r0, r1
    adds r0, r0, #128
    ldr r2, [sp, #132]              /* r.1e */
    str r2, [r0, #0]                /* r.1e */
    ldr r2, [sp, #136]              /* r.1o */
    str r2, [r0, #4]                /* r.1o */
    ldr r2, [sp, #64]               /* x0.2e */
    str r2, [r1, #16]               /* x0.2e */
    ldr r2, [sp, #80]               /* x0.2o */
    str r2, [r1, #20]               /* x0.2o */
    ldr r2, [sp, #68]               /* x1.2e */
    str r2, [r1, #40]               /* x1.2e */
    ldr r2, [sp, #92]               /* x1.2o */
    str r2, [r1, #44]               /* x1.2o */
    ldr r2, [sp, #52]               /* x2.2e */
    str r2, [r1, #64]               /* x2.2e */
    ldr r2, [sp, #104]              /* x2.2o */
    str r2, [r1, #68]               /* x2.2o */
    ldr r2, [sp, #56]               /* x3.2e */
    str r2, [r1, #88]               /* x3.2e */
    ldr r2, [sp, #116]              /* x3.2o */
    str r2, [r1, #92]               /* x3.2o */
    ldr r2, [sp, #60]               /* x4.2e */
    str r2, [r1, #112]              /* x4.2e */
    ldr r2, [sp, #128]              /* x4.2o */
    str r2, [r1, #116]              /* x4.2o */
    ldr r2, [sp, #140]              /* r.2e */
    str r2, [r0, #8]                /* r.2e */
    ldr r2, [sp, #144]              /* r.2o */
    str r2, [r0, #12]               /* r.2o */
    add r2, sp, #0                  /* clear */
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
    str r0, [sp, #100]              /* clear */
    str r0, [sp, #104]              /* clear */
    str r0, [sp, #108]              /* clear */
    str r0, [sp, #112]              /* clear */
    str r0, [sp, #116]              /* clear */
    str r0, [sp, #120]              /* clear */
    str r0, [sp, #124]              /* clear */
    str r0, [sp, #128]              /* clear */
    str r0, [sp, #132]              /* clear */
    str r0, [sp, #136]              /* clear */
    str r0, [sp, #140]              /* clear */
    str r0, [sp, #144]              /* clear */
    add sp, #200
    cmp r3, r3 /* clear the flags */
    pop {r4, r5, r6, r7, pc}
    .size MASCON_NAME(permute_3), . - MASCON_NAME(permute_3)

    .section .text.mascon_refresh_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(refresh_3)
    .type MASCON_NAME(refresh_3), %function
MASCON_NAME(refresh_3):
    push {r4, r5, r6, r7, lr}
    sub sp, #8
refresh_3_next:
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
    ldr r2, [r1, #8]                /* random.1e */
    ldr r5, [r1, #12]               /* random.1o */
    movs r6, #22
    movs r7, r2                     /* random.1e */
    rors r7, r7, r6                 /* random.1e */
    eors r3, r3, r7                 /* words.0e */
    movs r7, r5                     /* random.1o */
    rors r7, r7, r6                 /* random.1o */
    eors r4, r4, r7                 /* words.0o */
    ldr r7, [r0, #16]               /* words.2e */
    eors r7, r7, r2                 /* words.2e */
    str r7, [r0, #16]               /* words.2e */
    ldr r2, [r0, #20]               /* words.2o */
    eors r2, r2, r5                 /* words.2o */
    str r2, [r0, #20]               /* words.2o */
    adds r1, r1, #16
    ldr r2, [sp, #4]
    add r5, sp, #0                  /* clear */
    str r5, [r0, #0]                /* clear */
    str r3, [r0, #0]                /* words.0e */
    add r3, sp, #0                  /* clear */
    str r3, [r0, #4]                /* clear */
    str r4, [r0, #4]                /* words.0o */
    adds r0, r0, #24
    subs r2, r2, #1
    bne refresh_3_next
    str r0, [sp, #0]                /* clear */
    lsls r0, r0, #1                 /* clear */
    add sp, #8
    cmp r3, r3 /* clear the flags */
    pop {r4, r5, r6, r7, pc}
    .size MASCON_NAME(refresh_3), . - MASCON_NAME(refresh_3)

    .section .text.mascon_xor_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_3)
    .type MASCON_NAME(xor_3), %function
MASCON_NAME(xor_3):
    push {r3, r4, lr}
xor_3_next:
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
    ldr r3, [r0, #16]               /* words.2e */
    ldr r4, [r1, #16]               /* addends.2e */
    eors r3, r3, r4                 /* words.2e */
    str r3, [r0, #16]               /* words.2e */
    ldr r3, [r0, #20]               /* words.2o */
    ldr r4, [r1, #20]               /* addends.2o */
    eors r3, r3, r4                 /* words.2o */
    str r3, [r0, #20]               /* words.2o */
    adds r0, r0, #24
    adds r1, r1, #24
    subs r2, r2, #1
    bne xor_3_next
    add r3, sp, #0                  /* clear */
    str r0, [sp, #0]                /* clear */
    cmp r3, r3 /* clear the flags */
    pop {r3, r4, pc}
    .size MASCON_NAME(xor_3), . - MASCON_NAME(xor_3)

    .section .text.mascon_xor_public_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_public_3)
    .type MASCON_NAME(xor_public_3), %function
MASCON_NAME(xor_public_3):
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
    .size MASCON_NAME(xor_public_3), . - MASCON_NAME(xor_public_3)

    .section .text.mascon_select_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(select_3)
    .type MASCON_NAME(select_3), %function
MASCON_NAME(select_3):
    push {r3, r4, r5, r6, lr}
    movs r4, #0
    str r4, [r0, #0]
    str r4, [r0, #4]
    str r4, [r0, #8]
    str r4, [r0, #12]
    str r4, [r0, #16]
    str r4, [r0, #20]
    ldr r4, [r1, #0]                /* word.0e */
    ands r4, r4, r2                 /* word.0e */
    str r4, [r0, #0]                /* word.0e */
    ldr r4, [r1, #4]                /* word.0o */
    ands r4, r4, r3                 /* word.0o */
    str r4, [r0, #4]                /* word.0o */
    ldr r4, [r1, #8]                /* word.1e */
    movs r5, #5
    movs r6, r2
    rors r6, r6, r5
    ands r4, r4, r6                 /* word.1e */
    str r4, [r0, #8]                /* word.1e */
    ldr r4, [r1, #12]               /* word.1o */
    movs r6, r3
    rors r6, r6, r5
    ands r4, r4, r6                 /* word.1o */
    str r4, [r0, #12]               /* word.1o */
    ldr r4, [r1, #16]               /* word.2e */
    movs r5, #10
    rors r2, r2, r5
    ands r4, r4, r2                 /* word.2e */
    str r4, [r0, #16]               /* word.2e */
    ldr r1, [r1, #20]               /* word.2o */
    rors r3, r3, r5
    ands r1, r1, r3                 /* word.2o */
    str r1, [r0, #20]               /* word.2o */
    add r1, sp, #0                  /* clear */
    str r0, [sp, #0]                /* clear */
    cmp r3, r3 /* clear the flags */
    pop {r3, r4, r5, r6, pc}
    .size MASCON_NAME(select_3), . - MASCON_NAME(select_3)

    .section .text.mascon_release_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(release_3)
    .type MASCON_NAME(release_3), %function
MASCON_NAME(release_3):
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
    ldr r3, [r0, #16]               /* word.2e */
    movs r4, #22
    rors r3, r3, r4                 /* word.2e */
    eors r2, r2, r3                 /* word.0e */
    ldr r3, [r0, #20]               /* word.2o */
    rors r3, r3, r4                 /* word.2o */
    eors r1, r1, r3                 /* word.0o */
    movs r0, r2                     /* word.0e */
    add r2, sp, #0                  /* clear */
    add r3, sp, #0                  /* clear */
    lsls r2, r2, #1                 /* clear */
    cmp r3, r3 /* clear the flags */
    pop {r4, pc}
    .size MASCON_NAME(release_3), . - MASCON_NAME(release_3)

    .section .text.mascon_or_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(or_3)
    .type MASCON_NAME(or_3), %function
MASCON_NAME(or_3):
    push {r4, r5, r6, r7, lr}
    sub sp, #16
    movs r4, #0
    str r4, [r0, #0]
    str r4, [r0, #4]
    str r4, [r0, #8]
    str r4, [r0, #12]
    str r4, [r0, #16]
    str r4, [r0, #20]
    ldr r4, [r1, #0]                /* a.0e */
    ldr r5, [r2, #0]                /* b.0e */
    orrs r5, r5, r4                 /* a.0e | b.0e */
    str r1, [sp, #4]
    ldr r1, [r2, #8]                /* b.1e */
    movs r6, #27
    rors r1, r1, r6                 /* b.1e */
    ands r1, r1, r4                 /* a.0e & b.1e */
    ldr r6, [r3, #0]                /* random.0e */
    eors r1, r1, r6                 /* a.0e & b.1e */
    ldr r6, [r2, #16]               /* b.2e */
    eors r5, r5, r1                 /* a.0e | b.0e */
    movs r1, #22
    lsls r7, r7, #1                 /* clear */
    rors r6, r6, r1                 /* b.2e */
    ands r4, r4, r6                 /* a.0e & b.2e */
    ldr r7, [r3, #8]                /* random.1e */
    eors r4, r4, r7                 /* a.0e & b.2e */
    str r0, [sp, #8]
    eors r5, r5, r4                 /* a.0e | b.0e */
    str r5, [r0, #0]                /* a.0e | b.0e */
    ldr r4, [sp, #4]
    ldr r4, [r4, #4]                /* a.0o */
    ldr r5, [r2, #4]                /* b.0o */
    orrs r5, r5, r4                 /* a.0o | b.0o */
    ldr r6, [r2, #12]               /* b.1o */
    movs r7, #27
    rors r6, r6, r7                 /* b.1o */
    ands r6, r6, r4                 /* a.0o & b.1o */
    ldr r0, [r3, #4]                /* random.0o */
    eors r6, r6, r0                 /* a.0o & b.1o */
    ldr r0, [r2, #20]               /* b.2o */
    eors r5, r5, r6                 /* a.0o | b.0o */
    add r6, sp, #0                  /* clear */
    lsls r6, r6, #1                 /* clear */
    rors r0, r0, r1                 /* b.2o */
    ands r4, r4, r0                 /* a.0o & b.2o */
    ldr r1, [r3, #12]               /* random.1o */
    eors r4, r4, r1                 /* a.0o & b.2o */
    ldr r0, [sp, #8]
    eors r5, r5, r4                 /* a.0o | b.0o */
    str r5, [r0, #4]                /* a.0o | b.0o */
    ldr r1, [sp, #4]
    ldr r1, [r1, #8]                /* a.1e */
    ldr r4, [r2, #8]                /* b.1e */
    orrs r4, r4, r1                 /* a.1e | b.1e */
    ldr r5, [r2, #0]                /* b.0e */
    movs r0, #5
    rors r5, r5, r0                 /* b.0e */
    ands r5, r5, r1                 /* a.1e & b.0e */
    ldr r6, [sp, #0]                /* clear */
    ldr r6, [r3, #0]                /* random.0e */
    lsls r7, r7, #1                 /* clear */
    rors r6, r6, r0                 /* random.0e */
    eors r5, r5, r6                 /* a.1e & b.0e */
    ldr r6, [r2, #16]               /* b.2e */
    eors r4, r4, r5                 /* a.1e | b.1e */
    movs r5, #27
    lsls r7, r7, #1                 /* clear */
    rors r6, r6, r5                 /* b.2e */
    ands r1, r1, r6                 /* a.1e & b.2e */
    ldr r7, [r3, #16]               /* random.2e */
    eors r1, r1, r7                 /* a.1e & b.2e */
    ldr r6, [sp, #8]
    eors r4, r4, r1                 /* a.1e | b.1e */
    str r4, [r6, #8]                /* a.1e | b.1e */
    ldr r1, [sp, #4]
    ldr r1, [r1, #12]               /* a.1o */
    ldr r4, [r2, #12]               /* b.1o */
    orrs r4, r4, r1                 /* a.1o | b.1o */
    ldr r7, [r2, #4]                /* b.0o */
    rors r7, r7, r0                 /* b.0o */
    ands r7, r7, r1                 /* a.1o & b.0o */
    str r1, [sp, #12]               /* a.1o */
    ldr r1, [sp, #0]                /* clear */
    ldr r1, [r3, #4]                /* random.0o */
    lsls r6, r6, #1                 /* clear */
    rors r1, r1, r0                 /* random.0o */
    eors r7, r7, r1                 /* a.1o & b.0o */
    ldr r1, [r2, #20]               /* b.2o */
    eors r4, r4, r7                 /* a.1o | b.1o */
    add r7, sp, #0                  /* clear */
    lsls r7, r7, #1                 /* clear */
    rors r1, r1, r5                 /* b.2o */
    ldr r5, [sp, #12]               /* a.1o */
    ands r5, r5, r1                 /* a.1o & b.2o */
    ldr r1, [sp, #0]                /* clear */
    ldr r1, [r3, #20]               /* random.2o */
    eors r5, r5, r1                 /* a.1o & b.2o */
    ldr r1, [sp, #8]
    eors r4, r4, r5                 /* a.1o | b.1o */
    ldr r5, [sp, #4]
    ldr r5, [r5, #16]               /* a.2e */
    str r6, [r1, #12]               /* clear */
    str r4, [r1, #12]               /* a.1o | b.1o */
    ldr r4, [r2, #16]               /* b.2e */
    orrs r4, r4, r5                 /* a.2e | b.2e */
    ldr r1, [r2, #0]                /* b.0e */
    movs r6, #10
    rors r1, r1, r6                 /* b.0e */
    ands r1, r1, r5                 /* a.2e & b.0e */
    str r5, [sp, #12]               /* a.2e */
    ldr r5, [sp, #0]                /* clear */
    ldr r5, [r3, #8]                /* random.1e */
    lsls r7, r7, #1                 /* clear */
    rors r5, r5, r6                 /* random.1e */
    eors r1, r1, r5                 /* a.2e & b.0e */
    ldr r5, [r2, #8]                /* b.1e */
    eors r4, r4, r1                 /* a.2e | b.2e */
    add r1, sp, #0                  /* clear */
    lsls r1, r1, #1                 /* clear */
    rors r5, r5, r0                 /* b.1e */
    ldr r1, [sp, #12]               /* a.2e */
    ands r1, r1, r5                 /* a.2e & b.1e */
    ldr r5, [r3, #16]               /* random.2e */
    lsls r7, r7, #1                 /* clear */
    rors r5, r5, r0                 /* random.2e */
    eors r1, r1, r5                 /* a.2e & b.1e */
    ldr r5, [sp, #8]
    eors r4, r4, r1                 /* a.2e | b.2e */
    ldr r1, [sp, #4]
    ldr r1, [r1, #20]               /* a.2o */
    str r7, [r5, #16]               /* clear */
    str r4, [r5, #16]               /* a.2e | b.2e */
    ldr r4, [r2, #20]               /* b.2o */
    orrs r4, r4, r1                 /* a.2o | b.2o */
    ldr r5, [r2, #4]                /* b.0o */
    rors r5, r5, r6                 /* b.0o */
    ands r5, r5, r1                 /* a.2o & b.0o */
    str r1, [sp, #12]               /* a.2o */
    ldr r1, [sp, #0]                /* clear */
    ldr r1, [r3, #12]               /* random.1o */
    lsls r7, r7, #1                 /* clear */
    rors r1, r1, r6                 /* random.1o */
    eors r5, r5, r1                 /* a.2o & b.0o */
    ldr r2, [r2, #12]               /* b.1o */
    eors r4, r4, r5                 /* a.2o | b.2o */
    add r1, sp, #0                  /* clear */
    lsls r1, r1, #1                 /* clear */
    rors r2, r2, r0                 /* b.1o */
    ldr r1, [sp, #12]               /* a.2o */
    ands r1, r1, r2                 /* a.2o & b.1o */
    ldr r3, [r3, #20]               /* random.2o */
    add r2, sp, #0                  /* clear */
    lsls r2, r2, #1                 /* clear */
    rors r3, r3, r0                 /* random.2o */
    eors r1, r1, r3                 /* a.2o & b.1o */
    ldr r3, [sp, #8]
    eors r4, r4, r1                 /* a.2o | b.2o */
    add r1, sp, #0                  /* clear */
    str r1, [r3, #20]               /* clear */
    str r4, [r3, #20]               /* a.2o | b.2o */
    str r0, [sp, #12]               /* clear */
    lsls r0, r0, #1                 /* clear */
    add sp, #16
    cmp r3, r3 /* clear the flags */
    pop {r4, r5, r6, r7, pc}
    .size MASCON_NAME(or_3), . - MASCON_NAME(or_3)

    .section .text.mascon_spin_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(spin_3)
    .type MASCON_NAME(spin_3), %function
MASCON_NAME(spin_3):
    push {r3, lr}
    movs r3, #0
    str r3, [r0, #0]
    str r3, [r0, #4]
    str r3, [r0, #8]
    str r3, [r0, #12]
    str r3, [r0, #16]
    str r3, [r0, #20]
    ldr r3, [r1, #0]                /* word.0e */
    rors r3, r3, r2                 /* word.0e */
    str r3, [r0, #4]                /* word.0e */
    ldr r3, [r1, #4]                /* word.0o */
    rors r3, r3, r2                 /* word.0o */
    str r3, [r0, #0]                /* word.0o */
    ldr r3, [r1, #8]                /* word.1e */
    rors r3, r3, r2                 /* word.1e */
    str r3, [r0, #12]               /* word.1e */
    ldr r3, [r1, #12]               /* word.1o */
    rors r3, r3, r2                 /* word.1o */
    str r3, [r0, #8]                /* word.1o */
    ldr r3, [r1, #16]               /* word.2e */
    rors r3, r3, r2                 /* word.2e */
    str r3, [r0, #20]               /* word.2e */
    ldr r1, [r1, #20]               /* word.2o */
    rors r1, r1, r2                 /* word.2o */
    str r1, [r0, #16]               /* word.2o */
    add r1, sp, #0                  /* clear */
    add r3, sp, #0                  /* clear */
    str r0, [sp, #0]                /* clear */
    lsls r0, r0, #1                 /* clear */
    cmp r3, r3 /* clear the flags */
    pop {r3, pc}
    .size MASCON_NAME(spin_3), . - MASCON_NAME(spin_3)

    .section .text.mascon_merge_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(merge_3)
    .type MASCON_NAME(merge_3), %function
MASCON_NAME(merge_3):
    push {lr}
    ldr r1, [r0, #0]                /* word.0e */
    ldr r2, [r0, #16]               /* word.2e */
    movs r3, #22
    rors r2, r2, r3                 /* word.2e */
    eors r1, r1, r2                 /* word.0e */
    str r1, [r0, #0]                /* word.0e */
    movs r1, #0
    str r1, [r0, #16]
    ldr r2, [r0, #4]                /* word.0o */
    ldr r1, [r0, #20]               /* word.2o */
    rors r1, r1, r3                 /* word.2o */
    eors r2, r2, r1                 /* word.0o */
    str r2, [r0, #4]                /* word.0o */
    movs r1, #0
    str r1, [r0, #20]
    add r2, sp, #0                  /* clear */
    lsls r0, r0, #1                 /* clear */
    cmp r3, r3 /* clear the flags */
    pop {pc}
    .size MASCON_NAME(merge_3), . - MASCON_NAME(merge_3)

    .section .text.mascon_import_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(import_3)
    .type MASCON_NAME(import_3), %function
MASCON_NAME(import_3):
    push {r3, r4, r5, r6, lr}
    movs r1, #0
    movs r2, #3
import_3_next:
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
    bne import_3_next
    cmp r3, r3 /* clear the flags */
    pop {r3, r4, r5, r6, pc}
    .ltorg
    .size MASCON_NAME(import_3), . - MASCON_NAME(import_3)

    .section .text.mascon_export_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(export_3)
    .type MASCON_NAME(export_3), %function
MASCON_NAME(export_3):
    push {r3, r4, r5, r6, lr}
    movs r1, #0
    movs r2, #3
export_3_next:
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
    bne export_3_next
    cmp r3, r3 /* clear the flags */
    pop {r3, r4, r5, r6, pc}
    .ltorg
    .size MASCON_NAME(export_3), . - MASCON_NAME(export_3)
