"""Turn a routine into instructions: schedule its blocks, join them, and leave nothing behind."""

from collections.abc import Callable
from dataclasses import dataclass

from mascon_gen._scheduler import NativeState
from mascon_gen.ir import CodeBlock, Location, Routine
from mascon_gen.pipelines.base import CoreRules
from mascon_gen.schedule import ScheduledOp, Scheduler, StuckError
from mascon_gen.spills import plan_spills
from mascon_gen.tuning import Search

Code = list[ScheduledOp]


@dataclass(frozen=True)
class ScheduledRoutine:
    """The last instruction of a loop is a `repeat`. Cycles are modelled, without that branch."""

    routine: Routine
    before: Code
    loop: Code
    after: Code
    loop_cycles: int
    other_cycles: int

    @property
    def instructions(self) -> Code:
        return self.before + self.loop + self.after

    def _targets(self) -> set[Location]:
        return {instruction.target for instruction in self.instructions if instruction.target}

    @property
    def registers(self) -> list[int]:
        return sorted(place.number for place in self._targets() if not place.on_stack)

    @property
    def slots(self) -> int:
        return max((place.number + 1 for place in self._targets() if place.on_stack), default=0)


def _pruned(code: Code, works: Callable[[Code], object]) -> Code:
    """Without each clear that it works without."""
    if not works(code):
        raise StuckError
    for number in reversed(range(len(code))):
        if code[number].only_clears and works(trial := code[:number] + code[number + 1 :]):
            code = trial
    return code


class Assembler:
    def __init__(
        self, pipeline: CoreRules, routine: Routine, registers: int, search: Search
    ) -> None:
        self.routine, self.search, self.registers = routine, search, registers
        homes = [place for place in routine.homes if place.on_stack]
        self.scheduler = Scheduler(pipeline, routine.circuit, registers, homes)
        # No caller holds a share, but any register may have been its last operand.
        self.entry = NativeState()
        self.entry.operand = 2**registers - 1 if pipeline.lingers else 0
        self.entry.stored = 0 if pipeline.last_saved is None else 1 << pipeline.last_saved

    def _passes(self, state: NativeState | None, loop: Code, count: int) -> NativeState | None:
        scheduler, block = self.scheduler, self.routine.loop
        assert block
        for _ in range(count):
            if state and (state := scheduler.run(scheduler.entering(state, block), loop)):
                state = scheduler.aged(state, self.routine.age)
        return state

    def _anchor(self, block: CodeBlock) -> int:
        """A bit for each register that stays public between two passes, for a latch to follow."""
        taints = {p.number: value.taint for value, p in block.inputs.items() if not p.on_stack}
        unused = [number for number in range(self.registers) if number not in taints]
        return sum(1 << number for number in [n for n in taints if not taints[n]] or unused[:1])

    def loop(self) -> Code:
        scheduler, block = self.scheduler, self.routine.loop
        assert block
        clean = NativeState()
        clean.stored = clean.operand = anchor = self._anchor(block)
        planned = plan_spills(block, self.registers - self.search.slack)
        body = scheduler.schedule(planned, scheduler.entering(clean, block), self.search, anchor)
        assert planned.counter
        counter = planned.outputs.get(planned.counter) or next(
            i.target for i in body if i.op and i.op.result is planned.counter
        )
        assert counter
        repeat = scheduler.repeat(counter.number, block.step)
        return _pruned([*body, repeat], lambda code: self._passes(clean, code, 3))

    def _straight(self, block: CodeBlock, state: NativeState, followed: int | None) -> Code:
        search = self.search.outside_loop() if self.routine.loop else self.search
        planned = plan_spills(block, self.registers - search.slack)
        return self.scheduler.schedule(planned, state, search, followed)

    def function(self) -> ScheduledRoutine:
        routine, scheduler = self.routine, self.scheduler
        state: NativeState | None = self.entry
        before, loop, last = Code(), Code(), routine.before
        if routine.loop:
            loop, last = self.loop(), routine.after
            start = scheduler.entering(self.entry, routine.before)
            before = _pruned(
                self._straight(routine.before, start, self._anchor(routine.loop)),
                lambda code: self._passes(scheduler.run(start, code), loop, 3),
            )
            state = self._passes(scheduler.run(start, before), loop, 2)
        assert state
        after = self._straight(last, scheduler.entering(state, last), None)
        cycles = scheduler.cycles(loop), scheduler.cycles(before + after)
        return ScheduledRoutine(routine, before, loop, after, *cycles)
