/* The data phase of the authenticated cipher, on MASCON_DATA_SHARES shares.
 *
 * A context's position counts the bits taken into the current block. Whatever fails here wipes the
 * context.
 */
#ifndef MASCON_DUPLEX_H
#define MASCON_DUPLEX_H

#include "mascon/aead.h"
#include "sharing.h"

#define duplex_fail MASCON_NAME(duplex_fail)
#define duplex_enter MASCON_NAME(duplex_enter)
#define duplex_end_ad MASCON_NAME(duplex_end_ad)
#define duplex_advance MASCON_NAME(duplex_advance)
#define duplex_take MASCON_NAME(duplex_take)
#define duplex_encrypt MASCON_NAME(duplex_encrypt)
#define duplex_bytes MASCON_NAME(duplex_bytes)
#define duplex_bits MASCON_NAME(duplex_bits)
#define duplex_due MASCON_NAME(duplex_due)
#define duplex_end_call MASCON_NAME(duplex_end_call)

#if IS_REDUNDANT
#define duplex_wipe MASCON_NAME(duplex_wipe)
MASCON_OPAQUE void duplex_wipe(mascon_aead_track *context);
#else
#define duplex_wipe mascon_aead_wipe
#endif

/* Whether an encryption checks that its plaintext and its ciphertext differ by the key stream,
 * which it reads a second time for that. A redundant build compares two ciphertexts instead. */
#define CHECKS_TEXT (IS_HARDENED && !IS_REDUNDANT)

/* A masked key stream needs more checks. AVR lacks the flash for those, and its portable C is not
 * claimed to resist skips. */
#if CHECKS_TEXT && MASCON_DATA_SHARES > 1 && !defined(__AVR__)
#define CHECKS_MASKED_TEXT 1
#else
#define CHECKS_MASKED_TEXT 0
#endif

/* This bit of x4 is in the same place in both layouts. */
#define SEPARATION (MASCON_BIG_ENDIAN ? UINT64_C(1) : UINT64_C(1) << 63)

/* The natural word with ones in `count` bytes of data, from byte `first` on. */
#define byte_span(first, count)                                                                    \
    reorder(bit_span(8 * (first), 8 * ((first) + (count))), MASCON_BIG_ENDIAN)

/* The message's own copy of the key lies after the state. */
#define message_key(context) KEYED_WORD((context)->state, STATE_WORDS)

/* A wiped context is closed. Empty associated data leaves a context in AEAD_STARTED. */
enum { AEAD_CLOSED, AEAD_STARTED, AEAD_ABSORBING, AEAD_ENCRYPTING, AEAD_DECRYPTING };

/* Whether a step that permutes, and gives no status, has closed the context for want of masks. */
#define duplex_is_lost(context) (DATA_REFRESH && (context)->phase == AEAD_CLOSED)
#define duplex_status(context) (duplex_is_lost(context) ? MASCON_ERROR_RANDOM : MASCON_OK)

/* Wipe the context and return `status`. */
int duplex_fail(mascon_aead_track *context, int status);

/* Move on to `phase`, if the order of calls allows it and the data that follows, if `appending`. */
MASCON_OPAQUE int duplex_enter(mascon_aead_track *context, unsigned phase, int appending);

/* Pad and permute, after associated data that is not empty. */
void duplex_end_ad(mascon_aead_track *context);

/* Count `bits` as taken, and permute if they fill the block. */
void duplex_advance(mascon_aead_track *context, unsigned bits);

/* As data_reveal, for a `word` of this context, and with check_scratch. */
#if CHECKS_MASKED_TEXT
#define duplex_reveal MASCON_NAME(duplex_reveal)
MASCON_OPAQUE uint64_t duplex_reveal(mascon_aead_track *context, const uint64_t *word,
                                     uint64_t mask);
#else
#define duplex_reveal(context, word, mask) data_reveal(word, mask)
#endif

/* Take `length` bytes, at least one, in the context's phase. `out` is null for associated data,
 * and does not start inside `in`. */
void duplex_take(mascon_aead_track *context, uint8_t *out, const uint8_t *in, size_t length);

/* A build that CHECKS_TEXT encrypts with this instead. The tally gains the addresses of both
 * buffers. */
void duplex_encrypt(mascon_aead_track *context, uint8_t *out, const uint8_t *in, size_t length);

/* Enter `phase`, and take that many bytes or bits. `buffers` is `out` plus `in`, as passed. */
int duplex_bytes(mascon_aead_track *context, uint8_t *out, const uint8_t *in, size_t length,
                 unsigned phase, uintptr_t buffers);
int duplex_bits(mascon_aead_track *context, uint8_t *out, const uint8_t *in, size_t bits,
                unsigned phase, uintptr_t buffers);

/* A context's balance is its tally plus its position, so it accounts for each bit of data. With one
 * track a bit weighs far more than a round, or a few bytes could pass for as many blocks. */
#define BIT_DUES (IS_REDUNDANT ? 1u : 256u)
#define duplex_balance(context) ((context)->tally + BIT_DUES * (context)->position)
#define duplex_settled(context, status, due) settled(status, duplex_balance(context) - (due))

/* What `length` bytes add to the balance, from the start of a block. */
MASCON_INLINE unsigned text_dues(size_t length) {
    /* Without a remainder, whose mask a compiler would share with the code that this checks. */
    const size_t blocks = (size_t)opaque_number(length / MASCON_RATE);
    return (unsigned)(length * 8 * BIT_DUES -
                      blocks * (8 * MASCON_RATE * BIT_DUES - MASCON_DATA_ROUNDS));
}

/* The same for all of the associated data, with its padding. */
MASCON_INLINE unsigned ad_dues(size_t length) {
    return (unsigned)(length / MASCON_RATE + (length != 0)) * MASCON_DATA_ROUNDS;
}

/* The balance that is due once the context, which may be null, has taken `length` more bytes in
 * `phase`. */
#if IS_HARDENED
MASCON_OPAQUE unsigned duplex_due(const mascon_aead_track *context, unsigned phase, size_t length);

/* End an incremental call that has written `length` bytes to `out`, which may be null. */
MASCON_OPAQUE int duplex_end_call(mascon_aead_track *context, int status, unsigned due,
                                  uint8_t *out, size_t length);
#else
static inline unsigned duplex_due(const mascon_aead_track *context, unsigned phase, size_t length) {
    (void)context, (void)phase, (void)length;
    return 0;
}

static inline int duplex_end_call(mascon_aead_track *context, int status, unsigned due,
                                  uint8_t *out, size_t length) {
    (void)context, (void)due, (void)out, (void)length;
    return status;
}
#endif

/* The same pointer, but the compiler does not know that. So it reaches the state and the tally
 * by this one pointer, and a step that misses the state is also missing from the tally. */
MASCON_INLINE mascon_aead_track *held_track(mascon_aead_track *context) {
    return (mascon_aead_track *)(void *)opaque_words((const uint64_t *)(void *)context);
}

/* Add the address of `bytes` to the tally, and give that very pointer. */
MASCON_INLINE const uint8_t *counted(mascon_aead_track *context, const uint8_t *bytes) {
    bytes = opaque_bytes(bytes);
    count_work(&context->tally, (uintptr_t)bytes);
    return bytes;
}

/* Two values that must be equal have this difference. */
MASCON_INLINE void count_difference(mascon_aead_track *context, uint64_t difference) {
    if (CHECKS_TEXT)
        count_work(&context->tally, any_bit_of(difference));
}

/* After a skip, the pointer to a scratch word can be a stale one to the state. Wiping that would
 * zero the key stream of the next call. */
MASCON_INLINE void check_scratch(mascon_aead_track *context, const uint64_t *scratch) {
    count_work(&context->tally, as_held(scratch) - (uintptr_t)context < sizeof *context);
}

MASCON_INLINE void wipe_state_and_key(mascon_aead_track *context) {
#if MASCON_SHARES == 1
    wipe_state(context->state);
    wipe_words(message_key(context), MASCON_KEY_WORDS);
#else
    wipe_shares(context->state, (size_t)(STATE_WORDS + MASCON_KEY_WORDS) * MASCON_SHARES);
#endif
}

static inline uint64_t *duplex_word(mascon_aead_track *context) {
    return DATA_WORD(context->state, context->position / 64);
}

MASCON_INLINE void duplex_pad(mascon_aead_track *context) {
    const unsigned at = padding_bit(context->position % 64, MASCON_BIG_ENDIAN);
    data_xor_public(duplex_word(context),
                    single_bit(IS_INTERLEAVED(MASCON_DATA_SHARES) ? at % 2 * 32 + at / 2 : at));
}

MASCON_INLINE void duplex_separate(mascon_aead_track *context) {
    data_xor_public(DATA_WORD(context->state, 4), SEPARATION);
}

/* Such an output would overwrite bytes of the input before they are read. */
MASCON_INLINE int starts_inside(const uint8_t *out, const uint8_t *in, size_t length) {
    return (uintptr_t)out - (uintptr_t)in - 1 < length;
}

/* Copy an input to such an output, where it can be taken in place. */
MASCON_INLINE void move_up(uint8_t *out, const uint8_t *in, size_t length) {
    for (size_t i = length; i--;)
        ((volatile uint8_t *)out)[i] = in[i];
}

/* Where to read an input from, after that copy if it is needed. */
MASCON_INLINE const uint8_t *readable_input(uint8_t *out, const uint8_t *in, size_t length) {
    if (!starts_inside(out, in, length))
        return in;
    move_up(out, in, length);
    return out;
}

/* The word of the state that eight bytes of a whole block are added to. */
MASCON_INLINE uint64_t to_block_layout(uint64_t string_word) {
#if MASCON_INTERLEAVED_DATA
    return IS_INTERLEAVED(1) ? string_word : MASCON_NAME(deinterleave)(string_word);
#else
    return to_layout(reorder(string_word, MASCON_BIG_ENDIAN), MASCON_DATA_SHARES);
#endif
}

#if MASCON_DATA_SHARES == 1
/* As duplex_take, for whole blocks from the start of one. The tally also gains the address that was
 * read from, less `due`. */
MASCON_INLINE uint64_t count_blocks(mascon_aead_track *context, unsigned phase, uint8_t *out,
                                    const uint8_t *in, size_t blocks, uintptr_t due) {
    const int sums_key_stream = CHECKS_TEXT && phase == AEAD_ENCRYPTING;
    if (sums_key_stream)
        context = held_track(context);
    uint64_t *const state = context->state;
    uintptr_t receipt;
    if (sums_key_stream)
        state[GUARD] = 0;
    if (phase == AEAD_ENCRYPTING)
        receipt = MASCON_NAME(plain_encrypt)(state, in, blocks, out);
    else if (phase == AEAD_DECRYPTING)
        receipt = MASCON_NAME(plain_decrypt)(state, in, blocks, out);
    else
        receipt = MASCON_NAME(plain_absorb)(state, in, blocks);
    count_work(&context->tally, receipt - state_address(context) - due -
                                    blocks * (MASCON_RATE - MASCON_DATA_ROUNDS));
    return sums_key_stream ? state[GUARD] : 0;
}

#define duplex_blocks(context, phase, out, in, blocks)                                             \
    count_blocks(context, phase, out, in, blocks, (uintptr_t)(in))
#endif

/* Whole blocks, in a call that knows that it starts one, may go straight to their loop. */
#if MASCON_DATA_SHARES == 1 && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define HAS_SHORT_WAY 1
MASCON_INLINE int goes_short_way(const uint8_t *out, const uint8_t *in, size_t length) {
    return length % MASCON_RATE == 0 && !starts_inside(out, in, length);
}
#else
#define HAS_SHORT_WAY 0
#endif

/* Take at least one byte of a text, or of associated data. A build that CHECKS_TEXT only decrypts
 * with this. The tally gains the addresses of both buffers. */
MASCON_INLINE void duplex_text(mascon_aead_track *context, unsigned phase, uint8_t *out,
                               const uint8_t *in, size_t length, int starts_block) {
    (void)phase, (void)starts_block;
#if HAS_SHORT_WAY
    if (starts_block && goes_short_way(out, in, length))
        duplex_blocks(context, phase, out, in, length / MASCON_RATE);
    else
#endif
        duplex_take(context, out, CHECKS_TEXT || out ? readable_input(out, in, length) : in,
                    length);
    count_work(&context->tally, as_held(out) + as_held(in));
}

/* The same for an encryption, with its check. */
MASCON_INLINE void duplex_encrypt_text(mascon_aead_track *context, uint8_t *out, const uint8_t *in,
                                       size_t length, int starts_block) {
#if CHECKS_TEXT
    (void)starts_block;
#if HAS_SHORT_WAY
    if (starts_block && goes_short_way(out, in, length)) {
        uint64_t sum = fold_words(in, length / 8);
        const uint64_t key_stream =
            count_blocks(context, AEAD_ENCRYPTING, out, in, length / MASCON_RATE, 0);
        sum ^= fold_words(counted(context, out), length / 8);
        count_difference(context, to_block_layout(sum) ^ key_stream);
        return;
    }
#endif
    duplex_encrypt(context, out, in, length);
#else
    duplex_text(context, AEAD_ENCRYPTING, out, in, length, starts_block);
#endif
}

/* The bytes in a tag of `key`, which may be null. */
static inline size_t tag_bytes(const mascon_key *key) {
    return key ? bytes_in_tag(key->tag_bits) : 0;
}

#endif
