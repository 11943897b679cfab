/* The chunked stream, on top of the one-shot calls. It touches no share.
 *
 * A chunk's nonce is the header's last 11 bytes, the chunk's number and whether it is the last,
 * which lie in that order in `header_and_nonce`. Its associated data is all of that. So the number
 * enters twice, and a fault that drops a byte of the nonce does not repeat another chunk's key
 * stream.
 */
#include "mascon/stream.h"

#include "request.h"
#include "trial.h"
#if IS_REDUNDANT
#include "redundant_aead.h"
#else
#define end_encryption(pair, status) (status)
#endif

#if !MASCON_INTERLEAVED_DATA

/* The header's first bytes, with the format's version. */
static const uint8_t stream_magic[] = {'M', 'S', 'C', 1, MASCON_VARIANT};
enum { AT_SIZE = 5, AT_NONCE = 9, AT_NUMBER = 20, AT_LAST = 24 };

/* A wiped stream is closed, and so is one whose last chunk has passed. */
enum { STREAM_CLOSED, STREAM_SEALING, STREAM_OPENING };

static int stream_fail(mascon_stream *stream, uint8_t *output, size_t length, int status) {
    zero_bytes((uint8_t *)stream, sizeof *stream);
    zero_bytes(output, length);
    return as_error(status);
}

static void copy_bytes(volatile uint8_t *to, const uint8_t *from, size_t count) {
    while (count--)
        to[count] = from[count];
}

static int is_chunk_size(uint32_t bytes, size_t most) {
#if SIZE_MAX < UINT32_MAX /* A chunk's length with its tag must be a size_t. */
    if (bytes > SIZE_MAX - MASCON_TAG_BYTES)
        return 0;
#endif
    return bytes - 1 < MASCON_STREAM_MAX_CHUNK_BYTES && bytes <= most;
}

/* The stream has been zeroed. Should that have been skipped, nothing of an earlier one counts. */
static int begin_stream(mascon_stream *stream, unsigned phase, size_t chunk_bytes,
                        const mascon_key *key, const mascon_random *random) {
    stream->key = key;
    stream->random = random;
    stream->chunk_bytes = chunk_bytes;
    stream->chunks = 0;
    stream->ended[0] = 0;
    stream->phase = (uint8_t)phase;
    return MASCON_OK;
}

/* Add fresh bytes to the part of the nonce that all chunks share. */
static MASCON_OPAQUE int add_to_prefix(mascon_stream *stream, const mascon_random *random) {
    uint64_t drawn[TRIAL_WORDS];
    /* Or a second call that skips its draw would take the first one's bytes out again. */
    zero_bytes((uint8_t *)drawn, sizeof drawn);
    if (!draw_trial(drawn, random))
        return MASCON_ERROR_RANDOM;
    volatile uint8_t *const prefix = stream->header_and_nonce + AT_NONCE;
    for (unsigned at = 0; at < AT_NUMBER - AT_NONCE; at++)
        prefix[at] ^= ((const uint8_t *)drawn)[at];
    return MASCON_OK;
}

/* Zero only if `header` is the stream's own, and names this format and the stream's chunk size. */
static MASCON_OPAQUE unsigned header_errors(const mascon_stream *stream, const uint8_t *header) {
    unsigned errors = any_bit_of(read_word(header + AT_SIZE, 0, 4) ^ stream->chunk_bytes);
    for (unsigned at = 0; at < AT_SIZE; at++)
        errors |= header[at] ^ stream_magic[at];
    for (unsigned at = 0; at < MASCON_STREAM_HEADER_BYTES; at++)
        errors |= header[at] ^ stream->header_and_nonce[at];
    return errors;
}

int mascon_stream_seal_start(mascon_stream *stream, uint8_t header[MASCON_STREAM_HEADER_BYTES],
                             size_t chunk_bytes, const mascon_key *key,
                             const mascon_random *random) {
    STACK_MARGIN;
    mascon_stream *const volatile passed = as_passed(0, stream);
    const uint8_t *const volatile passed_header = as_passed(1, header);
#if IS_REDUNDANT
    const volatile size_t passed_bytes = as_passed(2, chunk_bytes);
    const mascon_key *const volatile passed_key = as_passed(3, key);
#endif
    zero_bytes((uint8_t *)stream, sizeof *stream);
    zero_bytes(header, MASCON_STREAM_HEADER_BYTES);
    if (!stream || !header || !key || chunk_bytes != (uint32_t)chunk_bytes ||
        !is_chunk_size((uint32_t)chunk_bytes, chunk_bytes))
        return MASCON_ERROR_ARGUMENT;
    uint8_t *const own = stream->header_and_nonce;
    copy_bytes(own, stream_magic, AT_SIZE);
    store_32(own + AT_SIZE, (uint32_t)chunk_bytes);
    /* Twice, so that a fault which spoils one draw leaves the prefix as fresh as the other. */
    int status = add_to_prefix(stream, random);
    if (IS_HARDENED && status == MASCON_OK)
        status = add_to_prefix(passed, random);
    if (status == MASCON_OK) {
        copy_bytes(header, own, MASCON_STREAM_HEADER_BYTES);
        status = begin_stream(stream, STREAM_SEALING, chunk_bytes, key, random);
        if (IS_HARDENED)
            status = settled(status, header_errors(passed, passed_header));
#if IS_REDUNDANT
        status =
            settled(status, (passed->chunk_bytes != passed_bytes) | (passed->key != passed_key));
#endif
    }
    if (status != MASCON_OK)
        return stream_fail(stream, header, MASCON_STREAM_HEADER_BYTES, status);
    return status;
}

int mascon_stream_open_start(mascon_stream *stream, size_t *chunk_bytes,
                             const uint8_t header[MASCON_STREAM_HEADER_BYTES],
                             const mascon_key *key, const mascon_random *random) {
    ENTRY_FRAME(0);
    zero_bytes((uint8_t *)stream, sizeof *stream);
    if (!stream || !chunk_bytes || !header || !key)
        return MASCON_ERROR_ARGUMENT;
    const uint32_t size = (uint32_t)read_word(header + AT_SIZE, 0, 4);
    int is_known = is_chunk_size(size, *chunk_bytes);
    for (unsigned at = 0; at < AT_SIZE; at++)
        is_known &= header[at] == stream_magic[at];
    if (!is_known)
        return MASCON_ERROR_ARGUMENT;
    copy_bytes(stream->header_and_nonce, header, MASCON_STREAM_HEADER_BYTES);
    *chunk_bytes = (size_t)size;
    return begin_stream(stream, STREAM_OPENING, (size_t)size, key, random);
}

/* Complete the nonce for a chunk of `length` bytes of plaintext, if one may come now.
 *
 * A chunk is counted here and again at its end, and the stream's end is noted twice. So one skipped
 * instruction can neither repeat a nonce nor end a stream early. */
static MASCON_NOINLINE int begin_chunk(mascon_stream *stream, unsigned phase, size_t length) {
    if (!stream)
        return MASCON_ERROR_ARGUMENT;
    uint32_t number = 0;
    for (unsigned at = AT_NUMBER; at < AT_LAST; at++)
        number = number << 8 | stream->header_and_nonce[at];
    if (stream->phase != phase || number != stream->chunks || number == MASCON_STREAM_MAX_CHUNKS)
        return MASCON_ERROR_STATE;
    if (length > stream->chunk_bytes || stream->key->tag_bits != MAX_TAG_BITS)
        return MASCON_ERROR_ARGUMENT;
    stream->header_and_nonce[AT_LAST] = length < stream->chunk_bytes;
    stream->chunks++;
    return MASCON_OK;
}

static MASCON_NOINLINE void end_chunk(mascon_stream *stream, size_t length) {
    volatile uint8_t *const own = stream->header_and_nonce;
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a null stream gets no good verdict. */
    for (unsigned at = AT_LAST - 1; ++own[at] == 0; at--) {
    }
    stream->ended[0] = own[AT_LAST] ? FIRST_SEAL : 0;
    stream->ended[1] = length < stream->chunk_bytes ? SECOND_SEAL : 0;
    if (own[AT_LAST])
        stream->phase = STREAM_CLOSED;
}

/* Complete one copy of a chunk's arguments. Gives its address, unless the nonce is not that of its
 * length. */
static MASCON_OPAQUE uintptr_t address_chunk(aead_request *request, const mascon_stream *stream) {
    request->ad = stream->header_and_nonce;
    request->ad_length = sizeof stream->header_and_nonce;
    request->nonce = stream->header_and_nonce + AT_NONCE;
    request->key = stream->key;
    request->random = stream->random;
    const unsigned is_last = request->length < stream->chunk_bytes;
    return (uintptr_t)request + (stream->header_and_nonce[AT_LAST] ^ is_last);
}

#if IS_REDUNDANT
/* A pointer that has changed since would send end_chunk into other memory, such as the output. */
#define is_another_stream(pair, stream)                                                            \
    ((uintptr_t)(pair)->ad - (uintptr_t)(stream)->header_and_nonce)
#endif

int mascon_stream_seal(mascon_stream *stream, uint8_t *sealed, const uint8_t *plaintext,
                       size_t length) {
#if IS_REDUNDANT
    ONE_SHOT_CALL(aead_request, pair, mascon_aead_context, context);
#else
    GUARD_RETURN;
    aead_request pair[2];
#endif
    const mascon_stream *const passed = as_passed(0, stream);
    record_twice(pair, out, 1, sealed);
    record_twice(pair, in, 2, plaintext);
    record_twice(pair, length, 3, length);
#if IS_REDUNDANT
    own_tracks(pair, context);
#endif
    int status = sealed ? begin_chunk(stream, STREAM_SEALING, length) : MASCON_ERROR_ARGUMENT;
    if (status != MASCON_OK)
        return stream_fail(stream, sealed, length + MASCON_TAG_BYTES, status);
    pair[0].tag = sealed + length;
    pair[1].tag = pair[1].out + pair[1].length;
    const uintptr_t receipt = address_chunk(pair, stream) + address_chunk(pair + 1, passed);
#if IS_REDUNDANT
    /* A stray store into the header would reach both tracks of all later chunks. */
    const uint64_t sum = fold_bytes(pair[1].ad, pair[1].ad_length, 0);
#endif
    status = settled(end_encryption(pair, pair_encrypt(pair)),
                     receipt - 2 * (uintptr_t)pair - sizeof *pair);
#if IS_REDUNDANT
    status = settled(status, is_another_stream(pair, stream));
    status = settled(status, any_bit_of(sum ^ fold_bytes(pair[0].ad, pair[0].ad_length, 0)));
#endif
    if (status != MASCON_OK)
        return stream_fail(stream, sealed, length + MASCON_TAG_BYTES, status);
    end_chunk(stream, length);
    return status;
}

#if IS_REDUNDANT

/* The requests hold the whole of the sealed chunk. */
MASCON_INLINE void open_chunk(tag_verdict *verdict, aead_request pair[2],
                              const mascon_stream *stream, const mascon_stream *passed) {
    for (aead_request *request = pair; request != pair + 2; request++) {
        request->length -= MASCON_TAG_BYTES;
        request->given_tag = request->in + request->length;
    }
    /* A wrong nonce fails the tag. */
    address_chunk(pair, stream);
    address_chunk(pair + 1, passed);
    pair_decrypt(verdict, pair);
    if (is_another_stream(pair, stream))
        verdict_fail(verdict, MASCON_ERROR_FAULT);
    if (verdict_refuses(verdict))
        zero_bytes(pair->out, pair->length);
}

#else

/* Keep a status that a check has just returned, in both halves of a verdict. */
MASCON_INLINE void verdict_take(tag_verdict *verdict, int returned) {
#ifdef IN_RETURN_REGISTER
    register int status IN_RETURN_REGISTER = returned;
    __asm__ volatile("" : "+r"(status));
    verdict->first = status + FIRST_SEAL;
    __asm__ volatile("" : "+r"(status));
#else
    const int status = returned;
    verdict->first = status + FIRST_SEAL;
#endif
    verdict->second = status + SECOND_SEAL;
}

#endif

int mascon_stream_open(mascon_stream *stream, uint8_t *plaintext, const uint8_t *sealed,
                       size_t length) {
#if IS_REDUNDANT
    ONE_SHOT_CALL(aead_request, pair, mascon_aead_context, context);
    const mascon_stream *const passed = as_passed(0, stream);
    record_twice(pair, out, 1, plaintext);
    record_twice(pair, in, 2, sealed);
    record_twice(pair, length, 3, length);
    own_tracks(pair, context);
#else
    GUARD_RETURN;
#endif
    tag_verdict verdict;
    verdict_start(&verdict);
    const size_t text_bytes = length - MASCON_TAG_BYTES;
    int status = length < MASCON_TAG_BYTES ? MASCON_ERROR_TAG : MASCON_ERROR_ARGUMENT;
    if (length >= MASCON_TAG_BYTES && sealed)
        status = begin_chunk(stream, STREAM_OPENING, text_bytes);
    if (status == MASCON_OK) {
#if IS_REDUNDANT
        open_chunk(&verdict, pair, stream, passed);
#else
        uint8_t *const header = stream->header_and_nonce;
        /* A skipped call would give its first argument as its status, so that is never null. */
        verdict_take(&verdict, mascon_aead_decrypt(text_bytes ? plaintext : header,
                                                   sealed + text_bytes, sealed, text_bytes, header,
                                                   sizeof stream->header_and_nonce,
                                                   header + AT_NONCE, stream->key, stream->random));
#endif
    } else {
        verdict_fail(&verdict, status);
    }
    if (verdict_status(&verdict) == MASCON_OK)
        end_chunk(stream, text_bytes);
    if (verdict_refuses(&verdict)) {
        zero_bytes(plaintext, status == MASCON_OK ? text_bytes : 0);
        zero_bytes((uint8_t *)stream, sizeof *stream);
    }
    return verdict_status(&verdict);
}

int mascon_stream_finish(mascon_stream *stream) {
    ENTRY_FRAME(0);
    tag_verdict verdict;
    verdict_start(&verdict);
    if (stream) {
        verdict.first = MASCON_ERROR_STATE * (stream->ended[0] != FIRST_SEAL) + FIRST_SEAL;
        verdict.second = MASCON_ERROR_STATE * (stream->ended[1] != SECOND_SEAL) + SECOND_SEAL;
    } else {
        verdict_fail(&verdict, MASCON_ERROR_ARGUMENT);
    }
    zero_bytes((uint8_t *)stream, sizeof *stream);
    return verdict_status(&verdict);
}

#endif
