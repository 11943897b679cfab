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
#if IS_REDUNDANT
    /* If the next call left the other track's pointer here, neither track would be separated. */
    count_work(&context->tally, 1);
#endif
    if (current == AEAD_ABSORBING)
        duplex_end_ad(context);
    if (duplex_is_lost(context))
        return MASCON_ERROR_RANDOM;
#if IS_REDUNDANT
    count_work(&context->tally, UINTPTR_MAX);
#endif
    duplex_separate(context);
    return MASCON_OK;
}

void duplex_advance(mascon_aead_track *context, unsigned bits) {
    const unsigned end = context->position + bits;
    context->position = end % (8 * MASCON_RATE);
    /* A skip can make `bits` zero, which must not pass for a whole block. */
    if (end >= 8 * MASCON_RATE)
        duplex_permute(context);
}

#if CHECKS_MASKED_TEXT
uint64_t duplex_reveal(mascon_aead_track *context, const uint64_t *word, uint64_t mask) {
    uint64_t part[MASCON_DATA_SHARES];
    data_select(part, word, to_layout(mask, MASCON_DATA_SHARES));
    const uint64_t value = data_release(part);
    wipe_shares(part, MASCON_DATA_SHARES);
    check_scratch(context, part);
    return from_layout(value, MASCON_DATA_SHARES);
}
#endif

#if CHECKS_TEXT
/* The key stream for the next `bits` bits, which fit in the current word, in the block layout. */
static MASCON_NOINLINE uint64_t peek_part(mascon_aead_track *context, unsigned bits) {
    const unsigned first = context->position % 64;
    const uint64_t mask = reorder(bit_span(first, first + bits), MASCON_BIG_ENDIAN);
    const uint64_t key_stream = duplex_reveal(context, duplex_word(context), mask);
    return to_block_layout(reorder(key_stream, MASCON_BIG_ENDIAN));
}
#endif

/* Take `bits` bits that fit in the current word, and give that number plus the bytes that
 * were written. Too many of those would run over the text of the next call. */
static MASCON_NOINLINE unsigned take_part(mascon_aead_track *context, uint8_t *out,
                                          const uint8_t *in, unsigned bits) {
    const unsigned first = context->position % 64;
    unsigned count = (bits + 7) / 8;
    const uint64_t mask = reorder(bit_span(first, first + bits), MASCON_BIG_ENDIAN);
    uint64_t *const word = duplex_word(context);
    uint64_t data = reorder(read_word(in, first / 8, count), MASCON_BIG_ENDIAN) & mask;
    if (out) {
        const uint64_t result = data ^ duplex_reveal(context, word, mask);
        count =
            (unsigned)(write_word(out, count, reorder(result, MASCON_BIG_ENDIAN), first / 8) - out);
        if (context->phase == AEAD_DECRYPTING)
            data = result;
    }
#if CHECKS_MASKED_TEXT
    /* A skip while the layout changes, or a stale `word`, could move plaintext into the key stream
     * that is left. */
    const uint64_t used = to_layout(mask, MASCON_DATA_SHARES);
    data = to_layout(data, MASCON_DATA_SHARES) & used;
    data_xor_public(duplex_word(context), data);
#else
    data_xor_public(word, to_layout(data, MASCON_DATA_SHARES));
#endif
    duplex_advance(context, bits);
    return (unsigned)as_held(bits) + count;
}

/* The same for whole bytes. The position would not show a wrong count that wraps it, or that ends
 * the associated data. */
MASCON_INLINE void take_bytes(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                              size_t count) {
    const unsigned bits_and_bytes = take_part(context, out, in, 8 * (unsigned)count);
    count_work(&context->tally, bits_and_bytes - 9 * as_held(count));
}

#if MASCON_DATA_SHARES == 1

/* How many of `length` bytes are taken at once, from the start of a block. */
#define bytes_in_blocks(length) ((length) - (length) % MASCON_RATE)

MASCON_INLINE void take_blocks(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                               size_t length) {
    const unsigned phase = CHECKS_TEXT ? AEAD_DECRYPTING : context->phase;
    duplex_blocks(context, out ? phase : AEAD_ABSORBING, out, in, length / MASCON_RATE);
}

#if CHECKS_TEXT
MASCON_INLINE uint64_t encrypt_blocks(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                                      size_t length) {
    return duplex_blocks(context, AEAD_ENCRYPTING, out, in, length / MASCON_RATE);
}
#endif

#else

#define bytes_in_blocks(length) ((length) < MASCON_RATE ? 0 : MASCON_RATE)

/* Take a block's word with this `index`. */
static MASCON_OPAQUE void take_word(mascon_aead_track *context, unsigned index, uint8_t *out,
                                    const uint8_t *in) {
    uint64_t *const word = DATA_WORD(context->state, index);
    uint64_t data = reorder(load_64(in + (size_t)8 * index), MASCON_BIG_ENDIAN);
    if (out) {
        const uint64_t result = data ^ from_layout(data_release(word), MASCON_DATA_SHARES);
        store_64(out + (size_t)8 * index, reorder(result, MASCON_BIG_ENDIAN));
        if (context->phase == AEAD_DECRYPTING)
            data = result;
    }
    data_xor_public(word, to_layout(data, MASCON_DATA_SHARES));
}

/* It permutes too, so that the tally shows whether it ran. */
static MASCON_NOINLINE void take_block(mascon_aead_track *context, uint8_t *out,
                                       const uint8_t *in) {
    take_word(context, 0, out, in);
    if (MASCON_RATE == 16)
        take_word(context, 1, out, in);
    duplex_permute(context);
}

#define take_blocks(context, out, in, length) take_block(context, out, in)

#if CHECKS_TEXT
/* Gives the word's key stream, from a pointer of its own. The tally gains 1. */
MASCON_INLINE uint64_t encrypt_word(mascon_aead_track *context, unsigned index, uint8_t *out,
                                    const uint8_t *in) {
    const uint64_t key_stream = data_release(DATA_WORD(opaque_words(context->state), index));
    take_word(context, index, out, in);
    count_work(&context->tally, 1);
    return key_stream;
}

static MASCON_NOINLINE uint64_t encrypt_block(mascon_aead_track *context, uint8_t *out,
                                              const uint8_t *in) {
    count_work(&context->tally, 0 - (uintptr_t)(MASCON_RATE / 8));
    uint64_t key_stream = encrypt_word(context, 0, out, in);
    if (MASCON_RATE == 16)
        key_stream ^= encrypt_word(context, 1, out, in);
    duplex_permute(context);
    return key_stream;
}

#define encrypt_blocks(context, out, in, length) encrypt_block(context, out, in)
#endif

#endif

MASCON_NOINLINE void duplex_take(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                                 size_t length) {
    do {
        size_t taken = bytes_in_blocks(length);
        if (taken && context->position == 0) {
            take_blocks(context, out, in, taken);
        } else {
            taken = bytes_that_fit(length, context->position / 8);
            take_bytes(context, out, in, taken);
        }
        in += taken;
        if (out)
            out += taken;
        length -= taken;
    } while (length && !duplex_is_lost(context));
}

/* As duplex_enter, and check the buffers of a text that is not empty. */
static MASCON_OPAQUE int enter_with_text(mascon_aead_track *context, const uint8_t *out,
                                         const uint8_t *in, size_t length, unsigned phase) {
    const int status = duplex_enter(context, phase, length != 0);
    if (status == MASCON_OK && length && (!in || (!out && phase != AEAD_ABSORBING)))
        return duplex_fail(context, MASCON_ERROR_ARGUMENT);
    return status;
}

MASCON_NOINLINE int duplex_bytes(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                                 size_t length, unsigned phase, uintptr_t buffers) {
    const int status = enter_with_text(context, out, in, length, phase);
    if (status != MASCON_OK || length == 0)
        return status;
    duplex_text(context, phase, out, in, length, 0);
    count_work(&context->tally, 0 - buffers);
    return duplex_status(context);
}

#if CHECKS_TEXT

#if MASCON_DATA_SHARES == 1
/* The key stream that is left in `word` from its bit `first` on, which is 0 to 64. */
static MASCON_OPAQUE uint64_t peek_rest(const uint64_t *word, unsigned first) {
    return data_reveal(word, reorder(bit_span(first, 64), MASCON_BIG_ENDIAN));
}
#endif

/* As take_bytes. A skip could also change the rest of the word, which encrypts the next bits. */
MASCON_INLINE void encrypt_part(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                                size_t count) {
#if MASCON_DATA_SHARES == 1
    const uint64_t *const word = duplex_word(context);
    const unsigned end = context->position % 64 + 8 * (unsigned)count;
    const uint64_t rest = peek_rest(word, end);
    take_bytes(context, out, in, count);
    count_difference(context, peek_rest(word, end) ^ rest);
#else
    take_bytes(context, out, in, count);
#endif
}

/* Gives the XOR of the key stream's words, in the block layout. This has a loop of its own, which
 * asks neither for the phase nor whether there is an output. Otherwise one skip could drop both a
 * piece's encryption and the reading of its key stream, and the check would find nothing amiss. */
MASCON_INLINE uint64_t encrypt_pieces(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                                      size_t length) {
    uint64_t key_stream = 0;
    count_work(&context->tally, as_held(in));
    in = readable_input(out, in, length);
    do {
        size_t taken = bytes_in_blocks(length);
        if (taken && context->position == 0) {
            key_stream ^= encrypt_blocks(context, out, in, taken);
        } else {
            taken = bytes_that_fit(length, context->position / 8);
            key_stream ^= peek_part(context, 8 * (unsigned)taken);
            encrypt_part(context, out, in, taken);
        }
        in = opaque_bytes(in + taken); /* With one index for both, a skip would lose a piece. */
        out += taken;
        length -= taken;
    } while (length && !duplex_is_lost(context));
    return key_stream;
}

MASCON_NOINLINE void duplex_encrypt(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                                    size_t length) {
    const unsigned first = context->position / 8 % 8;
    uint64_t sum = fold_bytes(in, length, first);
    const uint64_t key_stream = encrypt_pieces(context, out, in, length);
    sum ^= fold_bytes(counted(context, out), length, first);
    count_difference(context, to_block_layout(sum) ^ key_stream);
}

static MASCON_NOINLINE int encrypt_bytes(mascon_aead_track *context, uint8_t *out,
                                         const uint8_t *in, size_t length, unsigned phase,
                                         uintptr_t buffers) {
    const int status = enter_with_text(context, out, in, length, phase);
    if (status != MASCON_OK || length == 0)
        return status;
    duplex_encrypt_text(context, out, in, length, 0);
    /* With a stale pointer, the phase was entered somewhere else. */
    count_work(&context->tally, (context->phase ^ AEAD_ENCRYPTING) - buffers);
    return duplex_status(context);
}

/* A firmware that only encrypts then links no decryption, which no proof of it could reach. */
static MASCON_NOINLINE int absorb_bytes(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                                        size_t length, unsigned phase, uintptr_t buffers) {
    const int status = enter_with_text(context, out, in, length, phase);
    if (status != MASCON_OK || length == 0)
        return status;
    duplex_take(context, NULL, in, length);
    count_work(&context->tally, as_held(in) - buffers);
    return duplex_status(context);
}

#else
#define absorb_bytes duplex_bytes
#define absorb_bits duplex_bits
#define encrypt_bytes duplex_bytes
#define encrypt_bits duplex_bits
#endif

/* duplex_bytes, duplex_bits, or what takes their place in one phase. */
typedef int text_taker(mascon_aead_track *context, uint8_t *out, const uint8_t *in, size_t length,
                       unsigned phase, uintptr_t buffers);

#if MASCON_VARIANT == MASCON_VARIANT_AEAD128

/* A word that starts with `byte` in either byte order. Thumb-1 stores a byte to the stack through a
 * second pointer, which a skip can leave at the output. */
MASCON_INLINE uint32_t as_first_byte(uint8_t byte) {
    return byte | (uint32_t)byte << 24;
}

/* Takes a partial byte, and gives `out` as it was passed. `byte` and `inverse` are two readings of
 * the input, which no stale pair fits. */
typedef uintptr_t bits_taker(mascon_aead_track *context, uint8_t *out, uint8_t byte,
                             uint8_t inverse, unsigned bits);

#define low_bits(byte, bits) ((uint8_t)((byte) & ((1u << (bits)) - 1)))

static MASCON_OPAQUE uintptr_t take_last_bits(mascon_aead_track *context, uint8_t *out,
                                              uint8_t byte, uint8_t inverse, unsigned bits) {
    const uint32_t input = as_first_byte(low_bits(byte, bits));
    (void)inverse;
    take_part(context, out, (const uint8_t *)&input, bits);
    return (uintptr_t)out;
}

#if CHECKS_TEXT
static uintptr_t encrypt_last_bits(mascon_aead_track *context, uint8_t *out, uint8_t byte,
                                   uint8_t inverse, unsigned bits) {
    const uint8_t *const passed = as_passed(1, out);
    const unsigned first = context->position / 8 % 8;
    const uint32_t plaintext = as_first_byte(low_bits(inverse ^ 0xffu, bits));
    const uint64_t sum = read_word((const uint8_t *)&plaintext, first, 1);
    const uint64_t key_stream = peek_part(context, bits);
    take_last_bits(context, out, byte, inverse, bits);
    count_difference(context, to_block_layout(sum ^ read_word(passed, first, 1)) ^ key_stream);
    return (uintptr_t)passed;
}
#endif

/* 0 for AEAD_ABSORBING, and 1 for the two phases after it. Each use works it out anew, and without
 * a branch, which a firmware might never take. */
#define has_output(phase) (opaque_number(as_held(phase) + 1) / 4)

static MASCON_NOINLINE int take_with_bits(mascon_aead_track *context, uint8_t *out,
                                          const uint8_t *in, size_t bits, unsigned phase,
                                          uintptr_t buffers, text_taker *take_whole,
                                          bits_taker *take_last) {
    const size_t whole = bits / 8;
    const unsigned extra = (unsigned)(bits % 8);
    const uintptr_t ends = opaque_number(buffers + (whole << has_output(phase)));
    int status = enter_with_text(context, out, in, bits, phase);
    if (status != MASCON_OK || bits == 0)
        return status;
    if (!extra)
        return take_whole(context, out, in, whole, phase, buffers);
    /* Read first: the output may overlap it. */
    const volatile uint8_t *const last = in + whole;
    const uint8_t byte = *last, inverse = (uint8_t) ~*last;
    status = take_whole(context, out, in, whole, phase, buffers);
    if (status != MASCON_OK)
        return status;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): `out` may be null, and then stays so. */
    uint8_t *const end = (uint8_t *)((uintptr_t)out + (whole & (0 - has_output(phase))));
    const uintptr_t taken_to = take_last(context, end, byte, inverse, extra);
    count_work(&context->tally, as_held(last) - ends + taken_to);
    return MASCON_OK;
}

int duplex_bits(mascon_aead_track *context, uint8_t *out, const uint8_t *in, size_t bits,
                unsigned phase, uintptr_t buffers) {
    return take_with_bits(context, out, in, bits, phase, buffers, duplex_bytes, take_last_bits);
}

#if CHECKS_TEXT
static int encrypt_bits(mascon_aead_track *context, uint8_t *out, const uint8_t *in, size_t bits,
                        unsigned phase, uintptr_t buffers) {
    return take_with_bits(context, out, in, bits, phase, buffers, encrypt_bytes, encrypt_last_bits);
}

static int absorb_bits(mascon_aead_track *context, uint8_t *out, const uint8_t *in, size_t bits,
                       unsigned phase, uintptr_t buffers) {
    return take_with_bits(context, out, in, bits, phase, buffers, absorb_bytes, take_last_bits);
}
#endif

#endif

#if IS_HARDENED

unsigned duplex_due(const mascon_aead_track *context, unsigned phase, size_t length) {
    if (!context)
        return 0;
    if (context->phase == AEAD_ABSORBING && phase != AEAD_ABSORBING)
        return context->tally + MASCON_DATA_ROUNDS + text_dues(length);
    return context->tally + text_dues(context->position / 8 + length) +
           BIT_DUES * (context->position % 8);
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
MASCON_INLINE int update(text_taker *take, mascon_aead_context *context, uint8_t *out,
                         const uint8_t *in, size_t length, unsigned phase, size_t passed_length,
                         uintptr_t buffers) {
    STACK_MARGIN;
    const unsigned due = duplex_due(context, phase, passed_length);
    const int status = take(context, out, in, length, phase, buffers);
    return duplex_end_call(context, status, due, out, length);
}

int mascon_aead_absorb(mascon_aead_context *context, const uint8_t *ad, size_t length) {
    const uintptr_t buffers = (uintptr_t)as_passed(1, ad);
    return update(absorb_bytes, context, NULL, ad, length, AEAD_ABSORBING, as_passed(2, length),
                  buffers);
}

int mascon_aead_encrypt_update(mascon_aead_context *context, uint8_t *ciphertext,
                               const uint8_t *plaintext, size_t length) {
    const uintptr_t buffers = sum_as_passed(1, ciphertext, 2, plaintext);
    return update(encrypt_bytes, context, ciphertext, plaintext, length, AEAD_ENCRYPTING,
                  as_passed(3, length), buffers);
}

int mascon_aead_decrypt_update(mascon_aead_context *context, uint8_t *plaintext,
                               const uint8_t *ciphertext, size_t length) {
    const uintptr_t buffers = sum_as_passed(1, plaintext, 2, ciphertext);
    return update(duplex_bytes, context, plaintext, ciphertext, length, AEAD_DECRYPTING,
                  as_passed(3, length), buffers);
}

#if MASCON_VARIANT == MASCON_VARIANT_AEAD128

MASCON_INLINE int update_bits(text_taker *take, mascon_aead_context *context, uint8_t *out,
                              const uint8_t *in, size_t bits, unsigned phase, size_t passed_bits,
                              uintptr_t buffers) {
    STACK_MARGIN;
    const unsigned due =
        duplex_due(context, phase, passed_bits / 8) + BIT_DUES * (unsigned)(passed_bits % 8);
    const int status = take(context, out, in, bits, phase, buffers);
    return duplex_end_call(context, status, due, out, bits / 8 + (bits % 8 != 0));
}

int mascon_aead_absorb_bits(mascon_aead_context *context, const uint8_t *ad, size_t bits) {
    const uintptr_t buffers = (uintptr_t)as_passed(1, ad);
    return update_bits(absorb_bits, context, NULL, ad, bits, AEAD_ABSORBING, as_passed(2, bits),
                       buffers);
}

int mascon_aead_encrypt_update_bits(mascon_aead_context *context, uint8_t *ciphertext,
                                    const uint8_t *plaintext, size_t bits) {
    const uintptr_t buffers = sum_as_passed(1, ciphertext, 2, plaintext);
    return update_bits(encrypt_bits, context, ciphertext, plaintext, bits, AEAD_ENCRYPTING,
                       as_passed(3, bits), buffers);
}

int mascon_aead_decrypt_update_bits(mascon_aead_context *context, uint8_t *plaintext,
                                    const uint8_t *ciphertext, size_t bits) {
    const uintptr_t buffers = sum_as_passed(1, plaintext, 2, ciphertext);
    return update_bits(duplex_bits, context, plaintext, ciphertext, bits, AEAD_DECRYPTING,
                       as_passed(3, bits), buffers);
}

#endif
#endif

void duplex_wipe(mascon_aead_track *context) {
    END_WITH_TRAP;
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
