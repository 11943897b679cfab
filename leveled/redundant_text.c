/* Encrypting and decrypting a text, in a build with two tracks. */
#include "mascon/common.h"

#if MASCON_REDUNDANCY > 1
#include "redundant_aead.h"

MASCON_INLINE int compare_rate(aead_request pair[2]) {
    const uint64_t *const one = pair[0].track->state, *const other = pair[1].track->state;
#if MASCON_DATA_SHARES == 1
    const uint64_t difference = (one[0] ^ other[0]) | (MASCON_RATE == 16 ? one[1] ^ other[1] : 0);
    return settle(MASCON_OK, any_bit_of(difference));
#else
    return data_compare(one, other, MASCON_RATE / 8, pair->track->random);
#endif
}

int pair_compare_rate(aead_request pair[2]) {
    return compare_rate(pair);
}

/* How far a track has come in its text. `last` is the partial byte, which is read first because the
 * output may overlap it. `count` is the size of the last piece. */
typedef struct {
    aead_request *request;
    const uint8_t *in;
    size_t done, count;
    unsigned bits;
    uint8_t last;
} text_cursor;

MASCON_INLINE int enter_text(const aead_request *request) {
    const int has_text = request->length || request->bits;
    const int status = duplex_enter(request->track, request->phase, has_text);
    if (status == MASCON_OK && has_text && (!request->in || !request->out))
        return MASCON_ERROR_ARGUMENT;
    return status;
}

MASCON_INLINE void start_cursor(text_cursor *text, aead_request *request) {
    text->request = request;
    text->in =
        starts_inside(request->out, request->in, request->length) ? request->out : request->in;
    text->done = 0;
    text->bits = request->bits;
    text->last = request->bits ? request->in[request->length] : 0;
}

/* How many of the whole bytes that are left fit in the block. */
MASCON_INLINE size_t piece_bytes(const text_cursor *text) {
    const size_t left = text->request->length - text->done;
    const size_t room = MASCON_RATE - text->request->track->position / 8;
    return left < room ? left : room;
}

/* Take the rest of a block, or else the partial byte, into `out`. */
static MASCON_OPAQUE int take_piece(text_cursor *text, uint8_t *out) {
    const aead_request *const request = text->request;
    mascon_aead_track *const track = request->track;
    text->count = piece_bytes(text);
#if MASCON_VARIANT == MASCON_VARIANT_AEAD128
    if (!text->count) {
        const uintptr_t buffers = (uintptr_t)out + (uintptr_t)&text->last;
        const unsigned bits = text->bits;
        text->bits = 0;
        text->count = 1;
        return duplex_bits(track, out, &text->last, bits, request->phase, buffers);
    }
#endif
#if MASCON_DATA_SHARES == 1
    if (text->count == MASCON_RATE) {
        duplex_blocks(track, request->phase, out, text->in + text->done, 1);
        return MASCON_OK;
    }
#endif
    duplex_take(track, out, text->in + text->done, text->count);
    return duplex_status(track);
}

MASCON_INLINE int advance_text(text_cursor *text) {
    const size_t left = text->request->length - text->done;
    text->done += text->count < left ? text->count : left;
    return MASCON_OK;
}

/* The second track sums its input before anything is written, and again as it takes it. So a stray
 * store of the first into an input that is still to come, which both would then take, shows too.
 * A single piece has no such input, unless it is moved, so only a summed input is moved. */
static MASCON_OPAQUE int take_pieces(aead_request pair[2]) {
    text_cursor text[2];
    uint64_t scratch[MASCON_RATE / 8];
    uint8_t *const expected = (uint8_t *)scratch;
    int status = MASCON_OK;
    start_cursor(text, pair);
    start_cursor(text + 1, pair + 1);
    const int sums_input = text[1].in != pair[1].in || piece_bytes(text + 1) < pair[1].length;
    uint64_t sum = sums_input ? fold_bytes(pair[1].in, pair[1].length, 0) : 0;
    if (sums_input && text[0].in != pair[0].in)
        move_up(pair[0].out, pair[0].in, pair[0].length);
    while (status == MASCON_OK && (text[1].done < pair[1].length || text[1].bits)) {
        if (sums_input)
            sum ^= fold_bytes(text[1].in + text[1].done, piece_bytes(text + 1), text[1].done % 8);
        status = pair_compare_rate(pair);
        if (status == MASCON_OK)
            status = take_piece(text + 1, expected);
        if (status == MASCON_OK)
            status = take_piece(text, pair[0].out + text[0].done);
        if (status == MASCON_OK)
            status = confirm_bytes(pair[1].out + text[1].done, expected, text[1].count);
        on_both(status, advance_text, text);
    }
    end_output(pair);
    wipe_words(scratch, MASCON_RATE / 8);
    return settle(status, any_bit_of(sum));
}

#if MASCON_DATA_SHARES == 1 && !IS_FOR_SIZE
/* Zero only if the text can be taken in whole blocks. */
MASCON_INLINE unsigned needs_pieces(const aead_request *request) {
    return (unsigned)(request->length % MASCON_RATE) | request->bits | request->track->position |
           (unsigned)starts_inside(request->out, request->in, request->length);
}

/* As take_pieces, by a shorter way. Only the second track has chosen it so far. */
MASCON_INLINE int take_blocks(aead_request pair[2]) {
    uint64_t expected[MASCON_RATE / 8];
    volatile size_t done[2] = {0, 0};
    const int sums_input = pair[1].length > MASCON_RATE;
    uint64_t sum = sums_input ? fold_words(pair[1].in, pair[1].length / 8) : 0;
    int status = needs_pieces(pair) ? MASCON_ERROR_FAULT : MASCON_OK;
    for (; status == MASCON_OK && done[1] < pair[1].length; done[1] += MASCON_RATE) {
        if (sums_input)
            sum ^= fold_words(pair[1].in + done[1], MASCON_RATE / 8);
        status = compare_rate(pair);
        if (status != MASCON_OK)
            break;
        duplex_blocks(pair[1].track, pair[1].phase, (uint8_t *)expected, pair[1].in + done[1], 1);
        duplex_blocks(pair[0].track, pair[0].phase, pair[0].out + done[0], pair[0].in + done[0], 1);
        done[0] += MASCON_RATE;
        status = confirm_bytes(pair[1].out + done[1], (uint8_t *)expected, MASCON_RATE);
    }
    end_output(pair);
    wipe_words(expected, MASCON_RATE / 8);
    return settle(status, any_bit_of(sum));
}
#endif

MASCON_OPAQUE int pair_take_text(aead_request pair[2], int status) {
    on_both(status, enter_text, pair);
    if (status != MASCON_OK)
        return status;
    begin_output(pair);
#if MASCON_DATA_SHARES == 1 && !IS_FOR_SIZE
    if (!needs_pieces(pair + 1))
        return take_blocks(pair);
#endif
    return take_pieces(pair);
}

#endif
