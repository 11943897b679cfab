"""A CPU and its memories, one clock cycle at a time."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from mascon_verify._engine import Engine, NetlistReach
from mascon_verify.cores.interface import Region
from mascon_verify.cores.rtl.description import Condition, Description
from mascon_verify.cores.rtl.enclosure import PREFIX
from mascon_verify.cores.rtl.memory import PagedMemory
from mascon_verify.labelling.inputs import constant_bits
from mascon_verify.netlist.circuit import NO_WIRE, Netlist

# Enough for a reset that passes through a synchroniser.
RESET_CYCLES = 4
_INDEXED = re.compile(r"(.+)\[(\d{1,6})\]")

_cached_bits = lru_cache(maxsize=1 << 16)(constant_bits)


class Level(NamedTuple):
    """A condition, by its wire."""

    wires: Sequence[int]
    level: int


@dataclass(frozen=True)
class Pins:
    """The wires of the signals that a description names inside the CPU."""

    program_counter: Sequence[int]
    valid: Sequence[Level]
    fetch: Level | None


class Access(NamedTuple):
    """`lanes` has a bit for each byte of the word."""

    word: int
    lanes: int
    is_write: bool


def signal_wires(description: Description, netlist: Netlist, key: str, name: str) -> Sequence[int]:
    """Those of a signal, or of one bit of it."""
    if name in netlist.signals:
        return netlist.signals[name]
    if (match := _INDEXED.fullmatch(name)) and match[1] in netlist.signals:
        wires, indices = netlist.signals[match[1]], netlist.indices(match[1])
        if int(match[2]) in indices:
            return [wires[indices.index(int(match[2]))]]
    raise description.fault(f"{key}: {description.sources.top} has no driven signal {name}")


def find_pins(description: Description, netlist: Netlist) -> Pins:
    def exactly(width: int, key: str, name: str) -> Sequence[int]:
        wires = signal_wires(description, netlist, key, name)
        if len(wires) != width or NO_WIRE in wires:
            driven = len(wires) - wires.count(NO_WIRE)
            raise description.fault(f"{key}: {name} has {driven} driven bits, not {width}")
        return wires

    def level(key: str, condition: Condition) -> Level:
        return Level(exactly(1, key, condition.signal), condition.level)

    fetch = description.data_bus.fetch
    return Pins(
        exactly(32, "program_counter.signal", description.program_counter),
        [level("program_counter.valid", condition) for condition in description.valid],
        level("bus.fetch", fetch) if fetch else None,
    )


class System:
    """In each cycle ask `executing` and `access`, and then call `clock`.

    What steers the run, on the program counter or on a bus, is a decision of the engine's.
    """

    def __init__(
        self,
        netlist: Netlist,
        pins: Pins,
        regions: Sequence[Region],
        engine: Engine,
        leakage: str | None = None,
        reach: NetlistReach = NetlistReach.WHOLE_OPERANDS,
    ) -> None:
        self.simulator = netlist.simulator(engine, leakage, reach, holds_undefined=True)
        self._pins, self._inputs, self._outputs = pins, netlist.inputs, netlist.outputs
        self._selects = [*netlist.inputs["read_i"], *netlist.inputs["write_i"]]
        self._words = len(netlist.inputs["read_i"])
        slots = [netlist.signals[f"{PREFIX}memory.word[{slot}].q"] for slot in range(self._words)]
        self.memory = PagedMemory(regions, slots, self.simulator, engine, leakage is not None)
        self.steps = 0
        self.idle_cycles = 0
        """For so many cycles no data has been asked for."""
        self.watch: Callable[[], None] | None = None
        """Called in every cycle, once the wires have settled."""

    def reset(self) -> None:
        for _ in range(RESET_CYCLES):
            self._step(probed=False)
        self.simulator.drive(self._inputs["rst_ni"], [1])

    def _holds(self, condition: Level) -> bool:
        return self.simulator.commit(condition.wires) == condition.level

    def executing(self) -> int | None:
        """The address of the instruction at the program counter, if there is one."""
        if all(map(self._holds, self._pins.valid)):
            return self.simulator.commit(self._pins.program_counter)
        return None

    def _is_fetch(self) -> bool:
        return self._pins.fetch is not None and self._holds(self._pins.fetch)

    def access(self) -> Access | None:
        """The request for data in this cycle."""
        commit, outputs = self.simulator.commit, self._outputs
        if not commit(outputs["access_o"]) or self._is_fetch():
            return None
        # An address only chooses a word. It stays a symbol, so any other use of it shows.
        word = self.simulator.decide(outputs["address_o"][2:]) << 2
        return Access(word, commit(outputs["lanes_o"]), bool(commit(outputs["write_o"])))

    def _fetched(self) -> int | None:
        if not self.simulator.commit(self._outputs["fetch_o"]):
            return None
        if self._pins.fetch and not self._is_fetch():
            return None
        return self.simulator.commit(self._outputs["fetch_address_o"]) & ~3

    def _step(self, probed: bool) -> None:
        if self.watch:
            self.watch()
        self.simulator.step(probed)
        self.steps += 1

    def clock(self, access: Access | None, code_at: Callable[[int], int], probed: bool) -> None:
        """End the cycle, and answer its requests. `code_at` gives a word of instructions."""
        fetched = self._fetched()
        self._step(probed)
        if fetched is not None:
            self.simulator.drive(self._inputs["instruction_i"], _cached_bits(code_at(fetched), 32))
        elif self._pins.fetch:
            self.simulator.drive(self._inputs["instruction_i"], _cached_bits(0, 32))
        if access:
            slot = self.memory.page_in(access.word, access.is_write, self.steps)
            select = self._words + slot if access.is_write else slot
            self.simulator.drive(self._selects, _cached_bits(1 << select, len(self._selects)))
            self.idle_cycles = 0
        else:
            if not self.idle_cycles:
                self.simulator.drive(self._selects, _cached_bits(0, len(self._selects)))
            self.idle_cycles += 1
