"""Every operation on shares but the permutation. leveled/primitives.h gives their contracts."""

from collections.abc import Callable
from itertools import combinations

from mascon_gen.builder import Builder
from mascon_gen.circuit import Circuit, Wire
from mascon_gen.ir import Routine, Value, register
from mascon_gen.isa import Isa
from mascon_gen.taint import PUBLIC, UNRELATED, left_over, taint_of

HALVES = (0, 1)


class _Words(Builder):
    """A builder for shared words behind pointers."""

    def __init__(self, isa: Isa, shares: int, rotation: int) -> None:
        super().__init__(isa, Circuit(shares))
        self.shares, self.rotation = shares, rotation

    def arguments(self, *names: str) -> list[Value]:
        return [self.input(register(number), name) for number, name in enumerate(names)]

    def public_word(self, after: int) -> list[Value]:
        """A 64-bit argument that follows `after` pointers. ARM starts it at an even register."""
        first = after if self.isa.riscv else after + after % 2
        return [self.input(register(first + half)) for half in HALVES]

    def read(self, base: Value, index: int, half: int, wire: Wire, frame: int) -> Value:
        taint = taint_of(half, frame * self.rotation, wire)
        return self.load(base, 8 * index + 4 * half, f"{base.name}.{index}{'eo'[half]}", taint)

    def share(self, base: Value, wires: list[Wire], share: int, half: int) -> Value:
        return self.read(base, share, half, wires[share], share)

    def write(self, base: Value, share: int, half: int, value: Value) -> None:
        self.store(base, 8 * share + 4 * half, value)

    def erase_word(self, base: Value) -> None:
        for offset in range(0, 8 * self.shares, 4):
            self.erase(base, offset)

    def gather(self, total: Value, addend: Value, frame: int) -> Value:
        """Add a value that is rotated like share `frame` to one that is not rotated."""
        return self.xor(total, addend, -frame * self.rotation)

    def once(self, name: str) -> Routine:
        return Routine(f"{name}_{self.shares}", self.circuit, self.block)

    def for_each_word(self, name: str, strides: dict[Value, int], count: Value) -> Routine:
        for pointer, words in strides.items():
            self.output(self.add(pointer, 8 * words), self.block.inputs[pointer])
        self.output(count, self.block.inputs[count])
        self.block.counter = count
        routine = Routine(f"{name}_{self.shares}", self.circuit, loop=self.block)
        routine.age = lambda taint: left_over(taint, UNRELATED)
        return routine


def _refresh(code: _Words) -> Routine:
    words, random, count = code.arguments("words", "random", "count")
    wires = code.circuit.secret()
    first = [code.share(words, wires, 0, half) for half in HALVES]
    for share in range(1, code.shares):
        wire = code.circuit.random()
        masks = [code.read(random, share - 1, half, wire, share) for half in HALVES]
        first = [code.gather(first[half], masks[half], share) for half in HALVES]
        for half in HALVES:
            masked = code.xor(code.share(words, wires, share, half), masks[half])
            code.write(words, share, half, masked)
    for half in HALVES:
        code.write(words, 0, half, first[half])
    return code.for_each_word("refresh", {words: code.shares, random: code.shares - 1}, count)


def _xor(code: _Words) -> Routine:
    words, addends, count = code.arguments("words", "addends", "count")
    wires, addend_wires = code.circuit.secret(), code.circuit.secret()
    for share in range(code.shares):
        for half in HALVES:
            word = code.share(words, wires, share, half)
            addend = code.share(addends, addend_wires, share, half)
            code.write(words, share, half, code.xor(word, addend))
    return code.for_each_word("xor", {words: code.shares, addends: code.shares}, count)


def _xor_public(code: _Words) -> Routine:
    (word,) = code.arguments("word")
    value, wires = code.public_word(after=1), code.circuit.secret()
    for half in HALVES:
        code.write(word, 0, half, code.xor(code.share(word, wires, 0, half), value[half]))
    return code.once("xor_public")


def _select(code: _Words) -> Routine:
    out, word = code.arguments("out", "word")
    mask, wires = code.public_word(after=2), code.circuit.secret()
    code.erase_word(out)
    for share in range(code.shares):
        for half in HALVES:
            value = code.share(word, wires, share, half)
            code.write(
                out, share, half, code.logic("and", value, mask[half], share * code.rotation)
            )
    return code.once("select")


def _release(code: _Words) -> Routine:
    (word,) = code.arguments("word")
    wires = [code.circuit.random() for _ in range(code.shares)]
    total = [code.share(word, wires, 0, half) for half in HALVES]
    for share in range(1, code.shares):
        total = [code.gather(total[h], code.share(word, wires, share, h), share) for h in HALVES]
    for half in HALVES:
        if not code.isa.two_address:  # there it would stay in a scratch register as well
            total[half].taint = PUBLIC
        code.output(total[half], register(half))
    return code.once("release")


def _or(code: _Words) -> Routine:
    out, a, b, random = code.arguments("out", "a", "b", "random")
    a_wires, b_wires = code.circuit.secret(), code.circuit.secret()
    pairs = list(combinations(range(code.shares), 2))
    masks = [code.circuit.random() for _ in pairs]
    code.erase_word(out)
    for row in range(code.shares):
        for half in HALVES:
            own = code.share(a, a_wires, row, half)
            total = code.logic("or", own, code.share(b, b_wires, row, half))
            for index, pair in enumerate(pairs):
                if row in pair:
                    other = sum(pair) - row
                    factor = code.share(b, b_wires, other, half)
                    product = code.logic("and", own, factor, (row - other) * code.rotation)
                    mask = code.read(random, index, half, masks[index], pair[0])
                    total = code.xor(
                        total, code.xor(product, mask, (row - pair[0]) * code.rotation)
                    )
            code.write(out, row, half, total)
    return code.once("or")


def _spin(code: _Words) -> Routine:
    """Swap the halves and rotate each: once they are equal, only the rotation counts."""
    out, word, bits = code.arguments("out", "word", "bits")
    wires = code.circuit.secret()
    code.erase_word(out)
    for share in range(code.shares):
        for half in HALVES:
            value = code.shift_by("ror", code.share(word, wires, share, half), bits)
            code.write(out, share, 1 - half, value)
    return code.once("spin")


def _merge(code: _Words) -> Routine:
    (word,) = code.arguments("word")
    wires, last = code.circuit.secret(), code.shares - 1
    for half in HALVES:
        first = code.share(word, wires, 0, half)
        code.write(word, 0, half, code.gather(first, code.share(word, wires, last, half), last))
        code.erase(word, 8 * last + 4 * half)
    return code.once("merge")


def word_routines(isa: Isa, shares: int, rotation: int) -> list[Routine]:
    describers: list[Callable[[_Words], Routine]]
    describers = [_refresh, _xor, _xor_public, _select, _release, _or, _spin]
    describers += [_merge] if shares > 2 else []
    return [describe(_Words(isa, shares, rotation)) for describe in describers]
