"""RV32: the latches that every core has, and the glitches of the hardened Ibex."""

from typing import ClassVar

from mascon_gen.pipelines.base import WRITE_BACK, CoreRules, Exposure
from mascon_gen.taint import PUBLIC, Taint


class Ibex(CoreRules):
    glitches = True
    clears: ClassVar = dict.fromkeys(
        ("clear", "compare", "clear_shifter", "clear_load", "clear_store"), False
    )

    def step(
        self, kind: str, sources: tuple[Taint, ...], result: Taint, shift: int = 0
    ) -> Exposure:
        # A move is written as an XOR with x0, and a comparison as one into x0.
        step = super().step("xor" if kind == "move" else kind, sources, result)
        step.kind = kind
        if kind == "compare":
            step.drive(PUBLIC, WRITE_BACK)
        return step
