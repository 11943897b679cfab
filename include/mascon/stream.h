/* A long message in chunks, each of which is checked by itself: the STREAM construction of Hoang,
 * Reyhanitabar, Rogaway and Vizar. docs/stream.md gives the format, which `mascon seal` writes too.
 *
 * The stream chooses the nonces. It gives only plaintext that is authentic and in its place, so a
 * chunk that is changed, moved, repeated or taken from another stream is refused. Every chunk but
 * the last holds exactly `chunk_bytes` of plaintext. The last holds fewer, and may hold none.
 *
 * After any error the stream is wiped, and that call has written only zeros. Its key must have tags
 * of 128 bits. `key` and `random` must stay valid until the stream is finished.
 */
#ifndef MASCON_STREAM_H
#define MASCON_STREAM_H

#include "mascon/aead.h"

#if !MASCON_INTERLEAVED_DATA

#define mascon_stream_seal_start MASCON_NAME(stream_seal_start)
#define mascon_stream_seal MASCON_NAME(stream_seal)
#define mascon_stream_open_start MASCON_NAME(stream_open_start)
#define mascon_stream_open MASCON_NAME(stream_open)
#define mascon_stream_finish MASCON_NAME(stream_finish)

#ifdef __cplusplus
extern "C" {
#endif

/* The length of the header that goes before a stream's chunks. */
#define MASCON_STREAM_HEADER_BYTES 20

/* The most chunks in a stream, and the most plaintext in a chunk. A stream counts its chunks, and
 * gives MASCON_ERROR_STATE after the last that is allowed. So it takes in less than 2^53 bytes and
 * fails at most one decryption, which is within the limits of mascon/aead.h. */
#define MASCON_STREAM_MAX_CHUNKS UINT32_C(0xffffffff)
#define MASCON_STREAM_MAX_CHUNK_BYTES (UINT32_C(1) << 20)

/* The state of a stream that is being sealed or opened. */
typedef struct {
    const mascon_key *key;
    const mascon_random *random;
    size_t chunk_bytes;
    volatile uint32_t chunks;
    volatile uint8_t ended[2];
    uint8_t phase;
    uint8_t header_and_nonce[MASCON_STREAM_HEADER_BYTES + 5];
} mascon_stream;

/* Begin a stream, and write the header that goes before its chunks. Its nonces come from `random`,
 * which an unmasked build needs too, and which must not give the same bytes after each reset. */
MASCON_API int mascon_stream_seal_start(mascon_stream *stream,
                                        uint8_t header[MASCON_STREAM_HEADER_BYTES],
                                        size_t chunk_bytes, const mascon_key *key,
                                        const mascon_random *random);

/* Encrypt `length` bytes as the next chunk, which takes `length` + MASCON_TAG_BYTES bytes of
 * `sealed`. A `length` below `chunk_bytes` makes it the last chunk. `sealed` may be the same buffer
 * as `plaintext`. */
MASCON_API int mascon_stream_seal(mascon_stream *stream, uint8_t *sealed, const uint8_t *plaintext,
                                  size_t length);

/* Begin to read a stream. Set `*chunk_bytes` to the most plaintext that you have room for; the call
 * changes it to what this stream's chunks hold. The status is MASCON_ERROR_ARGUMENT if they hold
 * more, or if the header is not that of this version and cipher. Only the first chunk shows whether
 * the header is authentic. */
MASCON_API int mascon_stream_open_start(mascon_stream *stream, size_t *chunk_bytes,
                                        const uint8_t header[MASCON_STREAM_HEADER_BYTES],
                                        const mascon_key *key, const mascon_random *random);

/* Check the next chunk, and write its `length` - MASCON_TAG_BYTES bytes of plaintext. Pass
 * `chunk_bytes` + MASCON_TAG_BYTES at a time, and at the end whatever is left, even if that is
 * nothing. The status is MASCON_ERROR_TAG if the chunk is not the right one. `plaintext` may be the
 * same buffer as `sealed`. The call uses it as working memory, so let no other task or device read
 * it until the call returns. */
MASCON_API int mascon_stream_open(mascon_stream *stream, uint8_t *plaintext, const uint8_t *sealed,
                                  size_t length);

/* Wipe the stream. The status is MASCON_OK only if its last chunk has been sealed or opened, and
 * MASCON_ERROR_STATE otherwise. Until you have that MASCON_OK, what you have read may be only the
 * start of the message. */
MASCON_API int mascon_stream_finish(mascon_stream *stream);

#ifdef __cplusplus
}
#endif

#endif
#endif
