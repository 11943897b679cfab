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
#if MASCON_ROTATION != 5
#error "this assembly is for MASCON_ROTATION 5"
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
    lla t0, .Lpermute_2_constants
    slli a1, a1, 1
    sub t0, t0, a1
    sw t0, 8(sp)
    xor s11, t0, zero
    lw a3, 0(a0)                    /* x0.0e */
    lw a1, 16(a0)                   /* x1.0e */
    li a7, 0
    lw a2, 4(a0)                    /* x0.0o */
    lw a6, 20(a0)                   /* x1.0o */
    lb t6, 0(t0)
    sw a7, 0(a0)
    sw a7, 4(a0)
    sw a7, 16(a0)
    sw a7, 20(a0)
    lw s1, 32(a0)                   /* x2.0e */
    not t3, t6
    lb t6, 1(t0)
    not t6, t6
    xor s1, t3, s1                  /* x2.0e */
    lw s0, 36(a0)                   /* x2.0o */
    lw t2, 48(a0)                   /* x3.0e */
    lw t1, 52(a0)                   /* x3.0o */
    xor s0, t6, s0                  /* x2.0o */
    sw a7, 32(a0)
    sw a7, 36(a0)
    lw a5, 64(a0)                   /* x4.0e */
    sw a7, 48(a0)
    lw a4, 68(a0)                   /* x4.0o */
    sw a7, 52(a0)
    lw s3, 12(a0)                   /* x0.1o */
    lw s4, 8(a0)                    /* x0.1e */
    sw a7, 64(a0)
    sw a7, 68(a0)
    sw a7, 12(a0)
    lw s2, 24(a0)                   /* x1.1e */
    lw s10, 40(a0)                  /* x2.1e */
    sw a7, 8(a0)
    lw t4, 28(a0)                   /* x1.1o */
    sw a7, 28(a0)
    sw a7, 24(a0)
    lw s9, 44(a0)                   /* x2.1o */
    lw s8, 56(a0)                   /* x3.1e */
    sw a7, 40(a0)
    lw s5, 76(a0)                   /* x4.1o */
    sw a7, 44(a0)
    lw s7, 60(a0)                   /* x3.1o */
    lw s6, 72(a0)                   /* x4.1e */
    sw a7, 56(a0)
    sw a7, 72(a0)
    sw a7, 60(a0)
    lw t5, 88(a0)                   /* r.1e */
    sw a7, 88(a0)
    lw t3, 92(a0)                   /* r.1o */
    sw a7, 92(a0)
    sw a7, 76(a0)
    xor a0, a6, zero
permute_2_round:
#if MASCON_MASK_INTERRUPTS
    lw a7, 4(sp)
    lw a7, 4(sp)                    /* again, against a skip */
    sw a2, 4(a7)                    /* x0.0o */
    sw a3, 0(a7)                    /* x0.0e */
    sw a0, 20(a7)                   /* x1.0o */
    sw a1, 16(a7)                   /* x1.0e */
    sw a4, 68(a7)                   /* x4.0o */
    sw s1, 32(a7)                   /* x2.0e */
    sw t2, 48(a7)                   /* x3.0e */
    sw s0, 36(a7)                   /* x2.0o */
    sw s4, 8(a7)                    /* x0.1e */
    sw t1, 52(a7)                   /* x3.0o */
    sw t4, 28(a7)                   /* x1.1o */
    sw s3, 12(a7)                   /* x0.1o */
    sw a5, 64(a7)                   /* x4.0e */
    sw s8, 56(a7)                   /* x3.1e */
    sw s2, 24(a7)                   /* x1.1e */
    sw s7, 60(a7)                   /* x3.1o */
    sw s10, 40(a7)                  /* x2.1e */
    sw s9, 44(a7)                   /* x2.1o */
    sw t5, 88(a7)                   /* r.1e */
    lw a6, 12(sp)
    sw s6, 72(a7)                   /* x4.1e */
    sw t3, 92(a7)                   /* r.1o */
    sw s5, 76(a7)                   /* x4.1o */
    slli t3, zero, 1                /* clear */
    slli t5, zero, 1                /* clear */
    lw s7, 0(sp)                    /* clear */
    xor s5, zero, zero              /* clear */
    xor s9, zero, zero              /* clear */
    xor s10, zero, zero             /* clear */
    xor t4, zero, zero              /* clear */
    xor s8, zero, zero              /* clear */
    slli s4, zero, 1                /* clear */
    xor s3, zero, zero              /* clear */
    xor s2, zero, zero              /* clear */
    slli s6, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    xor t1, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    xor a1, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    slli s1, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    .insn i 0x73, 2, zero, a6, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    lw a3, 0(a7)                    /* x0.0e */
    lw a0, 20(a7)                   /* x1.0o */
    lw a1, 16(a7)                   /* x1.0e */
    lw a2, 4(a7)                    /* x0.0o */
    li t6, 0
    sw t6, 0(a7)
    sw t6, 16(a7)
    sw t6, 4(a7)
    lw s0, 36(a7)                   /* x2.0o */
    sw t6, 20(a7)
    lw t2, 48(a7)                   /* x3.0e */
    lw t1, 52(a7)                   /* x3.0o */
    lw s1, 32(a7)                   /* x2.0e */
    sw t6, 32(a7)
    sw t6, 36(a7)
    sw t6, 52(a7)
    lw s4, 8(a7)                    /* x0.1e */
    lw a5, 64(a7)                   /* x4.0e */
    sw t6, 48(a7)
    lw a4, 68(a7)                   /* x4.0o */
    sw t6, 64(a7)
    lw s3, 12(a7)                   /* x0.1o */
    sw t6, 68(a7)
    sw t6, 8(a7)
    lw s2, 24(a7)                   /* x1.1e */
    lw s10, 40(a7)                  /* x2.1e */
    sw t6, 12(a7)
    lw s9, 44(a7)                   /* x2.1o */
    lw t4, 28(a7)                   /* x1.1o */
    sw t6, 24(a7)
    sw t6, 44(a7)
    sw t6, 28(a7)
    lw s8, 56(a7)                   /* x3.1e */
    lw s6, 72(a7)                   /* x4.1e */
    sw t6, 40(a7)
    lw s5, 76(a7)                   /* x4.1o */
    lw s7, 60(a7)                   /* x3.1o */
    sw t6, 60(a7)
    sw t6, 56(a7)
    sw t6, 72(a7)
    lw t3, 92(a7)                   /* r.1o */
    lw t5, 88(a7)                   /* r.1e */
    sw t6, 92(a7)
    sw t6, 88(a7)
    sw t6, 76(a7)
    lw a6, 0(sp)                    /* clear */
#endif
    xor a3, a5, a3                  /* x0.0e */
    xor a5, a5, t2                  /* x4.0e */
    xor a2, a2, a4                  /* x0.0o */
    xor s4, s4, s6                  /* x0.1e */
    xor a4, t1, a4                  /* x4.0o */
    xor s6, s8, s6                  /* x4.1e */
    xor s3, s3, s5                  /* x0.1o */
    xor s5, s5, s7                  /* x4.1o */
    rori t0, t5, 27                 /* r.1e */
    rori a7, t3, 27                 /* r.1o */
    or ra, t2, a5                   /* x4.0e | x3.0e */
    or a6, t1, a4                   /* x4.0o | x3.0o */
    xor ra, t0, ra                  /* r.0e */
    xor t0, a7, a6                  /* r.0o */
    rori a6, s8, 27                 /* x3.1e */
    and a7, a5, a6                  /* x4.0e & x3.1e */
    rori a6, s7, 27                 /* x3.1o */
    and a6, a4, a6                  /* x4.0o & x3.1o */
    xor a7, a7, ra                  /* r.0e */
    xor a6, t0, a6                  /* r.0o */
    rori t0, t2, 5                  /* x3.0e */
    or t0, s6, t0                   /* x4.1e | x3.0e */
    xor t5, t5, t0                  /* r.1e */
    rori t0, t1, 5                  /* x3.0o */
    or t0, s5, t0                   /* x4.1o | x3.0o */
    xor t3, t0, t3                  /* r.1o */
    and t0, s6, s8                  /* x4.1e & x3.1e */
    xor t5, t0, t5                  /* r.1e */
    and t6, s5, s7                  /* x4.1o & x3.1o */
    or ra, a1, a3                   /* x1.0e | x0.0e */
    xor t3, t3, t6                  /* r.1o */
    or t6, a0, a2                   /* x1.0o | x0.0o */
    xor a5, ra, a5                  /* x4.0e */
    xor a4, t6, a4                  /* x4.0o */
    rori t6, s4, 27                 /* x0.1e */
    rori t0, a2, 5                  /* x0.0o */
    or ra, t0, t4                   /* x1.1o | x0.0o */
    xor t0, s5, ra                  /* x4.1o */
    and s5, t6, a1                  /* x1.0e & x0.1e */
    xor a5, s5, a5                  /* x4.0e */
    and s5, t4, s3                  /* x1.1o & x0.1o */
    xor s5, t0, s5                  /* x4.1o */
    rori ra, a3, 5                  /* x0.0e */
    or ra, s2, ra                   /* x1.1e | x0.0e */
    xor t0, s6, ra                  /* x4.1e */
    rori s6, s3, 27                 /* x0.1o */
    and t6, s6, a0                  /* x1.0o & x0.1o */
    xor a4, a4, t6                  /* x4.0o */
    and s6, s2, s4                  /* x1.1e & x0.1e */
    xor s6, s6, t0                  /* x4.1e */
    xor s0, a0, s0                  /* x2.0o */
    xor s1, a1, s1                  /* x2.0e */
    xor s9, t4, s9                  /* x2.1o */
    xor s10, s10, s2                /* x2.1e */
    or ra, t1, s0                   /* x3.0o | x2.0o */
    or t6, s1, t2                   /* x3.0e | x2.0e */
    xor a1, a1, t6                  /* x1.0e */
    xor a0, a0, ra                  /* x1.0o */
    rori ra, s1, 5                  /* x2.0e */
    or ra, ra, s8                   /* x3.1e | x2.0e */
    xor t0, s2, ra                  /* x1.1e */
    rori s2, s9, 27                 /* x2.1o */
    and s2, t1, s2                  /* x3.0o & x2.1o */
    or ra, a2, a4                   /* x0.0o | x4.0o */
    xor a0, s2, a0                  /* x1.0o */
    xor t1, t1, ra                  /* x3.0o */
    and ra, s10, s8                 /* x3.1e & x2.1e */
    rori s2, s6, 27                 /* x4.1e */
    and s2, a3, s2                  /* x0.0e & x4.1e */
    xor t0, ra, t0                  /* x1.1e */
    rori ra, s0, 5                  /* x2.0o */
    or ra, ra, s7                   /* x3.1o | x2.0o */
    xor ra, ra, t4                  /* x1.1o */
    or t6, a3, a5                   /* x0.0e | x4.0e */
    xor t4, t2, t6                  /* x3.0e */
    rori t6, s10, 27                /* x2.1e */
    and t6, t2, t6                  /* x3.0e & x2.1e */
    xor t2, t4, s2                  /* x3.0e */
    xor a1, a1, t6                  /* x1.0e */
    and t6, s7, s9                  /* x3.1o & x2.1o */
    xor t4, ra, t6                  /* x1.1o */
    rori t6, s5, 27                 /* x4.1o */
    and t6, a2, t6                  /* x0.0o & x4.1o */
    rori ra, a5, 5                  /* x4.0e */
    xor t6, t1, t6                  /* x3.0o */
    or ra, s4, ra                   /* x0.1e | x4.0e */
    rori t1, a4, 5                  /* x4.0o */
    or t1, t1, s3                   /* x0.1o | x4.0o */
    xor s8, ra, s8                  /* x3.1e */
    xor s7, s7, t1                  /* x3.1o */
    and t1, s6, s4                  /* x0.1e & x4.1e */
    xor s8, s8, t1                  /* x3.1e */
    and t1, s5, s3                  /* x0.1o & x4.1o */
    or s2, s1, a1                   /* x2.0e | x1.0e */
    xor s7, s7, t1                  /* x3.1o */
    or t1, s0, a0                   /* x2.0o | x1.0o */
    xor a3, a3, s2                  /* x0.0e */
    rori s2, t4, 27                 /* x1.1o */
    and s2, s2, s0                  /* x2.0o & x1.1o */
    addi s11, s11, 2
    xor a2, a2, t1                  /* x0.0o */
    xor a2, a2, s2                  /* x0.0o */
    rori s2, t0, 27                 /* x1.1e */
    and s2, s1, s2                  /* x2.0e & x1.1e */
    slli t1, zero, 1                /* clear */
    rori t1, a0, 5                  /* x1.0o */
    or t1, s9, t1                   /* x2.1o | x1.0o */
    xor s3, t1, s3                  /* x0.1o */
    and t1, t0, s10                 /* x2.1e & x1.1e */
    xor ra, s9, t3                  /* x2.1o */
    and s9, t4, s9                  /* x2.1o & x1.1o */
    xor s3, s9, s3                  /* x0.1o */
    xor t4, s3, t4                  /* x1.1o */
    xor s3, s5, s3                  /* x0.1o */
    rori s9, t4, 21                 /* x1.1o */
    xor s7, s7, ra                  /* x3.1o */
    xor a3, s2, a3                  /* x0.0e */
    xor s2, t4, s9                  /* x1.1o */
    xor s9, ra, zero
    xor ra, t0, zero
    xor t0, s11, zero
    slli s11, zero, 1               /* clear */
    xor s11, zero, zero             /* clear */
    rori s11, a1, 5                 /* x1.0e */
    or s11, s10, s11                /* x2.1e | x1.0e */
    xor s11, s4, s11                /* x0.1e */
    xor s4, t1, s11                 /* x0.1e */
    xor s10, t5, s10                /* x2.1e */
    xor ra, ra, s4                  /* x1.1e */
    xor s4, s6, s4                  /* x0.1e */
    rori t1, ra, 21                 /* x1.1e */
    xor s8, s8, s10                 /* x3.1e */
    rori s2, s2, 30                 /* x1.1o */
    xor t1, ra, t1                  /* x1.1e */
    xor s2, s2, ra                  /* x1.1e */
    rori ra, t1, 31                 /* x1.1e */
    xor t4, t4, ra                  /* x1.1o */
    rori t1, s3, 4                  /* x0.1o */
    xor ra, s4, t1                  /* x0.1e */
    rori t1, s4, 5                  /* x0.1e */
    xor t1, t1, s3                  /* x0.1o */
    rori ra, ra, 10                 /* x0.1e */
    xor s3, s3, ra                  /* x0.1o */
    rori t1, t1, 9                  /* x0.1o */
    xor s4, t1, s4                  /* x0.1e */
    rori t1, s6, 17                 /* x4.1e */
    rori ra, s5, 17                 /* x4.1o */
    xor t1, t1, s6                  /* x4.1e */
    xor ra, s5, ra                  /* x4.1o */
    rori t1, t1, 4                  /* x4.1e */
    xor s5, s5, t1                  /* x4.1o */
    rori t1, ra, 3                  /* x4.1o */
    rori ra, s7, 3                  /* x3.1o */
    xor s6, s6, t1                  /* x4.1e */
    xor t1, s8, ra                  /* x3.1e */
    rori ra, s8, 4                  /* x3.1e */
    xor ra, s7, ra                  /* x3.1o */
    rori ra, ra, 5                  /* x3.1o */
    xor s7, ra, s7                  /* x3.1o */
    rori ra, t1, 5                  /* x3.1e */
    rori t1, s9, 2                  /* x2.1o */
    xor s8, ra, s8                  /* x3.1e */
    xor ra, s10, t1                 /* x2.1e */
    rori t1, s10, 3                 /* x2.1e */
    xor t1, s9, t1                  /* x2.1o */
    rori ra, ra, 1                  /* x2.1e */
    xor s9, ra, s9                  /* x2.1o */
    xor s10, t1, s10                /* x2.1e */
    xor a1, a3, a1                  /* x1.0e */
    xor a0, a2, a0                  /* x1.0o */
    xor a3, a3, a5                  /* x0.0e */
    xor a2, a4, a2                  /* x0.0o */
    xor s1, a7, s1                  /* x2.0e */
    xor t2, t2, s1                  /* x3.0e */
    xor a6, s0, a6                  /* x2.0o */
    rori s0, a1, 21                 /* x1.0e */
    xor a7, a6, t6                  /* x3.0o */
    xor t6, a1, s0                  /* x1.0e */
    rori t1, a0, 21                 /* x1.0o */
    xor s0, a0, t1                  /* x1.0o */
    rori t1, t6, 31                 /* x1.0e */
    rori t6, s0, 30                 /* x1.0o */
    xor a0, t1, a0                  /* x1.0o */
    rori s0, a2, 4                  /* x0.0o */
    xor a1, t6, a1                  /* x1.0e */
    xor t6, a3, s0                  /* x0.0e */
    rori t1, a3, 5                  /* x0.0e */
    xor ra, a2, t1                  /* x0.0o */
    rori t1, t6, 10                 /* x0.0e */
    rori s0, ra, 9                  /* x0.0o */
    xor a2, a2, t1                  /* x0.0o */
    rori t6, a5, 17                 /* x4.0e */
    xor a3, a3, s0                  /* x0.0e */
    xor t1, t6, a5                  /* x4.0e */
    rori t6, a4, 17                 /* x4.0o */
    xor s0, a4, t6                  /* x4.0o */
    rori ra, t1, 4                  /* x4.0e */
    rori t1, s0, 3                  /* x4.0o */
    xor a4, ra, a4                  /* x4.0o */
    rori s0, a7, 3                  /* x3.0o */
    xor a5, t1, a5                  /* x4.0e */
    xor ra, t2, s0                  /* x3.0e */
    rori s0, t2, 4                  /* x3.0e */
    xor t6, a7, s0                  /* x3.0o */
    rori s0, t6, 5                  /* x3.0o */
    xor t1, a7, s0                  /* x3.0o */
    rori s0, ra, 5                  /* x3.0e */
    rori ra, a6, 2                  /* x2.0o */
    xor t2, s0, t2                  /* x3.0e */
    xor a7, ra, s1                  /* x2.0e */
    rori s0, s1, 3                  /* x2.0e */
    xor ra, a6, s0                  /* x2.0o */
    rori t6, a7, 1                  /* x2.0e */
    xor s0, t6, a6                  /* x2.0o */
    lb t6, 0(t0)
    xor s1, s1, ra                  /* x2.0e */
    lb ra, 1(t0)
    xor s1, s1, t6                  /* x2.0e */
    xor s0, ra, s0                  /* x2.0o */
    xor s11, t0, zero
    addi ra, ra, 1
    bnez ra, permute_2_round
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a7, 4(sp)
    lw a7, 4(sp)                    /* again, against a skip */
    sw a1, 16(a7)                   /* x1.0e */
    sw s0, 36(a7)                   /* x2.0o */
    sw a3, 0(a7)                    /* x0.0e */
    sw a2, 4(a7)                    /* x0.0o */
    sw t2, 48(a7)                   /* x3.0e */
    sw a0, 20(a7)                   /* x1.0o */
    sw s1, 32(a7)                   /* x2.0e */
    sw s3, 12(a7)                   /* x0.1o */
    sw t1, 52(a7)                   /* x3.0o */
    sw a4, 68(a7)                   /* x4.0o */
    sw s4, 8(a7)                    /* x0.1e */
    sw t4, 28(a7)                   /* x1.1o */
    sw a5, 64(a7)                   /* x4.0e */
    sw s2, 24(a7)                   /* x1.1e */
    sw s7, 60(a7)                   /* x3.1o */
    sw s9, 44(a7)                   /* x2.1o */
    sw s8, 56(a7)                   /* x3.1e */
    sw s10, 40(a7)                  /* x2.1e */
    sw s5, 76(a7)                   /* x4.1o */
    lw a3, 8(sp)
    sw s6, 72(a7)                   /* x4.1e */
    sub a4, s11, a3
    srli a1, a4, 1
    add a0, a7, a1
    sw t5, 88(a7)                   /* r.1e */
    sw t3, 92(a7)                   /* r.1o */
    xor t1, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    xor a6, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    xor t3, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    xor t4, zero, zero              /* clear */
    slli s3, zero, 1                /* clear */
    xor s1, zero, zero              /* clear */
    xor s4, zero, zero              /* clear */
    slli t5, zero, 1                /* clear */
    slli s7, zero, 1                /* clear */
    xor s5, zero, zero              /* clear */
    xor s6, zero, zero              /* clear */
    slli s10, zero, 1               /* clear */
    slli s8, zero, 1                /* clear */
    slli s9, zero, 1                /* clear */
    xor s2, zero, zero              /* clear */
    xor a1, zero, zero              /* clear */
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
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a7, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a7, a7, 8
#endif
share_2_next:
    li a6, 0
    sw a6, 8(a0)
    sw a6, 0(a0)
    sw a6, 12(a0)
    sw a6, 4(a0)
    lw a4, 0(a1)
    lw a5, 0(a2)                    /* random.0e */
    sw a5, 8(a0)                    /* random.0e */
    rori a5, a5, 27                 /* random.0e */
    xor a5, a4, a5
    lw a4, 4(a1)
    sw a5, 0(a0)
    lw a5, 4(a2)                    /* random.0o */
    sw a5, 12(a0)                   /* random.0o */
    rori a5, a5, 27                 /* random.0o */
    xor a5, a4, a5
    addi a2, a2, 8
    sw a5, 4(a0)
    addi a1, a1, 8
    addi a0, a0, 16
    addi a3, a3, -1
    bnez a3, share_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a5, zero, 1                /* clear */
    lw a0, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a7, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, a6, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a6, a6, 8
#endif
refresh_2_next:
    lw a3, 0(a1)                    /* random.0e */
    lw a4, 0(a0)                    /* words.0e */
    lw a5, 4(a1)                    /* random.0o */
    lw a7, 4(a0)                    /* words.0o */
    rori t1, a3, 27                 /* random.0e */
    xor t1, t1, a4                  /* words.0e */
    rori a4, a5, 27                 /* random.0o */
    xor a7, a7, a4                  /* words.0o */
    lw a4, 8(a0)                    /* words.1e */
    xor a3, a3, a4                  /* words.1e */
    lw a4, 12(a0)                   /* words.1o */
    xor a5, a4, a5                  /* words.1o */
    sw a5, 12(a0)                   /* words.1o */
    sw a3, 8(a0)                    /* words.1e */
    sw a7, 4(a0)                    /* words.0o */
    sw t1, 0(a0)                    /* words.0e */
    addi a0, a0, 16
    addi a1, a1, 8
    addi a2, a2, -1
    bnez a2, refresh_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a3, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    xor a7, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a0, 0(sp)                    /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a6, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, a7, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a7, a7, 8
#endif
    lw a4, 0(a1)                    /* word.0e */
    li a6, 0
    sw a6, 4(a0)
    sw a6, 0(a0)
    sw a6, 8(a0)
    sw a6, 12(a0)
    rori a5, a2, 5
    and a4, a2, a4                  /* word.0e */
    sw a4, 0(a0)                    /* word.0e */
    lw a4, 4(a1)                    /* word.0o */
    and a4, a4, a3                  /* word.0o */
    sw a4, 4(a0)                    /* word.0o */
    lw a4, 8(a1)                    /* word.1e */
    and a4, a5, a4                  /* word.1e */
    lw a1, 12(a1)                   /* word.1o */
    sw a4, 8(a0)                    /* word.1e */
    rori a4, a3, 5
    and a1, a4, a1                  /* word.1o */
    sw a1, 12(a0)                   /* word.1o */
    lw a1, 0(sp)                    /* clear */
    slli a0, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a7, 0x300 /* csrs mstatus: as the caller had them */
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
    rori a0, a0, 27                 /* word.1o */
    xor a1, a0, a1                  /* word.0o */
    rori a0, a3, 27                 /* word.1e */
    xor a0, a2, a0                  /* word.0e */
    xor a3, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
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
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, t6, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t6, t6, 8
#endif
    lw t3, 8(a1)                    /* t0.1e */
    lw t4, 0(a2)
    li t0, 0
    sw t0, 0(a0)
    sw t0, 8(a0)
    lw a5, 0(a1)                    /* t0.0e */
    xor t5, a5, t4                  /* t0.0e */
    lw a5, 16(a2)
    and t5, t5, a5                  /* t0.0e */
    rori t4, a5, 5
    and t2, t4, t3                  /* t0.1e */
    lw a5, 4(a2)
    lw t3, 4(a1)                    /* t0.0o */
    lw t1, 20(a2)
    xor t3, t3, a5                  /* t0.0o */
    and t3, t3, t1                  /* t0.0o */
    rori a6, t1, 5
    lw a5, 12(a1)                   /* t0.1o */
    and a4, a6, a5                  /* t0.1o */
    lw a5, 0(a3)                    /* mask */
    rori a6, a4, 27                 /* t0.1o */
    and a6, a6, t5                  /* t0.0e & t0.1o */
    xor a6, a6, a5                  /* t0.0e & t0.1o */
    rori t4, a5, 5                  /* mask */
    or t5, t5, t3                   /* t0.0e | t0.0o */
    rori t3, t3, 5                  /* t0.0o */
    and t3, t3, t2                  /* t0.1e & t0.0o */
    lw a5, 8(a2)
    or a4, a4, t2                   /* t0.1e | t0.1o */
    lw t2, 24(a1)                   /* t1.1e */
    xor t3, t3, t4                  /* t0.1e & t0.0o */
    xor a4, a4, t3                  /* x.1 */
    lw t3, 24(a2)
    lw t4, 16(a1)                   /* t1.0e */
    xor t4, t4, a5                  /* t1.0e */
    and t4, t3, t4                  /* t1.0e */
    rori t3, t3, 5
    lw a5, 12(a2)
    and t1, t2, t3                  /* t1.1e */
    lw t2, 28(a2)
    xor a2, t5, a6                  /* x.0 */
    lw t5, 20(a1)                   /* t1.0o */
    xor t5, t5, a5                  /* t1.0o */
    rori a6, t2, 5
    and t5, t5, t2                  /* t1.0o */
    lw a5, 4(a3)                    /* mask */
    lw t2, 28(a1)                   /* t1.1o */
    and t2, a6, t2                  /* t1.1o */
    rori a1, t2, 27                 /* t1.1o */
    and a1, t4, a1                  /* t1.0e & t1.1o */
    xor a1, a1, a5                  /* t1.0e & t1.1o */
    rori a5, a5, 5                  /* mask */
    or t4, t4, t5                   /* t1.0e | t1.0o */
    xor a6, a1, t4                  /* x.0 */
    rori t4, t5, 5                  /* t1.0o */
    not a1, t0
    and t4, t1, t4                  /* t1.1e & t1.0o */
    xor t4, a5, t4                  /* t1.1e & t1.0o */
    srli t5, a1, 1
    lw a5, 12(a3)                   /* mask */
    or t1, t2, t1                   /* t1.1e | t1.1o */
    xor t1, t4, t1                  /* x.1 */
    and a5, a5, t5                  /* mask */
    lw a3, 8(a3)                    /* mask */
    xor t4, zero, zero              /* clear */
    li t2, 32
    xor a7, a0, zero
    xor a0, t2, zero
    lw t0, 0(sp)                    /* clear */
differs_2_fold:
    rori t3, t1, 27                 /* b.1 */
    and t3, t3, a2                  /* a.0 & b.1 */
    xor t3, t3, a3                  /* a.0 & b.1 */
    rori a3, a3, 5                  /* masks */
    or t4, a2, a6                   /* a.0 | b.0 */
    xor t4, t4, t3                  /* x.0 */
    rori t3, a6, 5                  /* b.0 */
    and t3, t3, a4                  /* a.1 & b.0 */
    xor a3, a3, t3                  /* a.1 & b.0 */
    srli a0, a0, 1
    or t1, t1, a4                   /* a.1 | b.1 */
    xor t1, t1, a3                  /* x.1 */
    srl a1, a1, a0
    rori t3, a1, 5
    and a4, t3, t1                  /* x.1 */
    xor t1, a4, t1                  /* x.1 */
    and a3, a5, a1                  /* masks */
    ror t1, t1, a0                  /* x.1 */
    xor a5, a5, a3                  /* masks */
    and a2, t4, a1                  /* x.0 */
    xor a6, t4, a2                  /* x.0 */
    ror a5, a5, a0                  /* masks */
    ror a6, a6, a0                  /* x.0 */
    slli t0, zero, 1                /* clear */
    addi a0, a0, 0
    bnez a0, differs_2_fold
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    li a3, 0
    sw a2, 0(a7)                    /* a.0 */
    sw a3, 4(a7)
    sw a4, 8(a7)                    /* a.1 */
    xor a6, zero, zero              /* clear */
    sw a3, 12(a7)
    xor t1, zero, zero              /* clear */
    xor t4, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    xor a4, zero, zero              /* clear */
    slli a0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t6, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, a7, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a7, a7, 8
#endif
    li a1, 0
    li a2, 2
export_2_next:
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
    bnez a2, export_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a7, 0x300 /* csrs mstatus: as the caller had them */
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
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    sw a2, 16(sp)
    lla a7, .Lpermute_refreshed_2_constants
    slli a6, a3, 1
    sub ra, a7, a6
    slli a1, a1, 1
    sw ra, 20(sp)
    li t0, 0
    sub t6, ra, a1
    sw t6, 8(sp)
    xor s11, t6, zero
    lw a3, 0(a0)                    /* x0.0e */
    lw a1, 16(a0)                   /* x1.0e */
    lw a2, 4(a0)                    /* x0.0o */
    lw a7, 20(a0)                   /* x1.0o */
    sw t0, 0(a0)
    lb t3, 0(t6)
    sw t0, 4(a0)
    sw t0, 20(a0)
    sw t0, 16(a0)
    lw s1, 32(a0)                   /* x2.0e */
    not t3, t3
    lb t6, 1(t6)
    xor s1, t3, s1                  /* x2.0e */
    not t3, t6
    lw s0, 36(a0)                   /* x2.0o */
    lw t2, 48(a0)                   /* x3.0e */
    lw t1, 52(a0)                   /* x3.0o */
    xor s0, t3, s0                  /* x2.0o */
    sw t0, 32(a0)
    sw t0, 48(a0)
    sw t0, 36(a0)
    sw t0, 52(a0)
    lw a4, 68(a0)                   /* x4.0o */
    lw s3, 12(a0)                   /* x0.1o */
    lw a5, 64(a0)                   /* x4.0e */
    lw s4, 8(a0)                    /* x0.1e */
    sw t0, 8(a0)
    sw t0, 68(a0)
    sw t0, 64(a0)
    lw s10, 40(a0)                  /* x2.1e */
    lw t4, 28(a0)                   /* x1.1o */
    sw t0, 12(a0)
    lw s2, 24(a0)                   /* x1.1e */
    sw t0, 24(a0)
    lw s9, 44(a0)                   /* x2.1o */
    sw t0, 44(a0)
    sw t0, 28(a0)
    lw s8, 56(a0)                   /* x3.1e */
    lw s7, 60(a0)                   /* x3.1o */
    sw t0, 40(a0)
    lw s5, 76(a0)                   /* x4.1o */
    sw t0, 56(a0)
    lw s6, 72(a0)                   /* x4.1e */
    sw t0, 60(a0)
    sw t0, 76(a0)
    lw t3, 92(a0)                   /* r.1o */
    lw t5, 88(a0)                   /* r.1e */
    sw t0, 72(a0)
    sw t0, 92(a0)
    sw t0, 88(a0)
    xor a0, a7, zero
permute_refreshed_2_round:
#if MASCON_MASK_INTERRUPTS
    lw a7, 4(sp)
    lw a7, 4(sp)                    /* again, against a skip */
    sw a1, 16(a7)                   /* x1.0e */
    sw a3, 0(a7)                    /* x0.0e */
    sw s1, 32(a7)                   /* x2.0e */
    sw a2, 4(a7)                    /* x0.0o */
    sw t1, 52(a7)                   /* x3.0o */
    sw s0, 36(a7)                   /* x2.0o */
    sw a0, 20(a7)                   /* x1.0o */
    sw t2, 48(a7)                   /* x3.0e */
    sw s4, 8(a7)                    /* x0.1e */
    sw s3, 12(a7)                   /* x0.1o */
    sw a4, 68(a7)                   /* x4.0o */
    sw a5, 64(a7)                   /* x4.0e */
    sw s8, 56(a7)                   /* x3.1e */
    sw s2, 24(a7)                   /* x1.1e */
    sw s10, 40(a7)                  /* x2.1e */
    sw s9, 44(a7)                   /* x2.1o */
    sw t4, 28(a7)                   /* x1.1o */
    sw s7, 60(a7)                   /* x3.1o */
    sw s5, 76(a7)                   /* x4.1o */
    sw s6, 72(a7)                   /* x4.1e */
    sw t5, 88(a7)                   /* r.1e */
    lw t6, 12(sp)
    slli t5, zero, 1                /* clear */
    slli s7, zero, 1                /* clear */
    sw t3, 92(a7)                   /* r.1o */
    lw s6, 0(sp)                    /* clear */
    xor s5, zero, zero              /* clear */
    xor s9, zero, zero              /* clear */
    slli t3, zero, 1                /* clear */
    xor s8, zero, zero              /* clear */
    slli s10, zero, 1               /* clear */
    xor s3, zero, zero              /* clear */
    xor t4, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    xor s4, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    xor s2, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    slli a3, zero, 1                /* clear */
    slli a1, zero, 1                /* clear */
    .insn i 0x73, 2, zero, t6, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    li t0, 0
    lw a1, 16(a7)                   /* x1.0e */
    lw a2, 4(a7)                    /* x0.0o */
    lw a3, 0(a7)                    /* x0.0e */
    lw a0, 20(a7)                   /* x1.0o */
    sw t0, 0(a7)
    sw t0, 16(a7)
    sw t0, 4(a7)
    lw s0, 36(a7)                   /* x2.0o */
    lw t2, 48(a7)                   /* x3.0e */
    sw t0, 20(a7)
    lw t1, 52(a7)                   /* x3.0o */
    lw s1, 32(a7)                   /* x2.0e */
    sw t0, 32(a7)
    sw t0, 36(a7)
    lw a5, 64(a7)                   /* x4.0e */
    sw t0, 48(a7)
    sw t0, 52(a7)
    lw s3, 12(a7)                   /* x0.1o */
    lw a4, 68(a7)                   /* x4.0o */
    lw s4, 8(a7)                    /* x0.1e */
    sw t0, 64(a7)
    sw t0, 68(a7)
    sw t0, 12(a7)
    sw t0, 8(a7)
    lw s9, 44(a7)                   /* x2.1o */
    lw s2, 24(a7)                   /* x1.1e */
    lw t4, 28(a7)                   /* x1.1o */
    lw s10, 40(a7)                  /* x2.1e */
    sw t0, 24(a7)
    sw t0, 28(a7)
    sw t0, 40(a7)
    sw t0, 44(a7)
    lw s7, 60(a7)                   /* x3.1o */
    lw s6, 72(a7)                   /* x4.1e */
    lw s5, 76(a7)                   /* x4.1o */
    lw s8, 56(a7)                   /* x3.1e */
    sw t0, 60(a7)
    sw t0, 56(a7)
    sw t0, 76(a7)
    lw t5, 88(a7)                   /* r.1e */
    sw t0, 72(a7)
    lw t3, 92(a7)                   /* r.1o */
    sw t0, 92(a7)
    sw t0, 88(a7)
    lw a6, 0(sp)                    /* clear */
#endif
    xor a3, a5, a3                  /* x0.0e */
    xor a5, a5, t2                  /* x4.0e */
    xor a2, a2, a4                  /* x0.0o */
    xor s4, s4, s6                  /* x0.1e */
    xor a4, t1, a4                  /* x4.0o */
    xor s6, s8, s6                  /* x4.1e */
    xor s3, s3, s5                  /* x0.1o */
    xor s5, s5, s7                  /* x4.1o */
    rori t0, t5, 27                 /* r.1e */
    rori a7, t3, 27                 /* r.1o */
    or ra, t2, a5                   /* x4.0e | x3.0e */
    or a6, t1, a4                   /* x4.0o | x3.0o */
    xor ra, t0, ra                  /* r.0e */
    xor t0, a7, a6                  /* r.0o */
    rori a6, s8, 27                 /* x3.1e */
    and a7, a5, a6                  /* x4.0e & x3.1e */
    rori a6, s7, 27                 /* x3.1o */
    and a6, a4, a6                  /* x4.0o & x3.1o */
    xor a7, a7, ra                  /* r.0e */
    xor a6, t0, a6                  /* r.0o */
    rori t0, t2, 5                  /* x3.0e */
    or t0, s6, t0                   /* x4.1e | x3.0e */
    rori ra, t1, 5                  /* x3.0o */
    or ra, ra, s5                   /* x4.1o | x3.0o */
    xor ra, ra, t3                  /* r.1o */
    xor t0, t5, t0                  /* r.1e */
    and t3, s7, s5                  /* x4.1o & x3.1o */
    and t5, s8, s6                  /* x4.1e & x3.1e */
    xor ra, ra, t3                  /* r.1o */
    xor t5, t5, t0                  /* r.1e */
    or t3, a3, a1                   /* x1.0e | x0.0e */
    or t0, a0, a2                   /* x1.0o | x0.0o */
    xor a4, t0, a4                  /* x4.0o */
    xor a5, a5, t3                  /* x4.0e */
    rori t3, s3, 27                 /* x0.1o */
    and t6, a0, t3                  /* x1.0o & x0.1o */
    xor a4, a4, t6                  /* x4.0o */
    rori t6, s4, 27                 /* x0.1e */
    and t3, a1, t6                  /* x1.0e & x0.1e */
    xor t6, t3, a5                  /* x4.0e */
    and t3, t4, s3                  /* x1.1o & x0.1o */
    xor s1, a1, s1                  /* x2.0e */
    rori a5, a2, 5                  /* x0.0o */
    rori t0, a3, 5                  /* x0.0e */
    or t0, t0, s2                   /* x1.1e | x0.0e */
    or a5, a5, t4                   /* x1.1o | x0.0o */
    xor s6, s6, t0                  /* x4.1e */
    xor s5, s5, a5                  /* x4.1o */
    xor s5, t3, s5                  /* x4.1o */
    and a5, s4, s2                  /* x1.1e & x0.1e */
    xor s6, a5, s6                  /* x4.1e */
    xor s0, s0, a0                  /* x2.0o */
    xor s10, s10, s2                /* x2.1e */
    xor s9, s9, t4                  /* x2.1o */
    or a5, s1, t2                   /* x3.0e | x2.0e */
    or t3, t1, s0                   /* x3.0o | x2.0o */
    xor a1, a1, a5                  /* x1.0e */
    xor a0, t3, a0                  /* x1.0o */
    rori t0, s0, 5                  /* x2.0o */
    or a5, t0, s7                   /* x3.1o | x2.0o */
    xor t0, t4, a5                  /* x1.1o */
    rori t4, s10, 27                /* x2.1e */
    and t4, t4, t2                  /* x3.0e & x2.1e */
    xor a1, a1, t4                  /* x1.0e */
    or t3, a3, t6                   /* x0.0e | x4.0e */
    xor t2, t2, t3                  /* x3.0e */
    rori t4, s9, 27                 /* x2.1o */
    and t3, t1, t4                  /* x3.0o & x2.1o */
    xor a0, a0, t3                  /* x1.0o */
    and t4, s10, s8                 /* x3.1e & x2.1e */
    or t3, a2, a4                   /* x0.0o | x4.0o */
    rori a5, s1, 5                  /* x2.0e */
    or a5, a5, s8                   /* x3.1e | x2.0e */
    xor s2, s2, a5                  /* x1.1e */
    xor s2, t4, s2                  /* x1.1e */
    and t4, s9, s7                  /* x3.1o & x2.1o */
    xor t4, t4, t0                  /* x1.1o */
    rori a5, s6, 27                 /* x4.1e */
    and t0, a5, a3                  /* x0.0e & x4.1e */
    xor t1, t1, t3                  /* x3.0o */
    xor t2, t0, t2                  /* x3.0e */
    rori t0, a4, 5                  /* x4.0o */
    or a5, s3, t0                   /* x0.1o | x4.0o */
    xor s7, s7, a5                  /* x3.1o */
    rori t0, t6, 5                  /* x4.0e */
    or t0, t0, s4                   /* x0.1e | x4.0e */
    xor s8, s8, t0                  /* x3.1e */
    and t0, s5, s3                  /* x0.1o & x4.1o */
    xor s7, t0, s7                  /* x3.1o */
    and t0, s4, s6                  /* x0.1e & x4.1e */
    or a5, s1, a1                   /* x2.0e | x1.0e */
    xor s8, t0, s8                  /* x3.1e */
    or t0, a0, s0                   /* x2.0o | x1.0o */
    xor t0, a2, t0                  /* x0.0o */
    xor a3, a3, a5                  /* x0.0e */
    rori t3, t4, 27                 /* x1.1o */
    and t3, t3, s0                  /* x2.0o & x1.1o */
    xor t0, t0, t3                  /* x0.0o */
    rori t3, s5, 27                 /* x4.1o */
    and t3, t3, a2                  /* x0.0o & x4.1o */
    xor t1, t3, t1                  /* x3.0o */
    rori t3, s2, 27                 /* x1.1e */
    and t3, s1, t3                  /* x2.0e & x1.1e */
    xor a3, t3, a3                  /* x0.0e */
    rori a2, a0, 5                  /* x1.0o */
    or a5, s9, a2                   /* x2.1o | x1.0o */
    rori a2, a1, 5                  /* x1.0e */
    or a2, s10, a2                  /* x2.1e | x1.0e */
    xor s4, s4, a2                  /* x0.1e */
    xor s3, s3, a5                  /* x0.1o */
    and a5, s10, s2                 /* x2.1e & x1.1e */
    addi s11, s11, 2
    and t3, t4, s9                  /* x2.1o & x1.1o */
    xor s3, s3, t3                  /* x0.1o */
    xor s4, a5, s4                  /* x0.1e */
    xor s2, s4, s2                  /* x1.1e */
    xor t4, s3, t4                  /* x1.1o */
    xor s3, s3, s5                  /* x0.1o */
    xor s4, s6, s4                  /* x0.1e */
    xor s10, s10, t5                /* x2.1e */
    xor s8, s10, s8                 /* x3.1e */
    xor s9, s9, ra                  /* x2.1o */
    rori ra, s2, 21                 /* x1.1e */
    xor s7, s7, s9                  /* x3.1o */
    xor a2, ra, s2                  /* x1.1e */
    rori t3, t4, 21                 /* x1.1o */
    xor t5, t4, t3                  /* x1.1o */
    rori ra, a2, 31                 /* x1.1e */
    rori t3, t5, 30                 /* x1.1o */
    xor t4, t4, ra                  /* x1.1o */
    lw ra, 16(sp)
    xor s2, s2, t3                  /* x1.1e */
    lw a5, 8(ra)                    /* mask */
    lw t5, 12(ra)                   /* mask */
    xor s2, s2, a5                  /* x1.1e */
    rori a2, s3, 4                  /* x0.1o */
    xor t4, t5, t4                  /* x1.1o */
    xor t3, a2, s4                  /* x0.1e */
    rori a5, s4, 5                  /* x0.1e */
    xor t5, a5, s3                  /* x0.1o */
    rori a5, t3, 10                 /* x0.1e */
    rori a2, t5, 9                  /* x0.1o */
    xor s3, s3, a5                  /* x0.1o */
    lw a5, 0(ra)                    /* mask */
    xor s4, a2, s4                  /* x0.1e */
    lw t3, 4(ra)                    /* mask */
    xor s4, a5, s4                  /* x0.1e */
    rori a5, s6, 17                 /* x4.1e */
    xor s3, t3, s3                  /* x0.1o */
    xor a2, s6, a5                  /* x4.1e */
    rori t5, s5, 17                 /* x4.1o */
    xor t3, s5, t5                  /* x4.1o */
    rori a5, a2, 4                  /* x4.1e */
    rori a2, t3, 3                  /* x4.1o */
    xor s5, a5, s5                  /* x4.1o */
    lw a5, 32(ra)                   /* mask */
    xor s6, s6, a2                  /* x4.1e */
    lw a2, 36(ra)                   /* mask */
    xor s6, a5, s6                  /* x4.1e */
    rori a5, s7, 3                  /* x3.1o */
    xor s5, s5, a2                  /* x4.1o */
    xor t3, s8, a5                  /* x3.1e */
    rori a5, s8, 4                  /* x3.1e */
    xor a2, s7, a5                  /* x3.1o */
    rori a5, a2, 5                  /* x3.1o */
    rori t5, t3, 5                  /* x3.1e */
    xor s7, s7, a5                  /* x3.1o */
    lw a2, 24(ra)                   /* mask */
    xor s8, t5, s8                  /* x3.1e */
    lw t3, 28(ra)                   /* mask */
    xor s8, a2, s8                  /* x3.1e */
    rori a2, s9, 2                  /* x2.1o */
    xor s7, s7, t3                  /* x3.1o */
    xor t5, a2, s10                 /* x2.1e */
    rori a2, s10, 3                 /* x2.1e */
    xor t3, s9, a2                  /* x2.1o */
    rori a2, t5, 1                  /* x2.1e */
    xor s9, a2, s9                  /* x2.1o */
    lw a5, 16(ra)                   /* mask */
    xor s10, s10, t3                /* x2.1e */
    lw t5, 40(ra)                   /* mask */
    xor s10, a5, s10                /* x2.1e */
    lw a2, 20(ra)                   /* mask */
    lw t3, 44(ra)                   /* mask */
    sw ra, 40(ra)
    xor s9, a2, s9                  /* x2.1o */
    xor a1, a3, a1                  /* x1.0e */
    sw ra, 44(ra)
    xor a0, a0, t0                  /* x1.0o */
    xor a2, t0, a4                  /* x0.0o */
    xor a3, a3, t6                  /* x0.0e */
    xor s1, s1, a7                  /* x2.0e */
    xor s0, s0, a6                  /* x2.0o */
    xor t2, s1, t2                  /* x3.0e */
    rori a6, a1, 21                 /* x1.0e */
    xor t1, t1, s0                  /* x3.0o */
    rori t0, a0, 21                 /* x1.0o */
    xor a5, a6, a1                  /* x1.0e */
    xor a6, t0, a0                  /* x1.0o */
    rori t0, a5, 31                 /* x1.0e */
    xor a0, a0, t0                  /* x1.0o */
    rori a5, a6, 30                 /* x1.0o */
    lw a7, 8(ra)                    /* mask */
    xor a1, a5, a1                  /* x1.0e */
    rori t0, a7, 27                 /* mask */
    lw a5, 12(ra)                   /* mask */
    sw ra, 8(ra)
    xor a1, a1, t0                  /* x1.0e */
    rori a6, a5, 27                 /* mask */
    sw ra, 12(ra)
    rori t0, a2, 4                  /* x0.0o */
    xor a0, a0, a6                  /* x1.0o */
    xor a7, a3, t0                  /* x0.0e */
    rori t0, a3, 5                  /* x0.0e */
    rori a5, a7, 10                 /* x0.0e */
    xor t0, a2, t0                  /* x0.0o */
    rori a7, t0, 9                  /* x0.0o */
    xor a2, a2, a5                  /* x0.0o */
    lw t0, 0(ra)                    /* mask */
    xor a3, a3, a7                  /* x0.0e */
    rori a7, t0, 27                 /* mask */
    sw ra, 0(ra)
    lw t0, 4(ra)                    /* mask */
    xor a3, a7, a3                  /* x0.0e */
    rori a6, t0, 27                 /* mask */
    sw ra, 4(ra)
    rori t0, t6, 17                 /* x4.0e */
    xor a2, a6, a2                  /* x0.0o */
    xor a6, t0, t6                  /* x4.0e */
    rori a5, a4, 17                 /* x4.0o */
    xor t0, a4, a5                  /* x4.0o */
    rori a5, a6, 4                  /* x4.0e */
    rori a6, t0, 3                  /* x4.0o */
    xor a4, a5, a4                  /* x4.0o */
    xor a5, a6, t6                  /* x4.0e */
    lw a6, 32(ra)                   /* mask */
    rori t0, a6, 27                 /* mask */
    sw ra, 32(ra)
    lw t6, 36(ra)                   /* mask */
    xor a5, a5, t0                  /* x4.0e */
    rori a7, t6, 27                 /* mask */
    sw ra, 36(ra)
    rori t0, t1, 3                  /* x3.0o */
    xor a4, a7, a4                  /* x4.0o */
    xor a6, t2, t0                  /* x3.0e */
    rori t6, t2, 4                  /* x3.0e */
    xor a7, t6, t1                  /* x3.0o */
    rori t0, a7, 5                  /* x3.0o */
    xor t1, t0, t1                  /* x3.0o */
    rori t0, a6, 5                  /* x3.0e */
    xor t2, t2, t0                  /* x3.0e */
    lw a6, 28(ra)                   /* mask */
    lw a7, 24(ra)                   /* mask */
    rori t6, a7, 27                 /* mask */
    sw ra, 24(ra)
    xor t2, t2, t6                  /* x3.0e */
    rori t0, a6, 27                 /* mask */
    sw ra, 28(ra)
    rori t6, s0, 2                  /* x2.0o */
    xor t1, t0, t1                  /* x3.0o */
    xor a7, t6, s1                  /* x2.0e */
    rori a6, s1, 3                  /* x2.0e */
    xor t0, a6, s0                  /* x2.0o */
    rori t6, a7, 1                  /* x2.0e */
    xor s0, t6, s0                  /* x2.0o */
    lw a6, 16(ra)                   /* mask */
    xor s1, t0, s1                  /* x2.0e */
    rori a7, a6, 27                 /* mask */
    sw ra, 16(ra)
    lw a6, 20(ra)                   /* mask */
    xor s1, s1, a7                  /* x2.0e */
    lb t0, 0(s11)
    rori t6, a6, 27                 /* mask */
    sw ra, 20(ra)
    xor s0, t6, s0                  /* x2.0o */
    lb t6, 1(s11)
    addi ra, ra, 48
    sw ra, 16(sp)
    xor s1, s1, t0                  /* x2.0e */
    lw a6, 20(sp)
    xor s0, s0, t6                  /* x2.0o */
    slli a7, zero, 1                /* clear */
    sub t6, s11, a6
    addi t6, t6, 0
    bnez t6, permute_refreshed_2_round
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw t0, 4(sp)
    lw t0, 4(sp)                    /* again, against a skip */
    sw a1, 16(t0)                   /* x1.0e */
    sw a3, 0(t0)                    /* x0.0e */
    sw a2, 4(t0)                    /* x0.0o */
    lb a2, 0(s11)
    not a1, a2
    xor a3, s1, a1                  /* x2.0e */
    lb a2, 1(s11)
    sw a3, 32(t0)                   /* x2.0e */
    not a3, a2
    sw a0, 20(t0)                   /* x1.0o */
    xor s0, a3, s0                  /* x2.0o */
    sw t2, 48(t0)                   /* x3.0e */
    sw s0, 36(t0)                   /* x2.0o */
    sw t1, 52(t0)                   /* x3.0o */
    sw a5, 64(t0)                   /* x4.0e */
    sw s2, 24(t0)                   /* x1.1e */
    sw s4, 8(t0)                    /* x0.1e */
    sw s3, 12(t0)                   /* x0.1o */
    sw a4, 68(t0)                   /* x4.0o */
    sw s10, 40(t0)                  /* x2.1e */
    sw t4, 28(t0)                   /* x1.1o */
    sw s9, 44(t0)                   /* x2.1o */
    sw s7, 60(t0)                   /* x3.1o */
    sw s8, 56(t0)                   /* x3.1e */
    sw t5, 88(t0)                   /* r.1e */
    sw s6, 72(t0)                   /* x4.1e */
    sw s5, 76(t0)                   /* x4.1o */
    sw t3, 92(t0)                   /* r.1o */
    lw a2, 8(sp)
    sub a4, s11, a2
    srli a2, a4, 1
    add a0, t0, a2
    xor t2, zero, zero              /* clear */
    xor t3, zero, zero              /* clear */
    xor t1, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    xor t4, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    xor t5, zero, zero              /* clear */
    xor s4, zero, zero              /* clear */
    xor s5, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    slli s2, zero, 1                /* clear */
    xor s3, zero, zero              /* clear */
    slli s6, zero, 1                /* clear */
    xor s10, zero, zero             /* clear */
    xor s8, zero, zero              /* clear */
    xor s9, zero, zero              /* clear */
    slli s7, zero, 1                /* clear */
    slli a1, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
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
