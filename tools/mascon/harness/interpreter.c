/* Runs the scripts of script.py, which describes the commands. */
#include "mascon/interleaved.h"
#include "mascon/mascon.h"
#include "platform.h"

#ifdef HARNESS_SUITE
#include "mascon/suite.h"

static int import_key_part(mascon_mac_key *key, size_t index, const uint8_t *shares,
                           const mascon_random *random) {
    return mascon_mac_key_import(key + index, shares, random);
}
#endif

#define MAX_ARGUMENTS 10
#define NO_BUFFER 0xff
#define NO_SUCH_CALL (-100)

/* Reproducible masks. Call number `fail_at` fails, as does any that breaks mascon_random's rules.
 */
typedef struct {
    mascon_random random;
    uint32_t state;
    size_t calls;
    size_t fail_at;
} generator;

static int fill(void *context, uint8_t *buffer, size_t length) {
    generator *const source = context;
    if (++source->calls == source->fail_at || !length || length % 8 || length > 144 ||
        (uintptr_t)buffer % __alignof__(uint64_t))
        return 1;
    uint32_t state = source->state;
    for (size_t i = 0; i < length; i++) {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        buffer[i] = (uint8_t)state;
    }
    source->state = state;
    platform_mark_secret(buffer, length);
    return 0;
}

static void random_start(generator *source, size_t seed, size_t fail_at) {
    source->random.fill = fill;
    source->random.context = source;
    source->state = (uint32_t)seed * UINT32_C(0x9e3779b9) | 1;
    source->calls = 0;
    source->fail_at = fail_at;
}

static int random_calls(const generator *source) {
    return (int)source->calls;
}

static void set_pointer(void **pointers, size_t index, void *pointer) {
    pointers[index] = pointer;
}

/* In the order of OBJECTS in script.py. */
static const size_t object_sizes[] = {
    sizeof(generator),           sizeof(mascon_key),         sizeof(mascon_mac_key),
    sizeof(mascon_aead_context), sizeof(mascon_mac_context), sizeof(mascon_hash_context),
    4 * sizeof(void *),          sizeof(mascon_generator),
};

static int dispatch(size_t function, void *const *p, const size_t *n) {
#define CALL(call)                                                                                 \
    case __LINE__:                                                                                 \
        return call;
#define DO(call)                                                                                   \
    case __LINE__:                                                                                 \
        call;                                                                                      \
        return 0;
    switch (function) {
#include "calls.inc"
    default:
        return NO_SUCH_CALL;
    }
}

/* Seven bits a byte, lowest first. */
static size_t read_number(void) {
    size_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        uint8_t byte;
        platform_read(&byte, 1);
        number |= (size_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
}

static void write_number(size_t number) {
    do {
        const uint8_t byte = (uint8_t)((number & 0x7f) | (number > 0x7f ? 0x80 : 0));
        platform_write(&byte, 1);
        number >>= 7;
    } while (number);
}

static void run_call(uint8_t *const *buffers) {
    void *pointers[MAX_ARGUMENTS] = {0};
    size_t numbers[MAX_ARGUMENTS] = {0};
    const size_t function = read_number();
    const size_t count = read_number();
    for (size_t i = 0; i < count; i++) {
        uint8_t buffer;
        platform_read(&buffer, 1);
        numbers[i] = read_number();
        pointers[i] = buffer == NO_BUFFER ? NULL : buffers[buffer] + numbers[i];
    }
    const uint8_t status = (uint8_t)dispatch(function, pointers, numbers);
    write_number(1);
    platform_write(&status, 1);
}

void interpret(void) {
    uint8_t *buffers[MAX_BUFFERS] = {0};
    size_t sizes[MAX_BUFFERS] = {0};
    size_t used = 0;
    for (size_t command; (command = read_number()) != 0;) {
        if (command == 'C') {
            run_call(buffers);
        } else if (command == 'R') {
            const size_t index = read_number();
            write_number(sizes[index]);
            platform_write(buffers[index], sizes[index]);
        } else if (command == 'F') {
            platform_free_all();
            used = 0;
        } else {
            const size_t size = command == 'O' ? object_sizes[read_number()] : read_number();
            const size_t misalign = read_number();
            uint8_t *const bytes = platform_allocate(misalign + size) + misalign;
            if (command == 'I') {
                platform_read(bytes, size);
                platform_mark_secret(bytes, size);
            } else {
                const uint8_t filler = (uint8_t)read_number();
                for (size_t i = 0; i < size; i++)
                    bytes[i] = filler;
            }
            buffers[used] = bytes;
            sizes[used++] = size;
        }
    }
    platform_free_all();
}
