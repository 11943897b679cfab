"""The text of an assembly file, apart from what differs between instruction sets."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from mascon_gen.assemble import ScheduledRoutine
from mascon_gen.ir import StoragePlace, register, slot
from mascon_gen.isa import Isa
from mascon_gen.schedule import ScheduledOp


def _comment(instruction: ScheduledOp) -> str:
    if instruction.only_clears:
        return "clear"
    op = instruction.op
    if not op or not instruction.step.result:
        return ""
    return (op.result or op.arguments[-1]).name


def _touches_slot(instruction: ScheduledOp, number: int | None) -> bool:
    if number is None or not instruction.op:
        return False
    if instruction.op.kind == "spill":
        return instruction.target == slot(number)
    return instruction.op.kind == "reload" and instruction.stack_source == number


class Emitter(ABC):
    """Labels end in a colon, and the preprocessor's lines start with #; others are indented."""

    always_public: str
    directives: tuple[str, ...]
    code_flags = "ax"

    def __init__(self, isa: Isa) -> None:
        self.isa = isa

    @abstractmethod
    def unfit_builds(self) -> dict[str, str]:
        """For each condition of the preprocessor, why the code cannot be right under it."""

    def link_guard(self, function: ScheduledRoutine) -> list[str]:
        """Lines that make the link fail if the C code was compiled for other assembly."""
        return []

    def definitions(self) -> list[str]:
        return []

    def mask_home(self, function: ScheduledRoutine) -> StoragePlace | None:
        """Where it keeps the caller's mask of interrupts: a register that it leaves alone if there
        is one that needs no saving, or else a slot. None if it never holds a share."""
        if not function.loads_shares:
            return None
        if function.routine.mask_slot is not None:
            return slot(function.routine.mask_slot)
        taken = {*map(register, function.registers), *function.routine.homes}
        spare = [n for n in range(self.isa.scratch) if register(n) not in taken]
        return register(spare[0]) if spare else slot(max(function.slots, 1))

    def slots(self, function: ScheduledRoutine) -> int:
        home = self.mask_home(function)
        return max(function.slots, home.number + 1 if home and home.on_stack else 0)

    def loop_head(self, function: ScheduledRoutine) -> list[str]:
        return [f"{self.loop_label(function)}:"]

    def if_masking(self, lines: list[str]) -> list[str]:
        macro = self.isa.masks_interrupts_if
        return [f"#if {macro}", *lines, "#endif"] if macro and lines else lines

    @abstractmethod
    def prologue(self, function: ScheduledRoutine) -> list[str]: ...

    @abstractmethod
    def epilogue(self, function: ScheduledRoutine) -> list[str]: ...

    @abstractmethod
    def instruction(self, instruction: ScheduledOp, function: ScheduledRoutine) -> list[str]: ...

    def _table(self, function: ScheduledRoutine) -> list[str]:
        """It is data, since some flash can only be executed. The label marks the last pair."""
        if not (entries := function.routine.table):
            return []
        directive = ".byte" if self.isa.table_entry_bytes == 1 else ".word"
        rows = [", ".join(map(str, part)) for part in (entries[:12], entries[12:-2], entries[-2:])]
        first, second, last = (f"{directive} {row}" for row in rows)
        section = f'.section .rodata.mascon_{function.routine.name}, "a", %progbits'
        return [section, ".balign 4", first, second, f"{self.table_label(function)}:", last]

    def table_label(self, function: ScheduledRoutine) -> str:
        return f".L{function.routine.name}_constants"

    def loop_label(self, function: ScheduledRoutine) -> str:
        return f"{function.routine.name}_{function.routine.loop_name}"

    def names(self, instruction: ScheduledOp) -> tuple[str, list[str]]:
        """The destination register, if there is one, and the source registers."""
        target, registers = instruction.target, self.isa.registers
        destination = registers[target.number] if target and not target.on_stack else ""
        sources = [registers[number] for number in instruction.sources if number is not None]
        if instruction.only_clears and instruction.sources[1] is None:
            sources.append(self.always_public)
        return destination, sources

    def address(self, instruction: ScheduledOp) -> tuple[str, int]:
        """The base register and the offset of a load or a store."""
        if instruction.op and instruction.op.cell:
            return self.names(instruction)[1][0], instruction.op.immediate
        target = instruction.target
        if instruction.step.stores and target:
            return "sp", 4 * target.number
        return "sp", 4 * instruction.stack_source

    def _body(self, instructions: list[ScheduledOp], function: ScheduledRoutine) -> Iterator[str]:
        for instruction in instructions:
            first, *rest = self.instruction(instruction, function)
            comment = _comment(instruction)
            yield f"{first:<31} /* {comment} */" if comment else first
            yield from rest
            if _touches_slot(instruction, function.routine.vital_slot):
                yield f"{first:<31} /* again, against a skip */"

    def function(self, function: ScheduledRoutine) -> str:
        name = function.routine.name
        symbol = f"MASCON_NAME({name})"
        lines = [
            *self._table(function),
            f'.section .text.mascon_{name}, "{self.code_flags}", %progbits',
            ".balign 4",
            f".global {symbol}",
            f".type {symbol}, %function",
            f"{symbol}:",
            ".cfi_startproc",
            *self.prologue(function),
            *self._body(function.before, function),
            *(self.loop_head(function) if function.loop else []),
            *self.if_masking(list(self._body(function.interlude, function))),
            *self._body(function.loop + function.after, function),
            *self.epilogue(function),
            ".cfi_endproc",
            f".size {symbol}, . - {symbol}",
        ]
        if condition := function.routine.condition:
            lines = [f"#if {condition}", *lines, "#endif"]
        return "".join(
            f"{line}\n" if line.endswith(":") or line.startswith("#") else f"    {line}\n"
            for line in lines
        )

    def file(self, summary: str, rotation: int | None, functions: list[ScheduledRoutine]) -> str:
        lines = [
            f"/* {summary}",
            " * Written by `mascon generate`: change the generator, not this file.",
            " * x3.1o is the odd half of share 1 of x3; a clear keeps two shares apart. */",
            '#include "mascon/config.h"',
        ]
        unfit = {"__BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__": "is for little-endian builds"}
        unfit |= self.unfit_builds()
        if rotation is not None:
            unfit[f"MASCON_ROTATION != {rotation}"] = f"is for MASCON_ROTATION {rotation}"
        for condition, reason in unfit.items():
            lines += [f"#if {condition}", f'#error "this assembly {reason}"', "#endif"]
        stack = '.section .note.GNU-stack, "", %progbits'
        directives = (".cfi_sections .debug_frame", *self.directives)
        lines += ["#if defined(__unix__) || defined(__clang__)", f"    {stack}", "#endif"]
        for function in functions:
            lines += self.link_guard(function)
        lines += self.definitions()
        lines += ["", *(f"    {directive}" for directive in directives), ""]
        return "\n".join([*lines, *map(self.function, functions)])
