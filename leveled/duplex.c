#include "duplex.h"

MASCON_NOINLINE int duplex_fail(mascon_aead_track *context, int status) {
    duplex_wipe(context);
    return status;
}

MASCON_INLINE void duplex_permute(mascon_aead_track *context) {
    if (data_permute(context, MASCON_DATA_ROUNDS) != MASCON_OK)
        duplex_wipe(context);
}

MASCON_NOINLINE void duplex_end_ad(mascon_aead_track *context) {
    duplex_pad(context);
    context->position = 0;
    duplex_permute(context);
}

int duplex_enter(mascon_aead_track *context, unsigned phase, int appending) {
    if (!context)
        return MASCON_ERROR_ARGUMENT;
    const unsigned current = context->phase;
    if (current == phase) {
        if (appending && context->position % (MASCON_INTERLEAVED_DATA ? 8 * MASCON_RATE : 8))
            return duplex_fail(context, MASCON_ERROR_STATE);
        return MASCON_OK;
    }
    if (current != AEAD_STARTED && current != AEAD_ABSORBING)
        return duplex_fail(context, MASCON_ERROR_STATE);
    if (phase == AEAD_ABSORBING) {
        if (appending)
            context->phase = phase;
        return MASCON_OK;
    }
    context->phase = phase;
    if (current == AEAD_ABSORBING)
        duplex_end_ad(context);
    if (duplex_is_lost(context))
        return MASCON_ERROR_RANDOM;
    duplex_separate(context);
    return MASCON_OK;
}

void duplex_advance(mascon_aead_track *context, unsigned bits) {
    context->position = (context->position + bits) % (8 * MASCON_RATE);
    if (context->position == 0)
        duplex_permute(context);
}

/* The key stream for the next `bits` bits, which fit in the current word, in the block layout. */
static MASCON_NOINLINE uint64_t peek_part(mascon_aead_track *context, unsigned bits) {
    const unsigned first = context->position % 64;
    const uint64_t mask = reorder(bit_span(first, first + bits), MASCON_BIG_ENDIAN);
    return to_block_layout(reorder(data_reveal(duplex_word(context), mask), MASCON_BIG_ENDIAN));
}

/* Take `bits` bits that fit in the current word. */
static MASCON_NOINLINE void take_part(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                                      unsigned bits) {
    const unsigned first = context->position % 64;
    const unsigned count = (bits + 7) / 8;
    const uint64_t mask = reorder(bit_span(first, first + bits), MASCON_BIG_ENDIAN);
    uint64_t *const word = duplex_word(context);
    uint64_t data = reorder(read_word(in, first / 8, count), MASCON_BIG_ENDIAN) & mask;
    if (out) {
        const uint64_t result = data ^ data_reveal(word, mask);
        write_word(out, count, reorder(result, MASCON_BIG_ENDIAN), first / 8);
        if (context->phase == AEAD_DECRYPTING)
            data = result;
    }
    data_xor_public(word, to_layout(data, MASCON_DATA_SHARES));
    duplex_advance(context, bits);
}

#define is_checked(context) (CHECKS_TEXT && (context)->phase == AEAD_ENCRYPTING)

#if MASCON_DATA_SHARES == 1

static uint64_t take_blocks(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                            size_t blocks) {
    return duplex_blocks(context, out ? context->phase : AEAD_ABSORBING, out, in, blocks);
}

#else

/* Take a block's word with this `index`. The two readings of its key stream share no pointer. */
MASCON_INLINE uint64_t take_word(mascon_aead_track *context, unsigned index, uint8_t *out,
                                 const uint8_t *in) {
    uint64_t key_stream = 0;
    if (out && is_checked(context))
        key_stream = data_release(DATA_WORD(opaque_words(context->state), index));
    uint64_t *const word = DATA_WORD(context->state, index);
    uint64_t data = reorder(load_64(in + (size_t)8 * index), MASCON_BIG_ENDIAN);
    if (out) {
        const uint64_t result = data ^ from_layout(data_release(word), MASCON_DATA_SHARES);
        store_64(out + (size_t)8 * index, reorder(result, MASCON_BIG_ENDIAN));
        if (context->phase == AEAD_DECRYPTING)
            data = result;
    }
    data_xor_public(word, to_layout(data, MASCON_DATA_SHARES));
    return key_stream;
}

static uint64_t take_blocks(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                            size_t blocks) {
    uint64_t key_stream = 0;
    for (; blocks && !duplex_is_lost(context); blocks--) {
        key_stream ^= take_word(context, 0, out, in);
        if (MASCON_RATE == 16)
            key_stream ^= take_word(context, 1, out, in);
        duplex_permute(context);
        if (out)
            out += MASCON_RATE;
        in = opaque_bytes(in +
                          MASCON_RATE); /* With one index for both, a skip would lose a block. */
    }
    return key_stream;
}

#endif

MASCON_NOINLINE uint64_t duplex_take(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                                     size_t length) {
    uint64_t key_stream = 0;
    if (out && starts_inside(out, in, length)) {
        move_up(out, in, length);
        in = out;
    }
    do {
        size_t taken = length - length % MASCON_RATE;
        if (taken && context->position == 0) {
            key_stream ^= take_blocks(context, out, in, taken / MASCON_RATE);
        } else {
            const unsigned count = bytes_that_fit(length, context->position / 8);
            if (out && is_checked(context))
                key_stream ^= peek_part(context, 8 * count);
            take_part(context, out, in, 8 * count);
            taken = count;
        }
        in += taken;
        if (out)
            out += taken;
        length -= taken;
    } while (length && !duplex_is_lost(context));
    return key_stream;
}

MASCON_NOINLINE int duplex_bytes(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                                 size_t length, unsigned phase, uintptr_t buffers) {
    const int status = duplex_enter(context, phase, length != 0);
    if (status != MASCON_OK || length == 0)
        return status;
    if (!in || (!out && phase != AEAD_ABSORBING))
        return duplex_fail(context, MASCON_ERROR_ARGUMENT);
    duplex_text(context, phase, out, in, length, 0);
    count_work(&context->tally, 0 - buffers);
    return duplex_status(context);
}

#if MASCON_VARIANT == MASCON_VARIANT_AEAD128

/* A partial byte. `byte` and `inverse` are two readings of the input, which no stale pair fits. */
MASCON_INLINE void take_bits(mascon_aead_track *context, uint8_t *out, uint8_t byte,
                             uint8_t inverse, unsigned bits) {
    const uint64_t key_stream = is_checked(context) ? peek_part(context, bits) : 0;
    take_part(context, out, &byte, bits);
    if (is_checked(context)) {
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): an encryption has an output. */
        const uint8_t added = (uint8_t)(*out ^ (~inverse & ((1u << bits) - 1)));
        const uint64_t sum = read_word(&added, context->position / 8 % 8, 1);
        count_difference(context, to_block_layout(sum) ^ key_stream);
    }
}

int duplex_bits(mascon_aead_track *context, uint8_t *out, const uint8_t *in, size_t bits,
                unsigned phase, uintptr_t buffers) {
    const size_t whole = bits / 8;
    const unsigned extra = (unsigned)(bits % 8);
    int status = duplex_enter(context, phase, bits != 0);
    if (status != MASCON_OK || bits == 0)
        return status;
    if (!in || (!out && phase != AEAD_ABSORBING))
        return duplex_fail(context, MASCON_ERROR_ARGUMENT);
    if (!extra)
        return duplex_bytes(context, out, in, whole, phase, buffers);
    /* Read first: the output may overlap it. */
    const volatile uint8_t *const last = in + whole;
    const uint8_t byte = *last, inverse = (uint8_t) ~*last;
    status = duplex_bytes(context, out, in, whole, phase, buffers);
    if (status != MASCON_OK)
        return status;
    uint8_t *const end = phase == AEAD_ABSORBING ? NULL : out + whole;
    take_bits(context, end, byte, inverse, extra);
    count_work(&context->tally, as_held(last) - 2 * whole - buffers +
                                    (phase == AEAD_ABSORBING ? whole : as_held(end)));
    return MASCON_OK;
}

#endif

#if IS_HARDENED

unsigned duplex_due(const mascon_aead_track *context, unsigned phase, size_t length) {
    if (!context)
        return 0;
    if (context->phase == AEAD_ABSORBING && phase != AEAD_ABSORBING)
        return context->tally + MASCON_DATA_ROUNDS + text_dues(length);
    return context->tally + text_dues(context->position / 8 + length) + context->position % 8;
}

int duplex_end_call(mascon_aead_track *context, int status, unsigned due, uint8_t *out,
                    size_t length) {
    status = settle(status, context ? duplex_balance(context) - due : 1);
    if (status == MASCON_OK)
        return status;
    return duplex_fail(context, as_error(zero_after_fault(out, length, status)));
}

#endif

#if !IS_REDUNDANT

/* `length` counts bytes, and `passed_length` and `buffers` are as passed. */
MASCON_INLINE int update(mascon_aead_context *context, uint8_t *out, const uint8_t *in,
                         size_t length, unsigned phase, size_t passed_length, uintptr_t buffers) {
    STACK_MARGIN;
    const unsigned due = duplex_due(context, phase, passed_length);
    const int status = duplex_bytes(context, out, in, length, phase, buffers);
    return duplex_end_call(context, status, due, out, length);
}

int mascon_aead_absorb(mascon_aead_context *context, const uint8_t *ad, size_t length) {
    const uintptr_t buffers = (uintptr_t)as_passed(1, ad);
    return update(context, NULL, ad, length, AEAD_ABSORBING, as_passed(2, length), buffers);
}

int mascon_aead_encrypt_update(mascon_aead_context *context, uint8_t *ciphertext,
                               const uint8_t *plaintext, size_t length) {
    const uintptr_t buffers = sum_as_passed(1, ciphertext, 2, plaintext);
    return update(context, ciphertext, plaintext, length, AEAD_ENCRYPTING, as_passed(3, length),
                  buffers);
}

int mascon_aead_decrypt_update(mascon_aead_context *context, uint8_t *plaintext,
                               const uint8_t *ciphertext, size_t length) {
    const uintptr_t buffers = sum_as_passed(1, plaintext, 2, ciphertext);
    return update(context, plaintext, ciphertext, length, AEAD_DECRYPTING, as_passed(3, length),
                  buffers);
}

#if MASCON_VARIANT == MASCON_VARIANT_AEAD128

MASCON_INLINE int update_bits(mascon_aead_context *context, uint8_t *out, const uint8_t *in,
                              size_t bits, unsigned phase, size_t passed_bits, uintptr_t buffers) {
    STACK_MARGIN;
    const unsigned due = duplex_due(context, phase, passed_bits / 8) + (unsigned)(passed_bits % 8);
    const int status = duplex_bits(context, out, in, bits, phase, buffers);
    return duplex_end_call(context, status, due, out, bits / 8 + (bits % 8 != 0));
}

int mascon_aead_absorb_bits(mascon_aead_context *context, const uint8_t *ad, size_t bits) {
    const uintptr_t buffers = (uintptr_t)as_passed(1, ad);
    return update_bits(context, NULL, ad, bits, AEAD_ABSORBING, as_passed(2, bits), buffers);
}

int mascon_aead_encrypt_update_bits(mascon_aead_context *context, uint8_t *ciphertext,
                                    const uint8_t *plaintext, size_t bits) {
    const uintptr_t buffers = sum_as_passed(1, ciphertext, 2, plaintext);
    return update_bits(context, ciphertext, plaintext, bits, AEAD_ENCRYPTING, as_passed(3, bits),
                       buffers);
}

int mascon_aead_decrypt_update_bits(mascon_aead_context *context, uint8_t *plaintext,
                                    const uint8_t *ciphertext, size_t bits) {
    const uintptr_t buffers = sum_as_passed(1, plaintext, 2, ciphertext);
    return update_bits(context, plaintext, ciphertext, bits, AEAD_DECRYPTING, as_passed(3, bits),
                       buffers);
}

#endif
#endif

/* Last in the file: if its return is skipped, the next function gets a pointer just past the
 * context, and those above would write through it to the caller's stack. */
void duplex_wipe(mascon_aead_track *context) {
    if (!context)
        return;
    context->key = NULL;
    context->random = NULL;
    context->phase = AEAD_CLOSED;
    context->position = 0;
    context->tag_bits = 0;
    context->tally = 0;
    wipe_state_and_key(context);
}
