"""The target boards that the capture firmware runs on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from mascon_tvla.capture import sam4s, stm32
from mascon_tvla.capture.peripherals import Peripherals

CORE = "cortex-m4"
RUNNABLE = (CORE, "cortex-m0")
"""The target that all the chips are, and those whose code they run."""


@dataclass(frozen=True)
class TargetBoard:
    """`source` is in tvla/firmware, and `programmer` in ChipWhisperer's package. The firmware
    stores to `trigger_registers`, and has all its peripherals in `pages`."""

    source: str
    flash: int
    programmer: str
    trigger_registers: Sequence[int]
    pages: Sequence[int]
    peripherals: Callable[[Callable[[], None], Callable[[], None]], Peripherals]


def _stm32(chip: stm32.Chip) -> TargetBoard:
    emulated, trigger = partial(stm32.Stm32, chip), [chip.trigger_register]
    return TargetBoard(
        "board_stm32.c", 0x08000000, "STM32FProgrammer", trigger, chip.pages, emulated
    )


BOARDS = {
    "stm32f303": _stm32(stm32.F303),
    "stm32f4": _stm32(stm32.F4),
    "sam4s": TargetBoard(
        source="board_sam4s.c",
        flash=0x00400000,
        programmer="SAM4SProgrammer",
        trigger_registers=(sam4s.SODR, sam4s.CODR),
        pages=sam4s.PAGES,
        peripherals=sam4s.Sam4s,
    ),
}
DEFAULT_BOARD = "stm32f303"
