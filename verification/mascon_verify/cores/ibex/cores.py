"""The configurations of Ibex, and their netlists."""

from dataclasses import dataclass
from pathlib import Path

from mascon.errors import MasconError, import_extra
from mascon.isa.ascon_instruction import EXTENSION as ASCON
from mascon.paths import source_root
from mascon_verify.netlist.circuit import Netlist
from mascon_verify.netlist.sources import Sources
from mascon_verify.netlist.synthesis import synthesise_shipped

CORES = ("ibex-hardened", "ibex-stock")
TOP = "mascon_ibex"
MEMORY_WORDS = 64

_ALWAYS = {"c", "zca", "zicsr", "zifencei", "zihintpause"}
_MULTIPLIER = {"m", "zmmul"}
_BIT_MANIPULATION = {"b", "zba", "zbb", "zbs"}

_UPSTREAM_MODULES = (
    *("pkg", "alu", "compressed_decoder", "controller", "counter", "cs_registers", "csr"),
    *("decoder", "ex_block", "fetch_fifo", "id_stage", "if_stage", "load_store_unit"),
    *("multdiv_fast", "multdiv_slow", "prefetch_buffer", "register_file_ff", "wb_stage", "core"),
)
_UPSTREAM_INCLUDES = ("vendor/lowrisc_ip/ip/prim/rtl", "vendor/lowrisc_ip/dv/sv/dv_utils")
_OWN_MODULES = (
    "_pkg",
    "_predecoder",
    "_register_file",
    "_memory",
    "_units",
    "_multdiv",
    "_ascon",
    "",
)


def _upstream() -> Path:
    return Path(import_extra("pythondata_cpu_ibex", "netlist").data_location)


def _own() -> Path:
    return source_root() / "netlists" / "ibex"


def source_files() -> list[Path]:
    upstream = [_upstream() / "rtl" / f"ibex_{name}.sv" for name in _UPSTREAM_MODULES]
    return upstream + [_own() / f"{TOP}{suffix}.sv" for suffix in _OWN_MODULES]


def include_folders() -> list[Path]:
    return [_upstream() / folder for folder in _UPSTREAM_INCLUDES]


def lacking_extensions(extensions: frozenset[str]) -> list[str]:
    """Those that no configuration has."""
    return sorted(extensions - _ALWAYS - _MULTIPLIER - _BIT_MANIPULATION - {ASCON})


@dataclass(frozen=True)
class IbexConfig:
    """RV32IC, with M if `multiplier`, and with Zba, Zbb and Zbs if `bit_manipulation`.

    A hardened core has the unmasked Ascon round if `ascon_shares` is 1, and both rounds if it is 2.
    Clearing `gate_register_file` or `gate_adder`, or lowering `ascon_gap`, takes a measure out.
    """

    hardened: bool = True
    multiplier: bool = False
    bit_manipulation: bool = False
    gate_register_file: bool = True
    gate_adder: bool = True
    memory_words: int = MEMORY_WORDS
    ascon_shares: int = 0
    ascon_gap: int = 2

    @classmethod
    def named(cls, core: str, extensions: frozenset[str] = frozenset()) -> "IbexConfig":
        """The smallest such core that has these extensions."""
        if core not in CORES:
            raise MasconError(f"unknown netlist {core!r}; choose from {', '.join(CORES)}")
        if lacking := lacking_extensions(extensions):
            raise MasconError(
                f"the code is built with {', '.join(lacking)}, which Ibex does not have; "
                "build it without, or choose --core rv32"
            )
        return cls(
            hardened=core == "ibex-hardened",
            multiplier=bool(extensions & _MULTIPLIER),
            bit_manipulation=bool(extensions & _BIT_MANIPULATION),
            ascon_shares=2 * (ASCON in extensions),
        )

    @property
    def isa(self) -> str:
        more = "_zba_zbb_zbs" * self.bit_manipulation + f"_{ASCON}" * (self.ascon_shares > 0)
        return f"rv32i{'m' * self.multiplier}c{more}"

    def netlist(self) -> Netlist:
        parameters = {
            "Hardened": self.hardened,
            "GateRegisterFile": self.hardened and self.gate_register_file,
            "GateAdder": self.hardened and self.gate_adder,
            "Multiplier": self.multiplier,
            "BitManipulation": self.bit_manipulation,
            "AsconShares": self.ascon_shares,
            "AsconGap": self.ascon_gap,
            "MemoryWords": self.memory_words,
        }
        scripts = ["units.ys", *["multdiv.ys"] * self.multiplier] if self.hardened else []
        scripts += ["ascon.ys"] * (self.ascon_shares > 0)
        transform = "".join((_own() / script).read_text() for script in scripts)
        sources = Sources(source_files(), TOP, parameters, include_folders())
        return synthesise_shipped(sources, transform)
