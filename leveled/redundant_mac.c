/* The calls of Mac, Prf and PrfShort, in a build with two tracks: see redundancy.h. */
#include "mascon/common.h"

#if MASCON_REDUNDANCY > 1
#include "redundancy.h"
#include "sponge.h"

/* One track's copy of a call's arguments, as far as the call has them. */
typedef struct {
    mascon_mac_context *context;
    mascon_mac_track *track;
    const uint8_t *message, *given_tag;
    uint8_t *output;
    size_t length, output_length, given;
    unsigned phase, due;
    const mascon_mac_key *key;
    const mascon_random *random;
} mac_request;

void mascon_mac_wipe(mascon_mac_context *context) {
    if (!context)
        return;
    sponge_wipe(context->tracks);
    sponge_wipe(context->tracks + 1);
}

static MASCON_OPAQUE void wipe_mac_pair(mac_request pair[2]) {
    sponge_wipe(pair[0].track);
    sponge_wipe(pair[1].track);
}

static MASCON_OPAQUE int settle_mac_track(const mac_request *request, int status) {
    return sponge_settled(request->track, status, request->due);
}

/* Settle both tracks, and wipe them after an error. */
static MASCON_OPAQUE int end_mac_call(mac_request pair[2], int status) {
    status = settle_mac_track(pair + 1, settle_mac_track(pair, status));
    if (status != MASCON_OK)
        wipe_mac_pair(pair);
    return status;
}

static MASCON_OPAQUE int start_mac_track(mac_request *request) {
    return sponge_start(request->track, request->phase, request->key, request->random);
}

static MASCON_OPAQUE int absorb_mac_track(mac_request *request) {
    return sponge_absorb(request->track, request->message, request->length);
}

static MASCON_OPAQUE int end_mac_track(mac_request *request) {
    return sponge_end_mac(request->track);
}

static MASCON_OPAQUE int end_prf_track(mac_request *request) {
    return sponge_end_prf(request->track);
}

static MASCON_OPAQUE int run_short_track(mac_request *request) {
    return sponge_run_short(request->track, request->message, request->length, request->key,
                            request->random);
}

static MASCON_OPAQUE int refill_track(mac_request *request) {
    return sponge_refill(request->track);
}

/* The two words that hold the output at the position. */
static MASCON_OPAQUE const uint64_t *output_words(const mascon_mac_track *track) {
    return KEYED_WORD(track->state, track->position < SHORT_POSITION ? 0 : 3);
}

static int compare_outputs(mac_request pair[2]) {
    return keyed_compare(output_words(pair[0].track), output_words(pair[1].track), 2,
                         pair->track->random);
}

/* Release what is left of the block, or of the output, and say how much that was. */
static MASCON_OPAQUE size_t give_piece(mac_request *request, uint8_t *output) {
    const unsigned position = request->track->position;
    const unsigned given = position < SHORT_POSITION ? position : position - SHORT_POSITION;
    const size_t count = sponge_room(given, request->output_length - request->given);
    sponge_give(request->track, output, count);
    request->given += count;
    return count;
}

/* The output counts towards the position, so it must be part of what is due. */
static MASCON_OPAQUE int give_output(mac_request pair[2], int status) {
    uint8_t expected[MAC_RATE_OUT];
    pair[0].given = pair[1].given = 0;
    if (status == MASCON_OK && pair->output_length && !pair->output)
        status = MASCON_ERROR_ARGUMENT;
    begin_output(pair);
    while (status == MASCON_OK && pair[1].given < pair[1].output_length) {
        on_both(status, refill_track, pair);
        if (status == MASCON_OK)
            status = compare_outputs(pair);
        if (status == MASCON_OK) {
            give_piece(pair, pair[0].output + pair[0].given);
            const size_t count = give_piece(pair + 1, expected);
            status = confirm_bytes(pair[1].output + pair[1].given - count, expected, count);
        }
    }
    end_output(pair);
    zero_bytes(expected, sizeof expected);
    return status;
}

/* The end of a call that leaves no context. */
MASCON_INLINE int end_last_output(mac_request pair[2], int status, int is_one_shot) {
    status = end_mac_call(pair, status);
    wipe_mac_pair(pair);
    if (is_one_shot)
        return zero_after_error(pair->output, pair->output_length, status);
    return zero_after_fault(pair->output, pair->output_length, status);
}

static MASCON_OPAQUE void check_mac_pair(tag_verdict *verdict, mac_request pair[2], int status) {
    tag_verdict second;
    verdict_start(&second);
    if (status == MASCON_OK)
        status = pair->given_tag ? compare_outputs(pair) : MASCON_ERROR_ARGUMENT;
    status = end_mac_call(pair, status);
    if (status == MASCON_OK) {
        sponge_check(verdict, pair[0].track, pair[0].given_tag);
        sponge_check(&second, pair[1].track, pair[1].given_tag);
        verdict_join(verdict, &second);
    } else {
        verdict_fail(verdict, status);
    }
    wipe_mac_pair(pair);
}

/* ---- Incremental calls ---- */

static MASCON_OPAQUE int start_mac_tracks(mac_request pair[2]) {
    int status = MASCON_OK;
    on_both(status, start_mac_track, pair);
    return status;
}

MASCON_INLINE int start_mac_pair(mac_request pair[2], unsigned phase, const mascon_random *random) {
    set_both(pair, phase, phase);
    give_random(pair);
    find_tracks(pair);
    pair[0].due = due_at_start(pair[0].key);
    pair[1].due = due_at_start(pair[1].key);
    return end_mac_call(pair, start_mac_tracks(pair));
}

int mascon_mac_start(mascon_mac_context *context, const mascon_mac_key *key,
                     const mascon_random *random) {
    INCREMENTAL_CALL(mac_request, pair);
    record_twice(pair, context, 0, context);
    record_twice(pair, key, 1, key);
    return start_mac_pair(pair, MAC_ABSORBING, random);
}

int mascon_prf_start(mascon_mac_context *context, const mascon_mac_key *key,
                     const mascon_random *random) {
    INCREMENTAL_CALL(mac_request, pair);
    record_twice(pair, context, 0, context);
    record_twice(pair, key, 1, key);
    return start_mac_pair(pair, PRF_ABSORBING, random);
}

static MASCON_OPAQUE int absorb_mac_tracks(mac_request pair[2]) {
    int status = MASCON_OK;
    on_both(status, absorb_mac_track, pair);
    return status;
}

int mascon_mac_update(mascon_mac_context *context, const uint8_t *message, size_t length) {
    INCREMENTAL_CALL(mac_request, pair);
    record_twice(pair, context, 0, context);
    record_twice(pair, message, 1, message);
    record_twice(pair, length, 2, length);
    find_tracks(pair);
    pair[0].due = due_after_absorbing(pair[0].track, pair[0].length);
    pair[1].due = due_after_absorbing(pair[1].track, pair[1].length);
    return end_mac_call(pair, absorb_mac_tracks(pair));
}

MASCON_INLINE int end_mac_pair(mac_request pair[2], unsigned output_length) {
    int status = MASCON_OK;
    find_tracks(pair);
    set_both(pair, output_length, output_length);
    pair[0].due = due_after_ending(pair[0].track) + output_length;
    pair[1].due = due_after_ending(pair[1].track) + output_length;
    on_both(status, end_mac_track, pair);
    return status;
}

static MASCON_OPAQUE int finish_mac(mac_request pair[2]) {
    return give_output(pair, end_mac_pair(pair, MASCON_MAC_BYTES));
}

static MASCON_OPAQUE void finish_and_check(tag_verdict *verdict, mac_request pair[2]) {
    check_mac_pair(verdict, pair, end_mac_pair(pair, 0));
}

int mascon_mac_finish(mascon_mac_context *context, uint8_t tag[MASCON_MAC_BYTES]) {
    INCREMENTAL_CALL(mac_request, pair);
    record_twice(pair, context, 0, context);
    record_twice(pair, output, 1, tag);
    return end_last_output(pair, finish_mac(pair), 0);
}

int mascon_mac_finish_verify(mascon_mac_context *context, const uint8_t tag[MASCON_MAC_BYTES]) {
    INCREMENTAL_CALL(mac_request, pair);
    record_twice(pair, context, 0, context);
    record_twice(pair, given_tag, 1, tag);
    tag_verdict verdict;
    verdict_start(&verdict);
    finish_and_check(&verdict, pair);
    return verdict_status(&verdict);
}

static MASCON_OPAQUE int squeeze_pair(mac_request pair[2]) {
    int status = MASCON_OK;
    on_both(status, end_prf_track, pair);
    return give_output(pair, status);
}

int mascon_prf_squeeze(mascon_mac_context *context, uint8_t *output, size_t length) {
    INCREMENTAL_CALL(mac_request, pair);
    record_twice(pair, context, 0, context);
    record_twice(pair, output, 1, output);
    record_twice(pair, output_length, 2, length);
    find_tracks(pair);
    pair[0].due = due_after_squeezing(pair[0].track, pair[1].output_length);
    pair[1].due = due_after_squeezing(pair[1].track, pair[0].output_length);
    const int status = end_mac_call(pair, squeeze_pair(pair));
    return zero_after_fault(pair->output, pair->output_length, status);
}

/* ---- One-shot calls. A track's dues count the other's length of output. ---- */

#define record_mac_message(pair, message_place, length_place, key_place)                           \
    (record_twice(pair, message, message_place, message),                                          \
     record_twice(pair, length, length_place, length), record_twice(pair, key, key_place, key),    \
     give_random(pair))

MASCON_INLINE int take_mac_message(mac_request pair[2], unsigned phase) {
    int status = MASCON_OK;
    set_both(pair, phase, phase);
    pair[0].due =
        due_after_message(pair[0].key, pair[0].length) + output_dues(pair[1].output_length);
    pair[1].due =
        due_after_message(pair[1].key, pair[1].length) + output_dues(pair[0].output_length);
    on_both(status, start_mac_track, pair);
    on_both(status, absorb_mac_track, pair);
    if (phase == MAC_ABSORBING)
        on_both(status, end_mac_track, pair);
    else
        on_both(status, end_prf_track, pair);
    return status;
}

static MASCON_OPAQUE int compute_mac(mac_request pair[2]) {
    return give_output(pair, take_mac_message(pair, MAC_ABSORBING));
}

static MASCON_OPAQUE void verify_mac(tag_verdict *verdict, mac_request pair[2]) {
    check_mac_pair(verdict, pair, take_mac_message(pair, MAC_ABSORBING));
}

static MASCON_OPAQUE int compute_prf(mac_request pair[2]) {
    return give_output(pair, take_mac_message(pair, PRF_ABSORBING));
}

int mascon_mac(uint8_t tag[MASCON_MAC_BYTES], const uint8_t *message, size_t length,
               const mascon_mac_key *key, const mascon_random *random) {
    ONE_SHOT_CALL(mac_request, pair, mascon_mac_context, context);
    record_twice(pair, output, 0, tag);
    record_mac_message(pair, 1, 2, 3);
    set_both(pair, output_length, MASCON_MAC_BYTES);
    own_tracks(pair, context);
    return end_last_output(pair, compute_mac(pair), 1);
}

int mascon_mac_verify(const uint8_t tag[MASCON_MAC_BYTES], const uint8_t *message, size_t length,
                      const mascon_mac_key *key, const mascon_random *random) {
    ONE_SHOT_CALL(mac_request, pair, mascon_mac_context, context);
    record_twice(pair, given_tag, 0, tag);
    record_mac_message(pair, 1, 2, 3);
    set_both(pair, output_length, 0);
    own_tracks(pair, context);
    tag_verdict verdict;
    verdict_start(&verdict);
    verify_mac(&verdict, pair);
    return verdict_status(&verdict);
}

int mascon_prf(uint8_t *output, size_t output_length, const uint8_t *message, size_t length,
               const mascon_mac_key *key, const mascon_random *random) {
    ONE_SHOT_CALL(mac_request, pair, mascon_mac_context, context);
    record_twice(pair, output, 0, output);
    record_twice(pair, output_length, 1, output_length);
    record_mac_message(pair, 2, 3, 4);
    own_tracks(pair, context);
    return end_last_output(pair, compute_prf(pair), 1);
}

MASCON_INLINE int run_short_pair(mac_request pair[2]) {
    int status =
        pair->output_length > MASCON_PRF_SHORT_MAX_BYTES ? MASCON_ERROR_ARGUMENT : MASCON_OK;
    pair[0].due = due_after_short(pair[0].key) + (unsigned)pair[1].output_length;
    pair[1].due = due_after_short(pair[1].key) + (unsigned)pair[0].output_length;
    on_both(status, run_short_track, pair);
    return status;
}

static MASCON_OPAQUE int compute_short(mac_request pair[2]) {
    return give_output(pair, run_short_pair(pair));
}

static MASCON_OPAQUE void verify_short(tag_verdict *verdict, mac_request pair[2]) {
    check_mac_pair(verdict, pair, run_short_pair(pair));
}

int mascon_prf_short(uint8_t *output, size_t output_length, const uint8_t *message, size_t length,
                     const mascon_mac_key *key, const mascon_random *random) {
    ONE_SHOT_CALL(mac_request, pair, mascon_mac_context, context);
    record_twice(pair, output, 0, output);
    record_twice(pair, output_length, 1, output_length);
    record_mac_message(pair, 2, 3, 4);
    own_tracks(pair, context);
    return end_last_output(pair, compute_short(pair), 1);
}

int mascon_prf_short_verify(const uint8_t tag[MASCON_MAC_BYTES], const uint8_t *message,
                            size_t length, const mascon_mac_key *key, const mascon_random *random) {
    ONE_SHOT_CALL(mac_request, pair, mascon_mac_context, context);
    record_twice(pair, given_tag, 0, tag);
    record_mac_message(pair, 1, 2, 3);
    set_both(pair, output_length, 0);
    own_tracks(pair, context);
    tag_verdict verdict;
    verdict_start(&verdict);
    verify_short(&verdict, pair);
    return verdict_status(&verdict);
}

#endif
