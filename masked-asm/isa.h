/* Which assembly fits the compiler's flags: at most one MASCON_ISA_ macro is defined, after the
 * name of its folder. The CMake build and the Arduino library both choose by this file. */
#ifndef MASCON_ISA_H
#define MASCON_ISA_H

#if defined(__riscv_32e)
#define MASCON_ISA_RV32E
#elif defined(__riscv) && __riscv_xlen == 32 && defined(__riscv_zbb)
#define MASCON_ISA_RV32ZBB
#elif defined(__riscv) && __riscv_xlen == 32
#define MASCON_ISA_RV32I
#elif defined(__ARMEL__) && __ARM_ARCH_ISA_THUMB == 2
#define MASCON_ISA_ARMV7M
#elif defined(__ARMEL__) && __ARM_ARCH >= 6 && defined(__ARM_ARCH_ISA_ARM)
#define MASCON_ISA_ARMV6
#elif defined(__ARMEL__) && __ARM_ARCH >= 6
#define MASCON_ISA_ARMV6M
#elif defined(__XTENSA_EL__)
/* From here on there is no folder: one file of plain/ is all the assembly, and is unmasked. */
#define MASCON_ISA_XTENSA
#elif defined(__AVR_HAVE_MOVW__)
#define MASCON_ISA_AVR
#elif defined(__m68k__) && !defined(__mcoldfire__) && __SIZEOF_INT__ == 4
#define MASCON_ISA_M68K
#endif

#endif
