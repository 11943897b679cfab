"""Describe blocks to the native search, which orders them and chooses their registers."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from mascon_gen import _scheduler as native
from mascon_gen._scheduler import FIRST_CELL, FIRST_SLOT, PLACES, NativeState
from mascon_gen.circuit import Circuit
from mascon_gen.ir import (
    COMMUTATIVE,
    SCRATCH_SLOT,
    CodeBlock,
    Location,
    Value,
    WordOp,
    register,
    slot,
)
from mascon_gen.pipelines.base import CLEARS, TWO_REGISTERS, CoreRules, Exposure
from mascon_gen.taint import PUBLIC, Taint
from mascon_gen.tuning import Search

_NONE = -1
_BITWISE = ("xor", "and", "or", "andn", "not", "move", "clear", "compare")


class StuckError(Exception):
    """No clear can separate two shares in the registers that are left."""


class ScheduledOp(NamedTuple):
    """A source of None is a register that is always public. A store's data is its last source."""

    step: Exposure
    target: Location | None
    sources: tuple[int | None, int | None]
    op: WordOp | None
    stack_source: int
    numbers: native.NativeInstruction

    @property
    def kind(self) -> str:
        return self.step.kind

    @property
    def only_clears(self) -> bool:
        return self.kind in CLEARS


def _number(place: Location | None) -> int:
    if place is None:
        return _NONE
    return FIRST_SLOT + place.number if place.on_stack else place.number


def _users(block: CodeBlock) -> dict[Value, list[int]]:
    users: dict[Value, list[int]] = {value: [] for value in block.inputs}
    for number, op in enumerate(block.ops):
        for value in dict.fromkeys(op.arguments):
            users[value].append(number)
        if op.result:
            users[op.result] = []
    for value in dict.fromkeys(filter(None, (*block.outputs, block.counter))):
        users[value].append(len(block.ops))
    return users


def _dependencies(ops: list[WordOp], users: dict[Value, list[int]]) -> Iterator[list[int]]:
    defined = {op.result: number for number, op in enumerate(ops)}
    accesses: dict[str, list[int]] = defaultdict(list)
    for number, op in enumerate(ops):
        needs = [defined[value] for value in op.arguments if value in defined]
        if op.in_place:
            needs += [user for user in users[op.arguments[0]] if user != number]
        if op.cell:
            needs += accesses[op.cell][-1:]
            accesses[op.cell].append(number)
        yield needs


def _chains(
    block: CodeBlock, users: dict[Value, list[int]]
) -> tuple[dict[Value, Location], dict[Value, int]]:
    """A value that is updated in place inherits its successor's home and lifetime."""
    home = dict(block.outputs)
    until = {value: max(numbers, default=0) for value, numbers in users.items()}
    for number, op in reversed(list(enumerate(block.ops))):
        if op.result and op.arguments and op.kind not in ("spill", "reload", "load"):
            first = op.arguments[0]
            if until[first] == number:
                until[first] = until[op.result]
                if op.result in home:
                    home[first] = home[op.result]
    return home, until


class Scheduler:
    """For the blocks of one routine."""

    def __init__(
        self, pipeline: CoreRules, circuit: Circuit, registers: int, slots: Iterable[Location]
    ) -> None:
        self.pipeline, self.registers = pipeline, registers
        rules = native.NativeRules(pipeline.lingers, pipeline.glitches, pipeline.loads_stream)
        self._core = native.NativePipeline(circuit.allows, circuit.shares == 2, rules)
        self._first_spare = max(map(_number, slots), default=_number(slot(SCRATCH_SLOT))) + 1
        self._taints = {PUBLIC: 0}
        self._steps: dict[int, Exposure] = {}
        self._cells: dict[str, int] = {}
        self._clears = [
            native.NativeClear(self._step(kind), CLEARS[kind], reads)
            for kind, reads in pipeline.clears.items()
        ]

    def _taint(self, taint: Taint) -> int:
        if taint not in self._taints:
            self._taints[taint] = self._core.add_taint(sorted(taint))
        return self._taints[taint]

    def _step(
        self, kind: str, sources: tuple[Taint, ...] = (), result: Taint = PUBLIC, shift: int = 0
    ) -> int:
        step = self.pipeline.step(kind, sources, result, shift)
        operands, written, values = map(self._taint, (step.operands, step.result, step.values))
        meets, sets, gains = (
            [(latch, self._taint(word)) for latch, word in drives]
            for drives in (step.meets, step.sets, step.gains)
        )
        takes_old = _NONE if step.takes_old is None else step.takes_old
        described = native.NativeStep(
            operands, written, values, meets, sets, gains, takes_old, step.loads, step.stores,
            kind == "move", kind in TWO_REGISTERS, kind in _BITWISE, kind in CLEARS,
        )  # fmt: skip
        self._steps[number := self._core.add_step(described)] = step
        return number

    def _cell(self, op: WordOp) -> int:
        if op.kind != "store":
            return _NONE
        number = self._cells.setdefault(op.cell, FIRST_CELL + len(self._cells))
        assert number < PLACES
        return number

    def _forms(self, op: WordOp, numbers: dict[Value, int]) -> Iterator[list[int]]:
        orders = [() if op.kind == "reload" else op.arguments]
        if op.kind in COMMUTATIVE and not op.shift and not op.in_place:
            orders.append(op.arguments[::-1])
        written = op.result or op.arguments[-1]
        shift = {"": 0, "shl": -op.immediate}.get(op.shift, op.immediate)
        for read in orders:
            step = self._step(op.kind, tuple(value.taint for value in read), written.taint, shift)
            sources = [numbers[value] for value in read]
            if op.kind == "spill":
                sources.insert(0, _NONE)  # its base is the stack pointer
            yield [step, *sources, _NONE, _NONE][:3]

    def entering(self, state: NativeState, block: CodeBlock) -> NativeState:
        """With the block's inputs, and what memory holds beforehand."""
        state, holds = NativeState(state), state.holds
        for value, place in block.inputs.items():
            holds[_number(place)] = self._taint(value.taint)
        for op in block.ops:
            if op.kind == "store":
                holds[self._cell(op)] = self._taint(block.cells.get(op.cell, PUBLIC))
        state.holds = holds
        return state

    def aged(self, state: NativeState, age: Callable[[Taint], Taint]) -> NativeState:
        taints = list(self._taints)
        return self._core.aged(state, lambda number: self._taint(age(taints[number])))

    def run(self, state: NativeState, code: Sequence[ScheduledOp]) -> NativeState | None:
        """The state afterwards, or None if shares meet on the way."""
        return self._core.run(state, [instruction.numbers for instruction in code])

    def cycles(self, code: Sequence[ScheduledOp]) -> int:
        steps = [instruction.numbers.step for instruction in code]
        return sum(map(self._core.cycles, [0, *steps], steps))

    def repeat(self, counter: int, step: int) -> ScheduledOp:
        """The count and the branch that end a loop."""
        numbers = native.NativeInstruction(self._step("repeat", (PUBLIC,)), counter, counter)
        return self._instruction(numbers, [])._replace(op=WordOp("repeat", None, immediate=step))

    def _instruction(self, numbers: native.NativeInstruction, ops: list[WordOp]) -> ScheduledOp:
        target = numbers.target
        place = register(target) if target < FIRST_SLOT else slot(target - FIRST_SLOT)
        first, second = (None if n == _NONE else n for n in (numbers.first, numbers.second))
        return ScheduledOp(
            self._steps[numbers.step],
            place if 0 <= target < FIRST_CELL else None,
            (first, second),
            None if numbers.operation == _NONE else ops[numbers.operation],
            numbers.from_slot - FIRST_SLOT,
            numbers,
        )

    def schedule(
        self, block: CodeBlock, start: NativeState, search: Search, followed: int | None
    ) -> list[ScheduledOp]:
        """Code that leaves no share but its outputs, in a register, a slot or a latch.

        `followed` has a bit for each register that a latch may still follow then, or is None if
        the function returns.
        """
        users = _users(block)
        numbers = {value: number for number, value in enumerate(users)}
        home, until = _chains(block, users)
        values = [
            native.NativeValue(
                users[value],
                _number(block.inputs.get(value)),
                _number(block.outputs.get(value)),
                _number(home.get(value)),
                until[value],
                value.on_stack,
                self._taint(value.taint),
                self._step("move", (value.taint,), value.taint) if value in block.outputs else 0,
            )
            for value in users
        ]
        operations = [
            native.NativeOperation(
                list(self._forms(op, numbers)),
                [numbers[value] for value in dict.fromkeys(op.arguments)],
                needs,
                numbers[op.result] if op.result else _NONE,
                self._cell(op),
                op.in_place,
            )
            for op, needs in zip(block.ops, _dependencies(block.ops, users), strict=True)
        ]
        homes = [
            _number(block.outputs[op.result]) for op in block.ops if op.result in block.outputs
        ]
        homes += map(_number, block.inputs.values())
        slots = [number for number in dict.fromkeys(homes) if number >= FIRST_SLOT]
        described = native.NativeBlock(
            values,
            operations,
            self._clears,
            [*slots, *range(self._first_spare, FIRST_CELL)],
            self.registers,
            2**32 - 1 if followed is None else followed,
            self.pipeline.cleared_by_return if followed is None else (),
        )
        settings = native.NativeSettings(
            search.beam,
            search.window,
            search.spread,
            search.reserve,
            search.seed,
            search.load_credit,
        )
        if (code := self._core.schedule(described, start, settings)) is None:
            raise StuckError
        return [self._instruction(instruction, block.ops) for instruction in code]
