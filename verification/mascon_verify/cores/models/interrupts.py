"""Which interrupts a run on a model is checked with, and how far its verdict then covers them."""

from enum import IntEnum
from typing import NamedTuple

from mascon_verify import _engine
from mascon_verify.cores.models.handlers import MSTATUS_MIE_BIT, Handlers
from mascon_verify.result import Cover
from mascon_verify.settings import Resolved

_WITHOUT = "`--interrupts none` gives a verdict without interrupts"
_OTHER_CODE = "the values of interrupt handlers and of other tasks are public"
_HANDLERS = (
    "where interrupts are not masked, handlers save and restore registers in the orders of "
    "FreeRTOS, Zephyr and the compilers, in one layout, and neither a handler's other "
    "instructions nor the saved flags bring two shares together; the code takes the same path "
    "whether or not it is allowed to mask interrupts"
)
_SAVED_FLAGS = "the flags are not probed, even where an interrupt saves them in memory"
_GADGET = (
    "no interrupt comes: shares of one secret arrive in neighbouring registers, so the caller must "
    "have masked interrupts already"
)
_HIGHER_ORDER = (
    "no interrupt comes: above order 1 they are covered only if they are masked whenever a "
    "register holds a share"
)


class _FrameGap(IntEnum):
    """As in engine/machine/interrupts.h."""

    UNMASKED_SHARE = 0
    TOO_MANY_PAIRS = 1
    STORE_ON_FRAME = 2
    LOAD_OF_FRAME = 3


_DOUBTS = {
    _FrameGap.UNMASKED_SHARE: (
        "leaves a share in a register or a flag while interrupts are not masked, and what it shows "
        "together with the frame of another interrupt was not decided; mask them there"
    ),
    _FrameGap.TOO_MANY_PAIRS: (
        "is where the pairs of values that interrupts can bring together became too many to "
        "decide; mask interrupts while registers hold shares, and write a public value to each "
        "word of the stack before a share"
    ),
    _FrameGap.STORE_ON_FRAME: (
        "stores a share where an earlier interrupt may have saved another; store a public value "
        "there first"
    ),
    _FrameGap.LOAD_OF_FRAME: (
        "loads a word of the stack in which an interrupt may have saved a share; write it first, "
        "and keep it above the stack pointer"
    ),
}


class Covered(NamedTuple):
    """With a `doubt`, the instruction at `address` keeps the run from being called secure."""

    cover: Cover = Cover.NONE
    assumed: tuple[str, ...] = ()
    doubt: str = ""
    address: int = 0


def share_a_mask(engine: _engine.Engine, first: list[int], second: list[int]) -> bool:
    """Whether two words that were just placed are parts of one sharing."""
    ours, theirs = (
        {mask for masks in _engine.masks_of(engine, word) for mask in masks or ()}
        for word in (first, second)
    )
    return not ours.isdisjoint(theirs)


class Interrupts:
    """Make it before any input is placed, and call `start` when all are."""

    def __init__(
        self, processor: _engine.Processor, handlers: Handlers, settings: Resolved
    ) -> None:
        self._processor, self._handlers, self._settings = processor, handlers, settings
        self._fixed: Covered | None = None
        if settings.interrupts == Cover.NONE or settings.property:
            self._fixed = Covered()
        elif settings.leakage == "value":  # Flags aside, a frame holds only what registers did.
            has_flags = handlers.mask_bit != MSTATUS_MIE_BIT
            self._fixed = Covered(Cover.ANY, (_SAVED_FLAGS,) if has_flags else ())
        else:
            is_first_order = settings.order == 1
            processor.take_interrupts(
                handlers._replace(
                    separate_frames=is_first_order,
                    overwritten_frames=is_first_order and settings.interrupts != Cover.SEPARATE,
                )
            )

    def start(self, related_registers: set[tuple[int, int]]) -> None:
        is_gadget = not related_registers.isdisjoint(self._handlers.neighbours)
        if is_gadget and not self._fixed and not self._settings.interrupts:
            self._processor.take_interrupts(None)
            self._fixed = Covered(assumed=(_GADGET,))

    def covered(self) -> Covered:
        if self._fixed:
            return self._fixed
        asked, gaps = self._settings.interrupts, self._processor.interrupt_gaps()
        covered = Covered(Cover.ANY, (_OTHER_CODE, _HANDLERS))
        if self._settings.order > 1:
            if gaps and not asked:
                return Covered(assumed=(_HIGHER_ORDER,))
            covered = Covered(Cover.MASKED, (_OTHER_CODE,))
        elif asked == Cover.SEPARATE or (not asked and self._may_be_unprivileged(gaps)):
            gaps.pop(_FrameGap.UNMASKED_SHARE, None)
            covered = covered._replace(cover=Cover.SEPARATE)
        for gap, address in gaps.items():
            return covered._replace(
                doubt=f"{_DOUBTS[_FrameGap(gap)]}, or {_WITHOUT}", address=address
            )
        return covered

    def _may_be_unprivileged(self, gaps: dict[int, int]) -> bool:
        """RISC-V code that is to run in user mode cannot even try to mask interrupts."""
        return self._handlers.mask_bit == MSTATUS_MIE_BIT and _FrameGap.UNMASKED_SHARE in gaps
