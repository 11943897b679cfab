/* Ascon for Cortex-M0 (ARMv6-M), on low and high halves: 140 instructions a round.
 *
 * Interleaving would save 10 of them and cost 160 a block. One half of each word waits in a high
 * register while the other is worked on. x2 is inverted between rounds, because there is no orn.
 */
#include "assembly.inc"

#if MASCON_PLAIN == MASCON_PLAIN_CORTEX_M0

    .syntax unified
    .thumb

/* The S-box on one half. It leaves y0 in x2, y1 in x3, ~y2 in x4, y3 in x0 and y4 in x1. */
.macro substitute x0, x1, x2, x3, x4, t, u
    movs \t, \x3
    eors \t, \x4
    movs \u, \x0
    eors \u, \x4
    bics \x4, \x3
    orrs \x0, \t
    eors \x3, \x2
    eors \x2, \x1
    eors \x0, \x2
    eors \x4, \x2
    orrs \x3, \x2
    eors \x3, \u
    eors \x2, \u
    orrs \x2, \x1
    eors \x2, \t
    bics \x1, \u
    eors \x1, \t
.endm

/* Add what `half` gives to a rotation of its word: to the `same` half and to the `other`. */
.macro add_rotated same, other, half, bits
.if \bits > 32
    add_rotated \other, \same, \half, (\bits-32)
.else
    lsrs r7, \half, #\bits
    eors \same, r7
    lsls r7, \half, #(32 - \bits)
    eors \other, r7
.endif
.endm

/* (low, high) = y ^ (y >>> first) ^ (y >>> second). The high half of y is in `half`. */
.macro diffuse low, high, half, waiting, first, second
.if \first > 32
    lsrs \low, \half, #(\first - 32)
    lsls \high, \half, #(64 - \first)
.else
    lsrs \high, \half, #\first
    lsls \low, \half, #(32 - \first)
.endif
    eors \high, \half
    add_rotated \high, \low, \half, \second
    mov \half, \waiting
    eors \low, \half
    add_rotated \low, \high, \half, \first
    add_rotated \low, \high, \half, \second
.endm

    .section .text.MASCON_NAME(plain_permute), PURE_CODE, %progbits
    .balign 2

begin_function MASCON_NAME(plain_permute)
    push {r4-r7, lr}
    .cfi_def_cfa_offset 20
    saved_from 20, r4, r5, r6, r7, lr
    mov r4, r8
    mov r5, r9
    mov r6, r10
    mov r7, r11
#if PLAIN_HAS_RECEIPT
    push {r0, r1, r4-r7}
    .cfi_def_cfa_offset 44
#else
    push {r0, r4-r7}
    .cfi_def_cfa_offset 40
#endif
    saved_from 36, r8, r9, r10, r11
    twice lsls r7, r1, #4
    subs r7, r1, r7
    twice movs r5, r0
    ldm r5!, {r0, r1}
    mov r8, r1
    ldm r5!, {r1, r2}
    mov r9, r2
    ldm r5!, {r2, r3}
    mvns r2, r2
    mvns r3, r3
    mov r10, r3
    ldm r5!, {r3, r6}
    ldm r5, {r4, r5}
    mov r12, r5

    /* Low halves: r0 to r4. High halves: r8, r9, r10, r6, r12. r7 is -15 for each round left. */
.Lround:
    mov lr, r7
    subs r7, #0x3d /* the inverse of the round constant */
    eors r2, r7
    substitute r0, r1, r2, r3, r4, r5, r7
    mov r5, r8
    mov r8, r2
    mov r2, r9
    mov r9, r3
    mov r3, r10
    mov r10, r4
    mov r11, r0
    mov r0, r12
    mov r12, r1
    mvns r3, r3
    substitute r5, r2, r3, r6, r0, r1, r7
    diffuse r1, r4, r6, r9, 61, 39
    mov r9, r4
    diffuse r4, r6, r2, r12, 7, 41
    mov r12, r6
    diffuse r2, r6, r0, r10, 1, 6
    mov r10, r6
    diffuse r0, r6, r3, r8, 19, 28
    mov r8, r6
    diffuse r3, r6, r5, r11, 10, 17
    mov r7, lr
    adds r7, #15
    beq .Ldone
    twice b .Lround

.Ldone:
    pop {r5}
    .cfi_adjust_cfa_offset -4
    twice mov r7, r8
    stm r5!, {r0, r7}
    twice mov r7, r9
    stm r5!, {r1, r7}
    mov r7, r10
    mvns r2, r2
    mvns r7, r7
    stm r5!, {r2, r7}
    stm r5!, {r3, r6}
    mov r7, r12
    stm r5!, {r4, r7}
#if PLAIN_HAS_RECEIPT
    pop {r0}
    .cfi_adjust_cfa_offset -4
    subs r5, #40
    adds r0, r5
#endif
    pop {r4-r7}
    .cfi_def_cfa_offset 20
    .cfi_register r8, r4
    .cfi_register r9, r5
    .cfi_register r10, r6
    .cfi_register r11, r7
    mov r8, r4
    mov r9, r5
    mov r10, r6
    mov r11, r7
    pop {r4-r7, pc}
end_function MASCON_NAME(plain_permute)
#endif
