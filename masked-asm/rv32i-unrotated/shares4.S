/* Masked Ascon on 4 shares for rv32i.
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
#if MASCON_ROTATION != 0
#error "this assembly is for MASCON_ROTATION 0"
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
    addi sp, sp, -272
    .cfi_def_cfa_offset 272
    sw s0, 220(sp)
    sw s1, 224(sp)
    sw s2, 228(sp)
    sw s3, 232(sp)
    sw s4, 236(sp)
    sw s5, 240(sp)
    sw s6, 244(sp)
    sw s7, 248(sp)
    sw s8, 252(sp)
    sw s9, 256(sp)
    sw s10, 260(sp)
    sw s11, 264(sp)
    sw ra, 268(sp)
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
    sw zero, 196(sp)
    sw zero, 200(sp)
    sw zero, 204(sp)
    sw zero, 208(sp)
    sw zero, 212(sp)
    sw zero, 216(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    lla a6, .Lpermute_4_constants
    lw a2, 12(a0)                   /* x0.1o */
    sw a2, 24(sp)                   /* x0.1o */
    slli a2, a1, 1
    sub a1, a6, a2
    sw a1, 8(sp)
    xor a6, a1, zero
    sw a6, 16(sp)
    lw a2, 8(a0)                    /* x0.1e */
    sw a2, 20(sp)                   /* x0.1e */
    lw a6, 40(a0)                   /* x1.1e */
    sw a6, 28(sp)                   /* x1.1e */
    lw a6, 44(a0)                   /* x1.1o */
    li a2, 0
    sw a2, 8(a0)
    sw a6, 32(sp)                   /* x1.1o */
    sw a2, 40(a0)
    sw a2, 12(a0)
    lw a6, 168(a0)                  /* r.1e */
    sw a2, 44(a0)
    sw a6, 116(sp)                  /* r.1e */
    lw a6, 172(a0)                  /* r.1o */
    sw a6, 120(sp)                  /* r.1o */
    lw a6, 16(a0)                   /* x0.2e */
    sw a2, 172(a0)
    sw a6, 60(sp)                   /* x0.2e */
    lw a6, 20(a0)                   /* x0.2o */
    sw a2, 168(a0)
    sw a2, 16(a0)
    sw a2, 20(a0)
    sw a6, 64(sp)                   /* x0.2o */
    lw a6, 48(a0)                   /* x1.2e */
    sw a6, 68(sp)                   /* x1.2e */
    lw a6, 52(a0)                   /* x1.2o */
    sw a6, 72(sp)                   /* x1.2o */
    lw a6, 80(a0)                   /* x2.2e */
    sw a6, 36(sp)                   /* x2.2e */
    lw a6, 84(a0)                   /* x2.2o */
    sw a6, 40(sp)                   /* x2.2o */
    lw a6, 112(a0)                  /* x3.2e */
    sw a2, 80(a0)
    sw a2, 48(a0)
    sw a2, 84(a0)
    sw a2, 52(a0)
    sw a6, 44(sp)                   /* x3.2e */
    lw a6, 116(a0)                  /* x3.2o */
    sw a6, 48(sp)                   /* x3.2o */
    lw a6, 144(a0)                  /* x4.2e */
    sw a6, 52(sp)                   /* x4.2e */
    lw a6, 148(a0)                  /* x4.2o */
    sw a6, 56(sp)                   /* x4.2o */
    sw a2, 112(a0)
    sw a2, 148(a0)
    lw a6, 176(a0)                  /* r.2e */
    sw a2, 144(a0)
    sw a2, 116(a0)
    sw a6, 124(sp)                  /* r.2e */
    lw a6, 180(a0)                  /* r.2o */
    sw a6, 128(sp)                  /* r.2o */
    lw a6, 24(a0)                   /* x0.3e */
    sw a6, 100(sp)                  /* x0.3e */
    lw a6, 28(a0)                   /* x0.3o */
    sw a6, 104(sp)                  /* x0.3o */
    lw a6, 56(a0)                   /* x1.3e */
    sw a2, 24(a0)
    sw a2, 176(a0)
    sw a2, 28(a0)
    sw a2, 180(a0)
    sw a6, 108(sp)                  /* x1.3e */
    lw a6, 60(a0)                   /* x1.3o */
    sw a6, 112(sp)                  /* x1.3o */
    lw a6, 88(a0)                   /* x2.3e */
    sw a6, 76(sp)                   /* x2.3e */
    sw a2, 60(a0)
    lw a6, 92(a0)                   /* x2.3o */
    sw a2, 56(a0)
    sw a2, 88(a0)
    sw a6, 80(sp)                   /* x2.3o */
    lw a6, 120(a0)                  /* x3.3e */
    sw a2, 92(a0)
    sw a6, 84(sp)                   /* x3.3e */
    lw a6, 124(a0)                  /* x3.3o */
    sw a6, 88(sp)                   /* x3.3o */
    lw a6, 152(a0)                  /* x4.3e */
    sw a6, 92(sp)                   /* x4.3e */
    sw a2, 124(a0)
    lw a6, 156(a0)                  /* x4.3o */
    sw a2, 152(a0)
    sw a2, 120(a0)
    sw a6, 96(sp)                   /* x4.3o */
    lw a6, 184(a0)                  /* r.3e */
    sw a2, 156(a0)
    sw a6, 132(sp)                  /* r.3e */
    lw a6, 188(a0)                  /* r.3o */
    sw a6, 136(sp)                  /* r.3o */
    sw a2, 188(a0)
    lw s3, 0(a0)                    /* x0.0e */
    sw a2, 0(a0)
    sw a2, 184(a0)
    lw s2, 4(a0)                    /* x0.0o */
    sw a2, 4(a0)
    lw t5, 36(a0)                   /* x1.0o */
    lw s11, 64(a0)                  /* x2.0e */
    lb a3, 0(a1)
    lw s1, 32(a0)                   /* x1.0e */
    not a6, a3
    xor s11, s11, a6                /* x2.0e */
    lw s10, 68(a0)                  /* x2.0o */
    lb a1, 1(a1)
    sw a2, 32(a0)
    not t0, a1
    sw a2, 64(a0)
    sw a2, 36(a0)
    sw a2, 68(a0)
    xor s10, t0, s10                /* x2.0o */
    lw s5, 132(a0)                  /* x4.0o */
    lw s7, 100(a0)                  /* x3.0o */
    lw s9, 96(a0)                   /* x3.0e */
    lw s6, 128(a0)                  /* x4.0e */
    sw a2, 100(a0)
    sw a2, 128(a0)
    sw a2, 96(a0)
    lw a7, 108(a0)                  /* x3.1o */
    lw t4, 72(a0)                   /* x2.1e */
    sw a2, 132(a0)
    lw t1, 104(a0)                  /* x3.1e */
    lw t2, 76(a0)                   /* x2.1o */
    sw a2, 72(a0)
    sw a2, 104(a0)
    sw a2, 76(a0)
    lw a5, 136(a0)                  /* x4.1e */
    sw a2, 136(a0)
    lw a4, 140(a0)                  /* x4.1o */
    sw a2, 140(a0)
    sw a2, 108(a0)
permute_4_round:
    xor zero, zero, zero
#if MASCON_MASK_INTERRUPTS
    lw a2, 4(sp)
    lw a2, 4(sp)                    /* again, against a skip */
    sw s1, 32(a2)                   /* x1.0e */
    sw s3, 0(a2)                    /* x0.0e */
    sw s11, 64(a2)                  /* x2.0e */
    sw s10, 68(a2)                  /* x2.0o */
    sw t5, 36(a2)                   /* x1.0o */
    sw s2, 4(a2)                    /* x0.0o */
    sw s9, 96(a2)                   /* x3.0e */
    sw s5, 132(a2)                  /* x4.0o */
    sw t4, 72(a2)                   /* x2.1e */
    sw s7, 100(a2)                  /* x3.0o */
    sw s6, 128(a2)                  /* x4.0e */
    sw t2, 76(a2)                   /* x2.1o */
    sw a4, 140(a2)                  /* x4.1o */
    sw t1, 104(a2)                  /* x3.1e */
    sw a5, 136(a2)                  /* x4.1e */
    sw a7, 108(a2)                  /* x3.1o */
    lw a0, 12(sp)
    xor a4, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    lw t4, 0(sp)                    /* clear */
    xor t2, zero, zero              /* clear */
    xor a7, zero, zero              /* clear */
    xor s6, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    slli s10, zero, 1               /* clear */
    xor s5, zero, zero              /* clear */
    slli s7, zero, 1                /* clear */
    slli s11, zero, 1               /* clear */
    slli s2, zero, 1                /* clear */
    xor t5, zero, zero              /* clear */
    slli s3, zero, 1                /* clear */
    slli s1, zero, 1                /* clear */
    slli s9, zero, 1                /* clear */
    .insn i 0x73, 2, zero, a0, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    lw s3, 0(a2)                    /* x0.0e */
    lw s2, 4(a2)                    /* x0.0o */
    lw s1, 32(a2)                   /* x1.0e */
    lw t5, 36(a2)                   /* x1.0o */
    li a1, 0
    sw a1, 32(a2)
    sw a1, 0(a2)
    sw a1, 36(a2)
    lw s9, 96(a2)                   /* x3.0e */
    sw a1, 4(a2)
    lw s11, 64(a2)                  /* x2.0e */
    lw s7, 100(a2)                  /* x3.0o */
    sw a1, 96(a2)
    lw s10, 68(a2)                  /* x2.0o */
    sw a1, 64(a2)
    lw s6, 128(a2)                  /* x4.0e */
    lw s5, 132(a2)                  /* x4.0o */
    sw a1, 68(a2)
    sw a1, 100(a2)
    sw a1, 132(a2)
    lw t4, 72(a2)                   /* x2.1e */
    lw t2, 76(a2)                   /* x2.1o */
    sw a1, 128(a2)
    lw a4, 140(a2)                  /* x4.1o */
    sw a1, 72(a2)
    lw t1, 104(a2)                  /* x3.1e */
    lw a5, 136(a2)                  /* x4.1e */
    lw a7, 108(a2)                  /* x3.1o */
    sw a1, 76(a2)
    sw a1, 136(a2)
    sw a1, 104(a2)
    sw a1, 140(a2)
    sw a1, 108(a2)
    lw a0, 0(sp)                    /* clear */
#endif
    xor s3, s6, s3                  /* x0.0e */
    xor s2, s2, s5                  /* x0.0o */
    xor s6, s6, s9                  /* x4.0e */
    xor s5, s5, s7                  /* x4.0o */
    lw a0, 20(sp)                   /* x0.1e */
    sw s10, 20(sp)                  /* x2.0o */
    xor a2, a5, a0                  /* x0.1e */
    sw t5, 140(sp)                  /* x1.0o */
    sw s11, 144(sp)                 /* x2.0e */
    lw a6, 24(sp)                   /* x0.1o */
    sw s1, 24(sp)                   /* x1.0e */
    xor a6, a4, a6                  /* x0.1o */
    xor a5, t1, a5                  /* x4.1e */
    xor a4, a7, a4                  /* x4.1o */
    sw a2, 148(sp)                  /* x0.1e */
    sw t2, 152(sp)                  /* x2.1o */
    lw a3, 52(sp)                   /* x4.2e */
    lw a1, 64(sp)                   /* x0.2o */
    sw t4, 64(sp)                   /* x2.1e */
    lw t0, 56(sp)                   /* x4.2o */
    lw t6, 60(sp)                   /* x0.2e */
    sw a6, 60(sp)                   /* x0.1o */
    xor s0, t6, a3                  /* x0.2e */
    xor t6, a1, t0                  /* x0.2o */
    lw a1, 44(sp)                   /* x3.2e */
    lw s4, 48(sp)                   /* x3.2o */
    sw s0, 56(sp)                   /* x0.2e */
    sw t6, 52(sp)                   /* x0.2o */
    xor a3, a1, a3                  /* x4.2e */
    xor t0, s4, t0                  /* x4.2o */
    lw ra, 100(sp)                  /* x0.3e */
    lw t6, 92(sp)                   /* x4.3e */
    xor t3, t6, ra                  /* x0.3e */
    lw ra, 88(sp)                   /* x3.3o */
    sw t3, 92(sp)                   /* x0.3e */
    lw s1, 96(sp)                   /* x4.3o */
    lw a0, 104(sp)                  /* x0.3o */
    xor s8, a0, s1                  /* x0.3o */
    sw s8, 100(sp)                  /* x0.3o */
    lw t5, 132(sp)                  /* r.3e */
    lw a0, 84(sp)                   /* x3.3e */
    xor t6, a0, t6                  /* x4.3e */
    lw t2, 120(sp)                  /* r.1o */
    xor t4, zero, zero              /* clear */
    xor s1, ra, s1                  /* x4.3o */
    lw t4, 124(sp)                  /* r.2e */
    lw s10, 116(sp)                 /* r.1e */
    xor zero, zero, zero            /* clear */
    lw a2, 136(sp)                  /* r.3o */
    lw s0, 0(sp)                    /* clear */
    lw s11, 128(sp)                 /* r.2o */
    xor t3, zero, zero              /* clear */
    or s0, s7, t0                   /* x3.0o | x4.2o */
    xor t3, t4, s10                 /* r.1e */
    xor s8, zero, zero              /* clear */
    xor a6, t5, t3                  /* r.1e */
    xor t3, zero, zero              /* clear */
    xor s8, s11, t2                 /* r.1o */
    or t3, a3, s9                   /* x3.0e | x4.2e */
    xor s8, a2, s8                  /* r.1o */
    xor t3, a6, t3                  /* r.0e */
    xor s8, s0, s8                  /* r.0o */
    or s0, s9, a5                   /* x3.0e | x4.1e */
    xor zero, zero, zero            /* clear */
    xor t3, t3, s0                  /* r.0e */
    or s0, a4, s7                   /* x3.0o | x4.1o */
    xor a6, zero, zero              /* clear */
    xor s0, s8, s0                  /* r.0o */
    and s8, s6, s9                  /* x3.0e & x4.0e */
    xor zero, zero, zero            /* clear */
    and a6, s5, s7                  /* x3.0o & x4.0o */
    xor s8, t3, s8                  /* r.0e */
    xor s0, a6, s0                  /* r.0o */
    and a6, s9, t6                  /* x3.0e & x4.3e */
    xor zero, zero, zero            /* clear */
    xor a6, s8, a6                  /* r.0e */
    and s8, s1, s7                  /* x3.0o & x4.3o */
    sw a6, 156(sp)                  /* r.0e */
    xor a6, s0, s8                  /* r.0o */
    xor s8, zero, zero              /* clear */
    or s0, t1, a5                   /* x3.1e | x4.1e */
    sw a6, 160(sp)                  /* r.0o */
    lw a6, 0(sp)                    /* clear */
    xor s0, s0, s10                 /* r.1e */
    or s8, a4, a7                   /* x3.1o | x4.1o */
    and a6, t1, a3                  /* x3.1e & x4.2e */
    xor t2, s8, t2                  /* r.1o */
    xor s0, s0, a6                  /* r.1e */
    and a6, t0, a7                  /* x3.1o & x4.2o */
    xor t3, zero, zero              /* clear */
    xor t2, a6, t2                  /* r.1o */
    and a6, t1, s6                  /* x3.1e & x4.0e */
    xor s8, zero, zero              /* clear */
    xor s0, s0, a6                  /* r.1e */
    and a6, s5, a7                  /* x3.1o & x4.0o */
    xor s10, zero, zero             /* clear */
    xor t2, a6, t2                  /* r.1o */
    or t3, t1, t6                   /* x3.1e | x4.3e */
    or s8, a7, s1                   /* x3.1o | x4.3o */
    xor t3, s0, t3                  /* r.1e */
    xor t2, s8, t2                  /* r.1o */
    or s8, a1, a3                   /* x3.2e | x4.2e */
    slli a6, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    or s10, t0, s4                  /* x3.2o | x4.2o */
    xor t4, t4, s8                  /* r.2e */
    xor s11, s10, s11               /* r.2o */
    and s0, s6, a1                  /* x3.2e & x4.0e */
    and a6, s5, s4                  /* x3.2o & x4.0o */
    xor t4, t4, s0                  /* r.2e */
    xor s11, s11, a6                /* r.2o */
    and a6, a1, t6                  /* x3.2e & x4.3e */
    xor s10, zero, zero             /* clear */
    xor t4, t4, a6                  /* r.2e */
    and a6, s1, s4                  /* x3.2o & x4.3o */
    xor s8, zero, zero              /* clear */
    xor s11, s11, a6                /* r.2o */
    or s10, a5, a1                  /* x3.2e | x4.1e */
    or s8, a4, s4                   /* x3.2o | x4.1o */
    xor t4, t4, s10                 /* r.2e */
    xor s8, s8, s11                 /* r.2o */
    or s11, s6, a0                  /* x3.3e | x4.0e */
    xor a6, zero, zero              /* clear */
    sw t4, 128(sp)                  /* r.2e */
    xor s10, zero, zero             /* clear */
    or t4, s5, ra                   /* x3.3o | x4.0o */
    xor s0, zero, zero              /* clear */
    sw s8, 124(sp)                  /* r.2o */
    xor s8, zero, zero              /* clear */
    xor t5, t5, s11                 /* r.3e */
    xor zero, zero, zero            /* clear */
    sw zero, 116(sp)                /* clear */
    xor s11, zero, zero             /* clear */
    xor zero, zero, zero            /* clear */
    sw t3, 116(sp)                  /* r.1e */
    slli t3, zero, 1                /* clear */
    xor t4, t4, a2                  /* r.3o */
    and a2, a0, a5                  /* x3.3e & x4.1e */
    sw zero, 120(sp)                /* clear */
    xor a6, zero, zero              /* clear */
    sw t2, 120(sp)                  /* r.1o */
    and s0, t6, a0                  /* x3.3e & x4.3e */
    and t3, a4, ra                  /* x3.3o & x4.1o */
    xor a2, a2, t5                  /* r.3e */
    xor t3, t4, t3                  /* r.3o */
    xor a2, a2, s0                  /* r.3e */
    and s0, s1, ra                  /* x3.3o & x4.3o */
    xor t5, zero, zero              /* clear */
    xor t3, s0, t3                  /* r.3o */
    or a6, a0, a3                   /* x3.3e | x4.2e */
    or s11, t0, ra                  /* x3.3o | x4.2o */
    xor a6, a2, a6                  /* r.3e */
    xor t3, t3, s11                 /* r.3o */
    lw s10, 108(sp)                 /* x1.3e */
    lw t5, 112(sp)                  /* x1.3o */
    sw a6, 136(sp)                  /* r.3e */
    slli a6, zero, 1                /* clear */
    and s8, s2, t5                  /* x0.0o & x1.3o */
    and a6, s10, s3                 /* x0.0e & x1.3e */
    sw t3, 164(sp)                  /* r.3o */
    xor s6, s6, a6                  /* x4.0e */
    xor s5, s8, s5                  /* x4.0o */
    lw s8, 24(sp)                   /* x1.0e */
    xor s0, zero, zero              /* clear */
    or t2, s8, s3                   /* x0.0e | x1.0e */
    xor t4, zero, zero              /* clear */
    xor t2, t2, s6                  /* x4.0e */
    lw s6, 32(sp)                   /* x1.1o */
    and a6, s6, s2                  /* x0.0o & x1.1o */
    lw a2, 0(sp)                    /* clear */
    lw t4, 140(sp)                  /* x1.0o */
    or a2, t4, s2                   /* x0.0o | x1.0o */
    xor s0, zero, zero              /* clear */
    lw s11, 28(sp)                  /* x1.1e */
    and t3, s3, s11                 /* x0.0e & x1.1e */
    xor zero, zero, zero            /* clear */
    xor s5, s5, a2                  /* x4.0o */
    xor t2, t2, t3                  /* x4.0e */
    lw s0, 72(sp)                   /* x1.2o */
    or t3, s2, s0                   /* x0.0o | x1.2o */
    xor zero, zero, zero            /* clear */
    xor a6, s5, a6                  /* x4.0o */
    lw s5, 68(sp)                   /* x1.2e */
    or a2, s5, s3                   /* x0.0e | x1.2e */
    xor zero, zero, zero            /* clear */
    xor a6, a6, t3                  /* x4.0o */
    xor t2, a2, t2                  /* x4.0e */
    lw a2, 60(sp)                   /* x0.1o */
    sw zero, 0(sp)                  /* clear */
    sw a6, 132(sp)                  /* x4.0o */
    sw s2, 108(sp)                  /* x0.0o */
    xor t3, zero, zero              /* clear */
    lw s2, 148(sp)                  /* x0.1e */
    or a6, s2, s11                  /* x0.1e | x1.1e */
    xor zero, zero, zero            /* clear */
    xor a5, a6, a5                  /* x4.1e */
    or t3, a2, s6                   /* x0.1o | x1.1o */
    xor a6, zero, zero              /* clear */
    xor t3, t3, a4                  /* x4.1o */
    or a4, s2, s10                  /* x0.1e | x1.3e */
    xor a6, zero, zero              /* clear */
    or a6, a2, t5                   /* x0.1o | x1.3o */
    xor a5, a4, a5                  /* x4.1e */
    xor t3, t3, a6                  /* x4.1o */
    and a6, s5, s2                  /* x0.1e & x1.2e */
    xor zero, zero, zero            /* clear */
    xor a5, a6, a5                  /* x4.1e */
    and a6, a2, s0                  /* x0.1o & x1.2o */
    xor a4, zero, zero              /* clear */
    xor t3, a6, t3                  /* x4.1o */
    and s2, s2, s8                  /* x0.1e & x1.0e */
    and a2, t4, a2                  /* x0.1o & x1.0o */
    xor a5, s2, a5                  /* x4.1e */
    xor t3, a2, t3                  /* x4.1o */
    sw t3, 28(sp)                   /* x4.1o */
    xor a2, zero, zero              /* clear */
    sw a5, 32(sp)                   /* x4.1e */
    lw t3, 52(sp)                   /* x0.2o */
    lw a5, 56(sp)                   /* x0.2e */
    or a2, t3, t5                   /* x0.2o | x1.3o */
    or a4, s10, a5                  /* x0.2e | x1.3e */
    xor a2, t0, a2                  /* x4.2o */
    xor a3, a3, a4                  /* x4.2e */
    or a4, s0, t3                   /* x0.2o | x1.2o */
    xor s2, zero, zero              /* clear */
    xor a2, a4, a2                  /* x4.2o */
    or a4, a5, s5                   /* x0.2e | x1.2e */
    xor a6, zero, zero              /* clear */
    xor a3, a4, a3                  /* x4.2e */
    and s2, t3, t4                  /* x0.2o & x1.0o */
    and a6, a5, s8                  /* x0.2e & x1.0e */
    xor s2, a2, s2                  /* x4.2o */
    xor a3, a6, a3                  /* x4.2e */
    and t3, s6, t3                  /* x0.2o & x1.1o */
    and a5, a5, s11                 /* x0.2e & x1.1e */
    xor t3, s2, t3                  /* x4.2o */
    xor a3, a5, a3                  /* x4.2e */
    lw a5, 100(sp)                  /* x0.3o */
    sw t3, 84(sp)                   /* x4.2o */
    xor t3, zero, zero              /* clear */
    sw a3, 112(sp)                  /* x4.2e */
    lw a3, 92(sp)                   /* x0.3e */
    xor t0, zero, zero              /* clear */
    or t0, a3, s5                   /* x0.3e | x1.2e */
    or t3, s0, a5                   /* x0.3o | x1.2o */
    xor t6, t6, t0                  /* x4.3e */
    xor s1, s1, t3                  /* x4.3o */
    or t3, a3, s10                  /* x0.3e | x1.3e */
    xor a2, zero, zero              /* clear */
    xor t6, t3, t6                  /* x4.3e */
    or t3, a5, t5                   /* x0.3o | x1.3o */
    xor a4, zero, zero              /* clear */
    xor s1, s1, t3                  /* x4.3o */
    and a2, s8, a3                  /* x0.3e & x1.0e */
    and a4, a5, t4                  /* x0.3o & x1.0o */
    and a3, a3, s11                 /* x0.3e & x1.1e */
    xor a4, s1, a4                  /* x4.3o */
    xor t6, a2, t6                  /* x4.3e */
    and a5, s6, a5                  /* x0.3o & x1.1o */
    xor t6, t6, a3                  /* x4.3e */
    xor a3, a4, a5                  /* x4.3o */
    sw a3, 68(sp)                   /* x4.3o */
    xor a3, zero, zero              /* clear */
    sw t6, 104(sp)                  /* x4.3e */
    xor t6, zero, zero              /* clear */
    lw a3, 20(sp)                   /* x2.0o */
    lw t6, 144(sp)                  /* x2.0e */
    xor a3, t4, a3                  /* x2.0o */
    xor t6, s8, t6                  /* x2.0e */
    slli a4, zero, 1                /* clear */
    xor a6, zero, zero              /* clear */
    lw t0, 152(sp)                  /* x2.1o */
    xor t0, t0, s6                  /* x2.1o */
    lw a6, 64(sp)                   /* x2.1e */
    xor a4, a6, s11                 /* x2.1e */
    lw a6, 40(sp)                   /* x2.2o */
    xor zero, zero, zero            /* clear */
    lw s2, 36(sp)                   /* x2.2e */
    xor t3, zero, zero              /* clear */
    xor a5, s2, s5                  /* x2.2e */
    lw s2, 0(sp)                    /* clear */
    xor s2, s0, a6                  /* x2.2o */
    or a6, s9, t6                   /* x2.0e | x3.0e */
    slli s1, zero, 1                /* clear */
    xor s8, a6, s8                  /* x1.0e */
    lw a6, 80(sp)                   /* x2.3o */
    xor a2, zero, zero              /* clear */
    or a2, a3, s7                   /* x2.0o | x3.0o */
    lw s1, 76(sp)                   /* x2.3e */
    xor t4, t4, a2                  /* x1.0o */
    xor s1, s10, s1                 /* x2.3e */
    xor a2, zero, zero              /* clear */
    and t3, a0, t6                  /* x2.0e & x3.3e */
    and a2, a3, ra                  /* x2.0o & x3.3o */
    xor s8, s8, t3                  /* x1.0e */
    xor a2, t4, a2                  /* x1.0o */
    and t4, a1, t6                  /* x2.0e & x3.2e */
    xor zero, zero, zero            /* clear */
    xor t3, zero, zero              /* clear */
    and t3, a3, s4                  /* x2.0o & x3.2o */
    xor s8, s8, t4                  /* x1.0e */
    xor t4, a6, t5                  /* x2.3o */
    xor a6, zero, zero              /* clear */
    or a6, t1, t6                   /* x2.0e | x3.1e */
    xor t3, a2, t3                  /* x1.0o */
    xor a6, a6, s8                  /* x1.0e */
    or s8, a7, a3                   /* x2.0o | x3.1o */
    xor zero, zero, zero            /* clear */
    and a2, a1, a4                  /* x2.1e & x3.2e */
    xor zero, zero, zero            /* clear */
    xor a2, a2, s11                 /* x1.1e */
    xor s11, t3, s8                 /* x1.0o */
    xor t3, zero, zero              /* clear */
    or s8, t1, a4                   /* x2.1e | x3.1e */
    xor zero, zero, zero            /* clear */
    and t3, t0, s4                  /* x2.1o & x3.2o */
    xor s8, a2, s8                  /* x1.1e */
    xor s6, t3, s6                  /* x1.1o */
    or t3, a0, a4                   /* x2.1e | x3.3e */
    xor zero, zero, zero            /* clear */
    xor s8, s8, t3                  /* x1.1e */
    or t3, a7, t0                   /* x2.1o | x3.1o */
    xor a2, zero, zero              /* clear */
    xor s6, t3, s6                  /* x1.1o */
    and t3, a4, s9                  /* x2.1e & x3.0e */
    xor zero, zero, zero            /* clear */
    or a2, t0, ra                   /* x2.1o | x3.3o */
    xor t3, t3, s8                  /* x1.1e */
    xor s6, s6, a2                  /* x1.1o */
    or a2, a5, s9                   /* x2.2e | x3.0e */
    xor zero, zero, zero            /* clear */
    xor a2, a2, s5                  /* x1.2e */
    and s5, t0, s7                  /* x2.1o & x3.0o */
    xor s8, zero, zero              /* clear */
    xor s6, s6, s5                  /* x1.1o */
    and s5, a1, a5                  /* x2.2e & x3.2e */
    sw s6, 168(sp)                  /* x1.1o */
    xor a2, a2, s5                  /* x1.2e */
    or s8, s2, s7                   /* x2.2o | x3.0o */
    sw t3, 172(sp)                  /* x1.1e */
    xor s8, s8, s0                  /* x1.2o */
    or s0, a5, t1                   /* x2.2e | x3.1e */
    sw s2, 40(sp)                   /* x2.2o */
    xor a2, s0, a2                  /* x1.2e */
    and s0, s4, s2                  /* x2.2o & x3.2o */
    xor s5, zero, zero              /* clear */
    xor s0, s0, s8                  /* x1.2o */
    and s8, a5, a0                  /* x2.2e & x3.3e */
    xor s6, zero, zero              /* clear */
    and s6, t1, s1                  /* x2.3e & x3.1e */
    or s5, s2, a7                   /* x2.2o | x3.1o */
    xor s8, a2, s8                  /* x1.2e */
    xor s5, s5, s0                  /* x1.2o */
    xor s6, s10, s6                 /* x1.3e */
    and s2, s2, ra                  /* x2.2o & x3.3o */
    sw s8, 88(sp)                   /* x1.2e */
    xor a2, zero, zero              /* clear */
    xor s5, s5, s2                  /* x1.2o */
    sw s5, 44(sp)                   /* x1.2o */
    xor s8, zero, zero              /* clear */
    and t3, a7, t4                  /* x2.3o & x3.1o */
    lw s10, 0(sp)                   /* clear */
    xor t3, t5, t3                  /* x1.3o */
    or s8, s9, s1                   /* x2.3e | x3.0e */
    or a2, t4, s7                   /* x2.3o | x3.0o */
    xor s8, s8, s6                  /* x1.3e */
    xor t3, a2, t3                  /* x1.3o */
    or s10, a1, s1                  /* x2.3e | x3.2e */
    lw t5, 108(sp)                  /* x0.0o */
    xor s8, s8, s10                 /* x1.3e */
    or s10, t4, s4                  /* x2.3o | x3.2o */
    xor s6, zero, zero              /* clear */
    xor t3, s10, t3                 /* x1.3o */
    and s10, s1, a0                 /* x2.3e & x3.3e */
    xor s2, zero, zero              /* clear */
    xor s8, s8, s10                 /* x1.3e */
    and s6, ra, t4                  /* x2.3o & x3.3o */
    and s2, s3, t2                  /* x4.0e & x0.0e */
    xor t3, t3, s6                  /* x1.3o */
    slli s10, zero, 1               /* clear */
    lw s10, 132(sp)                 /* x4.0o */
    sw s8, 108(sp)                  /* x1.3e */
    xor s6, zero, zero              /* clear */
    sw t3, 144(sp)                  /* x1.3o */
    xor t3, zero, zero              /* clear */
    xor s2, s9, s2                  /* x3.0e */
    and s9, t5, s10                 /* x4.0o & x0.0o */
    xor s8, zero, zero              /* clear */
    xor s7, s9, s7                  /* x3.0o */
    lw s9, 92(sp)                   /* x0.3e */
    and s6, s9, t2                  /* x4.0e & x0.3e */
    lw t3, 60(sp)                   /* x0.1o */
    or s8, t3, s10                  /* x4.0o | x0.1o */
    xor zero, zero, zero            /* clear */
    lw s5, 148(sp)                  /* x0.1e */
    sw t2, 140(sp)                  /* x4.0e */
    or s0, s5, t2                   /* x4.0e | x0.1e */
    xor a2, zero, zero              /* clear */
    xor s0, s0, s2                  /* x3.0e */
    lw s2, 100(sp)                  /* x0.3o */
    and a2, s10, s2                 /* x4.0o & x0.3o */
    xor s0, s6, s0                  /* x3.0e */
    xor s8, s8, s7                  /* x3.0o */
    lw s7, 56(sp)                   /* x0.2e */
    or t2, t2, s7                   /* x4.0e | x0.2e */
    xor a2, a2, s8                  /* x3.0o */
    xor s0, t2, s0                  /* x3.0e */
    lw t2, 52(sp)                   /* x0.2o */
    xor s6, zero, zero              /* clear */
    or s10, t2, s10                 /* x4.0o | x0.2o */
    lw s6, 32(sp)                   /* x4.1e */
    xor s10, a2, s10                /* x3.0o */
    and a2, s6, s7                  /* x4.1e & x0.2e */
    sw s10, 176(sp)                 /* x3.0o */
    xor t1, t1, a2                  /* x3.1e */
    xor s10, zero, zero             /* clear */
    sw s0, 152(sp)                  /* x3.0e */
    xor s8, zero, zero              /* clear */
    or s10, s3, s6                  /* x4.1e | x0.0e */
    lw s8, 28(sp)                   /* x4.1o */
    xor t1, t1, s10                 /* x3.1e */
    and s10, s8, t2                 /* x4.1o & x0.2o */
    xor a2, zero, zero              /* clear */
    xor s10, a7, s10                /* x3.1o */
    and a7, s5, s6                  /* x4.1e & x0.1e */
    xor a2, zero, zero              /* clear */
    or a2, s8, t5                   /* x4.1o | x0.0o */
    or s6, s6, s9                   /* x4.1e | x0.3e */
    xor s10, s10, a2                /* x3.1o */
    xor a7, t1, a7                  /* x3.1e */
    and t1, s8, t3                  /* x4.1o & x0.1o */
    xor s0, zero, zero              /* clear */
    xor s10, s10, t1                /* x3.1o */
    xor a7, s6, a7                  /* x3.1e */
    or s8, s2, s8                   /* x4.1o | x0.3o */
    lw s0, 112(sp)                  /* x4.2e */
    xor s10, s10, s8                /* x3.1o */
    and s8, s0, s7                  /* x4.2e & x0.2e */
    sw s10, 180(sp)                 /* x3.1o */
    sw a7, 184(sp)                  /* x3.1e */
    lw s6, 84(sp)                   /* x4.2o */
    xor zero, zero, zero            /* clear */
    or t1, s5, s0                   /* x4.2e | x0.1e */
    xor a2, zero, zero              /* clear */
    xor a1, t1, a1                  /* x3.2e */
    or t1, t3, s6                   /* x4.2o | x0.1o */
    xor a7, zero, zero              /* clear */
    xor t1, t1, s4                  /* x3.2o */
    or a2, s0, s3                   /* x4.2e | x0.0e */
    and a7, s6, t2                  /* x4.2o & x0.2o */
    xor a1, a1, s8                  /* x3.2e */
    xor t1, t1, a7                  /* x3.2o */
    xor a1, a1, a2                  /* x3.2e */
    or a2, s6, t5                   /* x4.2o | x0.0o */
    xor s8, zero, zero              /* clear */
    xor t1, a2, t1                  /* x3.2o */
    and a2, s0, s9                  /* x4.2e & x0.3e */
    xor a7, zero, zero              /* clear */
    xor a1, a1, a2                  /* x3.2e */
    and s8, s2, s6                  /* x4.2o & x0.3o */
    lw a7, 104(sp)                  /* x4.3e */
    xor s8, t1, s8                  /* x3.2o */
    and t1, a7, s7                  /* x4.3e & x0.2e */
    sw s8, 188(sp)                  /* x3.2o */
    sw a1, 192(sp)                  /* x3.2e */
    lw a1, 68(sp)                   /* x4.3o */
    and a2, a1, t2                  /* x4.3o & x0.2o */
    xor zero, zero, zero            /* clear */
    or s8, a7, s5                   /* x4.3e | x0.1e */
    xor s10, zero, zero             /* clear */
    xor t1, a0, t1                  /* x3.3e */
    xor a2, ra, a2                  /* x3.3o */
    xor t1, t1, s8                  /* x3.3e */
    or s8, a1, t3                   /* x4.3o | x0.1o */
    lw a0, 0(sp)                    /* clear */
    xor a2, a2, s8                  /* x3.3o */
    or s8, s3, a7                   /* x4.3e | x0.0e */
    xor ra, zero, zero              /* clear */
    xor t1, s8, t1                  /* x3.3e */
    or ra, a1, t5                   /* x4.3o | x0.0o */
    and s10, s9, a7                 /* x4.3e & x0.3e */
    xor a2, ra, a2                  /* x3.3o */
    xor s10, s10, t1                /* x3.3e */
    and t1, s2, a1                  /* x4.3o & x0.3o */
    slli s8, zero, 1                /* clear */
    xor s4, zero, zero              /* clear */
    or a0, a6, t6                   /* x1.0e | x2.0e */
    xor t1, a2, t1                  /* x3.3o */
    xor a0, s3, a0                  /* x0.0e */
    or s8, a3, s11                  /* x1.0o | x2.0o */
    and s4, a6, a4                  /* x1.0e & x2.1e */
    xor t5, s8, t5                  /* x0.0o */
    xor a0, a0, s4                  /* x0.0e */
    and s4, s11, t0                 /* x1.0o & x2.1o */
    xor s3, zero, zero              /* clear */
    xor s4, t5, s4                  /* x0.0o */
    or s3, s1, a6                   /* x1.0e | x2.3e */
    sw s11, 196(sp)                 /* x1.0o */
    xor a0, s3, a0                  /* x0.0e */
    or s3, t4, s11                  /* x1.0o | x2.3o */
    sw a6, 200(sp)                  /* x1.0e */
    and a6, a5, a6                  /* x1.0e & x2.2e */
    xor s3, s4, s3                  /* x0.0o */
    xor s4, a0, a6                  /* x0.0e */
    xor a0, zero, zero              /* clear */
    lw a0, 40(sp)                   /* x2.2o */
    and s11, a0, s11                /* x1.0o & x2.2o */
    sw s4, 204(sp)                  /* x0.0e */
    xor s3, s11, s3                 /* x0.0o */
    sw s3, 148(sp)                  /* x0.0o */
    xor s11, zero, zero             /* clear */
    lw ra, 172(sp)                  /* x1.1e */
    and s11, a4, ra                 /* x1.1e & x2.1e */
    xor s3, zero, zero              /* clear */
    xor s11, s11, s5                /* x0.1e */
    lw s5, 44(sp)                   /* x1.2o */
    lw s4, 0(sp)                    /* clear */
    lw a6, 168(sp)                  /* x1.1o */
    and s3, a6, t0                  /* x1.1o & x2.1o */
    and s4, a5, ra                  /* x1.1e & x2.2e */
    xor t3, s3, t3                  /* x0.1o */
    xor s11, s11, s4                /* x0.1e */
    and s4, a0, a6                  /* x1.1o & x2.2o */
    xor zero, zero, zero            /* clear */
    or s8, ra, t6                   /* x1.1e | x2.0e */
    xor t5, zero, zero              /* clear */
    xor s8, s11, s8                 /* x0.1e */
    or t5, a6, a3                   /* x1.1o | x2.0o */
    or ra, ra, s1                   /* x1.1e | x2.3e */
    xor s4, t3, s4                  /* x0.1o */
    xor s11, zero, zero             /* clear */
    xor t5, s4, t5                  /* x0.1o */
    xor s8, s8, ra                  /* x0.1e */
    or a6, a6, t4                   /* x1.1o | x2.3o */
    lw s11, 88(sp)                  /* x1.2e */
    xor a6, t5, a6                  /* x0.1o */
    and t5, s11, s1                 /* x1.2e & x2.3e */
    xor a2, zero, zero              /* clear */
    xor s7, s7, t5                  /* x0.2e */
    lw t5, 144(sp)                  /* x1.3o */
    slli ra, zero, 1                /* clear */
    and a2, s5, t4                  /* x1.2o & x2.3o */
    or ra, s11, a5                  /* x1.2e | x2.2e */
    xor a2, a2, t2                  /* x0.2o */
    xor s7, ra, s7                  /* x0.2e */
    or ra, s5, a0                   /* x1.2o | x2.2o */
    xor zero, zero, zero            /* clear */
    sw s8, 20(sp)                   /* x0.1e */
    xor s8, zero, zero              /* clear */
    sw a6, 24(sp)                   /* x0.1o */
    sw t6, 208(sp)                  /* x2.0e */
    xor a2, ra, a2                  /* x0.2o */
    or ra, s11, a4                  /* x1.2e | x2.1e */
    xor a6, zero, zero              /* clear */
    xor s7, ra, s7                  /* x0.2e */
    or a6, s5, t0                   /* x1.2o | x2.1o */
    and s8, s11, t6                 /* x1.2e & x2.0e */
    xor a2, a2, a6                  /* x0.2o */
    xor s7, s8, s7                  /* x0.2e */
    and s8, s5, a3                  /* x1.2o & x2.0o */
    xor ra, zero, zero              /* clear */
    xor ra, s8, a2                  /* x0.2o */
    lw a2, 108(sp)                  /* x1.3e */
    and s8, a4, a2                  /* x1.3e & x2.1e */
    lw a6, 16(sp)
    or t2, a2, s1                   /* x1.3e | x2.3e */
    addi a6, a6, 2
    or s3, t6, a2                   /* x1.3e | x2.0e */
    sw t0, 144(sp)                  /* x2.1o */
    and t0, t0, t5                  /* x1.3o & x2.1o */
    xor t2, t2, s9                  /* x0.3e */
    or s9, t4, t5                   /* x1.3o | x2.3o */
    sw a6, 16(sp)
    xor s2, s2, s9                  /* x0.3o */
    xor s8, s8, t2                  /* x0.3e */
    xor s2, t0, s2                  /* x0.3o */
    xor s3, s3, s8                  /* x0.3e */
    or a6, a3, t5                   /* x1.3o | x2.0o */
    sw a4, 212(sp)                  /* x2.1e */
    xor s2, s2, a6                  /* x0.3o */
    and a6, a5, a2                  /* x1.3e & x2.2e */
    sw a3, 216(sp)                  /* x2.0o */
    xor s3, a6, s3                  /* x0.3e */
    li a3, 21
    xor t0, a2, s3                  /* x1.3e */
    li s4, 11
    srl s9, t0, a3                  /* x1.3e */
    xor a2, t0, s9                  /* x1.3e */
    and s9, a0, t5                  /* x1.3o & x2.2o */
    xor s3, a7, s3                  /* x0.3e */
    xor s2, s9, s2                  /* x0.3o */
    li t6, 31
    xor a4, t5, s2                  /* x1.3o */
    srl t5, a4, a3                  /* x1.3o */
    lw a3, 136(sp)                  /* r.3e */
    xor s2, s2, a1                  /* x0.3o */
    xor a3, a3, s1                  /* x2.3e */
    lw s1, 164(sp)                  /* r.3o */
    xor t4, t4, s1                  /* x2.3o */
    xor s10, s10, a3                /* x3.3e */
    xor s1, a4, t5                  /* x1.3o */
    sll t5, t0, s4                  /* x1.3e */
    sll s4, a4, s4                  /* x1.3o */
    xor a2, t5, a2                  /* x1.3e */
    xor t1, t1, t4                  /* x3.3o */
    srl t5, a2, t6                  /* x1.3e */
    xor s1, s4, s1                  /* x1.3o */
    xor s4, a4, t5                  /* x1.3o */
    li a4, 1
    li t3, 30
    sll t5, a2, a4                  /* x1.3e */
    xor a2, s4, t5                  /* x1.3o */
    srl s4, s1, t3                  /* x1.3o */
    li a6, 2
    sll s1, s1, a6                  /* x1.3o */
    xor s4, t0, s4                  /* x1.3e */
    xor t5, s4, s1                  /* x1.3e */
    li t0, 4
    srl s4, s2, t0                  /* x0.3o */
    xor s1, s3, s4                  /* x0.3e */
    li s4, 28
    sw t5, 108(sp)                  /* x1.3e */
    sll t5, s2, s4                  /* x0.3o */
    sw a2, 112(sp)                  /* x1.3o */
    li a2, 5
    xor t5, s1, t5                  /* x0.3e */
    srl s1, s3, a2                  /* x0.3e */
    xor s1, s2, s1                  /* x0.3o */
    lw s8, 0(sp)                    /* clear */
    li t2, 27
    li s9, 10
    sll s8, s3, t2                  /* x0.3e */
    xor s1, s1, s8                  /* x0.3o */
    srl s8, t5, s9                  /* x0.3e */
    xor s2, s2, s8                  /* x0.3o */
    li s8, 22
    sll t5, t5, s8                  /* x0.3e */
    xor s2, s2, t5                  /* x0.3o */
    sw s2, 104(sp)                  /* x0.3o */
    li t5, 9
    li s2, 23
    srl t5, s1, t5                  /* x0.3o */
    xor t5, s3, t5                  /* x0.3e */
    sll s3, s1, s2                  /* x0.3o */
    xor s3, s3, t5                  /* x0.3e */
    li t5, 17
    srl s1, a7, t5                  /* x4.3e */
    sw s3, 100(sp)                  /* x0.3e */
    srl s3, a1, t5                  /* x4.3o */
    xor s3, a1, s3                  /* x4.3o */
    xor s1, a7, s1                  /* x4.3e */
    li t5, 15
    sll s2, a7, t5                  /* x4.3e */
    xor s1, s1, s2                  /* x4.3e */
    sll s2, a1, t5                  /* x4.3o */
    xor s3, s3, s2                  /* x4.3o */
    srl s2, s1, t0                  /* x4.3e */
    xor s2, s2, a1                  /* x4.3o */
    sll s1, s1, s4                  /* x4.3e */
    xor s1, s2, s1                  /* x4.3o */
    li a1, 3
    srl s2, s3, a1                  /* x4.3o */
    xor s2, s2, a7                  /* x4.3e */
    li a7, 29
    sll s3, s3, a7                  /* x4.3o */
    xor s2, s3, s2                  /* x4.3e */
    sw s2, 92(sp)                   /* x4.3e */
    srl s2, t1, a1                  /* x3.3o */
    xor s3, s2, s10                 /* x3.3e */
    sll s2, t1, a7                  /* x3.3o */
    xor s2, s2, s3                  /* x3.3e */
    srl s3, s10, t0                 /* x3.3e */
    xor s3, s3, t1                  /* x3.3o */
    xor zero, zero, zero            /* clear */
    sw zero, 96(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
    sw s1, 96(sp)                   /* x4.3o */
    sll s1, s10, s4                 /* x3.3e */
    xor s3, s1, s3                  /* x3.3o */
    srl s1, s3, a2                  /* x3.3o */
    sll s3, s3, t2                  /* x3.3o */
    xor s1, t1, s1                  /* x3.3o */
    xor s1, s1, s3                  /* x3.3o */
    srl t1, s2, a2                  /* x3.3e */
    sll s3, s2, t2                  /* x3.3e */
    xor t1, t1, s10                 /* x3.3e */
    xor s2, t1, s3                  /* x3.3e */
    srl s10, t4, a6                 /* x2.3o */
    sw s1, 88(sp)                   /* x3.3o */
    sll s3, t4, t3                  /* x2.3o */
    xor s1, a3, s10                 /* x2.3e */
    xor s10, s3, s1                 /* x2.3e */
    srl t1, a3, a1                  /* x2.3e */
    sw s2, 84(sp)                   /* x3.3e */
    sll s1, a3, a7                  /* x2.3e */
    xor s2, t1, t4                  /* x2.3o */
    xor t1, s2, s1                  /* x2.3o */
    srl s3, s10, a4                 /* x2.3e */
    xor s2, s3, t4                  /* x2.3o */
    sll s3, s10, t6                 /* x2.3e */
    xor t4, s3, s2                  /* x2.3o */
    xor s2, t1, a3                  /* x2.3e */
    li s10, 21
    lw s1, 124(sp)                  /* r.2o */
    xor a0, a0, s1                  /* x2.2o */
    xor s3, s0, s7                  /* x0.2e */
    xor s5, s5, ra                  /* x1.2o */
    xor s11, s7, s11                /* x1.2e */
    xor s7, ra, s6                  /* x0.2o */
    srl ra, s11, s10                /* x1.2e */
    lw s1, 128(sp)                  /* r.2e */
    xor s1, a5, s1                  /* x2.2e */
    lw a5, 188(sp)                  /* x3.2o */
    xor a5, a0, a5                  /* x3.2o */
    li a3, 11
    xor t1, zero, zero              /* clear */
    xor ra, s11, ra                 /* x1.2e */
    sll t1, s11, a3                 /* x1.2e */
    xor ra, ra, t1                  /* x1.2e */
    xor t1, zero, zero              /* clear */
    lw t1, 192(sp)                  /* x3.2e */
    xor t1, s1, t1                  /* x3.2e */
    sw zero, 80(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
    sw t4, 80(sp)                   /* x2.3o */
    slli t4, zero, 1                /* clear */
    sw zero, 76(sp)                 /* clear */
    srl t4, s5, s10                 /* x1.2o */
    xor t4, t4, s5                  /* x1.2o */
    xor zero, zero, zero            /* clear */
    sw s2, 76(sp)                   /* x2.3e */
    xor s2, zero, zero              /* clear */
    slli s2, zero, 1                /* clear */
    sll s2, s5, a3                  /* x1.2o */
    xor t4, t4, s2                  /* x1.2o */
    srl s2, ra, t6                  /* x1.2e */
    xor s5, s2, s5                  /* x1.2o */
    sll s2, ra, a4                  /* x1.2e */
    xor s2, s5, s2                  /* x1.2o */
    srl ra, t4, t3                  /* x1.2o */
    sll s5, t4, a6                  /* x1.2o */
    xor t4, s11, ra                 /* x1.2e */
    xor ra, t4, s5                  /* x1.2e */
    srl s11, s7, t0                 /* x0.2o */
    xor s5, s3, s11                 /* x0.2e */
    sll t4, s7, s4                  /* x0.2o */
    xor s11, t4, s5                 /* x0.2e */
    sll t4, s3, t2                  /* x0.2e */
    srl s5, s3, a2                  /* x0.2e */
    xor s5, s7, s5                  /* x0.2o */
    xor s5, t4, s5                  /* x0.2o */
    srl t4, s11, s9                 /* x0.2e */
    xor s7, t4, s7                  /* x0.2o */
    sll s11, s11, s8                /* x0.2e */
    xor t4, s7, s11                 /* x0.2o */
    li s7, 9
    srl s11, s5, s7                 /* x0.2o */
    xor s3, s3, s11                 /* x0.2e */
    li s11, 23
    sw zero, 0(sp)                  /* clear */
    sw ra, 68(sp)                   /* x1.2e */
    lw ra, 0(sp)                    /* clear */
    sll s5, s5, s11                 /* x0.2o */
    sw t4, 64(sp)                   /* x0.2o */
    slli t4, zero, 1                /* clear */
    sw zero, 72(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
    sw s2, 72(sp)                   /* x1.2o */
    xor s2, s3, s5                  /* x0.2e */
    li s5, 17
    srl s3, s0, s5                  /* x4.2e */
    sw s2, 60(sp)                   /* x0.2e */
    sll s2, s0, t5                  /* x4.2e */
    xor s3, s0, s3                  /* x4.2e */
    xor ra, s3, s2                  /* x4.2e */
    srl s3, s6, s5                  /* x4.2o */
    xor s2, s6, s3                  /* x4.2o */
    sll s3, s6, t5                  /* x4.2o */
    xor s3, s2, s3                  /* x4.2o */
    srl s2, ra, t0                  /* x4.2e */
    sll ra, ra, s4                  /* x4.2e */
    xor s6, s2, s6                  /* x4.2o */
    xor s2, s6, ra                  /* x4.2o */
    srl ra, s3, a1                  /* x4.2o */
    xor s0, s0, ra                  /* x4.2e */
    sll s6, s3, a7                  /* x4.2o */
    xor s3, s0, s6                  /* x4.2e */
    sw s2, 56(sp)                   /* x4.2o */
    srl ra, a5, a1                  /* x3.2o */
    xor s6, ra, t1                  /* x3.2e */
    sll s0, a5, a7                  /* x3.2o */
    xor ra, s6, s0                  /* x3.2e */
    sw s3, 52(sp)                   /* x4.2e */
    srl s6, t1, t0                  /* x3.2e */
    sll s3, t1, s4                  /* x3.2e */
    xor s0, s6, a5                  /* x3.2o */
    xor s6, s3, s0                  /* x3.2o */
    srl s0, s6, a2                  /* x3.2o */
    xor s3, a5, s0                  /* x3.2o */
    sll a5, s6, t2                  /* x3.2o */
    xor s6, s3, a5                  /* x3.2o */
    srl a5, ra, a2                  /* x3.2e */
    xor s3, a5, t1                  /* x3.2e */
    sll a5, ra, t2                  /* x3.2e */
    xor t1, a5, s3                  /* x3.2e */
    srl a5, a0, a6                  /* x2.2o */
    xor ra, s1, a5                  /* x2.2e */
    sll a5, a0, t3                  /* x2.2o */
    xor s3, ra, a5                  /* x2.2e */
    srl a5, s1, a1                  /* x2.2e */
    sw t1, 44(sp)                   /* x3.2e */
    sll ra, s1, a7                  /* x2.2e */
    xor s0, a5, a0                  /* x2.2o */
    xor a5, ra, s0                  /* x2.2o */
    srl t1, s3, a4                  /* x2.2e */
    xor s0, t1, a0                  /* x2.2o */
    sll t1, s3, t6                  /* x2.2e */
    xor ra, s0, t1                  /* x2.2o */
    xor s0, a5, s1                  /* x2.2e */
    sw ra, 40(sp)                   /* x2.2o */
    xor a5, zero, zero              /* clear */
    lw a0, 172(sp)                  /* x1.1e */
    lw a5, 20(sp)                   /* x0.1e */
    xor a0, a0, a5                  /* x1.1e */
    lw s2, 0(sp)                    /* clear */
    slli ra, zero, 1                /* clear */
    sw zero, 48(sp)                 /* clear */
    xor t1, zero, zero              /* clear */
    sw s6, 48(sp)                   /* x3.2o */
    lw ra, 32(sp)                   /* x4.1e */
    lw t1, 168(sp)                  /* x1.1o */
    lw t4, 24(sp)                   /* x0.1o */
    xor a5, ra, a5                  /* x0.1e */
    xor t1, t4, t1                  /* x1.1o */
    xor s3, zero, zero              /* clear */
    lw s1, 28(sp)                   /* x4.1o */
    xor s2, s1, t4                  /* x0.1o */
    lw t4, 116(sp)                  /* r.1e */
    lw s6, 0(sp)                    /* clear */
    lw s6, 212(sp)                  /* x2.1e */
    xor t4, t4, s6                  /* x2.1e */
    lw s6, 144(sp)                  /* x2.1o */
    lw s3, 120(sp)                  /* r.1o */
    xor s3, s6, s3                  /* x2.1o */
    sw t4, 144(sp)                  /* x2.1e */
    lw s6, 184(sp)                  /* x3.1e */
    xor t4, s6, t4                  /* x3.1e */
    lw s6, 180(sp)                  /* x3.1o */
    sw s3, 172(sp)                  /* x2.1o */
    xor s6, s3, s6                  /* x3.1o */
    srl s3, a0, s10                 /* x1.1e */
    sw zero, 0(sp)                  /* clear */
    sw zero, 36(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
    sw s0, 36(sp)                   /* x2.2e */
    xor s0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    xor s3, s3, a0                  /* x1.1e */
    sll s0, a0, a3                  /* x1.1e */
    srl s10, t1, s10                /* x1.1o */
    xor s3, s0, s3                  /* x1.1e */
    xor s10, s10, t1                /* x1.1o */
    sll s0, t1, a3                  /* x1.1o */
    xor s0, s10, s0                 /* x1.1o */
    srl s10, s3, t6                 /* x1.1e */
    xor s10, t1, s10                /* x1.1o */
    sll t1, s3, a4                  /* x1.1e */
    xor t1, t1, s10                 /* x1.1o */
    srl s10, s0, t3                 /* x1.1o */
    xor s3, a0, s10                 /* x1.1e */
    sll s10, s0, a6                 /* x1.1o */
    xor a0, s3, s10                 /* x1.1e */
    srl s10, s2, t0                 /* x0.1o */
    xor s3, a5, s10                 /* x0.1e */
    sll s10, s2, s4                 /* x0.1o */
    xor s0, s10, s3                 /* x0.1e */
    srl s10, a5, a2                 /* x0.1e */
    sll s3, a5, t2                  /* x0.1e */
    xor s10, s2, s10                /* x0.1o */
    xor s10, s3, s10                /* x0.1o */
    srl s3, s0, s9                  /* x0.1e */
    xor s3, s3, s2                  /* x0.1o */
    sll s2, s0, s8                  /* x0.1e */
    xor s0, s3, s2                  /* x0.1o */
    srl s3, s10, s7                 /* x0.1o */
    lw s2, 0(sp)                    /* clear */
    xor a5, s3, a5                  /* x0.1e */
    sll s3, s10, s11                /* x0.1o */
    xor s10, s3, a5                 /* x0.1e */
    sw zero, 0(sp)                  /* clear */
    sw t1, 32(sp)                   /* x1.1o */
    srl t1, ra, s5                  /* x4.1e */
    sw a0, 28(sp)                   /* x1.1e */
    sw s0, 24(sp)                   /* x0.1o */
    xor a0, t1, ra                  /* x4.1e */
    sll s0, ra, t5                  /* x4.1e */
    xor t1, a0, s0                  /* x4.1e */
    srl a0, s1, s5                  /* x4.1o */
    sw s10, 20(sp)                  /* x0.1e */
    xor s0, a0, s1                  /* x4.1o */
    sll a5, s1, t5                  /* x4.1o */
    xor s3, s0, a5                  /* x4.1o */
    srl a0, t1, t0                  /* x4.1e */
    xor s10, a0, s1                 /* x4.1o */
    sll s0, t1, s4                  /* x4.1e */
    xor t1, s10, s0                 /* x4.1o */
    srl s0, s3, a1                  /* x4.1o */
    xor a5, ra, s0                  /* x4.1e */
    sll s0, s3, a7                  /* x4.1o */
    xor s10, a5, s0                 /* x4.1e */
    srl a0, s6, a1                  /* x3.1o */
    sw t1, 184(sp)                  /* x4.1o */
    xor ra, a0, t4                  /* x3.1e */
    sll s0, s6, a7                  /* x3.1o */
    xor t1, s0, ra                  /* x3.1e */
    srl a0, t4, t0                  /* x3.1e */
    sw s10, 168(sp)                 /* x4.1e */
    sll a5, t4, s4                  /* x3.1e */
    xor s0, s6, a0                  /* x3.1o */
    xor a0, a5, s0                  /* x3.1o */
    srl ra, a0, a2                  /* x3.1o */
    xor s10, s6, ra                 /* x3.1o */
    sll a5, a0, t2                  /* x3.1o */
    xor a0, a5, s10                 /* x3.1o */
    srl a5, t1, a2                  /* x3.1e */
    xor s0, t4, a5                  /* x3.1e */
    sll ra, t1, t2                  /* x3.1e */
    xor a5, ra, s0                  /* x3.1e */
    sw a0, 180(sp)                  /* x3.1o */
    lw ra, 172(sp)                  /* x2.1o */
    srl t1, ra, a6                  /* x2.1o */
    lw t4, 144(sp)                  /* x2.1e */
    xor a0, t4, t1                  /* x2.1e */
    sll s10, ra, t3                 /* x2.1o */
    sw a5, 144(sp)                  /* x3.1e */
    xor a5, s10, a0                 /* x2.1e */
    srl s0, t4, a1                  /* x2.1e */
    xor t1, ra, s0                  /* x2.1o */
    sll s10, t4, a7                 /* x2.1e */
    xor s0, t1, s10                 /* x2.1o */
    srl a0, a5, a4                  /* x2.1e */
    xor t1, ra, a0                  /* x2.1o */
    sll ra, a5, t6                  /* x2.1e */
    xor a5, ra, t1                  /* x2.1o */
    xor ra, t4, s0                  /* x2.1e */
    sw a5, 172(sp)                  /* x2.1o */
    sw ra, 212(sp)                  /* x2.1e */
    lw a0, 0(sp)                    /* clear */
    lw s1, 200(sp)                  /* x1.0e */
    xor s6, zero, zero              /* clear */
    lw s3, 204(sp)                  /* x0.0e */
    xor s1, s1, s3                  /* x1.0e */
    lw a0, 196(sp)                  /* x1.0o */
    lw s2, 148(sp)                  /* x0.0o */
    xor a0, a0, s2                  /* x1.0o */
    lw s6, 140(sp)                  /* x4.0e */
    xor s3, s3, s6                  /* x0.0e */
    xor a5, zero, zero              /* clear */
    lw a5, 156(sp)                  /* r.0e */
    lw s10, 216(sp)                 /* x2.0o */
    lw t4, 160(sp)                  /* r.0o */
    xor t4, t4, s10                 /* x2.0o */
    lw s10, 208(sp)                 /* x2.0e */
    xor a5, s10, a5                 /* x2.0e */
    lw s10, 132(sp)                 /* x4.0o */
    xor s2, s2, s10                 /* x0.0o */
    xor zero, zero, zero            /* clear */
    slli ra, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    lw ra, 152(sp)                  /* x3.0e */
    lw s0, 176(sp)                  /* x3.0o */
    xor s0, s0, t4                  /* x3.0o */
    xor ra, ra, a5                  /* x3.0e */
    xor t1, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    sw a5, 132(sp)                  /* x2.0e */
    sw t4, 140(sp)                  /* x2.0o */
    li a5, 21
    srl t1, s1, a5                  /* x1.0e */
    sll t4, s1, a3                  /* x1.0e */
    xor t1, s1, t1                  /* x1.0e */
    xor t1, t4, t1                  /* x1.0e */
    srl t4, a0, a5                  /* x1.0o */
    sll a5, a0, a3                  /* x1.0o */
    xor t4, a0, t4                  /* x1.0o */
    xor t4, a5, t4                  /* x1.0o */
    srl a5, t1, t6                  /* x1.0e */
    xor a0, a0, a5                  /* x1.0o */
    sll a5, t1, a4                  /* x1.0e */
    srl t1, t4, t3                  /* x1.0o */
    xor s1, s1, t1                  /* x1.0e */
    sll t4, t4, a6                  /* x1.0o */
    srl t1, s2, t0                  /* x0.0o */
    xor t1, t1, s3                  /* x0.0e */
    xor a0, a0, a5                  /* x1.0o */
    xor s1, t4, s1                  /* x1.0e */
    sll t4, s2, s4                  /* x0.0o */
    srl a5, s3, a2                  /* x0.0e */
    xor t1, t4, t1                  /* x0.0e */
    sll t4, s3, t2                  /* x0.0e */
    xor a5, a5, s2                  /* x0.0o */
    xor a5, a5, t4                  /* x0.0o */
    srl t4, t1, s9                  /* x0.0e */
    xor s2, s2, t4                  /* x0.0o */
    sll t4, t1, s8                  /* x0.0e */
    xor s2, s2, t4                  /* x0.0o */
    srl t1, a5, s7                  /* x0.0o */
    sll t4, a5, s11                 /* x0.0o */
    xor s3, t1, s3                  /* x0.0e */
    srl a5, s6, s5                  /* x4.0e */
    sll t1, s6, t5                  /* x4.0e */
    xor s3, s3, t4                  /* x0.0e */
    sll t4, s10, t5                 /* x4.0o */
    xor a5, s6, a5                  /* x4.0e */
    xor t1, a5, t1                  /* x4.0e */
    srl a5, s10, s5                 /* x4.0o */
    xor a5, a5, s10                 /* x4.0o */
    xor a5, t4, a5                  /* x4.0o */
    srl t4, t1, t0                  /* x4.0e */
    xor s5, t4, s10                 /* x4.0o */
    sll t4, t1, s4                  /* x4.0e */
    srl t1, a5, a1                  /* x4.0o */
    xor s5, s5, t4                  /* x4.0o */
    xor s6, s6, t1                  /* x4.0e */
    sll t1, a5, a7                  /* x4.0o */
    srl a5, s0, a1                  /* x3.0o */
    sll t4, s0, a7                  /* x3.0o */
    xor s6, s6, t1                  /* x4.0e */
    xor a5, ra, a5                  /* x3.0e */
    srl t1, ra, t0                  /* x3.0e */
    xor t4, a5, t4                  /* x3.0e */
    xor a3, t1, s0                  /* x3.0o */
    sll a5, ra, s4                  /* x3.0e */
    xor a5, a3, a5                  /* x3.0o */
    srl a3, a5, a2                  /* x3.0o */
    xor s7, s0, a3                  /* x3.0o */
    sll a3, a5, t2                  /* x3.0o */
    srl s0, t4, a2                  /* x3.0e */
    xor s7, a3, s7                  /* x3.0o */
    xor a3, ra, s0                  /* x3.0e */
    sll s0, t4, t2                  /* x3.0e */
    lw s10, 140(sp)                 /* x2.0o */
    xor s9, s0, a3                  /* x3.0e */
    srl a3, s10, a6                 /* x2.0o */
    lw s11, 132(sp)                 /* x2.0e */
    sll s0, s10, t3                 /* x2.0o */
    xor a3, s11, a3                 /* x2.0e */
    xor a3, a3, s0                  /* x2.0e */
    srl s0, s11, a1                 /* x2.0e */
    xor a1, s0, s10                 /* x2.0o */
    sll s0, s11, a7                 /* x2.0e */
    xor a1, s0, a1                  /* x2.0o */
    srl s0, a3, a4                  /* x2.0e */
    xor s10, s10, s0                /* x2.0o */
    sll s0, a3, t6                  /* x2.0e */
    xor s10, s0, s10                /* x2.0o */
    xor s11, s11, a1                /* x2.0e */
    lw a1, 16(sp)
    lw t6, 136(sp)                  /* r.3e */
    lw a2, 164(sp)                  /* r.3o */
    sll s8, t6, t3                  /* r.3e */
    srl t6, t6, a6                  /* r.3e */
    or s8, s8, t6                   /* r.3e */
    lb t6, 0(a1)
    sll ra, a2, t3                  /* r.3o */
    srl a2, a2, a6                  /* r.3o */
    or ra, ra, a2                   /* r.3o */
    sw s8, 132(sp)                  /* r.3e */
    lb a2, 1(a1)
    sw ra, 136(sp)                  /* r.3o */
    slli t1, zero, 1                /* clear */
    xor s11, t6, s11                /* x2.0e */
    xor s10, a2, s10                /* x2.0o */
    lw t1, 144(sp)                  /* x3.1e */
    lw a4, 184(sp)                  /* x4.1o */
    lw t2, 172(sp)                  /* x2.1o */
    lw a7, 180(sp)                  /* x3.1o */
    lw t0, 212(sp)                  /* x2.1e */
    lw ra, 0(sp)                    /* clear */
    xor a5, zero, zero              /* clear */
    lw a5, 168(sp)                  /* x4.1e */
    sw zero, 144(sp)                /* clear */
    xor t5, a0, zero
    xor s0, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    xor t4, zero, zero              /* clear */
    xor s8, zero, zero              /* clear */
    xor t4, t0, zero
    xor t0, zero, zero              /* clear */
    slli a0, zero, 1                /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 164(sp)                /* clear */
    sw zero, 168(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 180(sp)                /* clear */
    sw zero, 172(sp)                /* clear */
    sw zero, 188(sp)                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 176(sp)                /* clear */
    sw zero, 184(sp)                /* clear */
    sw zero, 204(sp)                /* clear */
    sw zero, 208(sp)                /* clear */
    sw zero, 156(sp)                /* clear */
    sw zero, 200(sp)                /* clear */
    sw zero, 160(sp)                /* clear */
    sw zero, 192(sp)                /* clear */
    sw zero, 216(sp)                /* clear */
    sw zero, 212(sp)                /* clear */
    sw zero, 196(sp)                /* clear */
    addi a2, a2, 1
    beqz a2, 1f
    xor t6, zero, zero
    xor zero, zero, zero
    xor zero, zero, zero
    j permute_4_round
1:
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    sw t5, 36(a0)                   /* x1.0o */
    sw s3, 0(a0)                    /* x0.0e */
    sw s1, 32(a0)                   /* x1.0e */
    sw s7, 100(a0)                  /* x3.0o */
    sw s11, 64(a0)                  /* x2.0e */
    sw s2, 4(a0)                    /* x0.0o */
    sw s10, 68(a0)                  /* x2.0o */
    sw s5, 132(a0)                  /* x4.0o */
    sw s9, 96(a0)                   /* x3.0e */
    sw s6, 128(a0)                  /* x4.0e */
    sw a7, 108(a0)                  /* x3.1o */
    sw t2, 76(a0)                   /* x2.1o */
    sw t1, 104(a0)                  /* x3.1e */
    sw a4, 140(a0)                  /* x4.1o */
    sw a5, 136(a0)                  /* x4.1e */
    sw t4, 72(a0)                   /* x2.1e */
    lw a2, 20(sp)                   /* x0.1e */
    lw a4, 28(sp)                   /* x1.1e */
    lw a5, 24(sp)                   /* x0.1o */
    sw a2, 8(a0)                    /* x0.1e */
    lw a2, 32(sp)                   /* x1.1o */
    sw a5, 12(a0)                   /* x0.1o */
    lw a5, 116(sp)                  /* r.1e */
    sw a4, 40(a0)                   /* x1.1e */
    lw a4, 120(sp)                  /* r.1o */
    sw a2, 44(a0)                   /* x1.1o */
    sw a5, 168(a0)                  /* r.1e */
    sw a4, 172(a0)                  /* r.1o */
    lw a2, 60(sp)                   /* x0.2e */
    lw a4, 68(sp)                   /* x1.2e */
    sw a2, 16(a0)                   /* x0.2e */
    lw a2, 64(sp)                   /* x0.2o */
    lw a5, 72(sp)                   /* x1.2o */
    sw a2, 20(a0)                   /* x0.2o */
    lw a2, 36(sp)                   /* x2.2e */
    sw a4, 48(a0)                   /* x1.2e */
    sw a5, 52(a0)                   /* x1.2o */
    lw a4, 40(sp)                   /* x2.2o */
    sw a2, 80(a0)                   /* x2.2e */
    lw a2, 44(sp)                   /* x3.2e */
    sw a4, 84(a0)                   /* x2.2o */
    lw a4, 48(sp)                   /* x3.2o */
    sw a2, 112(a0)                  /* x3.2e */
    lw a2, 52(sp)                   /* x4.2e */
    sw a4, 116(a0)                  /* x3.2o */
    lw a4, 56(sp)                   /* x4.2o */
    sw a2, 144(a0)                  /* x4.2e */
    lw a2, 124(sp)                  /* r.2e */
    sw a4, 148(a0)                  /* x4.2o */
    lw a4, 128(sp)                  /* r.2o */
    sw a2, 176(a0)                  /* r.2e */
    sw a4, 180(a0)                  /* r.2o */
    lw a4, 108(sp)                  /* x1.3e */
    lw a5, 100(sp)                  /* x0.3e */
    sw a5, 24(a0)                   /* x0.3e */
    lw a5, 104(sp)                  /* x0.3o */
    lw a2, 112(sp)                  /* x1.3o */
    sw a5, 28(a0)                   /* x0.3o */
    sw a4, 56(a0)                   /* x1.3e */
    lw a4, 80(sp)                   /* x2.3o */
    lw a5, 76(sp)                   /* x2.3e */
    sw a2, 60(a0)                   /* x1.3o */
    sw a5, 88(a0)                   /* x2.3e */
    lw a2, 84(sp)                   /* x3.3e */
    sw a4, 92(a0)                   /* x2.3o */
    lw a4, 88(sp)                   /* x3.3o */
    sw a2, 120(a0)                  /* x3.3e */
    lw a2, 92(sp)                   /* x4.3e */
    sw a4, 124(a0)                  /* x3.3o */
    lw a4, 96(sp)                   /* x4.3o */
    lw a5, 132(sp)                  /* r.3e */
    sw a2, 152(a0)                  /* x4.3e */
    sw a5, 184(a0)                  /* r.3e */
    sw a4, 156(a0)                  /* x4.3o */
    lw a2, 136(sp)                  /* r.3o */
    lw a4, 16(sp)
    sw a2, 188(a0)                  /* r.3o */
    lw a2, 8(sp)
    sub a5, a4, a2
    slli t1, zero, 1                /* clear */
    srli a1, a5, 1
    xor a7, zero, zero              /* clear */
    add a0, a0, a1
    slli t4, zero, 1                /* clear */
    xor t5, zero, zero              /* clear */
    xor s2, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    slli s3, zero, 1                /* clear */
    slli s6, zero, 1                /* clear */
    xor s9, zero, zero              /* clear */
    slli s10, zero, 1               /* clear */
    xor s5, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    xor s7, zero, zero              /* clear */
    slli s11, zero, 1               /* clear */
    sw zero, 20(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 24(sp)                 /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 124(sp)                /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 132(sp)                /* clear */
    sw zero, 136(sp)                /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 112(sp)                /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 220(sp)
    lw s1, 224(sp)
    lw s2, 228(sp)
    lw s3, 232(sp)
    lw s4, 236(sp)
    lw s5, 240(sp)
    lw s6, 244(sp)
    lw s7, 248(sp)
    lw s8, 252(sp)
    lw s9, 256(sp)
    lw s10, 260(sp)
    lw s11, 264(sp)
    lw ra, 268(sp)
    addi sp, sp, 272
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
    .insn i 0x73, 7, a7, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a7, a7, 8
#endif
share_4_next:
    li a6, 0
    sw a6, 4(a0)
    sw a6, 0(a0)
    sw a6, 8(a0)
    sw a6, 20(a0)
    sw a6, 16(a0)
    sw a6, 24(a0)
    sw a6, 12(a0)
    sw a6, 28(a0)
    lw a4, 0(a1)
    lw a5, 0(a2)                    /* random.0e */
    sw a5, 8(a0)                    /* random.0e */
    xor a5, a5, a4
    lw a4, 8(a2)                    /* random.1e */
    xor a5, a4, a5
    sw a4, 16(a0)                   /* random.1e */
    lw a4, 4(a2)                    /* random.0o */
    sw a4, 12(a0)                   /* random.0o */
    lw a6, 16(a2)                   /* random.2e */
    xor a5, a5, a6
    sw a5, 0(a0)
    lw a5, 4(a1)
    xor a4, a4, a5
    sw a6, 24(a0)                   /* random.2e */
    lw a6, 12(a2)                   /* random.1o */
    xor a4, a4, a6
    sw a6, 20(a0)                   /* random.1o */
    lw a6, 0(sp)                    /* clear */
    addi a1, a1, 8
    lw a5, 20(a2)                   /* random.2o */
    xor a4, a5, a4
    addi a2, a2, 24
    sw zero, 0(sp)                  /* clear */
    sw a4, 4(a0)
    sw a5, 28(a0)                   /* random.2o */
    addi a0, a0, 32
    addi a3, a3, -1
    bnez a3, share_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a5, zero, 1                /* clear */
    lw a4, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    xor a0, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a7, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, t2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t2, t2, 8
#endif
refresh_4_next:
    lw a3, 0(a1)                    /* random.0e */
    lw a4, 0(a0)                    /* words.0e */
    lw a5, 4(a1)                    /* random.0o */
    lw a7, 4(a0)                    /* words.0o */
    xor a4, a3, a4                  /* words.0e */
    xor t0, a5, a7                  /* words.0o */
    lw a7, 8(a0)                    /* words.1e */
    xor a7, a3, a7                  /* words.1e */
    lw a3, 12(a0)                   /* words.1o */
    xor a3, a3, a5                  /* words.1o */
    sw a7, 8(a0)                    /* words.1e */
    sw a3, 12(a0)                   /* words.1o */
    lw a5, 16(a0)                   /* words.2e */
    lw a3, 8(a1)                    /* random.1e */
    xor a4, a4, a3                  /* words.0e */
    lw t1, 12(a1)                   /* random.1o */
    xor t0, t0, t1                  /* words.0o */
    xor a3, a3, a5                  /* words.2e */
    lw a5, 20(a0)                   /* words.2o */
    xor t1, a5, t1                  /* words.2o */
    sw a3, 16(a0)                   /* words.2e */
    sw t1, 20(a0)                   /* words.2o */
    lw a5, 16(a1)                   /* random.2e */
    xor a4, a5, a4                  /* words.0e */
    lw a6, 28(a0)                   /* words.3o */
    lw a7, 20(a1)                   /* random.2o */
    xor t0, t0, a7                  /* words.0o */
    addi a1, a1, 24
    lw t1, 24(a0)                   /* words.3e */
    xor a5, a5, t1                  /* words.3e */
    sw a5, 24(a0)                   /* words.3e */
    xor t1, a7, a6                  /* words.3o */
    sw t1, 28(a0)                   /* words.3o */
    sw zero, 0(a0)                  /* clear */
    xor t1, zero, zero              /* clear */
    sw a4, 0(a0)                    /* words.0e */
    sw zero, 4(a0)                  /* clear */
    slli a5, zero, 1                /* clear */
    sw t0, 4(a0)                    /* words.0o */
    addi a0, a0, 32
    addi a2, a2, -1
    bnez a2, refresh_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a6, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    slli a4, zero, 1                /* clear */
    lw t0, 0(sp)                    /* clear */
    xor a7, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t2, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, a5, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a5, a5, 8
#endif
    li a6, 0
    sw a6, 0(a0)
    sw a6, 20(a0)
    sw a6, 4(a0)
    sw a6, 12(a0)
    sw a6, 8(a0)
    sw a6, 28(a0)
    sw a6, 16(a0)
    sw a6, 24(a0)
    slli a4, zero, 1                /* clear */
    lw a4, 0(a1)                    /* word.0e */
    and a4, a2, a4                  /* word.0e */
    sw a4, 0(a0)                    /* word.0e */
    lw a4, 4(a1)                    /* word.0o */
    and a4, a4, a3                  /* word.0o */
    sw a4, 4(a0)                    /* word.0o */
    lw a4, 8(a1)                    /* word.1e */
    and a4, a2, a4                  /* word.1e */
    sw a4, 8(a0)                    /* word.1e */
    lw a4, 12(a1)                   /* word.1o */
    and a4, a3, a4                  /* word.1o */
    sw a4, 12(a0)                   /* word.1o */
    lw a4, 16(a1)                   /* word.2e */
    and a4, a2, a4                  /* word.2e */
    sw a4, 16(a0)                   /* word.2e */
    lw a4, 20(a1)                   /* word.2o */
    and a4, a4, a3                  /* word.2o */
    sw a4, 20(a0)                   /* word.2o */
    lw a4, 24(a1)                   /* word.3e */
    and a4, a4, a2                  /* word.3e */
    sw a4, 24(a0)                   /* word.3e */
    lw a4, 28(a1)                   /* word.3o */
    and a4, a3, a4                  /* word.3o */
    sw a4, 28(a0)                   /* word.3o */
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
    .insn i 0x73, 7, a6, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a6, a6, 8
#endif
    lw a4, 0(a0)                    /* word.0e */
    lw a3, 8(a0)                    /* word.1e */
    lw a1, 4(a0)                    /* word.0o */
    xor a4, a3, a4                  /* word.0e */
    lw a3, 12(a0)                   /* word.1o */
    xor a1, a1, a3                  /* word.0o */
    lw a3, 16(a0)                   /* word.2e */
    xor a3, a3, a4                  /* word.0e */
    lw a4, 20(a0)                   /* word.2o */
    xor a1, a1, a4                  /* word.0o */
    lw a5, 24(a0)                   /* word.3e */
    lw a0, 28(a0)                   /* word.3o */
    xor a1, a0, a1                  /* word.0o */
    xor a0, a5, a3                  /* word.0e */
    slli a4, zero, 1                /* clear */
    slli a3, zero, 1                /* clear */
    lw a5, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    slli a2, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a6, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, a4, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a4, a4, 8
#endif
    lw a3, 0(a0)                    /* word.0e */
    lw a2, 24(a0)                   /* word.3e */
    xor a3, a3, a2                  /* word.0e */
    li a2, 0
    sw a2, 24(a0)
    sw a3, 0(a0)                    /* word.0e */
    lw a3, 4(a0)                    /* word.0o */
    lw a1, 28(a0)                   /* word.3o */
    xor a1, a3, a1                  /* word.0o */
    sw a1, 4(a0)                    /* word.0o */
    xor a1, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    sw a2, 28(a0)
    lw a0, 0(sp)                    /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a4, 0x300 /* csrs mstatus: as the caller had them */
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
    addi sp, sp, -48
    .cfi_def_cfa_offset 48
    sw s0, 8(sp)
    sw s1, 12(sp)
    sw s2, 16(sp)
    sw s3, 20(sp)
    sw s4, 24(sp)
    sw s5, 28(sp)
    sw s6, 32(sp)
    sw s7, 36(sp)
    sw s8, 40(sp)
    sw s9, 44(sp)
    .cfi_offset s0, -40
    .cfi_offset s1, -36
    .cfi_offset s2, -32
    .cfi_offset s3, -28
    .cfi_offset s4, -24
    .cfi_offset s5, -20
    .cfi_offset s6, -16
    .cfi_offset s7, -12
    .cfi_offset s8, -8
    .cfi_offset s9, -4
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, s9, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi s9, s9, 8
    sw s9, 4(sp)
#endif
    lw t0, 8(a1)                    /* t0.1e */
    li t6, 0
    sw t6, 16(a0)
    sw t6, 0(a0)
    sw t6, 24(a0)
    lw s2, 0(a2)
    sw t6, 8(a0)
    lw s1, 0(a1)                    /* t0.0e */
    xor s1, s2, s1                  /* t0.0e */
    lw s0, 16(a2)
    lw t4, 16(a1)                   /* t0.2e */
    xor s2, zero, zero              /* clear */
    and s1, s1, s0                  /* t0.0e */
    lw t5, 4(a1)                    /* t0.0o */
    lw s2, 24(a1)                   /* t0.3e */
    and s2, s2, s0                  /* t0.3e */
    lw s7, 12(a1)                   /* t0.1o */
    and t0, t0, s0                  /* t0.1e */
    lw s8, 4(a2)
    and s5, s0, t4                  /* t0.2e */
    lw t4, 20(a1)                   /* t0.2o */
    lw t3, 20(a2)
    xor t5, t5, s8                  /* t0.0o */
    and t5, t3, t5                  /* t0.0o */
    xor s0, zero, zero              /* clear */
    lw s6, 28(a1)                   /* t0.3o */
    and s6, s6, t3                  /* t0.3o */
    xor s0, zero, zero              /* clear */
    and t4, t3, t4                  /* t0.2o */
    and s8, t4, s1                  /* t0.0e & t0.2o */
    xor s0, zero, zero              /* clear */
    and s7, t3, s7                  /* t0.1o */
    and s0, s1, s7                  /* t0.0e & t0.1o */
    lw t3, 0(sp)                    /* clear */
    lw s3, 16(a3)                   /* mask */
    lw t3, 0(sp)                    /* clear */
    lw t2, 0(a3)                    /* mask */
    xor s0, t2, s0                  /* t0.0e & t0.1o */
    lw t3, 0(sp)                    /* clear */
    lw t3, 80(a3)                   /* mask */
    lw s4, 0(sp)                    /* clear */
    lw t1, 48(a3)                   /* mask */
    lw s4, 0(sp)                    /* clear */
    lw a7, 32(a3)                   /* mask */
    lw s4, 0(sp)                    /* clear */
    lw a5, 64(a3)                   /* mask */
    xor s4, zero, zero              /* clear */
    xor s8, s3, s8                  /* t0.0e & t0.2o */
    xor s4, zero, zero              /* clear */
    and a4, s6, s1                  /* t0.0e & t0.3o */
    xor zero, zero, zero            /* clear */
    xor a4, a4, a7                  /* t0.0e & t0.3o */
    xor zero, zero, zero            /* clear */
    and a6, t5, t0                  /* t0.1e & t0.0o */
    xor zero, zero, zero            /* clear */
    xor t2, t2, a6                  /* t0.1e & t0.0o */
    xor a6, zero, zero              /* clear */
    lw s4, 0(sp)                    /* clear */
    or s1, t5, s1                   /* t0.0e | t0.0o */
    xor s4, zero, zero              /* clear */
    xor s1, s1, s0                  /* t0.0e | t0.0o */
    xor zero, zero, zero            /* clear */
    xor s1, s8, s1                  /* t0.0e | t0.0o */
    xor s4, zero, zero              /* clear */
    and s4, t4, t0                  /* t0.1e & t0.2o */
    xor zero, zero, zero            /* clear */
    xor s4, s4, t1                  /* t0.1e & t0.2o */
    xor a6, zero, zero              /* clear */
    and a6, s6, t0                  /* t0.1e & t0.3o */
    xor zero, zero, zero            /* clear */
    or t0, t0, s7                   /* t0.1e | t0.1o */
    xor zero, zero, zero            /* clear */
    xor t0, t2, t0                  /* t0.1e | t0.1o */
    xor zero, zero, zero            /* clear */
    xor s1, a4, s1                  /* x.0 */
    xor zero, zero, zero            /* clear */
    xor t0, t0, s4                  /* t0.1e | t0.1o */
    xor zero, zero, zero            /* clear */
    xor a6, a5, a6                  /* t0.1e & t0.3o */
    xor s9, zero, zero              /* clear */
    and s9, s5, t5                  /* t0.2e & t0.0o */
    xor zero, zero, zero            /* clear */
    xor s3, s9, s3                  /* t0.2e & t0.0o */
    xor zero, zero, zero            /* clear */
    and t5, s2, t5                  /* t0.3e & t0.0o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, a6                  /* x.1 */
    xor zero, zero, zero            /* clear */
    xor a7, t5, a7                  /* t0.3e & t0.0o */
    xor t5, zero, zero              /* clear */
    slli s4, zero, 1                /* clear */
    lw t2, 0(sp)                    /* clear */
    xor a4, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    slli s9, zero, 1                /* clear */
    slli a6, zero, 1                /* clear */
    slli s8, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    or a4, t4, s5                   /* t0.2e | t0.2o */
    lw s0, 8(a2)
    and t5, s5, s7                  /* t0.2e & t0.1o */
    lw s8, 24(a2)
    xor t5, t1, t5                  /* t0.2e & t0.1o */
    xor s4, zero, zero              /* clear */
    xor a4, s3, a4                  /* t0.2e | t0.2o */
    xor s4, zero, zero              /* clear */
    xor a4, a4, t5                  /* t0.2e | t0.2o */
    xor zero, zero, zero            /* clear */
    and s5, s6, s5                  /* t0.2e & t0.3o */
    xor s4, zero, zero              /* clear */
    lw t2, 32(a1)                   /* t1.0e */
    xor t2, t2, s0                  /* t1.0e */
    and t2, t2, s8                  /* t1.0e */
    lw s0, 36(a1)                   /* t1.0o */
    lw s9, 40(a1)                   /* t1.1e */
    slli s4, zero, 1                /* clear */
    xor s5, s5, t3                  /* t0.2e & t0.3o */
    xor s4, zero, zero              /* clear */
    xor a4, a4, s5                  /* x.2 */
    xor zero, zero, zero            /* clear */
    or a6, s2, s6                   /* t0.3e | t0.3o */
    lw s4, 12(a2)
    and s9, s9, s8                  /* t1.1e */
    xor s4, s4, s0                  /* t1.0o */
    lw s0, 56(a1)                   /* t1.3e */
    xor zero, zero, zero            /* clear */
    and s7, s7, s2                  /* t0.3e & t0.1o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, s7                  /* t0.3e & t0.1o */
    xor zero, zero, zero            /* clear */
    xor a7, a6, a7                  /* t0.3e | t0.3o */
    xor zero, zero, zero            /* clear */
    xor a5, a7, a5                  /* t0.3e | t0.3o */
    xor zero, zero, zero            /* clear */
    and s2, s2, t4                  /* t0.3e & t0.2o */
    xor zero, zero, zero            /* clear */
    xor t3, s2, t3                  /* t0.3e & t0.2o */
    lw a2, 28(a2)
    xor a5, a5, t3                  /* x.3 */
    xor zero, zero, zero            /* clear */
    and s0, s8, s0                  /* t1.3e */
    and s4, s4, a2                  /* t1.0o */
    xor zero, zero, zero            /* clear */
    lw t1, 52(a3)                   /* mask */
    xor zero, zero, zero            /* clear */
    slli t5, zero, 1                /* clear */
    lw s2, 0(sp)                    /* clear */
    xor s7, zero, zero              /* clear */
    xor t4, zero, zero              /* clear */
    xor s5, zero, zero              /* clear */
    xor a7, zero, zero              /* clear */
    xor s6, zero, zero              /* clear */
    xor a6, zero, zero              /* clear */
    xor s3, zero, zero              /* clear */
    xor t3, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    lw t5, 52(a1)                   /* t1.2o */
    lw s2, 48(a1)                   /* t1.2e */
    and s2, s2, s8                  /* t1.2e */
    lw t4, 44(a1)                   /* t1.1o */
    and t4, t4, a2                  /* t1.1o */
    and s8, t2, t4                  /* t1.0e & t1.1o */
    slli t3, zero, 1                /* clear */
    and t5, t5, a2                  /* t1.2o */
    lw t3, 0(sp)                    /* clear */
    lw s7, 60(a1)                   /* t1.3o */
    and s7, a2, s7                  /* t1.3o */
    lw t3, 0(sp)                    /* clear */
    or a6, s4, t2                   /* t1.0e | t1.0o */
    slli t3, zero, 1                /* clear */
    lw s5, 4(a3)                    /* mask */
    xor s8, s5, s8                  /* t1.0e & t1.1o */
    lw t3, 0(sp)                    /* clear */
    lw s3, 20(a3)                   /* mask */
    xor zero, zero, zero            /* clear */
    xor a6, a6, s8                  /* t1.0e | t1.0o */
    lw t3, 0(sp)                    /* clear */
    lw s6, 68(a3)                   /* mask */
    lw t3, 0(sp)                    /* clear */
    lw a1, 36(a3)                   /* mask */
    xor zero, zero, zero            /* clear */
    and t3, t2, t5                  /* t1.0e & t1.2o */
    xor a7, zero, zero              /* clear */
    xor t3, s3, t3                  /* t1.0e & t1.2o */
    xor a7, zero, zero              /* clear */
    and t2, s7, t2                  /* t1.0e & t1.3o */
    xor a7, zero, zero              /* clear */
    xor a6, a6, t3                  /* t1.0e | t1.0o */
    xor zero, zero, zero            /* clear */
    xor t2, t2, a1                  /* t1.0e & t1.3o */
    xor zero, zero, zero            /* clear */
    xor a6, t2, a6                  /* x.0 */
    xor a7, zero, zero              /* clear */
    and a7, s4, s9                  /* t1.1e & t1.0o */
    xor zero, zero, zero            /* clear */
    xor a7, a7, s5                  /* t1.1e & t1.0o */
    xor a2, zero, zero              /* clear */
    or a2, t4, s9                   /* t1.1e | t1.1o */
    xor zero, zero, zero            /* clear */
    xor a7, a7, a2                  /* t1.1e | t1.1o */
    slli a2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    and a2, s9, s7                  /* t1.1e & t1.3o */
    xor zero, zero, zero            /* clear */
    xor a2, s6, a2                  /* t1.1e & t1.3o */
    xor zero, zero, zero            /* clear */
    and s9, t5, s9                  /* t1.1e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor s9, t1, s9                  /* t1.1e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor a7, s9, a7                  /* t1.1e | t1.1o */
    xor zero, zero, zero            /* clear */
    xor a7, a2, a7                  /* x.1 */
    slli a2, zero, 1                /* clear */
    lw a2, 0(sp)                    /* clear */
    lw a2, 84(a3)                   /* mask */
    not t6, t6
    lw s5, 12(a3)                   /* mask */
    srli t3, t6, 1
    lw t2, 0(sp)                    /* clear */
    lw s9, 28(a3)                   /* mask */
    xor s8, zero, zero              /* clear */
    lw s8, 0(sp)                    /* clear */
    and s8, s4, s2                  /* t1.2e & t1.0o */
    xor t2, zero, zero              /* clear */
    and s4, s0, s4                  /* t1.3e & t1.0o */
    xor zero, zero, zero            /* clear */
    xor s3, s3, s8                  /* t1.2e & t1.0o */
    slli s8, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    and s8, s2, t4                  /* t1.2e & t1.1o */
    xor zero, zero, zero            /* clear */
    xor s8, s8, t1                  /* t1.2e & t1.1o */
    slli t1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    or t1, s2, t5                   /* t1.2e | t1.2o */
    xor t2, zero, zero              /* clear */
    xor t1, t1, s3                  /* t1.2e | t1.2o */
    slli s3, zero, 1                /* clear */
    and s3, t3, s5                  /* mask */
    and s2, s7, s2                  /* t1.2e & t1.3o */
    xor s5, zero, zero              /* clear */
    xor s2, s2, a2                  /* t1.2e & t1.3o */
    lw s5, 44(a3)                   /* mask */
    xor t2, zero, zero              /* clear */
    xor t1, s8, t1                  /* t1.2e | t1.2o */
    xor zero, zero, zero            /* clear */
    xor a1, s4, a1                  /* t1.3e & t1.0o */
    slli s4, zero, 1                /* clear */
    and s4, t3, s9                  /* mask */
    or t2, s7, s0                   /* t1.3e | t1.3o */
    slli s9, zero, 1                /* clear */
    and t4, s0, t4                  /* t1.3e & t1.1o */
    xor zero, zero, zero            /* clear */
    and t5, t5, s0                  /* t1.3e & t1.2o */
    xor s9, zero, zero              /* clear */
    xor t5, t5, a2                  /* t1.3e & t1.2o */
    xor s9, zero, zero              /* clear */
    xor t1, t1, s2                  /* x.2 */
    and s5, s5, t3                  /* mask */
    xor t2, a1, t2                  /* t1.3e | t1.3o */
    xor zero, zero, zero            /* clear */
    xor s6, t4, s6                  /* t1.3e & t1.1o */
    lw s9, 0(sp)                    /* clear */
    xor t2, t2, s6                  /* t1.3e | t1.3o */
    lw s6, 60(a3)                   /* mask */
    lw s0, 56(a3)                   /* mask */
    and s6, s6, t3                  /* mask */
    xor t2, t2, t5                  /* x.3 */
    lw t5, 0(sp)                    /* clear */
    lw s7, 76(a3)                   /* mask */
    and s7, s7, t3                  /* mask */
    lw a1, 0(sp)                    /* clear */
    lw s8, 92(a3)                   /* mask */
    and s8, s8, t3                  /* mask */
    lw s2, 88(a3)                   /* mask */
    lw a2, 0(sp)                    /* clear */
    lw t5, 40(a3)                   /* mask */
    lw t4, 0(sp)                    /* clear */
    lw t4, 24(a3)                   /* mask */
    lw t3, 0(sp)                    /* clear */
    lw t3, 8(a3)                    /* mask */
    li a1, 32
    lw a2, 0(sp)                    /* clear */
    lw a3, 72(a3)                   /* mask */
    xor a2, s1, zero
    xor s1, a3, zero
    xor s9, a0, zero
    xor a3, t0, zero
    xor a0, a1, zero
    lw t0, 0(sp)                    /* clear */
    xor a1, t6, zero
differs_4_fold:
    and t0, a7, a2                  /* a.0 & b.1 */
    xor zero, zero, zero            /* clear */
    or t6, a2, a6                   /* a.0 | b.0 */
    xor zero, zero, zero            /* clear */
    xor t0, t0, t3                  /* a.0 & b.1 */
    xor zero, zero, zero            /* clear */
    xor t6, t0, t6                  /* a.0 | b.0 */
    xor t0, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    and t0, t1, a2                  /* a.0 & b.2 */
    xor zero, zero, zero            /* clear */
    xor t0, t4, t0                  /* a.0 & b.2 */
    xor zero, zero, zero            /* clear */
    xor t0, t0, t6                  /* a.0 | b.0 */
    slli t6, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    and a2, t2, a2                  /* a.0 & b.3 */
    xor t6, zero, zero              /* clear */
    xor a2, a2, t5                  /* a.0 & b.3 */
    xor t6, zero, zero              /* clear */
    or t6, a7, a3                   /* a.1 | b.1 */
    xor zero, zero, zero            /* clear */
    xor t0, t0, a2                  /* x.0 */
    slli a2, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    and a2, a3, a6                  /* a.1 & b.0 */
    xor zero, zero, zero            /* clear */
    xor t3, a2, t3                  /* a.1 & b.0 */
    xor a2, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    xor t6, t6, t3                  /* a.1 | b.1 */
    slli t3, zero, 1                /* clear */
    xor t3, zero, zero              /* clear */
    and a2, t1, a3                  /* a.1 & b.2 */
    xor zero, zero, zero            /* clear */
    xor a2, s0, a2                  /* a.1 & b.2 */
    xor zero, zero, zero            /* clear */
    xor t6, a2, t6                  /* a.1 | b.1 */
    xor a2, zero, zero              /* clear */
    xor t3, zero, zero              /* clear */
    and a3, a3, t2                  /* a.1 & b.3 */
    xor t3, zero, zero              /* clear */
    xor a3, s1, a3                  /* a.1 & b.3 */
    xor t3, zero, zero              /* clear */
    xor t6, t6, a3                  /* x.1 */
    slli a3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    or t3, a4, t1                   /* a.2 | b.2 */
    xor zero, zero, zero            /* clear */
    and a3, a4, a6                  /* a.2 & b.0 */
    xor zero, zero, zero            /* clear */
    xor t4, a3, t4                  /* a.2 & b.0 */
    xor a3, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    xor t4, t3, t4                  /* a.2 | b.2 */
    slli t3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    and a2, a4, a7                  /* a.2 & b.1 */
    xor zero, zero, zero            /* clear */
    xor a2, s0, a2                  /* a.2 & b.1 */
    xor s0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    xor t4, t4, a2                  /* a.2 | b.2 */
    xor a2, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    and a4, a4, t2                  /* a.2 & b.3 */
    xor s0, zero, zero              /* clear */
    xor a4, a4, s2                  /* a.2 & b.3 */
    xor zero, zero, zero            /* clear */
    xor t4, t4, a4                  /* x.2 */
    xor a4, zero, zero              /* clear */
    srli a0, a0, 1
    and a6, a5, a6                  /* a.3 & b.0 */
    xor zero, zero, zero            /* clear */
    or t2, a5, t2                   /* a.3 | b.3 */
    xor s0, zero, zero              /* clear */
    xor t5, a6, t5                  /* a.3 & b.0 */
    xor s0, zero, zero              /* clear */
    and a7, a5, a7                  /* a.3 & b.1 */
    xor s0, zero, zero              /* clear */
    xor t5, t2, t5                  /* a.3 | b.3 */
    srl a1, a1, a0
    xor a6, zero, zero              /* clear */
    neg t2, a0
    slli s0, zero, 1                /* clear */
    xor s1, a7, s1                  /* a.3 & b.1 */
    xor a7, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    xor s1, t5, s1                  /* a.3 | b.3 */
    xor t5, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    and t1, t1, a5                  /* a.3 & b.2 */
    xor s0, zero, zero              /* clear */
    and a2, a1, t0                  /* x.0 */
    xor t0, a2, t0                  /* x.0 */
    srl a6, t0, a0                  /* x.0 */
    sll t0, t0, t2                  /* x.0 */
    xor s0, zero, zero              /* clear */
    xor t1, t1, s2                  /* a.3 & b.2 */
    xor zero, zero, zero            /* clear */
    xor s1, s1, t1                  /* x.3 */
    xor t1, zero, zero              /* clear */
    neg t5, a0
    and a3, t6, a1                  /* x.1 */
    xor t3, t6, a3                  /* x.1 */
    slli t6, zero, 1                /* clear */
    srl a7, t3, a0                  /* x.1 */
    sll t3, t3, t5                  /* x.1 */
    xor t6, zero, zero              /* clear */
    or a6, a6, t0                   /* x.0 */
    xor t6, zero, zero              /* clear */
    and a4, a1, t4                  /* x.2 */
    xor t4, t4, a4                  /* x.2 */
    xor zero, zero, zero            /* clear */
    or a7, t3, a7                   /* x.1 */
    slli t3, zero, 1                /* clear */
    neg t0, a0
    neg s2, a0
    xor zero, zero, zero            /* clear */
    srl t1, t4, a0                  /* x.2 */
    sll t4, t4, t0                  /* x.2 */
    or t1, t1, t4                   /* x.2 */
    slli t4, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    neg s0, a0
    and a5, s1, a1                  /* x.3 */
    xor s1, a5, s1                  /* x.3 */
    srl t2, s1, a0                  /* x.3 */
    sll s1, s1, s2                  /* x.3 */
    or t2, t2, s1                   /* x.3 */
    xor s1, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    and t3, a1, s3                  /* masks */
    xor s3, s3, t3                  /* masks */
    srl t6, s3, a0                  /* masks */
    sll s3, s3, s0                  /* masks */
    or s3, t6, s3                   /* masks */
    neg t6, a0
    xor t0, zero, zero              /* clear */
    and t4, a1, s4                  /* masks */
    xor s2, s4, t4                  /* masks */
    slli s4, zero, 1                /* clear */
    srl s4, s2, a0                  /* masks */
    sll s2, s2, t6                  /* masks */
    or s4, s2, s4                   /* masks */
    xor s2, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    and t5, a1, s5                  /* masks */
    xor s5, s5, t5                  /* masks */
    neg t0, a0
    sll t6, s5, t0                  /* masks */
    srl s5, s5, a0                  /* masks */
    or s5, s5, t6                   /* masks */
    xor t6, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    and s0, a1, s6                  /* masks */
    xor t6, s6, s0                  /* masks */
    srl s6, t6, a0                  /* masks */
    neg t0, a0
    sll t6, t6, t0                  /* masks */
    or s6, s6, t6                   /* masks */
    slli t6, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    and s1, s7, a1                  /* masks */
    xor t6, s7, s1                  /* masks */
    srl s7, t6, a0                  /* masks */
    neg s2, a0
    sll t6, t6, s2                  /* masks */
    or s7, t6, s7                   /* masks */
    neg t6, a0
    xor t0, zero, zero              /* clear */
    and s2, s8, a1                  /* masks */
    xor s8, s2, s8                  /* masks */
    slli t0, zero, 1                /* clear */
    sll t0, s8, t6                  /* masks */
    srl s8, s8, a0                  /* masks */
    or s8, s8, t0                   /* masks */
    xor t0, zero, zero              /* clear */
    addi a0, a0, 0
    bnez a0, differs_4_fold
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    li a6, 0
    sw a2, 0(s9)                    /* a.0 */
    sw a6, 4(s9)
    sw a3, 8(s9)                    /* a.1 */
    sw a6, 20(s9)
    sw a4, 16(s9)                   /* a.2 */
    sw a6, 28(s9)
    sw a5, 24(s9)                   /* a.3 */
    sw a6, 12(s9)
    xor a4, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    xor t2, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    xor t1, zero, zero              /* clear */
    slli t3, zero, 1                /* clear */
    xor t5, zero, zero              /* clear */
    slli a7, zero, 1                /* clear */
    xor t4, zero, zero              /* clear */
    slli s3, zero, 1                /* clear */
    slli s2, zero, 1                /* clear */
    xor s1, zero, zero              /* clear */
    xor s6, zero, zero              /* clear */
    xor s7, zero, zero              /* clear */
    xor s5, zero, zero              /* clear */
    slli s4, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    slli s8, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor a0, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    lw s9, 4(sp)
    .insn i 0x73, 2, zero, s9, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 8(sp)
    lw s1, 12(sp)
    lw s2, 16(sp)
    lw s3, 20(sp)
    lw s4, 24(sp)
    lw s5, 28(sp)
    lw s6, 32(sp)
    lw s7, 36(sp)
    lw s8, 40(sp)
    lw s9, 44(sp)
    addi sp, sp, 48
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
    xor a4, a3, a4                  /* share */
    sw a5, 0(a0)                    /* share */
    sw a4, 4(a0)                    /* share */
    addi a0, a0, 8
    slli a5, zero, 1                /* clear */
    lw a4, 0(sp)                    /* clear */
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
    .insn i 0x73, 7, t1, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t1, t1, 8
#endif
    li a1, 0
    li a2, 4
export_4_next:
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
    bnez a2, export_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t1, 0x300 /* csrs mstatus: as the caller had them */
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
    addi sp, sp, -304
    .cfi_def_cfa_offset 304
    sw s0, 244(sp)
    sw s1, 248(sp)
    sw s2, 252(sp)
    sw s3, 256(sp)
    sw s4, 260(sp)
    sw s5, 264(sp)
    sw s6, 268(sp)
    sw s7, 272(sp)
    sw s8, 276(sp)
    sw s9, 280(sp)
    sw s10, 284(sp)
    sw s11, 288(sp)
    sw ra, 292(sp)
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
    sw zero, 212(sp)
    sw zero, 216(sp)
    sw zero, 220(sp)
    sw zero, 224(sp)
    sw zero, 228(sp)
    sw zero, 232(sp)
    sw zero, 236(sp)
    sw zero, 240(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    sw a2, 16(sp)
    lla a6, .Lpermute_refreshed_4_constants
    slli t0, a3, 1
    sub a2, a6, t0
    lw a6, 8(a0)                    /* x0.1e */
    sw a6, 28(sp)                   /* x0.1e */
    sw a2, 20(sp)
    slli a3, a1, 1
    sub a1, a2, a3
    xor a3, a1, zero
    sw a3, 24(sp)
    sw a1, 8(sp)
    lw a6, 12(a0)                   /* x0.1o */
    sw a6, 32(sp)                   /* x0.1o */
    lw a3, 44(a0)                   /* x1.1o */
    lw a6, 40(a0)                   /* x1.1e */
    sw a6, 36(sp)                   /* x1.1e */
    li a6, 0
    sw a3, 40(sp)                   /* x1.1o */
    sw a6, 40(a0)
    sw a6, 8(a0)
    sw a6, 44(a0)
    lw a3, 168(a0)                  /* r.1e */
    sw a6, 12(a0)
    sw a3, 124(sp)                  /* r.1e */
    lw a3, 172(a0)                  /* r.1o */
    sw a3, 128(sp)                  /* r.1o */
    sw a6, 172(a0)
    lw a3, 16(a0)                   /* x0.2e */
    sw a3, 68(sp)                   /* x0.2e */
    lw a3, 20(a0)                   /* x0.2o */
    sw a6, 168(a0)
    sw a6, 16(a0)
    sw a3, 72(sp)                   /* x0.2o */
    sw a6, 20(a0)
    lw a3, 48(a0)                   /* x1.2e */
    lw a2, 52(a0)                   /* x1.2o */
    sw a3, 76(sp)                   /* x1.2e */
    sw a2, 80(sp)                   /* x1.2o */
    lw a2, 80(a0)                   /* x2.2e */
    sw a2, 44(sp)                   /* x2.2e */
    lw a3, 84(a0)                   /* x2.2o */
    sw a3, 48(sp)                   /* x2.2o */
    sw a6, 48(a0)
    sw a6, 52(a0)
    sw a6, 84(a0)
    sw a6, 80(a0)
    lw a3, 112(a0)                  /* x3.2e */
    lw a2, 116(a0)                  /* x3.2o */
    sw a3, 52(sp)                   /* x3.2e */
    lw a3, 144(a0)                  /* x4.2e */
    sw a3, 60(sp)                   /* x4.2e */
    lw a3, 148(a0)                  /* x4.2o */
    sw a6, 112(a0)
    sw a2, 56(sp)                   /* x3.2o */
    sw a3, 64(sp)                   /* x4.2o */
    sw a6, 144(a0)
    sw a6, 148(a0)
    lw a2, 176(a0)                  /* r.2e */
    sw a6, 116(a0)
    sw a2, 132(sp)                  /* r.2e */
    lw a2, 180(a0)                  /* r.2o */
    sw a2, 136(sp)                  /* r.2o */
    lw a2, 24(a0)                   /* x0.3e */
    sw a2, 108(sp)                  /* x0.3e */
    lw a2, 28(a0)                   /* x0.3o */
    sw a2, 112(sp)                  /* x0.3o */
    sw a6, 176(a0)
    sw a6, 180(a0)
    lw a3, 56(a0)                   /* x1.3e */
    sw a6, 24(a0)
    lw a2, 60(a0)                   /* x1.3o */
    sw a6, 28(a0)
    sw a3, 116(sp)                  /* x1.3e */
    sw a2, 120(sp)                  /* x1.3o */
    lw a3, 88(a0)                   /* x2.3e */
    sw a3, 84(sp)                   /* x2.3e */
    lw a3, 92(a0)                   /* x2.3o */
    sw a3, 88(sp)                   /* x2.3o */
    sw a6, 56(a0)
    sw a6, 60(a0)
    sw a6, 92(a0)
    sw a6, 88(a0)
    lw a2, 120(a0)                  /* x3.3e */
    lw a3, 124(a0)                  /* x3.3o */
    sw a2, 92(sp)                   /* x3.3e */
    lw a2, 152(a0)                  /* x4.3e */
    sw a2, 100(sp)                  /* x4.3e */
    sw a3, 96(sp)                   /* x3.3o */
    lw a2, 156(a0)                  /* x4.3o */
    sw a6, 124(a0)
    sw a6, 120(a0)
    sw a2, 104(sp)                  /* x4.3o */
    sw a6, 156(a0)
    lw a2, 184(a0)                  /* r.3e */
    sw a6, 152(a0)
    sw a2, 140(sp)                  /* r.3e */
    lw a2, 188(a0)                  /* r.3o */
    sw a2, 144(sp)                  /* r.3o */
    lw s3, 0(a0)                    /* x0.0e */
    sw a6, 188(a0)
    sw a6, 184(a0)
    lw s2, 4(a0)                    /* x0.0o */
    sw a6, 4(a0)
    sw a6, 0(a0)
    lw s1, 32(a0)                   /* x1.0e */
    lw t5, 36(a0)                   /* x1.0o */
    lw s11, 64(a0)                  /* x2.0e */
    lb t0, 0(a1)
    not a2, t0
    xor s11, s11, a2                /* x2.0e */
    lb a3, 1(a1)
    not a3, a3
    lw s10, 68(a0)                  /* x2.0o */
    xor s10, s10, a3                /* x2.0o */
    sw a6, 64(a0)
    sw a6, 32(a0)
    sw a6, 36(a0)
    sw a6, 68(a0)
    lw s7, 100(a0)                  /* x3.0o */
    lw s9, 96(a0)                   /* x3.0e */
    lw s6, 128(a0)                  /* x4.0e */
    lw s5, 132(a0)                  /* x4.0o */
    sw a6, 96(a0)
    sw a6, 132(a0)
    sw a6, 100(a0)
    lw t4, 72(a0)                   /* x2.1e */
    lw t2, 76(a0)                   /* x2.1o */
    sw a6, 128(a0)
    lw a7, 108(a0)                  /* x3.1o */
    lw t1, 104(a0)                  /* x3.1e */
    sw a6, 72(a0)
    sw a6, 76(a0)
    sw a6, 104(a0)
    lw a4, 140(a0)                  /* x4.1o */
    lw a5, 136(a0)                  /* x4.1e */
    sw a6, 140(a0)
    sw a6, 108(a0)
    sw a6, 136(a0)
    lw a0, 0(sp)                    /* clear */
permute_refreshed_4_round:
    xor zero, zero, zero
#if MASCON_MASK_INTERRUPTS
    lw a2, 4(sp)
    lw a2, 4(sp)                    /* again, against a skip */
    sw s1, 32(a2)                   /* x1.0e */
    sw s3, 0(a2)                    /* x0.0e */
    sw s11, 64(a2)                  /* x2.0e */
    sw s10, 68(a2)                  /* x2.0o */
    sw t5, 36(a2)                   /* x1.0o */
    sw s2, 4(a2)                    /* x0.0o */
    sw s9, 96(a2)                   /* x3.0e */
    sw s5, 132(a2)                  /* x4.0o */
    sw t4, 72(a2)                   /* x2.1e */
    sw s7, 100(a2)                  /* x3.0o */
    sw s6, 128(a2)                  /* x4.0e */
    sw t2, 76(a2)                   /* x2.1o */
    sw a4, 140(a2)                  /* x4.1o */
    sw t1, 104(a2)                  /* x3.1e */
    sw a5, 136(a2)                  /* x4.1e */
    sw a7, 108(a2)                  /* x3.1o */
    lw a0, 12(sp)
    xor a4, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    lw t4, 0(sp)                    /* clear */
    xor t2, zero, zero              /* clear */
    xor a7, zero, zero              /* clear */
    xor s6, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    slli s10, zero, 1               /* clear */
    xor s5, zero, zero              /* clear */
    slli s7, zero, 1                /* clear */
    slli s11, zero, 1               /* clear */
    slli s2, zero, 1                /* clear */
    xor t5, zero, zero              /* clear */
    slli s3, zero, 1                /* clear */
    slli s1, zero, 1                /* clear */
    slli s9, zero, 1                /* clear */
    .insn i 0x73, 2, zero, a0, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    lw s3, 0(a2)                    /* x0.0e */
    lw s2, 4(a2)                    /* x0.0o */
    lw s1, 32(a2)                   /* x1.0e */
    lw t5, 36(a2)                   /* x1.0o */
    li a1, 0
    sw a1, 32(a2)
    sw a1, 0(a2)
    sw a1, 36(a2)
    lw s9, 96(a2)                   /* x3.0e */
    sw a1, 4(a2)
    lw s11, 64(a2)                  /* x2.0e */
    lw s7, 100(a2)                  /* x3.0o */
    sw a1, 96(a2)
    lw s10, 68(a2)                  /* x2.0o */
    sw a1, 64(a2)
    lw s6, 128(a2)                  /* x4.0e */
    lw s5, 132(a2)                  /* x4.0o */
    sw a1, 68(a2)
    sw a1, 100(a2)
    sw a1, 132(a2)
    lw t4, 72(a2)                   /* x2.1e */
    lw t2, 76(a2)                   /* x2.1o */
    sw a1, 128(a2)
    lw a4, 140(a2)                  /* x4.1o */
    sw a1, 72(a2)
    lw t1, 104(a2)                  /* x3.1e */
    lw a5, 136(a2)                  /* x4.1e */
    lw a7, 108(a2)                  /* x3.1o */
    sw a1, 76(a2)
    sw a1, 136(a2)
    sw a1, 104(a2)
    sw a1, 140(a2)
    sw a1, 108(a2)
    lw a0, 0(sp)                    /* clear */
#endif
    xor s3, s6, s3                  /* x0.0e */
    xor s2, s2, s5                  /* x0.0o */
    xor s6, s6, s9                  /* x4.0e */
    xor a0, s7, s5                  /* x4.0o */
    lw a2, 28(sp)                   /* x0.1e */
    sw t5, 28(sp)                   /* x1.0o */
    xor a2, a2, a5                  /* x0.1e */
    sw s10, 148(sp)                 /* x2.0o */
    sw s11, 152(sp)                 /* x2.0e */
    lw a1, 32(sp)                   /* x0.1o */
    sw s1, 32(sp)                   /* x1.0e */
    xor a1, a1, a4                  /* x0.1o */
    xor a5, t1, a5                  /* x4.1e */
    xor a4, a4, a7                  /* x4.1o */
    sw a2, 156(sp)                  /* x0.1e */
    sw t2, 160(sp)                  /* x2.1o */
    lw t0, 60(sp)                   /* x4.2e */
    lw a3, 72(sp)                   /* x0.2o */
    sw t4, 72(sp)                   /* x2.1e */
    lw t6, 64(sp)                   /* x4.2o */
    xor a2, a3, t6                  /* x0.2o */
    sw a2, 60(sp)                   /* x0.2o */
    lw a3, 68(sp)                   /* x0.2e */
    xor a2, t0, a3                  /* x0.2e */
    sw a2, 64(sp)                   /* x0.2e */
    lw a3, 56(sp)                   /* x3.2o */
    xor t6, t6, a3                  /* x4.2o */
    lw t3, 52(sp)                   /* x3.2e */
    xor t0, t0, t3                  /* x4.2e */
    lw s4, 112(sp)                  /* x0.3o */
    lw a6, 108(sp)                  /* x0.3e */
    sw a1, 108(sp)                  /* x0.1o */
    lw a1, 100(sp)                  /* x4.3e */
    xor s0, a1, a6                  /* x0.3e */
    lw ra, 104(sp)                  /* x4.3o */
    xor s8, ra, s4                  /* x0.3o */
    lw t4, 124(sp)                  /* r.1e */
    lw t2, 128(sp)                  /* r.1o */
    sw s0, 128(sp)                  /* x0.3e */
    lw s1, 136(sp)                  /* r.2o */
    slli a6, zero, 1                /* clear */
    lw s10, 92(sp)                  /* x3.3e */
    slli s5, zero, 1                /* clear */
    xor s5, s10, a1                 /* x4.3e */
    lw a1, 96(sp)                   /* x3.3o */
    xor ra, a1, ra                  /* x4.3o */
    slli a6, zero, 1                /* clear */
    lw t5, 132(sp)                  /* r.2e */
    sw s8, 68(sp)                   /* x0.3o */
    xor s0, zero, zero              /* clear */
    or a2, s7, t6                   /* x3.0o | x4.2o */
    lw s11, 0(sp)                   /* clear */
    lw s4, 144(sp)                  /* r.3o */
    xor s11, t5, t4                 /* r.1e */
    xor s0, t2, s1                  /* r.1o */
    or a6, s9, t0                   /* x3.0e | x4.2e */
    xor s0, s0, s4                  /* r.1o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a2                  /* r.0o */
    lw a2, 140(sp)                  /* r.3e */
    xor s11, s11, a2                /* r.1e */
    lw s8, 0(sp)                    /* clear */
    xor s11, a6, s11                /* r.0e */
    or a6, a4, s7                   /* x3.0o | x4.1o */
    xor zero, zero, zero            /* clear */
    or s8, s9, a5                   /* x3.0e | x4.1e */
    xor a6, a6, s0                  /* r.0o */
    xor s11, s11, s8                /* r.0e */
    and s8, a0, s7                  /* x3.0o & x4.0o */
    xor zero, zero, zero            /* clear */
    xor s8, a6, s8                  /* r.0o */
    and a6, s6, s9                  /* x3.0e & x4.0e */
    xor s0, zero, zero              /* clear */
    xor s11, a6, s11                /* r.0e */
    slli a6, zero, 1                /* clear */
    and s0, s7, ra                  /* x3.0o & x4.3o */
    and a6, s9, s5                  /* x3.0e & x4.3e */
    xor s0, s0, s8                  /* r.0o */
    xor a6, a6, s11                 /* r.0e */
    or s11, a7, a4                  /* x3.1o | x4.1o */
    sw a6, 164(sp)                  /* r.0e */
    xor a6, s11, t2                 /* r.1o */
    xor s11, zero, zero             /* clear */
    or s8, t1, a5                   /* x3.1e | x4.1e */
    sw s0, 168(sp)                  /* r.0o */
    xor s8, t4, s8                  /* r.1e */
    xor t2, zero, zero              /* clear */
    and t2, t0, t1                  /* x3.1e & x4.2e */
    and s11, t6, a7                 /* x3.1o & x4.2o */
    xor t2, t2, s8                  /* r.1e */
    xor a6, s11, a6                 /* r.1o */
    and s11, t1, s6                 /* x3.1e & x4.0e */
    xor s0, zero, zero              /* clear */
    xor t2, s11, t2                 /* r.1e */
    and s11, a7, a0                 /* x3.1o & x4.0o */
    xor t4, zero, zero              /* clear */
    xor s11, s11, a6                /* r.1o */
    or t4, t1, s5                   /* x3.1e | x4.3e */
    or s0, ra, a7                   /* x3.1o | x4.3o */
    xor t2, t2, t4                  /* r.1e */
    xor s0, s11, s0                 /* r.1o */
    or s11, t3, t0                  /* x3.2e | x4.2e */
    slli a6, zero, 1                /* clear */
    xor s8, zero, zero              /* clear */
    or a6, a3, t6                   /* x3.2o | x4.2o */
    xor s11, t5, s11                /* r.2e */
    xor s1, a6, s1                  /* r.2o */
    and a6, t3, s6                  /* x3.2e & x4.0e */
    xor s8, zero, zero              /* clear */
    and t4, a3, a0                  /* x3.2o & x4.0o */
    sw t2, 172(sp)                  /* r.1e */
    xor s1, s1, t4                  /* r.2o */
    and t4, t3, s5                  /* x3.2e & x4.3e */
    xor s8, zero, zero              /* clear */
    sw s0, 124(sp)                  /* r.1o */
    xor s0, zero, zero              /* clear */
    xor a6, s11, a6                 /* r.2e */
    and s11, a3, ra                 /* x3.2o & x4.3o */
    xor t2, zero, zero              /* clear */
    xor s11, s1, s11                /* r.2o */
    xor a6, t4, a6                  /* r.2e */
    or s8, a4, a3                   /* x3.2o | x4.1o */
    or s0, a5, t3                   /* x3.2e | x4.1e */
    xor s8, s11, s8                 /* r.2o */
    xor a6, s0, a6                  /* r.2e */
    or s0, a0, a1                   /* x3.3o | x4.0o */
    sw a6, 176(sp)                  /* r.2e */
    xor s0, s0, s4                  /* r.3o */
    xor s4, zero, zero              /* clear */
    or s4, s10, s6                  /* x3.3e | x4.0e */
    and t2, a1, a4                  /* x3.3o & x4.1o */
    xor s4, a2, s4                  /* r.3e */
    xor s0, s0, t2                  /* r.3o */
    and t2, s10, a5                 /* x3.3e & x4.1e */
    xor s11, zero, zero             /* clear */
    sw s8, 52(sp)                   /* r.2o */
    xor s8, zero, zero              /* clear */
    xor t2, t2, s4                  /* r.3e */
    and s11, a1, ra                 /* x3.3o & x4.3o */
    and s8, s5, s10                 /* x3.3e & x4.3e */
    xor s0, s11, s0                 /* r.3o */
    xor s8, t2, s8                  /* r.3e */
    or t2, t6, a1                   /* x3.3o | x4.2o */
    slli a2, zero, 1                /* clear */
    xor s11, zero, zero             /* clear */
    or s11, t0, s10                 /* x3.3e | x4.2e */
    xor s0, t2, s0                  /* r.3o */
    xor t2, s8, s11                 /* r.3e */
    sw t2, 112(sp)                  /* r.3e */
    lw t2, 120(sp)                  /* x1.3o */
    and s11, s2, t2                 /* x0.0o & x1.3o */
    sw s2, 100(sp)                  /* x0.0o */
    lw a2, 116(sp)                  /* x1.3e */
    xor s11, a0, s11                /* x4.0o */
    and a0, s3, a2                  /* x0.0e & x1.3e */
    xor s1, zero, zero              /* clear */
    xor s6, s6, a0                  /* x4.0e */
    xor a0, zero, zero              /* clear */
    lw a0, 28(sp)                   /* x1.0o */
    or s4, a0, s2                   /* x0.0o | x1.0o */
    xor t5, zero, zero              /* clear */
    xor t4, s11, s4                 /* x4.0o */
    xor s4, zero, zero              /* clear */
    lw s11, 32(sp)                  /* x1.0e */
    or s1, s11, s3                  /* x0.0e | x1.0e */
    lw t5, 40(sp)                   /* x1.1o */
    xor s1, s6, s1                  /* x4.0e */
    and s6, t5, s2                  /* x0.0o & x1.1o */
    xor a6, zero, zero              /* clear */
    xor s6, s6, t4                  /* x4.0o */
    lw t4, 36(sp)                   /* x1.1e */
    and s4, t4, s3                  /* x0.0e & x1.1e */
    xor a6, zero, zero              /* clear */
    xor s1, s4, s1                  /* x4.0e */
    lw s4, 80(sp)                   /* x1.2o */
    or a6, s4, s2                   /* x0.0o | x1.2o */
    lw s2, 76(sp)                   /* x1.2e */
    sw zero, 0(sp)                  /* clear */
    sw s0, 116(sp)                  /* r.3o */
    xor s0, zero, zero              /* clear */
    or s0, s2, s3                   /* x0.0e | x1.2e */
    xor a6, s6, a6                  /* x4.0o */
    xor s6, s1, s0                  /* x4.0e */
    lw s1, 0(sp)                    /* clear */
    lw s0, 108(sp)                  /* x0.1o */
    xor s8, zero, zero              /* clear */
    or s8, s0, t5                   /* x0.1o | x1.1o */
    lw s1, 156(sp)                  /* x0.1e */
    xor s8, a4, s8                  /* x4.1o */
    or a4, s1, t4                   /* x0.1e | x1.1e */
    sw zero, 0(sp)                  /* clear */
    xor a4, a4, a5                  /* x4.1e */
    sw a6, 180(sp)                  /* x4.0o */
    or a6, s1, a2                   /* x0.1e | x1.3e */
    xor zero, zero, zero            /* clear */
    xor a4, a6, a4                  /* x4.1e */
    or a6, s0, t2                   /* x0.1o | x1.3o */
    lw a5, 0(sp)                    /* clear */
    xor s8, s8, a6                  /* x4.1o */
    and a6, s2, s1                  /* x0.1e & x1.2e */
    xor a5, zero, zero              /* clear */
    and a5, s4, s0                  /* x0.1o & x1.2o */
    and s1, s11, s1                 /* x0.1e & x1.0e */
    xor a5, a5, s8                  /* x4.1o */
    xor a6, a4, a6                  /* x4.1e */
    and s0, a0, s0                  /* x0.1o & x1.0o */
    xor s1, s1, a6                  /* x4.1e */
    xor s0, s0, a5                  /* x4.1o */
    lw a5, 64(sp)                   /* x0.2e */
    sw s1, 40(sp)                   /* x4.1e */
    xor a6, zero, zero              /* clear */
    sw s0, 36(sp)                   /* x4.1o */
    lw a6, 60(sp)                   /* x0.2o */
    or s1, t2, a6                   /* x0.2o | x1.3o */
    xor a4, zero, zero              /* clear */
    xor t6, s1, t6                  /* x4.2o */
    or s1, a5, a2                   /* x0.2e | x1.3e */
    xor s8, zero, zero              /* clear */
    xor s1, t0, s1                  /* x4.2e */
    or a4, s4, a6                   /* x0.2o | x1.2o */
    or s8, s2, a5                   /* x0.2e | x1.2e */
    xor t6, a4, t6                  /* x4.2o */
    xor s1, s8, s1                  /* x4.2e */
    and s8, a0, a6                  /* x0.2o & x1.0o */
    xor t0, zero, zero              /* clear */
    xor t6, s8, t6                  /* x4.2o */
    and s8, a5, s11                 /* x0.2e & x1.0e */
    xor a4, zero, zero              /* clear */
    xor s8, s8, s1                  /* x4.2e */
    and a6, a6, t5                  /* x0.2o & x1.1o */
    and a5, t4, a5                  /* x0.2e & x1.1e */
    xor a6, a6, t6                  /* x4.2o */
    xor t6, a5, s8                  /* x4.2e */
    sw t6, 120(sp)                  /* x4.2e */
    lw t6, 128(sp)                  /* x0.3e */
    lw s0, 68(sp)                   /* x0.3o */
    or a4, s2, t6                   /* x0.3e | x1.2e */
    sw a6, 76(sp)                   /* x4.2o */
    lw s1, 0(sp)                    /* clear */
    or t0, s4, s0                   /* x0.3o | x1.2o */
    xor s5, s5, a4                  /* x4.3e */
    xor ra, ra, t0                  /* x4.3o */
    or t0, a2, t6                   /* x0.3e | x1.3e */
    xor a6, zero, zero              /* clear */
    xor t0, s5, t0                  /* x4.3e */
    or a6, t2, s0                   /* x0.3o | x1.3o */
    and s1, s11, t6                 /* x0.3e & x1.0e */
    xor a6, ra, a6                  /* x4.3o */
    xor s1, t0, s1                  /* x4.3e */
    and t0, s0, a0                  /* x0.3o & x1.0o */
    xor a4, zero, zero              /* clear */
    xor a5, a6, t0                  /* x4.3o */
    xor a6, zero, zero              /* clear */
    and ra, t4, t6                  /* x0.3e & x1.1e */
    xor t6, zero, zero              /* clear */
    and s0, t5, s0                  /* x0.3o & x1.1o */
    xor s1, ra, s1                  /* x4.3e */
    xor s0, s0, a5                  /* x4.3o */
    lw t6, 152(sp)                  /* x2.0e */
    lw a4, 148(sp)                  /* x2.0o */
    sw s1, 148(sp)                  /* x4.3e */
    xor a4, a4, a0                  /* x2.0o */
    xor t6, t6, s11                 /* x2.0e */
    sw s0, 152(sp)                  /* x4.3o */
    slli a5, zero, 1                /* clear */
    lw t0, 72(sp)                   /* x2.1e */
    xor t0, t0, t4                  /* x2.1e */
    lw a5, 48(sp)                   /* x2.2o */
    lw a6, 44(sp)                   /* x2.2e */
    xor a5, s4, a5                  /* x2.2o */
    xor s8, zero, zero              /* clear */
    lw ra, 160(sp)                  /* x2.1o */
    xor s1, t5, ra                  /* x2.1o */
    xor ra, zero, zero              /* clear */
    lw ra, 84(sp)                   /* x2.3e */
    xor ra, ra, a2                  /* x2.3e */
    lw s8, 88(sp)                   /* x2.3o */
    xor s5, t2, s8                  /* x2.3o */
    xor s8, zero, zero              /* clear */
    or s0, s9, t6                   /* x2.0e | x3.0e */
    xor zero, zero, zero            /* clear */
    or s8, s7, a4                   /* x2.0o | x3.0o */
    xor s11, s11, s0                /* x1.0e */
    xor s8, s8, a0                  /* x1.0o */
    xor a0, s2, a6                  /* x2.2e */
    xor a6, zero, zero              /* clear */
    and s0, a4, a1                  /* x2.0o & x3.3o */
    slli a6, zero, 1                /* clear */
    and a6, t6, s10                 /* x2.0e & x3.3e */
    xor s0, s8, s0                  /* x1.0o */
    xor s11, s11, a6                /* x1.0e */
    and a6, a3, a4                  /* x2.0o & x3.2o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a6                  /* x1.0o */
    and a6, t3, t6                  /* x2.0e & x3.2e */
    xor s8, zero, zero              /* clear */
    xor a6, s11, a6                 /* x1.0e */
    or s11, a7, a4                  /* x2.0o | x3.1o */
    slli s8, zero, 1                /* clear */
    or s8, t6, t1                   /* x2.0e | x3.1e */
    xor s11, s0, s11                /* x1.0o */
    and s0, t3, t0                  /* x2.1e & x3.2e */
    xor zero, zero, zero            /* clear */
    xor s0, t4, s0                  /* x1.1e */
    xor t4, zero, zero              /* clear */
    and t4, a3, s1                  /* x2.1o & x3.2o */
    xor s8, s8, a6                  /* x1.0e */
    xor t5, t4, t5                  /* x1.1o */
    or t4, t1, t0                   /* x2.1e | x3.1e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, t4                  /* x1.1e */
    or t4, a7, s1                   /* x2.1o | x3.1o */
    xor a6, zero, zero              /* clear */
    xor t4, t4, t5                  /* x1.1o */
    or a6, t0, s10                  /* x2.1e | x3.3e */
    xor t5, zero, zero              /* clear */
    xor a6, a6, s0                  /* x1.1e */
    or s0, s1, a1                   /* x2.1o | x3.3o */
    xor zero, zero, zero            /* clear */
    and t5, s9, t0                  /* x2.1e & x3.0e */
    xor s0, s0, t4                  /* x1.1o */
    xor a6, t5, a6                  /* x1.1e */
    or t5, a5, s7                   /* x2.2o | x3.0o */
    sw a6, 184(sp)                  /* x1.1e */
    xor s4, s4, t5                  /* x1.2o */
    or t5, a0, s9                   /* x2.2e | x3.0e */
    slli t4, zero, 1                /* clear */
    slli a6, zero, 1                /* clear */
    and a6, s7, s1                  /* x2.1o & x3.0o */
    and t4, a0, t3                  /* x2.2e & x3.2e */
    xor s0, s0, a6                  /* x1.1o */
    xor s2, t5, s2                  /* x1.2e */
    and t5, a3, a5                  /* x2.2o & x3.2o */
    xor zero, zero, zero            /* clear */
    xor s4, t5, s4                  /* x1.2o */
    xor t4, s2, t4                  /* x1.2e */
    or s2, a7, a5                   /* x2.2o | x3.1o */
    sw a5, 44(sp)                   /* x2.2o */
    sw s0, 188(sp)                  /* x1.1o */
    or s0, t1, a0                   /* x2.2e | x3.1e */
    xor a6, zero, zero              /* clear */
    xor s0, t4, s0                  /* x1.2e */
    and a5, a1, a5                  /* x2.2o & x3.3o */
    and a6, ra, t1                  /* x2.3e & x3.1e */
    xor s4, s2, s4                  /* x1.2o */
    xor a6, a6, a2                  /* x1.3e */
    xor s4, a5, s4                  /* x1.2o */
    and a5, a0, s10                 /* x2.2e & x3.3e */
    xor t5, zero, zero              /* clear */
    xor s2, a5, s0                  /* x1.2e */
    sw s2, 104(sp)                  /* x1.2e */
    slli a5, zero, 1                /* clear */
    and a2, a7, s5                  /* x2.3o & x3.1o */
    lw t4, 0(sp)                    /* clear */
    xor s2, zero, zero              /* clear */
    sw s4, 92(sp)                   /* x1.2o */
    xor s4, zero, zero              /* clear */
    or a5, ra, s9                   /* x2.3e | x3.0e */
    xor a2, a2, t2                  /* x1.3o */
    xor a6, a6, a5                  /* x1.3e */
    or a5, s5, s7                   /* x2.3o | x3.0o */
    xor s0, zero, zero              /* clear */
    xor a5, a2, a5                  /* x1.3o */
    or s0, t3, ra                   /* x2.3e | x3.2e */
    or s4, s5, a3                   /* x2.3o | x3.2o */
    xor s0, a6, s0                  /* x1.3e */
    xor a5, s4, a5                  /* x1.3o */
    and s2, s10, ra                 /* x2.3e & x3.3e */
    and t4, a1, s5                  /* x2.3o & x3.3o */
    xor s0, s2, s0                  /* x1.3e */
    xor a5, t4, a5                  /* x1.3o */
    lw t5, 156(sp)                  /* x0.1e */
    lw t2, 100(sp)                  /* x0.0o */
    sw s0, 80(sp)                   /* x1.3e */
    xor s4, zero, zero              /* clear */
    and t4, s3, s6                  /* x4.0e & x0.0e */
    sw a5, 192(sp)                  /* x1.3o */
    xor s9, t4, s9                  /* x3.0e */
    xor a2, zero, zero              /* clear */
    or a5, s6, t5                   /* x4.0e | x0.1e */
    sw s6, 156(sp)                  /* x4.0e */
    lw t4, 180(sp)                  /* x4.0o */
    and s4, t2, t4                  /* x4.0o & x0.0o */
    xor s2, zero, zero              /* clear */
    xor s7, s4, s7                  /* x3.0o */
    xor s9, a5, s9                  /* x3.0e */
    lw a5, 108(sp)                  /* x0.1o */
    or a2, a5, t4                   /* x4.0o | x0.1o */
    lw s2, 128(sp)                  /* x0.3e */
    xor s7, s7, a2                  /* x3.0o */
    and a2, s2, s6                  /* x4.0e & x0.3e */
    xor s4, zero, zero              /* clear */
    xor s9, s9, a2                  /* x3.0e */
    lw s4, 68(sp)                   /* x0.3o */
    and s0, t4, s4                  /* x4.0o & x0.3o */
    xor a6, zero, zero              /* clear */
    xor s7, s0, s7                  /* x3.0o */
    lw s0, 64(sp)                   /* x0.2e */
    or s6, s0, s6                   /* x4.0e | x0.2e */
    lw a6, 36(sp)                   /* x4.1o */
    lw a2, 60(sp)                   /* x0.2o */
    or t4, a2, t4                   /* x4.0o | x0.2o */
    xor s6, s9, s6                  /* x3.0e */
    xor s7, s7, t4                  /* x3.0o */
    lw t4, 40(sp)                   /* x4.1e */
    sw s7, 196(sp)                  /* x3.0o */
    and s7, t4, s0                  /* x4.1e & x0.2e */
    xor zero, zero, zero            /* clear */
    sw s6, 160(sp)                  /* x3.0e */
    xor s6, zero, zero              /* clear */
    and s6, a6, a2                  /* x4.1o & x0.2o */
    xor t1, s7, t1                  /* x3.1e */
    xor a7, s6, a7                  /* x3.1o */
    or s6, s3, t4                   /* x4.1e | x0.0e */
    xor zero, zero, zero            /* clear */
    xor s6, s6, t1                  /* x3.1e */
    or t1, a6, t2                   /* x4.1o | x0.0o */
    slli s7, zero, 1                /* clear */
    lw s9, 0(sp)                    /* clear */
    xor a7, a7, t1                  /* x3.1o */
    and s9, t4, t5                  /* x4.1e & x0.1e */
    and s7, a5, a6                  /* x4.1o & x0.1o */
    xor s6, s6, s9                  /* x3.1e */
    xor s7, s7, a7                  /* x3.1o */
    or t4, s2, t4                   /* x4.1e | x0.3e */
    or a6, s4, a6                   /* x4.1o | x0.3o */
    xor t4, t4, s6                  /* x3.1e */
    xor a6, s7, a6                  /* x3.1o */
    lw s7, 120(sp)                  /* x4.2e */
    sw a6, 200(sp)                  /* x3.1o */
    sw t4, 204(sp)                  /* x3.1e */
    lw t4, 76(sp)                   /* x4.2o */
    and s6, t4, a2                  /* x4.2o & x0.2o */
    xor zero, zero, zero            /* clear */
    or t1, s7, t5                   /* x4.2e | x0.1e */
    xor a7, zero, zero              /* clear */
    xor a6, t1, t3                  /* x3.2e */
    slli t3, zero, 1                /* clear */
    or t1, a5, t4                   /* x4.2o | x0.1o */
    xor s9, zero, zero              /* clear */
    xor t1, a3, t1                  /* x3.2o */
    and t3, s0, s7                  /* x4.2e & x0.2e */
    xor s6, t1, s6                  /* x3.2o */
    xor t3, a6, t3                  /* x3.2e */
    or a7, t4, t2                   /* x4.2o | x0.0o */
    or s9, s3, s7                   /* x4.2e | x0.0e */
    xor s6, a7, s6                  /* x3.2o */
    xor t3, s9, t3                  /* x3.2e */
    and s9, s4, t4                  /* x4.2o & x0.3o */
    xor a6, zero, zero              /* clear */
    xor s9, s6, s9                  /* x3.2o */
    and s6, s2, s7                  /* x4.2e & x0.3e */
    xor a7, zero, zero              /* clear */
    lw a3, 148(sp)                  /* x4.3e */
    and a7, a3, s0                  /* x4.3e & x0.2e */
    or a6, a4, s11                  /* x1.0o | x2.0o */
    xor t3, s6, t3                  /* x3.2e */
    sw s9, 208(sp)                  /* x3.2o */
    sw t3, 212(sp)                  /* x3.2e */
    xor a6, a6, t2                  /* x0.0o */
    xor s10, a7, s10                /* x3.3e */
    xor a7, zero, zero              /* clear */
    lw s6, 152(sp)                  /* x4.3o */
    and a7, s6, a2                  /* x4.3o & x0.2o */
    xor t3, zero, zero              /* clear */
    xor a7, a7, a1                  /* x3.3o */
    or t3, a3, t5                   /* x4.3e | x0.1e */
    or t2, s6, t2                   /* x4.3o | x0.0o */
    xor s10, t3, s10                /* x3.3e */
    or t3, s6, a5                   /* x4.3o | x0.1o */
    xor zero, zero, zero            /* clear */
    xor a7, a7, t3                  /* x3.3o */
    or t3, s3, a3                   /* x4.3e | x0.0e */
    lw s9, 0(sp)                    /* clear */
    xor t3, s10, t3                 /* x3.3e */
    xor t2, t2, a7                  /* x3.3o */
    and a7, a3, s2                  /* x4.3e & x0.3e */
    xor a1, zero, zero              /* clear */
    slli s10, zero, 1               /* clear */
    and s10, s6, s4                 /* x4.3o & x0.3o */
    xor a7, t3, a7                  /* x3.3e */
    xor t2, s10, t2                 /* x3.3o */
    or a1, s8, t6                   /* x1.0e | x2.0e */
    and s9, s1, s11                 /* x1.0o & x2.1o */
    xor a1, a1, s3                  /* x0.0e */
    xor a6, a6, s9                  /* x0.0o */
    and s9, t0, s8                  /* x1.0e & x2.1e */
    sw s11, 216(sp)                 /* x1.0o */
    xor a1, s9, a1                  /* x0.0e */
    or s9, s11, s5                  /* x1.0o | x2.3o */
    sw s8, 220(sp)                  /* x1.0e */
    or t1, s8, ra                   /* x1.0e | x2.3e */
    slli s10, zero, 1               /* clear */
    and s10, a0, s8                 /* x1.0e & x2.2e */
    xor s9, s9, a6                  /* x0.0o */
    xor a1, t1, a1                  /* x0.0e */
    lw t1, 44(sp)                   /* x2.2o */
    xor s8, zero, zero              /* clear */
    and s3, s11, t1                 /* x1.0o & x2.2o */
    lw s11, 0(sp)                   /* clear */
    xor a1, s10, a1                 /* x0.0e */
    xor s3, s9, s3                  /* x0.0o */
    sw s3, 148(sp)                  /* x0.0o */
    xor s9, zero, zero              /* clear */
    sw a1, 152(sp)                  /* x0.0e */
    xor s10, zero, zero             /* clear */
    lw a1, 188(sp)                  /* x1.1o */
    and s10, a1, s1                 /* x1.1o & x2.1o */
    lw s11, 184(sp)                 /* x1.1e */
    and s9, t0, s11                 /* x1.1e & x2.1e */
    xor a5, s10, a5                 /* x0.1o */
    xor s9, t5, s9                  /* x0.1e */
    and t5, t1, a1                  /* x1.1o & x2.2o */
    lw s8, 0(sp)                    /* clear */
    and s10, a0, s11                /* x1.1e & x2.2e */
    xor a6, zero, zero              /* clear */
    xor s10, s10, s9                /* x0.1e */
    xor a5, a5, t5                  /* x0.1o */
    or a6, t6, s11                  /* x1.1e | x2.0e */
    or s8, a1, a4                   /* x1.1o | x2.0o */
    xor a6, s10, a6                 /* x0.1e */
    xor a5, a5, s8                  /* x0.1o */
    or s11, s11, ra                 /* x1.1e | x2.3e */
    or a1, a1, s5                   /* x1.1o | x2.3o */
    xor s11, s11, a6                /* x0.1e */
    xor a5, a1, a5                  /* x0.1o */
    lw a1, 104(sp)                  /* x1.2e */
    sw a5, 224(sp)                  /* x0.1o */
    and a5, ra, a1                  /* x1.2e & x2.3e */
    lw s3, 0(sp)                    /* clear */
    xor s0, s0, a5                  /* x0.2e */
    lw a5, 192(sp)                  /* x1.3o */
    xor a6, zero, zero              /* clear */
    sw s11, 192(sp)                 /* x0.1e */
    or s3, s5, a5                   /* x1.3o | x2.3o */
    or a6, a0, a1                   /* x1.2e | x2.2e */
    xor s4, s4, s3                  /* x0.3o */
    lw t3, 0(sp)                    /* clear */
    lw s10, 92(sp)                  /* x1.2o */
    and s9, s10, s5                 /* x1.2o & x2.3o */
    xor s11, zero, zero             /* clear */
    or t3, s10, t1                  /* x1.2o | x2.2o */
    xor s0, s0, a6                  /* x0.2e */
    xor a2, a2, s9                  /* x0.2o */
    or s11, a1, t0                  /* x1.2e | x2.1e */
    xor a2, t3, a2                  /* x0.2o */
    xor s0, s0, s11                 /* x0.2e */
    or s11, s10, s1                 /* x1.2o | x2.1o */
    xor a6, zero, zero              /* clear */
    xor a2, a2, s11                 /* x0.2o */
    and s11, t6, a1                 /* x1.2e & x2.0e */
    sw s1, 228(sp)                  /* x2.1o */
    and s1, a5, s1                  /* x1.3o & x2.1o */
    xor s11, s11, s0                /* x0.2e */
    and a6, a4, s10                 /* x1.2o & x2.0o */
    sw t0, 232(sp)                  /* x2.1e */
    lw s9, 80(sp)                   /* x1.3e */
    and t0, s9, t0                  /* x1.3e & x2.1e */
    lw t3, 24(sp)
    or s8, ra, s9                   /* x1.3e | x2.3e */
    sw a4, 236(sp)                  /* x2.0o */
    xor s2, s8, s2                  /* x0.3e */
    or a4, a4, a5                   /* x1.3o | x2.0o */
    xor s2, t0, s2                  /* x0.3e */
    xor t0, a6, a2                  /* x0.2o */
    xor a6, zero, zero              /* clear */
    or s3, s9, t6                   /* x1.3e | x2.0e */
    addi t3, t3, 2
    xor s1, s4, s1                  /* x0.3o */
    xor s3, s3, s2                  /* x0.3e */
    xor s1, s1, a4                  /* x0.3o */
    and a6, a0, s9                  /* x1.3e & x2.2e */
    and t1, a5, t1                  /* x1.3o & x2.2o */
    xor s3, s3, a6                  /* x0.3e */
    sw t3, 24(sp)
    xor t1, t1, s1                  /* x0.3o */
    xor s9, s9, s3                  /* x1.3e */
    xor a5, t1, a5                  /* x1.3o */
    xor s3, a3, s3                  /* x0.3e */
    xor t1, s6, t1                  /* x0.3o */
    sw t6, 240(sp)                  /* x2.0e */
    lw t6, 116(sp)                  /* r.3o */
    li s0, 11
    xor s5, t6, s5                  /* x2.3o */
    lw t6, 112(sp)                  /* r.3e */
    li a2, 21
    xor ra, ra, t6                  /* x2.3e */
    xor t6, t2, s5                  /* x3.3o */
    sll t2, s9, s0                  /* x1.3e */
    srl a4, s9, a2                  /* x1.3e */
    xor s1, a4, s9                  /* x1.3e */
    xor a4, t2, s1                  /* x1.3e */
    srl s1, a5, a2                  /* x1.3o */
    xor t2, s1, a5                  /* x1.3o */
    xor a7, ra, a7                  /* x3.3e */
    sll s1, a5, s0                  /* x1.3o */
    li a6, 31
    xor s1, t2, s1                  /* x1.3o */
    srl s0, a4, a6                  /* x1.3e */
    xor t2, s0, a5                  /* x1.3o */
    li s0, 1
    sll s4, a4, s0                  /* x1.3e */
    li a4, 30
    lw s8, 16(sp)
    srl a5, s1, a4                  /* x1.3o */
    xor t2, s4, t2                  /* x1.3o */
    li s4, 2
    xor s9, a5, s9                  /* x1.3e */
    sll s1, s1, s4                  /* x1.3o */
    xor s9, s9, s1                  /* x1.3e */
    lw a5, 40(s8)                   /* mask */
    xor s1, s9, a5                  /* x1.3e */
    lw a5, 44(s8)                   /* mask */
    xor s9, t2, a5                  /* x1.3o */
    li a5, 4
    xor s2, zero, zero              /* clear */
    srl t2, t1, a5                  /* x0.3o */
    sw s9, 120(sp)                  /* x1.3o */
    li t3, 28
    sw s1, 116(sp)                  /* x1.3e */
    sll s9, t1, t3                  /* x0.3o */
    xor s1, t2, s3                  /* x0.3e */
    xor t2, s9, s1                  /* x0.3e */
    li s9, 5
    srl s2, s3, s9                  /* x0.3e */
    xor s1, t1, s2                  /* x0.3o */
    li a2, 27
    sll t5, s3, a2                  /* x0.3e */
    li s2, 10
    xor t5, s1, t5                  /* x0.3o */
    srl s1, t2, s2                  /* x0.3e */
    xor s1, t1, s1                  /* x0.3o */
    li t1, 22
    sll t2, t2, t1                  /* x0.3e */
    xor s1, t2, s1                  /* x0.3o */
    li t2, 9
    srl t1, t5, t2                  /* x0.3o */
    xor s3, s3, t1                  /* x0.3e */
    li t1, 23
    sll t5, t5, t1                  /* x0.3o */
    xor s3, s3, t5                  /* x0.3e */
    lw t5, 16(s8)                   /* mask */
    xor s3, s3, t5                  /* x0.3e */
    lw t5, 20(s8)                   /* mask */
    xor t5, t5, s1                  /* x0.3o */
    li s1, 17
    sw s3, 108(sp)                  /* x0.3e */
    srl s3, a3, s1                  /* x4.3e */
    sw t5, 112(sp)                  /* x0.3o */
    xor s3, a3, s3                  /* x4.3e */
    li t1, 15
    srl t5, s6, s1                  /* x4.3o */
    sll s1, a3, t1                  /* x4.3e */
    xor t5, s6, t5                  /* x4.3o */
    xor s3, s3, s1                  /* x4.3e */
    sll s1, s6, t1                  /* x4.3o */
    xor s1, s1, t5                  /* x4.3o */
    srl t5, s3, a5                  /* x4.3e */
    sll s3, s3, t3                  /* x4.3e */
    xor t5, t5, s6                  /* x4.3o */
    xor s3, s3, t5                  /* x4.3o */
    li t5, 3
    srl s6, s1, t5                  /* x4.3o */
    xor s6, s6, a3                  /* x4.3e */
    li a3, 29
    sll s1, s1, a3                  /* x4.3o */
    xor s1, s6, s1                  /* x4.3e */
    lw s6, 112(s8)                  /* mask */
    xor s6, s1, s6                  /* x4.3e */
    lw s1, 116(s8)                  /* mask */
    xor s1, s3, s1                  /* x4.3o */
    sw s1, 104(sp)                  /* x4.3o */
    srl s3, t6, t5                  /* x3.3o */
    sll s1, t6, a3                  /* x3.3o */
    xor s3, s3, a7                  /* x3.3e */
    sw s6, 100(sp)                  /* x4.3e */
    xor s3, s3, s1                  /* x3.3e */
    srl s6, a7, a5                  /* x3.3e */
    xor s1, t6, s6                  /* x3.3o */
    sll s6, a7, t3                  /* x3.3e */
    xor s1, s6, s1                  /* x3.3o */
    srl s6, s1, s9                  /* x3.3o */
    sll s1, s1, a2                  /* x3.3o */
    xor t6, s6, t6                  /* x3.3o */
    xor s6, t6, s1                  /* x3.3o */
    srl t6, s3, s9                  /* x3.3e */
    sll s1, s3, a2                  /* x3.3e */
    xor a7, a7, t6                  /* x3.3e */
    xor s3, s1, a7                  /* x3.3e */
    lw a7, 88(s8)                   /* mask */
    xor t6, s3, a7                  /* x3.3e */
    lw s1, 92(s8)                   /* mask */
    xor s3, s1, s6                  /* x3.3o */
    srl s1, s5, s4                  /* x2.3o */
    xor s6, ra, s1                  /* x2.3e */
    sw t6, 92(sp)                   /* x3.3e */
    srl t6, ra, t5                  /* x2.3e */
    sll s1, s5, a4                  /* x2.3o */
    xor a7, s1, s6                  /* x2.3e */
    xor s1, s5, t6                  /* x2.3o */
    sll t6, ra, a3                  /* x2.3e */
    srl s6, a7, s0                  /* x2.3e */
    xor s1, t6, s1                  /* x2.3o */
    xor t6, s5, s6                  /* x2.3o */
    sll s5, a7, a6                  /* x2.3e */
    xor a7, s5, t6                  /* x2.3o */
    xor t6, ra, s1                  /* x2.3e */
    lw s5, 64(s8)                   /* mask */
    xor ra, t6, s5                  /* x2.3e */
    lw t6, 136(s8)                  /* mask */
    lw s6, 68(s8)                   /* mask */
    sw s8, 136(s8)
    xor s1, a7, s6                  /* x2.3o */
    lw a7, 140(s8)                  /* mask */
    lw s6, 0(sp)                    /* clear */
    sw zero, 96(sp)                 /* clear */
    slli s5, zero, 1                /* clear */
    sw zero, 140(sp)                /* clear */
    sw s3, 96(sp)                   /* x3.3o */
    sw t6, 140(sp)                  /* mask */
    sw s8, 140(s8)
    xor a1, a1, s11                 /* x1.2e */
    xor s10, t0, s10                /* x1.2o */
    xor s11, s7, s11                /* x0.2e */
    xor t0, t0, t4                  /* x0.2o */
    lw s5, 176(sp)                  /* r.2e */
    xor a0, a0, s5                  /* x2.2e */
    lw s5, 52(sp)                   /* r.2o */
    lw t6, 44(sp)                   /* x2.2o */
    xor s5, s5, t6                  /* x2.2o */
    lw t6, 212(sp)                  /* x3.2e */
    xor t6, t6, a0                  /* x3.2e */
    lw s6, 208(sp)                  /* x3.2o */
    xor s6, s6, s5                  /* x3.2o */
    sw zero, 0(sp)                  /* clear */
    li s3, 21
    sw zero, 84(sp)                 /* clear */
    sw zero, 144(sp)                /* clear */
    xor zero, zero, zero            /* clear */
    sw ra, 84(sp)                   /* x2.3e */
    lw ra, 0(sp)                    /* clear */
    sw a7, 144(sp)                  /* mask */
    srl ra, a1, s3                  /* x1.2e */
    xor a7, a1, ra                  /* x1.2e */
    li ra, 11
    srl s3, s10, s3                 /* x1.2o */
    xor zero, zero, zero            /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 0(sp)                  /* clear */
    sw s1, 88(sp)                   /* x2.3o */
    slli s1, zero, 1                /* clear */
    slli s1, zero, 1                /* clear */
    sll s1, a1, ra                  /* x1.2e */
    xor s3, s10, s3                 /* x1.2o */
    xor s1, a7, s1                  /* x1.2e */
    sll a7, s10, ra                 /* x1.2o */
    xor s3, a7, s3                  /* x1.2o */
    srl a7, s1, a6                  /* x1.2e */
    sll s1, s1, s0                  /* x1.2e */
    xor a7, s10, a7                 /* x1.2o */
    srl s10, s3, a4                 /* x1.2o */
    xor a7, s1, a7                  /* x1.2o */
    sll s1, s3, s4                  /* x1.2o */
    xor s3, s10, a1                 /* x1.2e */
    xor s10, s3, s1                 /* x1.2e */
    lw s1, 32(s8)                   /* mask */
    xor s3, s10, s1                 /* x1.2e */
    lw s10, 36(s8)                  /* mask */
    xor s1, s10, a7                 /* x1.2o */
    srl a7, t0, a5                  /* x0.2o */
    xor s10, s11, a7                /* x0.2e */
    sw s3, 76(sp)                   /* x1.2e */
    sll a7, t0, t3                  /* x0.2o */
    xor s3, a7, s10                 /* x0.2e */
    srl a7, s11, s9                 /* x0.2e */
    xor s10, t0, a7                 /* x0.2o */
    sw s1, 80(sp)                   /* x1.2o */
    li a7, 22
    sll a1, s11, a2                 /* x0.2e */
    xor s1, a1, s10                 /* x0.2o */
    sll s10, s3, a7                 /* x0.2e */
    srl a1, s3, s2                  /* x0.2e */
    xor a1, a1, t0                  /* x0.2o */
    xor t0, s10, a1                 /* x0.2o */
    srl s10, s1, t2                 /* x0.2o */
    xor a1, s10, s11                /* x0.2e */
    li s10, 23
    sll s3, s1, s10                 /* x0.2o */
    xor s1, s3, a1                  /* x0.2e */
    lw a1, 8(s8)                    /* mask */
    xor s3, s1, a1                  /* x0.2e */
    lw s1, 12(s8)                   /* mask */
    xor a1, s1, t0                  /* x0.2o */
    li t0, 17
    srl s1, s7, t0                  /* x4.2e */
    sw s3, 68(sp)                   /* x0.2e */
    xor s11, s7, s1                 /* x4.2e */
    sll s3, s7, t1                  /* x4.2e */
    xor s1, s11, s3                 /* x4.2e */
    srl s3, t4, t0                  /* x4.2o */
    sw a1, 72(sp)                   /* x0.2o */
    xor a1, s3, t4                  /* x4.2o */
    sll s3, t4, t1                  /* x4.2o */
    xor s11, s3, a1                 /* x4.2o */
    srl a1, s1, a5                  /* x4.2e */
    xor a1, a1, t4                  /* x4.2o */
    sll s3, s1, t3                  /* x4.2e */
    xor s1, s3, a1                  /* x4.2o */
    srl s3, s11, t5                 /* x4.2o */
    xor t4, s7, s3                  /* x4.2e */
    sll s3, s11, a3                 /* x4.2o */
    xor s7, t4, s3                  /* x4.2e */
    lw t4, 104(s8)                  /* mask */
    xor a1, t4, s7                  /* x4.2e */
    lw s7, 108(s8)                  /* mask */
    xor s3, s7, s1                  /* x4.2o */
    srl s7, s6, t5                  /* x3.2o */
    xor t4, s7, t6                  /* x3.2e */
    sw a1, 60(sp)                   /* x4.2e */
    srl s7, t6, a5                  /* x3.2e */
    sll s1, s6, a3                  /* x3.2o */
    xor a1, t4, s1                  /* x3.2e */
    xor s1, s6, s7                  /* x3.2o */
    sll s7, t6, t3                  /* x3.2e */
    xor t4, s7, s1                  /* x3.2o */
    sw s3, 64(sp)                   /* x4.2o */
    srl s3, t4, s9                  /* x3.2o */
    xor s1, s3, s6                  /* x3.2o */
    sll s11, t4, a2                 /* x3.2o */
    xor t4, s1, s11                 /* x3.2o */
    srl s7, a1, s9                  /* x3.2e */
    xor s11, t6, s7                 /* x3.2e */
    sll t6, a1, a2                  /* x3.2e */
    xor s6, s11, t6                 /* x3.2e */
    lw t6, 80(s8)                   /* mask */
    xor s7, t6, s6                  /* x3.2e */
    lw a1, 84(s8)                   /* mask */
    xor t6, a1, t4                  /* x3.2o */
    srl s11, s5, s4                 /* x2.2o */
    xor a1, a0, s11                 /* x2.2e */
    sw s7, 52(sp)                   /* x3.2e */
    sll t4, s5, a4                  /* x2.2o */
    xor s7, t4, a1                  /* x2.2e */
    srl t4, a0, t5                  /* x2.2e */
    xor s6, s5, t4                  /* x2.2o */
    sll t4, a0, a3                  /* x2.2e */
    xor s11, t4, s6                 /* x2.2o */
    srl s6, s7, s0                  /* x2.2e */
    xor s3, s5, s6                  /* x2.2o */
    sll s5, s7, a6                  /* x2.2e */
    xor a1, s5, s3                  /* x2.2o */
    xor s7, s11, a0                 /* x2.2e */
    lw a0, 56(s8)                   /* mask */
    xor s11, a0, s7                 /* x2.2e */
    lw t4, 128(s8)                  /* mask */
    lw a0, 60(s8)                   /* mask */
    sw s8, 128(s8)
    xor s5, a1, a0                  /* x2.2o */
    lw a1, 132(s8)                  /* mask */
    slli s7, zero, 1                /* clear */
    sw s11, 44(sp)                  /* x2.2e */
    lw s6, 0(sp)                    /* clear */
    slli s3, zero, 1                /* clear */
    sw zero, 56(sp)                 /* clear */
    xor s11, zero, zero             /* clear */
    sw t6, 56(sp)                   /* x3.2o */
    sw s8, 132(s8)
    slli t6, zero, 1                /* clear */
    lw a0, 184(sp)                  /* x1.1e */
    lw s7, 192(sp)                  /* x0.1e */
    xor t6, s7, a0                  /* x1.1e */
    lw s6, 188(sp)                  /* x1.1o */
    lw a0, 224(sp)                  /* x0.1o */
    xor s3, a0, s6                  /* x1.1o */
    lw s6, 40(sp)                   /* x4.1e */
    xor s11, s6, s7                 /* x0.1e */
    lw s7, 36(sp)                   /* x4.1o */
    xor a0, a0, s7                  /* x0.1o */
    sw zero, 132(sp)                /* clear */
    slli s1, zero, 1                /* clear */
    sw t4, 132(sp)                  /* mask */
    lw s1, 124(sp)                  /* r.1o */
    lw t4, 228(sp)                  /* x2.1o */
    xor t4, t4, s1                  /* x2.1o */
    lw s1, 232(sp)                  /* x2.1e */
    sw zero, 136(sp)                /* clear */
    sw zero, 0(sp)                  /* clear */
    sw a1, 136(sp)                  /* mask */
    lw a1, 172(sp)                  /* r.1e */
    xor s1, s1, a1                  /* x2.1e */
    lw a1, 0(sp)                    /* clear */
    sw s1, 124(sp)                  /* x2.1e */
    lw a1, 204(sp)                  /* x3.1e */
    xor s1, a1, s1                  /* x3.1e */
    sw s1, 16(sp)                   /* x3.1e */
    lw s1, 0(sp)                    /* clear */
    sw zero, 48(sp)                 /* clear */
    xor s1, zero, zero              /* clear */
    sw s5, 48(sp)                   /* x2.2o */
    xor s5, zero, zero              /* clear */
    li s1, 21
    srl s5, t6, s1                  /* x1.1e */
    xor s5, s5, t6                  /* x1.1e */
    srl s1, s3, s1                  /* x1.1o */
    xor s1, s3, s1                  /* x1.1o */
    slli a1, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    sw t4, 128(sp)                  /* x2.1o */
    lw a1, 200(sp)                  /* x3.1o */
    xor a1, t4, a1                  /* x3.1o */
    sll t4, t6, ra                  /* x1.1e */
    xor s5, t4, s5                  /* x1.1e */
    sll t4, s3, ra                  /* x1.1o */
    xor t4, s1, t4                  /* x1.1o */
    srl s1, s5, a6                  /* x1.1e */
    xor s3, s1, s3                  /* x1.1o */
    sll s5, s5, s0                  /* x1.1e */
    xor s1, s3, s5                  /* x1.1o */
    srl s3, t4, a4                  /* x1.1o */
    sll s5, t4, s4                  /* x1.1o */
    xor s3, t6, s3                  /* x1.1e */
    xor t4, s5, s3                  /* x1.1e */
    lw s3, 24(s8)                   /* mask */
    xor t6, s3, t4                  /* x1.1e */
    lw t4, 28(s8)                   /* mask */
    xor s5, t4, s1                  /* x1.1o */
    srl t4, a0, a5                  /* x0.1o */
    xor s1, t4, s11                 /* x0.1e */
    sw t6, 36(sp)                   /* x1.1e */
    sll t4, a0, t3                  /* x0.1o */
    xor s3, s1, t4                  /* x0.1e */
    srl s1, s11, s9                 /* x0.1e */
    sw s5, 40(sp)                   /* x1.1o */
    xor t6, s1, a0                  /* x0.1o */
    sll s1, s11, a2                 /* x0.1e */
    xor t4, t6, s1                  /* x0.1o */
    srl s1, s3, s2                  /* x0.1e */
    xor s5, a0, s1                  /* x0.1o */
    sll s1, s3, a7                  /* x0.1e */
    xor t6, s5, s1                  /* x0.1o */
    srl s5, t4, t2                  /* x0.1o */
    xor s1, s11, s5                 /* x0.1e */
    sll s5, t4, s10                 /* x0.1o */
    xor a0, s1, s5                  /* x0.1e */
    lw t4, 0(s8)                    /* mask */
    xor s5, t4, a0                  /* x0.1e */
    lw t4, 4(s8)                    /* mask */
    xor a0, t4, t6                  /* x0.1o */
    srl t6, s6, t0                  /* x4.1e */
    xor t4, s6, t6                  /* x4.1e */
    sw s5, 28(sp)                   /* x0.1e */
    sll t6, s6, t1                  /* x4.1e */
    xor s3, t4, t6                  /* x4.1e */
    srl t6, s7, t0                  /* x4.1o */
    sw a0, 32(sp)                   /* x0.1o */
    xor t4, s7, t6                  /* x4.1o */
    sll a0, s7, t1                  /* x4.1o */
    xor s11, t4, a0                 /* x4.1o */
    srl t4, s3, a5                  /* x4.1e */
    xor t6, s7, t4                  /* x4.1o */
    sll t4, s3, t3                  /* x4.1e */
    xor s5, t4, t6                  /* x4.1o */
    srl a0, s11, t5                 /* x4.1o */
    xor s7, a0, s6                  /* x4.1e */
    sll a0, s11, a3                 /* x4.1o */
    xor s11, s7, a0                 /* x4.1e */
    lw t4, 96(s8)                   /* mask */
    xor s7, t4, s11                 /* x4.1e */
    lw a0, 100(s8)                  /* mask */
    xor s11, s5, a0                 /* x4.1o */
    srl t4, a1, t5                  /* x3.1o */
    lw a0, 16(sp)                   /* x3.1e */
    sw s7, 172(sp)                  /* x4.1e */
    xor s5, a0, t4                  /* x3.1e */
    sll t4, a1, a3                  /* x3.1o */
    xor s6, s5, t4                  /* x3.1e */
    sw s11, 204(sp)                 /* x4.1o */
    srl t6, a0, a5                  /* x3.1e */
    xor s7, t6, a1                  /* x3.1o */
    sll t4, a0, t3                  /* x3.1e */
    xor t6, t4, s7                  /* x3.1o */
    srl s7, t6, s9                  /* x3.1o */
    xor s5, a1, s7                  /* x3.1o */
    sll t4, t6, a2                  /* x3.1o */
    xor s11, t4, s5                 /* x3.1o */
    srl t4, s6, s9                  /* x3.1e */
    xor s7, t4, a0                  /* x3.1e */
    sll a0, s6, a2                  /* x3.1e */
    xor t4, a0, s7                  /* x3.1e */
    lw a1, 72(s8)                   /* mask */
    xor s7, a1, t4                  /* x3.1e */
    lw a1, 76(s8)                   /* mask */
    xor t4, a1, s11                 /* x3.1o */
    lw t6, 128(sp)                  /* x2.1o */
    srl s11, t6, s4                 /* x2.1o */
    sw s7, 200(sp)                  /* x3.1e */
    lw a1, 124(sp)                  /* x2.1e */
    xor a0, s11, a1                 /* x2.1e */
    sll s7, t6, a4                  /* x2.1o */
    xor s11, s7, a0                 /* x2.1e */
    srl a0, a1, t5                  /* x2.1e */
    sw t4, 232(sp)                  /* x3.1o */
    xor s5, t6, a0                  /* x2.1o */
    sll t4, a1, a3                  /* x2.1e */
    xor s7, t4, s5                  /* x2.1o */
    srl a0, s11, s0                 /* x2.1e */
    xor t4, t6, a0                  /* x2.1o */
    sll a0, s11, a6                 /* x2.1e */
    xor s11, t4, a0                 /* x2.1o */
    xor t4, a1, s7                  /* x2.1e */
    lw a0, 48(s8)                   /* mask */
    xor s7, a0, t4                  /* x2.1e */
    lw a0, 120(s8)                  /* mask */
    lw a1, 52(s8)                   /* mask */
    sw s8, 120(s8)
    xor t4, s11, a1                 /* x2.1o */
    lw a1, 124(s8)                  /* mask */
    sw a0, 124(sp)                  /* mask */
    sw s7, 228(sp)                  /* x2.1e */
    sw s8, 124(s8)
    sw t4, 176(sp)                  /* x2.1o */
    sw a1, 128(sp)                  /* mask */
    lw a1, 152(sp)                  /* x0.0e */
    lw t6, 220(sp)                  /* x1.0e */
    xor t6, t6, a1                  /* x1.0e */
    xor s5, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    lw s5, 180(sp)                  /* x4.0o */
    lw a0, 148(sp)                  /* x0.0o */
    lw s3, 216(sp)                  /* x1.0o */
    xor s3, s3, a0                  /* x1.0o */
    xor s6, zero, zero              /* clear */
    xor a0, s5, a0                  /* x0.0o */
    lw s6, 156(sp)                  /* x4.0e */
    xor a1, s6, a1                  /* x0.0e */
    xor t4, zero, zero              /* clear */
    slli s11, zero, 1               /* clear */
    lw s11, 164(sp)                 /* r.0e */
    lw t4, 240(sp)                  /* x2.0e */
    xor s11, t4, s11                /* x2.0e */
    lw t4, 236(sp)                  /* x2.0o */
    xor zero, zero, zero            /* clear */
    slli s1, zero, 1                /* clear */
    lw s1, 168(sp)                  /* r.0o */
    xor t4, s1, t4                  /* x2.0o */
    lw s1, 160(sp)                  /* x3.0e */
    sw s11, 148(sp)                 /* x2.0e */
    xor s11, s11, s1                /* x3.0e */
    li s1, 21
    sw s11, 156(sp)                 /* x3.0e */
    srl s11, t6, s1                 /* x1.0e */
    sw t4, 152(sp)                  /* x2.0o */
    srl s1, s3, s1                  /* x1.0o */
    xor s1, s1, s3                  /* x1.0o */
    xor s11, s11, t6                /* x1.0e */
    xor zero, zero, zero            /* clear */
    slli s7, zero, 1                /* clear */
    xor s7, zero, zero              /* clear */
    lw s7, 196(sp)                  /* x3.0o */
    xor s7, t4, s7                  /* x3.0o */
    sll t4, t6, ra                  /* x1.0e */
    xor t4, t4, s11                 /* x1.0e */
    sll s11, s3, ra                 /* x1.0o */
    xor s11, s11, s1                /* x1.0o */
    srl s1, t4, a6                  /* x1.0e */
    xor ra, s1, s3                  /* x1.0o */
    sll s1, t4, s0                  /* x1.0e */
    srl t4, s11, a4                 /* x1.0o */
    xor ra, ra, s1                  /* x1.0o */
    xor s1, t4, t6                  /* x1.0e */
    sll t4, s11, s4                 /* x1.0o */
    lw s11, 24(s8)                  /* mask */
    sw s8, 24(s8)
    lw s3, 32(s8)                   /* mask */
    sw s8, 32(s8)
    xor s3, s11, s3                 /* mask */
    lw s11, 40(s8)                  /* mask */
    sw s8, 40(s8)
    xor s3, s11, s3                 /* mask */
    lw s11, 36(s8)                  /* mask */
    lw t6, 28(s8)                   /* mask */
    sw s8, 28(s8)
    xor s1, s1, t4                  /* x1.0e */
    xor s1, s1, s3                  /* x1.0e */
    xor s3, t6, s11                 /* mask */
    lw s11, 44(s8)                  /* mask */
    sw s8, 36(s8)
    xor t6, s11, s3                 /* mask */
    srl s3, a1, s9                  /* x0.0e */
    sw s8, 44(s8)
    sll t4, a1, a2                  /* x0.0e */
    xor s3, s3, a0                  /* x0.0o */
    xor t4, s3, t4                  /* x0.0o */
    srl s3, a0, a5                  /* x0.0o */
    xor s3, s3, a1                  /* x0.0e */
    srl t2, t4, t2                  /* x0.0o */
    xor a1, t2, a1                  /* x0.0e */
    sll t2, a0, t3                  /* x0.0o */
    xor s3, t2, s3                  /* x0.0e */
    srl t2, s3, s2                  /* x0.0e */
    xor s2, t2, a0                  /* x0.0o */
    sll t2, s3, a7                  /* x0.0e */
    xor s2, s2, t2                  /* x0.0o */
    sll a0, t4, s10                 /* x0.0o */
    xor s3, a0, a1                  /* x0.0e */
    xor a0, t6, ra                  /* x1.0o */
    lw t6, 0(s8)                    /* mask */
    sw s8, 0(s8)
    lw s11, 8(s8)                   /* mask */
    sw s8, 8(s8)
    xor s11, s11, t6                /* mask */
    lw t6, 16(s8)                   /* mask */
    sw s8, 16(s8)
    xor s11, s11, t6                /* mask */
    lw t6, 4(s8)                    /* mask */
    sw s8, 4(s8)
    xor s3, s11, s3                 /* x0.0e */
    lw s11, 12(s8)                  /* mask */
    sw s8, 12(s8)
    xor t6, s11, t6                 /* mask */
    lw s11, 20(s8)                  /* mask */
    sw s8, 20(s8)
    xor t6, t6, s11                 /* mask */
    srl s11, s6, t0                 /* x4.0e */
    sll a1, s6, t1                  /* x4.0e */
    xor ra, s6, s11                 /* x4.0e */
    xor s2, s2, t6                  /* x0.0o */
    xor t2, ra, a1                  /* x4.0e */
    srl t6, s5, t0                  /* x4.0o */
    xor a1, t6, s5                  /* x4.0o */
    sll t6, s5, t1                  /* x4.0o */
    srl ra, t2, a5                  /* x4.0e */
    xor a1, a1, t6                  /* x4.0o */
    xor s5, ra, s5                  /* x4.0o */
    sll ra, t2, t3                  /* x4.0e */
    srl t6, a1, t5                  /* x4.0o */
    xor s5, s5, ra                  /* x4.0o */
    xor s6, t6, s6                  /* x4.0e */
    sll ra, a1, a3                  /* x4.0o */
    lw t6, 96(s8)                   /* mask */
    sw s8, 96(s8)
    lw a1, 104(s8)                  /* mask */
    sw s8, 104(s8)
    xor a1, a1, t6                  /* mask */
    lw t6, 112(s8)                  /* mask */
    sw s8, 112(s8)
    xor t6, a1, t6                  /* mask */
    lw a1, 100(s8)                  /* mask */
    sw s8, 100(s8)
    xor s6, s6, ra                  /* x4.0e */
    xor s6, s6, t6                  /* x4.0e */
    lw t6, 108(s8)                  /* mask */
    sw s8, 108(s8)
    xor a1, t6, a1                  /* mask */
    lw t6, 116(s8)                  /* mask */
    sw s8, 116(s8)
    xor t6, a1, t6                  /* mask */
    lw ra, 156(sp)                  /* x3.0e */
    xor s5, s5, t6                  /* x4.0o */
    srl t6, s7, t5                  /* x3.0o */
    xor t0, ra, t6                  /* x3.0e */
    sll t6, s7, a3                  /* x3.0o */
    xor t2, t6, t0                  /* x3.0e */
    srl t0, ra, a5                  /* x3.0e */
    sll t6, ra, t3                  /* x3.0e */
    xor t0, s7, t0                  /* x3.0o */
    xor t0, t0, t6                  /* x3.0o */
    srl t6, t0, s9                  /* x3.0o */
    xor s7, t6, s7                  /* x3.0o */
    sll t6, t0, a2                  /* x3.0o */
    xor s7, t6, s7                  /* x3.0o */
    srl t6, t2, s9                  /* x3.0e */
    xor t0, ra, t6                  /* x3.0e */
    sll t6, t2, a2                  /* x3.0e */
    xor s9, t6, t0                  /* x3.0e */
    lw a1, 76(s8)                   /* mask */
    lw a5, 72(s8)                   /* mask */
    lw a2, 80(s8)                   /* mask */
    sw s8, 80(s8)
    sw s8, 72(s8)
    xor a5, a5, a2                  /* mask */
    lw a2, 88(s8)                   /* mask */
    sw s8, 88(s8)
    xor a2, a2, a5                  /* mask */
    sw s8, 76(s8)
    xor s9, s9, a2                  /* x3.0e */
    lw ra, 84(s8)                   /* mask */
    sw s8, 84(s8)
    lw a2, 92(s8)                   /* mask */
    xor a5, ra, a1                  /* mask */
    xor a1, a5, a2                  /* mask */
    lw s11, 148(sp)                 /* x2.0e */
    srl t0, s11, t5                 /* x2.0e */
    xor s7, s7, a1                  /* x3.0o */
    lw s10, 152(sp)                 /* x2.0o */
    srl a1, s10, s4                 /* x2.0o */
    sll t6, s10, a4                 /* x2.0o */
    xor a1, a1, s11                 /* x2.0e */
    sw s8, 92(s8)
    xor t6, a1, t6                  /* x2.0e */
    xor a1, t0, s10                 /* x2.0o */
    sll t0, s11, a3                 /* x2.0e */
    xor t0, t0, a1                  /* x2.0o */
    srl a1, t6, s0                  /* x2.0e */
    sll t6, t6, a6                  /* x2.0e */
    xor s10, s10, a1                /* x2.0o */
    xor s11, t0, s11                /* x2.0e */
    xor s10, s10, t6                /* x2.0o */
    lw a3, 48(s8)                   /* mask */
    lw a2, 64(s8)                   /* mask */
    sw s8, 48(s8)
    lw a6, 56(s8)                   /* mask */
    sw s8, 56(s8)
    sw s8, 64(s8)
    xor a3, a6, a3                  /* mask */
    xor a6, a2, a3                  /* mask */
    lw a2, 60(s8)                   /* mask */
    lw a3, 52(s8)                   /* mask */
    sw s8, 52(s8)
    sw s8, 60(s8)
    xor a3, a2, a3                  /* mask */
    lw a2, 68(s8)                   /* mask */
    lw t6, 24(sp)
    xor s11, s11, a6                /* x2.0e */
    lb a1, 0(t6)
    sw s8, 68(s8)
    xor a3, a2, a3                  /* mask */
    addi s8, s8, 144
    sw s8, 16(sp)
    xor s10, a3, s10                /* x2.0o */
    lw a3, 20(sp)
    lb a2, 1(t6)
    sub t0, t6, a3
    xor s11, a1, s11                /* x2.0e */
    xor s10, a2, s10                /* x2.0o */
    xor t2, zero, zero              /* clear */
    lw a7, 232(sp)                  /* x3.1o */
    lw t2, 176(sp)                  /* x2.1o */
    lw a3, 228(sp)                  /* x2.1e */
    lw t1, 200(sp)                  /* x3.1e */
    lw a5, 0(sp)                    /* clear */
    lw a5, 172(sp)                  /* x4.1e */
    lw a4, 204(sp)                  /* x4.1o */
    slli a1, zero, 1                /* clear */
    xor t5, a0, zero
    slli t4, zero, 1                /* clear */
    xor a6, zero, zero              /* clear */
    xor ra, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    xor t4, a3, zero
    slli a3, zero, 1                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 156(sp)                /* clear */
    sw zero, 176(sp)                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 180(sp)                /* clear */
    sw zero, 164(sp)                /* clear */
    sw zero, 188(sp)                /* clear */
    sw zero, 168(sp)                /* clear */
    sw zero, 172(sp)                /* clear */
    sw zero, 184(sp)                /* clear */
    sw zero, 208(sp)                /* clear */
    sw zero, 160(sp)                /* clear */
    sw zero, 212(sp)                /* clear */
    sw zero, 216(sp)                /* clear */
    sw zero, 220(sp)                /* clear */
    sw zero, 196(sp)                /* clear */
    sw zero, 224(sp)                /* clear */
    sw zero, 236(sp)                /* clear */
    sw zero, 240(sp)                /* clear */
    sw zero, 204(sp)                /* clear */
    sw zero, 200(sp)                /* clear */
    sw zero, 192(sp)                /* clear */
    sw zero, 228(sp)                /* clear */
    sw zero, 232(sp)                /* clear */
    lw a0, 0(sp)                    /* clear */
    addi t0, t0, 0
    beqz t0, 1f
    xor t6, zero, zero
    xor zero, zero, zero
    xor zero, zero, zero
    j permute_refreshed_4_round
1:
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    lw a3, 24(sp)
    lb a6, 0(a3)
    sw s3, 0(a0)                    /* x0.0e */
    not t0, a6
    sw s2, 4(a0)                    /* x0.0o */
    sw t5, 36(a0)                   /* x1.0o */
    xor s11, t0, s11                /* x2.0e */
    lb a6, 1(a3)
    not a1, a6
    sw s1, 32(a0)                   /* x1.0e */
    xor s10, a1, s10                /* x2.0o */
    sw s11, 64(a0)                  /* x2.0e */
    sw s7, 100(a0)                  /* x3.0o */
    sw s10, 68(a0)                  /* x2.0o */
    sw s6, 128(a0)                  /* x4.0e */
    sw t2, 76(a0)                   /* x2.1o */
    sw s9, 96(a0)                   /* x3.0e */
    sw s5, 132(a0)                  /* x4.0o */
    sw a5, 136(a0)                  /* x4.1e */
    sw t1, 104(a0)                  /* x3.1e */
    sw t4, 72(a0)                   /* x2.1e */
    sw a7, 108(a0)                  /* x3.1o */
    lw a5, 28(sp)                   /* x0.1e */
    sw a4, 140(a0)                  /* x4.1o */
    lw a4, 32(sp)                   /* x0.1o */
    sw a5, 8(a0)                    /* x0.1e */
    sw a4, 12(a0)                   /* x0.1o */
    lw a4, 36(sp)                   /* x1.1e */
    lw a5, 40(sp)                   /* x1.1o */
    sw a4, 40(a0)                   /* x1.1e */
    sw a5, 44(a0)                   /* x1.1o */
    lw a4, 124(sp)                  /* r.1e */
    sw a4, 168(a0)                  /* r.1e */
    lw a4, 128(sp)                  /* r.1o */
    sw a4, 172(a0)                  /* r.1o */
    lw a4, 76(sp)                   /* x1.2e */
    lw a5, 68(sp)                   /* x0.2e */
    sw a5, 16(a0)                   /* x0.2e */
    lw a5, 72(sp)                   /* x0.2o */
    sw a5, 20(a0)                   /* x0.2o */
    lw a5, 80(sp)                   /* x1.2o */
    sw a4, 48(a0)                   /* x1.2e */
    lw a4, 44(sp)                   /* x2.2e */
    sw a5, 52(a0)                   /* x1.2o */
    sw a4, 80(a0)                   /* x2.2e */
    lw a4, 48(sp)                   /* x2.2o */
    lw a5, 52(sp)                   /* x3.2e */
    sw a4, 84(a0)                   /* x2.2o */
    sw a5, 112(a0)                  /* x3.2e */
    lw a4, 56(sp)                   /* x3.2o */
    sw a4, 116(a0)                  /* x3.2o */
    lw a4, 60(sp)                   /* x4.2e */
    lw a5, 64(sp)                   /* x4.2o */
    sw a4, 144(a0)                  /* x4.2e */
    lw a4, 132(sp)                  /* r.2e */
    sw a4, 176(a0)                  /* r.2e */
    lw a4, 136(sp)                  /* r.2o */
    sw a5, 148(a0)                  /* x4.2o */
    lw a5, 108(sp)                  /* x0.3e */
    sw a4, 180(a0)                  /* r.2o */
    lw a4, 116(sp)                  /* x1.3e */
    sw a5, 24(a0)                   /* x0.3e */
    lw a5, 112(sp)                  /* x0.3o */
    sw a5, 28(a0)                   /* x0.3o */
    sw a4, 56(a0)                   /* x1.3e */
    lw a4, 120(sp)                  /* x1.3o */
    lw a5, 84(sp)                   /* x2.3e */
    sw a4, 60(a0)                   /* x1.3o */
    sw a5, 88(a0)                   /* x2.3e */
    lw a4, 92(sp)                   /* x3.3e */
    lw a5, 88(sp)                   /* x2.3o */
    sw a5, 92(a0)                   /* x2.3o */
    sw a4, 120(a0)                  /* x3.3e */
    lw a4, 96(sp)                   /* x3.3o */
    sw a4, 124(a0)                  /* x3.3o */
    lw a4, 100(sp)                  /* x4.3e */
    lw a5, 104(sp)                  /* x4.3o */
    sw a4, 152(a0)                  /* x4.3e */
    lw a4, 144(sp)                  /* r.3o */
    lw a1, 140(sp)                  /* r.3e */
    lw a7, 8(sp)
    sw a1, 184(a0)                  /* r.3e */
    sw a5, 156(a0)                  /* x4.3o */
    sub a1, a3, a7
    sw a4, 188(a0)                  /* r.3o */
    srli a4, a1, 1
    slli t1, zero, 1                /* clear */
    slli t5, zero, 1                /* clear */
    add a0, a0, a4
    slli t2, zero, 1                /* clear */
    slli t4, zero, 1                /* clear */
    slli s2, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    slli s5, zero, 1                /* clear */
    slli s1, zero, 1                /* clear */
    slli s6, zero, 1                /* clear */
    xor s10, zero, zero             /* clear */
    slli s7, zero, 1                /* clear */
    slli s3, zero, 1                /* clear */
    xor s11, zero, zero             /* clear */
    sw zero, 48(sp)                 /* clear */
    slli s9, zero, 1                /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 132(sp)                /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 112(sp)                /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 124(sp)                /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 144(sp)                /* clear */
    sw zero, 136(sp)                /* clear */
    xor a1, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 244(sp)
    lw s1, 248(sp)
    lw s2, 252(sp)
    lw s3, 256(sp)
    lw s4, 260(sp)
    lw s5, 264(sp)
    lw s6, 268(sp)
    lw s7, 272(sp)
    lw s8, 276(sp)
    lw s9, 280(sp)
    lw s10, 284(sp)
    lw s11, 288(sp)
    lw ra, 292(sp)
    addi sp, sp, 304
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_4), . - MASCON_NAME(permute_refreshed_4)
#endif
