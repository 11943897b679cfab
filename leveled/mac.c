/* The calls of Mac, Prf and PrfShort, in a build with one track. */
#include "sponge.h"

#if !IS_REDUNDANT

/* End an incremental call. */
static int mac_end_call(mascon_mac_context *context, int status, unsigned due) {
    status = sponge_settled(context, status, due);
    if (status != MASCON_OK)
        mascon_mac_wipe(context);
    return status;
}

/* End a check whose steps so far gave `status`, and wipe the context. */
static MASCON_NOINLINE void mac_conclude(tag_verdict *verdict, mascon_mac_context *context,
                                         const uint8_t *tag, int status, unsigned due) {
    status = sponge_settled(context, tag ? status : MASCON_ERROR_ARGUMENT, due);
    if (status == MASCON_OK)
        sponge_check(verdict, context, tag);
    else
        verdict_fail(verdict, status);
    mascon_mac_wipe(context);
}

/* The same for a call that writes the tag. */
static int mac_give_tag(mascon_mac_context *context, uint8_t *tag, int status, unsigned due) {
    status = sponge_settled(context, tag ? status : MASCON_ERROR_ARGUMENT, due);
    if (status == MASCON_OK)
        sponge_give(context, tag, MASCON_MAC_BYTES);
    status = sponge_settled(context, status, due + MASCON_MAC_BYTES);
    mascon_mac_wipe(context);
    return status;
}

/* `passed` is the end of `output` as it was passed. An output that is not written may become a
 * known key. */
static int prf_give(mascon_mac_context *context, uint8_t *output, size_t length, uintptr_t passed) {
    int status = length && !output ? MASCON_ERROR_ARGUMENT : sponge_end_prf(context);
    for (size_t done = 0, count; done < length && status == MASCON_OK; done += count) {
        status = sponge_refill(context);
        /* Only a build that refreshes can fail here, and the others could not reach that code. */
        count = MASCON_REFRESH && status != MASCON_OK
                    ? 0
                    : sponge_room(context->position, length - done);
        const uintptr_t written = sponge_give(context, output + done, count);
        count_work(&context->tally, written + (length - done) - passed);
    }
    if (status == MASCON_OK)
        count_work(&context->tally, as_held(output) + as_held(length) - passed);
    return status;
}

/* Start, and absorb a whole message. */
static int mac_take_message(mascon_mac_context *context, unsigned phase, const uint8_t *message,
                            size_t length, const mascon_mac_key *key, const mascon_random *random) {
    const int status = sponge_start(context, phase, key, random);
    return status == MASCON_OK ? sponge_absorb(context, message, length) : status;
}

int mascon_mac_start(mascon_mac_context *context, const mascon_mac_key *key,
                     const mascon_random *random) {
    STACK_MARGIN;
    const unsigned due = due_at_start(as_passed(1, key));
    return mac_end_call(context, sponge_start(context, MAC_ABSORBING, key, random), due);
}

int mascon_prf_start(mascon_mac_context *context, const mascon_mac_key *key,
                     const mascon_random *random) {
    STACK_MARGIN;
    const unsigned due = due_at_start(as_passed(1, key));
    return mac_end_call(context, sponge_start(context, PRF_ABSORBING, key, random), due);
}

int mascon_mac_update(mascon_mac_context *context, const uint8_t *message, size_t length) {
    STACK_MARGIN;
    const unsigned due = due_after_absorbing(context, as_passed(2, length));
    return mac_end_call(context, sponge_absorb(context, message, length), due);
}

int mascon_mac_finish(mascon_mac_context *context, uint8_t tag[MASCON_MAC_BYTES]) {
    STACK_MARGIN;
    const unsigned due = due_after_ending(context);
    const int status = mac_give_tag(context, tag, sponge_end_mac(context), due);
    return zero_after_fault(tag, MASCON_MAC_BYTES, status);
}

int mascon_mac_finish_verify(mascon_mac_context *context, const uint8_t tag[MASCON_MAC_BYTES]) {
    STACK_MARGIN;
    tag_verdict verdict;
    verdict_start(&verdict);
    const unsigned due = due_after_ending(context);
    mac_conclude(&verdict, context, tag, sponge_end_mac(context), due);
    return verdict_status(&verdict);
}

int mascon_prf_squeeze(mascon_mac_context *context, uint8_t *output, size_t length) {
    STACK_MARGIN;
    const size_t passed_length = as_passed(2, length);
    const uintptr_t passed = (uintptr_t)as_passed(1, output) + passed_length;
    const unsigned due = due_after_squeezing(context, passed_length);
    const int status = mac_end_call(context, prf_give(context, output, length, passed), due);
    return zero_after_fault(output, length, status);
}

int mascon_mac(uint8_t tag[MASCON_MAC_BYTES], const uint8_t *message, size_t length,
               const mascon_mac_key *key, const mascon_random *random) {
    GUARD_RETURN;
    const unsigned due = due_after_message(as_passed(3, key), as_passed(2, length));
    mascon_mac_context context;
    int status = mac_take_message(&context, MAC_ABSORBING, message, length, key, random);
    if (status == MASCON_OK)
        status = sponge_end_mac(&context);
    return zero_after_error(tag, MASCON_MAC_BYTES, mac_give_tag(&context, tag, status, due));
}

int mascon_mac_verify(const uint8_t tag[MASCON_MAC_BYTES], const uint8_t *message, size_t length,
                      const mascon_mac_key *key, const mascon_random *random) {
    GUARD_RETURN;
    const unsigned due = due_after_message(as_passed(3, key), as_passed(2, length));
    mascon_mac_context context;
    tag_verdict verdict;
    verdict_start(&verdict);
    int status = mac_take_message(&context, MAC_ABSORBING, message, length, key, random);
    if (status == MASCON_OK)
        status = sponge_end_mac(&context);
    mac_conclude(&verdict, &context, tag, status, due);
    return verdict_status(&verdict);
}

int mascon_prf(uint8_t *output, size_t output_length, const uint8_t *message, size_t length,
               const mascon_mac_key *key, const mascon_random *random) {
    GUARD_RETURN;
    const uintptr_t passed = (uintptr_t)as_passed(0, output);
    const size_t passed_output = as_passed(1, output_length), passed_length = as_passed(3, length);
    const unsigned due =
        due_after_message(as_passed(4, key), passed_length) + output_dues(passed_output);
    mascon_mac_context context;
    int status = mac_take_message(&context, PRF_ABSORBING, message, length, key, random);
    if (status == MASCON_OK)
        status = prf_give(&context, output, output_length, passed + passed_output);
    status = sponge_settled(&context, status, due);
    mascon_mac_wipe(&context);
    return zero_after_error(output, output_length, status);
}

int mascon_prf_short(uint8_t *output, size_t output_length, const uint8_t *message, size_t length,
                     const mascon_mac_key *key, const mascon_random *random) {
    GUARD_RETURN;
    const uintptr_t output_end = sum_as_passed(0, output, 1, output_length);
    const unsigned due = due_after_short(as_passed(4, key));
    mascon_mac_context context;
    int status = MASCON_ERROR_ARGUMENT;
    if (output_length <= MASCON_PRF_SHORT_MAX_BYTES && (output || !output_length))
        status = sponge_run_short(&context, message, length, key, random);
    status = sponge_settled(&context, status, due);
    if (status == MASCON_OK)
        sponge_give(&context, output, output_length);
    status = sponge_settled(&context, status, due + (unsigned)(output_end - as_held(output)));
    mascon_mac_wipe(&context);
    return zero_after_error(output, output_length, status);
}

int mascon_prf_short_verify(const uint8_t tag[MASCON_MAC_BYTES], const uint8_t *message,
                            size_t length, const mascon_mac_key *key, const mascon_random *random) {
    GUARD_RETURN;
    const unsigned due = due_after_short(as_passed(3, key));
    mascon_mac_context context;
    tag_verdict verdict;
    verdict_start(&verdict);
    const int status = sponge_run_short(&context, message, length, key, random);
    mac_conclude(&verdict, &context, tag, status, due);
    return verdict_status(&verdict);
}

#endif
