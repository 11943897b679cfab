/* leaky_and.S, mended: a clear stands between instructions that touch partner shares. */
    .global masked_and
masked_and:
    and t0, a0, a3
    xor zero, zero, zero
    and t1, a1, a2
    xor zero, zero, zero
    and a5, a0, a2
    xor zero, zero, zero
    and a6, a1, a3
    xor zero, zero, zero
    xor t0, t0, a4
    xor zero, zero, zero
    xor t1, t1, a4
    xor zero, zero, zero
    xor a5, a5, t0
    xor zero, zero, zero
    xor a6, a6, t1
    ret
