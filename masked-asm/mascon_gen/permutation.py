"""The masked permutation: one round in a loop, on a copy of the state in registers and stack."""

from collections.abc import Iterator
from itertools import zip_longest

from mascon_gen import gates
from mascon_gen.builder import Builder
from mascon_gen.circuit import Wire
from mascon_gen.gates import GUARD
from mascon_gen.ir import CodeBlock, Routine, Value
from mascon_gen.pipelines.base import CoreRules
from mascon_gen.refresh import Refresh
from mascon_gen.state import HALVES, ROTATIONS, Key, WorkingState, name_of, round_constants
from mascon_gen.taint import ANYWHERE, RELATED, Taint, left_over, taint_of
from mascon_gen.tuning import Tuning

_INPUT_LAYER = {0: ((0, 4), (4, 3)), 2: ((2, 1),)}  # by the first gate that needs it
_OUTPUT_LAYER = ((1, 0), (0, 4), (2, GUARD), (3, 2))
_BLINDING = (1, 2)  # a word that the guard's gate does not read, and a share


class _Round:
    def __init__(self, state: WorkingState) -> None:
        self.state, self.isa, self.shares = state, state.isa, state.shares
        self.rotation, self.tuning, self.wires = state.rotation, state.tuning, state.wires
        self.blinds_guard = state.tuning.blind_guard and not state.refreshes
        self.resists_sifa = state.shares == 2
        self.unaligned: set[Value] = set()
        self.next_input: dict[Wire, Wire] = {}

    def block(self) -> CodeBlock:
        state, code = self.state, self.state.builder()
        x = {key: state.take(code, key) for key in state.keys}
        for share in range(self.shares):
            state.circuit.group(wire for (_, i), wire in self.wires.items() if i == share)
        old_table = code.input(state.table_home, "constants")
        table = self._substitute(code, x, old_table)
        code.output(table, state.table_home)
        if not state.table_home.on_stack:
            code.block.pinned = old_table, table
        self._linear_layer(code, x)
        halves = (0,) if self.tuning.odd_constant_in_window else HALVES
        constants = [state.table_entry(code, table, half) for half in halves]
        for half in halves:
            x[2, 0, half] = code.xor(x[2, 0, half], constants[half])
        for key in state.keys:
            code.output(x[key], state.homes[key])
        if state.last_entry_home:
            code.block.counter = code.subtract(table, code.input(state.last_entry_home))
            code.block.step = 0
        else:
            code.block.counter, code.block.step = constants[-1], 1
        return code.block

    def _substitute(self, code: Builder, x: dict[Key, Value], table: Value) -> Value:
        """Both S-boxes. Returns the pointer to the next round's constant."""
        even, odd = (self._chi(code, x, half) for half in HALVES)
        step = 2 * self.isa.table_entry_bytes
        if self.tuning.pair_halves:
            list(zip_longest(even, odd))
            return code.add(table, step)
        list(even)
        if self.isa.masks_interrupts_if:
            list(odd)
            return code.add(table, step)
        # Between the halves the registers are emptied anyway. A Cortex-M may run two instructions
        # before it takes a pending interrupt, so the pointer is moved and stored in the window.
        mask = [code.input(self.state.mask_home)] if self.state.mask_home else []
        constant = None
        if self.tuning.odd_constant_in_window:
            constant = self.state.table_entry(code, table, 1)
        code.admit_interrupts(*mask, table)
        table = code.add(table, step)
        if not self.state.table_home.on_stack:
            code.idle()
        code.mask_interrupts()
        if constant:
            x[2, 0, 1] = code.xor(x[2, 0, 1], constant)
        list(odd)
        return table

    def _linear_layer(self, code: Builder, x: dict[Key, Value]) -> None:
        """With the S-box's output layer if that is late, and with the refresh or the old guard."""
        state = self.state
        outputs: dict[int, list[Wire]] = {share: [] for share in range(self.shares)}
        refresh, new_guard = None, {}
        if state.masks_home:
            refresh = Refresh(code, code.input(state.masks_home, "masks"), self.rotation)
        for word, share in state.linear_order():
            if self.tuning.late_output_layer and not outputs[share]:
                self._mix(code, x, _OUTPUT_LAYER, (share,), HALVES)
            if self.resists_sifa and not outputs[share]:
                code.forget_constants()  # a wrong amount must not rotate both shares of a word
            outputs[share].append(self._note_output(x, word, share))
            if self.blinds_guard and (word, share) == _BLINDING:
                outputs[share].append(self._blind_guard(code, x))
            self._diffuse(code, x, word, share)
            if refresh:
                for half in HALVES:
                    x[word, share, half] = refresh.remasked(x[word, share, half], word, share, half)
                    if share and word == 2:
                        new_guard[share, half] = refresh.guard(share, half)
        for share in range(self.shares):
            (guard,) = x[GUARD, share, 0].taint
            masks = [refresh.wires[share]] if refresh else []
            state.circuit.group([*outputs[share], guard.wire, *masks])
        if refresh and state.masks_home:
            x |= {(GUARD, *key): value for key, value in new_guard.items()}
            code.output(refresh.next_pointer(), state.masks_home)
        else:
            self._carry_guard(code, x)

    def _note_output(self, x: dict[Key, Value], word: int, share: int) -> Wire:
        (source,) = x[word, share, 0].taint
        self.next_input[source.wire] = self.wires[word, share]
        return source.wire

    def _mix(
        self,
        code: Builder,
        x: dict[Key, Value],
        layer: tuple[tuple[int, int], ...],
        shares: tuple[int, ...],
        halves: tuple[int, ...],
    ) -> None:
        for share in shares:
            for target, source in layer:
                for half in halves:
                    x[target, share, half] = code.xor(
                        x[target, share, half], x[source, share, half]
                    )

    def _chi(self, code: Builder, x: dict[Key, Value], half: int) -> Iterator[None]:
        """One half's S-box. It yields after each step, so that the halves can take turns."""
        for position in range(len(gates.WORDS)):
            for share in range(self.shares):
                for pair in _INPUT_LAYER.get(position, ()):
                    self._mix(code, x, (pair,), (share,), (half,))
                    yield
            if position == 0:
                # Where an operand's shift is free, the sum is aligned at its first use.
                frame = 1 if "shifted" in self.isa.extras else 0
                zero = code.shift("ror", x[GUARD, 1, half], (frame - 1) * self.rotation)
                for share in range(2, self.shares):
                    yield
                    zero = code.xor(zero, x[GUARD, share, half], (frame - share) * self.rotation)
                x[GUARD, 0, half] = zero
                self.unaligned |= {zero} if frame else set()
                yield
            yield from self._gate(code, x, half, self._terms(position))
        if not self.tuning.late_output_layer:
            for share in range(self.shares):
                for pair in _OUTPUT_LAYER:
                    self._mix(code, x, (pair,), (share,), (half,))
                    yield

    def _terms(self, position: int) -> list[gates.Term]:
        """Only the order within a row matters to security, so the rows can take turns."""
        rows, together = gates.rows(self.shares, position), self.tuning.rows_together
        groups = [rows[first : first + together] for first in range(0, self.shares, together)]
        return [row[step] for group in groups for step in range(self.shares) for row in group]

    def _gate(
        self, code: Builder, x: dict[Key, Value], half: int, terms: list[gates.Term]
    ) -> Iterator[None]:
        waiting: list[tuple[Key, Value]] = []
        for count, term in enumerate(terms, 1):
            left, right = x[term.left, term.row, half], x[term.right, term.share, half]
            multiply = code.guarded_product if self.resists_sifa else code.logic
            product = multiply(term.kind, left, right, (term.row - term.share) * self.rotation)
            waiting.append(((term.target, term.row, half), product))
            yield
            while len(waiting) > (self.tuning.products_ahead if count < len(terms) else 0):
                key, product = waiting.pop(0)
                if key[1] == 0 and x[key] in self.unaligned:
                    x[key] = code.xor(product, x[key], -self.rotation)
                else:
                    x[key] = code.xor(x[key], product)
                x[key].name = name_of(key)
                yield

    def _diffuse(self, code: Builder, x: dict[Key, Value], word: int, share: int) -> None:
        """x ^ (x ^ x >>> (b - a)) >>> a, on interleaved halves."""

        def add_rotated(target: Value, halves: list[Value], half: int, amount: int) -> Value:
            moved = amount % 64 + half
            return code.xor(target, halves[moved % 2], moved // 2)

        near, far = ROTATIONS[word]
        old = [x[word, share, half] for half in HALVES]
        if self.tuning.one_temporary:
            # The even rotation reads the half itself, so it has to come before that is changed.
            first, second = sorted((near, far), key=lambda amount: amount % 2)
            for half in HALVES:
                partial = add_rotated(old[half], old, half, first)
                x[word, share, half] = add_rotated(partial, old, half, second)
            return
        inner = [add_rotated(old[half], old, half, far - near) for half in HALVES]
        for half in reversed(HALVES):
            x[word, share, half] = add_rotated(old[half], inner, half, near)

    def _blind_guard(self, code: Builder, x: dict[Key, Value]) -> Wire:
        """Add a share of the state to one of the guard. Returns the guard's wire before that."""
        word, share = _BLINDING
        (old,) = x[GUARD, share, 0].taint
        for half in HALVES:
            x[GUARD, share, half] = code.xor(x[GUARD, share, half], x[word, share, half])
        return old.wire

    def _carry_guard(self, code: Builder, x: dict[Key, Value]) -> None:
        """The guard's shares belong to a secret product, so each moves to a slice of its own."""
        for share in range(1, self.shares):
            self._note_output(x, GUARD, share)
            old = [x[GUARD, share, half] for half in HALVES]
            for half in () if self.blinds_guard else HALVES:
                x[GUARD, share, half] = (
                    old[1 - half] if share == 2 else code.shift("ror", old[half], share - 1)
                )

    def age(self, taint: Taint) -> Taint:
        """A function of one output share of one word is a function of the next round's input."""
        aged = [
            taint_of(0, ANYWHERE, wire) | taint_of(1, ANYWHERE, wire)
            if source.lane in HALVES and (wire := self.next_input.get(source.wire)) is not None
            else left_over(frozenset({source}), RELATED)
            for source in taint
        ]
        return frozenset().union(*aged)


def permute(core: CoreRules, rotation: int, tuning: Tuning, refreshes: bool = False) -> Routine:
    assert core.isa.masks_interrupts_if or not tuning.pair_halves, "its window is between them"
    state = WorkingState(core, rotation, tuning, refreshes)
    one_round = _Round(state)
    return Routine(
        f"permute_refreshed_{core.shares}" if refreshes else f"permute_{core.shares}",
        state.circuit,
        state.enter(),
        one_round.block(),
        state.leave(),
        state.interlude() if core.isa.masks_interrupts_if else None,
        one_round.age,
        loop_name="round",
        table=round_constants(),
        condition="MASCON_REFRESH" if refreshes else "",
        # Without this pointer the state would stay erased, and a Mac would ignore its key.
        vital_slot=state.pointer_home.number,
        apart_in_read_trees=state.apart_in_read_trees,
        mask_slot=state.mask_home.number if state.mask_home else None,
    )
