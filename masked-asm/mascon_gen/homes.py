"""Choose the registers in which values stay from one pass of a loop to the next."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TypeVar

from mascon.errors import MasconError
from mascon_gen.ir import StoragePlace, register
from mascon_gen.pipelines.base import CoreRules

Name = TypeVar("Name", bound=Hashable)


def choose_homes(
    core: CoreRules,
    choices: Mapping[Name, Sequence[int]],
    may_meet: Callable[[Name, Name], bool],
) -> dict[Name, StoragePlace]:
    """Each value gets the first of its choices that leaves room for the others."""
    names, neighbours = list(choices), core.neighbours()

    def complete(taken: dict[int, Name]) -> dict[int, Name] | None:
        if len(taken) == len(names):
            return taken
        name = names[len(taken)]
        for number in choices[name]:
            beside = [taken[other] for other in neighbours[number] if other in taken]
            fits = number not in taken and all(may_meet(name, other) for other in beside)
            if fits and (found := complete(taken | {number: name})):
                return found
        return None

    if (taken := complete({})) is None:
        raise MasconError("the shares cannot all be kept in registers that do not meet")
    return {name: register(number) for number, name in taken.items()}
