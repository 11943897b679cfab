"""The mask generator: its bytes, its health tests, what it forgets, and its speed."""

import struct
from functools import cache
from itertools import count
from math import ceil
from random import Random

import pytest
from scipy.stats import binom

from mascon import model
from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.emulator import Machine
from mascon.harness import Status
from mascon.model.generator import BATCH_BYTES, RESEED_BATCHES, chacha8
from support.library_session import Session, name_of, run_sessions, runner_for

ROOM = 304
KEY = slice(44, 60)
FUNCTIONS = [
    f"mascon_generator_{name}" for name in ("start", "reseed", "fill", "fill_locked", "wipe")
]


@cache
def program(config):
    return Elf(link_program(config, [], entry=FUNCTIONS[0], keep=FUNCTIONS))


class Generator:
    """On an emulated Cortex-M4. `source(n)` gives n bytes, or None to fail."""

    def __init__(self, source, entropy=4):
        self.machine = machine = Machine(program(BuildConfig("cortex-m4", 2, 1)))

        def fill(_context, buffer, length):
            data = source(length)
            machine.write(buffer, data or b"")
            return int(data is None)

        self.address = machine.allocate(ROOM)
        hardware = machine.allocate(struct.pack("<II", machine.host_function(fill, 3), 0))
        self.started = self.call("start", hardware, entropy)

    def call(self, name, *arguments):
        return self.machine.call_signed(f"mascon_generator_{name}", self.address, *arguments)

    def fill(self, length):
        buffer = self.machine.allocate(b"\xa5" * length)
        return self.call("fill", buffer, length), self.machine.read(buffer, length)

    @property
    def memory(self):
        return self.machine.read(self.address, ROOM)


def stream(data):
    """A source that gives `data`, and then fails."""
    at = count(0, 8)
    return lambda length: data[next(at) :][:length] or None


def harness_source(seed):
    """The `fill` of the harness's interpreter."""
    state = seed * 0x9E3779B9 & 0xFFFFFFFF | 1

    def byte():
        nonlocal state
        state ^= state << 13 & 0xFFFFFFFF
        state ^= state >> 17
        state ^= state << 5 & 0xFFFFFFFF
        return state & 0xFF

    return lambda length: bytes(byte() for _ in range(length))


@pytest.mark.parametrize(
    "config",
    [BuildConfig("host", 2), *(BuildConfig(t, 2, 1) for t in ("cortex-m0", "cortex-m4", "armv6"))],
    ids=name_of,
)
def test_it_agrees_with_the_model(config):
    sessions = [Session(config, Random(entropy)) for entropy in range(1, 9)]
    for entropy, s in enumerate(sessions, 1):
        generator = s.script.object("generator")
        s.call("generator_start", generator, s.script.random(entropy), entropy)
        expected = model.MaskGenerator(harness_source(entropy), entropy)
        for _ in range(12):
            if s.random.randrange(5) == 0:
                s.call("generator_reseed", generator)
                expected.reseed()
            out = s.output(length := s.length(400))
            s.call("generator_fill", generator, s.at(out, 0, length), length)
            s.expect(out, expected.fill(length))
        s.call("generator_wipe", generator)
        s.expect_wiped(generator)
    run_sessions(runner_for(config), sessions)


def test_it_reseeds_by_itself_and_stops_if_it_cannot():
    data, between = Random(0).randbytes(1024 + 64), RESEED_BATCHES * BATCH_BYTES
    generator, expected = Generator(stream(data)), model.MaskGenerator(stream(data), 4)
    assert generator.fill(2 * between) == (Status.OK, expected.fill(2 * between))
    assert generator.fill(8) == (Status.RANDOM, bytes(8))
    assert generator.memory == bytes(ROOM)
    assert generator.fill(8) == (Status.STATE, bytes(8))
    assert generator.call("reseed") == Status.STATE


def test_it_keeps_neither_what_it_gave_nor_an_earlier_key_nor_the_seed():
    seed = Random(0).randbytes(1024)
    generator = Generator(stream(seed))
    earlier = generator.memory[KEY]
    given = generator.fill(BATCH_BYTES + 48)[1]
    first = chacha8(earlier, 16 + BATCH_BYTES)
    assert given[:BATCH_BYTES] == first[16:]
    stack = generator.machine.stack
    left = generator.memory + generator.machine.read(stack.stop - 512, 512)
    # The health tests keep the source's last 8 bytes.
    for secret in (earlier, first[:16], seed[:-8]):
        assert not any(secret[at : at + 4] in left for at in range(0, len(secret), 4))
    assert not any(given[at : at + 4] in generator.memory for at in range(0, len(given), 4))


def test_the_model_gives_the_published_stream_of_a_key_of_zeros():
    """TC1 of draft-strombergson-chacha-test-vectors, with 8 rounds and a key of 128 bits."""
    assert chacha8(bytes(16), 16).hex() == "e28a5fa4a67f8c5defed3e6fb7303486"


def cutoffs(entropy):
    """SP 800-90B, sections 4.4.1 and 4.4.2, for false alarms at a rate of 2^-40."""
    return 1 + ceil(40 / entropy), 1 + int(binom.isf(2.0**-40, 512, 2.0**-entropy))


@pytest.mark.parametrize("entropy", range(1, 9))
def test_each_health_test_fails_at_its_cutoff_and_not_before(entropy):
    repeats, matches = cutoffs(entropy)
    varied = bytes(1 + at % 255 for at in range(1024))

    def with_zeros(places):
        return stream(bytes(0 if at in places else byte for at, byte in enumerate(varied)))

    spread = [at for at in range(512, 1024) if at % 4 != 3]
    for more, status in ((0, Status.OK), (1, Status.RANDOM)):
        for places in (range(101, 100 + repeats + more), spread[: matches - 1 + more]):
            generator = Generator(with_zeros(set(places)), entropy)
            assert generator.started == status
            assert any(generator.memory) == (status == Status.OK)


@pytest.mark.parametrize("entropy", range(1, 9))
def test_a_repeated_word_fails_at_the_same_cutoff(entropy):
    noise, word = Random(0).randbytes(1024), bytes.fromhex("3a91c45e17e862bd")
    for width in (2, 4, 8):
        assert Generator(stream(word[:width] * 512), entropy).started == Status.RANDOM
    repeats, _ = cutoffs(entropy)
    for more, status in ((0, Status.OK), (1, Status.RANDOM)):
        stalled = (word * 8)[: 8 + repeats - 2 + more]
        assert Generator(stream(noise[:99] + stalled + noise), entropy).started == status


def test_a_source_that_writes_nothing_is_refused():
    assert Generator(lambda length: b"", entropy=1).started == Status.RANDOM


def test_a_locked_generator_draws_only_under_its_lock():
    seed, calls = Random(0).randbytes(1024), []
    generator, expected = Generator(stream(seed)), model.MaskGenerator(stream(seed), 4)
    machine, out = generator.machine, generator.machine.allocate(8)

    def lock(mutex):
        calls.append(("lock", machine.read(out, 8)))
        return mutex

    def unlock(_mutex):
        calls.append(("unlock", machine.read(out, 8)))

    functions = [machine.host_function(function, 1) for function in (lock, unlock)]
    for gives_up, status in ((0, Status.OK), (1, Status.BUSY)):
        locked = machine.allocate(struct.pack("<4I", generator.address, *functions, gives_up))
        assert machine.call_signed("mascon_generator_fill_locked", locked, out, 8) == status
    drawn = expected.fill(8)
    assert calls == [("lock", bytes(8)), ("unlock", drawn), ("lock", drawn)]
    assert machine.read(out, 8) == bytes(8)
    assert generator.fill(8) == (Status.OK, expected.fill(8))


def test_a_source_that_sticks_later_fails_the_reseeding():
    generator = Generator(stream(Random(0).randbytes(1024) + bytes(64)))
    assert (generator.started, generator.call("reseed")) == (Status.OK, Status.RANDOM)


def test_misuse_is_refused():
    s = Session(BuildConfig("host", 2), Random(0))
    generator, out = s.script.object("generator"), s.output(8)
    for arguments, status in [
        ((None, s.generator, 4), Status.ARGUMENT),
        ((generator, s.generator, 0), Status.ARGUMENT),
        ((generator, s.generator, 9), Status.ARGUMENT),
        ((generator, None, 4), Status.RANDOM),
        ((generator, s.script.object("random", filler=0), 4), Status.RANDOM),
    ]:
        s.call("generator_start", *arguments, gives=status)
    s.call("generator_fill", None, out, 8, gives=Status.ARGUMENT)
    s.expect(out, bytes(8))
    s.call("generator_reseed", None, gives=Status.ARGUMENT)
    s.call("generator_wipe", None)
    s.call("generator_start", generator, s.generator, 8)
    s.call("generator_fill", generator, None, 8, gives=Status.ARGUMENT)
    s.expect_wiped(generator)
    run_sessions(runner_for(s.config), [s])
