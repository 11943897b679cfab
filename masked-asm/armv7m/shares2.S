/* Masked Ascon on 2 shares for armv7m.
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
    .byte -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .byte -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_2_constants:
    .byte -1, -1
    .balign 4
    .balign 4
    .global MASCON_NAME(permute_2)
    .type MASCON_NAME(permute_2), %function
MASCON_NAME(permute_2):
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub sp, #72
    str r0, [sp, #4]
    lsl r1, r1, #1
    adr r3, .Lpermute_2_constants
    ldr r8, [r0, #4]                /* x0.0o */
    ldr r7, [r0, #20]               /* x1.0o */
    ldr r11, [r0, #36]              /* x2.0o */
    sub r3, r3, r1
    str r8, [sp, #12]               /* x0.0o */
    str r7, [sp, #20]               /* x1.0o */
    ldrsb r8, [r3, #1]
    ldr r7, [r0, #52]               /* x3.0o */
    mvn r8, r8
    eor r11, r11, r8                /* x2.0o */
    str r11, [sp, #28]              /* x2.0o */
    str r7, [sp, #36]               /* x3.0o */
    movs r1, #0
    str r1, [r0, #4]
    str r1, [r0, #20]
    str r1, [r0, #36]
    ldr r8, [r0, #68]               /* x4.0o */
    ldr r7, [r0, #12]               /* x0.1o */
    ldr r11, [r0, #28]              /* x1.1o */
    ldr r10, [r0, #44]              /* x2.1o */
    str r1, [r0, #52]
    str r8, [sp, #44]               /* x4.0o */
    str r7, [sp, #16]               /* x0.1o */
    str r11, [sp, #24]              /* x1.1o */
    str r10, [sp, #32]              /* x2.1o */
    str r1, [r0, #68]
    str r1, [r0, #12]
    str r1, [r0, #28]
    ldr r8, [r0, #60]               /* x3.1o */
    ldr r7, [r0, #76]               /* x4.1o */
    ldr r11, [r0, #88]              /* r.1e */
    ldr r10, [r0, #92]              /* r.1o */
    str r1, [r0, #44]
    str r8, [sp, #40]               /* x3.1o */
    str r7, [sp, #48]               /* x4.1o */
    str r11, [sp, #52]              /* r.1e */
    str r10, [sp, #56]              /* r.1o */
    str r1, [r0, #60]
    str r1, [r0, #76]
    str r1, [r0, #88]
    ldr r8, [r0, #0]                /* x0.0e */
    ldr r7, [r0, #16]               /* x1.0e */
    ldr r11, [r0, #32]              /* x2.0e */
    ldr r10, [r0, #48]              /* x3.0e */
    ldrsb r9, [r3, #0]
    str r1, [r0, #92]
    mvn r9, r9
    eor r11, r11, r9                /* x2.0e */
    str r1, [r0, #0]
    str r1, [r0, #16]
    str r1, [r0, #32]
    ldr r9, [r0, #64]               /* x4.0e */
    ldr lr, [r0, #8]                /* x0.1e */
    ldr r12, [r0, #24]              /* x1.1e */
    ldr r6, [r0, #40]               /* x2.1e */
    str r1, [r0, #48]
    str r1, [r0, #64]
    str r1, [r0, #8]
    str r1, [r0, #24]
    str r1, [r0, #40]
    ldr r5, [r0, #56]               /* x3.1e */
    ldr r4, [r0, #72]               /* x4.1e */
    str r1, [r0, #56]
    str r1, [r0, #72]
permute_2_round:
    eor r8, r8, r9                  /* x0.0e */
    eor r9, r9, r10                 /* x4.0e */
    eor lr, lr, r4                  /* x0.1e */
    eor r4, r4, r5                  /* x4.1e */
    ldr r0, [sp, #52]               /* r.1e */
    ror r1, r0, #27                 /* r.1e */
    orr r2, r9, r10                 /* x4.0e | x3.0e */
    eor r2, r1, r2                  /* r.0e */
    orr r1, r4, r10, ror #5         /* x4.1e | x3.0e */
    eor r0, r0, r1                  /* r.1e */
    and r1, r5, r4                  /* x4.1e & x3.1e */
    eor r1, r0, r1                  /* r.1e */
    and r0, r9, r5, ror #27         /* x4.0e & x3.1e */
    eor r2, r2, r0                  /* r.0e */
    str r1, [sp, #52]               /* r.1e */
    orr r0, r7, r8                  /* x1.0e | x0.0e */
    eor r0, r9, r0                  /* x4.0e */
    orr r9, r12, r8, ror #5         /* x1.1e | x0.0e */
    eor r4, r4, r9                  /* x4.1e */
    str r3, [sp, #60]
    eor r11, r7, r11                /* x2.0e */
    and r3, r7, lr, ror #27         /* x1.0e & x0.1e */
    eor r0, r0, r3                  /* x4.0e */
    and r9, r12, lr                 /* x1.1e & x0.1e */
    eor r4, r4, r9                  /* x4.1e */
    eor r6, r6, r12                 /* x2.1e */
    and r9, r10, r6, ror #27        /* x3.0e & x2.1e */
    orr r3, r11, r10                /* x3.0e | x2.0e */
    eor r3, r7, r3                  /* x1.0e */
    orr r7, r5, r11, ror #5         /* x3.1e | x2.0e */
    eor r12, r12, r7                /* x1.1e */
    and r7, r6, r5                  /* x3.1e & x2.1e */
    eor r3, r9, r3                  /* x1.0e */
    orr r9, r8, r0                  /* x0.0e | x4.0e */
    eor r12, r12, r7                /* x1.1e */
    eor r10, r10, r9                /* x3.0e */
    orr r7, lr, r0, ror #5          /* x0.1e | x4.0e */
    eor r5, r5, r7                  /* x3.1e */
    orr r7, r11, r3                 /* x2.0e | x1.0e */
    and r9, r8, r4, ror #27         /* x0.0e & x4.1e */
    eor r9, r10, r9                 /* x3.0e */
    and r10, lr, r4                 /* x0.1e & x4.1e */
    eor r5, r5, r10                 /* x3.1e */
    eor r8, r8, r7                  /* x0.0e */
    orr r10, r6, r3, ror #5         /* x2.1e | x1.0e */
    eor lr, lr, r10                 /* x0.1e */
    and r10, r12, r6                /* x2.1e & x1.1e */
    eor lr, lr, r10                 /* x0.1e */
    and r7, r11, r12, ror #27       /* x2.0e & x1.1e */
    eor r8, r8, r7                  /* x0.0e */
    eor r3, r3, r8                  /* x1.0e */
    eor r8, r8, r0                  /* x0.0e */
    eor r11, r11, r2                /* x2.0e */
    eor r9, r9, r11                 /* x3.0e */
    eor r12, r12, lr                /* x1.1e */
    eor lr, lr, r4                  /* x0.1e */
    eor r6, r6, r1                  /* x2.1e */
    eor r5, r5, r6                  /* x3.1e */
    ldr r10, [sp, #12]              /* x0.0o */
    ldr r1, [sp, #44]               /* x4.0o */
    ldr r2, [sp, #36]               /* x3.0o */
    ldr r7, [sp, #16]               /* x0.1o */
    str r3, [sp, #12]               /* x1.0e */
    str r8, [sp, #44]               /* x0.0e */
    str r0, [sp, #36]               /* x4.0e */
    str lr, [sp, #16]               /* x0.1e */
    eor r10, r10, r1                /* x0.0o */
    eor r1, r1, r2                  /* x4.0o */
    ldr r8, [sp, #48]               /* x4.1o */
    ldr r3, [sp, #40]               /* x3.1o */
    ldr lr, [sp, #56]               /* r.1o */
    str r4, [sp, #48]               /* x4.1e */
    eor r7, r7, r8                  /* x0.1o */
    str r5, [sp, #40]               /* x3.1e */
    eor r8, r8, r3                  /* x4.1o */
    ror r4, lr, #27                 /* r.1o */
    orr r5, r1, r2                  /* x4.0o | x3.0o */
    eor r4, r4, r5                  /* r.0o */
    str r11, [sp, #64]              /* x2.0e */
    str r9, [sp, #68]               /* x3.0e */
    ldr r9, [sp, #20]               /* x1.0o */
    str r6, [sp, #20]               /* x2.1e */
    orr r6, r8, r2, ror #5          /* x4.1o | x3.0o */
    eor lr, lr, r6                  /* r.1o */
    and r6, r3, r8                  /* x4.1o & x3.1o */
    eor lr, lr, r6                  /* r.1o */
    and r5, r1, r3, ror #27         /* x4.0o & x3.1o */
    eor r4, r4, r5                  /* r.0o */
    str lr, [sp, #56]               /* r.1o */
    orr r5, r9, r10                 /* x1.0o | x0.0o */
    eor r1, r1, r5                  /* x4.0o */
    ldr r6, [sp, #32]               /* x2.1o */
    ldr r11, [sp, #24]              /* x1.1o */
    ldr r5, [sp, #28]               /* x2.0o */
    orr r0, r11, r10, ror #5        /* x1.1o | x0.0o */
    eor r8, r8, r0                  /* x4.1o */
    eor r0, r9, r5                  /* x2.0o */
    and r5, r9, r7, ror #27         /* x1.0o & x0.1o */
    eor r5, r1, r5                  /* x4.0o */
    and r1, r11, r7                 /* x1.1o & x0.1o */
    eor r8, r8, r1                  /* x4.1o */
    orr r1, r2, r0                  /* x3.0o | x2.0o */
    eor r1, r9, r1                  /* x1.0o */
    orr r9, r3, r0, ror #5          /* x3.1o | x2.0o */
    eor r9, r11, r9                 /* x1.1o */
    eor r6, r6, r11                 /* x2.1o */
    and r11, r2, r6, ror #27        /* x3.0o & x2.1o */
    eor r11, r1, r11                /* x1.0o */
    and r1, r3, r6                  /* x3.1o & x2.1o */
    eor r9, r9, r1                  /* x1.1o */
    orr r1, r10, r5                 /* x0.0o | x4.0o */
    eor r1, r2, r1                  /* x3.0o */
    orr r2, r7, r5, ror #5          /* x0.1o | x4.0o */
    eor r3, r3, r2                  /* x3.1o */
    eor r2, r0, r4                  /* x2.0o */
    and r4, r10, r8, ror #27        /* x0.0o & x4.1o */
    eor r4, r1, r4                  /* x3.0o */
    and r1, r7, r8                  /* x0.1o & x4.1o */
    eor r3, r3, r1                  /* x3.1o */
    orr r1, r0, r11                 /* x2.0o | x1.0o */
    eor r1, r10, r1                 /* x0.0o */
    orr r10, r6, r11, ror #5        /* x2.1o | x1.0o */
    eor r7, r7, r10                 /* x0.1o */
    and r10, r9, r6                 /* x2.1o & x1.1o */
    eor r7, r7, r10                 /* x0.1o */
    and r0, r0, r9, ror #27         /* x2.0o & x1.1o */
    eor r1, r1, r0                  /* x0.0o */
    eor r11, r11, r1                /* x1.0o */
    eor r1, r1, r5                  /* x0.0o */
    eor r10, r4, r2                 /* x3.0o */
    eor r9, r9, r7                  /* x1.1o */
    eor r7, r7, r8                  /* x0.1o */
    eor r6, r6, lr                  /* x2.1o */
    eor r3, r3, r6                  /* x3.1o */
    eor lr, r12, r12, ror #21       /* x1.1e */
    eor r4, r9, r9, ror #21         /* x1.1o */
    eor r9, r9, lr, ror #31         /* x1.1o */
    str r9, [sp, #24]               /* x1.1o */
    eor r12, r12, r4, ror #30       /* x1.1e */
    ldr lr, [sp, #16]               /* x0.1e */
    ldr r4, [sp, #48]               /* x4.1e */
    eor r9, lr, r7, ror #4          /* x0.1e */
    eor r0, r7, lr, ror #5          /* x0.1o */
    eor r7, r7, r9, ror #10         /* x0.1o */
    str r7, [sp, #16]               /* x0.1o */
    eor lr, lr, r0, ror #9          /* x0.1e */
    eor r7, r4, r4, ror #17         /* x4.1e */
    eor r9, r8, r8, ror #17         /* x4.1o */
    eor r8, r8, r7, ror #4          /* x4.1o */
    str r8, [sp, #48]               /* x4.1o */
    ldr r0, [sp, #40]               /* x3.1e */
    ldr r7, [sp, #12]               /* x1.0e */
    eor r4, r4, r9, ror #3          /* x4.1e */
    eor r8, r0, r3, ror #3          /* x3.1e */
    eor r9, r3, r0, ror #4          /* x3.1o */
    eor r3, r3, r9, ror #5          /* x3.1o */
    str r3, [sp, #40]               /* x3.1o */
    ldr r9, [sp, #20]               /* x2.1e */
    eor r3, r9, r6, ror #2          /* x2.1e */
    eor r3, r6, r3, ror #1          /* x2.1o */
    eor r6, r6, r9, ror #3          /* x2.1o */
    str r3, [sp, #32]               /* x2.1o */
    eor r6, r9, r6                  /* x2.1e */
    eor r9, r7, r7, ror #21         /* x1.0e */
    eor r3, r11, r11, ror #21       /* x1.0o */
    eor r11, r11, r9, ror #31       /* x1.0o */
    str r11, [sp, #20]              /* x1.0o */
    eor r7, r7, r3, ror #30         /* x1.0e */
    ldr r9, [sp, #36]               /* x4.0e */
    ldr r11, [sp, #44]              /* x0.0e */
    eor r3, r11, r1, ror #4         /* x0.0e */
    eor r3, r1, r3, ror #10         /* x0.0o */
    eor r1, r1, r11, ror #5         /* x0.0o */
    str r3, [sp, #12]               /* x0.0o */
    eor r3, r9, r9, ror #17         /* x4.0e */
    eor r3, r5, r3, ror #4          /* x4.0o */
    str r3, [sp, #44]               /* x4.0o */
    eor r3, r5, r5, ror #17         /* x4.0o */
    eor r5, r0, r8, ror #5          /* x3.1e */
    eor r8, r11, r1, ror #9         /* x0.0e */
    ldr r1, [sp, #68]               /* x3.0e */
    ldr r0, [sp, #64]               /* x2.0e */
    eor r11, r1, r10, ror #3        /* x3.0e */
    eor r9, r9, r3, ror #3          /* x4.0e */
    eor r3, r10, r1, ror #4         /* x3.0o */
    eor r10, r10, r3, ror #5        /* x3.0o */
    str r10, [sp, #36]              /* x3.0o */
    eor r10, r1, r11, ror #5        /* x3.0e */
    eor r11, r0, r2, ror #2         /* x2.0e */
    eor r3, r2, r0, ror #3          /* x2.0o */
    eor r2, r2, r11, ror #1         /* x2.0o */
    eor r11, r0, r3                 /* x2.0e */
    ldr r3, [sp, #60]
    ldrsb r0, [r3, #2]
    ldrsb r1, [r3, #3]
    eor r11, r11, r0                /* x2.0e */
    eor r2, r2, r1                  /* x2.0o */
    str r2, [sp, #28]               /* x2.0o */
    adds r3, r3, #2
    adds r1, r1, #1
    bne permute_2_round
    ldr r2, [sp, #4]
    str r8, [r2, #0]                /* x0.0e */
    str r7, [r2, #16]               /* x1.0e */
    str r11, [r2, #32]              /* x2.0e */
    str r10, [r2, #48]              /* x3.0e */
    str r9, [r2, #64]               /* x4.0e */
    str lr, [r2, #8]                /* x0.1e */
    str r12, [r2, #24]              /* x1.1e */
    str r6, [r2, #40]               /* x2.1e */
    str r5, [r2, #56]               /* x3.1e */
    ldr r12, [sp, #12]              /* x0.0o */
    ldr lr, [sp, #20]               /* x1.0o */
    ldr r5, [sp, #28]               /* x2.0o */
    ldr r6, [sp, #36]               /* x3.0o */
    str r4, [r2, #72]               /* x4.1e */
    str r12, [r2, #4]               /* x0.0o */
    str lr, [r2, #20]               /* x1.0o */
    str r5, [r2, #36]               /* x2.0o */
    ldr r12, [sp, #44]              /* x4.0o */
    ldr lr, [sp, #16]               /* x0.1o */
    ldr r4, [sp, #24]               /* x1.1o */
    ldr r7, [sp, #32]               /* x2.1o */
    str r6, [r2, #52]               /* x3.0o */
    str r12, [r2, #68]              /* x4.0o */
    str lr, [r2, #12]               /* x0.1o */
    str r4, [r2, #28]               /* x1.1o */
    ldr r12, [sp, #40]              /* x3.1o */
    ldr lr, [sp, #48]               /* x4.1o */
    ldr r4, [sp, #52]               /* r.1e */
    ldr r5, [sp, #56]               /* r.1o */
    str r7, [r2, #44]               /* x2.1o */
    str r12, [r2, #60]              /* x3.1o */
    str lr, [r2, #76]               /* x4.1o */
    str r4, [r2, #88]               /* r.1e */
    str r5, [r2, #92]               /* r.1o */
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
    str sp, [sp, #64]               /* clear */
    str sp, [sp, #68]               /* clear */
    add sp, #72
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size MASCON_NAME(permute_2), . - MASCON_NAME(permute_2)

    .section .text.mascon_refresh_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(refresh_2)
    .type MASCON_NAME(refresh_2), %function
MASCON_NAME(refresh_2):
    push {r3, r4, r5, lr}
refresh_2_next:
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
    eor lr, lr, r4                  /* words.1o */
    str lr, [r0, #12]               /* words.1o */
    str r3, [r0, #0]                /* words.0e */
    str r12, [r0, #4]               /* words.0o */
    adds r0, r0, #16
    adds r1, r1, #8
    subs r2, r2, #1
    bne refresh_2_next
    add r3, sp, #0                  /* clear */
    add r12, sp, #0                 /* clear */
    add lr, sp, #0                  /* clear */
    str sp, [sp, #0]                /* clear */
    pop {r3, r4, r5, pc}
    .size MASCON_NAME(refresh_2), . - MASCON_NAME(refresh_2)

    .section .text.mascon_xor_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_2)
    .type MASCON_NAME(xor_2), %function
MASCON_NAME(xor_2):
    push {r3, lr}
xor_2_next:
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
    adds r0, r0, #16
    adds r1, r1, #16
    subs r2, r2, #1
    bne xor_2_next
    add r3, sp, #0                  /* clear */
    add r12, sp, #0                 /* clear */
    str sp, [sp, #0]                /* clear */
    pop {r3, pc}
    .size MASCON_NAME(xor_2), . - MASCON_NAME(xor_2)

    .section .text.mascon_xor_public_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_public_2)
    .type MASCON_NAME(xor_public_2), %function
MASCON_NAME(xor_public_2):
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
    .size MASCON_NAME(xor_public_2), . - MASCON_NAME(xor_public_2)

    .section .text.mascon_select_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(select_2)
    .type MASCON_NAME(select_2), %function
MASCON_NAME(select_2):
    push {r3, lr}
    movs r12, #0
    str r12, [r0, #0]
    str r12, [r0, #4]
    str r12, [r0, #8]
    str r12, [r0, #12]
    ldr r12, [r1, #0]               /* word.0e */
    and r12, r12, r2                /* word.0e */
    str r12, [r0, #0]               /* word.0e */
    ldr r12, [r1, #4]               /* word.0o */
    and r12, r12, r3                /* word.0o */
    str r12, [r0, #4]               /* word.0o */
    ldr r12, [r1, #8]               /* word.1e */
    ldr r1, [r1, #12]               /* word.1o */
    and r12, r12, r2, ror #5        /* word.1e */
    str r12, [r0, #8]               /* word.1e */
    and r1, r1, r3, ror #5          /* word.1o */
    str r1, [r0, #12]               /* word.1o */
    add r1, sp, #0                  /* clear */
    add r12, sp, #0                 /* clear */
    str sp, [sp, #0]                /* clear */
    pop {r3, pc}
    .size MASCON_NAME(select_2), . - MASCON_NAME(select_2)

    .section .text.mascon_release_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(release_2)
    .type MASCON_NAME(release_2), %function
MASCON_NAME(release_2):
    push {lr}
    ldr r2, [r0, #0]                /* word.0e */
    ldr r1, [r0, #4]                /* word.0o */
    ldr r3, [r0, #8]                /* word.1e */
    ldr r0, [r0, #12]               /* word.1o */
    eor r1, r1, r0, ror #27
    eor r0, r2, r3, ror #27
    add r2, sp, #0                  /* clear */
    add r3, sp, #0                  /* clear */
    pop {pc}
    .size MASCON_NAME(release_2), . - MASCON_NAME(release_2)

    .section .text.mascon_or_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(or_2)
    .type MASCON_NAME(or_2), %function
MASCON_NAME(or_2):
    push {r3, r4, r5, lr}
    movs r12, #0
    str r12, [r0, #0]
    str r12, [r0, #4]
    str r12, [r0, #8]
    str r12, [r0, #12]
    ldr r12, [r1, #0]               /* a.0e */
    ldr lr, [r2, #0]                /* b.0e */
    orr lr, r12, lr                 /* a.0e | b.0e */
    ldr r4, [r3, #0]                /* random.0e */
    ldr r5, [r2, #8]                /* b.1e */
    cmp sp, #0                      /* clear */
    and r12, r12, r5, ror #27       /* a.0e & b.1e */
    eor r12, r12, r4                /* a.0e & b.1e */
    eor lr, lr, r12                 /* a.0e | b.0e */
    str lr, [r0, #0]                /* a.0e | b.0e */
    ldr r12, [r1, #4]               /* a.0o */
    ldr lr, [r2, #4]                /* b.0o */
    orr lr, r12, lr                 /* a.0o | b.0o */
    ldr r4, [r3, #4]                /* random.0o */
    ldr r5, [r2, #12]               /* b.1o */
    cmp sp, #0                      /* clear */
    and r12, r12, r5, ror #27       /* a.0o & b.1o */
    eor r12, r12, r4                /* a.0o & b.1o */
    eor lr, lr, r12                 /* a.0o | b.0o */
    str lr, [r0, #4]                /* a.0o | b.0o */
    ldr r12, [r1, #8]               /* a.1e */
    ldr lr, [r2, #8]                /* b.1e */
    orr lr, r12, lr                 /* a.1e | b.1e */
    ldr r4, [r3, #0]                /* random.0e */
    ldr r5, [r2, #0]                /* b.0e */
    cmp sp, #0                      /* clear */
    and r12, r12, r5, ror #5        /* a.1e & b.0e */
    eor r12, r12, r4, ror #5        /* a.1e & b.0e */
    eor lr, lr, r12                 /* a.1e | b.1e */
    str lr, [r0, #8]                /* a.1e | b.1e */
    ldr r1, [r1, #12]               /* a.1o */
    ldr r12, [r2, #12]              /* b.1o */
    orr r12, r1, r12                /* a.1o | b.1o */
    ldr r3, [r3, #4]                /* random.0o */
    ldr r2, [r2, #4]                /* b.0o */
    add lr, sp, #0                  /* clear */
    and r1, r1, r2, ror #5          /* a.1o & b.0o */
    eor r1, r1, r3, ror #5          /* a.1o & b.0o */
    eor r12, r12, r1                /* a.1o | b.1o */
    str r12, [r0, #12]              /* a.1o | b.1o */
    add r1, sp, #0                  /* clear */
    add r2, sp, #0                  /* clear */
    add r3, sp, #0                  /* clear */
    add r12, sp, #0                 /* clear */
    str sp, [sp, #0]                /* clear */
    pop {r3, r4, r5, pc}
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
    ror r3, r3, r2                  /* word.0e */
    str r3, [r0, #4]                /* word.0e */
    ldr r3, [r1, #4]                /* word.0o */
    ror r3, r3, r2                  /* word.0o */
    str r3, [r0, #0]                /* word.0o */
    ldr r3, [r1, #8]                /* word.1e */
    ldr r1, [r1, #12]               /* word.1o */
    ror r3, r3, r2                  /* word.1e */
    str r3, [r0, #12]               /* word.1e */
    ror r1, r1, r2                  /* word.1o */
    str r1, [r0, #8]                /* word.1o */
    add r1, sp, #0                  /* clear */
    add r3, sp, #0                  /* clear */
    str sp, [sp, #0]                /* clear */
    pop {r3, pc}
    .size MASCON_NAME(spin_2), . - MASCON_NAME(spin_2)

    .section .text.mascon_import_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(import_2)
    .type MASCON_NAME(import_2), %function
MASCON_NAME(import_2):
    push {r3, r4, lr}
    movs r1, #0
    movs r2, #2
import_2_next:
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
    bne import_2_next
    pop {r3, r4, pc}
    .ltorg
    .size MASCON_NAME(import_2), . - MASCON_NAME(import_2)

    .section .text.mascon_export_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(export_2)
    .type MASCON_NAME(export_2), %function
MASCON_NAME(export_2):
    push {r3, r4, lr}
    movs r1, #0
    movs r2, #2
export_2_next:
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
    bne export_2_next
    pop {r3, r4, pc}
    .ltorg
    .size MASCON_NAME(export_2), . - MASCON_NAME(export_2)
