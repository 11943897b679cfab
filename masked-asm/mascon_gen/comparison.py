"""differs_N: whether a shared tag differs from a public one, as one shared bit.

The 128 bits of the difference are folded with masked ORs, under which no two differences cancel:
from four 32-bit words to two, and then, in a loop, to one word whose live bits are split in two
again. The operands of each OR come from other bits, so they are independent sharings. The verifier
can cut between two passes, where nothing else is left.
"""

from itertools import combinations

from mascon_gen.circuit import Circuit
from mascon_gen.homes import choose_homes
from mascon_gen.ir import CodeBlock, Routine, StoragePlace, Value, slot
from mascon_gen.pipelines.base import CoreRules
from mascon_gen.taint import ANYWHERE, PUBLIC, RELATED, Taint, left_over, taint_of
from mascon_gen.words import HALVES, Words

Shared = list[Value]
Masks = dict[tuple[int, int], Value]  # for each pair of shares, rotated like the first
_WIDE_LANE = RELATED + 2  # the loop's values are computed from those before it
_MASKS_FOR_A_PAIR = 4  # 32-bit words


def _masked_or(code: Words, a: Shared, b: Shared, masks: Masks) -> Shared:
    """a | b is ab + a + b: a product with a mask on each cross term, and OR on its diagonal."""
    rows = []
    for row in range(code.shares):
        total = code.logic("or", a[row], b[row])
        for pair, mask in masks.items():
            if row in pair:
                other = sum(pair) - row
                product = code.logic("and", a[row], b[other], (row - other) * code.rotation)
                total = code.xor(total, code.xor(product, mask, (row - pair[0]) * code.rotation))
        total.name = f"x.{row}"
        rows.append(total)
    return rows


class _Comparison:
    def __init__(self, core: CoreRules, rotation: int) -> None:
        shares = core.shares
        self.isa, self.shares, self.rotation = core.isa, shares, rotation
        self.circuit = circuit = Circuit(shares)
        self.pairs = list(combinations(range(shares), 2))
        self.secrets = [circuit.secret() for _ in range(4)]
        self.masks = [{pair: circuit.random() for pair in self.pairs} for _ in range(3)]
        for pair in self.pairs:
            circuit.group(masks[pair] for masks in self.masks)  # in use, next, and the rest
        # What a pass takes: its width, a mask of that many bits, the operands, their masks, the
        # masks of later passes, and the pointer to the result.
        self.inputs = [("", PUBLIC)] * 2
        for name, wires in zip("ab", self.secrets, strict=False):
            self.inputs += [(f"{name}.{i}", self._taint(0, i, w)) for i, w in enumerate(wires)]
        for masks in self.masks[:2]:
            self.inputs += [("masks", self._taint(0, pair[0], w)) for pair, w in masks.items()]
        self.inputs.append(("out", PUBLIC))
        self.homes = self._choose_homes(core)
        self.carried: dict[Taint, Taint] = {}

    def _choose_homes(self, core: CoreRules) -> list[StoragePlace]:
        """Unless all the inputs fit in registers, only the first two stay there."""
        count, operands = len(self.inputs), range(2, 2 + 2 * self.shares)
        in_registers = count if count + 3 <= len(self.isa.registers) else 2

        def may_meet(one: int, other: int) -> bool:
            are_operands = one in operands and other in operands
            return not are_operands or (one - other) % self.shares == 0

        choices = dict.fromkeys(range(in_registers), core.fit_for_homes()[::-1])
        registers = choose_homes(core, choices, may_meet)
        return [*registers.values(), *(slot(1 + n) for n in range(count - in_registers))]

    def _code(self) -> Words:
        return Words(self.isa, self.shares, self.rotation, self.circuit)

    def _taint(self, lane: int, frame: int, wire: int) -> Taint:
        return taint_of(lane, frame * self.rotation, wire)

    def _hand_on(self, code: Words, values: list[Value]) -> CodeBlock:
        for value, home in zip(values, self.homes, strict=True):
            code.output(value, home)
        return code.block

    def wide(self) -> CodeBlock:
        code = self._code()
        out, words, given, random = code.arguments("out", "words", "given", "random")

        for share in range(self.shares):
            # An earlier verdict may lie there, which the verifier could not tell from this one.
            code.erase(out, 8 * share)

        def difference(word: int, half: int) -> Shared:
            shares = []
            for share, wire in enumerate(self.secrets[2 * word + half]):
                offset = 8 * (word * self.shares + share) + 4 * half
                name = f"t{word}.{share}{'eo'[half]}"
                shares.append(code.load(words, offset, name, self._taint(_WIDE_LANE, share, wire)))
            shares[0] = code.xor(shares[0], code.load(given, 8 * word + 4 * half))
            used = code.load(given, 16 + 8 * word + 4 * half)
            return [code.logic("and", x, used, i * self.rotation) for i, x in enumerate(shares)]

        def masks(number: int) -> Masks:
            return {
                pair: code.load(
                    random,
                    4 * (_MASKS_FOR_A_PAIR * n + number),
                    "mask",
                    self._taint(_WIDE_LANE + number // 2, pair[0], wire),
                )
                for n, (pair, wire) in enumerate(self.masks[number % 2].items())
            }

        a, b = (
            _masked_or(code, difference(word, 0), difference(word, 1), masks(word))
            for word in HALVES
        )
        all_bits = code.invert(code.constant(0))
        # Later passes take 31 bits. A mask that nothing uses would reach across every cut.
        used = code.shift("shr", all_bits, 1)
        pools = [code.logic("and", m, used, i * self.rotation) for (i, _), m in masks(3).items()]
        later = [*masks(2).values(), *pools]
        return self._hand_on(code, [code.constant(32), all_bits, *a, *b, *later, out])

    def narrow(self) -> CodeBlock:
        code, shares, pairs = self._code(), self.shares, self.pairs
        width, bits, *secret, out = (
            code.input(home, *described)
            for home, described in zip(self.homes, self.inputs, strict=True)
        )
        masks = dict(zip(pairs, secret[2 * shares :], strict=False))
        folded = _masked_or(code, secret[:shares], secret[shares : 2 * shares], masks)
        width = code.shift("shr", width, 1)
        bits = code.shift_by("shr", bits, width)

        def split(value: Value, frame: int, upper_taint: Taint) -> tuple[Value, Value]:
            lower = code.logic("and", value, bits, frame * self.rotation)
            upper = code.xor(value, lower)
            upper.taint = upper_taint
            return lower, code.shift_by("ror", upper, width)

        a, b = zip(*(split(x, i, x.taint) for i, x in enumerate(folded)), strict=True)
        # What is handed on holds no bit of a mask that has been used.
        pools = [
            split(pool, pair[0], taint_of(0, ANYWHERE, self.masks[2][pair]))
            for pair, pool in zip(pairs, secret[-len(pairs) :], strict=True)
        ]
        values = [width, bits, *a, *b, *(pool[part] for part in (0, 1) for pool in pools), out]
        self.carried = {v.taint: taint for v, (_, taint) in zip(values, self.inputs, strict=True)}
        code.block.counter, code.block.step = width, 0
        return self._hand_on(code, values)

    def leave(self) -> CodeBlock:
        code = self._code()
        out = code.input(self.homes[-1], "out")
        for share in range(self.shares):
            code.write(out, share, 0, code.input(self.homes[2 + share], *self.inputs[2 + share]))
            code.write(out, share, 1, code.constant(0))
        return code.block

    def age(self, taint: Taint) -> Taint:
        return self.carried.get(taint) or left_over(taint, RELATED)


def differs(core: CoreRules, rotation: int) -> Routine:
    parts = _Comparison(core, rotation)
    blocks = parts.wide(), parts.narrow(), parts.leave()
    name = f"differs_{core.shares}"
    return Routine(
        name, parts.circuit, *blocks, age=parts.age, loop_name="fold", has_narrow_words=True
    )
