/* Seals and opens messages through an adapter, and prints each ciphertext. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api.h"

#define LONGEST 40

#ifdef GMU
#include "crypto_aead_shared.h"

static mask_m_uint32_t ms[LONGEST];
static mask_c_uint32_t cs[LONGEST];
static mask_ad_uint32_t ads[LONGEST];
static mask_npub_uint32_t npubs[4];
static mask_key_uint32_t ks[6];

static int seal(unsigned char *c, const unsigned char *text, unsigned long long length) {
    unsigned long long sealed;
    generate_shares_encrypt(text, ms, length, text, ads, length / 2, text, npubs, text, ks);
    const int status =
        crypto_aead_encrypt_shared(cs, &sealed, ms, length, ads, length / 2, npubs, ks);
    combine_shares_encrypt(cs, c, sealed);
    return status;
}

static int unseal(unsigned char *m, const unsigned char *c, const unsigned char *text,
                  unsigned long long length) {
    unsigned long long opened;
    generate_shares_decrypt(c, cs, length + 16, text, ads, length / 2, text, npubs, text, ks);
    const int status =
        crypto_aead_decrypt_shared(ms, &opened, cs, length + 16, ads, length / 2, npubs, ks);
    combine_shares_decrypt(ms, m, length);
    return status;
}

/* The first word of the key, by the layout that the header states. */
static void print_key_word(void) {
    uint64_t word = 0;
    for (unsigned d = 0; d < NUM_SHARES_KEY; d++) {
        const uint64_t share = ks[0].shares[d] | (uint64_t)ks[1].shares[d] << 32;
        word ^= share >> 10 * d | share << (64 - 10 * d) % 64;
    }
    printf("%016llx\n", (unsigned long long)word);
}

#else
#include "adapters/ebacs.h"

static int seal(unsigned char *c, const unsigned char *text, unsigned long long length) {
    unsigned long long sealed;
    return crypto_aead_encrypt(c, &sealed, text, length, text, length / 2, NULL, text, text);
}

static int unseal(unsigned char *m, const unsigned char *c, const unsigned char *text,
                  unsigned long long length) {
    unsigned long long opened;
    return crypto_aead_decrypt(m, &opened, NULL, c, length + 16, text, length / 2, text, text);
}

static void print_key_word(void) {}
#endif

void randombytes(unsigned char *buffer, unsigned long long length) {
    while (length--)
        *buffer++ = (unsigned char)rand();
}

int main(void) {
    static const unsigned char zeros[LONGEST];
    unsigned char text[LONGEST], c[LONGEST + CRYPTO_ABYTES], m[LONGEST];
    for (unsigned i = 0; i < LONGEST; i++)
        text[i] = (unsigned char)i;
    for (unsigned length = 0; length < LONGEST; length++) {
        if (seal(c, text, length) || unseal(m, c, text, length) || memcmp(m, text, length) != 0)
            return 1;
        for (unsigned i = 0; i < length + CRYPTO_ABYTES; i++)
            printf("%02x", c[i]);
        puts("");
        c[length] ^= 1;
        if (unseal(m, c, text, length) != -1 || memcmp(m, zeros, length) != 0)
            return 2;
    }
    print_key_word();
    return 0;
}
