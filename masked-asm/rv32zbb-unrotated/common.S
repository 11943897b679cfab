/* Operations on single shares for rv32zbb.
 * Written by `mascon generate`: change the generator, not this file.
 * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */
#include "mascon/config.h"

    .option norvc
    .option norelax

    .section .text.mascon_wipe_shares, "ax", %progbits
    .balign 4
    .global MASCON_NAME(wipe_shares)
    .type MASCON_NAME(wipe_shares), %function
MASCON_NAME(wipe_shares):
    li a2, 0
wipe_shares_next:
    sw a2, 0(a0)
    sw a2, 4(a0)
    addi a0, a0, 8
    addi a1, a1, -1
    bnez a1, wipe_shares_next
    ret
    .size MASCON_NAME(wipe_shares), . - MASCON_NAME(wipe_shares)

    .section .text.mascon_copy_share, "ax", %progbits
    .balign 4
    .global MASCON_NAME(copy_share)
    .type MASCON_NAME(copy_share), %function
MASCON_NAME(copy_share):
    addi sp, sp, -16
copy_share_next:
    li a4, 0
    sb a4, 0(a0)
    lbu a4, 0(a1)                   /* share */
    sb a4, 0(a0)                    /* share */
    add a0, a0, a3
    addi a1, a1, 1
    addi a2, a2, -1
    bnez a2, copy_share_next
    xor a4, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    lw a0, 0(sp)                    /* clear */
    addi sp, sp, 16
    ret
    .size MASCON_NAME(copy_share), . - MASCON_NAME(copy_share)

    .section .text.mascon_rotate_share, "ax", %progbits
    .balign 4
    .global MASCON_NAME(rotate_share)
    .type MASCON_NAME(rotate_share), %function
MASCON_NAME(rotate_share):
    addi sp, sp, -16
    li a2, 32
    sub a2, a2, a1
    lw a3, 0(a0)                    /* share */
    lw a4, 4(a0)                    /* share */
    srl a5, a3, a1                  /* share */
    sll a6, a4, a2                  /* share */
    xor a5, a5, a6                  /* share */
    sw a5, 0(a0)                    /* share */
    srl a4, a4, a1                  /* share */
    sll a3, a3, a2                  /* share */
    xor a4, a4, a3                  /* share */
    sw a4, 4(a0)                    /* share */
    xor a3, zero, zero              /* clear */
    xor a4, zero, zero              /* clear */
    xor a5, zero, zero              /* clear */
    xor a6, zero, zero              /* clear */
    sw zero, 0(sp)                  /* clear */
    slli zero, zero, 1              /* clear */
    lw a0, 0(sp)                    /* clear */
    addi sp, sp, 16
    ret
    .size MASCON_NAME(rotate_share), . - MASCON_NAME(rotate_share)
