"""Cortex-M, after the rules of docs/models.md."""

from itertools import pairwise
from typing import ClassVar

from mascon_gen import encodings
from mascon_gen.encodings import FieldBits
from mascon_gen.ir import WordOp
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
from mascon_gen.taint import FORBIDDING, PUBLIC, Taint, rotated, scattered

_STAYING = (LAST_LOAD, STORED_REGISTER, LAST_MOVE, LAST_OPERAND)


class _Cortex(CoreRules):
    lingers = True
    cleared_by_return = (LAST_LOAD, MEMORY_BUS, WRITE_BACK)  # it pops registers
    side_by_side = tuple((number, number + 1) for number in range(0, 12, 2))
    # The core saves r0 to r3, r12 and lr, and a context switch r4 to r11.
    saved_in_turn: tuple[tuple[int, int], ...] = (
        *pairwise((0, 1, 2, 3, 12, 14)),
        *pairwise(range(4, 12)),
    )

    def frame_ends(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return (0,), (14,)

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
        if kind == "admit_interrupts":
            step.meet(FORBIDDING, SIGN, ZERO, CARRY)  # the frame holds the flags too
        return step


class CortexM4(_Cortex):
    """Every second operand passes the barrel shifter. No instruction on shares sets the flags."""

    loads_stream = frames_rely_on_rotation = True
    clears: ClassVar = {
        "clear": True,
        "compare": True,
        "zero": False,
        "pause": False,
        "clear_two": True,
        "clear_load": False,
        "clear_store": False,
    }
    after_branch = ("pause",)
    last_saved = ARM.registers.index("lr")

    def step(
        self, kind: str, sources: tuple[Taint, ...], result: Taint, shift: int = 0
    ) -> Exposure:
        step = super().step(kind, sources, result)
        if kind in TWO_REGISTERS:
            shifted = rotated(sources[1], shift) if sources else PUBLIC
            step.values |= shifted
            step.drive(shifted, SHIFTER)
        elif not (step.loads or step.stores or kind in (*SHIFTS, "clear_two")):
            step.drive(result, SHIFTER)
        if kind == "move":
            step.gain(result, LAST_MOVE, LAST_OPERAND)
        return step


class Arm1176(CortexM4):
    """Its handlers save r0 to r12 in one run."""

    saved_in_turn = (*CortexM4.saved_in_turn, (3, 4), (11, 12))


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
    decodes_late = True
    after_branch = ("compare",)
    near_branch = 100

    def show_narrow_result(self, step: Exposure) -> None:
        if not (step.loads or step.stores):
            step.drive(step.result, ZERO)

    def encoding(self, op: WordOp) -> FieldBits:
        return encodings.thumb1(op)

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
