/* Masked Ascon on 2 shares for armv7m.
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

    .section .rodata.mascon_permute_2, "a", %progbits
    .balign 4
    .byte -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .byte -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_2_constants:
    .byte -1, -1
    .section .text.mascon_permute_2, "0x20000006", %progbits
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
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #12]
    str.w r0, [sp, #4]
    str.w r0, [sp, #4]              /* again, against a skip */
    movw r8, #:lower16:(.Lpermute_2_constants - (1f + 4))
    movt r8, #:upper16:(.Lpermute_2_constants - (1f + 4))
1:
    add r8, pc
    lsl r1, r1, #1
    sub r11, r8, r1
    mov.w r9, r11
    str.w r9, [sp, #16]
    str.w r11, [sp, #8]
    ldr.w r9, [r0, #4]              /* x0.0o */
    ldr.w lr, [r0, #20]             /* x1.0o */
    ldr.w r2, [r0, #36]             /* x2.0o */
    str.w r9, [sp, #20]             /* x0.0o */
    mvn r9, r2                      /* x2.0o */
    str.w lr, [sp, #28]             /* x1.0o */
    movs.w lr, #0
    str.w r9, [sp, #36]             /* x2.0o */
    str.w lr, [r0, #4]
    str.w lr, [r0, #20]
    str.w lr, [r0, #36]
    ldr.w r2, [r0, #52]             /* x3.0o */
    str.w r2, [sp, #44]             /* x3.0o */
    str.w lr, [r0, #52]
    ldr.w r9, [r0, #68]             /* x4.0o */
    ldr.w r2, [r0, #12]             /* x0.1o */
    ldr.w r8, [r0, #28]             /* x1.1o */
    str.w r9, [sp, #52]             /* x4.0o */
    str.w r2, [sp, #24]             /* x0.1o */
    str.w r8, [sp, #32]             /* x1.1o */
    str.w lr, [r0, #12]
    str.w lr, [r0, #68]
    sub r9, r11, r11                /* clear */
    str.w lr, [r0, #28]
    ldr.w r8, [r0, #44]             /* x2.1o */
    ldr.w r2, [r0, #60]             /* x3.1o */
    str.w r8, [sp, #40]             /* x2.1o */
    str.w r2, [sp, #48]             /* x3.1o */
    str.w lr, [r0, #44]
    ldr.w r8, [r0, #76]             /* x4.1o */
    ldr.w r2, [r0, #92]             /* r.1o */
    ldr.w r5, [r0, #0]              /* x0.0e */
    str.w r8, [sp, #56]             /* x4.1o */
    str.w r2, [sp, #60]             /* r.1o */
    str.w lr, [r0, #60]
    str.w lr, [r0, #92]
    str.w lr, [r0, #0]
    str.w lr, [r0, #76]
    ldrsb.w r2, [r11, #0]
    mvn r8, r2
    ldr.w r12, [r0, #16]            /* x1.0e */
    ldr.w r7, [r0, #32]             /* x2.0e */
    ldr.w r6, [r0, #48]             /* x3.0e */
    ldr.w r4, [r0, #64]             /* x4.0e */
    str.w lr, [r0, #16]
    eor r7, r7, r8                  /* x2.0e */
    str.w lr, [r0, #64]
    str.w lr, [r0, #48]
    str.w lr, [r0, #32]
    ldr.w r10, [r0, #24]            /* x1.1e */
    ldr.w r1, [r0, #8]              /* x0.1e */
    ldr.w r2, [r0, #56]             /* x3.1e */
    ldr.w r3, [r0, #40]             /* x2.1e */
    str.w lr, [r0, #8]
    str.w lr, [r0, #24]
    str.w lr, [r0, #56]
    str.w lr, [r0, #40]
    ldr.w r9, [r0, #88]             /* r.1e */
    ldr.w r11, [r0, #72]            /* x4.1e */
    str.w lr, [r0, #88]
    str.w lr, [r0, #72]
    ldr.w r0, [sp, #0]              /* clear */
permute_2_round:
    eor r0, r6, r4                  /* x4.0e */
    eor r5, r4, r5                  /* x0.0e */
    orr r4, r0, r6                  /* x4.0e | x3.0e */
    eor r4, r4, r9, ror #27         /* r.0e */
    eor r7, r7, r12                 /* x2.0e */
    eor lr, r11, r2                 /* x4.1e */
    eor r11, r11, r1                /* x0.1e */
    str.w sp, [sp, #0]              /* clear */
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
    eor r9, r8, r9                  /* x4.0e */
    orr r8, r2, r7, ror #5          /* x3.1e | x2.0e */
    eor r8, r8, r10                 /* x1.1e */
    and r0, r10, r11                /* x1.1e & x0.1e */
    eor r3, r10, r3                 /* x2.1e */
    and r10, r6, r3, ror #27        /* x3.0e & x2.1e */
    eor r4, r4, r0                  /* x4.1e */
    orr r0, r7, r6                  /* x3.0e | x2.0e */
    str.w lr, [sp, #64]             /* r.1e */
    eor r0, r0, r12                 /* x1.0e */
    eor r10, r10, r0                /* x1.0e */
    orr r12, r11, r9, ror #5        /* x0.1e | x4.0e */
    eor r12, r2, r12                /* x3.1e */
    and r0, r2, r3                  /* x3.1e & x2.1e */
    and r2, r4, r11                 /* x0.1e & x4.1e */
    eor r2, r2, r12                 /* x3.1e */
    eor r8, r8, r0                  /* x1.1e */
    orr r0, r9, r5                  /* x0.0e | x4.0e */
    orr r12, r3, r10, ror #5        /* x2.1e | x1.0e */
    eor r11, r12, r11               /* x0.1e */
    eor r12, lr, r3                 /* x2.1e */
    eor r6, r6, r0                  /* x3.0e */
    orr lr, r10, r7                 /* x2.0e | x1.0e */
    and r0, r5, r4, ror #27         /* x0.0e & x4.1e */
    eor lr, r5, lr                  /* x0.0e */
    eor r0, r0, r6                  /* x3.0e */
    and r5, r7, r8, ror #27         /* x2.0e & x1.1e */
    eor r5, r5, lr                  /* x0.0e */
    ldr.w lr, [sp, #16]
    ldrsb.w r6, [lr, #1]
    eor r1, r7, r1                  /* x2.0e */
    eor r7, r10, r5                 /* x1.0e */
    eor r10, r9, r5                 /* x0.0e */
    eor r5, r0, r1                  /* x3.0e */
    and r0, r3, r8                  /* x2.1e & x1.1e */
    eor r11, r0, r11                /* x0.1e */
    eor r3, r8, r11                 /* x1.1e */
    eor r8, r4, r11                 /* x0.1e */
    str.w r7, [sp, #68]             /* x1.0e */
    str.w r9, [sp, #72]             /* x4.0e */
    str.w r5, [sp, #76]             /* x3.0e */
    str.w r10, [sp, #80]            /* x0.0e */
    str.w r1, [sp, #84]             /* x2.0e */
    str.w r3, [sp, #88]             /* x1.1e */
    eor r3, r2, r12                 /* x3.1e */
    str.w r3, [sp, #92]             /* x3.1e */
    str.w r4, [sp, #96]             /* x4.1e */
    str.w r12, [sp, #100]           /* x2.1e */
    str.w r8, [sp, #104]            /* x0.1e */
    ldr.w r8, [sp, #12]
    umull r0, r5, r8, r8            /* clear */
    umull r7, r11, r8, r8           /* clear */
    umull r12, r4, r8, r8           /* clear */
    umull r2, r10, r8, r8           /* clear */
    ldr.w r1, [sp, #0]              /* clear */
    umull r3, r9, r8, r8            /* clear */
    msr MASCON_MASK_WRITTEN, r8
    adds.w lr, lr, #2
    str.w lr, [sp, #16]
    cpsid i
    ldr.w r8, [sp, #20]             /* x0.0o */
    ldr.w r9, [sp, #44]             /* x3.0o */
    ldr.w r7, [sp, #36]             /* x2.0o */
    ldr.w r5, [sp, #52]             /* x4.0o */
    ldr.w r4, [sp, #48]             /* x3.1o */
    ldr.w r0, [sp, #56]             /* x4.1o */
    ldr.w r3, [sp, #24]             /* x0.1o */
    ldr.w r2, [sp, #60]             /* r.1o */
    ldr.w r1, [sp, #32]             /* x1.1o */
    ldr.w r12, [sp, #40]            /* x2.1o */
    ldr.w lr, [sp, #28]             /* x1.0o */
    eor r8, r5, r8                  /* x0.0o */
    eor r5, r5, r9                  /* x4.0o */
    eor r7, r6, r7                  /* x2.0o */
    eor r3, r3, r0                  /* x0.1o */
    eor r0, r4, r0                  /* x4.1o */
    eor r12, r1, r12                /* x2.1o */
    orr r10, r5, r9                 /* x4.0o | x3.0o */
    eor r10, r10, r2, ror #27       /* r.0o */
    eor r7, lr, r7                  /* x2.0o */
    and r11, r5, r4, ror #27        /* x4.0o & x3.1o */
    eor r11, r10, r11               /* r.0o */
    orr r10, r1, r8, ror #5         /* x1.1o | x0.0o */
    orr r6, r0, r9, ror #5          /* x4.1o | x3.0o */
    eor r6, r2, r6                  /* r.1o */
    eor r2, r10, r0                 /* x4.1o */
    and r0, r4, r0                  /* x4.1o & x3.1o */
    eor r0, r6, r0                  /* r.1o */
    orr r6, r8, lr                  /* x1.0o | x0.0o */
    eor r6, r6, r5                  /* x4.0o */
    str.w r0, [sp, #60]             /* r.1o */
    and r5, lr, r3, ror #27         /* x1.0o & x0.1o */
    eor r5, r5, r6                  /* x4.0o */
    orr r6, r4, r7, ror #5          /* x3.1o | x2.0o */
    eor r6, r1, r6                  /* x1.1o */
    and r10, r1, r3                 /* x1.1o & x0.1o */
    and r1, r9, r12, ror #27        /* x3.0o & x2.1o */
    eor r10, r10, r2                /* x4.1o */
    orr r2, r7, r9                  /* x3.0o | x2.0o */
    eor r2, r2, lr                  /* x1.0o */
    eor r1, r2, r1                  /* x1.0o */
    orr r2, r3, r5, ror #5          /* x0.1o | x4.0o */
    and lr, r4, r12                 /* x3.1o & x2.1o */
    eor r2, r4, r2                  /* x3.1o */
    eor r6, r6, lr                  /* x1.1o */
    and lr, r3, r10                 /* x0.1o & x4.1o */
    eor lr, lr, r2                  /* x3.1o */
    orr r4, r12, r1, ror #5         /* x2.1o | x1.0o */
    eor r2, r4, r3                  /* x0.1o */
    eor r4, r12, r0                 /* x2.1o */
    orr r0, r5, r8                  /* x0.0o | x4.0o */
    eor r0, r0, r9                  /* x3.0o */
    and r12, r6, r12                /* x2.1o & x1.1o */
    and r9, r8, r10, ror #27        /* x0.0o & x4.1o */
    eor r0, r9, r0                  /* x3.0o */
    orr r9, r7, r1                  /* x2.0o | x1.0o */
    eor r9, r9, r8                  /* x0.0o */
    eor r8, r7, r11                 /* x2.0o */
    ldr.w r11, [sp, #88]            /* x1.1e */
    ldr.w r3, [sp, #96]             /* x4.1e */
    and r7, r7, r6, ror #27         /* x2.0o & x1.1o */
    eor r9, r7, r9                  /* x0.0o */
    eor r7, r5, r9                  /* x0.0o */
    eor r0, r0, r8                  /* x3.0o */
    eor r9, r1, r9                  /* x1.0o */
    eor lr, lr, r4                  /* x3.1o */
    eor r12, r2, r12                /* x0.1o */
    eor r2, r6, r12                 /* x1.1o */
    eor r12, r12, r10               /* x0.1o */
    eor r6, r2, r11, ror #31        /* x1.1o */
    eor r6, r6, r11, ror #20        /* x1.1o */
    str.w r6, [sp, #32]             /* x1.1o */
    eor r6, r10, r3, ror #4         /* x4.1o */
    eor r1, r6, r3, ror #21         /* x4.1o */
    str.w r1, [sp, #56]             /* x4.1o */
    eor r1, r11, r2, ror #30        /* x1.1e */
    eor r11, r3, r10, ror #3        /* x4.1e */
    eor r11, r11, r10, ror #20      /* x4.1e */
    eor r10, r1, r2, ror #19        /* x1.1e */
    ldr.w r2, [sp, #104]            /* x0.1e */
    ldr.w r3, [sp, #92]             /* x3.1e */
    ldr.w r6, [sp, #100]            /* x2.1e */
    eor r1, r2, r2, ror #14         /* x0.1e */
    eor r1, r1, r12, ror #9         /* x0.1e */
    eor r12, r12, r12, ror #14      /* x0.1o */
    eor r2, r12, r2, ror #10        /* x0.1o */
    str.w r2, [sp, #24]             /* x0.1o */
    eor r2, r3, r3, ror #5          /* x3.1e */
    eor r2, r2, lr, ror #8          /* x3.1e */
    eor r12, lr, lr, ror #5         /* x3.1o */
    eor r12, r12, r3, ror #9        /* x3.1o */
    str.w r12, [sp, #48]            /* x3.1o */
    eor r3, r6, r6, ror #3          /* x2.1e */
    eor lr, r4, r4, ror #3          /* x2.1o */
    eor r3, r3, r4                  /* x2.1e */
    eor r12, lr, r6, ror #1         /* x2.1o */
    ldr.w r4, [sp, #68]             /* x1.0e */
    ldr.w r6, [sp, #72]             /* x4.0e */
    ldr.w lr, [sp, #16]
    ldrsb.w lr, [lr, #0]
    str.w r12, [sp, #40]            /* x2.1o */
    eor r12, r4, r9, ror #30        /* x1.0e */
    eor r12, r12, r9, ror #19       /* x1.0e */
    eor r9, r9, r4, ror #31         /* x1.0o */
    eor r9, r9, r4, ror #20         /* x1.0o */
    eor r4, r6, r5, ror #3          /* x4.0e */
    eor r4, r4, r5, ror #20         /* x4.0e */
    str.w r9, [sp, #28]             /* x1.0o */
    eor r9, r5, r6, ror #4          /* x4.0o */
    eor r5, r9, r6, ror #21         /* x4.0o */
    ldr.w r6, [sp, #80]             /* x0.0e */
    ldr.w r9, [sp, #76]             /* x3.0e */
    str.w r5, [sp, #52]             /* x4.0o */
    eor r5, r6, r6, ror #14         /* x0.0e */
    eor r5, r5, r7, ror #9          /* x0.0e */
    eor r7, r7, r7, ror #14         /* x0.0o */
    eor r7, r7, r6, ror #10         /* x0.0o */
    eor r6, r9, r9, ror #5          /* x3.0e */
    eor r6, r6, r0, ror #8          /* x3.0e */
    eor r0, r0, r0, ror #5          /* x3.0o */
    eor r0, r0, r9, ror #9          /* x3.0o */
    str.w r7, [sp, #20]             /* x0.0o */
    str.w r0, [sp, #44]             /* x3.0o */
    ldr.w r0, [sp, #84]             /* x2.0e */
    ldr.w r9, [sp, #64]             /* r.1e */
    eor r7, r0, r0, ror #3          /* x2.0e */
    eor r7, r7, r8                  /* x2.0e */
    eor r8, r8, r8, ror #3          /* x2.0o */
    eor r8, r8, r0, ror #1          /* x2.0o */
    str.w r8, [sp, #36]             /* x2.0o */
    eor r7, r7, lr                  /* x2.0e */
    adds.w lr, lr, #1
    bne permute_2_round
    cmp sp, #0                      /* clear */
    ldr.w r0, [sp, #4]
    ldr.w r0, [sp, #4]              /* again, against a skip */
    str.w r6, [r0, #48]             /* x3.0e */
    str.w r5, [r0, #0]              /* x0.0e */
    str.w r4, [r0, #64]             /* x4.0e */
    str.w r12, [r0, #16]            /* x1.0e */
    str.w r7, [r0, #32]             /* x2.0e */
    str.w r2, [r0, #56]             /* x3.1e */
    str.w r3, [r0, #40]             /* x2.1e */
    str.w r10, [r0, #24]            /* x1.1e */
    str.w r9, [r0, #88]             /* r.1e */
    str.w r1, [r0, #8]              /* x0.1e */
    str.w r11, [r0, #72]            /* x4.1e */
    ldr.w r1, [sp, #28]             /* x1.0o */
    ldr.w r2, [sp, #20]             /* x0.0o */
    ldr.w r12, [sp, #36]            /* x2.0o */
    str.w r1, [r0, #20]             /* x1.0o */
    str.w r2, [r0, #4]              /* x0.0o */
    mvn r1, r12                     /* x2.0o */
    str.w r1, [r0, #36]             /* x2.0o */
    ldr.w r2, [sp, #44]             /* x3.0o */
    ldr.w r3, [sp, #52]             /* x4.0o */
    ldr.w r12, [sp, #24]            /* x0.1o */
    ldr.w r1, [sp, #32]             /* x1.1o */
    str.w r3, [r0, #68]             /* x4.0o */
    str.w r12, [r0, #12]            /* x0.1o */
    str.w r1, [r0, #28]             /* x1.1o */
    str.w r2, [r0, #52]             /* x3.0o */
    sub r2, r0, r0                  /* clear */
    ldr.w r1, [sp, #40]             /* x2.1o */
    ldr.w r12, [sp, #56]            /* x4.1o */
    ldr.w r4, [sp, #48]             /* x3.1o */
    ldr.w r3, [sp, #16]
    ldr.w r5, [sp, #8]
    ldr.w r6, [sp, #60]             /* r.1o */
    str.w r1, [r0, #44]             /* x2.1o */
    str.w r4, [r0, #60]             /* x3.1o */
    str.w r6, [r0, #92]             /* r.1o */
    str.w r12, [r0, #76]            /* x4.1o */
    sub r1, r3, r5
    lsr r12, r1, #1
    add.w r0, r0, r12
    umull r4, r6, r0, r0            /* clear */
    umull r7, r8, r0, r0            /* clear */
    umull r9, r10, r0, r0           /* clear */
    str.w sp, [sp, #20]             /* clear */
    str.w sp, [sp, #28]             /* clear */
    str.w sp, [sp, #48]             /* clear */
    sub r11, r0, r0                 /* clear */
    str.w sp, [sp, #24]             /* clear */
    str.w sp, [sp, #44]             /* clear */
    str.w sp, [sp, #32]             /* clear */
    str.w sp, [sp, #64]             /* clear */
    str.w sp, [sp, #60]             /* clear */
    str.w sp, [sp, #36]             /* clear */
    str.w sp, [sp, #72]             /* clear */
    str.w sp, [sp, #76]             /* clear */
    str.w sp, [sp, #68]             /* clear */
    str.w sp, [sp, #56]             /* clear */
    str.w sp, [sp, #40]             /* clear */
    str.w sp, [sp, #96]             /* clear */
    str.w sp, [sp, #80]             /* clear */
    str.w sp, [sp, #84]             /* clear */
    str.w sp, [sp, #88]             /* clear */
    str.w sp, [sp, #104]            /* clear */
    str.w sp, [sp, #92]             /* clear */
    str.w sp, [sp, #100]            /* clear */
    str.w sp, [sp, #52]             /* clear */
    sub r1, r0, r0                  /* clear */
    ldr lr, [sp, #12]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #108
    .cfi_adjust_cfa_offset -108
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size MASCON_NAME(permute_2), . - MASCON_NAME(permute_2)

    .section .text.mascon_share_2, "0x20000006", %progbits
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
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #4]
share_2_next:
    ldr.w lr, [r1, #4]
    ldr.w r12, [r2, #4]             /* random.0o */
    str.w r12, [r0, #12]            /* random.0o */
    eor r12, lr, r12, ror #27
    str.w r12, [r0, #4]
    ldr.w r12, [r2], #8             /* random.0e */
    ldr.w lr, [r1], #8
    str.w r12, [r0, #8]             /* random.0e */
    eor r12, lr, r12, ror #27
    str.w r12, [r0], #16
    subs.w r3, r3, #1
    bne share_2_next
    cmp sp, #0                      /* clear */
    sub r12, lr, lr                 /* clear */
    str.w sp, [sp, #0]              /* clear */
    ldr lr, [sp, #4]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {pc}
    .cfi_endproc
    .size MASCON_NAME(share_2), . - MASCON_NAME(share_2)

    .section .text.mascon_refresh_2, "0x20000006", %progbits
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
    mrs lr, MASCON_MASK_READ
    cpsid i
refresh_2_next:
    ldr.w r12, [r0, #0]             /* words.0e */
    ldr.w r4, [r0, #4]              /* words.0o */
    ldr.w r3, [r1, #4]              /* random.0o */
    ldr.w r6, [r1, #0]              /* random.0e */
    eor r12, r12, r6, ror #27       /* words.0e */
    eor r4, r4, r3, ror #27         /* words.0o */
    ldr.w r5, [r0, #8]              /* words.1e */
    eor r5, r6, r5                  /* words.1e */
    ldr.w r6, [r0, #12]             /* words.1o */
    eor r6, r6, r3                  /* words.1o */
    str.w r6, [r0, #12]             /* words.1o */
    str.w r5, [r0, #8]              /* words.1e */
    str.w r4, [r0, #4]              /* words.0o */
    str.w r12, [r0, #0]             /* words.0e */
    adds.w r0, r0, #16
    adds.w r1, r1, #8
    umull r12, r4, r2, r2           /* clear */
    subs.w r2, r2, #1
    bne refresh_2_next
    cmp sp, #0                      /* clear */
    sub r5, r7, r7                  /* clear */
    umull r3, r6, r7, r7            /* clear */
    str.w sp, [sp, #0]              /* clear */
    msr MASCON_MASK_WRITTEN, lr
    pop {r3, r4, r5, r6, pc}
    .cfi_endproc
    .size MASCON_NAME(refresh_2), . - MASCON_NAME(refresh_2)

    .section .text.mascon_xor_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(xor_2)
    .type MASCON_NAME(xor_2), %function
MASCON_NAME(xor_2):
    .cfi_startproc
    push {r3, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset lr, 4
    mrs lr, MASCON_MASK_READ
    cpsid i
xor_2_next:
    ldr.w r12, [r0, #12]            /* words.1o */
    ldr.w r3, [r1, #12]             /* addends.1o */
    eor r3, r3, r12                 /* words.1o */
    str.w r3, [r0, #12]             /* words.1o */
    ldr.w r3, [r1, #8]              /* addends.1e */
    ldr.w r12, [r0, #8]             /* words.1e */
    eor r12, r12, r3                /* words.1e */
    str.w r12, [r0, #8]             /* words.1e */
    ldr.w r3, [r1, #4]              /* addends.0o */
    ldr.w r12, [r0, #4]             /* words.0o */
    eor r3, r3, r12                 /* words.0o */
    str.w r3, [r0, #4]              /* words.0o */
    ldr.w r12, [r0, #0]             /* words.0e */
    ldr.w r3, [r1], #16             /* addends.0e */
    eor r12, r12, r3                /* words.0e */
    str.w r12, [r0], #16            /* words.0e */
    subs.w r2, r2, #1
    bne xor_2_next
    cmp sp, #0                      /* clear */
    add.w r0, r0, r1
    umull r3, r12, r0, r0           /* clear */
    str.w sp, [sp, #0]              /* clear */
    msr MASCON_MASK_WRITTEN, lr
    pop {r3, pc}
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
    mrs lr, MASCON_MASK_READ
    cpsid i
copy_shares_2_next:
    movs.w r12, #0
    str.w r12, [r0, #0]
    str.w r12, [r0, #4]
    ldr.w r12, [r1, #4]             /* from.0o */
    ldr.w r3, [r1], #16             /* from.0e */
    str.w r12, [r0, #4]             /* from.0o */
    str.w r3, [r0], #16             /* from.0e */
    subs.w r2, r2, #1
    bne copy_shares_2_next
    cmp sp, #0                      /* clear */
    add.w r0, r0, r1
    umull r3, r12, r0, r0           /* clear */
    str.w sp, [sp, #0]              /* clear */
    msr MASCON_MASK_WRITTEN, lr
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
    mrs lr, MASCON_MASK_READ
    cpsid i
    ldr.w r1, [r0, #4]              /* word.0o */
    ldr.w r12, [r0, #0]             /* word.0e */
    eor r12, r12, r2                /* word.0e */
    eor r1, r1, r3                  /* word.0o */
    str.w r1, [r0, #4]              /* word.0o */
    str.w r12, [r0, #0]             /* word.0e */
    sub r12, lr, lr                 /* clear */
    movs.w r1, #0                   /* clear */
    str.w sp, [sp, #0]              /* clear */
    msr MASCON_MASK_WRITTEN, lr
    pop {r3, pc}
    .cfi_endproc
    .size MASCON_NAME(xor_public_2), . - MASCON_NAME(xor_public_2)

    .section .text.mascon_select_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(select_2)
    .type MASCON_NAME(select_2), %function
MASCON_NAME(select_2):
    .cfi_startproc
    push {r3, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset lr, 4
    mrs lr, MASCON_MASK_READ
    cpsid i
    movs.w r12, #0
    str.w r12, [r0, #4]
    str.w r12, [r0, #0]
    str.w sp, [sp, #0]              /* clear */
    str.w r12, [r0, #8]
    str.w r12, [r0, #12]
    ldr.w r12, [sp, #0]             /* clear */
    ldr.w r12, [r1, #0]             /* word.0e */
    and r12, r12, r2                /* word.0e */
    str.w r12, [r0, #0]             /* word.0e */
    ldr.w r12, [r1, #4]             /* word.0o */
    and r12, r3, r12                /* word.0o */
    str.w r12, [r0, #4]             /* word.0o */
    ldr.w r12, [sp, #0]             /* clear */
    ldr.w r12, [r1, #8]             /* word.1e */
    and r12, r12, r2, ror #5        /* word.1e */
    str.w r12, [r0, #8]             /* word.1e */
    ldr.w r12, [r1, #12]            /* word.1o */
    and r12, r12, r3, ror #5        /* word.1o */
    str.w r12, [r0, #12]            /* word.1o */
    movs.w r12, #0                  /* clear */
    str.w sp, [sp, #0]              /* clear */
    msr MASCON_MASK_WRITTEN, lr
    pop {r3, pc}
    .cfi_endproc
    .size MASCON_NAME(select_2), . - MASCON_NAME(select_2)

    .section .text.mascon_release_2, "0x20000006", %progbits
    .balign 4
    .global MASCON_NAME(release_2)
    .type MASCON_NAME(release_2), %function
MASCON_NAME(release_2):
    .cfi_startproc
    push {lr}
    .cfi_adjust_cfa_offset 4
    .cfi_rel_offset lr, 0
    mrs r2, MASCON_MASK_READ
    cpsid i
    ldr.w r12, [r0, #0]             /* word.0e */
    ldr.w r1, [r0, #4]              /* word.0o */
    ldr.w r3, [r0, #12]             /* word.1o */
    ldr.w r0, [r0, #8]              /* word.1e */
    eor r0, r12, r0, ror #27        /* word.0e */
    eor r1, r1, r3, ror #27         /* word.0o */
    movs.w r3, #0                   /* clear */
    movs.w r12, #0                  /* clear */
    cmp.w lr, lr                    /* clear */
    msr MASCON_MASK_WRITTEN, r2
    pop {pc}
    .cfi_endproc
    .size MASCON_NAME(release_2), . - MASCON_NAME(release_2)

    .section .text.mascon_differs_2, "0x20000006", %progbits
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
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #4]
    movs.w lr, #0
    str.w lr, [r0, #8]
    ldr.w r6, [r1, #0]              /* t0.0e */
    ldr.w r5, [r2, #0]
    str.w lr, [r0, #0]
    eor r6, r6, r5                  /* t0.0e */
    ldr.w r9, [r2, #16]
    ldr.w r5, [r1, #8]              /* t0.1e */
    ldr.w r12, [r1, #4]             /* t0.0o */
    ldr.w r7, [r2, #4]
    and r6, r6, r9                  /* t0.0e */
    eor r12, r12, r7                /* t0.0o */
    and r5, r5, r9, ror #5          /* t0.1e */
    ldr.w r4, [r1, #12]             /* t0.1o */
    ldr.w r7, [r2, #20]
    and r12, r7, r12                /* t0.0o */
    orr r9, r6, r12                 /* t0.0e | t0.0o */
    movs.w r8, #0                   /* clear */
    and r4, r4, r7, ror #5          /* t0.1o */
    and r7, r6, r4, ror #27         /* t0.0e & t0.1o */
    ldr.w r6, [r3, #0]              /* mask */
    eor r7, r7, r6                  /* t0.0e & t0.1o */
    eor r9, r9, r7                  /* x.0 */
    ldr.w r7, [r1, #16]             /* t1.0e */
    and r12, r5, r12, ror #5        /* t0.1e & t0.0o */
    eor r12, r12, r6, ror #5        /* t0.1e & t0.0o */
    ldr.w r6, [r2, #8]
    eor r7, r6, r7                  /* t1.0e */
    orr r4, r5, r4                  /* t0.1e | t0.1o */
    eor r4, r12, r4                 /* x.1 */
    ldr.w r5, [r1, #24]             /* t1.1e */
    ldr.w r6, [r2, #24]
    ldr.w r12, [r2, #12]
    ldr.w r2, [r2, #28]
    ldr.w r8, [r1, #20]             /* t1.0o */
    and r7, r6, r7                  /* t1.0e */
    eor r8, r8, r12                 /* t1.0o */
    and r5, r5, r6, ror #5          /* t1.1e */
    and r8, r8, r2                  /* t1.0o */
    orr r12, r8, r7                 /* t1.0e | t1.0o */
    ldr.w r6, [r3, #4]              /* mask */
    ldr.w r1, [r1, #28]             /* t1.1o */
    and r1, r1, r2, ror #5          /* t1.1o */
    and r2, r7, r1, ror #27         /* t1.0e & t1.1o */
    eor r7, r6, r2                  /* t1.0e & t1.1o */
    mvn r2, lr
    eor r12, r12, r7                /* x.0 */
    lsr lr, r2, #1
    ldr.w r7, [r3, #12]             /* mask */
    and r8, r5, r8, ror #5          /* t1.1e & t1.0o */
    eor r8, r8, r6, ror #5          /* t1.1e & t1.0o */
    and r7, r7, lr                  /* mask */
    orr r6, r5, r1                  /* t1.1e | t1.1o */
    eor r5, r6, r8                  /* x.1 */
    movs.w r1, #32
    ldr.w r6, [r3, #8]              /* mask */
    mov.w r8, r0
    mov.w r3, r9
    sub r9, r8, r8                  /* clear */
    ldr.w r0, [sp, #0]              /* clear */
    movs.w r0, #0                   /* clear */
differs_2_fold:
    and r0, r3, r5, ror #27         /* a.0 & b.1 */
    eor r0, r0, r6                  /* a.0 & b.1 */
    lsr r1, r1, #1
    orr r5, r5, r4                  /* a.1 | b.1 */
    lsr r2, r2, r1
    orr r9, r3, r12                 /* a.0 | b.0 */
    eor r9, r9, r0                  /* x.0 */
    and r3, r9, r2                  /* x.0 */
    movs.w r0, #0                   /* clear */
    and r4, r4, r12, ror #5         /* a.1 & b.0 */
    eor r6, r4, r6, ror #5          /* a.1 & b.0 */
    eor r5, r6, r5                  /* x.1 */
    and r4, r5, r2, ror #5          /* x.1 */
    eor r5, r5, r4                  /* x.1 */
    and r6, r7, r2                  /* masks */
    ror r5, r5, r1                  /* x.1 */
    sub r12, r8, r8                 /* clear */
    eor r9, r9, r3                  /* x.0 */
    ror r12, r9, r1                 /* x.0 */
    eor r9, r6, r7                  /* masks */
    ror r7, r9, r1                  /* masks */
    subs.w r1, r1, #0
    bne differs_2_fold
    cmp sp, #0                      /* clear */
    str.w r3, [r8, #0]              /* a.0 */
    movs.w r0, #0
    str.w r0, [r8, #4]
    str.w r4, [r8, #8]              /* a.1 */
    str.w r0, [r8, #12]
    umull r3, r7, r8, r8            /* clear */
    umull r5, r6, r8, r8            /* clear */
    sub r4, r8, r8                  /* clear */
    umull r12, r9, r8, r8           /* clear */
    str.w sp, [sp, #0]              /* clear */
    ldr lr, [sp, #4]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, r5, r6, r7, r8, r9, pc}
    .cfi_endproc
    .size MASCON_NAME(differs_2), . - MASCON_NAME(differs_2)

    .section .text.mascon_import_2, "0x20000006", %progbits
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
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #4]
    movs.w r2, #2
    movs.w r1, #0
import_2_next:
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
    bne import_2_next
    cmp sp, #0                      /* clear */
    ldr lr, [sp, #4]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r4, pc}
    .cfi_endproc
    .size MASCON_NAME(import_2), . - MASCON_NAME(import_2)

    .section .text.mascon_export_2, "0x20000006", %progbits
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
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #4]
    movs.w r2, #2
    movs.w r1, #0
export_2_next:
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
    bne export_2_next
    cmp sp, #0                      /* clear */
    ldr lr, [sp, #4]
    msr MASCON_MASK_WRITTEN, lr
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
    .section .text.mascon_permute_refreshed_2, "0x20000006", %progbits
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
    mrs lr, MASCON_MASK_READ
    cpsid i
    str lr, [sp, #12]
    str.w r0, [sp, #4]
    str.w r0, [sp, #4]              /* again, against a skip */
    str.w r2, [sp, #16]
    movw r5, #:lower16:(.Lpermute_refreshed_2_constants - (1f + 4))
    movt r5, #:upper16:(.Lpermute_refreshed_2_constants - (1f + 4))
1:
    add r5, pc
    lsl r2, r1, #1
    lsl r3, r3, #1
    sub lr, r5, r3
    str.w lr, [sp, #20]
    sub lr, lr, r2
    mov.w r1, lr
    str.w r1, [sp, #24]
    str.w lr, [sp, #8]
    ldr.w r2, [r0, #4]              /* x0.0o */
    ldr.w r5, [r0, #20]             /* x1.0o */
    ldr.w r1, [r0, #36]             /* x2.0o */
    ldrsb.w r6, [lr, #1]
    str.w r2, [sp, #32]             /* x0.0o */
    str.w r5, [sp, #40]             /* x1.0o */
    mvn r5, r6
    eor r1, r1, r5                  /* x2.0o */
    movs.w r2, #0
    str.w r1, [sp, #48]             /* x2.0o */
    str.w r2, [r0, #4]
    ldr.w r1, [r0, #52]             /* x3.0o */
    str.w r2, [r0, #20]
    str.w r2, [r0, #36]
    str.w r1, [sp, #56]             /* x3.0o */
    str.w r2, [r0, #52]
    ldr.w r1, [r0, #68]             /* x4.0o */
    ldr.w r6, [r0, #12]             /* x0.1o */
    ldr.w r5, [r0, #28]             /* x1.1o */
    str.w r1, [sp, #64]             /* x4.0o */
    str.w r6, [sp, #36]             /* x0.1o */
    str.w r2, [r0, #68]
    str.w r5, [sp, #44]             /* x1.1o */
    str.w r2, [r0, #12]
    str.w r2, [r0, #28]
    ldr.w r1, [r0, #44]             /* x2.1o */
    ldr.w r5, [r0, #60]             /* x3.1o */
    str.w r1, [sp, #52]             /* x2.1o */
    str.w r5, [sp, #60]             /* x3.1o */
    str.w r2, [r0, #44]
    ldr.w r5, [r0, #76]             /* x4.1o */
    ldr.w r6, [r0, #88]             /* r.1e */
    ldr.w r1, [r0, #92]             /* r.1o */
    str.w r5, [sp, #68]             /* x4.1o */
    str.w r6, [sp, #28]             /* r.1e */
    str.w r2, [r0, #60]
    str.w r2, [r0, #76]
    str.w r2, [r0, #88]
    str.w r1, [sp, #72]             /* r.1o */
    str.w r2, [r0, #92]
    ldrsb.w r5, [lr, #0]
    mvn r1, r5
    ldr.w r8, [r0, #0]              /* x0.0e */
    ldr.w r9, [r0, #16]             /* x1.0e */
    ldr.w r11, [r0, #32]            /* x2.0e */
    eor r11, r11, r1                /* x2.0e */
    str.w r2, [r0, #16]
    str.w r2, [r0, #0]
    str.w r2, [r0, #32]
    ldr.w r10, [r0, #48]            /* x3.0e */
    ldr.w r7, [r0, #64]             /* x4.0e */
    ldr.w r12, [r0, #8]             /* x0.1e */
    ldr.w r6, [r0, #40]             /* x2.1e */
    ldr.w r4, [r0, #24]             /* x1.1e */
    str.w r2, [r0, #48]
    str.w r2, [r0, #64]
    str.w r2, [r0, #24]
    str.w r2, [r0, #40]
    str.w r2, [r0, #8]
    ldr.w r3, [r0, #72]             /* x4.1e */
    ldr.w r5, [r0, #56]             /* x3.1e */
    str.w r2, [r0, #56]
    str.w r2, [r0, #72]
permute_refreshed_2_round:
    eor r12, r3, r12                /* x0.1e */
    eor r3, r3, r5                  /* x4.1e */
    ldr.w r1, [sp, #28]             /* r.1e */
    eor r8, r7, r8                  /* x0.0e */
    eor lr, r10, r7                 /* x4.0e */
    orr r7, lr, r10                 /* x4.0e | x3.0e */
    eor r7, r7, r1, ror #27         /* r.0e */
    str.w sp, [sp, #0]              /* clear */
    orr r2, r3, r10, ror #5         /* x4.1e | x3.0e */
    eor r2, r1, r2                  /* r.1e */
    eor r1, r4, r6                  /* x2.1e */
    and r6, lr, r5, ror #27         /* x4.0e & x3.1e */
    eor r6, r6, r7                  /* r.0e */
    orr r7, r4, r8, ror #5          /* x1.1e | x0.0e */
    and r0, r5, r3                  /* x4.1e & x3.1e */
    eor r7, r3, r7                  /* x4.1e */
    eor r0, r2, r0                  /* r.1e */
    orr r2, r9, r8                  /* x1.0e | x0.0e */
    eor lr, lr, r2                  /* x4.0e */
    movs.w r2, #0                   /* clear */
    eor r3, r11, r9                 /* x2.0e */
    and r2, r9, r12, ror #27        /* x1.0e & x0.1e */
    eor r2, lr, r2                  /* x4.0e */
    orr lr, r10, r3                 /* x3.0e | x2.0e */
    and r11, r4, r12                /* x1.1e & x0.1e */
    eor r11, r11, r7                /* x4.1e */
    orr r7, r5, r3, ror #5          /* x3.1e | x2.0e */
    eor r7, r7, r4                  /* x1.1e */
    str.w sp, [sp, #0]              /* clear */
    and r4, r5, r1                  /* x3.1e & x2.1e */
    eor r4, r7, r4                  /* x1.1e */
    orr r7, r8, r2                  /* x0.0e | x4.0e */
    cmp sp, #0                      /* clear */
    eor r7, r10, r7                 /* x3.0e */
    eor lr, lr, r9                  /* x1.0e */
    and r9, r8, r11, ror #27        /* x0.0e & x4.1e */
    and r10, r10, r1, ror #27       /* x3.0e & x2.1e */
    eor r10, lr, r10                /* x1.0e */
    eor r9, r9, r7                  /* x3.0e */
    orr r7, r1, r10, ror #5         /* x2.1e | x1.0e */
    orr lr, r12, r2, ror #5         /* x0.1e | x4.0e */
    eor lr, lr, r5                  /* x3.1e */
    eor r7, r12, r7                 /* x0.1e */
    and r5, r12, r11                /* x0.1e & x4.1e */
    orr r12, r3, r10                /* x2.0e | x1.0e */
    eor lr, lr, r5                  /* x3.1e */
    and r5, r3, r4, ror #27         /* x2.0e & x1.1e */
    eor r6, r3, r6                  /* x2.0e */
    eor r8, r8, r12                 /* x0.0e */
    eor r3, r5, r8                  /* x0.0e */
    eor r12, r3, r2                 /* x0.0e */
    eor r10, r10, r3                /* x1.0e */
    ldr.w r3, [sp, #12]
    ldr.w r5, [sp, #24]
    eor r8, r9, r6                  /* x3.0e */
    and r9, r1, r4                  /* x2.1e & x1.1e */
    eor r9, r7, r9                  /* x0.1e */
    eor r7, r11, r9                 /* x0.1e */
    eor r9, r9, r4                  /* x1.1e */
    str.w r9, [sp, #28]             /* x1.1e */
    str.w r12, [sp, #76]            /* x0.0e */
    str.w r10, [sp, #80]            /* x1.0e */
    str.w r2, [sp, #84]             /* x4.0e */
    eor r2, r0, r1                  /* x2.1e */
    eor r10, r2, lr                 /* x3.1e */
    str.w r10, [sp, #88]            /* x3.1e */
    str.w r6, [sp, #92]             /* x2.0e */
    str.w r8, [sp, #96]             /* x3.0e */
    str.w r7, [sp, #100]            /* x0.1e */
    str.w r2, [sp, #104]            /* x2.1e */
    str.w r11, [sp, #108]           /* x4.1e */
    sub r11, r5, r5                 /* clear */
    umull r0, r9, r5, r5            /* clear */
    umull r1, r8, r5, r5            /* clear */
    ldr.w lr, [sp, #0]              /* clear */
    umull r4, r10, r5, r5           /* clear */
    umull r12, r6, r5, r5           /* clear */
    str.w sp, [sp, #0]              /* clear */
    umull r2, r7, r5, r5            /* clear */
    msr MASCON_MASK_WRITTEN, r3
    adds.w r5, r5, #2
    str.w r5, [sp, #24]
    cpsid i
    ldr.w r2, [sp, #32]             /* x0.0o */
    ldr.w r1, [sp, #56]             /* x3.0o */
    ldr.w r11, [sp, #64]            /* x4.0o */
    ldr.w r0, [sp, #36]             /* x0.1o */
    ldr.w r9, [sp, #60]             /* x3.1o */
    ldr.w r8, [sp, #68]             /* x4.1o */
    ldr.w r10, [sp, #40]            /* x1.0o */
    ldr.w r6, [sp, #72]             /* r.1o */
    ldr.w r7, [sp, #44]             /* x1.1o */
    ldr.w lr, [sp, #48]             /* x2.0o */
    eor r2, r2, r11                 /* x0.0o */
    eor r11, r1, r11                /* x4.0o */
    orr r4, r11, r1                 /* x4.0o | x3.0o */
    eor r4, r4, r6, ror #27         /* r.0o */
    orr r3, r10, r2                 /* x1.0o | x0.0o */
    eor r5, r9, r8                  /* x4.1o */
    eor r8, r8, r0                  /* x0.1o */
    eor r0, r10, lr                 /* x2.0o */
    and r12, r11, r9, ror #27       /* x4.0o & x3.1o */
    eor lr, r12, r4                 /* r.0o */
    eor r3, r11, r3                 /* x4.0o */
    orr r4, r1, r0                  /* x3.0o | x2.0o */
    and r11, r10, r8, ror #27       /* x1.0o & x0.1o */
    eor r11, r3, r11                /* x4.0o */
    eor r10, r4, r10                /* x1.0o */
    orr r4, r5, r1, ror #5          /* x4.1o | x3.0o */
    eor r4, r6, r4                  /* r.1o */
    orr r6, r7, r2, ror #5          /* x1.1o | x0.0o */
    eor r6, r6, r5                  /* x4.1o */
    and r5, r9, r5                  /* x4.1o & x3.1o */
    eor r5, r4, r5                  /* r.1o */
    and r4, r8, r7                  /* x1.1o & x0.1o */
    eor r12, r4, r6                 /* x4.1o */
    ldr.w r4, [sp, #0]              /* clear */
    ldr.w r4, [sp, #52]             /* x2.1o */
    orr r6, r9, r0, ror #5          /* x3.1o | x2.0o */
    eor r6, r7, r6                  /* x1.1o */
    str.w sp, [sp, #0]              /* clear */
    eor r3, r4, r7                  /* x2.1o */
    and r7, r9, r3                  /* x3.1o & x2.1o */
    eor r7, r6, r7                  /* x1.1o */
    orr r6, r8, r11, ror #5         /* x0.1o | x4.0o */
    eor r6, r6, r9                  /* x3.1o */
    mov.w r9, r0
    orr r4, r11, r2                 /* x0.0o | x4.0o */
    eor r0, r1, r4                  /* x3.0o */
    movs.w r4, #0                   /* clear */
    and r4, r1, r3, ror #27         /* x3.0o & x2.1o */
    eor r10, r10, r4                /* x1.0o */
    and r1, r2, r12, ror #27        /* x0.0o & x4.1o */
    eor r0, r1, r0                  /* x3.0o */
    orr r1, r10, r9                 /* x2.0o | x1.0o */
    eor r2, r1, r2                  /* x0.0o */
    eor r1, r9, lr                  /* x2.0o */
    and lr, r8, r12                 /* x0.1o & x4.1o */
    and r4, r7, r3                  /* x2.1o & x1.1o */
    eor r5, r5, r3                  /* x2.1o */
    eor r6, lr, r6                  /* x3.1o */
    ldr.w lr, [sp, #108]            /* x4.1e */
    eor r0, r0, r1                  /* x3.0o */
    orr r3, r3, r10, ror #5         /* x2.1o | x1.0o */
    eor r8, r3, r8                  /* x0.1o */
    eor r8, r4, r8                  /* x0.1o */
    eor r4, r12, r8                 /* x0.1o */
    eor r8, r7, r8                  /* x1.1o */
    and r7, r9, r7, ror #27         /* x2.0o & x1.1o */
    eor r2, r2, r7                  /* x0.0o */
    eor r7, r5, r6                  /* x3.1o */
    eor r9, r11, r2                 /* x0.0o */
    eor r10, r2, r10                /* x1.0o */
    eor r2, lr, lr, ror #17         /* x4.1e */
    eor r6, r12, r2, ror #4         /* x4.1o */
    ldr.w r2, [sp, #16]
    ldr.w r3, [r2, #32]             /* mask */
    eor r12, r12, r12, ror #17      /* x4.1o */
    eor lr, lr, r12, ror #3         /* x4.1e */
    eor r3, lr, r3                  /* x4.1e */
    ldr.w r12, [r2, #36]            /* mask */
    ldr.w lr, [sp, #100]            /* x0.1e */
    eor r6, r6, r12                 /* x4.1o */
    eor r12, r4, lr, ror #5         /* x0.1o */
    eor r12, lr, r12, ror #9        /* x0.1e */
    eor lr, lr, r4, ror #4          /* x0.1e */
    eor r4, r4, lr, ror #10         /* x0.1o */
    ldr.w lr, [r2, #4]              /* mask */
    eor r4, r4, lr                  /* x0.1o */
    str.w r4, [sp, #36]             /* x0.1o */
    eor lr, r8, r8, ror #21         /* x1.1o */
    str.w r6, [sp, #68]             /* x4.1o */
    ldr.w r6, [r2, #0]              /* mask */
    ldr.w r4, [sp, #28]             /* x1.1e */
    eor r12, r6, r12                /* x0.1e */
    eor r6, r4, r4, ror #21         /* x1.1e */
    eor r6, r8, r6, ror #31         /* x1.1o */
    eor r4, r4, lr, ror #30         /* x1.1e */
    ldr.w lr, [r2, #8]              /* mask */
    ldr.w r8, [r2, #12]             /* mask */
    eor r4, r4, lr                  /* x1.1e */
    ldr.w lr, [sp, #88]             /* x3.1e */
    eor r8, r6, r8                  /* x1.1o */
    eor r6, r7, lr, ror #4          /* x3.1o */
    str.w r8, [sp, #44]             /* x1.1o */
    eor r8, r7, r6, ror #5          /* x3.1o */
    eor r6, lr, r7, ror #3          /* x3.1e */
    eor lr, lr, r6, ror #5          /* x3.1e */
    ldr.w r7, [r2, #24]             /* mask */
    ldr.w r6, [r2, #28]             /* mask */
    eor r8, r6, r8                  /* x3.1o */
    ldr.w r6, [sp, #104]            /* x2.1e */
    str.w r8, [sp, #60]             /* x3.1o */
    eor r8, r6, r5, ror #2          /* x2.1e */
    eor r8, r5, r8, ror #1          /* x2.1o */
    eor r5, r5, r6, ror #3          /* x2.1o */
    eor r6, r6, r5                  /* x2.1e */
    eor r5, lr, r7                  /* x3.1e */
    ldr.w lr, [r2, #40]             /* mask */
    ldr.w r7, [r2, #16]             /* mask */
    eor r6, r6, r7                  /* x2.1e */
    str.w lr, [sp, #28]             /* mask */
    str.w r2, [r2, #40]
    ldr.w lr, [r2, #20]             /* mask */
    ldr.w r7, [sp, #84]             /* x4.0e */
    eor lr, lr, r8                  /* x2.1o */
    ldr.w r8, [r2, #44]             /* mask */
    str.w lr, [sp, #52]             /* x2.1o */
    str.w r8, [sp, #72]             /* mask */
    str.w r2, [r2, #44]
    eor lr, r11, r11, ror #17       /* x4.0o */
    eor r8, r7, r7, ror #17         /* x4.0e */
    eor r11, r11, r8, ror #4        /* x4.0o */
    eor r7, r7, lr, ror #3          /* x4.0e */
    ldr.w r8, [r2, #32]             /* mask */
    ldr.w lr, [r2, #36]             /* mask */
    str.w r2, [r2, #36]
    eor r7, r7, r8, ror #27         /* x4.0e */
    ldr.w r8, [sp, #76]             /* x0.0e */
    str.w r2, [r2, #32]
    eor lr, r11, lr, ror #27        /* x4.0o */
    eor r11, r8, r9, ror #4         /* x0.0e */
    eor r11, r9, r11, ror #10       /* x0.0o */
    eor r9, r9, r8, ror #5          /* x0.0o */
    eor r9, r8, r9, ror #9          /* x0.0e */
    ldr.w r8, [r2, #0]              /* mask */
    str.w lr, [sp, #64]             /* x4.0o */
    str.w r2, [r2, #0]
    eor r8, r9, r8, ror #27         /* x0.0e */
    ldr.w lr, [r2, #4]              /* mask */
    ldr.w r9, [sp, #80]             /* x1.0e */
    eor r11, r11, lr, ror #27       /* x0.0o */
    str.w r11, [sp, #32]            /* x0.0o */
    str.w r2, [r2, #4]
    eor lr, r9, r9, ror #21         /* x1.0e */
    eor r11, r10, lr, ror #31       /* x1.0o */
    eor lr, r10, r10, ror #21       /* x1.0o */
    eor r9, r9, lr, ror #30         /* x1.0e */
    ldr.w lr, [r2, #8]              /* mask */
    ldr.w r10, [r2, #12]            /* mask */
    eor r9, r9, lr, ror #27         /* x1.0e */
    str.w r2, [r2, #8]
    eor r10, r11, r10, ror #27      /* x1.0o */
    str.w r10, [sp, #40]            /* x1.0o */
    str.w r2, [r2, #12]
    ldr.w r10, [sp, #96]            /* x3.0e */
    eor r11, r0, r10, ror #4        /* x3.0o */
    eor lr, r10, r0, ror #3         /* x3.0e */
    eor r0, r0, r11, ror #5         /* x3.0o */
    eor r10, r10, lr, ror #5        /* x3.0e */
    ldr.w lr, [r2, #24]             /* mask */
    ldr.w r11, [r2, #28]            /* mask */
    str.w r2, [r2, #24]
    eor r10, r10, lr, ror #27       /* x3.0e */
    eor lr, r0, r11, ror #27        /* x3.0o */
    str.w lr, [sp, #56]             /* x3.0o */
    str.w r2, [r2, #28]
    ldr.w r11, [sp, #92]            /* x2.0e */
    eor lr, r11, r1, ror #2         /* x2.0e */
    eor lr, r1, lr, ror #1          /* x2.0o */
    eor r0, r1, r11, ror #3         /* x2.0o */
    eor r11, r11, r0                /* x2.0e */
    ldr.w r1, [r2, #16]             /* mask */
    ldr.w r0, [r2, #20]             /* mask */
    eor r11, r11, r1, ror #27       /* x2.0e */
    str.w r2, [r2, #16]
    eor r0, lr, r0, ror #27         /* x2.0o */
    ldr.w lr, [sp, #24]
    ldrsb.w r1, [lr, #1]
    str.w r2, [r2, #20]
    adds.w r2, r2, #48
    str.w r2, [sp, #16]
    eor r0, r1, r0                  /* x2.0o */
    str.w r0, [sp, #48]             /* x2.0o */
    ldrsb.w r0, [lr, #0]
    ldr.w r1, [sp, #20]
    eor r11, r11, r0                /* x2.0e */
    sub r2, lr, r1
    str.w sp, [sp, #92]             /* clear */
    subs.w r2, r2, #0
    bne permute_refreshed_2_round
    cmp sp, #0                      /* clear */
    ldr.w r0, [sp, #4]
    ldr.w r0, [sp, #4]              /* again, against a skip */
    ldr.w r2, [sp, #24]
    ldrsb.w r1, [r2, #0]
    str.w r9, [r0, #16]             /* x1.0e */
    str.w r8, [r0, #0]              /* x0.0e */
    mvn r8, r1
    eor r11, r11, r8                /* x2.0e */
    str.w r11, [r0, #32]            /* x2.0e */
    str.w r7, [r0, #64]             /* x4.0e */
    str.w r10, [r0, #48]            /* x3.0e */
    str.w r12, [r0, #8]             /* x0.1e */
    str.w r4, [r0, #24]             /* x1.1e */
    str.w r6, [r0, #40]             /* x2.1e */
    str.w r5, [r0, #56]             /* x3.1e */
    str.w r3, [r0, #72]             /* x4.1e */
    ldr.w r12, [sp, #32]            /* x0.0o */
    ldrsb.w r3, [r2, #1]
    ldr.w r4, [sp, #40]             /* x1.0o */
    ldr.w r5, [sp, #48]             /* x2.0o */
    mvn r6, r3
    str.w r12, [r0, #4]             /* x0.0o */
    str.w r4, [r0, #20]             /* x1.0o */
    eor r12, r5, r6                 /* x2.0o */
    str.w r12, [r0, #36]            /* x2.0o */
    ldr.w r12, [sp, #56]            /* x3.0o */
    ldr.w r1, [sp, #64]             /* x4.0o */
    ldr.w r4, [sp, #36]             /* x0.1o */
    str.w r12, [r0, #52]            /* x3.0o */
    str.w r4, [r0, #12]             /* x0.1o */
    str.w r1, [r0, #68]             /* x4.0o */
    ldr.w r12, [sp, #44]            /* x1.1o */
    ldr.w r1, [sp, #52]             /* x2.1o */
    ldr.w r4, [sp, #60]             /* x3.1o */
    ldr.w r5, [sp, #68]             /* x4.1o */
    ldr.w r3, [sp, #28]             /* r.1e */
    ldr.w r7, [sp, #8]
    str.w r12, [r0, #28]            /* x1.1o */
    str.w r1, [r0, #44]             /* x2.1o */
    str.w r5, [r0, #76]             /* x4.1o */
    str.w r4, [r0, #60]             /* x3.1o */
    str.w r3, [r0, #88]             /* r.1e */
    sub r3, r2, r7
    lsr r1, r3, #1
    ldr.w r12, [sp, #72]            /* r.1o */
    str.w r12, [r0, #92]            /* r.1o */
    add.w r0, r0, r1
    umull r4, r5, r0, r0            /* clear */
    umull r12, r10, r0, r0          /* clear */
    umull r9, r11, r0, r0           /* clear */
    str.w sp, [sp, #48]             /* clear */
    str.w sp, [sp, #44]             /* clear */
    str.w sp, [sp, #52]             /* clear */
    str.w sp, [sp, #60]             /* clear */
    str.w sp, [sp, #36]             /* clear */
    str.w sp, [sp, #68]             /* clear */
    str.w sp, [sp, #32]             /* clear */
    str.w sp, [sp, #72]             /* clear */
    str.w sp, [sp, #80]             /* clear */
    str.w sp, [sp, #64]             /* clear */
    str.w sp, [sp, #84]             /* clear */
    str.w sp, [sp, #88]             /* clear */
    str.w sp, [sp, #40]             /* clear */
    str.w sp, [sp, #76]             /* clear */
    str.w sp, [sp, #108]            /* clear */
    str.w sp, [sp, #100]            /* clear */
    str.w sp, [sp, #96]             /* clear */
    str.w sp, [sp, #56]             /* clear */
    str.w sp, [sp, #104]            /* clear */
    str.w sp, [sp, #28]             /* clear */
    sub r1, r0, r0                  /* clear */
    ldr lr, [sp, #12]
    msr MASCON_MASK_WRITTEN, lr
    add sp, #112
    .cfi_adjust_cfa_offset -112
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_2), . - MASCON_NAME(permute_refreshed_2)
#endif
