"""Order a block and choose its registers so that shares never meet, by beam search."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mascon_gen.core import Core, Instruction, State
from mascon_gen.ir import COMMUTATIVE, Block, Op, Place, Value, slot
from mascon_gen.leakage import Exposure, exposure
from mascon_gen.tuning import Search

_NEVER = 1 << 30


class StuckError(Exception):
    """No clear can separate two shares in the registers that are left."""


class _Trail(NamedTuple):
    earlier: "_Trail | None"
    instructions: list[Instruction]


@dataclass(frozen=True)
class _Partial:
    score: float
    done: int  # a bit for each operation
    places: dict[Value, Place]  # of the live values
    state: State
    trail: _Trail | None


class _Move(NamedTuple):
    score: float
    parent: _Partial
    number: int
    instructions: list[Instruction]


class Scheduler:
    def __init__(self, core: Core, block: Block, search: Search, first_spare_slot: int) -> None:
        self.core, self.block, self.search = core, block, search
        self.ops = block.ops
        end = len(self.ops)
        self.users: dict[Value, int] = dict.fromkeys(block.inputs, 0)
        for number, op in enumerate(self.ops):
            for value in op.arguments:
                self.users[value] = self.users.get(value, 0) | 1 << number
        for value in (*block.outputs, *filter(None, [block.counter])):
            self.users[value] = self.users.get(value, 0) | 1 << end
        defined = {op.result: number for number, op in enumerate(self.ops) if op.result}
        self.needs = self._dependencies(defined)
        self.due = {place: defined.get(value, -1) for value, place in block.outputs.items()}
        self.home, self.held_until = self._chains()
        self.forms = [list(self._forms(op)) for op in self.ops]
        homes = {place for place in (*block.inputs.values(), *self.due) if place.on_stack}
        self.slots = sorted(homes) + [slot(first_spare_slot + n) for n in range(48)]
        # ARMv6-M cannot clear its shifter or store bus without a free register.
        self.reserve = min(search.slack, 1) if core.isa.two_address else 0
        self.final_taint = {place: value.taint for value, place in block.outputs.items()}

    def _dependencies(self, defined: dict[Value, int]) -> list[int]:
        needs = []
        last_access: dict[str, int] = {}
        for number, op in enumerate(self.ops):
            mask = sum({1 << defined[value] for value in op.arguments if value in defined})
            if op.in_place:
                mask |= self.users[op.arguments[0]] & ~(1 << number)
            if op.cell:
                mask |= last_access.get(op.cell, 0)
                last_access[op.cell] = 1 << number
            needs.append(mask)
        return needs

    def _chains(self) -> tuple[dict[Value, Place], dict[Value, int]]:
        """A value that is updated in place inherits its successor's home and lifetime."""
        home = dict(self.block.outputs)
        until = {value: users.bit_length() - 1 for value, users in self.users.items()}
        for number, op in reversed(list(enumerate(self.ops))):
            if op.result and op.arguments and op.kind not in ("spill", "reload", "load"):
                first = op.arguments[0]
                if until[first] == number:
                    until[first] = until[op.result]
                    if op.result in home:
                        home[first] = home[op.result]
        return home, until

    def _forms(self, op: Op) -> Iterator[tuple[tuple[Value, ...], Exposure]]:
        orders = [op.arguments]
        if op.kind in COMMUTATIVE and not op.shift and not op.in_place:
            orders.append(op.arguments[::-1])
        written = op.result or op.arguments[-1]
        shift = {"": 0, "shl": -op.immediate}.get(op.shift, op.immediate)
        for arguments in orders:
            if op.kind == "forget":
                yield arguments, exposure(self.core.isa, op.kind)
            else:
                taints = tuple(value.taint for value in arguments)
                yield arguments, exposure(self.core.isa, op.kind, taints, written.taint, shift)

    def _registers_for(
        self, op: Op, partial: _Partial, free: list[Place], dying: list[Value]
    ) -> list[tuple[float, Place]]:
        """The registers that the result could take, each with a penalty, best first."""
        assert op.result
        if op.in_place:
            return [(0.0, partial.places[op.arguments[0]])]
        home, until = self.home.get(op.result), self.held_until[op.result]
        reused = [partial.places[value] for value in dying]
        ranked = []
        for place in reused + free:
            due = self.due.get(place, _NEVER)
            if place == home:
                penalty = 0.0
            elif op.result in self.block.outputs:
                penalty = 1.0
            else:
                penalty = 0.0 if due >= until else 0.5
            rank = (penalty, place != home, place not in reused[:1], due, place not in reused)
            ranked.append((rank, place not in partial.state.holds, place))
        return [(rank[0], place) for rank, _, place in sorted(ranked)]

    def _slots_for(self, op: Op, partial: _Partial) -> list[tuple[float, Place]]:
        assert op.result
        taken = set(partial.places.values())
        if home := self.block.outputs.get(op.result):
            return [] if home in taken else [(0.0, home)]
        until, allows = self.held_until[op.result], self.core.oracle.allows
        usable = [s for s in self.slots if s not in taken and self.due.get(s, _NEVER) > until]
        homes = sorted((s for s in usable if s in self.due), key=self.due.__getitem__)
        spares = [s for s in usable if s not in self.due]
        fitting = [s for s in homes if allows(op.result.taint, self.final_taint[s])]
        used = [s for s in spares if s in partial.state.holds]
        fresh = [s for s in spares if s not in partial.state.holds][:1]
        return [(0.0, s) for s in fitting + used] + [(0.5, s) for s in fresh]

    def _instructions(
        self, number: int, partial: _Partial, free: list[Place], dying: list[Value], repair: bool
    ) -> Iterator[tuple[float, list[Instruction]]]:
        op, places, core = self.ops[number], partial.places, self.core
        targets: list[tuple[float, Place]] | list[tuple[float, str]]
        if op.kind == "forget":
            targets = [(0.0, places[op.arguments[0]])]
        elif op.result is None:
            targets = [(0.0, op.cell)]
        elif op.result.on_stack:
            targets = self._slots_for(op, partial)
        else:
            targets = self._registers_for(op, partial, free, dying)
        stack_source = places[op.arguments[0]].number if op.kind == "reload" else 0
        found, refused = 0, []
        for arguments, shown in self.forms[number]:
            clear_buses = core.probes.buses_allow(partial.state.pipeline, shown)
            if not clear_buses and not repair:
                continue
            read = () if op.kind in ("reload", "forget") else arguments
            sources = tuple(places[value].number for value in read)
            wanted = found + self.search.targets
            for penalty, target in targets:
                instruction = Instruction(op.kind, shown, target, sources, op, stack_source)
                if clear_buses and core.permits(partial.state, instruction):
                    yield penalty, [instruction]
                    found += 1
                    if found == wanted or shown.stores:
                        break
                else:
                    refused.append((penalty, instruction))
            if found and core.isa.riscv:
                break
        if repair and not found:
            for penalty, instruction in refused[:3]:
                if repaired := core.safely(partial.state, instruction, free):
                    yield penalty, repaired

    def _moves(self, partial: _Partial) -> Iterator[_Move]:
        done, users = partial.done, self.users
        taken = set(partial.places.values())
        free = [place for place in self.core.registers if place not in taken]
        first = (~done & done + 1).bit_length() - 1
        # Taking an operation early must leave a register for each one that it overtakes.
        in_order, spare, least_spare = done, len(free), _NEVER
        for number in range(first, min(first + self.search.window, len(self.ops))):
            bit, op = 1 << number, self.ops[number]
            if done & bit:
                continue
            in_registers = [v for v in dict.fromkeys(op.arguments) if not v.on_stack]
            grows = bool(op.result and not op.result.on_stack)
            if not self.needs[number] & ~done:
                dying = [v for v in in_registers if not users[v] & ~(done | bit)]
                if not grows or dying or (free and least_spare > self.reserve):
                    options = self._instructions(number, partial, free, dying, number == first)
                    for penalty, instructions in options:
                        cost = penalty + self._cost(partial, instructions, number - first)
                        yield _Move(partial.score + cost, partial, number, instructions)
            in_order |= bit
            spare += sum(not users[v] & ~in_order for v in in_registers) - grows
            least_spare = min(least_spare, spare)

    def _cost(self, partial: _Partial, instructions: list[Instruction], early: int) -> float:
        cost = len(instructions) - 1 + early * self.search.disorder
        if self.core.isa.barrel_shifter:  # a load that follows a load saves Cortex-M4 a cycle
            loaded = partial.state.pipeline.loaded
            for instruction in instructions:
                if instruction.shown.loads:
                    cost += instruction.only_clears - loaded
                loaded = instruction.shown.loads
        return cost

    def _apply(self, move: _Move) -> _Partial:
        parent, op = move.parent, self.ops[move.number]
        done, places, state = parent.done | 1 << move.number, dict(parent.places), parent.state
        for value in op.arguments:
            if not self.users[value] & ~done:
                places.pop(value, None)
        for instruction in move.instructions:
            state = self.core.execute(state, instruction)
        if op.result and isinstance(target := move.instructions[-1].target, Place):
            places[op.result] = target
        return _Partial(move.score, done, places, state, _Trail(parent.trail, move.instructions))

    def run(self, start: State) -> tuple[list[Instruction], dict[Value, Place]]:
        """The instructions, and where the live values end up."""
        live = {value: place for value, place in self.block.inputs.items() if self.users[value]}
        beam = [_Partial(0.0, 0, live, start, None)]
        for _ in self.ops:
            moves = sorted((m for p in beam for m in self._moves(p)), key=lambda m: m.score)
            if not moves:
                raise StuckError
            distinct: dict[object, _Move] = {}
            for move in moves:
                last = move.instructions[-1]
                key = (move.parent.done | 1 << move.number, move.number, last.target, last.sources)
                distinct.setdefault(key, move)
                if len(distinct) == self.search.beam:
                    break
            beam = [self._apply(move) for move in distinct.values()]
        steps, trail = [], beam[0].trail
        while trail:
            steps.append(trail.instructions)
            trail = trail.earlier
        return [instruction for step in reversed(steps) for instruction in step], beam[0].places
