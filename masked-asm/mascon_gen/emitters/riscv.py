"""RV32I and RV32E, with or without Zbb."""

import math

from mascon_gen.assemble import ScheduledRoutine
from mascon_gen.emitters.base import Emitter
from mascon_gen.schedule import ScheduledOp

_MNEMONICS = {"shl": "sll", "shr": "srl"}
_LOADS, _STORES = {4: "lw", 1: "lbu", -1: "lb"}, {4: "sw", 1: "sb"}
_SHORT_BRANCH = 1000  # instructions that `bnez` surely spans


class RiscvEmitter(Emitter):
    always_public = "zero"
    # What is proven must be what is linked, whatever -march says.
    directives = (".option norvc", ".option norelax")

    def unfit_builds(self) -> dict[str, str]:
        unfit = {"__riscv_xlen != 32": "is for 32-bit RISC-V"}
        if "a7" in self.isa.registers:
            unfit["defined(__riscv_32e) || defined(__riscv_abi_rve)"] = "needs 32 registers"
        if "ror" in self.isa.extras:
            unfit["!defined(__riscv_zbb) && !defined(__riscv_zbkb)"] = "needs Zbb"
        return unfit

    def function(self, function: ScheduledRoutine) -> str:
        text = super().function(function)
        if function.routine.name == "permute_2":  # masked-asm/rv32ascon has its own
            return f"#if !MASCON_ASCON_INSTRUCTION\n{text}#endif\n"
        return text

    def _saved(self, function: ScheduledRoutine) -> list[tuple[str, int]]:
        changed = [number for number in function.registers if number >= self.isa.scratch]
        first = max(function.slots, 1)
        return [(self.isa.registers[n], 4 * (first + i)) for i, n in enumerate(changed)]

    def _frame(self, function: ScheduledRoutine) -> int:
        """In bytes, which the calling convention rounds up to 16."""
        slots, saved = function.slots, len(self._saved(function))
        if saved or any(op.kind == "clear_load" for op in function.instructions):
            slots = max(slots, 1)  # the scratch slot, which such a clear reads
        return 16 * math.ceil((slots + saved) / 4)

    def prologue(self, function: ScheduledRoutine) -> list[str]:
        if not (frame := self._frame(function)):
            return []
        saved = self._saved(function)
        return [
            f"addi sp, sp, -{frame}",
            f".cfi_def_cfa_offset {frame}",
            *(f"sw {name}, {offset}(sp)" for name, offset in saved),
            *(f".cfi_offset {name}, {offset - frame}" for name, offset in saved),
        ]

    def epilogue(self, function: ScheduledRoutine) -> list[str]:
        frame = self._frame(function)
        restores = [f"lw {name}, {offset}(sp)" for name, offset in self._saved(function)]
        release = [f"addi sp, sp, {frame}", ".cfi_def_cfa_offset 0"] if frame else []
        return [*restores, *release, "ret"]

    def _repeat(self, counter: str, step: int, function: ScheduledRoutine) -> list[str]:
        head, count = self.loop_label(function), f"addi {counter}, {counter}, {step}"
        if len(function.loop) < _SHORT_BRANCH:
            return [count, f"bnez {counter}, {head}"]
        return [count, f"beqz {counter}, 1f", f"j {head}", "1:"]

    def instruction(self, instruction: ScheduledOp, function: ScheduledRoutine) -> list[str]:
        kind, op, step = instruction.kind, instruction.op, instruction.step
        destination, sources = self.names(instruction)
        immediate = op.immediate if op else 0
        if step.loads or step.stores:
            access = (_LOADS if step.loads else _STORES)[op.size if op else 4]
            base, offset = self.address(instruction)
            return [f"{access} {destination or sources[-1]}, {offset}({base})"]
        if kind == "repeat":
            return self._repeat(destination, immediate, function)
        # Unlike li and mv, xor keeps the bits of neighbouring instructions out of the adder.
        fixed = {
            "clear": f"xor {destination}, zero, zero",
            "compare": "xor zero, zero, zero",
            "clear_shifter": f"slli {destination}, zero, 1",
            "move": f"xor {destination}, {''.join(sources)}, zero",
            "const": f"li {destination}, {immediate if immediate < 256 else hex(immediate)}",
            "table": f"lla {destination}, {self.table_label(function)}",
            "addi": f"addi {destination}, {''.join(sources)}, {immediate}",
        }
        if kind in fixed:
            return [fixed[kind]]
        mnemonic, operands = _MNEMONICS.get(kind, kind), ", ".join([destination, *sources])
        return [f"{mnemonic}i {operands}, {immediate}" if immediate else f"{mnemonic} {operands}"]
