"""Cortex-M, after the rules of docs/models.md."""

from typing import ClassVar

from mascon_gen.isa import ARM
from mascon_gen.pipelines.base import (
    CARRY,
    LAST_LOAD,
    LAST_MOVE,
    LAST_OPERAND,
    LATCH_A,
    LATCH_B,
    MEMORY_BUS,
    SHIFTER,
    SHIFTS,
    SIGN,
    STORED_REGISTER,
    TWO_REGISTERS,
    WRITE_BACK,
    ZERO,
    CoreRules,
    Exposure,
)
from mascon_gen.taint import PUBLIC, Taint, rotated, scattered

_STAYING = (LAST_LOAD, STORED_REGISTER, LAST_MOVE, LAST_OPERAND)


class _Cortex(CoreRules):
    lingers = True
    cleared_by_return = (LAST_LOAD, MEMORY_BUS, WRITE_BACK)  # it pops registers

    def step(
        self, kind: str, sources: tuple[Taint, ...], result: Taint, shift: int = 0
    ) -> Exposure:
        step = super().step(kind, sources, result)
        first, second = (*sources, PUBLIC, PUBLIC)[:2]
        if step.loads or step.stores:
            step.meet(result, *_STAYING)
        else:
            step.meet(second if kind in TWO_REGISTERS else first, *_STAYING)
        if kind not in TWO_REGISTERS:
            step.takes_old = LATCH_B if step.loads else LATCH_A
        if step.stores:
            step.set(result, STORED_REGISTER)
        elif kind in TWO_REGISTERS:
            step.set(second, LAST_OPERAND)
        elif kind in ("const", "zero"):
            step.set(PUBLIC, LAST_MOVE)
        elif len(sources) == 1 and kind != "move":
            step.gain(first, LAST_OPERAND)
        return step


class CortexM4(_Cortex):
    """Every second operand passes the barrel shifter. No instruction on shares sets the flags."""

    loads_stream = True
    clears: ClassVar = {
        "clear": True,
        "compare": True,
        "zero": False,
        "pause": False,
        "clear_load": False,
        "clear_store": False,
    }
    last_saved = ARM.registers.index("lr")

    def step(
        self, kind: str, sources: tuple[Taint, ...], result: Taint, shift: int = 0
    ) -> Exposure:
        step = super().step(kind, sources, result)
        if kind in TWO_REGISTERS:
            shifted = rotated(sources[1], shift) if sources else PUBLIC
            step.values |= shifted
            step.drive(shifted, SHIFTER)
        elif not (step.loads or step.stores or kind in SHIFTS):
            step.drive(result, SHIFTER)
        if kind == "move":
            step.gain(result, LAST_MOVE, LAST_OPERAND)
        return step


class CortexM0(_Cortex):
    """Every operation sets the flags, and only the low registers can be stored."""

    clears: ClassVar = {
        "clear": True,
        "compare": False,
        "zero": False,
        "clear_shifter": True,
        "clear_load": False,
        "clear_store": True,
    }

    def step(
        self, kind: str, sources: tuple[Taint, ...], result: Taint, shift: int = 0
    ) -> Exposure:
        step = super().step(kind, sources, result)
        if not (step.loads or step.stores):
            step.drive(result, SIGN)
            # Z shows a whole word, unless that word is all but never zero.
            step.drive(result if kind in ("and", "andn", "shl", "shr") else PUBLIC, ZERO)
        if kind in SHIFTS:
            step.drive(result if kind == "ror" else scattered(result), CARRY)
        elif kind in ("clear", "compare", "add", "sub"):
            step.drive(PUBLIC, CARRY)
        if kind == "move":
            step.set(result, LAST_MOVE)
        return step
