"""Moves, loads and stores through the floating-point unit's registers, which compilers also use for
integers. They are read from the bits, since a disassembler mends a list that is too long."""

from mascon.isa.arm_syntax import SP
from mascon.isa.bit_patterns import bits
from mascon.isa.disassembly import ARM_REGISTERS
from mascon_verify.cores.models.arm_state import ArmCode
from mascon_verify.cores.models.micro import (
    ALU,
    BUS_A,
    BUS_B,
    FPU,
    Micro,
    Row,
    UnmodelledError,
    constant,
)

_SINGLES = 32


def _singles(word: int, field: int, extra: int, is_double: bool, count: int) -> range:
    """The slots of `count` words, from the register named by four bits at `field` and one more."""
    high, bit = bits(word, field + 3, field), bits(word, extra, extra)
    first = 2 * (bit << 4 | high) if is_double else high << 1 | bit
    if count == 0 or first + count > _SINGLES or (is_double and count % 2):
        raise UnmodelledError
    return range(FPU + first, FPU + first + count)


def transfer(code: ArmCode, loads: bool, slots: range, start: int, alignment: int = 4) -> None:
    """Between consecutive words of memory and these registers."""
    for index, slot in enumerate(slots):
        if index:
            code.do(Micro.NEXT_WORD)
        address = code.add(start, constant(4 * index))
        if loads:
            code.put(slot, code.load(address, 4, alignment))
        else:
            code.store(address, 4, alignment, slot)


def copy(code: ArmCode, pairs: list[tuple[int, int]]) -> None:
    """Each pair is a target and a source. Whether a word clears the core's latches is not known."""
    code.row = Row.COPY
    for index, (target, source) in enumerate(pairs):
        if index:
            code.do(Micro.NEXT_WORD)
        code.put(target, code.put(ALU, code.put(BUS_B, source)))


def _memory(code: ArmCode, word: int, is_double: bool) -> None:
    before, up, writes_back, loads = (word >> bit & 1 for bit in (24, 23, 21, 20))
    base, span = ARM_REGISTERS[bits(word, 19, 16)], 4 * (word & 0xFF)
    is_one = before and not writes_back
    one_register = 2 if is_double else 1
    slots = _singles(word, 12, 22, is_double, one_register if is_one else word & 0xFF)
    code.row = Row.STACK if writes_back and base == ARM_REGISTERS[SP] else Row.BURST
    moved = code.add(code.put(BUS_A, code.read(base, True)), constant(span if up else -span))
    transfer(code, bool(loads), slots, moved if before else BUS_A)
    if writes_back:
        code.write(base, moved)


def lift(code: ArmCode) -> bool:
    """False if the instruction is of another kind."""
    word = code.instruction.word
    if code.instruction.name[0] != "v":
        return False
    is_double, to_core = bool(word >> 8 & 1), word >> 20 & 1
    cores = [bits(word, 15, 12)]
    if bits(word, 27, 21) == 0b1100010:
        cores.append(bits(word, 19, 16))
        slots = _singles(word, 0, 5, is_double, 2)
        if to_core and cores[0] == cores[1]:
            raise UnmodelledError
    elif bits(word, 27, 25) == 0b110:
        _memory(code, word, is_double)
        return True
    elif word >> 4 & 1:
        # Half of a double is the single of that number.
        slots = _singles(word, 16, 21 if is_double else 7, False, 1)
    else:
        targets, sources = (
            _singles(word, *place, is_double, 2 if is_double else 1) for place in ((12, 22), (0, 5))
        )
        copy(code, list(zip(targets, sources, strict=True)))
        return True
    copy(code, list(zip(cores, slots, strict=True) if to_core else zip(slots, cores, strict=True)))
    return True
