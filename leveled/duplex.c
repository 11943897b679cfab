#include "duplex.h"

void mascon_aead_wipe(mascon_aead_context *context) {
    if (!context)
        return;
    context->key = NULL;
    context->random = NULL;
    context->phase = AEAD_CLOSED;
    context->position = 0;
    context->tag_bits = 0;
    wipe_state_and_key(context);
}

MASCON_NOINLINE int duplex_fail(mascon_aead_context *context, int status) {
    mascon_aead_wipe(context);
    return status;
}

MASCON_INLINE void duplex_permute(mascon_aead_context *context) {
    if (data_permute(context->state, MASCON_DATA_ROUNDS, context->random) != MASCON_OK)
        mascon_aead_wipe(context);
}

MASCON_NOINLINE void duplex_end_ad(mascon_aead_context *context) {
    duplex_pad(context);
    context->position = 0;
    duplex_permute(context);
}

int duplex_enter(mascon_aead_context *context, unsigned phase, int appending) {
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

void duplex_advance(mascon_aead_context *context, unsigned bits) {
    context->position = (context->position + bits) % (8 * MASCON_RATE);
    if (context->position == 0)
        duplex_permute(context);
}

/* Add `bits` bits that fit in the current word. */
static MASCON_NOINLINE void take_part(mascon_aead_context *context, uint8_t *out, const uint8_t *in,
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
}

#if MASCON_DATA_SHARES == 1

static void take_blocks(mascon_aead_context *context, uint8_t *out, const uint8_t *in,
                        size_t blocks) {
    if (!out)
        MASCON_NAME(plain_absorb)(context->state, in, blocks);
    else
        duplex_blocks(context->state, context->phase, out, in, blocks);
}

#else

static void take_blocks(mascon_aead_context *context, uint8_t *out, const uint8_t *in,
                        size_t blocks) {
    uint64_t *const end = DATA_WORD(context->state, MASCON_RATE / 8);
    const int decrypting = context->phase == AEAD_DECRYPTING;
    while (blocks-- && !duplex_is_lost(context)) {
        for (uint64_t *word = context->state; word < end; word += MASCON_DATA_SHARES, in += 8) {
            uint64_t data = reorder(load_64(in), MASCON_BIG_ENDIAN);
            if (out) {
                const uint64_t result = data ^ from_layout(data_release(word), MASCON_DATA_SHARES);
                store_64(out, reorder(result, MASCON_BIG_ENDIAN));
                out += 8;
                if (decrypting)
                    data = result;
            }
            data_xor_public(word, to_layout(data, MASCON_DATA_SHARES));
        }
        duplex_permute(context);
    }
}

#endif

MASCON_NOINLINE void duplex_take(mascon_aead_context *context, uint8_t *out, const uint8_t *in,
                                 size_t length) {
    if (out && starts_inside(out, in, length)) {
        for (size_t i = length; i--;)
            ((volatile uint8_t *)out)[i] = in[i];
        in = out;
    }
    do {
        size_t taken = length - length % MASCON_RATE;
        if (taken && context->position == 0) {
            take_blocks(context, out, in, taken / MASCON_RATE);
        } else {
            const unsigned count = bytes_that_fit(length, context->position / 8);
            take_part(context, out, in, 8 * count);
            duplex_advance(context, 8 * count);
            taken = count;
        }
        in += taken;
        if (out)
            out += taken;
        length -= taken;
    } while (length && !duplex_is_lost(context));
}

static MASCON_NOINLINE int duplex_bytes(mascon_aead_context *context, uint8_t *out,
                                        const uint8_t *in, size_t length, unsigned phase) {
    const int status = duplex_enter(context, phase, length != 0);
    if (status != MASCON_OK || length == 0)
        return status;
    if (!in || (!out && phase != AEAD_ABSORBING))
        return duplex_fail(context, MASCON_ERROR_ARGUMENT);
    duplex_take(context, out, in, length);
    return duplex_status(context);
}

int mascon_aead_absorb(mascon_aead_context *context, const uint8_t *ad, size_t length) {
    return duplex_bytes(context, NULL, ad, length, AEAD_ABSORBING);
}

int mascon_aead_encrypt_update(mascon_aead_context *context, uint8_t *ciphertext,
                               const uint8_t *plaintext, size_t length) {
    return duplex_bytes(context, ciphertext, plaintext, length, AEAD_ENCRYPTING);
}

int mascon_aead_decrypt_update(mascon_aead_context *context, uint8_t *plaintext,
                               const uint8_t *ciphertext, size_t length) {
    return duplex_bytes(context, plaintext, ciphertext, length, AEAD_DECRYPTING);
}

#if MASCON_VARIANT == MASCON_VARIANT_AEAD128

static int duplex_bits(mascon_aead_context *context, uint8_t *out, const uint8_t *in, size_t bits,
                       unsigned phase) {
    const size_t whole = bits / 8;
    const unsigned extra = (unsigned)(bits % 8);
    int status = duplex_enter(context, phase, bits != 0);
    if (status != MASCON_OK || bits == 0)
        return status;
    if (!in || (!out && phase != AEAD_ABSORBING))
        return duplex_fail(context, MASCON_ERROR_ARGUMENT);
    /* Read first: the output may overlap it. */
    const uint8_t last = extra ? in[whole] : 0;
    status = duplex_bytes(context, out, in, whole, phase);
    if (status == MASCON_OK && extra) {
        take_part(context, out ? out + whole : NULL, &last, extra);
        context->position += extra;
    }
    return status;
}

int mascon_aead_absorb_bits(mascon_aead_context *context, const uint8_t *ad, size_t bits) {
    return duplex_bits(context, NULL, ad, bits, AEAD_ABSORBING);
}

int mascon_aead_encrypt_update_bits(mascon_aead_context *context, uint8_t *ciphertext,
                                    const uint8_t *plaintext, size_t bits) {
    return duplex_bits(context, ciphertext, plaintext, bits, AEAD_ENCRYPTING);
}

int mascon_aead_decrypt_update_bits(mascon_aead_context *context, uint8_t *plaintext,
                                    const uint8_t *ciphertext, size_t bits) {
    return duplex_bits(context, plaintext, ciphertext, bits, AEAD_DECRYPTING);
}

#endif
