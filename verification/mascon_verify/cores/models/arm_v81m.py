"""What Armv8.1-M adds for integer code: selections, long shifts, loops, and MVE's moves and logic.

No instruction that starts a predicated block or a tail-predicated loop is accepted, so every lane
of a vector takes part.
"""

from mascon.isa.arm_conditions import CONDITIONS
from mascon.isa.arm_syntax import LR, split
from mascon_verify.cores.models.arm_fpu import copy, transfer
from mascon_verify.cores.models.arm_state import ArmCode
from mascon_verify.cores.models.arm_statements import number
from mascon_verify.cores.models.micro import (
    ALU,
    BUS_A,
    BUS_B,
    FPU,
    ONE,
    SHIFTER,
    ZERO,
    Micro,
    Row,
    UnmodelledError,
    constant,
)

_VECTOR_LOGIC = {
    "vand": (Micro.AND, False),
    "vbic": (Micro.AND, True),
    "vorr": (Micro.OR, False),
    "vorn": (Micro.OR, True),
    "veor": (Micro.XOR, False),
}


def _select(code: ArmCode, name: str, target: str, first: str, second: str, when: str) -> None:
    a = code.put(BUS_A, ZERO if first == "zr" else code.read(first))
    b = code.put(BUS_B, ZERO if second == "zr" else code.read(second))
    b = code.invert(b) if name in ("csinv", "csneg") else b
    b = code.add(b, ONE) if name in ("csinc", "csneg") else b
    chosen = code.field(code.holds(CONDITIONS.index(when)), 0, 1, is_signed=True)
    parts = code.do(Micro.AND, a, chosen), code.do(Micro.AND, b, code.invert(chosen))
    code.finish(target, code.do(Micro.OR, *parts))
    code.row = Row.IMMEDIATE if "zr" in (first, second) else Row.BINARY


def _long_shift(code: ArmCode, name: str, low: str, high: str, by: str) -> None:
    halves = code.put(BUS_A, code.read(low)), code.put(BUS_B, code.read(high))
    amount = code.field(code.read(by), 0, 8, is_signed=True)
    left = amount if name == "lsll" else code.subtract(ZERO, amount)
    if name == "asrl" and not by.startswith("#"):
        raise UnmodelledError

    def moved(half: int, to: int) -> int:
        """What one half gives to another. A shift by a negative amount gives nothing."""
        distance = code.add(left, constant(32 * (half - to)))
        right = Micro.SHIFT_SIGNED if name == "asrl" and half == to == 1 else Micro.SHIFT_RIGHT
        down = code.do(right, halves[half], code.subtract(ZERO, distance))
        return code.do(Micro.OR, code.do(Micro.SHIFT_LEFT, halves[half], distance), down)

    results = [code.do(Micro.OR, moved(0, to), moved(1, to)) for to in (0, 1)]
    for text, result in zip((low, high), results, strict=True):
        code.finish(text, code.put(SHIFTER, result))
    code.row = Row.UNARY


def _loop(code: ArmCode, name: str, operands: tuple[str, ...]) -> None:
    if name == "dls":
        copy(code, [(LR, code.read(operands[1]))])
        return
    if name == "wls":
        count = code.put(BUS_A, code.read(operands[1]))
        # lr takes the count unless that is zero, and then the loop is skipped.
        is_empty = code.negate_flag(code.do(Micro.NONZERO, count))
        kept = code.do(Micro.AND, LR, code.field(is_empty, 0, 1, is_signed=True))
        code.put(LR, code.do(Micro.OR, count, kept))
        code.do(Micro.REQUIRE, is_empty)
    elif len(operands) == 2:
        code.do(Micro.REQUIRE, code.do(Micro.NONZERO, code.right(code.put(BUS_A, LR), 1)))
        code.put(LR, code.subtract(LR, ONE))
    code.do(Micro.JUMP, constant(number(operands[-1]) | 1))


def _lanes(text: str) -> range:
    first = FPU + 4 * int(text[1:])
    return range(first, first + 4)


def _vector(code: ArmCode, name: str, target: str, *others: str) -> None:
    if name in _VECTOR_LOGIC:
        micro, inverts = _VECTOR_LOGIC[name]
        lanes = zip(*map(_lanes, (target, *others)), strict=True)
        for index, (result, first, second) in enumerate(lanes):
            if index:
                code.do(Micro.NEXT_WORD)
            a, b = code.put(BUS_A, first), code.put(BUS_B, second)
            code.put(result, code.put(ALU, code.do(micro, a, code.invert(b) if inverts else b)))
        code.row = Row.UNARY
    elif others[0].startswith("["):
        base, *inside = split(others[0].strip("[]!"))
        moved = code.add(code.put(BUS_A, code.read(base)), code.read([*inside, *others[1:]][0]))
        code.row = Row.BURST
        alignment = int(name.partition(".")[2]) // 8
        transfer(code, name[1] == "l", _lanes(target), moved if inside else BUS_A, alignment)
        if not inside or others[0].endswith("!"):
            code.write(base, moved)
    else:
        copy(code, [(lane, code.read(others[0])) for lane in _lanes(target)])


def lift(code: ArmCode) -> bool:
    """False if the instruction is of another kind."""
    name, operands = code.instruction.name, code.instruction.operands
    if name in ("csel", "csinc", "csinv", "csneg"):
        _select(code, name, *operands)
    elif name in ("lsll", "lsrl", "asrl"):
        _long_shift(code, name, *operands)
    elif name in ("dls", "wls", "le"):
        _loop(code, name, operands)
    elif name[0] == "v" and operands[0][0] == "q":
        _vector(code, name, *operands)
    else:
        return False
    return True
