"""masked-asm/scheduler. Its headers explain each field. Places and taints are numbers here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum

FIRST_SLOT: int
FIRST_CELL: int
PLACES: int

class NativeWidth(Enum):
    USUAL = 0
    ONE_BIT = 1

@dataclass
class NativeEncoding:
    bits: int
    target: int
    first: int
    second: int
    slot: int
    fields: Sequence[int]

@dataclass
class NativeStep:
    operands: int
    result: int
    values: int
    if_skipped: int
    last_pass: int
    meets: Sequence[tuple[int, int]]
    sets: Sequence[tuple[int, int]]
    gains: Sequence[tuple[int, int]]
    takes_old: int
    encoding: NativeEncoding
    loads: bool
    stores: bool
    moves: bool
    two_registers: bool
    bitwise: bool
    only_clears: bool
    is_passive: bool
    admits_interrupts: bool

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
    carriers: Sequence[int]
    products: Sequence[tuple[int, int]]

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
    registers_written: int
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
    repeats: bool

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
    reads_fields: bool
    decodes_late: bool
    numbers: Sequence[int]
    neighbours: Sequence[int]
    bit_neighbours: Sequence[int]
    saved_first: int
    restored_last: int
    frame_width: NativeWidth

class NativeInstruction:
    step: int
    target: int
    first: int
    second: int
    operation: int
    from_slot: int
    other_target: int
    def __init__(self, step: int, target: int, first: int, second: int) -> None: ...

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
    def allows(self, one: int, other: int) -> bool: ...
    def run(self, state: NativeState, code: Sequence[NativeInstruction]) -> NativeState | None: ...
    def aged(self, state: NativeState, age: Callable[[int], int]) -> NativeState: ...
    def schedule(
        self, block: NativeBlock, start: NativeState, settings: NativeSettings
    ) -> list[list[NativeInstruction]]: ...
