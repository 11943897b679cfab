"""Instructions with their registers chosen, and the state of a core that runs them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mascon_gen import leakage
from mascon_gen.ir import SCRATCH_SLOT, Op, Place, register, slot
from mascon_gen.isa import Isa
from mascon_gen.leakage import Exposure, Pipeline, Probes, exposure
from mascon_gen.taint import PUBLIC, Oracle, Taint

Location = Place | str  # a string names a cell behind a pointer


class Instruction(NamedTuple):
    """Beyond the operations of `Op`, these kinds only keep shares apart:

    clear          drive the buses with public values, and write one to `target`, if any
    clear_shifter  shift a public value
    clear_load     load a public value
    clear_store    store a public value over `target`; `op` gives a cell's address
    """

    kind: str
    shown: Exposure
    target: Location | None = None
    sources: tuple[int, ...] = ()
    op: Op | None = None
    stack_source: int = SCRATCH_SLOT

    @property
    def only_clears(self) -> bool:
        return self.kind.startswith("clear") or self.kind == "forget"


@dataclass(frozen=True)
class State:
    """`holds` has the places and cells that are not public."""

    holds: dict[Location, Taint]
    pipeline: Pipeline

    def aged(self, age: Callable[[Taint], Taint]) -> "State":
        pipeline = self.pipeline._replace(
            buses=tuple(map(age, self.pipeline.buses)),
            operands=age(self.pipeline.operands),
            overwritten=age(self.pipeline.overwritten),
        )
        holds = {place: age(t) for place, t in self.holds.items() if isinstance(place, Place)}
        return State(dict(holds.items()), pipeline)

    def holding(self, values: Iterable[tuple[Location, Taint]]) -> "State":
        holds = self.holds | dict(values)
        return replace(self, holds={place: taint for place, taint in holds.items() if taint})


CLEAN = State({}, Pipeline())


class Core:
    def __init__(self, isa: Isa, oracle: Oracle, registers: int) -> None:
        self.isa = isa
        self.oracle = oracle
        self.registers = [register(number) for number in range(registers)]
        self.probes = Probes(isa, oracle)
        self._clears = {
            kind: exposure(isa, kind)
            for kind in ("clear", "clear_shifter", "clear_load", "clear_store")
        }

    def permits(self, state: State, instruction: Instruction) -> bool:
        holds, shown = state.holds, instruction.shown
        old = holds.get(instruction.target, PUBLIC) if instruction.target else PUBLIC
        if instruction.only_clears and any(register(n) in holds for n in instruction.sources):
            return False
        return self.probes.buses_allow(state.pipeline, shown) and self.probes.overwrite_allowed(
            state.pipeline, shown, old, instruction.sources
        )

    def execute(self, state: State, instruction: Instruction) -> State:
        holds, target, shown = state.holds, instruction.target, instruction.shown
        old, written = PUBLIC, None
        if target:
            holds = dict(holds)
            old = holds.pop(target, PUBLIC)
            if shown.result:
                holds[target] = shown.result
            if isinstance(target, Place) and not target.on_stack:
                written = target.number
        return State(holds, leakage.advance(state.pipeline, shown, old, written))

    def run(self, state: State, instructions: Iterable[Instruction]) -> State | None:
        """The state afterwards, or None if shares meet on the way."""
        for instruction in instructions:
            if not self.permits(state, instruction):
                return None
            state = self.execute(state, instruction)
        return state

    def clear(self, target: Place | None = None) -> Instruction:
        return Instruction("clear", self._clears["clear"], target)

    def clear_load(self, free: Place) -> list[Instruction]:
        return [Instruction("clear_load", self._clears["clear_load"], free)]

    def clear_shifter(self, free: Place) -> list[Instruction]:
        shown = self._clears["clear_shifter"]
        if self.isa.two_address:
            return [self.clear(free), Instruction("clear_shifter", shown, free, (free.number,))]
        return [Instruction("clear_shifter", shown)] if self.isa.riscv else [self.clear()]

    def clear_store(
        self, free: Place | None, target: Location | None = None, like: Instruction | None = None
    ) -> list[Instruction]:
        """Overwrite a slot, or the cell that the store `like` writes. ARMv6-M needs `free`."""
        base = like.sources[:1] if like and isinstance(target, str) else ()
        store = Instruction(
            "clear_store",
            self._clears["clear_store"],
            target or slot(SCRATCH_SLOT),
            base,
            like.op if like and base else None,
        )
        if not self.isa.two_address:
            return [store]
        return [self.clear(free), store._replace(sources=(*base, free.number))] if free else []

    def _remedies(
        self, state: State, instruction: Instruction, free: Sequence[Place]
    ) -> Iterator[list[Instruction]]:
        target, shown = instruction.target, instruction.shown
        own = [target] if isinstance(target, Place) and target in free else []
        others = sorted((r for r in free if r != target), key=lambda r: r not in state.holds)
        spare = next(iter(own + others), None)
        # Clearing a stale register separates two instructions as well as doing nothing does.
        pauses = [[self.clear(r)] for r in others[:2] if r in state.holds] + [[self.clear()]]
        yield from pauses
        specific = [[self.clear(r)] for r in own]
        if shown.stores:
            specific.append(self.clear_store(spare, target, instruction))
        elif shown.loads and spare:
            specific.append(self.clear_load(spare))
        elif instruction.kind in leakage.SHIFTS and (spare or not self.isa.two_address):
            specific.append(self.clear_shifter(spare or register(0)))
        if len(specific) == 2:
            specific.append(specific[0] + specific[1])
        yield from specific
        for remedy in specific:
            for pause in pauses:
                yield remedy + pause
                yield pause + remedy
        for remedy in specific:
            yield [self.clear(), *remedy, self.clear()]

    def safely(
        self, state: State, instruction: Instruction, free: Sequence[Place]
    ) -> list[Instruction] | None:
        """`instruction`, after the fewest clears that it needs. They may use `free` registers."""
        if self.permits(state, instruction):
            return [instruction]
        for remedy in sorted(self._remedies(state, instruction, free), key=len):
            if self.run(state, [*remedy, instruction]):
                return [*remedy, instruction]
        return None
