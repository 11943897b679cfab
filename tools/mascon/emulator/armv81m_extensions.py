"""What Armv8.1-M's conditional selects and loops do. Unicorn 2 traps on them."""

from collections.abc import Callable
from typing import NamedTuple

from mascon.isa.arm_conditions import condition_holds
from mascon.isa.armv81m import SELECTS, ZERO_REGISTER, ScalarInstruction


class ScalarEffect(NamedTuple):
    """The new value of `rd` if it gets one, and the distance to branch."""

    value: int | None = None
    distance: int = 0


def effect_of(found: ScalarInstruction, read: Callable[[int], int], status: int) -> ScalarEffect:
    first, second = (0 if n == ZERO_REGISTER else read(n) for n in (found.rn, found.rm))
    if found.mnemonic in SELECTS:
        otherwise = {"csel": second, "csinc": second + 1, "csinv": ~second, "csneg": -second}
        holds = condition_holds(found.condition, status)
        return ScalarEffect(first if holds else otherwise[found.mnemonic])
    if found.mnemonic == "wls" and first == 0:
        return ScalarEffect(distance=found.distance)
    if found.mnemonic in ("dls", "wls"):
        return ScalarEffect(first)
    # What is left is `le`, which loops for ever unless it has a counter.
    if found.rd is None:
        return ScalarEffect(distance=found.distance)
    return ScalarEffect(first - 1, found.distance) if first > 1 else ScalarEffect()
