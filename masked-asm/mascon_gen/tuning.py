"""How each permutation is laid out and searched: the best of a sweep over these settings."""

from dataclasses import dataclass, replace

from mascon_gen.isa import Isa


@dataclass(frozen=True)
class Search:
    beam: int = 4
    window: int = 12  # how far ahead an operation may be taken from
    targets: int = 2  # registers tried for each result
    slack: int = 0  # registers that spill planning leaves to the scheduler
    disorder: float = 0.05  # the price of taking an operation one step early, in instructions

    def outside_loop(self) -> "Search":
        return replace(self, beam=2, window=8, targets=1, slack=0)


@dataclass(frozen=True)
class Tuning:
    search: Search = Search()
    carried: int = 0  # state values that stay in registers between rounds
    carry_table: bool = False  # and the pointer to the round constants
    pair_halves: bool = False  # the even and odd S-boxes take turns
    rows_together: int = 2  # rows of a gate that take turns
    products_ahead: int = 1  # products computed before the oldest is added
    forget_products: bool = False  # clear each product once it is added
    late_output_layer: bool = False  # fuse the S-box's output layer with the linear layer
    linear_words: tuple[int, ...] = (1, 0, 4, 3)  # in the linear layer, before x2


_RISCV_TWO = Tuning(carried=22, carry_table=True, pair_halves=True, products_ahead=0)
# By instruction set, shares, and whether they are rotated. masked-asm/tune.py finds them.
_TUNINGS = {
    ("arm", 2, True): Tuning(Search(8, 24, 2, 0, 0.01), 10, carry_table=True, products_ahead=0),
    ("arm", 3, True): Tuning(
        Search(12, 40, 2, 0, 0.02), 10, rows_together=3, linear_words=(4, 3, 0, 1)
    ),
    ("arm", 4, True): Tuning(Search(4, 16, 3), 9, late_output_layer=True),
    ("rv32i", 2, True): replace(_RISCV_TWO, carried=23, rows_together=1, late_output_layer=True),
    ("rv32zbb", 2, True): replace(
        _RISCV_TWO, search=Search(targets=1), carried=23, rows_together=1, late_output_layer=True
    ),
}


def tuning_for(isa: Isa, shares: int, rotation: int) -> Tuning:
    if (isa.name, shares, rotation != 0) in _TUNINGS:
        return _TUNINGS[isa.name, shares, rotation != 0]
    if isa.riscv:
        if shares == 2:
            return _RISCV_TWO
        return Tuning(
            Search(slack=2),
            carried=16,
            pair_halves=True,
            products_ahead=0,
            rows_together=1,
            forget_products=True,
            late_output_layer=True,
        )
    if isa.two_address:
        return Tuning(Search(slack=int(shares > 2)), late_output_layer=True)
    if shares == 2:
        return Tuning(carried=10)
    return Tuning(rows_together=shares, late_output_layer=True)
