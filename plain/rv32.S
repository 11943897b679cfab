/* Ascon for RV32I, in the caller-saved registers alone, and for RV32E.
 *
 * With Zbb, words are bit-interleaved and a round is 71 instructions. Without it there is no
 * rotation for interleaving to exploit: words are low and high halves, and a round is 114.
 * RV32E is two registers short, and takes 6 loads and stores a round for it.
 */
#include "assembly.inc"

#if MASCON_PLAIN == MASCON_PLAIN_RV32I || MASCON_PLAIN == MASCON_PLAIN_RV32ZBB

#define ZBB (MASCON_PLAIN == MASCON_PLAIN_RV32ZBB)

/* The halves of each word as they lie in memory, a spare pair, and a scratch register. */
#define l0 a2
#define h0 a3
#define l1 a4
#define h1 a5
#define l3 t0
#define h3 t1
#define l4 t2
#ifdef __riscv_32e
#define l2 s0
#define h2 s1
#define h4 ra
#define spare_h a0
#define scratch a1
/* The stack holds these, then s0, s1 and ra, and in a masked build START. */
#define STATE 0(sp)
#define ROUNDS_LEFT 4(sp)
#define SPARE_L 8(sp)
#define PARKED 12(sp)
#define START 28(sp)
#if PLAIN_HAS_RECEIPT
#define FRAME 32
#else
#define FRAME 28
#endif
#else
#define START 0(sp)
#if PLAIN_HAS_RECEIPT
#define FRAME 16
#else
#define FRAME 0
#endif
#define l2 a6
#define h2 a7
#define h4 t3
#define spare_l t4
#define spare_h t5
#define scratch t6
#endif

/* The S-box on one half. It leaves y0 in x2, y1 in x3, y2 in x4, y3 in x0 and y4 in t.
 * Without orn, y2 comes out inverted, and stays so until the next constant. */
.macro substitute x0, x1, x2, x3, x4, t
    xor \t, \x3, \x4
    xor scratch, \x0, \x4
#if ZBB
    orn \x4, \x3, \x4
#else
    and \x4, \x4, \t
#endif
    or \x0, \x0, \t
    xor \x3, \x3, \x2
    xor \x2, \x2, \x1
    xor \x0, \x0, \x2
    xor \x4, \x4, \x2
    or \x3, \x3, \x2
    xor \x3, \x3, scratch
    xor \x2, \x2, scratch
    or \x2, \x2, \x1
    xor \x2, \x2, \t
#if ZBB
    andn \x1, \x1, scratch
#else
    not scratch, scratch
    and \x1, \x1, scratch
#endif
    xor \t, \t, \x1
.endm

#if ZBB
/* x = y ^ (z >>> bits) */
.macro xor_rotated x, y, z, bits
.if \bits == 0
    xor \x, \y, \z
.else
    rori \x, \z, \bits
    xor \x, \x, \y
.endif
.endm

.macro xor_rotated_word xl, xh, yl, yh, zl, zh, bits
.if \bits & 1
    xor_rotated \xl, \yl, \zh, (\bits/2)
    xor_rotated \xh, \yh, \zl, (\bits/2+1)
.else
    xor_rotated \xl, \yl, \zl, (\bits/2)
    xor_rotated \xh, \yh, \zh, (\bits/2)
.endif
.endm

/* x = y ^ ((y ^ (y >>> inner)) >>> outer). An odd rotation crosses the halves over. */
.macro diffuse xl, xh, yl, yh, inner, outer
.if \outer & 1
    xor_rotated_word \xh, \xl, \yl, \yh, \yl, \yh, \inner
    xor_rotated_word \xl, \xh, \yl, \yh, \xh, \xl, \outer
.else
    xor_rotated_word \xl, \xh, \yl, \yh, \yl, \yh, \inner
    xor_rotated_word \xl, \xh, \yl, \yh, \xl, \xh, \outer
.endif
.endm
#else
/* x = y ^ the low half of ((high, low) >>> bits) */
.macro xor_funnelled x, y, low, high, bits
.if \bits > 32
    xor_funnelled \x, \y, \high, \low, (\bits-32)
.else
    srli scratch, \low, \bits
    xor \x, \y, scratch
    slli scratch, \high, 32 - \bits
    xor \x, \x, scratch
.endif
.endm

/* The last step of `diffuse`: (xh, xl) = (yh, yl) ^ ((b, a) >>> bits), where a and b are xl and xh
 * in either order. Overwrites y. x never holds a shifted word, whose zeros a skip would leave. */
.macro xor_rotated_in_place xl, xh, yl, yh, a, b, bits
    srli scratch, \a, \bits
    xor \yl, \yl, scratch
    slli scratch, \a, 32 - \bits
    xor \yh, \yh, scratch
.ifc \b, \xl
    srli scratch, \b, \bits
    xor \xh, \yh, scratch
    slli scratch, \b, 32 - \bits
    xor \xl, \yl, scratch
.else
    slli scratch, \b, 32 - \bits
    xor \xl, \yl, scratch
    srli scratch, \b, \bits
    xor \xh, \yh, scratch
.endif
.endm

/* x = y ^ ((y ^ (y >>> inner)) >>> outer) */
.macro diffuse xl, xh, yl, yh, inner, outer
    xor_funnelled \xl, \yl, \yl, \yh, \inner
    xor_funnelled \xh, \yh, \yh, \yl, \inner
.if \outer > 32
    xor_rotated_in_place \xl, \xh, \yl, \yh, \xh, \xl, (\outer-32)
.else
    xor_rotated_in_place \xl, \xh, \yl, \yh, \xl, \xh, \outer
.endif
.endm
#endif

/* Each word is written over the one that the step before has used up. */
.macro substitute_and_diffuse
#ifdef __riscv_32e
    substitute l0, l1, l2, l3, l4, spare_h
    sw spare_h, SPARE_L
#else
    substitute l0, l1, l2, l3, l4, spare_l
#endif
    substitute h0, h1, h2, h3, h4, spare_h
    diffuse l1, h1, l3, h3, 22, 39
    diffuse l3, h3, l0, h0, 7, 10
    diffuse l0, h0, l2, h2, 9, 19
    diffuse l2, h2, l4, h4, 5, 1
#ifdef __riscv_32e
    sw l1, PARKED
    lw l1, SPARE_L
    diffuse l4, h4, l1, spare_h, 34, 7
    lw l1, PARKED
#else
    diffuse l4, h4, spare_l, spare_h, 34, 7
#endif
.endm

.macro transfer_state operation
    .set .Loffset, 0
.irp half, l0, h0, l1, h1, l2, h2, l3, h3, l4, h4
    \operation \half, .Loffset(a0)
    .set .Loffset, .Loffset + 4
.endr
.endm

.macro transfer_saved operation
    \operation s0, 16(sp)
    \operation s1, 20(sp)
    \operation ra, 24(sp)
.endm

.macro invert_x2_without_zbb
#if !ZBB
    not l2, l2
    not h2, h2
#endif
.endm

    .section .text.MASCON_NAME(plain_permute), "ax", %progbits
    .balign 4

begin_function MASCON_NAME(plain_permute)
#if FRAME
    addi sp, sp, -FRAME
    .cfi_def_cfa_offset FRAME
#endif
#if PLAIN_HAS_RECEIPT && !ZBB
    sw a1, START
#endif
#ifdef __riscv_32e
    sw a0, STATE
    transfer_saved sw
    saved_from (FRAME-16), s0, s1, ra
#endif
    transfer_state lw
    invert_x2_without_zbb
#ifdef __riscv_32e
    slli a0, a1, 4
    sub a1, a1, a0 /* -15 for each round left */
.Lround:
    sw a1, ROUNDS_LEFT
    addi a1, a1, -0x3d /* the inverse of the round constant */
    xor l2, l2, a1
    not h2, h2
    substitute_and_diffuse
    lw a1, ROUNDS_LEFT
    addi a1, a1, 15
    bnez a1, .Lround
    lw a0, STATE
#elif !MASCON_PLAIN_SMALL
    lla scratch, .Lentries
    slli a1, a1, 2
    add scratch, scratch, a1
    jr -4(scratch)
    .option push
    .option norvc
    .option norelax
.Lentries:
.irp round, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
    j .Lround\round
.endr
    .option pop
.irp round, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
.Lround\round:
#if ZBB
    xori l2, l2, EVEN_CONSTANT(\round)
    xori h2, h2, ODD_CONSTANT(\round)
#else
    xori l2, l2, ~(0xf0 - 15 * \round)
    not h2, h2
#endif
    substitute_and_diffuse
.endr
#elif ZBB
    lla scratch, .Lconstants_end
    slli a1, a1, 1
    sub a1, scratch, a1
#if PLAIN_HAS_RECEIPT
    sw a1, START
#endif
    lbu scratch, 0(a1)
.Lround:
    xor l2, l2, scratch
    lbu scratch, 1(a1)
    addi a1, a1, 2
    xor h2, h2, scratch
    substitute_and_diffuse
    lbu scratch, 0(a1)
    bnez scratch, .Lround
#else
    slli scratch, a1, 4
    sub a1, a1, scratch /* -15 for each round left */
.Lround:
    addi scratch, a1, -0x3d /* the inverse of the round constant */
    xor l2, l2, scratch
    not h2, h2
    substitute_and_diffuse
    addi a1, a1, 15
    bnez a1, .Lround
#endif
    invert_x2_without_zbb
    transfer_state sw
#if PLAIN_HAS_RECEIPT
    /* Again: a rate that stayed as it was would make the last ciphertext the next key stream. */
    sw l0, 0(a0)
    sw h0, 4(a0)
    sw l1, 8(a0)
    sw h1, 12(a0)
    lw l0, START
#if ZBB
    sub a1, a1, l0
    srli a1, a1, 1
#else
    add a1, a1, l0
#endif
    add a0, a0, a1
#endif
#ifdef __riscv_32e
    transfer_saved lw
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore ra
#endif
#if FRAME
    addi sp, sp, FRAME
    .cfi_def_cfa_offset 0
#endif
    ret
end_function MASCON_NAME(plain_permute)

#if ZBB && MASCON_PLAIN_SMALL
    .section .rodata.MASCON_NAME(plain_permute), "a", %progbits
.irp round, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    .byte EVEN_CONSTANT(\round), ODD_CONSTANT(\round)
.endr
.Lconstants_end:
    .byte 0
#endif
#endif
