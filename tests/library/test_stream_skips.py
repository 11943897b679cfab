"""The campaign finds the skips that make a stream repeat a nonce, or take a chunk twice."""

from random import Random

import pytest

from mascon.config import BuildConfig
from mascon.faults.campaign import CampaignSettings, built_library, run_campaign
from mascon.faults.nonces import FEWEST_FRESH_RUNS, is_predictable

# Right without a fault, and with no defence against one.
UNHARDENED_STREAM = """
#include "mascon/stream.h"
typedef struct {
    const mascon_key *key;
    const mascon_random *random;
    size_t size;
    volatile uint8_t bytes[25];
} plain_stream;
#define S ((plain_stream *)stream)
#define HEADER ((const uint8_t *)S->bytes)
#define ENDING HEADER, 25, HEADER + 9, S->key, S->random

static int begin(mascon_stream *stream, const uint8_t *header, const mascon_key *key,
                 const mascon_random *random) {
    for (int at = 0; at < 25; at++)
        S->bytes[at] = at < 20 ? header[at] : 0;
    S->key = key, S->random = random, S->size = header[5];
    return MASCON_OK;
}
int mascon_stream_seal_start(mascon_stream *stream, uint8_t header[20], size_t size,
                             const mascon_key *key, const mascon_random *random) {
    uint64_t drawn[2] = {0};
    const uint8_t start[9] = {'M', 'S', 'C', 1, 1, (uint8_t)size};
    random->fill(random->context, (void *)drawn, sizeof drawn);
    for (int at = 0; at < 20; at++)
        header[at] = at < 9 ? start[at] : ((uint8_t *)drawn)[at - 9];
    return begin(stream, header, key, random);
}
int mascon_stream_open_start(mascon_stream *stream, size_t *size, const uint8_t header[20],
                             const mascon_key *key, const mascon_random *random) {
    *size = header[5];
    return begin(stream, header, key, random);
}
int mascon_stream_seal(mascon_stream *stream, uint8_t *out, const uint8_t *in, size_t length) {
    S->bytes[24] = length < S->size;
    const int status = mascon_aead_encrypt(out, out + length, in, length, ENDING);
    S->bytes[23]++;
    return status;
}
int mascon_stream_open(mascon_stream *stream, uint8_t *out, const uint8_t *in, size_t length) {
    S->bytes[24] = length - 16 < S->size;
    const int status = mascon_aead_decrypt(out, in + length - 16, in, length - 16, ENDING);
    S->bytes[23]++;
    return status;
}
int mascon_stream_finish(mascon_stream *stream) {
    return S->bytes[24] ? MASCON_OK : MASCON_ERROR_STATE;
}
"""


def test_a_stream_without_defences_is_harmed(tmp_path):
    (tmp_path / "stream.c").write_text(UNHARDENED_STREAM)
    library = built_library(BuildConfig("cortex-m4", 2, 1), [tmp_path / "stream.c"])
    functions = ["stream_seal_start", "stream_seal", "stream_open_start", "stream_open"]
    result = run_campaign(library, CampaignSettings(functions, quick=True))
    found = {
        (call.name.removeprefix("mascon_stream_"), finding.effect)
        for call in result.calls
        for finding in call.findings
    }
    assert found >= {
        ("seal_start", "nonces that can repeat in another stream"),
        ("seal, between two chunks", "a nonce that is used twice"),
        ("open_start, in the middle of a stream", "an accepted forgery"),
        ("open_start, after a whole stream", "an accepted forgery"),
        ("open, then the same chunk again", "an accepted forgery"),
    }


@pytest.mark.parametrize(
    ("spoilt", "expected"),
    [
        (lambda prefix: prefix, False),
        (lambda prefix: prefix[:10] + b"\x07", False),
        (lambda prefix: prefix[:9] + b"\x07\x07", True),
        (lambda prefix: prefix[:7] + prefix[:4], True),
        (lambda prefix: bytes(11), True),
    ],
)
def test_a_prefix_may_lose_one_byte_and_no_more(spoilt, expected):
    prefixes = [spoilt(Random(seed).randbytes(11)) for seed in range(FEWEST_FRESH_RUNS)]
    assert is_predictable(prefixes) == expected
