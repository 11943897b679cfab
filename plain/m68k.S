/* Ascon for the 68020, on even and odd bits.
 *
 * Only the eight data registers have logic instructions. They hold the five even halves between
 * rounds, and the odd halves wait in address registers.
 */
#include "assembly.inc"

#if MASCON_PLAIN == MASCON_PLAIN_M68K

/* Between rounds, %d0 to %d4 are the even halves of x0 to x4, and these are the odd ones. */
#define odd0 %a2
#define odd1 %a3
#define odd2 %a4
#define odd3 %a5
#define odd4 %a6
#define spare %a0
#define constants %a1

/* Above the saved registers and the return address. */
#define state 48(%sp)
#define rounds 52(%sp)

/* The S-box on %d0 to %d4. It leaves y0 in %d2, y1 in %d3, y2 in %d4, y3 in %d0 and y4 in %d5. */
.macro substitute
    move.l %d3, %d5
    eor.l %d4, %d5
    move.l %d0, %d6
    eor.l %d4, %d6
    and.l %d5, %d4
    or.l %d5, %d0
    eor.l %d2, %d3
    eor.l %d1, %d2
    eor.l %d2, %d0
    eor.l %d2, %d4
    not.l %d4
    or.l %d2, %d3
    eor.l %d6, %d3
    eor.l %d6, %d2
    or.l %d1, %d2
    eor.l %d5, %d2
    or.l %d6, %d1
    eor.l %d6, %d5
    eor.l %d1, %d5
.endm

/* One instruction rotates by at most 8 bits, or by 16. */
.macro rotate_right bits, register
.if \bits > 16
    swap \register
    ror.l #\bits - 16, \register
.elseif \bits > 8
    swap \register
    rol.l #16 - \bits, \register
.elseif \bits > 0
    ror.l #\bits, \register
.endif
.endm

/* The linear step is x ^= (x ^ (x >>> inner)) >>> outer. A rotation by an odd number of bits
 * exchanges the halves. This puts a half of the inner sum in `sum`. */
.macro inner_half sum, own, rotated, bits
    move.l \rotated, \sum
    rotate_right \bits, \sum
    eor.l \own, \sum
.endm

.macro outer_half half, sum, bits
    rotate_right \bits, \sum
    eor.l \sum, \half
.endm

/* The even half comes from `waiting` into `even`, and the odd half goes from `odd` to `parked`. */
.macro diffuse even, odd, waiting, parked, inner, outer
    move.l \waiting, \even
.if \inner & 1
    inner_half %d6, \even, \odd, (\inner/2)
    inner_half %d7, \odd, \even, (\inner/2+1)
.else
    inner_half %d6, \even, \even, (\inner/2)
    inner_half %d7, \odd, \odd, (\inner/2)
.endif
.if \outer & 1
    outer_half \even, %d7, (\outer/2)
    outer_half \odd, %d6, (\outer/2+1)
.else
    outer_half \even, %d6, (\outer/2)
    outer_half \odd, %d7, (\outer/2)
.endif
    move.l \odd, \parked
.endm

/* The core is big-endian, so a word's odd half comes first. */
.macro for_each_half transfer
    \transfer 0, odd0
    \transfer 4, %d0
    \transfer 8, odd1
    \transfer 12, %d1
    \transfer 16, odd2
    \transfer 20, %d2
    \transfer 24, odd3
    \transfer 28, %d3
    \transfer 32, odd4
    \transfer 36, %d4
.endm

.macro load_half offset, register
    move.l \offset(spare), \register
.endm

.macro store_half offset, register
    move.l \register, \offset(spare)
.endm

    .section .text.MASCON_NAME(plain_permute), "ax", @progbits
.irp round, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    .byte EVEN_CONSTANT(\round), ODD_CONSTANT(\round)
.endr
.Lend_of_constants:
    .balign 2

begin_function MASCON_NAME(plain_permute)
    movem.l %d2-%d7/%a2-%a6, -(%sp)
    lea .Lend_of_constants(%pc), constants
    sub.l rounds, constants
    sub.l rounds, constants
    move.l state, spare
    for_each_half load_half
.Lround:
    move.b (constants)+, %d6
    eor.b %d6, %d2
    substitute
    exg %d0, odd0
    exg %d2, odd2
    exg %d3, odd3
    exg %d4, odd4
    move.l %d5, spare
    move.l odd1, %d1
    move.b (constants)+, %d6
    eor.b %d6, %d2
    substitute
    /* Each word takes the registers that the step before has used up. */
    diffuse %d1, %d3, odd3, odd1, 22, 39
    diffuse %d3, %d0, odd0, odd3, 7, 10
    diffuse %d0, %d2, odd2, odd0, 9, 19
    diffuse %d2, %d4, odd4, odd2, 5, 1
    diffuse %d4, %d5, spare, odd4, 34, 7
    subq.l #1, rounds
    bne .Lround

    move.l state, spare
    for_each_half store_half
    movem.l (%sp)+, %d2-%d7/%a2-%a6
    rts
end_function MASCON_NAME(plain_permute)
#endif
