/* Rust holds the library's objects as plain words. This fails to compile if it has too few. */
#include "mascon/mascon.h"

#define MUST_FIT(type, words) typedef char type##_fits[sizeof(type) <= 8 * (words) ? 1 : -1]

MUST_FIT(mascon_key, KEY_WORDS);
MUST_FIT(mascon_mac_key, KEY_WORDS);
MUST_FIT(mascon_generator, GENERATOR_WORDS);
MUST_FIT(mascon_stream, STREAM_WORDS);
