/* The permutation on 2 shares, for an Ibex with the round instruction of docs/ibex.md. It takes the
 * place of the one in ../rv32i/shares2.S, whose other primitives stay. Written by hand. */
#include "mascon/config.h"

#if MASCON_ASCON_INSTRUCTION && MASCON_SHARES > 1
#if MASCON_ROTATION != 5
#error "the round instruction is wired for MASCON_ROTATION 5"
#endif

#define SHARE_0 a2, a3, a4, a5, a6, a7, t3, t4, t5, t6
#define SHARE_1 s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, t1, t2 /* with the guard's */
#define SAVED s2, s3, s4, s5, s6, s7, s8, s9, s10, s11

/* One share of each word in turn, so that the two shares of a word are never neighbours. */
.macro each_half operation, offset, registers:vararg
    .set .Loffset, \offset
.irp register, \registers
    \operation \register, .Loffset(t0)
    .set .Loffset, .Loffset + 4 + (.Loffset & 4) * 2
.endr
.endm

/* Leaves zero behind, so that the result overwrites no share. */
.macro take register, place
    lw \register, \place
    sw zero, \place
.endm

.macro each_saved operation
    .set .Loffset, 8
.irp register, SAVED
    \operation \register, .Loffset(sp)
    .set .Loffset, .Loffset + 4
.endr
.endm

    .attribute arch, "rv32i_xascon1p0"
    .option norvc
    .option norelax

    .section .text.mascon_permute_2, "ax", %progbits
    .balign 4
    .global MASCON_NAME(permute_2)
    .type MASCON_NAME(permute_2), %function
MASCON_NAME(permute_2):
    addi sp, sp, -48
    each_saved sw
    sw ra, 4(sp)
#if MASCON_MASK_INTERRUPTS /* throughout: twelve of these rounds take less than one in software */
    .insn i 0x73, 7, t0, x8, 0x300 /* csrrci t0, mstatus, 8 */
    andi t0, t0, 8
    sw t0, 0(sp)
#endif
    mv t0, a0
    lla ra, .Ldone
    slli a1, a1, 2
    sub ra, ra, a1
    li a0, 0 /* the instruction's share 0 of the guard: zero before a round, and after it */
    li a1, 0
    each_half take, 0, SHARE_0
    each_half take, 8, SHARE_1
    jr ra
.irp constant, 0xf0, 0xe1, 0xd2, 0xc3, 0xb4, 0xa5, 0x96, 0x87, 0x78, 0x69, 0x5a, 0x4b
    .insn i 0x0b, 1, zero, zero, \constant
.endr
.Ldone:
    each_half sw, 0, SHARE_0
    each_half sw, 8, SHARE_1
.irp register, SHARE_0, t1, t2
    li \register, 0
.endr
    /* Return the pointer that was stored through, plus the rounds that the jump left to run. */
    lla a0, .Ldone
    sub a0, a0, ra
    srli a0, a0, 2
    add a0, a0, t0
#if MASCON_MASK_INTERRUPTS
.irp register, SAVED
    li \register, 0
.endr
    lw t0, 0(sp)
    .insn i 0x73, 2, zero, t0, 0x300 /* csrs mstatus, t0 */
#endif
    each_saved lw
    lw ra, 4(sp)
    addi sp, sp, 48
    ret
    .size MASCON_NAME(permute_2), . - MASCON_NAME(permute_2)
#endif
