"""Turn a routine into instructions: schedule its blocks, join them, and leave nothing behind."""

from collections.abc import Callable
from dataclasses import dataclass

from mascon_gen._scheduler import FIRST_SLOT, PLACES, NativeState
from mascon_gen.ir import SCRATCH_SLOT, CodeBlock, Routine, StoragePlace, WordOp
from mascon_gen.pipelines.base import CoreRules
from mascon_gen.schedule import ScheduledOp, Scheduler, StuckError
from mascon_gen.spills import plan_spills
from mascon_gen.tuning import Search

Code = list[ScheduledOp]


@dataclass(frozen=True)
class ScheduledRoutine:
    """A loop ends with its count and its branch. Cycles are modelled, without a branch's delay."""

    routine: Routine
    before: Code
    interlude: Code
    loop: Code
    after: Code
    loop_cycles: int
    other_cycles: int

    @property
    def instructions(self) -> Code:
        return self.before + self.interlude + self.loop + self.after

    def _targets(self) -> set[StoragePlace]:
        return {place for instruction in self.instructions for place in instruction.targets}

    @property
    def registers(self) -> list[int]:
        """Those that it changes."""
        return sorted(place.number for place in self._targets() if not place.on_stack)

    @property
    def slots(self) -> int:
        used = [place.number for place in self._targets() | self.routine.homes if place.on_stack]
        return max(used + self.exposed_slots, default=-1) + 1

    @property
    def exposed_slots(self) -> list[int]:
        """Those whose first contents would meet a share, or be read by a clear."""
        shared = [op.target for op in self.instructions if op.target and op.step.result]
        numbers = {place.number for place in shared if place.on_stack}
        if any(instruction.kind == "clear_load" for instruction in self.instructions):
            numbers.add(SCRATCH_SLOT)
        return sorted(numbers)

    @property
    def loads_shares(self) -> bool:
        return any(instruction.step.result for instruction in self.instructions)


def _pruned(code: Code, works: Callable[[Code], object]) -> Code:
    """Without each clear that it works without."""
    if not works(code):
        raise StuckError
    for number in reversed(range(len(code))):
        if code[number].only_clears and works(trial := code[:number] + code[number + 1 :]):
            code = trial
    return code


class Assembler:
    def __init__(self, core: CoreRules, routine: Routine, registers: int, search: Search) -> None:
        self.core, self.routine, self.search, self.registers = core, routine, search, registers
        self.scheduler = Scheduler(core, routine, registers)
        # No caller holds a share, but any register may have been its last operand.
        self.entry = NativeState()
        self.entry.operand = 2**registers - 1 if core.lingers else 0
        self.entry.stored = 0 if core.last_saved is None else 1 << core.last_saved

    def _passes(self, state: NativeState | None, loop: Code, count: int) -> NativeState | None:
        scheduler, block = self.scheduler, self.routine.loop
        assert block
        for _ in range(count):
            if state and (state := scheduler.run(scheduler.entering(state, block), loop)):
                state = scheduler.aged(state, self.routine.age)
        return state

    def _anchor(self) -> int:
        """A bit for each register that stays public between two passes, for a latch to follow."""
        assert self.routine.loop
        inputs = self.routine.loop.inputs
        taints = {place.number: v.taint for v, place in inputs.items() if not place.on_stack}
        public = [number for number, taint in taints.items() if not taint]
        unused = [number for number in range(self.registers) if number not in taints]
        return sum(1 << number for number in public or unused)

    def _between_passes(self) -> NativeState:
        clean = NativeState()
        anchor = self._anchor()
        if self.core.lingers:
            clean.stored = clean.operand = anchor
        return clean

    def _closed(self, planned: CodeBlock, body: Code) -> Code:
        """With the count and the branch."""
        assert planned.counter
        counter = planned.outputs.get(planned.counter) or next(
            i.target for i in body if i.op and i.op.result is planned.counter
        )
        # An interlude takes less than five instructions for each register.
        length = len(body) + 5 * self.registers if self.routine.interlude else len(body)
        branch = WordOp("branch" if length < self.core.near_branch else "far_branch", None)
        count = WordOp("count", None, immediate=planned.step)
        tested = counter if self.core.reads_fields else None  # ARM branches on the flags
        fixed = self.scheduler.fixed
        return [*body, fixed(count, counter, counter), fixed(branch, None, tested)]

    def loop(self) -> Code:
        scheduler, block, clean = self.scheduler, self.routine.loop, self._between_passes()
        assert block

        def repeats(code: Code) -> bool:
            return self._passes(clean, code, 3) is not None

        planned = plan_spills(block, self.registers - self.search.slack)
        start = scheduler.entering(clean, block)
        *untidy, spotless = scheduler.schedule(planned, start, self.search, self._anchor())
        choices = [_pruned(self._closed(planned, spotless), repeats)]
        closed = (self._closed(planned, body) for body in untidy)
        if fastest := next(filter(repeats, closed), None):
            choices.append(_pruned(fastest, repeats))
        return min(choices, key=scheduler.cycles)

    def _straight(self, block: CodeBlock, state: NativeState, followed: int | None) -> Code:
        search = self.search.outside_loop() if self.routine.loop else self.search
        planned = plan_spills(block, self.registers - search.slack)
        start = self.scheduler.entering(state, block)
        (code,) = self.scheduler.schedule(planned, start, search, followed)
        return code

    def _interlude(self, loop: Code) -> Code:
        if not self.routine.interlude:
            return []
        state = self._passes(self._between_passes(), loop, 2)
        assert state
        # It must leave the slots as they are, so it is not told that they hold shares.
        state.holds = state.holds[:FIRST_SLOT] + [0] * (PLACES - FIRST_SLOT)
        return self._straight(self.routine.interlude, state, self._anchor())

    def _runs_loop(self, before: Code, interlude: Code, loop: Code) -> NativeState | None:
        """The state after the loop, if that is safe both with and without the interlude."""
        scheduler, routine = self.scheduler, self.routine
        start = scheduler.run(scheduler.entering(self.entry, routine.before), before)
        if start and routine.interlude:
            state: NativeState | None = start
            for _ in range(2):
                if state:
                    state = scheduler.run(scheduler.entering(state, routine.interlude), interlude)
                state = self._passes(state, loop, 1)
            if not state:
                return None
        return self._passes(start, loop, 3)

    def function(self) -> ScheduledRoutine:
        routine, scheduler = self.routine, self.scheduler
        if not routine.loop:
            code = self._straight(routine.before, self.entry, None)
            return ScheduledRoutine(routine, code, [], [], [], 0, scheduler.cycles(code))
        loop = self.loop()
        interlude = self._interlude(loop)
        before = _pruned(
            self._straight(routine.before, self.entry, self._anchor()),
            lambda code: self._runs_loop(code, interlude, loop),
        )
        # A core may read the operands of the instructions that follow a taken branch.
        shadow = [scheduler.fixed(WordOp(kind, None)) for kind in self.core.after_branch]
        state = self._runs_loop(before, interlude, loop)
        if not state or not (state := scheduler.run(state, shadow)):
            raise StuckError
        after = shadow + self._straight(routine.after, state, None)
        cycles = scheduler.cycles(loop), scheduler.cycles(before + after)
        return ScheduledRoutine(routine, before, interlude, loop, after, *cycles)
