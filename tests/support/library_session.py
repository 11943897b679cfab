"""Scripts of C calls that carry what the model expects of them."""

import sys
from functools import cache, reduce
from itertools import pairwise
from operator import xor
from random import Random

from mascon import model
from mascon.harness import Script, Status, make_runner
from mascon.harness.script import FILLER

MARGIN = bytes([FILLER]) * 4


@cache
def runner_for(config, **options):
    return make_runner(config, **options)


def join(shares):
    return bytes(reduce(xor, column) for column in zip(*shares, strict=True))


class Session:
    """Every choice comes from `random`. A failed check names the line that asked for it."""

    def __init__(self, config, random):
        self.config, self.random = config, random
        self.script = Script()
        self.generator = self.script.random(random.getrandbits(16))
        self._checks = []

    def check(self, replies):
        for where, is_met in self._checks:
            assert is_met(replies), f"{self.config.name}, {self.config.variant}: {where}"

    def _require(self, what, is_met):
        caller = sys._getframe(1)
        while caller.f_code.co_filename == __file__:
            caller = caller.f_back
        self._checks.append((f"{caller.f_code.co_name}:{caller.f_lineno}: {what}", is_met))

    def call(self, function, *arguments, gives=Status.OK):
        reply = self.script.call(function, *arguments)
        self._require(f"{function} gives {gives!r}", lambda r: r.status(reply) == gives)

    def expect(self, buffer, content):
        reply = self.script.read(buffer)
        self._require(f"a buffer holds {content.hex()}", lambda r: r[reply] == content)

    def expect_that(self, buffers, is_met):
        replies = [self.script.read(buffer) for buffer in buffers]
        self._require("the buffers are right", lambda r: is_met(*(r[i] for i in replies)))

    def expect_wiped(self, buffer):
        """Only the padding at the end of a structure may be left, or of each of its tracks."""

        def is_wiped(content):
            size = len(content) // self.config.redundancy
            tracks = (content[:size], content[size:])
            return not any(track.rstrip(MARGIN).strip(b"\0") for track in tracks)

        self.expect_that([buffer], is_wiped)

    def bytes(self, length):
        return self.random.randbytes(length)

    def length(self, longest=70):
        edge = 8 * self.random.randrange(longest // 8 + 1) + self.random.choice((-1, 0, 0, 1))
        return min(longest, max(0, self.random.choice((edge, self.random.randint(0, longest)))))

    def pieces(self, length, unit=1):
        """(start, size) of consecutive pieces, some of them empty."""
        cuts = (self.random.randint(0, length) for _ in range(self.random.randrange(5)))
        edges = [0, *sorted(cut - cut % unit for cut in cuts), length]
        return [(start, end - start) for start, end in pairwise(edges)]

    def input(self, content):
        return self.script.input(content, self.random.randrange(8))

    def output(self, size):
        return self.script.output(size, self.random.randrange(8))

    def at(self, buffer, start, size):
        """A pointer to `size` bytes, which may be null if there are none."""
        return None if size == 0 and self.random.randrange(2) else buffer + start

    def given(self, content):
        return self.at(self.input(content), 0, len(content)), len(content)

    def split(self, content, count):
        masks = [self.bytes(len(content)) for _ in range(count - 1)]
        return [join([content, *masks]), *masks]

    def pointers(self, pointers):
        array = self.script.object("pointers")
        for index, pointer in enumerate(pointers):
            self.script.call("set_pointer", array, index, pointer)
        return array

    def key(self, kind="key"):
        """A key object and its value."""
        value = self.bytes(model.AEADS[self.config.variant].key_bytes if kind == "key" else 16)
        key = self.script.object(kind)
        if self.random.randrange(2):
            self.call(f"{kind}_from_bytes", key, self.input(value), self.generator)
        else:
            shares = b"".join(self.split(value, self.config.shares))
            self.call(f"{kind}_import", key, self.input(shares), self.generator)
        if self.random.randrange(2):
            self.call(f"{kind}_refresh", key, self.generator)
        return key, value


def name_of(config):
    return f"{config.name} {config.variant}".replace(" ", "_")


def sessions(config, scenarios, seeds):
    made = []
    for scenario in scenarios:
        for seed in seeds:
            made.append(Session(config, Random(seed)))
            scenario(made[-1])
    return made


def run_sessions(runner, sessions):
    replies = runner.run(session.script for session in sessions)
    for session, reply in zip(sessions, replies, strict=True):
        session.check(reply)
