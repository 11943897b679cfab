"""The inputs of a fixed-vs-random campaign, simulated or captured."""

import secrets
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mascon.errors import MasconError
from mascon.model import AEADS, permute

FIELDS = ("key", "nonce", "data")
MAX_ROUNDS = 12
START_MARKER, END_MARKER = MARKERS = ("marker_start", "marker_end")
"""Fields with a public random word each, which the device handles at either end of a trace."""
MARKER_BYTES = 4

Bytes = NDArray[np.uint8]
Words64 = NDArray[np.uint64]


@dataclass(frozen=True)
class TraceInputs:
    """A row for each trace. Group 0 is fixed and group 1 random."""

    groups: Bytes
    fields: dict[str, Bytes]


@dataclass(frozen=True)
class Stimulus:
    """`vary` names the input that is random in group 1; the others are the same in both groups.

    A fixed input defaults to counting bytes: from 0x00 for the key, 0x10 for the nonce and 0x20
    for the block of data. Without a `seed`, a fresh one is drawn and kept with the traces.
    """

    vary: str = "key"
    rounds: int = 2
    seed: int | None = None
    zero_masks: bool = False
    key: bytes | None = None
    nonce: bytes | None = None
    data: bytes | None = None

    def __post_init__(self) -> None:
        if self.vary not in FIELDS:
            raise MasconError(f"cannot vary {self.vary!r}; choose from {', '.join(FIELDS)}")
        if not 1 <= self.rounds <= MAX_ROUNDS:
            raise MasconError(f"rounds must be 1 to {MAX_ROUNDS}, not {self.rounds}")
        if self.seed is not None and self.seed < 0:
            raise MasconError(f"the seed must not be negative, not {self.seed}")

    def fixed(self, variant: str) -> dict[str, bytes]:
        cipher = AEADS[variant]
        values = {}
        for index, size in enumerate((cipher.key_bytes, 16, cipher.rate_bytes)):
            name = FIELDS[index]
            given: bytes | None = getattr(self, name)
            if given is not None and len(given) != size:
                raise MasconError(f"the fixed {name} needs {size} bytes, not {len(given)}")
            values[name] = given or bytes(range(16 * index, 16 * index + size))
        return values

    def draw(self, variant: str, count: int, random: np.random.Generator) -> TraceInputs:
        """A coin decides each trace's group, so that a drift cannot pass for a leak."""
        groups = random.integers(2, size=count, dtype=np.uint8)
        fields = {
            name: np.tile(np.frombuffer(value, np.uint8), (count, 1))
            for name, value in self.fixed(variant).items()
        }
        varied = fields[self.vary]
        varied[groups == 1] = random.integers(256, size=varied.shape, dtype=np.uint8)[groups == 1]
        return TraceInputs(groups, fields)

    def settings(self, variant: str) -> dict[str, Any]:
        fixed = {f"fixed_{name}": value.hex() for name, value in self.fixed(variant).items()}
        names = ("vary", "rounds", "seed", "zero_masks")
        return {name: getattr(self, name) for name in names} | fixed


def fresh_seed() -> int:
    return secrets.randbits(48)  # Small enough for any reader of JSON to keep it exact.


def split_into_shares(
    values: NDArray[Any], shares: int, random: np.random.Generator, live: list[int] | None = None
) -> NDArray[Any]:
    """Boolean shares of unsigned integers, on a new last axis. Those not in `live` are zero."""
    first, *masks = range(shares) if live is None else live
    result = np.zeros((*values.shape, shares), values.dtype)
    result[..., first] = values
    for index in masks:
        result[..., index] = np.frombuffer(random.bytes(values.nbytes), values.dtype).reshape(
            values.shape
        )
        result[..., first] ^= result[..., index]
    return result


def _as_words(rows: Bytes, variant: str) -> Words64:
    order = "<u8" if AEADS[variant].order == "little" else ">u8"
    padded = np.pad(rows, ((0, 0), (0, 40 - rows.shape[1])))
    return padded.view(order).astype(np.uint64)


def starting_states(inputs: TraceInputs, vary: str, variant: str) -> Words64:
    """x0 to x4 of each trace: at initialisation, or for `data`, after the first block is added."""
    key, nonce = inputs.fields["key"], inputs.fields["nonce"]
    iv = np.tile(np.frombuffer(AEADS[variant].iv, np.uint8), (len(key), 1))
    initial = _as_words(np.hstack([iv, key, nonce]), variant)
    if vary != "data":
        return initial
    state = np.array(permute([int(word) for word in initial[0]], 12), np.uint64)
    state ^= _as_words(np.pad(key[:1], ((0, 0), (40 - key.shape[1], 0))), variant)[0]
    state[4] ^= np.uint64(1 << 63 if AEADS[variant].order == "little" else 1)
    return state ^ _as_words(inputs.fields["data"], variant)
