/* Masked Ascon on 2 shares for armv6.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "this assembly is for little-endian builds"
#endif
#if __ARM_ARCH < 6 || !__ARM_ARCH_ISA_ARM
#error "this assembly needs ARMv6 or later with ARM mode"
#endif
#if MASCON_ROTATION != 5
#error "this assembly is for MASCON_ROTATION 5"
#endif
#if defined(__unix__) || defined(__clang__)
    .section .note.GNU-stack, "", %progbits
#endif

    .cfi_sections .debug_frame
    .syntax unified
    .arm

    .section .rodata.mascon_permute_2, "a", %progbits
    .balign 4
    .byte -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .byte -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_2_constants:
    .byte -1, -1
    .section .text.mascon_permute_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(permute_2)
    .type MASCON_NAME(permute_2), %function
MASCON_NAME(permute_2):
    .cfi_startproc
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_adjust_cfa_offset 36
    .cfi_rel_offset r4, 0
    .cfi_rel_offset r5, 4
    .cfi_rel_offset r6, 8
    .cfi_rel_offset r7, 12
    .cfi_rel_offset r8, 16
    .cfi_rel_offset r9, 20
    .cfi_rel_offset r10, 24
    .cfi_rel_offset r11, 28
    .cfi_rel_offset lr, 32
    push {r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_adjust_cfa_offset 52
    push {r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_adjust_cfa_offset 52
    push {lr}
    .cfi_adjust_cfa_offset 4
    mrs lr, cpsr
    cpsid i
    str lr, [sp, #12]
    str r0, [sp, #4]
    str r0, [sp, #4]                /* again, against a skip */
    ldr r8, 2f
1:
    add r8, pc, r8
    b 3f
2:
    .word .Lpermute_2_constants - (1b + 8)
3:
    lsl r1, r1, #1
    sub r11, r8, r1
    mov r9, r11
    str r9, [sp, #16]
    str r11, [sp, #8]
    ldr r9, [r0, #4]                /* x0.0o */
    ldr lr, [r0, #20]               /* x1.0o */
    ldr r2, [r0, #36]               /* x2.0o */
    str r9, [sp, #20]               /* x0.0o */
    mvn r9, r2                      /* x2.0o */
    str lr, [sp, #28]               /* x1.0o */
    movs lr, #0
    str r9, [sp, #36]               /* x2.0o */
    str lr, [r0, #4]
    str lr, [r0, #20]
    str lr, [r0, #36]
    ldr r2, [r0, #52]               /* x3.0o */
    str r2, [sp, #44]               /* x3.0o */
    str lr, [r0, #52]
    ldr r9, [r0, #68]               /* x4.0o */
    ldr r2, [r0, #12]               /* x0.1o */
    ldr r8, [r0, #28]               /* x1.1o */
    str r9, [sp, #52]               /* x4.0o */
    str r2, [sp, #24]               /* x0.1o */
    str r8, [sp, #32]               /* x1.1o */
    str lr, [r0, #12]
    str lr, [r0, #68]
    sub r9, r11, r11                /* clear */
    str lr, [r0, #28]
    ldr r8, [r0, #44]               /* x2.1o */
    ldr r2, [r0, #60]               /* x3.1o */
    str r8, [sp, #40]               /* x2.1o */
    str r2, [sp, #48]               /* x3.1o */
    str lr, [r0, #44]
    ldr r8, [r0, #76]               /* x4.1o */
    ldr r2, [r0, #92]               /* r.1o */
    ldr r5, [r0, #0]                /* x0.0e */
    str r8, [sp, #56]               /* x4.1o */
    str r2, [sp, #60]               /* r.1o */
    str lr, [r0, #60]
    str lr, [r0, #92]
    str lr, [r0, #0]
    str lr, [r0, #76]
    ldrsb r2, [r11, #0]
    mvn r8, r2
    ldr r12, [r0, #16]              /* x1.0e */
    ldr r7, [r0, #32]               /* x2.0e */
    ldr r6, [r0, #48]               /* x3.0e */
    ldr r4, [r0, #64]               /* x4.0e */
    str lr, [r0, #16]
    eor r7, r7, r8                  /* x2.0e */
    str lr, [r0, #64]
    str lr, [r0, #48]
    str lr, [r0, #32]
    ldr r10, [r0, #24]              /* x1.1e */
    ldr r1, [r0, #8]                /* x0.1e */
    ldr r2, [r0, #56]               /* x3.1e */
    ldr r3, [r0, #40]               /* x2.1e */
    str lr, [r0, #8]
    str lr, [r0, #24]
    str lr, [r0, #56]
    str lr, [r0, #40]
    ldr r9, [r0, #88]               /* r.1e */
    ldr r11, [r0, #72]              /* x4.1e */
    str lr, [r0, #88]
    str lr, [r0, #72]
    ldr r0, [sp, #0]                /* clear */
permute_2_round:
    eor r0, r6, r4                  /* x4.0e */
    eor r5, r4, r5                  /* x0.0e */
    orr r4, r0, r6                  /* x4.0e | x3.0e */
    eor r4, r4, r9, ror #27         /* r.0e */
    eor r7, r7, r12                 /* x2.0e */
    eor lr, r11, r2                 /* x4.1e */
    eor r11, r11, r1                /* x0.1e */
    str sp, [sp, #0]                /* clear */
    and r1, r0, r2, ror #27         /* x4.0e & x3.1e */
    eor r1, r1, r4                  /* r.0e */
    orr r4, r10, r5, ror #5         /* x1.1e | x0.0e */
    orr r8, lr, r6, ror #5          /* x4.1e | x3.0e */
    eor r8, r9, r8                  /* r.1e */
    eor r4, lr, r4                  /* x4.1e */
    and lr, lr, r2                  /* x4.1e & x3.1e */
    and r9, r12, r11, ror #27       /* x1.0e & x0.1e */
    eor lr, lr, r8                  /* r.1e */
    orr r8, r12, r5                 /* x1.0e | x0.0e */
    eor r8, r0, r8                  /* x4.0e */
    eor r9, r9, r8                  /* x4.0e */
    orr r8, r2, r7, ror #5          /* x3.1e | x2.0e */
    eor r8, r8, r10                 /* x1.1e */
    and r0, r11, r10                /* x1.1e & x0.1e */
    eor r3, r10, r3                 /* x2.1e */
    and r10, r6, r3, ror #27        /* x3.0e & x2.1e */
    eor r4, r0, r4                  /* x4.1e */
    orr r0, r6, r7                  /* x3.0e | x2.0e */
    str lr, [sp, #64]               /* r.1e */
    eor r0, r0, r12                 /* x1.0e */
    eor r10, r10, r0                /* x1.0e */
    orr r12, r11, r9, ror #5        /* x0.1e | x4.0e */
    eor r12, r12, r2                /* x3.1e */
    and r0, r3, r2                  /* x3.1e & x2.1e */
    and r2, r11, r4                 /* x0.1e & x4.1e */
    eor r2, r2, r12                 /* x3.1e */
    eor r8, r0, r8                  /* x1.1e */
    orr r0, r5, r9                  /* x0.0e | x4.0e */
    orr r12, r3, r10, ror #5        /* x2.1e | x1.0e */
    eor r11, r11, r12               /* x0.1e */
    eor r12, lr, r3                 /* x2.1e */
    eor r0, r6, r0                  /* x3.0e */
    and r6, r7, r8, ror #27         /* x2.0e & x1.1e */
    and lr, r5, r4, ror #27         /* x0.0e & x4.1e */
    eor r0, r0, lr                  /* x3.0e */
    orr lr, r7, r10                 /* x2.0e | x1.0e */
    eor r5, lr, r5                  /* x0.0e */
    eor r6, r5, r6                  /* x0.0e */
    ldr lr, [sp, #16]
    ldrsb r5, [lr, #1]
    eor r7, r1, r7                  /* x2.0e */
    eor r1, r10, r6                 /* x1.0e */
    eor r10, r9, r6                 /* x0.0e */
    eor r6, r7, r0                  /* x3.0e */
    and r0, r3, r8                  /* x2.1e & x1.1e */
    eor r0, r0, r11                 /* x0.1e */
    eor r11, r8, r0                 /* x1.1e */
    eor r8, r4, r0                  /* x0.1e */
    eor r0, r12, r2                 /* x3.1e */
    str r1, [sp, #68]               /* x1.0e */
    str r10, [sp, #72]              /* x0.0e */
    str r7, [sp, #76]               /* x2.0e */
    str r9, [sp, #80]               /* x4.0e */
    str r6, [sp, #84]               /* x3.0e */
    str r4, [sp, #88]               /* x4.1e */
    str r11, [sp, #92]              /* x1.1e */
    str r8, [sp, #96]               /* x0.1e */
    str r12, [sp, #100]             /* x2.1e */
    str r0, [sp, #104]              /* x3.1e */
    ldr r0, [sp, #12]
    umull r8, r9, r5, r5            /* clear */
    umull r6, r7, r5, r5            /* clear */
    umull r1, r3, r5, r5            /* clear */
    ldr r12, [sp, #0]               /* clear */
    umull r2, r4, r5, r5            /* clear */
    umull r10, r11, r5, r5          /* clear */
    msr cpsr_c, r0
    adds lr, #2
    str lr, [sp, #16]
    cpsid i
    ldr r8, [sp, #36]               /* x2.0o */
    ldr r9, [sp, #20]               /* x0.0o */
    ldr r7, [sp, #44]               /* x3.0o */
    ldr r6, [sp, #52]               /* x4.0o */
    ldr r4, [sp, #24]               /* x0.1o */
    ldr r12, [sp, #56]              /* x4.1o */
    ldr r3, [sp, #48]               /* x3.1o */
    ldr r2, [sp, #60]               /* r.1o */
    ldr r1, [sp, #32]               /* x1.1o */
    ldr r0, [sp, #40]               /* x2.1o */
    ldr lr, [sp, #28]               /* x1.0o */
    eor r9, r9, r6                  /* x0.0o */
    eor r8, r8, r5                  /* x2.0o */
    eor r6, r7, r6                  /* x4.0o */
    orr r10, r6, r7                 /* x4.0o | x3.0o */
    eor r10, r10, r2, ror #27       /* r.0o */
    eor r8, lr, r8                  /* x2.0o */
    eor r5, r12, r4                 /* x0.1o */
    eor r12, r3, r12                /* x4.1o */
    eor r4, r1, r0                  /* x2.1o */
    and r0, r6, r3, ror #27         /* x4.0o & x3.1o */
    eor r0, r10, r0                 /* r.0o */
    orr r10, r1, r9, ror #5         /* x1.1o | x0.0o */
    orr r11, r12, r7, ror #5        /* x4.1o | x3.0o */
    eor r11, r2, r11                /* r.1o */
    eor r2, r10, r12                /* x4.1o */
    and r10, r12, r3                /* x4.1o & x3.1o */
    eor r10, r11, r10               /* r.1o */
    str r10, [sp, #60]              /* r.1o */
    and r12, r1, r5                 /* x1.1o & x0.1o */
    eor r12, r12, r2                /* x4.1o */
    orr r11, r7, r8                 /* x3.0o | x2.0o */
    orr r2, r9, lr                  /* x1.0o | x0.0o */
    eor r11, lr, r11                /* x1.0o */
    eor r2, r2, r6                  /* x4.0o */
    and r6, r7, r4, ror #27         /* x3.0o & x2.1o */
    eor r6, r11, r6                 /* x1.0o */
    and lr, lr, r5, ror #27         /* x1.0o & x0.1o */
    eor lr, lr, r2                  /* x4.0o */
    orr r11, r3, r8, ror #5         /* x3.1o | x2.0o */
    orr r2, r5, lr, ror #5          /* x0.1o | x4.0o */
    eor r11, r1, r11                /* x1.1o */
    eor r2, r2, r3                  /* x3.1o */
    and r3, r4, r3                  /* x3.1o & x2.1o */
    orr r1, r9, lr                  /* x0.0o | x4.0o */
    eor r11, r11, r3                /* x1.1o */
    and r3, r12, r5                 /* x0.1o & x4.1o */
    eor r3, r2, r3                  /* x3.1o */
    orr r2, r4, r6, ror #5          /* x2.1o | x1.0o */
    eor r2, r2, r5                  /* x0.1o */
    eor r5, r4, r10                 /* x2.1o */
    and r4, r11, r4                 /* x2.1o & x1.1o */
    eor r2, r4, r2                  /* x0.1o */
    eor r4, r3, r5                  /* x3.1o */
    eor r3, r11, r2                 /* x1.1o */
    eor r2, r12, r2                 /* x0.1o */
    and r11, r8, r11, ror #27       /* x2.0o & x1.1o */
    eor r0, r0, r8                  /* x2.0o */
    orr r8, r8, r6                  /* x2.0o | x1.0o */
    eor r8, r8, r9                  /* x0.0o */
    eor r8, r11, r8                 /* x0.0o */
    ldr r11, [sp, #92]              /* x1.1e */
    ldr r10, [sp, #96]              /* x0.1e */
    eor r6, r6, r8                  /* x1.0o */
    eor r8, lr, r8                  /* x0.0o */
    eor r7, r1, r7                  /* x3.0o */
    eor r1, r10, r10, ror #14       /* x0.1e */
    eor r1, r1, r2, ror #9          /* x0.1e */
    eor r2, r2, r2, ror #14         /* x0.1o */
    eor r2, r2, r10, ror #10        /* x0.1o */
    eor r10, r11, r3, ror #30       /* x1.1e */
    eor r10, r10, r3, ror #19       /* x1.1e */
    eor r3, r3, r11, ror #31        /* x1.1o */
    str r2, [sp, #24]               /* x0.1o */
    ldr r2, [sp, #88]               /* x4.1e */
    eor r3, r3, r11, ror #20        /* x1.1o */
    str r3, [sp, #32]               /* x1.1o */
    eor r11, r2, r12, ror #3        /* x4.1e */
    eor r3, r12, r2, ror #4         /* x4.1o */
    eor r11, r11, r12, ror #20      /* x4.1e */
    eor r3, r3, r2, ror #21         /* x4.1o */
    str r3, [sp, #56]               /* x4.1o */
    ldr r3, [sp, #104]              /* x3.1e */
    str sp, [sp, #0]                /* clear */
    mov r2, lr
    movs lr, #0                     /* clear */
    cmp lr, lr                      /* clear */
    cmp lr, lr                      /* clear */
    and lr, r9, r12, ror #27        /* x0.0o & x4.1o */
    eor r12, r7, lr                 /* x3.0o */
    eor r9, r0, r12                 /* x3.0o */
    eor lr, r3, r3, ror #5          /* x3.1e */
    eor r7, r4, r4, ror #5          /* x3.1o */
    eor r12, r7, r3, ror #9         /* x3.1o */
    ldr r7, [sp, #68]               /* x1.0e */
    ldr r3, [sp, #100]              /* x2.1e */
    str r12, [sp, #48]              /* x3.1o */
    eor r12, r5, r5, ror #3         /* x2.1o */
    eor r12, r12, r3, ror #1        /* x2.1o */
    str r12, [sp, #40]              /* x2.1o */
    eor r3, r3, r3, ror #3          /* x2.1e */
    eor r3, r5, r3                  /* x2.1e */
    eor r12, r7, r6, ror #30        /* x1.0e */
    eor r12, r12, r6, ror #19       /* x1.0e */
    eor r6, r6, r7, ror #31         /* x1.0o */
    eor r7, r6, r7, ror #20         /* x1.0o */
    str r7, [sp, #28]               /* x1.0o */
    ldr r7, [sp, #80]               /* x4.0e */
    ldr r6, [sp, #72]               /* x0.0e */
    eor r5, r8, r8, ror #14         /* x0.0o */
    eor r5, r5, r6, ror #10         /* x0.0o */
    str r5, [sp, #20]               /* x0.0o */
    eor r5, r6, r6, ror #14         /* x0.0e */
    eor r5, r5, r8, ror #9          /* x0.0e */
    eor r8, r2, r7, ror #4          /* x4.0o */
    eor r6, r8, r7, ror #21         /* x4.0o */
    eor r8, r7, r2, ror #3          /* x4.0e */
    str r6, [sp, #52]               /* x4.0o */
    ldr r7, [sp, #84]               /* x3.0e */
    ldr r6, [sp, #76]               /* x2.0e */
    eor r8, r8, r2, ror #20         /* x4.0e */
    eor r2, lr, r4, ror #8          /* x3.1e */
    eor lr, r6, r6, ror #3          /* x2.0e */
    eor lr, r0, lr                  /* x2.0e */
    eor r0, r0, r0, ror #3          /* x2.0o */
    eor r6, r0, r6, ror #1          /* x2.0o */
    ldr r4, [sp, #16]
    ldrsb r0, [r4, #0]
    str r6, [sp, #36]               /* x2.0o */
    eor r6, r7, r7, ror #5          /* x3.0e */
    eor r6, r6, r9, ror #8          /* x3.0e */
    eor r9, r9, r9, ror #5          /* x3.0o */
    eor r7, r9, r7, ror #9          /* x3.0o */
    str r7, [sp, #44]               /* x3.0o */
    eor r7, r0, lr                  /* x2.0e */
    ldr r9, [sp, #64]               /* r.1e */
    mov r4, r8
    movs r8, #0                     /* clear */
    adds r0, #1
    bne permute_2_round
    cmp sp, #0                      /* clear */
    ldr lr, [sp, #4]
    ldr lr, [sp, #4]                /* again, against a skip */
    str r4, [lr, #64]               /* x4.0e */
    str r12, [lr, #16]              /* x1.0e */
    str r5, [lr, #0]                /* x0.0e */
    str r6, [lr, #48]               /* x3.0e */
    str r1, [lr, #8]                /* x0.1e */
    str r7, [lr, #32]               /* x2.0e */
    str r2, [lr, #56]               /* x3.1e */
    sub r2, lr, lr                  /* clear */
    str r10, [lr, #24]              /* x1.1e */
    str r9, [lr, #88]               /* r.1e */
    str r11, [lr, #72]              /* x4.1e */
    str r3, [lr, #40]               /* x2.1e */
    ldr r3, [sp, #20]               /* x0.0o */
    ldr r12, [sp, #28]              /* x1.0o */
    ldr r4, [sp, #36]               /* x2.0o */
    str r12, [lr, #20]              /* x1.0o */
    str r3, [lr, #4]                /* x0.0o */
    mvn r3, r4                      /* x2.0o */
    str r3, [lr, #36]               /* x2.0o */
    ldr r3, [sp, #44]               /* x3.0o */
    ldr r1, [sp, #52]               /* x4.0o */
    ldr r4, [sp, #24]               /* x0.1o */
    ldr r6, [sp, #32]               /* x1.1o */
    str r6, [lr, #28]               /* x1.1o */
    str r3, [lr, #52]               /* x3.0o */
    str r1, [lr, #68]               /* x4.0o */
    str r4, [lr, #12]               /* x0.1o */
    sub r4, lr, lr                  /* clear */
    ldr r1, [sp, #40]               /* x2.1o */
    ldr r5, [sp, #48]               /* x3.1o */
    ldr r12, [sp, #56]              /* x4.1o */
    ldr r3, [sp, #16]
    ldr r7, [sp, #60]               /* r.1o */
    ldr r2, [sp, #8]
    str r1, [lr, #44]               /* x2.1o */
    str r7, [lr, #92]               /* r.1o */
    str r5, [lr, #60]               /* x3.1o */
    str r12, [lr, #76]              /* x4.1o */
    sub r12, r3, r2
    lsr r1, r12, #1
    add r0, lr, r1
    umull r5, r7, r0, r0            /* clear */
    umull r9, r11, r0, r0           /* clear */
    umull r6, r10, r0, r0           /* clear */
    str sp, [sp, #24]               /* clear */
    str sp, [sp, #36]               /* clear */
    str sp, [sp, #44]               /* clear */
    str sp, [sp, #40]               /* clear */
    str sp, [sp, #48]               /* clear */
    str sp, [sp, #52]               /* clear */
    str sp, [sp, #64]               /* clear */
    str sp, [sp, #56]               /* clear */
    str sp, [sp, #68]               /* clear */
    str sp, [sp, #20]               /* clear */
    str sp, [sp, #76]               /* clear */
    str sp, [sp, #32]               /* clear */
    str sp, [sp, #80]               /* clear */
    str sp, [sp, #92]               /* clear */
    str sp, [sp, #96]               /* clear */
    str sp, [sp, #100]              /* clear */
    str sp, [sp, #60]               /* clear */
    str sp, [sp, #88]               /* clear */
    str sp, [sp, #84]               /* clear */
    str sp, [sp, #28]               /* clear */
    str sp, [sp, #72]               /* clear */
    str sp, [sp, #104]              /* clear */
    sub r1, r0, r0                  /* clear */
    ldr lr, [sp, #12]
    msr cpsr_c, lr
    add sp, #108
    .cfi_adjust_cfa_offset -108
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size MASCON_NAME(permute_2), . - MASCON_NAME(permute_2)

    .section .text.mascon_share_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(share_2)
    .type MASCON_NAME(share_2), %function
MASCON_NAME(share_2):
    .cfi_startproc
    push {lr}
    .cfi_adjust_cfa_offset 4
    .cfi_rel_offset lr, 0
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, cpsr
    cpsid i
    str lr, [sp, #4]
share_2_next:
    ldr lr, [r1, #4]
    ldr r12, [r2, #4]               /* random.0o */
    str r12, [r0, #12]              /* random.0o */
    eor r12, lr, r12, ror #27
    str r12, [r0, #4]
    ldr r12, [r2], #8               /* random.0e */
    ldr lr, [r1], #8
    str r12, [r0, #8]               /* random.0e */
    eor r12, lr, r12, ror #27
    str r12, [r0], #16
    subs r3, #1
    bne share_2_next
    cmp sp, #0                      /* clear */
    sub r12, lr, lr                 /* clear */
    str sp, [sp, #0]                /* clear */
    ldr lr, [sp, #4]
    msr cpsr_c, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {pc}
    .cfi_endproc
    .size MASCON_NAME(share_2), . - MASCON_NAME(share_2)

    .section .text.mascon_refresh_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(refresh_2)
    .type MASCON_NAME(refresh_2), %function
MASCON_NAME(refresh_2):
    .cfi_startproc
    push {r3, r4, r5, r6, lr}
    .cfi_adjust_cfa_offset 20
    .cfi_rel_offset r4, 4
    .cfi_rel_offset r5, 8
    .cfi_rel_offset r6, 12
    .cfi_rel_offset lr, 16
    mrs lr, cpsr
    cpsid i
refresh_2_next:
    ldr r12, [r0, #0]               /* words.0e */
    ldr r4, [r0, #4]                /* words.0o */
    ldr r3, [r1, #4]                /* random.0o */
    ldr r6, [r1, #0]                /* random.0e */
    eor r12, r12, r6, ror #27       /* words.0e */
    eor r4, r4, r3, ror #27         /* words.0o */
    ldr r5, [r0, #8]                /* words.1e */
    eor r5, r6, r5                  /* words.1e */
    ldr r6, [r0, #12]               /* words.1o */
    eor r6, r6, r3                  /* words.1o */
    str r6, [r0, #12]               /* words.1o */
    str r5, [r0, #8]                /* words.1e */
    str r4, [r0, #4]                /* words.0o */
    str r12, [r0, #0]               /* words.0e */
    adds r0, #16
    adds r1, #8
    umull r12, r4, r2, r2           /* clear */
    subs r2, #1
    bne refresh_2_next
    cmp sp, #0                      /* clear */
    sub r5, r7, r7                  /* clear */
    umull r3, r6, r7, r7            /* clear */
    str sp, [sp, #0]                /* clear */
    msr cpsr_c, lr
    pop {r3, r4, r5, r6, pc}
    .cfi_endproc
    .size MASCON_NAME(refresh_2), . - MASCON_NAME(refresh_2)

    .section .text.mascon_xor_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_2)
    .type MASCON_NAME(xor_2), %function
MASCON_NAME(xor_2):
    .cfi_startproc
    push {r3, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset lr, 4
    mrs lr, cpsr
    cpsid i
xor_2_next:
    ldr r12, [r0, #12]              /* words.1o */
    ldr r3, [r1, #12]               /* addends.1o */
    eor r3, r3, r12                 /* words.1o */
    str r3, [r0, #12]               /* words.1o */
    ldr r3, [r1, #8]                /* addends.1e */
    ldr r12, [r0, #8]               /* words.1e */
    eor r12, r12, r3                /* words.1e */
    str r12, [r0, #8]               /* words.1e */
    ldr r3, [r1, #4]                /* addends.0o */
    ldr r12, [r0, #4]               /* words.0o */
    eor r3, r3, r12                 /* words.0o */
    str r3, [r0, #4]                /* words.0o */
    ldr r12, [r0, #0]               /* words.0e */
    ldr r3, [r1], #16               /* addends.0e */
    eor r12, r12, r3                /* words.0e */
    str r12, [r0], #16              /* words.0e */
    subs r2, #1
    bne xor_2_next
    cmp sp, #0                      /* clear */
    add r0, r0, r1
    umull r3, r12, r0, r0           /* clear */
    str sp, [sp, #0]                /* clear */
    msr cpsr_c, lr
    pop {r3, pc}
    .cfi_endproc
    .size MASCON_NAME(xor_2), . - MASCON_NAME(xor_2)

    .section .text.mascon_copy_shares_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(copy_shares_2)
    .type MASCON_NAME(copy_shares_2), %function
MASCON_NAME(copy_shares_2):
    .cfi_startproc
    push {r3, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset lr, 4
    mrs lr, cpsr
    cpsid i
copy_shares_2_next:
    movs r12, #0
    str r12, [r0, #0]
    str r12, [r0, #4]
    ldr r12, [r1, #4]               /* from.0o */
    ldr r3, [r1], #16               /* from.0e */
    str r12, [r0, #4]               /* from.0o */
    str r3, [r0], #16               /* from.0e */
    subs r2, #1
    bne copy_shares_2_next
    cmp sp, #0                      /* clear */
    add r0, r0, r1
    umull r3, r12, r0, r0           /* clear */
    str sp, [sp, #0]                /* clear */
    msr cpsr_c, lr
    pop {r3, pc}
    .cfi_endproc
    .size MASCON_NAME(copy_shares_2), . - MASCON_NAME(copy_shares_2)

    .section .text.mascon_xor_public_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_public_2)
    .type MASCON_NAME(xor_public_2), %function
MASCON_NAME(xor_public_2):
    .cfi_startproc
    push {r3, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset lr, 4
    mrs lr, cpsr
    cpsid i
    ldr r1, [r0, #4]                /* word.0o */
    ldr r12, [r0, #0]               /* word.0e */
    eor r12, r12, r2                /* word.0e */
    eor r1, r1, r3                  /* word.0o */
    str r1, [r0, #4]                /* word.0o */
    str r12, [r0, #0]               /* word.0e */
    sub r12, lr, lr                 /* clear */
    movs r1, #0                     /* clear */
    str sp, [sp, #0]                /* clear */
    msr cpsr_c, lr
    pop {r3, pc}
    .cfi_endproc
    .size MASCON_NAME(xor_public_2), . - MASCON_NAME(xor_public_2)

    .section .text.mascon_select_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(select_2)
    .type MASCON_NAME(select_2), %function
MASCON_NAME(select_2):
    .cfi_startproc
    push {r3, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset lr, 4
    mrs lr, cpsr
    cpsid i
    movs r12, #0
    str r12, [r0, #4]
    str r12, [r0, #0]
    str sp, [sp, #0]                /* clear */
    str r12, [r0, #8]
    str r12, [r0, #12]
    ldr r12, [sp, #0]               /* clear */
    ldr r12, [r1, #0]               /* word.0e */
    and r12, r12, r2                /* word.0e */
    str r12, [r0, #0]               /* word.0e */
    ldr r12, [r1, #4]               /* word.0o */
    and r12, r3, r12                /* word.0o */
    str r12, [r0, #4]               /* word.0o */
    ldr r12, [sp, #0]               /* clear */
    ldr r12, [r1, #8]               /* word.1e */
    and r12, r12, r2, ror #5        /* word.1e */
    str r12, [r0, #8]               /* word.1e */
    ldr r12, [r1, #12]              /* word.1o */
    and r12, r12, r3, ror #5        /* word.1o */
    str r12, [r0, #12]              /* word.1o */
    movs r12, #0                    /* clear */
    str sp, [sp, #0]                /* clear */
    msr cpsr_c, lr
    pop {r3, pc}
    .cfi_endproc
    .size MASCON_NAME(select_2), . - MASCON_NAME(select_2)

    .section .text.mascon_release_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(release_2)
    .type MASCON_NAME(release_2), %function
MASCON_NAME(release_2):
    .cfi_startproc
    push {lr}
    .cfi_adjust_cfa_offset 4
    .cfi_rel_offset lr, 0
    mrs r2, cpsr
    cpsid i
    ldr r12, [r0, #0]               /* word.0e */
    ldr r1, [r0, #4]                /* word.0o */
    ldr r3, [r0, #12]               /* word.1o */
    ldr r0, [r0, #8]                /* word.1e */
    eor r0, r12, r0, ror #27        /* word.0e */
    eor r1, r1, r3, ror #27         /* word.0o */
    movs r3, #0                     /* clear */
    movs r12, #0                    /* clear */
    cmp lr, lr                      /* clear */
    msr cpsr_c, r2
    pop {pc}
    .cfi_endproc
    .size MASCON_NAME(release_2), . - MASCON_NAME(release_2)

    .section .text.mascon_differs_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(differs_2)
    .type MASCON_NAME(differs_2), %function
MASCON_NAME(differs_2):
    .cfi_startproc
    push {r4, r5, r6, r7, r8, r9, lr}
    .cfi_adjust_cfa_offset 28
    .cfi_rel_offset r4, 0
    .cfi_rel_offset r5, 4
    .cfi_rel_offset r6, 8
    .cfi_rel_offset r7, 12
    .cfi_rel_offset r8, 16
    .cfi_rel_offset r9, 20
    .cfi_rel_offset lr, 24
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, cpsr
    cpsid i
    str lr, [sp, #4]
    movs lr, #0
    str lr, [r0, #8]
    ldr r4, [r1, #0]                /* t0.0e */
    ldr r6, [r2, #0]
    str lr, [r0, #0]
    eor r4, r4, r6                  /* t0.0e */
    ldr r9, [r2, #16]
    ldr r7, [r1, #8]                /* t0.1e */
    ldr r12, [r1, #4]               /* t0.0o */
    ldr r5, [r2, #4]
    and r7, r7, r9, ror #5          /* t0.1e */
    eor r12, r12, r5                /* t0.0o */
    and r4, r9, r4                  /* t0.0e */
    ldr r5, [r1, #12]               /* t0.1o */
    ldr r6, [r2, #20]
    and r12, r12, r6                /* t0.0o */
    orr r9, r12, r4                 /* t0.0e | t0.0o */
    sub r8, r6, r6                  /* clear */
    and r5, r5, r6, ror #5          /* t0.1o */
    and r4, r4, r5, ror #27         /* t0.0e & t0.1o */
    ldr r6, [r3, #0]                /* mask */
    eor r4, r6, r4                  /* t0.0e & t0.1o */
    eor r9, r9, r4                  /* x.0 */
    ldr r4, [r1, #16]               /* t1.0e */
    and r12, r7, r12, ror #5        /* t0.1e & t0.0o */
    eor r12, r12, r6, ror #5        /* t0.1e & t0.0o */
    ldr r6, [r2, #8]
    orr r5, r5, r7                  /* t0.1e | t0.1o */
    eor r4, r4, r6                  /* t1.0e */
    eor r5, r5, r12                 /* x.1 */
    ldr r12, [r2, #24]
    ldr r7, [r1, #24]               /* t1.1e */
    ldr r6, [r2, #12]
    ldr r2, [r2, #28]
    ldr r8, [r1, #20]               /* t1.0o */
    eor r6, r8, r6                  /* t1.0o */
    and r7, r7, r12, ror #5         /* t1.1e */
    and r6, r2, r6                  /* t1.0o */
    and r8, r4, r12                 /* t1.0e */
    orr r12, r6, r8                 /* t1.0e | t1.0o */
    ldr r4, [r3, #4]                /* mask */
    ldr r1, [r1, #28]               /* t1.1o */
    and r1, r1, r2, ror #5          /* t1.1o */
    and r8, r8, r1, ror #27         /* t1.0e & t1.1o */
    eor r8, r4, r8                  /* t1.0e & t1.1o */
    eor r12, r12, r8                /* x.0 */
    ldr r2, [sp, #0]                /* clear */
    and r6, r7, r6, ror #5          /* t1.1e & t1.0o */
    eor r4, r6, r4, ror #5          /* t1.1e & t1.0o */
    mvn r2, lr
    orr r6, r7, r1                  /* t1.1e | t1.1o */
    lsr lr, r2, #1
    eor r6, r6, r4                  /* x.1 */
    movs r1, #32
    ldr r4, [r3, #8]                /* mask */
    ldr r7, [r3, #12]               /* mask */
    and r7, r7, lr                  /* mask */
    mov r8, r0
    mov r3, r9
    movs r9, #0                     /* clear */
    sub r0, r8, r8                  /* clear */
    ldr r0, [sp, #0]                /* clear */
differs_2_fold:
    and r0, r3, r6, ror #27         /* a.0 & b.1 */
    eor r0, r0, r4                  /* a.0 & b.1 */
    lsr r1, r1, #1
    orr r6, r6, r5                  /* a.1 | b.1 */
    lsr r2, r2, r1
    orr r9, r3, r12                 /* a.0 | b.0 */
    eor r9, r9, r0                  /* x.0 */
    and r3, r9, r2                  /* x.0 */
    movs r0, #0                     /* clear */
    and r5, r5, r12, ror #5         /* a.1 & b.0 */
    eor r5, r5, r4, ror #5          /* a.1 & b.0 */
    eor r6, r6, r5                  /* x.1 */
    and r5, r6, r2, ror #5          /* x.1 */
    eor r6, r6, r5                  /* x.1 */
    and r4, r2, r7                  /* masks */
    eor r9, r9, r3                  /* x.0 */
    ror r12, r9, r1                 /* x.0 */
    eor r7, r7, r4                  /* masks */
    ror r6, r6, r1                  /* x.1 */
    ror r7, r7, r1                  /* masks */
    sub r0, r8, r8                  /* clear */
    subs r1, #0
    bne differs_2_fold
    cmp sp, #0                      /* clear */
    str r5, [r8, #8]                /* a.1 */
    movs r0, #0
    str r0, [r8, #4]
    str r3, [r8, #0]                /* a.0 */
    str r0, [r8, #12]
    umull r12, r5, r8, r8           /* clear */
    umull r4, r7, r8, r8            /* clear */
    sub r6, r8, r8                  /* clear */
    umull r3, r9, r8, r8            /* clear */
    str sp, [sp, #0]                /* clear */
    ldr lr, [sp, #4]
    msr cpsr_c, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, r5, r6, r7, r8, r9, pc}
    .cfi_endproc
    .size MASCON_NAME(differs_2), . - MASCON_NAME(differs_2)

    .section .text.mascon_import_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(import_2)
    .type MASCON_NAME(import_2), %function
MASCON_NAME(import_2):
    .cfi_startproc
    push {r4, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset r4, 0
    .cfi_rel_offset lr, 4
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, cpsr
    cpsid i
    str lr, [sp, #4]
    movs r2, #2
    movs r1, #0
import_2_next:
    movs lr, #34
    orr lr, lr, #0x2200
    orr lr, lr, #0x220000
    orr lr, lr, #0x22000000
    ldr r12, [r0, #4]               /* share */
    ldr r3, [r0, #0]                /* share */
    eor r4, r3, r3, lsr #1          /* share */
    and r4, lr, r4                  /* share */
    eor r3, r4, r3                  /* share */
    eor r3, r3, r4, lsl #1          /* share */
    eor r4, r12, r12, lsr #1        /* share */
    and r4, r4, lr                  /* share */
    eor r12, r4, r12                /* share */
    eor r12, r12, r4, lsl #1        /* share */
    eor lr, r3, r3, lsr #2          /* share */
    movs r4, #12
    orr r4, r4, #0xc00
    orr r4, r4, #0xc0000
    orr r4, r4, #0xc000000
    and lr, r4, lr                  /* share */
    eor r3, lr, r3                  /* share */
    eor lr, r3, lr, lsl #2          /* share */
    eor r3, r12, r12, lsr #2        /* share */
    and r3, r3, r4                  /* share */
    eor r12, r12, r3                /* share */
    eor r12, r12, r3, lsl #2        /* share */
    movs r3, #240
    orr r3, r3, #0xf00000
    eor r4, lr, lr, lsr #4          /* share */
    and r4, r4, r3                  /* share */
    eor lr, lr, r4                  /* share */
    eor r4, lr, r4, lsl #4          /* share */
    eor lr, r12, r12, lsr #4        /* share */
    and lr, r3, lr                  /* share */
    eor r12, lr, r12                /* share */
    eor lr, r12, lr, lsl #4         /* share */
    eor r12, r4, r4, lsr #8         /* share */
    movs r3, #0
    orr r3, r3, #0xff00
    and r12, r12, r3                /* share */
    eor r4, r12, r4                 /* share */
    eor r4, r4, r12, lsl #8         /* share */
    eor r12, lr, lr, lsr #8         /* share */
    and r12, r3, r12                /* share */
    eor lr, r12, lr                 /* share */
    eor r12, lr, r12, lsl #8        /* share */
    eor lr, r12, r4, lsr #16        /* share */
    lsl lr, lr, #16                 /* share */
    eor r4, lr, r4                  /* share */
    eor r12, r12, lr, lsr #16       /* share */
    ror lr, r12, r1                 /* share */
    ror r12, r4, r1                 /* share */
    str r12, [r0, #0]               /* share */
    str lr, [r0, #4]                /* share */
    adds r0, #8
    adds r1, #5
    umull r12, r4, r2, r2           /* clear */
    ldr lr, [sp, #0]                /* clear */
    str sp, [sp, #0]                /* clear */
    sub r3, r2, r2                  /* clear */
    subs r2, #1
    bne import_2_next
    cmp sp, #0                      /* clear */
    ldr lr, [sp, #4]
    msr cpsr_c, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, pc}
    .cfi_endproc
    .size MASCON_NAME(import_2), . - MASCON_NAME(import_2)

    .section .text.mascon_export_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(export_2)
    .type MASCON_NAME(export_2), %function
MASCON_NAME(export_2):
    .cfi_startproc
    push {r4, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset r4, 0
    .cfi_rel_offset lr, 4
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, cpsr
    cpsid i
    str lr, [sp, #4]
    movs r2, #2
    movs r1, #0
export_2_next:
    ldr lr, [r0, #0]                /* share */
    ldr r3, [r0, #4]                /* share */
    ror r12, r3, r1                 /* share */
    ror r3, lr, r1                  /* share */
    eor lr, r12, r3, lsr #16        /* share */
    lsl lr, lr, #16                 /* share */
    eor r3, r3, lr                  /* share */
    eor lr, r12, lr, lsr #16        /* share */
    eor r4, r3, r3, lsr #8          /* share */
    movs r12, #0
    orr r12, r12, #0xff00
    and r4, r12, r4                 /* share */
    eor r3, r3, r4                  /* share */
    eor r4, r3, r4, lsl #8          /* share */
    eor r3, lr, lr, lsr #8          /* share */
    and r3, r12, r3                 /* share */
    eor lr, r3, lr                  /* share */
    eor lr, lr, r3, lsl #8          /* share */
    movs r3, #240
    orr r3, r3, #0xf00000
    eor r12, r4, r4, lsr #4         /* share */
    and r12, r3, r12                /* share */
    eor r4, r12, r4                 /* share */
    eor r4, r4, r12, lsl #4         /* share */
    eor r12, lr, lr, lsr #4         /* share */
    and r12, r12, r3                /* share */
    eor lr, lr, r12                 /* share */
    eor r12, lr, r12, lsl #4        /* share */
    eor r3, r4, r4, lsr #2          /* share */
    movs lr, #12
    orr lr, lr, #0xc00
    orr lr, lr, #0xc0000
    orr lr, lr, #0xc000000
    and r3, lr, r3                  /* share */
    eor r4, r3, r4                  /* share */
    eor r3, r4, r3, lsl #2          /* share */
    eor r4, r12, r12, lsr #2        /* share */
    and r4, lr, r4                  /* share */
    eor r12, r12, r4                /* share */
    eor lr, r12, r4, lsl #2         /* share */
    eor r4, r3, r3, lsr #1          /* share */
    movs r12, #34
    orr r12, r12, #0x2200
    orr r12, r12, #0x220000
    orr r12, r12, #0x22000000
    and r4, r4, r12                 /* share */
    eor r3, r4, r3                  /* share */
    eor r3, r3, r4, lsl #1          /* share */
    eor r4, lr, lr, lsr #1          /* share */
    and r4, r4, r12                 /* share */
    eor lr, lr, r4                  /* share */
    eor r4, lr, r4, lsl #1          /* share */
    str r3, [r0, #0]                /* share */
    str r4, [r0, #4]                /* share */
    adds r0, #8
    adds r1, #27
    umull r3, lr, r2, r2            /* clear */
    ldr r4, [sp, #0]                /* clear */
    str sp, [sp, #0]                /* clear */
    sub r3, r2, r2                  /* clear */
    subs r2, #1
    bne export_2_next
    cmp sp, #0                      /* clear */
    ldr lr, [sp, #4]
    msr cpsr_c, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, pc}
    .cfi_endproc
    .size MASCON_NAME(export_2), . - MASCON_NAME(export_2)

#if MASCON_REFRESH
    .section .rodata.mascon_permute_refreshed_2, "a", %progbits
    .balign 4
    .byte -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .byte -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_refreshed_2_constants:
    .byte -1, -1
    .section .text.mascon_permute_refreshed_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(permute_refreshed_2)
    .type MASCON_NAME(permute_refreshed_2), %function
MASCON_NAME(permute_refreshed_2):
    .cfi_startproc
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_adjust_cfa_offset 36
    .cfi_rel_offset r4, 0
    .cfi_rel_offset r5, 4
    .cfi_rel_offset r6, 8
    .cfi_rel_offset r7, 12
    .cfi_rel_offset r8, 16
    .cfi_rel_offset r9, 20
    .cfi_rel_offset r10, 24
    .cfi_rel_offset r11, 28
    .cfi_rel_offset lr, 32
    push {r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_adjust_cfa_offset 52
    push {r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_adjust_cfa_offset 52
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, cpsr
    cpsid i
    str lr, [sp, #12]
    str r0, [sp, #4]
    str r0, [sp, #4]                /* again, against a skip */
    str r2, [sp, #16]
    ldr r5, 2f
1:
    add r5, pc, r5
    b 3f
2:
    .word .Lpermute_refreshed_2_constants - (1b + 8)
3:
    lsl r2, r1, #1
    lsl r3, r3, #1
    sub lr, r5, r3
    str lr, [sp, #20]
    sub lr, lr, r2
    mov r1, lr
    str r1, [sp, #24]
    str lr, [sp, #8]
    ldr r2, [r0, #4]                /* x0.0o */
    ldr r5, [r0, #20]               /* x1.0o */
    ldr r1, [r0, #36]               /* x2.0o */
    ldrsb r6, [lr, #1]
    str r2, [sp, #32]               /* x0.0o */
    str r5, [sp, #40]               /* x1.0o */
    mvn r5, r6
    eor r1, r1, r5                  /* x2.0o */
    movs r2, #0
    str r1, [sp, #48]               /* x2.0o */
    str r2, [r0, #4]
    ldr r1, [r0, #52]               /* x3.0o */
    str r2, [r0, #20]
    str r2, [r0, #36]
    str r1, [sp, #56]               /* x3.0o */
    str r2, [r0, #52]
    ldr r1, [r0, #68]               /* x4.0o */
    ldr r6, [r0, #12]               /* x0.1o */
    ldr r5, [r0, #28]               /* x1.1o */
    str r1, [sp, #64]               /* x4.0o */
    str r6, [sp, #36]               /* x0.1o */
    str r2, [r0, #68]
    str r5, [sp, #44]               /* x1.1o */
    str r2, [r0, #12]
    str r2, [r0, #28]
    ldr r1, [r0, #44]               /* x2.1o */
    ldr r5, [r0, #60]               /* x3.1o */
    str r1, [sp, #52]               /* x2.1o */
    str r5, [sp, #60]               /* x3.1o */
    str r2, [r0, #44]
    ldr r5, [r0, #76]               /* x4.1o */
    ldr r6, [r0, #88]               /* r.1e */
    ldr r1, [r0, #92]               /* r.1o */
    str r5, [sp, #68]               /* x4.1o */
    str r6, [sp, #28]               /* r.1e */
    str r2, [r0, #60]
    str r2, [r0, #76]
    str r2, [r0, #88]
    str r1, [sp, #72]               /* r.1o */
    str r2, [r0, #92]
    ldrsb r5, [lr, #0]
    mvn r1, r5
    ldr r8, [r0, #0]                /* x0.0e */
    ldr r9, [r0, #16]               /* x1.0e */
    ldr r11, [r0, #32]              /* x2.0e */
    eor r11, r11, r1                /* x2.0e */
    str r2, [r0, #16]
    str r2, [r0, #0]
    str r2, [r0, #32]
    ldr r10, [r0, #48]              /* x3.0e */
    ldr r7, [r0, #64]               /* x4.0e */
    ldr r12, [r0, #8]               /* x0.1e */
    ldr r6, [r0, #40]               /* x2.1e */
    ldr r4, [r0, #24]               /* x1.1e */
    str r2, [r0, #48]
    str r2, [r0, #64]
    str r2, [r0, #24]
    str r2, [r0, #40]
    str r2, [r0, #8]
    ldr r3, [r0, #72]               /* x4.1e */
    ldr r5, [r0, #56]               /* x3.1e */
    str r2, [r0, #56]
    str r2, [r0, #72]
permute_refreshed_2_round:
    eor r12, r3, r12                /* x0.1e */
    eor r3, r3, r5                  /* x4.1e */
    ldr r1, [sp, #28]               /* r.1e */
    eor r8, r7, r8                  /* x0.0e */
    eor lr, r10, r7                 /* x4.0e */
    orr r7, lr, r10                 /* x4.0e | x3.0e */
    eor r7, r7, r1, ror #27         /* r.0e */
    str sp, [sp, #0]                /* clear */
    orr r2, r3, r10, ror #5         /* x4.1e | x3.0e */
    eor r2, r1, r2                  /* r.1e */
    eor r1, r4, r6                  /* x2.1e */
    and r6, lr, r5, ror #27         /* x4.0e & x3.1e */
    eor r6, r6, r7                  /* r.0e */
    orr r7, r4, r8, ror #5          /* x1.1e | x0.0e */
    and r0, r5, r3                  /* x4.1e & x3.1e */
    eor r7, r7, r3                  /* x4.1e */
    eor r0, r0, r2                  /* r.1e */
    orr r3, r8, r9                  /* x1.0e | x0.0e */
    eor r11, r11, r9                /* x2.0e */
    eor r3, r3, lr                  /* x4.0e */
    movs lr, #0                     /* clear */
    and r2, r9, r12, ror #27        /* x1.0e & x0.1e */
    eor r2, r3, r2                  /* x4.0e */
    orr r3, r5, r11, ror #5         /* x3.1e | x2.0e */
    and lr, r12, r4                 /* x1.1e & x0.1e */
    eor r3, r3, r4                  /* x1.1e */
    eor r4, lr, r7                  /* x4.1e */
    and lr, r1, r5                  /* x3.1e & x2.1e */
    eor r7, r3, lr                  /* x1.1e */
    movs lr, #0                     /* clear */
    orr r3, r8, r2                  /* x0.0e | x4.0e */
    orr lr, r11, r10                /* x3.0e | x2.0e */
    eor r3, r3, r10                 /* x3.0e */
    eor lr, lr, r9                  /* x1.0e */
    and r9, r8, r4, ror #27         /* x0.0e & x4.1e */
    eor r9, r9, r3                  /* x3.0e */
    and r3, r10, r1, ror #27        /* x3.0e & x2.1e */
    orr r10, r12, r2, ror #5        /* x0.1e | x4.0e */
    eor r3, r3, lr                  /* x1.0e */
    orr lr, r1, r3, ror #5          /* x2.1e | x1.0e */
    eor lr, r12, lr                 /* x0.1e */
    eor r10, r5, r10                /* x3.1e */
    orr r5, r11, r3                 /* x2.0e | x1.0e */
    and r12, r12, r4                /* x0.1e & x4.1e */
    eor r12, r10, r12               /* x3.1e */
    and r10, r11, r7, ror #27       /* x2.0e & x1.1e */
    eor r6, r6, r11                 /* x2.0e */
    eor r8, r8, r5                  /* x0.0e */
    eor r5, r10, r8                 /* x0.0e */
    eor r11, r2, r5                 /* x0.0e */
    eor r10, r5, r3                 /* x1.0e */
    ldr r5, [sp, #12]
    ldr r3, [sp, #24]
    eor r8, r6, r9                  /* x3.0e */
    and r9, r7, r1                  /* x2.1e & x1.1e */
    eor r9, r9, lr                  /* x0.1e */
    eor lr, r7, r9                  /* x1.1e */
    eor r7, r9, r4                  /* x0.1e */
    str lr, [sp, #28]               /* x1.1e */
    str r11, [sp, #76]              /* x0.0e */
    eor r1, r1, r0                  /* x2.1e */
    str r10, [sp, #80]              /* x1.0e */
    eor r0, r1, r12                 /* x3.1e */
    str r0, [sp, #84]               /* x3.1e */
    str r2, [sp, #88]               /* x4.0e */
    str r8, [sp, #92]               /* x3.0e */
    str r7, [sp, #96]               /* x0.1e */
    str r6, [sp, #100]              /* x2.0e */
    str r4, [sp, #104]              /* x4.1e */
    str r1, [sp, #108]              /* x2.1e */
    sub r1, r5, r5                  /* clear */
    umull r0, lr, r5, r5            /* clear */
    umull r2, r6, r5, r5            /* clear */
    ldr r11, [sp, #0]               /* clear */
    umull r12, r9, r5, r5           /* clear */
    umull r7, r8, r5, r5            /* clear */
    umull r4, r10, r5, r5           /* clear */
    msr cpsr_c, r5
    adds r3, #2
    str r3, [sp, #24]
    cpsid i
    ldr r1, [sp, #32]               /* x0.0o */
    ldr r2, [sp, #56]               /* x3.0o */
    ldr r11, [sp, #64]              /* x4.0o */
    ldr r9, [sp, #36]               /* x0.1o */
    ldr r0, [sp, #68]               /* x4.1o */
    ldr r8, [sp, #60]               /* x3.1o */
    ldr r7, [sp, #72]               /* r.1o */
    ldr r10, [sp, #40]              /* x1.0o */
    ldr lr, [sp, #48]               /* x2.0o */
    ldr r6, [sp, #44]               /* x1.1o */
    eor r1, r11, r1                 /* x0.0o */
    eor r11, r11, r2                /* x4.0o */
    orr r5, r11, r2                 /* x4.0o | x3.0o */
    eor r5, r5, r7, ror #27         /* r.0o */
    orr r12, r10, r1                /* x1.0o | x0.0o */
    eor r4, r0, r8                  /* x4.1o */
    eor r9, r0, r9                  /* x0.1o */
    eor r0, r10, lr                 /* x2.0o */
    eor lr, r12, r11                /* x4.0o */
    and r12, r11, r8, ror #27       /* x4.0o & x3.1o */
    ldr r11, [sp, #52]              /* x2.1o */
    eor r12, r5, r12                /* r.0o */
    orr r5, r6, r1, ror #5          /* x1.1o | x0.0o */
    orr r3, r4, r2, ror #5          /* x4.1o | x3.0o */
    eor r3, r7, r3                  /* r.1o */
    eor r7, r5, r4                  /* x4.1o */
    and r5, r4, r8                  /* x4.1o & x3.1o */
    eor r5, r5, r3                  /* r.1o */
    eor r11, r11, r6                /* x2.1o */
    and r4, r6, r9                  /* x1.1o & x0.1o */
    eor r7, r7, r4                  /* x4.1o */
    orr r3, r0, r2                  /* x3.0o | x2.0o */
    eor r3, r3, r10                 /* x1.0o */
    and r10, r10, r9, ror #27       /* x1.0o & x0.1o */
    eor r10, lr, r10                /* x4.0o */
    orr lr, r8, r0, ror #5          /* x3.1o | x2.0o */
    eor lr, r6, lr                  /* x1.1o */
    mov r4, r0
    movs r0, #0                     /* clear */
    str sp, [sp, #0]                /* clear */
    and r6, r11, r8                 /* x3.1o & x2.1o */
    eor r6, lr, r6                  /* x1.1o */
    orr r0, r1, r10                 /* x0.0o | x4.0o */
    eor lr, r2, r0                  /* x3.0o */
    and r2, r2, r11, ror #27        /* x3.0o & x2.1o */
    and r0, r1, r7, ror #27         /* x0.0o & x4.1o */
    eor r2, r3, r2                  /* x1.0o */
    eor lr, lr, r0                  /* x3.0o */
    orr r0, r2, r4                  /* x2.0o | x1.0o */
    eor r1, r0, r1                  /* x0.0o */
    eor r0, r4, r12                 /* x2.0o */
    orr r12, r9, r10, ror #5        /* x0.1o | x4.0o */
    eor r8, r12, r8                 /* x3.1o */
    ldr r3, [sp, #104]              /* x4.1e */
    and r12, r9, r7                 /* x0.1o & x4.1o */
    and r4, r4, r6, ror #27         /* x2.0o & x1.1o */
    eor r1, r1, r4                  /* x0.0o */
    eor r4, r3, r3, ror #17         /* x4.1e */
    eor r8, r12, r8                 /* x3.1o */
    orr r12, r11, r2, ror #5        /* x2.1o | x1.0o */
    eor r9, r9, r12                 /* x0.1o */
    eor lr, r0, lr                  /* x3.0o */
    eor r2, r2, r1                  /* x1.0o */
    eor r1, r10, r1                 /* x0.0o */
    and r12, r11, r6                /* x2.1o & x1.1o */
    eor r11, r5, r11                /* x2.1o */
    eor r9, r12, r9                 /* x0.1o */
    eor r5, r9, r7                  /* x0.1o */
    eor r9, r6, r9                  /* x1.1o */
    eor r6, r11, r8                 /* x3.1o */
    eor r12, r7, r7, ror #17        /* x4.1o */
    eor r8, r7, r4, ror #4          /* x4.1o */
    eor r3, r3, r12, ror #3         /* x4.1e */
    ldr r12, [sp, #96]              /* x0.1e */
    ldr r7, [sp, #16]
    ldr r4, [r7, #32]               /* mask */
    eor r3, r4, r3                  /* x4.1e */
    ldr r4, [r7, #36]               /* mask */
    eor r8, r4, r8                  /* x4.1o */
    eor r4, r12, r5, ror #4         /* x0.1e */
    eor r4, r5, r4, ror #10         /* x0.1o */
    eor r5, r5, r12, ror #5         /* x0.1o */
    eor r12, r12, r5, ror #9        /* x0.1e */
    ldr r5, [r7, #0]                /* mask */
    eor r12, r5, r12                /* x0.1e */
    ldr r5, [r7, #4]                /* mask */
    eor r4, r4, r5                  /* x0.1o */
    ldr r5, [sp, #28]               /* x1.1e */
    str r8, [sp, #68]               /* x4.1o */
    eor r8, r5, r5, ror #21         /* x1.1e */
    str r4, [sp, #36]               /* x0.1o */
    eor r4, r9, r9, ror #21         /* x1.1o */
    eor r4, r5, r4, ror #30         /* x1.1e */
    eor r9, r9, r8, ror #31         /* x1.1o */
    ldr r8, [r7, #8]                /* mask */
    ldr r5, [r7, #12]               /* mask */
    eor r4, r8, r4                  /* x1.1e */
    eor r5, r5, r9                  /* x1.1o */
    str r5, [sp, #44]               /* x1.1o */
    ldr r5, [sp, #84]               /* x3.1e */
    eor r9, r6, r5, ror #4          /* x3.1o */
    eor r8, r5, r6, ror #3          /* x3.1e */
    eor r9, r6, r9, ror #5          /* x3.1o */
    eor r5, r5, r8, ror #5          /* x3.1e */
    ldr r8, [r7, #24]               /* mask */
    ldr r6, [r7, #28]               /* mask */
    eor r5, r8, r5                  /* x3.1e */
    eor r8, r6, r9                  /* x3.1o */
    ldr r6, [sp, #108]              /* x2.1e */
    str r8, [sp, #60]               /* x3.1o */
    eor r9, r11, r6, ror #3         /* x2.1o */
    eor r8, r6, r11, ror #2         /* x2.1e */
    eor r8, r11, r8, ror #1         /* x2.1o */
    eor r6, r6, r9                  /* x2.1e */
    ldr r9, [r7, #16]               /* mask */
    ldr r11, [r7, #40]              /* mask */
    str r11, [sp, #28]              /* mask */
    str r7, [r7, #40]
    eor r6, r6, r9                  /* x2.1e */
    ldr r11, [r7, #20]              /* mask */
    ldr r9, [r7, #44]               /* mask */
    str r9, [sp, #72]               /* mask */
    eor r9, r11, r8                 /* x2.1o */
    str r9, [sp, #52]               /* x2.1o */
    str r7, [r7, #44]
    ldr r9, [sp, #88]               /* x4.0e */
    eor r11, r9, r9, ror #17        /* x4.0e */
    eor r8, r10, r11, ror #4        /* x4.0o */
    ldr r11, [r7, #32]              /* mask */
    eor r10, r10, r10, ror #17      /* x4.0o */
    eor r9, r9, r10, ror #3         /* x4.0e */
    ldr r10, [r7, #36]              /* mask */
    str r7, [r7, #32]
    str r7, [r7, #36]
    eor r8, r8, r10, ror #27        /* x4.0o */
    str r8, [sp, #64]               /* x4.0o */
    ldr r8, [sp, #76]               /* x0.0e */
    eor r10, r8, r1, ror #4         /* x0.0e */
    eor r10, r1, r10, ror #10       /* x0.0o */
    eor r1, r1, r8, ror #5          /* x0.0o */
    eor r8, r8, r1, ror #9          /* x0.0e */
    eor r1, r9, r11, ror #27        /* x4.0e */
    ldr r11, [r7, #4]               /* mask */
    ldr r9, [r7, #0]                /* mask */
    str r7, [r7, #0]
    eor r8, r8, r9, ror #27         /* x0.0e */
    ldr r9, [sp, #80]               /* x1.0e */
    eor r10, r10, r11, ror #27      /* x0.0o */
    str r10, [sp, #32]              /* x0.0o */
    str r7, [r7, #4]
    eor r11, r9, r9, ror #21        /* x1.0e */
    eor r10, r2, r2, ror #21        /* x1.0o */
    eor r2, r2, r11, ror #31        /* x1.0o */
    eor r9, r9, r10, ror #30        /* x1.0e */
    ldr r10, [r7, #8]               /* mask */
    ldr r11, [r7, #12]              /* mask */
    str r7, [r7, #8]
    str r7, [r7, #12]
    eor r9, r9, r10, ror #27        /* x1.0e */
    ldr r10, [sp, #92]              /* x3.0e */
    eor r2, r2, r11, ror #27        /* x1.0o */
    eor r11, lr, r10, ror #4        /* x3.0o */
    str r2, [sp, #40]               /* x1.0o */
    eor r2, r10, lr, ror #3         /* x3.0e */
    eor lr, lr, r11, ror #5         /* x3.0o */
    ldr r11, [r7, #24]              /* mask */
    eor r10, r10, r2, ror #5        /* x3.0e */
    str r7, [r7, #24]
    eor r10, r10, r11, ror #27      /* x3.0e */
    ldr r2, [r7, #28]               /* mask */
    ldr r11, [sp, #100]             /* x2.0e */
    str r7, [r7, #28]
    eor r2, lr, r2, ror #27         /* x3.0o */
    eor lr, r11, r0, ror #2         /* x2.0e */
    str r2, [sp, #56]               /* x3.0o */
    eor r2, r0, r11, ror #3         /* x2.0o */
    eor r11, r2, r11                /* x2.0e */
    ldr r2, [r7, #16]               /* mask */
    eor lr, r0, lr, ror #1          /* x2.0o */
    str r7, [r7, #16]
    eor r11, r11, r2, ror #27       /* x2.0e */
    ldr r0, [r7, #20]               /* mask */
    ldr r2, [sp, #24]
    eor r0, lr, r0, ror #27         /* x2.0o */
    str r7, [r7, #20]
    adds r7, #48
    str r7, [sp, #16]
    ldrsb lr, [r2, #0]
    ldrsb r7, [r2, #1]
    eor r11, lr, r11                /* x2.0e */
    eor r0, r7, r0                  /* x2.0o */
    str r0, [sp, #48]               /* x2.0o */
    ldr r0, [sp, #20]
    sub r0, r2, r0
    str sp, [sp, #92]               /* clear */
    mov r7, r1
    movs r1, #0                     /* clear */
    cmp r0, r0                      /* clear */
    subs r0, #0
    bne permute_refreshed_2_round
    cmp sp, #0                      /* clear */
    ldr r1, [sp, #24]
    ldrsb lr, [r1, #0]
    ldr r0, [sp, #4]
    ldr r0, [sp, #4]                /* again, against a skip */
    str r8, [r0, #0]                /* x0.0e */
    str r9, [r0, #16]               /* x1.0e */
    mvn r9, lr
    eor r11, r11, r9                /* x2.0e */
    str r11, [r0, #32]              /* x2.0e */
    str r7, [r0, #64]               /* x4.0e */
    str r10, [r0, #48]              /* x3.0e */
    str r4, [r0, #24]               /* x1.1e */
    str r12, [r0, #8]               /* x0.1e */
    str r5, [r0, #56]               /* x3.1e */
    str r6, [r0, #40]               /* x2.1e */
    str r3, [r0, #72]               /* x4.1e */
    ldr r12, [sp, #32]              /* x0.0o */
    ldrsb r3, [r1, #1]
    ldr r4, [sp, #40]               /* x1.0o */
    ldr r5, [sp, #48]               /* x2.0o */
    mvn r6, r3
    str r12, [r0, #4]               /* x0.0o */
    str r4, [r0, #20]               /* x1.0o */
    eor r12, r5, r6                 /* x2.0o */
    str r12, [r0, #36]              /* x2.0o */
    ldr r3, [sp, #56]               /* x3.0o */
    ldr r12, [sp, #64]              /* x4.0o */
    ldr r4, [sp, #36]               /* x0.1o */
    str r3, [r0, #52]               /* x3.0o */
    str r12, [r0, #68]              /* x4.0o */
    str r4, [r0, #12]               /* x0.1o */
    ldr r3, [sp, #44]               /* x1.1o */
    ldr r12, [sp, #52]              /* x2.1o */
    ldr r4, [sp, #60]               /* x3.1o */
    ldr r5, [sp, #68]               /* x4.1o */
    str r3, [r0, #28]               /* x1.1o */
    str r4, [r0, #60]               /* x3.1o */
    str r5, [r0, #76]               /* x4.1o */
    str r12, [r0, #44]              /* x2.1o */
    ldr r12, [sp, #8]
    ldr r3, [sp, #28]               /* r.1e */
    ldr r4, [sp, #72]               /* r.1o */
    sub r5, r1, r12
    str r3, [r0, #88]               /* r.1e */
    lsr r3, r5, #1
    str r4, [r0, #92]               /* r.1o */
    add r0, r0, r3
    umull r7, r10, r0, r0           /* clear */
    umull r8, r11, r0, r0           /* clear */
    str sp, [sp, #48]               /* clear */
    str sp, [sp, #40]               /* clear */
    str sp, [sp, #52]               /* clear */
    str sp, [sp, #44]               /* clear */
    str sp, [sp, #56]               /* clear */
    str sp, [sp, #32]               /* clear */
    sub r4, r0, r0                  /* clear */
    str sp, [sp, #64]               /* clear */
    str sp, [sp, #28]               /* clear */
    str sp, [sp, #72]               /* clear */
    str sp, [sp, #36]               /* clear */
    str sp, [sp, #60]               /* clear */
    str sp, [sp, #84]               /* clear */
    str sp, [sp, #88]               /* clear */
    str sp, [sp, #80]               /* clear */
    str sp, [sp, #100]              /* clear */
    str sp, [sp, #68]               /* clear */
    str sp, [sp, #96]               /* clear */
    str sp, [sp, #108]              /* clear */
    str sp, [sp, #104]              /* clear */
    str sp, [sp, #76]               /* clear */
    cmp r0, r0                      /* clear */
    ldr lr, [sp, #12]
    msr cpsr_c, lr
    add sp, #112
    .cfi_adjust_cfa_offset -112
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_2), . - MASCON_NAME(permute_refreshed_2)
#endif
