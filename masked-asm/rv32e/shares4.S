/* Masked Ascon on 4 shares for rv32e.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "this assembly is for little-endian builds"
#endif
#if __riscv_xlen != 32
#error "this assembly is for 32-bit RISC-V"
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
    sw s0, 256(sp)
    sw s1, 260(sp)
    sw ra, 264(sp)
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
    sw zero, 244(sp)
    sw zero, 248(sp)
    sw zero, 252(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    lla a5, .Lpermute_4_constants
    slli t0, a1, 1
    sub a1, a5, t0
    lw a3, 4(a0)                    /* x0.0o */
    sw a3, 96(sp)                   /* x0.0o */
    sw a1, 8(sp)
    lw a3, 32(a0)                   /* x1.0e */
    xor t0, a1, zero
    sw t0, 16(sp)
    sw a3, 20(sp)                   /* x1.0e */
    lw a5, 68(a0)                   /* x2.0o */
    lw a2, 36(a0)                   /* x1.0o */
    lb a3, 1(a1)
    sw a2, 112(sp)                  /* x1.0o */
    not t0, a3
    xor a5, a5, t0                  /* x2.0o */
    li a2, 0
    sw a2, 36(a0)
    sw a2, 4(a0)
    sw a5, 128(sp)                  /* x2.0o */
    sw a2, 32(a0)
    lw a3, 132(a0)                  /* x4.0o */
    lw a5, 100(a0)                  /* x3.0o */
    sw a2, 68(a0)
    sw a5, 144(sp)                  /* x3.0o */
    sw a3, 160(sp)                  /* x4.0o */
    lw a5, 8(a0)                    /* x0.1e */
    sw a5, 36(sp)                   /* x0.1e */
    lw a5, 12(a0)                   /* x0.1o */
    sw a5, 100(sp)                  /* x0.1o */
    sw a2, 132(a0)
    sw a2, 100(a0)
    sw a2, 8(a0)
    lw a3, 40(a0)                   /* x1.1e */
    lw a5, 44(a0)                   /* x1.1o */
    sw a2, 12(a0)
    sw a3, 40(sp)                   /* x1.1e */
    sw a5, 116(sp)                  /* x1.1o */
    lw a5, 72(a0)                   /* x2.1e */
    sw a5, 24(sp)                   /* x2.1e */
    sw a2, 40(a0)
    lw a5, 76(a0)                   /* x2.1o */
    sw a5, 132(sp)                  /* x2.1o */
    sw a2, 44(a0)
    lw a5, 104(a0)                  /* x3.1e */
    sw a2, 76(a0)
    lw a3, 108(a0)                  /* x3.1o */
    sw a2, 72(a0)
    sw a5, 28(sp)                   /* x3.1e */
    sw a3, 148(sp)                  /* x3.1o */
    lw a3, 136(a0)                  /* x4.1e */
    sw a3, 32(sp)                   /* x4.1e */
    lw a3, 140(a0)                  /* x4.1o */
    sw a2, 104(a0)
    sw a3, 164(sp)                  /* x4.1o */
    lw a3, 168(a0)                  /* r.1e */
    sw a2, 108(a0)
    sw a2, 140(a0)
    lw a5, 172(a0)                  /* r.1o */
    sw a2, 136(a0)
    sw a3, 84(sp)                   /* r.1e */
    sw a5, 176(sp)                  /* r.1o */
    lw a3, 20(a0)                   /* x0.2o */
    lw a5, 16(a0)                   /* x0.2e */
    sw a5, 56(sp)                   /* x0.2e */
    sw a3, 104(sp)                  /* x0.2o */
    sw a2, 16(a0)
    sw a2, 168(a0)
    sw a2, 172(a0)
    lw a3, 48(a0)                   /* x1.2e */
    sw a2, 20(a0)
    lw a5, 52(a0)                   /* x1.2o */
    sw a3, 60(sp)                   /* x1.2e */
    sw a5, 120(sp)                  /* x1.2o */
    lw a3, 80(a0)                   /* x2.2e */
    lw a5, 84(a0)                   /* x2.2o */
    sw a3, 44(sp)                   /* x2.2e */
    sw a5, 136(sp)                  /* x2.2o */
    sw a2, 80(a0)
    sw a2, 52(a0)
    sw a2, 48(a0)
    sw a2, 84(a0)
    lw a3, 112(a0)                  /* x3.2e */
    sw a3, 48(sp)                   /* x3.2e */
    lw a5, 116(a0)                  /* x3.2o */
    sw a5, 152(sp)                  /* x3.2o */
    lw a5, 144(a0)                  /* x4.2e */
    lw a3, 148(a0)                  /* x4.2o */
    sw a2, 112(a0)
    sw a5, 52(sp)                   /* x4.2e */
    sw a3, 168(sp)                  /* x4.2o */
    sw a2, 116(a0)
    lw a3, 176(a0)                  /* r.2e */
    sw a2, 148(a0)
    sw a2, 144(a0)
    lw a5, 180(a0)                  /* r.2o */
    sw a3, 88(sp)                   /* r.2e */
    sw a5, 180(sp)                  /* r.2o */
    lw a3, 28(a0)                   /* x0.3o */
    lw a5, 24(a0)                   /* x0.3e */
    sw a5, 76(sp)                   /* x0.3e */
    sw a2, 176(a0)
    sw a3, 108(sp)                  /* x0.3o */
    sw a2, 28(a0)
    lw a3, 56(a0)                   /* x1.3e */
    sw a2, 24(a0)
    sw a2, 180(a0)
    lw a5, 60(a0)                   /* x1.3o */
    sw a3, 80(sp)                   /* x1.3e */
    sw a5, 124(sp)                  /* x1.3o */
    lw a5, 92(a0)                   /* x2.3o */
    lw a3, 88(a0)                   /* x2.3e */
    sw a3, 64(sp)                   /* x2.3e */
    sw a2, 56(a0)
    sw a5, 140(sp)                  /* x2.3o */
    sw a2, 60(a0)
    sw a2, 88(a0)
    sw a2, 92(a0)
    lw a5, 120(a0)                  /* x3.3e */
    lw a3, 124(a0)                  /* x3.3o */
    sw a5, 68(sp)                   /* x3.3e */
    sw a3, 156(sp)                  /* x3.3o */
    lw a5, 156(a0)                  /* x4.3o */
    lw a3, 152(a0)                  /* x4.3e */
    sw a3, 72(sp)                   /* x4.3e */
    sw a5, 172(sp)                  /* x4.3o */
    sw a2, 152(a0)
    sw a2, 124(a0)
    sw a2, 120(a0)
    lw a5, 188(a0)                  /* r.3o */
    lw a3, 184(a0)                  /* r.3e */
    sw a2, 156(a0)
    sw a3, 92(sp)                   /* r.3e */
    lw a4, 0(a0)                    /* x0.0e */
    lw s1, 64(a0)                   /* x2.0e */
    lb a3, 0(a1)
    sw a5, 184(sp)                  /* r.3o */
    not a5, a3
    sw a2, 184(a0)
    sw a2, 0(a0)
    sw a2, 188(a0)
    xor s1, a5, s1                  /* x2.0e */
    lw t2, 96(a0)                   /* x3.0e */
    lw t1, 128(a0)                  /* x4.0e */
    sw a2, 96(a0)
    sw a2, 128(a0)
    sw a2, 64(a0)
    lw a0, 0(sp)                    /* clear */
permute_4_round:
    xor zero, zero, zero
#if MASCON_MASK_INTERRUPTS
    lw a2, 4(sp)
    lw a2, 4(sp)                    /* again, against a skip */
    sw t2, 96(a2)                   /* x3.0e */
    sw a4, 0(a2)                    /* x0.0e */
    sw t1, 128(a2)                  /* x4.0e */
    sw s1, 64(a2)                   /* x2.0e */
    lw a3, 12(sp)
    xor t1, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    lw s1, 0(sp)                    /* clear */
    slli a4, zero, 1                /* clear */
    .insn i 0x73, 2, zero, a3, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    li a3, 0
    lw t2, 96(a2)                   /* x3.0e */
    lw a4, 0(a2)                    /* x0.0e */
    lw s1, 64(a2)                   /* x2.0e */
    sw a3, 0(a2)
    sw a3, 96(a2)
    lw t1, 128(a2)                  /* x4.0e */
    sw a3, 64(a2)
    sw a3, 128(a2)
    lw a0, 0(sp)                    /* clear */
#endif
    xor a4, t1, a4                  /* x0.0e */
    lw a1, 36(sp)                   /* x0.1e */
    xor zero, zero, zero            /* clear */
    sw s1, 36(sp)                   /* x2.0e */
    lw a0, 32(sp)                   /* x4.1e */
    xor a1, a0, a1                  /* x0.1e */
    xor t1, t1, t2                  /* x4.0e */
    lw a5, 56(sp)                   /* x0.2e */
    lw t0, 28(sp)                   /* x3.1e */
    xor t0, t0, a0                  /* x4.1e */
    lw a3, 52(sp)                   /* x4.2e */
    xor a5, a5, a3                  /* x0.2e */
    sw a5, 52(sp)                   /* x0.2e */
    lw ra, 76(sp)                   /* x0.3e */
    lw a2, 48(sp)                   /* x3.2e */
    li s0, 27
    sw a4, 76(sp)                   /* x0.0e */
    xor a4, zero, zero              /* clear */
    xor a3, a3, a2                  /* x4.2e */
    lw a4, 72(sp)                   /* x4.3e */
    xor ra, ra, a4                  /* x0.3e */
    sw ra, 72(sp)                   /* x0.3e */
    li ra, 5
    li a0, 22
    sw a1, 56(sp)                   /* x0.1e */
    slli a1, zero, 1                /* clear */
    lw a1, 68(sp)                   /* x3.3e */
    xor a1, a1, a4                  /* x4.3e */
    sw a1, 32(sp)                   /* x4.3e */
    xor a1, zero, zero              /* clear */
    lw a1, 84(sp)                   /* r.1e */
    lw a4, 92(sp)                   /* r.3e */
    lw a2, 88(sp)                   /* r.2e */
    lw s1, 0(sp)                    /* clear */
    li a5, 10
    xor s1, zero, zero              /* clear */
    srl s1, a1, s0                  /* r.1e */
    sll a1, a1, ra                  /* r.1e */
    or s1, a1, s1                   /* r.1e */
    srl a1, a2, a0                  /* r.2e */
    xor s1, a1, s1                  /* r.1e */
    sll a1, a2, a5                  /* r.2e */
    slli a2, zero, 1                /* clear */
    xor a1, s1, a1                  /* r.1e */
    li s1, 17
    xor a2, zero, zero              /* clear */
    srl s1, a4, s1                  /* r.3e */
    xor s1, s1, a1                  /* r.1e */
    li a1, 15
    sll a4, a4, a1                  /* r.3e */
    xor a4, s1, a4                  /* r.1e */
    li s1, 17
    slli a2, zero, 1                /* clear */
    srl a2, a3, a0                  /* x4.2e */
    sll a5, a3, a5                  /* x4.2e */
    xor zero, zero, zero            /* clear */
    or a5, a2, a5                   /* x4.2e */
    slli a2, zero, 1                /* clear */
    or a5, a5, t2                   /* x3.0e | x4.2e */
    xor zero, zero, zero            /* clear */
    xor a5, a5, a4                  /* r.0e */
    slli a4, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    srl a4, t0, s0                  /* x4.1e */
    sll a2, t0, ra                  /* x4.1e */
    or a4, a2, a4                   /* x4.1e */
    or a2, a4, t2                   /* x3.0e | x4.1e */
    slli a4, zero, 1                /* clear */
    lw a4, 32(sp)                   /* x4.3e */
    sll a1, a4, a1                  /* x4.3e */
    srl s1, a4, s1                  /* x4.3e */
    or s1, a1, s1                   /* x4.3e */
    and a1, t2, s1                  /* x3.0e & x4.3e */
    lw s1, 28(sp)                   /* x3.1e */
    xor zero, zero, zero            /* clear */
    xor a5, a2, a5                  /* r.0e */
    xor a2, zero, zero              /* clear */
    sw t2, 188(sp)                  /* x3.0e */
    and t2, t2, t1                  /* x3.0e & x4.0e */
    xor zero, zero, zero            /* clear */
    xor a5, a5, t2                  /* r.0e */
    or t2, t0, s1                   /* x3.1e | x4.1e */
    xor a2, zero, zero              /* clear */
    xor a5, a1, a5                  /* r.0e */
    lw a2, 84(sp)                   /* r.1e */
    xor a2, a2, t2                  /* r.1e */
    li t2, 10
    lw a1, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    sw a5, 192(sp)                  /* r.0e */
    xor a5, zero, zero              /* clear */
    xor a1, zero, zero              /* clear */
    sll a5, a3, ra                  /* x4.2e */
    srl a1, a3, s0                  /* x4.2e */
    or a5, a1, a5                   /* x4.2e */
    and a1, s1, a5                  /* x3.1e & x4.2e */
    xor a5, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    xor a2, a1, a2                  /* r.1e */
    slli a1, zero, 1                /* clear */
    xor a1, zero, zero              /* clear */
    sll a1, t1, s0                  /* x4.0e */
    srl a5, t1, ra                  /* x4.0e */
    or a5, a5, a1                   /* x4.0e */
    and a1, s1, a5                  /* x3.1e & x4.0e */
    slli a5, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    xor a1, a1, a2                  /* r.1e */
    xor a2, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    srl a2, a4, a0                  /* x4.3e */
    sll a5, a4, t2                  /* x4.3e */
    or a2, a5, a2                   /* x4.3e */
    or s1, s1, a2                   /* x3.1e | x4.3e */
    lw a5, 48(sp)                   /* x3.2e */
    xor zero, zero, zero            /* clear */
    xor s1, s1, a1                  /* r.1e */
    or a1, a5, a3                   /* x3.2e | x4.2e */
    xor a2, zero, zero              /* clear */
    lw a2, 88(sp)                   /* r.2e */
    xor a1, a1, a2                  /* r.2e */
    lw a2, 0(sp)                    /* clear */
    sw zero, 84(sp)                 /* clear */
    srl a2, t1, t2                  /* x4.0e */
    xor zero, zero, zero            /* clear */
    sw s1, 84(sp)                   /* r.1e */
    xor s1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    sll s1, t1, a0                  /* x4.0e */
    or a2, a2, s1                   /* x4.0e */
    and s1, a5, a2                  /* x3.2e & x4.0e */
    xor a2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    xor a1, s1, a1                  /* r.2e */
    slli s1, zero, 1                /* clear */
    sw t1, 88(sp)                   /* x4.0e */
    xor zero, zero, zero            /* clear */
    srl s1, a4, s0                  /* x4.3e */
    sll a2, a4, ra                  /* x4.3e */
    or s1, a2, s1                   /* x4.3e */
    and a2, a5, s1                  /* x3.2e & x4.3e */
    xor zero, zero, zero            /* clear */
    xor a2, a1, a2                  /* r.2e */
    xor a1, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl s1, t0, ra                  /* x4.1e */
    sll a1, t0, s0                  /* x4.1e */
    or s1, a1, s1                   /* x4.1e */
    srl a1, t0, t2                  /* x4.1e */
    or a5, s1, a5                   /* x3.2e | x4.1e */
    li s1, 15
    lw t2, 68(sp)                   /* x3.3e */
    and a4, t2, a4                  /* x3.3e & x4.3e */
    xor a2, a2, a5                  /* r.2e */
    sw a2, 196(sp)                  /* r.2e */
    slli a2, zero, 1                /* clear */
    li a5, 17
    slli a2, zero, 1                /* clear */
    srl a2, t1, s1                  /* x4.0e */
    sll t1, t1, a5                  /* x4.0e */
    or t1, t1, a2                   /* x4.0e */
    or t1, t1, t2                   /* x3.3e | x4.0e */
    slli a2, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
    lw a2, 92(sp)                   /* r.3e */
    xor a2, t1, a2                  /* r.3e */
    xor t1, zero, zero              /* clear */
    xor t1, zero, zero              /* clear */
    sll t1, t0, a0                  /* x4.1e */
    or a1, t1, a1                   /* x4.1e */
    and t1, t2, a1                  /* x3.3e & x4.1e */
    xor zero, zero, zero            /* clear */
    xor a2, t1, a2                  /* r.3e */
    xor zero, zero, zero            /* clear */
    xor a2, a2, a4                  /* r.3e */
    slli a4, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    lw t1, 76(sp)                   /* x0.0e */
    lw a1, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    sw a3, 92(sp)                   /* x4.2e */
    xor zero, zero, zero            /* clear */
    sll a1, a3, s0                  /* x4.2e */
    srl a3, a3, ra                  /* x4.2e */
    or a3, a1, a3                   /* x4.2e */
    or a1, a3, t2                   /* x3.3e | x4.2e */
    lw a4, 88(sp)                   /* x4.0e */
    lw t2, 80(sp)                   /* x1.3e */
    srl a5, t2, a5                  /* x1.3e */
    sll s1, t2, s1                  /* x1.3e */
    or s1, s1, a5                   /* x1.3e */
    and a5, s1, t1                  /* x0.0e & x1.3e */
    xor a1, a1, a2                  /* r.3e */
    xor a4, a5, a4                  /* x4.0e */
    xor a2, zero, zero              /* clear */
    lw a2, 20(sp)                   /* x1.0e */
    or a2, t1, a2                   /* x0.0e | x1.0e */
    xor a3, zero, zero              /* clear */
    xor a4, a2, a4                  /* x4.0e */
    slli a2, zero, 1                /* clear */
    lw a3, 40(sp)                   /* x1.1e */
    srl a2, a3, s0                  /* x1.1e */
    xor zero, zero, zero            /* clear */
    sw a1, 200(sp)                  /* r.3e */
    xor a1, zero, zero              /* clear */
    lw a1, 60(sp)                   /* x1.2e */
    lw s1, 0(sp)                    /* clear */
    li a5, 10
    xor s1, zero, zero              /* clear */
    sll s1, a3, ra                  /* x1.1e */
    or a2, a2, s1                   /* x1.1e */
    slli s1, zero, 1                /* clear */
    and a2, t1, a2                  /* x0.0e & x1.1e */
    xor zero, zero, zero            /* clear */
    xor a4, a4, a2                  /* x4.0e */
    lw a2, 0(sp)                    /* clear */
    xor a2, zero, zero              /* clear */
    srl a2, a1, a0                  /* x1.2e */
    sll s1, a1, a5                  /* x1.2e */
    or s1, a2, s1                   /* x1.2e */
    or a2, t1, s1                   /* x0.0e | x1.2e */
    lw s1, 56(sp)                   /* x0.1e */
    lw t1, 0(sp)                    /* clear */
    srl t1, t2, a0                  /* x1.3e */
    xor zero, zero, zero            /* clear */
    xor a4, a4, a2                  /* x4.0e */
    or a2, s1, a3                   /* x0.1e | x1.1e */
    xor zero, zero, zero            /* clear */
    xor a2, a2, t0                  /* x4.1e */
    xor t0, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    sll t0, t2, a5                  /* x1.3e */
    or t1, t1, t0                   /* x1.3e */
    xor t0, zero, zero              /* clear */
    or t1, s1, t1                   /* x0.1e | x1.3e */
    xor zero, zero, zero            /* clear */
    xor t1, t1, a2                  /* x4.1e */
    slli a2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl a2, a1, s0                  /* x1.2e */
    sll t0, a1, ra                  /* x1.2e */
    or a2, t0, a2                   /* x1.2e */
    and t0, s1, a2                  /* x0.1e & x1.2e */
    xor zero, zero, zero            /* clear */
    sw a4, 204(sp)                  /* x4.0e */
    slli a4, zero, 1                /* clear */
    lw a2, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    xor t1, t1, t0                  /* x4.1e */
    xor t0, zero, zero              /* clear */
    lw t0, 20(sp)                   /* x1.0e */
    sll a4, t0, s0                  /* x1.0e */
    srl a2, t0, ra                  /* x1.0e */
    or a2, a4, a2                   /* x1.0e */
    and a4, s1, a2                  /* x0.1e & x1.0e */
    slli a2, zero, 1                /* clear */
    xor s1, zero, zero              /* clear */
    srl s1, t2, s0                  /* x1.3e */
    sll a2, t2, ra                  /* x1.3e */
    or s1, a2, s1                   /* x1.3e */
    xor t1, t1, a4                  /* x4.1e */
    sw t1, 20(sp)                   /* x4.1e */
    lw t1, 52(sp)                   /* x0.2e */
    lw a2, 0(sp)                    /* clear */
    or s1, t1, s1                   /* x0.2e | x1.3e */
    slli a2, zero, 1                /* clear */
    or a2, a1, t1                   /* x0.2e | x1.2e */
    xor a4, zero, zero              /* clear */
    lw a4, 92(sp)                   /* x4.2e */
    xor a4, a4, s1                  /* x4.2e */
    xor s1, zero, zero              /* clear */
    lw s1, 0(sp)                    /* clear */
    xor a4, a4, a2                  /* x4.2e */
    sw zero, 0(sp)                  /* clear */
    slli a2, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
    sll s1, t0, a0                  /* x1.0e */
    srl a2, t0, a5                  /* x1.0e */
    or s1, a2, s1                   /* x1.0e */
    and a2, t1, s1                  /* x0.2e & x1.0e */
    xor s1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    xor a4, a4, a2                  /* x4.2e */
    slli a2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl s1, a3, ra                  /* x1.1e */
    sll a2, a3, s0                  /* x1.1e */
    or s1, a2, s1                   /* x1.1e */
    and a2, t1, s1                  /* x0.2e & x1.1e */
    lw s1, 72(sp)                   /* x0.3e */
    xor zero, zero, zero            /* clear */
    sll s0, a1, s0                  /* x1.2e */
    srl t1, a1, ra                  /* x1.2e */
    or t1, s0, t1                   /* x1.2e */
    xor a2, a4, a2                  /* x4.2e */
    sw a2, 40(sp)                   /* x4.2e */
    lw s0, 0(sp)                    /* clear */
    or t1, t1, s1                   /* x0.3e | x1.2e */
    li ra, 15
    or s0, s1, t2                   /* x0.3e | x1.3e */
    xor a4, zero, zero              /* clear */
    lw a4, 32(sp)                   /* x4.3e */
    xor a4, t1, a4                  /* x4.3e */
    li t1, 17
    xor a2, zero, zero              /* clear */
    xor s0, s0, a4                  /* x4.3e */
    lw a4, 0(sp)                    /* clear */
    slli a2, zero, 1                /* clear */
    sll a4, t0, t1                  /* x1.0e */
    xor a2, zero, zero              /* clear */
    srl a2, t0, ra                  /* x1.0e */
    or a4, a4, a2                   /* x1.0e */
    and a2, s1, a4                  /* x0.3e & x1.0e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a2                  /* x4.3e */
    slli a2, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    srl a4, a3, a5                  /* x1.1e */
    sll a2, a3, a0                  /* x1.1e */
    or a2, a2, a4                   /* x1.1e */
    xor a4, zero, zero              /* clear */
    and s1, a2, s1                  /* x0.3e & x1.1e */
    lw a2, 24(sp)                   /* x2.1e */
    lw a4, 36(sp)                   /* x2.0e */
    xor a4, t0, a4                  /* x2.0e */
    xor s1, s0, s1                  /* x4.3e */
    sw s1, 36(sp)                   /* x4.3e */
    xor s0, zero, zero              /* clear */
    xor s1, a2, a3                  /* x2.1e */
    xor a2, zero, zero              /* clear */
    lw a2, 44(sp)                   /* x2.2e */
    xor a2, a2, a1                  /* x2.2e */
    sw a2, 44(sp)                   /* x2.2e */
    lw s0, 64(sp)                   /* x2.3e */
    xor s0, s0, t2                  /* x2.3e */
    sw s0, 64(sp)                   /* x2.3e */
    lw a2, 188(sp)                  /* x3.0e */
    lw t2, 68(sp)                   /* x3.3e */
    sll ra, t2, ra                  /* x3.3e */
    srl s0, t2, t1                  /* x3.3e */
    or ra, ra, s0                   /* x3.3e */
    and s0, a4, ra                  /* x2.0e & x3.3e */
    lw a1, 48(sp)                   /* x3.2e */
    slli t1, zero, 1                /* clear */
    or a2, a2, a4                   /* x2.0e | x3.0e */
    li t1, 5
    xor t0, t0, a2                  /* x1.0e */
    li a2, 27
    xor ra, zero, zero              /* clear */
    slli ra, zero, 1                /* clear */
    srl ra, a1, a0                  /* x3.2e */
    sll a5, a1, a5                  /* x3.2e */
    or a5, ra, a5                   /* x3.2e */
    and ra, a4, a5                  /* x2.0e & x3.2e */
    xor zero, zero, zero            /* clear */
    xor t0, s0, t0                  /* x1.0e */
    xor s0, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    lw a5, 28(sp)                   /* x3.1e */
    srl s0, a5, a2                  /* x3.1e */
    xor zero, zero, zero            /* clear */
    xor t0, t0, ra                  /* x1.0e */
    slli ra, zero, 1                /* clear */
    sw a4, 92(sp)                   /* x2.0e */
    sll ra, a5, t1                  /* x3.1e */
    or s0, s0, ra                   /* x3.1e */
    or ra, a5, s1                   /* x2.1e | x3.1e */
    or s0, a4, s0                   /* x2.0e | x3.1e */
    slli a4, zero, 1                /* clear */
    srl a4, a1, a2                  /* x3.2e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, t0                  /* x1.0e */
    sw s0, 208(sp)                  /* x1.0e */
    li s0, 10
    slli t0, zero, 1                /* clear */
    slli t0, zero, 1                /* clear */
    sll t0, a1, t1                  /* x3.2e */
    or t0, a4, t0                   /* x3.2e */
    and a4, t0, s1                  /* x2.1e & x3.2e */
    xor zero, zero, zero            /* clear */
    xor a3, a4, a3                  /* x1.1e */
    xor a4, zero, zero              /* clear */
    sw s1, 24(sp)                   /* x2.1e */
    lw a4, 188(sp)                  /* x3.0e */
    xor zero, zero, zero            /* clear */
    xor a3, a3, ra                  /* x1.1e */
    xor ra, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    lw t0, 0(sp)                    /* clear */
    srl ra, t2, a0                  /* x3.3e */
    sll t0, t2, s0                  /* x3.3e */
    or t0, ra, t0                   /* x3.3e */
    or ra, t0, s1                   /* x2.1e | x3.3e */
    slli t0, zero, 1                /* clear */
    xor t0, zero, zero              /* clear */
    xor a3, ra, a3                  /* x1.1e */
    xor ra, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    sll t0, a4, a2                  /* x3.0e */
    srl ra, a4, t1                  /* x3.0e */
    or t0, t0, ra                   /* x3.0e */
    sll ra, a4, a0                  /* x3.0e */
    and t0, s1, t0                  /* x2.1e & x3.0e */
    srl s1, a4, s0                  /* x3.0e */
    or ra, s1, ra                   /* x3.0e */
    lw s1, 44(sp)                   /* x2.2e */
    or ra, ra, s1                   /* x2.2e | x3.0e */
    xor a3, t0, a3                  /* x1.1e */
    sw a3, 188(sp)                  /* x1.1e */
    slli t0, zero, 1                /* clear */
    lw t0, 60(sp)                   /* x1.2e */
    xor t0, t0, ra                  /* x1.2e */
    lw ra, 0(sp)                    /* clear */
    xor a3, zero, zero              /* clear */
    and a3, s1, a1                  /* x2.2e & x3.2e */
    xor zero, zero, zero            /* clear */
    srl ra, a5, t1                  /* x3.1e */
    srl s0, a5, s0                  /* x3.1e */
    xor zero, zero, zero            /* clear */
    xor t0, t0, a3                  /* x1.2e */
    xor a3, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    sll a3, a5, a2                  /* x3.1e */
    or a3, a3, ra                   /* x3.1e */
    sll ra, a5, a0                  /* x3.1e */
    or a3, s1, a3                   /* x2.2e | x3.1e */
    or ra, ra, s0                   /* x3.1e */
    xor t0, a3, t0                  /* x1.2e */
    lw a5, 64(sp)                   /* x2.3e */
    xor s0, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    and ra, ra, a5                  /* x2.3e & x3.1e */
    lw a3, 0(sp)                    /* clear */
    srl s0, t2, a2                  /* x3.3e */
    sll a3, t2, t1                  /* x3.3e */
    or s0, a3, s0                   /* x3.3e */
    and s1, s0, s1                  /* x2.2e & x3.3e */
    lw a3, 80(sp)                   /* x1.3e */
    li s0, 15
    and t2, t2, a5                  /* x2.3e & x3.3e */
    xor t0, s1, t0                  /* x1.2e */
    li s1, 17
    sw t0, 32(sp)                   /* x1.2e */
    xor t0, zero, zero              /* clear */
    xor a3, a3, ra                  /* x1.3e */
    lw ra, 0(sp)                    /* clear */
    xor t0, zero, zero              /* clear */
    srl t0, a4, s0                  /* x3.0e */
    sll ra, a4, s1                  /* x3.0e */
    or t0, t0, ra                   /* x3.0e */
    or ra, a5, t0                   /* x2.3e | x3.0e */
    xor zero, zero, zero            /* clear */
    xor a3, a3, ra                  /* x1.3e */
    slli ra, zero, 1                /* clear */
    xor t0, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    srl ra, a1, t1                  /* x3.2e */
    sll a1, a1, a2                  /* x3.2e */
    or a1, ra, a1                   /* x3.2e */
    or ra, a1, a5                   /* x2.3e | x3.2e */
    lw t0, 204(sp)                  /* x4.0e */
    xor zero, zero, zero            /* clear */
    xor ra, a3, ra                  /* x1.3e */
    xor a3, zero, zero              /* clear */
    lw a3, 76(sp)                   /* x0.0e */
    xor zero, zero, zero            /* clear */
    xor t2, t2, ra                  /* x1.3e */
    and ra, t0, a3                  /* x4.0e & x0.0e */
    xor a1, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    sw t2, 60(sp)                   /* x1.3e */
    lw a5, 56(sp)                   /* x0.1e */
    srl a1, a5, a2                  /* x0.1e */
    xor zero, zero, zero            /* clear */
    xor ra, ra, a4                  /* x3.0e */
    slli a4, zero, 1                /* clear */
    lw a4, 72(sp)                   /* x0.3e */
    sll s0, a4, s0                  /* x0.3e */
    srl s1, a4, s1                  /* x0.3e */
    xor zero, zero, zero            /* clear */
    or s0, s1, s0                   /* x0.3e */
    and s1, t0, s0                  /* x4.0e & x0.3e */
    xor t2, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    sll t2, a5, t1                  /* x0.1e */
    or a1, t2, a1                   /* x0.1e */
    xor t2, zero, zero              /* clear */
    or a1, t0, a1                   /* x4.0e | x0.1e */
    xor t2, zero, zero              /* clear */
    xor a1, ra, a1                  /* x3.0e */
    lw t2, 52(sp)                   /* x0.2e */
    lw ra, 0(sp)                    /* clear */
    li ra, 10
    xor s1, s1, a1                  /* x3.0e */
    slli a1, zero, 1                /* clear */
    lw s0, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    srl a1, t2, a0                  /* x0.2e */
    sll s0, t2, ra                  /* x0.2e */
    or a1, s0, a1                   /* x0.2e */
    or s0, t0, a1                   /* x4.0e | x0.2e */
    srl t0, t2, a2                  /* x0.2e */
    sll a1, t2, t1                  /* x0.2e */
    or a1, a1, t0                   /* x0.2e */
    lw t0, 20(sp)                   /* x4.1e */
    and a1, a1, t0                  /* x4.1e & x0.2e */
    xor s0, s0, s1                  /* x3.0e */
    sw s0, 212(sp)                  /* x3.0e */
    slli s0, zero, 1                /* clear */
    lw s1, 0(sp)                    /* clear */
    lw s1, 28(sp)                   /* x3.1e */
    xor s1, s1, a1                  /* x3.1e */
    xor a1, zero, zero              /* clear */
    lw a1, 0(sp)                    /* clear */
    srl s0, a3, t1                  /* x0.0e */
    sll a1, a3, a2                  /* x0.0e */
    or s0, a1, s0                   /* x0.0e */
    or a1, s0, t0                   /* x4.1e | x0.0e */
    xor zero, zero, zero            /* clear */
    xor s1, s1, a1                  /* x3.1e */
    xor a1, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    slli a1, zero, 1                /* clear */
    and a1, t0, a5                  /* x4.1e & x0.1e */
    xor zero, zero, zero            /* clear */
    xor s1, s1, a1                  /* x3.1e */
    xor a1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    sll a1, a4, ra                  /* x0.3e */
    srl s0, a4, a0                  /* x0.3e */
    or a1, a1, s0                   /* x0.3e */
    slli s0, zero, 1                /* clear */
    or a1, a1, t0                   /* x4.1e | x0.3e */
    xor t0, zero, zero              /* clear */
    srl t0, a5, t1                  /* x0.1e */
    sll s0, a5, a2                  /* x0.1e */
    or t0, s0, t0                   /* x0.1e */
    lw s0, 40(sp)                   /* x4.2e */
    or t0, t0, s0                   /* x4.2e | x0.1e */
    xor s1, a1, s1                  /* x3.1e */
    sw s1, 216(sp)                  /* x3.1e */
    xor s1, zero, zero              /* clear */
    and s1, t2, s0                  /* x4.2e & x0.2e */
    lw a1, 0(sp)                    /* clear */
    lw a1, 48(sp)                   /* x3.2e */
    xor a1, a1, t0                  /* x3.2e */
    slli t0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor s1, s1, a1                  /* x3.2e */
    xor a1, zero, zero              /* clear */
    lw a1, 0(sp)                    /* clear */
    srl t0, a3, ra                  /* x0.0e */
    sll a1, a3, a0                  /* x0.0e */
    or t0, t0, a1                   /* x0.0e */
    slli a1, zero, 1                /* clear */
    or t0, s0, t0                   /* x4.2e | x0.0e */
    xor a1, zero, zero              /* clear */
    xor s1, t0, s1                  /* x3.2e */
    slli t0, zero, 1                /* clear */
    xor a1, zero, zero              /* clear */
    srl a1, a4, a2                  /* x0.3e */
    sll t0, a4, t1                  /* x0.3e */
    or t0, t0, a1                   /* x0.3e */
    and a1, t0, s0                  /* x4.2e & x0.3e */
    lw t0, 36(sp)                   /* x4.3e */
    xor zero, zero, zero            /* clear */
    sll s0, t2, a2                  /* x0.2e */
    srl t2, t2, t1                  /* x0.2e */
    or t2, t2, s0                   /* x0.2e */
    and t2, t2, t0                  /* x4.3e & x0.2e */
    xor s0, zero, zero              /* clear */
    xor a1, a1, s1                  /* x3.2e */
    slli s0, zero, 1                /* clear */
    srl s0, a5, ra                  /* x0.1e */
    sll a5, a5, a0                  /* x0.1e */
    or a5, s0, a5                   /* x0.1e */
    or s0, a5, t0                   /* x4.3e | x0.1e */
    li a5, 15
    lw s1, 0(sp)                    /* clear */
    sw a1, 220(sp)                  /* x3.2e */
    lw s1, 68(sp)                   /* x3.3e */
    xor s1, t2, s1                  /* x3.3e */
    li t2, 17
    xor a1, zero, zero              /* clear */
    xor s1, s1, s0                  /* x3.3e */
    lw s0, 0(sp)                    /* clear */
    slli a1, zero, 1                /* clear */
    and a4, a4, t0                  /* x4.3e & x0.3e */
    xor zero, zero, zero            /* clear */
    sll a1, a3, t2                  /* x0.0e */
    srl s0, a3, a5                  /* x0.0e */
    or a1, a1, s0                   /* x0.0e */
    or s0, a1, t0                   /* x4.3e | x0.0e */
    xor t0, zero, zero              /* clear */
    lw t0, 208(sp)                  /* x1.0e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, s1                  /* x3.3e */
    slli s1, zero, 1                /* clear */
    lw s1, 92(sp)                   /* x2.0e */
    xor zero, zero, zero            /* clear */
    xor a4, s0, a4                  /* x3.3e */
    sw a4, 28(sp)                   /* x3.3e */
    xor s0, zero, zero              /* clear */
    or a4, t0, s1                   /* x1.0e | x2.0e */
    xor a1, zero, zero              /* clear */
    xor a3, a4, a3                  /* x0.0e */
    xor a4, zero, zero              /* clear */
    lw a1, 24(sp)                   /* x2.1e */
    srl s0, a1, a2                  /* x2.1e */
    sll a4, a1, t1                  /* x2.1e */
    or s0, s0, a4                   /* x2.1e */
    and a4, t0, s0                  /* x1.0e & x2.1e */
    slli s0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor a3, a3, a4                  /* x0.0e */
    xor a4, zero, zero              /* clear */
    lw a4, 64(sp)                   /* x2.3e */
    srl t2, a4, t2                  /* x2.3e */
    sll s0, a4, a5                  /* x2.3e */
    or t2, s0, t2                   /* x2.3e */
    slli s0, zero, 1                /* clear */
    or t2, t2, t0                   /* x1.0e | x2.3e */
    lw a5, 44(sp)                   /* x2.2e */
    srl s0, a5, a0                  /* x2.2e */
    xor zero, zero, zero            /* clear */
    xor t2, t2, a3                  /* x0.0e */
    xor a3, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    sll a3, a5, ra                  /* x2.2e */
    or s0, s0, a3                   /* x2.2e */
    and t0, t0, s0                  /* x1.0e & x2.2e */
    srl s0, a5, a2                  /* x2.2e */
    lw a3, 188(sp)                  /* x1.1e */
    xor zero, zero, zero            /* clear */
    xor t0, t0, t2                  /* x0.0e */
    sw t0, 224(sp)                  /* x0.0e */
    xor t0, zero, zero              /* clear */
    and t0, a1, a3                  /* x1.1e & x2.1e */
    lw t2, 0(sp)                    /* clear */
    lw t2, 56(sp)                   /* x0.1e */
    xor t2, t2, t0                  /* x0.1e */
    xor t0, zero, zero              /* clear */
    lw t0, 0(sp)                    /* clear */
    sll t0, a5, t1                  /* x2.2e */
    or t0, s0, t0                   /* x2.2e */
    and s0, t0, a3                  /* x1.1e & x2.2e */
    slli t0, zero, 1                /* clear */
    slli t0, zero, 1                /* clear */
    srl t0, s1, t1                  /* x2.0e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, t2                  /* x0.1e */
    xor t2, zero, zero              /* clear */
    xor t2, zero, zero              /* clear */
    sll t2, s1, a2                  /* x2.0e */
    or t2, t0, t2                   /* x2.0e */
    xor t0, zero, zero              /* clear */
    or t2, a3, t2                   /* x1.1e | x2.0e */
    xor t0, zero, zero              /* clear */
    xor t2, s0, t2                  /* x0.1e */
    xor s0, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    sll t0, a4, ra                  /* x2.3e */
    srl s0, a4, a0                  /* x2.3e */
    or s0, s0, t0                   /* x2.3e */
    sll t0, a4, t1                  /* x2.3e */
    or s0, s0, a3                   /* x1.1e | x2.3e */
    srl a3, a4, a2                  /* x2.3e */
    or a3, a3, t0                   /* x2.3e */
    lw t0, 32(sp)                   /* x1.2e */
    and a3, a3, t0                  /* x1.2e & x2.3e */
    xor s0, t2, s0                  /* x0.1e */
    sw s0, 228(sp)                  /* x0.1e */
    xor s0, zero, zero              /* clear */
    or s0, a5, t0                   /* x1.2e | x2.2e */
    lw t2, 0(sp)                    /* clear */
    lw t2, 52(sp)                   /* x0.2e */
    xor a3, t2, a3                  /* x0.2e */
    slli t2, zero, 1                /* clear */
    lw t2, 0(sp)                    /* clear */
    xor s0, s0, a3                  /* x0.2e */
    lw a3, 0(sp)                    /* clear */
    xor a3, zero, zero              /* clear */
    sll a3, a1, a2                  /* x2.1e */
    srl t2, a1, t1                  /* x2.1e */
    or t2, t2, a3                   /* x2.1e */
    or a3, t0, t2                   /* x1.2e | x2.1e */
    xor t2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    xor s0, a3, s0                  /* x0.2e */
    slli a3, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    srl t2, s1, ra                  /* x2.0e */
    sll a3, s1, a0                  /* x2.0e */
    or a3, a3, t2                   /* x2.0e */
    and t0, t0, a3                  /* x1.2e & x2.0e */
    lw a3, 60(sp)                   /* x1.3e */
    xor t2, zero, zero              /* clear */
    or a4, a3, a4                   /* x1.3e | x2.3e */
    xor s0, t0, s0                  /* x0.2e */
    sw s0, 56(sp)                   /* x0.2e */
    lw s0, 0(sp)                    /* clear */
    lw s0, 72(sp)                   /* x0.3e */
    xor s0, s0, a4                  /* x0.3e */
    xor zero, zero, zero            /* clear */
    srl t2, a1, ra                  /* x2.1e */
    sll a1, a1, a0                  /* x2.1e */
    or a1, a1, t2                   /* x2.1e */
    and t2, a1, a3                  /* x1.3e & x2.1e */
    li a1, 17
    li a4, 15
    slli t0, zero, 1                /* clear */
    srl t0, s1, a4                  /* x2.0e */
    sll s1, s1, a1                  /* x2.0e */
    xor zero, zero, zero            /* clear */
    or t0, t0, s1                   /* x2.0e */
    or s1, t0, a3                   /* x1.3e | x2.0e */
    slli t0, zero, 1                /* clear */
    lw t0, 96(sp)                   /* x0.0o */
    xor s0, s0, t2                  /* x0.3e */
    lw t2, 160(sp)                  /* x4.0o */
    xor t0, t2, t0                  /* x0.0o */
    xor s0, s0, s1                  /* x0.3e */
    sw t0, 76(sp)                   /* x0.0o */
    xor t0, zero, zero              /* clear */
    sll t0, a5, a2                  /* x2.2e */
    srl a5, a5, t1                  /* x2.2e */
    or t0, t0, a5                   /* x2.2e */
    and a5, a3, t0                  /* x1.3e & x2.2e */
    lw t0, 164(sp)                  /* x4.1o */
    lw s1, 144(sp)                  /* x3.0o */
    xor t2, s1, t2                  /* x4.0o */
    xor s0, s0, a5                  /* x0.3e */
    sw s0, 52(sp)                   /* x0.3e */
    lw a5, 100(sp)                  /* x0.1o */
    xor s0, a5, t0                  /* x0.1o */
    sw s0, 80(sp)                   /* x0.1o */
    lw a3, 152(sp)                  /* x3.2o */
    sw t2, 72(sp)                   /* x4.0o */
    lw a5, 148(sp)                  /* x3.1o */
    xor t2, zero, zero              /* clear */
    xor a5, a5, t0                  /* x4.1o */
    xor t0, zero, zero              /* clear */
    lw t2, 168(sp)                  /* x4.2o */
    lw t0, 104(sp)                  /* x0.2o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, t2                  /* x0.2o */
    sw t0, 68(sp)                   /* x0.2o */
    xor t0, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    xor t2, a3, t2                  /* x4.2o */
    lw t0, 172(sp)                  /* x4.3o */
    lw s0, 156(sp)                  /* x3.3o */
    xor s0, t0, s0                  /* x4.3o */
    xor a3, zero, zero              /* clear */
    lw a3, 108(sp)                  /* x0.3o */
    xor a3, t0, a3                  /* x0.3o */
    sw a3, 172(sp)                  /* x0.3o */
    xor a3, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    lw a3, 176(sp)                  /* r.1o */
    sll t0, a3, t1                  /* r.1o */
    srl a3, a3, a2                  /* r.1o */
    or t0, a3, t0                   /* r.1o */
    sw zero, 0(sp)                  /* clear */
    sw s0, 104(sp)                  /* x4.3o */
    slli s0, zero, 1                /* clear */
    lw s0, 180(sp)                  /* r.2o */
    srl a3, s0, a0                  /* r.2o */
    xor a3, t0, a3                  /* r.1o */
    sll t0, s0, ra                  /* r.2o */
    slli s0, zero, 1                /* clear */
    xor a3, t0, a3                  /* r.1o */
    lw s0, 184(sp)                  /* r.3o */
    lw t0, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    srl t0, s0, a1                  /* r.3o */
    xor a3, a3, t0                  /* r.1o */
    sll s0, s0, a4                  /* r.3o */
    slli t0, zero, 1                /* clear */
    xor a3, a3, s0                  /* r.1o */
    lw t0, 104(sp)                  /* x4.3o */
    xor zero, zero, zero            /* clear */
    sll a4, t0, a4                  /* x4.3o */
    srl a1, t0, a1                  /* x4.3o */
    or a1, a4, a1                   /* x4.3o */
    and a4, s1, a1                  /* x3.0o & x4.3o */
    slli a1, zero, 1                /* clear */
    lw a1, 148(sp)                  /* x3.1o */
    sll ra, t2, ra                  /* x4.2o */
    xor zero, zero, zero            /* clear */
    slli s0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl s0, t2, a0                  /* x4.2o */
    or ra, s0, ra                   /* x4.2o */
    slli s0, zero, 1                /* clear */
    or ra, ra, s1                   /* x3.0o | x4.2o */
    lw s0, 0(sp)                    /* clear */
    xor a3, a3, ra                  /* r.0o */
    lw ra, 0(sp)                    /* clear */
    xor s0, zero, zero              /* clear */
    srl ra, a5, a2                  /* x4.1o */
    sll s0, a5, t1                  /* x4.1o */
    or s0, s0, ra                   /* x4.1o */
    or ra, s0, s1                   /* x3.0o | x4.1o */
    xor s0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    xor a3, a3, ra                  /* r.0o */
    or ra, a5, a1                   /* x3.1o | x4.1o */
    xor zero, zero, zero            /* clear */
    lw s0, 72(sp)                   /* x4.0o */
    and s1, s1, s0                  /* x3.0o & x4.0o */
    xor zero, zero, zero            /* clear */
    xor a3, s1, a3                  /* r.0o */
    xor s1, zero, zero              /* clear */
    lw s1, 176(sp)                  /* r.1o */
    xor s1, ra, s1                  /* r.1o */
    xor a3, a4, a3                  /* r.0o */
    li a4, 10
    sw a3, 232(sp)                  /* r.0o */
    lw a3, 0(sp)                    /* clear */
    xor ra, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    sll ra, t2, t1                  /* x4.2o */
    srl a3, t2, a2                  /* x4.2o */
    or ra, a3, ra                   /* x4.2o */
    xor a3, zero, zero              /* clear */
    and ra, a1, ra                  /* x3.1o & x4.2o */
    xor zero, zero, zero            /* clear */
    xor ra, ra, s1                  /* r.1o */
    slli s1, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    srl s1, s0, t1                  /* x4.0o */
    sll a3, s0, a2                  /* x4.0o */
    or a3, a3, s1                   /* x4.0o */
    and s1, a3, a1                  /* x3.1o & x4.0o */
    xor zero, zero, zero            /* clear */
    xor ra, s1, ra                  /* r.1o */
    xor s1, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    srl a3, t0, a0                  /* x4.3o */
    sll s1, t0, a4                  /* x4.3o */
    or s1, a3, s1                   /* x4.3o */
    or a3, s1, a1                   /* x3.1o | x4.3o */
    lw s1, 152(sp)                  /* x3.2o */
    xor zero, zero, zero            /* clear */
    xor ra, ra, a3                  /* r.1o */
    or a3, s1, t2                   /* x3.2o | x4.2o */
    xor a1, zero, zero              /* clear */
    lw a1, 180(sp)                  /* r.2o */
    xor a1, a1, a3                  /* r.2o */
    lw a3, 196(sp)                  /* r.2e */
    sw a3, 180(sp)                  /* r.2e */
    sw zero, 176(sp)                /* clear */
    xor a3, zero, zero              /* clear */
    sw ra, 176(sp)                  /* r.1o */
    slli ra, zero, 1                /* clear */
    slli a3, zero, 1                /* clear */
    sll ra, s0, a0                  /* x4.0o */
    srl a3, s0, a4                  /* x4.0o */
    or a3, ra, a3                   /* x4.0o */
    and ra, s1, a3                  /* x3.2o & x4.0o */
    xor zero, zero, zero            /* clear */
    srl a4, a5, a4                  /* x4.1o */
    xor zero, zero, zero            /* clear */
    xor a1, ra, a1                  /* r.2o */
    lw ra, 0(sp)                    /* clear */
    slli a3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll a3, t0, t1                  /* x4.3o */
    srl ra, t0, a2                  /* x4.3o */
    or a3, a3, ra                   /* x4.3o */
    and ra, a3, s1                  /* x3.2o & x4.3o */
    xor zero, zero, zero            /* clear */
    xor ra, ra, a1                  /* r.2o */
    slli a1, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    sll a1, a5, a2                  /* x4.1o */
    srl a3, a5, t1                  /* x4.1o */
    or a1, a3, a1                   /* x4.1o */
    li a3, 15
    or s1, a1, s1                   /* x3.2o | x4.1o */
    lw a1, 156(sp)                  /* x3.3o */
    xor zero, zero, zero            /* clear */
    xor s1, ra, s1                  /* r.2o */
    sw s1, 88(sp)                   /* r.2o */
    li s1, 17
    slli ra, zero, 1                /* clear */
    slli ra, zero, 1                /* clear */
    srl ra, s0, a3                  /* x4.0o */
    sll s0, s0, s1                  /* x4.0o */
    or ra, s0, ra                   /* x4.0o */
    or ra, ra, a1                   /* x3.3o | x4.0o */
    slli s0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    lw s0, 184(sp)                  /* r.3o */
    xor ra, s0, ra                  /* r.3o */
    xor s0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and t0, a1, t0                  /* x3.3o & x4.3o */
    xor zero, zero, zero            /* clear */
    sll s0, a5, a0                  /* x4.1o */
    or a4, s0, a4                   /* x4.1o */
    and s0, a4, a1                  /* x3.3o & x4.1o */
    xor zero, zero, zero            /* clear */
    xor ra, ra, s0                  /* r.3o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, ra                  /* r.3o */
    slli ra, zero, 1                /* clear */
    lw ra, 76(sp)                   /* x0.0o */
    lw s0, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    srl s0, t2, t1                  /* x4.2o */
    sw t2, 48(sp)                   /* x4.2o */
    sll t2, t2, a2                  /* x4.2o */
    or t2, s0, t2                   /* x4.2o */
    xor s0, zero, zero              /* clear */
    or t2, t2, a1                   /* x3.3o | x4.2o */
    lw s0, 72(sp)                   /* x4.0o */
    lw a1, 124(sp)                  /* x1.3o */
    sll a3, a1, a3                  /* x1.3o */
    srl s1, a1, s1                  /* x1.3o */
    or s1, s1, a3                   /* x1.3o */
    xor a3, t2, t0                  /* r.3o */
    and s1, ra, s1                  /* x0.0o & x1.3o */
    xor t2, zero, zero              /* clear */
    xor a4, s0, s1                  /* x4.0o */
    xor s1, zero, zero              /* clear */
    lw s1, 116(sp)                  /* x1.1o */
    lw t2, 112(sp)                  /* x1.0o */
    or t2, ra, t2                   /* x0.0o | x1.0o */
    xor t0, zero, zero              /* clear */
    sw a3, 236(sp)                  /* r.3o */
    xor a3, zero, zero              /* clear */
    xor t2, a4, t2                  /* x4.0o */
    slli a3, zero, 1                /* clear */
    srl t0, s1, a2                  /* x1.1o */
    sll a3, s1, t1                  /* x1.1o */
    xor zero, zero, zero            /* clear */
    or t0, a3, t0                   /* x1.1o */
    and a3, ra, t0                  /* x0.0o & x1.1o */
    xor t0, zero, zero              /* clear */
    lw t0, 120(sp)                  /* x1.2o */
    lw a4, 0(sp)                    /* clear */
    li a4, 10
    xor t2, t2, a3                  /* x4.0o */
    slli a3, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    lw a3, 0(sp)                    /* clear */
    srl s0, t0, a0                  /* x1.2o */
    sll a3, t0, a4                  /* x1.2o */
    or s0, a3, s0                   /* x1.2o */
    or ra, ra, s0                   /* x0.0o | x1.2o */
    lw a3, 80(sp)                   /* x0.1o */
    xor s0, zero, zero              /* clear */
    or s0, a3, s1                   /* x0.1o | x1.1o */
    xor ra, ra, t2                  /* x4.0o */
    sw ra, 184(sp)                  /* x4.0o */
    lw t2, 0(sp)                    /* clear */
    xor ra, zero, zero              /* clear */
    xor s0, a5, s0                  /* x4.1o */
    xor a5, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    sll ra, a1, a4                  /* x1.3o */
    srl t2, a1, a0                  /* x1.3o */
    or ra, ra, t2                   /* x1.3o */
    or t2, a3, ra                   /* x0.1o | x1.3o */
    slli ra, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor s0, t2, s0                  /* x4.1o */
    xor zero, zero, zero            /* clear */
    sll a5, t0, t1                  /* x1.2o */
    srl ra, t0, a2                  /* x1.2o */
    or a5, a5, ra                   /* x1.2o */
    and ra, a5, a3                  /* x0.1o & x1.2o */
    xor zero, zero, zero            /* clear */
    xor ra, s0, ra                  /* x4.1o */
    xor s0, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    lw a5, 112(sp)                  /* x1.0o */
    sll t2, a5, a2                  /* x1.0o */
    srl s0, a5, t1                  /* x1.0o */
    or s0, s0, t2                   /* x1.0o */
    xor t2, zero, zero              /* clear */
    and s0, s0, a3                  /* x0.1o & x1.0o */
    xor a3, zero, zero              /* clear */
    sll t2, a1, t1                  /* x1.3o */
    srl a3, a1, a2                  /* x1.3o */
    or t2, t2, a3                   /* x1.3o */
    lw a3, 68(sp)                   /* x0.2o */
    or t2, a3, t2                   /* x0.2o | x1.3o */
    xor ra, s0, ra                  /* x4.1o */
    sw ra, 112(sp)                  /* x4.1o */
    lw s0, 0(sp)                    /* clear */
    lw s0, 48(sp)                   /* x4.2o */
    xor t2, t2, s0                  /* x4.2o */
    lw s0, 0(sp)                    /* clear */
    xor ra, zero, zero              /* clear */
    or ra, t0, a3                   /* x0.2o | x1.2o */
    xor s0, zero, zero              /* clear */
    xor ra, ra, t2                  /* x4.2o */
    xor t2, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    srl s0, a5, a4                  /* x1.0o */
    sll t2, a5, a0                  /* x1.0o */
    or s0, t2, s0                   /* x1.0o */
    xor t2, zero, zero              /* clear */
    and s0, a3, s0                  /* x0.2o & x1.0o */
    xor t2, zero, zero              /* clear */
    xor ra, s0, ra                  /* x4.2o */
    xor s0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    sll s0, s1, a2                  /* x1.1o */
    srl t2, s1, t1                  /* x1.1o */
    or s0, s0, t2                   /* x1.1o */
    and t2, s0, a3                  /* x0.2o & x1.1o */
    xor zero, zero, zero            /* clear */
    srl a3, t0, t1                  /* x1.2o */
    sll t1, t0, a2                  /* x1.2o */
    or t1, t1, a3                   /* x1.2o */
    xor t2, ra, t2                  /* x4.2o */
    sw t2, 116(sp)                  /* x4.2o */
    lw t2, 172(sp)                  /* x0.3o */
    li a3, 15
    or t1, t2, t1                   /* x0.3o | x1.2o */
    xor ra, zero, zero              /* clear */
    or ra, a1, t2                   /* x0.3o | x1.3o */
    lw s0, 0(sp)                    /* clear */
    lw s0, 104(sp)                  /* x4.3o */
    xor s0, s0, t1                  /* x4.3o */
    lw a2, 0(sp)                    /* clear */
    xor s0, ra, s0                  /* x4.3o */
    li ra, 17
    xor t1, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    srl a2, a5, a3                  /* x1.0o */
    sll t1, a5, ra                  /* x1.0o */
    or a2, a2, t1                   /* x1.0o */
    slli t1, zero, 1                /* clear */
    and a2, t2, a2                  /* x0.3o & x1.0o */
    xor zero, zero, zero            /* clear */
    xor a2, a2, s0                  /* x4.3o */
    slli s0, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    sll t1, s1, a0                  /* x1.1o */
    srl s0, s1, a4                  /* x1.1o */
    or t1, s0, t1                   /* x1.1o */
    and s0, t2, t1                  /* x0.3o & x1.1o */
    lw t1, 132(sp)                  /* x2.1o */
    xor t1, s1, t1                  /* x2.1o */
    xor s0, a2, s0                  /* x4.3o */
    sw s0, 72(sp)                   /* x4.3o */
    xor t2, zero, zero              /* clear */
    lw t2, 128(sp)                  /* x2.0o */
    xor t2, t2, a5                  /* x2.0o */
    xor s0, zero, zero              /* clear */
    lw s0, 136(sp)                  /* x2.2o */
    xor t0, t0, s0                  /* x2.2o */
    sw t0, 136(sp)                  /* x2.2o */
    lw t0, 156(sp)                  /* x3.3o */
    srl ra, t0, ra                  /* x3.3o */
    sll a3, t0, a3                  /* x3.3o */
    or ra, a3, ra                   /* x3.3o */
    xor s0, zero, zero              /* clear */
    lw a3, 140(sp)                  /* x2.3o */
    slli s0, zero, 1                /* clear */
    xor a1, a3, a1                  /* x2.3o */
    sw a1, 140(sp)                  /* x2.3o */
    lw s0, 144(sp)                  /* x3.0o */
    or s0, t2, s0                   /* x2.0o | x3.0o */
    xor a3, zero, zero              /* clear */
    xor a5, a5, s0                  /* x1.0o */
    li s0, 27
    lw a1, 152(sp)                  /* x3.2o */
    srl a3, a1, a0                  /* x3.2o */
    sll a4, a1, a4                  /* x3.2o */
    sw t2, 240(sp)                  /* x2.0o */
    or a3, a4, a3                   /* x3.2o */
    and a4, a3, t2                  /* x2.0o & x3.2o */
    slli a3, zero, 1                /* clear */
    li a3, 5
    and ra, t2, ra                  /* x2.0o & x3.3o */
    xor a2, zero, zero              /* clear */
    xor a5, ra, a5                  /* x1.0o */
    slli ra, zero, 1                /* clear */
    lw ra, 148(sp)                  /* x3.1o */
    srl a2, ra, s0                  /* x3.1o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, a4                  /* x1.0o */
    slli a4, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll a4, ra, a3                  /* x3.1o */
    sw t1, 132(sp)                  /* x2.1o */
    or a4, a2, a4                   /* x3.1o */
    or a2, t1, ra                   /* x2.1o | x3.1o */
    or a4, t2, a4                   /* x2.0o | x3.1o */
    slli t2, zero, 1                /* clear */
    srl t2, a1, s0                  /* x3.2o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, a4                  /* x1.0o */
    sw a5, 244(sp)                  /* x1.0o */
    li a5, 10
    slli a4, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    sll a4, a1, a3                  /* x3.2o */
    or a4, t2, a4                   /* x3.2o */
    xor t2, zero, zero              /* clear */
    and a4, a4, t1                  /* x2.1o & x3.2o */
    lw t2, 0(sp)                    /* clear */
    xor a4, s1, a4                  /* x1.1o */
    xor zero, zero, zero            /* clear */
    xor a2, a4, a2                  /* x1.1o */
    xor a4, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    lw t2, 144(sp)                  /* x3.0o */
    lw a4, 0(sp)                    /* clear */
    srl a4, t0, a0                  /* x3.3o */
    sll s1, t0, a5                  /* x3.3o */
    or s1, a4, s1                   /* x3.3o */
    or a4, s1, t1                   /* x2.1o | x3.3o */
    xor zero, zero, zero            /* clear */
    xor a4, a2, a4                  /* x1.1o */
    xor a2, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    sll s1, t2, s0                  /* x3.0o */
    srl a2, t2, a3                  /* x3.0o */
    or s1, a2, s1                   /* x3.0o */
    srl a2, t2, a5                  /* x3.0o */
    and t1, s1, t1                  /* x2.1o & x3.0o */
    sll s1, t2, a0                  /* x3.0o */
    or s1, s1, a2                   /* x3.0o */
    xor t1, t1, a4                  /* x1.1o */
    sw t1, 96(sp)                   /* x1.1o */
    lw t1, 136(sp)                  /* x2.2o */
    xor a2, zero, zero              /* clear */
    or s1, s1, t1                   /* x2.2o | x3.0o */
    xor a4, zero, zero              /* clear */
    lw a2, 120(sp)                  /* x1.2o */
    xor s1, s1, a2                  /* x1.2o */
    lw a2, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    and a2, a1, t1                  /* x2.2o & x3.2o */
    xor zero, zero, zero            /* clear */
    xor s1, a2, s1                  /* x1.2o */
    xor a2, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    sll a4, ra, s0                  /* x3.1o */
    srl a2, ra, a3                  /* x3.1o */
    or a4, a4, a2                   /* x3.1o */
    srl a2, ra, a5                  /* x3.1o */
    or a4, t1, a4                   /* x2.2o | x3.1o */
    sll ra, ra, a0                  /* x3.1o */
    or ra, a2, ra                   /* x3.1o */
    xor a4, s1, a4                  /* x1.2o */
    slli s1, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    lw s1, 140(sp)                  /* x2.3o */
    sll a2, t0, a3                  /* x3.3o */
    srl a5, t0, s0                  /* x3.3o */
    or a5, a5, a2                   /* x3.3o */
    and a2, a5, t1                  /* x2.2o & x3.3o */
    and ra, s1, ra                  /* x2.3o & x3.1o */
    xor a2, a2, a4                  /* x1.2o */
    sw a2, 100(sp)                  /* x1.2o */
    xor a2, zero, zero              /* clear */
    lw a5, 124(sp)                  /* x1.3o */
    li a2, 15
    xor ra, a5, ra                  /* x1.3o */
    li a5, 17
    xor t1, zero, zero              /* clear */
    srl t1, t2, a2                  /* x3.0o */
    lw a4, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    sll a4, t2, a5                  /* x3.0o */
    or t1, a4, t1                   /* x3.0o */
    or a4, s1, t1                   /* x2.3o | x3.0o */
    xor t1, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    srl t1, a1, a3                  /* x3.2o */
    sll a1, a1, s0                  /* x3.2o */
    or t1, t1, a1                   /* x3.2o */
    or a1, s1, t1                   /* x2.3o | x3.2o */
    xor zero, zero, zero            /* clear */
    xor a4, ra, a4                  /* x1.3o */
    xor zero, zero, zero            /* clear */
    and t0, s1, t0                  /* x2.3o & x3.3o */
    xor zero, zero, zero            /* clear */
    xor a4, a1, a4                  /* x1.3o */
    xor zero, zero, zero            /* clear */
    xor t0, a4, t0                  /* x1.3o */
    sw t0, 120(sp)                  /* x1.3o */
    xor s1, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    lw t1, 184(sp)                  /* x4.0o */
    lw s1, 76(sp)                   /* x0.0o */
    lw a4, 0(sp)                    /* clear */
    xor t0, zero, zero              /* clear */
    and a1, t1, s1                  /* x4.0o & x0.0o */
    xor ra, zero, zero              /* clear */
    xor t2, a1, t2                  /* x3.0o */
    lw ra, 80(sp)                   /* x0.1o */
    srl t0, ra, s0                  /* x0.1o */
    xor zero, zero, zero            /* clear */
    sll a4, ra, a3                  /* x0.1o */
    or t0, t0, a4                   /* x0.1o */
    or a4, t0, t1                   /* x4.0o | x0.1o */
    slli t0, zero, 1                /* clear */
    li a1, 10
    lw t0, 172(sp)                  /* x0.3o */
    srl a5, t0, a5                  /* x0.3o */
    sll a2, t0, a2                  /* x0.3o */
    or a5, a5, a2                   /* x0.3o */
    and a2, a5, t1                  /* x4.0o & x0.3o */
    xor zero, zero, zero            /* clear */
    xor t2, t2, a4                  /* x3.0o */
    slli a4, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    lw a5, 68(sp)                   /* x0.2o */
    srl a4, a5, a0                  /* x0.2o */
    xor zero, zero, zero            /* clear */
    xor t2, a2, t2                  /* x3.0o */
    slli a2, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    sll a2, a5, a1                  /* x0.2o */
    or a2, a2, a4                   /* x0.2o */
    sll a4, a5, a3                  /* x0.2o */
    or a2, t1, a2                   /* x4.0o | x0.2o */
    srl t1, a5, s0                  /* x0.2o */
    or a4, t1, a4                   /* x0.2o */
    xor a2, a2, t2                  /* x3.0o */
    sw a2, 248(sp)                  /* x3.0o */
    lw t1, 112(sp)                  /* x4.1o */
    and a4, t1, a4                  /* x4.1o & x0.2o */
    lw a2, 0(sp)                    /* clear */
    slli t2, zero, 1                /* clear */
    lw a2, 148(sp)                  /* x3.1o */
    xor a2, a2, a4                  /* x3.1o */
    lw a4, 0(sp)                    /* clear */
    xor a4, zero, zero              /* clear */
    srl t2, s1, a3                  /* x0.0o */
    sll a4, s1, s0                  /* x0.0o */
    or t2, t2, a4                   /* x0.0o */
    or a4, t2, t1                   /* x4.1o | x0.0o */
    slli t2, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    xor a4, a2, a4                  /* x3.1o */
    xor a2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and a2, ra, t1                  /* x4.1o & x0.1o */
    xor t2, zero, zero              /* clear */
    xor a4, a2, a4                  /* x3.1o */
    xor a2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    srl t2, t0, a0                  /* x0.3o */
    sll a2, t0, a1                  /* x0.3o */
    or t2, a2, t2                   /* x0.3o */
    or a2, t2, t1                   /* x4.1o | x0.3o */
    xor t2, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    sll t1, ra, s0                  /* x0.1o */
    srl t2, ra, a3                  /* x0.1o */
    or t2, t1, t2                   /* x0.1o */
    xor a4, a2, a4                  /* x3.1o */
    sw a4, 160(sp)                  /* x3.1o */
    lw t1, 116(sp)                  /* x4.2o */
    or t2, t1, t2                   /* x4.2o | x0.1o */
    xor a4, zero, zero              /* clear */
    and a4, a5, t1                  /* x4.2o & x0.2o */
    lw a2, 0(sp)                    /* clear */
    lw a2, 152(sp)                  /* x3.2o */
    xor t2, a2, t2                  /* x3.2o */
    xor zero, zero, zero            /* clear */
    xor a4, t2, a4                  /* x3.2o */
    xor t2, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    lw a2, 0(sp)                    /* clear */
    sll a2, s1, a0                  /* x0.0o */
    srl t2, s1, a1                  /* x0.0o */
    or a2, t2, a2                   /* x0.0o */
    slli t2, zero, 1                /* clear */
    or a2, a2, t1                   /* x4.2o | x0.0o */
    xor t2, zero, zero              /* clear */
    xor a4, a2, a4                  /* x3.2o */
    xor a2, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    srl t2, t0, s0                  /* x0.3o */
    sll a2, t0, a3                  /* x0.3o */
    or a2, t2, a2                   /* x0.3o */
    and t2, a2, t1                  /* x4.2o & x0.3o */
    xor t1, zero, zero              /* clear */
    srl t1, a5, a3                  /* x0.2o */
    sll a5, a5, s0                  /* x0.2o */
    or a5, t1, a5                   /* x0.2o */
    lw t1, 72(sp)                   /* x4.3o */
    and a5, a5, t1                  /* x4.3o & x0.2o */
    xor a4, a4, t2                  /* x3.2o */
    sw a4, 164(sp)                  /* x3.2o */
    lw a4, 0(sp)                    /* clear */
    li a2, 15
    lw a4, 156(sp)                  /* x3.3o */
    xor a4, a5, a4                  /* x3.3o */
    li a5, 17
    xor t2, zero, zero              /* clear */
    and t0, t0, t1                  /* x4.3o & x0.3o */
    slli t2, zero, 1                /* clear */
    lw t2, 0(sp)                    /* clear */
    srl t2, ra, a1                  /* x0.1o */
    sll ra, ra, a0                  /* x0.1o */
    or ra, t2, ra                   /* x0.1o */
    xor t2, zero, zero              /* clear */
    or ra, t1, ra                   /* x4.3o | x0.1o */
    xor t2, zero, zero              /* clear */
    xor ra, a4, ra                  /* x3.3o */
    sw zero, 0(sp)                  /* clear */
    slli a4, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    srl t2, s1, a2                  /* x0.0o */
    sll a4, s1, a5                  /* x0.0o */
    or t2, a4, t2                   /* x0.0o */
    xor a4, zero, zero              /* clear */
    or t2, t2, t1                   /* x4.3o | x0.0o */
    xor t1, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    xor t2, t2, ra                  /* x3.3o */
    xor t1, zero, zero              /* clear */
    xor t2, t2, t0                  /* x3.3o */
    sw t2, 76(sp)                   /* x3.3o */
    xor t2, zero, zero              /* clear */
    lw a4, 244(sp)                  /* x1.0o */
    lw t1, 240(sp)                  /* x2.0o */
    or t2, a4, t1                   /* x1.0o | x2.0o */
    xor t0, zero, zero              /* clear */
    xor s1, s1, t2                  /* x0.0o */
    xor t2, zero, zero              /* clear */
    lw t2, 132(sp)                  /* x2.1o */
    sll t0, t2, a3                  /* x2.1o */
    lw ra, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    srl ra, t2, s0                  /* x2.1o */
    or ra, t0, ra                   /* x2.1o */
    and t0, a4, ra                  /* x1.0o & x2.1o */
    slli ra, zero, 1                /* clear */
    xor ra, zero, zero              /* clear */
    xor s1, s1, t0                  /* x0.0o */
    xor t0, zero, zero              /* clear */
    lw t0, 140(sp)                  /* x2.3o */
    srl a5, t0, a5                  /* x2.3o */
    sll a2, t0, a2                  /* x2.3o */
    or a2, a2, a5                   /* x2.3o */
    or a5, a2, a4                   /* x1.0o | x2.3o */
    slli a2, zero, 1                /* clear */
    lw ra, 136(sp)                  /* x2.2o */
    srl a2, ra, a0                  /* x2.2o */
    xor zero, zero, zero            /* clear */
    xor a5, s1, a5                  /* x0.0o */
    slli s1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll s1, ra, a1                  /* x2.2o */
    or s1, s1, a2                   /* x2.2o */
    and a2, s1, a4                  /* x1.0o & x2.2o */
    srl a4, ra, s0                  /* x2.2o */
    lw s1, 96(sp)                   /* x1.1o */
    xor zero, zero, zero            /* clear */
    xor a2, a2, a5                  /* x0.0o */
    and a5, t2, s1                  /* x1.1o & x2.1o */
    xor zero, zero, zero            /* clear */
    sw a2, 252(sp)                  /* x0.0o */
    lw a2, 0(sp)                    /* clear */
    lw a2, 80(sp)                   /* x0.1o */
    xor a5, a5, a2                  /* x0.1o */
    lw a2, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    sll a2, ra, a3                  /* x2.2o */
    or a4, a2, a4                   /* x2.2o */
    and a2, a4, s1                  /* x1.1o & x2.2o */
    slli a4, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    srl a4, t1, a3                  /* x2.0o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, a2                  /* x0.1o */
    xor a2, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    sll a2, t1, s0                  /* x2.0o */
    or a2, a2, a4                   /* x2.0o */
    or a4, a2, s1                   /* x1.1o | x2.0o */
    slli a2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor a4, a5, a4                  /* x0.1o */
    xor a5, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    srl a2, t0, a0                  /* x2.3o */
    sll a5, t0, a1                  /* x2.3o */
    or a5, a2, a5                   /* x2.3o */
    or a2, s1, a5                   /* x1.1o | x2.3o */
    sll a5, t0, a3                  /* x2.3o */
    srl s1, t0, s0                  /* x2.3o */
    or s1, s1, a5                   /* x2.3o */
    lw a5, 100(sp)                  /* x1.2o */
    and s1, s1, a5                  /* x1.2o & x2.3o */
    xor a4, a4, a2                  /* x0.1o */
    sw a4, 128(sp)                  /* x0.1o */
    xor a4, zero, zero              /* clear */
    or a4, ra, a5                   /* x1.2o | x2.2o */
    lw a2, 0(sp)                    /* clear */
    lw a2, 68(sp)                   /* x0.2o */
    xor s1, a2, s1                  /* x0.2o */
    xor zero, zero, zero            /* clear */
    xor a4, a4, s1                  /* x0.2o */
    xor s1, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    lw a2, 0(sp)                    /* clear */
    srl s1, t2, a3                  /* x2.1o */
    sll a2, t2, s0                  /* x2.1o */
    or a2, s1, a2                   /* x2.1o */
    or s1, a2, a5                   /* x1.2o | x2.1o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, a4                  /* x0.2o */
    xor a4, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
    srl a4, t1, a1                  /* x2.0o */
    sll a2, t1, a0                  /* x2.0o */
    or a2, a4, a2                   /* x2.0o */
    and a5, a5, a2                  /* x1.2o & x2.0o */
    lw a4, 120(sp)                  /* x1.3o */
    xor zero, zero, zero            /* clear */
    xor s1, a5, s1                  /* x0.2o */
    sw s1, 120(sp)                  /* x0.2o */
    lw s1, 16(sp)
    addi s1, s1, 2
    sw s1, 16(sp)
    srl s1, t2, a1                  /* x2.1o */
    sll t2, t2, a0                  /* x2.1o */
    or s1, s1, t2                   /* x2.1o */
    li t2, 17
    and s1, s1, a4                  /* x1.3o & x2.1o */
    xor a5, zero, zero              /* clear */
    or a5, a4, t0                   /* x1.3o | x2.3o */
    xor a2, zero, zero              /* clear */
    lw a2, 172(sp)                  /* x0.3o */
    xor a2, a2, a5                  /* x0.3o */
    slli a5, zero, 1                /* clear */
    li a5, 15
    sll t2, t1, t2                  /* x2.0o */
    srl a5, t1, a5                  /* x2.0o */
    xor t1, zero, zero              /* clear */
    or a5, t2, a5                   /* x2.0o */
    or t2, a5, a4                   /* x1.3o | x2.0o */
    lw a5, 60(sp)                   /* x1.3e */
    lw t1, 52(sp)                   /* x0.3e */
    xor s1, a2, s1                  /* x0.3o */
    xor a5, a5, t1                  /* x1.3e */
    xor s1, s1, t2                  /* x0.3o */
    lw t2, 36(sp)                   /* x4.3e */
    slli a2, zero, 1                /* clear */
    xor t2, t1, t2                  /* x0.3e */
    srl t1, ra, a3                  /* x2.2o */
    sll ra, ra, s0                  /* x2.2o */
    or t1, t1, ra                   /* x2.2o */
    and ra, t1, a4                  /* x1.3o & x2.2o */
    lw a2, 200(sp)                  /* r.3e */
    xor s1, s1, ra                  /* x0.3o */
    lw ra, 64(sp)                   /* x2.3e */
    xor ra, a2, ra                  /* x2.3e */
    xor a4, a4, s1                  /* x1.3o */
    sw ra, 64(sp)                   /* x2.3e */
    lw a2, 72(sp)                   /* x4.3o */
    xor s1, s1, a2                  /* x0.3o */
    lw a2, 28(sp)                   /* x3.3e */
    xor a2, a2, ra                  /* x3.3e */
    lw ra, 236(sp)                  /* r.3o */
    xor ra, t0, ra                  /* x2.3o */
    sw a2, 68(sp)                   /* x3.3e */
    lw t1, 0(sp)                    /* clear */
    li t0, 21
    srl a2, a5, t0                  /* x1.3e */
    lw t1, 76(sp)                   /* x3.3o */
    xor t1, ra, t1                  /* x3.3o */
    sw ra, 60(sp)                   /* x2.3o */
    xor ra, a2, a5                  /* x1.3e */
    li a2, 11
    sw t1, 168(sp)                  /* x3.3o */
    sll t1, a5, a2                  /* x1.3e */
    xor t1, t1, ra                  /* x1.3e */
    srl ra, a4, t0                  /* x1.3o */
    xor ra, a4, ra                  /* x1.3o */
    sll a2, a4, a2                  /* x1.3o */
    xor t0, ra, a2                  /* x1.3o */
    li ra, 31
    srl a2, t1, ra                  /* x1.3e */
    xor a2, a2, a4                  /* x1.3o */
    li a4, 1
    sll t1, t1, a4                  /* x1.3e */
    xor t1, a2, t1                  /* x1.3o */
    li ra, 30
    srl a2, t0, ra                  /* x1.3o */
    xor a2, a5, a2                  /* x1.3e */
    li a5, 2
    sll a4, t0, a5                  /* x1.3o */
    xor a4, a2, a4                  /* x1.3e */
    li a2, 4
    srl t0, s1, a2                  /* x0.3o */
    xor ra, t2, t0                  /* x0.3e */
    sw a4, 80(sp)                   /* x1.3e */
    li a4, 28
    sll t0, s1, a4                  /* x0.3o */
    xor t0, t0, ra                  /* x0.3e */
    srl a1, t0, a1                  /* x0.3e */
    srl ra, t2, a3                  /* x0.3e */
    xor ra, s1, ra                  /* x0.3o */
    xor a1, a1, s1                  /* x0.3o */
    sll s1, t0, a0                  /* x0.3e */
    sll t0, t2, s0                  /* x0.3e */
    xor ra, t0, ra                  /* x0.3o */
    xor s1, a1, s1                  /* x0.3o */
    li a1, 9
    sw zero, 124(sp)                /* clear */
    slli a0, zero, 1                /* clear */
    sw t1, 124(sp)                  /* x1.3o */
    srl t0, ra, a1                  /* x0.3o */
    xor t0, t2, t0                  /* x0.3e */
    li t1, 23
    sll t2, ra, t1                  /* x0.3o */
    xor ra, t2, t0                  /* x0.3e */
    li t0, 17
    sw ra, 76(sp)                   /* x0.3e */
    lw a1, 36(sp)                   /* x4.3e */
    srl ra, a1, t0                  /* x4.3e */
    xor t2, ra, a1                  /* x4.3e */
    li ra, 15
    sll a0, a1, ra                  /* x4.3e */
    xor t1, a0, t2                  /* x4.3e */
    lw a0, 72(sp)                   /* x4.3o */
    srl t0, a0, t0                  /* x4.3o */
    xor t2, a0, t0                  /* x4.3o */
    sll t0, a0, ra                  /* x4.3o */
    xor t0, t2, t0                  /* x4.3o */
    srl t2, t1, a2                  /* x4.3e */
    xor a0, t2, a0                  /* x4.3o */
    sll t1, t1, a4                  /* x4.3e */
    xor a0, t1, a0                  /* x4.3o */
    slli ra, zero, 1                /* clear */
    sw zero, 108(sp)                /* clear */
    slli t1, zero, 1                /* clear */
    sw s1, 108(sp)                  /* x0.3o */
    li s1, 3
    sw a0, 172(sp)                  /* x4.3o */
    srl a0, t0, s1                  /* x4.3o */
    xor a1, a0, a1                  /* x4.3e */
    li a0, 29
    sll t0, t0, a0                  /* x4.3o */
    xor a1, a1, t0                  /* x4.3e */
    sw a1, 72(sp)                   /* x4.3e */
    lw t0, 168(sp)                  /* x3.3o */
    lw ra, 68(sp)                   /* x3.3e */
    srl t2, t0, s1                  /* x3.3o */
    xor a1, ra, t2                  /* x3.3e */
    sll t2, t0, a0                  /* x3.3o */
    xor t2, a1, t2                  /* x3.3e */
    srl a1, ra, a2                  /* x3.3e */
    xor t1, a1, t0                  /* x3.3o */
    sll a1, ra, a4                  /* x3.3e */
    xor a1, a1, t1                  /* x3.3o */
    sll t1, a1, s0                  /* x3.3o */
    srl a1, a1, a3                  /* x3.3o */
    xor t0, t0, a1                  /* x3.3o */
    xor a1, t1, t0                  /* x3.3o */
    srl t1, t2, a3                  /* x3.3e */
    xor t0, t1, ra                  /* x3.3e */
    sll ra, t2, s0                  /* x3.3e */
    xor t1, ra, t0                  /* x3.3e */
    lw t0, 60(sp)                   /* x2.3o */
    lw ra, 64(sp)                   /* x2.3e */
    srl a4, t0, a5                  /* x2.3o */
    xor t2, a4, ra                  /* x2.3e */
    sw t1, 68(sp)                   /* x3.3e */
    li t1, 30
    sll a4, t0, t1                  /* x2.3o */
    xor t2, a4, t2                  /* x2.3e */
    srl a4, ra, s1                  /* x2.3e */
    sll a0, ra, a0                  /* x2.3e */
    xor a4, a4, t0                  /* x2.3o */
    xor a3, a4, a0                  /* x2.3o */
    li a4, 1
    srl a0, t2, a4                  /* x2.3e */
    xor a0, t0, a0                  /* x2.3o */
    li t0, 31
    sll t2, t2, t0                  /* x2.3e */
    xor a0, t2, a0                  /* x2.3o */
    sw a0, 140(sp)                  /* x2.3o */
    lw a0, 0(sp)                    /* clear */
    sw zero, 156(sp)                /* clear */
    slli t2, zero, 1                /* clear */
    sw a1, 156(sp)                  /* x3.3o */
    xor a1, a3, ra                  /* x2.3e */
    sw a1, 64(sp)                   /* x2.3e */
    lw a0, 56(sp)                   /* x0.2e */
    lw s1, 32(sp)                   /* x1.2e */
    xor s1, s1, a0                  /* x1.2e */
    lw ra, 120(sp)                  /* x0.2o */
    lw t2, 100(sp)                  /* x1.2o */
    xor t2, ra, t2                  /* x1.2o */
    lw s0, 40(sp)                   /* x4.2e */
    xor a0, s0, a0                  /* x0.2e */
    lw s0, 116(sp)                  /* x4.2o */
    sw a0, 104(sp)                  /* x0.2e */
    xor a0, s0, ra                  /* x0.2o */
    lw s0, 196(sp)                  /* r.2e */
    lw ra, 44(sp)                   /* x2.2e */
    xor ra, ra, s0                  /* x2.2e */
    xor a3, zero, zero              /* clear */
    lw s0, 88(sp)                   /* r.2o */
    lw a3, 136(sp)                  /* x2.2o */
    sw ra, 136(sp)                  /* x2.2e */
    xor a3, s0, a3                  /* x2.2o */
    lw s0, 220(sp)                  /* x3.2e */
    xor s0, s0, ra                  /* x3.2e */
    lw ra, 164(sp)                  /* x3.2o */
    sw s0, 36(sp)                   /* x3.2e */
    li s0, 21
    xor ra, ra, a3                  /* x3.2o */
    sw ra, 44(sp)                   /* x3.2o */
    sw a3, 164(sp)                  /* x2.2o */
    srl a3, s1, s0                  /* x1.2e */
    li ra, 11
    xor a1, zero, zero              /* clear */
    xor a1, s1, a3                  /* x1.2e */
    sll a3, s1, ra                  /* x1.2e */
    xor a1, a3, a1                  /* x1.2e */
    srl a3, t2, s0                  /* x1.2o */
    xor s0, a3, t2                  /* x1.2o */
    sll a3, t2, ra                  /* x1.2o */
    xor s0, s0, a3                  /* x1.2o */
    srl a3, a1, t0                  /* x1.2e */
    xor t2, t2, a3                  /* x1.2o */
    sll a1, a1, a4                  /* x1.2e */
    xor t2, a1, t2                  /* x1.2o */
    srl a1, s0, t1                  /* x1.2o */
    xor a3, a1, s1                  /* x1.2e */
    sll a1, s0, a5                  /* x1.2o */
    xor s0, a3, a1                  /* x1.2e */
    srl a3, a0, a2                  /* x0.2o */
    sw t2, 120(sp)                  /* x1.2o */
    lw a1, 104(sp)                  /* x0.2e */
    xor a3, a3, a1                  /* x0.2e */
    sw s0, 60(sp)                   /* x1.2e */
    li s0, 28
    sll t0, a0, s0                  /* x0.2o */
    xor s1, t0, a3                  /* x0.2e */
    li a3, 5
    li t0, 27
    srl t2, a1, a3                  /* x0.2e */
    xor ra, t2, a0                  /* x0.2o */
    sll t2, a1, t0                  /* x0.2e */
    xor t2, ra, t2                  /* x0.2o */
    li ra, 10
    srl a4, s1, ra                  /* x0.2e */
    xor a4, a4, a0                  /* x0.2o */
    li a0, 22
    sll s1, s1, a0                  /* x0.2e */
    xor a4, s1, a4                  /* x0.2o */
    li s1, 9
    sw a4, 104(sp)                  /* x0.2o */
    srl a4, t2, s1                  /* x0.2o */
    xor a1, a4, a1                  /* x0.2e */
    li a4, 23
    sll t2, t2, a4                  /* x0.2o */
    xor t2, a1, t2                  /* x0.2e */
    li a1, 17
    sw t2, 56(sp)                   /* x0.2e */
    lw ra, 40(sp)                   /* x4.2e */
    srl a0, ra, a1                  /* x4.2e */
    li t2, 15
    xor a0, a0, ra                  /* x4.2e */
    sll s1, ra, t2                  /* x4.2e */
    xor s1, a0, s1                  /* x4.2e */
    lw a4, 116(sp)                  /* x4.2o */
    srl a1, a4, a1                  /* x4.2o */
    xor a0, a1, a4                  /* x4.2o */
    sll a1, a4, t2                  /* x4.2o */
    xor a1, a0, a1                  /* x4.2o */
    srl a0, s1, a2                  /* x4.2e */
    xor a0, a0, a4                  /* x4.2o */
    sll s1, s1, s0                  /* x4.2e */
    xor a0, a0, s1                  /* x4.2o */
    li s1, 3
    srl a4, a1, s1                  /* x4.2o */
    xor t2, a4, ra                  /* x4.2e */
    li ra, 29
    sw a0, 168(sp)                  /* x4.2o */
    sll a4, a1, ra                  /* x4.2o */
    xor a1, a4, t2                  /* x4.2e */
    lw t2, 44(sp)                   /* x3.2o */
    srl a0, t2, s1                  /* x3.2o */
    lw a4, 36(sp)                   /* x3.2e */
    sw a1, 52(sp)                   /* x4.2e */
    xor a0, a0, a4                  /* x3.2e */
    sll a1, t2, ra                  /* x3.2o */
    xor a0, a0, a1                  /* x3.2e */
    srl a1, a4, a2                  /* x3.2e */
    xor a1, t2, a1                  /* x3.2o */
    sll a2, a4, s0                  /* x3.2e */
    xor a1, a2, a1                  /* x3.2o */
    srl a2, a1, a3                  /* x3.2o */
    xor a2, t2, a2                  /* x3.2o */
    sll a1, a1, t0                  /* x3.2o */
    xor t2, a1, a2                  /* x3.2o */
    srl a2, a0, a3                  /* x3.2e */
    sll a1, a0, t0                  /* x3.2e */
    xor a0, a2, a4                  /* x3.2e */
    xor a2, a1, a0                  /* x3.2e */
    lw a0, 164(sp)                  /* x2.2o */
    srl a1, a0, a5                  /* x2.2o */
    lw a3, 136(sp)                  /* x2.2e */
    xor a4, a3, a1                  /* x2.2e */
    sw a2, 48(sp)                   /* x3.2e */
    srl a1, a3, s1                  /* x2.2e */
    sll a2, a0, t1                  /* x2.2o */
    xor a2, a2, a4                  /* x2.2e */
    xor a4, a0, a1                  /* x2.2o */
    sll a1, a3, ra                  /* x2.2e */
    xor a1, a1, a4                  /* x2.2o */
    li ra, 1
    srl a4, a2, ra                  /* x2.2e */
    xor a0, a0, a4                  /* x2.2o */
    li a4, 31
    sll a2, a2, a4                  /* x2.2e */
    xor a0, a0, a2                  /* x2.2o */
    xor a2, a3, a1                  /* x2.2e */
    sw a0, 136(sp)                  /* x2.2o */
    slli a0, zero, 1                /* clear */
    lw a1, 0(sp)                    /* clear */
    sw zero, 152(sp)                /* clear */
    xor zero, zero, zero            /* clear */
    sw t2, 152(sp)                  /* x3.2o */
    sw a2, 44(sp)                   /* x2.2e */
    lw t0, 228(sp)                  /* x0.1e */
    lw a0, 188(sp)                  /* x1.1e */
    xor a0, t0, a0                  /* x1.1e */
    lw a3, 96(sp)                   /* x1.1o */
    lw s1, 128(sp)                  /* x0.1o */
    xor a3, s1, a3                  /* x1.1o */
    xor t2, zero, zero              /* clear */
    lw a1, 20(sp)                   /* x4.1e */
    xor t0, a1, t0                  /* x0.1e */
    lw a1, 112(sp)                  /* x4.1o */
    xor s1, a1, s1                  /* x0.1o */
    lw a1, 24(sp)                   /* x2.1e */
    lw s0, 84(sp)                   /* r.1e */
    xor t2, a1, s0                  /* x2.1e */
    lw a1, 132(sp)                  /* x2.1o */
    lw s0, 176(sp)                  /* r.1o */
    xor a1, s0, a1                  /* x2.1o */
    lw s0, 216(sp)                  /* x3.1e */
    xor s0, t2, s0                  /* x3.1e */
    sw s0, 148(sp)                  /* x3.1e */
    sw t2, 132(sp)                  /* x2.1e */
    li t2, 21
    lw s0, 160(sp)                  /* x3.1o */
    xor s0, s0, a1                  /* x3.1o */
    sw s0, 28(sp)                   /* x3.1o */
    srl s0, a0, t2                  /* x1.1e */
    sw a1, 160(sp)                  /* x2.1o */
    li a1, 11
    xor a2, zero, zero              /* clear */
    xor a2, s0, a0                  /* x1.1e */
    sll s0, a0, a1                  /* x1.1e */
    xor s0, a2, s0                  /* x1.1e */
    srl a2, a3, t2                  /* x1.1o */
    xor t2, a2, a3                  /* x1.1o */
    sll a2, a3, a1                  /* x1.1o */
    xor t2, a2, t2                  /* x1.1o */
    srl a2, s0, a4                  /* x1.1e */
    xor a2, a2, a3                  /* x1.1o */
    sll s0, s0, ra                  /* x1.1e */
    xor a3, s0, a2                  /* x1.1o */
    srl a2, t2, t1                  /* x1.1o */
    sll s0, t2, a5                  /* x1.1o */
    xor a2, a0, a2                  /* x1.1e */
    xor a0, a2, s0                  /* x1.1e */
    sw a3, 116(sp)                  /* x1.1o */
    li a3, 4
    srl a2, s1, a3                  /* x0.1o */
    xor s0, t0, a2                  /* x0.1e */
    li a2, 28
    sw a0, 40(sp)                   /* x1.1e */
    sll a0, s1, a2                  /* x0.1o */
    li a4, 5
    xor t2, s0, a0                  /* x0.1e */
    srl a0, t0, a4                  /* x0.1e */
    li s0, 27
    xor ra, s1, a0                  /* x0.1o */
    sll a0, t0, s0                  /* x0.1e */
    xor ra, a0, ra                  /* x0.1o */
    li a1, 10
    srl a0, t2, a1                  /* x0.1e */
    xor s1, s1, a0                  /* x0.1o */
    li a1, 22
    sll a0, t2, a1                  /* x0.1e */
    xor a0, a0, s1                  /* x0.1o */
    li s1, 9
    srl t2, ra, s1                  /* x0.1o */
    xor t0, t0, t2                  /* x0.1e */
    sw a0, 100(sp)                  /* x0.1o */
    li a0, 23
    sll t2, ra, a0                  /* x0.1o */
    xor ra, t2, t0                  /* x0.1e */
    lw t0, 20(sp)                   /* x4.1e */
    li s1, 17
    srl t2, t0, s1                  /* x4.1e */
    sw ra, 36(sp)                   /* x0.1e */
    li a1, 15
    sll a0, t0, a1                  /* x4.1e */
    xor t2, t0, t2                  /* x4.1e */
    xor ra, a0, t2                  /* x4.1e */
    lw a0, 112(sp)                  /* x4.1o */
    srl s1, a0, s1                  /* x4.1o */
    xor t2, a0, s1                  /* x4.1o */
    sll s1, a0, a1                  /* x4.1o */
    xor s1, t2, s1                  /* x4.1o */
    srl t2, ra, a3                  /* x4.1e */
    xor t2, t2, a0                  /* x4.1o */
    sll ra, ra, a2                  /* x4.1e */
    xor a0, t2, ra                  /* x4.1o */
    li t2, 3
    srl ra, s1, t2                  /* x4.1o */
    xor t0, ra, t0                  /* x4.1e */
    li ra, 29
    sw a0, 164(sp)                  /* x4.1o */
    sll s1, s1, ra                  /* x4.1o */
    xor t0, t0, s1                  /* x4.1e */
    lw s1, 28(sp)                   /* x3.1o */
    lw a0, 148(sp)                  /* x3.1e */
    sw t0, 32(sp)                   /* x4.1e */
    srl a1, s1, t2                  /* x3.1o */
    xor a1, a1, a0                  /* x3.1e */
    sll t0, s1, ra                  /* x3.1o */
    xor t0, t0, a1                  /* x3.1e */
    srl a1, a0, a3                  /* x3.1e */
    xor a3, s1, a1                  /* x3.1o */
    sll a1, a0, a2                  /* x3.1e */
    xor a1, a1, a3                  /* x3.1o */
    srl a3, a1, a4                  /* x3.1o */
    xor a3, s1, a3                  /* x3.1o */
    sll a1, a1, s0                  /* x3.1o */
    xor a3, a1, a3                  /* x3.1o */
    srl a1, t0, a4                  /* x3.1e */
    xor s1, a0, a1                  /* x3.1e */
    sll a0, t0, s0                  /* x3.1e */
    xor a1, s1, a0                  /* x3.1e */
    lw a0, 160(sp)                  /* x2.1o */
    sw a3, 148(sp)                  /* x3.1o */
    lw t0, 132(sp)                  /* x2.1e */
    srl a3, a0, a5                  /* x2.1o */
    sw a1, 28(sp)                   /* x3.1e */
    sll a2, a0, t1                  /* x2.1o */
    xor a1, t0, a3                  /* x2.1e */
    xor a3, a2, a1                  /* x2.1e */
    srl a1, t0, t2                  /* x2.1e */
    xor a2, a0, a1                  /* x2.1o */
    sll a1, t0, ra                  /* x2.1e */
    xor a1, a1, a2                  /* x2.1o */
    li a2, 1
    srl s0, a3, a2                  /* x2.1e */
    li s1, 31
    xor s0, s0, a0                  /* x2.1o */
    sll a3, a3, s1                  /* x2.1e */
    xor s0, a3, s0                  /* x2.1o */
    xor a3, t0, a1                  /* x2.1e */
    lw a0, 208(sp)                  /* x1.0e */
    lw t0, 244(sp)                  /* x1.0o */
    lw t2, 224(sp)                  /* x0.0e */
    xor ra, a0, t2                  /* x1.0e */
    lw a0, 252(sp)                  /* x0.0o */
    xor t0, t0, a0                  /* x1.0o */
    lw a4, 204(sp)                  /* x4.0e */
    xor a4, t2, a4                  /* x0.0e */
    lw t2, 184(sp)                  /* x4.0o */
    xor t2, a0, t2                  /* x0.0o */
    lw a0, 92(sp)                   /* x2.0e */
    xor zero, zero, zero            /* clear */
    sw a3, 24(sp)                   /* x2.1e */
    sw s0, 132(sp)                  /* x2.1o */
    xor a1, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    lw a1, 192(sp)                  /* r.0e */
    xor a1, a0, a1                  /* x2.0e */
    lw a0, 240(sp)                  /* x2.0o */
    lw s0, 232(sp)                  /* r.0o */
    xor a0, a0, s0                  /* x2.0o */
    lw s0, 212(sp)                  /* x3.0e */
    sw a1, 128(sp)                  /* x2.0e */
    xor s0, a1, s0                  /* x3.0e */
    lw a1, 248(sp)                  /* x3.0o */
    sw s0, 188(sp)                  /* x3.0e */
    xor s0, a1, a0                  /* x3.0o */
    xor a3, zero, zero              /* clear */
    li a1, 21
    sw a0, 92(sp)                   /* x2.0o */
    sw s0, 192(sp)                  /* x3.0o */
    srl s0, ra, a1                  /* x1.0e */
    xor a0, s0, ra                  /* x1.0e */
    li s0, 11
    sll a3, ra, s0                  /* x1.0e */
    xor a3, a3, a0                  /* x1.0e */
    srl a0, t0, a1                  /* x1.0o */
    xor a1, a0, t0                  /* x1.0o */
    sll a0, t0, s0                  /* x1.0o */
    xor a1, a1, a0                  /* x1.0o */
    srl a0, a3, s1                  /* x1.0e */
    xor a0, a0, t0                  /* x1.0o */
    sll a3, a3, a2                  /* x1.0e */
    xor t0, a0, a3                  /* x1.0o */
    srl a0, a1, t1                  /* x1.0o */
    sll a3, a1, a5                  /* x1.0o */
    xor ra, a0, ra                  /* x1.0e */
    xor a0, a3, ra                  /* x1.0e */
    li a3, 4
    sw t0, 112(sp)                  /* x1.0o */
    srl t0, t2, a3                  /* x0.0o */
    li a1, 28
    xor ra, t0, a4                  /* x0.0e */
    sw a0, 20(sp)                   /* x1.0e */
    li a0, 5
    sll t0, t2, a1                  /* x0.0o */
    xor ra, t0, ra                  /* x0.0e */
    srl s0, a4, a0                  /* x0.0e */
    li t0, 27
    xor s1, t2, s0                  /* x0.0o */
    sll s0, a4, t0                  /* x0.0e */
    xor a2, s1, s0                  /* x0.0o */
    li s0, 10
    srl s1, ra, s0                  /* x0.0e */
    xor s1, t2, s1                  /* x0.0o */
    li t2, 22
    sll ra, ra, t2                  /* x0.0e */
    xor ra, ra, s1                  /* x0.0o */
    li s1, 9
    srl s1, a2, s1                  /* x0.0o */
    xor s1, s1, a4                  /* x0.0e */
    sw ra, 96(sp)                   /* x0.0o */
    li ra, 23
    sll a4, a2, ra                  /* x0.0o */
    xor a2, a4, s1                  /* x0.0e */
    li a4, 17
    lw ra, 204(sp)                  /* x4.0e */
    srl s1, ra, a4                  /* x4.0e */
    sw a2, 196(sp)                  /* x0.0e */
    xor t2, s1, ra                  /* x4.0e */
    li a2, 15
    sll s1, ra, a2                  /* x4.0e */
    xor t2, t2, s1                  /* x4.0e */
    lw s1, 184(sp)                  /* x4.0o */
    srl a4, s1, a4                  /* x4.0o */
    xor a4, a4, s1                  /* x4.0o */
    sll a2, s1, a2                  /* x4.0o */
    xor a4, a4, a2                  /* x4.0o */
    srl a2, t2, a3                  /* x4.0e */
    xor s1, s1, a2                  /* x4.0o */
    sll a2, t2, a1                  /* x4.0e */
    xor t2, a2, s1                  /* x4.0o */
    li s1, 3
    srl a2, a4, s1                  /* x4.0o */
    xor ra, a2, ra                  /* x4.0e */
    li a2, 29
    sw t2, 160(sp)                  /* x4.0o */
    sll a4, a4, a2                  /* x4.0o */
    xor t2, ra, a4                  /* x4.0e */
    lw ra, 192(sp)                  /* x3.0o */
    srl a4, ra, s1                  /* x3.0o */
    sw t2, 192(sp)                  /* x4.0e */
    lw t2, 188(sp)                  /* x3.0e */
    xor a4, t2, a4                  /* x3.0e */
    sll s0, ra, a2                  /* x3.0o */
    xor s0, s0, a4                  /* x3.0e */
    srl a3, t2, a3                  /* x3.0e */
    xor a4, a3, ra                  /* x3.0o */
    sll a3, t2, a1                  /* x3.0e */
    xor a3, a3, a4                  /* x3.0o */
    srl a4, a3, a0                  /* x3.0o */
    xor ra, ra, a4                  /* x3.0o */
    sll a3, a3, t0                  /* x3.0o */
    xor a4, ra, a3                  /* x3.0o */
    srl a3, s0, a0                  /* x3.0e */
    sll ra, s0, t0                  /* x3.0e */
    xor t2, t2, a3                  /* x3.0e */
    lw a3, 92(sp)                   /* x2.0o */
    srl a1, a3, a5                  /* x2.0o */
    xor t2, ra, t2                  /* x3.0e */
    sll s0, a3, t1                  /* x2.0o */
    lw ra, 128(sp)                  /* x2.0e */
    xor a1, ra, a1                  /* x2.0e */
    xor a0, s0, a1                  /* x2.0e */
    srl a1, ra, s1                  /* x2.0e */
    xor s0, a1, a3                  /* x2.0o */
    sll a1, ra, a2                  /* x2.0e */
    xor a2, s0, a1                  /* x2.0o */
    li a1, 1
    srl s0, a0, a1                  /* x2.0e */
    xor a3, a3, s0                  /* x2.0o */
    li s0, 31
    sll a0, a0, s0                  /* x2.0e */
    xor a0, a3, a0                  /* x2.0o */
    xor s1, ra, a2                  /* x2.0e */
    lw a1, 200(sp)                  /* r.3e */
    srl t0, a1, a5                  /* r.3e */
    lw a3, 0(sp)                    /* clear */
    xor ra, zero, zero              /* clear */
    sw zero, 144(sp)                /* clear */
    slli a2, zero, 1                /* clear */
    sw a4, 144(sp)                  /* x3.0o */
    lw s0, 236(sp)                  /* r.3o */
    sll a1, a1, t1                  /* r.3e */
    or t0, t0, a1                   /* r.3e */
    lw a3, 16(sp)
    srl a1, s0, a5                  /* r.3o */
    sw t0, 92(sp)                   /* r.3e */
    sll t0, s0, t1                  /* r.3o */
    or a1, a1, t0                   /* r.3o */
    lb t0, 0(a3)
    lb s0, 1(a3)
    sw a1, 184(sp)                  /* r.3o */
    lw a4, 196(sp)                  /* x0.0e */
    xor a0, a0, s0                  /* x2.0o */
    xor s1, s1, t0                  /* x2.0e */
    sw a0, 128(sp)                  /* x2.0o */
    lw t1, 192(sp)                  /* x4.0e */
    slli a0, zero, 1                /* clear */
    xor a1, zero, zero              /* clear */
    sw zero, 200(sp)                /* clear */
    sw zero, 212(sp)                /* clear */
    sw zero, 204(sp)                /* clear */
    sw zero, 220(sp)                /* clear */
    sw zero, 196(sp)                /* clear */
    sw zero, 216(sp)                /* clear */
    sw zero, 224(sp)                /* clear */
    sw zero, 240(sp)                /* clear */
    sw zero, 208(sp)                /* clear */
    sw zero, 228(sp)                /* clear */
    sw zero, 244(sp)                /* clear */
    sw zero, 236(sp)                /* clear */
    sw zero, 232(sp)                /* clear */
    sw zero, 252(sp)                /* clear */
    sw zero, 192(sp)                /* clear */
    sw zero, 248(sp)                /* clear */
    lw a0, 0(sp)                    /* clear */
    addi s0, s0, 1
    beqz s0, 1f
    xor zero, zero, zero
    xor zero, zero, zero
    xor zero, zero, zero
    j permute_4_round
1:
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a3, 20(sp)                   /* x1.0e */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    sw a4, 0(a0)                    /* x0.0e */
    sw t2, 96(a0)                   /* x3.0e */
    lw a4, 96(sp)                   /* x0.0o */
    sw s1, 64(a0)                   /* x2.0e */
    sw t1, 128(a0)                  /* x4.0e */
    sw a4, 4(a0)                    /* x0.0o */
    lw a4, 112(sp)                  /* x1.0o */
    sw a3, 32(a0)                   /* x1.0e */
    sw a4, 36(a0)                   /* x1.0o */
    lw a3, 128(sp)                  /* x2.0o */
    sw a3, 68(a0)                   /* x2.0o */
    lw a3, 144(sp)                  /* x3.0o */
    sw a3, 100(a0)                  /* x3.0o */
    lw a3, 36(sp)                   /* x0.1e */
    lw a4, 160(sp)                  /* x4.0o */
    sw a4, 132(a0)                  /* x4.0o */
    lw a4, 40(sp)                   /* x1.1e */
    sw a3, 8(a0)                    /* x0.1e */
    lw a3, 100(sp)                  /* x0.1o */
    sw a3, 12(a0)                   /* x0.1o */
    sw a4, 40(a0)                   /* x1.1e */
    lw a3, 24(sp)                   /* x2.1e */
    lw a4, 116(sp)                  /* x1.1o */
    sw a4, 44(a0)                   /* x1.1o */
    sw a3, 72(a0)                   /* x2.1e */
    lw a3, 132(sp)                  /* x2.1o */
    lw a4, 28(sp)                   /* x3.1e */
    sw a3, 76(a0)                   /* x2.1o */
    lw a3, 148(sp)                  /* x3.1o */
    sw a3, 108(a0)                  /* x3.1o */
    lw a3, 32(sp)                   /* x4.1e */
    sw a4, 104(a0)                  /* x3.1e */
    lw a4, 164(sp)                  /* x4.1o */
    sw a3, 136(a0)                  /* x4.1e */
    sw a4, 140(a0)                  /* x4.1o */
    lw a3, 84(sp)                   /* r.1e */
    lw a4, 176(sp)                  /* r.1o */
    sw a3, 168(a0)                  /* r.1e */
    sw a4, 172(a0)                  /* r.1o */
    lw a4, 56(sp)                   /* x0.2e */
    sw a4, 16(a0)                   /* x0.2e */
    lw a3, 104(sp)                  /* x0.2o */
    sw a3, 20(a0)                   /* x0.2o */
    lw a3, 60(sp)                   /* x1.2e */
    sw a3, 48(a0)                   /* x1.2e */
    lw a3, 120(sp)                  /* x1.2o */
    sw a3, 52(a0)                   /* x1.2o */
    lw a3, 44(sp)                   /* x2.2e */
    lw a4, 136(sp)                  /* x2.2o */
    sw a3, 80(a0)                   /* x2.2e */
    sw a4, 84(a0)                   /* x2.2o */
    lw a3, 152(sp)                  /* x3.2o */
    lw a4, 48(sp)                   /* x3.2e */
    sw a4, 112(a0)                  /* x3.2e */
    lw a4, 52(sp)                   /* x4.2e */
    sw a4, 144(a0)                  /* x4.2e */
    sw a3, 116(a0)                  /* x3.2o */
    lw a3, 168(sp)                  /* x4.2o */
    lw a4, 88(sp)                   /* r.2e */
    sw a3, 148(a0)                  /* x4.2o */
    sw a4, 176(a0)                  /* r.2e */
    lw a3, 180(sp)                  /* r.2o */
    sw a3, 180(a0)                  /* r.2o */
    lw a3, 76(sp)                   /* x0.3e */
    sw a3, 24(a0)                   /* x0.3e */
    lw a3, 80(sp)                   /* x1.3e */
    lw a4, 108(sp)                  /* x0.3o */
    sw a4, 28(a0)                   /* x0.3o */
    lw a4, 124(sp)                  /* x1.3o */
    sw a3, 56(a0)                   /* x1.3e */
    lw a3, 64(sp)                   /* x2.3e */
    sw a3, 88(a0)                   /* x2.3e */
    sw a4, 60(a0)                   /* x1.3o */
    lw a3, 68(sp)                   /* x3.3e */
    lw a4, 140(sp)                  /* x2.3o */
    sw a4, 92(a0)                   /* x2.3o */
    sw a3, 120(a0)                  /* x3.3e */
    lw a3, 156(sp)                  /* x3.3o */
    sw a3, 124(a0)                  /* x3.3o */
    lw a3, 172(sp)                  /* x4.3o */
    lw a4, 72(sp)                   /* x4.3e */
    sw a4, 152(a0)                  /* x4.3e */
    sw a3, 156(a0)                  /* x4.3o */
    lw a3, 184(sp)                  /* r.3o */
    lw a2, 92(sp)                   /* r.3e */
    lw a4, 16(sp)
    sw a2, 184(a0)                  /* r.3e */
    sw a3, 188(a0)                  /* r.3o */
    lw a2, 8(sp)
    slli s1, zero, 1                /* clear */
    slli t2, zero, 1                /* clear */
    sub a3, a4, a2
    srli a4, a3, 1
    add a0, a0, a4
    sw zero, 20(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    xor t1, zero, zero              /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 24(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 112(sp)                /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 144(sp)                /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 156(sp)                /* clear */
    sw zero, 160(sp)                /* clear */
    sw zero, 124(sp)                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 164(sp)                /* clear */
    sw zero, 168(sp)                /* clear */
    sw zero, 184(sp)                /* clear */
    sw zero, 176(sp)                /* clear */
    sw zero, 136(sp)                /* clear */
    sw zero, 180(sp)                /* clear */
    sw zero, 188(sp)                /* clear */
    sw zero, 172(sp)                /* clear */
    sw zero, 132(sp)                /* clear */
    xor a1, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 256(sp)
    lw s1, 260(sp)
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
    addi sp, sp, -32
    .cfi_def_cfa_offset 32
    sw s0, 12(sp)
    sw s1, 16(sp)
    sw ra, 20(sp)
    .cfi_offset s0, -20
    .cfi_offset s1, -16
    .cfi_offset ra, -12
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 8(sp)
#endif
share_4_next:
    li a5, 0
    sw a5, 4(a0)
    sw a5, 8(a0)
    sw a5, 0(a0)
    sw a5, 12(a0)
    sw a5, 28(a0)
    sw a5, 20(a0)
    sw a5, 24(a0)
    sw a5, 16(a0)
    sw a3, 4(sp)
    lw a4, 0(a2)                    /* random.0e */
    lw t0, 0(a1)
    li t1, 5
    li s0, 27
    sll a5, a4, t1                  /* random.0e */
    srl ra, a4, s0                  /* random.0e */
    xor ra, t0, ra
    xor a5, a5, ra
    sw a4, 8(a0)                    /* random.0e */
    li a4, 22
    lw s1, 8(a2)                    /* random.1e */
    srl ra, s1, a4                  /* random.1e */
    xor ra, a5, ra
    li t2, 10
    sll a5, s1, t2                  /* random.1e */
    xor a5, ra, a5
    li ra, 17
    sw s1, 16(a0)                   /* random.1e */
    lw t0, 16(a2)                   /* random.2e */
    sw t0, 24(a0)                   /* random.2e */
    lw s1, 4(a2)                    /* random.0o */
    srl s0, s1, s0                  /* random.0o */
    srl a3, t0, ra                  /* random.2e */
    xor a5, a5, a3
    li a3, 15
    sll t0, t0, a3                  /* random.2e */
    xor a5, t0, a5
    lw t0, 4(a1)
    sw a5, 0(a0)
    xor s0, s0, t0
    sll a5, s1, t1                  /* random.0o */
    xor a5, s0, a5
    sw s1, 12(a0)                   /* random.0o */
    lw s0, 12(a2)                   /* random.1o */
    srl s1, s0, a4                  /* random.1o */
    xor s1, a5, s1
    sll a5, s0, t2                  /* random.1o */
    xor s1, a5, s1
    lw t1, 20(a2)                   /* random.2o */
    slli a4, zero, 1                /* clear */
    srl a4, t1, ra                  /* random.2o */
    xor s1, a4, s1
    sll a4, t1, a3                  /* random.2o */
    xor a4, a4, s1
    lw a3, 4(sp)
    sw s0, 20(a0)                   /* random.1o */
    addi a1, a1, 8
    sw t1, 28(a0)                   /* random.2o */
    sw a4, 4(a0)
    addi a0, a0, 32
    addi a2, a2, 24
    addi a3, a3, -1
    bnez a3, share_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a5, zero, 1                /* clear */
    xor s1, zero, zero              /* clear */
    xor t1, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 8(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 12(sp)
    lw s1, 16(sp)
    lw ra, 20(sp)
    addi sp, sp, 32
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
    sw s0, 8(sp)
    .cfi_offset s0, -8
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, s0, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi s0, s0, 8
    sw s0, 4(sp)
#endif
refresh_4_next:
    li a4, 27
    lw a3, 4(a0)                    /* words.0o */
    lw a5, 0(a0)                    /* words.0e */
    lw t0, 0(a1)                    /* random.0e */
    srl s0, t0, a4                  /* random.0e */
    lw t2, 4(a1)                    /* random.0o */
    xor a5, s0, a5                  /* words.0e */
    li s0, 5
    sll t1, t0, s0                  /* random.0e */
    xor t1, a5, t1                  /* words.0e */
    srl a5, t2, a4                  /* random.0o */
    xor a5, a5, a3                  /* words.0o */
    sll a3, t2, s0                  /* random.0o */
    xor a5, a5, a3                  /* words.0o */
    lw a3, 8(a0)                    /* words.1e */
    xor a3, a3, t0                  /* words.1e */
    lw t0, 12(a0)                   /* words.1o */
    xor t2, t2, t0                  /* words.1o */
    sw a3, 8(a0)                    /* words.1e */
    lw a3, 12(a1)                   /* random.1o */
    lw t0, 8(a1)                    /* random.1e */
    sw t2, 12(a0)                   /* words.1o */
    li t2, 22
    srl a4, t0, t2                  /* random.1e */
    xor a4, t1, a4                  /* words.0e */
    li t1, 10
    sll s0, t0, t1                  /* random.1e */
    xor a4, s0, a4                  /* words.0e */
    srl s0, a3, t2                  /* random.1o */
    xor a5, a5, s0                  /* words.0o */
    sll s0, a3, t1                  /* random.1o */
    xor a5, a5, s0                  /* words.0o */
    lw s0, 16(a0)                   /* words.2e */
    xor s0, s0, t0                  /* words.2e */
    lw t0, 20(a0)                   /* words.2o */
    xor a3, t0, a3                  /* words.2o */
    sw s0, 16(a0)                   /* words.2e */
    lw t2, 20(a1)                   /* random.2o */
    li s0, 17
    lw t0, 16(a1)                   /* random.2e */
    sw a3, 20(a0)                   /* words.2o */
    srl a3, t0, s0                  /* random.2e */
    xor a3, a3, a4                  /* words.0e */
    li t1, 15
    sll a4, t0, t1                  /* random.2e */
    xor a3, a4, a3                  /* words.0e */
    srl a4, t2, s0                  /* random.2o */
    xor a4, a4, a5                  /* words.0o */
    sll a5, t2, t1                  /* random.2o */
    xor a5, a5, a4                  /* words.0o */
    lw a4, 24(a0)                   /* words.3e */
    xor a4, t0, a4                  /* words.3e */
    lw t0, 28(a0)                   /* words.3o */
    xor t2, t0, t2                  /* words.3o */
    sw a4, 24(a0)                   /* words.3e */
    sw t2, 28(a0)                   /* words.3o */
    addi a1, a1, 24
    sw zero, 0(a0)                  /* clear */
    slli t0, zero, 1                /* clear */
    sw a3, 0(a0)                    /* words.0e */
    sw zero, 4(a0)                  /* clear */
    xor zero, zero, zero            /* clear */
    sw a5, 4(a0)                    /* words.0o */
    addi a0, a0, 32
    addi a2, a2, -1
    bnez a2, refresh_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli t2, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    lw a0, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    lw s0, 4(sp)
    .insn i 0x73, 2, zero, s0, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 8(sp)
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
    .insn i 0x73, 7, t2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t2, t2, 8
    sw t2, 4(sp)
#endif
    li t0, 0
    sw t0, 4(a0)
    sw t0, 0(a0)
    sw t0, 12(a0)
    sw t0, 20(a0)
    sw t0, 16(a0)
    sw t0, 24(a0)
    sw t0, 28(a0)
    sw t0, 8(a0)
    srli t0, a2, 5
    lw t1, 0(a1)                    /* word.0e */
    and t1, a2, t1                  /* word.0e */
    lw a5, 4(a1)                    /* word.0o */
    and a4, a3, a5                  /* word.0o */
    sw t1, 0(a0)                    /* word.0e */
    sw a4, 4(a0)                    /* word.0o */
    lw a5, 8(a1)                    /* word.1e */
    slli t2, a2, 27
    or t1, t2, t0
    and a4, a5, t1                  /* word.1e */
    lw t0, 12(a1)                   /* word.1o */
    srli a5, a3, 5
    sw a4, 8(a0)                    /* word.1e */
    slli a4, a3, 27
    or a5, a5, a4
    lw a4, 16(a1)                   /* word.2e */
    and t1, t0, a5                  /* word.1o */
    slli t0, a2, 22
    sw t1, 12(a0)                   /* word.1o */
    srli t2, a2, 10
    or t0, t0, t2
    and t1, t0, a4                  /* word.2e */
    lw a4, 20(a1)                   /* word.2o */
    srli t0, a3, 10
    sw t1, 16(a0)                   /* word.2e */
    slli t1, a3, 22
    or a5, t1, t0
    and t2, a4, a5                  /* word.2o */
    lw a4, 24(a1)                   /* word.3e */
    srli a5, a2, 15
    sw t2, 20(a0)                   /* word.2o */
    slli t2, a2, 17
    or t2, a5, t2
    and t0, a4, t2                  /* word.3e */
    lw a1, 28(a1)                   /* word.3o */
    srli a4, a3, 15
    sw t0, 24(a0)                   /* word.3e */
    slli t0, a3, 17
    or a4, a4, t0
    and a1, a1, a4                  /* word.3o */
    sw a1, 28(a0)                   /* word.3o */
    lw a1, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    lw t2, 4(sp)
    .insn i 0x73, 2, zero, t2, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, t2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t2, t2, 8
#endif
    lw a1, 4(a0)                    /* word.0o */
    lw a3, 8(a0)                    /* word.1e */
    lw a5, 0(a0)                    /* word.0e */
    li a4, 27
    srl a2, a3, a4                  /* word.1e */
    xor a5, a5, a2                  /* word.0e */
    li a2, 5
    sll t0, a3, a2                  /* word.1e */
    xor a3, a5, t0                  /* word.0e */
    lw t0, 12(a0)                   /* word.1o */
    srl a5, t0, a4                  /* word.1o */
    xor a1, a1, a5                  /* word.0o */
    sll t0, t0, a2                  /* word.1o */
    lw a5, 16(a0)                   /* word.2e */
    xor a1, a1, t0                  /* word.0o */
    li a4, 22
    srl t1, a5, a4                  /* word.2e */
    li t0, 10
    xor t1, t1, a3                  /* word.0e */
    sll a3, a5, t0                  /* word.2e */
    xor a5, a3, t1                  /* word.0e */
    lw t1, 20(a0)                   /* word.2o */
    srl a3, t1, a4                  /* word.2o */
    sll t1, t1, t0                  /* word.2o */
    xor a1, a3, a1                  /* word.0o */
    lw a3, 24(a0)                   /* word.3e */
    xor a1, a1, t1                  /* word.0o */
    li t0, 17
    srl t1, a3, t0                  /* word.3e */
    xor t1, a5, t1                  /* word.0e */
    li a5, 15
    sll a3, a3, a5                  /* word.3e */
    lw a2, 28(a0)                   /* word.3o */
    xor a0, t1, a3                  /* word.0e */
    srl t1, a2, t0                  /* word.3o */
    sll a3, a2, a5                  /* word.3o */
    xor a2, t1, a1                  /* word.0o */
    xor a1, a2, a3                  /* word.0o */
    slli a3, zero, 1                /* clear */
    xor t1, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    slli a2, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t2, 0x300 /* csrs mstatus: as the caller had them */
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
    srl t0, a2, a1                  /* word.3e */
    xor a4, a4, t0                  /* word.0e */
    li t0, 15
    sll a2, a2, t0                  /* word.3e */
    xor a4, a4, a2                  /* word.0e */
    li a2, 0
    sw a2, 24(a0)
    sw a4, 0(a0)                    /* word.0e */
    lw a4, 28(a0)                   /* word.3o */
    srl a5, a4, a1                  /* word.3o */
    lw t1, 4(a0)                    /* word.0o */
    xor a5, a5, t1                  /* word.0o */
    sll t1, a4, t0                  /* word.3o */
    xor a4, t1, a5                  /* word.0o */
    sw a4, 4(a0)                    /* word.0o */
    sw a2, 28(a0)
    slli a5, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    lw t1, 0(sp)                    /* clear */
    xor a0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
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
    addi sp, sp, -112
    .cfi_def_cfa_offset 112
    sw s0, 92(sp)
    sw s1, 96(sp)
    sw ra, 100(sp)
    .cfi_offset s0, -20
    .cfi_offset s1, -16
    .cfi_offset ra, -12
    sw zero, 0(sp)
    sw zero, 4(sp)
    sw zero, 8(sp)
    sw zero, 12(sp)
    sw zero, 16(sp)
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
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 88(sp)
#endif
    lw t0, 0(a1)                    /* t0.0e */
    sw a0, 84(sp)
    li a4, 0
    sw a4, 8(a0)
    sw a4, 0(a0)
    lw t1, 8(a1)                    /* t0.1e */
    sw a4, 16(a0)
    lw t2, 24(a1)                   /* t0.3e */
    lw a5, 16(a1)                   /* t0.2e */
    lw s0, 16(a2)
    sw a4, 24(a0)
    lw ra, 0(a2)
    slli s1, s0, 27
    xor a4, ra, t0                  /* t0.0e */
    and t0, a4, s0                  /* t0.0e */
    srli a0, s0, 5
    or s1, a0, s1
    srli ra, s0, 10
    and s1, t1, s1                  /* t0.1e */
    slli a0, s0, 22
    or a4, a0, ra
    and a5, a5, a4                  /* t0.2e */
    sw a5, 16(sp)                   /* t0.2e */
    srli ra, s0, 15
    slli a5, s0, 17
    or s0, a5, ra
    and t2, s0, t2                  /* t0.3e */
    lw a4, 4(a1)                    /* t0.0o */
    lw t1, 12(a1)                   /* t0.1o */
    lw ra, 20(a1)                   /* t0.2o */
    sw t2, 20(sp)                   /* t0.3e */
    lw s0, 4(a2)
    sw a1, 24(sp)
    lw t2, 28(a1)                   /* t0.3o */
    lw a1, 20(a2)
    sw a2, 28(sp)
    xor a4, s0, a4                  /* t0.0o */
    and a5, a1, a4                  /* t0.0o */
    srli a2, a1, 5
    slli a4, a1, 27
    slli s0, a1, 22
    or a2, a4, a2
    and a4, t1, a2                  /* t0.1o */
    srli t1, a1, 10
    or s0, t1, s0
    and ra, ra, s0                  /* t0.2o */
    slli s0, a1, 17
    srli a0, a1, 15
    or a1, a0, s0
    and t2, t2, a1                  /* t0.3o */
    lw t1, 16(a3)                   /* mask */
    lw a0, 48(a3)                   /* mask */
    lw a1, 0(a3)                    /* mask */
    lw a2, 64(a3)                   /* mask */
    sw a2, 32(sp)                   /* mask */
    sw a3, 60(sp)
    sw a0, 12(sp)                   /* mask */
    lw s0, 80(a3)                   /* mask */
    sw s0, 64(sp)                   /* mask */
    li s0, 5
    lw a3, 32(a3)                   /* mask */
    lw a2, 0(sp)                    /* clear */
    li a2, 27
    sw a5, 8(sp)                    /* t0.0o */
    or a5, a5, t0                   /* t0.0e | t0.0o */
    xor a0, zero, zero              /* clear */
    slli a0, zero, 1                /* clear */
    srl a2, a4, a2                  /* t0.1o */
    sll a0, a4, s0                  /* t0.1o */
    or a0, a2, a0                   /* t0.1o */
    and a2, t0, a0                  /* t0.0e & t0.1o */
    li a0, 22
    sw zero, 0(sp)                  /* clear */
    xor a2, a2, a1                  /* t0.0e & t0.1o */
    sw a1, 68(sp)                   /* mask */
    slli a1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor a5, a5, a2                  /* t0.0e | t0.0o */
    li a2, 10
    xor zero, zero, zero            /* clear */
    sll a1, ra, a2                  /* t0.2o */
    srl a0, ra, a0                  /* t0.2o */
    or a1, a1, a0                   /* t0.2o */
    li a0, 17
    and a1, t0, a1                  /* t0.0e & t0.2o */
    sw zero, 0(sp)                  /* clear */
    sw t1, 72(sp)                   /* mask */
    xor a1, t1, a1                  /* t0.0e & t0.2o */
    slli t1, zero, 1                /* clear */
    xor t1, zero, zero              /* clear */
    xor a5, a1, a5                  /* t0.0e | t0.0o */
    li a1, 15
    xor t1, zero, zero              /* clear */
    sll a1, t2, a1                  /* t0.3o */
    srl t1, t2, a0                  /* t0.3o */
    or t1, a1, t1                   /* t0.3o */
    and a1, t1, t0                  /* t0.0e & t0.3o */
    or a0, s1, a4                   /* t0.1e | t0.1o */
    xor a1, a1, a3                  /* t0.0e & t0.3o */
    xor zero, zero, zero            /* clear */
    xor a5, a1, a5                  /* x.0 */
    xor a1, zero, zero              /* clear */
    li t1, 27
    lw t0, 0(sp)                    /* clear */
    lw a1, 8(sp)                    /* t0.0o */
    srl t0, a1, s0                  /* t0.0o */
    sw zero, 0(sp)                  /* clear */
    sw a3, 76(sp)                   /* mask */
    slli a3, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    sw a5, 4(sp)                    /* x.0 */
    xor a3, zero, zero              /* clear */
    sll a3, a1, t1                  /* t0.0o */
    or t0, t0, a3                   /* t0.0o */
    and a3, s1, t0                  /* t0.1e & t0.0o */
    lw a5, 0(sp)                    /* clear */
    slli t0, zero, 1                /* clear */
    lw a5, 68(sp)                   /* mask */
    srl t0, a5, s0                  /* mask */
    xor a3, t0, a3                  /* t0.1e & t0.0o */
    sll t0, a5, t1                  /* mask */
    xor a3, a3, t0                  /* t0.1e & t0.0o */
    li t0, 22
    xor a5, zero, zero              /* clear */
    xor a0, a0, a3                  /* t0.1e | t0.1o */
    slli a3, zero, 1                /* clear */
    lw a3, 0(sp)                    /* clear */
    sll a3, ra, s0                  /* t0.2o */
    sw ra, 68(sp)                   /* t0.2o */
    srl a5, ra, t1                  /* t0.2o */
    or a3, a5, a3                   /* t0.2o */
    xor a5, zero, zero              /* clear */
    and a3, s1, a3                  /* t0.1e & t0.2o */
    xor zero, zero, zero            /* clear */
    lw a5, 12(sp)                   /* mask */
    xor a5, a5, a3                  /* t0.1e & t0.2o */
    xor a3, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    xor a5, a0, a5                  /* t0.1e | t0.1o */
    xor a0, zero, zero              /* clear */
    lw a3, 0(sp)                    /* clear */
    srl a0, t2, t0                  /* t0.3o */
    sll a3, t2, a2                  /* t0.3o */
    or a3, a0, a3                   /* t0.3o */
    xor a0, zero, zero              /* clear */
    and s1, s1, a3                  /* t0.1e & t0.3o */
    xor a3, zero, zero              /* clear */
    lw a0, 16(sp)                   /* t0.2e */
    lw a3, 32(sp)                   /* mask */
    xor a3, s1, a3                  /* t0.1e & t0.3o */
    or ra, ra, a0                   /* t0.2e | t0.2o */
    xor a3, a5, a3                  /* x.1 */
    lw a5, 0(sp)                    /* clear */
    sw a3, 8(sp)                    /* x.1 */
    xor a3, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    sll a5, a1, t0                  /* t0.0o */
    srl a3, a1, a2                  /* t0.0o */
    or a5, a5, a3                   /* t0.0o */
    and a3, a5, a0                  /* t0.2e & t0.0o */
    xor a5, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    lw a5, 72(sp)                   /* mask */
    srl s1, a5, a2                  /* mask */
    xor s1, s1, a3                  /* t0.2e & t0.0o */
    sll a3, a5, t0                  /* mask */
    xor a3, a3, s1                  /* t0.2e & t0.0o */
    lw s1, 0(sp)                    /* clear */
    xor a5, zero, zero              /* clear */
    xor a3, a3, ra                  /* t0.2e | t0.2o */
    slli a5, zero, 1                /* clear */
    srl s1, a4, s0                  /* t0.1o */
    sll a5, a4, t1                  /* t0.1o */
    xor zero, zero, zero            /* clear */
    or a5, s1, a5                   /* t0.1o */
    and s1, a0, a5                  /* t0.2e & t0.1o */
    xor a5, zero, zero              /* clear */
    slli ra, zero, 1                /* clear */
    lw a5, 12(sp)                   /* mask */
    srl ra, a5, s0                  /* mask */
    xor s1, ra, s1                  /* t0.2e & t0.1o */
    sll ra, a5, t1                  /* mask */
    xor s1, ra, s1                  /* t0.2e & t0.1o */
    li ra, 15
    xor a5, zero, zero              /* clear */
    xor s1, a3, s1                  /* t0.2e | t0.2o */
    xor a3, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    sll a5, t2, s0                  /* t0.3o */
    srl a3, t2, t1                  /* t0.3o */
    or a5, a3, a5                   /* t0.3o */
    xor a3, zero, zero              /* clear */
    and a5, a0, a5                  /* t0.2e & t0.3o */
    xor a0, zero, zero              /* clear */
    lw a0, 20(sp)                   /* t0.3e */
    lw a3, 64(sp)                   /* mask */
    xor a5, a5, a3                  /* t0.2e & t0.3o */
    or t2, t2, a0                   /* t0.3e | t0.3o */
    xor a5, s1, a5                  /* x.2 */
    lw s1, 0(sp)                    /* clear */
    sw a5, 12(sp)                   /* x.2 */
    li a5, 17
    xor s1, zero, zero              /* clear */
    sll s1, a1, a5                  /* t0.0o */
    srl a1, a1, ra                  /* t0.0o */
    or s1, s1, a1                   /* t0.0o */
    slli a1, zero, 1                /* clear */
    and s1, s1, a0                  /* t0.3e & t0.0o */
    lw a1, 76(sp)                   /* mask */
    srl ra, a1, ra                  /* mask */
    xor s1, ra, s1                  /* t0.3e & t0.0o */
    sll ra, a1, a5                  /* mask */
    slli a1, zero, 1                /* clear */
    xor s1, ra, s1                  /* t0.3e & t0.0o */
    lw a1, 32(sp)                   /* mask */
    xor a5, zero, zero              /* clear */
    srl a5, a4, a2                  /* t0.1o */
    sll a4, a4, t0                  /* t0.1o */
    or a4, a4, a5                   /* t0.1o */
    and a5, a4, a0                  /* t0.3e & t0.1o */
    xor a3, zero, zero              /* clear */
    xor s1, s1, t2                  /* t0.3e | t0.3o */
    xor t2, zero, zero              /* clear */
    lw a3, 68(sp)                   /* t0.2o */
    slli t2, zero, 1                /* clear */
    srl a2, a1, a2                  /* mask */
    xor a2, a2, a5                  /* t0.3e & t0.1o */
    sll a5, a1, t0                  /* mask */
    xor a2, a2, a5                  /* t0.3e & t0.1o */
    lw a5, 24(sp)
    xor a1, zero, zero              /* clear */
    xor s1, s1, a2                  /* t0.3e | t0.3o */
    lw a1, 64(sp)                   /* mask */
    lw a2, 28(sp)
    lw ra, 8(a2)
    lw t2, 32(a5)                   /* t1.0e */
    xor t2, t2, ra                  /* t1.0e */
    slli ra, zero, 1                /* clear */
    srl ra, a3, s0                  /* t0.2o */
    sll a3, a3, t1                  /* t0.2o */
    or ra, a3, ra                   /* t0.2o */
    xor a3, zero, zero              /* clear */
    and ra, a0, ra                  /* t0.3e & t0.2o */
    lw a3, 40(a5)                   /* t1.1e */
    lw a0, 24(a2)
    xor a4, zero, zero              /* clear */
    and t2, t2, a0                  /* t1.0e */
    slli a4, zero, 1                /* clear */
    srl a4, a1, s0                  /* mask */
    xor ra, a4, ra                  /* t0.3e & t0.2o */
    sll a4, a1, t1                  /* mask */
    xor ra, a4, ra                  /* t0.3e & t0.2o */
    slli a4, a0, 27
    srli a1, a0, 5
    or a1, a4, a1
    and a3, a1, a3                  /* t1.1e */
    xor s1, s1, ra                  /* x.3 */
    sw s1, 16(sp)                   /* x.3 */
    srli s1, a0, 10
    slli ra, a0, 22
    lw a1, 48(a5)                   /* t1.2e */
    or ra, s1, ra
    sw a3, 28(sp)                   /* t1.1e */
    srli a3, a0, 15
    lw a4, 56(a5)                   /* t1.3e */
    slli s1, a0, 17
    and a1, a1, ra                  /* t1.2e */
    sw a1, 32(sp)                   /* t1.2e */
    or a1, a3, s1
    lw a3, 44(a5)                   /* t1.1o */
    and ra, a4, a1                  /* t1.3e */
    lw a4, 52(a5)                   /* t1.2o */
    lw s1, 36(a5)                   /* t1.0o */
    lw a0, 60(a5)                   /* t1.3o */
    lw a1, 12(a2)
    sw ra, 64(sp)                   /* t1.3e */
    lw ra, 28(a2)
    srli a5, ra, 5
    xor s1, s1, a1                  /* t1.0o */
    and a1, s1, ra                  /* t1.0o */
    slli a2, ra, 27
    or a2, a5, a2
    srli s1, ra, 10
    slli a5, ra, 22
    or s1, a5, s1
    and a5, a2, a3                  /* t1.1o */
    srli a3, ra, 15
    slli a2, ra, 17
    or ra, a2, a3
    and a0, a0, ra                  /* t1.3o */
    and a4, s1, a4                  /* t1.2o */
    lw s1, 60(sp)
    lw a3, 36(s1)                   /* mask */
    sw a3, 68(sp)                   /* mask */
    xor a3, zero, zero              /* clear */
    lw a3, 52(s1)                   /* mask */
    sw a3, 72(sp)                   /* mask */
    xor a3, zero, zero              /* clear */
    lw ra, 4(s1)                    /* mask */
    lw a2, 68(s1)                   /* mask */
    lw a3, 20(s1)                   /* mask */
    lw s1, 84(s1)                   /* mask */
    sw s1, 76(sp)                   /* mask */
    xor zero, zero, zero            /* clear */
    sw a2, 80(sp)                   /* mask */
    xor a2, zero, zero              /* clear */
    or s1, a1, t2                   /* t1.0e | t1.0o */
    xor a2, zero, zero              /* clear */
    srl t1, a5, t1                  /* t1.1o */
    sll a2, a5, s0                  /* t1.1o */
    or a2, t1, a2                   /* t1.1o */
    and t1, t2, a2                  /* t1.0e & t1.1o */
    xor a2, zero, zero              /* clear */
    li a2, 10
    xor t1, t1, ra                  /* t1.0e & t1.1o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, t1                  /* t1.0e | t1.0o */
    slli t1, zero, 1                /* clear */
    xor t1, zero, zero              /* clear */
    srl t1, a4, t0                  /* t1.2o */
    sll t0, a4, a2                  /* t1.2o */
    or t0, t1, t0                   /* t1.2o */
    and t1, t0, t2                  /* t1.0e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor t1, t1, a3                  /* t1.0e & t1.2o */
    sw a3, 36(sp)                   /* mask */
    li a3, 15
    slli t0, zero, 1                /* clear */
    li t0, 17
    xor t1, s1, t1                  /* t1.0e | t1.0o */
    xor s1, zero, zero              /* clear */
    lw s1, 28(sp)                   /* t1.1e */
    sll a3, a0, a3                  /* t1.3o */
    srl t0, a0, t0                  /* t1.3o */
    or a3, a3, t0                   /* t1.3o */
    and t0, a3, t2                  /* t1.0e & t1.3o */
    xor a3, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    lw a3, 68(sp)                   /* mask */
    xor a3, t0, a3                  /* t1.0e & t1.3o */
    xor zero, zero, zero            /* clear */
    xor t1, t1, a3                  /* x.0 */
    or a3, s1, a5                   /* t1.1e | t1.1o */
    xor t0, zero, zero              /* clear */
    li t0, 27
    srl t2, a1, s0                  /* t1.0o */
    sw zero, 0(sp)                  /* clear */
    sw t1, 20(sp)                   /* x.0 */
    xor t1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    sll t1, a1, t0                  /* t1.0o */
    or t2, t1, t2                   /* t1.0o */
    and t1, t2, s1                  /* t1.1e & t1.0o */
    slli t2, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    srl t2, ra, s0                  /* mask */
    xor t1, t1, t2                  /* t1.1e & t1.0o */
    sll t2, ra, t0                  /* mask */
    xor t2, t2, t1                  /* t1.1e & t1.0o */
    li t1, 22
    xor ra, zero, zero              /* clear */
    xor a3, t2, a3                  /* t1.1e | t1.1o */
    xor t2, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    sll t2, a4, s0                  /* t1.2o */
    srl ra, a4, t0                  /* t1.2o */
    or ra, ra, t2                   /* t1.2o */
    and t2, ra, s1                  /* t1.1e & t1.2o */
    slli ra, zero, 1                /* clear */
    sw a4, 40(sp)                   /* t1.2o */
    lw ra, 72(sp)                   /* mask */
    xor t2, t2, ra                  /* t1.1e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor a3, a3, t2                  /* t1.1e | t1.1o */
    xor t2, zero, zero              /* clear */
    slli ra, zero, 1                /* clear */
    lw t2, 0(sp)                    /* clear */
    sll ra, a0, a2                  /* t1.3o */
    srl t2, a0, t1                  /* t1.3o */
    or ra, ra, t2                   /* t1.3o */
    and s1, s1, ra                  /* t1.1e & t1.3o */
    xor ra, zero, zero              /* clear */
    lw t2, 32(sp)                   /* t1.2e */
    xor zero, zero, zero            /* clear */
    lw ra, 80(sp)                   /* mask */
    xor ra, s1, ra                  /* t1.1e & t1.3o */
    or a4, a4, t2                   /* t1.2e | t1.2o */
    xor a3, a3, ra                  /* x.1 */
    lw ra, 0(sp)                    /* clear */
    sw a3, 24(sp)                   /* x.1 */
    xor a3, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    srl a3, a1, a2                  /* t1.0o */
    sll ra, a1, t1                  /* t1.0o */
    or ra, ra, a3                   /* t1.0o */
    xor s1, zero, zero              /* clear */
    and a3, ra, t2                  /* t1.2e & t1.0o */
    slli ra, zero, 1                /* clear */
    lw s1, 36(sp)                   /* mask */
    srl ra, s1, a2                  /* mask */
    xor ra, ra, a3                  /* t1.2e & t1.0o */
    sll a3, s1, t1                  /* mask */
    xor a3, a3, ra                  /* t1.2e & t1.0o */
    lw ra, 0(sp)                    /* clear */
    xor s1, zero, zero              /* clear */
    xor a3, a4, a3                  /* t1.2e | t1.2o */
    slli s1, zero, 1                /* clear */
    srl s1, a5, s0                  /* t1.1o */
    xor ra, zero, zero              /* clear */
    sll ra, a5, t0                  /* t1.1o */
    or s1, ra, s1                   /* t1.1o */
    and ra, t2, s1                  /* t1.2e & t1.1o */
    slli s1, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    lw s1, 72(sp)                   /* mask */
    srl a4, s1, s0                  /* mask */
    xor a4, ra, a4                  /* t1.2e & t1.1o */
    sll ra, s1, t0                  /* mask */
    xor a4, a4, ra                  /* t1.2e & t1.1o */
    li ra, 15
    xor s1, zero, zero              /* clear */
    xor a4, a3, a4                  /* t1.2e | t1.2o */
    slli a3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl a3, a0, t0                  /* t1.3o */
    sll s1, a0, s0                  /* t1.3o */
    or s1, a3, s1                   /* t1.3o */
    slli a3, zero, 1                /* clear */
    and t2, t2, s1                  /* t1.2e & t1.3o */
    lw s1, 64(sp)                   /* t1.3e */
    xor zero, zero, zero            /* clear */
    lw a3, 76(sp)                   /* mask */
    xor t2, a3, t2                  /* t1.2e & t1.3o */
    or a0, s1, a0                   /* t1.3e | t1.3o */
    xor a4, a4, t2                  /* x.2 */
    lw t2, 0(sp)                    /* clear */
    sw a4, 28(sp)                   /* x.2 */
    li a4, 17
    xor zero, zero, zero            /* clear */
    srl t2, a1, ra                  /* t1.0o */
    sll a1, a1, a4                  /* t1.0o */
    or t2, a1, t2                   /* t1.0o */
    slli a1, zero, 1                /* clear */
    and t2, t2, s1                  /* t1.3e & t1.0o */
    lw a1, 68(sp)                   /* mask */
    srl ra, a1, ra                  /* mask */
    xor t2, ra, t2                  /* t1.3e & t1.0o */
    sll ra, a1, a4                  /* mask */
    xor t2, t2, ra                  /* t1.3e & t1.0o */
    lw a4, 80(sp)                   /* mask */
    xor zero, zero, zero            /* clear */
    xor a0, t2, a0                  /* t1.3e | t1.3o */
    li t2, 0
    not a1, t2
    srli ra, a1, 1
    xor zero, zero, zero            /* clear */
    srl t2, a5, a2                  /* t1.1o */
    sll a5, a5, t1                  /* t1.1o */
    or t2, t2, a5                   /* t1.1o */
    slli a5, zero, 1                /* clear */
    and t2, t2, s1                  /* t1.3e & t1.1o */
    lw a5, 60(sp)
    srl a2, a4, a2                  /* mask */
    sll a4, a4, t1                  /* mask */
    xor a2, a2, t2                  /* t1.3e & t1.1o */
    xor a2, a2, a4                  /* t1.3e & t1.1o */
    lw a4, 28(a5)                   /* mask */
    lw t1, 40(sp)                   /* t1.2o */
    lw t2, 12(a5)                   /* mask */
    and t2, t2, ra                  /* mask */
    xor a0, a2, a0                  /* t1.3e | t1.3o */
    and a2, ra, a4                  /* mask */
    slli a4, zero, 1                /* clear */
    srl a4, t1, s0                  /* t1.2o */
    sll t1, t1, t0                  /* t1.2o */
    or a4, a4, t1                   /* t1.2o */
    lw t1, 60(a5)                   /* mask */
    and s1, a4, s1                  /* t1.3e & t1.2o */
    slli a4, zero, 1                /* clear */
    lw a4, 44(a5)                   /* mask */
    srl s0, a3, s0                  /* mask */
    xor s1, s0, s1                  /* t1.3e & t1.2o */
    sll s0, a3, t0                  /* mask */
    xor s1, s1, s0                  /* t1.3e & t1.2o */
    lw t0, 76(a5)                   /* mask */
    xor s1, a0, s1                  /* x.3 */
    sw t2, 60(sp)                   /* mask */
    sw s1, 32(sp)                   /* x.3 */
    lw a3, 92(a5)                   /* mask */
    srli a0, ra, 5
    and s0, ra, a4                  /* mask */
    slli a4, ra, 27
    or s1, a4, a0
    sw a2, 64(sp)                   /* mask */
    slli a2, ra, 27
    srli a0, ra, 5
    and t1, t1, s1                  /* mask */
    sw t1, 72(sp)                   /* mask */
    srli t1, ra, 10
    or t2, a0, a2
    and t0, t2, t0                  /* mask */
    slli a2, ra, 22
    sw s0, 68(sp)                   /* mask */
    or s0, t1, a2
    and a3, a3, s0                  /* mask */
    sw a3, 80(sp)                   /* mask */
    lw a2, 8(a5)                    /* mask */
    sw a2, 36(sp)                   /* mask */
    lw a4, 72(a5)                   /* mask */
    sw t0, 76(sp)                   /* mask */
    lw t2, 24(a5)                   /* mask */
    sw t2, 40(sp)                   /* mask */
    lw a3, 88(a5)                   /* mask */
    lw s1, 56(a5)                   /* mask */
    sw s1, 48(sp)                   /* mask */
    lw t1, 40(a5)                   /* mask */
    sw t1, 44(sp)                   /* mask */
    lw t0, 0(sp)                    /* clear */
    sw a4, 52(sp)                   /* mask */
    li a0, 32
    sw a3, 56(sp)                   /* mask */
    xor a3, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    slli s1, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
differs_4_fold:
    lw a4, 20(sp)                   /* b.0 */
    lw a5, 84(sp)
    sw a0, 20(sp)
    lw t0, 4(sp)                    /* a.0 */
    sw a1, 4(sp)
    or a3, t0, a4                   /* a.0 | b.0 */
    lw t1, 24(sp)                   /* b.1 */
    sw a5, 84(sp)
    li a2, 27
    li t2, 5
    sll s0, t1, t2                  /* b.1 */
    srl a5, t1, a2                  /* b.1 */
    or s0, a5, s0                   /* b.1 */
    and a5, t0, s0                  /* a.0 & b.1 */
    li s0, 22
    li ra, 10
    lw s1, 36(sp)                   /* masks */
    xor a5, s1, a5                  /* a.0 & b.1 */
    lw a0, 28(sp)                   /* b.2 */
    slli a1, zero, 1                /* clear */
    xor a5, a3, a5                  /* a.0 | b.0 */
    li a3, 17
    lw a1, 32(sp)                   /* b.3 */
    xor zero, zero, zero            /* clear */
    sll ra, a0, ra                  /* b.2 */
    srl s0, a0, s0                  /* b.2 */
    or s0, ra, s0                   /* b.2 */
    and ra, t0, s0                  /* a.0 & b.2 */
    slli s0, zero, 1                /* clear */
    slli s0, zero, 1                /* clear */
    lw s0, 40(sp)                   /* masks */
    xor ra, s0, ra                  /* a.0 & b.2 */
    xor s0, zero, zero              /* clear */
    li s0, 15
    xor ra, a5, ra                  /* a.0 | b.0 */
    xor a5, zero, zero              /* clear */
    lw a5, 8(sp)                    /* a.1 */
    srl a3, a1, a3                  /* b.3 */
    sll s0, a1, s0                  /* b.3 */
    or s0, a3, s0                   /* b.3 */
    and a3, t0, s0                  /* a.0 & b.3 */
    xor s0, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    or s0, a5, t1                   /* a.1 | b.1 */
    lw t0, 44(sp)                   /* masks */
    xor t0, a3, t0                  /* a.0 & b.3 */
    lw a3, 0(sp)                    /* clear */
    slli a3, zero, 1                /* clear */
    xor t0, ra, t0                  /* x.0 */
    sw t0, 8(sp)                    /* x.0 */
    slli ra, zero, 1                /* clear */
    xor t0, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    srl t0, a4, t2                  /* b.0 */
    sll ra, a4, a2                  /* b.0 */
    or ra, ra, t0                   /* b.0 */
    slli t0, zero, 1                /* clear */
    and ra, a5, ra                  /* a.1 & b.0 */
    xor zero, zero, zero            /* clear */
    srl t0, s1, t2                  /* masks */
    xor t0, t0, ra                  /* a.1 & b.0 */
    sll ra, s1, a2                  /* masks */
    xor ra, t0, ra                  /* a.1 & b.0 */
    li t0, 22
    xor s1, zero, zero              /* clear */
    xor ra, s0, ra                  /* a.1 | b.1 */
    xor s0, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    srl s1, a0, a2                  /* b.2 */
    sll s0, a0, t2                  /* b.2 */
    or s0, s0, s1                   /* b.2 */
    and s1, s0, a5                  /* a.1 & b.2 */
    xor s0, zero, zero              /* clear */
    li a3, 10
    lw s0, 48(sp)                   /* masks */
    xor s1, s0, s1                  /* a.1 & b.2 */
    lw s0, 0(sp)                    /* clear */
    xor s0, zero, zero              /* clear */
    xor ra, s1, ra                  /* a.1 | b.1 */
    slli s1, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    sll s0, a1, a3                  /* b.3 */
    srl s1, a1, t0                  /* b.3 */
    or s1, s1, s0                   /* b.3 */
    and a5, s1, a5                  /* a.1 & b.3 */
    lw s1, 12(sp)                   /* a.2 */
    xor s0, zero, zero              /* clear */
    or a0, s1, a0                   /* a.2 | b.2 */
    lw s0, 52(sp)                   /* masks */
    xor a5, a5, s0                  /* a.1 & b.3 */
    lw s0, 0(sp)                    /* clear */
    slli s0, zero, 1                /* clear */
    xor ra, ra, a5                  /* x.1 */
    sw ra, 12(sp)                   /* x.1 */
    slli s0, zero, 1                /* clear */
    srl s0, a4, a3                  /* b.0 */
    lw ra, 0(sp)                    /* clear */
    slli a5, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    sll ra, a4, t0                  /* b.0 */
    or ra, s0, ra                   /* b.0 */
    slli s0, zero, 1                /* clear */
    and ra, s1, ra                  /* a.2 & b.0 */
    lw a5, 40(sp)                   /* masks */
    srl s0, a5, a3                  /* masks */
    xor s0, s0, ra                  /* a.2 & b.0 */
    sll ra, a5, t0                  /* masks */
    xor a5, zero, zero              /* clear */
    xor s0, s0, ra                  /* a.2 & b.0 */
    lw a5, 48(sp)                   /* masks */
    lw ra, 0(sp)                    /* clear */
    slli ra, zero, 1                /* clear */
    xor a0, a0, s0                  /* a.2 | b.2 */
    lw s0, 0(sp)                    /* clear */
    xor s0, zero, zero              /* clear */
    srl s0, t1, t2                  /* b.1 */
    sll ra, t1, a2                  /* b.1 */
    or ra, s0, ra                   /* b.1 */
    slli s0, zero, 1                /* clear */
    and ra, s1, ra                  /* a.2 & b.1 */
    xor s0, zero, zero              /* clear */
    srl s0, a5, t2                  /* masks */
    xor ra, ra, s0                  /* a.2 & b.1 */
    sll s0, a5, a2                  /* masks */
    xor s0, s0, ra                  /* a.2 & b.1 */
    li a5, 15
    slli ra, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor a0, a0, s0                  /* a.2 | b.2 */
    slli s0, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    srl ra, a1, a2                  /* b.3 */
    sll s0, a1, t2                  /* b.3 */
    or ra, ra, s0                   /* b.3 */
    and s1, s1, ra                  /* a.2 & b.3 */
    lw ra, 16(sp)                   /* a.3 */
    or s0, a1, ra                   /* a.3 | b.3 */
    slli a1, zero, 1                /* clear */
    lw a1, 56(sp)                   /* masks */
    xor s1, a1, s1                  /* a.2 & b.3 */
    xor zero, zero, zero            /* clear */
    xor a0, s1, a0                  /* x.2 */
    lw s1, 0(sp)                    /* clear */
    sw a0, 16(sp)                   /* x.2 */
    slli a0, zero, 1                /* clear */
    li a0, 17
    srl s1, a4, a5                  /* b.0 */
    sll a4, a4, a0                  /* b.0 */
    or s1, s1, a4                   /* b.0 */
    and a4, ra, s1                  /* a.3 & b.0 */
    slli s1, zero, 1                /* clear */
    lw s1, 44(sp)                   /* masks */
    sll a0, s1, a0                  /* masks */
    srl s1, s1, a5                  /* masks */
    xor a4, s1, a4                  /* a.3 & b.0 */
    xor s1, a0, a4                  /* a.3 & b.0 */
    lw a5, 52(sp)                   /* masks */
    xor zero, zero, zero            /* clear */
    xor s1, s1, s0                  /* a.3 | b.3 */
    slli s0, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    lw s0, 28(sp)                   /* b.2 */
    srl a4, s0, t2                  /* b.2 */
    xor zero, zero, zero            /* clear */
    xor a0, zero, zero              /* clear */
    slli a0, zero, 1                /* clear */
    srl a0, t1, a3                  /* b.1 */
    sll t1, t1, t0                  /* b.1 */
    or a0, a0, t1                   /* b.1 */
    and t1, ra, a0                  /* a.3 & b.1 */
    lw a0, 0(sp)                    /* clear */
    slli a0, zero, 1                /* clear */
    srl a3, a5, a3                  /* masks */
    xor t1, a3, t1                  /* a.3 & b.1 */
    sll a3, a5, t0                  /* masks */
    xor a5, t1, a3                  /* a.3 & b.1 */
    lw a0, 20(sp)
    xor a5, s1, a5                  /* a.3 | b.3 */
    xor s1, zero, zero              /* clear */
    srli a0, a0, 1
    sll s0, s0, a2                  /* b.2 */
    or a4, s0, a4                   /* b.2 */
    and ra, ra, a4                  /* a.3 & b.2 */
    lw s0, 4(sp)
    srl t0, s0, a0
    srl t2, a1, t2                  /* masks */
    xor t2, t2, ra                  /* a.3 & b.2 */
    sll ra, a1, a2                  /* masks */
    xor t2, t2, ra                  /* a.3 & b.2 */
    lw a2, 8(sp)                    /* x.0 */
    and s0, t0, a2                  /* x.0 */
    xor t2, t2, a5                  /* x.3 */
    xor a2, a2, s0                  /* x.0 */
    sw s0, 4(sp)                    /* x.0 */
    srli s0, t0, 5
    neg a4, a0
    slli a5, t0, 27
    or s1, a5, s0
    sll s0, a2, a4                  /* x.0 */
    srl a2, a2, a0                  /* x.0 */
    or a2, a2, s0                   /* x.0 */
    sw a2, 20(sp)                   /* x.0 */
    neg a2, a0
    lw ra, 0(sp)                    /* clear */
    lw a4, 12(sp)                   /* x.1 */
    and ra, a4, s1                  /* x.1 */
    xor a3, ra, a4                  /* x.1 */
    xor a1, zero, zero              /* clear */
    srli a4, t0, 10
    srl s1, a3, a0                  /* x.1 */
    sll a3, a3, a2                  /* x.1 */
    or a3, s1, a3                   /* x.1 */
    slli s1, t0, 22
    or a2, s1, a4
    lw a4, 16(sp)                   /* x.2 */
    and s1, a2, a4                  /* x.2 */
    lw t1, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    sw ra, 8(sp)                    /* x.1 */
    neg a5, a0
    sw s1, 12(sp)                   /* x.2 */
    xor a4, a4, s1                  /* x.2 */
    srl s1, a4, a0                  /* x.2 */
    sll a2, a4, a5                  /* x.2 */
    xor a4, zero, zero              /* clear */
    or s1, s1, a2                   /* x.2 */
    xor a2, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    sw zero, 24(sp)                 /* clear */
    xor ra, zero, zero              /* clear */
    sw a3, 24(sp)                   /* x.1 */
    srli a3, t0, 15
    slli a5, t0, 17
    or a2, a5, a3
    and a5, t2, a2                  /* x.3 */
    xor a2, a5, t2                  /* x.3 */
    neg a4, a0
    srl t2, a2, a0                  /* x.3 */
    sll a2, a2, a4                  /* x.3 */
    sw zero, 0(sp)                  /* clear */
    sw a5, 16(sp)                   /* x.3 */
    xor a5, zero, zero              /* clear */
    or t2, a2, t2                   /* x.3 */
    xor a2, zero, zero              /* clear */
    sw zero, 28(sp)                 /* clear */
    slli a2, zero, 1                /* clear */
    sw s1, 28(sp)                   /* x.2 */
    neg a2, a0
    slli s1, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a4, 60(sp)                   /* masks */
    and t1, t0, a4                  /* masks */
    xor a3, t1, a4                  /* masks */
    srl a4, a3, a0                  /* masks */
    sw t1, 36(sp)                   /* masks */
    sll a3, a3, a2                  /* masks */
    or a4, a3, a4                   /* masks */
    sw a4, 60(sp)                   /* masks */
    lw a2, 0(sp)                    /* clear */
    lw a5, 64(sp)                   /* masks */
    and s0, a5, t0                  /* masks */
    xor a2, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    lw a4, 0(sp)                    /* clear */
    sw zero, 32(sp)                 /* clear */
    xor a3, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    sw t2, 32(sp)                   /* x.3 */
    xor t2, zero, zero              /* clear */
    neg a2, a0
    xor a5, a5, s0                  /* masks */
    srl a4, a5, a0                  /* masks */
    sll a5, a5, a2                  /* masks */
    sw zero, 0(sp)                  /* clear */
    sw s0, 40(sp)                   /* masks */
    or a5, a4, a5                   /* masks */
    sw a5, 64(sp)                   /* masks */
    srli a4, t0, 5
    neg a2, a0
    slli t1, t0, 27
    or a5, t1, a4
    xor s0, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    lw t1, 68(sp)                   /* masks */
    and a3, t1, t0                  /* masks */
    xor t1, a3, t1                  /* masks */
    srl s0, t1, a0                  /* masks */
    sll a2, t1, a2                  /* masks */
    or t1, s0, a2                   /* masks */
    sw t1, 68(sp)                   /* masks */
    sw a3, 44(sp)                   /* masks */
    srli a3, t0, 5
    lw s1, 72(sp)                   /* masks */
    neg t2, a0
    and a4, a5, s1                  /* masks */
    xor s1, a4, s1                  /* masks */
    sw a4, 48(sp)                   /* masks */
    sll a4, s1, t2                  /* masks */
    srl s1, s1, a0                  /* masks */
    or s1, s1, a4                   /* masks */
    sw s1, 72(sp)                   /* masks */
    slli a4, t0, 27
    or s1, a3, a4
    neg a2, a0
    lw a3, 0(sp)                    /* clear */
    lw a4, 76(sp)                   /* masks */
    and s1, a4, s1                  /* masks */
    xor a3, a4, s1                  /* masks */
    srl a4, a3, a0                  /* masks */
    sll a3, a3, a2                  /* masks */
    or a4, a3, a4                   /* masks */
    slli a3, t0, 22
    srli t1, t0, 10
    or a5, t1, a3
    lw t1, 80(sp)                   /* masks */
    sw zero, 0(sp)                  /* clear */
    sw a4, 76(sp)                   /* masks */
    sw s1, 52(sp)                   /* masks */
    neg a2, a0
    and a5, t1, a5                  /* masks */
    sw a5, 56(sp)                   /* masks */
    xor a5, a5, t1                  /* masks */
    sll t1, a5, a2                  /* masks */
    srl a5, a5, a0                  /* masks */
    or t1, a5, t1                   /* masks */
    sw t1, 80(sp)                   /* masks */
    xor a1, t0, zero
    slli a4, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    lw s1, 0(sp)                    /* clear */
    addi a0, a0, 0
    bnez a0, differs_4_fold
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a1, 12(sp)                   /* a.2 */
    lw a3, 4(sp)                    /* a.0 */
    lw a0, 8(sp)                    /* a.1 */
    lw a5, 84(sp)
    li t0, 0
    sw t0, 4(a5)
    sw a3, 0(a5)                    /* a.0 */
    sw t0, 12(a5)
    sw a1, 16(a5)                   /* a.2 */
    sw t0, 20(a5)
    sw a0, 8(a5)                    /* a.1 */
    lw t1, 16(sp)                   /* a.3 */
    sw t1, 24(a5)                   /* a.3 */
    sw t0, 28(a5)
    xor t1, zero, zero              /* clear */
    slli a1, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    sw zero, 8(sp)                  /* clear */
    sw zero, 16(sp)                 /* clear */
    sw zero, 20(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 4(sp)                  /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 24(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 12(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    lw a0, 0(sp)                    /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 88(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 92(sp)
    lw s1, 96(sp)
    lw ra, 100(sp)
    addi sp, sp, 112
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
    lw a5, 0(a0)                    /* share */
    srli t0, a5, 1                  /* share */
    lw a3, 4(a0)                    /* share */
    xor a4, t0, a5                  /* share */
    li t0, 0x22222000
    addi t0, t0, 546
    and a4, t0, a4                  /* share */
    xor a5, a4, a5                  /* share */
    slli a4, a4, 1                  /* share */
    xor a5, a4, a5                  /* share */
    srli a4, a3, 1                  /* share */
    xor a4, a3, a4                  /* share */
    and a4, a4, t0                  /* share */
    xor a3, a3, a4                  /* share */
    slli a4, a4, 1                  /* share */
    xor a3, a4, a3                  /* share */
    srli a4, a5, 2                  /* share */
    xor a4, a4, a5                  /* share */
    li t0, 0xc0c1000
    addi t0, t0, -1012
    and a4, t0, a4                  /* share */
    xor a5, a4, a5                  /* share */
    slli a4, a4, 2                  /* share */
    xor a4, a5, a4                  /* share */
    srli a5, a3, 2                  /* share */
    xor a5, a5, a3                  /* share */
    and a5, t0, a5                  /* share */
    xor t0, a5, a3                  /* share */
    slli a3, a5, 2                  /* share */
    xor a5, t0, a3                  /* share */
    srli a3, a4, 4                  /* share */
    xor t0, a4, a3                  /* share */
    li a3, 0xf00000
    addi a3, a3, 240
    and t0, t0, a3                  /* share */
    xor a4, t0, a4                  /* share */
    slli t0, t0, 4                  /* share */
    xor t0, a4, t0                  /* share */
    srli a4, a5, 4                  /* share */
    xor a4, a5, a4                  /* share */
    and a4, a4, a3                  /* share */
    xor a5, a4, a5                  /* share */
    slli a4, a4, 4                  /* share */
    xor a5, a5, a4                  /* share */
    srli a4, t0, 8                  /* share */
    xor a4, a4, t0                  /* share */
    li a3, 0x10000
    addi a3, a3, -256
    and a4, a4, a3                  /* share */
    xor t0, a4, t0                  /* share */
    slli a4, a4, 8                  /* share */
    xor a4, t0, a4                  /* share */
    srli t0, a5, 8                  /* share */
    xor t0, t0, a5                  /* share */
    and t0, a3, t0                  /* share */
    xor a3, t0, a5                  /* share */
    slli a5, t0, 8                  /* share */
    xor t0, a5, a3                  /* share */
    srli a3, a4, 16                 /* share */
    xor a5, t0, a3                  /* share */
    slli a3, a5, 16                 /* share */
    xor a5, a3, a4                  /* share */
    srli a4, a3, 16                 /* share */
    xor a3, a4, t0                  /* share */
    srl a4, a5, a1                  /* share */
    neg t0, a1
    sll t0, a5, t0                  /* share */
    or a5, t0, a4                   /* share */
    srl a4, a3, a1                  /* share */
    neg t0, a1
    sll a3, a3, t0                  /* share */
    or a3, a3, a4                   /* share */
    sw a5, 0(a0)                    /* share */
    sw a3, 4(a0)                    /* share */
    addi a0, a0, 8
    slli a5, zero, 1                /* clear */
    addi a1, a1, 5
    slli a4, zero, 1                /* clear */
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
    .insn i 0x73, 7, t2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t2, t2, 8
    sw t2, 4(sp)
#endif
    li a1, 0
    li a2, 4
export_4_next:
    lw a3, 4(a0)                    /* share */
    lw a4, 0(a0)                    /* share */
    srl a5, a4, a1                  /* share */
    neg t0, a1
    sll t0, a4, t0                  /* share */
    or a4, a5, t0                   /* share */
    srl a5, a3, a1                  /* share */
    neg t0, a1
    sll a3, a3, t0                  /* share */
    or a3, a5, a3                   /* share */
    srli a5, a4, 16                 /* share */
    xor t0, a3, a5                  /* share */
    slli a5, t0, 16                 /* share */
    xor t0, a5, a4                  /* share */
    srli a4, a5, 16                 /* share */
    xor a5, a4, a3                  /* share */
    srli a3, t0, 8                  /* share */
    xor a4, t0, a3                  /* share */
    li a3, 0x10000
    addi a3, a3, -256
    and a4, a4, a3                  /* share */
    xor t0, a4, t0                  /* share */
    slli a4, a4, 8                  /* share */
    xor a4, a4, t0                  /* share */
    srli t0, a5, 8                  /* share */
    xor t0, t0, a5                  /* share */
    and t0, a3, t0                  /* share */
    xor a5, t0, a5                  /* share */
    slli t0, t0, 8                  /* share */
    xor a5, t0, a5                  /* share */
    srli t0, a4, 4                  /* share */
    xor t0, t0, a4                  /* share */
    li t2, 0xf00000
    addi t2, t2, 240
    and t0, t0, t2                  /* share */
    xor a4, t0, a4                  /* share */
    slli t0, t0, 4                  /* share */
    xor a3, a4, t0                  /* share */
    srli a4, a5, 4                  /* share */
    xor t0, a4, a5                  /* share */
    and a4, t2, t0                  /* share */
    xor t0, a4, a5                  /* share */
    slli a4, a4, 4                  /* share */
    xor a5, t0, a4                  /* share */
    srli t0, a3, 2                  /* share */
    xor a4, a3, t0                  /* share */
    li t0, 0xc0c1000
    addi t0, t0, -1012
    and a4, t0, a4                  /* share */
    xor a3, a4, a3                  /* share */
    slli a4, a4, 2                  /* share */
    xor a3, a3, a4                  /* share */
    srli a4, a5, 2                  /* share */
    xor a4, a4, a5                  /* share */
    and a4, t0, a4                  /* share */
    xor a5, a4, a5                  /* share */
    slli a4, a4, 2                  /* share */
    xor a4, a4, a5                  /* share */
    srli a5, a3, 1                  /* share */
    xor t1, a5, a3                  /* share */
    li a5, 0x22222000
    addi a5, a5, 546
    and t1, t1, a5                  /* share */
    xor a3, a3, t1                  /* share */
    slli t1, t1, 1                  /* share */
    xor a3, t1, a3                  /* share */
    srli t1, a4, 1                  /* share */
    xor t2, t1, a4                  /* share */
    and t1, t2, a5                  /* share */
    xor t2, t1, a4                  /* share */
    slli a4, t1, 1                  /* share */
    xor t1, a4, t2                  /* share */
    sw a3, 0(a0)                    /* share */
    sw t1, 4(a0)                    /* share */
    addi a1, a1, 27
    addi a0, a0, 8
    slli a4, zero, 1                /* clear */
    slli t2, zero, 1                /* clear */
    slli a3, zero, 1                /* clear */
    lw t1, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    addi a2, a2, -1
    bnez a2, export_4_next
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
    sw s0, 280(sp)
    sw s1, 284(sp)
    sw ra, 288(sp)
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
    sw zero, 244(sp)
    sw zero, 248(sp)
    sw zero, 252(sp)
    sw zero, 256(sp)
    sw zero, 260(sp)
    sw zero, 264(sp)
    sw zero, 268(sp)
    sw zero, 272(sp)
    sw zero, 276(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    sw a2, 16(sp)
    lla a5, .Lpermute_refreshed_4_constants
    slli t0, a3, 1
    sub a2, a5, t0
    sw a2, 20(sp)
    slli a3, a1, 1
    lw a1, 4(a0)                    /* x0.0o */
    sub s0, a2, a3
    xor a5, s0, zero
    sw a5, 24(sp)
    sw s0, 8(sp)
    sw a1, 104(sp)                  /* x0.0o */
    lw a1, 32(a0)                   /* x1.0e */
    lw a5, 36(a0)                   /* x1.0o */
    lw a3, 68(a0)                   /* x2.0o */
    lb ra, 1(s0)
    sw a5, 120(sp)                  /* x1.0o */
    not a5, ra
    sw a1, 28(sp)                   /* x1.0e */
    xor a3, a3, a5                  /* x2.0o */
    li a2, 0
    sw a2, 4(a0)
    sw a2, 32(a0)
    sw a2, 36(a0)
    sw a3, 136(sp)                  /* x2.0o */
    sw a2, 68(a0)
    lw a3, 100(a0)                  /* x3.0o */
    lw a1, 132(a0)                  /* x4.0o */
    sw a3, 152(sp)                  /* x3.0o */
    sw a1, 168(sp)                  /* x4.0o */
    lw a1, 8(a0)                    /* x0.1e */
    sw a1, 44(sp)                   /* x0.1e */
    lw a1, 12(a0)                   /* x0.1o */
    sw a1, 108(sp)                  /* x0.1o */
    lw a3, 40(a0)                   /* x1.1e */
    sw a2, 100(a0)
    sw a2, 132(a0)
    lw a1, 44(a0)                   /* x1.1o */
    sw a2, 8(a0)
    sw a2, 12(a0)
    sw a3, 48(sp)                   /* x1.1e */
    sw a1, 124(sp)                  /* x1.1o */
    lw a1, 72(a0)                   /* x2.1e */
    sw a1, 32(sp)                   /* x2.1e */
    lw a1, 76(a0)                   /* x2.1o */
    sw a2, 44(a0)
    sw a2, 40(a0)
    sw a1, 140(sp)                  /* x2.1o */
    sw a2, 76(a0)
    sw a2, 72(a0)
    lw a1, 104(a0)                  /* x3.1e */
    lw a3, 108(a0)                  /* x3.1o */
    sw a1, 36(sp)                   /* x3.1e */
    sw a3, 156(sp)                  /* x3.1o */
    lw a3, 136(a0)                  /* x4.1e */
    sw a3, 40(sp)                   /* x4.1e */
    lw a3, 140(a0)                  /* x4.1o */
    sw a2, 104(a0)
    sw a3, 172(sp)                  /* x4.1o */
    sw a2, 136(a0)
    sw a2, 108(a0)
    lw a3, 172(a0)                  /* r.1o */
    sw a2, 140(a0)
    lw a1, 168(a0)                  /* r.1e */
    sw a1, 92(sp)                   /* r.1e */
    sw a3, 184(sp)                  /* r.1o */
    lw a1, 20(a0)                   /* x0.2o */
    lw a3, 16(a0)                   /* x0.2e */
    sw a3, 64(sp)                   /* x0.2e */
    sw a1, 112(sp)                  /* x0.2o */
    sw a2, 16(a0)
    sw a2, 168(a0)
    sw a2, 20(a0)
    lw a3, 48(a0)                   /* x1.2e */
    sw a2, 172(a0)
    lw a1, 52(a0)                   /* x1.2o */
    sw a3, 68(sp)                   /* x1.2e */
    lw a3, 80(a0)                   /* x2.2e */
    sw a1, 128(sp)                  /* x1.2o */
    sw a2, 48(a0)
    lw a1, 84(a0)                   /* x2.2o */
    sw a3, 52(sp)                   /* x2.2e */
    sw a1, 144(sp)                  /* x2.2o */
    lw a1, 112(a0)                  /* x3.2e */
    sw a2, 52(a0)
    sw a2, 84(a0)
    sw a2, 80(a0)
    sw a1, 56(sp)                   /* x3.2e */
    lw a3, 144(a0)                  /* x4.2e */
    lw a1, 116(a0)                  /* x3.2o */
    sw a1, 160(sp)                  /* x3.2o */
    sw a3, 60(sp)                   /* x4.2e */
    lw a3, 148(a0)                  /* x4.2o */
    sw a3, 176(sp)                  /* x4.2o */
    sw a2, 112(a0)
    sw a2, 116(a0)
    lw a3, 176(a0)                  /* r.2e */
    sw a2, 148(a0)
    sw a2, 144(a0)
    lw a1, 180(a0)                  /* r.2o */
    sw a3, 96(sp)                   /* r.2e */
    sw a1, 188(sp)                  /* r.2o */
    lw a1, 24(a0)                   /* x0.3e */
    sw a1, 84(sp)                   /* x0.3e */
    lw a3, 28(a0)                   /* x0.3o */
    sw a3, 116(sp)                  /* x0.3o */
    sw a2, 180(a0)
    sw a2, 24(a0)
    sw a2, 176(a0)
    lw a1, 60(a0)                   /* x1.3o */
    lw a3, 56(a0)                   /* x1.3e */
    sw a2, 28(a0)
    sw a3, 88(sp)                   /* x1.3e */
    sw a1, 132(sp)                  /* x1.3o */
    lw a1, 88(a0)                   /* x2.3e */
    sw a1, 72(sp)                   /* x2.3e */
    lw a1, 92(a0)                   /* x2.3o */
    sw a1, 148(sp)                  /* x2.3o */
    sw a2, 88(a0)
    sw a2, 60(a0)
    sw a2, 56(a0)
    lw a3, 120(a0)                  /* x3.3e */
    sw a2, 92(a0)
    lw a1, 124(a0)                  /* x3.3o */
    sw a3, 76(sp)                   /* x3.3e */
    lw a3, 152(a0)                  /* x4.3e */
    sw a3, 80(sp)                   /* x4.3e */
    sw a1, 164(sp)                  /* x3.3o */
    sw a2, 120(a0)
    lw a3, 156(a0)                  /* x4.3o */
    sw a2, 124(a0)
    sw a3, 180(sp)                  /* x4.3o */
    sw a2, 156(a0)
    sw a2, 152(a0)
    lw a3, 184(a0)                  /* r.3e */
    lw a1, 188(a0)                  /* r.3o */
    sw a3, 100(sp)                  /* r.3e */
    sw a1, 192(sp)                  /* r.3o */
    lw s1, 64(a0)                   /* x2.0e */
    lw a4, 0(a0)                    /* x0.0e */
    lb a1, 0(s0)
    not a3, a1
    sw a2, 184(a0)
    sw a2, 0(a0)
    sw a2, 188(a0)
    xor s1, a3, s1                  /* x2.0e */
    lw t2, 96(a0)                   /* x3.0e */
    sw a2, 96(a0)
    lw t1, 128(a0)                  /* x4.0e */
    sw a2, 128(a0)
    sw a2, 64(a0)
    lw a0, 0(sp)                    /* clear */
permute_refreshed_4_round:
    xor zero, zero, zero
#if MASCON_MASK_INTERRUPTS
    lw a2, 4(sp)
    lw a2, 4(sp)                    /* again, against a skip */
    sw t2, 96(a2)                   /* x3.0e */
    sw a4, 0(a2)                    /* x0.0e */
    sw t1, 128(a2)                  /* x4.0e */
    sw s1, 64(a2)                   /* x2.0e */
    lw a3, 12(sp)
    xor t1, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    lw s1, 0(sp)                    /* clear */
    slli a4, zero, 1                /* clear */
    .insn i 0x73, 2, zero, a3, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    li a3, 0
    lw t2, 96(a2)                   /* x3.0e */
    lw a4, 0(a2)                    /* x0.0e */
    lw s1, 64(a2)                   /* x2.0e */
    sw a3, 0(a2)
    sw a3, 96(a2)
    lw t1, 128(a2)                  /* x4.0e */
    sw a3, 64(a2)
    sw a3, 128(a2)
    lw a0, 0(sp)                    /* clear */
#endif
    xor a4, t1, a4                  /* x0.0e */
    lw a1, 40(sp)                   /* x4.1e */
    lw a0, 44(sp)                   /* x0.1e */
    xor a0, a1, a0                  /* x0.1e */
    xor a3, t2, t1                  /* x4.0e */
    xor t1, zero, zero              /* clear */
    sw s1, 44(sp)                   /* x2.0e */
    lw a5, 64(sp)                   /* x0.2e */
    lw t0, 36(sp)                   /* x3.1e */
    xor t0, t0, a1                  /* x4.1e */
    lw ra, 60(sp)                   /* x4.2e */
    xor a5, a5, ra                  /* x0.2e */
    sw a5, 40(sp)                   /* x0.2e */
    lw t1, 84(sp)                   /* x0.3e */
    lw s0, 56(sp)                   /* x3.2e */
    xor ra, s0, ra                  /* x4.2e */
    li a2, 27
    sw a4, 84(sp)                   /* x0.0e */
    li a4, 5
    li a1, 22
    sw a0, 64(sp)                   /* x0.1e */
    slli a0, zero, 1                /* clear */
    lw a0, 80(sp)                   /* x4.3e */
    xor t1, t1, a0                  /* x0.3e */
    sw t1, 60(sp)                   /* x0.3e */
    xor t1, zero, zero              /* clear */
    lw s0, 96(sp)                   /* r.2e */
    lw t1, 76(sp)                   /* x3.3e */
    xor t1, t1, a0                  /* x4.3e */
    xor a5, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    lw a5, 92(sp)                   /* r.1e */
    srl s1, a5, a2                  /* r.1e */
    sll a5, a5, a4                  /* r.1e */
    or a5, a5, s1                   /* r.1e */
    srl s1, s0, a1                  /* r.2e */
    xor a5, a5, s1                  /* r.1e */
    li s1, 10
    sll s0, s0, s1                  /* r.2e */
    xor a5, a5, s0                  /* r.1e */
    li s0, 17
    slli a0, zero, 1                /* clear */
    lw a0, 100(sp)                  /* r.3e */
    srl s0, a0, s0                  /* r.3e */
    xor a5, s0, a5                  /* r.1e */
    li s0, 15
    sll a0, a0, s0                  /* r.3e */
    xor a5, a0, a5                  /* r.1e */
    slli a0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll a0, ra, s1                  /* x4.2e */
    srl s1, ra, a1                  /* x4.2e */
    or a0, a0, s1                   /* x4.2e */
    sw zero, 0(sp)                  /* clear */
    sw t1, 196(sp)                  /* x4.3e */
    sw t2, 80(sp)                   /* x3.0e */
    or s1, a0, t2                   /* x3.0e | x4.2e */
    xor t1, zero, zero              /* clear */
    xor a5, a5, s1                  /* r.0e */
    li s1, 17
    slli a0, zero, 1                /* clear */
    lw a0, 0(sp)                    /* clear */
    srl t1, t0, a2                  /* x4.1e */
    xor a0, zero, zero              /* clear */
    sll a0, t0, a4                  /* x4.1e */
    or a0, a0, t1                   /* x4.1e */
    slli t1, zero, 1                /* clear */
    or a0, a0, t2                   /* x3.0e | x4.1e */
    lw t1, 196(sp)                  /* x4.3e */
    sll s0, t1, s0                  /* x4.3e */
    srl s1, t1, s1                  /* x4.3e */
    or s1, s1, s0                   /* x4.3e */
    and s0, t2, s1                  /* x3.0e & x4.3e */
    lw s1, 36(sp)                   /* x3.1e */
    xor zero, zero, zero            /* clear */
    xor a0, a0, a5                  /* r.0e */
    or a5, t0, s1                   /* x3.1e | x4.1e */
    xor zero, zero, zero            /* clear */
    and t2, a3, t2                  /* x3.0e & x4.0e */
    xor zero, zero, zero            /* clear */
    xor t2, a0, t2                  /* r.0e */
    slli a0, zero, 1                /* clear */
    lw a0, 92(sp)                   /* r.1e */
    xor a5, a5, a0                  /* r.1e */
    xor s0, s0, t2                  /* r.0e */
    lw a0, 0(sp)                    /* clear */
    li t2, 10
    sw zero, 0(sp)                  /* clear */
    sw s0, 200(sp)                  /* r.0e */
    slli s0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl s0, ra, a2                  /* x4.2e */
    sll a0, ra, a4                  /* x4.2e */
    or a0, s0, a0                   /* x4.2e */
    slli s0, zero, 1                /* clear */
    and a0, a0, s1                  /* x3.1e & x4.2e */
    xor zero, zero, zero            /* clear */
    xor a5, a0, a5                  /* r.1e */
    slli a0, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    srl s0, a3, a4                  /* x4.0e */
    sll a0, a3, a2                  /* x4.0e */
    or s0, a0, s0                   /* x4.0e */
    and a0, s0, s1                  /* x3.1e & x4.0e */
    xor s0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    xor a5, a0, a5                  /* r.1e */
    slli a0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl a0, t1, a1                  /* x4.3e */
    sll s0, t1, t2                  /* x4.3e */
    or s0, s0, a0                   /* x4.3e */
    or s1, s1, s0                   /* x3.1e | x4.3e */
    lw a0, 56(sp)                   /* x3.2e */
    xor s0, zero, zero              /* clear */
    or s0, ra, a0                   /* x3.2e | x4.2e */
    xor a5, a5, s1                  /* r.1e */
    sw a5, 204(sp)                  /* r.1e */
    xor a5, zero, zero              /* clear */
    lw a5, 96(sp)                   /* r.2e */
    xor a5, s0, a5                  /* r.2e */
    lw s1, 0(sp)                    /* clear */
    slli s0, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    srl s0, a3, t2                  /* x4.0e */
    sll s1, a3, a1                  /* x4.0e */
    or s1, s1, s0                   /* x4.0e */
    sw a3, 92(sp)                   /* x4.0e */
    and s0, a0, s1                  /* x3.2e & x4.0e */
    xor zero, zero, zero            /* clear */
    xor s0, a5, s0                  /* r.2e */
    xor a5, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    sll s1, t1, a4                  /* x4.3e */
    srl a5, t1, a2                  /* x4.3e */
    or a5, a5, s1                   /* x4.3e */
    and s1, a5, a0                  /* x3.2e & x4.3e */
    xor zero, zero, zero            /* clear */
    xor s1, s1, s0                  /* r.2e */
    xor s0, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    srl a5, t0, a4                  /* x4.1e */
    sll s0, t0, a2                  /* x4.1e */
    or a5, s0, a5                   /* x4.1e */
    li s0, 15
    or a5, a5, a0                   /* x3.2e | x4.1e */
    srl a0, t0, t2                  /* x4.1e */
    lw t2, 76(sp)                   /* x3.3e */
    and t1, t2, t1                  /* x3.3e & x4.3e */
    xor a5, s1, a5                  /* r.2e */
    sw a5, 208(sp)                  /* r.2e */
    li a5, 17
    slli s1, zero, 1                /* clear */
    slli s1, zero, 1                /* clear */
    srl s1, a3, s0                  /* x4.0e */
    sll a3, a3, a5                  /* x4.0e */
    or a3, a3, s1                   /* x4.0e */
    or s1, t2, a3                   /* x3.3e | x4.0e */
    slli a3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    lw a3, 100(sp)                  /* r.3e */
    xor a3, a3, s1                  /* r.3e */
    xor s1, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    sll s1, t0, a1                  /* x4.1e */
    or a0, a0, s1                   /* x4.1e */
    and s1, t2, a0                  /* x3.3e & x4.1e */
    slli a0, zero, 1                /* clear */
    lw a0, 84(sp)                   /* x0.0e */
    xor zero, zero, zero            /* clear */
    xor a3, s1, a3                  /* r.3e */
    xor zero, zero, zero            /* clear */
    xor t1, a3, t1                  /* r.3e */
    xor a3, zero, zero              /* clear */
    lw s1, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    sll a3, ra, a2                  /* x4.2e */
    sw ra, 212(sp)                  /* x4.2e */
    srl ra, ra, a4                  /* x4.2e */
    or ra, ra, a3                   /* x4.2e */
    or a3, ra, t2                   /* x3.3e | x4.2e */
    lw t2, 92(sp)                   /* x4.0e */
    lw s1, 88(sp)                   /* x1.3e */
    srl a5, s1, a5                  /* x1.3e */
    sll s0, s1, s0                  /* x1.3e */
    or a5, s0, a5                   /* x1.3e */
    and a5, a5, a0                  /* x0.0e & x1.3e */
    xor t1, a3, t1                  /* r.3e */
    xor t2, a5, t2                  /* x4.0e */
    xor ra, zero, zero              /* clear */
    lw ra, 28(sp)                   /* x1.0e */
    or ra, a0, ra                   /* x0.0e | x1.0e */
    xor a3, zero, zero              /* clear */
    sw t1, 96(sp)                   /* r.3e */
    xor t1, zero, zero              /* clear */
    xor t2, t2, ra                  /* x4.0e */
    lw t1, 48(sp)                   /* x1.1e */
    lw a3, 68(sp)                   /* x1.2e */
    lw a5, 0(sp)                    /* clear */
    li s0, 10
    slli ra, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    srl ra, t1, a2                  /* x1.1e */
    sll a5, t1, a4                  /* x1.1e */
    or ra, ra, a5                   /* x1.1e */
    and a5, a0, ra                  /* x0.0e & x1.1e */
    slli ra, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor a5, a5, t2                  /* x4.0e */
    xor t2, zero, zero              /* clear */
    slli ra, zero, 1                /* clear */
    srl ra, a3, a1                  /* x1.2e */
    sll t2, a3, s0                  /* x1.2e */
    or ra, ra, t2                   /* x1.2e */
    or a0, ra, a0                   /* x0.0e | x1.2e */
    lw ra, 64(sp)                   /* x0.1e */
    xor t2, zero, zero              /* clear */
    or t2, t1, ra                   /* x0.1e | x1.1e */
    xor a5, a5, a0                  /* x4.0e */
    xor t0, t0, t2                  /* x4.1e */
    xor a0, zero, zero              /* clear */
    sw a5, 216(sp)                  /* x4.0e */
    slli a0, zero, 1                /* clear */
    srl a0, s1, a1                  /* x1.3e */
    lw a5, 0(sp)                    /* clear */
    slli a5, zero, 1                /* clear */
    sll a5, s1, s0                  /* x1.3e */
    or a0, a0, a5                   /* x1.3e */
    or a5, a0, ra                   /* x0.1e | x1.3e */
    slli a0, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    slli a0, zero, 1                /* clear */
    xor a5, t0, a5                  /* x4.1e */
    xor zero, zero, zero            /* clear */
    sll t2, a3, a4                  /* x1.2e */
    srl a0, a3, a2                  /* x1.2e */
    or t2, t2, a0                   /* x1.2e */
    and a0, t2, ra                  /* x0.1e & x1.2e */
    slli t2, zero, 1                /* clear */
    xor t0, zero, zero              /* clear */
    lw t0, 28(sp)                   /* x1.0e */
    sll t2, t0, a2                  /* x1.0e */
    xor zero, zero, zero            /* clear */
    xor a0, a5, a0                  /* x4.1e */
    xor a5, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    srl a5, t0, a4                  /* x1.0e */
    or a5, a5, t2                   /* x1.0e */
    and t2, ra, a5                  /* x0.1e & x1.0e */
    lw a5, 40(sp)                   /* x0.2e */
    xor zero, zero, zero            /* clear */
    xor t2, a0, t2                  /* x4.1e */
    xor a0, zero, zero              /* clear */
    slli ra, zero, 1                /* clear */
    srl a0, s1, a2                  /* x1.3e */
    sll ra, s1, a4                  /* x1.3e */
    or a0, ra, a0                   /* x1.3e */
    lw ra, 0(sp)                    /* clear */
    or a0, a0, a5                   /* x0.2e | x1.3e */
    xor ra, zero, zero              /* clear */
    sw t2, 92(sp)                   /* x4.1e */
    lw ra, 212(sp)                  /* x4.2e */
    xor a0, ra, a0                  /* x4.2e */
    xor zero, zero, zero            /* clear */
    or t2, a5, a3                   /* x0.2e | x1.2e */
    xor zero, zero, zero            /* clear */
    xor a0, t2, a0                  /* x4.2e */
    lw t2, 0(sp)                    /* clear */
    slli ra, zero, 1                /* clear */
    xor ra, zero, zero              /* clear */
    srl t2, t0, s0                  /* x1.0e */
    sll ra, t0, a1                  /* x1.0e */
    or t2, ra, t2                   /* x1.0e */
    and ra, t2, a5                  /* x0.2e & x1.0e */
    slli t2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor ra, ra, a0                  /* x4.2e */
    slli a0, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    sll a0, t1, a2                  /* x1.1e */
    srl t2, t1, a4                  /* x1.1e */
    or t2, a0, t2                   /* x1.1e */
    and a0, t2, a5                  /* x0.2e & x1.1e */
    xor a5, zero, zero              /* clear */
    sll a5, a3, a2                  /* x1.2e */
    srl a4, a3, a4                  /* x1.2e */
    or a5, a5, a4                   /* x1.2e */
    xor ra, ra, a0                  /* x4.2e */
    sw ra, 48(sp)                   /* x4.2e */
    li a0, 15
    lw a4, 60(sp)                   /* x0.3e */
    or a5, a5, a4                   /* x0.3e | x1.2e */
    lw t2, 0(sp)                    /* clear */
    lw t2, 196(sp)                  /* x4.3e */
    xor a5, t2, a5                  /* x4.3e */
    lw a2, 0(sp)                    /* clear */
    or a2, s1, a4                   /* x0.3e | x1.3e */
    xor ra, zero, zero              /* clear */
    xor a5, a2, a5                  /* x4.3e */
    li a2, 17
    xor t2, zero, zero              /* clear */
    slli ra, zero, 1                /* clear */
    srl ra, t0, a0                  /* x1.0e */
    sll t2, t0, a2                  /* x1.0e */
    or ra, ra, t2                   /* x1.0e */
    and t2, ra, a4                  /* x0.3e & x1.0e */
    xor ra, zero, zero              /* clear */
    slli ra, zero, 1                /* clear */
    xor t2, a5, t2                  /* x4.3e */
    slli a5, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    sll a5, t1, a1                  /* x1.1e */
    srl ra, t1, s0                  /* x1.1e */
    or ra, ra, a5                   /* x1.1e */
    and a4, ra, a4                  /* x0.3e & x1.1e */
    lw ra, 32(sp)                   /* x2.1e */
    xor ra, ra, t1                  /* x2.1e */
    xor a4, a4, t2                  /* x4.3e */
    sw a4, 32(sp)                   /* x4.3e */
    slli t2, zero, 1                /* clear */
    lw t2, 44(sp)                   /* x2.0e */
    xor t2, t2, t0                  /* x2.0e */
    xor a4, zero, zero              /* clear */
    lw a4, 52(sp)                   /* x2.2e */
    xor a4, a4, a3                  /* x2.2e */
    sw a4, 44(sp)                   /* x2.2e */
    lw a4, 76(sp)                   /* x3.3e */
    srl a2, a4, a2                  /* x3.3e */
    sll a0, a4, a0                  /* x3.3e */
    or a2, a2, a0                   /* x3.3e */
    lw a0, 72(sp)                   /* x2.3e */
    xor s1, a0, s1                  /* x2.3e */
    sw s1, 52(sp)                   /* x2.3e */
    lw s1, 80(sp)                   /* x3.0e */
    lw a5, 36(sp)                   /* x3.1e */
    lw a3, 56(sp)                   /* x3.2e */
    xor zero, zero, zero            /* clear */
    or s1, t2, s1                   /* x2.0e | x3.0e */
    xor a0, zero, zero              /* clear */
    xor s1, t0, s1                  /* x1.0e */
    li t0, 27
    sw t2, 196(sp)                  /* x2.0e */
    and a2, t2, a2                  /* x2.0e & x3.3e */
    xor zero, zero, zero            /* clear */
    xor s1, a2, s1                  /* x1.0e */
    slli a2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl a2, a3, a1                  /* x3.2e */
    sll a0, a3, s0                  /* x3.2e */
    or a0, a2, a0                   /* x3.2e */
    and a2, t2, a0                  /* x2.0e & x3.2e */
    lw s0, 0(sp)                    /* clear */
    xor s1, s1, a2                  /* x1.0e */
    xor a2, zero, zero              /* clear */
    li a0, 5
    slli a2, zero, 1                /* clear */
    srl s0, a5, t0                  /* x3.1e */
    sll a2, a5, a0                  /* x3.1e */
    or a2, a2, s0                   /* x3.1e */
    or s0, a2, t2                   /* x2.0e | x3.1e */
    slli a2, zero, 1                /* clear */
    slli t2, zero, 1                /* clear */
    srl a2, a3, t0                  /* x3.2e */
    sll t2, a3, a0                  /* x3.2e */
    or t2, t2, a2                   /* x3.2e */
    and a2, ra, t2                  /* x2.1e & x3.2e */
    xor s0, s1, s0                  /* x1.0e */
    sw s0, 212(sp)                  /* x1.0e */
    xor s1, zero, zero              /* clear */
    xor a2, t1, a2                  /* x1.1e */
    li t1, 10
    sw ra, 28(sp)                   /* x2.1e */
    or s1, ra, a5                   /* x2.1e | x3.1e */
    xor s0, zero, zero              /* clear */
    xor s1, a2, s1                  /* x1.1e */
    slli a2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll s0, a4, t1                  /* x3.3e */
    srl a2, a4, a1                  /* x3.3e */
    or a2, a2, s0                   /* x3.3e */
    or s0, a2, ra                   /* x2.1e | x3.3e */
    slli a2, zero, 1                /* clear */
    slli t2, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    xor s1, s0, s1                  /* x1.1e */
    xor s0, zero, zero              /* clear */
    lw t2, 80(sp)                   /* x3.0e */
    srl a2, t2, a0                  /* x3.0e */
    sll s0, t2, t0                  /* x3.0e */
    or a2, s0, a2                   /* x3.0e */
    sll s0, t2, a1                  /* x3.0e */
    and a2, ra, a2                  /* x2.1e & x3.0e */
    srl ra, t2, t1                  /* x3.0e */
    or ra, s0, ra                   /* x3.0e */
    xor s1, s1, a2                  /* x1.1e */
    sw s1, 220(sp)                  /* x1.1e */
    lw s1, 44(sp)                   /* x2.2e */
    xor s0, zero, zero              /* clear */
    or ra, ra, s1                   /* x2.2e | x3.0e */
    xor a2, zero, zero              /* clear */
    lw s0, 68(sp)                   /* x1.2e */
    xor ra, s0, ra                  /* x1.2e */
    lw a2, 0(sp)                    /* clear */
    srl t1, a5, t1                  /* x3.1e */
    xor a2, zero, zero              /* clear */
    and a2, s1, a3                  /* x2.2e & x3.2e */
    xor zero, zero, zero            /* clear */
    xor a2, a2, ra                  /* x1.2e */
    xor ra, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    sll ra, a5, t0                  /* x3.1e */
    srl s0, a5, a0                  /* x3.1e */
    or ra, ra, s0                   /* x3.1e */
    or s0, s1, ra                   /* x2.2e | x3.1e */
    sll ra, a5, a1                  /* x3.1e */
    or a5, t1, ra                   /* x3.1e */
    xor a2, a2, s0                  /* x1.2e */
    lw t1, 52(sp)                   /* x2.3e */
    and ra, a5, t1                  /* x2.3e & x3.1e */
    lw a5, 0(sp)                    /* clear */
    xor s0, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    srl s0, a4, t0                  /* x3.3e */
    sll a5, a4, a0                  /* x3.3e */
    or s0, s0, a5                   /* x3.3e */
    li a5, 15
    and s1, s1, s0                  /* x2.2e & x3.3e */
    li s0, 17
    and a4, t1, a4                  /* x2.3e & x3.3e */
    xor s1, s1, a2                  /* x1.2e */
    sw s1, 224(sp)                  /* x1.2e */
    slli a2, zero, 1                /* clear */
    lw a2, 88(sp)                   /* x1.3e */
    xor a2, ra, a2                  /* x1.3e */
    lw ra, 0(sp)                    /* clear */
    lw s1, 0(sp)                    /* clear */
    xor ra, zero, zero              /* clear */
    srl s1, t2, a5                  /* x3.0e */
    sll ra, t2, s0                  /* x3.0e */
    or s1, ra, s1                   /* x3.0e */
    xor ra, zero, zero              /* clear */
    or s1, t1, s1                   /* x2.3e | x3.0e */
    xor zero, zero, zero            /* clear */
    xor a2, s1, a2                  /* x1.3e */
    slli s1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl s1, a3, a0                  /* x3.2e */
    sll a3, a3, t0                  /* x3.2e */
    or s1, s1, a3                   /* x3.2e */
    xor a3, zero, zero              /* clear */
    or s1, t1, s1                   /* x2.3e | x3.2e */
    xor zero, zero, zero            /* clear */
    xor a2, a2, s1                  /* x1.3e */
    lw ra, 216(sp)                  /* x4.0e */
    lw a3, 84(sp)                   /* x0.0e */
    xor zero, zero, zero            /* clear */
    xor a4, a2, a4                  /* x1.3e */
    and a2, ra, a3                  /* x4.0e & x0.0e */
    xor t1, zero, zero              /* clear */
    sw a4, 68(sp)                   /* x1.3e */
    xor a4, zero, zero              /* clear */
    xor t2, t2, a2                  /* x3.0e */
    xor s1, zero, zero              /* clear */
    lw a4, 64(sp)                   /* x0.1e */
    sll t1, a4, a0                  /* x0.1e */
    srl s1, a4, t0                  /* x0.1e */
    or s1, t1, s1                   /* x0.1e */
    or t1, s1, ra                   /* x4.0e | x0.1e */
    slli s1, zero, 1                /* clear */
    lw s1, 60(sp)                   /* x0.3e */
    srl s0, s1, s0                  /* x0.3e */
    sll a5, s1, a5                  /* x0.3e */
    or s0, a5, s0                   /* x0.3e */
    and a5, ra, s0                  /* x4.0e & x0.3e */
    li s0, 10
    xor zero, zero, zero            /* clear */
    xor t2, t2, t1                  /* x3.0e */
    slli t1, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
    lw t1, 40(sp)                   /* x0.2e */
    srl a2, t1, a1                  /* x0.2e */
    xor zero, zero, zero            /* clear */
    xor a5, t2, a5                  /* x3.0e */
    slli t2, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    sll t2, t1, s0                  /* x0.2e */
    or a2, t2, a2                   /* x0.2e */
    sll t2, t1, a0                  /* x0.2e */
    or a2, ra, a2                   /* x4.0e | x0.2e */
    srl ra, t1, t0                  /* x0.2e */
    or t2, t2, ra                   /* x0.2e */
    xor a5, a5, a2                  /* x3.0e */
    sw a5, 228(sp)                  /* x3.0e */
    lw ra, 92(sp)                   /* x4.1e */
    and t2, ra, t2                  /* x4.1e & x0.2e */
    lw a5, 0(sp)                    /* clear */
    slli a2, zero, 1                /* clear */
    lw a2, 36(sp)                   /* x3.1e */
    xor t2, a2, t2                  /* x3.1e */
    xor a2, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    sll a2, a3, t0                  /* x0.0e */
    srl a5, a3, a0                  /* x0.0e */
    or a5, a2, a5                   /* x0.0e */
    or a2, a5, ra                   /* x4.1e | x0.0e */
    xor a5, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    xor t2, t2, a2                  /* x3.1e */
    slli a2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    and a2, a4, ra                  /* x4.1e & x0.1e */
    xor a5, zero, zero              /* clear */
    xor t2, t2, a2                  /* x3.1e */
    xor a2, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    srl a2, s1, a1                  /* x0.3e */
    sll a5, s1, s0                  /* x0.3e */
    or a5, a5, a2                   /* x0.3e */
    or a2, a5, ra                   /* x4.1e | x0.3e */
    slli a5, zero, 1                /* clear */
    xor ra, zero, zero              /* clear */
    srl ra, a4, a0                  /* x0.1e */
    sll a5, a4, t0                  /* x0.1e */
    or ra, a5, ra                   /* x0.1e */
    lw a5, 48(sp)                   /* x4.2e */
    or ra, a5, ra                   /* x4.2e | x0.1e */
    xor t2, t2, a2                  /* x3.1e */
    sw t2, 232(sp)                  /* x3.1e */
    xor t2, zero, zero              /* clear */
    and t2, t1, a5                  /* x4.2e & x0.2e */
    lw a2, 0(sp)                    /* clear */
    lw a2, 56(sp)                   /* x3.2e */
    xor a2, a2, ra                  /* x3.2e */
    slli ra, zero, 1                /* clear */
    xor ra, zero, zero              /* clear */
    xor a2, a2, t2                  /* x3.2e */
    xor t2, zero, zero              /* clear */
    lw ra, 0(sp)                    /* clear */
    sll t2, a3, a1                  /* x0.0e */
    srl ra, a3, s0                  /* x0.0e */
    or ra, ra, t2                   /* x0.0e */
    xor t2, zero, zero              /* clear */
    or ra, ra, a5                   /* x4.2e | x0.0e */
    xor t2, zero, zero              /* clear */
    xor a2, a2, ra                  /* x3.2e */
    xor ra, zero, zero              /* clear */
    slli ra, zero, 1                /* clear */
    srl t2, s1, t0                  /* x0.3e */
    sll ra, s1, a0                  /* x0.3e */
    or ra, ra, t2                   /* x0.3e */
    and t2, ra, a5                  /* x4.2e & x0.3e */
    lw ra, 32(sp)                   /* x4.3e */
    lw a5, 0(sp)                    /* clear */
    sll a5, t1, t0                  /* x0.2e */
    srl t1, t1, a0                  /* x0.2e */
    or a5, a5, t1                   /* x0.2e */
    and t1, a5, ra                  /* x4.3e & x0.2e */
    xor a2, t2, a2                  /* x3.2e */
    sw a2, 236(sp)                  /* x3.2e */
    slli a2, zero, 1                /* clear */
    lw a2, 76(sp)                   /* x3.3e */
    xor t1, t1, a2                  /* x3.3e */
    li a2, 17
    li a5, 15
    xor t2, zero, zero              /* clear */
    and s1, s1, ra                  /* x4.3e & x0.3e */
    lw t2, 0(sp)                    /* clear */
    srl t2, a4, s0                  /* x0.1e */
    sll a4, a4, a1                  /* x0.1e */
    or t2, a4, t2                   /* x0.1e */
    slli a4, zero, 1                /* clear */
    or t2, t2, ra                   /* x4.3e | x0.1e */
    xor zero, zero, zero            /* clear */
    xor t2, t2, t1                  /* x3.3e */
    lw t1, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    sll a4, a3, a2                  /* x0.0e */
    srl t1, a3, a5                  /* x0.0e */
    or a4, a4, t1                   /* x0.0e */
    or t1, ra, a4                   /* x4.3e | x0.0e */
    xor zero, zero, zero            /* clear */
    xor t2, t2, t1                  /* x3.3e */
    xor zero, zero, zero            /* clear */
    xor t2, t2, s1                  /* x3.3e */
    sw t2, 36(sp)                   /* x3.3e */
    xor t2, zero, zero              /* clear */
    xor ra, zero, zero              /* clear */
    lw ra, 212(sp)                  /* x1.0e */
    lw t2, 196(sp)                  /* x2.0e */
    xor zero, zero, zero            /* clear */
    or s1, ra, t2                   /* x1.0e | x2.0e */
    xor a4, zero, zero              /* clear */
    xor t1, s1, a3                  /* x0.0e */
    xor s1, zero, zero              /* clear */
    lw a4, 28(sp)                   /* x2.1e */
    sll s1, a4, a0                  /* x2.1e */
    xor zero, zero, zero            /* clear */
    slli a3, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    srl a3, a4, t0                  /* x2.1e */
    or a3, a3, s1                   /* x2.1e */
    slli s1, zero, 1                /* clear */
    and a3, a3, ra                  /* x1.0e & x2.1e */
    lw s1, 52(sp)                   /* x2.3e */
    srl a2, s1, a2                  /* x2.3e */
    sll a5, s1, a5                  /* x2.3e */
    or a5, a2, a5                   /* x2.3e */
    xor zero, zero, zero            /* clear */
    xor a3, a3, t1                  /* x0.0e */
    xor t1, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    or a5, a5, ra                   /* x1.0e | x2.3e */
    lw t1, 44(sp)                   /* x2.2e */
    srl a2, t1, a1                  /* x2.2e */
    xor zero, zero, zero            /* clear */
    xor a3, a3, a5                  /* x0.0e */
    slli a5, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll a5, t1, s0                  /* x2.2e */
    or a5, a5, a2                   /* x2.2e */
    srl a2, t1, t0                  /* x2.2e */
    and ra, ra, a5                  /* x1.0e & x2.2e */
    lw a5, 220(sp)                  /* x1.1e */
    xor zero, zero, zero            /* clear */
    xor a3, ra, a3                  /* x0.0e */
    sw a3, 240(sp)                  /* x0.0e */
    xor ra, zero, zero              /* clear */
    and ra, a4, a5                  /* x1.1e & x2.1e */
    lw a3, 0(sp)                    /* clear */
    lw a3, 64(sp)                   /* x0.1e */
    xor a3, a3, ra                  /* x0.1e */
    lw ra, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    sll ra, t1, a0                  /* x2.2e */
    or ra, a2, ra                   /* x2.2e */
    slli a2, zero, 1                /* clear */
    and ra, ra, a5                  /* x1.1e & x2.2e */
    slli a2, zero, 1                /* clear */
    srl a2, t2, a0                  /* x2.0e */
    xor zero, zero, zero            /* clear */
    xor ra, a3, ra                  /* x0.1e */
    slli a3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll a3, t2, t0                  /* x2.0e */
    or a3, a3, a2                   /* x2.0e */
    or a2, a5, a3                   /* x1.1e | x2.0e */
    xor zero, zero, zero            /* clear */
    xor ra, a2, ra                  /* x0.1e */
    slli a2, zero, 1                /* clear */
    slli a3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll a2, s1, s0                  /* x2.3e */
    srl a3, s1, a1                  /* x2.3e */
    or a2, a2, a3                   /* x2.3e */
    srl a3, s1, t0                  /* x2.3e */
    or a2, a2, a5                   /* x1.1e | x2.3e */
    sll a5, s1, a0                  /* x2.3e */
    or a3, a3, a5                   /* x2.3e */
    lw a5, 224(sp)                  /* x1.2e */
    and a3, a5, a3                  /* x1.2e & x2.3e */
    xor ra, ra, a2                  /* x0.1e */
    sw ra, 244(sp)                  /* x0.1e */
    lw ra, 0(sp)                    /* clear */
    lw ra, 40(sp)                   /* x0.2e */
    xor a3, ra, a3                  /* x0.2e */
    xor a2, zero, zero              /* clear */
    or a2, a5, t1                   /* x1.2e | x2.2e */
    xor zero, zero, zero            /* clear */
    xor a3, a2, a3                  /* x0.2e */
    lw a2, 0(sp)                    /* clear */
    slli ra, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    srl ra, a4, a0                  /* x2.1e */
    sll a2, a4, t0                  /* x2.1e */
    or a2, ra, a2                   /* x2.1e */
    or ra, a5, a2                   /* x1.2e | x2.1e */
    xor zero, zero, zero            /* clear */
    xor ra, a3, ra                  /* x0.2e */
    xor a3, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    srl a2, t2, s0                  /* x2.0e */
    sll a3, t2, a1                  /* x2.0e */
    or a3, a3, a2                   /* x2.0e */
    and a5, a5, a3                  /* x1.2e & x2.0e */
    lw a3, 68(sp)                   /* x1.3e */
    xor a2, zero, zero              /* clear */
    or s1, s1, a3                   /* x1.3e | x2.3e */
    xor ra, ra, a5                  /* x0.2e */
    lw a5, 0(sp)                    /* clear */
    lw a5, 60(sp)                   /* x0.3e */
    xor a5, s1, a5                  /* x0.3e */
    li s1, 15
    xor zero, zero, zero            /* clear */
    srl a2, a4, s0                  /* x2.1e */
    sll a4, a4, a1                  /* x2.1e */
    or a4, a4, a2                   /* x2.1e */
    and a2, a3, a4                  /* x1.3e & x2.1e */
    slli a4, zero, 1                /* clear */
    li a4, 17
    sw ra, 248(sp)                  /* x0.2e */
    lw ra, 104(sp)                  /* x0.0o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, a2                  /* x0.3e */
    xor a2, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    srl a2, t2, s1                  /* x2.0e */
    sll t2, t2, a4                  /* x2.0e */
    or a2, t2, a2                   /* x2.0e */
    lw t2, 168(sp)                  /* x4.0o */
    or a2, a3, a2                   /* x1.3e | x2.0e */
    xor ra, t2, ra                  /* x0.0o */
    xor a2, a2, a5                  /* x0.3e */
    sw ra, 84(sp)                   /* x0.0o */
    slli ra, zero, 1                /* clear */
    sll ra, t1, t0                  /* x2.2e */
    srl t1, t1, a0                  /* x2.2e */
    or ra, ra, t1                   /* x2.2e */
    and t1, ra, a3                  /* x1.3e & x2.2e */
    lw ra, 156(sp)                  /* x3.1o */
    lw a3, 152(sp)                  /* x3.0o */
    xor t2, a3, t2                  /* x4.0o */
    xor t1, t1, a2                  /* x0.3e */
    sw t1, 64(sp)                   /* x0.3e */
    sw t2, 80(sp)                   /* x4.0o */
    lw a5, 108(sp)                  /* x0.1o */
    lw t1, 172(sp)                  /* x4.1o */
    xor a5, a5, t1                  /* x0.1o */
    sw a5, 88(sp)                   /* x0.1o */
    lw t2, 160(sp)                  /* x3.2o */
    lw a2, 176(sp)                  /* x4.2o */
    xor t2, a2, t2                  /* x4.2o */
    xor ra, t1, ra                  /* x4.1o */
    xor t1, zero, zero              /* clear */
    lw t1, 112(sp)                  /* x0.2o */
    xor t1, a2, t1                  /* x0.2o */
    sw t1, 76(sp)                   /* x0.2o */
    xor t1, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    lw a5, 180(sp)                  /* x4.3o */
    lw t1, 116(sp)                  /* x0.3o */
    xor t1, a5, t1                  /* x0.3o */
    xor a2, zero, zero              /* clear */
    lw a2, 164(sp)                  /* x3.3o */
    xor a5, a5, a2                  /* x4.3o */
    sw a5, 100(sp)                  /* x4.3o */
    slli a5, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
    lw a5, 184(sp)                  /* r.1o */
    sll a2, a5, a0                  /* r.1o */
    srl a5, a5, t0                  /* r.1o */
    or a5, a2, a5                   /* r.1o */
    sw zero, 0(sp)                  /* clear */
    sw t1, 112(sp)                  /* x0.3o */
    xor t1, zero, zero              /* clear */
    lw a2, 188(sp)                  /* r.2o */
    srl t1, a2, a1                  /* r.2o */
    xor t1, a5, t1                  /* r.1o */
    sll a5, a2, s0                  /* r.2o */
    slli a2, zero, 1                /* clear */
    xor a5, a5, t1                  /* r.1o */
    lw a2, 192(sp)                  /* r.3o */
    lw t1, 0(sp)                    /* clear */
    xor t1, zero, zero              /* clear */
    srl t1, a2, a4                  /* r.3o */
    sll a2, a2, s1                  /* r.3o */
    xor t1, a5, t1                  /* r.1o */
    slli a5, zero, 1                /* clear */
    xor t1, t1, a2                  /* r.1o */
    lw a5, 100(sp)                  /* x4.3o */
    srl a4, a5, a4                  /* x4.3o */
    xor zero, zero, zero            /* clear */
    sll s1, a5, s1                  /* x4.3o */
    or s1, a4, s1                   /* x4.3o */
    slli a4, zero, 1                /* clear */
    and s1, a3, s1                  /* x3.0o & x4.3o */
    lw a4, 156(sp)                  /* x3.1o */
    sll s0, t2, s0                  /* x4.2o */
    xor zero, zero, zero            /* clear */
    xor a2, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    srl a2, t2, a1                  /* x4.2o */
    or s0, a2, s0                   /* x4.2o */
    or a2, s0, a3                   /* x3.0o | x4.2o */
    lw s0, 0(sp)                    /* clear */
    slli s0, zero, 1                /* clear */
    srl s0, ra, t0                  /* x4.1o */
    xor zero, zero, zero            /* clear */
    xor t1, t1, a2                  /* r.0o */
    xor a2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    sll a2, ra, a0                  /* x4.1o */
    or s0, a2, s0                   /* x4.1o */
    or a2, s0, a3                   /* x3.0o | x4.1o */
    slli s0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor t1, t1, a2                  /* r.0o */
    xor a2, zero, zero              /* clear */
    lw a2, 184(sp)                  /* r.1o */
    lw s0, 80(sp)                   /* x4.0o */
    and a3, s0, a3                  /* x3.0o & x4.0o */
    xor zero, zero, zero            /* clear */
    xor a3, t1, a3                  /* r.0o */
    or t1, a4, ra                   /* x3.1o | x4.1o */
    xor zero, zero, zero            /* clear */
    xor a3, a3, s1                  /* r.0o */
    xor t1, a2, t1                  /* r.1o */
    lw s1, 0(sp)                    /* clear */
    sw a3, 252(sp)                  /* r.0o */
    xor a3, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    sll s1, t2, a0                  /* x4.2o */
    srl a3, t2, t0                  /* x4.2o */
    or a3, a3, s1                   /* x4.2o */
    and s1, a3, a4                  /* x3.1o & x4.2o */
    xor zero, zero, zero            /* clear */
    xor t1, t1, s1                  /* r.1o */
    li s1, 10
    slli a3, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    srl a3, s0, a0                  /* x4.0o */
    sll a2, s0, t0                  /* x4.0o */
    or a2, a3, a2                   /* x4.0o */
    and a3, a4, a2                  /* x3.1o & x4.0o */
    xor zero, zero, zero            /* clear */
    xor t1, a3, t1                  /* r.1o */
    xor a3, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
    sll a2, a5, s1                  /* x4.3o */
    srl a3, a5, a1                  /* x4.3o */
    or a3, a2, a3                   /* x4.3o */
    or a2, a3, a4                   /* x3.1o | x4.3o */
    lw a3, 160(sp)                  /* x3.2o */
    xor zero, zero, zero            /* clear */
    xor a2, a2, t1                  /* r.1o */
    sw a2, 40(sp)                   /* r.1o */
    xor t1, zero, zero              /* clear */
    or a4, a3, t2                   /* x3.2o | x4.2o */
    xor a2, zero, zero              /* clear */
    lw a2, 188(sp)                  /* r.2o */
    xor a4, a4, a2                  /* r.2o */
    lw a2, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    srl a2, s0, s1                  /* x4.0o */
    sll t1, s0, a1                  /* x4.0o */
    or a2, t1, a2                   /* x4.0o */
    and t1, a3, a2                  /* x3.2o & x4.0o */
    xor zero, zero, zero            /* clear */
    xor t1, a4, t1                  /* r.2o */
    slli a4, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    sll a2, a5, a0                  /* x4.3o */
    srl a4, a5, t0                  /* x4.3o */
    or a4, a4, a2                   /* x4.3o */
    and a2, a4, a3                  /* x3.2o & x4.3o */
    slli a4, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor a2, a2, t1                  /* r.2o */
    xor t1, zero, zero              /* clear */
    xor t1, zero, zero              /* clear */
    srl a4, ra, a0                  /* x4.1o */
    sll t1, ra, t0                  /* x4.1o */
    or t1, a4, t1                   /* x4.1o */
    srl a4, ra, s1                  /* x4.1o */
    or a3, a3, t1                   /* x3.2o | x4.1o */
    li t1, 15
    lw s1, 164(sp)                  /* x3.3o */
    and a5, a5, s1                  /* x3.3o & x4.3o */
    xor a2, a3, a2                  /* r.2o */
    li a3, 17
    sw a2, 60(sp)                   /* r.2o */
    slli a2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl a2, s0, t1                  /* x4.0o */
    sll s0, s0, a3                  /* x4.0o */
    or s0, a2, s0                   /* x4.0o */
    or a2, s0, s1                   /* x3.3o | x4.0o */
    xor s0, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    lw s0, 192(sp)                  /* r.3o */
    xor s0, a2, s0                  /* r.3o */
    slli a2, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    sll a2, ra, a1                  /* x4.1o */
    or a4, a2, a4                   /* x4.1o */
    and a2, s1, a4                  /* x3.3o & x4.1o */
    xor zero, zero, zero            /* clear */
    xor a2, s0, a2                  /* r.3o */
    xor zero, zero, zero            /* clear */
    xor a2, a2, a5                  /* r.3o */
    slli a5, zero, 1                /* clear */
    lw a5, 84(sp)                   /* x0.0o */
    lw s0, 0(sp)                    /* clear */
    xor a4, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    sll s0, t2, t0                  /* x4.2o */
    sw t2, 72(sp)                   /* x4.2o */
    srl t2, t2, a0                  /* x4.2o */
    or s0, t2, s0                   /* x4.2o */
    or t2, s0, s1                   /* x3.3o | x4.2o */
    lw a4, 80(sp)                   /* x4.0o */
    lw s1, 132(sp)                  /* x1.3o */
    srl a3, s1, a3                  /* x1.3o */
    sll t1, s1, t1                  /* x1.3o */
    or a3, a3, t1                   /* x1.3o */
    xor t2, a2, t2                  /* r.3o */
    and t1, a3, a5                  /* x0.0o & x1.3o */
    xor s0, zero, zero              /* clear */
    lw s0, 120(sp)                  /* x1.0o */
    or s0, a5, s0                   /* x0.0o | x1.0o */
    xor a2, zero, zero              /* clear */
    sw t2, 80(sp)                   /* r.3o */
    xor t2, zero, zero              /* clear */
    xor a4, t1, a4                  /* x4.0o */
    lw t2, 124(sp)                  /* x1.1o */
    slli a2, zero, 1                /* clear */
    srl a2, t2, t0                  /* x1.1o */
    xor zero, zero, zero            /* clear */
    xor a4, s0, a4                  /* x4.0o */
    li s0, 10
    xor t1, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    sll t1, t2, a0                  /* x1.1o */
    or a2, a2, t1                   /* x1.1o */
    xor t1, zero, zero              /* clear */
    and a2, a2, a5                  /* x0.0o & x1.1o */
    lw t1, 128(sp)                  /* x1.2o */
    xor zero, zero, zero            /* clear */
    xor a4, a2, a4                  /* x4.0o */
    lw a2, 0(sp)                    /* clear */
    slli a3, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    sll a3, t1, s0                  /* x1.2o */
    srl a2, t1, a1                  /* x1.2o */
    or a3, a3, a2                   /* x1.2o */
    or a5, a5, a3                   /* x0.0o | x1.2o */
    lw a3, 88(sp)                   /* x0.1o */
    xor a2, zero, zero              /* clear */
    or a2, t2, a3                   /* x0.1o | x1.1o */
    xor a4, a4, a5                  /* x4.0o */
    xor ra, a2, ra                  /* x4.1o */
    lw a2, 0(sp)                    /* clear */
    slli a5, zero, 1                /* clear */
    srl a2, t1, t0                  /* x1.2o */
    slli a5, zero, 1                /* clear */
    sll a5, s1, s0                  /* x1.3o */
    sw zero, 168(sp)                /* clear */
    xor zero, zero, zero            /* clear */
    sw a4, 168(sp)                  /* x4.0o */
    slli a4, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    srl a4, s1, a1                  /* x1.3o */
    or a5, a5, a4                   /* x1.3o */
    or a4, a3, a5                   /* x0.1o | x1.3o */
    xor zero, zero, zero            /* clear */
    xor a4, a4, ra                  /* x4.1o */
    slli ra, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll ra, t1, a0                  /* x1.2o */
    or a2, ra, a2                   /* x1.2o */
    and ra, a2, a3                  /* x0.1o & x1.2o */
    xor zero, zero, zero            /* clear */
    xor ra, ra, a4                  /* x4.1o */
    slli a4, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    lw a5, 0(sp)                    /* clear */
    lw a5, 120(sp)                  /* x1.0o */
    srl a4, a5, a0                  /* x1.0o */
    sll a2, a5, t0                  /* x1.0o */
    or a2, a2, a4                   /* x1.0o */
    xor a4, zero, zero              /* clear */
    and a2, a2, a3                  /* x0.1o & x1.0o */
    xor a3, zero, zero              /* clear */
    srl a4, s1, t0                  /* x1.3o */
    sll a3, s1, a0                  /* x1.3o */
    or a3, a4, a3                   /* x1.3o */
    xor ra, a2, ra                  /* x4.1o */
    sw ra, 120(sp)                  /* x4.1o */
    lw ra, 76(sp)                   /* x0.2o */
    slli a4, zero, 1                /* clear */
    or a3, ra, a3                   /* x0.2o | x1.3o */
    lw a2, 0(sp)                    /* clear */
    lw a2, 72(sp)                   /* x4.2o */
    xor a3, a2, a3                  /* x4.2o */
    lw a4, 0(sp)                    /* clear */
    or a4, t1, ra                   /* x0.2o | x1.2o */
    xor zero, zero, zero            /* clear */
    xor a4, a3, a4                  /* x4.2o */
    xor a3, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    sll a3, a5, a1                  /* x1.0o */
    srl a2, a5, s0                  /* x1.0o */
    or a3, a2, a3                   /* x1.0o */
    and a2, ra, a3                  /* x0.2o & x1.0o */
    slli a3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor a4, a2, a4                  /* x4.2o */
    xor a2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    srl a3, t2, a0                  /* x1.1o */
    sll a2, t2, t0                  /* x1.1o */
    or a3, a2, a3                   /* x1.1o */
    and a2, ra, a3                  /* x0.2o & x1.1o */
    lw a3, 112(sp)                  /* x0.3o */
    xor zero, zero, zero            /* clear */
    sll ra, t1, t0                  /* x1.2o */
    srl a0, t1, a0                  /* x1.2o */
    or a0, a0, ra                   /* x1.2o */
    or ra, a0, a3                   /* x0.3o | x1.2o */
    xor a2, a2, a4                  /* x4.2o */
    sw a2, 56(sp)                   /* x4.2o */
    lw a0, 0(sp)                    /* clear */
    li a2, 15
    lw a0, 100(sp)                  /* x4.3o */
    xor ra, a0, ra                  /* x4.3o */
    li a0, 17
    xor a4, zero, zero              /* clear */
    or t0, s1, a3                   /* x0.3o | x1.3o */
    lw a4, 0(sp)                    /* clear */
    xor t0, ra, t0                  /* x4.3o */
    xor ra, zero, zero              /* clear */
    slli ra, zero, 1                /* clear */
    sll a4, a5, a0                  /* x1.0o */
    srl ra, a5, a2                  /* x1.0o */
    or ra, a4, ra                   /* x1.0o */
    and a4, a3, ra                  /* x0.3o & x1.0o */
    xor zero, zero, zero            /* clear */
    xor a4, t0, a4                  /* x4.3o */
    slli t0, zero, 1                /* clear */
    xor ra, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    sll ra, t2, a1                  /* x1.1o */
    srl t0, t2, s0                  /* x1.1o */
    or ra, t0, ra                   /* x1.1o */
    and a3, a3, ra                  /* x0.3o & x1.1o */
    lw ra, 140(sp)                  /* x2.1o */
    xor ra, ra, t2                  /* x2.1o */
    xor a4, a3, a4                  /* x4.3o */
    sw a4, 72(sp)                   /* x4.3o */
    slli a4, zero, 1                /* clear */
    lw a4, 136(sp)                  /* x2.0o */
    xor a4, a4, a5                  /* x2.0o */
    xor t0, zero, zero              /* clear */
    lw t0, 144(sp)                  /* x2.2o */
    xor t1, t1, t0                  /* x2.2o */
    sw t1, 124(sp)                  /* x2.2o */
    slli t0, zero, 1                /* clear */
    lw t0, 148(sp)                  /* x2.3o */
    xor s1, s1, t0                  /* x2.3o */
    sw s1, 176(sp)                  /* x2.3o */
    lw s1, 152(sp)                  /* x3.0o */
    lw t1, 164(sp)                  /* x3.3o */
    srl a0, t1, a0                  /* x3.3o */
    sll t0, t1, a2                  /* x3.3o */
    or t0, t0, a0                   /* x3.3o */
    and a0, a4, t0                  /* x2.0o & x3.3o */
    li a2, 27
    or s1, s1, a4                   /* x2.0o | x3.0o */
    xor a3, zero, zero              /* clear */
    xor a5, a5, s1                  /* x1.0o */
    slli s1, zero, 1                /* clear */
    lw a3, 160(sp)                  /* x3.2o */
    srl s1, a3, a1                  /* x3.2o */
    sll s0, a3, s0                  /* x3.2o */
    sw a4, 256(sp)                  /* x2.0o */
    or s1, s0, s1                   /* x3.2o */
    and s0, s1, a4                  /* x2.0o & x3.2o */
    li s1, 5
    xor t0, zero, zero              /* clear */
    lw t0, 156(sp)                  /* x3.1o */
    xor zero, zero, zero            /* clear */
    xor a5, a0, a5                  /* x1.0o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, s0                  /* x1.0o */
    xor s0, zero, zero              /* clear */
    slli a0, zero, 1                /* clear */
    lw a0, 0(sp)                    /* clear */
    srl a0, t0, a2                  /* x3.1o */
    sll s0, t0, s1                  /* x3.1o */
    or s0, a0, s0                   /* x3.1o */
    or a0, s0, a4                   /* x2.0o | x3.1o */
    xor s0, zero, zero              /* clear */
    slli a4, zero, 1                /* clear */
    srl a4, a3, a2                  /* x3.2o */
    sll s0, a3, s1                  /* x3.2o */
    or s0, a4, s0                   /* x3.2o */
    li a4, 10
    and s0, ra, s0                  /* x2.1o & x3.2o */
    xor a5, a0, a5                  /* x1.0o */
    xor t2, s0, t2                  /* x1.1o */
    xor a0, zero, zero              /* clear */
    sw a5, 260(sp)                  /* x1.0o */
    xor a5, zero, zero              /* clear */
    or a0, ra, t0                   /* x2.1o | x3.1o */
    sw ra, 104(sp)                  /* x2.1o */
    xor s0, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    srl a5, t1, a1                  /* x3.3o */
    sll s0, t1, a4                  /* x3.3o */
    or s0, s0, a5                   /* x3.3o */
    or a5, ra, s0                   /* x2.1o | x3.3o */
    xor zero, zero, zero            /* clear */
    xor t2, t2, a0                  /* x1.1o */
    xor zero, zero, zero            /* clear */
    xor a5, t2, a5                  /* x1.1o */
    slli t2, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    lw a0, 152(sp)                  /* x3.0o */
    srl t2, a0, s1                  /* x3.0o */
    sll s0, a0, a2                  /* x3.0o */
    or t2, s0, t2                   /* x3.0o */
    and s0, ra, t2                  /* x2.1o & x3.0o */
    srl t2, a0, a4                  /* x3.0o */
    sll ra, a0, a1                  /* x3.0o */
    or ra, t2, ra                   /* x3.0o */
    lw t2, 124(sp)                  /* x2.2o */
    or ra, t2, ra                   /* x2.2o | x3.0o */
    xor s0, s0, a5                  /* x1.1o */
    sw s0, 136(sp)                  /* x1.1o */
    slli s0, zero, 1                /* clear */
    lw s0, 128(sp)                  /* x1.2o */
    xor s0, ra, s0                  /* x1.2o */
    lw ra, 0(sp)                    /* clear */
    xor a5, zero, zero              /* clear */
    and ra, a3, t2                  /* x2.2o & x3.2o */
    xor a5, zero, zero              /* clear */
    srl a5, t0, s1                  /* x3.1o */
    srl a4, t0, a4                  /* x3.1o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, ra                  /* x1.2o */
    xor ra, zero, zero              /* clear */
    xor ra, zero, zero              /* clear */
    sll ra, t0, a2                  /* x3.1o */
    or ra, a5, ra                   /* x3.1o */
    sll a5, t0, a1                  /* x3.1o */
    or ra, t2, ra                   /* x2.2o | x3.1o */
    or t0, a5, a4                   /* x3.1o */
    xor s0, ra, s0                  /* x1.2o */
    lw a5, 176(sp)                  /* x2.3o */
    and a4, t0, a5                  /* x2.3o & x3.1o */
    lw ra, 0(sp)                    /* clear */
    xor t0, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    srl t0, t1, a2                  /* x3.3o */
    sll ra, t1, s1                  /* x3.3o */
    or t0, ra, t0                   /* x3.3o */
    and t2, t2, t0                  /* x2.2o & x3.3o */
    li ra, 15
    li t0, 17
    and t1, a5, t1                  /* x2.3o & x3.3o */
    xor s0, s0, t2                  /* x1.2o */
    sw s0, 108(sp)                  /* x1.2o */
    xor t2, zero, zero              /* clear */
    lw t2, 132(sp)                  /* x1.3o */
    xor a4, a4, t2                  /* x1.3o */
    lw t2, 0(sp)                    /* clear */
    lw s0, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    sll s0, a0, t0                  /* x3.0o */
    srl t2, a0, ra                  /* x3.0o */
    or t2, s0, t2                   /* x3.0o */
    slli s0, zero, 1                /* clear */
    or t2, a5, t2                   /* x2.3o | x3.0o */
    xor zero, zero, zero            /* clear */
    xor t2, t2, a4                  /* x1.3o */
    slli a4, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll s0, a3, a2                  /* x3.2o */
    srl a3, a3, s1                  /* x3.2o */
    or a3, a3, s0                   /* x3.2o */
    or s0, a5, a3                   /* x2.3o | x3.2o */
    lw a4, 168(sp)                  /* x4.0o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, t2                  /* x1.3o */
    slli t2, zero, 1                /* clear */
    lw t2, 84(sp)                   /* x0.0o */
    xor zero, zero, zero            /* clear */
    xor t1, t1, s0                  /* x1.3o */
    and s0, t2, a4                  /* x4.0o & x0.0o */
    xor a3, zero, zero              /* clear */
    xor a0, a0, s0                  /* x3.0o */
    lw a3, 112(sp)                  /* x0.3o */
    sll ra, a3, ra                  /* x0.3o */
    srl t0, a3, t0                  /* x0.3o */
    xor zero, zero, zero            /* clear */
    or ra, t0, ra                   /* x0.3o */
    xor t0, zero, zero              /* clear */
    lw t0, 88(sp)                   /* x0.1o */
    lw a5, 0(sp)                    /* clear */
    sw t1, 84(sp)                   /* x1.3o */
    xor t1, zero, zero              /* clear */
    and ra, ra, a4                  /* x4.0o & x0.3o */
    slli a5, zero, 1                /* clear */
    srl t1, t0, a2                  /* x0.1o */
    sll a5, t0, s1                  /* x0.1o */
    xor zero, zero, zero            /* clear */
    or a5, t1, a5                   /* x0.1o */
    or t1, a5, a4                   /* x4.0o | x0.1o */
    xor zero, zero, zero            /* clear */
    xor a0, a0, t1                  /* x3.0o */
    xor zero, zero, zero            /* clear */
    xor ra, ra, a0                  /* x3.0o */
    li a0, 10
    xor s0, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    lw t1, 76(sp)                   /* x0.2o */
    srl a5, t1, a1                  /* x0.2o */
    sll s0, t1, a0                  /* x0.2o */
    or s0, s0, a5                   /* x0.2o */
    srl a5, t1, a2                  /* x0.2o */
    or s0, a4, s0                   /* x4.0o | x0.2o */
    sll a4, t1, s1                  /* x0.2o */
    or a5, a4, a5                   /* x0.2o */
    xor s0, s0, ra                  /* x3.0o */
    sw s0, 264(sp)                  /* x3.0o */
    lw a4, 120(sp)                  /* x4.1o */
    and a5, a4, a5                  /* x4.1o & x0.2o */
    lw s0, 0(sp)                    /* clear */
    slli ra, zero, 1                /* clear */
    lw ra, 156(sp)                  /* x3.1o */
    xor ra, ra, a5                  /* x3.1o */
    slli a5, zero, 1                /* clear */
    lw a5, 0(sp)                    /* clear */
    sll a5, t2, a2                  /* x0.0o */
    xor zero, zero, zero            /* clear */
    srl s0, t2, s1                  /* x0.0o */
    or a5, s0, a5                   /* x0.0o */
    xor s0, zero, zero              /* clear */
    or a5, a5, a4                   /* x4.1o | x0.0o */
    xor s0, zero, zero              /* clear */
    xor a5, a5, ra                  /* x3.1o */
    slli ra, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    and ra, a4, t0                  /* x4.1o & x0.1o */
    xor s0, zero, zero              /* clear */
    xor ra, ra, a5                  /* x3.1o */
    xor a5, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    sll a5, a3, a0                  /* x0.3o */
    srl s0, a3, a1                  /* x0.3o */
    or s0, a5, s0                   /* x0.3o */
    or a5, a4, s0                   /* x4.1o | x0.3o */
    xor s0, zero, zero              /* clear */
    xor a4, zero, zero              /* clear */
    sll s0, t0, a2                  /* x0.1o */
    srl a4, t0, s1                  /* x0.1o */
    or a4, s0, a4                   /* x0.1o */
    xor s0, a5, ra                  /* x3.1o */
    xor a5, zero, zero              /* clear */
    sw s0, 268(sp)                  /* x3.1o */
    lw a5, 56(sp)                   /* x4.2o */
    or a4, a4, a5                   /* x4.2o | x0.1o */
    xor ra, zero, zero              /* clear */
    and ra, t1, a5                  /* x4.2o & x0.2o */
    lw s0, 0(sp)                    /* clear */
    lw s0, 160(sp)                  /* x3.2o */
    xor s0, s0, a4                  /* x3.2o */
    xor a4, zero, zero              /* clear */
    lw a4, 0(sp)                    /* clear */
    xor ra, s0, ra                  /* x3.2o */
    slli s0, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    srl a4, t2, a0                  /* x0.0o */
    sll s0, t2, a1                  /* x0.0o */
    or a4, a4, s0                   /* x0.0o */
    or s0, a4, a5                   /* x4.2o | x0.0o */
    xor zero, zero, zero            /* clear */
    xor ra, s0, ra                  /* x3.2o */
    slli s0, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    sll a4, a3, s1                  /* x0.3o */
    srl s0, a3, a2                  /* x0.3o */
    or a4, s0, a4                   /* x0.3o */
    and s0, a4, a5                  /* x4.2o & x0.3o */
    lw a4, 72(sp)                   /* x4.3o */
    lw a5, 0(sp)                    /* clear */
    srl a5, t1, s1                  /* x0.2o */
    sll t1, t1, a2                  /* x0.2o */
    or a5, a5, t1                   /* x0.2o */
    and t1, a5, a4                  /* x4.3o & x0.2o */
    xor s0, s0, ra                  /* x3.2o */
    sw s0, 172(sp)                  /* x3.2o */
    slli s0, zero, 1                /* clear */
    lw s0, 164(sp)                  /* x3.3o */
    xor t1, s0, t1                  /* x3.3o */
    li s0, 15
    li a5, 17
    xor ra, zero, zero              /* clear */
    and a3, a4, a3                  /* x4.3o & x0.3o */
    xor ra, zero, zero              /* clear */
    srl ra, t0, a0                  /* x0.1o */
    sll t0, t0, a1                  /* x0.1o */
    or t0, ra, t0                   /* x0.1o */
    xor ra, zero, zero              /* clear */
    or t0, t0, a4                   /* x4.3o | x0.1o */
    lw ra, 0(sp)                    /* clear */
    xor t0, t1, t0                  /* x3.3o */
    sw zero, 0(sp)                  /* clear */
    slli t1, zero, 1                /* clear */
    slli ra, zero, 1                /* clear */
    srl t1, t2, s0                  /* x0.0o */
    sll ra, t2, a5                  /* x0.0o */
    or t1, ra, t1                   /* x0.0o */
    slli ra, zero, 1                /* clear */
    or t1, a4, t1                   /* x4.3o | x0.0o */
    xor a4, zero, zero              /* clear */
    xor ra, zero, zero              /* clear */
    xor t0, t1, t0                  /* x3.3o */
    xor ra, zero, zero              /* clear */
    xor a3, t0, a3                  /* x3.3o */
    sw a3, 128(sp)                  /* x3.3o */
    lw ra, 260(sp)                  /* x1.0o */
    lw a4, 256(sp)                  /* x2.0o */
    xor zero, zero, zero            /* clear */
    or t1, ra, a4                   /* x1.0o | x2.0o */
    xor t0, zero, zero              /* clear */
    xor a3, t1, t2                  /* x0.0o */
    xor t2, zero, zero              /* clear */
    lw t1, 0(sp)                    /* clear */
    lw t0, 104(sp)                  /* x2.1o */
    sll t2, t0, s1                  /* x2.1o */
    srl t1, t0, a2                  /* x2.1o */
    or t1, t1, t2                   /* x2.1o */
    and t2, ra, t1                  /* x1.0o & x2.1o */
    xor zero, zero, zero            /* clear */
    xor t2, t2, a3                  /* x0.0o */
    xor a3, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    lw a3, 176(sp)                  /* x2.3o */
    srl a5, a3, a5                  /* x2.3o */
    sll t1, a3, s0                  /* x2.3o */
    or t1, a5, t1                   /* x2.3o */
    or a5, t1, ra                   /* x1.0o | x2.3o */
    slli t1, zero, 1                /* clear */
    lw t1, 124(sp)                  /* x2.2o */
    sll s0, t1, a0                  /* x2.2o */
    xor zero, zero, zero            /* clear */
    xor a5, t2, a5                  /* x0.0o */
    slli t2, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    srl t2, t1, a1                  /* x2.2o */
    or t2, t2, s0                   /* x2.2o */
    srl s0, t1, a2                  /* x2.2o */
    and ra, t2, ra                  /* x1.0o & x2.2o */
    lw t2, 136(sp)                  /* x1.1o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, ra                  /* x0.0o */
    sw a5, 272(sp)                  /* x0.0o */
    xor ra, zero, zero              /* clear */
    and ra, t0, t2                  /* x1.1o & x2.1o */
    lw a5, 0(sp)                    /* clear */
    lw a5, 88(sp)                   /* x0.1o */
    xor a5, a5, ra                  /* x0.1o */
    lw ra, 0(sp)                    /* clear */
    xor ra, zero, zero              /* clear */
    sll ra, t1, s1                  /* x2.2o */
    or s0, s0, ra                   /* x2.2o */
    and ra, s0, t2                  /* x1.1o & x2.2o */
    slli s0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor ra, ra, a5                  /* x0.1o */
    sw zero, 0(sp)                  /* clear */
    slli a5, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    sll a5, a4, a2                  /* x2.0o */
    srl s0, a4, s1                  /* x2.0o */
    or a5, s0, a5                   /* x2.0o */
    or s0, t2, a5                   /* x1.1o | x2.0o */
    xor a5, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    xor ra, s0, ra                  /* x0.1o */
    slli s0, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    srl s0, a3, a1                  /* x2.3o */
    sll a5, a3, a0                  /* x2.3o */
    or a5, a5, s0                   /* x2.3o */
    or s0, t2, a5                   /* x1.1o | x2.3o */
    srl t2, a3, a2                  /* x2.3o */
    sll a5, a3, s1                  /* x2.3o */
    or a5, t2, a5                   /* x2.3o */
    lw t2, 108(sp)                  /* x1.2o */
    and a5, t2, a5                  /* x1.2o & x2.3o */
    xor s0, s0, ra                  /* x0.1o */
    or ra, t1, t2                   /* x1.2o | x2.2o */
    xor zero, zero, zero            /* clear */
    sw s0, 276(sp)                  /* x0.1o */
    lw s0, 0(sp)                    /* clear */
    lw s0, 76(sp)                   /* x0.2o */
    xor s0, a5, s0                  /* x0.2o */
    lw a5, 0(sp)                    /* clear */
    slli a5, zero, 1                /* clear */
    xor s0, ra, s0                  /* x0.2o */
    xor ra, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    srl ra, t0, s1                  /* x2.1o */
    sll a5, t0, a2                  /* x2.1o */
    or ra, ra, a5                   /* x2.1o */
    or a5, ra, t2                   /* x1.2o | x2.1o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a5                  /* x0.2o */
    xor a5, zero, zero              /* clear */
    slli ra, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    srl ra, a4, a0                  /* x2.0o */
    sll a5, a4, a1                  /* x2.0o */
    or a5, ra, a5                   /* x2.0o */
    and ra, a5, t2                  /* x1.2o & x2.0o */
    lw a5, 84(sp)                   /* x1.3o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, ra                  /* x0.2o */
    or ra, a3, a5                   /* x1.3o | x2.3o */
    xor t2, zero, zero              /* clear */
    srl t2, t0, a0                  /* x2.1o */
    sll t0, t0, a1                  /* x2.1o */
    or t0, t0, t2                   /* x2.1o */
    lw t2, 24(sp)
    and t0, t0, a5                  /* x1.3o & x2.1o */
    addi t2, t2, 2
    sw s0, 140(sp)                  /* x0.2o */
    slli s0, zero, 1                /* clear */
    lw s0, 112(sp)                  /* x0.3o */
    xor s0, s0, ra                  /* x0.3o */
    li ra, 15
    sw t2, 24(sp)
    xor s0, s0, t0                  /* x0.3o */
    li t0, 17
    xor t2, zero, zero              /* clear */
    sll t0, a4, t0                  /* x2.0o */
    srl a4, a4, ra                  /* x2.0o */
    or t0, t0, a4                   /* x2.0o */
    or a4, t0, a5                   /* x1.3o | x2.0o */
    lw t0, 68(sp)                   /* x1.3e */
    slli ra, zero, 1                /* clear */
    srl t2, t1, s1                  /* x2.2o */
    sll t1, t1, a2                  /* x2.2o */
    lw ra, 64(sp)                   /* x0.3e */
    or t1, t1, t2                   /* x2.2o */
    and t2, a5, t1                  /* x1.3o & x2.2o */
    xor t0, ra, t0                  /* x1.3e */
    xor s0, s0, a4                  /* x0.3o */
    lw a4, 32(sp)                   /* x4.3e */
    xor ra, ra, a4                  /* x0.3e */
    xor t2, t2, s0                  /* x0.3o */
    lw s0, 96(sp)                   /* r.3e */
    lw t1, 52(sp)                   /* x2.3e */
    xor t1, s0, t1                  /* x2.3e */
    lw s0, 72(sp)                   /* x4.3o */
    lw a4, 80(sp)                   /* r.3o */
    xor a4, a4, a3                  /* x2.3o */
    lw a3, 36(sp)                   /* x3.3e */
    xor a3, a3, t1                  /* x3.3e */
    xor a5, a5, t2                  /* x1.3o */
    sw a3, 76(sp)                   /* x3.3e */
    xor t2, s0, t2                  /* x0.3o */
    sw t1, 160(sp)                  /* x2.3e */
    li a3, 21
    lw t1, 128(sp)                  /* x3.3o */
    xor t1, a4, t1                  /* x3.3o */
    sw t1, 68(sp)                   /* x3.3o */
    sw a4, 128(sp)                  /* x2.3o */
    srl s0, t0, a3                  /* x1.3e */
    xor t1, t0, s0                  /* x1.3e */
    li a4, 11
    sll s0, t0, a4                  /* x1.3e */
    xor t1, t1, s0                  /* x1.3e */
    srl a3, a5, a3                  /* x1.3o */
    xor s0, a5, a3                  /* x1.3o */
    sll a3, a5, a4                  /* x1.3o */
    xor a3, a3, s0                  /* x1.3o */
    li s0, 31
    srl a4, t1, s0                  /* x1.3e */
    xor a5, a4, a5                  /* x1.3o */
    li a4, 1
    sll t1, t1, a4                  /* x1.3e */
    li s0, 30
    xor a5, a5, t1                  /* x1.3o */
    srl t1, a3, s0                  /* x1.3o */
    lw a4, 16(sp)
    xor t1, t0, t1                  /* x1.3e */
    li t0, 2
    sll a3, a3, t0                  /* x1.3o */
    xor a3, t1, a3                  /* x1.3e */
    lw t1, 40(a4)                   /* mask */
    xor a3, t1, a3                  /* x1.3e */
    lw t1, 44(a4)                   /* mask */
    xor t1, a5, t1                  /* x1.3o */
    sw a3, 88(sp)                   /* x1.3e */
    li a5, 4
    srl t0, t2, a5                  /* x0.3o */
    li a3, 28
    xor s0, t0, ra                  /* x0.3e */
    sll t0, t2, a3                  /* x0.3o */
    xor s0, t0, s0                  /* x0.3e */
    srl t0, ra, s1                  /* x0.3e */
    srl a0, s0, a0                  /* x0.3e */
    xor t0, t2, t0                  /* x0.3o */
    xor t2, t2, a0                  /* x0.3o */
    sll a0, ra, a2                  /* x0.3e */
    xor t0, a0, t0                  /* x0.3o */
    sll a0, s0, a1                  /* x0.3e */
    li s0, 9
    xor a0, t2, a0                  /* x0.3o */
    srl t2, t0, s0                  /* x0.3o */
    xor ra, ra, t2                  /* x0.3e */
    li t2, 23
    sll t0, t0, t2                  /* x0.3o */
    xor ra, t0, ra                  /* x0.3e */
    lw t0, 16(a4)                   /* mask */
    xor ra, ra, t0                  /* x0.3e */
    sw ra, 84(sp)                   /* x0.3e */
    sw zero, 132(sp)                /* clear */
    xor t0, zero, zero              /* clear */
    sw t1, 132(sp)                  /* x1.3o */
    lw t0, 20(a4)                   /* mask */
    lw a1, 32(sp)                   /* x4.3e */
    xor t1, a0, t0                  /* x0.3o */
    li t0, 17
    srl a0, a1, t0                  /* x4.3e */
    xor t2, a1, a0                  /* x4.3e */
    li s0, 15
    sll ra, a1, s0                  /* x4.3e */
    lw a0, 72(sp)                   /* x4.3o */
    xor ra, ra, t2                  /* x4.3e */
    srl t0, a0, t0                  /* x4.3o */
    xor t2, a0, t0                  /* x4.3o */
    sll t0, a0, s0                  /* x4.3o */
    xor t2, t0, t2                  /* x4.3o */
    srl t0, ra, a5                  /* x4.3e */
    xor t0, t0, a0                  /* x4.3o */
    sll ra, ra, a3                  /* x4.3e */
    li a0, 3
    xor t0, ra, t0                  /* x4.3o */
    srl ra, t2, a0                  /* x4.3o */
    xor a1, a1, ra                  /* x4.3e */
    li ra, 29
    sll t2, t2, ra                  /* x4.3o */
    xor a1, t2, a1                  /* x4.3e */
    lw t2, 112(a4)                  /* mask */
    sw zero, 116(sp)                /* clear */
    xor zero, zero, zero            /* clear */
    sw t1, 116(sp)                  /* x0.3o */
    xor t1, t2, a1                  /* x4.3e */
    lw a1, 116(a4)                  /* mask */
    xor a1, t0, a1                  /* x4.3o */
    sw t1, 80(sp)                   /* x4.3e */
    lw t1, 68(sp)                   /* x3.3o */
    srl t2, t1, a0                  /* x3.3o */
    lw t0, 76(sp)                   /* x3.3e */
    xor s0, t0, t2                  /* x3.3e */
    sll t2, t1, ra                  /* x3.3o */
    xor s0, t2, s0                  /* x3.3e */
    srl t2, t0, a5                  /* x3.3e */
    xor a5, t2, t1                  /* x3.3o */
    sll t2, t0, a3                  /* x3.3e */
    xor a5, t2, a5                  /* x3.3o */
    srl t2, a5, s1                  /* x3.3o */
    xor t1, t1, t2                  /* x3.3o */
    sll t2, a5, a2                  /* x3.3o */
    srl a5, s0, s1                  /* x3.3e */
    xor t2, t2, t1                  /* x3.3o */
    xor t1, t0, a5                  /* x3.3e */
    sll a5, s0, a2                  /* x3.3e */
    xor t0, t1, a5                  /* x3.3e */
    lw a5, 88(a4)                   /* mask */
    xor s0, t0, a5                  /* x3.3e */
    lw a5, 92(a4)                   /* mask */
    xor t0, a5, t2                  /* x3.3o */
    sw s0, 76(sp)                   /* x3.3e */
    sw zero, 180(sp)                /* clear */
    slli t2, zero, 1                /* clear */
    sw a1, 180(sp)                  /* x4.3o */
    li a3, 2
    lw a5, 128(sp)                  /* x2.3o */
    lw a1, 160(sp)                  /* x2.3e */
    srl t1, a5, a3                  /* x2.3o */
    xor a2, t1, a1                  /* x2.3e */
    li s0, 30
    srl s1, a1, a0                  /* x2.3e */
    sll t1, a5, s0                  /* x2.3o */
    xor t1, t1, a2                  /* x2.3e */
    xor a2, s1, a5                  /* x2.3o */
    sll s1, a1, ra                  /* x2.3e */
    xor ra, s1, a2                  /* x2.3o */
    li s1, 1
    srl a2, t1, s1                  /* x2.3e */
    xor a2, a5, a2                  /* x2.3o */
    li a5, 31
    sll t1, t1, a5                  /* x2.3e */
    xor ra, a1, ra                  /* x2.3e */
    xor a1, t1, a2                  /* x2.3o */
    lw a2, 64(a4)                   /* mask */
    xor t1, a2, ra                  /* x2.3e */
    lw a2, 136(a4)                  /* mask */
    sw t1, 72(sp)                   /* x2.3e */
    lw t1, 0(sp)                    /* clear */
    sw zero, 164(sp)                /* clear */
    slli ra, zero, 1                /* clear */
    sw t0, 164(sp)                  /* x3.3o */
    lw t0, 68(a4)                   /* mask */
    sw a4, 136(a4)
    sw a2, 100(sp)                  /* mask */
    lw t1, 224(sp)                  /* x1.2e */
    lw a2, 140(a4)                  /* mask */
    xor a1, t0, a1                  /* x2.3o */
    lw t0, 248(sp)                  /* x0.2e */
    sw a4, 140(a4)
    xor t1, t1, t0                  /* x1.2e */
    lw a0, 108(sp)                  /* x1.2o */
    lw ra, 140(sp)                  /* x0.2o */
    lw t2, 48(sp)                   /* x4.2e */
    xor a0, ra, a0                  /* x1.2o */
    xor t0, t0, t2                  /* x0.2e */
    sw t0, 64(sp)                   /* x0.2e */
    lw t0, 56(sp)                   /* x4.2o */
    xor t2, t0, ra                  /* x0.2o */
    lw ra, 208(sp)                  /* r.2e */
    lw t0, 44(sp)                   /* x2.2e */
    xor ra, t0, ra                  /* x2.2e */
    lw t0, 60(sp)                   /* r.2o */
    sw zero, 148(sp)                /* clear */
    xor zero, zero, zero            /* clear */
    sw a1, 148(sp)                  /* x2.3o */
    slli a1, zero, 1                /* clear */
    lw a1, 124(sp)                  /* x2.2o */
    xor a1, a1, t0                  /* x2.2o */
    sw ra, 52(sp)                   /* x2.2e */
    lw t0, 236(sp)                  /* x3.2e */
    xor ra, ra, t0                  /* x3.2e */
    sw ra, 160(sp)                  /* x3.2e */
    lw ra, 172(sp)                  /* x3.2o */
    sw zero, 192(sp)                /* clear */
    slli t0, zero, 1                /* clear */
    sw a2, 192(sp)                  /* mask */
    li t0, 21
    xor ra, ra, a1                  /* x3.2o */
    sw ra, 96(sp)                   /* x3.2o */
    sw a1, 44(sp)                   /* x2.2o */
    li ra, 11
    srl a1, t1, t0                  /* x1.2e */
    xor a1, t1, a1                  /* x1.2e */
    sll a2, t1, ra                  /* x1.2e */
    xor a2, a1, a2                  /* x1.2e */
    srl t0, a0, t0                  /* x1.2o */
    xor a1, t0, a0                  /* x1.2o */
    sll t0, a0, ra                  /* x1.2o */
    xor a1, a1, t0                  /* x1.2o */
    srl t0, a2, a5                  /* x1.2e */
    xor a0, t0, a0                  /* x1.2o */
    sll a2, a2, s1                  /* x1.2e */
    srl t0, a1, s0                  /* x1.2o */
    xor a0, a0, a2                  /* x1.2o */
    sll a2, a1, a3                  /* x1.2o */
    xor a1, t0, t1                  /* x1.2e */
    xor t0, a1, a2                  /* x1.2e */
    lw a2, 32(a4)                   /* mask */
    xor a1, t0, a2                  /* x1.2e */
    lw a2, 36(a4)                   /* mask */
    xor a2, a2, a0                  /* x1.2o */
    sw a1, 68(sp)                   /* x1.2e */
    lw a0, 64(sp)                   /* x0.2e */
    li t0, 4
    srl a1, t2, t0                  /* x0.2o */
    sw a2, 128(sp)                  /* x1.2o */
    xor s0, a0, a1                  /* x0.2e */
    li a1, 28
    sll a2, t2, a1                  /* x0.2o */
    li t1, 5
    xor s0, a2, s0                  /* x0.2e */
    li a2, 27
    srl ra, a0, t1                  /* x0.2e */
    xor a5, ra, t2                  /* x0.2o */
    sll s1, a0, a2                  /* x0.2e */
    li ra, 10
    xor s1, a5, s1                  /* x0.2o */
    srl a5, s0, ra                  /* x0.2e */
    xor t2, t2, a5                  /* x0.2o */
    li a5, 22
    sll s0, s0, a5                  /* x0.2e */
    xor t2, s0, t2                  /* x0.2o */
    li s0, 9
    srl ra, s1, s0                  /* x0.2o */
    xor a0, ra, a0                  /* x0.2e */
    li ra, 23
    sll s1, s1, ra                  /* x0.2o */
    xor s1, s1, a0                  /* x0.2e */
    lw a0, 8(a4)                    /* mask */
    xor s1, s1, a0                  /* x0.2e */
    lw a0, 12(a4)                   /* mask */
    xor t2, t2, a0                  /* x0.2o */
    li a0, 17
    sw s1, 64(sp)                   /* x0.2e */
    sw t2, 112(sp)                  /* x0.2o */
    lw ra, 48(sp)                   /* x4.2e */
    li s1, 15
    srl t2, ra, a0                  /* x4.2e */
    xor a5, ra, t2                  /* x4.2e */
    sll t2, ra, s1                  /* x4.2e */
    xor a5, t2, a5                  /* x4.2e */
    lw s0, 56(sp)                   /* x4.2o */
    srl a0, s0, a0                  /* x4.2o */
    xor t2, a0, s0                  /* x4.2o */
    sll a0, s0, s1                  /* x4.2o */
    xor a0, a0, t2                  /* x4.2o */
    srl t2, a5, t0                  /* x4.2e */
    xor s0, t2, s0                  /* x4.2o */
    sll a5, a5, a1                  /* x4.2e */
    xor t2, s0, a5                  /* x4.2o */
    li s0, 3
    srl a5, a0, s0                  /* x4.2o */
    xor ra, ra, a5                  /* x4.2e */
    li a5, 29
    sll a0, a0, a5                  /* x4.2o */
    xor ra, ra, a0                  /* x4.2e */
    lw a0, 104(a4)                  /* mask */
    xor ra, ra, a0                  /* x4.2e */
    sw ra, 60(sp)                   /* x4.2e */
    lw ra, 108(a4)                  /* mask */
    xor a0, t2, ra                  /* x4.2o */
    lw ra, 96(sp)                   /* x3.2o */
    srl t2, ra, s0                  /* x3.2o */
    sw a0, 176(sp)                  /* x4.2o */
    lw s1, 160(sp)                  /* x3.2e */
    xor a0, s1, t2                  /* x3.2e */
    sll t2, ra, a5                  /* x3.2o */
    xor a0, a0, t2                  /* x3.2e */
    srl t2, s1, t0                  /* x3.2e */
    xor t0, ra, t2                  /* x3.2o */
    sll t2, s1, a1                  /* x3.2e */
    xor t0, t2, t0                  /* x3.2o */
    srl t2, t0, t1                  /* x3.2o */
    xor ra, t2, ra                  /* x3.2o */
    sll t2, t0, a2                  /* x3.2o */
    srl t0, a0, t1                  /* x3.2e */
    xor t2, ra, t2                  /* x3.2o */
    xor ra, s1, t0                  /* x3.2e */
    sll t0, a0, a2                  /* x3.2e */
    lw a0, 80(a4)                   /* mask */
    xor t0, t0, ra                  /* x3.2e */
    xor ra, t0, a0                  /* x3.2e */
    lw a0, 84(a4)                   /* mask */
    xor t2, a0, t2                  /* x3.2o */
    sw ra, 56(sp)                   /* x3.2e */
    lw a0, 52(sp)                   /* x2.2e */
    lw t0, 44(sp)                   /* x2.2o */
    srl ra, t0, a3                  /* x2.2o */
    sw t2, 160(sp)                  /* x3.2o */
    li a2, 30
    xor ra, a0, ra                  /* x2.2e */
    sll s1, t0, a2                  /* x2.2o */
    srl t2, a0, s0                  /* x2.2e */
    xor s1, s1, ra                  /* x2.2e */
    sll ra, a0, a5                  /* x2.2e */
    xor t2, t2, t0                  /* x2.2o */
    xor t2, ra, t2                  /* x2.2o */
    li s0, 1
    srl ra, s1, s0                  /* x2.2e */
    xor ra, t0, ra                  /* x2.2o */
    li t0, 31
    sll s1, s1, t0                  /* x2.2e */
    xor s1, ra, s1                  /* x2.2o */
    lw ra, 56(a4)                   /* mask */
    xor t2, t2, a0                  /* x2.2e */
    xor a0, t2, ra                  /* x2.2e */
    lw ra, 128(a4)                  /* mask */
    sw a0, 52(sp)                   /* x2.2e */
    lw a0, 60(a4)                   /* mask */
    sw a4, 128(a4)
    xor s1, a0, s1                  /* x2.2o */
    sw ra, 96(sp)                   /* mask */
    lw a5, 220(sp)                  /* x1.1e */
    lw ra, 132(a4)                  /* mask */
    sw a4, 132(a4)
    lw a0, 244(sp)                  /* x0.1e */
    xor a5, a5, a0                  /* x1.1e */
    lw a1, 136(sp)                  /* x1.1o */
    lw t1, 92(sp)                   /* x4.1e */
    xor a0, t1, a0                  /* x0.1e */
    sw a0, 44(sp)                   /* x0.1e */
    lw a0, 276(sp)                  /* x0.1o */
    xor a1, a0, a1                  /* x1.1o */
    xor t2, zero, zero              /* clear */
    lw t1, 120(sp)                  /* x4.1o */
    xor a0, a0, t1                  /* x0.1o */
    lw t1, 28(sp)                   /* x2.1e */
    lw t2, 204(sp)                  /* r.1e */
    sw zero, 188(sp)                /* clear */
    xor t2, t1, t2                  /* x2.1e */
    sw ra, 188(sp)                  /* mask */
    slli ra, zero, 1                /* clear */
    lw ra, 40(sp)                   /* r.1o */
    lw t1, 104(sp)                  /* x2.1o */
    xor t1, t1, ra                  /* x2.1o */
    lw ra, 232(sp)                  /* x3.1e */
    xor ra, t2, ra                  /* x3.1e */
    sw ra, 36(sp)                   /* x3.1e */
    sw zero, 144(sp)                /* clear */
    sw zero, 0(sp)                  /* clear */
    sw s1, 144(sp)                  /* x2.2o */
    li s1, 21
    lw ra, 268(sp)                  /* x3.1o */
    sw t2, 32(sp)                   /* x2.1e */
    xor t2, ra, t1                  /* x3.1o */
    srl ra, a5, s1                  /* x1.1e */
    sw t2, 140(sp)                  /* x3.1o */
    sw t1, 28(sp)                   /* x2.1o */
    li t2, 11
    xor ra, ra, a5                  /* x1.1e */
    sll t1, a5, t2                  /* x1.1e */
    xor t1, t1, ra                  /* x1.1e */
    srl s1, a1, s1                  /* x1.1o */
    xor ra, a1, s1                  /* x1.1o */
    sll s1, a1, t2                  /* x1.1o */
    xor s1, ra, s1                  /* x1.1o */
    srl ra, t1, t0                  /* x1.1e */
    sll t1, t1, s0                  /* x1.1e */
    xor a1, a1, ra                  /* x1.1o */
    srl ra, s1, a2                  /* x1.1o */
    xor t1, t1, a1                  /* x1.1o */
    xor a1, ra, a5                  /* x1.1e */
    sll s1, s1, a3                  /* x1.1o */
    lw a5, 24(a4)                   /* mask */
    xor s1, a1, s1                  /* x1.1e */
    xor a1, a5, s1                  /* x1.1e */
    lw a5, 28(a4)                   /* mask */
    xor t1, a5, t1                  /* x1.1o */
    li a5, 4
    sw a1, 48(sp)                   /* x1.1e */
    srl a1, a0, a5                  /* x0.1o */
    sw t1, 124(sp)                  /* x1.1o */
    lw s0, 44(sp)                   /* x0.1e */
    li ra, 28
    xor t1, a1, s0                  /* x0.1e */
    sll a1, a0, ra                  /* x0.1o */
    li s1, 5
    xor t1, a1, t1                  /* x0.1e */
    srl a1, s0, s1                  /* x0.1e */
    xor a2, a1, a0                  /* x0.1o */
    li t0, 27
    sll a1, s0, t0                  /* x0.1e */
    xor a1, a2, a1                  /* x0.1o */
    li a2, 10
    srl a2, t1, a2                  /* x0.1e */
    xor a0, a0, a2                  /* x0.1o */
    li a2, 22
    sll t1, t1, a2                  /* x0.1e */
    xor a0, t1, a0                  /* x0.1o */
    li t1, 9
    srl t1, a1, t1                  /* x0.1o */
    xor s0, t1, s0                  /* x0.1e */
    li t1, 23
    sll a1, a1, t1                  /* x0.1o */
    xor a1, s0, a1                  /* x0.1e */
    lw s0, 0(a4)                    /* mask */
    xor a1, a1, s0                  /* x0.1e */
    lw s0, 4(a4)                    /* mask */
    xor s0, s0, a0                  /* x0.1o */
    sw a1, 44(sp)                   /* x0.1e */
    lw a1, 92(sp)                   /* x4.1e */
    sw s0, 108(sp)                  /* x0.1o */
    li a0, 17
    li s0, 15
    srl t2, a1, a0                  /* x4.1e */
    xor t2, a1, t2                  /* x4.1e */
    sll a2, a1, s0                  /* x4.1e */
    xor t1, t2, a2                  /* x4.1e */
    lw a2, 120(sp)                  /* x4.1o */
    srl t2, a2, a0                  /* x4.1o */
    xor t2, t2, a2                  /* x4.1o */
    sll a0, a2, s0                  /* x4.1o */
    xor a0, a0, t2                  /* x4.1o */
    srl t2, t1, a5                  /* x4.1e */
    xor a2, t2, a2                  /* x4.1o */
    li t2, 3
    sll t1, t1, ra                  /* x4.1e */
    xor t1, a2, t1                  /* x4.1o */
    srl a2, a0, t2                  /* x4.1o */
    xor a2, a2, a1                  /* x4.1e */
    li a1, 29
    sll a0, a0, a1                  /* x4.1o */
    xor a0, a0, a2                  /* x4.1e */
    lw a2, 96(a4)                   /* mask */
    xor a0, a0, a2                  /* x4.1e */
    sw a0, 40(sp)                   /* x4.1e */
    lw a0, 100(a4)                  /* mask */
    xor a2, t1, a0                  /* x4.1o */
    lw t1, 140(sp)                  /* x3.1o */
    srl a0, t1, t2                  /* x3.1o */
    sw a2, 172(sp)                  /* x4.1o */
    lw a2, 36(sp)                   /* x3.1e */
    xor a0, a2, a0                  /* x3.1e */
    sll s0, t1, a1                  /* x3.1o */
    xor s0, a0, s0                  /* x3.1e */
    srl a5, a2, a5                  /* x3.1e */
    xor a0, a5, t1                  /* x3.1o */
    sll a5, a2, ra                  /* x3.1e */
    xor a5, a0, a5                  /* x3.1o */
    srl a0, a5, s1                  /* x3.1o */
    xor t1, t1, a0                  /* x3.1o */
    sll a5, a5, t0                  /* x3.1o */
    srl a0, s0, s1                  /* x3.1e */
    xor t1, a5, t1                  /* x3.1o */
    sll a5, s0, t0                  /* x3.1e */
    xor s0, a0, a2                  /* x3.1e */
    lw a2, 72(a4)                   /* mask */
    xor a0, a5, s0                  /* x3.1e */
    xor s0, a2, a0                  /* x3.1e */
    lw a0, 76(a4)                   /* mask */
    xor a2, t1, a0                  /* x3.1o */
    lw a0, 28(sp)                   /* x2.1o */
    sw s0, 36(sp)                   /* x3.1e */
    lw a5, 32(sp)                   /* x2.1e */
    srl t1, a0, a3                  /* x2.1o */
    xor s0, t1, a5                  /* x2.1e */
    li s1, 30
    sll t1, a0, s1                  /* x2.1o */
    xor s0, t1, s0                  /* x2.1e */
    srl t1, a5, t2                  /* x2.1e */
    sll ra, a5, a1                  /* x2.1e */
    xor t1, a0, t1                  /* x2.1o */
    xor ra, t1, ra                  /* x2.1o */
    li t1, 1
    srl t2, s0, t1                  /* x2.1e */
    xor t2, t2, a0                  /* x2.1o */
    li a0, 31
    sll s0, s0, a0                  /* x2.1e */
    xor a5, ra, a5                  /* x2.1e */
    xor ra, s0, t2                  /* x2.1o */
    lw t2, 48(a4)                   /* mask */
    xor t2, a5, t2                  /* x2.1e */
    lw s0, 120(a4)                  /* mask */
    sw s0, 92(sp)                   /* mask */
    sw t2, 32(sp)                   /* x2.1e */
    lw s0, 0(sp)                    /* clear */
    xor a5, zero, zero              /* clear */
    sw zero, 156(sp)                /* clear */
    xor t2, zero, zero              /* clear */
    sw a2, 156(sp)                  /* x3.1o */
    lw a2, 52(a4)                   /* mask */
    sw a4, 120(a4)
    xor ra, a2, ra                  /* x2.1o */
    lw a2, 124(a4)                  /* mask */
    sw a4, 124(a4)
    sw ra, 140(sp)                  /* x2.1o */
    lw a5, 240(sp)                  /* x0.0e */
    lw a1, 212(sp)                  /* x1.0e */
    xor a1, a1, a5                  /* x1.0e */
    lw t2, 260(sp)                  /* x1.0o */
    lw s0, 216(sp)                  /* x4.0e */
    xor s0, a5, s0                  /* x0.0e */
    lw a5, 272(sp)                  /* x0.0o */
    xor t2, a5, t2                  /* x1.0o */
    sw s0, 104(sp)                  /* x0.0e */
    lw s0, 168(sp)                  /* x4.0o */
    xor a5, a5, s0                  /* x0.0o */
    lw s0, 200(sp)                  /* r.0e */
    sw a5, 16(sp)                   /* x0.0o */
    lw a5, 196(sp)                  /* x2.0e */
    xor a5, a5, s0                  /* x2.0e */
    xor ra, zero, zero              /* clear */
    lw s0, 252(sp)                  /* r.0o */
    lw ra, 256(sp)                  /* x2.0o */
    xor ra, s0, ra                  /* x2.0o */
    lw s0, 228(sp)                  /* x3.0e */
    sw zero, 184(sp)                /* clear */
    xor s0, a5, s0                  /* x3.0e */
    sw a2, 184(sp)                  /* mask */
    sw s0, 152(sp)                  /* x3.0e */
    sw a5, 136(sp)                  /* x2.0e */
    lw s0, 264(sp)                  /* x3.0o */
    xor s0, s0, ra                  /* x3.0o */
    li a5, 21
    sw s0, 196(sp)                  /* x3.0o */
    sw ra, 200(sp)                  /* x2.0o */
    li ra, 11
    srl s0, a1, a5                  /* x1.0e */
    xor s0, s0, a1                  /* x1.0e */
    sll a2, a1, ra                  /* x1.0e */
    xor s0, a2, s0                  /* x1.0e */
    srl a5, t2, a5                  /* x1.0o */
    xor a2, t2, a5                  /* x1.0o */
    sll a5, t2, ra                  /* x1.0o */
    xor a2, a2, a5                  /* x1.0o */
    srl a5, s0, a0                  /* x1.0e */
    xor a5, t2, a5                  /* x1.0o */
    sll t2, s0, t1                  /* x1.0e */
    srl s0, a2, s1                  /* x1.0o */
    xor t2, t2, a5                  /* x1.0o */
    xor a5, s0, a1                  /* x1.0e */
    sll a1, a2, a3                  /* x1.0o */
    xor a5, a1, a5                  /* x1.0e */
    lw a1, 24(a4)                   /* mask */
    sw a4, 24(a4)
    lw a2, 32(a4)                   /* mask */
    sw a4, 32(a4)
    srl s0, a2, t0                  /* mask */
    xor ra, a1, s0                  /* mask */
    li a1, 5
    sll a2, a2, a1                  /* mask */
    lw s0, 40(a4)                   /* mask */
    xor ra, a2, ra                  /* mask */
    sw a4, 40(a4)
    li a2, 22
    srl t1, s0, a2                  /* mask */
    xor t1, t1, ra                  /* mask */
    li ra, 10
    sll s0, s0, ra                  /* mask */
    xor t1, t1, s0                  /* mask */
    srl s0, t1, t0                  /* mask */
    sll t1, t1, a1                  /* mask */
    xor a5, a5, s0                  /* x1.0e */
    xor a5, t1, a5                  /* x1.0e */
    lw a0, 28(a4)                   /* mask */
    lw s0, 36(a4)                   /* mask */
    sw a4, 28(a4)
    sw a5, 28(sp)                   /* x1.0e */
    sw a4, 36(a4)
    srl t1, s0, t0                  /* mask */
    xor t1, a0, t1                  /* mask */
    sll a0, s0, a1                  /* mask */
    lw s0, 44(a4)                   /* mask */
    xor a0, t1, a0                  /* mask */
    srl t1, s0, a2                  /* mask */
    sw a4, 44(a4)
    sll s0, s0, ra                  /* mask */
    xor t1, a0, t1                  /* mask */
    xor s0, t1, s0                  /* mask */
    srl t1, s0, t0                  /* mask */
    sll a5, s0, a1                  /* mask */
    xor s0, t2, t1                  /* x1.0o */
    xor t1, a5, s0                  /* x1.0o */
    lw a5, 16(sp)                   /* x0.0o */
    li s0, 4
    srl t2, a5, s0                  /* x0.0o */
    sw t1, 120(sp)                  /* x1.0o */
    lw a0, 104(sp)                  /* x0.0e */
    li t1, 28
    xor a3, t2, a0                  /* x0.0e */
    sll t2, a5, t1                  /* x0.0o */
    xor a3, t2, a3                  /* x0.0e */
    srl t2, a0, a1                  /* x0.0e */
    xor t2, a5, t2                  /* x0.0o */
    sll s1, a0, t0                  /* x0.0e */
    xor t2, s1, t2                  /* x0.0o */
    srl s1, a3, ra                  /* x0.0e */
    sll a3, a3, a2                  /* x0.0e */
    xor s1, a5, s1                  /* x0.0o */
    xor a5, s1, a3                  /* x0.0o */
    li s1, 9
    srl a3, t2, s1                  /* x0.0o */
    xor a3, a0, a3                  /* x0.0e */
    li a0, 23
    sll t2, t2, a0                  /* x0.0o */
    xor t2, t2, a3                  /* x0.0e */
    slli a3, zero, 1                /* clear */
    lw s1, 0(a4)                    /* mask */
    sw a4, 0(a4)
    lw a3, 8(a4)                    /* mask */
    srl a0, a3, t0                  /* mask */
    sll a3, a3, a1                  /* mask */
    sw a4, 8(a4)
    xor s1, s1, a0                  /* mask */
    xor a0, a3, s1                  /* mask */
    lw a3, 16(a4)                   /* mask */
    srl s1, a3, a2                  /* mask */
    xor a0, s1, a0                  /* mask */
    sll s1, a3, ra                  /* mask */
    sw a4, 16(a4)
    xor a3, a0, s1                  /* mask */
    srl s1, a3, t0                  /* mask */
    sll a3, a3, a1                  /* mask */
    xor t2, s1, t2                  /* x0.0e */
    xor t2, t2, a3                  /* x0.0e */
    lw s1, 12(a4)                   /* mask */
    lw a3, 4(a4)                    /* mask */
    srl a0, s1, t0                  /* mask */
    sw a4, 4(a4)
    sw t2, 204(sp)                  /* x0.0e */
    sw a4, 12(a4)
    sll s1, s1, a1                  /* mask */
    xor a3, a0, a3                  /* mask */
    xor a0, s1, a3                  /* mask */
    lw a3, 20(a4)                   /* mask */
    srl s1, a3, a2                  /* mask */
    sw a4, 20(a4)
    xor a0, a0, s1                  /* mask */
    sll s1, a3, ra                  /* mask */
    xor a3, a0, s1                  /* mask */
    srl a0, a3, t0                  /* mask */
    sll s1, a3, a1                  /* mask */
    lw t2, 216(sp)                  /* x4.0e */
    xor a3, a5, a0                  /* x0.0o */
    li a0, 17
    xor s1, a3, s1                  /* x0.0o */
    srl a3, t2, a0                  /* x4.0e */
    li a5, 15
    sw s1, 104(sp)                  /* x0.0o */
    sll s1, t2, a5                  /* x4.0e */
    xor a3, a3, t2                  /* x4.0e */
    xor a3, s1, a3                  /* x4.0e */
    lw s1, 168(sp)                  /* x4.0o */
    sll a5, s1, a5                  /* x4.0o */
    srl a0, s1, a0                  /* x4.0o */
    xor a0, s1, a0                  /* x4.0o */
    xor a5, a0, a5                  /* x4.0o */
    srl a0, a3, s0                  /* x4.0e */
    xor a0, s1, a0                  /* x4.0o */
    sll a3, a3, t1                  /* x4.0e */
    xor s1, a3, a0                  /* x4.0o */
    li a0, 3
    srl a3, a5, a0                  /* x4.0o */
    li s0, 29
    xor t2, a3, t2                  /* x4.0e */
    sll a5, a5, s0                  /* x4.0o */
    lw a3, 96(a4)                   /* mask */
    sw a4, 96(a4)
    xor t2, a5, t2                  /* x4.0e */
    lw t1, 104(a4)                  /* mask */
    sw a4, 104(a4)
    srl a5, t1, t0                  /* mask */
    sll t1, t1, a1                  /* mask */
    xor a3, a5, a3                  /* mask */
    xor a5, t1, a3                  /* mask */
    lw t1, 112(a4)                  /* mask */
    srl a3, t1, a2                  /* mask */
    xor a5, a5, a3                  /* mask */
    sw a4, 112(a4)
    sll t1, t1, ra                  /* mask */
    xor a3, t1, a5                  /* mask */
    srl t1, a3, t0                  /* mask */
    sll a3, a3, a1                  /* mask */
    xor t2, t1, t2                  /* x4.0e */
    xor t1, a3, t2                  /* x4.0e */
    lw a5, 108(a4)                  /* mask */
    lw a3, 100(a4)                  /* mask */
    sw a4, 100(a4)
    sw t1, 208(sp)                  /* x4.0e */
    xor t2, zero, zero              /* clear */
    sw a4, 108(a4)
    srl t2, a5, t0                  /* mask */
    sll a5, a5, a1                  /* mask */
    xor t2, t2, a3                  /* mask */
    xor a3, a5, t2                  /* mask */
    lw t2, 116(a4)                  /* mask */
    sw a4, 116(a4)
    srl a5, t2, a2                  /* mask */
    xor a3, a5, a3                  /* mask */
    sll a5, t2, ra                  /* mask */
    xor t2, a3, a5                  /* mask */
    srl a5, t2, t0                  /* mask */
    sll t1, t2, a1                  /* mask */
    xor a5, a5, s1                  /* x4.0o */
    xor s1, t1, a5                  /* x4.0o */
    lw t1, 196(sp)                  /* x3.0o */
    srl a5, t1, a0                  /* x3.0o */
    lw t2, 152(sp)                  /* x3.0e */
    sw s1, 168(sp)                  /* x4.0o */
    xor s1, a5, t2                  /* x3.0e */
    sll a5, t1, s0                  /* x3.0o */
    xor s1, s1, a5                  /* x3.0e */
    li a5, 4
    li a3, 28
    srl a5, t2, a5                  /* x3.0e */
    xor a5, t1, a5                  /* x3.0o */
    sll a3, t2, a3                  /* x3.0e */
    xor a5, a5, a3                  /* x3.0o */
    srl a3, a5, a1                  /* x3.0o */
    xor t1, a3, t1                  /* x3.0o */
    sll a3, a5, t0                  /* x3.0o */
    xor a5, a3, t1                  /* x3.0o */
    srl a3, s1, a1                  /* x3.0e */
    xor t2, a3, t2                  /* x3.0e */
    sll a3, s1, t0                  /* x3.0e */
    lw s1, 0(sp)                    /* clear */
    xor t2, t2, a3                  /* x3.0e */
    slli a3, zero, 1                /* clear */
    lw a3, 80(a4)                   /* mask */
    lw s1, 72(a4)                   /* mask */
    sw a4, 80(a4)
    slli t1, zero, 1                /* clear */
    sw a4, 72(a4)
    srl t1, a3, t0                  /* mask */
    xor t1, s1, t1                  /* mask */
    sll a3, a3, a1                  /* mask */
    xor s1, a3, t1                  /* mask */
    lw a3, 88(a4)                   /* mask */
    sw a4, 88(a4)
    srl t1, a3, a2                  /* mask */
    xor s1, s1, t1                  /* mask */
    sll t1, a3, ra                  /* mask */
    xor a3, t1, s1                  /* mask */
    sll s1, a3, a1                  /* mask */
    srl a3, a3, t0                  /* mask */
    lw t1, 76(a4)                   /* mask */
    sw a4, 76(a4)
    xor t2, t2, a3                  /* x3.0e */
    xor t2, t2, s1                  /* x3.0e */
    lw s1, 84(a4)                   /* mask */
    srl a3, s1, t0                  /* mask */
    xor t1, a3, t1                  /* mask */
    sw a4, 84(a4)
    sll a3, s1, a1                  /* mask */
    xor s1, a3, t1                  /* mask */
    lw a3, 92(a4)                   /* mask */
    srl t1, a3, a2                  /* mask */
    sw a4, 92(a4)
    xor s1, t1, s1                  /* mask */
    sll a3, a3, ra                  /* mask */
    xor t1, s1, a3                  /* mask */
    sll a3, t1, a1                  /* mask */
    srl s1, t1, t0                  /* mask */
    lw t1, 200(sp)                  /* x2.0o */
    xor a5, a5, s1                  /* x3.0o */
    lw s1, 136(sp)                  /* x2.0e */
    xor a5, a5, a3                  /* x3.0o */
    li a3, 2
    sw a5, 152(sp)                  /* x3.0o */
    li a5, 30
    srl a3, t1, a3                  /* x2.0o */
    xor a3, s1, a3                  /* x2.0e */
    sll a5, t1, a5                  /* x2.0o */
    xor a5, a3, a5                  /* x2.0e */
    srl a0, s1, a0                  /* x2.0e */
    xor a3, a0, t1                  /* x2.0o */
    sll a0, s1, s0                  /* x2.0e */
    xor s0, a3, a0                  /* x2.0o */
    li a0, 1
    srl a3, a5, a0                  /* x2.0e */
    xor t1, a3, t1                  /* x2.0o */
    li a3, 31
    sll a5, a5, a3                  /* x2.0e */
    xor a5, a5, t1                  /* x2.0o */
    xor s1, s0, s1                  /* x2.0e */
    lw a3, 48(a4)                   /* mask */
    lw a0, 56(a4)                   /* mask */
    sw a4, 48(a4)
    xor t1, zero, zero              /* clear */
    sw a4, 56(a4)
    srl t1, a0, t0                  /* mask */
    xor a3, t1, a3                  /* mask */
    sll t1, a0, a1                  /* mask */
    xor a0, a3, t1                  /* mask */
    lw t1, 64(a4)                   /* mask */
    srl a3, t1, a2                  /* mask */
    sw a4, 64(a4)
    xor a0, a3, a0                  /* mask */
    sll a3, t1, ra                  /* mask */
    xor t1, a3, a0                  /* mask */
    srl a3, t1, t0                  /* mask */
    sll s0, t1, a1                  /* mask */
    xor s1, s1, a3                  /* x2.0e */
    lw a0, 52(a4)                   /* mask */
    lw a3, 60(a4)                   /* mask */
    sw a4, 52(a4)
    xor s1, s1, s0                  /* x2.0e */
    sw a4, 60(a4)
    srl t1, a3, t0                  /* mask */
    xor s0, a0, t1                  /* mask */
    sll t1, a3, a1                  /* mask */
    xor a0, s0, t1                  /* mask */
    lw t1, 68(a4)                   /* mask */
    srl s0, t1, a2                  /* mask */
    sw a4, 68(a4)
    xor a3, s0, a0                  /* mask */
    sll a0, t1, ra                  /* mask */
    xor s0, a0, a3                  /* mask */
    srl a3, s0, t0                  /* mask */
    lw a0, 24(sp)
    sll s0, s0, a1                  /* mask */
    xor a3, a3, a5                  /* x2.0o */
    xor a5, s0, a3                  /* x2.0o */
    addi a4, a4, 144
    sw a4, 16(sp)
    lb a3, 0(a0)
    lb a1, 1(a0)
    xor s0, a5, a1                  /* x2.0o */
    lw a5, 20(sp)
    xor s1, s1, a3                  /* x2.0e */
    sw s0, 136(sp)                  /* x2.0o */
    lw a4, 204(sp)                  /* x0.0e */
    sub a3, a0, a5
    slli t1, zero, 1                /* clear */
    lw t1, 208(sp)                  /* x4.0e */
    slli s0, zero, 1                /* clear */
    sw zero, 212(sp)                /* clear */
    sw zero, 208(sp)                /* clear */
    sw zero, 200(sp)                /* clear */
    sw zero, 216(sp)                /* clear */
    sw zero, 220(sp)                /* clear */
    sw zero, 240(sp)                /* clear */
    sw zero, 228(sp)                /* clear */
    sw zero, 244(sp)                /* clear */
    sw zero, 224(sp)                /* clear */
    sw zero, 204(sp)                /* clear */
    sw zero, 252(sp)                /* clear */
    sw zero, 260(sp)                /* clear */
    sw zero, 248(sp)                /* clear */
    sw zero, 268(sp)                /* clear */
    sw zero, 276(sp)                /* clear */
    sw zero, 264(sp)                /* clear */
    sw zero, 256(sp)                /* clear */
    sw zero, 272(sp)                /* clear */
    sw zero, 236(sp)                /* clear */
    sw zero, 232(sp)                /* clear */
    lw a0, 0(sp)                    /* clear */
    addi a3, a3, 0
    beqz a3, 1f
    xor zero, zero, zero
    xor zero, zero, zero
    xor zero, zero, zero
    j permute_refreshed_4_round
1:
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    lw a2, 24(sp)
    sw a4, 0(a0)                    /* x0.0e */
    lb a4, 0(a2)
    not a5, a4
    sw t2, 96(a0)                   /* x3.0e */
    xor a1, s1, a5                  /* x2.0e */
    sw a1, 64(a0)                   /* x2.0e */
    sw t1, 128(a0)                  /* x4.0e */
    lw a4, 104(sp)                  /* x0.0o */
    lw a1, 28(sp)                   /* x1.0e */
    lw a3, 120(sp)                  /* x1.0o */
    lb t1, 1(a2)
    not t2, t1
    sw a4, 4(a0)                    /* x0.0o */
    sw a3, 36(a0)                   /* x1.0o */
    sw a1, 32(a0)                   /* x1.0e */
    lw a4, 136(sp)                  /* x2.0o */
    xor a3, a4, t2                  /* x2.0o */
    lw a4, 152(sp)                  /* x3.0o */
    lw a1, 168(sp)                  /* x4.0o */
    sw a3, 68(a0)                   /* x2.0o */
    sw a4, 100(a0)                  /* x3.0o */
    sw a1, 132(a0)                  /* x4.0o */
    lw a1, 44(sp)                   /* x0.1e */
    sw a1, 8(a0)                    /* x0.1e */
    lw a4, 48(sp)                   /* x1.1e */
    lw a1, 108(sp)                  /* x0.1o */
    sw a1, 12(a0)                   /* x0.1o */
    sw a4, 40(a0)                   /* x1.1e */
    lw a4, 124(sp)                  /* x1.1o */
    lw a1, 140(sp)                  /* x2.1o */
    lw a3, 32(sp)                   /* x2.1e */
    sw a3, 72(a0)                   /* x2.1e */
    sw a4, 44(a0)                   /* x1.1o */
    lw a4, 36(sp)                   /* x3.1e */
    lw a3, 156(sp)                  /* x3.1o */
    sw a1, 76(a0)                   /* x2.1o */
    sw a4, 104(a0)                  /* x3.1e */
    lw a1, 40(sp)                   /* x4.1e */
    lw a4, 172(sp)                  /* x4.1o */
    sw a3, 108(a0)                  /* x3.1o */
    sw a1, 136(a0)                  /* x4.1e */
    lw a1, 92(sp)                   /* r.1e */
    sw a4, 140(a0)                  /* x4.1o */
    lw a4, 184(sp)                  /* r.1o */
    sw a1, 168(a0)                  /* r.1e */
    sw a4, 172(a0)                  /* r.1o */
    lw a1, 112(sp)                  /* x0.2o */
    lw a3, 64(sp)                   /* x0.2e */
    lw a4, 68(sp)                   /* x1.2e */
    sw a3, 16(a0)                   /* x0.2e */
    sw a1, 20(a0)                   /* x0.2o */
    lw a1, 52(sp)                   /* x2.2e */
    lw a3, 128(sp)                  /* x1.2o */
    sw a4, 48(a0)                   /* x1.2e */
    lw a4, 144(sp)                  /* x2.2o */
    sw a1, 80(a0)                   /* x2.2e */
    sw a3, 52(a0)                   /* x1.2o */
    lw a1, 56(sp)                   /* x3.2e */
    lw a3, 160(sp)                  /* x3.2o */
    sw a4, 84(a0)                   /* x2.2o */
    lw a4, 60(sp)                   /* x4.2e */
    sw a1, 112(a0)                  /* x3.2e */
    lw a1, 176(sp)                  /* x4.2o */
    sw a3, 116(a0)                  /* x3.2o */
    sw a4, 144(a0)                  /* x4.2e */
    lw a4, 188(sp)                  /* r.2o */
    lw a3, 96(sp)                   /* r.2e */
    sw a1, 148(a0)                  /* x4.2o */
    sw a3, 176(a0)                  /* r.2e */
    sw a4, 180(a0)                  /* r.2o */
    lw a3, 116(sp)                  /* x0.3o */
    lw a1, 84(sp)                   /* x0.3e */
    sw a1, 24(a0)                   /* x0.3e */
    sw a3, 28(a0)                   /* x0.3o */
    lw a3, 132(sp)                  /* x1.3o */
    lw a4, 88(sp)                   /* x1.3e */
    lw a1, 72(sp)                   /* x2.3e */
    sw a3, 60(a0)                   /* x1.3o */
    lw a3, 148(sp)                  /* x2.3o */
    sw a4, 56(a0)                   /* x1.3e */
    lw a4, 76(sp)                   /* x3.3e */
    sw a1, 88(a0)                   /* x2.3e */
    sw a3, 92(a0)                   /* x2.3o */
    lw a3, 80(sp)                   /* x4.3e */
    lw a1, 164(sp)                  /* x3.3o */
    sw a4, 120(a0)                  /* x3.3e */
    sw a1, 124(a0)                  /* x3.3o */
    lw a1, 180(sp)                  /* x4.3o */
    sw a3, 152(a0)                  /* x4.3e */
    lw a4, 192(sp)                  /* r.3o */
    lw a3, 100(sp)                  /* r.3e */
    sw a1, 156(a0)                  /* x4.3o */
    lw a1, 8(sp)
    sw a4, 188(a0)                  /* r.3o */
    sw a3, 184(a0)                  /* r.3e */
    sub a3, a2, a1
    srli a4, a3, 1
    add a0, a0, a4
    xor s1, zero, zero              /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 132(sp)                /* clear */
    sw zero, 136(sp)                /* clear */
    sw zero, 124(sp)                /* clear */
    sw zero, 112(sp)                /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 144(sp)                /* clear */
    sw zero, 164(sp)                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 156(sp)                /* clear */
    sw zero, 180(sp)                /* clear */
    sw zero, 172(sp)                /* clear */
    sw zero, 176(sp)                /* clear */
    sw zero, 196(sp)                /* clear */
    sw zero, 184(sp)                /* clear */
    sw zero, 168(sp)                /* clear */
    sw zero, 192(sp)                /* clear */
    sw zero, 160(sp)                /* clear */
    sw zero, 188(sp)                /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 280(sp)
    lw s1, 284(sp)
    lw ra, 288(sp)
    addi sp, sp, 304
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_4), . - MASCON_NAME(permute_refreshed_4)
#endif
