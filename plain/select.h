/* Which unmasked back end is built. Preprocessor only: the assembly includes it too.
 *
 * Compile every .c and .S file of this folder; what the chosen back end does not need comes out
 * empty. `mascon bench` gives each back end's speed and size.
 */
#ifndef MASCON_PLAIN_SELECT_H
#define MASCON_PLAIN_SELECT_H

#include "mascon/config.h"

#define MASCON_PLAIN_C64 1  /* 64-bit words */
#define MASCON_PLAIN_C32 2  /* low and high halves */
#define MASCON_PLAIN_BI32 3 /* even and odd bits */
#define MASCON_PLAIN_C8 4   /* bytes */
#define MASCON_PLAIN_NEON 5
#define MASCON_PLAIN_AVX512 6 /* needs AVX-512VL, or else SIMDe */
#define MASCON_PLAIN_ARMV6 7  /* from here on, assembly */
#define MASCON_PLAIN_CORTEX_M4 8
#define MASCON_PLAIN_CORTEX_M0 9
#define MASCON_PLAIN_RV32I 10
#define MASCON_PLAIN_RV32ZBB 11
#define MASCON_PLAIN_XTENSA 12
#define MASCON_PLAIN_AVR 13
#define MASCON_PLAIN_M68K 14
#define MASCON_PLAIN_RV32ASCON 15

#if defined(__LP64__) || defined(_WIN64)
#define PLAIN_WIDE_REGISTERS 1
#else
#define PLAIN_WIDE_REGISTERS 0
#endif

/* One of the names above. The default is the one measured fastest on the platform. */
#ifndef MASCON_PLAIN
#if MASCON_ASM && MASCON_ASCON_INSTRUCTION
#define MASCON_PLAIN MASCON_PLAIN_RV32ASCON
#elif MASCON_ASM && defined(__riscv_zbb) && !defined(__riscv_32e)
#define MASCON_PLAIN MASCON_PLAIN_RV32ZBB
#elif MASCON_ASM && defined(__riscv)
#define MASCON_PLAIN MASCON_PLAIN_RV32I
#elif MASCON_ASM && defined(__ARM_ARCH_ISA_THUMB) && __ARM_ARCH_ISA_THUMB == 2
#define MASCON_PLAIN MASCON_PLAIN_CORTEX_M4
#elif MASCON_ASM && defined(__ARM_ARCH_ISA_ARM)
#define MASCON_PLAIN MASCON_PLAIN_ARMV6
#elif MASCON_ASM && defined(__arm__)
#define MASCON_PLAIN MASCON_PLAIN_CORTEX_M0
#elif MASCON_ASM && defined(__XTENSA__)
#define MASCON_PLAIN MASCON_PLAIN_XTENSA
#elif MASCON_ASM && defined(__AVR__)
#define MASCON_PLAIN MASCON_PLAIN_AVR
#elif MASCON_ASM && defined(__m68k__)
#define MASCON_PLAIN MASCON_PLAIN_M68K
#elif defined(__AVR__)
#define MASCON_PLAIN MASCON_PLAIN_C8
#elif defined(__thumb2__) || (defined(__arm__) && !defined(__thumb__)) ||                          \
    (defined(__riscv_zbb) && __riscv_xlen == 32)
#define MASCON_PLAIN MASCON_PLAIN_BI32
#elif !PLAIN_WIDE_REGISTERS
#define MASCON_PLAIN MASCON_PLAIN_C32
#else
#define MASCON_PLAIN MASCON_PLAIN_C64
#endif
#endif

#if MASCON_PLAIN < MASCON_PLAIN_C64 || MASCON_PLAIN > MASCON_PLAIN_RV32ASCON
#error "MASCON_PLAIN must be one of the MASCON_PLAIN_ names"
#endif

#define PLAIN_IS_ASSEMBLY (MASCON_PLAIN >= MASCON_PLAIN_ARMV6)
#define PLAIN_IS_ARM (MASCON_PLAIN == MASCON_PLAIN_ARMV6 || MASCON_PLAIN == MASCON_PLAIN_CORTEX_M4)

#if PLAIN_IS_ASSEMBLY && MASCON_PLAIN != MASCON_PLAIN_M68K &&                                      \
    __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "the assembly is for little-endian cores: build a big-endian one with the C back end"
#elif MASCON_PLAIN == MASCON_PLAIN_ARMV6 && !(defined(__ARM_ARCH_ISA_ARM) && __ARM_ARCH >= 6)
#error "this assembly needs ARM mode and ARMv6 or later: use the C back end"
#elif MASCON_PLAIN == MASCON_PLAIN_CORTEX_M4 && !(defined(__arm__) && __ARM_ARCH_ISA_THUMB == 2)
#error "this assembly needs Thumb-2: use the C back end"
#elif MASCON_PLAIN == MASCON_PLAIN_CORTEX_M0 && !(defined(__arm__) && __ARM_ARCH >= 6)
#error "this assembly needs ARMv6-M or later: use the C back end"
#elif MASCON_PLAIN == MASCON_PLAIN_RV32I && !(defined(__riscv) && __riscv_xlen == 32)
#error "this assembly needs 32-bit RISC-V: use the C back end"
#elif MASCON_PLAIN == MASCON_PLAIN_RV32ZBB &&                                                      \
    !(defined(__riscv_zbb) && __riscv_xlen == 32 && !defined(__riscv_32e))
#error "this assembly needs RV32I with Zbb: use the C back end"
#elif MASCON_PLAIN == MASCON_PLAIN_XTENSA && !defined(__XTENSA__)
#error "this assembly needs Xtensa: use the C back end"
#elif MASCON_PLAIN == MASCON_PLAIN_AVR && !defined(__AVR_HAVE_MOVW__)
#error "this assembly needs an AVR with movw: use the C back end"
#elif MASCON_PLAIN == MASCON_PLAIN_M68K && !(defined(__m68k__) && !defined(__mcoldfire__))
#error "this assembly needs a 680x0: use the C back end"
#elif MASCON_PLAIN == MASCON_PLAIN_M68K && __SIZEOF_INT__ != 4
#error "this assembly takes its arguments as 32-bit words: drop -mshort, or use the C back end"
#endif

/* 1 for less code and fewer bytes a second. A masked build spends its flash on the masked code, so
 * its unmasked assembly is a loop. */
#ifndef MASCON_PLAIN_SMALL
#if defined(__OPTIMIZE_SIZE__) || (PLAIN_IS_ASSEMBLY && MASCON_SHARES > 1)
#define MASCON_PLAIN_SMALL 1
#else
#define MASCON_PLAIN_SMALL 0
#endif
#endif

/* 1 where a masked build can tell that a skipped instruction has cost plain_permute its rounds. */
#define PLAIN_HAS_RECEIPT                                                                          \
    (MASCON_SHARES > 1 && (MASCON_PLAIN == MASCON_PLAIN_CORTEX_M0 ||                               \
                           (MASCON_PLAIN_SMALL && (MASCON_PLAIN == MASCON_PLAIN_RV32I ||           \
                                                   MASCON_PLAIN == MASCON_PLAIN_RV32ZBB))))

/* 1 if a word keeps its even bits in the low half and its odd bits in the high half. */
#define MASCON_PLAIN_INTERLEAVED                                                                   \
    (MASCON_PLAIN == MASCON_PLAIN_BI32 || PLAIN_IS_ARM || MASCON_PLAIN == MASCON_PLAIN_RV32ZBB ||  \
     MASCON_PLAIN == MASCON_PLAIN_M68K)

#endif
