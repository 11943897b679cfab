/* Masked Ascon on 2 shares for rv32zbb.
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
    addi sp, sp, -80
    .cfi_def_cfa_offset 80
    sw s0, 16(sp)
    sw s1, 20(sp)
    sw s2, 24(sp)
    sw s3, 28(sp)
    sw s4, 32(sp)
    sw s5, 36(sp)
    sw s6, 40(sp)
    sw s7, 44(sp)
    sw s8, 48(sp)
    sw s9, 52(sp)
    sw s10, 56(sp)
    sw s11, 60(sp)
    sw ra, 64(sp)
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
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    lla a2, .Lpermute_2_constants
    slli a1, a1, 1
    sub a3, a2, a1
    xor ra, a3, zero
    lw s4, 4(a0)                    /* x0.0o */
    sw a3, 8(sp)
    lw s2, 20(a0)                   /* x1.0o */
    lw s5, 0(a0)                    /* x0.0e */
    lw s3, 16(a0)                   /* x1.0e */
    li t0, 0
    sw t0, 0(a0)
    sw t0, 4(a0)
    lb a2, 0(a3)
    sw t0, 20(a0)
    sw t0, 16(a0)
    lw s11, 32(a0)                  /* x2.0e */
    lb a7, 1(a3)
    not a2, a2
    xor s11, s11, a2                /* x2.0e */
    not t6, a7
    lw s10, 36(a0)                  /* x2.0o */
    lw s8, 52(a0)                   /* x3.0o */
    xor s10, t6, s10                /* x2.0o */
    lw s9, 48(a0)                   /* x3.0e */
    sw t0, 32(a0)
    sw t0, 48(a0)
    sw t0, 52(a0)
    lw s7, 64(a0)                   /* x4.0e */
    lw s6, 68(a0)                   /* x4.0o */
    sw t0, 36(a0)
    lw a5, 12(a0)                   /* x0.1o */
    lw t1, 8(a0)                    /* x0.1e */
    sw t0, 64(a0)
    sw t0, 8(a0)
    sw t0, 68(a0)
    lw s1, 40(a0)                   /* x2.1e */
    sw t0, 12(a0)
    lw a4, 28(a0)                   /* x1.1o */
    lw s0, 44(a0)                   /* x2.1o */
    lw a6, 24(a0)                   /* x1.1e */
    sw t0, 40(a0)
    sw t0, 24(a0)
    sw t0, 28(a0)
    lw t4, 72(a0)                   /* x4.1e */
    lw t5, 56(a0)                   /* x3.1e */
    sw t0, 44(a0)
    lw t3, 76(a0)                   /* x4.1o */
    lw t2, 60(a0)                   /* x3.1o */
    sw t0, 56(a0)
    sw t0, 76(a0)
    sw t0, 60(a0)
    lw a7, 88(a0)                   /* r.1e */
    lw a3, 92(a0)                   /* r.1o */
    sw t0, 88(a0)
    sw t0, 92(a0)
    sw t0, 72(a0)
permute_2_round:
#if MASCON_MASK_INTERRUPTS
    lw a1, 4(sp)
    lw a1, 4(sp)                    /* again, against a skip */
    sw s5, 0(a1)                    /* x0.0e */
    sw s3, 16(a1)                   /* x1.0e */
    sw s10, 36(a1)                  /* x2.0o */
    sw s11, 32(a1)                  /* x2.0e */
    sw s4, 4(a1)                    /* x0.0o */
    sw s8, 52(a1)                   /* x3.0o */
    sw s2, 20(a1)                   /* x1.0o */
    sw t1, 8(a1)                    /* x0.1e */
    sw s9, 48(a1)                   /* x3.0e */
    sw a5, 12(a1)                   /* x0.1o */
    sw s6, 68(a1)                   /* x4.0o */
    sw a4, 28(a1)                   /* x1.1o */
    sw s7, 64(a1)                   /* x4.0e */
    sw a6, 24(a1)                   /* x1.1e */
    xor t6, zero, zero              /* clear */
    lw t0, 12(sp)
    sw s0, 44(a1)                   /* x2.1o */
    sw s1, 40(a1)                   /* x2.1e */
    sw t5, 56(a1)                   /* x3.1e */
    sw a7, 88(a1)                   /* r.1e */
    sw t2, 60(a1)                   /* x3.1o */
    sw t3, 76(a1)                   /* x4.1o */
    sw a3, 92(a1)                   /* r.1o */
    sw t4, 72(a1)                   /* x4.1e */
    xor t4, zero, zero              /* clear */
    slli a7, zero, 1                /* clear */
    xor t3, zero, zero              /* clear */
    lw t2, 0(sp)                    /* clear */
    slli s1, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    xor t5, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    slli s6, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    xor a6, zero, zero              /* clear */
    xor s7, zero, zero              /* clear */
    slli s9, zero, 1                /* clear */
    slli s10, zero, 1               /* clear */
    xor s11, zero, zero             /* clear */
    xor t1, zero, zero              /* clear */
    xor s4, zero, zero              /* clear */
    xor s5, zero, zero              /* clear */
    slli s2, zero, 1                /* clear */
    slli s3, zero, 1                /* clear */
    xor s8, zero, zero              /* clear */
    .insn i 0x73, 2, zero, t0, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    lw s5, 0(a1)                    /* x0.0e */
    lw s2, 20(a1)                   /* x1.0o */
    lw s3, 16(a1)                   /* x1.0e */
    lw s4, 4(a1)                    /* x0.0o */
    li a0, 0
    sw a0, 0(a1)
    sw a0, 16(a1)
    sw a0, 4(a1)
    lw s9, 48(a1)                   /* x3.0e */
    lw s11, 32(a1)                  /* x2.0e */
    lw s10, 36(a1)                  /* x2.0o */
    sw a0, 32(a1)
    sw a0, 20(a1)
    lw s8, 52(a1)                   /* x3.0o */
    sw a0, 36(a1)
    sw a0, 52(a1)
    lw t1, 8(a1)                    /* x0.1e */
    lw s7, 64(a1)                   /* x4.0e */
    sw a0, 48(a1)
    lw a5, 12(a1)                   /* x0.1o */
    lw s6, 68(a1)                   /* x4.0o */
    sw a0, 8(a1)
    sw a0, 68(a1)
    sw a0, 64(a1)
    lw a6, 24(a1)                   /* x1.1e */
    lw a4, 28(a1)                   /* x1.1o */
    lw s0, 44(a1)                   /* x2.1o */
    sw a0, 12(a1)
    sw a0, 24(a1)
    sw a0, 28(a1)
    lw s1, 40(a1)                   /* x2.1e */
    sw a0, 40(a1)
    lw t5, 56(a1)                   /* x3.1e */
    sw a0, 56(a1)
    sw a0, 44(a1)
    lw t4, 72(a1)                   /* x4.1e */
    lw t2, 60(a1)                   /* x3.1o */
    sw a0, 60(a1)
    lw t3, 76(a1)                   /* x4.1o */
    sw a0, 76(a1)
    lw a3, 92(a1)                   /* r.1o */
    lw a7, 88(a1)                   /* r.1e */
    sw a0, 88(a1)
    sw a0, 72(a1)
    sw a0, 92(a1)
    lw a0, 0(sp)                    /* clear */
#endif
    xor s4, s6, s4                  /* x0.0o */
    xor s6, s8, s6                  /* x4.0o */
    xor s5, s7, s5                  /* x0.0e */
    xor s7, s9, s7                  /* x4.0e */
    xor a5, a5, t3                  /* x0.1o */
    xor t1, t4, t1                  /* x0.1e */
    xor t4, t5, t4                  /* x4.1e */
    or a2, s8, s6                   /* x4.0o | x3.0o */
    or a1, s9, s7                   /* x4.0e | x3.0e */
    xor t3, t3, t2                  /* x4.1o */
    xor a1, a1, a7                  /* r.0e */
    xor a2, a3, a2                  /* r.0o */
    and a0, t5, s7                  /* x4.0e & x3.1e */
    xor a0, a0, a1                  /* r.0e */
    and a1, t2, s6                  /* x4.0o & x3.1o */
    xor a1, a1, a2                  /* r.0o */
    or a2, t4, s9                   /* x4.1e | x3.0e */
    xor a7, a2, a7                  /* r.1e */
    or a2, s8, t3                   /* x4.1o | x3.0o */
    xor a3, a3, a2                  /* r.1o */
    and a2, t5, t4                  /* x4.1e & x3.1e */
    xor a7, a7, a2                  /* r.1e */
    and a2, t2, t3                  /* x4.1o & x3.1o */
    or t6, s5, s3                   /* x1.0e | x0.0e */
    xor a3, a2, a3                  /* r.1o */
    or a2, s4, s2                   /* x1.0o | x0.0o */
    xor s7, t6, s7                  /* x4.0e */
    xor s6, a2, s6                  /* x4.0o */
    and t0, s3, t1                  /* x1.0e & x0.1e */
    xor s7, t0, s7                  /* x4.0e */
    and t6, a5, s2                  /* x1.0o & x0.1o */
    xor s6, s6, t6                  /* x4.0o */
    or a2, a6, s5                   /* x1.1e | x0.0e */
    xor t4, t4, a2                  /* x4.1e */
    or a2, a4, s4                   /* x1.1o | x0.0o */
    xor t3, t3, a2                  /* x4.1o */
    xor s11, s3, s11                /* x2.0e */
    and t0, a5, a4                  /* x1.1o & x0.1o */
    xor t3, t3, t0                  /* x4.1o */
    and t0, a6, t1                  /* x1.1e & x0.1e */
    xor t4, t0, t4                  /* x4.1e */
    xor s10, s10, s2                /* x2.0o */
    xor s1, s1, a6                  /* x2.1e */
    xor s0, a4, s0                  /* x2.1o */
    or a2, s9, s11                  /* x3.0e | x2.0e */
    or t6, s8, s10                  /* x3.0o | x2.0o */
    and t0, s1, s9                  /* x3.0e & x2.1e */
    xor s2, t6, s2                  /* x1.0o */
    xor t6, a2, s3                  /* x1.0e */
    xor s3, t0, t6                  /* x1.0e */
    and a2, s0, s8                  /* x3.0o & x2.1o */
    xor s2, a2, s2                  /* x1.0o */
    or a2, s11, t5                  /* x3.1e | x2.0e */
    xor a6, a2, a6                  /* x1.1e */
    or a2, s7, s5                   /* x0.0e | x4.0e */
    or t6, t2, s10                  /* x3.1o | x2.0o */
    xor t6, t6, a4                  /* x1.1o */
    and a4, s1, t5                  /* x3.1e & x2.1e */
    xor a6, a4, a6                  /* x1.1e */
    and a4, t2, s0                  /* x3.1o & x2.1o */
    xor a4, t6, a4                  /* x1.1o */
    or t0, s4, s6                   /* x0.0o | x4.0o */
    xor s9, s9, a2                  /* x3.0e */
    xor s8, t0, s8                  /* x3.0o */
    and t6, t4, s5                  /* x0.0e & x4.1e */
    xor s9, t6, s9                  /* x3.0e */
    and a2, t3, s4                  /* x0.0o & x4.1o */
    xor s8, s8, a2                  /* x3.0o */
    or t0, t1, s7                   /* x0.1e | x4.0e */
    xor t5, t5, t0                  /* x3.1e */
    or t0, a5, s6                   /* x0.1o | x4.0o */
    xor t2, t0, t2                  /* x3.1o */
    and t0, t1, t4                  /* x0.1e & x4.1e */
    xor t0, t0, t5                  /* x3.1e */
    and t5, a5, t3                  /* x0.1o & x4.1o */
    or t6, s3, s11                  /* x2.0e | x1.0e */
    xor t2, t5, t2                  /* x3.1o */
    or t5, s10, s2                  /* x2.0o | x1.0o */
    xor s5, t6, s5                  /* x0.0e */
    xor s4, s4, t5                  /* x0.0o */
    and a2, a6, s11                 /* x2.0e & x1.1e */
    xor s5, s5, a2                  /* x0.0e */
    and t6, a4, s10                 /* x2.0o & x1.1o */
    xor s4, s4, t6                  /* x0.0o */
    or t6, s1, s3                   /* x2.1e | x1.0e */
    xor t1, t1, t6                  /* x0.1e */
    addi ra, ra, 2
    or a2, s2, s0                   /* x2.1o | x1.0o */
    xor a5, a2, a5                  /* x0.1o */
    and a2, a6, s1                  /* x2.1e & x1.1e */
    xor t1, a2, t1                  /* x0.1e */
    and a2, s0, a4                  /* x2.1o & x1.1o */
    xor a5, a2, a5                  /* x0.1o */
    xor a6, t1, a6                  /* x1.1e */
    xor a4, a5, a4                  /* x1.1o */
    xor t1, t4, t1                  /* x0.1e */
    xor a5, t3, a5                  /* x0.1o */
    xor s1, a7, s1                  /* x2.1e */
    xor t5, s1, t0                  /* x3.1e */
    rori a2, a6, 21                 /* x1.1e */
    xor s0, s0, a3                  /* x2.1o */
    xor t2, t2, s0                  /* x3.1o */
    xor a2, a2, a6                  /* x1.1e */
    rori t0, a4, 21                 /* x1.1o */
    xor t6, t0, a4                  /* x1.1o */
    rori t0, a2, 31                 /* x1.1e */
    xor a4, a4, t0                  /* x1.1o */
    rori t0, t6, 30                 /* x1.1o */
    rori t6, a5, 4                  /* x0.1o */
    xor a6, a6, t0                  /* x1.1e */
    xor t0, t1, t6                  /* x0.1e */
    rori a2, t1, 5                  /* x0.1e */
    xor t6, a5, a2                  /* x0.1o */
    rori a2, t0, 10                 /* x0.1e */
    rori t0, t6, 9                  /* x0.1o */
    xor a5, a2, a5                  /* x0.1o */
    rori a2, t4, 17                 /* x4.1e */
    xor t1, t0, t1                  /* x0.1e */
    xor t6, t4, a2                  /* x4.1e */
    rori a2, t3, 17                 /* x4.1o */
    xor t0, a2, t3                  /* x4.1o */
    rori a2, t6, 4                  /* x4.1e */
    rori t6, t0, 3                  /* x4.1o */
    xor t3, t3, a2                  /* x4.1o */
    rori a2, t2, 3                  /* x3.1o */
    xor t4, t4, t6                  /* x4.1e */
    xor t0, t5, a2                  /* x3.1e */
    rori a2, t5, 4                  /* x3.1e */
    xor t6, a2, t2                  /* x3.1o */
    rori a2, t6, 5                  /* x3.1o */
    rori t6, t0, 5                  /* x3.1e */
    xor t2, a2, t2                  /* x3.1o */
    rori t0, s0, 2                  /* x2.1o */
    xor t5, t6, t5                  /* x3.1e */
    xor t6, t0, s1                  /* x2.1e */
    rori t0, s1, 3                  /* x2.1e */
    xor a2, s0, t0                  /* x2.1o */
    rori t0, t6, 1                  /* x2.1e */
    xor s0, s0, t0                  /* x2.1o */
    xor s1, a2, s1                  /* x2.1e */
    xor s3, s5, s3                  /* x1.0e */
    xor s2, s4, s2                  /* x1.0o */
    xor s5, s5, s7                  /* x0.0e */
    xor s4, s6, s4                  /* x0.0o */
    xor s11, a0, s11                /* x2.0e */
    xor s10, s10, a1                /* x2.0o */
    xor s9, s11, s9                 /* x3.0e */
    rori a1, s3, 21                 /* x1.0e */
    xor s8, s8, s10                 /* x3.0o */
    rori a0, s2, 21                 /* x1.0o */
    xor t0, a1, s3                  /* x1.0e */
    xor t6, a0, s2                  /* x1.0o */
    rori a0, t0, 31                 /* x1.0e */
    rori a1, t6, 30                 /* x1.0o */
    xor s2, a0, s2                  /* x1.0o */
    rori t6, s4, 4                  /* x0.0o */
    xor s3, a1, s3                  /* x1.0e */
    xor a2, s5, t6                  /* x0.0e */
    rori a0, s5, 5                  /* x0.0e */
    xor t6, s4, a0                  /* x0.0o */
    rori a0, a2, 10                 /* x0.0e */
    rori a1, t6, 9                  /* x0.0o */
    xor s4, a0, s4                  /* x0.0o */
    rori a0, s7, 17                 /* x4.0e */
    xor s5, s5, a1                  /* x0.0e */
    xor a1, a0, s7                  /* x4.0e */
    rori a0, s6, 17                 /* x4.0o */
    xor a2, a0, s6                  /* x4.0o */
    rori t0, a1, 4                  /* x4.0e */
    rori a0, a2, 3                  /* x4.0o */
    xor s6, s6, t0                  /* x4.0o */
    rori t0, s8, 3                  /* x3.0o */
    xor s7, a0, s7                  /* x4.0e */
    xor a1, s9, t0                  /* x3.0e */
    rori t0, s9, 4                  /* x3.0e */
    xor a2, t0, s8                  /* x3.0o */
    rori t0, a2, 5                  /* x3.0o */
    rori a2, a1, 5                  /* x3.0e */
    xor s8, s8, t0                  /* x3.0o */
    rori t6, s10, 2                 /* x2.0o */
    xor s9, a2, s9                  /* x3.0e */
    xor a1, t6, s11                 /* x2.0e */
    rori t6, s11, 3                 /* x2.0e */
    xor t6, s10, t6                 /* x2.0o */
    rori a1, a1, 1                  /* x2.0e */
    xor s10, s10, a1                /* x2.0o */
    lb a0, 0(ra)
    xor s11, s11, t6                /* x2.0e */
    lb a2, 1(ra)
    xor s11, s11, a0                /* x2.0e */
    xor s10, s10, a2                /* x2.0o */
    addi a2, a2, 1
    bnez a2, permute_2_round
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw t0, 4(sp)
    lw t0, 4(sp)                    /* again, against a skip */
    sw s3, 16(t0)                   /* x1.0e */
    sw s4, 4(t0)                    /* x0.0o */
    sw s2, 20(t0)                   /* x1.0o */
    sw s5, 0(t0)                    /* x0.0e */
    sw s8, 52(t0)                   /* x3.0o */
    sw s11, 32(t0)                  /* x2.0e */
    sw s10, 36(t0)                  /* x2.0o */
    sw s9, 48(t0)                   /* x3.0e */
    sw s7, 64(t0)                   /* x4.0e */
    sw t1, 8(t0)                    /* x0.1e */
    sw a6, 24(t0)                   /* x1.1e */
    sw a4, 28(t0)                   /* x1.1o */
    sw s6, 68(t0)                   /* x4.0o */
    sw a5, 12(t0)                   /* x0.1o */
    sw t4, 72(t0)                   /* x4.1e */
    sw t5, 56(t0)                   /* x3.1e */
    sw t2, 60(t0)                   /* x3.1o */
    lw a4, 8(sp)
    sub a5, ra, a4
    sw t3, 76(t0)                   /* x4.1o */
    sw a7, 88(t0)                   /* r.1e */
    sw a3, 92(t0)                   /* r.1o */
    slli a7, zero, 1                /* clear */
    srli a1, a5, 1
    add a0, t0, a1
    xor t1, zero, zero              /* clear */
    lw a3, 0(sp)                    /* clear */
    slli t2, zero, 1                /* clear */
    xor t3, zero, zero              /* clear */
    lw t6, 0(sp)                    /* clear */
    slli s2, zero, 1                /* clear */
    sw s1, 40(t0)                   /* x2.1e */
    sw s0, 44(t0)                   /* x2.1o */
    xor t4, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    xor s3, zero, zero              /* clear */
    xor s4, zero, zero              /* clear */
    slli a6, zero, 1                /* clear */
    slli t5, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    slli s8, zero, 1                /* clear */
    slli s9, zero, 1                /* clear */
    xor s5, zero, zero              /* clear */
    xor s7, zero, zero              /* clear */
    xor s10, zero, zero             /* clear */
    xor s11, zero, zero             /* clear */
    xor s6, zero, zero              /* clear */
    slli a1, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 16(sp)
    lw s1, 20(sp)
    lw s2, 24(sp)
    lw s3, 28(sp)
    lw s4, 32(sp)
    lw s5, 36(sp)
    lw s6, 40(sp)
    lw s7, 44(sp)
    lw s8, 48(sp)
    lw s9, 52(sp)
    lw s10, 56(sp)
    lw s11, 60(sp)
    lw ra, 64(sp)
    addi sp, sp, 80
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
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a6, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a6, a6, 8
#endif
share_2_next:
    li a5, 0
    sw a5, 0(a0)
    sw a5, 8(a0)
    sw a5, 4(a0)
    sw a5, 12(a0)
    lw a4, 0(a1)
    lw a5, 0(a2)                    /* random.0e */
    sw a5, 8(a0)                    /* random.0e */
    xor a5, a5, a4
    sw a5, 0(a0)
    lw a5, 4(a2)                    /* random.0o */
    sw a5, 12(a0)                   /* random.0o */
    lw a4, 4(a1)
    xor a5, a4, a5
    sw a5, 4(a0)
    addi a0, a0, 16
    addi a1, a1, 8
    addi a2, a2, 8
    addi a3, a3, -1
    bnez a3, share_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    xor a5, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a6, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, t0, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t0, t0, 8
#endif
refresh_2_next:
    lw a3, 0(a1)                    /* random.0e */
    lw a4, 0(a0)                    /* words.0e */
    xor a4, a3, a4                  /* words.0e */
    lw a5, 4(a0)                    /* words.0o */
    lw a7, 4(a1)                    /* random.0o */
    xor a5, a5, a7                  /* words.0o */
    lw a6, 8(a0)                    /* words.1e */
    xor a6, a6, a3                  /* words.1e */
    lw a3, 12(a0)                   /* words.1o */
    xor a3, a3, a7                  /* words.1o */
    sw a3, 12(a0)                   /* words.1o */
    sw a6, 8(a0)                    /* words.1e */
    sw a5, 4(a0)                    /* words.0o */
    sw a4, 0(a0)                    /* words.0e */
    xor a4, zero, zero              /* clear */
    addi a0, a0, 16
    addi a1, a1, 8
    addi a2, a2, -1
    bnez a2, refresh_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a7, zero, 1                /* clear */
    slli a6, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    lw a0, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t0, 0x300 /* csrs mstatus: as the caller had them */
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
    sw a5, 4(a0)
    lw a4, 4(a1)                    /* from.0o */
    sw a4, 4(a0)                    /* from.0o */
    lw a4, 0(a1)                    /* from.0e */
    addi a1, a1, 16
    sw a4, 0(a0)                    /* from.0e */
    addi a0, a0, 16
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
    .insn i 0x73, 7, a6, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a6, a6, 8
#endif
    lw a4, 0(a1)                    /* word.0e */
    li a5, 0
    sw a5, 0(a0)
    sw a5, 12(a0)
    sw a5, 8(a0)
    sw a5, 4(a0)
    xor a5, zero, zero              /* clear */
    and a4, a4, a2                  /* word.0e */
    sw a4, 0(a0)                    /* word.0e */
    lw a4, 4(a1)                    /* word.0o */
    and a4, a4, a3                  /* word.0o */
    sw a4, 4(a0)                    /* word.0o */
    lw a4, 8(a1)                    /* word.1e */
    and a4, a4, a2                  /* word.1e */
    sw a4, 8(a0)                    /* word.1e */
    lw a4, 12(a1)                   /* word.1o */
    and a4, a3, a4                  /* word.1o */
    sw a4, 12(a0)                   /* word.1o */
    lw a4, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a6, 0x300 /* csrs mstatus: as the caller had them */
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
    lw a2, 12(a0)                   /* word.1o */
    lw a3, 8(a0)                    /* word.1e */
    lw a0, 0(a0)                    /* word.0e */
    xor a0, a3, a0                  /* word.0e */
    xor a1, a2, a1                  /* word.0o */
    xor a2, zero, zero              /* clear */
    lw a3, 0(sp)                    /* clear */
    xor a2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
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
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, t5, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t5, t5, 8
#endif
    lw t3, 8(a1)                    /* t0.1e */
    li t2, 0
    sw t2, 0(a0)
    sw t2, 8(a0)
    lw t0, 0(a2)
    lw a6, 0(a1)                    /* t0.0e */
    lw a5, 16(a2)
    xor a6, a6, t0                  /* t0.0e */
    and a6, a5, a6                  /* t0.0e */
    lw t0, 4(a2)
    and t1, t3, a5                  /* t0.1e */
    lw t3, 4(a1)                    /* t0.0o */
    lw a4, 20(a2)
    xor t4, t0, t3                  /* t0.0o */
    and t3, a4, t4                  /* t0.0o */
    or t4, a6, t3                   /* t0.0e | t0.0o */
    lw t0, 0(a3)                    /* mask */
    lw a5, 12(a1)                   /* t0.1o */
    and a4, a5, a4                  /* t0.1o */
    and a5, a4, a6                  /* t0.0e & t0.1o */
    xor a6, a5, t0                  /* t0.0e & t0.1o */
    lw a5, 16(a1)                   /* t1.0e */
    lw a7, 8(a2)
    and t3, t1, t3                  /* t0.1e & t0.0o */
    xor a5, a7, a5                  /* t1.0e */
    or a4, t1, a4                   /* t0.1e | t0.1o */
    lw t1, 24(a1)                   /* t1.1e */
    xor t3, t3, t0                  /* t0.1e & t0.0o */
    lw t0, 24(a2)
    xor a4, t3, a4                  /* x.1 */
    and a5, a5, t0                  /* t1.0e */
    lw t3, 12(a2)
    and t0, t0, t1                  /* t1.1e */
    lw t1, 20(a1)                   /* t1.0o */
    xor t1, t1, t3                  /* t1.0o */
    lw t3, 28(a2)
    lw a1, 28(a1)                   /* t1.1o */
    xor a2, a6, t4                  /* x.0 */
    and t1, t3, t1                  /* t1.0o */
    or a6, a5, t1                   /* t1.0e | t1.0o */
    lw t4, 4(a3)                    /* mask */
    and t3, a1, t3                  /* t1.1o */
    and a1, a5, t3                  /* t1.0e & t1.1o */
    xor a1, a1, t4                  /* t1.0e & t1.1o */
    xor a6, a1, a6                  /* x.0 */
    not a1, t2
    and t1, t0, t1                  /* t1.1e & t1.0o */
    xor t1, t1, t4                  /* t1.1e & t1.0o */
    srli t4, a1, 1
    or t3, t0, t3                   /* t1.1e | t1.1o */
    xor t1, t3, t1                  /* x.1 */
    slli t0, zero, 1                /* clear */
    lw a5, 12(a3)                   /* mask */
    and a5, t4, a5                  /* mask */
    lw a3, 8(a3)                    /* mask */
    li t3, 32
    xor a7, a0, zero
    xor a0, t3, zero
    lw t0, 0(sp)                    /* clear */
differs_2_fold:
    and t3, a2, t1                  /* a.0 & b.1 */
    xor t3, a3, t3                  /* a.0 & b.1 */
    srli a0, a0, 1
    or t4, a6, a2                   /* a.0 | b.0 */
    xor t4, t3, t4                  /* x.0 */
    xor t3, zero, zero              /* clear */
    and t3, a6, a4                  /* a.1 & b.0 */
    xor a3, t3, a3                  /* a.1 & b.0 */
    srl a1, a1, a0
    or t1, a4, t1                   /* a.1 | b.1 */
    xor t1, t1, a3                  /* x.1 */
    and a4, t1, a1                  /* x.1 */
    xor t1, a4, t1                  /* x.1 */
    ror t1, t1, a0                  /* x.1 */
    and a3, a1, a5                  /* masks */
    xor t3, a3, a5                  /* masks */
    and a2, a1, t4                  /* x.0 */
    xor a6, a2, t4                  /* x.0 */
    ror a5, t3, a0                  /* masks */
    ror a6, a6, a0                  /* x.0 */
    addi a0, a0, 0
    bnez a0, differs_2_fold
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    li a3, 0
    sw a2, 0(a7)                    /* a.0 */
    sw a3, 4(a7)
    sw a4, 8(a7)                    /* a.1 */
    xor a5, zero, zero              /* clear */
    sw a3, 12(a7)
    slli a6, zero, 1                /* clear */
    slli t3, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    xor t1, zero, zero              /* clear */
    xor t4, zero, zero              /* clear */
    xor a4, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    slli a0, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t5, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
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
    .insn i 0x73, 7, a7, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a7, a7, 8
#endif
    li a1, 0
    li a2, 2
import_2_next:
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
    xor a4, a3, a4                  /* share */
    sw a5, 0(a0)                    /* share */
    sw a4, 4(a0)                    /* share */
    addi a0, a0, 8
    slli a5, zero, 1                /* clear */
    lw a4, 0(sp)                    /* clear */
    slli a3, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    addi a2, a2, -1
    bnez a2, import_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a7, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, t1, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t1, t1, 8
#endif
    li a1, 0
    li a2, 2
export_2_next:
    lw a3, 4(a0)                    /* share */
    lw a6, 0(a0)                    /* share */
    srli a4, a6, 16                 /* share */
    xor t0, a4, a3                  /* share */
    slli a4, t0, 16                 /* share */
    xor t0, a4, a6                  /* share */
    srli a6, a4, 16                 /* share */
    xor a4, a6, a3                  /* share */
    srli a6, t0, 8                  /* share */
    xor a3, t0, a6                  /* share */
    li a6, 0x10000
    addi a6, a6, -256
    and a3, a3, a6                  /* share */
    xor t0, a3, t0                  /* share */
    slli a5, a3, 8                  /* share */
    xor a3, t0, a5                  /* share */
    srli a5, a4, 8                  /* share */
    xor t0, a5, a4                  /* share */
    and a5, t0, a6                  /* share */
    xor t0, a5, a4                  /* share */
    slli a4, a5, 8                  /* share */
    xor a5, t0, a4                  /* share */
    srli a4, a3, 4                  /* share */
    xor t0, a3, a4                  /* share */
    li a4, 0xf00000
    addi a4, a4, 240
    and t0, a4, t0                  /* share */
    xor a3, t0, a3                  /* share */
    slli a7, t0, 4                  /* share */
    xor t0, a7, a3                  /* share */
    srli a7, a5, 4                  /* share */
    xor a3, a5, a7                  /* share */
    and a7, a3, a4                  /* share */
    xor a3, a7, a5                  /* share */
    slli a5, a7, 4                  /* share */
    xor a7, a5, a3                  /* share */
    srli a3, t0, 2                  /* share */
    xor a5, t0, a3                  /* share */
    li a3, 0xc0c1000
    addi a3, a3, -1012
    and a5, a3, a5                  /* share */
    xor t0, t0, a5                  /* share */
    slli a5, a5, 2                  /* share */
    xor a5, t0, a5                  /* share */
    srli t0, a7, 2                  /* share */
    xor t0, a7, t0                  /* share */
    and t0, t0, a3                  /* share */
    slli a4, t0, 2                  /* share */
    xor a7, a7, t0                  /* share */
    xor t0, a7, a4                  /* share */
    srli a4, a5, 1                  /* share */
    li a7, 0x22222000
    xor a4, a4, a5                  /* share */
    addi a7, a7, 546
    and a4, a4, a7                  /* share */
    xor a5, a5, a4                  /* share */
    slli a4, a4, 1                  /* share */
    xor a4, a4, a5                  /* share */
    srli a5, t0, 1                  /* share */
    xor a5, a5, t0                  /* share */
    and a5, a5, a7                  /* share */
    xor t0, a5, t0                  /* share */
    slli a5, a5, 1                  /* share */
    xor a5, t0, a5                  /* share */
    sw a4, 0(a0)                    /* share */
    sw a5, 4(a0)                    /* share */
    addi a0, a0, 8
    slli t0, zero, 1                /* clear */
    lw a4, 0(sp)                    /* clear */
    slli a5, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    addi a2, a2, -1
    bnez a2, export_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t1, 0x300 /* csrs mstatus: as the caller had them */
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
    addi sp, sp, -80
    .cfi_def_cfa_offset 80
    sw s0, 24(sp)
    sw s1, 28(sp)
    sw s2, 32(sp)
    sw s3, 36(sp)
    sw s4, 40(sp)
    sw s5, 44(sp)
    sw s6, 48(sp)
    sw s7, 52(sp)
    sw s8, 56(sp)
    sw s9, 60(sp)
    sw s10, 64(sp)
    sw s11, 68(sp)
    sw ra, 72(sp)
    .cfi_offset s0, -56
    .cfi_offset s1, -52
    .cfi_offset s2, -48
    .cfi_offset s3, -44
    .cfi_offset s4, -40
    .cfi_offset s5, -36
    .cfi_offset s6, -32
    .cfi_offset s7, -28
    .cfi_offset s8, -24
    .cfi_offset s9, -20
    .cfi_offset s10, -16
    .cfi_offset s11, -12
    .cfi_offset ra, -8
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a2, 16(sp)
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    lla a2, .Lpermute_refreshed_2_constants
    slli a7, a1, 1
    slli t0, a3, 1
    sub t6, a2, t0
    sub t0, t6, a7
    xor ra, t0, zero
    sw t6, 20(sp)
    lw s5, 0(a0)                    /* x0.0e */
    sw t0, 8(sp)
    lw s2, 20(a0)                   /* x1.0o */
    lw s4, 4(a0)                    /* x0.0o */
    lw s3, 16(a0)                   /* x1.0e */
    li t6, 0
    lb a2, 0(t0)
    sw t6, 0(a0)
    sw t6, 16(a0)
    sw t6, 4(a0)
    sw t6, 20(a0)
    lw s11, 32(a0)                  /* x2.0e */
    lb a7, 1(t0)
    not a2, a2
    xor s11, a2, s11                /* x2.0e */
    not a7, a7
    lw s10, 36(a0)                  /* x2.0o */
    lw s8, 52(a0)                   /* x3.0o */
    lw s9, 48(a0)                   /* x3.0e */
    sw t6, 32(a0)
    xor s10, s10, a7                /* x2.0o */
    sw t6, 48(a0)
    sw t6, 52(a0)
    sw t6, 36(a0)
    lw a5, 12(a0)                   /* x0.1o */
    lw s7, 64(a0)                   /* x4.0e */
    lw t1, 8(a0)                    /* x0.1e */
    lw s6, 68(a0)                   /* x4.0o */
    sw t6, 64(a0)
    sw t6, 8(a0)
    sw t6, 12(a0)
    lw a4, 28(a0)                   /* x1.1o */
    sw t6, 68(a0)
    lw s0, 44(a0)                   /* x2.1o */
    lw s1, 40(a0)                   /* x2.1e */
    lw a6, 24(a0)                   /* x1.1e */
    sw t6, 24(a0)
    sw t6, 28(a0)
    lw t5, 56(a0)                   /* x3.1e */
    sw t6, 40(a0)
    lw t2, 60(a0)                   /* x3.1o */
    sw t6, 44(a0)
    lw t3, 76(a0)                   /* x4.1o */
    sw t6, 56(a0)
    lw t4, 72(a0)                   /* x4.1e */
    sw t6, 60(a0)
    sw t6, 76(a0)
    lw a3, 92(a0)                   /* r.1o */
    lw a7, 88(a0)                   /* r.1e */
    sw t6, 88(a0)
    sw t6, 92(a0)
    sw t6, 72(a0)
permute_refreshed_2_round:
#if MASCON_MASK_INTERRUPTS
    lw a2, 4(sp)
    lw a2, 4(sp)                    /* again, against a skip */
    sw s3, 16(a2)                   /* x1.0e */
    sw s4, 4(a2)                    /* x0.0o */
    sw s2, 20(a2)                   /* x1.0o */
    sw s11, 32(a2)                  /* x2.0e */
    sw s5, 0(a2)                    /* x0.0e */
    sw a5, 12(a2)                   /* x0.1o */
    sw s10, 36(a2)                  /* x2.0o */
    sw s8, 52(a2)                   /* x3.0o */
    sw s9, 48(a2)                   /* x3.0e */
    sw s7, 64(a2)                   /* x4.0e */
    sw s6, 68(a2)                   /* x4.0o */
    sw t2, 60(a2)                   /* x3.1o */
    sw t1, 8(a2)                    /* x0.1e */
    sw a4, 28(a2)                   /* x1.1o */
    sw a6, 24(a2)                   /* x1.1e */
    sw t4, 72(a2)                   /* x4.1e */
    sw t5, 56(a2)                   /* x3.1e */
    slli t6, zero, 1                /* clear */
    lw a0, 12(sp)
    sw s1, 40(a2)                   /* x2.1e */
    sw a3, 92(a2)                   /* r.1o */
    sw s0, 44(a2)                   /* x2.1o */
    sw a7, 88(a2)                   /* r.1e */
    sw t3, 76(a2)                   /* x4.1o */
    xor a3, zero, zero              /* clear */
    slli t4, zero, 1                /* clear */
    lw a7, 0(sp)                    /* clear */
    slli t3, zero, 1                /* clear */
    xor s1, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    xor a6, zero, zero              /* clear */
    xor t5, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    slli a4, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    slli s7, zero, 1                /* clear */
    slli s10, zero, 1               /* clear */
    slli s9, zero, 1                /* clear */
    slli s6, zero, 1                /* clear */
    xor s3, zero, zero              /* clear */
    xor s4, zero, zero              /* clear */
    slli s8, zero, 1                /* clear */
    slli s2, zero, 1                /* clear */
    slli s5, zero, 1                /* clear */
    slli s11, zero, 1               /* clear */
    .insn i 0x73, 2, zero, a0, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    li t0, 0
    lw s4, 4(a2)                    /* x0.0o */
    lw s5, 0(a2)                    /* x0.0e */
    lw s2, 20(a2)                   /* x1.0o */
    sw t0, 0(a2)
    lw s3, 16(a2)                   /* x1.0e */
    sw t0, 4(a2)
    lw s11, 32(a2)                  /* x2.0e */
    sw t0, 16(a2)
    lw s8, 52(a2)                   /* x3.0o */
    lw s10, 36(a2)                  /* x2.0o */
    lw s9, 48(a2)                   /* x3.0e */
    sw t0, 20(a2)
    sw t0, 48(a2)
    sw t0, 36(a2)
    sw t0, 32(a2)
    lw s6, 68(a2)                   /* x4.0o */
    lw t1, 8(a2)                    /* x0.1e */
    lw s7, 64(a2)                   /* x4.0e */
    sw t0, 52(a2)
    lw a5, 12(a2)                   /* x0.1o */
    sw t0, 8(a2)
    sw t0, 68(a2)
    sw t0, 12(a2)
    sw t0, 64(a2)
    lw a6, 24(a2)                   /* x1.1e */
    lw s0, 44(a2)                   /* x2.1o */
    lw s1, 40(a2)                   /* x2.1e */
    sw t0, 24(a2)
    lw a4, 28(a2)                   /* x1.1o */
    sw t0, 28(a2)
    lw t5, 56(a2)                   /* x3.1e */
    sw t0, 40(a2)
    lw t3, 76(a2)                   /* x4.1o */
    lw t2, 60(a2)                   /* x3.1o */
    lw t4, 72(a2)                   /* x4.1e */
    sw t0, 44(a2)
    sw t0, 72(a2)
    sw t0, 56(a2)
    lw a7, 88(a2)                   /* r.1e */
    sw t0, 76(a2)
    lw a3, 92(a2)                   /* r.1o */
    sw t0, 88(a2)
    sw t0, 60(a2)
    sw t0, 92(a2)
    lw a0, 0(sp)                    /* clear */
#endif
    xor s4, s6, s4                  /* x0.0o */
    xor s6, s8, s6                  /* x4.0o */
    xor s5, s7, s5                  /* x0.0e */
    xor s7, s9, s7                  /* x4.0e */
    xor a5, a5, t3                  /* x0.1o */
    xor t1, t4, t1                  /* x0.1e */
    xor t4, t5, t4                  /* x4.1e */
    or a2, s8, s6                   /* x4.0o | x3.0o */
    or a1, s9, s7                   /* x4.0e | x3.0e */
    xor t3, t3, t2                  /* x4.1o */
    xor a1, a1, a7                  /* r.0e */
    xor a2, a3, a2                  /* r.0o */
    and a0, t5, s7                  /* x4.0e & x3.1e */
    xor a0, a0, a1                  /* r.0e */
    and a1, t2, s6                  /* x4.0o & x3.1o */
    xor a1, a2, a1                  /* r.0o */
    or a2, s9, t4                   /* x4.1e | x3.0e */
    xor a2, a7, a2                  /* r.1e */
    or a7, s8, t3                   /* x4.1o | x3.0o */
    xor a7, a3, a7                  /* r.1o */
    and a3, t5, t4                  /* x4.1e & x3.1e */
    xor a2, a2, a3                  /* r.1e */
    and t6, t3, t2                  /* x4.1o & x3.1o */
    xor a3, a7, t6                  /* r.1o */
    or t6, s5, s3                   /* x1.0e | x0.0e */
    or a7, s2, s4                   /* x1.0o | x0.0o */
    xor s7, s7, t6                  /* x4.0e */
    xor s6, s6, a7                  /* x4.0o */
    and t0, s3, t1                  /* x1.0e & x0.1e */
    xor s7, t0, s7                  /* x4.0e */
    and t6, a5, s2                  /* x1.0o & x0.1o */
    xor s6, t6, s6                  /* x4.0o */
    or t6, s5, a6                   /* x1.1e | x0.0e */
    xor t6, t6, t4                  /* x4.1e */
    and t4, a5, a4                  /* x1.1o & x0.1o */
    xor s11, s3, s11                /* x2.0e */
    or t0, s4, a4                   /* x1.1o | x0.0o */
    xor t3, t3, t0                  /* x4.1o */
    and t0, a6, t1                  /* x1.1e & x0.1e */
    xor t3, t3, t4                  /* x4.1o */
    xor t4, t6, t0                  /* x4.1e */
    or a7, s9, s11                  /* x3.0e | x2.0e */
    xor s10, s2, s10                /* x2.0o */
    xor s1, a6, s1                  /* x2.1e */
    xor s0, s0, a4                  /* x2.1o */
    and t0, s9, s1                  /* x3.0e & x2.1e */
    or t6, s10, s8                  /* x3.0o | x2.0o */
    xor s3, a7, s3                  /* x1.0e */
    and a7, s0, s8                  /* x3.0o & x2.1o */
    xor s3, s3, t0                  /* x1.0e */
    xor t6, s2, t6                  /* x1.0o */
    xor s2, a7, t6                  /* x1.0o */
    or t6, t5, s11                  /* x3.1e | x2.0e */
    xor a6, t6, a6                  /* x1.1e */
    or t6, t2, s10                  /* x3.1o | x2.0o */
    xor a4, a4, t6                  /* x1.1o */
    and t6, s1, t5                  /* x3.1e & x2.1e */
    or a7, s7, s5                   /* x0.0e | x4.0e */
    xor a6, a6, t6                  /* x1.1e */
    and t6, s0, t2                  /* x3.1o & x2.1o */
    xor a4, t6, a4                  /* x1.1o */
    or t6, s4, s6                   /* x0.0o | x4.0o */
    xor s9, a7, s9                  /* x3.0e */
    xor s8, t6, s8                  /* x3.0o */
    and t6, t4, s5                  /* x0.0e & x4.1e */
    xor s9, s9, t6                  /* x3.0e */
    and t0, t3, s4                  /* x0.0o & x4.1o */
    xor s8, s8, t0                  /* x3.0o */
    or t0, s7, t1                   /* x0.1e | x4.0e */
    xor t5, t0, t5                  /* x3.1e */
    and t0, t3, a5                  /* x0.1o & x4.1o */
    or a7, s10, s2                  /* x2.0o | x1.0o */
    or t6, a5, s6                   /* x0.1o | x4.0o */
    xor t2, t2, t6                  /* x3.1o */
    and t6, t1, t4                  /* x0.1e & x4.1e */
    xor t5, t6, t5                  /* x3.1e */
    or t6, s11, s3                  /* x2.0e | x1.0e */
    xor t2, t0, t2                  /* x3.1o */
    xor s5, s5, t6                  /* x0.0e */
    xor s4, a7, s4                  /* x0.0o */
    and a7, s11, a6                 /* x2.0e & x1.1e */
    xor s5, s5, a7                  /* x0.0e */
    and t6, a4, s10                 /* x2.0o & x1.1o */
    xor s4, t6, s4                  /* x0.0o */
    or t6, s3, s1                   /* x2.1e | x1.0e */
    xor t1, t1, t6                  /* x0.1e */
    and t6, s0, a4                  /* x2.1o & x1.1o */
    addi ra, ra, 2
    or t0, s2, s0                   /* x2.1o | x1.0o */
    xor a5, a5, t0                  /* x0.1o */
    and t0, a6, s1                  /* x2.1e & x1.1e */
    xor t1, t1, t0                  /* x0.1e */
    xor a5, a5, t6                  /* x0.1o */
    xor a6, a6, t1                  /* x1.1e */
    xor a4, a4, a5                  /* x1.1o */
    xor t1, t4, t1                  /* x0.1e */
    xor a5, t3, a5                  /* x0.1o */
    xor s1, a2, s1                  /* x2.1e */
    xor s0, s0, a3                  /* x2.1o */
    xor t5, s1, t5                  /* x3.1e */
    xor t2, t2, s0                  /* x3.1o */
    rori t0, a6, 21                 /* x1.1e */
    xor a3, a6, t0                  /* x1.1e */
    rori t6, a4, 21                 /* x1.1o */
    xor t0, t6, a4                  /* x1.1o */
    rori a2, a3, 31                 /* x1.1e */
    rori a3, t0, 30                 /* x1.1o */
    xor a4, a2, a4                  /* x1.1o */
    lw t0, 16(sp)
    xor a6, a6, a3                  /* x1.1e */
    lw t6, 8(t0)                    /* mask */
    lw a2, 12(t0)                   /* mask */
    xor a6, t6, a6                  /* x1.1e */
    rori t6, a5, 4                  /* x0.1o */
    xor a4, a4, a2                  /* x1.1o */
    xor a2, t6, t1                  /* x0.1e */
    rori t6, t1, 5                  /* x0.1e */
    xor a3, t6, a5                  /* x0.1o */
    rori a7, a2, 10                 /* x0.1e */
    rori a2, a3, 9                  /* x0.1o */
    xor a5, a5, a7                  /* x0.1o */
    lw a3, 0(t0)                    /* mask */
    xor t6, a2, t1                  /* x0.1e */
    xor t1, a3, t6                  /* x0.1e */
    lw a2, 4(t0)                    /* mask */
    rori t6, t4, 17                 /* x4.1e */
    xor a5, a2, a5                  /* x0.1o */
    xor a3, t4, t6                  /* x4.1e */
    rori a2, t3, 17                 /* x4.1o */
    xor t6, t3, a2                  /* x4.1o */
    rori a2, a3, 4                  /* x4.1e */
    rori a3, t6, 3                  /* x4.1o */
    xor t3, a2, t3                  /* x4.1o */
    lw a7, 32(t0)                   /* mask */
    xor a2, t4, a3                  /* x4.1e */
    xor t4, a2, a7                  /* x4.1e */
    lw t6, 36(t0)                   /* mask */
    rori a3, t2, 3                  /* x3.1o */
    xor t3, t6, t3                  /* x4.1o */
    xor t6, t5, a3                  /* x3.1e */
    rori a2, t5, 4                  /* x3.1e */
    xor a7, t2, a2                  /* x3.1o */
    rori a3, a7, 5                  /* x3.1o */
    rori a7, t6, 5                  /* x3.1e */
    xor t2, a3, t2                  /* x3.1o */
    lw a3, 24(t0)                   /* mask */
    xor t6, t5, a7                  /* x3.1e */
    xor t5, t6, a3                  /* x3.1e */
    lw a3, 28(t0)                   /* mask */
    rori a2, s0, 2                  /* x2.1o */
    xor t2, t2, a3                  /* x3.1o */
    xor a3, a2, s1                  /* x2.1e */
    rori a2, s1, 3                  /* x2.1e */
    xor t6, a2, s0                  /* x2.1o */
    rori a7, a3, 1                  /* x2.1e */
    xor s0, s0, a7                  /* x2.1o */
    lw a2, 16(t0)                   /* mask */
    xor s1, s1, t6                  /* x2.1e */
    lw a7, 40(t0)                   /* mask */
    xor s1, s1, a2                  /* x2.1e */
    lw a2, 20(t0)                   /* mask */
    sw t0, 40(t0)
    lw a3, 44(t0)                   /* mask */
    xor s0, a2, s0                  /* x2.1o */
    sw t0, 44(t0)
    xor s3, s5, s3                  /* x1.0e */
    xor s2, s2, s4                  /* x1.0o */
    xor s5, s7, s5                  /* x0.0e */
    xor s4, s4, s6                  /* x0.0o */
    xor s11, a0, s11                /* x2.0e */
    xor s10, a1, s10                /* x2.0o */
    xor s9, s11, s9                 /* x3.0e */
    rori a1, s3, 21                 /* x1.0e */
    xor s8, s10, s8                 /* x3.0o */
    xor a0, s3, a1                  /* x1.0e */
    rori t6, s2, 21                 /* x1.0o */
    xor a1, s2, t6                  /* x1.0o */
    rori t6, a0, 31                 /* x1.0e */
    rori a0, a1, 30                 /* x1.0o */
    xor s2, s2, t6                  /* x1.0o */
    lw a1, 8(t0)                    /* mask */
    xor s3, a0, s3                  /* x1.0e */
    sw t0, 8(t0)
    xor s3, s3, a1                  /* x1.0e */
    lw a2, 12(t0)                   /* mask */
    sw t0, 12(t0)
    rori t6, s4, 4                  /* x0.0o */
    xor s2, s2, a2                  /* x1.0o */
    xor a2, t6, s5                  /* x0.0e */
    rori t6, s5, 5                  /* x0.0e */
    xor a0, t6, s4                  /* x0.0o */
    rori t6, a2, 10                 /* x0.0e */
    rori a1, a0, 9                  /* x0.0o */
    xor s4, s4, t6                  /* x0.0o */
    lw a0, 0(t0)                    /* mask */
    xor t6, a1, s5                  /* x0.0e */
    xor s5, t6, a0                  /* x0.0e */
    sw t0, 0(t0)
    lw a1, 4(t0)                    /* mask */
    sw t0, 4(t0)
    rori a2, s7, 17                 /* x4.0e */
    xor s4, a1, s4                  /* x0.0o */
    xor a0, s7, a2                  /* x4.0e */
    rori t6, s6, 17                 /* x4.0o */
    xor a1, t6, s6                  /* x4.0o */
    rori t6, a0, 4                  /* x4.0e */
    rori a2, a1, 3                  /* x4.0o */
    xor s6, t6, s6                  /* x4.0o */
    lw t6, 32(t0)                   /* mask */
    xor a1, a2, s7                  /* x4.0e */
    xor s7, t6, a1                  /* x4.0e */
    lw a0, 36(t0)                   /* mask */
    sw t0, 32(t0)
    sw t0, 36(t0)
    rori a1, s8, 3                  /* x3.0o */
    xor s6, s6, a0                  /* x4.0o */
    xor a2, a1, s9                  /* x3.0e */
    rori a1, s9, 4                  /* x3.0e */
    xor a1, s8, a1                  /* x3.0o */
    rori a2, a2, 5                  /* x3.0e */
    rori a1, a1, 5                  /* x3.0o */
    xor s8, s8, a1                  /* x3.0o */
    lw t6, 24(t0)                   /* mask */
    xor s9, a2, s9                  /* x3.0e */
    sw t0, 24(t0)
    lw a0, 28(t0)                   /* mask */
    xor s9, t6, s9                  /* x3.0e */
    sw t0, 28(t0)
    rori a1, s10, 2                 /* x2.0o */
    xor s8, s8, a0                  /* x3.0o */
    xor t6, a1, s11                 /* x2.0e */
    rori a1, s11, 3                 /* x2.0e */
    xor a1, s10, a1                 /* x2.0o */
    rori t6, t6, 1                  /* x2.0e */
    xor s10, t6, s10                /* x2.0o */
    lw a0, 16(t0)                   /* mask */
    xor s11, s11, a1                /* x2.0e */
    sw t0, 16(t0)
    lw a1, 20(t0)                   /* mask */
    xor s11, a0, s11                /* x2.0e */
    lb a2, 0(ra)
    sw t0, 20(t0)
    xor s10, a1, s10                /* x2.0o */
    addi t0, t0, 48
    sw t0, 16(sp)
    lb a0, 1(ra)
    xor a1, zero, zero              /* clear */
    xor s11, s11, a2                /* x2.0e */
    xor s10, a0, s10                /* x2.0o */
    lw a2, 20(sp)
    sub a2, ra, a2
    addi a2, a2, 0
    bnez a2, permute_refreshed_2_round
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a2, 4(sp)
    lw a2, 4(sp)                    /* again, against a skip */
    lb t6, 0(ra)
    sw s5, 0(a2)                    /* x0.0e */
    sw s4, 4(a2)                    /* x0.0o */
    not s4, t6
    sw s3, 16(a2)                   /* x1.0e */
    sw s2, 20(a2)                   /* x1.0o */
    lb a1, 1(ra)
    xor s5, s11, s4                 /* x2.0e */
    not s2, a1
    xor s3, s10, s2                 /* x2.0o */
    sw s5, 32(a2)                   /* x2.0e */
    sw s3, 36(a2)                   /* x2.0o */
    sw s9, 48(a2)                   /* x3.0e */
    sw s7, 64(a2)                   /* x4.0e */
    sw s8, 52(a2)                   /* x3.0o */
    sw s6, 68(a2)                   /* x4.0o */
    sw a5, 12(a2)                   /* x0.1o */
    sw t1, 8(a2)                    /* x0.1e */
    sw a4, 28(a2)                   /* x1.1o */
    sw a6, 24(a2)                   /* x1.1e */
    sw t5, 56(a2)                   /* x3.1e */
    sw s1, 40(a2)                   /* x2.1e */
    sw s0, 44(a2)                   /* x2.1o */
    sw t4, 72(a2)                   /* x4.1e */
    sw t2, 60(a2)                   /* x3.1o */
    lw a5, 8(sp)
    sw t3, 76(a2)                   /* x4.1o */
    sw a7, 88(a2)                   /* r.1e */
    sub a6, ra, a5
    srli a4, a6, 1
    sw a3, 92(a2)                   /* r.1o */
    slli a3, zero, 1                /* clear */
    xor a7, zero, zero              /* clear */
    add a0, a2, a4
    xor t3, zero, zero              /* clear */
    slli t5, zero, 1                /* clear */
    xor t4, zero, zero              /* clear */
    xor t2, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    slli s5, zero, 1                /* clear */
    xor s1, zero, zero              /* clear */
    xor s7, zero, zero              /* clear */
    slli s3, zero, 1                /* clear */
    xor s9, zero, zero              /* clear */
    xor s8, zero, zero              /* clear */
    xor s10, zero, zero             /* clear */
    slli s11, zero, 1               /* clear */
    xor t1, zero, zero              /* clear */
    slli s6, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 24(sp)
    lw s1, 28(sp)
    lw s2, 32(sp)
    lw s3, 36(sp)
    lw s4, 40(sp)
    lw s5, 44(sp)
    lw s6, 48(sp)
    lw s7, 52(sp)
    lw s8, 56(sp)
    lw s9, 60(sp)
    lw s10, 64(sp)
    lw s11, 68(sp)
    lw ra, 72(sp)
    addi sp, sp, 80
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_2), . - MASCON_NAME(permute_refreshed_2)
#endif
