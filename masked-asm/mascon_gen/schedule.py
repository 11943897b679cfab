"""Describe blocks to the native search, which orders them and chooses their registers."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from mascon_gen import _scheduler as native
from mascon_gen._scheduler import FIRST_CELL, FIRST_SLOT, PLACES, NativeState
from mascon_gen.copies import CopyFlow
from mascon_gen.ir import (
    COMMUTATIVE,
    FENCES,
    SCRATCH_SLOT,
    CodeBlock,
    Routine,
    StoragePlace,
    Value,
    WordOp,
    register,
    slot,
)
from mascon_gen.pipelines.base import CLEARS, PASSIVE, TWO_REGISTERS, CoreRules, Exposure
from mascon_gen.taint import PUBLIC, Taint
from mascon_gen.tuning import Search

_NONE = -1
_BITWISE = ("xor", "and", "or", "andn", "not", "move", "clear", "compare")


class StuckError(Exception):
    """No clear can separate two shares in the registers that are left."""


class ScheduledOp(NamedTuple):
    """A source of None is a register that is always public. A store's data is its last source."""

    step: Exposure
    target: StoragePlace | None
    sources: tuple[int | None, int | None]
    op: WordOp | None
    stack_source: int
    numbers: native.NativeInstruction

    @property
    def targets(self) -> list[StoragePlace]:
        """One clear writes two registers."""
        other = self.numbers.other_target
        return list(filter(None, (self.target, None if other == _NONE else register(other))))

    @property
    def kind(self) -> str:
        return self.step.kind

    @property
    def only_clears(self) -> bool:
        return self.kind in CLEARS


def _number(place: StoragePlace | None) -> int:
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
    fence: list[int] = []
    for number, op in enumerate(ops):
        needs = fence + [defined[value] for value in op.arguments if value in defined]
        if op.kind in FENCES:
            needs += reversed(range(number))
            fence = [number]
        if op.in_place:
            needs += [user for user in users[op.arguments[0]] if user != number]
        if op.advance:
            needs += [user for user in users[op.arguments[0]] if user < number]
        if op.cell:
            needs += accesses[op.cell][-1:]
            accesses[op.cell].append(number)
        yield needs


def _chains(
    block: CodeBlock, users: dict[Value, list[int]]
) -> tuple[dict[Value, StoragePlace], dict[Value, int]]:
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


def _bits(places: Iterable[int]) -> int:
    return sum(1 << place for place in places)


def _native_rules(core: CoreRules, routine: Routine) -> native.NativeRules:
    neighbours, width = core.neighbours(), native.NativeWidth.USUAL
    trees = core.read_trees if routine.apart_in_read_trees else ()
    bit_neighbours = core.partners(pair for tree in trees for pair in combinations(tree, 2))
    if core.frames_rely_on_rotation:
        neighbours, bit_neighbours = core.partners(core.side_by_side), neighbours
        width = native.NativeWidth.ONE_BIT
    saved_first, restored_last = core.frame_ends() if core.shares == 2 else ((), ())
    return native.NativeRules(
        core.lingers,
        core.glitches,
        core.loads_stream,
        core.reads_fields,
        core.decodes_late,
        core.isa.numbers,
        list(map(_bits, neighbours)),
        list(map(_bits, bit_neighbours)),
        _bits(core.places(saved_first)),
        _bits(core.places(restored_last)),
        width,
    )


class Scheduler:
    """For the blocks of one routine."""

    def __init__(self, pipeline: CoreRules, routine: Routine, registers: int) -> None:
        self.pipeline, self.registers = pipeline, registers
        circuit, rules = routine.circuit, _native_rules(pipeline, routine)
        slots = [place for place in routine.homes if place.on_stack]
        self._core = native.NativePipeline(circuit.allows, circuit.shares == 2, rules)
        self._first_spare = max(map(_number, slots), default=_number(slot(SCRATCH_SLOT))) + 1
        self._taints = {PUBLIC: 0}
        self._steps: dict[int, Exposure] = {}
        self._cells: dict[str, int] = {}
        self._loop_age, self._has_narrow_words = routine.age, routine.has_narrow_words
        self._age: Callable[[Taint], Taint] | None = None
        self._clears = [
            native.NativeClear(self._step(WordOp(kind, None)), CLEARS[kind], reads)
            for kind, reads in pipeline.clears.items()
        ]

    def _taint(self, taint: Taint) -> int:
        if taint not in self._taints:
            self._taints[taint] = self._core.add_taint(sorted(taint))
        return self._taints[taint]

    def _step(self, op: WordOp, sources: tuple[Taint, ...] = (), if_skipped: Taint = PUBLIC) -> int:
        kind, shift = op.kind, {"": 0, "shl": -op.immediate}.get(op.shift, op.immediate)
        stored = sources[-1] if kind == "store" else PUBLIC
        step = self.pipeline.step(kind, sources, op.result.taint if op.result else stored, shift)
        if self._has_narrow_words:
            self.pipeline.show_narrow_result(step)
        bits = self.pipeline.encoding(op)
        fields = [_NONE if field is None else field for field in bits.fields]
        encoding = native.NativeEncoding(*bits[:5], fields)
        operands, written, values = map(self._taint, (step.operands, step.result, step.values))
        meets, sets, gains = (
            [(latch, self._taint(word)) for latch, word in drives]
            for drives in (step.meets, step.sets, step.gains)
        )
        skipped, last_pass = self._taint(if_skipped), self._taint(self._last_pass(op))
        takes_old = _NONE if step.takes_old is None else step.takes_old
        described = native.NativeStep(
            operands, written, values, skipped, last_pass, meets, sets, gains, takes_old,
            encoding, step.loads, step.stores, kind == "move", kind in TWO_REGISTERS,
            kind in _BITWISE, kind in CLEARS, kind in PASSIVE, kind == "admit_interrupts",
        )  # fmt: skip
        self._steps[number := self._core.add_step(described)] = step
        return number

    def _last_pass(self, op: WordOp) -> Taint:
        """A spill that is planned to overwrite itself needs no clear at the end of a pass."""
        if op.kind != "spill" or not op.result or not self._age:
            return PUBLIC
        old = self._age(op.result.taint)
        return old if self._core.allows(self._taint(old), self._taint(op.result.taint)) else PUBLIC

    def _cell(self, op: WordOp) -> int:
        if op.kind != "store":
            return _NONE
        number = self._cells.setdefault(op.cell, FIRST_CELL + len(self._cells))
        assert number < PLACES
        return number

    def _forms(self, op: WordOp, numbers: dict[Value, int], flow: CopyFlow) -> Iterator[list[int]]:
        orders = [op.arguments]
        if op.kind == "reload":
            orders = [()]
        elif op.kind == "admit_interrupts":
            orders = [() if self.pipeline.isa.mask_register else op.arguments[:1]]
        if op.kind in COMMUTATIVE and not op.shift and not op.in_place:
            orders.append(op.arguments[::-1])
        for read in orders:
            step = self._step(op, tuple(value.taint for value in read), flow.if_skipped(op))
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

    def fixed(
        self, op: WordOp, target: StoragePlace | None = None, source: StoragePlace | None = None
    ) -> ScheduledOp:
        """An instruction on public values that is placed without a search."""
        step = self._step(op, () if op.kind in CLEARS else (PUBLIC,))
        numbers = native.NativeInstruction(step, _number(target), _number(source), _NONE)
        return self._instruction(numbers, [])._replace(op=op)

    def _move(self, value: Value) -> int:
        return self._step(WordOp("move", value, (value,)), (value.taint,))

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
    ) -> Iterator[list[ScheduledOp]]:
        """Schedules, the fastest first. Only a loop's block has several. The last one leaves no
        share but its outputs, in a register, a slot or a latch.

        `followed` has a bit for each register that a latch may still follow then, or is None if
        the function returns.
        """
        self._age = self._loop_age if block.counter else None
        users = _users(block)
        numbers = {value: number for number, value in enumerate(users)}
        home, until = _chains(block, users)
        flow = CopyFlow(block)
        products = {op.product: number for number, op in enumerate(block.ops)}
        values = [
            native.NativeValue(
                users[value],
                _number(block.inputs.get(value)),
                _number(block.outputs.get(value)),
                _number(home.get(value)),
                until[value],
                value.on_stack,
                self._taint(value.taint),
                0 if value.on_stack else self._move(value),
                flow.carriers[value],
                [(user, products[product]) for user, product in flow.products[value]],
            )
            for value in users
        ]
        operations = [
            native.NativeOperation(
                list(self._forms(op, numbers, flow)),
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
        # A public input may be needed again, by a later pass or by the epilogue.
        homes += [_number(place) for value, place in block.inputs.items() if value.taint]
        slots = [number for number in dict.fromkeys(homes) if number >= FIRST_SLOT]
        described = native.NativeBlock(
            values,
            operations,
            self._clears,
            [*slots, *range(self._first_spare, FIRST_CELL)],
            self.registers,
            2**32 - 1 if followed is None else followed,
            self.pipeline.cleared_by_return if followed is None else (),
            search.early_ends and block.counter is not None,
        )
        settings = native.NativeSettings(
            search.beam,
            search.window,
            search.spread,
            search.reserve,
            search.seed,
            search.load_credit,
        )
        if not (found := self._core.schedule(described, start, settings)):
            raise StuckError
        for code in found:
            yield [self._instruction(instruction, block.ops) for instruction in code]
