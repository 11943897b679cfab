"""RV32I and RV32E, with or without Zbb."""

import math

from mascon_gen.assemble import ScheduledRoutine
from mascon_gen.emitters.base import Emitter
from mascon_gen.ir import StoragePlace
from mascon_gen.schedule import ScheduledOp

_MNEMONICS = {"shl": "sll", "shr": "srl"}
_LOADS, _STORES = {4: "lw", 1: "lbu", -1: "lb"}, {4: "sw", 1: "sb"}
_IDLE = "xor zero, zero, zero"
# These are written out, so that no -march needs Zicsr.
_MASK = ".insn i 0x73, 7, {}, x8, 0x300 /* csrrci mstatus, 8: mask interrupts */"
_UNMASK = ".insn i 0x73, 2, zero, {}, 0x300 /* csrs mstatus: as the caller had them */"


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
        first = self.slots(function)
        return [(self.isa.registers[n], 4 * (first + i)) for i, n in enumerate(changed)]

    def _frame(self, function: ScheduledRoutine) -> int:
        """In bytes, which the calling convention rounds up to 16."""
        return 16 * math.ceil((self.slots(function) + len(self._saved(function))) / 4)

    def _mask_register(self, function: ScheduledRoutine, home: StoragePlace) -> str:
        """On its way to and from a slot, the mask passes a register that holds no argument."""
        return self.isa.registers[function.registers[-1] if home.on_stack else home.number]

    def prologue(self, function: ScheduledRoutine) -> list[str]:
        lines = []
        if frame := self._frame(function):
            saved = self._saved(function)
            lines += [f"addi sp, sp, -{frame}", f".cfi_def_cfa_offset {frame}"]
            lines += [f"sw {name}, {offset}(sp)" for name, offset in saved]
            lines += [f".cfi_offset {name}, {offset - frame}" for name, offset in saved]
            # An interrupt may have left a share in any word below the stack pointer.
            lines += [f"sw zero, {4 * number}(sp)" for number in function.exposed_slots]
        if home := self.mask_home(function):
            name = self._mask_register(function, home)
            masking = [_MASK.format(name), f"andi {name}, {name}, 8"]
            if home.on_stack:
                masking.append(f"sw {name}, {4 * home.number}(sp)")
            lines += self.if_masking(masking)
        return lines

    def epilogue(self, function: ScheduledRoutine) -> list[str]:
        lines = []
        if home := self.mask_home(function):
            name = self._mask_register(function, home)
            reload = [f"lw {name}, {4 * home.number}(sp)"] if home.on_stack else []
            lines += self.if_masking([*reload, _UNMASK.format(name)])
        lines += [f"lw {name}, {offset}(sp)" for name, offset in self._saved(function)]
        if frame := self._frame(function):
            lines += [f"addi sp, sp, {frame}", ".cfi_def_cfa_offset 0"]
        return [*lines, "ret"]

    def loop_head(self, function: ScheduledRoutine) -> list[str]:
        is_far = function.loop[-1].kind == "far_branch"
        return [*super().loop_head(function), *([_IDLE] if is_far else [])]

    def _far_branch(self, counter: str, head: str) -> list[str]:
        """A jump's offset addresses x31 and one register more, so it stands among idle ones."""
        idle = ["xor t6, zero, zero" if "t6" in self.isa.registers else _IDLE, _IDLE, _IDLE]
        return [f"beqz {counter}, 1f", *idle, f"j {head}", "1:"]

    def instruction(self, instruction: ScheduledOp, function: ScheduledRoutine) -> list[str]:
        kind, op, step = instruction.kind, instruction.op, instruction.step
        destination, sources = self.names(instruction)
        immediate = op.immediate if op else 0
        if step.loads or step.stores:
            access = (_LOADS if step.loads else _STORES)[op.size if op else 4]
            base, offset = self.address(instruction)
            return [f"{access} {destination or sources[-1]}, {offset}({base})"]
        if kind == "far_branch":
            return self._far_branch(sources[0], self.loop_label(function))
        # Unlike li and mv, xor keeps the bits of neighbouring instructions out of the adder.
        fixed = {
            "clear": f"xor {destination}, zero, zero",
            "compare": _IDLE,
            "clear_shifter": f"slli {destination}, zero, 1",
            "move": f"xor {destination}, {''.join(sources)}, zero",
            "const": f"li {destination}, {immediate if immediate < 256 else hex(immediate)}",
            "table": f"lla {destination}, {self.table_label(function)}",
            "addi": f"addi {destination}, {''.join(sources)}, {immediate}",
            "count": f"addi {destination}, {destination}, {immediate}",
            "branch": f"bnez {''.join(sources)}, {self.loop_label(function)}",
            "admit_interrupts": _UNMASK.format("".join(sources)),
            "mask_interrupts": _MASK.format("zero"),
        }
        if kind in fixed:
            return [fixed[kind]]
        mnemonic, operands = _MNEMONICS.get(kind, kind), ", ".join([destination, *sources])
        return [f"{mnemonic}i {operands}, {immediate}" if immediate else f"{mnemonic} {operands}"]
