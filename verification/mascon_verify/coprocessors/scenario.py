"""A core's netlist, a master for its bus, and the stimulus for the start of an encryption."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from operator import xor
from random import Random
from typing import NamedTuple

from mascon.errors import MasconError
from mascon_verify.coprocessors.catalogue import TOP, Coprocessor, rtl_files
from mascon_verify.coprocessors.registers import Command, CoreRegister
from mascon_verify.netlist.circuit import Netlist
from mascon_verify.netlist.design import Design
from mascon_verify.netlist.sources import Sources
from mascon_verify.netlist.synthesis import synthesise_pruned

INITIAL_ROUNDS = 12
_WORDS = 4
_MAX_CYCLES = 100_000


class Labelled(NamedTuple):
    """An input as the stimulus names it, and the number that stands for it in a rehearsal."""

    label: str
    value: int


def public_words(data: bytes, count: int) -> list[Labelled]:
    """The words that carry `data` over the bus, filled up with zeros."""
    chunks = (data[at : at + 4] for at in range(0, 4 * count, 4))
    return [Labelled("public", int.from_bytes(chunk, "little")) for chunk in chunks]


def stimulus_text(shares: int, lines: Iterable[str]) -> str:
    """`lines` has the port changes of each cycle, and releases between them."""
    text = ["stimulus 1", *(f"secret key{word} 32 shares {shares}" for word in range(_WORDS))]
    for line, run in itertools.groupby(lines):
        text.append(line if line.startswith("release") else f"{len(list(run))}: {line}")
    return "\n".join([*text, ""])


@dataclass(frozen=True)
class CoreStart:
    """`setup` has the port changes of each cycle from reset up to the first round."""

    shares: int
    setup: tuple[str, ...]
    permutation_cycles: int

    @property
    def cycles_per_round(self) -> float:
        return self.permutation_cycles / INITIAL_ROUNDS

    def stimulus(self, rounds: int) -> str:
        """The text for `mascon verify`, up to the cycle that ends round `rounds`."""
        if not 1 <= rounds <= INITIAL_ROUNDS:
            raise MasconError(f"rounds must be 1 to {INITIAL_ROUNDS}, not {rounds}")
        cycles = -(-rounds * self.permutation_cycles // INITIAL_ROUNDS)
        return stimulus_text(self.shares, [*self.setup, *["psel_i=0 penable_i=0"] * cycles])


class BusMaster:
    """Drives the bus on numbers, and writes down each cycle with the labels in their place."""

    def __init__(self, netlist: Netlist, core: Coprocessor) -> None:
        self.design = Design(netlist)
        self.lines: list[str] = []
        self._core = core
        self._masks = Random(0)

    def tick(self, output: str, **ports: int | Labelled) -> int:
        """Run a cycle, and return what `output` was in it."""
        if self.design.cycles >= _MAX_CYCLES:
            raise MasconError(f"the core has not finished after {_MAX_CYCLES:,} cycles")
        self.design.set("random_i", self._masks.getrandbits(self._core.random_bits))
        changes = []
        for port, given in ports.items():
            label, value = given if isinstance(given, Labelled) else (given, given)
            self.design.set(port, value)
            changes.append(f"{port}={label}")
        self.lines.append(" ".join(changes))
        level = self.design.get(output)
        self.design.step()
        return level

    def write(self, register: int, data: int | Labelled) -> None:
        self.tick(
            "pready_o", psel_i=1, penable_i=0, pwrite_i=1, paddr_i=int(register), pwdata_i=data
        )
        while not self.tick("pready_o", penable_i=1):
            pass

    def read(self, register: int) -> int:
        """A read of the result waits for as long as the core is busy."""
        self.tick("pready_o", penable_i=0, pwrite_i=0, paddr_i=int(register))
        while not self.design.get("pready_o"):
            self.tick("pready_o", penable_i=1)
        return self.tick("prdata_o", penable_i=1)

    def load_key(self, key: bytes) -> None:
        """Reset, and write a sharing of the key."""
        idle = dict.fromkeys(("psel_i", "penable_i", "pwrite_i", "paddr_i", "pwdata_i"), 0)
        self.tick("pready_o", rst_ni=0, random_i=0, **idle)
        self.tick("pready_o", rst_ni=1, pwrite_i=1)
        self.lines[-1] += f" random_i[{self._core.random_bits - 1}:0]=random"
        masks = [self._masks.randbytes(len(key)) for _ in range(self._core.shares - 1)]
        first = bytes(reduce(xor, column) for column in zip(key, *masks, strict=True))
        for share, data in enumerate([first, *masks]):
            for index, word in enumerate(public_words(data, _WORDS)):
                self.write(CoreRegister.KEY, Labelled(f"key{index}.{share}", word.value))

    def start(self, command: int, nonce: bytes) -> None:
        self.write(CoreRegister.COMMAND, int(command))
        for word in public_words(nonce, _WORDS):
            self.write(CoreRegister.NONCE, word)


def core_netlist(core: Coprocessor) -> Netlist:
    return synthesise_pruned(Sources(rtl_files(), TOP, core.parameters))


def record_scenario(netlist: Netlist, core: Coprocessor) -> CoreStart:
    """Start an encryption, and time its first permutation."""
    master = BusMaster(netlist, core)
    master.load_key(bytes(16))
    master.start(Command.ENCRYPT, bytes(16))
    setup = tuple(master.lines)
    cycles = 0
    while master.tick("trigger_o", psel_i=0, penable_i=0):
        cycles += 1
    if not cycles:
        raise MasconError("the core did not start a permutation after the nonce")
    return CoreStart(core.shares, setup, cycles)
