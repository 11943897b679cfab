"""The permutation's copy of the state: where each part lives, and how it gets there and back."""

from itertools import count

from mascon_gen.builder import Builder
from mascon_gen.circuit import Circuit, Wire
from mascon_gen.gates import GUARD
from mascon_gen.homes import choose_homes
from mascon_gen.ir import CodeBlock, StoragePlace, Value, register, slot
from mascon_gen.pipelines.base import CoreRules
from mascon_gen.taint import Taint, taint_of
from mascon_gen.tuning import Tuning

Key = tuple[int, int, int]  # word, share, half
HALVES = (0, 1)
ROTATIONS = ((19, 28), (61, 39), (1, 6), (10, 17), (7, 41))  # of each word, in the linear layer


def round_constants() -> tuple[int, ...]:
    """The halves of each round's constant, then zeros to end the loop.

    A round adds the next round's entry. The entries are inverted, which also does the S-box's NOT.
    """
    constants = [0xF0 - 15 * number for number in range(12)] + [0]
    return tuple(
        ~sum((constant >> 2 * bit + half & 1) << bit for bit in range(4))
        for constant in constants
        for half in HALVES
    )


def name_of(key: Key) -> str:
    word, share, half = key
    return f"{'r' if word == GUARD else f'x{word}'}.{share}{'eo'[half]}"


class WorkingState:
    def __init__(self, core: CoreRules, rotation: int, tuning: Tuning, refreshes: bool) -> None:
        self.core, self.isa, self.shares = core, core.isa, core.shares
        self.rotation, self.tuning, self.refreshes = rotation, tuning, refreshes
        self.circuit = Circuit(self.shares)
        self.wires: dict[tuple[int, int], Wire] = {}
        for word in range(GUARD):
            self.wires |= {(word, i): wire for i, wire in enumerate(self.circuit.secret())}
        self.wires |= {(GUARD, share): self.circuit.random() for share in range(1, self.shares)}
        self.keys = [(word, share, half) for word, share in sorted(self.wires) for half in HALVES]
        # Unrotated shares always line up, and RV32E has only one tree: neither can keep them apart.
        self.apart_in_read_trees = self.shares == 2 and rotation != 0 and 31 in self.isa.numbers

        slots = map(slot, count(1))
        self.pointer_home, self.first_entry_home = next(slots), next(slots)
        self.mask_home = None if self.isa.mask_register else next(slots)
        self.masks_home = next(slots) if refreshes else None
        self.last_entry_home = next(slots) if refreshes else None
        ranked = self._ranked()
        self.homes = self._register_homes(ranked[: tuning.carried])
        self.table_home = self._spare_register() if tuning.carry_table else next(slots)
        self.homes |= dict(zip(ranked[tuning.carried :], slots, strict=False))

    def linear_order(self) -> list[tuple[int, int]]:
        # Share 0 of x2 comes last: it takes the constant that also ends the loop.
        words = (*self.tuning.linear_words, 2)
        return [(word, i) for i in reversed(range(self.shares)) for word in words]

    def _ranked(self) -> list[Key]:
        """Registers go to the values that a round finishes last."""
        halves = HALVES if self.tuning.pair_halves else (0,)
        ranked = [(word, i, half) for word, i in reversed(self.linear_order()) for half in halves]
        ranked += [(GUARD, share, half) for share in range(1, self.shares) for half in halves]
        return ranked + [key for key in self.keys if key not in ranked]

    def _numbers_to_avoid(self, key: Key) -> set[int]:
        """On RV32, the registers that an immediate would read beside the value or its partner."""
        word, share, _ = key
        if not self.core.reads_fields:
            return set()
        if self.shares > 2:
            return set(range(0, 32, 4))  # by the offsets of loads
        amounts = {self.rotation, -self.rotation % 32}
        if word != GUARD:
            near, far = ROTATIONS[word]
            amounts |= {(n % 64 + half) // 2 for n in (near, far - near) for half in HALVES}
        if "ror" not in self.isa.extras:
            amounts |= {-amount % 32 for amount in amounts}
        if self.apart_in_read_trees:
            return set(self.core.read_trees[1 - share]) | (amounts if share else set())
        return amounts

    def _register_homes(self, keys: list[Key]) -> dict[Key, StoragePlace]:
        def may_meet(one: Key, other: Key) -> bool:
            if self.shares == 2 and one[0] != other[0]:
                return True
            return one[1] == other[1]

        fit = self.core.fit_for_homes()
        turn = self.tuning.first_home % len(fit)
        fit = fit[turn:] + fit[:turn]
        choices = {}
        for key in keys:
            avoided = self.core.places(self._numbers_to_avoid(key))
            choices[key] = [place for place in fit if place not in avoided]
        return choose_homes(self.core, choices, may_meet)

    def _spare_register(self) -> StoragePlace:
        """One that suits a share least, but not x31, which a far jump overwrites."""
        numbers = (27,) if self.apart_in_read_trees else self.core.frame_ends()[1][:1]
        choices = map(register, self.core.places(numbers) + self.core.fit_for_homes())
        return next(place for place in choices if place not in self.homes.values())

    def builder(self) -> Builder:
        return Builder(self.isa, self.circuit)

    def taint(self, key: Key) -> Taint:
        word, share, half = key
        return taint_of(half, share * self.rotation, self.wires[word, share])

    def take(self, code: Builder, key: Key) -> Value:
        return code.input(self.homes[key], name_of(key), self.taint(key))

    def _offset(self, key: Key) -> int:
        word, share, half = key
        return 8 * (word * self.shares + share) + 4 * half

    def table_entry(self, code: Builder, pointer: Value, half: int) -> Value:
        size = self.isa.table_entry_bytes
        return code.load(pointer, half * size, size=-1 if size == 1 else size)

    def _with_constant(self, code: Builder, value: Value, key: Key, table: Value) -> Value:
        """Add the constant of the round that `table` points to, or take it off again."""
        if key[:2] != (2, 0):
            return value
        if key[2] == 1 and self.tuning.odd_constant_in_window:
            return code.invert(value)  # the round adds this half itself, with the NOT before it
        return code.xor(value, code.invert(self.table_entry(code, table, key[2])))

    def _memory_first(self) -> list[Key]:
        # Neighbours differ in word or half, so that they can follow each other on a bus.
        return sorted(self.keys, key=lambda key: (not self.homes[key].on_stack, key[1], key))

    def _fetch(self, code: Builder, state: Value, keys: list[Key], table: Value | None) -> None:
        for start in range(0, len(keys), 4):
            for key in keys[start : start + 4]:
                value = code.load(state, self._offset(key), name_of(key), self.taint(key))
                if table:
                    value = self._with_constant(code, value, key, table)
                code.output(value, self.homes[key])
            for key in keys[start : start + 4]:
                # The result must not overwrite the shares that it came from.
                code.erase(state, self._offset(key))

    def enter(self) -> CodeBlock:
        code, entry_shift = self.builder(), self.isa.table_entry_bytes.bit_length()
        state, rounds = code.input(register(0), "state"), code.input(register(1))
        code.output(state, self.pointer_home)
        last = code.table()
        if self.masks_home and self.last_entry_home:
            code.output(code.input(register(2), "masks"), self.masks_home)
            last = code.subtract(last, code.shift("shl", code.input(register(3)), entry_shift))
            code.output(last, self.last_entry_home)
        table = code.subtract(last, code.shift("shl", rounds, entry_shift))
        code.output(table, self.first_entry_home)
        code.output(code.copy(table), self.table_home)
        self._fetch(code, state, self._memory_first(), table)
        return code.block

    def interlude(self) -> CodeBlock:
        """A window for interrupts between two rounds. The registers wait in the caller's state."""
        assert self.mask_home
        code = self.builder()
        state, mask = code.input(self.pointer_home, "state"), code.input(self.mask_home)
        if not self.table_home.on_stack:
            code.output(code.input(self.table_home), self.table_home)
        keys = [key for key in self._memory_first() if not self.homes[key].on_stack]
        for key in keys:
            code.block.cells[f"state+{self._offset(key)}"] = frozenset()
            code.store(state, self._offset(key), self.take(code, key))
        code.admit_interrupts(mask)
        code.mask_interrupts()
        self._fetch(code, state, keys, None)
        return code.block

    def leave(self) -> CodeBlock:
        """It returns the pointer that it stored through, plus the rounds that have run."""
        code = self.builder()
        state, table = code.input(self.pointer_home, "state"), code.input(self.table_home)
        for key in sorted(self._memory_first(), key=lambda key: self.homes[key].on_stack):
            value = self.take(code, key)
            if self.refreshes or (key[2] == 1 and self.tuning.odd_constant_in_window):
                value = self._with_constant(code, value, key, table)
            code.store(state, self._offset(key), value)
        entries = code.subtract(table, code.input(self.first_entry_home))
        rounds = code.shift("shr", entries, self.isa.table_entry_bytes.bit_length())
        pointer, beyond = code.last_base(state)
        if beyond:
            rounds = code.subtract(rounds, code.constant(beyond))
        code.output(code.sum(pointer, rounds), register(0))
        return code.block
