"""Turn a routine into instructions: schedule its blocks, join them, and leave nothing behind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mascon_gen import leakage
from mascon_gen.core import CLEAN, Core, Instruction, State
from mascon_gen.ir import SCRATCH_SLOT, Block, Op, Place, Routine, Value
from mascon_gen.isa import Isa
from mascon_gen.leakage import exposure
from mascon_gen.schedule import Scheduler, StuckError
from mascon_gen.spills import plan_spills
from mascon_gen.taint import Oracle
from mascon_gen.tuning import Search


@dataclass(frozen=True)
class Function:
    """The last instruction of a loop is a `repeat`."""

    routine: Routine
    before: list[Instruction]
    loop: list[Instruction]
    after: list[Instruction]

    def _targets(self) -> set[Place]:
        targets = (i.target for i in (*self.before, *self.loop, *self.after))
        return {target for target in targets if isinstance(target, Place)}

    @property
    def registers(self) -> list[int]:
        return sorted(place.number for place in self._targets() if not place.on_stack)

    @property
    def slots(self) -> int:
        return max((place.number + 1 for place in self._targets() if place.on_stack), default=0)


def _entering(state: State, block: Block) -> State:
    inputs = [(place, value.taint) for value, place in block.inputs.items()]
    return state.holding([*inputs, *block.cells.items()])


class _Assembler:
    def __init__(self, isa: Isa, routine: Routine, registers: int, search: Search) -> None:
        self.routine, self.search = routine, search
        self.core = Core(isa, Oracle(routine.circuit), registers)
        blocks = filter(None, (routine.before, routine.loop, routine.after))
        homes = [p for b in blocks for p in (*b.inputs.values(), *b.outputs.values()) if p.on_stack]
        self.first_spare_slot = max((p.number for p in homes), default=SCRATCH_SLOT) + 1

    def _run(self, state: State, instructions: Sequence[Instruction]) -> State:
        result = self.core.run(state, instructions)
        if result is None:
            raise StuckError
        return result

    def _free(self, live: set[Place]) -> list[Place]:
        return [place for place in self.core.registers if place not in live]

    def _append(
        self, code: list[Instruction], state: State, new: Sequence[Instruction], live: set[Place]
    ) -> State:
        for instruction in new:
            safe = self.core.safely(state, instruction, self._free(live))
            if safe is None:
                raise StuckError
            code += safe
            state = self._run(state, safe)
        return state

    def _schedule(
        self, block: Block, start: State, search: Search
    ) -> tuple[list[Instruction], set[Place], Place | None]:
        """The instructions, the places that are live after them, and the loop counter's."""
        block = plan_spills(block, len(self.core.registers) - search.slack)
        code, places = Scheduler(self.core, block, search, self.first_spare_slot).run(start)
        self._move_home(code, self._run(start, code), block.outputs, places)
        return code, set(places.values()), places[block.counter] if block.counter else None

    def _move_home(
        self,
        code: list[Instruction],
        state: State,
        homes: dict[Value, Place],
        places: dict[Value, Place],
    ) -> None:
        while astray := [value for value, home in homes.items() if places[value] != home]:
            live = set(places.values())
            value = next((value for value in astray if homes[value] not in live), None)
            if value:
                target = homes[value]
            else:
                value = next(v for v, place in places.items() if place == homes[astray[0]])
                if not self._free(live):
                    raise StuckError
                target = self._free(live)[0]
            shown = exposure(self.core.isa, "move", (value.taint,), value.taint)
            move = Instruction("move", shown, target, (places[value].number,), Op("move", value))
            state = self._append(code, state, [move], live)
            places[value] = target

    def _clean_up(self, state: State, live: set[Place], registers: int) -> list[Instruction]:
        """Clear stale slots, every bus, and the stale ones among the first `registers`."""
        core, code = self.core, list[Instruction]()
        spare = next(iter(self._free(live)), None)
        stale = sorted(p for p in state.holds if isinstance(p, Place) and p not in live)
        new = [core.clear(p) for p in stale if not p.on_stack and p.number < registers]
        for place in stale:
            new += core.clear_store(spare, place) if place.on_stack else []
        new += core.clear_store(spare)
        if spare:
            new += core.clear_shifter(spare) + core.clear_load(spare)
        self._append(code, state, [*new, core.clear()], live)
        return code

    def _prune(
        self, start: State, code: list[Instruction], acceptable: Callable[[State], bool]
    ) -> list[Instruction]:
        """Drop each clear without which no shares meet and the final state is acceptable."""
        code, states = list(code), [start]
        for instruction in code:
            states.append(self.core.execute(states[-1], instruction))
        for number in reversed(range(len(code))):
            if not code[number].only_clears:
                continue
            trial = [states[number]]
            for later, known in zip(code[number + 1 :], states[number + 2 :], strict=True):
                if not self.core.permits(trial[-1], later):
                    break
                trial.append(self.core.execute(trial[-1], later))
                if trial[-1] == known:
                    trial += states[number + len(trial) + 1 :]
                    break
            if number + len(trial) == len(code) and (
                trial[-1] == states[-1] or acceptable(trial[-1])
            ):
                del code[number]
                states[number:] = trial
        return code

    def _loop(self, loop: Block) -> list[Instruction]:
        core, start = self.core, _entering(CLEAN, loop)
        body, live, counter = self._schedule(loop, start, self.search)
        assert counter
        body = self._prune(start, body, lambda _: False)
        state = self._run(start, body)
        tail = self._clean_up(state, live, len(core.registers))
        op = Op("repeat", None, immediate=loop.step)
        tail.append(
            Instruction("repeat", exposure(core.isa, "addi"), counter, (counter.number,), op)
        )

        def repeats(end: State) -> bool:
            again = self._run(end, tail[-1:]).aged(self.routine.age)
            return core.run(_entering(again, loop), body + tail[:-1]) is not None

        # The clean-up relies on nothing that an earlier pass left, so it can be pruned alone.
        tail[:-1] = self._prune(state, tail[:-1], repeats)
        return body + tail

    def _is_spotless(self, state: State, live: set[Place]) -> bool:
        isa = self.core.isa
        buses = list(state.pipeline.buses)
        if not isa.riscv:  # ARM functions return by popping registers
            del buses[leakage.LOAD_BUS]
        stale = (p for p in state.holds if isinstance(p, Place) and p not in live)
        return not (
            any(buses)
            or state.pipeline.operands
            or any(place.on_stack or place.number < isa.scratch for place in stale)
        )

    def function(self) -> Function:
        routine, core = self.routine, self.core
        plain = self.search.outside_loop() if routine.loop else self.search
        state = _entering(CLEAN, routine.before)
        before, live, _ = self._schedule(routine.before, state, plain)
        loop, after = list[Instruction](), list[Instruction]()
        if block := routine.loop:
            loop = self._loop(block)
            before += self._clean_up(self._run(state, before), live, len(core.registers))
            before = self._prune(
                state, before, lambda end: core.run(_entering(end, block), loop) is not None
            )
            state = self._run(state, before)
            for _ in range(2):
                state = self._run(_entering(state, block), loop).aged(routine.age)
            state = _entering(state, routine.after)
            after, live, _ = self._schedule(routine.after, state, plain)
        else:
            before, after = [], before
        after += self._clean_up(self._run(state, after), live, core.isa.scratch)
        after = self._prune(state, after, lambda end: self._is_spotless(end, live))
        if not self._is_spotless(self._run(state, after), live):
            raise StuckError
        return Function(routine, before, loop, after)


def assemble(isa: Isa, routine: Routine, registers: int, search: Search) -> Function:
    return _Assembler(isa, routine, registers, search).function()
