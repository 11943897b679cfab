"""Search the settings of mascon_gen/tuning.py for one permutation, and print each new best.

Usage: tune.py BACKEND SHARES SECONDS [refresh]. A result counts once `make prove` passes on it.
"""

import random
import sys
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mascon.config import DEFAULT_ROTATION
from mascon_gen.assemble import Assembler
from mascon_gen.backends import BACKENDS, Backend
from mascon_gen.permutation import permute
from mascon_gen.schedule import StuckError
from mascon_gen.spills import TooFewRegistersError
from mascon_gen.tuning import Tuning, tuning_for


def cycles(backend: Backend, shares: int, refreshes: bool, tuning: Tuning) -> int:
    """Of one round in the generator's model, without the branch."""
    core = backend.core(backend.isa, shares)
    routine = permute(core, DEFAULT_ROTATION, tuning, refreshes)
    assembler = Assembler(core, routine, len(backend.isa.registers), tuning.search)
    return assembler.scheduler.cycles(assembler.loop())


def neighbour(backend: Backend, shares: int, tuning: Tuning, draw: random.Random) -> Tuning:
    most = len(backend.isa.registers) - 2
    settings: dict[str, Any] = {
        "carried": min(max(tuning.carried + draw.randint(-3, 3), 0), most),
        "first_home": draw.randrange(most),
        "rows_together": draw.randint(1, shares),
        "linear_words": tuple(draw.sample(tuning.linear_words, 4)),
        "products_ahead": draw.randint(0, 2),
        "carry_table": not tuning.carry_table and backend.isa.mask_register == "",
        "one_temporary": not tuning.one_temporary,
        "late_output_layer": not tuning.late_output_layer,
    }
    if backend.isa.masks_interrupts_if:  # no window lies within its rounds
        settings |= {"pair_halves": not tuning.pair_halves}
    search: dict[str, Any] = {
        "window": draw.choice((8, 12, 16, 24, 40, 60)),
        "spread": draw.randint(1, 3),
        "slack": draw.randint(0, 1 + most // 6),
        "load_credit": draw.choice((0, 10, 20, 40, 80, 160)),
        "seed": draw.randrange(100),
    }
    for name in draw.sample([*settings, *search], draw.randint(1, 3)):
        if name in search:
            tuning = replace(tuning, search=replace(tuning.search, **{name: search[name]}))
        else:
            tuning = replace(tuning, **{name: settings[name]})
    return tuning


def main(backend: Backend, shares: int, seconds: int, refreshes: bool) -> None:
    draw, deadline = random.Random(seconds), time.process_time() + seconds
    best = trial = tuning_for(backend.isa, shares, refreshes)
    least, tried = sys.maxsize, set()
    while time.process_time() < deadline:
        tried.add(trial)
        with suppress(StuckError, TooFewRegistersError):
            if (cost := cycles(backend, shares, refreshes, trial)) < least:
                print(f"{cost} cycles: {trial}", flush=True)
            if cost <= least:
                best, least = trial, cost
        while trial in tried:
            trial = neighbour(backend, shares, best, draw)


if __name__ == "__main__":
    main(BACKENDS[sys.argv[1]], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4:] == ["refresh"])
