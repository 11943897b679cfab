"""The registers of ascon_apb, and the writes that make up a message."""

from enum import IntEnum, IntFlag


class CoreRegister(IntEnum):
    INFO = 0x00
    STATUS = 0x04
    RESULT = 0x08
    COMMAND = 0x0C
    KEY = 0x10
    NONCE = 0x14
    AD = 0x18
    TEXT = 0x1C
    AD_LAST = 0x20
    TEXT_LAST = 0x30
    TAG = 0x40


class Command(IntEnum):
    ABORT = 0
    ENCRYPT = 1
    DECRYPT = 2
    FORGET = 3
    ASCON_128 = 4


class CoreStatus(IntFlag):
    BUSY = 1
    HAS_KEY = 2
    ACCEPTED = 4
    REFUSED = 8


def phase_addresses(whole: CoreRegister, last: CoreRegister, length: int) -> list[int]:
    """Where `length` bytes go, a word a write. The last write holds 0 to 3 of them."""
    return [whole] * (length // 4) + [last + 4 * (length % 4)]
