"""The library in a linked program: its symbols, and how it lays out shared words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, reduce

from mascon.binary.builds import builds_in, layout_in
from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.build.sources import ALL_MODES
from mascon.config import MAX_SHARES, BuildConfig
from mascon.errors import MasconError
from mascon.model import deinterleave, interleave
from mascon.paths import source_root
from mascon_verify.cores.resolving import default_core
from mascon_verify.labelling.inputs import Bits, rotate_words
from mascon_verify.labelling.places import Memory
from mascon_verify.programs.run import Run
from mascon_verify.shipped.arguments import (
    STALE,
    WORD_BITS,
    WORD_BYTES,
    Data,
    Number,
    Piece,
    share_of,
    word_order,
)

DEFAULT_PREFIX = "mascon_"
# The library's calls always return; this only bounds a broken build.
MAX_CYCLES = 20_000_000
# The adapters' functions take no prefix.
_ADAPTER = "crypto_aead_"
_LATEST_LAYOUT = 2


@cache
def declared_in(pattern: str) -> frozenset[str]:
    """The functions of these headers in leveled/, without prefix and share count."""
    headers = "".join(path.read_text("utf-8") for path in (source_root() / "leveled").glob(pattern))
    return frozenset(re.findall(r"MASCON_NAME\((\w+?)(?:_##N|_\d)?\)", headers))


@dataclass(frozen=True)
class Library:
    """One configuration of the library.

    Args:
        config: Its build options. A program that states its own must agree with them.
        elf: The program that it is linked into, or None for the library as mascon builds it.
        prefix: Its `MASCON_PREFIX`.
        plain_interleaved: Whether a state of one share is kept as its even and odd bits.
    """

    config: BuildConfig
    elf: Elf | None = None
    prefix: str = DEFAULT_PREFIX
    plain_interleaved: bool = True

    def __post_init__(self) -> None:
        if self.config.shares == 1:
            raise MasconError("a single share is no masking, so there is nothing to prove")
        default_core(self.config.target)  # Refuses a target that nothing models.
        if self.elf and layout_in(self.elf, self.prefix) > _LATEST_LAYOUT:
            raise MasconError(f"{self.elf.path.name} holds a later library than this mascon knows")
        stated = builds_in(self.elf).get(self.prefix, {}) if self.elf else {}
        for name, value in stated.items():
            if (given := getattr(self.config, name)) != value:
                raise MasconError(
                    f"{self.name} is built with {name.replace('_', ' ')} {value}, not {given}; "
                    "leave the build options out, and they are read from the file"
                )

    @cached_property
    def is_declared(self) -> bool:
        """Whether the program states its build options, which the first release did not."""
        return self.elf is not None and self.prefix in builds_in(self.elf)

    @cached_property
    def has_key_copies(self) -> bool:
        """Whether keys refresh themselves, and contexts hold a copy. In 0.1.0 they did not."""
        if self.elf is None:
            return True
        signs = rf"{re.escape(self.prefix)}(built_with_\w*_layout_2|take_key_words|draw_identity)"
        return any(re.match(signs, symbol.name) for symbol in self.elf.all_symbols)

    @property
    def is_hardened(self) -> bool:
        """Against skipped instructions, which came with the two copies of a key."""
        return self.has_key_copies

    @property
    def assumed(self) -> tuple[str, ...]:
        if self.elf is None or self.is_declared:
            return ()
        config = self.config
        return (
            "share 0 of a context's guard, which goes stale, is as harmless as when it was new",
            f"the file does not state its build options; they are {config.variant}, rotation "
            f"{config.rotation} and the shares above, and no function of the library is inlined",
        )

    @property
    def name(self) -> str:
        config = self.config
        if self.elf:
            counts = f"{config.shares}-{config.data_shares}-{config.shares}"
            name = f"{counts} in {self.elf.path.name}"
            return name if self.prefix == DEFAULT_PREFIX else f"{self.prefix} {name}"
        built = f" {config.compiler} -O{config.optimise}" if config.backend == "c" else ""
        return config.name + built

    @staticmethod
    def is_adapter(function: str) -> bool:
        return function.startswith(_ADAPTER)

    def symbol(self, function: str) -> str:
        return function if self.is_adapter(function) else self.prefix + function

    def is_primitive(self, symbol: str) -> bool:
        """Whether a masked back end provides it."""
        return self.unprefixed(symbol) in declared_in("primitives.h")

    def unprefixed(self, symbol: str) -> str:
        """Also without a share count, or the suffix of a compiler's clone."""
        return re.sub(r"_\d$", "", symbol.partition(".")[0].removeprefix(self.prefix))

    def has(self, function: str) -> bool:
        return self.elf is None or self.symbol(function) in self.elf.symbols

    def linked(self, functions: Iterable[str]) -> Elf:
        """A program that holds these functions, named without the prefix."""
        first, *others = symbols = list(map(self.symbol, functions))
        without = ALL_MODES if all(map(self.is_primitive, symbols)) else ()
        elf = self.elf or Elf(
            link_program(self.config, [], entry=first, keep=others, without=without),
            self.config.target,
        )
        for symbol in symbols:
            elf.symbol(symbol)
        return elf

    def words(self, name: str, values: Iterable[int], count: int | None = None) -> list[Data]:
        """Words of `count` shares, by default the key's."""
        count = count or self.config.shares
        order = word_order(count, self.config.rotation, count > 1 or self.plain_interleaved)
        return [Data(f"{name}{i}", word, WORD_BITS, count, order) for i, word in enumerate(values)]

    def state(self, values: Iterable[int], count: int) -> list[Piece]:
        """As a context holds it: five words, the guard and zeros. Beside five words of one share,
        what remains of the released sharings may lie: anything public. With two shares those are
        six masks, which the library keeps."""
        words, shares = self.words("x", values, count), self.config.shares
        unused = WORD_BYTES * (len(words) + 1) * (shares - count)
        if count == 1 and shares == 2 and self.has_key_copies:
            kept = self.words("kept", [0] * (len(words) + 1), shares)
            masks = [replace(word, order=word.order[WORD_BITS:], is_guard=True) for word in kept]
            return [*words, share_of(STALE, bytes(WORD_BYTES)), *masks]
        if count == 1:
            return [*words, share_of(STALE, bytes(WORD_BYTES + unused))]
        guard = replace(self.words("guard", [0], count)[0], is_guard=True)
        if self.elf and not self.is_declared:  # The first release did not wipe share 0.
            return [*words, guard, Number(0, size=unused)]
        rest = replace(guard, order=guard.order[WORD_BITS:])
        return [*words, Number(0, size=WORD_BYTES), rest, Number(0, size=unused)]


def libraries_in(elf: Elf) -> list[Library]:
    """Each masked library of a program that states its build options."""
    builds = builds_in(elf)
    if not builds:
        raise MasconError(f"{elf.path.name} does not state the build options of a mascon library")
    masked = [prefix for prefix, options in builds.items() if options.get("shares") != 1]
    # If none is masked, `Library` says so.
    prefixes = masked or list(builds)
    return [Library(BuildConfig(elf.target, **builds[prefix]), elf, prefix) for prefix in prefixes]


def shares_in(elf: Elf, prefix: str) -> int:
    """The share count of a library that does not state its options."""
    for count in range(MAX_SHARES, 1, -1):
        if any(f"{prefix}{name}_{count}" in elf.symbols for name in ("permute", "refresh")):
            return count
    raise MasconError(
        f"{elf.path.name} has no symbol {prefix}permute_2, _3 or _4: it is stripped, holds no "
        "masked mascon library, or was built with another MASCON_PREFIX (see --prefix); for a "
        "function of your own, give --entry and --secret"
    )


class SharedWords:
    """Reads and writes 64-bit words of `count` shares in a run's memory.

    A share is handled as the 64 bits of its even and its odd half, aligned with share 0.
    """

    def __init__(self, run: Run, count: int, rotation: int) -> None:
        self._run = run
        self.count = count
        self._rotation = rotation
        self.size = WORD_BYTES * count

    def _places(self, address: int) -> list[Memory]:
        return [Memory(address + WORD_BYTES * index, WORD_BYTES) for index in range(self.count)]

    def write(self, address: int, shares: Sequence[Bits]) -> None:
        for index, (place, share) in enumerate(zip(self._places(address), shares, strict=True)):
            self._run.put(place, rotate_words(share, index * self._rotation))

    def read(self, address: int) -> list[Bits]:
        places = enumerate(self._places(address))
        return [rotate_words(self._run.get(at), -index * self._rotation) for index, at in places]

    def value(self, address: int) -> int:
        """The word in the concrete run."""
        values = map(self._run.inputs.value, self.read(address))
        return deinterleave(reduce(int.__xor__, values))

    def secret(self, address: int, name: str, value: int | None = None) -> None:
        stored = None if value is None else interleave(value)
        even, odd = (
            self._run.inputs.secret(
                f"{name}.{half}", 32, self.count, None if stored is None else stored >> shift
            )
            for half, shift in (("even", 0), ("odd", 32))
        )
        self.write(address, [low + high for low, high in zip(even, odd, strict=True)])

    def zero(self, address: int, name: str) -> None:
        """A fresh sharing of zero."""
        self.write(address, self._run.inputs.zero(name, 64, self.count))


def wrong_result(run: Run, library: Library, what: str) -> MasconError:
    return MasconError(
        f"{run.entry} does not compute {what} with {library.config.shares} shares at rotation "
        f"{library.config.rotation} ({library.config.variant}), so its inputs cannot be labelled; "
        "give the options that it was built with"
    )
