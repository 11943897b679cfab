"""A generator that fails, and arguments that are wrong."""

from random import Random

import pytest

from mascon import model
from mascon.config import BuildConfig
from mascon.harness import Status
from mascon.harness.script import FILLER
from support.library_session import Session, name_of, run_sessions, runner_for

MASKED = [
    BuildConfig("host", 2),
    BuildConfig("host", 2, 1),
    BuildConfig("host", 2, redundancy=2),
    BuildConfig("host", 3, variant="80pq", refresh="none"),
    BuildConfig("host", 4, 2, variant="128a", refresh="none"),
    BuildConfig("cortex-m4", 2, 1),
]
REFRESHED = [
    BuildConfig("host", 2, variant="80pq", refresh="round"),
    BuildConfig("host", 3, 1, refresh="round"),
    BuildConfig("host", 3, 2, refresh="round"),
]
TEXT = bytes(range(1, 22))
NONCE = bytes(16)


class Setup(Session):
    """Keys, and a right ciphertext and tags, to call any function on."""

    def __init__(self, config):
        super().__init__(config, Random(0))
        (self.aead_key, value), (self.mac_key, mac_value) = self.key(), self.key("mac_key")
        self.key_value = value
        self.ciphertext, tag = map(
            self.input, model.encrypt(value, NONCE, b"", TEXT, config.variant)
        )
        self.tag, self.nonce, self.text = tag, self.input(NONCE), self.input(TEXT)
        self.mac_tag = self.input(model.mac(mac_value, TEXT))
        self.short_tag = self.input(model.mac(mac_value, TEXT[:9], "prfshort"))

    def rest(self, random):
        return len(TEXT), None, 0, self.nonce, self.aead_key, random


# Each returns a function, its arguments, and the outputs and objects that a failure must clear.
def encrypt(s, random):
    out, tag = s.output(len(TEXT)), s.output(16)
    return "aead_encrypt", (out, tag, s.text, *s.rest(random)), [out, tag]


def decrypt(s, random):
    out = s.output(len(TEXT))
    return "aead_decrypt", (out, s.tag, s.ciphertext, *s.rest(random)), [out]


def encrypt_shared(s, random):
    out, tag = s.output(len(TEXT)), s.output(16)
    shares = s.pointers([s.input(share) for share in s.split(TEXT, s.config.data_shares)])
    return "aead_encrypt_shared", (out, tag, shares, *s.rest(random)), [out, tag]


def decrypt_shared(s, random):
    shares = [s.output(len(TEXT)) for _ in range(s.config.data_shares)]
    arguments = s.pointers(shares), s.tag, s.ciphertext, *s.rest(random)
    return "aead_decrypt_shared", arguments, shares


def start(s, random):
    context = s.script.object("aead_context", filler=0)
    return "aead_start", (context, s.nonce, s.aead_key, random), [context]


def _finish(s, random, direction, given, tag):
    """The context starts on a sound generator, which is then swapped for the one under test."""
    context = s.script.object("aead_context", filler=0)
    s.call("aead_start", context, s.nonce, s.aead_key, random)
    s.call(f"aead_{direction}_update", context, s.output(len(TEXT)), given, len(TEXT))
    return f"aead_{direction}_finish", (context, tag), [context]


def encrypt_finish(s, random):
    return _finish(s, random, "encrypt", s.text, s.output(16))


def decrypt_finish(s, random):
    return _finish(s, random, "decrypt", s.ciphertext, s.tag)


def _new_key(function):
    def call(s, random):
        key = s.script.object(function.rpartition("key")[0] + "key", filler=0)
        return function, (key, s.input(s.bytes(80)), random), [key]

    call.__name__ = function
    return call


def key_export(s, random):
    out = s.output(s.config.shares * len(s.key_value))
    return "key_export", (out, s.aead_key, random), [out]


def mac_key_export(s, random):
    out = s.output(s.config.shares * 16)
    return "mac_key_export", (out, s.mac_key, random), [out]


def mac(s, random):
    out = s.output(16)
    return "mac", (out, s.text, len(TEXT), s.mac_key, random), [out]


def mac_verify(s, random):
    return "mac_verify", (s.mac_tag, s.text, len(TEXT), s.mac_key, random), []


def prf(s, random):
    out = s.output(40)
    return "prf", (out, 40, s.text, len(TEXT), s.mac_key, random), [out]


def prf_short(s, random):
    out = s.output(11)
    return "prf_short", (out, 11, s.text, 9, s.mac_key, random), [out]


def prf_short_verify(s, random):
    return "prf_short_verify", (s.short_tag, s.text, 9, s.mac_key, random), []


def verify(s, random):
    return "aead_verify", (s.tag, s.ciphertext, *s.rest(random)), []


def _derive(kind):
    def derive(s, random):
        key = s.script.object(kind, filler=0)
        s.call(f"{kind}_from_bytes", key, s.text, s.generator)
        return f"{kind}_derive", (key, s.text, len(TEXT), s.mac_key, random), [key]

    return derive


def _unwrap(kind):
    def unwrap(s, random):
        key = s.script.object(kind, filler=0)
        s.call(f"{kind}_from_bytes", key, s.text, s.generator)
        value = TEXT[: len(s.key_value) if kind == "key" else 16]
        wrapped, tag = map(
            s.input, model.encrypt(s.key_value, NONCE, TEXT, value, s.config.variant)
        )
        arguments = key, tag, wrapped, s.text, len(TEXT), s.nonce, s.aead_key, random
        return f"{kind}_unwrap", arguments, [key]

    return unwrap


NEW_KEYS = [_new_key(f"{k}_{way}") for k in ("key", "mac_key") for way in ("import", "from_bytes")]
WHOLE_CALLS = [
    *(encrypt, decrypt, start, *NEW_KEYS, key_export, mac_key_export),
    *(mac, mac_verify, prf, prf_short, prf_short_verify, verify),
    *(way(kind) for way in (_derive, _unwrap) for kind in ("key", "mac_key")),
]


def calls_for(config):
    return WHOLE_CALLS + [encrypt_shared, decrypt_shared] * (config.data_shares > 1)


def expect_refusal(session, function, arguments, cleared, status):
    session.call(function, *arguments, gives=status)
    for buffer in cleared:
        session.expect_that([buffer], lambda content: not any(content))


def attempt(config, prepare, fail_at):
    """The generator's calls are counted from the call under test."""
    session = Setup(config)
    random = session.script.random(1)
    function, arguments, cleared = prepare(session, random)
    session.script.call("random_start", random, 2, fail_at)
    if fail_at:
        expect_refusal(session, function, arguments, cleared, Status.RANDOM)
    else:
        session.call(function, *arguments)
    return session, session.script.call("random_calls", random)


@pytest.mark.parametrize("config", MASKED + REFRESHED, ids=name_of)
def test_a_generator_that_fails_at_any_call_fails_the_function(config):
    runner = runner_for(config)
    for prepare in [*calls_for(config), encrypt_finish, decrypt_finish]:
        session, counter = attempt(config, prepare, 0)
        [replies] = runner.run([session.script])
        session.check(replies)
        calls = replies.status(counter)
        # A state that keeps its two shares, or their masks, needs no new ones at its end.
        keeps_masks = config.shares == 2 and config.refresh == "none" and config.redundancy == 1
        draws = prepare is not encrypt_finish or not keeps_masks
        assert (calls > 0) == draws, prepare.__name__
        run_sessions(runner, [attempt(config, prepare, n)[0] for n in range(1, calls + 1)])


@pytest.mark.parametrize(
    ("start", "earlier", "function", "has_input"),
    [
        ("aead", None, "aead_absorb", None),
        ("aead", None, "aead_encrypt_update", True),
        ("aead", "aead_absorb", "aead_decrypt_update", True),
        ("mac", None, "mac_update", None),
        ("prf", "mac_update", "prf_squeeze", False),
    ],
)
def test_a_message_stops_at_the_permutation_that_gets_no_masks(start, earlier, function, has_input):
    """What came after it would be computed on a wiped state: the plaintext itself."""
    s, kind = Setup(REFRESHED[0]), "aead" if start == "aead" else "mac"
    context, random = s.script.object(f"{kind}_context", filler=0), s.script.random(1)
    keyed = (s.nonce, s.aead_key) if kind == "aead" else (s.mac_key,)
    s.call(f"{start}_start", context, *keyed, random)
    if earlier:
        s.call(earlier, context, s.text, 3)
    s.script.call("random_start", random, 2, 1)
    out, text = s.output(80), s.input(bytes(80))
    buffers = {None: [text], True: [out, text], False: [out]}[has_input]
    expect_refusal(s, function, (context, *buffers, 80), [context], Status.RANDOM)
    s.expect_that([out], lambda content: set(content[8:]) == {FILLER})
    run_sessions(runner_for(s.config), [s])


@pytest.mark.parametrize("config", MASKED[:2], ids=name_of)
def test_there_is_no_unmasked_work_without_a_generator(config):
    sessions = []
    for prepare in calls_for(config):
        for has_structure in (False, True):
            session = Setup(config)
            random = session.script.object("random", filler=0) if has_structure else None
            expect_refusal(session, *prepare(session, random), Status.RANDOM)
            sessions.append(session)
    run_sessions(runner_for(config), sessions)


def test_an_unmasked_build_needs_no_generator():
    session = Setup(BuildConfig("host", 1))
    for prepare in WHOLE_CALLS:
        function, arguments, _ = prepare(session, None)
        session.call(function, *arguments)
    run_sessions(runner_for(session.config), [session])


def test_a_failed_refresh_leaves_the_key_as_it_was():
    s = Setup(MASKED[0])
    s.call("key_refresh", s.aead_key, s.script.random(1, fail_at=1), gives=Status.RANDOM)
    s.call("mac_key_refresh", s.mac_key, s.script.random(1, fail_at=1), gives=Status.RANDOM)
    for prepare in (decrypt, mac_verify):
        function, arguments, _ = prepare(s, s.generator)
        s.call(function, *arguments)
    run_sessions(runner_for(s.config), [s])


@pytest.mark.parametrize("config", MASKED[:2], ids=name_of)
def test_each_null_pointer_is_refused(config):
    sessions = []
    for prepare in calls_for(config):
        for index in range(9):
            session = Setup(config)
            function, arguments, cleared = prepare(session, session.generator)
            if index >= len(arguments) - 1 or not hasattr(arguments[index], "offset"):
                continue
            missing = arguments[index]
            if missing == session.aead_key and "encrypt" in function:
                cleared.pop()  # Only the key knows how long the tag is.
            if function == "aead_decrypt_shared" and index == 0:
                cleared = []
            cleared = [buffer for buffer in cleared if buffer != missing]
            arguments = [*arguments[:index], None, *arguments[index + 1 :]]
            expect_refusal(session, function, arguments, cleared, Status.ARGUMENT)
            sessions.append(session)
    assert len(sessions) > 30
    run_sessions(runner_for(config), sessions)


def test_a_null_context_is_refused_and_can_be_wiped():
    s = Setup(MASKED[0])
    data = s.output(32)
    for function in ("aead_absorb", "hash_update", "hash_squeeze", "hash_finish", "mac_update"):
        s.call(function, None, data, 32, gives=Status.ARGUMENT)
    for function in (
        "aead_encrypt_finish",
        "aead_decrypt_finish",
        "mac_finish",
        "mac_finish_verify",
    ):
        s.call(function, None, data, gives=Status.ARGUMENT)
    s.call("aead_encrypt_update", None, data, data, 32, gives=Status.ARGUMENT)
    s.call("hash_start", None, 1, gives=Status.ARGUMENT)
    for kind in ("aead", "hash", "mac", "key", "mac_key"):
        s.call(f"{kind}_wipe", None)
    run_sessions(runner_for(s.config), [s])


@pytest.mark.parametrize(
    ("config", "bits"), [(MASKED[0], (0, 31, 129, 1 << 31)), (MASKED[3], (24, 33, 127, 136))]
)
def test_an_invalid_tag_length_wipes_the_key(config, bits):
    sessions = [Setup(config) for _ in bits]
    for s, length in zip(sessions, bits, strict=True):
        s.call("key_set_tag_bits", s.aead_key, length, gives=Status.ARGUMENT)
        s.expect_wiped(s.aead_key)
        expect_refusal(s, *decrypt(s, s.generator), Status.ARGUMENT)
    run_sessions(runner_for(config), sessions)


def test_a_key_that_is_wiped_in_mid_message_is_refused():
    s = Setup(MASKED[0])
    call = encrypt_finish(s, s.generator)
    s.call("key_wipe", s.aead_key)
    expect_refusal(s, *call, Status.ARGUMENT)
    run_sessions(runner_for(s.config), [s])


def test_a_nonce_key_must_be_another_living_key():
    own, wiped = Setup(MASKED[0]), Setup(MASKED[0])
    own.call("key_mask_nonces", own.aead_key, own.aead_key, gives=Status.ARGUMENT)
    own.expect_wiped(own.aead_key)
    second, _ = wiped.key()
    wiped.call("key_mask_nonces", wiped.aead_key, second)
    wiped.call("key_wipe", second)
    expect_refusal(wiped, *encrypt(wiped, wiped.generator), Status.ARGUMENT)
    run_sessions(runner_for(MASKED[0]), [own, wiped])


def test_lengths_and_algorithms_out_of_range_are_refused():
    s = Setup(MASKED[0])
    long, keyed = s.input(bytes(257)), (s.mac_key, s.generator)
    for function, size, arguments in (
        ("hash", 32, (long, 1, 0)),
        ("hash", 32, (long, 1, 7)),
        ("hash", 31, (long, 1, 1)),
        ("cxof", 32, (long, 1, long, 257)),
        ("prf_short", 16, (long, 17, *keyed)),
        ("prf_short", 17, (long, 16, *keyed)),
    ):
        out = s.output(size)
        expect_refusal(s, function, (out, size, *arguments), [out], Status.ARGUMENT)
    s.call("cxof_start_bits", s.script.object("hash_context"), long, 2049, gives=Status.ARGUMENT)
    out = s.output(32)
    s.call("cxof", out, 32, None, 0, long, 256)
    s.expect(out, model.digest(b"", "cxof128", customisation=bytes(256)))
    run_sessions(runner_for(s.config), [s])
