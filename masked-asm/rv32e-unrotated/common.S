/* Operations on single shares for rv32e.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "this assembly is for little-endian builds"
#endif
#if __riscv_xlen != 32
#error "this assembly is for 32-bit RISC-V"
#endif
#if defined(__unix__) || defined(__clang__)
    .section .note.GNU-stack, "", %progbits
#endif

    .cfi_sections .debug_frame
    .option norvc
    .option norelax

    .section .text.mascon_wipe_shares, "ax", %progbits
    .balign 4
    .global MASCON_NAME(wipe_shares)
    .type MASCON_NAME(wipe_shares), %function
MASCON_NAME(wipe_shares):
    .cfi_startproc
    li a3, 8
    li a2, 0
wipe_shares_next:
    sw a2, 0(a0)
    sw a2, 4(a0)
    add a0, a0, a3
    addi a1, a1, -1
    bnez a1, wipe_shares_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    ret
    .cfi_endproc
    .size MASCON_NAME(wipe_shares), . - MASCON_NAME(wipe_shares)

    .section .text.mascon_copy_share, "ax", %progbits
    .balign 4
    .global MASCON_NAME(copy_share)
    .type MASCON_NAME(copy_share), %function
MASCON_NAME(copy_share):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a5, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a5, a5, 8
#endif
copy_share_next:
    li a4, 0
    sb a4, 0(a0)
    xor a4, zero, zero              /* clear */
    lbu a4, 0(a1)                   /* share */
    sb a4, 0(a0)                    /* share */
    lw a4, 0(sp)                    /* clear */
    add a0, a0, a3
    addi a1, a1, 1
    addi a2, a2, -1
    bnez a2, copy_share_next
    xor zero, zero, zero            /* clear */
    xor zero, zero, zero            /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a5, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(copy_share), . - MASCON_NAME(copy_share)

    .section .text.mascon_rotate_share, "ax", %progbits
    .balign 4
    .global MASCON_NAME(rotate_share)
    .type MASCON_NAME(rotate_share), %function
MASCON_NAME(rotate_share):
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw zero, 0(sp)
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 7, a2, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */
    andi a2, a2, 8
#endif
    li a4, 32
    sub a5, a4, a1
    lw a3, 4(a0)                    /* share */
    lw a4, 0(a0)                    /* share */
    srl t1, a4, a1                  /* share */
    sll t0, a3, a5                  /* share */
    xor t1, t1, t0                  /* share */
    sll t0, a4, a5                  /* share */
    srl a4, a3, a1                  /* share */
    xor a3, a4, t0                  /* share */
    sw t1, 0(a0)                    /* share */
    xor t0, zero, zero              /* clear */
    sw a3, 4(a0)                    /* share */
    xor a4, zero, zero              /* clear */
    xor t1, zero, zero              /* clear */
    slli a3, zero, 1                /* clear */
    lw a0, 0(sp)                    /* clear */
    sw zero, 0(sp)                  /* clear */
#if MASCON_MASK_INTERRUPTS
    .insn i 0x73, 2, zero, a2, 0x300 /* csrs mstatus: as the caller had them */
#endif
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size MASCON_NAME(rotate_share), . - MASCON_NAME(rotate_share)
