/* Bit-interleaved Ascon for ARMv6 (ARM mode) and for Cortex-M3 and M4 (Thumb-2).
 *
 * A round is 52 one-cycle instructions: 2 for the constant, 15 for each half's S-box, and 20 for
 * the linear layer, whose rotations are free. The state stays in registers from block to block.
 */
#include "assembly.inc"

#if PLAIN_IS_ARM

    .syntax unified
#if MASCON_PLAIN == MASCON_PLAIN_CORTEX_M4
#define THUMB 1
#define SECTION_FLAGS PURE_CODE
    .thumb
#else
#define THUMB 0
#define SECTION_FLAGS "ax"
    .arm
#endif

/* The even and odd bits of each word, in the order of memory. The busiest are low registers, which
 * have 16-bit encodings. */
#define e0 r2
#define o0 r3
#define e1 r4
#define o1 r5
#define e2 r6
#define o2 r7
#define e3 r8
#define o3 r9
#define e4 r10
#define o4 r11

/* The arguments, as pushed on entry, after the state's address. */
#define IN 4
#define BLOCKS 8
#define OUT 12
#define DECRYPTING 48

/* The S-box on one half. It leaves y0 in x2, y1 in x3, y2 in x4, y3 in x0 and y4 in t.
 * ARM mode has no orn, so there y2 comes out inverted, and stays so until the next constant. */
.macro substitute x0, x1, x2, x3, x4, t, u
    eor \t, \x3, \x4
    eor \u, \x0, \x4
#if THUMB
    orn \x4, \x3, \x4
#else
    bic \x4, \x4, \x3
#endif
    orrs \x0, \t
    eor \x3, \x2
    eors \x2, \x1
    eors \x0, \x2
    eor \x4, \x2
    orr \x3, \x2
    eor \x3, \u
    eors \x2, \u
    orrs \x2, \x1
    eors \x2, \t
    bics \x1, \u
    eors \t, \x1
.endm

/* x = y ^ ((y ^ (y >>> inner)) >>> outer), for an odd `inner` and an even `outer`. */
.macro diffuse_odd_even xe, xo, ye, yo, inner, outer
    eor \xe, \ye, \yo, ror #(\inner / 2)
    eor \xo, \yo, \ye, ror #(\inner / 2 + 1)
    eor \xe, \ye, \xe, ror #(\outer / 2)
    eor \xo, \yo, \xo, ror #(\outer / 2)
.endm

.macro diffuse_even_odd xe, xo, ye, yo, inner, outer
    eor \xe, \yo, \yo, ror #(\inner / 2)
    eor \xo, \ye, \ye, ror #(\inner / 2)
    eor \xe, \ye, \xe, ror #(\outer / 2)
    eor \xo, \yo, \xo, ror #(\outer / 2 + 1)
.endm

/* Each word is written over the one that the step before has used up. */
.macro substitute_and_diffuse
    substitute e0, e1, e2, e3, e4, r0, r1
    substitute o0, o1, o2, o3, o4, r1, e1
    diffuse_even_odd e1, o1, e3, o3, 22, 39
    diffuse_odd_even e3, o3, e0, o0, 7, 10
    diffuse_odd_even e0, o0, e2, o2, 55, 28
    diffuse_odd_even e2, o2, e4, o4, 59, 6
    diffuse_even_odd e4, o4, r0, r1, 34, 7
.endm

.macro invert_x2_in_arm_mode
#if !THUMB
    mvn e2, e2
    mvn o2, o2
#endif
.endm

.macro describe_frame
    .cfi_def_cfa_offset 56
    saved_from 40, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr
.endm

.macro enter repeat
    push {r0-r12, lr}
    describe_frame
    \repeat ldm r0, {e0-o4}
    invert_x2_in_arm_mode
.endm

/* Exchange the bits of r1 under `mask` with those of `from` that are `shift` places further up,
 * which go to `to`. */
.macro exchange shift, mask, from=r0, to=r0, spare=r12
    eor \spare, r1, \from, lsr #\shift
.if \shift == 16
    uxth \spare, \spare
.elseif THUMB
    and \spare, \spare, #\mask
.else
    ldr lr, =\mask
    and \spare, \spare, lr
.endif
    eor r1, \spare
    eor \to, \from, \spare, lsl #\shift
.endm

.macro interleave
#ifdef __ARM_FEATURE_SIMD32
    pkhbt r12, r0, r1, lsl #16
    pkhtb r1, r1, r0, asr #16
    exchange 8, 0x00ff00ff, r12, r0, r0
#else
    exchange 16, 0x0000ffff
    exchange 8, 0x00ff00ff
#endif
    exchange 4, 0x0f0f0f0f
    exchange 2, 0x33333333
    exchange 1, 0x55555555
.endm

.macro deinterleave
    exchange 1, 0x55555555
    exchange 2, 0x33333333
    exchange 4, 0x0f0f0f0f
#ifdef __ARM_FEATURE_SIMD32
    exchange 8, 0x00ff00ff, r0, r12
    pkhbt r0, r12, r1, lsl #16
    pkhtb r1, r1, r12, asr #16
#else
    exchange 8, 0x00ff00ff
    exchange 16, 0x0000ffff
#endif
.endm

.macro reverse_bytes_if_big_endian
#if MASCON_BIG_ENDIAN
    rev r12, r0
    rev r0, r1
    mov r1, r12
#endif
.endm

.macro load_half half
#ifdef __ARM_FEATURE_UNALIGNED
    ldr \half, [lr], #4
#else
    ldrb \half, [lr], #1
.irp shift, 8, 16, 24
    ldrb r12, [lr], #1
    orr \half, \half, r12, lsl #\shift
.endr
#endif
.endm

.macro store_half half
#ifdef __ARM_FEATURE_UNALIGNED
    str \half, [lr], #4
#else
.rept 4
    strb \half, [lr], #1
    lsrs \half, \half, #8
.endr
#endif
.endm

/* Take the next 8 bytes of input into one word of the state, and give 8 of output if OUT is set. */
.macro duplex xe, xo
    ldr lr, [sp, #IN]
    load_half r0
    load_half r1
    str lr, [sp, #IN]
#if !MASCON_INTERLEAVED_DATA
    reverse_bytes_if_big_endian
    interleave
#endif
    ldr r12, [sp, #DECRYPTING]
    twice ldr lr, [sp, #OUT]
    eors r0, \xe
    eors r1, \xo
    and \xe, r12
    and \xo, r12
    eors \xe, r0
    eors \xo, r1
    cmp lr, #0
    beq 1f
#if !MASCON_INTERLEAVED_DATA
    deinterleave
    reverse_bytes_if_big_endian
#if !THUMB
    ldr lr, [sp, #OUT]
#endif
#endif
    store_half r0
    store_half r1
    str lr, [sp, #OUT]
1:
.endm

.macro sum_key_stream
    ldr r12, [sp]
    ldrd r0, r1, [r12, #40]
    eors r0, e0
    eors r1, o0
#if MASCON_RATE == 16
    eors r0, e1
    eors r1, o1
#endif
    strd r0, r1, [r12, #40]
.endm

#if MASCON_PLAIN_SMALL
/* The loop takes two rounds at a time, whose constants have the same odd bits, and even bits that
 * differ by 5. These are the bits of each pair's first, a digit a pair. */
#define EVEN_DIGITS 0xcc66cc00
#define ODD_DIGITS 0xc9c96300
#define DATA_DIGITS(digits) ((digits << (2 * (12 - MASCON_DATA_ROUNDS))) & 0xffffffff)

.macro load_constant register, value
#if THUMB
    movw \register, #(\value) & 0xffff
    movt \register, #(\value) >> 16
#else
    ldr \register, =\value
#endif
.endm

.macro round_from_digits
    invert_x2_in_arm_mode
    eor e2, e2, lr, lsr #28
    eor o2, o2, r12, lsr #28
    substitute_and_diffuse
.endm
#elif THUMB
.macro prepare_constants
.endm

.macro add_constant half, value
    eor \half, \half, #\value
.endm
#else
/* Half a constant is 9, or 3 shifted. These are inverted, to undo the S-box's inversion of x2. */
.macro prepare_constants
    mvn r12, #3
    mvn lr, #9
.endm

.macro add_constant half, value
.if \value == 9
    eor \half, \half, lr
.elseif \value == 3
    eor \half, \half, r12
.else
    eor \half, \half, r12, ror #(32 - \value / 6)
.endif
.endm
#endif

    .section .text.MASCON_NAME(plain_permute), SECTION_FLAGS, %progbits
    .balign 4

begin_function MASCON_NAME(plain_permute)
    movs r2, #1
    enter
#if MASCON_PLAIN_SMALL
    load_constant lr, EVEN_DIGITS
    load_constant r12, ODD_DIGITS
    rsb r1, r1, #12
    lsrs r1, r1, #1
    lsl r1, r1, #2
    lsl r12, r12, r1
    lsl lr, lr, r1
    bcc .Lpair
    b .Lsecond
#elif THUMB
    adr.w r12, .Lrounds_end
    movw lr, #:lower16:(.Lround1 - .Lround0)
    mls r12, r1, lr, r12
    mov pc, r12
#else
    prepare_constants
    rsb r1, r1, #12
    add pc, pc, r1, lsl #2
    nop
.irp round, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    b .Lround\round
.endr
#endif
end_function MASCON_NAME(plain_permute)

begin_function MASCON_NAME(plain_decrypt)
    mvn r12, #0
    b .Lblocks
end_function MASCON_NAME(plain_decrypt)

begin_function MASCON_NAME(plain_absorb)
    movs r3, #0
end_function MASCON_NAME(plain_absorb)

begin_function MASCON_NAME(plain_encrypt)
    mov r12, #0
.Lblocks:
    enter twice
.Lblock:
#if MASCON_SHARES > 1
    sum_key_stream
#endif
    duplex e0, o0
#if MASCON_RATE == 16
    duplex e1, o1
#endif
#if MASCON_PLAIN_SMALL && THUMB
    movt lr, #DATA_DIGITS(EVEN_DIGITS) >> 16 /* The loop ends before it reaches the low half. */
    movw r12, #DATA_DIGITS(ODD_DIGITS) & 0xffff
    twice movt r12, #DATA_DIGITS(ODD_DIGITS) >> 16
#elif MASCON_PLAIN_SMALL
    load_constant lr, DATA_DIGITS(EVEN_DIGITS)
    twice load_constant r12, DATA_DIGITS(ODD_DIGITS)
#else
    prepare_constants
#if MASCON_DATA_ROUNDS == 8
    b .Lround4
#else
    b .Lround6
#endif
#endif
end_function MASCON_NAME(plain_encrypt)

    .type plain_rounds, %function
plain_rounds:
    .cfi_startproc
    describe_frame
#if MASCON_PLAIN_SMALL
.Lpair:
    round_from_digits
.Lsecond:
    eor e2, e2, #5
    round_from_digits
    lsl lr, lr, #4
    lsls r12, r12, #4
    bne .Lpair
#if MASCON_SHARES > 1
    cmp r12, #0 /* again, against a skip */
    bne .Lpair
#endif
#else
.irp round, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
.Lround\round:
    .set .Leven, EVEN_CONSTANT(\round)
    .set .Lodd, ODD_CONSTANT(\round)
    add_constant e2, .Leven
    add_constant o2, .Lodd
    substitute_and_diffuse
.endr
.Lrounds_end:
#endif
    ldr r0, [sp, #BLOCKS]
    subs r0, #1
    str r0, [sp, #BLOCKS]
    bne .Lblock
    invert_x2_in_arm_mode
#if MASCON_SHARES > 1
    ldr r1, [sp, #IN]
#endif
    ldr r0, [sp], #16
    .cfi_def_cfa_offset 40
#if MASCON_SHARES > 1
    stm r0!, {e0-o4}
    subs r1, #40
    add r0, r1 /* the receipt */
#else
    stm r0, {e0-o4}
#endif
    pop {r4-r12, pc}
    .ltorg
end_function plain_rounds
#endif
