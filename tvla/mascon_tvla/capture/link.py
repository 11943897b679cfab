"""Commands over ChipWhisperer's SimpleSerial 2.1 client, with the checks that it only logs."""

from enum import StrEnum
from typing import Any

from mascon.errors import MasconError

_TIMEOUT_MS = 500
_DAMAGED_REQUEST = range(1, 6)
_REFUSALS = {16: "its arguments are out of range", 17: "the library returned an error"}


class Discard(StrEnum):
    """Why a trace was not kept."""

    TIMEOUT = "timeouts"
    BAD_CRC = "bad_crcs"
    WRONG_REPLY = "wrong_replies"
    CLIPPED = "clipped"


class DiscardError(Exception):
    def __init__(self, reason: Discard) -> None:
        super().__init__(reason)
        self.reason = reason


def crc8(data: bytes) -> int:
    crc = 0
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = (crc << 1 ^ (0x4D if crc & 0x80 else 0)) & 0xFF
    return crc


class Link:
    def __init__(self, target: Any) -> None:
        self._target = target

    def send(self, command: str, payload: bytes = b"") -> None:
        self._target.send_cmd(command, 0, payload)

    def receive(self) -> bytes:
        """The data of a reply that arrived intact and was acknowledged."""
        command, data = self._frame()
        reply = None
        if command == "r":
            reply = data
            command, data = self._frame()
        if command == "e" and len(data) == 1:
            if data[0] in _REFUSALS:
                raise MasconError(f"the firmware refused the request: {_REFUSALS[data[0]]}")
            if data[0] in _DAMAGED_REQUEST:
                raise DiscardError(Discard.BAD_CRC)
        if reply is None or (command, data) != ("e", b"\0"):
            raise DiscardError(Discard.WRONG_REPLY)
        return reply

    def resynchronise(self) -> None:
        """End any half-sent frame, and drop what is left of the last reply."""
        self._target.reset_comms()
        self._target.flush()

    def _frame(self) -> tuple[str, bytes]:
        try:
            received = self._target.read_cmd(timeout=_TIMEOUT_MS)
        except (IndexError, TypeError, ValueError):  # How the client meets some damaged frames.
            raise DiscardError(Discard.BAD_CRC) from None
        if received is None:
            raise DiscardError(Discard.TIMEOUT)
        frame = bytes(received)
        if (
            len(frame) < 5
            or len(frame) != frame[2] + 5
            or frame[-1] != 0
            or crc8(frame[1:-2]) != frame[-2]
        ):
            raise DiscardError(Discard.BAD_CRC)
        return chr(frame[1]), frame[3:-2]
