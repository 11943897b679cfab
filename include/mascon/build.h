/* Ties each file that includes the API to the library's build options.
 *
 * The library defines one symbol whose name spells its options, and each such file refers to the
 * name that its own macros spell. "Undefined reference to mascon_built_with_shares_2_..." therefore
 * shows the options of a file that was compiled with other macros than the library. The same symbol
 * tells `mascon verify` what an ELF holds. Its last number goes up when keys or contexts change.
 */
#ifndef MASCON_BUILD_H
#define MASCON_BUILD_H

#include "mascon/common.h"

#define MASCON_SPELL(s, d, v, r, a, l, i, f, n)                                                    \
    built_with_shares_##s##_data_shares_##d##_variant_##v##_rotation_##r##_asm_##a##_shared_interleaved_##l##_interleaved_data_##i##_refresh_##f##_redundancy_##n##_layout_2
#define MASCON_SPELL_VALUES(s, d, v, r, a, l, i, f, n)                                             \
    MASCON_NAME(MASCON_SPELL(s, d, v, r, a, l, i, f, n))
#define MASCON_BUILD                                                                               \
    MASCON_SPELL_VALUES(MASCON_SHARES, MASCON_DATA_SHARES, MASCON_VARIANT, MASCON_ROTATION,        \
                        MASCON_ASM, MASCON_SHARED_INTERLEAVED, MASCON_INTERLEAVED_DATA,            \
                        MASCON_REFRESH, MASCON_REDUNDANCY)
#define MASCON_QUOTE(name) #name
#define MASCON_STRING(name) MASCON_QUOTE(name)

#ifdef __cplusplus
extern "C" {
#endif

/* Its value is MASCON_PLAIN, the one option that callers need not know. */
extern const uint8_t MASCON_BUILD;

#if defined(__clang__) && defined(__ELF__) && __clang_major__ >= 13
__attribute__((used, retain)) static const uint8_t *const mascon_build_check = &MASCON_BUILD;
#elif defined(__GNUC__)
__attribute__((used)) static const uint8_t *const mascon_build_check = &MASCON_BUILD;
#endif

/* A reference that --gc-sections keeps. Most cross builds of GCC ignore `retain`, so the assembler
 * is asked for a retained section, or before binutils 2.36 for a note. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__ELF__)
__asm__(".if .gasversion. >= 23600\n"
        ".pushsection .rodata.mascon_build_check, \"aR\"\n"
        ".reloc ., BFD_RELOC_NONE, " MASCON_STRING(
            MASCON_BUILD) "\n"
                          ".byte 0\n"
                          ".else\n"
                          ".pushsection .note.mascon, \"\", %note\n"
                          ".long 0, 4, 0, " MASCON_STRING(MASCON_BUILD) "\n"
                                                                        ".endif\n"
                                                                        ".popsection");
#endif

#ifdef __cplusplus
}
#endif

#endif
