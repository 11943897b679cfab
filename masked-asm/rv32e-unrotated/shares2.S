/* Masked Ascon on 2 shares for rv32e.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "this assembly is for little-endian builds"
#endif
#if __riscv_xlen != 32
#error "this assembly is for 32-bit RISC-V"
#endif
#if MASCON_ROTATION != 0
#error "this assembly is for MASCON_ROTATION 0"
#endif
#if defined(__unix__) || defined(__clang__)
    .section .note.GNU-stack, "", %progbits
#endif

    .cfi_sections .debug_frame
    .option norvc
    .option norelax

#if !MASCON_ASCON_INSTRUCTION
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
    addi sp, sp, -128
    .cfi_def_cfa_offset 128
    sw s0, 112(sp)
    sw s1, 116(sp)
    sw ra, 120(sp)
    .cfi_offset s0, -16
    .cfi_offset s1, -12
    .cfi_offset ra, -8
    sw zero, 0(sp)
    sw zero, 20(sp)
    sw zero, 24(sp)
    sw zero, 28(sp)
    sw zero, 32(sp)
    sw zero, 36(sp)
    sw zero, 40(sp)
    sw zero, 44(sp)
    sw zero, 48(sp)
    sw zero, 52(sp)
    sw zero, 56(sp)
    sw zero, 60(sp)
    sw zero, 64(sp)
    sw zero, 68(sp)
    sw zero, 72(sp)
    sw zero, 76(sp)
    sw zero, 80(sp)
    sw zero, 84(sp)
    sw zero, 88(sp)
    sw zero, 92(sp)
    sw zero, 96(sp)
    sw zero, 100(sp)
    sw zero, 104(sp)
    sw zero, 108(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    lla a3, .Lpermute_2_constants
    slli t0, a1, 1
    sub a1, a3, t0
    lw a3, 4(a0)                    /* x0.0o */
    sw a1, 8(sp)
    xor a5, a1, zero
    sw a5, 16(sp)
    lw ra, 20(a0)                   /* x1.0o */
    lw a5, 36(a0)                   /* x2.0o */
    lb t0, 1(a1)
    sw a3, 40(sp)                   /* x0.0o */
    sw ra, 48(sp)                   /* x1.0o */
    not ra, t0
    xor a3, a5, ra                  /* x2.0o */
    li a5, 0
    sw a3, 56(sp)                   /* x2.0o */
    sw a5, 4(a0)
    lw a3, 52(a0)                   /* x3.0o */
    sw a3, 64(sp)                   /* x3.0o */
    sw a5, 36(a0)
    sw a5, 20(a0)
    sw a5, 52(a0)
    lw a3, 68(a0)                   /* x4.0o */
    lw t0, 8(a0)                    /* x0.1e */
    lw a2, 12(a0)                   /* x0.1o */
    sw a3, 72(sp)                   /* x4.0o */
    lw a3, 24(a0)                   /* x1.1e */
    sw t0, 28(sp)                   /* x0.1e */
    sw a5, 68(a0)
    sw a2, 44(sp)                   /* x0.1o */
    sw a5, 8(a0)
    lw t0, 28(a0)                   /* x1.1o */
    sw a5, 12(a0)
    sw a3, 32(sp)                   /* x1.1e */
    sw a5, 24(a0)
    lw a2, 44(a0)                   /* x2.1o */
    lw a3, 56(a0)                   /* x3.1e */
    sw t0, 52(sp)                   /* x1.1o */
    lw t0, 60(a0)                   /* x3.1o */
    sw a2, 60(sp)                   /* x2.1o */
    sw a3, 20(sp)                   /* x3.1e */
    sw a5, 28(a0)
    sw a5, 56(a0)
    sw a5, 44(a0)
    lw a3, 72(a0)                   /* x4.1e */
    sw t0, 68(sp)                   /* x3.1o */
    sw a5, 60(a0)
    lw t0, 76(a0)                   /* x4.1o */
    lw a2, 88(a0)                   /* r.1e */
    sw a3, 24(sp)                   /* x4.1e */
    lw a3, 92(a0)                   /* r.1o */
    sw t0, 76(sp)                   /* x4.1o */
    sw a2, 36(sp)                   /* r.1e */
    sw a5, 72(a0)
    lb t0, 0(a1)
    sw a5, 76(a0)
    sw a3, 80(sp)                   /* r.1o */
    sw a5, 88(a0)
    sw a5, 92(a0)
    not a3, t0
    lw t1, 0(a0)                    /* x0.0e */
    lw a4, 16(a0)                   /* x1.0e */
    lw s1, 32(a0)                   /* x2.0e */
    xor s1, s1, a3                  /* x2.0e */
    lw s0, 48(a0)                   /* x3.0e */
    sw a5, 0(a0)
    sw a5, 16(a0)
    sw a5, 32(a0)
    lw t2, 64(a0)                   /* x4.0e */
    lw a2, 40(a0)                   /* x2.1e */
    sw a5, 48(a0)
    sw a5, 64(a0)
    sw a5, 40(a0)
permute_2_round:
#if MASCON_MASK_INTERRUPTS
    lw a3, 4(sp)
    lw a3, 4(sp)                    /* again, against a skip */
    sw t1, 0(a3)                    /* x0.0e */
    sw a2, 40(a3)                   /* x2.1e */
    sw a4, 16(a3)                   /* x1.0e */
    sw s0, 48(a3)                   /* x3.0e */
    lw a5, 12(sp)
    sw t2, 64(a3)                   /* x4.0e */
    sw s1, 32(a3)                   /* x2.0e */
    xor t2, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    lw s0, 0(sp)                    /* clear */
    slli a2, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    .insn i 0x73, 2, zero, a5, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    lw t1, 0(a3)                    /* x0.0e */
    lw s0, 48(a3)                   /* x3.0e */
    lw s1, 32(a3)                   /* x2.0e */
    lw a4, 16(a3)                   /* x1.0e */
    li a5, 0
    sw a5, 0(a3)
    sw a5, 32(a3)
    sw a5, 16(a3)
    lw a2, 40(a3)                   /* x2.1e */
    lw t2, 64(a3)                   /* x4.0e */
    sw a5, 64(a3)
    sw a5, 40(a3)
    sw a5, 48(a3)
    lw a0, 0(sp)                    /* clear */
#endif
    lw a0, 28(sp)                   /* x0.1e */
    xor a5, s0, t2                  /* x4.0e */
    xor t2, t2, t1                  /* x0.0e */
    lw t1, 20(sp)                   /* x3.1e */
    lw a3, 24(sp)                   /* x4.1e */
    xor t0, a0, a3                  /* x0.1e */
    xor a0, t1, a3                  /* x4.1e */
    lw ra, 36(sp)                   /* r.1e */
    or a1, s0, a0                   /* x4.1e | x3.0e */
    xor a1, ra, a1                  /* r.1e */
    sw s0, 28(sp)                   /* x3.0e */
    or s0, s0, a5                   /* x4.0e | x3.0e */
    xor s0, s0, ra                  /* r.0e */
    xor ra, zero, zero              /* clear */
    and a3, a0, t1                  /* x4.1e & x3.1e */
    xor a3, a1, a3                  /* r.1e */
    sw a3, 36(sp)                   /* r.1e */
    and a3, a5, t1                  /* x4.0e & x3.1e */
    lw ra, 32(sp)                   /* x1.1e */
    xor s0, a3, s0                  /* r.0e */
    or a3, t2, a4                   /* x1.0e | x0.0e */
    xor a3, a5, a3                  /* x4.0e */
    xor a1, s1, a4                  /* x2.0e */
    and s1, a4, t0                  /* x1.0e & x0.1e */
    xor s1, s1, a3                  /* x4.0e */
    lw a5, 28(sp)                   /* x3.0e */
    xor a3, a2, ra                  /* x2.1e */
    or a2, t2, ra                   /* x1.1e | x0.0e */
    xor a2, a2, a0                  /* x4.1e */
    or a0, t1, a1                   /* x3.1e | x2.0e */
    xor a0, a0, ra                  /* x1.1e */
    and ra, t0, ra                  /* x1.1e & x0.1e */
    sw zero, 0(sp)                  /* clear */
    xor a2, ra, a2                  /* x4.1e */
    and ra, a5, a3                  /* x3.0e & x2.1e */
    sw s0, 84(sp)                   /* r.0e */
    or s0, a5, a1                   /* x3.0e | x2.0e */
    xor s0, a4, s0                  /* x1.0e */
    xor ra, s0, ra                  /* x1.0e */
    or a4, t0, s1                   /* x0.1e | x4.0e */
    and s0, t1, a3                  /* x3.1e & x2.1e */
    xor t1, a4, t1                  /* x3.1e */
    xor a4, s0, a0                  /* x1.1e */
    sw s1, 88(sp)                   /* x4.0e */
    or a0, t2, s1                   /* x0.0e | x4.0e */
    xor a0, a5, a0                  /* x3.0e */
    and s1, a4, a3                  /* x2.1e & x1.1e */
    sw a3, 28(sp)                   /* x2.1e */
    or s0, ra, a3                   /* x2.1e | x1.0e */
    and a3, a2, t0                  /* x0.1e & x4.1e */
    sw a2, 32(sp)                   /* x4.1e */
    xor a3, a3, t1                  /* x3.1e */
    or t1, ra, a1                   /* x2.0e | x1.0e */
    and a2, a2, t2                  /* x0.0e & x4.1e */
    xor a0, a0, a2                  /* x3.0e */
    lw a2, 40(sp)                   /* x0.0o */
    sw a0, 40(sp)                   /* x3.0e */
    xor a0, t2, t1                  /* x0.0e */
    lw t2, 64(sp)                   /* x3.0o */
    sw a1, 64(sp)                   /* x2.0e */
    sw a3, 20(sp)                   /* x3.1e */
    and a1, a4, a1                  /* x2.0e & x1.1e */
    xor a3, a1, a0                  /* x0.0e */
    lw a5, 44(sp)                   /* x0.1o */
    lw t1, 72(sp)                   /* x4.0o */
    sw ra, 72(sp)                   /* x1.0e */
    xor s0, t0, s0                  /* x0.1e */
    xor s0, s0, s1                  /* x0.1e */
    xor t0, a2, t1                  /* x0.0o */
    xor ra, t2, t1                  /* x4.0o */
    sw s0, 44(sp)                   /* x0.1e */
    sw a4, 24(sp)                   /* x1.1e */
    lw s1, 68(sp)                   /* x3.1o */
    lw a2, 76(sp)                   /* x4.1o */
    xor a0, a2, s1                  /* x4.1o */
    xor a1, a2, a5                  /* x0.1o */
    lw a5, 80(sp)                   /* r.1o */
    or t1, t2, ra                   /* x4.0o | x3.0o */
    sw a3, 92(sp)                   /* x0.0e */
    xor a3, t1, a5                  /* r.0o */
    lw s0, 48(sp)                   /* x1.0o */
    and a4, s1, ra                  /* x4.0o & x3.1o */
    xor a4, a3, a4                  /* r.0o */
    sw a4, 48(sp)                   /* r.0o */
    and a2, a0, s1                  /* x4.1o & x3.1o */
    or a4, s0, t0                   /* x1.0o | x0.0o */
    xor t1, ra, a4                  /* x4.0o */
    lw ra, 56(sp)                   /* x2.0o */
    xor a3, s0, ra                  /* x2.0o */
    or ra, a0, t2                   /* x4.1o | x3.0o */
    xor a4, a5, ra                  /* r.1o */
    xor a2, a2, a4                  /* r.1o */
    lw a4, 52(sp)                   /* x1.1o */
    or a5, t0, a4                   /* x1.1o | x0.0o */
    xor a5, a0, a5                  /* x4.1o */
    or ra, t2, a3                   /* x3.0o | x2.0o */
    and a0, s0, a1                  /* x1.0o & x0.1o */
    xor s0, s0, ra                  /* x1.0o */
    xor t1, t1, a0                  /* x4.0o */
    slli ra, zero, 1                /* clear */
    lw a0, 60(sp)                   /* x2.1o */
    xor ra, zero, zero              /* clear */
    xor ra, a0, a4                  /* x2.1o */
    and a0, a1, a4                  /* x1.1o & x0.1o */
    xor a0, a0, a5                  /* x4.1o */
    and a5, ra, t2                  /* x3.0o & x2.1o */
    xor s0, a5, s0                  /* x1.0o */
    or a5, t0, t1                   /* x0.0o | x4.0o */
    sw zero, 0(sp)                  /* clear */
    sw a2, 80(sp)                   /* r.1o */
    xor a5, t2, a5                  /* x3.0o */
    sw t1, 56(sp)                   /* x4.0o */
    or a2, a1, t1                   /* x0.1o | x4.0o */
    or t2, a3, s0                   /* x2.0o | x1.0o */
    xor t2, t0, t2                  /* x0.0o */
    or t1, s1, a3                   /* x3.1o | x2.0o */
    xor a4, a4, t1                  /* x1.1o */
    and t1, a0, t0                  /* x0.0o & x4.1o */
    sw s0, 96(sp)                   /* x1.0o */
    and t0, ra, s1                  /* x3.1o & x2.1o */
    xor a4, a4, t0                  /* x1.1o */
    xor a2, a2, s1                  /* x3.1o */
    or s0, ra, s0                   /* x2.1o | x1.0o */
    xor t1, t1, a5                  /* x3.0o */
    lw a5, 16(sp)
    and t0, a1, a0                  /* x0.1o & x4.1o */
    xor s1, a1, s0                  /* x0.1o */
    xor a2, a2, t0                  /* x3.1o */
    and a1, a3, a4                  /* x2.0o & x1.1o */
    addi a5, a5, 2
    xor a1, t2, a1                  /* x0.0o */
    sw a5, 16(sp)
    and t2, ra, a4                  /* x2.1o & x1.1o */
    lw t0, 24(sp)                   /* x1.1e */
    xor s1, t2, s1                  /* x0.1o */
    lw t2, 44(sp)                   /* x0.1e */
    xor s0, t0, t2                  /* x1.1e */
    lw t0, 32(sp)                   /* x4.1e */
    xor a4, s1, a4                  /* x1.1o */
    xor t2, t2, t0                  /* x0.1e */
    xor s1, s1, a0                  /* x0.1o */
    sw t1, 100(sp)                  /* x3.0o */
    lw t1, 80(sp)                   /* r.1o */
    xor ra, ra, t1                  /* x2.1o */
    lw t1, 36(sp)                   /* r.1e */
    sw a3, 104(sp)                  /* x2.0o */
    sw a1, 108(sp)                  /* x0.0o */
    lw a3, 28(sp)                   /* x2.1e */
    xor a3, t1, a3                  /* x2.1e */
    lw t1, 20(sp)                   /* x3.1e */
    xor a1, t1, a3                  /* x3.1e */
    srli t1, s0, 21                 /* x1.1e */
    xor a2, a2, ra                  /* x3.1o */
    xor t1, s0, t1                  /* x1.1e */
    sw a3, 60(sp)                   /* x2.1e */
    slli a3, s0, 11                 /* x1.1e */
    xor a3, t1, a3                  /* x1.1e */
    srli a5, a4, 21                 /* x1.1o */
    xor t1, a5, a4                  /* x1.1o */
    slli a5, a4, 11                 /* x1.1o */
    xor t1, t1, a5                  /* x1.1o */
    srli a5, a3, 31                 /* x1.1e */
    xor a5, a5, a4                  /* x1.1o */
    slli a4, a3, 1                  /* x1.1e */
    xor a3, a4, a5                  /* x1.1o */
    srli a4, t1, 30                 /* x1.1o */
    xor a5, s0, a4                  /* x1.1e */
    slli a4, t1, 2                  /* x1.1o */
    xor t1, a4, a5                  /* x1.1e */
    sw a3, 52(sp)                   /* x1.1o */
    srli s0, s1, 4                  /* x0.1o */
    xor a4, t2, s0                  /* x0.1e */
    slli s0, s1, 28                 /* x0.1o */
    xor a3, a4, s0                  /* x0.1e */
    srli a4, t2, 5                  /* x0.1e */
    sw t1, 32(sp)                   /* x1.1e */
    xor s0, a4, s1                  /* x0.1o */
    slli a4, t2, 27                 /* x0.1e */
    xor t1, s0, a4                  /* x0.1o */
    srli a4, a3, 10                 /* x0.1e */
    xor a5, a4, s1                  /* x0.1o */
    slli s0, a3, 22                 /* x0.1e */
    xor s1, a5, s0                  /* x0.1o */
    srli s0, t1, 9                  /* x0.1o */
    xor a5, s0, t2                  /* x0.1e */
    slli t2, t1, 23                 /* x0.1o */
    xor s0, a5, t2                  /* x0.1e */
    sw s1, 44(sp)                   /* x0.1o */
    srli s1, t0, 17                 /* x4.1e */
    xor a5, t0, s1                  /* x4.1e */
    slli s1, t0, 15                 /* x4.1e */
    xor a3, s1, a5                  /* x4.1e */
    srli s1, a0, 17                 /* x4.1o */
    sw s0, 28(sp)                   /* x0.1e */
    xor t2, s1, a0                  /* x4.1o */
    slli s0, a0, 15                 /* x4.1o */
    xor t1, s0, t2                  /* x4.1o */
    srli s1, a3, 4                  /* x4.1e */
    xor a5, s1, a0                  /* x4.1o */
    slli s1, a3, 28                 /* x4.1e */
    xor s0, s1, a5                  /* x4.1o */
    srli a5, t1, 3                  /* x4.1o */
    xor a0, t0, a5                  /* x4.1e */
    slli a5, t1, 29                 /* x4.1o */
    xor s1, a5, a0                  /* x4.1e */
    sw s0, 76(sp)                   /* x4.1o */
    srli a3, a2, 3                  /* x3.1o */
    xor a5, a1, a3                  /* x3.1e */
    slli a0, a2, 29                 /* x3.1o */
    xor t0, a0, a5                  /* x3.1e */
    srli a0, a1, 4                  /* x3.1e */
    sw s1, 24(sp)                   /* x4.1e */
    xor a3, a2, a0                  /* x3.1o */
    slli a0, a1, 28                 /* x3.1e */
    xor s0, a0, a3                  /* x3.1o */
    srli a3, s0, 5                  /* x3.1o */
    xor a0, a2, a3                  /* x3.1o */
    slli a2, s0, 27                 /* x3.1o */
    xor s1, a0, a2                  /* x3.1o */
    srli a5, t0, 5                  /* x3.1e */
    xor a3, a5, a1                  /* x3.1e */
    slli a1, t0, 27                 /* x3.1e */
    xor a5, a1, a3                  /* x3.1e */
    sw s1, 68(sp)                   /* x3.1o */
    srli a3, ra, 2                  /* x2.1o */
    lw t0, 60(sp)                   /* x2.1e */
    xor a0, t0, a3                  /* x2.1e */
    slli a3, ra, 30                 /* x2.1o */
    xor s1, a3, a0                  /* x2.1e */
    sw a5, 20(sp)                   /* x3.1e */
    srli a1, t0, 3                  /* x2.1e */
    xor a0, ra, a1                  /* x2.1o */
    slli a3, t0, 29                 /* x2.1e */
    xor a2, a3, a0                  /* x2.1o */
    srli a0, s1, 1                  /* x2.1e */
    xor a1, a0, ra                  /* x2.1o */
    slli a5, s1, 31                 /* x2.1e */
    xor ra, a5, a1                  /* x2.1o */
    xor a3, a2, t0                  /* x2.1e */
    lw a4, 72(sp)                   /* x1.0e */
    lw t1, 92(sp)                   /* x0.0e */
    sw ra, 60(sp)                   /* x2.1o */
    lw a5, 96(sp)                   /* x1.0o */
    xor a4, t1, a4                  /* x1.0e */
    lw a1, 108(sp)                  /* x0.0o */
    sw a3, 92(sp)                   /* x2.1e */
    xor t0, a1, a5                  /* x1.0o */
    lw t2, 88(sp)                   /* x4.0e */
    xor t1, t1, t2                  /* x0.0e */
    lw a5, 56(sp)                   /* x4.0o */
    xor a3, a5, a1                  /* x0.0o */
    lw a0, 64(sp)                   /* x2.0e */
    lw ra, 84(sp)                   /* r.0e */
    lw a2, 104(sp)                  /* x2.0o */
    lw s0, 48(sp)                   /* r.0o */
    xor a1, a2, s0                  /* x2.0o */
    xor a2, a0, ra                  /* x2.0e */
    lw s0, 40(sp)                   /* x3.0e */
    xor s0, a2, s0                  /* x3.0e */
    lw ra, 100(sp)                  /* x3.0o */
    xor a0, a1, ra                  /* x3.0o */
    srli ra, a4, 21                 /* x1.0e */
    xor s1, a4, ra                  /* x1.0e */
    slli ra, a4, 11                 /* x1.0e */
    xor s1, s1, ra                  /* x1.0e */
    srli ra, t0, 21                 /* x1.0o */
    xor ra, t0, ra                  /* x1.0o */
    sw zero, 0(sp)                  /* clear */
    sw a2, 56(sp)                   /* x2.0e */
    slli a2, t0, 11                 /* x1.0o */
    xor ra, a2, ra                  /* x1.0o */
    srli a2, s1, 31                 /* x1.0e */
    xor t0, a2, t0                  /* x1.0o */
    slli a2, s1, 1                  /* x1.0e */
    xor s1, a2, t0                  /* x1.0o */
    srli a2, ra, 30                 /* x1.0o */
    slli t0, ra, 2                  /* x1.0o */
    xor a4, a2, a4                  /* x1.0e */
    srli a2, a3, 4                  /* x0.0o */
    sw s1, 48(sp)                   /* x1.0o */
    xor a4, t0, a4                  /* x1.0e */
    xor t0, a2, t1                  /* x0.0e */
    slli s1, a3, 28                 /* x0.0o */
    xor ra, t0, s1                  /* x0.0e */
    srli t0, t1, 5                  /* x0.0e */
    xor s1, t0, a3                  /* x0.0o */
    slli a2, t1, 27                 /* x0.0e */
    xor t0, a2, s1                  /* x0.0o */
    srli a2, ra, 10                 /* x0.0e */
    xor s1, a2, a3                  /* x0.0o */
    slli a3, ra, 22                 /* x0.0e */
    xor ra, s1, a3                  /* x0.0o */
    srli a2, t0, 9                  /* x0.0o */
    slli a3, t0, 23                 /* x0.0o */
    xor t0, t1, a2                  /* x0.0e */
    xor t1, t0, a3                  /* x0.0e */
    srli a2, t2, 17                 /* x4.0e */
    sw ra, 40(sp)                   /* x0.0o */
    xor a3, t2, a2                  /* x4.0e */
    slli a2, t2, 15                 /* x4.0e */
    xor t0, a2, a3                  /* x4.0e */
    srli a2, a5, 17                 /* x4.0o */
    xor s1, a2, a5                  /* x4.0o */
    slli a3, a5, 15                 /* x4.0o */
    xor ra, a3, s1                  /* x4.0o */
    srli a2, t0, 4                  /* x4.0e */
    xor s1, a5, a2                  /* x4.0o */
    slli a2, t0, 28                 /* x4.0e */
    xor a5, s1, a2                  /* x4.0o */
    srli t0, ra, 3                  /* x4.0o */
    slli s1, ra, 29                 /* x4.0o */
    xor ra, t2, t0                  /* x4.0e */
    xor t2, s1, ra                  /* x4.0e */
    srli a3, a0, 3                  /* x3.0o */
    sw a5, 72(sp)                   /* x4.0o */
    xor a5, a3, s0                  /* x3.0e */
    slli t0, a0, 29                 /* x3.0o */
    xor a3, a5, t0                  /* x3.0e */
    srli ra, s0, 4                  /* x3.0e */
    xor a5, a0, ra                  /* x3.0o */
    slli t0, s0, 28                 /* x3.0e */
    xor ra, a5, t0                  /* x3.0o */
    srli a5, ra, 5                  /* x3.0o */
    xor t0, a5, a0                  /* x3.0o */
    slli a5, ra, 27                 /* x3.0o */
    xor a2, t0, a5                  /* x3.0o */
    srli a0, a3, 5                  /* x3.0e */
    slli a5, a3, 27                 /* x3.0e */
    xor a3, a0, s0                  /* x3.0e */
    xor s0, a5, a3                  /* x3.0e */
    srli a5, a1, 2                  /* x2.0o */
    sw a2, 64(sp)                   /* x3.0o */
    lw s1, 56(sp)                   /* x2.0e */
    xor t0, s1, a5                  /* x2.0e */
    slli a3, a1, 30                 /* x2.0o */
    xor a0, t0, a3                  /* x2.0e */
    srli t0, s1, 3                  /* x2.0e */
    xor a5, t0, a1                  /* x2.0o */
    slli a3, s1, 29                 /* x2.0e */
    xor t0, a3, a5                  /* x2.0o */
    srli a5, a0, 1                  /* x2.0e */
    lw a3, 16(sp)
    xor ra, a1, a5                  /* x2.0o */
    slli a5, a0, 31                 /* x2.0e */
    xor a0, a5, ra                  /* x2.0o */
    xor s1, t0, s1                  /* x2.0e */
    lb a1, 0(a3)
    lb t0, 1(a3)
    xor ra, a0, t0                  /* x2.0o */
    xor s1, a1, s1                  /* x2.0e */
    sw ra, 56(sp)                   /* x2.0o */
    slli ra, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    lw a5, 0(sp)                    /* clear */
    slli a2, zero, 1                /* clear */
    lw a2, 92(sp)                   /* x2.1e */
    sw zero, 96(sp)                 /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 104(sp)                /* clear */
    addi t0, t0, 1
    bnez t0, permute_2_round
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    sw t1, 0(a0)                    /* x0.0e */
    sw a2, 40(a0)                   /* x2.1e */
    sw a4, 16(a0)                   /* x1.0e */
    sw s1, 32(a0)                   /* x2.0e */
    sw t2, 64(a0)                   /* x4.0e */
    lw a2, 40(sp)                   /* x0.0o */
    lw a4, 48(sp)                   /* x1.0o */
    sw s0, 48(a0)                   /* x3.0e */
    sw a2, 4(a0)                    /* x0.0o */
    sw a4, 20(a0)                   /* x1.0o */
    lw a2, 56(sp)                   /* x2.0o */
    lw a4, 64(sp)                   /* x3.0o */
    sw a2, 36(a0)                   /* x2.0o */
    sw a4, 52(a0)                   /* x3.0o */
    lw a2, 72(sp)                   /* x4.0o */
    lw a4, 28(sp)                   /* x0.1e */
    sw a2, 68(a0)                   /* x4.0o */
    sw a4, 8(a0)                    /* x0.1e */
    lw a2, 32(sp)                   /* x1.1e */
    lw a4, 44(sp)                   /* x0.1o */
    sw a4, 12(a0)                   /* x0.1o */
    sw a2, 24(a0)                   /* x1.1e */
    lw a2, 60(sp)                   /* x2.1o */
    lw a4, 52(sp)                   /* x1.1o */
    sw a4, 28(a0)                   /* x1.1o */
    lw a4, 20(sp)                   /* x3.1e */
    sw a2, 44(a0)                   /* x2.1o */
    lw a2, 68(sp)                   /* x3.1o */
    sw a4, 56(a0)                   /* x3.1e */
    sw a2, 60(a0)                   /* x3.1o */
    lw a2, 24(sp)                   /* x4.1e */
    sw a2, 72(a0)                   /* x4.1e */
    lw a2, 76(sp)                   /* x4.1o */
    lw a4, 36(sp)                   /* r.1e */
    lw a5, 16(sp)
    sw a4, 88(a0)                   /* r.1e */
    sw a2, 76(a0)                   /* x4.1o */
    lw a2, 80(sp)                   /* r.1o */
    lw a4, 8(sp)
    sw a2, 92(a0)                   /* r.1o */
    sub a2, a5, a4
    slli s1, zero, 1                /* clear */
    srli a3, a2, 1
    slli t1, zero, 1                /* clear */
    add a0, a0, a3
    slli t2, zero, 1                /* clear */
    slli s0, zero, 1                /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 20(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 24(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    xor a1, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 112(sp)
    lw s1, 116(sp)
    lw ra, 120(sp)
    addi sp, sp, 128
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_2), . - MASCON_NAME(permute_2)
#endif

    .section .text.mascon_share_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(share_2)
    .type MASCON_NAME(share_2), %function
MASCON_NAME(share_2):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, t0, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t0, t0, 8
#endif
share_2_next:
    li a5, 0
    sw a5, 4(a0)
    sw a5, 8(a0)
    sw a5, 12(a0)
    sw a5, 0(a0)
    lw a4, 0(a1)
    lw a5, 0(a2)                    /* random.0e */
    sw a5, 8(a0)                    /* random.0e */
    xor a4, a5, a4
    lw a5, 4(a1)
    sw a4, 0(a0)
    lw a4, 4(a2)                    /* random.0o */
    sw a4, 12(a0)                   /* random.0o */
    xor a4, a5, a4
    sw a4, 4(a0)
    addi a2, a2, 8
    addi a0, a0, 16
    addi a1, a1, 8
    addi a3, a3, -1
    bnez a3, share_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a4, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    xor a0, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t0, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(share_2), . - MASCON_NAME(share_2)

    .section .text.mascon_refresh_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(refresh_2)
    .type MASCON_NAME(refresh_2), %function
MASCON_NAME(refresh_2):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, t2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t2, t2, 8
#endif
refresh_2_next:
    lw a4, 0(a0)                    /* words.0e */
    lw a3, 4(a0)                    /* words.0o */
    lw a5, 0(a1)                    /* random.0e */
    lw t0, 4(a1)                    /* random.0o */
    xor a4, a5, a4                  /* words.0e */
    xor a3, a3, t0                  /* words.0o */
    lw t1, 8(a0)                    /* words.1e */
    xor t1, a5, t1                  /* words.1e */
    lw a5, 12(a0)                   /* words.1o */
    sw t1, 8(a0)                    /* words.1e */
    xor t1, t0, a5                  /* words.1o */
    sw t1, 12(a0)                   /* words.1o */
    addi a1, a1, 8
    sw a4, 0(a0)                    /* words.0e */
    sw a3, 4(a0)                    /* words.0o */
    addi a0, a0, 16
    addi a2, a2, -1
    bnez a2, refresh_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli t0, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    slli a3, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    lw a4, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    xor a0, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t2, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(refresh_2), . - MASCON_NAME(refresh_2)

    .section .text.mascon_xor_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_2)
    .type MASCON_NAME(xor_2), %function
MASCON_NAME(xor_2):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a5, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a5, a5, 8
#endif
xor_2_next:
    lw a3, 0(a1)                    /* addends.0e */
    lw a4, 0(a0)                    /* words.0e */
    xor a4, a3, a4                  /* words.0e */
    sw a4, 0(a0)                    /* words.0e */
    lw a3, 4(a1)                    /* addends.0o */
    lw a4, 4(a0)                    /* words.0o */
    xor a3, a4, a3                  /* words.0o */
    sw a3, 4(a0)                    /* words.0o */
    lw a3, 8(a1)                    /* addends.1e */
    lw a4, 8(a0)                    /* words.1e */
    xor a4, a3, a4                  /* words.1e */
    sw a4, 8(a0)                    /* words.1e */
    lw a3, 12(a0)                   /* words.1o */
    lw a4, 12(a1)                   /* addends.1o */
    xor a3, a4, a3                  /* words.1o */
    sw a3, 12(a0)                   /* words.1o */
    addi a0, a0, 16
    addi a1, a1, 16
    addi a2, a2, -1
    bnez a2, xor_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a3, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    add a0, a0, a1
    lw a1, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a5, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(xor_2), . - MASCON_NAME(xor_2)

    .section .text.mascon_copy_shares_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(copy_shares_2)
    .type MASCON_NAME(copy_shares_2), %function
MASCON_NAME(copy_shares_2):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a3, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a3, a3, 8
#endif
copy_shares_2_next:
    li a5, 0
    sw a5, 0(a0)
    lw a4, 0(a1)                    /* from.0e */
    sw a5, 4(a0)
    sw a4, 0(a0)                    /* from.0e */
    lw a4, 4(a1)                    /* from.0o */
    sw a4, 4(a0)                    /* from.0o */
    addi a0, a0, 16
    addi a1, a1, 16
    addi a2, a2, -1
    bnez a2, copy_shares_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a4, 0(sp)                    /* clear */
    add a0, a0, a1
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a3, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(copy_shares_2), . - MASCON_NAME(copy_shares_2)

    .section .text.mascon_xor_public_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_public_2)
    .type MASCON_NAME(xor_public_2), %function
MASCON_NAME(xor_public_2):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a4, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a4, a4, 8
#endif
    lw a3, 0(a0)                    /* word.0e */
    xor a3, a1, a3                  /* word.0e */
    sw a3, 0(a0)                    /* word.0e */
    lw a3, 4(a0)                    /* word.0o */
    xor a3, a3, a2                  /* word.0o */
    sw a3, 4(a0)                    /* word.0o */
    lw a3, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a4, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(xor_public_2), . - MASCON_NAME(xor_public_2)

    .section .text.mascon_select_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(select_2)
    .type MASCON_NAME(select_2), %function
MASCON_NAME(select_2):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a5, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a5, a5, 8
#endif
    li a4, 0
    sw a4, 4(a0)
    sw a4, 12(a0)
    sw a4, 8(a0)
    sw a4, 0(a0)
    xor a4, zero, zero              /* clear */
    lw a4, 0(a1)                    /* word.0e */
    and a4, a4, a2                  /* word.0e */
    sw a4, 0(a0)                    /* word.0e */
    lw a4, 4(a1)                    /* word.0o */
    and a4, a4, a3                  /* word.0o */
    sw a4, 4(a0)                    /* word.0o */
    lw a4, 8(a1)                    /* word.1e */
    and a4, a2, a4                  /* word.1e */
    sw a4, 8(a0)                    /* word.1e */
    lw a4, 12(a1)                   /* word.1o */
    and a4, a4, a3                  /* word.1o */
    sw a4, 12(a0)                   /* word.1o */
    lw a4, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a5, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(select_2), . - MASCON_NAME(select_2)

    .section .text.mascon_release_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(release_2)
    .type MASCON_NAME(release_2), %function
MASCON_NAME(release_2):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a4, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a4, a4, 8
#endif
    lw a1, 4(a0)                    /* word.0o */
    lw a2, 0(a0)                    /* word.0e */
    lw a3, 8(a0)                    /* word.1e */
    lw a0, 12(a0)                   /* word.1o */
    xor a1, a0, a1                  /* word.0o */
    xor a0, a2, a3                  /* word.0e */
    xor a2, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
    lw a2, 0(sp)                    /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a4, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(release_2), . - MASCON_NAME(release_2)

    .section .text.mascon_differs_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(differs_2)
    .type MASCON_NAME(differs_2), %function
MASCON_NAME(differs_2):
    .cfi_startproc
    addi sp, sp, -32
    .cfi_def_cfa_offset 32
    sw s0, 8(sp)
    sw s1, 12(sp)
    sw ra, 16(sp)
    .cfi_offset s0, -24
    .cfi_offset s1, -20
    .cfi_offset ra, -16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 4(sp)
#endif
    li a5, 0
    lw t2, 0(a1)                    /* t0.0e */
    lw ra, 0(a2)
    sw a5, 0(a0)
    xor t2, t2, ra                  /* t0.0e */
    sw a5, 8(a0)
    lw s1, 16(a2)
    lw a4, 8(a1)                    /* t0.1e */
    lw t0, 4(a2)
    and t2, s1, t2                  /* t0.0e */
    lw t1, 4(a1)                    /* t0.0o */
    and s1, a4, s1                  /* t0.1e */
    lw a4, 20(a2)
    xor t1, t1, t0                  /* t0.0o */
    and t1, a4, t1                  /* t0.0o */
    lw t0, 0(a3)                    /* mask */
    lw ra, 12(a1)                   /* t0.1o */
    and a4, ra, a4                  /* t0.1o */
    and ra, t2, a4                  /* t0.0e & t0.1o */
    xor ra, t0, ra                  /* t0.0e & t0.1o */
    lw s0, 16(a1)                   /* t1.0e */
    or t2, t1, t2                   /* t0.0e | t0.0o */
    xor ra, t2, ra                  /* x.0 */
    lw t2, 8(a2)
    xor t2, s0, t2                  /* t1.0e */
    and s0, s1, t1                  /* t0.1e & t0.0o */
    xor t1, s0, t0                  /* t0.1e & t0.0o */
    lw t0, 24(a1)                   /* t1.1e */
    or a4, a4, s1                   /* t0.1e | t0.1o */
    lw s1, 24(a2)
    and t2, t2, s1                  /* t1.0e */
    xor a4, t1, a4                  /* x.1 */
    and t0, s1, t0                  /* t1.1e */
    lw s1, 20(a1)                   /* t1.0o */
    lw t1, 12(a2)
    xor s1, s1, t1                  /* t1.0o */
    lw t1, 28(a2)
    lw a1, 28(a1)                   /* t1.1o */
    and a1, t1, a1                  /* t1.1o */
    or a2, t0, a1                   /* t1.1e | t1.1o */
    lw s0, 4(a3)                    /* mask */
    and a1, t2, a1                  /* t1.0e & t1.1o */
    xor a1, s0, a1                  /* t1.0e & t1.1o */
    xor zero, zero, zero            /* clear */
    and s1, t1, s1                  /* t1.0o */
    or t2, s1, t2                   /* t1.0e | t1.0o */
    xor t1, a1, t2                  /* x.0 */
    not a1, a5
    and s1, t0, s1                  /* t1.1e & t1.0o */
    xor s0, s0, s1                  /* t1.1e & t1.0o */
    xor s1, a2, s0                  /* x.1 */
    lw t0, 12(a3)                   /* mask */
    srli a5, a1, 1
    and t2, t0, a5                  /* mask */
    lw a3, 8(a3)                    /* mask */
    li t0, 32
    xor a2, ra, zero
    xor s0, a0, zero
    xor ra, zero, zero              /* clear */
    xor a0, t0, zero
    lw a5, 0(sp)                    /* clear */
differs_2_fold:
    or ra, a2, t1                   /* a.0 | b.0 */
    srli a0, a0, 1
    srl a1, a1, a0
    and a2, s1, a2                  /* a.0 & b.1 */
    xor a2, a2, a3                  /* a.0 & b.1 */
    xor ra, ra, a2                  /* x.0 */
    and a2, a1, ra                  /* x.0 */
    xor ra, ra, a2                  /* x.0 */
    and t1, t1, a4                  /* a.1 & b.0 */
    xor t1, t1, a3                  /* a.1 & b.0 */
    neg t0, a0
    or s1, a4, s1                   /* a.1 | b.1 */
    xor s1, t1, s1                  /* x.1 */
    and a4, a1, s1                  /* x.1 */
    xor s1, a4, s1                  /* x.1 */
    neg a3, a0
    srl t1, s1, a0                  /* x.1 */
    sll s1, s1, a3                  /* x.1 */
    or s1, s1, t1                   /* x.1 */
    and a3, t2, a1                  /* masks */
    slli t1, zero, 1                /* clear */
    xor a5, t2, a3                  /* masks */
    sll t2, ra, t0                  /* x.0 */
    srl ra, ra, a0                  /* x.0 */
    or t1, ra, t2                   /* x.0 */
    srl t2, a5, a0                  /* masks */
    neg ra, a0
    sll a5, a5, ra                  /* masks */
    or t2, a5, t2                   /* masks */
    addi a0, a0, 0
    bnez a0, differs_2_fold
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    li a3, 0
    sw a3, 4(s0)
    slli a5, zero, 1                /* clear */
    sw a2, 0(s0)                    /* a.0 */
    sw a3, 12(s0)
    sw a4, 8(s0)                    /* a.1 */
    xor t2, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    slli a0, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 4(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 8(sp)
    lw s1, 12(sp)
    lw ra, 16(sp)
    addi sp, sp, 32
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(differs_2), . - MASCON_NAME(differs_2)

    .section .text.mascon_import_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(import_2)
    .type MASCON_NAME(import_2), %function
MASCON_NAME(import_2):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, t2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t2, t2, 8
    sw t2, 4(sp)
#endif
    li a1, 0
    li a2, 2
import_2_next:
    lw a4, 0(a0)                    /* share */
    srli a3, a4, 1                  /* share */
    lw a5, 4(a0)                    /* share */
    xor t0, a4, a3                  /* share */
    li t2, 0x22222000
    addi t2, t2, 546
    and a3, t0, t2                  /* share */
    xor t0, a3, a4                  /* share */
    slli a4, a3, 1                  /* share */
    xor a3, a4, t0                  /* share */
    srli a4, a5, 1                  /* share */
    xor t0, a4, a5                  /* share */
    and a4, t0, t2                  /* share */
    xor t0, a5, a4                  /* share */
    slli a5, a4, 1                  /* share */
    xor a4, a5, t0                  /* share */
    srli a5, a3, 2                  /* share */
    xor t0, a3, a5                  /* share */
    li a5, 0xc0c1000
    addi a5, a5, -1012
    and t0, t0, a5                  /* share */
    xor a3, t0, a3                  /* share */
    slli t0, t0, 2                  /* share */
    xor a3, t0, a3                  /* share */
    srli t0, a4, 2                  /* share */
    xor t0, t0, a4                  /* share */
    and t0, t0, a5                  /* share */
    xor a4, t0, a4                  /* share */
    slli t0, t0, 2                  /* share */
    xor t0, t0, a4                  /* share */
    srli a4, a3, 4                  /* share */
    xor t1, a4, a3                  /* share */
    li a4, 0xf00000
    addi a4, a4, 240
    and a5, a4, t1                  /* share */
    xor t1, a3, a5                  /* share */
    slli a3, a5, 4                  /* share */
    xor a5, t1, a3                  /* share */
    srli t1, t0, 4                  /* share */
    xor a3, t1, t0                  /* share */
    and t1, a3, a4                  /* share */
    xor a3, t1, t0                  /* share */
    slli t0, t1, 4                  /* share */
    xor t1, a3, t0                  /* share */
    srli t0, a5, 8                  /* share */
    xor a3, t0, a5                  /* share */
    li t0, 0x10000
    addi t0, t0, -256
    and a3, a3, t0                  /* share */
    xor a5, a3, a5                  /* share */
    slli a3, a3, 8                  /* share */
    xor a5, a5, a3                  /* share */
    srli a3, t1, 8                  /* share */
    xor a3, t1, a3                  /* share */
    and a3, a3, t0                  /* share */
    xor t1, t1, a3                  /* share */
    slli a3, a3, 8                  /* share */
    xor t1, t1, a3                  /* share */
    srli a3, a5, 16                 /* share */
    xor a3, t1, a3                  /* share */
    slli a3, a3, 16                 /* share */
    xor a5, a5, a3                  /* share */
    srli a3, a3, 16                 /* share */
    xor a3, t1, a3                  /* share */
    sw a3, 4(a0)                    /* share */
    sw a5, 0(a0)                    /* share */
    slli t1, zero, 1                /* clear */
    addi a0, a0, 8
    xor a3, zero, zero              /* clear */
    lw a5, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    addi a2, a2, -1
    bnez a2, import_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    lw t2, 4(sp)
    .insn i 0x73, 2, zero, t2, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(import_2), . - MASCON_NAME(import_2)

    .section .text.mascon_export_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(export_2)
    .type MASCON_NAME(export_2), %function
MASCON_NAME(export_2):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, t2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t2, t2, 8
#endif
    li a1, 0
    li a2, 2
export_2_next:
    lw a5, 0(a0)                    /* share */
    srli a4, a5, 16                 /* share */
    lw t0, 4(a0)                    /* share */
    xor a4, t0, a4                  /* share */
    slli a4, a4, 16                 /* share */
    xor a5, a5, a4                  /* share */
    srli a4, a4, 16                 /* share */
    xor a4, t0, a4                  /* share */
    srli t0, a5, 8                  /* share */
    xor t0, a5, t0                  /* share */
    li t1, 0x10000
    addi t1, t1, -256
    and t0, t0, t1                  /* share */
    xor a5, a5, t0                  /* share */
    slli t0, t0, 8                  /* share */
    xor t0, a5, t0                  /* share */
    srli a3, a4, 8                  /* share */
    xor a5, a3, a4                  /* share */
    and a3, t1, a5                  /* share */
    xor a5, a4, a3                  /* share */
    slli a4, a3, 8                  /* share */
    xor a3, a4, a5                  /* share */
    srli a4, t0, 4                  /* share */
    xor a5, a4, t0                  /* share */
    li a4, 0xf00000
    addi a4, a4, 240
    and a5, a5, a4                  /* share */
    xor t0, t0, a5                  /* share */
    slli a5, a5, 4                  /* share */
    xor a5, t0, a5                  /* share */
    srli t0, a3, 4                  /* share */
    xor t0, a3, t0                  /* share */
    and t0, t0, a4                  /* share */
    xor a3, a3, t0                  /* share */
    slli t0, t0, 4                  /* share */
    xor a3, a3, t0                  /* share */
    srli t0, a5, 2                  /* share */
    xor a4, t0, a5                  /* share */
    li t0, 0xc0c1000
    addi t0, t0, -1012
    and t1, a4, t0                  /* share */
    xor a4, t1, a5                  /* share */
    slli a5, t1, 2                  /* share */
    xor t1, a5, a4                  /* share */
    srli a4, a3, 2                  /* share */
    xor a5, a4, a3                  /* share */
    and a4, t0, a5                  /* share */
    xor a5, a3, a4                  /* share */
    slli a3, a4, 2                  /* share */
    xor a4, a3, a5                  /* share */
    srli a5, t1, 1                  /* share */
    xor a3, t1, a5                  /* share */
    li a5, 0x22222000
    addi a5, a5, 546
    and a3, a5, a3                  /* share */
    xor t1, t1, a3                  /* share */
    slli a3, a3, 1                  /* share */
    xor a3, t1, a3                  /* share */
    srli t1, a4, 1                  /* share */
    xor t1, t1, a4                  /* share */
    and t1, t1, a5                  /* share */
    xor a4, a4, t1                  /* share */
    slli t1, t1, 1                  /* share */
    xor t1, a4, t1                  /* share */
    sw a3, 0(a0)                    /* share */
    sw t1, 4(a0)                    /* share */
    slli a3, zero, 1                /* clear */
    addi a0, a0, 8
    slli t1, zero, 1                /* clear */
    lw a4, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    addi a2, a2, -1
    bnez a2, export_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t2, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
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
    addi sp, sp, -144
    .cfi_def_cfa_offset 144
    sw s0, 120(sp)
    sw s1, 124(sp)
    sw ra, 128(sp)
    .cfi_offset s0, -24
    .cfi_offset s1, -20
    .cfi_offset ra, -16
    sw zero, 0(sp)
    sw zero, 16(sp)
    sw zero, 28(sp)
    sw zero, 32(sp)
    sw zero, 36(sp)
    sw zero, 40(sp)
    sw zero, 44(sp)
    sw zero, 48(sp)
    sw zero, 52(sp)
    sw zero, 56(sp)
    sw zero, 60(sp)
    sw zero, 64(sp)
    sw zero, 68(sp)
    sw zero, 72(sp)
    sw zero, 76(sp)
    sw zero, 80(sp)
    sw zero, 84(sp)
    sw zero, 88(sp)
    sw zero, 92(sp)
    sw zero, 96(sp)
    sw zero, 100(sp)
    sw zero, 104(sp)
    sw zero, 108(sp)
    sw zero, 112(sp)
    sw zero, 116(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a2, 16(sp)
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    lla a5, .Lpermute_refreshed_2_constants
    slli t0, a3, 1
    slli ra, a1, 1
    sub t0, a5, t0
    sub ra, t0, ra
    sw ra, 8(sp)
    sw t0, 20(sp)
    lw a1, 4(a0)                    /* x0.0o */
    xor a3, ra, zero
    sw a3, 24(sp)
    lw a3, 20(a0)                   /* x1.0o */
    lw t0, 36(a0)                   /* x2.0o */
    lb a2, 1(ra)
    sw a1, 48(sp)                   /* x0.0o */
    sw a3, 56(sp)                   /* x1.0o */
    not a3, a2
    xor a1, a3, t0                  /* x2.0o */
    li t0, 0
    sw a1, 64(sp)                   /* x2.0o */
    sw t0, 20(a0)
    sw t0, 4(a0)
    lw a1, 52(a0)                   /* x3.0o */
    sw a1, 72(sp)                   /* x3.0o */
    sw t0, 52(a0)
    sw t0, 36(a0)
    lw a5, 68(a0)                   /* x4.0o */
    lw a1, 8(a0)                    /* x0.1e */
    lw a2, 12(a0)                   /* x0.1o */
    sw a5, 80(sp)                   /* x4.0o */
    lw a5, 24(a0)                   /* x1.1e */
    sw a1, 36(sp)                   /* x0.1e */
    sw t0, 68(a0)
    sw a2, 52(sp)                   /* x0.1o */
    sw t0, 8(a0)
    sw t0, 12(a0)
    lw a1, 28(a0)                   /* x1.1o */
    sw a5, 40(sp)                   /* x1.1e */
    sw t0, 24(a0)
    lw a2, 44(a0)                   /* x2.1o */
    lw a5, 56(a0)                   /* x3.1e */
    sw a1, 60(sp)                   /* x1.1o */
    lw a1, 60(a0)                   /* x3.1o */
    sw a2, 68(sp)                   /* x2.1o */
    sw a5, 28(sp)                   /* x3.1e */
    sw t0, 28(a0)
    sw t0, 44(a0)
    lw a2, 72(a0)                   /* x4.1e */
    sw t0, 56(a0)
    sw a1, 76(sp)                   /* x3.1o */
    lw a1, 76(a0)                   /* x4.1o */
    sw t0, 60(a0)
    lw a5, 88(a0)                   /* r.1e */
    sw a2, 32(sp)                   /* x4.1e */
    lw a2, 92(a0)                   /* r.1o */
    sw a1, 84(sp)                   /* x4.1o */
    sw a5, 44(sp)                   /* r.1e */
    sw t0, 76(a0)
    sw t0, 72(a0)
    lb a1, 0(ra)
    sw t0, 88(a0)
    sw t0, 92(a0)
    sw a2, 88(sp)                   /* r.1o */
    not a5, a1
    lw t1, 0(a0)                    /* x0.0e */
    lw a4, 16(a0)                   /* x1.0e */
    lw s1, 32(a0)                   /* x2.0e */
    xor s1, a5, s1                  /* x2.0e */
    lw s0, 48(a0)                   /* x3.0e */
    sw t0, 0(a0)
    sw t0, 16(a0)
    sw t0, 48(a0)
    sw t0, 32(a0)
    lw t2, 64(a0)                   /* x4.0e */
    sw t0, 64(a0)
    lw a2, 40(a0)                   /* x2.1e */
    sw t0, 40(a0)
permute_refreshed_2_round:
#if MASCON_MASK_INTERRUPTS
    lw a3, 4(sp)
    lw a3, 4(sp)                    /* again, against a skip */
    sw t1, 0(a3)                    /* x0.0e */
    sw a2, 40(a3)                   /* x2.1e */
    sw a4, 16(a3)                   /* x1.0e */
    sw s0, 48(a3)                   /* x3.0e */
    lw a5, 12(sp)
    sw t2, 64(a3)                   /* x4.0e */
    sw s1, 32(a3)                   /* x2.0e */
    xor t2, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    lw s0, 0(sp)                    /* clear */
    slli a2, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    .insn i 0x73, 2, zero, a5, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    lw t1, 0(a3)                    /* x0.0e */
    lw s0, 48(a3)                   /* x3.0e */
    lw s1, 32(a3)                   /* x2.0e */
    lw a4, 16(a3)                   /* x1.0e */
    li a5, 0
    sw a5, 0(a3)
    sw a5, 32(a3)
    sw a5, 16(a3)
    lw a2, 40(a3)                   /* x2.1e */
    lw t2, 64(a3)                   /* x4.0e */
    sw a5, 64(a3)
    sw a5, 40(a3)
    sw a5, 48(a3)
    lw a0, 0(sp)                    /* clear */
#endif
    lw a0, 36(sp)                   /* x0.1e */
    xor a5, s0, t2                  /* x4.0e */
    xor t2, t2, t1                  /* x0.0e */
    lw t1, 28(sp)                   /* x3.1e */
    lw a3, 32(sp)                   /* x4.1e */
    xor t0, a0, a3                  /* x0.1e */
    xor a0, t1, a3                  /* x4.1e */
    lw ra, 44(sp)                   /* r.1e */
    or a1, s0, a0                   /* x4.1e | x3.0e */
    xor a1, a1, ra                  /* r.1e */
    sw s0, 36(sp)                   /* x3.0e */
    or s0, a5, s0                   /* x4.0e | x3.0e */
    xor s0, ra, s0                  /* r.0e */
    xor s1, s1, a4                  /* x2.0e */
    and a3, a0, t1                  /* x4.1e & x3.1e */
    xor a1, a1, a3                  /* r.1e */
    or a3, t2, a4                   /* x1.0e | x0.0e */
    sw a1, 32(sp)                   /* r.1e */
    xor ra, a5, a3                  /* x4.0e */
    and a3, a5, t1                  /* x4.0e & x3.1e */
    xor a3, s0, a3                  /* r.0e */
    lw s0, 40(sp)                   /* x1.1e */
    xor a2, a2, s0                  /* x2.1e */
    or a1, t2, s0                   /* x1.1e | x0.0e */
    xor a0, a1, a0                  /* x4.1e */
    xor a1, zero, zero              /* clear */
    lw a5, 36(sp)                   /* x3.0e */
    and a1, s0, t0                  /* x1.1e & x0.1e */
    xor a1, a1, a0                  /* x4.1e */
    or a0, s1, a5                   /* x3.0e | x2.0e */
    xor a0, a4, a0                  /* x1.0e */
    and a4, a4, t0                  /* x1.0e & x0.1e */
    xor a4, ra, a4                  /* x4.0e */
    and ra, a2, a5                  /* x3.0e & x2.1e */
    sw zero, 0(sp)                  /* clear */
    xor ra, ra, a0                  /* x1.0e */
    sw a3, 92(sp)                   /* r.0e */
    or a0, s1, t1                   /* x3.1e | x2.0e */
    or a3, t0, a4                   /* x0.1e | x4.0e */
    xor a3, a3, t1                  /* x3.1e */
    and t1, a2, t1                  /* x3.1e & x2.1e */
    sw a4, 96(sp)                   /* x4.0e */
    xor a0, a0, s0                  /* x1.1e */
    xor t1, t1, a0                  /* x1.1e */
    or a4, t2, a4                   /* x0.0e | x4.0e */
    xor a5, a4, a5                  /* x3.0e */
    lw s0, 48(sp)                   /* x0.0o */
    and a0, t2, a1                  /* x0.0e & x4.1e */
    xor a0, a0, a5                  /* x3.0e */
    or a5, s1, ra                   /* x2.0e | x1.0e */
    sw a0, 48(sp)                   /* x3.0e */
    sw a1, 40(sp)                   /* x4.1e */
    and a1, t0, a1                  /* x0.1e & x4.1e */
    xor a3, a1, a3                  /* x3.1e */
    sw a3, 28(sp)                   /* x3.1e */
    or a1, ra, a2                   /* x2.1e | x1.0e */
    lw a0, 80(sp)                   /* x4.0o */
    and a4, s1, t1                  /* x2.0e & x1.1e */
    sw s1, 80(sp)                   /* x2.0e */
    xor a5, t2, a5                  /* x0.0e */
    xor s1, a5, a4                  /* x0.0e */
    xor a5, s0, a0                  /* x0.0o */
    and t2, t1, a2                  /* x2.1e & x1.1e */
    lw s0, 72(sp)                   /* x3.0o */
    sw ra, 72(sp)                   /* x1.0e */
    sw a2, 36(sp)                   /* x2.1e */
    xor a1, t0, a1                  /* x0.1e */
    xor a2, t2, a1                  /* x0.1e */
    xor a1, a0, s0                  /* x4.0o */
    sw a2, 44(sp)                   /* x0.1e */
    lw a3, 52(sp)                   /* x0.1o */
    lw ra, 84(sp)                   /* x4.1o */
    xor a2, ra, a3                  /* x0.1o */
    sw t1, 52(sp)                   /* x1.1e */
    lw a3, 76(sp)                   /* x3.1o */
    xor t1, a3, ra                  /* x4.1o */
    lw t0, 88(sp)                   /* r.1o */
    or a0, a1, s0                   /* x4.0o | x3.0o */
    sw s1, 100(sp)                  /* x0.0e */
    xor t2, a0, t0                  /* r.0o */
    lw a0, 56(sp)                   /* x1.0o */
    or s1, a0, a5                   /* x1.0o | x0.0o */
    and a4, a1, a3                  /* x4.0o & x3.1o */
    xor a4, t2, a4                  /* r.0o */
    sw a4, 56(sp)                   /* r.0o */
    and a4, t1, a3                  /* x4.1o & x3.1o */
    lw ra, 64(sp)                   /* x2.0o */
    xor a1, s1, a1                  /* x4.0o */
    xor t2, a0, ra                  /* x2.0o */
    or ra, s0, t1                   /* x4.1o | x3.0o */
    xor s1, ra, t0                  /* r.1o */
    xor s1, a4, s1                  /* r.1o */
    lw a4, 60(sp)                   /* x1.1o */
    or t0, a5, a4                   /* x1.1o | x0.0o */
    xor ra, t1, t0                  /* x4.1o */
    lw t0, 68(sp)                   /* x2.1o */
    xor t1, zero, zero              /* clear */
    and t1, a2, a0                  /* x1.0o & x0.1o */
    xor a1, a1, t1                  /* x4.0o */
    or t1, s0, t2                   /* x3.0o | x2.0o */
    xor a0, a0, t1                  /* x1.0o */
    xor t1, zero, zero              /* clear */
    and t1, a2, a4                  /* x1.1o & x0.1o */
    xor t1, t1, ra                  /* x4.1o */
    xor t0, a4, t0                  /* x2.1o */
    and ra, t0, s0                  /* x3.0o & x2.1o */
    xor a0, ra, a0                  /* x1.0o */
    or ra, a5, a1                   /* x0.0o | x4.0o */
    sw zero, 0(sp)                  /* clear */
    sw s1, 60(sp)                   /* r.1o */
    xor ra, ra, s0                  /* x3.0o */
    sw a1, 64(sp)                   /* x4.0o */
    or s0, a2, a1                   /* x0.1o | x4.0o */
    or a1, a0, t0                   /* x2.1o | x1.0o */
    xor a1, a1, a2                  /* x0.1o */
    and s1, a2, t1                  /* x0.1o & x4.1o */
    or a2, a3, t2                   /* x3.1o | x2.0o */
    xor a4, a4, a2                  /* x1.1o */
    xor a2, s0, a3                  /* x3.1o */
    xor a2, a2, s1                  /* x3.1o */
    and s1, a3, t0                  /* x3.1o & x2.1o */
    xor a3, a4, s1                  /* x1.1o */
    and a4, a5, t1                  /* x0.0o & x4.1o */
    xor a4, ra, a4                  /* x3.0o */
    and ra, a3, t0                  /* x2.1o & x1.1o */
    lw s0, 24(sp)
    xor s1, ra, a1                  /* x0.1o */
    sw a4, 104(sp)                  /* x3.0o */
    or a1, a0, t2                   /* x2.0o | x1.0o */
    addi s0, s0, 2
    xor a5, a1, a5                  /* x0.0o */
    sw s0, 24(sp)
    and a4, t2, a3                  /* x2.0o & x1.1o */
    xor a4, a5, a4                  /* x0.0o */
    lw a1, 52(sp)                   /* x1.1e */
    lw ra, 44(sp)                   /* x0.1e */
    xor a5, a1, ra                  /* x1.1e */
    lw a1, 40(sp)                   /* x4.1e */
    xor s0, a3, s1                  /* x1.1o */
    xor a3, ra, a1                  /* x0.1e */
    xor ra, s1, t1                  /* x0.1o */
    lw s1, 36(sp)                   /* x2.1e */
    sw a0, 108(sp)                  /* x1.0o */
    lw a0, 60(sp)                   /* r.1o */
    xor t0, a0, t0                  /* x2.1o */
    sw a4, 112(sp)                  /* x0.0o */
    sw t2, 116(sp)                  /* x2.0o */
    lw a4, 32(sp)                   /* r.1e */
    xor t2, s1, a4                  /* x2.1e */
    lw a0, 28(sp)                   /* x3.1e */
    xor s1, t2, a0                  /* x3.1e */
    xor a0, t0, a2                  /* x3.1o */
    srli a2, a5, 21                 /* x1.1e */
    xor a4, a5, a2                  /* x1.1e */
    slli a2, a5, 11                 /* x1.1e */
    sw t2, 44(sp)                   /* x2.1e */
    srli t2, s0, 21                 /* x1.1o */
    xor a4, a2, a4                  /* x1.1e */
    xor a2, t2, s0                  /* x1.1o */
    slli t2, s0, 11                 /* x1.1o */
    xor t2, t2, a2                  /* x1.1o */
    srli a2, a4, 31                 /* x1.1e */
    xor s0, a2, s0                  /* x1.1o */
    slli a2, a4, 1                  /* x1.1e */
    xor a4, s0, a2                  /* x1.1o */
    srli s0, t2, 30                 /* x1.1o */
    lw a2, 16(sp)
    xor s0, a5, s0                  /* x1.1e */
    slli t2, t2, 2                  /* x1.1o */
    xor a5, s0, t2                  /* x1.1e */
    lw s0, 8(a2)                    /* mask */
    xor t2, a5, s0                  /* x1.1e */
    lw a5, 12(a2)                   /* mask */
    xor s0, a5, a4                  /* x1.1o */
    srli a5, ra, 4                  /* x0.1o */
    xor a4, a3, a5                  /* x0.1e */
    sw t2, 40(sp)                   /* x1.1e */
    slli t2, ra, 28                 /* x0.1o */
    xor a5, t2, a4                  /* x0.1e */
    srli t2, a3, 5                  /* x0.1e */
    sw s0, 60(sp)                   /* x1.1o */
    xor a4, t2, ra                  /* x0.1o */
    slli s0, a3, 27                 /* x0.1e */
    xor t2, s0, a4                  /* x0.1o */
    srli s0, a5, 10                 /* x0.1e */
    xor a4, ra, s0                  /* x0.1o */
    slli s0, a5, 22                 /* x0.1e */
    xor ra, a4, s0                  /* x0.1o */
    srli s0, t2, 9                  /* x0.1o */
    xor a5, s0, a3                  /* x0.1e */
    slli s0, t2, 23                 /* x0.1o */
    xor t2, s0, a5                  /* x0.1e */
    lw a3, 0(a2)                    /* mask */
    xor a5, a3, t2                  /* x0.1e */
    lw a3, 4(a2)                    /* mask */
    xor t2, ra, a3                  /* x0.1o */
    srli a3, a1, 17                 /* x4.1e */
    xor ra, a3, a1                  /* x4.1e */
    sw a5, 36(sp)                   /* x0.1e */
    slli a3, a1, 15                 /* x4.1e */
    xor a4, a3, ra                  /* x4.1e */
    srli a3, t1, 17                 /* x4.1o */
    sw t2, 52(sp)                   /* x0.1o */
    xor a5, t1, a3                  /* x4.1o */
    slli s0, t1, 15                 /* x4.1o */
    xor ra, s0, a5                  /* x4.1o */
    srli a5, a4, 4                  /* x4.1e */
    xor a3, a5, t1                  /* x4.1o */
    slli s0, a4, 28                 /* x4.1e */
    xor a5, s0, a3                  /* x4.1o */
    srli a3, ra, 3                  /* x4.1o */
    xor s0, a3, a1                  /* x4.1e */
    slli a1, ra, 29                 /* x4.1o */
    xor t2, s0, a1                  /* x4.1e */
    lw ra, 32(a2)                   /* mask */
    xor s0, t2, ra                  /* x4.1e */
    lw a1, 36(a2)                   /* mask */
    xor ra, a1, a5                  /* x4.1o */
    srli a5, a0, 3                  /* x3.1o */
    xor a1, s1, a5                  /* x3.1e */
    sw s0, 32(sp)                   /* x4.1e */
    slli a5, a0, 29                 /* x3.1o */
    xor a3, a5, a1                  /* x3.1e */
    srli a1, s1, 4                  /* x3.1e */
    sw ra, 84(sp)                   /* x4.1o */
    xor ra, a0, a1                  /* x3.1o */
    slli a5, s1, 28                 /* x3.1e */
    xor a1, ra, a5                  /* x3.1o */
    srli ra, a1, 5                  /* x3.1o */
    xor t2, ra, a0                  /* x3.1o */
    slli ra, a1, 27                 /* x3.1o */
    xor a5, ra, t2                  /* x3.1o */
    srli ra, a3, 5                  /* x3.1e */
    xor s0, ra, s1                  /* x3.1e */
    slli a1, a3, 27                 /* x3.1e */
    xor ra, a1, s0                  /* x3.1e */
    lw a1, 24(a2)                   /* mask */
    xor s1, ra, a1                  /* x3.1e */
    lw a3, 28(a2)                   /* mask */
    xor a1, a5, a3                  /* x3.1o */
    srli a0, t0, 2                  /* x2.1o */
    lw a3, 44(sp)                   /* x2.1e */
    sw s1, 28(sp)                   /* x3.1e */
    xor s1, a3, a0                  /* x2.1e */
    slli a5, t0, 30                 /* x2.1o */
    xor s0, s1, a5                  /* x2.1e */
    sw a1, 76(sp)                   /* x3.1o */
    srli a1, a3, 3                  /* x2.1e */
    xor a0, t0, a1                  /* x2.1o */
    slli ra, a3, 29                 /* x2.1e */
    xor s1, a0, ra                  /* x2.1o */
    srli a5, s0, 1                  /* x2.1e */
    xor ra, a5, t0                  /* x2.1o */
    slli a0, s0, 31                 /* x2.1e */
    xor t0, a0, ra                  /* x2.1o */
    xor a5, s1, a3                  /* x2.1e */
    lw a3, 16(a2)                   /* mask */
    xor a1, a3, a5                  /* x2.1e */
    lw a0, 40(a2)                   /* mask */
    lw a5, 20(a2)                   /* mask */
    sw a2, 40(a2)
    xor a3, t0, a5                  /* x2.1o */
    lw t0, 44(a2)                   /* mask */
    sw a0, 44(sp)                   /* mask */
    lw a4, 72(sp)                   /* x1.0e */
    sw a2, 44(a2)
    lw t1, 100(sp)                  /* x0.0e */
    sw a1, 100(sp)                  /* x2.1e */
    sw a3, 68(sp)                   /* x2.1o */
    sw t0, 88(sp)                   /* mask */
    lw a0, 108(sp)                  /* x1.0o */
    xor a4, t1, a4                  /* x1.0e */
    lw a5, 112(sp)                  /* x0.0o */
    xor a3, a0, a5                  /* x1.0o */
    lw t2, 96(sp)                   /* x4.0e */
    lw t0, 64(sp)                   /* x4.0o */
    xor t1, t1, t2                  /* x0.0e */
    xor ra, t0, a5                  /* x0.0o */
    lw a1, 80(sp)                   /* x2.0e */
    lw a5, 92(sp)                   /* r.0e */
    lw s0, 116(sp)                  /* x2.0o */
    lw a0, 56(sp)                   /* r.0o */
    xor a1, a1, a5                  /* x2.0e */
    xor a5, s0, a0                  /* x2.0o */
    lw a0, 48(sp)                   /* x3.0e */
    xor s0, a1, a0                  /* x3.0e */
    lw a0, 104(sp)                  /* x3.0o */
    xor a0, a5, a0                  /* x3.0o */
    sw a1, 16(sp)                   /* x2.0e */
    srli a1, a4, 21                 /* x1.0e */
    sw a5, 64(sp)                   /* x2.0o */
    xor a1, a4, a1                  /* x1.0e */
    srli a5, a3, 21                 /* x1.0o */
    slli s1, a4, 11                 /* x1.0e */
    xor a1, a1, s1                  /* x1.0e */
    xor s1, a5, a3                  /* x1.0o */
    slli a5, a3, 11                 /* x1.0o */
    xor a5, s1, a5                  /* x1.0o */
    srli s1, a1, 31                 /* x1.0e */
    xor s1, a3, s1                  /* x1.0o */
    slli a3, a1, 1                  /* x1.0e */
    xor a1, a3, s1                  /* x1.0o */
    srli a3, a5, 30                 /* x1.0o */
    slli s1, a5, 2                  /* x1.0o */
    xor a4, a3, a4                  /* x1.0e */
    lw a3, 8(a2)                    /* mask */
    xor a4, s1, a4                  /* x1.0e */
    sw a2, 8(a2)
    lw s1, 12(a2)                   /* mask */
    xor a4, a3, a4                  /* x1.0e */
    xor a5, a1, s1                  /* x1.0o */
    sw a2, 12(a2)
    srli a3, ra, 4                  /* x0.0o */
    xor s1, a3, t1                  /* x0.0e */
    slli a3, ra, 28                 /* x0.0o */
    xor a1, s1, a3                  /* x0.0e */
    srli a3, t1, 5                  /* x0.0e */
    sw a5, 56(sp)                   /* x1.0o */
    xor a5, ra, a3                  /* x0.0o */
    slli s1, t1, 27                 /* x0.0e */
    xor a3, s1, a5                  /* x0.0o */
    srli a5, a1, 10                 /* x0.0e */
    xor s1, a5, ra                  /* x0.0o */
    slli a5, a1, 22                 /* x0.0e */
    xor a1, s1, a5                  /* x0.0o */
    srli a5, a3, 9                  /* x0.0o */
    slli s1, a3, 23                 /* x0.0o */
    xor t1, t1, a5                  /* x0.0e */
    lw a3, 0(a2)                    /* mask */
    xor t1, s1, t1                  /* x0.0e */
    sw a2, 0(a2)
    lw ra, 4(a2)                    /* mask */
    xor t1, t1, a3                  /* x0.0e */
    xor a5, a1, ra                  /* x0.0o */
    sw a2, 4(a2)
    srli ra, t2, 17                 /* x4.0e */
    xor s1, t2, ra                  /* x4.0e */
    slli a1, t2, 15                 /* x4.0e */
    xor ra, s1, a1                  /* x4.0e */
    srli a3, t0, 17                 /* x4.0o */
    sw a5, 48(sp)                   /* x0.0o */
    xor a1, a3, t0                  /* x4.0o */
    slli a3, t0, 15                 /* x4.0o */
    xor s1, a1, a3                  /* x4.0o */
    srli a3, ra, 4                  /* x4.0e */
    xor a5, t0, a3                  /* x4.0o */
    slli a1, ra, 28                 /* x4.0e */
    xor t0, a5, a1                  /* x4.0o */
    srli a5, s1, 3                  /* x4.0o */
    slli ra, s1, 29                 /* x4.0o */
    xor a3, a5, t2                  /* x4.0e */
    xor t2, ra, a3                  /* x4.0e */
    lw a3, 32(a2)                   /* mask */
    sw a2, 32(a2)
    lw a5, 36(a2)                   /* mask */
    xor t2, t2, a3                  /* x4.0e */
    xor a3, a5, t0                  /* x4.0o */
    sw a2, 36(a2)
    srli t0, a0, 3                  /* x3.0o */
    xor a5, s0, t0                  /* x3.0e */
    slli t0, a0, 29                 /* x3.0o */
    xor ra, a5, t0                  /* x3.0e */
    srli a1, s0, 4                  /* x3.0e */
    sw a3, 80(sp)                   /* x4.0o */
    xor t0, a1, a0                  /* x3.0o */
    slli a5, s0, 28                 /* x3.0e */
    xor s1, t0, a5                  /* x3.0o */
    srli a1, s1, 5                  /* x3.0o */
    xor a3, a1, a0                  /* x3.0o */
    slli a1, s1, 27                 /* x3.0o */
    xor a5, a1, a3                  /* x3.0o */
    srli a1, ra, 5                  /* x3.0e */
    slli a3, ra, 27                 /* x3.0e */
    xor ra, a1, s0                  /* x3.0e */
    xor s0, a3, ra                  /* x3.0e */
    lw a0, 24(a2)                   /* mask */
    sw a2, 24(a2)
    lw t0, 28(a2)                   /* mask */
    xor s0, s0, a0                  /* x3.0e */
    xor a0, a5, t0                  /* x3.0o */
    sw a2, 28(a2)
    lw a3, 64(sp)                   /* x2.0o */
    srli t0, a3, 2                  /* x2.0o */
    lw s1, 16(sp)                   /* x2.0e */
    xor a5, s1, t0                  /* x2.0e */
    slli ra, a3, 30                 /* x2.0o */
    sw a0, 72(sp)                   /* x3.0o */
    xor t0, a5, ra                  /* x2.0e */
    srli a1, s1, 3                  /* x2.0e */
    xor ra, a1, a3                  /* x2.0o */
    slli a0, s1, 29                 /* x2.0e */
    xor a5, a0, ra                  /* x2.0o */
    srli a0, t0, 1                  /* x2.0e */
    xor a1, a3, a0                  /* x2.0o */
    slli a0, t0, 31                 /* x2.0e */
    xor ra, a0, a1                  /* x2.0o */
    lw a3, 16(a2)                   /* mask */
    xor a1, s1, a5                  /* x2.0e */
    xor s1, a3, a1                  /* x2.0e */
    sw a2, 16(a2)
    lw a0, 20(a2)                   /* mask */
    lw a3, 24(sp)
    xor t0, ra, a0                  /* x2.0o */
    sw a2, 20(a2)
    addi a2, a2, 48
    sw a2, 16(sp)
    lb a1, 0(a3)
    lb a0, 1(a3)
    xor a5, a0, t0                  /* x2.0o */
    xor s1, s1, a1                  /* x2.0e */
    lw t0, 20(sp)
    sub ra, a3, t0
    sw a5, 64(sp)                   /* x2.0o */
    slli a5, zero, 1                /* clear */
    lw a0, 0(sp)                    /* clear */
    lw a2, 100(sp)                  /* x2.1e */
    sw zero, 108(sp)                /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 112(sp)                /* clear */
    lw a0, 0(sp)                    /* clear */
    addi ra, ra, 0
    bnez ra, permute_refreshed_2_round
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a5, 4(sp)
    lw a5, 4(sp)                    /* again, against a skip */
    sw t1, 0(a5)                    /* x0.0e */
    sw a4, 16(a5)                   /* x1.0e */
    lw a4, 24(sp)
    lb a3, 0(a4)
    not t1, a3
    xor s1, s1, t1                  /* x2.0e */
    sw s1, 32(a5)                   /* x2.0e */
    sw s0, 48(a5)                   /* x3.0e */
    sw t2, 64(a5)                   /* x4.0e */
    sw a2, 40(a5)                   /* x2.1e */
    lw a2, 48(sp)                   /* x0.0o */
    lw t0, 56(sp)                   /* x1.0o */
    lb t1, 1(a4)
    not t2, t1
    sw a2, 4(a5)                    /* x0.0o */
    sw t0, 20(a5)                   /* x1.0o */
    lw a2, 64(sp)                   /* x2.0o */
    xor t0, t2, a2                  /* x2.0o */
    lw a2, 72(sp)                   /* x3.0o */
    sw t0, 36(a5)                   /* x2.0o */
    sw a2, 52(a5)                   /* x3.0o */
    lw a2, 36(sp)                   /* x0.1e */
    lw t0, 80(sp)                   /* x4.0o */
    sw t0, 68(a5)                   /* x4.0o */
    sw a2, 8(a5)                    /* x0.1e */
    lw a2, 52(sp)                   /* x0.1o */
    lw t0, 40(sp)                   /* x1.1e */
    sw a2, 12(a5)                   /* x0.1o */
    sw t0, 24(a5)                   /* x1.1e */
    lw a2, 68(sp)                   /* x2.1o */
    lw t0, 60(sp)                   /* x1.1o */
    sw t0, 28(a5)                   /* x1.1o */
    sw a2, 44(a5)                   /* x2.1o */
    lw a1, 28(sp)                   /* x3.1e */
    lw t0, 76(sp)                   /* x3.1o */
    lw a2, 32(sp)                   /* x4.1e */
    sw a1, 56(a5)                   /* x3.1e */
    lw a1, 84(sp)                   /* x4.1o */
    sw t0, 60(a5)                   /* x3.1o */
    lw t0, 44(sp)                   /* r.1e */
    sw a2, 72(a5)                   /* x4.1e */
    lw a2, 88(sp)                   /* r.1o */
    lw t2, 8(sp)
    sw a1, 76(a5)                   /* x4.1o */
    sw t0, 88(a5)                   /* r.1e */
    sub t0, a4, t2
    srli a1, t0, 1
    sw a2, 92(a5)                   /* r.1o */
    xor s0, zero, zero              /* clear */
    add a0, a5, a1
    slli a2, zero, 1                /* clear */
    slli s1, zero, 1                /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    lw a1, 0(sp)                    /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 120(sp)
    lw s1, 124(sp)
    lw ra, 128(sp)
    addi sp, sp, 144
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_2), . - MASCON_NAME(permute_refreshed_2)
#endif
