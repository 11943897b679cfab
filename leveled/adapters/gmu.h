/* The protected-software interface that GMU defined for the NIST lightweight process.
 *
 * The key and the plaintext are shared; what is public has one share. Data is filled with zeros to
 * 64-bit words, each of two structs, low half first. A word is the XOR of share d rotated right by
 * 10 d bits. The tag starts at the word after the ciphertext. Lengths are in bytes.
 * generate_shares and combine_shares handle unmasked values: run them where no attacker measures.
 */
#ifndef MASCON_GMU_H
#define MASCON_GMU_H

#include "mascon/config.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NUM_SHARES_KEY MASCON_SHARES
#define NUM_SHARES_M MASCON_DATA_SHARES
#define NUM_SHARES_C 1
#define NUM_SHARES_AD 1
#define NUM_SHARES_NPUB 1

typedef struct {
    uint32_t shares[NUM_SHARES_KEY];
} mask_key_uint32_t;
typedef struct {
    uint32_t shares[NUM_SHARES_M];
} mask_m_uint32_t;
typedef struct {
    uint32_t shares[NUM_SHARES_C];
} mask_c_uint32_t;
typedef struct {
    uint32_t shares[NUM_SHARES_AD];
} mask_ad_uint32_t;
typedef struct {
    uint32_t shares[NUM_SHARES_NPUB];
} mask_npub_uint32_t;

/* The program supplies the masks. */
void randombytes(unsigned char *buffer, unsigned long long length);

/* Both return 0 or -1. After a wrong tag, `ms` is zero. */
int crypto_aead_encrypt_shared(mask_c_uint32_t *cs, unsigned long long *clen,
                               const mask_m_uint32_t *ms, unsigned long long mlen,
                               const mask_ad_uint32_t *ads, unsigned long long adlen,
                               const mask_npub_uint32_t *npubs, const mask_key_uint32_t *ks);
int crypto_aead_decrypt_shared(mask_m_uint32_t *ms, unsigned long long *mlen,
                               const mask_c_uint32_t *cs, unsigned long long clen,
                               const mask_ad_uint32_t *ads, unsigned long long adlen,
                               const mask_npub_uint32_t *npubs, const mask_key_uint32_t *ks);

void generate_shares_encrypt(const unsigned char *m, mask_m_uint32_t *ms, unsigned long long mlen,
                             const unsigned char *ad, mask_ad_uint32_t *ads,
                             unsigned long long adlen, const unsigned char *npub,
                             mask_npub_uint32_t *npubs, const unsigned char *k,
                             mask_key_uint32_t *ks);
void generate_shares_decrypt(const unsigned char *c, mask_c_uint32_t *cs, unsigned long long clen,
                             const unsigned char *ad, mask_ad_uint32_t *ads,
                             unsigned long long adlen, const unsigned char *npub,
                             mask_npub_uint32_t *npubs, const unsigned char *k,
                             mask_key_uint32_t *ks);
void combine_shares_encrypt(const mask_c_uint32_t *cs, unsigned char *c, unsigned long long clen);
void combine_shares_decrypt(const mask_m_uint32_t *ms, unsigned char *m, unsigned long long mlen);

#ifdef __cplusplus
}
#endif

#endif
