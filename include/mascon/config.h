/* The build options. Each can be set with -D; the library and its callers must agree on all.
 * This header is read by C and by assembly. */
#ifndef MASCON_CONFIG_H
#define MASCON_CONFIG_H

/* The number of shares that the key is split into, from 1 (unmasked) to 4. The state has as many
 * during initialisation and finalisation. */
#ifndef MASCON_SHARES
#define MASCON_SHARES 2
#endif

/* The number of shares of the state while it takes in the associated data and the message, from 1
 * to MASCON_SHARES. With fewer than MASCON_SHARES the build is leveled: it protects the key, but
 * not the data. */
#ifndef MASCON_DATA_SHARES
#define MASCON_DATA_SHARES MASCON_SHARES
#endif

/* The authenticated cipher. The three of Ascon v1.2 are not compatible with NIST SP 800-232. */
#define MASCON_VARIANT_AEAD128 1
#define MASCON_VARIANT_128 2
#define MASCON_VARIANT_128A 3
#define MASCON_VARIANT_80PQ 4
#ifndef MASCON_VARIANT
#define MASCON_VARIANT MASCON_VARIANT_AEAD128
#endif

/* Share i is stored rotated by 2 * i * MASCON_ROTATION bits, so that two shares that meet on a bus
 * do not line up. 0 aligns them, which is faster on a core with no rotate instruction, and assumes
 * that the core keeps shares apart by itself. The assembly is generated for one value. */
#ifndef MASCON_ROTATION
#define MASCON_ROTATION 5
#endif

/* MASCON_REFRESH_ROUND gives the state fresh masks between the rounds of each masked permutation.
 * Proofs of whole calls above order 1 need that, so it is the default with more than two shares. */
#define MASCON_REFRESH_NONE 0
#define MASCON_REFRESH_ROUND 1
#ifndef MASCON_REFRESH
#if MASCON_SHARES > 2
#define MASCON_REFRESH MASCON_REFRESH_ROUND
#else
#define MASCON_REFRESH MASCON_REFRESH_NONE
#endif
#endif

/* With 2, the library computes everything twice, and compares the two results in shares before it
 * outputs anything, so that no single fault releases a wrong value. With 1, a masked build only
 * notices that a step was skipped. */
#ifndef MASCON_REDUNDANCY
#define MASCON_REDUNDANCY 1
#endif

/* Private: whether masked-asm/ has code for this core, which is little-endian ARMv6 or later, or
 * RV32. */
#if defined(__ARM_ARCH) && __ARM_ARCH >= 6 && !defined(__ARM_64BIT_STATE) &&                       \
    !defined(__ARM_BIG_ENDIAN)
#define MASCON_CORE_HAS_ASM 1
#elif defined(__riscv) && __riscv_xlen == 32 && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define MASCON_CORE_HAS_ASM 1
#else
#define MASCON_CORE_HAS_ASM 0
#endif

/* With 1, the library uses the assembly of masked-asm/ and plain/, which is the default on
 * little-endian ARMv6 or later and on RV32. With 0 it uses portable C throughout, whose masking is
 * weaker. */
#ifndef MASCON_ASM
#define MASCON_ASM MASCON_CORE_HAS_ASM
#endif

/* With 1, the RV32 assembly masks interrupts while registers hold shares, as the ARM assembly
 * always does. That traps outside machine mode, so it is the default only under an SDK that runs in
 * machine mode. */
#if !defined(MASCON_MASK_INTERRUPTS) && defined(__riscv) && defined(ESP_PLATFORM)
#include <sdkconfig.h>
#endif
#ifndef MASCON_MASK_INTERRUPTS
#if defined(PICO_RISCV) || (defined(CONFIG_IDF_TARGET) && !defined(CONFIG_SECURE_ENABLE_TEE)) ||   \
    (defined(__ZEPHYR__) && !defined(CONFIG_USERSPACE) && !defined(CONFIG_RISCV_S_MODE))
#define MASCON_MASK_INTERRUPTS 1
#else
#define MASCON_MASK_INTERRUPTS 0
#endif
#endif

/* Set this to 1 for an Ibex with the round instructions of docs/ibex.md, which the assembly then
 * uses. */
#ifndef MASCON_ASCON_INSTRUCTION
#define MASCON_ASCON_INSTRUCTION 0
#endif

/* Set this to 1 if both parties keep whole blocks of data bit-interleaved, as mascon/interleaved.h
 * explains. */
#ifndef MASCON_INTERLEAVED_DATA
#define MASCON_INTERLEAVED_DATA 0
#endif

/* What every symbol starts with. Give each configuration its own to link several into one image;
 * source code keeps using the mascon_ names. */
#ifndef MASCON_PREFIX
#define MASCON_PREFIX mascon_
#endif

/* With 1, each share is stored as its even and its odd bits, which suits 32-bit registers. The
 * assembly needs that. */
#ifndef MASCON_SHARED_INTERLEAVED
#if !MASCON_ASM && (defined(__LP64__) || defined(_WIN64))
#define MASCON_SHARED_INTERLEAVED 0
#else
#define MASCON_SHARED_INTERLEAVED 1
#endif
#endif

#define MASCON_PASTE(a, b) a##b
#define MASCON_JOIN(a, b) MASCON_PASTE(a, b)
#define MASCON_NAME(name) MASCON_JOIN(MASCON_PREFIX, name)

#if MASCON_SHARES < 1 || MASCON_SHARES > 4
#error "MASCON_SHARES must be 1 to 4"
#endif
#if MASCON_DATA_SHARES < 1 || MASCON_DATA_SHARES > MASCON_SHARES
#error "MASCON_DATA_SHARES must be 1 to MASCON_SHARES"
#endif
#if MASCON_VARIANT < MASCON_VARIANT_AEAD128 || MASCON_VARIANT > MASCON_VARIANT_80PQ
#error "MASCON_VARIANT must be one of the MASCON_VARIANT_ names"
#endif
#if MASCON_INTERLEAVED_DATA && MASCON_DATA_SHARES != 1
#error "MASCON_INTERLEAVED_DATA needs MASCON_DATA_SHARES to be 1"
#endif
/* An unknown word would count as 0, but with a 1 after it, it is no longer 01. */
#if MASCON_JOIN(MASCON_REFRESH, 1) != 01 && MASCON_JOIN(MASCON_REFRESH, 1) != 11
#error "MASCON_REFRESH must be one of the MASCON_REFRESH_ names"
#endif
#if MASCON_REFRESH && MASCON_SHARES == 1
#error "MASCON_REFRESH needs at least 2 shares"
#endif
#if MASCON_JOIN(MASCON_MASK_INTERRUPTS, 1) != 01 && MASCON_JOIN(MASCON_MASK_INTERRUPTS, 1) != 11
#error "MASCON_MASK_INTERRUPTS must be 0 or 1"
#endif
#if MASCON_REDUNDANCY != 1 && MASCON_REDUNDANCY != 2
#error "MASCON_REDUNDANCY must be 1 or 2"
#endif
#if MASCON_REDUNDANCY > 1 && MASCON_SHARES == 1
#error "MASCON_REDUNDANCY 2 needs at least 2 shares"
#endif
#if MASCON_ROTATION < 0 || MASCON_ROTATION > 31
#error "MASCON_ROTATION must be 0 to 31"
#endif
#if MASCON_ASM && !MASCON_SHARED_INTERLEAVED
#error "the assembly needs MASCON_SHARED_INTERLEAVED"
#endif

/* Private: what follows from the variant. */
#if MASCON_VARIANT == MASCON_VARIANT_AEAD128
#define MASCON_BIG_ENDIAN 0
#else
#define MASCON_BIG_ENDIAN 1
#endif
#if MASCON_VARIANT == MASCON_VARIANT_128 || MASCON_VARIANT == MASCON_VARIANT_80PQ
#define MASCON_RATE 8
#define MASCON_DATA_ROUNDS 6
#else
#define MASCON_RATE 16
#define MASCON_DATA_ROUNDS 8
#endif

/* Private: marks a function that is never inlined, cloned or specialised, even with link-time
 * optimisation. It keeps its name and its calling convention, so that `mascon verify` can find and
 * prove it. */
#if defined(__clang__)
#define MASCON_OPAQUE __attribute__((noinline, used))
#elif defined(__GNUC__) && __GNUC__ >= 8
#define MASCON_OPAQUE __attribute__((noipa))
#elif defined(__GNUC__)
#define MASCON_OPAQUE __attribute__((noinline, noclone))
#else
#define MASCON_OPAQUE
#endif

#endif
