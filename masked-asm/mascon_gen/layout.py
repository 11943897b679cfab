"""Operations on one share at a time: changing its layout, copying it and wiping it."""

from mascon_gen.builder import Builder
from mascon_gen.circuit import Circuit
from mascon_gen.ir import CodeBlock, Routine, Value, register
from mascon_gen.isa import Isa
from mascon_gen.taint import ANYWHERE, RELATED, Taint, left_over, taint_of

# Swapping the bits under each mask with those `distance` higher sorts a word into even and odd.
_SWAPS = ((0x22222222, 1), (0x0C0C0C0C, 2), (0x00F000F0, 4), (0x0000FF00, 8))


def _one_share(isa: Isa) -> tuple[Builder, Taint]:
    circuit = Circuit(2)
    return Builder(isa, circuit), taint_of(0, ANYWHERE, circuit.secret()[0])


def _loop(code: Builder, name: str, carried: list[Value], count: Value) -> Routine:
    for number, value in enumerate(carried):
        code.output(value, register(number))
    code.block.counter = count
    return Routine(name, code.circuit, loop=code.block, age=lambda old: left_over(old, RELATED))


def _start(loop: Builder, arguments: int, *constants: int) -> CodeBlock:
    """Put constants into the registers after the arguments."""
    code = Builder(loop.isa, loop.circuit)
    values = [*(code.input(register(n)) for n in range(arguments)), *map(code.constant, constants)]
    for number, value in enumerate(values):
        code.output(value, register(number))
    return code.block


def _swap_bits(code: Builder, halves: list[Value], swaps: tuple[tuple[int, int], ...]) -> None:
    for mask, distance in swaps:
        for index, word in enumerate(halves):
            moved = code.logic("and", code.xor(word, word, distance, "shr"), code.constant(mask))
            halves[index] = code.xor(code.xor(word, moved), moved, distance, "shl")


def _swap_middle(code: Builder, halves: list[Value]) -> None:
    """Exchange the top of the first half with the bottom of the second."""
    low, high = halves
    moved = code.shift("shl", code.xor(high, low, 16, "shr"), 16)
    halves[:] = code.xor(low, moved), code.xor(high, moved, 16, "shr")


def _convert(isa: Isa, shares: int, rotation: int, importing: bool) -> Routine:
    code, taint = _one_share(isa)
    word, amount, count = (code.input(register(n), name) for n, name in enumerate(("word", "", "")))
    halves = [code.load(word, offset, "share", taint) for offset in (0, 4)]
    if importing:
        _swap_bits(code, halves, _SWAPS)
        _swap_middle(code, halves)
    if rotation:
        halves = [code.shift_by("ror", half, amount) for half in halves]
    if not importing:
        _swap_middle(code, halves)
        _swap_bits(code, halves, _SWAPS[::-1])
    for offset, half in zip((0, 4), halves, strict=True):
        code.store(word, offset, half)
    amount = code.add(amount, rotation if importing else 32 - rotation) if rotation else amount
    name = f"{'import' if importing else 'export'}_{shares}"
    routine = _loop(code, name, [code.add(word, 8), amount, count], count)
    routine.before = _start(code, 1, 0, shares)
    return routine


def conversion_routines(isa: Isa, shares: int, rotation: int) -> list[Routine]:
    return [_convert(isa, shares, rotation, importing) for importing in (True, False)]


def _wipe_shares(isa: Isa) -> Routine:
    code, taint = _one_share(isa)
    names = ("to", "count", "zero", "size")
    shares, count, zero, size = (code.input(register(n), name) for n, name in enumerate(names))
    for offset in (0, 4):
        code.block.cells[f"to+{offset}"] = taint
        code.store(shares, offset, zero)
    # A sum of two registers also clears the latches, which saw the old share.
    routine = _loop(code, "wipe_shares", [code.add(shares, size), count, zero, size], count)
    routine.before = _start(code, 2, 0, 8)
    return routine


def _copy_share(isa: Isa) -> Routine:
    code, taint = _one_share(isa)
    names = ("to", "from", "count", "step")
    to, source, count, step = (code.input(register(n), name) for n, name in enumerate(names))
    code.erase(to, 0, size=1, old=left_over(taint, RELATED + 2))
    code.store(to, 0, code.load(source, 0, "share", taint, size=1), size=1)
    return _loop(code, "copy_share", [code.add(to, step), code.add(source, 1), count, step], count)


def _rotate_share(isa: Isa) -> Routine:
    code, taint = _one_share(isa)
    share, bits = code.input(register(0), "share"), code.input(register(1))
    rest = code.subtract(code.constant(32), bits)
    low, high = (code.load(share, offset, "share", taint) for offset in (0, 4))
    for offset, (own, other) in {0: (low, high), 4: (high, low)}.items():
        kept = code.shift_by("shr", own, bits)
        code.store(share, offset, code.xor(kept, code.shift_by("shl", other, rest)))
    return Routine("rotate_share", code.circuit, code.block)


def common_routines(isa: Isa) -> list[Routine]:
    return [_wipe_shares(isa), _copy_share(isa), _rotate_share(isa)]
