/* Noticing a skipped instruction before a call returns anything.
 *
 * A skip gives a secret away when it drops a step: a key addition, rounds of a permutation, or the
 * addition of the key stream. So each step adds to the context's tally, and what it adds comes from
 * a receipt: the pointers that the primitive really used, and the rounds that really ran. The entry
 * point works out from its arguments what is due. It then settles, on every path, and that gives
 * MASCON_OK only if the two agree. One skip can spoil a step or the check, but not both.
 *
 * A step that computes a wrong value, such as one round, is not noticed: redundancy.h does that.
 * Whether a compiler has kept all this apart shows only in the binary: see `mascon faults`.
 */
#ifndef MASCON_TALLY_H
#define MASCON_TALLY_H

#include "bytes.h"

#define settle MASCON_NAME(settle)
#define zero_after_fault MASCON_NAME(zero_after_fault)
#define zero_after_error MASCON_NAME(zero_after_error)

#define IS_HARDENED (MASCON_SHARES > 1)
#define IS_REDUNDANT (MASCON_REDUNDANCY > 1)

typedef volatile unsigned work_tally;

MASCON_INLINE void count_work(work_tally *tally, uintptr_t amount) {
    if (IS_HARDENED)
        *tally += (unsigned)amount;
}

/* Zero only if `difference` is, and without a branch on it. */
MASCON_INLINE unsigned any_bit_of(uint64_t difference) {
    const uint32_t bits = (uint32_t)difference | (uint32_t)(difference >> 32);
    return (unsigned)(sizeof(unsigned) < sizeof bits ? bits | bits >> 16 : bits);
}

/* An error stays what it is, and MASCON_OK stays only if nothing is `missing`. Anything else, such
 * as the pointer that a skipped call leaves as its result, becomes MASCON_ERROR_FAULT. */
MASCON_OPAQUE int settle(int status, unsigned missing);

/* A static analyser cannot see that settle() keeps every error, so it gets the other definition. */
#if IS_HARDENED && !defined(__clang_analyzer__)
#define settled(status, missing) settle(status, (unsigned)(missing))
#else
#define settled(status, missing) ((void)(missing), (status))
#endif

/* The status to return from a path of failure, into which a skipped branch brings MASCON_OK. */
#define as_error(status) settled(status, 1)

/* Zero an output unless `status` is MASCON_OK. Return what this gives. */
MASCON_OPAQUE int zero_after_error(uint8_t *bytes, size_t length, int status);

/* The same after a fault alone: other errors leave the output of an incremental call as it is. */
MASCON_OPAQUE int zero_after_fault(uint8_t *bytes, size_t length, int status);

/* The same number, but the compiler does not know that. So it cannot compute with it any earlier,
 * nor take a result that it already has. */
MASCON_INLINE uintptr_t opaque_number(uintptr_t value) {
#if IS_HARDENED && defined(__GNUC__)
    __asm__ volatile("" : "+r"(value));
#endif
    return value;
}

MASCON_INLINE const uint64_t *opaque_words(const uint64_t *words) {
#if IS_HARDENED && defined(__GNUC__)
    __asm__ volatile("" : "+r"(words));
#endif
    return words;
}

MASCON_INLINE const uint8_t *opaque_bytes(const uint8_t *bytes) {
#if IS_HARDENED && defined(__GNUC__)
    __asm__ volatile("" : "+r"(bytes));
#endif
    return bytes;
}

#if IS_HARDENED && defined(__GNUC__) && defined(__ELF__) && (defined(__arm__) || defined(__riscv))

/* If a function's last jump or return is skipped, the core runs on into the next function, with
 * whatever the registers hold. This puts an undefined instruction at the end of the function's
 * section, which is right after it where each function has its own. */
#ifdef __arm__
#define END_WITH_TRAP __asm__ volatile(".subsection 1\n\tudf #0\n\t.subsection 0")
#else
#define END_WITH_TRAP __asm__ volatile(".subsection 1\n\tunimp\n\t.subsection 0")
#endif

/* If a function does not move the stack pointer down, its caller returns by a slot that is one
 * frame too high. That must not be the entry point's return address, or the call would end
 * unsettled. So an entry point that has no context in its frame puts this there, which is larger
 * than any frame. It includes GUARD_RETURN. */
#define STACK_MARGIN                                                                               \
    GUARD_RETURN;                                                                                  \
    char margin[72 * MASCON_SHARES] __attribute__((unused, cleanup(keep_margin)))
MASCON_INLINE void keep_margin(char (*margin)[72 * MASCON_SHARES]) {
    __asm__ volatile("" : "=m"(*margin));
}

#else
#define END_WITH_TRAP (void)0
#define STACK_MARGIN (void)0
#endif

/* Every entry point has this. RISC-V saves and loads a return address, moves the stack pointer and
 * returns in separate instructions. So after a skip a function can return to an address that an
 * earlier call left on the stack. If that leads to the end of an entry point, the call ends there,
 * unsettled. An entry point therefore erases the slot in which its callees kept theirs. */
#if IS_HARDENED && defined(__GNUC__) && defined(__ELF__) && defined(__riscv)
#define GUARD_RETURN char guard __attribute__((unused, cleanup(erase_return_address)))
MASCON_INLINE void erase_return_address(const char *guard) {
    (void)guard;
    __asm__ volatile("sw zero, -4(sp)" ::: "memory");
    END_WITH_TRAP;
}
#else
#define GUARD_RETURN (void)0
#endif

/* With one bit of the stack pointer flipped, a function returns by a slot that is a power of two
 * away. That must not be the entry point's return address, or the call would end unchecked. So in a
 * redundant build an entry point's frame is larger than one power of two, and the whole stack of
 * its call smaller than the next. `held` is the size of its other variables. It includes
 * GUARD_RETURN. */
#if IS_REDUNDANT && defined(__GNUC__) && defined(__ELF__) && (defined(__arm__) || defined(__riscv))
#define ENTRY_FRAME_BYTES (MASCON_SHARES == 2 ? 512 : 1024)
#define PADDING(bytes)                                                                             \
    GUARD_RETURN;                                                                                  \
    char padding[bytes] __attribute__((unused, cleanup(keep_padding)))
#define ENTRY_FRAME(held) PADDING((held) < ENTRY_FRAME_BYTES ? ENTRY_FRAME_BYTES - (held) : 1)
MASCON_INLINE void keep_padding(void *padding) {
    __asm__ volatile("" : : "r"(padding) : "memory");
}
/* These differ in size, so that a jump from one key call into the end of another does not return.
 */
#undef STACK_MARGIN
#define STACK_MARGIN PADDING(ENTRY_FRAME_BYTES + 8 * __COUNTER__)
#else
#define ENTRY_FRAME(held) GUARD_RETURN
#endif

/* An argument as the function holds it at this point. */
#define as_held(argument) opaque_number((uintptr_t)(argument))

/* A second copy of the argument in this place of the list, taken from where the caller put it.
 * A function keeps an argument by one move or load, and if that is skipped, all its uses agree on a
 * stale value. Use this before anything else in the function. */
#define as_passed(place, argument) AS_PASSED_##place(argument)

#define sum_as_passed(one_place, one, other_place, other)                                          \
    ((uintptr_t)as_passed(one_place, one) + (uintptr_t)as_passed(other_place, other))

/* Put an argument into this member of both records of a `pair`: the second gets it as passed. */
#define record_twice(pair, member, place, argument)                                                \
    ((pair)[0].member = (argument), (pair)[1].member = as_passed(place, argument))

#define FROM_REGISTER(name, argument)                                                              \
    __extension__({                                                                                \
        register __typeof__(argument) own __asm__(name) = (argument);                              \
        __asm__ volatile("" : "+r"(own));                                                          \
        own;                                                                                       \
    })
/* In assembly, since compilers merge even a volatile load of an argument with the other. */
#define FROM_STACK(argument)                                                                       \
    __extension__({                                                                                \
        __typeof__((argument) + 0) own;                                                            \
        __asm__ volatile(LOAD_WORD " %0, %1" : LOADED_REGISTER(own) : "m"(argument));              \
        own;                                                                                       \
    })
#ifdef __arm__
#define LOAD_WORD "ldr"
#define LOADED_REGISTER "=l"
#else
#define LOAD_WORD "lw"
#define LOADED_REGISTER "=r"
#endif

#if !IS_HARDENED || !defined(__GNUC__) || !(defined(__arm__) || defined(__riscv))
#define AS_PASSED(arm, riscv, argument) (argument)
#define AS_PASSED_LATER(riscv, argument) (argument)
#elif defined(__arm__)
#define AS_PASSED(arm, riscv, argument) FROM_REGISTER(arm, argument)
#define AS_PASSED_LATER(riscv, argument) FROM_STACK(argument)
#else
#define AS_PASSED(arm, riscv, argument) FROM_REGISTER(riscv, argument)
#define AS_PASSED_LATER(riscv, argument) FROM_REGISTER(riscv, argument)
#endif

#define AS_PASSED_0(argument) AS_PASSED("r0", "a0", argument)
#define AS_PASSED_1(argument) AS_PASSED("r1", "a1", argument)
#define AS_PASSED_2(argument) AS_PASSED("r2", "a2", argument)
#define AS_PASSED_3(argument) AS_PASSED("r3", "a3", argument)
#define AS_PASSED_4(argument) AS_PASSED_LATER("a4", argument)
#define AS_PASSED_5(argument) AS_PASSED_LATER("a5", argument)
#if IS_HARDENED && defined(__GNUC__) && defined(__riscv_32e)
#define AS_PASSED_6 FROM_STACK
#define AS_PASSED_7 FROM_STACK
#else
#define AS_PASSED_6(argument) AS_PASSED_LATER("a6", argument)
#define AS_PASSED_7(argument) AS_PASSED_LATER("a7", argument)
#endif

#endif
