/* Masked Ascon on 3 shares for armv7m.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "this assembly is for little-endian builds"
#endif
#if __ARM_ARCH_ISA_THUMB < 2
#error "this assembly needs Thumb-2"
#endif
#if MASCON_ROTATION != 5
#error "this assembly is for MASCON_ROTATION 5"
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

    .section .rodata.mascon_permute_3, "a", %progbits
    .balign 4
    .byte -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .byte -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_3_constants:
    .byte -1, -1
    .section .text.mascon_permute_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(permute_3)
    .type MASCON_NAME(permute_3), %function
MASCON_NAME(permute_3):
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
    push {r0, r1, r2, r3, r4, r5, lr}
    .cfi_adjust_cfa_offset 28
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #12]
    str.w r0, [sp, #4]
    str.w r0, [sp, #4]              /* again, against a skip */
    movw r6, #:lower16:(.Lpermute_3_constants - (1f + 4))
    movt r6, #:upper16:(.Lpermute_3_constants - (1f + 4))
1:
    add r6, pc
    lsl lr, r1, #1
    sub r2, r6, lr
    mov.w r6, r2
    str.w r6, [sp, #16]
    str.w r2, [sp, #8]
    ldr.w lr, [r0, #4]              /* x0.0o */
    ldr.w r6, [r0, #28]             /* x1.0o */
    ldr.w r1, [r0, #52]             /* x2.0o */
    str.w lr, [sp, #44]             /* x0.0o */
    str.w r6, [sp, #56]             /* x1.0o */
    movs.w r6, #0
    mvn lr, r1                      /* x2.0o */
    str.w lr, [sp, #68]             /* x2.0o */
    str.w r6, [r0, #28]
    ldr.w r1, [r0, #76]             /* x3.0o */
    str.w r6, [r0, #4]
    str.w r1, [sp, #80]             /* x3.0o */
    str.w r6, [r0, #76]
    str.w r6, [r0, #52]
    ldr.w lr, [r0, #100]            /* x4.0o */
    ldr.w r3, [r0, #12]             /* x0.1o */
    ldr.w r1, [r0, #36]             /* x1.1o */
    ldr.w r5, [r0, #60]             /* x2.1o */
    str.w lr, [sp, #92]             /* x4.0o */
    str.w r3, [sp, #48]             /* x0.1o */
    str.w r6, [r0, #100]
    str.w r1, [sp, #60]             /* x1.1o */
    str.w r5, [sp, #72]             /* x2.1o */
    str.w r6, [r0, #36]
    str.w r6, [r0, #60]
    str.w r6, [r0, #12]
    ldr.w r3, [r0, #84]             /* x3.1o */
    ldr.w r5, [r0, #108]            /* x4.1o */
    ldr.w r1, [r0, #128]            /* r.1e */
    ldr.w lr, [r0, #132]            /* r.1o */
    str.w r5, [sp, #96]             /* x4.1o */
    str.w r3, [sp, #84]             /* x3.1o */
    str.w r1, [sp, #36]             /* r.1e */
    str.w r6, [r0, #108]
    str.w r6, [r0, #84]
    str.w lr, [sp, #104]            /* r.1o */
    str.w r6, [r0, #132]
    str.w r6, [r0, #128]
    ldr.w r1, [r0, #16]             /* x0.2e */
    ldr.w r3, [r0, #20]             /* x0.2o */
    ldr.w lr, [r0, #40]             /* x1.2e */
    ldr.w r5, [r0, #44]             /* x1.2o */
    str.w r1, [sp, #24]             /* x0.2e */
    str.w r3, [sp, #52]             /* x0.2o */
    str.w r6, [r0, #16]
    str.w lr, [sp, #20]             /* x1.2e */
    str.w r6, [r0, #20]
    str.w r6, [r0, #40]
    str.w r5, [sp, #64]             /* x1.2o */
    str.w r6, [r0, #44]
    ldr.w r1, [r0, #68]             /* x2.2o */
    ldr.w lr, [r0, #88]             /* x3.2e */
    ldr.w r3, [r0, #92]             /* x3.2o */
    ldr.w r5, [r0, #112]            /* x4.2e */
    str.w r1, [sp, #76]             /* x2.2o */
    str.w lr, [sp, #32]             /* x3.2e */
    str.w r6, [r0, #68]
    str.w r3, [sp, #88]             /* x3.2o */
    str.w r6, [r0, #88]
    str.w r6, [r0, #92]
    str.w r5, [sp, #28]             /* x4.2e */
    str.w r6, [r0, #112]
    ldr.w r1, [r0, #116]            /* x4.2o */
    ldr.w r5, [r0, #136]            /* r.2e */
    ldr.w r3, [r0, #140]            /* r.2o */
    str.w r1, [sp, #100]            /* x4.2o */
    str.w r5, [sp, #40]             /* r.2e */
    str.w r6, [r0, #136]
    str.w r6, [r0, #116]
    str.w r3, [sp, #108]            /* r.2o */
    str.w r6, [r0, #140]
    ldr.w r9, [r0, #0]              /* x0.0e */
    ldrsb.w r1, [r2, #0]
    str.w r6, [r0, #0]
    mvn lr, r1
    ldr.w r10, [r0, #24]            /* x1.0e */
    ldr.w r11, [r0, #48]            /* x2.0e */
    eor r11, r11, lr                /* x2.0e */
    str.w r6, [r0, #24]
    str.w r6, [r0, #48]
    ldr.w r7, [r0, #72]             /* x3.0e */
    ldr.w r8, [r0, #96]             /* x4.0e */
    str.w r6, [r0, #72]
    str.w r6, [r0, #96]
    ldr.w r12, [r0, #8]             /* x0.1e */
    ldr.w r5, [r0, #56]             /* x2.1e */
    ldr.w r4, [r0, #32]             /* x1.1e */
    ldr.w r2, [r0, #80]             /* x3.1e */
    str.w r6, [r0, #32]
    str.w r6, [r0, #8]
    str.w r6, [r0, #56]
    str.w r6, [r0, #80]
    ldr.w r3, [r0, #104]            /* x4.1e */
    ldr.w r1, [r0, #64]             /* x2.2e */
    str.w r6, [r0, #104]
    str.w r6, [r0, #64]
permute_3_round:
    ldr.w r6, [sp, #32]             /* x3.2e */
    ldr.w lr, [sp, #24]             /* x0.2e */
    ldr.w r0, [sp, #28]             /* x4.2e */
    str.w r11, [sp, #32]            /* x2.0e */
    str.w r4, [sp, #28]             /* x1.1e */
    str.w r5, [sp, #24]             /* x2.1e */
    eor r5, r9, r8                  /* x0.0e */
    ldr.w r9, [sp, #36]             /* r.1e */
    ldr.w r4, [sp, #40]             /* r.2e */
    ldr.w r11, [sp, #0]             /* clear */
    eor r12, r12, r3                /* x0.1e */
    str.w r1, [sp, #40]             /* x2.2e */
    eor r8, r7, r8                  /* x4.0e */
    eor r3, r2, r3                  /* x4.1e */
    eor r11, lr, r0                 /* x0.2e */
    orr lr, r7, r3, ror #27         /* x3.0e | x4.1e */
    str.w sp, [sp, #0]              /* clear */
    eor r1, r9, r4, ror #27         /* r.1e */
    eor r1, lr, r1, ror #27         /* r.0e */
    eor r0, r6, r0                  /* x4.2e */
    and lr, r2, r8, ror #5          /* x3.1e & x4.0e */
    str.w r11, [sp, #112]           /* x0.2e */
    eor r11, r9, lr                 /* r.1e */
    orr r9, r8, r7                  /* x3.0e | x4.0e */
    and lr, r6, r8, ror #10         /* x3.2e & x4.0e */
    str.w sp, [sp, #0]              /* clear */
    eor r1, r1, r9                  /* r.0e */
    orr r9, r3, r2                  /* x3.1e | x4.1e */
    eor r4, lr, r4                  /* r.2e */
    eor r11, r9, r11                /* r.1e */
    and lr, r7, r0, ror #22         /* x3.0e & x4.2e */
    movs.w r9, #0                   /* clear */
    eor r1, lr, r1                  /* r.0e */
    orr lr, r6, r3, ror #5          /* x3.2e | x4.1e */
    str.w r1, [sp, #116]            /* r.0e */
    orr r1, r2, r0, ror #27         /* x3.1e | x4.2e */
    bic r9, r6, r0                  /* x3.2e & ~x4.2e */
    eor r11, r1, r11                /* r.1e */
    eor r4, r4, lr                  /* r.2e */
    bic r1, r5, r10                 /* x0.0e & ~x1.0e */
    eor r4, r4, r9                  /* r.2e */
    ldr.w r9, [sp, #28]             /* x1.1e */
    str.w r4, [sp, #28]             /* r.2e */
    orr r4, r9, r12                 /* x0.1e | x1.1e */
    eor r1, r1, r8                  /* x4.0e */
    eor lr, r3, r4                  /* x4.1e */
    str.w sp, [sp, #0]              /* clear */
    ldr.w r8, [sp, #20]             /* x1.2e */
    ldr.w r3, [sp, #112]            /* x0.2e */
    orr r4, r5, r8, ror #22         /* x0.0e | x1.2e */
    str.w r12, [sp, #20]            /* x0.1e */
    eor r1, r1, r4                  /* x4.0e */
    orr r4, r3, r8                  /* x0.2e | x1.2e */
    str.w r5, [sp, #112]            /* x0.0e */
    str.w sp, [sp, #36]             /* clear */
    and r5, r5, r9, ror #27         /* x0.0e & x1.1e */
    eor r0, r0, r4                  /* x4.2e */
    str.w r11, [sp, #36]            /* r.1e */
    eor r4, r5, r1                  /* x4.0e */
    orr r1, r12, r8, ror #27        /* x0.1e | x1.2e */
    str.w sp, [sp, #0]              /* clear */
    orr r5, r3, r10, ror #10        /* x0.2e | x1.0e */
    eor r1, r1, lr                  /* x4.1e */
    eor lr, r0, r5                  /* x4.2e */
    ldr.w r0, [sp, #32]             /* x2.0e */
    ldr.w r5, [sp, #24]             /* x2.1e */
    cmp sp, #0                      /* clear */
    and r11, r3, r9, ror #5         /* x0.2e & x1.1e */
    eor r0, r10, r0                 /* x2.0e */
    and r12, r12, r10, ror #5       /* x0.1e & x1.0e */
    eor r11, r11, lr                /* x4.2e */
    orr lr, r0, r2, ror #27         /* x2.0e | x3.1e */
    str.w r11, [sp, #24]            /* x4.2e */
    eor r5, r5, r9                  /* x2.1e */
    eor r11, r10, lr                /* x1.0e */
    str.w sp, [sp, #0]              /* clear */
    orr r10, r5, r6, ror #27        /* x2.1e | x3.2e */
    ldr.w lr, [sp, #40]             /* x2.2e */
    eor r9, r9, r10                 /* x1.1e */
    eor lr, lr, r8                  /* x2.2e */
    eor r12, r1, r12                /* x4.1e */
    orr r1, r0, r7                  /* x2.0e | x3.0e */
    str.w r0, [sp, #120]            /* x2.0e */
    orr r10, lr, r2, ror #5         /* x2.2e | x3.1e */
    eor r11, r11, r1                /* x1.0e */
    eor r1, r10, r8                 /* x1.2e */
    orr r8, r5, r2                  /* x2.1e | x3.1e */
    and r10, r0, r6, ror #22        /* x2.0e & x3.2e */
    eor r9, r9, r8                  /* x1.1e */
    eor r8, r11, r10                /* x1.0e */
    bic r11, lr, r6                 /* x2.2e & ~x3.2e */
    str.w lr, [sp, #124]            /* x2.2e */
    and r0, r5, r7, ror #5          /* x2.1e & x3.0e */
    and lr, lr, r7, ror #10         /* x2.2e & x3.0e */
    eor r9, r9, r0                  /* x1.1e */
    ldr.w r0, [sp, #112]            /* x0.0e */
    eor lr, r1, lr                  /* x1.2e */
    and r10, r12, r0, ror #5        /* x4.1e & x0.0e */
    eor lr, lr, r11                 /* x1.2e */
    str.w lr, [sp, #112]            /* x1.2e */
    eor r11, r10, r2                /* x3.1e */
    str.w r4, [sp, #128]            /* x4.0e */
    orr lr, r4, r3, ror #22         /* x4.0e | x0.2e */
    str.w r12, [sp, #132]           /* x4.1e */
    ldr.w r1, [sp, #20]             /* x0.1e */
    eor r7, r7, lr                  /* x3.0e */
    ldr.w lr, [sp, #24]             /* x4.2e */
    and r10, lr, r1, ror #5         /* x4.2e & x0.1e */
    str.w sp, [sp, #0]              /* clear */
    and r2, r4, r1, ror #27         /* x4.0e & x0.1e */
    eor r6, r6, r10                 /* x3.2e */
    eor r2, r7, r2                  /* x3.0e */
    orr r10, r12, r3, ror #27       /* x4.1e | x0.2e */
    bic r4, r4, r0                  /* x4.0e & ~x0.0e */
    orr r12, r1, r12                /* x4.1e | x0.1e */
    orr r7, lr, r0, ror #10         /* x4.2e | x0.0e */
    eor r10, r10, r11               /* x3.1e */
    orr lr, lr, r3                  /* x4.2e | x0.2e */
    eor r11, r2, r4                 /* x3.0e */
    eor r6, r6, r7                  /* x3.2e */
    ldr.w r7, [sp, #120]            /* x2.0e */
    eor r12, r10, r12               /* x3.1e */
    ldr.w r10, [sp, #112]           /* x1.2e */
    ldr.w r4, [sp, #124]            /* x2.2e */
    ldr.w r2, [sp, #16]
    eor r6, lr, r6                  /* x3.2e */
    and lr, r9, r7, ror #5          /* x1.1e & x2.0e */
    str.w r6, [sp, #32]             /* x3.2e */
    str.w r12, [sp, #136]           /* x3.1e */
    bic r12, r10, r4                /* x1.2e & ~x2.2e */
    str.w r11, [sp, #140]           /* x3.0e */
    eor r1, lr, r1                  /* x0.1e */
    eor r3, r12, r3                 /* x0.2e */
    orr lr, r8, r5, ror #27         /* x1.0e | x2.1e */
    str.w r9, [sp, #144]            /* x1.1e */
    orr r6, r9, r4, ror #27         /* x1.1e | x2.2e */
    eor r0, lr, r0                  /* x0.0e */
    eor r6, r1, r6                  /* x0.1e */
    and r12, r8, r4, ror #22        /* x1.0e & x2.2e */
    ldrsb.w r4, [r2, #1]
    ldr.w r11, [sp, #12]
    orr r1, r10, r5, ror #5         /* x1.2e | x2.1e */
    eor r0, r0, r12                 /* x0.0e */
    eor r1, r3, r1                  /* x0.2e */
    orr r3, r7, r8                  /* x1.0e | x2.0e */
    orr r9, r5, r9                  /* x1.1e | x2.1e */
    eor r3, r0, r3                  /* x0.0e */
    eor r6, r9, r6                  /* x0.1e */
    and r10, r10, r7, ror #10       /* x1.2e & x2.0e */
    str.w r8, [sp, #148]            /* x1.0e */
    eor lr, r1, r10                 /* x0.2e */
    str.w r5, [sp, #152]            /* x2.1e */
    str.w r3, [sp, #156]            /* x0.0e */
    str.w lr, [sp, #20]             /* x0.2e */
    sub lr, r11, r11                /* clear */
    str.w r6, [sp, #160]            /* x0.1e */
    movs.w r6, #0                   /* clear */
    umull r0, r3, r11, r11          /* clear */
    umull r9, r10, r11, r11         /* clear */
    ldr.w r7, [sp, #0]              /* clear */
    umull r1, r8, r11, r11          /* clear */
    umull r12, r5, r11, r11         /* clear */
    msr MASCON_MASK_WRITTEN, r11
    adds.w r2, r2, #2
    str.w r2, [sp, #16]
    cpsid i
    ldr.w r6, [sp, #68]             /* x2.0o */
    ldr.w r3, [sp, #44]             /* x0.0o */
    ldr.w lr, [sp, #92]             /* x4.0o */
    ldr.w r1, [sp, #84]             /* x3.1o */
    ldr.w r11, [sp, #48]            /* x0.1o */
    ldr.w r10, [sp, #80]            /* x3.0o */
    ldr.w r0, [sp, #96]             /* x4.1o */
    ldr.w r8, [sp, #88]             /* x3.2o */
    ldr.w r7, [sp, #52]             /* x0.2o */
    ldr.w r9, [sp, #100]            /* x4.2o */
    ldr.w r12, [sp, #104]           /* r.1o */
    ldr.w r5, [sp, #108]            /* r.2o */
    eor r3, r3, lr                  /* x0.0o */
    eor r11, r11, r0                /* x0.1o */
    eor r6, r4, r6                  /* x2.0o */
    str.w r6, [sp, #88]             /* x2.0o */
    eor r6, r1, r0                  /* x4.1o */
    eor r7, r9, r7                  /* x0.2o */
    eor r4, lr, r10                 /* x4.0o */
    eor r0, r9, r8                  /* x4.2o */
    orr r9, r10, r6, ror #27        /* x3.0o | x4.1o */
    str.w sp, [sp, #0]              /* clear */
    eor r2, r12, r5, ror #27        /* r.1o */
    eor r9, r9, r2, ror #27         /* r.0o */
    movs.w r2, #0                   /* clear */
    and lr, r8, r4, ror #10         /* x3.2o & x4.0o */
    and r2, r1, r4, ror #5          /* x3.1o & x4.0o */
    eor r5, lr, r5                  /* r.2o */
    orr lr, r10, r4                 /* x3.0o | x4.0o */
    eor r12, r12, r2                /* r.1o */
    eor lr, r9, lr                  /* r.0o */
    orr r2, r8, r6, ror #5          /* x3.2o | x4.1o */
    ldr.w r9, [sp, #28]             /* r.2e */
    eor r2, r5, r2                  /* r.2o */
    orr r5, r1, r6                  /* x3.1o | x4.1o */
    str.w r9, [sp, #108]            /* r.2e */
    eor r12, r12, r5                /* r.1o */
    and r9, r10, r0, ror #22        /* x3.0o & x4.2o */
    movs.w r5, #0                   /* clear */
    eor r9, r9, lr                  /* r.0o */
    orr lr, r1, r0, ror #27         /* x3.1o | x4.2o */
    str.w r9, [sp, #164]            /* r.0o */
    bic r9, r8, r0                  /* x3.2o & ~x4.2o */
    eor lr, r12, lr                 /* r.1o */
    eor r12, r2, r9                 /* r.2o */
    str.w r12, [sp, #40]            /* r.2o */
    ldr.w r2, [sp, #56]             /* x1.0o */
    ldr.w r9, [sp, #60]             /* x1.1o */
    orr r5, r11, r9                 /* x0.1o | x1.1o */
    bic r12, r3, r2                 /* x0.0o & ~x1.0o */
    eor r5, r6, r5                  /* x4.1o */
    eor r6, r4, r12                 /* x4.0o */
    ldr.w r12, [sp, #64]            /* x1.2o */
    orr r4, r7, r12                 /* x0.2o | x1.2o */
    str.w sp, [sp, #104]            /* clear */
    str.w r3, [sp, #100]            /* x0.0o */
    str.w lr, [sp, #104]            /* r.1o */
    orr lr, r3, r12, ror #22        /* x0.0o | x1.2o */
    str.w sp, [sp, #0]              /* clear */
    eor r6, r6, lr                  /* x4.0o */
    eor r0, r0, r4                  /* x4.2o */
    and r4, r3, r9, ror #27         /* x0.0o & x1.1o */
    str.w r11, [sp, #64]            /* x0.1o */
    eor r4, r6, r4                  /* x4.0o */
    orr r6, r11, r12, ror #27       /* x0.1o | x1.2o */
    ldr.w lr, [sp, #76]             /* x2.2o */
    eor r3, r5, r6                  /* x4.1o */
    orr r5, r7, r2, ror #10         /* x0.2o | x1.0o */
    ldr.w r6, [sp, #88]             /* x2.0o */
    eor r0, r0, r5                  /* x4.2o */
    and r5, r11, r2, ror #5         /* x0.1o & x1.0o */
    str.w sp, [sp, #0]              /* clear */
    and r11, r7, r9, ror #5         /* x0.2o & x1.1o */
    eor r6, r2, r6                  /* x2.0o */
    eor lr, lr, r12                 /* x2.2o */
    eor r5, r3, r5                  /* x4.1o */
    eor r11, r0, r11                /* x4.2o */
    orr r0, r6, r1, ror #27         /* x2.0o | x3.1o */
    str.w r11, [sp, #96]            /* x4.2o */
    ldr.w r11, [sp, #72]            /* x2.1o */
    eor r11, r9, r11                /* x2.1o */
    eor r0, r0, r2                  /* x1.0o */
    orr r2, lr, r1, ror #5          /* x2.2o | x3.1o */
    str.w r6, [sp, #68]             /* x2.0o */
    eor r3, r12, r2                 /* x1.2o */
    orr r12, r6, r10                /* x2.0o | x3.0o */
    orr r2, r11, r8, ror #27        /* x2.1o | x3.2o */
    eor r0, r0, r12                 /* x1.0o */
    eor r2, r2, r9                  /* x1.1o */
    and r9, r6, r8, ror #22         /* x2.0o & x3.2o */
    str.w lr, [sp, #76]             /* x2.2o */
    eor r0, r0, r9                  /* x1.0o */
    bic r9, lr, r8                  /* x2.2o & ~x3.2o */
    orr r6, r1, r11                 /* x2.1o | x3.1o */
    and lr, lr, r10, ror #10        /* x2.2o & x3.0o */
    and r12, r11, r10, ror #5       /* x2.1o & x3.0o */
    eor r3, lr, r3                  /* x1.2o */
    ldr.w lr, [sp, #100]            /* x0.0o */
    eor r6, r6, r2                  /* x1.1o */
    orr r2, r4, r7, ror #22         /* x4.0o | x0.2o */
    str.w r4, [sp, #168]            /* x4.0o */
    eor r6, r12, r6                 /* x1.1o */
    eor r3, r9, r3                  /* x1.2o */
    and r9, r5, lr, ror #5          /* x4.1o & x0.0o */
    str.w r3, [sp, #92]             /* x1.2o */
    eor r1, r1, r9                  /* x3.1o */
    str.w sp, [sp, #0]              /* clear */
    ldr.w r12, [sp, #96]            /* x4.2o */
    eor r2, r2, r10                 /* x3.0o */
    ldr.w r3, [sp, #64]             /* x0.1o */
    ldr.w r10, [sp, #0]             /* clear */
    and r9, r12, r3, ror #5         /* x4.2o & x0.1o */
    cmp sp, #0                      /* clear */
    and r10, r4, r3, ror #27        /* x4.0o & x0.1o */
    eor r9, r9, r8                  /* x3.2o */
    bic r4, r4, lr                  /* x4.0o & ~x0.0o */
    orr r8, r5, r7, ror #27         /* x4.1o | x0.2o */
    eor r2, r10, r2                 /* x3.0o */
    eor r8, r8, r1                  /* x3.1o */
    eor r4, r4, r2                  /* x3.0o */
    orr r2, r3, r5                  /* x4.1o | x0.1o */
    orr r10, r7, r12                /* x4.2o | x0.2o */
    eor r8, r8, r2                  /* x3.1o */
    orr r2, r12, lr, ror #10        /* x4.2o | x0.0o */
    str.w r8, [sp, #44]             /* x3.1o */
    eor r9, r9, r2                  /* x3.2o */
    str.w r4, [sp, #172]            /* x3.0o */
    eor r10, r10, r9                /* x3.2o */
    orr r9, r0, r11, ror #27        /* x1.0o | x2.1o */
    str.w r11, [sp, #72]            /* x2.1o */
    eor lr, lr, r9                  /* x0.0o */
    ldr.w r9, [sp, #76]             /* x2.2o */
    ldr.w r1, [sp, #92]             /* x1.2o */
    bic r4, r1, r9                  /* x1.2o & ~x2.2o */
    str.w sp, [sp, #0]              /* clear */
    eor r4, r7, r4                  /* x0.2o */
    ldr.w r8, [sp, #68]             /* x2.0o */
    ldr.w r7, [sp, #0]              /* clear */
    and r7, r6, r8, ror #5          /* x1.1o & x2.0o */
    str.w r0, [sp, #176]            /* x1.0o */
    and r2, r0, r9, ror #22         /* x1.0o & x2.2o */
    eor r3, r7, r3                  /* x0.1o */
    eor r2, lr, r2                  /* x0.0o */
    orr lr, r1, r11, ror #5         /* x1.2o | x2.1o */
    orr r11, r11, r6                /* x1.1o | x2.1o */
    eor r4, r4, lr                  /* x0.2o */
    orr r0, r8, r0                  /* x1.0o | x2.0o */
    orr lr, r6, r9, ror #27         /* x1.1o | x2.2o */
    eor r2, r2, r0                  /* x0.0o */
    eor lr, r3, lr                  /* x0.1o */
    and r0, r1, r8, ror #10         /* x1.2o & x2.0o */
    eor r11, r11, lr                /* x0.1o */
    eor lr, r0, r4                  /* x0.2o */
    str.w r2, [sp, #180]            /* x0.0o */
    ldr.w r3, [sp, #112]            /* x1.2e */
    ldr.w r0, [sp, #124]            /* x2.2e */
    ldr.w r7, [sp, #28]             /* r.2e */
    ldr.w r4, [sp, #24]             /* x4.2e */
    ldr.w r2, [sp, #20]             /* x0.2e */
    eor r3, r3, r2                  /* x1.2e */
    eor r1, lr, r1                  /* x1.2o */
    eor r8, r4, r2                  /* x0.2e */
    eor lr, r12, lr                 /* x0.2o */
    eor r2, r6, r11                 /* x1.1o */
    ldr.w r6, [sp, #40]             /* r.2o */
    eor r9, r9, r6                  /* x2.2o */
    eor r0, r7, r0                  /* x2.2e */
    eor r7, r10, r9                 /* x3.2o */
    eor r10, r5, r11                /* x0.1o */
    ldr.w r11, [sp, #32]            /* x3.2e */
    eor r11, r11, r0                /* x3.2e */
    eor r6, r11, r11, ror #5        /* x3.2e */
    eor r6, r6, r7, ror #8          /* x3.2e */
    str.w r6, [sp, #32]             /* x3.2e */
    eor r6, r7, r7, ror #5          /* x3.2o */
    eor r7, r6, r11, ror #9         /* x3.2o */
    eor r11, lr, lr, ror #14        /* x0.2o */
    str.w r7, [sp, #88]             /* x3.2o */
    eor r6, r4, r12, ror #3         /* x4.2e */
    eor r7, r6, r12, ror #20        /* x4.2e */
    ldr.w r6, [sp, #144]            /* x1.1e */
    str.w r7, [sp, #28]             /* x4.2e */
    eor r7, r12, r4, ror #4         /* x4.2o */
    eor r12, r7, r4, ror #21        /* x4.2o */
    str.w r12, [sp, #100]           /* x4.2o */
    eor r12, r8, r8, ror #14        /* x0.2e */
    eor r7, r12, lr, ror #9         /* x0.2e */
    str.w r7, [sp, #24]             /* x0.2e */
    eor r7, r11, r8, ror #10        /* x0.2o */
    eor lr, r3, r1, ror #30         /* x1.2e */
    eor r4, lr, r1, ror #19         /* x1.2e */
    ldr.w r11, [sp, #160]           /* x0.1e */
    ldr.w r8, [sp, #132]            /* x4.1e */
    ldr.w r12, [sp, #36]            /* r.1e */
    ldr.w lr, [sp, #152]            /* x2.1e */
    str.w r4, [sp, #20]             /* x1.2e */
    eor r1, r1, r3, ror #31         /* x1.2o */
    eor r1, r1, r3, ror #20         /* x1.2o */
    eor r3, r0, r0, ror #3          /* x2.2e */
    str.w r1, [sp, #64]             /* x1.2o */
    eor r4, r3, r9                  /* x2.2e */
    ldr.w r1, [sp, #72]             /* x2.1o */
    ldr.w r3, [sp, #104]            /* r.1o */
    str.w r4, [sp, #124]            /* x2.2e */
    eor r4, r9, r9, ror #3          /* x2.2o */
    eor r9, r4, r0, ror #1          /* x2.2o */
    eor r0, r11, r6                 /* x1.1e */
    str.w r9, [sp, #76]             /* x2.2o */
    eor r4, r8, r11                 /* x0.1e */
    eor r9, r1, r3                  /* x2.1o */
    eor lr, r12, lr                 /* x2.1e */
    str.w sp, [sp, #52]             /* clear */
    eor r3, r8, r5, ror #3          /* x4.1e */
    str.w r7, [sp, #52]             /* x0.2o */
    eor r11, r5, r8, ror #4         /* x4.1o */
    eor r5, r3, r5, ror #20         /* x4.1e */
    str.w r5, [sp, #112]            /* x4.1e */
    eor r5, r11, r8, ror #21        /* x4.1o */
    eor r12, r4, r4, ror #14        /* x0.1e */
    str.w r5, [sp, #96]             /* x4.1o */
    eor r11, r10, r10, ror #14      /* x0.1o */
    eor r12, r12, r10, ror #9       /* x0.1e */
    eor r8, r11, r4, ror #10        /* x0.1o */
    eor r4, r0, r2, ror #30         /* x1.1e */
    eor r11, r2, r0, ror #31        /* x1.1o */
    eor r4, r4, r2, ror #19         /* x1.1e */
    eor r3, r11, r0, ror #20        /* x1.1o */
    eor r0, lr, lr, ror #3          /* x2.1e */
    eor r5, r9, r0                  /* x2.1e */
    eor r0, r9, r9, ror #3          /* x2.1o */
    eor r1, r0, lr, ror #1          /* x2.1o */
    str.w r1, [sp, #72]             /* x2.1o */
    ldr.w r0, [sp, #136]            /* x3.1e */
    ldr.w r7, [sp, #44]             /* x3.1o */
    eor r1, lr, r0                  /* x3.1e */
    eor r2, r9, r7                  /* x3.1o */
    eor lr, r1, r1, ror #5          /* x3.1e */
    eor r10, lr, r2, ror #8         /* x3.1e */
    eor r0, r2, r2, ror #5          /* x3.1o */
    str.w r10, [sp, #136]           /* x3.1e */
    eor r11, r0, r1, ror #9         /* x3.1o */
    ldr.w r2, [sp, #148]            /* x1.0e */
    ldr.w r1, [sp, #156]            /* x0.0e */
    ldr.w r0, [sp, #176]            /* x1.0o */
    ldr.w r10, [sp, #180]           /* x0.0o */
    ldr.w r9, [sp, #128]            /* x4.0e */
    ldr.w lr, [sp, #168]            /* x4.0o */
    str.w sp, [sp, #84]             /* clear */
    eor r6, r1, r2                  /* x1.0e */
    str.w r11, [sp, #84]            /* x3.1o */
    ldr.w r7, [sp, #164]            /* r.0o */
    ldr.w r2, [sp, #68]             /* x2.0o */
    ldr.w r11, [sp, #120]           /* x2.0e */
    eor r0, r10, r0                 /* x1.0o */
    str.w sp, [sp, #48]             /* clear */
    eor r10, lr, r10                /* x0.0o */
    str.w r8, [sp, #48]             /* x0.1o */
    ldr.w r8, [sp, #116]            /* r.0e */
    eor r11, r8, r11                /* x2.0e */
    eor r2, r7, r2                  /* x2.0o */
    eor r1, r1, r9                  /* x0.0e */
    str.w sp, [sp, #60]             /* clear */
    ldr.w r8, [sp, #172]            /* x3.0o */
    eor r8, r2, r8                  /* x3.0o */
    str.w r3, [sp, #60]             /* x1.1o */
    ldr.w r3, [sp, #140]            /* x3.0e */
    ldr.w r7, [sp, #0]              /* clear */
    eor r3, r3, r11                 /* x3.0e */
    eor r7, r3, r3, ror #5          /* x3.0e */
    eor r7, r7, r8, ror #8          /* x3.0e */
    eor r8, r8, r8, ror #5          /* x3.0o */
    eor r3, r8, r3, ror #9          /* x3.0o */
    eor r8, r9, lr, ror #3          /* x4.0e */
    eor r8, r8, lr, ror #20         /* x4.0e */
    eor lr, lr, r9, ror #4          /* x4.0o */
    eor r9, lr, r9, ror #21         /* x4.0o */
    eor lr, r10, r10, ror #14       /* x0.0o */
    eor lr, lr, r1, ror #10         /* x0.0o */
    str.w lr, [sp, #44]             /* x0.0o */
    eor lr, r1, r1, ror #14         /* x0.0e */
    str.w r9, [sp, #92]             /* x4.0o */
    eor r9, lr, r10, ror #9         /* x0.0e */
    ldr.w lr, [sp, #16]
    ldr.w r1, [sp, #124]            /* x2.2e */
    ldrsb.w lr, [lr, #0]
    eor r10, r6, r0, ror #30        /* x1.0e */
    eor r10, r10, r0, ror #19       /* x1.0e */
    eor r0, r0, r6, ror #31         /* x1.0o */
    eor r0, r0, r6, ror #20         /* x1.0o */
    eor r6, r2, r2, ror #3          /* x2.0o */
    eor r6, r6, r11, ror #1         /* x2.0o */
    eor r11, r11, r11, ror #3       /* x2.0e */
    str.w sp, [sp, #80]             /* clear */
    cmp sp, #0                      /* clear */
    str.w r3, [sp, #80]             /* x3.0o */
    eor r11, r2, r11                /* x2.0e */
    str.w r6, [sp, #68]             /* x2.0o */
    ldr.w r2, [sp, #136]            /* x3.1e */
    ldr.w r3, [sp, #112]            /* x4.1e */
    ldr.w r6, [sp, #0]              /* clear */
    eor r11, r11, lr                /* x2.0e */
    cmp.w lr, lr                    /* clear */
    str.w sp, [sp, #56]             /* clear */
    cmp sp, #0                      /* clear */
    str.w r0, [sp, #56]             /* x1.0o */
    str.w sp, [sp, #120]            /* clear */
    str.w sp, [sp, #136]            /* clear */
    sub r0, lr, lr                  /* clear */
    str.w sp, [sp, #128]            /* clear */
    str.w sp, [sp, #144]            /* clear */
    str.w sp, [sp, #116]            /* clear */
    str.w sp, [sp, #124]            /* clear */
    str.w sp, [sp, #152]            /* clear */
    str.w sp, [sp, #156]            /* clear */
    str.w sp, [sp, #112]            /* clear */
    str.w sp, [sp, #168]            /* clear */
    str.w sp, [sp, #164]            /* clear */
    str.w sp, [sp, #148]            /* clear */
    str.w sp, [sp, #176]            /* clear */
    str.w sp, [sp, #140]            /* clear */
    str.w sp, [sp, #172]            /* clear */
    str.w sp, [sp, #132]            /* clear */
    str.w sp, [sp, #180]            /* clear */
    str.w sp, [sp, #160]            /* clear */
    adds.w lr, lr, #1
    bne permute_3_round
    cmp sp, #0                      /* clear */
    ldr.w r0, [sp, #4]
    ldr.w r0, [sp, #4]              /* again, against a skip */
    str.w r9, [r0, #0]              /* x0.0e */
    str.w r10, [r0, #24]            /* x1.0e */
    str.w r12, [r0, #8]             /* x0.1e */
    str.w r11, [r0, #48]            /* x2.0e */
    str.w r7, [r0, #72]             /* x3.0e */
    str.w r3, [r0, #104]            /* x4.1e */
    str.w r4, [r0, #32]             /* x1.1e */
    str.w r5, [r0, #56]             /* x2.1e */
    str.w r2, [r0, #80]             /* x3.1e */
    str.w r1, [r0, #64]             /* x2.2e */
    str.w r8, [r0, #96]             /* x4.0e */
    ldr.w r1, [sp, #56]             /* x1.0o */
    ldr.w r2, [sp, #44]             /* x0.0o */
    ldr.w r12, [sp, #68]            /* x2.0o */
    str.w r2, [r0, #4]              /* x0.0o */
    mvn r2, r12                     /* x2.0o */
    str.w r1, [r0, #28]             /* x1.0o */
    str.w r2, [r0, #52]             /* x2.0o */
    ldr.w r3, [sp, #80]             /* x3.0o */
    ldr.w r12, [sp, #92]            /* x4.0o */
    ldr.w r2, [sp, #48]             /* x0.1o */
    ldr.w r1, [sp, #60]             /* x1.1o */
    ldr.w r5, [sp, #72]             /* x2.1o */
    str.w r12, [r0, #100]           /* x4.0o */
    str.w r3, [r0, #76]             /* x3.0o */
    str.w r5, [r0, #60]             /* x2.1o */
    str.w r2, [r0, #12]             /* x0.1o */
    str.w r1, [r0, #36]             /* x1.1o */
    ldr.w r2, [sp, #84]             /* x3.1o */
    ldr.w r3, [sp, #96]             /* x4.1o */
    ldr.w r1, [sp, #36]             /* r.1e */
    str.w r3, [r0, #108]            /* x4.1o */
    str.w r2, [r0, #84]             /* x3.1o */
    str.w r1, [r0, #128]            /* r.1e */
    ldr.w r2, [sp, #104]            /* r.1o */
    ldr.w r1, [sp, #24]             /* x0.2e */
    ldr.w r12, [sp, #52]            /* x0.2o */
    str.w r1, [r0, #16]             /* x0.2e */
    str.w r2, [r0, #132]            /* r.1o */
    str.w r12, [r0, #20]            /* x0.2o */
    ldr.w r1, [sp, #20]             /* x1.2e */
    ldr.w r12, [sp, #64]            /* x1.2o */
    ldr.w r2, [sp, #76]             /* x2.2o */
    str.w r1, [r0, #40]             /* x1.2e */
    str.w r2, [r0, #68]             /* x2.2o */
    str.w r12, [r0, #44]            /* x1.2o */
    ldr.w r3, [sp, #32]             /* x3.2e */
    ldr.w r2, [sp, #88]             /* x3.2o */
    ldr.w r1, [sp, #28]             /* x4.2e */
    ldr.w r12, [sp, #16]
    ldr.w r4, [sp, #100]            /* x4.2o */
    ldr.w r5, [sp, #40]             /* r.2e */
    ldr.w r7, [sp, #108]            /* r.2o */
    str.w r3, [r0, #88]             /* x3.2e */
    str.w r2, [r0, #92]             /* x3.2o */
    str.w r5, [r0, #136]            /* r.2e */
    str.w r1, [r0, #112]            /* x4.2e */
    ldr.w r1, [sp, #8]
    str.w r4, [r0, #116]            /* x4.2o */
    str.w r7, [r0, #140]            /* r.2o */
    sub r3, r12, r1
    lsr r2, r3, #1
    add.w r0, r0, r2
    umull r4, r9, r0, r0            /* clear */
    umull r5, r10, r0, r0           /* clear */
    umull r7, r8, r0, r0            /* clear */
    str.w sp, [sp, #28]             /* clear */
    sub r11, r0, r0                 /* clear */
    str.w sp, [sp, #36]             /* clear */
    str.w sp, [sp, #24]             /* clear */
    str.w sp, [sp, #52]             /* clear */
    str.w sp, [sp, #32]             /* clear */
    str.w sp, [sp, #44]             /* clear */
    str.w sp, [sp, #64]             /* clear */
    str.w sp, [sp, #60]             /* clear */
    str.w sp, [sp, #40]             /* clear */
    str.w sp, [sp, #72]             /* clear */
    str.w sp, [sp, #48]             /* clear */
    str.w sp, [sp, #80]             /* clear */
    str.w sp, [sp, #68]             /* clear */
    str.w sp, [sp, #20]             /* clear */
    str.w sp, [sp, #84]             /* clear */
    str.w sp, [sp, #96]             /* clear */
    str.w sp, [sp, #56]             /* clear */
    str.w sp, [sp, #76]             /* clear */
    str.w sp, [sp, #100]            /* clear */
    str.w sp, [sp, #92]             /* clear */
    str.w sp, [sp, #88]             /* clear */
    str.w sp, [sp, #108]            /* clear */
    str.w sp, [sp, #104]            /* clear */
    str.w sp, [sp, #0]              /* clear */
    ldr lr, [sp, #12]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #184
    .cfi_adjust_cfa_offset -184
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size MASCON_NAME(permute_3), . - MASCON_NAME(permute_3)

    .section .text.mascon_share_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(share_3)
    .type MASCON_NAME(share_3), %function
MASCON_NAME(share_3):
    .cfi_startproc
    push {lr}
    .cfi_adjust_cfa_offset 4
    .cfi_rel_offset lr, 0
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #4]
share_3_next:
    movs.w lr, #0
    str.w lr, [r0, #0]
    str.w lr, [r0, #4]
    sub r12, lr, lr                 /* clear */
    str.w lr, [r0, #8]
    str.w lr, [r0, #12]
    cmp.w lr, lr                    /* clear */
    str.w lr, [r0, #16]
    str.w lr, [r0, #20]
    ldr.w lr, [r1, #0]
    ldr.w r12, [r2, #0]             /* random.0e */
    str.w r12, [r0, #8]             /* random.0e */
    eor r12, lr, r12, ror #27
    ldr.w lr, [r2, #8]              /* random.1e */
    str.w lr, [r0, #16]             /* random.1e */
    eor lr, r12, lr, ror #22
    str.w lr, [r0, #0]
    ldr.w lr, [r2, #4]              /* random.0o */
    ldr.w r12, [r1, #4]
    str.w lr, [r0, #12]             /* random.0o */
    eor lr, r12, lr, ror #27
    ldr.w r12, [r2, #12]            /* random.1o */
    adds.w r2, r2, #16
    eor lr, lr, r12, ror #22
    str.w r12, [r0, #20]            /* random.1o */
    str.w lr, [r0, #4]
    adds.w r0, r0, #24
    adds.w r1, r1, #8
    sub r12, r3, r3                 /* clear */
    sub lr, r3, r3                  /* clear */
    subs.w r3, r3, #1
    bne share_3_next
    cmp sp, #0                      /* clear */
    str.w sp, [sp, #0]              /* clear */
    ldr lr, [sp, #4]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {pc}
    .cfi_endproc
    .size MASCON_NAME(share_3), . - MASCON_NAME(share_3)

    .section .text.mascon_refresh_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(refresh_3)
    .type MASCON_NAME(refresh_3), %function
MASCON_NAME(refresh_3):
    .cfi_startproc
    push {r4, r5, lr}
    .cfi_adjust_cfa_offset 12
    .cfi_rel_offset r4, 0
    .cfi_rel_offset r5, 4
    .cfi_rel_offset lr, 8
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #4]
refresh_3_next:
    ldr.w lr, [r0, #0]              /* words.0e */
    ldr.w r4, [r0, #4]              /* words.0o */
    ldr.w r3, [r1, #4]              /* random.0o */
    ldr.w r5, [r1, #0]              /* random.0e */
    eor lr, lr, r5, ror #27         /* words.0e */
    eor r4, r4, r3, ror #27         /* words.0o */
    ldr.w r12, [r0, #8]             /* words.1e */
    eor r5, r12, r5                 /* words.1e */
    ldr.w r12, [r0, #12]            /* words.1o */
    eor r12, r12, r3                /* words.1o */
    str.w r5, [r0, #8]              /* words.1e */
    str.w r12, [r0, #12]            /* words.1o */
    ldr.w r5, [r1, #8]              /* random.1e */
    ldr.w r3, [r1, #12]             /* random.1o */
    eor r12, lr, r5, ror #22        /* words.0e */
    eor lr, r4, r3, ror #22         /* words.0o */
    ldr.w r4, [r0, #16]             /* words.2e */
    eor r5, r4, r5                  /* words.2e */
    str.w r5, [r0, #16]             /* words.2e */
    ldr.w r4, [r0, #20]             /* words.2o */
    eor r3, r3, r4                  /* words.2o */
    adds.w r1, r1, #16
    str.w r3, [r0, #20]             /* words.2o */
    str.w sp, [r0, #0]              /* clear */
    sub r3, r2, r2                  /* clear */
    str.w r12, [r0, #0]             /* words.0e */
    str.w sp, [r0, #4]              /* clear */
    movs.w r12, #0                  /* clear */
    str.w lr, [r0, #4]              /* words.0o */
    adds.w r0, r0, #24
    subs.w r2, r2, #1
    bne refresh_3_next
    cmp sp, #0                      /* clear */
    umull lr, r5, r7, r7            /* clear */
    movs.w r4, #0                   /* clear */
    str.w sp, [sp, #0]              /* clear */
    ldr lr, [sp, #4]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, r5, pc}
    .cfi_endproc
    .size MASCON_NAME(refresh_3), . - MASCON_NAME(refresh_3)

    .section .text.mascon_xor_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(xor_3)
    .type MASCON_NAME(xor_3), %function
MASCON_NAME(xor_3):
    .cfi_startproc
    push {r3, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset lr, 4
    mrs lr, MASCON_MASK_READ
    cpsid i
xor_3_next:
    ldr.w r3, [r1, #0]              /* addends.0e */
    ldr.w r12, [r0, #0]             /* words.0e */
    eor r3, r3, r12                 /* words.0e */
    str.w r3, [r0, #0]              /* words.0e */
    ldr.w r3, [r0, #4]              /* words.0o */
    ldr.w r12, [r1, #4]             /* addends.0o */
    eor r12, r3, r12                /* words.0o */
    str.w r12, [r0, #4]             /* words.0o */
    ldr.w r12, [r1, #8]             /* addends.1e */
    ldr.w r3, [r0, #8]              /* words.1e */
    eor r3, r3, r12                 /* words.1e */
    str.w r3, [r0, #8]              /* words.1e */
    ldr.w r12, [r1, #12]            /* addends.1o */
    ldr.w r3, [r0, #12]             /* words.1o */
    eor r3, r3, r12                 /* words.1o */
    str.w r3, [r0, #12]             /* words.1o */
    ldr.w r12, [r1, #16]            /* addends.2e */
    ldr.w r3, [r0, #16]             /* words.2e */
    eor r12, r12, r3                /* words.2e */
    str.w r12, [r0, #16]            /* words.2e */
    ldr.w r3, [r1, #20]             /* addends.2o */
    ldr.w r12, [r0, #20]            /* words.2o */
    eor r3, r12, r3                 /* words.2o */
    str.w r3, [r0, #20]             /* words.2o */
    adds.w r1, r1, #24
    adds.w r0, r0, #24
    subs.w r2, r2, #1
    bne xor_3_next
    cmp sp, #0                      /* clear */
    add.w r0, r0, r1
    umull r3, r12, r0, r0           /* clear */
    str.w sp, [sp, #0]              /* clear */
    msr MASCON_MASK_WRITTEN, lr
    pop {r3, pc}
    .cfi_endproc
    .size MASCON_NAME(xor_3), . - MASCON_NAME(xor_3)

    .section .text.mascon_copy_shares_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(copy_shares_3)
    .type MASCON_NAME(copy_shares_3), %function
MASCON_NAME(copy_shares_3):
    .cfi_startproc
    push {lr}
    .cfi_adjust_cfa_offset 4
    .cfi_rel_offset lr, 0
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #4]
copy_shares_3_next:
    movs.w lr, #0
    str.w lr, [r0, #0]
    ldr.w r3, [r1, #0]              /* from.0e */
    ldr.w r12, [r1, #4]             /* from.0o */
    str.w r3, [r0, #0]              /* from.0e */
    str.w lr, [r0, #4]
    str.w r12, [r0, #4]             /* from.0o */
    adds.w r0, r0, #24
    adds.w r1, r1, #24
    subs.w r2, r2, #1
    bne copy_shares_3_next
    cmp sp, #0                      /* clear */
    add.w r0, r0, r1
    umull r3, r12, r0, r0           /* clear */
    str.w sp, [sp, #0]              /* clear */
    ldr lr, [sp, #4]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {pc}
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
    mrs lr, MASCON_MASK_READ
    cpsid i
    ldr.w r12, [r0, #0]             /* word.0e */
    ldr.w r1, [r0, #4]              /* word.0o */
    eor r12, r2, r12                /* word.0e */
    eor r1, r1, r3                  /* word.0o */
    str.w r12, [r0, #0]             /* word.0e */
    str.w r1, [r0, #4]              /* word.0o */
    sub r1, lr, lr                  /* clear */
    movs.w r12, #0                  /* clear */
    str.w sp, [sp, #0]              /* clear */
    msr MASCON_MASK_WRITTEN, lr
    pop {r3, pc}
    .cfi_endproc
    .size MASCON_NAME(xor_public_3), . - MASCON_NAME(xor_public_3)

    .section .text.mascon_select_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(select_3)
    .type MASCON_NAME(select_3), %function
MASCON_NAME(select_3):
    .cfi_startproc
    push {lr}
    .cfi_adjust_cfa_offset 4
    .cfi_rel_offset lr, 0
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #4]
    movs.w r12, #0
    str.w r12, [r0, #0]
    str.w r12, [r0, #4]
    sub lr, r12, r12                /* clear */
    str.w r12, [r0, #8]
    str.w r12, [r0, #12]
    sub lr, r12, r12                /* clear */
    str.w r12, [r0, #20]
    str.w r12, [r0, #16]
    str.w sp, [sp, #0]              /* clear */
    ldr.w lr, [r1, #0]              /* word.0e */
    ldr.w r12, [r1, #4]             /* word.0o */
    and lr, lr, r2                  /* word.0e */
    str.w lr, [r0, #0]              /* word.0e */
    and lr, r12, r3                 /* word.0o */
    str.w lr, [r0, #4]              /* word.0o */
    ldr.w lr, [r1, #12]             /* word.1o */
    ldr.w r12, [r1, #8]             /* word.1e */
    and r12, r12, r2, ror #5        /* word.1e */
    and lr, lr, r3, ror #5          /* word.1o */
    str.w lr, [r0, #12]             /* word.1o */
    str.w r12, [r0, #8]             /* word.1e */
    ldr.w lr, [r1, #16]             /* word.2e */
    and r12, lr, r2, ror #10        /* word.2e */
    str.w r12, [r0, #16]            /* word.2e */
    ldr.w r12, [r1, #20]            /* word.2o */
    and r12, r12, r3, ror #10       /* word.2o */
    str.w r12, [r0, #20]            /* word.2o */
    sub lr, r3, r3                  /* clear */
    sub r12, lr, lr                 /* clear */
    str.w sp, [sp, #0]              /* clear */
    ldr lr, [sp, #4]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {pc}
    .cfi_endproc
    .size MASCON_NAME(select_3), . - MASCON_NAME(select_3)

    .section .text.mascon_release_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(release_3)
    .type MASCON_NAME(release_3), %function
MASCON_NAME(release_3):
    .cfi_startproc
    push {lr}
    .cfi_adjust_cfa_offset 4
    .cfi_rel_offset lr, 0
    mrs lr, MASCON_MASK_READ
    cpsid i
    ldr.w r1, [r0, #4]              /* word.0o */
    ldr.w r2, [r0, #8]              /* word.1e */
    ldr.w r12, [r0, #0]             /* word.0e */
    ldr.w r3, [r0, #12]             /* word.1o */
    eor r12, r12, r2, ror #27       /* word.0e */
    eor r1, r1, r3, ror #27         /* word.0o */
    ldr.w r3, [r0, #16]             /* word.2e */
    ldr.w r2, [r0, #20]             /* word.2o */
    eor r0, r12, r3, ror #22        /* word.0e */
    eor r1, r1, r2, ror #22         /* word.0o */
    movs.w r2, #0                   /* clear */
    umull r3, r12, lr, lr           /* clear */
    cmp.w lr, lr                    /* clear */
    msr MASCON_MASK_WRITTEN, lr
    pop {pc}
    .cfi_endproc
    .size MASCON_NAME(release_3), . - MASCON_NAME(release_3)

    .section .text.mascon_merge_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(merge_3)
    .type MASCON_NAME(merge_3), %function
MASCON_NAME(merge_3):
    .cfi_startproc
    push {lr}
    .cfi_adjust_cfa_offset 4
    .cfi_rel_offset lr, 0
    mrs r12, MASCON_MASK_READ
    cpsid i
    ldr.w r3, [r0, #0]              /* word.0e */
    ldr.w r1, [r0, #16]             /* word.2e */
    eor r3, r3, r1, ror #22         /* word.0e */
    movs.w r1, #0
    str.w r3, [r0, #0]              /* word.0e */
    str.w r1, [r0, #16]
    ldr.w r2, [r0, #4]              /* word.0o */
    ldr.w r3, [r0, #20]             /* word.2o */
    eor r2, r2, r3, ror #22         /* word.0o */
    str.w r2, [r0, #4]              /* word.0o */
    str.w r1, [r0, #20]
    umull r2, r3, lr, lr            /* clear */
    cmp.w lr, lr                    /* clear */
    msr MASCON_MASK_WRITTEN, r12
    pop {pc}
    .cfi_endproc
    .size MASCON_NAME(merge_3), . - MASCON_NAME(merge_3)

    .section .text.mascon_differs_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(differs_3)
    .type MASCON_NAME(differs_3), %function
MASCON_NAME(differs_3):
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
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #56]
    movs.w lr, #0
    str.w lr, [r0, #8]
    str.w r0, [sp, #52]
    str.w lr, [r0, #0]
    str.w lr, [r0, #16]
    ldr.w r12, [r1, #0]             /* t0.0e */
    ldr.w r4, [r1, #8]              /* t0.1e */
    ldr.w r5, [r1, #16]             /* t0.2e */
    ldr.w r0, [r2, #16]
    ldr.w r6, [r2, #0]
    and r4, r4, r0, ror #5          /* t0.1e */
    eor r12, r12, r6                /* t0.0e */
    and r12, r12, r0                /* t0.0e */
    and r5, r5, r0, ror #10         /* t0.2e */
    ldr.w r0, [r1, #4]              /* t0.0o */
    ldr.w r6, [r1, #12]             /* t0.1o */
    ldr.w r8, [r1, #20]             /* t0.2o */
    ldr.w lr, [r2, #4]
    ldr.w r7, [r2, #20]
    eor r0, r0, lr                  /* t0.0o */
    and r0, r0, r7                  /* t0.0o */
    and r6, r6, r7, ror #5          /* t0.1o */
    orr r9, r0, r12                 /* t0.0e | t0.0o */
    and r7, r8, r7, ror #10         /* t0.2o */
    ldr.w r11, [r3, #0]             /* mask */
    ldr.w r8, [r3, #32]             /* mask */
    ldr.w lr, [r3, #16]             /* mask */
    ldr.w r10, [sp, #0]             /* clear */
    and r10, r12, r6, ror #27       /* t0.0e & t0.1o */
    str.w sp, [sp, #0]              /* clear */
    eor r10, r11, r10               /* t0.0e & t0.1o */
    cmp.w r3, r3                    /* clear */
    eor r9, r9, r10                 /* t0.0e | t0.0o */
    and r10, r5, r6, ror #5         /* t0.2e & t0.1o */
    orr r6, r6, r4                  /* t0.1e | t0.1o */
    and r12, r12, r7, ror #22       /* t0.0e & t0.2o */
    cmp sp, #0                      /* clear */
    eor r12, r12, lr                /* t0.0e & t0.2o */
    eor r10, r10, r8, ror #5        /* t0.2e & t0.1o */
    eor r9, r9, r12                 /* x.0 */
    str.w r9, [sp, #4]              /* x.0 */
    and r9, r4, r7, ror #27         /* t0.1e & t0.2o */
    orr r7, r7, r5                  /* t0.2e | t0.2o */
    and r4, r4, r0, ror #5          /* t0.1e & t0.0o */
    and r5, r5, r0, ror #10         /* t0.2e & t0.0o */
    eor r8, r9, r8                  /* t0.1e & t0.2o */
    eor r0, r5, lr, ror #10         /* t0.2e & t0.0o */
    sub r9, r3, r3                  /* clear */
    eor r7, r7, r0                  /* t0.2e | t0.2o */
    eor r4, r4, r11, ror #5         /* t0.1e & t0.0o */
    eor r11, r10, r7                /* x.2 */
    eor r7, r6, r4                  /* t0.1e | t0.1o */
    str.w r11, [sp, #12]            /* x.2 */
    eor lr, r8, r7                  /* x.1 */
    str.w lr, [sp, #8]              /* x.1 */
    ldr.w lr, [r2, #8]
    ldr.w r0, [r1, #24]             /* t1.0e */
    ldr.w r7, [r2, #24]
    eor r6, lr, r0                  /* t1.0e */
    and r4, r6, r7                  /* t1.0e */
    ldr.w r6, [r1, #40]             /* t1.2e */
    ldr.w r0, [r1, #32]             /* t1.1e */
    ldr.w r5, [r1, #28]             /* t1.0o */
    ldr.w r8, [r2, #12]
    and r12, r6, r7, ror #10        /* t1.2e */
    and r6, r0, r7, ror #5          /* t1.1e */
    eor r0, r5, r8                  /* t1.0o */
    ldr.w r5, [r1, #44]             /* t1.2o */
    ldr.w r8, [r1, #36]             /* t1.1o */
    ldr.w r7, [r2, #28]
    and r10, r8, r7, ror #5         /* t1.1o */
    and r0, r7, r0                  /* t1.0o */
    and r8, r5, r7, ror #10         /* t1.2o */
    and r5, r4, r10, ror #27        /* t1.0e & t1.1o */
    orr r7, r6, r10                 /* t1.1e | t1.1o */
    and r11, r4, r8, ror #22        /* t1.0e & t1.2o */
    ldr.w r9, [r3, #36]             /* mask */
    ldr.w r2, [r3, #4]              /* mask */
    ldr.w lr, [sp, #0]              /* clear */
    orr r1, r0, r4                  /* t1.0e | t1.0o */
    and r4, r6, r8, ror #27         /* t1.1e & t1.2o */
    orr r8, r8, r12                 /* t1.2e | t1.2o */
    eor r5, r5, r2                  /* t1.0e & t1.1o */
    and r10, r12, r10, ror #5       /* t1.2e & t1.1o */
    eor r5, r5, r1                  /* t1.0e | t1.0o */
    eor lr, r10, r9, ror #5         /* t1.2e & t1.1o */
    ldr.w r10, [r3, #20]            /* mask */
    eor r11, r11, r10               /* t1.0e & t1.2o */
    eor r9, r9, r4                  /* t1.1e & t1.2o */
    eor r4, r5, r11                 /* x.0 */
    movs.w r11, #0
    ldr.w r5, [r3, #12]             /* mask */
    str.w r4, [sp, #16]             /* x.0 */
    mvn r4, r11
    lsr r11, r4, #1
    cmp.w r11, r11                  /* clear */
    and r1, r12, r0, ror #10        /* t1.2e & t1.0o */
    and r0, r6, r0, ror #5          /* t1.1e & t1.0o */
    and r12, r5, r11                /* mask */
    eor r2, r0, r2, ror #5          /* t1.1e & t1.0o */
    str.w r12, [sp, #40]            /* mask */
    eor r2, r7, r2                  /* t1.1e | t1.1o */
    eor r1, r1, r10, ror #10        /* t1.2e & t1.0o */
    eor r10, r9, r2                 /* x.1 */
    str.w r10, [sp, #20]            /* x.1 */
    eor r5, r8, r1                  /* t1.2e | t1.2o */
    ldr.w r12, [r3, #44]            /* mask */
    eor r7, lr, r5                  /* x.2 */
    str.w r7, [sp, #24]             /* x.2 */
    ldr.w r5, [r3, #28]             /* mask */
    and lr, r11, r5                 /* mask */
    and r5, r12, r11, ror #5        /* mask */
    str.w lr, [sp, #44]             /* mask */
    str.w r5, [sp, #48]             /* mask */
    movs.w r1, #32
    ldr.w r12, [r3, #24]            /* mask */
    ldr.w r5, [r3, #40]             /* mask */
    ldr.w r7, [r3, #8]              /* mask */
    ldr.w r0, [sp, #0]              /* clear */
    str.w r7, [sp, #28]             /* mask */
    str.w r5, [sp, #36]             /* mask */
    str.w r12, [sp, #32]            /* mask */
    mov.w r2, r4
    umull r12, r5, r2, r2           /* clear */
    umull lr, r10, r2, r2           /* clear */
    umull r8, r9, r2, r2            /* clear */
    str.w sp, [sp, #0]              /* clear */
    umull r6, r7, r2, r2            /* clear */
    cmp.w r2, r2                    /* clear */
differs_3_fold:
    ldr.w r0, [sp, #4]              /* a.0 */
    ldr.w lr, [sp, #52]
    ldr.w r3, [sp, #16]             /* b.0 */
    str.w lr, [sp, #52]
    orr r4, r3, r0                  /* a.0 | b.0 */
    ldr.w r5, [sp, #20]             /* b.1 */
    ldr.w r12, [sp, #24]            /* b.2 */
    and r6, r0, r5, ror #27         /* a.0 & b.1 */
    ldr.w r8, [sp, #8]              /* a.1 */
    ldr.w r9, [sp, #28]             /* masks */
    eor r6, r9, r6                  /* a.0 & b.1 */
    orr r7, r8, r5                  /* a.1 | b.1 */
    eor r6, r4, r6                  /* a.0 | b.0 */
    and r11, r8, r12, ror #27       /* a.1 & b.2 */
    and r0, r0, r12, ror #22        /* a.0 & b.2 */
    ldr.w r10, [sp, #36]            /* masks */
    ldr.w lr, [sp, #32]             /* masks */
    eor r0, lr, r0                  /* a.0 & b.2 */
    eor r11, r11, r10               /* a.1 & b.2 */
    eor r6, r6, r0                  /* x.0 */
    ldr.w r0, [sp, #12]             /* a.2 */
    str.w sp, [sp, #0]              /* clear */
    sub r4, r2, r2                  /* clear */
    and r8, r8, r3, ror #5          /* a.1 & b.0 */
    orr r12, r12, r0                /* a.2 | b.2 */
    eor r8, r8, r9, ror #5          /* a.1 & b.0 */
    sub r9, r2, r2                  /* clear */
    eor r8, r8, r7                  /* a.1 | b.1 */
    and r3, r0, r3, ror #10         /* a.2 & b.0 */
    eor r8, r8, r11                 /* x.1 */
    eor r3, r3, lr, ror #10         /* a.2 & b.0 */
    lsr r1, r1, #1
    eor r7, r3, r12                 /* a.2 | b.2 */
    lsr r2, r2, r1
    ldr.w lr, [sp, #0]              /* clear */
    and r0, r0, r5, ror #5          /* a.2 & b.1 */
    and lr, r6, r2                  /* x.0 */
    eor r0, r0, r10, ror #5         /* a.2 & b.1 */
    eor r10, r6, lr                 /* x.0 */
    eor r7, r0, r7                  /* x.2 */
    and r0, r8, r2, ror #5          /* x.1 */
    eor r11, r8, r0                 /* x.1 */
    ror r8, r11, r1                 /* x.1 */
    movs.w r11, #0                  /* clear */
    movs.w r6, #0                   /* clear */
    ror r11, r10, r1                /* x.0 */
    sub r10, r2, r2                 /* clear */
    and r5, r7, r2, ror #10         /* x.2 */
    str.w sp, [sp, #4]              /* clear */
    movs.w r3, #0                   /* clear */
    str.w lr, [sp, #4]              /* x.0 */
    str.w sp, [sp, #8]              /* clear */
    eor lr, r5, r7                  /* x.2 */
    str.w r0, [sp, #8]              /* x.1 */
    str.w sp, [sp, #0]              /* clear */
    ror lr, lr, r1                  /* x.2 */
    sub r7, r2, r2                  /* clear */
    ldr.w r0, [sp, #40]             /* masks */
    ldr.w r3, [sp, #0]              /* clear */
    sub r12, r2, r2                 /* clear */
    str.w sp, [sp, #20]             /* clear */
    str.w sp, [sp, #16]             /* clear */
    cmp sp, #0                      /* clear */
    str.w r11, [sp, #16]            /* x.0 */
    str.w sp, [sp, #0]              /* clear */
    str.w r8, [sp, #20]             /* x.1 */
    str.w sp, [sp, #0]              /* clear */
    and r12, r2, r0                 /* masks */
    eor r0, r12, r0                 /* masks */
    ror r0, r0, r1                  /* masks */
    str.w r12, [sp, #28]            /* masks */
    str.w r0, [sp, #40]             /* masks */
    sub r0, r2, r2                  /* clear */
    movs.w r12, #0                  /* clear */
    ldr.w r0, [sp, #0]              /* clear */
    ldr.w r0, [sp, #44]             /* masks */
    ldr.w r3, [sp, #0]              /* clear */
    and r12, r2, r0                 /* masks */
    str.w sp, [sp, #0]              /* clear */
    sub r11, r2, r2                 /* clear */
    str.w sp, [sp, #0]              /* clear */
    str.w sp, [sp, #12]             /* clear */
    movs.w r3, #0                   /* clear */
    str.w r5, [sp, #12]             /* x.2 */
    str.w r12, [sp, #32]            /* masks */
    eor r0, r0, r12                 /* masks */
    ror r0, r0, r1                  /* masks */
    movs.w r12, #0                  /* clear */
    sub r3, r2, r2                  /* clear */
    str.w sp, [sp, #24]             /* clear */
    sub r3, r2, r2                  /* clear */
    str.w lr, [sp, #24]             /* x.2 */
    str.w sp, [sp, #0]              /* clear */
    str.w r0, [sp, #44]             /* masks */
    str.w sp, [sp, #0]              /* clear */
    ldr.w r3, [sp, #48]             /* masks */
    and r12, r3, r2, ror #5         /* masks */
    eor r3, r12, r3                 /* masks */
    ror r3, r3, r1                  /* masks */
    str.w r12, [sp, #36]            /* masks */
    str.w r3, [sp, #48]             /* masks */
    sub r3, r2, r2                  /* clear */
    movs.w r12, #0                  /* clear */
    ldr.w r3, [sp, #0]              /* clear */
    sub r0, r2, r2                  /* clear */
    subs.w r1, r1, #0
    bne differs_3_fold
    cmp sp, #0                      /* clear */
    ldr.w r0, [sp, #4]              /* a.0 */
    ldr.w r1, [sp, #8]              /* a.1 */
    ldr.w r3, [sp, #52]
    str.w r0, [r3, #0]              /* a.0 */
    movs.w r0, #0
    str.w r0, [r3, #4]
    str.w r1, [r3, #8]              /* a.1 */
    str.w r0, [r3, #20]
    str.w r0, [r3, #12]
    ldr.w r1, [sp, #12]             /* a.2 */
    str.w r1, [r3, #16]             /* a.2 */
    str.w sp, [sp, #4]              /* clear */
    umull r1, r8, r11, r11          /* clear */
    umull lr, r5, r11, r11          /* clear */
    str.w sp, [sp, #12]             /* clear */
    str.w sp, [sp, #28]             /* clear */
    str.w sp, [sp, #36]             /* clear */
    str.w sp, [sp, #16]             /* clear */
    str.w sp, [sp, #24]             /* clear */
    str.w sp, [sp, #32]             /* clear */
    str.w sp, [sp, #48]             /* clear */
    str.w sp, [sp, #40]             /* clear */
    str.w sp, [sp, #8]              /* clear */
    str.w sp, [sp, #44]             /* clear */
    str.w sp, [sp, #20]             /* clear */
    sub r0, r11, r11                /* clear */
    ldr lr, [sp, #56]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #60
    .cfi_adjust_cfa_offset -60
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size MASCON_NAME(differs_3), . - MASCON_NAME(differs_3)

    .section .text.mascon_import_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(import_3)
    .type MASCON_NAME(import_3), %function
MASCON_NAME(import_3):
    .cfi_startproc
    push {r4, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset r4, 0
    .cfi_rel_offset lr, 4
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #4]
    movs.w r2, #3
    movs.w r1, #0
import_3_next:
    mov lr, #0x22222222
    ldr.w r12, [r0, #4]             /* share */
    ldr.w r3, [r0, #0]              /* share */
    eor r4, r3, r3, lsr #1          /* share */
    and r4, lr, r4                  /* share */
    eor r3, r4, r3                  /* share */
    eor r3, r3, r4, lsl #1          /* share */
    eor r4, r12, r12, lsr #1        /* share */
    and r4, r4, lr                  /* share */
    eor r12, r4, r12                /* share */
    eor r12, r12, r4, lsl #1        /* share */
    eor lr, r3, r3, lsr #2          /* share */
    mov r4, #0xc0c0c0c
    and lr, r4, lr                  /* share */
    eor r3, lr, r3                  /* share */
    eor lr, r3, lr, lsl #2          /* share */
    eor r3, r12, r12, lsr #2        /* share */
    and r3, r3, r4                  /* share */
    eor r12, r12, r3                /* share */
    eor r12, r12, r3, lsl #2        /* share */
    movw r3, #0xf0
    movt r3, #0xf0
    eor r4, lr, lr, lsr #4          /* share */
    and r4, r4, r3                  /* share */
    eor lr, lr, r4                  /* share */
    eor r4, lr, r4, lsl #4          /* share */
    eor lr, r12, r12, lsr #4        /* share */
    and lr, r3, lr                  /* share */
    eor r12, lr, r12                /* share */
    eor lr, r12, lr, lsl #4         /* share */
    eor r12, r4, r4, lsr #8         /* share */
    mov r3, #0xff00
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
    str.w r12, [r0, #0]             /* share */
    str.w lr, [r0, #4]              /* share */
    adds.w r0, r0, #8
    adds.w r1, r1, #5
    umull r12, r4, r2, r2           /* clear */
    ldr.w lr, [sp, #0]              /* clear */
    str.w sp, [sp, #0]              /* clear */
    sub r3, r2, r2                  /* clear */
    subs.w r2, r2, #1
    bne import_3_next
    cmp sp, #0                      /* clear */
    ldr lr, [sp, #4]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, pc}
    .cfi_endproc
    .size MASCON_NAME(import_3), . - MASCON_NAME(import_3)

    .section .text.mascon_export_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(export_3)
    .type MASCON_NAME(export_3), %function
MASCON_NAME(export_3):
    .cfi_startproc
    push {r4, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset r4, 0
    .cfi_rel_offset lr, 4
    push {r0, lr}
    .cfi_adjust_cfa_offset 8
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #4]
    movs.w r2, #3
    movs.w r1, #0
export_3_next:
    ldr.w lr, [r0, #0]              /* share */
    ldr.w r3, [r0, #4]              /* share */
    ror r12, r3, r1                 /* share */
    ror r3, lr, r1                  /* share */
    eor lr, r12, r3, lsr #16        /* share */
    lsl lr, lr, #16                 /* share */
    eor r3, r3, lr                  /* share */
    eor lr, r12, lr, lsr #16        /* share */
    eor r4, r3, r3, lsr #8          /* share */
    mov r12, #0xff00
    and r4, r12, r4                 /* share */
    eor r3, r3, r4                  /* share */
    eor r4, r3, r4, lsl #8          /* share */
    eor r3, lr, lr, lsr #8          /* share */
    and r3, r12, r3                 /* share */
    eor lr, r3, lr                  /* share */
    eor lr, lr, r3, lsl #8          /* share */
    movw r3, #0xf0
    movt r3, #0xf0
    eor r12, r4, r4, lsr #4         /* share */
    and r12, r3, r12                /* share */
    eor r4, r12, r4                 /* share */
    eor r4, r4, r12, lsl #4         /* share */
    eor r12, lr, lr, lsr #4         /* share */
    and r12, r12, r3                /* share */
    eor lr, lr, r12                 /* share */
    eor r12, lr, r12, lsl #4        /* share */
    eor r3, r4, r4, lsr #2          /* share */
    mov lr, #0xc0c0c0c
    and r3, lr, r3                  /* share */
    eor r4, r3, r4                  /* share */
    eor r3, r4, r3, lsl #2          /* share */
    eor r4, r12, r12, lsr #2        /* share */
    and r4, lr, r4                  /* share */
    eor r12, r12, r4                /* share */
    eor lr, r12, r4, lsl #2         /* share */
    eor r4, r3, r3, lsr #1          /* share */
    mov r12, #0x22222222
    and r4, r4, r12                 /* share */
    eor r3, r4, r3                  /* share */
    eor r3, r3, r4, lsl #1          /* share */
    eor r4, lr, lr, lsr #1          /* share */
    and r4, r4, r12                 /* share */
    eor lr, lr, r4                  /* share */
    eor r4, lr, r4, lsl #1          /* share */
    str.w r3, [r0, #0]              /* share */
    str.w r4, [r0, #4]              /* share */
    adds.w r0, r0, #8
    adds.w r1, r1, #27
    umull r3, lr, r2, r2            /* clear */
    ldr.w r4, [sp, #0]              /* clear */
    str.w sp, [sp, #0]              /* clear */
    sub r3, r2, r2                  /* clear */
    subs.w r2, r2, #1
    bne export_3_next
    cmp sp, #0                      /* clear */
    ldr lr, [sp, #4]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, pc}
    .cfi_endproc
    .size MASCON_NAME(export_3), . - MASCON_NAME(export_3)

#if MASCON_REFRESH
    .section .rodata.mascon_permute_refreshed_3, "a", %progbits
    .balign 4
    .byte -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .byte -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_refreshed_3_constants:
    .byte -1, -1
    .section .text.mascon_permute_refreshed_3, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(permute_refreshed_3)
    .type MASCON_NAME(permute_refreshed_3), %function
MASCON_NAME(permute_refreshed_3):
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
    push {r0, r1, r2, r3, r4, r5, r6, r7, r8, lr}
    .cfi_adjust_cfa_offset 40
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #12]
    str.w r2, [sp, #16]
    str.w r0, [sp, #4]
    str.w r0, [sp, #4]              /* again, against a skip */
    movw r2, #:lower16:(.Lpermute_refreshed_3_constants - (1f + 4))
    movt r2, #:upper16:(.Lpermute_refreshed_3_constants - (1f + 4))
1:
    add r2, pc
    lsl r1, r1, #1
    lsl r6, r3, #1
    sub r6, r2, r6
    sub r2, r6, r1
    str.w r2, [sp, #8]
    str.w r6, [sp, #20]
    mov.w r6, r2
    str.w r6, [sp, #24]
    ldr.w r1, [r0, #28]             /* x1.0o */
    ldr.w lr, [r0, #4]              /* x0.0o */
    ldr.w r3, [r0, #52]             /* x2.0o */
    str.w lr, [sp, #52]             /* x0.0o */
    mvn r3, r3                      /* x2.0o */
    movs.w lr, #0
    str.w r1, [sp, #64]             /* x1.0o */
    str.w r3, [sp, #76]             /* x2.0o */
    str.w lr, [r0, #4]
    ldr.w r3, [r0, #76]             /* x3.0o */
    str.w lr, [r0, #28]
    str.w lr, [r0, #52]
    str.w r3, [sp, #88]             /* x3.0o */
    str.w lr, [r0, #76]
    ldr.w r3, [r0, #100]            /* x4.0o */
    ldr.w r1, [r0, #12]             /* x0.1o */
    ldr.w r6, [r0, #36]             /* x1.1o */
    ldr.w r5, [r0, #60]             /* x2.1o */
    str.w r3, [sp, #100]            /* x4.0o */
    str.w r1, [sp, #56]             /* x0.1o */
    str.w r6, [sp, #68]             /* x1.1o */
    str.w lr, [r0, #12]
    str.w lr, [r0, #100]
    str.w lr, [r0, #36]
    str.w r5, [sp, #80]             /* x2.1o */
    str.w lr, [r0, #60]
    ldr.w r6, [r0, #84]             /* x3.1o */
    ldr.w r5, [r0, #108]            /* x4.1o */
    ldr.w r1, [r0, #128]            /* r.1e */
    ldr.w r3, [r0, #132]            /* r.1o */
    str.w r6, [sp, #92]             /* x3.1o */
    str.w r5, [sp, #104]            /* x4.1o */
    str.w r1, [sp, #44]             /* r.1e */
    str.w lr, [r0, #84]
    str.w lr, [r0, #108]
    str.w r3, [sp, #112]            /* r.1o */
    str.w lr, [r0, #132]
    str.w lr, [r0, #128]
    ldr.w r3, [r0, #16]             /* x0.2e */
    ldr.w r6, [r0, #20]             /* x0.2o */
    ldr.w r1, [r0, #40]             /* x1.2e */
    ldr.w r5, [r0, #44]             /* x1.2o */
    str.w r3, [sp, #32]             /* x0.2e */
    str.w r6, [sp, #60]             /* x0.2o */
    str.w lr, [r0, #16]
    str.w r1, [sp, #28]             /* x1.2e */
    str.w lr, [r0, #40]
    str.w lr, [r0, #20]
    str.w r5, [sp, #72]             /* x1.2o */
    str.w lr, [r0, #44]
    ldr.w r1, [r0, #68]             /* x2.2o */
    ldr.w r5, [r0, #88]             /* x3.2e */
    ldr.w r6, [r0, #92]             /* x3.2o */
    ldr.w r3, [r0, #112]            /* x4.2e */
    str.w r1, [sp, #84]             /* x2.2o */
    str.w r5, [sp, #40]             /* x3.2e */
    str.w lr, [r0, #68]
    str.w r6, [sp, #96]             /* x3.2o */
    str.w lr, [r0, #88]
    str.w lr, [r0, #92]
    str.w r3, [sp, #36]             /* x4.2e */
    str.w lr, [r0, #112]
    ldr.w r1, [r0, #116]            /* x4.2o */
    ldr.w r5, [r0, #136]            /* r.2e */
    ldr.w r6, [r0, #140]            /* r.2o */
    str.w r1, [sp, #108]            /* x4.2o */
    str.w r5, [sp, #48]             /* r.2e */
    str.w lr, [r0, #136]
    str.w lr, [r0, #116]
    str.w r6, [sp, #116]            /* r.2o */
    str.w lr, [r0, #140]
    ldr.w r9, [r0, #0]              /* x0.0e */
    ldrsb.w r3, [r2, #0]
    str.w lr, [r0, #0]
    mvn r6, r3
    ldr.w r10, [r0, #24]            /* x1.0e */
    ldr.w r11, [r0, #48]            /* x2.0e */
    eor r11, r11, r6                /* x2.0e */
    str.w lr, [r0, #24]
    str.w lr, [r0, #48]
    ldr.w r7, [r0, #72]             /* x3.0e */
    ldr.w r8, [r0, #96]             /* x4.0e */
    str.w lr, [r0, #72]
    str.w lr, [r0, #96]
    ldr.w r12, [r0, #8]             /* x0.1e */
    ldr.w r5, [r0, #56]             /* x2.1e */
    ldr.w r4, [r0, #32]             /* x1.1e */
    ldr.w r2, [r0, #80]             /* x3.1e */
    str.w lr, [r0, #32]
    str.w lr, [r0, #8]
    str.w lr, [r0, #56]
    str.w lr, [r0, #80]
    ldr.w r3, [r0, #104]            /* x4.1e */
    ldr.w r1, [r0, #64]             /* x2.2e */
    str.w lr, [r0, #104]
    str.w lr, [r0, #64]
permute_refreshed_3_round:
    ldr.w r0, [sp, #32]             /* x0.2e */
    ldr.w lr, [sp, #40]             /* x3.2e */
    ldr.w r6, [sp, #36]             /* x4.2e */
    str.w r4, [sp, #40]             /* x1.1e */
    eor r4, r8, r7                  /* x4.0e */
    str.w r5, [sp, #36]             /* x2.1e */
    str.w r11, [sp, #32]            /* x2.0e */
    ldr.w r5, [sp, #44]             /* r.1e */
    ldr.w r11, [sp, #48]            /* r.2e */
    str.w r1, [sp, #44]             /* x2.2e */
    eor r8, r9, r8                  /* x0.0e */
    eor r9, lr, r6                  /* x4.2e */
    eor r12, r12, r3                /* x0.1e */
    eor r6, r6, r0                  /* x0.2e */
    eor r3, r3, r2                  /* x4.1e */
    orr r0, r7, r3, ror #27         /* x3.0e | x4.1e */
    ldr.w r1, [sp, #0]              /* clear */
    eor r1, r5, r11, ror #27        /* r.1e */
    eor r1, r0, r1, ror #27         /* r.0e */
    str.w sp, [sp, #0]              /* clear */
    and r0, r2, r4, ror #5          /* x3.1e & x4.0e */
    str.w r6, [sp, #120]            /* x0.2e */
    eor r6, r5, r0                  /* r.1e */
    str.w sp, [sp, #0]              /* clear */
    and r5, lr, r4, ror #10         /* x3.2e & x4.0e */
    orr r0, r7, r4                  /* x3.0e | x4.0e */
    eor r5, r11, r5                 /* r.2e */
    orr r11, r2, r3                 /* x3.1e | x4.1e */
    eor r0, r0, r1                  /* r.0e */
    orr r1, lr, r3, ror #5          /* x3.2e | x4.1e */
    str.w sp, [sp, #0]              /* clear */
    eor r5, r5, r1                  /* r.2e */
    eor r6, r6, r11                 /* r.1e */
    and r1, r7, r9, ror #22         /* x3.0e & x4.2e */
    str.w r12, [sp, #124]           /* x0.1e */
    eor r0, r0, r1                  /* r.0e */
    orr r1, r2, r9, ror #27         /* x3.1e | x4.2e */
    str.w r0, [sp, #128]            /* r.0e */
    bic r0, lr, r9                  /* x3.2e & ~x4.2e */
    eor r6, r6, r1                  /* r.1e */
    bic r1, r8, r10                 /* x0.0e & ~x1.0e */
    eor r0, r5, r0                  /* r.2e */
    ldr.w r5, [sp, #40]             /* x1.1e */
    str.w r0, [sp, #40]             /* r.2e */
    orr r0, r5, r12                 /* x0.1e | x1.1e */
    eor r4, r4, r1                  /* x4.0e */
    eor r1, r3, r0                  /* x4.1e */
    str.w r8, [sp, #48]             /* x0.0e */
    ldr.w r11, [sp, #28]            /* x1.2e */
    ldr.w r3, [sp, #120]            /* x0.2e */
    orr r0, r8, r11, ror #22        /* x0.0e | x1.2e */
    str.w sp, [sp, #0]              /* clear */
    str.w r6, [sp, #120]            /* r.1e */
    orr r6, r11, r3                 /* x0.2e | x1.2e */
    eor r4, r4, r0                  /* x4.0e */
    orr r0, r12, r11, ror #27       /* x0.1e | x1.2e */
    str.w sp, [sp, #0]              /* clear */
    and r8, r8, r5, ror #27         /* x0.0e & x1.1e */
    eor r9, r9, r6                  /* x4.2e */
    eor r6, r0, r1                  /* x4.1e */
    ldr.w r0, [sp, #32]             /* x2.0e */
    orr r1, r3, r10, ror #10        /* x0.2e | x1.0e */
    eor r0, r0, r10                 /* x2.0e */
    and r12, r12, r10, ror #5       /* x0.1e & x1.0e */
    eor r9, r9, r1                  /* x4.2e */
    ldr.w r1, [sp, #36]             /* x2.1e */
    eor r4, r8, r4                  /* x4.0e */
    and r8, r3, r5, ror #5          /* x0.2e & x1.1e */
    eor r1, r1, r5                  /* x2.1e */
    eor r8, r8, r9                  /* x4.2e */
    str.w r8, [sp, #36]             /* x4.2e */
    orr r9, r0, r2, ror #27         /* x2.0e | x3.1e */
    str.w sp, [sp, #0]              /* clear */
    orr r8, r1, lr, ror #27         /* x2.1e | x3.2e */
    eor r10, r9, r10                /* x1.0e */
    ldr.w r9, [sp, #44]             /* x2.2e */
    eor r12, r12, r6                /* x4.1e */
    eor r9, r9, r11                 /* x2.2e */
    eor r5, r8, r5                  /* x1.1e */
    orr r8, r7, r0                  /* x2.0e | x3.0e */
    str.w r0, [sp, #132]            /* x2.0e */
    orr r6, r9, r2, ror #5          /* x2.2e | x3.1e */
    eor r10, r10, r8                /* x1.0e */
    eor r6, r6, r11                 /* x1.2e */
    orr r11, r2, r1                 /* x2.1e | x3.1e */
    and r0, r0, lr, ror #22         /* x2.0e & x3.2e */
    eor r5, r5, r11                 /* x1.1e */
    eor r11, r0, r10                /* x1.0e */
    bic r0, r9, lr                  /* x2.2e & ~x3.2e */
    str.w r9, [sp, #136]            /* x2.2e */
    and r8, r1, r7, ror #5          /* x2.1e & x3.0e */
    and r9, r9, r7, ror #10         /* x2.2e & x3.0e */
    eor r5, r5, r8                  /* x1.1e */
    ldr.w r8, [sp, #48]             /* x0.0e */
    eor r9, r9, r6                  /* x1.2e */
    and r10, r12, r8, ror #5        /* x4.1e & x0.0e */
    eor r0, r9, r0                  /* x1.2e */
    str.w r0, [sp, #140]            /* x1.2e */
    ldr.w r9, [sp, #124]            /* x0.1e */
    ldr.w r0, [sp, #0]              /* clear */
    eor r2, r10, r2                 /* x3.1e */
    orr r6, r4, r3, ror #22         /* x4.0e | x0.2e */
    str.w r12, [sp, #124]           /* x4.1e */
    eor r7, r7, r6                  /* x3.0e */
    ldr.w r6, [sp, #36]             /* x4.2e */
    and r10, r6, r9, ror #5         /* x4.2e & x0.1e */
    str.w r4, [sp, #144]            /* x4.0e */
    and r0, r4, r9, ror #27         /* x4.0e & x0.1e */
    eor r10, lr, r10                /* x3.2e */
    eor r7, r7, r0                  /* x3.0e */
    orr lr, r12, r3, ror #27        /* x4.1e | x0.2e */
    bic r4, r4, r8                  /* x4.0e & ~x0.0e */
    eor r2, lr, r2                  /* x3.1e */
    orr r0, r6, r8, ror #10         /* x4.2e | x0.0e */
    orr r12, r9, r12                /* x4.1e | x0.1e */
    orr r6, r3, r6                  /* x4.2e | x0.2e */
    eor r7, r7, r4                  /* x3.0e */
    eor r0, r10, r0                 /* x3.2e */
    eor r10, r12, r2                /* x3.1e */
    str.w r10, [sp, #148]           /* x3.1e */
    ldr.w r2, [sp, #132]            /* x2.0e */
    ldr.w r12, [sp, #140]           /* x1.2e */
    ldr.w r4, [sp, #136]            /* x2.2e */
    ldr.w r10, [sp, #24]
    eor r6, r0, r6                  /* x3.2e */
    orr lr, r11, r1, ror #27        /* x1.0e | x2.1e */
    str.w r6, [sp, #152]            /* x3.2e */
    and r6, r5, r2, ror #5          /* x1.1e & x2.0e */
    orr r0, r11, r2                 /* x1.0e | x2.0e */
    eor r6, r9, r6                  /* x0.1e */
    bic r9, r12, r4                 /* x1.2e & ~x2.2e */
    eor r8, r8, lr                  /* x0.0e */
    eor r3, r3, r9                  /* x0.2e */
    str.w r7, [sp, #156]            /* x3.0e */
    orr r9, r5, r4, ror #27         /* x1.1e | x2.2e */
    and r4, r11, r4, ror #22        /* x1.0e & x2.2e */
    eor r6, r6, r9                  /* x0.1e */
    ldr.w r9, [sp, #12]
    ldrsb.w r7, [r10, #1]
    str.w r5, [sp, #160]            /* x1.1e */
    eor r4, r4, r8                  /* x0.0e */
    orr r8, r12, r1, ror #5         /* x1.2e | x2.1e */
    orr lr, r1, r5                  /* x1.1e | x2.1e */
    eor r8, r3, r8                  /* x0.2e */
    eor r4, r4, r0                  /* x0.0e */
    eor r3, r6, lr                  /* x0.1e */
    str.w r11, [sp, #164]           /* x1.0e */
    and lr, r12, r2, ror #10        /* x1.2e & x2.0e */
    str.w r1, [sp, #168]            /* x2.1e */
    eor r0, r8, lr                  /* x0.2e */
    str.w r4, [sp, #172]            /* x0.0e */
    str.w r3, [sp, #176]            /* x0.1e */
    movs.w r3, #0                   /* clear */
    str.w r0, [sp, #180]            /* x0.2e */
    sub r0, r10, r10                /* clear */
    umull r6, r8, r10, r10          /* clear */
    ldr.w r2, [sp, #0]              /* clear */
    umull r1, lr, r10, r10          /* clear */
    umull r5, r11, r10, r10         /* clear */
    umull r12, r4, r10, r10         /* clear */
    msr MASCON_MASK_WRITTEN, r9
    adds.w r10, r10, #2
    str.w r10, [sp, #24]
    cpsid i
    ldr.w r6, [sp, #76]             /* x2.0o */
    ldr.w r3, [sp, #56]             /* x0.1o */
    ldr.w r2, [sp, #104]            /* x4.1o */
    ldr.w r0, [sp, #100]            /* x4.0o */
    ldr.w r5, [sp, #88]             /* x3.0o */
    ldr.w r4, [sp, #60]             /* x0.2o */
    ldr.w r12, [sp, #52]            /* x0.0o */
    ldr.w lr, [sp, #116]            /* r.2o */
    ldr.w r1, [sp, #92]             /* x3.1o */
    ldr.w r9, [sp, #112]            /* r.1o */
    ldr.w r11, [sp, #96]            /* x3.2o */
    ldr.w r8, [sp, #108]            /* x4.2o */
    eor r6, r6, r7                  /* x2.0o */
    str.w r6, [sp, #96]             /* x2.0o */
    eor r3, r2, r3                  /* x0.1o */
    eor r12, r12, r0                /* x0.0o */
    eor r7, r2, r1                  /* x4.1o */
    eor r0, r5, r0                  /* x4.0o */
    eor r4, r4, r8                  /* x0.2o */
    orr r2, r5, r7, ror #27         /* x3.0o | x4.1o */
    eor r8, r11, r8                 /* x4.2o */
    movs.w r6, #0                   /* clear */
    eor r10, r9, lr, ror #27        /* r.1o */
    eor r2, r2, r10, ror #27        /* r.0o */
    movs.w r10, #0                  /* clear */
    and r6, r11, r0, ror #10        /* x3.2o & x4.0o */
    and r10, r1, r0, ror #5         /* x3.1o & x4.0o */
    eor r6, r6, lr                  /* r.2o */
    orr lr, r0, r5                  /* x3.0o | x4.0o */
    eor r9, r9, r10                 /* r.1o */
    eor r2, r2, lr                  /* r.0o */
    orr lr, r1, r7                  /* x3.1o | x4.1o */
    str.w sp, [sp, #0]              /* clear */
    eor lr, r9, lr                  /* r.1o */
    and r9, r5, r8, ror #22         /* x3.0o & x4.2o */
    movs.w r10, #0                  /* clear */
    eor r9, r9, r2                  /* r.0o */
    orr r2, r11, r7, ror #5         /* x3.2o | x4.1o */
    str.w r9, [sp, #184]            /* r.0o */
    orr r9, r1, r8, ror #27         /* x3.1o | x4.2o */
    bic r10, r11, r8                /* x3.2o & ~x4.2o */
    eor r9, lr, r9                  /* r.1o */
    str.w r9, [sp, #44]             /* r.1o */
    ldr.w lr, [sp, #72]             /* x1.2o */
    ldr.w r9, [sp, #64]             /* x1.0o */
    eor r6, r2, r6                  /* r.2o */
    bic r2, r12, r9                 /* x0.0o & ~x1.0o */
    str.w r12, [sp, #32]            /* x0.0o */
    eor r6, r6, r10                 /* r.2o */
    ldr.w r10, [sp, #68]            /* x1.1o */
    str.w r6, [sp, #28]             /* r.2o */
    orr r6, r10, r3                 /* x0.1o | x1.1o */
    eor r2, r0, r2                  /* x4.0o */
    orr r0, r4, lr                  /* x0.2o | x1.2o */
    eor r7, r7, r6                  /* x4.1o */
    eor r8, r8, r0                  /* x4.2o */
    ldr.w r6, [sp, #0]              /* clear */
    orr r0, r12, lr, ror #22        /* x0.0o | x1.2o */
    orr r6, r3, lr, ror #27         /* x0.1o | x1.2o */
    eor r0, r2, r0                  /* x4.0o */
    eor r7, r6, r7                  /* x4.1o */
    orr r2, r4, r9, ror #10         /* x0.2o | x1.0o */
    str.w r3, [sp, #48]             /* x0.1o */
    and r12, r12, r10, ror #27      /* x0.0o & x1.1o */
    eor r2, r8, r2                  /* x4.2o */
    and r8, r3, r9, ror #5          /* x0.1o & x1.0o */
    ldr.w r3, [sp, #96]             /* x2.0o */
    ldr.w r6, [sp, #84]             /* x2.2o */
    str.w sp, [sp, #0]              /* clear */
    eor r7, r7, r8                  /* x4.1o */
    eor r12, r12, r0                /* x4.0o */
    and r8, r4, r10, ror #5         /* x0.2o & x1.1o */
    eor r3, r3, r9                  /* x2.0o */
    eor r6, lr, r6                  /* x2.2o */
    ldr.w r0, [sp, #80]             /* x2.1o */
    eor r0, r0, r10                 /* x2.1o */
    eor r2, r8, r2                  /* x4.2o */
    orr r8, r3, r1, ror #27         /* x2.0o | x3.1o */
    str.w r2, [sp, #104]            /* x4.2o */
    eor r8, r9, r8                  /* x1.0o */
    orr r9, r6, r1, ror #5          /* x2.2o | x3.1o */
    str.w r3, [sp, #76]             /* x2.0o */
    eor lr, lr, r9                  /* x1.2o */
    orr r9, r5, r3                  /* x2.0o | x3.0o */
    str.w sp, [sp, #0]              /* clear */
    orr r2, r0, r11, ror #27        /* x2.1o | x3.2o */
    eor r8, r9, r8                  /* x1.0o */
    eor r9, r2, r10                 /* x1.1o */
    and r2, r6, r5, ror #10         /* x2.2o & x3.0o */
    str.w r6, [sp, #68]             /* x2.2o */
    and r3, r3, r11, ror #22        /* x2.0o & x3.2o */
    bic r10, r6, r11                /* x2.2o & ~x3.2o */
    eor r8, r3, r8                  /* x1.0o */
    eor lr, lr, r2                  /* x1.2o */
    and r3, r0, r5, ror #5          /* x2.1o & x3.0o */
    eor lr, lr, r10                 /* x1.2o */
    orr r10, r0, r1                 /* x2.1o | x3.1o */
    ldr.w r6, [sp, #32]             /* x0.0o */
    eor r10, r9, r10                /* x1.1o */
    orr r2, r12, r4, ror #22        /* x4.0o | x0.2o */
    eor r10, r3, r10                /* x1.1o */
    str.w lr, [sp, #32]             /* x1.2o */
    str.w r12, [sp, #188]           /* x4.0o */
    ldr.w r9, [sp, #104]            /* x4.2o */
    eor r2, r5, r2                  /* x3.0o */
    ldr.w lr, [sp, #48]             /* x0.1o */
    ldr.w r5, [sp, #0]              /* clear */
    and r3, r9, lr, ror #5          /* x4.2o & x0.1o */
    cmp sp, #0                      /* clear */
    and r5, r7, r6, ror #5          /* x4.1o & x0.0o */
    eor r11, r11, r3                /* x3.2o */
    and r3, r12, lr, ror #27        /* x4.0o & x0.1o */
    str.w r7, [sp, #104]            /* x4.1o */
    eor r3, r2, r3                  /* x3.0o */
    eor r5, r1, r5                  /* x3.1o */
    orr r1, r9, r6, ror #10         /* x4.2o | x0.0o */
    bic r12, r12, r6                /* x4.0o & ~x0.0o */
    eor r11, r11, r1                /* x3.2o */
    eor r12, r3, r12                /* x3.0o */
    orr r3, r7, r4, ror #27         /* x4.1o | x0.2o */
    orr r2, r9, r4                  /* x4.2o | x0.2o */
    eor r5, r5, r3                  /* x3.1o */
    ldr.w r3, [sp, #76]             /* x2.0o */
    ldr.w r1, [sp, #140]            /* x1.2e */
    orr r7, lr, r7                  /* x4.1o | x0.1o */
    str.w r12, [sp, #140]           /* x3.0o */
    eor r7, r5, r7                  /* x3.1o */
    str.w r7, [sp, #100]            /* x3.1o */
    eor r2, r11, r2                 /* x3.2o */
    and r11, r10, r3, ror #5        /* x1.1o & x2.0o */
    str.w r8, [sp, #192]            /* x1.0o */
    eor lr, lr, r11                 /* x0.1o */
    ldr.w r11, [sp, #68]            /* x2.2o */
    ldr.w r12, [sp, #32]            /* x1.2o */
    bic r7, r12, r11                /* x1.2o & ~x2.2o */
    str.w sp, [sp, #0]              /* clear */
    orr r5, r8, r0, ror #27         /* x1.0o | x2.1o */
    eor r7, r4, r7                  /* x0.2o */
    eor r6, r5, r6                  /* x0.0o */
    orr r5, r10, r11, ror #27       /* x1.1o | x2.2o */
    str.w sp, [sp, #0]              /* clear */
    and r4, r8, r11, ror #22        /* x1.0o & x2.2o */
    eor lr, r5, lr                  /* x0.1o */
    orr r8, r3, r8                  /* x1.0o | x2.0o */
    orr r5, r12, r0, ror #5         /* x1.2o | x2.1o */
    eor r6, r6, r4                  /* x0.0o */
    eor r4, r7, r5                  /* x0.2o */
    orr r5, r10, r0                 /* x1.1o | x2.1o */
    eor r6, r8, r6                  /* x0.0o */
    ldr.w r8, [sp, #180]            /* x0.2e */
    ldr.w r7, [sp, #36]             /* x4.2e */
    eor lr, r5, lr                  /* x0.1o */
    and r5, r12, r3, ror #10        /* x1.2o & x2.0o */
    str.w r0, [sp, #64]             /* x2.1o */
    ldr.w r3, [sp, #40]             /* r.2e */
    ldr.w r0, [sp, #136]            /* x2.2e */
    eor r4, r4, r5                  /* x0.2o */
    eor r5, r8, r1                  /* x1.2e */
    str.w r6, [sp, #180]            /* x0.0o */
    ldr.w r1, [sp, #28]             /* r.2o */
    ldr.w r6, [sp, #16]
    eor r0, r3, r0                  /* x2.2e */
    eor r12, r12, r4                /* x1.2o */
    eor r8, r8, r7                  /* x0.2e */
    eor r1, r11, r1                 /* x2.2o */
    ldr.w r11, [sp, #152]           /* x3.2e */
    cmp.w r6, r6                    /* clear */
    eor r4, r9, r4                  /* x0.2o */
    eor r3, r11, r0                 /* x3.2e */
    eor r2, r2, r1                  /* x3.2o */
    eor r11, r3, r3, ror #5         /* x3.2e */
    eor r11, r11, r2, ror #8        /* x3.2e */
    eor r2, r2, r2, ror #5          /* x3.2o */
    eor r3, r2, r3, ror #9          /* x3.2o */
    ldr.w r2, [sp, #0]              /* clear */
    ldr.w r2, [r6, #8]              /* mask */
    eor r11, r11, r2, ror #19       /* x3.2e */
    str.w r11, [sp, #40]            /* x3.2e */
    ldr.w r11, [r6, #12]            /* mask */
    eor r3, r3, r11, ror #19        /* x3.2o */
    str.w r3, [sp, #96]             /* x3.2o */
    eor r3, r7, r9, ror #3          /* x4.2e */
    eor r3, r3, r9, ror #20         /* x4.2e */
    eor r3, r3, r2, ror #26         /* x4.2e */
    str.w r3, [sp, #36]             /* x4.2e */
    eor r3, r4, r4, ror #14         /* x0.2o */
    eor r9, r9, r7, ror #4          /* x4.2o */
    eor r9, r9, r7, ror #21         /* x4.2o */
    eor r7, r9, r11, ror #26        /* x4.2o */
    eor r9, r8, r8, ror #14         /* x0.2e */
    eor r8, r3, r8, ror #10         /* x0.2o */
    eor r3, r9, r4, ror #9          /* x0.2e */
    eor r3, r2, r3                  /* x0.2e */
    eor r4, r8, r11                 /* x0.2o */
    eor r9, r5, r12, ror #30        /* x1.2e */
    str.w r3, [sp, #32]             /* x0.2e */
    eor r3, r9, r12, ror #19        /* x1.2e */
    ldr.w r8, [r6, #28]             /* mask */
    ldr.w r9, [r6, #24]             /* mask */
    eor r3, r3, r2, ror #7          /* x1.2e */
    str.w r3, [sp, #28]             /* x1.2e */
    eor r3, r12, r5, ror #31        /* x1.2o */
    eor r3, r3, r5, ror #20         /* x1.2o */
    eor r5, r3, r11, ror #7         /* x1.2o */
    eor r3, r0, r0, ror #3          /* x2.2e */
    eor r12, r1, r3                 /* x2.2e */
    eor r2, r12, r2, ror #13        /* x2.2e */
    ldr.w r12, [sp, #160]           /* x1.1e */
    ldr.w r3, [sp, #176]            /* x0.1e */
    str.w r2, [sp, #136]            /* x2.2e */
    eor r2, r1, r1, ror #3          /* x2.2o */
    eor r1, r2, r0, ror #1          /* x2.2o */
    ldr.w r0, [sp, #124]            /* x4.1e */
    ldr.w r2, [sp, #104]            /* x4.1o */
    str.w r9, [sp, #48]             /* mask */
    str.w sp, [sp, #108]            /* clear */
    str.w r6, [r6, #24]
    str.w r7, [sp, #108]            /* x4.2o */
    eor r9, r1, r11, ror #13        /* x2.2o */
    ldr.w r1, [sp, #120]            /* r.1e */
    ldr.w r11, [sp, #168]           /* x2.1e */
    ldr.w r7, [sp, #64]             /* x2.1o */
    str.w r6, [r6, #28]
    eor r12, r3, r12                /* x1.1e */
    str.w sp, [sp, #60]             /* clear */
    eor r10, lr, r10                /* x1.1o */
    str.w r4, [sp, #60]             /* x0.2o */
    eor r4, r3, r0                  /* x0.1e */
    ldr.w r3, [sp, #44]             /* r.1o */
    str.w sp, [sp, #72]             /* clear */
    eor r11, r11, r1                /* x2.1e */
    str.w r5, [sp, #72]             /* x1.2o */
    eor r7, r7, r3                  /* x2.1o */
    ldr.w r3, [sp, #148]            /* x3.1e */
    ldr.w r5, [r6, #4]              /* mask */
    eor r1, r0, r2, ror #3          /* x4.1e */
    eor r1, r1, r2, ror #20         /* x4.1e */
    eor lr, lr, r2                  /* x0.1o */
    eor r3, r3, r11                 /* x3.1e */
    str.w sp, [sp, #84]             /* clear */
    eor r2, r2, r0, ror #4          /* x4.1o */
    str.w r9, [sp, #84]             /* x2.2o */
    eor r2, r2, r0, ror #21         /* x4.1o */
    ldr.w r9, [r6, #0]              /* mask */
    ldr.w r0, [sp, #100]            /* x3.1o */
    str.w sp, [sp, #116]            /* clear */
    eor r0, r0, r7                  /* x3.1o */
    str.w r8, [sp, #116]            /* mask */
    eor r8, r3, r3, ror #5          /* x3.1e */
    eor r8, r8, r0, ror #8          /* x3.1e */
    eor r8, r8, r9, ror #19         /* x3.1e */
    str.w r8, [sp, #120]            /* x3.1e */
    eor r0, r0, r0, ror #5          /* x3.1o */
    eor r3, r0, r3, ror #9          /* x3.1o */
    eor r0, r4, r4, ror #14         /* x0.1e */
    eor r1, r1, r9, ror #26         /* x4.1e */
    str.w r1, [sp, #124]            /* x4.1e */
    ldr.w r1, [r6, #16]             /* mask */
    eor r3, r3, r5, ror #19         /* x3.1o */
    eor r2, r2, r5, ror #26         /* x4.1o */
    str.w r2, [sp, #104]            /* x4.1o */
    eor r0, r0, lr, ror #9          /* x0.1e */
    eor r8, lr, lr, ror #14         /* x0.1o */
    eor r2, r8, r4, ror #10         /* x0.1o */
    eor lr, r0, r9                  /* x0.1e */
    eor r4, r5, r2                  /* x0.1o */
    eor r2, r12, r10, ror #30       /* x1.1e */
    str.w lr, [sp, #152]            /* x0.1e */
    eor r8, r2, r10, ror #19        /* x1.1e */
    ldr.w r2, [r6, #20]             /* mask */
    ldr.w r0, [sp, #164]            /* x1.0e */
    eor r10, r10, r12, ror #31      /* x1.1o */
    eor r10, r10, r12, ror #20      /* x1.1o */
    eor r12, r11, r11, ror #3       /* x2.1e */
    eor r8, r8, r9, ror #7          /* x1.1e */
    eor r10, r10, r5, ror #7        /* x1.1o */
    str.w r10, [sp, #68]            /* x1.1o */
    str.w r8, [sp, #160]            /* x1.1e */
    eor r10, r7, r7, ror #3         /* x2.1o */
    eor r12, r7, r12                /* x2.1e */
    eor r7, r10, r11, ror #1        /* x2.1o */
    eor r10, r12, r9, ror #13       /* x2.1e */
    str.w r10, [sp, #164]           /* x2.1e */
    str.w r6, [r6, #16]
    eor r5, r7, r5, ror #13         /* x2.1o */
    str.w r1, [sp, #44]             /* mask */
    str.w r6, [r6, #20]
    sub r8, r6, r6                  /* clear */
    str.w sp, [sp, #92]             /* clear */
    sub lr, r6, r6                  /* clear */
    str.w r3, [sp, #92]             /* x3.1o */
    ldr.w r1, [sp, #180]            /* x0.0o */
    ldr.w r12, [sp, #172]           /* x0.0e */
    ldr.w lr, [sp, #192]            /* x1.0o */
    ldr.w r10, [sp, #144]           /* x4.0e */
    ldr.w r9, [sp, #188]            /* x4.0o */
    ldr.w r3, [sp, #132]            /* x2.0e */
    ldr.w r8, [sp, #128]            /* r.0e */
    ldr.w r7, [sp, #184]            /* r.0o */
    ldr.w r11, [sp, #76]            /* x2.0o */
    str.w sp, [sp, #56]             /* clear */
    eor r0, r12, r0                 /* x1.0e */
    str.w r4, [sp, #56]             /* x0.1o */
    eor r3, r8, r3                  /* x2.0e */
    eor lr, r1, lr                  /* x1.0o */
    eor r12, r10, r12               /* x0.0e */
    eor r11, r11, r7                /* x2.0o */
    ldr.w r7, [sp, #156]            /* x3.0e */
    ldr.w r4, [r6, #0]              /* mask */
    ldr.w r8, [r6, #8]              /* mask */
    str.w sp, [sp, #80]             /* clear */
    eor r1, r1, r9                  /* x0.0o */
    str.w r5, [sp, #80]             /* x2.1o */
    str.w r6, [r6, #0]
    str.w r6, [r6, #8]
    eor r7, r7, r3                  /* x3.0e */
    eor r5, r4, r8, ror #27         /* mask */
    ldr.w r4, [sp, #140]            /* x3.0o */
    ldr.w r8, [r6, #12]             /* mask */
    str.w sp, [sp, #112]            /* clear */
    eor r4, r11, r4                 /* x3.0o */
    str.w r2, [sp, #112]            /* mask */
    eor r2, r7, r7, ror #5          /* x3.0e */
    eor r2, r2, r4, ror #8          /* x3.0e */
    eor r4, r4, r4, ror #5          /* x3.0o */
    eor r4, r4, r7, ror #9          /* x3.0o */
    eor r7, r2, r5, ror #14         /* x3.0e */
    str.w r6, [r6, #12]
    ldr.w r2, [r6, #4]              /* mask */
    eor r2, r2, r8, ror #27         /* mask */
    eor r8, r10, r9, ror #3         /* x4.0e */
    eor r4, r4, r2, ror #14         /* x3.0o */
    eor r8, r8, r9, ror #20         /* x4.0e */
    eor r8, r8, r5, ror #21         /* x4.0e */
    eor r9, r9, r10, ror #4         /* x4.0o */
    eor r10, r9, r10, ror #21       /* x4.0o */
    str.w r6, [r6, #4]
    eor r10, r10, r2, ror #21       /* x4.0o */
    eor r9, r12, r12, ror #14       /* x0.0e */
    eor r9, r9, r1, ror #9          /* x0.0e */
    eor r1, r1, r1, ror #14         /* x0.0o */
    str.w r10, [sp, #100]           /* x4.0o */
    eor r10, r1, r12, ror #10       /* x0.0o */
    eor r12, r10, r2, ror #27       /* x0.0o */
    eor r9, r9, r5, ror #27         /* x0.0e */
    eor r10, r0, lr, ror #30        /* x1.0e */
    eor r10, r10, lr, ror #19       /* x1.0e */
    eor r1, lr, r0, ror #31         /* x1.0o */
    eor lr, r1, r0, ror #20         /* x1.0o */
    eor r0, lr, r2, ror #2          /* x1.0o */
    eor r10, r10, r5, ror #2        /* x1.0e */
    str.w r0, [sp, #64]             /* x1.0o */
    ldr.w r0, [sp, #20]
    ldr.w lr, [sp, #24]
    ldrsb.w r1, [lr, #0]
    adds.w r6, r6, #32
    str.w sp, [sp, #88]             /* clear */
    str.w r6, [sp, #16]
    str.w r4, [sp, #88]             /* x3.0o */
    eor r4, r3, r3, ror #3          /* x2.0e */
    eor r6, r11, r4                 /* x2.0e */
    eor r11, r11, r11, ror #3       /* x2.0o */
    eor r3, r11, r3, ror #1         /* x2.0o */
    eor r11, r6, r5, ror #8         /* x2.0e */
    eor r5, r3, r2, ror #8          /* x2.0o */
    str.w r5, [sp, #76]             /* x2.0o */
    eor r11, r1, r11                /* x2.0e */
    ldr.w r5, [sp, #164]            /* x2.1e */
    ldr.w r3, [sp, #124]            /* x4.1e */
    ldr.w r2, [sp, #120]            /* x3.1e */
    ldr.w r4, [sp, #160]            /* x1.1e */
    sub r0, lr, r0
    str.w sp, [sp, #52]             /* clear */
    ldr.w r1, [sp, #136]            /* x2.2e */
    ldr.w r6, [sp, #0]              /* clear */
    str.w r12, [sp, #52]            /* x0.0o */
    sub r12, r0, r0                 /* clear */
    str.w sp, [sp, #0]              /* clear */
    ldr.w r12, [sp, #152]           /* x0.1e */
    str.w sp, [sp, #124]            /* clear */
    str.w sp, [sp, #140]            /* clear */
    str.w sp, [sp, #128]            /* clear */
    str.w sp, [sp, #148]            /* clear */
    str.w sp, [sp, #136]            /* clear */
    str.w sp, [sp, #156]            /* clear */
    str.w sp, [sp, #160]            /* clear */
    str.w sp, [sp, #164]            /* clear */
    str.w sp, [sp, #172]            /* clear */
    str.w sp, [sp, #144]            /* clear */
    str.w sp, [sp, #176]            /* clear */
    str.w sp, [sp, #132]            /* clear */
    str.w sp, [sp, #188]            /* clear */
    str.w sp, [sp, #168]            /* clear */
    str.w sp, [sp, #184]            /* clear */
    str.w sp, [sp, #152]            /* clear */
    str.w sp, [sp, #120]            /* clear */
    str.w sp, [sp, #192]            /* clear */
    str.w sp, [sp, #180]            /* clear */
    ldr.w lr, [sp, #0]              /* clear */
    subs.w r0, r0, #0
    bne permute_refreshed_3_round
    cmp sp, #0                      /* clear */
    ldr.w lr, [sp, #24]
    ldrsb.w r6, [lr, #0]
    ldr.w r0, [sp, #4]
    ldr.w r0, [sp, #4]              /* again, against a skip */
    str.w r9, [r0, #0]              /* x0.0e */
    mvn r9, r6
    eor r11, r11, r9                /* x2.0e */
    str.w r10, [r0, #24]            /* x1.0e */
    str.w r8, [r0, #96]             /* x4.0e */
    str.w r11, [r0, #48]            /* x2.0e */
    str.w r12, [r0, #8]             /* x0.1e */
    str.w r7, [r0, #72]             /* x3.0e */
    str.w r2, [r0, #80]             /* x3.1e */
    str.w r4, [r0, #32]             /* x1.1e */
    str.w r5, [r0, #56]             /* x2.1e */
    str.w r1, [r0, #64]             /* x2.2e */
    str.w r3, [r0, #104]            /* x4.1e */
    ldr.w r2, [sp, #52]             /* x0.0o */
    ldr.w r3, [sp, #64]             /* x1.0o */
    ldr.w r1, [sp, #76]             /* x2.0o */
    str.w r2, [r0, #4]              /* x0.0o */
    mvn r12, r1                     /* x2.0o */
    str.w r3, [r0, #28]             /* x1.0o */
    str.w r12, [r0, #52]            /* x2.0o */
    ldr.w r2, [sp, #88]             /* x3.0o */
    ldr.w r12, [sp, #100]           /* x4.0o */
    ldr.w r3, [sp, #56]             /* x0.1o */
    str.w r2, [r0, #76]             /* x3.0o */
    str.w r12, [r0, #100]           /* x4.0o */
    str.w r3, [r0, #12]             /* x0.1o */
    ldr.w r2, [sp, #68]             /* x1.1o */
    ldr.w r12, [sp, #80]            /* x2.1o */
    ldr.w r1, [sp, #92]             /* x3.1o */
    str.w r2, [r0, #36]             /* x1.1o */
    str.w r1, [r0, #84]             /* x3.1o */
    str.w r12, [r0, #60]            /* x2.1o */
    ldr.w r1, [sp, #104]            /* x4.1o */
    ldr.w r3, [sp, #44]             /* r.1e */
    ldr.w r12, [sp, #112]           /* r.1o */
    str.w r1, [r0, #108]            /* x4.1o */
    str.w r3, [r0, #128]            /* r.1e */
    str.w r12, [r0, #132]           /* r.1o */
    ldr.w r3, [sp, #60]             /* x0.2o */
    ldr.w r1, [sp, #32]             /* x0.2e */
    ldr.w r4, [sp, #28]             /* x1.2e */
    str.w r1, [r0, #16]             /* x0.2e */
    str.w r4, [r0, #40]             /* x1.2e */
    str.w r3, [r0, #20]             /* x0.2o */
    ldr.w r3, [sp, #72]             /* x1.2o */
    ldr.w r12, [sp, #84]            /* x2.2o */
    ldr.w r4, [sp, #40]             /* x3.2e */
    str.w r3, [r0, #44]             /* x1.2o */
    str.w r12, [r0, #68]            /* x2.2o */
    str.w r4, [r0, #88]             /* x3.2e */
    ldr.w r3, [sp, #96]             /* x3.2o */
    ldr.w r12, [sp, #36]            /* x4.2e */
    ldr.w r4, [sp, #8]
    ldr.w r1, [sp, #108]            /* x4.2o */
    ldr.w r5, [sp, #48]             /* r.2e */
    ldr.w r2, [sp, #116]            /* r.2o */
    str.w r3, [r0, #92]             /* x3.2o */
    str.w r12, [r0, #112]           /* x4.2e */
    str.w r5, [r0, #136]            /* r.2e */
    sub r5, lr, r4
    str.w r1, [r0, #116]            /* x4.2o */
    str.w r2, [r0, #140]            /* r.2o */
    lsr r2, r5, #1
    add.w r0, r0, r2
    umull r1, r11, r0, r0           /* clear */
    umull r12, r8, r0, r0           /* clear */
    umull r3, r10, r0, r0           /* clear */
    str.w sp, [sp, #32]             /* clear */
    str.w sp, [sp, #28]             /* clear */
    str.w sp, [sp, #36]             /* clear */
    str.w sp, [sp, #48]             /* clear */
    str.w sp, [sp, #60]             /* clear */
    str.w sp, [sp, #44]             /* clear */
    str.w sp, [sp, #52]             /* clear */
    str.w sp, [sp, #72]             /* clear */
    str.w sp, [sp, #56]             /* clear */
    str.w sp, [sp, #80]             /* clear */
    str.w sp, [sp, #40]             /* clear */
    str.w sp, [sp, #84]             /* clear */
    str.w sp, [sp, #92]             /* clear */
    str.w sp, [sp, #88]             /* clear */
    str.w sp, [sp, #104]            /* clear */
    str.w sp, [sp, #76]             /* clear */
    str.w sp, [sp, #112]            /* clear */
    str.w sp, [sp, #100]            /* clear */
    str.w sp, [sp, #108]            /* clear */
    str.w sp, [sp, #116]            /* clear */
    str.w sp, [sp, #68]             /* clear */
    sub r7, r0, r0                  /* clear */
    str.w sp, [sp, #96]             /* clear */
    str.w sp, [sp, #64]             /* clear */
    str.w sp, [sp, #0]              /* clear */
    ldr lr, [sp, #12]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #196
    .cfi_adjust_cfa_offset -196
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_3), . - MASCON_NAME(permute_refreshed_3)
#endif
