/* Masked Ascon on 3 shares for rv32e.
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
    sw s0, 200(sp)
    sw s1, 204(sp)
    sw ra, 208(sp)
    .cfi_offset s0, -24
    .cfi_offset s1, -20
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
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    lla a5, .Lpermute_3_constants
    slli t0, a1, 1
    sub a1, a5, t0
    lw a3, 4(a0)                    /* x0.0o */
    sw a3, 72(sp)                   /* x0.0o */
    xor a5, a1, zero
    sw a1, 8(sp)
    lw t0, 28(a0)                   /* x1.0o */
    lw a3, 24(a0)                   /* x1.0e */
    sw a5, 16(sp)
    sw a3, 20(sp)                   /* x1.0e */
    lw a3, 52(a0)                   /* x2.0o */
    sw t0, 84(sp)                   /* x1.0o */
    lb a5, 1(a1)
    not a2, a5
    xor a3, a3, a2                  /* x2.0o */
    li a2, 0
    sw a3, 96(sp)                   /* x2.0o */
    sw a2, 4(a0)
    sw a2, 28(a0)
    sw a2, 52(a0)
    sw a2, 24(a0)
    lw a3, 76(a0)                   /* x3.0o */
    lw t0, 100(a0)                  /* x4.0o */
    sw a3, 108(sp)                  /* x3.0o */
    sw t0, 120(sp)                  /* x4.0o */
    lw t0, 8(a0)                    /* x0.1e */
    sw t0, 36(sp)                   /* x0.1e */
    sw a2, 76(a0)
    lw t0, 12(a0)                   /* x0.1o */
    sw t0, 76(sp)                   /* x0.1o */
    lw a3, 32(a0)                   /* x1.1e */
    sw a2, 100(a0)
    lw t0, 36(a0)                   /* x1.1o */
    sw a2, 12(a0)
    sw a2, 8(a0)
    sw a3, 40(sp)                   /* x1.1e */
    sw t0, 88(sp)                   /* x1.1o */
    lw t0, 60(a0)                   /* x2.1o */
    lw a3, 56(a0)                   /* x2.1e */
    sw a3, 24(sp)                   /* x2.1e */
    sw t0, 100(sp)                  /* x2.1o */
    sw a2, 36(a0)
    lw t0, 80(a0)                   /* x3.1e */
    sw a2, 56(a0)
    sw a2, 32(a0)
    sw a2, 60(a0)
    sw t0, 28(sp)                   /* x3.1e */
    lw a3, 104(a0)                  /* x4.1e */
    lw t0, 84(a0)                   /* x3.1o */
    sw t0, 112(sp)                  /* x3.1o */
    sw a3, 32(sp)                   /* x4.1e */
    lw a3, 108(a0)                  /* x4.1o */
    sw a2, 80(a0)
    sw a3, 124(sp)                  /* x4.1o */
    sw a2, 108(a0)
    sw a2, 104(a0)
    sw a2, 84(a0)
    lw a3, 128(a0)                  /* r.1e */
    lw t0, 132(a0)                  /* r.1o */
    sw a3, 64(sp)                   /* r.1e */
    sw t0, 132(sp)                  /* r.1o */
    lw a3, 20(a0)                   /* x0.2o */
    lw t0, 16(a0)                   /* x0.2e */
    sw a2, 128(a0)
    sw t0, 56(sp)                   /* x0.2e */
    sw a2, 16(a0)
    sw a2, 132(a0)
    lw t0, 40(a0)                   /* x1.2e */
    sw a2, 20(a0)
    sw a3, 80(sp)                   /* x0.2o */
    lw a3, 44(a0)                   /* x1.2o */
    sw t0, 60(sp)                   /* x1.2e */
    sw a3, 92(sp)                   /* x1.2o */
    lw a3, 64(a0)                   /* x2.2e */
    sw a3, 44(sp)                   /* x2.2e */
    sw a2, 40(a0)
    lw a3, 68(a0)                   /* x2.2o */
    sw a2, 44(a0)
    sw a3, 104(sp)                  /* x2.2o */
    sw a2, 68(a0)
    sw a2, 64(a0)
    lw t0, 88(a0)                   /* x3.2e */
    lw a3, 92(a0)                   /* x3.2o */
    sw t0, 48(sp)                   /* x3.2e */
    sw a3, 116(sp)                  /* x3.2o */
    lw a3, 112(a0)                  /* x4.2e */
    sw a3, 52(sp)                   /* x4.2e */
    lw a3, 116(a0)                  /* x4.2o */
    sw a2, 88(a0)
    sw a2, 92(a0)
    sw a3, 128(sp)                  /* x4.2o */
    sw a2, 116(a0)
    sw a2, 112(a0)
    lw a3, 136(a0)                  /* r.2e */
    lw t0, 140(a0)                  /* r.2o */
    sw a3, 68(sp)                   /* r.2e */
    lw s1, 48(a0)                   /* x2.0e */
    lw a4, 0(a0)                    /* x0.0e */
    lb a3, 0(a1)
    sw t0, 136(sp)                  /* r.2o */
    sw a2, 140(a0)
    not t0, a3
    sw a2, 136(a0)
    xor s1, t0, s1                  /* x2.0e */
    lw t1, 96(a0)                   /* x4.0e */
    lw t2, 72(a0)                   /* x3.0e */
    sw a2, 0(a0)
    sw a2, 72(a0)
    sw a2, 48(a0)
    sw a2, 96(a0)
    lw a0, 0(sp)                    /* clear */
permute_3_round:
    xor zero, zero, zero
#if MASCON_MASK_INTERRUPTS
    lw a2, 4(sp)
    lw a2, 4(sp)                    /* again, against a skip */
    sw t2, 72(a2)                   /* x3.0e */
    sw a4, 0(a2)                    /* x0.0e */
    sw t1, 96(a2)                   /* x4.0e */
    sw s1, 48(a2)                   /* x2.0e */
    lw a3, 12(sp)
    xor t1, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    lw s1, 0(sp)                    /* clear */
    slli a4, zero, 1                /* clear */
    .insn i 0x73, 2, zero, a3, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    li a3, 0
    lw t2, 72(a2)                   /* x3.0e */
    lw a4, 0(a2)                    /* x0.0e */
    lw s1, 48(a2)                   /* x2.0e */
    sw a3, 0(a2)
    sw a3, 72(a2)
    lw t1, 96(a2)                   /* x4.0e */
    sw a3, 48(a2)
    sw a3, 96(a2)
    lw a0, 0(sp)                    /* clear */
#endif
    xor a4, a4, t1                  /* x0.0e */
    lw a1, 32(sp)                   /* x4.1e */
    lw a3, 36(sp)                   /* x0.1e */
    xor a0, a3, a1                  /* x0.1e */
    xor t1, t1, t2                  /* x4.0e */
    lw t0, 52(sp)                   /* x4.2e */
    lw a3, 28(sp)                   /* x3.1e */
    lw a5, 56(sp)                   /* x0.2e */
    xor a5, t0, a5                  /* x0.2e */
    xor a1, a3, a1                  /* x4.1e */
    li a2, 27
    sw s1, 56(sp)                   /* x2.0e */
    li s0, 5
    sw a0, 52(sp)                   /* x0.1e */
    xor ra, zero, zero              /* clear */
    sw a4, 36(sp)                   /* x0.0e */
    lw ra, 48(sp)                   /* x3.2e */
    xor ra, ra, t0                  /* x4.2e */
    lw t0, 0(sp)                    /* clear */
    sw a5, 32(sp)                   /* x0.2e */
    li a5, 22
    slli s1, zero, 1                /* clear */
    lw t0, 64(sp)                   /* r.1e */
    srl s1, t0, a2                  /* r.1e */
    sll t0, t0, s0                  /* r.1e */
    or t0, s1, t0                   /* r.1e */
    xor a0, zero, zero              /* clear */
    li a4, 10
    lw a0, 68(sp)                   /* r.2e */
    srl s1, a0, a5                  /* r.2e */
    sll a0, a0, a4                  /* r.2e */
    xor t0, s1, t0                  /* r.1e */
    slli s1, zero, 1                /* clear */
    xor t0, a0, t0                  /* r.1e */
    xor a0, zero, zero              /* clear */
    slli a0, zero, 1                /* clear */
    srl a0, a1, a2                  /* x4.1e */
    sll s1, a1, s0                  /* x4.1e */
    or s1, s1, a0                   /* x4.1e */
    or a0, t2, s1                   /* x3.0e | x4.1e */
    xor zero, zero, zero            /* clear */
    xor t0, a0, t0                  /* r.0e */
    xor a0, zero, zero              /* clear */
    sw t2, 140(sp)                  /* x3.0e */
    or a0, t1, t2                   /* x3.0e | x4.0e */
    xor zero, zero, zero            /* clear */
    xor a0, a0, t0                  /* r.0e */
    xor t0, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl t0, ra, a5                  /* x4.2e */
    sll s1, ra, a4                  /* x4.2e */
    or s1, t0, s1                   /* x4.2e */
    and t0, s1, t2                  /* x3.0e & x4.2e */
    slli s1, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    sll t2, t1, a2                  /* x4.0e */
    srl s1, t1, s0                  /* x4.0e */
    or s1, s1, t2                   /* x4.0e */
    srl t2, t1, a4                  /* x4.0e */
    and s1, a3, s1                  /* x3.1e & x4.0e */
    xor t0, t0, a0                  /* r.0e */
    xor a0, zero, zero              /* clear */
    lw a0, 64(sp)                   /* r.1e */
    xor s1, a0, s1                  /* r.1e */
    xor a0, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    or a0, a3, a1                   /* x3.1e | x4.1e */
    xor zero, zero, zero            /* clear */
    xor a0, a0, s1                  /* r.1e */
    lw s1, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    sw t0, 144(sp)                  /* r.0e */
    xor t0, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    srl s1, ra, a2                  /* x4.2e */
    sll t0, ra, s0                  /* x4.2e */
    or s1, t0, s1                   /* x4.2e */
    or t0, a3, s1                   /* x3.1e | x4.2e */
    xor a3, zero, zero              /* clear */
    sll a3, t1, a5                  /* x4.0e */
    or t2, a3, t2                   /* x4.0e */
    lw a3, 48(sp)                   /* x3.2e */
    and t2, t2, a3                  /* x3.2e & x4.0e */
    xor a0, a0, t0                  /* r.1e */
    not t0, ra                      /* x4.2e */
    and t0, t0, a3                  /* x3.2e & ~x4.2e */
    xor s1, zero, zero              /* clear */
    lw s1, 68(sp)                   /* r.2e */
    xor t2, t2, s1                  /* r.2e */
    xor s1, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    srl s1, a1, s0                  /* x4.1e */
    sw zero, 0(sp)                  /* clear */
    sw zero, 64(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
    sw a0, 64(sp)                   /* r.1e */
    slli a0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll a0, a1, a2                  /* x4.1e */
    or a0, s1, a0                   /* x4.1e */
    or s1, a0, a3                   /* x3.2e | x4.1e */
    slli a0, zero, 1                /* clear */
    lw a0, 20(sp)                   /* x1.0e */
    xor zero, zero, zero            /* clear */
    xor s1, t2, s1                  /* r.2e */
    not t2, a0                      /* x1.0e */
    xor a3, zero, zero              /* clear */
    lw a3, 36(sp)                   /* x0.0e */
    and t2, a3, t2                  /* x0.0e & ~x1.0e */
    xor t0, t0, s1                  /* r.2e */
    sw t0, 20(sp)                   /* r.2e */
    lw t0, 0(sp)                    /* clear */
    xor s1, zero, zero              /* clear */
    xor t2, t1, t2                  /* x4.0e */
    lw t0, 60(sp)                   /* x1.2e */
    sll s1, t0, a4                  /* x1.2e */
    srl a5, t0, a5                  /* x1.2e */
    xor zero, zero, zero            /* clear */
    or a5, s1, a5                   /* x1.2e */
    or s1, a3, a5                   /* x0.0e | x1.2e */
    slli a5, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    lw t1, 40(sp)                   /* x1.1e */
    sll a5, t1, s0                  /* x1.1e */
    xor zero, zero, zero            /* clear */
    xor t2, s1, t2                  /* x4.0e */
    slli s1, zero, 1                /* clear */
    xor s1, zero, zero              /* clear */
    srl s1, t1, a2                  /* x1.1e */
    or s1, s1, a5                   /* x1.1e */
    and a3, s1, a3                  /* x0.0e & x1.1e */
    lw a5, 52(sp)                   /* x0.1e */
    or s1, t1, a5                   /* x0.1e | x1.1e */
    xor zero, zero, zero            /* clear */
    xor a1, a1, s1                  /* x4.1e */
    xor a3, t2, a3                  /* x4.0e */
    sw a3, 148(sp)                  /* x4.0e */
    lw a3, 32(sp)                   /* x0.2e */
    lw t2, 0(sp)                    /* clear */
    slli s1, zero, 1                /* clear */
    slli s1, zero, 1                /* clear */
    sll s1, t0, s0                  /* x1.2e */
    srl t2, t0, a2                  /* x1.2e */
    or s1, s1, t2                   /* x1.2e */
    or t2, a5, s1                   /* x0.1e | x1.2e */
    xor s1, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    xor t2, t2, a1                  /* x4.1e */
    slli a1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl a1, a0, s0                  /* x1.0e */
    sll s1, a0, a2                  /* x1.0e */
    or a1, a1, s1                   /* x1.0e */
    or s1, a3, t0                   /* x0.2e | x1.2e */
    and a5, a5, a1                  /* x0.1e & x1.0e */
    xor s1, ra, s1                  /* x4.2e */
    xor a5, t2, a5                  /* x4.1e */
    li t2, 22
    slli ra, zero, 1                /* clear */
    slli a1, zero, 1                /* clear */
    srl a1, a0, a4                  /* x1.0e */
    sll ra, a0, t2                  /* x1.0e */
    or a1, ra, a1                   /* x1.0e */
    or ra, a1, a3                   /* x0.2e | x1.0e */
    lw a1, 56(sp)                   /* x2.0e */
    xor zero, zero, zero            /* clear */
    sw a5, 152(sp)                  /* x4.1e */
    xor a5, zero, zero              /* clear */
    xor ra, s1, ra                  /* x4.2e */
    xor s1, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    sll s1, t1, a2                  /* x1.1e */
    srl a5, t1, s0                  /* x1.1e */
    or s1, s1, a5                   /* x1.1e */
    and a3, s1, a3                  /* x0.2e & x1.1e */
    xor a1, a0, a1                  /* x2.0e */
    xor a3, a3, ra                  /* x4.2e */
    sw a3, 40(sp)                   /* x4.2e */
    slli ra, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    lw a5, 24(sp)                   /* x2.1e */
    xor a5, a5, t1                  /* x2.1e */
    lw ra, 44(sp)                   /* x2.2e */
    xor t0, t0, ra                  /* x2.2e */
    lw a3, 28(sp)                   /* x3.1e */
    srl s1, a3, a2                  /* x3.1e */
    sw zero, 0(sp)                  /* clear */
    sw t0, 44(sp)                   /* x2.2e */
    sll t0, a3, s0                  /* x3.1e */
    or t0, t0, s1                   /* x3.1e */
    or s1, a1, t0                   /* x2.0e | x3.1e */
    xor ra, zero, zero              /* clear */
    xor s1, s1, a0                  /* x1.0e */
    slli a0, zero, 1                /* clear */
    lw ra, 140(sp)                  /* x3.0e */
    or a0, a1, ra                   /* x2.0e | x3.0e */
    sw a1, 140(sp)                  /* x2.0e */
    xor t0, zero, zero              /* clear */
    lw t0, 48(sp)                   /* x3.2e */
    srl t2, t0, t2                  /* x3.2e */
    xor zero, zero, zero            /* clear */
    xor a0, a0, s1                  /* x1.0e */
    xor s1, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    sll s1, t0, a4                  /* x3.2e */
    or s1, t2, s1                   /* x3.2e */
    and t2, a1, s1                  /* x2.0e & x3.2e */
    srl a1, t0, a2                  /* x3.2e */
    sll s1, t0, s0                  /* x3.2e */
    or s1, s1, a1                   /* x3.2e */
    or a1, s1, a5                   /* x2.1e | x3.2e */
    xor t2, t2, a0                  /* x1.0e */
    xor a1, a1, t1                  /* x1.1e */
    xor a0, zero, zero              /* clear */
    sw t2, 156(sp)                  /* x1.0e */
    sw a5, 24(sp)                   /* x2.1e */
    sll a0, a3, a2                  /* x3.1e */
    srl t1, a3, s0                  /* x3.1e */
    or t1, a0, t1                   /* x3.1e */
    or a0, a5, a3                   /* x2.1e | x3.1e */
    xor t2, zero, zero              /* clear */
    xor a0, a1, a0                  /* x1.1e */
    slli a1, zero, 1                /* clear */
    lw a1, 44(sp)                   /* x2.2e */
    sll t2, ra, a2                  /* x3.0e */
    xor zero, zero, zero            /* clear */
    xor s1, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    srl s1, ra, s0                  /* x3.0e */
    or t2, t2, s1                   /* x3.0e */
    and a5, a5, t2                  /* x2.1e & x3.0e */
    or t1, t1, a1                   /* x2.2e | x3.1e */
    xor a0, a5, a0                  /* x1.1e */
    sw a0, 160(sp)                  /* x1.1e */
    li a5, 22
    srl s1, ra, a4                  /* x3.0e */
    sll t2, ra, a5                  /* x3.0e */
    or s1, s1, t2                   /* x3.0e */
    and t2, a1, s1                  /* x2.2e & x3.0e */
    xor s1, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    lw s1, 60(sp)                   /* x1.2e */
    xor t1, t1, s1                  /* x1.2e */
    xor s1, zero, zero              /* clear */
    not s1, t0                      /* x3.2e */
    and a1, s1, a1                  /* x2.2e & ~x3.2e */
    lw a0, 148(sp)                  /* x4.0e */
    xor zero, zero, zero            /* clear */
    xor t1, t2, t1                  /* x1.2e */
    xor t2, zero, zero              /* clear */
    lw t2, 52(sp)                   /* x0.1e */
    xor zero, zero, zero            /* clear */
    xor t1, t1, a1                  /* x1.2e */
    sw t1, 164(sp)                  /* x1.2e */
    lw t1, 0(sp)                    /* clear */
    lw s1, 0(sp)                    /* clear */
    xor a1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    lw t1, 32(sp)                   /* x0.2e */
    srl s1, t1, a5                  /* x0.2e */
    sll a1, t1, a4                  /* x0.2e */
    or a1, s1, a1                   /* x0.2e */
    or s1, a1, a0                   /* x4.0e | x0.2e */
    xor a1, zero, zero              /* clear */
    slli a1, zero, 1                /* clear */
    xor ra, s1, ra                  /* x3.0e */
    xor s1, zero, zero              /* clear */
    lw a1, 0(sp)                    /* clear */
    srl a1, t2, a2                  /* x0.1e */
    sll s1, t2, s0                  /* x0.1e */
    or a1, a1, s1                   /* x0.1e */
    xor s1, zero, zero              /* clear */
    and a1, a1, a0                  /* x4.0e & x0.1e */
    xor zero, zero, zero            /* clear */
    xor ra, a1, ra                  /* x3.0e */
    xor a1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    lw s1, 36(sp)                   /* x0.0e */
    not a1, s1                      /* x0.0e */
    and a0, a1, a0                  /* x4.0e & ~x0.0e */
    xor zero, zero, zero            /* clear */
    xor ra, ra, a0                  /* x3.0e */
    xor a0, zero, zero              /* clear */
    sll a1, s1, a2                  /* x0.0e */
    srl a0, s1, s0                  /* x0.0e */
    or a1, a1, a0                   /* x0.0e */
    lw a0, 152(sp)                  /* x4.1e */
    and a1, a0, a1                  /* x4.1e & x0.0e */
    xor zero, zero, zero            /* clear */
    sw ra, 168(sp)                  /* x3.0e */
    xor ra, zero, zero              /* clear */
    xor a1, a3, a1                  /* x3.1e */
    slli a3, zero, 1                /* clear */
    slli a3, zero, 1                /* clear */
    srl ra, t1, a2                  /* x0.2e */
    xor zero, zero, zero            /* clear */
    sll a3, t1, s0                  /* x0.2e */
    or ra, a3, ra                   /* x0.2e */
    or a3, ra, a0                   /* x4.1e | x0.2e */
    xor zero, zero, zero            /* clear */
    xor a3, a1, a3                  /* x3.1e */
    slli a1, zero, 1                /* clear */
    lw ra, 40(sp)                   /* x4.2e */
    or a1, ra, t1                   /* x4.2e | x0.2e */
    or a0, a0, t2                   /* x4.1e | x0.1e */
    xor zero, zero, zero            /* clear */
    xor a3, a0, a3                  /* x3.1e */
    sw a3, 172(sp)                  /* x3.1e */
    xor a3, zero, zero              /* clear */
    slli a0, zero, 1                /* clear */
    sll a0, t2, a2                  /* x0.1e */
    srl a3, t2, s0                  /* x0.1e */
    or a0, a3, a0                   /* x0.1e */
    and a3, a0, ra                  /* x4.2e & x0.1e */
    slli a0, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    xor t0, t0, a3                  /* x3.2e */
    xor a3, zero, zero              /* clear */
    lw a0, 0(sp)                    /* clear */
    srl a3, s1, a4                  /* x0.0e */
    sll a0, s1, a5                  /* x0.0e */
    or a3, a3, a0                   /* x0.0e */
    or a0, a3, ra                   /* x4.2e | x0.0e */
    xor zero, zero, zero            /* clear */
    xor a0, t0, a0                  /* x3.2e */
    xor zero, zero, zero            /* clear */
    xor a1, a0, a1                  /* x3.2e */
    sw a1, 36(sp)                   /* x3.2e */
    xor a1, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    lw a1, 24(sp)                   /* x2.1e */
    srl a3, a1, a2                  /* x2.1e */
    lw t0, 0(sp)                    /* clear */
    xor ra, zero, zero              /* clear */
    lw ra, 156(sp)                  /* x1.0e */
    sll t0, a1, s0                  /* x2.1e */
    or t0, a3, t0                   /* x2.1e */
    or a3, ra, t0                   /* x1.0e | x2.1e */
    xor a0, zero, zero              /* clear */
    xor s1, s1, a3                  /* x0.0e */
    slli a3, zero, 1                /* clear */
    lw a0, 44(sp)                   /* x2.2e */
    srl a3, a0, a5                  /* x2.2e */
    xor zero, zero, zero            /* clear */
    xor t0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    sll t0, a0, a4                  /* x2.2e */
    or a3, t0, a3                   /* x2.2e */
    slli t0, zero, 1                /* clear */
    and a3, a3, ra                  /* x1.0e & x2.2e */
    slli t0, zero, 1                /* clear */
    lw t0, 140(sp)                  /* x2.0e */
    or ra, ra, t0                   /* x1.0e | x2.0e */
    xor zero, zero, zero            /* clear */
    xor s1, a3, s1                  /* x0.0e */
    xor a3, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    xor s1, s1, ra                  /* x0.0e */
    xor ra, zero, zero              /* clear */
    srl a3, t0, s0                  /* x2.0e */
    sll ra, t0, a2                  /* x2.0e */
    or a3, a3, ra                   /* x2.0e */
    lw ra, 160(sp)                  /* x1.1e */
    and a3, ra, a3                  /* x1.1e & x2.0e */
    xor zero, zero, zero            /* clear */
    sw s1, 176(sp)                  /* x0.0e */
    xor s1, zero, zero              /* clear */
    xor a3, t2, a3                  /* x0.1e */
    slli t2, zero, 1                /* clear */
    xor s1, zero, zero              /* clear */
    sll s1, a0, s0                  /* x2.2e */
    srl t2, a0, a2                  /* x2.2e */
    or s1, s1, t2                   /* x2.2e */
    or t2, s1, ra                   /* x1.1e | x2.2e */
    lw s1, 164(sp)                  /* x1.2e */
    not a0, a0                      /* x2.2e */
    xor t2, a3, t2                  /* x0.1e */
    and a0, s1, a0                  /* x1.2e & ~x2.2e */
    or ra, ra, a1                   /* x1.1e | x2.1e */
    xor t1, t1, a0                  /* x0.2e */
    xor t2, ra, t2                  /* x0.1e */
    sw t2, 32(sp)                   /* x0.1e */
    lw a0, 72(sp)                   /* x0.0o */
    lw a3, 120(sp)                  /* x4.0o */
    xor a0, a0, a3                  /* x0.0o */
    srl ra, a1, s0                  /* x2.1e */
    sll a1, a1, a2                  /* x2.1e */
    or ra, ra, a1                   /* x2.1e */
    or a1, s1, ra                   /* x1.2e | x2.1e */
    xor t2, zero, zero              /* clear */
    xor t1, t1, a1                  /* x0.2e */
    slli a1, zero, 1                /* clear */
    lw ra, 108(sp)                  /* x3.0o */
    xor t2, ra, a3                  /* x4.0o */
    sll a3, t0, a5                  /* x2.0e */
    srl t0, t0, a4                  /* x2.0e */
    or a3, a3, t0                   /* x2.0e */
    and s1, a3, s1                  /* x1.2e & x2.0e */
    lw a1, 76(sp)                   /* x0.1o */
    xor s1, t1, s1                  /* x0.2e */
    sw s1, 56(sp)                   /* x0.2e */
    sw a0, 52(sp)                   /* x0.0o */
    lw t0, 124(sp)                  /* x4.1o */
    xor a1, t0, a1                  /* x0.1o */
    lw a3, 80(sp)                   /* x0.2o */
    lw t1, 112(sp)                  /* x3.1o */
    xor t0, t0, t1                  /* x4.1o */
    lw s1, 128(sp)                  /* x4.2o */
    xor a3, a3, s1                  /* x0.2o */
    sw a3, 68(sp)                   /* x0.2o */
    slli a3, zero, 1                /* clear */
    slli a0, zero, 1                /* clear */
    lw a0, 132(sp)                  /* r.1o */
    srl a3, a0, a2                  /* r.1o */
    sll a0, a0, s0                  /* r.1o */
    or a0, a3, a0                   /* r.1o */
    xor a3, zero, zero              /* clear */
    lw a3, 116(sp)                  /* x3.2o */
    xor a3, s1, a3                  /* x4.2o */
    xor zero, zero, zero            /* clear */
    sw a1, 60(sp)                   /* x0.1o */
    slli a1, zero, 1                /* clear */
    lw a1, 136(sp)                  /* r.2o */
    lw s1, 0(sp)                    /* clear */
    srl s1, a1, a5                  /* r.2o */
    xor s1, s1, a0                  /* r.1o */
    sll a0, a1, a4                  /* r.2o */
    xor a1, s1, a0                  /* r.1o */
    xor a0, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl a0, t0, a2                  /* x4.1o */
    sll s1, t0, s0                  /* x4.1o */
    or s1, a0, s1                   /* x4.1o */
    or a0, ra, s1                   /* x3.0o | x4.1o */
    xor s1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    xor a1, a1, a0                  /* r.0o */
    slli a0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    or a0, t2, ra                   /* x3.0o | x4.0o */
    xor s1, zero, zero              /* clear */
    xor a1, a1, a0                  /* r.0o */
    xor a0, zero, zero              /* clear */
    slli a0, zero, 1                /* clear */
    srl s1, a3, a5                  /* x4.2o */
    sll a0, a3, a4                  /* x4.2o */
    or a0, s1, a0                   /* x4.2o */
    and s1, a0, ra                  /* x3.0o & x4.2o */
    xor a0, zero, zero              /* clear */
    slli ra, zero, 1                /* clear */
    sll a0, t2, a2                  /* x4.0o */
    srl ra, t2, s0                  /* x4.0o */
    or a0, a0, ra                   /* x4.0o */
    srl ra, t2, a4                  /* x4.0o */
    and a0, t1, a0                  /* x3.1o & x4.0o */
    xor s1, s1, a1                  /* r.0o */
    sw s1, 180(sp)                  /* r.0o */
    xor s1, zero, zero              /* clear */
    or s1, t0, t1                   /* x3.1o | x4.1o */
    xor a1, zero, zero              /* clear */
    lw a1, 132(sp)                  /* r.1o */
    xor a1, a0, a1                  /* r.1o */
    lw a0, 0(sp)                    /* clear */
    slli a0, zero, 1                /* clear */
    xor a1, s1, a1                  /* r.1o */
    xor s1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    sll s1, a3, s0                  /* x4.2o */
    srl a0, a3, a2                  /* x4.2o */
    or a0, s1, a0                   /* x4.2o */
    or s1, t1, a0                   /* x3.1o | x4.2o */
    xor t1, zero, zero              /* clear */
    sll t1, t2, a5                  /* x4.0o */
    or ra, t1, ra                   /* x4.0o */
    lw t1, 116(sp)                  /* x3.2o */
    and ra, t1, ra                  /* x3.2o & x4.0o */
    xor s1, s1, a1                  /* r.1o */
    not a1, a3                      /* x4.2o */
    xor a0, zero, zero              /* clear */
    lw a0, 136(sp)                  /* r.2o */
    xor a0, ra, a0                  /* r.2o */
    slli ra, zero, 1                /* clear */
    slli ra, zero, 1                /* clear */
    sll ra, t0, a2                  /* x4.1o */
    xor zero, zero, zero            /* clear */
    and a1, t1, a1                  /* x3.2o & ~x4.2o */
    sw zero, 132(sp)                /* clear */
    sw zero, 0(sp)                  /* clear */
    sw s1, 132(sp)                  /* r.1o */
    xor s1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    srl s1, t0, s0                  /* x4.1o */
    or s1, ra, s1                   /* x4.1o */
    slli ra, zero, 1                /* clear */
    or s1, t1, s1                   /* x3.2o | x4.1o */
    lw ra, 84(sp)                   /* x1.0o */
    xor zero, zero, zero            /* clear */
    xor a0, a0, s1                  /* r.2o */
    not s1, ra                      /* x1.0o */
    xor t1, zero, zero              /* clear */
    lw t1, 52(sp)                   /* x0.0o */
    and s1, t1, s1                  /* x0.0o & ~x1.0o */
    xor a0, a1, a0                  /* r.2o */
    sw a0, 48(sp)                   /* r.2o */
    xor a0, zero, zero              /* clear */
    xor s1, t2, s1                  /* x4.0o */
    lw a0, 88(sp)                   /* x1.1o */
    lw a1, 0(sp)                    /* clear */
    xor t2, zero, zero              /* clear */
    lw t2, 92(sp)                   /* x1.2o */
    srl a1, t2, a5                  /* x1.2o */
    sll a5, t2, a4                  /* x1.2o */
    or a1, a1, a5                   /* x1.2o */
    or a5, a1, t1                   /* x0.0o | x1.2o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, s1                  /* x4.0o */
    lw s1, 0(sp)                    /* clear */
    slli a1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll a1, a0, s0                  /* x1.1o */
    srl s1, a0, a2                  /* x1.1o */
    or a1, s1, a1                   /* x1.1o */
    and t1, a1, t1                  /* x0.0o & x1.1o */
    lw s1, 60(sp)                   /* x0.1o */
    or a1, a0, s1                   /* x0.1o | x1.1o */
    xor zero, zero, zero            /* clear */
    xor a1, a1, t0                  /* x4.1o */
    xor t1, t1, a5                  /* x4.0o */
    sw t1, 184(sp)                  /* x4.0o */
    xor a5, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    lw t1, 68(sp)                   /* x0.2o */
    lw a5, 0(sp)                    /* clear */
    sll a5, t2, s0                  /* x1.2o */
    srl t0, t2, a2                  /* x1.2o */
    or t0, t0, a5                   /* x1.2o */
    or a5, s1, t0                   /* x0.1o | x1.2o */
    xor zero, zero, zero            /* clear */
    xor a1, a1, a5                  /* x4.1o */
    slli a5, zero, 1                /* clear */
    slli t0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl a5, ra, s0                  /* x1.0o */
    sll t0, ra, a2                  /* x1.0o */
    or t0, t0, a5                   /* x1.0o */
    or a5, t1, t2                   /* x0.2o | x1.2o */
    and t0, s1, t0                  /* x0.1o & x1.0o */
    xor a5, a5, a3                  /* x4.2o */
    xor a1, t0, a1                  /* x4.1o */
    sw a1, 28(sp)                   /* x4.1o */
    li a1, 22
    slli s1, zero, 1                /* clear */
    sll s1, ra, a1                  /* x1.0o */
    srl t0, ra, a4                  /* x1.0o */
    or t0, t0, s1                   /* x1.0o */
    or s1, t1, t0                   /* x0.2o | x1.0o */
    lw t0, 96(sp)                   /* x2.0o */
    xor t0, ra, t0                  /* x2.0o */
    xor s1, a5, s1                  /* x4.2o */
    xor a5, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    lw a3, 0(sp)                    /* clear */
    sll a5, a0, a2                  /* x1.1o */
    srl a3, a0, s0                  /* x1.1o */
    or a5, a5, a3                   /* x1.1o */
    and t1, a5, t1                  /* x0.2o & x1.1o */
    lw a3, 100(sp)                  /* x2.1o */
    xor a3, a0, a3                  /* x2.1o */
    xor t1, s1, t1                  /* x4.2o */
    sw t1, 88(sp)                   /* x4.2o */
    slli s1, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    lw a5, 112(sp)                  /* x3.1o */
    srl t1, a5, a2                  /* x3.1o */
    sw t0, 188(sp)                  /* x2.0o */
    lw s1, 104(sp)                  /* x2.2o */
    xor s1, s1, t2                  /* x2.2o */
    sw s1, 104(sp)                  /* x2.2o */
    sll s1, a5, s0                  /* x3.1o */
    or s1, t1, s1                   /* x3.1o */
    or t1, t0, s1                   /* x2.0o | x3.1o */
    xor s1, zero, zero              /* clear */
    xor t2, zero, zero              /* clear */
    xor t1, t1, ra                  /* x1.0o */
    lw s1, 116(sp)                  /* x3.2o */
    lw ra, 108(sp)                  /* x3.0o */
    slli t2, zero, 1                /* clear */
    or t2, t0, ra                   /* x2.0o | x3.0o */
    xor zero, zero, zero            /* clear */
    xor t2, t2, t1                  /* x1.0o */
    xor t1, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    srl t1, s1, a1                  /* x3.2o */
    sll a1, s1, a4                  /* x3.2o */
    or a1, t1, a1                   /* x3.2o */
    srl t1, s1, a2                  /* x3.2o */
    and a1, t0, a1                  /* x2.0o & x3.2o */
    sll t0, s1, s0                  /* x3.2o */
    or t0, t0, t1                   /* x3.2o */
    or t1, a3, t0                   /* x2.1o | x3.2o */
    xor t2, t2, a1                  /* x1.0o */
    xor a0, a0, t1                  /* x1.1o */
    li t1, 22
    sw a3, 100(sp)                  /* x2.1o */
    sw t2, 192(sp)                  /* x1.0o */
    xor a1, zero, zero              /* clear */
    or t2, a5, a3                   /* x2.1o | x3.1o */
    xor zero, zero, zero            /* clear */
    xor t2, t2, a0                  /* x1.1o */
    slli a0, zero, 1                /* clear */
    lw a1, 104(sp)                  /* x2.2o */
    srl a0, ra, s0                  /* x3.0o */
    xor zero, zero, zero            /* clear */
    xor t0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    sll t0, ra, a2                  /* x3.0o */
    or a0, a0, t0                   /* x3.0o */
    and t0, a0, a3                  /* x2.1o & x3.0o */
    srl a0, ra, a4                  /* x3.0o */
    sll a3, ra, t1                  /* x3.0o */
    or a3, a0, a3                   /* x3.0o */
    and a0, a1, a3                  /* x2.2o & x3.0o */
    xor t2, t2, t0                  /* x1.1o */
    sw t2, 84(sp)                   /* x1.1o */
    xor t2, zero, zero              /* clear */
    not t0, s1                      /* x3.2o */
    and t0, t0, a1                  /* x2.2o & ~x3.2o */
    slli t2, zero, 1                /* clear */
    sll t2, a5, a2                  /* x3.1o */
    xor zero, zero, zero            /* clear */
    slli a3, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    srl a3, a5, s0                  /* x3.1o */
    or a3, t2, a3                   /* x3.1o */
    or t2, a1, a3                   /* x2.2o | x3.1o */
    slli a1, zero, 1                /* clear */
    lw a1, 92(sp)                   /* x1.2o */
    xor t2, a1, t2                  /* x1.2o */
    xor zero, zero, zero            /* clear */
    xor t2, t2, a0                  /* x1.2o */
    slli a0, zero, 1                /* clear */
    lw a0, 184(sp)                  /* x4.0o */
    lw a1, 68(sp)                   /* x0.2o */
    xor zero, zero, zero            /* clear */
    xor t2, t2, t0                  /* x1.2o */
    lw t0, 0(sp)                    /* clear */
    sw t2, 76(sp)                   /* x1.2o */
    slli t2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll t0, a1, a4                  /* x0.2o */
    srl t2, a1, t1                  /* x0.2o */
    or t2, t2, t0                   /* x0.2o */
    or t0, t2, a0                   /* x4.0o | x0.2o */
    xor a3, zero, zero              /* clear */
    xor ra, t0, ra                  /* x3.0o */
    slli t0, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    lw t0, 60(sp)                   /* x0.1o */
    sll a3, t0, s0                  /* x0.1o */
    srl t2, t0, a2                  /* x0.1o */
    or t2, t2, a3                   /* x0.1o */
    and a3, a0, t2                  /* x4.0o & x0.1o */
    xor t2, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    xor a3, a3, ra                  /* x3.0o */
    lw ra, 0(sp)                    /* clear */
    xor ra, zero, zero              /* clear */
    lw t2, 52(sp)                   /* x0.0o */
    not ra, t2                      /* x0.0o */
    and ra, ra, a0                  /* x4.0o & ~x0.0o */
    srl a0, t2, s0                  /* x0.0o */
    xor zero, zero, zero            /* clear */
    xor a3, a3, ra                  /* x3.0o */
    xor zero, zero, zero            /* clear */
    sll ra, t2, a2                  /* x0.0o */
    or a0, ra, a0                   /* x0.0o */
    lw ra, 28(sp)                   /* x4.1o */
    and a0, a0, ra                  /* x4.1o & x0.0o */
    sw zero, 108(sp)                /* clear */
    xor zero, zero, zero            /* clear */
    sw a3, 108(sp)                  /* x3.0o */
    xor a3, zero, zero              /* clear */
    xor a0, a5, a0                  /* x3.1o */
    xor a5, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    sll a3, a1, s0                  /* x0.2o */
    srl a5, a1, a2                  /* x0.2o */
    or a3, a3, a5                   /* x0.2o */
    slli a5, zero, 1                /* clear */
    or a3, a3, ra                   /* x4.1o | x0.2o */
    slli a5, zero, 1                /* clear */
    or ra, ra, t0                   /* x4.1o | x0.1o */
    srl a5, t0, s0                  /* x0.1o */
    xor zero, zero, zero            /* clear */
    xor a3, a3, a0                  /* x3.1o */
    xor zero, zero, zero            /* clear */
    xor a3, a3, ra                  /* x3.1o */
    sw a3, 72(sp)                   /* x3.1o */
    xor ra, zero, zero              /* clear */
    sll ra, t0, a2                  /* x0.1o */
    or a5, ra, a5                   /* x0.1o */
    lw ra, 88(sp)                   /* x4.2o */
    and a5, ra, a5                  /* x4.2o & x0.1o */
    xor a0, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    xor a5, s1, a5                  /* x3.2o */
    lw s1, 100(sp)                  /* x2.1o */
    slli a0, zero, 1                /* clear */
    sll a0, t2, t1                  /* x0.0o */
    xor a3, zero, zero              /* clear */
    srl a3, t2, a4                  /* x0.0o */
    or a3, a0, a3                   /* x0.0o */
    xor a0, zero, zero              /* clear */
    or a3, a3, ra                   /* x4.2o | x0.0o */
    xor a0, zero, zero              /* clear */
    xor a5, a5, a3                  /* x3.2o */
    lw a0, 192(sp)                  /* x1.0o */
    xor zero, zero, zero            /* clear */
    or ra, ra, a1                   /* x4.2o | x0.2o */
    xor zero, zero, zero            /* clear */
    xor ra, ra, a5                  /* x3.2o */
    sw ra, 60(sp)                   /* x3.2o */
    slli ra, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    lw a5, 0(sp)                    /* clear */
    srl ra, s1, a2                  /* x2.1o */
    sll a5, s1, s0                  /* x2.1o */
    or a5, ra, a5                   /* x2.1o */
    or ra, a5, a0                   /* x1.0o | x2.1o */
    slli a5, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    xor t2, t2, ra                  /* x0.0o */
    xor ra, zero, zero              /* clear */
    lw a5, 104(sp)                  /* x2.2o */
    sll ra, a5, a4                  /* x2.2o */
    srl a3, a5, t1                  /* x2.2o */
    or ra, a3, ra                   /* x2.2o */
    xor a3, zero, zero              /* clear */
    and ra, a0, ra                  /* x1.0o & x2.2o */
    xor a3, zero, zero              /* clear */
    lw a3, 188(sp)                  /* x2.0o */
    or a0, a3, a0                   /* x1.0o | x2.0o */
    xor zero, zero, zero            /* clear */
    xor t2, ra, t2                  /* x0.0o */
    xor ra, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    xor t2, t2, a0                  /* x0.0o */
    xor a0, zero, zero              /* clear */
    sll a0, a3, a2                  /* x2.0o */
    srl ra, a3, s0                  /* x2.0o */
    or ra, ra, a0                   /* x2.0o */
    lw a0, 84(sp)                   /* x1.1o */
    and ra, a0, ra                  /* x1.1o & x2.0o */
    xor zero, zero, zero            /* clear */
    sw t2, 196(sp)                  /* x0.0o */
    xor t2, zero, zero              /* clear */
    xor t0, t0, ra                  /* x0.1o */
    xor t2, zero, zero              /* clear */
    sll ra, a3, t1                  /* x2.0o */
    xor t1, zero, zero              /* clear */
    srl t1, a5, a2                  /* x2.2o */
    sll t2, a5, s0                  /* x2.2o */
    or t1, t1, t2                   /* x2.2o */
    or t2, a0, t1                   /* x1.1o | x2.2o */
    lw t1, 16(sp)
    addi t1, t1, 2
    sw t1, 16(sp)
    xor t0, t0, t2                  /* x0.1o */
    not t2, a5                      /* x2.2o */
    lw t1, 76(sp)                   /* x1.2o */
    and t2, t2, t1                  /* x1.2o & ~x2.2o */
    or a0, a0, s1                   /* x1.1o | x2.1o */
    xor t2, a1, t2                  /* x0.2o */
    xor t0, a0, t0                  /* x0.1o */
    sw t0, 76(sp)                   /* x0.1o */
    lw a1, 164(sp)                  /* x1.2e */
    lw t0, 56(sp)                   /* x0.2e */
    xor a0, a1, t0                  /* x1.2e */
    srl a1, s1, s0                  /* x2.1o */
    sll s1, s1, a2                  /* x2.1o */
    or s1, a1, s1                   /* x2.1o */
    or a1, t1, s1                   /* x1.2o | x2.1o */
    lw s1, 40(sp)                   /* x4.2e */
    xor s1, s1, t0                  /* x0.2e */
    slli t0, zero, 1                /* clear */
    srl t0, a3, a4                  /* x2.0o */
    or ra, t0, ra                   /* x2.0o */
    lw t0, 20(sp)                   /* r.2e */
    lw a3, 44(sp)                   /* x2.2e */
    and ra, ra, t1                  /* x1.2o & x2.0o */
    xor a3, t0, a3                  /* x2.2e */
    xor t2, a1, t2                  /* x0.2o */
    sw a3, 44(sp)                   /* x2.2e */
    xor ra, t2, ra                  /* x0.2o */
    xor t2, t0, a0                  /* r.2e */
    sw t2, 68(sp)                   /* r.2e */
    lw t2, 88(sp)                   /* x4.2o */
    xor t0, ra, t2                  /* x0.2o */
    li t2, 21
    lw a1, 36(sp)                   /* x3.2e */
    xor a3, a3, a1                  /* x3.2e */
    xor ra, ra, t1                  /* x1.2o */
    sw a3, 36(sp)                   /* x3.2e */
    lw a3, 48(sp)                   /* r.2o */
    xor a5, a5, a3                  /* x2.2o */
    lw a1, 0(sp)                    /* clear */
    lw a1, 60(sp)                   /* x3.2o */
    xor a1, a1, a5                  /* x3.2o */
    sw a5, 124(sp)                  /* x2.2o */
    xor a3, a3, ra                  /* r.2o */
    srl a5, a0, t2                  /* x1.2e */
    xor a5, a0, a5                  /* x1.2e */
    srl t2, ra, t2                  /* x1.2o */
    xor t1, t2, ra                  /* x1.2o */
    li t2, 11
    sw zero, 136(sp)                /* clear */
    xor zero, zero, zero            /* clear */
    sw a3, 136(sp)                  /* r.2o */
    sll a3, a0, t2                  /* x1.2e */
    sll t2, ra, t2                  /* x1.2o */
    xor t1, t1, t2                  /* x1.2o */
    xor t2, a5, a3                  /* x1.2e */
    li a3, 31
    srl a5, t2, a3                  /* x1.2e */
    xor a5, a5, ra                  /* x1.2o */
    li ra, 1
    sll t2, t2, ra                  /* x1.2e */
    xor t2, t2, a5                  /* x1.2o */
    li a5, 30
    srl a5, t1, a5                  /* x1.2o */
    xor a5, a0, a5                  /* x1.2e */
    li a0, 2
    sll t1, t1, a0                  /* x1.2o */
    xor ra, a5, t1                  /* x1.2e */
    li a5, 4
    srl a3, t0, a5                  /* x0.2o */
    li t1, 28
    sw ra, 60(sp)                   /* x1.2e */
    xor a3, a3, s1                  /* x0.2e */
    sll ra, t0, t1                  /* x0.2o */
    xor ra, a3, ra                  /* x0.2e */
    srl a3, s1, s0                  /* x0.2e */
    srl a4, ra, a4                  /* x0.2e */
    xor a4, t0, a4                  /* x0.2o */
    xor t0, t0, a3                  /* x0.2o */
    li a3, 22
    sll ra, ra, a3                  /* x0.2e */
    xor a4, a4, ra                  /* x0.2o */
    sll ra, s1, a2                  /* x0.2e */
    xor t0, t0, ra                  /* x0.2o */
    lw ra, 0(sp)                    /* clear */
    sw zero, 92(sp)                 /* clear */
    lw a3, 0(sp)                    /* clear */
    sw t2, 92(sp)                   /* x1.2o */
    li t2, 9
    srl a3, t0, t2                  /* x0.2o */
    xor a3, a3, s1                  /* x0.2e */
    li s1, 23
    sll t0, t0, s1                  /* x0.2o */
    xor a3, a3, t0                  /* x0.2e */
    li t0, 17
    sw a3, 56(sp)                   /* x0.2e */
    lw s1, 40(sp)                   /* x4.2e */
    srl a3, s1, t0                  /* x4.2e */
    li t2, 15
    xor ra, a3, s1                  /* x4.2e */
    sll a3, s1, t2                  /* x4.2e */
    xor ra, ra, a3                  /* x4.2e */
    lw a3, 88(sp)                   /* x4.2o */
    srl t0, a3, t0                  /* x4.2o */
    xor t0, t0, a3                  /* x4.2o */
    sll t2, a3, t2                  /* x4.2o */
    xor t0, t2, t0                  /* x4.2o */
    srl t2, ra, a5                  /* x4.2e */
    xor a3, t2, a3                  /* x4.2o */
    sll t2, ra, t1                  /* x4.2e */
    xor ra, a3, t2                  /* x4.2o */
    lw a3, 0(sp)                    /* clear */
    sw zero, 80(sp)                 /* clear */
    slli t2, zero, 1                /* clear */
    sw a4, 80(sp)                   /* x0.2o */
    li a3, 3
    srl a4, t0, a3                  /* x4.2o */
    xor t2, s1, a4                  /* x4.2e */
    li s1, 29
    sll t0, t0, s1                  /* x4.2o */
    xor a4, t0, t2                  /* x4.2e */
    srl t2, a1, a3                  /* x3.2o */
    sw a4, 52(sp)                   /* x4.2e */
    lw a4, 36(sp)                   /* x3.2e */
    sll t0, a1, s1                  /* x3.2o */
    xor t2, t2, a4                  /* x3.2e */
    xor t0, t2, t0                  /* x3.2e */
    sll t1, a4, t1                  /* x3.2e */
    srl t2, a4, a5                  /* x3.2e */
    xor t2, t2, a1                  /* x3.2o */
    xor t1, t2, t1                  /* x3.2o */
    srl t2, t1, s0                  /* x3.2o */
    xor t2, a1, t2                  /* x3.2o */
    sll a1, t1, a2                  /* x3.2o */
    xor t1, a1, t2                  /* x3.2o */
    srl t2, t0, s0                  /* x3.2e */
    xor t2, a4, t2                  /* x3.2e */
    sw zero, 128(sp)                /* clear */
    xor a4, zero, zero              /* clear */
    sw ra, 128(sp)                  /* x4.2o */
    lw ra, 124(sp)                  /* x2.2o */
    sll t0, t0, a2                  /* x3.2e */
    xor t2, t0, t2                  /* x3.2e */
    srl a1, ra, a0                  /* x2.2o */
    lw t0, 44(sp)                   /* x2.2e */
    sw t2, 48(sp)                   /* x3.2e */
    li a4, 30
    xor t2, t0, a1                  /* x2.2e */
    sll a1, ra, a4                  /* x2.2o */
    xor a1, a1, t2                  /* x2.2e */
    srl t2, t0, a3                  /* x2.2e */
    xor t2, t2, ra                  /* x2.2o */
    sll a2, t0, s1                  /* x2.2e */
    xor s0, a2, t2                  /* x2.2o */
    li a2, 1
    srl t2, a1, a2                  /* x2.2e */
    xor ra, ra, t2                  /* x2.2o */
    li t2, 31
    sll a1, a1, t2                  /* x2.2e */
    xor a1, ra, a1                  /* x2.2o */
    sw a1, 104(sp)                  /* x2.2o */
    lw ra, 0(sp)                    /* clear */
    sw zero, 116(sp)                /* clear */
    slli a1, zero, 1                /* clear */
    sw t1, 116(sp)                  /* x3.2o */
    xor s0, t0, s0                  /* x2.2e */
    sw s0, 44(sp)                   /* x2.2e */
    lw t0, 84(sp)                   /* x1.1o */
    lw a3, 32(sp)                   /* x0.1e */
    lw a1, 160(sp)                  /* x1.1e */
    xor s1, a1, a3                  /* x1.1e */
    lw a1, 76(sp)                   /* x0.1o */
    xor t0, t0, a1                  /* x1.1o */
    lw ra, 152(sp)                  /* x4.1e */
    xor a3, ra, a3                  /* x0.1e */
    sw a3, 76(sp)                   /* x0.1e */
    lw ra, 28(sp)                   /* x4.1o */
    xor a3, a1, ra                  /* x0.1o */
    lw ra, 64(sp)                   /* r.1e */
    lw a1, 24(sp)                   /* x2.1e */
    xor a1, a1, ra                  /* x2.1e */
    xor s0, zero, zero              /* clear */
    lw s0, 132(sp)                  /* r.1o */
    lw ra, 100(sp)                  /* x2.1o */
    xor ra, s0, ra                  /* x2.1o */
    lw s0, 172(sp)                  /* x3.1e */
    sw a1, 100(sp)                  /* x2.1e */
    xor a1, s0, a1                  /* x3.1e */
    lw s0, 72(sp)                   /* x3.1o */
    xor s0, ra, s0                  /* x3.1o */
    sw a1, 20(sp)                   /* x3.1e */
    li a1, 21
    sw s0, 24(sp)                   /* x3.1o */
    sw ra, 72(sp)                   /* x2.1o */
    srl s0, s1, a1                  /* x1.1e */
    li ra, 11
    xor t1, zero, zero              /* clear */
    xor s0, s0, s1                  /* x1.1e */
    sll t1, s1, ra                  /* x1.1e */
    xor s0, t1, s0                  /* x1.1e */
    srl t1, t0, a1                  /* x1.1o */
    xor t1, t0, t1                  /* x1.1o */
    sll a1, t0, ra                  /* x1.1o */
    xor t1, t1, a1                  /* x1.1o */
    srl a1, s0, t2                  /* x1.1e */
    sll a2, s0, a2                  /* x1.1e */
    xor s0, a1, t0                  /* x1.1o */
    xor a1, s0, a2                  /* x1.1o */
    srl t0, t1, a4                  /* x1.1o */
    xor a2, s1, t0                  /* x1.1e */
    sll t0, t1, a0                  /* x1.1o */
    xor s0, t0, a2                  /* x1.1e */
    sw a1, 88(sp)                   /* x1.1o */
    srl a1, a3, a5                  /* x0.1o */
    lw t0, 76(sp)                   /* x0.1e */
    xor a2, a1, t0                  /* x0.1e */
    li a1, 28
    sll s1, a3, a1                  /* x0.1o */
    sw s0, 40(sp)                   /* x1.1e */
    xor s0, a2, s1                  /* x0.1e */
    li a2, 5
    srl s1, t0, a2                  /* x0.1e */
    xor t1, a3, s1                  /* x0.1o */
    li ra, 27
    sll s1, t0, ra                  /* x0.1e */
    xor s1, t1, s1                  /* x0.1o */
    li t2, 10
    srl t1, s0, t2                  /* x0.1e */
    xor t1, t1, a3                  /* x0.1o */
    li a3, 22
    sll s0, s0, a3                  /* x0.1e */
    xor s0, t1, s0                  /* x0.1o */
    li t1, 9
    sw s0, 76(sp)                   /* x0.1o */
    srl s0, s1, t1                  /* x0.1o */
    xor s0, t0, s0                  /* x0.1e */
    li t0, 23
    sll s1, s1, t0                  /* x0.1o */
    xor s0, s1, s0                  /* x0.1e */
    li t1, 17
    lw s1, 152(sp)                  /* x4.1e */
    sw s0, 36(sp)                   /* x0.1e */
    li t0, 15
    srl s0, s1, t1                  /* x4.1e */
    xor t2, s1, s0                  /* x4.1e */
    sll s0, s1, t0                  /* x4.1e */
    xor t2, t2, s0                  /* x4.1e */
    lw a3, 28(sp)                   /* x4.1o */
    srl s0, a3, t1                  /* x4.1o */
    xor t1, s0, a3                  /* x4.1o */
    sll s0, a3, t0                  /* x4.1o */
    xor s0, s0, t1                  /* x4.1o */
    srl t1, t2, a5                  /* x4.1e */
    xor a3, a3, t1                  /* x4.1o */
    sll t2, t2, a1                  /* x4.1e */
    xor t1, a3, t2                  /* x4.1o */
    li t2, 3
    srl a3, s0, t2                  /* x4.1o */
    xor a3, a3, s1                  /* x4.1e */
    sw t1, 124(sp)                  /* x4.1o */
    li t1, 29
    sll s1, s0, t1                  /* x4.1o */
    xor s0, a3, s1                  /* x4.1e */
    lw s1, 24(sp)                   /* x3.1o */
    lw a3, 20(sp)                   /* x3.1e */
    srl t0, s1, t2                  /* x3.1o */
    sw s0, 32(sp)                   /* x4.1e */
    sll s0, s1, t1                  /* x3.1o */
    xor t0, t0, a3                  /* x3.1e */
    xor t0, t0, s0                  /* x3.1e */
    srl a5, a3, a5                  /* x3.1e */
    xor s0, s1, a5                  /* x3.1o */
    sll a5, a3, a1                  /* x3.1e */
    xor a5, a5, s0                  /* x3.1o */
    srl s0, a5, a2                  /* x3.1o */
    xor s1, s1, s0                  /* x3.1o */
    sll a5, a5, ra                  /* x3.1o */
    xor s0, s1, a5                  /* x3.1o */
    srl s1, t0, a2                  /* x3.1e */
    xor a5, s1, a3                  /* x3.1e */
    sll a3, t0, ra                  /* x3.1e */
    xor t0, a3, a5                  /* x3.1e */
    lw a3, 72(sp)                   /* x2.1o */
    srl a5, a3, a0                  /* x2.1o */
    sw t0, 28(sp)                   /* x3.1e */
    lw a1, 100(sp)                  /* x2.1e */
    xor t0, a5, a1                  /* x2.1e */
    sll a5, a3, a4                  /* x2.1o */
    xor s1, t0, a5                  /* x2.1e */
    srl a5, a1, t2                  /* x2.1e */
    sll t0, a1, t1                  /* x2.1e */
    xor a5, a3, a5                  /* x2.1o */
    xor t0, t0, a5                  /* x2.1o */
    li a5, 1
    srl ra, s1, a5                  /* x2.1e */
    xor a3, a3, ra                  /* x2.1o */
    li ra, 31
    sll s1, s1, ra                  /* x2.1e */
    xor s1, a3, s1                  /* x2.1o */
    xor t0, t0, a1                  /* x2.1e */
    sw s1, 100(sp)                  /* x2.1o */
    slli s1, zero, 1                /* clear */
    lw a3, 0(sp)                    /* clear */
    sw zero, 112(sp)                /* clear */
    xor a1, zero, zero              /* clear */
    sw s0, 112(sp)                  /* x3.1o */
    sw t0, 24(sp)                   /* x2.1e */
    lw a3, 156(sp)                  /* x1.0e */
    lw t1, 176(sp)                  /* x0.0e */
    xor a3, a3, t1                  /* x1.0e */
    xor t0, zero, zero              /* clear */
    lw a1, 192(sp)                  /* x1.0o */
    lw s1, 196(sp)                  /* x0.0o */
    xor a1, a1, s1                  /* x1.0o */
    lw t2, 148(sp)                  /* x4.0e */
    xor t1, t1, t2                  /* x0.0e */
    lw t2, 184(sp)                  /* x4.0o */
    xor t2, t2, s1                  /* x0.0o */
    lw t0, 140(sp)                  /* x2.0e */
    lw s1, 144(sp)                  /* r.0e */
    xor t0, s1, t0                  /* x2.0e */
    xor s0, zero, zero              /* clear */
    lw s1, 188(sp)                  /* x2.0o */
    lw a2, 180(sp)                  /* r.0o */
    xor s1, a2, s1                  /* x2.0o */
    lw a2, 168(sp)                  /* x3.0e */
    xor a2, t0, a2                  /* x3.0e */
    sw a2, 96(sp)                   /* x3.0e */
    sw t0, 144(sp)                  /* x2.0e */
    lw a2, 108(sp)                  /* x3.0o */
    xor t0, a2, s1                  /* x3.0o */
    li a2, 21
    sw s1, 140(sp)                  /* x2.0o */
    sw t0, 108(sp)                  /* x3.0o */
    srl t0, a3, a2                  /* x1.0e */
    li s1, 11
    xor t0, t0, a3                  /* x1.0e */
    sll s0, a3, s1                  /* x1.0e */
    xor t0, s0, t0                  /* x1.0e */
    srl a2, a1, a2                  /* x1.0o */
    xor s0, a2, a1                  /* x1.0o */
    sll a2, a1, s1                  /* x1.0o */
    xor s0, s0, a2                  /* x1.0o */
    srl a2, t0, ra                  /* x1.0e */
    xor a2, a1, a2                  /* x1.0o */
    sll a1, t0, a5                  /* x1.0e */
    xor a2, a1, a2                  /* x1.0o */
    srl a1, s0, a4                  /* x1.0o */
    xor t0, a3, a1                  /* x1.0e */
    sll a1, s0, a0                  /* x1.0o */
    xor s0, t0, a1                  /* x1.0e */
    li a1, 4
    sw a2, 84(sp)                   /* x1.0o */
    srl a2, t2, a1                  /* x0.0o */
    xor t0, a2, t1                  /* x0.0e */
    li a3, 28
    sw s0, 20(sp)                   /* x1.0e */
    sll s0, t2, a3                  /* x0.0o */
    li a2, 5
    xor ra, t0, s0                  /* x0.0e */
    srl s0, t1, a2                  /* x0.0e */
    xor t0, s0, t2                  /* x0.0o */
    li s0, 27
    sll s1, t1, s0                  /* x0.0e */
    xor t0, t0, s1                  /* x0.0o */
    li a5, 10
    srl s1, ra, a5                  /* x0.0e */
    xor a5, s1, t2                  /* x0.0o */
    li t2, 22
    sll s1, ra, t2                  /* x0.0e */
    xor a5, a5, s1                  /* x0.0o */
    li s1, 9
    srl ra, t0, s1                  /* x0.0o */
    xor t1, ra, t1                  /* x0.0e */
    li ra, 23
    sw a5, 72(sp)                   /* x0.0o */
    sll a5, t0, ra                  /* x0.0o */
    xor t1, a5, t1                  /* x0.0e */
    lw t0, 148(sp)                  /* x4.0e */
    li ra, 17
    srl a5, t0, ra                  /* x4.0e */
    sw t1, 148(sp)                  /* x0.0e */
    xor a5, a5, t0                  /* x4.0e */
    li t1, 15
    sll t2, t0, t1                  /* x4.0e */
    xor a5, t2, a5                  /* x4.0e */
    lw s1, 184(sp)                  /* x4.0o */
    srl t2, s1, ra                  /* x4.0o */
    xor ra, s1, t2                  /* x4.0o */
    sll t2, s1, t1                  /* x4.0o */
    xor t2, t2, ra                  /* x4.0o */
    srl ra, a5, a1                  /* x4.0e */
    xor s1, ra, s1                  /* x4.0o */
    sll ra, a5, a3                  /* x4.0e */
    xor a5, ra, s1                  /* x4.0o */
    li ra, 3
    srl s1, t2, ra                  /* x4.0o */
    xor t0, s1, t0                  /* x4.0e */
    li t1, 29
    sll s1, t2, t1                  /* x4.0o */
    xor t2, t0, s1                  /* x4.0e */
    lw s1, 108(sp)                  /* x3.0o */
    srl t0, s1, ra                  /* x3.0o */
    sw t2, 152(sp)                  /* x4.0e */
    lw t2, 96(sp)                   /* x3.0e */
    sw zero, 120(sp)                /* clear */
    xor t0, t2, t0                  /* x3.0e */
    sw a5, 120(sp)                  /* x4.0o */
    sll a5, s1, t1                  /* x3.0o */
    srl a1, t2, a1                  /* x3.0e */
    xor t0, t0, a5                  /* x3.0e */
    xor a5, a1, s1                  /* x3.0o */
    sll a1, t2, a3                  /* x3.0e */
    xor a5, a5, a1                  /* x3.0o */
    srl a1, a5, a2                  /* x3.0o */
    xor s1, s1, a1                  /* x3.0o */
    sll a1, a5, s0                  /* x3.0o */
    xor a5, a1, s1                  /* x3.0o */
    srl s1, t0, a2                  /* x3.0e */
    sll a1, t0, s0                  /* x3.0e */
    xor t2, s1, t2                  /* x3.0e */
    sw a5, 108(sp)                  /* x3.0o */
    lw a5, 140(sp)                  /* x2.0o */
    xor t2, a1, t2                  /* x3.0e */
    srl a1, a5, a0                  /* x2.0o */
    lw s1, 144(sp)                  /* x2.0e */
    xor a2, a1, s1                  /* x2.0e */
    sll a1, a5, a4                  /* x2.0o */
    xor t0, a1, a2                  /* x2.0e */
    srl a2, s1, ra                  /* x2.0e */
    xor a1, a2, a5                  /* x2.0o */
    sll a2, s1, t1                  /* x2.0e */
    xor a2, a1, a2                  /* x2.0o */
    li a0, 1
    srl a1, t0, a0                  /* x2.0e */
    xor a5, a1, a5                  /* x2.0o */
    li a1, 31
    sll a1, t0, a1                  /* x2.0e */
    lw t0, 16(sp)
    xor a5, a5, a1                  /* x2.0o */
    lb a1, 0(t0)
    xor s1, a2, s1                  /* x2.0e */
    lb a2, 1(t0)
    xor s1, s1, a1                  /* x2.0e */
    xor a5, a2, a5                  /* x2.0o */
    sw a5, 96(sp)                   /* x2.0o */
    lw t1, 152(sp)                  /* x4.0e */
    lw a4, 148(sp)                  /* x0.0e */
    slli a5, zero, 1                /* clear */
    sw zero, 156(sp)                /* clear */
    sw zero, 164(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 144(sp)                /* clear */
    sw zero, 180(sp)                /* clear */
    sw zero, 176(sp)                /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 184(sp)                /* clear */
    sw zero, 192(sp)                /* clear */
    sw zero, 172(sp)                /* clear */
    sw zero, 196(sp)                /* clear */
    sw zero, 188(sp)                /* clear */
    sw zero, 160(sp)                /* clear */
    sw zero, 168(sp)                /* clear */
    lw a0, 0(sp)                    /* clear */
    addi a2, a2, 1
    beqz a2, 1f
    xor zero, zero, zero
    xor zero, zero, zero
    xor zero, zero, zero
    j permute_3_round
1:
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a3, 72(sp)                   /* x0.0o */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    sw t2, 72(a0)                   /* x3.0e */
    sw a4, 0(a0)                    /* x0.0e */
    sw a3, 4(a0)                    /* x0.0o */
    sw s1, 48(a0)                   /* x2.0e */
    lw a3, 20(sp)                   /* x1.0e */
    lw a4, 84(sp)                   /* x1.0o */
    sw t1, 96(a0)                   /* x4.0e */
    sw a3, 24(a0)                   /* x1.0e */
    lw a3, 96(sp)                   /* x2.0o */
    sw a4, 28(a0)                   /* x1.0o */
    lw a4, 108(sp)                  /* x3.0o */
    sw a4, 76(a0)                   /* x3.0o */
    lw a4, 120(sp)                  /* x4.0o */
    sw a3, 52(a0)                   /* x2.0o */
    lw a3, 36(sp)                   /* x0.1e */
    sw a4, 100(a0)                  /* x4.0o */
    sw a3, 8(a0)                    /* x0.1e */
    lw a3, 76(sp)                   /* x0.1o */
    sw a3, 12(a0)                   /* x0.1o */
    lw a3, 40(sp)                   /* x1.1e */
    sw a3, 32(a0)                   /* x1.1e */
    lw a3, 88(sp)                   /* x1.1o */
    sw a3, 36(a0)                   /* x1.1o */
    lw a3, 100(sp)                  /* x2.1o */
    lw a4, 24(sp)                   /* x2.1e */
    sw a4, 56(a0)                   /* x2.1e */
    lw a4, 28(sp)                   /* x3.1e */
    sw a4, 80(a0)                   /* x3.1e */
    sw a3, 60(a0)                   /* x2.1o */
    lw a3, 112(sp)                  /* x3.1o */
    lw a4, 32(sp)                   /* x4.1e */
    sw a3, 84(a0)                   /* x3.1o */
    sw a4, 104(a0)                  /* x4.1e */
    lw a3, 124(sp)                  /* x4.1o */
    sw a3, 108(a0)                  /* x4.1o */
    lw a3, 64(sp)                   /* r.1e */
    sw a3, 128(a0)                  /* r.1e */
    lw a3, 132(sp)                  /* r.1o */
    sw a3, 132(a0)                  /* r.1o */
    lw a4, 80(sp)                   /* x0.2o */
    lw a3, 56(sp)                   /* x0.2e */
    sw a3, 16(a0)                   /* x0.2e */
    lw a3, 60(sp)                   /* x1.2e */
    sw a4, 20(a0)                   /* x0.2o */
    lw a4, 92(sp)                   /* x1.2o */
    sw a4, 44(a0)                   /* x1.2o */
    lw a4, 44(sp)                   /* x2.2e */
    sw a3, 40(a0)                   /* x1.2e */
    lw a3, 104(sp)                  /* x2.2o */
    sw a4, 64(a0)                   /* x2.2e */
    sw a3, 68(a0)                   /* x2.2o */
    lw a3, 48(sp)                   /* x3.2e */
    sw a3, 88(a0)                   /* x3.2e */
    lw a3, 116(sp)                  /* x3.2o */
    sw a3, 92(a0)                   /* x3.2o */
    lw a3, 128(sp)                  /* x4.2o */
    lw a4, 52(sp)                   /* x4.2e */
    lw a1, 68(sp)                   /* r.2e */
    sw a3, 116(a0)                  /* x4.2o */
    sw a4, 112(a0)                  /* x4.2e */
    lw a3, 136(sp)                  /* r.2o */
    lw a4, 8(sp)
    sw a1, 136(a0)                  /* r.2e */
    sw a3, 140(a0)                  /* r.2o */
    lw a3, 16(sp)
    xor s1, zero, zero              /* clear */
    sub a1, a3, a4
    xor t1, zero, zero              /* clear */
    srli a4, a1, 1
    add a0, a0, a4
    sw zero, 32(sp)                 /* clear */
    sw zero, 20(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    slli t2, zero, 1                /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 24(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 112(sp)                /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 132(sp)                /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 136(sp)                /* clear */
    sw zero, 124(sp)                /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 116(sp)                /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 200(sp)
    lw s1, 204(sp)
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
share_3_next:
    li t0, 0
    sw t0, 0(a0)
    sw t0, 8(a0)
    sw t0, 4(a0)
    sw t0, 12(a0)
    sw t0, 20(a0)
    sw t0, 16(a0)
    li a4, 27
    lw t1, 0(a2)                    /* random.0e */
    lw a5, 0(a1)
    srl s0, t1, a4                  /* random.0e */
    li s1, 5
    sll t2, t1, s1                  /* random.0e */
    xor s0, s0, a5
    xor t2, s0, t2
    sw t1, 8(a0)                    /* random.0e */
    li t1, 22
    lw a5, 8(a2)                    /* random.1e */
    srl s0, a5, t1                  /* random.1e */
    xor s0, s0, t2
    li t2, 10
    sll t0, a5, t2                  /* random.1e */
    xor t0, t0, s0
    lw s0, 4(a1)
    sw a5, 16(a0)                   /* random.1e */
    sw t0, 0(a0)
    lw t0, 4(a2)                    /* random.0o */
    srl a5, t0, a4                  /* random.0o */
    xor a5, s0, a5
    sll s1, t0, s1                  /* random.0o */
    xor a5, a5, s1
    sw t0, 12(a0)                   /* random.0o */
    lw t0, 12(a2)                   /* random.1o */
    srl s1, t0, t1                  /* random.1o */
    xor s1, a5, s1
    sll a5, t0, t2                  /* random.1o */
    xor s1, a5, s1
    sw t0, 20(a0)                   /* random.1o */
    sw s1, 4(a0)
    addi a0, a0, 24
    addi a1, a1, 8
    addi a2, a2, 16
    addi a3, a3, -1
    bnez a3, share_3_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a5, zero, 1                /* clear */
    slli s1, zero, 1                /* clear */
    lw t0, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    sw zero, 0(sp)                  /* clear */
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
    .size MASCON_NAME(share_3), . - MASCON_NAME(share_3)

    .section .text.mascon_refresh_3, "ax", %progbits
    .balign 4
    .global MASCON_NAME(refresh_3)
    .type MASCON_NAME(refresh_3), %function
MASCON_NAME(refresh_3):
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
refresh_3_next:
    lw a3, 4(a0)                    /* words.0o */
    lw a5, 4(a1)                    /* random.0o */
    lw t0, 0(a1)                    /* random.0e */
    lw t1, 0(a0)                    /* words.0e */
    li t2, 27
    srl a4, t0, t2                  /* random.0e */
    xor t1, a4, t1                  /* words.0e */
    li s0, 5
    sll a4, t0, s0                  /* random.0e */
    xor t1, a4, t1                  /* words.0e */
    srl a4, a5, t2                  /* random.0o */
    xor a3, a4, a3                  /* words.0o */
    sll a4, a5, s0                  /* random.0o */
    xor a4, a4, a3                  /* words.0o */
    lw a3, 8(a0)                    /* words.1e */
    xor t0, a3, t0                  /* words.1e */
    lw a3, 12(a0)                   /* words.1o */
    xor a3, a3, a5                  /* words.1o */
    sw t0, 8(a0)                    /* words.1e */
    lw a5, 8(a1)                    /* random.1e */
    lw t2, 12(a1)                   /* random.1o */
    li t0, 22
    sw a3, 12(a0)                   /* words.1o */
    srl a3, a5, t0                  /* random.1e */
    xor s0, t1, a3                  /* words.0e */
    li t1, 10
    sll a3, a5, t1                  /* random.1e */
    xor a3, a3, s0                  /* words.0e */
    srl s0, t2, t0                  /* random.1o */
    xor s0, s0, a4                  /* words.0o */
    sll a4, t2, t1                  /* random.1o */
    xor a4, a4, s0                  /* words.0o */
    lw s0, 16(a0)                   /* words.2e */
    xor a5, a5, s0                  /* words.2e */
    lw s0, 20(a0)                   /* words.2o */
    xor t2, t2, s0                  /* words.2o */
    sw a5, 16(a0)                   /* words.2e */
    sw t2, 20(a0)                   /* words.2o */
    addi a1, a1, 16
    sw zero, 0(a0)                  /* clear */
    xor t2, zero, zero              /* clear */
    sw a3, 0(a0)                    /* words.0e */
    sw zero, 4(a0)                  /* clear */
    sw zero, 0(sp)                  /* clear */
    sw a4, 4(a0)                    /* words.0o */
    addi a0, a0, 24
    addi a2, a2, -1
    bnez a2, refresh_3_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a4, zero, 1                /* clear */
    slli a3, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    lw a5, 0(sp)                    /* clear */
    slli a0, zero, 1                /* clear */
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
    .insn i 0x73, 7, t2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t2, t2, 8
    sw t2, 4(sp)
#endif
    li t0, 0
    sw t0, 4(a0)
    sw t0, 12(a0)
    sw t0, 0(a0)
    sw t0, 16(a0)
    sw t0, 20(a0)
    sw t0, 8(a0)
    srli a4, a2, 5
    lw t1, 0(a1)                    /* word.0e */
    lw t2, 4(a1)                    /* word.0o */
    and t1, t1, a2                  /* word.0e */
    and t2, a3, t2                  /* word.0o */
    sw t1, 0(a0)                    /* word.0e */
    sw t2, 4(a0)                    /* word.0o */
    slli t1, a2, 27
    lw a5, 8(a1)                    /* word.1e */
    or t2, a4, t1
    and t0, t2, a5                  /* word.1e */
    lw a4, 12(a1)                   /* word.1o */
    slli a5, a3, 27
    sw t0, 8(a0)                    /* word.1e */
    srli t0, a3, 5
    or t0, a5, t0
    and t2, t0, a4                  /* word.1o */
    lw a4, 16(a1)                   /* word.2e */
    srli a5, a2, 10
    slli a2, a2, 22
    sw t2, 12(a0)                   /* word.1o */
    or t2, a5, a2
    lw a1, 20(a1)                   /* word.2o */
    and t0, t2, a4                  /* word.2e */
    srli a4, a3, 10
    sw t0, 16(a0)                   /* word.2e */
    slli t0, a3, 22
    or a5, t0, a4
    and a1, a5, a1                  /* word.2o */
    sw a1, 20(a0)                   /* word.2o */
    lw a1, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    slli a0, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    lw t2, 4(sp)
    .insn i 0x73, 2, zero, t2, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, t2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t2, t2, 8
#endif
    lw a1, 4(a0)                    /* word.0o */
    lw a3, 8(a0)                    /* word.1e */
    lw a5, 0(a0)                    /* word.0e */
    li a4, 27
    srl t1, a3, a4                  /* word.1e */
    xor a5, t1, a5                  /* word.0e */
    li t1, 5
    sll a2, a3, t1                  /* word.1e */
    xor a3, a2, a5                  /* word.0e */
    lw a5, 12(a0)                   /* word.1o */
    srl a2, a5, a4                  /* word.1o */
    sll a5, a5, t1                  /* word.1o */
    xor a2, a1, a2                  /* word.0o */
    xor a1, a5, a2                  /* word.0o */
    lw a5, 16(a0)                   /* word.2e */
    li a2, 22
    srl a4, a5, a2                  /* word.2e */
    xor a4, a4, a3                  /* word.0e */
    li a3, 10
    sll a5, a5, a3                  /* word.2e */
    lw t0, 20(a0)                   /* word.2o */
    xor a0, a4, a5                  /* word.0e */
    srl a4, t0, a2                  /* word.2o */
    xor a1, a4, a1                  /* word.0o */
    sll a4, t0, a3                  /* word.2o */
    xor a1, a4, a1                  /* word.0o */
    xor a4, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    lw a5, 0(sp)                    /* clear */
    slli a2, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t2, 0x300 /* csrs mstatus: as the caller had them */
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
    .insn i 0x73, 7, a2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a2, a2, 8
#endif
    lw a1, 16(a0)                   /* word.2e */
    li a4, 22
    srl a5, a1, a4                  /* word.2e */
    lw t0, 0(a0)                    /* word.0e */
    xor a5, a5, t0                  /* word.0e */
    li t0, 10
    sll a1, a1, t0                  /* word.2e */
    xor a1, a1, a5                  /* word.0e */
    li a5, 0
    sw a5, 16(a0)
    sw a1, 0(a0)                    /* word.0e */
    lw a3, 20(a0)                   /* word.2o */
    srl a4, a3, a4                  /* word.2o */
    lw a1, 4(a0)                    /* word.0o */
    xor a4, a4, a1                  /* word.0o */
    sll a1, a3, t0                  /* word.2o */
    xor a3, a4, a1                  /* word.0o */
    sw a3, 4(a0)                    /* word.0o */
    sw a5, 20(a0)
    slli a4, zero, 1                /* clear */
    slli a3, zero, 1                /* clear */
    lw a1, 0(sp)                    /* clear */
    xor a0, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a2, 0x300 /* csrs mstatus: as the caller had them */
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
    addi sp, sp, -80
    .cfi_def_cfa_offset 80
    sw s0, 60(sp)
    sw s1, 64(sp)
    sw ra, 68(sp)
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
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 56(sp)
#endif
    lw t0, 0(a1)                    /* t0.0e */
    li a5, 0
    sw a5, 8(a0)
    sw a0, 52(sp)
    sw a5, 0(a0)
    lw t2, 8(a1)                    /* t0.1e */
    lw t1, 16(a1)                   /* t0.2e */
    lw s1, 16(a2)
    lw ra, 0(a2)
    sw a5, 16(a0)
    xor a5, ra, t0                  /* t0.0e */
    srli a4, s1, 5
    and t0, a5, s1                  /* t0.0e */
    slli ra, s1, 27
    slli s0, s1, 22
    or a4, ra, a4
    and ra, a4, t2                  /* t0.1e */
    srli a4, s1, 10
    or t2, s0, a4
    and t1, t2, t1                  /* t0.2e */
    sw t1, 16(sp)                   /* t0.2e */
    lw t1, 4(a1)                    /* t0.0o */
    lw a4, 12(a1)                   /* t0.1o */
    lw t2, 20(a1)                   /* t0.2o */
    lw a5, 4(a2)
    sw a1, 20(sp)
    sw a2, 24(sp)
    xor t1, a5, t1                  /* t0.0o */
    lw s1, 20(a2)
    srli a5, s1, 5
    slli a0, s1, 27
    or a2, a0, a5
    and a0, s1, t1                  /* t0.0o */
    and a4, a4, a2                  /* t0.1o */
    srli s0, s1, 10
    slli a5, s1, 22
    or t1, s0, a5
    and t2, t1, t2                  /* t0.2o */
    lw a5, 16(a3)                   /* mask */
    lw s0, 32(a3)                   /* mask */
    sw s0, 12(sp)                   /* mask */
    lw t1, 0(a3)                    /* mask */
    li s1, 27
    or a1, a0, t0                   /* t0.0e | t0.0o */
    sw a3, 40(sp)
    li s0, 5
    lw a2, 0(sp)                    /* clear */
    sll a2, a4, s0                  /* t0.1o */
    srl a3, a4, s1                  /* t0.1o */
    or a2, a2, a3                   /* t0.1o */
    and a3, a2, t0                  /* t0.0e & t0.1o */
    xor a2, zero, zero              /* clear */
    li a2, 22
    sw t1, 8(sp)                    /* mask */
    xor a3, a3, t1                  /* t0.0e & t0.1o */
    xor zero, zero, zero            /* clear */
    xor a3, a1, a3                  /* t0.0e | t0.0o */
    slli a1, zero, 1                /* clear */
    li t1, 10
    xor zero, zero, zero            /* clear */
    sll a1, t2, t1                  /* t0.2o */
    srl a2, t2, a2                  /* t0.2o */
    or a2, a2, a1                   /* t0.2o */
    xor a1, zero, zero              /* clear */
    and a2, t0, a2                  /* t0.0e & t0.2o */
    or a1, a4, ra                   /* t0.1e | t0.1o */
    xor a2, a5, a2                  /* t0.0e & t0.2o */
    sw zero, 0(sp)                  /* clear */
    xor a3, a2, a3                  /* x.0 */
    sw a3, 4(sp)                    /* x.0 */
    slli a3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl a3, a0, s0                  /* t0.0o */
    sll t0, a0, s1                  /* t0.0o */
    or t0, a3, t0                   /* t0.0o */
    and a3, t0, ra                  /* t0.1e & t0.0o */
    xor t0, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    slli a2, zero, 1                /* clear */
    lw t0, 8(sp)                    /* mask */
    srl a2, t0, s0                  /* mask */
    xor a3, a3, a2                  /* t0.1e & t0.0o */
    sll a2, t0, s1                  /* mask */
    xor a3, a2, a3                  /* t0.1e & t0.0o */
    li a2, 22
    xor t0, zero, zero              /* clear */
    xor a3, a3, a1                  /* t0.1e | t0.1o */
    slli a1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll t0, t2, s0                  /* t0.2o */
    srl a1, t2, s1                  /* t0.2o */
    or a1, t0, a1                   /* t0.2o */
    and t0, ra, a1                  /* t0.1e & t0.2o */
    xor ra, zero, zero              /* clear */
    slli a1, zero, 1                /* clear */
    lw ra, 16(sp)                   /* t0.2e */
    lw a1, 12(sp)                   /* mask */
    xor t0, t0, a1                  /* t0.1e & t0.2o */
    or t2, ra, t2                   /* t0.2e | t0.2o */
    xor a3, a3, t0                  /* x.1 */
    lw t0, 20(sp)
    sw a3, 8(sp)                    /* x.1 */
    slli a3, zero, 1                /* clear */
    slli a3, zero, 1                /* clear */
    srl a3, a0, t1                  /* t0.0o */
    sll a0, a0, a2                  /* t0.0o */
    or a0, a0, a3                   /* t0.0o */
    and a3, ra, a0                  /* t0.2e & t0.0o */
    slli a0, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    srl a0, a5, t1                  /* mask */
    xor a0, a0, a3                  /* t0.2e & t0.0o */
    sll a3, a5, a2                  /* mask */
    xor a3, a3, a0                  /* t0.2e & t0.0o */
    lw a0, 24(sp)
    xor a5, zero, zero              /* clear */
    xor t2, a3, t2                  /* t0.2e | t0.2o */
    xor a3, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    sll a5, a4, s1                  /* t0.1o */
    srl a4, a4, s0                  /* t0.1o */
    or a5, a5, a4                   /* t0.1o */
    slli a4, zero, 1                /* clear */
    and a5, a5, ra                  /* t0.2e & t0.1o */
    lw a4, 8(a0)
    srl a3, a1, s0                  /* mask */
    xor a3, a3, a5                  /* t0.2e & t0.1o */
    sll a5, a1, s1                  /* mask */
    xor a5, a5, a3                  /* t0.2e & t0.1o */
    lw a3, 24(a0)
    xor a1, zero, zero              /* clear */
    xor a5, a5, t2                  /* x.2 */
    sw a5, 12(sp)                   /* x.2 */
    srli a5, a3, 5
    lw a1, 24(t0)                   /* t1.0e */
    xor a1, a4, a1                  /* t1.0e */
    and a1, a1, a3                  /* t1.0e */
    slli a4, a3, 27
    or ra, a5, a4
    slli t2, a3, 22
    lw a4, 32(t0)                   /* t1.1e */
    and a4, a4, ra                  /* t1.1e */
    lw a5, 40(t0)                   /* t1.2e */
    srli a3, a3, 10
    sw a4, 24(sp)                   /* t1.1e */
    or a4, t2, a3
    and a4, a5, a4                  /* t1.2e */
    lw t2, 28(t0)                   /* t1.0o */
    lw a5, 12(a0)
    sw a4, 44(sp)                   /* t1.2e */
    lw a4, 36(t0)                   /* t1.1o */
    lw t0, 44(t0)                   /* t1.2o */
    lw ra, 28(a0)
    xor a5, t2, a5                  /* t1.0o */
    srli t2, ra, 5
    and a0, ra, a5                  /* t1.0o */
    slli a3, ra, 27
    or a3, a3, t2
    and a3, a3, a4                  /* t1.1o */
    srli a4, ra, 10
    slli t2, ra, 22
    or a5, a4, t2
    and t0, a5, t0                  /* t1.2o */
    lw t2, 40(sp)
    sll ra, a3, s0                  /* t1.1o */
    srl a5, a3, s1                  /* t1.1o */
    or ra, ra, a5                   /* t1.1o */
    and a5, a1, ra                  /* t1.0e & t1.1o */
    sw a3, 48(sp)                   /* t1.1o */
    lw s1, 4(t2)                    /* mask */
    xor a5, a5, s1                  /* t1.0e & t1.1o */
    lw a4, 36(t2)                   /* mask */
    lw t2, 20(t2)                   /* mask */
    sw zero, 0(sp)                  /* clear */
    sw a4, 28(sp)                   /* mask */
    xor a4, zero, zero              /* clear */
    or a4, a1, a0                   /* t1.0e | t1.0o */
    xor zero, zero, zero            /* clear */
    xor a5, a4, a5                  /* t1.0e | t1.0o */
    xor a4, zero, zero              /* clear */
    slli ra, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    srl a4, t0, a2                  /* t1.2o */
    sll ra, t0, t1                  /* t1.2o */
    or ra, ra, a4                   /* t1.2o */
    and a1, ra, a1                  /* t1.0e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor a1, t2, a1                  /* t1.0e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor a1, a1, a5                  /* x.0 */
    sw a1, 16(sp)                   /* x.0 */
    li a5, 27
    lw a4, 24(sp)                   /* t1.1e */
    xor ra, zero, zero              /* clear */
    or a1, a4, a3                   /* t1.1e | t1.1o */
    xor a3, zero, zero              /* clear */
    lw a3, 0(sp)                    /* clear */
    sll ra, a0, a5                  /* t1.0o */
    srl a3, a0, s0                  /* t1.0o */
    or a3, ra, a3                   /* t1.0o */
    and ra, a4, a3                  /* t1.1e & t1.0o */
    slli a3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl a3, s1, s0                  /* mask */
    xor ra, a3, ra                  /* t1.1e & t1.0o */
    sll a3, s1, a5                  /* mask */
    slli s1, zero, 1                /* clear */
    xor ra, ra, a3                  /* t1.1e & t1.0o */
    xor a3, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    sll a3, t0, s0                  /* t1.2o */
    srl s1, t0, a5                  /* t1.2o */
    or s1, a3, s1                   /* t1.2o */
    and a3, a4, s1                  /* t1.1e & t1.2o */
    lw s1, 44(sp)                   /* t1.2e */
    xor zero, zero, zero            /* clear */
    xor ra, ra, a1                  /* t1.1e | t1.1o */
    or a1, t0, s1                   /* t1.2e | t1.2o */
    xor t0, zero, zero              /* clear */
    lw t0, 28(sp)                   /* mask */
    xor zero, zero, zero            /* clear */
    srl a4, a0, t1                  /* t1.0o */
    sll a0, a0, a2                  /* t1.0o */
    or a4, a4, a0                   /* t1.0o */
    xor a0, a3, t0                  /* t1.1e & t1.2o */
    and a4, a4, s1                  /* t1.2e & t1.0o */
    xor ra, a0, ra                  /* x.1 */
    lw a0, 0(sp)                    /* clear */
    sw ra, 20(sp)                   /* x.1 */
    slli a0, zero, 1                /* clear */
    srl t1, t2, t1                  /* mask */
    xor t1, t1, a4                  /* t1.2e & t1.0o */
    sll a4, t2, a2                  /* mask */
    xor t2, a4, t1                  /* t1.2e & t1.0o */
    lw a4, 40(sp)
    lw a0, 48(sp)                   /* t1.1o */
    li a2, 0
    xor t2, a1, t2                  /* t1.2e | t1.2o */
    lw ra, 12(a4)                   /* mask */
    not a1, a2
    srli a2, a1, 1
    srl a3, t0, s0                  /* mask */
    and ra, a2, ra                  /* mask */
    srli t1, a2, 5
    sw ra, 40(sp)                   /* mask */
    sll ra, a0, a5                  /* t1.1o */
    srl a0, a0, s0                  /* t1.1o */
    or ra, a0, ra                   /* t1.1o */
    and s1, ra, s1                  /* t1.2e & t1.1o */
    lw s0, 44(a4)                   /* mask */
    xor a3, a3, s1                  /* t1.2e & t1.1o */
    slli s1, a2, 27
    sll t0, t0, a5                  /* mask */
    xor a3, t0, a3                  /* t1.2e & t1.1o */
    lw t0, 28(a4)                   /* mask */
    and t0, a2, t0                  /* mask */
    xor a3, t2, a3                  /* x.2 */
    sw a3, 24(sp)                   /* x.2 */
    or a3, s1, t1
    sw t0, 44(sp)                   /* mask */
    lw t0, 24(a4)                   /* mask */
    lw t1, 40(a4)                   /* mask */
    and s0, a3, s0                  /* mask */
    sw s0, 48(sp)                   /* mask */
    lw a2, 8(a4)                    /* mask */
    li a0, 32
    sw a2, 28(sp)                   /* mask */
    slli ra, zero, 1                /* clear */
    sw t1, 36(sp)                   /* mask */
    slli t2, zero, 1                /* clear */
    sw t0, 32(sp)                   /* mask */
    slli t0, zero, 1                /* clear */
    slli s0, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
differs_3_fold:
    lw a3, 4(sp)                    /* a.0 */
    sw a0, 4(sp)
    lw a4, 16(sp)                   /* b.0 */
    lw a2, 52(sp)
    or a5, a4, a3                   /* a.0 | b.0 */
    sw a2, 52(sp)
    sw a1, 16(sp)
    lw t0, 20(sp)                   /* b.1 */
    li t2, 27
    li a2, 5
    srl s0, t0, t2                  /* b.1 */
    sll t1, t0, a2                  /* b.1 */
    or s0, t1, s0                   /* b.1 */
    and t1, s0, a3                  /* a.0 & b.1 */
    lw s1, 24(sp)                   /* b.2 */
    lw a1, 28(sp)                   /* masks */
    xor t1, a1, t1                  /* a.0 & b.1 */
    lw ra, 0(sp)                    /* clear */
    xor t1, a5, t1                  /* a.0 | b.0 */
    li a5, 10
    li s0, 22
    slli ra, zero, 1                /* clear */
    srl a0, s1, s0                  /* b.2 */
    xor ra, zero, zero              /* clear */
    sll ra, s1, a5                  /* b.2 */
    or ra, a0, ra                   /* b.2 */
    slli a0, zero, 1                /* clear */
    and a3, a3, ra                  /* a.0 & b.2 */
    lw ra, 8(sp)                    /* a.1 */
    xor zero, zero, zero            /* clear */
    lw a0, 32(sp)                   /* masks */
    xor a3, a3, a0                  /* a.0 & b.2 */
    or t0, ra, t0                   /* a.1 | b.1 */
    xor t1, a3, t1                  /* x.0 */
    lw a3, 0(sp)                    /* clear */
    sw t1, 8(sp)                    /* x.0 */
    xor t1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    sll a3, a4, t2                  /* b.0 */
    srl t1, a4, a2                  /* b.0 */
    or t1, a3, t1                   /* b.0 */
    slli a3, zero, 1                /* clear */
    and t1, t1, ra                  /* a.1 & b.0 */
    xor a3, zero, zero              /* clear */
    srl a3, a1, a2                  /* masks */
    xor t1, t1, a3                  /* a.1 & b.0 */
    xor a3, zero, zero              /* clear */
    sll a1, a1, t2                  /* masks */
    xor a1, a1, t1                  /* a.1 & b.0 */
    xor t1, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    srl t1, s1, t2                  /* b.2 */
    sll a3, s1, a2                  /* b.2 */
    or t1, t1, a3                   /* b.2 */
    lw a3, 12(sp)                   /* a.2 */
    or s1, s1, a3                   /* a.2 | b.2 */
    and t1, t1, ra                  /* a.1 & b.2 */
    xor ra, zero, zero              /* clear */
    srl ra, a4, a5                  /* b.0 */
    sll a4, a4, s0                  /* b.0 */
    xor zero, zero, zero            /* clear */
    xor t0, t0, a1                  /* a.1 | b.1 */
    or a1, ra, a4                   /* b.0 */
    and ra, a3, a1                  /* a.2 & b.0 */
    slli a4, zero, 1                /* clear */
    lw a4, 36(sp)                   /* masks */
    xor t1, t1, a4                  /* a.1 & b.2 */
    xor zero, zero, zero            /* clear */
    srl a5, a0, a5                  /* masks */
    sll a0, a0, s0                  /* masks */
    xor ra, a5, ra                  /* a.2 & b.0 */
    xor t0, t1, t0                  /* x.1 */
    xor a5, a0, ra                  /* a.2 & b.0 */
    lw a0, 4(sp)
    slli ra, zero, 1                /* clear */
    xor t1, zero, zero              /* clear */
    xor a5, s1, a5                  /* a.2 | b.2 */
    lw s0, 20(sp)                   /* b.1 */
    srl ra, s0, a2                  /* b.1 */
    xor t1, zero, zero              /* clear */
    sll s0, s0, t2                  /* b.1 */
    or s0, s0, ra                   /* b.1 */
    and ra, a3, s0                  /* a.2 & b.1 */
    lw a3, 16(sp)
    srli a0, a0, 1
    srl t1, a4, a2                  /* masks */
    sll a4, a4, t2                  /* masks */
    xor ra, t1, ra                  /* a.2 & b.1 */
    xor t1, ra, a4                  /* a.2 & b.1 */
    neg a4, a0
    srl a1, a3, a0
    lw a2, 8(sp)                    /* x.0 */
    xor a3, zero, zero              /* clear */
    xor a5, a5, t1                  /* x.2 */
    and t1, a2, a1                  /* x.0 */
    xor a2, a2, t1                  /* x.0 */
    sw t1, 4(sp)                    /* x.0 */
    srl t1, a2, a0                  /* x.0 */
    sll a2, a2, a4                  /* x.0 */
    or t1, a2, t1                   /* x.0 */
    sw t1, 16(sp)                   /* x.0 */
    slli a2, a1, 27
    srli t1, a1, 5
    xor s1, zero, zero              /* clear */
    or t1, a2, t1
    and a2, t0, t1                  /* x.1 */
    xor t0, a2, t0                  /* x.1 */
    srl t1, t0, a0                  /* x.1 */
    neg a3, a0
    sll t0, t0, a3                  /* x.1 */
    or t1, t0, t1                   /* x.1 */
    srli a4, a1, 10
    slli t0, a1, 22
    or a4, a4, t0
    and t2, a5, a4                  /* x.2 */
    sw zero, 0(sp)                  /* clear */
    sw a2, 8(sp)                    /* x.1 */
    neg a4, a0
    xor a3, a5, t2                  /* x.2 */
    srl a5, a3, a0                  /* x.2 */
    sll a3, a3, a4                  /* x.2 */
    or a3, a5, a3                   /* x.2 */
    xor a5, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    sw zero, 12(sp)                 /* clear */
    slli s0, zero, 1                /* clear */
    slli ra, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sw t2, 12(sp)                   /* x.2 */
    xor zero, zero, zero            /* clear */
    sw zero, 24(sp)                 /* clear */
    xor t2, zero, zero              /* clear */
    sw a3, 24(sp)                   /* x.2 */
    sw zero, 0(sp)                  /* clear */
    sw zero, 20(sp)                 /* clear */
    xor a3, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    sw t1, 20(sp)                   /* x.1 */
    neg a3, a0
    slli t1, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a5, 40(sp)                   /* masks */
    and t0, a5, a1                  /* masks */
    xor a4, a5, t0                  /* masks */
    srl a5, a4, a0                  /* masks */
    sw t0, 28(sp)                   /* masks */
    sll a4, a4, a3                  /* masks */
    or a4, a5, a4                   /* masks */
    sw a4, 40(sp)                   /* masks */
    lw a5, 0(sp)                    /* clear */
    neg a4, a0
    srli a3, a1, 5
    lw a2, 44(sp)                   /* masks */
    and t1, a2, a1                  /* masks */
    xor a2, a2, t1                  /* masks */
    srl s0, a2, a0                  /* masks */
    sll a2, a2, a4                  /* masks */
    or s0, s0, a2                   /* masks */
    slli a2, a1, 27
    or a5, a3, a2
    lw a3, 48(sp)                   /* masks */
    and a4, a3, a5                  /* masks */
    lw t0, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    sw s0, 44(sp)                   /* masks */
    sw t1, 32(sp)                   /* masks */
    neg t0, a0
    xor a3, a3, a4                  /* masks */
    sw a4, 36(sp)                   /* masks */
    srl a4, a3, a0                  /* masks */
    sll a3, a3, t0                  /* masks */
    or a4, a4, a3                   /* masks */
    sw a4, 48(sp)                   /* masks */
    slli a3, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    slli s0, zero, 1                /* clear */
    xor t1, zero, zero              /* clear */
    addi a0, a0, 0
    bnez a0, differs_3_fold
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a2, 52(sp)
    lw a1, 4(sp)                    /* a.0 */
    sw a1, 0(a2)                    /* a.0 */
    li a1, 0
    lw a3, 12(sp)                   /* a.2 */
    lw a4, 8(sp)                    /* a.1 */
    sw a1, 4(a2)
    sw a1, 12(a2)
    sw a3, 16(a2)                   /* a.2 */
    sw a1, 20(a2)
    sw a4, 8(a2)                    /* a.1 */
    xor a4, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    sw zero, 16(sp)                 /* clear */
    sw zero, 8(sp)                  /* clear */
    sw zero, 4(sp)                  /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 12(sp)                 /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 20(sp)                 /* clear */
    sw zero, 24(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    lw a0, 0(sp)                    /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 56(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 60(sp)
    lw s1, 64(sp)
    lw ra, 68(sp)
    addi sp, sp, 80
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
    .insn i 0x73, 7, t2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t2, t2, 8
    sw t2, 4(sp)
#endif
    li a1, 0
    li a2, 3
export_3_next:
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
    bnez a2, export_3_next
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
    addi sp, sp, -240
    .cfi_def_cfa_offset 240
    sw s0, 220(sp)
    sw s1, 224(sp)
    sw ra, 228(sp)
    .cfi_offset s0, -20
    .cfi_offset s1, -16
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
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    sw a2, 16(sp)
    lla a5, .Lpermute_refreshed_3_constants
    slli t0, a3, 1
    sub a2, a5, t0
    lw a5, 4(a0)                    /* x0.0o */
    slli a1, a1, 1
    sub a3, a2, a1
    xor s0, a3, zero
    sw a3, 8(sp)
    sw a2, 20(sp)
    sw a5, 80(sp)                   /* x0.0o */
    lw a2, 24(a0)                   /* x1.0e */
    sw s0, 24(sp)
    lw a1, 52(a0)                   /* x2.0o */
    lw a5, 28(a0)                   /* x1.0o */
    lb s0, 1(a3)
    sw a5, 92(sp)                   /* x1.0o */
    sw a2, 28(sp)                   /* x1.0e */
    not a5, s0
    xor a1, a5, a1                  /* x2.0o */
    li a2, 0
    sw a2, 24(a0)
    sw a1, 104(sp)                  /* x2.0o */
    sw a2, 4(a0)
    sw a2, 52(a0)
    lw a1, 76(a0)                   /* x3.0o */
    sw a2, 28(a0)
    sw a1, 116(sp)                  /* x3.0o */
    lw a1, 100(a0)                  /* x4.0o */
    sw a1, 128(sp)                  /* x4.0o */
    lw a1, 8(a0)                    /* x0.1e */
    sw a1, 44(sp)                   /* x0.1e */
    sw a2, 76(a0)
    lw a1, 12(a0)                   /* x0.1o */
    sw a1, 84(sp)                   /* x0.1o */
    lw a1, 32(a0)                   /* x1.1e */
    sw a2, 100(a0)
    sw a2, 12(a0)
    sw a2, 8(a0)
    sw a1, 48(sp)                   /* x1.1e */
    lw a1, 36(a0)                   /* x1.1o */
    sw a1, 96(sp)                   /* x1.1o */
    lw a1, 56(a0)                   /* x2.1e */
    sw a1, 32(sp)                   /* x2.1e */
    lw a1, 60(a0)                   /* x2.1o */
    sw a1, 108(sp)                  /* x2.1o */
    sw a2, 36(a0)
    sw a2, 56(a0)
    lw a1, 80(a0)                   /* x3.1e */
    sw a2, 60(a0)
    sw a2, 32(a0)
    sw a1, 36(sp)                   /* x3.1e */
    lw a1, 84(a0)                   /* x3.1o */
    sw a1, 120(sp)                  /* x3.1o */
    lw a1, 104(a0)                  /* x4.1e */
    sw a1, 40(sp)                   /* x4.1e */
    lw a1, 108(a0)                  /* x4.1o */
    sw a1, 132(sp)                  /* x4.1o */
    sw a2, 104(a0)
    sw a2, 80(a0)
    sw a2, 108(a0)
    lw a1, 128(a0)                  /* r.1e */
    sw a2, 84(a0)
    sw a1, 72(sp)                   /* r.1e */
    lw a1, 132(a0)                  /* r.1o */
    sw a1, 140(sp)                  /* r.1o */
    lw a1, 16(a0)                   /* x0.2e */
    sw a1, 64(sp)                   /* x0.2e */
    sw a2, 132(a0)
    lw a1, 20(a0)                   /* x0.2o */
    sw a1, 88(sp)                   /* x0.2o */
    sw a2, 16(a0)
    sw a2, 20(a0)
    sw a2, 128(a0)
    lw a1, 40(a0)                   /* x1.2e */
    sw a1, 68(sp)                   /* x1.2e */
    lw a1, 44(a0)                   /* x1.2o */
    sw a1, 100(sp)                  /* x1.2o */
    lw a1, 68(a0)                   /* x2.2o */
    lw t0, 64(a0)                   /* x2.2e */
    sw t0, 52(sp)                   /* x2.2e */
    sw a1, 112(sp)                  /* x2.2o */
    sw a2, 40(a0)
    sw a2, 68(a0)
    sw a2, 44(a0)
    sw a2, 64(a0)
    lw t0, 88(a0)                   /* x3.2e */
    lw a1, 92(a0)                   /* x3.2o */
    sw t0, 56(sp)                   /* x3.2e */
    sw a1, 124(sp)                  /* x3.2o */
    lw a1, 112(a0)                  /* x4.2e */
    sw a1, 60(sp)                   /* x4.2e */
    lw a1, 116(a0)                  /* x4.2o */
    sw a2, 88(a0)
    sw a2, 92(a0)
    sw a1, 136(sp)                  /* x4.2o */
    sw a2, 116(a0)
    sw a2, 112(a0)
    lw t0, 136(a0)                  /* r.2e */
    lw a1, 140(a0)                  /* r.2o */
    sw t0, 76(sp)                   /* r.2e */
    sw a1, 144(sp)                  /* r.2o */
    lw a4, 0(a0)                    /* x0.0e */
    lw s1, 48(a0)                   /* x2.0e */
    lb t0, 0(a3)
    not a1, t0
    sw a2, 136(a0)
    sw a2, 140(a0)
    sw a2, 0(a0)
    xor s1, a1, s1                  /* x2.0e */
    lw t1, 96(a0)                   /* x4.0e */
    lw t2, 72(a0)                   /* x3.0e */
    sw a2, 72(a0)
    sw a2, 96(a0)
    sw a2, 48(a0)
    lw a0, 0(sp)                    /* clear */
permute_refreshed_3_round:
    xor zero, zero, zero
#if MASCON_MASK_INTERRUPTS
    lw a2, 4(sp)
    lw a2, 4(sp)                    /* again, against a skip */
    sw t2, 72(a2)                   /* x3.0e */
    sw a4, 0(a2)                    /* x0.0e */
    sw t1, 96(a2)                   /* x4.0e */
    sw s1, 48(a2)                   /* x2.0e */
    lw a3, 12(sp)
    xor t1, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    lw s1, 0(sp)                    /* clear */
    slli a4, zero, 1                /* clear */
    .insn i 0x73, 2, zero, a3, 0x300 /* csrs mstatus: as the caller had them */
    .insn i 0x73, 7, zero, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    li a3, 0
    lw t2, 72(a2)                   /* x3.0e */
    lw a4, 0(a2)                    /* x0.0e */
    lw s1, 48(a2)                   /* x2.0e */
    sw a3, 0(a2)
    sw a3, 72(a2)
    lw t1, 96(a2)                   /* x4.0e */
    sw a3, 48(a2)
    sw a3, 96(a2)
    lw a0, 0(sp)                    /* clear */
#endif
    xor a4, a4, t1                  /* x0.0e */
    lw a0, 44(sp)                   /* x0.1e */
    lw a1, 40(sp)                   /* x4.1e */
    xor a0, a1, a0                  /* x0.1e */
    xor t1, t1, t2                  /* x4.0e */
    lw a5, 36(sp)                   /* x3.1e */
    xor a1, a5, a1                  /* x4.1e */
    lw t0, 64(sp)                   /* x0.2e */
    lw a3, 60(sp)                   /* x4.2e */
    xor t0, t0, a3                  /* x0.2e */
    li a2, 27
    sw s1, 64(sp)                   /* x2.0e */
    lw s0, 56(sp)                   /* x3.2e */
    li ra, 5
    sw a0, 60(sp)                   /* x0.1e */
    xor zero, zero, zero            /* clear */
    sw a4, 44(sp)                   /* x0.0e */
    xor a4, zero, zero              /* clear */
    xor a0, a3, s0                  /* x4.2e */
    xor s0, zero, zero              /* clear */
    lw s0, 72(sp)                   /* r.1e */
    sll a4, s0, ra                  /* r.1e */
    srl s0, s0, a2                  /* r.1e */
    xor zero, zero, zero            /* clear */
    sw t0, 40(sp)                   /* x0.2e */
    li t0, 22
    li s1, 10
    sw t2, 148(sp)                  /* x3.0e */
    lw a3, 76(sp)                   /* r.2e */
    xor zero, zero, zero            /* clear */
    or a4, s0, a4                   /* r.1e */
    srl s0, a3, t0                  /* r.2e */
    xor s0, s0, a4                  /* r.1e */
    sll a4, a3, s1                  /* r.2e */
    xor s0, a4, s0                  /* r.1e */
    xor a3, zero, zero              /* clear */
    slli a4, zero, 1                /* clear */
    lw a3, 0(sp)                    /* clear */
    srl a4, a1, a2                  /* x4.1e */
    sll a3, a1, ra                  /* x4.1e */
    or a3, a3, a4                   /* x4.1e */
    slli a4, zero, 1                /* clear */
    or a3, t2, a3                   /* x3.0e | x4.1e */
    xor zero, zero, zero            /* clear */
    xor a3, s0, a3                  /* r.0e */
    slli s0, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    or s0, t2, t1                   /* x3.0e | x4.0e */
    xor a4, zero, zero              /* clear */
    xor s0, s0, a3                  /* r.0e */
    slli a3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll a4, a0, s1                  /* x4.2e */
    srl a3, a0, t0                  /* x4.2e */
    or a4, a3, a4                   /* x4.2e */
    xor a3, zero, zero              /* clear */
    and a4, t2, a4                  /* x3.0e & x4.2e */
    xor t2, zero, zero              /* clear */
    srl t2, t1, ra                  /* x4.0e */
    sll a3, t1, a2                  /* x4.0e */
    or a3, a3, t2                   /* x4.0e */
    xor a4, s0, a4                  /* r.0e */
    and t2, a3, a5                  /* x3.1e & x4.0e */
    srl a3, t1, s1                  /* x4.0e */
    xor zero, zero, zero            /* clear */
    slli s0, zero, 1                /* clear */
    lw s0, 72(sp)                   /* r.1e */
    xor t2, t2, s0                  /* r.1e */
    slli s0, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    or s0, a1, a5                   /* x3.1e | x4.1e */
    xor zero, zero, zero            /* clear */
    xor t2, s0, t2                  /* r.1e */
    lw s0, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    sw a4, 152(sp)                  /* r.0e */
    slli a4, zero, 1                /* clear */
    slli s0, zero, 1                /* clear */
    srl s0, a0, a2                  /* x4.2e */
    sll a4, a0, ra                  /* x4.2e */
    or a4, s0, a4                   /* x4.2e */
    or s0, a5, a4                   /* x3.1e | x4.2e */
    slli a5, zero, 1                /* clear */
    sll a5, t1, t0                  /* x4.0e */
    or a5, a3, a5                   /* x4.0e */
    lw a3, 56(sp)                   /* x3.2e */
    and a5, a3, a5                  /* x3.2e & x4.0e */
    xor s0, t2, s0                  /* r.1e */
    sw s0, 156(sp)                  /* r.1e */
    xor t2, zero, zero              /* clear */
    lw t2, 76(sp)                   /* r.2e */
    xor t2, t2, a5                  /* r.2e */
    lw a5, 0(sp)                    /* clear */
    xor a4, zero, zero              /* clear */
    not s0, a0                      /* x4.2e */
    and s0, s0, a3                  /* x3.2e & ~x4.2e */
    slli a5, zero, 1                /* clear */
    sll a5, a1, a2                  /* x4.1e */
    xor zero, zero, zero            /* clear */
    srl a4, a1, ra                  /* x4.1e */
    or a4, a4, a5                   /* x4.1e */
    slli a5, zero, 1                /* clear */
    or a4, a4, a3                   /* x3.2e | x4.1e */
    slli a3, zero, 1                /* clear */
    lw a5, 28(sp)                   /* x1.0e */
    not a3, a5                      /* x1.0e */
    xor a4, t2, a4                  /* r.2e */
    slli t2, zero, 1                /* clear */
    lw t2, 44(sp)                   /* x0.0e */
    and a3, a3, t2                  /* x0.0e & ~x1.0e */
    xor a4, s0, a4                  /* r.2e */
    sw a4, 72(sp)                   /* r.2e */
    xor a4, zero, zero              /* clear */
    xor a3, t1, a3                  /* x4.0e */
    lw a4, 48(sp)                   /* x1.1e */
    lw s0, 0(sp)                    /* clear */
    xor t1, zero, zero              /* clear */
    lw t1, 68(sp)                   /* x1.2e */
    srl s0, t1, t0                  /* x1.2e */
    sll t0, t1, s1                  /* x1.2e */
    or s0, t0, s0                   /* x1.2e */
    or t0, t2, s0                   /* x0.0e | x1.2e */
    lw s0, 0(sp)                    /* clear */
    slli s0, zero, 1                /* clear */
    xor a3, a3, t0                  /* x4.0e */
    lw t0, 0(sp)                    /* clear */
    xor t0, zero, zero              /* clear */
    srl s0, a4, a2                  /* x1.1e */
    sll t0, a4, ra                  /* x1.1e */
    or s0, s0, t0                   /* x1.1e */
    and t2, s0, t2                  /* x0.0e & x1.1e */
    lw t0, 60(sp)                   /* x0.1e */
    or s0, a4, t0                   /* x0.1e | x1.1e */
    xor zero, zero, zero            /* clear */
    xor s0, a1, s0                  /* x4.1e */
    xor t2, a3, t2                  /* x4.0e */
    sw t2, 160(sp)                  /* x4.0e */
    slli a3, zero, 1                /* clear */
    lw t2, 40(sp)                   /* x0.2e */
    lw a1, 0(sp)                    /* clear */
    xor a1, zero, zero              /* clear */
    sll a3, t1, ra                  /* x1.2e */
    srl a1, t1, a2                  /* x1.2e */
    or a1, a3, a1                   /* x1.2e */
    or a3, t0, a1                   /* x0.1e | x1.2e */
    xor a1, zero, zero              /* clear */
    slli a1, zero, 1                /* clear */
    xor s0, a3, s0                  /* x4.1e */
    slli a3, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll a3, a5, a2                  /* x1.0e */
    srl a1, a5, ra                  /* x1.0e */
    or a1, a3, a1                   /* x1.0e */
    or a3, t2, t1                   /* x0.2e | x1.2e */
    and t0, a1, t0                  /* x0.1e & x1.0e */
    xor a3, a3, a0                  /* x4.2e */
    xor s0, t0, s0                  /* x4.1e */
    sw s0, 28(sp)                   /* x4.1e */
    li s0, 22
    slli a1, zero, 1                /* clear */
    srl a1, a5, s1                  /* x1.0e */
    sll t0, a5, s0                  /* x1.0e */
    or t0, t0, a1                   /* x1.0e */
    or a1, t2, t0                   /* x0.2e | x1.0e */
    lw t0, 64(sp)                   /* x2.0e */
    xor t0, t0, a5                  /* x2.0e */
    xor a3, a1, a3                  /* x4.2e */
    slli a1, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    lw a0, 0(sp)                    /* clear */
    srl a0, a4, ra                  /* x1.1e */
    sll a1, a4, a2                  /* x1.1e */
    or a0, a1, a0                   /* x1.1e */
    and t2, a0, t2                  /* x0.2e & x1.1e */
    lw a1, 32(sp)                   /* x2.1e */
    xor a1, a4, a1                  /* x2.1e */
    xor t2, a3, t2                  /* x4.2e */
    sw t2, 48(sp)                   /* x4.2e */
    xor t2, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    lw a0, 36(sp)                   /* x3.1e */
    sll t2, a0, ra                  /* x3.1e */
    sw t0, 164(sp)                  /* x2.0e */
    lw a3, 52(sp)                   /* x2.2e */
    xor t1, a3, t1                  /* x2.2e */
    sw t1, 32(sp)                   /* x2.2e */
    srl t1, a0, a2                  /* x3.1e */
    or t2, t1, t2                   /* x3.1e */
    or t1, t0, t2                   /* x2.0e | x3.1e */
    xor a3, zero, zero              /* clear */
    xor t1, a5, t1                  /* x1.0e */
    xor a5, zero, zero              /* clear */
    lw a5, 148(sp)                  /* x3.0e */
    or a3, t0, a5                   /* x2.0e | x3.0e */
    xor zero, zero, zero            /* clear */
    xor t1, a3, t1                  /* x1.0e */
    xor a3, zero, zero              /* clear */
    lw a3, 56(sp)                   /* x3.2e */
    sw a1, 148(sp)                  /* x2.1e */
    slli t2, zero, 1                /* clear */
    slli t2, zero, 1                /* clear */
    sll t2, a3, s1                  /* x3.2e */
    srl s0, a3, s0                  /* x3.2e */
    or s0, t2, s0                   /* x3.2e */
    srl t2, a3, a2                  /* x3.2e */
    and t0, s0, t0                  /* x2.0e & x3.2e */
    sll s0, a3, ra                  /* x3.2e */
    or t2, t2, s0                   /* x3.2e */
    or s0, a1, t2                   /* x2.1e | x3.2e */
    xor t0, t1, t0                  /* x1.0e */
    or t1, a1, a0                   /* x2.1e | x3.1e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a4                  /* x1.1e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, t1                  /* x1.1e */
    xor t1, zero, zero              /* clear */
    srl a4, a0, ra                  /* x3.1e */
    sll t1, a0, a2                  /* x3.1e */
    or a4, a4, t1                   /* x3.1e */
    lw t2, 32(sp)                   /* x2.2e */
    xor t1, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    srl t1, a5, ra                  /* x3.0e */
    xor zero, zero, zero            /* clear */
    sw t0, 168(sp)                  /* x1.0e */
    xor t0, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    sll t0, a5, a2                  /* x3.0e */
    or t0, t1, t0                   /* x3.0e */
    srl t1, a5, s1                  /* x3.0e */
    and a1, t0, a1                  /* x2.1e & x3.0e */
    or a4, t2, a4                   /* x2.2e | x3.1e */
    xor s0, a1, s0                  /* x1.1e */
    sw s0, 172(sp)                  /* x1.1e */
    li a1, 22
    sll t0, a5, a1                  /* x3.0e */
    or t0, t1, t0                   /* x3.0e */
    and t1, t0, t2                  /* x2.2e & x3.0e */
    xor s0, zero, zero              /* clear */
    lw s0, 68(sp)                   /* x1.2e */
    xor a4, a4, s0                  /* x1.2e */
    xor s0, zero, zero              /* clear */
    not s0, a3                      /* x3.2e */
    and s0, t2, s0                  /* x2.2e & ~x3.2e */
    slli t2, zero, 1                /* clear */
    lw t2, 160(sp)                  /* x4.0e */
    xor zero, zero, zero            /* clear */
    xor t1, a4, t1                  /* x1.2e */
    xor zero, zero, zero            /* clear */
    xor s0, t1, s0                  /* x1.2e */
    sw s0, 176(sp)                  /* x1.2e */
    xor t1, zero, zero              /* clear */
    lw t1, 60(sp)                   /* x0.1e */
    lw t0, 0(sp)                    /* clear */
    slli a4, zero, 1                /* clear */
    lw s0, 0(sp)                    /* clear */
    slli t0, zero, 1                /* clear */
    lw t0, 40(sp)                   /* x0.2e */
    srl a4, t0, a1                  /* x0.2e */
    sll s0, t0, s1                  /* x0.2e */
    or a4, s0, a4                   /* x0.2e */
    or s0, t2, a4                   /* x4.0e | x0.2e */
    xor zero, zero, zero            /* clear */
    xor a5, s0, a5                  /* x3.0e */
    xor s0, zero, zero              /* clear */
    slli a4, zero, 1                /* clear */
    lw s0, 0(sp)                    /* clear */
    sll s0, t1, ra                  /* x0.1e */
    srl a4, t1, a2                  /* x0.1e */
    or s0, a4, s0                   /* x0.1e */
    and a4, t2, s0                  /* x4.0e & x0.1e */
    xor zero, zero, zero            /* clear */
    xor a4, a4, a5                  /* x3.0e */
    xor a5, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    lw a5, 44(sp)                   /* x0.0e */
    not s0, a5                      /* x0.0e */
    and t2, t2, s0                  /* x4.0e & ~x0.0e */
    xor zero, zero, zero            /* clear */
    xor a4, t2, a4                  /* x3.0e */
    xor t2, zero, zero              /* clear */
    srl s0, a5, ra                  /* x0.0e */
    sll t2, a5, a2                  /* x0.0e */
    or t2, t2, s0                   /* x0.0e */
    lw s0, 28(sp)                   /* x4.1e */
    and t2, s0, t2                  /* x4.1e & x0.0e */
    xor zero, zero, zero            /* clear */
    sw a4, 180(sp)                  /* x3.0e */
    xor a4, zero, zero              /* clear */
    xor a0, t2, a0                  /* x3.1e */
    slli t2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    srl t2, t0, a2                  /* x0.2e */
    sll a4, t0, ra                  /* x0.2e */
    or t2, t2, a4                   /* x0.2e */
    slli a4, zero, 1                /* clear */
    or t2, t2, s0                   /* x4.1e | x0.2e */
    xor zero, zero, zero            /* clear */
    or s0, s0, t1                   /* x4.1e | x0.1e */
    srl a4, t1, ra                  /* x0.1e */
    xor zero, zero, zero            /* clear */
    xor a0, a0, t2                  /* x3.1e */
    xor zero, zero, zero            /* clear */
    xor a0, s0, a0                  /* x3.1e */
    xor s0, zero, zero              /* clear */
    sll s0, t1, a2                  /* x0.1e */
    or a4, s0, a4                   /* x0.1e */
    lw s0, 48(sp)                   /* x4.2e */
    and a4, a4, s0                  /* x4.2e & x0.1e */
    xor t2, zero, zero              /* clear */
    xor a4, a3, a4                  /* x3.2e */
    lw a3, 148(sp)                  /* x2.1e */
    lw t2, 0(sp)                    /* clear */
    sw a0, 184(sp)                  /* x3.1e */
    slli a0, zero, 1                /* clear */
    slli a0, zero, 1                /* clear */
    sll t2, a5, a1                  /* x0.0e */
    srl a0, a5, s1                  /* x0.0e */
    or t2, a0, t2                   /* x0.0e */
    or a0, t2, s0                   /* x4.2e | x0.0e */
    xor zero, zero, zero            /* clear */
    xor a4, a4, a0                  /* x3.2e */
    xor zero, zero, zero            /* clear */
    or s0, t0, s0                   /* x4.2e | x0.2e */
    xor zero, zero, zero            /* clear */
    xor a4, s0, a4                  /* x3.2e */
    sw a4, 44(sp)                   /* x3.2e */
    slli s0, zero, 1                /* clear */
    slli t2, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    lw t2, 168(sp)                  /* x1.0e */
    sll s0, a3, ra                  /* x2.1e */
    srl a4, a3, a2                  /* x2.1e */
    or a4, a4, s0                   /* x2.1e */
    slli s0, zero, 1                /* clear */
    or a4, a4, t2                   /* x1.0e | x2.1e */
    xor a0, zero, zero              /* clear */
    xor a4, a5, a4                  /* x0.0e */
    lw a5, 0(sp)                    /* clear */
    lw a5, 32(sp)                   /* x2.2e */
    sll a0, a5, s1                  /* x2.2e */
    srl s0, a5, a1                  /* x2.2e */
    xor zero, zero, zero            /* clear */
    or s0, a0, s0                   /* x2.2e */
    and a0, s0, t2                  /* x1.0e & x2.2e */
    lw s0, 172(sp)                  /* x1.1e */
    xor zero, zero, zero            /* clear */
    xor a0, a0, a4                  /* x0.0e */
    slli a4, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    lw a4, 164(sp)                  /* x2.0e */
    or t2, t2, a4                   /* x1.0e | x2.0e */
    xor zero, zero, zero            /* clear */
    xor t2, a0, t2                  /* x0.0e */
    lw a0, 0(sp)                    /* clear */
    sw t2, 188(sp)                  /* x0.0e */
    slli t2, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    srl a0, a4, ra                  /* x2.0e */
    sll t2, a4, a2                  /* x2.0e */
    or a0, t2, a0                   /* x2.0e */
    xor t2, zero, zero              /* clear */
    and a0, a0, s0                  /* x1.1e & x2.0e */
    xor t2, zero, zero              /* clear */
    xor a0, a0, t1                  /* x0.1e */
    xor t1, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    srl t1, a5, a2                  /* x2.2e */
    sll t2, a5, ra                  /* x2.2e */
    or t2, t2, t1                   /* x2.2e */
    or t1, s0, t2                   /* x1.1e | x2.2e */
    lw t2, 176(sp)                  /* x1.2e */
    not a5, a5                      /* x2.2e */
    xor a0, a0, t1                  /* x0.1e */
    and a5, a5, t2                  /* x1.2e & ~x2.2e */
    or s0, a3, s0                   /* x1.1e | x2.1e */
    xor t0, a5, t0                  /* x0.2e */
    xor s0, s0, a0                  /* x0.1e */
    lw a0, 80(sp)                   /* x0.0o */
    sw s0, 80(sp)                   /* x0.1e */
    lw a5, 132(sp)                  /* x4.1o */
    lw t1, 128(sp)                  /* x4.0o */
    xor a0, t1, a0                  /* x0.0o */
    sw a0, 68(sp)                   /* x0.0o */
    lw s0, 84(sp)                   /* x0.1o */
    xor s0, a5, s0                  /* x0.1o */
    sw s0, 64(sp)                   /* x0.1o */
    srl s0, a3, ra                  /* x2.1e */
    sll a0, a3, a2                  /* x2.1e */
    or a0, a0, s0                   /* x2.1e */
    or s0, t2, a0                   /* x1.2e | x2.1e */
    lw a0, 116(sp)                  /* x3.0o */
    xor t1, a0, t1                  /* x4.0o */
    xor t0, s0, t0                  /* x0.2e */
    slli s0, zero, 1                /* clear */
    lw a3, 120(sp)                  /* x3.1o */
    xor a5, a5, a3                  /* x4.1o */
    srl s0, a4, s1                  /* x2.0e */
    sll a4, a4, a1                  /* x2.0e */
    or s0, s0, a4                   /* x2.0e */
    lw a4, 136(sp)                  /* x4.2o */
    and s0, t2, s0                  /* x1.2e & x2.0e */
    lw t2, 88(sp)                   /* x0.2o */
    xor t2, t2, a4                  /* x0.2o */
    sw t2, 60(sp)                   /* x0.2o */
    xor t2, t0, s0                  /* x0.2e */
    sw t2, 88(sp)                   /* x0.2e */
    lw s0, 124(sp)                  /* x3.2o */
    xor a4, s0, a4                  /* x4.2o */
    lw t2, 140(sp)                  /* r.1o */
    sll t0, t2, ra                  /* r.1o */
    srl t2, t2, a2                  /* r.1o */
    or t0, t0, t2                   /* r.1o */
    lw t2, 144(sp)                  /* r.2o */
    lw s0, 0(sp)                    /* clear */
    srl s0, t2, a1                  /* r.2o */
    xor s0, s0, t0                  /* r.1o */
    sll t2, t2, s1                  /* r.2o */
    xor t0, zero, zero              /* clear */
    xor s0, t2, s0                  /* r.1o */
    xor t2, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    sll t0, a5, ra                  /* x4.1o */
    srl t2, a5, a2                  /* x4.1o */
    or t2, t0, t2                   /* x4.1o */
    or t0, a0, t2                   /* x3.0o | x4.1o */
    xor zero, zero, zero            /* clear */
    xor s0, t0, s0                  /* r.0o */
    slli t0, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    or t2, t1, a0                   /* x3.0o | x4.0o */
    xor t0, zero, zero              /* clear */
    xor s0, s0, t2                  /* r.0o */
    xor t2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    sll t2, a4, s1                  /* x4.2o */
    srl t0, a4, a1                  /* x4.2o */
    or t0, t2, t0                   /* x4.2o */
    slli t2, zero, 1                /* clear */
    and t0, t0, a0                  /* x3.0o & x4.2o */
    xor a0, zero, zero              /* clear */
    sll a0, t1, a2                  /* x4.0o */
    srl t2, t1, ra                  /* x4.0o */
    or a0, a0, t2                   /* x4.0o */
    srl t2, t1, s1                  /* x4.0o */
    and a0, a3, a0                  /* x3.1o & x4.0o */
    xor s0, t0, s0                  /* r.0o */
    sw s0, 192(sp)                  /* r.0o */
    xor s0, zero, zero              /* clear */
    or s0, a5, a3                   /* x3.1o | x4.1o */
    xor t0, zero, zero              /* clear */
    lw t0, 140(sp)                  /* r.1o */
    xor a0, a0, t0                  /* r.1o */
    xor t0, zero, zero              /* clear */
    lw t0, 0(sp)                    /* clear */
    xor s0, a0, s0                  /* r.1o */
    slli a0, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    srl t0, a4, a2                  /* x4.2o */
    sll a0, a4, ra                  /* x4.2o */
    or t0, a0, t0                   /* x4.2o */
    or a0, t0, a3                   /* x3.1o | x4.2o */
    slli a3, zero, 1                /* clear */
    sll a3, t1, a1                  /* x4.0o */
    or a3, a3, t2                   /* x4.0o */
    lw t2, 124(sp)                  /* x3.2o */
    and a3, t2, a3                  /* x3.2o & x4.0o */
    xor a0, a0, s0                  /* r.1o */
    sw a0, 40(sp)                   /* r.1o */
    slli s0, zero, 1                /* clear */
    lw s0, 144(sp)                  /* r.2o */
    xor a3, a3, s0                  /* r.2o */
    lw s0, 0(sp)                    /* clear */
    xor a0, zero, zero              /* clear */
    not t0, a4                      /* x4.2o */
    and t0, t0, t2                  /* x3.2o & ~x4.2o */
    xor zero, zero, zero            /* clear */
    srl s0, a5, ra                  /* x4.1o */
    sll a0, a5, a2                  /* x4.1o */
    or s0, a0, s0                   /* x4.1o */
    or a0, s0, t2                   /* x3.2o | x4.1o */
    xor zero, zero, zero            /* clear */
    xor a0, a3, a0                  /* r.2o */
    xor zero, zero, zero            /* clear */
    xor a0, a0, t0                  /* r.2o */
    sw a0, 56(sp)                   /* r.2o */
    xor a0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    lw a0, 92(sp)                   /* x1.0o */
    lw t2, 100(sp)                  /* x1.2o */
    sll s0, t2, s1                  /* x1.2o */
    srl a1, t2, a1                  /* x1.2o */
    or s0, a1, s0                   /* x1.2o */
    lw a1, 68(sp)                   /* x0.0o */
    or s0, s0, a1                   /* x0.0o | x1.2o */
    xor t0, zero, zero              /* clear */
    not a3, a0                      /* x1.0o */
    and a3, a1, a3                  /* x0.0o & ~x1.0o */
    xor zero, zero, zero            /* clear */
    xor t1, t1, a3                  /* x4.0o */
    slli a3, zero, 1                /* clear */
    lw a3, 96(sp)                   /* x1.1o */
    srl t0, a3, a2                  /* x1.1o */
    xor zero, zero, zero            /* clear */
    xor t1, s0, t1                  /* x4.0o */
    xor s0, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    sll s0, a3, ra                  /* x1.1o */
    or t0, t0, s0                   /* x1.1o */
    and a1, t0, a1                  /* x0.0o & x1.1o */
    lw t0, 64(sp)                   /* x0.1o */
    or s0, t0, a3                   /* x0.1o | x1.1o */
    xor zero, zero, zero            /* clear */
    xor a5, s0, a5                  /* x4.1o */
    xor t1, a1, t1                  /* x4.0o */
    sw t1, 196(sp)                  /* x4.0o */
    slli a1, zero, 1                /* clear */
    lw t1, 60(sp)                   /* x0.2o */
    lw s0, 0(sp)                    /* clear */
    slli a1, zero, 1                /* clear */
    sll a1, t2, ra                  /* x1.2o */
    srl s0, t2, a2                  /* x1.2o */
    or s0, s0, a1                   /* x1.2o */
    or a1, t0, s0                   /* x0.1o | x1.2o */
    xor zero, zero, zero            /* clear */
    xor a1, a1, a5                  /* x4.1o */
    slli a5, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    srl s0, a0, ra                  /* x1.0o */
    sll a5, a0, a2                  /* x1.0o */
    or a5, s0, a5                   /* x1.0o */
    or s0, t2, t1                   /* x0.2o | x1.2o */
    and t0, a5, t0                  /* x0.1o & x1.0o */
    xor a4, s0, a4                  /* x4.2o */
    xor a1, t0, a1                  /* x4.1o */
    sw a1, 36(sp)                   /* x4.1o */
    xor a1, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    li t0, 22
    srl a5, a0, s1                  /* x1.0o */
    sll s0, a0, t0                  /* x1.0o */
    or a5, a5, s0                   /* x1.0o */
    xor s0, zero, zero              /* clear */
    or a1, a5, t1                   /* x0.2o | x1.0o */
    lw a5, 104(sp)                  /* x2.0o */
    xor a5, a5, a0                  /* x2.0o */
    xor a4, a1, a4                  /* x4.2o */
    slli s0, zero, 1                /* clear */
    srl s0, a3, ra                  /* x1.1o */
    xor zero, zero, zero            /* clear */
    slli a1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    sll a1, a3, a2                  /* x1.1o */
    or a1, s0, a1                   /* x1.1o */
    and t1, t1, a1                  /* x0.2o & x1.1o */
    lw a1, 108(sp)                  /* x2.1o */
    xor a1, a3, a1                  /* x2.1o */
    xor t1, a4, t1                  /* x4.2o */
    xor a4, zero, zero              /* clear */
    sw t1, 52(sp)                   /* x4.2o */
    xor t1, zero, zero              /* clear */
    lw t1, 120(sp)                  /* x3.1o */
    lw a4, 112(sp)                  /* x2.2o */
    xor a4, a4, t2                  /* x2.2o */
    slli t2, zero, 1                /* clear */
    lw t2, 124(sp)                  /* x3.2o */
    sw a5, 200(sp)                  /* x2.0o */
    srl t0, t2, t0                  /* x3.2o */
    sw a4, 76(sp)                   /* x2.2o */
    slli a4, zero, 1                /* clear */
    srl a4, t1, a2                  /* x3.1o */
    sll s0, t1, ra                  /* x3.1o */
    or s0, a4, s0                   /* x3.1o */
    or a4, s0, a5                   /* x2.0o | x3.1o */
    xor s0, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    xor a4, a0, a4                  /* x1.0o */
    xor a0, zero, zero              /* clear */
    lw a0, 116(sp)                  /* x3.0o */
    or s0, a0, a5                   /* x2.0o | x3.0o */
    xor zero, zero, zero            /* clear */
    xor a4, s0, a4                  /* x1.0o */
    xor s0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    sll s0, t2, s1                  /* x3.2o */
    or s0, t0, s0                   /* x3.2o */
    and t0, a5, s0                  /* x2.0o & x3.2o */
    srl a5, t2, a2                  /* x3.2o */
    sll s0, t2, ra                  /* x3.2o */
    sw a1, 92(sp)                   /* x2.1o */
    or a5, a5, s0                   /* x3.2o */
    or s0, a1, a5                   /* x2.1o | x3.2o */
    xor t0, t0, a4                  /* x1.0o */
    or a4, t1, a1                   /* x2.1o | x3.1o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a3                  /* x1.1o */
    xor zero, zero, zero            /* clear */
    sw t0, 204(sp)                  /* x1.0o */
    xor t0, zero, zero              /* clear */
    xor s0, s0, a4                  /* x1.1o */
    xor a4, zero, zero              /* clear */
    srl a3, t1, ra                  /* x3.1o */
    xor zero, zero, zero            /* clear */
    sll a4, a0, a2                  /* x3.0o */
    srl t0, a0, ra                  /* x3.0o */
    or t0, a4, t0                   /* x3.0o */
    and a4, a1, t0                  /* x2.1o & x3.0o */
    lw t0, 76(sp)                   /* x2.2o */
    lw a5, 100(sp)                  /* x1.2o */
    xor zero, zero, zero            /* clear */
    sll a1, t1, a2                  /* x3.1o */
    or a3, a1, a3                   /* x3.1o */
    or a1, a3, t0                   /* x2.2o | x3.1o */
    xor s0, s0, a4                  /* x1.1o */
    sw s0, 128(sp)                  /* x1.1o */
    lw a3, 0(sp)                    /* clear */
    li s0, 22
    slli a4, zero, 1                /* clear */
    srl a4, a0, s1                  /* x3.0o */
    sll a3, a0, s0                  /* x3.0o */
    or a3, a4, a3                   /* x3.0o */
    and a4, a3, t0                  /* x2.2o & x3.0o */
    xor zero, zero, zero            /* clear */
    xor a1, a1, a5                  /* x1.2o */
    xor a5, zero, zero              /* clear */
    not a5, t2                      /* x3.2o */
    and a5, t0, a5                  /* x2.2o & ~x3.2o */
    xor zero, zero, zero            /* clear */
    xor a1, a1, a4                  /* x1.2o */
    xor a4, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor a5, a1, a5                  /* x1.2o */
    sw a5, 96(sp)                   /* x1.2o */
    lw a4, 196(sp)                  /* x4.0o */
    lw t0, 60(sp)                   /* x0.2o */
    xor zero, zero, zero            /* clear */
    xor a3, zero, zero              /* clear */
    lw a3, 64(sp)                   /* x0.1o */
    lw a5, 0(sp)                    /* clear */
    lw a1, 0(sp)                    /* clear */
    slli a1, zero, 1                /* clear */
    sll a1, t0, s1                  /* x0.2o */
    srl a5, t0, s0                  /* x0.2o */
    or a5, a1, a5                   /* x0.2o */
    slli a1, zero, 1                /* clear */
    or a5, a5, a4                   /* x4.0o | x0.2o */
    xor a1, zero, zero              /* clear */
    xor a5, a0, a5                  /* x3.0o */
    slli a0, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    srl a1, a3, a2                  /* x0.1o */
    sll a0, a3, ra                  /* x0.1o */
    or a1, a1, a0                   /* x0.1o */
    xor a0, zero, zero              /* clear */
    and a1, a4, a1                  /* x4.0o & x0.1o */
    xor a0, zero, zero              /* clear */
    xor a1, a1, a5                  /* x3.0o */
    xor a5, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    lw a0, 68(sp)                   /* x0.0o */
    not a5, a0                      /* x0.0o */
    and a4, a4, a5                  /* x4.0o & ~x0.0o */
    srl a5, a0, ra                  /* x0.0o */
    xor zero, zero, zero            /* clear */
    xor a1, a4, a1                  /* x3.0o */
    xor zero, zero, zero            /* clear */
    sll a4, a0, a2                  /* x0.0o */
    or a5, a4, a5                   /* x0.0o */
    lw a4, 36(sp)                   /* x4.1o */
    and a5, a4, a5                  /* x4.1o & x0.0o */
    xor zero, zero, zero            /* clear */
    xor t1, t1, a5                  /* x3.1o */
    slli a5, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    sw a1, 208(sp)                  /* x3.0o */
    slli a1, zero, 1                /* clear */
    lw a1, 0(sp)                    /* clear */
    srl a1, t0, a2                  /* x0.2o */
    sll a5, t0, ra                  /* x0.2o */
    or a5, a5, a1                   /* x0.2o */
    or a1, a4, a5                   /* x4.1o | x0.2o */
    xor a5, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    or a4, a4, a3                   /* x4.1o | x0.1o */
    srl a5, a3, ra                  /* x0.1o */
    xor zero, zero, zero            /* clear */
    xor t1, a1, t1                  /* x3.1o */
    xor zero, zero, zero            /* clear */
    xor t1, t1, a4                  /* x3.1o */
    sw t1, 104(sp)                  /* x3.1o */
    xor zero, zero, zero            /* clear */
    sll a4, a3, a2                  /* x0.1o */
    or a5, a4, a5                   /* x0.1o */
    lw a4, 52(sp)                   /* x4.2o */
    and a5, a4, a5                  /* x4.2o & x0.1o */
    xor t1, zero, zero              /* clear */
    xor a5, a5, t2                  /* x3.2o */
    lw t2, 92(sp)                   /* x2.1o */
    slli t1, zero, 1                /* clear */
    srl t1, a0, s1                  /* x0.0o */
    lw a1, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    sll a1, a0, s0                  /* x0.0o */
    or t1, t1, a1                   /* x0.0o */
    or a1, a4, t1                   /* x4.2o | x0.0o */
    xor t1, zero, zero              /* clear */
    xor t1, zero, zero              /* clear */
    xor a5, a1, a5                  /* x3.2o */
    xor a1, zero, zero              /* clear */
    xor a1, zero, zero              /* clear */
    or a4, t0, a4                   /* x4.2o | x0.2o */
    xor a1, zero, zero              /* clear */
    srl a1, t2, a2                  /* x2.1o */
    sll t1, t2, ra                  /* x2.1o */
    or a1, a1, t1                   /* x2.1o */
    lw t1, 204(sp)                  /* x1.0o */
    or a1, t1, a1                   /* x1.0o | x2.1o */
    xor a5, a5, a4                  /* x3.2o */
    sw a5, 68(sp)                   /* x3.2o */
    lw a5, 0(sp)                    /* clear */
    xor a4, zero, zero              /* clear */
    xor a1, a0, a1                  /* x0.0o */
    slli a0, zero, 1                /* clear */
    lw a4, 76(sp)                   /* x2.2o */
    srl a5, a4, s0                  /* x2.2o */
    sll a0, a4, s1                  /* x2.2o */
    xor zero, zero, zero            /* clear */
    or a5, a0, a5                   /* x2.2o */
    slli a0, zero, 1                /* clear */
    and a5, a5, t1                  /* x1.0o & x2.2o */
    slli a0, zero, 1                /* clear */
    lw a0, 200(sp)                  /* x2.0o */
    or t1, t1, a0                   /* x1.0o | x2.0o */
    xor zero, zero, zero            /* clear */
    xor a1, a5, a1                  /* x0.0o */
    slli a5, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    xor a1, a1, t1                  /* x0.0o */
    xor zero, zero, zero            /* clear */
    sll a5, a0, a2                  /* x2.0o */
    srl t1, a0, ra                  /* x2.0o */
    or t1, t1, a5                   /* x2.0o */
    lw a5, 128(sp)                  /* x1.1o */
    and t1, t1, a5                  /* x1.1o & x2.0o */
    xor zero, zero, zero            /* clear */
    sw a1, 212(sp)                  /* x0.0o */
    xor a1, zero, zero              /* clear */
    xor t1, a3, t1                  /* x0.1o */
    slli a3, zero, 1                /* clear */
    lw a1, 0(sp)                    /* clear */
    srl a3, a4, a2                  /* x2.2o */
    sll a1, a4, ra                  /* x2.2o */
    xor zero, zero, zero            /* clear */
    or a1, a1, a3                   /* x2.2o */
    lw a3, 24(sp)
    or a1, a5, a1                   /* x1.1o | x2.2o */
    addi a3, a3, 2
    sw a3, 24(sp)
    xor t1, a1, t1                  /* x0.1o */
    not a1, a4                      /* x2.2o */
    lw a3, 96(sp)                   /* x1.2o */
    and a1, a3, a1                  /* x1.2o & ~x2.2o */
    or a5, t2, a5                   /* x1.1o | x2.1o */
    xor a1, t0, a1                  /* x0.2o */
    xor t1, a5, t1                  /* x0.1o */
    sw t1, 216(sp)                  /* x0.1o */
    xor zero, zero, zero            /* clear */
    srl a5, t2, ra                  /* x2.1o */
    sll t2, t2, a2                  /* x2.1o */
    or a5, a5, t2                   /* x2.1o */
    lw t2, 176(sp)                  /* x1.2e */
    or a5, a3, a5                   /* x1.2o | x2.1o */
    lw t1, 88(sp)                   /* x0.2e */
    xor t2, t1, t2                  /* x1.2e */
    xor a5, a1, a5                  /* x0.2o */
    slli a1, zero, 1                /* clear */
    lw t0, 48(sp)                   /* x4.2e */
    xor t0, t1, t0                  /* x0.2e */
    sll t1, a0, s0                  /* x2.0o */
    srl a0, a0, s1                  /* x2.0o */
    or a0, t1, a0                   /* x2.0o */
    and t1, a0, a3                  /* x1.2o & x2.0o */
    lw a0, 72(sp)                   /* r.2e */
    lw a1, 32(sp)                   /* x2.2e */
    xor a5, a5, t1                  /* x0.2o */
    xor a0, a0, a1                  /* x2.2e */
    lw a1, 52(sp)                   /* x4.2o */
    xor a1, a1, a5                  /* x0.2o */
    sw a0, 84(sp)                   /* x2.2e */
    xor a3, a5, a3                  /* x1.2o */
    lw a5, 44(sp)                   /* x3.2e */
    xor a5, a5, a0                  /* x3.2e */
    lw a0, 56(sp)                   /* r.2o */
    sw a5, 56(sp)                   /* x3.2e */
    xor a4, a4, a0                  /* x2.2o */
    li a0, 21
    lw t1, 0(sp)                    /* clear */
    srl a5, t2, a0                  /* x1.2e */
    lw t1, 68(sp)                   /* x3.2o */
    sw a4, 44(sp)                   /* x2.2o */
    xor a4, a4, t1                  /* x3.2o */
    sw a4, 132(sp)                  /* x3.2o */
    xor a4, t2, a5                  /* x1.2e */
    li a5, 11
    sll t1, t2, a5                  /* x1.2e */
    xor t1, a4, t1                  /* x1.2e */
    srl a4, a3, a0                  /* x1.2o */
    sll a0, a3, a5                  /* x1.2o */
    xor a5, a3, a4                  /* x1.2o */
    xor a4, a5, a0                  /* x1.2o */
    li a5, 31
    srl a5, t1, a5                  /* x1.2e */
    xor a0, a3, a5                  /* x1.2o */
    li a5, 1
    sll a3, t1, a5                  /* x1.2e */
    xor t1, a3, a0                  /* x1.2o */
    li a0, 30
    srl a3, a4, a0                  /* x1.2o */
    lw a5, 16(sp)
    xor a3, t2, a3                  /* x1.2e */
    li t2, 2
    sll a4, a4, t2                  /* x1.2o */
    xor a4, a3, a4                  /* x1.2e */
    lw a3, 24(a5)                   /* mask */
    xor a4, a4, a3                  /* x1.2e */
    lw a3, 28(a5)                   /* mask */
    xor t1, a3, t1                  /* x1.2o */
    li a3, 4
    sw a4, 68(sp)                   /* x1.2e */
    li a0, 28
    srl a4, a1, a3                  /* x0.2o */
    xor a4, t0, a4                  /* x0.2e */
    sll t2, a1, a0                  /* x0.2o */
    xor a4, t2, a4                  /* x0.2e */
    srl t2, a4, s1                  /* x0.2e */
    srl s1, t0, ra                  /* x0.2e */
    xor t2, a1, t2                  /* x0.2o */
    xor s1, s1, a1                  /* x0.2o */
    sll a1, a4, s0                  /* x0.2e */
    sll a4, t0, a2                  /* x0.2e */
    xor a4, a4, s1                  /* x0.2o */
    xor s1, t2, a1                  /* x0.2o */
    li a1, 9
    srl t2, a4, a1                  /* x0.2o */
    xor t0, t2, t0                  /* x0.2e */
    li t2, 23
    sll a4, a4, t2                  /* x0.2o */
    xor t0, a4, t0                  /* x0.2e */
    lw a4, 8(a5)                    /* mask */
    xor a4, a4, t0                  /* x0.2e */
    sw a4, 64(sp)                   /* x0.2e */
    sw zero, 100(sp)                /* clear */
    slli a1, zero, 1                /* clear */
    sw t1, 100(sp)                  /* x1.2o */
    lw s0, 12(a5)                   /* mask */
    li a4, 17
    xor s0, s1, s0                  /* x0.2o */
    lw s1, 48(sp)                   /* x4.2e */
    sw s0, 88(sp)                   /* x0.2o */
    srl a1, s1, a4                  /* x4.2e */
    li s0, 15
    xor t1, s1, a1                  /* x4.2e */
    sll t0, s1, s0                  /* x4.2e */
    xor a1, t1, t0                  /* x4.2e */
    lw t2, 52(sp)                   /* x4.2o */
    srl t0, t2, a4                  /* x4.2o */
    xor t1, t2, t0                  /* x4.2o */
    sll t0, t2, s0                  /* x4.2o */
    xor t0, t1, t0                  /* x4.2o */
    srl t1, a1, a3                  /* x4.2e */
    xor t2, t1, t2                  /* x4.2o */
    sll t1, a1, a0                  /* x4.2e */
    xor t1, t1, t2                  /* x4.2o */
    li a1, 3
    srl t2, t0, a1                  /* x4.2o */
    xor s1, s1, t2                  /* x4.2e */
    li t2, 29
    sll t0, t0, t2                  /* x4.2o */
    xor s1, t0, s1                  /* x4.2e */
    lw t0, 72(a5)                   /* mask */
    xor s1, s1, t0                  /* x4.2e */
    lw t0, 76(a5)                   /* mask */
    xor t0, t0, t1                  /* x4.2o */
    lw t1, 56(sp)                   /* x3.2e */
    sw s1, 60(sp)                   /* x4.2e */
    srl s1, t1, a3                  /* x3.2e */
    lw a3, 132(sp)                  /* x3.2o */
    srl a4, a3, a1                  /* x3.2o */
    xor s0, a4, t1                  /* x3.2e */
    sll a4, a3, t2                  /* x3.2o */
    xor a4, a4, s0                  /* x3.2e */
    sll s0, t1, a0                  /* x3.2e */
    xor s1, s1, a3                  /* x3.2o */
    xor s1, s0, s1                  /* x3.2o */
    srl s0, s1, ra                  /* x3.2o */
    xor a3, a3, s0                  /* x3.2o */
    sll s1, s1, a2                  /* x3.2o */
    srl s0, a4, ra                  /* x3.2e */
    xor s1, a3, s1                  /* x3.2o */
    sll a3, a4, a2                  /* x3.2e */
    xor t1, s0, t1                  /* x3.2e */
    lw s0, 56(a5)                   /* mask */
    xor t1, a3, t1                  /* x3.2e */
    xor t1, s0, t1                  /* x3.2e */
    lw a3, 60(a5)                   /* mask */
    xor s0, a3, s1                  /* x3.2o */
    sw t1, 56(sp)                   /* x3.2e */
    xor t1, zero, zero              /* clear */
    sw zero, 136(sp)                /* clear */
    slli s1, zero, 1                /* clear */
    sw t0, 136(sp)                  /* x4.2o */
    li a2, 2
    lw a3, 44(sp)                   /* x2.2o */
    srl t0, a3, a2                  /* x2.2o */
    lw a4, 84(sp)                   /* x2.2e */
    xor s1, t0, a4                  /* x2.2e */
    li ra, 30
    srl t0, a4, a1                  /* x2.2e */
    sll a0, a3, ra                  /* x2.2o */
    xor s1, s1, a0                  /* x2.2e */
    xor a0, a3, t0                  /* x2.2o */
    sll t0, a4, t2                  /* x2.2e */
    xor t0, t0, a0                  /* x2.2o */
    li a1, 1
    srl a0, s1, a1                  /* x2.2e */
    xor a3, a0, a3                  /* x2.2o */
    li a0, 31
    sll s1, s1, a0                  /* x2.2e */
    xor a3, a3, s1                  /* x2.2o */
    xor t0, a4, t0                  /* x2.2e */
    lw s1, 40(a5)                   /* mask */
    xor a4, t0, s1                  /* x2.2e */
    lw s1, 88(a5)                   /* mask */
    sw a4, 52(sp)                   /* x2.2e */
    lw a4, 0(sp)                    /* clear */
    sw zero, 124(sp)                /* clear */
    slli t0, zero, 1                /* clear */
    sw s0, 124(sp)                  /* x3.2o */
    sw a5, 88(a5)
    lw s0, 44(a5)                   /* mask */
    xor a3, a3, s0                  /* x2.2o */
    lw s0, 92(a5)                   /* mask */
    sw a5, 92(a5)
    sw s1, 76(sp)                   /* mask */
    lw s1, 128(sp)                  /* x1.1o */
    lw a4, 80(sp)                   /* x0.1e */
    lw t1, 172(sp)                  /* x1.1e */
    xor t0, a4, t1                  /* x1.1e */
    lw t1, 216(sp)                  /* x0.1o */
    xor s1, s1, t1                  /* x1.1o */
    lw t2, 28(sp)                   /* x4.1e */
    sw zero, 144(sp)                /* clear */
    xor t2, a4, t2                  /* x0.1e */
    sw s0, 144(sp)                  /* mask */
    lw a4, 36(sp)                   /* x4.1o */
    sw t2, 44(sp)                   /* x0.1e */
    xor t2, a4, t1                  /* x0.1o */
    lw s0, 156(sp)                  /* r.1e */
    lw t1, 148(sp)                  /* x2.1e */
    xor a4, s0, t1                  /* x2.1e */
    lw t1, 40(sp)                   /* r.1o */
    lw s0, 92(sp)                   /* x2.1o */
    xor t1, s0, t1                  /* x2.1o */
    lw s0, 184(sp)                  /* x3.1e */
    xor s0, a4, s0                  /* x3.1e */
    sw zero, 112(sp)                /* clear */
    sw s0, 120(sp)                  /* x3.1e */
    sw zero, 0(sp)                  /* clear */
    sw a3, 112(sp)                  /* x2.2o */
    li a3, 21
    lw s0, 104(sp)                  /* x3.1o */
    sw a4, 32(sp)                   /* x2.1e */
    sw t1, 72(sp)                   /* x2.1o */
    srl a4, t0, a3                  /* x1.1e */
    xor t1, t1, s0                  /* x3.1o */
    xor s0, a4, t0                  /* x1.1e */
    sw t1, 80(sp)                   /* x3.1o */
    li t1, 11
    sll a4, t0, t1                  /* x1.1e */
    xor s0, s0, a4                  /* x1.1e */
    srl a4, s1, a3                  /* x1.1o */
    sll a3, s1, t1                  /* x1.1o */
    xor a4, s1, a4                  /* x1.1o */
    xor a3, a4, a3                  /* x1.1o */
    srl a4, s0, a0                  /* x1.1e */
    xor s1, a4, s1                  /* x1.1o */
    sll s0, s0, a1                  /* x1.1e */
    srl a4, a3, ra                  /* x1.1o */
    xor s1, s1, s0                  /* x1.1o */
    sll s0, a3, a2                  /* x1.1o */
    xor a4, t0, a4                  /* x1.1e */
    lw a3, 16(a5)                   /* mask */
    xor a4, s0, a4                  /* x1.1e */
    xor t0, a3, a4                  /* x1.1e */
    lw a3, 20(a5)                   /* mask */
    xor s0, a3, s1                  /* x1.1o */
    sw t0, 48(sp)                   /* x1.1e */
    li a3, 4
    srl t0, t2, a3                  /* x0.1o */
    sw s0, 96(sp)                   /* x1.1o */
    li s0, 28
    lw ra, 44(sp)                   /* x0.1e */
    xor a4, t0, ra                  /* x0.1e */
    sll t0, t2, s0                  /* x0.1o */
    xor s1, t0, a4                  /* x0.1e */
    li t0, 5
    srl a0, ra, t0                  /* x0.1e */
    li a4, 27
    xor t1, t2, a0                  /* x0.1o */
    sll a0, ra, a4                  /* x0.1e */
    xor t1, t1, a0                  /* x0.1o */
    li a0, 10
    srl a0, s1, a0                  /* x0.1e */
    xor t2, t2, a0                  /* x0.1o */
    li a0, 22
    sll s1, s1, a0                  /* x0.1e */
    xor s1, s1, t2                  /* x0.1o */
    li t2, 9
    srl t2, t1, t2                  /* x0.1o */
    xor ra, ra, t2                  /* x0.1e */
    li t2, 23
    sll t1, t1, t2                  /* x0.1o */
    xor t1, t1, ra                  /* x0.1e */
    lw ra, 0(a5)                    /* mask */
    xor t1, t1, ra                  /* x0.1e */
    lw ra, 4(a5)                    /* mask */
    xor ra, s1, ra                  /* x0.1o */
    li s1, 17
    sw t1, 44(sp)                   /* x0.1e */
    sw ra, 84(sp)                   /* x0.1o */
    lw a1, 28(sp)                   /* x4.1e */
    srl ra, a1, s1                  /* x4.1e */
    xor t1, a1, ra                  /* x4.1e */
    li ra, 15
    sll a0, a1, ra                  /* x4.1e */
    xor t1, a0, t1                  /* x4.1e */
    lw t2, 36(sp)                   /* x4.1o */
    srl s1, t2, s1                  /* x4.1o */
    xor a0, t2, s1                  /* x4.1o */
    sll s1, t2, ra                  /* x4.1o */
    xor a0, a0, s1                  /* x4.1o */
    srl s1, t1, a3                  /* x4.1e */
    xor t2, s1, t2                  /* x4.1o */
    sll s1, t1, s0                  /* x4.1e */
    li t1, 3
    xor s1, t2, s1                  /* x4.1o */
    srl t2, a0, t1                  /* x4.1o */
    xor a1, t2, a1                  /* x4.1e */
    li t2, 29
    sll a0, a0, t2                  /* x4.1o */
    xor a1, a0, a1                  /* x4.1e */
    lw a0, 64(a5)                   /* mask */
    xor a1, a0, a1                  /* x4.1e */
    sw a1, 40(sp)                   /* x4.1e */
    lw ra, 68(a5)                   /* mask */
    lw a0, 80(sp)                   /* x3.1o */
    xor ra, s1, ra                  /* x4.1o */
    srl s1, a0, t1                  /* x3.1o */
    lw a1, 120(sp)                  /* x3.1e */
    sw ra, 132(sp)                  /* x4.1o */
    sll ra, a0, t2                  /* x3.1o */
    xor s1, s1, a1                  /* x3.1e */
    xor s1, s1, ra                  /* x3.1e */
    srl a3, a1, a3                  /* x3.1e */
    xor ra, a0, a3                  /* x3.1o */
    sll a3, a1, s0                  /* x3.1e */
    xor ra, a3, ra                  /* x3.1o */
    srl a3, ra, t0                  /* x3.1o */
    xor a0, a3, a0                  /* x3.1o */
    sll ra, ra, a4                  /* x3.1o */
    srl a3, s1, t0                  /* x3.1e */
    xor ra, ra, a0                  /* x3.1o */
    xor a3, a1, a3                  /* x3.1e */
    sll a0, s1, a4                  /* x3.1e */
    xor a1, a3, a0                  /* x3.1e */
    lw a3, 48(a5)                   /* mask */
    xor a1, a3, a1                  /* x3.1e */
    lw a0, 52(a5)                   /* mask */
    xor a3, a0, ra                  /* x3.1o */
    sw a1, 36(sp)                   /* x3.1e */
    lw a0, 32(sp)                   /* x2.1e */
    lw a1, 72(sp)                   /* x2.1o */
    srl ra, a1, a2                  /* x2.1o */
    xor s1, ra, a0                  /* x2.1e */
    li ra, 30
    sw a3, 120(sp)                  /* x3.1o */
    sll s0, a1, ra                  /* x2.1o */
    xor a3, s0, s1                  /* x2.1e */
    srl s1, a0, t1                  /* x2.1e */
    xor s0, a1, s1                  /* x2.1o */
    sll s1, a0, t2                  /* x2.1e */
    xor t0, s1, s0                  /* x2.1o */
    li s0, 1
    srl s1, a3, s0                  /* x2.1e */
    xor a1, s1, a1                  /* x2.1o */
    li s1, 31
    sll a3, a3, s1                  /* x2.1e */
    xor a1, a3, a1                  /* x2.1o */
    xor a3, a0, t0                  /* x2.1e */
    lw a0, 32(a5)                   /* mask */
    xor t0, a3, a0                  /* x2.1e */
    lw a0, 80(a5)                   /* mask */
    sw t0, 32(sp)                   /* x2.1e */
    sw a5, 80(a5)
    lw t0, 36(a5)                   /* mask */
    xor a1, a1, t0                  /* x2.1o */
    lw a3, 84(a5)                   /* mask */
    sw a0, 72(sp)                   /* mask */
    lw t0, 188(sp)                  /* x0.0e */
    sw a5, 84(a5)
    lw t1, 168(sp)                  /* x1.0e */
    xor t1, t1, t0                  /* x1.0e */
    lw a0, 204(sp)                  /* x1.0o */
    lw t2, 160(sp)                  /* x4.0e */
    xor t0, t0, t2                  /* x0.0e */
    lw t2, 212(sp)                  /* x0.0o */
    sw t0, 80(sp)                   /* x0.0e */
    xor a0, a0, t2                  /* x1.0o */
    xor t0, zero, zero              /* clear */
    lw t0, 196(sp)                  /* x4.0o */
    xor t0, t0, t2                  /* x0.0o */
    sw t0, 128(sp)                  /* x0.0o */
    lw t2, 164(sp)                  /* x2.0e */
    lw t0, 152(sp)                  /* r.0e */
    sw zero, 140(sp)                /* clear */
    xor t0, t2, t0                  /* x2.0e */
    sw a3, 140(sp)                  /* mask */
    xor a3, zero, zero              /* clear */
    lw t2, 192(sp)                  /* r.0o */
    lw a3, 200(sp)                  /* x2.0o */
    xor t2, t2, a3                  /* x2.0o */
    lw a3, 180(sp)                  /* x3.0e */
    sw zero, 108(sp)                /* clear */
    xor a3, a3, t0                  /* x3.0e */
    xor zero, zero, zero            /* clear */
    sw a1, 108(sp)                  /* x2.1o */
    xor a1, zero, zero              /* clear */
    lw a1, 208(sp)                  /* x3.0o */
    sw a3, 16(sp)                   /* x3.0e */
    sw t0, 104(sp)                  /* x2.0e */
    xor a3, t2, a1                  /* x3.0o */
    li t0, 21
    srl a1, t1, t0                  /* x1.0e */
    sw a3, 148(sp)                  /* x3.0o */
    sw t2, 152(sp)                  /* x2.0o */
    li a3, 11
    xor a1, a1, t1                  /* x1.0e */
    sll t2, t1, a3                  /* x1.0e */
    xor a1, a1, t2                  /* x1.0e */
    srl t0, a0, t0                  /* x1.0o */
    sll t2, a0, a3                  /* x1.0o */
    xor t0, a0, t0                  /* x1.0o */
    xor t0, t0, t2                  /* x1.0o */
    srl t2, a1, s1                  /* x1.0e */
    xor a0, t2, a0                  /* x1.0o */
    sll t2, a1, s0                  /* x1.0e */
    srl a1, t0, ra                  /* x1.0o */
    xor t2, a0, t2                  /* x1.0o */
    sll a0, t0, a2                  /* x1.0o */
    xor t1, a1, t1                  /* x1.0e */
    lw a1, 16(a5)                   /* mask */
    sw a5, 16(a5)
    xor t1, a0, t1                  /* x1.0e */
    lw a0, 24(a5)                   /* mask */
    sw a5, 24(a5)
    srl t0, a0, a4                  /* mask */
    xor a1, a1, t0                  /* mask */
    li t0, 5
    sll a0, a0, t0                  /* mask */
    xor a1, a0, a1                  /* mask */
    srl a0, a1, a4                  /* mask */
    sll a1, a1, t0                  /* mask */
    xor t1, t1, a0                  /* x1.0e */
    xor t1, a1, t1                  /* x1.0e */
    lw a0, 28(a5)                   /* mask */
    lw a3, 20(a5)                   /* mask */
    sw a5, 20(a5)
    sw t1, 28(sp)                   /* x1.0e */
    sw a5, 28(a5)
    srl a1, a0, a4                  /* mask */
    xor a3, a1, a3                  /* mask */
    sll a0, a0, t0                  /* mask */
    xor a1, a0, a3                  /* mask */
    srl a0, a1, a4                  /* mask */
    sll a3, a1, t0                  /* mask */
    lw a1, 128(sp)                  /* x0.0o */
    xor t2, a0, t2                  /* x1.0o */
    xor t2, t2, a3                  /* x1.0o */
    li a3, 4
    srl a0, a1, a3                  /* x0.0o */
    lw ra, 80(sp)                   /* x0.0e */
    sw t2, 92(sp)                   /* x1.0o */
    li s0, 28
    sll t2, a1, s0                  /* x0.0o */
    xor t1, ra, a0                  /* x0.0e */
    srl a0, ra, t0                  /* x0.0e */
    xor t1, t2, t1                  /* x0.0e */
    xor t2, a0, a1                  /* x0.0o */
    sll a0, ra, a4                  /* x0.0e */
    xor s1, t2, a0                  /* x0.0o */
    li t2, 10
    srl t2, t1, t2                  /* x0.0e */
    xor a0, a1, t2                  /* x0.0o */
    li a1, 22
    sll t2, t1, a1                  /* x0.0e */
    li t1, 9
    xor t2, a0, t2                  /* x0.0o */
    srl a0, s1, t1                  /* x0.0o */
    xor a0, ra, a0                  /* x0.0e */
    li ra, 23
    sll s1, s1, ra                  /* x0.0o */
    xor a0, s1, a0                  /* x0.0e */
    lw a2, 8(a5)                    /* mask */
    lw a1, 0(a5)                    /* mask */
    sw a5, 8(a5)
    sw a5, 0(a5)
    srl t1, a2, a4                  /* mask */
    sll a2, a2, t0                  /* mask */
    xor a1, a1, t1                  /* mask */
    xor t1, a2, a1                  /* mask */
    srl a1, t1, a4                  /* mask */
    sll s1, t1, t0                  /* mask */
    xor t1, a0, a1                  /* x0.0e */
    xor a0, s1, t1                  /* x0.0e */
    lw a1, 4(a5)                    /* mask */
    lw s1, 12(a5)                   /* mask */
    sw a5, 4(a5)
    sw a0, 156(sp)                  /* x0.0e */
    sw a5, 12(a5)
    srl a2, s1, a4                  /* mask */
    xor a1, a1, a2                  /* mask */
    sll a2, s1, t0                  /* mask */
    xor a1, a2, a1                  /* mask */
    srl s1, a1, a4                  /* mask */
    sll a0, a1, t0                  /* mask */
    xor t1, s1, t2                  /* x0.0o */
    xor a1, a0, t1                  /* x0.0o */
    lw t1, 160(sp)                  /* x4.0e */
    li a2, 17
    srl s1, t1, a2                  /* x4.0e */
    xor t2, t1, s1                  /* x4.0e */
    li s1, 15
    sw a1, 80(sp)                   /* x0.0o */
    sll a1, t1, s1                  /* x4.0e */
    lw a0, 196(sp)                  /* x4.0o */
    xor a1, t2, a1                  /* x4.0e */
    srl t2, a0, a2                  /* x4.0o */
    xor ra, t2, a0                  /* x4.0o */
    sll t2, a0, s1                  /* x4.0o */
    xor ra, t2, ra                  /* x4.0o */
    srl t2, a1, a3                  /* x4.0e */
    xor t2, t2, a0                  /* x4.0o */
    sll a0, a1, s0                  /* x4.0e */
    xor t2, a0, t2                  /* x4.0o */
    li a0, 3
    srl a1, ra, a0                  /* x4.0o */
    li a2, 29
    xor t1, t1, a1                  /* x4.0e */
    sll ra, ra, a2                  /* x4.0o */
    lw a1, 64(a5)                   /* mask */
    sw a5, 64(a5)
    xor t1, ra, t1                  /* x4.0e */
    lw s1, 72(a5)                   /* mask */
    sw a5, 72(a5)
    srl ra, s1, a4                  /* mask */
    xor a1, a1, ra                  /* mask */
    sll ra, s1, t0                  /* mask */
    xor ra, a1, ra                  /* mask */
    srl s1, ra, a4                  /* mask */
    sll a1, ra, t0                  /* mask */
    lw ra, 68(a5)                   /* mask */
    sw a5, 68(a5)
    xor t1, t1, s1                  /* x4.0e */
    xor t1, a1, t1                  /* x4.0e */
    lw s1, 76(a5)                   /* mask */
    srl a1, s1, a4                  /* mask */
    sw a5, 76(a5)
    xor ra, a1, ra                  /* mask */
    sll s1, s1, t0                  /* mask */
    xor a1, s1, ra                  /* mask */
    srl s1, a1, a4                  /* mask */
    sll ra, a1, t0                  /* mask */
    lw a1, 148(sp)                  /* x3.0o */
    xor t2, s1, t2                  /* x4.0o */
    xor s1, t2, ra                  /* x4.0o */
    srl ra, a1, a0                  /* x3.0o */
    lw t2, 16(sp)                   /* x3.0e */
    sw s1, 128(sp)                  /* x4.0o */
    sll s1, a1, a2                  /* x3.0o */
    xor ra, t2, ra                  /* x3.0e */
    xor s1, s1, ra                  /* x3.0e */
    srl ra, t2, a3                  /* x3.0e */
    xor ra, a1, ra                  /* x3.0o */
    sll a3, t2, s0                  /* x3.0e */
    xor ra, ra, a3                  /* x3.0o */
    srl a3, ra, t0                  /* x3.0o */
    sll ra, ra, a4                  /* x3.0o */
    xor a3, a1, a3                  /* x3.0o */
    xor ra, a3, ra                  /* x3.0o */
    srl a1, s1, t0                  /* x3.0e */
    xor t2, a1, t2                  /* x3.0e */
    sll a1, s1, a4                  /* x3.0e */
    xor a3, zero, zero              /* clear */
    xor t2, a1, t2                  /* x3.0e */
    lw s0, 56(a5)                   /* mask */
    lw a3, 48(a5)                   /* mask */
    sw a5, 48(a5)
    slli a1, zero, 1                /* clear */
    sw a5, 56(a5)
    srl a1, s0, a4                  /* mask */
    sll s0, s0, t0                  /* mask */
    xor a3, a1, a3                  /* mask */
    xor a1, a3, s0                  /* mask */
    srl a3, a1, a4                  /* mask */
    sll s1, a1, t0                  /* mask */
    lw a1, 52(a5)                   /* mask */
    sw a5, 52(a5)
    xor t2, t2, a3                  /* x3.0e */
    xor t2, t2, s1                  /* x3.0e */
    lw s1, 60(a5)                   /* mask */
    sw a5, 60(a5)
    srl a3, s1, a4                  /* mask */
    sll s0, s1, t0                  /* mask */
    xor s1, a3, a1                  /* mask */
    xor a1, s0, s1                  /* mask */
    srl s0, a1, a4                  /* mask */
    sll s1, a1, t0                  /* mask */
    lw a1, 152(sp)                  /* x2.0o */
    xor s0, ra, s0                  /* x3.0o */
    xor s0, s0, s1                  /* x3.0o */
    li s1, 2
    srl ra, a1, s1                  /* x2.0o */
    lw s1, 104(sp)                  /* x2.0e */
    li a3, 30
    srl a0, s1, a0                  /* x2.0e */
    sll a3, a1, a3                  /* x2.0o */
    xor ra, s1, ra                  /* x2.0e */
    xor a3, a3, ra                  /* x2.0e */
    sll ra, s1, a2                  /* x2.0e */
    xor a0, a0, a1                  /* x2.0o */
    xor ra, ra, a0                  /* x2.0o */
    li a0, 1
    srl a2, a3, a0                  /* x2.0e */
    xor a1, a2, a1                  /* x2.0o */
    li a2, 31
    sll a3, a3, a2                  /* x2.0e */
    xor a3, a1, a3                  /* x2.0o */
    lw a0, 32(a5)                   /* mask */
    lw a2, 40(a5)                   /* mask */
    sw a5, 32(a5)
    sw a5, 40(a5)
    xor s1, s1, ra                  /* x2.0e */
    lw a1, 0(sp)                    /* clear */
    sw zero, 116(sp)                /* clear */
    slli ra, zero, 1                /* clear */
    sw s0, 116(sp)                  /* x3.0o */
    lw ra, 24(sp)
    srl a1, a2, a4                  /* mask */
    xor a0, a1, a0                  /* mask */
    sll a2, a2, t0                  /* mask */
    xor a1, a2, a0                  /* mask */
    sll a0, a1, t0                  /* mask */
    srl s0, a1, a4                  /* mask */
    xor s1, s1, s0                  /* x2.0e */
    xor s1, a0, s1                  /* x2.0e */
    lw a0, 36(a5)                   /* mask */
    lw s0, 44(a5)                   /* mask */
    sw a5, 36(a5)
    srl a2, s0, a4                  /* mask */
    sw a5, 44(a5)
    xor a1, a0, a2                  /* mask */
    sll a2, s0, t0                  /* mask */
    xor s0, a1, a2                  /* mask */
    srl a1, s0, a4                  /* mask */
    sll a2, s0, t0                  /* mask */
    lb s0, 0(ra)
    xor a1, a1, a3                  /* x2.0o */
    xor a3, a2, a1                  /* x2.0o */
    lb a0, 1(ra)
    addi a5, a5, 96
    sw a5, 16(sp)
    xor a2, a3, a0                  /* x2.0o */
    lw a1, 20(sp)
    xor s1, s0, s1                  /* x2.0e */
    sw a2, 104(sp)                  /* x2.0o */
    sub a2, ra, a1
    lw a4, 156(sp)                  /* x0.0e */
    slli a3, zero, 1                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 164(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 180(sp)                /* clear */
    sw zero, 160(sp)                /* clear */
    sw zero, 168(sp)                /* clear */
    sw zero, 156(sp)                /* clear */
    sw zero, 176(sp)                /* clear */
    sw zero, 200(sp)                /* clear */
    sw zero, 188(sp)                /* clear */
    sw zero, 196(sp)                /* clear */
    sw zero, 204(sp)                /* clear */
    sw zero, 184(sp)                /* clear */
    sw zero, 216(sp)                /* clear */
    sw zero, 192(sp)                /* clear */
    sw zero, 172(sp)                /* clear */
    sw zero, 208(sp)                /* clear */
    sw zero, 212(sp)                /* clear */
    lw a0, 0(sp)                    /* clear */
    addi a2, a2, 0
    beqz a2, 1f
    xor zero, zero, zero
    xor zero, zero, zero
    xor zero, zero, zero
    j permute_refreshed_3_round
1:
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    lw a2, 24(sp)
    sw a4, 0(a0)                    /* x0.0e */
    lb a4, 0(a2)
    not a5, a4
    sw t2, 72(a0)                   /* x3.0e */
    xor a1, s1, a5                  /* x2.0e */
    sw a1, 48(a0)                   /* x2.0e */
    sw t1, 96(a0)                   /* x4.0e */
    lw a4, 80(sp)                   /* x0.0o */
    lw a1, 28(sp)                   /* x1.0e */
    lw a3, 92(sp)                   /* x1.0o */
    lb t1, 1(a2)
    not t2, t1
    sw a4, 4(a0)                    /* x0.0o */
    sw a3, 28(a0)                   /* x1.0o */
    sw a1, 24(a0)                   /* x1.0e */
    lw a4, 104(sp)                  /* x2.0o */
    xor a3, a4, t2                  /* x2.0o */
    lw a4, 116(sp)                  /* x3.0o */
    lw a1, 128(sp)                  /* x4.0o */
    sw a3, 52(a0)                   /* x2.0o */
    sw a4, 76(a0)                   /* x3.0o */
    sw a1, 100(a0)                  /* x4.0o */
    lw a1, 44(sp)                   /* x0.1e */
    sw a1, 8(a0)                    /* x0.1e */
    lw a4, 48(sp)                   /* x1.1e */
    lw a1, 84(sp)                   /* x0.1o */
    sw a1, 12(a0)                   /* x0.1o */
    sw a4, 32(a0)                   /* x1.1e */
    lw a4, 96(sp)                   /* x1.1o */
    lw a1, 108(sp)                  /* x2.1o */
    lw a3, 32(sp)                   /* x2.1e */
    sw a3, 56(a0)                   /* x2.1e */
    sw a4, 36(a0)                   /* x1.1o */
    lw a4, 36(sp)                   /* x3.1e */
    lw a3, 120(sp)                  /* x3.1o */
    sw a1, 60(a0)                   /* x2.1o */
    sw a4, 80(a0)                   /* x3.1e */
    lw a1, 40(sp)                   /* x4.1e */
    lw a4, 132(sp)                  /* x4.1o */
    sw a3, 84(a0)                   /* x3.1o */
    sw a1, 104(a0)                  /* x4.1e */
    lw a1, 72(sp)                   /* r.1e */
    sw a4, 108(a0)                  /* x4.1o */
    lw a3, 140(sp)                  /* r.1o */
    sw a1, 128(a0)                  /* r.1e */
    lw a1, 88(sp)                   /* x0.2o */
    lw a4, 64(sp)                   /* x0.2e */
    sw a3, 132(a0)                  /* r.1o */
    sw a4, 16(a0)                   /* x0.2e */
    lw a3, 68(sp)                   /* x1.2e */
    lw a4, 100(sp)                  /* x1.2o */
    sw a1, 20(a0)                   /* x0.2o */
    lw a1, 52(sp)                   /* x2.2e */
    sw a3, 40(a0)                   /* x1.2e */
    lw a3, 112(sp)                  /* x2.2o */
    sw a4, 44(a0)                   /* x1.2o */
    sw a1, 64(a0)                   /* x2.2e */
    lw a1, 56(sp)                   /* x3.2e */
    lw a4, 124(sp)                  /* x3.2o */
    sw a3, 68(a0)                   /* x2.2o */
    sw a1, 88(a0)                   /* x3.2e */
    lw a1, 60(sp)                   /* x4.2e */
    lw a3, 136(sp)                  /* x4.2o */
    sw a4, 92(a0)                   /* x3.2o */
    sw a1, 112(a0)                  /* x4.2e */
    lw a4, 76(sp)                   /* r.2e */
    sw a3, 116(a0)                  /* x4.2o */
    lw a3, 144(sp)                  /* r.2o */
    lw a1, 8(sp)
    sw a4, 136(a0)                  /* r.2e */
    sub a4, a2, a1
    sw a3, 140(a0)                  /* r.2o */
    srli a3, a4, 1
    add a0, a0, a3
    xor s1, zero, zero              /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 112(sp)                /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 136(sp)                /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 132(sp)                /* clear */
    sw zero, 144(sp)                /* clear */
    sw zero, 124(sp)                /* clear */
    xor a1, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 220(sp)
    lw s1, 224(sp)
    lw ra, 228(sp)
    addi sp, sp, 240
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_3), . - MASCON_NAME(permute_refreshed_3)
#endif
