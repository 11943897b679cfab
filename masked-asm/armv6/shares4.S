/* Masked Ascon on 4 shares for armv6.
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

    .section .rodata.mascon_permute_4, "a", %progbits
    .balign 4
    .byte -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .byte -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_4_constants:
    .byte -1, -1
    .section .text.mascon_permute_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(permute_4)
    .type MASCON_NAME(permute_4), %function
MASCON_NAME(permute_4):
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
    push {r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_adjust_cfa_offset 52
    push {r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_adjust_cfa_offset 52
    push {r0, r1, r2, r3, r4, r5, r6, r7, r8, lr}
    .cfi_adjust_cfa_offset 40
    mrs lr, cpsr
    cpsid i
    str lr, [sp, #12]
    str r0, [sp, #4]
    str r0, [sp, #4]                /* again, against a skip */
    ldr lr, 2f
1:
    add lr, pc, lr
    b 3f
2:
    .word .Lpermute_4_constants - (1b + 8)
3:
    lsl r2, r1, #1
    sub r12, lr, r2
    mov r1, r12
    str r1, [sp, #16]
    str r12, [sp, #8]
    ldr lr, [r0, #36]               /* x1.0o */
    ldr r6, [r0, #68]               /* x2.0o */
    ldr r2, [r0, #4]                /* x0.0o */
    str r2, [sp, #76]               /* x0.0o */
    str lr, [sp, #92]               /* x1.0o */
    movs lr, #0
    mvn r2, r6                      /* x2.0o */
    str r2, [sp, #108]              /* x2.0o */
    str lr, [r0, #4]
    ldr r2, [r0, #100]              /* x3.0o */
    str lr, [r0, #36]
    str r2, [sp, #124]              /* x3.0o */
    str lr, [r0, #100]
    str lr, [r0, #68]
    ldr r6, [r0, #132]              /* x4.0o */
    ldr r2, [r0, #12]               /* x0.1o */
    ldr r1, [r0, #40]               /* x1.1e */
    ldr r4, [r0, #44]               /* x1.1o */
    str r6, [sp, #140]              /* x4.0o */
    str r2, [sp, #80]               /* x0.1o */
    str r1, [sp, #20]               /* x1.1e */
    str lr, [r0, #12]
    str lr, [r0, #132]
    str r4, [sp, #96]               /* x1.1o */
    str lr, [r0, #44]
    str lr, [r0, #40]
    ldr r6, [r0, #108]              /* x3.1o */
    ldr r4, [r0, #76]               /* x2.1o */
    ldr r2, [r0, #140]              /* x4.1o */
    ldr r1, [r0, #168]              /* r.1e */
    str r4, [sp, #112]              /* x2.1o */
    str r6, [sp, #128]              /* x3.1o */
    str lr, [r0, #76]
    str r2, [sp, #144]              /* x4.1o */
    str lr, [r0, #140]
    str lr, [r0, #108]
    str r1, [sp, #64]               /* r.1e */
    str lr, [r0, #168]
    ldr r6, [r0, #172]              /* r.1o */
    ldr r4, [r0, #16]               /* x0.2e */
    ldr r2, [r0, #20]               /* x0.2o */
    ldr r1, [r0, #48]               /* x1.2e */
    str r6, [sp, #156]              /* r.1o */
    str r4, [sp, #36]               /* x0.2e */
    str r2, [sp, #84]               /* x0.2o */
    str lr, [r0, #16]
    str lr, [r0, #172]
    str r1, [sp, #40]               /* x1.2e */
    str lr, [r0, #48]
    str lr, [r0, #20]
    ldr r1, [r0, #52]               /* x1.2o */
    ldr r2, [r0, #80]               /* x2.2e */
    ldr r6, [r0, #84]               /* x2.2o */
    ldr r4, [r0, #112]              /* x3.2e */
    str r1, [sp, #100]              /* x1.2o */
    str r2, [sp, #24]               /* x2.2e */
    str r6, [sp, #116]              /* x2.2o */
    str lr, [r0, #80]
    str lr, [r0, #52]
    str lr, [r0, #84]
    str r4, [sp, #28]               /* x3.2e */
    str lr, [r0, #112]
    ldr r6, [r0, #116]              /* x3.2o */
    ldr r4, [r0, #144]              /* x4.2e */
    ldr r2, [r0, #148]              /* x4.2o */
    ldr r1, [r0, #176]              /* r.2e */
    str r6, [sp, #132]              /* x3.2o */
    str r4, [sp, #32]               /* x4.2e */
    str r2, [sp, #148]              /* x4.2o */
    str lr, [r0, #144]
    str lr, [r0, #116]
    str r1, [sp, #68]               /* r.2e */
    str lr, [r0, #176]
    str lr, [r0, #148]
    ldr r2, [r0, #180]              /* r.2o */
    ldr r4, [r0, #24]               /* x0.3e */
    ldr r6, [r0, #28]               /* x0.3o */
    ldr r1, [r0, #56]               /* x1.3e */
    str r2, [sp, #160]              /* r.2o */
    str r4, [sp, #56]               /* x0.3e */
    str r6, [sp, #88]               /* x0.3o */
    str lr, [r0, #180]
    str lr, [r0, #24]
    str lr, [r0, #28]
    str r1, [sp, #60]               /* x1.3e */
    str lr, [r0, #56]
    ldr r2, [r0, #60]               /* x1.3o */
    ldr r4, [r0, #88]               /* x2.3e */
    ldr r6, [r0, #92]               /* x2.3o */
    ldr r1, [r0, #120]              /* x3.3e */
    str r2, [sp, #104]              /* x1.3o */
    str r4, [sp, #44]               /* x2.3e */
    str lr, [r0, #60]
    str r6, [sp, #120]              /* x2.3o */
    str lr, [r0, #88]
    str lr, [r0, #92]
    str r1, [sp, #48]               /* x3.3e */
    str lr, [r0, #120]
    ldr r1, [r0, #124]              /* x3.3o */
    ldr r6, [r0, #152]              /* x4.3e */
    ldr r2, [r0, #156]              /* x4.3o */
    ldr r4, [r0, #184]              /* r.3e */
    str r1, [sp, #136]              /* x3.3o */
    str r6, [sp, #52]               /* x4.3e */
    str lr, [r0, #124]
    str r2, [sp, #152]              /* x4.3o */
    str lr, [r0, #152]
    str lr, [r0, #156]
    str r4, [sp, #72]               /* r.3e */
    str lr, [r0, #184]
    ldr r1, [r0, #188]              /* r.3o */
    ldrsb r6, [r12, #0]
    mvn r2, r6
    str r1, [sp, #164]              /* r.3o */
    str lr, [r0, #188]
    ldr r8, [r0, #0]                /* x0.0e */
    ldr r7, [r0, #32]               /* x1.0e */
    ldr r11, [r0, #64]              /* x2.0e */
    eor r11, r11, r2                /* x2.0e */
    str lr, [r0, #0]
    str lr, [r0, #64]
    str lr, [r0, #32]
    ldr r10, [r0, #96]              /* x3.0e */
    ldr r9, [r0, #128]              /* x4.0e */
    ldr r3, [r0, #8]                /* x0.1e */
    ldr r5, [r0, #72]               /* x2.1e */
    str lr, [r0, #96]
    str lr, [r0, #128]
    str lr, [r0, #8]
    str lr, [r0, #72]
    ldr r4, [r0, #104]              /* x3.1e */
    ldr r12, [r0, #136]             /* x4.1e */
    str lr, [r0, #104]
    str lr, [r0, #136]
permute_4_round:
    ldr r2, [sp, #52]               /* x4.3e */
    ldr lr, [sp, #36]               /* x0.2e */
    ldr r1, [sp, #56]               /* x0.3e */
    ldr r0, [sp, #28]               /* x3.2e */
    ldr r6, [sp, #32]               /* x4.2e */
    str r7, [sp, #56]               /* x1.0e */
    str r11, [sp, #52]              /* x2.0e */
    str r5, [sp, #36]               /* x2.1e */
    eor r7, r9, r8                  /* x0.0e */
    ldr r5, [sp, #68]               /* r.2e */
    ldr r11, [sp, #64]              /* r.1e */
    ldr r8, [sp, #48]               /* x3.3e */
    eor r3, r12, r3                 /* x0.1e */
    str r7, [sp, #68]               /* x0.0e */
    str r3, [sp, #32]               /* x0.1e */
    eor r3, r10, r9                 /* x4.0e */
    eor r9, r0, r6                  /* x4.2e */
    eor r12, r12, r4                /* x4.1e */
    eor lr, r6, lr                  /* x0.2e */
    eor r6, r2, r1                  /* x0.3e */
    eor r7, r11, r5, ror #27        /* r.1e */
    eor r2, r8, r2                  /* x4.3e */
    str lr, [sp, #168]              /* x0.2e */
    orr r1, r4, r12                 /* x3.1e | x4.1e */
    ldr lr, [sp, #72]               /* r.3e */
    eor r11, r11, r1                /* r.1e */
    orr r1, r10, r9, ror #22        /* x3.0e | x4.2e */
    str sp, [sp, #0]                /* clear */
    eor r7, r7, lr, ror #22         /* r.1e */
    eor r1, r1, r7, ror #27         /* r.0e */
    orr lr, r0, r9                  /* x3.2e | x4.2e */
    orr r7, r10, r12, ror #27       /* x3.0e | x4.1e */
    eor lr, r5, lr                  /* r.2e */
    eor r7, r1, r7                  /* r.0e */
    ldr r1, [sp, #72]               /* r.3e */
    ldr r5, [sp, #0]                /* clear */
    str r6, [sp, #172]              /* x0.3e */
    and r5, r4, r9, ror #27         /* x3.1e & x4.2e */
    and r6, r10, r3                 /* x3.0e & x4.0e */
    eor r11, r11, r5                /* r.1e */
    eor r7, r7, r6                  /* r.0e */
    str r4, [sp, #72]               /* x3.1e */
    and r6, r4, r3, ror #5          /* x3.1e & x4.0e */
    str sp, [sp, #0]                /* clear */
    eor r6, r11, r6                 /* r.1e */
    and r11, r10, r2, ror #17       /* x3.0e & x4.3e */
    and r5, r0, r2, ror #27         /* x3.2e & x4.3e */
    eor r7, r11, r7                 /* r.0e */
    orr r4, r4, r2, ror #22         /* x3.1e | x4.3e */
    and r11, r0, r3, ror #10        /* x3.2e & x4.0e */
    eor r4, r6, r4                  /* r.1e */
    orr r6, r8, r3, ror #15         /* x3.3e | x4.0e */
    eor r11, lr, r11                /* r.2e */
    and lr, r8, r12, ror #10        /* x3.3e & x4.1e */
    str r7, [sp, #176]              /* r.0e */
    orr r0, r0, r12, ror #5         /* x3.2e | x4.1e */
    eor r6, r6, r1                  /* r.3e */
    eor r7, r11, r5                 /* r.2e */
    ldr r11, [sp, #60]              /* x1.3e */
    ldr r1, [sp, #20]               /* x1.1e */
    ldr r5, [sp, #68]               /* x0.0e */
    str sp, [sp, #64]               /* clear */
    eor r6, r6, lr                  /* r.3e */
    str r4, [sp, #64]               /* r.1e */
    and r4, r2, r8                  /* x3.3e & x4.3e */
    eor r7, r7, r0                  /* r.2e */
    eor r4, r4, r6                  /* r.3e */
    ldr r6, [sp, #56]               /* x1.0e */
    ldr r0, [sp, #32]               /* x0.1e */
    str r7, [sp, #20]               /* r.2e */
    orr r7, r1, r0                  /* x0.1e | x1.1e */
    and lr, r5, r11, ror #17        /* x0.0e & x1.3e */
    eor r7, r12, r7                 /* x4.1e */
    orr r8, r8, r9, ror #5          /* x3.3e | x4.2e */
    orr r12, r5, r6                 /* x0.0e | x1.0e */
    eor r8, r4, r8                  /* r.3e */
    eor lr, r3, lr                  /* x4.0e */
    orr r4, r0, r11, ror #22        /* x0.1e | x1.3e */
    eor r12, r12, lr                /* x4.0e */
    str r8, [sp, #180]              /* r.3e */
    ldr lr, [sp, #40]               /* x1.2e */
    ldr r3, [sp, #168]              /* x0.2e */
    ldr r8, [sp, #0]                /* clear */
    eor r7, r4, r7                  /* x4.1e */
    sub r8, r8, r8                  /* clear */
    and r4, r5, r1, ror #27         /* x0.0e & x1.1e */
    str sp, [sp, #0]                /* clear */
    and r8, r0, lr, ror #27         /* x0.1e & x1.2e */
    eor r12, r4, r12                /* x4.0e */
    eor r7, r8, r7                  /* x4.1e */
    orr r8, r5, lr, ror #22         /* x0.0e | x1.2e */
    ldr r5, [sp, #172]              /* x0.3e */
    and r4, r0, r6, ror #5          /* x0.1e & x1.0e */
    orr r0, r3, r11, ror #27        /* x0.2e | x1.3e */
    eor r12, r8, r12                /* x4.0e */
    orr r8, r5, lr, ror #5          /* x0.3e | x1.2e */
    eor r4, r7, r4                  /* x4.1e */
    eor r0, r0, r9                  /* x4.2e */
    eor r8, r2, r8                  /* x4.3e */
    orr r2, r3, lr                  /* x0.2e | x1.2e */
    str r12, [sp, #184]             /* x4.0e */
    orr r12, r11, r5                /* x0.3e | x1.3e */
    eor r0, r0, r2                  /* x4.2e */
    eor r2, r8, r12                 /* x4.3e */
    str r4, [sp, #188]              /* x4.1e */
    and r7, r3, r6, ror #10         /* x0.2e & x1.0e */
    and r4, r5, r6, ror #15         /* x0.3e & x1.0e */
    eor r0, r0, r7                  /* x4.2e */
    and r7, r5, r1, ror #10         /* x0.3e & x1.1e */
    ldr r5, [sp, #52]               /* x2.0e */
    ldr r12, [sp, #36]              /* x2.1e */
    ldr r9, [sp, #28]               /* x3.2e */
    eor r8, r5, r6                  /* x2.0e */
    and r3, r3, r1, ror #5          /* x0.2e & x1.1e */
    eor r2, r4, r2                  /* x4.3e */
    ldr r4, [sp, #24]               /* x2.2e */
    ldr r5, [sp, #72]               /* x3.1e */
    eor r7, r7, r2                  /* x4.3e */
    str r7, [sp, #56]               /* x4.3e */
    eor r7, r0, r3                  /* x4.2e */
    str r7, [sp, #36]               /* x4.2e */
    eor r3, r1, r12                 /* x2.1e */
    ldr r7, [sp, #44]               /* x2.3e */
    ldr r0, [sp, #48]               /* x3.3e */
    orr r12, r8, r10                /* x2.0e | x3.0e */
    eor r4, lr, r4                  /* x2.2e */
    eor r11, r7, r11                /* x2.3e */
    and r7, r3, r9, ror #27         /* x2.1e & x3.2e */
    eor r12, r12, r6                /* x1.0e */
    eor r7, r1, r7                  /* x1.1e */
    and r1, r8, r0, ror #17         /* x2.0e & x3.3e */
    str r8, [sp, #72]               /* x2.0e */
    orr r6, r5, r3                  /* x2.1e | x3.1e */
    orr r2, r4, r10, ror #10        /* x2.2e | x3.0e */
    eor r7, r6, r7                  /* x1.1e */
    eor r12, r12, r1                /* x1.0e */
    eor r1, r2, lr                  /* x1.2e */
    orr lr, r3, r0, ror #22         /* x2.1e | x3.3e */
    and r2, r8, r9, ror #22         /* x2.0e & x3.2e */
    eor lr, r7, lr                  /* x1.1e */
    eor r12, r12, r2                /* x1.0e */
    and r2, r11, r5, ror #10        /* x2.3e & x3.1e */
    and r6, r4, r9                  /* x2.2e & x3.2e */
    orr r7, r8, r5, ror #27         /* x2.0e | x3.1e */
    eor r1, r1, r6                  /* x1.2e */
    and r6, r3, r10, ror #5         /* x2.1e & x3.0e */
    orr r8, r11, r10, ror #15       /* x2.3e | x3.0e */
    eor lr, lr, r6                  /* x1.1e */
    eor r12, r7, r12                /* x1.0e */
    orr r7, r4, r5, ror #5          /* x2.2e | x3.1e */
    str r3, [sp, #192]              /* x2.1e */
    eor r7, r1, r7                  /* x1.2e */
    ldr r1, [sp, #60]               /* x1.3e */
    ldr r3, [sp, #68]               /* x0.0e */
    ldr r6, [sp, #184]              /* x4.0e */
    eor r2, r2, r1                  /* x1.3e */
    str lr, [sp, #196]              /* x1.1e */
    and r1, r4, r0, ror #27         /* x2.2e & x3.3e */
    str r11, [sp, #44]              /* x2.3e */
    str r4, [sp, #24]               /* x2.2e */
    orr lr, r11, r9, ror #5         /* x2.3e | x3.2e */
    and r4, r6, r3                  /* x4.0e & x0.0e */
    eor r8, r2, r8                  /* x1.3e */
    eor r7, r1, r7                  /* x1.2e */
    eor lr, lr, r8                  /* x1.3e */
    ldr r1, [sp, #188]              /* x4.1e */
    ldr r8, [sp, #32]               /* x0.1e */
    ldr r2, [sp, #168]              /* x0.2e */
    eor r4, r4, r10                 /* x3.0e */
    and r11, r11, r0                /* x2.3e & x3.3e */
    and r10, r1, r2, ror #27        /* x4.1e & x0.2e */
    eor r11, r11, lr                /* x1.3e */
    orr lr, r6, r8, ror #27         /* x4.0e | x0.1e */
    str r11, [sp, #40]              /* x1.3e */
    eor r11, r4, lr                 /* x3.0e */
    eor lr, r10, r5                 /* x3.1e */
    ldr r4, [sp, #36]               /* x4.2e */
    ldr r10, [sp, #172]             /* x0.3e */
    and r5, r6, r10, ror #17        /* x4.0e & x0.3e */
    str r7, [sp, #172]              /* x1.2e */
    orr r7, r1, r3, ror #5          /* x4.1e | x0.0e */
    str sp, [sp, #0]                /* clear */
    orr r6, r6, r2, ror #22         /* x4.0e | x0.2e */
    eor lr, r7, lr                  /* x3.1e */
    eor r5, r5, r11                 /* x3.0e */
    orr r7, r4, r8, ror #5          /* x4.2e | x0.1e */
    eor r6, r5, r6                  /* x3.0e */
    and r5, r1, r8                  /* x4.1e & x0.1e */
    str r6, [sp, #168]              /* x3.0e */
    eor r6, lr, r5                  /* x3.1e */
    ldr lr, [sp, #56]               /* x4.3e */
    ldr r5, [sp, #72]               /* x2.0e */
    eor r7, r9, r7                  /* x3.2e */
    orr r1, r1, r10, ror #22        /* x4.1e | x0.3e */
    and r11, r4, r2                 /* x4.2e & x0.2e */
    eor r1, r1, r6                  /* x3.1e */
    and r6, lr, r2, ror #5          /* x4.3e & x0.2e */
    str r1, [sp, #200]              /* x3.1e */
    eor r1, r0, r6                  /* x3.3e */
    eor r6, r11, r7                 /* x3.2e */
    orr r11, r5, r12                /* x1.0e | x2.0e */
    orr r7, lr, r8, ror #10         /* x4.3e | x0.1e */
    eor r9, r3, r11                 /* x0.0e */
    eor r7, r7, r1                  /* x3.3e */
    ldr r1, [sp, #24]               /* x2.2e */
    ldr r0, [sp, #192]              /* x2.1e */
    orr r11, r4, r3, ror #10        /* x4.2e | x0.0e */
    orr r3, lr, r3, ror #15         /* x4.3e | x0.0e */
    str sp, [sp, #0]                /* clear */
    and r4, r4, r10, ror #27        /* x4.2e & x0.3e */
    and lr, lr, r10                 /* x4.3e & x0.3e */
    eor r6, r11, r6                 /* x3.2e */
    eor r7, r7, r3                  /* x3.3e */
    eor r4, r6, r4                  /* x3.2e */
    eor lr, r7, lr                  /* x3.3e */
    str lr, [sp, #32]               /* x3.3e */
    str r4, [sp, #204]              /* x3.2e */
    ldr lr, [sp, #196]              /* x1.1e */
    and r7, r0, lr                  /* x1.1e & x2.1e */
    and r11, r12, r0, ror #27       /* x1.0e & x2.1e */
    ldr r6, [sp, #44]               /* x2.3e */
    ldr r4, [sp, #40]               /* x1.3e */
    eor r9, r9, r11                 /* x0.0e */
    and r11, lr, r1, ror #27        /* x1.1e & x2.2e */
    str r12, [sp, #208]             /* x1.0e */
    orr r3, r12, r6, ror #17        /* x1.0e | x2.3e */
    eor r7, r8, r7                  /* x0.1e */
    eor r9, r9, r3                  /* x0.0e */
    eor r11, r11, r7                /* x0.1e */
    and r7, r12, r1, ror #22        /* x1.0e & x2.2e */
    orr r12, r4, r6                 /* x1.3e | x2.3e */
    orr r3, lr, r5, ror #5          /* x1.1e | x2.0e */
    eor r10, r10, r12               /* x0.3e */
    eor r3, r11, r3                 /* x0.1e */
    eor r11, r9, r7                 /* x0.0e */
    ldr r9, [sp, #172]              /* x1.2e */
    ldr r12, [sp, #16]
    ldr r8, [sp, #12]
    ldrsb r7, [r12, #1]
    orr lr, lr, r6, ror #22         /* x1.1e | x2.3e */
    and r6, r9, r6, ror #27         /* x1.2e & x2.3e */
    eor r3, r3, lr                  /* x0.1e */
    eor r6, r2, r6                  /* x0.2e */
    and r2, r4, r0, ror #10         /* x1.3e & x2.1e */
    str r11, [sp, #212]             /* x0.0e */
    orr r11, r1, r9                 /* x1.2e | x2.2e */
    str r3, [sp, #216]              /* x0.1e */
    eor r3, r6, r11                 /* x0.2e */
    orr lr, r4, r5, ror #15         /* x1.3e | x2.0e */
    and r5, r9, r5, ror #10         /* x1.2e & x2.0e */
    eor r10, r2, r10                /* x0.3e */
    orr r2, r9, r0, ror #5          /* x1.2e | x2.1e */
    str sp, [sp, #0]                /* clear */
    eor r3, r3, r2                  /* x0.2e */
    eor r0, r10, lr                 /* x0.3e */
    eor lr, r3, r5                  /* x0.2e */
    str lr, [sp, #220]              /* x0.2e */
    sub lr, r8, r8                  /* clear */
    movs r9, #0                     /* clear */
    and r4, r4, r1, ror #5          /* x1.3e & x2.2e */
    movs r1, #0                     /* clear */
    eor r0, r4, r0                  /* x0.3e */
    str r0, [sp, #52]               /* x0.3e */
    sub r0, r8, r8                  /* clear */
    umull r6, r11, r8, r8           /* clear */
    ldr r10, [sp, #0]               /* clear */
    sub r2, r8, r8                  /* clear */
    umull r3, r4, r8, r8            /* clear */
    movs r5, #0                     /* clear */
    msr cpsr_c, r8
    adds r12, #2
    str r12, [sp, #16]
    cpsid i
    ldr r0, [sp, #144]              /* x4.1o */
    ldr r1, [sp, #140]              /* x4.0o */
    ldr lr, [sp, #76]               /* x0.0o */
    ldr r6, [sp, #108]              /* x2.0o */
    ldr r2, [sp, #128]              /* x3.1o */
    ldr r3, [sp, #124]              /* x3.0o */
    ldr r11, [sp, #84]              /* x0.2o */
    ldr r10, [sp, #80]              /* x0.1o */
    ldr r9, [sp, #148]              /* x4.2o */
    ldr r5, [sp, #88]               /* x0.3o */
    ldr r4, [sp, #132]              /* x3.2o */
    ldr r8, [sp, #136]              /* x3.3o */
    ldr r12, [sp, #152]             /* x4.3o */
    eor r6, r6, r7                  /* x2.0o */
    str r6, [sp, #60]               /* x2.0o */
    eor r6, r10, r0                 /* x0.1o */
    str r6, [sp, #88]               /* x0.1o */
    eor lr, lr, r1                  /* x0.0o */
    str lr, [sp, #152]              /* x0.0o */
    eor r0, r0, r2                  /* x4.1o */
    eor r1, r3, r1                  /* x4.0o */
    ldr r10, [sp, #156]             /* r.1o */
    ldr lr, [sp, #164]              /* r.3o */
    ldr r6, [sp, #160]              /* r.2o */
    ldr r7, [sp, #20]               /* r.2e */
    eor r11, r11, r9                /* x0.2o */
    str r11, [sp, #48]              /* x0.2o */
    eor r5, r12, r5                 /* x0.3o */
    eor r9, r4, r9                  /* x4.2o */
    str r5, [sp, #148]              /* x0.3o */
    eor r5, r10, r6, ror #27        /* r.1o */
    str r7, [sp, #160]              /* r.2e */
    orr r7, r3, r0, ror #27         /* x3.0o | x4.1o */
    eor r12, r12, r8                /* x4.3o */
    orr r11, r3, r9, ror #22        /* x3.0o | x4.2o */
    eor r5, r5, lr, ror #22         /* r.1o */
    eor r5, r11, r5, ror #27        /* r.0o */
    orr r11, r4, r9                 /* x3.2o | x4.2o */
    orr lr, r0, r2                  /* x3.1o | x4.1o */
    eor r5, r7, r5                  /* r.0o */
    eor r7, r10, lr                 /* r.1o */
    eor r10, r6, r11                /* r.2o */
    and r11, r3, r1                 /* x3.0o & x4.0o */
    and r6, r2, r9, ror #27         /* x3.1o & x4.2o */
    eor r5, r11, r5                 /* r.0o */
    eor r6, r7, r6                  /* r.1o */
    and r7, r3, r12, ror #17        /* x3.0o & x4.3o */
    and lr, r4, r12, ror #27        /* x3.2o & x4.3o */
    eor r7, r7, r5                  /* r.0o */
    orr r5, r2, r12, ror #22        /* x3.1o | x4.3o */
    str sp, [sp, #0]                /* clear */
    and r11, r4, r1, ror #10        /* x3.2o & x4.0o */
    and r2, r2, r1, ror #5          /* x3.1o & x4.0o */
    eor r10, r10, r11               /* r.2o */
    eor r6, r2, r6                  /* r.1o */
    orr r11, r8, r1, ror #15        /* x3.3o | x4.0o */
    eor r5, r5, r6                  /* r.1o */
    ldr r6, [sp, #164]              /* r.3o */
    ldr r2, [sp, #104]              /* x1.3o */
    str r7, [sp, #164]              /* r.0o */
    eor r10, r10, lr                /* r.2o */
    eor r6, r11, r6                 /* r.3o */
    orr r4, r4, r0, ror #5          /* x3.2o | x4.1o */
    and r7, r8, r0, ror #10         /* x3.3o & x4.1o */
    eor r4, r4, r10                 /* r.2o */
    ldr r11, [sp, #96]              /* x1.1o */
    ldr lr, [sp, #88]               /* x0.1o */
    ldr r10, [sp, #152]             /* x0.0o */
    eor r7, r7, r6                  /* r.3o */
    orr r6, r11, lr                 /* x0.1o | x1.1o */
    str r4, [sp, #68]               /* r.2o */
    and r4, r10, r2, ror #17        /* x0.0o & x1.3o */
    eor r6, r6, r0                  /* x4.1o */
    and r0, r8, r12                 /* x3.3o & x4.3o */
    eor r1, r1, r4                  /* x4.0o */
    eor r0, r7, r0                  /* r.3o */
    and r7, r10, r11, ror #27       /* x0.0o & x1.1o */
    cmp sp, #0                      /* clear */
    orr r8, r8, r9, ror #5          /* x3.3o | x4.2o */
    str sp, [sp, #156]              /* clear */
    eor r4, r0, r8                  /* r.3o */
    str r4, [sp, #224]              /* r.3o */
    str r5, [sp, #156]              /* r.1o */
    ldr r8, [sp, #92]               /* x1.0o */
    ldr r5, [sp, #100]              /* x1.2o */
    orr r0, r10, r8                 /* x0.0o | x1.0o */
    str sp, [sp, #0]                /* clear */
    orr r4, lr, r2, ror #22         /* x0.1o | x1.3o */
    eor r0, r0, r1                  /* x4.0o */
    eor r6, r4, r6                  /* x4.1o */
    eor r7, r7, r0                  /* x4.0o */
    and r0, lr, r5, ror #27         /* x0.1o & x1.2o */
    ldr r1, [sp, #48]               /* x0.2o */
    ldr r4, [sp, #148]              /* x0.3o */
    orr r10, r10, r5, ror #22       /* x0.0o | x1.2o */
    eor r0, r6, r0                  /* x4.1o */
    orr r6, r4, r5, ror #5          /* x0.3o | x1.2o */
    eor r7, r10, r7                 /* x4.0o */
    eor r10, r12, r6                /* x4.3o */
    orr r12, r5, r1                 /* x0.2o | x1.2o */
    and lr, lr, r8, ror #5          /* x0.1o & x1.0o */
    orr r6, r1, r2, ror #27         /* x0.2o | x1.3o */
    eor r0, lr, r0                  /* x4.1o */
    eor r6, r6, r9                  /* x4.2o */
    str r0, [sp, #92]               /* x4.1o */
    orr r9, r2, r4                  /* x0.3o | x1.3o */
    str r7, [sp, #228]              /* x4.0o */
    eor r7, r6, r12                 /* x4.2o */
    eor r10, r10, r9                /* x4.3o */
    and lr, r1, r8, ror #10         /* x0.2o & x1.0o */
    and r0, r4, r8, ror #15         /* x0.3o & x1.0o */
    eor lr, r7, lr                  /* x4.2o */
    and r4, r4, r11, ror #10        /* x0.3o & x1.1o */
    ldr r12, [sp, #112]             /* x2.1o */
    ldr r6, [sp, #120]              /* x2.3o */
    ldr r7, [sp, #60]               /* x2.0o */
    ldr r9, [sp, #128]              /* x3.1o */
    and r1, r1, r11, ror #5         /* x0.2o & x1.1o */
    eor r10, r0, r10                /* x4.3o */
    eor r1, lr, r1                  /* x4.2o */
    eor lr, r4, r10                 /* x4.3o */
    str r1, [sp, #28]               /* x4.2o */
    str lr, [sp, #60]               /* x4.3o */
    ldr r4, [sp, #116]              /* x2.2o */
    ldr lr, [sp, #132]              /* x3.2o */
    eor r10, r11, r12               /* x2.1o */
    eor r12, r8, r7                 /* x2.0o */
    eor r7, r5, r4                  /* x2.2o */
    eor r4, r2, r6                  /* x2.3o */
    orr r6, r3, r12                 /* x2.0o | x3.0o */
    and r1, r10, lr, ror #27        /* x2.1o & x3.2o */
    eor r6, r8, r6                  /* x1.0o */
    eor r0, r1, r11                 /* x1.1o */
    str r12, [sp, #108]             /* x2.0o */
    orr r8, r9, r10                 /* x2.1o | x3.1o */
    ldr r2, [sp, #136]              /* x3.3o */
    ldr r1, [sp, #104]              /* x1.3o */
    and r11, r12, r2, ror #17       /* x2.0o & x3.3o */
    str r10, [sp, #112]             /* x2.1o */
    eor r6, r6, r11                 /* x1.0o */
    eor r0, r0, r8                  /* x1.1o */
    and r8, r12, lr, ror #22        /* x2.0o & x3.2o */
    str r7, [sp, #116]              /* x2.2o */
    eor r8, r6, r8                  /* x1.0o */
    orr r6, r10, r2, ror #22        /* x2.1o | x3.3o */
    str r4, [sp, #120]              /* x2.3o */
    orr r11, r7, r3, ror #10        /* x2.2o | x3.0o */
    eor r6, r6, r0                  /* x1.1o */
    eor r11, r5, r11                /* x1.2o */
    orr r12, r12, r9, ror #27       /* x2.0o | x3.1o */
    and r5, r4, r9, ror #10         /* x2.3o & x3.1o */
    eor r8, r12, r8                 /* x1.0o */
    eor r1, r1, r5                  /* x1.3o */
    and r12, r10, r3, ror #5        /* x2.1o & x3.0o */
    and r5, lr, r7                  /* x2.2o & x3.2o */
    eor r6, r12, r6                 /* x1.1o */
    str r6, [sp, #76]               /* x1.1o */
    orr r6, r4, r3, ror #15         /* x2.3o | x3.0o */
    eor r10, r11, r5                /* x1.2o */
    eor r1, r6, r1                  /* x1.3o */
    orr r12, r7, r9, ror #5         /* x2.2o | x3.1o */
    ldr r6, [sp, #152]              /* x0.0o */
    ldr r5, [sp, #228]              /* x4.0o */
    orr r11, r4, lr, ror #5         /* x2.3o | x3.2o */
    and r0, r6, r5                  /* x4.0o & x0.0o */
    and r7, r7, r2, ror #27         /* x2.2o & x3.3o */
    and r4, r4, r2                  /* x2.3o & x3.3o */
    eor r10, r10, r12               /* x1.2o */
    eor r1, r1, r11                 /* x1.3o */
    ldr r12, [sp, #92]              /* x4.1o */
    ldr r11, [sp, #88]              /* x0.1o */
    eor r7, r7, r10                 /* x1.2o */
    str r7, [sp, #104]              /* x1.2o */
    eor r10, r0, r3                 /* x3.0o */
    eor r0, r4, r1                  /* x1.3o */
    str r0, [sp, #100]              /* x1.3o */
    orr r4, r5, r11, ror #27        /* x4.0o | x0.1o */
    and r7, r11, r12                /* x4.1o & x0.1o */
    eor r0, r4, r10                 /* x3.0o */
    ldr r4, [sp, #48]               /* x0.2o */
    ldr r10, [sp, #148]             /* x0.3o */
    and r3, r12, r4, ror #27        /* x4.1o & x0.2o */
    str sp, [sp, #0]                /* clear */
    and r1, r5, r10, ror #17        /* x4.0o & x0.3o */
    eor r9, r9, r3                  /* x3.1o */
    eor r0, r1, r0                  /* x3.0o */
    movs r3, #0                     /* clear */
    orr r5, r5, r4, ror #22         /* x4.0o | x0.2o */
    orr r3, r12, r10, ror #22       /* x4.1o | x0.3o */
    eor r5, r0, r5                  /* x3.0o */
    str r5, [sp, #232]              /* x3.0o */
    ldr r5, [sp, #60]               /* x4.3o */
    ldr r0, [sp, #28]               /* x4.2o */
    orr r1, r0, r11, ror #5         /* x4.2o | x0.1o */
    str sp, [sp, #0]                /* clear */
    orr r12, r12, r6, ror #5        /* x4.1o | x0.0o */
    eor lr, lr, r1                  /* x3.2o */
    eor r12, r12, r9                /* x3.1o */
    and r1, r5, r4, ror #5          /* x4.3o & x0.2o */
    eor r7, r7, r12                 /* x3.1o */
    eor r12, r2, r1                 /* x3.3o */
    and r1, r4, r0                  /* x4.2o & x0.2o */
    eor r2, r3, r7                  /* x3.1o */
    str r2, [sp, #140]              /* x3.1o */
    orr r3, r0, r6, ror #10         /* x4.2o | x0.0o */
    orr r7, r5, r6, ror #15         /* x4.3o | x0.0o */
    eor r2, lr, r1                  /* x3.2o */
    ldr r1, [sp, #108]              /* x2.0o */
    orr r9, r5, r11, ror #10        /* x4.3o | x0.1o */
    eor r3, r2, r3                  /* x3.2o */
    eor r12, r12, r9                /* x3.3o */
    orr lr, r8, r1                  /* x1.0o | x2.0o */
    and r2, r10, r5                 /* x4.3o & x0.3o */
    eor r6, r6, lr                  /* x0.0o */
    and r9, r0, r10, ror #27        /* x4.2o & x0.3o */
    ldr r0, [sp, #76]               /* x1.1o */
    ldr lr, [sp, #112]              /* x2.1o */
    eor r3, r3, r9                  /* x3.2o */
    str r3, [sp, #96]               /* x3.2o */
    eor r7, r12, r7                 /* x3.3o */
    and r9, r0, lr                  /* x1.1o & x2.1o */
    eor r2, r7, r2                  /* x3.3o */
    and r7, r8, lr, ror #27         /* x1.0o & x2.1o */
    str r2, [sp, #48]               /* x3.3o */
    eor r2, r11, r9                 /* x0.1o */
    ldr r11, [sp, #116]             /* x2.2o */
    ldr r9, [sp, #120]              /* x2.3o */
    eor r6, r7, r6                  /* x0.0o */
    and r3, r0, r11, ror #27        /* x1.1o & x2.2o */
    orr r12, r8, r9, ror #17        /* x1.0o | x2.3o */
    eor r2, r3, r2                  /* x0.1o */
    and r3, r8, r11, ror #22        /* x1.0o & x2.2o */
    str r8, [sp, #236]              /* x1.0o */
    orr r7, r0, r1, ror #5          /* x1.1o | x2.0o */
    ldr r8, [sp, #104]              /* x1.2o */
    eor r2, r2, r7                  /* x0.1o */
    eor r12, r6, r12                /* x0.0o */
    orr r0, r0, r9, ror #22         /* x1.1o | x2.3o */
    eor r3, r3, r12                 /* x0.0o */
    ldr r12, [sp, #100]             /* x1.3o */
    ldr r7, [sp, #52]               /* x0.3e */
    ldr r6, [sp, #40]               /* x1.3e */
    eor r2, r0, r2                  /* x0.1o */
    and r0, r8, r9, ror #27         /* x1.2o & x2.3o */
    str r3, [sp, #240]              /* x0.0o */
    eor r4, r4, r0                  /* x0.2o */
    orr r0, r12, r9                 /* x1.3o | x2.3o */
    str r2, [sp, #244]              /* x0.1o */
    orr r2, r8, r11                 /* x1.2o | x2.2o */
    eor r0, r10, r0                 /* x0.3o */
    eor r4, r4, r2                  /* x0.2o */
    and r3, r12, lr, ror #10        /* x1.3o & x2.1o */
    orr lr, r8, lr, ror #5          /* x1.2o | x2.1o */
    eor r3, r3, r0                  /* x0.3o */
    eor r0, lr, r4                  /* x0.2o */
    ldr r10, [sp, #44]              /* x2.3e */
    ldr lr, [sp, #180]              /* r.3e */
    ldr r4, [sp, #56]               /* x4.3e */
    orr r2, r12, r1, ror #15        /* x1.3o | x2.0o */
    eor r6, r6, r7                  /* x1.3e */
    and r11, r12, r11, ror #5       /* x1.3o & x2.2o */
    eor r7, r7, r4                  /* x0.3e */
    eor r2, r3, r2                  /* x0.3o */
    and r1, r8, r1, ror #10         /* x1.2o & x2.0o */
    eor r11, r11, r2                /* x0.3o */
    eor r2, r10, lr                 /* x2.3e */
    eor r10, r1, r0                 /* x0.2o */
    eor r12, r11, r12               /* x1.3o */
    eor r1, r6, r12, ror #30        /* x1.3e */
    eor r1, r1, r12, ror #19        /* x1.3e */
    str r1, [sp, #60]               /* x1.3e */
    eor r1, r11, r5                 /* x0.3o */
    eor lr, r7, r7, ror #14         /* x0.3e */
    eor r11, r12, r6, ror #31       /* x1.3o */
    eor r12, r11, r6, ror #20       /* x1.3o */
    eor r6, lr, r1, ror #9          /* x0.3e */
    str r12, [sp, #104]             /* x1.3o */
    ldr r12, [sp, #224]             /* r.3o */
    ldr r0, [sp, #32]               /* x3.3e */
    eor r9, r9, r12                 /* x2.3o */
    eor r0, r2, r0                  /* x3.3e */
    eor r11, r1, r1, ror #14        /* x0.3o */
    eor r1, r4, r5, ror #3          /* x4.3e */
    eor r12, r1, r5, ror #20        /* x4.3e */
    eor lr, r0, r0, ror #5          /* x3.3e */
    ldr r1, [sp, #48]               /* x3.3o */
    str r6, [sp, #56]               /* x0.3e */
    eor r1, r1, r9                  /* x3.3o */
    str r12, [sp, #52]              /* x4.3e */
    ldr r3, [sp, #172]              /* x1.2e */
    ldr r12, [sp, #220]             /* x0.2e */
    ldr r6, [sp, #36]               /* x4.2e */
    eor r5, r5, r4, ror #4          /* x4.3o */
    eor r11, r11, r7, ror #10       /* x0.3o */
    eor r5, r5, r4, ror #21         /* x4.3o */
    str r11, [sp, #88]              /* x0.3o */
    eor r7, lr, r1, ror #8          /* x3.3e */
    str r5, [sp, #152]              /* x4.3o */
    eor r5, r1, r1, ror #5          /* x3.3o */
    ldr r11, [sp, #28]              /* x4.2o */
    ldr r1, [sp, #20]               /* r.2e */
    ldr lr, [sp, #24]               /* x2.2e */
    ldr r4, [sp, #116]              /* x2.2o */
    str r7, [sp, #48]               /* x3.3e */
    eor r7, r2, r2, ror #3          /* x2.3e */
    eor r0, r5, r0, ror #9          /* x3.3o */
    eor r5, r9, r7                  /* x2.3e */
    str r5, [sp, #44]               /* x2.3e */
    eor r5, r9, r9, ror #3          /* x2.3o */
    eor r2, r5, r2, ror #1          /* x2.3o */
    str r2, [sp, #120]              /* x2.3o */
    eor r9, r12, r3                 /* x1.2e */
    eor r2, r10, r8                 /* x1.2o */
    eor r5, r6, r12                 /* x0.2e */
    eor r12, r5, r5, ror #14        /* x0.2e */
    ldr r7, [sp, #68]               /* r.2o */
    eor r4, r4, r7                  /* x2.2o */
    eor lr, lr, r1                  /* x2.2e */
    eor r1, r10, r11                /* x0.2o */
    eor r12, r12, r1, ror #9        /* x0.2e */
    eor r10, r9, r2, ror #30        /* x1.2e */
    eor r10, r10, r2, ror #19       /* x1.2e */
    eor r2, r2, r9, ror #31         /* x1.2o */
    str r10, [sp, #40]              /* x1.2e */
    eor r3, r2, r9, ror #20         /* x1.2o */
    str r3, [sp, #100]              /* x1.2o */
    eor r10, r1, r1, ror #14        /* x0.2o */
    str r12, [sp, #36]              /* x0.2e */
    eor r2, r10, r5, ror #10        /* x0.2o */
    eor r3, r6, r11, ror #3         /* x4.2e */
    eor r10, r3, r11, ror #20       /* x4.2e */
    str r10, [sp, #32]              /* x4.2e */
    movs r10, #0                    /* clear */
    ldr r1, [sp, #0]                /* clear */
    ldr r1, [sp, #204]              /* x3.2e */
    ldr r7, [sp, #0]                /* clear */
    eor r3, r1, lr                  /* x3.2e */
    ldr r7, [sp, #96]               /* x3.2o */
    ldr r9, [sp, #0]                /* clear */
    eor r12, r4, r7                 /* x3.2o */
    sub r7, r10, r10                /* clear */
    ldr r5, [sp, #0]                /* clear */
    str sp, [sp, #136]              /* clear */
    sub r8, r10, r10                /* clear */
    str r0, [sp, #136]              /* x3.3o */
    str sp, [sp, #84]               /* clear */
    ldr r0, [sp, #196]              /* x1.1e */
    ldr r1, [sp, #216]              /* x0.1e */
    ldr r9, [sp, #76]               /* x1.1o */
    ldr r7, [sp, #244]              /* x0.1o */
    ldr r5, [sp, #188]              /* x4.1e */
    ldr r10, [sp, #92]              /* x4.1o */
    ldr r8, [sp, #192]              /* x2.1e */
    str r2, [sp, #84]               /* x0.2o */
    eor r2, r11, r6, ror #4         /* x4.2o */
    eor r6, r2, r6, ror #21         /* x4.2o */
    str r6, [sp, #148]              /* x4.2o */
    eor r6, r3, r3, ror #5          /* x3.2e */
    eor r2, r6, r12, ror #8         /* x3.2e */
    str r2, [sp, #28]               /* x3.2e */
    ldr r6, [sp, #64]               /* r.1e */
    ldr r11, [sp, #156]             /* r.1o */
    ldr r2, [sp, #112]              /* x2.1o */
    eor r12, r12, r12, ror #5       /* x3.2o */
    eor r3, r12, r3, ror #9         /* x3.2o */
    eor r12, lr, lr, ror #3         /* x2.2e */
    eor r12, r4, r12                /* x2.2e */
    eor r0, r0, r1                  /* x1.1e */
    str r12, [sp, #24]              /* x2.2e */
    eor r12, r4, r4, ror #3         /* x2.2o */
    eor r4, r12, lr, ror #1         /* x2.2o */
    str r4, [sp, #116]              /* x2.2o */
    eor r9, r7, r9                  /* x1.1o */
    ldr r12, [sp, #200]             /* x3.1e */
    ldr r4, [sp, #0]                /* clear */
    eor r1, r5, r1                  /* x0.1e */
    eor r7, r7, r10                 /* x0.1o */
    eor r8, r6, r8                  /* x2.1e */
    eor r2, r11, r2                 /* x2.1o */
    eor r11, r8, r12                /* x3.1e */
    eor lr, r7, r7, ror #14         /* x0.1o */
    eor r6, r0, r9, ror #30         /* x1.1e */
    eor r6, r6, r9, ror #19         /* x1.1e */
    eor r9, r9, r0, ror #31         /* x1.1o */
    str sp, [sp, #132]              /* clear */
    eor r9, r9, r0, ror #20         /* x1.1o */
    str r3, [sp, #132]              /* x3.2o */
    str r6, [sp, #20]               /* x1.1e */
    eor r6, r1, r1, ror #14         /* x0.1e */
    ldr r0, [sp, #140]              /* x3.1o */
    eor r0, r0, r2                  /* x3.1o */
    eor r4, r11, r11, ror #5        /* x3.1e */
    eor r12, lr, r1, ror #10        /* x0.1o */
    ldr r3, [sp, #208]              /* x1.0e */
    ldr r1, [sp, #212]              /* x0.0e */
    ldr lr, [sp, #236]              /* x1.0o */
    eor r7, r6, r7, ror #9          /* x0.1e */
    str r9, [sp, #96]               /* x1.1o */
    str r7, [sp, #172]              /* x0.1e */
    eor r9, r5, r10, ror #3         /* x4.1e */
    eor r7, r9, r10, ror #20        /* x4.1e */
    eor r9, r10, r5, ror #4         /* x4.1o */
    str r7, [sp, #188]              /* x4.1e */
    eor r7, r9, r5, ror #21         /* x4.1o */
    ldr r9, [sp, #240]              /* x0.0o */
    ldr r10, [sp, #184]             /* x4.0e */
    ldr r6, [sp, #228]              /* x4.0o */
    eor r4, r4, r0, ror #8          /* x3.1e */
    eor r5, r0, r0, ror #5          /* x3.1o */
    eor r0, r5, r11, ror #9         /* x3.1o */
    eor r11, r2, r2, ror #3         /* x2.1o */
    eor r5, r8, r8, ror #3          /* x2.1e */
    eor r5, r2, r5                  /* x2.1e */
    eor r8, r11, r8, ror #1         /* x2.1o */
    ldr r2, [sp, #72]               /* x2.0e */
    ldr r11, [sp, #176]             /* r.0e */
    eor lr, lr, r9                  /* x1.0o */
    str r8, [sp, #112]              /* x2.1o */
    eor r9, r9, r6                  /* x0.0o */
    eor r11, r11, r2                /* x2.0e */
    ldr r2, [sp, #108]              /* x2.0o */
    ldr r8, [sp, #164]              /* r.0o */
    eor r3, r1, r3                  /* x1.0e */
    str sp, [sp, #80]               /* clear */
    eor r1, r10, r1                 /* x0.0e */
    str r12, [sp, #80]              /* x0.1o */
    eor r12, r8, r2                 /* x2.0o */
    eor r2, r1, r1, ror #14         /* x0.0e */
    str sp, [sp, #144]              /* clear */
    eor r8, r2, r9, ror #9          /* x0.0e */
    str r7, [sp, #144]              /* x4.1o */
    eor r7, r3, lr, ror #30         /* x1.0e */
    eor r7, r7, lr, ror #19         /* x1.0e */
    eor r2, lr, r3, ror #31         /* x1.0o */
    eor r3, r2, r3, ror #20         /* x1.0o */
    eor r9, r9, r9, ror #14         /* x0.0o */
    str sp, [sp, #128]              /* clear */
    ldr r2, [sp, #168]              /* x3.0e */
    eor r2, r2, r11                 /* x3.0e */
    str r0, [sp, #128]              /* x3.1o */
    eor r0, r10, r6, ror #3         /* x4.0e */
    str r3, [sp, #92]               /* x1.0o */
    eor r3, r12, r12, ror #3        /* x2.0o */
    eor lr, r3, r11, ror #1         /* x2.0o */
    eor r11, r11, r11, ror #3       /* x2.0e */
    str lr, [sp, #108]              /* x2.0o */
    ldr lr, [sp, #16]
    ldr r3, [sp, #232]              /* x3.0o */
    ldrsb lr, [lr, #0]
    eor r3, r12, r3                 /* x3.0o */
    eor r11, r12, r11               /* x2.0e */
    eor r12, r9, r1, ror #10        /* x0.0o */
    eor r9, r0, r6, ror #20         /* x4.0e */
    ldr r1, [sp, #180]              /* r.3e */
    ldr r0, [sp, #224]              /* r.3o */
    str r12, [sp, #76]              /* x0.0o */
    eor r12, r6, r10, ror #4        /* x4.0o */
    eor r6, r12, r10, ror #21       /* x4.0o */
    eor r10, r2, r2, ror #5         /* x3.0e */
    str r6, [sp, #140]              /* x4.0o */
    eor r10, r10, r3, ror #8        /* x3.0e */
    eor r6, r3, r3, ror #5          /* x3.0o */
    ldr r12, [sp, #188]             /* x4.1e */
    ldr r3, [sp, #172]              /* x0.1e */
    eor r6, r6, r2, ror #9          /* x3.0o */
    ror r1, r1, #2                  /* r.3e */
    str r1, [sp, #72]               /* r.3e */
    str sp, [sp, #124]              /* clear */
    ror r2, r0, #2                  /* r.3o */
    str r6, [sp, #124]              /* x3.0o */
    str r2, [sp, #164]              /* r.3o */
    eor r11, r11, lr                /* x2.0e */
    str sp, [sp, #176]              /* clear */
    umull r1, r2, lr, lr            /* clear */
    umull r0, r6, lr, lr            /* clear */
    str sp, [sp, #192]              /* clear */
    str sp, [sp, #196]              /* clear */
    str sp, [sp, #184]              /* clear */
    str sp, [sp, #204]              /* clear */
    str sp, [sp, #200]              /* clear */
    str sp, [sp, #168]              /* clear */
    str sp, [sp, #180]              /* clear */
    str sp, [sp, #212]              /* clear */
    str sp, [sp, #172]              /* clear */
    str sp, [sp, #228]              /* clear */
    str sp, [sp, #224]              /* clear */
    str sp, [sp, #232]              /* clear */
    str sp, [sp, #188]              /* clear */
    str sp, [sp, #220]              /* clear */
    str sp, [sp, #216]              /* clear */
    str sp, [sp, #208]              /* clear */
    str sp, [sp, #236]              /* clear */
    str sp, [sp, #244]              /* clear */
    str sp, [sp, #240]              /* clear */
    ldr r0, [sp, #0]                /* clear */
    adds lr, #1
    bne permute_4_round
    cmp sp, #0                      /* clear */
    ldr r0, [sp, #4]
    ldr r0, [sp, #4]                /* again, against a skip */
    str r8, [r0, #0]                /* x0.0e */
    str r7, [r0, #32]               /* x1.0e */
    str r11, [r0, #64]              /* x2.0e */
    str r12, [r0, #136]             /* x4.1e */
    str r10, [r0, #96]              /* x3.0e */
    str r3, [r0, #8]                /* x0.1e */
    str r5, [r0, #72]               /* x2.1e */
    str r4, [r0, #104]              /* x3.1e */
    str r9, [r0, #128]              /* x4.0e */
    ldr r3, [sp, #92]               /* x1.0o */
    ldr r12, [sp, #76]              /* x0.0o */
    ldr r2, [sp, #108]              /* x2.0o */
    str r12, [r0, #4]               /* x0.0o */
    str r3, [r0, #36]               /* x1.0o */
    mvn r2, r2                      /* x2.0o */
    str r2, [r0, #68]               /* x2.0o */
    ldr r2, [sp, #124]              /* x3.0o */
    ldr r3, [sp, #140]              /* x4.0o */
    ldr r12, [sp, #80]              /* x0.1o */
    ldr r4, [sp, #20]               /* x1.1e */
    ldr r5, [sp, #96]               /* x1.1o */
    ldr lr, [sp, #112]              /* x2.1o */
    str r12, [r0, #12]              /* x0.1o */
    str r2, [r0, #100]              /* x3.0o */
    str lr, [r0, #76]               /* x2.1o */
    str r3, [r0, #132]              /* x4.0o */
    str r5, [r0, #44]               /* x1.1o */
    str r4, [r0, #40]               /* x1.1e */
    ldr r2, [sp, #128]              /* x3.1o */
    ldr r12, [sp, #144]             /* x4.1o */
    ldr lr, [sp, #64]               /* r.1e */
    ldr r4, [sp, #156]              /* r.1o */
    ldr r5, [sp, #36]               /* x0.2e */
    str r2, [r0, #108]              /* x3.1o */
    str lr, [r0, #168]              /* r.1e */
    str r5, [r0, #16]               /* x0.2e */
    str r4, [r0, #172]              /* r.1o */
    str r12, [r0, #140]             /* x4.1o */
    ldr r2, [sp, #84]               /* x0.2o */
    ldr r12, [sp, #40]              /* x1.2e */
    ldr r3, [sp, #100]              /* x1.2o */
    ldr r4, [sp, #24]               /* x2.2e */
    str r2, [r0, #20]               /* x0.2o */
    str r3, [r0, #52]               /* x1.2o */
    str r4, [r0, #80]               /* x2.2e */
    str r12, [r0, #48]              /* x1.2e */
    ldr r3, [sp, #116]              /* x2.2o */
    ldr r12, [sp, #28]              /* x3.2e */
    ldr r2, [sp, #132]              /* x3.2o */
    ldr r4, [sp, #32]               /* x4.2e */
    str r3, [r0, #84]               /* x2.2o */
    str r2, [r0, #116]              /* x3.2o */
    str r12, [r0, #112]             /* x3.2e */
    str r4, [r0, #144]              /* x4.2e */
    ldr r3, [sp, #148]              /* x4.2o */
    ldr r12, [sp, #68]              /* r.2e */
    ldr r2, [sp, #160]              /* r.2o */
    str r12, [r0, #176]             /* r.2e */
    str r2, [r0, #180]              /* r.2o */
    str r3, [r0, #148]              /* x4.2o */
    ldr r3, [sp, #56]               /* x0.3e */
    ldr r2, [sp, #88]               /* x0.3o */
    ldr r12, [sp, #60]              /* x1.3e */
    str r2, [r0, #28]               /* x0.3o */
    str r12, [r0, #56]              /* x1.3e */
    str r3, [r0, #24]               /* x0.3e */
    ldr r3, [sp, #104]              /* x1.3o */
    ldr r2, [sp, #44]               /* x2.3e */
    ldr lr, [sp, #120]              /* x2.3o */
    str r2, [r0, #88]               /* x2.3e */
    str lr, [r0, #92]               /* x2.3o */
    str r3, [r0, #60]               /* x1.3o */
    ldr r2, [sp, #48]               /* x3.3e */
    ldr r3, [sp, #136]              /* x3.3o */
    ldr lr, [sp, #52]               /* x4.3e */
    str r3, [r0, #124]              /* x3.3o */
    str lr, [r0, #152]              /* x4.3e */
    str r2, [r0, #120]              /* x3.3e */
    ldr r2, [sp, #16]
    ldr r3, [sp, #152]              /* x4.3o */
    ldr lr, [sp, #72]               /* r.3e */
    ldr r4, [sp, #8]
    ldr r12, [sp, #164]             /* r.3o */
    ldr r7, [sp, #0]                /* clear */
    str r3, [r0, #156]              /* x4.3o */
    sub r3, r2, r4
    str lr, [r0, #184]              /* r.3e */
    str r12, [r0, #188]             /* r.3o */
    lsr r12, r3, #1
    add r0, r0, r12
    umull lr, r9, r0, r0            /* clear */
    umull r5, r8, r0, r0            /* clear */
    umull r10, r11, r0, r0          /* clear */
    str sp, [sp, #32]               /* clear */
    str sp, [sp, #40]               /* clear */
    str sp, [sp, #20]               /* clear */
    str sp, [sp, #36]               /* clear */
    str sp, [sp, #28]               /* clear */
    str sp, [sp, #44]               /* clear */
    str sp, [sp, #48]               /* clear */
    str sp, [sp, #64]               /* clear */
    str sp, [sp, #56]               /* clear */
    str sp, [sp, #60]               /* clear */
    str sp, [sp, #24]               /* clear */
    str sp, [sp, #72]               /* clear */
    str sp, [sp, #88]               /* clear */
    str sp, [sp, #84]               /* clear */
    str sp, [sp, #68]               /* clear */
    str sp, [sp, #76]               /* clear */
    str sp, [sp, #96]               /* clear */
    str sp, [sp, #108]              /* clear */
    str sp, [sp, #100]              /* clear */
    str sp, [sp, #80]               /* clear */
    str sp, [sp, #92]               /* clear */
    str sp, [sp, #52]               /* clear */
    str sp, [sp, #104]              /* clear */
    str sp, [sp, #116]              /* clear */
    str sp, [sp, #124]              /* clear */
    str sp, [sp, #136]              /* clear */
    str sp, [sp, #144]              /* clear */
    str sp, [sp, #128]              /* clear */
    str sp, [sp, #140]              /* clear */
    str sp, [sp, #148]              /* clear */
    str sp, [sp, #152]              /* clear */
    str sp, [sp, #156]              /* clear */
    str sp, [sp, #132]              /* clear */
    str sp, [sp, #164]              /* clear */
    str sp, [sp, #160]              /* clear */
    str sp, [sp, #120]              /* clear */
    str sp, [sp, #112]              /* clear */
    sub r1, r0, r0                  /* clear */
    ldr lr, [sp, #12]
    msr cpsr_c, lr
    add sp, #248
    .cfi_adjust_cfa_offset -248
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size MASCON_NAME(permute_4), . - MASCON_NAME(permute_4)

    .section .text.mascon_share_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(share_4)
    .type MASCON_NAME(share_4), %function
MASCON_NAME(share_4):
    .cfi_startproc
    push {r4, r5, lr}
    .cfi_adjust_cfa_offset 12
    .cfi_rel_offset r4, 0
    .cfi_rel_offset r5, 4
    .cfi_rel_offset lr, 8
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, cpsr
    cpsid i
    str lr, [sp, #4]
share_4_next:
    movs r4, #0
    str r4, [r0, #0]
    str r4, [r0, #4]
    str sp, [sp, #0]                /* clear */
    str r4, [r0, #12]
    str r4, [r0, #8]
    sub r12, r4, r4                 /* clear */
    str r4, [r0, #20]
    str r4, [r0, #16]
    str sp, [sp, #0]                /* clear */
    str r4, [r0, #24]
    str r4, [r0, #28]
    ldr lr, [r1, #0]
    ldr r12, [r2, #8]               /* random.1e */
    ldr r5, [r2, #0]                /* random.0e */
    str r5, [r0, #8]                /* random.0e */
    eor r5, lr, r5, ror #27
    str r12, [r0, #16]              /* random.1e */
    eor r12, r5, r12, ror #22
    ldr r5, [r2, #16]               /* random.2e */
    ldr lr, [r2, #4]                /* random.0o */
    ldr r4, [r1, #4]
    str r5, [r0, #24]               /* random.2e */
    str lr, [r0, #12]               /* random.0o */
    eor lr, r4, lr, ror #27
    eor r5, r12, r5, ror #17
    str r5, [r0, #0]
    ldr r5, [r2, #12]               /* random.1o */
    eor lr, lr, r5, ror #22
    str r5, [r0, #20]               /* random.1o */
    ldr r12, [r2, #20]              /* random.2o */
    adds r1, #8
    eor lr, lr, r12, ror #17
    str r12, [r0, #28]              /* random.2o */
    str lr, [r0, #4]
    sub lr, r3, r3                  /* clear */
    adds r0, #32
    adds r2, #24
    sub r12, r3, r3                 /* clear */
    subs r3, #1
    bne share_4_next
    cmp sp, #0                      /* clear */
    movs r5, #0                     /* clear */
    str sp, [sp, #0]                /* clear */
    ldr lr, [sp, #4]
    msr cpsr_c, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, r5, pc}
    .cfi_endproc
    .size MASCON_NAME(share_4), . - MASCON_NAME(share_4)

    .section .text.mascon_refresh_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(refresh_4)
    .type MASCON_NAME(refresh_4), %function
MASCON_NAME(refresh_4):
    .cfi_startproc
    push {r4, r5, lr}
    .cfi_adjust_cfa_offset 12
    .cfi_rel_offset r4, 0
    .cfi_rel_offset r5, 4
    .cfi_rel_offset lr, 8
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, cpsr
    cpsid i
    str lr, [sp, #4]
refresh_4_next:
    ldr r3, [r0, #4]                /* words.0o */
    ldr r12, [r1, #4]               /* random.0o */
    ldr lr, [r1, #0]                /* random.0e */
    ldr r5, [r0, #0]                /* words.0e */
    eor r4, r3, r12, ror #27        /* words.0o */
    eor r3, r5, lr, ror #27         /* words.0e */
    ldr r5, [r0, #8]                /* words.1e */
    eor r5, lr, r5                  /* words.1e */
    ldr lr, [r0, #12]               /* words.1o */
    str r5, [r0, #8]                /* words.1e */
    eor r5, lr, r12                 /* words.1o */
    str r5, [r0, #12]               /* words.1o */
    ldr r5, [r1, #8]                /* random.1e */
    ldr lr, [r1, #12]               /* random.1o */
    eor r12, r3, r5, ror #22        /* words.0e */
    eor r3, r4, lr, ror #22         /* words.0o */
    ldr r4, [r0, #16]               /* words.2e */
    eor r5, r5, r4                  /* words.2e */
    ldr r4, [r0, #20]               /* words.2o */
    str r5, [r0, #16]               /* words.2e */
    eor r4, r4, lr                  /* words.2o */
    str r4, [r0, #20]               /* words.2o */
    ldr r5, [r1, #16]               /* random.2e */
    ldr r4, [r1, #20]               /* random.2o */
    eor lr, r12, r5, ror #17        /* words.0e */
    eor r12, r3, r4, ror #17        /* words.0o */
    ldr r3, [r0, #24]               /* words.3e */
    eor r3, r3, r5                  /* words.3e */
    str r3, [r0, #24]               /* words.3e */
    ldr r5, [r0, #28]               /* words.3o */
    eor r4, r5, r4                  /* words.3o */
    str r4, [r0, #28]               /* words.3o */
    str sp, [r0, #0]                /* clear */
    adds r1, #24
    str lr, [r0, #0]                /* words.0e */
    str sp, [r0, #4]                /* clear */
    movs r3, #0                     /* clear */
    str r12, [r0, #4]               /* words.0o */
    adds r0, #32
    subs r2, #1
    bne refresh_4_next
    cmp sp, #0                      /* clear */
    umull r12, r5, r3, r3           /* clear */
    str sp, [sp, #0]                /* clear */
    umull lr, r4, r5, r5            /* clear */
    sub r0, r5, r5                  /* clear */
    ldr lr, [sp, #4]
    msr cpsr_c, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, r5, pc}
    .cfi_endproc
    .size MASCON_NAME(refresh_4), . - MASCON_NAME(refresh_4)

    .section .text.mascon_xor_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_4)
    .type MASCON_NAME(xor_4), %function
MASCON_NAME(xor_4):
    .cfi_startproc
    push {r3, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset lr, 4
    mrs lr, cpsr
    cpsid i
xor_4_next:
    ldr r3, [r1, #0]                /* addends.0e */
    ldr r12, [r0, #0]               /* words.0e */
    eor r3, r3, r12                 /* words.0e */
    str r3, [r0, #0]                /* words.0e */
    ldr r3, [r0, #4]                /* words.0o */
    ldr r12, [r1, #4]               /* addends.0o */
    eor r12, r3, r12                /* words.0o */
    str r12, [r0, #4]               /* words.0o */
    ldr r12, [r1, #8]               /* addends.1e */
    ldr r3, [r0, #8]                /* words.1e */
    eor r3, r3, r12                 /* words.1e */
    str r3, [r0, #8]                /* words.1e */
    ldr r12, [r1, #12]              /* addends.1o */
    ldr r3, [r0, #12]               /* words.1o */
    eor r3, r3, r12                 /* words.1o */
    str r3, [r0, #12]               /* words.1o */
    ldr r12, [r1, #16]              /* addends.2e */
    ldr r3, [r0, #16]               /* words.2e */
    eor r3, r12, r3                 /* words.2e */
    str r3, [r0, #16]               /* words.2e */
    ldr r12, [r0, #20]              /* words.2o */
    ldr r3, [r1, #20]               /* addends.2o */
    eor r3, r12, r3                 /* words.2o */
    str r3, [r0, #20]               /* words.2o */
    ldr r12, [r1, #24]              /* addends.3e */
    ldr r3, [r0, #24]               /* words.3e */
    eor r12, r3, r12                /* words.3e */
    str r12, [r0, #24]              /* words.3e */
    ldr r3, [r1, #28]               /* addends.3o */
    ldr r12, [r0, #28]              /* words.3o */
    eor r12, r12, r3                /* words.3o */
    str r12, [r0, #28]              /* words.3o */
    adds r0, #32
    adds r1, #32
    subs r2, #1
    bne xor_4_next
    cmp sp, #0                      /* clear */
    add r0, r0, r1
    umull r3, r12, r0, r0           /* clear */
    str sp, [sp, #0]                /* clear */
    msr cpsr_c, lr
    pop {r3, pc}
    .cfi_endproc
    .size MASCON_NAME(xor_4), . - MASCON_NAME(xor_4)

    .section .text.mascon_copy_shares_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(copy_shares_4)
    .type MASCON_NAME(copy_shares_4), %function
MASCON_NAME(copy_shares_4):
    .cfi_startproc
    push {lr}
    .cfi_adjust_cfa_offset 4
    .cfi_rel_offset lr, 0
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, cpsr
    cpsid i
    str lr, [sp, #4]
copy_shares_4_next:
    movs lr, #0
    str lr, [r0, #0]
    ldr r3, [r1, #0]                /* from.0e */
    ldr r12, [r1, #4]               /* from.0o */
    str r3, [r0, #0]                /* from.0e */
    str lr, [r0, #4]
    str r12, [r0, #4]               /* from.0o */
    adds r0, #32
    adds r1, #32
    subs r2, #1
    bne copy_shares_4_next
    cmp sp, #0                      /* clear */
    add r0, r0, r1
    umull r3, r12, r0, r0           /* clear */
    str sp, [sp, #0]                /* clear */
    ldr lr, [sp, #4]
    msr cpsr_c, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {pc}
    .cfi_endproc
    .size MASCON_NAME(copy_shares_4), . - MASCON_NAME(copy_shares_4)

    .section .text.mascon_xor_public_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_public_4)
    .type MASCON_NAME(xor_public_4), %function
MASCON_NAME(xor_public_4):
    .cfi_startproc
    push {r3, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset lr, 4
    mrs lr, cpsr
    cpsid i
    ldr r12, [r0, #0]               /* word.0e */
    ldr r1, [r0, #4]                /* word.0o */
    eor r12, r2, r12                /* word.0e */
    eor r1, r1, r3                  /* word.0o */
    str r12, [r0, #0]               /* word.0e */
    str r1, [r0, #4]                /* word.0o */
    sub r1, lr, lr                  /* clear */
    movs r12, #0                    /* clear */
    str sp, [sp, #0]                /* clear */
    msr cpsr_c, lr
    pop {r3, pc}
    .cfi_endproc
    .size MASCON_NAME(xor_public_4), . - MASCON_NAME(xor_public_4)

    .section .text.mascon_select_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(select_4)
    .type MASCON_NAME(select_4), %function
MASCON_NAME(select_4):
    .cfi_startproc
    push {lr}
    .cfi_adjust_cfa_offset 4
    .cfi_rel_offset lr, 0
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, cpsr
    cpsid i
    str lr, [sp, #4]
    movs lr, #0
    str lr, [r0, #0]
    str lr, [r0, #4]
    str sp, [sp, #0]                /* clear */
    str lr, [r0, #12]
    str lr, [r0, #8]
    str sp, [sp, #0]                /* clear */
    str lr, [r0, #16]
    str lr, [r0, #20]
    str sp, [sp, #0]                /* clear */
    str lr, [r0, #24]
    str lr, [r0, #28]
    str sp, [sp, #0]                /* clear */
    ldr r12, [r1, #0]               /* word.0e */
    ldr lr, [r1, #4]                /* word.0o */
    and lr, lr, r3                  /* word.0o */
    and r12, r2, r12                /* word.0e */
    str r12, [r0, #0]               /* word.0e */
    str lr, [r0, #4]                /* word.0o */
    ldr r12, [r1, #12]              /* word.1o */
    ldr lr, [r1, #8]                /* word.1e */
    and r12, r12, r3, ror #5        /* word.1o */
    and lr, lr, r2, ror #5          /* word.1e */
    str r12, [r0, #12]              /* word.1o */
    str lr, [r0, #8]                /* word.1e */
    ldr lr, [r1, #16]               /* word.2e */
    and lr, lr, r2, ror #10         /* word.2e */
    str lr, [r0, #16]               /* word.2e */
    ldr r12, [r1, #24]              /* word.3e */
    ldr lr, [r1, #20]               /* word.2o */
    and lr, lr, r3, ror #10         /* word.2o */
    str lr, [r0, #20]               /* word.2o */
    and r12, r12, r2, ror #15       /* word.3e */
    str r12, [r0, #24]              /* word.3e */
    ldr r12, [r1, #28]              /* word.3o */
    and r12, r12, r3, ror #15       /* word.3o */
    str r12, [r0, #28]              /* word.3o */
    sub r12, r3, r3                 /* clear */
    movs lr, #0                     /* clear */
    str sp, [sp, #0]                /* clear */
    ldr lr, [sp, #4]
    msr cpsr_c, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {pc}
    .cfi_endproc
    .size MASCON_NAME(select_4), . - MASCON_NAME(select_4)

    .section .text.mascon_release_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(release_4)
    .type MASCON_NAME(release_4), %function
MASCON_NAME(release_4):
    .cfi_startproc
    push {r3, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset lr, 4
    mrs lr, cpsr
    cpsid i
    ldr r12, [r0, #0]               /* word.0e */
    ldr r3, [r0, #8]                /* word.1e */
    ldr r1, [r0, #4]                /* word.0o */
    ldr r2, [r0, #12]               /* word.1o */
    eor r1, r1, r2, ror #27         /* word.0o */
    eor r12, r12, r3, ror #27       /* word.0e */
    ldr r3, [r0, #16]               /* word.2e */
    ldr r2, [r0, #20]               /* word.2o */
    eor r1, r1, r2, ror #22         /* word.0o */
    eor r2, r12, r3, ror #22        /* word.0e */
    ldr r3, [r0, #24]               /* word.3e */
    ldr r12, [r0, #28]              /* word.3o */
    eor r1, r1, r12, ror #17        /* word.0o */
    eor r0, r2, r3, ror #17         /* word.0e */
    sub r3, lr, lr                  /* clear */
    umull r2, r12, lr, lr           /* clear */
    str sp, [sp, #0]                /* clear */
    msr cpsr_c, lr
    pop {r3, pc}
    .cfi_endproc
    .size MASCON_NAME(release_4), . - MASCON_NAME(release_4)

    .section .text.mascon_merge_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(merge_4)
    .type MASCON_NAME(merge_4), %function
MASCON_NAME(merge_4):
    .cfi_startproc
    push {lr}
    .cfi_adjust_cfa_offset 4
    .cfi_rel_offset lr, 0
    mrs r12, cpsr
    cpsid i
    ldr r3, [r0, #0]                /* word.0e */
    ldr r1, [r0, #24]               /* word.3e */
    eor r3, r3, r1, ror #17         /* word.0e */
    movs r1, #0
    str r3, [r0, #0]                /* word.0e */
    str r1, [r0, #24]
    ldr r2, [r0, #4]                /* word.0o */
    ldr r3, [r0, #28]               /* word.3o */
    eor r2, r2, r3, ror #17         /* word.0o */
    str r2, [r0, #4]                /* word.0o */
    str r1, [r0, #28]
    umull r2, r3, lr, lr            /* clear */
    cmp lr, lr                      /* clear */
    msr cpsr_c, r12
    pop {pc}
    .cfi_endproc
    .size MASCON_NAME(merge_4), . - MASCON_NAME(merge_4)

    .section .text.mascon_differs_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(differs_4)
    .type MASCON_NAME(differs_4), %function
MASCON_NAME(differs_4):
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
    push {r0, r1, r2, r3, r4, r5, r6, r7, r8, lr}
    .cfi_adjust_cfa_offset 40
    mrs lr, cpsr
    cpsid i
    str lr, [sp, #88]
    movs lr, #0
    str lr, [r0, #16]
    str lr, [r0, #24]
    str r0, [sp, #84]
    str lr, [r0, #8]
    str lr, [r0, #0]
    ldr r0, [r1, #0]                /* t0.0e */
    ldr r12, [r1, #8]               /* t0.1e */
    ldr r5, [r1, #16]               /* t0.2e */
    ldr r4, [r1, #24]               /* t0.3e */
    ldr lr, [r2, #16]
    ldr r7, [r2, #0]
    eor r0, r7, r0                  /* t0.0e */
    and r7, r0, lr                  /* t0.0e */
    and r0, r5, lr, ror #10         /* t0.2e */
    and r5, r4, lr, ror #15         /* t0.3e */
    and r4, r12, lr, ror #5         /* t0.1e */
    str r0, [sp, #16]               /* t0.2e */
    str r5, [sp, #20]               /* t0.3e */
    str r1, [sp, #24]
    ldr r12, [r1, #4]               /* t0.0o */
    ldr r5, [r1, #12]               /* t0.1o */
    ldr r0, [r1, #20]               /* t0.2o */
    ldr r6, [r1, #28]               /* t0.3o */
    ldr lr, [r2, #20]
    ldr r9, [r2, #4]
    eor r12, r12, r9                /* t0.0o */
    str r2, [sp, #28]
    and r0, r0, lr, ror #10         /* t0.2o */
    and r12, r12, lr                /* t0.0o */
    and r5, r5, lr, ror #5          /* t0.1o */
    and r6, r6, lr, ror #15         /* t0.3o */
    ldr r8, [r3, #0]                /* mask */
    ldr r9, [r3, #48]               /* mask */
    ldr r11, [r3, #32]              /* mask */
    ldr r10, [r3, #64]              /* mask */
    ldr lr, [r3, #16]               /* mask */
    ldr r2, [r3, #80]               /* mask */
    str r2, [sp, #32]               /* mask */
    and r2, r7, r5, ror #27         /* t0.0e & t0.1o */
    str r3, [sp, #60]
    eor r2, r8, r2                  /* t0.0e & t0.1o */
    str r10, [sp, #12]              /* mask */
    orr r3, r12, r7                 /* t0.0e | t0.0o */
    ldr r10, [sp, #0]               /* clear */
    eor r3, r2, r3                  /* t0.0e | t0.0o */
    sub r2, r10, r10                /* clear */
    str sp, [sp, #0]                /* clear */
    and r1, r7, r0, ror #22         /* t0.0e & t0.2o */
    cmp r10, r10                    /* clear */
    eor r1, lr, r1                  /* t0.0e & t0.2o */
    and r10, r4, r0, ror #27        /* t0.1e & t0.2o */
    eor r3, r1, r3                  /* t0.0e | t0.0o */
    eor r1, r10, r9                 /* t0.1e & t0.2o */
    movs r2, #0                     /* clear */
    and r7, r7, r6, ror #17         /* t0.0e & t0.3o */
    sub r10, r2, r2                 /* clear */
    eor r7, r7, r11                 /* t0.0e & t0.3o */
    orr r2, r5, r4                  /* t0.1e | t0.1o */
    eor r7, r7, r3                  /* x.0 */
    str r7, [sp, #4]                /* x.0 */
    sub r7, r10, r10                /* clear */
    cmp sp, #0                      /* clear */
    and r10, r4, r12, ror #5        /* t0.1e & t0.0o */
    cmp r7, r7                      /* clear */
    eor r10, r10, r8, ror #5        /* t0.1e & t0.0o */
    sub r8, r7, r7                  /* clear */
    eor r2, r2, r10                 /* t0.1e | t0.1o */
    ldr r3, [sp, #16]               /* t0.2e */
    eor r1, r1, r2                  /* t0.1e | t0.1o */
    and r2, r3, r12, ror #10        /* t0.2e & t0.0o */
    sub r10, r8, r8                 /* clear */
    eor r8, r2, lr, ror #10         /* t0.2e & t0.0o */
    ldr lr, [sp, #12]               /* mask */
    ldr r2, [sp, #0]                /* clear */
    and r10, r4, r6, ror #22        /* t0.1e & t0.3o */
    orr r2, r0, r3                  /* t0.2e | t0.2o */
    eor r10, r10, lr                /* t0.1e & t0.3o */
    eor r8, r8, r2                  /* t0.2e | t0.2o */
    eor r2, r1, r10                 /* x.1 */
    str r2, [sp, #8]                /* x.1 */
    and r10, r3, r6, ror #27        /* t0.2e & t0.3o */
    ldr r1, [sp, #20]               /* t0.3e */
    ldr r7, [sp, #32]               /* mask */
    ldr r2, [sp, #0]                /* clear */
    orr r6, r1, r6                  /* t0.3e | t0.3o */
    and r3, r3, r5, ror #5          /* t0.2e & t0.1o */
    and r12, r1, r12, ror #15       /* t0.3e & t0.0o */
    eor r3, r3, r9, ror #5          /* t0.2e & t0.1o */
    eor r12, r12, r11, ror #15      /* t0.3e & t0.0o */
    eor r8, r3, r8                  /* t0.2e | t0.2o */
    eor r4, r12, r6                 /* t0.3e | t0.3o */
    eor r11, r10, r7                /* t0.2e & t0.3o */
    and r9, r1, r5, ror #10         /* t0.3e & t0.1o */
    eor r8, r11, r8                 /* x.2 */
    eor r9, r9, lr, ror #10         /* t0.3e & t0.1o */
    str r8, [sp, #12]               /* x.2 */
    eor lr, r4, r9                  /* t0.3e | t0.3o */
    ldr r8, [sp, #24]
    ldr r9, [r8, #32]               /* t1.0e */
    ldr r11, [r8, #40]              /* t1.1e */
    ldr r4, [sp, #28]
    ldr r5, [r8, #48]               /* t1.2e */
    ldr r2, [r4, #24]
    and r11, r11, r2, ror #5        /* t1.1e */
    and r3, r1, r0, ror #5          /* t0.3e & t0.2o */
    ldr r1, [r4, #8]
    eor r10, r1, r9                 /* t1.0e */
    eor r3, r3, r7, ror #5          /* t0.3e & t0.2o */
    and r7, r10, r2                 /* t1.0e */
    eor r3, r3, lr                  /* x.3 */
    str r3, [sp, #16]               /* x.3 */
    sub r3, r8, r8                  /* clear */
    and r9, r5, r2, ror #10         /* t1.2e */
    str r9, [sp, #64]               /* t1.2e */
    ldr r5, [r8, #56]               /* t1.3e */
    ldr r9, [r4, #12]
    and r10, r5, r2, ror #15        /* t1.3e */
    str r10, [sp, #68]              /* t1.3e */
    ldr r5, [r8, #44]               /* t1.1o */
    ldr r10, [r4, #28]
    ldr r0, [r8, #36]               /* t1.0o */
    ldr r3, [r8, #60]               /* t1.3o */
    ldr r4, [r8, #52]               /* t1.2o */
    eor r6, r9, r0                  /* t1.0o */
    and r12, r6, r10                /* t1.0o */
    and r5, r5, r10, ror #5         /* t1.1o */
    and r0, r4, r10, ror #10        /* t1.2o */
    and r6, r3, r10, ror #15        /* t1.3o */
    ldr r3, [sp, #60]
    ldr r9, [r3, #4]                /* mask */
    ldr r8, [r3, #52]               /* mask */
    ldr r4, [r3, #20]               /* mask */
    ldr r2, [r3, #68]               /* mask */
    ldr r1, [r3, #36]               /* mask */
    ldr r3, [r3, #84]               /* mask */
    ldr r10, [sp, #0]               /* clear */
    str r2, [sp, #28]               /* mask */
    orr r2, r7, r12                 /* t1.0e | t1.0o */
    str r3, [sp, #32]               /* mask */
    movs r3, #0                     /* clear */
    and lr, r7, r5, ror #27         /* t1.0e & t1.1o */
    cmp r10, r10                    /* clear */
    eor lr, r9, lr                  /* t1.0e & t1.1o */
    sub r3, r10, r10                /* clear */
    eor r2, lr, r2                  /* t1.0e | t1.0o */
    sub lr, r10, r10                /* clear */
    sub r3, r10, r10                /* clear */
    and lr, r7, r0, ror #22         /* t1.0e & t1.2o */
    cmp r10, r10                    /* clear */
    eor lr, lr, r4                  /* t1.0e & t1.2o */
    cmp r10, r10                    /* clear */
    eor lr, r2, lr                  /* t1.0e | t1.0o */
    movs r2, #0                     /* clear */
    orr r10, r11, r5                /* t1.1e | t1.1o */
    and r7, r7, r6, ror #17         /* t1.0e & t1.3o */
    str sp, [sp, #0]                /* clear */
    eor r7, r1, r7                  /* t1.0e & t1.3o */
    and r3, r11, r0, ror #27        /* t1.1e & t1.2o */
    eor lr, lr, r7                  /* x.0 */
    str lr, [sp, #20]               /* x.0 */
    sub lr, r2, r2                  /* clear */
    str sp, [sp, #0]                /* clear */
    and lr, r11, r12, ror #5        /* t1.1e & t1.0o */
    sub r2, r2, r2                  /* clear */
    eor lr, lr, r9, ror #5          /* t1.1e & t1.0o */
    sub r9, r2, r2                  /* clear */
    eor lr, r10, lr                 /* t1.1e | t1.1o */
    ldr r10, [sp, #64]              /* t1.2e */
    and r7, r10, r12, ror #10       /* t1.2e & t1.0o */
    and r11, r11, r6, ror #22       /* t1.1e & t1.3o */
    eor r7, r7, r4, ror #10         /* t1.2e & t1.0o */
    eor r3, r8, r3                  /* t1.1e & t1.2o */
    orr r2, r0, r10                 /* t1.2e | t1.2o */
    eor lr, r3, lr                  /* t1.1e | t1.1o */
    eor r3, r7, r2                  /* t1.2e | t1.2o */
    ldr r4, [sp, #68]               /* t1.3e */
    ldr r2, [sp, #28]               /* mask */
    eor r11, r11, r2                /* t1.1e & t1.3o */
    and r9, r10, r6, ror #27        /* t1.2e & t1.3o */
    eor r11, lr, r11                /* x.1 */
    ldr lr, [sp, #32]               /* mask */
    str r11, [sp, #24]              /* x.1 */
    orr r11, r4, r6                 /* t1.3e | t1.3o */
    eor r9, r9, lr                  /* t1.2e & t1.3o */
    and r12, r4, r12, ror #15       /* t1.3e & t1.0o */
    and r10, r10, r5, ror #5        /* t1.2e & t1.1o */
    eor r12, r12, r1, ror #15       /* t1.3e & t1.0o */
    eor r10, r10, r8, ror #5        /* t1.2e & t1.1o */
    eor r8, r11, r12                /* t1.3e | t1.3o */
    ldr r11, [sp, #60]
    eor r10, r3, r10                /* t1.2e | t1.2o */
    and r5, r4, r5, ror #10         /* t1.3e & t1.1o */
    eor r9, r10, r9                 /* x.2 */
    str r9, [sp, #28]               /* x.2 */
    eor r10, r5, r2, ror #10        /* t1.3e & t1.1o */
    movs r9, #0
    eor r10, r10, r8                /* t1.3e | t1.3o */
    mvn r2, r9
    lsr r7, r2, #1
    ldr r12, [r11, #12]             /* mask */
    ldr r8, [r11, #60]              /* mask */
    ldr r1, [r11, #28]              /* mask */
    and r3, r4, r0, ror #5          /* t1.3e & t1.2o */
    and r1, r7, r1                  /* mask */
    eor r3, r3, lr, ror #5          /* t1.3e & t1.2o */
    and lr, r12, r7                 /* mask */
    eor r12, r3, r10                /* x.3 */
    str r12, [sp, #32]              /* x.3 */
    ldr r10, [r11, #76]             /* mask */
    ldr r3, [r11, #44]              /* mask */
    ldr r12, [r11, #92]             /* mask */
    str lr, [sp, #60]               /* mask */
    and r8, r8, r7, ror #5          /* mask */
    and r5, r3, r7                  /* mask */
    and r3, r10, r7, ror #5         /* mask */
    and r0, r12, r7, ror #10        /* mask */
    str r8, [sp, #72]               /* mask */
    str r1, [sp, #64]               /* mask */
    str r3, [sp, #76]               /* mask */
    str r5, [sp, #68]               /* mask */
    str r0, [sp, #80]               /* mask */
    ldr lr, [r11, #8]               /* mask */
    ldr r12, [r11, #56]             /* mask */
    ldr r6, [r11, #24]              /* mask */
    ldr r3, [r11, #72]              /* mask */
    ldr r10, [r11, #40]             /* mask */
    ldr r4, [r11, #88]              /* mask */
    str lr, [sp, #36]               /* mask */
    str r4, [sp, #56]               /* mask */
    str r6, [sp, #40]               /* mask */
    str r12, [sp, #48]              /* mask */
    str r10, [sp, #44]              /* mask */
    str r3, [sp, #52]               /* mask */
    movs r1, #32
    umull r0, r6, r2, r2            /* clear */
    umull r12, r8, r2, r2           /* clear */
    sub r10, r2, r2                 /* clear */
    umull r4, r5, r2, r2            /* clear */
    str sp, [sp, #0]                /* clear */
    umull r3, lr, r2, r2            /* clear */
    ldr r0, [sp, #0]                /* clear */
differs_4_fold:
    ldr r12, [sp, #4]               /* a.0 */
    ldr r0, [sp, #20]               /* b.0 */
    ldr r3, [sp, #84]
    str r3, [sp, #84]
    str r2, [sp, #4]
    orr r4, r0, r12                 /* a.0 | b.0 */
    ldr r3, [sp, #24]               /* b.1 */
    and lr, r12, r3, ror #27        /* a.0 & b.1 */
    ldr r5, [sp, #28]               /* b.2 */
    ldr r8, [sp, #40]               /* masks */
    ldr r6, [sp, #32]               /* b.3 */
    ldr r10, [sp, #36]              /* masks */
    eor lr, r10, lr                 /* a.0 & b.1 */
    sub r7, r1, r1                  /* clear */
    eor lr, r4, lr                  /* a.0 | b.0 */
    ldr r4, [sp, #8]                /* a.1 */
    orr r7, r3, r4                  /* a.1 | b.1 */
    and r2, r12, r5, ror #22        /* a.0 & b.2 */
    str sp, [sp, #0]                /* clear */
    eor r2, r8, r2                  /* a.0 & b.2 */
    ldr r9, [sp, #0]                /* clear */
    eor r2, lr, r2                  /* a.0 | b.0 */
    sub lr, r1, r1                  /* clear */
    cmp r1, r1                      /* clear */
    and r12, r12, r6, ror #17       /* a.0 & b.3 */
    movs lr, #0                     /* clear */
    ldr lr, [sp, #44]               /* masks */
    ldr r9, [sp, #0]                /* clear */
    eor r12, r12, lr                /* a.0 & b.3 */
    and r11, r4, r5, ror #27        /* a.1 & b.2 */
    eor r12, r12, r2                /* x.0 */
    str r12, [sp, #8]               /* x.0 */
    sub r2, r1, r1                  /* clear */
    str sp, [sp, #0]                /* clear */
    and r12, r4, r0, ror #5         /* a.1 & b.0 */
    sub r9, r1, r1                  /* clear */
    eor r12, r12, r10, ror #5       /* a.1 & b.0 */
    sub r10, r1, r1                 /* clear */
    eor r7, r7, r12                 /* a.1 | b.1 */
    sub r12, r1, r1                 /* clear */
    str sp, [sp, #0]                /* clear */
    and r4, r4, r6, ror #22         /* a.1 & b.3 */
    sub r12, r1, r1                 /* clear */
    ldr r9, [sp, #48]               /* masks */
    eor r11, r9, r11                /* a.1 & b.2 */
    ldr r10, [sp, #12]              /* a.2 */
    eor r7, r7, r11                 /* a.1 | b.1 */
    sub r11, r1, r1                 /* clear */
    ldr r12, [sp, #0]               /* clear */
    ldr r11, [sp, #52]              /* masks */
    ldr r12, [sp, #0]               /* clear */
    eor r4, r4, r11                 /* a.1 & b.3 */
    and r12, r10, r0, ror #10       /* a.2 & b.0 */
    eor r4, r7, r4                  /* x.1 */
    orr r7, r10, r5                 /* a.2 | b.2 */
    str r4, [sp, #12]               /* x.1 */
    movs r4, #0                     /* clear */
    eor r12, r12, r8, ror #10       /* a.2 & b.0 */
    sub r8, r1, r1                  /* clear */
    eor r12, r7, r12                /* a.2 | b.2 */
    ldr r7, [sp, #16]               /* a.3 */
    and r0, r7, r0, ror #15         /* a.3 & b.0 */
    and r2, r10, r3, ror #5         /* a.2 & b.1 */
    eor r0, r0, lr, ror #15         /* a.3 & b.0 */
    eor r9, r2, r9, ror #5          /* a.2 & b.1 */
    orr lr, r6, r7                  /* a.3 | b.3 */
    eor r9, r9, r12                 /* a.2 | b.2 */
    eor r0, r0, lr                  /* a.3 | b.3 */
    ldr lr, [sp, #56]               /* masks */
    ldr r4, [sp, #0]                /* clear */
    and r10, r10, r6, ror #27       /* a.2 & b.3 */
    movs r6, #0                     /* clear */
    eor r10, r10, lr                /* a.2 & b.3 */
    and r3, r7, r3, ror #10         /* a.3 & b.1 */
    eor r9, r10, r9                 /* x.2 */
    eor r3, r3, r11, ror #10        /* a.3 & b.1 */
    lsr r1, r1, #1
    eor r12, r3, r0                 /* a.3 | b.3 */
    ldr r0, [sp, #4]
    ldr r6, [sp, #8]                /* x.0 */
    lsr r2, r0, r1
    and r3, r6, r2                  /* x.0 */
    sub r11, r2, r2                 /* clear */
    and r5, r7, r5, ror #5          /* a.3 & b.2 */
    eor r6, r3, r6                  /* x.0 */
    eor r5, r5, lr, ror #5          /* a.3 & b.2 */
    str r3, [sp, #4]                /* x.0 */
    eor r5, r12, r5                 /* x.3 */
    and r12, r9, r2, ror #10        /* x.2 */
    ldr r3, [sp, #12]               /* x.1 */
    and lr, r3, r2, ror #5          /* x.1 */
    str lr, [sp, #8]                /* x.1 */
    eor lr, r3, lr                  /* x.1 */
    ror r3, lr, r1                  /* x.1 */
    movs lr, #0                     /* clear */
    str r12, [sp, #12]              /* x.2 */
    str sp, [sp, #0]                /* clear */
    ror r0, r6, r1                  /* x.0 */
    movs r6, #0                     /* clear */
    eor r12, r12, r9                /* x.2 */
    ldr r10, [sp, #0]               /* clear */
    ror r12, r12, r1                /* x.2 */
    ldr r9, [sp, #0]                /* clear */
    sub r7, r2, r2                  /* clear */
    str sp, [sp, #20]               /* clear */
    movs lr, #0                     /* clear */
    str r0, [sp, #20]               /* x.0 */
    sub r0, r2, r2                  /* clear */
    str sp, [sp, #0]                /* clear */
    and r0, r5, r2, ror #15         /* x.3 */
    eor r5, r5, r0                  /* x.3 */
    ror lr, r5, r1                  /* x.3 */
    ldr r5, [sp, #0]                /* clear */
    ldr r5, [sp, #60]               /* masks */
    ldr r4, [sp, #0]                /* clear */
    sub r4, r2, r2                  /* clear */
    str sp, [sp, #24]               /* clear */
    str sp, [sp, #16]               /* clear */
    movs r4, #0                     /* clear */
    str r3, [sp, #24]               /* x.1 */
    str sp, [sp, #0]                /* clear */
    str r0, [sp, #16]               /* x.3 */
    and r0, r2, r5                  /* masks */
    str r0, [sp, #36]               /* masks */
    eor r5, r5, r0                  /* masks */
    ror r0, r5, r1                  /* masks */
    str r0, [sp, #60]               /* masks */
    sub r0, r2, r2                  /* clear */
    movs r5, #0                     /* clear */
    str sp, [sp, #0]                /* clear */
    ldr r3, [sp, #0]                /* clear */
    str sp, [sp, #0]                /* clear */
    str sp, [sp, #32]               /* clear */
    cmp sp, #0                      /* clear */
    str lr, [sp, #32]               /* x.3 */
    movs lr, #0                     /* clear */
    str sp, [sp, #0]                /* clear */
    str sp, [sp, #28]               /* clear */
    cmp sp, #0                      /* clear */
    str r12, [sp, #28]              /* x.2 */
    str sp, [sp, #0]                /* clear */
    ldr r3, [sp, #64]               /* masks */
    and r0, r2, r3                  /* masks */
    str r0, [sp, #40]               /* masks */
    eor r0, r3, r0                  /* masks */
    ror r0, r0, r1                  /* masks */
    str r0, [sp, #64]               /* masks */
    ldr r0, [sp, #0]                /* clear */
    sub r3, r2, r2                  /* clear */
    ldr lr, [sp, #72]               /* masks */
    ldr r4, [sp, #68]               /* masks */
    and r5, lr, r2, ror #5          /* masks */
    and r3, r4, r2                  /* masks */
    eor r6, r3, r4                  /* masks */
    ror r6, r6, r1                  /* masks */
    str sp, [sp, #0]                /* clear */
    str r6, [sp, #68]               /* masks */
    str r3, [sp, #44]               /* masks */
    movs r3, #0                     /* clear */
    str r5, [sp, #48]               /* masks */
    eor lr, r5, lr                  /* masks */
    ldr r5, [sp, #0]                /* clear */
    ror lr, lr, r1                  /* masks */
    str lr, [sp, #72]               /* masks */
    sub lr, r2, r2                  /* clear */
    str sp, [sp, #0]                /* clear */
    ldr r0, [sp, #80]               /* masks */
    ldr r4, [sp, #76]               /* masks */
    and r5, r4, r2, ror #5          /* masks */
    eor r4, r4, r5                  /* masks */
    str r5, [sp, #52]               /* masks */
    ror r4, r4, r1                  /* masks */
    str r4, [sp, #76]               /* masks */
    ldr r4, [sp, #0]                /* clear */
    str sp, [sp, #0]                /* clear */
    and lr, r0, r2, ror #10         /* masks */
    eor r0, lr, r0                  /* masks */
    ror r0, r0, r1                  /* masks */
    str lr, [sp, #56]               /* masks */
    str r0, [sp, #80]               /* masks */
    sub r0, r2, r2                  /* clear */
    sub lr, r2, r2                  /* clear */
    sub r5, r2, r2                  /* clear */
    str sp, [sp, #0]                /* clear */
    sub r6, r2, r2                  /* clear */
    subs r1, #0
    bne differs_4_fold
    cmp sp, #0                      /* clear */
    ldr r0, [sp, #4]                /* a.0 */
    ldr r3, [sp, #8]                /* a.1 */
    ldr r12, [sp, #84]
    movs lr, #0
    str lr, [r12, #4]
    str r0, [r12, #0]               /* a.0 */
    str r3, [r12, #8]               /* a.1 */
    str lr, [r12, #20]
    str lr, [r12, #12]
    ldr r0, [sp, #12]               /* a.2 */
    ldr r3, [sp, #16]               /* a.3 */
    str r0, [r12, #16]              /* a.2 */
    str r3, [r12, #24]              /* a.3 */
    str lr, [r12, #28]
    str sp, [sp, #8]                /* clear */
    umull r0, r3, r11, r11          /* clear */
    str sp, [sp, #4]                /* clear */
    str sp, [sp, #28]               /* clear */
    str sp, [sp, #12]               /* clear */
    str sp, [sp, #32]               /* clear */
    str sp, [sp, #24]               /* clear */
    str sp, [sp, #40]               /* clear */
    str sp, [sp, #48]               /* clear */
    str sp, [sp, #36]               /* clear */
    str sp, [sp, #16]               /* clear */
    str sp, [sp, #64]               /* clear */
    str sp, [sp, #52]               /* clear */
    str sp, [sp, #60]               /* clear */
    str sp, [sp, #56]               /* clear */
    str sp, [sp, #76]               /* clear */
    str sp, [sp, #20]               /* clear */
    str sp, [sp, #72]               /* clear */
    str sp, [sp, #80]               /* clear */
    str sp, [sp, #68]               /* clear */
    str sp, [sp, #44]               /* clear */
    str sp, [sp, #0]                /* clear */
    ldr lr, [sp, #88]
    msr cpsr_c, lr
    add sp, #92
    .cfi_adjust_cfa_offset -92
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size MASCON_NAME(differs_4), . - MASCON_NAME(differs_4)

    .section .text.mascon_import_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(import_4)
    .type MASCON_NAME(import_4), %function
MASCON_NAME(import_4):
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
    movs r2, #4
    movs r1, #0
import_4_next:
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
    bne import_4_next
    cmp sp, #0                      /* clear */
    ldr lr, [sp, #4]
    msr cpsr_c, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, pc}
    .cfi_endproc
    .size MASCON_NAME(import_4), . - MASCON_NAME(import_4)

    .section .text.mascon_export_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(export_4)
    .type MASCON_NAME(export_4), %function
MASCON_NAME(export_4):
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
    movs r2, #4
    movs r1, #0
export_4_next:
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
    bne export_4_next
    cmp sp, #0                      /* clear */
    ldr lr, [sp, #4]
    msr cpsr_c, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, pc}
    .cfi_endproc
    .size MASCON_NAME(export_4), . - MASCON_NAME(export_4)

#if MASCON_REFRESH
    .section .rodata.mascon_permute_refreshed_4, "a", %progbits
    .balign 4
    .byte -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .byte -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_refreshed_4_constants:
    .byte -1, -1
    .section .text.mascon_permute_refreshed_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(permute_refreshed_4)
    .type MASCON_NAME(permute_refreshed_4), %function
MASCON_NAME(permute_refreshed_4):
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
    push {r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_adjust_cfa_offset 52
    push {r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_adjust_cfa_offset 52
    push {r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_adjust_cfa_offset 52
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, cpsr
    cpsid i
    str lr, [sp, #12]
    str r2, [sp, #16]
    str r0, [sp, #4]
    str r0, [sp, #4]                /* again, against a skip */
    ldr r6, 2f
1:
    add r6, pc, r6
    b 3f
2:
    .word .Lpermute_refreshed_4_constants - (1b + 8)
3:
    lsl r3, r3, #1
    lsl lr, r1, #1
    sub r6, r6, r3
    sub r1, r6, lr
    str r1, [sp, #8]
    str r6, [sp, #20]
    mov lr, r1
    str lr, [sp, #24]
    ldr r6, [r0, #68]               /* x2.0o */
    ldr r12, [r0, #4]               /* x0.0o */
    ldr r2, [r0, #36]               /* x1.0o */
    str r12, [sp, #84]              /* x0.0o */
    mvn r12, r6                     /* x2.0o */
    str r2, [sp, #100]              /* x1.0o */
    movs r2, #0
    str r12, [sp, #116]             /* x2.0o */
    str r2, [r0, #4]
    ldr r12, [r0, #100]             /* x3.0o */
    str r2, [r0, #36]
    str r12, [sp, #132]             /* x3.0o */
    str r2, [r0, #100]
    str r2, [r0, #68]
    ldr r6, [r0, #132]              /* x4.0o */
    ldr r4, [r0, #12]               /* x0.1o */
    ldr r12, [r0, #40]              /* x1.1e */
    ldr lr, [r0, #44]               /* x1.1o */
    str r6, [sp, #148]              /* x4.0o */
    str r4, [sp, #88]               /* x0.1o */
    str r12, [sp, #28]              /* x1.1e */
    str r2, [r0, #132]
    str r2, [r0, #12]
    str lr, [sp, #104]              /* x1.1o */
    str r2, [r0, #44]
    str r2, [r0, #40]
    ldr r12, [r0, #76]              /* x2.1o */
    ldr r6, [r0, #108]              /* x3.1o */
    ldr r4, [r0, #140]              /* x4.1o */
    ldr lr, [r0, #168]              /* r.1e */
    str r12, [sp, #120]             /* x2.1o */
    str r6, [sp, #136]              /* x3.1o */
    str r4, [sp, #152]              /* x4.1o */
    str r2, [r0, #108]
    str r2, [r0, #76]
    str lr, [sp, #72]               /* r.1e */
    str r2, [r0, #168]
    str r2, [r0, #140]
    ldr lr, [r0, #172]              /* r.1o */
    ldr r4, [r0, #16]               /* x0.2e */
    ldr r12, [r0, #20]              /* x0.2o */
    ldr r6, [r0, #48]               /* x1.2e */
    str lr, [sp, #164]              /* r.1o */
    str r4, [sp, #44]               /* x0.2e */
    str r12, [sp, #92]              /* x0.2o */
    str r2, [r0, #16]
    str r2, [r0, #172]
    str r2, [r0, #20]
    str r6, [sp, #48]               /* x1.2e */
    str r2, [r0, #48]
    ldr r6, [r0, #52]               /* x1.2o */
    ldr r12, [r0, #80]              /* x2.2e */
    ldr r4, [r0, #84]               /* x2.2o */
    ldr lr, [r0, #112]              /* x3.2e */
    str r12, [sp, #32]              /* x2.2e */
    str r6, [sp, #108]              /* x1.2o */
    str r4, [sp, #124]              /* x2.2o */
    str r2, [r0, #52]
    str r2, [r0, #80]
    str r2, [r0, #84]
    str lr, [sp, #36]               /* x3.2e */
    str r2, [r0, #112]
    ldr lr, [r0, #116]              /* x3.2o */
    ldr r12, [r0, #144]             /* x4.2e */
    ldr r4, [r0, #148]              /* x4.2o */
    ldr r6, [r0, #176]              /* r.2e */
    str lr, [sp, #140]              /* x3.2o */
    str r12, [sp, #40]              /* x4.2e */
    str r4, [sp, #156]              /* x4.2o */
    str r2, [r0, #116]
    str r2, [r0, #144]
    str r6, [sp, #76]               /* r.2e */
    str r2, [r0, #148]
    str r2, [r0, #176]
    ldr r6, [r0, #180]              /* r.2o */
    ldr r12, [r0, #24]              /* x0.3e */
    ldr r4, [r0, #28]               /* x0.3o */
    ldr lr, [r0, #56]               /* x1.3e */
    str r6, [sp, #168]              /* r.2o */
    str r12, [sp, #64]              /* x0.3e */
    str r2, [r0, #180]
    str r4, [sp, #96]               /* x0.3o */
    str r2, [r0, #28]
    str r2, [r0, #24]
    str lr, [sp, #68]               /* x1.3e */
    str r2, [r0, #56]
    ldr r6, [r0, #60]               /* x1.3o */
    ldr r4, [r0, #88]               /* x2.3e */
    ldr r12, [r0, #92]              /* x2.3o */
    ldr lr, [r0, #120]              /* x3.3e */
    str r6, [sp, #112]              /* x1.3o */
    str r4, [sp, #52]               /* x2.3e */
    str r2, [r0, #60]
    str r12, [sp, #128]             /* x2.3o */
    str r2, [r0, #92]
    str r2, [r0, #88]
    str lr, [sp, #56]               /* x3.3e */
    str r2, [r0, #120]
    ldr r12, [r0, #124]             /* x3.3o */
    ldr lr, [r0, #152]              /* x4.3e */
    ldr r6, [r0, #156]              /* x4.3o */
    ldr r4, [r0, #184]              /* r.3e */
    str r12, [sp, #144]             /* x3.3o */
    str lr, [sp, #60]               /* x4.3e */
    str r2, [r0, #124]
    str r6, [sp, #160]              /* x4.3o */
    str r2, [r0, #152]
    str r2, [r0, #156]
    str r4, [sp, #80]               /* r.3e */
    str r2, [r0, #184]
    ldr lr, [r0, #188]              /* r.3o */
    ldrsb r4, [r1, #0]
    mvn r6, r4
    str lr, [sp, #172]              /* r.3o */
    str r2, [r0, #188]
    ldr r8, [r0, #0]                /* x0.0e */
    ldr r7, [r0, #32]               /* x1.0e */
    ldr r11, [r0, #64]              /* x2.0e */
    eor r11, r11, r6                /* x2.0e */
    str r2, [r0, #0]
    str r2, [r0, #32]
    str r2, [r0, #64]
    ldr r10, [r0, #96]              /* x3.0e */
    ldr r9, [r0, #128]              /* x4.0e */
    ldr r3, [r0, #8]                /* x0.1e */
    ldr r5, [r0, #72]               /* x2.1e */
    str r2, [r0, #96]
    str r2, [r0, #128]
    str r2, [r0, #8]
    str r2, [r0, #72]
    ldr r12, [r0, #136]             /* x4.1e */
    ldr r4, [r0, #104]              /* x3.1e */
    str r2, [r0, #104]
    str r2, [r0, #136]
permute_refreshed_4_round:
    ldr r0, [sp, #40]               /* x4.2e */
    ldr lr, [sp, #60]               /* x4.3e */
    ldr r6, [sp, #44]               /* x0.2e */
    ldr r1, [sp, #64]               /* x0.3e */
    ldr r2, [sp, #36]               /* x3.2e */
    str r7, [sp, #64]               /* x1.0e */
    str r11, [sp, #60]              /* x2.0e */
    str r5, [sp, #44]               /* x2.1e */
    eor r5, r9, r8                  /* x0.0e */
    ldr r8, [sp, #56]               /* x3.3e */
    ldr r7, [sp, #72]               /* r.1e */
    ldr r11, [sp, #76]              /* r.2e */
    eor r3, r3, r12                 /* x0.1e */
    str r5, [sp, #40]               /* x0.0e */
    str r3, [sp, #76]               /* x0.1e */
    eor r3, r10, r9                 /* x4.0e */
    eor r6, r0, r6                  /* x0.2e */
    eor r12, r12, r4                /* x4.1e */
    eor r5, r1, lr                  /* x0.3e */
    eor r1, r0, r2                  /* x4.2e */
    ldr r9, [sp, #80]               /* r.3e */
    eor r0, r7, r11, ror #27        /* r.1e */
    eor lr, lr, r8                  /* x4.3e */
    str r6, [sp, #72]               /* x0.2e */
    str sp, [sp, #0]                /* clear */
    orr r6, r10, r1, ror #22        /* x3.0e | x4.2e */
    eor r0, r0, r9, ror #22         /* r.1e */
    eor r6, r6, r0, ror #27         /* r.0e */
    orr r9, r2, r1                  /* x3.2e | x4.2e */
    orr r0, r10, r12, ror #27       /* x3.0e | x4.1e */
    eor r9, r11, r9                 /* r.2e */
    orr r11, r12, r4                /* x3.1e | x4.1e */
    eor r0, r0, r6                  /* r.0e */
    eor r7, r11, r7                 /* r.1e */
    and r11, r10, r3                /* x3.0e & x4.0e */
    str r4, [sp, #176]              /* x3.1e */
    eor r0, r0, r11                 /* r.0e */
    and r11, r4, r1, ror #27        /* x3.1e & x4.2e */
    str sp, [sp, #0]                /* clear */
    and r6, r2, r3, ror #10         /* x3.2e & x4.0e */
    eor r7, r7, r11                 /* r.1e */
    eor r11, r9, r6                 /* r.2e */
    ldr r9, [sp, #80]               /* r.3e */
    ldr r6, [sp, #0]                /* clear */
    str r5, [sp, #180]              /* x0.3e */
    and r5, r4, r3, ror #5          /* x3.1e & x4.0e */
    str sp, [sp, #0]                /* clear */
    eor r7, r7, r5                  /* r.1e */
    and r5, r10, lr, ror #17        /* x3.0e & x4.3e */
    and r6, r2, lr, ror #27         /* x3.2e & x4.3e */
    orr r4, r4, lr, ror #22         /* x3.1e | x4.3e */
    eor r5, r0, r5                  /* r.0e */
    eor r7, r4, r7                  /* r.1e */
    orr r0, r8, r3, ror #15         /* x3.3e | x4.0e */
    orr r2, r2, r12, ror #5         /* x3.2e | x4.1e */
    eor r0, r0, r9                  /* r.3e */
    eor r11, r6, r11                /* r.2e */
    and r6, r8, r12, ror #10        /* x3.3e & x4.1e */
    str r5, [sp, #184]              /* r.0e */
    eor r6, r0, r6                  /* r.3e */
    str r7, [sp, #188]              /* r.1e */
    and r7, lr, r8                  /* x3.3e & x4.3e */
    eor r5, r11, r2                 /* r.2e */
    eor r4, r7, r6                  /* r.3e */
    ldr r6, [sp, #40]               /* x0.0e */
    ldr r2, [sp, #76]               /* x0.1e */
    ldr r7, [sp, #28]               /* x1.1e */
    ldr r11, [sp, #64]              /* x1.0e */
    orr r0, r2, r7                  /* x0.1e | x1.1e */
    str r5, [sp, #28]               /* r.2e */
    str sp, [sp, #0]                /* clear */
    orr r5, r8, r1, ror #5          /* x3.3e | x4.2e */
    eor r0, r0, r12                 /* x4.1e */
    ldr r8, [sp, #68]               /* x1.3e */
    ldr r12, [sp, #48]              /* x1.2e */
    eor r4, r4, r5                  /* r.3e */
    orr r5, r6, r11                 /* x0.0e | x1.0e */
    str r4, [sp, #64]               /* r.3e */
    movs r4, #0                     /* clear */
    str sp, [sp, #0]                /* clear */
    and r9, r6, r8, ror #17         /* x0.0e & x1.3e */
    orr r4, r2, r8, ror #22         /* x0.1e | x1.3e */
    eor r9, r9, r3                  /* x4.0e */
    eor r0, r4, r0                  /* x4.1e */
    eor r5, r9, r5                  /* x4.0e */
    and r9, r2, r12, ror #27        /* x0.1e & x1.2e */
    ldr r3, [sp, #72]               /* x0.2e */
    eor r9, r0, r9                  /* x4.1e */
    orr r0, r6, r12, ror #22        /* x0.0e | x1.2e */
    movs r4, #0                     /* clear */
    orr r4, r3, r8, ror #27         /* x0.2e | x1.3e */
    and r2, r2, r11, ror #5         /* x0.1e & x1.0e */
    eor r4, r1, r4                  /* x4.2e */
    and r6, r6, r7, ror #27         /* x0.0e & x1.1e */
    ldr r1, [sp, #180]              /* x0.3e */
    eor r5, r5, r6                  /* x4.0e */
    eor r9, r2, r9                  /* x4.1e */
    eor r5, r5, r0                  /* x4.0e */
    orr r2, r1, r12, ror #5         /* x0.3e | x1.2e */
    orr r6, r12, r3                 /* x0.2e | x1.2e */
    eor r2, lr, r2                  /* x4.3e */
    eor r6, r6, r4                  /* x4.2e */
    orr r4, r1, r8                  /* x0.3e | x1.3e */
    str r5, [sp, #192]              /* x4.0e */
    str r9, [sp, #196]              /* x4.1e */
    and r5, r3, r11, ror #10        /* x0.2e & x1.0e */
    eor r4, r2, r4                  /* x4.3e */
    eor r9, r6, r5                  /* x4.2e */
    and r0, r1, r11, ror #15        /* x0.3e & x1.0e */
    and r3, r3, r7, ror #5          /* x0.2e & x1.1e */
    ldr r2, [sp, #60]               /* x2.0e */
    ldr r5, [sp, #176]              /* x3.1e */
    ldr lr, [sp, #56]               /* x3.3e */
    ldr r6, [sp, #44]               /* x2.1e */
    eor r2, r11, r2                 /* x2.0e */
    eor r4, r0, r4                  /* x4.3e */
    eor r9, r3, r9                  /* x4.2e */
    and r3, r1, r7, ror #10         /* x0.3e & x1.1e */
    str r9, [sp, #44]               /* x4.2e */
    eor r4, r4, r3                  /* x4.3e */
    str r4, [sp, #60]               /* x4.3e */
    ldr r3, [sp, #32]               /* x2.2e */
    ldr r4, [sp, #36]               /* x3.2e */
    eor r1, r7, r6                  /* x2.1e */
    eor r0, r3, r12                 /* x2.2e */
    orr r6, r2, r10                 /* x2.0e | x3.0e */
    ldr r3, [sp, #52]               /* x2.3e */
    eor r6, r11, r6                 /* x1.0e */
    eor r11, r8, r3                 /* x2.3e */
    and r3, r1, r4, ror #27         /* x2.1e & x3.2e */
    and r8, r2, lr, ror #17         /* x2.0e & x3.3e */
    orr r9, r1, r5                  /* x2.1e | x3.1e */
    eor r6, r6, r8                  /* x1.0e */
    eor r3, r3, r7                  /* x1.1e */
    and r7, r2, r4, ror #22         /* x2.0e & x3.2e */
    str r2, [sp, #176]              /* x2.0e */
    orr r8, r0, r10, ror #10        /* x2.2e | x3.0e */
    eor r3, r3, r9                  /* x1.1e */
    eor r7, r6, r7                  /* x1.0e */
    orr r6, r1, lr, ror #22         /* x2.1e | x3.3e */
    eor r8, r12, r8                 /* x1.2e */
    orr r2, r2, r5, ror #27         /* x2.0e | x3.1e */
    and r9, r11, r5, ror #10        /* x2.3e & x3.1e */
    eor r2, r7, r2                  /* x1.0e */
    eor r7, r3, r6                  /* x1.1e */
    and r6, r4, r0                  /* x2.2e & x3.2e */
    str r1, [sp, #200]              /* x2.1e */
    and r1, r1, r10, ror #5         /* x2.1e & x3.0e */
    orr r12, r11, r10, ror #15      /* x2.3e | x3.0e */
    eor r1, r7, r1                  /* x1.1e */
    eor r6, r8, r6                  /* x1.2e */
    str r1, [sp, #204]              /* x1.1e */
    ldr r7, [sp, #68]               /* x1.3e */
    ldr r1, [sp, #192]              /* x4.0e */
    ldr r8, [sp, #40]               /* x0.0e */
    eor r9, r7, r9                  /* x1.3e */
    orr r3, r0, r5, ror #5          /* x2.2e | x3.1e */
    eor r9, r9, r12                 /* x1.3e */
    eor r6, r6, r3                  /* x1.2e */
    and r3, lr, r11                 /* x2.3e & x3.3e */
    str r0, [sp, #208]              /* x2.2e */
    and r12, r0, lr, ror #27        /* x2.2e & x3.3e */
    str r11, [sp, #40]              /* x2.3e */
    orr r11, r11, r4, ror #5        /* x2.3e | x3.2e */
    and r0, r8, r1                  /* x4.0e & x0.0e */
    eor r11, r9, r11                /* x1.3e */
    eor r12, r6, r12                /* x1.2e */
    eor r3, r3, r11                 /* x1.3e */
    ldr r6, [sp, #196]              /* x4.1e */
    ldr r9, [sp, #76]               /* x0.1e */
    ldr r11, [sp, #72]              /* x0.2e */
    eor r10, r0, r10                /* x3.0e */
    and r0, r6, r11, ror #27        /* x4.1e & x0.2e */
    str r3, [sp, #48]               /* x1.3e */
    eor r5, r5, r0                  /* x3.1e */
    movs r3, #0                     /* clear */
    ldr r0, [sp, #44]               /* x4.2e */
    ldr r7, [sp, #180]              /* x0.3e */
    orr r3, r6, r8, ror #5          /* x4.1e | x0.0e */
    str r12, [sp, #180]             /* x1.2e */
    orr r12, r1, r9, ror #27        /* x4.0e | x0.1e */
    cmp sp, #0                      /* clear */
    eor r12, r12, r10               /* x3.0e */
    eor r3, r5, r3                  /* x3.1e */
    and r5, r1, r7, ror #17         /* x4.0e & x0.3e */
    str sp, [sp, #0]                /* clear */
    eor r5, r12, r5                 /* x3.0e */
    orr r12, r0, r9, ror #5         /* x4.2e | x0.1e */
    and r10, r6, r9                 /* x4.1e & x0.1e */
    eor r12, r4, r12                /* x3.2e */
    orr r6, r6, r7, ror #22         /* x4.1e | x0.3e */
    orr r1, r1, r11, ror #22        /* x4.0e | x0.2e */
    eor r3, r10, r3                 /* x3.1e */
    eor r10, r1, r5                 /* x3.0e */
    ldr r1, [sp, #60]               /* x4.3e */
    ldr r4, [sp, #200]              /* x2.1e */
    ldr r5, [sp, #40]               /* x2.3e */
    eor r6, r3, r6                  /* x3.1e */
    str r10, [sp, #212]             /* x3.0e */
    and r10, r1, r11, ror #5        /* x4.3e & x0.2e */
    and r3, r0, r11                 /* x4.2e & x0.2e */
    eor r10, r10, lr                /* x3.3e */
    eor r12, r12, r3                /* x3.2e */
    orr r3, r1, r8, ror #15         /* x4.3e | x0.0e */
    str r6, [sp, #216]              /* x3.1e */
    orr r6, r0, r8, ror #10         /* x4.2e | x0.0e */
    movs lr, #0                     /* clear */
    eor r6, r6, r12                 /* x3.2e */
    orr r12, r1, r9, ror #10        /* x4.3e | x0.1e */
    ldr lr, [sp, #176]              /* x2.0e */
    and r0, r0, r7, ror #27         /* x4.2e & x0.3e */
    and r1, r1, r7                  /* x4.3e & x0.3e */
    eor r0, r0, r6                  /* x3.2e */
    eor r10, r12, r10               /* x3.3e */
    orr r6, lr, r2                  /* x1.0e | x2.0e */
    eor r3, r3, r10                 /* x3.3e */
    ldr r10, [sp, #204]             /* x1.1e */
    ldr r12, [sp, #208]             /* x2.2e */
    eor r6, r6, r8                  /* x0.0e */
    and r8, r4, r10                 /* x1.1e & x2.1e */
    eor r1, r1, r3                  /* x3.3e */
    and r3, r2, r4, ror #27         /* x1.0e & x2.1e */
    str r1, [sp, #32]               /* x3.3e */
    eor r6, r6, r3                  /* x0.0e */
    and r3, r10, r12, ror #27       /* x1.1e & x2.2e */
    str r2, [sp, #220]              /* x1.0e */
    orr r1, r2, r5, ror #17         /* x1.0e | x2.3e */
    eor r8, r8, r9                  /* x0.1e */
    eor r6, r6, r1                  /* x0.0e */
    eor r3, r3, r8                  /* x0.1e */
    and r8, r2, r12, ror #22        /* x1.0e & x2.2e */
    ldr r9, [sp, #180]              /* x1.2e */
    ldr r2, [sp, #48]               /* x1.3e */
    orr r1, r10, lr, ror #5         /* x1.1e | x2.0e */
    str r0, [sp, #224]              /* x3.2e */
    eor r1, r3, r1                  /* x0.1e */
    and r3, r9, r5, ror #27         /* x1.2e & x2.3e */
    eor r8, r8, r6                  /* x0.0e */
    orr r0, r10, r5, ror #22        /* x1.1e | x2.3e */
    orr r6, r2, r5                  /* x1.3e | x2.3e */
    eor r10, r1, r0                 /* x0.1e */
    ldr r0, [sp, #24]
    ldrsb r5, [r0, #1]
    ldr r1, [sp, #12]
    eor r3, r11, r3                 /* x0.2e */
    eor r7, r6, r7                  /* x0.3e */
    orr r6, r12, r9                 /* x1.2e | x2.2e */
    str r8, [sp, #228]              /* x0.0e */
    eor r3, r3, r6                  /* x0.2e */
    and r8, r2, r4, ror #10         /* x1.3e & x2.1e */
    orr r4, r9, r4, ror #5          /* x1.2e | x2.1e */
    eor r7, r8, r7                  /* x0.3e */
    eor r3, r4, r3                  /* x0.2e */
    orr r4, r2, lr, ror #15         /* x1.3e | x2.0e */
    str r10, [sp, #232]             /* x0.1e */
    and r9, r9, lr, ror #10         /* x1.2e & x2.0e */
    eor r4, r7, r4                  /* x0.3e */
    sub r10, r5, r5                 /* clear */
    and r12, r2, r12, ror #5        /* x1.3e & x2.2e */
    sub r6, r5, r5                  /* clear */
    eor r2, r12, r4                 /* x0.3e */
    eor r12, r9, r3                 /* x0.2e */
    str r2, [sp, #76]               /* x0.3e */
    sub r2, r5, r5                  /* clear */
    str r12, [sp, #236]             /* x0.2e */
    sub r12, r5, r5                 /* clear */
    umull lr, r4, r5, r5            /* clear */
    ldr r11, [sp, #0]               /* clear */
    umull r7, r8, r5, r5            /* clear */
    umull r3, r9, r5, r5            /* clear */
    msr cpsr_c, r1
    adds r0, #2
    str r0, [sp, #24]
    cpsid i
    ldr r2, [sp, #84]               /* x0.0o */
    ldr r1, [sp, #116]              /* x2.0o */
    ldr lr, [sp, #132]              /* x3.0o */
    ldr r12, [sp, #152]             /* x4.1o */
    ldr r4, [sp, #88]               /* x0.1o */
    ldr r3, [sp, #136]              /* x3.1o */
    ldr r6, [sp, #148]              /* x4.0o */
    ldr r11, [sp, #96]              /* x0.3o */
    ldr r10, [sp, #140]             /* x3.2o */
    ldr r9, [sp, #156]              /* x4.2o */
    ldr r8, [sp, #92]               /* x0.2o */
    ldr r0, [sp, #144]              /* x3.3o */
    ldr r7, [sp, #160]              /* x4.3o */
    eor r1, r1, r5                  /* x2.0o */
    str r1, [sp, #68]               /* x2.0o */
    eor r1, r12, r4                 /* x0.1o */
    str r1, [sp, #96]               /* x0.1o */
    eor r4, r2, r6                  /* x0.0o */
    str r4, [sp, #160]              /* x0.0o */
    ldr r4, [sp, #164]              /* r.1o */
    ldr r2, [sp, #168]              /* r.2o */
    ldr r1, [sp, #172]              /* r.3o */
    ldr r5, [sp, #0]                /* clear */
    eor r5, lr, r6                  /* x4.0o */
    eor r12, r3, r12                /* x4.1o */
    eor r8, r8, r9                  /* x0.2o */
    str r8, [sp, #56]               /* x0.2o */
    eor r6, r7, r11                 /* x0.3o */
    eor r11, r10, r9                /* x4.2o */
    str r6, [sp, #80]               /* x0.3o */
    eor r8, r4, r2, ror #27         /* r.1o */
    eor r9, r0, r7                  /* x4.3o */
    orr r7, r3, r12                 /* x3.1o | x4.1o */
    orr r6, lr, r11, ror #22        /* x3.0o | x4.2o */
    str sp, [sp, #0]                /* clear */
    eor r8, r8, r1, ror #22         /* r.1o */
    eor r6, r6, r8, ror #27         /* r.0o */
    orr r1, r11, r10                /* x3.2o | x4.2o */
    orr r8, lr, r12, ror #27        /* x3.0o | x4.1o */
    eor r1, r2, r1                  /* r.2o */
    and r2, lr, r5                  /* x3.0o & x4.0o */
    eor r7, r7, r4                  /* r.1o */
    eor r8, r8, r6                  /* r.0o */
    and r6, r3, r11, ror #27        /* x3.1o & x4.2o */
    cmp sp, #0                      /* clear */
    eor r8, r2, r8                  /* r.0o */
    eor r6, r7, r6                  /* r.1o */
    and r7, lr, r9, ror #17         /* x3.0o & x4.3o */
    and r4, r10, r9, ror #27        /* x3.2o & x4.3o */
    eor r7, r8, r7                  /* r.0o */
    orr r8, r3, r9, ror #22         /* x3.1o | x4.3o */
    movs r2, #0                     /* clear */
    and r3, r3, r5, ror #5          /* x3.1o & x4.0o */
    orr r2, r0, r5, ror #15         /* x3.3o | x4.0o */
    eor r3, r3, r6                  /* r.1o */
    str r7, [sp, #240]              /* r.0o */
    eor r3, r8, r3                  /* r.1o */
    str r3, [sp, #72]               /* r.1o */
    and r3, r10, r5, ror #10        /* x3.2o & x4.0o */
    and r8, r0, r9                  /* x3.3o & x4.3o */
    eor r7, r1, r3                  /* r.2o */
    ldr r3, [sp, #172]              /* r.3o */
    ldr r1, [sp, #112]              /* x1.3o */
    ldr r6, [sp, #160]              /* x0.0o */
    eor r4, r4, r7                  /* r.2o */
    eor r2, r2, r3                  /* r.3o */
    orr r3, r10, r12, ror #5        /* x3.2o | x4.1o */
    and r10, r6, r1, ror #17        /* x0.0o & x1.3o */
    cmp sp, #0                      /* clear */
    eor r3, r4, r3                  /* r.2o */
    and r4, r0, r12, ror #10        /* x3.3o & x4.1o */
    str r3, [sp, #36]               /* r.2o */
    eor r3, r2, r4                  /* r.3o */
    ldr r4, [sp, #96]               /* x0.1o */
    ldr r7, [sp, #100]              /* x1.0o */
    ldr r2, [sp, #104]              /* x1.1o */
    eor r10, r5, r10                /* x4.0o */
    eor r5, r8, r3                  /* r.3o */
    orr r8, r2, r4                  /* x0.1o | x1.1o */
    orr r3, r6, r7                  /* x0.0o | x1.0o */
    eor r8, r12, r8                 /* x4.1o */
    orr r12, r0, r11, ror #5        /* x3.3o | x4.2o */
    eor r10, r3, r10                /* x4.0o */
    eor r3, r12, r5                 /* r.3o */
    str r3, [sp, #52]               /* r.3o */
    and r5, r6, r2, ror #27         /* x0.0o & x1.1o */
    ldr r3, [sp, #108]              /* x1.2o */
    eor r10, r10, r5                /* x4.0o */
    orr r12, r4, r1, ror #22        /* x0.1o | x1.3o */
    orr r0, r6, r3, ror #22         /* x0.0o | x1.2o */
    eor r8, r8, r12                 /* x4.1o */
    eor r0, r10, r0                 /* x4.0o */
    and r10, r4, r3, ror #27        /* x0.1o & x1.2o */
    ldr r5, [sp, #80]               /* x0.3o */
    ldr r12, [sp, #56]              /* x0.2o */
    orr r6, r12, r1, ror #27        /* x0.2o | x1.3o */
    str r0, [sp, #244]              /* x4.0o */
    eor r0, r8, r10                 /* x4.1o */
    eor r6, r11, r6                 /* x4.2o */
    and r4, r4, r7, ror #5          /* x0.1o & x1.0o */
    orr r11, r5, r3, ror #5         /* x0.3o | x1.2o */
    eor r4, r4, r0                  /* x4.1o */
    str r4, [sp, #100]              /* x4.1o */
    orr r4, r12, r3                 /* x0.2o | x1.2o */
    orr r0, r5, r1                  /* x0.3o | x1.3o */
    eor r10, r6, r4                 /* x4.2o */
    eor r11, r11, r9                /* x4.3o */
    ldr r9, [sp, #68]               /* x2.0o */
    ldr r6, [sp, #144]              /* x3.3o */
    ldr r4, [sp, #120]              /* x2.1o */
    eor r11, r0, r11                /* x4.3o */
    and r0, r12, r7, ror #10        /* x0.2o & x1.0o */
    eor r8, r9, r7                  /* x2.0o */
    eor r0, r0, r10                 /* x4.2o */
    and r9, r5, r7, ror #15         /* x0.3o & x1.0o */
    and r12, r12, r2, ror #5        /* x0.2o & x1.1o */
    eor r9, r9, r11                 /* x4.3o */
    eor r12, r12, r0                /* x4.2o */
    ldr r0, [sp, #128]              /* x2.3o */
    ldr r10, [sp, #136]             /* x3.1o */
    and r5, r5, r2, ror #10         /* x0.3o & x1.1o */
    str r12, [sp, #104]             /* x4.2o */
    eor r5, r9, r5                  /* x4.3o */
    str r5, [sp, #68]               /* x4.3o */
    ldr r5, [sp, #124]              /* x2.2o */
    ldr r9, [sp, #140]              /* x3.2o */
    eor r11, r4, r2                 /* x2.1o */
    eor r4, r3, r5                  /* x2.2o */
    eor r1, r0, r1                  /* x2.3o */
    orr r0, r8, lr                  /* x2.0o | x3.0o */
    and r5, r11, r9, ror #27        /* x2.1o & x3.2o */
    eor r0, r0, r7                  /* x1.0o */
    eor r12, r5, r2                 /* x1.1o */
    and r2, r8, r6, ror #17         /* x2.0o & x3.3o */
    str r8, [sp, #248]              /* x2.0o */
    orr r7, r11, r10                /* x2.1o | x3.1o */
    str r11, [sp, #84]              /* x2.1o */
    and r5, r1, r10, ror #10        /* x2.3o & x3.1o */
    eor r0, r2, r0                  /* x1.0o */
    eor r7, r12, r7                 /* x1.1o */
    and r12, r8, r9, ror #22        /* x2.0o & x3.2o */
    str r1, [sp, #108]              /* x2.3o */
    eor r12, r0, r12                /* x1.0o */
    orr r0, r11, r6, ror #22        /* x2.1o | x3.3o */
    ldr r2, [sp, #112]              /* x1.3o */
    eor r0, r7, r0                  /* x1.1o */
    orr r7, r4, lr, ror #10         /* x2.2o | x3.0o */
    eor r2, r2, r5                  /* x1.3o */
    orr r8, r8, r10, ror #27        /* x2.0o | x3.1o */
    eor r7, r7, r3                  /* x1.2o */
    and r5, r11, lr, ror #5         /* x2.1o & x3.0o */
    and r11, r9, r4                 /* x2.2o & x3.2o */
    eor r8, r12, r8                 /* x1.0o */
    eor r3, r0, r5                  /* x1.1o */
    str r3, [sp, #148]              /* x1.1o */
    orr r3, r1, lr, ror #15         /* x2.3o | x3.0o */
    eor r0, r7, r11                 /* x1.2o */
    eor r12, r3, r2                 /* x1.3o */
    orr r2, r4, r10, ror #5         /* x2.2o | x3.1o */
    ldr r3, [sp, #244]              /* x4.0o */
    ldr r11, [sp, #160]             /* x0.0o */
    orr r5, r1, r9, ror #5          /* x2.3o | x3.2o */
    str r4, [sp, #132]              /* x2.2o */
    eor r5, r12, r5                 /* x1.3o */
    eor r12, r0, r2                 /* x1.2o */
    ldr r2, [sp, #96]               /* x0.1o */
    ldr r0, [sp, #100]              /* x4.1o */
    and r7, r1, r6                  /* x2.3o & x3.3o */
    and r1, r3, r11                 /* x4.0o & x0.0o */
    and r4, r4, r6, ror #27         /* x2.2o & x3.3o */
    eor lr, r1, lr                  /* x3.0o */
    eor r12, r12, r4                /* x1.2o */
    eor r1, r5, r7                  /* x1.3o */
    str r12, [sp, #88]              /* x1.2o */
    str r1, [sp, #152]              /* x1.3o */
    orr r1, r3, r2, ror #27         /* x4.0o | x0.1o */
    and r4, r0, r2                  /* x4.1o & x0.1o */
    eor r7, r1, lr                  /* x3.0o */
    ldr r1, [sp, #56]               /* x0.2o */
    ldr lr, [sp, #80]               /* x0.3o */
    and r12, r0, r1, ror #27        /* x4.1o & x0.2o */
    and r5, r3, lr, ror #17         /* x4.0o & x0.3o */
    eor r10, r12, r10               /* x3.1o */
    eor r5, r7, r5                  /* x3.0o */
    orr r7, r0, lr, ror #22         /* x4.1o | x0.3o */
    cmp sp, #0                      /* clear */
    orr r12, r3, r1, ror #22        /* x4.0o | x0.2o */
    ldr r3, [sp, #68]               /* x4.3o */
    orr r0, r0, r11, ror #5         /* x4.1o | x0.0o */
    str sp, [sp, #0]                /* clear */
    eor r0, r10, r0                 /* x3.1o */
    eor r12, r5, r12                /* x3.0o */
    eor r0, r0, r4                  /* x3.1o */
    and r4, r3, r1, ror #5          /* x4.3o & x0.2o */
    ldr r5, [sp, #104]              /* x4.2o */
    orr r10, r5, r2, ror #5         /* x4.2o | x0.1o */
    eor r4, r4, r6                  /* x3.3o */
    eor r9, r9, r10                 /* x3.2o */
    eor r6, r0, r7                  /* x3.1o */
    str r6, [sp, #116]              /* x3.1o */
    and r6, r5, r1                  /* x4.2o & x0.2o */
    str r12, [sp, #252]             /* x3.0o */
    orr r0, r3, r2, ror #10         /* x4.3o | x0.1o */
    eor r12, r9, r6                 /* x3.2o */
    eor r6, r4, r0                  /* x3.3o */
    ldr r4, [sp, #148]              /* x1.1o */
    ldr r10, [sp, #84]              /* x2.1o */
    ldr r9, [sp, #248]              /* x2.0o */
    ldr r0, [sp, #0]                /* clear */
    orr r7, r5, r11, ror #10        /* x4.2o | x0.0o */
    orr r0, r3, r11, ror #15        /* x4.3o | x0.0o */
    eor r7, r12, r7                 /* x3.2o */
    orr r12, r8, r9                 /* x1.0o | x2.0o */
    eor r6, r0, r6                  /* x3.3o */
    eor r11, r12, r11               /* x0.0o */
    and r5, r5, lr, ror #27         /* x4.2o & x0.3o */
    and r12, r3, lr                 /* x4.3o & x0.3o */
    eor r5, r5, r7                  /* x3.2o */
    str r5, [sp, #120]              /* x3.2o */
    eor r7, r12, r6                 /* x3.3o */
    str r7, [sp, #136]              /* x3.3o */
    and r6, r8, r10, ror #27        /* x1.0o & x2.1o */
    ldr r12, [sp, #132]             /* x2.2o */
    and r7, r10, r4                 /* x1.1o & x2.1o */
    eor r5, r6, r11                 /* x0.0o */
    ldr r6, [sp, #108]              /* x2.3o */
    ldr r11, [sp, #88]              /* x1.2o */
    eor r2, r2, r7                  /* x0.1o */
    orr r7, r8, r6, ror #17         /* x1.0o | x2.3o */
    str r8, [sp, #256]              /* x1.0o */
    and r0, r4, r12, ror #27        /* x1.1o & x2.2o */
    eor r5, r5, r7                  /* x0.0o */
    eor r0, r2, r0                  /* x0.1o */
    and r2, r8, r12, ror #22        /* x1.0o & x2.2o */
    str sp, [sp, #0]                /* clear */
    orr r7, r4, r9, ror #5          /* x1.1o | x2.0o */
    and r8, r11, r6, ror #27        /* x1.2o & x2.3o */
    orr r4, r4, r6, ror #22         /* x1.1o | x2.3o */
    eor r5, r5, r2                  /* x0.0o */
    eor r0, r7, r0                  /* x0.1o */
    ldr r7, [sp, #152]              /* x1.3o */
    ldr r2, [sp, #48]               /* x1.3e */
    eor r1, r1, r8                  /* x0.2o */
    orr r8, r6, r7                  /* x1.3o | x2.3o */
    eor r0, r4, r0                  /* x0.1o */
    orr r4, r11, r12                /* x1.2o | x2.2o */
    eor r8, lr, r8                  /* x0.3o */
    orr lr, r11, r10, ror #5        /* x1.2o | x2.1o */
    str r5, [sp, #260]              /* x0.0o */
    and r5, r7, r10, ror #10        /* x1.3o & x2.1o */
    eor r1, r1, r4                  /* x0.2o */
    ldr r4, [sp, #76]               /* x0.3e */
    ldr r10, [sp, #60]              /* x4.3e */
    eor lr, lr, r1                  /* x0.2o */
    eor r1, r8, r5                  /* x0.3o */
    str r0, [sp, #264]              /* x0.1o */
    and r5, r11, r9, ror #10        /* x1.2o & x2.0o */
    ldr r11, [sp, #64]              /* r.3e */
    ldr r8, [sp, #40]               /* x2.3e */
    ldr r0, [sp, #16]
    and r12, r7, r12, ror #5        /* x1.3o & x2.2o */
    eor r2, r2, r4                  /* x1.3e */
    orr r9, r7, r9, ror #15         /* x1.3o | x2.0o */
    eor r5, r5, lr                  /* x0.2o */
    eor r1, r1, r9                  /* x0.3o */
    eor r4, r10, r4                 /* x0.3e */
    eor r1, r12, r1                 /* x0.3o */
    eor r8, r8, r11                 /* x2.3e */
    eor r11, r1, r7                 /* x1.3o */
    eor r7, r2, r11, ror #30        /* x1.3e */
    eor lr, r11, r2, ror #31        /* x1.3o */
    eor r11, r7, r11, ror #19       /* x1.3e */
    ldr r7, [sp, #52]               /* r.3o */
    eor lr, lr, r2, ror #20         /* x1.3o */
    ldr r2, [r0, #40]               /* mask */
    ldr r9, [r0, #16]               /* mask */
    eor r11, r2, r11                /* x1.3e */
    eor r6, r6, r7                  /* x2.3o */
    eor r2, r4, r4, ror #14         /* x0.3e */
    eor r1, r1, r3                  /* x0.3o */
    str r11, [sp, #68]              /* x1.3e */
    eor r2, r2, r1, ror #9          /* x0.3e */
    eor r11, r9, r2                 /* x0.3e */
    ldr r9, [sp, #136]              /* x3.3o */
    ldr r2, [r0, #112]              /* mask */
    ldr r7, [r0, #44]               /* mask */
    eor r1, r1, r1, ror #14         /* x0.3o */
    eor r4, r1, r4, ror #10         /* x0.3o */
    eor lr, r7, lr                  /* x1.3o */
    str r11, [sp, #64]              /* x0.3e */
    ldr r11, [r0, #20]              /* mask */
    ldr r7, [r0, #116]              /* mask */
    ldr r1, [sp, #32]               /* x3.3e */
    eor r1, r1, r8                  /* x3.3e */
    eor r4, r11, r4                 /* x0.3o */
    str r4, [sp, #96]               /* x0.3o */
    eor r4, r10, r3, ror #3         /* x4.3e */
    eor r4, r4, r3, ror #20         /* x4.3e */
    ldr r11, [r0, #92]              /* mask */
    eor r4, r4, r2                  /* x4.3e */
    eor r9, r9, r6                  /* x3.3o */
    str r4, [sp, #60]               /* x4.3e */
    ldr r12, [r0, #88]              /* mask */
    ldr r2, [r0, #64]               /* mask */
    ldr r4, [r0, #136]              /* mask */
    eor r3, r3, r10, ror #4         /* x4.3o */
    eor r3, r3, r10, ror #21        /* x4.3o */
    eor r3, r3, r7                  /* x4.3o */
    str r3, [sp, #160]              /* x4.3o */
    eor r7, r1, r1, ror #5          /* x3.3e */
    eor r7, r7, r9, ror #8          /* x3.3e */
    eor r3, r9, r9, ror #5          /* x3.3o */
    eor r9, r3, r1, ror #9          /* x3.3o */
    eor r1, r7, r12                 /* x3.3e */
    str r1, [sp, #56]               /* x3.3e */
    eor r12, r9, r11                /* x3.3o */
    eor r1, r8, r8, ror #3          /* x2.3e */
    eor r10, r6, r1                 /* x2.3e */
    eor r11, r6, r6, ror #3         /* x2.3o */
    eor r6, r11, r8, ror #1         /* x2.3o */
    eor r11, r10, r2                /* x2.3e */
    str r11, [sp, #52]              /* x2.3e */
    sub r1, r0, r0                  /* clear */
    str r4, [sp, #80]               /* mask */
    str sp, [sp, #112]              /* clear */
    sub r7, r0, r0                  /* clear */
    str lr, [sp, #112]              /* x1.3o */
    ldr lr, [r0, #140]              /* mask */
    ldr r2, [r0, #68]               /* mask */
    ldr r3, [sp, #236]              /* x0.2e */
    ldr r1, [sp, #180]              /* x1.2e */
    ldr r4, [sp, #88]               /* x1.2o */
    ldr r10, [sp, #44]              /* x4.2e */
    ldr r9, [sp, #104]              /* x4.2o */
    ldr r8, [sp, #208]              /* x2.2e */
    ldr r7, [sp, #132]              /* x2.2o */
    ldr r11, [sp, #36]              /* r.2o */
    str r0, [r0, #136]
    eor r1, r1, r3                  /* x1.2e */
    eor r2, r6, r2                  /* x2.3o */
    str r0, [r0, #140]
    ldr r6, [sp, #28]               /* r.2e */
    eor r4, r4, r5                  /* x1.2o */
    eor r3, r3, r10                 /* x0.2e */
    eor r5, r5, r9                  /* x0.2o */
    str sp, [sp, #144]              /* clear */
    eor r8, r8, r6                  /* x2.2e */
    str r12, [sp, #144]             /* x3.3o */
    ldr r12, [sp, #120]             /* x3.2o */
    ldr r6, [r0, #32]               /* mask */
    str sp, [sp, #128]              /* clear */
    eor r11, r7, r11                /* x2.2o */
    str r2, [sp, #128]              /* x2.3o */
    eor r2, r1, r4, ror #30         /* x1.2e */
    eor r2, r2, r4, ror #19         /* x1.2e */
    eor r2, r2, r6                  /* x1.2e */
    eor r12, r12, r11               /* x3.2o */
    str r2, [sp, #48]               /* x1.2e */
    ldr r6, [r0, #8]                /* mask */
    ldr r2, [r0, #36]               /* mask */
    eor r4, r4, r1, ror #31         /* x1.2o */
    eor r4, r4, r1, ror #20         /* x1.2o */
    eor r4, r4, r2                  /* x1.2o */
    eor r1, r3, r3, ror #14         /* x0.2e */
    str r4, [sp, #108]              /* x1.2o */
    eor r1, r1, r5, ror #9          /* x0.2e */
    eor r2, r5, r5, ror #14         /* x0.2o */
    ldr r5, [sp, #224]              /* x3.2e */
    ldr r4, [r0, #12]               /* mask */
    str sp, [sp, #172]              /* clear */
    eor r7, r5, r8                  /* x3.2e */
    str lr, [sp, #172]              /* mask */
    eor r5, r2, r3, ror #10         /* x0.2o */
    ldr r2, [r0, #108]              /* mask */
    ldr r3, [r0, #104]              /* mask */
    ldr lr, [r0, #80]               /* mask */
    eor r5, r4, r5                  /* x0.2o */
    eor r1, r6, r1                  /* x0.2e */
    str r1, [sp, #44]               /* x0.2e */
    eor r1, r10, r9, ror #3         /* x4.2e */
    eor r4, r1, r9, ror #20         /* x4.2e */
    eor r9, r9, r10, ror #4         /* x4.2o */
    ldr r6, [r0, #84]               /* mask */
    ldr r1, [r0, #56]               /* mask */
    eor r4, r4, r3                  /* x4.2e */
    eor r9, r9, r10, ror #21        /* x4.2o */
    str r4, [sp, #40]               /* x4.2e */
    eor r2, r2, r9                  /* x4.2o */
    eor r4, r7, r7, ror #5          /* x3.2e */
    eor r9, r4, r12, ror #8         /* x3.2e */
    eor r10, r12, r12, ror #5       /* x3.2o */
    eor r12, r10, r7, ror #9        /* x3.2o */
    ldr r10, [r0, #128]             /* mask */
    ldr r4, [r0, #60]               /* mask */
    ldr r7, [r0, #132]              /* mask */
    ldr r3, [sp, #204]              /* x1.1e */
    str sp, [sp, #92]               /* clear */
    eor lr, lr, r9                  /* x3.2e */
    str r5, [sp, #92]               /* x0.2o */
    eor r9, r8, r8, ror #3          /* x2.2e */
    eor r6, r12, r6                 /* x3.2o */
    str lr, [sp, #36]               /* x3.2e */
    ldr lr, [sp, #232]              /* x0.1e */
    ldr r5, [sp, #148]              /* x1.1o */
    ldr r12, [sp, #264]             /* x0.1o */
    eor r9, r11, r9                 /* x2.2e */
    eor r11, r11, r11, ror #3       /* x2.2o */
    eor r11, r11, r8, ror #1        /* x2.2o */
    eor r8, r1, r9                  /* x2.2e */
    str r8, [sp, #32]               /* x2.2e */
    ldr r8, [sp, #196]              /* x4.1e */
    ldr r9, [sp, #100]              /* x4.1o */
    ldr r1, [sp, #188]              /* r.1e */
    str sp, [sp, #156]              /* clear */
    str r0, [r0, #128]
    str r2, [sp, #156]              /* x4.2o */
    eor r11, r11, r4                /* x2.2o */
    ldr r2, [sp, #84]               /* x2.1o */
    ldr r4, [sp, #200]              /* x2.1e */
    str r10, [sp, #76]              /* mask */
    str r0, [r0, #132]
    eor r5, r5, r12                 /* x1.1o */
    eor r10, lr, r3                 /* x1.1e */
    ldr r3, [sp, #72]               /* r.1o */
    str sp, [sp, #140]              /* clear */
    eor lr, r8, lr                  /* x0.1e */
    str r6, [sp, #140]              /* x3.2o */
    eor r2, r2, r3                  /* x2.1o */
    eor r4, r4, r1                  /* x2.1e */
    eor r12, r12, r9                /* x0.1o */
    ldr r6, [sp, #216]              /* x3.1e */
    ldr r3, [r0, #28]               /* mask */
    str sp, [sp, #124]              /* clear */
    eor r6, r4, r6                  /* x3.1e */
    str r11, [sp, #124]             /* x2.2o */
    eor r11, r10, r5, ror #30       /* x1.1e */
    eor r11, r11, r5, ror #19       /* x1.1e */
    eor r5, r5, r10, ror #31        /* x1.1o */
    eor r5, r5, r10, ror #20        /* x1.1o */
    ldr r10, [r0, #24]              /* mask */
    ldr r1, [sp, #116]              /* x3.1o */
    eor r1, r2, r1                  /* x3.1o */
    eor r10, r10, r11               /* x1.1e */
    str r10, [sp, #28]              /* x1.1e */
    ldr r10, [r0, #0]               /* mask */
    ldr r11, [r0, #4]               /* mask */
    eor r5, r3, r5                  /* x1.1o */
    str sp, [sp, #168]              /* clear */
    eor r3, lr, lr, ror #14         /* x0.1e */
    str r7, [sp, #168]              /* mask */
    eor r7, r3, r12, ror #9         /* x0.1e */
    eor r12, r12, r12, ror #14      /* x0.1o */
    str r5, [sp, #104]              /* x1.1o */
    ldr r3, [r0, #96]               /* mask */
    ldr r5, [r0, #100]              /* mask */
    eor lr, r12, lr, ror #10        /* x0.1o */
    eor r12, r10, r7                /* x0.1e */
    eor r7, r11, lr                 /* x0.1o */
    str r12, [sp, #180]             /* x0.1e */
    eor r11, r8, r9, ror #3         /* x4.1e */
    ldr r12, [r0, #72]              /* mask */
    ldr r10, [r0, #48]              /* mask */
    ldr lr, [r0, #76]               /* mask */
    str r7, [sp, #88]               /* x0.1o */
    eor r7, r9, r8, ror #4          /* x4.1o */
    eor r7, r7, r8, ror #21         /* x4.1o */
    eor r8, r11, r9, ror #20        /* x4.1e */
    eor r11, r3, r8                 /* x4.1e */
    str r11, [sp, #188]             /* x4.1e */
    eor r3, r5, r7                  /* x4.1o */
    ldr r11, [r0, #120]             /* mask */
    ldr r8, [r0, #52]               /* mask */
    ldr r5, [r0, #124]              /* mask */
    eor r9, r6, r6, ror #5          /* x3.1e */
    str r3, [sp, #152]              /* x4.1o */
    eor r3, r1, r1, ror #5          /* x3.1o */
    eor r1, r9, r1, ror #8          /* x3.1e */
    eor r7, r3, r6, ror #9          /* x3.1o */
    eor r6, r1, r12                 /* x3.1e */
    ldr r3, [sp, #220]              /* x1.0e */
    ldr r12, [sp, #228]             /* x0.0e */
    ldr r1, [sp, #256]              /* x1.0o */
    ldr r9, [sp, #260]              /* x0.0o */
    eor r7, r7, lr                  /* x3.1o */
    str r6, [sp, #196]              /* x3.1e */
    eor r6, r4, r4, ror #3          /* x2.1e */
    str r7, [sp, #136]              /* x3.1o */
    eor lr, r6, r2                  /* x2.1e */
    eor r7, r2, r2, ror #3          /* x2.1o */
    eor r2, r7, r4, ror #1          /* x2.1o */
    eor r4, lr, r10                 /* x2.1e */
    str r4, [sp, #208]              /* x2.1e */
    str r0, [r0, #120]
    eor r8, r2, r8                  /* x2.1o */
    str r11, [sp, #72]              /* mask */
    str r0, [r0, #124]
    str r8, [sp, #120]              /* x2.1o */
    eor lr, r3, r12                 /* x1.0e */
    eor r4, r1, r9                  /* x1.0o */
    eor r7, lr, r4, ror #30         /* x1.0e */
    eor r1, r4, lr, ror #31         /* x1.0o */
    eor r7, r7, r4, ror #19         /* x1.0e */
    eor r4, r1, lr, ror #20         /* x1.0o */
    ldr lr, [sp, #192]              /* x4.0e */
    ldr r1, [sp, #244]              /* x4.0o */
    ldr r6, [sp, #184]              /* r.0e */
    ldr r2, [sp, #248]              /* x2.0o */
    ldr r3, [sp, #240]              /* r.0o */
    ldr r8, [r0, #24]               /* mask */
    ldr r11, [sp, #252]             /* x3.0o */
    ldr r10, [r0, #40]              /* mask */
    str sp, [sp, #164]              /* clear */
    eor r12, lr, r12                /* x0.0e */
    str r5, [sp, #164]              /* mask */
    eor r3, r2, r3                  /* x2.0o */
    ldr r5, [sp, #176]              /* x2.0e */
    ldr r2, [r0, #32]               /* mask */
    eor r5, r5, r6                  /* x2.0e */
    eor r6, r1, r9                  /* x0.0o */
    eor r9, r8, r2, ror #27         /* mask */
    ldr r2, [sp, #212]              /* x3.0e */
    ldr r8, [r0, #36]               /* mask */
    eor r2, r2, r5                  /* x3.0e */
    eor r11, r3, r11                /* x3.0o */
    str r0, [r0, #32]
    str r0, [r0, #24]
    str r0, [r0, #40]
    eor r10, r9, r10, ror #22       /* mask */
    eor r7, r7, r10, ror #27        /* x1.0e */
    ldr r9, [r0, #28]               /* mask */
    ldr r10, [r0, #44]              /* mask */
    str r0, [r0, #28]
    str r0, [r0, #36]
    str r0, [r0, #44]
    eor r8, r9, r8, ror #27         /* mask */
    eor r8, r8, r10, ror #22        /* mask */
    ldr r9, [r0, #0]                /* mask */
    ldr r10, [r0, #8]               /* mask */
    eor r4, r4, r8, ror #27         /* x1.0o */
    eor r8, r12, r12, ror #14       /* x0.0e */
    eor r8, r8, r6, ror #9          /* x0.0e */
    eor r6, r6, r6, ror #14         /* x0.0o */
    str r4, [sp, #100]              /* x1.0o */
    eor r6, r6, r12, ror #10        /* x0.0o */
    str r0, [r0, #0]
    ldr r4, [r0, #16]               /* mask */
    ldr r12, [r0, #4]               /* mask */
    str r0, [r0, #16]
    str r0, [r0, #8]
    eor r9, r9, r10, ror #27        /* mask */
    eor r10, r9, r4, ror #22        /* mask */
    ldr r4, [r0, #12]               /* mask */
    ldr r9, [r0, #20]               /* mask */
    eor r8, r8, r10, ror #27        /* x0.0e */
    str r0, [r0, #4]
    eor r4, r12, r4, ror #27        /* mask */
    str r0, [r0, #12]
    ldr r10, [r0, #96]              /* mask */
    ldr r12, [r0, #104]             /* mask */
    str r0, [r0, #20]
    eor r9, r4, r9, ror #22         /* mask */
    eor r4, r6, r9, ror #27         /* x0.0o */
    eor r9, lr, r1, ror #3          /* x4.0e */
    ldr r6, [r0, #112]              /* mask */
    eor r9, r9, r1, ror #20         /* x4.0e */
    str r4, [sp, #84]               /* x0.0o */
    eor r4, r1, lr, ror #4          /* x4.0o */
    str r0, [r0, #96]
    eor r4, r4, lr, ror #21         /* x4.0o */
    ldr lr, [r0, #100]              /* mask */
    ldr r1, [r0, #108]              /* mask */
    str r0, [r0, #104]
    eor r12, r10, r12, ror #27      /* mask */
    eor r10, r12, r6, ror #22       /* mask */
    str r0, [r0, #112]
    eor r9, r9, r10, ror #27        /* x4.0e */
    str r0, [r0, #100]
    ldr r10, [r0, #116]             /* mask */
    ldr r12, [r0, #72]              /* mask */
    ldr r6, [r0, #80]               /* mask */
    str r0, [r0, #108]
    eor r1, lr, r1, ror #27         /* mask */
    eor lr, r1, r10, ror #22        /* mask */
    str r0, [r0, #116]
    eor r1, r4, lr, ror #27         /* x4.0o */
    eor r10, r2, r2, ror #5         /* x3.0e */
    ldr r4, [r0, #88]               /* mask */
    ldr lr, [r0, #76]               /* mask */
    eor r10, r10, r11, ror #8       /* x3.0e */
    str r1, [sp, #148]              /* x4.0o */
    str r0, [r0, #72]
    eor r1, r11, r11, ror #5        /* x3.0o */
    eor r11, r1, r2, ror #9         /* x3.0o */
    eor r1, r12, r6, ror #27        /* mask */
    str r0, [r0, #80]
    eor r12, r1, r4, ror #22        /* mask */
    str r0, [r0, #88]
    ldr r1, [r0, #84]               /* mask */
    ldr r4, [r0, #92]               /* mask */
    ldr r2, [r0, #48]               /* mask */
    ldr r6, [r0, #56]               /* mask */
    eor r10, r10, r12, ror #27      /* x3.0e */
    str r0, [r0, #76]
    str r0, [r0, #84]
    eor r12, lr, r1, ror #27        /* mask */
    eor lr, r12, r4, ror #22        /* mask */
    str r0, [r0, #92]
    ldr r12, [r0, #64]              /* mask */
    ldr r4, [r0, #52]               /* mask */
    ldr r1, [r0, #60]               /* mask */
    eor lr, r11, lr, ror #27        /* x3.0o */
    eor r11, r5, r5, ror #3         /* x2.0e */
    eor r11, r3, r11                /* x2.0e */
    eor r3, r3, r3, ror #3          /* x2.0o */
    str lr, [sp, #132]              /* x3.0o */
    str r0, [r0, #48]
    eor r5, r3, r5, ror #1          /* x2.0o */
    eor r3, r2, r6, ror #27         /* mask */
    str r0, [r0, #56]
    ldr r6, [r0, #68]               /* mask */
    ldr r2, [sp, #24]
    ldrsb lr, [r2, #0]
    str r0, [r0, #64]
    eor r3, r3, r12, ror #22        /* mask */
    eor r11, r11, r3, ror #27       /* x2.0e */
    str r0, [r0, #52]
    eor r3, r4, r1, ror #27         /* mask */
    str r0, [r0, #60]
    ldr r1, [sp, #20]
    ldr r12, [sp, #188]             /* x4.1e */
    ldr r4, [sp, #196]              /* x3.1e */
    eor r6, r3, r6, ror #22         /* mask */
    eor r6, r5, r6, ror #27         /* x2.0o */
    ldr r3, [sp, #180]              /* x0.1e */
    eor r11, lr, r11                /* x2.0e */
    ldr r5, [sp, #208]              /* x2.1e */
    str r0, [r0, #68]
    str r6, [sp, #116]              /* x2.0o */
    adds r0, #144
    str r0, [sp, #16]
    sub r6, r2, r1
    str sp, [sp, #180]              /* clear */
    str sp, [sp, #188]              /* clear */
    str sp, [sp, #184]              /* clear */
    str sp, [sp, #200]              /* clear */
    str sp, [sp, #176]              /* clear */
    str sp, [sp, #196]              /* clear */
    str sp, [sp, #220]              /* clear */
    str sp, [sp, #216]              /* clear */
    str sp, [sp, #228]              /* clear */
    str sp, [sp, #192]              /* clear */
    str sp, [sp, #204]              /* clear */
    str sp, [sp, #224]              /* clear */
    str sp, [sp, #232]              /* clear */
    str sp, [sp, #212]              /* clear */
    str sp, [sp, #252]              /* clear */
    str sp, [sp, #208]              /* clear */
    str sp, [sp, #260]              /* clear */
    str sp, [sp, #244]              /* clear */
    str sp, [sp, #236]              /* clear */
    str sp, [sp, #264]              /* clear */
    str sp, [sp, #256]              /* clear */
    str sp, [sp, #248]              /* clear */
    str sp, [sp, #240]              /* clear */
    ldr r0, [sp, #0]                /* clear */
    subs r6, #0
    bne permute_refreshed_4_round
    cmp sp, #0                      /* clear */
    ldr r0, [sp, #4]
    ldr r0, [sp, #4]                /* again, against a skip */
    ldr lr, [sp, #24]
    ldrsb r2, [lr, #0]
    str r7, [r0, #32]               /* x1.0e */
    str r8, [r0, #0]                /* x0.0e */
    mvn r7, r2
    eor r11, r11, r7                /* x2.0e */
    str r11, [r0, #64]              /* x2.0e */
    str r10, [r0, #96]              /* x3.0e */
    str r9, [r0, #128]              /* x4.0e */
    str r4, [r0, #104]              /* x3.1e */
    str r3, [r0, #8]                /* x0.1e */
    str r12, [r0, #136]             /* x4.1e */
    str r5, [r0, #72]               /* x2.1e */
    ldr r3, [sp, #84]               /* x0.0o */
    ldr r12, [sp, #100]             /* x1.0o */
    ldr r4, [sp, #116]              /* x2.0o */
    mvn r5, r4                      /* x2.0o */
    str r3, [r0, #4]                /* x0.0o */
    str r12, [r0, #36]              /* x1.0o */
    str r5, [r0, #68]               /* x2.0o */
    ldr r3, [sp, #132]              /* x3.0o */
    ldr r12, [sp, #148]             /* x4.0o */
    ldr r4, [sp, #88]               /* x0.1o */
    ldr r5, [sp, #28]               /* x1.1e */
    str r12, [r0, #132]             /* x4.0o */
    str r3, [r0, #100]              /* x3.0o */
    str r4, [r0, #12]               /* x0.1o */
    str r5, [r0, #40]               /* x1.1e */
    ldr r3, [sp, #104]              /* x1.1o */
    ldr r12, [sp, #120]             /* x2.1o */
    ldr r4, [sp, #136]              /* x3.1o */
    ldr r5, [sp, #152]              /* x4.1o */
    ldr r2, [sp, #72]               /* r.1e */
    str r3, [r0, #44]               /* x1.1o */
    str r4, [r0, #108]              /* x3.1o */
    str r2, [r0, #168]              /* r.1e */
    str r5, [r0, #140]              /* x4.1o */
    str r12, [r0, #76]              /* x2.1o */
    ldr r3, [sp, #164]              /* r.1o */
    ldr r2, [sp, #44]               /* x0.2e */
    ldr r12, [sp, #92]              /* x0.2o */
    ldr r4, [sp, #48]               /* x1.2e */
    ldr r5, [sp, #108]              /* x1.2o */
    str r3, [r0, #172]              /* r.1o */
    str r5, [r0, #52]               /* x1.2o */
    str r2, [r0, #16]               /* x0.2e */
    str r12, [r0, #20]              /* x0.2o */
    str r4, [r0, #48]               /* x1.2e */
    ldr r3, [sp, #32]               /* x2.2e */
    ldr r2, [sp, #124]              /* x2.2o */
    ldr r4, [sp, #36]               /* x3.2e */
    ldr r12, [sp, #140]             /* x3.2o */
    str r3, [r0, #80]               /* x2.2e */
    str r4, [r0, #112]              /* x3.2e */
    str r12, [r0, #116]             /* x3.2o */
    str r2, [r0, #84]               /* x2.2o */
    ldr r3, [sp, #40]               /* x4.2e */
    ldr r12, [sp, #156]             /* x4.2o */
    ldr r4, [sp, #76]               /* r.2e */
    str r3, [r0, #144]              /* x4.2e */
    str r4, [r0, #176]              /* r.2e */
    str r12, [r0, #148]             /* x4.2o */
    ldr r2, [sp, #168]              /* r.2o */
    ldr r12, [sp, #64]              /* x0.3e */
    ldr r3, [sp, #96]               /* x0.3o */
    str r2, [r0, #180]              /* r.2o */
    str r12, [r0, #24]              /* x0.3e */
    str r3, [r0, #28]               /* x0.3o */
    ldr r3, [sp, #68]               /* x1.3e */
    ldr r12, [sp, #112]             /* x1.3o */
    ldr r4, [sp, #52]               /* x2.3e */
    str r3, [r0, #56]               /* x1.3e */
    str r12, [r0, #60]              /* x1.3o */
    str r4, [r0, #88]               /* x2.3e */
    ldr r2, [sp, #128]              /* x2.3o */
    ldr r12, [sp, #56]              /* x3.3e */
    ldr r4, [sp, #144]              /* x3.3o */
    str r2, [r0, #92]               /* x2.3o */
    str r12, [r0, #120]             /* x3.3e */
    str r4, [r0, #124]              /* x3.3o */
    ldr r2, [sp, #60]               /* x4.3e */
    ldr r3, [sp, #160]              /* x4.3o */
    ldr r4, [sp, #8]
    ldr r5, [sp, #80]               /* r.3e */
    ldr r12, [sp, #172]             /* r.3o */
    str r2, [r0, #152]              /* x4.3e */
    str r3, [r0, #156]              /* x4.3o */
    sub r3, lr, r4
    str r5, [r0, #184]              /* r.3e */
    str r12, [r0, #188]             /* r.3o */
    lsr r12, r3, #1
    add r0, r0, r12
    umull r2, r11, r0, r0           /* clear */
    umull r8, r9, r0, r0            /* clear */
    umull r5, r10, r0, r0           /* clear */
    str sp, [sp, #28]               /* clear */
    str sp, [sp, #52]               /* clear */
    str sp, [sp, #56]               /* clear */
    str sp, [sp, #40]               /* clear */
    str sp, [sp, #48]               /* clear */
    str sp, [sp, #64]               /* clear */
    str sp, [sp, #60]               /* clear */
    str sp, [sp, #76]               /* clear */
    str sp, [sp, #80]               /* clear */
    str sp, [sp, #32]               /* clear */
    str sp, [sp, #84]               /* clear */
    str sp, [sp, #68]               /* clear */
    str sp, [sp, #44]               /* clear */
    str sp, [sp, #36]               /* clear */
    str sp, [sp, #100]              /* clear */
    str sp, [sp, #104]              /* clear */
    str sp, [sp, #92]               /* clear */
    str sp, [sp, #72]               /* clear */
    str sp, [sp, #88]               /* clear */
    str sp, [sp, #112]              /* clear */
    str sp, [sp, #108]              /* clear */
    str sp, [sp, #116]              /* clear */
    str sp, [sp, #132]              /* clear */
    str sp, [sp, #120]              /* clear */
    str sp, [sp, #96]               /* clear */
    str sp, [sp, #136]              /* clear */
    str sp, [sp, #124]              /* clear */
    str sp, [sp, #140]              /* clear */
    str sp, [sp, #148]              /* clear */
    str sp, [sp, #152]              /* clear */
    str sp, [sp, #168]              /* clear */
    str sp, [sp, #156]              /* clear */
    str sp, [sp, #160]              /* clear */
    str sp, [sp, #128]              /* clear */
    str sp, [sp, #144]              /* clear */
    str sp, [sp, #172]              /* clear */
    str sp, [sp, #164]              /* clear */
    sub r1, r0, r0                  /* clear */
    ldr lr, [sp, #12]
    msr cpsr_c, lr
    add sp, #268
    .cfi_adjust_cfa_offset -268
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_4), . - MASCON_NAME(permute_refreshed_4)
#endif
