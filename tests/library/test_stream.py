"""The chunked stream on an emulated core: its format, and all that it must refuse."""

import struct
from functools import cache
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from mascon import model
from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.emulator import Machine
from mascon.harness import Status
from support.library_session import name_of

M0 = BuildConfig("cortex-m0", 2, 1)
HEADER, TAG, CHUNK = 20, 16, 24
# Where a stream keeps its count of the chunks, and the same number in its nonce.
COUNT_AT, NUMBER_AT = 12, 39
KEY, TEXT = Random(0).randbytes(20), Random(1).randbytes(3 * CHUNK + 5)
FUNCTIONS = ["key_from_bytes", "key_set_tag_bits", "stream_finish"]
FUNCTIONS += [f"stream_{verb}{step}" for verb in ("seal", "open") for step in ("", "_start")]


@cache
def program(config):
    sources, keep = [Path(__file__).with_name("xorshift.c")], [f"mascon_{f}" for f in FUNCTIONS]
    return Elf(link_program(config, sources, entry="xorshift_fill", keep=keep))


class Device:
    def __init__(self, config=M0):
        self.machine = Machine(elf := program(config))
        self.put = put = self.machine.allocate
        fill = elf.symbol("xorshift_fill").address | (elf.isa != "rv32")
        self.masks = put(struct.pack("<II", fill, put(b"seed")))
        self.key, self.stream = put(1024), put(b"\xa5" * 44)
        self.secret = KEY[: model.AEADS[config.variant].key_bytes]
        assert self.machine.call("mascon_key_from_bytes", self.key, put(KEY), self.masks) == 0

    def call(self, function, *arguments):
        return self.machine.call_signed(f"mascon_stream_{function}", self.stream, *arguments)

    def start_sealing(self, chunk_bytes=CHUNK):
        header = self.put(HEADER)
        status = self.call("seal_start", header, chunk_bytes, self.key, self.masks)
        return status, self.machine.read(header, HEADER)

    def seal_chunk(self, text):
        buffer = self.put(text + bytes(TAG))
        status = self.call("seal", buffer, buffer, len(text))
        return status, self.machine.read(buffer, len(text) + TAG)

    def seal(self, text):
        chunks = (text[at : at + CHUNK] for at in range(0, len(text) + 1, CHUNK))
        statuses, parts = zip(self.start_sealing(), *map(self.seal_chunk, chunks), strict=True)
        assert {*statuses, self.call("finish")} == {Status.OK}
        return b"".join(parts)

    def start_opening(self, header, room=2 * CHUNK):
        size = self.put(struct.pack("<I", room))
        status = self.call("open_start", size, self.put(header), self.key, self.masks)
        return status, int.from_bytes(self.machine.read(size, 4), "little")

    def open(self, sealed):
        """Whether it is accepted, and the plaintext that appeared. It goes on after an error."""
        _, chunk_bytes = self.start_opening(sealed[:HEADER].ljust(HEADER))
        given = b""
        for at in range(HEADER, len(sealed) + 1, chunk_bytes + TAG):
            chunk, out = sealed[at : at + chunk_bytes + TAG], self.put(chunk_bytes)
            if self.call("open", out, self.put(chunk), len(chunk)) == Status.OK:
                given += self.machine.read(out, len(chunk) - TAG)
            else:
                assert not any(self.machine.read(out, chunk_bytes))
        accepted = self.call("finish") == Status.OK
        assert not any(self.machine.read(self.stream, 44))
        return accepted, given


@pytest.mark.parametrize(
    "config",
    [M0, BuildConfig("rv32imc", 2, 2), BuildConfig("cortex-m4", 1, variant="80pq")],
    ids=name_of,
)
def test_it_agrees_with_the_model(config):
    device = Device(config)
    for length in (0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK, len(TEXT)):
        text = TEXT[:length]
        sealed = device.seal(text)
        assert sealed == model.seal_stream(device.secret, text, CHUNK, config.variant, sealed[9:20])
        assert model.open_stream(device.secret, sealed, config.variant) == text
        assert device.open(sealed) == (True, text)


def test_every_stream_has_nonces_of_its_own():
    device = Device()
    assert len({device.start_sealing()[1] for _ in range(20)}) == 20
    for output in (b"", bytes(range(16))):
        stuck = device.machine.host_function(
            lambda _, to, n, o=output: device.machine.write(to, o), 3
        )
        device.masks = device.put(struct.pack("<II", stuck, 0))
        assert device.start_sealing() == (Status.RANDOM, bytes(HEADER))


def chunks_of(sealed):
    return [sealed[at : at + CHUNK + TAG] for at in range(HEADER, len(sealed), CHUNK + TAG)]


def changes_of(sealed, other):
    """Every truncation, every order of up to five of its chunks, and a seeded bit of every byte."""
    header, chunks, random = sealed[:HEADER], chunks_of(sealed), Random(0)
    yield from (sealed[:length] for length in range(len(sealed)))
    yield from (sealed + extra for extra in (b"\0", chunks[0], chunks[-1]))
    for count in range(1, 6):
        orders = dict.fromkeys(permutations([*chunks, chunks[1]], count))
        yield from (header + b"".join(order) for order in orders if list(order) != chunks)
    for index, foreign in enumerate(chunks_of(other)):
        yield header + b"".join([*chunks[:index], foreign, *chunks[index + 1 :]])
    for at in range(len(sealed)):
        for bit in range(8) if at < HEADER else [random.randrange(8)]:
            yield sealed[:at] + bytes([sealed[at] ^ 1 << bit]) + sealed[at + 1 :]


def test_each_change_is_refused_before_any_plaintext_of_its_chunk_appears():
    device = Device()
    sealed = device.seal(TEXT)
    for changed in changes_of(sealed, device.seal(TEXT)):
        same = next(
            (at for at, byte in enumerate(sealed) if changed[at : at + 1] != bytes([byte])),
            len(sealed),
        )
        intact = min(max(0, same - HEADER) // (CHUNK + TAG), 3)
        assert device.open(changed) == (False, TEXT[: intact * CHUNK]), changed.hex()


def test_the_model_refuses_changes_too():
    sealed = model.seal_stream(KEY[:16], TEXT, CHUNK)
    changes = Random(0).sample([*changes_of(sealed, model.seal_stream(KEY[:16], TEXT, CHUNK))], 40)
    assert {model.open_stream(KEY[:16], changed) for changed in changes} == {None}


def test_no_nonce_follows_the_last_number():
    device = Device()
    header = device.start_sealing()[1]
    device.machine.write(device.stream + COUNT_AT, struct.pack("<I", 0xFFFFFFFE))
    device.machine.write(device.stream + NUMBER_AT, struct.pack(">I", 0xFFFFFFFE))
    nonce = header[9:] + b"\xff\xff\xff\xfe\0"
    expected = b"".join(model.encrypt(device.secret, nonce, header + nonce[11:], TEXT[:CHUNK]))
    assert device.seal_chunk(TEXT[:CHUNK]) == (Status.OK, expected)
    assert device.seal_chunk(TEXT[:CHUNK]) == (Status.STATE, bytes(CHUNK + TAG))


def test_misuse_is_refused():
    device = Device()
    for size in (0, 2**20 + 1):
        assert device.start_sealing(size) == (Status.ARGUMENT, bytes(HEADER))
    assert device.seal_chunk(b"")[0] == Status.STATE
    header = device.start_sealing()[1]
    assert device.seal_chunk(TEXT[: CHUNK + 1]) == (Status.ARGUMENT, bytes(CHUNK + 1 + TAG))
    device.start_sealing()
    assert [device.seal_chunk(b"")[0] for _ in range(2)] == [Status.OK, Status.STATE]
    device.start_sealing()
    assert (device.seal_chunk(TEXT[:CHUNK])[0], device.call("finish")) == (Status.OK, Status.STATE)
    assert device.start_opening(header, room=CHUNK - 1)[0] == Status.ARGUMENT
    device.start_opening(header)
    assert device.seal_chunk(b"")[0] == Status.STATE
    device.start_opening(header)
    out = device.put(b"\xa5" * 99)
    assert device.call("open", out, device.put(99), 99) == Status.ARGUMENT
    assert device.machine.read(out, 99) == b"\xa5" * 99
    device.machine.call("mascon_key_set_tag_bits", device.key, 64)
    device.start_sealing()
    assert device.seal_chunk(b"")[0] == Status.ARGUMENT
