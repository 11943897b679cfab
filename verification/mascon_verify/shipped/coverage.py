"""Which instructions some calls have executed, and which they have left out."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from mascon.binary.elf import Elf, Symbol
from mascon.isa.disassembly import decode
from mascon_verify.programs.patches import instruction_size

RAN, SKIPPED = 1, 2
# An instruction's address, and whether it ran or its condition failed.
Step = tuple[int, int]

_BRANCH = re.compile(
    r"b(eq|ne|[hc]s|lo|cc|mi|pl|vs|vc|hi|ls|ge|lt|gt|le)?(\.w)?|cbn?z|(c\.)?b(eq|ne|[lg][te])[uz]?"
)
_CALL = re.compile(r"bl?x?(\.w)?|(c\.)?j(al)?")
_LAST_NUMBER = re.compile(r"(?<![\w-])-?(0x[0-9a-f]+|\d+)(?=(\(\w+\))?$)")
_SETS_FLAGS = re.compile(
    r"(cm[pn]|tst|teq|(and|eor|orr|bic|mov|mvn|add|adc|[rs][us]b|sbc|[la]s[lr])s)(\.w)?"
)
_OPERAND = re.compile(r"-?\b(?:0x[0-9a-f]+|\d+|[rast]\d+|lr|ra|sp|zero)\b")
# Zeros, and each instruction set's forms of nop.
_PADDING = {
    "0000",
    "00000000",
    "0100",
    "13000000",
    "00bf",
    "c046",
    "aff30080",
    "00f020e3",
    "0000a0e1",
}
_LONGEST_IT_BLOCK = 4


class Branch(NamedTuple):
    """A condition, and the instruction that its untaken way leads to."""

    address: int
    leads_to: int


class LinkedCode:
    """The code of a program, by function. Names do not decide what belongs to a call: whatever
    function it enters does, be that a static helper, a compiler's clone or an outlined piece."""

    def __init__(self, elf: Elf) -> None:
        self.elf = elf
        self.function_at = cache(self._function_at)
        self.instructions = cache(self._instructions)
        self._blocks = cache(self._find_blocks)
        self._is_branch = cache(self._looks_like_branch)

    def _function_at(self, address: int) -> Symbol | None:
        symbol = self.elf.symbol_at(address)
        return symbol if symbol and symbol.size else None

    def _instructions(self, function: Symbol) -> list[int]:
        """Their addresses, without literal pools and jump tables."""
        found, at = [], function.address
        while at < function.address + function.size:
            if self.elf.is_data(at):
                at += 1
            else:
                found.append(at)
                at += instruction_size(self.elf, at)
        return found

    def _is_padding(self, address: int) -> bool:
        return self.elf.read(address, instruction_size(self.elf, address)).hex() in _PADDING

    def _looks_like_branch(self, address: int) -> bool:
        return _BRANCH.fullmatch(self.elf.instruction_at(address).mnemonic) is not None

    def _needs(self, address: int, way: int) -> int:
        """The instruction that this outcome of a condition leads to."""
        if way == SKIPPED:
            return address + instruction_size(self.elf, address)
        if not self._is_branch(address):
            return address
        target = int(self.elf.instruction_at(address).operands.split()[-1].lstrip("#"), 0)
        return self._absolute(target, address)

    def _absolute(self, target: int, address: int) -> int:
        """The disassembler gives RISC-V targets as offsets, and ARM targets as addresses."""
        return address + target if self.elf.isa_at(address) == "rv32" else target

    def _past_jump(self, address: int) -> int:
        """The target of an unconditional jump, or else the address itself. Compilers leave jumps
        that nothing reaches. Such a jump moves no data, so it is covered if its target is."""
        isa = self.elf.isa_at(address)
        found = decode(isa, self.elf.read(address, instruction_size(self.elf, address)), address)
        if not found or found.mnemonic not in ("b", "b.w", "j", "c.j"):
            return address
        return self._absolute(int(found.operands.lstrip("#"), 0), address)

    def destinations(self, function: Symbol) -> set[int]:
        """Where its direct calls and jumps lead."""
        found, upper = set(), 0
        for at in self.instructions(function):
            code, isa = self.elf.read(at, instruction_size(self.elf, at)), self.elf.isa_at(at)
            instruction = decode(isa, code, at)
            if instruction is None:
                continue
            match = _LAST_NUMBER.search(instruction.operands)
            name, number = instruction.mnemonic, int(match[0], 0) if match else 0
            if name == "auipc":
                upper = at + (number << 12)
            elif name in ("jalr", "jr"):
                found.add((upper + number) & 0xFFFFFFFF)
            elif _CALL.fullmatch(name):
                found.add(self._absolute(number, at))
        return found

    def executed(self, steps: Iterable[Step]) -> set[int]:
        """A branch counts even if it is not taken; any other conditional instruction does not."""
        return {at for at, way in steps if way == RAN or self._is_branch(at)}

    def one_way(self, steps: frozenset[Step]) -> Iterator[Step]:
        """The missing outcome of each condition that has gone only one way."""
        for at, way in sorted(steps):
            other = SKIPPED if way == RAN else RAN
            if (at, other) not in steps and (way == SKIPPED or self._may_skip(at)):
                yield at, other

    def untaken(self, steps: frozenset[Step]) -> Iterator[Branch]:
        """Each condition that has gone only one way, with the new code that the other leads to."""
        executed, reached = self.executed(steps), {at for at, _ in steps}
        for at, other in self.one_way(steps):
            needed = self._needs(at, other)
            # A conditional instruction must itself run, whereas a branch must reach its target.
            known = executed if needed == at else reached
            if needed not in known and self._past_jump(needed) not in known:
                yield Branch(at, needed)

    def _may_skip(self, address: int) -> bool:
        if self.elf.isa_at(address) == "arm":
            return self.elf.read(address, 4)[3] < 0xE0  # The condition field is not "always".
        is_plain_jump = self.elf.instruction_at(address).mnemonic in ("b", "b.w")
        if self._is_branch(address) and not is_plain_jump:
            return True
        return self.governor(address) != address

    def comparison(self, address: int) -> tuple[int, list[str]]:
        """The instruction that decides the condition at `address`, and its operands."""
        found = self.elf.instruction_at(address)
        if self.elf.isa_at(address) == "rv32" or found.mnemonic.startswith("cb"):
            return address, _OPERAND.findall(found.operands)[:-1]
        function = self.function_at(address)
        for at in reversed(self.instructions(function) if function else []):
            if at < self.governor(address) and _SETS_FLAGS.fullmatch(
                self.elf.instruction_at(at).mnemonic
            ):
                return at, _OPERAND.findall(self.elf.instruction_at(at).operands)
        return address, []

    def governor(self, address: int) -> int:
        """The IT instruction whose block holds `address`, or else that instruction itself."""
        function = self.function_at(address)
        if function is None or self.elf.isa_at(address) != "thumb":
            return address
        return self._blocks(function).get(address, address)

    def _find_blocks(self, function: Symbol) -> dict[int, int]:
        instructions = self.instructions(function)
        found: dict[int, int] = {}
        for index, at in enumerate(instructions):
            low, high = self.elf.read(at, 2)
            if high == 0xBF and low & 0xF:
                length = _LONGEST_IT_BLOCK + 1 - (low & -low).bit_length()
                found |= dict.fromkeys(instructions[index + 1 :][:length], at)
        return found

    def uncovered(self, steps: frozenset[Step]) -> set[int]:
        """Of the functions that the steps lie in, and of those that a branch there leads to.
        Padding is left out, unless a branch leads to it."""
        executed = self.executed(steps)
        functions = {function for at, _ in steps if (function := self.function_at(at))}
        missing = {at for function in functions for at in self.instructions(function)} - executed
        idle = {at for at in missing if self._is_padding(at) or self._past_jump(at) in executed}
        return (missing - idle) | {branch.leads_to for branch in self.untaken(steps)}
