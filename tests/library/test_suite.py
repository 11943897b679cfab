"""mascon/suite.h beside the Python model, and the model beside answers that ascon-suite gave."""

import subprocess
from functools import cache
from random import Random

import pytest

from mascon.config import BuildConfig
from mascon.export.files import export_files
from mascon.harness import Script, Status, make_runner
from mascon.harness.suite import import_long_key
from mascon.model import AEADS, suite
from mascon.paths import source_root
from mascon.programs import run_program

HOST = BuildConfig("host", 2)
BUILDS = [
    HOST,
    BuildConfig("host", 1),
    BuildConfig("host", 3, 2, refresh="round"),
    BuildConfig("host", 4, 2, variant="128a"),
    BuildConfig("cortex-m4", 2, 1),
    pytest.param(BuildConfig("cortex-m0", 2, 1), marks=pytest.mark.slow),
    pytest.param(BuildConfig("rv32i", 3, 1, variant="80pq", rotation=0), marks=pytest.mark.slow),
]
MODES = [*suite.SIVS, *suite.ISAPS, *suite.KMACS, *suite.HMACS]


@cache
def runner(config):
    return make_runner(config, suite=True)


class Calls:
    """A script, and what each of its replies must be."""

    def __init__(self, config, seed):
        self.config, self.seeded, self.script, self.wanted = config, Random(seed), Script(), {}
        self.random = self.script.random(seed)

    def data(self, *sizes):
        return self.seeded.randbytes(self.seeded.choice(sizes or range(40)))

    def given(self, data):
        return self.script.input(data, self.seeded.randrange(8))

    def string(self, data):
        return self.given(data) if data else None, len(data)

    def key(self, data):
        return import_long_key(self.script, data, self.config.shares, self.random)[0]

    def flipped(self, tag):
        return suite.xor(tag, (1 << self.seeded.randrange(8 * len(tag))).to_bytes(len(tag)))

    def call(self, function, *arguments, status=Status.OK, leaves=()):
        self.wanted[self.script.call(function, *arguments)] = status.to_bytes(signed=True)
        for buffer, content in leaves:
            self.wanted[self.script.read(buffer)] = content

    def writes(self, function, right, *arguments, status=Status.OK):
        out = self.script.output(len(right))
        self.call(function, out, *arguments, status=status, leaves=[(out, right)])


def check(config, scripts):
    for calls, replies in zip(scripts, runner(config).run(c.script for c in scripts), strict=True):
        assert {index: replies[index] for index in calls.wanted} == calls.wanted


def cipher(calls, algorithm):
    mode = "siv" if algorithm in suite.SIVS else "isap"
    secret = calls.data(AEADS[suite.SIVS.get(algorithm, "128")].key_bytes)
    nonce, ad, text = calls.data(16), calls.data(), calls.data()
    sealed, right = getattr(suite, f"{mode}_encrypt")(secret, nonce, ad, text, algorithm)
    key = (calls.key(secret), calls.random) if mode == "siv" else (calls.given(secret),)
    rest = len(text), *calls.string(ad), calls.given(nonce), *key, suite.NUMBERS[algorithm]
    buffer, tag = calls.given(text), calls.script.output(16)
    calls.call(
        f"{mode}_encrypt", buffer, tag, buffer, *rest, leaves=[(buffer, sealed), (tag, right)]
    )
    forged = calls.given(calls.flipped(right))
    calls.writes(f"{mode}_decrypt", bytes(len(text)), forged, buffer, *rest, status=Status.TAG)
    calls.call(f"{mode}_decrypt", buffer, tag, buffer, *rest, leaves=[(buffer, text)])


def mac(calls, algorithm):
    secret, message, extra = calls.data(*range(1, 65)), calls.data(), calls.data(0, 5, 8, 64, 65)
    ending = calls.key(secret), len(secret), calls.random, suite.NUMBERS[algorithm]
    size, rest = calls.seeded.randrange(1, 100), (*calls.string(message), *calls.string(extra))
    if algorithm in suite.KMACS:
        function, right = "kmac", suite.kmac(secret, message, extra, 32, algorithm)
        output = suite.kmac(secret, message, extra, size, algorithm)
        calls.writes("kmac", output, size, *rest, *ending)
    else:
        output = suite.hkdf(secret, extra, message, size, algorithm)
        calls.writes("hkdf", output, size, *rest[2:], *rest[:2], *ending)
        function, right, rest = "hmac", suite.hmac(secret, message, algorithm), rest[:2]
        calls.writes("hmac", right, *rest, *ending)
    calls.call(f"{function}_verify", calls.given(right), *rest, *ending)
    forged = calls.given(calls.flipped(right))
    calls.call(f"{function}_verify", forged, *rest, *ending, status=Status.TAG)


def password(calls, algorithm):
    secret, salt = calls.data(0, 7, 8, 64, 65), calls.data()
    iterations, size = calls.seeded.randrange(1, 4), calls.seeded.randrange(1, 70)
    right = suite.pbkdf2(secret, salt, iterations, size, algorithm)
    strings = *calls.string(secret), *calls.string(salt)
    calls.writes("pbkdf2", right, size, *strings, iterations, suite.NUMBERS[algorithm])


@pytest.mark.parametrize("config", BUILDS, ids=lambda config: config.name)
def test_each_mode_is_the_model(config):
    cases = [(mac if "mac" in name else cipher, name) for name in MODES]
    cases += [(password, "hmac"), (password, "pbkdf2-xof")]
    scripts = []
    for seed, (scenario, algorithm) in enumerate(cases * (8 if config == HOST else 2)):
        scripts.append(Calls(config, seed))
        scenario(scripts[-1], algorithm)
    check(config, scripts)


def test_the_model_gives_the_answers_of_ascon_suite():
    key, text = bytes(range(100, 120)), b"a message of 21 bytes"
    answers = {
        **{
            a: suite.siv_encrypt(key[: AEADS[v].key_bytes], key[4:], b"ad", text, a)
            for a, v in suite.SIVS.items()
        },
        **{a: suite.isap_encrypt(key[:16], key[4:], b"ad", text, a) for a in suite.ISAPS},
        **{a: [suite.kmac(key, text, b"custom", 20, a)] for a in suite.KMACS},
        **{a: [suite.hkdf(key, b"salt", text, 40, a)] for a in suite.HMACS},
        **{f"password {a}": [suite.pbkdf2(key, text, 3, 40, a)] for a in ("hmac", "pbkdf2-xof")},
    }
    ends = {name: b"".join(parts)[-20:].hex() for name, parts in answers.items()}
    assert ends == {
        "siv-128": "6f3a87c1f6ace8fd4fcf75c2bc62733927cd8e35",
        "siv-128a": "7b895b175499951b8a1fb7a361371890bee2dd7d",
        "siv-80pq": "c3cd87e5c99a719faee9d448a0ac2c652c0adf88",
        "isap-a-128a": "52d497243b7f616c112625964341cca159d72c50",
        "isap-a-128": "61eefa465fb03a34ebb53067b40d61faf85a7278",
        "kmac": "c698df1edc81d35c204e964d1a5fa6e4ae5f1476",
        "kmaca": "23f429470de1ea5f51548faaa3f8f6d5b87940e7",
        "hmac": "d8c8fb5dccc921fa974c67d708b574f91a453b7d",
        "hmaca": "bbc9f7800add83cac920fb065c4eaf88615e0300",
        "password hmac": "a6d1bb4100050c613d18ed812a83359faa3a2ce9",
        "password pbkdf2-xof": "6b3fe90b1c7908ae2aa11395eb664587b49ffeca",
    }


def test_bad_arguments_are_refused_and_the_output_is_zeroed():
    calls, refused, hmac = Calls(HOST, 0), {"status": Status.ARGUMENT}, suite.NUMBERS["hmac"]
    key, empty, text = calls.key(bytes(80)), (None, 0), calls.given(bytes(16))
    for size, number in ((0, hmac), (65, hmac), (16, suite.NUMBERS["kmac"])):
        calls.writes("hmac", bytes(32), *empty, key, size, calls.random, number, **refused)
    calls.writes("hmac", bytes(32), None, 1, key, 16, calls.random, hmac, **refused)
    calls.writes("hkdf", bytes(8161), 8161, *empty, *empty, key, 16, calls.random, hmac, **refused)
    calls.writes("pbkdf2", bytes(8), 8, *empty, *empty, 0, hmac, **refused)
    rest = calls.script.output(16), text, 16, *empty, text
    calls.writes("siv_encrypt", bytes(16), *rest, key, calls.random, hmac, **refused)
    calls.writes("isap_encrypt", bytes(16), *rest, text, hmac, **refused)
    for draw in (1, 4, 20):
        ending = key, 16, calls.script.random(1, fail_at=draw), hmac
        calls.writes("hmac", bytes(32), *empty, *ending, status=Status.RANDOM)
    check(HOST, [calls])


def test_a_redundant_build_refuses_the_header():
    header = source_root() / "include/mascon/suite.h"
    command = ["gcc", f"-I{header.parents[1]}", "-DMASCON_REDUNDANCY=2", "-fsyntax-only", header]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode != 0
    assert "MASCON_REDUNDANCY 2 lacks them" in done.stderr


@pytest.mark.parametrize("redundancy", [1, 2])
def test_an_export_has_the_modes_in_files_of_their_own(redundancy, tmp_path):
    files = export_files(BuildConfig("host", 2, redundancy=redundancy))
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    run_program(["gcc", "-Wall", "-Werror", "-c", "mascon_suite.c"], tmp_path)
    assert ("T mascon_hkdf" in run_program(["nm", tmp_path / "mascon_suite.o"])) == (
        redundancy == 1
    )
    assert "mascon_hkdf" not in files["mascon.c"] + files["mascon.h"]
