"""Which instructions some calls have executed, and which they have left out."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from mascon.binary.elf import Elf, Symbol
from mascon.isa import arm_syntax
from mascon.isa.arm_conditions import it_conditions
from mascon.isa.branches import DirectBranch, direct_branch
from mascon.isa.disassembly import Instruction, decode
from mascon.isa.rv32_operations import Form
from mascon_verify.programs.patches import instruction_size

RAN, SKIPPED = 1, 2
# An instruction's address, and whether it ran or its condition failed.
Step = tuple[int, int]

_OPERAND = re.compile(r"-?\b(?:0x[0-9a-f]+|\d+|[rast]\d+|lr|ra|sp|zero)\b")
# These write their first operand, and no other register.
_MOVES_AND_SUMS = ("mov", "movs", "mv", "c.mv", "add", "addi", "c.addi")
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
        self.destinations = cache(self._destinations)
        self._blocks = cache(self._find_blocks)
        self._branch_at = cache(self._find_branch)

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

    def _decoded(self, address: int) -> Instruction | None:
        code = self.elf.read(address, instruction_size(self.elf, address))
        return decode(self.elf.isa_at(address), code, address, self.elf.extensions)

    def _find_branch(self, address: int) -> DirectBranch | None:
        found = self._decoded(address)
        return direct_branch(self.elf.isa_at(address), found) if found else None

    def _is_branch(self, address: int) -> bool:
        branch = self._branch_at(address)
        return branch is not None and not branch.is_call

    def _needs(self, address: int, way: int) -> int:
        """The instruction that this outcome of a condition leads to."""
        if way == SKIPPED:
            return address + instruction_size(self.elf, address)
        branch = self._branch_at(address)
        return branch.target if branch and not branch.is_call else address

    def _past_jump(self, address: int) -> int:
        """The target of an unconditional jump, or else the address itself. Compilers leave jumps
        that nothing reaches. Such a jump moves no data, so it is covered if its target is. That
        does not hold for a jump to another function, which is a call with arguments of its own."""
        branch = self._branch_at(address)
        if branch is None or branch.is_conditional or branch.is_call:
            return address
        if self.function_at(branch.target) != self.function_at(address):
            return address
        return branch.target

    def _destinations(self, function: Symbol) -> set[int]:
        """Where its direct calls and jumps lead."""
        branches = filter(None, map(self._branch_at, self.instructions(function)))
        found = {
            branch.target for branch in branches if branch.is_call or not branch.is_conditional
        }
        if self.elf.isa_at(function.address) == "rv32":
            found.update(self._far_destinations(function))
        return found

    def _far_destinations(self, function: Symbol) -> Iterator[int]:
        """RV32 reaches a distant target with `auipc`, and then `jalr` on the same register."""
        uppers: dict[int, int] = {}
        for at in self.instructions(function):
            instruction = self._decoded(at)
            if instruction is None or instruction.detail is None:
                continue
            operation = instruction.detail.operations[0]
            if operation.name == "auipc":
                uppers[operation.rd] = at + operation.immediate
            elif operation.form is Form.JUMP_REGISTER and operation.rs1 in uppers:
                yield (uppers.pop(operation.rs1) + operation.immediate) & 0xFFFFFFFF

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
        branch = self._branch_at(address)
        if branch and branch.is_conditional:
            return True
        if self.elf.isa_at(address) == "arm":
            return arm_syntax.parse(self.elf.instruction_at(address)).condition is not None
        return self.governor(address) != address

    def comparison(self, address: int) -> tuple[int, list[str]]:
        """The instruction that decides the condition at `address`, and its operands."""
        found = self.elf.instruction_at(address)
        if self.elf.isa_at(address) == "rv32" or found.mnemonic.startswith("cb"):
            return address, _OPERAND.findall(found.operands)[:-1]
        function = self.function_at(address)
        for at in reversed(self.instructions(function) if function else []):
            if at >= self.governor(address):
                continue
            earlier = self.elf.instruction_at(at)
            statement = arm_syntax.parse(earlier)
            if statement.sets_flags and statement.condition is None:
                return at, _OPERAND.findall(earlier.operands)
        return address, []

    def tests_result_of(self, address: int, callee: int) -> bool:
        """Whether the condition at `address` compares with zero what a call of `callee` has just
        returned. Between the two there may be moves and sums into other registers."""
        function = self.function_at(address)
        comparison, operands = self.comparison(address)
        if function is None or operands[:1] not in (["r0"], ["a0"]) or set(operands[1:]) - {"0"}:
            return False
        for at in reversed([at for at in self.instructions(function) if at < comparison]):
            if branch := self._branch_at(at):
                return branch.is_call and branch.target == callee
            found = self.elf.instruction_at(at)
            destination = _OPERAND.findall(found.operands)[:1]
            if found.mnemonic not in _MOVES_AND_SUMS or destination == operands[:1]:
                return False
        return False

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
            length = len(it_conditions(int.from_bytes(self.elf.read(at, 2), "little")))
            found |= dict.fromkeys(instructions[index + 1 : index + 1 + length], at)
        return found

    def uncovered(self, steps: frozenset[Step]) -> set[int]:
        """Of the functions that the steps lie in, and of those that a branch there leads to.
        Padding is left out, unless a branch leads to it."""
        executed = self.executed(steps)
        functions = {function for at, _ in steps if (function := self.function_at(at))}
        missing = {at for function in functions for at in self.instructions(function)} - executed
        idle = {at for at in missing if self._is_padding(at) or self._past_jump(at) in executed}
        return (missing - idle) | {branch.leads_to for branch in self.untaken(steps)}
