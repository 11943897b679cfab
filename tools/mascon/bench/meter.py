"""Counting what one call executes."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import unicorn

from mascon.bench.cycles import CYCLE_MODELS, CostKind, kind_of
from mascon.binary.elf import Elf
from mascon.emulator import Machine
from mascon.errors import MasconError
from mascon.isa.disassembly import Instruction
from mascon.targets import get_target

INSTRUCTION_LIMIT = 50_000_000
_MAX_REQUEST_BYTES = 1 << 16
_PAINT = b"\xa5\x5a\xc3\x3c"

Block = tuple[int, int]
"""The address and size of a run of instructions that the emulator executes as one."""


@dataclass
class Count:
    instructions: int = 0
    cycles: int = 0
    random_bytes: int = 0
    stack_bytes: int = 0
    cycles_by_function: Counter[str] = field(default_factory=Counter)
    cycles_by_kind: Counter[CostKind] = field(default_factory=Counter)


class Meter:
    """A machine that counts. It stands in for `randombytes`, `malloc` and `free`, which therefore
    cost nothing and need no hardware or heap."""

    def __init__(self, elf: Elf, target: str | None = None) -> None:
        self.machine = Machine(elf, target)
        self.target = get_target(self.machine.target)
        self.model = CYCLE_MODELS[str(self.target.cycle_model)]
        self._elf = elf
        self._random = random.Random(0)
        self._code = [range(s.address, s.end) for s in elf.segments if s.executable]
        self._stand_ins: dict[int, Callable[[], int]] = {
            elf.symbols[name].address: function
            for name, function in (
                ("randombytes", self._randombytes),
                ("malloc", lambda: self.machine.allocate(self._request(0))),
                ("free", lambda: 0),
            )
            if name in elf.symbols
        }
        self._costs: dict[tuple[Block, bool, bool], Count] = {}
        self._reset(())
        self.machine.cpu.hook_add(unicorn.UC_HOOK_BLOCK, self._on_block)

    def call(self, function: str, *arguments: int, within: Iterable[str] = ()) -> tuple[int, Count]:
        """The result and the count of a call. If it reaches one of the functions `within`, only
        the first such call is counted."""
        symbols = self._elf.symbols
        self._reset([symbols[name].address for name in within if name in symbols])
        result = self.machine.call(function, *arguments, limit=INSTRUCTION_LIMIT)
        if self._counting:
            self._stop()
        return result, self._total()

    def _reset(self, inner_entries: Iterable[int]) -> None:
        self._inner_entries = set(inner_entries)
        self._started = self._counting = False

    def _start(self) -> None:
        self._started = self._counting = True
        self._trace: list[Block] = []
        self._random_bytes = 0
        self._return_address = self._link() & ~1
        self._stack = range(self.machine.stack.start, self.machine.register("sp"))
        self.machine.write(self._stack.start, _PAINT * (len(self._stack) // 4))

    def _stop(self) -> None:
        self._counting = False
        words = memoryview(self.machine.read(self._stack.start, len(self._stack))).cast("I")
        paint = memoryview(_PAINT).cast("I")[0]
        untouched = next((i for i, word in enumerate(words) if word != paint), len(words))
        self._stack_bytes = 4 * (len(words) - untouched)

    def _on_block(self, _cpu: Any, address: int, size: int, _data: None) -> None:
        if address in self._stand_ins:
            self.machine.set_register(
                "a0" if self.target.is_riscv else "r0", self._stand_ins[address]()
            )
            self.machine.set_register("pc", self._link())
            return
        if address in self._inner_entries:
            self._inner_entries.clear()
            self._start()
        elif not self._started:
            self._start()
        elif self._counting and address == self._return_address:
            self._stop()
        if self._counting:
            self._trace.append((address, size))

    def _link(self) -> int:
        return self.machine.register("ra" if self.target.is_riscv else "lr")

    def _argument(self, index: int) -> int:
        return self.machine.register(f"{'a' if self.target.is_riscv else 'r'}{index}")

    def _request(self, index: int) -> int:
        size = self._argument(index)
        if size > _MAX_REQUEST_BYTES:
            raise MasconError(
                f"{self._elf.path.name} asks malloc or randombytes for {size:,} bytes; "
                "as in eBACS, randombytes must take (unsigned char *, unsigned long long)"
            )
        return size

    def _randombytes(self) -> int:
        size = self._request(1 if self.target.is_riscv else 2)  # ARM aligns a 64-bit argument.
        self.machine.write(self._argument(0), self._random.randbytes(size))
        if self._counting:
            self._random_bytes += size
        return 0

    def _total(self) -> Count:
        # The emulator runs Zbb instructions in stubs that are no part of the program.
        foreign = {b for b in set(self._trace) if not any(b[0] in code for code in self._code)}
        trace = [block for block in self._trace if block not in foreign]
        visits = Counter(zip([None, *trace], trace, [*trace[1:], None], strict=False))
        total = Count(random_bytes=self._random_bytes, stack_bytes=self._stack_bytes)
        for (before, block, after), times in visits.items():
            cost = self._cost(block, self._ends_in_load(before), self._branched(block, after))
            total.instructions += times * cost.instructions
            total.cycles += times * cost.cycles
            for name, cycles in cost.cycles_by_function.items():
                total.cycles_by_function[name] += times * cycles
            for kind, cycles in cost.cycles_by_kind.items():
                total.cycles_by_kind[kind] += times * cycles
        return total

    def _instructions(self, block: Block) -> Iterator[Instruction]:
        address, size = block
        while address < block[0] + size:
            instruction = self._elf.instruction_at(address)
            address += instruction.size
            yield instruction
            if instruction.mnemonic in ("cm.popret", "cm.popretz"):
                return  # Unicorn does not know that the block ends here.

    def _last(self, block: Block) -> Instruction:
        return [*self._instructions(block)][-1]

    def _ends_in_load(self, block: Block | None) -> bool:
        if block is None:
            return False
        return kind_of(self._last(block), self.machine.target) is CostKind.LOAD

    def _branched(self, block: Block, after: Block | None) -> bool:
        # A call of a stand-in comes straight back.
        is_call = self._last(block).mnemonic in ("bl", "blx")
        return is_call or after is None or after[0] != block[0] + block[1]

    def _cost(self, block: Block, after_load: bool, branched: bool) -> Count:
        key = block, after_load, branched
        if key not in self._costs:
            count = self._costs[key] = Count()
            instructions = [*self._instructions(block)]
            for instruction in instructions:
                kind = kind_of(instruction, self.machine.target)
                taken = branched and instruction is instructions[-1]
                cycles = self.model.cost(instruction, kind, after_load, taken)
                after_load = kind is CostKind.LOAD
                count.instructions += 1
                count.cycles += cycles
                count.cycles_by_kind[kind] += cycles
            function = self._elf.symbol_at(block[0])
            count.cycles_by_function[function.name if function else hex(block[0])] = count.cycles
        return self._costs[key]
