"""Search the settings of mascon_gen/tuning.py for one permutation, and print each new best.

Usage: tune.py ISA SHARES ROTATION SECONDS. A result counts once `make prove` passes on it.
"""

import random
import sys
import time
from dataclasses import replace
from itertools import pairwise
from typing import Any

from mascon_gen.assemble import assemble
from mascon_gen.isa import ISAS, Isa
from mascon_gen.permutation import permute
from mascon_gen.schedule import StuckError
from mascon_gen.spills import TooFewRegistersError
from mascon_gen.tuning import Tuning, tuning_for


def cost(isa: Isa, shares: int, rotation: int, tuning: Tuning) -> tuple[int, int]:
    """Cycles a round on Ibex or Cortex-M, and instructions."""
    routine = permute(isa, shares, rotation, tuning)
    loop = [i.shown for i in assemble(isa, routine, len(isa.registers), tuning.search).loop]
    if isa.barrel_shifter:
        stalls = sum(now.loads and not last.loads for last, now in pairwise(loop))
    else:
        stalls = sum(shown.loads or shown.stores for shown in loop)
    return len(loop) + stalls, len(loop)


def neighbour(isa: Isa, shares: int, tuning: Tuning, draw: random.Random) -> Tuning:
    carried = min(max(tuning.carried + draw.randint(-3, 3), 0), len(isa.registers) - 2)
    settings: dict[str, Any] = {
        "carried": carried,
        "rows_together": draw.randint(1, shares),
        "linear_words": tuple(draw.sample(tuning.linear_words, 4)),
        "products_ahead": draw.randint(0, 2),
        **{name: not value for name, value in vars(tuning).items() if isinstance(value, bool)},
    }
    search: dict[str, Any] = {
        "beam": draw.choice((4, 6, 8, 12)),
        "window": draw.choice((8, 12, 16, 24, 40)),
        "targets": draw.randint(1, 3),
        "slack": draw.randint(0, 2),
        "disorder": draw.choice((0.005, 0.01, 0.02, 0.05, 0.1)),
    }
    for name in draw.sample([*settings, *search], draw.randint(1, 3)):
        if name in search:
            tuning = replace(tuning, search=replace(tuning.search, **{name: search[name]}))
        else:
            tuning = replace(tuning, **{name: settings[name]})
    return tuning


def main(isa: Isa, shares: int, rotation: int, seconds: int) -> None:
    draw, deadline = random.Random(0), time.monotonic() + seconds
    best = trial = tuning_for(isa, shares, rotation)
    least, tried = sys.maxsize, set()
    while time.monotonic() < deadline:
        tried.add(trial)
        try:
            cycles, instructions = cost(isa, shares, rotation, trial)
        except (StuckError, TooFewRegistersError):
            pass
        else:
            if cycles + instructions < least:
                print(f"{cycles} cycles, {instructions} instructions: {trial}", flush=True)
            if cycles + instructions <= least:
                best, least = trial, cycles + instructions
        while trial in tried:
            trial = neighbour(isa, shares, best, draw)


if __name__ == "__main__":
    main(ISAS[sys.argv[1]], *map(int, sys.argv[2:]))
