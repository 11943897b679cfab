"""The assembly files of one back end."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

from mascon.config import DEFAULT_ROTATION, MAX_SHARES
from mascon.errors import MasconError
from mascon_gen import comparison, layout, permutation, primitives
from mascon_gen.assemble import Assembler, ScheduledRoutine
from mascon_gen.backends import BACKENDS
from mascon_gen.ir import Routine
from mascon_gen.isa import Isa
from mascon_gen.pipelines.base import CoreRules
from mascon_gen.schedule import StuckError
from mascon_gen.spills import TooFewRegistersError, registers_needed
from mascon_gen.tuning import Search, cautious_search, cautious_tuning, tuning_for

SHARE_COUNTS = range(2, MAX_SHARES + 1)
# The folders of masked-asm/, each with its back end and rotation.
COMMITTED = {
    name if rotation == DEFAULT_ROTATION else f"{name}-unrotated": (name, rotation)
    for name, backend in BACKENDS.items()
    for rotation in backend.rotations
}


def _fitted(core: CoreRules, routine: Routine, registers: int, search: Search) -> ScheduledRoutine:
    """Where clears find no free register, more values are spilled. Other seeds may help too."""
    roomier = (replace(search, slack=search.slack + n, reserve=n) for n in (1, 2, 3))
    reseeded = (replace(search, seed=search.seed + n, load_credit=40) for n in range(1, 9))
    for trial in (search, *roomier, *reseeded, cautious_search(registers)):
        with suppress(StuckError, TooFewRegistersError):
            return Assembler(core, routine, registers, trial).function()
    raise MasconError(f"found no safe schedule for {routine.name}")


def _fastest(isa: Isa, rules: type[CoreRules], routine: Routine) -> ScheduledRoutine:
    """More registers need fewer clears, but must be cleared or saved themselves."""
    core = rules(isa, routine.circuit.shares)
    homes = [place.number + 1 for place in routine.homes if not place.on_stack]
    most, search = len(isa.registers), Search(beam=16, window=12)
    least = min(max(4, *homes, *map(registers_needed, routine.blocks)), most)
    choices = [_fitted(core, routine, min(least + 2, most), search)]
    for registers in range(least, min(least + 2, most)):
        with suppress(StuckError, TooFewRegistersError):
            choices.append(Assembler(core, routine, registers, search).function())

    def cycles(function: ScheduledRoutine) -> int:
        saved = len([number for number in function.registers if number >= isa.scratch])
        return 3 * function.loop_cycles + function.other_cycles + 2 * saved

    return min(choices, key=cycles)


@cache
def _functions(
    isa: Isa, rules: type[CoreRules], shares: int, rotation: int
) -> list[ScheduledRoutine]:
    core = rules(isa, shares)

    def permute(refreshes: bool) -> ScheduledRoutine:
        tuning = tuning_for(isa, shares, refreshes)
        line_up = any(rotation * distance % 32 == 0 for distance in range(1, shares))
        if line_up and shares > 2 and core.side_by_side:
            tuning = cautious_tuning(isa)
        routine = permutation.permute(core, rotation, tuning, refreshes)
        return _fitted(core, routine, len(isa.registers), tuning.search)

    routines = primitives.word_routines(isa, shares, rotation)
    routines += [comparison.differs(core, rotation)]
    routines += layout.conversion_routines(isa, shares, rotation)
    return [permute(False), *(_fastest(isa, rules, each) for each in routines), permute(True)]


def files(name: str, rotation: int) -> dict[str, str]:
    """The text of each file, by file name."""
    isa, rules, emitter, _ = BACKENDS[name]
    texts = {
        f"shares{shares}.S": emitter(isa).file(
            f"Masked Ascon on {shares} shares for {name}.",
            rotation,
            _functions(isa, rules, shares, rotation),
        )
        for shares in SHARE_COUNTS
    }
    common = [_fastest(isa, rules, routine) for routine in layout.common_routines(isa)]
    summary = f"Operations on single shares for {name}."
    return texts | {"common.S": emitter(isa).file(summary, None, common)}
