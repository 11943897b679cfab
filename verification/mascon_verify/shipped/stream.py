"""Calls of the chunked stream. Each function's first is typical."""

from collections.abc import Iterator
from dataclasses import replace

from mascon.model import stream
from mascon_verify.shipped.aead import TAIL, Message, started, tag_of
from mascon_verify.shipped.arguments import (
    RANDOM,
    Argument,
    Buffer,
    Gap,
    Length,
    Number,
    Piece,
    given,
    share_of,
    written,
)
from mascon_verify.shipped.keys import aead_key, sample
from mascon_verify.shipped.library import Library
from mascon_verify.shipped.scenario import ERROR_TAG, Scenario
from mascon_verify.shipped.sponges import TAG_BITS, Phase

_CHUNK_BYTES = 16
_NUMBER = 0x1FF
_PREFIX = sample("prefix", stream.PREFIX_BYTES)
_STREAM_BYTES = 44
# As in leveled/stream.c and leveled/tag.h.
_PHASES = {Phase.ENCRYPTING: 1, Phase.DECRYPTING: 2}
_ENDED = [Number(0x5A, size=1), Number(0xA5, size=1)]
_UNENDED = [Number(0, size=2)]
_WIPED = [Number(0, size=_STREAM_BYTES)]


def _header(library: Library, chunk_bytes: int = _CHUNK_BYTES) -> bytes:
    cipher = stream.VARIANT_NUMBERS[library.config.variant]
    return stream.HEADER.pack(stream.MAGIC, cipher, chunk_bytes, _PREFIX)


def _fixed(data: bytes) -> Number:
    return Number(int.from_bytes(data, "little"), size=len(data))


def _header_pieces(header: bytes) -> list[Piece]:
    """The start of the nonces is any public value."""
    return [_fixed(header[: -stream.PREFIX_BYTES]), share_of("prefix", _PREFIX)]


def _counts(library: Library, phase: int, number: int, ended: list[Number]) -> list[Piece]:
    """The members of a `mascon_stream` that follow its pointers."""
    counts = [Number(_CHUNK_BYTES), Number(number), *ended, Number(phase, "stream.phase", 1)]
    return [*counts, *_header_pieces(_header(library)), _fixed(number.to_bytes(4, "big")), Gap(1)]


def _midway(
    library: Library,
    phase: Phase,
    number: int = _NUMBER,
    tag: int = TAG_BITS,
    masks_nonce: bool = False,
) -> Buffer:
    key = replace(aead_key(library, tag_bits=tag, masks_nonce=masks_nonce), is_trusted=True)
    counts = _counts(library, _PHASES[phase], number, _UNENDED)
    return Buffer("stream", [key, RANDOM, *counts])


def chunk(library: Library, message: Message) -> Scenario:
    header, is_last = _header(library), message.text < _CHUNK_BYTES
    nonce = stream.chunk_nonce(header, _NUMBER, is_last)
    duplex = started(library, message.masks_nonce, nonce)
    source = sample("text", message.text)
    duplex.take(Phase.ABSORBING, stream.chunk_ad(header, nonce))
    result = duplex.take(message.phase, source)
    tag = tag_of(duplex, message)
    if is_last:
        counts = _counts(library, 0, _NUMBER + 1, _ENDED)
    else:
        counts = _counts(library, _PHASES[message.phase], _NUMBER + 1, _UNENDED)
    after = _WIPED if message.status else [Gap(8), *counts]
    before = _midway(library, message.phase, masks_nonce=message.masks_nonce)
    arguments: list[Argument] = [replace(before, after=after)]
    if message.phase == Phase.ENCRYPTING:
        function = "stream_seal"
        sealed = [share_of("output", result), *tag.after]
        if message.overlap is None:
            arguments.append(Buffer("sealed", after=sealed))
        else:
            arguments.append(Buffer("input", (), [Gap(message.overlap), *sealed], message.overlap))
        arguments += [given("input", source), Length(message.text)]
    else:
        function = "stream_open"
        arguments.append(written("output", bytes(len(result)) if message.status else result))
        arguments.append(Buffer("sealed", [share_of("input", source), *tag.before]))
        arguments.append(Length(message.text + stream.TAG_BYTES))
    details = ", ".join([f"{message.text} bytes", *message.particulars])
    return Scenario(function, details, arguments, duplex.permits, message.status)


def _misuses(library: Library, typical: Scenario, phase: Phase) -> Iterator[Scenario]:
    sound, output, source, _ = typical.arguments
    assert isinstance(output, Buffer)
    roomy = replace(output, after=[Gap(4 * _CHUNK_BYTES)])
    counted = _midway(library, phase)
    miscounted = replace(counted, before=[*counted.before[:3], Number(7), *counted.before[4:]])
    for details, changed, length in (
        ("too long", sound, 3 * _CHUNK_BYTES),
        ("after the most chunks", _midway(library, phase, number=0xFFFFFFFF), _CHUNK_BYTES),
        ("miscounted", miscounted, _CHUNK_BYTES),
        ("a short tag", _midway(library, phase, tag=64), _CHUNK_BYTES),
    ):
        arguments = [changed, roomy, source, Length(length)]
        yield Scenario(typical.function, details, arguments, is_misuse=True)
    if phase == Phase.DECRYPTING:
        for length in (0, 3):
            arguments = [_midway(library, phase), roomy, source, Length(length)]
            yield Scenario(typical.function, f"cut to {length}", arguments, status=ERROR_TAG)


def _starts(library: Library) -> Iterator[Scenario]:
    header, key = _header(library), aead_key(library)
    fresh = Buffer("stream", [Gap(_STREAM_BYTES)])
    output = Buffer("header", after=[_header_pieces(header)[0], Gap(stream.PREFIX_BYTES)])
    for size in (_CHUNK_BYTES, 0, stream.MAX_CHUNK_BYTES + 1):
        arguments: list[Argument] = [fresh, output, Number(size), key, RANDOM]
        yield Scenario(
            "stream_seal_start", f"chunks of {size}", arguments, is_misuse=size != _CHUNK_BYTES
        )
    room = Buffer("room", [Number(2 * _CHUNK_BYTES)], [Number(_CHUNK_BYTES)])
    for details, changed in (
        ("", header),
        ("another version", header[:3] + b"\2" + header[4:]),
        ("another cipher", header[:4] + b"\0" + header[5:]),
        ("empty chunks", _header(library, 0)),
        ("no room", _header(library, 3 * _CHUNK_BYTES)),
    ):
        arguments = [fresh, room, Buffer("header", _header_pieces(changed)), key, RANDOM]
        yield Scenario("stream_open_start", details, arguments, is_misuse=changed != header)


def stream_scenarios(library: Library) -> Iterator[Scenario]:
    if library.config.interleaved_data or not library.has_key_copies:
        return
    yield from _starts(library)
    for phase in _PHASES:
        typical = chunk(library, Message(phase, text=_CHUNK_BYTES))
        yield typical
        yield from (chunk(library, Message(phase, text=size)) for size in (TAIL, 0))
        yield from _misuses(library, typical, phase)
        if library.config.variant == "aead128":
            masked = chunk(library, Message(phase, text=TAIL, masks_nonce=True))
            yield replace(masked, is_varied=True)
    for size in (1, 2, 3, 4, _CHUNK_BYTES):
        yield chunk(library, Message(Phase.ENCRYPTING, text=size, overlap=1))
    for size in (_CHUNK_BYTES, 0):
        yield chunk(library, Message(Phase.DECRYPTING, text=size, wrong_bit=0))
    for details, ended in (("", _ENDED), ("too early", _UNENDED)):
        members = [Gap(8), *_counts(library, 0, _NUMBER, ended)]
        arguments = [Buffer("stream", members, _WIPED)]
        yield Scenario("stream_finish", details, arguments, is_misuse=ended != _ENDED)
