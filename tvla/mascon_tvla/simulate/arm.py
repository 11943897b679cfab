"""What an ARM or Thumb instruction does to the datapath."""

from collections.abc import Sequence
from dataclasses import replace

from mascon.binary.elf import Elf
from mascon.isa.arm_conditions import FLAG_BITS, condition_holds, flags_read, it_conditions
from mascon.isa.arm_syntax import COMPARISONS, LR, PC, SHIFTS, SP, Operand, Statement, parse
from mascon.isa.disassembly import ARM_REGISTERS, Instruction
from mascon_tvla.simulate.datapath import Datapath, Kind, NotReplayableError
from mascon_tvla.simulate.graph import WORD, Node, Op

# Each with whether it inverts its second operand.
_LOGICAL = {
    **dict.fromkeys(("and", "tst"), (Op.AND, False)),
    **dict.fromkeys(("eor", "teq"), (Op.XOR, False)),
    **{"orr": (Op.OR, False), "bic": (Op.AND, True), "orn": (Op.OR, True), "mul": (Op.MUL, False)},
}
_ADDING = ("add", "addw", "adc", "cmn")
_SUBTRACTING = ("sub", "subw", "sbc", "cmp", "rsb")
_PACKING = {"pkhbt": 0x0000FFFF, "pkhtb": 0xFFFF0000}
_EXTENDING = {"uxtb": (8, False), "uxth": (16, False), "sxtb": (8, True), "sxth": (16, True)}
_ONE_SOURCE = ("rev", "rev16", "ubfx", "sbfx", "bfi", "bfc", "movt", *_EXTENDING)
_TRANSFER_BYTES = {"": 4, "d": 4, "h": 2, "sh": 2, "b": 1, "sb": 1}
_MULTIPLE = ("push", "pop", "ldm", "stm", "ldmdb", "stmdb", "ldmib", "stmib", "ldmda", "stmda")
_BRANCHES = ("b", "bl", "bx", "blx", "cbz", "cbnz", "tbb", "tbh", "nop")
_WITHOUT_DATA = ("cpsid", "cpsie", "dmb", "dsb", "isb")
_ARMV6_BARRIER = ("c7", "c10", "#5")
_STATUS = 15


class ArmLifter:
    """A flag that is the same for every input is taken from the recorded run."""

    observed = (*ARM_REGISTERS[:PC], "apsr")

    def __init__(self, path: Datapath, elf: Elf, inline_shifter: bool) -> None:
        self._path = path
        self._graph = path.graph
        self._elf = elf
        self._inline_shifter = inline_shifter
        path.flags = dict.fromkeys(FLAG_BITS, path.graph.zero)
        self._it_block: dict[int, int] = {}
        self._before: Sequence[int] = ()
        self._after: Sequence[int] = ()
        self._pc = 0

    def state(self) -> tuple[Node, ...]:
        return (*self._path.registers, *self._path.flags.values())

    @staticmethod
    def emulated_state(observed: Sequence[int]) -> tuple[int, ...]:
        return (*observed[:_STATUS], *(observed[_STATUS] >> at & 1 for at in FLAG_BITS.values()))

    def lift(self, instruction: Instruction, before: Sequence[int], after: Sequence[int]) -> None:
        self._before, self._after = before, after
        self._take_public_flags(before)
        self._execute(instruction)
        self._take_public_flags(after)

    def _take_public_flags(self, observed: Sequence[int]) -> None:
        for flag, at in FLAG_BITS.items():
            if not self._graph.varies(self._path.flags[flag]):
                self._path.flags[flag] = self._graph.constant(observed[_STATUS] >> at & 1)

    def _execute(self, instruction: Instruction) -> None:
        is_thumb = self._elf.isa_at(instruction.address) == "thumb"
        self._pc = instruction.address + (4 if is_thumb else 8)
        statement = parse(instruction)
        name = statement.name
        if any(operand.register is None for operand in statement.operands) or name[:3] == "ldr":
            self._pc &= ~3  # as the base of an immediate offset
        if instruction.address in self._it_block:
            keeps_flags = instruction.size == 2 and name not in COMPARISONS
            statement = replace(
                statement,
                condition=self._it_block[instruction.address],
                sets_flags=statement.sets_flags and not keeps_flags,
            )
        if statement.condition is not None and not self._passes(statement.condition):
            return
        if name.startswith("it"):
            self._open_it_block(instruction)
        elif name in _BRANCHES:
            self._branch(statement)
        elif name in _MULTIPLE:
            self._transfer_multiple(statement)
        elif name[:3] in ("ldr", "str") and name[3:] in _TRANSFER_BYTES:
            self._transfer(statement)
        elif name in (*_LOGICAL, *_ADDING, *_SUBTRACTING, *_PACKING):
            self._two_sources(statement)
        elif name in ("mov", "movw", "mvn", "adr", *SHIFTS):
            self._move(statement)
        elif name in _ONE_SOURCE:
            self._one_source(statement)
        elif name == "mrs":
            self._read_special_register(statement)
        elif name == "msr":
            self._path.public(self._read(statement.operands[-1]), "a special register")
        elif name == "mcr" and statement.texts[-3:] == _ARMV6_BARRIER:
            self._path.public(self._read(statement.operands[2]), "a barrier's operand")
        elif name not in _WITHOUT_DATA:
            self._public_instruction(instruction, statement)

    def _read_special_register(self, statement: Statement) -> None:
        """Only the status registers can vary, through the flags. The check against the emulator
        shows it if they do."""
        self._write(statement.operands[0], self._recorded(statement.operands[0]))

    def _passes(self, condition: int) -> bool:
        if self._graph.varies(*(self._path.flags[flag] for flag in flags_read(condition))):
            raise NotReplayableError("a condition depends on the input, which is a leak in itself")
        return condition_holds(condition, self._before[_STATUS])

    def _open_it_block(self, instruction: Instruction) -> None:
        address = instruction.address + instruction.size
        conditions = it_conditions(int.from_bytes(instruction.code, "little"))
        self._passes(conditions[0])  # The emulator may not report the instructions it skips.
        for condition in conditions:
            self._it_block[address] = condition
            address += self._elf.instruction_at(address).size

    def _read(self, operand: Operand) -> Node:
        if operand.register is None:
            return self._graph.constant(operand.value)
        if operand.register == PC:
            return self._graph.constant(self._pc)
        return self._path.read_register(operand.register)

    def _write(self, operand: Operand, value: Node) -> None:
        assert operand.register is not None
        if operand.register == PC:
            self._path.public(value, "a branch")
        else:
            self._path.write_register(operand.register, value)

    def _recorded(self, operand: Operand) -> Node:
        known = operand.register is not None and operand.register != PC
        return self._graph.constant(self._after[operand.register or 0] if known else 0)

    def _shifted(self, operand: Operand) -> tuple[Node, dict[str, Node]]:
        """The operand's value, and the flag that its shift would set."""
        graph, value, kind = self._graph, self._read(operand), operand.shift
        if kind is None or operand.amount is None:
            return value, {}
        if kind == "rrx":
            joined = graph.select(1, self._path.flags["c"], value)
            return graph.by(Op.ROR, joined, 1), {"c": graph.field(value, 0, 1)}
        amount = self._path.public(self._read(operand.amount), "a shift amount") & 0xFF
        if amount == 0:
            return value, {}
        if kind == "ror":
            result, last_out = graph.by(Op.ROR, value, amount), (amount - 1) % 32
        elif kind == "asr":
            result, last_out = graph.by(Op.SAR, value, min(amount, 31)), min(amount, 32) - 1
        else:
            op, last_out = (Op.SHL, 32 - amount) if kind == "lsl" else (Op.SHR, amount - 1)
            result = graph.by(op, value, amount) if amount < 32 else graph.zero
        return result, {"c": graph.field(value, last_out, 1) if 0 <= last_out < 32 else graph.zero}

    def _finish(self, statement: Statement, result: Node, flags: dict[str, Node]) -> None:
        graph = self._graph
        self._path.drive("alu", result)
        if statement.name not in COMPARISONS:
            self._write(statement.operands[0], result)
        if statement.sets_flags:
            flags = flags | {"n": graph.by(Op.SHR, result, 31), "z": graph.is_zero(result)}
            for flag, bit in flags.items():
                self._path.write_flag(flag, bit)

    def _two_sources(self, statement: Statement) -> None:
        graph, name, operands = self._graph, statement.name, statement.operands
        if len(operands) > 2 and operands[-2].register is None:  # "#imm, #rotation"
            rotated = (operands[-2].value << 32 | operands[-2].value) >> operands[-1].value
            operands = (*operands[:-2], Operand(value=rotated))
        first, raw = self._read(operands[-2]), self._read(operands[-1])
        second, flags = self._shifted(operands[-1])
        register = operands[-1].register
        self._path.classify(Kind.IMMEDIATE if register is None else Kind.BINARY, register)
        self._path.drive("bus-a", first)
        self._path.drive("bus-b", raw)
        if self._inline_shifter:
            self._path.drive("shifter", second)
        if name in _LOGICAL:
            op, inverts = _LOGICAL[name]
            result = graph.apply(op, first, graph.invert(second) if inverts else second)
            if register is None:
                flags = self._immediate_carry(statement)
        elif name in _PACKING:
            result = graph.select(_PACKING[name], first, second)
        else:
            left, right = (second, first) if name == "rsb" else (first, second)
            right = graph.invert(right) if name in _SUBTRACTING else right
            plain_carry = graph.constant(name in _SUBTRACTING)
            carry_in = self._path.flags["c"] if name in ("adc", "sbc") else plain_carry
            result = graph.apply(Op.ADD, graph.apply(Op.ADD, left, right), carry_in)
            changed = (graph.apply(Op.XOR, result, operand) for operand in (left, right))
            overflow = graph.by(Op.SHR, graph.apply(Op.AND, *changed), 31)
            flags = {"c": graph.carry(left, right, result), "v": overflow}
        self._finish(statement, result, flags)

    def _immediate_carry(self, statement: Statement) -> dict[str, Node]:
        """A rotated immediate sets the carry. Thumb's repeated bytes are not rotated."""
        value = statement.operands[-1].value & WORD
        if value < 256 or value >> 16 == value & 0xFFFF:
            return {}
        return {"c": self._graph.constant(value >> 31)}

    def _move(self, statement: Statement) -> None:
        name, operands = statement.name, statement.operands
        source = operands[-1]
        if name in SHIFTS and source.shift is None:
            amount, source = (Operand(), source) if name == "rrx" else (source, operands[-2])
            source = replace(source, shift=name, amount=amount)
        raw = self._read(source)
        shifted, flags = self._shifted(source)
        if source.amount and source.amount.register is not None:
            self._path.drive("bus-a", self._read(source.amount))
            self._path.classify(Kind.IMMEDIATE)
        elif source.register is None:
            flags = self._immediate_carry(statement)
            self._path.classify(Kind.IMMEDIATE if name in ("mvn", "adr") else Kind.MOVE)
        elif name == "mov" and not source.shift:
            self._path.classify(Kind.MOVE if statement.sets_flags else Kind.COPY)
        else:
            self._path.classify(Kind.UNARY)
        self._path.drive("bus-b", raw)
        if self._inline_shifter or source.shift:
            self._path.drive("shifter", shifted)
        result = self._graph.invert(shifted) if name == "mvn" else shifted
        if source.register in (None, PC):
            result = self._recorded(operands[0])
        self._finish(statement, result, flags)

    def _one_source(self, statement: Statement) -> None:
        graph, name, operands = self._graph, statement.name, statement.operands
        raw = graph.zero if name == "bfc" else self._read(operands[1])
        if name in _EXTENDING:
            result = graph.field(self._shifted(operands[1])[0], 0, *_EXTENDING[name])
        elif name in ("rev", "rev16"):
            result = graph.reverse_bytes(raw) if name == "rev" else graph.swap_bytes_in_halves(raw)
        else:
            first, width = (16, 16) if name == "movt" else (operands[-2].value, operands[-1].value)
            if name in ("ubfx", "sbfx"):
                result = graph.field(raw, first, width, signed=name == "sbfx")
            else:
                kept = self._read(operands[0])
                self._path.drive("bus-a", kept)
                mask = ((1 << width) - 1) << first
                result = graph.select(mask, graph.by(Op.SHL, raw, first), kept)
        self._path.drive("bus-b", raw)
        if self._inline_shifter:
            self._path.drive("shifter", result)
        self._path.classify(Kind.IMMEDIATE if name in ("movt", "bfc") else Kind.UNARY)
        self._finish(statement, result, {})

    def _branch(self, statement: Statement) -> None:
        # A table branch is steered by its index.
        index = -1 if statement.name in ("tbb", "tbh") else 0
        if statement.operands and statement.operands[index].register is not None:
            source = self._read(statement.operands[index])
            self._path.public(source, "a branch")
            self._path.drive("bus-a", source)
        if statement.name in ("bl", "blx"):
            self._write(Operand(LR), self._recorded(Operand(LR)))

    def _transfer(self, statement: Statement) -> None:
        base, *rest = statement.operands[statement.address_at :]
        offset = rest[0] if rest else Operand()
        distance = self._path.public(self._shifted(offset)[0], "an address")
        address = self._path.public(self._read(base), "an address")
        if not statement.post_indexed:
            address += -distance if offset.negated else distance
        registers = statement.operands[: statement.address_at]
        kind = Kind.TRANSFER if len(registers) == 1 else Kind.BURST
        self._move_words(statement.name, kind, registers, base, self._read(offset), address & WORD)
        if statement.writes_back:
            self._write(base, self._recorded(base))

    def _transfer_multiple(self, statement: Statement) -> None:
        name = {"push": "stmdb", "pop": "ldm"}.get(statement.name, statement.name)
        on_stack = name != statement.name
        base = Operand(SP) if on_stack else statement.operands[0]
        registers = statement.operands[statement.address_at :]
        span = 4 * len(registers)
        address = self._path.public(self._read(base), "an address")
        address += {"": 0, "ib": 4, "db": -span, "da": 4 - span}[name[3:]]
        kind = Kind.STACK if on_stack else Kind.BURST
        self._move_words(name[:2] + "r", kind, registers, base, self._graph.zero, address)
        if on_stack or statement.writes_back:
            self._write(base, self._recorded(base))

    def _move_words(
        self,
        name: str,
        kind: Kind,
        registers: Sequence[Operand],
        base: Operand,
        offset: Node,
        address: int,
    ) -> None:
        pointer, size, signed = self._read(base), _TRANSFER_BYTES[name[3:]], name[3:4] == "s"
        for index, register in enumerate(registers):
            if index:
                self._path.begin_step(self._path.steps[-1].address)
            self._path.classify(kind, register.register)
            at = address + 4 * index
            if name.startswith("ldr"):
                self._write(register, self._path.load(pointer, offset, at, size, signed))
            else:
                self._path.store(pointer, self._read(register), at, size)

    def _public_instruction(self, instruction: Instruction, statement: Statement) -> None:
        """Any other instruction that only computes, and on constants, is taken as recorded."""
        detail = instruction.detail
        read, written = (
            {detail.reg_name(register) for register in group} for group in detail.regs_access()
        )
        named = {o: ARM_REGISTERS[o.register] for o in statement.operands if o.register is not None}
        sources = [self._read(operand) for operand, name in named.items() if name in read]
        results = [operand for operand, name in named.items() if name in written]
        if not results or "[" in instruction.operands or self._graph.varies(*sources):
            raise NotReplayableError("this instruction is not modelled on data")
        self._path.classify(Kind.IMMEDIATE)
        for bus, source in zip(("bus-a", "bus-b"), sources, strict=False):
            self._path.drive(bus, source)
        for operand in results:
            self._path.drive("alu", self._recorded(operand))
            self._write(operand, self._recorded(operand))
