"""The short operations on shared words. leveled/primitives.h gives their contracts."""

from mascon_gen.circuit import Circuit
from mascon_gen.ir import Routine, register
from mascon_gen.isa import Isa
from mascon_gen.words import HALVES, Words


def _refresh(code: Words) -> Routine:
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


def _share(code: Words) -> Routine:
    words, values, random, count = code.arguments("words", "values", "random", "count")
    wires = code.circuit.secret()
    # On ARM, two shares need no more than what the caller erases.
    if code.shares > 2 or code.isa.name.startswith("rv32"):
        code.erase_word(words)
    for half in code.in_turn(HALVES):
        first = code.load(values, 4 * half)
        for share in range(1, code.shares):
            mask = code.read(random, share - 1, half, wires[share], share)
            first = code.gather(first, mask, share)
            code.write(words, share, half, mask)
        code.write(words, 0, half, first)
    strides = {words: code.shares, values: 1, random: code.shares - 1}
    return code.for_each_word("share", strides, count)


def _xor(code: Words) -> Routine:
    words, addends, count = code.arguments("words", "addends", "count")
    wires, addend_wires = code.circuit.secret(), code.circuit.secret()
    for share in code.in_turn(range(code.shares)):
        for half in code.in_turn(HALVES):
            word = code.share(words, wires, share, half)
            addend = code.share(addends, addend_wires, share, half)
            code.write(words, share, half, code.xor(word, addend))
    routine = code.for_each_word("xor", {words: code.shares, addends: code.shares}, count)
    return code.return_sum_of_pointers(routine)


def _copy_shares(code: Words) -> Routine:
    to, source, count = code.arguments("to", "from", "count")
    wire = code.circuit.secret()[0]
    for half in HALVES:
        code.erase(to, 4 * half)
    for half in code.in_turn(HALVES):
        code.write(to, 0, half, code.read(source, 0, half, wire, 0))
    routine = code.for_each_word("copy_shares", {to: code.shares, source: code.shares}, count)
    return code.return_sum_of_pointers(routine)


def _xor_public(code: Words) -> Routine:
    (word,) = code.arguments("word")
    value, wires = code.public_word(after=1), code.circuit.secret()
    for half in HALVES:
        code.write(word, 0, half, code.xor(code.share(word, wires, 0, half), value[half]))
    return code.once("xor_public")


def _select(code: Words) -> Routine:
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


def _release(code: Words) -> Routine:
    (word,) = code.arguments("word")
    wires = [code.circuit.random() for _ in range(code.shares)]
    total = [code.share(word, wires, 0, half) for half in HALVES]
    for share in range(1, code.shares):
        total = [code.gather(total[h], code.share(word, wires, share, h), share) for h in HALVES]
    for half in HALVES:
        code.output(total[half], register(half))
    return code.once("release")


def _merge(code: Words) -> Routine:
    (word,) = code.arguments("word")
    wires, last = code.circuit.secret(), code.shares - 1
    for half in HALVES:
        first = code.share(word, wires, 0, half)
        code.write(word, 0, half, code.gather(first, code.share(word, wires, last, half), last))
        code.erase(word, 8 * last + 4 * half)
    return code.once("merge")


def word_routines(isa: Isa, shares: int, rotation: int) -> list[Routine]:
    describers = [_share, _refresh, _xor, _copy_shares, _xor_public, _select, _release]
    describers += [_merge] if shares > 2 else []
    return [describe(Words(isa, shares, rotation, Circuit(shares))) for describe in describers]
