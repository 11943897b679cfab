"""A test vector, whatever file it came from."""

from dataclasses import dataclass, field

from mascon.errors import MasconError
from mascon.kat import suite
from mascon.model import AEADS, HASHES, MACS

ALGORITHMS = (*AEADS, *HASHES, *MACS)
MAX_FIELD_BYTES = 512 << 10
TAG_BYTES = 16


@dataclass(frozen=True)
class Bits:
    """A string whose partial last byte, if it has one, uses its low bits."""

    data: bytes = b""
    length: int = 0

    @classmethod
    def of(cls, data: bytes) -> "Bits":
        return cls(data, 8 * len(data))

    @property
    def is_whole(self) -> bool:
        return self.length % 8 == 0

    @property
    def clean(self) -> bytes:
        """With the unused bits zero."""
        if self.is_whole:
            return self.data
        return self.data[:-1] + bytes([self.data[-1] & ((1 << self.length % 8) - 1)])


@dataclass(frozen=True)
class Vector:
    """`output` is a ciphertext, a digest or a keyed sponge's output. `extra` is the associated
    data or the customisation. A `forged` vector must be refused."""

    label: str
    algorithm: str
    message: Bits
    output: Bits
    tag: Bits = field(default_factory=Bits)
    extra: Bits = field(default_factory=Bits)
    key: bytes = b""
    nonce: bytes = b""
    nonce_key: bytes | None = None
    forged: bool = False


@dataclass
class VectorFile:
    """`skipped` has a reason for each vector that cannot be put to the library. `guessed` means
    that nothing named the algorithm."""

    name: str
    vectors: list[Vector] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    guessed: bool = False


def from_hex(text: object, what: str) -> bytes:
    if not isinstance(text, str):
        raise MasconError(f"{what} is not a hexadecimal string")
    try:
        data = bytes.fromhex(text)
    except ValueError as error:
        raise MasconError(f"{what} is not whole bytes in hexadecimal: {text[:40]!r}") from error
    if len(data) > MAX_FIELD_BYTES:
        raise MasconError(f"{what} is longer than the limit of {MAX_FIELD_BYTES:,} bytes")
    return data


def misfit(vector: Vector) -> str | None:
    """Why the algorithm has no such inputs."""
    algorithm = vector.algorithm
    sizes = {}
    if algorithm in AEADS:
        sizes = {"key": (vector.key, AEADS[algorithm].key_bytes), "nonce": (vector.nonce, 16)}
        if vector.nonce_key is not None:
            sizes["second key"] = vector.nonce_key, 16
        if not 32 <= vector.tag.length <= 8 * TAG_BYTES:
            return f"a tag has 32 to 128 bits, not {vector.tag.length}"
    elif algorithm in MACS:
        sizes = {"key": (vector.key, 16)}
    for name, (data, size) in sizes.items():
        if len(data) != size:
            return f"the {name} of {algorithm} has {size} bytes, not {len(data)}"
    if algorithm not in (*AEADS, *suite.CIPHERS) and not vector.output.length:
        return "there is no output to compare"
    if algorithm in suite.ALGORITHMS:
        return suite.misfit(algorithm, vector.key, vector.nonce, vector.output.data)
    return None
