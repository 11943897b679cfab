"""RV32: the latches of every core, the read ports of Hazard3, and the hardened Ibex's glitches."""

from itertools import pairwise
from typing import ClassVar

from mascon_gen import encodings
from mascon_gen.encodings import FieldBits
from mascon_gen.ir import WordOp
from mascon_gen.pipelines.base import WRITE_BACK, CoreRules, Exposure
from mascon_gen.taint import PUBLIC, Taint


class Rv32(CoreRules):
    glitches = reads_fields = True
    clears: ClassVar = dict.fromkeys(
        ("clear", "compare", "clear_shifter", "clear_load", "clear_store"), False
    )
    after_branch = ("compare", "compare")
    near_branch = 1000
    # Handlers save all registers, those of the caller or those of the callee, upwards or downwards.
    # While they load them again, the offsets address every fourth register.
    saved_in_turn = (
        *pairwise(range(3, 32)),
        *((1, number) for number in (3, 4, 5, 8, 15, 17, 28, 29)),
        *((5, 8), (7, 10), (7, 28), (9, 18), (17, 28), (10, 31)),
        *pairwise(range(4, 32, 4)),
        *pairwise(range(5, 32, 4)),
    )
    read_trees = (range(16), range(16, 32))

    def frame_ends(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        ends = (1, 5, max(self.isa.numbers))
        return ends, ends

    def encoding(self, op: WordOp) -> FieldBits:
        return encodings.rv32(op)

    def step(
        self, kind: str, sources: tuple[Taint, ...], result: Taint, shift: int = 0
    ) -> Exposure:
        # A move is written as an XOR with x0, and a comparison as one into x0.
        step = super().step("xor" if kind == "move" else kind, sources, result)
        step.kind = kind
        if kind == "compare":
            step.drive(PUBLIC, WRITE_BACK)
        return step
