"""ARM mode, Thumb-2 and ARMv6-M, in unified syntax. No Thumb code reads its own section."""

from mascon_gen.assemble import ScheduledRoutine
from mascon_gen.emitters.base import Emitter
from mascon_gen.schedule import ScheduledOp

_MNEMONICS = {
    "xor": "eor", "and": "and", "or": "orr", "andn": "bic", "not": "mvn", "move": "mov",
    "shl": "lsl", "shr": "lsr", "ror": "ror", "add": "add", "sub": "sub",
}  # fmt: skip
_WIDTHS = {4: "", 1: "b", -1: "sb"}
_EXECUTE_ONLY = "0x20000006"  # allocated, executable, and SHF_ARM_PURECODE
_SHORT_BRANCH, _LONG_BRANCH = 100, 1000  # ARMv6-M instructions that `bne` and `b` surely span


class ArmEmitter(Emitter):
    always_public = "sp"
    directives: tuple[str, ...] = (".syntax unified", ".arm")
    flags = ""

    def unfit_builds(self) -> dict[str, str]:
        return {"__ARM_ARCH < 6 || !__ARM_ARCH_ISA_ARM": "needs ARMv6 or later with ARM mode"}

    def constant(self, register: str, value: int) -> list[str]:
        rest = [value & 0xFF << shift for shift in (8, 16, 24)]
        first = f"movs {register}, #{value & 0xFF}"
        return [first, *(f"orr {register}, {register}, #{part:#x}" for part in rest if part)]

    def table_address(self, register: str, label: str) -> list[str]:
        """Relative to the code, so that the library can be position-independent."""
        jump = [f"add {register}, pc, {register}", "b 3f"]
        return [f"ldr {register}, 2f", "1:", *jump, "2:", f".word {label} - (1b + 8)", "3:"]

    def branch_back(self, head: str, length: int) -> list[str]:
        return [f"bne {head}"]

    def _saved(self, function: ScheduledRoutine) -> list[str]:
        """A lone slot comes from pushing r3, which costs less than moving sp."""
        changed = {self.isa.registers[number] for number in function.registers}
        saved = [f"r{number}" for number in range(4, 12) if f"r{number}" in changed]
        return ["r3", *saved] if function.slots == 1 else saved

    def _has_frame(self, function: ScheduledRoutine) -> bool:
        return any(i.step.loads for i in function.instructions) or bool(self._saved(function))

    def prologue(self, function: ScheduledRoutine) -> list[str]:
        if not self._has_frame(function):
            return []
        pushed = [*self._saved(function), "lr"]
        lines = [f"push {{{', '.join(pushed)}}}", f".cfi_adjust_cfa_offset {4 * len(pushed)}"]
        lines += [
            f".cfi_rel_offset {name}, {4 * n}" for n, name in enumerate(pushed) if name != "r3"
        ]
        if function.slots > 1:
            lines += [
                f"sub sp, #{4 * function.slots}",
                f".cfi_adjust_cfa_offset {4 * function.slots}",
            ]
        return lines

    def epilogue(self, function: ScheduledRoutine) -> list[str]:
        if not self._has_frame(function):
            return ["bx lr"]
        size = 4 * function.slots
        lines = [f"add sp, #{size}", f".cfi_adjust_cfa_offset -{size}"] if size > 4 else []
        return [*lines, f"pop {{{', '.join([*self._saved(function), 'pc'])}}}"]

    def instruction(self, instruction: ScheduledOp, function: ScheduledRoutine) -> list[str]:
        kind, op, step = instruction.kind, instruction.op, instruction.step
        destination, sources = self.names(instruction)
        immediate = op.immediate if op else 0
        if step.loads or step.stores:
            access = f"{'ldr' if step.loads else 'str'}{_WIDTHS[op.size if op else 4]}"
            base, offset = self.address(instruction)
            return [f"{access} {destination or sources[-1]}, [{base}, #{offset}]"]
        if kind == "repeat":
            count = f"{'adds' if immediate > 0 else 'subs'} {destination}, #{abs(immediate)}"
            return [count, *self.branch_back(self.loop_label(function), len(function.loop))]
        if kind == "table":
            return self.table_address(destination, self.table_label(function))
        if kind in ("const", "zero"):
            return self.constant(destination, immediate)
        fixed = {
            "clear": f"sub{self.flags} {destination}, {sources[0]}, {sources[0]}",
            "compare": f"cmp {sources[0]}, {sources[0]}",
            "pause": "cmp sp, #0",
            "clear_shifter": f"lsls {destination}, {sources[0]}, #1",
            "addi": f"adds {destination}, #{immediate}",
        }
        if kind in fixed:
            return [fixed[kind]]
        operands = [destination, *sources]
        if op and op.shift:
            operands.append(f"{_MNEMONICS[op.shift]} #{immediate}")
        elif immediate:
            operands.append(f"#{immediate}")
        return [f"{_MNEMONICS[kind]}{self.flags} {', '.join(operands)}"]


class Thumb2Emitter(ArmEmitter):
    directives = (".syntax unified", ".thumb")
    code_flags = _EXECUTE_ONLY

    def unfit_builds(self) -> dict[str, str]:
        return {"__ARM_ARCH_ISA_THUMB < 2": "needs Thumb-2"}

    def constant(self, register: str, value: int) -> list[str]:
        if value < 0x100:
            return [f"movs {register}, #{value}"]
        if value % 0x01010101 == 0 or value == 0xFF00:
            return [f"mov {register}, #{value:#x}"]
        high = [f"movt {register}, #{value >> 16:#x}"] if value >> 16 else []
        return [f"movw {register}, #{value & 0xFFFF:#x}", *high]

    def table_address(self, register: str, label: str) -> list[str]:
        distance = f"({label} - (1f + 4))"
        low, high = (
            f"movw {register}, #:lower16:{distance}",
            f"movt {register}, #:upper16:{distance}",
        )
        return [low, high, "1:", f"add {register}, pc"]


class Thumb1Emitter(ArmEmitter):
    always_public = "lr"
    directives = (".syntax unified", ".thumb")
    code_flags = _EXECUTE_ONLY
    flags = "s"

    def unfit_builds(self) -> dict[str, str]:
        return {"__ARM_ARCH < 6 || !__ARM_ARCH_ISA_THUMB": "needs ARMv6-M or later"}

    def _by_bytes(self, register: str, parts: list[str]) -> list[str]:
        lines = [f"movs {register}, #{parts[0]}"]
        for part in parts[1:]:
            lines.append(f"lsls {register}, #8")
            if part != "0":
                lines.append(f"adds {register}, #{part}")
        return lines

    def constant(self, register: str, value: int) -> list[str]:
        data = value.to_bytes(4, "big").lstrip(b"\0") or b"\0"
        return self._by_bytes(register, [str(byte) for byte in data])

    def table_address(self, register: str, label: str) -> list[str]:
        """Clang assembles an address by bytes only from 17 on, as it does execute-only code."""
        parts = [f":{part}:{label}" for part in ("upper8_15", "upper0_7", "lower8_15", "lower0_7")]
        return [
            "#if defined(__PIC__) || (defined(__clang__) && __clang_major__ < 17)",
            *(f"ldr {register}, 2f", "1:", f"add {register}, pc", "b 3f", ".balign 4"),
            *("2:", f".word {label} - (1b + 4)", "3:"),
            "#else",
            *self._by_bytes(register, parts),
            "#endif",
        ]

    def branch_back(self, head: str, length: int) -> list[str]:
        if length < _SHORT_BRANCH:
            return [f"bne {head}"]
        return ["beq 1f", f"{'b' if length < _LONG_BRANCH else 'bl'} {head}", "1:"]
