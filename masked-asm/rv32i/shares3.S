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
    addi sp, sp, -208
    .cfi_def_cfa_offset 208
    sw s0, 156(sp)
    sw s1, 160(sp)
    sw s2, 164(sp)
    sw s3, 168(sp)
    sw s4, 172(sp)
    sw s5, 176(sp)
    sw s6, 180(sp)
    sw s7, 184(sp)
    sw s8, 188(sp)
    sw s9, 192(sp)
    sw s10, 196(sp)
    sw s11, 200(sp)
    sw ra, 204(sp)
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
    xor zero, zero, zero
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
    xor s2, s5, s2                  /* x0.0o */
    xor s3, s6, s3                  /* x0.0e */
    xor s5, s5, s7                  /* x4.0o */
    xor s6, s9, s6                  /* x4.0e */
    lw a0, 20(sp)                   /* x0.1e */
    sw s10, 20(sp)                  /* x2.0o */
    xor a0, a5, a0                  /* x0.1e */
    lw a2, 24(sp)                   /* x0.1o */
    sw s11, 24(sp)                  /* x2.0e */
    xor a2, a2, a4                  /* x0.1o */
    sw t4, 92(sp)                   /* x2.1e */
    lw a3, 52(sp)                   /* x4.2e */
    sw t2, 52(sp)                   /* x2.1o */
    xor a5, t1, a5                  /* x4.1e */
    lw t0, 60(sp)                   /* x0.2e */
    sw s2, 60(sp)                   /* x0.0o */
    xor t0, a3, t0                  /* x0.2e */
    xor a4, a7, a4                  /* x4.1o */
    lw a1, 64(sp)                   /* x0.2o */
    lw t6, 56(sp)                   /* x4.2o */
    sw a0, 64(sp)                   /* x0.1e */
    sw a2, 56(sp)                   /* x0.1o */
    li a6, 27
    xor a0, a1, t6                  /* x0.2o */
    li t3, 5
    lw a1, 48(sp)                   /* x3.2o */
    sw t0, 48(sp)                   /* x0.2e */
    xor t0, t6, a1                  /* x4.2o */
    li s0, 22
    lw t6, 76(sp)                   /* r.1e */
    srl s4, t6, a6                  /* r.1e */
    lw ra, 44(sp)                   /* x3.2e */
    xor a3, ra, a3                  /* x4.2e */
    sw a0, 44(sp)                   /* x0.2o */
    sll a0, t6, t3                  /* r.1e */
    lw t2, 80(sp)                   /* r.1o */
    or t4, a0, s4                   /* r.1e */
    srl s4, t2, a6                  /* r.1o */
    sll s11, t2, t3                 /* r.1o */
    or s11, s4, s11                 /* r.1o */
    lw a0, 84(sp)                   /* r.2e */
    srl s4, a0, s0                  /* r.2e */
    li a2, 10
    xor s10, s4, t4                 /* r.1e */
    sll t4, a0, a2                  /* r.2e */
    xor s2, t4, s10                 /* r.1e */
    lw t4, 88(sp)                   /* r.2o */
    srl s10, t4, s0                 /* r.2o */
    xor s4, s10, s11                /* r.1o */
    sll s11, t4, a2                 /* r.2o */
    xor s10, s11, s4                /* r.1o */
    srl s11, a5, a6                 /* x4.1e */
    sll s4, a5, t3                  /* x4.1e */
    or s4, s4, s11                  /* x4.1e */
    or s11, s9, s4                  /* x3.0e | x4.1e */
    srl s4, a4, a6                  /* x4.1o */
    sll s8, a4, t3                  /* x4.1o */
    or s4, s8, s4                   /* x4.1o */
    or s8, s4, s7                   /* x3.0o | x4.1o */
    xor s2, s2, s11                 /* r.0e */
    xor s10, s8, s10                /* r.0o */
    or s8, s9, s6                   /* x3.0e | x4.0e */
    xor s4, zero, zero              /* clear */
    xor s8, s8, s2                  /* r.0e */
    or s2, s7, s5                   /* x3.0o | x4.0o */
    xor s11, zero, zero             /* clear */
    xor s2, s10, s2                 /* r.0o */
    sll s10, a3, a2                 /* x4.2e */
    srl s4, a3, s0                  /* x4.2e */
    or s10, s4, s10                 /* x4.2e */
    srl s11, t0, s0                 /* x4.2o */
    and s4, s10, s9                 /* x3.0e & x4.2e */
    sll s10, t0, a2                 /* x4.2o */
    or s10, s11, s10                /* x4.2o */
    and s11, s10, s7                /* x3.0o & x4.2o */
    xor s8, s4, s8                  /* r.0e */
    xor s11, s11, s2                /* r.0o */
    sll s2, s6, a6                  /* x4.0e */
    srl s10, s6, t3                 /* x4.0e */
    or s10, s2, s10                 /* x4.0e */
    and s2, t1, s10                 /* x3.1e & x4.0e */
    sll s10, s5, a6                 /* x4.0o */
    srl s4, s5, t3                  /* x4.0o */
    sw s8, 96(sp)                   /* r.0e */
    or s10, s10, s4                 /* x4.0o */
    and s4, a7, s10                 /* x3.1o & x4.0o */
    xor t6, t6, s2                  /* r.1e */
    xor s4, t2, s4                  /* r.1o */
    srl t2, a3, a6                  /* x4.2e */
    sll s10, a3, t3                 /* x4.2e */
    or t2, t2, s10                  /* x4.2e */
    sw s11, 100(sp)                 /* r.0o */
    or s10, t2, t1                  /* x3.1e | x4.2e */
    or s8, a4, a7                   /* x3.1o | x4.1o */
    or s11, a5, t1                  /* x3.1e | x4.1e */
    xor s4, s4, s8                  /* r.1o */
    xor t6, s11, t6                 /* r.1e */
    sll s11, t0, t3                 /* x4.2o */
    srl t2, t0, a6                  /* x4.2o */
    or s11, s11, t2                 /* x4.2o */
    or t2, a7, s11                  /* x3.1o | x4.2o */
    xor t6, t6, s10                 /* r.1e */
    xor s4, s4, t2                  /* r.1o */
    sll t2, s6, s0                  /* x4.0e */
    srl s11, s6, a2                 /* x4.0e */
    or s2, s11, t2                  /* x4.0e */
    and s11, s2, ra                 /* x3.2e & x4.0e */
    srl s2, s5, a2                  /* x4.0o */
    xor t2, zero, zero              /* clear */
    sll s10, s5, s0                 /* x4.0o */
    or s10, s10, s2                 /* x4.0o */
    and s2, s10, a1                 /* x3.2o & x4.0o */
    xor s8, s11, a0                 /* r.2e */
    xor t4, s2, t4                  /* r.2o */
    sll s2, a5, a6                  /* x4.1e */
    srl s10, a5, t3                 /* x4.1e */
    or s2, s10, s2                  /* x4.1e */
    or s10, s2, ra                  /* x3.2e | x4.1e */
    sll s2, a4, a6                  /* x4.1o */
    srl s11, a4, t3                 /* x4.1o */
    slli a0, zero, 1                /* clear */
    or s11, s11, s2                 /* x4.1o */
    or s2, s11, a1                  /* x3.2o | x4.1o */
    xor s10, s10, s8                /* r.2e */
    xor s8, s2, t4                  /* r.2o */
    lw s2, 0(sp)                    /* clear */
    sw zero, 76(sp)                 /* clear */
    xor s11, zero, zero             /* clear */
    sw t6, 76(sp)                   /* r.1e */
    not t6, t0                      /* x4.2o */
    not t2, a3                      /* x4.2e */
    xor t4, zero, zero              /* clear */
    and t2, ra, t2                  /* x3.2e & ~x4.2e */
    sw zero, 80(sp)                 /* clear */
    xor a0, zero, zero              /* clear */
    sw s4, 80(sp)                   /* r.1o */
    xor s10, s10, t2                /* r.2e */
    and t6, t6, a1                  /* x3.2o & ~x4.2o */
    not s4, s1                      /* x1.0e */
    and t2, s3, s4                  /* x0.0e & ~x1.0e */
    xor t6, t6, s8                  /* r.2o */
    sw t6, 84(sp)                   /* r.2o */
    xor t6, s6, t2                  /* x4.0e */
    not a0, t5                      /* x1.0o */
    sw s10, 88(sp)                  /* r.2e */
    lw t2, 60(sp)                   /* x0.0o */
    and s4, a0, t2                  /* x0.0o & ~x1.0o */
    lw t4, 68(sp)                   /* x1.2e */
    xor s5, s5, s4                  /* x4.0o */
    sll s4, t4, a2                  /* x1.2e */
    srl a0, t4, s0                  /* x1.2e */
    or s4, a0, s4                   /* x1.2e */
    or a0, s4, s3                   /* x0.0e | x1.2e */
    lw s11, 72(sp)                  /* x1.2o */
    srl s6, s11, s0                 /* x1.2o */
    sll s10, s11, a2                /* x1.2o */
    or s6, s6, s10                  /* x1.2o */
    or s8, t2, s6                   /* x0.0o | x1.2o */
    xor a0, t6, a0                  /* x4.0e */
    xor t6, s5, s8                  /* x4.0o */
    lw s5, 28(sp)                   /* x1.1e */
    srl s8, s5, a6                  /* x1.1e */
    sll s10, s5, t3                 /* x1.1e */
    or s6, s8, s10                  /* x1.1e */
    and s10, s3, s6                 /* x0.0e & x1.1e */
    lw s6, 32(sp)                   /* x1.1o */
    sll s8, s6, t3                  /* x1.1o */
    srl s4, s6, a6                  /* x1.1o */
    sw s3, 72(sp)                   /* x0.0e */
    or s3, s8, s4                   /* x1.1o */
    and t2, s3, t2                  /* x0.0o & x1.1o */
    xor s10, s10, a0                /* x4.0e */
    xor t6, t2, t6                  /* x4.0o */
    lw t2, 64(sp)                   /* x0.1e */
    or s3, s5, t2                   /* x0.1e | x1.1e */
    xor s4, zero, zero              /* clear */
    lw s8, 56(sp)                   /* x0.1o */
    or a0, s8, s6                   /* x0.1o | x1.1o */
    xor s3, s3, a5                  /* x4.1e */
    xor a0, a0, a4                  /* x4.1o */
    srl s2, t4, a6                  /* x1.2e */
    sll a4, t4, t3                  /* x1.2e */
    or s2, s2, a4                   /* x1.2e */
    or a4, t2, s2                   /* x0.1e | x1.2e */
    sll s2, s11, t3                 /* x1.2o */
    srl a5, s11, a6                 /* x1.2o */
    or s2, a5, s2                   /* x1.2o */
    xor s3, s3, a4                  /* x4.1e */
    or a5, s8, s2                   /* x0.1o | x1.2o */
    srl s2, s1, t3                  /* x1.0e */
    sll s4, s1, a6                  /* x1.0e */
    sw t6, 104(sp)                  /* x4.0o */
    or t6, s2, s4                   /* x1.0e */
    xor a0, a0, a5                  /* x4.1o */
    and s2, t2, t6                  /* x0.1e & x1.0e */
    srl t6, t5, t3                  /* x1.0o */
    sll a4, t5, a6                  /* x1.0o */
    or t2, t6, a4                   /* x1.0o */
    and t6, s8, t2                  /* x0.1o & x1.0o */
    xor s3, s3, s2                  /* x4.1e */
    xor t6, a0, t6                  /* x4.1o */
    lw a0, 48(sp)                   /* x0.2e */
    or a5, a0, t4                   /* x0.2e | x1.2e */
    lw a4, 44(sp)                   /* x0.2o */
    sw s3, 68(sp)                   /* x4.1e */
    or s3, a4, s11                  /* x0.2o | x1.2o */
    xor t2, a3, a5                  /* x4.2e */
    xor s4, t0, s3                  /* x4.2o */
    srl t0, s1, a2                  /* x1.0e */
    sll s8, s1, s0                  /* x1.0e */
    sw t6, 48(sp)                   /* x4.1o */
    or s2, s8, t0                   /* x1.0e */
    or s8, a0, s2                   /* x0.2e | x1.0e */
    srl s2, t5, a2                  /* x1.0o */
    sll a3, t5, s0                  /* x1.0o */
    or a5, s2, a3                   /* x1.0o */
    or a3, a4, a5                   /* x0.2o | x1.0o */
    xor t6, s8, t2                  /* x4.2e */
    xor s4, s4, a3                  /* x4.2o */
    sll a3, s5, a6                  /* x1.1e */
    srl s3, s5, t3                  /* x1.1e */
    or a3, a3, s3                   /* x1.1e */
    and s3, a0, a3                  /* x0.2e & x1.1e */
    srl a3, s6, t3                  /* x1.1o */
    sll s8, s6, a6                  /* x1.1o */
    or t2, a3, s8                   /* x1.1o */
    and s8, a4, t2                  /* x0.2o & x1.1o */
    xor t6, s3, t6                  /* x4.2e */
    xor s3, s4, s8                  /* x4.2o */
    lw t0, 24(sp)                   /* x2.0e */
    xor a3, s1, t0                  /* x2.0e */
    lw a5, 20(sp)                   /* x2.0o */
    sw t6, 44(sp)                   /* x4.2e */
    sw s3, 32(sp)                   /* x4.2o */
    lw s4, 92(sp)                   /* x2.1e */
    xor s3, s5, s4                  /* x2.1e */
    xor a5, t5, a5                  /* x2.0o */
    lw t6, 52(sp)                   /* x2.1o */
    xor t2, s6, t6                  /* x2.1o */
    lw t6, 36(sp)                   /* x2.2e */
    lw t0, 40(sp)                   /* x2.2o */
    xor t0, t0, s11                 /* x2.2o */
    srl s4, t1, a6                  /* x3.1e */
    sll s8, t1, t3                  /* x3.1e */
    or s8, s8, s4                   /* x3.1e */
    or s4, s8, a3                   /* x2.0e | x3.1e */
    xor s2, t6, t4                  /* x2.2e */
    xor s1, s1, s4                  /* x1.0e */
    srl s4, a7, a6                  /* x3.1o */
    sll s8, a7, t3                  /* x3.1o */
    or s4, s8, s4                   /* x3.1o */
    or s8, s4, a5                   /* x2.0o | x3.1o */
    or t6, a3, s9                   /* x2.0e | x3.0e */
    xor t5, t5, s8                  /* x1.0o */
    xor s1, s1, t6                  /* x1.0e */
    or t6, a5, s7                   /* x2.0o | x3.0o */
    xor zero, zero, zero            /* clear */
    xor t5, t5, t6                  /* x1.0o */
    sll t6, ra, a2                  /* x3.2e */
    srl s8, ra, s0                  /* x3.2e */
    or s4, t6, s8                   /* x3.2e */
    and s8, a3, s4                  /* x2.0e & x3.2e */
    srl t6, a1, s0                  /* x3.2o */
    sll s4, a1, a2                  /* x3.2o */
    or s4, s4, t6                   /* x3.2o */
    sll t6, ra, t3                  /* x3.2e */
    and s4, s4, a5                  /* x2.0o & x3.2o */
    xor s1, s8, s1                  /* x1.0e */
    xor t5, s4, t5                  /* x1.0o */
    srl s8, ra, a6                  /* x3.2e */
    or t6, s8, t6                   /* x3.2e */
    or s8, t6, s3                   /* x2.1e | x3.2e */
    srl t6, a1, a6                  /* x3.2o */
    sll s4, a1, t3                  /* x3.2o */
    xor s8, s8, s5                  /* x1.1e */
    or s5, t6, s4                   /* x3.2o */
    or s4, t2, s5                   /* x2.1o | x3.2o */
    or t6, t1, s3                   /* x2.1e | x3.1e */
    xor s5, zero, zero              /* clear */
    xor s8, s8, t6                  /* x1.1e */
    xor s6, s6, s4                  /* x1.1o */
    sll s4, s9, a6                  /* x3.0e */
    srl s5, s9, t3                  /* x3.0e */
    or s5, s4, s5                   /* x3.0e */
    or s4, t2, a7                   /* x2.1o | x3.1o */
    and s5, s5, s3                  /* x2.1e & x3.0e */
    xor s4, s4, s6                  /* x1.1o */
    xor s5, s5, s8                  /* x1.1e */
    srl s8, s7, t3                  /* x3.0o */
    sll t6, s7, a6                  /* x3.0o */
    or s8, s8, t6                   /* x3.0o */
    and t6, t2, s8                  /* x2.1o & x3.0o */
    srl s8, t1, t3                  /* x3.1e */
    sll s6, t1, a6                  /* x3.1e */
    or s8, s6, s8                   /* x3.1e */
    xor s4, s4, t6                  /* x1.1o */
    sw s4, 40(sp)                   /* x1.1o */
    slli s4, zero, 1                /* clear */
    or s6, s8, s2                   /* x2.2e | x3.1e */
    sll s8, a7, a6                  /* x3.1o */
    srl s4, a7, t3                  /* x3.1o */
    or s8, s8, s4                   /* x3.1o */
    or s4, s8, t0                   /* x2.2o | x3.1o */
    xor s6, t4, s6                  /* x1.2e */
    xor t4, s11, s4                 /* x1.2o */
    not s4, ra                      /* x3.2e */
    xor t6, zero, zero              /* clear */
    sll s8, s9, s0                  /* x3.0e */
    srl s11, s9, a2                 /* x3.0e */
    or s8, s11, s8                  /* x3.0e */
    sll s11, s7, s0                 /* x3.0o */
    srl t6, s7, a2                  /* x3.0o */
    and s8, s2, s8                  /* x2.2e & x3.0e */
    or s11, s11, t6                 /* x3.0o */
    and t6, t0, s11                 /* x2.2o & x3.0o */
    xor s8, s6, s8                  /* x1.2e */
    xor t4, t4, t6                  /* x1.2o */
    srl t6, a0, s0                  /* x0.2e */
    sll s11, a0, a2                 /* x0.2e */
    or t6, t6, s11                  /* x0.2e */
    and s4, s4, s2                  /* x2.2e & ~x3.2e */
    not s11, a1                     /* x3.2o */
    and s11, s11, t0                /* x2.2o & ~x3.2o */
    xor s4, s8, s4                  /* x1.2e */
    sw s4, 28(sp)                   /* x1.2e */
    xor s4, s11, t4                 /* x1.2o */
    or t4, t6, s10                  /* x4.0e | x0.2e */
    sw s4, 52(sp)                   /* x1.2o */
    xor s11, t4, s9                 /* x3.0e */
    lw s9, 104(sp)                  /* x4.0o */
    srl t4, a4, s0                  /* x0.2o */
    sll s8, a4, a2                  /* x0.2o */
    or s6, t4, s8                   /* x0.2o */
    or s8, s9, s6                   /* x4.0o | x0.2o */
    lw t4, 64(sp)                   /* x0.1e */
    sll s6, t4, t3                  /* x0.1e */
    srl s4, t4, a6                  /* x0.1e */
    or s4, s4, s6                   /* x0.1e */
    and s6, s10, s4                 /* x4.0e & x0.1e */
    xor s7, s8, s7                  /* x3.0o */
    xor s11, s11, s6                /* x3.0e */
    lw s6, 56(sp)                   /* x0.1o */
    sw s10, 92(sp)                  /* x4.0e */
    srl t6, s6, a6                  /* x0.1o */
    sll s4, s6, t3                  /* x0.1o */
    or s4, t6, s4                   /* x0.1o */
    lw t6, 72(sp)                   /* x0.0e */
    xor s8, zero, zero              /* clear */
    not s8, t6                      /* x0.0e */
    and s4, s4, s9                  /* x4.0o & x0.1o */
    and s10, s10, s8                /* x4.0e & ~x0.0e */
    xor s7, s7, s4                  /* x3.0o */
    xor s11, s10, s11               /* x3.0e */
    lw s10, 60(sp)                  /* x0.0o */
    not s8, s10                     /* x0.0o */
    and s8, s9, s8                  /* x4.0o & ~x0.0o */
    sll s9, t6, a6                  /* x0.0e */
    srl s4, t6, t3                  /* x0.0e */
    or s9, s9, s4                   /* x0.0e */
    xor s4, s8, s7                  /* x3.0o */
    lw s7, 68(sp)                   /* x4.1e */
    and s9, s9, s7                  /* x4.1e & x0.0e */
    sw s4, 108(sp)                  /* x3.0o */
    sw s11, 112(sp)                 /* x3.0e */
    sll s11, s10, a6                /* x0.0o */
    srl s8, s10, t3                 /* x0.0o */
    xor t1, t1, s9                  /* x3.1e */
    lw s9, 48(sp)                   /* x4.1o */
    or s11, s11, s8                 /* x0.0o */
    and s8, s9, s11                 /* x4.1o & x0.0o */
    srl s11, a0, a6                 /* x0.2e */
    sll s4, a0, t3                  /* x0.2e */
    or s4, s4, s11                  /* x0.2e */
    sll s11, a4, t3                 /* x0.2o */
    or s4, s7, s4                   /* x4.1e | x0.2e */
    xor s8, a7, s8                  /* x3.1o */
    xor t1, s4, t1                  /* x3.1e */
    srl s4, a4, a6                  /* x0.2o */
    or s11, s11, s4                 /* x0.2o */
    or s4, t4, s7                   /* x4.1e | x0.1e */
    or s11, s11, s9                 /* x4.1o | x0.2o */
    xor t1, t1, s4                  /* x3.1e */
    xor s8, s8, s11                 /* x3.1o */
    srl s11, t4, t3                 /* x0.1e */
    sll a7, t4, a6                  /* x0.1e */
    or a7, a7, s11                  /* x0.1e */
    lw s11, 44(sp)                  /* x4.2e */
    and a7, a7, s11                 /* x4.2e & x0.1e */
    or s4, s9, s6                   /* x4.1o | x0.1o */
    sw t1, 24(sp)                   /* x3.1e */
    xor s8, s8, s4                  /* x3.1o */
    sw s8, 20(sp)                   /* x3.1o */
    xor s4, a7, ra                  /* x3.2e */
    srl ra, s6, t3                  /* x0.1o */
    sll a7, s6, a6                  /* x0.1o */
    lw t1, 32(sp)                   /* x4.2o */
    or ra, a7, ra                   /* x0.1o */
    and a7, t1, ra                  /* x4.2o & x0.1o */
    srl ra, t6, a2                  /* x0.0e */
    sll s8, t6, s0                  /* x0.0e */
    or s8, ra, s8                   /* x0.0e */
    or ra, s11, s8                  /* x4.2e | x0.0e */
    xor a1, a1, a7                  /* x3.2o */
    xor s4, s4, ra                  /* x3.2e */
    sll ra, s10, s0                 /* x0.0o */
    srl s8, s10, a2                 /* x0.0o */
    or ra, s8, ra                   /* x0.0o */
    or s8, ra, t1                   /* x4.2o | x0.0o */
    or ra, a0, s11                  /* x4.2e | x0.2e */
    lw a7, 0(sp)                    /* clear */
    xor ra, s4, ra                  /* x3.2e */
    xor a1, a1, s8                  /* x3.2o */
    sll s8, s3, t3                  /* x2.1e */
    srl a7, s3, a6                  /* x2.1e */
    or s8, a7, s8                   /* x2.1e */
    or a7, a4, t1                   /* x4.2o | x0.2o */
    or s4, s1, s8                   /* x1.0e | x2.1e */
    xor a1, a7, a1                  /* x3.2o */
    xor s4, s4, t6                  /* x0.0e */
    sll t6, t2, t3                  /* x2.1o */
    srl s8, t2, a6                  /* x2.1o */
    or t6, t6, s8                   /* x2.1o */
    or s8, t5, t6                   /* x1.0o | x2.1o */
    sll t6, s2, a2                  /* x2.2e */
    srl a7, s2, s0                  /* x2.2e */
    or t6, t6, a7                   /* x2.2e */
    and a7, t6, s1                  /* x1.0e & x2.2e */
    xor s10, s8, s10                /* x0.0o */
    xor s4, s4, a7                  /* x0.0e */
    srl a7, t0, s0                  /* x2.2o */
    sll t6, t0, a2                  /* x2.2o */
    or t6, t6, a7                   /* x2.2o */
    and a7, t5, t6                  /* x1.0o & x2.2o */
    or t6, a3, s1                   /* x1.0e | x2.0e */
    srl s8, a3, t3                  /* x2.0e */
    sw s1, 116(sp)                  /* x1.0e */
    xor s10, a7, s10                /* x0.0o */
    xor s4, s4, t6                  /* x0.0e */
    or t6, a5, t5                   /* x1.0o | x2.0o */
    sll s1, a3, a6                  /* x2.0e */
    or s1, s1, s8                   /* x2.0e */
    xor s10, t6, s10                /* x0.0o */
    and s1, s1, s5                  /* x1.1e & x2.0e */
    srl s8, a5, t3                  /* x2.0o */
    sw t5, 120(sp)                  /* x1.0o */
    sll t6, a5, a6                  /* x2.0o */
    or t6, t6, s8                   /* x2.0o */
    xor a7, s1, t4                  /* x0.1e */
    lw s1, 40(sp)                   /* x1.1o */
    and s8, s1, t6                  /* x1.1o & x2.0o */
    sw s4, 124(sp)                  /* x0.0e */
    xor s8, s8, s6                  /* x0.1o */
    sll s6, s2, t3                  /* x2.2e */
    srl t5, s2, a6                  /* x2.2e */
    sw s10, 128(sp)                 /* x0.0o */
    or t5, t5, s6                   /* x2.2e */
    srl s6, t0, a6                  /* x2.2o */
    sll t4, t0, t3                  /* x2.2o */
    or s6, s6, t4                   /* x2.2o */
    or t4, s1, s6                   /* x1.1o | x2.2o */
    or s10, t5, s5                  /* x1.1e | x2.2e */
    xor s4, s8, t4                  /* x0.1o */
    xor t4, s10, a7                 /* x0.1e */
    not a7, s2                      /* x2.2e */
    or s10, t2, s1                  /* x1.1o | x2.1o */
    lw t5, 28(sp)                   /* x1.2e */
    xor s10, s4, s10                /* x0.1o */
    or s4, s3, s5                   /* x1.1e | x2.1e */
    and t6, t5, a7                  /* x1.2e & ~x2.2e */
    xor s6, t4, s4                  /* x0.1e */
    lw t4, 52(sp)                   /* x1.2o */
    not a7, t0                      /* x2.2o */
    and s8, a7, t4                  /* x1.2o & ~x2.2o */
    xor s4, t6, a0                  /* x0.2e */
    xor t6, s8, a4                  /* x0.2o */
    lw a4, 16(sp)
    srl a7, s3, t3                  /* x2.1e */
    sll s8, s3, a6                  /* x2.1e */
    or s8, s8, a7                   /* x2.1e */
    sw t2, 28(sp)                   /* x2.1o */
    or a7, t5, s8                   /* x1.2e | x2.1e */
    sll s8, t2, a6                  /* x2.1o */
    srl a0, t2, t3                  /* x2.1o */
    or s8, a0, s8                   /* x2.1o */
    or a0, s8, t4                   /* x1.2o | x2.1o */
    xor s4, a7, s4                  /* x0.2e */
    xor t6, t6, a0                  /* x0.2o */
    sll a0, a3, s0                  /* x2.0e */
    srl t2, a3, a2                  /* x2.0e */
    or t2, t2, a0                   /* x2.0e */
    and a0, t5, t2                  /* x1.2e & x2.0e */
    srl t2, a5, a2                  /* x2.0o */
    sll a7, a5, s0                  /* x2.0o */
    or t2, t2, a7                   /* x2.0o */
    and a7, t2, t4                  /* x1.2o & x2.0o */
    xor a0, s4, a0                  /* x0.2e */
    xor t6, t6, a7                  /* x0.2o */
    addi a4, a4, 2
    xor t2, a0, t5                  /* x1.2e */
    sw a4, 16(sp)
    xor t5, t6, t4                  /* x1.2o */
    sw a3, 132(sp)                  /* x2.0e */
    xor a3, t1, t6                  /* x0.2o */
    xor a0, s11, a0                 /* x0.2e */
    sw a5, 136(sp)                  /* x2.0o */
    lw a4, 84(sp)                   /* r.2o */
    lw a5, 88(sp)                   /* r.2e */
    xor s2, a5, s2                  /* x2.2e */
    xor t0, t0, a4                  /* x2.2o */
    xor ra, s2, ra                  /* x3.2e */
    xor a1, t0, a1                  /* x3.2o */
    xor a5, a5, t2                  /* r.2e */
    li a7, 21
    sw a5, 84(sp)                   /* r.2e */
    xor a4, a4, t5                  /* r.2o */
    srl a5, t2, a7                  /* x1.2e */
    xor s8, t2, a5                  /* x1.2e */
    li a5, 11
    sw a4, 88(sp)                   /* r.2o */
    sll a4, t2, a5                  /* x1.2e */
    srl t4, t5, a7                  /* x1.2o */
    xor t6, s8, a4                  /* x1.2e */
    xor a4, t4, t5                  /* x1.2o */
    sll s4, t5, a5                  /* x1.2o */
    xor t4, s4, a4                  /* x1.2o */
    li a4, 31
    srl s8, t6, a4                  /* x1.2e */
    li s4, 1
    xor t5, t5, s8                  /* x1.2o */
    sll t6, t6, s4                  /* x1.2e */
    xor s8, t5, t6                  /* x1.2o */
    li t6, 30
    srl t5, t4, t6                  /* x1.2o */
    xor t5, t5, t2                  /* x1.2e */
    sw s8, 72(sp)                   /* x1.2o */
    li s8, 2
    sll a5, t4, s8                  /* x1.2o */
    xor t4, t5, a5                  /* x1.2e */
    li t2, 4
    srl a5, a3, t2                  /* x0.2o */
    xor t5, a0, a5                  /* x0.2e */
    li a5, 28
    sw t4, 68(sp)                   /* x1.2e */
    sll a7, a3, a5                  /* x0.2o */
    srl t4, a0, t3                  /* x0.2e */
    xor a7, a7, t5                  /* x0.2e */
    xor t5, t4, a3                  /* x0.2o */
    sll t4, a0, a6                  /* x0.2e */
    xor t5, t4, t5                  /* x0.2o */
    srl t4, a7, a2                  /* x0.2e */
    xor t4, a3, t4                  /* x0.2o */
    sll a3, a7, s0                  /* x0.2e */
    xor a3, a3, t4                  /* x0.2o */
    li a7, 9
    li t4, 23
    sw a3, 64(sp)                   /* x0.2o */
    sll a3, t5, t4                  /* x0.2o */
    srl t5, t5, a7                  /* x0.2o */
    xor t5, a0, t5                  /* x0.2e */
    xor a3, a3, t5                  /* x0.2e */
    li t5, 17
    srl a0, s11, t5                 /* x4.2e */
    sw a3, 60(sp)                   /* x0.2e */
    li t4, 15
    sll a3, s11, t4                 /* x4.2e */
    xor a0, a0, s11                 /* x4.2e */
    xor a3, a0, a3                  /* x4.2e */
    srl t5, t1, t5                  /* x4.2o */
    xor t5, t5, t1                  /* x4.2o */
    sll a0, t1, t4                  /* x4.2o */
    xor t5, a0, t5                  /* x4.2o */
    srl a0, a3, t2                  /* x4.2e */
    xor a0, a0, t1                  /* x4.2o */
    sll a3, a3, a5                  /* x4.2e */
    xor a3, a3, a0                  /* x4.2o */
    li t1, 3
    srl a0, t5, t1                  /* x4.2o */
    sw a3, 56(sp)                   /* x4.2o */
    li a3, 29
    xor s11, s11, a0                /* x4.2e */
    sll a0, t5, a3                  /* x4.2o */
    xor a0, s11, a0                 /* x4.2e */
    srl s11, a1, t1                 /* x3.2o */
    xor t5, ra, s11                 /* x3.2e */
    sw a0, 52(sp)                   /* x4.2e */
    srl s11, ra, t2                 /* x3.2e */
    sll a0, a1, a3                  /* x3.2o */
    xor s11, s11, a1                /* x3.2o */
    xor t5, t5, a0                  /* x3.2e */
    sll a0, ra, a5                  /* x3.2e */
    xor s11, s11, a0                /* x3.2o */
    srl a0, s11, t3                 /* x3.2o */
    xor a0, a1, a0                  /* x3.2o */
    sll s11, s11, a6                /* x3.2o */
    xor a1, a0, s11                 /* x3.2o */
    srl s11, t5, t3                 /* x3.2e */
    sll a0, t5, a6                  /* x3.2e */
    xor s11, ra, s11                /* x3.2e */
    xor t5, a0, s11                 /* x3.2e */
    sw a1, 48(sp)                   /* x3.2o */
    srl a0, t0, s8                  /* x2.2o */
    xor a1, s2, a0                  /* x2.2e */
    sll s11, t0, t6                 /* x2.2o */
    xor ra, a1, s11                 /* x2.2e */
    srl s11, s2, t1                 /* x2.2e */
    sw t5, 44(sp)                   /* x3.2e */
    xor a0, s11, t0                 /* x2.2o */
    sll s11, s2, a3                 /* x2.2e */
    xor t5, s11, a0                 /* x2.2o */
    srl a0, ra, s4                  /* x2.2e */
    xor s11, a0, t0                 /* x2.2o */
    sll t0, ra, a4                  /* x2.2e */
    xor a1, t0, s11                 /* x2.2o */
    xor a0, s2, t5                  /* x2.2e */
    xor t0, s5, s6                  /* x1.1e */
    xor ra, s10, s1                 /* x1.1o */
    xor s11, s6, s7                 /* x0.1e */
    xor s6, s9, s10                 /* x0.1o */
    li s2, 21
    sw a1, 40(sp)                   /* x2.2o */
    lw s10, 76(sp)                  /* r.1e */
    xor s3, s3, s10                 /* x2.1e */
    lw s10, 28(sp)                  /* x2.1o */
    lw s5, 80(sp)                   /* r.1o */
    xor s5, s10, s5                 /* x2.1o */
    lw s10, 24(sp)                  /* x3.1e */
    xor s1, s3, s10                 /* x3.1e */
    xor a1, zero, zero              /* clear */
    lw s10, 20(sp)                  /* x3.1o */
    xor a1, s10, s5                 /* x3.1o */
    xor t5, zero, zero              /* clear */
    li s10, 11
    srl t5, t0, s2                  /* x1.1e */
    xor t5, t0, t5                  /* x1.1e */
    srl s2, ra, s2                  /* x1.1o */
    sw zero, 36(sp)                 /* clear */
    xor s2, ra, s2                  /* x1.1o */
    xor zero, zero, zero            /* clear */
    sw a0, 36(sp)                   /* x2.2e */
    slli a0, zero, 1                /* clear */
    slli a0, zero, 1                /* clear */
    sll a0, t0, s10                 /* x1.1e */
    xor a0, t5, a0                  /* x1.1e */
    sll t5, ra, s10                 /* x1.1o */
    xor t5, s2, t5                  /* x1.1o */
    srl s2, a0, a4                  /* x1.1e */
    xor ra, s2, ra                  /* x1.1o */
    sll s2, a0, s4                  /* x1.1e */
    xor s2, ra, s2                  /* x1.1o */
    srl ra, t5, t6                  /* x1.1o */
    sll a0, t5, s8                  /* x1.1o */
    xor t5, t0, ra                  /* x1.1e */
    xor t0, a0, t5                  /* x1.1e */
    srl ra, s6, t2                  /* x0.1o */
    sw s2, 32(sp)                   /* x1.1o */
    xor a0, ra, s11                 /* x0.1e */
    sll s2, s6, a5                  /* x0.1o */
    xor ra, a0, s2                  /* x0.1e */
    srl t5, s11, t3                 /* x0.1e */
    sw t0, 28(sp)                   /* x1.1e */
    sll s2, s11, a6                 /* x0.1e */
    xor t0, t5, s6                  /* x0.1o */
    xor a0, t0, s2                  /* x0.1o */
    srl s2, ra, a2                  /* x0.1e */
    xor t5, s6, s2                  /* x0.1o */
    sll s6, ra, s0                  /* x0.1e */
    xor ra, t5, s6                  /* x0.1o */
    srl s6, a0, a7                  /* x0.1o */
    xor t5, s6, s11                 /* x0.1e */
    li s11, 23
    sll s6, a0, s11                 /* x0.1o */
    xor t0, t5, s6                  /* x0.1e */
    li s6, 17
    sw ra, 24(sp)                   /* x0.1o */
    srl ra, s9, s6                  /* x4.1o */
    srl s2, s7, s6                  /* x4.1e */
    xor t5, s7, s2                  /* x4.1e */
    sll s2, s7, t4                  /* x4.1e */
    xor a0, t5, s2                  /* x4.1e */
    sw t0, 20(sp)                   /* x0.1e */
    srl t5, a0, t2                  /* x4.1e */
    sll t0, s9, t4                  /* x4.1o */
    xor ra, s9, ra                  /* x4.1o */
    xor s2, t0, ra                  /* x4.1o */
    xor t0, t5, s9                  /* x4.1o */
    sll t5, a0, a5                  /* x4.1e */
    xor a0, t0, t5                  /* x4.1o */
    srl s9, s2, t1                  /* x4.1o */
    xor ra, s9, s7                  /* x4.1e */
    sll s9, s2, a3                  /* x4.1o */
    xor t0, s9, ra                  /* x4.1e */
    srl ra, a1, t1                  /* x3.1o */
    xor s7, s1, ra                  /* x3.1e */
    sll s2, a1, a3                  /* x3.1o */
    xor t5, s2, s7                  /* x3.1e */
    srl s7, s1, t2                  /* x3.1e */
    xor s2, s7, a1                  /* x3.1o */
    sll s7, s1, a5                  /* x3.1e */
    xor ra, s7, s2                  /* x3.1o */
    srl s2, ra, t3                  /* x3.1o */
    xor s9, s2, a1                  /* x3.1o */
    sw a0, 140(sp)                  /* x4.1o */
    sll ra, ra, a6                  /* x3.1o */
    xor a1, s9, ra                  /* x3.1o */
    srl s9, t5, t3                  /* x3.1e */
    xor a0, s9, s1                  /* x3.1e */
    sw t0, 144(sp)                  /* x4.1e */
    sll ra, t5, a6                  /* x3.1e */
    xor s7, ra, a0                  /* x3.1e */
    srl ra, s5, s8                  /* x2.1o */
    xor t0, s3, ra                  /* x2.1e */
    sll s9, s5, t6                  /* x2.1o */
    xor ra, s9, t0                  /* x2.1e */
    srl t0, s3, t1                  /* x2.1e */
    xor s2, t0, s5                  /* x2.1o */
    sll a0, s3, a3                  /* x2.1e */
    xor s1, s2, a0                  /* x2.1o */
    srl s9, ra, s4                  /* x2.1e */
    xor t0, s5, s9                  /* x2.1o */
    sw a1, 148(sp)                  /* x3.1o */
    sll s9, ra, a4                  /* x2.1e */
    xor ra, s9, t0                  /* x2.1o */
    xor t0, s3, s1                  /* x2.1e */
    sw s7, 152(sp)                  /* x3.1e */
    lw s5, 132(sp)                  /* x2.0e */
    lw a0, 120(sp)                  /* x1.0o */
    xor s3, zero, zero              /* clear */
    sw ra, 120(sp)                  /* x2.1o */
    sw t0, 132(sp)                  /* x2.1e */
    lw s3, 96(sp)                   /* r.0e */
    xor s3, s3, s5                  /* x2.0e */
    lw s5, 104(sp)                  /* x4.0o */
    sw s3, 96(sp)                   /* x2.0e */
    lw t0, 0(sp)                    /* clear */
    slli ra, zero, 1                /* clear */
    lw ra, 116(sp)                  /* x1.0e */
    lw t0, 124(sp)                  /* x0.0e */
    xor zero, zero, zero            /* clear */
    xor s1, ra, t0                  /* x1.0e */
    xor a1, zero, zero              /* clear */
    lw ra, 128(sp)                  /* x0.0o */
    xor a0, ra, a0                  /* x1.0o */
    lw a1, 92(sp)                   /* x4.0e */
    xor t0, t0, a1                  /* x0.0e */
    xor s2, s5, ra                  /* x0.0o */
    xor s9, zero, zero              /* clear */
    lw s9, 136(sp)                  /* x2.0o */
    xor zero, zero, zero            /* clear */
    lw ra, 112(sp)                  /* x3.0e */
    xor ra, ra, s3                  /* x3.0e */
    lw s3, 100(sp)                  /* r.0o */
    xor s9, s9, s3                  /* x2.0o */
    lw s7, 0(sp)                    /* clear */
    li t5, 21
    lw s7, 108(sp)                  /* x3.0o */
    xor s7, s7, s9                  /* x3.0o */
    sw s9, 92(sp)                   /* x2.0o */
    srl s3, s1, t5                  /* x1.0e */
    xor s9, s3, s1                  /* x1.0e */
    sll s3, s1, s10                 /* x1.0e */
    xor s3, s9, s3                  /* x1.0e */
    srl s9, a0, t5                  /* x1.0o */
    xor s9, s9, a0                  /* x1.0o */
    sll t5, a0, s10                 /* x1.0o */
    xor s9, s9, t5                  /* x1.0o */
    srl t5, s3, a4                  /* x1.0e */
    xor t5, a0, t5                  /* x1.0o */
    sll s3, s3, s4                  /* x1.0e */
    srl a0, s9, t6                  /* x1.0o */
    xor t5, t5, s3                  /* x1.0o */
    sll s3, s9, s8                  /* x1.0o */
    xor s1, s1, a0                  /* x1.0e */
    srl a0, s2, t2                  /* x0.0o */
    xor s9, t0, a0                  /* x0.0e */
    xor s1, s1, s3                  /* x1.0e */
    sll a0, s2, a5                  /* x0.0o */
    xor s3, a0, s9                  /* x0.0e */
    srl s9, t0, t3                  /* x0.0e */
    xor a0, s9, s2                  /* x0.0o */
    sll s9, t0, a6                  /* x0.0e */
    xor s9, s9, a0                  /* x0.0o */
    srl a0, s3, a2                  /* x0.0e */
    xor s2, a0, s2                  /* x0.0o */
    sll a0, s3, s0                  /* x0.0e */
    xor s2, s2, a0                  /* x0.0o */
    srl a0, s9, a7                  /* x0.0o */
    xor s3, t0, a0                  /* x0.0e */
    sll s9, s9, s11                 /* x0.0o */
    srl t0, a1, s6                  /* x4.0e */
    xor s3, s3, s9                  /* x0.0e */
    sll a0, a1, t4                  /* x4.0e */
    xor t0, a1, t0                  /* x4.0e */
    xor a0, a0, t0                  /* x4.0e */
    srl a2, s5, s6                  /* x4.0o */
    xor t0, s5, a2                  /* x4.0o */
    sll a2, s5, t4                  /* x4.0o */
    xor a2, a2, t0                  /* x4.0o */
    srl t0, a0, t2                  /* x4.0e */
    xor s5, s5, t0                  /* x4.0o */
    sll t0, a0, a5                  /* x4.0e */
    srl a0, a2, t1                  /* x4.0o */
    xor s5, t0, s5                  /* x4.0o */
    xor t0, a0, a1                  /* x4.0e */
    sll a0, a2, a3                  /* x4.0o */
    srl a2, s7, t1                  /* x3.0o */
    xor s6, a0, t0                  /* x4.0e */
    xor a1, a2, ra                  /* x3.0e */
    sll a0, s7, a3                  /* x3.0o */
    xor a2, a0, a1                  /* x3.0e */
    srl a0, ra, t2                  /* x3.0e */
    xor a1, s7, a0                  /* x3.0o */
    sll a0, ra, a5                  /* x3.0e */
    xor t0, a1, a0                  /* x3.0o */
    srl a1, t0, t3                  /* x3.0o */
    sll a0, t0, a6                  /* x3.0o */
    srl t0, a2, t3                  /* x3.0e */
    xor s9, ra, t0                  /* x3.0e */
    xor t0, s7, a1                  /* x3.0o */
    xor s7, t0, a0                  /* x3.0o */
    sll t0, a2, a6                  /* x3.0e */
    xor s9, s9, t0                  /* x3.0e */
    lw s10, 92(sp)                  /* x2.0o */
    srl a0, s10, s8                 /* x2.0o */
    lw s11, 96(sp)                  /* x2.0e */
    xor a1, s11, a0                 /* x2.0e */
    sll a0, s10, t6                 /* x2.0o */
    xor a2, a1, a0                  /* x2.0e */
    srl a0, s11, t1                 /* x2.0e */
    xor a1, s10, a0                 /* x2.0o */
    sll a0, s11, a3                 /* x2.0e */
    xor t0, a1, a0                  /* x2.0o */
    lw a1, 16(sp)
    sll a0, a2, a4                  /* x2.0e */
    srl a2, a2, s4                  /* x2.0e */
    xor a2, a2, s10                 /* x2.0o */
    xor s10, a0, a2                 /* x2.0o */
    lb a0, 0(a1)
    xor t0, s11, t0                 /* x2.0e */
    xor s11, a0, t0                 /* x2.0e */
    lb a2, 1(a1)
    xor s10, a2, s10                /* x2.0o */
    slli t0, zero, 1                /* clear */
    lw t4, 132(sp)                  /* x2.1e */
    lw t2, 120(sp)                  /* x2.1o */
    lw t1, 152(sp)                  /* x3.1e */
    lw a7, 148(sp)                  /* x3.1o */
    lw a5, 144(sp)                  /* x4.1e */
    lw a4, 140(sp)                  /* x4.1o */
    sw zero, 104(sp)                /* clear */
    xor ra, zero, zero              /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 112(sp)                /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 132(sp)                /* clear */
    sw zero, 124(sp)                /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 144(sp)                /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 136(sp)                /* clear */
    addi a2, a2, 1
    beqz a2, 1f
    xor t6, zero, zero
    xor zero, zero, zero
    xor zero, zero, zero
    j permute_3_round
1:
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
    lw s0, 156(sp)
    lw s1, 160(sp)
    lw s2, 164(sp)
    lw s3, 168(sp)
    lw s4, 172(sp)
    lw s5, 176(sp)
    lw s6, 180(sp)
    lw s7, 184(sp)
    lw s8, 188(sp)
    lw s9, 192(sp)
    lw s10, 196(sp)
    lw s11, 200(sp)
    lw ra, 204(sp)
    addi sp, sp, 208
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
    .insn i 0x73, 7, t4, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t4, t4, 8
#endif
share_3_next:
    li a6, 0
    sw a6, 0(a0)
    sw a6, 8(a0)
    sw a6, 4(a0)
    sw a6, 12(a0)
    sw a6, 20(a0)
    sw a6, 16(a0)
    li a4, 27
    lw a7, 0(a2)                    /* random.0e */
    lw a5, 0(a1)
    li t1, 5
    srl t0, a7, a4                  /* random.0e */
    xor t0, t0, a5
    sll t2, a7, t1                  /* random.0e */
    xor t2, t0, t2
    sw a7, 8(a0)                    /* random.0e */
    li a7, 22
    lw a6, 8(a2)                    /* random.1e */
    srl t0, a6, a7                  /* random.1e */
    xor t2, t0, t2
    li a5, 10
    sll t0, a6, a5                  /* random.1e */
    lw t3, 4(a1)
    xor t0, t0, t2
    sw t0, 0(a0)
    sw a6, 16(a0)                   /* random.1e */
    lw a6, 4(a2)                    /* random.0o */
    srl t2, a6, a4                  /* random.0o */
    xor t0, t3, t2
    sll t2, a6, t1                  /* random.0o */
    xor t2, t0, t2
    sw a6, 12(a0)                   /* random.0o */
    lw a6, 12(a2)                   /* random.1o */
    srl t0, a6, a7                  /* random.1o */
    xor t2, t2, t0
    sll t0, a6, a5                  /* random.1o */
    xor t0, t0, t2
    sw a6, 20(a0)                   /* random.1o */
    sw t0, 4(a0)
    addi a2, a2, 16
    addi a0, a0, 24
    addi a1, a1, 8
    addi a3, a3, -1
    bnez a3, share_3_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a6, zero, 1                /* clear */
    slli t2, zero, 1                /* clear */
    lw t0, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t4, 0x300 /* csrs mstatus: as the caller had them */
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
    lw a3, 0(a1)                    /* random.0e */
    lw a5, 0(a0)                    /* words.0e */
    lw a4, 4(a1)                    /* random.0o */
    li t0, 27
    srl a6, a3, t0                  /* random.0e */
    lw t2, 4(a0)                    /* words.0o */
    xor a5, a5, a6                  /* words.0e */
    li a7, 5
    sll a6, a3, a7                  /* random.0e */
    xor a5, a6, a5                  /* words.0e */
    srl a6, a4, t0                  /* random.0o */
    xor t2, a6, t2                  /* words.0o */
    sll a6, a4, a7                  /* random.0o */
    xor t2, a6, t2                  /* words.0o */
    lw a6, 8(a0)                    /* words.1e */
    xor a3, a3, a6                  /* words.1e */
    lw a6, 12(a0)                   /* words.1o */
    xor a6, a4, a6                  /* words.1o */
    sw a3, 8(a0)                    /* words.1e */
    lw a4, 8(a1)                    /* random.1e */
    lw a3, 12(a1)                   /* random.1o */
    li t0, 22
    sw a6, 12(a0)                   /* words.1o */
    srl a6, a4, t0                  /* random.1e */
    xor a5, a5, a6                  /* words.0e */
    li a7, 10
    sll a6, a4, a7                  /* random.1e */
    xor a5, a6, a5                  /* words.0e */
    srl a6, a3, t0                  /* random.1o */
    xor t2, a6, t2                  /* words.0o */
    sll a6, a3, a7                  /* random.1o */
    xor t2, t2, a6                  /* words.0o */
    lw a6, 16(a0)                   /* words.2e */
    xor a4, a6, a4                  /* words.2e */
    lw a6, 20(a0)                   /* words.2o */
    xor a3, a3, a6                  /* words.2o */
    sw a4, 16(a0)                   /* words.2e */
    sw a3, 20(a0)                   /* words.2o */
    addi a1, a1, 16
    sw zero, 0(a0)                  /* clear */
    xor a3, zero, zero              /* clear */
    sw a5, 0(a0)                    /* words.0e */
    sw zero, 4(a0)                  /* clear */
    slli a3, zero, 1                /* clear */
    sw t2, 4(a0)                    /* words.0o */
    addi a0, a0, 24
    addi a2, a2, -1
    bnez a2, refresh_3_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli t2, zero, 1                /* clear */
    slli a6, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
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
    .insn i 0x73, 7, t1, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t1, t1, 8
#endif
    li a6, 0
    sw a6, 4(a0)
    sw a6, 12(a0)
    sw a6, 0(a0)
    sw a6, 16(a0)
    sw a6, 20(a0)
    sw a6, 8(a0)
    srli a4, a2, 5
    lw a7, 0(a1)                    /* word.0e */
    lw t0, 4(a1)                    /* word.0o */
    and a7, a7, a2                  /* word.0e */
    and t0, a3, t0                  /* word.0o */
    sw a7, 0(a0)                    /* word.0e */
    sw t0, 4(a0)                    /* word.0o */
    slli a7, a2, 27
    lw a5, 8(a1)                    /* word.1e */
    or t0, a7, a4
    and a5, a5, t0                  /* word.1e */
    srli a6, a3, 5
    lw a4, 12(a1)                   /* word.1o */
    sw a5, 8(a0)                    /* word.1e */
    slli a5, a3, 27
    or a5, a6, a5
    and a5, a4, a5                  /* word.1o */
    srli a4, a2, 10
    slli a6, a2, 22
    sw a5, 12(a0)                   /* word.1o */
    lw a5, 16(a1)                   /* word.2e */
    or t0, a4, a6
    and a6, t0, a5                  /* word.2e */
    lw a2, 20(a1)                   /* word.2o */
    srli a5, a3, 10
    slli a1, a3, 22
    sw a6, 16(a0)                   /* word.2e */
    or a6, a1, a5
    and a2, a6, a2                  /* word.2o */
    sw a2, 20(a0)                   /* word.2o */
    lw a2, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    slli a0, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t1, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, t0, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t0, t0, 8
#endif
    lw a4, 0(a0)                    /* word.0e */
    lw a5, 8(a0)                    /* word.1e */
    lw a1, 4(a0)                    /* word.0o */
    li a2, 27
    srl a3, a5, a2                  /* word.1e */
    xor a3, a3, a4                  /* word.0e */
    li a4, 5
    sll a6, a5, a4                  /* word.1e */
    xor a5, a3, a6                  /* word.0e */
    lw a3, 12(a0)                   /* word.1o */
    srl a6, a3, a2                  /* word.1o */
    xor a1, a6, a1                  /* word.0o */
    sll a3, a3, a4                  /* word.1o */
    xor a1, a1, a3                  /* word.0o */
    lw a3, 16(a0)                   /* word.2e */
    li a2, 22
    srl a6, a3, a2                  /* word.2e */
    xor a6, a6, a5                  /* word.0e */
    li a5, 10
    sll a3, a3, a5                  /* word.2e */
    lw a7, 20(a0)                   /* word.2o */
    xor a0, a3, a6                  /* word.0e */
    srl a3, a7, a2                  /* word.2o */
    xor a1, a1, a3                  /* word.0o */
    sll a3, a7, a5                  /* word.2o */
    xor a1, a3, a1                  /* word.0o */
    xor a3, zero, zero              /* clear */
    slli a7, zero, 1                /* clear */
    lw a6, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    slli a2, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t0, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, a6, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a6, a6, 8
#endif
    lw a1, 16(a0)                   /* word.2e */
    li a4, 22
    srl a5, a1, a4                  /* word.2e */
    lw a3, 0(a0)                    /* word.0e */
    xor a5, a5, a3                  /* word.0e */
    li a3, 10
    sll a1, a1, a3                  /* word.2e */
    xor a1, a5, a1                  /* word.0e */
    li a5, 0
    lw a7, 4(a0)                    /* word.0o */
    sw a1, 0(a0)                    /* word.0e */
    lw a1, 20(a0)                   /* word.2o */
    srl a2, a1, a4                  /* word.2o */
    sw a5, 16(a0)
    xor a2, a7, a2                  /* word.0o */
    sll a7, a1, a3                  /* word.2o */
    xor a2, a7, a2                  /* word.0o */
    sw a2, 4(a0)                    /* word.0o */
    sw a5, 20(a0)
    slli a1, zero, 1                /* clear */
    xor a7, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    slli a0, zero, 1                /* clear */
    slli a0, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a6, 0x300 /* csrs mstatus: as the caller had them */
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
    .cfi_offset s0, -40
    .cfi_offset s1, -36
    .cfi_offset s2, -32
    .cfi_offset s3, -28
    .cfi_offset s4, -24
    .cfi_offset s5, -20
    .cfi_offset s6, -16
    .cfi_offset s7, -12
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, s7, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi s7, s7, 8
    sw s7, 4(sp)
#endif
    li s2, 0
    sw s2, 8(a0)
    sw s2, 0(a0)
    lw s3, 8(a1)                    /* t0.1e */
    lw t6, 0(a2)
    lw s5, 0(a1)                    /* t0.0e */
    sw s2, 16(a0)
    xor t6, t6, s5                  /* t0.0e */
    lw s6, 16(a1)                   /* t0.2e */
    lw s5, 16(a2)
    slli t0, s5, 27
    and s7, t6, s5                  /* t0.0e */
    srli s4, s5, 5
    slli t2, s5, 22
    srli t6, s5, 10
    or s4, s4, t0
    or t6, t2, t6
    and s6, t6, s6                  /* t0.2e */
    and s3, s4, s3                  /* t0.1e */
    lw t0, 12(a1)                   /* t0.1o */
    lw s4, 4(a2)
    lw s5, 20(a1)                   /* t0.2o */
    lw t2, 4(a1)                    /* t0.0o */
    xor t6, t2, s4                  /* t0.0o */
    lw t2, 20(a2)
    slli s4, t2, 27
    and t1, t2, t6                  /* t0.0o */
    srli s0, t2, 5
    srli t5, t2, 10
    or t4, s0, s4
    and t4, t4, t0                  /* t0.1o */
    slli t3, t2, 22
    or t0, t3, t5
    and s5, s5, t0                  /* t0.2o */
    lw t0, 0(a3)                    /* mask */
    li s4, 27
    or t6, t1, s7                   /* t0.0e | t0.0o */
    lw s0, 32(a3)                   /* mask */
    lw t5, 16(a3)                   /* mask */
    li t2, 5
    sll a7, t4, t2                  /* t0.1o */
    srl t3, t4, s4                  /* t0.1o */
    or t3, a7, t3                   /* t0.1o */
    li a7, 22
    and a6, s7, t3                  /* t0.0e & t0.1o */
    li t3, 10
    slli a5, zero, 1                /* clear */
    srl a5, s5, a7                  /* t0.2o */
    sll a4, s5, t3                  /* t0.2o */
    xor zero, zero, zero            /* clear */
    xor a6, t0, a6                  /* t0.0e & t0.1o */
    or s1, s3, t4                   /* t0.1e | t0.1o */
    or a5, a5, a4                   /* t0.2o */
    sll a4, s5, t2                  /* t0.2o */
    and a5, a5, s7                  /* t0.0e & t0.2o */
    srl s7, s5, s4                  /* t0.2o */
    or a4, a4, s7                   /* t0.2o */
    xor s7, a6, t6                  /* t0.0e | t0.0o */
    and a6, s3, a4                  /* t0.1e & t0.2o */
    or a4, s5, s6                   /* t0.2e | t0.2o */
    xor s5, a5, t5                  /* t0.0e & t0.2o */
    xor a6, a6, s0                  /* t0.1e & t0.2o */
    xor s7, s5, s7                  /* x.0 */
    xor s5, zero, zero              /* clear */
    sll a5, t5, a7                  /* mask */
    srl t5, t5, t3                  /* mask */
    xor s5, zero, zero              /* clear */
    srl s5, t1, t2                  /* t0.0o */
    sll t6, t1, s4                  /* t0.0o */
    or t6, s5, t6                   /* t0.0o */
    and s5, t6, s3                  /* t0.1e & t0.0o */
    srl t6, t1, t3                  /* t0.0o */
    slli s3, zero, 1                /* clear */
    sll t1, t1, a7                  /* t0.0o */
    or t1, t6, t1                   /* t0.0o */
    and t6, t1, s6                  /* t0.2e & t0.0o */
    slli s3, zero, 1                /* clear */
    srl s3, t0, t2                  /* mask */
    xor s5, s3, s5                  /* t0.1e & t0.0o */
    sll s3, t0, s4                  /* mask */
    xor s5, s3, s5                  /* t0.1e & t0.0o */
    xor t0, t6, t5                  /* t0.2e & t0.0o */
    xor t6, s5, s1                  /* t0.1e | t0.1o */
    xor t5, a5, t0                  /* t0.2e & t0.0o */
    xor t6, t6, a6                  /* x.1 */
    xor a4, t5, a4                  /* t0.2e | t0.2o */
    lw s3, 24(a2)
    lw s5, 8(a2)
    srli t1, s3, 5
    slli t5, s3, 27
    or t0, t1, t5
    srli a6, s3, 10
    sll t1, s0, s4                  /* mask */
    srl s0, s0, t2                  /* mask */
    lw t5, 24(a1)                   /* t1.0e */
    xor t5, s5, t5                  /* t1.0e */
    slli s5, s3, 22
    srl s1, t4, t2                  /* t0.1o */
    sll t4, t4, s4                  /* t0.1o */
    or t4, s1, t4                   /* t0.1o */
    and t4, s6, t4                  /* t0.2e & t0.1o */
    and t5, s3, t5                  /* t1.0e */
    xor s0, s0, t4                  /* t0.2e & t0.1o */
    or t4, s5, a6
    xor t1, s0, t1                  /* t0.2e & t0.1o */
    lw s3, 32(a1)                   /* t1.1e */
    lw s5, 40(a1)                   /* t1.2e */
    lw a6, 12(a2)
    xor a4, a4, t1                  /* x.2 */
    and s3, s3, t0                  /* t1.1e */
    lw t0, 28(a1)                   /* t1.0o */
    and t4, t4, s5                  /* t1.2e */
    lw s5, 36(a1)                   /* t1.1o */
    lw t1, 28(a2)
    srli s0, t1, 5
    slli a5, t1, 27
    or s0, s0, a5
    xor t0, t0, a6                  /* t1.0o */
    and s6, t1, t0                  /* t1.0o */
    and s5, s0, s5                  /* t1.1o */
    lw a1, 44(a1)                   /* t1.2o */
    srli s0, t1, 10
    slli a6, t1, 22
    or t0, a6, s0
    and a1, a1, t0                  /* t1.2o */
    or a5, s6, t5                   /* t1.0e | t1.0o */
    lw t1, 36(a3)                   /* mask */
    lw t0, 4(a3)                    /* mask */
    xor zero, zero, zero            /* clear */
    sll s0, s5, t2                  /* t1.1o */
    srl a6, s5, s4                  /* t1.1o */
    or a6, a6, s0                   /* t1.1o */
    and s0, a6, t5                  /* t1.0e & t1.1o */
    or a6, s3, s5                   /* t1.1e | t1.1o */
    slli a2, zero, 1                /* clear */
    xor s0, t0, s0                  /* t1.0e & t1.1o */
    xor s1, zero, zero              /* clear */
    xor a5, a5, s0                  /* t1.0e | t1.0o */
    xor s0, zero, zero              /* clear */
    lw s0, 0(sp)                    /* clear */
    sll s0, a1, t3                  /* t1.2o */
    srl s1, a1, a7                  /* t1.2o */
    or s1, s0, s1                   /* t1.2o */
    and s0, s1, t5                  /* t1.0e & t1.2o */
    xor zero, zero, zero            /* clear */
    sll a2, s6, s4                  /* t1.0o */
    srl t5, s6, t2                  /* t1.0o */
    or a2, t5, a2                   /* t1.0o */
    xor t5, zero, zero              /* clear */
    lw t5, 20(a3)                   /* mask */
    xor s0, t5, s0                  /* t1.0e & t1.2o */
    and a2, s3, a2                  /* t1.1e & t1.0o */
    xor a5, a5, s0                  /* x.0 */
    slli s0, zero, 1                /* clear */
    xor s1, zero, zero              /* clear */
    srl s0, a1, s4                  /* t1.2o */
    slli s1, zero, 1                /* clear */
    srl s1, t0, t2                  /* mask */
    xor a2, a2, s1                  /* t1.1e & t1.0o */
    sll s1, t0, s4                  /* mask */
    xor a2, s1, a2                  /* t1.1e & t1.0o */
    or t0, a1, t4                   /* t1.2e | t1.2o */
    xor a6, a6, a2                  /* t1.1e | t1.1o */
    slli a2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll a1, a1, t2                  /* t1.2o */
    or s0, a1, s0                   /* t1.2o */
    and s0, s3, s0                  /* t1.1e & t1.2o */
    lw s3, 12(a3)                   /* mask */
    srl a2, s6, t3                  /* t1.0o */
    sll s6, s6, a7                  /* t1.0o */
    or a2, s6, a2                   /* t1.0o */
    not a1, s2
    and s6, t4, a2                  /* t1.2e & t1.0o */
    xor s0, t1, s0                  /* t1.1e & t1.2o */
    srli s2, a1, 1
    sll a7, t5, a7                  /* mask */
    srl t5, t5, t3                  /* mask */
    xor s6, s6, t5                  /* t1.2e & t1.0o */
    xor a7, s6, a7                  /* t1.2e & t1.0o */
    xor a6, a6, s0                  /* x.1 */
    xor a7, a7, t0                  /* t1.2e | t1.2o */
    slli t0, s2, 27
    lw s0, 44(a3)                   /* mask */
    lw t5, 28(a3)                   /* mask */
    and t5, t5, s2                  /* mask */
    srl t3, s5, t2                  /* t1.1o */
    sll s5, s5, s4                  /* t1.1o */
    or s5, t3, s5                   /* t1.1o */
    and s5, t4, s5                  /* t1.2e & t1.1o */
    and t4, s3, s2                  /* mask */
    srli s2, s2, 5
    srl s3, t1, t2                  /* mask */
    xor s5, s3, s5                  /* t1.2e & t1.1o */
    sll s3, t1, s4                  /* mask */
    xor t1, s5, s3                  /* t1.2e & t1.1o */
    or s5, s2, t0
    and s0, s5, s0                  /* mask */
    xor a7, t1, a7                  /* x.2 */
    lw t2, 24(a3)                   /* mask */
    lw t3, 40(a3)                   /* mask */
    lw t1, 8(a3)                    /* mask */
    li s3, 32
    xor s1, a0, zero
    xor a0, s3, zero
    xor a3, t6, zero
    xor a2, s7, zero
    xor s6, zero, zero              /* clear */
    xor s7, zero, zero              /* clear */
    slli t6, zero, 1                /* clear */
differs_3_fold:
    li t6, 5
    sll s3, a6, t6                  /* b.1 */
    li s2, 27
    srl t0, a6, s2                  /* b.1 */
    or s3, s3, t0                   /* b.1 */
    and t0, s3, a2                  /* a.0 & b.1 */
    li s3, 22
    li s4, 10
    or s5, a2, a5                   /* a.0 | b.0 */
    xor s6, zero, zero              /* clear */
    xor t0, t0, t1                  /* a.0 & b.1 */
    xor s6, zero, zero              /* clear */
    xor t0, s5, t0                  /* a.0 | b.0 */
    slli s6, zero, 1                /* clear */
    sll s6, a7, s4                  /* b.2 */
    srl s7, a7, s3                  /* b.2 */
    xor zero, zero, zero            /* clear */
    or s6, s6, s7                   /* b.2 */
    or s7, a6, a3                   /* a.1 | b.1 */
    and s6, a2, s6                  /* a.0 & b.2 */
    xor a2, zero, zero              /* clear */
    srl s5, a5, t6                  /* b.0 */
    sll a2, a5, s2                  /* b.0 */
    or s5, s5, a2                   /* b.0 */
    xor a2, zero, zero              /* clear */
    xor s6, t2, s6                  /* a.0 & b.2 */
    and s5, a3, s5                  /* a.1 & b.0 */
    xor t0, t0, s6                  /* x.0 */
    slli s6, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl s6, t1, t6                  /* masks */
    xor s6, s6, s5                  /* a.1 & b.0 */
    sll s5, t1, s2                  /* masks */
    xor s5, s5, s6                  /* a.1 & b.0 */
    or s6, a4, a7                   /* a.2 | b.2 */
    xor t1, zero, zero              /* clear */
    xor s7, s7, s5                  /* a.1 | b.1 */
    slli s5, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll t1, a7, t6                  /* b.2 */
    srl a7, a7, s2                  /* b.2 */
    or t1, a7, t1                   /* b.2 */
    xor a7, zero, zero              /* clear */
    and t1, a3, t1                  /* a.1 & b.2 */
    slli a3, zero, 1                /* clear */
    srl a7, a5, s4                  /* b.0 */
    sll a5, a5, s3                  /* b.0 */
    or a5, a5, a7                   /* b.0 */
    xor t1, t1, t3                  /* a.1 & b.2 */
    and a7, a4, a5                  /* a.2 & b.0 */
    xor t1, t1, s7                  /* x.1 */
    slli s7, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    slli s5, zero, 1                /* clear */
    srl s7, t2, s4                  /* masks */
    xor s7, a7, s7                  /* a.2 & b.0 */
    sll a7, t2, s3                  /* masks */
    xor a7, s7, a7                  /* a.2 & b.0 */
    srli a0, a0, 1
    srl s4, a6, t6                  /* b.1 */
    sll s3, a6, s2                  /* b.1 */
    xor a6, zero, zero              /* clear */
    xor s6, s6, a7                  /* a.2 | b.2 */
    srl a1, a1, a0
    srl t6, t3, t6                  /* masks */
    xor s5, zero, zero              /* clear */
    or t2, s4, s3                   /* b.1 */
    and s3, a4, t2                  /* a.2 & b.1 */
    and a2, t0, a1                  /* x.0 */
    xor t6, s3, t6                  /* a.2 & b.1 */
    sll t3, t3, s2                  /* masks */
    xor s3, t6, t3                  /* a.2 & b.1 */
    xor t0, a2, t0                  /* x.0 */
    xor s3, s6, s3                  /* x.2 */
    neg s6, a0
    srli t6, a1, 5
    slli s2, a1, 27
    srl a5, t0, a0                  /* x.0 */
    sll t0, t0, s6                  /* x.0 */
    or s5, s2, t6
    or a5, a5, t0                   /* x.0 */
    neg t0, a0
    srli s4, a1, 10
    slli s6, a1, 22
    or s7, s6, s4
    and a3, s5, t1                  /* x.1 */
    xor t1, a3, t1                  /* x.1 */
    srl a6, t1, a0                  /* x.1 */
    sll t1, t1, t0                  /* x.1 */
    or a6, a6, t1                   /* x.1 */
    xor t1, zero, zero              /* clear */
    neg t6, a0
    and s7, s3, s7                  /* x.2 */
    xor s3, s3, s7                  /* x.2 */
    slli t0, zero, 1                /* clear */
    srl t0, s3, a0                  /* x.2 */
    sll s3, s3, t6                  /* x.2 */
    neg s4, a0
    and t1, a1, t4                  /* masks */
    xor t4, t1, t4                  /* masks */
    slli t6, zero, 1                /* clear */
    sll s4, t4, s4                  /* masks */
    srl t4, t4, a0                  /* masks */
    or t4, t4, s4                   /* masks */
    neg s4, a0
    xor a7, zero, zero              /* clear */
    and t2, a1, t5                  /* masks */
    xor t6, zero, zero              /* clear */
    or a7, s3, t0                   /* x.2 */
    srli t0, a1, 5
    xor a4, zero, zero              /* clear */
    slli s2, a1, 27
    xor t5, t5, t2                  /* masks */
    sll s4, t5, s4                  /* masks */
    srl t5, t5, a0                  /* masks */
    or t5, s4, t5                   /* masks */
    slli s4, zero, 1                /* clear */
    or t6, t0, s2
    and t3, s0, t6                  /* masks */
    xor s2, t3, s0                  /* masks */
    srl s0, s2, a0                  /* masks */
    neg t6, a0
    sll s2, s2, t6                  /* masks */
    or s0, s2, s0                   /* masks */
    slli s2, zero, 1                /* clear */
    xor s3, zero, zero              /* clear */
    xor a4, s7, zero
    addi a0, a0, 0
    bnez a0, differs_3_fold
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    li a5, 0
    sw a5, 4(s1)
    sw a3, 8(s1)                    /* a.1 */
    sw a5, 12(s1)
    sw a2, 0(s1)                    /* a.0 */
    xor a7, zero, zero              /* clear */
    sw a5, 20(s1)
    sw a4, 16(s1)                   /* a.2 */
    xor a6, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    xor t1, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    slli t4, zero, 1                /* clear */
    xor s7, zero, zero              /* clear */
    xor t3, zero, zero              /* clear */
    xor t5, zero, zero              /* clear */
    lw s0, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    slli a0, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    lw s7, 4(sp)
    .insn i 0x73, 2, zero, s7, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 8(sp)
    lw s1, 12(sp)
    lw s2, 16(sp)
    lw s3, 20(sp)
    lw s4, 24(sp)
    lw s5, 28(sp)
    lw s6, 32(sp)
    lw s7, 36(sp)
    addi sp, sp, 48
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
    .insn i 0x73, 7, t1, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t1, t1, 8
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
    bnez a2, import_3_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t1, 0x300 /* csrs mstatus: as the caller had them */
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
    addi sp, sp, -224
    .cfi_def_cfa_offset 224
    sw s0, 164(sp)
    sw s1, 168(sp)
    sw s2, 172(sp)
    sw s3, 176(sp)
    sw s4, 180(sp)
    sw s5, 184(sp)
    sw s6, 188(sp)
    sw s7, 192(sp)
    sw s8, 196(sp)
    sw s9, 200(sp)
    sw s10, 204(sp)
    sw s11, 208(sp)
    sw ra, 212(sp)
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
    xor zero, zero, zero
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
    xor s5, s7, s5                  /* x4.0o */
    lw a1, 32(sp)                   /* x0.1o */
    sw s11, 32(sp)                  /* x2.0e */
    lw a3, 28(sp)                   /* x0.1e */
    sw s10, 28(sp)                  /* x2.0o */
    xor a3, a3, a5                  /* x0.1e */
    xor a1, a4, a1                  /* x0.1o */
    sw t4, 100(sp)                  /* x2.1e */
    lw a0, 60(sp)                   /* x4.2e */
    sw s2, 60(sp)                   /* x0.0o */
    lw t0, 68(sp)                   /* x0.2e */
    sw t2, 68(sp)                   /* x2.1o */
    xor a5, t1, a5                  /* x4.1e */
    xor a4, a4, a7                  /* x4.1o */
    xor t3, t0, a0                  /* x0.2e */
    lw t0, 56(sp)                   /* x3.2o */
    lw t6, 72(sp)                   /* x0.2o */
    sw a3, 72(sp)                   /* x0.1e */
    sw a1, 56(sp)                   /* x0.1o */
    lw a1, 52(sp)                   /* x3.2e */
    lw a3, 64(sp)                   /* x4.2o */
    xor a6, t6, a3                  /* x0.2o */
    sw t3, 64(sp)                   /* x0.2e */
    lw t6, 84(sp)                   /* r.1e */
    sw a6, 52(sp)                   /* x0.2o */
    xor a0, a1, a0                  /* x4.2e */
    xor a3, a3, t0                  /* x4.2o */
    li t3, 5
    li a2, 27
    srl s4, t6, a2                  /* r.1e */
    lw ra, 88(sp)                   /* r.1o */
    sll t2, t6, t3                  /* r.1e */
    sll t4, ra, t3                  /* r.1o */
    or t2, t2, s4                   /* r.1e */
    srl s0, ra, a2                  /* r.1o */
    or s11, t4, s0                  /* r.1o */
    li s0, 22
    li a6, 10
    lw t4, 92(sp)                   /* r.2e */
    srl s4, t4, s0                  /* r.2e */
    xor s2, t2, s4                  /* r.1e */
    sll s4, t4, a6                  /* r.2e */
    xor s10, s4, s2                 /* r.1e */
    lw s4, 96(sp)                   /* r.2o */
    srl s2, s4, s0                  /* r.2o */
    sll t2, s4, a6                  /* r.2o */
    xor s2, s11, s2                 /* r.1o */
    xor t2, s2, t2                  /* r.1o */
    srl s2, a5, a2                  /* x4.1e */
    sll s11, a5, t3                 /* x4.1e */
    or s11, s2, s11                 /* x4.1e */
    or s2, s11, s9                  /* x3.0e | x4.1e */
    srl s11, a4, a2                 /* x4.1o */
    sll s8, a4, t3                  /* x4.1o */
    or s11, s11, s8                 /* x4.1o */
    or s8, s9, s6                   /* x3.0e | x4.0e */
    or s11, s7, s11                 /* x3.0o | x4.1o */
    xor s2, s10, s2                 /* r.0e */
    xor s11, s11, t2                /* r.0o */
    xor s8, s2, s8                  /* r.0e */
    or s2, s7, s5                   /* x3.0o | x4.0o */
    xor s10, zero, zero             /* clear */
    xor s2, s11, s2                 /* r.0o */
    srl s11, a0, s0                 /* x4.2e */
    sll t2, a0, a6                  /* x4.2e */
    or s11, s11, t2                 /* x4.2e */
    sll t2, a3, a6                  /* x4.2o */
    and s11, s11, s9                /* x3.0e & x4.2e */
    srl s10, a3, s0                 /* x4.2o */
    or t2, s10, t2                  /* x4.2o */
    and s10, s7, t2                 /* x3.0o & x4.2o */
    xor s8, s11, s8                 /* r.0e */
    xor s2, s10, s2                 /* r.0o */
    sll s10, s6, a2                 /* x4.0e */
    srl t2, s6, t3                  /* x4.0e */
    or t2, s10, t2                  /* x4.0e */
    and s10, t1, t2                 /* x3.1e & x4.0e */
    srl t2, s5, t3                  /* x4.0o */
    sll s11, s5, a2                 /* x4.0o */
    sw s8, 104(sp)                  /* r.0e */
    or t2, s11, t2                  /* x4.0o */
    and s11, t2, a7                 /* x3.1o & x4.0o */
    xor t6, t6, s10                 /* r.1e */
    xor ra, s11, ra                 /* r.1o */
    srl s11, a0, a2                 /* x4.2e */
    sll t2, a0, t3                  /* x4.2e */
    or s11, t2, s11                 /* x4.2e */
    sw s2, 108(sp)                  /* r.0o */
    or t2, t1, s11                  /* x3.1e | x4.2e */
    or s8, a4, a7                   /* x3.1o | x4.1o */
    or s2, a5, t1                   /* x3.1e | x4.1e */
    xor s8, ra, s8                  /* r.1o */
    xor s2, s2, t6                  /* r.1e */
    sll t6, a3, t3                  /* x4.2o */
    srl s11, a3, a2                 /* x4.2o */
    or t6, s11, t6                  /* x4.2o */
    or s11, a7, t6                  /* x3.1o | x4.2o */
    xor s2, s2, t2                  /* r.1e */
    xor s8, s11, s8                 /* r.1o */
    srl s10, s6, a6                 /* x4.0e */
    sll s11, s6, s0                 /* x4.0e */
    or t6, s11, s10                 /* x4.0e */
    and s10, a1, t6                 /* x3.2e & x4.0e */
    sll t6, s5, s0                  /* x4.0o */
    srl t2, s5, a6                  /* x4.0o */
    sw s2, 88(sp)                   /* r.1e */
    or t2, t6, t2                   /* x4.0o */
    and t6, t0, t2                  /* x3.2o & x4.0o */
    xor s2, s10, t4                 /* r.2e */
    xor ra, t6, s4                  /* r.2o */
    not t6, a0                      /* x4.2e */
    and t6, a1, t6                  /* x3.2e & ~x4.2e */
    sw s8, 84(sp)                   /* r.1o */
    xor s8, zero, zero              /* clear */
    sll s4, a5, a2                  /* x4.1e */
    srl t2, a5, t3                  /* x4.1e */
    or t2, t2, s4                   /* x4.1e */
    or s4, t2, a1                   /* x3.2e | x4.1e */
    sll t2, a4, a2                  /* x4.1o */
    srl t4, a4, t3                  /* x4.1o */
    or s10, t2, t4                  /* x4.1o */
    or t4, t0, s10                  /* x3.2o | x4.1o */
    xor s4, s4, s2                  /* r.2e */
    xor ra, t4, ra                  /* r.2o */
    xor s4, s4, t6                  /* r.2e */
    not t6, a3                      /* x4.2o */
    and t6, t0, t6                  /* x3.2o & ~x4.2o */
    not s11, s1                     /* x1.0e */
    and s11, s11, s3                /* x0.0e & ~x1.0e */
    xor ra, ra, t6                  /* r.2o */
    sw ra, 92(sp)                   /* r.2o */
    xor t6, s11, s6                 /* x4.0e */
    lw s11, 60(sp)                  /* x0.0o */
    not s2, t5                      /* x1.0o */
    and s8, s2, s11                 /* x0.0o & ~x1.0o */
    sw s4, 96(sp)                   /* r.2e */
    xor s5, s5, s8                  /* x4.0o */
    lw s6, 80(sp)                   /* x1.2o */
    lw s2, 76(sp)                   /* x1.2e */
    sll s8, s2, a6                  /* x1.2e */
    srl t2, s2, s0                  /* x1.2e */
    or s8, s8, t2                   /* x1.2e */
    srl t2, s6, s0                  /* x1.2o */
    sll s4, s6, a6                  /* x1.2o */
    or t2, t2, s4                   /* x1.2o */
    or t4, s3, s8                   /* x0.0e | x1.2e */
    or s4, t2, s11                  /* x0.0o | x1.2o */
    xor ra, t6, t4                  /* x4.0e */
    xor t6, s5, s4                  /* x4.0o */
    lw s5, 36(sp)                   /* x1.1e */
    srl s4, s5, a2                  /* x1.1e */
    sll s10, s5, t3                 /* x1.1e */
    or s10, s4, s10                 /* x1.1e */
    and t2, s3, s10                 /* x0.0e & x1.1e */
    sw s3, 76(sp)                   /* x0.0e */
    lw t4, 40(sp)                   /* x1.1o */
    srl s3, t4, a2                  /* x1.1o */
    sll s8, t4, t3                  /* x1.1o */
    or s3, s8, s3                   /* x1.1o */
    and s8, s11, s3                 /* x0.0o & x1.1o */
    xor s3, t2, ra                  /* x4.0e */
    lw s11, 72(sp)                  /* x0.1e */
    lw s4, 56(sp)                   /* x0.1o */
    or s10, s5, s11                 /* x0.1e | x1.1e */
    xor ra, t6, s8                  /* x4.0o */
    or t2, s4, t4                   /* x0.1o | x1.1o */
    lw t6, 0(sp)                    /* clear */
    xor s10, a5, s10                /* x4.1e */
    xor a5, a4, t2                  /* x4.1o */
    slli t2, zero, 1                /* clear */
    sll a4, s2, t3                  /* x1.2e */
    srl s8, s2, a2                  /* x1.2e */
    or s8, s8, a4                   /* x1.2e */
    or a4, s11, s8                  /* x0.1e | x1.2e */
    sll s8, s6, t3                  /* x1.2o */
    srl t2, s6, a2                  /* x1.2o */
    or s8, s8, t2                   /* x1.2o */
    srl t2, s1, t3                  /* x1.0e */
    or s8, s4, s8                   /* x0.1o | x1.2o */
    xor s10, s10, a4                /* x4.1e */
    xor a5, a5, s8                  /* x4.1o */
    sll s8, s1, a2                  /* x1.0e */
    or s8, t2, s8                   /* x1.0e */
    sw ra, 112(sp)                  /* x4.0o */
    and t2, s11, s8                 /* x0.1e & x1.0e */
    sll s8, t5, a2                  /* x1.0o */
    srl a4, t5, t3                  /* x1.0o */
    or s11, a4, s8                  /* x1.0o */
    and s8, s4, s11                 /* x0.1o & x1.0o */
    xor ra, s10, t2                 /* x4.1e */
    xor s8, a5, s8                  /* x4.1o */
    sw ra, 80(sp)                   /* x4.1e */
    lw ra, 64(sp)                   /* x0.2e */
    lw a4, 52(sp)                   /* x0.2o */
    or s11, ra, s2                  /* x0.2e | x1.2e */
    or s4, a4, s6                   /* x0.2o | x1.2o */
    xor a5, s11, a0                 /* x4.2e */
    xor t2, s4, a3                  /* x4.2o */
    sll a3, s1, s0                  /* x1.0e */
    srl s4, s1, a6                  /* x1.0e */
    or s4, a3, s4                   /* x1.0e */
    sw s8, 64(sp)                   /* x4.1o */
    or a3, s4, ra                   /* x0.2e | x1.0e */
    srl s4, t5, a6                  /* x1.0o */
    sll a0, t5, s0                  /* x1.0o */
    or s11, a0, s4                  /* x1.0o */
    or a0, s11, a4                  /* x0.2o | x1.0o */
    xor a5, a5, a3                  /* x4.2e */
    xor a3, t2, a0                  /* x4.2o */
    lw a0, 32(sp)                   /* x2.0e */
    xor t2, a0, s1                  /* x2.0e */
    lw s4, 28(sp)                   /* x2.0o */
    sll s11, s5, a2                 /* x1.1e */
    srl s8, s5, t3                  /* x1.1e */
    or s11, s8, s11                 /* x1.1e */
    and s8, s11, ra                 /* x0.2e & x1.1e */
    sll s11, t4, a2                 /* x1.1o */
    srl s10, t4, t3                 /* x1.1o */
    or s10, s10, s11                /* x1.1o */
    and s11, s10, a4                /* x0.2o & x1.1o */
    xor a5, s8, a5                  /* x4.2e */
    xor s11, s11, a3                /* x4.2o */
    sw a5, 36(sp)                   /* x4.2e */
    xor a5, s4, t5                  /* x2.0o */
    lw a3, 100(sp)                  /* x2.1e */
    sw s11, 52(sp)                  /* x4.2o */
    xor s11, s5, a3                 /* x2.1e */
    lw a0, 68(sp)                   /* x2.1o */
    xor s10, t4, a0                 /* x2.1o */
    lw a0, 44(sp)                   /* x2.2e */
    xor a0, s2, a0                  /* x2.2e */
    lw a3, 48(sp)                   /* x2.2o */
    sll t6, t1, t3                  /* x3.1e */
    srl s4, t1, a2                  /* x3.1e */
    or s4, s4, t6                   /* x3.1e */
    xor a3, s6, a3                  /* x2.2o */
    or t6, t2, s4                   /* x2.0e | x3.1e */
    sll s4, a7, t3                  /* x3.1o */
    srl s8, a7, a2                  /* x3.1o */
    or s4, s8, s4                   /* x3.1o */
    or s8, s9, t2                   /* x2.0e | x3.0e */
    or s4, a5, s4                   /* x2.0o | x3.1o */
    xor s1, t6, s1                  /* x1.0e */
    xor t5, t5, s4                  /* x1.0o */
    xor s1, s8, s1                  /* x1.0e */
    or s8, s7, a5                   /* x2.0o | x3.0o */
    lw t6, 0(sp)                    /* clear */
    xor s8, t5, s8                  /* x1.0o */
    sll t5, a1, a6                  /* x3.2e */
    srl s4, a1, s0                  /* x3.2e */
    or s4, s4, t5                   /* x3.2e */
    and t5, t2, s4                  /* x2.0e & x3.2e */
    srl s4, t0, s0                  /* x3.2o */
    sll t6, t0, a6                  /* x3.2o */
    or t6, t6, s4                   /* x3.2o */
    and s4, a5, t6                  /* x2.0o & x3.2o */
    xor s1, t5, s1                  /* x1.0e */
    xor t5, s4, s8                  /* x1.0o */
    srl s8, a1, a2                  /* x3.2e */
    sll s4, a1, t3                  /* x3.2e */
    or s4, s4, s8                   /* x3.2e */
    or s8, s4, s11                  /* x2.1e | x3.2e */
    srl s4, t0, a2                  /* x3.2o */
    sll t6, t0, t3                  /* x3.2o */
    or t6, t6, s4                   /* x3.2o */
    or s4, t6, s10                  /* x2.1o | x3.2o */
    xor s8, s8, s5                  /* x1.1e */
    xor s4, s4, t4                  /* x1.1o */
    or t4, s11, t1                  /* x2.1e | x3.1e */
    xor t6, zero, zero              /* clear */
    xor t4, t4, s8                  /* x1.1e */
    or s8, a7, s10                  /* x2.1o | x3.1o */
    xor s5, zero, zero              /* clear */
    xor t6, s8, s4                  /* x1.1o */
    sll s4, s9, a2                  /* x3.0e */
    srl s8, s9, t3                  /* x3.0e */
    or s4, s4, s8                   /* x3.0e */
    sll s8, s7, a2                  /* x3.0o */
    srl s5, s7, t3                  /* x3.0o */
    or s8, s8, s5                   /* x3.0o */
    and s5, s4, s11                 /* x2.1e & x3.0e */
    and s8, s8, s10                 /* x2.1o & x3.0o */
    xor s5, s5, t4                  /* x1.1e */
    xor t6, s8, t6                  /* x1.1o */
    srl s8, t1, t3                  /* x3.1e */
    sw t6, 48(sp)                   /* x1.1o */
    sll t6, t1, a2                  /* x3.1e */
    or s8, s8, t6                   /* x3.1e */
    or t6, a0, s8                   /* x2.2e | x3.1e */
    srl s8, a7, t3                  /* x3.1o */
    sll t4, a7, a2                  /* x3.1o */
    or s8, t4, s8                   /* x3.1o */
    or t4, s8, a3                   /* x2.2o | x3.1o */
    xor s2, s2, t6                  /* x1.2e */
    xor s4, s6, t4                  /* x1.2o */
    sll t4, s9, s0                  /* x3.0e */
    srl s8, s9, a6                  /* x3.0e */
    or t4, t4, s8                   /* x3.0e */
    and s8, a0, t4                  /* x2.2e & x3.0e */
    srl t4, s7, a6                  /* x3.0o */
    sll t6, s7, s0                  /* x3.0o */
    or t4, t4, t6                   /* x3.0o */
    and t6, t4, a3                  /* x2.2o & x3.0o */
    xor s2, s2, s8                  /* x1.2e */
    xor s4, s4, t6                  /* x1.2o */
    not t6, a1                      /* x3.2e */
    and t6, a0, t6                  /* x2.2e & ~x3.2e */
    sll s6, a4, a6                  /* x0.2o */
    srl s8, a4, s0                  /* x0.2o */
    or s6, s6, s8                   /* x0.2o */
    xor s2, t6, s2                  /* x1.2e */
    not t6, t0                      /* x3.2o */
    and t6, t6, a3                  /* x2.2o & ~x3.2o */
    sw s2, 40(sp)                   /* x1.2e */
    xor s2, t6, s4                  /* x1.2o */
    sw s2, 68(sp)                   /* x1.2o */
    srl s2, ra, s0                  /* x0.2e */
    sll t6, ra, a6                  /* x0.2e */
    or s4, s2, t6                   /* x0.2e */
    or t6, s4, s3                   /* x4.0e | x0.2e */
    lw t4, 72(sp)                   /* x0.1e */
    lw s2, 112(sp)                  /* x4.0o */
    or s8, s6, s2                   /* x4.0o | x0.2o */
    xor s9, s9, t6                  /* x3.0e */
    slli t6, zero, 1                /* clear */
    xor t6, s8, s7                  /* x3.0o */
    srl s7, t4, a2                  /* x0.1e */
    sll s6, t4, t3                  /* x0.1e */
    or s8, s6, s7                   /* x0.1e */
    lw s7, 56(sp)                   /* x0.1o */
    srl s6, s7, a2                  /* x0.1o */
    sll s4, s7, t3                  /* x0.1o */
    or s4, s6, s4                   /* x0.1o */
    and s6, s8, s3                  /* x4.0e & x0.1e */
    and s4, s4, s2                  /* x4.0o & x0.1o */
    xor s9, s9, s6                  /* x3.0e */
    xor s6, t6, s4                  /* x3.0o */
    sw s3, 100(sp)                  /* x4.0e */
    lw s4, 76(sp)                   /* x0.0e */
    not t6, s4                      /* x0.0e */
    and t6, s3, t6                  /* x4.0e & ~x0.0e */
    lw s3, 60(sp)                   /* x0.0o */
    not s8, s3                      /* x0.0o */
    and s2, s8, s2                  /* x4.0o & ~x0.0o */
    srl s8, s3, t3                  /* x0.0o */
    xor s9, t6, s9                  /* x3.0e */
    xor t6, s2, s6                  /* x3.0o */
    srl s2, s4, t3                  /* x0.0e */
    sll s6, s4, a2                  /* x0.0e */
    or s2, s2, s6                   /* x0.0e */
    lw s6, 80(sp)                   /* x4.1e */
    sw t6, 116(sp)                  /* x3.0o */
    sw s9, 120(sp)                  /* x3.0e */
    sll s9, s3, a2                  /* x0.0o */
    or s9, s8, s9                   /* x0.0o */
    and t6, s2, s6                  /* x4.1e & x0.0e */
    lw s2, 64(sp)                   /* x4.1o */
    and s8, s9, s2                  /* x4.1o & x0.0o */
    xor t1, t1, t6                  /* x3.1e */
    xor a7, s8, a7                  /* x3.1o */
    sll s8, ra, t3                  /* x0.2e */
    srl s9, ra, a2                  /* x0.2e */
    or s8, s9, s8                   /* x0.2e */
    or s9, s6, s8                   /* x4.1e | x0.2e */
    sll s8, a4, t3                  /* x0.2o */
    srl t6, a4, a2                  /* x0.2o */
    or t6, s8, t6                   /* x0.2o */
    or s8, s2, t6                   /* x4.1o | x0.2o */
    xor s9, s9, t1                  /* x3.1e */
    xor a7, a7, s8                  /* x3.1o */
    or s8, t4, s6                   /* x4.1e | x0.1e */
    xor t6, zero, zero              /* clear */
    xor s8, s8, s9                  /* x3.1e */
    or s9, s2, s7                   /* x4.1o | x0.1o */
    sw s8, 32(sp)                   /* x3.1e */
    xor s8, s9, a7                  /* x3.1o */
    sw s8, 28(sp)                   /* x3.1o */
    sll a7, t4, a2                  /* x0.1e */
    srl s8, t4, t3                  /* x0.1e */
    or s9, a7, s8                   /* x0.1e */
    lw a7, 36(sp)                   /* x4.2e */
    and s9, s9, a7                  /* x4.2e & x0.1e */
    srl s8, s7, t3                  /* x0.1o */
    lw t1, 52(sp)                   /* x4.2o */
    sll t6, s7, a2                  /* x0.1o */
    xor a1, a1, s9                  /* x3.2e */
    or s9, t6, s8                   /* x0.1o */
    and t6, s9, t1                  /* x4.2o & x0.1o */
    srl s9, s4, a6                  /* x0.0e */
    sll s8, s4, s0                  /* x0.0e */
    or s8, s8, s9                   /* x0.0e */
    srl s9, s3, a6                  /* x0.0o */
    or s8, s8, a7                   /* x4.2e | x0.0e */
    xor t6, t0, t6                  /* x3.2o */
    xor a1, s8, a1                  /* x3.2e */
    sll s8, s3, s0                  /* x0.0o */
    or s9, s8, s9                   /* x0.0o */
    or s8, t1, s9                   /* x4.2o | x0.0o */
    or s9, a7, ra                   /* x4.2e | x0.2e */
    xor t0, zero, zero              /* clear */
    xor s9, s9, a1                  /* x3.2e */
    xor t6, s8, t6                  /* x3.2o */
    srl t0, s11, a2                 /* x2.1e */
    sll s8, s11, t3                 /* x2.1e */
    or s8, s8, t0                   /* x2.1e */
    or t0, t1, a4                   /* x4.2o | x0.2o */
    or s8, s1, s8                   /* x1.0e | x2.1e */
    xor t0, t6, t0                  /* x3.2o */
    xor s8, s4, s8                  /* x0.0e */
    srl s4, s10, a2                 /* x2.1o */
    sll a1, s10, t3                 /* x2.1o */
    or a1, s4, a1                   /* x2.1o */
    srl s4, a0, s0                  /* x2.2e */
    sll t6, a0, a6                  /* x2.2e */
    or t6, t6, s4                   /* x2.2e */
    or a1, t5, a1                   /* x1.0o | x2.1o */
    and s4, t6, s1                  /* x1.0e & x2.2e */
    xor s3, a1, s3                  /* x0.0o */
    xor s8, s8, s4                  /* x0.0e */
    srl s4, a3, s0                  /* x2.2o */
    sw s1, 124(sp)                  /* x1.0e */
    sll t6, a3, a6                  /* x2.2o */
    or t6, t6, s4                   /* x2.2o */
    or s4, s1, t2                   /* x1.0e | x2.0e */
    and t6, t5, t6                  /* x1.0o & x2.2o */
    xor s8, s8, s4                  /* x0.0e */
    xor t6, s3, t6                  /* x0.0o */
    srl s3, t2, t3                  /* x2.0e */
    sll a1, t2, a2                  /* x2.0e */
    or s4, a1, s3                   /* x2.0e */
    and s3, s4, s5                  /* x1.1e & x2.0e */
    srl a1, a5, t3                  /* x2.0o */
    or s1, t5, a5                   /* x1.0o | x2.0o */
    sll s4, a5, a2                  /* x2.0o */
    or a1, s4, a1                   /* x2.0o */
    xor s4, t6, s1                  /* x0.0o */
    xor t6, t4, s3                  /* x0.1e */
    lw s3, 48(sp)                   /* x1.1o */
    and a1, a1, s3                  /* x1.1o & x2.0o */
    sw s8, 128(sp)                  /* x0.0e */
    sw t5, 132(sp)                  /* x1.0o */
    sw s4, 136(sp)                  /* x0.0o */
    srl s4, a0, a2                  /* x2.2e */
    sll s1, a0, t3                  /* x2.2e */
    or t5, s4, s1                   /* x2.2e */
    xor s1, s7, a1                  /* x0.1o */
    or s4, t5, s5                   /* x1.1e | x2.2e */
    srl t5, a3, a2                  /* x2.2o */
    sll t4, a3, t3                  /* x2.2o */
    or t5, t5, t4                   /* x2.2o */
    or t4, t5, s3                   /* x1.1o | x2.2o */
    xor t6, s4, t6                  /* x0.1e */
    xor t4, s1, t4                  /* x0.1o */
    or s1, s11, s5                  /* x1.1e | x2.1e */
    lw a1, 40(sp)                   /* x1.2e */
    lw t5, 68(sp)                   /* x1.2o */
    xor s1, t6, s1                  /* x0.1e */
    or s8, s3, s10                  /* x1.1o | x2.1o */
    not t6, a3                      /* x2.2o */
    not s7, a0                      /* x2.2e */
    and s7, a1, s7                  /* x1.2e & ~x2.2e */
    and t6, t6, t5                  /* x1.2o & ~x2.2o */
    xor t4, t4, s8                  /* x0.1o */
    xor s4, a4, t6                  /* x0.2o */
    xor s8, s7, ra                  /* x0.2e */
    srl ra, s10, t3                 /* x2.1o */
    sw s10, 36(sp)                  /* x2.1o */
    sw s11, 40(sp)                  /* x2.1e */
    srl t6, s11, t3                 /* x2.1e */
    sll s11, s11, a2                /* x2.1e */
    or a4, s11, t6                  /* x2.1e */
    or s11, a1, a4                  /* x1.2e | x2.1e */
    sll a4, s10, a2                 /* x2.1o */
    or t6, a4, ra                   /* x2.1o */
    or a4, t5, t6                   /* x1.2o | x2.1o */
    xor s11, s8, s11                /* x0.2e */
    xor a4, a4, s4                  /* x0.2o */
    srl s4, t2, a6                  /* x2.0e */
    sll t6, t2, s0                  /* x2.0e */
    or ra, s4, t6                   /* x2.0e */
    and t6, a1, ra                  /* x1.2e & x2.0e */
    srl s4, a5, a6                  /* x2.0o */
    sll ra, a5, s0                  /* x2.0o */
    lw s7, 24(sp)
    or s8, ra, s4                   /* x2.0o */
    and ra, t5, s8                  /* x1.2o & x2.0o */
    xor s11, t6, s11                /* x0.2e */
    xor t6, ra, a4                  /* x0.2o */
    addi s7, s7, 2
    xor ra, s11, a1                 /* x1.2e */
    sw s7, 24(sp)
    xor a1, t5, t6                  /* x1.2o */
    sw t2, 140(sp)                  /* x2.0e */
    xor t2, t6, t1                  /* x0.2o */
    xor s10, a7, s11                /* x0.2e */
    li s8, 21
    sw a5, 144(sp)                  /* x2.0o */
    lw s4, 96(sp)                   /* r.2e */
    xor a5, s4, a0                  /* x2.2e */
    lw a0, 92(sp)                   /* r.2o */
    xor a0, a0, a3                  /* x2.2o */
    xor s9, a5, s9                  /* x3.2e */
    xor t0, a0, t0                  /* x3.2o */
    srl s4, ra, s8                  /* x1.2e */
    xor a4, ra, s4                  /* x1.2e */
    li s4, 11
    sll t6, ra, s4                  /* x1.2e */
    xor t5, a4, t6                  /* x1.2e */
    srl a4, a1, s8                  /* x1.2o */
    xor s11, a1, a4                 /* x1.2o */
    sll a4, a1, s4                  /* x1.2o */
    xor t6, s11, a4                 /* x1.2o */
    li a4, 31
    li a3, 1
    srl s11, t5, a4                 /* x1.2e */
    xor a1, s11, a1                 /* x1.2o */
    sll t5, t5, a3                  /* x1.2e */
    li s11, 30
    xor t5, a1, t5                  /* x1.2o */
    li a1, 2
    srl s7, t6, s11                 /* x1.2o */
    xor s7, s7, ra                  /* x1.2e */
    lw ra, 16(sp)
    sll t6, t6, a1                  /* x1.2o */
    xor s7, t6, s7                  /* x1.2e */
    lw t6, 24(ra)                   /* mask */
    xor s7, t6, s7                  /* x1.2e */
    lw s8, 28(ra)                   /* mask */
    xor t6, t5, s8                  /* x1.2o */
    sw s7, 76(sp)                   /* x1.2e */
    li s7, 4
    srl s8, t2, s7                  /* x0.2o */
    xor t5, s10, s8                 /* x0.2e */
    sw t6, 80(sp)                   /* x1.2o */
    li t6, 28
    srl s4, s10, t3                 /* x0.2e */
    sll s8, t2, t6                  /* x0.2o */
    xor t5, s8, t5                  /* x0.2e */
    xor s8, s4, t2                  /* x0.2o */
    sll s4, s10, a2                 /* x0.2e */
    xor s8, s8, s4                  /* x0.2o */
    srl s4, t5, a6                  /* x0.2e */
    xor s4, t2, s4                  /* x0.2o */
    sll t2, t5, s0                  /* x0.2e */
    xor t2, t2, s4                  /* x0.2o */
    li s4, 9
    srl t5, s8, s4                  /* x0.2o */
    xor s10, s10, t5                /* x0.2e */
    li t5, 23
    sll s8, s8, t5                  /* x0.2o */
    xor s10, s10, s8                /* x0.2e */
    lw s8, 8(ra)                    /* mask */
    xor s10, s8, s10                /* x0.2e */
    lw s8, 12(ra)                   /* mask */
    xor s8, s8, t2                  /* x0.2o */
    li t2, 17
    sw s8, 72(sp)                   /* x0.2o */
    srl s8, a7, t2                  /* x4.2e */
    sw s10, 68(sp)                  /* x0.2e */
    xor t5, s8, a7                  /* x4.2e */
    li s8, 15
    sll s10, a7, s8                 /* x4.2e */
    xor s10, s10, t5                /* x4.2e */
    srl t5, t1, t2                  /* x4.2o */
    xor t5, t1, t5                  /* x4.2o */
    sll t2, t1, s8                  /* x4.2o */
    xor t2, t2, t5                  /* x4.2o */
    srl t5, s10, s7                 /* x4.2e */
    xor t5, t5, t1                  /* x4.2o */
    sll t1, s10, t6                 /* x4.2e */
    li s10, 3
    xor t1, t1, t5                  /* x4.2o */
    srl t5, t2, s10                 /* x4.2o */
    xor t5, t5, a7                  /* x4.2e */
    li a7, 29
    sll t2, t2, a7                  /* x4.2o */
    xor t5, t2, t5                  /* x4.2e */
    lw t2, 72(ra)                   /* mask */
    xor t5, t5, t2                  /* x4.2e */
    lw t2, 76(ra)                   /* mask */
    sw t5, 60(sp)                   /* x4.2e */
    xor t5, t2, t1                  /* x4.2o */
    srl t2, t0, s10                 /* x3.2o */
    xor t1, s9, t2                  /* x3.2e */
    sll t2, t0, a7                  /* x3.2o */
    sw t5, 64(sp)                   /* x4.2o */
    srl t5, s9, s7                  /* x3.2e */
    xor t5, t0, t5                  /* x3.2o */
    xor t2, t1, t2                  /* x3.2e */
    sll t1, s9, t6                  /* x3.2e */
    xor t1, t1, t5                  /* x3.2o */
    srl t5, t1, t3                  /* x3.2o */
    xor t5, t5, t0                  /* x3.2o */
    sll t1, t1, a2                  /* x3.2o */
    srl t0, t2, t3                  /* x3.2e */
    xor t5, t5, t1                  /* x3.2o */
    xor t1, s9, t0                  /* x3.2e */
    sll s9, t2, a2                  /* x3.2e */
    xor t0, t1, s9                  /* x3.2e */
    lw t1, 56(ra)                   /* mask */
    xor t2, t0, t1                  /* x3.2e */
    lw t1, 60(ra)                   /* mask */
    xor s9, t5, t1                  /* x3.2o */
    srl t1, a0, a1                  /* x2.2o */
    xor t5, t1, a5                  /* x2.2e */
    sw t2, 52(sp)                   /* x3.2e */
    sll t0, a0, s11                 /* x2.2o */
    xor t2, t0, t5                  /* x2.2e */
    srl t1, a5, s10                 /* x2.2e */
    sw s9, 56(sp)                   /* x3.2o */
    xor s9, a0, t1                  /* x2.2o */
    sll t1, a5, a7                  /* x2.2e */
    xor t5, t1, s9                  /* x2.2o */
    srl t1, t2, a3                  /* x2.2e */
    xor t0, t1, a0                  /* x2.2o */
    sll t1, t2, a4                  /* x2.2e */
    xor t2, t0, t1                  /* x2.2o */
    xor t0, a5, t5                  /* x2.2e */
    lw a5, 40(ra)                   /* mask */
    xor s9, t0, a5                  /* x2.2e */
    lw a0, 88(ra)                   /* mask */
    lw t1, 44(ra)                   /* mask */
    sw ra, 88(ra)
    xor t5, t2, t1                  /* x2.2o */
    lw t0, 92(ra)                   /* mask */
    sw a0, 92(sp)                   /* mask */
    sw ra, 92(ra)
    xor t1, s1, s5                  /* x1.1e */
    xor a0, s3, t4                  /* x1.1o */
    xor t2, s1, s6                  /* x0.1e */
    xor a5, t4, s2                  /* x0.1o */
    lw s5, 40(sp)                   /* x2.1e */
    sw t0, 96(sp)                   /* mask */
    sw t5, 48(sp)                   /* x2.2o */
    lw t4, 88(sp)                   /* r.1e */
    xor s3, t4, s5                  /* x2.1e */
    lw t4, 36(sp)                   /* x2.1o */
    lw s5, 84(sp)                   /* r.1o */
    xor s5, s5, t4                  /* x2.1o */
    lw t4, 32(sp)                   /* x3.1e */
    xor t4, s3, t4                  /* x3.1e */
    sw s3, 84(sp)                   /* x2.1e */
    slli s3, zero, 1                /* clear */
    lw s1, 28(sp)                   /* x3.1o */
    lw t5, 0(sp)                    /* clear */
    sw zero, 44(sp)                 /* clear */
    xor t0, zero, zero              /* clear */
    sw s9, 44(sp)                   /* x2.2e */
    li s9, 21
    li t5, 11
    xor s3, s5, s1                  /* x3.1o */
    srl s1, t1, s9                  /* x1.1e */
    xor t0, s1, t1                  /* x1.1e */
    sll s1, t1, t5                  /* x1.1e */
    xor s1, s1, t0                  /* x1.1e */
    srl s9, a0, s9                  /* x1.1o */
    sll t0, a0, t5                  /* x1.1o */
    xor s9, s9, a0                  /* x1.1o */
    xor s9, t0, s9                  /* x1.1o */
    srl t0, s1, a4                  /* x1.1e */
    sll s1, s1, a3                  /* x1.1e */
    xor t0, a0, t0                  /* x1.1o */
    xor a0, s1, t0                  /* x1.1o */
    srl s1, s9, s11                 /* x1.1o */
    sll t0, s9, a1                  /* x1.1o */
    xor s9, s1, t1                  /* x1.1e */
    xor s1, t0, s9                  /* x1.1e */
    lw s9, 16(ra)                   /* mask */
    xor t0, s1, s9                  /* x1.1e */
    lw s1, 20(ra)                   /* mask */
    xor s9, a0, s1                  /* x1.1o */
    srl s1, a5, s7                  /* x0.1o */
    xor a0, s1, t2                  /* x0.1e */
    sw t0, 36(sp)                   /* x1.1e */
    srl t0, t2, t3                  /* x0.1e */
    sll s1, a5, t6                  /* x0.1o */
    xor t1, a0, s1                  /* x0.1e */
    xor a0, a5, t0                  /* x0.1o */
    srl s1, t1, a6                  /* x0.1e */
    sll t0, t2, a2                  /* x0.1e */
    xor a0, t0, a0                  /* x0.1o */
    sw s9, 40(sp)                   /* x1.1o */
    xor s9, a5, s1                  /* x0.1o */
    sll s1, t1, s0                  /* x0.1e */
    xor t1, s1, s9                  /* x0.1o */
    srl a5, a0, s4                  /* x0.1o */
    xor t0, t2, a5                  /* x0.1e */
    li s9, 23
    sll t2, a0, s9                  /* x0.1o */
    xor a5, t2, t0                  /* x0.1e */
    lw t0, 0(ra)                    /* mask */
    xor t2, t0, a5                  /* x0.1e */
    lw t0, 4(ra)                    /* mask */
    xor s1, t0, t1                  /* x0.1o */
    li a5, 17
    srl t0, s6, a5                  /* x4.1e */
    sw t2, 28(sp)                   /* x0.1e */
    xor t1, s6, t0                  /* x4.1e */
    sll t2, s6, s8                  /* x4.1e */
    xor t0, t1, t2                  /* x4.1e */
    srl t1, s2, a5                  /* x4.1o */
    sw s1, 32(sp)                   /* x0.1o */
    xor a0, s2, t1                  /* x4.1o */
    sll t2, s2, s8                  /* x4.1o */
    xor t1, a0, t2                  /* x4.1o */
    srl s1, t0, s7                  /* x4.1e */
    xor a0, s2, s1                  /* x4.1o */
    sll s2, t0, t6                  /* x4.1e */
    xor s1, s2, a0                  /* x4.1o */
    srl t0, t1, s10                 /* x4.1o */
    xor t2, t0, s6                  /* x4.1e */
    sll s6, t1, a7                  /* x4.1o */
    xor t0, t2, s6                  /* x4.1e */
    lw t1, 64(ra)                   /* mask */
    xor s6, t1, t0                  /* x4.1e */
    lw a0, 68(ra)                   /* mask */
    xor t0, a0, s1                  /* x4.1o */
    srl t2, s3, s10                 /* x3.1o */
    xor t1, t2, t4                  /* x3.1e */
    sll t2, s3, a7                  /* x3.1o */
    xor s1, t1, t2                  /* x3.1e */
    srl a0, t4, s7                  /* x3.1e */
    xor t2, a0, s3                  /* x3.1o */
    sll t1, t4, t6                  /* x3.1e */
    xor a0, t1, t2                  /* x3.1o */
    srl t2, a0, t3                  /* x3.1o */
    xor s2, t2, s3                  /* x3.1o */
    sll s3, a0, a2                  /* x3.1o */
    xor a0, s3, s2                  /* x3.1o */
    sw s6, 148(sp)                  /* x4.1e */
    srl t1, s1, t3                  /* x3.1e */
    xor s6, t1, t4                  /* x3.1e */
    sll t4, s1, a2                  /* x3.1e */
    sw t0, 152(sp)                  /* x4.1o */
    xor t2, s6, t4                  /* x3.1e */
    lw t4, 48(ra)                   /* mask */
    xor t0, t2, t4                  /* x3.1e */
    lw t1, 52(ra)                   /* mask */
    xor t2, a0, t1                  /* x3.1o */
    srl t4, s5, a1                  /* x2.1o */
    lw s6, 84(sp)                   /* x2.1e */
    xor a0, t4, s6                  /* x2.1e */
    sll t1, s5, s11                 /* x2.1o */
    xor t4, a0, t1                  /* x2.1e */
    srl a0, s6, s10                 /* x2.1e */
    xor s3, a0, s5                  /* x2.1o */
    sll t1, s6, a7                  /* x2.1e */
    xor s1, s3, t1                  /* x2.1o */
    srl s2, t4, a3                  /* x2.1e */
    xor a0, s5, s2                  /* x2.1o */
    sll t1, t4, a4                  /* x2.1e */
    sw t0, 156(sp)                  /* x3.1e */
    xor t0, t1, a0                  /* x2.1o */
    xor t1, s6, s1                  /* x2.1e */
    lw t4, 32(ra)                   /* mask */
    sw t2, 160(sp)                  /* x3.1o */
    xor s5, t1, t4                  /* x2.1e */
    lw t1, 80(ra)                   /* mask */
    lw a0, 36(ra)                   /* mask */
    sw ra, 80(ra)
    xor s6, t0, a0                  /* x2.1o */
    lw t0, 84(ra)                   /* mask */
    sw t1, 84(sp)                   /* mask */
    lw a0, 124(sp)                  /* x1.0e */
    sw ra, 84(ra)
    sw t0, 88(sp)                   /* mask */
    sw s5, 124(sp)                  /* x2.1e */
    lw t0, 128(sp)                  /* x0.0e */
    xor a0, a0, t0                  /* x1.0e */
    xor s5, zero, zero              /* clear */
    sw s6, 128(sp)                  /* x2.1o */
    xor s6, zero, zero              /* clear */
    lw t1, 144(sp)                  /* x2.0o */
    lw s6, 100(sp)                  /* x4.0e */
    xor t0, s6, t0                  /* x0.0e */
    lw t4, 108(sp)                  /* r.0o */
    lw s5, 140(sp)                  /* x2.0e */
    xor t1, t4, t1                  /* x2.0o */
    lw t4, 104(sp)                  /* r.0e */
    sw t1, 16(sp)                   /* x2.0o */
    xor s5, s5, t4                  /* x2.0e */
    sw s5, 104(sp)                  /* x2.0e */
    lw t4, 116(sp)                  /* x3.0o */
    xor t1, t4, t1                  /* x3.0o */
    lw t4, 120(sp)                  /* x3.0e */
    xor s5, s5, t4                  /* x3.0e */
    sw s5, 108(sp)                  /* x3.0e */
    lw s5, 112(sp)                  /* x4.0o */
    lw t4, 136(sp)                  /* x0.0o */
    xor zero, zero, zero            /* clear */
    xor s2, s5, t4                  /* x0.0o */
    xor s3, zero, zero              /* clear */
    li t2, 21
    lw s3, 132(sp)                  /* x1.0o */
    xor s3, s3, t4                  /* x1.0o */
    srl t4, a0, t2                  /* x1.0e */
    srl t2, s3, t2                  /* x1.0o */
    xor t4, t4, a0                  /* x1.0e */
    xor s1, t2, s3                  /* x1.0o */
    xor t2, zero, zero              /* clear */
    sll t2, a0, t5                  /* x1.0e */
    xor t4, t2, t4                  /* x1.0e */
    sll t2, s3, t5                  /* x1.0o */
    xor t2, s1, t2                  /* x1.0o */
    srl s1, t4, a4                  /* x1.0e */
    xor t5, s3, s1                  /* x1.0o */
    sll s1, t4, a3                  /* x1.0e */
    srl s3, t2, s11                 /* x1.0o */
    xor t5, t5, s1                  /* x1.0o */
    xor s1, s3, a0                  /* x1.0e */
    sll a0, t2, a1                  /* x1.0o */
    lw s3, 16(ra)                   /* mask */
    sw ra, 16(ra)
    xor s1, s1, a0                  /* x1.0e */
    lw a0, 24(ra)                   /* mask */
    sw ra, 24(ra)
    srl t2, a0, a2                  /* mask */
    xor t2, t2, s3                  /* mask */
    sll s3, a0, t3                  /* mask */
    xor a0, t2, s3                  /* mask */
    srl s3, a0, a2                  /* mask */
    sll t4, a0, t3                  /* mask */
    xor a0, s3, s1                  /* x1.0e */
    xor s1, a0, t4                  /* x1.0e */
    lw s3, 20(ra)                   /* mask */
    lw t4, 28(ra)                   /* mask */
    sw ra, 20(ra)
    sw ra, 28(ra)
    srl t2, t4, a2                  /* mask */
    xor t2, s3, t2                  /* mask */
    sll s3, t4, t3                  /* mask */
    xor t4, t2, s3                  /* mask */
    srl s3, t4, a2                  /* mask */
    sll a0, t4, t3                  /* mask */
    xor t5, s3, t5                  /* x1.0o */
    srl s3, s2, s7                  /* x0.0o */
    xor t5, t5, a0                  /* x1.0o */
    xor t4, s3, t0                  /* x0.0e */
    sll s3, s2, t6                  /* x0.0o */
    xor a0, s3, t4                  /* x0.0e */
    srl t4, t0, t3                  /* x0.0e */
    xor s3, s2, t4                  /* x0.0o */
    sll t4, t0, a2                  /* x0.0e */
    xor t4, t4, s3                  /* x0.0o */
    srl s3, a0, a6                  /* x0.0e */
    xor s2, s3, s2                  /* x0.0o */
    sll a0, a0, s0                  /* x0.0e */
    srl s3, t4, s4                  /* x0.0o */
    xor s2, s2, a0                  /* x0.0o */
    xor s3, t0, s3                  /* x0.0e */
    sll a0, t4, s9                  /* x0.0o */
    xor s3, s3, a0                  /* x0.0e */
    lw s4, 8(ra)                    /* mask */
    lw t2, 0(ra)                    /* mask */
    sw ra, 8(ra)
    sw ra, 0(ra)
    srl s0, s4, a2                  /* mask */
    xor t2, t2, s0                  /* mask */
    sll s0, s4, t3                  /* mask */
    xor s4, s0, t2                  /* mask */
    srl s0, s4, a2                  /* mask */
    sll a0, s4, t3                  /* mask */
    xor s4, s3, s0                  /* x0.0e */
    xor s3, a0, s4                  /* x0.0e */
    lw t0, 4(ra)                    /* mask */
    lw s0, 12(ra)                   /* mask */
    sw ra, 4(ra)
    srl a0, s0, a2                  /* mask */
    sw ra, 12(ra)
    xor t2, a0, t0                  /* mask */
    sll a0, s0, t3                  /* mask */
    xor s0, a0, t2                  /* mask */
    srl a0, s0, a2                  /* mask */
    sll s4, s0, t3                  /* mask */
    xor s2, s2, a0                  /* x0.0o */
    srl s0, s6, a5                  /* x4.0e */
    xor s2, s4, s2                  /* x0.0o */
    xor a0, s0, s6                  /* x4.0e */
    sll t0, s6, s8                  /* x4.0e */
    xor s4, t0, a0                  /* x4.0e */
    srl t0, s5, a5                  /* x4.0o */
    xor s0, t0, s5                  /* x4.0o */
    sll a0, s5, s8                  /* x4.0o */
    xor t0, s0, a0                  /* x4.0o */
    srl a0, s4, s7                  /* x4.0e */
    sll s0, s4, t6                  /* x4.0e */
    xor s5, s5, a0                  /* x4.0o */
    srl a0, t0, s10                 /* x4.0o */
    xor s5, s0, s5                  /* x4.0o */
    sll s0, t0, a7                  /* x4.0o */
    xor s4, a0, s6                  /* x4.0e */
    xor s6, s4, s0                  /* x4.0e */
    lw a0, 64(ra)                   /* mask */
    lw s0, 72(ra)                   /* mask */
    sw ra, 64(ra)
    srl t0, s0, a2                  /* mask */
    sw ra, 72(ra)
    xor a0, t0, a0                  /* mask */
    sll t0, s0, t3                  /* mask */
    xor s0, t0, a0                  /* mask */
    srl t0, s0, a2                  /* mask */
    sll s4, s0, t3                  /* mask */
    xor s0, s6, t0                  /* x4.0e */
    xor s6, s0, s4                  /* x4.0e */
    lw a0, 68(ra)                   /* mask */
    lw t0, 76(ra)                   /* mask */
    sw ra, 68(ra)
    srl s4, t0, a2                  /* mask */
    sw ra, 76(ra)
    xor s4, s4, a0                  /* mask */
    sll a0, t0, t3                  /* mask */
    xor t0, a0, s4                  /* mask */
    srl a0, t0, a2                  /* mask */
    sll s0, t0, t3                  /* mask */
    xor s5, s5, a0                  /* x4.0o */
    srl a0, t1, s10                 /* x3.0o */
    xor s5, s0, s5                  /* x4.0o */
    lw s9, 108(sp)                  /* x3.0e */
    xor s0, s9, a0                  /* x3.0e */
    sll t0, t1, a7                  /* x3.0o */
    xor a0, t0, s0                  /* x3.0e */
    srl t0, s9, s7                  /* x3.0e */
    sll s0, s9, t6                  /* x3.0e */
    xor t0, t0, t1                  /* x3.0o */
    xor s0, s0, t0                  /* x3.0o */
    srl t0, s0, t3                  /* x3.0o */
    xor s7, t0, t1                  /* x3.0o */
    sll s0, s0, a2                  /* x3.0o */
    xor s7, s7, s0                  /* x3.0o */
    srl t0, a0, t3                  /* x3.0e */
    sll s0, a0, a2                  /* x3.0e */
    xor s9, t0, s9                  /* x3.0e */
    xor s9, s0, s9                  /* x3.0e */
    lw s4, 56(ra)                   /* mask */
    slli t2, zero, 1                /* clear */
    lw t6, 48(ra)                   /* mask */
    sw ra, 48(ra)
    sw ra, 56(ra)
    srl s8, s4, a2                  /* mask */
    xor t1, t6, s8                  /* mask */
    sll s8, s4, t3                  /* mask */
    xor t6, s8, t1                  /* mask */
    srl s8, t6, a2                  /* mask */
    sll t0, t6, t3                  /* mask */
    lw t6, 52(ra)                   /* mask */
    sw ra, 52(ra)
    xor s0, s9, s8                  /* x3.0e */
    xor s9, s0, t0                  /* x3.0e */
    lw t0, 60(ra)                   /* mask */
    srl s8, t0, a2                  /* mask */
    sw ra, 60(ra)
    xor s4, s8, t6                  /* mask */
    sll t6, t0, t3                  /* mask */
    xor t0, s4, t6                  /* mask */
    srl s4, t0, a2                  /* mask */
    sll t6, t0, t3                  /* mask */
    lw a0, 16(sp)                   /* x2.0o */
    xor s0, s7, s4                  /* x3.0o */
    xor s7, t6, s0                  /* x3.0o */
    srl t0, a0, a1                  /* x2.0o */
    lw t6, 104(sp)                  /* x2.0e */
    xor s0, t6, t0                  /* x2.0e */
    sll t0, a0, s11                 /* x2.0o */
    srl s4, t6, s10                 /* x2.0e */
    xor t0, s0, t0                  /* x2.0e */
    sll s0, t6, a7                  /* x2.0e */
    xor s4, a0, s4                  /* x2.0o */
    xor s0, s0, s4                  /* x2.0o */
    srl s4, t0, a3                  /* x2.0e */
    xor s10, a0, s4                 /* x2.0o */
    sll t0, t0, a4                  /* x2.0e */
    xor s10, s10, t0                /* x2.0o */
    xor s11, t6, s0                 /* x2.0e */
    lw a1, 32(ra)                   /* mask */
    lw a0, 40(ra)                   /* mask */
    sw ra, 32(ra)
    srl s8, a0, a2                  /* mask */
    sw ra, 40(ra)
    xor a1, s8, a1                  /* mask */
    sll s8, a0, t3                  /* mask */
    xor a0, s8, a1                  /* mask */
    srl a1, a0, a2                  /* mask */
    sll t0, a0, t3                  /* mask */
    xor a0, a1, s11                 /* x2.0e */
    xor s11, a0, t0                 /* x2.0e */
    lw a1, 36(ra)                   /* mask */
    lw t0, 44(ra)                   /* mask */
    sw ra, 36(ra)
    sw ra, 44(ra)
    srl t6, t0, a2                  /* mask */
    sll s8, t0, t3                  /* mask */
    xor t0, a1, t6                  /* mask */
    xor a1, s8, t0                  /* mask */
    srl t0, a1, a2                  /* mask */
    lw a0, 24(sp)
    sll a1, a1, t3                  /* mask */
    xor t0, t0, s10                 /* x2.0o */
    xor s10, t0, a1                 /* x2.0o */
    addi ra, ra, 96
    lb a1, 0(a0)
    sw ra, 16(sp)
    lb a3, 1(a0)
    lw t0, 20(sp)
    xor s11, s11, a1                /* x2.0e */
    slli t4, zero, 1                /* clear */
    xor s10, s10, a3                /* x2.0o */
    sub a3, a0, t0
    lw t4, 124(sp)                  /* x2.1e */
    lw a5, 148(sp)                  /* x4.1e */
    lw t2, 128(sp)                  /* x2.1o */
    lw a4, 152(sp)                  /* x4.1o */
    lw t1, 0(sp)                    /* clear */
    lw a7, 160(sp)                  /* x3.1o */
    lw t1, 156(sp)                  /* x3.1e */
    lw s4, 0(sp)                    /* clear */
    slli s8, zero, 1                /* clear */
    xor t6, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 112(sp)                /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 136(sp)                /* clear */
    sw zero, 144(sp)                /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 160(sp)                /* clear */
    sw zero, 156(sp)                /* clear */
    sw zero, 124(sp)                /* clear */
    sw zero, 132(sp)                /* clear */
    addi a3, a3, 0
    beqz a3, 1f
    xor t6, zero, zero
    xor zero, zero, zero
    xor zero, zero, zero
    j permute_refreshed_3_round
1:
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
    lw s0, 164(sp)
    lw s1, 168(sp)
    lw s2, 172(sp)
    lw s3, 176(sp)
    lw s4, 180(sp)
    lw s5, 184(sp)
    lw s6, 188(sp)
    lw s7, 192(sp)
    lw s8, 196(sp)
    lw s9, 200(sp)
    lw s10, 204(sp)
    lw s11, 208(sp)
    lw ra, 212(sp)
    addi sp, sp, 224
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_3), . - MASCON_NAME(permute_refreshed_3)
#endif
