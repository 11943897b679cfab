"""Calls of the eBACS and GMU interfaces. Lengths have 64 bits, and pointers are trusted."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from mascon import model
from mascon_verify.shipped.aead import LENGTHS, NONCE, TAIL, Message, started
from mascon_verify.shipped.arguments import (
    WORD_BITS,
    WORD_BYTES,
    Argument,
    Buffer,
    Data,
    Length,
    Number,
    share_of,
    words_of,
)
from mascon_verify.shipped.keys import key_bytes, key_check, sample, stored_words
from mascon_verify.shipped.library import Library
from mascon_verify.shipped.scenario import Scenario
from mascon_verify.shipped.sponges import TAG_BITS, Phase

_GMU_ROTATION = 10
_TOO_LONG = 1 << 40


def _gmu(library: Library, name: str, data: bytes, count: int = 1) -> list[Data]:
    """As leveled/adapters/gmu.h lays data out."""
    order = [
        (share, (32 * half + bit - _GMU_ROTATION * share) % WORD_BITS)
        for half, share, bit in product(range(2), range(count), range(32))
    ]
    words = enumerate(words_of(data, model.AEADS[library.config.variant].order))
    return [Data(f"{name}{index}", word, WORD_BITS, count, order) for index, word in words]


def adapter_call(library: Library, message: Message, is_gmu: bool) -> Scenario:
    config, decrypts = library.config, message.phase == Phase.DECRYPTING

    def laid_out(name: str, data: bytes, count: int = 1) -> list[Data]:
        return _gmu(library, name, data, count) if is_gmu else [share_of(name, data)]

    duplex, ad, source = started(library), sample("ad", message.ad), sample("text", message.text)
    result, step = b"", WORD_BYTES if is_gmu else max(LENGTHS)
    for at in range(0, len(ad), step):
        duplex.take(Phase.ABSORBING, ad[at : at + step])
    for at in range(0, len(source), step):
        is_shared = is_gmu and config.data_shares > 1
        result += duplex.take(message.phase, source[at : at + step], is_shared=is_shared)
    start = duplex.finalise(message.phase)
    if decrypts:
        tag = duplex.check(start, TAG_BITS, message.wrong_bit)
        plaintext, ciphertext = bytes(len(result)) if message.status else result, source
    else:
        plaintext, ciphertext, tag = source, result, duplex.release("tag", start, TAG_BITS)
    opened = laid_out("plaintext", plaintext, config.data_shares), message.text
    sealed = laid_out("ciphertext", ciphertext) + laid_out("tag", tag), message.text + len(tag)
    (inputs, length), (outputs, size) = (sealed, opened) if decrypts else (opened, sealed)
    arguments: list[Argument] = [
        Buffer("output", after=outputs),
        Buffer("size", after=[Number(0 if message.status else size, size=8)]),
        Buffer("input", inputs),
        Length(length, size=8),
        Buffer("ad", laid_out("ad", ad)),
        Length(message.ad, size=8),
        Buffer("nonce", laid_out("nonce", NONCE)),
        Buffer("key", laid_out("key", key_bytes(library), config.shares)),
    ]
    arguments = [
        replace(argument, is_trusted=True) if isinstance(argument, Buffer) else argument
        for argument in arguments
    ]
    if not is_gmu:
        arguments.insert(2 if decrypts else 6, Number(0))  # The secret message number.
    function = f"crypto_aead_{message.verb}"
    if is_gmu:
        function += "_shared"
    bare = 0 if is_gmu else len(stored_words(library, key_bytes(library), "key"))
    permits = [*key_check(library), *duplex.permits]
    return Scenario(function, str(message), arguments, permits, message.status, bare_key_words=bare)


def adapter_scenarios(library: Library) -> Iterator[Scenario]:
    for is_gmu, phase in product((False, True), (Phase.ENCRYPTING, Phase.DECRYPTING)):
        messages = [Message(phase, size, size) for size in (TAIL, 0, 3, 16, 35, max(LENGTHS))]
        if phase == Phase.DECRYPTING:
            messages += [replace(message, wrong_bit=0) for message in messages]
        yield from (adapter_call(library, message, is_gmu) for message in messages)
        typical = adapter_call(library, messages[0], is_gmu)
        refused = [_TOO_LONG, (1 << 31) + 1]
        if phase == Phase.DECRYPTING:
            refused.append(3)  # Shorter than a tag.
        for length in refused:
            arguments = list(typical.arguments)
            first = next(
                at for at, argument in enumerate(arguments) if isinstance(argument, Length)
            )
            arguments[first] = Length(length, size=8)
            details = f"a length of {length}"
            yield replace(typical, details=details, arguments=arguments, permits=(), is_misuse=True)
