"""The configurations of netlists/ascon, and the published figures that they compare with."""

from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from mascon.errors import MasconError
from mascon.paths import source_root

TOP = "ascon_apb"
LEAKAGES = ("glitch-only", "glitch")
PUBLICATION = 'Gross, Wenger, Dobraunig and Ehrenhoefer, "Suit up!", 2015'


class CoreDatapath(IntEnum):
    FAST = 0
    ALU = 1
    SERIAL = 2


@dataclass(frozen=True)
class Published:
    """Ascon-128 in UMC 90 nm, without the key register and the bus interface."""

    cycles_per_round: float
    gate_equivalents: int


@dataclass(frozen=True)
class Coprocessor:
    name: str
    datapath: CoreDatapath = CoreDatapath.FAST
    rounds: int = 1
    shares: int = 1
    clearing: bool = False
    published: Published | None = None

    @property
    def masked(self) -> bool:
        return self.shares > 1

    @property
    def random_bits(self) -> int:
        """How many bits of `random_i` must be fresh in each cycle."""
        return 4 if self.datapath == CoreDatapath.SERIAL else 64

    @property
    def leakage(self) -> str:
        """The model that a masked core is designed for."""
        return "glitch" if self.clearing else "glitch-only"

    @property
    def claims_proof(self) -> bool:
        """Glitches cross unrolled rounds, which have no register between them."""
        return self.masked and self.rounds == 1

    @property
    def parameters(self) -> dict[str, int]:
        return {
            "Datapath": int(self.datapath),
            "Rounds": self.rounds,
            "Shares": self.shares,
            "Clearing": int(self.clearing),
        }


COPROCESSORS = (
    Coprocessor("serial", CoreDatapath.SERIAL, published=Published(512, 2570)),
    Coprocessor("alu", CoreDatapath.ALU, published=Published(59, 4990)),
    Coprocessor("fast-1", published=Published(1, 7080)),
    Coprocessor("fast-2", rounds=2, published=Published(1 / 2, 10610)),
    Coprocessor("fast-3", rounds=3, published=Published(1 / 3, 14260)),
    Coprocessor("fast-4", rounds=4),
    Coprocessor("fast-6", rounds=6, published=Published(1 / 6, 24930)),
    Coprocessor("serial-ti", CoreDatapath.SERIAL, shares=3, published=Published(512, 7970)),
    Coprocessor("fast-ti-1", shares=3, published=Published(1, 28610)),
    Coprocessor("fast-ti-clearing", shares=3, clearing=True),
    Coprocessor("fast-ti-2", rounds=2, shares=3, published=Published(1 / 2, 47460)),
    Coprocessor("fast-ti-3", rounds=3, shares=3, published=Published(1 / 3, 66450)),
    Coprocessor("fast-ti-4", rounds=4, shares=3),
    Coprocessor("fast-ti-6", rounds=6, shares=3, published=Published(1 / 6, 123520)),
)


def find_core(name: str) -> Coprocessor:
    for core in COPROCESSORS:
        if core.name == name:
            return core
    raise MasconError(
        f"unknown core {name!r}; choose from {', '.join(c.name for c in COPROCESSORS)}"
    )


def rtl_files() -> list[Path]:
    """The sources of every core, with the package first."""
    files = (source_root() / "netlists" / "ascon" / "rtl").glob("*.sv")
    return sorted(files, key=lambda file: (file.stem != "ascon_pkg", file.stem))
