"""A call of the library's C interface, described without running it."""

from collections.abc import Sequence
from dataclasses import dataclass

from mascon_verify.shipped.arguments import Argument
from mascon_verify.shipped.other_task import Meanwhile
from mascon_verify.shipped.sponges import Permit

OK, ERROR_TAG = 0, -1
# A call of the releasing primitive: its return address, stack pointer and argument.
Join = tuple[int, ...]


@dataclass(frozen=True)
class Scenario:
    """A call, and what the model says of it. `status` is None for a function without one.

    `is_basic` marks the few calls that `--aead` and `--mac` prove. A misuse must fail. An adapter
    that takes its key unmasked makes a key object of `bare_key_words`. One that `is_inductive`
    stands for other lengths too, and so must meet the lemma's conditions at each permutation.

    A function's first call, and each that `is_varied`, is also tried with the generator failing at
    its call number `failing_draw`, with the pointer or number named `zeroed` set to zero, and with
    another task at its key `meanwhile`. One that `is_packed` has two shares in one word of memory.
    In a forced call the conditions at `inversions` are negated, and `joins` has the sequences of
    releases that unforced calls of the function begin with.
    """

    function: str
    details: str
    arguments: Sequence[Argument]
    permits: Sequence[Permit] = ()
    status: int | None = OK
    is_basic: bool = False
    is_varied: bool = False
    is_misuse: bool = False
    is_inductive: bool = False
    is_packed: bool = False
    bare_key_words: int = 0
    failing_draw: int = 0
    zeroed: str = ""
    meanwhile: Meanwhile | None = None
    inversions: tuple[int, ...] = ()
    joins: frozenset[tuple[Join, ...]] = frozenset()

    def __str__(self) -> str:
        details = [self.details] if self.details else []
        if self.zeroed:
            details.append(f"{self.zeroed} is zero")
        if self.failing_draw:
            details.append(f"draw {self.failing_draw} fails")
        if self.meanwhile:
            details.append(self.meanwhile)
        details += [f"forced at {address:#x}" for address in self.inversions]
        return f"{self.function}: {', '.join(details)}" if details else self.function


def status_for(wrong_bit: int | None) -> int:
    """What the check of a tag returns, if that bit of it is flipped."""
    return OK if wrong_bit is None else ERROR_TAG
