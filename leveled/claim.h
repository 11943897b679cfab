/* A lock that is tried and never waited for, so that a pre-empted task holds up no other.
 *
 * It needs only loads and stores: Cortex-M0 and RV32I have no atomic instructions, and masking
 * interrupts does nothing in an unprivileged task or against a second core. A task writes its name
 * into each of the claim's words that it finds empty, and has the claim if all then bear its name.
 * Otherwise it empties those that do, so a claim that nobody wants is always free.
 *
 * Once a task has the claim, another can change a word only by a store that it had already decided
 * on, and it then stops at the next word. A second task gets the claim only after all four words
 * have been changed, which takes four other tasks, each held up just before its store to a
 * different word. So the lock is exact for four tasks at a time. No fixed number of words can do
 * that for any number (Burns and Lynch, 1993). Where a load and its store are made one atomic step,
 * as they are under a desktop's operating system and on AVR, there is no such limit.
 */
#ifndef MASCON_CLAIM_H
#define MASCON_CLAIM_H

#include "bytes.h"

#define claim_try MASCON_NAME(claim_try)
#define claim_release MASCON_NAME(claim_release)

#define CLAIM_WORDS 4

#if !IS_FOR_SIZE && defined(__GNUC__) && __GNUC__ >= 8
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define UNROLLED
#endif

#if defined(__GNUC__) && (defined(__unix__) || defined(__APPLE__) || defined(_WIN32)) &&           \
    __GCC_ATOMIC_POINTER_LOCK_FREE == 2
#define CLAIM_HAS_ATOMICS 1
#else
#define CLAIM_HAS_ATOMICS 0
#endif

/* Other cores see the accesses before this, and only then those after it. */
#if CLAIM_HAS_ATOMICS || (defined(__GNUC__) && (defined(__riscv) || defined(__XTENSA__) ||         \
                                                defined(__ARM_ARCH_PROFILE)))
#define memory_barrier() __atomic_thread_fence(__ATOMIC_SEQ_CST)
#elif defined(__GNUC__) /* One core only: AVR, the 68020 and ARM11. */
#define memory_barrier() __asm__ volatile("" ::: "memory")
#elif __STDC_VERSION__ >= 201112L && !defined(__STDC_NO_ATOMICS__)
#include <stdatomic.h>
#define memory_barrier() atomic_thread_fence(memory_order_seq_cst)
#else /* One core only, with the order that `volatile` gives. */
#define memory_barrier() ((void)0)
#endif

/* Whether the caller now has the claim. `name` is an address that no other task uses, such as one
 * on its stack. A claim that is taken is only read. */
MASCON_OPAQUE int claim_try(mascon_claim *claim, const void *name);

/* Give the claim up. False if the caller had lost it, because its object was wiped meanwhile. */
MASCON_OPAQUE int claim_release(mascon_claim *claim, const void *name);

/* Store `next` if the word holds `expected`, and say whether it did. */
MASCON_INLINE int replace_owner(const void *volatile *owner, const void *expected,
                                const void *next) {
#if CLAIM_HAS_ATOMICS
    return *owner == expected && __atomic_compare_exchange_n(owner, &expected, next, 0,
                                                             __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
#elif defined(__AVR__) /* Even one pointer takes two instructions. */
    uint8_t flags;
    __asm__ volatile("in %0, __SREG__\n\tcli" : "=r"(flags)::"memory");
    const int is_expected = *owner == expected;
    if (is_expected)
        *owner = next;
    __asm__ volatile("out __SREG__, %0" ::"r"(flags) : "memory");
    return is_expected;
#else
    if (SELDOM(*owner != expected))
        return 0;
    *owner = next;
    memory_barrier();
    return 1;
#endif
}

/* The two functions above, for the generator, which runs them for every draw. */
MASCON_INLINE int claim_try_inline(mascon_claim *claim, const void *name) {
    /* Take each word, and then look again at all but the last. */
    UNROLLED
    for (unsigned step = 0; step < 2 * CLAIM_WORDS - 1; step++) {
        const void *volatile *const owner = claim->owners + step % CLAIM_WORDS;
        if (SELDOM(step < CLAIM_WORDS ? !replace_owner(owner, NULL, name) : *owner != name)) {
            (void)claim_release(claim, name);
            return 0;
        }
    }
    return 1;
}

MASCON_INLINE int claim_release_inline(mascon_claim *claim, const void *name) {
    int was_owner = 0;
    memory_barrier();
    UNROLLED
    for (unsigned step = 1; step <= CLAIM_WORDS; step++)
        was_owner |= replace_owner(claim->owners + CLAIM_WORDS - step, name, NULL);
    return was_owner;
}

#endif
