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
    addi sp, sp, -272
    .cfi_def_cfa_offset 272
    sw s0, 216(sp)
    sw s1, 220(sp)
    sw s2, 224(sp)
    sw s3, 228(sp)
    sw s4, 232(sp)
    sw s5, 236(sp)
    sw s6, 240(sp)
    sw s7, 244(sp)
    sw s8, 248(sp)
    sw s9, 252(sp)
    sw s10, 256(sp)
    sw s11, 260(sp)
    sw ra, 264(sp)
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
    lw t0, 52(sp)                   /* x4.2e */
    sw s2, 52(sp)                   /* x0.0o */
    sw t4, 148(sp)                  /* x2.1e */
    xor a2, a4, a2                  /* x0.1o */
    lw a1, 64(sp)                   /* x0.2o */
    sw s3, 64(sp)                   /* x0.0e */
    lw t6, 56(sp)                   /* x4.2o */
    sw a0, 56(sp)                   /* x0.1e */
    xor a4, a4, a7                  /* x4.1o */
    xor a5, t1, a5                  /* x4.1e */
    xor a6, a3, t0                  /* x0.2e */
    xor a0, a1, t6                  /* x0.2o */
    lw a1, 100(sp)                  /* x0.3e */
    sw a0, 100(sp)                  /* x0.2o */
    lw a0, 92(sp)                   /* x4.3e */
    lw a3, 44(sp)                   /* x3.2e */
    sw a2, 92(sp)                   /* x0.1o */
    xor t0, a3, t0                  /* x4.2e */
    xor t3, a1, a0                  /* x0.3e */
    lw a1, 104(sp)                  /* x0.3o */
    lw a2, 84(sp)                   /* x3.3e */
    lw s0, 88(sp)                   /* x3.3o */
    lw ra, 48(sp)                   /* x3.2o */
    sw a6, 104(sp)                  /* x0.2e */
    li a6, 27
    xor t4, t6, ra                  /* x4.2o */
    lw s11, 96(sp)                  /* x4.3o */
    xor s1, s11, a1                 /* x0.3o */
    sw t3, 96(sp)                   /* x0.3e */
    li t3, 5
    xor s3, s11, s0                 /* x4.3o */
    xor t6, a0, a2                  /* x4.3e */
    lw a1, 116(sp)                  /* r.1e */
    srl s0, a1, a6                  /* r.1e */
    sll s8, a1, t3                  /* r.1e */
    or s10, s0, s8                  /* r.1e */
    lw a0, 120(sp)                  /* r.1o */
    srl t2, a0, a6                  /* r.1o */
    sll s0, a0, t3                  /* r.1o */
    lw s11, 124(sp)                 /* r.2e */
    sw s1, 152(sp)                  /* x0.3o */
    li s8, 22
    or t2, s0, t2                   /* r.1o */
    srl s0, s11, s8                 /* r.2e */
    li s2, 10
    xor s1, s0, s10                 /* r.1e */
    sll s0, s11, s2                 /* r.2e */
    xor t5, s1, s0                  /* r.1e */
    lw s0, 128(sp)                  /* r.2o */
    srl s10, s0, s8                 /* r.2o */
    xor s1, s10, t2                 /* r.1o */
    sll a2, s0, s2                  /* r.2o */
    xor t2, a2, s1                  /* r.1o */
    lw a2, 132(sp)                  /* r.3e */
    li s0, 17
    srl s10, a2, s0                 /* r.3e */
    li s1, 15
    xor s10, s10, t5                /* r.1e */
    sll a2, a2, s1                  /* r.3e */
    xor t5, a2, s10                 /* r.1e */
    lw s10, 136(sp)                 /* r.3o */
    srl a2, s10, s0                 /* r.3o */
    xor a2, t2, a2                  /* r.1o */
    sll t2, s10, s1                 /* r.3o */
    srl s10, t0, s8                 /* x4.2e */
    xor t2, a2, t2                  /* r.1o */
    sll a2, t0, s2                  /* x4.2e */
    or s10, a2, s10                 /* x4.2e */
    sll a2, t4, s2                  /* x4.2o */
    srl s4, t4, s8                  /* x4.2o */
    or s10, s9, s10                 /* x3.0e | x4.2e */
    or s4, a2, s4                   /* x4.2o */
    srl a2, a5, a6                  /* x4.1e */
    or s4, s7, s4                   /* x3.0o | x4.2o */
    xor s10, s10, t5                /* r.0e */
    xor s4, t2, s4                  /* r.0o */
    sll t2, a5, t3                  /* x4.1e */
    or a2, a2, t2                   /* x4.1e */
    or t2, a2, s9                   /* x3.0e | x4.1e */
    srl a2, a4, a6                  /* x4.1o */
    sll t5, a4, t3                  /* x4.1o */
    or a2, a2, t5                   /* x4.1o */
    or t5, s7, a2                   /* x3.0o | x4.1o */
    xor t2, s10, t2                 /* r.0e */
    xor s4, t5, s4                  /* r.0o */
    and t5, s9, s6                  /* x3.0e & x4.0e */
    lw a2, 0(sp)                    /* clear */
    xor t5, t2, t5                  /* r.0e */
    and t2, s5, s7                  /* x3.0o & x4.0o */
    xor s10, zero, zero             /* clear */
    xor t2, t2, s4                  /* r.0o */
    sll s10, t6, s1                 /* x4.3e */
    srl s4, t6, s0                  /* x4.3e */
    or a2, s4, s10                  /* x4.3e */
    sll s4, s3, s1                  /* x4.3o */
    srl s10, s3, s0                 /* x4.3o */
    or s4, s10, s4                  /* x4.3o */
    slli s10, zero, 1               /* clear */
    and a2, a2, s9                  /* x3.0e & x4.3e */
    and s4, s7, s4                  /* x3.0o & x4.3o */
    xor t5, a2, t5                  /* r.0e */
    xor s4, t2, s4                  /* r.0o */
    or t2, a5, t1                   /* x3.1e | x4.1e */
    or a2, a7, a4                   /* x3.1o | x4.1o */
    xor a1, a1, t2                  /* r.1e */
    xor a0, a2, a0                  /* r.1o */
    sw t5, 156(sp)                  /* r.0e */
    sw s4, 160(sp)                  /* r.0o */
    srl s4, t0, a6                  /* x4.2e */
    sll a2, t0, t3                  /* x4.2e */
    or a2, s4, a2                   /* x4.2e */
    and s4, t1, a2                  /* x3.1e & x4.2e */
    srl a2, t4, a6                  /* x4.2o */
    sll t2, t4, t3                  /* x4.2o */
    or a2, a2, t2                   /* x4.2o */
    and t2, a2, a7                  /* x3.1o & x4.2o */
    xor s4, s4, a1                  /* r.1e */
    xor t2, t2, a0                  /* r.1o */
    srl a0, s6, t3                  /* x4.0e */
    sll a2, s6, a6                  /* x4.0e */
    or a0, a0, a2                   /* x4.0e */
    and a2, a0, t1                  /* x3.1e & x4.0e */
    sll a0, s5, a6                  /* x4.0o */
    srl a1, s5, t3                  /* x4.0o */
    or a0, a0, a1                   /* x4.0o */
    and a1, a0, a7                  /* x3.1o & x4.0o */
    xor s4, a2, s4                  /* r.1e */
    xor t2, t2, a1                  /* r.1o */
    sll a1, t6, s2                  /* x4.3e */
    srl a0, t6, s8                  /* x4.3e */
    or a0, a1, a0                   /* x4.3e */
    or a1, a0, t1                   /* x3.1e | x4.3e */
    srl a0, s3, s8                  /* x4.3o */
    sll a2, s3, s2                  /* x4.3o */
    or a0, a2, a0                   /* x4.3o */
    or a2, a7, a0                   /* x3.1o | x4.3o */
    xor t5, s4, a1                  /* r.1e */
    xor s4, a2, t2                  /* r.1o */
    or a2, a3, t0                   /* x3.2e | x4.2e */
    or a0, ra, t4                   /* x3.2o | x4.2o */
    xor t2, a2, s11                 /* r.2e */
    lw a2, 128(sp)                  /* r.2o */
    xor a0, a2, a0                  /* r.2o */
    sw t1, 164(sp)                  /* x3.1e */
    srl t1, s6, s2                  /* x4.0e */
    sll a2, s6, s8                  /* x4.0e */
    or a2, t1, a2                   /* x4.0e */
    and t1, a2, a3                  /* x3.2e & x4.0e */
    sw a7, 168(sp)                  /* x3.1o */
    srl a2, s5, s2                  /* x4.0o */
    sll a7, s5, s8                  /* x4.0o */
    or s11, a7, a2                  /* x4.0o */
    and a2, s11, ra                 /* x3.2o & x4.0o */
    xor t2, t2, t1                  /* r.2e */
    xor a1, a0, a2                  /* r.2o */
    srl a2, t6, a6                  /* x4.3e */
    sll a7, t6, t3                  /* x4.3e */
    or s11, a2, a7                  /* x4.3e */
    and a7, s11, a3                 /* x3.2e & x4.3e */
    srl s11, s3, a6                 /* x4.3o */
    sll a2, s3, t3                  /* x4.3o */
    lw t1, 0(sp)                    /* clear */
    sw zero, 116(sp)                /* clear */
    xor a0, zero, zero              /* clear */
    sw t5, 116(sp)                  /* r.1e */
    xor t5, zero, zero              /* clear */
    or a2, s11, a2                  /* x4.3o */
    slli s11, zero, 1               /* clear */
    and a2, a2, ra                  /* x3.2o & x4.3o */
    sw zero, 120(sp)                /* clear */
    xor a0, zero, zero              /* clear */
    sw s4, 120(sp)                  /* r.1o */
    xor t2, a7, t2                  /* r.2e */
    xor a2, a2, a1                  /* r.2o */
    srl a1, a5, t3                  /* x4.1e */
    sll s4, a5, a6                  /* x4.1e */
    or s4, a1, s4                   /* x4.1e */
    or a1, a3, s4                   /* x3.2e | x4.1e */
    sll s4, a4, a6                  /* x4.1o */
    srl a7, a4, t3                  /* x4.1o */
    or s4, s4, a7                   /* x4.1o */
    or a7, ra, s4                   /* x3.2o | x4.1o */
    xor a1, a1, t2                  /* r.2e */
    xor a2, a7, a2                  /* r.2o */
    srl a3, s6, s1                  /* x4.0e */
    sll s4, s6, s0                  /* x4.0e */
    or a7, s4, a3                   /* x4.0e */
    sw a2, 124(sp)                  /* r.2o */
    lw a3, 84(sp)                   /* x3.3e */
    srl ra, s5, s1                  /* x4.0o */
    sw a1, 128(sp)                  /* r.2e */
    lw a1, 88(sp)                   /* x3.3o */
    sll s4, s5, s0                  /* x4.0o */
    or a7, a7, a3                   /* x3.3e | x4.0e */
    or ra, s4, ra                   /* x4.0o */
    or ra, ra, a1                   /* x3.3o | x4.0o */
    lw a2, 132(sp)                  /* r.3e */
    xor a7, a2, a7                  /* r.3e */
    lw a2, 136(sp)                  /* r.3o */
    xor a2, ra, a2                  /* r.3o */
    srl ra, a5, s2                  /* x4.1e */
    sll s4, a5, s8                  /* x4.1e */
    or ra, s4, ra                   /* x4.1e */
    sll s4, a4, s8                  /* x4.1o */
    srl t2, a4, s2                  /* x4.1o */
    or t2, s4, t2                   /* x4.1o */
    and s4, a3, ra                  /* x3.3e & x4.1e */
    and t2, a1, t2                  /* x3.3o & x4.1o */
    xor a7, s4, a7                  /* r.3e */
    xor t2, t2, a2                  /* r.3o */
    and a0, t6, a3                  /* x3.3e & x4.3e */
    and t1, a1, s3                  /* x3.3o & x4.3o */
    xor a7, a0, a7                  /* r.3e */
    xor t1, t1, t2                  /* r.3o */
    srl t2, t0, t3                  /* x4.2e */
    sll a2, t0, a6                  /* x4.2e */
    or t2, a2, t2                   /* x4.2e */
    or a2, a3, t2                   /* x3.3e | x4.2e */
    srl t2, t4, t3                  /* x4.2o */
    sll a3, t4, a6                  /* x4.2o */
    or a0, a3, t2                   /* x4.2o */
    or a3, a0, a1                   /* x3.3o | x4.2o */
    xor a7, a7, a2                  /* r.3e */
    xor t1, a3, t1                  /* r.3o */
    lw a3, 108(sp)                  /* x1.3e */
    lw a0, 64(sp)                   /* x0.0e */
    srl a1, a3, s0                  /* x1.3e */
    sll t2, a3, s1                  /* x1.3e */
    or t2, a1, t2                   /* x1.3e */
    and a1, t2, a0                  /* x0.0e & x1.3e */
    lw ra, 112(sp)                  /* x1.3o */
    sll s4, ra, s1                  /* x1.3o */
    srl a2, ra, s0                  /* x1.3o */
    sw a7, 136(sp)                  /* r.3e */
    lw a7, 52(sp)                   /* x0.0o */
    or t2, a2, s4                   /* x1.3o */
    and a2, a7, t2                  /* x0.0o & x1.3o */
    xor s6, s6, a1                  /* x4.0e */
    xor s10, a2, s5                 /* x4.0o */
    lw s5, 140(sp)                  /* x1.0e */
    or t5, a0, s5                   /* x0.0e | x1.0e */
    sw t1, 140(sp)                  /* r.3o */
    lw t1, 28(sp)                   /* x1.1e */
    lw s11, 20(sp)                  /* x1.0o */
    xor t5, t5, s6                  /* x4.0e */
    or s6, s11, a7                  /* x0.0o | x1.0o */
    xor a1, zero, zero              /* clear */
    xor s6, s6, s10                 /* x4.0o */
    sll s10, t1, t3                 /* x1.1e */
    srl a2, t1, a6                  /* x1.1e */
    or s4, a2, s10                  /* x1.1e */
    and t2, s4, a0                  /* x0.0e & x1.1e */
    lw a1, 32(sp)                   /* x1.1o */
    srl a2, a1, a6                  /* x1.1o */
    sll s4, a1, t3                  /* x1.1o */
    or s10, a2, s4                  /* x1.1o */
    and s4, a7, s10                 /* x0.0o & x1.1o */
    xor t2, t5, t2                  /* x4.0e */
    xor t5, s6, s4                  /* x4.0o */
    lw s6, 68(sp)                   /* x1.2e */
    sll s4, s6, s2                  /* x1.2e */
    srl s10, s6, s8                 /* x1.2e */
    or a2, s4, s10                  /* x1.2e */
    lw s10, 72(sp)                  /* x1.2o */
    or a0, a2, a0                   /* x0.0e | x1.2e */
    sll a2, s10, s2                 /* x1.2o */
    srl s4, s10, s8                 /* x1.2o */
    or a2, s4, a2                   /* x1.2o */
    or s4, a2, a7                   /* x0.0o | x1.2o */
    xor a0, a0, t2                  /* x4.0e */
    xor s4, s4, t5                  /* x4.0o */
    lw t5, 56(sp)                   /* x0.1e */
    lw a2, 92(sp)                   /* x0.1o */
    sw a0, 132(sp)                  /* x4.0e */
    or a0, a1, a2                   /* x0.1o | x1.1o */
    or t2, t5, t1                   /* x0.1e | x1.1e */
    xor a7, zero, zero              /* clear */
    xor a5, t2, a5                  /* x4.1e */
    xor a0, a4, a0                  /* x4.1o */
    srl a4, a3, s8                  /* x1.3e */
    sll a7, a3, s2                  /* x1.3e */
    or a7, a4, a7                   /* x1.3e */
    sw s4, 172(sp)                  /* x4.0o */
    or a4, t5, a7                   /* x0.1e | x1.3e */
    sll a7, ra, s2                  /* x1.3o */
    srl t2, ra, s8                  /* x1.3o */
    or a7, a7, t2                   /* x1.3o */
    or s4, a7, a2                   /* x0.1o | x1.3o */
    xor a5, a5, a4                  /* x4.1e */
    xor a0, s4, a0                  /* x4.1o */
    sll s4, s6, t3                  /* x1.2e */
    srl a7, s6, a6                  /* x1.2e */
    or a7, s4, a7                   /* x1.2e */
    and s4, a7, t5                  /* x0.1e & x1.2e */
    sll a7, s10, t3                 /* x1.2o */
    srl a4, s10, a6                 /* x1.2o */
    or a7, a7, a4                   /* x1.2o */
    and a4, a2, a7                  /* x0.1o & x1.2o */
    xor a5, s4, a5                  /* x4.1e */
    xor a4, a0, a4                  /* x4.1o */
    srl a0, s5, t3                  /* x1.0e */
    sll a7, s5, a6                  /* x1.0e */
    or a7, a0, a7                   /* x1.0e */
    srl a0, s11, t3                 /* x1.0o */
    and t5, a7, t5                  /* x0.1e & x1.0e */
    sll a7, s11, a6                 /* x1.0o */
    or a7, a0, a7                   /* x1.0o */
    and a0, a2, a7                  /* x0.1o & x1.0o */
    xor a7, a5, t5                  /* x4.1e */
    sw a7, 32(sp)                   /* x4.1e */
    lw a7, 104(sp)                  /* x0.2e */
    xor a0, a4, a0                  /* x4.1o */
    srl a4, a3, a6                  /* x1.3e */
    sll t2, a3, t3                  /* x1.3e */
    or a4, t2, a4                   /* x1.3e */
    sw a0, 28(sp)                   /* x4.1o */
    or t2, a4, a7                   /* x0.2e | x1.3e */
    sll a2, ra, t3                  /* x1.3o */
    srl s4, ra, a6                  /* x1.3o */
    or a5, a2, s4                   /* x1.3o */
    lw s4, 100(sp)                  /* x0.2o */
    or a2, s4, a5                   /* x0.2o | x1.3o */
    xor a0, t0, t2                  /* x4.2e */
    xor t5, a2, t4                  /* x4.2o */
    srl t4, s5, s2                  /* x1.0e */
    sll a5, s5, s8                  /* x1.0e */
    or a5, t4, a5                   /* x1.0e */
    and t4, a7, a5                  /* x0.2e & x1.0e */
    srl a5, s11, s2                 /* x1.0o */
    sll t2, s11, s8                 /* x1.0o */
    or t0, t2, a5                   /* x1.0o */
    and t2, t0, s4                  /* x0.2o & x1.0o */
    srl t0, t1, t3                  /* x1.1e */
    sll a2, t1, a6                  /* x1.1e */
    or t0, t0, a2                   /* x1.1e */
    and a2, a7, t0                  /* x0.2e & x1.1e */
    srl t0, a1, t3                  /* x1.1o */
    sll a4, a1, a6                  /* x1.1o */
    or a4, a4, t0                   /* x1.1o */
    and t0, a4, s4                  /* x0.2o & x1.1o */
    or a7, a7, s6                   /* x0.2e | x1.2e */
    or s4, s4, s10                  /* x0.2o | x1.2o */
    xor a7, a0, a7                  /* x4.2e */
    xor t5, t5, s4                  /* x4.2o */
    xor a7, a7, t4                  /* x4.2e */
    xor t5, t2, t5                  /* x4.2o */
    xor a2, a7, a2                  /* x4.2e */
    xor t0, t5, t0                  /* x4.2o */
    srl t5, s6, t3                  /* x1.2e */
    sll s4, s6, a6                  /* x1.2e */
    lw t2, 96(sp)                   /* x0.3e */
    or a4, t5, s4                   /* x1.2e */
    lw a5, 152(sp)                  /* x0.3o */
    sw a2, 72(sp)                   /* x4.2e */
    srl a7, s10, t3                 /* x1.2o */
    sll s4, s10, a6                 /* x1.2o */
    or t5, a4, t2                   /* x0.3e | x1.2e */
    sw t0, 68(sp)                   /* x4.2o */
    xor t5, t6, t5                  /* x4.3e */
    or a0, a7, s4                   /* x1.2o */
    or s4, a0, a5                   /* x0.3o | x1.2o */
    or t0, t2, a3                   /* x0.3e | x1.3e */
    xor s4, s4, s3                  /* x4.3o */
    xor a4, zero, zero              /* clear */
    or a2, a5, ra                   /* x0.3o | x1.3o */
    xor t0, t5, t0                  /* x4.3e */
    xor t4, s4, a2                  /* x4.3o */
    srl s4, s5, s1                  /* x1.0e */
    sll a2, s5, s0                  /* x1.0e */
    or s4, s4, a2                   /* x1.0e */
    and a2, t2, s4                  /* x0.3e & x1.0e */
    srl s4, s11, s1                 /* x1.0o */
    sll t6, s11, s0                 /* x1.0o */
    or t5, t6, s4                   /* x1.0o */
    and s4, t5, a5                  /* x0.3o & x1.0o */
    xor a2, t0, a2                  /* x4.3e */
    xor t4, s4, t4                  /* x4.3o */
    sll s4, t1, s8                  /* x1.1e */
    srl a0, t1, s2                  /* x1.1e */
    or a7, s4, a0                   /* x1.1e */
    and a0, t2, a7                  /* x0.3e & x1.1e */
    srl s4, a1, s2                  /* x1.1o */
    sll a7, a1, s8                  /* x1.1o */
    or t2, s4, a7                   /* x1.1o */
    and a5, t2, a5                  /* x0.3o & x1.1o */
    xor a2, a0, a2                  /* x4.3e */
    xor a0, t4, a5                  /* x4.3o */
    lw t4, 24(sp)                   /* x2.0e */
    lw t6, 144(sp)                  /* x2.0o */
    sw a2, 20(sp)                   /* x4.3e */
    sw a0, 24(sp)                   /* x4.3o */
    xor a0, s5, t4                  /* x2.0e */
    lw s4, 148(sp)                  /* x2.1e */
    xor a5, t1, s4                  /* x2.1e */
    xor t0, t6, s11                 /* x2.0o */
    lw a2, 60(sp)                   /* x2.1o */
    xor a7, a1, a2                  /* x2.1o */
    lw a2, 36(sp)                   /* x2.2e */
    xor t2, s6, a2                  /* x2.2e */
    lw a2, 40(sp)                   /* x2.2o */
    lw s3, 76(sp)                   /* x2.3e */
    xor s3, a3, s3                  /* x2.3e */
    xor a3, s10, a2                 /* x2.2o */
    lw t4, 80(sp)                   /* x2.3o */
    xor t4, t4, ra                  /* x2.3o */
    or a2, a0, s9                   /* x2.0e | x3.0e */
    or s4, s7, t0                   /* x2.0o | x3.0o */
    xor ra, a2, s5                  /* x1.0e */
    xor s5, s4, s11                 /* x1.0o */
    lw s11, 84(sp)                  /* x3.3e */
    sll s4, s11, s1                 /* x3.3e */
    srl t5, s11, s0                 /* x3.3e */
    or t5, s4, t5                   /* x3.3e */
    and t6, a0, t5                  /* x2.0e & x3.3e */
    lw t5, 88(sp)                   /* x3.3o */
    sll s4, t5, s1                  /* x3.3o */
    srl a2, t5, s0                  /* x3.3o */
    or s4, s4, a2                   /* x3.3o */
    and a2, t0, s4                  /* x2.0o & x3.3o */
    xor t6, ra, t6                  /* x1.0e */
    xor ra, a2, s5                  /* x1.0o */
    lw a4, 44(sp)                   /* x3.2e */
    sll s4, a4, s2                  /* x3.2e */
    srl s5, a4, s8                  /* x3.2e */
    or a2, s4, s5                   /* x3.2e */
    lw s5, 48(sp)                   /* x3.2o */
    and s1, a0, a2                  /* x2.0e & x3.2e */
    srl s4, s5, s8                  /* x3.2o */
    sll a2, s5, s2                  /* x3.2o */
    or s4, s4, a2                   /* x3.2o */
    and a2, t0, s4                  /* x2.0o & x3.2o */
    xor s1, s1, t6                  /* x1.0e */
    xor t6, a2, ra                  /* x1.0o */
    lw ra, 164(sp)                  /* x3.1e */
    srl a2, ra, a6                  /* x3.1e */
    sll s4, ra, t3                  /* x3.1e */
    or s4, a2, s4                   /* x3.1e */
    sw a0, 144(sp)                  /* x2.0e */
    or a0, s4, a0                   /* x2.0e | x3.1e */
    sw t0, 148(sp)                  /* x2.0o */
    xor s1, s1, a0                  /* x1.0e */
    lw a0, 168(sp)                  /* x3.1o */
    sll a2, a0, t3                  /* x3.1o */
    srl s4, a0, a6                  /* x3.1o */
    or s4, a2, s4                   /* x3.1o */
    or t0, t0, s4                   /* x2.0o | x3.1o */
    sll s4, a4, t3                  /* x3.2e */
    srl a2, a4, a6                  /* x3.2e */
    or a2, a2, s4                   /* x3.2e */
    and s4, a5, a2                  /* x2.1e & x3.2e */
    xor t6, t6, t0                  /* x1.0o */
    xor s4, t1, s4                  /* x1.1e */
    srl t1, s5, a6                  /* x3.2o */
    sll a2, s5, t3                  /* x3.2o */
    or t1, t1, a2                   /* x3.2o */
    and a2, t1, a7                  /* x2.1o & x3.2o */
    or t0, ra, a5                   /* x2.1e | x3.1e */
    xor a1, a2, a1                  /* x1.1o */
    xor s4, t0, s4                  /* x1.1e */
    or t0, a0, a7                   /* x2.1o | x3.1o */
    sw a5, 164(sp)                  /* x2.1e */
    xor t0, t0, a1                  /* x1.1o */
    srl a1, s11, s8                 /* x3.3e */
    sll a2, s11, s2                 /* x3.3e */
    or t1, a1, a2                   /* x3.3e */
    or a2, a5, t1                   /* x2.1e | x3.3e */
    sll t1, t5, s2                  /* x3.3o */
    srl a1, t5, s8                  /* x3.3o */
    or a1, t1, a1                   /* x3.3o */
    srl t1, s9, t3                  /* x3.0e */
    or a1, a7, a1                   /* x2.1o | x3.3o */
    xor a2, a2, s4                  /* x1.1e */
    xor a1, a1, t0                  /* x1.1o */
    sll t0, s9, a6                  /* x3.0e */
    or t0, t1, t0                   /* x3.0e */
    and t1, a5, t0                  /* x2.1e & x3.0e */
    srl t0, s7, t3                  /* x3.0o */
    sll s4, s7, a6                  /* x3.0o */
    or t0, t0, s4                   /* x3.0o */
    and s4, a7, t0                  /* x2.1o & x3.0o */
    xor t1, a2, t1                  /* x1.1e */
    xor s4, a1, s4                  /* x1.1o */
    srl a1, s9, s2                  /* x3.0e */
    sll a5, s9, s8                  /* x3.0e */
    sw a7, 168(sp)                  /* x2.1o */
    or a7, a1, a5                   /* x3.0e */
    or a1, a7, t2                   /* x2.2e | x3.0e */
    srl a5, s7, s2                  /* x3.0o */
    sll t0, s7, s8                  /* x3.0o */
    or a7, a5, t0                   /* x3.0o */
    or t0, a7, a3                   /* x2.2o | x3.0o */
    xor a1, a1, s6                  /* x1.2e */
    xor a2, t0, s10                 /* x1.2o */
    sw t1, 176(sp)                  /* x1.1e */
    sw s4, 180(sp)                  /* x1.1o */
    and s4, t2, a4                  /* x2.2e & x3.2e */
    and t1, a3, s5                  /* x2.2o & x3.2o */
    xor a1, s4, a1                  /* x1.2e */
    xor t1, a2, t1                  /* x1.2o */
    sll a2, ra, a6                  /* x3.1e */
    srl a5, ra, t3                  /* x3.1e */
    or a7, a2, a5                   /* x3.1e */
    or a2, t2, a7                   /* x2.2e | x3.1e */
    srl a7, a0, t3                  /* x3.1o */
    sll s4, a0, a6                  /* x3.1o */
    or a7, a7, s4                   /* x3.1o */
    or s4, a7, a3                   /* x2.2o | x3.1o */
    xor a2, a1, a2                  /* x1.2e */
    xor s4, s4, t1                  /* x1.2o */
    sll t1, s11, t3                 /* x3.3e */
    srl t0, s11, a6                 /* x3.3e */
    or s10, t1, t0                  /* x3.3e */
    and t1, t2, s10                 /* x2.2e & x3.3e */
    srl s10, t5, a6                 /* x3.3o */
    sll a1, t5, t3                  /* x3.3o */
    or a1, a1, s10                  /* x3.3o */
    and t0, a1, a3                  /* x2.2o & x3.3o */
    sw t2, 88(sp)                   /* x2.2e */
    xor a5, s4, t0                  /* x1.2o */
    srl t0, ra, s2                  /* x3.1e */
    sw a3, 60(sp)                   /* x2.2o */
    xor a1, a2, t1                  /* x1.2e */
    sw a1, 84(sp)                   /* x1.2e */
    srl a3, a0, s2                  /* x3.1o */
    sll t2, ra, s8                  /* x3.1e */
    or s4, t2, t0                   /* x3.1e */
    and t0, s3, s4                  /* x2.3e & x3.1e */
    sw a5, 80(sp)                   /* x1.2o */
    lw a1, 112(sp)                  /* x1.3o */
    lw a7, 108(sp)                  /* x1.3e */
    sll s0, a0, s8                  /* x3.1o */
    or t1, a3, s0                   /* x3.1o */
    and a3, t1, t4                  /* x2.3o & x3.1o */
    li s0, 15
    xor a7, a7, t0                  /* x1.3e */
    xor a2, a3, a1                  /* x1.3o */
    li a3, 17
    srl t1, s9, s0                  /* x3.0e */
    sll s10, s9, a3                 /* x3.0e */
    or a1, t1, s10                  /* x3.0e */
    or s10, s3, a1                  /* x2.3e | x3.0e */
    sll t1, s7, a3                  /* x3.0o */
    srl s4, s7, s0                  /* x3.0o */
    or t0, s4, t1                   /* x3.0o */
    or s4, t0, t4                   /* x2.3o | x3.0o */
    xor s10, a7, s10                /* x1.3e */
    xor s6, a2, s4                  /* x1.3o */
    srl a2, a4, t3                  /* x3.2e */
    sll t0, a4, a6                  /* x3.2e */
    or s4, t0, a2                   /* x3.2e */
    or a2, s3, s4                   /* x2.3e | x3.2e */
    srl s4, s5, t3                  /* x3.2o */
    sll a7, s5, a6                  /* x3.2o */
    or a7, s4, a7                   /* x3.2o */
    or s4, t4, a7                   /* x2.3o | x3.2o */
    xor s10, a2, s10                /* x1.3e */
    xor a2, s4, s6                  /* x1.3o */
    sw s3, 76(sp)                   /* x2.3e */
    and a1, t5, t4                  /* x2.3o & x3.3o */
    sw t4, 108(sp)                  /* x2.3o */
    lw a7, 132(sp)                  /* x4.0e */
    lw t1, 64(sp)                   /* x0.0e */
    and t4, t1, a7                  /* x4.0e & x0.0e */
    and a5, s11, s3                 /* x2.3e & x3.3e */
    xor a1, a2, a1                  /* x1.3o */
    xor a2, a5, s10                 /* x1.3e */
    sw a2, 112(sp)                  /* x1.3e */
    lw s10, 52(sp)                  /* x0.0o */
    lw a5, 172(sp)                  /* x4.0o */
    and a2, s10, a5                 /* x4.0o & x0.0o */
    xor s9, t4, s9                  /* x3.0e */
    sw a1, 52(sp)                   /* x1.3o */
    lw t4, 92(sp)                   /* x0.1o */
    lw s6, 56(sp)                   /* x0.1e */
    sll s4, s6, t3                  /* x0.1e */
    srl a1, s6, a6                  /* x0.1e */
    or s4, s4, a1                   /* x0.1e */
    xor t0, s7, a2                  /* x3.0o */
    or a1, a7, s4                   /* x4.0e | x0.1e */
    srl s4, t4, a6                  /* x0.1o */
    sll t2, t4, t3                  /* x0.1o */
    or s4, t2, s4                   /* x0.1o */
    or t2, a5, s4                   /* x4.0o | x0.1o */
    xor s3, a1, s9                  /* x3.0e */
    xor a1, t2, t0                  /* x3.0o */
    lw t2, 96(sp)                   /* x0.3e */
    srl s4, t2, a3                  /* x0.3e */
    sll t0, t2, s0                  /* x0.3e */
    or a2, t0, s4                   /* x0.3e */
    and s7, a2, a7                  /* x4.0e & x0.3e */
    lw t0, 152(sp)                  /* x0.3o */
    sll a2, t0, s0                  /* x0.3o */
    srl s9, t0, a3                  /* x0.3o */
    or a2, a2, s9                   /* x0.3o */
    and s9, a5, a2                  /* x4.0o & x0.3o */
    xor s7, s3, s7                  /* x3.0e */
    xor s3, a1, s9                  /* x3.0o */
    lw s9, 104(sp)                  /* x0.2e */
    srl a2, s9, s8                  /* x0.2e */
    sll a1, s9, s2                  /* x0.2e */
    or a2, a2, a1                   /* x0.2e */
    or a1, a7, a2                   /* x4.0e | x0.2e */
    lw a7, 100(sp)                  /* x0.2o */
    srl s4, a7, s8                  /* x0.2o */
    sll a2, a7, s2                  /* x0.2o */
    or s4, s4, a2                   /* x0.2o */
    srl a2, s9, a6                  /* x0.2e */
    or s4, a5, s4                   /* x4.0o | x0.2o */
    xor s7, a1, s7                  /* x3.0e */
    xor s4, s3, s4                  /* x3.0o */
    sll s3, s9, t3                  /* x0.2e */
    or a1, s3, a2                   /* x0.2e */
    srl a5, a7, a6                  /* x0.2o */
    sw s7, 152(sp)                  /* x3.0e */
    lw s3, 32(sp)                   /* x4.1e */
    and a1, s3, a1                  /* x4.1e & x0.2e */
    lw s7, 28(sp)                   /* x4.1o */
    sll a2, a7, t3                  /* x0.2o */
    or a5, a2, a5                   /* x0.2o */
    and a2, s7, a5                  /* x4.1o & x0.2o */
    xor ra, a1, ra                  /* x3.1e */
    xor a2, a2, a0                  /* x3.1o */
    srl a0, t1, t3                  /* x0.0e */
    sll a5, t1, a6                  /* x0.0e */
    or a0, a5, a0                   /* x0.0e */
    sll a5, s10, a6                 /* x0.0o */
    or a0, s3, a0                   /* x4.1e | x0.0e */
    sw s4, 184(sp)                  /* x3.0o */
    xor ra, a0, ra                  /* x3.1e */
    srl a0, s10, t3                 /* x0.0o */
    or a5, a5, a0                   /* x0.0o */
    or a0, s7, a5                   /* x4.1o | x0.0o */
    and s4, s3, s6                  /* x4.1e & x0.1e */
    xor a2, a2, a0                  /* x3.1o */
    xor s4, ra, s4                  /* x3.1e */
    and ra, t4, s7                  /* x4.1o & x0.1o */
    xor a1, zero, zero              /* clear */
    xor a2, ra, a2                  /* x3.1o */
    sll ra, t2, s2                  /* x0.3e */
    srl a5, t2, s8                  /* x0.3e */
    or a5, a5, ra                   /* x0.3e */
    srl ra, t0, s8                  /* x0.3o */
    or a5, s3, a5                   /* x4.1e | x0.3e */
    sll s3, t0, s2                  /* x0.3o */
    or s3, ra, s3                   /* x0.3o */
    xor ra, s4, a5                  /* x3.1e */
    or s4, s3, s7                   /* x4.1o | x0.3o */
    lw s7, 72(sp)                   /* x4.2e */
    sll s3, s6, a6                  /* x0.1e */
    srl a0, s6, t3                  /* x0.1e */
    or s3, s3, a0                   /* x0.1e */
    or a0, s3, s7                   /* x4.2e | x0.1e */
    xor s4, s4, a2                  /* x3.1o */
    lw a5, 68(sp)                   /* x4.2o */
    sw ra, 188(sp)                  /* x3.1e */
    srl ra, t4, t3                  /* x0.1o */
    sll s3, t4, a6                  /* x0.1o */
    or ra, s3, ra                   /* x0.1o */
    or s3, a5, ra                   /* x4.2o | x0.1o */
    xor a4, a0, a4                  /* x3.2e */
    xor s3, s5, s3                  /* x3.2o */
    and a2, s7, s9                  /* x4.2e & x0.2e */
    sw s4, 192(sp)                  /* x3.1o */
    xor a0, zero, zero              /* clear */
    and s4, a5, a7                  /* x4.2o & x0.2o */
    xor a4, a2, a4                  /* x3.2e */
    xor s3, s3, s4                  /* x3.2o */
    sll s4, t1, s8                  /* x0.0e */
    srl ra, t1, s2                  /* x0.0e */
    or s4, ra, s4                   /* x0.0e */
    or ra, s4, s7                   /* x4.2e | x0.0e */
    srl s4, s10, s2                 /* x0.0o */
    sll a2, s10, s8                 /* x0.0o */
    or s4, a2, s4                   /* x0.0o */
    or a2, a5, s4                   /* x4.2o | x0.0o */
    xor ra, ra, a4                  /* x3.2e */
    xor s3, a2, s3                  /* x3.2o */
    sll a2, t2, t3                  /* x0.3e */
    srl s4, t2, a6                  /* x0.3e */
    or s4, a2, s4                   /* x0.3e */
    srl a2, t0, a6                  /* x0.3o */
    and s7, s4, s7                  /* x4.2e & x0.3e */
    sll s4, t0, t3                  /* x0.3o */
    or s4, s4, a2                   /* x0.3o */
    and a2, a5, s4                  /* x4.2o & x0.3o */
    xor s7, ra, s7                  /* x3.2e */
    xor a2, a2, s3                  /* x3.2o */
    sll s3, s9, a6                  /* x0.2e */
    srl s4, s9, t3                  /* x0.2e */
    lw a5, 20(sp)                   /* x4.3e */
    or s3, s3, s4                   /* x0.2e */
    sll s4, a7, a6                  /* x0.2o */
    srl ra, a7, t3                  /* x0.2o */
    sw s7, 64(sp)                   /* x3.2e */
    sw a2, 20(sp)                   /* x3.2o */
    lw a4, 24(sp)                   /* x4.3o */
    or s7, ra, s4                   /* x0.2o */
    and s3, s3, a5                  /* x4.3e & x0.2e */
    and a2, a4, s7                  /* x4.3o & x0.2o */
    xor s3, s3, s11                 /* x3.3e */
    xor a2, a2, t5                  /* x3.3o */
    sll t5, s6, s8                  /* x0.1e */
    srl s4, s6, s2                  /* x0.1e */
    or ra, t5, s4                   /* x0.1e */
    or s4, a5, ra                   /* x4.3e | x0.1e */
    sll ra, t4, s8                  /* x0.1o */
    srl s11, t4, s2                 /* x0.1o */
    or s11, s11, ra                 /* x0.1o */
    or ra, s11, a4                  /* x4.3o | x0.1o */
    xor s3, s3, s4                  /* x3.3e */
    xor ra, ra, a2                  /* x3.3o */
    sll a2, t1, a3                  /* x0.0e */
    srl s11, t1, s0                 /* x0.0e */
    or a2, s11, a2                  /* x0.0e */
    or s11, a5, a2                  /* x4.3e | x0.0e */
    srl a2, s10, s0                 /* x0.0o */
    sll s4, s10, a3                 /* x0.0o */
    or a2, s4, a2                   /* x0.0o */
    or s4, a2, a4                   /* x4.3o | x0.0o */
    xor s11, s3, s11                /* x3.3e */
    xor ra, ra, s4                  /* x3.3o */
    and a0, a5, t2                  /* x4.3e & x0.3e */
    and s5, t0, a4                  /* x4.3o & x0.3o */
    xor s11, s11, a0                /* x3.3e */
    xor s5, ra, s5                  /* x3.3o */
    lw ra, 144(sp)                  /* x2.0e */
    lw a0, 148(sp)                  /* x2.0o */
    sw s11, 104(sp)                 /* x3.3e */
    sw s5, 100(sp)                  /* x3.3o */
    or s5, s1, ra                   /* x1.0e | x2.0e */
    or s4, a0, t6                   /* x1.0o | x2.0o */
    xor t1, t1, s5                  /* x0.0e */
    lw s7, 164(sp)                  /* x2.1e */
    srl a1, s7, a6                  /* x2.1e */
    sll a2, s7, t3                  /* x2.1e */
    xor s10, s4, s10                /* x0.0o */
    or s3, a2, a1                   /* x2.1e */
    and a1, s1, s3                  /* x1.0e & x2.1e */
    lw s3, 168(sp)                  /* x2.1o */
    sll a2, s3, t3                  /* x2.1o */
    srl s5, s3, a6                  /* x2.1o */
    or s5, a2, s5                   /* x2.1o */
    and a2, t6, s5                  /* x1.0o & x2.1o */
    xor t5, a1, t1                  /* x0.0e */
    xor t1, s10, a2                 /* x0.0o */
    lw s10, 76(sp)                  /* x2.3e */
    sll s4, s10, s0                 /* x2.3e */
    srl s5, s10, a3                 /* x2.3e */
    or a2, s4, s5                   /* x2.3e */
    lw s5, 108(sp)                  /* x2.3o */
    srl s4, s5, a3                  /* x2.3o */
    sll a1, s5, s0                  /* x2.3o */
    or s4, s4, a1                   /* x2.3o */
    or s11, a2, s1                  /* x1.0e | x2.3e */
    or a1, s4, t6                   /* x1.0o | x2.3o */
    xor s11, t5, s11                /* x0.0e */
    xor t5, t1, a1                  /* x0.0o */
    lw a1, 88(sp)                   /* x2.2e */
    srl t1, a1, s8                  /* x2.2e */
    sll s4, a1, s2                  /* x2.2e */
    or s4, t1, s4                   /* x2.2e */
    lw t1, 60(sp)                   /* x2.2o */
    sw s1, 196(sp)                  /* x1.0e */
    and s1, s4, s1                  /* x1.0e & x2.2e */
    sll s4, t1, s2                  /* x2.2o */
    srl a2, t1, s8                  /* x2.2o */
    or s4, a2, s4                   /* x2.2o */
    and a2, t6, s4                  /* x1.0o & x2.2o */
    lw s4, 180(sp)                  /* x1.1o */
    xor s11, s11, s1                /* x0.0e */
    and s1, s3, s4                  /* x1.1o & x2.1o */
    xor t5, t5, a2                  /* x0.0o */
    srl a2, a1, a6                  /* x2.2e */
    sw t6, 200(sp)                  /* x1.0o */
    lw t6, 176(sp)                  /* x1.1e */
    sw t5, 204(sp)                  /* x0.0o */
    and t5, t6, s7                  /* x1.1e & x2.1e */
    xor t4, s1, t4                  /* x0.1o */
    sll s1, a1, t3                  /* x2.2e */
    or s1, s1, a2                   /* x2.2e */
    and a2, t6, s1                  /* x1.1e & x2.2e */
    sll s1, t1, t3                  /* x2.2o */
    xor zero, zero, zero            /* clear */
    xor t5, t5, s6                  /* x0.1e */
    srl s6, t1, a6                  /* x2.2o */
    or s1, s1, s6                   /* x2.2o */
    sw s11, 208(sp)                 /* x0.0e */
    and s6, s4, s1                  /* x1.1o & x2.2o */
    xor s11, a2, t5                 /* x0.1e */
    xor t4, t4, s6                  /* x0.1o */
    srl s6, ra, t3                  /* x2.0e */
    sll s1, ra, a6                  /* x2.0e */
    or s6, s6, s1                   /* x2.0e */
    or s1, t6, s6                   /* x1.1e | x2.0e */
    srl s6, a0, t3                  /* x2.0o */
    sll a2, a0, a6                  /* x2.0o */
    or a2, s6, a2                   /* x2.0o */
    or s6, s4, a2                   /* x1.1o | x2.0o */
    xor s1, s1, s11                 /* x0.1e */
    xor t4, s6, t4                  /* x0.1o */
    srl s6, s10, s8                 /* x2.3e */
    sll a2, s10, s2                 /* x2.3e */
    or a2, s6, a2                   /* x2.3e */
    or s6, a2, t6                   /* x1.1e | x2.3e */
    sll a2, s5, s2                  /* x2.3o */
    srl t5, s5, s8                  /* x2.3o */
    or s11, t5, a2                  /* x2.3o */
    or t5, s11, s4                  /* x1.1o | x2.3o */
    xor s1, s1, s6                  /* x0.1e */
    xor t4, t5, t4                  /* x0.1o */
    srl s6, s10, a6                 /* x2.3e */
    sll s4, s10, t3                 /* x2.3e */
    or t6, s6, s4                   /* x2.3e */
    sw t4, 24(sp)                   /* x0.1o */
    lw t4, 84(sp)                   /* x1.2e */
    and s6, t4, t6                  /* x1.2e & x2.3e */
    srl t6, s5, a6                  /* x2.3o */
    sll s4, s5, t3                  /* x2.3o */
    or s11, t6, s4                  /* x2.3o */
    lw t6, 80(sp)                   /* x1.2o */
    and s4, t6, s11                 /* x1.2o & x2.3o */
    xor a2, s9, s6                  /* x0.2e */
    xor t5, a7, s4                  /* x0.2o */
    or s4, t4, a1                   /* x1.2e | x2.2e */
    slli s11, zero, 1               /* clear */
    sw s1, 212(sp)                  /* x0.1e */
    or s1, t1, t6                   /* x1.2o | x2.2o */
    xor s4, a2, s4                  /* x0.2e */
    xor t5, t5, s1                  /* x0.2o */
    srl s1, s7, t3                  /* x2.1e */
    sll a7, s7, a6                  /* x2.1e */
    or s1, a7, s1                   /* x2.1e */
    or a7, s1, t4                   /* x1.2e | x2.1e */
    srl s1, s3, t3                  /* x2.1o */
    sll s9, s3, a6                  /* x2.1o */
    or s1, s9, s1                   /* x2.1o */
    or s9, s1, t6                   /* x1.2o | x2.1o */
    xor a7, s4, a7                  /* x0.2e */
    xor t5, t5, s9                  /* x0.2o */
    sll s9, ra, s8                  /* x2.0e */
    srl s1, ra, s2                  /* x2.0e */
    or s1, s9, s1                   /* x2.0e */
    and s9, t4, s1                  /* x1.2e & x2.0e */
    srl s1, a0, s2                  /* x2.0o */
    sll a2, a0, s8                  /* x2.0o */
    or s1, a2, s1                   /* x2.0o */
    and a2, t6, s1                  /* x1.2o & x2.0o */
    xor s9, s9, a7                  /* x0.2e */
    lw s1, 112(sp)                  /* x1.3e */
    lw a7, 52(sp)                   /* x1.3o */
    or s4, s5, a7                   /* x1.3o | x2.3o */
    or s6, s1, s10                  /* x1.3e | x2.3e */
    xor t5, a2, t5                  /* x0.2o */
    xor a2, s6, t2                  /* x0.3e */
    xor s11, t0, s4                 /* x0.3o */
    srl t0, s7, s2                  /* x2.1e */
    sll s7, s7, s8                  /* x2.1e */
    or s7, t0, s7                   /* x2.1e */
    and t0, s7, s1                  /* x1.3e & x2.1e */
    srl s7, s3, s2                  /* x2.1o */
    sll s6, s3, s8                  /* x2.1o */
    or t2, s6, s7                   /* x2.1o */
    and s6, t2, a7                  /* x1.3o & x2.1o */
    xor s3, a2, t0                  /* x0.3e */
    xor s6, s6, s11                 /* x0.3o */
    srl s11, ra, s0                 /* x2.0e */
    sll t2, ra, a3                  /* x2.0e */
    or s7, s11, t2                  /* x2.0e */
    or s11, s1, s7                  /* x1.3e | x2.0e */
    sll t2, a0, a3                  /* x2.0o */
    srl a2, a0, s0                  /* x2.0o */
    or a0, t2, a2                   /* x2.0o */
    or a2, a7, a0                   /* x1.3o | x2.0o */
    xor ra, s3, s11                 /* x0.3e */
    xor s6, a2, s6                  /* x0.3o */
    sll a2, a1, a6                  /* x2.2e */
    srl t2, a1, t3                  /* x2.2e */
    or a0, a2, t2                   /* x2.2e */
    and t2, a0, s1                  /* x1.3e & x2.2e */
    srl a2, t1, t3                  /* x2.2o */
    sll t0, t1, a6                  /* x2.2o */
    lw s11, 16(sp)
    or a0, t0, a2                   /* x2.2o */
    and t1, a7, a0                  /* x1.3o & x2.2o */
    xor ra, ra, t2                  /* x0.3e */
    xor t2, t1, s6                  /* x0.3o */
    addi s11, s11, 2
    xor a0, s1, ra                  /* x1.3e */
    sw s11, 16(sp)
    xor s7, t2, a7                  /* x1.3o */
    li a7, 21
    xor t0, a5, ra                  /* x0.3e */
    li ra, 11
    xor s1, a4, t2                  /* x0.3o */
    srl t2, a0, a7                  /* x1.3e */
    lw t1, 136(sp)                  /* r.3e */
    xor s10, s10, t1                /* x2.3e */
    lw t1, 140(sp)                  /* r.3o */
    xor t2, a0, t2                  /* x1.3e */
    xor s5, t1, s5                  /* x2.3o */
    lw t1, 104(sp)                  /* x3.3e */
    xor t1, s10, t1                 /* x3.3e */
    lw s11, 100(sp)                 /* x3.3o */
    xor s3, s5, s11                 /* x3.3o */
    li s11, 31
    sll s6, a0, ra                  /* x1.3e */
    xor t2, t2, s6                  /* x1.3e */
    srl a7, s7, a7                  /* x1.3o */
    xor s6, s7, a7                  /* x1.3o */
    sll a7, s7, ra                  /* x1.3o */
    xor s6, s6, a7                  /* x1.3o */
    srl a7, t2, s11                 /* x1.3e */
    li s4, 1
    slli a2, zero, 1                /* clear */
    sll t2, t2, s4                  /* x1.3e */
    xor a7, s7, a7                  /* x1.3o */
    xor s7, a7, t2                  /* x1.3o */
    li a7, 30
    srl t2, s6, a7                  /* x1.3o */
    li ra, 2
    xor a0, a0, t2                  /* x1.3e */
    sll s6, s6, ra                  /* x1.3o */
    xor t2, a0, s6                  /* x1.3e */
    li a0, 4
    srl s6, s1, a0                  /* x0.3o */
    xor s6, s6, t0                  /* x0.3e */
    sw t2, 108(sp)                  /* x1.3e */
    li t2, 28
    sw s7, 112(sp)                  /* x1.3o */
    sll s7, s1, t2                  /* x0.3o */
    xor s6, s6, s7                  /* x0.3e */
    srl s7, t0, t3                  /* x0.3e */
    xor s7, s7, s1                  /* x0.3o */
    sll a2, t0, a6                  /* x0.3e */
    xor s7, s7, a2                  /* x0.3o */
    srl a2, s6, s2                  /* x0.3e */
    xor a2, s1, a2                  /* x0.3o */
    sll s6, s6, s8                  /* x0.3e */
    xor s6, a2, s6                  /* x0.3o */
    li a2, 9
    srl s1, s7, a2                  /* x0.3o */
    xor s1, t0, s1                  /* x0.3e */
    li t0, 23
    sw s6, 104(sp)                  /* x0.3o */
    sll s7, s7, t0                  /* x0.3o */
    xor s7, s7, s1                  /* x0.3e */
    srl s1, a5, a3                  /* x4.3e */
    sll s6, a5, s0                  /* x4.3e */
    sw s7, 100(sp)                  /* x0.3e */
    xor s1, a5, s1                  /* x4.3e */
    xor s6, s1, s6                  /* x4.3e */
    srl s1, a4, a3                  /* x4.3o */
    sll s7, a4, s0                  /* x4.3o */
    xor s1, a4, s1                  /* x4.3o */
    xor s1, s7, s1                  /* x4.3o */
    srl s7, s6, a0                  /* x4.3e */
    xor s7, s7, a4                  /* x4.3o */
    sll s6, s6, t2                  /* x4.3e */
    xor a4, s7, s6                  /* x4.3o */
    sw a4, 96(sp)                   /* x4.3o */
    li a4, 3
    srl s7, s1, a4                  /* x4.3o */
    xor s7, a5, s7                  /* x4.3e */
    li a5, 29
    sll s1, s1, a5                  /* x4.3o */
    xor s1, s7, s1                  /* x4.3e */
    srl s7, s3, a4                  /* x3.3o */
    xor s6, t1, s7                  /* x3.3e */
    sw s1, 92(sp)                   /* x4.3e */
    srl s7, t1, a0                  /* x3.3e */
    sll s1, s3, a5                  /* x3.3o */
    xor s1, s1, s6                  /* x3.3e */
    sll s6, t1, t2                  /* x3.3e */
    xor s7, s7, s3                  /* x3.3o */
    xor s6, s6, s7                  /* x3.3o */
    srl s7, s6, t3                  /* x3.3o */
    xor s3, s3, s7                  /* x3.3o */
    sll s6, s6, a6                  /* x3.3o */
    xor s3, s6, s3                  /* x3.3o */
    srl s6, s1, t3                  /* x3.3e */
    sll s7, s1, a6                  /* x3.3e */
    xor s6, t1, s6                  /* x3.3e */
    xor s1, s7, s6                  /* x3.3e */
    sw s3, 88(sp)                   /* x3.3o */
    srl s6, s5, ra                  /* x2.3o */
    xor s7, s6, s10                 /* x2.3e */
    sll s3, s5, a7                  /* x2.3o */
    xor s6, s3, s7                  /* x2.3e */
    srl t1, s10, a4                 /* x2.3e */
    sw s1, 84(sp)                   /* x3.3e */
    xor s7, s5, t1                  /* x2.3o */
    sll s3, s10, a5                 /* x2.3e */
    xor t1, s3, s7                  /* x2.3o */
    srl s7, s6, s4                  /* x2.3e */
    xor s3, s5, s7                  /* x2.3o */
    sll s7, s6, s11                 /* x2.3e */
    xor s1, s3, s7                  /* x2.3o */
    xor s6, t1, s10                 /* x2.3e */
    xor t1, s9, t4                  /* x1.2e */
    xor s10, t5, t6                 /* x1.2o */
    lw t6, 72(sp)                   /* x4.2e */
    xor s5, zero, zero              /* clear */
    sw s1, 80(sp)                   /* x2.3o */
    sw s6, 76(sp)                   /* x2.3e */
    lw t4, 68(sp)                   /* x4.2o */
    xor t5, t5, t4                  /* x0.2o */
    xor s6, t6, s9                  /* x0.2e */
    xor s1, zero, zero              /* clear */
    lw s1, 128(sp)                  /* r.2e */
    xor s1, s1, a1                  /* x2.2e */
    lw a1, 60(sp)                   /* x2.2o */
    lw s9, 124(sp)                  /* r.2o */
    xor a1, a1, s9                  /* x2.2o */
    lw s9, 64(sp)                   /* x3.2e */
    xor s5, s1, s9                  /* x3.2e */
    lw s9, 20(sp)                   /* x3.2o */
    xor s9, a1, s9                  /* x3.2o */
    sw s1, 20(sp)                   /* x2.2e */
    li s1, 21
    sw a1, 36(sp)                   /* x2.2o */
    xor zero, zero, zero            /* clear */
    srl a1, t1, s1                  /* x1.2e */
    xor a1, a1, t1                  /* x1.2e */
    xor s7, zero, zero              /* clear */
    li s3, 11
    xor s7, zero, zero              /* clear */
    sll s7, t1, s3                  /* x1.2e */
    srl s1, s10, s1                 /* x1.2o */
    xor s7, s7, a1                  /* x1.2e */
    xor a1, s10, s1                 /* x1.2o */
    sll s1, s10, s3                 /* x1.2o */
    xor s1, s1, a1                  /* x1.2o */
    srl a1, s7, s11                 /* x1.2e */
    xor a1, s10, a1                 /* x1.2o */
    sll s10, s7, s4                 /* x1.2e */
    xor a1, a1, s10                 /* x1.2o */
    srl s10, s1, a7                 /* x1.2o */
    xor s7, t1, s10                 /* x1.2e */
    sll s10, s1, ra                 /* x1.2o */
    xor s1, s10, s7                 /* x1.2e */
    srl s10, t5, a0                 /* x0.2o */
    sw a1, 72(sp)                   /* x1.2o */
    xor t1, s6, s10                 /* x0.2e */
    sll s10, t5, t2                 /* x0.2o */
    xor a1, t1, s10                 /* x0.2e */
    srl t1, s6, t3                  /* x0.2e */
    sw s1, 68(sp)                   /* x1.2e */
    xor s10, t5, t1                 /* x0.2o */
    sll t1, s6, a6                  /* x0.2e */
    xor s7, s10, t1                 /* x0.2o */
    srl t1, a1, s2                  /* x0.2e */
    xor s1, t5, t1                  /* x0.2o */
    sll t1, a1, s8                  /* x0.2e */
    xor a1, s1, t1                  /* x0.2o */
    srl s10, s7, a2                 /* x0.2o */
    xor t5, s6, s10                 /* x0.2e */
    sll t1, s7, t0                  /* x0.2o */
    xor s6, t5, t1                  /* x0.2e */
    srl t1, t6, a3                  /* x4.2e */
    xor s10, t6, t1                 /* x4.2e */
    sll s7, t6, s0                  /* x4.2e */
    xor t5, s10, s7                 /* x4.2e */
    srl s10, t4, a3                 /* x4.2o */
    sw a1, 64(sp)                   /* x0.2o */
    xor s7, s10, t4                 /* x4.2o */
    sll s10, t4, s0                 /* x4.2o */
    xor s1, s7, s10                 /* x4.2o */
    srl s10, t5, a0                 /* x4.2e */
    sw s6, 60(sp)                   /* x0.2e */
    sll a1, t5, t2                  /* x4.2e */
    xor s6, s10, t4                 /* x4.2o */
    xor t1, a1, s6                  /* x4.2o */
    srl s10, s1, a4                 /* x4.2o */
    xor t4, t6, s10                 /* x4.2e */
    sll a1, s1, a5                  /* x4.2o */
    xor s7, a1, t4                  /* x4.2e */
    sw t1, 56(sp)                   /* x4.2o */
    srl t1, s9, a4                  /* x3.2o */
    xor t6, t1, s5                  /* x3.2e */
    sll a1, s9, a5                  /* x3.2o */
    xor s10, t6, a1                 /* x3.2e */
    srl t1, s5, a0                  /* x3.2e */
    sw s7, 52(sp)                   /* x4.2e */
    xor t6, s9, t1                  /* x3.2o */
    sll t1, s5, t2                  /* x3.2e */
    xor s7, t6, t1                  /* x3.2o */
    srl t6, s7, t3                  /* x3.2o */
    xor a1, t6, s9                  /* x3.2o */
    sll t6, s7, a6                  /* x3.2o */
    xor t4, t6, a1                  /* x3.2o */
    srl a1, s10, t3                 /* x3.2e */
    xor t6, s5, a1                  /* x3.2e */
    sll a1, s10, a6                 /* x3.2e */
    xor s10, t6, a1                 /* x3.2e */
    lw t1, 36(sp)                   /* x2.2o */
    srl a1, t1, ra                  /* x2.2o */
    lw s9, 20(sp)                   /* x2.2e */
    xor s6, a1, s9                  /* x2.2e */
    sll s7, t1, a7                  /* x2.2o */
    xor s5, s7, s6                  /* x2.2e */
    srl t6, s9, a4                  /* x2.2e */
    xor s6, t1, t6                  /* x2.2o */
    sll a1, s9, a5                  /* x2.2e */
    xor t6, a1, s6                  /* x2.2o */
    srl s6, s5, s4                  /* x2.2e */
    xor a1, t1, s6                  /* x2.2o */
    sll s6, s5, s11                 /* x2.2e */
    xor s5, a1, s6                  /* x2.2o */
    xor t1, t6, s9                  /* x2.2e */
    lw s7, 176(sp)                  /* x1.1e */
    slli s1, zero, 1                /* clear */
    sw t1, 36(sp)                   /* x2.2e */
    xor a1, zero, zero              /* clear */
    lw s6, 0(sp)                    /* clear */
    xor t1, zero, zero              /* clear */
    slli s9, zero, 1                /* clear */
    sw zero, 48(sp)                 /* clear */
    slli t6, zero, 1                /* clear */
    sw t4, 48(sp)                   /* x3.2o */
    lw a1, 24(sp)                   /* x0.1o */
    lw s9, 212(sp)                  /* x0.1e */
    lw t1, 180(sp)                  /* x1.1o */
    xor s7, s9, s7                  /* x1.1e */
    xor t1, a1, t1                  /* x1.1o */
    lw t4, 0(sp)                    /* clear */
    sw zero, 44(sp)                 /* clear */
    xor t6, zero, zero              /* clear */
    sw s10, 44(sp)                  /* x3.2e */
    lw s6, 32(sp)                   /* x4.1e */
    lw s1, 28(sp)                   /* x4.1o */
    xor s9, s6, s9                  /* x0.1e */
    xor t4, s1, a1                  /* x0.1o */
    lw t6, 116(sp)                  /* r.1e */
    lw a1, 164(sp)                  /* x2.1e */
    xor t6, a1, t6                  /* x2.1e */
    lw t5, 120(sp)                  /* r.1o */
    lw a1, 168(sp)                  /* x2.1o */
    xor t5, a1, t5                  /* x2.1o */
    lw a1, 188(sp)                  /* x3.1e */
    sw t6, 168(sp)                  /* x2.1e */
    xor t6, t6, a1                  /* x3.1e */
    lw a1, 192(sp)                  /* x3.1o */
    xor a1, t5, a1                  /* x3.1o */
    sw zero, 40(sp)                 /* clear */
    xor s10, zero, zero             /* clear */
    sw s5, 40(sp)                   /* x2.2o */
    li s5, 21
    slli s10, zero, 1               /* clear */
    sll s10, s7, s3                 /* x1.1e */
    sw t5, 176(sp)                  /* x2.1o */
    srl t5, s7, s5                  /* x1.1e */
    xor t5, s7, t5                  /* x1.1e */
    srl s5, t1, s5                  /* x1.1o */
    xor s10, t5, s10                /* x1.1e */
    xor t5, t1, s5                  /* x1.1o */
    sll s5, t1, s3                  /* x1.1o */
    xor s5, t5, s5                  /* x1.1o */
    srl t5, s10, s11                /* x1.1e */
    sll s10, s10, s4                /* x1.1e */
    xor t5, t1, t5                  /* x1.1o */
    xor s10, s10, t5                /* x1.1o */
    srl t1, s5, a7                  /* x1.1o */
    sll t5, s5, ra                  /* x1.1o */
    xor s5, t1, s7                  /* x1.1e */
    xor t1, t5, s5                  /* x1.1e */
    sw s10, 32(sp)                  /* x1.1o */
    srl s10, t4, a0                 /* x0.1o */
    xor s5, s10, s9                 /* x0.1e */
    sll t5, t4, t2                  /* x0.1o */
    xor s10, t5, s5                 /* x0.1e */
    srl t5, s9, t3                  /* x0.1e */
    sw t1, 28(sp)                   /* x1.1e */
    xor s5, t4, t5                  /* x0.1o */
    sll s7, s9, a6                  /* x0.1e */
    xor t5, s7, s5                  /* x0.1o */
    srl s5, s10, s2                 /* x0.1e */
    xor t1, s5, t4                  /* x0.1o */
    sll s5, s10, s8                 /* x0.1e */
    xor s10, s5, t1                 /* x0.1o */
    srl t1, t5, a2                  /* x0.1o */
    xor s5, s9, t1                  /* x0.1e */
    sll t1, t5, t0                  /* x0.1o */
    xor t4, s5, t1                  /* x0.1e */
    sw s10, 24(sp)                  /* x0.1o */
    srl s9, s6, a3                  /* x4.1e */
    xor s7, s9, s6                  /* x4.1e */
    sll t1, s6, s0                  /* x4.1e */
    xor s9, t1, s7                  /* x4.1e */
    srl s7, s1, a3                  /* x4.1o */
    sw t4, 20(sp)                   /* x0.1e */
    xor t1, s1, s7                  /* x4.1o */
    sll t4, s1, s0                  /* x4.1o */
    xor s5, t4, t1                  /* x4.1o */
    srl t4, s9, a0                  /* x4.1e */
    xor t1, s1, t4                  /* x4.1o */
    sll s10, s9, t2                 /* x4.1e */
    xor s9, t1, s10                 /* x4.1o */
    srl t4, s5, a4                  /* x4.1o */
    xor s10, s6, t4                 /* x4.1e */
    sll t4, s5, a5                  /* x4.1o */
    xor s6, t4, s10                 /* x4.1e */
    sw s9, 212(sp)                  /* x4.1o */
    srl s10, a1, a4                 /* x3.1o */
    xor s9, t6, s10                 /* x3.1e */
    sll t4, a1, a5                  /* x3.1o */
    xor t1, t4, s9                  /* x3.1e */
    srl s10, t6, a0                 /* x3.1e */
    sw s6, 180(sp)                  /* x4.1e */
    sll s7, t6, t2                  /* x3.1e */
    xor s9, s10, a1                 /* x3.1o */
    xor s10, s9, s7                 /* x3.1o */
    srl t4, s10, t3                 /* x3.1o */
    xor s9, a1, t4                  /* x3.1o */
    sll s7, s10, a6                 /* x3.1o */
    xor a1, s7, s9                  /* x3.1o */
    srl t4, t1, t3                  /* x3.1e */
    xor s10, t6, t4                 /* x3.1e */
    sll t6, t1, a6                  /* x3.1e */
    xor t4, t6, s10                 /* x3.1e */
    sw a1, 188(sp)                  /* x3.1o */
    lw a1, 176(sp)                  /* x2.1o */
    srl t1, a1, ra                  /* x2.1o */
    lw t6, 168(sp)                  /* x2.1e */
    xor s7, t6, t1                  /* x2.1e */
    sll s9, a1, a7                  /* x2.1o */
    sw t4, 168(sp)                  /* x3.1e */
    xor s10, s9, s7                 /* x2.1e */
    srl t1, t6, a4                  /* x2.1e */
    xor t4, a1, t1                  /* x2.1o */
    sll s7, t6, a5                  /* x2.1e */
    xor t1, s7, t4                  /* x2.1o */
    srl s7, s10, s4                 /* x2.1e */
    xor s6, s7, a1                  /* x2.1o */
    sll s9, s10, s11                /* x2.1e */
    xor t4, s6, s9                  /* x2.1o */
    xor s10, t1, t6                 /* x2.1e */
    lw s1, 196(sp)                  /* x1.0e */
    lw t6, 200(sp)                  /* x1.0o */
    lw a1, 208(sp)                  /* x0.0e */
    xor s1, a1, s1                  /* x1.0e */
    xor s6, zero, zero              /* clear */
    sw s10, 164(sp)                 /* x2.1e */
    sw t4, 176(sp)                  /* x2.1o */
    lw s6, 132(sp)                  /* x4.0e */
    xor a1, a1, s6                  /* x0.0e */
    xor t4, zero, zero              /* clear */
    lw s5, 156(sp)                  /* r.0e */
    lw t4, 144(sp)                  /* x2.0e */
    xor t4, t4, s5                  /* x2.0e */
    lw s5, 172(sp)                  /* x4.0o */
    sw t4, 132(sp)                  /* x2.0e */
    lw s7, 0(sp)                    /* clear */
    slli s9, zero, 1                /* clear */
    lw s7, 148(sp)                  /* x2.0o */
    lw s9, 160(sp)                  /* r.0o */
    xor s7, s9, s7                  /* x2.0o */
    lw s9, 152(sp)                  /* x3.0e */
    xor s9, t4, s9                  /* x3.0e */
    lw t4, 204(sp)                  /* x0.0o */
    xor t6, t6, t4                  /* x1.0o */
    xor t5, zero, zero              /* clear */
    xor t1, s5, t4                  /* x0.0o */
    xor s10, zero, zero             /* clear */
    li t5, 21
    srl t4, s1, t5                  /* x1.0e */
    xor s10, s1, t4                 /* x1.0e */
    srl t4, t6, t5                  /* x1.0o */
    lw t5, 0(sp)                    /* clear */
    sw s7, 144(sp)                  /* x2.0o */
    lw t5, 184(sp)                  /* x3.0o */
    xor s7, t5, s7                  /* x3.0o */
    sll t5, s1, s3                  /* x1.0e */
    xor s10, s10, t5                /* x1.0e */
    sll t5, t6, s3                  /* x1.0o */
    xor t4, t4, t6                  /* x1.0o */
    xor t4, t4, t5                  /* x1.0o */
    srl t5, s10, s11                /* x1.0e */
    xor t6, t6, t5                  /* x1.0o */
    sll t5, s10, s4                 /* x1.0e */
    xor t5, t6, t5                  /* x1.0o */
    srl t6, t4, a7                  /* x1.0o */
    xor s1, s1, t6                  /* x1.0e */
    sll t6, t4, ra                  /* x1.0o */
    srl s10, t1, a0                 /* x0.0o */
    xor s1, t6, s1                  /* x1.0e */
    xor t6, s10, a1                 /* x0.0e */
    sll s10, t1, t2                 /* x0.0o */
    xor t4, t6, s10                 /* x0.0e */
    srl s10, a1, t3                 /* x0.0e */
    xor t6, s10, t1                 /* x0.0o */
    sll s10, a1, a6                 /* x0.0e */
    xor s10, s10, t6                /* x0.0o */
    srl t6, t4, s2                  /* x0.0e */
    xor s2, t6, t1                  /* x0.0o */
    sll t6, t4, s8                  /* x0.0e */
    srl t4, s10, a2                 /* x0.0o */
    xor s2, s2, t6                  /* x0.0o */
    xor s3, a1, t4                  /* x0.0e */
    sll t6, s10, t0                 /* x0.0o */
    srl a1, s6, a3                  /* x4.0e */
    xor s3, s3, t6                  /* x0.0e */
    sll t6, s6, s0                  /* x4.0e */
    xor a1, s6, a1                  /* x4.0e */
    xor a1, a1, t6                  /* x4.0e */
    srl t6, s5, a3                  /* x4.0o */
    xor a3, t6, s5                  /* x4.0o */
    sll t6, s5, s0                  /* x4.0o */
    xor t6, t6, a3                  /* x4.0o */
    srl a3, a1, a0                  /* x4.0e */
    xor s5, s5, a3                  /* x4.0o */
    sll a3, a1, t2                  /* x4.0e */
    xor s5, a3, s5                  /* x4.0o */
    srl a1, t6, a4                  /* x4.0o */
    sll a3, t6, a5                  /* x4.0o */
    xor s6, s6, a1                  /* x4.0e */
    srl a1, s7, a4                  /* x3.0o */
    xor s6, s6, a3                  /* x4.0e */
    xor a3, a1, s9                  /* x3.0e */
    sll a1, s7, a5                  /* x3.0o */
    xor t6, a3, a1                  /* x3.0e */
    srl a1, s9, a0                  /* x3.0e */
    xor a3, s7, a1                  /* x3.0o */
    sll a1, s9, t2                  /* x3.0e */
    xor a3, a1, a3                  /* x3.0o */
    srl a1, a3, t3                  /* x3.0o */
    xor s7, s7, a1                  /* x3.0o */
    sll a3, a3, a6                  /* x3.0o */
    xor s7, s7, a3                  /* x3.0o */
    srl a1, t6, t3                  /* x3.0e */
    sll a3, t6, a6                  /* x3.0e */
    xor s9, a1, s9                  /* x3.0e */
    lw s10, 144(sp)                 /* x2.0o */
    srl a1, s10, ra                 /* x2.0o */
    xor s9, a3, s9                  /* x3.0e */
    lw a3, 132(sp)                  /* x2.0e */
    xor a1, a1, a3                  /* x2.0e */
    sll a0, s10, a7                 /* x2.0o */
    xor a0, a1, a0                  /* x2.0e */
    srl a1, a3, a4                  /* x2.0e */
    xor a1, s10, a1                 /* x2.0o */
    sll a5, a3, a5                  /* x2.0e */
    xor a5, a5, a1                  /* x2.0o */
    srl a1, a0, s4                  /* x2.0e */
    xor s10, s10, a1                /* x2.0o */
    sll a1, a0, s11                 /* x2.0e */
    xor s10, a1, s10                /* x2.0o */
    xor a0, a5, a3                  /* x2.0e */
    lw a6, 136(sp)                  /* r.3e */
    srl a2, a6, ra                  /* r.3e */
    sll t3, a6, a7                  /* r.3e */
    or a6, t3, a2                   /* r.3e */
    lw a2, 140(sp)                  /* r.3o */
    lw a3, 16(sp)
    sll t3, a2, a7                  /* r.3o */
    srl a2, a2, ra                  /* r.3o */
    or t3, a2, t3                   /* r.3o */
    sw a6, 132(sp)                  /* r.3e */
    lb a1, 0(a3)
    lb a2, 1(a3)
    sw t3, 136(sp)                  /* r.3o */
    xor a6, zero, zero              /* clear */
    xor s11, a1, a0                 /* x2.0e */
    xor s10, s10, a2                /* x2.0o */
    slli t1, zero, 1                /* clear */
    lw t1, 168(sp)                  /* x3.1e */
    lw t2, 176(sp)                  /* x2.1o */
    lw a1, 164(sp)                  /* x2.1e */
    lw a4, 212(sp)                  /* x4.1o */
    lw a7, 188(sp)                  /* x3.1o */
    lw a5, 0(sp)                    /* clear */
    lw a5, 180(sp)                  /* x4.1e */
    xor a3, zero, zero              /* clear */
    xor t4, a1, zero
    xor t3, zero, zero              /* clear */
    slli t6, zero, 1                /* clear */
    slli a1, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 168(sp)                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 172(sp)                /* clear */
    sw zero, 156(sp)                /* clear */
    sw zero, 176(sp)                /* clear */
    sw zero, 180(sp)                /* clear */
    sw zero, 188(sp)                /* clear */
    sw zero, 184(sp)                /* clear */
    sw zero, 200(sp)                /* clear */
    sw zero, 144(sp)                /* clear */
    sw zero, 192(sp)                /* clear */
    sw zero, 160(sp)                /* clear */
    sw zero, 196(sp)                /* clear */
    sw zero, 204(sp)                /* clear */
    sw zero, 208(sp)                /* clear */
    sw zero, 212(sp)                /* clear */
    sw zero, 164(sp)                /* clear */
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
    lw s0, 216(sp)
    lw s1, 220(sp)
    lw s2, 224(sp)
    lw s3, 228(sp)
    lw s4, 232(sp)
    lw s5, 236(sp)
    lw s6, 240(sp)
    lw s7, 244(sp)
    lw s8, 248(sp)
    lw s9, 252(sp)
    lw s10, 256(sp)
    lw s11, 260(sp)
    lw ra, 264(sp)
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
    .insn i 0x73, 7, t5, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t5, t5, 8
#endif
share_4_next:
    li a6, 0
    sw a6, 0(a0)
    sw a6, 8(a0)
    sw a6, 4(a0)
    sw a6, 12(a0)
    sw a6, 28(a0)
    sw a6, 16(a0)
    sw a6, 24(a0)
    sw a6, 20(a0)
    li a6, 27
    lw a4, 0(a2)                    /* random.0e */
    lw a5, 0(a1)
    srl a7, a4, a6                  /* random.0e */
    li t2, 5
    xor a7, a7, a5
    sll t0, a4, t2                  /* random.0e */
    xor t0, t0, a7
    sw a4, 8(a0)                    /* random.0e */
    li a7, 22
    lw a5, 8(a2)                    /* random.1e */
    srl t1, a5, a7                  /* random.1e */
    xor a4, t0, t1
    li t1, 10
    sll t0, a5, t1                  /* random.1e */
    xor a4, a4, t0
    li t0, 17
    sw a5, 16(a0)                   /* random.1e */
    lw t4, 16(a2)                   /* random.2e */
    sw t4, 24(a0)                   /* random.2e */
    lw a5, 4(a2)                    /* random.0o */
    srl a6, a5, a6                  /* random.0o */
    srl t3, t4, t0                  /* random.2e */
    xor a4, t3, a4
    li t3, 15
    sll t4, t4, t3                  /* random.2e */
    xor t4, t4, a4
    lw a4, 4(a1)
    sw t4, 0(a0)
    xor a6, a4, a6
    sll t4, a5, t2                  /* random.0o */
    xor t4, t4, a6
    sw a5, 12(a0)                   /* random.0o */
    lw a5, 12(a2)                   /* random.1o */
    srl a6, a5, a7                  /* random.1o */
    xor t4, t4, a6
    sll a6, a5, t1                  /* random.1o */
    xor t4, t4, a6
    sw a5, 20(a0)                   /* random.1o */
    slli a5, zero, 1                /* clear */
    lw a4, 20(a2)                   /* random.2o */
    srl a7, a4, t0                  /* random.2o */
    xor t4, t4, a7
    sll a7, a4, t3                  /* random.2o */
    xor a7, t4, a7
    sw a4, 28(a0)                   /* random.2o */
    sw a7, 4(a0)
    addi a0, a0, 32
    addi a1, a1, 8
    addi a2, a2, 24
    addi a3, a3, -1
    bnez a3, share_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a6, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    xor t4, zero, zero              /* clear */
    lw a7, 0(sp)                    /* clear */
    slli a0, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t5, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, t3, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t3, t3, 8
#endif
refresh_4_next:
    lw a3, 0(a1)                    /* random.0e */
    lw a4, 4(a0)                    /* words.0o */
    lw a7, 0(a0)                    /* words.0e */
    lw a5, 4(a1)                    /* random.0o */
    li a6, 27
    srl t1, a3, a6                  /* random.0e */
    xor t1, a7, t1                  /* words.0e */
    li t0, 5
    sll a7, a3, t0                  /* random.0e */
    xor t1, a7, t1                  /* words.0e */
    srl a7, a5, a6                  /* random.0o */
    xor a7, a7, a4                  /* words.0o */
    sll a4, a5, t0                  /* random.0o */
    xor a4, a7, a4                  /* words.0o */
    lw a7, 8(a0)                    /* words.1e */
    xor a3, a7, a3                  /* words.1e */
    lw a7, 12(a0)                   /* words.1o */
    xor a7, a7, a5                  /* words.1o */
    sw a3, 8(a0)                    /* words.1e */
    lw a5, 8(a1)                    /* random.1e */
    lw a3, 12(a1)                   /* random.1o */
    li t0, 22
    sw a7, 12(a0)                   /* words.1o */
    srl a7, a5, t0                  /* random.1e */
    xor t1, t1, a7                  /* words.0e */
    li a7, 10
    sll t2, a5, a7                  /* random.1e */
    xor t1, t2, t1                  /* words.0e */
    srl t2, a3, t0                  /* random.1o */
    xor t2, a4, t2                  /* words.0o */
    sll a4, a3, a7                  /* random.1o */
    xor t2, a4, t2                  /* words.0o */
    lw a4, 16(a0)                   /* words.2e */
    xor a5, a5, a4                  /* words.2e */
    lw a4, 20(a0)                   /* words.2o */
    xor a4, a4, a3                  /* words.2o */
    sw a5, 16(a0)                   /* words.2e */
    lw a5, 20(a1)                   /* random.2o */
    lw a3, 16(a1)                   /* random.2e */
    sw a4, 20(a0)                   /* words.2o */
    li a7, 17
    srl a4, a3, a7                  /* random.2e */
    xor t0, t1, a4                  /* words.0e */
    li a4, 15
    sll t1, a3, a4                  /* random.2e */
    xor t1, t0, t1                  /* words.0e */
    srl t0, a5, a7                  /* random.2o */
    xor a6, t0, t2                  /* words.0o */
    sll t2, a5, a4                  /* random.2o */
    xor t0, a6, t2                  /* words.0o */
    lw a6, 24(a0)                   /* words.3e */
    xor a3, a6, a3                  /* words.3e */
    lw a6, 28(a0)                   /* words.3o */
    xor t2, a6, a5                  /* words.3o */
    sw a3, 24(a0)                   /* words.3e */
    sw t2, 28(a0)                   /* words.3o */
    addi a1, a1, 24
    sw zero, 0(a0)                  /* clear */
    slli t2, zero, 1                /* clear */
    sw t1, 0(a0)                    /* words.0e */
    sw zero, 4(a0)                  /* clear */
    xor a3, zero, zero              /* clear */
    sw t0, 4(a0)                    /* words.0o */
    addi a0, a0, 32
    addi a2, a2, -1
    bnez a2, refresh_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli t1, zero, 1                /* clear */
    slli t0, zero, 1                /* clear */
    slli a6, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    lw a0, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t3, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, t1, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t1, t1, 8
#endif
    li a6, 0
    sw a6, 4(a0)
    sw a6, 0(a0)
    sw a6, 12(a0)
    sw a6, 20(a0)
    sw a6, 16(a0)
    sw a6, 24(a0)
    sw a6, 28(a0)
    sw a6, 8(a0)
    srli a6, a2, 5
    lw a7, 4(a1)                    /* word.0o */
    lw a4, 0(a1)                    /* word.0e */
    and a4, a4, a2                  /* word.0e */
    and a7, a3, a7                  /* word.0o */
    sw a4, 0(a0)                    /* word.0e */
    sw a7, 4(a0)                    /* word.0o */
    slli a4, a2, 27
    or a7, a6, a4
    lw a5, 8(a1)                    /* word.1e */
    and a5, a5, a7                  /* word.1e */
    sw a5, 8(a0)                    /* word.1e */
    slli a5, a3, 27
    lw a4, 12(a1)                   /* word.1o */
    srli t0, a3, 5
    or a6, a5, t0
    and a6, a6, a4                  /* word.1o */
    lw a4, 16(a1)                   /* word.2e */
    sw a6, 12(a0)                   /* word.1o */
    srli a7, a2, 10
    slli a5, a2, 22
    or t0, a5, a7
    and a6, t0, a4                  /* word.2e */
    lw a4, 20(a1)                   /* word.2o */
    slli t0, a3, 22
    sw a6, 16(a0)                   /* word.2e */
    srli a6, a3, 10
    or t0, t0, a6
    and a7, t0, a4                  /* word.2o */
    lw a6, 24(a1)                   /* word.3e */
    slli a4, a2, 17
    sw a7, 20(a0)                   /* word.2o */
    srli t0, a2, 15
    or a7, a4, t0
    and a5, a7, a6                  /* word.3e */
    lw a4, 28(a1)                   /* word.3o */
    slli a6, a3, 17
    sw a5, 24(a0)                   /* word.3e */
    srli a2, a3, 15
    or a5, a6, a2
    and a4, a4, a5                  /* word.3o */
    sw a4, 28(a0)                   /* word.3o */
    lw a4, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    slli a0, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t1, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, a7, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a7, a7, 8
#endif
    li a2, 27
    lw a3, 8(a0)                    /* word.1e */
    lw a5, 0(a0)                    /* word.0e */
    srl a4, a3, a2                  /* word.1e */
    lw a1, 4(a0)                    /* word.0o */
    xor a5, a4, a5                  /* word.0e */
    li a4, 5
    sll a3, a3, a4                  /* word.1e */
    xor a5, a5, a3                  /* word.0e */
    lw a3, 12(a0)                   /* word.1o */
    srl a6, a3, a2                  /* word.1o */
    xor a1, a1, a6                  /* word.0o */
    sll a6, a3, a4                  /* word.1o */
    lw a3, 16(a0)                   /* word.2e */
    xor a1, a6, a1                  /* word.0o */
    li a6, 22
    srl a4, a3, a6                  /* word.2e */
    xor a4, a5, a4                  /* word.0e */
    li a5, 10
    sll a3, a3, a5                  /* word.2e */
    xor a4, a3, a4                  /* word.0e */
    lw a3, 20(a0)                   /* word.2o */
    srl a2, a3, a6                  /* word.2o */
    xor a1, a2, a1                  /* word.0o */
    sll a2, a3, a5                  /* word.2o */
    xor a1, a2, a1                  /* word.0o */
    lw a2, 24(a0)                   /* word.3e */
    li a3, 17
    srl a6, a2, a3                  /* word.3e */
    xor a6, a6, a4                  /* word.0e */
    li a5, 15
    sll a2, a2, a5                  /* word.3e */
    lw a4, 28(a0)                   /* word.3o */
    xor a0, a6, a2                  /* word.0e */
    srl a6, a4, a3                  /* word.3o */
    xor a1, a6, a1                  /* word.0o */
    sll a6, a4, a5                  /* word.3o */
    xor a1, a1, a6                  /* word.0o */
    xor a6, zero, zero              /* clear */
    slli a4, zero, 1                /* clear */
    lw a2, 0(sp)                    /* clear */
    xor a2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a7, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, a3, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a3, a3, 8
#endif
    li a1, 17
    lw a4, 0(a0)                    /* word.0e */
    lw a2, 24(a0)                   /* word.3e */
    srl a6, a2, a1                  /* word.3e */
    xor a4, a6, a4                  /* word.0e */
    li a6, 15
    sll a2, a2, a6                  /* word.3e */
    xor a4, a4, a2                  /* word.0e */
    li a5, 0
    sw a5, 24(a0)
    lw a2, 28(a0)                   /* word.3o */
    lw a7, 4(a0)                    /* word.0o */
    sw a4, 0(a0)                    /* word.0e */
    srl a4, a2, a1                  /* word.3o */
    xor a4, a7, a4                  /* word.0o */
    sll a7, a2, a6                  /* word.3o */
    xor a2, a4, a7                  /* word.0o */
    sw a2, 4(a0)                    /* word.0o */
    sw a5, 28(a0)
    slli a7, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    lw a4, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    xor a0, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a3, 0x300 /* csrs mstatus: as the caller had them */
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
    sw zero, 4(sp)
    sw zero, 8(sp)
    sw zero, 12(sp)
    sw zero, 16(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 20(sp)
#endif
    lw s10, 0(a1)                   /* t0.0e */
    li t6, 0
    sw t6, 8(a0)
    sw t6, 16(a0)
    sw t6, 0(a0)
    lw ra, 8(a1)                    /* t0.1e */
    lw s11, 16(a1)                  /* t0.2e */
    lw s9, 24(a1)                   /* t0.3e */
    sw t6, 24(a0)
    lw s2, 0(a2)
    xor t0, s2, s10                 /* t0.0e */
    lw s10, 16(a2)
    slli s0, s10, 27
    and t5, t0, s10                 /* t0.0e */
    srli s2, s10, 5
    sw a0, 4(sp)
    or t0, s2, s0
    slli s1, s10, 22
    and a0, t0, ra                  /* t0.1e */
    srli ra, s10, 10
    or t0, ra, s1
    and s1, s11, t0                 /* t0.2e */
    slli s11, s10, 17
    srli ra, s10, 15
    or s10, ra, s11
    and s10, s9, s10                /* t0.3e */
    lw t0, 4(a1)                    /* t0.0o */
    lw s9, 12(a1)                   /* t0.1o */
    lw s11, 4(a2)
    xor s2, s11, t0                 /* t0.0o */
    lw s11, 20(a1)                  /* t0.2o */
    lw ra, 28(a1)                   /* t0.3o */
    lw t0, 20(a2)
    slli s0, t0, 27
    and t4, s2, t0                  /* t0.0o */
    srli s8, t0, 5
    or s8, s0, s8
    srli t3, t0, 10
    and s6, s9, s8                  /* t0.1o */
    slli s8, t0, 22
    or s2, t3, s8
    and s2, s2, s11                 /* t0.2o */
    slli s11, t0, 17
    srli t3, t0, 15
    or s9, s11, t3
    and ra, s9, ra                  /* t0.3o */
    lw t0, 16(a3)                   /* mask */
    lw s0, 80(a3)                   /* mask */
    lw s9, 0(a3)                    /* mask */
    lw s11, 64(a3)                  /* mask */
    lw s7, 32(a3)                   /* mask */
    li t3, 27
    or s4, t4, t5                   /* t0.0e | t0.0o */
    lw s5, 48(a3)                   /* mask */
    li s3, 5
    sll t1, s6, s3                  /* t0.1o */
    srl s8, s6, t3                  /* t0.1o */
    or s8, t1, s8                   /* t0.1o */
    li t2, 10
    and t1, t5, s8                  /* t0.0e & t0.1o */
    li s8, 22
    xor a7, zero, zero              /* clear */
    xor t1, t1, s9                  /* t0.0e & t0.1o */
    srl a6, s9, s3                  /* mask */
    li a5, 17
    sll a4, s2, t2                  /* t0.2o */
    srl a7, s2, s8                  /* t0.2o */
    xor zero, zero, zero            /* clear */
    or a7, a7, a4                   /* t0.2o */
    and a4, a7, t5                  /* t0.0e & t0.2o */
    xor zero, zero, zero            /* clear */
    xor t1, s4, t1                  /* t0.0e | t0.0o */
    li s4, 15
    slli a7, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor a4, t0, a4                  /* t0.0e & t0.2o */
    xor a7, zero, zero              /* clear */
    xor t1, t1, a4                  /* t0.0e | t0.0o */
    lw a7, 0(sp)                    /* clear */
    srl a7, ra, a5                  /* t0.3o */
    xor zero, zero, zero            /* clear */
    slli a4, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    sll a4, ra, s4                  /* t0.3o */
    or a7, a4, a7                   /* t0.3o */
    xor a4, zero, zero              /* clear */
    and a7, t5, a7                  /* t0.0e & t0.3o */
    xor a4, zero, zero              /* clear */
    sll a4, t4, t3                  /* t0.0o */
    srl t5, t4, s3                  /* t0.0o */
    or t5, t5, a4                   /* t0.0o */
    xor a7, a7, s7                  /* t0.0e & t0.3o */
    xor a4, zero, zero              /* clear */
    and t5, a0, t5                  /* t0.1e & t0.0o */
    xor a7, t1, a7                  /* x.0 */
    xor a6, a6, t5                  /* t0.1e & t0.0o */
    slli t5, zero, 1                /* clear */
    sll s9, s9, t3                  /* mask */
    xor s9, a6, s9                  /* t0.1e & t0.0o */
    xor t1, zero, zero              /* clear */
    sw a7, 8(sp)                    /* x.0 */
    slli t5, zero, 1                /* clear */
    srl a4, s2, t3                  /* t0.2o */
    sll t5, s2, s3                  /* t0.2o */
    or a4, a4, t5                   /* t0.2o */
    and t5, a4, a0                  /* t0.1e & t0.2o */
    or a4, s1, s2                   /* t0.2e | t0.2o */
    xor a7, zero, zero              /* clear */
    xor t5, t5, s5                  /* t0.1e & t0.2o */
    slli t1, zero, 1                /* clear */
    sll t1, ra, t2                  /* t0.3o */
    srl a7, ra, s8                  /* t0.3o */
    xor zero, zero, zero            /* clear */
    or a7, a7, t1                   /* t0.3o */
    and t1, a7, a0                  /* t0.1e & t0.3o */
    xor zero, zero, zero            /* clear */
    or a0, s6, a0                   /* t0.1e | t0.1o */
    xor zero, zero, zero            /* clear */
    xor s9, s9, a0                  /* t0.1e | t0.1o */
    slli a0, zero, 1                /* clear */
    slli a6, zero, 1                /* clear */
    slli a0, zero, 1                /* clear */
    sll a0, t4, s8                  /* t0.0o */
    srl a6, t4, t2                  /* t0.0o */
    or a6, a0, a6                   /* t0.0o */
    xor s9, s9, t5                  /* t0.1e | t0.1o */
    xor a0, zero, zero              /* clear */
    xor t1, s11, t1                 /* t0.1e & t0.3o */
    and a6, a6, s1                  /* t0.2e & t0.0o */
    xor t1, s9, t1                  /* x.1 */
    xor s9, zero, zero              /* clear */
    slli t5, zero, 1                /* clear */
    srl s9, s5, s3                  /* mask */
    slli a0, zero, 1                /* clear */
    srl t5, t0, t2                  /* mask */
    sll t0, t0, s8                  /* mask */
    xor a6, a6, t5                  /* t0.2e & t0.0o */
    xor t5, a6, t0                  /* t0.2e & t0.0o */
    or t0, ra, s10                  /* t0.3e | t0.3o */
    xor a7, zero, zero              /* clear */
    xor a4, t5, a4                  /* t0.2e | t0.2o */
    slli t5, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    sll t5, s6, t3                  /* t0.1o */
    srl a0, s6, s3                  /* t0.1o */
    or t5, a0, t5                   /* t0.1o */
    and a0, s1, t5                  /* t0.2e & t0.1o */
    srl t5, s6, t2                  /* t0.1o */
    sll s6, s6, s8                  /* t0.1o */
    or t5, t5, s6                   /* t0.1o */
    xor a0, a0, s9                  /* t0.2e & t0.1o */
    sll s9, s5, t3                  /* mask */
    xor s9, s9, a0                  /* t0.2e & t0.1o */
    and s6, t5, s10                 /* t0.3e & t0.1o */
    xor a4, a4, s9                  /* t0.2e | t0.2o */
    xor s9, zero, zero              /* clear */
    slli s5, zero, 1                /* clear */
    xor a6, zero, zero              /* clear */
    lw a0, 0(sp)                    /* clear */
    slli s9, zero, 1                /* clear */
    sll a0, ra, s3                  /* t0.3o */
    srl ra, ra, t3                  /* t0.3o */
    or a0, ra, a0                   /* t0.3o */
    slli ra, zero, 1                /* clear */
    and a0, a0, s1                  /* t0.2e & t0.3o */
    xor s1, zero, zero              /* clear */
    srl ra, t4, s4                  /* t0.0o */
    sll t4, t4, a5                  /* t0.0o */
    or t4, t4, ra                   /* t0.0o */
    xor ra, a0, s0                  /* t0.2e & t0.3o */
    and t4, t4, s10                 /* t0.3e & t0.0o */
    xor a4, a4, ra                  /* x.2 */
    lw s5, 32(a1)                   /* t1.0e */
    slli s9, zero, 1                /* clear */
    srl s1, s7, s4                  /* mask */
    sll s7, s7, a5                  /* mask */
    xor t4, t4, s1                  /* t0.3e & t0.0o */
    xor t4, s7, t4                  /* t0.3e & t0.0o */
    lw s9, 48(a1)                   /* t1.2e */
    slli a7, zero, 1                /* clear */
    sll a6, s11, s8                 /* mask */
    srl s11, s11, t2                /* mask */
    slli a7, zero, 1                /* clear */
    xor t0, t0, t4                  /* t0.3e | t0.3o */
    lw a0, 24(a2)
    sll a7, s0, t3                  /* mask */
    srl ra, s0, s3                  /* mask */
    slli s0, a0, 27
    lw t5, 8(a2)
    srli s1, a0, 5
    or s7, s1, s0
    xor s5, s5, t5                  /* t1.0e */
    xor s11, s11, s6                /* t0.3e & t0.1o */
    xor s11, s11, a6                /* t0.3e & t0.1o */
    lw t5, 40(a1)                   /* t1.1e */
    and t5, t5, s7                  /* t1.1e */
    xor t0, s11, t0                 /* t0.3e | t0.3o */
    and s5, s5, a0                  /* t1.0e */
    srli s0, a0, 10
    sll s7, s2, t3                  /* t0.2o */
    srl s2, s2, s3                  /* t0.2o */
    or s2, s2, s7                   /* t0.2o */
    and s7, s2, s10                 /* t0.3e & t0.2o */
    slli s10, a0, 22
    or s2, s10, s0
    and s9, s9, s2                  /* t1.2e */
    xor s7, ra, s7                  /* t0.3e & t0.2o */
    xor s7, s7, a7                  /* t0.3e & t0.2o */
    srli s2, a0, 15
    lw s10, 56(a1)                  /* t1.3e */
    slli s0, a0, 17
    xor t0, t0, s7                  /* x.3 */
    or s7, s2, s0
    lw a0, 36(a1)                   /* t1.0o */
    and s7, s10, s7                 /* t1.3e */
    lw s10, 44(a1)                  /* t1.1o */
    lw s11, 12(a2)
    lw s1, 52(a1)                   /* t1.2o */
    lw s2, 60(a1)                   /* t1.3o */
    lw a2, 28(a2)
    xor a0, a0, s11                 /* t1.0o */
    and s11, a2, a0                 /* t1.0o */
    slli a0, a2, 27
    srli ra, a2, 5
    or a7, ra, a0
    and ra, a7, s10                 /* t1.1o */
    srli s10, a2, 10
    slli t4, a2, 22
    srli s6, a2, 15
    or a0, t4, s10
    and a0, s1, a0                  /* t1.2o */
    slli s1, a2, 17
    or s6, s1, s6
    and s2, s6, s2                  /* t1.3o */
    lw s10, 4(a3)                   /* mask */
    lw s0, 84(a3)                   /* mask */
    lw t4, 20(a3)                   /* mask */
    lw s6, 52(a3)                   /* mask */
    lw s1, 36(a3)                   /* mask */
    lw a1, 68(a3)                   /* mask */
    xor a6, zero, zero              /* clear */
    or a6, s11, s5                  /* t1.0e | t1.0o */
    lw a2, 0(sp)                    /* clear */
    sll a2, ra, s3                  /* t1.1o */
    srl a7, ra, t3                  /* t1.1o */
    or a7, a7, a2                   /* t1.1o */
    and a2, a7, s5                  /* t1.0e & t1.1o */
    xor zero, zero, zero            /* clear */
    xor a2, a2, s10                 /* t1.0e & t1.1o */
    xor zero, zero, zero            /* clear */
    xor a6, a6, a2                  /* t1.0e | t1.0o */
    slli a2, zero, 1                /* clear */
    slli a7, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    sll a2, a0, t2                  /* t1.2o */
    srl a7, a0, s8                  /* t1.2o */
    or a7, a2, a7                   /* t1.2o */
    and a2, s5, a7                  /* t1.0e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor a2, a2, t4                  /* t1.0e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor a6, a6, a2                  /* t1.0e | t1.0o */
    slli a2, zero, 1                /* clear */
    slli a7, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll a2, s2, s4                  /* t1.3o */
    srl a7, s2, a5                  /* t1.3o */
    or a2, a7, a2                   /* t1.3o */
    and a7, s5, a2                  /* t1.0e & t1.3o */
    slli a2, zero, 1                /* clear */
    xor s5, zero, zero              /* clear */
    srl s5, s11, s3                 /* t1.0o */
    sll a2, s11, t3                 /* t1.0o */
    or s5, s5, a2                   /* t1.0o */
    xor a2, s1, a7                  /* t1.0e & t1.3o */
    and s5, t5, s5                  /* t1.1e & t1.0o */
    xor a6, a2, a6                  /* x.0 */
    or a2, t5, ra                   /* t1.1e | t1.1o */
    xor a7, zero, zero              /* clear */
    slli a7, zero, 1                /* clear */
    srl a7, s10, s3                 /* mask */
    xor s5, s5, a7                  /* t1.1e & t1.0o */
    sll a7, s10, t3                 /* mask */
    xor a7, a7, s5                  /* t1.1e & t1.0o */
    or s10, a0, s9                  /* t1.2e | t1.2o */
    xor a7, a7, a2                  /* t1.1e | t1.1o */
    slli a2, zero, 1                /* clear */
    slli s5, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    srl a2, a0, t3                  /* t1.2o */
    sll s5, a0, s3                  /* t1.2o */
    or a2, s5, a2                   /* t1.2o */
    and s5, a2, t5                  /* t1.1e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor s5, s5, s6                  /* t1.1e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor a7, s5, a7                  /* t1.1e | t1.1o */
    xor s5, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll a2, s2, t2                  /* t1.3o */
    srl s5, s2, s8                  /* t1.3o */
    or a2, a2, s5                   /* t1.3o */
    xor s5, zero, zero              /* clear */
    and a2, t5, a2                  /* t1.1e & t1.3o */
    xor zero, zero, zero            /* clear */
    sll t5, s11, s8                 /* t1.0o */
    srl s5, s11, t2                 /* t1.0o */
    or s5, s5, t5                   /* t1.0o */
    xor a2, a1, a2                  /* t1.1e & t1.3o */
    xor t5, zero, zero              /* clear */
    xor a7, a2, a7                  /* x.1 */
    and s5, s9, s5                  /* t1.2e & t1.0o */
    slli t5, zero, 1                /* clear */
    srl t5, t4, t2                  /* mask */
    xor zero, zero, zero            /* clear */
    sll t4, t4, s8                  /* mask */
    xor t5, t5, s5                  /* t1.2e & t1.0o */
    xor t4, t4, t5                  /* t1.2e & t1.0o */
    or a2, s7, s2                   /* t1.3e | t1.3o */
    xor s10, s10, t4                /* t1.2e | t1.2o */
    slli t4, zero, 1                /* clear */
    slli s5, zero, 1                /* clear */
    srl s5, s11, s4                 /* t1.0o */
    sll s11, s11, a5                /* t1.0o */
    or s5, s11, s5                  /* t1.0o */
    and s11, s5, s7                 /* t1.3e & t1.0o */
    slli s5, zero, 1                /* clear */
    slli t4, zero, 1                /* clear */
    srl t4, ra, s3                  /* t1.1o */
    sll s5, ra, t3                  /* t1.1o */
    or s5, t4, s5                   /* t1.1o */
    and t4, s5, s9                  /* t1.2e & t1.1o */
    xor s5, zero, zero              /* clear */
    slli s5, zero, 1                /* clear */
    srl s5, s6, s3                  /* mask */
    xor t4, t4, s5                  /* t1.2e & t1.1o */
    sll s6, s6, t3                  /* mask */
    slli s5, zero, 1                /* clear */
    slli s5, zero, 1                /* clear */
    sll s5, s1, a5                  /* mask */
    srl s1, s1, s4                  /* mask */
    xor s1, s1, s11                 /* t1.3e & t1.0o */
    xor t4, t4, s6                  /* t1.2e & t1.1o */
    xor s11, s5, s1                 /* t1.3e & t1.0o */
    xor s10, t4, s10                /* t1.2e | t1.2o */
    xor s11, s11, a2                /* t1.3e | t1.3o */
    xor t4, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    srl a2, s2, t3                  /* t1.3o */
    sll s2, s2, s3                  /* t1.3o */
    or s2, s2, a2                   /* t1.3o */
    and a2, s2, s9                  /* t1.2e & t1.3o */
    xor s1, zero, zero              /* clear */
    xor a2, s0, a2                  /* t1.2e & t1.3o */
    xor s1, zero, zero              /* clear */
    sll s9, ra, s8                  /* t1.1o */
    srl ra, ra, t2                  /* t1.1o */
    or ra, s9, ra                   /* t1.1o */
    and s9, s7, ra                  /* t1.3e & t1.1o */
    xor s10, s10, a2                /* x.2 */
    not ra, t6
    srli s1, ra, 1
    srl t6, a1, t2                  /* mask */
    xor s9, s9, t6                  /* t1.3e & t1.1o */
    sll t6, a1, s8                  /* mask */
    xor s9, s9, t6                  /* t1.3e & t1.1o */
    lw s4, 28(a3)                   /* mask */
    xor t2, s11, s9                 /* t1.3e | t1.3o */
    lw s6, 60(a3)                   /* mask */
    lw s5, 44(a3)                   /* mask */
    lw t6, 76(a3)                   /* mask */
    lw s11, 12(a3)                  /* mask */
    srli a2, s1, 5
    srl t4, s0, s3                  /* mask */
    sll s0, s0, t3                  /* mask */
    lw s8, 92(a3)                   /* mask */
    slli t5, s1, 27
    and s4, s4, s1                  /* mask */
    sll t3, a0, t3                  /* t1.2o */
    srl a0, a0, s3                  /* t1.2o */
    or a0, t3, a0                   /* t1.2o */
    and s2, s7, a0                  /* t1.3e & t1.2o */
    and s3, s11, s1                 /* mask */
    xor s11, t4, s2                 /* t1.3e & t1.2o */
    xor t4, s0, s11                 /* t1.3e & t1.2o */
    and s5, s5, s1                  /* mask */
    xor t2, t4, t2                  /* x.3 */
    or t4, a2, t5
    srli s9, s1, 5
    and s6, t4, s6                  /* mask */
    slli a0, s1, 27
    or s2, a0, s9
    and s7, t6, s2                  /* mask */
    slli t6, s1, 22
    srli s11, s1, 10
    or s11, s11, t6
    and s8, s11, s8                 /* mask */
    lw t3, 8(a3)                    /* mask */
    lw s2, 88(a3)                   /* mask */
    lw t4, 24(a3)                   /* mask */
    lw s0, 56(a3)                   /* mask */
    li a0, 32
    lw t5, 40(a3)                   /* mask */
    lw a2, 8(sp)                    /* x.0 */
    lw s1, 72(a3)                   /* mask */
    lw s9, 4(sp)
    xor a3, t1, zero
    xor t1, s10, zero
    xor a1, ra, zero
    xor a5, t0, zero
    xor s10, zero, zero             /* clear */
    xor t0, zero, zero              /* clear */
    sw zero, 8(sp)                  /* clear */
    xor t0, zero, zero              /* clear */
differs_4_fold:
    sw s6, 4(sp)                    /* masks */
    li t0, 27
    or s11, a2, a6                  /* a.0 | b.0 */
    li s10, 5
    srl t6, a7, t0                  /* b.1 */
    sw s9, 8(sp)
    sll ra, a7, s10                 /* b.1 */
    or ra, ra, t6                   /* b.1 */
    and t6, a2, ra                  /* a.0 & b.1 */
    xor s6, zero, zero              /* clear */
    xor t6, t6, t3                  /* a.0 & b.1 */
    xor zero, zero, zero            /* clear */
    sw s7, 12(sp)                   /* masks */
    li s9, 22
    sw s8, 16(sp)                   /* masks */
    li s8, 10
    xor s7, zero, zero              /* clear */
    xor t6, t6, s11                 /* a.0 | b.0 */
    li s11, 17
    slli s7, zero, 1                /* clear */
    srl s7, t1, s9                  /* b.2 */
    xor zero, zero, zero            /* clear */
    sll s6, t1, s8                  /* b.2 */
    or s7, s7, s6                   /* b.2 */
    and s6, s7, a2                  /* a.0 & b.2 */
    xor zero, zero, zero            /* clear */
    xor s6, s6, t4                  /* a.0 & b.2 */
    xor zero, zero, zero            /* clear */
    xor s6, s6, t6                  /* a.0 | b.0 */
    xor t6, zero, zero              /* clear */
    slli s7, zero, 1                /* clear */
    li ra, 15
    xor zero, zero, zero            /* clear */
    sll s7, t2, ra                  /* b.3 */
    srl t6, t2, s11                 /* b.3 */
    or t6, s7, t6                   /* b.3 */
    slli s7, zero, 1                /* clear */
    and t6, t6, a2                  /* a.0 & b.3 */
    or s7, a7, a3                   /* a.1 | b.1 */
    xor t6, t6, t5                  /* a.0 & b.3 */
    xor zero, zero, zero            /* clear */
    xor s6, t6, s6                  /* x.0 */
    xor t6, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    srl t6, a6, s10                 /* b.0 */
    sll a2, a6, t0                  /* b.0 */
    or t6, t6, a2                   /* b.0 */
    slli a2, zero, 1                /* clear */
    and t6, a3, t6                  /* a.1 & b.0 */
    xor a2, zero, zero              /* clear */
    srl a2, t3, s10                 /* masks */
    xor t6, t6, a2                  /* a.1 & b.0 */
    slli a2, zero, 1                /* clear */
    sll t3, t3, t0                  /* masks */
    xor t6, t6, t3                  /* a.1 & b.0 */
    slli t3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor t6, t6, s7                  /* a.1 | b.1 */
    xor s7, zero, zero              /* clear */
    xor s7, zero, zero              /* clear */
    srl s7, t1, t0                  /* b.2 */
    sll a2, t1, s10                 /* b.2 */
    or s7, s7, a2                   /* b.2 */
    and a2, a3, s7                  /* a.1 & b.2 */
    or t3, a4, t1                   /* a.2 | b.2 */
    xor a2, a2, s0                  /* a.1 & b.2 */
    xor zero, zero, zero            /* clear */
    xor t6, t6, a2                  /* a.1 | b.1 */
    xor a2, zero, zero              /* clear */
    slli s7, zero, 1                /* clear */
    xor s7, zero, zero              /* clear */
    sll a2, t2, s8                  /* b.3 */
    srl s7, t2, s9                  /* b.3 */
    or a2, a2, s7                   /* b.3 */
    xor s7, zero, zero              /* clear */
    and a2, a3, a2                  /* a.1 & b.3 */
    slli a3, zero, 1                /* clear */
    sll s7, a6, s9                  /* b.0 */
    srl a3, a6, s8                  /* b.0 */
    or a3, a3, s7                   /* b.0 */
    xor s7, a2, s1                  /* a.1 & b.3 */
    and a3, a3, a4                  /* a.2 & b.0 */
    xor s7, t6, s7                  /* x.1 */
    slli t6, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
    slli t6, zero, 1                /* clear */
    srl a2, t4, s8                  /* masks */
    sll t4, t4, s9                  /* masks */
    xor a3, a2, a3                  /* a.2 & b.0 */
    xor a2, zero, zero              /* clear */
    xor a3, a3, t4                  /* a.2 & b.0 */
    xor t4, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    xor t3, a3, t3                  /* a.2 | b.2 */
    xor a3, zero, zero              /* clear */
    slli t6, zero, 1                /* clear */
    sll t4, a7, t0                  /* b.1 */
    srl t6, a7, s10                 /* b.1 */
    or t6, t6, t4                   /* b.1 */
    slli a3, zero, 1                /* clear */
    and t4, a4, t6                  /* a.2 & b.1 */
    or t6, a5, t2                   /* a.3 | b.3 */
    xor zero, zero, zero            /* clear */
    sll a2, s0, t0                  /* masks */
    srl s0, s0, s10                 /* masks */
    xor s0, t4, s0                  /* a.2 & b.1 */
    xor t4, s0, a2                  /* a.2 & b.1 */
    lw a3, 0(sp)                    /* clear */
    sll a3, a6, s11                 /* b.0 */
    srl a6, a6, ra                  /* b.0 */
    or a3, a6, a3                   /* b.0 */
    xor t4, t4, t3                  /* a.2 | b.2 */
    xor a6, zero, zero              /* clear */
    and t3, a3, a5                  /* a.3 & b.0 */
    xor a6, zero, zero              /* clear */
    srl a6, t2, t0                  /* b.3 */
    sll t2, t2, s10                 /* b.3 */
    or a6, a6, t2                   /* b.3 */
    slli t2, zero, 1                /* clear */
    and a6, a6, a4                  /* a.2 & b.3 */
    xor t2, zero, zero              /* clear */
    xor a6, s2, a6                  /* a.2 & b.3 */
    xor t2, zero, zero              /* clear */
    xor t4, a6, t4                  /* x.2 */
    slli t2, zero, 1                /* clear */
    srl ra, t5, ra                  /* masks */
    xor ra, t3, ra                  /* a.3 & b.0 */
    sll t3, t5, s11                 /* masks */
    slli t5, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    xor ra, t3, ra                  /* a.3 & b.0 */
    slli t3, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    xor a6, zero, zero              /* clear */
    xor t6, ra, t6                  /* a.3 | b.3 */
    xor ra, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    srl s11, a7, s8                 /* b.1 */
    sll a7, a7, s9                  /* b.1 */
    or a7, s11, a7                  /* b.1 */
    and s11, a5, a7                 /* a.3 & b.1 */
    xor a7, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    xor ra, zero, zero              /* clear */
    sll t5, s1, s9                  /* masks */
    srl s1, s1, s8                  /* masks */
    xor s11, s11, s1                /* a.3 & b.1 */
    xor t5, t5, s11                 /* a.3 & b.1 */
    srli a0, a0, 1
    srl s8, t1, s10                 /* b.2 */
    sll t1, t1, t0                  /* b.2 */
    xor ra, zero, zero              /* clear */
    xor t5, t6, t5                  /* a.3 | b.3 */
    srl a1, a1, a0
    srl s9, s2, s10                 /* masks */
    xor zero, zero, zero            /* clear */
    or t1, t1, s8                   /* b.2 */
    and s8, t1, a5                  /* a.3 & b.2 */
    and a2, a1, s6                  /* x.0 */
    xor s8, s8, s9                  /* a.3 & b.2 */
    sll s2, s2, t0                  /* masks */
    xor s8, s8, s2                  /* a.3 & b.2 */
    xor s10, s6, a2                 /* x.0 */
    xor t5, s8, t5                  /* x.3 */
    neg s8, a0
    slli s11, a1, 27
    srli t0, a1, 5
    srl a6, s10, a0                 /* x.0 */
    sll s6, s10, s8                 /* x.0 */
    or s10, s11, t0
    or a6, s6, a6                   /* x.0 */
    neg s11, a0
    slli t6, a1, 22
    srli s9, a1, 10
    or t6, s9, t6
    and a3, s7, s10                 /* x.1 */
    xor s7, a3, s7                  /* x.1 */
    srl a7, s7, a0                  /* x.1 */
    sll s7, s7, s11                 /* x.1 */
    or a7, a7, s7                   /* x.1 */
    slli s10, a1, 17
    neg t0, a0
    srli ra, a1, 15
    or s8, s10, ra
    and a4, t4, t6                  /* x.2 */
    xor t4, a4, t4                  /* x.2 */
    srl s11, t4, a0                 /* x.2 */
    sll t4, t4, t0                  /* x.2 */
    or s11, s11, t4                 /* x.2 */
    neg t6, a0
    xor s1, zero, zero              /* clear */
    and t3, a1, s3                  /* masks */
    and ra, t5, s8                  /* x.3 */
    slli t0, zero, 1                /* clear */
    xor t5, ra, t5                  /* x.3 */
    srl t2, t5, a0                  /* x.3 */
    sll t5, t5, t6                  /* x.3 */
    or t2, t5, t2                   /* x.3 */
    slli t5, zero, 1                /* clear */
    xor s6, zero, zero              /* clear */
    neg t6, a0
    xor s3, t3, s3                  /* masks */
    sll t6, s3, t6                  /* masks */
    srl s3, s3, a0                  /* masks */
    or s3, s3, t6                   /* masks */
    neg t6, a0
    xor a5, zero, zero              /* clear */
    and t0, s4, a1                  /* masks */
    xor s4, s4, t0                  /* masks */
    srli s9, a1, 5
    srl s10, s4, a0                 /* masks */
    sll s4, s4, t6                  /* masks */
    or s4, s4, s10                  /* masks */
    neg s10, a0
    slli s2, a1, 27
    or s1, s2, s9
    and t5, a1, s5                  /* masks */
    xor s8, t5, s5                  /* masks */
    srl s5, s8, a0                  /* masks */
    sll s8, s8, s10                 /* masks */
    or s5, s8, s5                   /* masks */
    neg s9, a0
    lw s2, 4(sp)                    /* masks */
    and s0, s2, s1                  /* masks */
    xor s10, s0, s2                 /* masks */
    srli s2, a1, 5
    srl s6, s10, a0                 /* masks */
    sll s10, s10, s9                /* masks */
    or s6, s6, s10                  /* masks */
    neg s10, a0
    slli s9, a1, 27
    or s7, s9, s2
    lw t1, 0(sp)                    /* clear */
    lw s2, 12(sp)                   /* masks */
    srli s9, a1, 10
    and s1, s7, s2                  /* masks */
    xor s2, s2, s1                  /* masks */
    srl s7, s2, a0                  /* masks */
    sll s2, s2, s10                 /* masks */
    or s7, s7, s2                   /* masks */
    xor s2, zero, zero              /* clear */
    slli s8, a1, 22
    or s10, s8, s9
    lw s8, 16(sp)                   /* masks */
    neg s9, a0
    and s2, s8, s10                 /* masks */
    xor t6, s2, s8                  /* masks */
    srl s8, t6, a0                  /* masks */
    sll t6, t6, s9                  /* masks */
    or s8, s8, t6                   /* masks */
    xor t6, zero, zero              /* clear */
    lw s9, 8(sp)
    slli t4, zero, 1                /* clear */
    xor t1, s11, zero
    xor s11, zero, zero             /* clear */
    xor zero, zero, zero            /* clear */
    xor t4, t0, zero
    xor a5, ra, zero
    xor t0, zero, zero              /* clear */
    addi a0, a0, 0
    bnez a0, differs_4_fold
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    sw a2, 0(s9)                    /* a.0 */
    li a2, 0
    sw a2, 4(s9)
    sw a4, 16(s9)                   /* a.2 */
    sw a2, 20(s9)
    sw a3, 8(s9)                    /* a.1 */
    sw a2, 28(s9)
    sw a5, 24(s9)                   /* a.3 */
    sw a2, 12(s9)
    xor a4, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    xor t1, zero, zero              /* clear */
    xor t2, zero, zero              /* clear */
    xor t3, zero, zero              /* clear */
    xor a6, zero, zero              /* clear */
    xor t5, zero, zero              /* clear */
    xor t4, zero, zero              /* clear */
    xor a7, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    xor s2, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    xor s3, zero, zero              /* clear */
    xor s5, zero, zero              /* clear */
    xor s6, zero, zero              /* clear */
    xor s7, zero, zero              /* clear */
    xor s8, zero, zero              /* clear */
    xor s4, zero, zero              /* clear */
    xor ra, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    sw zero, 16(sp)                 /* clear */
    sw zero, 12(sp)                 /* clear */
    sw zero, 4(sp)                  /* clear */
    slli a0, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 20(sp)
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
    .insn i 0x73, 7, t1, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t1, t1, 8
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
    bnez a2, import_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t1, 0x300 /* csrs mstatus: as the caller had them */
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
    addi sp, sp, -288
    .cfi_def_cfa_offset 288
    sw s0, 224(sp)
    sw s1, 228(sp)
    sw s2, 232(sp)
    sw s3, 236(sp)
    sw s4, 240(sp)
    sw s5, 244(sp)
    sw s6, 248(sp)
    sw s7, 252(sp)
    sw s8, 256(sp)
    sw s9, 260(sp)
    sw s10, 264(sp)
    sw s11, 268(sp)
    sw ra, 272(sp)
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
    lw a3, 60(sp)                   /* x4.2e */
    sw s2, 60(sp)                   /* x0.0o */
    sw t4, 156(sp)                  /* x2.1e */
    xor a2, a2, a4                  /* x0.1o */
    lw t0, 72(sp)                   /* x0.2o */
    sw s3, 72(sp)                   /* x0.0e */
    xor a4, a4, a7                  /* x4.1o */
    xor a6, a1, a3                  /* x0.2e */
    xor a5, t1, a5                  /* x4.1e */
    lw t6, 64(sp)                   /* x4.2o */
    sw a0, 64(sp)                   /* x0.1e */
    xor a0, t6, t0                  /* x0.2o */
    lw t0, 100(sp)                  /* x4.3e */
    lw a1, 52(sp)                   /* x3.2e */
    sw a2, 100(sp)                  /* x0.1o */
    xor a3, a3, a1                  /* x4.2e */
    sw a0, 160(sp)                  /* x0.2o */
    sw a6, 164(sp)                  /* x0.2e */
    lw a0, 108(sp)                  /* x0.3e */
    xor t3, a0, t0                  /* x0.3e */
    lw a0, 56(sp)                   /* x3.2o */
    lw s4, 92(sp)                   /* x3.3e */
    xor ra, a0, t6                  /* x4.2o */
    lw a6, 96(sp)                   /* x3.3o */
    lw t4, 112(sp)                  /* x0.3o */
    lw s11, 104(sp)                 /* x4.3o */
    xor s1, s11, t4                 /* x0.3o */
    sw t3, 112(sp)                  /* x0.3e */
    sw s1, 108(sp)                  /* x0.3o */
    lw t6, 124(sp)                  /* r.1e */
    li a2, 27
    xor t2, s4, t0                  /* x4.3e */
    xor s11, s11, a6                /* x4.3o */
    li a6, 5
    srl t4, t6, a2                  /* r.1e */
    sll s10, t6, a6                 /* r.1e */
    lw t0, 128(sp)                  /* r.1o */
    srl s4, t0, a2                  /* r.1o */
    sll t3, t0, a6                  /* r.1o */
    lw s1, 132(sp)                  /* r.2e */
    or s10, t4, s10                 /* r.1e */
    or t4, s4, t3                   /* r.1o */
    li t3, 22
    srl s4, s1, t3                  /* r.2e */
    xor s10, s10, s4                /* r.1e */
    li s4, 10
    sll s2, s1, s4                  /* r.2e */
    xor t5, s2, s10                 /* r.1e */
    lw s10, 136(sp)                 /* r.2o */
    srl s2, s10, t3                 /* r.2o */
    sll s3, s10, s4                 /* r.2o */
    xor s10, s2, t4                 /* r.1o */
    lw t4, 140(sp)                  /* r.3e */
    xor s10, s10, s3                /* r.1o */
    li s2, 17
    srl s3, t4, s2                  /* r.3e */
    xor t5, s3, t5                  /* r.1e */
    li s8, 15
    sll t4, t4, s8                  /* r.3e */
    lw s3, 144(sp)                  /* r.3o */
    xor t5, t4, t5                  /* r.1e */
    srl t4, s3, s2                  /* r.3o */
    xor s10, s10, t4                /* r.1o */
    sll s3, s3, s8                  /* r.3o */
    srl t4, a3, t3                  /* x4.2e */
    xor s10, s3, s10                /* r.1o */
    sll s3, a3, s4                  /* x4.2e */
    or s0, t4, s3                   /* x4.2e */
    srl s3, ra, t3                  /* x4.2o */
    sll t4, ra, s4                  /* x4.2o */
    or t4, t4, s3                   /* x4.2o */
    or s0, s0, s9                   /* x3.0e | x4.2e */
    or s3, t4, s7                   /* x3.0o | x4.2o */
    xor t5, t5, s0                  /* r.0e */
    xor s3, s3, s10                 /* r.0o */
    srl s10, a5, a2                 /* x4.1e */
    sll t4, a5, a6                  /* x4.1e */
    or s10, s10, t4                 /* x4.1e */
    srl t4, a4, a2                  /* x4.1o */
    sll s0, a4, a6                  /* x4.1o */
    or s0, s0, t4                   /* x4.1o */
    or s10, s9, s10                 /* x3.0e | x4.1e */
    or t4, s0, s7                   /* x3.0o | x4.1o */
    xor s10, s10, t5                /* r.0e */
    xor s3, s3, t4                  /* r.0o */
    and t4, s9, s6                  /* x3.0e & x4.0e */
    xor s0, zero, zero              /* clear */
    xor t4, s10, t4                 /* r.0e */
    and s10, s5, s7                 /* x3.0o & x4.0o */
    lw t5, 0(sp)                    /* clear */
    xor s10, s3, s10                /* r.0o */
    sll s0, t2, s8                  /* x4.3e */
    srl s3, t2, s2                  /* x4.3e */
    or s3, s3, s0                   /* x4.3e */
    sll t5, s11, s8                 /* x4.3o */
    srl s0, s11, s2                 /* x4.3o */
    or s0, s0, t5                   /* x4.3o */
    and t5, s3, s9                  /* x3.0e & x4.3e */
    and s0, s7, s0                  /* x3.0o & x4.3o */
    xor t5, t4, t5                  /* r.0e */
    xor s10, s10, s0                /* r.0o */
    or s0, t1, a5                   /* x3.1e | x4.1e */
    xor s3, zero, zero              /* clear */
    or t4, a4, a7                   /* x3.1o | x4.1o */
    xor t6, t6, s0                  /* r.1e */
    xor s3, t0, t4                  /* r.1o */
    srl t4, a3, a2                  /* x4.2e */
    sll t0, a3, a6                  /* x4.2e */
    or t4, t0, t4                   /* x4.2e */
    sw s10, 168(sp)                 /* r.0o */
    sw t5, 172(sp)                  /* r.0e */
    sll t5, ra, a6                  /* x4.2o */
    srl s0, ra, a2                  /* x4.2o */
    or s0, t5, s0                   /* x4.2o */
    and t0, t4, t1                  /* x3.1e & x4.2e */
    and t5, a7, s0                  /* x3.1o & x4.2o */
    xor s10, t0, t6                 /* r.1e */
    xor s3, t5, s3                  /* r.1o */
    srl t5, s6, a6                  /* x4.0e */
    sll s0, s6, a2                  /* x4.0e */
    or t5, t5, s0                   /* x4.0e */
    and s0, t1, t5                  /* x3.1e & x4.0e */
    srl t5, s5, a6                  /* x4.0o */
    sll t4, s5, a2                  /* x4.0o */
    or t0, t5, t4                   /* x4.0o */
    and t5, a7, t0                  /* x3.1o & x4.0o */
    xor s0, s0, s10                 /* r.1e */
    xor s3, s3, t5                  /* r.1o */
    sll t5, t2, s4                  /* x4.3e */
    srl t0, t2, t3                  /* x4.3e */
    or t5, t5, t0                   /* x4.3e */
    or t0, t1, t5                   /* x3.1e | x4.3e */
    sll t5, s11, s4                 /* x4.3o */
    srl s10, s11, t3                /* x4.3o */
    or t6, s10, t5                  /* x4.3o */
    or t5, t6, a7                   /* x3.1o | x4.3o */
    sw t1, 104(sp)                  /* x3.1e */
    xor t1, t5, s3                  /* r.1o */
    or s3, a3, a1                   /* x3.2e | x4.2e */
    xor t6, t0, s0                  /* r.1e */
    sw a7, 132(sp)                  /* x3.1o */
    xor s10, s1, s3                 /* r.2e */
    or t0, a0, ra                   /* x3.2o | x4.2o */
    sw t6, 128(sp)                  /* r.1e */
    lw t6, 136(sp)                  /* r.2o */
    xor t6, t6, t0                  /* r.2o */
    sll t0, s6, t3                  /* x4.0e */
    srl t4, s6, s4                  /* x4.0e */
    or t0, t4, t0                   /* x4.0e */
    sw t1, 124(sp)                  /* r.1o */
    and t4, t0, a1                  /* x3.2e & x4.0e */
    srl t0, s5, s4                  /* x4.0o */
    sll s3, s5, t3                  /* x4.0o */
    or a7, t0, s3                   /* x4.0o */
    and s0, a7, a0                  /* x3.2o & x4.0o */
    xor t1, s10, t4                 /* r.2e */
    xor t4, s0, t6                  /* r.2o */
    srl t6, s6, s8                  /* x4.0e */
    xor s0, zero, zero              /* clear */
    srl t0, t2, a2                  /* x4.3e */
    sll s3, t2, a6                  /* x4.3e */
    or a7, s3, t0                   /* x4.3e */
    and t0, a7, a1                  /* x3.2e & x4.3e */
    sll a7, s11, a6                 /* x4.3o */
    srl s3, s11, a2                 /* x4.3o */
    or t5, a7, s3                   /* x4.3o */
    and a7, a0, t5                  /* x3.2o & x4.3o */
    xor t0, t1, t0                  /* r.2e */
    xor t4, t4, a7                  /* r.2o */
    srl a7, a5, a6                  /* x4.1e */
    sll s3, a5, a2                  /* x4.1e */
    or t5, s3, a7                   /* x4.1e */
    or a7, t5, a1                   /* x3.2e | x4.1e */
    srl a1, a4, a6                  /* x4.1o */
    sll s10, a4, a2                 /* x4.1o */
    or t1, a1, s10                  /* x4.1o */
    or a1, a0, t1                   /* x3.2o | x4.1o */
    xor a7, a7, t0                  /* r.2e */
    xor t4, a1, t4                  /* r.2o */
    sll a1, s6, s2                  /* x4.0e */
    lw t1, 92(sp)                   /* x3.3e */
    or s10, t6, a1                  /* x4.0e */
    or a1, s10, t1                  /* x3.3e | x4.0e */
    srl t6, s5, s8                  /* x4.0o */
    sll t0, s5, s2                  /* x4.0o */
    sw a7, 136(sp)                  /* r.2e */
    or a7, t6, t0                   /* x4.0o */
    lw t6, 96(sp)                   /* x3.3o */
    or t0, a7, t6                   /* x3.3o | x4.0o */
    lw a0, 140(sp)                  /* r.3e */
    xor a0, a0, a1                  /* r.3e */
    lw s3, 144(sp)                  /* r.3o */
    xor t5, s3, t0                  /* r.3o */
    sll s3, a5, t3                  /* x4.1e */
    srl a7, a5, s4                  /* x4.1e */
    or s3, a7, s3                   /* x4.1e */
    sw t4, 176(sp)                  /* r.2o */
    and a7, t1, s3                  /* x3.3e & x4.1e */
    sll s3, a4, t3                  /* x4.1o */
    srl s10, a4, s4                 /* x4.1o */
    or a1, s3, s10                  /* x4.1o */
    and s10, t6, a1                 /* x3.3o & x4.1o */
    xor a0, a7, a0                  /* r.3e */
    xor t4, s10, t5                 /* r.3o */
    and s0, t1, t2                  /* x3.3e & x4.3e */
    and s1, t6, s11                 /* x3.3o & x4.3o */
    xor s0, a0, s0                  /* r.3e */
    xor s1, t4, s1                  /* r.3o */
    sll t4, a3, a2                  /* x4.2e */
    srl s10, a3, a6                 /* x4.2e */
    or s3, t4, s10                  /* x4.2e */
    or t4, t1, s3                   /* x3.3e | x4.2e */
    srl t1, ra, a6                  /* x4.2o */
    sll a7, ra, a2                  /* x4.2o */
    or a0, t1, a7                   /* x4.2o */
    or a7, t6, a0                   /* x3.3o | x4.2o */
    xor t1, t4, s0                  /* r.3e */
    sw t1, 144(sp)                  /* r.3e */
    lw a1, 72(sp)                   /* x0.0e */
    lw a0, 116(sp)                  /* x1.3e */
    lw t6, 32(sp)                   /* x1.0e */
    lw t4, 120(sp)                  /* x1.3o */
    srl s0, t4, s2                  /* x1.3o */
    sll s3, t4, s8                  /* x1.3o */
    or s10, s3, s0                  /* x1.3o */
    xor t1, a7, s1                  /* r.3o */
    lw s3, 60(sp)                   /* x0.0o */
    srl s0, a0, s2                  /* x1.3e */
    sll a7, a0, s8                  /* x1.3e */
    or s1, s0, a7                   /* x1.3e */
    sw t1, 140(sp)                  /* r.3o */
    and a7, s1, a1                  /* x0.0e & x1.3e */
    and t0, s3, s10                 /* x0.0o & x1.3o */
    xor t1, a7, s6                  /* x4.0e */
    xor t5, t0, s5                  /* x4.0o */
    or t0, a1, t6                   /* x0.0e | x1.0e */
    lw s10, 36(sp)                  /* x1.1e */
    lw s6, 40(sp)                   /* x1.1o */
    lw s1, 28(sp)                   /* x1.0o */
    or a7, s3, s1                   /* x0.0o | x1.0o */
    xor s0, zero, zero              /* clear */
    xor t5, t5, a7                  /* x4.0o */
    xor t1, t0, t1                  /* x4.0e */
    srl s0, s6, a2                  /* x1.1o */
    sll t0, s6, a6                  /* x1.1o */
    or t0, t0, s0                   /* x1.1o */
    srl s0, s10, a2                 /* x1.1e */
    sll a7, s10, a6                 /* x1.1e */
    or s0, a7, s0                   /* x1.1e */
    and a7, s0, a1                  /* x0.0e & x1.1e */
    and s0, s3, t0                  /* x0.0o & x1.1o */
    lw t0, 76(sp)                   /* x1.2e */
    slli s5, zero, 1                /* clear */
    xor t1, t1, a7                  /* x4.0e */
    xor s5, s0, t5                  /* x4.0o */
    srl s0, t0, t3                  /* x1.2e */
    sll t5, t0, s4                  /* x1.2e */
    or t5, t5, s0                   /* x1.2e */
    or t5, t5, a1                   /* x0.0e | x1.2e */
    lw a1, 80(sp)                   /* x1.2o */
    sll a7, a1, s4                  /* x1.2o */
    srl s0, a1, t3                  /* x1.2o */
    or a7, s0, a7                   /* x1.2o */
    or s3, a7, s3                   /* x0.0o | x1.2o */
    xor t5, t5, t1                  /* x4.0e */
    xor s5, s5, s3                  /* x4.0o */
    lw s3, 64(sp)                   /* x0.1e */
    lw s0, 100(sp)                  /* x0.1o */
    or a7, s3, s10                  /* x0.1e | x1.1e */
    or t1, s6, s0                   /* x0.1o | x1.1o */
    xor a5, a5, a7                  /* x4.1e */
    xor a4, t1, a4                  /* x4.1o */
    sw t5, 180(sp)                  /* x4.0e */
    sw s5, 184(sp)                  /* x4.0o */
    srl s5, a0, t3                  /* x1.3e */
    sll t1, a0, s4                  /* x1.3e */
    or s5, s5, t1                   /* x1.3e */
    sll t1, t4, s4                  /* x1.3o */
    srl a7, t4, t3                  /* x1.3o */
    or a7, t1, a7                   /* x1.3o */
    or s5, s5, s3                   /* x0.1e | x1.3e */
    or t1, s0, a7                   /* x0.1o | x1.3o */
    xor a5, a5, s5                  /* x4.1e */
    xor t1, t1, a4                  /* x4.1o */
    sll a4, t0, a6                  /* x1.2e */
    srl a7, t0, a2                  /* x1.2e */
    or a7, a7, a4                   /* x1.2e */
    and a4, a7, s3                  /* x0.1e & x1.2e */
    srl a7, a1, a2                  /* x1.2o */
    sll t5, a1, a6                  /* x1.2o */
    or a7, t5, a7                   /* x1.2o */
    and t5, s0, a7                  /* x0.1o & x1.2o */
    xor a4, a4, a5                  /* x4.1e */
    xor t5, t1, t5                  /* x4.1o */
    sll t1, t6, a2                  /* x1.0e */
    srl a7, t6, a6                  /* x1.0e */
    or t1, a7, t1                   /* x1.0e */
    and a7, t1, s3                  /* x0.1e & x1.0e */
    sll t1, s1, a2                  /* x1.0o */
    srl s5, s1, a6                  /* x1.0o */
    or a5, t1, s5                   /* x1.0o */
    and t1, s0, a5                  /* x0.1o & x1.0o */
    xor a4, a7, a4                  /* x4.1e */
    xor t5, t1, t5                  /* x4.1o */
    sll s3, a0, a6                  /* x1.3e */
    srl s0, a0, a2                  /* x1.3e */
    or t1, s3, s0                   /* x1.3e */
    sw t5, 36(sp)                   /* x4.1o */
    lw t5, 164(sp)                  /* x0.2e */
    sw a4, 40(sp)                   /* x4.1e */
    sll a4, t4, a6                  /* x1.3o */
    srl s0, t4, a2                  /* x1.3o */
    lw s5, 160(sp)                  /* x0.2o */
    or s3, t1, t5                   /* x0.2e | x1.3e */
    or t1, a4, s0                   /* x1.3o */
    or s0, t1, s5                   /* x0.2o | x1.3o */
    xor a5, s3, a3                  /* x4.2e */
    xor a7, s0, ra                  /* x4.2o */
    srl ra, t6, s4                  /* x1.0e */
    sll a4, t6, t3                  /* x1.0e */
    or ra, a4, ra                   /* x1.0e */
    and a4, ra, t5                  /* x0.2e & x1.0e */
    srl ra, s1, s4                  /* x1.0o */
    sll s3, s1, t3                  /* x1.0o */
    or a3, s3, ra                   /* x1.0o */
    and ra, a3, s5                  /* x0.2o & x1.0o */
    srl a3, s10, a6                 /* x1.1e */
    sll t1, s10, a2                 /* x1.1e */
    or s0, t1, a3                   /* x1.1e */
    and t1, s0, t5                  /* x0.2e & x1.1e */
    srl a3, s6, a6                  /* x1.1o */
    sll s0, s6, a2                  /* x1.1o */
    or s0, s0, a3                   /* x1.1o */
    and a3, s5, s0                  /* x0.2o & x1.1o */
    or t5, t0, t5                   /* x0.2e | x1.2e */
    or s5, s5, a1                   /* x0.2o | x1.2o */
    xor a5, t5, a5                  /* x4.2e */
    xor s5, s5, a7                  /* x4.2o */
    xor a4, a4, a5                  /* x4.2e */
    xor ra, s5, ra                  /* x4.2o */
    xor a4, a4, t1                  /* x4.2e */
    xor ra, a3, ra                  /* x4.2o */
    srl a3, t0, a6                  /* x1.2e */
    sll a7, t0, a2                  /* x1.2e */
    or t5, a7, a3                   /* x1.2e */
    sw ra, 76(sp)                   /* x4.2o */
    lw ra, 112(sp)                  /* x0.3e */
    sw a4, 80(sp)                   /* x4.2e */
    sll a4, a1, a2                  /* x1.2o */
    srl a3, a1, a6                  /* x1.2o */
    or a7, t5, ra                   /* x0.3e | x1.2e */
    or a5, a4, a3                   /* x1.2o */
    lw a4, 108(sp)                  /* x0.3o */
    or a3, a5, a4                   /* x0.3o | x1.2o */
    xor s0, t2, a7                  /* x4.3e */
    xor t1, a3, s11                 /* x4.3o */
    or s5, a0, ra                   /* x0.3e | x1.3e */
    or s3, t4, a4                   /* x0.3o | x1.3o */
    xor s5, s0, s5                  /* x4.3e */
    xor s3, s3, t1                  /* x4.3o */
    srl t1, t6, s8                  /* x1.0e */
    sll s11, t6, s2                 /* x1.0e */
    or a3, t1, s11                  /* x1.0e */
    and t1, ra, a3                  /* x0.3e & x1.0e */
    sll a3, s1, s2                  /* x1.0o */
    srl t2, s1, s8                  /* x1.0o */
    or s0, t2, a3                   /* x1.0o */
    and t2, s0, a4                  /* x0.3o & x1.0o */
    srl a3, s10, s4                 /* x1.1e */
    sll a5, s10, t3                 /* x1.1e */
    or a3, a5, a3                   /* x1.1e */
    and a5, a3, ra                  /* x0.3e & x1.1e */
    xor t2, s3, t2                  /* x4.3o */
    xor s5, t1, s5                  /* x4.3e */
    sll t1, s6, t3                  /* x1.1o */
    srl ra, s6, s4                  /* x1.1o */
    or a3, ra, t1                   /* x1.1o */
    and t1, a3, a4                  /* x0.3o & x1.1o */
    xor s5, a5, s5                  /* x4.3e */
    xor a5, t1, t2                  /* x4.3o */
    lw s11, 148(sp)                 /* x2.0e */
    xor ra, s11, t6                 /* x2.0e */
    lw s0, 152(sp)                  /* x2.0o */
    sw s5, 28(sp)                   /* x4.3e */
    sw a5, 32(sp)                   /* x4.3o */
    lw a5, 156(sp)                  /* x2.1e */
    xor t1, a5, s10                 /* x2.1e */
    xor a5, s0, s1                  /* x2.0o */
    lw a3, 68(sp)                   /* x2.1o */
    xor a7, s6, a3                  /* x2.1o */
    lw s0, 44(sp)                   /* x2.2e */
    xor t5, s0, t0                  /* x2.2e */
    lw s11, 48(sp)                  /* x2.2o */
    lw t2, 84(sp)                   /* x2.3e */
    xor s3, t2, a0                  /* x2.3e */
    xor a0, s11, a1                 /* x2.2o */
    lw s5, 88(sp)                   /* x2.3o */
    xor s5, t4, s5                  /* x2.3o */
    or a3, ra, s9                   /* x2.0e | x3.0e */
    or a4, s7, a5                   /* x2.0o | x3.0o */
    xor t4, a3, t6                  /* x1.0e */
    xor a3, s1, a4                  /* x1.0o */
    lw t2, 92(sp)                   /* x3.3e */
    srl s11, t2, s2                 /* x3.3e */
    sll s1, t2, s8                  /* x3.3e */
    or s11, s1, s11                 /* x3.3e */
    and a4, s11, ra                 /* x2.0e & x3.3e */
    lw s1, 96(sp)                   /* x3.3o */
    srl s11, s1, s2                 /* x3.3o */
    sll t6, s1, s8                  /* x3.3o */
    or s11, s11, t6                 /* x3.3o */
    and t6, s11, a5                 /* x2.0o & x3.3o */
    xor a4, a4, t4                  /* x1.0e */
    lw s11, 52(sp)                  /* x3.2e */
    srl s0, s11, t3                 /* x3.2e */
    xor t6, t6, a3                  /* x1.0o */
    sll a3, s11, s4                 /* x3.2e */
    or s0, s0, a3                   /* x3.2e */
    lw a3, 56(sp)                   /* x3.2o */
    and s2, ra, s0                  /* x2.0e & x3.2e */
    srl s0, a3, t3                  /* x3.2o */
    sll t4, a3, s4                  /* x3.2o */
    or t4, t4, s0                   /* x3.2o */
    and s0, t4, a5                  /* x2.0o & x3.2o */
    xor a4, a4, s2                  /* x1.0e */
    xor s2, t6, s0                  /* x1.0o */
    lw t6, 104(sp)                  /* x3.1e */
    sll s0, t6, a6                  /* x3.1e */
    srl t4, t6, a2                  /* x3.1e */
    or s8, s0, t4                   /* x3.1e */
    sw ra, 152(sp)                  /* x2.0e */
    lw t4, 132(sp)                  /* x3.1o */
    srl s0, t4, a2                  /* x3.1o */
    or ra, ra, s8                   /* x2.0e | x3.1e */
    sw a5, 156(sp)                  /* x2.0o */
    sll s8, t4, a6                  /* x3.1o */
    or s8, s8, s0                   /* x3.1o */
    or a5, a5, s8                   /* x2.0o | x3.1o */
    xor ra, a4, ra                  /* x1.0e */
    xor a5, a5, s2                  /* x1.0o */
    srl s2, s11, a2                 /* x3.2e */
    sll s8, s11, a6                 /* x3.2e */
    or s0, s8, s2                   /* x3.2e */
    and s2, s0, t1                  /* x2.1e & x3.2e */
    srl s8, a3, a2                  /* x3.2o */
    sll a4, a3, a6                  /* x3.2o */
    or a4, s8, a4                   /* x3.2o */
    and s8, a7, a4                  /* x2.1o & x3.2o */
    xor s2, s2, s10                 /* x1.1e */
    xor s8, s8, s6                  /* x1.1o */
    sll s6, t2, s4                  /* x3.3e */
    srl a4, t2, t3                  /* x3.3e */
    or a4, a4, s6                   /* x3.3e */
    or s6, a7, t4                   /* x2.1o | x3.1o */
    or a4, a4, t1                   /* x2.1e | x3.3e */
    xor s6, s8, s6                  /* x1.1o */
    or s8, t6, t1                   /* x2.1e | x3.1e */
    sw t1, 148(sp)                  /* x2.1e */
    sll s0, s1, s4                  /* x3.3o */
    srl s10, s1, t3                 /* x3.3o */
    or s0, s10, s0                  /* x3.3o */
    or s10, a7, s0                  /* x2.1o | x3.3o */
    xor s8, s2, s8                  /* x1.1e */
    xor s10, s10, s6                /* x1.1o */
    srl s6, s9, a6                  /* x3.0e */
    sll s0, s9, a2                  /* x3.0e */
    or s0, s6, s0                   /* x3.0e */
    and s6, t1, s0                  /* x2.1e & x3.0e */
    srl t1, s7, a6                  /* x3.0o */
    sll s2, s7, a2                  /* x3.0o */
    or t1, t1, s2                   /* x3.0o */
    xor s8, a4, s8                  /* x1.1e */
    and s2, t1, a7                  /* x2.1o & x3.0o */
    xor s8, s6, s8                  /* x1.1e */
    xor s2, s10, s2                 /* x1.1o */
    srl s10, s9, s4                 /* x3.0e */
    sll s6, s9, t3                  /* x3.0e */
    or t1, s10, s6                  /* x3.0e */
    or s10, t5, t1                  /* x2.2e | x3.0e */
    sll s0, s7, t3                  /* x3.0o */
    srl a4, s7, s4                  /* x3.0o */
    xor t1, zero, zero              /* clear */
    or s6, s0, a4                   /* x3.0o */
    or s0, s6, a0                   /* x2.2o | x3.0o */
    xor s10, s10, t0                /* x1.2e */
    sw a7, 188(sp)                  /* x2.1o */
    sw s8, 192(sp)                  /* x1.1e */
    xor s8, a1, s0                  /* x1.2o */
    and a7, s11, t5                 /* x2.2e & x3.2e */
    sw s2, 196(sp)                  /* x1.1o */
    xor s2, s10, a7                 /* x1.2e */
    and a7, a3, a0                  /* x2.2o & x3.2o */
    sw t5, 56(sp)                   /* x2.2e */
    srl a1, t6, a6                  /* x3.1e */
    sll t1, t6, a2                  /* x3.1e */
    xor s8, a7, s8                  /* x1.2o */
    or a7, a1, t1                   /* x3.1e */
    or a1, a7, t5                   /* x2.2e | x3.1e */
    sll t1, t4, a2                  /* x3.1o */
    srl t0, t4, a6                  /* x3.1o */
    or s10, t1, t0                  /* x3.1o */
    or t1, a0, s10                  /* x2.2o | x3.1o */
    xor s2, a1, s2                  /* x1.2e */
    xor s8, t1, s8                  /* x1.2o */
    sll t1, t2, a6                  /* x3.3e */
    srl s0, t2, a2                  /* x3.3e */
    or a4, t1, s0                   /* x3.3e */
    and t1, t5, a4                  /* x2.2e & x3.3e */
    srl s0, s1, a2                  /* x3.3o */
    sll a7, s1, a6                  /* x3.3o */
    or t5, a7, s0                   /* x3.3o */
    and s0, t5, a0                  /* x2.2o & x3.3o */
    xor s2, t1, s2                  /* x1.2e */
    xor t1, s8, s0                  /* x1.2o */
    sw s2, 104(sp)                  /* x1.2e */
    sw a0, 68(sp)                   /* x2.2o */
    srl a0, t6, s4                  /* x3.1e */
    sll a1, t6, t3                  /* x3.1e */
    or t0, a0, a1                   /* x3.1e */
    and a0, s3, t0                  /* x2.3e & x3.1e */
    srl s10, t4, s4                 /* x3.1o */
    sll t0, t4, t3                  /* x3.1o */
    or a1, s10, t0                  /* x3.1o */
    and t0, a1, s5                  /* x2.3o & x3.1o */
    lw s8, 116(sp)                  /* x1.3e */
    sw t1, 116(sp)                  /* x1.2o */
    xor t1, a0, s8                  /* x1.3e */
    lw a0, 120(sp)                  /* x1.3o */
    xor s8, a0, t0                  /* x1.3o */
    li a0, 15
    li s0, 17
    srl t0, s9, a0                  /* x3.0e */
    sll a1, s9, s0                  /* x3.0e */
    or s10, t0, a1                  /* x3.0e */
    or a1, s10, s3                  /* x2.3e | x3.0e */
    srl t0, s7, a0                  /* x3.0o */
    sll s6, s7, s0                  /* x3.0o */
    or s10, t0, s6                  /* x3.0o */
    or t0, s10, s5                  /* x2.3o | x3.0o */
    xor a4, a1, t1                  /* x1.3e */
    xor a7, s8, t0                  /* x1.3o */
    and s2, t2, s3                  /* x2.3e & x3.3e */
    and t5, s1, s5                  /* x2.3o & x3.3o */
    sw s3, 96(sp)                   /* x2.3e */
    srl s8, s11, a6                 /* x3.2e */
    sll s10, s11, a2                /* x3.2e */
    or s6, s10, s8                  /* x3.2e */
    or s8, s6, s3                   /* x2.3e | x3.2e */
    srl s10, a3, a6                 /* x3.2o */
    sll a1, a3, a2                  /* x3.2o */
    or t1, a1, s10                  /* x3.2o */
    or a1, t1, s5                   /* x2.3o | x3.2o */
    xor s8, a4, s8                  /* x1.3e */
    xor a7, a1, a7                  /* x1.3o */
    xor s2, s2, s8                  /* x1.3e */
    xor s8, a7, t5                  /* x1.3o */
    lw t5, 180(sp)                  /* x4.0e */
    sw s5, 92(sp)                   /* x2.3o */
    lw t1, 72(sp)                   /* x0.0e */
    and s10, t1, t5                 /* x4.0e & x0.0e */
    lw a4, 184(sp)                  /* x4.0o */
    lw s3, 60(sp)                   /* x0.0o */
    sw s2, 120(sp)                  /* x1.3e */
    and s2, s3, a4                  /* x4.0o & x0.0o */
    xor s9, s9, s10                 /* x3.0e */
    sw s8, 60(sp)                   /* x1.3o */
    lw a7, 64(sp)                   /* x0.1e */
    srl a1, a7, a2                  /* x0.1e */
    sll s5, a7, a6                  /* x0.1e */
    or s8, a1, s5                   /* x0.1e */
    xor a1, s7, s2                  /* x3.0o */
    or s7, t5, s8                   /* x4.0e | x0.1e */
    lw s5, 100(sp)                  /* x0.1o */
    srl s8, s5, a2                  /* x0.1o */
    sll s10, s5, a6                 /* x0.1o */
    or s10, s8, s10                 /* x0.1o */
    or t0, a4, s10                  /* x4.0o | x0.1o */
    xor s6, s7, s9                  /* x3.0e */
    xor s7, t0, a1                  /* x3.0o */
    lw a1, 112(sp)                  /* x0.3e */
    srl s2, a1, s0                  /* x0.3e */
    sll s8, a1, a0                  /* x0.3e */
    or t0, s2, s8                   /* x0.3e */
    and s10, t5, t0                 /* x4.0e & x0.3e */
    lw t0, 108(sp)                  /* x0.3o */
    srl s2, t0, s0                  /* x0.3o */
    sll s9, t0, a0                  /* x0.3o */
    or s9, s2, s9                   /* x0.3o */
    and s2, a4, s9                  /* x4.0o & x0.3o */
    xor s6, s10, s6                 /* x3.0e */
    xor s10, s2, s7                 /* x3.0o */
    lw s2, 164(sp)                  /* x0.2e */
    srl s9, s2, t3                  /* x0.2e */
    sll s7, s2, s4                  /* x0.2e */
    or s7, s9, s7                   /* x0.2e */
    or s9, t5, s7                   /* x4.0e | x0.2e */
    lw t5, 160(sp)                  /* x0.2o */
    srl s7, t5, t3                  /* x0.2o */
    sll s8, t5, s4                  /* x0.2o */
    or s7, s8, s7                   /* x0.2o */
    srl s8, s2, a2                  /* x0.2e */
    or s7, a4, s7                   /* x4.0o | x0.2o */
    xor s6, s9, s6                  /* x3.0e */
    xor s9, s10, s7                 /* x3.0o */
    sll s10, s2, a6                 /* x0.2e */
    or s7, s10, s8                  /* x0.2e */
    sw s9, 160(sp)                  /* x3.0o */
    sw s6, 164(sp)                  /* x3.0e */
    lw s10, 40(sp)                  /* x4.1e */
    and s7, s10, s7                 /* x4.1e & x0.2e */
    srl a4, t5, a2                  /* x0.2o */
    sll s8, t5, a6                  /* x0.2o */
    lw s6, 36(sp)                   /* x4.1o */
    or a4, a4, s8                   /* x0.2o */
    and s8, a4, s6                  /* x4.1o & x0.2o */
    xor t6, t6, s7                  /* x3.1e */
    xor s8, s8, t4                  /* x3.1o */
    sll t4, t1, a2                  /* x0.0e */
    srl a4, t1, a6                  /* x0.0e */
    or t4, a4, t4                   /* x0.0e */
    or a4, t4, s10                  /* x4.1e | x0.0e */
    srl t4, s3, a6                  /* x0.0o */
    sll s7, s3, a2                  /* x0.0o */
    or t4, t4, s7                   /* x0.0o */
    or s7, s6, t4                   /* x4.1o | x0.0o */
    xor t6, a4, t6                  /* x3.1e */
    xor s7, s7, s8                  /* x3.1o */
    srl s8, a1, t3                  /* x0.3e */
    sll t4, a1, s4                  /* x0.3e */
    or s8, t4, s8                   /* x0.3e */
    or t4, s8, s10                  /* x4.1e | x0.3e */
    and s9, s6, s5                  /* x4.1o & x0.1o */
    and s10, a7, s10                /* x4.1e & x0.1e */
    xor s9, s7, s9                  /* x3.1o */
    xor s10, t6, s10                /* x3.1e */
    srl t6, t0, t3                  /* x0.3o */
    sll a4, t0, s4                  /* x0.3o */
    or t6, t6, a4                   /* x0.3o */
    or a4, t6, s6                   /* x4.1o | x0.3o */
    xor t4, t4, s10                 /* x3.1e */
    xor a4, s9, a4                  /* x3.1o */
    sll s9, a7, a2                  /* x0.1e */
    srl t6, a7, a6                  /* x0.1e */
    or s6, t6, s9                   /* x0.1e */
    lw s7, 80(sp)                   /* x4.2e */
    or s9, s6, s7                   /* x4.2e | x0.1e */
    sll s6, s5, a2                  /* x0.1o */
    srl s8, s5, a6                  /* x0.1o */
    lw t6, 76(sp)                   /* x4.2o */
    or s6, s6, s8                   /* x0.1o */
    or s8, t6, s6                   /* x4.2o | x0.1o */
    xor s9, s9, s11                 /* x3.2e */
    xor s10, s8, a3                 /* x3.2o */
    sw t4, 200(sp)                  /* x3.1e */
    sw a4, 204(sp)                  /* x3.1o */
    and a4, s7, s2                  /* x4.2e & x0.2e */
    and t4, t5, t6                  /* x4.2o & x0.2o */
    xor a4, a4, s9                  /* x3.2e */
    xor t4, t4, s10                 /* x3.2o */
    sll s10, t1, t3                 /* x0.0e */
    srl a3, t1, s4                  /* x0.0e */
    or s8, a3, s10                  /* x0.0e */
    or s10, s8, s7                  /* x4.2e | x0.0e */
    sll a3, s3, t3                  /* x0.0o */
    srl s9, s3, s4                  /* x0.0o */
    or a3, a3, s9                   /* x0.0o */
    or s9, t6, a3                   /* x4.2o | x0.0o */
    xor a4, s10, a4                 /* x3.2e */
    xor t4, t4, s9                  /* x3.2o */
    srl s9, a1, a2                  /* x0.3e */
    sll s6, a1, a6                  /* x0.3e */
    or s6, s9, s6                   /* x0.3e */
    and s9, s7, s6                  /* x4.2e & x0.3e */
    sll s6, t0, a6                  /* x0.3o */
    srl s8, t0, a2                  /* x0.3o */
    or s10, s6, s8                  /* x0.3o */
    and s8, t6, s10                 /* x4.2o & x0.3o */
    xor s6, s9, a4                  /* x3.2e */
    sw s6, 72(sp)                   /* x3.2e */
    xor a4, t4, s8                  /* x3.2o */
    lw t4, 28(sp)                   /* x4.3e */
    srl a3, s2, a6                  /* x0.2e */
    sll s8, s2, a2                  /* x0.2e */
    or s7, a3, s8                   /* x0.2e */
    and a3, t4, s7                  /* x4.3e & x0.2e */
    sw a4, 52(sp)                   /* x3.2o */
    xor s8, zero, zero              /* clear */
    srl s11, t5, a6                 /* x0.2o */
    sll t6, t5, a2                  /* x0.2o */
    or s7, t6, s11                  /* x0.2o */
    lw t6, 32(sp)                   /* x4.3o */
    and s11, t6, s7                 /* x4.3o & x0.2o */
    xor s10, t2, a3                 /* x3.3e */
    xor a4, s1, s11                 /* x3.3o */
    and s9, t4, a1                  /* x4.3e & x0.3e */
    xor s1, zero, zero              /* clear */
    srl s7, a7, s4                  /* x0.1e */
    sll s11, a7, t3                 /* x0.1e */
    or s7, s7, s11                  /* x0.1e */
    or s11, t4, s7                  /* x4.3e | x0.1e */
    sll s7, s5, t3                  /* x0.1o */
    srl a3, s5, s4                  /* x0.1o */
    or t2, s7, a3                   /* x0.1o */
    or a3, t6, t2                   /* x4.3o | x0.1o */
    xor s10, s11, s10               /* x3.3e */
    xor a4, a3, a4                  /* x3.3o */
    srl a3, t1, a0                  /* x0.0e */
    sll t2, t1, s0                  /* x0.0e */
    or a3, t2, a3                   /* x0.0e */
    or t2, t4, a3                   /* x4.3e | x0.0e */
    sll a3, s3, s0                  /* x0.0o */
    srl s11, s3, a0                 /* x0.0o */
    or s11, a3, s11                 /* x0.0o */
    or a3, t6, s11                  /* x4.3o | x0.0o */
    xor t2, t2, s10                 /* x3.3e */
    xor a3, a3, a4                  /* x3.3o */
    xor s6, t2, s9                  /* x3.3e */
    and s9, t0, t6                  /* x4.3o & x0.3o */
    lw s1, 152(sp)                  /* x2.0e */
    xor s9, a3, s9                  /* x3.3o */
    or a3, s1, ra                   /* x1.0e | x2.0e */
    sw s9, 100(sp)                  /* x3.3o */
    sw s6, 64(sp)                   /* x3.3e */
    lw s6, 156(sp)                  /* x2.0o */
    or t2, s6, a5                   /* x1.0o | x2.0o */
    xor s10, a3, t1                 /* x0.0e */
    xor a3, s3, t2                  /* x0.0o */
    lw t2, 148(sp)                  /* x2.1e */
    srl s11, t2, a2                 /* x2.1e */
    sll s7, t2, a6                  /* x2.1e */
    or s11, s11, s7                 /* x2.1e */
    and a4, ra, s11                 /* x1.0e & x2.1e */
    lw s11, 188(sp)                 /* x2.1o */
    srl s7, s11, a2                 /* x2.1o */
    sll t1, s11, a6                 /* x2.1o */
    or s7, s7, t1                   /* x2.1o */
    and t1, a5, s7                  /* x1.0o & x2.1o */
    xor s9, a4, s10                 /* x0.0e */
    xor a4, t1, a3                  /* x0.0o */
    lw t1, 96(sp)                   /* x2.3e */
    srl s7, t1, s0                  /* x2.3e */
    sll a3, t1, a0                  /* x2.3e */
    or s3, a3, s7                   /* x2.3e */
    or a3, s3, ra                   /* x1.0e | x2.3e */
    lw s7, 92(sp)                   /* x2.3o */
    srl s3, s7, s0                  /* x2.3o */
    sll s10, s7, a0                 /* x2.3o */
    or s10, s3, s10                 /* x2.3o */
    or s3, a5, s10                  /* x1.0o | x2.3o */
    xor s9, a3, s9                  /* x0.0e */
    xor a3, s3, a4                  /* x0.0o */
    lw s3, 56(sp)                   /* x2.2e */
    sll s10, s3, s4                 /* x2.2e */
    srl a4, s3, t3                  /* x2.2e */
    or a4, s10, a4                  /* x2.2e */
    sw ra, 208(sp)                  /* x1.0e */
    lw s10, 68(sp)                  /* x2.2o */
    and a4, a4, ra                  /* x1.0e & x2.2e */
    srl ra, s10, t3                 /* x2.2o */
    sll s8, s10, s4                 /* x2.2o */
    or s8, ra, s8                   /* x2.2o */
    lw ra, 192(sp)                  /* x1.1e */
    and s8, s8, a5                  /* x1.0o & x2.2o */
    xor s9, s9, a4                  /* x0.0e */
    xor s8, s8, a3                  /* x0.0o */
    and a3, ra, t2                  /* x1.1e & x2.1e */
    lw a4, 196(sp)                  /* x1.1o */
    sw s9, 212(sp)                  /* x0.0e */
    and s9, a4, s11                 /* x1.1o & x2.1o */
    xor a3, a3, a7                  /* x0.1e */
    srl a7, s10, a2                 /* x2.2o */
    sw a5, 216(sp)                  /* x1.0o */
    sll a5, s3, a6                  /* x2.2e */
    sw s8, 220(sp)                  /* x0.0o */
    srl s8, s3, a2                  /* x2.2e */
    or a5, s8, a5                   /* x2.2e */
    xor s5, s5, s9                  /* x0.1o */
    and s8, ra, a5                  /* x1.1e & x2.2e */
    sll a5, s10, a6                 /* x2.2o */
    or a7, a5, a7                   /* x2.2o */
    and a5, a4, a7                  /* x1.1o & x2.2o */
    xor s8, a3, s8                  /* x0.1e */
    xor s5, a5, s5                  /* x0.1o */
    srl a5, s1, a6                  /* x2.0e */
    sll a7, s1, a2                  /* x2.0e */
    or a7, a5, a7                   /* x2.0e */
    or a5, ra, a7                   /* x1.1e | x2.0e */
    sll a7, s6, a2                  /* x2.0o */
    srl a3, s6, a6                  /* x2.0o */
    or a3, a7, a3                   /* x2.0o */
    or a7, a4, a3                   /* x1.1o | x2.0o */
    xor s8, a5, s8                  /* x0.1e */
    xor a7, s5, a7                  /* x0.1o */
    srl s5, t1, t3                  /* x2.3e */
    sll a3, t1, s4                  /* x2.3e */
    or s5, a3, s5                   /* x2.3e */
    or a3, ra, s5                   /* x1.1e | x2.3e */
    sll ra, s7, s4                  /* x2.3o */
    srl s5, s7, t3                  /* x2.3o */
    or s5, s5, ra                   /* x2.3o */
    or ra, s5, a4                   /* x1.1o | x2.3o */
    xor s5, a3, s8                  /* x0.1e */
    sw s5, 32(sp)                   /* x0.1e */
    xor a3, a7, ra                  /* x0.1o */
    srl a7, t1, a2                  /* x2.3e */
    sll ra, t1, a6                  /* x2.3e */
    or a4, a7, ra                   /* x2.3e */
    lw ra, 104(sp)                  /* x1.2e */
    and a7, a4, ra                  /* x1.2e & x2.3e */
    sw a3, 28(sp)                   /* x0.1o */
    lw a4, 116(sp)                  /* x1.2o */
    srl a5, s7, a2                  /* x2.3o */
    sll s8, s7, a6                  /* x2.3o */
    or s5, a5, s8                   /* x2.3o */
    and s8, a4, s5                  /* x1.2o & x2.3o */
    xor s9, a7, s2                  /* x0.2e */
    xor a3, s8, t5                  /* x0.2o */
    or t5, s3, ra                   /* x1.2e | x2.2e */
    lw s5, 120(sp)                  /* x1.3e */
    sll a5, t2, a2                  /* x2.1e */
    srl s8, t2, a6                  /* x2.1e */
    or s8, s8, a5                   /* x2.1e */
    srl a5, s11, a6                 /* x2.1o */
    sll a7, s11, a2                 /* x2.1o */
    or a7, a7, a5                   /* x2.1o */
    or a5, ra, s8                   /* x1.2e | x2.1e */
    or a7, a7, a4                   /* x1.2o | x2.1o */
    xor s9, s9, t5                  /* x0.2e */
    or t5, s10, a4                  /* x1.2o | x2.2o */
    or s2, t1, s5                   /* x1.3e | x2.3e */
    xor a3, a3, t5                  /* x0.2o */
    xor s9, a5, s9                  /* x0.2e */
    xor a3, a3, a7                  /* x0.2o */
    sll a7, s1, t3                  /* x2.0e */
    srl t5, s1, s4                  /* x2.0e */
    or a7, a7, t5                   /* x2.0e */
    and t5, ra, a7                  /* x1.2e & x2.0e */
    sll a7, s6, t3                  /* x2.0o */
    srl s8, s6, s4                  /* x2.0o */
    or a7, s8, a7                   /* x2.0o */
    and s8, a4, a7                  /* x1.2o & x2.0o */
    xor s9, s9, t5                  /* x0.2e */
    xor t5, s8, a3                  /* x0.2o */
    xor a3, a1, s2                  /* x0.3e */
    lw a1, 60(sp)                   /* x1.3o */
    or s2, s7, a1                   /* x1.3o | x2.3o */
    lw s8, 0(sp)                    /* clear */
    srl a7, t2, s4                  /* x2.1e */
    sll t2, t2, t3                  /* x2.1e */
    xor t0, t0, s2                  /* x0.3o */
    or s2, a7, t2                   /* x2.1e */
    and a7, s2, s5                  /* x1.3e & x2.1e */
    srl s2, s11, s4                 /* x2.1o */
    sll t2, s11, t3                 /* x2.1o */
    or a5, t2, s2                   /* x2.1o */
    and t2, a5, a1                  /* x1.3o & x2.1o */
    xor s11, a7, a3                 /* x0.3e */
    xor t2, t0, t2                  /* x0.3o */
    sll t0, s1, s0                  /* x2.0e */
    srl a5, s1, a0                  /* x2.0e */
    or t0, t0, a5                   /* x2.0e */
    or a5, s5, t0                   /* x1.3e | x2.0e */
    srl s1, s6, a0                  /* x2.0o */
    sll a3, s6, s0                  /* x2.0o */
    or a7, a3, s1                   /* x2.0o */
    or a3, a1, a7                   /* x1.3o | x2.0o */
    xor s6, a5, s11                 /* x0.3e */
    xor t2, a3, t2                  /* x0.3o */
    srl a3, s3, a6                  /* x2.2e */
    sll s2, s3, a2                  /* x2.2e */
    or s3, a3, s2                   /* x2.2e */
    and a3, s3, s5                  /* x1.3e & x2.2e */
    sll s3, s10, a2                 /* x2.2o */
    srl t0, s10, a6                 /* x2.2o */
    or a5, s3, t0                   /* x2.2o */
    and t0, a1, a5                  /* x1.3o & x2.2o */
    xor a3, a3, s6                  /* x0.3e */
    xor s6, t0, t2                  /* x0.3o */
    lw t0, 24(sp)
    addi t0, t0, 2
    xor a7, a3, s5                  /* x1.3e */
    sw t0, 24(sp)
    xor s11, a1, s6                 /* x1.3o */
    li a1, 21
    xor a3, t4, a3                  /* x0.3e */
    xor s6, t6, s6                  /* x0.3o */
    lw s10, 144(sp)                 /* r.3e */
    xor s10, t1, s10                /* x2.3e */
    lw t1, 140(sp)                  /* r.3o */
    xor t1, s7, t1                  /* x2.3o */
    lw s7, 64(sp)                   /* x3.3e */
    xor t0, s10, s7                 /* x3.3e */
    lw s7, 100(sp)                  /* x3.3o */
    xor s7, t1, s7                  /* x3.3o */
    srl s5, a7, a1                  /* x1.3e */
    xor t2, s5, a7                  /* x1.3e */
    li a5, 11
    sll s3, a7, a5                  /* x1.3e */
    xor s5, t2, s3                  /* x1.3e */
    srl t2, s11, a1                 /* x1.3o */
    sll s2, s11, a5                 /* x1.3o */
    xor t2, t2, s11                 /* x1.3o */
    xor s2, t2, s2                  /* x1.3o */
    li a1, 31
    srl t2, s5, a1                  /* x1.3e */
    xor s3, t2, s11                 /* x1.3o */
    li t2, 1
    sll s11, s5, t2                 /* x1.3e */
    xor s3, s11, s3                 /* x1.3o */
    li s11, 30
    srl s5, s2, s11                 /* x1.3o */
    xor s5, a7, s5                  /* x1.3e */
    li a7, 2
    sll s2, s2, a7                  /* x1.3o */
    lw a5, 16(sp)
    xor s2, s5, s2                  /* x1.3e */
    lw s5, 40(a5)                   /* mask */
    xor s5, s5, s2                  /* x1.3e */
    sw s5, 116(sp)                  /* x1.3e */
    lw s2, 44(a5)                   /* mask */
    xor s2, s3, s2                  /* x1.3o */
    li s8, 4
    srl s5, s6, s8                  /* x0.3o */
    xor s5, s5, a3                  /* x0.3e */
    li s3, 28
    sw s2, 120(sp)                  /* x1.3o */
    sll s2, s6, s3                  /* x0.3o */
    xor s5, s2, s5                  /* x0.3e */
    xor s1, zero, zero              /* clear */
    srl s2, a3, a6                  /* x0.3e */
    xor s1, s2, s6                  /* x0.3o */
    sll s2, a3, a2                  /* x0.3e */
    xor s1, s1, s2                  /* x0.3o */
    srl s2, s5, s4                  /* x0.3e */
    sll s5, s5, t3                  /* x0.3e */
    xor s6, s6, s2                  /* x0.3o */
    li s2, 9
    xor s5, s6, s5                  /* x0.3o */
    srl s6, s1, s2                  /* x0.3o */
    xor s6, a3, s6                  /* x0.3e */
    li a3, 23
    sll s1, s1, a3                  /* x0.3o */
    xor s6, s1, s6                  /* x0.3e */
    lw s1, 16(a5)                   /* mask */
    xor s6, s1, s6                  /* x0.3e */
    sw s6, 108(sp)                  /* x0.3e */
    srl s6, t4, s0                  /* x4.3e */
    lw s1, 20(a5)                   /* mask */
    xor s5, s5, s1                  /* x0.3o */
    sll s1, t4, a0                  /* x4.3e */
    xor s6, s6, t4                  /* x4.3e */
    sw s5, 112(sp)                  /* x0.3o */
    xor s1, s6, s1                  /* x4.3e */
    srl s6, t6, s0                  /* x4.3o */
    sll s5, t6, a0                  /* x4.3o */
    xor s6, t6, s6                  /* x4.3o */
    xor s6, s5, s6                  /* x4.3o */
    srl s5, s1, s8                  /* x4.3e */
    xor s5, s5, t6                  /* x4.3o */
    sll t6, s1, s3                  /* x4.3e */
    xor s5, t6, s5                  /* x4.3o */
    li t6, 3
    srl s1, s6, t6                  /* x4.3o */
    xor s1, t4, s1                  /* x4.3e */
    li t4, 29
    sll s6, s6, t4                  /* x4.3o */
    xor s6, s1, s6                  /* x4.3e */
    lw s1, 112(a5)                  /* mask */
    xor s6, s1, s6                  /* x4.3e */
    sw s6, 100(sp)                  /* x4.3e */
    sll s6, s7, t4                  /* x3.3o */
    lw s1, 116(a5)                  /* mask */
    xor s1, s5, s1                  /* x4.3o */
    srl s5, s7, t6                  /* x3.3o */
    sw s1, 104(sp)                  /* x4.3o */
    xor s1, s5, t0                  /* x3.3e */
    xor s1, s1, s6                  /* x3.3e */
    srl s5, t0, s8                  /* x3.3e */
    xor s6, s5, s7                  /* x3.3o */
    sll s5, t0, s3                  /* x3.3e */
    xor s5, s6, s5                  /* x3.3o */
    srl s6, s5, a6                  /* x3.3o */
    xor s7, s7, s6                  /* x3.3o */
    sll s5, s5, a2                  /* x3.3o */
    srl s6, s1, a6                  /* x3.3e */
    xor s5, s5, s7                  /* x3.3o */
    xor s7, t0, s6                  /* x3.3e */
    sll t0, s1, a2                  /* x3.3e */
    xor s6, t0, s7                  /* x3.3e */
    lw t0, 88(a5)                   /* mask */
    xor s7, t0, s6                  /* x3.3e */
    lw s6, 92(a5)                   /* mask */
    xor s1, s5, s6                  /* x3.3o */
    srl s6, t1, a7                  /* x2.3o */
    xor s5, s10, s6                 /* x2.3e */
    sw s7, 92(sp)                   /* x3.3e */
    sll s6, t1, s11                 /* x2.3o */
    xor s7, s6, s5                  /* x2.3e */
    srl s5, s10, t6                 /* x2.3e */
    sw s1, 96(sp)                   /* x3.3o */
    xor t0, t1, s5                  /* x2.3o */
    sll s1, s10, t4                 /* x2.3e */
    xor s5, t0, s1                  /* x2.3o */
    srl t0, s7, t2                  /* x2.3e */
    xor s6, t0, t1                  /* x2.3o */
    sll s1, s7, a1                  /* x2.3e */
    xor t1, s6, s1                  /* x2.3o */
    xor s6, s5, s10                 /* x2.3e */
    lw t0, 64(a5)                   /* mask */
    xor s5, t0, s6                  /* x2.3e */
    lw s7, 136(a5)                  /* mask */
    lw s6, 68(a5)                   /* mask */
    sw a5, 136(a5)
    xor t0, t1, s6                  /* x2.3o */
    lw t1, 140(a5)                  /* mask */
    sw s7, 140(sp)                  /* mask */
    sw a5, 140(a5)
    xor s6, ra, s9                  /* x1.2e */
    xor s7, t5, a4                  /* x1.2o */
    lw a4, 80(sp)                   /* x4.2e */
    xor s9, s9, a4                  /* x0.2e */
    sw t1, 144(sp)                  /* mask */
    lw s10, 76(sp)                  /* x4.2o */
    lw ra, 56(sp)                   /* x2.2e */
    xor t5, s10, t5                 /* x0.2o */
    xor s1, zero, zero              /* clear */
    lw t1, 136(sp)                  /* r.2e */
    xor ra, t1, ra                  /* x2.2e */
    lw s1, 68(sp)                   /* x2.2o */
    lw t1, 176(sp)                  /* r.2o */
    xor t1, s1, t1                  /* x2.2o */
    lw s1, 72(sp)                   /* x3.2e */
    xor s1, s1, ra                  /* x3.2e */
    sw zero, 84(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
    sw s5, 84(sp)                   /* x2.3e */
    slli s5, zero, 1                /* clear */
    lw s5, 52(sp)                   /* x3.2o */
    sw s1, 52(sp)                   /* x3.2e */
    sw ra, 132(sp)                  /* x2.2e */
    xor ra, t1, s5                  /* x3.2o */
    li s1, 21
    lw s5, 0(sp)                    /* clear */
    sw t1, 44(sp)                   /* x2.2o */
    sw zero, 88(sp)                 /* clear */
    xor s5, zero, zero              /* clear */
    sw t0, 88(sp)                   /* x2.3o */
    li t0, 11
    xor zero, zero, zero            /* clear */
    srl s5, s6, s1                  /* x1.2e */
    xor s5, s5, s6                  /* x1.2e */
    sll t1, s6, t0                  /* x1.2e */
    srl s1, s7, s1                  /* x1.2o */
    xor s5, t1, s5                  /* x1.2e */
    sll t1, s7, t0                  /* x1.2o */
    xor s1, s1, s7                  /* x1.2o */
    xor t1, t1, s1                  /* x1.2o */
    srl s1, s5, a1                  /* x1.2e */
    sll s5, s5, t2                  /* x1.2e */
    xor s7, s7, s1                  /* x1.2o */
    xor s7, s7, s5                  /* x1.2o */
    srl s5, t1, s11                 /* x1.2o */
    sll s1, t1, a7                  /* x1.2o */
    xor s5, s6, s5                  /* x1.2e */
    xor t1, s1, s5                  /* x1.2e */
    lw s5, 32(a5)                   /* mask */
    xor s1, t1, s5                  /* x1.2e */
    lw s5, 36(a5)                   /* mask */
    xor s6, s5, s7                  /* x1.2o */
    srl s7, t5, s8                  /* x0.2o */
    xor s5, s7, s9                  /* x0.2e */
    sw s1, 76(sp)                   /* x1.2e */
    sll s7, t5, s3                  /* x0.2o */
    xor s1, s5, s7                  /* x0.2e */
    srl t1, s9, a6                  /* x0.2e */
    sw s6, 80(sp)                   /* x1.2o */
    xor s5, t1, t5                  /* x0.2o */
    sll s7, s9, a2                  /* x0.2e */
    xor t1, s7, s5                  /* x0.2o */
    srl s7, s1, s4                  /* x0.2e */
    xor s6, t5, s7                  /* x0.2o */
    sll t5, s1, t3                  /* x0.2e */
    xor s7, s6, t5                  /* x0.2o */
    srl s5, t1, s2                  /* x0.2o */
    xor t5, s9, s5                  /* x0.2e */
    sll s6, t1, a3                  /* x0.2o */
    xor s5, t5, s6                  /* x0.2e */
    lw s6, 8(a5)                    /* mask */
    xor t5, s6, s5                  /* x0.2e */
    lw s5, 12(a5)                   /* mask */
    xor s9, s7, s5                  /* x0.2o */
    srl s5, a4, s0                  /* x4.2e */
    xor s7, s5, a4                  /* x4.2e */
    sw t5, 68(sp)                   /* x0.2e */
    sll s5, a4, a0                  /* x4.2e */
    xor t5, s5, s7                  /* x4.2e */
    srl s7, s10, s0                 /* x4.2o */
    sw s9, 72(sp)                   /* x0.2o */
    xor s9, s7, s10                 /* x4.2o */
    sll s5, s10, a0                 /* x4.2o */
    xor t1, s9, s5                  /* x4.2o */
    srl s7, t5, s8                  /* x4.2e */
    xor s9, s7, s10                 /* x4.2o */
    sll s5, t5, s3                  /* x4.2e */
    xor s7, s5, s9                  /* x4.2o */
    srl s5, t1, t6                  /* x4.2o */
    xor s9, a4, s5                  /* x4.2e */
    sll s10, t1, t4                 /* x4.2o */
    xor s5, s10, s9                 /* x4.2e */
    lw t1, 104(a5)                  /* mask */
    xor s9, s5, t1                  /* x4.2e */
    lw t1, 108(a5)                  /* mask */
    xor s5, s7, t1                  /* x4.2o */
    srl s10, ra, t6                 /* x3.2o */
    lw a4, 52(sp)                   /* x3.2e */
    sw s9, 60(sp)                   /* x4.2e */
    xor s7, a4, s10                 /* x3.2e */
    sll s10, ra, t4                 /* x3.2o */
    xor s9, s7, s10                 /* x3.2e */
    sw s5, 64(sp)                   /* x4.2o */
    srl t1, a4, s8                  /* x3.2e */
    xor s5, ra, t1                  /* x3.2o */
    sll s7, a4, s3                  /* x3.2e */
    xor t1, s5, s7                  /* x3.2o */
    srl s7, t1, a6                  /* x3.2o */
    xor s6, ra, s7                  /* x3.2o */
    sll s7, t1, a2                  /* x3.2o */
    xor t1, s7, s6                  /* x3.2o */
    srl s10, s9, a6                 /* x3.2e */
    xor ra, s10, a4                 /* x3.2e */
    sll a4, s9, a2                  /* x3.2e */
    xor s9, a4, ra                  /* x3.2e */
    lw ra, 80(a5)                   /* mask */
    xor s7, s9, ra                  /* x3.2e */
    lw s10, 84(a5)                  /* mask */
    xor a4, t1, s10                 /* x3.2o */
    lw ra, 44(sp)                   /* x2.2o */
    srl s10, ra, a7                 /* x2.2o */
    sw s7, 52(sp)                   /* x3.2e */
    lw t1, 132(sp)                  /* x2.2e */
    xor s7, s10, t1                 /* x2.2e */
    sll s5, ra, s11                 /* x2.2o */
    sw a4, 56(sp)                   /* x3.2o */
    xor s9, s7, s5                  /* x2.2e */
    srl s10, t1, t6                 /* x2.2e */
    xor a4, s10, ra                 /* x2.2o */
    sll s10, t1, t4                 /* x2.2e */
    xor s6, a4, s10                 /* x2.2o */
    srl a4, s9, t2                  /* x2.2e */
    xor s10, a4, ra                 /* x2.2o */
    sll s7, s9, a1                  /* x2.2e */
    xor ra, s7, s10                 /* x2.2o */
    xor s7, t1, s6                  /* x2.2e */
    lw s10, 56(a5)                  /* mask */
    xor t1, s7, s10                 /* x2.2e */
    lw a4, 128(a5)                  /* mask */
    lw s9, 60(a5)                   /* mask */
    sw a5, 128(a5)
    xor s7, ra, s9                  /* x2.2o */
    sw t1, 44(sp)                   /* x2.2e */
    lw ra, 132(a5)                  /* mask */
    sw a4, 132(sp)                  /* mask */
    lw s5, 192(sp)                  /* x1.1e */
    sw a5, 132(a5)
    lw s10, 196(sp)                 /* x1.1o */
    lw s9, 32(sp)                   /* x0.1e */
    sw ra, 136(sp)                  /* mask */
    xor s5, s9, s5                  /* x1.1e */
    lw a4, 28(sp)                   /* x0.1o */
    lw ra, 40(sp)                   /* x4.1e */
    xor s9, ra, s9                  /* x0.1e */
    xor s6, a4, s10                 /* x1.1o */
    xor t1, zero, zero              /* clear */
    lw t5, 36(sp)                   /* x4.1o */
    xor a4, a4, t5                  /* x0.1o */
    xor s1, zero, zero              /* clear */
    lw s1, 128(sp)                  /* r.1e */
    lw t1, 148(sp)                  /* x2.1e */
    xor s10, s1, t1                 /* x2.1e */
    lw s1, 188(sp)                  /* x2.1o */
    lw t1, 124(sp)                  /* r.1o */
    xor t1, s1, t1                  /* x2.1o */
    sw s10, 124(sp)                 /* x2.1e */
    lw s1, 200(sp)                  /* x3.1e */
    xor s10, s10, s1                /* x3.1e */
    sw s10, 16(sp)                  /* x3.1e */
    lw s10, 0(sp)                   /* clear */
    sw zero, 48(sp)                 /* clear */
    slli s10, zero, 1               /* clear */
    sw s7, 48(sp)                   /* x2.2o */
    li s7, 21
    lw s1, 204(sp)                  /* x3.1o */
    xor s1, t1, s1                  /* x3.1o */
    sw t1, 128(sp)                  /* x2.1o */
    srl s10, s5, s7                 /* x1.1e */
    xor t1, s5, s10                 /* x1.1e */
    sll s10, s5, t0                 /* x1.1e */
    xor s10, s10, t1                /* x1.1e */
    srl s7, s6, s7                  /* x1.1o */
    xor t1, s6, s7                  /* x1.1o */
    sll s7, s6, t0                  /* x1.1o */
    xor s7, t1, s7                  /* x1.1o */
    srl t1, s10, a1                 /* x1.1e */
    sll s10, s10, t2                /* x1.1e */
    xor t1, s6, t1                  /* x1.1o */
    xor t1, t1, s10                 /* x1.1o */
    srl s6, s7, s11                 /* x1.1o */
    xor s10, s5, s6                 /* x1.1e */
    sll s5, s7, a7                  /* x1.1o */
    xor s7, s10, s5                 /* x1.1e */
    lw s10, 24(a5)                  /* mask */
    xor s6, s10, s7                 /* x1.1e */
    lw s7, 28(a5)                   /* mask */
    xor s10, t1, s7                 /* x1.1o */
    srl s7, a4, s8                  /* x0.1o */
    xor t1, s9, s7                  /* x0.1e */
    sw s6, 36(sp)                   /* x1.1e */
    sll s7, a4, s3                  /* x0.1o */
    xor s6, s7, t1                  /* x0.1e */
    srl s7, s9, a6                  /* x0.1e */
    sw s10, 40(sp)                  /* x1.1o */
    xor t1, s7, a4                  /* x0.1o */
    sll s5, s9, a2                  /* x0.1e */
    xor s7, t1, s5                  /* x0.1o */
    srl t1, s6, s4                  /* x0.1e */
    xor s5, t1, a4                  /* x0.1o */
    sll s10, s6, t3                 /* x0.1e */
    xor t1, s5, s10                 /* x0.1o */
    srl s10, s7, s2                 /* x0.1o */
    xor s6, s9, s10                 /* x0.1e */
    sll s10, s7, a3                 /* x0.1o */
    xor s9, s6, s10                 /* x0.1e */
    lw a4, 0(a5)                    /* mask */
    xor s5, a4, s9                  /* x0.1e */
    lw s7, 4(a5)                    /* mask */
    xor s9, s7, t1                  /* x0.1o */
    srl s10, ra, s0                 /* x4.1e */
    xor a4, ra, s10                 /* x4.1e */
    sw s5, 28(sp)                   /* x0.1e */
    sll s7, ra, a0                  /* x4.1e */
    xor s10, a4, s7                 /* x4.1e */
    srl a4, t5, s0                  /* x4.1o */
    sw s9, 32(sp)                   /* x0.1o */
    xor s9, a4, t5                  /* x4.1o */
    sll s7, t5, a0                  /* x4.1o */
    xor s5, s7, s9                  /* x4.1o */
    srl a4, s10, s8                 /* x4.1e */
    xor s9, a4, t5                  /* x4.1o */
    sll a4, s10, s3                 /* x4.1e */
    xor s10, s9, a4                 /* x4.1o */
    srl t1, s5, t6                  /* x4.1o */
    xor s9, ra, t1                  /* x4.1e */
    sll t1, s5, t4                  /* x4.1o */
    xor ra, s9, t1                  /* x4.1e */
    lw t1, 96(a5)                   /* mask */
    xor a4, ra, t1                  /* x4.1e */
    lw ra, 100(a5)                  /* mask */
    xor t1, s10, ra                 /* x4.1o */
    srl ra, s1, t6                  /* x3.1o */
    lw s9, 16(sp)                   /* x3.1e */
    sw a4, 176(sp)                  /* x4.1e */
    xor a4, s9, ra                  /* x3.1e */
    sll s7, s1, t4                  /* x3.1o */
    xor ra, a4, s7                  /* x3.1e */
    sw t1, 200(sp)                  /* x4.1o */
    srl t1, s9, s8                  /* x3.1e */
    xor a4, t1, s1                  /* x3.1o */
    sll s10, s9, s3                 /* x3.1e */
    xor s5, a4, s10                 /* x3.1o */
    srl s10, s5, a6                 /* x3.1o */
    xor a4, s10, s1                 /* x3.1o */
    sll s10, s5, a2                 /* x3.1o */
    xor s5, a4, s10                 /* x3.1o */
    srl s10, ra, a6                 /* x3.1e */
    xor s7, s10, s9                 /* x3.1e */
    sll s10, ra, a2                 /* x3.1e */
    xor t1, s7, s10                 /* x3.1e */
    lw ra, 72(a5)                   /* mask */
    xor a4, t1, ra                  /* x3.1e */
    lw s10, 76(a5)                  /* mask */
    xor s7, s5, s10                 /* x3.1o */
    lw t1, 128(sp)                  /* x2.1o */
    srl ra, t1, a7                  /* x2.1o */
    sw a4, 188(sp)                  /* x3.1e */
    lw s10, 124(sp)                 /* x2.1e */
    xor s9, s10, ra                 /* x2.1e */
    sll s5, t1, s11                 /* x2.1o */
    sw s7, 148(sp)                  /* x3.1o */
    xor ra, s9, s5                  /* x2.1e */
    srl a4, s10, t6                 /* x2.1e */
    xor s7, a4, t1                  /* x2.1o */
    sll a4, s10, t4                 /* x2.1e */
    xor s6, a4, s7                  /* x2.1o */
    srl a4, ra, t2                  /* x2.1e */
    xor s7, t1, a4                  /* x2.1o */
    sll a4, ra, a1                  /* x2.1e */
    xor ra, s7, a4                  /* x2.1o */
    xor a4, s10, s6                 /* x2.1e */
    lw s10, 48(a5)                  /* mask */
    xor t1, a4, s10                 /* x2.1e */
    lw a4, 120(a5)                  /* mask */
    lw s10, 52(a5)                  /* mask */
    sw a5, 120(a5)
    xor s9, ra, s10                 /* x2.1o */
    lw ra, 124(a5)                  /* mask */
    sw a4, 124(sp)                  /* mask */
    sw t1, 204(sp)                  /* x2.1e */
    lw s1, 208(sp)                  /* x1.0e */
    sw a5, 124(a5)
    sw s9, 192(sp)                  /* x2.1o */
    sw ra, 128(sp)                  /* mask */
    lw ra, 212(sp)                  /* x0.0e */
    xor s1, ra, s1                  /* x1.0e */
    lw a4, 156(sp)                  /* x2.0o */
    lw s5, 152(sp)                  /* x2.0e */
    lw t5, 172(sp)                  /* r.0e */
    xor s5, t5, s5                  /* x2.0e */
    lw t5, 216(sp)                  /* x1.0o */
    sw s5, 16(sp)                   /* x2.0e */
    lw s10, 164(sp)                 /* x3.0e */
    xor s5, s5, s10                 /* x3.0e */
    lw s10, 220(sp)                 /* x0.0o */
    xor t5, t5, s10                 /* x1.0o */
    sw s5, 164(sp)                  /* x3.0e */
    lw s5, 184(sp)                  /* x4.0o */
    xor s10, s5, s10                /* x0.0o */
    xor s6, zero, zero              /* clear */
    lw s6, 168(sp)                  /* r.0o */
    xor a4, s6, a4                  /* x2.0o */
    lw s6, 180(sp)                  /* x4.0e */
    sw a4, 156(sp)                  /* x2.0o */
    xor ra, s6, ra                  /* x0.0e */
    xor s7, zero, zero              /* clear */
    li t1, 21
    lw s7, 160(sp)                  /* x3.0o */
    xor s7, s7, a4                  /* x3.0o */
    srl a4, s1, t1                  /* x1.0e */
    xor a4, s1, a4                  /* x1.0e */
    xor s9, zero, zero              /* clear */
    slli s9, zero, 1                /* clear */
    sll s9, s1, t0                  /* x1.0e */
    xor s9, a4, s9                  /* x1.0e */
    srl a4, t5, t1                  /* x1.0o */
    xor t1, t5, a4                  /* x1.0o */
    sll a4, t5, t0                  /* x1.0o */
    xor t1, a4, t1                  /* x1.0o */
    srl a4, s9, a1                  /* x1.0e */
    sll s9, s9, t2                  /* x1.0e */
    xor t5, a4, t5                  /* x1.0o */
    xor t5, t5, s9                  /* x1.0o */
    srl s9, t1, s11                 /* x1.0o */
    sll a4, t1, a7                  /* x1.0o */
    xor s1, s9, s1                  /* x1.0e */
    xor s1, s1, a4                  /* x1.0e */
    lw t1, 24(a5)                   /* mask */
    sw a5, 24(a5)
    lw s9, 32(a5)                   /* mask */
    srl a4, s9, a2                  /* mask */
    sw a5, 32(a5)
    xor a4, t1, a4                  /* mask */
    sll s9, s9, a6                  /* mask */
    lw t1, 40(a5)                   /* mask */
    xor s9, s9, a4                  /* mask */
    sw a5, 40(a5)
    srl a4, t1, t3                  /* mask */
    xor a4, s9, a4                  /* mask */
    sll t1, t1, s4                  /* mask */
    xor t1, t1, a4                  /* mask */
    srl a4, t1, a2                  /* mask */
    sll t1, t1, a6                  /* mask */
    xor s1, a4, s1                  /* x1.0e */
    xor s1, s1, t1                  /* x1.0e */
    lw t1, 28(a5)                   /* mask */
    lw s9, 36(a5)                   /* mask */
    srl a4, s9, a2                  /* mask */
    sw a5, 28(a5)
    sw a5, 36(a5)
    xor a4, t1, a4                  /* mask */
    sll t1, s9, a6                  /* mask */
    lw s9, 44(a5)                   /* mask */
    xor t1, t1, a4                  /* mask */
    srl a4, s9, t3                  /* mask */
    sw a5, 44(a5)
    xor t1, t1, a4                  /* mask */
    sll a4, s9, s4                  /* mask */
    xor a4, a4, t1                  /* mask */
    srl t1, a4, a2                  /* mask */
    sll a4, a4, a6                  /* mask */
    xor t5, t5, t1                  /* x1.0o */
    srl t1, s10, s8                 /* x0.0o */
    xor t5, a4, t5                  /* x1.0o */
    xor a4, ra, t1                  /* x0.0e */
    sll t1, s10, s3                 /* x0.0o */
    xor t1, a4, t1                  /* x0.0e */
    srl a4, ra, a6                  /* x0.0e */
    xor a4, s10, a4                 /* x0.0o */
    srl t0, t1, s4                  /* x0.0e */
    xor t0, t0, s10                 /* x0.0o */
    sll s10, t1, t3                 /* x0.0e */
    sll t1, ra, a2                  /* x0.0e */
    xor a4, t1, a4                  /* x0.0o */
    srl t1, a4, s2                  /* x0.0o */
    xor t0, t0, s10                 /* x0.0o */
    sll s10, a4, a3                 /* x0.0o */
    xor ra, t1, ra                  /* x0.0e */
    lw s9, 0(a5)                    /* mask */
    sw a5, 0(a5)
    xor ra, ra, s10                 /* x0.0e */
    lw a3, 8(a5)                    /* mask */
    sll s2, a3, a6                  /* mask */
    sw a5, 8(a5)
    srl a3, a3, a2                  /* mask */
    xor a3, s9, a3                  /* mask */
    xor s9, s2, a3                  /* mask */
    lw a3, 16(a5)                   /* mask */
    sw a5, 16(a5)
    srl s2, a3, t3                  /* mask */
    xor s2, s9, s2                  /* mask */
    sll s9, a3, s4                  /* mask */
    xor s9, s9, s2                  /* mask */
    srl a3, s9, a2                  /* mask */
    sll s10, s9, a6                 /* mask */
    xor ra, ra, a3                  /* x0.0e */
    lw s9, 4(a5)                    /* mask */
    lw s2, 12(a5)                   /* mask */
    sw a5, 4(a5)
    srl a3, s2, a2                  /* mask */
    sw a5, 12(a5)
    xor s9, a3, s9                  /* mask */
    sll a3, s2, a6                  /* mask */
    xor s2, s9, a3                  /* mask */
    lw a3, 20(a5)                   /* mask */
    srl s9, a3, t3                  /* mask */
    sw a5, 20(a5)
    xor s2, s9, s2                  /* mask */
    sll a3, a3, s4                  /* mask */
    xor s9, a3, s2                  /* mask */
    srl s2, s9, a2                  /* mask */
    sll a4, s9, a6                  /* mask */
    xor s2, s2, t0                  /* x0.0o */
    srl t1, s6, s0                  /* x4.0e */
    xor s2, s2, a4                  /* x0.0o */
    xor a3, s6, t1                  /* x4.0e */
    sll a4, s6, a0                  /* x4.0e */
    xor t0, a4, a3                  /* x4.0e */
    srl t1, s5, s0                  /* x4.0o */
    xor a3, s10, ra                 /* x0.0e */
    xor ra, t1, s5                  /* x4.0o */
    sll a4, s5, a0                  /* x4.0o */
    xor t1, ra, a4                  /* x4.0o */
    srl ra, t0, s8                  /* x4.0e */
    xor s5, ra, s5                  /* x4.0o */
    sll ra, t0, s3                  /* x4.0e */
    srl t0, t1, t6                  /* x4.0o */
    xor s5, s5, ra                  /* x4.0o */
    sll ra, t1, t4                  /* x4.0o */
    xor s6, s6, t0                  /* x4.0e */
    lw t0, 96(a5)                   /* mask */
    lw a4, 104(a5)                  /* mask */
    sw a5, 96(a5)
    xor s6, ra, s6                  /* x4.0e */
    sw a5, 104(a5)
    srl ra, a4, a2                  /* mask */
    xor t1, ra, t0                  /* mask */
    sll t0, a4, a6                  /* mask */
    xor ra, t0, t1                  /* mask */
    lw t0, 112(a5)                  /* mask */
    srl a4, t0, t3                  /* mask */
    sw a5, 112(a5)
    xor t1, ra, a4                  /* mask */
    sll ra, t0, s4                  /* mask */
    xor t0, t1, ra                  /* mask */
    srl ra, t0, a2                  /* mask */
    sll t0, t0, a6                  /* mask */
    xor s6, ra, s6                  /* x4.0e */
    xor s6, t0, s6                  /* x4.0e */
    lw t0, 100(a5)                  /* mask */
    lw ra, 108(a5)                  /* mask */
    srl a4, ra, a2                  /* mask */
    sw a5, 100(a5)
    sw a5, 108(a5)
    sll t1, ra, a6                  /* mask */
    xor ra, a4, t0                  /* mask */
    xor t0, t1, ra                  /* mask */
    lw ra, 116(a5)                  /* mask */
    srl a4, ra, t3                  /* mask */
    sw a5, 116(a5)
    xor t1, t0, a4                  /* mask */
    sll t0, ra, s4                  /* mask */
    xor ra, t0, t1                  /* mask */
    srl t0, ra, a2                  /* mask */
    sll ra, ra, a6                  /* mask */
    xor s5, t0, s5                  /* x4.0o */
    srl t0, s7, t6                  /* x3.0o */
    lw s9, 164(sp)                  /* x3.0e */
    xor s10, t0, s9                 /* x3.0e */
    sll t0, s9, s3                  /* x3.0e */
    xor s5, ra, s5                  /* x4.0o */
    sll ra, s7, t4                  /* x3.0o */
    xor s10, ra, s10                /* x3.0e */
    srl ra, s9, s8                  /* x3.0e */
    xor ra, s7, ra                  /* x3.0o */
    xor ra, ra, t0                  /* x3.0o */
    srl t0, ra, a6                  /* x3.0o */
    sll ra, ra, a2                  /* x3.0o */
    xor s7, t0, s7                  /* x3.0o */
    xor s7, ra, s7                  /* x3.0o */
    srl t0, s10, a6                 /* x3.0e */
    sll s10, s10, a2                /* x3.0e */
    xor t0, s9, t0                  /* x3.0e */
    xor s9, t0, s10                 /* x3.0e */
    lw a0, 80(a5)                   /* mask */
    lw a4, 72(a5)                   /* mask */
    sw a5, 72(a5)
    sw a5, 80(a5)
    lw t1, 88(a5)                   /* mask */
    sw a5, 88(a5)
    lw s0, 84(a5)                   /* mask */
    sw a5, 84(a5)
    srl s8, s0, a2                  /* mask */
    srl s3, a0, a2                  /* mask */
    sll a0, a0, a6                  /* mask */
    xor s3, a4, s3                  /* mask */
    xor a4, a0, s3                  /* mask */
    srl a0, t1, t3                  /* mask */
    xor a4, a4, a0                  /* mask */
    sll a0, t1, s4                  /* mask */
    xor t1, a0, a4                  /* mask */
    srl a4, t1, a2                  /* mask */
    sll t0, t1, a6                  /* mask */
    lw a0, 76(a5)                   /* mask */
    sw a5, 76(a5)
    xor s9, a4, s9                  /* x3.0e */
    xor s9, t0, s9                  /* x3.0e */
    xor a4, a0, s8                  /* mask */
    sll a0, s0, a6                  /* mask */
    xor t0, a4, a0                  /* mask */
    lw s0, 92(a5)                   /* mask */
    srl a0, s0, t3                  /* mask */
    sw a5, 92(a5)
    xor a4, a0, t0                  /* mask */
    sll s8, s0, s4                  /* mask */
    xor a0, s8, a4                  /* mask */
    srl s0, a0, a2                  /* mask */
    sll t0, a0, a6                  /* mask */
    lw s10, 156(sp)                 /* x2.0o */
    xor a0, s7, s0                  /* x3.0o */
    xor s7, t0, a0                  /* x3.0o */
    srl t0, s10, a7                 /* x2.0o */
    lw a0, 16(sp)                   /* x2.0e */
    xor ra, t0, a0                  /* x2.0e */
    sll s0, s10, s11                /* x2.0o */
    xor t1, s0, ra                  /* x2.0e */
    srl t0, a0, t6                  /* x2.0e */
    xor ra, s10, t0                 /* x2.0o */
    sll s0, a0, t4                  /* x2.0e */
    xor t0, s0, ra                  /* x2.0o */
    srl ra, t1, t2                  /* x2.0e */
    xor s10, s10, ra                /* x2.0o */
    sll s0, t1, a1                  /* x2.0e */
    xor ra, t0, a0                  /* x2.0e */
    xor s10, s0, s10                /* x2.0o */
    lw a1, 48(a5)                   /* mask */
    lw a4, 56(a5)                   /* mask */
    sw a5, 48(a5)
    srl s8, a4, a2                  /* mask */
    sw a5, 56(a5)
    xor s8, s8, a1                  /* mask */
    sll a1, a4, a6                  /* mask */
    lw a4, 64(a5)                   /* mask */
    xor a1, s8, a1                  /* mask */
    srl s8, a4, t3                  /* mask */
    sw a5, 64(a5)
    xor a1, s8, a1                  /* mask */
    sll a4, a4, s4                  /* mask */
    xor s8, a1, a4                  /* mask */
    srl a1, s8, a2                  /* mask */
    sll t0, s8, a6                  /* mask */
    xor s0, ra, a1                  /* x2.0e */
    xor s11, t0, s0                 /* x2.0e */
    lw a1, 52(a5)                   /* mask */
    lw t0, 60(a5)                   /* mask */
    srl a0, t0, a2                  /* mask */
    sw a5, 52(a5)
    sw a5, 60(a5)
    xor s8, a1, a0                  /* mask */
    sll a1, t0, a6                  /* mask */
    xor a0, a1, s8                  /* mask */
    lw a1, 68(a5)                   /* mask */
    srl t0, a1, t3                  /* mask */
    sw a5, 68(a5)
    xor s8, a0, t0                  /* mask */
    sll t0, a1, s4                  /* mask */
    xor a1, t0, s8                  /* mask */
    srl t0, a1, a2                  /* mask */
    lw a0, 24(sp)
    sll a1, a1, a6                  /* mask */
    xor t0, s10, t0                 /* x2.0o */
    xor s10, t0, a1                 /* x2.0o */
    addi a5, a5, 144
    lb a1, 0(a0)
    sw a5, 16(sp)
    lb t0, 1(a0)
    xor s11, s11, a1                /* x2.0e */
    xor s10, t0, s10                /* x2.0o */
    lw t4, 204(sp)                  /* x2.1e */
    lw a6, 20(sp)
    sub t0, a0, a6
    xor a4, zero, zero              /* clear */
    lw t2, 192(sp)                  /* x2.1o */
    lw a7, 148(sp)                  /* x3.1o */
    lw a5, 176(sp)                  /* x4.1e */
    lw a4, 200(sp)                  /* x4.1o */
    lw t1, 0(sp)                    /* clear */
    lw t1, 188(sp)                  /* x3.1e */
    slli a0, zero, 1                /* clear */
    xor ra, zero, zero              /* clear */
    xor s3, a3, zero
    xor s8, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    lw a3, 0(sp)                    /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 156(sp)                /* clear */
    sw zero, 168(sp)                /* clear */
    sw zero, 172(sp)                /* clear */
    sw zero, 184(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 180(sp)                /* clear */
    sw zero, 176(sp)                /* clear */
    sw zero, 188(sp)                /* clear */
    sw zero, 192(sp)                /* clear */
    sw zero, 200(sp)                /* clear */
    sw zero, 212(sp)                /* clear */
    sw zero, 160(sp)                /* clear */
    sw zero, 164(sp)                /* clear */
    sw zero, 196(sp)                /* clear */
    sw zero, 220(sp)                /* clear */
    sw zero, 204(sp)                /* clear */
    sw zero, 216(sp)                /* clear */
    sw zero, 208(sp)                /* clear */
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
    lw s0, 224(sp)
    lw s1, 228(sp)
    lw s2, 232(sp)
    lw s3, 236(sp)
    lw s4, 240(sp)
    lw s5, 244(sp)
    lw s6, 248(sp)
    lw s7, 252(sp)
    lw s8, 256(sp)
    lw s9, 260(sp)
    lw s10, 264(sp)
    lw s11, 268(sp)
    lw ra, 272(sp)
    addi sp, sp, 288
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_4), . - MASCON_NAME(permute_refreshed_4)
#endif
