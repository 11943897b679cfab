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
    addi sp, sp, -288
    .cfi_def_cfa_offset 288
    sw s0, 276(sp)
    sw s1, 280(sp)
    sw ra, 284(sp)
    .cfi_offset s0, -12
    .cfi_offset s1, -8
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
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 12(sp)
#endif
    sw a0, 4(sp)
    sw a0, 4(sp)                    /* again, against a skip */
    lla a5, .Lpermute_4_constants
    lw t0, 4(a0)                    /* x0.0o */
    slli a3, a1, 1
    sub a3, a5, a3
    sw t0, 96(sp)                   /* x0.0o */
    sw a3, 8(sp)
    xor a1, a3, zero
    lw t0, 32(a0)                   /* x1.0e */
    sw a1, 16(sp)
    sw t0, 20(sp)                   /* x1.0e */
    lw a1, 68(a0)                   /* x2.0o */
    lw t0, 36(a0)                   /* x1.0o */
    lb a2, 1(a3)
    sw t0, 112(sp)                  /* x1.0o */
    not t0, a2
    xor a1, t0, a1                  /* x2.0o */
    li a2, 0
    sw a1, 128(sp)                  /* x2.0o */
    sw a2, 32(a0)
    sw a2, 4(a0)
    sw a2, 36(a0)
    sw a2, 68(a0)
    lw a1, 100(a0)                  /* x3.0o */
    lw t0, 132(a0)                  /* x4.0o */
    sw a1, 144(sp)                  /* x3.0o */
    sw t0, 160(sp)                  /* x4.0o */
    sw a2, 100(a0)
    lw t0, 8(a0)                    /* x0.1e */
    sw t0, 36(sp)                   /* x0.1e */
    lw t0, 12(a0)                   /* x0.1o */
    sw t0, 100(sp)                  /* x0.1o */
    sw a2, 12(a0)
    sw a2, 132(a0)
    lw a1, 40(a0)                   /* x1.1e */
    sw a2, 8(a0)
    lw t0, 44(a0)                   /* x1.1o */
    sw a1, 40(sp)                   /* x1.1e */
    sw t0, 116(sp)                  /* x1.1o */
    lw t0, 72(a0)                   /* x2.1e */
    sw t0, 24(sp)                   /* x2.1e */
    lw t0, 76(a0)                   /* x2.1o */
    sw t0, 132(sp)                  /* x2.1o */
    sw a2, 40(a0)
    sw a2, 72(a0)
    lw t0, 104(a0)                  /* x3.1e */
    sw a2, 44(a0)
    lw a1, 108(a0)                  /* x3.1o */
    sw a2, 76(a0)
    sw t0, 28(sp)                   /* x3.1e */
    lw t0, 136(a0)                  /* x4.1e */
    sw a1, 148(sp)                  /* x3.1o */
    sw t0, 32(sp)                   /* x4.1e */
    sw a2, 104(a0)
    lw a1, 140(a0)                  /* x4.1o */
    sw a2, 108(a0)
    sw a1, 164(sp)                  /* x4.1o */
    lw a1, 168(a0)                  /* r.1e */
    sw a2, 140(a0)
    sw a2, 136(a0)
    lw t0, 172(a0)                  /* r.1o */
    sw a1, 84(sp)                   /* r.1e */
    sw t0, 176(sp)                  /* r.1o */
    lw t0, 16(a0)                   /* x0.2e */
    sw t0, 56(sp)                   /* x0.2e */
    sw a2, 172(a0)
    sw a2, 168(a0)
    lw a1, 20(a0)                   /* x0.2o */
    sw a1, 104(sp)                  /* x0.2o */
    sw a2, 20(a0)
    sw a2, 16(a0)
    lw t0, 48(a0)                   /* x1.2e */
    lw a1, 52(a0)                   /* x1.2o */
    sw t0, 60(sp)                   /* x1.2e */
    sw a1, 120(sp)                  /* x1.2o */
    lw a1, 80(a0)                   /* x2.2e */
    lw t0, 84(a0)                   /* x2.2o */
    sw a1, 44(sp)                   /* x2.2e */
    sw t0, 136(sp)                  /* x2.2o */
    sw a2, 52(a0)
    sw a2, 48(a0)
    sw a2, 84(a0)
    lw t0, 112(a0)                  /* x3.2e */
    sw a2, 80(a0)
    sw t0, 48(sp)                   /* x3.2e */
    lw a1, 116(a0)                  /* x3.2o */
    sw a1, 152(sp)                  /* x3.2o */
    lw a1, 144(a0)                  /* x4.2e */
    sw a1, 52(sp)                   /* x4.2e */
    lw a1, 148(a0)                  /* x4.2o */
    sw a2, 112(a0)
    sw a1, 168(sp)                  /* x4.2o */
    sw a2, 144(a0)
    sw a2, 116(a0)
    sw a2, 148(a0)
    lw a1, 176(a0)                  /* r.2e */
    sw a1, 88(sp)                   /* r.2e */
    lw a1, 180(a0)                  /* r.2o */
    sw a1, 180(sp)                  /* r.2o */
    lw a1, 24(a0)                   /* x0.3e */
    sw a1, 76(sp)                   /* x0.3e */
    lw a1, 28(a0)                   /* x0.3o */
    sw a1, 108(sp)                  /* x0.3o */
    sw a2, 24(a0)
    sw a2, 180(a0)
    sw a2, 176(a0)
    lw t0, 60(a0)                   /* x1.3o */
    sw a2, 28(a0)
    lw a1, 56(a0)                   /* x1.3e */
    sw a1, 80(sp)                   /* x1.3e */
    sw t0, 124(sp)                  /* x1.3o */
    lw t0, 88(a0)                   /* x2.3e */
    sw t0, 64(sp)                   /* x2.3e */
    lw t0, 92(a0)                   /* x2.3o */
    sw t0, 140(sp)                  /* x2.3o */
    sw a2, 56(a0)
    sw a2, 88(a0)
    lw t0, 120(a0)                  /* x3.3e */
    sw a2, 60(a0)
    sw a2, 92(a0)
    lw a1, 124(a0)                  /* x3.3o */
    sw t0, 68(sp)                   /* x3.3e */
    sw a1, 156(sp)                  /* x3.3o */
    lw t0, 156(a0)                  /* x4.3o */
    lw a1, 152(a0)                  /* x4.3e */
    sw a1, 72(sp)                   /* x4.3e */
    sw t0, 172(sp)                  /* x4.3o */
    sw a2, 152(a0)
    sw a2, 120(a0)
    sw a2, 156(a0)
    sw a2, 124(a0)
    lw t0, 184(a0)                  /* r.3e */
    lw a1, 188(a0)                  /* r.3o */
    sw t0, 92(sp)                   /* r.3e */
    sw a1, 184(sp)                  /* r.3o */
    lw s1, 64(a0)                   /* x2.0e */
    lw a4, 0(a0)                    /* x0.0e */
    lb a1, 0(a3)
    sw a2, 184(a0)
    not t0, a1
    sw a2, 188(a0)
    xor s1, s1, t0                  /* x2.0e */
    lw t2, 96(a0)                   /* x3.0e */
    sw a2, 64(a0)
    lw t1, 128(a0)                  /* x4.0e */
    sw a2, 0(a0)
    sw a2, 96(a0)
    sw a2, 128(a0)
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
    lw a1, 32(sp)                   /* x4.1e */
    lw a3, 28(sp)                   /* x3.1e */
    lw a5, 36(sp)                   /* x0.1e */
    lw t0, 84(sp)                   /* r.1e */
    lw a0, 88(sp)                   /* r.2e */
    lw ra, 48(sp)                   /* x3.2e */
    lw s0, 56(sp)                   /* x0.2e */
    lw a2, 52(sp)                   /* x4.2e */
    xor s0, a2, s0                  /* x0.2e */
    sw s0, 52(sp)                   /* x0.2e */
    xor zero, zero, zero            /* clear */
    xor a4, a4, t1                  /* x0.0e */
    xor zero, zero, zero            /* clear */
    xor a5, a5, a1                  /* x0.1e */
    xor zero, zero, zero            /* clear */
    xor t1, t2, t1                  /* x4.0e */
    xor zero, zero, zero            /* clear */
    xor a1, a1, a3                  /* x4.1e */
    sw zero, 0(sp)                  /* clear */
    sw a5, 32(sp)                   /* x0.1e */
    xor a5, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    xor a5, a2, ra                  /* x4.2e */
    sw zero, 0(sp)                  /* clear */
    sw s1, 188(sp)                  /* x2.0e */
    lw s1, 0(sp)                    /* clear */
    xor a2, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    lw s1, 72(sp)                   /* x4.3e */
    lw a2, 76(sp)                   /* x0.3e */
    xor a2, s1, a2                  /* x0.3e */
    sw zero, 0(sp)                  /* clear */
    sw a4, 192(sp)                  /* x0.0e */
    lw a4, 0(sp)                    /* clear */
    xor a4, zero, zero              /* clear */
    lw a4, 68(sp)                   /* x3.3e */
    xor s1, a4, s1                  /* x4.3e */
    sw zero, 0(sp)                  /* clear */
    sw a2, 72(sp)                   /* x0.3e */
    lw a2, 0(sp)                    /* clear */
    xor s0, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    xor a2, a0, t0                  /* r.1e */
    xor zero, zero, zero            /* clear */
    lw s0, 92(sp)                   /* r.3e */
    xor s0, s0, a2                  /* r.1e */
    xor a2, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    or a2, t2, a5                   /* x3.0e | x4.2e */
    xor zero, zero, zero            /* clear */
    xor a2, s0, a2                  /* r.0e */
    xor s0, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    or s0, a1, t2                   /* x3.0e | x4.1e */
    xor zero, zero, zero            /* clear */
    xor a2, s0, a2                  /* r.0e */
    xor s0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and s0, t1, t2                  /* x3.0e & x4.0e */
    xor zero, zero, zero            /* clear */
    xor a2, s0, a2                  /* r.0e */
    xor s0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and s0, t2, s1                  /* x3.0e & x4.3e */
    xor zero, zero, zero            /* clear */
    xor a2, s0, a2                  /* r.0e */
    xor s0, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    or s0, a3, a1                   /* x3.1e | x4.1e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, t0                  /* r.1e */
    xor t0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and t0, a5, a3                  /* x3.1e & x4.2e */
    xor zero, zero, zero            /* clear */
    xor s0, t0, s0                  /* r.1e */
    xor t0, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    and t0, t1, a3                  /* x3.1e & x4.0e */
    xor zero, zero, zero            /* clear */
    or a3, a3, s1                   /* x3.1e | x4.3e */
    xor zero, zero, zero            /* clear */
    xor t0, t0, s0                  /* r.1e */
    lw s0, 0(sp)                    /* clear */
    xor s0, zero, zero              /* clear */
    xor a3, a3, t0                  /* r.1e */
    xor s0, zero, zero              /* clear */
    or s0, a5, ra                   /* x3.2e | x4.2e */
    xor zero, zero, zero            /* clear */
    xor s0, a0, s0                  /* r.2e */
    slli a0, zero, 1                /* clear */
    slli t0, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    and a0, ra, t1                  /* x3.2e & x4.0e */
    xor t0, zero, zero              /* clear */
    sw a2, 196(sp)                  /* r.0e */
    xor a2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and t0, ra, s1                  /* x3.2e & x4.3e */
    xor a2, zero, zero              /* clear */
    xor s0, s0, a0                  /* r.2e */
    xor a2, zero, zero              /* clear */
    xor t0, t0, s0                  /* r.2e */
    xor zero, zero, zero            /* clear */
    or ra, a1, ra                   /* x3.2e | x4.1e */
    xor a2, zero, zero              /* clear */
    xor t0, t0, ra                  /* r.2e */
    xor zero, zero, zero            /* clear */
    and a2, a1, a4                  /* x3.3e & x4.1e */
    xor zero, zero, zero            /* clear */
    slli s0, zero, 1                /* clear */
    slli a0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    or a0, a4, t1                   /* x3.3e | x4.0e */
    sw zero, 0(sp)                  /* clear */
    lw s0, 92(sp)                   /* r.3e */
    xor s0, a0, s0                  /* r.3e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a2                  /* r.3e */
    xor a2, zero, zero              /* clear */
    lw ra, 0(sp)                    /* clear */
    sw t0, 200(sp)                  /* r.2e */
    xor a2, zero, zero              /* clear */
    and ra, a4, s1                  /* x3.3e & x4.3e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, ra                  /* r.3e */
    slli ra, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    lw a0, 0(sp)                    /* clear */
    lw ra, 80(sp)                   /* x1.3e */
    lw a0, 192(sp)                  /* x0.0e */
    and a2, ra, a0                  /* x0.0e & x1.3e */
    xor zero, zero, zero            /* clear */
    xor t1, t1, a2                  /* x4.0e */
    slli a2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    or a2, a4, a5                   /* x3.3e | x4.2e */
    sw zero, 0(sp)                  /* clear */
    xor a2, s0, a2                  /* r.3e */
    sw a2, 204(sp)                  /* r.3e */
    lw s0, 0(sp)                    /* clear */
    slli a2, zero, 1                /* clear */
    sw zero, 84(sp)                 /* clear */
    xor t0, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    sw a3, 84(sp)                   /* r.1e */
    lw a3, 0(sp)                    /* clear */
    slli a2, zero, 1                /* clear */
    lw t0, 40(sp)                   /* x1.1e */
    lw a2, 32(sp)                   /* x0.1e */
    lw a3, 20(sp)                   /* x1.0e */
    xor zero, zero, zero            /* clear */
    or s0, a3, a0                   /* x0.0e | x1.0e */
    xor zero, zero, zero            /* clear */
    xor t1, t1, s0                  /* x4.0e */
    lw s0, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    and s0, t0, a0                  /* x0.0e & x1.1e */
    xor zero, zero, zero            /* clear */
    xor t1, t1, s0                  /* x4.0e */
    xor s0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    lw s0, 60(sp)                   /* x1.2e */
    or a0, a0, s0                   /* x0.0e | x1.2e */
    sw zero, 0(sp)                  /* clear */
    xor a0, t1, a0                  /* x4.0e */
    xor t1, zero, zero              /* clear */
    sw a0, 208(sp)                  /* x4.0e */
    lw a0, 52(sp)                   /* x0.2e */
    xor t1, zero, zero              /* clear */
    or t1, a2, t0                   /* x0.1e | x1.1e */
    xor zero, zero, zero            /* clear */
    xor t1, a1, t1                  /* x4.1e */
    xor a1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    or a1, ra, a2                   /* x0.1e | x1.3e */
    xor zero, zero, zero            /* clear */
    xor t1, t1, a1                  /* x4.1e */
    xor a1, zero, zero              /* clear */
    xor a1, zero, zero              /* clear */
    and a1, a2, s0                  /* x0.1e & x1.2e */
    xor zero, zero, zero            /* clear */
    and a2, a3, a2                  /* x0.1e & x1.0e */
    xor zero, zero, zero            /* clear */
    xor t1, t1, a1                  /* x4.1e */
    sw zero, 0(sp)                  /* clear */
    xor t1, t1, a2                  /* x4.1e */
    sw t1, 212(sp)                  /* x4.1e */
    xor a2, zero, zero              /* clear */
    lw t1, 0(sp)                    /* clear */
    lw a2, 72(sp)                   /* x0.3e */
    or t1, a2, s0                   /* x0.3e | x1.2e */
    xor zero, zero, zero            /* clear */
    xor a1, zero, zero              /* clear */
    slli a1, zero, 1                /* clear */
    or a1, ra, a0                   /* x0.2e | x1.3e */
    xor zero, zero, zero            /* clear */
    xor a5, a5, a1                  /* x4.2e */
    xor a1, zero, zero              /* clear */
    slli a1, zero, 1                /* clear */
    or a1, s0, a0                   /* x0.2e | x1.2e */
    xor zero, zero, zero            /* clear */
    xor a1, a1, a5                  /* x4.2e */
    xor a5, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    and a5, a3, a0                  /* x0.2e & x1.0e */
    xor zero, zero, zero            /* clear */
    xor a5, a5, a1                  /* x4.2e */
    xor zero, zero, zero            /* clear */
    and a0, a0, t0                  /* x0.2e & x1.1e */
    xor zero, zero, zero            /* clear */
    xor a0, a0, a5                  /* x4.2e */
    lw a5, 0(sp)                    /* clear */
    xor a5, zero, zero              /* clear */
    xor s1, t1, s1                  /* x4.3e */
    xor zero, zero, zero            /* clear */
    or a5, ra, a2                   /* x0.3e | x1.3e */
    xor zero, zero, zero            /* clear */
    xor s1, s1, a5                  /* x4.3e */
    xor a5, zero, zero              /* clear */
    slli a1, zero, 1                /* clear */
    slli t1, zero, 1                /* clear */
    slli a1, zero, 1                /* clear */
    lw a5, 188(sp)                  /* x2.0e */
    xor a5, a3, a5                  /* x2.0e */
    xor a1, zero, zero              /* clear */
    and t1, a3, a2                  /* x0.3e & x1.0e */
    lw a1, 0(sp)                    /* clear */
    and a2, a2, t0                  /* x0.3e & x1.1e */
    xor zero, zero, zero            /* clear */
    xor t1, s1, t1                  /* x4.3e */
    xor a1, zero, zero              /* clear */
    lw a1, 24(sp)                   /* x2.1e */
    xor a1, t0, a1                  /* x2.1e */
    xor zero, zero, zero            /* clear */
    xor t1, t1, a2                  /* x4.3e */
    lw a2, 0(sp)                    /* clear */
    slli s1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    lw s1, 44(sp)                   /* x2.2e */
    xor s1, s0, s1                  /* x2.2e */
    sw zero, 0(sp)                  /* clear */
    sw a0, 216(sp)                  /* x4.2e */
    xor a0, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    and a0, a5, a4                  /* x2.0e & x3.3e */
    lw a2, 0(sp)                    /* clear */
    lw a2, 64(sp)                   /* x2.3e */
    xor ra, a2, ra                  /* x2.3e */
    xor a2, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    or a2, a5, t2                   /* x2.0e | x3.0e */
    xor zero, zero, zero            /* clear */
    xor a3, a3, a2                  /* x1.0e */
    xor zero, zero, zero            /* clear */
    xor a0, a3, a0                  /* x1.0e */
    xor a3, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    lw a3, 48(sp)                   /* x3.2e */
    and a2, a5, a3                  /* x2.0e & x3.2e */
    xor zero, zero, zero            /* clear */
    xor a0, a2, a0                  /* x1.0e */
    sw zero, 0(sp)                  /* clear */
    sw t1, 220(sp)                  /* x4.3e */
    xor t1, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    lw a2, 0(sp)                    /* clear */
    lw t1, 28(sp)                   /* x3.1e */
    or a2, t1, a5                   /* x2.0e | x3.1e */
    xor zero, zero, zero            /* clear */
    xor a0, a2, a0                  /* x1.0e */
    xor a2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and a2, a3, a1                  /* x2.1e & x3.2e */
    xor zero, zero, zero            /* clear */
    xor t0, t0, a2                  /* x1.1e */
    lw a2, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    or a2, t1, a1                   /* x2.1e | x3.1e */
    sw zero, 0(sp)                  /* clear */
    xor t0, t0, a2                  /* x1.1e */
    xor a2, zero, zero              /* clear */
    sw a1, 24(sp)                   /* x2.1e */
    xor zero, zero, zero            /* clear */
    or a2, a4, a1                   /* x2.1e | x3.3e */
    xor zero, zero, zero            /* clear */
    xor t0, a2, t0                  /* x1.1e */
    xor zero, zero, zero            /* clear */
    and a1, t2, a1                  /* x2.1e & x3.0e */
    xor zero, zero, zero            /* clear */
    xor a1, a1, t0                  /* x1.1e */
    sw a1, 224(sp)                  /* x1.1e */
    xor a1, zero, zero              /* clear */
    sw s1, 44(sp)                   /* x2.2e */
    xor a1, zero, zero              /* clear */
    or a1, s1, t2                   /* x2.2e | x3.0e */
    xor zero, zero, zero            /* clear */
    xor a1, a1, s0                  /* x1.2e */
    xor s0, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    xor a2, zero, zero              /* clear */
    and s0, s1, a3                  /* x2.2e & x3.2e */
    xor a2, zero, zero              /* clear */
    xor a1, a1, s0                  /* x1.2e */
    xor s0, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    or t0, s1, t1                   /* x2.2e | x3.1e */
    xor zero, zero, zero            /* clear */
    and s1, s1, a4                  /* x2.2e & x3.3e */
    xor a2, zero, zero              /* clear */
    xor t0, a1, t0                  /* x1.2e */
    xor a2, zero, zero              /* clear */
    xor t0, t0, s1                  /* x1.2e */
    sw t0, 228(sp)                  /* x1.2e */
    xor t0, zero, zero              /* clear */
    sw ra, 64(sp)                   /* x2.3e */
    lw s0, 80(sp)                   /* x1.3e */
    slli a2, zero, 1                /* clear */
    and t0, ra, t1                  /* x2.3e & x3.1e */
    xor a2, zero, zero              /* clear */
    xor t0, t0, s0                  /* x1.3e */
    lw a2, 0(sp)                    /* clear */
    or a2, t2, ra                   /* x2.3e | x3.0e */
    xor zero, zero, zero            /* clear */
    xor a2, t0, a2                  /* x1.3e */
    xor t0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    lw t0, 192(sp)                  /* x0.0e */
    lw s0, 0(sp)                    /* clear */
    or s0, a3, ra                   /* x2.3e | x3.2e */
    xor zero, zero, zero            /* clear */
    xor s0, a2, s0                  /* x1.3e */
    slli a2, zero, 1                /* clear */
    lw a2, 0(sp)                    /* clear */
    and ra, a4, ra                  /* x2.3e & x3.3e */
    xor zero, zero, zero            /* clear */
    xor s0, ra, s0                  /* x1.3e */
    sw s0, 232(sp)                  /* x1.3e */
    xor ra, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    xor a1, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a1, 32(sp)                   /* x0.1e */
    lw s1, 208(sp)                  /* x4.0e */
    and ra, s1, t0                  /* x4.0e & x0.0e */
    xor zero, zero, zero            /* clear */
    xor t2, t2, ra                  /* x3.0e */
    xor a2, zero, zero              /* clear */
    or a2, a1, s1                   /* x4.0e | x0.1e */
    xor zero, zero, zero            /* clear */
    xor t2, a2, t2                  /* x3.0e */
    slli a2, zero, 1                /* clear */
    xor ra, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    lw ra, 72(sp)                   /* x0.3e */
    xor a2, zero, zero              /* clear */
    and a2, s1, ra                  /* x4.0e & x0.3e */
    xor zero, zero, zero            /* clear */
    xor t2, t2, a2                  /* x3.0e */
    xor a2, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    lw a2, 52(sp)                   /* x0.2e */
    or s1, s1, a2                   /* x4.0e | x0.2e */
    xor zero, zero, zero            /* clear */
    xor s1, t2, s1                  /* x3.0e */
    lw t2, 0(sp)                    /* clear */
    sw s1, 236(sp)                  /* x3.0e */
    xor s1, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    lw s1, 212(sp)                  /* x4.1e */
    and t2, a2, s1                  /* x4.1e & x0.2e */
    xor zero, zero, zero            /* clear */
    xor t1, t2, t1                  /* x3.1e */
    lw t2, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    or t2, t0, s1                   /* x4.1e | x0.0e */
    xor zero, zero, zero            /* clear */
    xor t2, t1, t2                  /* x3.1e */
    xor t1, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    or t1, s1, ra                   /* x4.1e | x0.3e */
    xor s0, zero, zero              /* clear */
    and s1, s1, a1                  /* x4.1e & x0.1e */
    xor zero, zero, zero            /* clear */
    xor s1, t2, s1                  /* x3.1e */
    xor zero, zero, zero            /* clear */
    xor t1, s1, t1                  /* x3.1e */
    sw t1, 240(sp)                  /* x3.1e */
    xor zero, zero, zero            /* clear */
    or s0, a0, a5                   /* x1.0e | x2.0e */
    sw zero, 0(sp)                  /* clear */
    xor s0, t0, s0                  /* x0.0e */
    xor zero, zero, zero            /* clear */
    lw t1, 0(sp)                    /* clear */
    xor t2, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    lw t1, 216(sp)                  /* x4.2e */
    or t2, a1, t1                   /* x4.2e | x0.1e */
    xor zero, zero, zero            /* clear */
    xor t2, a3, t2                  /* x3.2e */
    lw a3, 0(sp)                    /* clear */
    slli s1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    and a3, t1, a2                  /* x4.2e & x0.2e */
    xor s1, zero, zero              /* clear */
    or s1, t0, t1                   /* x4.2e | x0.0e */
    xor zero, zero, zero            /* clear */
    xor a3, t2, a3                  /* x3.2e */
    xor t2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    xor s1, a3, s1                  /* x3.2e */
    xor a3, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    and t1, ra, t1                  /* x4.2e & x0.3e */
    xor a3, zero, zero              /* clear */
    xor t1, s1, t1                  /* x3.2e */
    xor zero, zero, zero            /* clear */
    lw t2, 220(sp)                  /* x4.3e */
    and a3, a2, t2                  /* x4.3e & x0.2e */
    xor zero, zero, zero            /* clear */
    xor a3, a4, a3                  /* x3.3e */
    xor zero, zero, zero            /* clear */
    or t0, t0, t2                   /* x4.3e | x0.0e */
    xor zero, zero, zero            /* clear */
    lw s1, 0(sp)                    /* clear */
    sw t1, 244(sp)                  /* x3.2e */
    xor s1, zero, zero              /* clear */
    or s1, t2, a1                   /* x4.3e | x0.1e */
    xor zero, zero, zero            /* clear */
    xor s1, a3, s1                  /* x3.3e */
    xor zero, zero, zero            /* clear */
    xor s1, t0, s1                  /* x3.3e */
    xor zero, zero, zero            /* clear */
    and t2, ra, t2                  /* x4.3e & x0.3e */
    xor zero, zero, zero            /* clear */
    xor s1, s1, t2                  /* x3.3e */
    slli t2, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    lw a4, 0(sp)                    /* clear */
    lw a4, 24(sp)                   /* x2.1e */
    and t2, a4, a0                  /* x1.0e & x2.1e */
    xor a3, zero, zero              /* clear */
    xor t2, s0, t2                  /* x0.0e */
    lw a3, 0(sp)                    /* clear */
    lw a3, 64(sp)                   /* x2.3e */
    sw zero, 0(sp)                  /* clear */
    sw s1, 248(sp)                  /* x3.3e */
    xor s1, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    or t0, a0, a3                   /* x1.0e | x2.3e */
    xor zero, zero, zero            /* clear */
    xor t0, t0, t2                  /* x0.0e */
    lw s1, 0(sp)                    /* clear */
    lw s1, 44(sp)                   /* x2.2e */
    sw zero, 0(sp)                  /* clear */
    sw a0, 252(sp)                  /* x1.0e */
    and a0, a0, s1                  /* x1.0e & x2.2e */
    xor zero, zero, zero            /* clear */
    xor t0, a0, t0                  /* x0.0e */
    sw t0, 256(sp)                  /* x0.0e */
    xor a0, zero, zero              /* clear */
    xor t1, zero, zero              /* clear */
    lw t2, 0(sp)                    /* clear */
    slli s0, zero, 1                /* clear */
    xor t0, zero, zero              /* clear */
    slli a0, zero, 1                /* clear */
    lw s0, 224(sp)                  /* x1.1e */
    and a0, s1, s0                  /* x1.1e & x2.2e */
    xor zero, zero, zero            /* clear */
    and t0, s0, a4                  /* x1.1e & x2.1e */
    lw t1, 0(sp)                    /* clear */
    or t2, a5, s0                   /* x1.1e | x2.0e */
    xor zero, zero, zero            /* clear */
    xor a1, a1, t0                  /* x0.1e */
    xor t0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    xor a1, a1, a0                  /* x0.1e */
    xor t0, zero, zero              /* clear */
    xor a1, t2, a1                  /* x0.1e */
    xor t0, zero, zero              /* clear */
    or s0, s0, a3                   /* x1.1e | x2.3e */
    xor t0, zero, zero              /* clear */
    xor a1, s0, a1                  /* x0.1e */
    xor zero, zero, zero            /* clear */
    lw t1, 228(sp)                  /* x1.2e */
    and t0, a3, t1                  /* x1.2e & x2.3e */
    xor zero, zero, zero            /* clear */
    xor a2, t0, a2                  /* x0.2e */
    lw t0, 160(sp)                  /* x4.0o */
    lw a0, 96(sp)                   /* x0.0o */
    lw s0, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    sw a1, 96(sp)                   /* x0.1e */
    xor a0, t0, a0                  /* x0.0o */
    or s0, s1, t1                   /* x1.2e | x2.2e */
    sw a0, 160(sp)                  /* x0.0o */
    xor s0, s0, a2                  /* x0.2e */
    xor a0, zero, zero              /* clear */
    and a0, t1, a5                  /* x1.2e & x2.0e */
    sw a5, 260(sp)                  /* x2.0e */
    lw t2, 144(sp)                  /* x3.0o */
    xor zero, zero, zero            /* clear */
    or t1, a4, t1                   /* x1.2e | x2.1e */
    xor zero, zero, zero            /* clear */
    xor s0, t1, s0                  /* x0.2e */
    xor t0, t2, t0                  /* x4.0o */
    xor a0, a0, s0                  /* x0.2e */
    lw s0, 0(sp)                    /* clear */
    lw a1, 164(sp)                  /* x4.1o */
    lw t1, 100(sp)                  /* x0.1o */
    xor t1, a1, t1                  /* x0.1o */
    lw s0, 232(sp)                  /* x1.3e */
    or a3, s0, a3                   /* x1.3e | x2.3e */
    sw t1, 164(sp)                  /* x0.1o */
    sw a0, 100(sp)                  /* x0.2e */
    xor t1, zero, zero              /* clear */
    xor ra, ra, a3                  /* x0.3e */
    lw t1, 148(sp)                  /* x3.1o */
    and a4, a4, s0                  /* x1.3e & x2.1e */
    xor zero, zero, zero            /* clear */
    or a5, s0, a5                   /* x1.3e | x2.0e */
    xor a1, a1, t1                  /* x4.1o */
    xor ra, ra, a4                  /* x0.3e */
    xor zero, zero, zero            /* clear */
    xor ra, ra, a5                  /* x0.3e */
    lw a5, 0(sp)                    /* clear */
    lw a3, 104(sp)                  /* x0.2o */
    lw a5, 168(sp)                  /* x4.2o */
    and s0, s1, s0                  /* x1.3e & x2.2e */
    xor a3, a3, a5                  /* x0.2o */
    xor ra, s0, ra                  /* x0.3e */
    sw a3, 168(sp)                  /* x0.2o */
    sw ra, 104(sp)                  /* x0.3e */
    lw ra, 180(sp)                  /* r.2o */
    lw a0, 152(sp)                  /* x3.2o */
    xor a5, a5, a0                  /* x4.2o */
    lw a2, 0(sp)                    /* clear */
    lw a4, 172(sp)                  /* x4.3o */
    lw s1, 108(sp)                  /* x0.3o */
    xor s0, zero, zero              /* clear */
    xor s0, a4, s1                  /* x0.3o */
    sw s0, 80(sp)                   /* x0.3o */
    lw a2, 0(sp)                    /* clear */
    lw s1, 184(sp)                  /* r.3o */
    lw a2, 156(sp)                  /* x3.3o */
    xor a4, a2, a4                  /* x4.3o */
    xor zero, zero, zero            /* clear */
    lw s0, 0(sp)                    /* clear */
    xor a3, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    lw a3, 176(sp)                  /* r.1o */
    xor s0, ra, a3                  /* r.1o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, s0                  /* r.1o */
    slli s0, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    or s0, a5, t2                   /* x3.0o | x4.2o */
    xor zero, zero, zero            /* clear */
    xor s0, s1, s0                  /* r.0o */
    xor s1, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    or s1, t2, a1                   /* x3.0o | x4.1o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, s1                  /* r.0o */
    xor s1, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    and s1, t0, t2                  /* x3.0o & x4.0o */
    xor zero, zero, zero            /* clear */
    xor s0, s1, s0                  /* r.0o */
    xor s1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and s1, t2, a4                  /* x3.0o & x4.3o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, s0                  /* r.0o */
    lw s0, 200(sp)                  /* r.2e */
    sw s0, 180(sp)                  /* r.2e */
    xor s0, zero, zero              /* clear */
    or s0, t1, a1                   /* x3.1o | x4.1o */
    xor zero, zero, zero            /* clear */
    sw s1, 20(sp)                   /* r.0o */
    lw s1, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    and s1, t1, a5                  /* x3.1o & x4.2o */
    xor zero, zero, zero            /* clear */
    xor a3, s0, a3                  /* r.1o */
    xor zero, zero, zero            /* clear */
    xor s1, a3, s1                  /* r.1o */
    xor a3, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    or a3, a4, t1                   /* x3.1o | x4.3o */
    xor zero, zero, zero            /* clear */
    and t1, t0, t1                  /* x3.1o & x4.0o */
    xor s0, zero, zero              /* clear */
    xor s1, t1, s1                  /* r.1o */
    xor s0, zero, zero              /* clear */
    xor s1, s1, a3                  /* r.1o */
    xor a3, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    or t1, a0, a5                   /* x3.2o | x4.2o */
    xor zero, zero, zero            /* clear */
    xor t1, t1, ra                  /* r.2o */
    xor zero, zero, zero            /* clear */
    and s0, t0, a0                  /* x3.2o & x4.0o */
    xor zero, zero, zero            /* clear */
    and a3, a4, a0                  /* x3.2o & x4.3o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, t1                  /* r.2o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a3                  /* r.2o */
    xor zero, zero, zero            /* clear */
    or a0, a1, a0                   /* x3.2o | x4.1o */
    xor zero, zero, zero            /* clear */
    xor a0, a0, s0                  /* r.2o */
    xor s0, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    or a3, a2, t0                   /* x3.3o | x4.0o */
    xor s0, zero, zero              /* clear */
    lw s0, 184(sp)                  /* r.3o */
    xor a3, s0, a3                  /* r.3o */
    xor s0, zero, zero              /* clear */
    lw s0, 124(sp)                  /* x1.3o */
    xor zero, zero, zero            /* clear */
    lw ra, 0(sp)                    /* clear */
    xor ra, zero, zero              /* clear */
    sw a0, 88(sp)                   /* r.2o */
    xor zero, zero, zero            /* clear */
    and ra, a1, a2                  /* x3.3o & x4.1o */
    xor zero, zero, zero            /* clear */
    xor ra, a3, ra                  /* r.3o */
    slli a3, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    and a3, a4, a2                  /* x3.3o & x4.3o */
    xor zero, zero, zero            /* clear */
    xor a3, a3, ra                  /* r.3o */
    slli ra, zero, 1                /* clear */
    xor t1, zero, zero              /* clear */
    lw ra, 0(sp)                    /* clear */
    or ra, a5, a2                   /* x3.3o | x4.2o */
    xor zero, zero, zero            /* clear */
    xor a3, ra, a3                  /* r.3o */
    sw a3, 188(sp)                  /* r.3o */
    xor ra, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    lw ra, 160(sp)                  /* x0.0o */
    lw a0, 0(sp)                    /* clear */
    sw zero, 176(sp)                /* clear */
    xor a3, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    sw s1, 176(sp)                  /* r.1o */
    sw zero, 0(sp)                  /* clear */
    lw a3, 164(sp)                  /* x0.1o */
    lw t1, 112(sp)                  /* x1.0o */
    or a0, t1, ra                   /* x0.0o | x1.0o */
    xor zero, zero, zero            /* clear */
    slli s1, zero, 1                /* clear */
    lw s1, 0(sp)                    /* clear */
    and s1, s0, ra                  /* x0.0o & x1.3o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, s1                  /* x4.0o */
    sw zero, 0(sp)                  /* clear */
    xor a0, t0, a0                  /* x4.0o */
    lw t0, 0(sp)                    /* clear */
    xor s1, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    lw s1, 116(sp)                  /* x1.1o */
    and t0, s1, ra                  /* x0.0o & x1.1o */
    xor zero, zero, zero            /* clear */
    xor t0, a0, t0                  /* x4.0o */
    lw a0, 0(sp)                    /* clear */
    xor a0, zero, zero              /* clear */
    lw a0, 120(sp)                  /* x1.2o */
    or ra, ra, a0                   /* x0.0o | x1.2o */
    xor zero, zero, zero            /* clear */
    xor ra, t0, ra                  /* x4.0o */
    lw t0, 0(sp)                    /* clear */
    sw ra, 92(sp)                   /* x4.0o */
    slli t0, zero, 1                /* clear */
    or t0, s1, a3                   /* x0.1o | x1.1o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, a1                  /* x4.1o */
    xor a1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    or a1, s0, a3                   /* x0.1o | x1.3o */
    xor zero, zero, zero            /* clear */
    xor a1, a1, t0                  /* x4.1o */
    xor t0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and t0, a0, a3                  /* x0.1o & x1.2o */
    xor zero, zero, zero            /* clear */
    and a3, a3, t1                  /* x0.1o & x1.0o */
    sw zero, 0(sp)                  /* clear */
    xor t0, a1, t0                  /* x4.1o */
    xor zero, zero, zero            /* clear */
    xor a3, t0, a3                  /* x4.1o */
    sw a3, 32(sp)                   /* x4.1o */
    xor a3, zero, zero              /* clear */
    lw ra, 168(sp)                  /* x0.2o */
    lw a3, 0(sp)                    /* clear */
    or a3, ra, s0                   /* x0.2o | x1.3o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, a3                  /* x4.2o */
    slli a3, zero, 1                /* clear */
    slli a1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    and a3, ra, t1                  /* x0.2o & x1.0o */
    xor a1, zero, zero              /* clear */
    or a1, a0, ra                   /* x0.2o | x1.2o */
    xor zero, zero, zero            /* clear */
    and ra, s1, ra                  /* x0.2o & x1.1o */
    xor zero, zero, zero            /* clear */
    xor a1, a1, a5                  /* x4.2o */
    xor a5, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    xor a3, a3, a1                  /* x4.2o */
    xor zero, zero, zero            /* clear */
    lw a5, 80(sp)                   /* x0.3o */
    or t0, a5, a0                   /* x0.3o | x1.2o */
    xor zero, zero, zero            /* clear */
    xor a3, a3, ra                  /* x4.2o */
    xor zero, zero, zero            /* clear */
    xor t0, a4, t0                  /* x4.3o */
    lw a4, 0(sp)                    /* clear */
    lw a4, 152(sp)                  /* x3.2o */
    sw zero, 0(sp)                  /* clear */
    sw a3, 52(sp)                   /* x4.2o */
    xor a3, zero, zero              /* clear */
    xor ra, zero, zero              /* clear */
    lw a3, 0(sp)                    /* clear */
    or ra, a5, s0                   /* x0.3o | x1.3o */
    xor a3, zero, zero              /* clear */
    xor ra, ra, t0                  /* x4.3o */
    xor t0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    lw t0, 148(sp)                  /* x3.1o */
    lw a3, 132(sp)                  /* x2.1o */
    xor a3, s1, a3                  /* x2.1o */
    xor zero, zero, zero            /* clear */
    slli a1, zero, 1                /* clear */
    xor a1, zero, zero              /* clear */
    and a1, t1, a5                  /* x0.3o & x1.0o */
    xor zero, zero, zero            /* clear */
    and a5, s1, a5                  /* x0.3o & x1.1o */
    xor zero, zero, zero            /* clear */
    xor ra, ra, a1                  /* x4.3o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, ra                  /* x4.3o */
    lw ra, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    lw ra, 128(sp)                  /* x2.0o */
    xor ra, ra, t1                  /* x2.0o */
    sw zero, 0(sp)                  /* clear */
    sw a5, 76(sp)                   /* x4.3o */
    lw a5, 0(sp)                    /* clear */
    slli a5, zero, 1                /* clear */
    lw a5, 140(sp)                  /* x2.3o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, s0                  /* x2.3o */
    lw s0, 0(sp)                    /* clear */
    xor a1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    lw a1, 136(sp)                  /* x2.2o */
    xor a1, a0, a1                  /* x2.2o */
    xor s0, zero, zero              /* clear */
    or s0, t2, ra                   /* x2.0o | x3.0o */
    xor zero, zero, zero            /* clear */
    xor t1, t1, s0                  /* x1.0o */
    slli s0, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    and s0, a2, ra                  /* x2.0o & x3.3o */
    xor zero, zero, zero            /* clear */
    xor t1, t1, s0                  /* x1.0o */
    slli s0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    and s0, a4, ra                  /* x2.0o & x3.2o */
    xor zero, zero, zero            /* clear */
    xor t1, t1, s0                  /* x1.0o */
    xor s0, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    or s0, t0, ra                   /* x2.0o | x3.1o */
    xor zero, zero, zero            /* clear */
    xor t1, t1, s0                  /* x1.0o */
    xor s0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and s0, a4, a3                  /* x2.1o & x3.2o */
    sw zero, 0(sp)                  /* clear */
    xor s1, s1, s0                  /* x1.1o */
    xor s0, zero, zero              /* clear */
    sw a3, 40(sp)                   /* x2.1o */
    or s0, t0, a3                   /* x2.1o | x3.1o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, s0                  /* x1.1o */
    xor s0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    or s0, a3, a2                   /* x2.1o | x3.3o */
    xor zero, zero, zero            /* clear */
    xor s1, s0, s1                  /* x1.1o */
    xor zero, zero, zero            /* clear */
    and a3, a3, t2                  /* x2.1o & x3.0o */
    xor zero, zero, zero            /* clear */
    xor a3, s1, a3                  /* x1.1o */
    sw a3, 36(sp)                   /* x1.1o */
    xor a3, zero, zero              /* clear */
    sw a1, 60(sp)                   /* x2.2o */
    or a3, t2, a1                   /* x2.2o | x3.0o */
    xor zero, zero, zero            /* clear */
    xor a3, a0, a3                  /* x1.2o */
    lw a0, 0(sp)                    /* clear */
    lw a0, 160(sp)                  /* x0.0o */
    xor zero, zero, zero            /* clear */
    slli s1, zero, 1                /* clear */
    lw s1, 0(sp)                    /* clear */
    and s1, a4, a1                  /* x2.2o & x3.2o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, a3                  /* x1.2o */
    xor a3, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    or a3, t0, a1                   /* x2.2o | x3.1o */
    xor zero, zero, zero            /* clear */
    and a1, a1, a2                  /* x2.2o & x3.3o */
    xor zero, zero, zero            /* clear */
    xor a3, a3, s1                  /* x1.2o */
    xor s1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    xor a3, a1, a3                  /* x1.2o */
    sw a3, 56(sp)                   /* x1.2o */
    xor a3, zero, zero              /* clear */
    sw a5, 72(sp)                   /* x2.3o */
    and s1, a5, t0                  /* x2.3o & x3.1o */
    xor zero, zero, zero            /* clear */
    lw a3, 124(sp)                  /* x1.3o */
    xor s1, s1, a3                  /* x1.3o */
    xor a3, zero, zero              /* clear */
    lw a3, 164(sp)                  /* x0.1o */
    xor zero, zero, zero            /* clear */
    slli s0, zero, 1                /* clear */
    lw s0, 0(sp)                    /* clear */
    or s0, t2, a5                   /* x2.3o | x3.0o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, s0                  /* x1.3o */
    xor s0, zero, zero              /* clear */
    slli a1, zero, 1                /* clear */
    slli a1, zero, 1                /* clear */
    or s0, a5, a4                   /* x2.3o | x3.2o */
    xor zero, zero, zero            /* clear */
    and a5, a2, a5                  /* x2.3o & x3.3o */
    xor a1, zero, zero              /* clear */
    xor s1, s0, s1                  /* x1.3o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, a5                  /* x1.3o */
    sw s1, 68(sp)                   /* x1.3o */
    xor s1, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw s1, 92(sp)                   /* x4.0o */
    and a1, a0, s1                  /* x4.0o & x0.0o */
    xor a5, zero, zero              /* clear */
    xor a1, t2, a1                  /* x3.0o */
    lw t2, 0(sp)                    /* clear */
    lw s0, 0(sp)                    /* clear */
    slli a5, zero, 1                /* clear */
    lw t2, 80(sp)                   /* x0.3o */
    and s0, t2, s1                  /* x4.0o & x0.3o */
    xor a5, zero, zero              /* clear */
    or a5, a3, s1                   /* x4.0o | x0.1o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, a1                  /* x3.0o */
    xor zero, zero, zero            /* clear */
    xor a5, s0, a5                  /* x3.0o */
    xor s0, zero, zero              /* clear */
    xor a1, zero, zero              /* clear */
    lw a1, 0(sp)                    /* clear */
    lw a1, 168(sp)                  /* x0.2o */
    or s1, s1, a1                   /* x4.0o | x0.2o */
    xor zero, zero, zero            /* clear */
    xor s1, a5, s1                  /* x3.0o */
    lw a5, 0(sp)                    /* clear */
    sw s1, 192(sp)                  /* x3.0o */
    sw zero, 0(sp)                  /* clear */
    lw s0, 32(sp)                   /* x4.1o */
    and a5, a1, s0                  /* x4.1o & x0.2o */
    xor zero, zero, zero            /* clear */
    xor t0, a5, t0                  /* x3.1o */
    xor a5, zero, zero              /* clear */
    lw s1, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    and a5, s0, a3                  /* x4.1o & x0.1o */
    xor s1, zero, zero              /* clear */
    or s1, s0, a0                   /* x4.1o | x0.0o */
    xor zero, zero, zero            /* clear */
    xor t0, s1, t0                  /* x3.1o */
    xor s1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    or s0, s0, t2                   /* x4.1o | x0.3o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, a5                  /* x3.1o */
    xor s1, zero, zero              /* clear */
    xor s0, t0, s0                  /* x3.1o */
    sw s0, 28(sp)                   /* x3.1o */
    xor s1, zero, zero              /* clear */
    or s1, t1, ra                   /* x1.0o | x2.0o */
    sw zero, 0(sp)                  /* clear */
    xor s1, a0, s1                  /* x0.0o */
    xor zero, zero, zero            /* clear */
    lw a5, 0(sp)                    /* clear */
    xor s0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    lw a5, 52(sp)                   /* x4.2o */
    or s0, a3, a5                   /* x4.2o | x0.1o */
    xor zero, zero, zero            /* clear */
    xor a4, a4, s0                  /* x3.2o */
    xor s0, zero, zero              /* clear */
    lw t0, 0(sp)                    /* clear */
    xor t0, zero, zero              /* clear */
    or t0, a5, a0                   /* x4.2o | x0.0o */
    xor zero, zero, zero            /* clear */
    and s0, a5, a1                  /* x4.2o & x0.2o */
    xor zero, zero, zero            /* clear */
    and a5, t2, a5                  /* x4.2o & x0.3o */
    xor zero, zero, zero            /* clear */
    xor a4, a4, s0                  /* x3.2o */
    xor s0, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    xor a4, a4, t0                  /* x3.2o */
    xor s0, zero, zero              /* clear */
    xor a5, a4, a5                  /* x3.2o */
    sw a5, 48(sp)                   /* x3.2o */
    xor a5, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw t0, 40(sp)                   /* x2.1o */
    and s0, t0, t1                  /* x1.0o & x2.1o */
    sw t1, 264(sp)                  /* x1.0o */
    lw a5, 0(sp)                    /* clear */
    lw a5, 76(sp)                   /* x4.3o */
    xor zero, zero, zero            /* clear */
    xor a4, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and a4, a5, a1                  /* x4.3o & x0.2o */
    xor zero, zero, zero            /* clear */
    xor a4, a4, a2                  /* x3.3o */
    xor a2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    or a2, a3, a5                   /* x4.3o | x0.1o */
    xor zero, zero, zero            /* clear */
    or a0, a0, a5                   /* x4.3o | x0.0o */
    xor zero, zero, zero            /* clear */
    xor a2, a4, a2                  /* x3.3o */
    xor a4, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and a4, a5, t2                  /* x4.3o & x0.3o */
    xor zero, zero, zero            /* clear */
    xor a2, a2, a0                  /* x3.3o */
    xor zero, zero, zero            /* clear */
    xor a4, a4, a2                  /* x3.3o */
    xor zero, zero, zero            /* clear */
    xor s1, s0, s1                  /* x0.0o */
    xor s0, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    lw a0, 0(sp)                    /* clear */
    slli a0, zero, 1                /* clear */
    lw a0, 72(sp)                   /* x2.3o */
    or a2, t1, a0                   /* x1.0o | x2.3o */
    xor s0, zero, zero              /* clear */
    xor s1, a2, s1                  /* x0.0o */
    xor a2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    lw a2, 36(sp)                   /* x1.1o */
    lw s0, 60(sp)                   /* x2.2o */
    and t1, t1, s0                  /* x1.0o & x2.2o */
    xor zero, zero, zero            /* clear */
    xor t1, s1, t1                  /* x0.0o */
    lw s1, 0(sp)                    /* clear */
    sw t1, 268(sp)                  /* x0.0o */
    xor s1, zero, zero              /* clear */
    and s1, a2, t0                  /* x1.1o & x2.1o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, a3                  /* x0.1o */
    xor a3, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and a3, s0, a2                  /* x1.1o & x2.2o */
    xor zero, zero, zero            /* clear */
    xor a3, a3, s1                  /* x0.1o */
    xor s1, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    or s1, a2, ra                   /* x1.1o | x2.0o */
    xor zero, zero, zero            /* clear */
    or a2, a0, a2                   /* x1.1o | x2.3o */
    xor zero, zero, zero            /* clear */
    xor s1, a3, s1                  /* x0.1o */
    lw a3, 16(sp)
    xor t1, zero, zero              /* clear */
    addi a3, a3, 2
    xor a2, s1, a2                  /* x0.1o */
    xor s1, zero, zero              /* clear */
    sw a3, 16(sp)
    lw s1, 56(sp)                   /* x1.2o */
    and a3, s1, a0                  /* x1.2o & x2.3o */
    xor zero, zero, zero            /* clear */
    or t1, s0, s1                   /* x1.2o | x2.2o */
    xor zero, zero, zero            /* clear */
    xor a3, a3, a1                  /* x0.2o */
    xor zero, zero, zero            /* clear */
    xor a3, t1, a3                  /* x0.2o */
    xor t1, zero, zero              /* clear */
    lw t1, 0(sp)                    /* clear */
    sw a2, 272(sp)                  /* x0.1o */
    lw a2, 220(sp)                  /* x4.3e */
    lw a1, 104(sp)                  /* x0.3e */
    xor t1, zero, zero              /* clear */
    or t1, t0, s1                   /* x1.2o | x2.1o */
    xor zero, zero, zero            /* clear */
    xor a3, a3, t1                  /* x0.2o */
    xor t1, zero, zero              /* clear */
    lw t1, 232(sp)                  /* x1.3e */
    xor t1, t1, a1                  /* x1.3e */
    and s1, s1, ra                  /* x1.2o & x2.0o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, a3                  /* x0.2o */
    xor a3, zero, zero              /* clear */
    xor a3, a2, a1                  /* x0.3e */
    lw a1, 68(sp)                   /* x1.3o */
    and s0, s0, a1                  /* x1.3o & x2.2o */
    sw zero, 0(sp)                  /* clear */
    sw s1, 104(sp)                  /* x0.2o */
    xor s1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and t0, t0, a1                  /* x1.3o & x2.1o */
    xor zero, zero, zero            /* clear */
    or s1, a1, a0                   /* x1.3o | x2.3o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, t2                  /* x0.3o */
    xor t2, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    or t2, ra, a1                   /* x1.3o | x2.0o */
    xor zero, zero, zero            /* clear */
    xor s1, t0, s1                  /* x0.3o */
    lw t0, 204(sp)                  /* r.3e */
    xor zero, zero, zero            /* clear */
    xor t2, t2, s1                  /* x0.3o */
    lw s1, 64(sp)                   /* x2.3e */
    xor t0, s1, t0                  /* x2.3e */
    lw s1, 188(sp)                  /* r.3o */
    sw t0, 64(sp)                   /* x2.3e */
    sw ra, 128(sp)                  /* x2.0o */
    lw ra, 248(sp)                  /* x3.3e */
    xor ra, ra, t0                  /* x3.3e */
    li t0, 21
    xor t2, s0, t2                  /* x0.3o */
    srl s0, t1, t0                  /* x1.3e */
    xor s0, s0, t1                  /* x1.3e */
    xor a1, a1, t2                  /* x1.3o */
    sw zero, 0(sp)                  /* clear */
    xor s1, a0, s1                  /* x2.3o */
    li a0, 11
    sw s1, 220(sp)                  /* x2.3o */
    xor a4, a4, s1                  /* x3.3o */
    sll s1, t1, a0                  /* x1.3e */
    xor s1, s0, s1                  /* x1.3e */
    xor t2, t2, a5                  /* x0.3o */
    li s0, 31
    srl t0, a1, t0                  /* x1.3o */
    xor t0, a1, t0                  /* x1.3o */
    sll a0, a1, a0                  /* x1.3o */
    xor a0, a0, t0                  /* x1.3o */
    srl t0, s1, s0                  /* x1.3e */
    xor t0, a1, t0                  /* x1.3o */
    li a1, 1
    sll s1, s1, a1                  /* x1.3e */
    xor t0, s1, t0                  /* x1.3o */
    li s0, 30
    srl s1, a0, s0                  /* x1.3o */
    xor t1, s1, t1                  /* x1.3e */
    li s1, 2
    sll a0, a0, s1                  /* x1.3o */
    xor a0, t1, a0                  /* x1.3e */
    li a1, 4
    srl t1, t2, a1                  /* x0.3o */
    xor s0, a3, t1                  /* x0.3e */
    sw a0, 80(sp)                   /* x1.3e */
    li t1, 28
    li s1, 5
    sll a0, t2, t1                  /* x0.3o */
    xor s0, a0, s0                  /* x0.3e */
    li a0, 27
    srl s1, a3, s1                  /* x0.3e */
    sll a0, a3, a0                  /* x0.3e */
    xor s1, t2, s1                  /* x0.3o */
    xor a0, s1, a0                  /* x0.3o */
    li s1, 10
    sw zero, 124(sp)                /* clear */
    srl s1, s0, s1                  /* x0.3e */
    sw t0, 124(sp)                  /* x1.3o */
    li t0, 22
    sll s0, s0, t0                  /* x0.3e */
    xor t2, s1, t2                  /* x0.3o */
    xor s1, s0, t2                  /* x0.3o */
    li t2, 9
    srl s0, a0, t2                  /* x0.3o */
    xor s0, s0, a3                  /* x0.3e */
    li a3, 23
    sll a0, a0, a3                  /* x0.3o */
    xor s0, s0, a0                  /* x0.3e */
    li a3, 17
    srl a0, a2, a3                  /* x4.3e */
    li t0, 15
    sw s0, 76(sp)                   /* x0.3e */
    xor s0, a0, a2                  /* x4.3e */
    sll a0, a2, t0                  /* x4.3e */
    xor t2, s0, a0                  /* x4.3e */
    sll a0, a5, t0                  /* x4.3o */
    srl s0, a5, a3                  /* x4.3o */
    xor s0, a5, s0                  /* x4.3o */
    xor a0, s0, a0                  /* x4.3o */
    srl s0, t2, a1                  /* x4.3e */
    xor s0, a5, s0                  /* x4.3o */
    sll a5, t2, t1                  /* x4.3e */
    xor a5, s0, a5                  /* x4.3o */
    li s0, 3
    sw zero, 108(sp)                /* clear */
    slli a3, zero, 1                /* clear */
    sw s1, 108(sp)                  /* x0.3o */
    srl s1, a0, s0                  /* x4.3o */
    xor a2, a2, s1                  /* x4.3e */
    li s1, 29
    sll a0, a0, s1                  /* x4.3o */
    xor a0, a2, a0                  /* x4.3e */
    srl a2, a4, s0                  /* x3.3o */
    xor a2, ra, a2                  /* x3.3e */
    sw a0, 72(sp)                   /* x4.3e */
    srl a0, ra, a1                  /* x3.3e */
    sll t2, a4, s1                  /* x3.3o */
    xor a2, a2, t2                  /* x3.3e */
    sll t2, ra, t1                  /* x3.3e */
    xor a3, a4, a0                  /* x3.3o */
    xor a0, a3, t2                  /* x3.3o */
    li a3, 5
    srl t2, a0, a3                  /* x3.3o */
    xor t2, a4, t2                  /* x3.3o */
    li a4, 27
    sll a0, a0, a4                  /* x3.3o */
    xor a0, a0, t2                  /* x3.3o */
    srl t0, a2, a3                  /* x3.3e */
    slli t2, zero, 1                /* clear */
    sw zero, 172(sp)                /* clear */
    xor a3, zero, zero              /* clear */
    sw a5, 172(sp)                  /* x4.3o */
    xor a5, t0, ra                  /* x3.3e */
    sll t0, a2, a4                  /* x3.3e */
    xor ra, t0, a5                  /* x3.3e */
    li a2, 2
    lw a5, 220(sp)                  /* x2.3o */
    srl t0, a5, a2                  /* x2.3o */
    lw a3, 64(sp)                   /* x2.3e */
    sw ra, 68(sp)                   /* x3.3e */
    xor t0, a3, t0                  /* x2.3e */
    li ra, 30
    sll a4, a5, ra                  /* x2.3o */
    xor a4, t0, a4                  /* x2.3e */
    srl t0, a3, s0                  /* x2.3e */
    xor t0, t0, a5                  /* x2.3o */
    sll s0, a3, s1                  /* x2.3e */
    xor t0, s0, t0                  /* x2.3o */
    li s0, 1
    srl s1, a4, s0                  /* x2.3e */
    xor s1, a5, s1                  /* x2.3o */
    li a5, 31
    sll a4, a4, a5                  /* x2.3e */
    xor a4, a4, s1                  /* x2.3o */
    lw s1, 0(sp)                    /* clear */
    sw zero, 156(sp)                /* clear */
    slli t1, zero, 1                /* clear */
    sw a0, 156(sp)                  /* x3.3o */
    lw t1, 228(sp)                  /* x1.2e */
    lw s1, 56(sp)                   /* x1.2o */
    lw t2, 100(sp)                  /* x0.2e */
    lw a0, 0(sp)                    /* clear */
    xor a3, a3, t0                  /* x2.3e */
    sw a3, 64(sp)                   /* x2.3e */
    xor t0, zero, zero              /* clear */
    xor t1, t2, t1                  /* x1.2e */
    sw zero, 0(sp)                  /* clear */
    lw a0, 216(sp)                  /* x4.2e */
    xor t2, t2, a0                  /* x0.2e */
    lw a0, 104(sp)                  /* x0.2o */
    xor s1, s1, a0                  /* x1.2o */
    sw t2, 104(sp)                  /* x0.2e */
    lw t2, 52(sp)                   /* x4.2o */
    xor a0, a0, t2                  /* x0.2o */
    lw t2, 200(sp)                  /* r.2e */
    lw t0, 44(sp)                   /* x2.2e */
    xor t0, t2, t0                  /* x2.2e */
    lw t2, 88(sp)                   /* r.2o */
    sw t0, 44(sp)                   /* x2.2e */
    sw zero, 140(sp)                /* clear */
    xor a3, zero, zero              /* clear */
    sw a4, 140(sp)                  /* x2.3o */
    lw a3, 244(sp)                  /* x3.2e */
    xor t0, t0, a3                  /* x3.2e */
    lw a3, 60(sp)                   /* x2.2o */
    xor a3, a3, t2                  /* x2.2o */
    sw t0, 200(sp)                  /* x3.2e */
    lw a4, 0(sp)                    /* clear */
    li t2, 21
    srl t0, t1, t2                  /* x1.2e */
    sw a3, 228(sp)                  /* x2.2o */
    lw a4, 48(sp)                   /* x3.2o */
    xor a3, a4, a3                  /* x3.2o */
    sw a3, 48(sp)                   /* x3.2o */
    li a4, 11
    xor t0, t0, t1                  /* x1.2e */
    sll a3, t1, a4                  /* x1.2e */
    xor t0, t0, a3                  /* x1.2e */
    srl a3, s1, t2                  /* x1.2o */
    xor a3, a3, s1                  /* x1.2o */
    sll a4, s1, a4                  /* x1.2o */
    xor a4, a4, a3                  /* x1.2o */
    srl a3, t0, a5                  /* x1.2e */
    xor s1, a3, s1                  /* x1.2o */
    sll a3, t0, s0                  /* x1.2e */
    xor s1, s1, a3                  /* x1.2o */
    srl a3, a4, ra                  /* x1.2o */
    xor t0, a3, t1                  /* x1.2e */
    sll a3, a4, a2                  /* x1.2o */
    xor t1, t0, a3                  /* x1.2e */
    srl t0, a0, a1                  /* x0.2o */
    lw a3, 104(sp)                  /* x0.2e */
    xor a4, t0, a3                  /* x0.2e */
    sw t1, 60(sp)                   /* x1.2e */
    li t0, 28
    sll t1, a0, t0                  /* x0.2o */
    xor a4, a4, t1                  /* x0.2e */
    li t1, 5
    li a5, 27
    srl t2, a3, t1                  /* x0.2e */
    sll s0, a3, a5                  /* x0.2e */
    xor t2, t2, a0                  /* x0.2o */
    xor s0, s0, t2                  /* x0.2o */
    li t2, 10
    sw zero, 120(sp)                /* clear */
    srl t2, a4, t2                  /* x0.2e */
    sw s1, 120(sp)                  /* x1.2o */
    xor t2, t2, a0                  /* x0.2o */
    li a0, 22
    sll a4, a4, a0                  /* x0.2e */
    xor s1, t2, a4                  /* x0.2o */
    li t2, 9
    sw s1, 104(sp)                  /* x0.2o */
    srl s1, s0, t2                  /* x0.2o */
    xor a3, s1, a3                  /* x0.2e */
    li s1, 23
    sll a4, s0, s1                  /* x0.2o */
    xor a3, a3, a4                  /* x0.2e */
    li a4, 17
    lw a0, 216(sp)                  /* x4.2e */
    srl s0, a0, a4                  /* x4.2e */
    sw a3, 56(sp)                   /* x0.2e */
    xor a3, a0, s0                  /* x4.2e */
    li s0, 15
    sll s1, a0, s0                  /* x4.2e */
    xor a3, a3, s1                  /* x4.2e */
    lw t2, 52(sp)                   /* x4.2o */
    srl s1, t2, a4                  /* x4.2o */
    xor s1, s1, t2                  /* x4.2o */
    sll s0, t2, s0                  /* x4.2o */
    xor s0, s1, s0                  /* x4.2o */
    srl s1, a3, a1                  /* x4.2e */
    xor s1, s1, t2                  /* x4.2o */
    sll a3, a3, t0                  /* x4.2e */
    xor t2, s1, a3                  /* x4.2o */
    li s1, 3
    srl a3, s0, s1                  /* x4.2o */
    xor a0, a0, a3                  /* x4.2e */
    li a3, 29
    sw t2, 168(sp)                  /* x4.2o */
    sll t2, s0, a3                  /* x4.2o */
    xor a0, a0, t2                  /* x4.2e */
    lw t2, 48(sp)                   /* x3.2o */
    lw s0, 200(sp)                  /* x3.2e */
    sw a0, 52(sp)                   /* x4.2e */
    srl a0, t2, s1                  /* x3.2o */
    xor a4, a0, s0                  /* x3.2e */
    sll a0, t2, a3                  /* x3.2o */
    xor a0, a0, a4                  /* x3.2e */
    srl a1, s0, a1                  /* x3.2e */
    xor a4, a1, t2                  /* x3.2o */
    sll a1, s0, t0                  /* x3.2e */
    xor a1, a4, a1                  /* x3.2o */
    srl a4, a1, t1                  /* x3.2o */
    xor a4, t2, a4                  /* x3.2o */
    sll t2, a1, a5                  /* x3.2o */
    xor t2, a4, t2                  /* x3.2o */
    srl a1, a0, t1                  /* x3.2e */
    xor a4, s0, a1                  /* x3.2e */
    sll s0, a0, a5                  /* x3.2e */
    xor a0, a4, s0                  /* x3.2e */
    lw a1, 228(sp)                  /* x2.2o */
    lw s0, 44(sp)                   /* x2.2e */
    srl t1, a1, a2                  /* x2.2o */
    xor a4, t1, s0                  /* x2.2e */
    sw a0, 48(sp)                   /* x3.2e */
    srl a0, s0, s1                  /* x2.2e */
    sll t1, a1, ra                  /* x2.2o */
    xor t1, a4, t1                  /* x2.2e */
    xor a4, a1, a0                  /* x2.2o */
    sll a0, s0, a3                  /* x2.2e */
    xor a3, a4, a0                  /* x2.2o */
    li a0, 1
    srl a4, t1, a0                  /* x2.2e */
    xor a1, a1, a4                  /* x2.2o */
    li a4, 31
    sll t1, t1, a4                  /* x2.2e */
    xor t1, a1, t1                  /* x2.2o */
    xor a3, s0, a3                  /* x2.2e */
    lw s0, 0(sp)                    /* clear */
    sw zero, 152(sp)                /* clear */
    slli a1, zero, 1                /* clear */
    sw t2, 152(sp)                  /* x3.2o */
    xor t2, zero, zero              /* clear */
    lw t0, 224(sp)                  /* x1.1e */
    lw a1, 96(sp)                   /* x0.1e */
    lw s1, 36(sp)                   /* x1.1o */
    xor t2, a1, t0                  /* x1.1e */
    lw t0, 272(sp)                  /* x0.1o */
    xor a5, t0, s1                  /* x1.1o */
    lw s1, 212(sp)                  /* x4.1e */
    xor a1, s1, a1                  /* x0.1e */
    lw s1, 32(sp)                   /* x4.1o */
    xor s1, s1, t0                  /* x0.1o */
    lw t0, 24(sp)                   /* x2.1e */
    lw s0, 84(sp)                   /* r.1e */
    xor t0, s0, t0                  /* x2.1e */
    lw s0, 0(sp)                    /* clear */
    sw t0, 132(sp)                  /* x2.1e */
    lw s0, 240(sp)                  /* x3.1e */
    xor t0, t0, s0                  /* x3.1e */
    sw t0, 148(sp)                  /* x3.1e */
    lw s0, 40(sp)                   /* x2.1o */
    lw t0, 176(sp)                  /* r.1o */
    xor t0, t0, s0                  /* x2.1o */
    slli s0, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    sw a3, 44(sp)                   /* x2.2e */
    lw s0, 0(sp)                    /* clear */
    lw s0, 28(sp)                   /* x3.1o */
    xor zero, zero, zero            /* clear */
    sw zero, 136(sp)                /* clear */
    xor a3, zero, zero              /* clear */
    sw t1, 136(sp)                  /* x2.2o */
    xor t1, zero, zero              /* clear */
    li a3, 21
    xor s0, t0, s0                  /* x3.1o */
    sw zero, 0(sp)                  /* clear */
    sw s0, 28(sp)                   /* x3.1o */
    srl s0, t2, a3                  /* x1.1e */
    sw t0, 224(sp)                  /* x2.1o */
    li t1, 11
    xor t0, s0, t2                  /* x1.1e */
    sll s0, t2, t1                  /* x1.1e */
    srl a3, a5, a3                  /* x1.1o */
    xor a3, a3, a5                  /* x1.1o */
    xor s0, s0, t0                  /* x1.1e */
    sll t0, a5, t1                  /* x1.1o */
    xor t0, t0, a3                  /* x1.1o */
    srl a3, s0, a4                  /* x1.1e */
    xor a3, a3, a5                  /* x1.1o */
    sll s0, s0, a0                  /* x1.1e */
    xor a5, s0, a3                  /* x1.1o */
    srl s0, t0, ra                  /* x1.1o */
    sll a3, t0, a2                  /* x1.1o */
    xor t2, t2, s0                  /* x1.1e */
    xor s0, a3, t2                  /* x1.1e */
    li a3, 4
    srl t0, s1, a3                  /* x0.1o */
    xor t0, t0, a1                  /* x0.1e */
    sw s0, 40(sp)                   /* x1.1e */
    li s0, 28
    sll t1, s1, s0                  /* x0.1o */
    li t2, 5
    xor t0, t1, t0                  /* x0.1e */
    srl t1, a1, t2                  /* x0.1e */
    xor a0, t1, s1                  /* x0.1o */
    li t1, 27
    sw zero, 116(sp)                /* clear */
    sll a4, a1, t1                  /* x0.1e */
    sw a5, 116(sp)                  /* x1.1o */
    li a5, 10
    xor a0, a0, a4                  /* x0.1o */
    srl a4, t0, a5                  /* x0.1e */
    xor a4, s1, a4                  /* x0.1o */
    li s1, 22
    sll t0, t0, s1                  /* x0.1e */
    xor a4, a4, t0                  /* x0.1o */
    li t0, 9
    sw a4, 100(sp)                  /* x0.1o */
    srl a4, a0, t0                  /* x0.1o */
    xor a4, a4, a1                  /* x0.1e */
    li a1, 23
    sll a5, a0, a1                  /* x0.1o */
    xor a4, a4, a5                  /* x0.1e */
    li a5, 17
    li a0, 15
    sw a4, 36(sp)                   /* x0.1e */
    lw a4, 212(sp)                  /* x4.1e */
    srl t0, a4, a5                  /* x4.1e */
    xor s1, t0, a4                  /* x4.1e */
    sll a1, a4, a0                  /* x4.1e */
    xor t0, a1, s1                  /* x4.1e */
    lw s1, 32(sp)                   /* x4.1o */
    srl a1, s1, a5                  /* x4.1o */
    xor a1, a1, s1                  /* x4.1o */
    sll a5, s1, a0                  /* x4.1o */
    xor a5, a1, a5                  /* x4.1o */
    srl a1, t0, a3                  /* x4.1e */
    xor s1, a1, s1                  /* x4.1o */
    sll a1, t0, s0                  /* x4.1e */
    xor s1, a1, s1                  /* x4.1o */
    li t0, 3
    srl a1, a5, t0                  /* x4.1o */
    xor a1, a4, a1                  /* x4.1e */
    sw s1, 164(sp)                  /* x4.1o */
    li s1, 29
    sll a5, a5, s1                  /* x4.1o */
    xor a4, a1, a5                  /* x4.1e */
    lw a5, 28(sp)                   /* x3.1o */
    lw a1, 148(sp)                  /* x3.1e */
    sw a4, 32(sp)                   /* x4.1e */
    srl a4, a5, t0                  /* x3.1o */
    xor a4, a4, a1                  /* x3.1e */
    sll a0, a5, s1                  /* x3.1o */
    xor a4, a4, a0                  /* x3.1e */
    sll a0, a1, s0                  /* x3.1e */
    srl s0, a1, a3                  /* x3.1e */
    xor s0, s0, a5                  /* x3.1o */
    xor a0, a0, s0                  /* x3.1o */
    srl s0, a0, t2                  /* x3.1o */
    xor a5, a5, s0                  /* x3.1o */
    sll a0, a0, t1                  /* x3.1o */
    xor s0, a0, a5                  /* x3.1o */
    srl a5, a4, t2                  /* x3.1e */
    xor a0, a5, a1                  /* x3.1e */
    sll a1, a4, t1                  /* x3.1e */
    xor a5, a1, a0                  /* x3.1e */
    sw s0, 148(sp)                  /* x3.1o */
    lw a1, 224(sp)                  /* x2.1o */
    srl a0, a1, a2                  /* x2.1o */
    lw s0, 132(sp)                  /* x2.1e */
    xor a4, a0, s0                  /* x2.1e */
    sw a5, 28(sp)                   /* x3.1e */
    sll a5, a1, ra                  /* x2.1o */
    srl a0, s0, t0                  /* x2.1e */
    xor a4, a5, a4                  /* x2.1e */
    xor a5, a1, a0                  /* x2.1o */
    sll a0, s0, s1                  /* x2.1e */
    xor a0, a0, a5                  /* x2.1o */
    li a5, 1
    srl t0, a4, a5                  /* x2.1e */
    xor a1, t0, a1                  /* x2.1o */
    li t0, 31
    sll a4, a4, t0                  /* x2.1e */
    xor a1, a1, a4                  /* x2.1o */
    xor a0, a0, s0                  /* x2.1e */
    sw a0, 24(sp)                   /* x2.1e */
    sw a1, 132(sp)                  /* x2.1o */
    lw a1, 0(sp)                    /* clear */
    lw a1, 256(sp)                  /* x0.0e */
    lw t1, 252(sp)                  /* x1.0e */
    xor s1, a1, t1                  /* x1.0e */
    lw t1, 268(sp)                  /* x0.0o */
    lw t2, 264(sp)                  /* x1.0o */
    lw a3, 208(sp)                  /* x4.0e */
    xor t2, t2, t1                  /* x1.0o */
    xor a4, zero, zero              /* clear */
    xor a3, a3, a1                  /* x0.0e */
    lw a1, 92(sp)                   /* x4.0o */
    xor a1, t1, a1                  /* x0.0o */
    lw t1, 196(sp)                  /* r.0e */
    lw a4, 260(sp)                  /* x2.0e */
    xor a4, a4, t1                  /* x2.0e */
    lw t1, 128(sp)                  /* x2.0o */
    lw s0, 20(sp)                   /* r.0o */
    xor t1, s0, t1                  /* x2.0o */
    lw s0, 236(sp)                  /* x3.0e */
    xor s0, a4, s0                  /* x3.0e */
    sw s0, 144(sp)                  /* x3.0e */
    sw a4, 184(sp)                  /* x2.0e */
    li s0, 21
    lw a4, 192(sp)                  /* x3.0o */
    xor a4, a4, t1                  /* x3.0o */
    sw a4, 192(sp)                  /* x3.0o */
    sw t1, 196(sp)                  /* x2.0o */
    srl t1, s1, s0                  /* x1.0e */
    xor t1, s1, t1                  /* x1.0e */
    li a4, 11
    srl s0, t2, s0                  /* x1.0o */
    xor s0, s0, t2                  /* x1.0o */
    xor zero, zero, zero            /* clear */
    slli a0, zero, 1                /* clear */
    lw a0, 0(sp)                    /* clear */
    sll a0, s1, a4                  /* x1.0e */
    xor a0, a0, t1                  /* x1.0e */
    sll t1, t2, a4                  /* x1.0o */
    xor s0, t1, s0                  /* x1.0o */
    srl t1, a0, t0                  /* x1.0e */
    xor t1, t2, t1                  /* x1.0o */
    sll t2, a0, a5                  /* x1.0e */
    xor t2, t1, t2                  /* x1.0o */
    srl a0, s0, ra                  /* x1.0o */
    sll t1, s0, a2                  /* x1.0o */
    xor a0, a0, s1                  /* x1.0e */
    xor s0, a0, t1                  /* x1.0e */
    li a0, 4
    srl t1, a1, a0                  /* x0.0o */
    xor t1, t1, a3                  /* x0.0e */
    li a5, 28
    sll s1, a1, a5                  /* x0.0o */
    sw s0, 20(sp)                   /* x1.0e */
    li s0, 5
    xor a4, t1, s1                  /* x0.0e */
    srl t1, a3, s0                  /* x0.0e */
    li s1, 27
    xor t1, a1, t1                  /* x0.0o */
    sll t0, a3, s1                  /* x0.0e */
    xor t1, t0, t1                  /* x0.0o */
    li t0, 10
    srl t0, a4, t0                  /* x0.0e */
    xor t0, t0, a1                  /* x0.0o */
    li a1, 22
    sll a4, a4, a1                  /* x0.0e */
    xor t0, t0, a4                  /* x0.0o */
    slli a4, zero, 1                /* clear */
    sw zero, 112(sp)                /* clear */
    xor zero, zero, zero            /* clear */
    sw t2, 112(sp)                  /* x1.0o */
    li t2, 9
    sw t0, 96(sp)                   /* x0.0o */
    srl t0, t1, t2                  /* x0.0o */
    xor a3, a3, t0                  /* x0.0e */
    li t0, 23
    sll t1, t1, t0                  /* x0.0o */
    xor t1, t1, a3                  /* x0.0e */
    li a3, 17
    sw t1, 220(sp)                  /* x0.0e */
    lw a1, 208(sp)                  /* x4.0e */
    srl a4, a1, a3                  /* x4.0e */
    xor t1, a4, a1                  /* x4.0e */
    li a4, 15
    sll t2, a1, a4                  /* x4.0e */
    xor t1, t2, t1                  /* x4.0e */
    lw t0, 92(sp)                   /* x4.0o */
    srl t2, t0, a3                  /* x4.0o */
    xor t2, t2, t0                  /* x4.0o */
    sll a4, t0, a4                  /* x4.0o */
    xor t2, t2, a4                  /* x4.0o */
    srl a4, t1, a0                  /* x4.0e */
    xor a4, t0, a4                  /* x4.0o */
    sll t0, t1, a5                  /* x4.0e */
    xor t1, t0, a4                  /* x4.0o */
    li t0, 3
    srl a4, t2, t0                  /* x4.0o */
    xor a1, a4, a1                  /* x4.0e */
    sw t1, 160(sp)                  /* x4.0o */
    li a4, 29
    sll t1, t2, a4                  /* x4.0o */
    xor a1, t1, a1                  /* x4.0e */
    lw t1, 192(sp)                  /* x3.0o */
    srl a3, t1, t0                  /* x3.0o */
    lw t2, 144(sp)                  /* x3.0e */
    sw a1, 192(sp)                  /* x4.0e */
    xor a1, t2, a3                  /* x3.0e */
    sll a3, t1, a4                  /* x3.0o */
    xor a3, a3, a1                  /* x3.0e */
    srl a1, t2, a0                  /* x3.0e */
    xor a1, a1, t1                  /* x3.0o */
    sll a5, t2, a5                  /* x3.0e */
    xor a5, a5, a1                  /* x3.0o */
    srl a1, a5, s0                  /* x3.0o */
    xor t1, a1, t1                  /* x3.0o */
    sll a5, a5, s1                  /* x3.0o */
    xor t1, t1, a5                  /* x3.0o */
    srl a5, a3, s0                  /* x3.0e */
    sll a1, a3, s1                  /* x3.0e */
    xor t2, t2, a5                  /* x3.0e */
    lw a3, 196(sp)                  /* x2.0o */
    sw t1, 144(sp)                  /* x3.0o */
    srl a5, a3, a2                  /* x2.0o */
    xor t2, t2, a1                  /* x3.0e */
    lw s1, 184(sp)                  /* x2.0e */
    xor a1, s1, a5                  /* x2.0e */
    sll a5, a3, ra                  /* x2.0o */
    srl t1, s1, t0                  /* x2.0e */
    xor a1, a1, a5                  /* x2.0e */
    sll a5, s1, a4                  /* x2.0e */
    xor a0, a3, t1                  /* x2.0o */
    xor t1, a0, a5                  /* x2.0o */
    li a0, 1
    srl a5, a1, a0                  /* x2.0e */
    xor a5, a5, a3                  /* x2.0o */
    li a3, 31
    sll a1, a1, a3                  /* x2.0e */
    xor a1, a5, a1                  /* x2.0o */
    xor s1, s1, t1                  /* x2.0e */
    lw a5, 16(sp)
    lw a3, 204(sp)                  /* r.3e */
    srl a0, a3, a2                  /* r.3e */
    sll a3, a3, ra                  /* r.3e */
    or a0, a3, a0                   /* r.3e */
    lw s0, 188(sp)                  /* r.3o */
    srl a3, s0, a2                  /* r.3o */
    sll t0, s0, ra                  /* r.3o */
    lb s0, 0(a5)
    or a3, t0, a3                   /* r.3o */
    sw a0, 92(sp)                   /* r.3e */
    lb t0, 1(a5)
    sw a3, 184(sp)                  /* r.3o */
    xor a3, zero, zero              /* clear */
    xor s1, s1, s0                  /* x2.0e */
    xor a1, a1, t0                  /* x2.0o */
    sw a1, 128(sp)                  /* x2.0o */
    lw t1, 192(sp)                  /* x4.0e */
    lw a4, 220(sp)                  /* x0.0e */
    slli a1, zero, 1                /* clear */
    sw zero, 188(sp)                /* clear */
    sw zero, 216(sp)                /* clear */
    sw zero, 196(sp)                /* clear */
    sw zero, 208(sp)                /* clear */
    sw zero, 224(sp)                /* clear */
    sw zero, 212(sp)                /* clear */
    sw zero, 236(sp)                /* clear */
    sw zero, 240(sp)                /* clear */
    sw zero, 228(sp)                /* clear */
    sw zero, 248(sp)                /* clear */
    sw zero, 200(sp)                /* clear */
    sw zero, 256(sp)                /* clear */
    sw zero, 232(sp)                /* clear */
    sw zero, 260(sp)                /* clear */
    sw zero, 244(sp)                /* clear */
    sw zero, 264(sp)                /* clear */
    sw zero, 220(sp)                /* clear */
    sw zero, 252(sp)                /* clear */
    sw zero, 272(sp)                /* clear */
    sw zero, 268(sp)                /* clear */
    sw zero, 204(sp)                /* clear */
    lw a0, 0(sp)                    /* clear */
    addi t0, t0, 1
    beqz t0, 1f
    xor zero, zero, zero
    xor zero, zero, zero
    xor zero, zero, zero
    j permute_4_round
1:
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a3, 96(sp)                   /* x0.0o */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    sw a4, 0(a0)                    /* x0.0e */
    sw s1, 64(a0)                   /* x2.0e */
    sw a3, 4(a0)                    /* x0.0o */
    sw t1, 128(a0)                  /* x4.0e */
    sw t2, 96(a0)                   /* x3.0e */
    lw a3, 112(sp)                  /* x1.0o */
    lw a4, 20(sp)                   /* x1.0e */
    sw a4, 32(a0)                   /* x1.0e */
    sw a3, 36(a0)                   /* x1.0o */
    lw a3, 128(sp)                  /* x2.0o */
    lw a4, 144(sp)                  /* x3.0o */
    sw a3, 68(a0)                   /* x2.0o */
    sw a4, 100(a0)                  /* x3.0o */
    lw a3, 36(sp)                   /* x0.1e */
    lw a4, 160(sp)                  /* x4.0o */
    sw a4, 132(a0)                  /* x4.0o */
    lw a4, 40(sp)                   /* x1.1e */
    sw a3, 8(a0)                    /* x0.1e */
    lw a3, 100(sp)                  /* x0.1o */
    sw a3, 12(a0)                   /* x0.1o */
    sw a4, 40(a0)                   /* x1.1e */
    lw a3, 116(sp)                  /* x1.1o */
    sw a3, 44(a0)                   /* x1.1o */
    lw a3, 24(sp)                   /* x2.1e */
    sw a3, 72(a0)                   /* x2.1e */
    lw a3, 132(sp)                  /* x2.1o */
    lw a4, 28(sp)                   /* x3.1e */
    sw a3, 76(a0)                   /* x2.1o */
    lw a3, 148(sp)                  /* x3.1o */
    sw a4, 104(a0)                  /* x3.1e */
    sw a3, 108(a0)                  /* x3.1o */
    lw a3, 164(sp)                  /* x4.1o */
    lw a4, 32(sp)                   /* x4.1e */
    sw a4, 136(a0)                  /* x4.1e */
    sw a3, 140(a0)                  /* x4.1o */
    lw a3, 84(sp)                   /* r.1e */
    sw a3, 168(a0)                  /* r.1e */
    lw a3, 176(sp)                  /* r.1o */
    sw a3, 172(a0)                  /* r.1o */
    lw a3, 56(sp)                   /* x0.2e */
    sw a3, 16(a0)                   /* x0.2e */
    lw a3, 120(sp)                  /* x1.2o */
    lw a4, 104(sp)                  /* x0.2o */
    sw a4, 20(a0)                   /* x0.2o */
    lw a4, 60(sp)                   /* x1.2e */
    sw a4, 48(a0)                   /* x1.2e */
    sw a3, 52(a0)                   /* x1.2o */
    lw a3, 44(sp)                   /* x2.2e */
    sw a3, 80(a0)                   /* x2.2e */
    lw a3, 136(sp)                  /* x2.2o */
    lw a4, 48(sp)                   /* x3.2e */
    sw a3, 84(a0)                   /* x2.2o */
    lw a3, 152(sp)                  /* x3.2o */
    sw a3, 116(a0)                  /* x3.2o */
    lw a3, 52(sp)                   /* x4.2e */
    sw a4, 112(a0)                  /* x3.2e */
    lw a4, 168(sp)                  /* x4.2o */
    sw a3, 144(a0)                  /* x4.2e */
    lw a3, 88(sp)                   /* r.2e */
    sw a4, 148(a0)                  /* x4.2o */
    sw a3, 176(a0)                  /* r.2e */
    lw a3, 180(sp)                  /* r.2o */
    sw a3, 180(a0)                  /* r.2o */
    lw a3, 76(sp)                   /* x0.3e */
    lw a4, 80(sp)                   /* x1.3e */
    sw a3, 24(a0)                   /* x0.3e */
    lw a3, 108(sp)                  /* x0.3o */
    sw a3, 28(a0)                   /* x0.3o */
    sw a4, 56(a0)                   /* x1.3e */
    lw a3, 124(sp)                  /* x1.3o */
    sw a3, 60(a0)                   /* x1.3o */
    lw a3, 64(sp)                   /* x2.3e */
    lw a4, 140(sp)                  /* x2.3o */
    sw a3, 88(a0)                   /* x2.3e */
    sw a4, 92(a0)                   /* x2.3o */
    lw a3, 68(sp)                   /* x3.3e */
    lw a4, 156(sp)                  /* x3.3o */
    sw a3, 120(a0)                  /* x3.3e */
    sw a4, 124(a0)                  /* x3.3o */
    lw a3, 172(sp)                  /* x4.3o */
    lw a4, 72(sp)                   /* x4.3e */
    sw a4, 152(a0)                  /* x4.3e */
    sw a3, 156(a0)                  /* x4.3o */
    lw a3, 184(sp)                  /* r.3o */
    lw a1, 92(sp)                   /* r.3e */
    lw a4, 16(sp)
    sw a3, 188(a0)                  /* r.3o */
    sw a1, 184(a0)                  /* r.3e */
    lw a3, 8(sp)
    sub a1, a4, a3
    slli t2, zero, 1                /* clear */
    srli a2, a1, 1
    slli t1, zero, 1                /* clear */
    add a0, a0, a2
    sw zero, 28(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    xor s1, zero, zero              /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 24(sp)                 /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 20(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 112(sp)                /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 124(sp)                /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 136(sp)                /* clear */
    sw zero, 108(sp)                /* clear */
    sw zero, 156(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 132(sp)                /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 176(sp)                /* clear */
    sw zero, 160(sp)                /* clear */
    sw zero, 172(sp)                /* clear */
    sw zero, 180(sp)                /* clear */
    sw zero, 168(sp)                /* clear */
    sw zero, 164(sp)                /* clear */
    sw zero, 192(sp)                /* clear */
    sw zero, 184(sp)                /* clear */
    sw zero, 144(sp)                /* clear */
    slli a1, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 276(sp)
    lw s1, 280(sp)
    lw ra, 284(sp)
    addi sp, sp, 288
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
    .insn i 0x73, 7, t1, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t1, t1, 8
#endif
share_4_next:
    li t0, 0
    sw t0, 4(a0)
    sw t0, 0(a0)
    sw t0, 8(a0)
    sw t0, 20(a0)
    sw t0, 16(a0)
    sw t0, 24(a0)
    sw t0, 12(a0)
    sw t0, 28(a0)
    lw a4, 0(a1)
    lw a5, 0(a2)                    /* random.0e */
    sw a5, 8(a0)                    /* random.0e */
    xor a4, a4, a5
    lw a5, 8(a2)                    /* random.1e */
    xor a4, a5, a4
    sw a5, 16(a0)                   /* random.1e */
    lw a5, 4(a2)                    /* random.0o */
    sw a5, 12(a0)                   /* random.0o */
    lw t0, 16(a2)                   /* random.2e */
    xor a4, a4, t0
    sw a4, 0(a0)
    lw a4, 4(a1)
    sw t0, 24(a0)                   /* random.2e */
    xor t0, a5, a4
    lw a5, 12(a2)                   /* random.1o */
    xor t0, t0, a5
    sw a5, 20(a0)                   /* random.1o */
    lw a5, 0(sp)                    /* clear */
    addi a1, a1, 8
    lw a5, 20(a2)                   /* random.2o */
    xor t0, a5, t0
    addi a2, a2, 24
    sw zero, 0(sp)                  /* clear */
    sw t0, 4(a0)
    sw a5, 28(a0)                   /* random.2o */
    addi a0, a0, 32
    addi a3, a3, -1
    bnez a3, share_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli t0, zero, 1                /* clear */
    lw a5, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    xor a0, zero, zero              /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, t1, 0x300 /* csrs mstatus: as the caller had them */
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
    sw t2, 4(sp)
#endif
refresh_4_next:
    lw a5, 0(a0)                    /* words.0e */
    lw a3, 0(a1)                    /* random.0e */
    xor t1, a3, a5                  /* words.0e */
    lw a5, 4(a0)                    /* words.0o */
    lw a4, 4(a1)                    /* random.0o */
    xor a5, a4, a5                  /* words.0o */
    lw t0, 8(a0)                    /* words.1e */
    xor t0, t0, a3                  /* words.1e */
    lw a3, 12(a0)                   /* words.1o */
    xor a4, a3, a4                  /* words.1o */
    sw t0, 8(a0)                    /* words.1e */
    sw a4, 12(a0)                   /* words.1o */
    lw a4, 8(a1)                    /* random.1e */
    xor t1, t1, a4                  /* words.0e */
    lw t2, 12(a1)                   /* random.1o */
    xor t0, a5, t2                  /* words.0o */
    slli a5, zero, 1                /* clear */
    lw a3, 16(a0)                   /* words.2e */
    xor a4, a4, a3                  /* words.2e */
    lw a3, 20(a0)                   /* words.2o */
    xor a3, t2, a3                  /* words.2o */
    sw a4, 16(a0)                   /* words.2e */
    sw a3, 20(a0)                   /* words.2o */
    lw t2, 16(a1)                   /* random.2e */
    xor a5, t1, t2                  /* words.0e */
    lw t1, 20(a1)                   /* random.2o */
    xor t0, t1, t0                  /* words.0o */
    addi a1, a1, 24
    lw a3, 24(a0)                   /* words.3e */
    xor t2, t2, a3                  /* words.3e */
    sw t2, 24(a0)                   /* words.3e */
    lw t2, 28(a0)                   /* words.3o */
    xor a3, t2, t1                  /* words.3o */
    sw a3, 28(a0)                   /* words.3o */
    sw zero, 0(a0)                  /* clear */
    slli t2, zero, 1                /* clear */
    sw a5, 0(a0)                    /* words.0e */
    sw zero, 4(a0)                  /* clear */
    xor zero, zero, zero            /* clear */
    sw t0, 4(a0)                    /* words.0o */
    addi a0, a0, 32
    addi a2, a2, -1
    bnez a2, refresh_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    slli a5, zero, 1                /* clear */
    xor a3, zero, zero              /* clear */
    slli a4, zero, 1                /* clear */
    lw t1, 0(sp)                    /* clear */
    xor t0, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    lw t2, 4(sp)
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
    li t0, 0
    sw t0, 0(a0)
    sw t0, 20(a0)
    sw t0, 4(a0)
    sw t0, 12(a0)
    sw t0, 8(a0)
    sw t0, 28(a0)
    sw t0, 16(a0)
    sw t0, 24(a0)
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
    and a4, a2, a4                  /* word.3e */
    sw a4, 24(a0)                   /* word.3e */
    lw a4, 28(a1)                   /* word.3o */
    and a4, a3, a4                  /* word.3o */
    sw a4, 28(a0)                   /* word.3o */
    lw a4, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    sw zero, 0(sp)                  /* clear */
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
    .insn i 0x73, 7, t0, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t0, t0, 8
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
    .insn i 0x73, 2, zero, t0, 0x300 /* csrs mstatus: as the caller had them */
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
    addi sp, sp, -112
    .cfi_def_cfa_offset 112
    sw s0, 100(sp)
    sw s1, 104(sp)
    sw ra, 108(sp)
    .cfi_offset s0, -12
    .cfi_offset s1, -8
    .cfi_offset ra, -4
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
    sw zero, 88(sp)
    sw zero, 92(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, ra, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi ra, ra, 8
    sw ra, 96(sp)
#endif
    li a5, 0
    sw a5, 0(a0)
    sw a5, 8(a0)
    sw a5, 16(a0)
    sw a0, 84(sp)
    lw t1, 24(a1)                   /* t0.3e */
    lw t2, 0(a2)
    sw a5, 24(a0)
    lw t0, 16(a1)                   /* t0.2e */
    lw a4, 16(a2)
    lw s1, 0(a1)                    /* t0.0e */
    xor s1, s1, t2                  /* t0.0e */
    and s1, s1, a4                  /* t0.0e */
    lw a5, 4(a1)                    /* t0.0o */
    lw t2, 8(a1)                    /* t0.1e */
    and t2, t2, a4                  /* t0.1e */
    lw ra, 20(a1)                   /* t0.2o */
    and t0, a4, t0                  /* t0.2e */
    sw t0, 60(sp)                   /* t0.2e */
    lw t0, 4(a2)
    sw a1, 20(sp)
    and a4, a4, t1                  /* t0.3e */
    sw a4, 64(sp)                   /* t0.3e */
    lw t1, 28(a1)                   /* t0.3o */
    lw a0, 20(a2)
    lw a4, 12(a1)                   /* t0.1o */
    sw a2, 24(sp)
    and a4, a4, a0                  /* t0.1o */
    lw a2, 0(sp)                    /* clear */
    xor a5, t0, a5                  /* t0.0o */
    and a5, a0, a5                  /* t0.0o */
    xor a2, zero, zero              /* clear */
    and ra, ra, a0                  /* t0.2o */
    xor zero, zero, zero            /* clear */
    and t1, a0, t1                  /* t0.3o */
    xor a2, zero, zero              /* clear */
    lw a2, 48(a3)                   /* mask */
    sw a2, 68(sp)                   /* mask */
    lw a2, 0(sp)                    /* clear */
    sw a3, 72(sp)
    lw t0, 0(a3)                    /* mask */
    lw a2, 0(sp)                    /* clear */
    lw s0, 64(a3)                   /* mask */
    sw s0, 76(sp)                   /* mask */
    lw a2, 0(sp)                    /* clear */
    lw a1, 16(a3)                   /* mask */
    xor zero, zero, zero            /* clear */
    and a2, a4, s1                  /* t0.0e & t0.1o */
    xor zero, zero, zero            /* clear */
    xor a2, t0, a2                  /* t0.0e & t0.1o */
    lw a0, 0(sp)                    /* clear */
    lw a0, 32(a3)                   /* mask */
    sw zero, 0(sp)                  /* clear */
    slli s0, zero, 1                /* clear */
    lw s0, 0(sp)                    /* clear */
    lw s0, 80(a3)                   /* mask */
    sw s0, 80(sp)                   /* mask */
    xor s0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    or a3, a5, s1                   /* t0.0e | t0.0o */
    slli s0, zero, 1                /* clear */
    and s0, s1, ra                  /* t0.0e & t0.2o */
    xor zero, zero, zero            /* clear */
    and s1, t1, s1                  /* t0.0e & t0.3o */
    xor zero, zero, zero            /* clear */
    xor a2, a2, a3                  /* t0.0e | t0.0o */
    lw a3, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    xor s0, a1, s0                  /* t0.0e & t0.2o */
    xor zero, zero, zero            /* clear */
    xor a2, a2, s0                  /* t0.0e | t0.0o */
    xor zero, zero, zero            /* clear */
    xor s1, a0, s1                  /* t0.0e & t0.3o */
    xor a3, zero, zero              /* clear */
    xor a2, a2, s1                  /* x.0 */
    xor s1, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    and s1, a5, t2                  /* t0.1e & t0.0o */
    xor zero, zero, zero            /* clear */
    or a3, a4, t2                   /* t0.1e | t0.1o */
    sw zero, 0(sp)                  /* clear */
    sw a2, 4(sp)                    /* x.0 */
    xor zero, zero, zero            /* clear */
    xor s1, s1, t0                  /* t0.1e & t0.0o */
    xor t0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    and t0, ra, t2                  /* t0.1e & t0.2o */
    xor zero, zero, zero            /* clear */
    and t2, t2, t1                  /* t0.1e & t0.3o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, a3                  /* t0.1e | t0.1o */
    xor a3, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a3, 68(sp)                   /* mask */
    xor t0, t0, a3                  /* t0.1e & t0.2o */
    lw a2, 0(sp)                    /* clear */
    xor t0, s1, t0                  /* t0.1e | t0.1o */
    xor s1, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    lw s1, 76(sp)                   /* mask */
    xor t2, t2, s1                  /* t0.1e & t0.3o */
    lw a2, 0(sp)                    /* clear */
    xor t0, t0, t2                  /* x.1 */
    xor zero, zero, zero            /* clear */
    lw a2, 60(sp)                   /* t0.2e */
    and s0, a5, a2                  /* t0.2e & t0.0o */
    xor zero, zero, zero            /* clear */
    xor s0, a1, s0                  /* t0.2e & t0.0o */
    xor a1, zero, zero              /* clear */
    lw t2, 0(sp)                    /* clear */
    sw t0, 8(sp)                    /* x.1 */
    xor zero, zero, zero            /* clear */
    or a1, ra, a2                   /* t0.2e | t0.2o */
    xor t2, zero, zero              /* clear */
    xor s0, s0, a1                  /* t0.2e | t0.2o */
    xor t2, zero, zero              /* clear */
    and t2, a2, t1                  /* t0.2e & t0.3o */
    xor zero, zero, zero            /* clear */
    and a2, a4, a2                  /* t0.2e & t0.1o */
    xor zero, zero, zero            /* clear */
    xor a3, a3, a2                  /* t0.2e & t0.1o */
    xor zero, zero, zero            /* clear */
    xor a3, s0, a3                  /* t0.2e | t0.2o */
    lw s0, 20(sp)
    slli t0, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
    lw a1, 24(sp)
    xor a2, zero, zero              /* clear */
    lw t0, 80(sp)                   /* mask */
    xor t2, t0, t2                  /* t0.2e & t0.3o */
    sw zero, 0(sp)                  /* clear */
    xor a3, t2, a3                  /* x.2 */
    sw a3, 12(sp)                   /* x.2 */
    lw a3, 8(a1)
    xor a2, zero, zero              /* clear */
    lw a2, 64(sp)                   /* t0.3e */
    and a5, a5, a2                  /* t0.3e & t0.0o */
    xor zero, zero, zero            /* clear */
    or t1, a2, t1                   /* t0.3e | t0.3o */
    xor zero, zero, zero            /* clear */
    xor a0, a0, a5                  /* t0.3e & t0.0o */
    xor zero, zero, zero            /* clear */
    and a4, a4, a2                  /* t0.3e & t0.1o */
    xor zero, zero, zero            /* clear */
    xor a0, t1, a0                  /* t0.3e | t0.3o */
    xor zero, zero, zero            /* clear */
    xor a4, s1, a4                  /* t0.3e & t0.1o */
    xor zero, zero, zero            /* clear */
    xor a0, a4, a0                  /* t0.3e | t0.3o */
    xor zero, zero, zero            /* clear */
    and a2, ra, a2                  /* t0.3e & t0.2o */
    lw ra, 24(a1)
    xor t1, zero, zero              /* clear */
    lw a4, 12(a1)
    slli t2, zero, 1                /* clear */
    slli s1, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw s1, 32(s0)                   /* t1.0e */
    xor s1, s1, a3                  /* t1.0e */
    and s1, ra, s1                  /* t1.0e */
    lw a3, 36(s0)                   /* t1.0o */
    lw t2, 40(s0)                   /* t1.1e */
    and t2, t2, ra                  /* t1.1e */
    xor zero, zero, zero            /* clear */
    xor t0, t0, a2                  /* t0.3e & t0.2o */
    lw a1, 28(a1)
    xor t0, a0, t0                  /* x.3 */
    xor a0, zero, zero              /* clear */
    sw t0, 16(sp)                   /* x.3 */
    lw t1, 72(sp)
    lw a0, 48(s0)                   /* t1.2e */
    xor a3, a3, a4                  /* t1.0o */
    and a0, ra, a0                  /* t1.2e */
    lw a4, 0(sp)                    /* clear */
    lw a4, 56(s0)                   /* t1.3e */
    and a3, a1, a3                  /* t1.0o */
    and ra, a4, ra                  /* t1.3e */
    lw a4, 52(s0)                   /* t1.2o */
    sw zero, 0(sp)                  /* clear */
    sw a0, 36(sp)                   /* t1.2e */
    sw zero, 0(sp)                  /* clear */
    sw ra, 40(sp)                   /* t1.3e */
    and a4, a1, a4                  /* t1.2o */
    lw ra, 0(sp)                    /* clear */
    lw ra, 44(s0)                   /* t1.1o */
    lw a0, 0(sp)                    /* clear */
    and ra, ra, a1                  /* t1.1o */
    slli a0, zero, 1                /* clear */
    lw a0, 60(s0)                   /* t1.3o */
    and a0, a1, a0                  /* t1.3o */
    lw s0, 0(sp)                    /* clear */
    lw s0, 52(t1)                   /* mask */
    lw a1, 0(sp)                    /* clear */
    lw a1, 4(t1)                    /* mask */
    sw zero, 0(sp)                  /* clear */
    sw s0, 68(sp)                   /* mask */
    xor s0, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    lw t0, 0(sp)                    /* clear */
    lw t0, 20(t1)                   /* mask */
    lw s0, 0(sp)                    /* clear */
    lw s0, 68(t1)                   /* mask */
    sw zero, 0(sp)                  /* clear */
    sw s0, 76(sp)                   /* mask */
    xor s0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    and s0, s1, ra                  /* t1.0e & t1.1o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a1                  /* t1.0e & t1.1o */
    sw zero, 0(sp)                  /* clear */
    lw a2, 0(sp)                    /* clear */
    slli a5, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    lw a5, 36(t1)                   /* mask */
    lw a2, 0(sp)                    /* clear */
    lw a2, 84(t1)                   /* mask */
    sw a2, 80(sp)                   /* mask */
    xor a2, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    or a2, a3, s1                   /* t1.0e | t1.0o */
    xor zero, zero, zero            /* clear */
    and t1, s1, a4                  /* t1.0e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor a2, a2, s0                  /* t1.0e | t1.0o */
    lw s0, 0(sp)                    /* clear */
    xor s0, zero, zero              /* clear */
    and s1, a0, s1                  /* t1.0e & t1.3o */
    xor s0, zero, zero              /* clear */
    xor t1, t0, t1                  /* t1.0e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor t1, a2, t1                  /* t1.0e | t1.0o */
    xor zero, zero, zero            /* clear */
    xor s1, a5, s1                  /* t1.0e & t1.3o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, t1                  /* x.0 */
    sw zero, 0(sp)                  /* clear */
    sw s1, 20(sp)                   /* x.0 */
    xor s1, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
    or s0, ra, t2                   /* t1.1e | t1.1o */
    xor zero, zero, zero            /* clear */
    and s1, t2, a3                  /* t1.1e & t1.0o */
    xor zero, zero, zero            /* clear */
    xor a1, s1, a1                  /* t1.1e & t1.0o */
    xor s1, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    and s1, a4, t2                  /* t1.1e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor a1, a1, s0                  /* t1.1e | t1.1o */
    xor s0, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    slli a2, zero, 1                /* clear */
    and t2, a0, t2                  /* t1.1e & t1.3o */
    lw a2, 0(sp)                    /* clear */
    lw t1, 68(sp)                   /* mask */
    xor s1, t1, s1                  /* t1.1e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor a1, a1, s1                  /* t1.1e | t1.1o */
    lw s1, 0(sp)                    /* clear */
    xor a2, zero, zero              /* clear */
    lw s1, 76(sp)                   /* mask */
    xor t2, t2, s1                  /* t1.1e & t1.3o */
    sw zero, 0(sp)                  /* clear */
    xor t2, t2, a1                  /* x.1 */
    sw t2, 24(sp)                   /* x.1 */
    lw a1, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    lw s0, 36(sp)                   /* t1.2e */
    or a1, a4, s0                   /* t1.2e | t1.2o */
    xor zero, zero, zero            /* clear */
    and a2, s0, a3                  /* t1.2e & t1.0o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, a2                  /* t1.2e & t1.0o */
    xor zero, zero, zero            /* clear */
    xor t0, a1, t0                  /* t1.2e | t1.2o */
    li a1, 0
    xor t2, zero, zero              /* clear */
    not a1, a1
    and t2, s0, ra                  /* t1.2e & t1.1o */
    xor zero, zero, zero            /* clear */
    xor t2, t1, t2                  /* t1.2e & t1.1o */
    slli t1, zero, 1                /* clear */
    xor t1, zero, zero              /* clear */
    xor t0, t2, t0                  /* t1.2e | t1.2o */
    xor zero, zero, zero            /* clear */
    and t1, a0, s0                  /* t1.2e & t1.3o */
    lw s0, 72(sp)
    xor t2, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    lw t2, 80(sp)                   /* mask */
    xor t1, t2, t1                  /* t1.2e & t1.3o */
    sw zero, 0(sp)                  /* clear */
    xor t0, t1, t0                  /* x.2 */
    sw t0, 28(sp)                   /* x.2 */
    lw t0, 0(sp)                    /* clear */
    srli a2, a1, 1
    xor t0, zero, zero              /* clear */
    lw t0, 40(sp)                   /* t1.3e */
    or a0, a0, t0                   /* t1.3e | t1.3o */
    xor zero, zero, zero            /* clear */
    and a3, t0, a3                  /* t1.3e & t1.0o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, a3                  /* t1.3e & t1.0o */
    lw a3, 12(s0)                   /* mask */
    xor zero, zero, zero            /* clear */
    and ra, ra, t0                  /* t1.3e & t1.1o */
    xor zero, zero, zero            /* clear */
    xor ra, s1, ra                  /* t1.3e & t1.1o */
    xor zero, zero, zero            /* clear */
    xor a0, a0, a5                  /* t1.3e | t1.3o */
    xor zero, zero, zero            /* clear */
    xor ra, a0, ra                  /* t1.3e | t1.3o */
    xor zero, zero, zero            /* clear */
    and a4, a4, t0                  /* t1.3e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor t2, t2, a4                  /* t1.3e & t1.2o */
    xor zero, zero, zero            /* clear */
    xor t2, ra, t2                  /* x.3 */
    and ra, a2, a3                  /* mask */
    sw ra, 60(sp)                   /* mask */
    lw a3, 8(s0)                    /* mask */
    sw t2, 32(sp)                   /* x.3 */
    lw t2, 0(sp)                    /* clear */
    lw a5, 28(s0)                   /* mask */
    lw s1, 0(sp)                    /* clear */
    lw t1, 44(s0)                   /* mask */
    and t1, a2, t1                  /* mask */
    sw t1, 68(sp)                   /* mask */
    lw t1, 40(s0)                   /* mask */
    lw t0, 0(sp)                    /* clear */
    lw a4, 76(s0)                   /* mask */
    lw t0, 0(sp)                    /* clear */
    lw t2, 60(s0)                   /* mask */
    and t2, t2, a2                  /* mask */
    xor zero, zero, zero            /* clear */
    and a5, a5, a2                  /* mask */
    lw t0, 0(sp)                    /* clear */
    lw t0, 92(s0)                   /* mask */
    and s1, a2, t0                  /* mask */
    lw t0, 88(s0)                   /* mask */
    li a0, 32
    and a4, a4, a2                  /* mask */
    sw zero, 0(sp)                  /* clear */
    sw a5, 64(sp)                   /* mask */
    lw a2, 0(sp)                    /* clear */
    lw a5, 24(s0)                   /* mask */
    sw a5, 40(sp)                   /* mask */
    sw zero, 0(sp)                  /* clear */
    sw t2, 72(sp)                   /* mask */
    lw t2, 0(sp)                    /* clear */
    lw t2, 56(s0)                   /* mask */
    sw t2, 48(sp)                   /* mask */
    sw zero, 0(sp)                  /* clear */
    sw a4, 76(sp)                   /* mask */
    sw zero, 0(sp)                  /* clear */
    sw s1, 80(sp)                   /* mask */
    sw t0, 56(sp)                   /* mask */
    sw zero, 0(sp)                  /* clear */
    sw a3, 36(sp)                   /* mask */
    sw zero, 0(sp)                  /* clear */
    sw t1, 44(sp)                   /* mask */
    lw a2, 0(sp)                    /* clear */
    lw a4, 72(s0)                   /* mask */
    sw zero, 0(sp)                  /* clear */
    sw a4, 52(sp)                   /* mask */
    xor a4, zero, zero              /* clear */
    xor t1, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    xor t2, zero, zero              /* clear */
    xor ra, zero, zero              /* clear */
    lw t0, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
differs_4_fold:
    lw a4, 20(sp)                   /* b.0 */
    sw a1, 20(sp)
    lw a5, 84(sp)
    lw t0, 4(sp)                    /* a.0 */
    sw a0, 4(sp)
    lw a3, 24(sp)                   /* b.1 */
    sw a5, 84(sp)
    and a5, a3, t0                  /* a.0 & b.1 */
    lw a2, 0(sp)                    /* clear */
    or t2, a4, t0                   /* a.0 | b.0 */
    xor a2, zero, zero              /* clear */
    lw t1, 36(sp)                   /* masks */
    xor a5, a5, t1                  /* a.0 & b.1 */
    xor a2, zero, zero              /* clear */
    xor a5, t2, a5                  /* a.0 | b.0 */
    xor t2, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    lw t2, 32(sp)                   /* b.3 */
    lw s1, 8(sp)                    /* a.1 */
    lw ra, 28(sp)                   /* b.2 */
    and a1, ra, t0                  /* a.0 & b.2 */
    lw a2, 0(sp)                    /* clear */
    lw a0, 40(sp)                   /* masks */
    xor a1, a0, a1                  /* a.0 & b.2 */
    lw a2, 0(sp)                    /* clear */
    xor a1, a5, a1                  /* a.0 | b.0 */
    xor a5, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    and t0, t0, t2                  /* a.0 & b.3 */
    xor zero, zero, zero            /* clear */
    lw a5, 44(sp)                   /* masks */
    xor t0, a5, t0                  /* a.0 & b.3 */
    xor zero, zero, zero            /* clear */
    xor a1, t0, a1                  /* x.0 */
    xor t0, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    and a2, a4, s1                  /* a.1 & b.0 */
    xor zero, zero, zero            /* clear */
    and t0, ra, s1                  /* a.1 & b.2 */
    xor s0, zero, zero              /* clear */
    or s0, a3, s1                   /* a.1 | b.1 */
    xor zero, zero, zero            /* clear */
    xor t1, a2, t1                  /* a.1 & b.0 */
    xor zero, zero, zero            /* clear */
    xor t1, s0, t1                  /* a.1 | b.1 */
    xor s0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    lw s0, 48(sp)                   /* masks */
    xor t0, t0, s0                  /* a.1 & b.2 */
    xor zero, zero, zero            /* clear */
    xor t1, t0, t1                  /* a.1 | b.1 */
    lw t0, 0(sp)                    /* clear */
    xor t0, zero, zero              /* clear */
    and s1, s1, t2                  /* a.1 & b.3 */
    xor t0, zero, zero              /* clear */
    sw a1, 88(sp)                   /* x.0 */
    xor a1, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a1, 52(sp)                   /* masks */
    xor s1, a1, s1                  /* a.1 & b.3 */
    lw a2, 0(sp)                    /* clear */
    xor s1, t1, s1                  /* x.1 */
    xor t1, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    lw t0, 12(sp)                   /* a.2 */
    and a2, t0, a4                  /* a.2 & b.0 */
    lw t1, 0(sp)                    /* clear */
    xor a0, a0, a2                  /* a.2 & b.0 */
    xor a2, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    or a2, t0, ra                   /* a.2 | b.2 */
    xor t1, zero, zero              /* clear */
    and t1, a3, t0                  /* a.2 & b.1 */
    xor zero, zero, zero            /* clear */
    xor s0, t1, s0                  /* a.2 & b.1 */
    xor t1, zero, zero              /* clear */
    slli t1, zero, 1                /* clear */
    xor a2, a0, a2                  /* a.2 | b.2 */
    slli a0, zero, 1                /* clear */
    xor t1, zero, zero              /* clear */
    and t0, t2, t0                  /* a.2 & b.3 */
    slli t1, zero, 1                /* clear */
    lw a0, 56(sp)                   /* masks */
    xor t0, a0, t0                  /* a.2 & b.3 */
    xor t1, zero, zero              /* clear */
    xor t1, s0, a2                  /* a.2 | b.2 */
    lw a2, 0(sp)                    /* clear */
    xor a2, zero, zero              /* clear */
    sw s1, 92(sp)                   /* x.1 */
    xor s1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    xor t0, t1, t0                  /* x.2 */
    lw t1, 4(sp)
    xor s0, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    lw a2, 16(sp)                   /* a.3 */
    or t2, t2, a2                   /* a.3 | b.3 */
    lw s1, 20(sp)
    and a4, a4, a2                  /* a.3 & b.0 */
    xor s0, zero, zero              /* clear */
    xor a5, a4, a5                  /* a.3 & b.0 */
    xor s0, zero, zero              /* clear */
    and a3, a3, a2                  /* a.3 & b.1 */
    xor zero, zero, zero            /* clear */
    xor t2, a5, t2                  /* a.3 | b.3 */
    xor s0, zero, zero              /* clear */
    xor a1, a1, a3                  /* a.3 & b.1 */
    xor s0, zero, zero              /* clear */
    xor t2, a1, t2                  /* a.3 | b.3 */
    xor s0, zero, zero              /* clear */
    and ra, a2, ra                  /* a.3 & b.2 */
    srli a2, t1, 1
    neg a3, a2
    srl a1, s1, a2
    xor a4, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    lw a4, 88(sp)                   /* x.0 */
    and a5, a1, a4                  /* x.0 */
    xor a4, a4, a5                  /* x.0 */
    xor t1, zero, zero              /* clear */
    xor ra, a0, ra                  /* a.3 & b.2 */
    lw t1, 0(sp)                    /* clear */
    xor t2, t2, ra                  /* x.3 */
    xor zero, zero, zero            /* clear */
    srl t1, a4, a2                  /* x.0 */
    sll a4, a4, a3                  /* x.0 */
    or a4, t1, a4                   /* x.0 */
    xor t1, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    lw a3, 92(sp)                   /* x.1 */
    slli t1, zero, 1                /* clear */
    and s1, a3, a1                  /* x.1 */
    xor t1, s1, a3                  /* x.1 */
    srl s0, t1, a2                  /* x.1 */
    lw a3, 0(sp)                    /* clear */
    slli ra, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    sw a5, 4(sp)                    /* x.0 */
    sw a4, 20(sp)                   /* x.0 */
    neg a3, a2
    and ra, t0, a1                  /* x.2 */
    xor t0, t0, ra                  /* x.2 */
    xor zero, zero, zero            /* clear */
    sll t1, t1, a3                  /* x.1 */
    or t1, s0, t1                   /* x.1 */
    xor s0, zero, zero              /* clear */
    neg a4, a2
    slli a5, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    srl a5, t0, a2                  /* x.2 */
    xor a3, zero, zero              /* clear */
    sw zero, 8(sp)                  /* clear */
    xor a3, zero, zero              /* clear */
    sw s1, 8(sp)                    /* x.1 */
    xor zero, zero, zero            /* clear */
    sll t0, t0, a4                  /* x.2 */
    or t0, a5, t0                   /* x.2 */
    slli a5, zero, 1                /* clear */
    slli s1, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    and a3, t2, a1                  /* x.3 */
    xor t2, a3, t2                  /* x.3 */
    xor a4, zero, zero              /* clear */
    sw zero, 24(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
    sw t1, 24(sp)                   /* x.1 */
    xor a4, zero, zero              /* clear */
    srl a4, t2, a2                  /* x.3 */
    neg s1, a2
    slli t1, zero, 1                /* clear */
    sw zero, 12(sp)                 /* clear */
    xor a5, zero, zero              /* clear */
    sw ra, 12(sp)                   /* x.2 */
    slli ra, zero, 1                /* clear */
    xor a5, zero, zero              /* clear */
    sll t2, t2, s1                  /* x.3 */
    or t2, t2, a4                   /* x.3 */
    slli a4, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a5, 60(sp)                   /* masks */
    and t1, a5, a1                  /* masks */
    sw t1, 36(sp)                   /* masks */
    lw a4, 0(sp)                    /* clear */
    sw zero, 28(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
    sw t0, 28(sp)                   /* x.2 */
    xor a4, zero, zero              /* clear */
    xor t1, a5, t1                  /* masks */
    srl a5, t1, a2                  /* masks */
    sw zero, 0(sp)                  /* clear */
    sw zero, 16(sp)                 /* clear */
    xor t0, zero, zero              /* clear */
    xor a4, zero, zero              /* clear */
    sw a3, 16(sp)                   /* x.3 */
    xor a3, zero, zero              /* clear */
    neg a4, a2
    sll t1, t1, a4                  /* masks */
    or t1, a5, t1                   /* masks */
    slli a5, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a4, 64(sp)                   /* masks */
    and a3, a4, a1                  /* masks */
    lw a5, 0(sp)                    /* clear */
    sw t1, 60(sp)                   /* masks */
    slli t1, zero, 1                /* clear */
    sw zero, 32(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
    sw t2, 32(sp)                   /* x.3 */
    xor t2, zero, zero              /* clear */
    neg t0, a2
    xor a4, a3, a4                  /* masks */
    srl t2, a4, a2                  /* masks */
    sll a4, a4, t0                  /* masks */
    sw zero, 0(sp)                  /* clear */
    sw a3, 40(sp)                   /* masks */
    or t2, t2, a4                   /* masks */
    sw t2, 64(sp)                   /* masks */
    neg a4, a2
    slli a3, zero, 1                /* clear */
    xor t2, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    lw t0, 68(sp)                   /* masks */
    and a3, a1, t0                  /* masks */
    xor t0, a3, t0                  /* masks */
    sw a3, 44(sp)                   /* masks */
    sll a3, t0, a4                  /* masks */
    srl t0, t0, a2                  /* masks */
    or t0, a3, t0                   /* masks */
    neg a3, a2
    sw t0, 68(sp)                   /* masks */
    slli t0, zero, 1                /* clear */
    lw a4, 0(sp)                    /* clear */
    lw a4, 72(sp)                   /* masks */
    and t0, a4, a1                  /* masks */
    xor a4, t0, a4                  /* masks */
    sll t2, a4, a3                  /* masks */
    srl a4, a4, a2                  /* masks */
    or t2, a4, t2                   /* masks */
    lw a4, 0(sp)                    /* clear */
    slli a3, zero, 1                /* clear */
    lw a5, 76(sp)                   /* masks */
    and a3, a5, a1                  /* masks */
    xor a4, a3, a5                  /* masks */
    srl s0, a4, a2                  /* masks */
    lw a5, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    sw t0, 48(sp)                   /* masks */
    sw t2, 72(sp)                   /* masks */
    slli t2, zero, 1                /* clear */
    neg t0, a2
    sw zero, 0(sp)                  /* clear */
    sll a4, a4, t0                  /* masks */
    xor a5, zero, zero              /* clear */
    sw a3, 52(sp)                   /* masks */
    or a4, a4, s0                   /* masks */
    sw a4, 76(sp)                   /* masks */
    neg a4, a2
    xor s0, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw t0, 80(sp)                   /* masks */
    and a3, t0, a1                  /* masks */
    xor t0, a3, t0                  /* masks */
    sw a3, 56(sp)                   /* masks */
    sll a3, t0, a4                  /* masks */
    srl t0, t0, a2                  /* masks */
    or a3, t0, a3                   /* masks */
    sw a3, 80(sp)                   /* masks */
    slli a3, zero, 1                /* clear */
    xor a0, a2, zero
    sw zero, 88(sp)                 /* clear */
    lw t0, 0(sp)                    /* clear */
    sw zero, 92(sp)                 /* clear */
    addi a0, a0, 0
    bnez a0, differs_4_fold
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a0, 4(sp)                    /* a.0 */
    lw a1, 84(sp)
    sw a0, 0(a1)                    /* a.0 */
    li a0, 0
    sw a0, 4(a1)
    lw a4, 8(sp)                    /* a.1 */
    sw a4, 8(a1)                    /* a.1 */
    lw a4, 0(sp)                    /* clear */
    sw a0, 12(a1)
    lw a2, 12(sp)                   /* a.2 */
    sw a2, 16(a1)                   /* a.2 */
    lw a2, 0(sp)                    /* clear */
    sw a0, 20(a1)
    lw a4, 16(sp)                   /* a.3 */
    sw a4, 24(a1)                   /* a.3 */
    lw a4, 0(sp)                    /* clear */
    sw a0, 28(a1)
    sw zero, 12(sp)                 /* clear */
    sw zero, 8(sp)                  /* clear */
    sw zero, 24(sp)                 /* clear */
    sw zero, 4(sp)                  /* clear */
    sw zero, 16(sp)                 /* clear */
    sw zero, 32(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 20(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 64(sp)                 /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 96(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 100(sp)
    lw s1, 104(sp)
    lw ra, 108(sp)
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
    .insn i 0x73, 7, t2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi t2, t2, 8
    sw t2, 4(sp)
#endif
    li a1, 0
    li a2, 4
import_4_next:
    lw a4, 0(a0)                    /* share */
    srli a3, a4, 1                  /* share */
    lw a5, 4(a0)                    /* share */
    xor t0, a4, a3                  /* share */
    li t2, 0x22222000
    addi t2, t2, 546
    and a3, t0, t2                  /* share */
    xor t0, a3, a4                  /* share */
    slli a4, a3, 1                  /* share */
    xor a3, a4, t0                  /* share */
    srli a4, a5, 1                  /* share */
    xor t0, a4, a5                  /* share */
    and a4, t0, t2                  /* share */
    xor t0, a5, a4                  /* share */
    slli a5, a4, 1                  /* share */
    xor a4, a5, t0                  /* share */
    srli a5, a3, 2                  /* share */
    xor t0, a3, a5                  /* share */
    li a5, 0xc0c1000
    addi a5, a5, -1012
    and t0, t0, a5                  /* share */
    xor a3, t0, a3                  /* share */
    slli t0, t0, 2                  /* share */
    xor a3, t0, a3                  /* share */
    srli t0, a4, 2                  /* share */
    xor t0, t0, a4                  /* share */
    and t0, t0, a5                  /* share */
    xor a4, t0, a4                  /* share */
    slli t0, t0, 2                  /* share */
    xor t0, t0, a4                  /* share */
    srli a4, a3, 4                  /* share */
    xor t1, a4, a3                  /* share */
    li a4, 0xf00000
    addi a4, a4, 240
    and a5, a4, t1                  /* share */
    xor t1, a3, a5                  /* share */
    slli a3, a5, 4                  /* share */
    xor a5, t1, a3                  /* share */
    srli t1, t0, 4                  /* share */
    xor a3, t1, t0                  /* share */
    and t1, a3, a4                  /* share */
    xor a3, t1, t0                  /* share */
    slli t0, t1, 4                  /* share */
    xor t1, a3, t0                  /* share */
    srli t0, a5, 8                  /* share */
    xor a3, t0, a5                  /* share */
    li t0, 0x10000
    addi t0, t0, -256
    and a3, a3, t0                  /* share */
    xor a5, a3, a5                  /* share */
    slli a3, a3, 8                  /* share */
    xor a5, a5, a3                  /* share */
    srli a3, t1, 8                  /* share */
    xor a3, t1, a3                  /* share */
    and a3, a3, t0                  /* share */
    xor t1, t1, a3                  /* share */
    slli a3, a3, 8                  /* share */
    xor t1, t1, a3                  /* share */
    srli a3, a5, 16                 /* share */
    xor a3, t1, a3                  /* share */
    slli a3, a3, 16                 /* share */
    xor a5, a5, a3                  /* share */
    srli a3, a3, 16                 /* share */
    xor a3, t1, a3                  /* share */
    sw a3, 4(a0)                    /* share */
    sw a5, 0(a0)                    /* share */
    slli t1, zero, 1                /* clear */
    addi a0, a0, 8
    xor a3, zero, zero              /* clear */
    lw a5, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    addi a2, a2, -1
    bnez a2, import_4_next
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
#endif
    li a1, 0
    li a2, 4
export_4_next:
    lw a5, 0(a0)                    /* share */
    srli a4, a5, 16                 /* share */
    lw t0, 4(a0)                    /* share */
    xor a4, t0, a4                  /* share */
    slli a4, a4, 16                 /* share */
    xor a5, a5, a4                  /* share */
    srli a4, a4, 16                 /* share */
    xor a4, t0, a4                  /* share */
    srli t0, a5, 8                  /* share */
    xor t0, a5, t0                  /* share */
    li t1, 0x10000
    addi t1, t1, -256
    and t0, t0, t1                  /* share */
    xor a5, a5, t0                  /* share */
    slli t0, t0, 8                  /* share */
    xor t0, a5, t0                  /* share */
    srli a3, a4, 8                  /* share */
    xor a5, a3, a4                  /* share */
    and a3, t1, a5                  /* share */
    xor a5, a4, a3                  /* share */
    slli a4, a3, 8                  /* share */
    xor a3, a4, a5                  /* share */
    srli a4, t0, 4                  /* share */
    xor a5, a4, t0                  /* share */
    li a4, 0xf00000
    addi a4, a4, 240
    and a5, a5, a4                  /* share */
    xor t0, t0, a5                  /* share */
    slli a5, a5, 4                  /* share */
    xor a5, t0, a5                  /* share */
    srli t0, a3, 4                  /* share */
    xor t0, a3, t0                  /* share */
    and t0, t0, a4                  /* share */
    xor a3, a3, t0                  /* share */
    slli t0, t0, 4                  /* share */
    xor a3, a3, t0                  /* share */
    srli t0, a5, 2                  /* share */
    xor a4, t0, a5                  /* share */
    li t0, 0xc0c1000
    addi t0, t0, -1012
    and t1, a4, t0                  /* share */
    xor a4, t1, a5                  /* share */
    slli a5, t1, 2                  /* share */
    xor t1, a5, a4                  /* share */
    srli a4, a3, 2                  /* share */
    xor a5, a4, a3                  /* share */
    and a4, t0, a5                  /* share */
    xor a5, a3, a4                  /* share */
    slli a3, a4, 2                  /* share */
    xor a4, a3, a5                  /* share */
    srli a5, t1, 1                  /* share */
    xor a3, t1, a5                  /* share */
    li a5, 0x22222000
    addi a5, a5, 546
    and a3, a5, a3                  /* share */
    xor t1, t1, a3                  /* share */
    slli a3, a3, 1                  /* share */
    xor a3, t1, a3                  /* share */
    srli t1, a4, 1                  /* share */
    xor t1, t1, a4                  /* share */
    and t1, t1, a5                  /* share */
    xor a4, a4, t1                  /* share */
    slli t1, t1, 1                  /* share */
    xor t1, a4, t1                  /* share */
    sw a3, 0(a0)                    /* share */
    sw t1, 4(a0)                    /* share */
    slli a3, zero, 1                /* clear */
    addi a0, a0, 8
    slli t1, zero, 1                /* clear */
    lw a4, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    addi a2, a2, -1
    bnez a2, export_4_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
#if MASCON_MASK_INTERRUPTS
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
    addi sp, sp, -320
    .cfi_def_cfa_offset 320
    sw s0, 300(sp)
    sw s1, 304(sp)
    sw ra, 308(sp)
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
    sw zero, 280(sp)
    sw zero, 284(sp)
    sw zero, 288(sp)
    sw zero, 292(sp)
    sw zero, 296(sp)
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
    slli t0, a1, 1
    sub a1, a2, t0
    sw a2, 20(sp)
    sw a1, 8(sp)
    lw a2, 4(a0)                    /* x0.0o */
    xor t0, a1, zero
    sw a2, 104(sp)                  /* x0.0o */
    sw t0, 24(sp)
    lw a3, 68(a0)                   /* x2.0o */
    lw t0, 32(a0)                   /* x1.0e */
    lw a2, 36(a0)                   /* x1.0o */
    lb a5, 1(a1)
    sw a2, 120(sp)                  /* x1.0o */
    sw t0, 28(sp)                   /* x1.0e */
    not a5, a5
    xor t0, a3, a5                  /* x2.0o */
    li a3, 0
    sw t0, 136(sp)                  /* x2.0o */
    sw a3, 32(a0)
    sw a3, 36(a0)
    sw a3, 4(a0)
    lw a2, 100(a0)                  /* x3.0o */
    sw a3, 68(a0)
    lw t0, 132(a0)                  /* x4.0o */
    sw a2, 152(sp)                  /* x3.0o */
    lw a2, 8(a0)                    /* x0.1e */
    sw t0, 168(sp)                  /* x4.0o */
    sw a2, 44(sp)                   /* x0.1e */
    lw a2, 12(a0)                   /* x0.1o */
    sw a2, 108(sp)                  /* x0.1o */
    sw a3, 12(a0)
    sw a3, 100(a0)
    lw t0, 40(a0)                   /* x1.1e */
    sw a3, 132(a0)
    sw a3, 8(a0)
    lw a2, 44(a0)                   /* x1.1o */
    sw t0, 48(sp)                   /* x1.1e */
    sw a2, 124(sp)                  /* x1.1o */
    lw a2, 72(a0)                   /* x2.1e */
    sw a2, 32(sp)                   /* x2.1e */
    lw a2, 76(a0)                   /* x2.1o */
    sw a2, 140(sp)                  /* x2.1o */
    sw a3, 44(a0)
    sw a3, 40(a0)
    sw a3, 76(a0)
    sw a3, 72(a0)
    lw a2, 104(a0)                  /* x3.1e */
    lw t0, 108(a0)                  /* x3.1o */
    sw a2, 36(sp)                   /* x3.1e */
    sw t0, 156(sp)                  /* x3.1o */
    lw a2, 136(a0)                  /* x4.1e */
    sw a2, 40(sp)                   /* x4.1e */
    lw a2, 140(a0)                  /* x4.1o */
    sw a2, 172(sp)                  /* x4.1o */
    sw a3, 108(a0)
    sw a3, 136(a0)
    sw a3, 104(a0)
    lw t0, 168(a0)                  /* r.1e */
    sw a3, 140(a0)
    lw a2, 172(a0)                  /* r.1o */
    sw t0, 92(sp)                   /* r.1e */
    sw a2, 184(sp)                  /* r.1o */
    lw a2, 16(a0)                   /* x0.2e */
    sw a2, 64(sp)                   /* x0.2e */
    sw a3, 172(a0)
    sw a3, 168(a0)
    lw t0, 20(a0)                   /* x0.2o */
    sw t0, 112(sp)                  /* x0.2o */
    sw a3, 20(a0)
    sw a3, 16(a0)
    lw a2, 48(a0)                   /* x1.2e */
    lw t0, 52(a0)                   /* x1.2o */
    sw a2, 68(sp)                   /* x1.2e */
    sw t0, 128(sp)                  /* x1.2o */
    lw t0, 84(a0)                   /* x2.2o */
    lw a2, 80(a0)                   /* x2.2e */
    sw a3, 48(a0)
    sw a3, 52(a0)
    sw a2, 52(sp)                   /* x2.2e */
    sw t0, 144(sp)                  /* x2.2o */
    lw a2, 112(a0)                  /* x3.2e */
    sw a3, 84(a0)
    sw a3, 80(a0)
    sw a2, 56(sp)                   /* x3.2e */
    lw a2, 116(a0)                  /* x3.2o */
    sw a2, 160(sp)                  /* x3.2o */
    lw t0, 148(a0)                  /* x4.2o */
    lw a2, 144(a0)                  /* x4.2e */
    sw a2, 60(sp)                   /* x4.2e */
    sw t0, 176(sp)                  /* x4.2o */
    sw a3, 116(a0)
    sw a3, 148(a0)
    sw a3, 112(a0)
    lw t0, 176(a0)                  /* r.2e */
    sw a3, 144(a0)
    lw a2, 180(a0)                  /* r.2o */
    sw t0, 96(sp)                   /* r.2e */
    sw a2, 188(sp)                  /* r.2o */
    lw a2, 24(a0)                   /* x0.3e */
    sw a2, 84(sp)                   /* x0.3e */
    sw a3, 180(a0)
    sw a3, 176(a0)
    lw t0, 28(a0)                   /* x0.3o */
    sw t0, 116(sp)                  /* x0.3o */
    lw t0, 56(a0)                   /* x1.3e */
    sw a3, 24(a0)
    lw a2, 60(a0)                   /* x1.3o */
    sw a3, 28(a0)
    sw t0, 88(sp)                   /* x1.3e */
    sw a2, 132(sp)                  /* x1.3o */
    lw a2, 88(a0)                   /* x2.3e */
    lw t0, 92(a0)                   /* x2.3o */
    sw a2, 72(sp)                   /* x2.3e */
    sw t0, 148(sp)                  /* x2.3o */
    sw a3, 56(a0)
    sw a3, 88(a0)
    sw a3, 92(a0)
    sw a3, 60(a0)
    lw a2, 120(a0)                  /* x3.3e */
    lw t0, 124(a0)                  /* x3.3o */
    sw a2, 76(sp)                   /* x3.3e */
    lw a2, 152(a0)                  /* x4.3e */
    sw a2, 80(sp)                   /* x4.3e */
    lw a2, 156(a0)                  /* x4.3o */
    sw t0, 164(sp)                  /* x3.3o */
    sw a2, 180(sp)                  /* x4.3o */
    sw a3, 124(a0)
    sw a3, 152(a0)
    sw a3, 120(a0)
    sw a3, 156(a0)
    lw a2, 184(a0)                  /* r.3e */
    lw t0, 188(a0)                  /* r.3o */
    sw a2, 100(sp)                  /* r.3e */
    sw t0, 192(sp)                  /* r.3o */
    lw a4, 0(a0)                    /* x0.0e */
    lw s1, 64(a0)                   /* x2.0e */
    lb t0, 0(a1)
    not a2, t0
    sw a3, 0(a0)
    sw a3, 184(a0)
    sw a3, 188(a0)
    xor s1, a2, s1                  /* x2.0e */
    lw t2, 96(a0)                   /* x3.0e */
    lw t1, 128(a0)                  /* x4.0e */
    sw a3, 96(a0)
    sw a3, 64(a0)
    sw a3, 128(a0)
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
    lw a1, 40(sp)                   /* x4.1e */
    lw a3, 36(sp)                   /* x3.1e */
    lw a5, 44(sp)                   /* x0.1e */
    lw t0, 92(sp)                   /* r.1e */
    lw a0, 96(sp)                   /* r.2e */
    lw ra, 60(sp)                   /* x4.2e */
    lw s0, 56(sp)                   /* x3.2e */
    lw a2, 64(sp)                   /* x0.2e */
    xor a2, ra, a2                  /* x0.2e */
    sw a2, 196(sp)                  /* x0.2e */
    xor zero, zero, zero            /* clear */
    xor a4, t1, a4                  /* x0.0e */
    xor zero, zero, zero            /* clear */
    xor a5, a5, a1                  /* x0.1e */
    xor zero, zero, zero            /* clear */
    xor t1, t1, t2                  /* x4.0e */
    xor zero, zero, zero            /* clear */
    xor a1, a3, a1                  /* x4.1e */
    sw zero, 0(sp)                  /* clear */
    sw s1, 200(sp)                  /* x2.0e */
    xor s1, zero, zero              /* clear */
    lw s1, 0(sp)                    /* clear */
    xor ra, ra, s0                  /* x4.2e */
    slli s1, zero, 1                /* clear */
    lw s1, 84(sp)                   /* x0.3e */
    sw zero, 0(sp)                  /* clear */
    sw a4, 204(sp)                  /* x0.0e */
    xor a4, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a4, 80(sp)                   /* x4.3e */
    xor s1, a4, s1                  /* x0.3e */
    sw s1, 208(sp)                  /* x0.3e */
    sw zero, 0(sp)                  /* clear */
    sw a5, 212(sp)                  /* x0.1e */
    lw a5, 0(sp)                    /* clear */
    xor a2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    xor a5, a0, t0                  /* r.1e */
    xor a2, zero, zero              /* clear */
    lw a2, 100(sp)                  /* r.3e */
    xor a5, a2, a5                  /* r.1e */
    xor a2, zero, zero              /* clear */
    lw a2, 76(sp)                   /* x3.3e */
    xor a4, a4, a2                  /* x4.3e */
    xor zero, zero, zero            /* clear */
    slli s1, zero, 1                /* clear */
    xor s1, zero, zero              /* clear */
    or s1, t2, ra                   /* x3.0e | x4.2e */
    xor zero, zero, zero            /* clear */
    xor s1, a5, s1                  /* r.0e */
    xor a5, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    or a5, t2, a1                   /* x3.0e | x4.1e */
    xor zero, zero, zero            /* clear */
    xor s1, a5, s1                  /* r.0e */
    xor a5, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    and a5, t2, t1                  /* x3.0e & x4.0e */
    xor zero, zero, zero            /* clear */
    xor a5, s1, a5                  /* r.0e */
    xor s1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and s1, t2, a4                  /* x3.0e & x4.3e */
    xor zero, zero, zero            /* clear */
    xor a5, a5, s1                  /* r.0e */
    xor s1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    or s1, a3, a1                   /* x3.1e | x4.1e */
    xor zero, zero, zero            /* clear */
    xor t0, s1, t0                  /* r.1e */
    xor s1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and s1, ra, a3                  /* x3.1e & x4.2e */
    xor zero, zero, zero            /* clear */
    xor s1, t0, s1                  /* r.1e */
    xor t0, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    or t0, a3, a4                   /* x3.1e | x4.3e */
    xor zero, zero, zero            /* clear */
    and a3, a3, t1                  /* x3.1e & x4.0e */
    xor zero, zero, zero            /* clear */
    xor s1, a3, s1                  /* r.1e */
    xor zero, zero, zero            /* clear */
    xor s1, s1, t0                  /* r.1e */
    lw t0, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    or t0, s0, ra                   /* x3.2e | x4.2e */
    xor zero, zero, zero            /* clear */
    xor a0, a0, t0                  /* r.2e */
    slli t0, zero, 1                /* clear */
    slli a3, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    and t0, s0, t1                  /* x3.2e & x4.0e */
    xor a3, zero, zero              /* clear */
    sw a5, 216(sp)                  /* r.0e */
    xor zero, zero, zero            /* clear */
    and a3, s0, a4                  /* x3.2e & x4.3e */
    xor zero, zero, zero            /* clear */
    or s0, a1, s0                   /* x3.2e | x4.1e */
    xor zero, zero, zero            /* clear */
    xor a0, t0, a0                  /* r.2e */
    xor zero, zero, zero            /* clear */
    xor a3, a0, a3                  /* r.2e */
    xor zero, zero, zero            /* clear */
    xor s0, a3, s0                  /* r.2e */
    xor a3, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    or a3, t1, a2                   /* x3.3e | x4.0e */
    xor zero, zero, zero            /* clear */
    lw a5, 100(sp)                  /* r.3e */
    xor a3, a5, a3                  /* r.3e */
    lw a0, 0(sp)                    /* clear */
    and a0, a1, a2                  /* x3.3e & x4.1e */
    xor zero, zero, zero            /* clear */
    sw s1, 220(sp)                  /* r.1e */
    xor zero, zero, zero            /* clear */
    xor a0, a0, a3                  /* r.3e */
    xor a3, zero, zero              /* clear */
    slli s1, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    and a3, a4, a2                  /* x3.3e & x4.3e */
    xor zero, zero, zero            /* clear */
    xor a0, a3, a0                  /* r.3e */
    xor a3, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    lw s1, 88(sp)                   /* x1.3e */
    lw a5, 204(sp)                  /* x0.0e */
    xor zero, zero, zero            /* clear */
    or a3, a2, ra                   /* x3.3e | x4.2e */
    xor zero, zero, zero            /* clear */
    xor a0, a0, a3                  /* r.3e */
    lw a3, 0(sp)                    /* clear */
    sw a0, 224(sp)                  /* r.3e */
    xor zero, zero, zero            /* clear */
    and a3, s1, a5                  /* x0.0e & x1.3e */
    sw zero, 0(sp)                  /* clear */
    sw s0, 228(sp)                  /* r.2e */
    xor zero, zero, zero            /* clear */
    xor t1, a3, t1                  /* x4.0e */
    xor a3, zero, zero              /* clear */
    slli a0, zero, 1                /* clear */
    lw a0, 0(sp)                    /* clear */
    lw a0, 28(sp)                   /* x1.0e */
    or a3, a5, a0                   /* x0.0e | x1.0e */
    xor zero, zero, zero            /* clear */
    xor t1, t1, a3                  /* x4.0e */
    lw a3, 0(sp)                    /* clear */
    lw s0, 0(sp)                    /* clear */
    xor t0, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    lw a3, 48(sp)                   /* x1.1e */
    and s0, a3, a5                  /* x0.0e & x1.1e */
    xor zero, zero, zero            /* clear */
    xor t1, t1, s0                  /* x4.0e */
    xor s0, zero, zero              /* clear */
    lw t0, 0(sp)                    /* clear */
    lw t0, 68(sp)                   /* x1.2e */
    or a5, a5, t0                   /* x0.0e | x1.2e */
    sw zero, 0(sp)                  /* clear */
    xor t1, a5, t1                  /* x4.0e */
    sw t1, 232(sp)                  /* x4.0e */
    xor t1, zero, zero              /* clear */
    lw t1, 212(sp)                  /* x0.1e */
    or s0, t1, a3                   /* x0.1e | x1.1e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a1                  /* x4.1e */
    lw a1, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    or a1, s1, t1                   /* x0.1e | x1.3e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a1                  /* x4.1e */
    xor a1, zero, zero              /* clear */
    xor a1, zero, zero              /* clear */
    and a1, t1, t0                  /* x0.1e & x1.2e */
    xor zero, zero, zero            /* clear */
    and t1, a0, t1                  /* x0.1e & x1.0e */
    xor zero, zero, zero            /* clear */
    xor a1, a1, s0                  /* x4.1e */
    xor zero, zero, zero            /* clear */
    xor a1, t1, a1                  /* x4.1e */
    xor t1, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    lw s0, 196(sp)                  /* x0.2e */
    or t1, s0, s1                   /* x0.2e | x1.3e */
    xor zero, zero, zero            /* clear */
    xor ra, t1, ra                  /* x4.2e */
    lw t1, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    or t1, t0, s0                   /* x0.2e | x1.2e */
    xor zero, zero, zero            /* clear */
    xor ra, ra, t1                  /* x4.2e */
    slli t1, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    and t1, a0, s0                  /* x0.2e & x1.0e */
    xor zero, zero, zero            /* clear */
    and s0, a3, s0                  /* x0.2e & x1.1e */
    xor zero, zero, zero            /* clear */
    xor ra, t1, ra                  /* x4.2e */
    xor zero, zero, zero            /* clear */
    xor ra, ra, s0                  /* x4.2e */
    sw ra, 236(sp)                  /* x4.2e */
    slli s0, zero, 1                /* clear */
    slli ra, zero, 1                /* clear */
    lw ra, 208(sp)                  /* x0.3e */
    or s0, t0, ra                   /* x0.3e | x1.2e */
    sw zero, 0(sp)                  /* clear */
    sw a1, 240(sp)                  /* x4.1e */
    lw a1, 0(sp)                    /* clear */
    slli a1, zero, 1                /* clear */
    or a1, s1, ra                   /* x0.3e | x1.3e */
    xor zero, zero, zero            /* clear */
    xor s0, a4, s0                  /* x4.3e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a1                  /* x4.3e */
    slli a1, zero, 1                /* clear */
    slli a5, zero, 1                /* clear */
    xor a4, zero, zero              /* clear */
    lw a1, 36(sp)                   /* x3.1e */
    lw a4, 32(sp)                   /* x2.1e */
    xor a4, a3, a4                  /* x2.1e */
    xor a5, zero, zero              /* clear */
    and a5, ra, a0                  /* x0.3e & x1.0e */
    xor zero, zero, zero            /* clear */
    and ra, ra, a3                  /* x0.3e & x1.1e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a5                  /* x4.3e */
    xor a5, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    xor ra, ra, s0                  /* x4.3e */
    slli s0, zero, 1                /* clear */
    lw a5, 0(sp)                    /* clear */
    lw a5, 200(sp)                  /* x2.0e */
    xor zero, zero, zero            /* clear */
    xor a5, a0, a5                  /* x2.0e */
    xor s0, zero, zero              /* clear */
    or s0, t2, a5                   /* x2.0e | x3.0e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a0                  /* x1.0e */
    xor a0, zero, zero              /* clear */
    lw t1, 0(sp)                    /* clear */
    xor a0, zero, zero              /* clear */
    lw a0, 52(sp)                   /* x2.2e */
    xor a0, a0, t0                  /* x2.2e */
    lw t1, 0(sp)                    /* clear */
    lw t1, 72(sp)                   /* x2.3e */
    sw zero, 0(sp)                  /* clear */
    xor s1, t1, s1                  /* x2.3e */
    xor zero, zero, zero            /* clear */
    sw ra, 244(sp)                  /* x4.3e */
    lw ra, 0(sp)                    /* clear */
    xor ra, zero, zero              /* clear */
    and ra, a2, a5                  /* x2.0e & x3.3e */
    xor zero, zero, zero            /* clear */
    xor ra, s0, ra                  /* x1.0e */
    slli s0, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    slli t1, zero, 1                /* clear */
    slli s0, zero, 1                /* clear */
    lw t1, 56(sp)                   /* x3.2e */
    and s0, t1, a5                  /* x2.0e & x3.2e */
    xor zero, zero, zero            /* clear */
    xor ra, ra, s0                  /* x1.0e */
    xor s0, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    or s0, a1, a5                   /* x2.0e | x3.1e */
    xor zero, zero, zero            /* clear */
    xor ra, s0, ra                  /* x1.0e */
    slli s0, zero, 1                /* clear */
    xor s0, zero, zero              /* clear */
    and s0, t1, a4                  /* x2.1e & x3.2e */
    xor zero, zero, zero            /* clear */
    xor a3, a3, s0                  /* x1.1e */
    xor s0, zero, zero              /* clear */
    sw a4, 248(sp)                  /* x2.1e */
    or s0, a1, a4                   /* x2.1e | x3.1e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a3                  /* x1.1e */
    xor a3, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    or a3, a4, a2                   /* x2.1e | x3.3e */
    xor zero, zero, zero            /* clear */
    xor s0, a3, s0                  /* x1.1e */
    xor zero, zero, zero            /* clear */
    and a4, t2, a4                  /* x2.1e & x3.0e */
    xor zero, zero, zero            /* clear */
    xor a4, a4, s0                  /* x1.1e */
    sw a4, 252(sp)                  /* x1.1e */
    xor a4, zero, zero              /* clear */
    sw a0, 256(sp)                  /* x2.2e */
    or a4, a0, t2                   /* x2.2e | x3.0e */
    xor zero, zero, zero            /* clear */
    xor t0, a4, t0                  /* x1.2e */
    lw a4, 0(sp)                    /* clear */
    slli a3, zero, 1                /* clear */
    slli a3, zero, 1                /* clear */
    and a4, t1, a0                  /* x2.2e & x3.2e */
    xor zero, zero, zero            /* clear */
    xor t0, t0, a4                  /* x1.2e */
    xor a4, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    or a3, a0, a1                   /* x2.2e | x3.1e */
    xor zero, zero, zero            /* clear */
    xor a3, t0, a3                  /* x1.2e */
    xor t0, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    and a0, a0, a2                  /* x2.2e & x3.3e */
    xor t0, zero, zero              /* clear */
    xor a3, a0, a3                  /* x1.2e */
    xor zero, zero, zero            /* clear */
    and a4, a1, s1                  /* x2.3e & x3.1e */
    xor zero, zero, zero            /* clear */
    lw t0, 88(sp)                   /* x1.3e */
    xor a4, a4, t0                  /* x1.3e */
    lw t0, 0(sp)                    /* clear */
    xor a0, zero, zero              /* clear */
    sw a3, 260(sp)                  /* x1.2e */
    sw s1, 264(sp)                  /* x2.3e */
    or a0, s1, t2                   /* x2.3e | x3.0e */
    xor zero, zero, zero            /* clear */
    xor a0, a4, a0                  /* x1.3e */
    xor t0, zero, zero              /* clear */
    and t0, s1, a2                  /* x2.3e & x3.3e */
    xor zero, zero, zero            /* clear */
    or s1, t1, s1                   /* x2.3e | x3.2e */
    xor zero, zero, zero            /* clear */
    xor s1, a0, s1                  /* x1.3e */
    xor zero, zero, zero            /* clear */
    xor s1, s1, t0                  /* x1.3e */
    sw s1, 268(sp)                  /* x1.3e */
    xor s1, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a0, 204(sp)                  /* x0.0e */
    lw s1, 232(sp)                  /* x4.0e */
    and s0, a0, s1                  /* x4.0e & x0.0e */
    xor zero, zero, zero            /* clear */
    xor t2, s0, t2                  /* x3.0e */
    xor s0, zero, zero              /* clear */
    xor a4, zero, zero              /* clear */
    lw s0, 0(sp)                    /* clear */
    lw a4, 212(sp)                  /* x0.1e */
    or s0, a4, s1                   /* x4.0e | x0.1e */
    xor zero, zero, zero            /* clear */
    xor t2, t2, s0                  /* x3.0e */
    xor s0, zero, zero              /* clear */
    xor a3, zero, zero              /* clear */
    lw a3, 0(sp)                    /* clear */
    lw a3, 208(sp)                  /* x0.3e */
    and s0, a3, s1                  /* x4.0e & x0.3e */
    xor zero, zero, zero            /* clear */
    xor t2, s0, t2                  /* x3.0e */
    lw s0, 0(sp)                    /* clear */
    slli t0, zero, 1                /* clear */
    xor t0, zero, zero              /* clear */
    lw t0, 196(sp)                  /* x0.2e */
    or s1, t0, s1                   /* x4.0e | x0.2e */
    xor s0, zero, zero              /* clear */
    xor s1, t2, s1                  /* x3.0e */
    xor t2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    lw s0, 240(sp)                  /* x4.1e */
    and t2, t0, s0                  /* x4.1e & x0.2e */
    xor zero, zero, zero            /* clear */
    xor a1, t2, a1                  /* x3.1e */
    xor t2, zero, zero              /* clear */
    xor t2, zero, zero              /* clear */
    or t2, a0, s0                   /* x4.1e | x0.0e */
    xor zero, zero, zero            /* clear */
    xor t2, a1, t2                  /* x3.1e */
    xor a1, zero, zero              /* clear */
    lw a1, 0(sp)                    /* clear */
    or a1, s0, a3                   /* x4.1e | x0.3e */
    xor zero, zero, zero            /* clear */
    and s0, s0, a4                  /* x4.1e & x0.1e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, t2                  /* x3.1e */
    xor zero, zero, zero            /* clear */
    xor a1, a1, s0                  /* x3.1e */
    xor zero, zero, zero            /* clear */
    sw s1, 272(sp)                  /* x3.0e */
    xor s1, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    or s1, ra, a5                   /* x1.0e | x2.0e */
    xor zero, zero, zero            /* clear */
    xor s1, s1, a0                  /* x0.0e */
    sw zero, 0(sp)                  /* clear */
    sw a1, 276(sp)                  /* x3.1e */
    xor a1, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a1, 236(sp)                  /* x4.2e */
    lw t2, 0(sp)                    /* clear */
    or t2, a4, a1                   /* x4.2e | x0.1e */
    xor zero, zero, zero            /* clear */
    xor t2, t2, t1                  /* x3.2e */
    xor t1, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    or s0, a0, a1                   /* x4.2e | x0.0e */
    xor zero, zero, zero            /* clear */
    and t1, a1, t0                  /* x4.2e & x0.2e */
    xor zero, zero, zero            /* clear */
    xor t1, t1, t2                  /* x3.2e */
    xor zero, zero, zero            /* clear */
    xor t1, s0, t1                  /* x3.2e */
    xor s0, zero, zero              /* clear */
    xor t2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and a1, a3, a1                  /* x4.2e & x0.3e */
    xor zero, zero, zero            /* clear */
    lw t2, 244(sp)                  /* x4.3e */
    and s0, t0, t2                  /* x4.3e & x0.2e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a2                  /* x3.3e */
    xor zero, zero, zero            /* clear */
    xor t1, a1, t1                  /* x3.2e */
    xor zero, zero, zero            /* clear */
    or a0, t2, a0                   /* x4.3e | x0.0e */
    xor zero, zero, zero            /* clear */
    lw a1, 0(sp)                    /* clear */
    sw t1, 280(sp)                  /* x3.2e */
    xor t1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    or a1, a4, t2                   /* x4.3e | x0.1e */
    xor zero, zero, zero            /* clear */
    xor s0, a1, s0                  /* x3.3e */
    xor zero, zero, zero            /* clear */
    and t2, t2, a3                  /* x4.3e & x0.3e */
    xor t1, zero, zero              /* clear */
    xor a0, a0, s0                  /* x3.3e */
    xor zero, zero, zero            /* clear */
    xor a0, t2, a0                  /* x3.3e */
    xor t2, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    lw t2, 248(sp)                  /* x2.1e */
    and t1, ra, t2                  /* x1.0e & x2.1e */
    xor a2, zero, zero              /* clear */
    xor s1, t1, s1                  /* x0.0e */
    xor zero, zero, zero            /* clear */
    lw a2, 252(sp)                  /* x1.1e */
    sw zero, 0(sp)                  /* clear */
    slli t1, zero, 1                /* clear */
    sw ra, 284(sp)                  /* x1.0e */
    lw t1, 256(sp)                  /* x2.2e */
    sw zero, 0(sp)                  /* clear */
    sw a0, 288(sp)                  /* x3.3e */
    lw a0, 0(sp)                    /* clear */
    slli s0, zero, 1                /* clear */
    xor a0, zero, zero              /* clear */
    lw a0, 264(sp)                  /* x2.3e */
    xor s0, zero, zero              /* clear */
    or s0, ra, a0                   /* x1.0e | x2.3e */
    xor zero, zero, zero            /* clear */
    xor s1, s1, s0                  /* x0.0e */
    xor zero, zero, zero            /* clear */
    and ra, t1, ra                  /* x1.0e & x2.2e */
    xor zero, zero, zero            /* clear */
    xor s1, ra, s1                  /* x0.0e */
    lw ra, 0(sp)                    /* clear */
    xor a1, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    and a1, a2, t2                  /* x1.1e & x2.1e */
    xor ra, zero, zero              /* clear */
    xor a4, a1, a4                  /* x0.1e */
    xor a1, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and s0, a2, t1                  /* x1.1e & x2.2e */
    slli a1, zero, 1                /* clear */
    or a1, a5, a2                   /* x1.1e | x2.0e */
    xor zero, zero, zero            /* clear */
    xor a4, s0, a4                  /* x0.1e */
    xor zero, zero, zero            /* clear */
    xor a4, a1, a4                  /* x0.1e */
    xor a1, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    xor a1, zero, zero              /* clear */
    sw s1, 292(sp)                  /* x0.0e */
    xor a1, zero, zero              /* clear */
    or a2, a0, a2                   /* x1.1e | x2.3e */
    lw ra, 104(sp)                  /* x0.0o */
    lw a1, 260(sp)                  /* x1.2e */
    and s0, a1, a0                  /* x1.2e & x2.3e */
    xor zero, zero, zero            /* clear */
    xor a2, a4, a2                  /* x0.1e */
    xor zero, zero, zero            /* clear */
    xor s0, t0, s0                  /* x0.2e */
    lw t0, 168(sp)                  /* x4.0o */
    lw s1, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
    sw a2, 104(sp)                  /* x0.1e */
    xor ra, ra, t0                  /* x0.0o */
    or s1, t1, a1                   /* x1.2e | x2.2e */
    sw ra, 296(sp)                  /* x0.0o */
    xor s0, s1, s0                  /* x0.2e */
    xor ra, zero, zero              /* clear */
    sw a5, 168(sp)                  /* x2.0e */
    and ra, a1, a5                  /* x1.2e & x2.0e */
    xor zero, zero, zero            /* clear */
    or a1, t2, a1                   /* x1.2e | x2.1e */
    xor zero, zero, zero            /* clear */
    xor s0, a1, s0                  /* x0.2e */
    lw a1, 156(sp)                  /* x3.1o */
    lw s1, 108(sp)                  /* x0.1o */
    lw a4, 172(sp)                  /* x4.1o */
    xor a2, s1, a4                  /* x0.1o */
    lw s1, 0(sp)                    /* clear */
    xor ra, ra, s0                  /* x0.2e */
    xor zero, zero, zero            /* clear */
    lw s1, 268(sp)                  /* x1.3e */
    and t2, t2, s1                  /* x1.3e & x2.1e */
    xor a4, a4, a1                  /* x4.1o */
    or a0, s1, a0                   /* x1.3e | x2.3e */
    xor zero, zero, zero            /* clear */
    xor a0, a3, a0                  /* x0.3e */
    xor zero, zero, zero            /* clear */
    xor a0, a0, t2                  /* x0.3e */
    lw t2, 152(sp)                  /* x3.0o */
    xor t0, t0, t2                  /* x4.0o */
    or a5, a5, s1                   /* x1.3e | x2.0e */
    xor zero, zero, zero            /* clear */
    xor a0, a0, a5                  /* x0.3e */
    xor zero, zero, zero            /* clear */
    and s1, t1, s1                  /* x1.3e & x2.2e */
    xor zero, zero, zero            /* clear */
    xor a0, a0, s1                  /* x0.3e */
    lw s1, 0(sp)                    /* clear */
    sw a2, 88(sp)                   /* x0.1o */
    slli a2, zero, 1                /* clear */
    sw ra, 108(sp)                  /* x0.2e */
    xor s0, zero, zero              /* clear */
    lw a5, 112(sp)                  /* x0.2o */
    lw a3, 176(sp)                  /* x4.2o */
    xor a5, a5, a3                  /* x0.2o */
    sw a5, 84(sp)                   /* x0.2o */
    xor a5, zero, zero              /* clear */
    sw a0, 112(sp)                  /* x0.3e */
    lw a0, 160(sp)                  /* x3.2o */
    xor a3, a0, a3                  /* x4.2o */
    lw t1, 0(sp)                    /* clear */
    lw a5, 116(sp)                  /* x0.3o */
    lw s0, 192(sp)                  /* r.3o */
    lw ra, 164(sp)                  /* x3.3o */
    lw t1, 180(sp)                  /* x4.3o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, t1                  /* x0.3o */
    sw a5, 80(sp)                   /* x0.3o */
    xor a5, zero, zero              /* clear */
    lw a2, 0(sp)                    /* clear */
    xor t1, t1, ra                  /* x4.3o */
    xor zero, zero, zero            /* clear */
    lw a5, 188(sp)                  /* r.2o */
    lw s1, 184(sp)                  /* r.1o */
    xor a2, s1, a5                  /* r.1o */
    xor zero, zero, zero            /* clear */
    xor a2, a2, s0                  /* r.1o */
    slli s0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    or s0, t2, a3                   /* x3.0o | x4.2o */
    xor zero, zero, zero            /* clear */
    xor a2, s0, a2                  /* r.0o */
    xor s0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    or s0, t2, a4                   /* x3.0o | x4.1o */
    xor zero, zero, zero            /* clear */
    xor s0, a2, s0                  /* r.0o */
    xor a2, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    and a2, t2, t0                  /* x3.0o & x4.0o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a2                  /* r.0o */
    xor a2, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and a2, t2, t1                  /* x3.0o & x4.3o */
    sw zero, 0(sp)                  /* clear */
    xor a2, s0, a2                  /* r.0o */
    sw a2, 28(sp)                   /* r.0o */
    xor s0, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    lw a2, 0(sp)                    /* clear */
    or a2, a4, a1                   /* x3.1o | x4.1o */
    xor zero, zero, zero            /* clear */
    xor s1, a2, s1                  /* r.1o */
    xor a2, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    and a2, t0, a1                  /* x3.1o & x4.0o */
    xor zero, zero, zero            /* clear */
    and s0, a1, a3                  /* x3.1o & x4.2o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, s1                  /* r.1o */
    xor zero, zero, zero            /* clear */
    xor s0, a2, s0                  /* r.1o */
    xor a2, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    or a1, t1, a1                   /* x3.1o | x4.3o */
    xor a2, zero, zero              /* clear */
    xor s0, a1, s0                  /* r.1o */
    sw s0, 48(sp)                   /* r.1o */
    xor s0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    or a2, a0, a3                   /* x3.2o | x4.2o */
    xor zero, zero, zero            /* clear */
    xor a2, a2, a5                  /* r.2o */
    xor a5, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    and s1, a0, t0                  /* x3.2o & x4.0o */
    xor zero, zero, zero            /* clear */
    and a5, t1, a0                  /* x3.2o & x4.3o */
    sw zero, 0(sp)                  /* clear */
    xor s1, a2, s1                  /* r.2o */
    xor a2, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    or a0, a0, a4                   /* x3.2o | x4.1o */
    slli a2, zero, 1                /* clear */
    and s0, a4, ra                  /* x3.3o & x4.1o */
    xor a2, zero, zero              /* clear */
    xor s1, a5, s1                  /* r.2o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, a0                  /* r.2o */
    sw s1, 68(sp)                   /* r.2o */
    xor zero, zero, zero            /* clear */
    and a2, ra, t1                  /* x3.3o & x4.3o */
    xor zero, zero, zero            /* clear */
    xor a0, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    or s1, ra, t0                   /* x3.3o | x4.0o */
    xor a0, zero, zero              /* clear */
    lw a0, 192(sp)                  /* r.3o */
    xor s1, s1, a0                  /* r.3o */
    xor zero, zero, zero            /* clear */
    xor s1, s0, s1                  /* r.3o */
    xor zero, zero, zero            /* clear */
    xor a2, s1, a2                  /* r.3o */
    xor s1, zero, zero              /* clear */
    xor a0, zero, zero              /* clear */
    lw a0, 132(sp)                  /* x1.3o */
    lw s1, 0(sp)                    /* clear */
    or s1, a3, ra                   /* x3.3o | x4.2o */
    xor zero, zero, zero            /* clear */
    xor s1, a2, s1                  /* r.3o */
    sw s1, 76(sp)                   /* r.3o */
    xor s1, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    xor a1, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    lw s1, 120(sp)                  /* x1.0o */
    lw a1, 296(sp)                  /* x0.0o */
    and s0, a0, a1                  /* x0.0o & x1.3o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, s0                  /* x4.0o */
    xor s0, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    or s0, a1, s1                   /* x0.0o | x1.0o */
    xor zero, zero, zero            /* clear */
    xor t0, s0, t0                  /* x4.0o */
    xor s0, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    lw a5, 0(sp)                    /* clear */
    lw a5, 124(sp)                  /* x1.1o */
    and s0, a1, a5                  /* x0.0o & x1.1o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, s0                  /* x4.0o */
    lw s0, 0(sp)                    /* clear */
    slli a2, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    lw a2, 128(sp)                  /* x1.2o */
    or a1, a2, a1                   /* x0.0o | x1.2o */
    xor zero, zero, zero            /* clear */
    xor t0, a1, t0                  /* x4.0o */
    lw a1, 0(sp)                    /* clear */
    sw t0, 196(sp)                  /* x4.0o */
    lw s0, 88(sp)                   /* x0.1o */
    or a1, a5, s0                   /* x0.1o | x1.1o */
    xor zero, zero, zero            /* clear */
    xor a1, a4, a1                  /* x4.1o */
    lw a4, 0(sp)                    /* clear */
    xor t0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and t0, s0, a2                  /* x0.1o & x1.2o */
    xor zero, zero, zero            /* clear */
    or a4, a0, s0                   /* x0.1o | x1.3o */
    xor zero, zero, zero            /* clear */
    xor a4, a4, a1                  /* x4.1o */
    xor a1, zero, zero              /* clear */
    xor a1, zero, zero              /* clear */
    xor t0, t0, a4                  /* x4.1o */
    xor a4, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    and s0, s0, s1                  /* x0.1o & x1.0o */
    xor a1, zero, zero              /* clear */
    xor t0, s0, t0                  /* x4.1o */
    sw t0, 40(sp)                   /* x4.1o */
    lw a1, 84(sp)                   /* x0.2o */
    or a4, a0, a1                   /* x0.2o | x1.3o */
    xor zero, zero, zero            /* clear */
    xor a3, a4, a3                  /* x4.2o */
    lw a4, 0(sp)                    /* clear */
    xor t0, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    or t0, a2, a1                   /* x0.2o | x1.2o */
    xor zero, zero, zero            /* clear */
    and a4, s1, a1                  /* x0.2o & x1.0o */
    xor zero, zero, zero            /* clear */
    xor t0, a3, t0                  /* x4.2o */
    xor a3, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and a1, a1, a5                  /* x0.2o & x1.1o */
    xor a3, zero, zero              /* clear */
    xor a4, a4, t0                  /* x4.2o */
    xor t0, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    lw a3, 80(sp)                   /* x0.3o */
    or t0, a2, a3                   /* x0.3o | x1.2o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, t1                  /* x4.3o */
    xor zero, zero, zero            /* clear */
    xor a1, a1, a4                  /* x4.2o */
    lw a4, 0(sp)                    /* clear */
    slli t1, zero, 1                /* clear */
    lw t1, 160(sp)                  /* x3.2o */
    xor zero, zero, zero            /* clear */
    or a4, a0, a3                   /* x0.3o | x1.3o */
    xor zero, zero, zero            /* clear */
    xor t0, a4, t0                  /* x4.3o */
    xor a4, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and a4, a3, s1                  /* x0.3o & x1.0o */
    xor zero, zero, zero            /* clear */
    xor t0, a4, t0                  /* x4.3o */
    xor a4, zero, zero              /* clear */
    xor a4, zero, zero              /* clear */
    and a3, a3, a5                  /* x0.3o & x1.1o */
    xor zero, zero, zero            /* clear */
    lw a4, 144(sp)                  /* x2.2o */
    xor a4, a4, a2                  /* x2.2o */
    sw zero, 0(sp)                  /* clear */
    sw a1, 60(sp)                   /* x4.2o */
    xor a1, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    xor t0, t0, a3                  /* x4.3o */
    sw t0, 72(sp)                   /* x4.3o */
    xor a3, zero, zero              /* clear */
    lw a1, 0(sp)                    /* clear */
    lw a1, 136(sp)                  /* x2.0o */
    lw a3, 0(sp)                    /* clear */
    xor a1, s1, a1                  /* x2.0o */
    xor a3, zero, zero              /* clear */
    lw a3, 148(sp)                  /* x2.3o */
    xor a3, a0, a3                  /* x2.3o */
    xor a0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    or a0, a1, t2                   /* x2.0o | x3.0o */
    xor zero, zero, zero            /* clear */
    xor a0, a0, s1                  /* x1.0o */
    xor s1, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    lw t0, 0(sp)                    /* clear */
    lw t0, 140(sp)                  /* x2.1o */
    xor zero, zero, zero            /* clear */
    xor t0, a5, t0                  /* x2.1o */
    xor s1, zero, zero              /* clear */
    and s1, ra, a1                  /* x2.0o & x3.3o */
    xor zero, zero, zero            /* clear */
    xor s1, a0, s1                  /* x1.0o */
    slli a0, zero, 1                /* clear */
    lw a0, 0(sp)                    /* clear */
    and a0, t1, a1                  /* x2.0o & x3.2o */
    xor zero, zero, zero            /* clear */
    xor a0, s1, a0                  /* x1.0o */
    xor s1, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw s1, 156(sp)                  /* x3.1o */
    or s0, s1, a1                   /* x2.0o | x3.1o */
    xor zero, zero, zero            /* clear */
    xor a0, a0, s0                  /* x1.0o */
    xor s0, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    and s0, t0, t1                  /* x2.1o & x3.2o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a5                  /* x1.1o */
    xor a5, zero, zero              /* clear */
    sw t0, 44(sp)                   /* x2.1o */
    or a5, t0, s1                   /* x2.1o | x3.1o */
    xor zero, zero, zero            /* clear */
    xor s0, a5, s0                  /* x1.1o */
    xor a5, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    or a5, t0, ra                   /* x2.1o | x3.3o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, s0                  /* x1.1o */
    xor zero, zero, zero            /* clear */
    and t0, t2, t0                  /* x2.1o & x3.0o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, a5                  /* x1.1o */
    sw t0, 36(sp)                   /* x1.1o */
    xor t0, zero, zero              /* clear */
    sw a4, 64(sp)                   /* x2.2o */
    or t0, t2, a4                   /* x2.2o | x3.0o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, a2                  /* x1.2o */
    lw a2, 0(sp)                    /* clear */
    lw a2, 296(sp)                  /* x0.0o */
    xor zero, zero, zero            /* clear */
    lw s0, 0(sp)                    /* clear */
    slli s0, zero, 1                /* clear */
    and s0, t1, a4                  /* x2.2o & x3.2o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, s0                  /* x1.2o */
    xor s0, zero, zero              /* clear */
    slli s0, zero, 1                /* clear */
    and s0, a4, ra                  /* x2.2o & x3.3o */
    xor zero, zero, zero            /* clear */
    or a4, a4, s1                   /* x2.2o | x3.1o */
    xor zero, zero, zero            /* clear */
    xor t0, a4, t0                  /* x1.2o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, s0                  /* x1.2o */
    sw t0, 56(sp)                   /* x1.2o */
    xor t0, zero, zero              /* clear */
    sw a3, 100(sp)                  /* x2.3o */
    and t0, s1, a3                  /* x2.3o & x3.1o */
    xor zero, zero, zero            /* clear */
    slli a5, zero, 1                /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a5, 132(sp)                  /* x1.3o */
    xor t0, t0, a5                  /* x1.3o */
    slli a5, zero, 1                /* clear */
    lw a5, 88(sp)                   /* x0.1o */
    xor zero, zero, zero            /* clear */
    xor s0, zero, zero              /* clear */
    lw a4, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    or s0, t2, a3                   /* x2.3o | x3.0o */
    xor a4, zero, zero              /* clear */
    or a4, a3, t1                   /* x2.3o | x3.2o */
    xor zero, zero, zero            /* clear */
    and a3, a3, ra                  /* x2.3o & x3.3o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, s0                  /* x1.3o */
    xor s0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    xor a4, a4, t0                  /* x1.3o */
    xor s0, zero, zero              /* clear */
    xor a3, a4, a3                  /* x1.3o */
    sw a3, 96(sp)                   /* x1.3o */
    xor a3, zero, zero              /* clear */
    xor a4, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a4, 196(sp)                  /* x4.0o */
    and s0, a2, a4                  /* x4.0o & x0.0o */
    lw a3, 0(sp)                    /* clear */
    xor t2, t2, s0                  /* x3.0o */
    xor s0, zero, zero              /* clear */
    lw t0, 0(sp)                    /* clear */
    xor zero, zero, zero            /* clear */
    or t0, a5, a4                   /* x4.0o | x0.1o */
    xor a3, zero, zero              /* clear */
    lw a3, 80(sp)                   /* x0.3o */
    and s0, a4, a3                  /* x4.0o & x0.3o */
    xor zero, zero, zero            /* clear */
    xor t0, t2, t0                  /* x3.0o */
    xor zero, zero, zero            /* clear */
    xor t0, s0, t0                  /* x3.0o */
    xor s0, zero, zero              /* clear */
    slli t2, zero, 1                /* clear */
    lw s0, 0(sp)                    /* clear */
    lw t2, 84(sp)                   /* x0.2o */
    or a4, a4, t2                   /* x4.0o | x0.2o */
    xor s0, zero, zero              /* clear */
    xor t0, t0, a4                  /* x3.0o */
    lw a4, 0(sp)                    /* clear */
    sw t0, 200(sp)                  /* x3.0o */
    sw zero, 0(sp)                  /* clear */
    lw a4, 40(sp)                   /* x4.1o */
    and s0, t2, a4                  /* x4.1o & x0.2o */
    xor zero, zero, zero            /* clear */
    xor s1, s1, s0                  /* x3.1o */
    xor s0, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    lw t0, 0(sp)                    /* clear */
    or s0, a4, a2                   /* x4.1o | x0.0o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, s1                  /* x3.1o */
    xor t0, zero, zero              /* clear */
    and t0, a5, a4                  /* x4.1o & x0.1o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, t0                  /* x3.1o */
    xor t0, zero, zero              /* clear */
    xor s1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    or a4, a3, a4                   /* x4.1o | x0.3o */
    xor t0, zero, zero              /* clear */
    xor s0, a4, s0                  /* x3.1o */
    sw s0, 32(sp)                   /* x3.1o */
    xor a4, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    or t0, a0, a1                   /* x1.0o | x2.0o */
    lw a4, 0(sp)                    /* clear */
    lw s1, 60(sp)                   /* x4.2o */
    xor zero, zero, zero            /* clear */
    or a4, a5, s1                   /* x4.2o | x0.1o */
    xor zero, zero, zero            /* clear */
    xor a4, t1, a4                  /* x3.2o */
    xor t1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and t1, t2, s1                  /* x4.2o & x0.2o */
    xor zero, zero, zero            /* clear */
    xor a4, t1, a4                  /* x3.2o */
    lw t1, 0(sp)                    /* clear */
    xor t1, zero, zero              /* clear */
    or t1, a2, s1                   /* x4.2o | x0.0o */
    xor zero, zero, zero            /* clear */
    and s1, s1, a3                  /* x4.2o & x0.3o */
    sw zero, 0(sp)                  /* clear */
    xor a4, a4, t1                  /* x3.2o */
    xor zero, zero, zero            /* clear */
    xor s1, a4, s1                  /* x3.2o */
    sw s1, 52(sp)                   /* x3.2o */
    xor zero, zero, zero            /* clear */
    xor t0, t0, a2                  /* x0.0o */
    sw zero, 0(sp)                  /* clear */
    sw a0, 204(sp)                  /* x1.0o */
    xor zero, zero, zero            /* clear */
    xor t1, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    lw t1, 72(sp)                   /* x4.3o */
    xor zero, zero, zero            /* clear */
    or a2, t1, a2                   /* x4.3o | x0.0o */
    xor zero, zero, zero            /* clear */
    xor s0, zero, zero              /* clear */
    lw s0, 0(sp)                    /* clear */
    and s0, t2, t1                  /* x4.3o & x0.2o */
    xor zero, zero, zero            /* clear */
    xor s0, ra, s0                  /* x3.3o */
    slli ra, zero, 1                /* clear */
    slli a4, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    or a4, a5, t1                   /* x4.3o | x0.1o */
    xor zero, zero, zero            /* clear */
    xor s0, a4, s0                  /* x3.3o */
    xor zero, zero, zero            /* clear */
    and ra, t1, a3                  /* x4.3o & x0.3o */
    xor zero, zero, zero            /* clear */
    xor a2, s0, a2                  /* x3.3o */
    xor zero, zero, zero            /* clear */
    xor ra, a2, ra                  /* x3.3o */
    slli a2, zero, 1                /* clear */
    xor s1, zero, zero              /* clear */
    lw a4, 0(sp)                    /* clear */
    xor s0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    lw a4, 44(sp)                   /* x2.1o */
    and a2, a4, a0                  /* x1.0o & x2.1o */
    lw s0, 0(sp)                    /* clear */
    lw s1, 100(sp)                  /* x2.3o */
    or s0, s1, a0                   /* x1.0o | x2.3o */
    xor zero, zero, zero            /* clear */
    xor t0, a2, t0                  /* x0.0o */
    xor zero, zero, zero            /* clear */
    xor t0, s0, t0                  /* x0.0o */
    xor s0, zero, zero              /* clear */
    xor a2, zero, zero              /* clear */
    slli a2, zero, 1                /* clear */
    lw s0, 36(sp)                   /* x1.1o */
    lw a2, 64(sp)                   /* x2.2o */
    and a0, a2, a0                  /* x1.0o & x2.2o */
    xor zero, zero, zero            /* clear */
    xor a0, t0, a0                  /* x0.0o */
    lw t0, 0(sp)                    /* clear */
    sw a0, 208(sp)                  /* x0.0o */
    xor a0, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    and t0, s0, a4                  /* x1.1o & x2.1o */
    xor zero, zero, zero            /* clear */
    and a0, a2, s0                  /* x1.1o & x2.2o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, t0                  /* x0.1o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, a0                  /* x0.1o */
    xor a0, zero, zero              /* clear */
    slli t0, zero, 1                /* clear */
    xor zero, zero, zero            /* clear */
    or t0, a1, s0                   /* x1.1o | x2.0o */
    xor zero, zero, zero            /* clear */
    or s0, s1, s0                   /* x1.1o | x2.3o */
    xor a0, zero, zero              /* clear */
    xor t0, t0, a5                  /* x0.1o */
    lw a0, 24(sp)
    xor s0, s0, t0                  /* x0.1o */
    xor t0, zero, zero              /* clear */
    slli a5, zero, 1                /* clear */
    addi a0, a0, 2
    lw t0, 56(sp)                   /* x1.2o */
    and a5, s1, t0                  /* x1.2o & x2.3o */
    sw a0, 24(sp)
    sw s0, 92(sp)                   /* x0.1o */
    xor s0, zero, zero              /* clear */
    lw a0, 268(sp)                  /* x1.3e */
    or s0, a2, t0                   /* x1.2o | x2.2o */
    xor zero, zero, zero            /* clear */
    xor a5, a5, t2                  /* x0.2o */
    lw t2, 112(sp)                  /* x0.3e */
    xor a0, a0, t2                  /* x1.3e */
    xor s0, s0, a5                  /* x0.2o */
    xor a5, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    or a5, t0, a4                   /* x1.2o | x2.1o */
    sw zero, 0(sp)                  /* clear */
    xor s0, a5, s0                  /* x0.2o */
    lw a5, 244(sp)                  /* x4.3e */
    xor t2, a5, t2                  /* x0.3e */
    and t0, t0, a1                  /* x1.2o & x2.0o */
    xor zero, zero, zero            /* clear */
    xor s0, s0, t0                  /* x0.2o */
    xor t0, zero, zero              /* clear */
    sw a1, 212(sp)                  /* x2.0o */
    lw t0, 96(sp)                   /* x1.3o */
    and a2, a2, t0                  /* x1.3o & x2.2o */
    sw zero, 0(sp)                  /* clear */
    sw s0, 244(sp)                  /* x0.2o */
    xor s0, zero, zero              /* clear */
    xor s0, zero, zero              /* clear */
    or s0, s1, t0                   /* x1.3o | x2.3o */
    xor zero, zero, zero            /* clear */
    and a4, t0, a4                  /* x1.3o & x2.1o */
    xor zero, zero, zero            /* clear */
    xor s0, a3, s0                  /* x0.3o */
    lw a3, 264(sp)                  /* x2.3e */
    xor zero, zero, zero            /* clear */
    xor s0, s0, a4                  /* x0.3o */
    lw a4, 224(sp)                  /* r.3e */
    xor a3, a3, a4                  /* x2.3e */
    or a1, a1, t0                   /* x1.3o | x2.0o */
    sw a3, 224(sp)                  /* x2.3e */
    xor s0, s0, a1                  /* x0.3o */
    xor a4, zero, zero              /* clear */
    xor a4, a2, s0                  /* x0.3o */
    li s0, 21
    srl a2, a0, s0                  /* x1.3e */
    xor a2, a0, a2                  /* x1.3e */
    xor t0, t0, a4                  /* x1.3o */
    srl s0, t0, s0                  /* x1.3o */
    xor s0, s0, t0                  /* x1.3o */
    xor zero, zero, zero            /* clear */
    xor a4, a4, t1                  /* x0.3o */
    xor zero, zero, zero            /* clear */
    xor a1, zero, zero              /* clear */
    xor zero, zero, zero            /* clear */
    lw a1, 76(sp)                   /* r.3o */
    xor a1, a1, s1                  /* x2.3o */
    sw a1, 100(sp)                  /* x2.3o */
    lw s1, 288(sp)                  /* x3.3e */
    xor s1, s1, a3                  /* x3.3e */
    xor ra, a1, ra                  /* x3.3o */
    sw s1, 288(sp)                  /* x3.3e */
    li a1, 11
    sll s1, a0, a1                  /* x1.3e */
    xor a2, a2, s1                  /* x1.3e */
    sll a3, t0, a1                  /* x1.3o */
    li s1, 31
    xor a3, a3, s0                  /* x1.3o */
    srl a1, a2, s1                  /* x1.3e */
    li s0, 1
    xor t0, a1, t0                  /* x1.3o */
    sll a1, a2, s0                  /* x1.3e */
    li a2, 30
    xor s1, a1, t0                  /* x1.3o */
    srl t0, a3, a2                  /* x1.3o */
    xor a1, t0, a0                  /* x1.3e */
    lw a0, 16(sp)
    li t0, 2
    sll a3, a3, t0                  /* x1.3o */
    xor a3, a1, a3                  /* x1.3e */
    lw a1, 40(a0)                   /* mask */
    xor a3, a3, a1                  /* x1.3e */
    lw t0, 44(a0)                   /* mask */
    xor s1, t0, s1                  /* x1.3o */
    li a1, 4
    sw a3, 88(sp)                   /* x1.3e */
    li a2, 28
    srl t0, a4, a1                  /* x0.3o */
    xor a3, t2, t0                  /* x0.3e */
    sll t0, a4, a2                  /* x0.3o */
    xor s0, t0, a3                  /* x0.3e */
    li a3, 5
    srl t0, t2, a3                  /* x0.3e */
    xor a3, a4, t0                  /* x0.3o */
    li t0, 27
    sw zero, 132(sp)                /* clear */
    sll t0, t2, t0                  /* x0.3e */
    sw s1, 132(sp)                  /* x1.3o */
    xor a3, a3, t0                  /* x0.3o */
    li t0, 10
    srl s1, s0, t0                  /* x0.3e */
    xor a4, a4, s1                  /* x0.3o */
    li s1, 22
    sll s0, s0, s1                  /* x0.3e */
    xor a4, a4, s0                  /* x0.3o */
    li s0, 9
    srl s1, a3, s0                  /* x0.3o */
    xor s1, t2, s1                  /* x0.3e */
    li t2, 23
    sll t0, a3, t2                  /* x0.3o */
    xor a3, s1, t0                  /* x0.3e */
    lw t0, 16(a0)                   /* mask */
    xor s1, t0, a3                  /* x0.3e */
    lw a3, 20(a0)                   /* mask */
    xor a3, a3, a4                  /* x0.3o */
    li t0, 17
    sw s1, 84(sp)                   /* x0.3e */
    li a4, 15
    srl s1, a5, t0                  /* x4.3e */
    xor t2, s1, a5                  /* x4.3e */
    sll s1, a5, a4                  /* x4.3e */
    srl t0, t1, t0                  /* x4.3o */
    xor s1, t2, s1                  /* x4.3e */
    xor t2, t1, t0                  /* x4.3o */
    sll t0, t1, a4                  /* x4.3o */
    xor t0, t0, t2                  /* x4.3o */
    srl t2, s1, a1                  /* x4.3e */
    xor t1, t1, t2                  /* x4.3o */
    sll t2, s1, a2                  /* x4.3e */
    xor s1, t1, t2                  /* x4.3o */
    li t1, 3
    srl t2, t0, t1                  /* x4.3o */
    xor t2, t2, a5                  /* x4.3e */
    li a5, 29
    sll t0, t0, a5                  /* x4.3o */
    xor t2, t0, t2                  /* x4.3e */
    lw t0, 112(a0)                  /* mask */
    xor t2, t0, t2                  /* x4.3e */
    sw t2, 80(sp)                   /* x4.3e */
    sw zero, 116(sp)                /* clear */
    slli s0, zero, 1                /* clear */
    sw a3, 116(sp)                  /* x0.3o */
    lw t0, 116(a0)                  /* mask */
    xor s1, s1, t0                  /* x4.3o */
    srl a3, ra, t1                  /* x3.3o */
    lw t0, 288(sp)                  /* x3.3e */
    xor a4, a3, t0                  /* x3.3e */
    sll a3, ra, a5                  /* x3.3o */
    xor a4, a3, a4                  /* x3.3e */
    srl a3, t0, a1                  /* x3.3e */
    xor a3, a3, ra                  /* x3.3o */
    sll a1, t0, a2                  /* x3.3e */
    xor a1, a1, a3                  /* x3.3o */
    li a3, 5
    srl s0, a1, a3                  /* x3.3o */
    xor s0, s0, ra                  /* x3.3o */
    li ra, 27
    sll a1, a1, ra                  /* x3.3o */
    xor a1, s0, a1                  /* x3.3o */
    srl s0, a4, a3                  /* x3.3e */
    xor t0, s0, t0                  /* x3.3e */
    sll a4, a4, ra                  /* x3.3e */
    lw s0, 88(a0)                   /* mask */
    xor a4, t0, a4                  /* x3.3e */
    xor s0, s0, a4                  /* x3.3e */
    lw t0, 92(a0)                   /* mask */
    sw s0, 76(sp)                   /* x3.3e */
    sw zero, 180(sp)                /* clear */
    slli a2, zero, 1                /* clear */
    sw s1, 180(sp)                  /* x4.3o */
    li s0, 2
    xor t0, t0, a1                  /* x3.3o */
    lw a1, 100(sp)                  /* x2.3o */
    lw a3, 224(sp)                  /* x2.3e */
    srl a4, a1, s0                  /* x2.3o */
    xor a4, a4, a3                  /* x2.3e */
    li s1, 30
    sll a2, a1, s1                  /* x2.3o */
    xor a4, a2, a4                  /* x2.3e */
    sll t2, a3, a5                  /* x2.3e */
    srl a2, a3, t1                  /* x2.3e */
    xor a2, a1, a2                  /* x2.3o */
    xor ra, t2, a2                  /* x2.3o */
    li a2, 1
    srl t2, a4, a2                  /* x2.3e */
    xor a1, a1, t2                  /* x2.3o */
    li t2, 31
    sll a4, a4, t2                  /* x2.3e */
    xor a3, a3, ra                  /* x2.3e */
    xor a1, a1, a4                  /* x2.3o */
    lw ra, 64(a0)                   /* mask */
    xor a4, a3, ra                  /* x2.3e */
    lw ra, 136(a0)                  /* mask */
    sw a4, 72(sp)                   /* x2.3e */
    lw a4, 0(sp)                    /* clear */
    sw zero, 164(sp)                /* clear */
    xor a3, zero, zero              /* clear */
    sw t0, 164(sp)                  /* x3.3o */
    sw a0, 136(a0)
    sw ra, 100(sp)                  /* mask */
    lw t0, 68(a0)                   /* mask */
    xor ra, t0, a1                  /* x2.3o */
    lw a1, 140(a0)                  /* mask */
    lw t0, 260(sp)                  /* x1.2e */
    lw a5, 108(sp)                  /* x0.2e */
    sw a0, 140(a0)
    xor t1, a5, t0                  /* x1.2e */
    lw t0, 56(sp)                   /* x1.2o */
    lw a3, 244(sp)                  /* x0.2o */
    xor a4, t0, a3                  /* x1.2o */
    lw t0, 236(sp)                  /* x4.2e */
    xor t0, a5, t0                  /* x0.2e */
    sw t0, 176(sp)                  /* x0.2e */
    xor a5, zero, zero              /* clear */
    lw t0, 60(sp)                   /* x4.2o */
    xor t0, t0, a3                  /* x0.2o */
    lw a3, 256(sp)                  /* x2.2e */
    lw a5, 228(sp)                  /* r.2e */
    xor a3, a5, a3                  /* x2.2e */
    lw a5, 68(sp)                   /* r.2o */
    sw zero, 0(sp)                  /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 0(sp)                  /* clear */
    sw ra, 148(sp)                  /* x2.3o */
    slli ra, zero, 1                /* clear */
    lw ra, 280(sp)                  /* x3.2e */
    xor ra, ra, a3                  /* x3.2e */
    sw ra, 56(sp)                   /* x3.2e */
    lw ra, 64(sp)                   /* x2.2o */
    xor ra, ra, a5                  /* x2.2o */
    sw a3, 16(sp)                   /* x2.2e */
    lw a5, 0(sp)                    /* clear */
    slli a3, zero, 1                /* clear */
    lw a3, 52(sp)                   /* x3.2o */
    sw zero, 0(sp)                  /* clear */
    sw zero, 192(sp)                /* clear */
    xor zero, zero, zero            /* clear */
    sw a1, 192(sp)                  /* mask */
    li a1, 21
    srl a5, t1, a1                  /* x1.2e */
    xor a5, t1, a5                  /* x1.2e */
    xor a3, ra, a3                  /* x3.2o */
    sw zero, 0(sp)                  /* clear */
    srl a1, a4, a1                  /* x1.2o */
    sw a3, 224(sp)                  /* x3.2o */
    sw ra, 52(sp)                   /* x2.2o */
    li ra, 11
    sll a3, t1, ra                  /* x1.2e */
    xor a5, a5, a3                  /* x1.2e */
    xor a3, a1, a4                  /* x1.2o */
    sll a1, a4, ra                  /* x1.2o */
    xor a3, a1, a3                  /* x1.2o */
    srl a1, a5, t2                  /* x1.2e */
    xor a1, a4, a1                  /* x1.2o */
    sll a4, a5, a2                  /* x1.2e */
    srl a5, a3, s1                  /* x1.2o */
    xor a1, a4, a1                  /* x1.2o */
    sll a4, a3, s0                  /* x1.2o */
    xor a3, t1, a5                  /* x1.2e */
    xor a5, a3, a4                  /* x1.2e */
    lw a3, 32(a0)                   /* mask */
    xor t1, a5, a3                  /* x1.2e */
    lw a3, 36(a0)                   /* mask */
    xor a3, a1, a3                  /* x1.2o */
    li a5, 4
    sw t1, 68(sp)                   /* x1.2e */
    lw a1, 176(sp)                  /* x0.2e */
    srl t1, t0, a5                  /* x0.2o */
    xor a4, a1, t1                  /* x0.2e */
    li a2, 28
    sll s1, t0, a2                  /* x0.2o */
    li t1, 5
    xor s1, a4, s1                  /* x0.2e */
    srl ra, a1, t1                  /* x0.2e */
    li a4, 27
    xor ra, ra, t0                  /* x0.2o */
    sll t2, a1, a4                  /* x0.2e */
    xor t2, t2, ra                  /* x0.2o */
    li ra, 10
    sw zero, 128(sp)                /* clear */
    srl ra, s1, ra                  /* x0.2e */
    sw a3, 128(sp)                  /* x1.2o */
    xor ra, ra, t0                  /* x0.2o */
    li t0, 22
    sll s1, s1, t0                  /* x0.2e */
    li a3, 9
    xor ra, s1, ra                  /* x0.2o */
    srl s1, t2, a3                  /* x0.2o */
    xor a1, s1, a1                  /* x0.2e */
    li s1, 23
    sll t2, t2, s1                  /* x0.2o */
    xor t2, t2, a1                  /* x0.2e */
    lw a1, 8(a0)                    /* mask */
    xor a3, t2, a1                  /* x0.2e */
    lw a1, 12(a0)                   /* mask */
    xor a1, a1, ra                  /* x0.2o */
    lw ra, 236(sp)                  /* x4.2e */
    sw a3, 64(sp)                   /* x0.2e */
    li a3, 17
    srl t2, ra, a3                  /* x4.2e */
    xor s1, t2, ra                  /* x4.2e */
    li t0, 15
    sw a1, 112(sp)                  /* x0.2o */
    lw t2, 60(sp)                   /* x4.2o */
    sll a1, ra, t0                  /* x4.2e */
    xor a1, a1, s1                  /* x4.2e */
    srl s1, t2, a3                  /* x4.2o */
    sll t0, t2, t0                  /* x4.2o */
    xor s1, t2, s1                  /* x4.2o */
    xor s1, t0, s1                  /* x4.2o */
    srl t0, a1, a5                  /* x4.2e */
    sll a1, a1, a2                  /* x4.2e */
    xor t0, t0, t2                  /* x4.2o */
    li t2, 3
    xor t0, t0, a1                  /* x4.2o */
    srl a1, s1, t2                  /* x4.2o */
    xor ra, ra, a1                  /* x4.2e */
    li a1, 29
    sll s1, s1, a1                  /* x4.2o */
    xor s1, s1, ra                  /* x4.2e */
    lw ra, 104(a0)                  /* mask */
    xor ra, s1, ra                  /* x4.2e */
    sw ra, 60(sp)                   /* x4.2e */
    lw ra, 108(a0)                  /* mask */
    xor s1, t0, ra                  /* x4.2o */
    lw t0, 224(sp)                  /* x3.2o */
    lw ra, 56(sp)                   /* x3.2e */
    sw s1, 176(sp)                  /* x4.2o */
    sll a3, t0, a1                  /* x3.2o */
    srl s1, t0, t2                  /* x3.2o */
    xor s1, s1, ra                  /* x3.2e */
    xor a3, s1, a3                  /* x3.2e */
    srl s1, ra, a5                  /* x3.2e */
    sll a5, ra, a2                  /* x3.2e */
    xor s1, s1, t0                  /* x3.2o */
    xor s1, s1, a5                  /* x3.2o */
    srl a5, s1, t1                  /* x3.2o */
    xor t0, a5, t0                  /* x3.2o */
    sll s1, s1, a4                  /* x3.2o */
    srl a5, a3, t1                  /* x3.2e */
    xor t0, s1, t0                  /* x3.2o */
    sll s1, a3, a4                  /* x3.2e */
    xor a5, a5, ra                  /* x3.2e */
    xor a3, s1, a5                  /* x3.2e */
    lw ra, 80(a0)                   /* mask */
    xor a5, a3, ra                  /* x3.2e */
    lw ra, 84(a0)                   /* mask */
    xor ra, ra, t0                  /* x3.2o */
    lw t0, 52(sp)                   /* x2.2o */
    sw a5, 56(sp)                   /* x3.2e */
    srl a5, t0, s0                  /* x2.2o */
    lw a3, 16(sp)                   /* x2.2e */
    xor a4, a3, a5                  /* x2.2e */
    li t1, 30
    sll s1, t0, t1                  /* x2.2o */
    srl a5, a3, t2                  /* x2.2e */
    xor s1, s1, a4                  /* x2.2e */
    xor a4, a5, t0                  /* x2.2o */
    sll a5, a3, a1                  /* x2.2e */
    xor a4, a4, a5                  /* x2.2o */
    li a5, 1
    srl a2, s1, a5                  /* x2.2e */
    xor t0, t0, a2                  /* x2.2o */
    li a2, 31
    sll s1, s1, a2                  /* x2.2e */
    xor t0, t0, s1                  /* x2.2o */
    xor s1, a3, a4                  /* x2.2e */
    lw a3, 56(a0)                   /* mask */
    xor a4, s1, a3                  /* x2.2e */
    lw s1, 128(a0)                  /* mask */
    sw a4, 52(sp)                   /* x2.2e */
    xor a4, zero, zero              /* clear */
    sw s1, 96(sp)                   /* mask */
    lw s1, 0(sp)                    /* clear */
    sw zero, 160(sp)                /* clear */
    xor a3, zero, zero              /* clear */
    sw ra, 160(sp)                  /* x3.2o */
    sw a0, 128(a0)
    lw ra, 60(a0)                   /* mask */
    xor t0, ra, t0                  /* x2.2o */
    lw a3, 132(a0)                  /* mask */
    sw a0, 132(a0)
    lw ra, 104(sp)                  /* x0.1e */
    lw a1, 252(sp)                  /* x1.1e */
    xor s1, ra, a1                  /* x1.1e */
    lw a1, 92(sp)                   /* x0.1o */
    lw a4, 36(sp)                   /* x1.1o */
    xor t2, a4, a1                  /* x1.1o */
    lw a4, 240(sp)                  /* x4.1e */
    xor a4, ra, a4                  /* x0.1e */
    lw ra, 40(sp)                   /* x4.1o */
    sw a4, 92(sp)                   /* x0.1e */
    xor a4, ra, a1                  /* x0.1o */
    lw a1, 220(sp)                  /* r.1e */
    lw ra, 248(sp)                  /* x2.1e */
    xor a1, ra, a1                  /* x2.1e */
    lw ra, 44(sp)                   /* x2.1o */
    sw zero, 0(sp)                  /* clear */
    sw zero, 144(sp)                /* clear */
    xor zero, zero, zero            /* clear */
    sw t0, 144(sp)                  /* x2.2o */
    xor t0, zero, zero              /* clear */
    lw t0, 276(sp)                  /* x3.1e */
    sw a1, 140(sp)                  /* x2.1e */
    xor t0, a1, t0                  /* x3.1e */
    lw a1, 48(sp)                   /* r.1o */
    xor ra, ra, a1                  /* x2.1o */
    sw t0, 220(sp)                  /* x3.1e */
    lw t0, 0(sp)                    /* clear */
    lw t0, 32(sp)                   /* x3.1o */
    xor zero, zero, zero            /* clear */
    xor a1, zero, zero              /* clear */
    sw zero, 188(sp)                /* clear */
    xor zero, zero, zero            /* clear */
    sw a3, 188(sp)                  /* mask */
    li a3, 21
    srl a1, s1, a3                  /* x1.1e */
    xor a1, s1, a1                  /* x1.1e */
    xor t0, t0, ra                  /* x3.1o */
    sw zero, 0(sp)                  /* clear */
    sw ra, 32(sp)                   /* x2.1o */
    sw t0, 16(sp)                   /* x3.1o */
    li ra, 11
    sll t0, s1, ra                  /* x1.1e */
    xor a1, a1, t0                  /* x1.1e */
    srl t0, t2, a3                  /* x1.1o */
    xor a3, t2, t0                  /* x1.1o */
    sll t0, t2, ra                  /* x1.1o */
    xor t0, t0, a3                  /* x1.1o */
    srl a3, a1, a2                  /* x1.1e */
    xor t2, a3, t2                  /* x1.1o */
    sll a3, a1, a5                  /* x1.1e */
    srl a1, t0, t1                  /* x1.1o */
    xor t2, t2, a3                  /* x1.1o */
    sll a3, t0, s0                  /* x1.1o */
    xor t0, a1, s1                  /* x1.1e */
    xor a1, t0, a3                  /* x1.1e */
    lw a3, 24(a0)                   /* mask */
    xor t0, a1, a3                  /* x1.1e */
    lw a3, 28(a0)                   /* mask */
    xor t2, a3, t2                  /* x1.1o */
    li a3, 4
    sw t0, 48(sp)                   /* x1.1e */
    lw a1, 92(sp)                   /* x0.1e */
    srl a5, a4, a3                  /* x0.1o */
    li t0, 28
    xor a5, a5, a1                  /* x0.1e */
    li a2, 5
    sll s1, a4, t0                  /* x0.1o */
    xor ra, a5, s1                  /* x0.1e */
    srl a5, a1, a2                  /* x0.1e */
    li s1, 27
    xor a5, a5, a4                  /* x0.1o */
    sll t1, a1, s1                  /* x0.1e */
    xor a5, a5, t1                  /* x0.1o */
    li t1, 10
    sw zero, 124(sp)                /* clear */
    srl t1, ra, t1                  /* x0.1e */
    sw t2, 124(sp)                  /* x1.1o */
    li t2, 22
    sll ra, ra, t2                  /* x0.1e */
    xor a4, t1, a4                  /* x0.1o */
    li t1, 9
    xor a4, ra, a4                  /* x0.1o */
    srl ra, a5, t1                  /* x0.1o */
    xor a1, a1, ra                  /* x0.1e */
    li ra, 23
    sll a5, a5, ra                  /* x0.1o */
    xor a5, a1, a5                  /* x0.1e */
    lw a1, 0(a0)                    /* mask */
    xor a1, a1, a5                  /* x0.1e */
    lw a5, 4(a0)                    /* mask */
    xor a4, a5, a4                  /* x0.1o */
    lw a5, 240(sp)                  /* x4.1e */
    sw a1, 44(sp)                   /* x0.1e */
    li a1, 17
    sw a4, 108(sp)                  /* x0.1o */
    li ra, 15
    srl a4, a5, a1                  /* x4.1e */
    xor t2, a5, a4                  /* x4.1e */
    sll a4, a5, ra                  /* x4.1e */
    xor t1, a4, t2                  /* x4.1e */
    lw t2, 40(sp)                   /* x4.1o */
    srl a1, t2, a1                  /* x4.1o */
    xor a4, a1, t2                  /* x4.1o */
    sll a1, t2, ra                  /* x4.1o */
    xor a4, a4, a1                  /* x4.1o */
    srl a1, t1, a3                  /* x4.1e */
    xor t2, t2, a1                  /* x4.1o */
    sll a1, t1, t0                  /* x4.1e */
    li t1, 3
    xor a1, t2, a1                  /* x4.1o */
    srl t2, a4, t1                  /* x4.1o */
    xor a5, a5, t2                  /* x4.1e */
    li t2, 29
    sll a4, a4, t2                  /* x4.1o */
    xor a4, a5, a4                  /* x4.1e */
    lw a5, 96(a0)                   /* mask */
    xor a5, a4, a5                  /* x4.1e */
    sw a5, 40(sp)                   /* x4.1e */
    lw a5, 100(a0)                  /* mask */
    lw a4, 16(sp)                   /* x3.1o */
    xor a1, a5, a1                  /* x4.1o */
    srl ra, a4, t1                  /* x3.1o */
    lw a5, 220(sp)                  /* x3.1e */
    sw zero, 172(sp)                /* clear */
    xor ra, a5, ra                  /* x3.1e */
    sw a1, 172(sp)                  /* x4.1o */
    sll a1, a4, t2                  /* x3.1o */
    xor ra, a1, ra                  /* x3.1e */
    srl a1, a5, a3                  /* x3.1e */
    xor a1, a1, a4                  /* x3.1o */
    sll t0, a5, t0                  /* x3.1e */
    xor t0, a1, t0                  /* x3.1o */
    srl a1, t0, a2                  /* x3.1o */
    sll t0, t0, s1                  /* x3.1o */
    xor a4, a1, a4                  /* x3.1o */
    srl a1, ra, a2                  /* x3.1e */
    xor t0, t0, a4                  /* x3.1o */
    xor a5, a5, a1                  /* x3.1e */
    sll a1, ra, s1                  /* x3.1e */
    xor ra, a5, a1                  /* x3.1e */
    lw a1, 72(a0)                   /* mask */
    xor a5, ra, a1                  /* x3.1e */
    lw a1, 76(a0)                   /* mask */
    xor ra, a1, t0                  /* x3.1o */
    lw a1, 32(sp)                   /* x2.1o */
    lw t0, 140(sp)                  /* x2.1e */
    sw a5, 36(sp)                   /* x3.1e */
    li a5, 30
    srl a4, a1, s0                  /* x2.1o */
    xor s1, t0, a4                  /* x2.1e */
    sll a3, a1, a5                  /* x2.1o */
    xor a4, s1, a3                  /* x2.1e */
    srl a3, t0, t1                  /* x2.1e */
    sll s1, t0, t2                  /* x2.1e */
    xor a3, a3, a1                  /* x2.1o */
    xor a3, a3, s1                  /* x2.1o */
    li s1, 1
    srl a2, a4, s1                  /* x2.1e */
    xor a2, a1, a2                  /* x2.1o */
    li a1, 31
    sll a4, a4, a1                  /* x2.1e */
    xor a3, t0, a3                  /* x2.1e */
    xor t0, a2, a4                  /* x2.1o */
    lw a2, 48(a0)                   /* mask */
    xor a4, a3, a2                  /* x2.1e */
    sw a4, 32(sp)                   /* x2.1e */
    lw a2, 120(a0)                  /* mask */
    sw a2, 92(sp)                   /* mask */
    lw a3, 0(sp)                    /* clear */
    xor a2, zero, zero              /* clear */
    sw zero, 156(sp)                /* clear */
    xor a4, zero, zero              /* clear */
    sw ra, 156(sp)                  /* x3.1o */
    sw a0, 120(a0)
    lw ra, 52(a0)                   /* mask */
    xor t0, t0, ra                  /* x2.1o */
    lw ra, 124(a0)                  /* mask */
    sw t0, 140(sp)                  /* x2.1o */
    sw a0, 124(a0)
    lw a3, 284(sp)                  /* x1.0e */
    lw t1, 292(sp)                  /* x0.0e */
    xor a3, a3, t1                  /* x1.0e */
    lw a4, 204(sp)                  /* x1.0o */
    lw t2, 232(sp)                  /* x4.0e */
    xor t2, t1, t2                  /* x0.0e */
    lw t1, 208(sp)                  /* x0.0o */
    xor a4, a4, t1                  /* x1.0o */
    sw t2, 204(sp)                  /* x0.0e */
    lw t2, 216(sp)                  /* r.0e */
    lw a2, 196(sp)                  /* x4.0o */
    xor t1, a2, t1                  /* x0.0o */
    xor a2, zero, zero              /* clear */
    xor t0, zero, zero              /* clear */
    lw t0, 168(sp)                  /* x2.0e */
    xor t0, t0, t2                  /* x2.0e */
    lw t2, 212(sp)                  /* x2.0o */
    lw a2, 28(sp)                   /* r.0o */
    xor t2, t2, a2                  /* x2.0o */
    sw t0, 212(sp)                  /* x2.0e */
    lw a2, 272(sp)                  /* x3.0e */
    xor t0, a2, t0                  /* x3.0e */
    lw a2, 200(sp)                  /* x3.0o */
    sw t0, 200(sp)                  /* x3.0e */
    sw zero, 184(sp)                /* clear */
    xor t0, zero, zero              /* clear */
    sw ra, 184(sp)                  /* mask */
    li ra, 21
    srl t0, a3, ra                  /* x1.0e */
    xor t0, t0, a3                  /* x1.0e */
    xor a2, t2, a2                  /* x3.0o */
    sw zero, 0(sp)                  /* clear */
    sw a2, 216(sp)                  /* x3.0o */
    srl ra, a4, ra                  /* x1.0o */
    sw t2, 220(sp)                  /* x2.0o */
    li t2, 11
    sll a2, a3, t2                  /* x1.0e */
    xor a2, a2, t0                  /* x1.0e */
    xor t0, ra, a4                  /* x1.0o */
    sll ra, a4, t2                  /* x1.0o */
    xor t0, ra, t0                  /* x1.0o */
    srl ra, a2, a1                  /* x1.0e */
    xor ra, ra, a4                  /* x1.0o */
    sll a4, a2, s1                  /* x1.0e */
    srl a2, t0, a5                  /* x1.0o */
    xor ra, ra, a4                  /* x1.0o */
    xor a4, a2, a3                  /* x1.0e */
    sll a3, t0, s0                  /* x1.0o */
    xor a4, a3, a4                  /* x1.0e */
    li a2, 4
    lw a3, 24(a0)                   /* mask */
    sw a0, 24(a0)
    lw t0, 32(a0)                   /* mask */
    sw a0, 32(a0)
    xor a3, t0, a3                  /* mask */
    lw t0, 40(a0)                   /* mask */
    sw a0, 40(a0)
    lw a5, 28(a0)                   /* mask */
    xor a3, a3, t0                  /* mask */
    lw t0, 36(a0)                   /* mask */
    sw a0, 28(a0)
    xor a3, a4, a3                  /* x1.0e */
    sw a3, 28(sp)                   /* x1.0e */
    sw a0, 36(a0)
    xor t0, t0, a5                  /* mask */
    lw a5, 44(a0)                   /* mask */
    sw a0, 44(a0)
    xor t0, t0, a5                  /* mask */
    lw a3, 204(sp)                  /* x0.0e */
    xor t0, ra, t0                  /* x1.0o */
    srl ra, t1, a2                  /* x0.0o */
    xor a4, ra, a3                  /* x0.0e */
    li ra, 28
    sll t2, t1, ra                  /* x0.0o */
    xor a4, t2, a4                  /* x0.0e */
    li t2, 5
    li a5, 27
    srl a1, a3, t2                  /* x0.0e */
    sll s1, a3, a5                  /* x0.0e */
    xor a1, t1, a1                  /* x0.0o */
    xor a1, s1, a1                  /* x0.0o */
    li s1, 10
    sw zero, 120(sp)                /* clear */
    srl s1, a4, s1                  /* x0.0e */
    sw t0, 120(sp)                  /* x1.0o */
    li t0, 22
    sll a4, a4, t0                  /* x0.0e */
    xor t1, s1, t1                  /* x0.0o */
    li s1, 9
    xor t1, t1, a4                  /* x0.0o */
    srl a4, a1, s1                  /* x0.0o */
    xor a3, a3, a4                  /* x0.0e */
    li a4, 23
    sll a1, a1, a4                  /* x0.0o */
    xor a3, a3, a1                  /* x0.0e */
    lw a1, 232(sp)                  /* x4.0e */
    lw s1, 4(a0)                    /* mask */
    lw t0, 0(a0)                    /* mask */
    lw a4, 8(a0)                    /* mask */
    xor t0, t0, a4                  /* mask */
    sw a0, 0(a0)
    lw a4, 16(a0)                   /* mask */
    xor t0, t0, a4                  /* mask */
    sw a0, 8(a0)
    sw a0, 16(a0)
    sw a0, 4(a0)
    xor a3, a3, t0                  /* x0.0e */
    sw a3, 204(sp)                  /* x0.0e */
    lw t0, 12(a0)                   /* mask */
    sw a0, 12(a0)
    xor t0, s1, t0                  /* mask */
    lw s1, 20(a0)                   /* mask */
    xor a4, t0, s1                  /* mask */
    sw a0, 20(a0)
    li a3, 17
    xor a4, t1, a4                  /* x0.0o */
    sw a4, 104(sp)                  /* x0.0o */
    lw a4, 0(sp)                    /* clear */
    srl t0, a1, a3                  /* x4.0e */
    xor s1, a1, t0                  /* x4.0e */
    li t0, 15
    sll t1, a1, t0                  /* x4.0e */
    xor t1, t1, s1                  /* x4.0e */
    lw a4, 196(sp)                  /* x4.0o */
    srl a3, a4, a3                  /* x4.0o */
    xor s1, a3, a4                  /* x4.0o */
    sll a3, a4, t0                  /* x4.0o */
    xor a3, a3, s1                  /* x4.0o */
    srl s1, t1, a2                  /* x4.0e */
    xor a4, s1, a4                  /* x4.0o */
    sll t1, t1, ra                  /* x4.0e */
    li s1, 3
    xor t1, t1, a4                  /* x4.0o */
    srl a4, a3, s1                  /* x4.0o */
    xor a1, a1, a4                  /* x4.0e */
    li a4, 29
    sll a3, a3, a4                  /* x4.0o */
    xor a1, a3, a1                  /* x4.0e */
    xor a3, zero, zero              /* clear */
    lw t0, 96(a0)                   /* mask */
    sw a0, 96(a0)
    lw a3, 104(a0)                  /* mask */
    xor a3, a3, t0                  /* mask */
    sw a0, 104(a0)
    lw t0, 112(a0)                  /* mask */
    sw a0, 112(a0)
    xor a3, a3, t0                  /* mask */
    lw t0, 100(a0)                  /* mask */
    sw a0, 100(a0)
    xor a1, a1, a3                  /* x4.0e */
    lw a3, 108(a0)                  /* mask */
    sw a0, 108(a0)
    xor t0, a3, t0                  /* mask */
    lw a3, 116(a0)                  /* mask */
    xor a3, t0, a3                  /* mask */
    sw a0, 116(a0)
    sw a1, 196(sp)                  /* x4.0e */
    xor t1, a3, t1                  /* x4.0o */
    lw a1, 200(sp)                  /* x3.0e */
    lw a3, 216(sp)                  /* x3.0o */
    sw t1, 168(sp)                  /* x4.0o */
    srl t1, a3, s1                  /* x3.0o */
    srl a2, a1, a2                  /* x3.0e */
    xor t1, a1, t1                  /* x3.0e */
    xor a2, a2, a3                  /* x3.0o */
    sll ra, a1, ra                  /* x3.0e */
    xor a2, ra, a2                  /* x3.0o */
    sll ra, a3, a4                  /* x3.0o */
    xor ra, t1, ra                  /* x3.0e */
    srl t1, a2, t2                  /* x3.0o */
    xor t1, a3, t1                  /* x3.0o */
    sll a2, a2, a5                  /* x3.0o */
    srl a3, ra, t2                  /* x3.0e */
    xor t1, t1, a2                  /* x3.0o */
    xor t2, a1, a3                  /* x3.0e */
    sll a2, ra, a5                  /* x3.0e */
    xor t2, t2, a2                  /* x3.0e */
    lw a3, 220(sp)                  /* x2.0o */
    lw a5, 72(a0)                   /* mask */
    lw t0, 80(a0)                   /* mask */
    sw a0, 72(a0)
    sw a0, 80(a0)
    xor t0, a5, t0                  /* mask */
    lw a5, 88(a0)                   /* mask */
    sw a0, 88(a0)
    xor t0, t0, a5                  /* mask */
    lw a5, 76(a0)                   /* mask */
    lw a1, 84(a0)                   /* mask */
    sw a0, 76(a0)
    sw a0, 84(a0)
    xor t2, t2, t0                  /* x3.0e */
    lw t0, 92(a0)                   /* mask */
    sw a0, 92(a0)
    xor a1, a5, a1                  /* mask */
    xor a1, t0, a1                  /* mask */
    lw a2, 212(sp)                  /* x2.0e */
    xor a1, t1, a1                  /* x3.0o */
    srl ra, a3, s0                  /* x2.0o */
    xor t1, ra, a2                  /* x2.0e */
    li ra, 30
    sll s0, a3, ra                  /* x2.0o */
    xor t1, t1, s0                  /* x2.0e */
    srl s0, a2, s1                  /* x2.0e */
    sll a5, a2, a4                  /* x2.0e */
    li t0, 1
    lw ra, 0(sp)                    /* clear */
    xor s0, s0, a3                  /* x2.0o */
    xor s0, a5, s0                  /* x2.0o */
    srl a5, t1, t0                  /* x2.0e */
    xor a3, a5, a3                  /* x2.0o */
    li a5, 31
    sll t1, t1, a5                  /* x2.0e */
    xor s1, a2, s0                  /* x2.0e */
    xor a3, t1, a3                  /* x2.0o */
    lw ra, 56(a0)                   /* mask */
    lw t0, 48(a0)                   /* mask */
    lw s0, 0(sp)                    /* clear */
    sw a0, 48(a0)
    sw a0, 56(a0)
    xor t0, t0, ra                  /* mask */
    slli ra, zero, 1                /* clear */
    sw zero, 152(sp)                /* clear */
    xor t1, zero, zero              /* clear */
    sw a1, 152(sp)                  /* x3.0o */
    lw a5, 64(a0)                   /* mask */
    sw a0, 64(a0)
    xor t0, a5, t0                  /* mask */
    lw a5, 52(a0)                   /* mask */
    lw a2, 60(a0)                   /* mask */
    sw a0, 60(a0)
    sw a0, 52(a0)
    xor a5, a2, a5                  /* mask */
    lw a2, 68(a0)                   /* mask */
    sw a0, 68(a0)
    lw a1, 24(sp)
    xor s1, s1, t0                  /* x2.0e */
    addi a0, a0, 144
    sw a0, 16(sp)
    lb t0, 1(a1)
    xor a2, a5, a2                  /* mask */
    lb a0, 0(a1)
    xor s1, s1, a0                  /* x2.0e */
    xor a3, a2, a3                  /* x2.0o */
    xor a3, a3, t0                  /* x2.0o */
    lw a2, 20(sp)
    sub a5, a1, a2
    lw t1, 196(sp)                  /* x4.0e */
    lw a4, 204(sp)                  /* x0.0e */
    lw a0, 0(sp)                    /* clear */
    sw zero, 136(sp)                /* clear */
    slli a0, zero, 1                /* clear */
    sw a3, 136(sp)                  /* x2.0o */
    xor a3, zero, zero              /* clear */
    sw zero, 208(sp)                /* clear */
    sw zero, 196(sp)                /* clear */
    sw zero, 216(sp)                /* clear */
    sw zero, 232(sp)                /* clear */
    sw zero, 204(sp)                /* clear */
    sw zero, 212(sp)                /* clear */
    sw zero, 236(sp)                /* clear */
    sw zero, 220(sp)                /* clear */
    sw zero, 224(sp)                /* clear */
    sw zero, 244(sp)                /* clear */
    sw zero, 260(sp)                /* clear */
    sw zero, 228(sp)                /* clear */
    sw zero, 256(sp)                /* clear */
    sw zero, 240(sp)                /* clear */
    sw zero, 272(sp)                /* clear */
    sw zero, 268(sp)                /* clear */
    sw zero, 264(sp)                /* clear */
    sw zero, 284(sp)                /* clear */
    sw zero, 288(sp)                /* clear */
    sw zero, 292(sp)                /* clear */
    sw zero, 252(sp)                /* clear */
    sw zero, 296(sp)                /* clear */
    sw zero, 276(sp)                /* clear */
    sw zero, 248(sp)                /* clear */
    sw zero, 280(sp)                /* clear */
    addi a5, a5, 0
    beqz a5, 1f
    xor zero, zero, zero
    xor zero, zero, zero
    xor zero, zero, zero
    j permute_refreshed_4_round
1:
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    lw a0, 4(sp)
    lw a0, 4(sp)                    /* again, against a skip */
    sw t2, 96(a0)                   /* x3.0e */
    sw a4, 0(a0)                    /* x0.0e */
    lw a2, 24(sp)
    lb a3, 0(a2)
    not a4, a3
    xor s1, a4, s1                  /* x2.0e */
    sw s1, 64(a0)                   /* x2.0e */
    sw t1, 128(a0)                  /* x4.0e */
    lw a4, 28(sp)                   /* x1.0e */
    lw a5, 104(sp)                  /* x0.0o */
    lw t0, 120(sp)                  /* x1.0o */
    lb t1, 1(a2)
    not t2, t1
    sw a5, 4(a0)                    /* x0.0o */
    sw a4, 32(a0)                   /* x1.0e */
    sw t0, 36(a0)                   /* x1.0o */
    lw a4, 136(sp)                  /* x2.0o */
    xor a5, a4, t2                  /* x2.0o */
    lw a4, 152(sp)                  /* x3.0o */
    sw a5, 68(a0)                   /* x2.0o */
    lw a5, 44(sp)                   /* x0.1e */
    sw a4, 100(a0)                  /* x3.0o */
    lw a4, 168(sp)                  /* x4.0o */
    sw a4, 132(a0)                  /* x4.0o */
    lw a4, 48(sp)                   /* x1.1e */
    sw a5, 8(a0)                    /* x0.1e */
    lw a5, 108(sp)                  /* x0.1o */
    sw a5, 12(a0)                   /* x0.1o */
    sw a4, 40(a0)                   /* x1.1e */
    lw a4, 32(sp)                   /* x2.1e */
    lw a5, 124(sp)                  /* x1.1o */
    sw a5, 44(a0)                   /* x1.1o */
    sw a4, 72(a0)                   /* x2.1e */
    lw a4, 36(sp)                   /* x3.1e */
    lw a5, 140(sp)                  /* x2.1o */
    sw a5, 76(a0)                   /* x2.1o */
    sw a4, 104(a0)                  /* x3.1e */
    lw a4, 156(sp)                  /* x3.1o */
    lw a5, 40(sp)                   /* x4.1e */
    sw a4, 108(a0)                  /* x3.1o */
    sw a5, 136(a0)                  /* x4.1e */
    lw a4, 172(sp)                  /* x4.1o */
    lw a5, 92(sp)                   /* r.1e */
    sw a4, 140(a0)                  /* x4.1o */
    lw a4, 184(sp)                  /* r.1o */
    sw a5, 168(a0)                  /* r.1e */
    sw a4, 172(a0)                  /* r.1o */
    lw a4, 68(sp)                   /* x1.2e */
    lw t0, 64(sp)                   /* x0.2e */
    sw t0, 16(a0)                   /* x0.2e */
    lw t0, 112(sp)                  /* x0.2o */
    lw a5, 128(sp)                  /* x1.2o */
    sw t0, 20(a0)                   /* x0.2o */
    sw a4, 48(a0)                   /* x1.2e */
    lw a4, 52(sp)                   /* x2.2e */
    sw a5, 52(a0)                   /* x1.2o */
    lw a5, 144(sp)                  /* x2.2o */
    sw a4, 80(a0)                   /* x2.2e */
    lw a4, 56(sp)                   /* x3.2e */
    lw t0, 160(sp)                  /* x3.2o */
    sw a5, 84(a0)                   /* x2.2o */
    sw a4, 112(a0)                  /* x3.2e */
    lw a4, 176(sp)                  /* x4.2o */
    lw a5, 60(sp)                   /* x4.2e */
    sw t0, 116(a0)                  /* x3.2o */
    sw a5, 144(a0)                  /* x4.2e */
    lw a5, 96(sp)                   /* r.2e */
    sw a4, 148(a0)                  /* x4.2o */
    lw a4, 188(sp)                  /* r.2o */
    lw t0, 84(sp)                   /* x0.3e */
    sw a4, 180(a0)                  /* r.2o */
    sw a5, 176(a0)                  /* r.2e */
    lw a5, 116(sp)                  /* x0.3o */
    sw a5, 28(a0)                   /* x0.3o */
    lw a5, 132(sp)                  /* x1.3o */
    sw t0, 24(a0)                   /* x0.3e */
    lw a4, 72(sp)                   /* x2.3e */
    lw t0, 88(sp)                   /* x1.3e */
    sw t0, 56(a0)                   /* x1.3e */
    sw a5, 60(a0)                   /* x1.3o */
    lw a5, 148(sp)                  /* x2.3o */
    sw a4, 88(a0)                   /* x2.3e */
    lw a4, 76(sp)                   /* x3.3e */
    sw a5, 92(a0)                   /* x2.3o */
    lw a5, 164(sp)                  /* x3.3o */
    sw a4, 120(a0)                  /* x3.3e */
    lw a4, 80(sp)                   /* x4.3e */
    sw a5, 124(a0)                  /* x3.3o */
    lw a5, 180(sp)                  /* x4.3o */
    sw a4, 152(a0)                  /* x4.3e */
    lw a4, 100(sp)                  /* r.3e */
    sw a5, 156(a0)                  /* x4.3o */
    lw a1, 192(sp)                  /* r.3o */
    lw a5, 8(sp)
    sw a4, 184(a0)                  /* r.3e */
    sw a1, 188(a0)                  /* r.3o */
    sub a1, a2, a5
    srli a4, a1, 1
    slli s1, zero, 1                /* clear */
    slli t0, zero, 1                /* clear */
    add a0, a0, a4
    sw zero, 32(sp)                 /* clear */
    sw zero, 52(sp)                 /* clear */
    sw zero, 28(sp)                 /* clear */
    sw zero, 44(sp)                 /* clear */
    sw zero, 48(sp)                 /* clear */
    sw zero, 56(sp)                 /* clear */
    sw zero, 72(sp)                 /* clear */
    sw zero, 60(sp)                 /* clear */
    sw zero, 68(sp)                 /* clear */
    sw zero, 36(sp)                 /* clear */
    sw zero, 40(sp)                 /* clear */
    sw zero, 76(sp)                 /* clear */
    sw zero, 96(sp)                 /* clear */
    sw zero, 92(sp)                 /* clear */
    sw zero, 100(sp)                /* clear */
    sw zero, 84(sp)                 /* clear */
    sw zero, 104(sp)                /* clear */
    sw zero, 116(sp)                /* clear */
    sw zero, 80(sp)                 /* clear */
    sw zero, 120(sp)                /* clear */
    sw zero, 88(sp)                 /* clear */
    sw zero, 124(sp)                /* clear */
    sw zero, 64(sp)                 /* clear */
    sw zero, 132(sp)                /* clear */
    sw zero, 128(sp)                /* clear */
    sw zero, 136(sp)                /* clear */
    sw zero, 140(sp)                /* clear */
    sw zero, 144(sp)                /* clear */
    sw zero, 148(sp)                /* clear */
    sw zero, 156(sp)                /* clear */
    sw zero, 160(sp)                /* clear */
    sw zero, 152(sp)                /* clear */
    sw zero, 172(sp)                /* clear */
    sw zero, 112(sp)                /* clear */
    sw zero, 164(sp)                /* clear */
    sw zero, 176(sp)                /* clear */
    sw zero, 168(sp)                /* clear */
    sw zero, 184(sp)                /* clear */
    sw zero, 200(sp)                /* clear */
    sw zero, 180(sp)                /* clear */
    sw zero, 188(sp)                /* clear */
    sw zero, 192(sp)                /* clear */
    sw zero, 108(sp)                /* clear */
    slli a1, zero, 1                /* clear */
#if MASCON_MASK_INTERRUPTS
    lw ra, 12(sp)
    .insn i 0x73, 2, zero, ra, 0x300 /* csrs mstatus: as the caller had them */
#endif
    lw s0, 300(sp)
    lw s1, 304(sp)
    lw ra, 308(sp)
    addi sp, sp, 320
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(permute_refreshed_4), . - MASCON_NAME(permute_refreshed_4)
#endif
