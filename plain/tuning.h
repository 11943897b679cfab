/* How the C of this folder trades size for speed. */
#ifndef MASCON_PLAIN_TUNING_H
#define MASCON_PLAIN_TUNING_H

#include "select.h"

#if defined(__GNUC__) && defined(__OPTIMIZE__) && !MASCON_PLAIN_SMALL
#define PLAIN_INLINE static inline __attribute__((always_inline))
#else
#define PLAIN_INLINE static inline
#endif

#define PLAIN_IS_VECTOR (MASCON_PLAIN == MASCON_PLAIN_NEON || MASCON_PLAIN == MASCON_PLAIN_AVX512)

/* Where a register holds a word, the state stays in registers through unrolled rounds and from one
 * block to the next. On narrower cores that would cost kilobytes and save little. */
#define PLAIN_UNROLLED                                                                             \
    (!MASCON_PLAIN_SMALL &&                                                                        \
     (PLAIN_IS_VECTOR || (MASCON_PLAIN == MASCON_PLAIN_C64 && PLAIN_WIDE_REGISTERS)))

#endif
