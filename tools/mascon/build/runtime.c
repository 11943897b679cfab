/* What a compiler may call even in freestanding code. The library itself needs none of it. */
#include <stddef.h>

__attribute__((weak)) void *memset(void *to, int value, size_t count) {
    volatile unsigned char *bytes = to;
    while (count--)
        *bytes++ = (unsigned char)value;
    return to;
}

__attribute__((weak)) void *memcpy(void *to, const void *from, size_t count) {
    volatile unsigned char *bytes = to;
    const unsigned char *source = from;
    while (count--)
        *bytes++ = *source++;
    return to;
}

#ifdef __ARM_EABI__
#define ALIAS(name) __attribute__((weak, alias(#name)))

__attribute__((weak)) void __aeabi_memclr(void *to, size_t count) {
    memset(to, 0, count);
}
void __aeabi_memclr4(void *to, size_t count) ALIAS(__aeabi_memclr);
void __aeabi_memclr8(void *to, size_t count) ALIAS(__aeabi_memclr);

__attribute__((weak)) void __aeabi_memcpy(void *to, const void *from, size_t count) {
    memcpy(to, from, count);
}
void __aeabi_memcpy4(void *to, const void *from, size_t count) ALIAS(__aeabi_memcpy);
void __aeabi_memcpy8(void *to, const void *from, size_t count) ALIAS(__aeabi_memcpy);
#endif
