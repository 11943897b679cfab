"""How each permutation is laid out and searched: the best of a sweep over these settings."""

from dataclasses import dataclass, replace

from mascon_gen.isa import Isa


@dataclass(frozen=True)
class Search:
    beam: int = 32  # schedules kept for each count of operations and of cycles
    window: int = 24  # how far ahead an operation may be taken from; at most 64
    spread: int = 2  # how many cycles behind the best a schedule may be
    slack: int = 0  # registers that spill planning leaves to the scheduler
    reserve: int = 0  # of those, how many an operation may not take early
    seed: int = 0  # breaks ties
    load_credit: int = 0  # for each load that is done, where it may stall later
    early_ends: bool = False  # try ends of a loop's pass that leave shares for the next to meet

    def outside_loop(self) -> "Search":
        return Search(beam=64, slack=self.slack, reserve=self.reserve)


@dataclass(frozen=True)
class Tuning:
    search: Search = Search()
    carried: int = 0  # state values that stay in registers between rounds
    carry_table: bool = False  # and the pointer to the round constants
    first_home: int = 0  # which of the registers the choice of those starts from
    pair_halves: bool = False  # the even and odd S-boxes take turns
    rows_together: int = 2  # rows of a gate that take turns
    products_ahead: int = 1  # products computed before the oldest is added
    # Where a probe can see whole words, their parity survives any move between slices.
    blind_guard: bool = False
    late_output_layer: bool = False  # fuse the S-box's output layer with the linear layer
    odd_constant_in_window: bool = False  # where its load also clears a register
    one_temporary: bool = False  # in the linear layer, at the price of more distinct rotations
    linear_words: tuple[int, ...] = (1, 0, 4, 3)  # in the linear layer, before x2


_LATE = Tuning(late_output_layer=True)
_ARM = Tuning(odd_constant_in_window=True, one_temporary=True)
_ARM_THREE = replace(
    _ARM,
    search=Search(100, 40, load_credit=100, early_ends=True),
    carried=11,
    rows_together=3,
    late_output_layer=True,
    linear_words=(3, 4, 0, 1),
)
_ARM_FOUR = replace(
    _ARM,
    search=Search(100, 40, slack=1, seed=31, load_credit=100, early_ends=True),
    carried=9,
    late_output_layer=True,
)
_RV32_TWO = replace(
    _LATE, carried=23, carry_table=True, pair_halves=True, rows_together=1, products_ahead=0
)
_RV32_MORE = replace(_RV32_TWO, carried=16, carry_table=False)
# By instruction set and shares. masked-asm/tune.py finds them.
_TUNINGS = {
    ("arm", 2): replace(
        _ARM,
        search=Search(120, 40, spread=3, seed=64, load_credit=700, early_ends=True),
        carried=11,
        first_home=4,
        linear_words=(1, 4, 0, 3),
    ),
    ("arm", 3): _ARM_THREE,
    ("arm", 4): _ARM_FOUR,
    ("thumb1", 2): _LATE,
    ("thumb1", 3): _LATE,
    ("thumb1", 4): _LATE,
    ("rv32i", 2): _RV32_TWO,
    ("rv32i", 3): replace(_RV32_MORE, blind_guard=True),
    ("rv32i", 4): _RV32_MORE,
    ("rv32zbb", 2): _RV32_TWO,
    ("rv32zbb", 3): replace(_RV32_MORE, blind_guard=True),
    ("rv32zbb", 4): _RV32_MORE,
    ("rv32e", 2): replace(_LATE, carried=6),
    ("rv32e", 3): replace(_RV32_MORE, carried=4, pair_halves=False, blind_guard=True),
    ("rv32e", 4): replace(_RV32_MORE, carried=4, pair_halves=False),
}
# Where a round that refreshes does better with other settings.
_REFRESHED = {
    ("arm", 2): Tuning(Search(64, 60, load_credit=130), carried=10, linear_words=(4, 0, 1, 3))
}


def cautious_search(registers: int) -> Search:
    """It leaves half the registers free, for values that may not lie side by side."""
    return Search(16, 12, slack=registers // 2, reserve=registers // 2)


def cautious_tuning(isa: Isa) -> Tuning:
    """For more than two shares that line up."""
    return Tuning(cautious_search(len(isa.registers)), products_ahead=0)


def tuning_for(isa: Isa, shares: int, refreshes: bool = False) -> Tuning:
    return (_TUNINGS | _REFRESHED if refreshes else _TUNINGS)[isa.name, shares]
