/* c = a & b on two shares: a in a0 and a1, b in a2 and a3, a fresh mask in a4, c in a5 and a6.
 * Every value is masked, but the core brings shares together. */
    .global masked_and
masked_and:
    and t0, a0, a3
    and t1, a1, a2
    and a5, a0, a2
    and a6, a1, a3
    xor t0, t0, a4
    xor t1, t1, a4
    xor a5, a5, t0
    xor a6, a6, t1
    ret
