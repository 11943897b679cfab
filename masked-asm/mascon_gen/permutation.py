"""The masked permutation: one round in a loop, on a copy of the state in registers and stack."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from mascon_gen import gates
from mascon_gen.builder import Builder
from mascon_gen.circuit import Circuit, Wire
from mascon_gen.gates import GUARD
from mascon_gen.ir import CodeBlock, Location, Routine, Value, register, slot
from mascon_gen.isa import Isa
from mascon_gen.refresh import Refresh
from mascon_gen.taint import ANYWHERE, RELATED, Taint, left_over, taint_of
from mascon_gen.tuning import Tuning

Key = tuple[int, int, int]  # word, share, half
HALVES = (0, 1)
_ROTATIONS = ((19, 28), (61, 39), (1, 6), (10, 17), (7, 41))
_INPUT_LAYER = {0: ((0, 4), (4, 3)), 2: ((2, 1),)}  # by the first gate that needs it
_OUTPUT_LAYER = ((1, 0), (0, 4), (2, GUARD), (3, 2))
_BLINDING = (1, 2)  # a word that the guard's gate does not read, and a share
_STATE_POINTER = slot(1)


def _constants() -> tuple[int, ...]:
    """The halves of each round's constant, then zeros to end the loop.

    A round adds the next round's entry. The entries are inverted, which also does the S-box's NOT.
    """
    constants = [0xF0 - 15 * number for number in range(12)] + [0]
    return tuple(
        ~sum((constant >> 2 * bit + half & 1) << bit for bit in range(4))
        for constant in constants
        for half in HALVES
    )


def _name(key: Key) -> str:
    word, share, half = key
    return f"{'r' if word == GUARD else f'x{word}'}.{share}{'eo'[half]}"


class _Permutation:
    def __init__(
        self, isa: Isa, shares: int, rotation: int, tuning: Tuning, refreshes: bool
    ) -> None:
        self.isa, self.shares, self.rotation, self.tuning = isa, shares, rotation, tuning
        self.circuit = Circuit(shares)
        self.wires: dict[tuple[int, int], Wire] = {}
        for word in range(GUARD):
            self.wires |= {(word, i): wire for i, wire in enumerate(self.circuit.secret())}
        self.wires |= {(GUARD, share): self.circuit.random() for share in range(1, shares)}
        self.keys = [(word, share, half) for word, share in sorted(self.wires) for half in HALVES]
        self.homes, self.table_home = self._choose_homes()
        self.masks_home = slot(3 + len(self.keys) - tuning.carried) if refreshes else None
        self.blinds_guard = tuning.blind_guard and not refreshes
        self.unaligned: set[Value] = set()
        self.next_input: dict[Wire, Wire] = {}

    def _linear_order(self) -> list[tuple[int, int]]:
        # Share 0 of x2 comes last: it takes the constant that also ends the loop.
        words = (*self.tuning.linear_words, 2)
        return [(word, i) for i in reversed(range(self.shares)) for word in words]

    def _choose_homes(self) -> tuple[dict[Key, Location], Location]:
        """Registers go to the values that a round finishes last."""
        halves = HALVES if self.tuning.pair_halves else (0,)
        ranked = [(word, i, half) for word, i in reversed(self._linear_order()) for half in halves]
        ranked += [key for key in self.keys if key not in ranked]
        free = [register(number) for number in reversed(range(len(self.isa.registers)))]
        homes = dict(zip(ranked[: self.tuning.carried], free, strict=False))
        homes |= {key: slot(3 + n) for n, key in enumerate(ranked[self.tuning.carried :])}
        return homes, free[self.tuning.carried] if self.tuning.carry_table else slot(2)

    def _taint(self, key: Key) -> Taint:
        word, share, half = key
        return taint_of(half, share * self.rotation, self.wires[word, share])

    def _offset(self, key: Key) -> int:
        word, share, half = key
        return 8 * (word * self.shares + share) + 4 * half

    def _table_entry(self, code: Builder, pointer: Value, index: int) -> Value:
        size = self.isa.table_entry_bytes
        return code.load(pointer, index * size, size=-1 if size == 1 else size)

    def _memory_first(self) -> list[Key]:
        # Neighbours differ in word or half, so that they can follow each other on a bus.
        return sorted(self.keys, key=lambda key: (not self.homes[key].on_stack, key[1], key))

    def enter(self) -> CodeBlock:
        code = Builder(self.isa, self.circuit)
        state, rounds = code.input(register(0), "state"), code.input(register(1))
        code.output(state, _STATE_POINTER)
        if self.masks_home:
            code.output(code.input(register(2), "masks"), self.masks_home)
        entries = code.shift("shl", rounds, self.isa.table_entry_bytes.bit_length())
        table = code.subtract(code.table(), entries)
        code.output(table, self.table_home)
        keys = self._memory_first()
        for start in range(0, len(keys), 4):
            for key in keys[start : start + 4]:
                value = code.load(state, self._offset(key), _name(key), self._taint(key))
                if key[:2] == (2, 0):
                    value = code.xor(value, code.invert(self._table_entry(code, table, key[2])))
                code.output(value, self.homes[key])
            for key in keys[start : start + 4]:
                # The result must not overwrite the shares that it came from.
                code.erase(state, self._offset(key))
        return code.block

    def leave(self) -> CodeBlock:
        code = Builder(self.isa, self.circuit)
        state = code.input(_STATE_POINTER, "state")
        for key in sorted(self._memory_first(), key=lambda key: self.homes[key].on_stack):
            value = code.input(self.homes[key], _name(key), self._taint(key))
            code.store(state, self._offset(key), value)
        return code.block

    def round(self) -> CodeBlock:
        code = Builder(self.isa, self.circuit)
        x = {key: code.input(self.homes[key], _name(key), self._taint(key)) for key in self.keys}
        table = code.input(self.table_home, "constants")
        for share in range(self.shares):
            self.circuit.group(wire for (_, i), wire in self.wires.items() if i == share)
        even, odd = (self._chi(code, x, half) for half in HALVES)
        for _ in zip_longest(even, odd) if self.tuning.pair_halves else chain(even, odd):
            pass
        outputs: dict[int, list[Wire]] = {share: [] for share in range(self.shares)}
        refresh, new_guard = None, {}
        if self.masks_home:
            refresh = Refresh(code, code.input(self.masks_home, "masks"), self.rotation)
        for word, share in self._linear_order():
            if self.tuning.late_output_layer and not outputs[share]:
                self._mix(code, x, _OUTPUT_LAYER, (share,), HALVES)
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
            self.circuit.group([*outputs[share], guard.wire, *masks])
        if refresh and self.masks_home:
            x |= {(GUARD, *key): value for key, value in new_guard.items()}
            code.output(refresh.next_pointer(), self.masks_home)
        else:
            self._carry_guard(code, x)
        constants = [self._table_entry(code, table, 2 + half) for half in HALVES]
        for half in HALVES:
            x[2, 0, half] = code.xor(x[2, 0, half], constants[half])
        code.output(code.add(table, 2 * self.isa.table_entry_bytes), self.table_home)
        for key in self.keys:
            code.output(x[key], self.homes[key])
        code.block.counter, code.block.step = constants[1], 1
        return code.block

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
            yield from self._gate(code, x, half, gates.rows(self.shares, position))
        if not self.tuning.late_output_layer:
            for share in range(self.shares):
                for pair in _OUTPUT_LAYER:
                    self._mix(code, x, (pair,), (share,), (half,))
                    yield

    def _gate(
        self, code: Builder, x: dict[Key, Value], half: int, rows: list[list[gates.Term]]
    ) -> Iterator[None]:
        together = self.tuning.rows_together
        terms = [
            row[step]
            for first in range(0, self.shares, together)
            for step in range(self.shares)
            for row in rows[first : first + together]
        ]
        waiting: list[tuple[Key, Value]] = []
        for count, term in enumerate(terms, 1):
            left, right = x[term.left, term.row, half], x[term.right, term.share, half]
            product = code.logic(term.kind, left, right, (term.row - term.share) * self.rotation)
            waiting.append(((term.target, term.row, half), product))
            yield
            while len(waiting) > (self.tuning.products_ahead if count < len(terms) else 0):
                key, product = waiting.pop(0)
                if key[1] == 0 and x[key] in self.unaligned:
                    x[key] = code.xor(product, x[key], -self.rotation)
                else:
                    x[key] = code.xor(x[key], product)
                x[key].name = _name(key)
                yield

    def _diffuse(self, code: Builder, x: dict[Key, Value], word: int, share: int) -> None:
        """x ^ (x ^ x >>> (b - a)) >>> a, on interleaved halves."""

        def add_rotated(target: Value, halves: list[Value], half: int, amount: int) -> Value:
            moved = amount % 64 + half
            return code.xor(target, halves[moved % 2], moved // 2)

        near, far = _ROTATIONS[word]
        old = [x[word, share, half] for half in HALVES]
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


def permute(
    isa: Isa, shares: int, rotation: int, tuning: Tuning, refreshes: bool = False
) -> Routine:
    parts = _Permutation(isa, shares, rotation, tuning, refreshes)
    return Routine(
        f"permute_refreshed_{shares}" if refreshes else f"permute_{shares}",
        parts.circuit,
        parts.enter(),
        parts.round(),
        parts.leave(),
        parts.age,
        loop_name="round",
        table=_constants(),
        condition="MASCON_REFRESH" if refreshes else "",
        # Without this pointer the state would stay erased, and a Mac would ignore its key.
        vital_slot=_STATE_POINTER.number,
    )
