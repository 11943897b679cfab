"""ARM mode, Thumb-2 and ARMv6-M, in unified syntax. No Thumb code reads its own section."""

from mascon_gen.assemble import ScheduledRoutine
from mascon_gen.emitters.base import Emitter
from mascon_gen.ir import StoragePlace, register
from mascon_gen.schedule import ScheduledOp

_MNEMONICS = {
    "xor": "eor", "and": "and", "or": "orr", "andn": "bic", "not": "mvn", "move": "mov",
    "shl": "lsl", "shr": "lsr", "ror": "ror", "add": "add", "sub": "sub",
}  # fmt: skip
_WIDTHS = {4: "", 1: "b", -1: "sb"}
_EXECUTE_ONLY = "0x20000006"  # allocated, executable, and SHF_ARM_PURECODE
_LONG_BRANCH = 1000  # ARMv6-M instructions that `b` surely spans


class ArmEmitter(Emitter):
    always_public = "sp"
    directives: tuple[str, ...] = (".syntax unified", ".arm")
    flags = wide = ""  # the endings of mnemonics
    longest_push = 13
    mask_read, mask_written = "cpsr", "cpsr_c"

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

    def far_branch(self, head: str, length: int) -> list[str]:
        return ["beq 1f", f"{'b' if length < _LONG_BRANCH else 'bl'} {head}", "1:"]

    def _saved(self, function: ScheduledRoutine) -> list[str]:
        """A lone slot comes from pushing r3, which costs less than moving sp."""
        changed = {self.isa.registers[number] for number in function.registers}
        saved = [f"r{number}" for number in range(4, 12) if f"r{number}" in changed]
        return ["r3", *saved] if self.slots(function) == 1 else saved

    def _has_frame(self, function: ScheduledRoutine) -> bool:
        return any(i.step.loads for i in function.instructions) or bool(self._saved(function))

    def _push_slots(self, count: int) -> list[str]:
        """An interrupt may have left a share below sp, so each slot starts with a public value."""
        lines = []
        while count:
            pushed = min(count, self.longest_push)
            names = ", ".join([*(f"r{number}" for number in range(pushed - 1)), "lr"])
            lines += [f"push {{{names}}}", f".cfi_adjust_cfa_offset {4 * pushed}"]
            count -= pushed
        return lines

    def _mask_register(self, home: StoragePlace) -> str:
        if self.isa.mask_register:
            return self.isa.mask_register
        return "lr" if home.on_stack else self.isa.registers[home.number]

    def prologue(self, function: ScheduledRoutine) -> list[str]:
        if not self._has_frame(function):
            return []
        pushed = [*self._saved(function), "lr"]
        lines = [f"push {{{', '.join(pushed)}}}", f".cfi_adjust_cfa_offset {4 * len(pushed)}"]
        lines += [
            f".cfi_rel_offset {name}, {4 * n}" for n, name in enumerate(pushed) if name != "r3"
        ]
        if self.slots(function) > 1:
            lines += self._push_slots(self.slots(function))
        if home := self.mask_home(function):
            lines += [f"mrs {self._mask_register(home)}, {self.mask_read}", "cpsid i"]
            if home.on_stack:
                lines.append(f"str lr, [sp, #{4 * home.number}]")
        return lines

    def epilogue(self, function: ScheduledRoutine) -> list[str]:
        if not self._has_frame(function):
            return ["bx lr"]
        lines, size = [], 4 * self.slots(function)
        if home := self.mask_home(function):
            if home.on_stack:
                lines.append(f"ldr lr, [sp, #{4 * home.number}]")
            lines.append(f"msr {self.mask_written}, {self._mask_register(home)}")
        if size > 4:
            lines += [f"add sp, #{size}", f".cfi_adjust_cfa_offset -{size}"]
        return [*lines, f"pop {{{', '.join([*self._saved(function), 'pc'])}}}"]

    def instruction(self, instruction: ScheduledOp, function: ScheduledRoutine) -> list[str]:
        kind, op, step, wide = instruction.kind, instruction.op, instruction.step, self.wide
        destination, sources = self.names(instruction)
        immediate = op.immediate if op else 0
        if step.loads or step.stores:
            access = f"{'ldr' if step.loads else 'str'}{_WIDTHS[op.size if op else 4]}{wide}"
            base, offset = self.address(instruction)
            place = f"[{base}], #{op.advance}" if op and op.advance else f"[{base}, #{offset}]"
            return [f"{access} {destination or sources[-1]}, {place}"]
        if kind == "far_branch":
            return self.far_branch(self.loop_label(function), len(function.loop))
        if kind == "table":
            return self.table_address(destination, self.table_label(function))
        if kind in ("const", "zero"):
            return self.constant(destination, immediate)
        source = sources[0] if sources else self.isa.mask_register
        targets = ", ".join(self.isa.registers[place.number] for place in instruction.targets)
        count = "adds" if immediate > 0 else "subs"
        # Clang wants the source of a wide addition written out, and it would change a narrow one.
        in_place = f"{destination}, {destination}" if wide else destination
        fixed = {
            "clear": f"sub{self.flags} {destination}, {source}, {source}",
            "clear_two": f"umull {targets}, {source}, {source}",
            "compare": f"cmp{wide} {source}, {source}",
            "pause": "cmp sp, #0",
            "clear_shifter": f"lsls {destination}, {source}, #1",
            "addi": f"adds{wide} {in_place}, #{immediate}",
            "count": f"{count}{wide} {in_place}, #{abs(immediate)}",
            "branch": f"bne {self.loop_label(function)}",
            "admit_interrupts": f"msr {self.mask_written}, {source}",
            "idle": "nop",
            "mask_interrupts": "cpsid i",
        }
        if kind in fixed:
            return [fixed[kind]]
        operands = [destination, *sources]
        if op and op.shift:
            operands.append(f"{_MNEMONICS[op.shift]} #{immediate}")
        elif immediate:
            operands.append(f"#{immediate}")
        suffix = self.flags + wide if kind in ("move", "add") else self.flags
        return [f"{_MNEMONICS[kind]}{suffix} {', '.join(operands)}"]


class Thumb2Emitter(ArmEmitter):
    directives = (".syntax unified", ".thumb")
    code_flags = _EXECUTE_ONLY
    # The fields of a 16-bit instruction would pick registers from the next one's bits.
    wide = ".w"
    mask_read, mask_written = "MASCON_MASK_READ", "MASCON_MASK_WRITTEN"

    def definitions(self) -> list[str]:
        """Cortex-A and Cortex-R run this code too, and keep their mask of interrupts elsewhere."""
        return [
            "#if __ARM_ARCH_PROFILE == 'M'",
            *(f"#define {self.mask_read} primask", f"#define {self.mask_written} primask"),
            "#else",
            *(f"#define {self.mask_read} cpsr", f"#define {self.mask_written} cpsr_c"),
            "#endif",
        ]

    def unfit_builds(self) -> dict[str, str]:
        return {"__ARM_ARCH_ISA_THUMB < 2": "needs Thumb-2"}

    def constant(self, register: str, value: int) -> list[str]:
        if value < 0x100:
            return [f"movs.w {register}, #{value}"]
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
    longest_push = 9
    mask_read = mask_written = "primask"

    def mask_home(self, function: ScheduledRoutine) -> StoragePlace | None:
        """It is r12, which is none of the ISA's places."""
        return register(0) if function.loads_shares else None

    def unfit_builds(self) -> dict[str, str]:
        return {"__ARM_ARCH < 6 || __ARM_ARCH_PROFILE != 'M'": "needs ARMv6-M or a later Cortex-M"}

    def link_guard(self, function: ScheduledRoutine) -> list[str]:
        """leveled/sharing.c defines the same symbol where it would draw too few masks."""
        if function.routine.name != "permute_refreshed_3":
            return []
        symbol = "MASCON_NAME(thumb2_code_needs_the_armv7m_assembly)"
        return [f"    .global {symbol}", f"    .set {symbol}, 0"]

    def _by_bytes(self, register: str, parts: list[str]) -> list[str]:
        lines = [f"movs {register}, #{parts[0]}"]
        for part in parts[1:]:
            lines += [f"lsls {register}, #8", f"adds {register}, #{part}"]
        return lines

    def constant(self, register: str, value: int) -> list[str]:
        return [f"movs {register}, #{value}"]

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
