"""A core's netlist, and the start of an encryption on it: its length and its stimulus file."""

import itertools
from dataclasses import dataclass

from mascon.errors import MasconError
from mascon_verify.coprocessors.catalogue import TOP, Coprocessor, rtl_files
from mascon_verify.coprocessors.registers import Command, CoreRegister
from mascon_verify.netlist.circuit import Netlist
from mascon_verify.netlist.design import Design
from mascon_verify.netlist.sources import Sources
from mascon_verify.netlist.synthesis import synthesise_pruned

INITIAL_ROUNDS = 12
_WORDS = 4
_MAX_CYCLES = 20_000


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
        lines = ["stimulus 1"]
        lines += [f"secret key{word} 32 shares {self.shares}" for word in range(_WORDS)]
        for changes, run in itertools.groupby(self.setup):
            lines.append(f"{len(list(run))}: {changes}")
        return "\n".join([*lines, f"{cycles}: psel_i=0 penable_i=0", ""])


class _Master:
    """Drives the bus with zeros for the labelled words: no wait state depends on data."""

    def __init__(self, netlist: Netlist) -> None:
        self.design = Design(netlist)
        self.lines: list[str] = []
        self._cycles = 0

    def tick(self, output: str, **ports: int | str) -> bool:
        """Run a cycle, and return what `output` was in it."""
        self._cycles += 1
        if self._cycles > _MAX_CYCLES:
            raise MasconError(f"the core has not been initialised after {_MAX_CYCLES} cycles")
        for port, value in ports.items():
            self.design.set(port, value if isinstance(value, int) else 0)
        self.lines.append(" ".join(f"{port}={value}" for port, value in ports.items()))
        level = self.design.get(output)
        self.design.step()
        return bool(level)

    def write(self, register: CoreRegister, data: int | str) -> None:
        self.tick("pready_o", psel_i=1, penable_i=0, paddr_i=int(register), pwdata_i=data)
        while not self.tick("pready_o", penable_i=1):
            pass


def core_netlist(core: Coprocessor) -> Netlist:
    return synthesise_pruned(Sources(rtl_files(), TOP, core.parameters))


def record_scenario(netlist: Netlist, shares: int) -> CoreStart:
    """Reset, write the key's shares, start, write a public nonce, and time the permutation."""
    master = _Master(netlist)
    idle = dict.fromkeys(("psel_i", "penable_i", "pwrite_i", "paddr_i", "pwdata_i"), 0)
    master.tick("pready_o", rst_ni=0, random_i="random", **idle)
    master.tick("pready_o", rst_ni=1, pwrite_i=1)
    for share in range(shares):
        for word in range(_WORDS):
            master.write(CoreRegister.KEY, f"key{word}.{share}")
    master.write(CoreRegister.COMMAND, int(Command.ENCRYPT))
    for _ in range(_WORDS):
        master.write(CoreRegister.NONCE, "public")
    setup = tuple(master.lines)
    cycles = 0
    while master.tick("trigger_o", psel_i=0, penable_i=0):
        cycles += 1
    if not cycles:
        raise MasconError("the core did not start a permutation after the nonce")
    return CoreStart(shares, setup, cycles)
