/* The eBACS (SUPERCOP, NIST LWC) interface to the authenticated cipher.
 *
 * It passes the key unmasked, so every call leaks the key while sharing it: this is for benchmarks
 * and test harnesses, not for products. The tag follows the ciphertext. Both return 0 or -1.
 */
#ifndef MASCON_EBACS_H
#define MASCON_EBACS_H

#ifdef __cplusplus
extern "C" {
#endif

/* The program supplies the masks. */
void randombytes(unsigned char *buffer, unsigned long long length);

int crypto_aead_encrypt(unsigned char *c, unsigned long long *clen, const unsigned char *m,
                        unsigned long long mlen, const unsigned char *ad, unsigned long long adlen,
                        const unsigned char *nsec, const unsigned char *npub,
                        const unsigned char *k);
int crypto_aead_decrypt(unsigned char *m, unsigned long long *mlen, unsigned char *nsec,
                        const unsigned char *c, unsigned long long clen, const unsigned char *ad,
                        unsigned long long adlen, const unsigned char *npub,
                        const unsigned char *k);

#ifdef __cplusplus
}
#endif

#endif
