"""masked-asm/scheduler. Its headers explain each field. Places and taints are numbers here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

FIRST_SLOT: int
FIRST_CELL: int
PLACES: int

@dataclass
class NativeStep:
    operands: int
    result: int
    values: int
    meets: Sequence[tuple[int, int]]
    sets: Sequence[tuple[int, int]]
    gains: Sequence[tuple[int, int]]
    takes_old: int
    loads: bool
    stores: bool
    moves: bool
    two_registers: bool
    bitwise: bool
    only_clears: bool

@dataclass
class NativeValue:
    users: Sequence[int]
    start: int
    end: int
    home: int
    until: int
    on_stack: bool
    taint: int
    move: int

@dataclass
class NativeOperation:
    forms: Sequence[Sequence[int]]
    arguments: Sequence[int]
    needs: Sequence[int]
    result: int
    cell: int
    in_place: bool

@dataclass
class NativeClear:
    step: int
    writes_register: bool
    reads_register: bool

@dataclass
class NativeBlock:
    values: Sequence[NativeValue]
    operations: Sequence[NativeOperation]
    clears: Sequence[NativeClear]
    slots: Sequence[int]
    registers: int
    followed: int
    cleared_by_return: Sequence[int]

@dataclass
class NativeSettings:
    beam: int
    window: int
    spread: int
    reserve: int
    seed: int
    load_credit: int

@dataclass
class NativeRules:
    lingers: bool
    glitches: bool
    loads_stream: bool

class NativeInstruction:
    step: int
    target: int
    first: int
    second: int
    operation: int
    from_slot: int
    def __init__(self, step: int, target: int, first: int) -> None: ...

class NativeState:
    holds: list[int]
    stored: int
    operand: int
    def __init__(self, other: NativeState = ...) -> None: ...

class NativePipeline:
    def __init__(
        self, rule: Callable[[list[int]], bool], always_wide: bool, rules: NativeRules
    ) -> None: ...
    def add_taint(self, sources: Sequence[tuple[int, int, int]]) -> int: ...
    def add_step(self, step: NativeStep) -> int: ...
    def cycles(self, last: int, step: int) -> int: ...
    def run(self, state: NativeState, code: Sequence[NativeInstruction]) -> NativeState | None: ...
    def aged(self, state: NativeState, age: Callable[[int], int]) -> NativeState: ...
    def schedule(
        self, block: NativeBlock, start: NativeState, settings: NativeSettings
    ) -> list[NativeInstruction] | None: ...
