"""RV32I, with or without Zbb."""

from mascon_gen.assemble import Function
from mascon_gen.core import Instruction
from mascon_gen.emit import Emitter
from mascon_gen.ir import Place

_MNEMONICS = {"shl": "sll", "shr": "srl"}
_LOADS, _STORES = {4: "lw", 1: "lbu", -1: "lb"}, {4: "sw", 1: "sb"}
_SHORT_BRANCH = 1000  # instructions that `bnez` surely spans


class RiscvEmitter(Emitter):
    def directives(self) -> list[str]:
        # What is proven must be what is linked, whatever -march says.
        return [".option norvc", ".option norelax"]

    def _saved(self, function: Function) -> list[tuple[str, int]]:
        changed = [number for number in function.registers if number >= self.isa.scratch]
        first = max(function.slots, 1)
        return [(self.isa.registers[n], 4 * (first + i)) for i, n in enumerate(changed)]

    def _frame(self, function: Function) -> int:
        instructions = (*function.before, *function.loop, *function.after)
        scratch = any(instruction.kind == "clear_load" for instruction in instructions)
        return -(-(max(function.slots, scratch) + len(self._saved(function))) // 4) * 16

    def prologue(self, function: Function) -> list[str]:
        frame = self._frame(function)
        saves = [f"sw {name}, {offset}(sp)" for name, offset in self._saved(function)]
        return [f"addi sp, sp, -{frame}", *saves] if frame else []

    def epilogue(self, function: Function) -> list[str]:
        frame = self._frame(function)
        restores = [f"lw {name}, {offset}(sp)" for name, offset in self._saved(function)]
        return [*restores, f"addi sp, sp, {frame}", "ret"] if frame else ["ret"]

    def _memory(self, instruction: Instruction) -> str:
        destination, sources = self.names(instruction)
        op, target = instruction.op, instruction.target
        if op and op.cell:
            address = f"{op.immediate}({sources[0]})"
        elif instruction.shown.stores and isinstance(target, Place):
            address = f"{4 * target.number}(sp)"
        else:
            address = f"{4 * instruction.stack_source}(sp)"
        size = op.size if op else 4
        if instruction.shown.loads:
            return f"{_LOADS[size]} {destination}, {address}"
        return f"{_STORES[size]} {'zero' if instruction.only_clears else sources[-1]}, {address}"

    def _repeat(self, counter: str, step: int, function: Function) -> list[str]:
        head, count = self.loop_label(function), f"addi {counter}, {counter}, {step}"
        if len(function.loop) < _SHORT_BRANCH:
            return [count, f"bnez {counter}, {head}"]
        return [count, f"beqz {counter}, 1f", f"j {head}", "1:"]

    def instruction(self, instruction: Instruction, function: Function) -> list[str]:
        kind, op = instruction.kind, instruction.op
        destination, sources = self.names(instruction)
        immediate = op.immediate if op else 0
        if instruction.shown.loads or instruction.shown.stores:
            return [self._memory(instruction)]
        if kind == "repeat":
            return self._repeat(destination, immediate, function)
        # Unlike li and mv, xor keeps the bits of neighbouring instructions out of the adder.
        fixed = {
            "clear": f"xor {destination or 'zero'}, zero, zero",
            "forget": f"xor {destination}, zero, zero",
            "clear_shifter": "slli zero, zero, 1",
            "move": f"xor {destination}, {''.join(sources)}, zero",
            "const": f"li {destination}, {immediate if immediate < 256 else hex(immediate)}",
            "table": f"lla {destination}, {self.table_label(function)}",
            "addi": f"addi {destination}, {''.join(sources)}, {immediate}",
        }
        if kind in fixed:
            return [fixed[kind]]
        mnemonic, operands = _MNEMONICS.get(kind, kind), ", ".join([destination, *sources])
        return [f"{mnemonic}i {operands}, {immediate}" if immediate else f"{mnemonic} {operands}"]
