"""What a program's inputs are: shares, masks, public values and pointers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from mascon.errors import MasconError

MAX_SHARES = 16
SCHEMES = ("xor", "sum", "difference")


@dataclass(frozen=True)
class Sharing:
    """The places that hold the shares of one value.

    Args:
        shares: A place for each share.
        name: What the report calls the value.
        rotation: Share i is stored rotated right by i times this many bits.
        word_bits: The size of the words in which shares are rotated and summed.
        scheme: "xor" or "sum" if the value is that of its shares, or "difference" if it is the
            first share less the others. A sum wraps around in each word.
    """

    shares: Sequence[str]
    name: str = ""
    rotation: int = 0
    word_bits: int = 32
    scheme: str = "xor"

    def __post_init__(self) -> None:
        if self.scheme not in SCHEMES:
            raise MasconError(f"the scheme must be {', '.join(SCHEMES)}, not {self.scheme!r}")
        if len(self.shares) < 2:
            raise MasconError(
                f"a secret needs at least two shares, and {','.join(self.shares)!r} is a single "
                "share or none; list them all, as in --secret a0,a1"
            )
        if len(self.shares) > MAX_SHARES:
            raise MasconError(f"a secret can have at most {MAX_SHARES} shares")
        if self.word_bits not in (8, 16, 32, 64):
            raise MasconError(f"word_bits must be 8, 16, 32 or 64, not {self.word_bits}")


@dataclass(frozen=True)
class Release:
    """Each time the code at `at` is reached, the value of `sharing` becomes public."""

    at: str
    sharing: Sharing


@dataclass(frozen=True)
class Generator:
    """A function that supplies masks. The proof skips its body, and takes its output as fresh.

    Args:
        at: The function's name.
        buffer: The register that points to the buffer that it fills; it then returns 0. Without a
            buffer, it returns the masks instead.
        size: The register that holds the buffer's size.
        words: How many fresh words a function without a buffer returns, 1 or 2.
    """

    at: str
    buffer: str = ""
    size: str = ""
    words: int = 1

    def __post_init__(self) -> None:
        if bool(self.buffer) != bool(self.size):
            raise MasconError(f"the generator {self.at} needs both a buffer and a size, or neither")
        if self.words not in ((1,) if self.buffer else (1, 2)):
            raise MasconError(f"the generator {self.at} must return 1 or 2 words, or fill a buffer")


@dataclass(frozen=True)
class BitLabel:
    """One bit, as CocoAlma labels it: a share of the numbered `secret`, or else a mask.

    `bit` is None for a signal of one bit. A `volatile` mask is new in every cycle.
    """

    signal: str
    bit: int | None
    secret: int | None = None
    volatile: bool = False

    def __str__(self) -> str:
        return self.signal if self.bit is None else f"{self.signal}[{self.bit}]"

    def position(self, width: int) -> int:
        if self.bit is None and width > 1:
            raise MasconError(f"{self} has {width} bits; label a range, as in [{width - 1}:0]")
        if (self.bit or 0) >= width:
            raise MasconError(f"{self.signal} has only {width} bits, and no bit {self.bit}")
        return self.bit or 0


@dataclass(frozen=True)
class Labels:
    """What a function's inputs are. A place is written as for `mascon verify`, such as "a0".

    Args:
        secrets: The shares of each secret.
        randoms: Places that hold fresh, uniform masks.
        publics: Places that may hold any public value. So may the program's variables.
        values: Places that are fixed, each to a number or to the address of a name.
        buffers: Memory to add, by its name and its size in bytes. It holds any public values.
        mapped: Memory to add at `address:size`. It holds any public values.
        releases: The values that become public on purpose.
        generators: The functions that supply masks.
        entry: The name of the function to prove.
        constants: Variables that keep the values that they are linked with.
        bits: The labels of single bits, from a label file of CocoAlma's.
        zeros: Fresh sharings of zero.
        common_masks: Masks that may each be a share of several secrets.
        fresh: Memory that gives new masks each time that it is read.
        outputs: The shares of the results when the function returns, for `Settings.property`.
    """

    secrets: Sequence[Sharing] = ()
    randoms: Sequence[str] = ()
    publics: Sequence[str] = ()
    values: Mapping[str, int | str] = field(default_factory=dict)
    buffers: Mapping[str, int] = field(default_factory=dict)
    mapped: Sequence[str] = ()
    releases: Sequence[Release] = ()
    generators: Sequence[Generator] = ()
    entry: str | None = None
    constants: Sequence[str] = ()
    bits: Sequence[BitLabel] = ()
    zeros: Sequence[Sharing] = ()
    common_masks: Sequence[str] = ()
    fresh: Sequence[str] = ()
    outputs: Sequence[Sharing] = ()

    def __or__(self, other: "Labels") -> "Labels":
        """Both sets of labels; `other` decides where they give one name two values."""
        both: dict[str, Any] = {"entry": other.entry or self.entry}
        for name in vars(self).keys() - both:
            first, second = getattr(self, name), getattr(other, name)
            both[name] = {**first, **second} if isinstance(first, Mapping) else (*first, *second)
        return Labels(**both)
