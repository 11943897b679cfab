/* ChaCha8 for Thumb-2. A quarter round is 8 instructions, since no rotation is carried out: the
 * next instruction to read the word applies it for free.
 *
 * The rows of the state are r0-r3, r4-r7, (r12, lr) and r8-r11. Only half of the third row fits in
 * registers, and the other half waits on the stack. Between quarter rounds the second row still has
 * to be rotated left by 7, and the fourth by 8.
 */
#include "assembly.inc"
#include "chacha.h"

#if CHACHA_IS_ASSEMBLY

    .syntax unified
    .thumb

/* The frame starts with the third row. */
#define CHACHA_WORDS 16
#define CHACHA_COUNTER 20
#define CHACHA_FRAME 28

.macro chacha_rest a, b, c, d
    add \a, \a, \b, ror #20
    eor \d, \a, \d, ror #16
    add \c, \c, \d, ror #24
    eor \b, \c, \b, ror #20
.endm

.macro chacha_quarter a, b, c, d
    add \a, \a, \b, ror #25
    eor \d, \a, \d, ror #24
    add \c, \c, \d, ror #16
    eor \b, \c, \b, ror #25
    chacha_rest \a, \b, \c, \d
.endm

/* In the first round nothing is rotated yet, the third row is the key like the second, and the
 * fourth is zero but for the counter. */
.macro chacha_first a, b, c, d, constant, counter
    movw \a, #\constant & 0xffff
    movt \a, #\constant >> 16
    add \a, \a, \b
.if \counter
    eor \d, \d, \a
.else
    mov \d, \a
.endif
    add \c, \b, \d, ror #16
    eor \b, \b, \c
    chacha_rest \a, \b, \c, \d
.endm

.macro chacha_swap out, in
    str r12, [sp, #\out]
    str lr, [sp, #\out + 4]
    ldr r12, [sp, #\in]
    ldr lr, [sp, #\in + 4]
.endm

.macro chacha_diagonals
    chacha_quarter r0, r5, r12, r11
    chacha_quarter r1, r6, lr, r8
    chacha_swap 8, 0
    chacha_quarter r2, r7, r12, r9
    chacha_quarter r3, r4, lr, r10
.endm

.macro chacha_store at, registers:vararg
    .set .Lchacha_at, \at
.irp register, \registers
    str \register, [r12, #.Lchacha_at]
    .set .Lchacha_at, .Lchacha_at + 4
.endr
.endm

.macro chacha_add_constant a, constant
    movw r4, #\constant & 0xffff
    movt r4, #\constant >> 16
    add \a, \a, r4
.endm

    .section .text.mascon_plain_chacha, PURE_CODE, %progbits
    .balign 4
begin_function MASCON_NAME(plain_chacha)
    push {r4-r11, lr}
    .cfi_def_cfa_offset 36
    saved_from 36, r4, r5, r6, r7, r8, r9, r10, r11, lr
    sub sp, #CHACHA_FRAME
    .cfi_adjust_cfa_offset CHACHA_FRAME
    str r0, [sp, #CHACHA_WORDS]
    mov lr, r0
    sub r8, r1, #1
    /* Downwards, so that the block that overwrites the key comes last. */
.Lchacha_block:
    str r8, [sp, #CHACHA_COUNTER]
    ldm lr, {r4-r7}
    chacha_first r0, r4, r12, r8, CHACHA_CONSTANT_0, 1
    chacha_first r1, r5, lr, r9, CHACHA_CONSTANT_1, 0
    str r12, [sp, #0]
    str lr, [sp, #4]
    chacha_first r2, r6, r12, r10, CHACHA_CONSTANT_2, 0
    chacha_first r3, r7, lr, r11, CHACHA_CONSTANT_3, 0
    chacha_diagonals
.rept 3
    chacha_quarter r0, r4, r12, r8
    chacha_quarter r1, r5, lr, r9
    chacha_swap 0, 8
    chacha_quarter r2, r6, r12, r10
    chacha_quarter r3, r7, lr, r11
    chacha_diagonals
.endr

    /* Add the input, with lr at the key and r12 at the block. */
    str r12, [sp, #0]
    str lr, [sp, #4]
    ldr lr, [sp, #CHACHA_WORDS]
    ldr r12, [sp, #CHACHA_COUNTER]
    add r8, r12, r8, ror #24
    add r12, lr, r12, lsl #6
    ror r9, r9, #24
    ror r10, r10, #24
    ror r11, r11, #24
    chacha_store 48, r8, r9, r10, r11
    ldm lr, {r8-r11}
    add r4, r8, r4, ror #25
    add r5, r9, r5, ror #25
    add r6, r10, r6, ror #25
    add r7, r11, r7, ror #25
    chacha_store 16, r4, r5, r6, r7
    ldm sp, {r4-r7}
    add r4, r4, r8
    add r5, r5, r9
    add r6, r6, r10
    add r7, r7, r11
    ldr r8, [sp, #CHACHA_COUNTER]
    chacha_store 32, r4, r5, r6, r7
    chacha_add_constant r0, CHACHA_CONSTANT_0
    chacha_add_constant r1, CHACHA_CONSTANT_1
    chacha_add_constant r2, CHACHA_CONSTANT_2
    chacha_add_constant r3, CHACHA_CONSTANT_3
    chacha_store 0, r0, r1, r2, r3
    subs r8, r8, #1
    bpl .Lchacha_block

    /* With the output, the third row would give the old key. */
    movs r0, #0
    movs r1, #0
    movs r2, #0
    movs r3, #0
    stm sp, {r0-r3}
    add sp, #CHACHA_FRAME
    .cfi_adjust_cfa_offset -CHACHA_FRAME
    pop {r4-r11, pc}
end_function MASCON_NAME(plain_chacha)

#endif
