/* Masked Ascon on 2 shares for rv32i.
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
    lw t0, 4(sp)
    lw t0, 4(sp)                    /* again, against a skip */
    sw a1, 16(t0)                   /* x1.0e */
    sw a2, 4(t0)                    /* x0.0o */
    sw s1, 32(t0)                   /* x2.0e */
    sw a3, 0(t0)                    /* x0.0e */
    sw s0, 36(t0)                   /* x2.0o */
    sw t2, 48(t0)                   /* x3.0e */
    sw a0, 20(t0)                   /* x1.0o */
    sw a4, 68(t0)                   /* x4.0o */
    sw t1, 52(t0)                   /* x3.0o */
    sw s3, 12(t0)                   /* x0.1o */
    sw s4, 8(t0)                    /* x0.1e */
    sw s2, 24(t0)                   /* x1.1e */
    sw a5, 64(t0)                   /* x4.0e */
    sw s7, 60(t0)                   /* x3.1o */
    sw t4, 28(t0)                   /* x1.1o */
    sw s8, 56(t0)                   /* x3.1e */
    sw s6, 72(t0)                   /* x4.1e */
    slli ra, zero, 1                /* clear */
    lw a6, 12(sp)
    xor s8, zero, zero              /* clear */
    sw s10, 40(t0)                  /* x2.1e */
    sw t3, 92(t0)                   /* r.1o */
    sw t5, 88(t0)                   /* r.1e */
    sw s9, 44(t0)                   /* x2.1o */
    sw s5, 76(t0)                   /* x4.1o */
    xor t3, zero, zero              /* clear */
    xor t5, zero, zero              /* clear */
    xor s5, zero, zero              /* clear */
    lw s9, 0(sp)                    /* clear */
    slli s7, zero, 1                /* clear */
    slli s6, zero, 1                /* clear */
    xor s3, zero, zero              /* clear */
    slli s4, zero, 1                /* clear */
    slli s2, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    slli t4, zero, 1                /* clear */
    xor s10, zero, zero             /* clear */
    slli t1, zero, 1                /* clear */
    xor s1, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    slli a0, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    slli a1, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    .insn i 0x73, 2, zero, a6, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    lw a3, 0(t0)                    /* x0.0e */
    lw a1, 16(t0)                   /* x1.0e */
    lw a2, 4(t0)                    /* x0.0o */
    lw a0, 20(t0)                   /* x1.0o */
    li t6, 0
    sw t6, 0(t0)
    sw t6, 4(t0)
    sw t6, 16(t0)
    lw t2, 48(t0)                   /* x3.0e */
    lw s1, 32(t0)                   /* x2.0e */
    sw t6, 20(t0)
    lw t1, 52(t0)                   /* x3.0o */
    lw s0, 36(t0)                   /* x2.0o */
    sw t6, 32(t0)
    sw t6, 52(t0)
    sw t6, 48(t0)
    sw t6, 36(t0)
    lw s3, 12(t0)                   /* x0.1o */
    lw a4, 68(t0)                   /* x4.0o */
    lw s4, 8(t0)                    /* x0.1e */
    lw a5, 64(t0)                   /* x4.0e */
    sw t6, 64(t0)
    sw t6, 68(t0)
    lw s2, 24(t0)                   /* x1.1e */
    lw t4, 28(t0)                   /* x1.1o */
    sw t6, 12(t0)
    sw t6, 8(t0)
    lw s10, 40(t0)                  /* x2.1e */
    sw t6, 28(t0)
    lw s9, 44(t0)                   /* x2.1o */
    sw t6, 24(t0)
    lw s8, 56(t0)                   /* x3.1e */
    sw t6, 44(t0)
    sw t6, 40(t0)
    lw s7, 60(t0)                   /* x3.1o */
    lw s6, 72(t0)                   /* x4.1e */
    sw t6, 56(t0)
    lw s5, 76(t0)                   /* x4.1o */
    sw t6, 60(t0)
    lw t5, 88(t0)                   /* r.1e */
    lw t3, 92(t0)                   /* r.1o */
    sw t6, 76(t0)
    sw t6, 88(t0)
    sw t6, 72(t0)
    sw t6, 92(t0)
    lw a6, 0(sp)                    /* clear */
#endif
    xor a3, a3, a5                  /* x0.0e */
    xor a5, t2, a5                  /* x4.0e */
    xor a2, a4, a2                  /* x0.0o */
    xor a4, a4, t1                  /* x4.0o */
    xor s4, s6, s4                  /* x0.1e */
    xor s3, s3, s5                  /* x0.1o */
    xor s5, s7, s5                  /* x4.1o */
    srli a6, t5, 27                 /* r.1e */
    xor s6, s6, s8                  /* x4.1e */
    slli t0, t5, 5                  /* r.1e */
    or t0, t0, a6                   /* r.1e */
    srli a6, t3, 27                 /* r.1o */
    slli t6, t3, 5                  /* r.1o */
    or t6, t6, a6                   /* r.1o */
    or a6, t1, a4                   /* x4.0o | x3.0o */
    or ra, t2, a5                   /* x4.0e | x3.0e */
    xor ra, ra, t0                  /* r.0e */
    xor t0, t6, a6                  /* r.0o */
    slli a6, s8, 5                  /* x3.1e */
    srli t6, s8, 27                 /* x3.1e */
    or t6, a6, t6                   /* x3.1e */
    and a6, t6, a5                  /* x4.0e & x3.1e */
    srli t6, s7, 27                 /* x3.1o */
    slli a7, s7, 5                  /* x3.1o */
    or t6, t6, a7                   /* x3.1o */
    and t6, t6, a4                  /* x4.0o & x3.1o */
    xor a7, a6, ra                  /* r.0e */
    xor ra, t6, t0                  /* r.0o */
    slli t0, t2, 27                 /* x3.0e */
    xor t6, ra, zero
    srli ra, t2, 5                  /* x3.0e */
    or t0, t0, ra                   /* x3.0e */
    or t0, s6, t0                   /* x4.1e | x3.0e */
    xor t5, t5, t0                  /* r.1e */
    srli t0, t1, 5                  /* x3.0o */
    slli ra, t1, 27                 /* x3.0o */
    or t0, ra, t0                   /* x3.0o */
    or ra, s5, t0                   /* x4.1o | x3.0o */
    and t0, s8, s6                  /* x4.1e & x3.1e */
    xor t3, ra, t3                  /* r.1o */
    xor t5, t0, t5                  /* r.1e */
    or t0, a1, a3                   /* x1.0e | x0.0e */
    and a6, s7, s5                  /* x4.1o & x3.1o */
    xor t3, t3, a6                  /* r.1o */
    or a6, a2, a0                   /* x1.0o | x0.0o */
    xor a5, t0, a5                  /* x4.0e */
    xor a4, a6, a4                  /* x4.0o */
    srli a6, s4, 27                 /* x0.1e */
    xor s1, s1, a1                  /* x2.0e */
    xor t0, t6, zero
    srli t6, s3, 27                 /* x0.1o */
    xor ra, s10, zero
    slli s10, s4, 5                 /* x0.1e */
    or s10, a6, s10                 /* x0.1e */
    and a6, s10, a1                 /* x1.0e & x0.1e */
    slli s10, s3, 5                 /* x0.1o */
    or s10, s10, t6                 /* x0.1o */
    and s10, s10, a0                /* x1.0o & x0.1o */
    xor a5, a6, a5                  /* x4.0e */
    xor t6, s10, a4                 /* x4.0o */
    xor s10, ra, s2                 /* x2.1e */
    srli a4, a3, 5                  /* x0.0e */
    slli ra, a3, 27                 /* x0.0e */
    or ra, a4, ra                   /* x0.0e */
    or a4, s2, ra                   /* x1.1e | x0.0e */
    xor s6, s6, a4                  /* x4.1e */
    slli ra, a2, 27                 /* x0.0o */
    srli a4, a2, 5                  /* x0.0o */
    or ra, a4, ra                   /* x0.0o */
    or a4, ra, t4                   /* x1.1o | x0.0o */
    and ra, s2, s4                  /* x1.1e & x0.1e */
    xor s5, a4, s5                  /* x4.1o */
    xor s6, s6, ra                  /* x4.1e */
    and ra, s3, t4                  /* x1.1o & x0.1o */
    xor s9, s9, t4                  /* x2.1o */
    xor s5, s5, ra                  /* x4.1o */
    or a4, s1, t2                   /* x3.0e | x2.0e */
    xor a1, a4, a1                  /* x1.0e */
    xor s0, s0, a0                  /* x2.0o */
    or a4, t1, s0                   /* x3.0o | x2.0o */
    xor a0, a0, a4                  /* x1.0o */
    srli a6, s10, 27                /* x2.1e */
    xor a4, t6, zero
    slli t6, s10, 5                 /* x2.1e */
    or a6, a6, t6                   /* x2.1e */
    and t6, t2, a6                  /* x3.0e & x2.1e */
    xor a1, t6, a1                  /* x1.0e */
    srli t6, s9, 27                 /* x2.1o */
    slli a6, s9, 5                  /* x2.1o */
    or t6, a6, t6                   /* x2.1o */
    and a6, t6, t1                  /* x3.0o & x2.1o */
    srli ra, s1, 5                  /* x2.0e */
    xor t6, zero, zero              /* clear */
    xor a6, a6, a0                  /* x1.0o */
    slli a0, s1, 27                 /* x2.0e */
    or a0, a0, ra                   /* x2.0e */
    or ra, s8, a0                   /* x3.1e | x2.0e */
    xor s2, ra, s2                  /* x1.1e */
    srli ra, s0, 5                  /* x2.0o */
    slli a0, s0, 27                 /* x2.0o */
    or ra, a0, ra                   /* x2.0o */
    or a0, s7, ra                   /* x3.1o | x2.0o */
    and ra, s8, s10                 /* x3.1e & x2.1e */
    xor t4, t4, a0                  /* x1.1o */
    xor s2, s2, ra                  /* x1.1e */
    and t6, s9, s7                  /* x3.1o & x2.1o */
    or ra, a3, a5                   /* x0.0e | x4.0e */
    xor t4, t6, t4                  /* x1.1o */
    or t6, a4, a2                   /* x0.0o | x4.0o */
    xor t2, t2, ra                  /* x3.0e */
    xor t1, t1, t6                  /* x3.0o */
    srli t6, s6, 27                 /* x4.1e */
    xor a0, s11, zero
    slli s11, s6, 5                 /* x4.1e */
    or t6, t6, s11                  /* x4.1e */
    and s11, t6, a3                 /* x0.0e & x4.1e */
    xor t2, t2, s11                 /* x3.0e */
    slli s11, s5, 5                 /* x4.1o */
    srli t6, s5, 27                 /* x4.1o */
    or t6, t6, s11                  /* x4.1o */
    and s11, t6, a2                 /* x0.0o & x4.1o */
    xor ra, t1, s11                 /* x3.0o */
    srli t1, a5, 5                  /* x4.0e */
    xor s11, a0, zero
    slli a0, a5, 27                 /* x4.0e */
    or t1, a0, t1                   /* x4.0e */
    or a0, s4, t1                   /* x0.1e | x4.0e */
    xor s8, a0, s8                  /* x3.1e */
    or t6, s1, a1                   /* x2.0e | x1.0e */
    xor a3, a3, t6                  /* x0.0e */
    srli t1, a4, 5                  /* x4.0o */
    slli a0, a4, 27                 /* x4.0o */
    or t1, a0, t1                   /* x4.0o */
    or a0, t1, s3                   /* x0.1o | x4.0o */
    xor s7, s7, a0                  /* x3.1o */
    and t1, s6, s4                  /* x0.1e & x4.1e */
    xor s8, t1, s8                  /* x3.1e */
    and t1, s3, s5                  /* x0.1o & x4.1o */
    xor s7, s7, t1                  /* x3.1o */
    or t6, a6, s0                   /* x2.0o | x1.0o */
    xor a2, a2, t6                  /* x0.0o */
    srli t6, s2, 27                 /* x1.1e */
    addi s11, s11, 2
    xor a0, a7, zero
    slli a7, s2, 5                  /* x1.1e */
    or t6, t6, a7                   /* x1.1e */
    and a7, t6, s1                  /* x2.0e & x1.1e */
    xor a7, a7, a3                  /* x0.0e */
    srli a3, t4, 27                 /* x1.1o */
    slli t1, t4, 5                  /* x1.1o */
    or a3, t1, a3                   /* x1.1o */
    srli t1, a1, 5                  /* x1.0e */
    and a3, s0, a3                  /* x2.0o & x1.1o */
    xor a2, a3, a2                  /* x0.0o */
    slli a3, a1, 27                 /* x1.0e */
    or a3, t1, a3                   /* x1.0e */
    or t1, s10, a3                  /* x2.1e | x1.0e */
    xor s4, t1, s4                  /* x0.1e */
    srli t1, a6, 5                  /* x1.0o */
    slli a3, a6, 27                 /* x1.0o */
    or t1, t1, a3                   /* x1.0o */
    or a3, s9, t1                   /* x2.1o | x1.0o */
    xor s3, a3, s3                  /* x0.1o */
    and t6, s10, s2                 /* x2.1e & x1.1e */
    xor s4, t6, s4                  /* x0.1e */
    and t6, t4, s9                  /* x2.1o & x1.1o */
    xor s2, s2, s4                  /* x1.1e */
    xor s3, s3, t6                  /* x0.1o */
    xor t4, s3, t4                  /* x1.1o */
    xor s4, s4, s6                  /* x0.1e */
    xor s3, s3, s5                  /* x0.1o */
    xor s10, s10, t5                /* x2.1e */
    xor s9, t3, s9                  /* x2.1o */
    xor s8, s10, s8                 /* x3.1e */
    srli t6, s2, 21                 /* x1.1e */
    xor s7, s9, s7                  /* x3.1o */
    xor a3, t6, s2                  /* x1.1e */
    slli t6, s2, 11                 /* x1.1e */
    xor t1, t6, a3                  /* x1.1e */
    srli t6, t4, 21                 /* x1.1o */
    xor a3, t6, t4                  /* x1.1o */
    slli t6, t4, 11                 /* x1.1o */
    xor a3, t6, a3                  /* x1.1o */
    srli t6, t1, 31                 /* x1.1e */
    xor t4, t4, t6                  /* x1.1o */
    slli t6, t1, 1                  /* x1.1e */
    srli t1, a3, 30                 /* x1.1o */
    xor t4, t4, t6                  /* x1.1o */
    slli t6, a3, 2                  /* x1.1o */
    xor s2, s2, t1                  /* x1.1e */
    srli a3, s3, 4                  /* x0.1o */
    xor s2, s2, t6                  /* x1.1e */
    xor t6, s4, a3                  /* x0.1e */
    slli a3, s3, 28                 /* x0.1o */
    xor t1, a3, t6                  /* x0.1e */
    srli a3, s4, 5                  /* x0.1e */
    xor t6, s3, a3                  /* x0.1o */
    slli a3, s4, 27                 /* x0.1e */
    xor a3, a3, t6                  /* x0.1o */
    srli t6, t1, 10                 /* x0.1e */
    xor s3, s3, t6                  /* x0.1o */
    slli t6, t1, 22                 /* x0.1e */
    srli t1, a3, 9                  /* x0.1o */
    xor s3, t6, s3                  /* x0.1o */
    slli t6, a3, 23                 /* x0.1o */
    xor s4, t1, s4                  /* x0.1e */
    xor s4, t6, s4                  /* x0.1e */
    srli t1, s5, 17                 /* x4.1o */
    srli a3, s6, 17                 /* x4.1e */
    xor t6, s5, t1                  /* x4.1o */
    xor t1, s6, a3                  /* x4.1e */
    xor a3, a7, zero
    xor a7, t6, zero
    xor t6, a5, zero
    xor a5, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    slli a5, s6, 15                 /* x4.1e */
    xor a5, a5, t1                  /* x4.1e */
    slli t1, s5, 15                 /* x4.1o */
    xor t1, t1, a7                  /* x4.1o */
    srli a7, a5, 4                  /* x4.1e */
    slli a5, a5, 28                 /* x4.1e */
    xor s5, a7, s5                  /* x4.1o */
    xor s5, a5, s5                  /* x4.1o */
    srli a7, t1, 3                  /* x4.1o */
    xor s6, a7, s6                  /* x4.1e */
    slli t1, t1, 29                 /* x4.1o */
    srli a7, s7, 3                  /* x3.1o */
    xor s6, t1, s6                  /* x4.1e */
    xor t1, s8, a7                  /* x3.1e */
    slli a5, s7, 29                 /* x3.1o */
    xor a7, a5, t1                  /* x3.1e */
    srli a5, s8, 4                  /* x3.1e */
    xor a5, s7, a5                  /* x3.1o */
    slli t1, s8, 28                 /* x3.1e */
    xor a5, a5, t1                  /* x3.1o */
    srli t1, a5, 5                  /* x3.1o */
    xor s7, t1, s7                  /* x3.1o */
    slli t1, a5, 27                 /* x3.1o */
    xor s7, t1, s7                  /* x3.1o */
    srli t1, a7, 5                  /* x3.1e */
    xor s8, s8, t1                  /* x3.1e */
    slli t1, a7, 27                 /* x3.1e */
    srli a7, s9, 2                  /* x2.1o */
    xor s8, t1, s8                  /* x3.1e */
    xor a5, s10, a7                 /* x2.1e */
    slli t1, s9, 30                 /* x2.1o */
    xor a7, a5, t1                  /* x2.1e */
    srli t1, s10, 3                 /* x2.1e */
    slli a5, s10, 29                /* x2.1e */
    xor t1, t1, s9                  /* x2.1o */
    xor a5, a5, t1                  /* x2.1o */
    srli t1, a7, 1                  /* x2.1e */
    xor s9, s9, t1                  /* x2.1o */
    slli t1, a7, 31                 /* x2.1e */
    xor s9, s9, t1                  /* x2.1o */
    xor s10, a5, s10                /* x2.1e */
    xor a1, a1, a3                  /* x1.0e */
    xor a3, t6, a3                  /* x0.0e */
    xor a6, a2, a6                  /* x1.0o */
    xor a2, a2, a4                  /* x0.0o */
    xor s0, t0, s0                  /* x2.0o */
    xor s1, s1, a0                  /* x2.0e */
    xor t0, ra, s0                  /* x3.0o */
    xor t2, s1, t2                  /* x3.0e */
    srli a0, a1, 21                 /* x1.0e */
    xor a5, a0, a1                  /* x1.0e */
    slli t1, a1, 11                 /* x1.0e */
    xor a0, t1, a5                  /* x1.0e */
    srli t1, a6, 21                 /* x1.0o */
    xor a5, t1, a6                  /* x1.0o */
    slli t1, a6, 11                 /* x1.0o */
    xor t1, t1, a5                  /* x1.0o */
    srli a5, a0, 31                 /* x1.0e */
    xor a6, a6, a5                  /* x1.0o */
    slli a5, a0, 1                  /* x1.0e */
    xor a0, a6, a5                  /* x1.0o */
    srli a6, t1, 30                 /* x1.0o */
    slli a5, t1, 2                  /* x1.0o */
    xor a1, a6, a1                  /* x1.0e */
    srli a7, a2, 4                  /* x0.0o */
    xor a1, a5, a1                  /* x1.0e */
    xor ra, a7, a3                  /* x0.0e */
    slli a5, a2, 28                 /* x0.0o */
    xor a7, a5, ra                  /* x0.0e */
    srli a5, a3, 5                  /* x0.0e */
    xor t1, a2, a5                  /* x0.0o */
    slli ra, a3, 27                 /* x0.0e */
    srli a5, a7, 10                 /* x0.0e */
    xor t1, t1, ra                  /* x0.0o */
    slli ra, a7, 22                 /* x0.0e */
    xor a2, a5, a2                  /* x0.0o */
    srli a7, t1, 9                  /* x0.0o */
    xor a2, a2, ra                  /* x0.0o */
    slli ra, t1, 23                 /* x0.0o */
    xor a3, a7, a3                  /* x0.0e */
    srli a5, t6, 17                 /* x4.0e */
    xor a3, ra, a3                  /* x0.0e */
    xor a6, t6, a5                  /* x4.0e */
    slli ra, t6, 15                 /* x4.0e */
    xor t1, ra, a6                  /* x4.0e */
    srli ra, a4, 17                 /* x4.0o */
    xor a5, ra, a4                  /* x4.0o */
    slli a6, a4, 15                 /* x4.0o */
    xor ra, a6, a5                  /* x4.0o */
    srli a5, t1, 4                  /* x4.0e */
    slli a6, t1, 28                 /* x4.0e */
    xor a4, a5, a4                  /* x4.0o */
    srli t1, ra, 3                  /* x4.0o */
    xor a5, t1, t6                  /* x4.0e */
    xor a4, a4, a6                  /* x4.0o */
    slli a6, ra, 29                 /* x4.0o */
    srli a7, t0, 3                  /* x3.0o */
    xor a5, a6, a5                  /* x4.0e */
    xor a6, t2, a7                  /* x3.0e */
    slli a7, t0, 29                 /* x3.0o */
    xor t6, a6, a7                  /* x3.0e */
    srli a7, t2, 4                  /* x3.0e */
    xor ra, t0, a7                  /* x3.0o */
    slli a6, t2, 28                 /* x3.0e */
    xor a7, ra, a6                  /* x3.0o */
    srli ra, a7, 5                  /* x3.0o */
    xor t1, ra, t0                  /* x3.0o */
    slli ra, a7, 27                 /* x3.0o */
    srli t0, t6, 5                  /* x3.0e */
    xor t1, t1, ra                  /* x3.0o */
    slli ra, t6, 27                 /* x3.0e */
    xor t2, t2, t0                  /* x3.0e */
    srli a6, s0, 2                  /* x2.0o */
    xor t2, t2, ra                  /* x3.0e */
    xor a7, s1, a6                  /* x2.0e */
    slli t0, s0, 30                 /* x2.0o */
    xor ra, t0, a7                  /* x2.0e */
    srli t0, s1, 3                  /* x2.0e */
    xor a7, t0, s0                  /* x2.0o */
    slli a6, s1, 29                 /* x2.0e */
    xor t6, a7, a6                  /* x2.0o */
    srli t0, ra, 1                  /* x2.0e */
    slli a6, ra, 31                 /* x2.0e */
    xor a7, s0, t0                  /* x2.0o */
    xor s0, a6, a7                  /* x2.0o */
    lb a7, 0(s11)
    xor s1, s1, t6                  /* x2.0e */
    lb t6, 1(s11)
    xor s1, s1, a7                  /* x2.0e */
    xor s0, t6, s0                  /* x2.0o */
    addi t6, t6, 1
    bnez t6, permute_2_round
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw t0, 4(sp)
    lw t0, 4(sp)                    /* again, against a skip */
    sw a3, 0(t0)                    /* x0.0e */
    sw s0, 36(t0)                   /* x2.0o */
    sw a1, 16(t0)                   /* x1.0e */
    sw a2, 4(t0)                    /* x0.0o */
    sw s1, 32(t0)                   /* x2.0e */
    sw a0, 20(t0)                   /* x1.0o */
    sw s4, 8(t0)                    /* x0.1e */
    sw t1, 52(t0)                   /* x3.0o */
    sw t2, 48(t0)                   /* x3.0e */
    sw a5, 64(t0)                   /* x4.0e */
    sw s3, 12(t0)                   /* x0.1o */
    sw s2, 24(t0)                   /* x1.1e */
    sw a4, 68(t0)                   /* x4.0o */
    sw t4, 28(t0)                   /* x1.1o */
    sw s7, 60(t0)                   /* x3.1o */
    sw s6, 72(t0)                   /* x4.1e */
    sw s8, 56(t0)                   /* x3.1e */
    lw a3, 8(sp)
    sub a2, s11, a3
    srli a1, a2, 1
    sw s5, 76(t0)                   /* x4.1o */
    sw t5, 88(t0)                   /* r.1e */
    sw t3, 92(t0)                   /* r.1o */
    add a0, t0, a1
    slli a4, zero, 1                /* clear */
    slli t2, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    lw t4, 0(sp)                    /* clear */
    xor t5, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    xor a6, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    xor t3, zero, zero              /* clear */
    slli s2, zero, 1                /* clear */
    slli s5, zero, 1                /* clear */
    xor s4, zero, zero              /* clear */
    slli s7, zero, 1                /* clear */
    slli s6, zero, 1                /* clear */
    lw ra, 0(sp)                    /* clear */
    xor s0, zero, zero              /* clear */
    sw s10, 40(t0)                  /* x2.1e */
    sw s9, 44(t0)                   /* x2.1o */
    xor s3, zero, zero              /* clear */
    slli s10, zero, 1               /* clear */
    slli s9, zero, 1                /* clear */
    xor s8, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    slli a1, zero, 1                /* clear */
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
    srli a6, a5, 27                 /* random.0e */
    xor a6, a4, a6
    sw a5, 8(a0)                    /* random.0e */
    slli a5, a5, 5                  /* random.0e */
    xor a6, a6, a5
    lw a5, 4(a1)
    sw a6, 0(a0)
    lw a6, 4(a2)                    /* random.0o */
    sw a6, 12(a0)                   /* random.0o */
    srli a4, a6, 27                 /* random.0o */
    xor a4, a5, a4
    slli a6, a6, 5                  /* random.0o */
    xor a6, a4, a6
    addi a1, a1, 8
    sw a6, 4(a0)
    addi a0, a0, 16
    addi a2, a2, 8
    addi a3, a3, -1
    bnez a3, share_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    xor a6, zero, zero              /* clear */
    slli a4, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a0, 0(sp)                    /* clear */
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
    .insn i 0x73, 7, t0, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t0, t0, 8
#endif
refresh_2_next:
    lw a5, 0(a0)                    /* words.0e */
    lw a3, 0(a1)                    /* random.0e */
    srli a6, a3, 27                 /* random.0e */
    lw a7, 4(a1)                    /* random.0o */
    lw a4, 4(a0)                    /* words.0o */
    xor a5, a5, a6                  /* words.0e */
    slli a6, a3, 5                  /* random.0e */
    xor a5, a6, a5                  /* words.0e */
    srli a6, a7, 27                 /* random.0o */
    xor a4, a4, a6                  /* words.0o */
    slli a6, a7, 5                  /* random.0o */
    xor a4, a4, a6                  /* words.0o */
    lw a6, 8(a0)                    /* words.1e */
    xor a3, a3, a6                  /* words.1e */
    sw a3, 8(a0)                    /* words.1e */
    lw a6, 12(a0)                   /* words.1o */
    xor a7, a7, a6                  /* words.1o */
    sw a7, 12(a0)                   /* words.1o */
    sw a5, 0(a0)                    /* words.0e */
    sw a4, 4(a0)                    /* words.0o */
    addi a0, a0, 16
    addi a1, a1, 8
    addi a2, a2, -1
    bnez a2, refresh_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a3, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    xor a6, zero, zero              /* clear */
    slli a7, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a0, 0(sp)                    /* clear */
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
    .insn i 0x73, 7, a7, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a7, a7, 8
#endif
    li a6, 0
    sw a6, 0(a0)
    sw a6, 8(a0)
    sw a6, 12(a0)
    sw a6, 4(a0)
    srli a5, a2, 5
    lw a4, 0(a1)                    /* word.0e */
    and a4, a4, a2                  /* word.0e */
    sw a4, 0(a0)                    /* word.0e */
    lw a4, 4(a1)                    /* word.0o */
    and a4, a4, a3                  /* word.0o */
    lw a6, 8(a1)                    /* word.1e */
    sw a4, 4(a0)                    /* word.0o */
    slli a2, a2, 27
    or a2, a2, a5
    and a6, a2, a6                  /* word.1e */
    srli a4, a3, 5
    slli a5, a3, 27
    sw a6, 8(a0)                    /* word.1e */
    lw a6, 12(a1)                   /* word.1o */
    or a1, a4, a5
    and a6, a6, a1                  /* word.1o */
    sw a6, 12(a0)                   /* word.1o */
    xor a6, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a0, 0(sp)                    /* clear */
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
    .insn i 0x73, 7, a3, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a3, a3, 8
#endif
    lw a4, 8(a0)                    /* word.1e */
    srli a2, a4, 27                 /* word.1e */
    lw a1, 4(a0)                    /* word.0o */
    lw a5, 0(a0)                    /* word.0e */
    xor a2, a5, a2                  /* word.0e */
    slli a5, a4, 5                  /* word.1e */
    lw a4, 12(a0)                   /* word.1o */
    xor a0, a2, a5                  /* word.0e */
    srli a5, a4, 27                 /* word.1o */
    xor a1, a5, a1                  /* word.0o */
    slli a5, a4, 5                  /* word.1o */
    xor a1, a5, a1                  /* word.0o */
    xor a4, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a3, 0x300 /* csrs mstatus: as the caller had them */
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
    li t3, 0
    lw t2, 0(a1)                    /* t0.0e */
    lw t4, 0(a2)
    sw t3, 8(a0)
    sw t3, 0(a0)
    lw a5, 8(a1)                    /* t0.1e */
    lw t0, 16(a2)
    xor t2, t2, t4                  /* t0.0e */
    and t1, t2, t0                  /* t0.0e */
    slli t2, t0, 27
    srli a4, t0, 5
    or a4, a4, t2
    and a5, a5, a4                  /* t0.1e */
    lw t2, 4(a2)
    lw a6, 4(a1)                    /* t0.0o */
    lw t0, 20(a2)
    xor a6, a6, t2                  /* t0.0o */
    and a6, t0, a6                  /* t0.0o */
    srli t4, t0, 5
    lw a4, 12(a1)                   /* t0.1o */
    slli t2, t0, 27
    or t2, t2, t4
    and t4, a4, t2                  /* t0.1o */
    lw a4, 0(a3)                    /* mask */
    srli t0, t4, 27                 /* t0.1o */
    slli t2, t4, 5                  /* t0.1o */
    or t0, t2, t0                   /* t0.1o */
    and t2, t0, t1                  /* t0.0e & t0.1o */
    xor t2, t2, a4                  /* t0.0e & t0.1o */
    srli t0, a4, 5                  /* mask */
    or t4, t4, a5                   /* t0.1e | t0.1o */
    slli a4, a4, 27                 /* mask */
    or t1, t1, a6                   /* t0.0e | t0.0o */
    xor t2, t2, t1                  /* x.0 */
    slli t1, a6, 27                 /* t0.0o */
    srli a6, a6, 5                  /* t0.0o */
    or a6, a6, t1                   /* t0.0o */
    lw t1, 8(a2)
    and a5, a6, a5                  /* t0.1e & t0.0o */
    xor t0, t0, a5                  /* t0.1e & t0.0o */
    xor a5, a4, t0                  /* t0.1e & t0.0o */
    lw a6, 16(a1)                   /* t1.0e */
    lw t0, 24(a2)
    xor a4, a5, t4                  /* x.1 */
    xor a5, a6, t1                  /* t1.0e */
    and a6, t0, a5                  /* t1.0e */
    srli t4, t0, 5
    lw t1, 24(a1)                   /* t1.1e */
    slli t0, t0, 27
    lw a5, 12(a2)
    or t0, t4, t0
    and t1, t0, t1                  /* t1.1e */
    lw t4, 20(a1)                   /* t1.0o */
    xor t4, a5, t4                  /* t1.0o */
    lw t0, 28(a2)
    lw a5, 28(a1)                   /* t1.1o */
    srli a1, t0, 5
    and t4, t0, t4                  /* t1.0o */
    slli t0, t0, 27
    or a1, a1, t0
    and a1, a1, a5                  /* t1.1o */
    lw a5, 4(a3)                    /* mask */
    srli a2, a1, 27                 /* t1.1o */
    slli t0, a1, 5                  /* t1.1o */
    or t0, t0, a2                   /* t1.1o */
    and a2, a6, t0                  /* t1.0e & t1.1o */
    xor t0, a2, a5                  /* t1.0e & t1.1o */
    srli a2, a5, 5                  /* mask */
    slli a5, a5, 27                 /* mask */
    or a6, a6, t4                   /* t1.0e | t1.0o */
    xor a6, t0, a6                  /* x.0 */
    srli t0, t4, 5                  /* t1.0o */
    slli t4, t4, 27                 /* t1.0o */
    or t0, t4, t0                   /* t1.0o */
    and t0, t0, t1                  /* t1.1e & t1.0o */
    xor t0, t0, a2                  /* t1.1e & t1.0o */
    xor t0, t0, a5                  /* t1.1e & t1.0o */
    lw a5, 12(a3)                   /* mask */
    or t1, t1, a1                   /* t1.1e | t1.1o */
    not a1, t3
    xor t1, t0, t1                  /* x.1 */
    srli t0, a1, 1
    lw a3, 8(a3)                    /* mask */
    and a5, t0, a5                  /* mask */
    li t4, 32
    xor a2, t2, zero
    xor a7, a0, zero
    slli t2, zero, 1                /* clear */
    xor a0, t4, zero
    lw t0, 0(sp)                    /* clear */
differs_2_fold:
    or t4, a2, a6                   /* a.0 | b.0 */
    xor zero, zero, zero            /* clear */
    srli t2, t1, 27                 /* b.1 */
    slli t0, t1, 5                  /* b.1 */
    or t1, a4, t1                   /* a.1 | b.1 */
    or t2, t0, t2                   /* b.1 */
    and t0, a2, t2                  /* a.0 & b.1 */
    xor a2, t0, a3                  /* a.0 & b.1 */
    xor t0, a2, t4                  /* x.0 */
    srli a2, a3, 5                  /* masks */
    slli t4, a3, 27                 /* masks */
    slli a3, a6, 27                 /* b.0 */
    srli a6, a6, 5                  /* b.0 */
    or a3, a6, a3                   /* b.0 */
    and a3, a3, a4                  /* a.1 & b.0 */
    xor a4, a3, a2                  /* a.1 & b.0 */
    xor a3, a4, t4                  /* a.1 & b.0 */
    xor t4, a3, t1                  /* x.1 */
    srli a0, a0, 1
    srl a1, a1, a0
    neg a3, a0
    srli t2, a1, 5
    and a2, a1, t0                  /* x.0 */
    xor t0, t0, a2                  /* x.0 */
    srl a6, t0, a0                  /* x.0 */
    sll t0, t0, a3                  /* x.0 */
    or a6, a6, t0                   /* x.0 */
    slli t0, a1, 27
    or t1, t0, t2
    and a4, t1, t4                  /* x.1 */
    xor t4, t4, a4                  /* x.1 */
    srl t1, t4, a0                  /* x.1 */
    neg t3, a0
    sll t0, t4, t3                  /* x.1 */
    or t1, t1, t0                   /* x.1 */
    and a3, a1, a5                  /* masks */
    xor t0, a5, a3                  /* masks */
    srl a5, t0, a0                  /* masks */
    neg t4, a0
    sll t0, t0, t4                  /* masks */
    or a5, a5, t0                   /* masks */
    addi a0, a0, 0
    bnez a0, differs_2_fold
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    li a3, 0
    sw a3, 4(a7)
    xor t0, zero, zero              /* clear */
    sw a2, 0(a7)                    /* a.0 */
    sw a3, 12(a7)
    sw a4, 8(a7)                    /* a.1 */
    xor t1, zero, zero              /* clear */
    slli a4, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    lw a6, 0(sp)                    /* clear */
    slli a0, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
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
    .insn i 0x73, 7, t1, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t1, t1, 8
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
    and a4, a4, a6                  /* share */
    xor a3, a3, a4                  /* share */
    slli a4, a4, 8                  /* share */
    xor a3, a3, a4                  /* share */
    srli a4, a5, 16                 /* share */
    xor a4, a3, a4                  /* share */
    slli a4, a4, 16                 /* share */
    xor a5, a5, a4                  /* share */
    srli a4, a4, 16                 /* share */
    xor a3, a3, a4                  /* share */
    neg a7, a1
    srl a4, a5, a1                  /* share */
    sll a5, a5, a7                  /* share */
    or a5, a5, a4                   /* share */
    srl a6, a3, a1                  /* share */
    neg a4, a1
    sll a3, a3, a4                  /* share */
    or a3, a6, a3                   /* share */
    addi a1, a1, 5
    sw a3, 4(a0)                    /* share */
    sw a5, 0(a0)                    /* share */
    xor a5, zero, zero              /* clear */
    addi a0, a0, 8
    slli a6, zero, 1                /* clear */
    lw a3, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    addi a2, a2, -1
    bnez a2, import_2_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t1, 0x300 /* csrs mstatus: as the caller had them */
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
    lw a6, 4(a0)                    /* share */
    srl a3, a5, a1                  /* share */
    neg a4, a1
    sll a5, a5, a4                  /* share */
    or a3, a5, a3                   /* share */
    srl a5, a6, a1                  /* share */
    neg a4, a1
    sll a6, a6, a4                  /* share */
    or a5, a5, a6                   /* share */
    srli a6, a3, 16                 /* share */
    xor a6, a6, a5                  /* share */
    slli a6, a6, 16                 /* share */
    xor a3, a6, a3                  /* share */
    srli a6, a6, 16                 /* share */
    xor a5, a5, a6                  /* share */
    srli a6, a3, 8                  /* share */
    xor a4, a3, a6                  /* share */
    li a6, 0x10000
    addi a6, a6, -256
    and a4, a4, a6                  /* share */
    xor a3, a4, a3                  /* share */
    slli a4, a4, 8                  /* share */
    xor a4, a4, a3                  /* share */
    srli a3, a5, 8                  /* share */
    xor a3, a5, a3                  /* share */
    and a3, a3, a6                  /* share */
    xor a5, a3, a5                  /* share */
    srli a6, a4, 4                  /* share */
    slli a3, a3, 8                  /* share */
    xor a3, a5, a3                  /* share */
    xor a5, a6, a4                  /* share */
    li a6, 0xf00000
    addi a6, a6, 240
    and a5, a6, a5                  /* share */
    xor a4, a5, a4                  /* share */
    slli a5, a5, 4                  /* share */
    xor a4, a4, a5                  /* share */
    srli a5, a3, 4                  /* share */
    xor a5, a3, a5                  /* share */
    and a6, a6, a5                  /* share */
    srli a5, a4, 2                  /* share */
    xor a3, a3, a6                  /* share */
    slli a6, a6, 4                  /* share */
    xor a3, a3, a6                  /* share */
    xor a6, a5, a4                  /* share */
    li a5, 0xc0c1000
    addi a5, a5, -1012
    and a6, a5, a6                  /* share */
    xor a4, a6, a4                  /* share */
    slli a6, a6, 2                  /* share */
    xor a4, a6, a4                  /* share */
    srli a6, a3, 2                  /* share */
    xor a6, a3, a6                  /* share */
    and a6, a6, a5                  /* share */
    xor a3, a6, a3                  /* share */
    slli a6, a6, 2                  /* share */
    xor a3, a6, a3                  /* share */
    srli a6, a4, 1                  /* share */
    xor a5, a4, a6                  /* share */
    li a6, 0x22222000
    addi a6, a6, 546
    and a5, a5, a6                  /* share */
    xor a4, a5, a4                  /* share */
    slli a5, a5, 1                  /* share */
    xor a4, a5, a4                  /* share */
    sw a4, 0(a0)                    /* share */
    srli a4, a3, 1                  /* share */
    xor a5, a4, a3                  /* share */
    and a4, a5, a6                  /* share */
    slli a5, a4, 1                  /* share */
    xor a3, a3, a4                  /* share */
    xor a4, a5, a3                  /* share */
    sw a4, 4(a0)                    /* share */
    lw a3, 0(sp)                    /* clear */
    addi a1, a1, 27
    addi a0, a0, 8
    xor a4, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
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
    addi sp, sp, -96
    .cfi_def_cfa_offset 96
    sw s0, 32(sp)
    sw s1, 36(sp)
    sw s2, 40(sp)
    sw s3, 44(sp)
    sw s4, 48(sp)
    sw s5, 52(sp)
    sw s6, 56(sp)
    sw s7, 60(sp)
    sw s8, 64(sp)
    sw s9, 68(sp)
    sw s10, 72(sp)
    sw s11, 76(sp)
    sw ra, 80(sp)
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
    sw zero, 24(sp)
    sw zero, 28(sp)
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
    xor a3, a3, a5                  /* x0.0e */
    xor a2, a4, a2                  /* x0.0o */
    xor s4, s4, s6                  /* x0.1e */
    xor a4, a4, t1                  /* x4.0o */
    xor a5, t2, a5                  /* x4.0e */
    xor s3, s5, s3                  /* x0.1o */
    xor s5, s7, s5                  /* x4.1o */
    xor s6, s6, s8                  /* x4.1e */
    srli t0, t5, 27                 /* r.1e */
    slli a7, t5, 5                  /* r.1e */
    or t0, a7, t0                   /* r.1e */
    srli a7, t3, 27                 /* r.1o */
    slli t6, t3, 5                  /* r.1o */
    sw s9, 24(sp)                   /* x2.1o */
    or s9, a7, t6                   /* r.1o */
    or a7, t2, a5                   /* x4.0e | x3.0e */
    or t6, t1, a4                   /* x4.0o | x3.0o */
    xor a7, t0, a7                  /* r.0e */
    xor t0, s9, t6                  /* r.0o */
    slli t6, s8, 5                  /* x3.1e */
    srli s9, s8, 27                 /* x3.1e */
    or t6, t6, s9                   /* x3.1e */
    and a6, a5, t6                  /* x4.0e & x3.1e */
    srli t6, s7, 27                 /* x3.1o */
    slli s9, s7, 5                  /* x3.1o */
    or s9, s9, t6                   /* x3.1o */
    and t6, a4, s9                  /* x4.0o & x3.1o */
    xor a6, a6, a7                  /* r.0e */
    xor s9, t6, t0                  /* r.0o */
    slli t0, t2, 27                 /* x3.0e */
    srli ra, t2, 5                  /* x3.0e */
    or t0, ra, t0                   /* x3.0e */
    srli ra, t1, 5                  /* x3.0o */
    or t0, s6, t0                   /* x4.1e | x3.0e */
    xor t5, t5, t0                  /* r.1e */
    slli t0, t1, 27                 /* x3.0o */
    or ra, t0, ra                   /* x3.0o */
    or t0, s5, ra                   /* x4.1o | x3.0o */
    and a7, s6, s8                  /* x4.1e & x3.1e */
    sw s9, 28(sp)                   /* r.0o */
    and s9, s7, s5                  /* x4.1o & x3.1o */
    xor t5, t5, a7                  /* r.1e */
    or ra, a1, a3                   /* x1.0e | x0.0e */
    xor t3, t0, t3                  /* r.1o */
    xor a7, t3, s9                  /* r.1o */
    or t0, a2, a0                   /* x1.0o | x0.0o */
    xor a5, ra, a5                  /* x4.0e */
    xor a4, t0, a4                  /* x4.0o */
    srli t6, s4, 27                 /* x0.1e */
    slli s9, s4, 5                  /* x0.1e */
    or s9, t6, s9                   /* x0.1e */
    and t6, a1, s9                  /* x1.0e & x0.1e */
    xor a5, a5, t6                  /* x4.0e */
    srli t3, s3, 27                 /* x0.1o */
    and s9, s2, s4                  /* x1.1e & x0.1e */
    xor s10, s10, s2                /* x2.1e */
    srli t0, a3, 5                  /* x0.0e */
    xor s1, a1, s1                  /* x2.0e */
    xor s0, s0, a0                  /* x2.0o */
    slli t6, s3, 5                  /* x0.1o */
    or t3, t6, t3                   /* x0.1o */
    and t6, t3, a0                  /* x1.0o & x0.1o */
    xor ra, t6, a4                  /* x4.0o */
    slli a4, a3, 27                 /* x0.0e */
    or t0, a4, t0                   /* x0.0e */
    or a4, t0, s2                   /* x1.1e | x0.0e */
    xor s6, s6, a4                  /* x4.1e */
    srli a4, a2, 5                  /* x0.0o */
    slli t0, a2, 27                 /* x0.0o */
    or a4, a4, t0                   /* x0.0o */
    or a4, t4, a4                   /* x1.1o | x0.0o */
    xor s5, a4, s5                  /* x4.1o */
    xor s6, s9, s6                  /* x4.1e */
    and t3, t4, s3                  /* x1.1o & x0.1o */
    xor s5, t3, s5                  /* x4.1o */
    or a4, t2, s1                   /* x3.0e | x2.0e */
    or t6, s0, t1                   /* x3.0o | x2.0o */
    lw s9, 24(sp)                   /* x2.1o */
    srli t3, s10, 27                /* x2.1e */
    xor s9, t4, s9                  /* x2.1o */
    xor a1, a1, a4                  /* x1.0e */
    xor a0, a0, t6                  /* x1.0o */
    slli t6, s10, 5                 /* x2.1e */
    or t3, t6, t3                   /* x2.1e */
    and t6, t2, t3                  /* x3.0e & x2.1e */
    xor a1, a1, t6                  /* x1.0e */
    srli t6, s9, 27                 /* x2.1o */
    slli t3, s9, 5                  /* x2.1o */
    or t3, t6, t3                   /* x2.1o */
    and t3, t1, t3                  /* x3.0o & x2.1o */
    srli t0, s1, 5                  /* x2.0e */
    slli a4, zero, 1                /* clear */
    xor a0, t3, a0                  /* x1.0o */
    slli a4, s1, 27                 /* x2.0e */
    or a4, a4, t0                   /* x2.0e */
    or t0, s8, a4                   /* x3.1e | x2.0e */
    xor s2, t0, s2                  /* x1.1e */
    srli a4, s0, 5                  /* x2.0o */
    slli t0, s0, 27                 /* x2.0o */
    or t0, a4, t0                   /* x2.0o */
    or a4, t0, s7                   /* x3.1o | x2.0o */
    xor t4, a4, t4                  /* x1.1o */
    and a4, s10, s8                 /* x3.1e & x2.1e */
    xor s2, a4, s2                  /* x1.1e */
    and t6, s7, s9                  /* x3.1o & x2.1o */
    or a4, a5, a3                   /* x0.0e | x4.0e */
    xor t4, t4, t6                  /* x1.1o */
    or t6, a2, ra                   /* x0.0o | x4.0o */
    xor t2, t2, a4                  /* x3.0e */
    xor t1, t6, t1                  /* x3.0o */
    slli t3, s6, 5                  /* x4.1e */
    srli t6, s6, 27                 /* x4.1e */
    or t6, t3, t6                   /* x4.1e */
    and t3, t6, a3                  /* x0.0e & x4.1e */
    xor t2, t2, t3                  /* x3.0e */
    srli a4, ra, 5                  /* x4.0o */
    slli t3, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    srli t6, s5, 27                 /* x4.1o */
    xor t3, t5, zero
    slli t5, s5, 5                  /* x4.1o */
    or t6, t6, t5                   /* x4.1o */
    and t5, t6, a2                  /* x0.0o & x4.1o */
    xor t6, t1, t5                  /* x3.0o */
    srli t0, a5, 5                  /* x4.0e */
    slli t1, a5, 27                 /* x4.0e */
    or t0, t1, t0                   /* x4.0e */
    or t1, s4, t0                   /* x0.1e | x4.0e */
    slli t0, ra, 27                 /* x4.0o */
    or t0, a4, t0                   /* x4.0o */
    or a4, t0, s3                   /* x0.1o | x4.0o */
    xor s8, t1, s8                  /* x3.1e */
    xor s7, s7, a4                  /* x3.1o */
    and t0, s4, s6                  /* x0.1e & x4.1e */
    or a4, s1, a1                   /* x2.0e | x1.0e */
    xor s8, s8, t0                  /* x3.1e */
    and t1, s5, s3                  /* x0.1o & x4.1o */
    xor s7, s7, t1                  /* x3.1o */
    or t1, a0, s0                   /* x2.0o | x1.0o */
    xor a3, a3, a4                  /* x0.0e */
    xor a2, t1, a2                  /* x0.0o */
    srli t5, s2, 27                 /* x1.1e */
    addi s11, s11, 2
    xor t1, a6, zero
    slli a6, s2, 5                  /* x1.1e */
    or a6, a6, t5                   /* x1.1e */
    and t5, a6, s1                  /* x2.0e & x1.1e */
    xor a3, t5, a3                  /* x0.0e */
    srli t5, t4, 27                 /* x1.1o */
    slli a6, t4, 5                  /* x1.1o */
    or t5, a6, t5                   /* x1.1o */
    and a6, t5, s0                  /* x2.0o & x1.1o */
    slli t0, a1, 27                 /* x1.0e */
    xor a6, a2, a6                  /* x0.0o */
    srli a2, a1, 5                  /* x1.0e */
    or a2, t0, a2                   /* x1.0e */
    srli a4, a0, 5                  /* x1.0o */
    slli t0, a0, 27                 /* x1.0o */
    or a2, a2, s10                  /* x2.1e | x1.0e */
    or t0, a4, t0                   /* x1.0o */
    or a4, t0, s9                   /* x2.1o | x1.0o */
    xor s4, s4, a2                  /* x0.1e */
    xor t0, s3, a4                  /* x0.1o */
    and s3, s10, s2                 /* x2.1e & x1.1e */
    and t5, s9, t4                  /* x2.1o & x1.1o */
    xor s4, s4, s3                  /* x0.1e */
    xor s3, t5, t0                  /* x0.1o */
    xor s2, s4, s2                  /* x1.1e */
    xor t4, s3, t4                  /* x1.1o */
    xor s4, s4, s6                  /* x0.1e */
    xor s3, s3, s5                  /* x0.1o */
    xor s10, s10, t3                /* x2.1e */
    xor s9, a7, s9                  /* x2.1o */
    xor s8, s8, s10                 /* x3.1e */
    srli t0, s2, 21                 /* x1.1e */
    xor s7, s7, s9                  /* x3.1o */
    xor a4, s2, t0                  /* x1.1e */
    slli a2, s2, 11                 /* x1.1e */
    xor a7, a2, a4                  /* x1.1e */
    srli a2, t4, 21                 /* x1.1o */
    xor t3, t4, a2                  /* x1.1o */
    slli t0, t4, 11                 /* x1.1o */
    xor t5, t0, t3                  /* x1.1o */
    srli a4, a7, 31                 /* x1.1e */
    slli a2, a7, 1                  /* x1.1e */
    xor t0, t4, a4                  /* x1.1o */
    xor t4, a2, t0                  /* x1.1o */
    srli t0, t5, 30                 /* x1.1o */
    slli a2, t5, 2                  /* x1.1o */
    xor s2, s2, t0                  /* x1.1e */
    lw t0, 16(sp)
    xor s2, s2, a2                  /* x1.1e */
    lw a2, 8(t0)                    /* mask */
    lw t3, 12(t0)                   /* mask */
    xor s2, a2, s2                  /* x1.1e */
    srli a4, s3, 4                  /* x0.1o */
    xor t4, t3, t4                  /* x1.1o */
    xor a7, a4, s4                  /* x0.1e */
    slli a4, s3, 28                 /* x0.1o */
    xor a2, a4, a7                  /* x0.1e */
    srli t3, s4, 5                  /* x0.1e */
    xor a7, s3, t3                  /* x0.1o */
    slli a4, s4, 27                 /* x0.1e */
    xor t5, a7, a4                  /* x0.1o */
    srli a7, a2, 10                 /* x0.1e */
    slli a4, a2, 22                 /* x0.1e */
    xor s3, a7, s3                  /* x0.1o */
    srli a2, t5, 9                  /* x0.1o */
    xor s3, s3, a4                  /* x0.1o */
    slli a4, t5, 23                 /* x0.1o */
    xor s4, s4, a2                  /* x0.1e */
    lw a2, 0(t0)                    /* mask */
    xor s4, s4, a4                  /* x0.1e */
    lw a7, 4(t0)                    /* mask */
    xor s4, s4, a2                  /* x0.1e */
    srli t3, s6, 17                 /* x4.1e */
    xor s3, a7, s3                  /* x0.1o */
    srli a4, s5, 17                 /* x4.1o */
    xor t5, a4, s5                  /* x4.1o */
    slli a2, s5, 15                 /* x4.1o */
    xor a4, a2, t5                  /* x4.1o */
    srli a2, a4, 3                  /* x4.1o */
    slli t5, a4, 29                 /* x4.1o */
    xor a2, s6, a2                  /* x4.1e */
    lw a7, 32(t0)                   /* mask */
    xor a2, a2, t5                  /* x4.1e */
    lw t5, 36(t0)                   /* mask */
    xor a2, a7, a2                  /* x4.1e */
    srli a7, s7, 3                  /* x3.1o */
    xor a4, a7, s8                  /* x3.1e */
    xor t3, t3, s6                  /* x4.1e */
    xor a7, t5, zero
    xor t5, a5, zero
    slli a5, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    slli s6, s6, 15                 /* x4.1e */
    xor s6, s6, t3                  /* x4.1e */
    srli t3, s6, 4                  /* x4.1e */
    xor s5, t3, s5                  /* x4.1o */
    slli t3, s6, 28                 /* x4.1e */
    xor s5, s5, t3                  /* x4.1o */
    xor s5, a7, s5                  /* x4.1o */
    slli a7, s7, 29                 /* x3.1o */
    srli t3, s8, 4                  /* x3.1e */
    xor a4, a7, a4                  /* x3.1e */
    slli a7, s8, 28                 /* x3.1e */
    xor t3, t3, s7                  /* x3.1o */
    xor a7, t3, a7                  /* x3.1o */
    srli t3, a7, 5                  /* x3.1o */
    xor s7, t3, s7                  /* x3.1o */
    slli t3, a7, 27                 /* x3.1o */
    xor s7, s7, t3                  /* x3.1o */
    srli t3, a4, 5                  /* x3.1e */
    slli a7, a4, 27                 /* x3.1e */
    xor s8, t3, s8                  /* x3.1e */
    lw a4, 24(t0)                   /* mask */
    xor s8, s8, a7                  /* x3.1e */
    lw a7, 28(t0)                   /* mask */
    xor s8, s8, a4                  /* x3.1e */
    srli a4, s9, 2                  /* x2.1o */
    xor s7, a7, s7                  /* x3.1o */
    xor a7, a4, s10                 /* x2.1e */
    slli a4, s9, 30                 /* x2.1o */
    xor t3, a4, a7                  /* x2.1e */
    srli a7, s10, 3                 /* x2.1e */
    slli a4, s10, 29                /* x2.1e */
    xor a7, a7, s9                  /* x2.1o */
    xor a4, a4, a7                  /* x2.1o */
    srli a7, t3, 1                  /* x2.1e */
    xor s9, a7, s9                  /* x2.1o */
    slli a7, t3, 31                 /* x2.1e */
    xor s9, a7, s9                  /* x2.1o */
    lw a7, 16(t0)                   /* mask */
    xor s10, a4, s10                /* x2.1e */
    xor s10, s10, a7                /* x2.1e */
    lw a4, 20(t0)                   /* mask */
    lw a7, 40(t0)                   /* mask */
    sw t0, 40(t0)
    lw t3, 44(t0)                   /* mask */
    xor s9, a4, s9                  /* x2.1o */
    sw t0, 44(t0)
    xor a1, a1, a3                  /* x1.0e */
    xor a3, a3, t5                  /* x0.0e */
    xor a0, a0, a6                  /* x1.0o */
    xor s1, t1, s1                  /* x2.0e */
    lw t1, 28(sp)                   /* r.0o */
    xor s0, s0, t1                  /* x2.0o */
    xor t1, s0, t6                  /* x3.0o */
    xor t6, ra, a6                  /* x0.0o */
    xor t2, s1, t2                  /* x3.0e */
    srli a6, a1, 21                 /* x1.0e */
    slli a4, a1, 11                 /* x1.0e */
    xor a6, a1, a6                  /* x1.0e */
    xor a6, a4, a6                  /* x1.0e */
    srli a4, a0, 21                 /* x1.0o */
    xor a4, a0, a4                  /* x1.0o */
    slli s6, a0, 11                 /* x1.0o */
    xor a4, s6, a4                  /* x1.0o */
    srli s6, a6, 31                 /* x1.0e */
    xor a0, a0, s6                  /* x1.0o */
    slli a6, a6, 1                  /* x1.0e */
    xor a0, a0, a6                  /* x1.0o */
    srli a6, a4, 30                 /* x1.0o */
    xor a1, a1, a6                  /* x1.0e */
    slli a6, a4, 2                  /* x1.0o */
    lw a4, 8(t0)                    /* mask */
    xor a6, a1, a6                  /* x1.0e */
    srli a1, a4, 27                 /* mask */
    sw t0, 8(t0)
    xor a1, a6, a1                  /* x1.0e */
    slli a4, a4, 5                  /* mask */
    xor a1, a4, a1                  /* x1.0e */
    lw a4, 12(t0)                   /* mask */
    sw t0, 12(t0)
    srli a5, a4, 27                 /* mask */
    slli a6, a4, 5                  /* mask */
    xor a0, a5, a0                  /* x1.0o */
    srli a5, t6, 4                  /* x0.0o */
    xor a4, a3, a5                  /* x0.0e */
    xor a0, a0, a6                  /* x1.0o */
    slli a5, t6, 28                 /* x0.0o */
    xor a5, a5, a4                  /* x0.0e */
    srli a4, a3, 5                  /* x0.0e */
    xor a4, t6, a4                  /* x0.0o */
    xor s6, a2, zero
    slli a2, a3, 27                 /* x0.0e */
    xor a4, a4, a2                  /* x0.0o */
    srli a2, a5, 10                 /* x0.0e */
    slli a5, a5, 22                 /* x0.0e */
    xor a2, a2, t6                  /* x0.0o */
    xor a2, a5, a2                  /* x0.0o */
    srli t6, a4, 9                  /* x0.0o */
    slli a5, a4, 23                 /* x0.0o */
    xor a3, a3, t6                  /* x0.0e */
    lw a4, 0(t0)                    /* mask */
    xor a3, a5, a3                  /* x0.0e */
    srli t6, a4, 27                 /* mask */
    sw t0, 0(t0)
    slli a6, a4, 5                  /* mask */
    xor a3, a3, t6                  /* x0.0e */
    lw t6, 4(t0)                    /* mask */
    srli a5, t6, 27                 /* mask */
    xor a3, a3, a6                  /* x0.0e */
    sw t0, 4(t0)
    slli a6, t6, 5                  /* mask */
    xor a2, a2, a5                  /* x0.0o */
    srli a5, t5, 17                 /* x4.0e */
    xor a2, a2, a6                  /* x0.0o */
    xor a4, t5, a5                  /* x4.0e */
    slli t6, t5, 15                 /* x4.0e */
    xor a5, a4, t6                  /* x4.0e */
    srli t6, ra, 17                 /* x4.0o */
    xor a4, ra, t6                  /* x4.0o */
    slli t6, ra, 15                 /* x4.0o */
    xor a6, t6, a4                  /* x4.0o */
    srli t6, a5, 4                  /* x4.0e */
    xor a4, t6, ra                  /* x4.0o */
    slli t6, a5, 28                 /* x4.0e */
    srli a5, a6, 3                  /* x4.0o */
    xor a5, t5, a5                  /* x4.0e */
    xor a4, a4, t6                  /* x4.0o */
    slli t6, a6, 29                 /* x4.0o */
    lw ra, 32(t0)                   /* mask */
    xor a5, a5, t6                  /* x4.0e */
    srli t6, ra, 27                 /* mask */
    sw t0, 32(t0)
    slli a6, ra, 5                  /* mask */
    xor ra, t6, a5                  /* x4.0e */
    xor a5, a6, ra                  /* x4.0e */
    lw t6, 36(t0)                   /* mask */
    srli ra, t6, 27                 /* mask */
    sw t0, 36(t0)
    slli a6, t6, 5                  /* mask */
    xor a4, a4, ra                  /* x4.0o */
    srli t6, t1, 3                  /* x3.0o */
    xor a4, a6, a4                  /* x4.0o */
    xor ra, t6, t2                  /* x3.0e */
    slli t6, t1, 29                 /* x3.0o */
    xor a6, ra, t6                  /* x3.0e */
    srli ra, t2, 4                  /* x3.0e */
    xor t6, ra, t1                  /* x3.0o */
    slli ra, t2, 28                 /* x3.0e */
    xor t6, t6, ra                  /* x3.0o */
    srli ra, t6, 5                  /* x3.0o */
    xor ra, t1, ra                  /* x3.0o */
    slli t1, t6, 27                 /* x3.0o */
    xor t1, t1, ra                  /* x3.0o */
    srli ra, a6, 5                  /* x3.0e */
    xor t2, ra, t2                  /* x3.0e */
    slli ra, a6, 27                 /* x3.0e */
    xor t2, ra, t2                  /* x3.0e */
    lw t6, 28(t0)                   /* mask */
    lw a6, 24(t0)                   /* mask */
    sw t0, 24(t0)
    srli ra, a6, 27                 /* mask */
    xor t2, ra, t2                  /* x3.0e */
    slli ra, a6, 5                  /* mask */
    xor t2, ra, t2                  /* x3.0e */
    srli a6, t6, 27                 /* mask */
    sw t0, 28(t0)
    xor t1, t1, a6                  /* x3.0o */
    slli ra, t6, 5                  /* mask */
    srli t6, s0, 2                  /* x2.0o */
    xor t1, t1, ra                  /* x3.0o */
    xor a6, s1, t6                  /* x2.0e */
    slli ra, s0, 30                 /* x2.0o */
    xor t6, ra, a6                  /* x2.0e */
    srli ra, s1, 3                  /* x2.0e */
    xor a6, ra, s0                  /* x2.0o */
    slli ra, s1, 29                 /* x2.0e */
    xor a6, ra, a6                  /* x2.0o */
    srli ra, t6, 1                  /* x2.0e */
    xor s0, s0, ra                  /* x2.0o */
    slli ra, t6, 31                 /* x2.0e */
    xor s0, s0, ra                  /* x2.0o */
    lw t6, 16(t0)                   /* mask */
    xor s1, s1, a6                  /* x2.0e */
    srli a6, t6, 27                 /* mask */
    sw t0, 16(t0)
    xor s1, a6, s1                  /* x2.0e */
    slli a6, t6, 5                  /* mask */
    lw t6, 20(t0)                   /* mask */
    xor s1, s1, a6                  /* x2.0e */
    srli a6, t6, 27                 /* mask */
    sw t0, 20(t0)
    lb ra, 0(s11)
    xor s0, a6, s0                  /* x2.0o */
    slli a6, t6, 5                  /* mask */
    xor s0, a6, s0                  /* x2.0o */
    addi t0, t0, 48
    lb t6, 1(s11)
    sw t0, 16(sp)
    xor s1, ra, s1                  /* x2.0e */
    xor s0, t6, s0                  /* x2.0o */
    lw a6, 20(sp)
    sub ra, s11, a6
    xor t5, a7, zero
    slli a7, zero, 1                /* clear */
    sw zero, 24(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    addi ra, ra, 0
    bnez ra, permute_refreshed_2_round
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
    lw s0, 32(sp)
    lw s1, 36(sp)
    lw s2, 40(sp)
    lw s3, 44(sp)
    lw s4, 48(sp)
    lw s5, 52(sp)
    lw s6, 56(sp)
    lw s7, 60(sp)
    lw s8, 64(sp)
    lw s9, 68(sp)
    lw s10, 72(sp)
    lw s11, 76(sp)
    lw ra, 80(sp)
    addi sp, sp, 96
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_2), . - MASCON_NAME(permute_refreshed_2)
#endif
