/* Whether a tag is right is the one thing about secrets that the library may branch on. The
 * draws that try the generator are no secret, and nor is whether a fault has made two copies
 * differ.
 */
#include <valgrind/memcheck.h>

#include "key_copies.h"
#include "tag.h"

__typeof__(compare_tag) __real_mascon_compare_tag;

int __wrap_mascon_compare_tag(const uint64_t *words, const uint64_t given[4],
                              const uint64_t *masks) {
    int status = __real_mascon_compare_tag(words, given, masks);
    VALGRIND_MAKE_MEM_DEFINED(&status, sizeof status);
    return status;
}

__typeof__(draw_identity) __real_mascon_draw_identity;

uint32_t __wrap_mascon_draw_identity(const mascon_random *random) {
    uint32_t identity = __real_mascon_draw_identity(random);
    VALGRIND_MAKE_MEM_DEFINED(&identity, sizeof identity);
    return identity;
}

__typeof__(keyed_compare) __real_mascon_keyed_compare;

int __wrap_mascon_keyed_compare(const uint64_t *one, const uint64_t *other, size_t count,
                                const mascon_random *random) {
    int status = __real_mascon_keyed_compare(one, other, count, random);
    VALGRIND_MAKE_MEM_DEFINED(&status, sizeof status);
    return status;
}

__typeof__(settle) __real_mascon_settle;

/* What is missing is a sum of the texts and the key stream, which is zero unless a fault struck. */
int __wrap_mascon_settle(int status, unsigned missing) {
    VALGRIND_MAKE_MEM_DEFINED(&missing, sizeof missing);
    return __real_mascon_settle(status, missing);
}
