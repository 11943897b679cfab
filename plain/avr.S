/* Ascon for 8-bit AVR cores.
 *
 * The state does not fit in the registers, but three words do. The S-box works on one byte of each
 * word at a time, and the linear layer on one word and a rotated copy. x2 and x4 stay in registers
 * from round to round, and the S-box leaves two of its results there.
 */
#include "assembly.inc"

#if MASCON_PLAIN == MASCON_PLAIN_AVR

/* The first register of each group of eight. */
#define group_a 2
#define group_b 10
#define copy 18
#define zero r1
#define constant r26
#define scratch r27

.macro load_word group, word
.irp byte, 0, 1, 2, 3, 4, 5, 6, 7
    ldd \group + \byte, Z + 8 * \word + \byte
.endr
.endm

.macro store_word group, word
.irp byte, 0, 1, 2, 3, 4, 5, 6, 7
    std Z + 8 * \word + \byte, \group + \byte
.endr
.endm

.macro move_word to, from
.irp byte, 0, 2, 4, 6
    movw \to + \byte, \from + \byte
.endr
.endm

/* The S-box on one byte of each word. It leaves y0 in x2 and y2 in x4, and the rest in memory. */
.macro substitute byte, x2, x4, x0=r18, x1=r19, x3=r20, t=r21, s=r22
    ldd \x0, Z + \byte
    ldd \x1, Z + 8 + \byte
    ldd \x3, Z + 24 + \byte
    mov \t, \x3
    eor \t, \x4
    mov \s, \x0
    eor \s, \x4
    and \x4, \t
    or \x0, \t
    eor \x3, \x2
    eor \x2, \x1
    eor \x0, \x2
    eor \x4, \x2
    com \x4
    or \x3, \x2
    eor \x3, \s
    eor \x2, \s
    or \x2, \x1
    eor \x2, \t
    or \x1, \s
    eor \t, \s
    eor \t, \x1
    std Z + 8 + \byte, \x3
    std Z + 24 + \byte, \x0
    std Z + 32 + \byte, \t
.endm

/* Rotates the copy right by so many bits, or left if that is negative. */
.macro rotate_copy bits
.if \bits > 0
    mov scratch, copy /* It supplies the bits that come in at the top. */
.rept \bits
    lsr scratch
.irp byte, 7, 6, 5, 4, 3, 2, 1, 0
    ror copy + \byte
.endr
.endr
.else
.rept -(\bits)
    lsl copy
.irp byte, 1, 2, 3, 4, 5, 6, 7
    rol copy + \byte
.endr
    adc copy, zero
.endr
.endif
.endm

/* Adds the copy, rotated right by whole bytes, which costs nothing. */
.macro add_copy group, bytes
.irp byte, 0, 1, 2, 3, 4, 5, 6, 7
    eor \group + \byte, copy + ((\byte + \bytes) & 7)
.endr
.endm

/* x ^= (x >>> 8 bytes1 + bits1) ^ (x >>> 8 bytes2 + bits2). The copy turns on from the first to the
 * second, since each single bit takes nine cycles. */
.macro diffuse group, bytes1, bits1, bytes2, bits2
    move_word copy, \group
    rotate_copy \bits1
    add_copy \group, \bytes1
    rotate_copy (\bits2-(\bits1))
    add_copy \group, \bytes2
.endm

    .section .text.MASCON_NAME(plain_permute), "ax", @progbits

begin_function MASCON_NAME(plain_permute)
.irp register, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
    push \register
.endr
    movw r30, r24
    /* The constants fall by 15 each round, and the one after the last would be 0x3c. */
    mov constant, r22
    swap constant
    sub constant, r22
    subi constant, -0x3c
    load_word group_a, 4
    load_word group_b, 2
.Lround:
    eor group_b, constant
.irp byte, 0, 1, 2, 3, 4, 5, 6, 7
    substitute \byte, (group_b+\byte), (group_a+\byte)
.endr
    diffuse group_b, 2, 3, 3, 4 /* 19 and 28 */
    store_word group_b, 0
    move_word group_b, group_a
    diffuse group_b, 0, 1, 1, -2 /* 1 and 6 */
    load_word group_a, 1
    diffuse group_a, 5, -1, 8, -3 /* 39 and 61 */
    store_word group_a, 1
    load_word group_a, 3
    diffuse group_a, 2, 1, 1, 2 /* 17 and 10 */
    store_word group_a, 3
    load_word group_a, 4
    diffuse group_a, 5, 1, 1, -1 /* 41 and 7 */
    subi constant, 15
    cpi constant, 0x3c
    breq .Ldone
    rjmp .Lround
.Ldone:
    store_word group_a, 4
    store_word group_b, 2
.irp register, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2
    pop \register
.endr
    ret
end_function MASCON_NAME(plain_permute)
#endif
