"""The orders in which interrupt handlers save and restore registers: see docs/models.md."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

from mascon.isa.arm_syntax import LR, SP
from mascon_verify.cores.models.micro import FPU

# The bit of each architecture's control register that masks interrupts.
PRIMASK_BIT, CPSR_I_BIT, MSTATUS_MIE_BIT = 0, 7, 3


class Handlers(NamedTuple):
    """As in engine/machine/interrupts.h."""

    neighbours: Sequence[tuple[int, int]]
    stored_first: Sequence[int]
    loaded_last: Sequence[int]
    stack_pointer: int
    mask_bit: int
    separate_frames: bool = False
    overwritten_frames: bool = False


def _neighbours(*orders: Sequence[int]) -> list[tuple[int, int]]:
    """An order stands for its reverse too."""
    return sorted({(min(pair), max(pair)) for order in orders for pair in pairwise(order)})


_EXCEPTION_ENTRY = (0, 1, 2, 3, 12, LR)
_CONTEXT_SWITCH = range(4, 12)
_FLOATING_POINT = range(FPU, FPU + 32)

MAINLINE = Handlers(
    _neighbours(_EXCEPTION_ENTRY, _CONTEXT_SWITCH, _FLOATING_POINT),
    stored_first=[0],
    loaded_last=[LR],
    stack_pointer=SP,
    mask_bit=PRIMASK_BIT,
)
# Thumb-1 stores low registers only, so FreeRTOS and Zephyr copy r8 to r11 through r3 to r7.
_COPIES = [(high, other) for high, other in product(range(8, 12), range(3, 12)) if high != other]
BASELINE = MAINLINE._replace(neighbours=_neighbours(*MAINLINE.neighbours, *_COPIES))
CLASSIC_ARM = MAINLINE._replace(
    neighbours=_neighbours(*MAINLINE.neighbours, (*range(13), LR)), mask_bit=CPSR_I_BIT
)

_RA, _RV32_SP, _TP, _S0 = 1, 2, 4, 8
_T0_TO_T2, _A0_TO_A7, _T3_TO_T6 = range(5, 8), range(10, 18), range(28, 32)
RV32 = Handlers(
    _neighbours(
        (_RA, *range(3, 32)),  # all of them
        (_RA, *range(5, 32)),  # FreeRTOS
        (_RA, *_T0_TO_T2, *_A0_TO_A7, *_T3_TO_T6),  # the caller-saved ones, as compilers do
        (_S0, *_T0_TO_T2, *_T3_TO_T6, *_A0_TO_A7, _RA, _S0),  # Zephyr
        (17, _TP, _RA),  # older Zephyr
        (15, _RA),  # Zephyr on RV32E
        (_S0, 9, *range(18, 28)),  # the callee-saved ones
        # The offsets of the handler's loads address the second read port.
        (*range(4, 32, 4), _RA),
        (*range(5, 32, 4), _RA),
    ),
    stored_first=[_RA, 5, 31],
    loaded_last=[_RA, 5, 31],
    stack_pointer=_RV32_SP,
    mask_bit=MSTATUS_MIE_BIT,
)
RV32E = RV32._replace(stored_first=[_RA, 5, 15], loaded_last=[_RA, 5, 15])
