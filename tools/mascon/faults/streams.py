"""The scenarios of mascon/stream.h."""

from functools import partial
from random import Random

from mascon.faults.scenarios import FaultScenario, make_key
from mascon.faults.stage import UNWRITTEN, BufferRole, Output, PlannedCall, Stage
from mascon.harness import Status
from mascon.model.stream import HEADER, PREFIX_BYTES, TAG_BYTES, seal_stream

_PREFIX = Random(0).randbytes(PREFIX_BYTES)
_STREAM_BYTES = 96
# A whole block and part of one.
_CHUNK = 19


def _stream_object(stage: Stage) -> int:
    """It holds only public values and pointers, so it lies among the caller's buffers."""
    return stage.buffer(bytes(_STREAM_BYTES))


def _start_sealing(stage: Stage, chunk_bytes: int) -> int:
    key, stream, header = make_key(stage), _stream_object(stage), stage.empty(HEADER.size)
    outputs = (Output(BufferRole.HEADER, (header,), HEADER.size),)
    stage.call("stream_seal_start", stream, header, chunk_bytes, key, stage.random, outputs=outputs)
    return stream


def _seal(stage: Stage, stream: int) -> None:
    text = stage.buffer(stage.secrets.text[:_CHUNK] + bytes([UNWRITTEN]) * TAG_BYTES)
    outputs = (
        Output(BufferRole.CHUNK, (text,), _CHUNK),
        Output(BufferRole.SEALED, (text + _CHUNK,), TAG_BYTES),
    )
    stage.call("stream_seal", stream, text, text, _CHUNK, outputs=outputs)


def _seal_only_chunk(stage: Stage) -> None:
    _seal(stage, _start_sealing(stage, 2 * _CHUNK))


def _seal_middle_chunk(stage: Stage) -> None:
    stream = _start_sealing(stage, _CHUNK)
    _seal(stage, stream)
    stage.fault_next_call()
    _seal(stage, stream)
    _seal(stage, stream)


class _Reader:
    """Opens a stream of two whole chunks and an empty one."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._key, self._stream = stage, make_key(stage), _stream_object(stage)
        self._text = stage.secrets.text[:_CHUNK]
        secret = stage.secrets.key[: stage.library.key_bytes]
        self._whole = seal_stream(secret, 2 * self._text, _CHUNK, stage.config.variant, _PREFIX)
        self.start()

    def start(self) -> None:
        stage = self._stage
        room, header = stage.pointers(_CHUNK), stage.buffer(self._whole[: HEADER.size])
        stage.call("stream_open_start", self._stream, room, header, self._key, stage.random)

    def _chunk(self, number: int) -> bytes:
        size = _CHUNK + TAG_BYTES
        return self._whole[HEADER.size + number * size :][:size]

    def open_first(self, forged: bool) -> None:
        stage, chunk = self._stage, self._chunk(0)
        out = stage.empty(_CHUNK)
        tag, status = stage.offer(chunk[_CHUNK:], forged, after=chunk[:_CHUNK])
        arguments = self._stream, out, tag - _CHUNK, len(chunk)
        outputs = (Output(BufferRole.PLAINTEXT, (out,), _CHUNK),)
        stage.add(PlannedCall("stream_open", arguments, outputs, status, self._text, tag))

    def offer(self, number: int, status: Status = Status.OK) -> None:
        """Only the status is looked at."""
        stage, chunk = self._stage, self._chunk(number)
        arguments = self._stream, stage.empty(_CHUNK), stage.buffer(chunk), len(chunk)
        stage.add(PlannedCall("stream_open", arguments, (), status))

    def finish_early(self) -> None:
        self._stage.add(PlannedCall("stream_finish", (self._stream,), (), Status.STATE))


def _open(stage: Stage, forged: bool) -> None:
    _Reader(stage).open_first(forged)


def _open_twice(stage: Stage) -> None:
    reader = _Reader(stage)
    stage.fault_next_call()
    reader.offer(0)
    reader.offer(0, Status.TAG)


def _cut_short(stage: Stage) -> None:
    reader = _Reader(stage)
    reader.offer(0)
    reader.finish_early()


def _start_again(stage: Stage) -> None:
    """A start that keeps the old count would take the second chunk for the first."""
    reader = _Reader(stage)
    reader.offer(0)
    reader.start()
    reader.offer(1, Status.TAG)


def _start_after_the_end(stage: Stage) -> None:
    reader = _Reader(stage)
    for number in range(3):
        reader.offer(number)
    reader.start()
    reader.finish_early()


STREAM_SCENARIOS = (
    FaultScenario("stream_seal_start", "", _seal_only_chunk),
    FaultScenario("stream_seal_start", "on a blank stack", _seal_only_chunk, blank=True),
    FaultScenario("stream_seal", "the last chunk", _seal_only_chunk),
    FaultScenario("stream_seal", "between two chunks", _seal_middle_chunk),
    FaultScenario("stream_open_start", "authentic", partial(_open, forged=False), False),
    FaultScenario("stream_open_start", "in the middle of a stream", _start_again),
    FaultScenario("stream_open_start", "after a whole stream", _start_after_the_end),
    FaultScenario("stream_open", "authentic", partial(_open, forged=False), False),
    FaultScenario("stream_open", "forged", partial(_open, forged=True)),
    FaultScenario("stream_open", "then the same chunk again", _open_twice),
    FaultScenario("stream_open", "then cut short", _cut_short),
    FaultScenario("stream_finish", "cut short", _cut_short, only_with="stream_open"),
)
