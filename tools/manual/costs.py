"""The library's modelled cycles, flash and stack, as tables and as the tests' upper limits."""

import csv
from functools import cache
from typing import NamedTuple

from manual.marks import table
from mascon.bench import generator, library
from mascon.bench.figures import Figures
from mascon.bench.table import builds, label
from mascon.config import DEFAULT_ROTATION, BuildConfig
from mascon.errors import MasconError
from mascon.paths import source_root

_LIMITS = source_root() / "tests/limits/builds.csv"
_LIMITED = (
    "round_instructions",
    "encrypt16_cycles",
    "decrypt16_cycles",
    "flash_bytes",
    "stack_bytes",
)
_COLUMNS = "A round", "A byte", "Encrypt 16 bytes", "Flash", "Stack"


class _Peer(NamedTuple):
    """ascon-c at 446347f on the same model of the Cortex-M4, with the best flags for each figure.
    Its cycles leave out the making of its `random_bytes`."""

    round_cycles: int
    cycles_per_byte: int
    encrypt16_cycles: int
    flash_bytes: int
    stack_bytes: int
    random_bytes: int


# The peer refreshes no round, so ours are compared without that.
_M4_BUILDS = {
    "Unmasked": (BuildConfig("cortex-m4", 1), _Peer(52, 40, 2_385, 26_846, 192, 0)),
    "2-1-2": (BuildConfig("cortex-m4", 2, 1), _Peer(285, 62, 9_677, 5_244, 368, 80)),
    "2-2-2": (BuildConfig("cortex-m4", 2, 2), _Peer(285, 182, 11_466, 4_572, 400, 16)),
    "3-1-3": (BuildConfig("cortex-m4", 3, 1), None),
    "3-3-3, `--refresh none`": (
        BuildConfig("cortex-m4", 3, 3, refresh="none"),
        _Peer(565, 337, 21_300, 6_936, 560, 32),
    ),
    "4-4-4, `--refresh none`": (
        BuildConfig("cortex-m4", 4, 4, refresh="none"),
        _Peer(979, 577, 36_229, 9_404, 680, 48),
    ),
}
_CORES = "cortex-m0", "cortex-m4", "armv6", "rv32imc", "rv32zbb", "rv32e", "rv32ascon"
# Instructions a round on 1 to 4 shares. The peers do not rotate the shares on RV32.
_PEER_ROUNDS = (
    ("armv6", DEFAULT_ROTATION, "ascon-c", (54, 265, 495, 863)),
    ("cortex-m0", DEFAULT_ROTATION, "ascon-suite", (144, 505, 991, 1_591)),
    ("rv32i", 0, "ascon-suite", (117, 358, 754, 1_221)),
)


@cache
def measured(config: BuildConfig) -> Figures:
    return library.measure(config, lengths=[16])


def _known(figure: float | None) -> float:
    if figure is None:
        raise MasconError("a figure of the benchmark is missing")
    return figure


def _complete(config: BuildConfig) -> list[str | float]:
    """The cells of `_COLUMNS`, with every mask paid for."""
    found = measured(config)
    costs = generator.complete_costs(found, config)
    return [
        _known(costs["round_total_cycles"]),
        f"{found.cycles_per_byte:,.1f}",
        _known(costs["encrypt16_total_cycles"]),
        found.flash_bytes,
        found.stack_bytes,
    ]


def _price(config: BuildConfig) -> float:
    return generator.measure_generator(config)["generator_cycles_per_byte"]


def beside_the_peer() -> str:
    rows: list[list[str | float]] = []
    for name, (config, peer) in _M4_BUILDS.items():
        rows.append([name, "mascon", *_complete(config)])
        if peer:
            encrypting = peer.encrypt16_cycles + _price(config) * peer.random_bytes
            cycles = peer.round_cycles, peer.cycles_per_byte, encrypting
            rows.append(["", "ascon-c", *cycles, peer.flash_bytes, peer.stack_bytes])
    return table(["Build", "Code", *_COLUMNS], rows)


def on_each_core() -> str:
    rows: list[list[str | float]] = []
    for target in _CORES:
        leveled = BuildConfig(target, 2, 1)
        rows.append([f"`{target}`", "2-1-2", *_complete(leveled), f"{_price(leveled):.1f}"])
        rows.append(["", "Unmasked", *_complete(BuildConfig(target, 1)), ""])
    return table(["Target", "Build", *_COLUMNS, "A byte of masks"], rows)


def rounds_beside_peers() -> str:
    rows: list[list[str | float]] = []
    for target, rotation, peer, theirs in _PEER_ROUNDS:
        masked = [BuildConfig(target, n, rotation=rotation, refresh="none") for n in (2, 3, 4)]
        ours = [measured(config).round_instructions for config in (BuildConfig(target, 1), *masked)]
        rows += [[f"`{target}`", "mascon", *map(_known, ours)], ["", peer, *theirs]]
    return table(["Target", "Code", "Unmasked", "2 shares", "3 shares", "4 shares"], rows)


def limited_figures(config: BuildConfig) -> dict[str, int]:
    return {name: round(getattr(measured(config), name)) for name in _LIMITED}


def write_limits() -> None:
    rows = [{"build": label(config), **limited_figures(config)} for config in builds()]
    with _LIMITS.open("w") as file:
        writer = csv.DictWriter(file, ["build", *_LIMITED], lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def read_limits() -> dict[str, dict[str, int]]:
    rows = csv.DictReader(_LIMITS.read_text().splitlines())
    return {row["build"]: {name: int(row[name]) for name in _LIMITED} for row in rows}
