from collections.abc import Callable, Sequence
from typing import Literal

# The checker. A bit is an int: 0 and 1 are the constants, and `bit ^ 1` is its negation.

class Site:
    def __init__(self, cycle: int = 0, address: int = 0, place: int = 0, kind: int = 0) -> None: ...
    cycle: int
    address: int
    place: int
    kind: int

class Witness:
    publics: list[tuple[str, bool]]
    secrets_a: list[tuple[str, bool]]
    secrets_b: list[tuple[str, bool]]
    probability_a: float
    probability_b: float
    expression: str
    bits: list[list[int]]
    exact: bool

class Finding:
    probes: list[Site]
    steers: bool
    shares: list[str]
    witness: Witness
    reason: str

class Result:
    verdict: Literal["secure", "leak", "inconclusive"]
    reason: str
    leaks: list[Finding]
    undecided: list[Finding]
    assumptions: list[Site]
    probes: int
    sets: int
    cuts: int

class Engine:
    def public_bit(self, name: str, value: bool) -> int: ...
    def random_bit(self, name: str, value: bool) -> int: ...
    def shared_bit(self, name: str, values: Sequence[bool]) -> list[int]: ...
    def bit_xor(self, a: int, b: int, /) -> int: ...
    def bit_and(self, a: int, b: int, /) -> int: ...
    def bit_or(self, a: int, b: int, /) -> int: ...
    def value(self, bit: int, /) -> bool: ...
    def is_labelled(self, bit: int, /) -> bool: ...
    def observe(self, bits: Sequence[int], site: Site, /) -> None: ...
    def decide(self, bit: int, site: Site, /) -> bool: ...
    def release(self, shares: Sequence[int], site: Site, /) -> None: ...
    def boundary(self) -> None: ...
    def check(
        self,
        order: int = 1,
        timeout: float = 0.0,
        max_leaks: int = 16,
        progress: Callable[[float], None] | None = None,
    ) -> Result: ...
