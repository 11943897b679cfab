"""What the verifier needs from a core, be it a netlist or an instruction-level model."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from mascon.binary.elf import Elf
from mascon_verify._engine import Site


@dataclass(frozen=True)
class Region:
    """Mapped memory. Where `arbitrary` is set, the content is unknown and public, as on a stack,
    and `data` is only that of the concrete run. Each load from a `fresh` region finds new masks,
    which only a model can do. Where regions overlap, the first counts."""

    address: int
    data: bytes
    writable: bool
    arbitrary: bool = False
    fresh: bool = False

    @property
    def end(self) -> int:
        return self.address + len(self.data)


@dataclass(frozen=True)
class Launch:
    """The code runs from `entry` and returns to `exit`, where a jump to itself is mapped.

    An address that depends on a share is a leak, unless a model `observes_addresses`. If the
    regions come from a `program`, a netlist's results are compared with the emulator's.
    """

    regions: tuple[Region, ...]
    entry: int
    exit: int
    observes_addresses: bool = False
    program: Elf | None = None


@dataclass(frozen=True)
class Stop:
    """Why a run paused, at the instruction at `address`.

    `stop`: a requested address. `limit`: out of cycles. `fault`: the program is broken, and
    `detail` says how. `unset`: it uses an input without a value as a pointer.
    `unsupported`: the core cannot follow it, and `detail` says why.
    `steered`: a labelled bit steered the core and the run cannot go on.
    """

    reason: Literal["stop", "limit", "fault", "unset", "unsupported", "steered"]
    address: int
    detail: str = ""


@dataclass(frozen=True)
class Location:
    """`earlier` is the address of an instruction that has a part in what the probe saw."""

    wire: str
    earlier: int | None = None
    sources: tuple[str, ...] = ()


class ProbedMachine(Protocol):
    """Bits are the engine's, least significant first.

    A probe sees what `set_register` and `write` place, but not the change from the old value.
    """

    @property
    def cycles(self) -> int:
        """Cycles since the entry."""

    @property
    def evidence(self) -> Mapping[str, str]:
        """Hashes and versions that identify the core."""

    @property
    def assumed(self) -> Sequence[str]:
        """What the run so far has taken for granted, as sentences for the report."""

    def outcomes(self) -> Mapping[int, int]:
        """By the address of each instruction that was reached: 1 if it ever ran to its end, plus 2
        if its condition ever failed, as in a branch that was not taken."""

    def register(self, index: int) -> list[int]: ...

    def set_register(self, index: int, bits: Sequence[int]) -> None: ...

    def read(self, address: int, size: int) -> list[int]: ...

    def write(self, address: int, bits: Sequence[int]) -> None: ...

    def residue(self) -> list[int]:
        """The bits in the core's registers, latches and buses, or at least the labelled ones."""

    def labelled_words(self) -> list[int]:
        """The addresses of the words of memory that hold a labelled bit."""

    def overwrite(self, address: int, bits: Sequence[int]) -> None:
        """Write as code that was skipped would have: a probe sees the change too."""

    def overwrite_register(self, index: int, bits: Sequence[int]) -> None: ...

    def run(self, stops: Collection[int], max_cycles: int) -> Stop:
        """Run until an instruction in `stops` is next, or until `cycles` is `max_cycles`.

        After a stop, the next run starts by executing that instruction.
        """

    def locate(self, site: Site, bits: Sequence[int]) -> Location:
        """Where a site's probe saw these bits. Memory is written `memory at 0x...`."""
