"""What a function's code shows without a run: the values that it always has, and where it can go.

This is constant propagation over the micro-operations of the models. It assumes what a compiler
does: that a call keeps to the calling convention, and that a word of the stack changes only through
its own address, or through that of a lower word of the same frame, as in an array.
"""

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from mascon.binary.elf import Elf, Symbol
from mascon.errors import MasconError
from mascon.isa.rv32 import rv32_features
from mascon_verify.cores.models import arm, rv32
from mascon_verify.cores.models.arm_encodings import features_of
from mascon_verify.cores.models.micro import (
    BUS_A,
    FLAG_N,
    FLAG_V,
    WORD,
    Code,
    Micro,
    UnmodelledError,
    signed,
)
from mascon_verify.labelling.places import ARM, convention_of
from mascon_verify.programs.patches import instruction_size

# No function of the library has more.
_ARGUMENTS = 10
_MAX_CASES = 64
_ARM_SAVED = range(4, 12)
_RV32_SAVED = (3, 4, 8, 9, *range(18, 28))
_FLAGS = range(FLAG_N, FLAG_V + 1)
_ON_NUMBERS: dict[int, Callable[..., int]] = {
    Micro.XOR: operator.xor,
    Micro.AND: operator.and_,
    Micro.OR: operator.or_,
    Micro.ADD: lambda a, b, carry: a + b + (carry & 1),
    Micro.CARRY: lambda a, b, carry: (a + b + (carry & 1)) >> 32,
    Micro.SHIFT_LEFT: lambda a, by: a << min(by, 32),
    Micro.SHIFT_RIGHT: operator.rshift,
    Micro.SHIFT_SIGNED: lambda a, by: signed(a) >> by,
    Micro.ROTATE: lambda a, by: (a << 32 | a) >> by % 32,
    Micro.NONZERO: lambda a: 1 if a else 0,
}


class InFrame(NamedTuple):
    """An address on the stack, from the stack pointer with which that function was entered."""

    function: int
    offset: int


class Saved(NamedTuple):
    """What the caller had in a register."""

    register: int


class Loaded(Enum):
    VALUE = auto()
    """Any value that was loaded, and has not been changed since."""


Address = int | InFrame
# None stands for any value.
Value = Address | Saved | Loaded | None
Arguments = tuple[Address | None, ...]
ANY_ARGUMENTS: Arguments = (None,) * _ARGUMENTS


class KnownAccess(NamedTuple):
    """A load, or with `is_copy` a store of what was loaded."""

    instruction: int
    address: Address
    size: int
    is_copy: bool


class Invocation(NamedTuple):
    """A direct call, or a jump to another function."""

    instruction: int
    target: int
    arguments: Arguments


@dataclass
class Flow:
    """`accesses` and `calls` have those of the first pass of a loop too. `numbers` are all that a
    register was seen to hold. Unless it `is_complete`, more code may run than was `reached`."""

    reached: set[int] = field(default_factory=set)
    accesses: set[KnownAccess] = field(default_factory=set)
    calls: set[Invocation] = field(default_factory=set)
    numbers: set[int] = field(default_factory=set)
    is_complete: bool = True


@dataclass
class _Known:
    """The known values before an instruction: in slots, and in the frame by offset.

    Other code may have the address of the frame's words from the offset `escaped` up to 0.
    """

    slots: dict[int, Value]
    frame: dict[int, Value]
    escaped: int = 0

    def copy(self) -> "_Known":
        return _Known(dict(self.slots), dict(self.frame), self.escaped)


def _moved(address: Value, distance: int) -> Address | None:
    if isinstance(address, InFrame):
        return InFrame(address.function, address.offset + distance)
    return (address + distance) & WORD if isinstance(address, int) else None


def _zero_test(code: Code) -> tuple[int | None, bool]:
    """The register that a `cbz` or a `cbnz` tests, and whether it jumps if that is zero."""
    match [(micro, result, tuple(operands)) for micro, result, operands, _ in code.operations]:
        case [(Micro.MOVE, copy, (register,)), (Micro.NONZERO, flag, (of,)), *rest] if of == copy:
            match rest:
                case [(Micro.REQUIRE, _, (needed,)), (Micro.JUMP, _, _)] if needed == flag:
                    return register, False
                case [
                    (Micro.XOR, inverse, operands),
                    (Micro.REQUIRE, _, (needed,)),
                    (Micro.JUMP, _, _),
                ] if operands == (flag, ~1) and needed == inverse:
                    return register, True
    return None, False


def _learn_zero(known: _Known, register: int) -> None:
    """A compiler may go on to use a status that it has found to be zero as a null pointer."""
    if known.slots.get(register) in (None, Loaded.VALUE):
        known.slots[register] = 0


class _Walk:
    """Visits each instruction until what is known before it no longer changes."""

    def __init__(self, flows: "Flows", function: Symbol, arguments: Arguments) -> None:
        self._flows, self._elf, self._function = flows, flows.elf, function
        self._convention = convention = convention_of(flows.elf)
        self._saved = _ARM_SAVED if convention is ARM else _RV32_SAVED
        self.flow = Flow()
        slots: dict[int, Value] = {index: Saved(index) for index in (*self._saved, convention.link)}
        slots[convention.stack] = InFrame(function.address, 0)
        if convention is not ARM and (pointer := flows.elf.symbols.get("__global_pointer$")):
            slots[convention.names.index("gp")] = pointer.address
        self._on_entry = dict(slots)
        slots |= zip(convention.arguments, arguments, strict=False)
        on_stack = enumerate(arguments[len(convention.arguments) :])
        # By an instruction's address, and the state of the IT block that it is in.
        self._before: dict[tuple[int, int], _Known] = {}
        self._pending: list[tuple[int, int]] = []
        self._go(function.address, 0, _Known(slots, {4 * at: value for at, value in on_stack}))
        while self._pending:
            address, block = self._pending.pop()
            self._step(address, block, self._before[address, block].copy())

    def _is_inside(self, address: int) -> bool:
        return 0 <= address - self._function.address < self._function.size

    def _offset(self, value: Value) -> int | None:
        """In this function's own frame."""
        if isinstance(value, InFrame) and value.function == self._function.address:
            return value.offset
        return None

    def _lose_track(self, known: _Known, value: Value) -> None:
        if (offset := self._offset(value)) is not None:
            known.escaped = min(known.escaped, offset)

    def _forget_escaped(self, known: _Known) -> None:
        """A register that the function has saved is part of no variable."""
        for offset, value in known.frame.items():
            if known.escaped <= offset < 0 and not isinstance(value, Saved):
                known.frame[offset] = None

    def _go(self, address: int, block: int, known: _Known) -> None:
        if not self._is_inside(address) or self._elf.is_data(address):
            self.flow.is_complete = False
            return
        old = self._before.get((address, block))
        common = known.copy()
        if old:
            common.escaped = min(old.escaped, known.escaped)
            for kept, other in ((common.slots, old.slots), (common.frame, old.frame)):
                for place in kept.keys() | other.keys():
                    if kept.get(place) != other.get(place):
                        self._lose_track(common, kept.get(place))
                        self._lose_track(common, other.get(place))
                        kept[place] = None
        common.slots = {at: value for at, value in common.slots.items() if value is not None}
        common.frame = {at: value for at, value in common.frame.items() if value is not None}
        if common != old:
            self._before[address, block] = common
            self._pending.append((address, block))

    def _compute(self, known: _Known, micro: int, sources: Sequence[Value]) -> Value:
        if micro == Micro.MOVE:
            return sources[0]
        numbers = [source for source in sources if isinstance(source, int)]
        if micro in _ON_NUMBERS and len(numbers) == len(sources):
            return _ON_NUMBERS[micro](*numbers) & WORD
        if len(numbers) == len(sources) - 1:
            other = next(source for source in sources if not isinstance(source, int))
            distance = signed(sum(numbers) & WORD)
            if micro == Micro.ADD and distance == 0:
                return other
            if micro == Micro.ADD and isinstance(other, InFrame):
                return _moved(other, distance)
            if micro == Micro.AND and isinstance(other, Saved) and numbers == [WORD - 1]:
                return other  # RISC-V drops the lowest bit of a return address.
            if micro == Micro.AND and isinstance(other, InFrame) and numbers == [WORD - 3]:
                return _moved(other, -(other.offset % 4))  # ARM aligns its stack pointer.
        for source in sources:
            self._lose_track(known, source)
        return None

    def _load(self, known: _Known, instruction: int, address: Value, size: int) -> Value:
        if isinstance(address, int) and size == 4 and self._is_inside(address):
            return int.from_bytes(self._elf.read(address, 4), "little")  # From a literal pool.
        if isinstance(address, int | InFrame):
            self.flow.accesses.add(KnownAccess(instruction, address, size, is_copy=False))
        offset = self._offset(address)
        stored = known.frame.get(offset) if offset is not None and size == 4 else None
        return Loaded.VALUE if stored is None else stored

    def _store(self, known: _Known, instruction: int, to: Value, size: int, data: Value) -> None:
        if data is Loaded.VALUE and isinstance(to, int | InFrame):
            self.flow.accesses.add(KnownAccess(instruction, to, size, is_copy=True))
        self._lose_track(known, data)
        offset = self._offset(to)
        if offset is None:
            self._forget_escaped(known)
            return
        for overlapping in range(offset - 3, offset + size):
            known.frame.pop(overlapping, None)
        if size == 4:
            known.frame[offset] = data

    def _note_call(self, known: _Known, instruction: int, target: int) -> None:
        values = [known.slots.get(index) for index in self._convention.arguments]
        top = self._offset(known.slots.get(self._convention.stack))
        for word in range(_ARGUMENTS - len(values)):
            values.append(None if top is None else known.frame.get(top + 4 * word))
        arguments = tuple(value if isinstance(value, int | InFrame) else None for value in values)
        self.flow.calls.add(Invocation(instruction, target, arguments))

    def _call(self, known: _Known, instruction: int, target: int | None, after: int) -> None:
        if target is not None:
            self._note_call(known, instruction, target)
        for index in self._convention.arguments:
            self._lose_track(known, known.slots.get(index))
        self._forget_escaped(known)
        kept = (*self._saved, self._convention.stack)
        known.slots = {index: known.slots.get(index) for index in kept}
        if self._is_inside(after):  # Else the call does not return.
            self._go(after, 0, known)

    def _jump(self, known: _Known, instruction: int, to: Value, after: int) -> None:
        target = to & ~1 if isinstance(to, int) else None
        link = known.slots.get(self._convention.link)
        if target is not None and self._is_inside(target) and target != self._function.address:
            self._go(target, 0, known)
        elif isinstance(link, int) and link & ~1 == after:
            self._call(known, instruction, target, after)
        elif target == self._function.address:
            self._go(self._function.address, 0, known)
        else:
            if target is not None:
                self._note_call(known, instruction, target)
            is_exit = target is not None or to == Saved(self._convention.link)
            kept = (*self._saved, self._convention.stack)
            if not is_exit or any(known.slots.get(at) != self._on_entry[at] for at in kept):
                self.flow.is_complete = False

    def _step(self, address: int, block: int, known: _Known) -> None:
        self.flow.reached.add(address)
        code = self._flows.code_at(address, block)
        if code is None:
            # It may have changed any register, but it hardly moved the stack pointer.
            self.flow.is_complete = False
            stack = self._convention.stack
            known.slots = {stack: known.slots.get(stack)}
            self._go(address + instruction_size(self._elf, address), 0, known)
            return
        after = address + code.size
        is_jump = False
        target: Value = None
        tested, jumps_if_zero = _zero_test(code)
        for micro, result, operands, _ in code.operations:
            sources = [~slot if slot < 0 else known.slots.get(slot) for slot in operands]
            if micro == Micro.REQUIRE:
                holds = sources[0] & 1 if isinstance(sources[0], int) else None
                if holds != 1:
                    passed = self._settled(known)
                    if tested is not None and not jumps_if_zero:
                        _learn_zero(passed, tested)
                    self._go(after, code.state, passed)
                if holds == 0:
                    return
                if tested is not None and jumps_if_zero:
                    _learn_zero(known, tested)
            elif micro == Micro.JUMP:
                is_jump, target = True, sources[0]
            elif micro == Micro.LOAD:
                known.slots[result] = self._load(known, address, sources[0], ~operands[1])
            elif micro == Micro.STORE:
                self._store(known, address, sources[0], ~operands[1], sources[3])
            else:
                known.slots[result] = self._compute(known, micro, sources)
        if is_jump:
            self._jump(self._settled(known), address, target, after)
        else:
            self._go(after, code.state, self._settled(known))

    def _settled(self, known: _Known) -> _Known:
        """Without the buses and temporaries, which last for one instruction."""
        slots = {at: value for at, value in known.slots.items() if at < BUS_A or at in _FLAGS}
        self.flow.numbers.update(value for value in slots.values() if isinstance(value, int))
        return _Known(slots, known.frame, known.escaped)


class Flows:
    """Of the functions of one program, each for the arguments that are known."""

    def __init__(self, elf: Elf) -> None:
        self.elf = elf
        self.code_at = cache(self._decode)
        self._known: dict[Symbol, dict[Arguments, Flow]] = {}

    def _decode(self, address: int, block: int) -> Code | None:
        elf, isa = self.elf, self.elf.isa_at(address)
        try:
            word = int.from_bytes(elf.read(address, instruction_size(elf, address)), "little")
            if isa == "rv32":
                return rv32.decode(rv32_features(elf.attributes), address, word)
            counter = address | 1 if isa == "thumb" else address
            return arm.decode(features_of(elf.attributes), False, counter, word, block)
        except (UnmodelledError, MasconError):
            return None

    def of(self, function: Symbol, arguments: Arguments = ANY_ARGUMENTS) -> Flow:
        """After many cases the arguments are ignored, so that following a recursion ends."""
        cases = self._known.setdefault(function, {})
        if arguments not in cases and len(cases) >= _MAX_CASES:
            arguments = ANY_ARGUMENTS
        if arguments not in cases:
            cases[arguments] = _Walk(self, function, arguments).flow
        return cases[arguments]

    def callees(self, flow: Flow) -> Iterator[tuple[Invocation, Symbol]]:
        """The calls of `flow` that enter a function at its start."""
        for call in sorted(flow.calls, key=lambda call: call.instruction):
            symbol = self.elf.symbol_at(call.target)
            if symbol and symbol.size and symbol.address == call.target:
                yield call, symbol
