/* What the assembly back ends share. Every .S file includes it, also one that comes out empty. */
#ifndef MASCON_PLAIN_ASSEMBLY_H
#define MASCON_PLAIN_ASSEMBLY_H

#include "select.h"

/* The even and the odd bits of the constant of round 0 to 11. */
#define EVEN_CONSTANT(round) (12 - 3 * (((round) & 1) + (((round) >> 1) & 2)))
#define ODD_CONSTANT(round) (12 - 3 * ((((round) >> 1) & 1) + (((round) >> 2) & 2)))

/* Thumb code holds no data, and SHF_ARM_PURECODE tells the linker so, for execute-only flash. */
#define PURE_CODE "0x20000006"

#if defined(__arm__) || defined(__riscv)
#define UNWIND(...) __VA_ARGS__
#else
#define UNWIND(...)
#endif
    UNWIND(.cfi_sections .debug_frame)

.macro begin_function name
    .global \name
    .type \name, %function
\name:
    UNWIND(.cfi_startproc)
.endm

.macro end_function name
    UNWIND(.cfi_endproc)
    .size \name, . - \name
.endm

/* Tells the unwinder that `registers` lie in memory from `offset` below the caller's stack on. */
.macro saved_from offset, registers:vararg
    .set .Lsaved, -\offset
.irp register, \registers
    .cfi_offset \register, .Lsaved
    .set .Lsaved, .Lsaved + 4
.endr
.endm

/* An instruction that a masked build runs twice, because skipping it would expose the text. */
.macro twice instruction:vararg
    \instruction
#if MASCON_SHARES > 1
    \instruction
#endif
.endm

/* The stack need not be executable. The linker warns unless all objects say so or none does, and
 * GCC's for bare metal do not. */
#if defined(__ELF__) && (defined(__unix__) || defined(__clang__))
    .section .note.GNU-stack, "", %progbits
#endif

#endif
