/* What the assembly back ends share. */

/* The even and the odd bits of the constant of round 0 to 11. */
#define EVEN_CONSTANT(round) (12 - 3 * (((round) & 1) + (((round) >> 1) & 2)))
#define ODD_CONSTANT(round) (12 - 3 * ((((round) >> 1) & 1) + (((round) >> 2) & 2)))

.macro begin_function name
    .global \name
    .type \name, %function
\name:
.endm

.macro end_function name
    .size \name, . - \name
.endm

#if defined(__linux__) && defined(__ELF__)
    .section .note.GNU-stack, "", %progbits
#endif
