"""The registers, buses and memory of a core, and each change that a run makes to them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from mascon_tvla.simulate.graph import WORD, Graph, Node, Op

BUSES = ("bus-a", "bus-b", "shifter", "alu", "load-bus", "store-bus")
LOCATIONS = ("registers", *BUSES, "memory")


class NotReplayableError(Exception):
    """The instruction in hand has no one effect for all inputs, or is not modelled."""


@dataclass(frozen=True)
class Change:
    location: str
    old: Node
    new: Node


@dataclass
class Step:
    """One instruction, or one word of a multiple transfer. `stored` is an address written."""

    address: int
    changes: list[Change] = field(default_factory=list)
    stored: int | None = None


class Datapath:
    """A location keeps its value until an instruction drives it again."""

    def __init__(
        self, registers: Sequence[int], read_word: Callable[[int], int], inputs: Sequence[int]
    ) -> None:
        self.graph = Graph()
        self.registers = [self.graph.constant(value) for value in registers]
        self.steps: list[Step] = []
        self._memory = {address: self.graph.input(column) for column, address in enumerate(inputs)}
        self._buses = dict.fromkeys(BUSES, self.graph.zero)
        self._read_word = read_word

    def begin_step(self, address: int) -> None:
        self.steps.append(Step(address))

    def drive(self, bus: str, value: Node) -> None:
        self.steps[-1].changes.append(Change(bus, self._buses[bus], value))
        self._buses[bus] = value

    def write_register(self, number: int, value: Node) -> None:
        self.steps[-1].changes.append(Change("registers", self.registers[number], value))
        self.registers[number] = value

    def public(self, node: Node, role: str) -> int:
        value = self.graph.value(node)
        if value is None:
            raise NotReplayableError(f"{role} depends on the input, which is a leak in itself")
        return value

    def word_at(self, address: int) -> Node:
        if address not in self._memory:
            self._memory[address] = self.graph.constant(self._read_word(address))
        return self._memory[address]

    def load(self, base: Node, offset: Node, address: int, size: int, signed: bool) -> Node:
        graph, shift = self.graph, 8 * (address & 3)
        self._drive_transfer(base, offset, address)
        word = self.word_at(address & ~3)
        self.drive("load-bus", word)
        if shift + 8 * size <= 32:
            return graph.field(word, shift, 8 * size, signed)
        following = self.word_at((address & ~3) + 4)
        self.drive("load-bus", following)
        joined = graph.by(Op.ROR, graph.select(WORD << shift & WORD, word, following), shift)
        return graph.field(joined, 0, 8 * size, signed)

    def store(self, base: Node, data: Node, address: int, size: int) -> None:
        shift = 8 * (address & 3)
        self._drive_transfer(base, data, address)
        self.steps[-1].stored = address
        in_lane = self.graph.by(Op.ROR, data, -shift & 31)
        self.drive("store-bus", in_lane)
        lanes = ((1 << 8 * size) - 1) << shift
        for cell, mask in ((address & ~3, lanes & WORD), ((address & ~3) + 4, lanes >> 32)):
            if mask:
                old = self.word_at(cell)
                self._memory[cell] = self.graph.select(mask, in_lane, old)
                self.steps[-1].changes.append(Change("memory", old, self._memory[cell]))

    def _drive_transfer(self, base: Node, second: Node, address: int) -> None:
        self.drive("bus-a", base)
        self.drive("bus-b", second)
        self.drive("alu", self.graph.constant(address))
