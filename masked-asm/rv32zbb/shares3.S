/* Masked Ascon on 3 shares for rv32zbb.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "this assembly is for little-endian builds"
#endif
#if __riscv_xlen != 32
#error "this assembly is for 32-bit RISC-V"
#endif
#if defined(__riscv_32e) || defined(__riscv_abi_rve)
#error "this assembly needs 32 registers"
#endif
#if !defined(__riscv_zbb) && !defined(__riscv_zbkb)
#error "this assembly needs Zbb"
#endif
#if MASCON_ROTATION != 5
#error "this assembly is for MASCON_ROTATION 5"
#endif
#if defined(__unix__) || defined(__clang__)
    .section .note.GNU-stack, "", %progbits
#endif

    .cfi_sections .debug_frame
    .option norvc
    .option norelax

    .section .rodata.mascon_permute_3, "a", %progbits
    .balign 4
    .byte -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .byte -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_3_constants:
    .byte -1, -1
    .section .text.mascon_permute_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(permute_3)
    .type MASCON_NAME(permute_3), %function
MASCON_NAME(permute_3):
    .cfi_startproc
    addi sp, sp, -192
    .cfi_def_cfa_offset 192
    sw s0, 128(sp)
    sw s1, 132(sp)
    sw s2, 136(sp)
    sw s3, 140(sp)
    sw s4, 144(sp)
    sw s5, 148(sp)
    sw s6, 152(sp)
    sw s7, 156(sp)
    sw s8, 160(sp)
    sw s9, 164(sp)
    sw s10, 168(sp)
    sw s11, 172(sp)
    sw ra, 176(sp)
    .cfi_offset s0, -64
    .cfi_offset s1, -60
    .cfi_offset s2, -56
    .cfi_offset s3, -52
    .cfi_offset s4, -48
    .cfi_offset s5, -44
    .cfi_offset s6, -40
    .cfi_offset s7, -36
    .cfi_offset s8, -32
    .cfi_offset s9, -28
    .cfi_offset s10, -24
    .cfi_offset s11, -20
    .cfi_offset ra, -16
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
    sw zero, 112(sp)
    sw zero, 116(sp)
    sw zero, 120(sp)
    sw zero, 124(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    lla a6, .Lpermute_3_constants
    lw t0, 8(a0)                    /* x0.1e */
    sw t0, 20(sp)                   /* x0.1e */
    slli t0, a1, 1
    sub a1, a6, t0
    xor a2, a1, zero
    sw a2, 16(sp)
    lw a6, 12(a0)                   /* x0.1o */
    sw a1, 8(sp)
    sw a6, 24(sp)                   /* x0.1o */
    lw a6, 32(a0)                   /* x1.1e */
    sw a6, 28(sp)                   /* x1.1e */
    li a6, 0
    lw t0, 36(a0)                   /* x1.1o */
    sw a6, 8(a0)
    sw t0, 32(sp)                   /* x1.1o */
    sw a6, 32(a0)
    sw a6, 36(a0)
    lw t0, 128(a0)                  /* r.1e */
    sw a6, 12(a0)
    sw t0, 76(sp)                   /* r.1e */
    lw t0, 132(a0)                  /* r.1o */
    sw t0, 80(sp)                   /* r.1o */
    lw t0, 16(a0)                   /* x0.2e */
    sw t0, 60(sp)                   /* x0.2e */
    lw t0, 20(a0)                   /* x0.2o */
    sw t0, 64(sp)                   /* x0.2o */
    sw a6, 132(a0)
    sw a6, 20(a0)
    sw a6, 16(a0)
    sw a6, 128(a0)
    lw t0, 40(a0)                   /* x1.2e */
    sw t0, 68(sp)                   /* x1.2e */
    lw t0, 44(a0)                   /* x1.2o */
    sw t0, 72(sp)                   /* x1.2o */
    lw t0, 64(a0)                   /* x2.2e */
    sw t0, 36(sp)                   /* x2.2e */
    sw a6, 44(a0)
    lw t0, 68(a0)                   /* x2.2o */
    sw t0, 40(sp)                   /* x2.2o */
    sw a6, 68(a0)
    sw a6, 64(a0)
    lw t0, 88(a0)                   /* x3.2e */
    sw a6, 40(a0)
    sw t0, 44(sp)                   /* x3.2e */
    lw t0, 92(a0)                   /* x3.2o */
    sw t0, 48(sp)                   /* x3.2o */
    lw t0, 112(a0)                  /* x4.2e */
    sw t0, 52(sp)                   /* x4.2e */
    lw t0, 116(a0)                  /* x4.2o */
    sw a6, 92(a0)
    sw t0, 56(sp)                   /* x4.2o */
    sw a6, 112(a0)
    sw a6, 88(a0)
    lw a2, 136(a0)                  /* r.2e */
    sw a6, 116(a0)
    lw t0, 140(a0)                  /* r.2o */
    sw a2, 84(sp)                   /* r.2e */
    sw t0, 88(sp)                   /* r.2o */
    lw s2, 4(a0)                    /* x0.0o */
    lw s3, 0(a0)                    /* x0.0e */
    sw a6, 140(a0)
    sw a6, 136(a0)
    sw a6, 0(a0)
    lw s1, 24(a0)                   /* x1.0e */
    sw a6, 4(a0)
    lw t5, 28(a0)                   /* x1.0o */
    lb a2, 0(a1)
    lw s11, 48(a0)                  /* x2.0e */
    not t0, a2
    lw s10, 52(a0)                  /* x2.0o */
    lb a2, 1(a1)
    not a2, a2
    xor s11, t0, s11                /* x2.0e */
    sw a6, 48(a0)
    sw a6, 24(a0)
    sw a6, 28(a0)
    sw a6, 52(a0)
    xor s10, a2, s10                /* x2.0o */
    lw s5, 100(a0)                  /* x4.0o */
    lw s9, 72(a0)                   /* x3.0e */
    lw s7, 76(a0)                   /* x3.0o */
    lw s6, 96(a0)                   /* x4.0e */
    sw a6, 72(a0)
    sw a6, 76(a0)
    lw t2, 60(a0)                   /* x2.1o */
    sw a6, 96(a0)
    lw t1, 80(a0)                   /* x3.1e */
    sw a6, 100(a0)
    lw t4, 56(a0)                   /* x2.1e */
    sw a6, 56(a0)
    sw a6, 80(a0)
    lw a7, 84(a0)                   /* x3.1o */
    sw a6, 84(a0)
    lw a5, 104(a0)                  /* x4.1e */
    sw a6, 104(a0)
    lw a4, 108(a0)                  /* x4.1o */
    sw a6, 108(a0)
    sw a6, 60(a0)
permute_3_round:
#if MASCON_MASK_INTERRUPTS
    lw a2, 4(sp)
    lw a2, 4(sp)                    /* again, against a skip */
    sw s2, 4(a2)                    /* x0.0o */
    sw s3, 0(a2)                    /* x0.0e */
    sw s10, 52(a2)                  /* x2.0o */
    sw t5, 28(a2)                   /* x1.0o */
    sw s11, 48(a2)                  /* x2.0e */
    sw s7, 76(a2)                   /* x3.0o */
    sw s9, 72(a2)                   /* x3.0e */
    sw s1, 24(a2)                   /* x1.0e */
    sw a7, 84(a2)                   /* x3.1o */
    sw s6, 96(a2)                   /* x4.0e */
    sw s5, 100(a2)                  /* x4.0o */
    sw t4, 56(a2)                   /* x2.1e */
    sw t1, 80(a2)                   /* x3.1e */
    sw a4, 108(a2)                  /* x4.1o */
    sw a5, 104(a2)                  /* x4.1e */
    sw t2, 60(a2)                   /* x2.1o */
    lw a1, 12(sp)
    xor a5, zero, zero              /* clear */
    slli a4, zero, 1                /* clear */
    lw t2, 0(sp)                    /* clear */
    slli t1, zero, 1                /* clear */
    slli t4, zero, 1                /* clear */
    xor s7, zero, zero              /* clear */
    xor s9, zero, zero              /* clear */
    xor s5, zero, zero              /* clear */
    slli s11, zero, 1               /* clear */
    xor s6, zero, zero              /* clear */
    xor s10, zero, zero             /* clear */
    xor a7, zero, zero              /* clear */
    slli t5, zero, 1                /* clear */
    xor s2, zero, zero              /* clear */
    xor s3, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    .insn i 0x73, 2, zero, a1, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    lw s2, 4(a2)                    /* x0.0o */
    lw s1, 24(a2)                   /* x1.0e */
    lw s3, 0(a2)                    /* x0.0e */
    lw t5, 28(a2)                   /* x1.0o */
    li a3, 0
    sw a3, 4(a2)
    sw a3, 0(a2)
    lw s11, 48(a2)                  /* x2.0e */
    lw s9, 72(a2)                   /* x3.0e */
    lw s10, 52(a2)                  /* x2.0o */
    sw a3, 28(a2)
    lw s7, 76(a2)                   /* x3.0o */
    sw a3, 24(a2)
    sw a3, 52(a2)
    sw a3, 48(a2)
    lw t2, 60(a2)                   /* x2.1o */
    sw a3, 72(a2)
    lw t4, 56(a2)                   /* x2.1e */
    sw a3, 76(a2)
    lw s6, 96(a2)                   /* x4.0e */
    lw s5, 100(a2)                  /* x4.0o */
    lw a7, 84(a2)                   /* x3.1o */
    sw a3, 96(a2)
    sw a3, 60(a2)
    sw a3, 100(a2)
    lw t1, 80(a2)                   /* x3.1e */
    sw a3, 56(a2)
    lw a4, 108(a2)                  /* x4.1o */
    sw a3, 108(a2)
    lw a5, 104(a2)                  /* x4.1e */
    sw a3, 84(a2)
    sw a3, 104(a2)
    sw a3, 80(a2)
    lw a0, 0(sp)                    /* clear */
#endif
    xor s3, s3, s6                  /* x0.0e */
    xor s2, s2, s5                  /* x0.0o */
    xor s6, s6, s9                  /* x4.0e */
    xor s5, s5, s7                  /* x4.0o */
    lw a0, 20(sp)                   /* x0.1e */
    lw a2, 24(sp)                   /* x0.1o */
    sw s11, 24(sp)                  /* x2.0e */
    sw s10, 20(sp)                  /* x2.0o */
    lw a1, 60(sp)                   /* x0.2e */
    sw t2, 60(sp)                   /* x2.1o */
    xor a0, a5, a0                  /* x0.1e */
    lw t0, 52(sp)                   /* x4.2e */
    xor a3, a4, a2                  /* x0.1o */
    sw t4, 52(sp)                   /* x2.1e */
    lw t6, 56(sp)                   /* x4.2o */
    xor a5, t1, a5                  /* x4.1e */
    xor a4, a4, a7                  /* x4.1o */
    xor s0, a1, t0                  /* x0.2e */
    lw a1, 64(sp)                   /* x0.2o */
    sw s0, 64(sp)                   /* x0.2e */
    xor a6, t6, a1                  /* x0.2o */
    sw a6, 56(sp)                   /* x0.2o */
    li t3, 27
    lw a1, 44(sp)                   /* x3.2e */
    xor t0, t0, a1                  /* x4.2e */
    lw ra, 48(sp)                   /* x3.2o */
    li s4, 22
    xor s11, ra, t6                 /* x4.2o */
    lw t6, 84(sp)                   /* r.2e */
    ror a6, t6, s4                  /* r.2e */
    lw s10, 76(sp)                  /* r.1e */
    ror t4, s10, t3                 /* r.1e */
    lw s8, 88(sp)                   /* r.2o */
    lw t2, 80(sp)                   /* r.1o */
    xor t4, a6, t4                  /* r.1e */
    ror a6, s8, s4                  /* r.2o */
    ror s0, t2, t3                  /* r.1o */
    xor s0, a6, s0                  /* r.1o */
    ror a6, a5, t3                  /* x4.1e */
    or a6, a6, s9                   /* x3.0e | x4.1e */
    xor a2, zero, zero              /* clear */
    xor t4, a6, t4                  /* r.0e */
    ror a6, a4, t3                  /* x4.1o */
    or a6, a6, s7                   /* x3.0o | x4.1o */
    or a2, s9, s6                   /* x3.0e | x4.0e */
    xor s0, s0, a6                  /* r.0o */
    xor t4, a2, t4                  /* r.0e */
    or a2, s7, s5                   /* x3.0o | x4.0o */
    xor zero, zero, zero            /* clear */
    ror a6, t0, s4                  /* x4.2e */
    and a6, s9, a6                  /* x3.0e & x4.2e */
    xor s0, a2, s0                  /* r.0o */
    xor a2, t4, a6                  /* r.0e */
    li a6, 5
    ror t4, s11, s4                 /* x4.2o */
    and t4, s7, t4                  /* x3.0o & x4.2o */
    sw a2, 92(sp)                   /* r.0e */
    xor t4, t4, s0                  /* r.0o */
    ror s0, s6, a6                  /* x4.0e */
    sw t4, 96(sp)                   /* r.0o */
    and s0, t1, s0                  /* x3.1e & x4.0e */
    or t4, a4, a7                   /* x3.1o | x4.1o */
    xor s10, s10, s0                /* r.1e */
    ror s0, s5, a6                  /* x4.0o */
    and s0, a7, s0                  /* x3.1o & x4.0o */
    or a2, a5, t1                   /* x3.1e | x4.1e */
    xor t2, t2, s0                  /* r.1o */
    xor s10, a2, s10                /* r.1e */
    xor t4, t4, t2                  /* r.1o */
    ror t2, t0, t3                  /* x4.2e */
    or s0, t2, t1                   /* x3.1e | x4.2e */
    slli t2, zero, 1                /* clear */
    ror a2, s11, t3                 /* x4.2o */
    or a2, a7, a2                   /* x3.1o | x4.2o */
    xor s10, s0, s10                /* r.1e */
    xor s0, a2, t4                  /* r.1o */
    li a2, 10
    ror t4, s6, a2                  /* x4.0e */
    and t4, t4, a1                  /* x3.2e & x4.0e */
    ror t2, s5, a2                  /* x4.0o */
    sw zero, 76(sp)                 /* clear */
    and t2, ra, t2                  /* x3.2o & x4.0o */
    sw s10, 76(sp)                  /* r.1e */
    xor s8, t2, s8                  /* r.2o */
    ror t2, a5, a6                  /* x4.1e */
    or t2, t2, a1                   /* x3.2e | x4.1e */
    andn s10, ra, s11               /* x3.2o & ~x4.2o */
    xor t4, t6, t4                  /* r.2e */
    ror t6, a4, a6                  /* x4.1o */
    or t6, t6, ra                   /* x3.2o | x4.1o */
    xor t2, t4, t2                  /* r.2e */
    xor t6, s8, t6                  /* r.2o */
    andn t4, s3, s1                 /* x0.0e & ~x1.0e */
    xor s10, t6, s10                /* r.2o */
    andn t6, a1, t0                 /* x3.2e & ~x4.2e */
    andn s8, s2, t5                 /* x0.0o & ~x1.0o */
    xor t6, t6, t2                  /* r.2e */
    sw t6, 88(sp)                   /* r.2e */
    lw t2, 0(sp)                    /* clear */
    sw s10, 84(sp)                  /* r.2o */
    xor s10, t4, s6                 /* x4.0e */
    xor t6, s5, s8                  /* x4.0o */
    slli s5, zero, 1                /* clear */
    sw zero, 80(sp)                 /* clear */
    xor s6, zero, zero              /* clear */
    sw s0, 80(sp)                   /* r.1o */
    lw t4, 72(sp)                   /* x1.2o */
    lw s6, 68(sp)                   /* x1.2e */
    ror s0, s6, s4                  /* x1.2e */
    or t2, s0, s3                   /* x0.0e | x1.2e */
    ror s0, t4, s4                  /* x1.2o */
    or s0, s2, s0                   /* x0.0o | x1.2o */
    xor t2, s10, t2                 /* x4.0e */
    xor s10, s0, t6                 /* x4.0o */
    lw s5, 28(sp)                   /* x1.1e */
    ror s0, s5, t3                  /* x1.1e */
    and t6, s3, s0                  /* x0.0e & x1.1e */
    sw s3, 72(sp)                   /* x0.0e */
    lw s3, 32(sp)                   /* x1.1o */
    ror s0, s3, t3                  /* x1.1o */
    sw s2, 68(sp)                   /* x0.0o */
    and s0, s0, s2                  /* x0.0o & x1.1o */
    xor t6, t6, t2                  /* x4.0e */
    or t2, s5, a0                   /* x0.1e | x1.1e */
    xor s10, s10, s0                /* x4.0o */
    or s0, a3, s3                   /* x0.1o | x1.1o */
    xor s8, a5, t2                  /* x4.1e */
    xor t2, a4, s0                  /* x4.1o */
    sw a0, 48(sp)                   /* x0.1e */
    ror s0, s6, t3                  /* x1.2e */
    or a4, s0, a0                   /* x0.1e | x1.2e */
    lw s2, 64(sp)                   /* x0.2e */
    ror s0, t4, t3                  /* x1.2o */
    or s0, s0, a3                   /* x0.1o | x1.2o */
    xor s8, a4, s8                  /* x4.1e */
    xor t2, t2, s0                  /* x4.1o */
    ror s0, s1, a6                  /* x1.0e */
    sw a3, 64(sp)                   /* x0.1o */
    and a0, s0, a0                  /* x0.1e & x1.0e */
    ror s0, t5, a6                  /* x1.0o */
    and a3, a3, s0                  /* x0.1o & x1.0o */
    xor s8, s8, a0                  /* x4.1e */
    xor a0, t2, a3                  /* x4.1o */
    or t2, s2, s6                   /* x0.2e | x1.2e */
    sw a0, 28(sp)                   /* x4.1o */
    lw a0, 56(sp)                   /* x0.2o */
    sw s8, 56(sp)                   /* x4.1e */
    or s8, a0, t4                   /* x0.2o | x1.2o */
    xor a5, t2, t0                  /* x4.2e */
    xor t0, s11, s8                 /* x4.2o */
    lw s8, 24(sp)                   /* x2.0e */
    ror s0, s1, a2                  /* x1.0e */
    ror a3, t5, a2                  /* x1.0o */
    or s0, s2, s0                   /* x0.2e | x1.0e */
    or a3, a0, a3                   /* x0.2o | x1.0o */
    xor s0, s0, a5                  /* x4.2e */
    xor a4, a3, t0                  /* x4.2o */
    xor a3, s1, s8                  /* x2.0e */
    lw t2, 20(sp)                   /* x2.0o */
    xor a5, t5, t2                  /* x2.0o */
    lw t0, 52(sp)                   /* x2.1e */
    ror s11, s5, a6                 /* x1.1e */
    and s11, s2, s11                /* x0.2e & x1.1e */
    xor t0, s5, t0                  /* x2.1e */
    xor t2, s11, s0                 /* x4.2e */
    sw t2, 52(sp)                   /* x4.2e */
    ror s0, s3, a6                  /* x1.1o */
    and s11, s0, a0                 /* x0.2o & x1.1o */
    lw s0, 60(sp)                   /* x2.1o */
    xor t2, s3, s0                  /* x2.1o */
    xor a4, a4, s11                 /* x4.2o */
    sw a4, 60(sp)                   /* x4.2o */
    lw a4, 36(sp)                   /* x2.2e */
    xor s0, zero, zero              /* clear */
    lw s8, 40(sp)                   /* x2.2o */
    xor s0, s8, t4                  /* x2.2o */
    ror s8, t1, t3                  /* x3.1e */
    or s8, a3, s8                   /* x2.0e | x3.1e */
    xor a4, a4, s6                  /* x2.2e */
    xor s1, s1, s8                  /* x1.0e */
    ror s8, a7, t3                  /* x3.1o */
    or s8, s8, a5                   /* x2.0o | x3.1o */
    or s11, a3, s9                  /* x2.0e | x3.0e */
    xor t5, s8, t5                  /* x1.0o */
    xor s1, s1, s11                 /* x1.0e */
    or s11, a5, s7                  /* x2.0o | x3.0o */
    xor zero, zero, zero            /* clear */
    ror s8, a1, s4                  /* x3.2e */
    and s8, s8, a3                  /* x2.0e & x3.2e */
    xor t5, t5, s11                 /* x1.0o */
    xor s11, zero, zero             /* clear */
    xor s1, s8, s1                  /* x1.0e */
    ror s11, ra, s4                 /* x3.2o */
    ror s8, a1, t3                  /* x3.2e */
    and s11, a5, s11                /* x2.0o & x3.2o */
    or s8, s8, t0                   /* x2.1e | x3.2e */
    xor t5, s11, t5                 /* x1.0o */
    xor s5, s5, s8                  /* x1.1e */
    ror s8, ra, t3                  /* x3.2o */
    or s8, t2, s8                   /* x2.1o | x3.2o */
    or s11, t1, t0                  /* x2.1e | x3.1e */
    xor s8, s8, s3                  /* x1.1o */
    xor s11, s11, s5                /* x1.1e */
    or s5, t2, a7                   /* x2.1o | x3.1o */
    xor zero, zero, zero            /* clear */
    xor s8, s5, s8                  /* x1.1o */
    slli s5, zero, 1                /* clear */
    ror s3, s9, a6                  /* x3.0e */
    and s5, t0, s3                  /* x2.1e & x3.0e */
    ror s3, s7, a6                  /* x3.0o */
    and s3, t2, s3                  /* x2.1o & x3.0o */
    xor s11, s11, s5                /* x1.1e */
    ror s5, a7, a6                  /* x3.1o */
    or s5, s5, s0                   /* x2.2o | x3.1o */
    xor s3, s8, s3                  /* x1.1o */
    ror s8, t1, a6                  /* x3.1e */
    sw s3, 40(sp)                   /* x1.1o */
    or s8, s8, a4                   /* x2.2e | x3.1e */
    xor s5, s5, t4                  /* x1.2o */
    xor s8, s8, s6                  /* x1.2e */
    ror s6, s7, a2                  /* x3.0o */
    and s6, s6, s0                  /* x2.2o & x3.0o */
    andn s3, a4, a1                 /* x2.2e & ~x3.2e */
    xor s6, s5, s6                  /* x1.2o */
    ror s5, s9, a2                  /* x3.0e */
    and t4, a4, s5                  /* x2.2e & x3.0e */
    ror s5, a0, s4                  /* x0.2o */
    or s5, s5, s10                  /* x4.0o | x0.2o */
    xor t4, t4, s8                  /* x1.2e */
    andn s8, s0, ra                 /* x2.2o & ~x3.2o */
    xor s7, s5, s7                  /* x3.0o */
    xor s5, s6, s8                  /* x1.2o */
    xor s8, s3, t4                  /* x1.2e */
    sw s5, 32(sp)                   /* x1.2o */
    ror s6, s2, s4                  /* x0.2e */
    or s6, t6, s6                   /* x4.0e | x0.2e */
    lw s5, 48(sp)                   /* x0.1e */
    lw s3, 64(sp)                   /* x0.1o */
    sw s8, 64(sp)                   /* x1.2e */
    ror s8, s3, t3                  /* x0.1o */
    and t4, s8, s10                 /* x4.0o & x0.1o */
    xor s9, s9, s6                  /* x3.0e */
    xor s6, t4, s7                  /* x3.0o */
    sw t6, 100(sp)                  /* x4.0e */
    ror t4, s5, t3                  /* x0.1e */
    and t4, t6, t4                  /* x4.0e & x0.1e */
    sw s10, 104(sp)                 /* x4.0o */
    xor s9, t4, s9                  /* x3.0e */
    xor s7, zero, zero              /* clear */
    lw s8, 72(sp)                   /* x0.0e */
    andn s7, t6, s8                 /* x4.0e & ~x0.0e */
    lw t6, 68(sp)                   /* x0.0o */
    andn t4, s10, t6                /* x4.0o & ~x0.0o */
    ror s10, t6, a6                 /* x0.0o */
    xor s9, s7, s9                  /* x3.0e */
    xor s7, t4, s6                  /* x3.0o */
    sw s9, 108(sp)                  /* x3.0e */
    sw s7, 112(sp)                  /* x3.0o */
    ror s7, s8, a6                  /* x0.0e */
    lw s6, 56(sp)                   /* x4.1e */
    and t4, s6, s7                  /* x4.1e & x0.0e */
    lw s9, 28(sp)                   /* x4.1o */
    and s10, s10, s9                /* x4.1o & x0.0o */
    xor t1, t4, t1                  /* x3.1e */
    xor t4, s10, a7                 /* x3.1o */
    slli a7, zero, 1                /* clear */
    ror s10, s2, t3                 /* x0.2e */
    or s10, s6, s10                 /* x4.1e | x0.2e */
    ror a7, a0, t3                  /* x0.2o */
    or a7, s9, a7                   /* x4.1o | x0.2o */
    xor t1, s10, t1                 /* x3.1e */
    or s10, s3, s9                  /* x4.1o | x0.1o */
    lw s7, 52(sp)                   /* x4.2e */
    xor a7, t4, a7                  /* x3.1o */
    slli t4, zero, 1                /* clear */
    or t4, s5, s6                   /* x4.1e | x0.1e */
    xor a7, a7, s10                 /* x3.1o */
    sw a7, 20(sp)                   /* x3.1o */
    ror a7, s5, a6                  /* x0.1e */
    and s10, s7, a7                 /* x4.2e & x0.1e */
    xor t1, t1, t4                  /* x3.1e */
    ror t4, s3, a6                  /* x0.1o */
    lw a7, 60(sp)                   /* x4.2o */
    and t4, a7, t4                  /* x4.2o & x0.1o */
    xor a1, s10, a1                 /* x3.2e */
    xor s10, zero, zero             /* clear */
    xor ra, ra, t4                  /* x3.2o */
    ror t4, s8, a2                  /* x0.0e */
    or t4, t4, s7                   /* x4.2e | x0.0e */
    ror s10, t6, a2                 /* x0.0o */
    or s10, s10, a7                 /* x4.2o | x0.0o */
    xor a1, a1, t4                  /* x3.2e */
    xor s10, ra, s10                /* x3.2o */
    or ra, s2, s7                   /* x4.2e | x0.2e */
    xor zero, zero, zero            /* clear */
    xor a1, a1, ra                  /* x3.2e */
    ror ra, t2, t3                  /* x2.1o */
    or ra, ra, t5                   /* x1.0o | x2.1o */
    or t4, a0, a7                   /* x4.2o | x0.2o */
    xor ra, t6, ra                  /* x0.0o */
    ror t6, t0, t3                  /* x2.1e */
    or t6, s1, t6                   /* x1.0e | x2.1e */
    xor s10, s10, t4                /* x3.2o */
    xor s8, s8, t6                  /* x0.0e */
    ror t6, s0, s4                  /* x2.2o */
    and t6, t5, t6                  /* x1.0o & x2.2o */
    ror s4, a4, s4                  /* x2.2e */
    and s4, s1, s4                  /* x1.0e & x2.2e */
    or t4, a5, t5                   /* x1.0o | x2.0o */
    xor s8, s4, s8                  /* x0.0e */
    xor ra, ra, t6                  /* x0.0o */
    or t6, a3, s1                   /* x1.0e | x2.0e */
    sw t5, 116(sp)                  /* x1.0o */
    xor t6, t6, s8                  /* x0.0e */
    xor ra, ra, t4                  /* x0.0o */
    ror t4, a3, a6                  /* x2.0e */
    and t5, t4, s11                 /* x1.1e & x2.0e */
    lw t4, 40(sp)                   /* x1.1o */
    ror s4, s0, t3                  /* x2.2o */
    ror t3, a4, t3                  /* x2.2e */
    or t3, t3, s11                  /* x1.1e | x2.2e */
    or s4, s4, t4                   /* x1.1o | x2.2o */
    xor s5, s5, t5                  /* x0.1e */
    ror t5, a5, a6                  /* x2.0o */
    and t5, t4, t5                  /* x1.1o & x2.0o */
    or s8, t0, s11                  /* x1.1e | x2.1e */
    xor s3, t5, s3                  /* x0.1o */
    xor s5, t3, s5                  /* x0.1e */
    xor s4, s3, s4                  /* x0.1o */
    lw s3, 64(sp)                   /* x1.2e */
    andn t5, s3, a4                 /* x1.2e & ~x2.2e */
    xor s5, s5, s8                  /* x0.1e */
    xor s8, s2, t5                  /* x0.2e */
    or t5, t2, t4                   /* x1.1o | x2.1o */
    lw s2, 32(sp)                   /* x1.2o */
    ror t3, t2, a6                  /* x2.1o */
    or t3, t3, s2                   /* x1.2o | x2.1o */
    xor t5, s4, t5                  /* x0.1o */
    andn s4, s2, s0                 /* x1.2o & ~x2.2o */
    xor zero, zero, zero            /* clear */
    xor a0, a0, s4                  /* x0.2o */
    ror s4, t0, a6                  /* x2.1e */
    or s4, s4, s3                   /* x1.2e | x2.1e */
    xor t3, a0, t3                  /* x0.2o */
    xor s8, s8, s4                  /* x0.2e */
    ror s4, a5, a2                  /* x2.0o */
    and s4, s2, s4                  /* x1.2o & x2.0o */
    sw a3, 120(sp)                  /* x2.0e */
    ror a0, a3, a2                  /* x2.0e */
    and a3, s3, a0                  /* x1.2e & x2.0e */
    xor a0, s4, t3                  /* x0.2o */
    lw t3, 16(sp)
    xor a3, a3, s8                  /* x0.2e */
    addi t3, t3, 2
    sw t3, 16(sp)
    xor s2, a0, s2                  /* x1.2o */
    xor s3, a3, s3                  /* x1.2e */
    sw a5, 124(sp)                  /* x2.0o */
    xor a3, s7, a3                  /* x0.2e */
    xor a0, a0, a7                  /* x0.2o */
    lw a5, 88(sp)                   /* r.2e */
    lw t3, 84(sp)                   /* r.2o */
    li s8, 21
    xor s0, s0, t3                  /* x2.2o */
    xor a4, a4, a5                  /* x2.2e */
    xor s10, s10, s0                /* x3.2o */
    xor a1, a1, a4                  /* x3.2e */
    xor t3, t3, s2                  /* r.2o */
    xor a5, s3, a5                  /* r.2e */
    sw a5, 84(sp)                   /* r.2e */
    ror s4, s3, s8                  /* x1.2e */
    xor a5, s4, s3                  /* x1.2e */
    sw t3, 88(sp)                   /* r.2o */
    ror s4, s2, s8                  /* x1.2o */
    li t3, 31
    ror a5, a5, t3                  /* x1.2e */
    xor a5, s2, a5                  /* x1.2o */
    sw a5, 72(sp)                   /* x1.2o */
    xor s4, s2, s4                  /* x1.2o */
    li s2, 30
    ror s4, s4, s2                  /* x1.2o */
    xor s3, s4, s3                  /* x1.2e */
    li s4, 4
    sw s3, 68(sp)                   /* x1.2e */
    ror a5, a0, s4                  /* x0.2o */
    xor s3, a5, a3                  /* x0.2e */
    ror a5, s3, a2                  /* x0.2e */
    ror s3, a3, a6                  /* x0.2e */
    xor a5, a0, a5                  /* x0.2o */
    sw a5, 64(sp)                   /* x0.2o */
    xor a0, a0, s3                  /* x0.2o */
    li s3, 9
    ror a5, a0, s3                  /* x0.2o */
    xor a5, a5, a3                  /* x0.2e */
    sw a5, 60(sp)                   /* x0.2e */
    li a3, 17
    ror a0, s7, a3                  /* x4.2e */
    xor a5, s7, a0                  /* x4.2e */
    ror a0, a5, s4                  /* x4.2e */
    ror a5, a7, a3                  /* x4.2o */
    xor a5, a5, a7                  /* x4.2o */
    xor a0, a7, a0                  /* x4.2o */
    sw a0, 56(sp)                   /* x4.2o */
    li a0, 3
    ror a5, a5, a0                  /* x4.2o */
    xor a7, a5, s7                  /* x4.2e */
    ror s7, s10, a0                 /* x3.2o */
    ror a5, a1, s4                  /* x3.2e */
    sw a7, 52(sp)                   /* x4.2e */
    xor a7, a5, s10                 /* x3.2o */
    xor a5, s7, a1                  /* x3.2e */
    ror a7, a7, a6                  /* x3.2o */
    xor s10, a7, s10                /* x3.2o */
    ror a7, a5, a6                  /* x3.2e */
    xor s7, a1, a7                  /* x3.2e */
    sw s10, 48(sp)                  /* x3.2o */
    li s10, 2
    ror a1, s0, s10                 /* x2.2o */
    xor a5, a4, a1                  /* x2.2e */
    ror a7, a4, a0                  /* x2.2e */
    li a1, 1
    xor a7, a7, s0                  /* x2.2o */
    xor a7, a4, a7                  /* x2.2e */
    ror a4, a5, a1                  /* x2.2e */
    xor a5, a4, s0                  /* x2.2o */
    xor a4, s11, s5                 /* x1.1e */
    xor s0, zero, zero              /* clear */
    sw a5, 40(sp)                   /* x2.2o */
    lw s0, 76(sp)                   /* r.1e */
    xor t4, t5, t4                  /* x1.1o */
    xor s5, s5, s6                  /* x0.1e */
    xor t5, t5, s9                  /* x0.1o */
    xor t0, s0, t0                  /* x2.1e */
    lw s0, 80(sp)                   /* r.1o */
    xor t2, t2, s0                  /* x2.1o */
    xor t1, t1, t0                  /* x3.1e */
    xor s0, zero, zero              /* clear */
    ror s11, a4, s8                 /* x1.1e */
    lw a5, 0(sp)                    /* clear */
    lw s0, 20(sp)                   /* x3.1o */
    xor s0, s0, t2                  /* x3.1o */
    sw zero, 44(sp)                 /* clear */
    lw a5, 0(sp)                    /* clear */
    sw s7, 44(sp)                   /* x3.2e */
    xor s7, zero, zero              /* clear */
    xor a5, a4, s11                 /* x1.1e */
    ror s11, a5, t3                 /* x1.1e */
    ror a5, t4, s8                  /* x1.1o */
    xor a5, a5, t4                  /* x1.1o */
    xor s11, t4, s11                /* x1.1o */
    ror t4, a5, s2                  /* x1.1o */
    xor a5, a4, t4                  /* x1.1e */
    ror a4, t5, s4                  /* x0.1o */
    xor t4, s5, a4                  /* x0.1e */
    sw s11, 32(sp)                  /* x1.1o */
    sw a5, 28(sp)                   /* x1.1e */
    slli s11, zero, 1               /* clear */
    sw zero, 36(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
    sw a7, 36(sp)                   /* x2.2e */
    slli s11, zero, 1               /* clear */
    ror a5, s5, a6                  /* x0.1e */
    xor a5, a5, t5                  /* x0.1o */
    ror t4, t4, a2                  /* x0.1e */
    xor t5, t5, t4                  /* x0.1o */
    ror a5, a5, s3                  /* x0.1o */
    xor s5, a5, s5                  /* x0.1e */
    ror t4, s6, a3                  /* x4.1e */
    sw t5, 24(sp)                   /* x0.1o */
    ror t5, s9, a3                  /* x4.1o */
    xor a5, s6, t4                  /* x4.1e */
    xor t4, s9, t5                  /* x4.1o */
    ror t5, a5, s4                  /* x4.1e */
    xor a4, t5, s9                  /* x4.1o */
    ror s9, t4, a0                  /* x4.1o */
    xor a5, s9, s6                  /* x4.1e */
    ror s9, s0, a0                  /* x3.1o */
    sw s5, 20(sp)                   /* x0.1e */
    ror s6, t1, s4                  /* x3.1e */
    xor s9, s9, t1                  /* x3.1e */
    xor a7, zero, zero              /* clear */
    xor s5, s6, s0                  /* x3.1o */
    ror s6, s5, a6                  /* x3.1o */
    xor a7, s6, s0                  /* x3.1o */
    ror s0, s9, a6                  /* x3.1e */
    ror s9, t2, s10                 /* x2.1o */
    xor t1, t1, s0                  /* x3.1e */
    xor s0, t0, s9                  /* x2.1e */
    ror s9, t0, a0                  /* x2.1e */
    ror s6, s0, a1                  /* x2.1e */
    xor s0, s9, t2                  /* x2.1o */
    xor t4, s0, t0                  /* x2.1e */
    xor t2, s6, t2                  /* x2.1o */
    xor s1, t6, s1                  /* x1.0e */
    lw t0, 116(sp)                  /* x1.0o */
    xor t5, t0, ra                  /* x1.0o */
    lw t0, 100(sp)                  /* x4.0e */
    xor t6, t0, t6                  /* x0.0e */
    xor s5, zero, zero              /* clear */
    lw s5, 104(sp)                  /* x4.0o */
    lw s7, 92(sp)                   /* r.0e */
    xor ra, s5, ra                  /* x0.0o */
    lw s11, 120(sp)                 /* x2.0e */
    xor s11, s7, s11                /* x2.0e */
    lw s7, 124(sp)                  /* x2.0o */
    lw s9, 96(sp)                   /* r.0o */
    xor s7, s7, s9                  /* x2.0o */
    ror s9, s1, s8                  /* x1.0e */
    xor s9, s9, s1                  /* x1.0e */
    ror t3, s9, t3                  /* x1.0e */
    ror s9, t5, s8                  /* x1.0o */
    xor s8, s9, t5                  /* x1.0o */
    lw s9, 108(sp)                  /* x3.0e */
    ror s8, s8, s2                  /* x1.0o */
    xor t5, t5, t3                  /* x1.0o */
    xor s9, s11, s9                 /* x3.0e */
    lw t3, 112(sp)                  /* x3.0o */
    xor t3, s7, t3                  /* x3.0o */
    xor s1, s1, s8                  /* x1.0e */
    ror s2, ra, s4                  /* x0.0o */
    ror s8, t6, a6                  /* x0.0e */
    xor s2, t6, s2                  /* x0.0e */
    xor s6, zero, zero              /* clear */
    xor s8, ra, s8                  /* x0.0o */
    ror s2, s2, a2                  /* x0.0e */
    xor s2, s2, ra                  /* x0.0o */
    ror ra, s8, s3                  /* x0.0o */
    xor s3, ra, t6                  /* x0.0e */
    ror t6, t0, a3                  /* x4.0e */
    xor s8, t0, t6                  /* x4.0e */
    ror t6, s5, a3                  /* x4.0o */
    xor ra, t6, s5                  /* x4.0o */
    ror t6, s8, s4                  /* x4.0e */
    ror s8, ra, a0                  /* x4.0o */
    ror ra, t3, a0                  /* x3.0o */
    xor s5, t6, s5                  /* x4.0o */
    ror t6, s9, s4                  /* x3.0e */
    xor s6, s8, t0                  /* x4.0e */
    xor t0, t6, t3                  /* x3.0o */
    xor t6, ra, s9                  /* x3.0e */
    ror t0, t0, a6                  /* x3.0o */
    ror a3, t6, a6                  /* x3.0e */
    ror t6, s7, s10                 /* x2.0o */
    xor s9, s9, a3                  /* x3.0e */
    ror a3, s11, a0                 /* x2.0e */
    xor t6, s11, t6                 /* x2.0e */
    lw a0, 16(sp)
    xor a3, a3, s7                  /* x2.0o */
    ror t6, t6, a1                  /* x2.0e */
    xor s10, t6, s7                 /* x2.0o */
    xor s7, t0, t3                  /* x3.0o */
    xor s11, s11, a3                /* x2.0e */
    lb a3, 0(a0)
    lb a0, 1(a0)
    xor s11, s11, a3                /* x2.0e */
    xor s10, s10, a0                /* x2.0o */
    xor t0, zero, zero              /* clear */
    slli t6, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    xor t3, zero, zero              /* clear */
    xor s8, zero, zero              /* clear */
    xor ra, zero, zero              /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 124(sp)                /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 112(sp)                /* clear */
    addi a0, a0, 1
    bnez a0, permute_3_round
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    sw s1, 24(a0)                   /* x1.0e */
    sw s10, 52(a0)                  /* x2.0o */
    sw s3, 0(a0)                    /* x0.0e */
    sw t5, 28(a0)                   /* x1.0o */
    sw s2, 4(a0)                    /* x0.0o */
    sw s7, 76(a0)                   /* x3.0o */
    sw s9, 72(a0)                   /* x3.0e */
    sw s11, 48(a0)                  /* x2.0e */
    sw s6, 96(a0)                   /* x4.0e */
    sw a7, 84(a0)                   /* x3.1o */
    sw t4, 56(a0)                   /* x2.1e */
    sw s5, 100(a0)                  /* x4.0o */
    sw a5, 104(a0)                  /* x4.1e */
    sw t2, 60(a0)                   /* x2.1o */
    lw a1, 20(sp)                   /* x0.1e */
    lw a5, 24(sp)                   /* x0.1o */
    sw t1, 80(a0)                   /* x3.1e */
    sw a4, 108(a0)                  /* x4.1o */
    sw a1, 8(a0)                    /* x0.1e */
    sw a5, 12(a0)                   /* x0.1o */
    lw a1, 32(sp)                   /* x1.1o */
    lw a4, 28(sp)                   /* x1.1e */
    sw a4, 32(a0)                   /* x1.1e */
    sw a1, 36(a0)                   /* x1.1o */
    lw a1, 76(sp)                   /* r.1e */
    lw a4, 80(sp)                   /* r.1o */
    sw a1, 128(a0)                  /* r.1e */
    sw a4, 132(a0)                  /* r.1o */
    lw a1, 64(sp)                   /* x0.2o */
    lw a4, 60(sp)                   /* x0.2e */
    lw a5, 68(sp)                   /* x1.2e */
    sw a4, 16(a0)                   /* x0.2e */
    sw a1, 20(a0)                   /* x0.2o */
    lw a1, 36(sp)                   /* x2.2e */
    lw a4, 72(sp)                   /* x1.2o */
    sw a5, 40(a0)                   /* x1.2e */
    sw a4, 44(a0)                   /* x1.2o */
    lw a4, 40(sp)                   /* x2.2o */
    sw a1, 64(a0)                   /* x2.2e */
    lw a1, 44(sp)                   /* x3.2e */
    sw a4, 68(a0)                   /* x2.2o */
    lw a4, 48(sp)                   /* x3.2o */
    sw a1, 88(a0)                   /* x3.2e */
    lw a1, 52(sp)                   /* x4.2e */
    sw a4, 92(a0)                   /* x3.2o */
    lw a4, 56(sp)                   /* x4.2o */
    sw a1, 112(a0)                  /* x4.2e */
    lw a1, 84(sp)                   /* r.2e */
    sw a4, 116(a0)                  /* x4.2o */
    lw a4, 88(sp)                   /* r.2o */
    lw a5, 16(sp)
    sw a4, 140(a0)                  /* r.2o */
    sw a1, 136(a0)                  /* r.2e */
    xor t2, zero, zero              /* clear */
    lw a1, 8(sp)
    slli a7, zero, 1                /* clear */
    sub a4, a5, a1
    srli a2, a4, 1
    add a0, a0, a2
    xor t5, zero, zero              /* clear */
    slli s2, zero, 1                /* clear */
    slli s1, zero, 1                /* clear */
    slli t4, zero, 1                /* clear */
    slli s5, zero, 1                /* clear */
    slli s7, zero, 1                /* clear */
    xor t1, zero, zero              /* clear */
    xor s9, zero, zero              /* clear */
    xor s11, zero, zero             /* clear */
    xor s3, zero, zero              /* clear */
    slli s6, zero, 1                /* clear */
    sw zero, 40(sp)                 /* clear */
    slli s10, zero, 1               /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 20(sp)                 /* clear */
    sw zero, 24(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 128(sp)
    lw s1, 132(sp)
    lw s2, 136(sp)
    lw s3, 140(sp)
    lw s4, 144(sp)
    lw s5, 148(sp)
    lw s6, 152(sp)
    lw s7, 156(sp)
    lw s8, 160(sp)
    lw s9, 164(sp)
    lw s10, 168(sp)
    lw s11, 172(sp)
    lw ra, 176(sp)
    addi sp, sp, 192
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_3), . - MASCON_NAME(permute_3)

    .section .text.mascon_share_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(share_3)
    .type MASCON_NAME(share_3), %function
MASCON_NAME(share_3):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, t2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t2, t2, 8
#endif
share_3_next:
    li a6, 0
    sw a6, 0(a0)
    sw a6, 4(a0)
    sw a6, 20(a0)
    sw a6, 8(a0)
    sw a6, 16(a0)
    sw a6, 12(a0)
    li a4, 27
    lw a7, 0(a2)                    /* random.0e */
    ror a5, a7, a4                  /* random.0e */
    lw t0, 0(a1)
    sw a7, 8(a0)                    /* random.0e */
    xor t0, a5, t0
    li a7, 22
    lw a5, 8(a2)                    /* random.1e */
    lw a6, 4(a1)
    sw a5, 16(a0)                   /* random.1e */
    ror t1, a5, a7                  /* random.1e */
    xor t1, t0, t1
    sw t1, 0(a0)
    lw t0, 4(a2)                    /* random.0o */
    ror t1, t0, a4                  /* random.0o */
    xor a5, t1, a6
    lw t1, 12(a2)                   /* random.1o */
    sw t0, 12(a0)                   /* random.0o */
    ror t0, t1, a7                  /* random.1o */
    xor t0, a5, t0
    sw t1, 20(a0)                   /* random.1o */
    sw t0, 4(a0)
    addi a0, a0, 24
    addi a1, a1, 8
    addi a2, a2, 16
    addi a3, a3, -1
    bnez a3, share_3_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a5, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    lw t0, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t2, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(share_3), . - MASCON_NAME(share_3)

    .section .text.mascon_refresh_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(refresh_3)
    .type MASCON_NAME(refresh_3), %function
MASCON_NAME(refresh_3):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, t1, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t1, t1, 8
#endif
refresh_3_next:
    lw a3, 4(a0)                    /* words.0o */
    lw a5, 0(a0)                    /* words.0e */
    lw a4, 4(a1)                    /* random.0o */
    lw t0, 0(a1)                    /* random.0e */
    li a6, 27
    ror a7, t0, a6                  /* random.0e */
    xor a5, a7, a5                  /* words.0e */
    ror a7, a4, a6                  /* random.0o */
    xor a3, a7, a3                  /* words.0o */
    lw a7, 8(a0)                    /* words.1e */
    xor t0, t0, a7                  /* words.1e */
    lw a7, 12(a0)                   /* words.1o */
    xor a7, a7, a4                  /* words.1o */
    sw t0, 8(a0)                    /* words.1e */
    sw a7, 12(a0)                   /* words.1o */
    lw a7, 8(a1)                    /* random.1e */
    lw t0, 12(a1)                   /* random.1o */
    li a6, 22
    ror a4, a7, a6                  /* random.1e */
    xor a5, a5, a4                  /* words.0e */
    ror a4, t0, a6                  /* random.1o */
    xor a4, a3, a4                  /* words.0o */
    lw a3, 16(a0)                   /* words.2e */
    xor a3, a7, a3                  /* words.2e */
    lw a7, 20(a0)                   /* words.2o */
    xor t0, a7, t0                  /* words.2o */
    sw a3, 16(a0)                   /* words.2e */
    sw t0, 20(a0)                   /* words.2o */
    addi a1, a1, 16
    sw zero, 0(a0)                  /* clear */
    slli t0, zero, 1                /* clear */
    sw a5, 0(a0)                    /* words.0e */
    sw zero, 4(a0)                  /* clear */
    xor zero, zero, zero            /* clear */
    sw a4, 4(a0)                    /* words.0o */
    addi a0, a0, 24
    addi a2, a2, -1
    bnez a2, refresh_3_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a7, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    lw a0, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t1, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(refresh_3), . - MASCON_NAME(refresh_3)

    .section .text.mascon_xor_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_3)
    .type MASCON_NAME(xor_3), %function
MASCON_NAME(xor_3):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a5, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a5, a5, 8
#endif
xor_3_next:
    lw a3, 0(a1)                    /* addends.0e */
    lw a4, 0(a0)                    /* words.0e */
    xor a3, a3, a4                  /* words.0e */
    sw a3, 0(a0)                    /* words.0e */
    lw a3, 4(a0)                    /* words.0o */
    lw a4, 4(a1)                    /* addends.0o */
    xor a4, a3, a4                  /* words.0o */
    sw a4, 4(a0)                    /* words.0o */
    lw a4, 8(a0)                    /* words.1e */
    lw a3, 8(a1)                    /* addends.1e */
    xor a3, a4, a3                  /* words.1e */
    sw a3, 8(a0)                    /* words.1e */
    lw a3, 12(a0)                   /* words.1o */
    lw a4, 12(a1)                   /* addends.1o */
    xor a4, a3, a4                  /* words.1o */
    sw a4, 12(a0)                   /* words.1o */
    lw a3, 16(a1)                   /* addends.2e */
    lw a4, 16(a0)                   /* words.2e */
    xor a4, a4, a3                  /* words.2e */
    sw a4, 16(a0)                   /* words.2e */
    lw a4, 20(a0)                   /* words.2o */
    lw a3, 20(a1)                   /* addends.2o */
    xor a3, a4, a3                  /* words.2o */
    sw a3, 20(a0)                   /* words.2o */
    addi a0, a0, 24
    addi a1, a1, 24
    addi a2, a2, -1
    bnez a2, xor_3_next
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
    .size MASCON_NAME(xor_3), . - MASCON_NAME(xor_3)

    .section .text.mascon_copy_shares_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(copy_shares_3)
    .type MASCON_NAME(copy_shares_3), %function
MASCON_NAME(copy_shares_3):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a3, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a3, a3, 8
#endif
copy_shares_3_next:
    li a5, 0
    sw a5, 0(a0)
    sw a5, 4(a0)
    lw a4, 4(a1)                    /* from.0o */
    sw a4, 4(a0)                    /* from.0o */
    lw a4, 0(a1)                    /* from.0e */
    addi a1, a1, 24
    sw a4, 0(a0)                    /* from.0e */
    addi a0, a0, 24
    addi a2, a2, -1
    bnez a2, copy_shares_3_next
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
    .size MASCON_NAME(copy_shares_3), . - MASCON_NAME(copy_shares_3)

    .section .text.mascon_xor_public_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_public_3)
    .type MASCON_NAME(xor_public_3), %function
MASCON_NAME(xor_public_3):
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
    .size MASCON_NAME(xor_public_3), . - MASCON_NAME(xor_public_3)

    .section .text.mascon_select_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(select_3)
    .type MASCON_NAME(select_3), %function
MASCON_NAME(select_3):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, t0, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t0, t0, 8
#endif
    li a6, 0
    sw a6, 8(a0)
    sw a6, 0(a0)
    sw a6, 16(a0)
    sw a6, 4(a0)
    sw a6, 20(a0)
    sw a6, 12(a0)
    rori a5, a2, 5
    lw a6, 0(a1)                    /* word.0e */
    and a4, a2, a6                  /* word.0e */
    lw a6, 4(a1)                    /* word.0o */
    and a6, a6, a3                  /* word.0o */
    sw a6, 4(a0)                    /* word.0o */
    sw a4, 0(a0)                    /* word.0e */
    lw a7, 8(a1)                    /* word.1e */
    and a6, a5, a7                  /* word.1e */
    lw a4, 12(a1)                   /* word.1o */
    rori a7, a3, 5
    and a4, a4, a7                  /* word.1o */
    sw a6, 8(a0)                    /* word.1e */
    sw a4, 12(a0)                   /* word.1o */
    rori a6, a2, 10
    lw a2, 16(a1)                   /* word.2e */
    and a4, a6, a2                  /* word.2e */
    lw a2, 20(a1)                   /* word.2o */
    sw a4, 16(a0)                   /* word.2e */
    rori a4, a3, 10
    and a2, a2, a4                  /* word.2o */
    sw a2, 20(a0)                   /* word.2o */
    lw a2, 0(sp)                    /* clear */
    xor a0, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t0, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(select_3), . - MASCON_NAME(select_3)

    .section .text.mascon_release_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(release_3)
    .type MASCON_NAME(release_3), %function
MASCON_NAME(release_3):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a5, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a5, a5, 8
#endif
    lw a4, 8(a0)                    /* word.1e */
    lw a3, 0(a0)                    /* word.0e */
    li a2, 27
    ror a4, a4, a2                  /* word.1e */
    lw a1, 4(a0)                    /* word.0o */
    xor a4, a3, a4                  /* word.0e */
    lw a3, 12(a0)                   /* word.1o */
    ror a3, a3, a2                  /* word.1o */
    xor a1, a1, a3                  /* word.0o */
    li a3, 22
    lw a2, 16(a0)                   /* word.2e */
    lw a0, 20(a0)                   /* word.2o */
    ror a2, a2, a3                  /* word.2e */
    ror a0, a0, a3                  /* word.2o */
    xor a1, a0, a1                  /* word.0o */
    xor a0, a4, a2                  /* word.0e */
    slli a2, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a5, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(release_3), . - MASCON_NAME(release_3)

    .section .text.mascon_merge_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(merge_3)
    .type MASCON_NAME(merge_3), %function
MASCON_NAME(merge_3):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a1, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a1, a1, 8
#endif
    lw a3, 0(a0)                    /* word.0e */
    lw a4, 16(a0)                   /* word.2e */
    li a5, 22
    ror a4, a4, a5                  /* word.2e */
    xor a3, a3, a4                  /* word.0e */
    li a4, 0
    sw a4, 16(a0)
    sw a3, 0(a0)                    /* word.0e */
    lw a3, 20(a0)                   /* word.2o */
    ror a5, a3, a5                  /* word.2o */
    lw a3, 4(a0)                    /* word.0o */
    xor a5, a3, a5                  /* word.0o */
    sw a5, 4(a0)                    /* word.0o */
    slli a3, zero, 1                /* clear */
    sw a4, 20(a0)
    lw a5, 0(sp)                    /* clear */
    slli a0, zero, 1                /* clear */
    slli a0, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a1, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(merge_3), . - MASCON_NAME(merge_3)

    .section .text.mascon_differs_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(differs_3)
    .type MASCON_NAME(differs_3), %function
MASCON_NAME(differs_3):
    .cfi_startproc
    addi sp, sp, -32
    .cfi_def_cfa_offset 32
    sw s0, 8(sp)
    sw s1, 12(sp)
    sw s2, 16(sp)
    sw s3, 20(sp)
    sw s4, 24(sp)
    sw s5, 28(sp)
    .cfi_offset s0, -24
    .cfi_offset s1, -20
    .cfi_offset s2, -16
    .cfi_offset s3, -12
    .cfi_offset s4, -8
    .cfi_offset s5, -4
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, s5, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi s5, s5, 8
    sw s5, 4(sp)
#endif
    li s2, 0
    lw t6, 0(a1)                    /* t0.0e */
    sw s2, 0(a0)
    sw s2, 8(a0)
    lw s3, 8(a1)                    /* t0.1e */
    lw t0, 16(a1)                   /* t0.2e */
    lw t3, 0(a2)
    sw s2, 16(a0)
    lw s4, 16(a2)
    xor t6, t3, t6                  /* t0.0e */
    rori t3, s4, 5
    and t6, t6, s4                  /* t0.0e */
    rori s5, s4, 10
    and t0, t0, s5                  /* t0.2e */
    and s3, s3, t3                  /* t0.1e */
    lw s5, 4(a1)                    /* t0.0o */
    lw t2, 20(a1)                   /* t0.2o */
    lw t1, 12(a1)                   /* t0.1o */
    lw s4, 4(a2)
    xor s5, s4, s5                  /* t0.0o */
    lw t3, 20(a2)
    and s5, t3, s5                  /* t0.0o */
    rori s4, t3, 5
    and t1, s4, t1                  /* t0.1o */
    lw t5, 0(a3)                    /* mask */
    rori s0, t3, 10
    and t2, s0, t2                  /* t0.2o */
    or s4, t6, s5                   /* t0.0e | t0.0o */
    lw s0, 32(a3)                   /* mask */
    lw a7, 16(a3)                   /* mask */
    li a6, 27
    ror a5, t1, a6                  /* t0.1o */
    and a5, a5, t6                  /* t0.0e & t0.1o */
    li t4, 22
    ror a4, t2, a6                  /* t0.2o */
    ror t3, t2, t4                  /* t0.2o */
    and t3, t6, t3                  /* t0.0e & t0.2o */
    and a4, s3, a4                  /* t0.1e & t0.2o */
    xor a5, t5, a5                  /* t0.0e & t0.1o */
    xor a4, s0, a4                  /* t0.1e & t0.2o */
    xor s4, s4, a5                  /* t0.0e | t0.0o */
    xor a5, zero, zero              /* clear */
    li t6, 5
    ror a5, s5, t6                  /* t0.0o */
    and a5, a5, s3                  /* t0.1e & t0.0o */
    xor t3, a7, t3                  /* t0.0e & t0.2o */
    or s3, t1, s3                   /* t0.1e | t0.1o */
    ror t1, t1, t6                  /* t0.1o */
    xor s1, zero, zero              /* clear */
    ror t5, t5, t6                  /* mask */
    xor t5, a5, t5                  /* t0.1e & t0.0o */
    li a5, 10
    ror s5, s5, a5                  /* t0.0o */
    and s5, s5, t0                  /* t0.2e & t0.0o */
    xor s3, t5, s3                  /* t0.1e | t0.1o */
    and t1, t1, t0                  /* t0.2e & t0.1o */
    xor s4, t3, s4                  /* x.0 */
    or t0, t2, t0                   /* t0.2e | t0.2o */
    lw t2, 24(a2)
    lw t5, 8(a2)
    rori t3, t2, 5
    ror a7, a7, a5                  /* mask */
    xor s5, a7, s5                  /* t0.2e & t0.0o */
    lw s1, 24(a1)                   /* t1.0e */
    xor s1, s1, t5                  /* t1.0e */
    and a7, t2, s1                  /* t1.0e */
    xor s3, a4, s3                  /* x.1 */
    xor s5, t0, s5                  /* t0.2e | t0.2o */
    rori t0, t2, 10
    xor a4, zero, zero              /* clear */
    ror s0, s0, t6                  /* mask */
    xor t1, t1, s0                  /* t0.2e & t0.1o */
    lw t2, 32(a1)                   /* t1.1e */
    and t5, t2, t3                  /* t1.1e */
    xor a4, t1, s5                  /* x.2 */
    lw s5, 12(a2)
    lw t2, 28(a1)                   /* t1.0o */
    lw s0, 28(a2)
    rori t3, s0, 5
    xor s5, s5, t2                  /* t1.0o */
    and t2, s0, s5                  /* t1.0o */
    lw s5, 40(a1)                   /* t1.2e */
    and s5, s5, t0                  /* t1.2e */
    lw t0, 44(a1)                   /* t1.2o */
    lw a1, 36(a1)                   /* t1.1o */
    rori s0, s0, 10
    and t0, s0, t0                  /* t1.2o */
    and a1, a1, t3                  /* t1.1o */
    ror s0, a1, a6                  /* t1.1o */
    and s0, a7, s0                  /* t1.0e & t1.1o */
    xor t1, zero, zero              /* clear */
    lw t1, 4(a3)                    /* mask */
    xor s0, t1, s0                  /* t1.0e & t1.1o */
    lw t3, 36(a3)                   /* mask */
    xor a2, zero, zero              /* clear */
    ror a6, t0, a6                  /* t1.2o */
    ror t4, t0, t4                  /* t1.2o */
    and t4, t4, a7                  /* t1.0e & t1.2o */
    and a6, t5, a6                  /* t1.1e & t1.2o */
    or s1, a7, t2                   /* t1.0e | t1.0o */
    ror a7, t2, t6                  /* t1.0o */
    ror t2, t2, a5                  /* t1.0o */
    and a7, a7, t5                  /* t1.1e & t1.0o */
    xor s0, s1, s0                  /* t1.0e | t1.0o */
    xor a6, a6, t3                  /* t1.1e & t1.2o */
    or t0, t0, s5                   /* t1.2e | t1.2o */
    or s1, a1, t5                   /* t1.1e | t1.1o */
    and t5, s5, t2                  /* t1.2e & t1.0o */
    xor t2, zero, zero              /* clear */
    lw t2, 20(a3)                   /* mask */
    slli a2, zero, 1                /* clear */
    xor t4, t2, t4                  /* t1.0e & t1.2o */
    ror t2, t2, a5                  /* mask */
    xor t2, t5, t2                  /* t1.2e & t1.0o */
    xor a5, s0, t4                  /* x.0 */
    xor t0, t0, t2                  /* t1.2e | t1.2o */
    lw t4, 12(a3)                   /* mask */
    not s2, s2
    ror t1, t1, t6                  /* mask */
    xor a7, t1, a7                  /* t1.1e & t1.0o */
    lw s0, 44(a3)                   /* mask */
    srli t1, s2, 1
    and t4, t1, t4                  /* mask */
    xor s1, a7, s1                  /* t1.1e | t1.1o */
    rori a7, t1, 5
    and s0, s0, a7                  /* mask */
    ror a1, a1, t6                  /* t1.1o */
    and a1, a1, s5                  /* t1.2e & t1.1o */
    lw s5, 28(a3)                   /* mask */
    and t5, t1, s5                  /* mask */
    xor a6, s1, a6                  /* x.1 */
    lw t2, 24(a3)                   /* mask */
    slli s5, zero, 1                /* clear */
    ror a7, t3, t6                  /* mask */
    xor a7, a7, a1                  /* t1.2e & t1.1o */
    lw t3, 40(a3)                   /* mask */
    lw t1, 8(a3)                    /* mask */
    xor a7, t0, a7                  /* x.2 */
    li t0, 32
    xor s1, a0, zero
    xor a1, s2, zero
    xor a0, t0, zero
    xor a3, s3, zero
    xor a2, s4, zero
    slli s4, zero, 1                /* clear */
    lw s3, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
differs_3_fold:
    or s2, a2, a5                   /* a.0 | b.0 */
    li t0, 27
    ror s4, a6, t0                  /* b.1 */
    and s4, s4, a2                  /* a.0 & b.1 */
    or t6, a6, a3                   /* a.1 | b.1 */
    xor s3, t1, s4                  /* a.0 & b.1 */
    li s4, 5
    ror t1, t1, s4                  /* masks */
    li s5, 22
    ror s5, a7, s5                  /* b.2 */
    xor zero, zero, zero            /* clear */
    xor s3, s3, s2                  /* a.0 | b.0 */
    xor s2, zero, zero              /* clear */
    ror s2, a5, s4                  /* b.0 */
    and s2, s2, a3                  /* a.1 & b.0 */
    and s5, a2, s5                  /* a.0 & b.2 */
    xor s2, t1, s2                  /* a.1 & b.0 */
    xor s5, s5, t2                  /* a.0 & b.2 */
    xor t6, t6, s2                  /* a.1 | b.1 */
    xor s3, s3, s5                  /* x.0 */
    li s5, 10
    slli a2, zero, 1                /* clear */
    ror a2, a7, t0                  /* b.2 */
    and a2, a3, a2                  /* a.1 & b.2 */
    or a7, a4, a7                   /* a.2 | b.2 */
    xor a2, a2, t3                  /* a.1 & b.2 */
    xor zero, zero, zero            /* clear */
    ror a5, a5, s5                  /* b.0 */
    and a5, a4, a5                  /* a.2 & b.0 */
    xor t6, a2, t6                  /* x.1 */
    srli a0, a0, 1
    ror t2, t2, s5                  /* masks */
    xor a5, a5, t2                  /* a.2 & b.0 */
    srl a1, a1, a0
    ror a3, a6, s4                  /* b.1 */
    xor a6, zero, zero              /* clear */
    xor a7, a7, a5                  /* a.2 | b.2 */
    and a2, s3, a1                  /* x.0 */
    and a4, a3, a4                  /* a.2 & b.1 */
    xor s3, a2, s3                  /* x.0 */
    rori t0, a1, 5
    ror t3, t3, s4                  /* masks */
    xor a4, a4, t3                  /* a.2 & b.1 */
    rori t3, a1, 10
    xor t1, zero, zero              /* clear */
    xor a7, a7, a4                  /* x.2 */
    and t1, a1, t4                  /* masks */
    and a3, t0, t6                  /* x.1 */
    xor t6, a3, t6                  /* x.1 */
    ror a6, t6, a0                  /* x.1 */
    slli t6, zero, 1                /* clear */
    xor s2, zero, zero              /* clear */
    and a4, a7, t3                  /* x.2 */
    xor a7, a7, a4                  /* x.2 */
    ror a7, a7, a0                  /* x.2 */
    slli t0, zero, 1                /* clear */
    ror t6, s3, a0                  /* x.0 */
    rori s3, a1, 5
    xor a5, zero, zero              /* clear */
    and t2, a1, t5                  /* masks */
    xor t5, t2, t5                  /* masks */
    ror t5, t5, a0                  /* masks */
    xor t0, zero, zero              /* clear */
    xor t4, t4, t1                  /* masks */
    slli t0, zero, 1                /* clear */
    ror t4, t4, a0                  /* masks */
    xor t0, zero, zero              /* clear */
    and t3, s3, s0                  /* masks */
    xor s0, s0, t3                  /* masks */
    slli t0, zero, 1                /* clear */
    ror s0, s0, a0                  /* masks */
    xor t0, zero, zero              /* clear */
    xor a5, t6, zero
    xor t6, zero, zero              /* clear */
    addi a0, a0, 0
    bnez a0, differs_3_fold
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    sw a4, 16(s1)                   /* a.2 */
    li a4, 0
    sw a4, 4(s1)
    sw a2, 0(s1)                    /* a.0 */
    sw a4, 20(s1)
    sw a3, 8(s1)                    /* a.1 */
    sw a4, 12(s1)
    slli a2, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    slli a6, zero, 1                /* clear */
    slli a7, zero, 1                /* clear */
    xor t1, zero, zero              /* clear */
    xor t4, zero, zero              /* clear */
    xor t3, zero, zero              /* clear */
    slli t5, zero, 1                /* clear */
    slli t2, zero, 1                /* clear */
    slli s0, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    lw s5, 4(sp)
    .insn i 0x73, 2, zero, s5, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 8(sp)
    lw s1, 12(sp)
    lw s2, 16(sp)
    lw s3, 20(sp)
    lw s4, 24(sp)
    lw s5, 28(sp)
    addi sp, sp, 32
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(differs_3), . - MASCON_NAME(differs_3)

    .section .text.mascon_import_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(import_3)
    .type MASCON_NAME(import_3), %function
MASCON_NAME(import_3):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a7, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a7, a7, 8
#endif
    li a1, 0
    li a2, 3
import_3_next:
    lw a3, 4(a0)                    /* share */
    li a5, 0x22222000
    lw a4, 0(a0)                    /* share */
    srli t0, a4, 1                  /* share */
    xor t0, t0, a4                  /* share */
    addi a5, a5, 546
    and t0, a5, t0                  /* share */
    xor a4, a4, t0                  /* share */
    slli t0, t0, 1                  /* share */
    xor a6, t0, a4                  /* share */
    srli a4, a3, 1                  /* share */
    xor t0, a3, a4                  /* share */
    and a4, a5, t0                  /* share */
    xor t0, a3, a4                  /* share */
    slli a3, a4, 1                  /* share */
    xor a4, a3, t0                  /* share */
    srli a3, a6, 2                  /* share */
    li t0, 0xc0c1000
    xor a5, a3, a6                  /* share */
    addi t0, t0, -1012
    and a3, t0, a5                  /* share */
    xor a5, a6, a3                  /* share */
    slli a6, a3, 2                  /* share */
    xor a3, a6, a5                  /* share */
    srli a6, a4, 2                  /* share */
    xor a5, a4, a6                  /* share */
    and a6, t0, a5                  /* share */
    xor a5, a6, a4                  /* share */
    slli a4, a6, 2                  /* share */
    xor a6, a5, a4                  /* share */
    srli a5, a3, 4                  /* share */
    xor a4, a5, a3                  /* share */
    li t0, 0xf00000
    addi t0, t0, 240
    and a5, t0, a4                  /* share */
    xor a4, a3, a5                  /* share */
    slli a3, a5, 4                  /* share */
    xor a5, a3, a4                  /* share */
    srli a3, a6, 4                  /* share */
    xor a4, a3, a6                  /* share */
    and a3, t0, a4                  /* share */
    xor a4, a6, a3                  /* share */
    slli a6, a3, 4                  /* share */
    xor a3, a6, a4                  /* share */
    srli a6, a5, 8                  /* share */
    xor a4, a6, a5                  /* share */
    li a6, 0x10000
    addi a6, a6, -256
    and a4, a4, a6                  /* share */
    xor a5, a5, a4                  /* share */
    slli a4, a4, 8                  /* share */
    xor a5, a5, a4                  /* share */
    srli a4, a3, 8                  /* share */
    xor a4, a4, a3                  /* share */
    and a4, a6, a4                  /* share */
    xor a3, a3, a4                  /* share */
    slli a4, a4, 8                  /* share */
    xor a3, a3, a4                  /* share */
    srli a4, a5, 16                 /* share */
    xor a4, a3, a4                  /* share */
    slli a4, a4, 16                 /* share */
    xor a5, a5, a4                  /* share */
    srli a4, a4, 16                 /* share */
    xor a3, a3, a4                  /* share */
    ror a4, a3, a1                  /* share */
    ror a3, a5, a1                  /* share */
    sw a3, 0(a0)                    /* share */
    sw a4, 4(a0)                    /* share */
    addi a0, a0, 8
    addi a1, a1, 5
    lw a5, 0(sp)                    /* clear */
    xor a4, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    addi a2, a2, -1
    bnez a2, import_3_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a7, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(import_3), . - MASCON_NAME(import_3)

    .section .text.mascon_export_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(export_3)
    .type MASCON_NAME(export_3), %function
MASCON_NAME(export_3):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a7, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a7, a7, 8
#endif
    li a1, 0
    li a2, 3
export_3_next:
    lw a5, 0(a0)                    /* share */
    ror a5, a5, a1                  /* share */
    srli a3, a5, 16                 /* share */
    lw a6, 4(a0)                    /* share */
    ror a6, a6, a1                  /* share */
    xor a3, a6, a3                  /* share */
    slli a3, a3, 16                 /* share */
    srli a4, a3, 16                 /* share */
    xor a4, a4, a6                  /* share */
    xor a6, a5, a3                  /* share */
    srli a5, a6, 8                  /* share */
    xor a3, a6, a5                  /* share */
    li a5, 0x10000
    addi a5, a5, -256
    and a3, a5, a3                  /* share */
    xor a6, a3, a6                  /* share */
    slli a3, a3, 8                  /* share */
    xor a3, a3, a6                  /* share */
    srli a6, a4, 8                  /* share */
    xor a6, a4, a6                  /* share */
    and a6, a6, a5                  /* share */
    xor a4, a6, a4                  /* share */
    slli a6, a6, 8                  /* share */
    xor a6, a4, a6                  /* share */
    srli a4, a3, 4                  /* share */
    xor a5, a4, a3                  /* share */
    li a4, 0xf00000
    addi a4, a4, 240
    and a5, a5, a4                  /* share */
    xor a3, a5, a3                  /* share */
    slli a5, a5, 4                  /* share */
    xor a3, a3, a5                  /* share */
    srli a5, a6, 4                  /* share */
    xor a5, a6, a5                  /* share */
    and a5, a4, a5                  /* share */
    xor a6, a5, a6                  /* share */
    slli a5, a5, 4                  /* share */
    xor a6, a5, a6                  /* share */
    srli a5, a3, 2                  /* share */
    xor a5, a5, a3                  /* share */
    li a4, 0xc0c1000
    addi a4, a4, -1012
    and a5, a5, a4                  /* share */
    xor a3, a5, a3                  /* share */
    slli a5, a5, 2                  /* share */
    xor a5, a3, a5                  /* share */
    srli a3, a6, 2                  /* share */
    xor a3, a3, a6                  /* share */
    and a3, a3, a4                  /* share */
    xor a6, a6, a3                  /* share */
    slli a3, a3, 2                  /* share */
    xor a6, a3, a6                  /* share */
    srli a3, a5, 1                  /* share */
    xor a3, a5, a3                  /* share */
    li a4, 0x22222000
    addi a4, a4, 546
    and a3, a3, a4                  /* share */
    xor a5, a5, a3                  /* share */
    slli a3, a3, 1                  /* share */
    xor a5, a5, a3                  /* share */
    srli a3, a6, 1                  /* share */
    xor a3, a3, a6                  /* share */
    and a3, a3, a4                  /* share */
    xor a6, a6, a3                  /* share */
    slli a3, a3, 1                  /* share */
    xor a6, a6, a3                  /* share */
    sw a5, 0(a0)                    /* share */
    sw a6, 4(a0)                    /* share */
    addi a0, a0, 8
    addi a1, a1, 27
    slli a6, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    lw a3, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    addi a2, a2, -1
    bnez a2, export_3_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a7, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(export_3), . - MASCON_NAME(export_3)

#if MASCON_REFRESH
    .section .rodata.mascon_permute_refreshed_3, "a", %progbits
    .balign 4
    .byte -13, -13, -10, -13, -13, -10, -10, -10, -7, -13, -4, -13
    .byte -7, -10, -4, -10, -13, -7, -10, -7, -13, -4, -10, -4
.Lpermute_refreshed_3_constants:
    .byte -1, -1
    .section .text.mascon_permute_refreshed_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(permute_refreshed_3)
    .type MASCON_NAME(permute_refreshed_3), %function
MASCON_NAME(permute_refreshed_3):
    .cfi_startproc
    addi sp, sp, -208
    .cfi_def_cfa_offset 208
    sw s0, 144(sp)
    sw s1, 148(sp)
    sw s2, 152(sp)
    sw s3, 156(sp)
    sw s4, 160(sp)
    sw s5, 164(sp)
    sw s6, 168(sp)
    sw s7, 172(sp)
    sw s8, 176(sp)
    sw s9, 180(sp)
    sw s10, 184(sp)
    sw s11, 188(sp)
    sw ra, 192(sp)
    .cfi_offset s0, -64
    .cfi_offset s1, -60
    .cfi_offset s2, -56
    .cfi_offset s3, -52
    .cfi_offset s4, -48
    .cfi_offset s5, -44
    .cfi_offset s6, -40
    .cfi_offset s7, -36
    .cfi_offset s8, -32
    .cfi_offset s9, -28
    .cfi_offset s10, -24
    .cfi_offset s11, -20
    .cfi_offset ra, -16
    sw zero, 0(sp)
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
    sw zero, 120(sp)
    sw zero, 124(sp)
    sw zero, 128(sp)
    sw zero, 132(sp)
    sw zero, 136(sp)
    sw zero, 140(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    sw a2, 16(sp)
    lla a6, .Lpermute_refreshed_3_constants
    slli t0, a3, 1
    lw a2, 8(a0)                    /* x0.1e */
    slli t6, a1, 1
    sub a6, a6, t0
    sub t0, a6, t6
    sw t0, 8(sp)
    xor t3, t0, zero
    sw t3, 24(sp)
    sw a6, 20(sp)
    sw a2, 28(sp)                   /* x0.1e */
    lw a2, 12(a0)                   /* x0.1o */
    sw a2, 32(sp)                   /* x0.1o */
    lw a2, 32(a0)                   /* x1.1e */
    sw a2, 36(sp)                   /* x1.1e */
    lw a2, 36(a0)                   /* x1.1o */
    sw a2, 40(sp)                   /* x1.1o */
    li a2, 0
    sw a2, 32(a0)
    sw a2, 36(a0)
    sw a2, 8(a0)
    sw a2, 12(a0)
    lw a3, 128(a0)                  /* r.1e */
    sw a3, 84(sp)                   /* r.1e */
    lw a3, 132(a0)                  /* r.1o */
    sw a3, 88(sp)                   /* r.1o */
    lw a3, 16(a0)                   /* x0.2e */
    sw a3, 68(sp)                   /* x0.2e */
    lw a3, 20(a0)                   /* x0.2o */
    sw a2, 16(a0)
    sw a2, 128(a0)
    sw a3, 72(sp)                   /* x0.2o */
    sw a2, 132(a0)
    sw a2, 20(a0)
    lw a3, 40(a0)                   /* x1.2e */
    sw a3, 76(sp)                   /* x1.2e */
    lw a3, 44(a0)                   /* x1.2o */
    sw a3, 80(sp)                   /* x1.2o */
    lw a3, 64(a0)                   /* x2.2e */
    sw a3, 44(sp)                   /* x2.2e */
    lw a3, 68(a0)                   /* x2.2o */
    sw a2, 40(a0)
    sw a3, 48(sp)                   /* x2.2o */
    sw a2, 68(a0)
    sw a2, 44(a0)
    sw a2, 64(a0)
    lw a3, 88(a0)                   /* x3.2e */
    sw a3, 52(sp)                   /* x3.2e */
    lw a3, 92(a0)                   /* x3.2o */
    sw a3, 56(sp)                   /* x3.2o */
    lw a3, 112(a0)                  /* x4.2e */
    sw a3, 60(sp)                   /* x4.2e */
    lw a3, 116(a0)                  /* x4.2o */
    sw a3, 64(sp)                   /* x4.2o */
    sw a2, 112(a0)
    sw a2, 88(a0)
    sw a2, 116(a0)
    sw a2, 92(a0)
    lw a3, 136(a0)                  /* r.2e */
    sw a3, 92(sp)                   /* r.2e */
    lw a3, 140(a0)                  /* r.2o */
    sw a2, 140(a0)
    lw s2, 4(a0)                    /* x0.0o */
    lw s3, 0(a0)                    /* x0.0e */
    sw a3, 96(sp)                   /* r.2o */
    sw a2, 136(a0)
    lw s1, 24(a0)                   /* x1.0e */
    sw a2, 0(a0)
    sw a2, 4(a0)
    lw a3, 48(a0)                   /* x2.0e */
    lb a1, 0(t0)
    not t6, a1
    xor s11, a3, t6                 /* x2.0e */
    lw t5, 28(a0)                   /* x1.0o */
    lw s10, 52(a0)                  /* x2.0o */
    lb t0, 1(t0)
    sw a2, 28(a0)
    not a3, t0
    sw a2, 24(a0)
    xor s10, s10, a3                /* x2.0o */
    lw s9, 72(a0)                   /* x3.0e */
    lw s7, 76(a0)                   /* x3.0o */
    sw a2, 48(a0)
    lw s5, 100(a0)                  /* x4.0o */
    lw s6, 96(a0)                   /* x4.0e */
    sw a2, 52(a0)
    sw a2, 96(a0)
    sw a2, 72(a0)
    sw a2, 76(a0)
    sw a2, 100(a0)
    lw a7, 84(a0)                   /* x3.1o */
    lw t1, 80(a0)                   /* x3.1e */
    lw t4, 56(a0)                   /* x2.1e */
    lw t2, 60(a0)                   /* x2.1o */
    sw a2, 60(a0)
    sw a2, 56(a0)
    lw a5, 104(a0)                  /* x4.1e */
    sw a2, 84(a0)
    lw a4, 108(a0)                  /* x4.1o */
    sw a2, 108(a0)
    sw a2, 104(a0)
    sw a2, 80(a0)
permute_refreshed_3_round:
#if MASCON_MASK_INTERRUPTS
    lw a2, 4(sp)
    lw a2, 4(sp)                    /* again, against a skip */
    sw s2, 4(a2)                    /* x0.0o */
    sw s3, 0(a2)                    /* x0.0e */
    sw s10, 52(a2)                  /* x2.0o */
    sw t5, 28(a2)                   /* x1.0o */
    sw s11, 48(a2)                  /* x2.0e */
    sw s7, 76(a2)                   /* x3.0o */
    sw s9, 72(a2)                   /* x3.0e */
    sw s1, 24(a2)                   /* x1.0e */
    sw a7, 84(a2)                   /* x3.1o */
    sw s6, 96(a2)                   /* x4.0e */
    sw s5, 100(a2)                  /* x4.0o */
    sw t4, 56(a2)                   /* x2.1e */
    sw t1, 80(a2)                   /* x3.1e */
    sw a4, 108(a2)                  /* x4.1o */
    sw a5, 104(a2)                  /* x4.1e */
    sw t2, 60(a2)                   /* x2.1o */
    lw a1, 12(sp)
    xor a5, zero, zero              /* clear */
    slli a4, zero, 1                /* clear */
    lw t2, 0(sp)                    /* clear */
    slli t1, zero, 1                /* clear */
    slli t4, zero, 1                /* clear */
    xor s7, zero, zero              /* clear */
    xor s9, zero, zero              /* clear */
    xor s5, zero, zero              /* clear */
    slli s11, zero, 1               /* clear */
    xor s6, zero, zero              /* clear */
    xor s10, zero, zero             /* clear */
    xor a7, zero, zero              /* clear */
    slli t5, zero, 1                /* clear */
    xor s2, zero, zero              /* clear */
    xor s3, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    .insn i 0x73, 2, zero, a1, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    lw s2, 4(a2)                    /* x0.0o */
    lw s1, 24(a2)                   /* x1.0e */
    lw s3, 0(a2)                    /* x0.0e */
    lw t5, 28(a2)                   /* x1.0o */
    li a3, 0
    sw a3, 4(a2)
    sw a3, 0(a2)
    lw s11, 48(a2)                  /* x2.0e */
    lw s9, 72(a2)                   /* x3.0e */
    lw s10, 52(a2)                  /* x2.0o */
    sw a3, 28(a2)
    lw s7, 76(a2)                   /* x3.0o */
    sw a3, 24(a2)
    sw a3, 52(a2)
    sw a3, 48(a2)
    lw t2, 60(a2)                   /* x2.1o */
    sw a3, 72(a2)
    lw t4, 56(a2)                   /* x2.1e */
    sw a3, 76(a2)
    lw s6, 96(a2)                   /* x4.0e */
    lw s5, 100(a2)                  /* x4.0o */
    lw a7, 84(a2)                   /* x3.1o */
    sw a3, 96(a2)
    sw a3, 60(a2)
    sw a3, 100(a2)
    lw t1, 80(a2)                   /* x3.1e */
    sw a3, 56(a2)
    lw a4, 108(a2)                  /* x4.1o */
    sw a3, 108(a2)
    lw a5, 104(a2)                  /* x4.1e */
    sw a3, 84(a2)
    sw a3, 104(a2)
    sw a3, 80(a2)
    lw a0, 0(sp)                    /* clear */
#endif
    xor s3, s3, s6                  /* x0.0e */
    xor s2, s2, s5                  /* x0.0o */
    xor s6, s6, s9                  /* x4.0e */
    xor s5, s5, s7                  /* x4.0o */
    lw a0, 28(sp)                   /* x0.1e */
    lw a2, 32(sp)                   /* x0.1o */
    sw s11, 28(sp)                  /* x2.0e */
    sw s10, 32(sp)                  /* x2.0o */
    lw a1, 68(sp)                   /* x0.2e */
    sw t2, 68(sp)                   /* x2.1o */
    xor t0, a0, a5                  /* x0.1e */
    lw a0, 72(sp)                   /* x0.2o */
    sw t4, 72(sp)                   /* x2.1e */
    xor a3, a7, a4                  /* x4.1o */
    lw t6, 60(sp)                   /* x4.2e */
    xor a4, a2, a4                  /* x0.1o */
    xor a5, t1, a5                  /* x4.1e */
    xor a2, a1, t6                  /* x0.2e */
    lw a1, 64(sp)                   /* x4.2o */
    sw a2, 64(sp)                   /* x0.2e */
    xor a6, a1, a0                  /* x0.2o */
    sw a6, 60(sp)                   /* x0.2o */
    li a6, 27
    lw a0, 52(sp)                   /* x3.2e */
    xor t6, a0, t6                  /* x4.2e */
    lw s4, 96(sp)                   /* r.2o */
    li t3, 22
    lw ra, 92(sp)                   /* r.2e */
    lw s11, 56(sp)                  /* x3.2o */
    lw s10, 84(sp)                  /* r.1e */
    ror t4, s10, a6                 /* r.1e */
    xor a1, a1, s11                 /* x4.2o */
    ror s0, ra, t3                  /* r.2e */
    lw t2, 88(sp)                   /* r.1o */
    xor t4, t4, s0                  /* r.1e */
    ror s0, s4, t3                  /* r.2o */
    ror a2, t2, a6                  /* r.1o */
    xor s0, s0, a2                  /* r.1o */
    ror a2, a5, a6                  /* x4.1e */
    or a2, s9, a2                   /* x3.0e | x4.1e */
    ror s8, a3, a6                  /* x4.1o */
    or s8, s7, s8                   /* x3.0o | x4.1o */
    xor a2, t4, a2                  /* r.0e */
    xor s0, s8, s0                  /* r.0o */
    or s8, s6, s9                   /* x3.0e | x4.0e */
    xor zero, zero, zero            /* clear */
    xor a2, s8, a2                  /* r.0e */
    or s8, s7, s5                   /* x3.0o | x4.0o */
    lw t4, 0(sp)                    /* clear */
    xor s0, s0, s8                  /* r.0o */
    ror s8, t6, t3                  /* x4.2e */
    and s8, s9, s8                  /* x3.0e & x4.2e */
    ror t4, a1, t3                  /* x4.2o */
    and t4, t4, s7                  /* x3.0o & x4.2o */
    xor a2, a2, s8                  /* r.0e */
    li s8, 5
    xor s0, t4, s0                  /* r.0o */
    ror t4, s6, s8                  /* x4.0e */
    and t4, t4, t1                  /* x3.1e & x4.0e */
    sw s0, 100(sp)                  /* r.0o */
    xor s10, s10, t4                /* r.1e */
    ror t4, s5, s8                  /* x4.0o */
    and t4, t4, a7                  /* x3.1o & x4.0o */
    or s0, t1, a5                   /* x3.1e | x4.1e */
    xor t2, t2, t4                  /* r.1o */
    sw a2, 104(sp)                  /* r.0e */
    or a2, a7, a3                   /* x3.1o | x4.1o */
    xor s0, s0, s10                 /* r.1e */
    xor a2, t2, a2                  /* r.1o */
    ror t2, t6, a6                  /* x4.2e */
    or t4, t1, t2                   /* x3.1e | x4.2e */
    andn t2, s11, a1                /* x3.2o & ~x4.2o */
    ror s10, a1, a6                 /* x4.2o */
    or s10, a7, s10                 /* x3.1o | x4.2o */
    xor s0, t4, s0                  /* r.1e */
    xor s10, s10, a2                /* r.1o */
    sw s10, 84(sp)                  /* r.1o */
    li s10, 10
    ror a2, s6, s10                 /* x4.0e */
    and a2, a2, a0                  /* x3.2e & x4.0e */
    andn t4, s2, t5                 /* x0.0o & ~x1.0o */
    sw s0, 88(sp)                   /* r.1e */
    ror s0, s5, s10                 /* x4.0o */
    and s0, s11, s0                 /* x3.2o & x4.0o */
    xor a2, ra, a2                  /* r.2e */
    xor s0, s4, s0                  /* r.2o */
    ror s4, a5, s8                  /* x4.1e */
    or s4, s4, a0                   /* x3.2e | x4.1e */
    xor t4, s5, t4                  /* x4.0o */
    xor a2, a2, s4                  /* r.2e */
    ror s4, a3, s8                  /* x4.1o */
    or s4, s4, s11                  /* x3.2o | x4.1o */
    andn s5, a0, t6                 /* x3.2e & ~x4.2e */
    xor s0, s0, s4                  /* r.2o */
    xor s5, a2, s5                  /* r.2e */
    xor a2, s0, t2                  /* r.2o */
    andn s0, s3, s1                 /* x0.0e & ~x1.0e */
    sw a2, 52(sp)                   /* r.2o */
    xor s6, s6, s0                  /* x4.0e */
    lw ra, 76(sp)                   /* x1.2e */
    ror t2, ra, t3                  /* x1.2e */
    or t2, t2, s3                   /* x0.0e | x1.2e */
    xor s4, zero, zero              /* clear */
    xor t2, t2, s6                  /* x4.0e */
    lw s6, 80(sp)                   /* x1.2o */
    ror s0, s6, t3                  /* x1.2o */
    or s4, s0, s2                   /* x0.0o | x1.2o */
    sw s5, 80(sp)                   /* r.2e */
    xor s5, t4, s4                  /* x4.0o */
    lw t4, 36(sp)                   /* x1.1e */
    sw s3, 76(sp)                   /* x0.0e */
    ror a2, t4, a6                  /* x1.1e */
    and s3, a2, s3                  /* x0.0e & x1.1e */
    or s4, t0, t4                   /* x0.1e | x1.1e */
    xor t2, t2, s3                  /* x4.0e */
    lw s3, 40(sp)                   /* x1.1o */
    sw s2, 56(sp)                   /* x0.0o */
    ror a2, s3, a6                  /* x1.1o */
    and a2, a2, s2                  /* x0.0o & x1.1o */
    or s2, s3, a4                   /* x0.1o | x1.1o */
    xor s4, a5, s4                  /* x4.1e */
    xor a5, s5, a2                  /* x4.0o */
    xor a3, s2, a3                  /* x4.1o */
    ror s2, ra, a6                  /* x1.2e */
    or s2, t0, s2                   /* x0.1e | x1.2e */
    ror s0, s6, a6                  /* x1.2o */
    or s0, a4, s0                   /* x0.1o | x1.2o */
    xor s4, s4, s2                  /* x4.1e */
    xor s2, a3, s0                  /* x4.1o */
    sw t0, 92(sp)                   /* x0.1e */
    ror a3, s1, s8                  /* x1.0e */
    and a3, a3, t0                  /* x0.1e & x1.0e */
    ror t0, t5, s8                  /* x1.0o */
    sw a4, 96(sp)                   /* x0.1o */
    and a4, t0, a4                  /* x0.1o & x1.0o */
    xor a2, a3, s4                  /* x4.1e */
    xor s4, s2, a4                  /* x4.1o */
    lw a4, 64(sp)                   /* x0.2e */
    or t0, a4, ra                   /* x0.2e | x1.2e */
    lw a3, 60(sp)                   /* x0.2o */
    sw a2, 60(sp)                   /* x4.1e */
    or a2, s6, a3                   /* x0.2o | x1.2o */
    xor s2, t6, t0                  /* x4.2e */
    sw s4, 36(sp)                   /* x4.1o */
    lw s5, 28(sp)                   /* x2.0e */
    ror s4, s1, s10                 /* x1.0e */
    or s4, a4, s4                   /* x0.2e | x1.0e */
    xor a1, a2, a1                  /* x4.2o */
    xor t0, zero, zero              /* clear */
    ror t6, t5, s10                 /* x1.0o */
    or t6, a3, t6                   /* x0.2o | x1.0o */
    xor s4, s4, s2                  /* x4.2e */
    xor s2, t6, a1                  /* x4.2o */
    xor a1, s5, s1                  /* x2.0e */
    lw s5, 32(sp)                   /* x2.0o */
    xor s5, t5, s5                  /* x2.0o */
    ror t0, t4, s8                  /* x1.1e */
    and t6, t0, a4                  /* x0.2e & x1.1e */
    lw a2, 72(sp)                   /* x2.1e */
    xor t0, a2, t4                  /* x2.1e */
    ror a2, s3, s8                  /* x1.1o */
    and a2, a3, a2                  /* x0.2o & x1.1o */
    xor t6, s4, t6                  /* x4.2e */
    xor s4, a2, s2                  /* x4.2o */
    sw t6, 72(sp)                   /* x4.2e */
    sw s4, 64(sp)                   /* x4.2o */
    ror s4, t1, a6                  /* x3.1e */
    lw t6, 68(sp)                   /* x2.1o */
    xor t6, s3, t6                  /* x2.1o */
    or s4, a1, s4                   /* x2.0e | x3.1e */
    lw a2, 44(sp)                   /* x2.2e */
    xor s2, a2, ra                  /* x2.2e */
    xor s1, s1, s4                  /* x1.0e */
    ror s4, a7, a6                  /* x3.1o */
    or s4, s4, s5                   /* x2.0o | x3.1o */
    or a2, a1, s9                   /* x2.0e | x3.0e */
    xor t5, s4, t5                  /* x1.0o */
    xor s4, a2, s1                  /* x1.0e */
    lw a2, 48(sp)                   /* x2.2o */
    xor s1, a2, s6                  /* x2.2o */
    or a2, s7, s5                   /* x2.0o | x3.0o */
    xor s0, zero, zero              /* clear */
    xor a2, t5, a2                  /* x1.0o */
    ror t5, a0, t3                  /* x3.2e */
    and t5, a1, t5                  /* x2.0e & x3.2e */
    ror s0, s11, t3                 /* x3.2o */
    and s0, s0, s5                  /* x2.0o & x3.2o */
    xor s4, t5, s4                  /* x1.0e */
    xor t5, s0, a2                  /* x1.0o */
    ror a2, a0, a6                  /* x3.2e */
    or s0, t0, a2                   /* x2.1e | x3.2e */
    ror a2, s11, a6                 /* x3.2o */
    or a2, t6, a2                   /* x2.1o | x3.2o */
    xor t4, t4, s0                  /* x1.1e */
    xor a2, a2, s3                  /* x1.1o */
    or s3, t0, t1                   /* x2.1e | x3.1e */
    xor zero, zero, zero            /* clear */
    xor s3, s3, t4                  /* x1.1e */
    or t4, t6, a7                   /* x2.1o | x3.1o */
    xor s0, zero, zero              /* clear */
    xor t4, t4, a2                  /* x1.1o */
    ror a2, s9, s8                  /* x3.0e */
    and a2, a2, t0                  /* x2.1e & x3.0e */
    ror s0, s7, s8                  /* x3.0o */
    and s0, t6, s0                  /* x2.1o & x3.0o */
    xor s3, a2, s3                  /* x1.1e */
    xor s0, s0, t4                  /* x1.1o */
    ror t4, t1, s8                  /* x3.1e */
    or t4, t4, s2                   /* x2.2e | x3.1e */
    sw s0, 48(sp)                   /* x1.1o */
    xor t4, ra, t4                  /* x1.2e */
    ror ra, a7, s8                  /* x3.1o */
    or ra, ra, s1                   /* x2.2o | x3.1o */
    ror a2, s9, s10                 /* x3.0e */
    xor ra, ra, s6                  /* x1.2o */
    and s6, s2, a2                  /* x2.2e & x3.0e */
    ror a2, a3, t3                  /* x0.2o */
    or a2, a2, a5                   /* x4.0o | x0.2o */
    xor t4, s6, t4                  /* x1.2e */
    ror s6, s7, s10                 /* x3.0o */
    and s6, s6, s1                  /* x2.2o & x3.0o */
    andn s0, s2, a0                 /* x2.2e & ~x3.2e */
    xor s6, ra, s6                  /* x1.2o */
    xor t4, s0, t4                  /* x1.2e */
    andn s0, s1, s11                /* x2.2o & ~x3.2o */
    sw t4, 40(sp)                   /* x1.2e */
    xor t4, s6, s0                  /* x1.2o */
    sw t4, 68(sp)                   /* x1.2o */
    ror s0, a4, t3                  /* x0.2e */
    or s6, t2, s0                   /* x4.0e | x0.2e */
    xor ra, a2, s7                  /* x3.0o */
    xor t4, s6, s9                  /* x3.0e */
    lw s9, 96(sp)                   /* x0.1o */
    ror s6, s9, a6                  /* x0.1o */
    and s6, a5, s6                  /* x4.0o & x0.1o */
    sw t2, 108(sp)                  /* x4.0e */
    lw s7, 92(sp)                   /* x0.1e */
    ror a2, s7, a6                  /* x0.1e */
    and a2, a2, t2                  /* x4.0e & x0.1e */
    xor ra, ra, s6                  /* x3.0o */
    xor s6, a2, t4                  /* x3.0e */
    sw a5, 112(sp)                  /* x4.0o */
    lw t4, 56(sp)                   /* x0.0o */
    andn a2, a5, t4                 /* x4.0o & ~x0.0o */
    lw s0, 60(sp)                   /* x4.1e */
    xor a2, ra, a2                  /* x3.0o */
    lw ra, 76(sp)                   /* x0.0e */
    andn t2, t2, ra                 /* x4.0e & ~x0.0e */
    ror a5, ra, s8                  /* x0.0e */
    and a5, s0, a5                  /* x4.1e & x0.0e */
    xor t2, t2, s6                  /* x3.0e */
    xor t1, a5, t1                  /* x3.1e */
    lw a5, 36(sp)                   /* x4.1o */
    ror s6, t4, s8                  /* x0.0o */
    and s6, a5, s6                  /* x4.1o & x0.0o */
    sw t2, 116(sp)                  /* x3.0e */
    xor s6, a7, s6                  /* x3.1o */
    ror a7, a4, a6                  /* x0.2e */
    or a7, a7, s0                   /* x4.1e | x0.2e */
    sw a2, 120(sp)                  /* x3.0o */
    xor t1, t1, a7                  /* x3.1e */
    ror a7, a3, a6                  /* x0.2o */
    or a7, a5, a7                   /* x4.1o | x0.2o */
    or t2, s7, s0                   /* x4.1e | x0.1e */
    xor a7, s6, a7                  /* x3.1o */
    xor t1, t1, t2                  /* x3.1e */
    or t2, a5, s9                   /* x4.1o | x0.1o */
    xor a2, zero, zero              /* clear */
    xor a7, a7, t2                  /* x3.1o */
    lw t2, 72(sp)                   /* x4.2e */
    ror s6, s7, s8                  /* x0.1e */
    and s6, s6, t2                  /* x4.2e & x0.1e */
    sw a7, 28(sp)                   /* x3.1o */
    xor a7, a0, s6                  /* x3.2e */
    lw s6, 64(sp)                   /* x4.2o */
    ror a0, s9, s8                  /* x0.1o */
    and a0, a0, s6                  /* x4.2o & x0.1o */
    ror a2, ra, s10                 /* x0.0e */
    or a2, a2, t2                   /* x4.2e | x0.0e */
    xor s11, s11, a0                /* x3.2o */
    xor a0, zero, zero              /* clear */
    xor a7, a7, a2                  /* x3.2e */
    ror a2, t4, s10                 /* x0.0o */
    or a2, s6, a2                   /* x4.2o | x0.0o */
    or a0, a4, t2                   /* x4.2e | x0.2e */
    sw t5, 124(sp)                  /* x1.0o */
    xor a0, a7, a0                  /* x3.2e */
    xor s11, a2, s11                /* x3.2o */
    ror a2, t0, a6                  /* x2.1e */
    or a2, s4, a2                   /* x1.0e | x2.1e */
    or a7, a3, s6                   /* x4.2o | x0.2o */
    xor ra, a2, ra                  /* x0.0e */
    ror a2, t6, a6                  /* x2.1o */
    or a2, a2, t5                   /* x1.0o | x2.1o */
    xor a7, s11, a7                 /* x3.2o */
    ror s11, s2, t3                 /* x2.2e */
    and s11, s11, s4                /* x1.0e & x2.2e */
    xor t4, a2, t4                  /* x0.0o */
    xor ra, ra, s11                 /* x0.0e */
    ror s11, s1, t3                 /* x2.2o */
    and s11, t5, s11                /* x1.0o & x2.2o */
    or t3, a1, s4                   /* x1.0e | x2.0e */
    or t5, s5, t5                   /* x1.0o | x2.0o */
    xor ra, ra, t3                  /* x0.0e */
    xor t4, s11, t4                 /* x0.0o */
    ror s11, a1, s8                 /* x2.0e */
    and s11, s3, s11                /* x1.1e & x2.0e */
    xor t3, t5, t4                  /* x0.0o */
    xor t5, s7, s11                 /* x0.1e */
    ror s7, s5, s8                  /* x2.0o */
    lw s11, 48(sp)                  /* x1.1o */
    and s7, s11, s7                 /* x1.1o & x2.0o */
    lw t4, 40(sp)                   /* x1.2e */
    sw t3, 128(sp)                  /* x0.0o */
    ror t3, s2, a6                  /* x2.2e */
    or t3, s3, t3                   /* x1.1e | x2.2e */
    xor s7, s9, s7                  /* x0.1o */
    xor t5, t3, t5                  /* x0.1e */
    ror t3, s1, a6                  /* x2.2o */
    or t3, t3, s11                  /* x1.1o | x2.2o */
    or a2, s3, t0                   /* x1.1e | x2.1e */
    xor t3, s7, t3                  /* x0.1o */
    andn s7, t4, s2                 /* x1.2e & ~x2.2e */
    xor s9, a2, t5                  /* x0.1e */
    lw t5, 68(sp)                   /* x1.2o */
    andn a6, t5, s1                 /* x1.2o & ~x2.2o */
    or a2, t6, s11                  /* x1.1o | x2.1o */
    xor s7, s7, a4                  /* x0.2e */
    xor a6, a3, a6                  /* x0.2o */
    xor a4, a2, t3                  /* x0.1o */
    lw a3, 24(sp)
    ror t3, t0, s8                  /* x2.1e */
    or a2, t4, t3                   /* x1.2e | x2.1e */
    ror t3, t6, s8                  /* x2.1o */
    or t3, t3, t5                   /* x1.2o | x2.1o */
    xor s7, a2, s7                  /* x0.2e */
    xor a6, t3, a6                  /* x0.2o */
    ror t3, a1, s10                 /* x2.0e */
    addi a3, a3, 2
    ror a2, s5, s10                 /* x2.0o */
    sw a3, 24(sp)
    and t3, t3, t4                  /* x1.2e & x2.0e */
    and a2, a2, t5                  /* x1.2o & x2.0o */
    sw a1, 132(sp)                  /* x2.0e */
    xor a1, a2, a6                  /* x0.2o */
    xor s7, s7, t3                  /* x0.2e */
    xor t5, t5, a1                  /* x1.2o */
    xor t4, t4, s7                  /* x1.2e */
    xor a1, a1, s6                  /* x0.2o */
    xor s7, s7, t2                  /* x0.2e */
    sw s5, 136(sp)                  /* x2.0o */
    lw a3, 52(sp)                   /* r.2o */
    lw s5, 80(sp)                   /* r.2e */
    li a6, 21
    xor s2, s2, s5                  /* x2.2e */
    xor s1, a3, s1                  /* x2.2o */
    xor a0, a0, s2                  /* x3.2e */
    xor a7, a7, s1                  /* x3.2o */
    ror s5, t4, a6                  /* x1.2e */
    xor s5, t4, s5                  /* x1.2e */
    ror a3, t5, a6                  /* x1.2o */
    xor t3, t5, a3                  /* x1.2o */
    li a3, 31
    ror s5, s5, a3                  /* x1.2e */
    xor s5, s5, t5                  /* x1.2o */
    li t5, 30
    ror t3, t3, t5                  /* x1.2o */
    xor t4, t4, t3                  /* x1.2e */
    lw a2, 16(sp)
    lw t3, 24(a2)                   /* mask */
    xor t3, t4, t3                  /* x1.2e */
    sw t3, 76(sp)                   /* x1.2e */
    lw t4, 28(a2)                   /* mask */
    xor s5, s5, t4                  /* x1.2o */
    li t3, 4
    sw s5, 80(sp)                   /* x1.2o */
    ror t4, s7, s8                  /* x0.2e */
    ror s5, a1, t3                  /* x0.2o */
    xor t4, t4, a1                  /* x0.2o */
    xor s5, s5, s7                  /* x0.2e */
    ror s5, s5, s10                 /* x0.2e */
    xor a1, s5, a1                  /* x0.2o */
    li s5, 9
    ror t4, t4, s5                  /* x0.2o */
    xor t4, s7, t4                  /* x0.2e */
    xor zero, zero, zero            /* clear */
    lw s7, 8(a2)                    /* mask */
    xor zero, zero, zero            /* clear */
    xor t4, s7, t4                  /* x0.2e */
    sw t4, 68(sp)                   /* x0.2e */
    li s7, 17
    lw t4, 12(a2)                   /* mask */
    xor a1, t4, a1                  /* x0.2o */
    ror t4, t2, s7                  /* x4.2e */
    sw a1, 72(sp)                   /* x0.2o */
    xor a1, t2, t4                  /* x4.2e */
    ror t4, a1, t3                  /* x4.2e */
    ror a1, s6, s7                  /* x4.2o */
    xor t4, s6, t4                  /* x4.2o */
    xor s6, a1, s6                  /* x4.2o */
    li a1, 3
    ror s6, s6, a1                  /* x4.2o */
    xor t2, t2, s6                  /* x4.2e */
    xor s6, zero, zero              /* clear */
    lw s6, 72(a2)                   /* mask */
    xor zero, zero, zero            /* clear */
    xor s6, s6, t2                  /* x4.2e */
    sw s6, 60(sp)                   /* x4.2e */
    lw s6, 76(a2)                   /* mask */
    xor t2, s6, t4                  /* x4.2o */
    ror t4, a7, a1                  /* x3.2o */
    ror s6, a0, t3                  /* x3.2e */
    sw t2, 64(sp)                   /* x4.2o */
    xor t2, t4, a0                  /* x3.2e */
    xor s6, s6, a7                  /* x3.2o */
    ror s6, s6, s8                  /* x3.2o */
    xor t4, a7, s6                  /* x3.2o */
    ror s6, t2, s8                  /* x3.2e */
    xor t2, a0, s6                  /* x3.2e */
    lw s6, 56(a2)                   /* mask */
    xor a0, t2, s6                  /* x3.2e */
    lw s6, 60(a2)                   /* mask */
    xor t2, t4, s6                  /* x3.2o */
    sw a0, 52(sp)                   /* x3.2e */
    li a0, 2
    ror s6, s1, a0                  /* x2.2o */
    xor t4, s2, s6                  /* x2.2e */
    ror a7, s2, a1                  /* x2.2e */
    sw t2, 56(sp)                   /* x3.2o */
    xor t2, s1, a7                  /* x2.2o */
    xor a7, s2, t2                  /* x2.2e */
    lw s2, 88(a2)                   /* mask */
    lw s6, 40(a2)                   /* mask */
    sw a2, 88(a2)
    xor t2, s6, a7                  /* x2.2e */
    lw s6, 44(a2)                   /* mask */
    sw s2, 92(sp)                   /* mask */
    li s2, 1
    ror t4, t4, s2                  /* x2.2e */
    xor a7, s1, t4                  /* x2.2o */
    xor s1, s6, a7                  /* x2.2o */
    lw a7, 92(a2)                   /* mask */
    sw s1, 48(sp)                   /* x2.2o */
    sw a2, 92(a2)
    xor s6, s9, s3                  /* x1.1e */
    xor s1, a4, s11                 /* x1.1o */
    xor t4, s9, s0                  /* x0.1e */
    xor s9, a4, a5                  /* x0.1o */
    ror a4, s6, a6                  /* x1.1e */
    lw s11, 88(sp)                  /* r.1e */
    xor t0, t0, s11                 /* x2.1e */
    sw a7, 96(sp)                   /* mask */
    xor s3, s6, a4                  /* x1.1e */
    ror s11, s1, a6                 /* x1.1o */
    lw a4, 84(sp)                   /* r.1o */
    xor t6, t6, a4                  /* x2.1o */
    xor t1, t0, t1                  /* x3.1e */
    lw a7, 0(sp)                    /* clear */
    lw a7, 28(sp)                   /* x3.1o */
    sw zero, 44(sp)                 /* clear */
    xor a7, t6, a7                  /* x3.1o */
    xor zero, zero, zero            /* clear */
    sw t2, 44(sp)                   /* x2.2e */
    lw a4, 16(a2)                   /* mask */
    xor s11, s1, s11                /* x1.1o */
    ror s11, s11, t5                /* x1.1o */
    ror s3, s3, a3                  /* x1.1e */
    xor s3, s3, s1                  /* x1.1o */
    xor t2, s11, s6                 /* x1.1e */
    xor s1, a4, t2                  /* x1.1e */
    ror s6, s9, t3                  /* x0.1o */
    lw a4, 20(a2)                   /* mask */
    lw s11, 0(a2)                   /* mask */
    xor t2, s3, a4                  /* x1.1o */
    xor s3, s6, t4                  /* x0.1e */
    sw s1, 36(sp)                   /* x1.1e */
    ror s1, t4, s8                  /* x0.1e */
    xor a4, s9, s1                  /* x0.1o */
    ror s1, s3, s10                 /* x0.1e */
    sw t2, 40(sp)                   /* x1.1o */
    xor s6, s1, s9                  /* x0.1o */
    ror s1, a4, s5                  /* x0.1o */
    xor s9, s1, t4                  /* x0.1e */
    xor s1, s11, s9                 /* x0.1e */
    lw s9, 4(a2)                    /* mask */
    xor s11, s6, s9                 /* x0.1o */
    ror s9, s0, s7                  /* x4.1e */
    xor s3, s0, s9                  /* x4.1e */
    sw s1, 28(sp)                   /* x0.1e */
    ror s1, s3, t3                  /* x4.1e */
    ror s9, a5, s7                  /* x4.1o */
    xor s3, a5, s9                  /* x4.1o */
    xor a4, s1, a5                  /* x4.1o */
    ror s9, s3, a1                  /* x4.1o */
    xor s6, s0, s9                  /* x4.1e */
    sw s11, 32(sp)                  /* x0.1o */
    lw s11, 64(a2)                  /* mask */
    xor s0, s6, s11                 /* x4.1e */
    lw s11, 68(a2)                  /* mask */
    ror s6, a7, a1                  /* x3.1o */
    xor a4, a4, s11                 /* x4.1o */
    xor a5, s6, t1                  /* x3.1e */
    ror s11, t1, t3                 /* x3.1e */
    xor s6, s11, a7                 /* x3.1o */
    ror s11, s6, s8                 /* x3.1o */
    ror s9, a5, s8                  /* x3.1e */
    xor a7, s11, a7                 /* x3.1o */
    lw s6, 48(a2)                   /* mask */
    xor t1, t1, s9                  /* x3.1e */
    xor t1, t1, s6                  /* x3.1e */
    ror s9, t6, a0                  /* x2.1o */
    lw a5, 52(a2)                   /* mask */
    lw s6, 32(a2)                   /* mask */
    sw s0, 140(sp)                  /* x4.1e */
    xor a7, a7, a5                  /* x3.1o */
    xor s1, s4, ra                  /* x1.0e */
    xor s0, t0, s9                  /* x2.1e */
    ror s11, t0, a1                 /* x2.1e */
    xor s9, t6, s11                 /* x2.1o */
    ror a5, s0, s2                  /* x2.1e */
    xor t2, t6, a5                  /* x2.1o */
    xor t4, t0, s9                  /* x2.1e */
    lw t0, 80(a2)                   /* mask */
    xor t4, s6, t4                  /* x2.1e */
    lw s4, 36(a2)                   /* mask */
    sw a2, 80(a2)
    lw s0, 84(a2)                   /* mask */
    sw t0, 84(sp)                   /* mask */
    sw a2, 84(a2)
    xor t2, t2, s4                  /* x2.1o */
    lw t0, 124(sp)                  /* x1.0o */
    lw t6, 108(sp)                  /* x4.0e */
    sw s0, 88(sp)                   /* mask */
    xor s3, ra, t6                  /* x0.0e */
    lw ra, 112(sp)                  /* x4.0o */
    lw s11, 100(sp)                 /* r.0o */
    lw s4, 104(sp)                  /* r.0e */
    lw s6, 128(sp)                  /* x0.0o */
    xor t0, t0, s6                  /* x1.0o */
    lw s0, 132(sp)                  /* x2.0e */
    xor s0, s4, s0                  /* x2.0e */
    xor s6, s6, ra                  /* x0.0o */
    ror s4, s1, a6                  /* x1.0e */
    xor s4, s1, s4                  /* x1.0e */
    ror s4, s4, a3                  /* x1.0e */
    lw a3, 136(sp)                  /* x2.0o */
    xor a3, a3, s11                 /* x2.0o */
    lw s11, 116(sp)                 /* x3.0e */
    ror a6, t0, a6                  /* x1.0o */
    xor a6, a6, t0                  /* x1.0o */
    xor s9, s0, s11                 /* x3.0e */
    xor t0, t0, s4                  /* x1.0o */
    lw a5, 16(a2)                   /* mask */
    lw s4, 120(sp)                  /* x3.0o */
    li s11, 27
    ror a6, a6, t5                  /* x1.0o */
    xor s1, s1, a6                  /* x1.0e */
    lw a6, 24(a2)                   /* mask */
    sw a2, 16(a2)
    ror a6, a6, s11                 /* mask */
    sw a2, 24(a2)
    xor s4, s4, a3                  /* x3.0o */
    xor a6, a6, a5                  /* mask */
    ror a6, a6, s11                 /* mask */
    lw a5, 20(a2)                   /* mask */
    sw a2, 20(a2)
    xor s1, s1, a6                  /* x1.0e */
    lw a6, 28(a2)                   /* mask */
    sw a2, 28(a2)
    ror a6, a6, s11                 /* mask */
    xor a6, a6, a5                  /* mask */
    ror t5, a6, s11                 /* mask */
    xor t5, t5, t0                  /* x1.0o */
    ror t0, s6, t3                  /* x0.0o */
    xor a6, t0, s3                  /* x0.0e */
    ror t0, a6, s10                 /* x0.0e */
    ror a6, s3, s8                  /* x0.0e */
    xor a6, s6, a6                  /* x0.0o */
    xor t0, s6, t0                  /* x0.0o */
    ror a6, a6, s5                  /* x0.0o */
    xor s3, s3, a6                  /* x0.0e */
    lw a5, 0(a2)                    /* mask */
    sw a2, 0(a2)
    lw s6, 8(a2)                    /* mask */
    sw a2, 8(a2)
    ror s6, s6, s11                 /* mask */
    xor a5, a5, s6                  /* mask */
    ror a5, a5, s11                 /* mask */
    xor s3, s3, a5                  /* x0.0e */
    lw a5, 4(a2)                    /* mask */
    lw s6, 12(a2)                   /* mask */
    sw a2, 4(a2)
    sw a2, 12(a2)
    ror s6, s6, s11                 /* mask */
    xor s6, s6, a5                  /* mask */
    ror a5, s6, s11                 /* mask */
    ror a6, t6, s7                  /* x4.0e */
    xor a6, t6, a6                  /* x4.0e */
    ror s6, ra, s7                  /* x4.0o */
    xor s6, ra, s6                  /* x4.0o */
    ror s5, a6, t3                  /* x4.0e */
    ror a6, s6, a1                  /* x4.0o */
    xor s5, s5, ra                  /* x4.0o */
    xor s6, a6, t6                  /* x4.0e */
    lw ra, 64(a2)                   /* mask */
    lw a6, 72(a2)                   /* mask */
    sw a2, 64(a2)
    sw a2, 72(a2)
    ror a6, a6, s11                 /* mask */
    xor ra, a6, ra                  /* mask */
    ror ra, ra, s11                 /* mask */
    lw t6, 68(a2)                   /* mask */
    sw a2, 68(a2)
    xor s6, ra, s6                  /* x4.0e */
    lw a6, 76(a2)                   /* mask */
    ror ra, a6, s11                 /* mask */
    sw a2, 76(a2)
    xor t6, ra, t6                  /* mask */
    ror t6, t6, s11                 /* mask */
    xor t0, t0, a5                  /* x0.0o */
    ror a5, s4, a1                  /* x3.0o */
    xor s5, t6, s5                  /* x4.0o */
    xor t6, a5, s9                  /* x3.0e */
    ror a5, s9, t3                  /* x3.0e */
    xor s7, s4, a5                  /* x3.0o */
    ror s7, s7, s8                  /* x3.0o */
    xor s7, s4, s7                  /* x3.0o */
    ror s4, t6, s8                  /* x3.0e */
    xor s9, s4, s9                  /* x3.0e */
    lw a6, 56(a2)                   /* mask */
    lw ra, 48(a2)                   /* mask */
    sw a2, 56(a2)
    sw a2, 48(a2)
    lw t3, 60(a2)                   /* mask */
    lw a5, 52(a2)                   /* mask */
    sw a2, 52(a2)
    ror t3, t3, s11                 /* mask */
    ror a6, a6, s11                 /* mask */
    xor ra, a6, ra                  /* mask */
    ror a6, ra, s11                 /* mask */
    sw a2, 60(a2)
    xor s9, a6, s9                  /* x3.0e */
    xor a6, a5, t3                  /* mask */
    ror ra, a6, s11                 /* mask */
    ror t6, a3, a0                  /* x2.0o */
    xor s4, s0, t6                  /* x2.0e */
    ror a6, s4, s2                  /* x2.0e */
    xor s7, s7, ra                  /* x3.0o */
    ror s4, s0, a1                  /* x2.0e */
    xor t6, a3, s4                  /* x2.0o */
    xor t6, t6, s0                  /* x2.0e */
    xor s10, a3, a6                 /* x2.0o */
    lw a3, 32(a2)                   /* mask */
    lw t3, 40(a2)                   /* mask */
    sw a2, 32(a2)
    ror t3, t3, s11                 /* mask */
    sw a2, 40(a2)
    xor a3, a3, t3                  /* mask */
    ror t3, a3, s11                 /* mask */
    lw a3, 36(a2)                   /* mask */
    sw a2, 36(a2)
    xor t6, t3, t6                  /* x2.0e */
    lw t3, 44(a2)                   /* mask */
    ror s0, t3, s11                 /* mask */
    lw a6, 24(sp)
    sw a2, 44(a2)
    xor s0, s0, a3                  /* mask */
    ror a3, s0, s11                 /* mask */
    addi a2, a2, 96
    xor s10, a3, s10                /* x2.0o */
    lb a3, 1(a6)
    lb t3, 0(a6)
    sw a2, 16(sp)
    xor s11, t3, t6                 /* x2.0e */
    xor s10, a3, s10                /* x2.0o */
    lw a0, 20(sp)
    lw a5, 140(sp)                  /* x4.1e */
    sub a2, a6, a0
    xor s2, t0, zero
    slli s0, zero, 1                /* clear */
    xor t0, zero, zero              /* clear */
    xor t6, zero, zero              /* clear */
    xor ra, zero, zero              /* clear */
    slli s4, zero, 1                /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 112(sp)                /* clear */
    sw zero, 132(sp)                /* clear */
    sw zero, 124(sp)                /* clear */
    sw zero, 136(sp)                /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 100(sp)                /* clear */
    lw a0, 0(sp)                    /* clear */
    addi a2, a2, 0
    bnez a2, permute_refreshed_3_round
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    sw s3, 0(a0)                    /* x0.0e */
    sw s2, 4(a0)                    /* x0.0o */
    sw s1, 24(a0)                   /* x1.0e */
    sw t5, 28(a0)                   /* x1.0o */
    lw a1, 24(sp)
    lb a2, 1(a1)
    lb a3, 0(a1)
    not a6, a3
    not t3, a2
    xor s11, s11, a6                /* x2.0e */
    sw s11, 48(a0)                  /* x2.0e */
    sw s7, 76(a0)                   /* x3.0o */
    xor s10, s10, t3                /* x2.0o */
    sw s10, 52(a0)                  /* x2.0o */
    sw s5, 100(a0)                  /* x4.0o */
    sw s9, 72(a0)                   /* x3.0e */
    sw s6, 96(a0)                   /* x4.0e */
    sw t2, 60(a0)                   /* x2.1o */
    sw t1, 80(a0)                   /* x3.1e */
    sw t4, 56(a0)                   /* x2.1e */
    sw a5, 104(a0)                  /* x4.1e */
    lw a5, 28(sp)                   /* x0.1e */
    sw a7, 84(a0)                   /* x3.1o */
    sw a4, 108(a0)                  /* x4.1o */
    lw a4, 32(sp)                   /* x0.1o */
    sw a5, 8(a0)                    /* x0.1e */
    lw a5, 36(sp)                   /* x1.1e */
    sw a4, 12(a0)                   /* x0.1o */
    lw a4, 40(sp)                   /* x1.1o */
    sw a5, 32(a0)                   /* x1.1e */
    sw a4, 36(a0)                   /* x1.1o */
    lw a4, 84(sp)                   /* r.1e */
    lw a5, 88(sp)                   /* r.1o */
    sw a4, 128(a0)                  /* r.1e */
    sw a5, 132(a0)                  /* r.1o */
    lw a4, 72(sp)                   /* x0.2o */
    lw a5, 68(sp)                   /* x0.2e */
    sw a5, 16(a0)                   /* x0.2e */
    sw a4, 20(a0)                   /* x0.2o */
    lw a4, 76(sp)                   /* x1.2e */
    lw a5, 80(sp)                   /* x1.2o */
    sw a4, 40(a0)                   /* x1.2e */
    lw a4, 44(sp)                   /* x2.2e */
    sw a5, 44(a0)                   /* x1.2o */
    sw a4, 64(a0)                   /* x2.2e */
    lw a4, 48(sp)                   /* x2.2o */
    lw a5, 52(sp)                   /* x3.2e */
    sw a4, 68(a0)                   /* x2.2o */
    sw a5, 88(a0)                   /* x3.2e */
    lw a4, 56(sp)                   /* x3.2o */
    lw a5, 60(sp)                   /* x4.2e */
    sw a4, 92(a0)                   /* x3.2o */
    lw a4, 64(sp)                   /* x4.2o */
    sw a5, 112(a0)                  /* x4.2e */
    lw a5, 92(sp)                   /* r.2e */
    sw a4, 116(a0)                  /* x4.2o */
    lw a2, 96(sp)                   /* r.2o */
    lw a4, 8(sp)
    sw a5, 136(a0)                  /* r.2e */
    sw a2, 140(a0)                  /* r.2o */
    sub a5, a1, a4
    srli a2, a5, 1
    xor t1, zero, zero              /* clear */
    slli a7, zero, 1                /* clear */
    add a0, a0, a2
    slli s1, zero, 1                /* clear */
    slli t5, zero, 1                /* clear */
    slli t4, zero, 1                /* clear */
    slli s2, zero, 1                /* clear */
    xor s6, zero, zero              /* clear */
    slli s7, zero, 1                /* clear */
    xor s5, zero, zero              /* clear */
    slli s9, zero, 1                /* clear */
    slli s11, zero, 1               /* clear */
    slli s3, zero, 1                /* clear */
    xor s10, zero, zero             /* clear */
    sw zero, 40(sp)                 /* clear */
    xor t2, zero, zero              /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 144(sp)
    lw s1, 148(sp)
    lw s2, 152(sp)
    lw s3, 156(sp)
    lw s4, 160(sp)
    lw s5, 164(sp)
    lw s6, 168(sp)
    lw s7, 172(sp)
    lw s8, 176(sp)
    lw s9, 180(sp)
    lw s10, 184(sp)
    lw s11, 188(sp)
    lw ra, 192(sp)
    addi sp, sp, 208
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_3), . - MASCON_NAME(permute_refreshed_3)
#endif
