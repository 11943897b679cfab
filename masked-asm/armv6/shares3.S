/* Masked Ascon on 3 shares for armv6.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"
#if MASCON_ROTATION != 5
#error "this file was generated for MASCON_ROTATION 5"
#endif

    .syntax unified
    .arm

    .section .text.mascon_permute_3, "ax", %progbits
    .balign 4
    .byte -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .byte -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_3_constants:
    .byte -1, -1
    .balign 4
    .balign 4
    .global MASCON_NAME(permute_3)
    .type MASCON_NAME(permute_3), %function
MASCON_NAME(permute_3):
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub sp, #136
    str r0, [sp, #4]
    lsl r1, r1, #1
    adr r11, .Lpermute_3_constants
    ldr r9, [r0, #4]                /* x0.0o */
    ldr r10, [r0, #28]              /* x1.0o */
    ldr r8, [r0, #52]               /* x2.0o */
    sub r11, r11, r1
    str r11, [sp, #8]
    str r9, [sp, #32]               /* x0.0o */
    str r10, [sp, #44]              /* x1.0o */
    ldrsb r9, [r11, #1]
    ldr r10, [r0, #76]              /* x3.0o */
    mvn r9, r9
    eor r8, r8, r9                  /* x2.0o */
    str r8, [sp, #56]               /* x2.0o */
    str r10, [sp, #68]              /* x3.0o */
    movs r1, #0
    str r1, [r0, #4]
    str r1, [r0, #28]
    str r1, [r0, #52]
    ldr r9, [r0, #100]              /* x4.0o */
    ldr r10, [r0, #12]              /* x0.1o */
    ldr r8, [r0, #36]               /* x1.1o */
    ldr r7, [r0, #60]               /* x2.1o */
    str r1, [r0, #76]
    str r9, [sp, #80]               /* x4.0o */
    str r10, [sp, #36]              /* x0.1o */
    str r8, [sp, #48]               /* x1.1o */
    str r7, [sp, #60]               /* x2.1o */
    str r1, [r0, #100]
    str r1, [r0, #12]
    str r1, [r0, #36]
    ldr r9, [r0, #84]               /* x3.1o */
    ldr r10, [r0, #108]             /* x4.1o */
    ldr r8, [r0, #128]              /* r.1e */
    ldr r7, [r0, #132]              /* r.1o */
    str r1, [r0, #60]
    str r9, [sp, #72]               /* x3.1o */
    str r10, [sp, #84]              /* x4.1o */
    str r8, [sp, #92]               /* r.1e */
    str r7, [sp, #96]               /* r.1o */
    str r1, [r0, #84]
    str r1, [r0, #108]
    str r1, [r0, #128]
    ldr r9, [r0, #16]               /* x0.2e */
    ldr r10, [r0, #20]              /* x0.2o */
    ldr r8, [r0, #40]               /* x1.2e */
    ldr r7, [r0, #44]               /* x1.2o */
    str r1, [r0, #132]
    str r9, [sp, #20]               /* x0.2e */
    str r10, [sp, #40]              /* x0.2o */
    str r8, [sp, #16]               /* x1.2e */
    str r7, [sp, #52]               /* x1.2o */
    str r1, [r0, #16]
    str r1, [r0, #20]
    str r1, [r0, #40]
    ldr r9, [r0, #64]               /* x2.2e */
    ldr r10, [r0, #68]              /* x2.2o */
    ldr r8, [r0, #88]               /* x3.2e */
    ldr r7, [r0, #92]               /* x3.2o */
    str r1, [r0, #44]
    str r9, [sp, #12]               /* x2.2e */
    str r10, [sp, #64]              /* x2.2o */
    str r8, [sp, #24]               /* x3.2e */
    str r7, [sp, #76]               /* x3.2o */
    str r1, [r0, #64]
    str r1, [r0, #68]
    str r1, [r0, #88]
    ldr r9, [r0, #112]              /* x4.2e */
    ldr r10, [r0, #116]             /* x4.2o */
    ldr r8, [r0, #136]              /* r.2e */
    ldr r7, [r0, #140]              /* r.2o */
    str r1, [r0, #92]
    str r9, [sp, #28]               /* x4.2e */
    str r10, [sp, #88]              /* x4.2o */
    str r8, [sp, #100]              /* r.2e */
    str r7, [sp, #104]              /* r.2o */
    str r1, [r0, #112]
    str r1, [r0, #116]
    str r1, [r0, #136]
    ldr r9, [r0, #0]                /* x0.0e */
    ldr r10, [r0, #24]              /* x1.0e */
    ldr r2, [r0, #48]               /* x2.0e */
    ldrsb r11, [r11, #0]
    ldr r8, [r0, #72]               /* x3.0e */
    str r1, [r0, #140]
    mvn r11, r11
    eor r11, r2, r11                /* x2.0e */
    str r1, [r0, #0]
    str r1, [r0, #24]
    str r1, [r0, #48]
    ldr r7, [r0, #96]               /* x4.0e */
    ldr r4, [r0, #8]                /* x0.1e */
    ldr r5, [r0, #32]               /* x1.1e */
    ldr r6, [r0, #56]               /* x2.1e */
    str r1, [r0, #72]
    str r1, [r0, #96]
    str r1, [r0, #8]
    str r1, [r0, #32]
    str r1, [r0, #56]
    ldr lr, [r0, #80]               /* x3.1e */
    ldr r12, [r0, #104]             /* x4.1e */
    str r1, [r0, #80]
    str r1, [r0, #104]
permute_3_round:
    eor r9, r9, r7                  /* x0.0e */
    eor r4, r4, r12                 /* x0.1e */
    eor r7, r7, r8                  /* x4.0e */
    eor r12, r12, lr                /* x4.1e */
    ldr r0, [sp, #20]               /* x0.2e */
    ldr r1, [sp, #28]               /* x4.2e */
    ldr r2, [sp, #24]               /* x3.2e */
    ldr r3, [sp, #92]               /* r.1e */
    str r5, [sp, #28]               /* x1.1e */
    str r11, [sp, #24]              /* x2.0e */
    str r6, [sp, #20]               /* x2.1e */
    eor r0, r0, r1                  /* x0.2e */
    ror r5, r3, #27                 /* r.1e */
    eor r1, r1, r2                  /* x4.2e */
    ldr r6, [sp, #100]              /* r.2e */
    eor r5, r5, r6, ror #22         /* r.1e */
    and r11, lr, r7, ror #5         /* x3.1e & x4.0e */
    eor r3, r3, r11                 /* r.1e */
    str r0, [sp, #108]              /* x0.2e */
    orr r0, r8, r12, ror #27        /* x3.0e | x4.1e */
    and r11, r2, r7, ror #10        /* x3.2e & x4.0e */
    eor r6, r6, r11                 /* r.2e */
    orr r11, lr, r12                /* x3.1e | x4.1e */
    eor r5, r5, r0                  /* r.0e */
    eor r3, r3, r11                 /* r.1e */
    orr r0, r2, r12, ror #5         /* x3.2e | x4.1e */
    orr r11, r8, r7                 /* x3.0e | x4.0e */
    eor r6, r6, r0                  /* r.2e */
    eor r5, r5, r11                 /* r.0e */
    orr r11, lr, r1, ror #27        /* x3.1e | x4.2e */
    and r0, r8, r1, ror #22         /* x3.0e & x4.2e */
    eor r3, r3, r11                 /* r.1e */
    eor r5, r5, r0                  /* r.0e */
    str r5, [sp, #100]              /* r.0e */
    bic r5, r2, r1                  /* x3.2e & ~x4.2e */
    ldr r0, [sp, #28]               /* x1.1e */
    ldr r11, [sp, #108]             /* x0.2e */
    str r3, [sp, #108]              /* r.1e */
    eor r6, r6, r5                  /* r.2e */
    bic r5, r9, r10                 /* x0.0e & ~x1.0e */
    str r6, [sp, #28]               /* r.2e */
    orr r6, r4, r0                  /* x0.1e | x1.1e */
    eor r7, r7, r5                  /* x4.0e */
    ldr r5, [sp, #16]               /* x1.2e */
    eor r12, r12, r6                /* x4.1e */
    orr r6, r11, r5                 /* x0.2e | x1.2e */
    str sp, [sp, #92]               /* clear */
    str r3, [sp, #92]               /* r.1e */
    orr r3, r9, r5, ror #22         /* x0.0e | x1.2e */
    eor r1, r1, r6                  /* x4.2e */
    orr r6, r4, r5, ror #27         /* x0.1e | x1.2e */
    eor r7, r7, r3                  /* x4.0e */
    eor r12, r12, r6                /* x4.1e */
    orr r3, r11, r10, ror #10       /* x0.2e | x1.0e */
    and r6, r9, r0, ror #27         /* x0.0e & x1.1e */
    str r9, [sp, #16]               /* x0.0e */
    eor r1, r1, r3                  /* x4.2e */
    and r3, r4, r10, ror #5         /* x0.1e & x1.0e */
    and r9, r11, r0, ror #5         /* x0.2e & x1.1e */
    eor r7, r7, r6                  /* x4.0e */
    eor r12, r12, r3                /* x4.1e */
    eor r1, r1, r9                  /* x4.2e */
    ldr r9, [sp, #24]               /* x2.0e */
    ldr r6, [sp, #20]               /* x2.1e */
    ldr r3, [sp, #12]               /* x2.2e */
    str r4, [sp, #24]               /* x0.1e */
    str r1, [sp, #20]               /* x4.2e */
    eor r9, r9, r10                 /* x2.0e */
    eor r6, r6, r0                  /* x2.1e */
    eor r3, r3, r5                  /* x2.2e */
    orr r4, r9, lr, ror #27         /* x2.0e | x3.1e */
    orr r1, r6, r2, ror #27         /* x2.1e | x3.2e */
    eor r10, r10, r4                /* x1.0e */
    orr r4, r3, lr, ror #5          /* x2.2e | x3.1e */
    eor r0, r1, r0                  /* x1.1e */
    orr r1, r9, r8                  /* x2.0e | x3.0e */
    eor r5, r5, r4                  /* x1.2e */
    orr r4, r6, lr                  /* x2.1e | x3.1e */
    eor r10, r10, r1                /* x1.0e */
    and r1, r3, r8, ror #10         /* x2.2e & x3.0e */
    eor r0, r0, r4                  /* x1.1e */
    and r4, r9, r2, ror #22         /* x2.0e & x3.2e */
    str r9, [sp, #12]               /* x2.0e */
    eor r5, r5, r1                  /* x1.2e */
    and r1, r6, r8, ror #5          /* x2.1e & x3.0e */
    bic r9, r3, r2                  /* x2.2e & ~x3.2e */
    eor r10, r10, r4                /* x1.0e */
    eor r0, r0, r1                  /* x1.1e */
    eor r5, r5, r9                  /* x1.2e */
    ldr r9, [sp, #16]               /* x0.0e */
    ldr r1, [sp, #20]               /* x4.2e */
    ldr r4, [sp, #24]               /* x0.1e */
    str r3, [sp, #112]              /* x2.2e */
    str r5, [sp, #16]               /* x1.2e */
    and r5, r12, r9, ror #5         /* x4.1e & x0.0e */
    orr r3, r7, r11, ror #22        /* x4.0e | x0.2e */
    eor lr, lr, r5                  /* x3.1e */
    eor r8, r8, r3                  /* x3.0e */
    and r3, r1, r4, ror #5          /* x4.2e & x0.1e */
    and r5, r7, r4, ror #27         /* x4.0e & x0.1e */
    eor r2, r2, r3                  /* x3.2e */
    eor r8, r8, r5                  /* x3.0e */
    orr r3, r12, r11, ror #27       /* x4.1e | x0.2e */
    orr r5, r1, r9, ror #10         /* x4.2e | x0.0e */
    eor lr, lr, r3                  /* x3.1e */
    bic r3, r7, r9                  /* x4.0e & ~x0.0e */
    eor r2, r2, r5                  /* x3.2e */
    orr r5, r12, r4                 /* x4.1e | x0.1e */
    eor r8, r8, r3                  /* x3.0e */
    orr r1, r1, r11                 /* x4.2e | x0.2e */
    eor lr, lr, r5                  /* x3.1e */
    eor r2, r2, r1                  /* x3.2e */
    ldr r1, [sp, #12]               /* x2.0e */
    ldr r5, [sp, #16]               /* x1.2e */
    ldr r3, [sp, #112]              /* x2.2e */
    str lr, [sp, #16]               /* x3.1e */
    str r2, [sp, #24]               /* x3.2e */
    and r2, r0, r1, ror #5          /* x1.1e & x2.0e */
    orr lr, r10, r6, ror #27        /* x1.0e | x2.1e */
    str r7, [sp, #112]              /* x4.0e */
    eor r4, r4, r2                  /* x0.1e */
    eor r9, r9, lr                  /* x0.0e */
    bic lr, r5, r3                  /* x1.2e & ~x2.2e */
    and r2, r10, r3, ror #22        /* x1.0e & x2.2e */
    eor r11, r11, lr                /* x0.2e */
    orr lr, r0, r3, ror #27         /* x1.1e | x2.2e */
    eor r9, r9, r2                  /* x0.0e */
    eor r4, r4, lr                  /* x0.1e */
    orr lr, r10, r1                 /* x1.0e | x2.0e */
    orr r2, r5, r6, ror #5          /* x1.2e | x2.1e */
    eor r9, r9, lr                  /* x0.0e */
    eor r11, r11, r2                /* x0.2e */
    orr r2, r0, r6                  /* x1.1e | x2.1e */
    and lr, r5, r1, ror #10         /* x1.2e & x2.0e */
    eor r4, r4, r2                  /* x0.1e */
    eor r11, r11, lr                /* x0.2e */
    eor r10, r10, r9                /* x1.0e */
    ldr r2, [sp, #100]              /* r.0e */
    ldr lr, [sp, #108]              /* r.1e */
    str r10, [sp, #108]             /* x1.0e */
    eor r9, r9, r7                  /* x0.0e */
    eor r0, r0, r4                  /* x1.1e */
    eor r1, r1, r2                  /* x2.0e */
    eor r4, r4, r12                 /* x0.1e */
    eor r8, r8, r1                  /* x3.0e */
    eor r6, r6, lr                  /* x2.1e */
    ldr lr, [sp, #20]               /* x4.2e */
    ldr r7, [sp, #28]               /* r.2e */
    ldr r10, [sp, #16]              /* x3.1e */
    ldr r2, [sp, #32]               /* x0.0o */
    str r9, [sp, #32]               /* x0.0e */
    eor r10, r10, r6                /* x3.1e */
    eor r5, r5, r11                 /* x1.2e */
    eor r11, r11, lr                /* x0.2e */
    ldr r9, [sp, #24]               /* x3.2e */
    ldr lr, [sp, #68]               /* x3.0o */
    str r8, [sp, #68]               /* x3.0e */
    str r5, [sp, #16]               /* x1.2e */
    str r11, [sp, #12]              /* x0.2e */
    ldr r8, [sp, #80]               /* x4.0o */
    ldr r5, [sp, #36]               /* x0.1o */
    ldr r11, [sp, #84]              /* x4.1o */
    str r0, [sp, #80]               /* x1.1e */
    str r12, [sp, #84]              /* x4.1e */
    str r4, [sp, #36]               /* x0.1e */
    str r1, [sp, #116]              /* x2.0e */
    eor r3, r3, r7                  /* x2.2e */
    eor r2, r2, r8                  /* x0.0o */
    eor r9, r9, r3                  /* x3.2e */
    str r9, [sp, #24]               /* x3.2e */
    eor r8, r8, lr                  /* x4.0o */
    ldr r12, [sp, #72]              /* x3.1o */
    ldr r4, [sp, #40]               /* x0.2o */
    ldr r9, [sp, #88]               /* x4.2o */
    ldr r0, [sp, #76]               /* x3.2o */
    ldr r1, [sp, #96]               /* r.1o */
    str r10, [sp, #72]              /* x3.1e */
    eor r5, r5, r11                 /* x0.1o */
    eor r4, r4, r9                  /* x0.2o */
    eor r11, r11, r12               /* x4.1o */
    str r6, [sp, #120]              /* x2.1e */
    str r4, [sp, #88]               /* x0.2o */
    eor r9, r0, r9                  /* x4.2o */
    ror r4, r1, #27                 /* r.1o */
    ldr r6, [sp, #104]              /* r.2o */
    eor r4, r4, r6, ror #22         /* r.1o */
    str r3, [sp, #124]              /* x2.2e */
    and r10, r12, r8, ror #5        /* x3.1o & x4.0o */
    orr r3, lr, r11, ror #27        /* x3.0o | x4.1o */
    str r7, [sp, #104]              /* r.2e */
    eor r4, r4, r3                  /* r.0o */
    eor r1, r1, r10                 /* r.1o */
    and r7, r0, r8, ror #10         /* x3.2o & x4.0o */
    orr r10, lr, r8                 /* x3.0o | x4.0o */
    eor r6, r6, r7                  /* r.2o */
    orr r7, r12, r11                /* x3.1o | x4.1o */
    eor r4, r4, r10                 /* r.0o */
    orr r10, r0, r11, ror #5        /* x3.2o | x4.1o */
    eor r1, r1, r7                  /* r.1o */
    and r7, lr, r9, ror #22         /* x3.0o & x4.2o */
    orr r3, r12, r9, ror #27        /* x3.1o | x4.2o */
    eor r4, r4, r7                  /* r.0o */
    eor r6, r6, r10                 /* r.2o */
    str r4, [sp, #28]               /* r.0o */
    eor r1, r1, r3                  /* r.1o */
    bic r4, r0, r9                  /* x3.2o & ~x4.2o */
    ldr r10, [sp, #44]              /* x1.0o */
    ldr r3, [sp, #88]               /* x0.2o */
    ldr r7, [sp, #48]               /* x1.1o */
    str r1, [sp, #88]               /* r.1o */
    eor r6, r6, r4                  /* r.2o */
    str r6, [sp, #100]              /* r.2o */
    str r6, [sp, #48]               /* r.2o */
    bic r4, r2, r10                 /* x0.0o & ~x1.0o */
    orr r6, r5, r7                  /* x0.1o | x1.1o */
    eor r8, r8, r4                  /* x4.0o */
    ldr r4, [sp, #52]               /* x1.2o */
    eor r11, r11, r6                /* x4.1o */
    orr r6, r3, r4                  /* x0.2o | x1.2o */
    str sp, [sp, #96]               /* clear */
    str r1, [sp, #96]               /* r.1o */
    orr r1, r2, r4, ror #22         /* x0.0o | x1.2o */
    eor r9, r9, r6                  /* x4.2o */
    orr r6, r5, r4, ror #27         /* x0.1o | x1.2o */
    eor r8, r8, r1                  /* x4.0o */
    eor r11, r11, r6                /* x4.1o */
    orr r1, r3, r10, ror #10        /* x0.2o | x1.0o */
    and r6, r2, r7, ror #27         /* x0.0o & x1.1o */
    str r2, [sp, #76]               /* x0.0o */
    eor r9, r9, r1                  /* x4.2o */
    and r1, r5, r10, ror #5         /* x0.1o & x1.0o */
    str r5, [sp, #40]               /* x0.1o */
    eor r8, r8, r6                  /* x4.0o */
    and r6, r3, r7, ror #5          /* x0.2o & x1.1o */
    ldr r5, [sp, #56]               /* x2.0o */
    ldr r2, [sp, #60]               /* x2.1o */
    eor r11, r11, r1                /* x4.1o */
    eor r9, r9, r6                  /* x4.2o */
    str r9, [sp, #60]               /* x4.2o */
    eor r5, r5, r10                 /* x2.0o */
    eor r2, r2, r7                  /* x2.1o */
    ldr r1, [sp, #64]               /* x2.2o */
    eor r1, r1, r4                  /* x2.2o */
    orr r6, r5, r12, ror #27        /* x2.0o | x3.1o */
    orr r9, r2, r0, ror #27         /* x2.1o | x3.2o */
    eor r10, r10, r6                /* x1.0o */
    orr r6, r1, r12, ror #5         /* x2.2o | x3.1o */
    eor r7, r9, r7                  /* x1.1o */
    orr r9, r5, lr                  /* x2.0o | x3.0o */
    eor r4, r4, r6                  /* x1.2o */
    orr r6, r2, r12                 /* x2.1o | x3.1o */
    eor r10, r10, r9                /* x1.0o */
    and r9, r1, lr, ror #10         /* x2.2o & x3.0o */
    eor r7, r7, r6                  /* x1.1o */
    and r6, r5, r0, ror #22         /* x2.0o & x3.2o */
    str r5, [sp, #52]               /* x2.0o */
    eor r4, r4, r9                  /* x1.2o */
    and r9, r2, lr, ror #5          /* x2.1o & x3.0o */
    bic r5, r1, r0                  /* x2.2o & ~x3.2o */
    eor r10, r10, r6                /* x1.0o */
    str r1, [sp, #64]               /* x2.2o */
    eor r7, r7, r9                  /* x1.1o */
    eor r4, r4, r5                  /* x1.2o */
    str r4, [sp, #44]               /* x1.2o */
    ldr r4, [sp, #76]               /* x0.0o */
    ldr r6, [sp, #60]               /* x4.2o */
    ldr r5, [sp, #40]               /* x0.1o */
    and r1, r11, r4, ror #5         /* x4.1o & x0.0o */
    orr r9, r8, r3, ror #22         /* x4.0o | x0.2o */
    eor r12, r12, r1                /* x3.1o */
    eor lr, lr, r9                  /* x3.0o */
    and r9, r6, r5, ror #5          /* x4.2o & x0.1o */
    and r1, r8, r5, ror #27         /* x4.0o & x0.1o */
    eor r0, r0, r9                  /* x3.2o */
    eor lr, lr, r1                  /* x3.0o */
    orr r9, r11, r3, ror #27        /* x4.1o | x0.2o */
    orr r1, r6, r4, ror #10         /* x4.2o | x0.0o */
    eor r12, r12, r9                /* x3.1o */
    bic r9, r8, r4                  /* x4.0o & ~x0.0o */
    eor r0, r0, r1                  /* x3.2o */
    orr r1, r11, r5                 /* x4.1o | x0.1o */
    eor lr, lr, r9                  /* x3.0o */
    orr r6, r6, r3                  /* x4.2o | x0.2o */
    eor r12, r12, r1                /* x3.1o */
    str r12, [sp, #76]              /* x3.1o */
    eor r0, r0, r6                  /* x3.2o */
    ldr r12, [sp, #52]              /* x2.0o */
    ldr r9, [sp, #44]               /* x1.2o */
    ldr r1, [sp, #64]               /* x2.2o */
    orr r6, r10, r2, ror #27        /* x1.0o | x2.1o */
    str r0, [sp, #56]               /* x3.2o */
    eor r4, r4, r6                  /* x0.0o */
    bic r6, r9, r1                  /* x1.2o & ~x2.2o */
    and r0, r7, r12, ror #5         /* x1.1o & x2.0o */
    eor r3, r3, r6                  /* x0.2o */
    eor r5, r5, r0                  /* x0.1o */
    and r0, r10, r1, ror #22        /* x1.0o & x2.2o */
    orr r6, r7, r1, ror #27         /* x1.1o | x2.2o */
    eor r4, r4, r0                  /* x0.0o */
    eor r5, r5, r6                  /* x0.1o */
    orr r6, r10, r12                /* x1.0o | x2.0o */
    orr r0, r9, r2, ror #5          /* x1.2o | x2.1o */
    eor r4, r4, r6                  /* x0.0o */
    eor r3, r3, r0                  /* x0.2o */
    orr r0, r7, r2                  /* x1.1o | x2.1o */
    and r6, r9, r12, ror #10        /* x1.2o & x2.0o */
    eor r5, r5, r0                  /* x0.1o */
    eor r3, r3, r6                  /* x0.2o */
    eor r10, r10, r4                /* x1.0o */
    str r10, [sp, #44]              /* x1.0o */
    ldr r6, [sp, #28]               /* r.0o */
    ldr r10, [sp, #88]              /* r.1o */
    ldr r0, [sp, #56]               /* x3.2o */
    eor r4, r4, r8                  /* x0.0o */
    str r4, [sp, #56]               /* x0.0o */
    eor r12, r12, r6                /* x2.0o */
    eor r7, r7, r5                  /* x1.1o */
    eor lr, lr, r12                 /* x3.0o */
    eor r5, r5, r11                 /* x0.1o */
    ldr r4, [sp, #76]               /* x3.1o */
    ldr r6, [sp, #60]               /* x4.2o */
    eor r2, r2, r10                 /* x2.1o */
    eor r9, r9, r3                  /* x1.2o */
    eor r4, r4, r2                  /* x3.1o */
    eor r3, r3, r6                  /* x0.2o */
    ldr r10, [sp, #48]              /* r.2o */
    str lr, [sp, #128]              /* x3.0o */
    eor r1, r1, r10                 /* x2.2o */
    ldr lr, [sp, #20]               /* x4.2e */
    eor r0, r0, r1                  /* x3.2o */
    eor r10, lr, lr, ror #17        /* x4.2e */
    str r12, [sp, #132]             /* x2.0o */
    eor r12, r6, r6, ror #17        /* x4.2o */
    eor r6, r6, r10, ror #4         /* x4.2o */
    str r6, [sp, #88]               /* x4.2o */
    eor lr, lr, r12, ror #3         /* x4.2e */
    ldr r12, [sp, #24]              /* x3.2e */
    ldr r6, [sp, #12]               /* x0.2e */
    str lr, [sp, #28]               /* x4.2e */
    eor lr, r12, r0, ror #3         /* x3.2e */
    eor r10, r0, r12, ror #4        /* x3.2o */
    eor r0, r0, r10, ror #5         /* x3.2o */
    str r0, [sp, #76]               /* x3.2o */
    eor r12, r12, lr, ror #5        /* x3.2e */
    str r12, [sp, #24]              /* x3.2e */
    eor r12, r6, r3, ror #4         /* x0.2e */
    eor lr, r3, r6, ror #5          /* x0.2o */
    eor r3, r3, r12, ror #10        /* x0.2o */
    str r3, [sp, #40]               /* x0.2o */
    ldr r12, [sp, #16]              /* x1.2e */
    ldr r10, [sp, #124]             /* x2.2e */
    ldr r0, [sp, #84]               /* x4.1e */
    ldr r3, [sp, #72]               /* x3.1e */
    eor r6, r6, lr, ror #9          /* x0.2e */
    str r6, [sp, #20]               /* x0.2e */
    eor lr, r12, r12, ror #21       /* x1.2e */
    eor r6, r9, r9, ror #21         /* x1.2o */
    eor r9, r9, lr, ror #31         /* x1.2o */
    str r9, [sp, #52]               /* x1.2o */
    eor r12, r12, r6, ror #30       /* x1.2e */
    str r12, [sp, #16]              /* x1.2e */
    eor r12, r10, r1, ror #2        /* x2.2e */
    eor lr, r1, r10, ror #3         /* x2.2o */
    eor r1, r1, r12, ror #1         /* x2.2o */
    str r1, [sp, #64]               /* x2.2o */
    eor r10, r10, lr                /* x2.2e */
    str r10, [sp, #12]              /* x2.2e */
    eor r12, r0, r0, ror #17        /* x4.1e */
    eor lr, r11, r11, ror #17       /* x4.1o */
    eor r11, r11, r12, ror #4       /* x4.1o */
    str r11, [sp, #84]              /* x4.1o */
    eor r12, r0, lr, ror #3         /* x4.1e */
    ldr r0, [sp, #36]               /* x0.1e */
    ldr r1, [sp, #80]               /* x1.1e */
    ldr r6, [sp, #120]              /* x2.1e */
    ldr r10, [sp, #128]             /* x3.0o */
    ldr r9, [sp, #32]               /* x0.0e */
    eor lr, r3, r4, ror #3          /* x3.1e */
    eor r11, r4, r3, ror #4         /* x3.1o */
    eor r4, r4, r11, ror #5         /* x3.1o */
    str r4, [sp, #72]               /* x3.1o */
    eor lr, r3, lr, ror #5          /* x3.1e */
    eor r4, r0, r5, ror #4          /* x0.1e */
    eor r11, r5, r0, ror #5         /* x0.1o */
    eor r5, r5, r4, ror #10         /* x0.1o */
    str r5, [sp, #36]               /* x0.1o */
    eor r4, r0, r11, ror #9         /* x0.1e */
    eor r5, r1, r1, ror #21         /* x1.1e */
    eor r11, r7, r7, ror #21        /* x1.1o */
    eor r7, r7, r5, ror #31         /* x1.1o */
    str r7, [sp, #48]               /* x1.1o */
    eor r5, r1, r11, ror #30        /* x1.1e */
    eor r7, r6, r2, ror #2          /* x2.1e */
    eor r11, r2, r6, ror #3         /* x2.1o */
    eor r2, r2, r7, ror #1          /* x2.1o */
    ldr r7, [sp, #112]              /* x4.0e */
    ldr r0, [sp, #68]               /* x3.0e */
    ldr r1, [sp, #56]               /* x0.0o */
    ldr r3, [sp, #108]              /* x1.0e */
    str r2, [sp, #60]               /* x2.1o */
    eor r6, r6, r11                 /* x2.1e */
    eor r11, r7, r7, ror #17        /* x4.0e */
    eor r2, r8, r8, ror #17         /* x4.0o */
    eor r8, r8, r11, ror #4         /* x4.0o */
    str r8, [sp, #80]               /* x4.0o */
    eor r7, r7, r2, ror #3          /* x4.0e */
    eor r8, r0, r10, ror #3         /* x3.0e */
    eor r11, r10, r0, ror #4        /* x3.0o */
    eor r10, r10, r11, ror #5       /* x3.0o */
    str r10, [sp, #68]              /* x3.0o */
    eor r8, r0, r8, ror #5          /* x3.0e */
    eor r10, r9, r1, ror #4         /* x0.0e */
    eor r11, r1, r9, ror #5         /* x0.0o */
    eor r1, r1, r10, ror #10        /* x0.0o */
    str r1, [sp, #32]               /* x0.0o */
    ldr r10, [sp, #44]              /* x1.0o */
    ldr r0, [sp, #132]              /* x2.0o */
    ldr r1, [sp, #116]              /* x2.0e */
    eor r9, r9, r11, ror #9         /* x0.0e */
    eor r11, r3, r3, ror #21        /* x1.0e */
    eor r2, r10, r10, ror #21       /* x1.0o */
    eor r10, r10, r11, ror #31      /* x1.0o */
    str r10, [sp, #44]              /* x1.0o */
    eor r10, r3, r2, ror #30        /* x1.0e */
    eor r11, r1, r0, ror #2         /* x2.0e */
    eor r2, r0, r1, ror #3          /* x2.0o */
    eor r0, r0, r11, ror #1         /* x2.0o */
    eor r11, r1, r2                 /* x2.0e */
    ldr r1, [sp, #8]
    ldrsb r2, [r1, #2]
    ldrsb r3, [r1, #3]
    eor r11, r11, r2                /* x2.0e */
    eor r0, r0, r3                  /* x2.0o */
    str r0, [sp, #56]               /* x2.0o */
    adds r1, r1, #2
    str r1, [sp, #8]
    add r0, sp, #0                  /* clear */
    str sp, [sp, #112]              /* clear */
    str sp, [sp, #116]              /* clear */
    str sp, [sp, #120]              /* clear */
    str sp, [sp, #124]              /* clear */
    str sp, [sp, #128]              /* clear */
    str sp, [sp, #132]              /* clear */
    adds r3, r3, #1
    bne permute_3_round
    ldr r0, [sp, #4]
    str r9, [r0, #0]                /* x0.0e */
    str r10, [r0, #24]              /* x1.0e */
    str r11, [r0, #48]              /* x2.0e */
    str r8, [r0, #72]               /* x3.0e */
    str r7, [r0, #96]               /* x4.0e */
    str r4, [r0, #8]                /* x0.1e */
    str r5, [r0, #32]               /* x1.1e */
    str r6, [r0, #56]               /* x2.1e */
    str lr, [r0, #80]               /* x3.1e */
    ldr lr, [sp, #32]               /* x0.0o */
    ldr r4, [sp, #44]               /* x1.0o */
    ldr r5, [sp, #56]               /* x2.0o */
    ldr r6, [sp, #68]               /* x3.0o */
    str r12, [r0, #104]             /* x4.1e */
    str lr, [r0, #4]                /* x0.0o */
    str r4, [r0, #28]               /* x1.0o */
    str r5, [r0, #52]               /* x2.0o */
    ldr r12, [sp, #80]              /* x4.0o */
    ldr lr, [sp, #36]               /* x0.1o */
    ldr r4, [sp, #48]               /* x1.1o */
    ldr r5, [sp, #60]               /* x2.1o */
    str r6, [r0, #76]               /* x3.0o */
    str r12, [r0, #100]             /* x4.0o */
    str lr, [r0, #12]               /* x0.1o */
    str r4, [r0, #36]               /* x1.1o */
    ldr r12, [sp, #72]              /* x3.1o */
    ldr lr, [sp, #84]               /* x4.1o */
    ldr r4, [sp, #92]               /* r.1e */
    ldr r6, [sp, #96]               /* r.1o */
    str r5, [r0, #60]               /* x2.1o */
    str r12, [r0, #84]              /* x3.1o */
    str lr, [r0, #108]              /* x4.1o */
    str r4, [r0, #128]              /* r.1e */
    ldr r12, [sp, #20]              /* x0.2e */
    ldr lr, [sp, #40]               /* x0.2o */
    ldr r4, [sp, #16]               /* x1.2e */
    ldr r5, [sp, #52]               /* x1.2o */
    str r6, [r0, #132]              /* r.1o */
    str r12, [r0, #16]              /* x0.2e */
    str lr, [r0, #20]               /* x0.2o */
    str r4, [r0, #40]               /* x1.2e */
    ldr r12, [sp, #12]              /* x2.2e */
    ldr lr, [sp, #64]               /* x2.2o */
    ldr r4, [sp, #24]               /* x3.2e */
    ldr r6, [sp, #76]               /* x3.2o */
    str r5, [r0, #44]               /* x1.2o */
    str r12, [r0, #64]              /* x2.2e */
    str lr, [r0, #68]               /* x2.2o */
    str r4, [r0, #88]               /* x3.2e */
    ldr r12, [sp, #28]              /* x4.2e */
    ldr lr, [sp, #88]               /* x4.2o */
    ldr r4, [sp, #100]              /* r.2e */
    ldr r5, [sp, #104]              /* r.2o */
    str r6, [r0, #92]               /* x3.2o */
    str r12, [r0, #112]             /* x4.2e */
    str lr, [r0, #116]              /* x4.2o */
    str r4, [r0, #136]              /* r.2e */
    str r5, [r0, #140]              /* r.2o */
    add r12, sp, #0                 /* clear */
    add lr, sp, #0                  /* clear */
    str sp, [sp, #12]               /* clear */
    str sp, [sp, #16]               /* clear */
    str sp, [sp, #20]               /* clear */
    str sp, [sp, #24]               /* clear */
    str sp, [sp, #28]               /* clear */
    str sp, [sp, #32]               /* clear */
    str sp, [sp, #36]               /* clear */
    str sp, [sp, #40]               /* clear */
    str sp, [sp, #44]               /* clear */
    str sp, [sp, #48]               /* clear */
    str sp, [sp, #52]               /* clear */
    str sp, [sp, #56]               /* clear */
    str sp, [sp, #60]               /* clear */
    str sp, [sp, #64]               /* clear */
    str sp, [sp, #68]               /* clear */
    str sp, [sp, #72]               /* clear */
    str sp, [sp, #76]               /* clear */
    str sp, [sp, #80]               /* clear */
    str sp, [sp, #84]               /* clear */
    str sp, [sp, #88]               /* clear */
    str sp, [sp, #92]               /* clear */
    str sp, [sp, #96]               /* clear */
    str sp, [sp, #100]              /* clear */
    str sp, [sp, #104]              /* clear */
    str sp, [sp, #108]              /* clear */
    add sp, #136
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size MASCON_NAME(permute_3), . - MASCON_NAME(permute_3)

    .section .text.mascon_refresh_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(refresh_3)
    .type MASCON_NAME(refresh_3), %function
MASCON_NAME(refresh_3):
    push {r3, r4, r5, lr}
refresh_3_next:
    ldr r3, [r0, #0]                /* words.0e */
    ldr r12, [r0, #4]               /* words.0o */
    ldr lr, [r1, #0]                /* random.0e */
    ldr r4, [r1, #4]                /* random.0o */
    ldr r5, [r0, #8]                /* words.1e */
    eor r3, r3, lr, ror #27         /* words.0e */
    eor r12, r12, r4, ror #27       /* words.0o */
    eor r5, r5, lr                  /* words.1e */
    str r5, [r0, #8]                /* words.1e */
    ldr lr, [r0, #12]               /* words.1o */
    ldr r5, [r1, #8]                /* random.1e */
    eor lr, lr, r4                  /* words.1o */
    str lr, [r0, #12]               /* words.1o */
    ldr lr, [r1, #12]               /* random.1o */
    ldr r4, [r0, #16]               /* words.2e */
    eor r3, r3, r5, ror #22         /* words.0e */
    eor r12, r12, lr, ror #22       /* words.0o */
    eor r4, r4, r5                  /* words.2e */
    str r4, [r0, #16]               /* words.2e */
    ldr r4, [r0, #20]               /* words.2o */
    eor r4, r4, lr                  /* words.2o */
    str r4, [r0, #20]               /* words.2o */
    str sp, [r0, #0]                /* clear */
    str r3, [r0, #0]                /* words.0e */
    str sp, [r0, #4]                /* clear */
    str r12, [r0, #4]               /* words.0o */
    adds r0, r0, #24
    adds r1, r1, #16
    subs r2, r2, #1
    bne refresh_3_next
    add r3, sp, #0                  /* clear */
    add r12, sp, #0                 /* clear */
    add lr, sp, #0                  /* clear */
    str sp, [sp, #0]                /* clear */
    pop {r3, r4, r5, pc}
    .size MASCON_NAME(refresh_3), . - MASCON_NAME(refresh_3)

    .section .text.mascon_xor_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_3)
    .type MASCON_NAME(xor_3), %function
MASCON_NAME(xor_3):
    push {r3, lr}
xor_3_next:
    ldr r3, [r0, #0]                /* words.0e */
    ldr r12, [r1, #0]               /* addends.0e */
    eor r3, r3, r12                 /* words.0e */
    str r3, [r0, #0]                /* words.0e */
    ldr r3, [r0, #4]                /* words.0o */
    ldr r12, [r1, #4]               /* addends.0o */
    eor r3, r3, r12                 /* words.0o */
    str r3, [r0, #4]                /* words.0o */
    ldr r3, [r0, #8]                /* words.1e */
    ldr r12, [r1, #8]               /* addends.1e */
    eor r3, r3, r12                 /* words.1e */
    str r3, [r0, #8]                /* words.1e */
    ldr r3, [r0, #12]               /* words.1o */
    ldr r12, [r1, #12]              /* addends.1o */
    eor r3, r3, r12                 /* words.1o */
    str r3, [r0, #12]               /* words.1o */
    ldr r3, [r0, #16]               /* words.2e */
    ldr r12, [r1, #16]              /* addends.2e */
    eor r3, r3, r12                 /* words.2e */
    str r3, [r0, #16]               /* words.2e */
    ldr r3, [r0, #20]               /* words.2o */
    ldr r12, [r1, #20]              /* addends.2o */
    eor r3, r3, r12                 /* words.2o */
    str r3, [r0, #20]               /* words.2o */
    adds r0, r0, #24
    adds r1, r1, #24
    subs r2, r2, #1
    bne xor_3_next
    add r3, sp, #0                  /* clear */
    add r12, sp, #0                 /* clear */
    str sp, [sp, #0]                /* clear */
    pop {r3, pc}
    .size MASCON_NAME(xor_3), . - MASCON_NAME(xor_3)

    .section .text.mascon_xor_public_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_public_3)
    .type MASCON_NAME(xor_public_3), %function
MASCON_NAME(xor_public_3):
    push {r3, lr}
    ldr r1, [r0, #0]                /* word.0e */
    eor r1, r1, r2                  /* word.0e */
    str r1, [r0, #0]                /* word.0e */
    ldr r1, [r0, #4]                /* word.0o */
    eor r1, r1, r3                  /* word.0o */
    str r1, [r0, #4]                /* word.0o */
    add r1, sp, #0                  /* clear */
    str sp, [sp, #0]                /* clear */
    pop {r3, pc}
    .size MASCON_NAME(xor_public_3), . - MASCON_NAME(xor_public_3)

    .section .text.mascon_select_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(select_3)
    .type MASCON_NAME(select_3), %function
MASCON_NAME(select_3):
    push {r3, lr}
    movs r12, #0
    str r12, [r0, #0]
    str r12, [r0, #4]
    str r12, [r0, #8]
    str r12, [r0, #12]
    str r12, [r0, #16]
    str r12, [r0, #20]
    ldr r12, [r1, #0]               /* word.0e */
    and r12, r12, r2                /* word.0e */
    str r12, [r0, #0]               /* word.0e */
    ldr r12, [r1, #4]               /* word.0o */
    and r12, r12, r3                /* word.0o */
    str r12, [r0, #4]               /* word.0o */
    ldr r12, [r1, #8]               /* word.1e */
    and r12, r12, r2, ror #5        /* word.1e */
    str r12, [r0, #8]               /* word.1e */
    ldr r12, [r1, #12]              /* word.1o */
    and r12, r12, r3, ror #5        /* word.1o */
    str r12, [r0, #12]              /* word.1o */
    ldr r12, [r1, #16]              /* word.2e */
    ldr r1, [r1, #20]               /* word.2o */
    and r12, r12, r2, ror #10       /* word.2e */
    str r12, [r0, #16]              /* word.2e */
    and r1, r1, r3, ror #10         /* word.2o */
    str r1, [r0, #20]               /* word.2o */
    add r1, sp, #0                  /* clear */
    add r12, sp, #0                 /* clear */
    str sp, [sp, #0]                /* clear */
    pop {r3, pc}
    .size MASCON_NAME(select_3), . - MASCON_NAME(select_3)

    .section .text.mascon_release_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(release_3)
    .type MASCON_NAME(release_3), %function
MASCON_NAME(release_3):
    push {lr}
    ldr r2, [r0, #0]                /* word.0e */
    ldr r1, [r0, #4]                /* word.0o */
    ldr r3, [r0, #8]                /* word.1e */
    eor r2, r2, r3, ror #27         /* word.0e */
    ldr r3, [r0, #12]               /* word.1o */
    eor r1, r1, r3, ror #27         /* word.0o */
    ldr r3, [r0, #16]               /* word.2e */
    ldr r0, [r0, #20]               /* word.2o */
    eor r2, r2, r3, ror #22
    eor r1, r1, r0, ror #22
    mov r0, r2
    add r3, sp, #0                  /* clear */
    pop {pc}
    .size MASCON_NAME(release_3), . - MASCON_NAME(release_3)

    .section .text.mascon_or_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(or_3)
    .type MASCON_NAME(or_3), %function
MASCON_NAME(or_3):
    push {r3, r4, r5, r6, lr}
    ldr r12, [r1, #0]               /* a.0e */
    ldr lr, [r2, #0]                /* b.0e */
    ldr r4, [r2, #8]                /* b.1e */
    movs r5, #0
    str r5, [r0, #0]
    str r5, [r0, #4]
    str r5, [r0, #8]
    str r5, [r0, #12]
    str r5, [r0, #16]
    str r5, [r0, #20]
    orr lr, r12, lr                 /* a.0e | b.0e */
    ldr r5, [r3, #0]                /* random.0e */
    ldr r6, [r2, #16]               /* b.2e */
    cmp sp, #0                      /* clear */
    and r4, r12, r4, ror #27        /* a.0e & b.1e */
    cmp sp, #0                      /* clear */
    eor r4, r4, r5                  /* a.0e & b.1e */
    ldr r5, [r1, #4]                /* a.0o */
    eor lr, lr, r4                  /* a.0e | b.0e */
    ldr r4, [r2, #4]                /* b.0o */
    orr r4, r5, r4                  /* a.0o | b.0o */
    and r12, r12, r6, ror #22       /* a.0e & b.2e */
    ldr r6, [r3, #8]                /* random.1e */
    eor r12, r6, r12                /* a.0e & b.2e */
    ldr r6, [r2, #12]               /* b.1o */
    eor lr, lr, r12                 /* a.0e | b.0e */
    str lr, [r0, #0]                /* a.0e | b.0e */
    ldr r12, [r3, #4]               /* random.0o */
    ldr lr, [r2, #20]               /* b.2o */
    and r6, r5, r6, ror #27         /* a.0o & b.1o */
    cmp sp, #0                      /* clear */
    eor r6, r6, r12                 /* a.0o & b.1o */
    ldr r12, [r1, #8]               /* a.1e */
    eor r4, r4, r6                  /* a.0o | b.0o */
    ldr r6, [r2, #8]                /* b.1e */
    orr r6, r12, r6                 /* a.1e | b.1e */
    and r5, r5, lr, ror #22         /* a.0o & b.2o */
    ldr lr, [r3, #12]               /* random.1o */
    eor r5, lr, r5                  /* a.0o & b.2o */
    ldr lr, [r2, #0]                /* b.0e */
    eor r4, r4, r5                  /* a.0o | b.0o */
    str r4, [r0, #4]                /* a.0o | b.0o */
    and lr, r12, lr, ror #5         /* a.1e & b.0e */
    ldr r4, [r2, #16]               /* b.2e */
    ldr r5, [r3, #0]                /* random.0e */
    cmp sp, #0                      /* clear */
    eor lr, lr, r5, ror #5          /* a.1e & b.0e */
    ldr r5, [r3, #16]               /* random.2e */
    eor r6, r6, lr                  /* a.1e | b.1e */
    ldr lr, [r1, #12]               /* a.1o */
    cmp sp, #0                      /* clear */
    and r12, r12, r4, ror #27       /* a.1e & b.2e */
    ldr r4, [r2, #12]               /* b.1o */
    eor r12, r5, r12                /* a.1e & b.2e */
    orr r4, lr, r4                  /* a.1o | b.1o */
    eor r6, r6, r12                 /* a.1e | b.1e */
    str r6, [r0, #8]                /* a.1e | b.1e */
    ldr r12, [r2, #4]               /* b.0o */
    ldr r5, [r3, #20]               /* random.2o */
    ldr r6, [r3, #4]                /* random.0o */
    and r12, lr, r12, ror #5        /* a.1o & b.0o */
    cmp sp, #0                      /* clear */
    eor r12, r12, r6, ror #5        /* a.1o & b.0o */
    ldr r6, [r2, #20]               /* b.2o */
    eor r4, r4, r12                 /* a.1o | b.1o */
    ldr r12, [r1, #16]              /* a.2e */
    cmp sp, #0                      /* clear */
    and lr, lr, r6, ror #27         /* a.1o & b.2o */
    ldr r6, [r2, #16]               /* b.2e */
    eor lr, r5, lr                  /* a.1o & b.2o */
    orr r6, r12, r6                 /* a.2e | b.2e */
    eor r4, r4, lr                  /* a.1o | b.1o */
    str r4, [r0, #12]               /* a.1o | b.1o */
    ldr lr, [r2, #0]                /* b.0e */
    ldr r4, [r3, #16]               /* random.2e */
    ldr r5, [r3, #8]                /* random.1e */
    ldr r1, [r1, #20]               /* a.2o */
    and lr, r12, lr, ror #10        /* a.2e & b.0e */
    cmp sp, #0                      /* clear */
    eor lr, lr, r5, ror #10         /* a.2e & b.0e */
    ldr r5, [r2, #8]                /* b.1e */
    eor r6, r6, lr                  /* a.2e | b.2e */
    ldr lr, [r2, #20]               /* b.2o */
    orr lr, r1, lr                  /* a.2o | b.2o */
    and r12, r12, r5, ror #5        /* a.2e & b.1e */
    ldr r5, [r2, #4]                /* b.0o */
    and r5, r1, r5, ror #10         /* a.2o & b.0o */
    eor r12, r12, r4, ror #5        /* a.2e & b.1e */
    ldr r2, [r2, #12]               /* b.1o */
    ldr r4, [r3, #12]               /* random.1o */
    eor r6, r6, r12                 /* a.2e | b.2e */
    str r6, [r0, #16]               /* a.2e | b.2e */
    eor r5, r5, r4, ror #10         /* a.2o & b.0o */
    ldr r3, [r3, #20]               /* random.2o */
    eor lr, lr, r5                  /* a.2o | b.2o */
    add r12, sp, #0                 /* clear */
    and r1, r1, r2, ror #5          /* a.2o & b.1o */
    add r2, sp, #0                  /* clear */
    eor r1, r1, r3, ror #5          /* a.2o & b.1o */
    add r3, sp, #0                  /* clear */
    eor lr, lr, r1                  /* a.2o | b.2o */
    str lr, [r0, #20]               /* a.2o | b.2o */
    add r1, sp, #0                  /* clear */
    add lr, sp, #0                  /* clear */
    str sp, [sp, #0]                /* clear */
    pop {r3, r4, r5, r6, pc}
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
    ror r3, r3, r2                  /* word.0e */
    str r3, [r0, #4]                /* word.0e */
    ldr r3, [r1, #4]                /* word.0o */
    ror r3, r3, r2                  /* word.0o */
    str r3, [r0, #0]                /* word.0o */
    ldr r3, [r1, #8]                /* word.1e */
    ror r3, r3, r2                  /* word.1e */
    str r3, [r0, #12]               /* word.1e */
    ldr r3, [r1, #12]               /* word.1o */
    ror r3, r3, r2                  /* word.1o */
    str r3, [r0, #8]                /* word.1o */
    ldr r3, [r1, #16]               /* word.2e */
    ldr r1, [r1, #20]               /* word.2o */
    ror r3, r3, r2                  /* word.2e */
    str r3, [r0, #20]               /* word.2e */
    ror r1, r1, r2                  /* word.2o */
    str r1, [r0, #16]               /* word.2o */
    add r1, sp, #0                  /* clear */
    add r3, sp, #0                  /* clear */
    str sp, [sp, #0]                /* clear */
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
    eor r1, r1, r2, ror #22         /* word.0e */
    str r1, [r0, #0]                /* word.0e */
    movs r1, #0
    str r1, [r0, #16]
    ldr r2, [r0, #4]                /* word.0o */
    ldr r1, [r0, #20]               /* word.2o */
    eor r2, r2, r1, ror #22         /* word.0o */
    str r2, [r0, #4]                /* word.0o */
    movs r1, #0
    str r1, [r0, #20]
    add r2, sp, #0                  /* clear */
    pop {pc}
    .size MASCON_NAME(merge_3), . - MASCON_NAME(merge_3)

    .section .text.mascon_import_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(import_3)
    .type MASCON_NAME(import_3), %function
MASCON_NAME(import_3):
    push {r3, r4, lr}
    movs r1, #0
    movs r2, #3
import_3_next:
    ldr r3, [r0, #0]                /* share */
    ldr r12, [r0, #4]               /* share */
    ldr lr, =0x22222222
    eor r4, r3, r3, lsr #1          /* share */
    and r4, r4, lr                  /* share */
    eor r3, r3, r4                  /* share */
    eor r3, r3, r4, lsl #1          /* share */
    eor r4, r12, r12, lsr #1        /* share */
    and r4, r4, lr                  /* share */
    eor r12, r12, r4                /* share */
    eor r12, r12, r4, lsl #1        /* share */
    eor r4, r3, r3, lsr #2          /* share */
    ldr lr, =0x0c0c0c0c
    and r4, r4, lr                  /* share */
    eor r3, r3, r4                  /* share */
    eor r3, r3, r4, lsl #2          /* share */
    eor r4, r12, r12, lsr #2        /* share */
    and r4, r4, lr                  /* share */
    eor r12, r12, r4                /* share */
    eor r12, r12, r4, lsl #2        /* share */
    eor r4, r3, r3, lsr #4          /* share */
    ldr lr, =0x00f000f0
    and r4, r4, lr                  /* share */
    eor r3, r3, r4                  /* share */
    eor r3, r3, r4, lsl #4          /* share */
    eor r4, r12, r12, lsr #4        /* share */
    and r4, r4, lr                  /* share */
    eor r12, r12, r4                /* share */
    eor r12, r12, r4, lsl #4        /* share */
    eor r4, r3, r3, lsr #8          /* share */
    ldr lr, =0x0000ff00
    and r4, r4, lr                  /* share */
    eor r3, r3, r4                  /* share */
    eor r3, r3, r4, lsl #8          /* share */
    eor r4, r12, r12, lsr #8        /* share */
    and r4, r4, lr                  /* share */
    eor r12, r12, r4                /* share */
    eor r12, r12, r4, lsl #8        /* share */
    eor r4, r12, r3, lsr #16        /* share */
    lsl r4, r4, #16                 /* share */
    eor r3, r3, r4                  /* share */
    eor r12, r12, r4, lsr #16       /* share */
    ror r3, r3, r1                  /* share */
    ror r12, r12, r1                /* share */
    str r3, [r0, #0]                /* share */
    str r12, [r0, #4]               /* share */
    adds r1, r1, #5
    adds r0, r0, #8
    add r3, sp, #0                  /* clear */
    add r12, sp, #0                 /* clear */
    add r4, sp, #0                  /* clear */
    str sp, [sp, #0]                /* clear */
    subs r2, r2, #1
    bne import_3_next
    pop {r3, r4, pc}
    .ltorg
    .size MASCON_NAME(import_3), . - MASCON_NAME(import_3)

    .section .text.mascon_export_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(export_3)
    .type MASCON_NAME(export_3), %function
MASCON_NAME(export_3):
    push {r3, r4, lr}
    movs r1, #0
    movs r2, #3
export_3_next:
    ldr r3, [r0, #0]                /* share */
    ldr r12, [r0, #4]               /* share */
    ldr lr, =0x0000ff00
    ror r3, r3, r1                  /* share */
    ror r12, r12, r1                /* share */
    eor r4, r12, r3, lsr #16        /* share */
    lsl r4, r4, #16                 /* share */
    eor r3, r3, r4                  /* share */
    eor r12, r12, r4, lsr #16       /* share */
    eor r4, r3, r3, lsr #8          /* share */
    and r4, r4, lr                  /* share */
    eor r3, r3, r4                  /* share */
    eor r3, r3, r4, lsl #8          /* share */
    eor r4, r12, r12, lsr #8        /* share */
    and r4, r4, lr                  /* share */
    eor r12, r12, r4                /* share */
    eor r12, r12, r4, lsl #8        /* share */
    eor r4, r3, r3, lsr #4          /* share */
    ldr lr, =0x00f000f0
    and r4, r4, lr                  /* share */
    eor r3, r3, r4                  /* share */
    eor r3, r3, r4, lsl #4          /* share */
    eor r4, r12, r12, lsr #4        /* share */
    and r4, r4, lr                  /* share */
    eor r12, r12, r4                /* share */
    eor r12, r12, r4, lsl #4        /* share */
    eor r4, r3, r3, lsr #2          /* share */
    ldr lr, =0x0c0c0c0c
    and r4, r4, lr                  /* share */
    eor r3, r3, r4                  /* share */
    eor r3, r3, r4, lsl #2          /* share */
    eor r4, r12, r12, lsr #2        /* share */
    and r4, r4, lr                  /* share */
    eor r12, r12, r4                /* share */
    eor r12, r12, r4, lsl #2        /* share */
    eor r4, r3, r3, lsr #1          /* share */
    ldr lr, =0x22222222
    and r4, r4, lr                  /* share */
    eor r3, r3, r4                  /* share */
    eor r3, r3, r4, lsl #1          /* share */
    eor r4, r12, r12, lsr #1        /* share */
    and r4, r4, lr                  /* share */
    eor r12, r12, r4                /* share */
    eor r12, r12, r4, lsl #1        /* share */
    str r3, [r0, #0]                /* share */
    str r12, [r0, #4]               /* share */
    adds r1, r1, #27
    adds r0, r0, #8
    add r3, sp, #0                  /* clear */
    add r12, sp, #0                 /* clear */
    add r4, sp, #0                  /* clear */
    str sp, [sp, #0]                /* clear */
    subs r2, r2, #1
    bne export_3_next
    pop {r3, r4, pc}
    .ltorg
    .size MASCON_NAME(export_3), . - MASCON_NAME(export_3)
