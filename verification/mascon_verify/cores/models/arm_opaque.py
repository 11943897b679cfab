"""ARM arithmetic whose leakage is not modelled: multiplication, division, counting and SIMD.

It may run on public data only, apart from what `mla` and `mls` add their product to. Unicorn
computes the results.
"""

import re
from functools import lru_cache, partial
from typing import Any

from mascon.isa.arm_syntax import PC, REGISTERS
from mascon_verify.cores.models.arm_state import ArmCode
from mascon_verify.cores.models.arm_statements import ParsedInstruction
from mascon_verify.cores.models.micro import (
    ALU,
    BUS_A,
    BUS_B,
    FLAG_GE,
    FLAG_N,
    FLAG_Z,
    WORD,
    Micro,
    Row,
    UnmodelledError,
)

_LANES = r"(add|sub)(8|16)|asx|sax"
_SETS_GE = re.compile(rf"[su]({_LANES})")
_ACCUMULATES_LONG = re.compile(r"[su]mlal.*|smlsld.*|umaal")
_LONG = re.compile(rf"[su]mull|{_ACCUMULATES_LONG.pattern}")
_OPAQUE = re.compile(
    rf"mul|mla|mls|[su]div|clz|sel|usada?8|[su]sat(16)?|qd?(add|sub)|sxta?b16|uxtab16|{_LONG.pattern}"
    rf"|sm(ul|la)[bwt][bt]|sm(u|l)[as]dx?|smm(ul|la|ls)r?|([su]|u?q|[su]h)({_LANES})"
)
_GE_BITS = 0xF0000
_PAGE = 0x1000


@lru_cache(maxsize=64)
def _processor(thumb: bool, code: bytes) -> Any:
    import unicorn

    mode = unicorn.UC_MODE_THUMB if thumb else unicorn.UC_MODE_ARM
    processor = unicorn.Uc(unicorn.UC_ARCH_ARM, mode)
    processor.mem_map(0, _PAGE)
    processor.mem_write(0, code)
    return processor


def _result(
    instruction: ParsedInstruction, sources: list[int], target: int, values: list[int]
) -> int:
    from unicorn import UcError, arm_const

    def name(slot: int) -> int:
        return int(getattr(arm_const, f"UC_ARM_REG_{'CPSR' if slot == FLAG_GE else f'R{slot}'}"))

    code = instruction.code
    if not instruction.thumb:
        code = code[:3] + bytes([code[3] & 0x0F | 0xE0])  # Its condition has been tested.
    processor = _processor(instruction.thumb, code)
    for slot, value in zip(sources, values, strict=True):
        if slot == FLAG_GE:
            value = processor.reg_read(name(slot)) & ~_GE_BITS | value & _GE_BITS
        processor.reg_write(name(slot), value)
    try:
        processor.emu_start(int(instruction.thumb), len(code))
    except UcError:
        _processor.cache_clear()
        raise UnmodelledError from None
    return int(processor.reg_read(name(target))) & (_GE_BITS if target == FLAG_GE else -1)


def _accumulate(code: ArmCode, target: int, left: int, right: int, addend: int) -> None:
    """Only the addend can be secret. It may arrive on either bus, so it drives both."""
    product = code.do(Micro.OPAQUE, left, right, function=lambda both: both[0] * both[1] & WORD)
    code.put(BUS_A, addend)
    code.put(BUS_B, addend)
    combine = code.add if code.instruction.name == "mla" else code.subtract
    code.put(target, code.put(ALU, combine(BUS_A, product)))


def lift(code: ArmCode) -> bool:
    """False if the instruction is of another kind."""
    instruction, name = code.instruction, code.instruction.name
    if not _OPAQUE.fullmatch(name):
        return False
    registers = [REGISTERS[text] for text in instruction.operands if text in REGISTERS]
    if PC in registers:
        raise UnmodelledError
    code.row = Row.IMMEDIATE
    if name in ("mla", "mls") and not instruction.sets_flags:
        _accumulate(code, *registers)
        return True
    count = 2 if _LONG.fullmatch(name) else 1
    targets, sources = registers[:count], registers[count:]
    if len(set(targets)) < count:
        raise UnmodelledError
    for bus, source in zip((BUS_A, BUS_B)[-len(sources) :], sources, strict=False):
        code.put(bus, source)
    sources += targets if _ACCUMULATES_LONG.fullmatch(name) else []
    sources += [FLAG_GE] if name == "sel" else []
    outputs = [*targets, FLAG_GE] if _SETS_GE.fullmatch(name) else targets
    results = [
        code.do(Micro.OPAQUE, *sources, function=partial(_result, instruction, sources, output))
        for output in outputs
    ]
    for output, result in zip(outputs, results, strict=True):
        code.put(output, result if output == FLAG_GE else code.put(ALU, result))
    if instruction.sets_flags:
        code.put(FLAG_N, results[-1])
        code.put(FLAG_Z, code.do(Micro.OR, results[0], results[-1]))
    return True
