"""ARM mode, Thumb-2 and ARMv6-M, in unified syntax."""

from mascon_gen.assemble import Function
from mascon_gen.core import Instruction
from mascon_gen.emit import Emitter
from mascon_gen.ir import Place
from mascon_gen.isa import Isa

_MNEMONICS = {
    "xor": "eor", "and": "and", "or": "orr", "andn": "bic", "not": "mvn", "move": "mov",
    "shl": "lsl", "shr": "lsr", "ror": "ror", "add": "add", "sub": "sub",
}  # fmt: skip
_WIDTHS = {4: "", 1: "b", -1: "sb"}
_SHORT_BRANCH, _LONG_BRANCH = 100, 1000  # ARMv6-M instructions that `bne` and `b` surely span


class ArmEmitter(Emitter):
    def __init__(self, isa: Isa, thumb: bool) -> None:
        super().__init__(isa)
        self.thumb = thumb

    def directives(self) -> list[str]:
        return [".syntax unified", ".thumb" if self.thumb else ".arm"]

    def preamble(self, function: Function) -> list[str]:
        return [] if self.isa.two_address else self.table(function)

    def _saved(self, function: Function) -> list[str]:
        """A lone slot comes from pushing r3, which costs less than moving sp."""
        changed = {self.isa.registers[number] for number in function.registers}
        saved = [f"r{number}" for number in range(4, 12) if f"r{number}" in changed]
        return ["r3", *saved] if function.slots == 1 else saved

    def _has_frame(self, function: Function) -> bool:
        instructions = (*function.before, *function.loop, *function.after)
        return any(i.shown.loads for i in instructions) or bool(self._saved(function))

    def prologue(self, function: Function) -> list[str]:
        if not self._has_frame(function):
            return []
        push = f"push {{{', '.join([*self._saved(function), 'lr'])}}}"
        return [push, f"sub sp, #{4 * function.slots}"] if function.slots > 1 else [push]

    def epilogue(self, function: Function) -> list[str]:
        if not self._has_frame(function):
            return ["bx lr"]
        lines = [f"add sp, #{4 * function.slots}"] if function.slots > 1 else []
        if self.isa.two_address:
            lines.append("cmp r3, r3 /* clear the flags */")
        lines.append(f"pop {{{', '.join([*self._saved(function), 'pc'])}}}")
        instructions = (*function.before, *function.loop, *function.after)
        return [*lines, ".ltorg"] if any(i.kind == "literal" for i in instructions) else lines

    def _address(self, instruction: Instruction, sources: list[str]) -> str:
        if instruction.op and instruction.op.cell:
            return f"[{sources[0]}, #{instruction.op.immediate}]"
        target = instruction.target
        stores = instruction.shown.stores and isinstance(target, Place)
        number = target.number if stores and isinstance(target, Place) else instruction.stack_source
        return f"[sp, #{4 * number}]"

    def _memory(self, instruction: Instruction) -> str:
        destination, sources = self.names(instruction)
        op = instruction.op
        width, address = _WIDTHS[op.size if op else 4], self._address(instruction, sources)
        if instruction.shown.loads:
            return f"ldr{width} {destination}, {address}"
        # sp is the one register that is always public.
        public = instruction.kind == "clear_store" and not self.isa.two_address
        return f"str{width} {'sp' if public else sources[-1]}, {address}"

    def _repeat(self, counter: str, step: int, function: Function) -> list[str]:
        head, length = self.loop_label(function), len(function.loop)
        count = f"{'adds' if step > 0 else 'subs'} {counter}, {counter}, #{abs(step)}"
        if not self.isa.two_address or length < _SHORT_BRANCH:
            return [count, f"bne {head}"]
        return [count, "beq 1f", f"{'b' if length < _LONG_BRANCH else 'bl'} {head}", "1:"]

    def instruction(self, instruction: Instruction, function: Function) -> list[str]:
        kind, op = instruction.kind, instruction.op
        destination, sources = self.names(instruction)
        immediate = op.immediate if op else 0
        flags = "s" if self.isa.two_address else ""
        if kind == "literal":
            return [f"ldr {destination}, ={immediate:#010x}"]
        if instruction.shown.loads or instruction.shown.stores:
            return [self._memory(instruction)]
        if kind == "repeat":
            return self._repeat(destination, immediate, function)
        if kind == "table":
            address = f"adr {destination}, {self.table_label(function)}"
            # ARMv6-M's adr only reaches forwards, and not past the round.
            return [address, "b 1f", *self.table(function), "1:"] if flags else [address]
        if kind in ("clear", "forget"):
            pause = "add sp, #0" if flags else "cmp sp, #0"
            return [f"add {destination}, sp, #0" if destination else pause]
        if kind == "clear_shifter":
            return [f"lsls {destination}, {destination}, #1"]
        if kind == "const":
            return [f"movs {destination}, #{immediate}"]
        if kind == "addi":
            return [f"adds {destination}, {sources[0]}, #{immediate}"]
        operands = [destination, *sources]
        if op and op.shift:
            operands.append(f"{_MNEMONICS[op.shift]} #{immediate}")
        elif immediate:
            operands.append(f"#{immediate}")
        return [f"{_MNEMONICS[kind]}{flags} {', '.join(operands)}"]
