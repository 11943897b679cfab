/* Masked Ascon on 3 shares for rv32i.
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
    addi sp, sp, -224
    .cfi_def_cfa_offset 224
    sw s0, 160(sp)
    sw s1, 164(sp)
    sw s2, 168(sp)
    sw s3, 172(sp)
    sw s4, 176(sp)
    sw s5, 180(sp)
    sw s6, 184(sp)
    sw s7, 188(sp)
    sw s8, 192(sp)
    sw s9, 196(sp)
    sw s10, 200(sp)
    sw s11, 204(sp)
    sw ra, 208(sp)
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
    sw zero, 128(sp)
    sw zero, 132(sp)
    sw zero, 136(sp)
    sw zero, 140(sp)
    sw zero, 144(sp)
    sw zero, 148(sp)
    sw zero, 152(sp)
    sw zero, 156(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    lla a6, .Lpermute_3_constants
    lw a2, 12(a0)                   /* x0.1o */
    sw a2, 24(sp)                   /* x0.1o */
    slli a1, a1, 1
    sub a2, a6, a1
    sw a2, 8(sp)
    xor a3, a2, zero
    sw a3, 16(sp)
    lw a6, 8(a0)                    /* x0.1e */
    sw a6, 20(sp)                   /* x0.1e */
    lw a6, 36(a0)                   /* x1.1o */
    lw t0, 32(a0)                   /* x1.1e */
    sw t0, 28(sp)                   /* x1.1e */
    li t0, 0
    sw a6, 32(sp)                   /* x1.1o */
    sw t0, 12(a0)
    sw t0, 8(a0)
    sw t0, 32(a0)
    lw a6, 128(a0)                  /* r.1e */
    sw a6, 76(sp)                   /* r.1e */
    lw a6, 132(a0)                  /* r.1o */
    sw a6, 80(sp)                   /* r.1o */
    lw a6, 16(a0)                   /* x0.2e */
    sw t0, 36(a0)
    sw t0, 132(a0)
    sw a6, 60(sp)                   /* x0.2e */
    lw a6, 20(a0)                   /* x0.2o */
    sw t0, 128(a0)
    sw t0, 16(a0)
    sw a6, 64(sp)                   /* x0.2o */
    lw a6, 40(a0)                   /* x1.2e */
    sw t0, 20(a0)
    sw a6, 68(sp)                   /* x1.2e */
    lw a6, 44(a0)                   /* x1.2o */
    sw a6, 72(sp)                   /* x1.2o */
    lw a1, 64(a0)                   /* x2.2e */
    sw a1, 36(sp)                   /* x2.2e */
    lw a1, 68(a0)                   /* x2.2o */
    sw t0, 40(a0)
    sw t0, 44(a0)
    sw a1, 40(sp)                   /* x2.2o */
    lw a1, 88(a0)                   /* x3.2e */
    sw t0, 68(a0)
    sw t0, 64(a0)
    lw a6, 92(a0)                   /* x3.2o */
    sw a1, 44(sp)                   /* x3.2e */
    lw a1, 112(a0)                  /* x4.2e */
    sw a1, 52(sp)                   /* x4.2e */
    sw a6, 48(sp)                   /* x3.2o */
    lw a6, 116(a0)                  /* x4.2o */
    sw a6, 56(sp)                   /* x4.2o */
    sw t0, 92(a0)
    sw t0, 112(a0)
    sw t0, 88(a0)
    lw a1, 136(a0)                  /* r.2e */
    sw t0, 116(a0)
    sw a1, 84(sp)                   /* r.2e */
    lw a1, 140(a0)                  /* r.2o */
    sw a1, 88(sp)                   /* r.2o */
    sw t0, 140(a0)
    lw s3, 0(a0)                    /* x0.0e */
    lw s2, 4(a0)                    /* x0.0o */
    sw t0, 136(a0)
    sw t0, 4(a0)
    sw t0, 0(a0)
    lw t5, 28(a0)                   /* x1.0o */
    lw s1, 24(a0)                   /* x1.0e */
    lw s11, 48(a0)                  /* x2.0e */
    lb a6, 0(a2)
    lb a1, 1(a2)
    not t3, a6
    not a1, a1
    xor s11, s11, t3                /* x2.0e */
    sw t0, 28(a0)
    lw s10, 52(a0)                  /* x2.0o */
    xor s10, a1, s10                /* x2.0o */
    sw t0, 52(a0)
    sw t0, 24(a0)
    sw t0, 48(a0)
    lw s5, 100(a0)                  /* x4.0o */
    lw s9, 72(a0)                   /* x3.0e */
    lw s7, 76(a0)                   /* x3.0o */
    sw t0, 72(a0)
    lw s6, 96(a0)                   /* x4.0e */
    sw t0, 100(a0)
    sw t0, 76(a0)
    sw t0, 96(a0)
    lw a7, 84(a0)                   /* x3.1o */
    lw t2, 60(a0)                   /* x2.1o */
    lw t1, 80(a0)                   /* x3.1e */
    lw t4, 56(a0)                   /* x2.1e */
    sw t0, 80(a0)
    sw t0, 56(a0)
    sw t0, 60(a0)
    lw a4, 108(a0)                  /* x4.1o */
    lw a5, 104(a0)                  /* x4.1e */
    sw t0, 104(a0)
    sw t0, 84(a0)
    sw t0, 108(a0)
    lw a0, 0(sp)                    /* clear */
permute_3_round:
#if MASCON_MASK_INTERRUPTS
    lw a2, 4(sp)
    lw a2, 4(sp)                    /* again, against a skip */
    sw s1, 24(a2)                   /* x1.0e */
    sw s3, 0(a2)                    /* x0.0e */
    sw s11, 48(a2)                  /* x2.0e */
    sw s10, 52(a2)                  /* x2.0o */
    sw t5, 28(a2)                   /* x1.0o */
    sw s2, 4(a2)                    /* x0.0o */
    sw s9, 72(a2)                   /* x3.0e */
    sw s5, 100(a2)                  /* x4.0o */
    sw t4, 56(a2)                   /* x2.1e */
    sw s7, 76(a2)                   /* x3.0o */
    sw s6, 96(a2)                   /* x4.0e */
    sw t2, 60(a2)                   /* x2.1o */
    sw a4, 108(a2)                  /* x4.1o */
    sw t1, 80(a2)                   /* x3.1e */
    sw a5, 104(a2)                  /* x4.1e */
    sw a7, 84(a2)                   /* x3.1o */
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
    lw s1, 24(a2)                   /* x1.0e */
    lw t5, 28(a2)                   /* x1.0o */
    li a1, 0
    sw a1, 24(a2)
    sw a1, 0(a2)
    sw a1, 28(a2)
    lw s9, 72(a2)                   /* x3.0e */
    sw a1, 4(a2)
    lw s11, 48(a2)                  /* x2.0e */
    lw s7, 76(a2)                   /* x3.0o */
    sw a1, 72(a2)
    lw s10, 52(a2)                  /* x2.0o */
    sw a1, 48(a2)
    lw s6, 96(a2)                   /* x4.0e */
    lw s5, 100(a2)                  /* x4.0o */
    sw a1, 52(a2)
    sw a1, 76(a2)
    sw a1, 100(a2)
    lw t4, 56(a2)                   /* x2.1e */
    lw t2, 60(a2)                   /* x2.1o */
    sw a1, 96(a2)
    lw a4, 108(a2)                  /* x4.1o */
    sw a1, 56(a2)
    lw t1, 80(a2)                   /* x3.1e */
    lw a5, 104(a2)                  /* x4.1e */
    lw a7, 84(a2)                   /* x3.1o */
    sw a1, 60(a2)
    sw a1, 104(a2)
    sw a1, 80(a2)
    sw a1, 108(a2)
    sw a1, 84(a2)
    lw a0, 0(sp)                    /* clear */
#endif
    xor s3, s6, s3                  /* x0.0e */
    xor s2, s5, s2                  /* x0.0o */
    xor s6, s6, s9                  /* x4.0e */
    xor s5, s7, s5                  /* x4.0o */
    lw a2, 20(sp)                   /* x0.1e */
    lw a1, 24(sp)                   /* x0.1o */
    sw s11, 24(sp)                  /* x2.0e */
    xor a0, a4, a1                  /* x0.1o */
    xor a1, a2, a5                  /* x0.1e */
    sw t2, 20(sp)                   /* x2.1o */
    sw t4, 92(sp)                   /* x2.1e */
    xor a4, a4, a7                  /* x4.1o */
    xor a5, a5, t1                  /* x4.1e */
    sw s10, 96(sp)                  /* x2.0o */
    lw a3, 44(sp)                   /* x3.2e */
    lw t0, 60(sp)                   /* x0.2e */
    lw t6, 52(sp)                   /* x4.2e */
    lw t3, 88(sp)                   /* r.2o */
    xor t0, t0, t6                  /* x0.2e */
    or s0, a4, s7                   /* x3.0o | x4.1o */
    or s4, s9, a5                   /* x3.0e | x4.1e */
    lw ra, 64(sp)                   /* x0.2o */
    lw a2, 56(sp)                   /* x4.2o */
    xor t4, ra, a2                  /* x0.2o */
    lw ra, 76(sp)                   /* r.1e */
    lw a6, 48(sp)                   /* x3.2o */
    xor s11, a6, a2                 /* x4.2o */
    xor a2, zero, zero              /* clear */
    xor t2, a3, t6                  /* x4.2e */
    xor s10, zero, zero             /* clear */
    lw t6, 84(sp)                   /* r.2e */
    lw s10, 80(sp)                  /* r.1o */
    xor s8, t6, ra                  /* r.1e */
    xor a2, s10, t3                 /* r.1o */
    xor s8, s8, s4                  /* r.0e */
    xor a2, s0, a2                  /* r.0o */
    or s0, s6, s9                   /* x3.0e | x4.0e */
    xor zero, zero, zero            /* clear */
    xor s8, s8, s0                  /* r.0e */
    or s0, s5, s7                   /* x3.0o | x4.0o */
    xor s4, zero, zero              /* clear */
    xor a2, a2, s0                  /* r.0o */
    and s0, t2, s9                  /* x3.0e & x4.2e */
    xor zero, zero, zero            /* clear */
    and s4, s7, s11                 /* x3.0o & x4.2o */
    xor s0, s8, s0                  /* r.0e */
    xor a2, a2, s4                  /* r.0o */
    and s4, t1, s6                  /* x3.1e & x4.0e */
    xor zero, zero, zero            /* clear */
    or s8, a4, a7                   /* x3.1o | x4.1o */
    sw s0, 100(sp)                  /* r.0e */
    sw a2, 104(sp)                  /* r.0o */
    xor s4, ra, s4                  /* r.1e */
    and ra, s5, a7                  /* x3.1o & x4.0o */
    slli s0, zero, 1                /* clear */
    xor ra, ra, s10                 /* r.1o */
    or s0, t1, a5                   /* x3.1e | x4.1e */
    xor ra, s8, ra                  /* r.1o */
    or s8, t1, t2                   /* x3.1e | x4.2e */
    xor s10, zero, zero             /* clear */
    xor s0, s0, s4                  /* r.1e */
    or s10, a7, s11                 /* x3.1o | x4.2o */
    xor s0, s8, s0                  /* r.1e */
    xor ra, s10, ra                 /* r.1o */
    and s10, a3, s6                 /* x3.2e & x4.0e */
    xor a2, zero, zero              /* clear */
    xor s10, s10, t6                /* r.2e */
    not t6, s11                     /* x4.2o */
    and t6, a6, t6                  /* x3.2o & ~x4.2o */
    not s8, t2                      /* x4.2e */
    and a2, s5, a6                  /* x3.2o & x4.0o */
    and s8, a3, s8                  /* x3.2e & ~x4.2e */
    xor t3, a2, t3                  /* r.2o */
    or a2, a5, a3                   /* x3.2e | x4.1e */
    xor zero, zero, zero            /* clear */
    xor a2, a2, s10                 /* r.2e */
    or s10, a6, a4                  /* x3.2o | x4.1o */
    xor s4, zero, zero              /* clear */
    xor t3, s10, t3                 /* r.2o */
    xor a2, a2, s8                  /* r.2e */
    xor t3, t3, t6                  /* r.2o */
    not t6, s1                      /* x1.0e */
    and s4, s3, t6                  /* x0.0e & ~x1.0e */
    not t6, t5                      /* x1.0o */
    xor s8, zero, zero              /* clear */
    sw a2, 88(sp)                   /* r.2e */
    xor a2, zero, zero              /* clear */
    sw t3, 84(sp)                   /* r.2o */
    xor t3, zero, zero              /* clear */
    xor s6, s4, s6                  /* x4.0e */
    and t6, s2, t6                  /* x0.0o & ~x1.0o */
    sw zero, 76(sp)                 /* clear */
    xor s10, zero, zero             /* clear */
    sw s0, 76(sp)                   /* r.1e */
    xor s5, s5, t6                  /* x4.0o */
    xor s4, zero, zero              /* clear */
    lw t6, 0(sp)                    /* clear */
    lw t6, 68(sp)                   /* x1.2e */
    lw a2, 0(sp)                    /* clear */
    sw zero, 80(sp)                 /* clear */
    xor s0, zero, zero              /* clear */
    sw ra, 80(sp)                   /* r.1o */
    lw t3, 28(sp)                   /* x1.1e */
    or s4, a1, t3                   /* x0.1e | x1.1e */
    lw s0, 72(sp)                   /* x1.2o */
    or s8, s0, s2                   /* x0.0o | x1.2o */
    or s10, s3, t6                  /* x0.0e | x1.2e */
    xor ra, zero, zero              /* clear */
    xor s6, s6, s10                 /* x4.0e */
    xor s5, s5, s8                  /* x4.0o */
    and ra, s3, t3                  /* x0.0e & x1.1e */
    or a2, a0, s0                   /* x0.1o | x1.2o */
    xor ra, ra, s6                  /* x4.0e */
    lw s6, 0(sp)                    /* clear */
    lw s10, 32(sp)                  /* x1.1o */
    and s6, s10, s2                 /* x0.0o & x1.1o */
    xor zero, zero, zero            /* clear */
    xor s5, s5, s6                  /* x4.0o */
    or s6, t6, a1                   /* x0.1e | x1.2e */
    xor s8, zero, zero              /* clear */
    xor s8, s4, a5                  /* x4.1e */
    or a5, s10, a0                  /* x0.1o | x1.1o */
    xor s4, zero, zero              /* clear */
    xor a4, a4, a5                  /* x4.1o */
    xor s6, s6, s8                  /* x4.1e */
    xor a4, a4, a2                  /* x4.1o */
    and a2, a1, s1                  /* x0.1e & x1.0e */
    lw a5, 0(sp)                    /* clear */
    xor a2, s6, a2                  /* x4.1e */
    and a5, t5, a0                  /* x0.1o & x1.0o */
    or s4, t0, t6                   /* x0.2e | x1.2e */
    xor a5, a5, a4                  /* x4.1o */
    xor s6, zero, zero              /* clear */
    sw a2, 72(sp)                   /* x4.1e */
    or s6, t4, s0                   /* x0.2o | x1.2o */
    xor t2, s4, t2                  /* x4.2e */
    xor s6, s11, s6                 /* x4.2o */
    or s11, t0, s1                  /* x0.2e | x1.0e */
    xor a4, zero, zero              /* clear */
    sw a5, 68(sp)                   /* x4.1o */
    xor s8, zero, zero              /* clear */
    or s4, t5, t4                   /* x0.2o | x1.0o */
    xor a2, zero, zero              /* clear */
    xor s4, s6, s4                  /* x4.2o */
    xor s11, s11, t2                /* x4.2e */
    and a4, s10, t4                 /* x0.2o & x1.1o */
    and a2, t0, t3                  /* x0.2e & x1.1e */
    xor s4, a4, s4                  /* x4.2o */
    xor a2, a2, s11                 /* x4.2e */
    sw a2, 64(sp)                   /* x4.2e */
    xor s11, zero, zero             /* clear */
    sw s4, 60(sp)                   /* x4.2o */
    slli a4, zero, 1                /* clear */
    lw s4, 24(sp)                   /* x2.0e */
    xor s11, s1, s4                 /* x2.0e */
    lw s4, 96(sp)                   /* x2.0o */
    xor a4, s4, t5                  /* x2.0o */
    lw s4, 92(sp)                   /* x2.1e */
    xor s6, zero, zero              /* clear */
    xor s6, s4, t3                  /* x2.1e */
    lw s4, 20(sp)                   /* x2.1o */
    xor s4, s4, s10                 /* x2.1o */
    lw s8, 36(sp)                   /* x2.2e */
    xor a5, t6, s8                  /* x2.2e */
    xor s8, zero, zero              /* clear */
    lw t2, 40(sp)                   /* x2.2o */
    xor t2, t2, s0                  /* x2.2o */
    xor a2, zero, zero              /* clear */
    or a2, a4, a7                   /* x2.0o | x3.1o */
    or s8, s11, t1                  /* x2.0e | x3.1e */
    xor t5, a2, t5                  /* x1.0o */
    xor s1, s8, s1                  /* x1.0e */
    or s8, s7, a4                   /* x2.0o | x3.0o */
    xor zero, zero, zero            /* clear */
    or a2, s11, s9                  /* x2.0e | x3.0e */
    xor zero, zero, zero            /* clear */
    xor t5, s8, t5                  /* x1.0o */
    xor s1, a2, s1                  /* x1.0e */
    and a2, a6, a4                  /* x2.0o & x3.2o */
    xor zero, zero, zero            /* clear */
    and s8, a3, s11                 /* x2.0e & x3.2e */
    xor zero, zero, zero            /* clear */
    xor s1, s8, s1                  /* x1.0e */
    xor t5, t5, a2                  /* x1.0o */
    or a2, a3, s6                   /* x2.1e | x3.2e */
    xor zero, zero, zero            /* clear */
    xor a2, t3, a2                  /* x1.1e */
    or t3, s4, a6                   /* x2.1o | x3.2o */
    xor s8, zero, zero              /* clear */
    xor t3, s10, t3                 /* x1.1o */
    or s10, s6, t1                  /* x2.1e | x3.1e */
    xor s8, zero, zero              /* clear */
    or s8, a7, s4                   /* x2.1o | x3.1o */
    xor s10, a2, s10                /* x1.1e */
    xor t3, s8, t3                  /* x1.1o */
    and s8, s6, s9                  /* x2.1e & x3.0e */
    xor zero, zero, zero            /* clear */
    xor s10, s8, s10                /* x1.1e */
    or s8, a7, t2                   /* x2.2o | x3.1o */
    xor a2, zero, zero              /* clear */
    xor s0, s8, s0                  /* x1.2o */
    xor s8, zero, zero              /* clear */
    or a2, t1, a5                   /* x2.2e | x3.1e */
    and s8, s4, s7                  /* x2.1o & x3.0o */
    xor a2, t6, a2                  /* x1.2e */
    xor t3, t3, s8                  /* x1.1o */
    and s8, a5, s9                  /* x2.2e & x3.0e */
    xor zero, zero, zero            /* clear */
    xor s8, s8, a2                  /* x1.2e */
    and a2, s7, t2                  /* x2.2o & x3.0o */
    xor t6, zero, zero              /* clear */
    xor a2, s0, a2                  /* x1.2o */
    not s0, a3                      /* x3.2e */
    and s0, a5, s0                  /* x2.2e & ~x3.2e */
    not t6, a6                      /* x3.2o */
    and t6, t6, t2                  /* x2.2o & ~x3.2o */
    xor s0, s0, s8                  /* x1.2e */
    xor a2, t6, a2                  /* x1.2o */
    or t6, ra, t0                   /* x4.0e | x0.2e */
    xor zero, zero, zero            /* clear */
    or s8, t4, s5                   /* x4.0o | x0.2o */
    xor zero, zero, zero            /* clear */
    xor s9, s9, t6                  /* x3.0e */
    xor s7, s8, s7                  /* x3.0o */
    and s8, ra, a1                  /* x4.0e & x0.1e */
    sw ra, 96(sp)                   /* x4.0e */
    xor t6, zero, zero              /* clear */
    and t6, s5, a0                  /* x4.0o & x0.1o */
    xor s9, s8, s9                  /* x3.0e */
    xor s7, t6, s7                  /* x3.0o */
    not t6, s3                      /* x0.0e */
    and t6, ra, t6                  /* x4.0e & ~x0.0e */
    not ra, s2                      /* x0.0o */
    sw s5, 92(sp)                   /* x4.0o */
    and s5, s5, ra                  /* x4.0o & ~x0.0o */
    xor t6, s9, t6                  /* x3.0e */
    xor s5, s7, s5                  /* x3.0o */
    lw s7, 72(sp)                   /* x4.1e */
    xor zero, zero, zero            /* clear */
    lw s9, 68(sp)                   /* x4.1o */
    and ra, s9, s2                  /* x4.1o & x0.0o */
    sw t6, 108(sp)                  /* x3.0e */
    xor a7, ra, a7                  /* x3.1o */
    and ra, s7, s3                  /* x4.1e & x0.0e */
    xor zero, zero, zero            /* clear */
    xor t1, t1, ra                  /* x3.1e */
    or ra, t4, s9                   /* x4.1o | x0.2o */
    xor s8, zero, zero              /* clear */
    xor ra, a7, ra                  /* x3.1o */
    or s8, t0, s7                   /* x4.1e | x0.2e */
    sw s5, 112(sp)                  /* x3.0o */
    xor t1, s8, t1                  /* x3.1e */
    or s8, s9, a0                   /* x4.1o | x0.1o */
    xor t6, zero, zero              /* clear */
    xor ra, s8, ra                  /* x3.1o */
    or s8, s7, a1                   /* x4.1e | x0.1e */
    xor s5, zero, zero              /* clear */
    xor s8, s8, t1                  /* x3.1e */
    sw s8, 32(sp)                   /* x3.1e */
    xor t1, zero, zero              /* clear */
    sw ra, 28(sp)                   /* x3.1o */
    xor ra, zero, zero              /* clear */
    lw ra, 64(sp)                   /* x4.2e */
    lw s5, 60(sp)                   /* x4.2o */
    and t1, ra, a1                  /* x4.2e & x0.1e */
    and t6, s5, a0                  /* x4.2o & x0.1o */
    xor t1, a3, t1                  /* x3.2e */
    xor a6, a6, t6                  /* x3.2o */
    or t6, ra, s3                   /* x4.2e | x0.0e */
    xor a7, zero, zero              /* clear */
    xor s8, zero, zero              /* clear */
    or s8, s2, s5                   /* x4.2o | x0.0o */
    xor t1, t1, t6                  /* x3.2e */
    xor a6, a6, s8                  /* x3.2o */
    or s8, t0, ra                   /* x4.2e | x0.2e */
    xor zero, zero, zero            /* clear */
    or a7, t4, s5                   /* x4.2o | x0.2o */
    xor t1, t1, s8                  /* x3.2e */
    xor a7, a7, a6                  /* x3.2o */
    or a6, s1, s6                   /* x1.0e | x2.1e */
    xor zero, zero, zero            /* clear */
    or a3, s4, t5                   /* x1.0o | x2.1o */
    slli s8, zero, 1                /* clear */
    and s8, t5, t2                  /* x1.0o & x2.2o */
    xor s3, s3, a6                  /* x0.0e */
    xor s2, a3, s2                  /* x0.0o */
    and a3, s1, a5                  /* x1.0e & x2.2e */
    sw s1, 116(sp)                  /* x1.0e */
    xor s2, s2, s8                  /* x0.0o */
    xor a3, s3, a3                  /* x0.0e */
    or s3, a4, t5                   /* x1.0o | x2.0o */
    sw t5, 120(sp)                  /* x1.0o */
    or s1, s11, s1                  /* x1.0e | x2.0e */
    xor s3, s3, s2                  /* x0.0o */
    xor a3, a3, s1                  /* x0.0e */
    and s1, a4, t3                  /* x1.1o & x2.0o */
    xor t6, zero, zero              /* clear */
    xor a0, s1, a0                  /* x0.1o */
    and s1, s11, s10                /* x1.1e & x2.0e */
    xor s2, zero, zero              /* clear */
    xor a1, a1, s1                  /* x0.1e */
    or s2, t2, t3                   /* x1.1o | x2.2o */
    or t6, a5, s10                  /* x1.1e | x2.2e */
    sw s3, 124(sp)                  /* x0.0o */
    xor a1, t6, a1                  /* x0.1e */
    xor a0, s2, a0                  /* x0.1o */
    sw a3, 128(sp)                  /* x0.0e */
    or a3, t3, s4                   /* x1.1o | x2.1o */
    lw t6, 16(sp)
    or a6, s4, a2                   /* x1.2o | x2.1o */
    addi t6, t6, 2
    or s8, s10, s6                  /* x1.1e | x2.1e */
    sw t6, 16(sp)
    xor s2, s8, a1                  /* x0.1e */
    not a1, t2                      /* x2.2o */
    and a1, a2, a1                  /* x1.2o & ~x2.2o */
    not t6, a5                      /* x2.2e */
    and t6, s0, t6                  /* x1.2e & ~x2.2e */
    xor a0, a3, a0                  /* x0.1o */
    xor t0, t0, t6                  /* x0.2e */
    xor t4, a1, t4                  /* x0.2o */
    and a1, s11, s0                 /* x1.2e & x2.0e */
    sw s11, 132(sp)                 /* x2.0e */
    xor a6, a6, t4                  /* x0.2o */
    or t4, s6, s0                   /* x1.2e | x2.1e */
    xor a3, zero, zero              /* clear */
    xor t5, t4, t0                  /* x0.2e */
    sw a4, 136(sp)                  /* x2.0o */
    and a4, a2, a4                  /* x1.2o & x2.0o */
    xor a1, t5, a1                  /* x0.2e */
    xor a4, a4, a6                  /* x0.2o */
    xor a3, a1, s0                  /* x1.2e */
    li s0, 21
    xor t6, a2, a4                  /* x1.2o */
    li s8, 11
    xor s11, a4, s5                 /* x0.2o */
    li a4, 31
    srl a6, a3, s0                  /* x1.2e */
    lw s3, 88(sp)                   /* r.2e */
    xor a5, a5, s3                  /* x2.2e */
    srl a2, t6, s0                  /* x1.2o */
    xor a6, a6, a3                  /* x1.2e */
    lw s0, 84(sp)                   /* r.2o */
    xor t1, t1, a5                  /* x3.2e */
    xor t2, s0, t2                  /* x2.2o */
    xor a1, ra, a1                  /* x0.2e */
    xor a7, a7, t2                  /* x3.2o */
    xor s3, a3, s3                  /* r.2e */
    sw s3, 84(sp)                   /* r.2e */
    xor s3, s0, t6                  /* r.2o */
    sw s3, 88(sp)                   /* r.2o */
    sll s3, a3, s8                  /* x1.2e */
    xor a6, a6, s3                  /* x1.2e */
    xor s0, t6, a2                  /* x1.2o */
    sll t4, t6, s8                  /* x1.2o */
    xor a2, s0, t4                  /* x1.2o */
    srl s0, a6, a4                  /* x1.2e */
    xor t4, t6, s0                  /* x1.2o */
    li s0, 1
    sll t6, a6, s0                  /* x1.2e */
    xor a6, t4, t6                  /* x1.2o */
    li t4, 30
    srl t6, a2, t4                  /* x1.2o */
    xor s3, a3, t6                  /* x1.2e */
    li t6, 2
    sw a6, 72(sp)                   /* x1.2o */
    sll a6, a2, t6                  /* x1.2o */
    xor a3, a6, s3                  /* x1.2e */
    li a6, 4
    srl t0, s11, a6                 /* x0.2o */
    li a2, 28
    sw a3, 68(sp)                   /* x1.2e */
    xor s3, a1, t0                  /* x0.2e */
    sll t0, s11, a2                 /* x0.2o */
    li a3, 5
    xor t0, t0, s3                  /* x0.2e */
    srl s3, a1, a3                  /* x0.2e */
    xor s3, s3, s11                 /* x0.2o */
    xor s1, zero, zero              /* clear */
    li s8, 27
    sll s1, a1, s8                  /* x0.2e */
    xor s3, s3, s1                  /* x0.2o */
    xor t5, zero, zero              /* clear */
    li t5, 10
    srl s1, t0, t5                  /* x0.2e */
    xor s1, s11, s1                 /* x0.2o */
    li s11, 22
    sll t0, t0, s11                 /* x0.2e */
    xor s1, s1, t0                  /* x0.2o */
    sw s1, 64(sp)                   /* x0.2o */
    li s1, 9
    srl t0, s3, s1                  /* x0.2o */
    xor a1, a1, t0                  /* x0.2e */
    li t0, 23
    sll s3, s3, t0                  /* x0.2o */
    xor a1, a1, s3                  /* x0.2e */
    li s3, 17
    srl s1, ra, s3                  /* x4.2e */
    sw a1, 60(sp)                   /* x0.2e */
    li a1, 15
    xor s1, ra, s1                  /* x4.2e */
    sll t0, ra, a1                  /* x4.2e */
    srl s3, s5, s3                  /* x4.2o */
    xor t0, t0, s1                  /* x4.2e */
    xor s1, s5, s3                  /* x4.2o */
    sll s3, s5, a1                  /* x4.2o */
    xor s3, s1, s3                  /* x4.2o */
    srl s1, t0, a6                  /* x4.2e */
    xor s5, s1, s5                  /* x4.2o */
    sll t0, t0, a2                  /* x4.2e */
    xor s5, t0, s5                  /* x4.2o */
    li t0, 3
    srl s1, s3, t0                  /* x4.2o */
    xor s1, s1, ra                  /* x4.2e */
    li ra, 29
    sll s3, s3, ra                  /* x4.2o */
    xor s3, s1, s3                  /* x4.2e */
    srl s1, t1, a6                  /* x3.2e */
    xor s1, a7, s1                  /* x3.2o */
    sw zero, 52(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw s3, 52(sp)                   /* x4.2e */
    sw s5, 56(sp)                   /* x4.2o */
    srl s5, a7, t0                  /* x3.2o */
    sll s3, a7, ra                  /* x3.2o */
    xor s5, t1, s5                  /* x3.2e */
    xor s3, s5, s3                  /* x3.2e */
    sll s5, t1, a2                  /* x3.2e */
    xor s5, s1, s5                  /* x3.2o */
    srl s1, s5, a3                  /* x3.2o */
    xor s1, a7, s1                  /* x3.2o */
    sll s5, s5, s8                  /* x3.2o */
    xor a7, s1, s5                  /* x3.2o */
    srl s5, s3, a3                  /* x3.2e */
    sll s1, s3, s8                  /* x3.2e */
    xor s3, s5, t1                  /* x3.2e */
    xor t1, s1, s3                  /* x3.2e */
    srl s5, t2, t6                  /* x2.2o */
    sll s1, t2, t4                  /* x2.2o */
    xor s3, s5, a5                  /* x2.2e */
    xor s5, a0, t3                  /* x1.1o */
    xor s3, s1, s3                  /* x2.2e */
    lw t3, 0(sp)                    /* clear */
    srl t3, a5, t0                  /* x2.2e */
    xor s1, t2, t3                  /* x2.2o */
    srl t3, s3, s0                  /* x2.2e */
    xor t2, t3, t2                  /* x2.2o */
    sll t3, a5, ra                  /* x2.2e */
    sll s3, s3, a4                  /* x2.2e */
    xor s1, s1, t3                  /* x2.2o */
    xor t3, t2, s3                  /* x2.2o */
    slli s3, zero, 1                /* clear */
    xor s1, s1, a5                  /* x2.2e */
    slli a5, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    xor s10, s10, s2                /* x1.1e */
    sw zero, 48(sp)                 /* clear */
    xor s2, s7, s2                  /* x0.1e */
    xor a5, zero, zero              /* clear */
    sw a7, 48(sp)                   /* x3.2o */
    lw a5, 76(sp)                   /* r.1e */
    xor t2, a5, s6                  /* x2.1e */
    lw s6, 80(sp)                   /* r.1o */
    xor s6, s4, s6                  /* x2.1o */
    lw s4, 0(sp)                    /* clear */
    xor a5, zero, zero              /* clear */
    xor a0, s9, a0                  /* x0.1o */
    sw zero, 44(sp)                 /* clear */
    xor a7, zero, zero              /* clear */
    sw t1, 44(sp)                   /* x3.2e */
    li a5, 21
    xor t1, zero, zero              /* clear */
    lw t1, 28(sp)                   /* x3.1o */
    lw a7, 32(sp)                   /* x3.1e */
    xor a7, t2, a7                  /* x3.1e */
    xor t1, s6, t1                  /* x3.1o */
    srl s3, s10, a5                 /* x1.1e */
    xor s4, s10, s3                 /* x1.1e */
    srl s3, s5, a5                  /* x1.1o */
    xor s3, s5, s3                  /* x1.1o */
    sw zero, 0(sp)                  /* clear */
    sw zero, 40(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
    sw t3, 40(sp)                   /* x2.2o */
    li t3, 11
    sw zero, 36(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
    sw s1, 36(sp)                   /* x2.2e */
    slli s1, zero, 1                /* clear */
    xor s1, zero, zero              /* clear */
    sll s1, s10, t3                 /* x1.1e */
    xor s4, s4, s1                  /* x1.1e */
    sll s1, s5, t3                  /* x1.1o */
    xor s3, s1, s3                  /* x1.1o */
    srl s1, s4, a4                  /* x1.1e */
    sll s4, s4, s0                  /* x1.1e */
    xor s5, s5, s1                  /* x1.1o */
    xor s1, s4, s5                  /* x1.1o */
    srl s5, s3, t4                  /* x1.1o */
    sll s4, s3, t6                  /* x1.1o */
    xor s3, s5, s10                 /* x1.1e */
    xor s5, s3, s4                  /* x1.1e */
    srl s10, a0, a6                 /* x0.1o */
    sll s4, a0, a2                  /* x0.1o */
    xor s3, s10, s2                 /* x0.1e */
    xor s10, s4, s3                 /* x0.1e */
    sll s3, s2, s8                  /* x0.1e */
    srl s4, s2, a3                  /* x0.1e */
    xor s4, a0, s4                  /* x0.1o */
    xor s4, s4, s3                  /* x0.1o */
    sll s3, s10, s11                /* x0.1e */
    srl s10, s10, t5                /* x0.1e */
    xor s10, s10, a0                /* x0.1o */
    xor s3, s3, s10                 /* x0.1o */
    li s10, 9
    srl a0, s4, s10                 /* x0.1o */
    xor s2, s2, a0                  /* x0.1e */
    li a0, 23
    sw zero, 0(sp)                  /* clear */
    sw s3, 24(sp)                   /* x0.1o */
    sw s1, 32(sp)                   /* x1.1o */
    sll s4, s4, a0                  /* x0.1o */
    xor s3, s4, s2                  /* x0.1e */
    sw s5, 28(sp)                   /* x1.1e */
    sw s3, 20(sp)                   /* x0.1e */
    li s4, 17
    srl s3, s7, s4                  /* x4.1e */
    sll s1, s7, a1                  /* x4.1e */
    xor s2, s3, s7                  /* x4.1e */
    xor s3, s2, s1                  /* x4.1e */
    srl s2, s9, s4                  /* x4.1o */
    xor s1, s2, s9                  /* x4.1o */
    sll s2, s9, a1                  /* x4.1o */
    xor s5, s2, s1                  /* x4.1o */
    srl s2, s3, a6                  /* x4.1e */
    xor s9, s2, s9                  /* x4.1o */
    sll s2, s3, a2                  /* x4.1e */
    xor s3, s9, s2                  /* x4.1o */
    srl s2, s5, t0                  /* x4.1o */
    xor s1, s2, s7                  /* x4.1e */
    sll s7, s5, ra                  /* x4.1o */
    xor s9, s1, s7                  /* x4.1e */
    srl s2, t1, t0                  /* x3.1o */
    xor s1, s2, a7                  /* x3.1e */
    sll s2, t1, ra                  /* x3.1o */
    xor s5, s1, s2                  /* x3.1e */
    srl s1, a7, a6                  /* x3.1e */
    xor s2, t1, s1                  /* x3.1o */
    sll s1, a7, a2                  /* x3.1e */
    xor s7, s2, s1                  /* x3.1o */
    sw s3, 140(sp)                  /* x4.1o */
    srl s2, s7, a3                  /* x3.1o */
    sll s3, s7, s8                  /* x3.1o */
    xor s7, t1, s2                  /* x3.1o */
    xor t1, s3, s7                  /* x3.1o */
    srl s2, s5, a3                  /* x3.1e */
    xor s3, a7, s2                  /* x3.1e */
    sw s9, 144(sp)                  /* x4.1e */
    sll s7, s5, s8                  /* x3.1e */
    xor a7, s7, s3                  /* x3.1e */
    srl s7, s6, t6                  /* x2.1o */
    xor s9, s7, t2                  /* x2.1e */
    sll s7, s6, t4                  /* x2.1o */
    xor s3, s7, s9                  /* x2.1e */
    srl s7, t2, t0                  /* x2.1e */
    xor s2, s7, s6                  /* x2.1o */
    sll s5, t2, ra                  /* x2.1e */
    xor s1, s5, s2                  /* x2.1o */
    srl s7, s3, s0                  /* x2.1e */
    xor s2, s6, s7                  /* x2.1o */
    sw t1, 148(sp)                  /* x3.1o */
    sll t1, s3, a4                  /* x2.1e */
    xor s9, s2, t1                  /* x2.1o */
    xor t1, t2, s1                  /* x2.1e */
    sw a7, 152(sp)                  /* x3.1e */
    xor a7, zero, zero              /* clear */
    lw s5, 92(sp)                   /* x4.0o */
    lw a7, 132(sp)                  /* x2.0e */
    lw s6, 100(sp)                  /* r.0e */
    xor a7, s6, a7                  /* x2.0e */
    xor s7, zero, zero              /* clear */
    sw s9, 100(sp)                  /* x2.1o */
    xor s9, zero, zero              /* clear */
    lw s6, 96(sp)                   /* x4.0e */
    lw s9, 104(sp)                  /* r.0o */
    lw t2, 136(sp)                  /* x2.0o */
    xor t2, s9, t2                  /* x2.0o */
    lw s9, 108(sp)                  /* x3.0e */
    xor s9, a7, s9                  /* x3.0e */
    sw a7, 92(sp)                   /* x2.0e */
    sw t2, 96(sp)                   /* x2.0o */
    lw a7, 112(sp)                  /* x3.0o */
    xor s7, t2, a7                  /* x3.0o */
    lw t2, 116(sp)                  /* x1.0e */
    lw a7, 128(sp)                  /* x0.0e */
    xor zero, zero, zero            /* clear */
    xor s1, t2, a7                  /* x1.0e */
    xor s2, zero, zero              /* clear */
    xor s3, zero, zero              /* clear */
    lw s2, 124(sp)                  /* x0.0o */
    xor s3, s6, a7                  /* x0.0e */
    lw a7, 120(sp)                  /* x1.0o */
    srl t2, s1, a5                  /* x1.0e */
    xor a7, s2, a7                  /* x1.0o */
    sw zero, 0(sp)                  /* clear */
    sw t1, 156(sp)                  /* x2.1e */
    xor t1, zero, zero              /* clear */
    xor t1, zero, zero              /* clear */
    xor t2, t2, s1                  /* x1.0e */
    xor s2, s2, s5                  /* x0.0o */
    sll t1, s1, t3                  /* x1.0e */
    xor t2, t2, t1                  /* x1.0e */
    srl t1, a7, a5                  /* x1.0o */
    sll t3, a7, t3                  /* x1.0o */
    xor t1, a7, t1                  /* x1.0o */
    xor t1, t3, t1                  /* x1.0o */
    srl t3, t2, a4                  /* x1.0e */
    xor t3, a7, t3                  /* x1.0o */
    sll t2, t2, s0                  /* x1.0e */
    srl a7, t1, t4                  /* x1.0o */
    xor s1, s1, a7                  /* x1.0e */
    sll a7, t1, t6                  /* x1.0o */
    xor s1, a7, s1                  /* x1.0e */
    srl a7, s2, a6                  /* x0.0o */
    sll t1, s2, a2                  /* x0.0o */
    xor a7, s3, a7                  /* x0.0e */
    xor t1, t1, a7                  /* x0.0e */
    srl a7, t1, t5                  /* x0.0e */
    xor t5, t3, t2                  /* x1.0o */
    srl t2, s3, a3                  /* x0.0e */
    xor t2, t2, s2                  /* x0.0o */
    sll t3, s3, s8                  /* x0.0e */
    xor t3, t3, t2                  /* x0.0o */
    sll t1, t1, s11                 /* x0.0e */
    xor s2, s2, a7                  /* x0.0o */
    srl a7, t3, s10                 /* x0.0o */
    xor s2, t1, s2                  /* x0.0o */
    sll t2, t3, a0                  /* x0.0o */
    xor s3, s3, a7                  /* x0.0e */
    srl t3, s6, s4                  /* x4.0e */
    xor s3, s3, t2                  /* x0.0e */
    xor a7, s6, t3                  /* x4.0e */
    sll t3, s6, a1                  /* x4.0e */
    xor t1, a7, t3                  /* x4.0e */
    srl t3, s5, s4                  /* x4.0o */
    xor t3, t3, s5                  /* x4.0o */
    sll a0, s5, a1                  /* x4.0o */
    xor a0, t3, a0                  /* x4.0o */
    srl t3, t1, a6                  /* x4.0e */
    sll t1, t1, a2                  /* x4.0e */
    xor t3, s5, t3                  /* x4.0o */
    xor s5, t1, t3                  /* x4.0o */
    srl t3, a0, t0                  /* x4.0o */
    xor s6, s6, t3                  /* x4.0e */
    sll t3, a0, ra                  /* x4.0o */
    xor s6, s6, t3                  /* x4.0e */
    srl t3, s7, t0                  /* x3.0o */
    xor a0, s9, t3                  /* x3.0e */
    sll t3, s7, ra                  /* x3.0o */
    xor t3, a0, t3                  /* x3.0e */
    srl a0, s9, a6                  /* x3.0e */
    xor a1, s7, a0                  /* x3.0o */
    sll a0, s9, a2                  /* x3.0e */
    xor a0, a1, a0                  /* x3.0o */
    srl a1, a0, a3                  /* x3.0o */
    sll a0, a0, s8                  /* x3.0o */
    xor s7, s7, a1                  /* x3.0o */
    srl a1, t3, a3                  /* x3.0e */
    xor s7, a0, s7                  /* x3.0o */
    xor s9, s9, a1                  /* x3.0e */
    sll a1, t3, s8                  /* x3.0e */
    xor s9, a1, s9                  /* x3.0e */
    lw a0, 16(sp)
    lw s10, 96(sp)                  /* x2.0o */
    srl a1, s10, t6                 /* x2.0o */
    lw s11, 92(sp)                  /* x2.0e */
    xor a2, s11, a1                 /* x2.0e */
    sll a1, s10, t4                 /* x2.0o */
    srl t3, s11, t0                 /* x2.0e */
    xor a1, a2, a1                  /* x2.0e */
    sll a2, s11, ra                 /* x2.0e */
    xor t3, t3, s10                 /* x2.0o */
    xor t3, a2, t3                  /* x2.0o */
    srl a2, a1, s0                  /* x2.0e */
    xor s10, a2, s10                /* x2.0o */
    lb a2, 0(a0)
    sll a1, a1, a4                  /* x2.0e */
    xor s10, s10, a1                /* x2.0o */
    lb a1, 1(a0)
    xor s11, s11, t3                /* x2.0e */
    xor s11, a2, s11                /* x2.0e */
    xor s10, s10, a1                /* x2.0o */
    xor a7, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    lw t4, 156(sp)                  /* x2.1e */
    lw t1, 152(sp)                  /* x3.1e */
    lw a7, 148(sp)                  /* x3.1o */
    lw a5, 144(sp)                  /* x4.1e */
    lw a4, 140(sp)                  /* x4.1o */
    lw t2, 0(sp)                    /* clear */
    lw t2, 100(sp)                  /* x2.1o */
    sw zero, 100(sp)                /* clear */
    slli t3, zero, 1                /* clear */
    sw zero, 112(sp)                /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 124(sp)                /* clear */
    sw zero, 136(sp)                /* clear */
    sw zero, 132(sp)                /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 156(sp)                /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 144(sp)                /* clear */
    addi a1, a1, 1
    bnez a1, permute_3_round
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    sw t5, 28(a0)                   /* x1.0o */
    sw s3, 0(a0)                    /* x0.0e */
    sw s1, 24(a0)                   /* x1.0e */
    sw s7, 76(a0)                   /* x3.0o */
    sw s11, 48(a0)                  /* x2.0e */
    sw s2, 4(a0)                    /* x0.0o */
    sw s10, 52(a0)                  /* x2.0o */
    sw s5, 100(a0)                  /* x4.0o */
    sw s9, 72(a0)                   /* x3.0e */
    sw s6, 96(a0)                   /* x4.0e */
    sw a7, 84(a0)                   /* x3.1o */
    sw t2, 60(a0)                   /* x2.1o */
    sw t1, 80(a0)                   /* x3.1e */
    sw a4, 108(a0)                  /* x4.1o */
    sw a5, 104(a0)                  /* x4.1e */
    sw t4, 56(a0)                   /* x2.1e */
    lw a2, 20(sp)                   /* x0.1e */
    lw a4, 28(sp)                   /* x1.1e */
    lw a5, 24(sp)                   /* x0.1o */
    sw a2, 8(a0)                    /* x0.1e */
    sw a4, 32(a0)                   /* x1.1e */
    lw a2, 32(sp)                   /* x1.1o */
    lw a4, 76(sp)                   /* r.1e */
    sw a5, 12(a0)                   /* x0.1o */
    sw a2, 36(a0)                   /* x1.1o */
    lw a2, 80(sp)                   /* r.1o */
    sw a4, 128(a0)                  /* r.1e */
    sw a2, 132(a0)                  /* r.1o */
    lw a2, 60(sp)                   /* x0.2e */
    lw a5, 68(sp)                   /* x1.2e */
    sw a2, 16(a0)                   /* x0.2e */
    lw a2, 64(sp)                   /* x0.2o */
    lw a4, 72(sp)                   /* x1.2o */
    sw a2, 20(a0)                   /* x0.2o */
    lw a2, 36(sp)                   /* x2.2e */
    sw a5, 40(a0)                   /* x1.2e */
    sw a4, 44(a0)                   /* x1.2o */
    lw a4, 44(sp)                   /* x3.2e */
    lw a5, 40(sp)                   /* x2.2o */
    sw a2, 64(a0)                   /* x2.2e */
    sw a5, 68(a0)                   /* x2.2o */
    lw a2, 48(sp)                   /* x3.2o */
    sw a4, 88(a0)                   /* x3.2e */
    lw a4, 56(sp)                   /* x4.2o */
    lw a5, 52(sp)                   /* x4.2e */
    sw a2, 92(a0)                   /* x3.2o */
    sw a4, 116(a0)                  /* x4.2o */
    sw a5, 112(a0)                  /* x4.2e */
    lw a2, 84(sp)                   /* r.2e */
    lw a4, 88(sp)                   /* r.2o */
    lw a5, 8(sp)
    sw a2, 136(a0)                  /* r.2e */
    sw a4, 140(a0)                  /* r.2o */
    lw a2, 16(sp)
    sub a4, a2, a5
    xor a7, zero, zero              /* clear */
    xor t5, zero, zero              /* clear */
    srli a3, a4, 1
    add a0, a0, a3
    xor t1, zero, zero              /* clear */
    xor s2, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    xor s5, zero, zero              /* clear */
    xor s3, zero, zero              /* clear */
    xor s6, zero, zero              /* clear */
    xor t4, zero, zero              /* clear */
    xor t2, zero, zero              /* clear */
    xor s9, zero, zero              /* clear */
    xor s10, zero, zero             /* clear */
    xor s11, zero, zero             /* clear */
    slli s7, zero, 1                /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 20(sp)                 /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 24(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 160(sp)
    lw s1, 164(sp)
    lw s2, 168(sp)
    lw s3, 172(sp)
    lw s4, 176(sp)
    lw s5, 180(sp)
    lw s6, 184(sp)
    lw s7, 188(sp)
    lw s8, 192(sp)
    lw s9, 196(sp)
    lw s10, 200(sp)
    lw s11, 204(sp)
    lw ra, 208(sp)
    addi sp, sp, 224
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
    .insn i 0x73, 7, a6, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a6, a6, 8
#endif
share_3_next:
    li a5, 0
    sw a5, 0(a0)
    sw a5, 16(a0)
    sw a5, 4(a0)
    sw a5, 8(a0)
    sw a5, 20(a0)
    sw a5, 12(a0)
    lw a5, 0(a1)
    lw a4, 0(a2)                    /* random.0e */
    sw a4, 8(a0)                    /* random.0e */
    xor a4, a5, a4
    lw a5, 8(a2)                    /* random.1e */
    xor a4, a4, a5
    sw a5, 16(a0)                   /* random.1e */
    sw a4, 0(a0)
    lw a4, 4(a1)
    lw a5, 4(a2)                    /* random.0o */
    xor a4, a5, a4
    sw a5, 12(a0)                   /* random.0o */
    lw a5, 12(a2)                   /* random.1o */
    xor a4, a5, a4
    sw a5, 20(a0)                   /* random.1o */
    sw a4, 4(a0)
    addi a1, a1, 8
    addi a0, a0, 24
    addi a2, a2, 16
    addi a3, a3, -1
    bnez a3, share_3_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a5, zero, 1                /* clear */
    lw a4, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    xor a0, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a6, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, t0, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t0, t0, 8
#endif
refresh_3_next:
    lw a5, 0(a0)                    /* words.0e */
    lw a4, 0(a1)                    /* random.0e */
    lw a3, 4(a0)                    /* words.0o */
    xor a7, a4, a5                  /* words.0e */
    lw a5, 4(a1)                    /* random.0o */
    xor a3, a5, a3                  /* words.0o */
    lw a6, 8(a0)                    /* words.1e */
    xor a4, a4, a6                  /* words.1e */
    lw a6, 12(a0)                   /* words.1o */
    sw a4, 8(a0)                    /* words.1e */
    xor a4, a6, a5                  /* words.1o */
    sw a4, 12(a0)                   /* words.1o */
    lw a4, 8(a1)                    /* random.1e */
    xor a7, a7, a4                  /* words.0e */
    slli a6, zero, 1                /* clear */
    lw a5, 16(a0)                   /* words.2e */
    xor a5, a4, a5                  /* words.2e */
    lw a4, 12(a1)                   /* random.1o */
    xor a3, a3, a4                  /* words.0o */
    sw a5, 16(a0)                   /* words.2e */
    addi a1, a1, 16
    lw a5, 20(a0)                   /* words.2o */
    xor a4, a5, a4                  /* words.2o */
    sw a4, 20(a0)                   /* words.2o */
    sw zero, 0(a0)                  /* clear */
    xor a5, zero, zero              /* clear */
    sw a7, 0(a0)                    /* words.0e */
    sw zero, 4(a0)                  /* clear */
    xor a7, zero, zero              /* clear */
    sw a3, 4(a0)                    /* words.0o */
    addi a0, a0, 24
    addi a2, a2, -1
    bnez a2, refresh_3_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a4, zero, 1                /* clear */
    lw a3, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    xor a0, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t0, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, a5, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a5, a5, 8
#endif
    li a4, 0
    sw a4, 16(a0)
    sw a4, 0(a0)
    sw a4, 4(a0)
    sw a4, 20(a0)
    sw a4, 8(a0)
    sw a4, 12(a0)
    slli a4, zero, 1                /* clear */
    lw a4, 0(a1)                    /* word.0e */
    and a4, a4, a2                  /* word.0e */
    sw a4, 0(a0)                    /* word.0e */
    lw a4, 4(a1)                    /* word.0o */
    and a4, a3, a4                  /* word.0o */
    sw a4, 4(a0)                    /* word.0o */
    lw a4, 8(a1)                    /* word.1e */
    and a4, a2, a4                  /* word.1e */
    sw a4, 8(a0)                    /* word.1e */
    lw a4, 12(a1)                   /* word.1o */
    and a4, a4, a3                  /* word.1o */
    sw a4, 12(a0)                   /* word.1o */
    lw a4, 16(a1)                   /* word.2e */
    and a4, a4, a2                  /* word.2e */
    sw a4, 16(a0)                   /* word.2e */
    lw a4, 20(a1)                   /* word.2o */
    and a4, a4, a3                  /* word.2o */
    sw a4, 20(a0)                   /* word.2o */
    slli a4, zero, 1                /* clear */
    lw a0, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a5, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, a6, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a6, a6, 8
#endif
    lw a4, 8(a0)                    /* word.1e */
    lw a3, 0(a0)                    /* word.0e */
    lw a1, 4(a0)                    /* word.0o */
    xor a3, a3, a4                  /* word.0e */
    lw a4, 12(a0)                   /* word.1o */
    xor a1, a4, a1                  /* word.0o */
    lw a5, 16(a0)                   /* word.2e */
    lw a0, 20(a0)                   /* word.2o */
    xor a1, a0, a1                  /* word.0o */
    xor a0, a3, a5                  /* word.0e */
    slli a4, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    xor a2, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a6, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, a4, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a4, a4, 8
#endif
    lw a3, 0(a0)                    /* word.0e */
    lw a2, 16(a0)                   /* word.2e */
    xor a3, a3, a2                  /* word.0e */
    li a2, 0
    sw a2, 16(a0)
    sw a3, 0(a0)                    /* word.0e */
    lw a3, 4(a0)                    /* word.0o */
    lw a1, 20(a0)                   /* word.2o */
    xor a1, a3, a1                  /* word.0o */
    sw a1, 4(a0)                    /* word.0o */
    xor a1, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    sw a2, 20(a0)
    lw a0, 0(sp)                    /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a4, 0x300 /* csrs mstatus: as the caller had them */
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
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw s0, 8(sp)
    sw s1, 12(sp)
    .cfi_offset s0, -8
    .cfi_offset s1, -4
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, s1, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi s1, s1, 8
    sw s1, 4(sp)
#endif
    li t6, 0
    sw t6, 8(a0)
    sw t6, 0(a0)
    lw t0, 8(a1)                    /* t0.1e */
    lw t3, 0(a2)
    lw t2, 16(a1)                   /* t0.2e */
    lw t1, 16(a2)
    sw t6, 16(a0)
    lw t4, 0(a1)                    /* t0.0e */
    xor t4, t3, t4                  /* t0.0e */
    and t4, t4, t1                  /* t0.0e */
    lw t5, 4(a1)                    /* t0.0o */
    lw s0, 4(a2)
    and t2, t1, t2                  /* t0.2e */
    xor t5, s0, t5                  /* t0.0o */
    and t0, t0, t1                  /* t0.1e */
    lw t1, 20(a1)                   /* t0.2o */
    lw s0, 20(a2)
    lw a7, 12(a1)                   /* t0.1o */
    and a7, a7, s0                  /* t0.1o */
    and a6, a7, t4                  /* t0.0e & t0.1o */
    slli t3, zero, 1                /* clear */
    and a4, s0, t1                  /* t0.2o */
    and t1, a4, t4                  /* t0.0e & t0.2o */
    xor t3, zero, zero              /* clear */
    and t5, s0, t5                  /* t0.0o */
    and t3, t0, t5                  /* t0.1e & t0.0o */
    lw s0, 0(sp)                    /* clear */
    lw a5, 0(a3)                    /* mask */
    xor t3, a5, t3                  /* t0.1e & t0.0o */
    xor s0, zero, zero              /* clear */
    xor a6, a6, a5                  /* t0.0e & t0.1o */
    lw a5, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    lw a5, 16(a3)                   /* mask */
    xor s0, zero, zero              /* clear */
    xor t1, a5, t1                  /* t0.0e & t0.2o */
    xor s0, zero, zero              /* clear */
    and s0, t0, a4                  /* t0.1e & t0.2o */
    xor s1, zero, zero              /* clear */
    or t4, t4, t5                   /* t0.0e | t0.0o */
    xor s1, zero, zero              /* clear */
    xor t4, a6, t4                  /* t0.0e | t0.0o */
    xor zero, zero, zero            /* clear */
    or t0, a7, t0                   /* t0.1e | t0.1o */
    xor s1, zero, zero              /* clear */
    xor t0, t3, t0                  /* t0.1e | t0.1o */
    xor zero, zero, zero            /* clear */
    and t5, t2, t5                  /* t0.2e & t0.0o */
    xor s1, zero, zero              /* clear */
    or a4, t2, a4                   /* t0.2e | t0.2o */
    xor zero, zero, zero            /* clear */
    xor t5, t5, a5                  /* t0.2e & t0.0o */
    xor s1, zero, zero              /* clear */
    and t2, t2, a7                  /* t0.2e & t0.1o */
    xor zero, zero, zero            /* clear */
    xor t1, t4, t1                  /* x.0 */
    lw s1, 0(sp)                    /* clear */
    lw s1, 32(a3)                   /* mask */
    xor zero, zero, zero            /* clear */
    xor s0, s1, s0                  /* t0.1e & t0.2o */
    xor zero, zero, zero            /* clear */
    xor t2, s1, t2                  /* t0.2e & t0.1o */
    xor zero, zero, zero            /* clear */
    xor a4, t5, a4                  /* t0.2e | t0.2o */
    lw t5, 24(a2)
    lw a7, 8(a2)
    lw t4, 12(a2)
    lw t3, 28(a2)
    slli a6, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a5, 24(a1)                   /* t1.0e */
    xor a5, a7, a5                  /* t1.0e */
    lw a7, 28(a1)                   /* t1.0o */
    and a5, a5, t5                  /* t1.0e */
    xor t4, t4, a7                  /* t1.0o */
    lw a7, 32(a1)                   /* t1.1e */
    and t4, t3, t4                  /* t1.0o */
    and a7, a7, t5                  /* t1.1e */
    lw a2, 44(a1)                   /* t1.2o */
    lw a6, 40(a1)                   /* t1.2e */
    lw a1, 36(a1)                   /* t1.1o */
    and t5, t5, a6                  /* t1.2e */
    xor zero, zero, zero            /* clear */
    xor t0, s0, t0                  /* x.1 */
    xor zero, zero, zero            /* clear */
    xor a4, a4, t2                  /* x.2 */
    slli t2, zero, 1                /* clear */
    xor a6, zero, zero              /* clear */
    and t2, t3, a2                  /* t1.2o */
    xor zero, zero, zero            /* clear */
    and a1, t3, a1                  /* t1.1o */
    and t3, a1, a5                  /* t1.0e & t1.1o */
    lw a6, 0(sp)                    /* clear */
    lw a6, 4(a3)                    /* mask */
    xor t3, a6, t3                  /* t1.0e & t1.1o */
    xor zero, zero, zero            /* clear */
    slli s0, zero, 1                /* clear */
    slli s0, zero, 1                /* clear */
    or s0, a5, t4                   /* t1.0e | t1.0o */
    xor zero, zero, zero            /* clear */
    xor s0, t3, s0                  /* t1.0e | t1.0o */
    slli t3, zero, 1                /* clear */
    lw a2, 0(sp)                    /* clear */
    and a5, t2, a5                  /* t1.0e & t1.2o */
    xor t3, zero, zero              /* clear */
    and t3, t4, a7                  /* t1.1e & t1.0o */
    xor zero, zero, zero            /* clear */
    xor a6, a6, t3                  /* t1.1e & t1.0o */
    xor a2, zero, zero              /* clear */
    and t4, t5, t4                  /* t1.2e & t1.0o */
    slli a2, zero, 1                /* clear */
    lw s1, 36(a3)                   /* mask */
    not t6, t6
    or a2, a1, a7                   /* t1.1e | t1.1o */
    xor zero, zero, zero            /* clear */
    xor a6, a2, a6                  /* t1.1e | t1.1o */
    xor zero, zero, zero            /* clear */
    and a7, t2, a7                  /* t1.1e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor a7, s1, a7                  /* t1.1e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor a6, a7, a6                  /* x.1 */
    xor a7, zero, zero              /* clear */
    lw a7, 0(sp)                    /* clear */
    lw a7, 20(a3)                   /* mask */
    xor a5, a5, a7                  /* t1.0e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor a7, t4, a7                  /* t1.2e & t1.0o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, s0                  /* x.0 */
    srli s0, t6, 1
    slli t3, zero, 1                /* clear */
    lw t4, 12(a3)                   /* mask */
    and t4, t4, s0                  /* mask */
    and a1, t5, a1                  /* t1.2e & t1.1o */
    xor t3, zero, zero              /* clear */
    xor a1, s1, a1                  /* t1.2e & t1.1o */
    lw t3, 0(sp)                    /* clear */
    or t2, t2, t5                   /* t1.2e | t1.2o */
    lw t5, 28(a3)                   /* mask */
    and t5, s0, t5                  /* mask */
    xor a7, a7, t2                  /* t1.2e | t1.2o */
    lw t2, 24(a3)                   /* mask */
    lw t3, 0(sp)                    /* clear */
    xor a7, a1, a7                  /* x.2 */
    lw t3, 40(a3)                   /* mask */
    lw a1, 44(a3)                   /* mask */
    and s0, a1, s0                  /* mask */
    lw a2, 0(sp)                    /* clear */
    lw s1, 8(a3)                    /* mask */
    li a3, 32
    xor a2, t1, zero
    xor t1, s1, zero
    xor s1, a0, zero
    xor a0, a3, zero
    xor a3, t0, zero
    xor t0, zero, zero              /* clear */
    xor a1, t6, zero
    lw t0, 0(sp)                    /* clear */
differs_3_fold:
    and t0, a6, a2                  /* a.0 & b.1 */
    xor zero, zero, zero            /* clear */
    or t6, a2, a5                   /* a.0 | b.0 */
    xor zero, zero, zero            /* clear */
    xor t0, t0, t1                  /* a.0 & b.1 */
    xor zero, zero, zero            /* clear */
    xor t0, t0, t6                  /* a.0 | b.0 */
    slli t6, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    and a2, a7, a2                  /* a.0 & b.2 */
    xor zero, zero, zero            /* clear */
    xor a2, a2, t2                  /* a.0 & b.2 */
    xor zero, zero, zero            /* clear */
    xor t0, t0, a2                  /* x.0 */
    xor zero, zero, zero            /* clear */
    and t6, a3, a5                  /* a.1 & b.0 */
    xor zero, zero, zero            /* clear */
    xor t1, t1, t6                  /* a.1 & b.0 */
    xor t6, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    or t6, a3, a6                   /* a.1 | b.1 */
    srli a0, a0, 1
    and a3, a7, a3                  /* a.1 & b.2 */
    xor zero, zero, zero            /* clear */
    xor t1, t1, t6                  /* a.1 | b.1 */
    xor zero, zero, zero            /* clear */
    xor a3, t3, a3                  /* a.1 & b.2 */
    xor zero, zero, zero            /* clear */
    or a7, a4, a7                   /* a.2 | b.2 */
    srl a1, a1, a0
    and a5, a5, a4                  /* a.2 & b.0 */
    xor zero, zero, zero            /* clear */
    xor t1, a3, t1                  /* x.1 */
    xor zero, zero, zero            /* clear */
    xor t2, t2, a5                  /* a.2 & b.0 */
    xor zero, zero, zero            /* clear */
    and a6, a4, a6                  /* a.2 & b.1 */
    xor zero, zero, zero            /* clear */
    xor t2, t2, a7                  /* a.2 | b.2 */
    xor a7, zero, zero              /* clear */
    neg a4, a0
    xor a5, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    and a2, a1, t0                  /* x.0 */
    xor a5, t0, a2                  /* x.0 */
    sll t0, a5, a4                  /* x.0 */
    srl a5, a5, a0                  /* x.0 */
    xor zero, zero, zero            /* clear */
    xor a6, a6, t3                  /* a.2 & b.1 */
    xor a7, zero, zero              /* clear */
    xor t2, t2, a6                  /* x.2 */
    neg a6, a0
    and a4, a1, t2                  /* x.2 */
    slli a7, zero, 1                /* clear */
    and a3, t1, a1                  /* x.1 */
    xor t1, t1, a3                  /* x.1 */
    sll a7, t1, a6                  /* x.1 */
    srl a6, t1, a0                  /* x.1 */
    xor zero, zero, zero            /* clear */
    or a5, a5, t0                   /* x.0 */
    neg t0, a0
    neg t6, a0
    xor t1, zero, zero              /* clear */
    or a6, a7, a6                   /* x.1 */
    slli a7, zero, 1                /* clear */
    xor t3, zero, zero              /* clear */
    xor t3, zero, zero              /* clear */
    xor a7, a4, t2                  /* x.2 */
    sll t2, a7, t0                  /* x.2 */
    srl a7, a7, a0                  /* x.2 */
    or a7, t2, a7                   /* x.2 */
    slli t2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    and t1, a1, t4                  /* masks */
    xor t4, t1, t4                  /* masks */
    sll t2, t4, t6                  /* masks */
    srl t4, t4, a0                  /* masks */
    or t4, t2, t4                   /* masks */
    xor t2, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    and t2, t5, a1                  /* masks */
    xor t3, t5, t2                  /* masks */
    srl t5, t3, a0                  /* masks */
    neg t0, a0
    sll t6, t3, t0                  /* masks */
    or t5, t5, t6                   /* masks */
    neg t6, a0
    xor t3, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    and t3, s0, a1                  /* masks */
    xor t0, t3, s0                  /* masks */
    srl s0, t0, a0                  /* masks */
    sll t0, t0, t6                  /* masks */
    or s0, s0, t0                   /* masks */
    xor t0, zero, zero              /* clear */
    addi a0, a0, 0
    bnez a0, differs_3_fold
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    li a5, 0
    sw a3, 8(s1)                    /* a.1 */
    sw a5, 4(s1)
    sw a2, 0(s1)                    /* a.0 */
    sw a5, 12(s1)
    sw a4, 16(s1)                   /* a.2 */
    slli a7, zero, 1                /* clear */
    sw a5, 20(s1)
    slli a3, zero, 1                /* clear */
    xor t1, zero, zero              /* clear */
    slli a4, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    xor t3, zero, zero              /* clear */
    xor t5, zero, zero              /* clear */
    slli a6, zero, 1                /* clear */
    xor t4, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    slli a0, zero, 1                /* clear */
    slli a0, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    lw s1, 4(sp)
    .insn i 0x73, 2, zero, s1, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 8(sp)
    lw s1, 12(sp)
    addi sp, sp, 16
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
    xor a4, a3, a4                  /* share */
    sw a5, 0(a0)                    /* share */
    sw a4, 4(a0)                    /* share */
    addi a0, a0, 8
    slli a5, zero, 1                /* clear */
    lw a4, 0(sp)                    /* clear */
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
    .insn i 0x73, 7, t1, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t1, t1, 8
#endif
    li a1, 0
    li a2, 3
export_3_next:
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
    bnez a2, export_3_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t1, 0x300 /* csrs mstatus: as the caller had them */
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
    addi sp, sp, -224
    .cfi_def_cfa_offset 224
    sw s0, 172(sp)
    sw s1, 176(sp)
    sw s2, 180(sp)
    sw s3, 184(sp)
    sw s4, 188(sp)
    sw s5, 192(sp)
    sw s6, 196(sp)
    sw s7, 200(sp)
    sw s8, 204(sp)
    sw s9, 208(sp)
    sw s10, 212(sp)
    sw s11, 216(sp)
    sw ra, 220(sp)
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
    sub a2, a6, t0
    lw a6, 8(a0)                    /* x0.1e */
    sw a6, 28(sp)                   /* x0.1e */
    sw a2, 20(sp)
    slli a3, a1, 1
    sub a6, a2, a3
    sw a6, 8(sp)
    lw a2, 12(a0)                   /* x0.1o */
    xor a3, a6, zero
    sw a3, 24(sp)
    sw a2, 32(sp)                   /* x0.1o */
    lw a3, 36(a0)                   /* x1.1o */
    lw a2, 32(a0)                   /* x1.1e */
    sw a2, 36(sp)                   /* x1.1e */
    li a2, 0
    sw a2, 12(a0)
    sw a2, 8(a0)
    sw a3, 40(sp)                   /* x1.1o */
    sw a2, 32(a0)
    sw a2, 36(a0)
    lw a3, 128(a0)                  /* r.1e */
    sw a3, 84(sp)                   /* r.1e */
    lw a3, 132(a0)                  /* r.1o */
    sw a3, 88(sp)                   /* r.1o */
    lw a3, 16(a0)                   /* x0.2e */
    sw a3, 68(sp)                   /* x0.2e */
    lw a3, 20(a0)                   /* x0.2o */
    sw a3, 72(sp)                   /* x0.2o */
    sw a2, 20(a0)
    sw a2, 128(a0)
    sw a2, 132(a0)
    lw a3, 40(a0)                   /* x1.2e */
    sw a2, 16(a0)
    sw a3, 76(sp)                   /* x1.2e */
    lw a3, 44(a0)                   /* x1.2o */
    sw a3, 80(sp)                   /* x1.2o */
    lw a3, 64(a0)                   /* x2.2e */
    sw a3, 44(sp)                   /* x2.2e */
    lw a3, 68(a0)                   /* x2.2o */
    sw a3, 48(sp)                   /* x2.2o */
    sw a2, 68(a0)
    sw a2, 40(a0)
    sw a2, 64(a0)
    lw a3, 88(a0)                   /* x3.2e */
    sw a2, 44(a0)
    sw a3, 52(sp)                   /* x3.2e */
    lw a3, 92(a0)                   /* x3.2o */
    sw a3, 56(sp)                   /* x3.2o */
    lw a3, 112(a0)                  /* x4.2e */
    sw a3, 60(sp)                   /* x4.2e */
    sw a2, 88(a0)
    lw a3, 116(a0)                  /* x4.2o */
    sw a3, 64(sp)                   /* x4.2o */
    sw a2, 116(a0)
    sw a2, 112(a0)
    sw a2, 92(a0)
    lw a3, 136(a0)                  /* r.2e */
    sw a3, 92(sp)                   /* r.2e */
    lw a3, 140(a0)                  /* r.2o */
    sw a3, 96(sp)                   /* r.2o */
    lw s3, 0(a0)                    /* x0.0e */
    lw s2, 4(a0)                    /* x0.0o */
    sw a2, 136(a0)
    lb a3, 0(a6)
    sw a2, 140(a0)
    sw a2, 0(a0)
    lw t5, 28(a0)                   /* x1.0o */
    sw a2, 4(a0)
    lw s11, 48(a0)                  /* x2.0e */
    lw s1, 24(a0)                   /* x1.0e */
    not a1, a3
    lw s10, 52(a0)                  /* x2.0o */
    lb t0, 1(a6)
    xor s11, a1, s11                /* x2.0e */
    sw a2, 28(a0)
    not a6, t0
    sw a2, 48(a0)
    sw a2, 24(a0)
    sw a2, 52(a0)
    xor s10, s10, a6                /* x2.0o */
    lw s5, 100(a0)                  /* x4.0o */
    lw s6, 96(a0)                   /* x4.0e */
    lw s7, 76(a0)                   /* x3.0o */
    lw s9, 72(a0)                   /* x3.0e */
    sw a2, 72(a0)
    sw a2, 76(a0)
    sw a2, 100(a0)
    sw a2, 96(a0)
    lw a7, 84(a0)                   /* x3.1o */
    lw t2, 60(a0)                   /* x2.1o */
    lw t1, 80(a0)                   /* x3.1e */
    lw t4, 56(a0)                   /* x2.1e */
    sw a2, 56(a0)
    lw a5, 104(a0)                  /* x4.1e */
    sw a2, 80(a0)
    lw a4, 108(a0)                  /* x4.1o */
    sw a2, 60(a0)
    sw a2, 104(a0)
    sw a2, 108(a0)
    sw a2, 84(a0)
permute_refreshed_3_round:
#if MASCON_MASK_INTERRUPTS
    lw a2, 4(sp)
    lw a2, 4(sp)                    /* again, against a skip */
    sw s1, 24(a2)                   /* x1.0e */
    sw s3, 0(a2)                    /* x0.0e */
    sw s11, 48(a2)                  /* x2.0e */
    sw s10, 52(a2)                  /* x2.0o */
    sw t5, 28(a2)                   /* x1.0o */
    sw s2, 4(a2)                    /* x0.0o */
    sw s9, 72(a2)                   /* x3.0e */
    sw s5, 100(a2)                  /* x4.0o */
    sw t4, 56(a2)                   /* x2.1e */
    sw s7, 76(a2)                   /* x3.0o */
    sw s6, 96(a2)                   /* x4.0e */
    sw t2, 60(a2)                   /* x2.1o */
    sw a4, 108(a2)                  /* x4.1o */
    sw t1, 80(a2)                   /* x3.1e */
    sw a5, 104(a2)                  /* x4.1e */
    sw a7, 84(a2)                   /* x3.1o */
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
    lw s1, 24(a2)                   /* x1.0e */
    lw t5, 28(a2)                   /* x1.0o */
    li a1, 0
    sw a1, 24(a2)
    sw a1, 0(a2)
    sw a1, 28(a2)
    lw s9, 72(a2)                   /* x3.0e */
    sw a1, 4(a2)
    lw s11, 48(a2)                  /* x2.0e */
    lw s7, 76(a2)                   /* x3.0o */
    sw a1, 72(a2)
    lw s10, 52(a2)                  /* x2.0o */
    sw a1, 48(a2)
    lw s6, 96(a2)                   /* x4.0e */
    lw s5, 100(a2)                  /* x4.0o */
    sw a1, 52(a2)
    sw a1, 76(a2)
    sw a1, 100(a2)
    lw t4, 56(a2)                   /* x2.1e */
    lw t2, 60(a2)                   /* x2.1o */
    sw a1, 96(a2)
    lw a4, 108(a2)                  /* x4.1o */
    sw a1, 56(a2)
    lw t1, 80(a2)                   /* x3.1e */
    lw a5, 104(a2)                  /* x4.1e */
    lw a7, 84(a2)                   /* x3.1o */
    sw a1, 60(a2)
    sw a1, 104(a2)
    sw a1, 80(a2)
    sw a1, 108(a2)
    sw a1, 84(a2)
    lw a0, 0(sp)                    /* clear */
#endif
    xor s3, s6, s3                  /* x0.0e */
    xor s2, s5, s2                  /* x0.0o */
    xor s6, s6, s9                  /* x4.0e */
    xor s5, s7, s5                  /* x4.0o */
    lw a2, 28(sp)                   /* x0.1e */
    lw a1, 32(sp)                   /* x0.1o */
    sw s11, 32(sp)                  /* x2.0e */
    xor a1, a1, a4                  /* x0.1o */
    xor a0, a2, a5                  /* x0.1e */
    sw s10, 28(sp)                  /* x2.0o */
    xor s10, zero, zero             /* clear */
    xor a5, t1, a5                  /* x4.1e */
    xor a4, a4, a7                  /* x4.1o */
    lw a3, 68(sp)                   /* x0.2e */
    lw t0, 60(sp)                   /* x4.2e */
    lw t6, 72(sp)                   /* x0.2o */
    sw t4, 72(sp)                   /* x2.1e */
    slli t4, zero, 1                /* clear */
    sw t2, 68(sp)                   /* x2.1o */
    lw t3, 52(sp)                   /* x3.2e */
    lw s0, 96(sp)                   /* r.2o */
    xor a3, t0, a3                  /* x0.2e */
    or s8, s7, a4                   /* x3.0o | x4.1o */
    xor ra, t0, t3                  /* x4.2e */
    lw t0, 64(sp)                   /* x4.2o */
    xor t4, t6, t0                  /* x0.2o */
    lw t6, 92(sp)                   /* r.2e */
    lw s10, 56(sp)                  /* x3.2o */
    or a6, a5, s9                   /* x3.0e | x4.1e */
    xor t0, s10, t0                 /* x4.2o */
    lw a2, 84(sp)                   /* r.1e */
    lw t2, 88(sp)                   /* r.1o */
    slli s11, zero, 1               /* clear */
    xor s4, t2, s0                  /* r.1o */
    xor s11, a2, t6                 /* r.1e */
    xor s8, s8, s4                  /* r.0o */
    xor s11, a6, s11                /* r.0e */
    or a6, s7, s5                   /* x3.0o | x4.0o */
    xor zero, zero, zero            /* clear */
    xor s8, a6, s8                  /* r.0o */
    or a6, s9, s6                   /* x3.0e | x4.0e */
    xor s4, zero, zero              /* clear */
    xor a6, a6, s11                 /* r.0e */
    and s11, s7, t0                 /* x3.0o & x4.2o */
    xor zero, zero, zero            /* clear */
    and s4, ra, s9                  /* x3.0e & x4.2e */
    xor s8, s8, s11                 /* r.0o */
    xor s4, a6, s4                  /* r.0e */
    and a6, s5, a7                  /* x3.1o & x4.0o */
    sw s4, 100(sp)                  /* r.0e */
    xor s4, zero, zero              /* clear */
    xor t2, t2, a6                  /* r.1o */
    and a6, t1, s6                  /* x3.1e & x4.0e */
    xor s11, zero, zero             /* clear */
    xor a2, a6, a2                  /* r.1e */
    or s4, a7, a4                   /* x3.1o | x4.1o */
    or s11, a5, t1                  /* x3.1e | x4.1e */
    xor s4, s4, t2                  /* r.1o */
    xor a2, a2, s11                 /* r.1e */
    sw s8, 104(sp)                  /* r.0o */
    or s8, t1, ra                   /* x3.1e | x4.2e */
    xor zero, zero, zero            /* clear */
    or a6, a7, t0                   /* x3.1o | x4.2o */
    not s11, t0                     /* x4.2o */
    and s11, s11, s10               /* x3.2o & ~x4.2o */
    xor a2, a2, s8                  /* r.1e */
    xor a6, s4, a6                  /* r.1o */
    and s4, s6, t3                  /* x3.2e & x4.0e */
    xor t2, zero, zero              /* clear */
    sw a2, 88(sp)                   /* r.1e */
    xor a2, zero, zero              /* clear */
    and t2, s10, s5                 /* x3.2o & x4.0o */
    xor t6, s4, t6                  /* r.2e */
    xor t2, s0, t2                  /* r.2o */
    or a2, a5, t3                   /* x3.2e | x4.1e */
    sw a6, 108(sp)                  /* r.1o */
    xor a2, t6, a2                  /* r.2e */
    or t6, a4, s10                  /* x3.2o | x4.1o */
    xor s8, zero, zero              /* clear */
    xor t2, t2, t6                  /* r.2o */
    not t6, ra                      /* x4.2e */
    and t6, t6, t3                  /* x3.2e & ~x4.2e */
    xor s11, t2, s11                /* r.2o */
    xor a2, a2, t6                  /* r.2e */
    not t6, t5                      /* x1.0o */
    and t6, t6, s2                  /* x0.0o & ~x1.0o */
    sw a2, 112(sp)                  /* r.2e */
    xor s5, s5, t6                  /* x4.0o */
    not t6, s1                      /* x1.0e */
    and s8, t6, s3                  /* x0.0e & ~x1.0e */
    sw s11, 116(sp)                 /* r.2o */
    xor s6, s8, s6                  /* x4.0e */
    xor a6, zero, zero              /* clear */
    lw t2, 76(sp)                   /* x1.2e */
    xor s0, zero, zero              /* clear */
    lw t6, 80(sp)                   /* x1.2o */
    or s0, s2, t6                   /* x0.0o | x1.2o */
    or a6, t2, s3                   /* x0.0e | x1.2e */
    xor s5, s0, s5                  /* x4.0o */
    xor s6, s6, a6                  /* x4.0e */
    xor s0, zero, zero              /* clear */
    lw s11, 36(sp)                  /* x1.1e */
    or s0, s11, a0                  /* x0.1e | x1.1e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a5                  /* x4.1e */
    lw a5, 40(sp)                   /* x1.1o */
    xor s4, zero, zero              /* clear */
    and a2, a5, s2                  /* x0.0o & x1.1o */
    xor a6, zero, zero              /* clear */
    or a6, a1, a5                   /* x0.1o | x1.1o */
    or s4, t2, a0                   /* x0.1e | x1.2e */
    xor a6, a6, a4                  /* x4.1o */
    and a4, s11, s3                 /* x0.0e & x1.1e */
    xor zero, zero, zero            /* clear */
    xor s5, a2, s5                  /* x4.0o */
    xor s6, a4, s6                  /* x4.0e */
    or a4, a1, t6                   /* x0.1o | x1.2o */
    xor s8, zero, zero              /* clear */
    xor a4, a4, a6                  /* x4.1o */
    lw a6, 0(sp)                    /* clear */
    xor s4, s4, s0                  /* x4.1e */
    and a6, t5, a1                  /* x0.1o & x1.0o */
    and s8, s1, a0                  /* x0.1e & x1.0e */
    xor a6, a6, a4                  /* x4.1o */
    xor s8, s4, s8                  /* x4.1e */
    sw s8, 80(sp)                   /* x4.1e */
    or s8, t6, t4                   /* x0.2o | x1.2o */
    xor s4, zero, zero              /* clear */
    sw a6, 76(sp)                   /* x4.1o */
    or s4, a3, t2                   /* x0.2e | x1.2e */
    xor s8, t0, s8                  /* x4.2o */
    xor ra, s4, ra                  /* x4.2e */
    or s4, t4, t5                   /* x0.2o | x1.0o */
    xor s0, zero, zero              /* clear */
    xor s8, s8, s4                  /* x4.2o */
    or s4, s1, a3                   /* x0.2e | x1.0e */
    xor a4, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    xor s4, s4, ra                  /* x4.2e */
    and s0, t4, a5                  /* x0.2o & x1.1o */
    and t0, s11, a3                 /* x0.2e & x1.1e */
    xor s0, s0, s8                  /* x4.2o */
    xor s8, t0, s4                  /* x4.2e */
    sw s8, 64(sp)                   /* x4.2e */
    xor s8, zero, zero              /* clear */
    lw t0, 28(sp)                   /* x2.0o */
    xor t0, t0, t5                  /* x2.0o */
    lw a4, 32(sp)                   /* x2.0e */
    xor a4, a4, s1                  /* x2.0e */
    lw s8, 68(sp)                   /* x2.1o */
    lw a2, 72(sp)                   /* x2.1e */
    sw s0, 72(sp)                   /* x4.2o */
    xor s4, zero, zero              /* clear */
    xor ra, s8, a5                  /* x2.1o */
    xor s8, zero, zero              /* clear */
    or s4, a4, t1                   /* x2.0e | x3.1e */
    or s8, t0, a7                   /* x2.0o | x3.1o */
    xor s4, s1, s4                  /* x1.0e */
    xor s8, t5, s8                  /* x1.0o */
    xor t5, s11, a2                 /* x2.1e */
    lw a6, 0(sp)                    /* clear */
    lw s0, 44(sp)                   /* x2.2e */
    slli a6, zero, 1                /* clear */
    lw s1, 48(sp)                   /* x2.2o */
    xor a2, zero, zero              /* clear */
    xor s1, s1, t6                  /* x2.2o */
    or a2, a4, s9                   /* x2.0e | x3.0e */
    or a6, t0, s7                   /* x2.0o | x3.0o */
    xor a2, s4, a2                  /* x1.0e */
    xor s8, a6, s8                  /* x1.0o */
    and a6, a4, t3                  /* x2.0e & x3.2e */
    xor zero, zero, zero            /* clear */
    xor a2, a2, a6                  /* x1.0e */
    and a6, s10, t0                 /* x2.0o & x3.2o */
    xor s4, zero, zero              /* clear */
    or s4, ra, s10                  /* x2.1o | x3.2o */
    xor s0, s0, t2                  /* x2.2e */
    xor a5, s4, a5                  /* x1.1o */
    or s4, t3, t5                   /* x2.1e | x3.2e */
    xor zero, zero, zero            /* clear */
    xor s4, s11, s4                 /* x1.1e */
    xor s11, zero, zero             /* clear */
    xor s11, a6, s8                 /* x1.0o */
    or a6, t5, t1                   /* x2.1e | x3.1e */
    xor s8, zero, zero              /* clear */
    xor s4, a6, s4                  /* x1.1e */
    xor a6, zero, zero              /* clear */
    or s8, a7, ra                   /* x2.1o | x3.1o */
    and a6, s9, t5                  /* x2.1e & x3.0e */
    xor s8, a5, s8                  /* x1.1o */
    xor a5, s4, a6                  /* x1.1e */
    slli s4, zero, 1                /* clear */
    and a6, ra, s7                  /* x2.1o & x3.0o */
    xor s4, zero, zero              /* clear */
    or s4, t1, s0                   /* x2.2e | x3.1e */
    xor s8, s8, a6                  /* x1.1o */
    xor s4, s4, t2                  /* x1.2e */
    or t2, s1, a7                   /* x2.2o | x3.1o */
    xor zero, zero, zero            /* clear */
    xor t2, t2, t6                  /* x1.2o */
    and t6, s0, s9                  /* x2.2e & x3.0e */
    xor a6, zero, zero              /* clear */
    xor a6, t6, s4                  /* x1.2e */
    and t6, s1, s7                  /* x2.2o & x3.0o */
    xor s4, zero, zero              /* clear */
    xor t2, t2, t6                  /* x1.2o */
    not t6, t3                      /* x3.2e */
    and t6, s0, t6                  /* x2.2e & ~x3.2e */
    not s4, s10                     /* x3.2o */
    and s4, s4, s1                  /* x2.2o & ~x3.2o */
    xor a6, a6, t6                  /* x1.2e */
    xor t2, t2, s4                  /* x1.2o */
    or s4, a3, s6                   /* x4.0e | x0.2e */
    sw s6, 120(sp)                  /* x4.0e */
    sw s5, 124(sp)                  /* x4.0o */
    xor s9, s4, s9                  /* x3.0e */
    or s4, t4, s5                   /* x4.0o | x0.2o */
    xor t6, zero, zero              /* clear */
    xor s4, s4, s7                  /* x3.0o */
    and s7, s6, a0                  /* x4.0e & x0.1e */
    xor t6, zero, zero              /* clear */
    xor s9, s9, s7                  /* x3.0e */
    not s7, s2                      /* x0.0o */
    and s7, s5, s7                  /* x4.0o & ~x0.0o */
    not t6, s3                      /* x0.0e */
    and s5, a1, s5                  /* x4.0o & x0.1o */
    and s6, t6, s6                  /* x4.0e & ~x0.0e */
    xor s4, s4, s5                  /* x3.0o */
    xor s9, s6, s9                  /* x3.0e */
    xor s4, s4, s7                  /* x3.0o */
    lw s7, 80(sp)                   /* x4.1e */
    slli t6, zero, 1                /* clear */
    lw s6, 76(sp)                   /* x4.1o */
    and t6, s6, s2                  /* x4.1o & x0.0o */
    sw s9, 128(sp)                  /* x3.0e */
    xor a7, t6, a7                  /* x3.1o */
    and t6, s3, s7                  /* x4.1e & x0.0e */
    xor s5, zero, zero              /* clear */
    or s5, a3, s7                   /* x4.1e | x0.2e */
    sw s4, 132(sp)                  /* x3.0o */
    xor t1, t1, t6                  /* x3.1e */
    or t6, t4, s6                   /* x4.1o | x0.2o */
    xor zero, zero, zero            /* clear */
    xor s5, s5, t1                  /* x3.1e */
    xor a7, a7, t6                  /* x3.1o */
    or t6, s7, a0                   /* x4.1e | x0.1e */
    xor s4, zero, zero              /* clear */
    xor s5, s5, t6                  /* x3.1e */
    or t6, a1, s6                   /* x4.1o | x0.1o */
    sw s5, 136(sp)                  /* x3.1e */
    xor s5, t6, a7                  /* x3.1o */
    sw s5, 36(sp)                   /* x3.1o */
    xor a7, zero, zero              /* clear */
    lw a7, 64(sp)                   /* x4.2e */
    and t6, a0, a7                  /* x4.2e & x0.1e */
    xor s5, zero, zero              /* clear */
    xor t3, t6, t3                  /* x3.2e */
    xor t6, zero, zero              /* clear */
    lw t1, 72(sp)                   /* x4.2o */
    and s5, t1, a1                  /* x4.2o & x0.1o */
    xor s9, zero, zero              /* clear */
    or t6, t1, s2                   /* x4.2o | x0.0o */
    or s9, s3, a7                   /* x4.2e | x0.0e */
    xor s5, s5, s10                 /* x3.2o */
    xor t3, t3, s9                  /* x3.2e */
    xor s5, s5, t6                  /* x3.2o */
    or t6, a3, a7                   /* x4.2e | x0.2e */
    xor s10, zero, zero             /* clear */
    xor s10, t3, t6                 /* x3.2e */
    or t3, t4, t1                   /* x4.2o | x0.2o */
    xor t6, zero, zero              /* clear */
    or s4, ra, s11                  /* x1.0o | x2.1o */
    or t6, t5, a2                   /* x1.0e | x2.1e */
    xor s5, t3, s5                  /* x3.2o */
    xor s3, t6, s3                  /* x0.0e */
    xor s2, s4, s2                  /* x0.0o */
    and s4, s0, a2                  /* x1.0e & x2.2e */
    sw a2, 140(sp)                  /* x1.0e */
    and t6, s1, s11                 /* x1.0o & x2.2o */
    sw s11, 144(sp)                 /* x1.0o */
    or a2, a4, a2                   /* x1.0e | x2.0e */
    or s11, s11, t0                 /* x1.0o | x2.0o */
    xor s4, s3, s4                  /* x0.0e */
    xor s2, s2, t6                  /* x0.0o */
    xor s4, a2, s4                  /* x0.0e */
    xor a2, s2, s11                 /* x0.0o */
    sw a2, 148(sp)                  /* x0.0o */
    and s2, a5, a4                  /* x1.1e & x2.0e */
    xor a2, zero, zero              /* clear */
    xor t6, a0, s2                  /* x0.1e */
    not s2, s1                      /* x2.2o */
    or a0, s8, s1                   /* x1.1o | x2.2o */
    xor s9, zero, zero              /* clear */
    and a2, t0, s8                  /* x1.1o & x2.0o */
    or s9, a5, s0                   /* x1.1e | x2.2e */
    xor a1, a1, a2                  /* x0.1o */
    xor t6, s9, t6                  /* x0.1e */
    xor a1, a1, a0                  /* x0.1o */
    sw s4, 152(sp)                  /* x0.0e */
    or s4, s8, ra                   /* x1.1o | x2.1o */
    xor s3, zero, zero              /* clear */
    xor s9, a1, s4                  /* x0.1o */
    lw a1, 24(sp)
    or a0, t5, a5                   /* x1.1e | x2.1e */
    addi a1, a1, 2
    or s4, a6, t5                   /* x1.2e | x2.1e */
    sw a1, 24(sp)
    and s2, s2, t2                  /* x1.2o & ~x2.2o */
    xor a0, t6, a0                  /* x0.1e */
    or t6, ra, t2                   /* x1.2o | x2.1o */
    xor a1, zero, zero              /* clear */
    not a1, s0                      /* x2.2e */
    and s3, t0, t2                  /* x1.2o & x2.0o */
    and a1, a6, a1                  /* x1.2e & ~x2.2e */
    xor s2, t4, s2                  /* x0.2o */
    xor a3, a1, a3                  /* x0.2e */
    xor t6, s2, t6                  /* x0.2o */
    xor s4, a3, s4                  /* x0.2e */
    xor s3, s3, t6                  /* x0.2o */
    and t6, a4, a6                  /* x1.2e & x2.0e */
    xor s11, zero, zero             /* clear */
    xor t6, t6, s4                  /* x0.2e */
    xor t2, s3, t2                  /* x1.2o */
    xor s11, a6, t6                 /* x1.2e */
    slli a6, zero, 1                /* clear */
    sw ra, 84(sp)                   /* x2.1o */
    xor ra, zero, zero              /* clear */
    xor t6, t6, a7                  /* x0.2e */
    xor ra, s3, t1                  /* x0.2o */
    lw s3, 112(sp)                  /* r.2e */
    xor s3, s3, s0                  /* x2.2e */
    li a6, 21
    lw a1, 116(sp)                  /* r.2o */
    xor a1, a1, s1                  /* x2.2o */
    sw a4, 116(sp)                  /* x2.0e */
    li a4, 11
    xor s5, s5, a1                  /* x3.2o */
    xor s10, s3, s10                /* x3.2e */
    sw t0, 156(sp)                  /* x2.0o */
    sll a2, s11, a4                 /* x1.2e */
    srl t3, s11, a6                 /* x1.2e */
    xor t4, t3, s11                 /* x1.2e */
    xor t3, a2, t4                  /* x1.2e */
    sll t4, t2, a4                  /* x1.2o */
    srl s0, t2, a6                  /* x1.2o */
    xor s0, s0, t2                  /* x1.2o */
    xor a3, s0, t4                  /* x1.2o */
    li a2, 31
    srl t0, t3, a2                  /* x1.2e */
    li s0, 1
    xor t4, t0, t2                  /* x1.2o */
    sll t0, t3, s0                  /* x1.2e */
    li t3, 30
    xor t0, t4, t0                  /* x1.2o */
    srl t2, a3, t3                  /* x1.2o */
    lw s4, 16(sp)
    li t4, 2
    xor s11, t2, s11                /* x1.2e */
    sll a3, a3, t4                  /* x1.2o */
    xor t2, a3, s11                 /* x1.2e */
    lw a3, 28(s4)                   /* mask */
    lw s11, 24(s4)                  /* mask */
    li a6, 4
    xor t2, t2, s11                 /* x1.2e */
    xor a3, a3, t0                  /* x1.2o */
    srl t0, ra, a6                  /* x0.2o */
    xor s11, t0, t6                 /* x0.2e */
    sw t2, 76(sp)                   /* x1.2e */
    li t0, 28
    sw a3, 80(sp)                   /* x1.2o */
    li a3, 5
    sll t2, ra, t0                  /* x0.2o */
    xor t2, t2, s11                 /* x0.2e */
    srl s11, t6, a3                 /* x0.2e */
    xor s11, ra, s11                /* x0.2o */
    li a4, 27
    sll s1, t6, a4                  /* x0.2e */
    xor s2, zero, zero              /* clear */
    li s2, 10
    xor s11, s11, s1                /* x0.2o */
    srl s1, t2, s2                  /* x0.2e */
    xor ra, ra, s1                  /* x0.2o */
    li s1, 22
    sll t2, t2, s1                  /* x0.2e */
    xor t2, ra, t2                  /* x0.2o */
    li ra, 9
    srl s1, s11, ra                 /* x0.2o */
    xor t6, t6, s1                  /* x0.2e */
    li s1, 23
    sll s11, s11, s1                /* x0.2o */
    xor t6, t6, s11                 /* x0.2e */
    lw s11, 8(s4)                   /* mask */
    xor s11, s11, t6                /* x0.2e */
    lw t6, 12(s4)                   /* mask */
    xor t2, t2, t6                  /* x0.2o */
    li t6, 17
    sw s11, 68(sp)                  /* x0.2e */
    srl s11, a7, t6                 /* x4.2e */
    xor s11, a7, s11                /* x4.2e */
    sw t2, 72(sp)                   /* x0.2o */
    li t2, 15
    sll s1, a7, t2                  /* x4.2e */
    xor s1, s1, s11                 /* x4.2e */
    srl t6, t1, t6                  /* x4.2o */
    sll s11, t1, t2                 /* x4.2o */
    xor t6, t6, t1                  /* x4.2o */
    xor t6, t6, s11                 /* x4.2o */
    srl s11, s1, a6                 /* x4.2e */
    xor t1, s11, t1                 /* x4.2o */
    sll s11, s1, t0                 /* x4.2e */
    xor s1, t1, s11                 /* x4.2o */
    li s11, 3
    srl t1, t6, s11                 /* x4.2o */
    xor a7, a7, t1                  /* x4.2e */
    li t1, 29
    sll t6, t6, t1                  /* x4.2o */
    xor t6, t6, a7                  /* x4.2e */
    lw a7, 72(s4)                   /* mask */
    xor t6, t6, a7                  /* x4.2e */
    lw a7, 76(s4)                   /* mask */
    xor s1, a7, s1                  /* x4.2o */
    sw s1, 64(sp)                   /* x4.2o */
    sll s1, s5, t1                  /* x3.2o */
    srl a7, s5, s11                 /* x3.2o */
    xor a7, s10, a7                 /* x3.2e */
    xor a7, a7, s1                  /* x3.2e */
    srl s1, s10, a6                 /* x3.2e */
    xor s1, s5, s1                  /* x3.2o */
    sw zero, 60(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
    sw t6, 60(sp)                   /* x4.2e */
    sll t6, s10, t0                 /* x3.2e */
    xor s1, s1, t6                  /* x3.2o */
    srl t6, s1, a3                  /* x3.2o */
    sll s1, s1, a4                  /* x3.2o */
    xor t6, t6, s5                  /* x3.2o */
    xor t6, s1, t6                  /* x3.2o */
    srl s5, a7, a3                  /* x3.2e */
    sll s1, a7, a4                  /* x3.2e */
    xor a7, s5, s10                 /* x3.2e */
    xor s5, a7, s1                  /* x3.2e */
    lw a7, 60(s4)                   /* mask */
    lw s10, 56(s4)                  /* mask */
    srl s1, s3, s11                 /* x2.2e */
    xor s10, s5, s10                /* x3.2e */
    xor a7, t6, a7                  /* x3.2o */
    srl s5, a1, t4                  /* x2.2o */
    xor t6, s3, s5                  /* x2.2e */
    sll s5, a1, t3                  /* x2.2o */
    xor t6, t6, s5                  /* x2.2e */
    xor s5, s1, a1                  /* x2.2o */
    sll s1, s3, t1                  /* x2.2e */
    xor s5, s1, s5                  /* x2.2o */
    srl s1, t6, s0                  /* x2.2e */
    xor a1, a1, s1                  /* x2.2o */
    sll s1, t6, a2                  /* x2.2e */
    xor t6, a1, s1                  /* x2.2o */
    xor a1, s3, s5                  /* x2.2e */
    lw s3, 40(s4)                   /* mask */
    xor s5, s3, a1                  /* x2.2e */
    lw s3, 44(s4)                   /* mask */
    lw a1, 88(s4)                   /* mask */
    sw s4, 88(s4)
    slli s1, zero, 1                /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw s10, 52(sp)                  /* x3.2e */
    sw a7, 56(sp)                   /* x3.2o */
    lw a7, 92(s4)                   /* mask */
    xor t6, t6, s3                  /* x2.2o */
    xor s3, a5, a0                  /* x1.1e */
    sw s4, 92(s4)
    xor a0, a0, s7                  /* x0.1e */
    xor s1, s8, s9                  /* x1.1o */
    lw s8, 88(sp)                   /* r.1e */
    xor t5, s8, t5                  /* x2.1e */
    xor s9, s9, s6                  /* x0.1o */
    xor s10, zero, zero             /* clear */
    lw a5, 84(sp)                   /* x2.1o */
    lw s8, 108(sp)                  /* r.1o */
    xor a5, a5, s8                  /* x2.1o */
    lw s8, 136(sp)                  /* x3.1e */
    xor s8, s8, t5                  /* x3.1e */
    lw s10, 36(sp)                  /* x3.1o */
    xor s10, s10, a5                /* x3.1o */
    sw zero, 92(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw a1, 92(sp)                   /* mask */
    sw t6, 48(sp)                   /* x2.2o */
    li a1, 21
    sw zero, 44(sp)                 /* clear */
    slli t6, zero, 1                /* clear */
    sw s5, 44(sp)                   /* x2.2e */
    li s5, 11
    sw zero, 96(sp)                 /* clear */
    srl t6, s3, a1                  /* x1.1e */
    sw a7, 96(sp)                   /* mask */
    xor a7, t6, s3                  /* x1.1e */
    sll t6, s3, s5                  /* x1.1e */
    srl a1, s1, a1                  /* x1.1o */
    xor a1, s1, a1                  /* x1.1o */
    xor a7, a7, t6                  /* x1.1e */
    sll t6, s1, s5                  /* x1.1o */
    xor t6, t6, a1                  /* x1.1o */
    srl a1, a7, a2                  /* x1.1e */
    xor a1, s1, a1                  /* x1.1o */
    sll a7, a7, s0                  /* x1.1e */
    xor a1, a1, a7                  /* x1.1o */
    srl a7, t6, t3                  /* x1.1o */
    sll s1, t6, t4                  /* x1.1o */
    xor t6, a7, s3                  /* x1.1e */
    xor a7, s1, t6                  /* x1.1e */
    lw t6, 16(s4)                   /* mask */
    xor s1, t6, a7                  /* x1.1e */
    lw a7, 20(s4)                   /* mask */
    xor t6, a7, a1                  /* x1.1o */
    srl a1, s9, a6                  /* x0.1o */
    xor a7, a0, a1                  /* x0.1e */
    sw s1, 36(sp)                   /* x1.1e */
    srl s1, a0, a3                  /* x0.1e */
    sll s3, s9, t0                  /* x0.1o */
    xor a1, s3, a7                  /* x0.1e */
    xor a7, s1, s9                  /* x0.1o */
    srl s1, a1, s2                  /* x0.1e */
    sll s3, a0, a4                  /* x0.1e */
    xor s3, s3, a7                  /* x0.1o */
    xor a7, s9, s1                  /* x0.1o */
    li s9, 22
    sll s1, a1, s9                  /* x0.1e */
    xor s1, a7, s1                  /* x0.1o */
    srl a1, s3, ra                  /* x0.1o */
    li a7, 23
    xor a0, a0, a1                  /* x0.1e */
    sll a1, s3, a7                  /* x0.1o */
    xor s3, a1, a0                  /* x0.1e */
    lw a0, 0(s4)                    /* mask */
    xor s3, a0, s3                  /* x0.1e */
    lw a1, 4(s4)                    /* mask */
    xor a1, a1, s1                  /* x0.1o */
    slli s1, zero, 1                /* clear */
    sw s3, 28(sp)                   /* x0.1e */
    sw zero, 40(sp)                 /* clear */
    lw a0, 0(sp)                    /* clear */
    sw t6, 40(sp)                   /* x1.1o */
    sw a1, 32(sp)                   /* x0.1o */
    li t6, 17
    srl s3, s7, t6                  /* x4.1e */
    sll a1, s7, t2                  /* x4.1e */
    xor s3, s3, s7                  /* x4.1e */
    xor a0, s3, a1                  /* x4.1e */
    sll s3, s6, t2                  /* x4.1o */
    srl a1, s6, t6                  /* x4.1o */
    xor a1, s6, a1                  /* x4.1o */
    xor s3, s3, a1                  /* x4.1o */
    srl a1, a0, a6                  /* x4.1e */
    sll a0, a0, t0                  /* x4.1e */
    xor a1, a1, s6                  /* x4.1o */
    srl s6, s3, s11                 /* x4.1o */
    xor a1, a1, a0                  /* x4.1o */
    xor a0, s6, s7                  /* x4.1e */
    sll s6, s3, t1                  /* x4.1o */
    xor s7, s6, a0                  /* x4.1e */
    lw a0, 64(s4)                   /* mask */
    xor s6, s7, a0                  /* x4.1e */
    lw s7, 68(s4)                   /* mask */
    xor a0, a1, s7                  /* x4.1o */
    srl s7, s10, s11                /* x3.1o */
    xor a1, s7, s8                  /* x3.1e */
    sw s6, 108(sp)                  /* x4.1e */
    sll s6, s10, t1                 /* x3.1o */
    xor s3, a1, s6                  /* x3.1e */
    srl a1, s8, a6                  /* x3.1e */
    sw a0, 136(sp)                  /* x4.1o */
    xor s7, a1, s10                 /* x3.1o */
    sll a0, s8, t0                  /* x3.1e */
    xor a1, a0, s7                  /* x3.1o */
    srl s6, a1, a3                  /* x3.1o */
    xor a0, s10, s6                 /* x3.1o */
    sll s6, a1, a4                  /* x3.1o */
    xor s7, s6, a0                  /* x3.1o */
    srl s10, s3, a3                 /* x3.1e */
    xor a1, s8, s10                 /* x3.1e */
    sll s10, s3, a4                 /* x3.1e */
    xor a0, a1, s10                 /* x3.1e */
    lw a1, 48(s4)                   /* mask */
    xor s8, a1, a0                  /* x3.1e */
    lw a1, 52(s4)                   /* mask */
    xor a0, s7, a1                  /* x3.1o */
    srl s7, a5, t4                  /* x2.1o */
    xor s10, s7, t5                 /* x2.1e */
    sll a1, a5, t3                  /* x2.1o */
    xor s7, s10, a1                 /* x2.1e */
    srl s10, t5, s11                /* x2.1e */
    xor s3, a5, s10                 /* x2.1o */
    sll s10, t5, t1                 /* x2.1e */
    xor a1, s3, s10                 /* x2.1o */
    srl s3, s7, s0                  /* x2.1e */
    xor s6, a5, s3                  /* x2.1o */
    sw a0, 112(sp)                  /* x3.1o */
    lw a0, 36(s4)                   /* mask */
    sll a5, s7, a2                  /* x2.1e */
    xor s10, s6, a5                 /* x2.1o */
    sw s8, 160(sp)                  /* x3.1e */
    xor a5, a1, t5                  /* x2.1e */
    lw s8, 32(s4)                   /* mask */
    xor s7, s8, a5                  /* x2.1e */
    lw a5, 80(s4)                   /* mask */
    sw s4, 80(s4)
    xor s8, s10, a0                 /* x2.1o */
    lw a1, 84(s4)                   /* mask */
    sw s4, 84(s4)
    sw a5, 84(sp)                   /* mask */
    sw s7, 164(sp)                  /* x2.1e */
    sw a1, 88(sp)                   /* mask */
    sw s8, 168(sp)                  /* x2.1o */
    lw a1, 152(sp)                  /* x0.0e */
    lw a0, 140(sp)                  /* x1.0e */
    xor s1, a0, a1                  /* x1.0e */
    lw a0, 148(sp)                  /* x0.0o */
    lw a5, 144(sp)                  /* x1.0o */
    xor t5, a5, a0                  /* x1.0o */
    xor s3, zero, zero              /* clear */
    slli s10, zero, 1               /* clear */
    lw a5, 100(sp)                  /* r.0e */
    lw s10, 116(sp)                 /* x2.0e */
    xor a5, a5, s10                 /* x2.0e */
    lw s3, 156(sp)                  /* x2.0o */
    lw s10, 104(sp)                 /* r.0o */
    xor s10, s3, s10                /* x2.0o */
    sw a5, 16(sp)                   /* x2.0e */
    lw s3, 128(sp)                  /* x3.0e */
    sw s10, 104(sp)                 /* x2.0o */
    xor s3, a5, s3                  /* x3.0e */
    sw s3, 128(sp)                  /* x3.0e */
    li s3, 21
    srl a5, s1, s3                  /* x1.0e */
    srl s3, t5, s3                  /* x1.0o */
    xor s3, t5, s3                  /* x1.0o */
    xor a5, s1, a5                  /* x1.0e */
    xor s6, zero, zero              /* clear */
    xor s6, zero, zero              /* clear */
    lw s6, 132(sp)                  /* x3.0o */
    xor s10, s6, s10                /* x3.0o */
    sll s6, s1, s5                  /* x1.0e */
    xor a5, a5, s6                  /* x1.0e */
    xor s8, zero, zero              /* clear */
    lw s6, 120(sp)                  /* x4.0e */
    sll s5, t5, s5                  /* x1.0o */
    xor a1, s6, a1                  /* x0.0e */
    xor s3, s3, s5                  /* x1.0o */
    lw s5, 124(sp)                  /* x4.0o */
    srl s8, a5, a2                  /* x1.0e */
    xor a0, a0, s5                  /* x0.0o */
    sll a5, a5, s0                  /* x1.0e */
    xor t5, s8, t5                  /* x1.0o */
    srl s8, s3, t3                  /* x1.0o */
    xor t5, a5, t5                  /* x1.0o */
    xor s1, s1, s8                  /* x1.0e */
    sll a5, s3, t4                  /* x1.0o */
    lw s3, 16(s4)                   /* mask */
    lw s8, 24(s4)                   /* mask */
    sw s4, 16(s4)
    lw s7, 20(s4)                   /* mask */
    sw s4, 24(s4)
    xor s8, s8, s3                  /* mask */
    lw s3, 28(s4)                   /* mask */
    sw s4, 20(s4)
    xor s1, s1, a5                  /* x1.0e */
    xor s1, s8, s1                  /* x1.0e */
    sw s4, 28(s4)
    xor s7, s7, s3                  /* mask */
    srl s3, a1, a3                  /* x0.0e */
    xor s8, zero, zero              /* clear */
    xor t5, t5, s7                  /* x1.0o */
    srl s7, a0, a6                  /* x0.0o */
    sll a5, a0, t0                  /* x0.0o */
    xor s7, s7, a1                  /* x0.0e */
    xor a5, s7, a5                  /* x0.0e */
    sll s7, a1, a4                  /* x0.0e */
    xor s3, s3, a0                  /* x0.0o */
    xor s7, s3, s7                  /* x0.0o */
    srl s2, a5, s2                  /* x0.0e */
    xor s2, s2, a0                  /* x0.0o */
    sll s3, a5, s9                  /* x0.0e */
    srl a5, s7, ra                  /* x0.0o */
    xor s2, s3, s2                  /* x0.0o */
    xor s3, a5, a1                  /* x0.0e */
    sll a0, s7, a7                  /* x0.0o */
    xor s3, s3, a0                  /* x0.0e */
    lw ra, 4(s4)                    /* mask */
    lw s9, 0(s4)                    /* mask */
    sw s4, 0(s4)
    lw s8, 8(s4)                    /* mask */
    sw s4, 8(s4)
    xor s8, s9, s8                  /* mask */
    sw s4, 4(s4)
    xor s3, s8, s3                  /* x0.0e */
    lw s8, 12(s4)                   /* mask */
    xor s9, s8, ra                  /* mask */
    sw s4, 12(s4)
    srl s8, s6, t6                  /* x4.0e */
    xor a1, s6, s8                  /* x4.0e */
    xor s2, s2, s9                  /* x0.0o */
    sll s8, s6, t2                  /* x4.0e */
    xor a5, a1, s8                  /* x4.0e */
    srl a0, s5, t6                  /* x4.0o */
    xor a1, a0, s5                  /* x4.0o */
    sll s8, s5, t2                  /* x4.0o */
    xor a0, s8, a1                  /* x4.0o */
    srl a1, a5, a6                  /* x4.0e */
    sll s8, a5, t0                  /* x4.0e */
    xor s5, s5, a1                  /* x4.0o */
    srl a5, a0, s11                 /* x4.0o */
    xor s5, s8, s5                  /* x4.0o */
    sll s8, a0, t1                  /* x4.0o */
    xor a1, s6, a5                  /* x4.0e */
    xor s6, s8, a1                  /* x4.0e */
    lw ra, 68(s4)                   /* mask */
    lw a5, 64(s4)                   /* mask */
    sw s4, 64(s4)
    lw s8, 72(s4)                   /* mask */
    sw s4, 72(s4)
    xor a5, s8, a5                  /* mask */
    lw s8, 76(s4)                   /* mask */
    sw s4, 68(s4)
    xor s6, s6, a5                  /* x4.0e */
    xor a5, ra, s8                  /* mask */
    sw s4, 76(s4)
    lw s9, 128(sp)                  /* x3.0e */
    srl a1, s10, s11                /* x3.0o */
    xor s5, s5, a5                  /* x4.0o */
    xor a5, a1, s9                  /* x3.0e */
    sll a1, s10, t1                 /* x3.0o */
    xor a0, a1, a5                  /* x3.0e */
    srl a5, s9, a6                  /* x3.0e */
    xor a5, a5, s10                 /* x3.0o */
    sll a1, s9, t0                  /* x3.0e */
    xor a5, a5, a1                  /* x3.0o */
    srl a1, a5, a3                  /* x3.0o */
    xor a1, a1, s10                 /* x3.0o */
    sll a5, a5, a4                  /* x3.0o */
    xor s7, a1, a5                  /* x3.0o */
    srl a1, a0, a3                  /* x3.0e */
    sll a0, a0, a4                  /* x3.0e */
    xor a1, s9, a1                  /* x3.0e */
    xor s9, a1, a0                  /* x3.0e */
    lw t0, 52(s4)                   /* mask */
    lw a3, 48(s4)                   /* mask */
    lw s8, 56(s4)                   /* mask */
    sw s4, 48(s4)
    sw s4, 56(s4)
    xor a3, a3, s8                  /* mask */
    lw s8, 60(s4)                   /* mask */
    sw s4, 52(s4)
    xor s9, a3, s9                  /* x3.0e */
    xor a3, t0, s8                  /* mask */
    sw s4, 60(s4)
    lw a0, 16(sp)                   /* x2.0e */
    lw s10, 104(sp)                 /* x2.0o */
    xor s7, a3, s7                  /* x3.0o */
    srl a3, s10, t4                 /* x2.0o */
    xor a1, a3, a0                  /* x2.0e */
    sll a3, s10, t3                 /* x2.0o */
    xor a3, a1, a3                  /* x2.0e */
    srl a1, a0, s11                 /* x2.0e */
    xor t6, a1, s10                 /* x2.0o */
    sll a1, a0, t1                  /* x2.0e */
    xor t6, t6, a1                  /* x2.0o */
    srl a1, a3, s0                  /* x2.0e */
    sll a3, a3, a2                  /* x2.0e */
    xor s10, a1, s10                /* x2.0o */
    xor a1, a0, t6                  /* x2.0e */
    xor s10, a3, s10                /* x2.0o */
    lw a6, 40(s4)                   /* mask */
    sw s4, 40(s4)
    lw t0, 32(s4)                   /* mask */
    sw s4, 32(s4)
    xor a6, a6, t0                  /* mask */
    lw t0, 44(s4)                   /* mask */
    lw a0, 36(s4)                   /* mask */
    lw a3, 24(sp)
    sw s4, 36(s4)
    sw s4, 44(s4)
    xor t0, t0, a0                  /* mask */
    addi s4, s4, 96
    sw s4, 16(sp)
    xor s11, a1, a6                 /* x2.0e */
    xor s10, s10, t0                /* x2.0o */
    lb a1, 0(a3)
    lb a6, 1(a3)
    lw t0, 20(sp)
    xor s11, a1, s11                /* x2.0e */
    xor s10, s10, a6                /* x2.0o */
    xor a5, zero, zero              /* clear */
    sub a0, a3, t0
    lw t4, 164(sp)                  /* x2.1e */
    lw t2, 168(sp)                  /* x2.1o */
    lw a7, 112(sp)                  /* x3.1o */
    lw t1, 160(sp)                  /* x3.1e */
    lw a5, 108(sp)                  /* x4.1e */
    lw a4, 136(sp)                  /* x4.1o */
    xor ra, zero, zero              /* clear */
    slli t6, zero, 1                /* clear */
    xor s8, zero, zero              /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 124(sp)                /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 132(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 156(sp)                /* clear */
    sw zero, 144(sp)                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 136(sp)                /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 168(sp)                /* clear */
    sw zero, 160(sp)                /* clear */
    sw zero, 164(sp)                /* clear */
    sw zero, 112(sp)                /* clear */
    lw a1, 0(sp)                    /* clear */
    addi a0, a0, 0
    bnez a0, permute_refreshed_3_round
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    sw t5, 28(a0)                   /* x1.0o */
    sw s2, 4(a0)                    /* x0.0o */
    sw s3, 0(a0)                    /* x0.0e */
    lw a1, 24(sp)
    sw s1, 24(a0)                   /* x1.0e */
    lb a3, 1(a1)
    lb a6, 0(a1)
    not t0, a6
    xor t0, s11, t0                 /* x2.0e */
    sw t0, 48(a0)                   /* x2.0e */
    not t0, a3
    sw s6, 96(a0)                   /* x4.0e */
    xor s10, s10, t0                /* x2.0o */
    sw s9, 72(a0)                   /* x3.0e */
    sw s10, 52(a0)                  /* x2.0o */
    sw s5, 100(a0)                  /* x4.0o */
    sw s7, 76(a0)                   /* x3.0o */
    sw a5, 104(a0)                  /* x4.1e */
    sw t2, 60(a0)                   /* x2.1o */
    sw t4, 56(a0)                   /* x2.1e */
    sw t1, 80(a0)                   /* x3.1e */
    sw a4, 108(a0)                  /* x4.1o */
    lw a4, 28(sp)                   /* x0.1e */
    lw a5, 32(sp)                   /* x0.1o */
    sw a7, 84(a0)                   /* x3.1o */
    sw a4, 8(a0)                    /* x0.1e */
    sw a5, 12(a0)                   /* x0.1o */
    lw a4, 40(sp)                   /* x1.1o */
    lw a5, 36(sp)                   /* x1.1e */
    sw a5, 32(a0)                   /* x1.1e */
    lw a5, 84(sp)                   /* r.1e */
    sw a5, 128(a0)                  /* r.1e */
    lw a5, 88(sp)                   /* r.1o */
    sw a4, 36(a0)                   /* x1.1o */
    lw a4, 68(sp)                   /* x0.2e */
    sw a5, 132(a0)                  /* r.1o */
    lw a5, 76(sp)                   /* x1.2e */
    sw a4, 16(a0)                   /* x0.2e */
    lw a4, 72(sp)                   /* x0.2o */
    sw a4, 20(a0)                   /* x0.2o */
    lw a4, 80(sp)                   /* x1.2o */
    sw a5, 40(a0)                   /* x1.2e */
    lw a5, 44(sp)                   /* x2.2e */
    sw a4, 44(a0)                   /* x1.2o */
    lw a4, 48(sp)                   /* x2.2o */
    sw a5, 64(a0)                   /* x2.2e */
    lw a5, 52(sp)                   /* x3.2e */
    sw a4, 68(a0)                   /* x2.2o */
    lw a4, 56(sp)                   /* x3.2o */
    sw a5, 88(a0)                   /* x3.2e */
    sw a4, 92(a0)                   /* x3.2o */
    lw a4, 60(sp)                   /* x4.2e */
    lw a5, 64(sp)                   /* x4.2o */
    sw a4, 112(a0)                  /* x4.2e */
    lw a4, 96(sp)                   /* r.2o */
    lw a2, 92(sp)                   /* r.2e */
    lw a7, 8(sp)
    sw a2, 136(a0)                  /* r.2e */
    sw a5, 116(a0)                  /* x4.2o */
    sub a5, a1, a7
    srli a2, a5, 1
    sw a4, 140(a0)                  /* r.2o */
    xor t1, zero, zero              /* clear */
    xor t2, zero, zero              /* clear */
    add a0, a0, a2
    xor s1, zero, zero              /* clear */
    xor t5, zero, zero              /* clear */
    xor s3, zero, zero              /* clear */
    slli t4, zero, 1                /* clear */
    slli s2, zero, 1                /* clear */
    xor s7, zero, zero              /* clear */
    xor a4, zero, zero              /* clear */
    xor s6, zero, zero              /* clear */
    slli s11, zero, 1               /* clear */
    slli s5, zero, 1                /* clear */
    xor s10, zero, zero             /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    slli s9, zero, 1                /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    slli a1, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 172(sp)
    lw s1, 176(sp)
    lw s2, 180(sp)
    lw s3, 184(sp)
    lw s4, 188(sp)
    lw s5, 192(sp)
    lw s6, 196(sp)
    lw s7, 200(sp)
    lw s8, 204(sp)
    lw s9, 208(sp)
    lw s10, 212(sp)
    lw s11, 216(sp)
    lw ra, 220(sp)
    addi sp, sp, 224
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_3), . - MASCON_NAME(permute_refreshed_3)
#endif
