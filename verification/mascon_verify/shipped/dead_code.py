"""Code of the library that none of the linked functions can reach, whatever their arguments.

A helper may serve several functions of the interface. If a program links only some of them, the
helper keeps the paths of the others: one that writes an output, say, although every caller that is
left passes null for it. No call can cover such a path, and none needs to.
"""

from collections.abc import Collection, Iterable

from mascon.binary.elf import Elf, Symbol
from mascon_verify.programs.flow import ANY_ARGUMENTS, Arguments, Flows
from mascon_verify.shipped.coverage import LinkedCode
from mascon_verify.shipped.library import Library


def _is_pointed_to(elf: Elf, function: Symbol, numbers: Collection[int]) -> bool:
    """Then an indirect call might enter it, with any arguments."""
    pointer = function.address | 1 if elf.isa_at(function.address) == "thumb" else function.address
    stored = pointer.to_bytes(4, "little")
    return pointer in numbers or any(stored in segment.data for segment in elf.segments)


class _Reach:
    def __init__(self, library: Library, code: LinkedCode) -> None:
        self._library, self._code, self._flows = library, code, Flows(code.elf)
        self._entered: set[tuple[Symbol, Arguments]] = set()
        self.instructions: set[int] = set()
        self.numbers: set[int] = set()

    @property
    def functions(self) -> set[Symbol]:
        return {function for function, _ in self._entered}

    def enter(self, function: Symbol, arguments: Arguments = ANY_ARGUMENTS) -> None:
        if (function, arguments) in self._entered:
            return
        self._entered.add((function, arguments))
        if not self._library.is_primitive(function.name):
            flow = self._flows.of(function, arguments)
            self.numbers |= flow.numbers
            callees = list(self._flows.callees(flow))
            if flow.is_complete and len(callees) == len(flow.calls):
                self.instructions |= flow.reached
                for call, callee in callees:
                    numbers = (each if isinstance(each, int) else None for each in call.arguments)
                    self.enter(callee, tuple(numbers))
                return
        # What was not followed may run any of its bytes, and pass anything to whatever it calls.
        self.instructions.update(range(function.address, function.address + function.size))
        for target in self._code.destinations(function):
            if (other := self._code.function_at(target)) and other != function:
                self.enter(other)


def dead_code(
    library: Library,
    code: LinkedCode,
    entries: Iterable[Symbol],
    executed: Collection[int],
    candidates: Collection[int],
) -> set[int]:
    """Those of the `candidates` that no call of the `entries` can reach.

    Args:
        library: The library in its program.
        code: That program's code.
        entries: The functions that the program may call, with any arguments.
        executed: What real calls have run. If the analysis misses any of it, nothing is dead.
        candidates: Addresses of instructions.
    """
    reach = _Reach(library, code)
    for function in entries:
        reach.enter(function)
    followed: set[Symbol] = set()
    while new := reach.functions - followed:
        followed |= new
        for function in followed:
            if _is_pointed_to(code.elf, function, reach.numbers):
                reach.enter(function)
    if not reach.instructions.issuperset(executed):
        return set()
    in_followed = {at for at in candidates if code.function_at(at) in followed}
    return in_followed - reach.instructions
