/* Masked Ascon on 4 shares for rv32zbb.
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
    addi sp, sp, -256
    .cfi_def_cfa_offset 256
    sw s0, 196(sp)
    sw s1, 200(sp)
    sw s2, 204(sp)
    sw s3, 208(sp)
    sw s4, 212(sp)
    sw s5, 216(sp)
    sw s6, 220(sp)
    sw s7, 224(sp)
    sw s8, 228(sp)
    sw s9, 232(sp)
    sw s10, 236(sp)
    sw s11, 240(sp)
    sw ra, 244(sp)
    .cfi_offset s0, -60
    .cfi_offset s1, -56
    .cfi_offset s2, -52
    .cfi_offset s3, -48
    .cfi_offset s4, -44
    .cfi_offset s5, -40
    .cfi_offset s6, -36
    .cfi_offset s7, -32
    .cfi_offset s8, -28
    .cfi_offset s9, -24
    .cfi_offset s10, -20
    .cfi_offset s11, -16
    .cfi_offset ra, -12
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
    sw zero, 128(sp)
    sw zero, 132(sp)
    sw zero, 136(sp)
    sw zero, 140(sp)
    sw zero, 144(sp)
    sw zero, 148(sp)
    sw zero, 152(sp)
    sw zero, 156(sp)
    sw zero, 160(sp)
    sw zero, 164(sp)
    sw zero, 168(sp)
    sw zero, 172(sp)
    sw zero, 176(sp)
    sw zero, 180(sp)
    sw zero, 184(sp)
    sw zero, 188(sp)
    sw zero, 192(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    lla a6, .Lpermute_4_constants
    lw t0, 8(a0)                    /* x0.1e */
    sw t0, 20(sp)                   /* x0.1e */
    slli t0, a1, 1
    sub a1, a6, t0
    sw a1, 8(sp)
    lw a2, 12(a0)                   /* x0.1o */
    xor t0, a1, zero
    sw t0, 16(sp)
    sw a2, 24(sp)                   /* x0.1o */
    lw a2, 40(a0)                   /* x1.1e */
    sw a2, 28(sp)                   /* x1.1e */
    lw a2, 44(a0)                   /* x1.1o */
    sw a2, 32(sp)                   /* x1.1o */
    li a2, 0
    sw a2, 8(a0)
    sw a2, 44(a0)
    lw a3, 168(a0)                  /* r.1e */
    sw a2, 12(a0)
    sw a2, 40(a0)
    sw a3, 116(sp)                  /* r.1e */
    lw a3, 172(a0)                  /* r.1o */
    sw a3, 120(sp)                  /* r.1o */
    lw a3, 16(a0)                   /* x0.2e */
    sw a3, 60(sp)                   /* x0.2e */
    lw a3, 20(a0)                   /* x0.2o */
    sw a3, 64(sp)                   /* x0.2o */
    sw a2, 20(a0)
    sw a2, 172(a0)
    sw a2, 168(a0)
    lw a3, 48(a0)                   /* x1.2e */
    sw a2, 16(a0)
    sw a3, 68(sp)                   /* x1.2e */
    lw t0, 80(a0)                   /* x2.2e */
    lw a3, 52(a0)                   /* x1.2o */
    sw t0, 36(sp)                   /* x2.2e */
    sw a3, 72(sp)                   /* x1.2o */
    sw a2, 48(a0)
    lw t0, 84(a0)                   /* x2.2o */
    sw a2, 52(a0)
    sw t0, 40(sp)                   /* x2.2o */
    sw a2, 84(a0)
    sw a2, 80(a0)
    lw a3, 112(a0)                  /* x3.2e */
    lw t0, 116(a0)                  /* x3.2o */
    sw a3, 44(sp)                   /* x3.2e */
    sw t0, 48(sp)                   /* x3.2o */
    lw t0, 144(a0)                  /* x4.2e */
    sw t0, 52(sp)                   /* x4.2e */
    sw a2, 112(a0)
    lw t0, 148(a0)                  /* x4.2o */
    sw a2, 116(a0)
    sw t0, 56(sp)                   /* x4.2o */
    lw t0, 176(a0)                  /* r.2e */
    sw a2, 148(a0)
    lw a3, 180(a0)                  /* r.2o */
    sw a2, 144(a0)
    sw t0, 124(sp)                  /* r.2e */
    sw a3, 128(sp)                  /* r.2o */
    lw a3, 24(a0)                   /* x0.3e */
    lw t0, 28(a0)                   /* x0.3o */
    sw t0, 104(sp)                  /* x0.3o */
    sw a2, 176(a0)
    sw a3, 100(sp)                  /* x0.3e */
    sw a2, 28(a0)
    sw a2, 180(a0)
    lw t0, 56(a0)                   /* x1.3e */
    sw a2, 24(a0)
    lw a3, 60(a0)                   /* x1.3o */
    sw t0, 108(sp)                  /* x1.3e */
    lw t0, 88(a0)                   /* x2.3e */
    sw t0, 76(sp)                   /* x2.3e */
    lw t0, 92(a0)                   /* x2.3o */
    sw a2, 56(a0)
    sw a3, 112(sp)                  /* x1.3o */
    sw t0, 80(sp)                   /* x2.3o */
    sw a2, 88(a0)
    sw a2, 60(a0)
    lw t0, 120(a0)                  /* x3.3e */
    sw a2, 92(a0)
    lw a3, 124(a0)                  /* x3.3o */
    sw t0, 84(sp)                   /* x3.3e */
    lw t0, 156(a0)                  /* x4.3o */
    sw a3, 88(sp)                   /* x3.3o */
    lw a3, 152(a0)                  /* x4.3e */
    sw a3, 92(sp)                   /* x4.3e */
    sw t0, 96(sp)                   /* x4.3o */
    sw a2, 152(a0)
    sw a2, 120(a0)
    sw a2, 124(a0)
    sw a2, 156(a0)
    lw a3, 188(a0)                  /* r.3o */
    lw t0, 184(a0)                  /* r.3e */
    lw s2, 4(a0)                    /* x0.0o */
    sw t0, 132(sp)                  /* r.3e */
    lw s3, 0(a0)                    /* x0.0e */
    sw a2, 184(a0)
    sw a2, 188(a0)
    sw a3, 136(sp)                  /* r.3o */
    sw a2, 4(a0)
    sw a2, 0(a0)
    lw s1, 32(a0)                   /* x1.0e */
    lb a3, 0(a1)
    lw t5, 36(a0)                   /* x1.0o */
    not t0, a3
    lw s11, 64(a0)                  /* x2.0e */
    lw s10, 68(a0)                  /* x2.0o */
    lb a6, 1(a1)
    xor s11, t0, s11                /* x2.0e */
    sw a2, 64(a0)
    not t0, a6
    sw a2, 32(a0)
    sw a2, 36(a0)
    xor s10, t0, s10                /* x2.0o */
    lw s6, 128(a0)                  /* x4.0e */
    lw s9, 96(a0)                   /* x3.0e */
    lw s7, 100(a0)                  /* x3.0o */
    sw a2, 96(a0)
    sw a2, 68(a0)
    lw t4, 72(a0)                   /* x2.1e */
    lw s5, 132(a0)                  /* x4.0o */
    sw a2, 132(a0)
    sw a2, 128(a0)
    lw t2, 76(a0)                   /* x2.1o */
    sw a2, 100(a0)
    lw t1, 104(a0)                  /* x3.1e */
    sw a2, 104(a0)
    lw a7, 108(a0)                  /* x3.1o */
    sw a2, 76(a0)
    sw a2, 72(a0)
    lw a4, 140(a0)                  /* x4.1o */
    sw a2, 140(a0)
    sw a2, 108(a0)
    lw a5, 136(a0)                  /* x4.1e */
    sw a2, 136(a0)
permute_4_round:
    xor zero, zero, zero
#if MASCON_MASK_INTERRUPTS
    lw a2, 4(sp)
    lw a2, 4(sp)                    /* again, against a skip */
    sw s2, 4(a2)                    /* x0.0o */
    sw s3, 0(a2)                    /* x0.0e */
    sw s10, 68(a2)                  /* x2.0o */
    sw t5, 36(a2)                   /* x1.0o */
    sw s11, 64(a2)                  /* x2.0e */
    sw s7, 100(a2)                  /* x3.0o */
    sw s9, 96(a2)                   /* x3.0e */
    sw s1, 32(a2)                   /* x1.0e */
    sw a7, 108(a2)                  /* x3.1o */
    sw s6, 128(a2)                  /* x4.0e */
    sw s5, 132(a2)                  /* x4.0o */
    sw t4, 72(a2)                   /* x2.1e */
    sw t1, 104(a2)                  /* x3.1e */
    sw a4, 140(a2)                  /* x4.1o */
    sw a5, 136(a2)                  /* x4.1e */
    sw t2, 76(a2)                   /* x2.1o */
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
    lw s1, 32(a2)                   /* x1.0e */
    lw s3, 0(a2)                    /* x0.0e */
    lw t5, 36(a2)                   /* x1.0o */
    li a3, 0
    sw a3, 4(a2)
    sw a3, 0(a2)
    lw s11, 64(a2)                  /* x2.0e */
    lw s9, 96(a2)                   /* x3.0e */
    lw s10, 68(a2)                  /* x2.0o */
    sw a3, 36(a2)
    lw s7, 100(a2)                  /* x3.0o */
    sw a3, 32(a2)
    sw a3, 68(a2)
    sw a3, 64(a2)
    lw t2, 76(a2)                   /* x2.1o */
    sw a3, 96(a2)
    lw t4, 72(a2)                   /* x2.1e */
    sw a3, 100(a2)
    lw s6, 128(a2)                  /* x4.0e */
    lw s5, 132(a2)                  /* x4.0o */
    lw a7, 108(a2)                  /* x3.1o */
    sw a3, 128(a2)
    sw a3, 76(a2)
    sw a3, 132(a2)
    lw t1, 104(a2)                  /* x3.1e */
    sw a3, 72(a2)
    lw a4, 140(a2)                  /* x4.1o */
    sw a3, 140(a2)
    lw a5, 136(a2)                  /* x4.1e */
    sw a3, 108(a2)
    sw a3, 136(a2)
    sw a3, 104(a2)
    lw a0, 0(sp)                    /* clear */
#endif
    xor s2, s2, s5                  /* x0.0o */
    xor s3, s3, s6                  /* x0.0e */
    xor s5, s5, s7                  /* x4.0o */
    xor s6, s6, s9                  /* x4.0e */
    lw a0, 20(sp)                   /* x0.1e */
    sw t5, 20(sp)                   /* x1.0o */
    xor a0, a5, a0                  /* x0.1e */
    lw a2, 24(sp)                   /* x0.1o */
    sw s11, 24(sp)                  /* x2.0e */
    sw s1, 140(sp)                  /* x1.0e */
    sw s10, 144(sp)                 /* x2.0o */
    lw a3, 60(sp)                   /* x0.2e */
    sw t2, 60(sp)                   /* x2.1o */
    lw t0, 64(sp)                   /* x0.2o */
    sw t4, 64(sp)                   /* x2.1e */
    xor a2, a4, a2                  /* x0.1o */
    lw a1, 52(sp)                   /* x4.2e */
    sw s2, 52(sp)                   /* x0.0o */
    sw s3, 148(sp)                  /* x0.0e */
    xor a4, a4, a7                  /* x4.1o */
    xor a5, t1, a5                  /* x4.1e */
    lw t6, 56(sp)                   /* x4.2o */
    sw a0, 56(sp)                   /* x0.1e */
    sw a2, 152(sp)                  /* x0.1o */
    xor a2, a1, a3                  /* x0.2e */
    xor a0, t6, t0                  /* x0.2o */
    lw a3, 44(sp)                   /* x3.2e */
    lw t0, 100(sp)                  /* x0.3e */
    sw a0, 100(sp)                  /* x0.2o */
    xor a1, a3, a1                  /* x4.2e */
    lw a0, 92(sp)                   /* x4.3e */
    xor s0, a0, t0                  /* x0.3e */
    lw t0, 48(sp)                   /* x3.2o */
    xor t6, t0, t6                  /* x4.2o */
    sw a2, 92(sp)                   /* x0.2e */
    lw a6, 96(sp)                   /* x4.3o */
    sw s0, 96(sp)                   /* x0.3e */
    lw a2, 104(sp)                  /* x0.3o */
    xor a2, a6, a2                  /* x0.3o */
    li s4, 27
    lw ra, 84(sp)                   /* x3.3e */
    lw s11, 88(sp)                  /* x3.3o */
    xor s1, s11, a6                 /* x4.3o */
    li t3, 22
    xor s10, a0, ra                 /* x4.3e */
    lw s3, 120(sp)                  /* r.1o */
    lw s2, 116(sp)                  /* r.1e */
    ror t5, s2, s4                  /* r.1e */
    sw a2, 84(sp)                   /* x0.3o */
    lw a0, 128(sp)                  /* r.2o */
    ror t4, s3, s4                  /* r.1o */
    ror s8, a0, t3                  /* r.2o */
    lw t2, 124(sp)                  /* r.2e */
    li a2, 17
    ror a6, t2, t3                  /* r.2e */
    xor t5, a6, t5                  /* r.1e */
    xor t4, s8, t4                  /* r.1o */
    lw s0, 136(sp)                  /* r.3o */
    ror s0, s0, a2                  /* r.3o */
    xor s0, s0, t4                  /* r.1o */
    lw t4, 132(sp)                  /* r.3e */
    ror s8, t4, a2                  /* r.3e */
    xor t5, s8, t5                  /* r.1e */
    ror s8, t6, t3                  /* x4.2o */
    or s8, s8, s7                   /* x3.0o | x4.2o */
    xor a6, zero, zero              /* clear */
    xor s8, s0, s8                  /* r.0o */
    ror s0, a1, t3                  /* x4.2e */
    or s0, s0, s9                   /* x3.0e | x4.2e */
    ror a6, a4, s4                  /* x4.1o */
    or a6, a6, s7                   /* x3.0o | x4.1o */
    xor t5, t5, s0                  /* r.0e */
    xor a6, a6, s8                  /* r.0o */
    ror s8, a5, s4                  /* x4.1e */
    or s8, s9, s8                   /* x3.0e | x4.1e */
    xor zero, zero, zero            /* clear */
    xor t5, s8, t5                  /* r.0e */
    and s8, s5, s7                  /* x3.0o & x4.0o */
    xor s0, zero, zero              /* clear */
    xor a6, a6, s8                  /* r.0o */
    xor s8, zero, zero              /* clear */
    and s8, s6, s9                  /* x3.0e & x4.0e */
    ror s0, s1, a2                  /* x4.3o */
    and s0, s7, s0                  /* x3.0o & x4.3o */
    xor t5, t5, s8                  /* r.0e */
    xor a6, s0, a6                  /* r.0o */
    ror s0, s10, a2                 /* x4.3e */
    and s0, s0, s9                  /* x3.0e & x4.3e */
    sw a6, 132(sp)                  /* r.0o */
    xor a6, s0, t5                  /* r.0e */
    or t5, a5, t1                   /* x3.1e | x4.1e */
    or s8, a7, a4                   /* x3.1o | x4.1o */
    xor s0, s2, t5                  /* r.1e */
    xor t5, s8, s3                  /* r.1o */
    li s8, 5
    sw a6, 156(sp)                  /* r.0e */
    ror a6, t6, s4                  /* x4.2o */
    and a6, a6, a7                  /* x3.1o & x4.2o */
    sw t1, 104(sp)                  /* x3.1e */
    ror s3, a1, s4                  /* x4.2e */
    and s3, s3, t1                  /* x3.1e & x4.2e */
    xor t5, t5, a6                  /* r.1o */
    xor s3, s3, s0                  /* r.1e */
    ror s0, s5, s8                  /* x4.0o */
    and s0, s0, a7                  /* x3.1o & x4.0o */
    or s2, t6, t0                   /* x3.2o | x4.2o */
    xor t5, t5, s0                  /* r.1o */
    ror s0, s6, s8                  /* x4.0e */
    and s0, s0, t1                  /* x3.1e & x4.0e */
    or a6, a3, a1                   /* x3.2e | x4.2e */
    xor s3, s0, s3                  /* r.1e */
    xor t2, a6, t2                  /* r.2e */
    ror a6, s1, t3                  /* x4.3o */
    or a6, a7, a6                   /* x3.1o | x4.3o */
    xor a0, s2, a0                  /* r.2o */
    ror s2, s10, t3                 /* x4.3e */
    or t1, t1, s2                   /* x3.1e | x4.3e */
    xor t5, a6, t5                  /* r.1o */
    xor s3, s3, t1                  /* r.1e */
    li a6, 10
    ror s0, s6, a6                  /* x4.0e */
    sw a7, 160(sp)                  /* x3.1o */
    ror a7, s5, a6                  /* x4.0o */
    and s0, s0, a3                  /* x3.2e & x4.0e */
    and a7, a7, t0                  /* x3.2o & x4.0o */
    xor t1, s0, t2                  /* r.2e */
    xor s2, a7, a0                  /* r.2o */
    ror a0, s10, s4                 /* x4.3e */
    and a7, a0, a3                  /* x3.2e & x4.3e */
    lw a0, 0(sp)                    /* clear */
    ror s0, s1, s4                  /* x4.3o */
    and s0, t0, s0                  /* x3.2o & x4.3o */
    xor t1, a7, t1                  /* r.2e */
    xor s2, s2, s0                  /* r.2o */
    ror s0, a5, s8                  /* x4.1e */
    or s0, a3, s0                   /* x3.2e | x4.1e */
    ror a3, a4, s8                  /* x4.1o */
    slli a7, zero, 1                /* clear */
    or t2, t0, a3                   /* x3.2o | x4.1o */
    slli a3, zero, 1                /* clear */
    sw zero, 116(sp)                /* clear */
    slli t0, zero, 1                /* clear */
    sw s3, 116(sp)                  /* r.1e */
    xor s3, zero, zero              /* clear */
    sw zero, 120(sp)                /* clear */
    xor t1, s0, t1                  /* r.2e */
    sw t5, 120(sp)                  /* r.1o */
    sw t1, 128(sp)                  /* r.2e */
    li a0, 15
    xor a3, t2, s2                  /* r.2o */
    ror s2, s6, a0                  /* x4.0e */
    or t2, s2, ra                   /* x3.3e | x4.0e */
    sw a3, 124(sp)                  /* r.2o */
    xor t2, t4, t2                  /* r.3e */
    ror t4, s5, a0                  /* x4.0o */
    or t4, t4, s11                  /* x3.3o | x4.0o */
    ror s0, a5, a6                  /* x4.1e */
    lw t1, 136(sp)                  /* r.3o */
    xor t4, t4, t1                  /* r.3o */
    and s0, s0, ra                  /* x3.3e & x4.1e */
    ror t0, a4, a6                  /* x4.1o */
    and t0, t0, s11                 /* x3.3o & x4.1o */
    xor s0, s0, t2                  /* r.3e */
    xor t5, t0, t4                  /* r.3o */
    and a3, s10, ra                 /* x3.3e & x4.3e */
    and a7, s11, s1                 /* x3.3o & x4.3o */
    xor s0, s0, a3                  /* r.3e */
    xor t5, a7, t5                  /* r.3o */
    ror a7, a1, s8                  /* x4.2e */
    or s3, ra, a7                   /* x3.3e | x4.2e */
    ror a7, t6, s8                  /* x4.2o */
    or a7, s11, a7                  /* x3.3o | x4.2o */
    xor s3, s0, s3                  /* r.3e */
    xor s0, a7, t5                  /* r.3o */
    lw a7, 148(sp)                  /* x0.0e */
    lw t0, 108(sp)                  /* x1.3e */
    ror t4, t0, a2                  /* x1.3e */
    and t1, a7, t4                  /* x0.0e & x1.3e */
    lw s2, 112(sp)                  /* x1.3o */
    ror s11, s2, a2                 /* x1.3o */
    sw s3, 136(sp)                  /* r.3e */
    lw t4, 52(sp)                   /* x0.0o */
    and s11, t4, s11                /* x0.0o & x1.3o */
    xor t5, t1, s6                  /* x4.0e */
    xor s3, s5, s11                 /* x4.0o */
    lw s11, 140(sp)                 /* x1.0e */
    or s5, a7, s11                  /* x0.0e | x1.0e */
    xor a3, zero, zero              /* clear */
    sw s0, 140(sp)                  /* r.3o */
    lw s6, 20(sp)                   /* x1.0o */
    or a3, s6, t4                   /* x0.0o | x1.0o */
    xor s5, t5, s5                  /* x4.0e */
    xor t2, s3, a3                  /* x4.0o */
    lw s3, 28(sp)                   /* x1.1e */
    ror a3, s3, s4                  /* x1.1e */
    and a3, a7, a3                  /* x0.0e & x1.1e */
    lw s0, 68(sp)                   /* x1.2e */
    lw t1, 32(sp)                   /* x1.1o */
    ror t5, t1, s4                  /* x1.1o */
    and t5, t5, t4                  /* x0.0o & x1.1o */
    xor s5, s5, a3                  /* x4.0e */
    xor t5, t2, t5                  /* x4.0o */
    ror t2, s0, t3                  /* x1.2e */
    or t2, a7, t2                   /* x0.0e | x1.2e */
    lw a7, 72(sp)                   /* x1.2o */
    ror a3, a7, t3                  /* x1.2o */
    or t4, a3, t4                   /* x0.0o | x1.2o */
    xor t2, s5, t2                  /* x4.0e */
    xor t5, t5, t4                  /* x4.0o */
    lw t4, 56(sp)                   /* x0.1e */
    lw a3, 152(sp)                  /* x0.1o */
    sw t2, 164(sp)                  /* x4.0e */
    or s5, a3, t1                   /* x0.1o | x1.1o */
    or t2, t4, s3                   /* x0.1e | x1.1e */
    xor s5, a4, s5                  /* x4.1o */
    xor a5, a5, t2                  /* x4.1e */
    sw t5, 168(sp)                  /* x4.0o */
    slli t5, zero, 1                /* clear */
    ror a4, t0, t3                  /* x1.3e */
    or a4, a4, t4                   /* x0.1e | x1.3e */
    ror t5, s2, t3                  /* x1.3o */
    or t5, a3, t5                   /* x0.1o | x1.3o */
    xor a5, a4, a5                  /* x4.1e */
    xor t5, s5, t5                  /* x4.1o */
    ror s5, s0, s4                  /* x1.2e */
    and s5, s5, t4                  /* x0.1e & x1.2e */
    xor zero, zero, zero            /* clear */
    ror a4, a7, s4                  /* x1.2o */
    and a4, a3, a4                  /* x0.1o & x1.2o */
    xor a5, s5, a5                  /* x4.1e */
    xor t5, t5, a4                  /* x4.1o */
    ror a4, s11, s8                 /* x1.0e */
    and t4, a4, t4                  /* x0.1e & x1.0e */
    ror a4, s6, s8                  /* x1.0o */
    and a4, a4, a3                  /* x0.1o & x1.0o */
    xor t4, t4, a5                  /* x4.1e */
    xor t5, a4, t5                  /* x4.1o */
    ror a4, t0, s4                  /* x1.3e */
    lw a3, 92(sp)                   /* x0.2e */
    sw t4, 32(sp)                   /* x4.1e */
    ror t4, s2, s4                  /* x1.3o */
    lw a5, 100(sp)                  /* x0.2o */
    sw t5, 28(sp)                   /* x4.1o */
    or a4, a4, a3                   /* x0.2e | x1.3e */
    or t2, t4, a5                   /* x0.2o | x1.3o */
    xor t5, a4, a1                  /* x4.2e */
    xor s5, t6, t2                  /* x4.2o */
    or t2, s0, a3                   /* x0.2e | x1.2e */
    lw t4, 84(sp)                   /* x0.3o */
    xor t2, t5, t2                  /* x4.2e */
    or t5, a7, a5                   /* x0.2o | x1.2o */
    ror a4, a7, s8                  /* x1.2o */
    or a4, a4, t4                   /* x0.3o | x1.2o */
    xor t5, s5, t5                  /* x4.2o */
    ror s5, s11, a6                 /* x1.0e */
    and t6, s5, a3                  /* x0.2e & x1.0e */
    lw s5, 96(sp)                   /* x0.3e */
    xor s1, a4, s1                  /* x4.3o */
    xor t2, t2, t6                  /* x4.2e */
    ror t6, s6, a6                  /* x1.0o */
    and t6, a5, t6                  /* x0.2o & x1.0o */
    or a1, t0, s5                   /* x0.3e | x1.3e */
    xor t6, t5, t6                  /* x4.2o */
    ror t5, s3, s8                  /* x1.1e */
    and a3, t5, a3                  /* x0.2e & x1.1e */
    ror t5, t1, s8                  /* x1.1o */
    and t5, a5, t5                  /* x0.2o & x1.1o */
    xor a4, t2, a3                  /* x4.2e */
    xor a3, t5, t6                  /* x4.2o */
    sw a3, 68(sp)                   /* x4.2o */
    ror a3, s0, s8                  /* x1.2e */
    or a5, a3, s5                   /* x0.3e | x1.2e */
    or t5, t4, s2                   /* x0.3o | x1.3o */
    xor t6, s10, a5                 /* x4.3e */
    xor t2, t5, s1                  /* x4.3o */
    xor a1, t6, a1                  /* x4.3e */
    ror t6, s6, a0                  /* x1.0o */
    and t6, t6, t4                  /* x0.3o & x1.0o */
    sw a4, 72(sp)                   /* x4.2e */
    lw s1, 24(sp)                   /* x2.0e */
    ror t5, s11, a0                 /* x1.0e */
    and t5, s5, t5                  /* x0.3e & x1.0e */
    xor t2, t6, t2                  /* x4.3o */
    xor a1, a1, t5                  /* x4.3e */
    ror t5, t1, a6                  /* x1.1o */
    and t4, t5, t4                  /* x0.3o & x1.1o */
    ror t5, s3, a6                  /* x1.1e */
    and s5, t5, s5                  /* x0.3e & x1.1e */
    xor t2, t4, t2                  /* x4.3o */
    xor a4, a1, s5                  /* x4.3e */
    xor t6, s11, s1                 /* x2.0e */
    lw a1, 144(sp)                  /* x2.0o */
    sw a4, 20(sp)                   /* x4.3e */
    xor a4, s6, a1                  /* x2.0o */
    lw t4, 64(sp)                   /* x2.1e */
    sw t2, 108(sp)                  /* x4.3o */
    xor t4, s3, t4                  /* x2.1e */
    lw s10, 60(sp)                  /* x2.1o */
    xor a5, t1, s10                 /* x2.1o */
    lw a3, 36(sp)                   /* x2.2e */
    xor s10, a3, s0                 /* x2.2e */
    lw s5, 40(sp)                   /* x2.2o */
    xor t5, a7, s5                  /* x2.2o */
    lw s1, 80(sp)                   /* x2.3o */
    lw a1, 76(sp)                   /* x2.3e */
    xor a1, a1, t0                  /* x2.3e */
    or a3, t6, s9                   /* x2.0e | x3.0e */
    or t2, s7, a4                   /* x2.0o | x3.0o */
    xor s5, a3, s11                 /* x1.0e */
    xor a3, s2, s1                  /* x2.3o */
    xor s11, t2, s6                 /* x1.0o */
    lw s1, 88(sp)                   /* x3.3o */
    ror s2, ra, a2                  /* x3.3e */
    and s2, t6, s2                  /* x2.0e & x3.3e */
    ror a0, s1, a2                  /* x3.3o */
    and a0, a0, a4                  /* x2.0o & x3.3o */
    xor s5, s5, s2                  /* x1.0e */
    xor s2, s11, a0                 /* x1.0o */
    lw a0, 44(sp)                   /* x3.2e */
    ror s11, a0, t3                 /* x3.2e */
    and s6, t6, s11                 /* x2.0e & x3.2e */
    lw s11, 48(sp)                  /* x3.2o */
    ror a2, s11, t3                 /* x3.2o */
    and a2, a4, a2                  /* x2.0o & x3.2o */
    xor s6, s6, s5                  /* x1.0e */
    xor s5, s2, a2                  /* x1.0o */
    lw s2, 104(sp)                  /* x3.1e */
    xor t2, zero, zero              /* clear */
    ror a2, s2, s4                  /* x3.1e */
    sw t6, 144(sp)                  /* x2.0e */
    or a2, a2, t6                   /* x2.0e | x3.1e */
    lw t2, 160(sp)                  /* x3.1o */
    xor s6, s6, a2                  /* x1.0e */
    ror a2, t2, s4                  /* x3.1o */
    or t6, a2, a4                   /* x2.0o | x3.1o */
    ror a2, a0, s4                  /* x3.2e */
    and a2, a2, t4                  /* x2.1e & x3.2e */
    xor s5, t6, s5                  /* x1.0o */
    xor a2, s3, a2                  /* x1.1e */
    ror s3, s11, s4                 /* x3.2o */
    and s3, s3, a5                  /* x2.1o & x3.2o */
    or t6, t4, s2                   /* x2.1e | x3.1e */
    xor t1, t1, s3                  /* x1.1o */
    xor s3, t6, a2                  /* x1.1e */
    sw a5, 88(sp)                   /* x2.1o */
    or t6, t2, a5                   /* x2.1o | x3.1o */
    xor a2, zero, zero              /* clear */
    xor t1, t6, t1                  /* x1.1o */
    ror t6, ra, t3                  /* x3.3e */
    or a2, t4, t6                   /* x2.1e | x3.3e */
    ror t6, s1, t3                  /* x3.3o */
    or t6, t6, a5                   /* x2.1o | x3.3o */
    xor a2, a2, s3                  /* x1.1e */
    xor t6, t1, t6                  /* x1.1o */
    ror t1, s9, s8                  /* x3.0e */
    and t1, t4, t1                  /* x2.1e & x3.0e */
    xor zero, zero, zero            /* clear */
    ror s3, s7, s8                  /* x3.0o */
    and a5, s3, a5                  /* x2.1o & x3.0o */
    xor a2, a2, t1                  /* x1.1e */
    xor t6, t6, a5                  /* x1.1o */
    ror t1, s9, a6                  /* x3.0e */
    ror s3, s7, a6                  /* x3.0o */
    sw a2, 80(sp)                   /* x1.1e */
    or s3, t5, s3                   /* x2.2o | x3.0o */
    or a2, s10, t1                  /* x2.2e | x3.0e */
    xor s3, s3, a7                  /* x1.2o */
    xor a7, a2, s0                  /* x1.2e */
    sw t5, 104(sp)                  /* x2.2o */
    and t1, t5, s11                 /* x2.2o & x3.2o */
    sw s10, 76(sp)                  /* x2.2e */
    and a5, s10, a0                 /* x2.2e & x3.2e */
    sw t6, 172(sp)                  /* x1.1o */
    xor a7, a5, a7                  /* x1.2e */
    xor s3, s3, t1                  /* x1.2o */
    ror t1, s2, s8                  /* x3.1e */
    or t1, t1, s10                  /* x2.2e | x3.1e */
    ror t6, s2, a6                  /* x3.1e */
    and t6, t6, a1                  /* x2.3e & x3.1e */
    xor t1, a7, t1                  /* x1.2e */
    ror a7, t2, s8                  /* x3.1o */
    ror s0, t2, a6                  /* x3.1o */
    or a5, a7, t5                   /* x2.2o | x3.1o */
    and a7, a3, s0                  /* x2.3o & x3.1o */
    ror s0, ra, s4                  /* x3.3e */
    and s0, s10, s0                 /* x2.2e & x3.3e */
    ror s10, s1, s4                 /* x3.3o */
    and s10, s10, t5                /* x2.2o & x3.3o */
    xor s0, s0, t1                  /* x1.2e */
    xor t1, s3, a5                  /* x1.2o */
    sw s0, 64(sp)                   /* x1.2e */
    xor s0, t1, s10                 /* x1.2o */
    xor s10, t6, t0                 /* x1.3e */
    sw s0, 60(sp)                   /* x1.2o */
    lw t6, 112(sp)                  /* x1.3o */
    xor t0, t6, a7                  /* x1.3o */
    li a2, 15
    ror s0, s9, a2                  /* x3.0e */
    or t5, a1, s0                   /* x2.3e | x3.0e */
    ror s0, s7, a2                  /* x3.0o */
    or s0, a3, s0                   /* x2.3o | x3.0o */
    xor s10, s10, t5                /* x1.3e */
    xor t1, t0, s0                  /* x1.3o */
    and t0, a1, ra                  /* x2.3e & x3.3e */
    sw a1, 112(sp)                  /* x2.3e */
    lw t6, 164(sp)                  /* x4.0e */
    sw a3, 44(sp)                   /* x2.3o */
    ror s0, a0, s8                  /* x3.2e */
    or s0, s0, a1                   /* x2.3e | x3.2e */
    ror a1, s11, s8                 /* x3.2o */
    or a1, a3, a1                   /* x2.3o | x3.2o */
    xor s0, s10, s0                 /* x1.3e */
    xor a5, a1, t1                  /* x1.3o */
    xor s3, t0, s0                  /* x1.3e */
    and t0, s1, a3                  /* x2.3o & x3.3o */
    sw s3, 48(sp)                   /* x1.3e */
    xor s3, t0, a5                  /* x1.3o */
    lw a5, 148(sp)                  /* x0.0e */
    and a1, a5, t6                  /* x4.0e & x0.0e */
    lw t5, 52(sp)                   /* x0.0o */
    lw s10, 168(sp)                 /* x4.0o */
    and s0, t5, s10                 /* x4.0o & x0.0o */
    xor t0, a1, s9                  /* x3.0e */
    sw s3, 52(sp)                   /* x1.3o */
    lw a3, 56(sp)                   /* x0.1e */
    ror a7, a3, s4                  /* x0.1e */
    or a7, t6, a7                   /* x4.0e | x0.1e */
    xor s7, s7, s0                  /* x3.0o */
    lw a1, 152(sp)                  /* x0.1o */
    ror s9, a1, s4                  /* x0.1o */
    or s9, s9, s10                  /* x4.0o | x0.1o */
    xor a7, t0, a7                  /* x3.0e */
    xor t0, s7, s9                  /* x3.0o */
    lw s3, 96(sp)                   /* x0.3e */
    li s0, 17
    ror s7, s3, s0                  /* x0.3e */
    and s9, t6, s7                  /* x4.0e & x0.3e */
    lw s7, 84(sp)                   /* x0.3o */
    ror s0, s7, s0                  /* x0.3o */
    and s0, s10, s0                 /* x4.0o & x0.3o */
    xor t1, a7, s9                  /* x3.0e */
    xor a7, s0, t0                  /* x3.0o */
    lw t0, 92(sp)                   /* x0.2e */
    ror s0, t0, t3                  /* x0.2e */
    or s0, s0, t6                   /* x4.0e | x0.2e */
    lw t6, 100(sp)                  /* x0.2o */
    ror s9, t6, t3                  /* x0.2o */
    or s9, s9, s10                  /* x4.0o | x0.2o */
    xor t1, t1, s0                  /* x3.0e */
    xor s0, s9, a7                  /* x3.0o */
    lw a7, 32(sp)                   /* x4.1e */
    ror s10, t0, s4                 /* x0.2e */
    and s9, s10, a7                 /* x4.1e & x0.2e */
    sw s0, 148(sp)                  /* x3.0o */
    xor s2, s9, s2                  /* x3.1e */
    ror s9, t6, s4                  /* x0.2o */
    lw s10, 28(sp)                  /* x4.1o */
    and s9, s10, s9                 /* x4.1o & x0.2o */
    sw t1, 176(sp)                  /* x3.0e */
    xor t2, s9, t2                  /* x3.1o */
    ror s9, a5, s8                  /* x0.0e */
    or s9, s9, a7                   /* x4.1e | x0.0e */
    and t1, s10, a1                 /* x4.1o & x0.1o */
    xor s2, s9, s2                  /* x3.1e */
    ror s9, t5, s8                  /* x0.0o */
    or s9, s10, s9                  /* x4.1o | x0.0o */
    and s0, a3, a7                  /* x4.1e & x0.1e */
    xor s9, t2, s9                  /* x3.1o */
    ror t2, s3, t3                  /* x0.3e */
    or t2, a7, t2                   /* x4.1e | x0.3e */
    xor s9, t1, s9                  /* x3.1o */
    xor s2, s2, s0                  /* x3.1e */
    ror s0, s7, t3                  /* x0.3o */
    or s0, s0, s10                  /* x4.1o | x0.3o */
    xor s2, s2, t2                  /* x3.1e */
    xor s0, s0, s9                  /* x3.1o */
    ror s9, a3, s8                  /* x0.1e */
    lw s10, 72(sp)                  /* x4.2e */
    or t1, s10, s9                  /* x4.2e | x0.1e */
    lw s9, 68(sp)                   /* x4.2o */
    ror t2, a1, s8                  /* x0.1o */
    sw s2, 24(sp)                   /* x3.1e */
    or t2, s9, t2                   /* x4.2o | x0.1o */
    xor a7, a0, t1                  /* x3.2e */
    xor s2, t2, s11                 /* x3.2o */
    and s11, t0, s10                /* x4.2e & x0.2e */
    xor t2, zero, zero              /* clear */
    xor a7, a7, s11                 /* x3.2e */
    sw s0, 180(sp)                  /* x3.1o */
    ror s11, t0, s8                 /* x0.2e */
    ror t2, t5, a6                  /* x0.0o */
    or t1, t2, s9                   /* x4.2o | x0.0o */
    lw t2, 20(sp)                   /* x4.3e */
    ror s0, a5, a6                  /* x0.0e */
    or s0, s0, s10                  /* x4.2e | x0.0e */
    and s11, t2, s11                /* x4.3e & x0.2e */
    xor s0, s0, a7                  /* x3.2e */
    ror a7, t6, s8                  /* x0.2o */
    and a0, t6, s9                  /* x4.2o & x0.2o */
    xor s11, s11, ra                /* x3.3e */
    xor a0, a0, s2                  /* x3.2o */
    ror s2, s3, s4                  /* x0.3e */
    and s2, s10, s2                 /* x4.2e & x0.3e */
    xor ra, t1, a0                  /* x3.2o */
    xor a0, s2, s0                  /* x3.2e */
    sw a0, 56(sp)                   /* x3.2e */
    ror a0, s7, s4                  /* x0.3o */
    and s0, a0, s9                  /* x4.2o & x0.3o */
    lw s10, 108(sp)                 /* x4.3o */
    and a7, s10, a7                 /* x4.3o & x0.2o */
    xor s2, s0, ra                  /* x3.2o */
    sw s2, 36(sp)                   /* x3.2o */
    ror s0, a3, a6                  /* x0.1e */
    or a0, s0, t2                   /* x4.3e | x0.1e */
    xor ra, a7, s1                  /* x3.3o */
    xor s9, a0, s11                 /* x3.3e */
    ror s11, a1, a6                 /* x0.1o */
    or a0, s11, s10                 /* x4.3o | x0.1o */
    lw t1, 144(sp)                  /* x2.0e */
    lw s11, 112(sp)                 /* x2.3e */
    lw s1, 88(sp)                   /* x2.1o */
    ror s0, s1, s4                  /* x2.1o */
    and s0, s0, s5                  /* x1.0o & x2.1o */
    xor a0, ra, a0                  /* x3.3o */
    ror ra, a5, a2                  /* x0.0e */
    or ra, t2, ra                   /* x4.3e | x0.0e */
    or a7, s6, t1                   /* x1.0e | x2.0e */
    xor s2, ra, s9                  /* x3.3e */
    and s9, s7, s10                 /* x4.3o & x0.3o */
    xor a7, a5, a7                  /* x0.0e */
    ror a5, t5, a2                  /* x0.0o */
    or a5, s10, a5                  /* x4.3o | x0.0o */
    or ra, s5, a4                   /* x1.0o | x2.0o */
    xor a0, a5, a0                  /* x3.3o */
    xor ra, ra, t5                  /* x0.0o */
    and t5, t2, s3                  /* x4.3e & x0.3e */
    xor a0, a0, s9                  /* x3.3o */
    xor s9, s2, t5                  /* x3.3e */
    xor s2, s0, ra                  /* x0.0o */
    li ra, 17
    ror a5, t4, s4                  /* x2.1e */
    and a5, s6, a5                  /* x1.0e & x2.1e */
    lw t5, 44(sp)                   /* x2.3o */
    sw s5, 152(sp)                  /* x1.0o */
    xor a5, a5, a7                  /* x0.0e */
    ror a7, t5, ra                  /* x2.3o */
    or a7, a7, s5                   /* x1.0o | x2.3o */
    ror ra, s11, ra                 /* x2.3e */
    or ra, ra, s6                   /* x1.0e | x2.3e */
    xor s2, s2, a7                  /* x0.0o */
    xor a5, a5, ra                  /* x0.0e */
    lw ra, 104(sp)                  /* x2.2o */
    lw a7, 76(sp)                   /* x2.2e */
    sw s6, 160(sp)                  /* x1.0e */
    slli s0, zero, 1                /* clear */
    ror s0, a7, t3                  /* x2.2e */
    and s6, s6, s0                  /* x1.0e & x2.2e */
    ror s0, ra, t3                  /* x2.2o */
    and s5, s0, s5                  /* x1.0o & x2.2o */
    xor a5, s6, a5                  /* x0.0e */
    xor s6, s2, s5                  /* x0.0o */
    lw s5, 80(sp)                   /* x1.1e */
    and s2, s5, t4                  /* x1.1e & x2.1e */
    lw s0, 172(sp)                  /* x1.1o */
    sw a5, 184(sp)                  /* x0.0e */
    and a5, s0, s1                  /* x1.1o & x2.1o */
    xor a3, s2, a3                  /* x0.1e */
    xor a1, a1, a5                  /* x0.1o */
    ror a5, a7, s4                  /* x2.2e */
    and a5, s5, a5                  /* x1.1e & x2.2e */
    sw s6, 188(sp)                  /* x0.0o */
    xor a5, a5, a3                  /* x0.1e */
    ror a3, ra, s4                  /* x2.2o */
    and s2, s0, a3                  /* x1.1o & x2.2o */
    xor s6, zero, zero              /* clear */
    xor a1, a1, s2                  /* x0.1o */
    ror s2, t1, s8                  /* x2.0e */
    or s6, s5, s2                   /* x1.1e | x2.0e */
    ror s2, a4, s8                  /* x2.0o */
    or s2, s2, s0                   /* x1.1o | x2.0o */
    xor s6, s6, a5                  /* x0.1e */
    xor s2, a1, s2                  /* x0.1o */
    ror a1, s11, t3                 /* x2.3e */
    or a1, a1, s5                   /* x1.1e | x2.3e */
    ror t3, t5, t3                  /* x2.3o */
    or s0, s0, t3                   /* x1.1o | x2.3o */
    xor s6, a1, s6                  /* x0.1e */
    xor s2, s0, s2                  /* x0.1o */
    ror a1, s11, s4                 /* x2.3e */
    lw a5, 60(sp)                   /* x1.2o */
    lw a3, 64(sp)                   /* x1.2e */
    and a1, a3, a1                  /* x1.2e & x2.3e */
    ror t3, t5, s4                  /* x2.3o */
    and t3, a5, t3                  /* x1.2o & x2.3o */
    or s0, a7, a3                   /* x1.2e | x2.2e */
    xor t3, t6, t3                  /* x0.2o */
    xor t0, t0, a1                  /* x0.2e */
    or s4, a5, ra                   /* x1.2o | x2.2o */
    xor s0, t0, s0                  /* x0.2e */
    xor t3, s4, t3                  /* x0.2o */
    ror s4, t4, s8                  /* x2.1e */
    or s4, s4, a3                   /* x1.2e | x2.1e */
    lw t6, 48(sp)                   /* x1.3e */
    lw a1, 52(sp)                   /* x1.3o */
    ror t0, s1, s8                  /* x2.1o */
    or t0, a5, t0                   /* x1.2o | x2.1o */
    xor s4, s4, s0                  /* x0.2e */
    xor t3, t0, t3                  /* x0.2o */
    ror t0, t1, a6                  /* x2.0e */
    ror t1, t1, a2                  /* x2.0e */
    and t0, t0, a3                  /* x1.2e & x2.0e */
    ror a2, a4, a2                  /* x2.0o */
    ror s0, a4, a6                  /* x2.0o */
    and s0, s0, a5                  /* x1.2o & x2.0o */
    xor t0, s4, t0                  /* x0.2e */
    or s4, t6, t1                   /* x1.3e | x2.0e */
    xor t1, s0, t3                  /* x0.2o */
    or t3, a1, t5                   /* x1.3o | x2.3o */
    or s0, s11, t6                  /* x1.3e | x2.3e */
    or a2, a1, a2                   /* x1.3o | x2.0o */
    xor s0, s3, s0                  /* x0.3e */
    xor t3, s7, t3                  /* x0.3o */
    ror s7, t4, a6                  /* x2.1e */
    and s7, t6, s7                  /* x1.3e & x2.1e */
    xor zero, zero, zero            /* clear */
    ror s3, s1, a6                  /* x2.1o */
    and s3, s3, a1                  /* x1.3o & x2.1o */
    xor s7, s0, s7                  /* x0.3e */
    xor t3, t3, s3                  /* x0.3o */
    xor s4, s4, s7                  /* x0.3e */
    xor s7, t3, a2                  /* x0.3o */
    lw a2, 16(sp)
    ror t3, a7, s8                  /* x2.2e */
    and s3, t6, t3                  /* x1.3e & x2.2e */
    addi a2, a2, 2
    ror t3, ra, s8                  /* x2.2o */
    and t3, t3, a1                  /* x1.3o & x2.2o */
    sw a2, 16(sp)
    xor s3, s4, s3                  /* x0.3e */
    sw a4, 192(sp)                  /* x2.0o */
    xor t6, t6, s3                  /* x1.3e */
    xor s7, s7, t3                  /* x0.3o */
    xor a4, t2, s3                  /* x0.3e */
    xor a1, s7, a1                  /* x1.3o */
    lw a2, 136(sp)                  /* r.3e */
    xor s7, s10, s7                 /* x0.3o */
    xor s11, a2, s11                /* x2.3e */
    lw a2, 140(sp)                  /* r.3o */
    xor a2, a2, t5                  /* x2.3o */
    xor t5, s11, s9                 /* x3.3e */
    li s9, 21
    xor s4, a2, a0                  /* x3.3o */
    li a0, 31
    ror t3, t6, s9                  /* x1.3e */
    xor s3, t3, t6                  /* x1.3e */
    ror s3, s3, a0                  /* x1.3e */
    ror t3, a1, s9                  /* x1.3o */
    xor s3, s3, a1                  /* x1.3o */
    xor s0, t3, a1                  /* x1.3o */
    li t3, 30
    ror s0, s0, t3                  /* x1.3o */
    li a1, 4
    sw s3, 112(sp)                  /* x1.3o */
    ror s3, s7, a1                  /* x0.3o */
    xor s0, t6, s0                  /* x1.3e */
    ror t6, a4, s8                  /* x0.3e */
    xor s3, a4, s3                  /* x0.3e */
    sw s0, 108(sp)                  /* x1.3e */
    xor s0, s7, t6                  /* x0.3o */
    ror t6, s3, a6                  /* x0.3e */
    xor s7, s7, t6                  /* x0.3o */
    li t6, 9
    ror s3, s0, t6                  /* x0.3o */
    xor s3, a4, s3                  /* x0.3e */
    sw s7, 104(sp)                  /* x0.3o */
    li s7, 17
    ror s0, t2, s7                  /* x4.3e */
    xor a4, s0, t2                  /* x4.3e */
    sw s3, 100(sp)                  /* x0.3e */
    ror s3, s10, s7                 /* x4.3o */
    ror s0, a4, a1                  /* x4.3e */
    xor a4, s3, s10                 /* x4.3o */
    xor s3, s0, s10                 /* x4.3o */
    sw s3, 96(sp)                   /* x4.3o */
    li s0, 3
    ror s3, a4, s0                  /* x4.3o */
    xor s10, t2, s3                 /* x4.3e */
    ror s3, s4, s0                  /* x3.3o */
    xor a4, t5, s3                  /* x3.3e */
    ror s3, t5, a1                  /* x3.3e */
    sw s10, 92(sp)                  /* x4.3e */
    xor s3, s3, s4                  /* x3.3o */
    ror t2, s3, s8                  /* x3.3o */
    xor s3, t2, s4                  /* x3.3o */
    ror s4, a4, s8                  /* x3.3e */
    xor a4, s4, t5                  /* x3.3e */
    li s4, 2
    ror t5, a2, s4                  /* x2.3o */
    sw s3, 88(sp)                   /* x3.3o */
    xor s3, s11, t5                 /* x2.3e */
    ror s10, s11, s0                /* x2.3e */
    xor t2, a2, s10                 /* x2.3o */
    li s10, 1
    sw a4, 84(sp)                   /* x3.3e */
    ror a4, s3, s10                 /* x2.3e */
    xor s3, a2, a4                  /* x2.3o */
    xor a4, t2, s11                 /* x2.3e */
    xor t5, t0, a3                  /* x1.2e */
    xor s11, t1, a5                 /* x1.2o */
    lw a5, 72(sp)                   /* x4.2e */
    xor t0, t0, a5                  /* x0.2e */
    xor t2, zero, zero              /* clear */
    sw s3, 80(sp)                   /* x2.3o */
    sw a4, 76(sp)                   /* x2.3e */
    lw a3, 68(sp)                   /* x4.2o */
    xor t1, t1, a3                  /* x0.2o */
    lw a2, 128(sp)                  /* r.2e */
    xor a7, a7, a2                  /* x2.2e */
    lw a2, 124(sp)                  /* r.2o */
    xor ra, a2, ra                  /* x2.2o */
    ror t2, t5, s9                  /* x1.2e */
    xor a2, t5, t2                  /* x1.2e */
    ror t2, s11, s9                 /* x1.2o */
    ror a2, a2, a0                  /* x1.2e */
    xor a2, s11, a2                 /* x1.2o */
    xor s11, t2, s11                /* x1.2o */
    sw a2, 72(sp)                   /* x1.2o */
    ror a2, s11, t3                 /* x1.2o */
    lw s11, 56(sp)                  /* x3.2e */
    xor t2, s11, a7                 /* x3.2e */
    lw s11, 36(sp)                  /* x3.2o */
    xor s11, ra, s11                /* x3.2o */
    xor t5, t5, a2                  /* x1.2e */
    ror a2, t0, s8                  /* x0.2e */
    sw t5, 68(sp)                   /* x1.2e */
    ror t5, t1, a1                  /* x0.2o */
    xor a2, t1, a2                  /* x0.2o */
    xor t5, t5, t0                  /* x0.2e */
    ror t5, t5, a6                  /* x0.2e */
    ror a2, a2, t6                  /* x0.2o */
    xor t5, t1, t5                  /* x0.2o */
    xor t1, a2, t0                  /* x0.2e */
    ror a2, a5, s7                  /* x4.2e */
    ror t0, a3, s7                  /* x4.2o */
    sw t5, 64(sp)                   /* x0.2o */
    xor t5, t0, a3                  /* x4.2o */
    xor t0, a2, a5                  /* x4.2e */
    sw t1, 60(sp)                   /* x0.2e */
    ror a2, t0, a1                  /* x4.2e */
    ror t5, t5, s0                  /* x4.2o */
    xor t1, a2, a3                  /* x4.2o */
    xor a2, t5, a5                  /* x4.2e */
    ror t5, s11, s0                 /* x3.2o */
    xor a5, t5, t2                  /* x3.2e */
    sw t1, 56(sp)                   /* x4.2o */
    ror a3, t2, a1                  /* x3.2e */
    xor t5, a3, s11                 /* x3.2o */
    ror t0, t5, s8                  /* x3.2o */
    xor t1, s11, t0                 /* x3.2o */
    ror a3, a5, s8                  /* x3.2e */
    sw a2, 52(sp)                   /* x4.2e */
    xor t0, t2, a3                  /* x3.2e */
    ror a2, ra, s4                  /* x2.2o */
    xor a3, a2, a7                  /* x2.2e */
    sw t1, 48(sp)                   /* x3.2o */
    ror t5, a7, s0                  /* x2.2e */
    xor t2, ra, t5                  /* x2.2o */
    ror t5, a3, s10                 /* x2.2e */
    sw t0, 44(sp)                   /* x3.2e */
    xor a3, t5, ra                  /* x2.2o */
    xor t0, t2, a7                  /* x2.2e */
    xor s11, s6, s5                 /* x1.1e */
    lw a7, 172(sp)                  /* x1.1o */
    lw a2, 116(sp)                  /* r.1e */
    lw ra, 32(sp)                   /* x4.1e */
    xor s6, ra, s6                  /* x0.1e */
    xor s3, a7, s2                  /* x1.1o */
    xor t2, zero, zero              /* clear */
    sw t0, 36(sp)                   /* x2.2e */
    lw t2, 120(sp)                  /* r.1o */
    xor t2, t2, s1                  /* x2.1o */
    xor t0, zero, zero              /* clear */
    xor t4, t4, a2                  /* x2.1e */
    lw t0, 28(sp)                   /* x4.1o */
    xor s2, t0, s2                  /* x0.1o */
    ror a2, s11, s9                 /* x1.1e */
    xor a7, s11, a2                 /* x1.1e */
    ror s5, s3, s9                  /* x1.1o */
    xor a2, s5, s3                  /* x1.1o */
    ror a7, a7, a0                  /* x1.1e */
    xor s5, s3, a7                  /* x1.1o */
    lw s3, 24(sp)                   /* x3.1e */
    xor s3, t4, s3                  /* x3.1e */
    lw a7, 180(sp)                  /* x3.1o */
    xor a7, t2, a7                  /* x3.1o */
    xor t1, zero, zero              /* clear */
    slli a4, zero, 1                /* clear */
    sw zero, 40(sp)                 /* clear */
    xor t5, zero, zero              /* clear */
    sw a3, 40(sp)                   /* x2.2o */
    xor zero, zero, zero            /* clear */
    sw s5, 32(sp)                   /* x1.1o */
    ror s5, a2, t3                  /* x1.1o */
    xor s11, s11, s5                /* x1.1e */
    ror a2, s2, a1                  /* x0.1o */
    xor s5, a2, s6                  /* x0.1e */
    ror a2, s6, s8                  /* x0.1e */
    sw s11, 28(sp)                  /* x1.1e */
    xor a2, a2, s2                  /* x0.1o */
    ror s11, s5, a6                 /* x0.1e */
    xor s5, s2, s11                 /* x0.1o */
    ror s11, a2, t6                 /* x0.1o */
    xor s6, s11, s6                 /* x0.1e */
    ror a2, ra, s7                  /* x4.1e */
    xor s2, a2, ra                  /* x4.1e */
    ror a2, t0, s7                  /* x4.1o */
    sw s5, 24(sp)                   /* x0.1o */
    xor s5, a2, t0                  /* x4.1o */
    ror s11, s2, a1                 /* x4.1e */
    sw s6, 20(sp)                   /* x0.1e */
    xor a4, t0, s11                 /* x4.1o */
    ror a2, s5, s0                  /* x4.1o */
    ror s11, a7, s0                 /* x3.1o */
    xor s5, zero, zero              /* clear */
    xor a5, ra, a2                  /* x4.1e */
    xor a2, s11, s3                 /* x3.1e */
    ror ra, s3, a1                  /* x3.1e */
    xor s6, ra, a7                  /* x3.1o */
    ror s11, s6, s8                 /* x3.1o */
    ror ra, a2, s8                  /* x3.1e */
    xor t1, ra, s3                  /* x3.1e */
    xor a7, a7, s11                 /* x3.1o */
    ror t0, t2, s4                  /* x2.1o */
    xor ra, t0, t4                  /* x2.1e */
    ror a2, t4, s0                  /* x2.1e */
    xor s11, a2, t2                 /* x2.1o */
    ror s6, ra, s10                 /* x2.1e */
    xor t2, t2, s6                  /* x2.1o */
    xor t4, s11, t4                 /* x2.1e */
    lw s1, 160(sp)                  /* x1.0e */
    lw t0, 184(sp)                  /* x0.0e */
    xor s1, s1, t0                  /* x1.0e */
    lw t5, 152(sp)                  /* x1.0o */
    lw s2, 188(sp)                  /* x0.0o */
    xor t5, s2, t5                  /* x1.0o */
    lw s5, 156(sp)                  /* r.0e */
    lw a2, 192(sp)                  /* x2.0o */
    lw s3, 132(sp)                  /* r.0o */
    xor a2, s3, a2                  /* x2.0o */
    ror s3, s1, s9                  /* x1.0e */
    xor s3, s1, s3                  /* x1.0e */
    ror s3, s3, a0                  /* x1.0e */
    ror s9, t5, s9                  /* x1.0o */
    lw a0, 144(sp)                  /* x2.0e */
    xor a0, a0, s5                  /* x2.0e */
    lw s5, 168(sp)                  /* x4.0o */
    xor s2, s5, s2                  /* x0.0o */
    xor s6, zero, zero              /* clear */
    lw s6, 164(sp)                  /* x4.0e */
    xor t0, s6, t0                  /* x0.0e */
    xor a3, t5, s9                  /* x1.0o */
    xor t5, t5, s3                  /* x1.0o */
    ror a3, a3, t3                  /* x1.0o */
    ror s3, s2, a1                  /* x0.0o */
    xor s1, s1, a3                  /* x1.0e */
    lw t3, 148(sp)                  /* x3.0o */
    lw s9, 176(sp)                  /* x3.0e */
    xor s9, s9, a0                  /* x3.0e */
    xor ra, a2, t3                  /* x3.0o */
    xor a3, s3, t0                  /* x0.0e */
    ror s3, t0, s8                  /* x0.0e */
    ror a3, a3, a6                  /* x0.0e */
    xor s3, s3, s2                  /* x0.0o */
    xor s2, a3, s2                  /* x0.0o */
    ror a3, s3, t6                  /* x0.0o */
    xor s3, a3, t0                  /* x0.0e */
    ror t0, s6, s7                  /* x4.0e */
    xor a3, t0, s6                  /* x4.0e */
    ror t0, s5, s7                  /* x4.0o */
    xor t0, t0, s5                  /* x4.0o */
    ror a3, a3, a1                  /* x4.0e */
    xor s5, s5, a3                  /* x4.0o */
    ror t0, t0, s0                  /* x4.0o */
    ror a3, ra, s0                  /* x3.0o */
    xor s6, s6, t0                  /* x4.0e */
    xor t3, s9, a3                  /* x3.0e */
    ror t0, s9, a1                  /* x3.0e */
    xor t0, ra, t0                  /* x3.0o */
    ror t0, t0, s8                  /* x3.0o */
    xor s7, ra, t0                  /* x3.0o */
    ror a3, t3, s8                  /* x3.0e */
    ror t0, a2, s4                  /* x2.0o */
    xor s9, s9, a3                  /* x3.0e */
    ror a3, a0, s0                  /* x2.0e */
    xor t0, a0, t0                  /* x2.0e */
    ror t3, t0, s10                 /* x2.0e */
    xor t0, a3, a2                  /* x2.0o */
    xor s11, a0, t0                 /* x2.0e */
    xor s10, t3, a2                 /* x2.0o */
    lw a2, 136(sp)                  /* r.3e */
    ror a2, a2, s4                  /* r.3e */
    lw a0, 140(sp)                  /* r.3o */
    lw a3, 16(sp)
    ror a0, a0, s4                  /* r.3o */
    sw a2, 132(sp)                  /* r.3e */
    lb a2, 0(a3)
    xor t3, zero, zero              /* clear */
    lb t0, 1(a3)
    xor s11, s11, a2                /* x2.0e */
    xor s10, t0, s10                /* x2.0o */
    xor ra, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    sw a0, 136(sp)                  /* r.3o */
    slli a0, zero, 1                /* clear */
    sw zero, 160(sp)                /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 144(sp)                /* clear */
    sw zero, 172(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 180(sp)                /* clear */
    sw zero, 168(sp)                /* clear */
    sw zero, 164(sp)                /* clear */
    sw zero, 192(sp)                /* clear */
    sw zero, 188(sp)                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 184(sp)                /* clear */
    sw zero, 176(sp)                /* clear */
    sw zero, 156(sp)                /* clear */
    addi t0, t0, 1
    beqz t0, 1f
    xor t6, zero, zero
    xor zero, zero, zero
    xor zero, zero, zero
    j permute_4_round
1:
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    sw s1, 32(a0)                   /* x1.0e */
    sw s10, 68(a0)                  /* x2.0o */
    sw s3, 0(a0)                    /* x0.0e */
    sw t5, 36(a0)                   /* x1.0o */
    sw s2, 4(a0)                    /* x0.0o */
    sw s7, 100(a0)                  /* x3.0o */
    sw s9, 96(a0)                   /* x3.0e */
    sw s11, 64(a0)                  /* x2.0e */
    sw s6, 128(a0)                  /* x4.0e */
    sw a7, 108(a0)                  /* x3.1o */
    sw t4, 72(a0)                   /* x2.1e */
    sw s5, 132(a0)                  /* x4.0o */
    sw a5, 136(a0)                  /* x4.1e */
    sw t2, 76(a0)                   /* x2.1o */
    lw a1, 20(sp)                   /* x0.1e */
    lw a5, 24(sp)                   /* x0.1o */
    sw t1, 104(a0)                  /* x3.1e */
    sw a4, 140(a0)                  /* x4.1o */
    sw a1, 8(a0)                    /* x0.1e */
    lw a1, 28(sp)                   /* x1.1e */
    sw a1, 40(a0)                   /* x1.1e */
    lw a1, 32(sp)                   /* x1.1o */
    lw a4, 116(sp)                  /* r.1e */
    sw a5, 12(a0)                   /* x0.1o */
    sw a1, 44(a0)                   /* x1.1o */
    lw a1, 120(sp)                  /* r.1o */
    sw a4, 168(a0)                  /* r.1e */
    lw a4, 64(sp)                   /* x0.2o */
    lw a5, 60(sp)                   /* x0.2e */
    sw a1, 172(a0)                  /* r.1o */
    sw a5, 16(a0)                   /* x0.2e */
    lw a1, 68(sp)                   /* x1.2e */
    lw a5, 72(sp)                   /* x1.2o */
    sw a1, 48(a0)                   /* x1.2e */
    sw a4, 20(a0)                   /* x0.2o */
    lw a1, 36(sp)                   /* x2.2e */
    lw a4, 40(sp)                   /* x2.2o */
    sw a5, 52(a0)                   /* x1.2o */
    sw a1, 80(a0)                   /* x2.2e */
    lw a1, 44(sp)                   /* x3.2e */
    sw a4, 84(a0)                   /* x2.2o */
    lw a4, 48(sp)                   /* x3.2o */
    sw a1, 112(a0)                  /* x3.2e */
    lw a1, 52(sp)                   /* x4.2e */
    sw a4, 116(a0)                  /* x3.2o */
    lw a4, 124(sp)                  /* r.2e */
    lw a5, 56(sp)                   /* x4.2o */
    sw a1, 144(a0)                  /* x4.2e */
    sw a5, 148(a0)                  /* x4.2o */
    lw a5, 100(sp)                  /* x0.3e */
    lw a1, 128(sp)                  /* r.2o */
    sw a4, 176(a0)                  /* r.2e */
    sw a1, 180(a0)                  /* r.2o */
    sw a5, 24(a0)                   /* x0.3e */
    lw a1, 108(sp)                  /* x1.3e */
    lw a4, 104(sp)                  /* x0.3o */
    sw a4, 28(a0)                   /* x0.3o */
    lw a4, 76(sp)                   /* x2.3e */
    lw a5, 112(sp)                  /* x1.3o */
    sw a1, 56(a0)                   /* x1.3e */
    sw a5, 60(a0)                   /* x1.3o */
    lw a1, 80(sp)                   /* x2.3o */
    sw a4, 88(a0)                   /* x2.3e */
    lw a4, 84(sp)                   /* x3.3e */
    sw a1, 92(a0)                   /* x2.3o */
    lw a1, 88(sp)                   /* x3.3o */
    sw a4, 120(a0)                  /* x3.3e */
    lw a4, 96(sp)                   /* x4.3o */
    lw a5, 92(sp)                   /* x4.3e */
    sw a1, 124(a0)                  /* x3.3o */
    sw a4, 156(a0)                  /* x4.3o */
    sw a5, 152(a0)                  /* x4.3e */
    lw a1, 132(sp)                  /* r.3e */
    lw a4, 136(sp)                  /* r.3o */
    lw a5, 8(sp)
    sw a1, 184(a0)                  /* r.3e */
    sw a4, 188(a0)                  /* r.3o */
    lw a1, 16(sp)
    sub a4, a1, a5
    xor a7, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    srli a3, a4, 1
    add a0, a0, a3
    slli t5, zero, 1                /* clear */
    xor s1, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    xor t4, zero, zero              /* clear */
    slli s6, zero, 1                /* clear */
    xor s7, zero, zero              /* clear */
    slli s5, zero, 1                /* clear */
    xor s3, zero, zero              /* clear */
    xor s2, zero, zero              /* clear */
    slli s10, zero, 1               /* clear */
    slli s9, zero, 1                /* clear */
    xor s11, zero, zero             /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 24(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 20(sp)                 /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 136(sp)                /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 132(sp)                /* clear */
    sw zero, 112(sp)                /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 124(sp)                /* clear */
    xor a1, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 196(sp)
    lw s1, 200(sp)
    lw s2, 204(sp)
    lw s3, 208(sp)
    lw s4, 212(sp)
    lw s5, 216(sp)
    lw s6, 220(sp)
    lw s7, 224(sp)
    lw s8, 228(sp)
    lw s9, 232(sp)
    lw s10, 236(sp)
    lw s11, 240(sp)
    lw ra, 244(sp)
    addi sp, sp, 256
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_4), . - MASCON_NAME(permute_4)

    .section .text.mascon_share_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(share_4)
    .type MASCON_NAME(share_4), %function
MASCON_NAME(share_4):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, t2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t2, t2, 8
#endif
share_4_next:
    li a6, 0
    sw a6, 0(a0)
    sw a6, 4(a0)
    sw a6, 20(a0)
    sw a6, 8(a0)
    sw a6, 16(a0)
    sw a6, 24(a0)
    sw a6, 28(a0)
    sw a6, 12(a0)
    li a6, 27
    lw a5, 0(a2)                    /* random.0e */
    lw a4, 0(a1)
    ror a7, a5, a6                  /* random.0e */
    sw a5, 8(a0)                    /* random.0e */
    xor a7, a4, a7
    li a4, 22
    lw t1, 8(a2)                    /* random.1e */
    ror a5, t1, a4                  /* random.1e */
    xor a7, a5, a7
    li a5, 17
    sw t1, 16(a0)                   /* random.1e */
    lw t0, 16(a2)                   /* random.2e */
    sw t0, 24(a0)                   /* random.2e */
    lw t1, 4(a2)                    /* random.0o */
    ror a6, t1, a6                  /* random.0o */
    ror t0, t0, a5                  /* random.2e */
    xor a7, t0, a7
    lw t0, 4(a1)
    sw a7, 0(a0)
    sw t1, 12(a0)                   /* random.0o */
    xor t1, a6, t0
    lw a7, 12(a2)                   /* random.1o */
    ror a6, a7, a4                  /* random.1o */
    xor t1, t1, a6
    sw a7, 20(a0)                   /* random.1o */
    slli a6, zero, 1                /* clear */
    lw a4, 20(a2)                   /* random.2o */
    ror t0, a4, a5                  /* random.2o */
    xor t1, t1, t0
    sw a4, 28(a0)                   /* random.2o */
    sw t1, 4(a0)
    addi a0, a0, 32
    addi a1, a1, 8
    addi a2, a2, 24
    addi a3, a3, -1
    bnez a3, share_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a7, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    xor t1, zero, zero              /* clear */
    lw t0, 0(sp)                    /* clear */
    slli a0, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t2, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(share_4), . - MASCON_NAME(share_4)

    .section .text.mascon_refresh_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(refresh_4)
    .type MASCON_NAME(refresh_4), %function
MASCON_NAME(refresh_4):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a6, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a6, a6, 8
#endif
refresh_4_next:
    lw a3, 0(a1)                    /* random.0e */
    lw a4, 4(a1)                    /* random.0o */
    lw a7, 4(a0)                    /* words.0o */
    lw t0, 0(a0)                    /* words.0e */
    li a5, 27
    ror t2, a3, a5                  /* random.0e */
    xor t2, t2, t0                  /* words.0e */
    ror t0, a4, a5                  /* random.0o */
    xor a7, a7, t0                  /* words.0o */
    lw t0, 8(a0)                    /* words.1e */
    xor t0, a3, t0                  /* words.1e */
    lw a3, 12(a0)                   /* words.1o */
    xor a3, a4, a3                  /* words.1o */
    sw t0, 8(a0)                    /* words.1e */
    lw a4, 8(a1)                    /* random.1e */
    lw t0, 12(a1)                   /* random.1o */
    li a5, 22
    sw a3, 12(a0)                   /* words.1o */
    ror a3, a4, a5                  /* random.1e */
    xor t2, a3, t2                  /* words.0e */
    ror a3, t0, a5                  /* random.1o */
    xor a3, a3, a7                  /* words.0o */
    lw a7, 16(a0)                   /* words.2e */
    xor a4, a7, a4                  /* words.2e */
    lw a7, 20(a0)                   /* words.2o */
    xor t0, t0, a7                  /* words.2o */
    sw a4, 16(a0)                   /* words.2e */
    lw a7, 16(a1)                   /* random.2e */
    lw a4, 20(a1)                   /* random.2o */
    li t1, 17
    sw t0, 20(a0)                   /* words.2o */
    ror t0, a7, t1                  /* random.2e */
    xor t2, t0, t2                  /* words.0e */
    ror t0, a4, t1                  /* random.2o */
    xor a3, t0, a3                  /* words.0o */
    lw t0, 24(a0)                   /* words.3e */
    xor a7, a7, t0                  /* words.3e */
    lw t0, 28(a0)                   /* words.3o */
    xor a4, a4, t0                  /* words.3o */
    addi a1, a1, 24
    sw a7, 24(a0)                   /* words.3e */
    sw a4, 28(a0)                   /* words.3o */
    sw zero, 0(a0)                  /* clear */
    xor a4, zero, zero              /* clear */
    sw t2, 0(a0)                    /* words.0e */
    sw zero, 4(a0)                  /* clear */
    xor a4, zero, zero              /* clear */
    sw a3, 4(a0)                    /* words.0o */
    addi a0, a0, 32
    addi a2, a2, -1
    bnez a2, refresh_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a7, zero, 1                /* clear */
    slli a3, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    lw t0, 0(sp)                    /* clear */
    slli a0, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a6, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(refresh_4), . - MASCON_NAME(refresh_4)

    .section .text.mascon_xor_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_4)
    .type MASCON_NAME(xor_4), %function
MASCON_NAME(xor_4):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a5, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a5, a5, 8
#endif
xor_4_next:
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
    lw a4, 12(a0)                   /* words.1o */
    lw a3, 12(a1)                   /* addends.1o */
    xor a3, a4, a3                  /* words.1o */
    sw a3, 12(a0)                   /* words.1o */
    lw a3, 16(a1)                   /* addends.2e */
    lw a4, 16(a0)                   /* words.2e */
    xor a3, a3, a4                  /* words.2e */
    sw a3, 16(a0)                   /* words.2e */
    lw a3, 20(a1)                   /* addends.2o */
    lw a4, 20(a0)                   /* words.2o */
    xor a4, a3, a4                  /* words.2o */
    sw a4, 20(a0)                   /* words.2o */
    lw a3, 24(a0)                   /* words.3e */
    lw a4, 24(a1)                   /* addends.3e */
    xor a4, a4, a3                  /* words.3e */
    lw a3, 28(a1)                   /* addends.3o */
    sw a4, 24(a0)                   /* words.3e */
    lw a4, 28(a0)                   /* words.3o */
    xor a4, a4, a3                  /* words.3o */
    sw a4, 28(a0)                   /* words.3o */
    addi a0, a0, 32
    addi a1, a1, 32
    addi a2, a2, -1
    bnez a2, xor_4_next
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
    .size MASCON_NAME(xor_4), . - MASCON_NAME(xor_4)

    .section .text.mascon_copy_shares_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(copy_shares_4)
    .type MASCON_NAME(copy_shares_4), %function
MASCON_NAME(copy_shares_4):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a3, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a3, a3, 8
#endif
copy_shares_4_next:
    li a5, 0
    sw a5, 0(a0)
    sw a5, 4(a0)
    lw a4, 4(a1)                    /* from.0o */
    sw a4, 4(a0)                    /* from.0o */
    lw a4, 0(a1)                    /* from.0e */
    addi a1, a1, 32
    sw a4, 0(a0)                    /* from.0e */
    addi a0, a0, 32
    addi a2, a2, -1
    bnez a2, copy_shares_4_next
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
    .size MASCON_NAME(copy_shares_4), . - MASCON_NAME(copy_shares_4)

    .section .text.mascon_xor_public_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(xor_public_4)
    .type MASCON_NAME(xor_public_4), %function
MASCON_NAME(xor_public_4):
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
    .size MASCON_NAME(xor_public_4), . - MASCON_NAME(xor_public_4)

    .section .text.mascon_select_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(select_4)
    .type MASCON_NAME(select_4), %function
MASCON_NAME(select_4):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a6, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a6, a6, 8
#endif
    li a5, 0
    sw a5, 8(a0)
    sw a5, 0(a0)
    sw a5, 4(a0)
    sw a5, 20(a0)
    sw a5, 12(a0)
    sw a5, 28(a0)
    sw a5, 16(a0)
    sw a5, 24(a0)
    rori a4, a2, 5
    lw a5, 0(a1)                    /* word.0e */
    and a5, a5, a2                  /* word.0e */
    sw a5, 0(a0)                    /* word.0e */
    lw a5, 4(a1)                    /* word.0o */
    and a5, a3, a5                  /* word.0o */
    sw a5, 4(a0)                    /* word.0o */
    lw a5, 8(a1)                    /* word.1e */
    and a4, a4, a5                  /* word.1e */
    sw a4, 8(a0)                    /* word.1e */
    rori a5, a3, 5
    lw a4, 12(a1)                   /* word.1o */
    and a5, a5, a4                  /* word.1o */
    lw a4, 16(a1)                   /* word.2e */
    sw a5, 12(a0)                   /* word.1o */
    rori a5, a2, 10
    and a5, a4, a5                  /* word.2e */
    sw a5, 16(a0)                   /* word.2e */
    lw a4, 20(a1)                   /* word.2o */
    rori a5, a3, 10
    and a5, a4, a5                  /* word.2o */
    rori a4, a2, 15
    sw a5, 20(a0)                   /* word.2o */
    lw a5, 24(a1)                   /* word.3e */
    and a5, a5, a4                  /* word.3e */
    rori a2, a3, 15
    sw a5, 24(a0)                   /* word.3e */
    lw a5, 28(a1)                   /* word.3o */
    and a5, a2, a5                  /* word.3o */
    sw a5, 28(a0)                   /* word.3o */
    slli a5, zero, 1                /* clear */
    lw a0, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a6, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(select_4), . - MASCON_NAME(select_4)

    .section .text.mascon_release_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(release_4)
    .type MASCON_NAME(release_4), %function
MASCON_NAME(release_4):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a5, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a5, a5, 8
#endif
    li a2, 27
    lw a4, 0(a0)                    /* word.0e */
    lw a1, 8(a0)                    /* word.1e */
    ror a3, a1, a2                  /* word.1e */
    lw a1, 4(a0)                    /* word.0o */
    xor a4, a3, a4                  /* word.0e */
    lw a3, 12(a0)                   /* word.1o */
    ror a3, a3, a2                  /* word.1o */
    xor a3, a1, a3                  /* word.0o */
    lw a1, 16(a0)                   /* word.2e */
    li a2, 22
    ror a1, a1, a2                  /* word.2e */
    xor a4, a1, a4                  /* word.0e */
    lw a1, 20(a0)                   /* word.2o */
    ror a2, a1, a2                  /* word.2o */
    xor a1, a2, a3                  /* word.0o */
    lw a3, 24(a0)                   /* word.3e */
    li a2, 17
    lw a0, 28(a0)                   /* word.3o */
    ror a3, a3, a2                  /* word.3e */
    ror a0, a0, a2                  /* word.3o */
    xor a1, a0, a1                  /* word.0o */
    xor a0, a3, a4                  /* word.0e */
    slli a4, zero, 1                /* clear */
    slli a3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    lw a2, 0(sp)                    /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a5, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(release_4), . - MASCON_NAME(release_4)

    .section .text.mascon_merge_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(merge_4)
    .type MASCON_NAME(merge_4), %function
MASCON_NAME(merge_4):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a1, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a1, a1, 8
#endif
    lw a3, 0(a0)                    /* word.0e */
    lw a4, 24(a0)                   /* word.3e */
    li a5, 17
    ror a4, a4, a5                  /* word.3e */
    xor a3, a3, a4                  /* word.0e */
    li a4, 0
    sw a4, 24(a0)
    sw a3, 0(a0)                    /* word.0e */
    lw a3, 28(a0)                   /* word.3o */
    ror a5, a3, a5                  /* word.3o */
    lw a3, 4(a0)                    /* word.0o */
    xor a5, a3, a5                  /* word.0o */
    sw a5, 4(a0)                    /* word.0o */
    slli a3, zero, 1                /* clear */
    sw a4, 28(a0)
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
    .size MASCON_NAME(merge_4), . - MASCON_NAME(merge_4)

    .section .text.mascon_differs_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(differs_4)
    .type MASCON_NAME(differs_4), %function
MASCON_NAME(differs_4):
    .cfi_startproc
    addi sp, sp, -64
    .cfi_def_cfa_offset 64
    sw s0, 12(sp)
    sw s1, 16(sp)
    sw s2, 20(sp)
    sw s3, 24(sp)
    sw s4, 28(sp)
    sw s5, 32(sp)
    sw s6, 36(sp)
    sw s7, 40(sp)
    sw s8, 44(sp)
    sw s9, 48(sp)
    sw s10, 52(sp)
    sw s11, 56(sp)
    sw ra, 60(sp)
    .cfi_offset s0, -52
    .cfi_offset s1, -48
    .cfi_offset s2, -44
    .cfi_offset s3, -40
    .cfi_offset s4, -36
    .cfi_offset s5, -32
    .cfi_offset s6, -28
    .cfi_offset s7, -24
    .cfi_offset s8, -20
    .cfi_offset s9, -16
    .cfi_offset s10, -12
    .cfi_offset s11, -8
    .cfi_offset ra, -4
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 8(sp)
#endif
    lw s10, 0(a1)                   /* t0.0e */
    li t6, 0
    sw t6, 8(a0)
    sw t6, 16(a0)
    sw t6, 0(a0)
    lw t0, 8(a1)                    /* t0.1e */
    lw s9, 16(a1)                   /* t0.2e */
    lw ra, 24(a1)                   /* t0.3e */
    lw s11, 0(a2)
    sw t6, 24(a0)
    sw a0, 4(sp)
    xor s2, s11, s10                /* t0.0e */
    lw s10, 16(a2)
    and s1, s2, s10                 /* t0.0e */
    rori s2, s10, 5
    rori s11, s10, 15
    and t0, t0, s2                  /* t0.1e */
    rori a0, s10, 10
    and ra, ra, s11                 /* t0.3e */
    and s9, a0, s9                  /* t0.2e */
    lw s11, 4(a1)                   /* t0.0o */
    lw a0, 12(a1)                   /* t0.1o */
    lw s10, 20(a1)                  /* t0.2o */
    lw t5, 28(a1)                   /* t0.3o */
    lw s0, 20(a2)
    rori s2, s0, 5
    lw t4, 4(a2)
    xor s11, t4, s11                /* t0.0o */
    and a0, s2, a0                  /* t0.1o */
    and s2, s11, s0                 /* t0.0o */
    rori t4, s0, 10
    and s10, s10, t4                /* t0.2o */
    rori s8, s0, 15
    and t5, s8, t5                  /* t0.3o */
    lw t4, 0(a3)                    /* mask */
    lw t3, 80(a3)                   /* mask */
    lw s7, 16(a3)                   /* mask */
    lw s6, 48(a3)                   /* mask */
    lw s5, 32(a3)                   /* mask */
    li s0, 27
    or s11, s2, s1                  /* t0.0e | t0.0o */
    lw s3, 64(a3)                   /* mask */
    li t2, 22
    ror t1, a0, s0                  /* t0.1o */
    and t1, t1, s1                  /* t0.0e & t0.1o */
    li a7, 17
    ror s4, s10, s0                 /* t0.2o */
    ror a6, s10, t2                 /* t0.2o */
    and a6, s1, a6                  /* t0.0e & t0.2o */
    and s8, t0, s4                  /* t0.1e & t0.2o */
    xor t1, t1, t4                  /* t0.0e & t0.1o */
    xor s4, zero, zero              /* clear */
    xor a6, a6, s7                  /* t0.0e & t0.2o */
    xor s8, s6, s8                  /* t0.1e & t0.2o */
    xor s11, t1, s11                /* t0.0e | t0.0o */
    li s4, 5
    ror a4, t5, t2                  /* t0.3o */
    ror a5, t5, a7                  /* t0.3o */
    and a4, a4, t0                  /* t0.1e & t0.3o */
    xor s11, s11, a6                /* t0.0e | t0.0o */
    xor a4, s3, a4                  /* t0.1e & t0.3o */
    and a5, a5, s1                  /* t0.0e & t0.3o */
    xor s1, zero, zero              /* clear */
    ror s1, s2, s4                  /* t0.0o */
    and s1, t0, s1                  /* t0.1e & t0.0o */
    xor a5, s5, a5                  /* t0.0e & t0.3o */
    or t0, a0, t0                   /* t0.1e | t0.1o */
    xor a6, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    ror a6, t4, s4                  /* mask */
    xor t4, s1, a6                  /* t0.1e & t0.0o */
    or a6, s9, s10                  /* t0.2e | t0.2o */
    xor s11, s11, a5                /* x.0 */
    xor t0, t4, t0                  /* t0.1e | t0.1o */
    li t4, 10
    li s1, 15
    ror t1, s2, t4                  /* t0.0o */
    ror s2, s2, s1                  /* t0.0o */
    and t1, s9, t1                  /* t0.2e & t0.0o */
    xor t0, s8, t0                  /* t0.1e | t0.1o */
    xor zero, zero, zero            /* clear */
    ror s7, s7, t4                  /* mask */
    xor t1, t1, s7                  /* t0.2e & t0.0o */
    xor t0, a4, t0                  /* x.1 */
    or a5, t5, ra                   /* t0.3e | t0.3o */
    xor a4, t1, a6                  /* t0.2e | t0.2o */
    xor t1, zero, zero              /* clear */
    slli s8, zero, 1                /* clear */
    ror s6, s6, s4                  /* mask */
    slli s8, zero, 1                /* clear */
    ror t5, t5, s0                  /* t0.3o */
    and t5, s9, t5                  /* t0.2e & t0.3o */
    slli s8, zero, 1                /* clear */
    ror s8, a0, s4                  /* t0.1o */
    and s9, s8, s9                  /* t0.2e & t0.1o */
    and s2, ra, s2                  /* t0.3e & t0.0o */
    xor s6, s6, s9                  /* t0.2e & t0.1o */
    xor t1, zero, zero              /* clear */
    ror s5, s5, s1                  /* mask */
    xor s2, s2, s5                  /* t0.3e & t0.0o */
    xor a4, s6, a4                  /* t0.2e | t0.2o */
    xor a5, a5, s2                  /* t0.3e | t0.3o */
    xor t5, t5, t3                  /* t0.2e & t0.3o */
    lw s2, 8(a2)
    lw t1, 32(a1)                   /* t1.0e */
    xor t1, s2, t1                  /* t1.0e */
    xor a4, t5, a4                  /* x.2 */
    lw s2, 40(a1)                   /* t1.1e */
    lw s8, 24(a2)
    rori s9, s8, 5
    ror a0, a0, t4                  /* t0.1o */
    and a0, a0, ra                  /* t0.3e & t0.1o */
    and t5, t1, s8                  /* t1.0e */
    xor s7, zero, zero              /* clear */
    slli a6, zero, 1                /* clear */
    ror s10, s10, s4                /* t0.2o */
    rori s7, s8, 10
    ror s3, s3, t4                  /* mask */
    xor a0, a0, s3                  /* t0.3e & t0.1o */
    and t1, s2, s9                  /* t1.1e */
    xor a5, a5, a0                  /* t0.3e | t0.3o */
    lw s9, 48(a1)                   /* t1.2e */
    and s9, s7, s9                  /* t1.2e */
    and ra, ra, s10                 /* t0.3e & t0.2o */
    lw s2, 36(a1)                   /* t1.0o */
    lw s7, 56(a1)                   /* t1.3e */
    rori a6, s8, 15
    ror t3, t3, s4                  /* mask */
    xor ra, t3, ra                  /* t0.3e & t0.2o */
    lw s8, 12(a2)
    xor a5, a5, ra                  /* x.3 */
    xor s6, s2, s8                  /* t1.0o */
    and s2, s7, a6                  /* t1.3e */
    lw s7, 44(a1)                   /* t1.1o */
    lw a0, 28(a2)
    rori s8, a0, 5
    and s6, a0, s6                  /* t1.0o */
    rori a6, a0, 15
    rori t3, a0, 10
    lw a0, 52(a1)                   /* t1.2o */
    lw a1, 60(a1)                   /* t1.3o */
    and a1, a1, a6                  /* t1.3o */
    or a6, s6, t5                   /* t1.0e | t1.0o */
    and s10, s8, s7                 /* t1.1o */
    and a0, t3, a0                  /* t1.2o */
    lw s3, 68(a3)                   /* mask */
    lw t3, 84(a3)                   /* mask */
    lw s5, 36(a3)                   /* mask */
    xor s8, zero, zero              /* clear */
    ror s7, s10, s0                 /* t1.1o */
    and s7, t5, s7                  /* t1.0e & t1.1o */
    lw s8, 52(a3)                   /* mask */
    lw a2, 4(a3)                    /* mask */
    xor s7, a2, s7                  /* t1.0e & t1.1o */
    xor ra, zero, zero              /* clear */
    xor a6, s7, a6                  /* t1.0e | t1.0o */
    xor s7, zero, zero              /* clear */
    ror s7, a2, s4                  /* mask */
    xor zero, zero, zero            /* clear */
    ror ra, a1, a7                  /* t1.3o */
    and ra, t5, ra                  /* t1.0e & t1.3o */
    slli a7, zero, 1                /* clear */
    ror a7, a0, t2                  /* t1.2o */
    and a7, a7, t5                  /* t1.0e & t1.2o */
    lw t5, 0(sp)                    /* clear */
    ror t5, s6, s4                  /* t1.0o */
    and t5, t5, t1                  /* t1.1e & t1.0o */
    xor ra, ra, s5                  /* t1.0e & t1.3o */
    xor s7, s7, t5                  /* t1.1e & t1.0o */
    slli a2, zero, 1                /* clear */
    slli t5, zero, 1                /* clear */
    lw t5, 20(a3)                   /* mask */
    xor a7, t5, a7                  /* t1.0e & t1.2o */
    or a2, t1, s10                  /* t1.1e | t1.1o */
    xor a6, a6, a7                  /* t1.0e | t1.0o */
    xor a7, s7, a2                  /* t1.1e | t1.1o */
    xor s7, zero, zero              /* clear */
    xor a6, a6, ra                  /* x.0 */
    xor zero, zero, zero            /* clear */
    ror s7, a0, s0                  /* t1.2o */
    and s7, s7, t1                  /* t1.1e & t1.2o */
    or ra, a0, s9                   /* t1.2e | t1.2o */
    xor s7, s8, s7                  /* t1.1e & t1.2o */
    ror s8, s8, s4                  /* mask */
    xor zero, zero, zero            /* clear */
    ror t2, a1, t2                  /* t1.3o */
    and t1, t2, t1                  /* t1.1e & t1.3o */
    ror t2, a1, s0                  /* t1.3o */
    and t2, s9, t2                  /* t1.2e & t1.3o */
    xor t1, s3, t1                  /* t1.1e & t1.3o */
    xor t2, t2, t3                  /* t1.2e & t1.3o */
    xor a7, a7, s7                  /* t1.1e | t1.1o */
    slli s0, zero, 1                /* clear */
    ror s0, s6, t4                  /* t1.0o */
    ror s6, s6, s1                  /* t1.0o */
    and s6, s2, s6                  /* t1.3e & t1.0o */
    xor a7, t1, a7                  /* x.1 */
    and s0, s0, s9                  /* t1.2e & t1.0o */
    xor zero, zero, zero            /* clear */
    ror t5, t5, t4                  /* mask */
    xor s0, t5, s0                  /* t1.2e & t1.0o */
    xor s7, zero, zero              /* clear */
    xor t1, s0, ra                  /* t1.2e | t1.2o */
    or ra, s2, a1                   /* t1.3e | t1.3o */
    xor a2, zero, zero              /* clear */
    ror s7, s10, t4                 /* t1.1o */
    ror s10, s10, s4                /* t1.1o */
    and s10, s10, s9                /* t1.2e & t1.1o */
    and s7, s7, s2                  /* t1.3e & t1.1o */
    xor s8, s10, s8                 /* t1.2e & t1.1o */
    not a1, t6
    srli t6, a1, 1
    ror s5, s5, s1                  /* mask */
    xor s6, s6, s5                  /* t1.3e & t1.0o */
    xor t1, t1, s8                  /* t1.2e | t1.2o */
    xor ra, s6, ra                  /* t1.3e | t1.3o */
    xor t1, t1, t2                  /* x.2 */
    rori s1, t6, 5
    ror s3, s3, t4                  /* mask */
    xor s7, s3, s7                  /* t1.3e & t1.1o */
    lw s3, 12(a3)                   /* mask */
    lw s6, 60(a3)                   /* mask */
    lw s5, 44(a3)                   /* mask */
    lw s8, 92(a3)                   /* mask */
    lw s10, 28(a3)                  /* mask */
    rori s9, t6, 5
    ror a0, a0, s4                  /* t1.2o */
    and a0, a0, s2                  /* t1.3e & t1.2o */
    and s3, t6, s3                  /* mask */
    xor ra, ra, s7                  /* t1.3e | t1.3o */
    lw s7, 76(a3)                   /* mask */
    rori t5, t6, 10
    and s5, t6, s5                  /* mask */
    ror t3, t3, s4                  /* mask */
    xor t3, a0, t3                  /* t1.3e & t1.2o */
    and s6, s6, s1                  /* mask */
    and s4, s10, t6                 /* mask */
    xor t2, ra, t3                  /* x.3 */
    and s7, s9, s7                  /* mask */
    and s8, t5, s8                  /* mask */
    lw t3, 8(a3)                    /* mask */
    lw s0, 56(a3)                   /* mask */
    lw t4, 24(a3)                   /* mask */
    lw s2, 88(a3)                   /* mask */
    li a0, 32
    lw s1, 72(a3)                   /* mask */
    lw t5, 40(a3)                   /* mask */
    lw s9, 4(sp)
    xor a2, s11, zero
    xor a3, t0, zero
    slli s10, zero, 1               /* clear */
    xor ra, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    xor s11, zero, zero             /* clear */
    slli t0, zero, 1                /* clear */
differs_4_fold:
    or t0, a6, a2                   /* a.0 | b.0 */
    li s10, 27
    ror ra, a7, s10                 /* b.1 */
    and ra, a2, ra                  /* a.0 & b.1 */
    xor t6, zero, zero              /* clear */
    xor ra, t3, ra                  /* a.0 & b.1 */
    xor t6, zero, zero              /* clear */
    xor ra, ra, t0                  /* a.0 | b.0 */
    li t0, 22
    slli t6, zero, 1                /* clear */
    ror t6, t1, t0                  /* b.2 */
    xor zero, zero, zero            /* clear */
    and t6, t6, a2                  /* a.0 & b.2 */
    xor s11, zero, zero             /* clear */
    xor t6, t4, t6                  /* a.0 & b.2 */
    xor zero, zero, zero            /* clear */
    xor t6, ra, t6                  /* a.0 | b.0 */
    li ra, 17
    slli s11, zero, 1               /* clear */
    ror ra, t2, ra                  /* b.3 */
    xor zero, zero, zero            /* clear */
    and a2, ra, a2                  /* a.0 & b.3 */
    li ra, 5
    xor s11, zero, zero             /* clear */
    xor a2, t5, a2                  /* a.0 & b.3 */
    or s11, a3, a7                  /* a.1 | b.1 */
    xor t6, a2, t6                  /* x.0 */
    xor a2, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    ror t3, t3, ra                  /* masks */
    slli a2, zero, 1                /* clear */
    ror t0, t2, t0                  /* b.3 */
    and t0, t0, a3                  /* a.1 & b.3 */
    slli a2, zero, 1                /* clear */
    ror a2, a6, ra                  /* b.0 */
    and a2, a3, a2                  /* a.1 & b.0 */
    xor zero, zero, zero            /* clear */
    xor t3, a2, t3                  /* a.1 & b.0 */
    xor a2, zero, zero              /* clear */
    li a2, 10
    xor s11, s11, t3                /* a.1 | b.1 */
    slli t3, zero, 1                /* clear */
    xor t3, zero, zero              /* clear */
    ror t3, t1, s10                 /* b.2 */
    and t3, t3, a3                  /* a.1 & b.2 */
    xor a3, zero, zero              /* clear */
    ror a3, a6, a2                  /* b.0 */
    and a3, a4, a3                  /* a.2 & b.0 */
    xor t3, s0, t3                  /* a.1 & b.2 */
    xor zero, zero, zero            /* clear */
    xor s11, t3, s11                /* a.1 | b.1 */
    slli t3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    ror t4, t4, a2                  /* masks */
    xor t4, t4, a3                  /* a.2 & b.0 */
    xor t0, t0, s1                  /* a.1 & b.3 */
    or t3, a4, t1                   /* a.2 | b.2 */
    xor s11, s11, t0                /* x.1 */
    xor t0, t3, t4                  /* a.2 | b.2 */
    xor t4, zero, zero              /* clear */
    li t3, 15
    slli a3, zero, 1                /* clear */
    ror a6, a6, t3                  /* b.0 */
    xor t4, zero, zero              /* clear */
    ror a3, a7, ra                  /* b.1 */
    and a3, a4, a3                  /* a.2 & b.1 */
    slli t4, zero, 1                /* clear */
    ror s10, t2, s10                /* b.3 */
    and a4, s10, a4                 /* a.2 & b.3 */
    or t2, a5, t2                   /* a.3 | b.3 */
    xor a4, s2, a4                  /* a.2 & b.3 */
    and a6, a6, a5                  /* a.3 & b.0 */
    xor s10, zero, zero             /* clear */
    slli s10, zero, 1               /* clear */
    ror s0, s0, ra                  /* masks */
    xor s0, s0, a3                  /* a.2 & b.1 */
    xor zero, zero, zero            /* clear */
    ror t5, t5, t3                  /* masks */
    xor a6, t5, a6                  /* a.3 & b.0 */
    xor t0, s0, t0                  /* a.2 | b.2 */
    xor t2, t2, a6                  /* a.3 | b.3 */
    xor t0, t0, a4                  /* x.2 */
    srli a0, a0, 1
    ror a7, a7, a2                  /* b.1 */
    and a7, a7, a5                  /* a.3 & b.1 */
    xor s0, zero, zero              /* clear */
    srl a1, a1, a0
    ror s1, s1, a2                  /* masks */
    xor a7, a7, s1                  /* a.3 & b.1 */
    and a2, a1, t6                  /* x.0 */
    xor t2, a7, t2                  /* a.3 | b.3 */
    xor a4, zero, zero              /* clear */
    xor a6, a2, t6                  /* x.0 */
    xor t5, zero, zero              /* clear */
    rori s10, a1, 5
    ror t1, t1, ra                  /* b.2 */
    and a5, t1, a5                  /* a.3 & b.2 */
    and a3, s11, s10                /* x.1 */
    xor a7, s11, a3                 /* x.1 */
    xor s1, zero, zero              /* clear */
    slli t6, zero, 1                /* clear */
    ror a6, a6, a0                  /* x.0 */
    slli t6, zero, 1                /* clear */
    ror s2, s2, ra                  /* masks */
    xor a5, a5, s2                  /* a.3 & b.2 */
    rori ra, a1, 10
    and a4, ra, t0                  /* x.2 */
    xor t2, t2, a5                  /* x.3 */
    xor t0, t0, a4                  /* x.2 */
    rori t6, a1, 15
    ror a7, a7, a0                  /* x.1 */
    slli s10, zero, 1               /* clear */
    and a5, t6, t2                  /* x.3 */
    xor t2, t2, a5                  /* x.3 */
    and t3, a1, s3                  /* masks */
    xor s3, t3, s3                  /* masks */
    ror s3, s3, a0                  /* masks */
    xor t6, zero, zero              /* clear */
    and t4, s4, a1                  /* masks */
    xor s4, t4, s4                  /* masks */
    slli t6, zero, 1                /* clear */
    ror t0, t0, a0                  /* x.2 */
    rori ra, a1, 5
    ror t2, t2, a0                  /* x.3 */
    rori s1, a1, 5
    and s0, s6, ra                  /* masks */
    and t5, a1, s5                  /* masks */
    xor s5, t5, s5                  /* masks */
    xor zero, zero, zero            /* clear */
    ror s4, s4, a0                  /* masks */
    xor zero, zero, zero            /* clear */
    xor s6, s6, s0                  /* masks */
    rori t6, a1, 10
    and s2, t6, s8                  /* masks */
    and s1, s7, s1                  /* masks */
    xor s7, s1, s7                  /* masks */
    xor t6, zero, zero              /* clear */
    ror s5, s5, a0                  /* masks */
    slli t6, zero, 1                /* clear */
    xor t6, zero, zero              /* clear */
    ror s6, s6, a0                  /* masks */
    xor t6, zero, zero              /* clear */
    slli t6, zero, 1                /* clear */
    ror s7, s7, a0                  /* masks */
    slli t6, zero, 1                /* clear */
    xor t6, zero, zero              /* clear */
    xor s8, s2, s8                  /* masks */
    ror s8, s8, a0                  /* masks */
    xor t6, zero, zero              /* clear */
    xor t1, zero, zero              /* clear */
    slli t6, zero, 1                /* clear */
    xor t1, t0, zero
    xor t0, zero, zero              /* clear */
    addi a0, a0, 0
    bnez a0, differs_4_fold
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    sw a3, 8(s9)                    /* a.1 */
    li a3, 0
    sw a3, 4(s9)
    sw a2, 0(s9)                    /* a.0 */
    sw a3, 12(s9)
    sw a4, 16(s9)                   /* a.2 */
    sw a3, 28(s9)
    sw a5, 24(s9)                   /* a.3 */
    sw a3, 20(s9)
    xor a4, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    slli a6, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    slli t3, zero, 1                /* clear */
    slli a7, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
    slli t4, zero, 1                /* clear */
    slli s0, zero, 1                /* clear */
    xor t5, zero, zero              /* clear */
    xor s2, zero, zero              /* clear */
    xor s3, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    xor s6, zero, zero              /* clear */
    xor s5, zero, zero              /* clear */
    xor s7, zero, zero              /* clear */
    xor s11, zero, zero             /* clear */
    xor t2, zero, zero              /* clear */
    xor s4, zero, zero              /* clear */
    slli s8, zero, 1                /* clear */
    slli a0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 8(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 12(sp)
    lw s1, 16(sp)
    lw s2, 20(sp)
    lw s3, 24(sp)
    lw s4, 28(sp)
    lw s5, 32(sp)
    lw s6, 36(sp)
    lw s7, 40(sp)
    lw s8, 44(sp)
    lw s9, 48(sp)
    lw s10, 52(sp)
    lw s11, 56(sp)
    lw ra, 60(sp)
    addi sp, sp, 64
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(differs_4), . - MASCON_NAME(differs_4)

    .section .text.mascon_import_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(import_4)
    .type MASCON_NAME(import_4), %function
MASCON_NAME(import_4):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a7, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a7, a7, 8
#endif
    li a1, 0
    li a2, 4
import_4_next:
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
    bnez a2, import_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a7, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(import_4), . - MASCON_NAME(import_4)

    .section .text.mascon_export_4, "ax", %progbits
    .balign 4
    .global MASCON_NAME(export_4)
    .type MASCON_NAME(export_4), %function
MASCON_NAME(export_4):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a7, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a7, a7, 8
#endif
    li a1, 0
    li a2, 4
export_4_next:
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
    bnez a2, export_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a7, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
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
    addi sp, sp, -272
    .cfi_def_cfa_offset 272
    sw s0, 212(sp)
    sw s1, 216(sp)
    sw s2, 220(sp)
    sw s3, 224(sp)
    sw s4, 228(sp)
    sw s5, 232(sp)
    sw s6, 236(sp)
    sw s7, 240(sp)
    sw s8, 244(sp)
    sw s9, 248(sp)
    sw s10, 252(sp)
    sw s11, 256(sp)
    sw ra, 260(sp)
    .cfi_offset s0, -60
    .cfi_offset s1, -56
    .cfi_offset s2, -52
    .cfi_offset s3, -48
    .cfi_offset s4, -44
    .cfi_offset s5, -40
    .cfi_offset s6, -36
    .cfi_offset s7, -32
    .cfi_offset s8, -28
    .cfi_offset s9, -24
    .cfi_offset s10, -20
    .cfi_offset s11, -16
    .cfi_offset ra, -12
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
    sw zero, 144(sp)
    sw zero, 148(sp)
    sw zero, 152(sp)
    sw zero, 156(sp)
    sw zero, 160(sp)
    sw zero, 164(sp)
    sw zero, 168(sp)
    sw zero, 172(sp)
    sw zero, 176(sp)
    sw zero, 180(sp)
    sw zero, 184(sp)
    sw zero, 188(sp)
    sw zero, 192(sp)
    sw zero, 196(sp)
    sw zero, 200(sp)
    sw zero, 204(sp)
    sw zero, 208(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    sw a2, 16(sp)
    lla a6, .Lpermute_refreshed_4_constants
    lw a2, 8(a0)                    /* x0.1e */
    slli t0, a3, 1
    sub a6, a6, t0
    sw a2, 28(sp)                   /* x0.1e */
    sw a6, 20(sp)
    slli a3, a1, 1
    sub a1, a6, a3
    xor a6, a1, zero
    sw a6, 24(sp)
    lw a2, 12(a0)                   /* x0.1o */
    sw a1, 8(sp)
    sw a2, 32(sp)                   /* x0.1o */
    lw a2, 40(a0)                   /* x1.1e */
    sw a2, 36(sp)                   /* x1.1e */
    lw a2, 44(a0)                   /* x1.1o */
    sw a2, 40(sp)                   /* x1.1o */
    li a2, 0
    sw a2, 44(a0)
    sw a2, 8(a0)
    sw a2, 40(a0)
    lw a3, 168(a0)                  /* r.1e */
    sw a2, 12(a0)
    sw a3, 124(sp)                  /* r.1e */
    lw a3, 172(a0)                  /* r.1o */
    sw a3, 128(sp)                  /* r.1o */
    lw a3, 16(a0)                   /* x0.2e */
    sw a3, 68(sp)                   /* x0.2e */
    sw a2, 168(a0)
    lw a3, 20(a0)                   /* x0.2o */
    sw a2, 172(a0)
    sw a3, 72(sp)                   /* x0.2o */
    sw a2, 16(a0)
    sw a2, 20(a0)
    lw a3, 48(a0)                   /* x1.2e */
    sw a3, 76(sp)                   /* x1.2e */
    lw a3, 80(a0)                   /* x2.2e */
    lw t0, 52(a0)                   /* x1.2o */
    sw t0, 80(sp)                   /* x1.2o */
    sw a3, 44(sp)                   /* x2.2e */
    sw a2, 48(a0)
    lw a3, 84(a0)                   /* x2.2o */
    sw a2, 52(a0)
    sw a3, 48(sp)                   /* x2.2o */
    sw a2, 80(a0)
    lw a3, 112(a0)                  /* x3.2e */
    sw a2, 84(a0)
    lw t0, 116(a0)                  /* x3.2o */
    sw a3, 52(sp)                   /* x3.2e */
    sw t0, 56(sp)                   /* x3.2o */
    lw t0, 144(a0)                  /* x4.2e */
    sw t0, 60(sp)                   /* x4.2e */
    lw t0, 148(a0)                  /* x4.2o */
    sw a2, 116(a0)
    sw a2, 112(a0)
    sw t0, 64(sp)                   /* x4.2o */
    sw a2, 148(a0)
    lw t0, 176(a0)                  /* r.2e */
    lw a3, 180(a0)                  /* r.2o */
    sw a2, 144(a0)
    sw t0, 132(sp)                  /* r.2e */
    sw a3, 136(sp)                  /* r.2o */
    lw t0, 28(a0)                   /* x0.3o */
    lw a3, 24(a0)                   /* x0.3e */
    sw a3, 108(sp)                  /* x0.3e */
    sw a2, 176(a0)
    sw t0, 112(sp)                  /* x0.3o */
    sw a2, 24(a0)
    sw a2, 180(a0)
    lw t0, 56(a0)                   /* x1.3e */
    sw a2, 28(a0)
    lw a3, 60(a0)                   /* x1.3o */
    sw t0, 116(sp)                  /* x1.3e */
    sw a3, 120(sp)                  /* x1.3o */
    lw a3, 92(a0)                   /* x2.3o */
    lw t0, 88(a0)                   /* x2.3e */
    sw t0, 84(sp)                   /* x2.3e */
    sw a3, 88(sp)                   /* x2.3o */
    sw a2, 60(a0)
    sw a2, 56(a0)
    sw a2, 88(a0)
    lw t0, 120(a0)                  /* x3.3e */
    sw a2, 92(a0)
    lw a3, 124(a0)                  /* x3.3o */
    sw t0, 92(sp)                   /* x3.3e */
    sw a3, 96(sp)                   /* x3.3o */
    lw t0, 152(a0)                  /* x4.3e */
    lw a3, 156(a0)                  /* x4.3o */
    sw t0, 100(sp)                  /* x4.3e */
    sw a3, 104(sp)                  /* x4.3o */
    sw a2, 124(a0)
    sw a2, 120(a0)
    sw a2, 152(a0)
    lw a3, 184(a0)                  /* r.3e */
    lw t0, 188(a0)                  /* r.3o */
    sw a2, 156(a0)
    sw a3, 140(sp)                  /* r.3e */
    lw s3, 0(a0)                    /* x0.0e */
    sw a2, 184(a0)
    lw s2, 4(a0)                    /* x0.0o */
    sw a2, 188(a0)
    sw t0, 144(sp)                  /* r.3o */
    sw a2, 0(a0)
    lw s1, 32(a0)                   /* x1.0e */
    lw t5, 36(a0)                   /* x1.0o */
    sw a2, 4(a0)
    lw t0, 64(a0)                   /* x2.0e */
    lb a3, 0(a1)
    not t3, a3
    xor s11, t3, t0                 /* x2.0e */
    lb a3, 1(a1)
    not t0, a3
    sw a2, 64(a0)
    lw s10, 68(a0)                  /* x2.0o */
    sw a2, 32(a0)
    xor s10, s10, t0                /* x2.0o */
    sw a2, 68(a0)
    lw s9, 96(a0)                   /* x3.0e */
    sw a2, 36(a0)
    lw s5, 132(a0)                  /* x4.0o */
    lw s6, 128(a0)                  /* x4.0e */
    lw s7, 100(a0)                  /* x3.0o */
    sw a2, 100(a0)
    sw a2, 128(a0)
    sw a2, 96(a0)
    lw a7, 108(a0)                  /* x3.1o */
    lw t4, 72(a0)                   /* x2.1e */
    sw a2, 132(a0)
    lw t2, 76(a0)                   /* x2.1o */
    lw t1, 104(a0)                  /* x3.1e */
    sw a2, 76(a0)
    sw a2, 72(a0)
    lw a5, 136(a0)                  /* x4.1e */
    sw a2, 108(a0)
    sw a2, 136(a0)
    lw a4, 140(a0)                  /* x4.1o */
    sw a2, 140(a0)
    sw a2, 104(a0)
permute_refreshed_4_round:
    xor zero, zero, zero
#if MASCON_MASK_INTERRUPTS
    lw a2, 4(sp)
    lw a2, 4(sp)                    /* again, against a skip */
    sw s2, 4(a2)                    /* x0.0o */
    sw s3, 0(a2)                    /* x0.0e */
    sw s10, 68(a2)                  /* x2.0o */
    sw t5, 36(a2)                   /* x1.0o */
    sw s11, 64(a2)                  /* x2.0e */
    sw s7, 100(a2)                  /* x3.0o */
    sw s9, 96(a2)                   /* x3.0e */
    sw s1, 32(a2)                   /* x1.0e */
    sw a7, 108(a2)                  /* x3.1o */
    sw s6, 128(a2)                  /* x4.0e */
    sw s5, 132(a2)                  /* x4.0o */
    sw t4, 72(a2)                   /* x2.1e */
    sw t1, 104(a2)                  /* x3.1e */
    sw a4, 140(a2)                  /* x4.1o */
    sw a5, 136(a2)                  /* x4.1e */
    sw t2, 76(a2)                   /* x2.1o */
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
    lw s1, 32(a2)                   /* x1.0e */
    lw s3, 0(a2)                    /* x0.0e */
    lw t5, 36(a2)                   /* x1.0o */
    li a3, 0
    sw a3, 4(a2)
    sw a3, 0(a2)
    lw s11, 64(a2)                  /* x2.0e */
    lw s9, 96(a2)                   /* x3.0e */
    lw s10, 68(a2)                  /* x2.0o */
    sw a3, 36(a2)
    lw s7, 100(a2)                  /* x3.0o */
    sw a3, 32(a2)
    sw a3, 68(a2)
    sw a3, 64(a2)
    lw t2, 76(a2)                   /* x2.1o */
    sw a3, 96(a2)
    lw t4, 72(a2)                   /* x2.1e */
    sw a3, 100(a2)
    lw s6, 128(a2)                  /* x4.0e */
    lw s5, 132(a2)                  /* x4.0o */
    lw a7, 108(a2)                  /* x3.1o */
    sw a3, 128(a2)
    sw a3, 76(a2)
    sw a3, 132(a2)
    lw t1, 104(a2)                  /* x3.1e */
    sw a3, 72(a2)
    lw a4, 140(a2)                  /* x4.1o */
    sw a3, 140(a2)
    lw a5, 136(a2)                  /* x4.1e */
    sw a3, 108(a2)
    sw a3, 136(a2)
    sw a3, 104(a2)
    lw a0, 0(sp)                    /* clear */
#endif
    xor s2, s2, s5                  /* x0.0o */
    xor s3, s3, s6                  /* x0.0e */
    xor s5, s5, s7                  /* x4.0o */
    xor s6, s6, s9                  /* x4.0e */
    lw a0, 28(sp)                   /* x0.1e */
    sw t5, 28(sp)                   /* x1.0o */
    xor a0, a5, a0                  /* x0.1e */
    lw a2, 32(sp)                   /* x0.1o */
    sw s1, 32(sp)                   /* x1.0e */
    sw s11, 148(sp)                 /* x2.0e */
    sw s10, 152(sp)                 /* x2.0o */
    lw a1, 68(sp)                   /* x0.2e */
    sw t2, 68(sp)                   /* x2.1o */
    lw t0, 60(sp)                   /* x4.2e */
    sw s2, 60(sp)                   /* x0.0o */
    sw t4, 156(sp)                  /* x2.1e */
    xor a2, a2, a4                  /* x0.1o */
    lw a3, 72(sp)                   /* x0.2o */
    sw s3, 72(sp)                   /* x0.0e */
    xor a4, a4, a7                  /* x4.1o */
    xor a5, t1, a5                  /* x4.1e */
    lw t6, 64(sp)                   /* x4.2o */
    sw a0, 64(sp)                   /* x0.1e */
    xor a0, a3, t6                  /* x0.2o */
    xor a6, a1, t0                  /* x0.2e */
    lw a3, 108(sp)                  /* x0.3e */
    lw a1, 52(sp)                   /* x3.2e */
    sw a2, 108(sp)                  /* x0.1o */
    xor t0, a1, t0                  /* x4.2e */
    sw a0, 160(sp)                  /* x0.2o */
    lw a0, 100(sp)                  /* x4.3e */
    xor s4, a3, a0                  /* x0.3e */
    lw a3, 56(sp)                   /* x3.2o */
    li t3, 27
    sw a6, 100(sp)                  /* x0.2e */
    xor t6, a3, t6                  /* x4.2o */
    lw a6, 112(sp)                  /* x0.3o */
    lw ra, 104(sp)                  /* x4.3o */
    xor a6, a6, ra                  /* x0.3o */
    sw s4, 112(sp)                  /* x0.3e */
    li s0, 22
    lw s11, 96(sp)                  /* x3.3o */
    lw s10, 92(sp)                  /* x3.3e */
    xor t5, s10, a0                 /* x4.3e */
    xor a0, s11, ra                 /* x4.3o */
    lw ra, 124(sp)                  /* r.1e */
    sw a6, 92(sp)                   /* x0.3o */
    ror t4, ra, t3                  /* r.1e */
    lw t2, 128(sp)                  /* r.1o */
    lw s2, 132(sp)                  /* r.2e */
    lw s3, 136(sp)                  /* r.2o */
    ror s1, t2, t3                  /* r.1o */
    ror s4, s3, s0                  /* r.2o */
    xor s1, s1, s4                  /* r.1o */
    ror s4, s2, s0                  /* r.2e */
    xor t4, t4, s4                  /* r.1e */
    li a6, 17
    xor a2, zero, zero              /* clear */
    lw s4, 144(sp)                  /* r.3o */
    ror s4, s4, a6                  /* r.3o */
    xor s4, s1, s4                  /* r.1o */
    lw s1, 140(sp)                  /* r.3e */
    ror a2, s1, a6                  /* r.3e */
    xor t4, a2, t4                  /* r.1e */
    ror a2, t6, s0                  /* x4.2o */
    or a2, s7, a2                   /* x3.0o | x4.2o */
    ror s8, t0, s0                  /* x4.2e */
    or s8, s9, s8                   /* x3.0e | x4.2e */
    xor a2, s4, a2                  /* r.0o */
    xor s4, t4, s8                  /* r.0e */
    lw t4, 0(sp)                    /* clear */
    ror s8, a4, t3                  /* x4.1o */
    or t4, s7, s8                   /* x3.0o | x4.1o */
    ror s8, a5, t3                  /* x4.1e */
    or s8, s8, s9                   /* x3.0e | x4.1e */
    xor t4, t4, a2                  /* r.0o */
    xor s4, s8, s4                  /* r.0e */
    and s8, s7, s5                  /* x3.0o & x4.0o */
    xor zero, zero, zero            /* clear */
    xor t4, s8, t4                  /* r.0o */
    and s8, s9, s6                  /* x3.0e & x4.0e */
    xor a2, zero, zero              /* clear */
    xor s8, s8, s4                  /* r.0e */
    ror s4, a0, a6                  /* x4.3o */
    and a2, s4, s7                  /* x3.0o & x4.3o */
    ror s4, t5, a6                  /* x4.3e */
    and s4, s4, s9                  /* x3.0e & x4.3e */
    xor t4, a2, t4                  /* r.0o */
    xor s4, s4, s8                  /* r.0e */
    or s8, t1, a5                   /* x3.1e | x4.1e */
    or a2, a7, a4                   /* x3.1o | x4.1o */
    xor ra, s8, ra                  /* r.1e */
    xor a2, t2, a2                  /* r.1o */
    ror t2, t0, t3                  /* x4.2e */
    and t2, t1, t2                  /* x3.1e & x4.2e */
    sw t4, 164(sp)                  /* r.0o */
    xor t4, t2, ra                  /* r.1e */
    li ra, 5
    ror s8, t6, t3                  /* x4.2o */
    and s8, s8, a7                  /* x3.1o & x4.2o */
    sw s4, 168(sp)                  /* r.0e */
    xor a2, a2, s8                  /* r.1o */
    ror s8, s6, ra                  /* x4.0e */
    sw t1, 104(sp)                  /* x3.1e */
    ror t2, s5, ra                  /* x4.0o */
    and t2, a7, t2                  /* x3.1o & x4.0o */
    and s8, s8, t1                  /* x3.1e & x4.0e */
    xor a2, t2, a2                  /* r.1o */
    xor s4, s8, t4                  /* r.1e */
    or t2, a1, t0                   /* x3.2e | x4.2e */
    sw a7, 140(sp)                  /* x3.1o */
    xor t2, s2, t2                  /* r.2e */
    or t4, a3, t6                   /* x3.2o | x4.2o */
    li s8, 10
    xor s3, s3, t4                  /* r.2o */
    ror t4, t5, s0                  /* x4.3e */
    or t4, t4, t1                   /* x3.1e | x4.3e */
    ror t1, a0, s0                  /* x4.3o */
    or t1, t1, a7                   /* x3.1o | x4.3o */
    xor s2, t4, s4                  /* r.1e */
    xor t1, t1, a2                  /* r.1o */
    ror a2, s6, s8                  /* x4.0e */
    and a2, a2, a1                  /* x3.2e & x4.0e */
    ror a7, s5, s8                  /* x4.0o */
    sw s2, 128(sp)                  /* r.1e */
    and s4, a7, a3                  /* x3.2o & x4.0o */
    xor s2, a2, t2                  /* r.2e */
    xor t4, s3, s4                  /* r.2o */
    ror s3, t5, t3                  /* x4.3e */
    and s3, a1, s3                  /* x3.2e & x4.3e */
    sw t1, 124(sp)                  /* r.1o */
    li a2, 15
    ror t2, a0, t3                  /* x4.3o */
    and t2, a3, t2                  /* x3.2o & x4.3o */
    xor s2, s3, s2                  /* r.2e */
    xor t2, t2, t4                  /* r.2o */
    ror t4, a5, ra                  /* x4.1e */
    or t4, t4, a1                   /* x3.2e | x4.1e */
    ror a1, a4, ra                  /* x4.1o */
    or a1, a3, a1                   /* x3.2o | x4.1o */
    xor t4, s2, t4                  /* r.2e */
    xor s2, a1, t2                  /* r.2o */
    sw s2, 132(sp)                  /* r.2o */
    ror a1, s6, a2                  /* x4.0e */
    or a3, a1, s10                  /* x3.3e | x4.0e */
    ror a7, s5, a2                  /* x4.0o */
    sw t4, 136(sp)                  /* r.2e */
    or a7, s11, a7                  /* x3.3o | x4.0o */
    xor a3, s1, a3                  /* r.3e */
    lw t4, 144(sp)                  /* r.3o */
    xor t4, t4, a7                  /* r.3o */
    ror a7, a5, s8                  /* x4.1e */
    and a7, s10, a7                 /* x3.3e & x4.1e */
    and s2, a0, s11                 /* x3.3o & x4.3o */
    xor s3, zero, zero              /* clear */
    ror a1, a4, s8                  /* x4.1o */
    and a1, a1, s11                 /* x3.3o & x4.1o */
    and t2, s10, t5                 /* x3.3e & x4.3e */
    xor t1, a1, t4                  /* r.3o */
    xor s4, a3, a7                  /* r.3e */
    xor s2, s2, t1                  /* r.3o */
    xor s4, t2, s4                  /* r.3e */
    xor t4, zero, zero              /* clear */
    ror a1, t0, ra                  /* x4.2e */
    or s3, s10, a1                  /* x3.3e | x4.2e */
    ror a1, t6, ra                  /* x4.2o */
    or a1, a1, s11                  /* x3.3o | x4.2o */
    xor s3, s3, s4                  /* r.3e */
    xor a1, s2, a1                  /* r.3o */
    lw s1, 116(sp)                  /* x1.3e */
    lw s11, 72(sp)                  /* x0.0e */
    ror s2, s1, a6                  /* x1.3e */
    sw a1, 116(sp)                  /* r.3o */
    and a1, s2, s11                 /* x0.0e & x1.3e */
    lw a3, 60(sp)                   /* x0.0o */
    lw t2, 120(sp)                  /* x1.3o */
    ror t4, t2, a6                  /* x1.3o */
    sw s3, 144(sp)                  /* r.3e */
    and s3, t4, a3                  /* x0.0o & x1.3o */
    xor a7, s6, a1                  /* x4.0e */
    xor s6, s3, s5                  /* x4.0o */
    lw s5, 36(sp)                   /* x1.1e */
    lw t4, 32(sp)                   /* x1.0e */
    or s3, t4, s11                  /* x0.0e | x1.0e */
    xor t1, zero, zero              /* clear */
    lw s2, 28(sp)                   /* x1.0o */
    or a1, a3, s2                   /* x0.0o | x1.0o */
    xor s4, zero, zero              /* clear */
    xor a7, a7, s3                  /* x4.0e */
    xor s6, s6, a1                  /* x4.0o */
    ror s4, s5, t3                  /* x1.1e */
    and a1, s4, s11                 /* x0.0e & x1.1e */
    lw t1, 40(sp)                   /* x1.1o */
    ror s3, t1, t3                  /* x1.1o */
    and s3, s3, a3                  /* x0.0o & x1.1o */
    xor a1, a7, a1                  /* x4.0e */
    xor a7, s3, s6                  /* x4.0o */
    lw s3, 76(sp)                   /* x1.2e */
    ror s6, s3, s0                  /* x1.2e */
    or s6, s6, s11                  /* x0.0e | x1.2e */
    lw s11, 80(sp)                  /* x1.2o */
    ror s4, s11, s0                 /* x1.2o */
    or a3, a3, s4                   /* x0.0o | x1.2o */
    lw s4, 108(sp)                  /* x0.1o */
    xor s6, s6, a1                  /* x4.0e */
    xor a3, a7, a3                  /* x4.0o */
    lw a7, 64(sp)                   /* x0.1e */
    sw s6, 172(sp)                  /* x4.0e */
    or a1, s4, t1                   /* x0.1o | x1.1o */
    or s6, a7, s5                   /* x0.1e | x1.1e */
    xor a4, a1, a4                  /* x4.1o */
    xor a1, a5, s6                  /* x4.1e */
    xor a5, zero, zero              /* clear */
    ror s6, t2, s0                  /* x1.3o */
    or s6, s6, s4                   /* x0.1o | x1.3o */
    ror a5, s1, s0                  /* x1.3e */
    or a5, a7, a5                   /* x0.1e | x1.3e */
    sw a3, 176(sp)                  /* x4.0o */
    xor a1, a5, a1                  /* x4.1e */
    xor a5, s6, a4                  /* x4.1o */
    ror s6, s1, t3                  /* x1.3e */
    xor a3, zero, zero              /* clear */
    ror a4, s3, t3                  /* x1.2e */
    and a3, a4, a7                  /* x0.1e & x1.2e */
    ror a4, s11, t3                 /* x1.2o */
    and a4, a4, s4                  /* x0.1o & x1.2o */
    xor a3, a3, a1                  /* x4.1e */
    xor a4, a5, a4                  /* x4.1o */
    ror a5, t4, ra                  /* x1.0e */
    and a5, a5, a7                  /* x0.1e & x1.0e */
    ror a7, s2, ra                  /* x1.0o */
    and a7, s4, a7                  /* x0.1o & x1.0o */
    xor a3, a3, a5                  /* x4.1e */
    xor a5, a4, a7                  /* x4.1o */
    sw a3, 28(sp)                   /* x4.1e */
    ror a3, t2, t3                  /* x1.3o */
    lw a4, 100(sp)                  /* x0.2e */
    or s6, s6, a4                   /* x0.2e | x1.3e */
    lw a1, 160(sp)                  /* x0.2o */
    sw a5, 36(sp)                   /* x4.1o */
    xor a7, s6, t0                  /* x4.2e */
    or a5, a3, a1                   /* x0.2o | x1.3o */
    or s4, s3, a4                   /* x0.2e | x1.2e */
    xor a5, a5, t6                  /* x4.2o */
    xor s4, s4, a7                  /* x4.2e */
    or a7, s11, a1                  /* x0.2o | x1.2o */
    lw t0, 92(sp)                   /* x0.3o */
    lw a3, 112(sp)                  /* x0.3e */
    ror t6, t4, s8                  /* x1.0e */
    and t6, t6, a4                  /* x0.2e & x1.0e */
    xor a5, a5, a7                  /* x4.2o */
    xor s4, s4, t6                  /* x4.2e */
    ror t6, s2, s8                  /* x1.0o */
    and t6, t6, a1                  /* x0.2o & x1.0o */
    or s6, a3, s1                   /* x0.3e | x1.3e */
    xor a5, a5, t6                  /* x4.2o */
    ror t6, s5, ra                  /* x1.1e */
    and a4, t6, a4                  /* x0.2e & x1.1e */
    ror t6, t1, ra                  /* x1.1o */
    and t6, t6, a1                  /* x0.2o & x1.1o */
    xor s4, a4, s4                  /* x4.2e */
    xor a5, a5, t6                  /* x4.2o */
    ror t6, s3, ra                  /* x1.2e */
    or a1, t6, a3                   /* x0.3e | x1.2e */
    sw a5, 76(sp)                   /* x4.2o */
    xor a1, t5, a1                  /* x4.3e */
    ror a7, s11, ra                 /* x1.2o */
    sw s4, 80(sp)                   /* x4.2e */
    or s4, t0, a7                   /* x0.3o | x1.2o */
    xor a5, a1, s6                  /* x4.3e */
    xor a1, s4, a0                  /* x4.3o */
    lw a0, 148(sp)                  /* x2.0e */
    ror a7, t4, a2                  /* x1.0e */
    and a7, a3, a7                  /* x0.3e & x1.0e */
    or a4, t2, t0                   /* x0.3o | x1.3o */
    xor a7, a7, a5                  /* x4.3e */
    xor a4, a1, a4                  /* x4.3o */
    xor a1, t4, a0                  /* x2.0e */
    lw a5, 152(sp)                  /* x2.0o */
    ror s6, s2, a2                  /* x1.0o */
    and s6, t0, s6                  /* x0.3o & x1.0o */
    ror a2, s5, s8                  /* x1.1e */
    and a2, a3, a2                  /* x0.3e & x1.1e */
    xor a0, a4, s6                  /* x4.3o */
    xor s6, a2, a7                  /* x4.3e */
    sw s6, 40(sp)                   /* x4.3e */
    ror s6, t1, s8                  /* x1.1o */
    and a7, t0, s6                  /* x0.3o & x1.1o */
    xor a3, a5, s2                  /* x2.0o */
    xor t6, a7, a0                  /* x4.3o */
    sw t6, 32(sp)                   /* x4.3o */
    lw a0, 156(sp)                  /* x2.1e */
    xor t6, s5, a0                  /* x2.1e */
    lw a2, 68(sp)                   /* x2.1o */
    xor s6, t1, a2                  /* x2.1o */
    lw s4, 44(sp)                   /* x2.2e */
    xor t0, s4, s3                  /* x2.2e */
    lw s4, 48(sp)                   /* x2.2o */
    lw a7, 84(sp)                   /* x2.3e */
    xor a7, a7, s1                  /* x2.3e */
    xor a5, s4, s11                 /* x2.2o */
    or a2, s9, a1                   /* x2.0e | x3.0e */
    lw a0, 88(sp)                   /* x2.3o */
    xor a0, a0, t2                  /* x2.3o */
    or s4, a3, s7                   /* x2.0o | x3.0o */
    xor a4, a2, t4                  /* x1.0e */
    xor t5, s2, s4                  /* x1.0o */
    ror s4, s10, a6                 /* x3.3e */
    and s2, s4, a1                  /* x2.0e & x3.3e */
    lw t2, 96(sp)                   /* x3.3o */
    ror s4, t2, a6                  /* x3.3o */
    and s4, s4, a3                  /* x2.0o & x3.3o */
    xor s2, s2, a4                  /* x1.0e */
    xor a4, s4, t5                  /* x1.0o */
    lw t5, 52(sp)                   /* x3.2e */
    ror s4, t5, s0                  /* x3.2e */
    sw a1, 152(sp)                  /* x2.0e */
    lw t4, 56(sp)                   /* x3.2o */
    ror a2, t4, s0                  /* x3.2o */
    and a2, a3, a2                  /* x2.0o & x3.2o */
    and s4, s4, a1                  /* x2.0e & x3.2e */
    xor a4, a4, a2                  /* x1.0o */
    xor s2, s2, s4                  /* x1.0e */
    lw a6, 104(sp)                  /* x3.1e */
    ror a2, a6, t3                  /* x3.1e */
    or a2, a2, a1                   /* x2.0e | x3.1e */
    lw a1, 140(sp)                  /* x3.1o */
    ror s4, a1, t3                  /* x3.1o */
    or s4, s4, a3                   /* x2.0o | x3.1o */
    xor s2, s2, a2                  /* x1.0e */
    ror a2, t4, t3                  /* x3.2o */
    and a2, a2, s6                  /* x2.1o & x3.2o */
    xor a4, s4, a4                  /* x1.0o */
    xor a2, t1, a2                  /* x1.1o */
    ror t1, t5, t3                  /* x3.2e */
    and t1, t6, t1                  /* x2.1e & x3.2e */
    or s4, a1, s6                   /* x2.1o | x3.1o */
    xor t1, s5, t1                  /* x1.1e */
    xor a2, a2, s4                  /* x1.1o */
    or s4, a6, t6                   /* x2.1e | x3.1e */
    sw s6, 148(sp)                  /* x2.1o */
    xor t1, s4, t1                  /* x1.1e */
    ror s4, t2, s0                  /* x3.3o */
    xor s5, zero, zero              /* clear */
    or s5, s4, s6                   /* x2.1o | x3.3o */
    ror s4, s10, s0                 /* x3.3e */
    or s4, s4, t6                   /* x2.1e | x3.3e */
    xor a2, s5, a2                  /* x1.1o */
    xor s4, t1, s4                  /* x1.1e */
    ror t1, s7, ra                  /* x3.0o */
    and s6, t1, s6                  /* x2.1o & x3.0o */
    ror t1, s9, ra                  /* x3.0e */
    and t1, t1, t6                  /* x2.1e & x3.0e */
    xor a2, s6, a2                  /* x1.1o */
    xor s6, s4, t1                  /* x1.1e */
    ror s4, s7, s8                  /* x3.0o */
    sw s6, 96(sp)                   /* x1.1e */
    or t1, a5, s4                   /* x2.2o | x3.0o */
    ror s4, s9, s8                  /* x3.0e */
    or s4, s4, t0                   /* x2.2e | x3.0e */
    sw a2, 156(sp)                  /* x1.1o */
    xor s3, s4, s3                  /* x1.2e */
    xor s5, s11, t1                 /* x1.2o */
    and a2, t5, t0                  /* x2.2e & x3.2e */
    and s6, a5, t4                  /* x2.2o & x3.2o */
    xor s3, s3, a2                  /* x1.2e */
    xor s5, s5, s6                  /* x1.2o */
    ror s6, a6, s8                  /* x3.1e */
    ror s11, a6, ra                 /* x3.1e */
    or s11, s11, t0                 /* x2.2e | x3.1e */
    sw t0, 104(sp)                  /* x2.2e */
    ror a2, a1, ra                  /* x3.1o */
    or a2, a5, a2                   /* x2.2o | x3.1o */
    xor s3, s11, s3                 /* x1.2e */
    xor s5, a2, s5                  /* x1.2o */
    ror a2, s10, t3                 /* x3.3e */
    and a2, a2, t0                  /* x2.2e & x3.3e */
    ror t0, t2, t3                  /* x3.3o */
    and s11, t0, a5                 /* x2.2o & x3.3o */
    sw a5, 84(sp)                   /* x2.2o */
    xor t0, s3, a2                  /* x1.2e */
    and a2, s6, a7                  /* x2.3e & x3.1e */
    xor s3, s11, s5                 /* x1.2o */
    sw t0, 140(sp)                  /* x1.2e */
    sw s3, 88(sp)                   /* x1.2o */
    xor a5, s1, a2                  /* x1.3e */
    ror a2, a1, s8                  /* x3.1o */
    and s6, a0, a2                  /* x2.3o & x3.1o */
    li t0, 15
    lw s4, 120(sp)                  /* x1.3o */
    xor s4, s4, s6                  /* x1.3o */
    ror s6, s9, t0                  /* x3.0e */
    or s6, s6, a7                   /* x2.3e | x3.0e */
    and s5, a0, t2                  /* x2.3o & x3.3o */
    xor t1, a5, s6                  /* x1.3e */
    ror s6, s7, t0                  /* x3.0o */
    sw a7, 68(sp)                   /* x2.3e */
    ror a2, t5, ra                  /* x3.2e */
    or a2, a7, a2                   /* x2.3e | x3.2e */
    or s6, s6, a0                   /* x2.3o | x3.0o */
    xor s3, a2, t1                  /* x1.3e */
    xor s4, s6, s4                  /* x1.3o */
    and s6, s10, a7                 /* x2.3e & x3.3e */
    sw a0, 52(sp)                   /* x2.3o */
    ror a2, t4, ra                  /* x3.2o */
    or a7, a2, a0                   /* x2.3o | x3.2o */
    lw a0, 172(sp)                  /* x4.0e */
    lw s1, 72(sp)                   /* x0.0e */
    xor a7, s4, a7                  /* x1.3o */
    xor s11, s6, s3                 /* x1.3e */
    xor s6, s5, a7                  /* x1.3o */
    and s5, s1, a0                  /* x4.0e & x0.0e */
    lw s3, 60(sp)                   /* x0.0o */
    sw s11, 120(sp)                 /* x1.3e */
    lw a7, 64(sp)                   /* x0.1e */
    sw s6, 72(sp)                   /* x1.3o */
    lw a5, 176(sp)                  /* x4.0o */
    and t1, s3, a5                  /* x4.0o & x0.0o */
    xor s11, s9, s5                 /* x3.0e */
    xor t1, s7, t1                  /* x3.0o */
    ror s7, a7, t3                  /* x0.1e */
    or s7, s7, a0                   /* x4.0e | x0.1e */
    li a2, 17
    lw s5, 108(sp)                  /* x0.1o */
    ror s9, s5, t3                  /* x0.1o */
    or s9, s9, a5                   /* x4.0o | x0.1o */
    xor s6, s11, s7                 /* x3.0e */
    xor s7, s9, t1                  /* x3.0o */
    lw s11, 92(sp)                  /* x0.3o */
    lw s9, 112(sp)                  /* x0.3e */
    xor s4, zero, zero              /* clear */
    ror t1, s9, a2                  /* x0.3e */
    and t1, a0, t1                  /* x4.0e & x0.3e */
    ror a2, s11, a2                 /* x0.3o */
    and a2, a5, a2                  /* x4.0o & x0.3o */
    xor t1, s6, t1                  /* x3.0e */
    xor s6, a2, s7                  /* x3.0o */
    lw s7, 100(sp)                  /* x0.2e */
    ror a2, s7, s0                  /* x0.2e */
    or a2, a0, a2                   /* x4.0e | x0.2e */
    lw a0, 160(sp)                  /* x0.2o */
    ror s4, a0, s0                  /* x0.2o */
    or s4, s4, a5                   /* x4.0o | x0.2o */
    xor t1, a2, t1                  /* x3.0e */
    sw t1, 160(sp)                  /* x3.0e */
    xor t1, s4, s6                  /* x3.0o */
    lw s6, 28(sp)                   /* x4.1e */
    ror a5, s7, t3                  /* x0.2e */
    and a5, a5, s6                  /* x4.1e & x0.2e */
    sw t1, 180(sp)                  /* x3.0o */
    xor t1, a5, a6                  /* x3.1e */
    lw a2, 36(sp)                   /* x4.1o */
    ror a5, a0, t3                  /* x0.2o */
    and a6, a2, a5                  /* x4.1o & x0.2o */
    lw a5, 0(sp)                    /* clear */
    ror s4, s1, ra                  /* x0.0e */
    or s4, s6, s4                   /* x4.1e | x0.0e */
    xor a1, a6, a1                  /* x3.1o */
    xor t1, t1, s4                  /* x3.1e */
    ror s4, s3, ra                  /* x0.0o */
    or s4, s4, a2                   /* x4.1o | x0.0o */
    and a5, s6, a7                  /* x4.1e & x0.1e */
    xor a1, s4, a1                  /* x3.1o */
    ror s4, s9, s0                  /* x0.3e */
    or s4, s6, s4                   /* x4.1e | x0.3e */
    ror s6, s11, s0                 /* x0.3o */
    or s6, s6, a2                   /* x4.1o | x0.3o */
    xor t1, a5, t1                  /* x3.1e */
    and a2, s5, a2                  /* x4.1o & x0.1o */
    xor s4, t1, s4                  /* x3.1e */
    xor a2, a2, a1                  /* x3.1o */
    ror a5, a7, ra                  /* x0.1e */
    lw a1, 80(sp)                   /* x4.2e */
    or a5, a1, a5                   /* x4.2e | x0.1e */
    xor s6, a2, s6                  /* x3.1o */
    xor a2, a5, t5                  /* x3.2e */
    lw t1, 76(sp)                   /* x4.2o */
    ror a5, s5, ra                  /* x0.1o */
    or a5, a5, t1                   /* x4.2o | x0.1o */
    sw s4, 184(sp)                  /* x3.1e */
    xor t4, t4, a5                  /* x3.2o */
    and s4, s7, a1                  /* x4.2e & x0.2e */
    and a6, t1, a0                  /* x4.2o & x0.2o */
    xor s4, a2, s4                  /* x3.2e */
    xor a6, t4, a6                  /* x3.2o */
    ror t4, s1, s8                  /* x0.0e */
    or t4, t4, a1                   /* x4.2e | x0.0e */
    sw s6, 188(sp)                  /* x3.1o */
    xor s4, s4, t4                  /* x3.2e */
    ror t4, s3, s8                  /* x0.0o */
    or t4, t4, t1                   /* x4.2o | x0.0o */
    lw s6, 40(sp)                   /* x4.3e */
    ror a5, s9, t3                  /* x0.3e */
    and a5, a5, a1                  /* x4.2e & x0.3e */
    ror a1, s11, t3                 /* x0.3o */
    and a1, t1, a1                  /* x4.2o & x0.3o */
    xor a5, s4, a5                  /* x3.2e */
    xor s4, a6, t4                  /* x3.2o */
    sw a5, 64(sp)                   /* x3.2e */
    xor a5, a1, s4                  /* x3.2o */
    sw a5, 60(sp)                   /* x3.2o */
    ror a5, s7, ra                  /* x0.2e */
    and a1, s6, a5                  /* x4.3e & x0.2e */
    lw t5, 32(sp)                   /* x4.3o */
    ror a5, a0, ra                  /* x0.2o */
    and a5, t5, a5                  /* x4.3o & x0.2o */
    xor a1, s10, a1                 /* x3.3e */
    xor s4, a5, t2                  /* x3.3o */
    and a6, s9, s6                  /* x4.3e & x0.3e */
    and a2, t5, s11                 /* x4.3o & x0.3o */
    lw t4, 152(sp)                  /* x2.0e */
    or t1, t4, s2                   /* x1.0e | x2.0e */
    or s10, a4, a3                  /* x1.0o | x2.0o */
    xor t2, t1, s1                  /* x0.0e */
    ror s1, s1, t0                  /* x0.0e */
    ror t1, s5, s8                  /* x0.1o */
    or t1, t5, t1                   /* x4.3o | x0.1o */
    or s1, s1, s6                   /* x4.3e | x0.0e */
    xor t1, t1, s4                  /* x3.3o */
    ror s4, a7, s8                  /* x0.1e */
    or s4, s4, s6                   /* x4.3e | x0.1e */
    xor a5, s10, s3                 /* x0.0o */
    xor a1, s4, a1                  /* x3.3e */
    ror s4, s3, t0                  /* x0.0o */
    or s3, s4, t5                   /* x4.3o | x0.0o */
    xor s1, a1, s1                  /* x3.3e */
    xor s10, s3, t1                 /* x3.3o */
    xor s1, s1, a6                  /* x3.3e */
    xor s10, s10, a2                /* x3.3o */
    ror a2, t6, t3                  /* x2.1e */
    li s4, 17
    and t1, a2, s2                  /* x1.0e & x2.1e */
    lw a1, 148(sp)                  /* x2.1o */
    lw s3, 104(sp)                  /* x2.2e */
    sw s2, 192(sp)                  /* x1.0e */
    ror a2, a1, t3                  /* x2.1o */
    and a2, a2, a4                  /* x1.0o & x2.1o */
    xor t2, t1, t2                  /* x0.0e */
    xor t1, a5, a2                  /* x0.0o */
    lw a5, 68(sp)                   /* x2.3e */
    ror a2, a5, s4                  /* x2.3e */
    or a2, s2, a2                   /* x1.0e | x2.3e */
    lw a6, 52(sp)                   /* x2.3o */
    ror s4, a6, s4                  /* x2.3o */
    or s4, a4, s4                   /* x1.0o | x2.3o */
    xor t2, a2, t2                  /* x0.0e */
    xor t1, t1, s4                  /* x0.0o */
    ror s4, s3, s0                  /* x2.2e */
    and s4, s2, s4                  /* x1.0e & x2.2e */
    lw s2, 84(sp)                   /* x2.2o */
    ror a2, s2, s0                  /* x2.2o */
    and a2, a4, a2                  /* x1.0o & x2.2o */
    xor t2, s4, t2                  /* x0.0e */
    xor a2, a2, t1                  /* x0.0o */
    lw t1, 96(sp)                   /* x1.1e */
    lw s4, 156(sp)                  /* x1.1o */
    sw t2, 196(sp)                  /* x0.0e */
    sw a4, 200(sp)                  /* x1.0o */
    and a4, t6, t1                  /* x1.1e & x2.1e */
    and t2, a1, s4                  /* x1.1o & x2.1o */
    xor a7, a7, a4                  /* x0.1e */
    xor t2, t2, s5                  /* x0.1o */
    ror s5, s3, t3                  /* x2.2e */
    and s5, s5, t1                  /* x1.1e & x2.2e */
    sw a2, 204(sp)                  /* x0.0o */
    xor s5, a7, s5                  /* x0.1e */
    ror a7, s2, t3                  /* x2.2o */
    and a4, s4, a7                  /* x1.1o & x2.2o */
    slli a7, zero, 1                /* clear */
    ror a2, t4, ra                  /* x2.0e */
    or a2, t1, a2                   /* x1.1e | x2.0e */
    xor t2, a4, t2                  /* x0.1o */
    xor s5, s5, a2                  /* x0.1e */
    ror a2, a3, ra                  /* x2.0o */
    or a2, a2, s4                   /* x1.1o | x2.0o */
    ror a7, a5, s0                  /* x2.3e */
    or a7, t1, a7                   /* x1.1e | x2.3e */
    xor a2, t2, a2                  /* x0.1o */
    xor a7, a7, s5                  /* x0.1e */
    ror s5, a6, s0                  /* x2.3o */
    or s4, s5, s4                   /* x1.1o | x2.3o */
    lw s5, 88(sp)                   /* x1.2o */
    lw t2, 140(sp)                  /* x1.2e */
    ror a4, a5, t3                  /* x2.3e */
    and a4, t2, a4                  /* x1.2e & x2.3e */
    ror s0, a6, t3                  /* x2.3o */
    and s0, s0, s5                  /* x1.2o & x2.3o */
    xor s7, a4, s7                  /* x0.2e */
    xor a4, a2, s4                  /* x0.1o */
    xor s0, a0, s0                  /* x0.2o */
    or a2, t2, s3                   /* x1.2e | x2.2e */
    or s4, s2, s5                   /* x1.2o | x2.2o */
    xor s7, s7, a2                  /* x0.2e */
    xor s4, s0, s4                  /* x0.2o */
    ror s0, t6, ra                  /* x2.1e */
    or s0, t2, s0                   /* x1.2e | x2.1e */
    ror t3, a1, ra                  /* x2.1o */
    or t3, s5, t3                   /* x1.2o | x2.1o */
    xor s0, s7, s0                  /* x0.2e */
    xor s4, s4, t3                  /* x0.2o */
    ror t3, t4, s8                  /* x2.0e */
    and t3, t3, t2                  /* x1.2e & x2.0e */
    ror a1, a1, s8                  /* x2.1o */
    lw s7, 72(sp)                   /* x1.3o */
    ror a2, a3, s8                  /* x2.0o */
    and a2, s5, a2                  /* x1.2o & x2.0o */
    and a1, s7, a1                  /* x1.3o & x2.1o */
    xor a0, s0, t3                  /* x0.2e */
    or s0, a6, s7                   /* x1.3o | x2.3o */
    xor s4, s4, a2                  /* x0.2o */
    xor t3, s11, s0                 /* x0.3o */
    lw s11, 120(sp)                 /* x1.3e */
    ror a2, t6, s8                  /* x2.1e */
    and a2, s11, a2                 /* x1.3e & x2.1e */
    xor t3, t3, a1                  /* x0.3o */
    or a1, s11, a5                  /* x1.3e | x2.3e */
    lw s0, 24(sp)
    xor a1, s9, a1                  /* x0.3e */
    ror s9, a3, t0                  /* x2.0o */
    or s9, s9, s7                   /* x1.3o | x2.0o */
    xor a1, a1, a2                  /* x0.3e */
    xor s9, s9, t3                  /* x0.3o */
    ror t3, t4, t0                  /* x2.0e */
    or t3, s11, t3                  /* x1.3e | x2.0e */
    ror t4, s2, ra                  /* x2.2o */
    and t4, s7, t4                  /* x1.3o & x2.2o */
    xor t3, a1, t3                  /* x0.3e */
    xor t4, s9, t4                  /* x0.3o */
    ror s9, s3, ra                  /* x2.2e */
    and s9, s11, s9                 /* x1.3e & x2.2e */
    addi s0, s0, 2
    sw s0, 24(sp)
    xor s9, t3, s9                  /* x0.3e */
    sw a3, 208(sp)                  /* x2.0o */
    xor a3, s9, s11                 /* x1.3e */
    xor s7, t4, s7                  /* x1.3o */
    xor s9, s9, s6                  /* x0.3e */
    xor t4, t4, t5                  /* x0.3o */
    li a2, 21
    lw a1, 116(sp)                  /* r.3o */
    li t3, 31
    xor a1, a6, a1                  /* x2.3o */
    lw a6, 144(sp)                  /* r.3e */
    xor a5, a5, a6                  /* x2.3e */
    xor s10, s10, a1                /* x3.3o */
    xor s1, a5, s1                  /* x3.3e */
    ror t0, s7, a2                  /* x1.3o */
    xor s11, t0, s7                 /* x1.3o */
    ror a6, a3, a2                  /* x1.3e */
    xor t0, a3, a6                  /* x1.3e */
    ror t0, t0, t3                  /* x1.3e */
    lw a6, 16(sp)
    xor s7, s7, t0                  /* x1.3o */
    li t0, 30
    ror s11, s11, t0                /* x1.3o */
    xor s11, a3, s11                /* x1.3e */
    lw a3, 40(a6)                   /* mask */
    xor a3, s11, a3                 /* x1.3e */
    lw s11, 44(a6)                  /* mask */
    xor s11, s7, s11                /* x1.3o */
    sw a3, 116(sp)                  /* x1.3e */
    li a3, 4
    sw s11, 120(sp)                 /* x1.3o */
    ror s7, t4, a3                  /* x0.3o */
    ror s11, s9, ra                 /* x0.3e */
    xor s7, s7, s9                  /* x0.3e */
    xor s11, s11, t4                /* x0.3o */
    ror s7, s7, s8                  /* x0.3e */
    xor t4, s7, t4                  /* x0.3o */
    li s7, 9
    ror s11, s11, s7                /* x0.3o */
    xor s11, s11, s9                /* x0.3e */
    lw s9, 16(a6)                   /* mask */
    xor s9, s11, s9                 /* x0.3e */
    sw s9, 108(sp)                  /* x0.3e */
    li s11, 17
    lw s9, 20(a6)                   /* mask */
    ror s0, s6, s11                 /* x4.3e */
    xor s9, s9, t4                  /* x0.3o */
    xor t4, s0, s6                  /* x4.3e */
    ror s0, t5, s11                 /* x4.3o */
    sw s9, 112(sp)                  /* x0.3o */
    xor s9, t5, s0                  /* x4.3o */
    ror t4, t4, a3                  /* x4.3e */
    li s0, 3
    xor t4, t4, t5                  /* x4.3o */
    ror s9, s9, s0                  /* x4.3o */
    lw t5, 112(a6)                  /* mask */
    xor s6, s9, s6                  /* x4.3e */
    xor s9, s6, t5                  /* x4.3e */
    sw s9, 100(sp)                  /* x4.3e */
    ror s6, s10, s0                 /* x3.3o */
    xor s9, s6, s1                  /* x3.3e */
    ror s6, s1, a3                  /* x3.3e */
    xor t5, s10, s6                 /* x3.3o */
    ror s6, t5, ra                  /* x3.3o */
    ror t5, s9, ra                  /* x3.3e */
    xor s10, s6, s10                /* x3.3o */
    xor s6, s1, t5                  /* x3.3e */
    lw s1, 88(a6)                   /* mask */
    lw t5, 116(a6)                  /* mask */
    lw s9, 92(a6)                   /* mask */
    xor t5, t4, t5                  /* x4.3o */
    sw t5, 104(sp)                  /* x4.3o */
    xor t5, s1, s6                  /* x3.3e */
    xor s1, s10, s9                 /* x3.3o */
    li s10, 2
    ror s9, a1, s10                 /* x2.3o */
    xor s6, a5, s9                  /* x2.3e */
    sw t5, 92(sp)                   /* x3.3e */
    ror t5, a5, s0                  /* x2.3e */
    xor t4, a1, t5                  /* x2.3o */
    sw s1, 96(sp)                   /* x3.3o */
    xor t5, t4, a5                  /* x2.3e */
    li a5, 1
    ror s9, s6, a5                  /* x2.3e */
    xor s1, a1, s9                  /* x2.3o */
    lw s9, 64(a6)                   /* mask */
    xor a1, s9, t5                  /* x2.3e */
    lw s6, 136(a6)                  /* mask */
    lw t5, 68(a6)                   /* mask */
    sw a6, 136(a6)
    xor t4, t5, s1                  /* x2.3o */
    sw a1, 84(sp)                   /* x2.3e */
    lw a1, 140(a6)                  /* mask */
    sw s6, 140(sp)                  /* mask */
    sw a6, 140(a6)
    xor t5, a0, t2                  /* x1.2e */
    xor s9, s5, s4                  /* x1.2o */
    lw s5, 80(sp)                   /* x4.2e */
    xor a0, a0, s5                  /* x0.2e */
    sw a1, 144(sp)                  /* mask */
    sw t4, 88(sp)                   /* x2.3o */
    lw a1, 136(sp)                  /* r.2e */
    xor a1, s3, a1                  /* x2.2e */
    lw s3, 76(sp)                   /* x4.2o */
    xor t2, s4, s3                  /* x0.2o */
    ror s4, t5, a2                  /* x1.2e */
    xor s4, t5, s4                  /* x1.2e */
    lw s6, 132(sp)                  /* r.2o */
    xor s2, s6, s2                  /* x2.2o */
    ror s6, s4, t3                  /* x1.2e */
    xor s6, s9, s6                  /* x1.2o */
    ror s4, s9, a2                  /* x1.2o */
    xor s4, s4, s9                  /* x1.2o */
    lw s9, 64(sp)                   /* x3.2e */
    xor s9, s9, a1                  /* x3.2e */
    ror s4, s4, t0                  /* x1.2o */
    xor t5, s4, t5                  /* x1.2e */
    lw s4, 36(a6)                   /* mask */
    xor s6, s4, s6                  /* x1.2o */
    sw s6, 80(sp)                   /* x1.2o */
    lw s4, 32(a6)                   /* mask */
    xor s6, s4, t5                  /* x1.2e */
    ror s4, t2, a3                  /* x0.2o */
    xor t5, s4, a0                  /* x0.2e */
    sw s6, 76(sp)                   /* x1.2e */
    ror s6, a0, ra                  /* x0.2e */
    xor s4, s6, t2                  /* x0.2o */
    ror t5, t5, s8                  /* x0.2e */
    xor s6, t2, t5                  /* x0.2o */
    ror t2, s4, s7                  /* x0.2o */
    xor t5, t2, a0                  /* x0.2e */
    lw a0, 60(sp)                   /* x3.2o */
    xor a0, s2, a0                  /* x3.2o */
    lw t2, 8(a6)                    /* mask */
    lw s4, 12(a6)                   /* mask */
    xor t2, t2, t5                  /* x0.2e */
    xor t5, s4, s6                  /* x0.2o */
    sw t2, 68(sp)                   /* x0.2e */
    ror s4, s5, s11                 /* x4.2e */
    xor t2, s4, s5                  /* x4.2e */
    ror s6, s3, s11                 /* x4.2o */
    xor s4, s3, s6                  /* x4.2o */
    sw t5, 72(sp)                   /* x0.2o */
    ror s6, s4, s0                  /* x4.2o */
    ror t5, t2, a3                  /* x4.2e */
    xor t2, s3, t5                  /* x4.2o */
    xor t5, s5, s6                  /* x4.2e */
    lw s4, 104(a6)                  /* mask */
    xor s3, s4, t5                  /* x4.2e */
    lw s5, 108(a6)                  /* mask */
    xor s6, t2, s5                  /* x4.2o */
    ror s5, a0, s0                  /* x3.2o */
    xor t2, s5, s9                  /* x3.2e */
    sw s3, 60(sp)                   /* x4.2e */
    ror s3, s9, a3                  /* x3.2e */
    xor s4, a0, s3                  /* x3.2o */
    ror t5, s4, ra                  /* x3.2o */
    sw s6, 64(sp)                   /* x4.2o */
    xor s6, t5, a0                  /* x3.2o */
    ror a0, t2, ra                  /* x3.2e */
    xor s3, a0, s9                  /* x3.2e */
    lw s9, 80(a6)                   /* mask */
    xor s4, s9, s3                  /* x3.2e */
    lw a0, 84(a6)                   /* mask */
    xor s3, s6, a0                  /* x3.2o */
    ror s9, s2, s10                 /* x2.2o */
    xor s6, a1, s9                  /* x2.2e */
    sw s4, 52(sp)                   /* x3.2e */
    ror s9, a1, s0                  /* x2.2e */
    xor s5, s2, s9                  /* x2.2o */
    ror s9, s6, a5                  /* x2.2e */
    xor a0, s9, s2                  /* x2.2o */
    xor s6, a1, s5                  /* x2.2e */
    lw a1, 56(a6)                   /* mask */
    xor s4, s6, a1                  /* x2.2e */
    lw a1, 128(a6)                  /* mask */
    lw s5, 60(a6)                   /* mask */
    sw a6, 128(a6)
    xor s6, a0, s5                  /* x2.2o */
    lw a0, 132(a6)                  /* mask */
    sw a1, 132(sp)                  /* mask */
    sw a6, 132(a6)
    xor s2, t1, a7                  /* x1.1e */
    lw t1, 156(sp)                  /* x1.1o */
    xor t1, t1, a4                  /* x1.1o */
    lw s5, 28(sp)                   /* x4.1e */
    sw a0, 136(sp)                  /* mask */
    lw t5, 0(sp)                    /* clear */
    slli a0, zero, 1                /* clear */
    sw zero, 56(sp)                 /* clear */
    xor t2, zero, zero              /* clear */
    sw s3, 56(sp)                   /* x3.2o */
    lw a1, 36(sp)                   /* x4.1o */
    xor a4, a4, a1                  /* x0.1o */
    xor s9, s5, a7                  /* x0.1e */
    xor s3, zero, zero              /* clear */
    lw s3, 128(sp)                  /* r.1e */
    lw t2, 148(sp)                  /* x2.1o */
    lw a0, 124(sp)                  /* r.1o */
    xor t6, t6, s3                  /* x2.1e */
    xor t2, a0, t2                  /* x2.1o */
    lw a0, 184(sp)                  /* x3.1e */
    xor a0, a0, t6                  /* x3.1e */
    xor t4, zero, zero              /* clear */
    slli s3, zero, 1                /* clear */
    lw s1, 0(sp)                    /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
    sw s4, 44(sp)                   /* x2.2e */
    sw s6, 48(sp)                   /* x2.2o */
    lw a7, 188(sp)                  /* x3.1o */
    xor a7, a7, t2                  /* x3.1o */
    ror t5, s2, a2                  /* x1.1e */
    xor s1, t5, s2                  /* x1.1e */
    ror t5, t1, a2                  /* x1.1o */
    ror s1, s1, t3                  /* x1.1e */
    xor t5, t1, t5                  /* x1.1o */
    xor s1, t1, s1                  /* x1.1o */
    ror t1, t5, t0                  /* x1.1o */
    lw t5, 24(a6)                   /* mask */
    xor t1, s2, t1                  /* x1.1e */
    xor s2, t1, t5                  /* x1.1e */
    sw s2, 36(sp)                   /* x1.1e */
    lw t5, 28(a6)                   /* mask */
    xor s2, s1, t5                  /* x1.1o */
    ror t5, a4, a3                  /* x0.1o */
    xor s1, s9, t5                  /* x0.1e */
    ror t5, s9, ra                  /* x0.1e */
    xor t1, t5, a4                  /* x0.1o */
    sw s2, 40(sp)                   /* x1.1o */
    ror t5, t1, s7                  /* x0.1o */
    ror s2, s1, s8                  /* x0.1e */
    xor s1, s2, a4                  /* x0.1o */
    xor s2, t5, s9                  /* x0.1e */
    lw t5, 0(a6)                    /* mask */
    xor s9, t5, s2                  /* x0.1e */
    lw s2, 4(a6)                    /* mask */
    xor t5, s1, s2                  /* x0.1o */
    ror s1, s5, s11                 /* x4.1e */
    xor s2, s1, s5                  /* x4.1e */
    sw s9, 28(sp)                   /* x0.1e */
    ror s9, a1, s11                 /* x4.1o */
    ror s1, s2, a3                  /* x4.1e */
    xor s2, s9, a1                  /* x4.1o */
    sw t5, 32(sp)                   /* x0.1o */
    ror t5, s2, s0                  /* x4.1o */
    xor a4, s1, a1                  /* x4.1o */
    xor a1, s5, t5                  /* x4.1e */
    lw s5, 96(a6)                   /* mask */
    xor s2, s5, a1                  /* x4.1e */
    lw s5, 100(a6)                  /* mask */
    ror a1, a7, s0                  /* x3.1o */
    xor a4, s5, a4                  /* x4.1o */
    xor s5, a1, a0                  /* x3.1e */
    ror a1, a0, a3                  /* x3.1e */
    sw s2, 148(sp)                  /* x4.1e */
    ror s9, s5, ra                  /* x3.1e */
    xor s5, a7, a1                  /* x3.1o */
    ror s2, s5, ra                  /* x3.1o */
    xor t1, s9, a0                  /* x3.1e */
    xor a7, a7, s2                  /* x3.1o */
    lw a1, 72(a6)                   /* mask */
    lw a0, 76(a6)                   /* mask */
    xor t1, t1, a1                  /* x3.1e */
    ror s5, t2, s10                 /* x2.1o */
    xor a7, a7, a0                  /* x3.1o */
    xor a0, s5, t6                  /* x2.1e */
    ror s5, t6, s0                  /* x2.1e */
    xor s2, t2, s5                  /* x2.1o */
    ror a1, a0, a5                  /* x2.1e */
    xor a0, s2, t6                  /* x2.1e */
    xor t2, a1, t2                  /* x2.1o */
    lw t6, 48(a6)                   /* mask */
    xor t4, a0, t6                  /* x2.1e */
    lw a0, 120(a6)                  /* mask */
    lw a1, 52(a6)                   /* mask */
    sw a6, 120(a6)
    lw s9, 124(a6)                  /* mask */
    xor t2, a1, t2                  /* x2.1o */
    sw a0, 124(sp)                  /* mask */
    sw a6, 124(a6)
    lw a1, 192(sp)                  /* x1.0e */
    sw s9, 128(sp)                  /* mask */
    lw s3, 196(sp)                  /* x0.0e */
    xor a1, s3, a1                  /* x1.0e */
    lw t6, 200(sp)                  /* x1.0o */
    lw a0, 204(sp)                  /* x0.0o */
    xor t6, a0, t6                  /* x1.0o */
    lw s9, 168(sp)                  /* r.0e */
    ror t5, a1, a2                  /* x1.0e */
    lw s1, 164(sp)                  /* r.0o */
    lw s5, 176(sp)                  /* x4.0o */
    xor a0, s5, a0                  /* x0.0o */
    xor t5, t5, a1                  /* x1.0e */
    ror t3, t5, t3                  /* x1.0e */
    ror t5, t6, a2                  /* x1.0o */
    lw a2, 172(sp)                  /* x4.0e */
    xor s3, a2, s3                  /* x0.0e */
    xor s2, t6, t5                  /* x1.0o */
    xor t5, t6, t3                  /* x1.0o */
    ror t3, s2, t0                  /* x1.0o */
    lw s2, 24(a6)                   /* mask */
    lw t6, 152(sp)                  /* x2.0e */
    xor t6, s9, t6                  /* x2.0e */
    lw s9, 208(sp)                  /* x2.0o */
    xor t0, s9, s1                  /* x2.0o */
    lw s9, 160(sp)                  /* x3.0e */
    xor s9, s9, t6                  /* x3.0e */
    sw a6, 24(a6)
    xor s1, t3, a1                  /* x1.0e */
    lw s6, 32(a6)                   /* mask */
    li s4, 27
    lw a1, 180(sp)                  /* x3.0o */
    xor a1, a1, t0                  /* x3.0o */
    sw a6, 32(a6)
    ror t3, s6, s4                  /* mask */
    lw s6, 40(a6)                   /* mask */
    xor s2, t3, s2                  /* mask */
    li t3, 22
    ror s6, s6, t3                  /* mask */
    xor s2, s2, s6                  /* mask */
    sw a6, 40(a6)
    ror s2, s2, s4                  /* mask */
    xor s1, s1, s2                  /* x1.0e */
    lw s2, 28(a6)                   /* mask */
    lw s6, 36(a6)                   /* mask */
    ror s6, s6, s4                  /* mask */
    sw a6, 28(a6)
    sw a6, 36(a6)
    xor s2, s2, s6                  /* mask */
    lw s6, 44(a6)                   /* mask */
    ror s6, s6, t3                  /* mask */
    xor s2, s6, s2                  /* mask */
    ror s6, s2, s4                  /* mask */
    sw a6, 44(a6)
    xor t5, s6, t5                  /* x1.0o */
    ror s6, a0, a3                  /* x0.0o */
    xor s2, s3, s6                  /* x0.0e */
    ror s6, s3, ra                  /* x0.0e */
    xor s6, a0, s6                  /* x0.0o */
    ror s2, s2, s8                  /* x0.0e */
    xor s2, a0, s2                  /* x0.0o */
    ror s6, s6, s7                  /* x0.0o */
    xor s3, s3, s6                  /* x0.0e */
    lw a0, 8(a6)                    /* mask */
    lw s7, 0(a6)                    /* mask */
    sw a6, 0(a6)
    sw a6, 8(a6)
    ror a0, a0, s4                  /* mask */
    xor a0, s7, a0                  /* mask */
    lw s7, 16(a6)                   /* mask */
    ror s7, s7, t3                  /* mask */
    sw a6, 16(a6)
    xor a0, s7, a0                  /* mask */
    ror a0, a0, s4                  /* mask */
    xor s3, s3, a0                  /* x0.0e */
    lw s7, 4(a6)                    /* mask */
    lw a0, 12(a6)                   /* mask */
    sw a6, 4(a6)
    sw a6, 12(a6)
    ror a0, a0, s4                  /* mask */
    xor a0, a0, s7                  /* mask */
    lw s7, 20(a6)                   /* mask */
    ror s7, s7, t3                  /* mask */
    sw a6, 20(a6)
    xor s7, a0, s7                  /* mask */
    ror a0, s7, s4                  /* mask */
    ror s7, a2, s11                 /* x4.0e */
    ror s6, s5, s11                 /* x4.0o */
    xor s2, a0, s2                  /* x0.0o */
    xor s7, s7, a2                  /* x4.0e */
    xor a0, s6, s5                  /* x4.0o */
    ror s6, s7, a3                  /* x4.0e */
    xor s5, s5, s6                  /* x4.0o */
    ror s7, a0, s0                  /* x4.0o */
    xor s6, a2, s7                  /* x4.0e */
    lw a0, 96(a6)                   /* mask */
    lw s7, 104(a6)                  /* mask */
    sw a6, 96(a6)
    ror s7, s7, s4                  /* mask */
    sw a6, 104(a6)
    xor s7, s7, a0                  /* mask */
    lw a0, 112(a6)                  /* mask */
    sw a6, 112(a6)
    ror a0, a0, t3                  /* mask */
    xor s7, a0, s7                  /* mask */
    ror s7, s7, s4                  /* mask */
    xor s6, s7, s6                  /* x4.0e */
    lw a0, 100(a6)                  /* mask */
    sw a6, 100(a6)
    lw a2, 108(a6)                  /* mask */
    ror a2, a2, s4                  /* mask */
    sw a6, 108(a6)
    lw s7, 116(a6)                  /* mask */
    xor a0, a0, a2                  /* mask */
    sw a6, 116(a6)
    ror s7, s7, t3                  /* mask */
    xor a0, s7, a0                  /* mask */
    ror a2, a0, s4                  /* mask */
    ror a0, s9, a3                  /* x3.0e */
    xor s5, s5, a2                  /* x4.0o */
    ror a2, a1, s0                  /* x3.0o */
    xor a2, s9, a2                  /* x3.0e */
    xor a0, a0, a1                  /* x3.0o */
    ror a0, a0, ra                  /* x3.0o */
    xor a0, a1, a0                  /* x3.0o */
    ror a2, a2, ra                  /* x3.0e */
    xor s9, a2, s9                  /* x3.0e */
    lw a1, 80(a6)                   /* mask */
    lw a3, 72(a6)                   /* mask */
    slli s7, zero, 1                /* clear */
    sw a6, 72(a6)
    ror a1, a1, s4                  /* mask */
    sw a6, 80(a6)
    xor a1, a1, a3                  /* mask */
    lw a3, 88(a6)                   /* mask */
    sw a6, 88(a6)
    ror a3, a3, t3                  /* mask */
    xor a1, a3, a1                  /* mask */
    ror a3, a1, s4                  /* mask */
    lw a1, 76(a6)                   /* mask */
    sw a6, 76(a6)
    xor s9, a3, s9                  /* x3.0e */
    lw a3, 84(a6)                   /* mask */
    sw a6, 84(a6)
    ror a3, a3, s4                  /* mask */
    xor a3, a1, a3                  /* mask */
    lw a1, 92(a6)                   /* mask */
    sw a6, 92(a6)
    ror a1, a1, t3                  /* mask */
    xor a3, a1, a3                  /* mask */
    ror a3, a3, s4                  /* mask */
    ror a2, t0, s10                 /* x2.0o */
    xor a2, a2, t6                  /* x2.0e */
    xor s7, a3, a0                  /* x3.0o */
    ror a3, t6, s0                  /* x2.0e */
    ror a0, a2, a5                  /* x2.0e */
    xor a2, t0, a3                  /* x2.0o */
    xor s10, t0, a0                 /* x2.0o */
    xor a0, a2, t6                  /* x2.0e */
    lw t0, 48(a6)                   /* mask */
    sw a6, 48(a6)
    lw a1, 56(a6)                   /* mask */
    sw a6, 56(a6)
    ror a1, a1, s4                  /* mask */
    xor t0, a1, t0                  /* mask */
    lw a1, 64(a6)                   /* mask */
    ror a1, a1, t3                  /* mask */
    sw a6, 64(a6)
    xor a1, a1, t0                  /* mask */
    ror t0, a1, s4                  /* mask */
    lw t6, 52(a6)                   /* mask */
    lw a1, 60(a6)                   /* mask */
    sw a6, 52(a6)
    xor a0, t0, a0                  /* x2.0e */
    sw a6, 60(a6)
    ror a1, a1, s4                  /* mask */
    xor t0, t6, a1                  /* mask */
    lw t6, 68(a6)                   /* mask */
    ror a1, t6, t3                  /* mask */
    sw a6, 68(a6)
    xor a3, a1, t0                  /* mask */
    lw t0, 24(sp)
    ror a2, a3, s4                  /* mask */
    xor s10, a2, s10                /* x2.0o */
    addi a6, a6, 144
    sw a6, 16(sp)
    lb a1, 0(t0)
    lb a2, 1(t0)
    xor s11, a1, a0                 /* x2.0e */
    lw a0, 20(sp)
    sub a3, t0, a0
    xor s10, a2, s10                /* x2.0o */
    lw a5, 148(sp)                  /* x4.1e */
    sw zero, 160(sp)                /* clear */
    slli t6, zero, 1                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 176(sp)                /* clear */
    sw zero, 156(sp)                /* clear */
    sw zero, 180(sp)                /* clear */
    sw zero, 184(sp)                /* clear */
    sw zero, 188(sp)                /* clear */
    sw zero, 172(sp)                /* clear */
    sw zero, 204(sp)                /* clear */
    sw zero, 200(sp)                /* clear */
    sw zero, 192(sp)                /* clear */
    sw zero, 196(sp)                /* clear */
    sw zero, 208(sp)                /* clear */
    sw zero, 168(sp)                /* clear */
    sw zero, 164(sp)                /* clear */
    lw a0, 0(sp)                    /* clear */
    addi a3, a3, 0
    beqz a3, 1f
    xor t6, zero, zero
    xor zero, zero, zero
    xor zero, zero, zero
    j permute_refreshed_4_round
1:
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    sw s3, 0(a0)                    /* x0.0e */
    sw s2, 4(a0)                    /* x0.0o */
    sw s1, 32(a0)                   /* x1.0e */
    sw t5, 36(a0)                   /* x1.0o */
    lw a1, 24(sp)
    lb a2, 1(a1)
    lb a3, 0(a1)
    not a6, a3
    not t3, a2
    xor s11, s11, a6                /* x2.0e */
    sw s11, 64(a0)                  /* x2.0e */
    sw s7, 100(a0)                  /* x3.0o */
    xor s10, s10, t3                /* x2.0o */
    sw s10, 68(a0)                  /* x2.0o */
    sw s5, 132(a0)                  /* x4.0o */
    sw s9, 96(a0)                   /* x3.0e */
    sw s6, 128(a0)                  /* x4.0e */
    sw t2, 76(a0)                   /* x2.1o */
    sw t1, 104(a0)                  /* x3.1e */
    sw t4, 72(a0)                   /* x2.1e */
    sw a5, 136(a0)                  /* x4.1e */
    lw a5, 28(sp)                   /* x0.1e */
    sw a7, 108(a0)                  /* x3.1o */
    sw a4, 140(a0)                  /* x4.1o */
    lw a4, 32(sp)                   /* x0.1o */
    sw a5, 8(a0)                    /* x0.1e */
    lw a5, 36(sp)                   /* x1.1e */
    sw a4, 12(a0)                   /* x0.1o */
    lw a4, 40(sp)                   /* x1.1o */
    sw a5, 40(a0)                   /* x1.1e */
    sw a4, 44(a0)                   /* x1.1o */
    lw a4, 124(sp)                  /* r.1e */
    lw a5, 128(sp)                  /* r.1o */
    sw a4, 168(a0)                  /* r.1e */
    sw a5, 172(a0)                  /* r.1o */
    lw a4, 72(sp)                   /* x0.2o */
    lw a5, 68(sp)                   /* x0.2e */
    sw a5, 16(a0)                   /* x0.2e */
    sw a4, 20(a0)                   /* x0.2o */
    lw a4, 76(sp)                   /* x1.2e */
    sw a4, 48(a0)                   /* x1.2e */
    lw a4, 80(sp)                   /* x1.2o */
    lw a5, 44(sp)                   /* x2.2e */
    sw a4, 52(a0)                   /* x1.2o */
    sw a5, 80(a0)                   /* x2.2e */
    lw a4, 52(sp)                   /* x3.2e */
    lw a5, 48(sp)                   /* x2.2o */
    sw a5, 84(a0)                   /* x2.2o */
    lw a5, 56(sp)                   /* x3.2o */
    sw a5, 116(a0)                  /* x3.2o */
    lw a5, 60(sp)                   /* x4.2e */
    sw a4, 112(a0)                  /* x3.2e */
    sw a5, 144(a0)                  /* x4.2e */
    lw a4, 64(sp)                   /* x4.2o */
    lw a5, 132(sp)                  /* r.2e */
    sw a4, 148(a0)                  /* x4.2o */
    lw a4, 136(sp)                  /* r.2o */
    sw a4, 180(a0)                  /* r.2o */
    sw a5, 176(a0)                  /* r.2e */
    lw a5, 112(sp)                  /* x0.3o */
    lw a4, 108(sp)                  /* x0.3e */
    sw a4, 24(a0)                   /* x0.3e */
    sw a5, 28(a0)                   /* x0.3o */
    lw a4, 120(sp)                  /* x1.3o */
    lw a5, 116(sp)                  /* x1.3e */
    sw a5, 56(a0)                   /* x1.3e */
    sw a4, 60(a0)                   /* x1.3o */
    lw a4, 88(sp)                   /* x2.3o */
    lw a5, 84(sp)                   /* x2.3e */
    sw a5, 88(a0)                   /* x2.3e */
    sw a4, 92(a0)                   /* x2.3o */
    lw a4, 92(sp)                   /* x3.3e */
    lw a5, 96(sp)                   /* x3.3o */
    sw a4, 120(a0)                  /* x3.3e */
    sw a5, 124(a0)                  /* x3.3o */
    lw a3, 104(sp)                  /* x4.3o */
    lw a4, 100(sp)                  /* x4.3e */
    lw a5, 140(sp)                  /* r.3e */
    sw a4, 152(a0)                  /* x4.3e */
    sw a3, 156(a0)                  /* x4.3o */
    lw a3, 144(sp)                  /* r.3o */
    lw a4, 8(sp)
    sw a5, 184(a0)                  /* r.3e */
    sw a3, 188(a0)                  /* r.3o */
    sub a5, a1, a4
    srli a3, a5, 1
    slli t1, zero, 1                /* clear */
    xor t5, zero, zero              /* clear */
    add a0, a0, a3
    xor a7, zero, zero              /* clear */
    xor t2, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    slli s5, zero, 1                /* clear */
    xor s3, zero, zero              /* clear */
    xor s6, zero, zero              /* clear */
    slli s7, zero, 1                /* clear */
    xor t4, zero, zero              /* clear */
    slli s2, zero, 1                /* clear */
    xor s11, zero, zero             /* clear */
    slli s10, zero, 1               /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    xor s9, zero, zero              /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 112(sp)                /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 124(sp)                /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 136(sp)                /* clear */
    sw zero, 144(sp)                /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 132(sp)                /* clear */
    xor a1, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 212(sp)
    lw s1, 216(sp)
    lw s2, 220(sp)
    lw s3, 224(sp)
    lw s4, 228(sp)
    lw s5, 232(sp)
    lw s6, 236(sp)
    lw s7, 240(sp)
    lw s8, 244(sp)
    lw s9, 248(sp)
    lw s10, 252(sp)
    lw s11, 256(sp)
    lw ra, 260(sp)
    addi sp, sp, 272
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_4), . - MASCON_NAME(permute_refreshed_4)
#endif
