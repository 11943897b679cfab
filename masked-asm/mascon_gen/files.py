"""The assembly files of one instruction set."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product

from mascon.config import DEFAULT_ROTATION, MAX_SHARES
from mascon.errors import MasconError
from mascon_gen import layout, permutation, primitives
from mascon_gen.assemble import Function, assemble
from mascon_gen.emit import Emitter
from mascon_gen.emit_arm import ArmEmitter
from mascon_gen.emit_riscv import RiscvEmitter
from mascon_gen.ir import Routine
from mascon_gen.isa import ISAS, Isa
from mascon_gen.schedule import StuckError
from mascon_gen.spills import TooFewRegistersError
from mascon_gen.tuning import Search, tuning_for

SHARE_COUNTS = range(2, MAX_SHARES + 1)
# The folders of masked-asm/, each with its instruction set and rotation.
COMMITTED = {name: (name, DEFAULT_ROTATION) for name in ISAS} | {
    f"{name}-unrotated": (name, 0) for name, isa in ISAS.items() if isa.riscv
}
_SMALL_SEARCHES = (Search(beam=3, window=3, slack=1), Search(beam=3))


def _cycles(function: Function, isa: Isa) -> int:
    """A rough count, for two passes of a loop."""
    instructions = function.before + 2 * function.loop + function.after
    saved = sum(number >= isa.scratch for number in function.registers)
    return len(instructions) + sum(i.shown.loads for i in instructions) + 2 * saved


def _smallest(isa: Isa, routine: Routine) -> Function:
    """More registers need fewer clears, but must be cleared or saved themselves."""
    choices: list[Function] = []
    for registers, search in product(range(4, len(isa.registers) + 1), _SMALL_SEARCHES):
        with suppress(StuckError, TooFewRegistersError):
            choices.append(assemble(isa, routine, registers, search))
        if sum(function.slots <= 1 for function in choices) == 4:
            break
    return min(choices, key=lambda function: _cycles(function, isa))


def _permutation(isa: Isa, shares: int, rotation: int) -> Function:
    tuning = tuning_for(isa, shares, rotation)
    routine = permutation.permute(isa, shares, rotation, tuning)
    for slack in range(tuning.search.slack, tuning.search.slack + 3):
        with suppress(StuckError, TooFewRegistersError):
            return assemble(isa, routine, len(isa.registers), replace(tuning.search, slack=slack))
    raise MasconError(f"found no safe schedule for {shares} shares with rotation {rotation}")


@cache
def _functions(isa: Isa, shares: int, rotation: int) -> list[Function]:
    routines = primitives.word_routines(isa, shares, rotation)
    routines += layout.conversion_routines(isa, shares, rotation)
    return [_permutation(isa, shares, rotation), *(_smallest(isa, r) for r in routines)]


def _emitter(name: str) -> Emitter:
    isa = ISAS[name]
    return RiscvEmitter(isa) if isa.riscv else ArmEmitter(isa, thumb=name != "armv6")


def shares_file(name: str, shares: int, rotation: int) -> str:
    summary = f"Masked Ascon on {shares} shares for {name}."
    return _emitter(name).file(summary, rotation, _functions(ISAS[name], shares, rotation))


def common_file(name: str) -> str:
    functions = [_smallest(ISAS[name], routine) for routine in layout.common_routines(ISAS[name])]
    return _emitter(name).file(f"Operations on single shares for {name}.", None, functions)


def files(name: str, rotation: int) -> dict[str, str]:
    """The text of each file, by file name."""
    texts = {f"shares{shares}.S": shares_file(name, shares, rotation) for shares in SHARE_COUNTS}
    return texts | {"common.S": common_file(name)}
