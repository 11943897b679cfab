"""Calls of the masked modes of mascon/suite.h. Each function's first is typical."""

from collections.abc import Iterator
from dataclasses import replace

from mascon.model import AEADS, suite
from mascon_verify.shipped.arguments import (
    RANDOM,
    WORD_BYTES,
    Argument,
    Buffer,
    Gap,
    Length,
    Number,
    given,
    words_of,
    written,
)
from mascon_verify.shipped.keys import MAC_KEY_BYTES, mac_key, sample
from mascon_verify.shipped.library import Library
from mascon_verify.shipped.scenario import Scenario, status_for
from mascon_verify.shipped.sponges import AGREEMENT, TAG_BITS, Permit

FUNCTIONS = ("siv_encrypt", "siv_decrypt", "kmac", "kmac_verify", "hmac", "hmac_verify", "hkdf")
_NONCE = sample("nonce", 16)
# None, and one in each half of a digest.
_WRONG_BITS = (None, 0, 2 * TAG_BITS - 1)


def _key(library: Library, size: int) -> tuple[bytes, Buffer]:
    """Its value, and the array of Mac keys, which holds further secret bytes after its end."""
    data = sample("key", size + -size % MAC_KEY_BYTES)
    parts = [
        mac_key(library, f"key{at}_", data=data[at : at + MAC_KEY_BYTES])
        for at in range(0, size, MAC_KEY_BYTES)
    ]
    before = [piece for part in parts for piece in part.before]
    return data[:size], Buffer("key", before, [piece for part in parts for piece in part.after])


def _released(name: str, data: bytes) -> list[Permit]:
    masks = words_of(b"\xff" * len(data), "big")
    return [Permit(name, *word) for word in zip(words_of(data, "big"), masks, strict=True)]


def _key_stream(data: bytes) -> list[Permit]:
    """The library reads each word twice, against faults."""
    return [permit for permit in _released("key stream", data) for _ in range(2)]


def _flipped(tag: bytes, bit: int | None) -> bytes:
    return suite.xor(tag, (0 if bit is None else 1 << bit).to_bytes(len(tag), "little"))


def _offered(right: bytes, wrong_bit: int | None) -> tuple[Buffer, list[Permit]]:
    """A tag, and the verdicts on it: two for each 128 bits, up to the first that are wrong."""
    tag, permits = _flipped(right, wrong_bit), []
    for at in range(0, len(right), TAG_BITS // 8):
        is_wrong = tag[at : at + TAG_BITS // 8] != right[at : at + TAG_BITS // 8]
        permits += [Permit("accept or reject", int(is_wrong), bits=1, is_verdict=True)] * 2
        if is_wrong:
            break
    return given("tag", tag), permits


def _string(name: str, size: int) -> tuple[bytes, list[Argument]]:
    data = sample(name, size)
    return data, [given(name, data), Length(size)]


def _algorithm(name: str) -> Number:
    return Number(suite.NUMBERS[name], "algorithm")


def _verdict(wrong_bit: int | None) -> str:
    return "accepted" if wrong_bit is None else f"rejected for bit {wrong_bit}"


def _siv(
    library: Library, algorithm: str, ad_size: int, size: int, wrong_bit: int | None = None
) -> Iterator[Scenario]:
    secret, key = _key(library, AEADS[suite.SIVS[algorithm]].key_bytes)
    (ad, ad_arguments), (text, text_arguments) = _string("ad", ad_size), _string("input", size)
    rest = [*ad_arguments, given("nonce", _NONCE), key, RANDOM, _algorithm(algorithm)]
    details = f"{algorithm}, {ad_size} bytes of associated data, {size} of text"
    ciphertext, right = suite.siv_encrypt(secret, _NONCE, ad, text, algorithm)
    if wrong_bit is None:
        outputs = written("output", ciphertext), written("tag", right)
        permits = _released("tag", right) + _key_stream(suite.xor(text, ciphertext))
        arguments = [*outputs, *text_arguments, *rest]
        # Only Ascon-80pq draws masks to move its key.
        is_varied = algorithm == "siv-80pq"
        yield Scenario("siv_encrypt", details, arguments, permits, is_varied=is_varied)
    tag, verdicts = _offered(right, wrong_bit)
    stream = suite.siv_key_stream(secret, _flipped(right, wrong_bit), size, algorithm)
    output = written("output", text if wrong_bit is None else bytes(size))
    yield Scenario(
        "siv_decrypt",
        f"{details}, {_verdict(wrong_bit)}",
        [output, tag, given("input", ciphertext), Length(size), *rest],
        _key_stream(stream) + verdicts,
        status_for(wrong_bit),
        is_varied=algorithm == "siv-80pq",
    )


def _with_key(library: Library, algorithm: str, size: int) -> tuple[bytes, list[Argument]]:
    secret, key = _key(library, size)
    return secret, [key, Number(size, "key_length"), RANDOM, _algorithm(algorithm)]


def _checks(function: str, details: str, right: bytes, rest: list[Argument]) -> Iterator[Scenario]:
    for bit in _WRONG_BITS:
        tag, permits = _offered(right, bit)
        described = f"{details}, {_verdict(bit)}"
        yield Scenario(f"{function}_verify", described, [tag, *rest], permits, status_for(bit))


def _kmac(
    library: Library, algorithm: str, key_size: int, custom_size: int, length: int, size: int
) -> Iterator[Scenario]:
    secret, ending = _with_key(library, algorithm, key_size)
    message, message_arguments = _string("message", length)
    custom, custom_arguments = _string("customisation", custom_size)
    rest = [*message_arguments, *custom_arguments, *ending]
    details = f"{algorithm}, {key_size} bytes of key, {custom_size} of customisation"
    details += f", {length} of message"
    output = suite.kmac(secret, message, custom, size, algorithm)
    arguments = [written("output", output), Number(size, "output_length"), *rest]
    yield Scenario("kmac", f"{details}, {size} of output", arguments, _released("output", output))
    right = suite.kmac(secret, message, custom, suite.DIGEST_BYTES, algorithm)
    yield from _checks("kmac", details, right, rest)


def _hmac(library: Library, algorithm: str, key_size: int, length: int) -> Iterator[Scenario]:
    secret, ending = _with_key(library, algorithm, key_size)
    message, message_arguments = _string("message", length)
    tag, rest = suite.hmac(secret, message, algorithm), [*message_arguments, *ending]
    details = f"{algorithm}, {key_size} bytes of key, {length} of message"
    yield Scenario("hmac", details, [written("tag", tag), *rest], _released("tag", tag))
    yield from _checks("hmac", details, tag, rest)


def _hkdf(
    library: Library, algorithm: str, key_size: int, salt_size: int, info_size: int, size: int
) -> Iterator[Scenario]:
    secret, ending = _with_key(library, algorithm, key_size)
    salt, salt_arguments = _string("salt", salt_size)
    info, info_arguments = _string("info", info_size)
    output = suite.hkdf(secret, salt, info, size, algorithm)
    arguments: list[Argument] = [written("output", output), Number(size, "output_length")]
    yield Scenario(
        "hkdf",
        f"{algorithm}, {key_size} bytes of key, {salt_size} of salt, {info_size} of info, "
        f"{size} of output",
        [*arguments, *salt_arguments, *info_arguments, *ending],
        _released("output", output),
    )


def _too_long(typical: Scenario) -> Iterator[Scenario]:
    limits = {"key_length": suite.MAX_KEY_BYTES, "output_length": suite.MAX_OUTPUT_BYTES}
    for place, argument in enumerate(typical.arguments):
        if isinstance(argument, Number) and argument.name in limits:
            arguments = list(typical.arguments)
            arguments[place] = Number(limits[argument.name] + 1)
            if argument.name == "output_length":
                arguments[0] = Buffer("output", after=[Gap(suite.MAX_OUTPUT_BYTES + WORD_BYTES)])
            details = f"{argument.name} is too large"
            yield replace(typical, details=details, arguments=arguments, permits=[], is_misuse=True)


def _sound_calls(library: Library) -> Iterator[Scenario]:
    # A typical key is one Mac key, since the firmware's own code is checked against its extent.
    if any(map(library.has, ("siv_encrypt", "siv_decrypt"))):
        for case in (("siv-128a", 3, 19), ("siv-128", 0, 0), ("siv-80pq", 8, 3)):
            yield from _siv(library, *case)
        yield from _siv(library, "siv-128a", 0, 3, 0)
        yield from _siv(library, "siv-128a", 0, 0, TAG_BITS - 1)
    if any(map(library.has, ("kmac", "kmac_verify"))):
        yield from _kmac(library, "kmac", 11, 3, 11, 11)
        yield from _kmac(library, "kmaca", 32, 0, 0, 8)
        yield from _kmac(library, "kmac", 3, 8, 16, 3)
    if any(map(library.has, ("hmac", "hmac_verify"))):
        yield from _hmac(library, "hmac", 11, 11)
        yield from _hmac(library, "hmaca", 32, 0)
        yield from _hmac(library, "hmac", 3, 16)
    if library.has("hkdf"):
        yield from _hkdf(library, "hmac", 11, 11, 3, 3)
        yield from _hkdf(library, "hmaca", 32, 0, 0, 35)
        yield from _hkdf(library, "hmac", 3, 67, 16, 32)


def suite_scenarios(library: Library) -> Iterator[Scenario]:
    if library.config.redundancy > 1:
        return
    seen: set[str] = set()
    for scenario in _sound_calls(library):
        # Each call first loads its key twice, and compares the two.
        yield replace(scenario, permits=[AGREEMENT, *scenario.permits])
        if scenario.function not in seen:
            seen.add(scenario.function)
            yield from _too_long(scenario)
