/* Which unmasked back end is built. Preprocessor only: the assembly includes it too.
 *
 * Compile every .c and .S file of this folder; all but the chosen back end come out empty.
 * Define MASCON_PLAIN as one of the names below to override the platform's default, which is the
 * one measured fastest (docs/performance.md).
 */
#ifndef MASCON_PLAIN_SELECT_H
#define MASCON_PLAIN_SELECT_H

#include "mascon/config.h"

#define MASCON_PLAIN_C64 1  /* 64-bit words */
#define MASCON_PLAIN_C32 2  /* low and high halves */
#define MASCON_PLAIN_BI32 3 /* even and odd bits */
#define MASCON_PLAIN_C8 4   /* bytes */
#define MASCON_PLAIN_NEON 5
#define MASCON_PLAIN_AVX512 6
#define MASCON_PLAIN_ARMV6 7
#define MASCON_PLAIN_CORTEX_M4 8
#define MASCON_PLAIN_CORTEX_M0 9
#define MASCON_PLAIN_RV32I 10
#define MASCON_PLAIN_RV32ZBB 11

#ifndef MASCON_PLAIN
#define MASCON_PLAIN MASCON_PLAIN_C64
#endif

/* 1 if a word keeps its even bits in the low half and its odd bits in the high half. */
#define MASCON_PLAIN_INTERLEAVED (MASCON_PLAIN == MASCON_PLAIN_BI32)

#endif
