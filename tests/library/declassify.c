/* Whether a tag is right is the one thing about secrets that the library may branch on. */
#include <valgrind/memcheck.h>

#include "tag.h"

__typeof__(compare_tag) __real_mascon_compare_tag;

int __wrap_mascon_compare_tag(const uint8_t *tag, uint64_t *words, unsigned bits, int big_endian,
                              uint64_t *scratch, const mascon_random *random) {
    int status = __real_mascon_compare_tag(tag, words, bits, big_endian, scratch, random);
    VALGRIND_MAKE_MEM_DEFINED(&status, sizeof status);
    return status;
}
