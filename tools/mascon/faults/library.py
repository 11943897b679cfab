"""The library under test, in a linked program."""

import re
from dataclasses import dataclass
from functools import cached_property

from mascon import model
from mascon.binary.builds import builds_in, layout_in
from mascon.binary.elf import Elf
from mascon.config import BuildConfig
from mascon.errors import MasconError

_PERMUTATION = re.compile(r"permute(_refreshed)?_\d|plain_permute|plain_rounds")


@dataclass(frozen=True)
class LinkedLibrary:
    elf: Elf
    config: BuildConfig
    prefix: str = "mascon_"

    @property
    def name(self) -> str:
        config = self.config
        return f"{config.shares}-{config.data_shares}-{config.shares} in {self.elf.path.name}"

    def holds(self, address: int) -> bool:
        """Whether this is the program's own code."""
        return any(segment.address <= address < segment.end for segment in self.elf.segments)

    def has(self, function: str) -> bool:
        return self.prefix + function in self.elf.symbols

    def address_of(self, function: str) -> int:
        return self.elf.symbol(self.prefix + function).address

    @property
    def key_bytes(self) -> int:
        return model.AEADS[self.config.variant].key_bytes

    @cached_property
    def key_copies(self) -> int:
        """How many sharings of its words a key object starts with."""
        return 2 if self.config.shares > 1 and layout_in(self.elf, self.prefix) > 1 else 1

    @cached_property
    def permutations(self) -> list[range]:
        """The code of the permutations, masked and not."""
        return [
            range(symbol.address, symbol.address + symbol.size)
            for symbol in self.elf.all_symbols
            if symbol.is_function
            and _PERMUTATION.fullmatch(symbol.name.partition(".")[0].removeprefix(self.prefix))
        ]

    def is_permuting(self, address: int) -> bool:
        return any(address in code for code in self.permutations)


def library_in(elf: Elf, prefix: str | None = None) -> LinkedLibrary:
    """The program's only library, or the one with this `MASCON_PREFIX`."""
    builds = builds_in(elf)
    if not builds:
        raise MasconError(
            f"{elf.path.name} does not state the build options of a mascon library: "
            "it is stripped, or does not link one"
        )
    if prefix is None and len(builds) == 1:
        (prefix,) = builds
    if prefix is None or prefix not in builds:
        raise MasconError(f"choose a library of {elf.path.name} with --prefix: {', '.join(builds)}")
    return LinkedLibrary(elf, BuildConfig(elf.target, **builds[prefix]), prefix)
