"""Fit a block into a number of registers, evicting the value that is needed last."""

from collections import defaultdict, deque
from dataclasses import replace

from mascon_gen.ir import COMMUTATIVE, CodeBlock, Product, Value, WordOp

_NEVER = 1 << 30


class TooFewRegistersError(Exception):
    pass


def _with_final_spills(block: CodeBlock) -> tuple[list[WordOp], dict[Value, Value]]:
    """Store each output to its slot once it exists and the slot's input is dead."""
    touched = {v: i for i, op in enumerate(block.ops) for v in op.arguments}
    defined = {op.result: i for i, op in enumerate(block.ops)}
    occupant = {place: value for value, place in block.inputs.items()}
    after: dict[int, list[WordOp]] = defaultdict(list)
    stored = {}
    for value, place in block.outputs.items():
        if place.on_stack:
            stored[value] = Value(value.name, value.taint, on_stack=True)
            vacated = touched.get(occupant[place], -1) if place in occupant else -1
            after[max(defined.get(value, -1), vacated)].append(
                WordOp("spill", stored[value], (value,))
            )
    ops = list(after[-1])
    for index, op in enumerate(block.ops):
        ops += [op, *after[index]]
    return ops, stored


class _Planner:
    def __init__(self, block: CodeBlock, registers: int) -> None:
        self.limit, self.peak = registers, 0
        self.ops, self.stored = _with_final_spills(block)
        self.kept = [value for value, place in block.outputs.items() if not place.on_stack]
        if block.counter and block.counter not in self.kept:
            self.kept.append(block.counter)
        self.uses: dict[Value, deque[int]] = defaultdict(deque)
        for index, op in enumerate(self.ops):
            for value in dict.fromkeys(op.arguments):
                self.uses[value].append(index)
        for value in self.kept:
            self.uses[value].append(len(self.ops))
        self.constants = {op.result: op for op in self.ops if op.kind == "const"}
        self.held = {value: value for value, place in block.inputs.items() if not place.on_stack}
        self.saved = {
            value: Value(value.name, value.taint, on_stack=True)
            for value, place in block.inputs.items()
            if place.on_stack
        }
        self.inputs = {self.saved.get(v, v): place for v, place in block.inputs.items()}
        self.planned: list[WordOp] = []
        self.pinned = block.pinned
        self.fed: dict[Value, set[Product]] = defaultdict(set)  # by the copy in a register

    def _next_use(self, value: Value) -> int:
        return self.uses[value][0] if self.uses[value] else _NEVER

    def _make_room(self, needed: tuple[Value, ...]) -> None:
        self.peak = max(self.peak, len(self.held) + 1)
        while len(self.held) >= self.limit:
            choices = [value for value in self.held if value not in (*needed, *self.pinned)]
            if not choices:
                raise TooFewRegistersError
            self._evict(max(choices, key=self._next_use))

    def _evict(self, victim: Value) -> None:
        copy = self.held.pop(victim)
        # A copy that has fed two products must be the one that lives on: see copies.py.
        must_live_on = len(self.fed.pop(victim, ())) > 1
        if victim in self.constants or (victim in self.saved and not must_live_on):
            return
        self.saved[victim] = Value(victim.name, victim.taint, on_stack=True)
        # Straight after its last use, so that later loads can be grouped.
        uses = [i for i, op in enumerate(self.planned) if copy in (op.result, *op.arguments)]
        spill = WordOp("spill", self.saved[victim], (copy,))
        self.planned.insert(max(uses, default=-1) + 1, spill)

    def _new_copy(self, value: Value, needed: tuple[Value, ...]) -> Value:
        self._make_room(needed)
        copy = Value(value.name, value.taint)
        if value in self.held:
            self.planned.append(WordOp("move", copy, (self.held[value],)))
        elif value in self.constants:
            self.planned.append(replace(self.constants[value], result=copy))
        else:
            self.planned.append(WordOp("reload", copy, (self.saved[value],)))
        return copy

    def _fetch(self, values: tuple[Value, ...], needed: tuple[Value, ...]) -> None:
        for value in values:
            if value not in self.held:
                self.held[value] = self._new_copy(value, needed)

    def _plan(self, op: WordOp) -> None:
        if op.kind == "admit_interrupts":
            for share in [value for value in self.held if value.taint]:
                self._evict(share)
        arguments = op.arguments
        dying = [value for value in dict.fromkeys(arguments) if len(self.uses[value]) == 1]
        if op.in_place and op.kind in COMMUTATIVE:
            arguments = tuple(sorted(arguments, key=lambda v: (v not in dying, v in self.held)))
        if op.in_place and arguments[0] not in dying:
            self._fetch(arguments[1:], arguments)
            copies = (self._new_copy(arguments[0], arguments), *map(self.held.get, arguments[1:]))
        else:
            self._fetch(arguments, arguments)
            copies = tuple(self.held[value] for value in arguments)
        for value in dict.fromkeys(arguments):
            self.uses[value].popleft()
            if op.product and value in self.held:
                self.fed[value].add(op.product)
        for value in dying:
            del self.held[value]
        if op.result and op.kind == "spill":
            self.saved.setdefault(arguments[0], op.result)
        elif op.result:
            self._make_room(arguments)
            self.held[op.result] = op.result
        self.planned.append(replace(op, arguments=tuple(copy for copy in copies if copy)))

    def run(self, block: CodeBlock) -> CodeBlock:
        for op in self.ops:
            if op.result not in self.constants:
                self._plan(op)
        self._fetch(tuple(self.kept), tuple(self.kept))
        outputs = {
            self.stored[value] if place.on_stack else self.held[value]: place
            for value, place in block.outputs.items()
        }
        counter = block.counter and self.held[block.counter]
        return replace(
            block, ops=self.planned, inputs=self.inputs, outputs=outputs, counter=counter
        )


def plan_spills(block: CodeBlock, registers: int) -> CodeBlock:
    """`block` with the spills, reloads and copies that let it run in order in `registers`."""
    return _Planner(block, registers).run(block)


def registers_needed(block: CodeBlock) -> int:
    """For `block` to run in order without an eviction."""
    planner = _Planner(block, _NEVER)
    planner.run(block)
    return planner.peak
